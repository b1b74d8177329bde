package tracejit

// Recording a trace: values that are linear in the block's position, as most indices are.
//
// Source: the affine recurrences of scalar evolution (Bachmann, Wang and Zima, 1994).
// Invariant: such a value is its value in the recorded block, plus its coefficients times the block
// offset. That is exact for the blocks that satisfy the range guards. So a comparison of it, or
// the bounds check of an access, becomes a range guard and needs no op.

import (
	"math"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

const (
	// With these, no sum of products can overflow.
	maxCoefficient = 1 << 29
	maxLinear      = 1 << 60
	// maxRangeGuards bounds the cost of testing whether a trace applies.
	maxRangeGuards = 256
)

func addCoefficients(s, t interp.Coefficients, scale int64) (sum interp.Coefficients, ok bool) {
	ok = t == interp.Coefficients{} || -maxCoefficient < scale && scale < maxCoefficient
	for axis := range s {
		sum[axis] = s[axis] + t[axis]*scale
		ok = ok && -maxCoefficient < sum[axis] && sum[axis] < maxCoefficient
	}
	return sum, ok
}

func isMultipleOf(s interp.Coefficients, power int64) bool { return (s[0]|s[1]|s[2])&(power-1) == 0 }

// A rangeGuard holds for the blocks whose offset, times the coefficients, is from low to high.
type rangeGuard struct {
	interp.Coefficients
	low, high int64
}

// A linearValue is a value with its coefficients.
type linearValue struct {
	simd.Register
	coefficients interp.Coefficients
}

func (r *recorder) getLinearValue(x *simd.Register) (_ linearValue, ok bool) {
	if x.TraceValue == 0 {
		return linearValue{Affine: x.Affine}, x.Form != simd.Dense
	}
	e := &r.instructions[x.TraceValue]
	return linearValue{simd.Register{Affine: e.value}, e.coefficients}, e.code == bytecode.OpLinear
}

func (r *recorder) addLinear(current simd.Affine, s interp.Coefficients) simd.TraceValue {
	if s == (interp.Coefficients{}) {
		return r.addConstant(current)
	}
	return r.add(instruction{code: bytecode.OpLinear, value: current, coefficients: s})
}

// addRangeGuard adds one, unless it holds for the whole grid.
func (r *recorder) addRangeGuard(s interp.Coefficients, low, high int64) {
	var least, greatest int64
	for axis, step := range s {
		back, on := -step*int64(r.origin[axis]), step*int64(r.grid[axis]-1-r.origin[axis])
		least, greatest = least+min(back, on), greatest+max(back, on)
	}
	if low <= least && greatest <= high {
		return
	}
	for i := range r.rangeGuards {
		if l := &r.rangeGuards[i]; l.Coefficients == s {
			l.low, l.high = max(l.low, low), min(l.high, high)
			return
		}
	}
	r.rangeGuards = append(r.rangeGuards, rangeGuard{s, low, high})
	r.hasFailed = r.hasFailed || len(r.rangeGuards) > maxRangeGuards
}

// guardRange requires x to be from low to high, and reports whether it is in the recorded block.
func (r *recorder) guardRange(w *interp.Wave, x *linearValue, low, high int64) bool {
	least, greatest, ok := x.GetBounds(w.Lanes, r.rowShift)
	if low, high = max(low, -maxLinear), min(high, maxLinear); !ok || least < low || greatest > high {
		return false
	}
	r.addRangeGuard(x.coefficients, low-least, high-greatest)
	return true
}

// guardOrder requires a and b to compare in each lane as they do now. It counts the lanes where a is less.
func (r *recorder) guardOrder(w *interp.Wave, code simd.Relation, a, b *linearValue) (lessCount int, ok bool) {
	lowest := int64(math.MinInt64)
	if code == simd.Below {
		lowest = 0
	}
	s, ok := addCoefficients(a.coefficients, b.coefficients, -1)
	if !ok || !r.guardRange(w, a, lowest, maxLinear) || !r.guardRange(w, b, lowest, maxLinear) {
		return 0, false
	}
	low, high, shift := int64(math.MinInt64), int64(math.MaxInt64), r.rowShift
	gaps, lanes := a.Add(b.Multiply(-1)), w.Lanes
	least, greatest, _ := gaps.GetBounds(lanes, shift)
	switch {
	case greatest < 0:
		r.addRangeGuard(s, low, -1-greatest)
		return lanes.Count(), true
	case least > 0:
		r.addRangeGuard(s, int64(simd.Bit(code == simd.Equal))-least, high)
		return 0, true
	case gaps.IsUniform():
		lanes &= -lanes
	}
	for lane := range lanes.Lanes() {
		switch gap := gaps.At(lane, shift); {
		case gap < 0:
			lessCount, high = lessCount+1, min(high, -1-gap)
		case code != simd.Equal:
			low = max(low, -gap)
		case gap > 0:
			low = max(low, 1-gap)
		default:
			low, high = max(low, 0), min(high, 0)
		}
	}
	r.addRangeGuard(s, low, high)
	return lessCount, true
}

// recordLinear returns the result of o if that is linear, or constant under the range guards.
func (r *recorder) recordLinear(w *interp.Wave, o *bytecode.Op) (result simd.TraceValue, ok bool) {
	registers, shift := w.Frame.Registers, r.rowShift
	a, isLinear := r.getLinearValue(&registers[o.A])
	b, alsoLinear := r.getLinearValue(&registers[o.B])
	if !isLinear || !alsoLinear {
		return 0, false
	}
	var d linearValue
	low, high := int64(math.MinInt64)>>o.PaddingBits, int64(math.MaxInt64)>>o.PaddingBits
	switch o.Code {
	case bytecode.OpEqual, bytecode.OpLess, bytecode.OpBelow:
		_, ok = r.guardOrder(w, o.GetRelation(), &a, &b)
		return r.addConstant(simd.Affine{Base: int64(simd.Compare(o.GetRelation(), &a.Register, &b.Register, w.Lanes, shift)) ^ o.Offset}), ok
	case bytecode.OpCompute:
		return r.recordExtremum(w, o, &a, &b)
	case bytecode.OpAddScaled:
		d.Affine = a.Add(b.Multiply(o.Scale))
		d.Base += o.Offset
		d.coefficients, ok = addCoefficients(a.coefficients, b.coefficients, o.Scale)
		ok = ok && d.WrapToWidth(o.PaddingBits, w.Lanes, shift)
	case bytecode.OpMultiply, bytecode.OpShiftLeft, bytecode.OpShiftRight, bytecode.OpShiftRightLogical, bytecode.OpAnd, bytecode.OpZeroExtend:
		if o.Code == bytecode.OpMultiply && a.coefficients == (interp.Coefficients{}) {
			a, b = b, a
		}
		if d.Affine, ok = bytecode.ComputeAffine(o, &a.Register, &b.Register, w.Lanes, shift); !ok || b.coefficients != (interp.Coefficients{}) || !b.Affine.IsUniform() {
			return 0, false
		}
		switch count := b.Base & o.Scale; o.Code {
		case bytecode.OpMultiply:
			d.coefficients, ok = addCoefficients(d.coefficients, a.coefficients, b.Base)
		case bytecode.OpShiftLeft:
			d.coefficients, ok = addCoefficients(d.coefficients, a.coefficients, 1<<count)
		case bytecode.OpZeroExtend:
			d.coefficients, low, high = a.coefficients, 0, int64(uint64(math.MaxUint64)>>o.Offset)
		case bytecode.OpAnd:
			// A small mask would need a range guard that few blocks satisfy.
			if !isMultipleOf(a.coefficients, b.Base+1) {
				d.coefficients, low, high, ok = a.coefficients, 0, b.Base, b.Base >= math.MaxInt32
			}
		default:
			d.coefficients = interp.Coefficients{a.coefficients[0] >> count, a.coefficients[1] >> count, a.coefficients[2] >> count}
			ok = isMultipleOf(a.coefficients, 1<<count) && (o.Code == bytecode.OpShiftRight || r.guardRange(w, &a, 0, high))
		}
	}
	if !ok || !r.guardRange(w, &d, low, high) {
		return 0, false
	}
	return r.addLinear(d.Affine, d.coefficients), true
}

// recordExtremum is for a minimum or maximum that takes the same operand in every lane.
func (r *recorder) recordExtremum(w *interp.Wave, o *bytecode.Op, a, b *linearValue) (result simd.TraceValue, ok bool) {
	name := w.Frame.Function.LaneOpNames[o.NameIndex]
	code, isExtreme := extremumRelations[name]
	if !isExtreme {
		return 0, false
	}
	lessCount, ok := r.guardOrder(w, code, a, b)
	if (lessCount > 0) == strings.HasSuffix(name, "max") {
		a = b
	}
	return r.addLinear(a.Affine, a.coefficients), ok && (lessCount == 0 || lessCount == w.Lanes.Count())
}

var extremumRelations = map[string]simd.Relation{"smin": simd.Less, "smax": simd.Less, "umin": simd.Below, "umax": simd.Below}
