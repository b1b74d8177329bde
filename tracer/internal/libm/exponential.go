package libm

// The exponential, and the functions that follow from it.
//
// Source: the table-driven method of Tang (1989).
// Invariant: x = (128·exponent + j)·ln(2)/128 + r with |r| <= ln(2)/256, so that
// e^x = 2^exponent · expTable[j] · e^r to a relative error below 2^-68.
// Limits: a subnormal result is rounded twice, and errs by up to 0.75 ULP.

import "math"

const expTableSize = 128

// expTable holds 2^(j/128).
var expTable [expTableSize]doubleDouble

func buildExpTable() {
	step := extend(2)
	for range 7 {
		step = step.sqrt()
	}
	expTable[0] = extend(1)
	for j := 1; j < expTableSize; j++ {
		expTable[j] = expTable[j-1].mul(step)
	}
}

// reduceExp returns k and e^r-1 as head+tail, where x = k·ln(2)/128 + r.
func reduceExp(x doubleDouble) (k int, head, tail float64) {
	multiple := roundToInteger(x.hi * (expTableSize / math.Ln2))
	head, tail = math.FMA(-multiple, ln2Hi/expTableSize, x.hi), x.lo-multiple*(ln2Lo/expTableSize) // head is exact
	r := head + tail
	square := r * r
	return int(multiple), head, tail + square*((1./2+r*(1./6))+square*(1./24+r*(1./120)+square*(1./720)))
}

// expScaled returns e^x as significand·2^exponent, for |x| up to about 10,000.
func expScaled(x doubleDouble) (significand doubleDouble, exponent int) {
	k, head, tail := reduceExp(x)
	entry := expTable[k&(expTableSize-1)]
	product := multiplyExactly(entry.hi, head)
	sum := normalize(entry.hi, product.hi)
	return normalize(sum.hi, sum.lo+(product.lo+entry.lo*(1+head+tail)+entry.hi*tail)), k >> 7
}

// expRounded returns e^x for any x that is not NaN.
func expRounded(x doubleDouble) float64 {
	if math.Abs(x.hi) > 750 {
		return math.Exp(x.hi) // 0 or infinity
	}
	k, head, tail := reduceExp(x)
	entry := expTable[k&(expTableSize-1)]
	return scale(entry.hi+(entry.lo+entry.hi*(head+tail)), k>>7)
}

// expExtended returns e^x, for |x| below 700.
func expExtended(x doubleDouble) doubleDouble {
	significand, exponent := expScaled(x)
	return doubleDouble{scale(significand.hi, exponent), scale(significand.lo, exponent)}
}

// expm1Extended returns e^x-1, for |x| below 700.
func expm1Extended(x float64) doubleDouble {
	if k, head, tail := reduceExp(extend(x)); k == 0 {
		return normalize(head, tail)
	}
	return expExtended(extend(x)).addFloat(-1)
}

// raise returns e^(logarithm·x), where |logarithm| is 0 or at least 2^-54.
func raise(logarithm doubleDouble, x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	if math.Abs(x) > 0x1p70 {
		x = math.Copysign(0x1p70, x) // the result is the same, and the product is finite
	}
	return expRounded(logarithm.mulFloat(x))
}

func exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	return expRounded(extend(x))
}

func exp2(x float64) float64 { return raise(ln2, x) }

func exp10(x float64) float64 { return raise(ln10, x) }

func expm1(x float64) float64 {
	if x == 0 {
		return x
	}
	if math.Abs(x) < 700 {
		return expm1Extended(x).hi
	}
	return exp(x) - 1
}

// powSingle uses Go's function while its error, which grows with y, stays far below a float's.
func powSingle(x, y float64) float64 {
	if math.Abs(y) < 0x1p16 {
		return math.Pow(x, y)
	}
	return pow(x, y)
}

func pow(x, y float64) float64 {
	if y == 2 {
		return x * x
	}
	if x == 0 || y == 0 || !isFinite(x) || !isFinite(y) {
		return math.Pow(x, y) // which has C's special cases
	}
	if x > 0 {
		return raise(logExtended(x), y)
	}
	switch half := y / 2; {
	case y != math.Trunc(y):
		return math.NaN()
	case half != math.Trunc(half):
		return -raise(logExtended(-x), y)
	}
	return raise(logExtended(-x), y)
}

func pown(x float64, n int64) float64 { return pow(x, float64(n)) }

// hyperbolicLimit is where e^-x no longer shows beside e^x.
const hyperbolicLimit = 25

// halveExp returns e^x/2, which overflows later than e^x, for x above hyperbolicLimit or NaN.
func halveExp(x float64) float64 {
	if x < 750 {
		significand, exponent := expScaled(extend(x))
		return scale(significand.hi, exponent-1)
	}
	return x * math.MaxFloat64
}

func sinh(x float64) float64 {
	if math.Abs(x) < 0x1p-28 {
		return x
	}
	if magnitude := math.Abs(x); magnitude < hyperbolicLimit {
		growth := expm1Extended(magnitude)
		return math.Copysign(growth.add(growth.div(growth.addFloat(1))).hi/2, x)
	}
	return math.Copysign(halveExp(math.Abs(x)), x)
}

func cosh(x float64) float64 {
	if math.Abs(x) < hyperbolicLimit {
		power := expExtended(extend(x))
		return power.add(power.reciprocal()).hi / 2
	}
	return halveExp(math.Abs(x))
}

func tanh(x float64) float64 {
	if magnitude := math.Abs(x); magnitude > 0x1p-28 {
		growth := expm1Extended(2 * min(magnitude, hyperbolicLimit))
		return math.Copysign(growth.div(growth.addFloat(2)).hi, x)
	}
	return x
}
