package interp_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
	"github.com/wavesan/wavesan/tracer/internal/speculate"
)

// parseKernel is kernelOf for a body that is followed by other definitions.
func parseKernel(t *testing.T, body, definitions string) *llvmir.Module {
	t.Helper()
	module, err := llvmir.Parse("k.ll", strings.ReplaceAll("define void @k(ptr %out) {; entry:; %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(); "+
		"%b = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(); %mine = getelementptr i64, ptr %out, i32 %t; "+body+"; ret void; }; "+definitions, "; ", "\n")+declarations)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func runBody(t *testing.T, target string, threads uint32, body, definitions string) outcome {
	t.Helper()
	actual, err := simulate(t.Context(), parseKernel(t, body, definitions), target, geometry.Grid{Blocks: geometry.Dim{1, 1, 1}, Threads: geometry.Dim{threads, 1, 1}}, 0, 64)
	if err != nil {
		t.Fatal(err)
	}
	return actual
}

var floatTypes = []struct {
	name                string
	format              uint8
	digits, maxExponent int
}{{"double", simd.DoubleFormat, 53, 1024}, {"float", simd.FloatFormat, 24, 128}, {"half", simd.HalfFormat, 11, 16}, {"bfloat", simd.BFloatFormat, 8, 128}}

// roundExactly rounds x to nearest in a format.
func roundExactly(x *big.Float, digits, maxExponent int) float64 {
	if x.Sign() == 0 {
		return 0
	}
	// Adding a power of two leaves a subnormal number only the digits that it has in the format.
	offset := new(big.Float)
	if leastNormal := new(big.Float).SetMantExp(big.NewFloat(float64(x.Sign())), 2-maxExponent); x.MantExp(nil) <= 2-maxExponent {
		offset = leastNormal
	}
	rounded := new(big.Float).SetPrec(uint(digits)).Add(x, offset)
	if rounded.MantExp(nil) > maxExponent {
		return math.Inf(x.Sign())
	}
	f, _ := rounded.Sub(rounded, offset).Float64()
	return f
}

// drawNearTie returns an integer of up to width bits that is at or next to a tie between two floats with some digits.
func drawNearTie(random *rand.Rand, digits, width int) *big.Int {
	x := new(big.Int).SetUint64(random.Uint64N(1<<digits)*2 + 1 | 1<<digits)
	x.Lsh(x, uint(width)).Rsh(x, uint(digits+1+random.IntN(width)))
	return x.Add(x, big.NewInt(random.Int64N(3)-1))
}

func TestNarrowingAndFusingRoundOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	for _, f := range floatTypes[1:] {
		fuse := simd.NewFloatOp("fma", f.format)
		for range 5000 {
			x := math.Ldexp(float64(drawNearTie(random, f.digits, 52).Int64()), random.IntN(2*f.maxExponent+f.digits)-f.maxExponent-f.digits-40)
			if actual, expected := simd.DecodeFloat(simd.EncodeFloat(x, f.format), f.format), roundExactly(big.NewFloat(x), f.digits, f.maxExponent); actual != expected {
				t.Fatalf("%x as %s: got %x, expected %x", x, f.name, actual, expected)
			}
			var operands [4]simd.Vector
			exact := new(big.Float).SetPrec(1000).SetInt64(1)
			for i, exponent := range []int{0, 4, -random.IntN(60)} {
				operands[i][0] = simd.EncodeFloat(math.Ldexp(float64(random.IntN(1<<(f.digits/2+1)))-9, exponent-f.digits/2), f.format)
				map[bool]func(x, y *big.Float) *big.Float{true: exact.Mul, false: exact.Add}[i < 2](exact, big.NewFloat(simd.DecodeFloat(operands[i][0], f.format)))
			}
			fuse(&operands[3], &operands[0], &operands[1], &operands[2], 0, 1)
			if actual, expected := simd.DecodeFloat(operands[3][0], f.format), roundExactly(exact, f.digits, f.maxExponent); actual != expected {
				t.Fatalf("fma in %s: got %x, expected %x", f.name, actual, expected)
			}
		}
	}
}

// Each integer goes to a float, and back with saturation.
func TestConversionsBetweenIntegersAndFloats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 5))
	for range 1500 {
		f, width, sign := floatTypes[random.IntN(4)], []uint{32, 64, 65, 128, 200}[random.IntN(5)], []string{"u", "s"}[random.IntN(2)]
		x := drawNearTie(random, f.digits, int(width))
		least, greatest := new(big.Int), wrap(big.NewInt(-1), width)
		if wrap(x, width); sign == "s" {
			x = signed(wrap(x.Mul(x, big.NewInt(1-2*random.Int64N(2))), width), width)
			least.Not(greatest.Rsh(greatest, 1))
		}
		expected, expectedInteger := roundExactly(new(big.Float).SetInt(x), f.digits, f.maxExponent), new(big.Int)
		switch rounded := big.NewFloat(expected); {
		case rounded.Cmp(new(big.Float).SetInt(greatest)) > 0:
			expectedInteger = greatest
		case rounded.Cmp(new(big.Float).SetInt(least)) < 0:
			expectedInteger = least
		default:
			rounded.Int(expectedInteger)
		}
		body := strings.NewReplacer("INT", fmt.Sprint("i", width), "FLOAT", f.name, "SIGN", sign).Replace(fmt.Sprintf(
			"%%f = SIGNitofp INT %d to FLOAT; store FLOAT %%f, ptr %%out; %%i = fptoSIGNi FLOAT %%f to INT; %%same = icmp eq INT %%i, %d; "+
				"%%next = getelementptr i64, ptr %%out, i32 1; store i1 %%same, ptr %%next", x, expectedInteger))
		if words := runBody(t, "sm_80", 1, body, "").words; simd.DecodeFloat(uint64(words[0]), f.format) != expected || words[1] != 1 {
			t.Fatalf("%s: got %x and %d, expected %x and 1", body, simd.DecodeFloat(uint64(words[0]), f.format), words[1], expected)
		}
	}
}

func TestValuesAndFindings(t *testing.T) {
	const store = "; store i64 %r, ptr %mine"
	const uninitialized = "%slot = alloca [2 x i128]; %u = load i128, ptr %slot; "
	for _, test := range []struct {
		name, body, definitions string
		words                   []int64
		kinds, stop             string
	}{
		{name: "multiword switch", words: []int64{0, 1, 2, 0},
			body: "%x = zext i32 %t to i128; %y = shl i128 %x, 64; switch i128 %y, label %end [i128 18446744073709551616, label %one i128 36893488147419103232, label %two i128 3, label %two]; " +
				"one:; br label %end; two:; br label %end; end:; %r = phi i64 [0, %entry], [1, %one], [2, %two]" + store},
		{name: "multiword call and global", words: []int64{-1, -1, 0, 0},
			body:        "%x = zext i32 %t to i100; %y = call i100 @add(i100 %x); %z = ashr i100 %y, 64; %r = trunc i100 %z to i64" + store,
			definitions: "@g = global {i8, i100} {i8 1, i100 -2}; define i100 @add(i100 %x) {; %p = getelementptr {i8, i100}, ptr @g, i128 0, i32 1; %c = load i100, ptr %p; %y = add i100 %x, %c; ret i100 %y; }"},
		{name: "multiword vectors", words: []int64{1, 2},
			body: "%x = zext i32 %t to i65; %v = insertelement <2 x i65> splat (i65 18446744073709551615), i65 %x, i65 0; %w = shufflevector <2 x i65> %v, <2 x i65> poison, <3 x i32> <i32 1, i32 0, i32 poison>; " +
				"%s = add <3 x i65> %w, <i65 2, i65 0, i65 0>; %y = call i65 @llvm.vector.reduce.add.v3i65(<3 x i65> %s); %r = trunc i65 %y to i64" + store,
			definitions: "declare i65 @llvm.vector.reduce.add.v3i65(<3 x i65>)"},
		{name: "multiword three-way comparison", words: []int64{-1, 0, 1},
			body: "%x = zext i32 %t to i128; %r = call i64 @llvm.scmp.i64.i128(i128 %x, i128 1)" + store, definitions: "declare i64 @llvm.scmp.i64.i128(i128, i128)"},
		{name: "multiword uninitialized read", kinds: "uninitialized-read", body: uninitialized + "%v = mul i128 %u, 3; %r = trunc i128 %v to i64" + store},
		{name: "multiword atomic", stop: "an atomic i128", body: "%old = atomicrmw xchg ptr %out, i128 1 monotonic"},
		{name: "multiplication past the width limit", stop: "the limit is 4096", body: "%x = mul i4097 3, 5"},
		{name: "bfloat arithmetic", words: []int64{0x3fc0, 0x4020, 0x4060},
			body: "%x = uitofp i32 %t to bfloat; %y = fadd bfloat %x, 0xR3FC0; %z = bitcast bfloat %y to i16; %r = zext i16 %z to i64" + store},
		{name: "bfloat comparison", words: []int64{1}, body: "%c = fcmp olt bfloat 1.0, 0xR7E00; %r = zext i1 %c to i64" + store},
		{name: "bfloat atomic", words: []int64{0x40c0}, body: "%old = atomicrmw fadd ptr %out, bfloat 1.5 monotonic"},

		{name: "division by 0 in one lane", kinds: "division-by-zero", words: []int64{6, 6, 3, 2}, body: "%d = zext i32 %t to i64; %r = sdiv i64 6, %d" + store},
		{name: "remainder by the constant 0", kinds: "division-by-zero", body: "%r = urem i32 %t, 0"},
		{name: "division by 0 in a vector", kinds: "division-by-zero", body: "%r = udiv <2 x i8> <i8 1, i8 2>, <i8 1, i8 0>"},
		{name: "multiword division by 0", kinds: "division-by-zero", body: "%d = zext i32 %t to i128; %r = srem i128 6, %d"},
		{name: "multiword divisor with a low limb of 0", body: "%r = udiv i128 6, 18446744073709551616"},
		{name: "0 in an inactive lane", words: []int64{0, 6, 3},
			body: "%d = zext i32 %t to i64; %zero = icmp eq i64 %d, 0; br i1 %zero, label %end, label %divide; divide:; %q = sdiv i64 6, %d; br label %end; end:; %r = phi i64 [0, %entry], [%q, %divide]" + store},
		{name: "uninitialized divisor", kinds: "uninitialized-read", body: uninitialized + "%d = trunc i128 %u to i64; %r = udiv i64 6, %d" + store},

		{name: "undefined add", kinds: "trap", stop: "finding", body: "%r = call double @add(double 1.0, double 2.0)", definitions: "declare double @add(double, double)"},
		{name: "undefined saturate", kinds: "trap", stop: "finding", body: "%r = call float @saturate(float 1.0)", definitions: "declare float @saturate(float)"},
		{name: "undefined fraction", kinds: "trap", stop: "finding", body: "%r = call double @fraction(double 1.0)", definitions: "declare double @fraction(double)"},
		{name: "undefined maximum", kinds: "trap", stop: "finding", body: "%r = call double @maximum(double 1.0, double 2.0)", definitions: "declare double @maximum(double, double)"},
		{name: "undefined memoize", kinds: "trap", stop: "finding", body: "call void @memoize()", definitions: "declare void @memoize()"},
		{name: "undefined stride", kinds: "trap", stop: "finding", body: "call void @stride()", definitions: "declare void @stride()"},
		{name: "undefined get_value", kinds: "trap", stop: "finding", body: "call void @_Z9get_valuej(i32 0)", definitions: "declare void @_Z9get_valuej(i32)"},
		{name: "missing library function", stop: "the library function strchr", body: "call void @strchr()", definitions: "declare void @strchr()"},
		{name: "missing OpenCL function", stop: "the library function", body: "call void @_Z13get_global_idj(i32 0)", definitions: "declare void @_Z13get_global_idj(i32)"},
		{name: "library name with another signature", stop: "signature", body: "%r = call double @exp(i32 1)", definitions: "declare double @exp(i32)"},
		{name: "vendor's name", words: []int64{int64(simd.FromDouble(3))}, definitions: "declare double @__nv_dadd_rn(double, double)",
			body: "%r = call double @__nv_dadd_rn(double 1.0, double 2.0); store double %r, ptr %mine"},
	} {
		t.Run(test.name, func(t *testing.T) {
			actual := runBody(t, "gfx90a", 4, test.body, test.definitions)
			if actual.kinds() != test.kinds || !strings.Contains(actual.stop, test.stop) || (actual.stop == "") != (test.stop == "") ||
				fmt.Sprint(actual.words[:len(test.words)]) != fmt.Sprint(test.words) {
				t.Errorf("got %q, %q and %v; expected %q, %q and %v", actual.kinds(), actual.stop, actual.words[:4], test.kinds, test.stop, test.words)
			}
		})
	}
}

// The expected values are those of the instructions that llc 19 and 22 select for both vendors.
func TestContraction(t *testing.T) {
	// The squares of these are 1+2^-29 and 1+2^-28 when rounded, and 2^-60 and 2^-58 more when not.
	const operands = "%x = fadd double 0x3FF0000000400000, 0.0; %y = fadd double 0x3FF0000000800000, 0.0; %c = fadd double 0x3FF0000000800000, 0.0; " +
		"%variable = alloca double; %xx = fmul contract double %x, %x; "
	const yy, otherUse, newBlock = "%yy = fmul contract double %y, %y; ", "store double %xx, ptr %mine; ", "br label %next; next:; "
	const copied = "store double %xx, ptr %variable; %copy = load double, ptr %variable; "
	for _, test := range []struct {
		name, body    string
		nvptx, amdgpu float64
	}{
		{"product first", "%r = fsub contract double %xx, %c", 0x1p-60, 0x1p-60},
		{"product second", "%r = fsub fast double %c, %xx", -0x1p-60, -0x1p-60},
		{"negated product", "%n = fneg double %xx; %r = fadd contract double %n, %c", -0x1p-60, -0x1p-60},
		{"sum without the flag", "%r = fsub double %xx, %c", 0, 0},
		{"product without the flag", "%p = fmul double %x, %x; %r = fsub contract double %p, %c", 0, 0},
		{"product with another use", otherUse + "%r = fsub contract double %xx, %c", 0x1p-60, 0x1p-60},
		{"product minus itself", "%r = fsub contract double %xx, %xx", 0x1p-60, 0x1p-60},
		{"the first of two products", yy + "%r = fsub contract double %xx, %yy", -0x1p-29 + 0x1p-60, -0x1p-29 + 0x1p-60},
		{"the product with fewer uses", yy + otherUse + "%r = fsub contract double %xx, %yy", -0x1p-29 - 0x1p-58, -0x1p-29 - 0x1p-58},
		{"the product that is not negated", yy + "%n = fneg double %xx; %r = fadd contract double %n, %yy", 0x1p-29 + 0x1p-58, 0x1p-29 + 0x1p-58},
		{"another block", newBlock + "%r = fsub contract double %xx, %c", 0x1p-60, 0},
		{"another block and another use", otherUse + newBlock + "%r = fsub contract double %xx, %c", 0, 0},
		{"through a variable", copied + "%r = fsub contract double %copy, %c", 0x1p-60, 0x1p-60},
		{"through a variable to another block", copied + newBlock + "%r = fsub contract double %copy, %c", 0x1p-60, 0x1p-60},
		{"through a volatile variable", strings.ReplaceAll(copied, "load", "load volatile") + "%r = fsub contract double %copy, %c", 0, 0},
		{"an overwritten variable", "store double %xx, ptr %variable; " + newBlock + "store double %c, ptr %variable; %copy = load double, ptr %variable; " +
			"%r = fsub contract double %copy, %c", 0, 0},
	} {
		for target, expected := range map[string]float64{"sm_80": test.nvptx, "gfx90a": test.amdgpu} {
			words := runBody(t, target, 1, operands+test.body+"; store double %r, ptr %out", "").words
			if actual := simd.AsDouble(uint64(words[0])); actual != expected {
				t.Errorf("%s on %s: got %x, expected %x", test.name, target, actual, expected)
			}
		}
	}
}

// In these kernels only a late block divides by 0 or shifts past the width, so a compiled trace must notice it.
func TestCompiledTracesCheckDivisorsAndShifts(t *testing.T) {
	const blockCount, threadCount = 400, 32
	const prologue = "%first = mul i32 %b, 32; %id = add i32 %first, %t; %own = getelementptr i32, ptr %out, i32 %id; %data = load i32, ptr %own; "
	for _, test := range []struct {
		target, body string
		findingCount int
		expectedLast uint64
	}{
		{"gfx90a", "%d = sub i32 %id, 12000; %unused = sdiv i32 7, %d; %r = add i32 %t, 0", 1, 31},
		{"gfx90a", "%d = sub i32 %id, 12800; %r = sdiv i32 7, %d", 0, 1<<64 - 7},
		{"sm_80", "%d = xor i32 %data, 12000; %r = urem i32 7, %d", 1, 7},
		{"sm_80", "%d = xor i32 %data, 12800; %r = urem i32 7, %d", 0, 7},
		{"sm_80", "%r = shl i32 %id, 33", 0, 0},
		{"gfx90a", "%r = shl i32 %id, 33", 0, 2 * 12799},
		{"sm_80", "%r = lshr i32 %id, 32", 0, 0},
		{"gfx90a", "%r = lshr i32 %id, 32", 0, 12799},
		{"sm_80", "%r = ashr i32 -99999, %b", 0, 1<<64 - 1},
		{"gfx90a", "%r = ashr i32 -99999, %b", 0, 1<<64 - 4},
	} {
		chip, _ := trace.FindChip(test.target)
		m, kernel, checker, err := loadKernel(parseKernel(t, prologue+test.body+"; store i32 %r, ptr %own", ""), chip, 0)
		if err != nil {
			t.Fatal(err)
		}
		buffer, _ := m.Allocate("buffer", 4*blockCount*threadCount, memory.Zeroed)
		data, _ := m.Bytes(buffer, 4*blockCount*threadCount, true)
		for i := range blockCount * threadCount {
			memory.WriteScalar(data[4*i:], 4, uint64(i))
		}
		engine := speculate.NewEngine(m, false)
		m.FastEngine = engine
		err = m.Launch(t.Context(), kernel, geometry.Grid{Blocks: geometry.Dim{blockCount, 1, 1}, Threads: geometry.Dim{threadCount, 1, 1}}, []uint64{buffer})
		tracedCount := engine.Statistics.TracedBlocks
		findings, last := checker.Report().Findings, memory.ReadScalar(data[len(data)-4:], 4)
		if err != nil || len(findings) != test.findingCount || last != test.expectedLast || tracedCount == 0 && test.findingCount == 0 && runtime.GOMAXPROCS(0) <= 64 {
			t.Errorf("%s on %s: %v, %d findings, last value %d, %d blocks from traces", test.body, test.target, err, len(findings), int64(last), tracedCount)
		}
	}
}

func TestExpandedAtomicsKeepTheirOrdering(t *testing.T) {
	for operandType, expected := range map[string]string{"i16": "", "i32": "missing-edge"} {
		body := strings.ReplaceAll(`%flag = getelementptr i64, ptr %out, i32 9; %sends = icmp eq i32 %b, 0; br i1 %sends, label %send, label %wait; `+
			`send:; store i64 7, ptr %out; %sent = atomicrmw add ptr %flag, TYPE 1 release; br label %end; `+
			`wait:; %seen = load atomic TYPE, ptr %flag acquire, align 4; %isSet = icmp ne TYPE %seen, 0; br i1 %isSet, label %use, label %wait; `+
			`use:; store i64 8, ptr %out; br label %end; end:`, "TYPE", operandType)
		actual, err := simulate(t.Context(), kernelOf(t, body), "sm_80", geometry.Grid{Blocks: geometry.Dim{2, 1, 1}, Threads: geometry.Dim{1, 1, 1}}, 0, 16)
		if err != nil || actual.kinds() != expected {
			t.Errorf("a releasing add of %s: expected the findings %q, got %q (%v)", operandType, expected, actual.kinds(), err)
		}
	}
}
