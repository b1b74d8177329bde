package libm

// Double-double arithmetic.
//
// Source: Dekker (1971), and the error-free sum of Knuth and Møller.
// Invariant: a value is hi+lo, and hi is that sum rounded. An operation errs by about 2^-104 of its larger operand.
// Limits: operands must be finite, and far enough from overflow and underflow for lo to be representable.

import "math"

type doubleDouble struct{ hi, lo float64 }

func extend(x float64) doubleDouble { return doubleDouble{hi: x} }

func addExactly(a, b float64) doubleDouble {
	sum := a + b
	bPart := sum - a
	return doubleDouble{sum, (a - (sum - bPart)) + (b - bPart)}
}

// normalize is addExactly for |larger| >= |smaller|.
func normalize(larger, smaller float64) doubleDouble {
	sum := larger + smaller
	return doubleDouble{sum, smaller - (sum - larger)}
}

func multiplyExactly(a, b float64) doubleDouble {
	product := float64(a * b) // the conversion keeps Go from fusing it into a later sum
	return doubleDouble{product, math.FMA(a, b, -product)}
}

func (a doubleDouble) neg() doubleDouble { return doubleDouble{-a.hi, -a.lo} }

func (a doubleDouble) add(b doubleDouble) doubleDouble {
	sum := addExactly(a.hi, b.hi)
	return addExactly(sum.hi, sum.lo+(a.lo+b.lo))
}

func (a doubleDouble) sub(b doubleDouble) doubleDouble { return a.add(b.neg()) }

func (a doubleDouble) addFloat(b float64) doubleDouble { return a.add(extend(b)) }

func (a doubleDouble) mul(b doubleDouble) doubleDouble {
	product := multiplyExactly(a.hi, b.hi)
	return normalize(product.hi, product.lo+(a.hi*b.lo+a.lo*b.hi))
}

func (a doubleDouble) mulFloat(b float64) doubleDouble {
	product := multiplyExactly(a.hi, b)
	return normalize(product.hi, product.lo+a.lo*b)
}

func (a doubleDouble) div(b doubleDouble) doubleDouble {
	quotient := a.hi / b.hi
	return normalize(quotient, (math.FMA(-quotient, b.hi, a.hi)+(a.lo-quotient*b.lo))/b.hi)
}

func (a doubleDouble) divFloat(b float64) doubleDouble { return a.div(extend(b)) }

func (a doubleDouble) reciprocal() doubleDouble { return extend(1).div(a) }

func (a doubleDouble) sqrt() doubleDouble {
	root := math.Sqrt(a.hi)
	if root == 0 {
		return extend(root)
	}
	return normalize(root, (math.FMA(-root, root, a.hi)+a.lo)/(2*root))
}

// scale returns x·2^exponent, rounded once.
func scale(x float64, exponent int) float64 {
	if -1022 <= exponent && exponent <= 1023 {
		return x * math.Float64frombits(uint64(exponent+1023)<<52)
	}
	return math.Ldexp(x, exponent)
}

// roundToInteger rounds an x below 2^51 in magnitude to nearest.
func roundToInteger(x float64) float64 {
	const shifter = 0x1.8p52
	return float64(x+shifter) - shifter
}

// isFinite is false for NaN too.
func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// The leading doubles of constants. Go's exact constant arithmetic gives the rest.
const (
	ln2Hi  = 0x1.62e42fefa39efp-1
	ln2Lo  = math.Ln2 - ln2Hi
	piHi   = 0x1.921fb54442d18p+1
	piMid  = 0x1.1a62633145c07p-53
	piTail = math.Pi - piHi - piMid
)

var (
	ln2           = doubleDouble{ln2Hi, ln2Lo}
	pi            = doubleDouble{piHi, piMid}
	ln10          = doubleDouble{math.Ln10, math.Ln10 - 0x1.26bb1bbb55516p+1}
	log2E         = doubleDouble{math.Log2E, math.Log2E - 0x1.71547652b82fep+0}
	log10E        = doubleDouble{math.Log10E, math.Log10E - 0x1.bcb7b1526e50ep-2}
	sqrt2         = doubleDouble{math.Sqrt2, math.Sqrt2 - 0x1.6a09e667f3bcdp+0}
	twoOverSqrtPi = doubleDouble{2 / math.SqrtPi, 2/math.SqrtPi - 0x1.20dd750429b6dp+0}
)
