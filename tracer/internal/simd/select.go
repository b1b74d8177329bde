package simd

import "github.com/wavesan/wavesan/hb/trace"

func ExpandAll(d, a, b, c *Register, rowShift uint8) {
	a.GetLanes(rowShift)
	b.GetLanes(rowShift)
	c.GetLanes(rowShift)
	d.Overwrite()
}

// Compare returns the lanes where a relation holds. Other lanes' bits may be anything.
func Compare(code Relation, a, b *Register, lanes trace.Mask, rowShift uint8) trace.Mask {
	if a.IsUniform() && b.IsUniform() {
		x, y := a.Base, b.Base
		return trace.Mask(-Bit(code == Equal && x == y || code == Less && x < y || code == Below && uint64(x) < uint64(y)))
	}
	if a.Form != Dense && b.Form != Dense {
		aLow, aHigh, bLow, bHigh := a.Base, a.Base, b.Base, b.Base
		if !a.Affine.IsUniform() {
			aLow, aHigh, _ = a.GetBounds(lanes, rowShift)
		}
		if !b.Affine.IsUniform() {
			bLow, bHigh, _ = b.GetBounds(lanes, rowShift)
		}
		if code == Below {
			aLow, aHigh, bLow, bHigh = aLow^-1<<63, aHigh^-1<<63, bLow^-1<<63, bHigh^-1<<63
		}
		switch {
		case aLow > aHigh || bLow > bHigh: // unsigned values that pass through zero
		case code == Equal && a.Affine == b.Affine, code != Equal && aHigh < bLow:
			return ^trace.Mask(0)
		case code == Equal && (aHigh < bLow || bHigh < aLow), code != Equal && aLow >= bHigh:
			return 0
		case code != Equal && a.Stride > 0 && a.RowSkip == 0 && bLow == bHigh: // the usual bounds test
			return trace.FirstLanes(lanes.First() + int((bLow-aLow-1)/a.Stride) + 1)
		}
	}
	return CompareLanes(code, a.GetLanes(rowShift), b.GetLanes(rowShift), lanes)
}

func GetLowBits(a *Register, lanes trace.Mask, rowShift uint8) trace.Mask {
	if a.IsUniform() {
		return trace.Mask(-(a.Base & 1))
	}
	return findOddLanes(a.GetLanes(rowShift), lanes)
}

// SetFromMask gives the lanes of a mask the value x, which is 1 or -1, and the others 0.
func (r *Register) SetFromMask(mask, lanes trace.Mask, x int64) {
	switch mask & lanes {
	case 0:
		r.SetUniform(0)
	case lanes:
		r.SetUniform(x)
	default:
		values := &ones
		if x < 0 {
			values = &minusOnes
		}
		Blend(r.Overwrite(), values, &zeros, mask, lanes)
	}
}

func (r *Register) SelectFrom(condition trace.Mask, a, b *Register, lanes trace.Mask, isMask bool, rowShift uint8) {
	switch {
	case isMask:
		r.SetMask(a.GetMask()&condition | b.GetMask()&^condition)
	case condition&lanes == lanes:
		r.CopyFrom(a, lanes)
	case condition&lanes == 0:
		r.CopyFrom(b, lanes)
	default:
		x, y := a.GetLanes(rowShift), b.GetLanes(rowShift)
		Blend(r.Overwrite(), x, y, condition, lanes)
	}
}

// A Relation is a comparison of integers.
type Relation uint8

// The relations. Less is signed, and Below is unsigned.
const (
	Equal Relation = iota
	Less
	Below
)
