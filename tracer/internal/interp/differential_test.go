package interp_test

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// A program is random integer code, with branches and loops, both as IR and as
// a Go function of one thread. The interpreter's compact forms must not show.
type program struct {
	*rand.Rand
	lines  []string
	block  string
	values []term
	names  int
	// isMultiword adds widths above 64 bits, and clampsShifts says that the target is NVPTX.
	isMultiword, clampsShifts bool
	declarations              map[string]bool
}

// A term is a value of the program. Its function gives it, unsigned, for a thread.
type term struct {
	name  string
	width uint
	of    func(thread *scalarThread) *big.Int
}

type scalarThread struct {
	x, y  int64
	known map[string]*big.Int
}

func wrap(x *big.Int, width uint) *big.Int {
	if x.Sign() >= 0 && uint(x.BitLen()) <= width {
		return x
	}
	high := new(big.Int).Rsh(x, width)
	return x.Sub(x, high.Lsh(high, width))
}

func signed(x *big.Int, width uint) *big.Int {
	if x.Bit(int(width-1)) == 0 {
		return x
	}
	return new(big.Int).Sub(x, new(big.Int).Lsh(big.NewInt(1), width))
}

func (p *program) fresh() string {
	p.names++
	return fmt.Sprintf("v%d", p.names)
}

func (p *program) define(width uint, text string, of func(*scalarThread) *big.Int) term {
	name := "%" + p.fresh()
	p.lines = append(p.lines, name+" = "+text)
	return p.remember(name, width, of)
}

func (p *program) remember(name string, width uint, of func(*scalarThread) *big.Int) term {
	t := term{name, width, func(thread *scalarThread) *big.Int {
		if thread.known[name] == nil {
			thread.known[name] = wrap(new(big.Int).Set(of(thread)), width)
		}
		return thread.known[name]
	}}
	p.values = append(p.values, t)
	return t
}

func literal(x int64, width uint) term { return bigLiteral(big.NewInt(x), width) }

func bigLiteral(x *big.Int, width uint) term {
	value := wrap(x, width)
	return term{signed(value, width).String(), width, func(*scalarThread) *big.Int { return value }}
}

func (p *program) resize(a term, width uint) term {
	if a.width == width {
		return a
	}
	name := map[bool]string{true: "trunc", false: []string{"zext", "sext"}[p.IntN(2)]}[a.width > width]
	return p.define(width, fmt.Sprintf("%s i%d %s to i%d", name, a.width, a.name, width), func(t *scalarThread) *big.Int {
		if name == "sext" {
			return signed(a.of(t), a.width)
		}
		return a.of(t)
	})
}

// drawLimbs returns a constant whose limbs are mostly those at which carries and quotient estimates go wrong.
func (p *program) drawLimbs(width uint) term {
	x := new(big.Int)
	for range 1 + p.UintN((width+63)/64) {
		x.Lsh(x, 64).Or(x, new(big.Int).SetUint64([]uint64{0, 1, 1 << 63, 1<<63 - 1, 1<<64 - 1, 1<<64 - 2, p.Uint64(), p.Uint64()}[p.IntN(8)]))
	}
	return bigLiteral(x, width)
}

func (p *program) operand(width uint) term {
	if width > 64 && p.IntN(2) == 0 {
		return p.arithmetic([]string{"xor", "sub", "mul"}[p.IntN(3)], p.drawLimbs(width), p.operand(width))
	}
	if p.IntN(3) == 0 {
		edge := int64(1) << p.UintN(width)
		return literal([]int64{1, 2, 3, -1, -5, 16, 255, edge, edge - 1, -edge, edge - 20, p.Int64()}[p.IntN(12)], width)
	}
	return p.resize(p.values[len(p.values)-1-min(p.IntN(len(p.values)), p.IntN(len(p.values)))], width)
}

var bigOperations = map[string]func(z, x, y *big.Int) *big.Int{
	"add": (*big.Int).Add, "uadd.sat": (*big.Int).Add, "sadd.sat": (*big.Int).Add, "sub": (*big.Int).Sub, "usub.sat": (*big.Int).Sub, "ssub.sat": (*big.Int).Sub,
	"mul": (*big.Int).Mul, "and": (*big.Int).And, "or": (*big.Int).Or, "xor": (*big.Int).Xor,
	"udiv": (*big.Int).Quo, "sdiv": (*big.Int).Quo, "urem": (*big.Int).Rem, "srem": (*big.Int).Rem,
}

func (p *program) arithmetic(name string, a, b term) term {
	w := a.width
	text := fmt.Sprintf("%s i%d %s, %s", name, w, a.name, b.name)
	if name[1] == 'm' || strings.Contains(name, ".") {
		text = p.formatCall(fmt.Sprint("i", w), name, a, b)
	}
	least, most := big.NewInt(0), wrap(big.NewInt(-1), w)
	isSigned, operation := name[0] == 's' && name != "sub" && name != "shl" || name == "ashr", bigOperations[name]
	if isSigned {
		least.Not(most.Rsh(most, 1))
	}
	return p.define(w, text, func(t *scalarThread) *big.Int {
		x, y, z := a.of(t), b.of(t), new(big.Int)
		if isSigned {
			x, y = signed(x, w), signed(y, w)
		}
		pickBy := func(first bool, x, y *big.Int) *big.Int { return map[bool]*big.Int{true: x, false: y}[first] }
		switch name {
		case "shl":
			return z.Lsh(x, p.getShiftCount(b.of(t), w))
		case "lshr", "ashr":
			return z.Rsh(x, p.getShiftCount(b.of(t), w))
		case "smin", "umin", "smax", "umax":
			return pickBy((x.Cmp(y) < 0) == strings.HasSuffix(name, "min"), x, y)
		}
		operation(z, x, y)
		if strings.HasSuffix(name, ".sat") {
			return pickBy(z.Cmp(least) < 0, least, pickBy(z.Cmp(most) > 0, most, z))
		}
		return z
	})
}

// getShiftCount returns the count as the target's instruction takes it. Above 64 bits it is less than the width.
func (p *program) getShiftCount(count *big.Int, width uint) uint {
	switch low := uint(uint32(count.Uint64())); {
	case p.clampsShifts || width > 64:
		return min(low, width)
	case width > 32:
		return low % 64
	case width > 16:
		return low % 32
	default:
		return low % 16
	}
}

func (p *program) formatCall(resultType, name string, operands ...term) string {
	var types, arguments []string
	for _, operand := range operands {
		types, arguments = append(types, fmt.Sprint("i", operand.width)), append(arguments, fmt.Sprintf("i%d %s", operand.width, operand.name))
	}
	callee := fmt.Sprintf("%s @llvm.%s.%s", resultType, name, types[0])
	p.declarations[fmt.Sprintf("declare %s(%s)\n", callee, strings.Join(types, ", "))] = true
	return fmt.Sprintf("call %s(%s)", callee, strings.Join(arguments, ", "))
}

// countOrPermuteBits calls an intrinsic whose reference works on the binary digits.
func (p *program) countOrPermuteBits(w uint) {
	name := strings.Fields("ctpop ctlz cttz abs bitreverse fshl fshr bswap")[p.IntN(7+int(simd.Bit(w%16 == 0)))]
	operands := []term{p.operand(w)}
	switch name {
	case "fshl", "fshr":
		operands = append(operands, p.operand(w), p.operand(w))
	case "ctlz", "cttz", "abs":
		operands = append(operands, literal(0, 1))
	}
	p.define(w, p.formatCall(fmt.Sprint("i", w), name, operands...), func(t *scalarThread) *big.Int {
		x := operands[0].of(t)
		digits := fmt.Sprintf("%0*b", w, x)
		switch name {
		case "ctpop":
			return big.NewInt(int64(strings.Count(digits, "1")))
		case "ctlz":
			return big.NewInt(int64(strings.Index(digits+"1", "1")))
		case "cttz":
			return big.NewInt(int64(int(w) - strings.LastIndex("1"+digits, "1")))
		case "abs":
			return new(big.Int).Abs(signed(x, w))
		case "fshl", "fshr":
			start := uint(new(big.Int).Mod(operands[2].of(t), big.NewInt(int64(w))).Uint64())
			if name == "fshr" {
				start = w - start
			}
			digits = (digits + fmt.Sprintf("%0*b", w, operands[1].of(t)))[start:][:w]
		default:
			groups := slices.Collect(slices.Chunk([]byte(digits), map[string]int{"bitreverse": 1, "bswap": 8}[name]))
			slices.Reverse(groups)
			digits = string(slices.Concat(groups...))
		}
		result, _ := new(big.Int).SetString(digits, 2)
		return result
	})
}

func (p *program) detectOverflow(w uint) {
	name, a, b := strings.Fields("uadd sadd usub ssub umul smul")[p.IntN(6)], p.operand(w), p.operand(w)
	pair, pairType := "%"+p.fresh(), fmt.Sprintf("{i%d, i1}", w)
	p.lines = append(p.lines, pair+" = "+p.formatCall(pairType, name+".with.overflow", a, b))
	interpret := func(x *big.Int) *big.Int { return map[byte]*big.Int{'s': signed(x, w), 'u': x}[name[0]] }
	exact := func(t *scalarThread) *big.Int {
		return bigOperations[name[1:]](new(big.Int), interpret(a.of(t)), interpret(b.of(t)))
	}
	result := p.define(w, fmt.Sprintf("extractvalue %s %s, 0", pairType, pair), exact)
	p.define(1, fmt.Sprintf("extractvalue %s %s, 1", pairType, pair), func(t *scalarThread) *big.Int {
		return big.NewInt(int64(simd.Bit(interpret(result.of(t)).Cmp(exact(t)) != 0)))
	})
}

// copyValue passes a value through memory or through a vector of bits.
func (p *program) copyValue(a term) {
	name := "%" + p.fresh()
	if p.IntN(2) == 0 {
		p.lines = append(p.lines, fmt.Sprintf("%s = alloca [2 x i%d]", name, a.width), fmt.Sprintf("store i%d %s, ptr %s", a.width, a.name, name))
		p.define(a.width, fmt.Sprintf("load i%d, ptr %s", a.width, name), a.of)
		return
	}
	elementWidth := max(1, map[uint]uint{128: 32, 192: 24, 200: 100, 130: 65, 64: 16}[a.width])
	vectorType := fmt.Sprintf("<%d x i%d>", a.width/elementWidth, elementWidth)
	p.lines = append(p.lines, fmt.Sprintf("%s = bitcast i%d %s to %s", name, a.width, a.name, vectorType))
	p.define(a.width, fmt.Sprintf("bitcast %s %s to i%d", vectorType, name, a.width), a.of)
	index := p.UintN(a.width / elementWidth)
	p.define(elementWidth, fmt.Sprintf("extractelement %s %s, i32 %d", vectorType, name, index), func(t *scalarThread) *big.Int {
		return new(big.Int).Rsh(a.of(t), index*elementWidth)
	})
}

func (p *program) width() uint {
	if p.isMultiword && p.IntN(3) > 0 {
		return []uint{65, 96, 128, 128, 130, 192, 200}[p.IntN(7)]
	}
	return []uint{8, 16, 32, 32, 32, 64, 64, 33}[p.IntN(8)]
}

func (p *program) condition() term {
	w := p.width()
	a, b, predicate := p.operand(w), p.operand(w), strings.Fields("eq ne ult ule ugt uge slt sle sgt sge")[p.IntN(10)]
	return p.define(1, fmt.Sprintf("icmp %s i%d %s, %s", predicate, w, a.name, b.name), func(t *scalarThread) *big.Int {
		x, y := a.of(t), b.of(t)
		if predicate[0] == 's' {
			x, y = signed(x, w), signed(y, w)
		}
		order := x.Cmp(y)
		return big.NewInt(int64(simd.Bit(map[string]bool{
			"eq": order == 0, "ne": order != 0, "lt": order < 0, "le": order <= 0, "gt": order > 0, "ge": order >= 0,
		}[predicate[len(predicate)-2:]])))
	})
}

func (p *program) label(name string) {
	p.lines, p.block = append(p.lines, name+":"), name
}

func chosen(c, a, b term) func(*scalarThread) *big.Int {
	return func(t *scalarThread) *big.Int {
		if c.of(t).Sign() != 0 {
			return a.of(t)
		}
		return b.of(t)
	}
}

func (p *program) step(depth int) {
	w := p.width()
	switch choice := p.IntN(19); {
	case choice == 0 && depth < 3:
		p.branch(w, depth)
	case choice == 1:
		p.loop(w)
	case choice == 2:
		c, a, b := p.condition(), p.operand(w), p.operand(w)
		p.define(w, fmt.Sprintf("select i1 %s, i%d %s, i%[2]d %[4]s", c.name, w, a.name, b.name), chosen(c, a, b))
	case choice < 5:
		p.arithmetic([]string{"shl", "lshr", "ashr"}[p.IntN(3)], p.operand(w), literal(int64(p.UintN(w)), w))
	case choice == 5:
		p.arithmetic([]string{"udiv", "sdiv", "urem", "srem"}[p.IntN(4)], p.operand(w), literal([]int64{2, 3, 7, 64, -3}[p.IntN(5)], w))
	case choice == 6:
		p.arithmetic(strings.Fields("smin smax umin umax uadd.sat sadd.sat usub.sat ssub.sat")[p.IntN(8)], p.operand(w), p.operand(w))
	case choice == 7:
		p.arithmetic([]string{"and", "or", "xor", "add"}[p.IntN(4)], p.condition(), p.condition())
	case choice == 8:
		count := p.operand(w)
		if w > 64 || p.IntN(2) == 0 {
			count = p.arithmetic("urem", count, literal(int64(w+4*uint(simd.Bit(w <= 64))), w))
		}
		p.arithmetic([]string{"shl", "lshr", "ashr"}[p.IntN(3)], p.operand(w), count)
	case choice == 9:
		p.arithmetic([]string{"udiv", "sdiv", "urem", "srem"}[p.IntN(4)], p.operand(w), p.arithmetic("umax", p.operand(w), literal(1, w)))
	case choice == 10:
		p.countOrPermuteBits(w)
	case choice == 11:
		p.detectOverflow(w)
	case choice == 12:
		p.copyValue(p.operand(w))
	default:
		p.arithmetic(strings.Fields("add add add sub sub mul mul and and or xor")[p.IntN(11)], p.operand(w), p.operand(w))
	}
}

func (p *program) branch(w uint, depth int) {
	c, labels, outer := p.condition(), [3]string{p.fresh(), p.fresh(), p.fresh()}, len(p.values)
	p.lines = append(p.lines, fmt.Sprintf("br i1 %s, label %%%s, label %%%s", c.name, labels[0], labels[1]))
	var arms [2]term
	for i := range arms {
		p.label(labels[i])
		for range p.IntN(5) {
			p.step(depth + 1)
		}
		arms[i] = p.operand(w)
		p.lines, p.values, labels[i] = append(p.lines, "br label %"+labels[2]), p.values[:outer], p.block
	}
	p.label(labels[2])
	p.define(w, fmt.Sprintf("phi i%d [%s, %%%s], [%s, %%%s]", w, arms[0].name, labels[0], arms[1].name, labels[1]), chosen(c, arms[0], arms[1]))
}

// loop adds a step to a value from one to four times, as each thread decides.
func (p *program) loop(w uint) {
	start, step, last := p.operand(w), p.operand(w), p.arithmetic("and", p.operand(32), literal(3, 32))
	n, before := p.fresh(), p.block
	p.lines = append(p.lines, strings.Split(strings.NewReplacer("N", n, "T", fmt.Sprint("i", w)).Replace(fmt.Sprintf(
		"br label %%N; N:; %%N.i = phi i32 [0, %%%s], [%%N.j, %%N]; %%N.x = phi T [%s, %%%[1]s], [%%N.y, %%N]; %%N.y = add T %%N.x, %[3]s; "+
			"%%N.j = add i32 %%N.i, 1; %%N.c = icmp eq i32 %%N.i, %[4]s; br i1 %%N.c, label %%N.end, label %%N",
		before, start.name, step.name, last.name)), "; ")...)
	p.label(n + ".end")
	p.remember("%"+n+".y", w, func(t *scalarThread) *big.Int {
		total := big.NewInt(last.of(t).Int64() + 1)
		return total.Add(total.Mul(total, step.of(t)), start.of(t))
	})
}

func randomProgram(seed uint64) *program {
	p := &program{Rand: rand.New(rand.NewPCG(seed, 2)), block: "entry", clampsShifts: seed%2 == 1, isMultiword: seed%5 < 2, declarations: map[string]bool{}}
	p.define(32, "call i32 @llvm.amdgcn.workitem.id.x()", func(t *scalarThread) *big.Int { return big.NewInt(t.x) })
	p.define(32, "call i32 @llvm.amdgcn.workitem.id.y()", func(t *scalarThread) *big.Int { return big.NewInt(t.y) })
	for range 3 + p.IntN(12) {
		p.step(0)
	}
	// Every value feeds the result, so that none can be wrong unseen.
	sum := literal(0, 64)
	for _, v := range p.values {
		for offset := uint(0); offset < v.width; offset += 64 {
			if offset > 0 {
				v = p.arithmetic("lshr", v, literal(64, v.width))
			}
			sum = p.arithmetic("add", p.arithmetic("mul", sum, literal(1000003, 64)), p.resize(v, 64))
		}
	}
	return p
}

func (p *program) text() string {
	text := "define void @k(ptr %out) {\nentry:\n" + strings.Join(p.lines, "\n") + `
%at = getelementptr [128 x i64], ptr %out, i32 %v2, i32 %v1
store i64 ` + p.values[len(p.values)-1].name + `, ptr %at
ret void
}
declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.workitem.id.y()
`
	return text + strings.Join(slices.Sorted(maps.Keys(p.declarations)), "")
}

func TestWavesComputeWhatSingleThreadsWould(t *testing.T) {
	shapes := []geometry.Dim{{64, 1, 1}, {100, 1, 1}, {16, 5, 1}, {2, 40, 1}, {1, 40, 1}, {12, 6, 1}, {8, 8, 1}}
	for seed := range uint64(1200) {
		p, threads := randomProgram(seed), shapes[seed%uint64(len(shapes))]
		module, err := llvmir.Parse("k.ll", p.text())
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, p.text())
		}
		got, err := simulate(t.Context(), module, []string{"gfx90a", "sm_80"}[seed%2], geometry.Grid{Blocks: geometry.Dim{1, 1, 1}, Threads: threads}, seed%3, 128*40)
		if err != nil || got.stop != "" || got.kinds() != "" {
			t.Fatalf("seed %d: %v %s %s", seed, err, got.stop, got.kinds())
		}
		for i := uint32(seed % 3); i < uint32(threads.Count()); i += 3 { // the reference takes most of the time
			at := threads.GetCoordinates(i)
			expected := p.values[len(p.values)-1].of(&scalarThread{int64(at[0]), int64(at[1]), map[string]*big.Int{}})
			if word := got.words[128*at[1]+at[0]]; uint64(word) != expected.Uint64() {
				t.Fatalf("seed %d, thread %v of %v: got %#x, expected %#x\n%s", seed, at, threads, uint64(word), expected, p.text())
			}
		}
	}
}
