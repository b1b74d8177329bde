package libm

// The exact functions, and the roots.

import "math"

func minimum(x, y float64) float64 { return min(x, y) }

func maximum(x, y float64) float64 { return max(x, y) }

// fmin and fmax prefer the operand that is a number.
func fmin(x, y float64) float64 {
	switch {
	case math.IsNaN(x):
		return y
	case math.IsNaN(y):
		return x
	}
	return min(x, y)
}

func fmax(x, y float64) float64 { return -fmin(-x, -y) }

func saturate(x float64) float64 { return min(fmax(x, 0), 1) }

func fdim(x, y float64) float64 {
	if x <= y {
		return 0
	}
	return x - y
}

// fraction is the result of C's modf.
func fraction(x float64) float64 {
	if math.IsInf(x, 0) {
		return math.Copysign(0, x)
	}
	return math.Copysign(x-math.Trunc(x), x)
}

func ldexp(x float64, n int64) float64 { return scale(x, int(max(min(n, 4096), -4096))) }

func rsqrt(x float64) float64 {
	if x <= 0 || !isFinite(x) {
		return 1 / math.Sqrt(x)
	}
	halfExponent := math.Ilogb(x) / 2
	return scale(extend(scale(x, -2*halfExponent)).sqrt().reciprocal().hi, -halfExponent)
}

// rcbrt improves Go's cube root by one step of Newton's method.
func rcbrt(x float64) float64 {
	if x == 0 || !isFinite(x) {
		return 1 / x
	}
	thirdExponent := math.Ilogb(x) / 3
	x = scale(x, -3*thirdExponent)
	root := 1 / math.Cbrt(x)
	residual := multiplyExactly(root, root).mulFloat(root).mulFloat(x).addFloat(-1)
	return scale(root-root*residual.hi/3, -thirdExponent)
}

// hypotScaled returns √(x²+y²) as length·2^exponent, unless that is 0, infinite or NaN.
func hypotScaled(x, y float64) (length doubleDouble, exponent int, ok bool) {
	larger := max(math.Abs(x), math.Abs(y))
	if larger == 0 || !isFinite(larger) {
		return length, 0, false
	}
	exponent = math.Ilogb(larger)
	x, y = scale(x, -exponent), scale(y, -exponent)
	return multiplyExactly(x, x).add(multiplyExactly(y, y)).sqrt(), exponent, true
}

func hypot(x, y float64) float64 {
	if length, exponent, ok := hypotScaled(x, y); ok {
		return scale(length.hi, exponent)
	}
	return math.Hypot(x, y)
}

func rhypot(x, y float64) float64 {
	if length, exponent, ok := hypotScaled(x, y); ok {
		return scale(length.reciprocal().hi, -exponent)
	}
	return 1 / math.Hypot(x, y)
}
