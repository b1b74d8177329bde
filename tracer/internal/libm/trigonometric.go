package libm

// The trigonometric functions and their inverses.
//
// Source: the argument reductions of Cody and Waite (1980), and of Payne and Hanek (1983).
// Invariant: an angle is k·π/64 + offset with |offset| <= π/128. The table has exact zeros, so the sine keeps a
// relative error below 2^-62 next to its roots. An inverse is Go's result and one step of Newton's method.

import (
	"math"
	"math/big"
	"math/bits"
	"sync"
)

const (
	stepsPerTurn = 128
	quarterTurn  = stepsPerTurn / 4
)

// sineTable holds sin(k·π/64).
var sineTable [stepsPerTurn]doubleDouble

func buildSineTable() {
	for k := range quarterTurn {
		x, sum := pi.mulFloat(float64(k)/(stepsPerTurn/2)), doubleDouble{}
		for term, square, n := x, x.mul(x), 2.0; math.Abs(term.hi) > 0x1p-90; term, n = term.mul(square).divFloat(-n*(n+1)), n+2 {
			sum = sum.add(term)
		}
		sineTable[k], sineTable[2*quarterTurn-k] = sum, sum
	}
	sineTable[quarterTurn] = extend(1)
	for k := 1; k < 2*quarterTurn; k++ {
		sineTable[2*quarterTurn+k] = sineTable[k].neg()
	}
}

type angle struct {
	k      int
	offset doubleDouble
}

func (a angle) sin() doubleDouble {
	sine, cosine := sineTable[a.k&(stepsPerTurn-1)], sineTable[(a.k+quarterTurn)&(stepsPerTurn-1)]
	r := a.offset.hi
	z := r * r
	sineTail := a.offset.lo + r*z*((-1./6+z*(1./120))+z*z*(-1./5040+z*(1./362880)))
	cosineTail := z*((-1./2+z*(1./24))+z*z*(-1./720+z*(1./40320))) - r*a.offset.lo
	product := multiplyExactly(cosine.hi, r)
	sum := normalize(sine.hi, product.hi)
	return normalize(sum.hi, (sum.lo+product.lo)+(sine.lo+cosine.lo*r)+(cosine.hi*sineTail+sine.hi*cosineTail))
}

func (a angle) cos() doubleDouble { return angle{a.k + quarterTurn, a.offset}.sin() }

// reduceAngle takes a finite x in radians.
func reduceAngle(x float64) angle {
	const stepsPerPi = stepsPerTurn / 2
	if math.Abs(x) >= 0x1p30 {
		return reduceLargeAngle(x)
	}
	k := roundToInteger(x * (stepsPerPi / math.Pi))
	product := multiplyExactly(-k, piMid/stepsPerPi)
	sum := addExactly(math.FMA(-k, piHi/stepsPerPi, x), product.hi) // the FMA is exact
	return angle{int(int64(k)), normalize(sum.hi, sum.lo+(product.lo-k*(piTail/stepsPerPi)))}
}

// getTurnsPerRadian returns the bits of 1/(2π), most significant first, after one word of zeros.
var getTurnsPerRadian = sync.OnceValue(func() (words [22]uint64) {
	const fractionBits, guardBits = 64 * (len(words) - 1), 64
	one := new(big.Int).Lsh(big.NewInt(1), uint(fractionBits+guardBits))
	// arctangent returns factor·atan(1/n).
	arctangent := func(factor, n int64) *big.Int {
		sum, power := new(big.Int), new(big.Int).Mul(one, big.NewInt(factor))
		power.Quo(power, big.NewInt(n))
		for i := int64(1); power.Sign() != 0; i += 2 {
			sum.Add(sum, new(big.Int).Quo(power, big.NewInt(i)))
			power.Quo(power, big.NewInt(-n*n))
		}
		return sum
	}
	twoPi := new(big.Int).Sub(arctangent(32, 5), arctangent(8, 239)) // Machin's formula
	inverse := new(big.Int).Quo(new(big.Int).Lsh(one, uint(fractionBits)), twoPi)
	for i, b := range inverse.FillBytes(make([]byte, 8*len(words))) {
		words[i/8] = words[i/8]<<8 | uint64(b)
	}
	return words
})

// reduceLargeAngle multiplies by the 192 bits of 1/(2π) that decide the fraction of a turn.
func reduceLargeAngle(x float64) angle {
	encoding, table := math.Float64bits(x), getTurnsPerRadian()
	significand, firstBit := encoding&(1<<52-1)|1<<52, int(encoding>>52&0x7ff)-1075+64
	var turns [3]uint64
	for i, carry := 2, uint64(0); i >= 0; i-- {
		index, shift := firstBit/64+i, firstBit%64
		high, low := bits.Mul64(significand, table[index]<<shift|table[index+1]>>(64-shift))
		turns[i], carry = bits.Add64(low, carry, 0)
		carry += high
	}
	k := (turns[0] + 1<<56) >> 57
	rest := int64(turns[0] - k<<57)
	// Pieces of 32 bits are exact as doubles.
	offset := extend(float64(rest>>32) * 0x1p-32)
	for i, piece := range [...]uint32{uint32(rest), uint32(turns[1] >> 32), uint32(turns[1]), uint32(turns[2] >> 32), uint32(turns[2])} {
		offset = offset.addFloat(scale(float64(piece), -64-32*i))
	}
	if offset = offset.mul(pi).mulFloat(2); x < 0 {
		return angle{-int(k), offset.neg()}
	}
	return angle{int(k), offset}
}

// reduceHalfTurns takes a finite x that stands for x·π radians.
func reduceHalfTurns(x float64) angle {
	steps := (x - 2*math.Trunc(x/2)) * (stepsPerTurn / 2)
	k := roundToInteger(steps)
	return angle{int(k), pi.mulFloat((steps - k) / (stepsPerTurn / 2))}
}

func sin(x float64) float64 {
	if x == 0 || !isFinite(x) {
		return math.Sin(x)
	}
	return reduceAngle(x).sin().hi
}

func cos(x float64) float64 {
	if !isFinite(x) {
		return math.NaN()
	}
	return reduceAngle(x).cos().hi
}

func tan(x float64) float64 {
	if x == 0 || !isFinite(x) {
		return math.Tan(x)
	}
	reduced := reduceAngle(x)
	return reduced.sin().div(reduced.cos()).hi
}

func sinpi(x float64) float64 {
	switch {
	case !isFinite(x):
		return math.NaN()
	case x == math.Trunc(x):
		return math.Copysign(0, x)
	}
	return reduceHalfTurns(x).sin().hi
}

func cospi(x float64) float64 {
	if !isFinite(x) {
		return math.NaN()
	}
	return reduceHalfTurns(x).cos().hi + 0 // its roots give +0
}

// findAngle returns the angle of the point (x, y), whose coordinates are between 2^-100 and 2^100 in magnitude.
func findAngle(y, x doubleDouble) float64 {
	estimate := math.Atan2(y.hi, x.hi)
	reduced := reduceAngle(estimate)
	sine, cosine := reduced.sin(), reduced.cos()
	return estimate + y.mul(cosine).sub(x.mul(sine)).hi/(x.hi*cosine.hi+y.hi*sine.hi)
}

func atan2(y, x float64) float64 {
	switch ratio := math.Abs(y / x); {
	case x == 0 || y == 0 || !isFinite(x) || !isFinite(y):
		return math.Atan2(y, x) // which has C's special cases
	case ratio > 0x1p60:
		return math.Copysign(math.Pi/2, y)
	case ratio < 0x1p-60 && x < 0:
		return math.Copysign(math.Pi, y)
	case ratio < 0x1p-60:
		return y / x
	}
	exponent := math.Ilogb(x)
	return findAngle(extend(scale(y, -exponent)), extend(scale(x, -exponent)))
}

// complementSine returns √(1-x²).
func complementSine(x float64) doubleDouble { return multiplyExactly(-x, x).addFloat(1).sqrt() }

func asin(x float64) float64 {
	switch magnitude := math.Abs(x); {
	case magnitude < 0x1p-28:
		return x
	case magnitude < 1:
		return findAngle(extend(x), complementSine(x))
	}
	return math.Asin(x)
}

func acos(x float64) float64 {
	if magnitude := math.Abs(x); magnitude > 0x1p-60 && magnitude < 1 {
		return findAngle(complementSine(x), extend(x))
	}
	return math.Acos(x) // 0, π/2, π or NaN
}
