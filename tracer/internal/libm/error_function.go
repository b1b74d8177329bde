package libm

// The scaled complementary error function, the normal distribution, and the inverse error functions.
//
// Source: the trapezoidal sum for erfc of Matta and Reichel (1971), whose terms are all positive. With
// a step of 7/16 it errs by 2^-74. Below 1/2 the Taylor series of erf takes its place.
// Invariant: the factor e^(-x²) is kept apart, so that nothing underflows before the result does.

import "math"

const (
	trapezoidStep = 7. / 16
	// erfcLimit is where erfc x has underflowed.
	erfcLimit = 28
)

// erfcWeights holds e^(-t²) for t = trapezoidStep·(n+1).
var erfcWeights [15]doubleDouble

func buildErfcWeights() {
	for n := range erfcWeights {
		t := trapezoidStep * float64(n+1)
		erfcWeights[n] = expExtended(extend(-t * t))
	}
}

// erfNearZero returns erf x, for |x| up to about 1/2.
func erfNearZero(x doubleDouble) doubleDouble {
	square := x.mul(x)
	tail, power := 0.0, square.hi*square.hi/2
	for n := 2.0; n < 14; n++ {
		tail, power = tail+power/(2*n+1), power*-square.hi/(n+1)
	}
	return square.divFloat(-3).addFloat(tail).addFloat(1).mul(x).mul(twoOverSqrtPi)
}

// erfcxExtended returns e^(x²)·erfc x, for x from -1/2 to 2^32.
func erfcxExtended(x doubleDouble) doubleDouble {
	square := x.mul(x)
	if x.hi < 0.5 {
		return erfNearZero(x).neg().addFloat(1).mul(expExtended(square))
	}
	// The terms from the seventh on are too small to need more than a double.
	const extendedCount = 6
	tail := 0.0
	for n := len(erfcWeights) - 1; n >= extendedCount; n-- {
		tail += erfcWeights[n].hi / (square.hi + trapezoidStep*trapezoidStep*float64((n+1)*(n+1)))
	}
	sum := extend(0.5).div(square).addFloat(tail)
	for n, weight := range erfcWeights[:extendedCount] {
		sum = sum.add(weight.div(square.addFloat(trapezoidStep * trapezoidStep * float64((n+1)*(n+1)))))
	}
	sum = sum.mul(x).mulFloat(2 * trapezoidStep).div(pi)
	if x.hi >= math.Pi/trapezoidStep {
		return sum
	}
	pole := x.hi * (2 * math.Pi / trapezoidStep)
	return sum.addFloat(-2 * exp(square.hi-pole) / -math.Expm1(-pole))
}

func normcdf(x float64) float64 {
	if math.IsNaN(x) || math.Abs(x) > erfcLimit*math.Sqrt2 {
		return math.Erfc(-x) / 2 // 0, 1 or NaN
	}
	z := extend(math.Abs(x)).div(sqrt2)
	gaussian, exponent := expScaled(z.mul(z).neg())
	tail := erfcxExtended(z).mul(gaussian)
	if x < 0 {
		return scale(tail.hi, exponent-1)
	}
	return tail.mulFloat(-scale(1, exponent-1)).addFloat(1).hi
}

func erfcx(x float64) float64 {
	switch {
	case math.IsNaN(x):
		return x
	case x < -erfcLimit:
		return math.Inf(1)
	case x < -0.5:
		// erfcx(x) = 2·e^(x²) - erfcx(-x)
		power, exponent := expScaled(multiplyExactly(x, x))
		return scale(power.sub(erfcxExtended(extend(-x)).mulFloat(scale(1, -exponent-1))).hi, exponent+1)
	case x < 0x1p32:
		return erfcxExtended(extend(x)).hi
	case math.IsInf(x, 1):
		return 0
	}
	significand, exponent := math.Frexp(x)
	return scale(twoOverSqrtPi.divFloat(significand).hi, -exponent-1)
}

// erfinvNearZero returns the inverse of erf, for |y| up to 1/2.
func erfinvNearZero(y float64) doubleDouble {
	x := math.Erfinv(y)
	return addExactly(x, erfNearZero(extend(x)).neg().addFloat(y).hi*exp(x*x)/twoOverSqrtPi.hi)
}

// erfcinvExtended returns the inverse of erfc, for y between 0 and 2.
func erfcinvExtended(y float64) doubleDouble {
	switch {
	case y > 1.5:
		return erfcinvExtended(2 - y).neg()
	case y >= 0.5:
		return erfinvNearZero(1 - y)
	}
	logarithm, x := logExtended(y), math.Erfcinv(y)
	if y < 1e-9 {
		x = math.Sqrt(-logarithm.hi - math.Log(-math.Pi*logarithm.hi)/2)
	}
	// Newton's method on log erfc, which is concave, so that it converges from any estimate.
	for {
		scaled := erfcxExtended(extend(x))
		step := scaled.log().sub(multiplyExactly(x, x)).sub(logarithm).hi * scaled.hi / twoOverSqrtPi.hi
		if math.Abs(step) < x*0x1p-31 {
			return normalize(x, step)
		}
		x += step
	}
}

func erfcinv(y float64) float64 {
	if y > 0 && y < 2 {
		return erfcinvExtended(y).hi
	}
	return erfcinvSingle(y)
}

// erfcinvSingle uses Go's function, which computes 1-y, where that keeps enough digits of y.
func erfcinvSingle(y float64) float64 {
	switch {
	case y < 0:
		return math.NaN()
	case y > 0 && y < 0x1p-20:
		return erfcinvExtended(y).hi
	}
	return math.Erfcinv(y)
}

func erfinv(y float64) float64 {
	switch magnitude := math.Abs(y); {
	case magnitude < 0x1p-30:
		return math.Copysign(extend(y*0x1p200).div(twoOverSqrtPi).hi*0x1p-200, y)
	case magnitude <= 0.5:
		return erfinvNearZero(y).hi
	case magnitude < 1:
		return math.Copysign(erfcinvExtended(1-magnitude).hi, y)
	}
	return math.Erfinv(y)
}

func normcdfinv(p float64) float64 {
	if p > 0 && p < 1 {
		return 0 - erfcinvExtended(2*p).mul(sqrt2).hi
	}
	return -erfcinvSingle(2 * p)
}
