package simd

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
)

// compareImplementations compares two loops on operands with some padding bits. A float result may be any NaN.
func compareImplementations(t *testing.T, name string, vectorOp, scalarOp LaneOp, from, to uint8, isFloat bool) {
	t.Helper()
	r := rand.New(rand.NewPCG(1, 1))
	edges := []float64{0, math.Copysign(0, -1), math.NaN(), math.Inf(1), math.Inf(-1), 0.5, -1.5, 1 << 31, -1 << 31, 1<<31 - 0.5, -1<<31 - 0.5, 1e10}
	for range 300 {
		var in [3]Vector
		for i := range 3 * len(in[0]) {
			x := []uint64{
				r.Uint64(), r.Uint64N(64), -r.Uint64N(4), 1 << 31, EncodeFloat(edges[r.IntN(len(edges))], from), EncodeFloat(r.NormFloat64()*100, from),
			}[r.IntN(6)]
			in[i%3][i/3] = SignExtend(x, from)
		}
		var got, expected Vector
		first := r.IntN(len(got))
		end := first + 1 + r.IntN(len(got)-first)
		vectorOp(&got, &in[0], &in[1], &in[2], first, end)
		scalarOp(&expected, &in[0], &in[1], &in[2], first, end)
		for lane := first; lane < end; lane++ {
			if got[lane] != expected[lane] && (!isFloat || !math.IsNaN(DecodeFloat(got[lane], to)) || !math.IsNaN(DecodeFloat(expected[lane], to))) {
				t.Fatalf("%s of %#x, %#x, %#x: got %#x, expected %#x", name, in[0][lane], in[1][lane], in[2][lane], got[lane], expected[lane])
			}
		}
	}
}

func TestVectorOpsMatchScalarOps(t *testing.T) {
	if !HasAVX2 {
		t.Skip("this processor runs only the portable loops")
	}
	for key, vectorOp := range vectorOps {
		switch paddingBits := key.paddingBits; {
		case key.name == "zext":
			compareImplementations(t, key.name, vectorOp, NewZeroExtendOp(paddingBits), paddingBits, paddingBits, false)
		case CountFloatOperands(key.name) > 0:
			compareImplementations(t, key.name, vectorOp, NewFloatOp(key.name, paddingBits), paddingBits, paddingBits, true)
		default:
			compareImplementations(t, key.name, vectorOp, NewIntegerOp(key.name, paddingBits), paddingBits, paddingBits, false)
		}
	}
	for key, vectorOp := range vectorClampedShifts {
		compareImplementations(t, "clamped "+key.name, vectorOp, NewShiftOp(key.name, key.paddingBits, PTXShiftMask), key.paddingBits, key.paddingBits, false)
	}
	for key, vectorOp := range vectorConversions {
		compareImplementations(t, key.name, vectorOp, NewConversionOp(key.name, key.from, key.to), key.from, key.to, key.name != "fptosi")
	}
	for _, predicate := range floatPredicates {
		for paddingBits := range vectorRelations {
			compareImplementations(t, predicate, FindVectorFloatCompare(predicate, paddingBits), NewFloatCompareOp(predicate, paddingBits), paddingBits, 0, false)
		}
	}
}

func TestCompareAndBlendPerLane(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 3))
	for range 1000 {
		var x, y, blended Vector
		for lane := range x {
			x[lane], y[lane] = r.Uint64N(4)<<62|r.Uint64N(2), r.Uint64N(4)<<62|r.Uint64N(2)
		}
		first := r.IntN(len(x))
		mask, lanes := trace.Mask(r.Uint64()), trace.Mask(r.Uint64()>>r.IntN(64)|1)<<first
		equalLanes, lessLanes, belowLanes := CompareLanes(Equal, &x, &y, lanes), CompareLanes(Less, &x, &y, lanes), CompareLanes(Below, &x, &y, lanes)
		Blend(&blended, &x, &y, mask, lanes)
		for lane := range lanes.Lanes() {
			if a, b := x[lane], y[lane]; equalLanes.Has(lane) != (a == b) || lessLanes.Has(lane) != (int64(a) < int64(b)) || belowLanes.Has(lane) != (a < b) ||
				blended[lane] != Choose(mask.Has(lane), a, b) {
				t.Fatalf("lane %d of %v, with %#x and %#x: equal %v, less %v, below %v, blended %#x", lane, lanes, a, b, equalLanes, lessLanes, belowLanes, blended[lane])
			}
		}
	}
}

func TestMaskRoundTrip(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		mask, lanes := trace.Mask(r.Uint64()), trace.Mask(r.Uint64()>>r.IntN(64)<<r.IntN(32))|1<<40
		var values Register
		if values.SetFromMask(mask, lanes, int64(1-2*r.IntN(2))); (GetLowBits(&values, lanes, 6)^mask)&lanes != 0 {
			t.Fatalf("%v in lanes %v came back as %v", mask, lanes, GetLowBits(&values, lanes, 6))
		}
	}
}
