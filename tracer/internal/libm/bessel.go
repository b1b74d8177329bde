package libm

// The Bessel functions.
//
// Source: the power series and asymptotic expansions of DLMF 10.2.2, 10.8.1, 10.25.2 and 10.40.1.
// Invariant: below seriesLimit the error is relative, also next to a root, where a Taylor series about the root
// takes over. Beyond it, and for orders above 1, Go's functions meet the vendors' bounds on the absolute error.

import "math"

const seriesLimit = 12

var eulerGamma = doubleDouble{0x1.2788cfc6fb619p-1, -0x1.6cb90701fbfabp-58}

// A besselRoot is the double nearest to a root, with the function's value and slope there.
type besselRoot struct{ x, value, slope float64 }

// The roots below seriesLimit, by order.
var (
	jRoots = [2][]besselRoot{{
		{2.404825557695773, -6.10876525973673e-17, -0.5191474972894667},
		{5.520078110286311, -2.7522649432621832e-17, 0.34026480655836816},
		{8.653727912911013, -7.948465570525162e-17, -0.27145229992838193},
		{11.791534439014281, -6.538994895807815e-17, 0.23245983136472478},
	}, {
		{3.8317059702075125, -6.149807356994906e-17, -0.402759395702553},
		{7.015586669815619, 2.825339409478929e-17, 0.30011575252613254},
		{10.173468135062722, 1.1192177797744682e-16, -0.24970487705784322},
	}}
	yRoots = [2][]besselRoot{{
		{0.8935769662791675, -2.3389279284062102e-17, 0.8794208024971948},
		{3.957678419314858, -4.3331064642935194e-17, -0.40254267177502423},
		{7.086051060301773, 2.651448172550504e-17, 0.3000976149104752},
		{10.222345043496418, -1.9894684038304838e-16, -0.24970123751468476},
	}, {
		{2.197141326031017, 2.513306678922122e-17, 0.5207864124022675},
		{5.429681040794135, 1.4165786380203692e-16, -0.3403180455234406},
		{8.596005868331169, -7.713759989498055e-17, 0.27145987731153354},
		{11.749154830839881, 6.849807120770496e-18, -0.23246176601703875},
	}}
)

// evaluateNearRoot sums the Taylor series about a root close to x, if there is one. Bessel's equation gives its coefficients.
func evaluateNearRoot(roots []besselRoot, order int, x float64) (y float64, ok bool) {
	for _, root := range roots {
		c, h := root.x, x-root.x
		if math.Abs(h) > 0x1p-8 {
			continue
		}
		// a[i+2] is the coefficient of h^i.
		a := [12]float64{2: root.value, 3: root.slope}
		for i := 0; i+4 < len(a); i++ {
			n := float64(i)
			a[i+4] = -(c*(n+1)*(2*n+1)*a[i+3] + (n*n+c*c-float64(order))*a[i+2] + 2*c*a[i+1] + a[i]) / (c * c * (n + 1) * (n + 2))
		}
		for i := len(a) - 1; i >= 4; i-- {
			y = (y + a[i]) * h
		}
		return math.FMA(root.slope, h, root.value+y*h), true
	}
	return 0, false
}

// sumSeries returns J (sign -1) or I (sign 1) of order 0 or 1. If weightedSum is not nil, it
// receives the same series with term k weighted by H(k)+H(k+order), where H is the harmonic number.
func sumSeries(order int, sign, x float64, weightedSum *doubleDouble) (sum doubleDouble) {
	term, weight, ratio := extend(1), extend(float64(order)), multiplyExactly(sign*x/4, x)
	if order == 1 {
		term = extend(x / 2)
	}
	for k := 1.0; math.Abs(term.hi) > 0x1p-72*math.Abs(sum.hi); k++ {
		if sum = sum.add(term); weightedSum != nil {
			*weightedSum = weightedSum.add(term.mul(weight))
			weight = weight.add(extend(2*k + float64(order)).divFloat(k * (k + float64(order))))
		}
		term = term.mul(ratio).divFloat(k * (k + float64(order)))
	}
	return sum
}

// besselJ takes an x from 0 to seriesLimit.
func besselJ(order int, x float64) float64 {
	if y, ok := evaluateNearRoot(jRoots[order], order, x); ok {
		return y
	}
	return sumSeries(order, -1, x, nil).hi
}

// besselY takes a positive x below seriesLimit.
func besselY(order int, x float64) float64 {
	if y, ok := evaluateNearRoot(yRoots[order], order, x); ok {
		return y
	}
	var weightedSum doubleDouble
	sum := sumSeries(order, -1, x, &weightedSum).mul(logExtended(x).sub(ln2).add(eulerGamma)).mulFloat(2).sub(weightedSum)
	if order == 1 {
		sum = sum.sub(extend(2).divFloat(x))
	}
	return sum.div(pi).hi
}

// besselI takes an x that is positive, 0 or NaN.
func besselI(order int, x float64) float64 {
	switch {
	case x < 30:
		return sumSeries(order, 1, x, nil).hi
	case x < 750:
		tail, term := 0.0, 1.0
		for k := 1.0; math.Abs(term) > 0x1p-64; k++ {
			term *= ((2*k-1)*(2*k-1) - float64(4*order)) / (8 * k * x)
			tail += term
		}
		power, exponent := expScaled(extend(x))
		return scale(power.mul(normalize(1, tail)).div(pi.mulFloat(2*x).sqrt()).hi, exponent)
	}
	return x * math.MaxFloat64
}

// applyOddSymmetry returns y, the value of an odd function at |x|, with the sign for x.
func applyOddSymmetry(y, x float64) float64 { return y * math.Copysign(1, x) }

func i0(x float64) float64 { return besselI(0, math.Abs(x)) }

func i1(x float64) float64 { return applyOddSymmetry(besselI(1, math.Abs(x)), x) }

func j0(x float64) float64 {
	if math.Abs(x) < seriesLimit {
		return besselJ(0, math.Abs(x))
	}
	return math.J0(x)
}

func j1(x float64) float64 {
	if math.Abs(x) < seriesLimit {
		return applyOddSymmetry(besselJ(1, math.Abs(x)), x)
	}
	return j1Single(x)
}

// j1Single gives a zero its sign, which Go's function does not.
func j1Single(x float64) float64 { return applyOddSymmetry(math.J1(math.Abs(x)), x) }

func y0(x float64) float64 {
	if x > 0 && x < seriesLimit {
		return besselY(0, x)
	}
	return math.Y0(x)
}

func y1(x float64) float64 {
	switch {
	case x > 0 && x < 0x1p-60:
		return extend(-2).div(pi).divFloat(x*0x1p200).hi * 0x1p200
	case x > 0 && x < seriesLimit:
		return besselY(1, x)
	}
	return math.Y1(x)
}

// isFarBelowOrder reports whether J has underflowed and Y has overflowed, which spares a recurrence of n steps.
func isFarBelowOrder(x float64, n int64) bool { return n > 2000 && math.Abs(x) < float64(n)/2 }

// jn and yn give NaN for a negative order, as CUDA documents.
func jn(x float64, n int64) float64 {
	switch {
	case n < 0:
		return math.NaN()
	case n == 0:
		return j0(x)
	case n == 1:
		return j1(x)
	case isFarBelowOrder(x, n):
		return 0
	case math.Abs(x) > 2 && math.Abs(x) < float64(n):
		return recurDownward(x, n)
	}
	return math.Jn(int(n), x)
}

// recurDownward is Miller's algorithm for J of order n above |x|. It normalizes by the larger
// of J0 and J1, whereas Go's function uses J0 alone and so fails next to its roots.
func recurDownward(x float64, n int64) float64 {
	previous, current, result, exponent := 0.0, 1.0, 0.0, 0
	for k := n + 20 + int64(10*math.Cbrt(float64(n))); k > 0; k-- {
		if k == n {
			result, exponent = current, 0
		}
		if previous, current = current, 2*float64(k)/x*current-previous; math.Abs(current) > 0x1p300 {
			previous, current, exponent = previous*0x1p-300, current*0x1p-300, exponent-300
		}
	}
	if math.Abs(current) > math.Abs(previous) {
		return scale(result/current*j0(x), exponent)
	}
	return scale(result/previous*j1(x), exponent)
}

func yn(x float64, n int64) float64 {
	switch {
	case n < 0 || x < 0:
		return math.NaN()
	case n == 0:
		return y0(x)
	case n == 1:
		return y1(x)
	case isFarBelowOrder(x, n):
		return math.Inf(-1)
	}
	return math.Yn(int(n), x)
}
