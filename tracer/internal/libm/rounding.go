package libm

// Rounding to odd, which makes a second rounding to a format with at least two bits fewer equal a single one.
//
// Source: Boldo and Melquiond (2008).

import "math"

// RoundToOdd narrows x, setting the last bit if the result is inexact.
func RoundToOdd(x float64) float32 {
	nearest := float32(x)
	bits := math.Float32bits(nearest)
	switch rounded := math.Abs(float64(nearest)); {
	case rounded > math.Abs(x):
		bits = (bits - 1) | 1
	case rounded < math.Abs(x):
		bits |= 1
	}
	return math.Float32frombits(bits)
}

// FuseToOdd returns a·b+c rounded to odd, for operands that are floats or narrower, whose product is exact.
func FuseToOdd(a, b, c float64) float64 {
	sum := addExactly(float64(a*b), c)
	if math.Abs(sum.lo) > 0 && math.Float64bits(sum.hi)&1 == 0 {
		return math.Nextafter(sum.hi, math.Copysign(math.Inf(1), sum.lo))
	}
	return sum.hi
}
