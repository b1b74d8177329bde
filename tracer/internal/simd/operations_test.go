package simd

import (
	"math"
	"testing"
)

func TestLaneOpsOnEdgeCases(t *testing.T) {
	const all = math.MaxUint64
	f, d, nan := fromFloat, FromDouble, fromFloat(float32(math.NaN()))
	overflows := func(name string, paddingBits uint8) LaneOp {
		test := NewOverflowTest(name, paddingBits)
		return NewBinaryOp(func(x, y uint64) uint64 { return Bit(test(x, y)) })
	}
	for _, test := range []struct {
		name              string
		laneOp            LaneOp
		x, y, z, expected uint64
	}{
		{"ctlz of 0", NewIntegerOp("ctlz", 32), 0, 0, 0, 32},
		{"cttz of 0", NewIntegerOp("cttz", 48), 0, 0, 0, 16},
		{"ctpop of -1", NewIntegerOp("ctpop", 56), all, 0, 0, 8},
		{"bswap", NewIntegerOp("bswap", 48), 0x12f0, 0, 0, SignExtend(0xf012, 48)},
		{"bitreverse", NewIntegerOp("bitreverse", 56), 3, 0, 0, SignExtend(0xc0, 56)},
		{"abs", NewIntegerOp("abs", 32), all, 0, 0, 1},
		{"fshl", NewIntegerOp("fshl", 56), 0x12, 0x34, 12, 0x23},
		{"fshr by 0", NewIntegerOp("fshr", 0), 1, 2, 64, 2},
		{"division by 0 in an inactive lane", NewIntegerOp("sdiv", 32), 7, 0, 0, 7},
		{"the least integer by -1", NewIntegerOp("sdiv", 0), 1 << 63, all, 0, 1 << 63},
		{"smul overflows", overflows("smul", 32), 1 << 16, 1 << 15, 0, 1},
		{"smul just fits", overflows("smul", 32), SignExtend(0xffff0000, 32), 1 << 15, 0, 0},
		{"umul overflows", overflows("umul", 56), 16, 16, 0, 1},
		{"uinc_wrap wraps", NewAtomicOp("uinc_wrap", 32), 5, 5, 0, 0},
		{"udec_wrap wraps", NewAtomicOp("udec_wrap", 32), 0, 5, 0, 5},
		{"nand", NewAtomicOp("nand", 32), 6, 3, 0, all - 2},
		{"fmuladd is fused", NewFloatOp("fmuladd", 0), d(1 + 0x1p-30), d(1 - 0x1p-30), d(-1), d(-0x1p-60)},
		{"minnum ignores NaN", NewFloatOp("minnum", 32), nan, f(2), 0, f(2)},
		{"half arithmetic", NewFloatOp("fadd", 48), 0x3c00, 0x3c00, 0, 0x4000},
		{"fneg", NewFloatOp("fneg", 32), f(0), 0, 0, SignExtend(1<<31, 32)},
		{"ordered with NaN", NewFloatCompareOp("one", 32), nan, f(1), 0, 0},
		{"unordered with NaN", NewFloatCompareOp("ult", 32), nan, f(1), 0, 1},
		{"oge", NewFloatCompareOp("oge", 0), d(2), d(2), 0, 1},
		{"fptosi saturates", NewConversionOp("fptosi", 0, 32), d(1e10), 0, 0, math.MaxInt32},
		{"fptosi truncates", NewConversionOp("fptosi", 32, 56), f(-2.9), 0, 0, all - 1},
		{"fptoui of a large value", NewConversionOp("fptoui", 0, 32), d(4e9), 0, 0, SignExtend(4e9, 32)},
		{"uitofp", NewConversionOp("uitofp", 32, 0), all, 0, 0, d(math.MaxUint32)},
		{"a negative subnormal", NewClassTestOp(32), SignExtend(1<<31|1, 32), 1 << 4, 0, 1},
		{"infinity is not normal", NewClassTestOp(0), d(math.Inf(1)), 1 << 8, 0, 0},
		{"a quiet NaN", NewClassTestOp(32), nan, 2, 0, 1},
	} {
		var got Vector
		if test.laneOp(&got, &Vector{test.x}, &Vector{test.y}, &Vector{test.z}, 0, 1); got[0] != test.expected {
			t.Errorf("%s: got %#x, expected %#x", test.name, got[0], test.expected)
		}
	}
}
