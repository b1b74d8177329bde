package libm

// The logarithm, and the functions that follow from it.
//
// Source: the table-driven method of Tang (1990).
// Invariant: x = 2^exponent·m with m in [0.75, 1.5), and the table gives a factor near 1/m with
// so few bits that r = m·factor-1 is exact. So log x = exponent·ln(2) - log(factor) + log(1+r), to a relative error
// below 2^-66. The factor is 1 around m = 1, so nothing cancels there.

import "math"

// logTable is indexed by 256·m, rounded.
var logTable [385]struct {
	factor    float64
	logFactor doubleDouble
}

func buildLogTable() {
	for j := 192; j < len(logTable); j++ {
		unit := 0x1p-8
		if j < 256 {
			unit = 0x1p-7 // m has one more bit below 1
		}
		factor := math.Round(256/float64(j)/unit) * unit
		// log(factor) = 2·atanh(ratio)
		ratio, sum := extend(factor-1).divFloat(factor+1), doubleDouble{}
		for power, square, n := ratio, ratio.mul(ratio), 1.0; math.Abs(power.hi) > 0x1p-90; power, n = power.mul(square), n+2 {
			sum = sum.add(power.divFloat(n))
		}
		logTable[j].factor, logTable[j].logFactor = factor, sum.mulFloat(2)
	}
}

// logExtended returns log x, for a positive finite x.
func logExtended(x float64) doubleDouble {
	exponent := int64(0)
	if x < 0x1p-1022 {
		x, exponent = x*0x1p64, -64
	}
	bits := math.Float64bits(x)
	shift := int64(bits-math.Float64bits(0.75)) >> 52
	m, twos := math.Float64frombits(bits-uint64(shift)<<52), float64(exponent+shift)
	entry := &logTable[int(m*256+0.5)]
	r := math.FMA(m, entry.factor, -1)
	square := multiplyExactly(r, r)
	z := square.hi
	series := r * z * ((1./3 - r*(1./4)) + z*((1./5-r*(1./6))+z*((1./7-r*(1./8))+z*(1./9))))
	// ln2Head has 42 bits, so its product is exact.
	const ln2Head = 0x1.62e42fefa38p-1
	large, small := addExactly(twos*ln2Head, -entry.logFactor.hi), normalize(r, -z/2)
	sum := addExactly(large.hi, small.hi)
	return normalize(sum.hi, (sum.lo+large.lo+small.lo)+(twos*(math.Ln2-ln2Head)-entry.logFactor.lo-square.lo/2)+series)
}

// log returns log a, for a positive a that is not within 2^-30 of 1.
func (a doubleDouble) log() doubleDouble { return logExtended(a.hi).addFloat(a.lo / a.hi) }

// isRegular reports whether x has a finite logarithm.
func isRegular(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

func log(x float64) float64 {
	if isRegular(x) {
		return logExtended(x).hi
	}
	return math.Log(x)
}

func logInBase(x float64, logOfE doubleDouble) float64 {
	if isRegular(x) {
		return logExtended(x).mul(logOfE).hi
	}
	return math.Log(x)
}

func log2(x float64) float64 { return logInBase(x, log2E) }

func log10(x float64) float64 { return logInBase(x, log10E) }

func log1p(x float64) float64 {
	switch {
	case math.Abs(x) < 0x1p-28:
		return x - x*x*(1./2-x*(1./3))
	case x > -1 && x < 0x1p100:
		return addExactly(1, x).log().hi
	}
	return log(1 + x)
}

// logOfDouble returns log(2x), which asinh x and acosh x equal from 2^30 on.
func logOfDouble(x float64) float64 {
	if isFinite(x) {
		return logExtended(x).add(ln2).hi
	}
	return x
}

func asinh(x float64) float64 {
	switch magnitude := math.Abs(x); {
	case magnitude < 0x1p-28:
		return x
	case magnitude < 0x1p30:
		return math.Copysign(multiplyExactly(x, x).addFloat(1).sqrt().addFloat(magnitude).log().hi, x)
	}
	return math.Copysign(logOfDouble(math.Abs(x)), x)
}

func acosh(x float64) float64 {
	switch {
	case x < 1:
		return math.NaN()
	case x < 0x1p30:
		return multiplyExactly(x, x).addFloat(-1).sqrt().addFloat(x).log().hi
	}
	return logOfDouble(x)
}

func atanh(x float64) float64 {
	if magnitude := math.Abs(x); magnitude >= 0x1p-28 && magnitude < 1 {
		return addExactly(1, x).div(addExactly(1, -x)).log().hi / 2
	}
	return math.Atanh(x) // x itself, infinite or NaN
}
