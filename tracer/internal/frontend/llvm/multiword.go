package llvm

// Arithmetic on integers wider than 64 bits, as sequences of 64-bit ops.
//
// Source: Knuth, The Art of Computer Programming, section 4.3.1 (algorithms A, S, M and D).
// Invariant: the sequences have no branches and use only ordinary ops, so taint tracking and compiled traces need
// to know nothing of them. Register 0 stands for a limb that is known to be 0, and saves its ops.
// Limits: multiplication and division take a quadratic number of ops, so their width is bounded.

import (
	"math"
	"math/bits"
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// maxProductBits bounds the operands of a multiplication or division.
const maxProductBits = 4096

// limbs holds an integer, least significant limb first. As in any register, a narrower last limb is sign-extended.
// The functions of this file take and return limbs that are all 64 bits wide, unless they say otherwise.
type limbs []bytecode.Slot

func (x limbs) last() bytecode.Slot { return x[len(x)-1] }

// countBits returns the width of x, whose last limb may be narrower.
func (x limbs) countBits() int { return 64*len(x) - int(x.last().PaddingBits) }

func (l *lowerer) long(x int64) bytecode.Slot { return l.constant(longSlot, x) }

// getConstant returns the value of s, if it is a constant.
func (l *lowerer) getConstant(s bytecode.Slot) (value int64, ok bool) {
	value, ok = l.body.Constants[s.Reg]
	return value, ok || s.Reg == 0
}

// extendLimbs converts an integer of any width to count limbs.
func (l *lowerer) extendLimbs(x limbs, count int, signed bool) limbs {
	extended := slices.Clone(x[:min(count, len(x))])
	if count < len(x) {
		return extended
	}
	extended[len(x)-1] = l.resize(longSlot, x.last(), signed)
	fill := l.long(0)
	if signed && count > len(x) {
		fill = l.spreadSign(extended)
	}
	return append(extended, slices.Repeat(limbs{fill}, count-len(x))...)
}

// truncateLimbs converts x to an integer of any width, which has the shape of like.
func (l *lowerer) truncateLimbs(x, like limbs) limbs {
	truncated := slices.Clone(x[:len(like)])
	truncated[len(like)-1] = l.resize(like.last(), truncated.last(), false)
	return truncated
}

// spreadSign returns -1 where x is negative, and 0 elsewhere.
func (l *lowerer) spreadSign(x limbs) bytecode.Slot {
	return l.emitInteger("ashr", l.resize(longSlot, x.last(), true), l.long(63))
}

func mapLimbs(x limbs, f func(i int, limb bytecode.Slot) bytecode.Slot) limbs {
	mapped := make(limbs, len(x))
	for i, limb := range x {
		mapped[i] = f(i, limb)
	}
	return mapped
}

// selectLimbs takes integers of any width.
func (l *lowerer) selectLimbs(condition bytecode.Slot, x, y limbs) limbs {
	return mapLimbs(x, func(i int, limb bytecode.Slot) bytecode.Slot {
		if limb.Reg == y[i].Reg {
			return limb
		}
		return l.emitSelect(condition, limb, y[i])
	})
}

// mergeLimbs returns a value that is 0 only where x, of any width, is.
func (l *lowerer) mergeLimbs(x limbs) bytecode.Slot {
	merged := x[0]
	for _, limb := range x[1:] {
		if limb.Reg != 0 {
			merged = l.emitInteger("or", merged, limb)
		}
	}
	return merged
}

// compareLimbs takes integers of any width, and a predicate of icmp.
func (l *lowerer) compareLimbs(predicate string, x, y limbs) bytecode.Slot {
	var result bytecode.Slot
	for i := range x {
		own := predicate
		if predicate[0] == 's' && i < len(x)-1 {
			own = "u" + predicate[1:]
		}
		if holds := l.emitCompare(own, x[i], y[i]); i == 0 {
			result = holds
		} else {
			result = l.emitSelect(l.emitCompare("eq", x[i], y[i]), result, holds)
		}
	}
	return result
}

// addLimbs does the operation "add" or "sub", modulo the width of x.
func (l *lowerer) addLimbs(operation string, x, y limbs) limbs {
	carry := l.long(0)
	return mapLimbs(x, func(i int, sum bytecode.Slot) bytecode.Slot {
		terms := [...]bytecode.Slot{y[i], carry}
		carry = l.long(0)
		for _, term := range terms {
			if before := sum; before.Reg == 0 && operation == "add" {
				sum = term
			} else if term.Reg != 0 {
				if sum = l.emitInteger(operation, before, term); i < len(x)-1 {
					// At most one of the two terms carries.
					wraps := l.emitCompare(map[string]string{"add": "ult", "sub": "ugt"}[operation], sum, before)
					carry = l.emitSelect(wraps, l.long(1), carry)
				}
			}
		}
		return sum
	})
}

// negateLimbs returns -x where sign is -1, and x where it is 0.
func (l *lowerer) negateLimbs(x limbs, sign bytecode.Slot) limbs {
	flipped := mapLimbs(x, func(_ int, limb bytecode.Slot) bytecode.Slot { return l.emitInteger("xor", limb, sign) })
	return l.addLimbs("sub", flipped, slices.Repeat(limbs{sign}, len(x)))
}

func multiplyHigh(d, a, b, _ *simd.Vector, first, end int) {
	for i := first; i < end; i++ {
		d[i&63], _ = bits.Mul64(a[i&63], b[i&63])
	}
}

// multiplyLimbs returns the product modulo the width of x, which has at least as many limbs as y.
func (l *lowerer) multiplyLimbs(x, y limbs) limbs {
	product := make(limbs, len(x))
	for j, factor := range y {
		low, high := make(limbs, len(x)), make(limbs, len(x)+1)
		for i, limb := range x[:len(x)-j] {
			if limb.Reg == 0 || factor.Reg == 0 {
				continue
			}
			if low[i+j] = l.emitInteger("mul", limb, factor); i+j < len(x)-1 {
				high[i+j+1] = l.applyLaneOp("multiply_high", longSlot, multiplyHigh, limb, factor)
			}
		}
		product = l.addLimbs("add", l.addLimbs("add", product, low), high)
	}
	return product
}

// extractLimbs returns count limbs from a bit offset on. Beyond its end, x continues with fill.
func (l *lowerer) extractLimbs(x limbs, offset bytecode.Slot, count int, fill bytecode.Slot) limbs {
	from := func(start, count int) limbs {
		return slices.Concat(x[min(start, len(x)):], slices.Repeat(limbs{fill}, count))[:count]
	}
	if cached, ok := l.getConstant(offset); ok {
		x = from(int(min(uint64(cached)/64, uint64(len(x)))), count+1)
		return mapLimbs(x[:count], func(i int, limb bytecode.Slot) bytecode.Slot {
			if cached&63 == 0 {
				return limb
			}
			return l.emitInteger("or", l.emitInteger("lshr", limb, l.long(cached&63)), l.emitInteger("shl", x[i+1], l.long(-cached&63)))
		})
	}
	// Each bit of the offset above the sixth moves whole limbs.
	offset = l.emitInteger("umin", offset, l.long(int64(64*len(x))))
	for step := 1 << (bits.Len(uint(len(x))) - 1); step > 0; step /= 2 {
		isSet := l.emitCompare("ne", l.emitInteger("and", offset, l.long(int64(64*step))), l.long(0))
		x = l.selectLimbs(isSet, from(step, count+step), from(0, count+step))
	}
	return mapLimbs(x[:count], func(i int, limb bytecode.Slot) bytecode.Slot {
		return l.applyLaneOp("fshr", longSlot, simd.NewIntegerOp("fshr", 0), x[i+1], limb, offset)
	})
}

func (l *lowerer) shiftLimbsRight(x limbs, count bytecode.Slot) limbs {
	return l.extractLimbs(x, count, len(x), l.long(0))
}

func (l *lowerer) shiftLimbsLeft(x limbs, count bytecode.Slot) limbs {
	var offset bytecode.Slot
	if cached, ok := l.getConstant(count); ok {
		offset = l.long(int64(64*len(x)) - cached)
	} else {
		offset = l.emitInteger("sub", l.long(int64(64*len(x))), count)
	}
	// A count past the width makes the offset wrap, which selects the fill.
	return l.extractLimbs(slices.Concat(make(limbs, len(x)), x), offset, len(x), l.long(0))
}

// countZeros does the operation "ctlz" or "cttz".
func (l *lowerer) countZeros(operation string, x limbs) bytecode.Slot {
	count := l.long(0)
	for i := range x {
		if operation == "cttz" {
			i = len(x) - 1 - i
		}
		displacement := l.emitSelect(l.emitCompare("eq", x[i], l.long(0)), count, l.long(0))
		count = l.emitInteger("add", displacement, l.applyLaneOp(operation, longSlot, simd.NewIntegerOp(operation, 0), x[i]))
	}
	return count
}

// estimateQuotient divides two limbs by one, and saturates.
func estimateQuotient(high, low, divisor uint64) uint64 {
	if high >= divisor {
		return math.MaxUint64
	}
	quotient, _ := bits.Div64(high, low, divisor)
	return quotient
}

// divideLimbs is unsigned. It shifts the divisor to the top of its limbs, so that every lane takes the same steps.
func (l *lowerer) divideLimbs(x, y limbs) (quotient, remainder limbs) {
	n, shift := len(x), l.countZeros("ctlz", y)
	divisor := l.extendLimbs(l.shiftLimbsLeft(y, shift), n+1, false)
	quotient, remainder = make(limbs, n), l.shiftLimbsLeft(l.extendLimbs(x, 2*n, false), shift)
	for j := n - 1; j >= 0; j-- {
		window := remainder[j : j+n+1]
		quotient[j] = l.applyLaneOp("estimate_quotient", longSlot, simd.NewTernaryOp(estimateQuotient), window[n], window[n-1], divisor[n-1])
		copy(window, l.addLimbs("sub", window, l.multiplyLimbs(divisor, quotient[j:j+1])))
		for range 2 { // the estimate is too large by at most 2
			sign := l.spreadSign(window)
			quotient[j] = l.emitInteger("add", quotient[j], sign)
			copy(window, l.addLimbs("add", window, mapLimbs(divisor, func(_ int, limb bytecode.Slot) bytecode.Slot { return l.emitInteger("and", limb, sign) })))
		}
	}
	return quotient, l.shiftLimbsRight(remainder[:n], shift)
}

// newFloatToLimbOp gives limb i of a float's integer part. Out of range saturates, as for narrower integers.
func newFloatToLimbOp(format uint8, like limbs, i int, signed bool) simd.LaneOp {
	limit, greatest := math.Ldexp(1, like.countBits()-int(simd.Bit(signed))), getGreatestLimb(like, i, signed)
	paddingBits := like[i].PaddingBits
	return simd.NewUnaryOp(func(x uint64) uint64 {
		f := math.Trunc(simd.DecodeFloat(x, format))
		switch {
		case math.IsNaN(f):
			return 0
		case f >= limit:
			return greatest
		case f <= -limit || f < 0 && !signed:
			return ^greatest
		}
		fraction, exponent := math.Frexp(f)
		significand, shift := int64(fraction*(1<<53)), exponent-53-64*i
		return simd.SignExtend(uint64(significand<<max(shift, 0)>>max(-shift, 0)), paddingBits)
	})
}
