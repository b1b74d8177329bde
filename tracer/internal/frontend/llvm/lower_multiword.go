package llvm

// Lowering the instructions and intrinsics that have an integer wider than 64 bits.

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

func isMultiword(v *llvmir.Value) bool {
	return v != nil && v.Type != nil && v.Type.Scalar().CountLimbs() > 1
}

func hasMultiword(in *llvmir.Instr) bool {
	return isMultiword(in.Result) || slices.ContainsFunc(in.Args, isMultiword)
}

// splitElements groups the slots of a value of type t by vector element. Any other value is one element.
func splitElements(slots []bytecode.Slot, t *llvmir.Type) []limbs {
	if t.Kind != llvmir.Vector {
		return []limbs{slots}
	}
	return slices.Collect(slices.Chunk(limbs(slots), t.Elem.CountLimbs()))
}

func (l *lowerer) getElements(v *llvmir.Value) []limbs { return splitElements(l.getSlots(v), v.Type) }

// lowerMultiword defines the current instruction, which is an operation on some operands, element by element.
func (l *lowerer) lowerMultiword(operation string, operands []*llvmir.Value) {
	if l.instr.Result == nil || l.instr.Result.Type.Size == 0 {
		panicUnsupported("a call that drops its result's type")
	}
	var results []bytecode.Slot
	for i, like := range splitElements(getShapes(l.instr.Result.Type), l.instr.Result.Type) {
		args := make([]limbs, len(operands))
		for j, operand := range operands {
			elements := l.getElements(operand)
			if args[j] = elements[i%len(elements)]; len(args[j]) == 0 {
				panicUnsupported("an operand of type %s", operand.Type)
			}
		}
		results = append(results, l.computeMultiword(operation, like, args)...)
	}
	l.define(results...)
}

// computeMultiword takes integers of any width. The result has the shape of like.
func (l *lowerer) computeMultiword(operation string, like limbs, args []limbs) limbs {
	x := args[0]
	switch operation {
	case "icmp":
		return limbs{l.compareLimbs(l.instr.Mode, x, args[1])}
	case "select":
		return l.selectLimbs(x[0], args[1], args[2])
	case "trunc", "zext", "sext", "ptrtoint", "ptrtoaddr", "inttoptr":
		return l.truncateLimbs(l.extendLimbs(x, len(like), operation == "sext"), like)
	case "sitofp", "uitofp":
		return limbs{l.convertLimbsToFloat(like[0], x, operation == "sitofp")}
	case "fptosi", "fptoui", "fptosi.sat", "fptoui.sat":
		return mapLimbs(like, func(i int, limb bytecode.Slot) bytecode.Slot {
			return l.applyLaneOp("float_to_limb", limb, newFloatToLimbOp(x[0].GetFormat(), like, i, operation[4] == 's'), x[0])
		})
	}
	if slices.ContainsFunc(args, func(arg limbs) bool { return arg.countBits() != x.countBits() }) {
		panicUnsupported("operands of different widths")
	}
	switch operation {
	case "scmp", "ucmp":
		above := l.resize(longSlot, l.compareLimbs(operation[:1]+"gt", x, args[1]), false)
		order := l.emitSelect(l.compareLimbs(operation[:1]+"lt", x, args[1]), l.long(-1), above)
		return l.truncateLimbs(l.extendLimbs(limbs{order}, len(like), true), like)
	case "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat":
		return l.saturateLimbs(operation[:4], x, args[1])
	}
	if name, ok := strings.CutSuffix(operation, ".with.overflow"); ok {
		result, _, overflows := l.computeWithOverflow(name, x, args[1])
		return append(result, overflows)
	}
	if len(args) == 2 {
		return l.combineLimbs(operation, x, args[1])
	}
	return l.truncateLimbs(l.permuteBits(operation, args), x)
}

func checkProductWidth(operation string, x limbs) {
	if (operation == "mul" || isDivision(operation)) && x.countBits() > maxProductBits {
		panicUnsupported("the operation %s on %d bits; the limit is %d", operation, x.countBits(), maxProductBits)
	}
}

// combineLimbs does a binary operation on integers of any one width.
func (l *lowerer) combineLimbs(operation string, x, y limbs) limbs {
	switch operation {
	case "and", "or", "xor":
		return mapLimbs(x, func(i int, limb bytecode.Slot) bytecode.Slot { return l.emitInteger(operation, limb, y[i]) })
	case "smin", "umin":
		return l.selectLimbs(l.compareLimbs(operation[:1]+"lt", x, y), x, y)
	case "smax", "umax":
		return l.selectLimbs(l.compareLimbs(operation[:1]+"gt", x, y), x, y)
	}
	checkProductWidth(operation, x)
	signed := !slices.Contains([]string{"lshr", "udiv", "urem"}, operation)
	a, b := l.extendLimbs(x, len(x), signed), l.extendLimbs(y, len(x), signed)
	var result limbs
	switch operation {
	case "add", "sub":
		result = l.addLimbs(operation, a, b)
	case "mul":
		result = l.multiplyLimbs(a, b)
	case "shl":
		result = l.shiftLimbsLeft(a, b[0])
	case "lshr":
		result = l.shiftLimbsRight(a, b[0])
	case "ashr":
		result = l.extractLimbs(a, b[0], len(a), l.spreadSign(a))
	case "udiv", "urem", "sdiv", "srem":
		l.emitDivisorCheck(operation, l.mergeLimbs(b))
		result = l.divideWithSigns(operation, a, b)
	default:
		panicUnsupported("the operation %s on %d bits", operation, x.countBits())
	}
	return l.truncateLimbs(result, x)
}

func (l *lowerer) divideWithSigns(operation string, x, y limbs) limbs {
	var xSign, ySign bytecode.Slot
	if operation[0] == 's' {
		xSign, ySign = l.spreadSign(x), l.spreadSign(y)
		x, y = l.negateLimbs(x, xSign), l.negateLimbs(y, ySign)
	}
	switch quotient, remainder := l.divideLimbs(x, y); operation {
	case "udiv":
		return quotient
	case "urem":
		return remainder
	case "sdiv":
		return l.negateLimbs(quotient, l.emitInteger("xor", xSign, ySign))
	default:
		return l.negateLimbs(remainder, xSign)
	}
}

// permuteBits does the intrinsics with one or three operands. Its result has yet to be truncated.
func (l *lowerer) permuteBits(operation string, args []limbs) limbs {
	like := args[0]
	x, width, padding := l.extendLimbs(like, len(like), operation == "abs"), l.long(int64(like.countBits())), l.long(int64(like.last().PaddingBits))
	applyToLimb := func(_ int, limb bytecode.Slot) bytecode.Slot {
		return l.applyLaneOp(operation, longSlot, simd.NewIntegerOp(operation, 0), limb)
	}
	var count bytecode.Slot
	switch operation {
	case "abs":
		return l.negateLimbs(x, l.spreadSign(x))
	case "bswap", "bitreverse":
		slices.Reverse(x)
		return l.shiftLimbsRight(mapLimbs(x, applyToLimb), padding)
	case "fshl", "fshr":
		left := l.reduceShiftCount(l.extendLimbs(args[2], len(x), false), uint64(like.countBits()))
		right := l.emitInteger("sub", width, left)
		if operation == "fshr" {
			left, right = right, left
		}
		return l.combineLimbs("or", l.shiftLimbsLeft(x, left), l.shiftLimbsRight(l.extendLimbs(args[1], len(x), false), right))
	case "ctpop":
		for _, ones := range mapLimbs(x, applyToLimb) {
			count = l.emitInteger("add", count, ones)
		}
	case "ctlz":
		count = l.emitInteger("sub", l.countZeros(operation, x), padding)
	case "cttz":
		count = l.emitInteger("umin", l.countZeros(operation, x), width)
	default:
		panicUnsupported("the operation %s on %d bits", operation, like.countBits())
	}
	return l.extendLimbs(limbs{count}, len(x), false)
}

// reduceShiftCount returns count modulo width.
func (l *lowerer) reduceShiftCount(count limbs, width uint64) (remainder bytecode.Slot) {
	for _, limb := range slices.Backward(count) {
		remainder = l.applyLaneOp("remainder_128", longSlot, simd.NewBinaryOp(func(high, low uint64) uint64 { return bits.Rem64(high, low, width) }), remainder, limb)
	}
	return remainder
}

// computeWithOverflow does an operation such as "sadd" in enough limbs to be exact, and compares that with its truncation.
func (l *lowerer) computeWithOverflow(name string, x, y limbs) (result, exact limbs, overflows bytecode.Slot) {
	signed, count := strings.HasPrefix(name, "s"), len(x)+1
	switch name {
	case "uadd", "usub", "sadd", "ssub":
		exact = l.addLimbs(name[1:], l.extendLimbs(x, count, signed), l.extendLimbs(y, count, signed))
	case "umul", "smul":
		checkProductWidth("mul", x)
		count = 2 * len(x)
		exact = l.multiplyLimbs(l.extendLimbs(x, count, signed), l.extendLimbs(y, count, signed))
	default:
		panicUnsupported("the operation %s.with.overflow", name)
	}
	result = l.truncateLimbs(exact, x)
	return result, exact, l.compareLimbs("ne", l.extendLimbs(result, count, signed), exact)
}

// getGreatestLimb returns limb i of the greatest integer with the shape of like. The least is its complement.
func getGreatestLimb(like limbs, i int, signed bool) uint64 {
	return simd.Choose(signed && i == len(like)-1, math.MaxInt64>>like.last().PaddingBits, math.MaxUint64)
}

func (l *lowerer) saturateLimbs(name string, x, y limbs) limbs {
	result, exact, overflows := l.computeWithOverflow(name, x, y)
	sign := l.spreadSign(exact)
	return l.selectLimbs(overflows, mapLimbs(x, func(i int, limb bytecode.Slot) bytecode.Slot {
		return l.emitInteger("xor", l.constant(limb, int64(getGreatestLimb(x, i, name[0] == 's'))), sign)
	}), result)
}

// convertLimbsToFloat keeps the leading 64 bits, with the last set if any later one is, so that it rounds once.
func (l *lowerer) convertLimbsToFloat(result bytecode.Slot, x limbs, signed bool) bytecode.Slot {
	magnitude, sign, format := l.extendLimbs(x, len(x), signed), l.long(0), result.GetFormat()
	if signed {
		sign = l.spreadSign(magnitude)
		magnitude = l.negateLimbs(magnitude, sign)
	}
	shift := l.countZeros("ctlz", magnitude)
	magnitude = l.shiftLimbsLeft(magnitude, shift)
	sticky := l.resize(longSlot, l.emitCompare("ne", l.mergeLimbs(magnitude[:len(x)-1]), l.long(0)), false)
	return l.applyLaneOp("limbs_to_float", result, simd.NewTernaryOp(func(leading, shift, sign uint64) uint64 {
		return simd.EncodeInteger(leading, 64*(len(x)-1)-int(shift), sign != 0, format)
	}), l.emitInteger("or", magnitude.last(), sticky), shift, sign)
}

// findCase returns the number, from 1, of the case of a switch that its multiword operand equals, or else 0.
func (l *lowerer) findCase(in *llvmir.Instr) bytecode.Slot {
	number := l.long(0)
	for i, value := range in.Args[1:] {
		number = l.emitSelect(l.compareLimbs("eq", l.getSlots(in.Args[0]), l.getSlots(value)), l.long(int64(i+1)), number)
	}
	return number
}
