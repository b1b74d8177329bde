// Package libm holds the maths functions of the simulated device.
//
// Each is within the error bounds that the CUDA programming guide and OCML's user guide give, and most are
// within one ULP. Go's math package is not: it loses up to 13 digits near the zeros of log2, acos and others.
// The results need not equal a vendor's in the last place.
package libm

import (
	"math"
	"sync"
)

// A Precision says how many digits of a result the caller keeps.
type Precision uint8

// The precisions. Single is for operands and results that are floats, or narrower.
const (
	Double Precision = iota
	Single
)

// An implementation may have a faster function that is accurate enough for Single.
type implementation[F any] struct{ double, single F }

type (
	// A UnaryFunction has one floating-point operand.
	UnaryFunction = func(x float64) float64
	// A BinaryFunction has two.
	BinaryFunction = func(x, y float64) float64
	// An IndexedFunction has one, and an integer that is its order or exponent.
	IndexedFunction = func(x float64, n int64) float64
)

// The names are those of C, or else of CUDA or LLVM.
var (
	unaryFunctions = map[string]implementation[UnaryFunction]{
		"canonicalize": {double: func(x float64) float64 { return x }}, "rcp": {double: func(x float64) float64 { return 1 / x }},
		"floor": {double: math.Floor}, "ceil": {double: math.Ceil}, "trunc": {double: math.Trunc}, "round": {double: math.Round},
		"rint": {double: math.RoundToEven}, "nearbyint": {double: math.RoundToEven}, "roundeven": {double: math.RoundToEven},
		"logb": {double: math.Logb}, "fraction": {double: fraction}, "saturate": {double: saturate},
		"sqrt": {double: math.Sqrt}, "rsqrt": {rsqrt, func(x float64) float64 { return 1 / math.Sqrt(x) }},
		"cbrt": {double: math.Cbrt}, "rcbrt": {double: rcbrt},
		"exp": {exp, math.Exp}, "exp2": {double: exp2}, "exp10": {double: exp10}, "expm1": {expm1, math.Expm1},
		"log": {log, math.Log}, "log2": {double: log2}, "log10": {double: log10}, "log1p": {log1p, math.Log1p},
		"sin": {sin, math.Sin}, "cos": {cos, math.Cos}, "tan": {tan, math.Tan}, "sinpi": {double: sinpi}, "cospi": {double: cospi},
		"asin": {asin, math.Asin}, "acos": {acos, math.Acos}, "atan": {double: math.Atan},
		"sinh": {sinh, math.Sinh}, "cosh": {cosh, math.Cosh}, "tanh": {tanh, math.Tanh},
		"asinh": {asinh, math.Asinh}, "acosh": {acosh, math.Acosh}, "atanh": {atanh, math.Atanh},
		"erf": {double: math.Erf}, "erfc": {double: math.Erfc}, "erfcx": {double: erfcx},
		"erfinv": {erfinv, math.Erfinv}, "erfcinv": {erfcinv, erfcinvSingle},
		"normcdf":    {normcdf, func(x float64) float64 { return math.Erfc(-x/math.Sqrt2) / 2 }},
		"normcdfinv": {normcdfinv, func(p float64) float64 { return 0 - math.Sqrt2*erfcinvSingle(2*p) }},
		"tgamma":     {double: tgamma}, "lgamma": {double: lgamma},
		"j0": {j0, math.J0}, "j1": {j1, j1Single}, "y0": {y0, math.Y0}, "y1": {y1, math.Y1},
		"cyl_bessel_i0": {double: i0}, "cyl_bessel_i1": {double: i1},
	}
	binaryFunctions = map[string]implementation[BinaryFunction]{
		"fadd": {double: func(x, y float64) float64 { return x + y }}, "fsub": {double: func(x, y float64) float64 { return x - y }},
		"fmul": {double: func(x, y float64) float64 { return x * y }}, "fdiv": {double: func(x, y float64) float64 { return x / y }},
		"frem": {double: math.Mod}, "fmod": {double: math.Mod}, "remainder": {double: math.Remainder}, "fdim": {double: fdim},
		"minimum": {double: minimum}, "fmin": {double: fmin}, "minnum": {double: fmin}, "minimumnum": {double: fmin},
		"maximum": {double: maximum}, "fmax": {double: fmax}, "maxnum": {double: fmax}, "maximumnum": {double: fmax},
		"pow": {pow, powSingle}, "atan2": {atan2, math.Atan2}, "hypot": {hypot, math.Hypot}, "rhypot": {double: rhypot},
	}
	indexedFunctions = map[string]IndexedFunction{"ldexp": ldexp, "scalbn": ldexp, "powi": pown, "pown": pown, "jn": jn, "yn": yn}
)

// buildTables runs on first use, so that a program without maths functions does not pay for it.
var buildTables = sync.OnceFunc(func() {
	buildExpTable()
	buildLogTable()
	buildSineTable()
	buildErfcWeights()
})

// CountOperands returns the number of operands of the function with that name, or 0 if there is none.
func CountOperands(name string) int {
	switch {
	case unaryFunctions[name].double != nil:
		return 1
	case binaryFunctions[name].double != nil, indexedFunctions[name] != nil:
		return 2
	}
	return 0
}

func find[F UnaryFunction | BinaryFunction](table map[string]implementation[F], name string, precision Precision) F {
	buildTables()
	if f := table[name].single; precision == Single && f != nil {
		return f
	}
	return table[name].double
}

// FindUnary returns the function with that name, or nil.
func FindUnary(name string, precision Precision) UnaryFunction {
	return find(unaryFunctions, name, precision)
}

// FindBinary returns the function with that name, or nil.
func FindBinary(name string, precision Precision) BinaryFunction {
	return find(binaryFunctions, name, precision)
}

// IsIndexed reports whether the function with that name is an IndexedFunction.
func IsIndexed(name string) bool { return indexedFunctions[name] != nil }

// FindIndexed returns the function with that name, or nil.
func FindIndexed(name string) IndexedFunction {
	buildTables()
	return indexedFunctions[name]
}
