package libm

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"flag"
	"maps"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/tracer/internal/half"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

var operandCount = flag.Int("operands", 1500, "random operands for each function and format")

type format struct {
	name      string
	precision Precision
	// digits counts the bits of the significand, and 2^maxExponent overflows.
	digits, maxExponent int
	round               func(float64) float64
}

var formats = []format{
	{"double", Double, 53, 1024, func(x float64) float64 { return x }},
	{"float", Single, 24, 128, func(x float64) float64 { return float64(float32(x)) }},
	{"half", Single, 11, 16, func(x float64) float64 { return half.Decode(half.Encode(x)) }},
}

// minExponent is that of the least subnormal number.
func (f *format) minExponent() int { return 3 - f.maxExponent - f.digits }

// A reference is the exact result (Hi+Lo)·2^Exponent, with Hi from 1/2 to 1 in magnitude.
type reference struct{ Hi, Lo, Exponent float64 }

// measureError returns the distance in ULPs. A special result must match, a zero in its sign too.
func (f *format) measureError(actual float64, exact reference, ignoresZeroSign bool) float64 {
	exponent := int(exact.Exponent)
	switch expected := math.Ldexp(exact.Hi, exponent); {
	case math.IsNaN(actual) && math.IsNaN(expected):
		return 0
	case math.IsNaN(actual) || math.IsNaN(expected), math.Signbit(actual) != math.Signbit(expected) && !ignoresZeroSign:
		return math.Inf(1)
	case actual == f.round(expected) && (math.IsInf(actual, 0) || actual == 0):
		return 0
	case exact.Hi == 0 || math.IsInf(exact.Hi, 0) || exponent > f.maxExponent+1:
		return math.Inf(1)
	}
	ulpExponent := max(exponent-f.digits, f.minExponent())
	return math.Abs(math.Ldexp(actual, -ulpExponent) - math.Ldexp(exact.Hi, exponent-ulpExponent) - math.Ldexp(exact.Lo, exponent-ulpExponent))
}

// listEdges returns the special values, the thresholds of overflow and underflow, and arguments next to roots and poles.
func (f *format) listEdges() (edges []float64) {
	least, greatest := math.Ldexp(1, f.minExponent()), math.Ldexp(1-math.Ldexp(1, -f.digits), f.maxExponent)
	for _, x := range []float64{0, least, 3 * least, math.Ldexp(1, 2-f.maxExponent), 0.5, 1, 1.5, 2, 3, 1001, greatest, math.Inf(1), math.NaN()} {
		edges = append(edges, x, -x)
	}
	return edges
}

func (f *format) listHardArguments() (arguments []float64) {
	centers := []float64{
		0.5, 1, 2, 3, 4, 10, 23, 100, 1000, math.Pi / 4, math.Pi / 2, math.Pi, 1e6 * math.Pi, 1e22, 6381956970095103 * 0x1p797, 0x1p30, 0x1p-28, 1e-310,
		709.5, 709.78, 710.47, 713.9, 745, 1023.5, 1074, 308.25, 323.5, 88.7, 103.9, 171.6, 177.5, 26.6, 27.2, 38.4,
	}
	for _, root := range slices.Concat(jRoots[0], jRoots[1], yRoots[0], yRoots[1]) {
		centers = append(centers, root.x)
	}
	for _, center := range centers {
		for _, shift := range []int{f.digits + 9, f.digits - 1, f.digits - 2, f.digits / 2, 9} {
			offset := math.Ldexp(center, -shift)
			arguments = append(arguments, center+offset, center-offset, -center+offset, -center-offset)
		}
	}
	return arguments
}

func (f *format) drawOperand(random *rand.Rand) float64 {
	signed := 2*random.Float64() - 1
	switch random.IntN(7) {
	case 0:
		return math.Ldexp(signed, f.minExponent()+random.IntN(f.maxExponent-f.minExponent()))
	case 1:
		return math.Ldexp(signed, random.IntN(100)-60)
	case 2:
		return float64(random.IntN(5)-2) + math.Ldexp(signed, -random.IntN(f.digits))
	case 3:
		return float64(random.IntN(400)-200) / 2
	}
	return signed * []float64{1, 2, 12, 40, 200, 750}[random.IntN(6)]
}

func (f *format) listOperands(name string) (pairs [][2]float64) {
	random, edges := rand.New(rand.NewPCG(1, uint64(f.digits))), f.listEdges()
	drawSecond := func(x float64) float64 {
		switch {
		case name == "jn" || name == "yn":
			return float64([]int{0, 1, 2, 3, 10, 128}[random.IntN(6)])
		case indexedFunctions[name] != nil:
			return math.Trunc(math.Ldexp(2*random.Float64()-1, []int{3, 7, 11, 31}[random.IntN(4)]))
		case name == "pow" && random.IntN(2) == 0: // a result anywhere in the range
			return f.round((2*random.Float64() - 1) * float64(f.maxExponent+f.digits) / math.Log2(math.Abs(x)))
		}
		return f.round(f.drawOperand(random))
	}
	firsts := slices.Concat(edges, f.listHardArguments())
	for range *operandCount {
		firsts = append(firsts, f.drawOperand(random))
	}
	for _, x := range firsts {
		pairs = append(pairs, [2]float64{f.round(x), drawSecond(f.round(x))})
	}
	for i := 0; i < len(edges)*len(edges) && binaryFunctions[name].double != nil; i++ {
		pairs = append(pairs, [2]float64{edges[i/len(edges)], edges[i%len(edges)]})
	}
	return pairs
}

var oracleNames = map[string]string{
	"frem": "fmod", "minnum": "fmin", "minimumnum": "fmin", "maxnum": "fmax", "maximumnum": "fmax", "scalbn": "ldexp", "powi": "pow", "pown": "pow",
}

func askOracle(t *testing.T, oracle, name string, pairs [][2]float64) []reference {
	t.Helper()
	input, _ := binary.Append(nil, binary.NativeEndian, pairs) // the type has a fixed size
	command := exec.Command(oracle, cmp.Or(oracleNames[name], name))
	command.Stdin = bytes.NewReader(input)
	output, err := command.Output()
	references := make([]reference, len(pairs))
	if err == nil {
		_, err = binary.Decode(output, binary.NativeEndian, references)
	}
	if err != nil {
		t.Fatalf("the oracle failed for %s: %v", name, err)
	}
	return references
}

// correctlyRounded lists the functions that the vendors promise to round correctly.
var correctlyRounded = strings.Fields(`canonicalize rcp floor ceil trunc round rint nearbyint roundeven logb fraction saturate sqrt ldexp scalbn
	fadd fsub fmul fdiv frem fmod remainder fdim minimum fmin minnum minimumnum maximum fmax maxnum maximumnum`)

// getBounds returns the error that a result may have, in ULPs or else absolutely. None exceeds a vendor's bound.
func getBounds(name string, f *format, x, y float64) (ulps, absolute float64) {
	isBessel := slices.Contains([]string{"j0", "j1", "y0", "y1", "jn", "yn"}, name)
	switch {
	case slices.Contains(correctlyRounded, name):
		return 0.5, 0
	case f.precision == Single && isBessel:
		return 2, 1e-15
	case f.precision == Single:
		return 1, 0
	case isBessel && (name[1] == 'n' && y > 1):
		return 200, 1e-14
	case isBessel && math.Abs(x) >= seriesLimit:
		return 2, 1e-15
	case name == "lgamma" && x > -23.0001 && x < -2.2637:
		return 1, 1e-18
	case name == "erfc":
		return 4, 0
	case isBessel, name == "lgamma", name == "atan":
		return 2, 0
	}
	return 1, 0
}

func evaluate(name string, precision Precision, x, y float64) float64 {
	if f := FindUnary(name, precision); f != nil {
		return f(x)
	}
	if f := FindBinary(name, precision); f != nil {
		return f(x, y)
	}
	return FindIndexed(name)(x, int64(y))
}

func listNames() []string {
	return slices.Concat(slices.Sorted(maps.Keys(unaryFunctions)), slices.Sorted(maps.Keys(binaryFunctions)), slices.Sorted(maps.Keys(indexedFunctions)))
}

func TestAccuracyAgainstHostLibm(t *testing.T) {
	tools, err := toolchain.Find("", "clang")
	if err != nil {
		t.Fatal(err)
	}
	oracle := filepath.Join(t.TempDir(), "oracle")
	if output, err := exec.Command(tools.Program("clang"), "-O1", "testdata/oracle.c", "-lm", "-o", oracle).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, name := range listNames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// C leaves the sign of fmin(0, -0) open, and the vendors that of an underflowed jn.
			ignoresZeroSign := strings.Contains(name, "min") || strings.Contains(name, "max") || name == "jn" || name == "yn" || name == "y1"
			for _, f := range formats {
				pairs, worst, failureCount := f.listOperands(name), 0.0, 0
				for i, exact := range askOracle(t, oracle, name, pairs) {
					x, y := pairs[i][0], pairs[i][1]
					actual, expected := f.round(evaluate(name, f.precision, x, y)), math.Ldexp(exact.Hi, int(exact.Exponent))
					maxULPs, maxAbsolute := getBounds(name, &f, x, y)
					if ulps := f.measureError(actual, exact, ignoresZeroSign); ulps <= maxULPs {
						worst = max(worst, ulps)
					} else if isClose := math.Abs(actual-expected) < maxAbsolute; !isClose && failureCount < 3 {
						failureCount++
						t.Errorf("%s in %s of %v, %v: got %v, expected %v, an error of %.3g ULP", name, f.name, x, y, actual, expected, ulps)
					}
				}
				t.Logf("%s: %.3f ULP", f.name, worst)
			}
		})
	}
}

func TestExactResultsStayExact(t *testing.T) {
	for n, factorial := 1.0, 1.0; n <= 22; n, factorial = n+1, factorial*(n+1) {
		power := math.Pow10(int(n))
		for _, test := range []struct {
			name           string
			x, y, expected float64
		}{
			{"exp10", n, 0, power}, {"pow", 10, n, power}, {"log10", power, 0, n}, {"tgamma", n + 1, 0, factorial},
			{"exp2", -48 * n, 0, math.Ldexp(1, -48*int(n))}, {"log2", math.Ldexp(1, -48*int(n)), 0, -48 * n},
			{"pow", -n, 3, -n * n * n}, {"pow", n * n, 0.5, n}, {"cbrt", n * n * n, 0, n}, {"hypot", 3 * n, 4 * n, 5 * n},
		} {
			if actual := evaluate(test.name, Double, test.x, test.y); actual != test.expected {
				t.Errorf("%s of %v, %v: got %v, expected %v", test.name, test.x, test.y, actual, test.expected)
			}
		}
	}
}

func BenchmarkFunctions(b *testing.B) {
	for _, name := range strings.Fields("sqrt exp log sin cos tanh atan acos erfc normcdfinv tgamma j0 pow") {
		for _, f := range formats[:2] {
			b.Run(name+"/"+f.name, func(b *testing.B) {
				unary, binary := FindUnary(name, f.precision), FindBinary(name, f.precision)
				for i := 0; b.Loop(); i++ {
					if x := float64(i%1000+1) / 1024; unary != nil {
						unary(x)
					} else {
						binary(x, 2.5)
					}
				}
			})
		}
	}
}
