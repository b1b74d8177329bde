package libm

// The gamma function and its logarithm.
//
// Source: Stirling's series, with the recurrence and the reflection formula (DLMF 5.11.1, 5.5.1 and 5.5.3).
// Invariant: log|Γ| has an absolute error near 2^-62 for small arguments, so Γ can be its exponential.
// Limits: the relative error of log|Γ| grows next to its roots below -2, where the vendors give no bound either.

import "math"

// stirlingCoefficients holds B(2n)/(2n·(2n-1)) from n = 2 on.
var stirlingCoefficients = [...]float64{
	-1. / 360, 1. / 1260, -1. / 1680, 1. / 1188, -691. / 360360, 1. / 156, -3617. / 122400, 43867. / 244188, -174611. / 125400,
}

var halfLogTwoPi = doubleDouble{0x1.d67f1c864beb5p-1, -0x1.65b5a1b7ff5dfp-55}

// logGamma returns log|Γ(x)| and whether Γ(x) is negative, for |x| from 2^-60 to 2^60 and not at a pole.
func logGamma(x float64) (logarithm doubleDouble, isNegative bool) {
	if x < 0 {
		sine := reduceHalfTurns(x).sin()
		reflected, _ := logGamma(-x)
		return pi.div(sine.mulFloat(math.Copysign(x, sine.hi))).log().sub(reflected), sine.hi < 0
	}
	shifted, product := extend(x), extend(1)
	for ; shifted.hi < 12; shifted = shifted.addFloat(1) {
		product = product.mul(shifted)
	}
	inverse, series := shifted.reciprocal(), 0.0
	for i := len(stirlingCoefficients) - 1; i >= 0; i-- {
		series = (series + stirlingCoefficients[i]) * inverse.hi * inverse.hi
	}
	correction := inverse.divFloat(12).addFloat(series * inverse.hi).add(halfLogTwoPi)
	return shifted.log().mul(shifted.addFloat(-0.5)).sub(shifted).add(correction).sub(product.log()), false
}

func isPole(x float64) bool { return x <= 0 && x == math.Trunc(x) }

func tgamma(x float64) float64 {
	switch {
	case math.Abs(x) < 0x1p-60:
		return 1 / x
	case isPole(x) || math.IsNaN(x):
		return math.NaN()
	}
	logarithm, isNegative := logGamma(min(x, 200)) // it has overflowed by then
	if isNegative {
		return -expRounded(logarithm)
	}
	return expRounded(logarithm)
}

func lgamma(x float64) float64 {
	switch {
	case isPole(x) || !isFinite(x):
		return math.Abs(x) + math.Inf(1)
	case math.Abs(x) < 0x1p-60:
		return -log(math.Abs(x))
	case x > 0x1p60:
		return logExtended(x).addFloat(-1).mulFloat(x*0x1p-20).hi * 0x1p20
	case math.Abs(x-1) < 1./32 || math.Abs(x-2) < 1./32:
		logarithm, _ := math.Lgamma(x) // here a polynomial in the distance to the root
		return logarithm
	}
	logarithm, _ := logGamma(x)
	return logarithm.hi
}
