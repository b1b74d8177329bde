// Package half converts between doubles and IEEE binary16.
package half

import "math"

const (
	signBit      = 0x8000
	infinity     = 0x7c00
	quietBit     = 0x0200
	fractionBits = 10
	// minExponent is that of the least normal half.
	minExponent = -14
	// fractionShift aligns the fraction of a half with that of a double.
	fractionShift = 52 - fractionBits
)

// Encode returns the IEEE binary16 encoding of x, rounded once to nearest even. A NaN becomes quiet.
func Encode(x float64) uint16 {
	bits := math.Float64bits(x)
	sign := uint16(bits>>48) & signBit
	if math.IsNaN(x) {
		return sign | infinity | quietBit | uint16(bits>>fractionShift)&(1<<fractionBits-1)
	}
	exponent := int(bits>>52&0x7ff) - 1023
	if exponent > 15 {
		return sign | infinity
	}
	exponent = max(exponent, minExponent)
	// The significand includes the leading 1, so a carry out of it increments the exponent, up to infinity.
	significand := math.RoundToEven(math.Abs(x) * powerOfTwo(fractionBits-exponent))
	return sign | uint16((exponent-minExponent)<<fractionBits+int(significand))
}

// Decode returns the value of an IEEE binary16 encoding. A NaN becomes quiet.
func Decode(bits uint16) float64 {
	sign, fraction := uint64(bits&signBit)<<48, uint64(bits)&(1<<fractionBits-1)
	exponent := int(bits & infinity >> fractionBits)
	switch exponent {
	case 0:
		return math.Float64frombits(sign | math.Float64bits(float64(fraction)*powerOfTwo(minExponent-fractionBits)))
	case infinity >> fractionBits:
		if exponent = 0x7ff; fraction != 0 {
			fraction |= quietBit
		}
	default:
		exponent += 1023 + minExponent - 1
	}
	return math.Float64frombits(sign | uint64(exponent)<<52 | fraction<<fractionShift)
}

// powerOfTwo requires the result to be a normal double.
func powerOfTwo(exponent int) float64 { return math.Float64frombits(uint64(exponent+1023) << 52) }
