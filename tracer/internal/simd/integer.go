package simd

import (
	"math"
	"math/bits"
)

// NewUnaryOp, NewBinaryOp and NewTernaryOp cost a call for each lane, so the most common
// operations have loops of their own.

func NewUnaryOp(f func(x uint64) uint64) LaneOp {
	return func(d, a, _, _ *Vector, first, end int) {
		for lane := first; lane < end; lane++ {
			d[lane&63] = f(a[lane&63])
		}
	}
}

func NewBinaryOp(f func(x, y uint64) uint64) LaneOp {
	return func(d, a, b, _ *Vector, first, end int) {
		for lane := first; lane < end; lane++ {
			d[lane&63] = f(a[lane&63], b[lane&63])
		}
	}
}

func NewTernaryOp(f func(x, y, z uint64) uint64) LaneOp {
	return func(d, a, b, c *Vector, first, end int) {
		for lane := first; lane < end; lane++ {
			d[lane&63] = f(a[lane&63], b[lane&63], c[lane&63])
		}
	}
}

func Bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func Choose(condition bool, x, y uint64) uint64 {
	if condition {
		return x
	}
	return y
}

// A closure copied by inlining has nothing inlined into it.
//
//go:noinline
func NewAddScaledOp(scale, offset int64, paddingBits uint8) LaneOp {
	return func(d, a, b, _ *Vector, first, end int) {
		for i := first; i < end; i++ {
			d[i&63] = SignExtend(a[i&63]+b[i&63]*uint64(scale)+uint64(offset), paddingBits)
		}
	}
}

//go:noinline
func NewZeroExtendOp(paddingBits uint8) LaneOp {
	return func(d, a, _, _ *Vector, first, end int) {
		for i := first; i < end; i++ {
			d[i&63] = ZeroExtend(a[i&63], paddingBits)
		}
	}
}

// GetShiftMask keeps as many bits of a shift's count as AMDGPU's instruction for that width does.
func GetShiftMask(paddingBits uint8) uint64 {
	return 63 >> (Bit(paddingBits >= 32) + Bit(paddingBits >= 48))
}

// PTXShiftMask keeps the 32 bits of a count that PTX takes. It clamps them to the width, as Go does.
const PTXShiftMask = math.MaxUint32

// NewShiftOp returns "shl", "lshr" or "ashr" by the bits of the count that are in countMask.
//
//go:noinline
func NewShiftOp(name string, paddingBits uint8, countMask uint64) LaneOp {
	switch name {
	case "shl":
		return func(d, a, b, _ *Vector, first, end int) {
			for i := first; i < end; i++ {
				d[i&63] = SignExtend(a[i&63]<<(b[i&63]&countMask), paddingBits)
			}
		}
	case "lshr":
		return func(d, a, b, _ *Vector, first, end int) {
			for i := first; i < end; i++ {
				d[i&63] = SignExtend(ZeroExtend(a[i&63], paddingBits)>>(b[i&63]&countMask), paddingBits)
			}
		}
	}
	return NewBinaryOp(func(x, y uint64) uint64 { return uint64(int64(x) >> (y & countMask)) })
}

// NewIntegerOp returns the operation with that name on integers of 64-paddingBits bits, or nil.
// What LLVM leaves undefined, such as dividing by zero, gives some value, since
// inactive lanes are computed too.
func NewIntegerOp(name string, paddingBits uint8) LaneOp {
	switch name {
	case "add":
		return NewAddScaledOp(1, 0, paddingBits)
	case "sub":
		return NewAddScaledOp(-1, 0, paddingBits)
	case "mul":
		return func(d, a, b, _ *Vector, first, end int) {
			for i := first; i < end; i++ {
				d[i&63] = SignExtend(a[i&63]*b[i&63], paddingBits)
			}
		}
	case "and":
		return func(d, a, b, _ *Vector, first, end int) {
			for i := first; i < end; i++ {
				d[i&63] = a[i&63] & b[i&63]
			}
		}
	case "or":
		return NewBinaryOp(func(x, y uint64) uint64 { return x | y })
	case "xor":
		return NewBinaryOp(func(x, y uint64) uint64 { return x ^ y })
	case "shl", "lshr", "ashr":
		return NewShiftOp(name, paddingBits, GetShiftMask(paddingBits))
	case "udiv":
		return NewBinaryOp(func(x, y uint64) uint64 {
			return SignExtend(ZeroExtend(x, paddingBits)/max(ZeroExtend(y, paddingBits), 1), paddingBits)
		})
	case "urem":
		return NewBinaryOp(func(x, y uint64) uint64 {
			return SignExtend(ZeroExtend(x, paddingBits)%max(ZeroExtend(y, paddingBits), 1), paddingBits)
		})
	case "sdiv":
		return NewBinaryOp(func(x, y uint64) uint64 { return SignExtend(uint64(int64(x)/int64(y|Bit(y == 0))), paddingBits) })
	case "srem":
		return NewBinaryOp(func(x, y uint64) uint64 { return uint64(int64(x) % int64(y|Bit(y == 0))) })
	case "smin":
		return NewBinaryOp(func(x, y uint64) uint64 { return uint64(min(int64(x), int64(y))) })
	case "smax":
		return NewBinaryOp(func(x, y uint64) uint64 { return uint64(max(int64(x), int64(y))) })
	case "umin":
		return NewBinaryOp(func(x, y uint64) uint64 { return min(x, y) })
	case "umax":
		return NewBinaryOp(func(x, y uint64) uint64 { return max(x, y) })
	}
	return newIntegerIntrinsic(name, paddingBits)
}

func newIntegerIntrinsic(name string, paddingBits uint8) LaneOp {
	width := uint64(64 - paddingBits)
	switch name {
	case "abs":
		return NewUnaryOp(func(x uint64) uint64 { return SignExtend(Choose(int64(x) < 0, -x, x), paddingBits) })
	case "ctpop":
		return NewUnaryOp(func(x uint64) uint64 { return SignExtend(uint64(bits.OnesCount64(x<<paddingBits)), paddingBits) })
	case "ctlz":
		return NewUnaryOp(func(x uint64) uint64 {
			return SignExtend(min(uint64(bits.LeadingZeros64(x<<paddingBits)), width), paddingBits)
		})
	case "cttz":
		return NewUnaryOp(func(x uint64) uint64 { return SignExtend(min(uint64(bits.TrailingZeros64(x)), width), paddingBits) })
	case "bswap":
		return NewUnaryOp(func(x uint64) uint64 { return SignExtend(bits.ReverseBytes64(x)>>paddingBits, paddingBits) })
	case "bitreverse":
		return NewUnaryOp(func(x uint64) uint64 { return SignExtend(bits.Reverse64(x)>>paddingBits, paddingBits) })
	case "fshl":
		return NewTernaryOp(func(x, y, n uint64) uint64 {
			n = ZeroExtend(n, paddingBits) % width
			return SignExtend(x<<n|ZeroExtend(y, paddingBits)>>(width-n), paddingBits)
		})
	case "fshr":
		return NewTernaryOp(func(x, y, n uint64) uint64 {
			n = ZeroExtend(n, paddingBits) % width
			return SignExtend(x<<(width-n)|ZeroExtend(y, paddingBits)>>n, paddingBits)
		})
	case "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat":
		overflows, sign := NewOverflowTest(name[:4], paddingBits), Choose(name[1:4] == "add", 1, math.MaxUint64)
		return NewBinaryOp(func(x, y uint64) uint64 {
			limit := uint64(int64(x)>>63) ^ math.MaxInt64>>paddingBits
			if name[0] == 'u' {
				limit = -Bit(sign == 1)
			}
			return Choose(overflows(x, y), limit, SignExtend(x+sign*y, paddingBits))
		})
	}
	return nil
}

// NewOverflowTest returns whether an operation such as "sadd" overflows. Shifting
// the operands to the top of 64 bits makes every width behave alike.
func NewOverflowTest(name string, paddingBits uint8) func(x, y uint64) bool {
	switch name {
	case "uadd":
		return func(x, y uint64) bool { return x<<paddingBits+y<<paddingBits < x<<paddingBits }
	case "usub":
		return func(x, y uint64) bool { return x < y }
	case "sadd":
		return func(x, y uint64) bool { return int64(((x+y)^x)&((x+y)^y)<<paddingBits) < 0 }
	case "ssub":
		return func(x, y uint64) bool { return int64(((x-y)^x)&(x^y)<<paddingBits) < 0 }
	case "umul":
		return func(x, y uint64) bool {
			high, _ := bits.Mul64(x<<paddingBits, ZeroExtend(y, paddingBits))
			return high != 0
		}
	case "smul":
		return func(x, y uint64) bool {
			high, low := bits.Mul64(x<<paddingBits, y)
			return high-(y&uint64(int64(x)>>63))-(x<<paddingBits&uint64(int64(y)>>63)) != uint64(int64(low)>>63)
		}
	}
	return nil
}

// NewAtomicOp returns the new value of an atomic from the old one and the operands.
func NewAtomicOp(operation string, paddingBits uint8) LaneOp {
	switch operation {
	case "xchg":
		return NewBinaryOp(func(_, y uint64) uint64 { return y })
	case "cmpxchg":
		return NewTernaryOp(func(old, expected, next uint64) uint64 { return Choose(old == expected, next, old) })
	case "nand":
		return NewBinaryOp(func(x, y uint64) uint64 { return ^(x & y) })
	case "min", "max":
		return NewIntegerOp("s"+operation, paddingBits)
	case "uinc_wrap":
		return NewBinaryOp(func(x, y uint64) uint64 { return Choose(x >= y, 0, SignExtend(x+1, paddingBits)) })
	case "udec_wrap":
		return NewBinaryOp(func(x, y uint64) uint64 { return Choose(x == 0 || x > y, y, SignExtend(x-1, paddingBits)) })
	case "usub_cond":
		return NewBinaryOp(func(x, y uint64) uint64 { return Choose(x >= y, SignExtend(x-y, paddingBits), x) })
	case "usub_sat":
		return NewIntegerOp("usub.sat", paddingBits)
	case "fadd", "fsub", "fmin", "fmax":
		return NewFloatOp(operation, paddingBits)
	case "fminimum", "fmaximum", "fminimumnum", "fmaximumnum":
		return NewFloatOp(operation[1:], paddingBits)
	}
	return NewIntegerOp(operation, paddingBits)
}

// A LaneOp computes lanes first to end-1 of d.
type LaneOp func(d, a, b, c *Vector, first, end int)
