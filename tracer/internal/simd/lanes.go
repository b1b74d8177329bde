package simd

// Loops over lanes that have a SIMD implementation and a scalar fallback.

import (
	"cmp"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/wavesan/wavesan/hb/trace"
)

type vectorOpKey struct {
	name        string
	paddingBits uint8
}

// FindVectorOp returns the SIMD implementation of an operation, or nil.
func FindVectorOp(name string, paddingBits uint8) LaneOp {
	if !HasAVX2 {
		return nil
	}
	return vectorOps[vectorOpKey{cmp.Or(vectorOpSynonyms[name], name), paddingBits}]
}

func FindVectorClampedShift(name string, paddingBits uint8) LaneOp {
	if !HasAVX2 {
		return nil
	}
	return vectorClampedShifts[vectorOpKey{name, paddingBits}]
}

var vectorOpSynonyms = map[string]string{"fmin": "minnum", "minimumnum": "minnum", "fmax": "maxnum", "maximumnum": "maxnum"}

// A conversionKey has the padding bits of the operand and of the result.
type conversionKey struct {
	name     string
	from, to uint8
}

func FindVectorConversion(name string, from, to uint8) LaneOp {
	if name == "sitofp" {
		from = min(from, 32) // a narrower one has been extended
	}
	if !HasAVX2 {
		return nil
	}
	return vectorConversions[conversionKey{name, from, to}]
}

func FindVectorFloatCompare(predicate string, paddingBits uint8) LaneOp {
	relate, accepted := vectorRelations[paddingBits], uint64(slices.Index(floatPredicates, predicate))
	if !HasAVX2 || relate == nil {
		return nil
	}
	accepts := &Vector{accepted & 1, accepted >> 1 & 1, accepted >> 2 & 1, accepted >> 3 & 1}
	return func(d, a, b, _ *Vector, first, end int) { relate(d, a, b, accepts, first, end) }
}

func FindVectorAddScaled(scale, offset int64, paddingBits uint8) LaneOp {
	switch {
	case offset == 0 && scale == 1:
		return FindVectorOp("add", paddingBits)
	case offset == 0 && scale == -1:
		return FindVectorOp("sub", paddingBits)
	case !HasAVX2 || scale&(scale-1) != 0 || paddingBits != 0 && paddingBits != 32:
		return nil
	}
	shift, extend := uint64(bits.TrailingZeros64(uint64(scale))), FindVectorOp("add", paddingBits)
	return func(d, a, b, _ *Vector, first, end int) {
		if addShiftedAVX2(d, a, b, first, end, shift, offset); paddingBits != 0 {
			extend(d, d, &zeros, nil, first, end)
		}
	}
}

var zeros, ones, minusOnes, signShifts = broadcast(0), broadcast(1), broadcast(-1), broadcast(31)

func broadcast(x int64) (values Vector) {
	for lane := range values {
		values[lane] = uint64(x)
	}
	return values
}

// findOddLanes returns the lanes whose value is odd. Other lanes' bits may be anything.
func findOddLanes(values *Vector, lanes trace.Mask) (odd trace.Mask) {
	if HasAVX2 {
		return trace.Mask(signAfterShiftAVX2(&signShifts, values, lanes.First(), lanes.End(), 0))
	}
	for lane := range lanes.Lanes() {
		odd |= trace.Mask(values[lane] & 1 << lane)
	}
	return odd
}

// fillSequence sets values to start, start+step and so on.
func fillSequence(values []uint64, start, step uint64) {
	if HasAVX2 && len(values)%4 == 0 {
		fillAVX2(&values[0], len(values), start, step)
		return
	}
	for i := range values {
		values[i], start = start, start+step
	}
}

// Blend gives the lanes of a mask a's values, and the others of some lanes b's.
func Blend(d, a, b *Vector, mask, lanes trace.Mask) {
	if HasAVX2 {
		blendAVX2(d, a, b, uint64(mask), lanes.First(), lanes.End())
		return
	}
	for lane := lanes.First(); lane < lanes.End(); lane++ {
		d[lane&63] = Choose(mask.Has(lane), a[lane&63], b[lane&63])
	}
}

// CompareLanes returns the lanes where a relation holds. Other lanes' bits may be anything.
func CompareLanes(code Relation, x, y *Vector, lanes trace.Mask) trace.Mask {
	first, end, result := lanes.First(), lanes.End(), uint64(0)
	switch {
	case HasAVX2 && code == Equal:
		return trace.Mask(equalAVX2(x, y, first, end, 0))
	case HasAVX2:
		return trace.Mask(lessAVX2(x, y, first, end, Bit(code == Below)<<63))
	}
	for lane, sign := end-1, Bit(code == Less)<<63; lane >= first; lane-- {
		holds := Bit(x[lane&63] == y[lane&63])
		if code != Equal {
			_, holds = bits.Sub64(x[lane&63]^sign, y[lane&63]^sign, 0)
		}
		result = result<<1 | holds
	}
	return trace.Mask(result << first)
}

// OffsetLanes adds an offset to some lanes, and returns their least and greatest as signed numbers.
func OffsetLanes(d, from *Vector, lanes trace.Mask, offset int64) (low, high int64) {
	if first, count := lanes.First()&63, lanes.Count(); HasAVX2 && count%4 == 0 && lanes == lanes.FirstRun() {
		return offsetAVX2(&d[first], &from[first], count, offset)
	}
	low, high = 1<<63-1, -1<<63
	for lane := range lanes.Lanes() {
		x := int64(from[lane]) + offset
		d[lane], low, high = uint64(x), min(low, x), max(high, x)
	}
	return low, high
}

// GatherStrided reads values that lie step bytes apart.
func GatherStrided[T Word](values []uint64, from unsafe.Pointer, step uint64) {
	switch size := uint64(unsafe.Sizeof(T(0))); {
	case step == 0:
		fillSequence(values, uint64(*(*T)(from)), 0)
		return
	case step == size && size == 8:
		copy(values, unsafe.Slice((*uint64)(from), len(values)))
		return
	case step == size && size == 4 && HasAVX2 && len(values) >= 4:
		// The last four may overlap those before.
		if WidenRowsAVX2(&values[0], from, len(values)&^3, 1, 0); len(values)%4 != 0 {
			WidenRowsAVX2(&values[len(values)-4], unsafe.Add(from, 4*(len(values)-4)), 4, 1, 0)
		}
		return
	}
	for i := range values {
		values[i] = uint64(*(*T)(unsafe.Add(from, uint64(i)*step)))
	}
}

// ScatterStrided writes values step bytes apart, and reports whether that changed any.
func ScatterStrided[T Word](to unsafe.Pointer, step uint64, values []uint64) (changed bool) {
	done := 0
	if unsafe.Sizeof(T(0)) == 4 && step == 4 && HasAVX2 && len(values) >= 8 {
		done = len(values) &^ 7
		changed = narrowAVX2(to, &values[0], done)
	}
	var difference T
	for i := done; i < len(values); i++ {
		at := (*T)(unsafe.Add(to, uint64(i)*step))
		difference |= *at ^ T(values[i])
		*at = T(values[i])
	}
	return changed || difference != 0
}

type Word interface{ int8 | int16 | int32 | int64 }
