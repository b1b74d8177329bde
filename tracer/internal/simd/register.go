package simd

// Registers hold one scalar for each lane, compactly while they can.
//
// Invariant: a value narrower than 64 bits, a float included, is kept
// sign-extended, and an affine form gives exactly those values for the lanes
// that defined it, with no wrap-around. Other lanes hold anything. An i1 is
// different: its register holds a mask of the true lanes.

import (
	"math/bits"

	"github.com/wavesan/wavesan/hb/trace"
)

type Vector = [trace.MaxLanes]uint64

// An Affine gives lane L the value Base + L*Stride + (L>>rowShift)*RowSkip.
type Affine struct{ Base, Stride, RowSkip int64 }

// maxStride keeps every lane's offset from base far from overflow.
const maxStride = 1 << 48

type Form uint8

const (
	Compact  Form = iota // only the affine is valid
	Expanded             // both are
	Dense                // only the lanes are
)

type Register struct {
	Affine
	Lanes *Vector
	Form  Form
	// TraceValue belongs to the trace recorder.
	TraceValue TraceValue
	Taint      Taint
}

func (a Affine) IsUniform() bool { return a.Stride|a.RowSkip == 0 }

func (a Affine) At(lane int, rowShift uint8) int64 {
	return a.Base + int64(lane)*a.Stride + int64(lane>>(rowShift&7))*a.RowSkip
}

// GetBounds returns limits on the values of some lanes; ok is false if they wrap.
func (a Affine) GetBounds(lanes trace.Mask, rowShift uint8) (low, high int64, ok bool) {
	first, last := int64(lanes.First()), int64(lanes.End()-1)
	if a.RowSkip == 0 {
		low, high = first*a.Stride, last*a.Stride
		low, high = min(low, high), max(low, high)
	} else {
		perRow, acrossRow := a.Stride<<(rowShift&7)+a.RowSkip, a.Stride<<(rowShift&7)-a.Stride
		low, high = first>>(rowShift&7)*perRow, last>>(rowShift&7)*perRow
		low, high = min(low, high)+min(0, acrossRow), max(low, high)+max(0, acrossRow)
	}
	low, high = a.Base+low, a.Base+high
	return low, high, low <= high
}

// SignExtend drops the top padding bits of x and fills them with its sign.
func SignExtend(x uint64, paddingBits uint8) uint64 {
	return uint64(int64(x<<(paddingBits&63)) >> (paddingBits & 63))
}

func ZeroExtend(x uint64, paddingBits uint8) uint64 {
	return x << (paddingBits & 63) >> (paddingBits & 63)
}

func (r *Register) IsUniform() bool { return r.Form != Dense && r.Affine.IsUniform() }

func (r *Register) GetMask() trace.Mask { return trace.Mask(r.Base) }

func (r *Register) SetAffine(a Affine) { r.Affine, r.Form = a, Compact }

func (r *Register) SetUniform(x int64) { r.SetAffine(Affine{Base: x}) }

func (r *Register) SetMask(m trace.Mask) { r.SetUniform(int64(m)) }

// Overwrite makes r dense and returns its lanes for the caller to fill.
func (r *Register) Overwrite() *Vector {
	if r.Lanes == nil {
		r.Lanes = new(Vector)
	}
	r.Form = Dense
	return r.Lanes
}

func (r *Register) At(lane int, rowShift uint8) uint64 {
	if r.Form == Dense {
		return r.Lanes[lane&63]
	}
	return uint64(r.Affine.At(lane, rowShift))
}

// GetLanes returns the value of every lane.
func (r *Register) GetLanes(rowShift uint8) *Vector {
	if r.Form == Compact {
		r.expand(rowShift)
	}
	return r.Lanes
}

func (r *Register) expand(rowShift uint8) {
	r.Fill(r.Overwrite(), rowShift)
	r.Form = Expanded
}

func (a Affine) Fill(values *Vector, rowShift uint8) {
	if a.RowSkip == 0 {
		fillSequence(values[:], uint64(a.Base), uint64(a.Stride))
		return
	}
	for lane, row := 0, 1<<(rowShift&7); lane < trace.MaxLanes; lane += row {
		fillSequence(values[lane:lane+row], uint64(a.At(lane, rowShift)), uint64(a.Stride))
	}
}

func (r *Register) CopyFrom(src *Register, lanes trace.Mask) {
	if src.Form != Dense {
		r.SetAffine(src.Affine)
		return
	}
	first, end := lanes.First(), lanes.End()
	copy(r.Overwrite()[first:end], src.Lanes[first:end])
}

// TakeFrom is CopyFrom for a dense source that is dead afterwards.
func (r *Register) TakeFrom(src *Register) {
	r.Lanes, r.Form, src.Lanes, src.Form = src.Lanes, Dense, r.Lanes, Compact
}

// Merge copies some lanes of src and keeps the others.
func (r *Register) Merge(src *Register, lanes trace.Mask, isMask bool, rowShift uint8) {
	switch {
	case isMask:
		r.SetMask(r.GetMask()&^lanes | src.GetMask()&lanes)
	case r.Form == Dense || src.Form == Dense || r.Affine != src.Affine:
		values := r.GetLanes(rowShift)
		if r.Form = Dense; lanes.Several() {
			Blend(values, src.GetLanes(rowShift), values, lanes, lanes)
		} else if lanes != 0 {
			values[lanes.First()&63] = src.At(lanes.First(), rowShift)
		}
	}
}

// Compress finds the affine form of a dense register, if it has one.
func (r *Register) Compress(lanes trace.Mask, rowShift uint8) {
	if a, ok := FindAffine(r.Lanes, lanes, rowShift); ok {
		r.SetAffine(a)
	}
}

func FindAffine(values *Vector, lanes trace.Mask, rowShift uint8) (a Affine, ok bool) {
	if !lanes.Several() {
		return Affine{Base: int64(values[lanes.First()&63])}, true
	}
	first, nextRow := lanes.First()&63, lanes&^trace.FirstLanes((lanes.First()>>rowShift+1)<<rowShift)
	if second := first + 1; second < 64 && lanes.Has(second) && !nextRow.Has(second) {
		a.Stride = int64(values[second] - values[first])
	}
	if next := nextRow.First(); nextRow != 0 && next>>rowShift == first>>rowShift+1 {
		a.RowSkip = int64(values[next]-values[first]) - int64(next-first)*a.Stride
	}
	a.Base = int64(values[first]) - a.At(first, rowShift)
	if last := (lanes.End() - 1) & 63; values[last] != uint64(a.At(last, rowShift)) || !a.matches(values, lanes, rowShift) {
		return a, false
	}
	_, _, ok = a.GetBounds(lanes, rowShift)
	return a, ok && a.isSmall()
}

func (a Affine) matches(values *Vector, lanes trace.Mask, rowShift uint8) bool {
	var own Vector
	a.Fill(&own, rowShift)
	return lanes&^CompareLanes(Equal, values, &own, lanes) == 0
}

func (a Affine) isSmall() bool {
	return uint64(a.Stride+maxStride) < 2*maxStride && uint64(a.RowSkip+maxStride) < 2*maxStride
}

func (a Affine) Add(b Affine) Affine {
	return Affine{a.Base + b.Base, a.Stride + b.Stride, a.RowSkip + b.RowSkip}
}

// Multiply scales a modulo 2^64. WrapToWidth decides whether the result is exact.
func (a Affine) Multiply(k int64) Affine { return Affine{a.Base * k, a.Stride * k, a.RowSkip * k} }

// WrapToWidth wraps a to a width, and reports whether it is then exact for these lanes.
func (a *Affine) WrapToWidth(paddingBits uint8, lanes trace.Mask, rowShift uint8) bool {
	a.Base = int64(SignExtend(uint64(a.Base), paddingBits))
	// Most values are far from the limits of their type.
	spread := uint64(a.Stride^a.Stride>>63|a.RowSkip^a.RowSkip>>63) | 1
	return a.IsUniform() || spread < maxStride && (uint64(a.Base^a.Base>>63)|spread<<8)>>(62-min(paddingBits, 62)) == 0 || a.fitsExactly(paddingBits, lanes, rowShift)
}

func (a *Affine) fitsExactly(paddingBits uint8, lanes trace.Mask, rowShift uint8) bool {
	low, high, ok := a.GetBounds(lanes, rowShift)
	return ok && a.isSmall() && bits.LeadingZeros64(uint64(low^low>>63)|uint64(high^high>>63)) > int(paddingBits)
}

// A TraceValue is an index into a recorder's instructions. 0 is the constant 0.
type TraceValue int32
