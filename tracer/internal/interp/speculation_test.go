package interp_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/speculate"
)

var (
	kernelCount = flag.Uint64("kernels", 1000, "generated kernels to run with compiled traces and without")
	firstKernel = flag.Uint64("first", 0, "seed of the first generated kernel")
)

const bufferWords = 1 << 13

// A kernelWriter writes random structured code over four variables, of which the last lives in memory.
type kernelWriter struct {
	*rand.Rand
	strings.Builder
	names int
}

func (k *kernelWriter) pick(options ...string) string { return options[k.IntN(len(options))] }

// let writes an instruction whose operands stand for the #s, and returns its name.
func (k *kernelWriter) let(text string, operands ...string) string {
	k.names++
	name := fmt.Sprintf("%%v%d", k.names)
	k.do(name+" = "+text, operands...)
	return name
}

func (k *kernelWriter) do(text string, operands ...string) {
	for _, operand := range operands {
		text = strings.Replace(text, "#", operand, 1)
	}
	k.WriteString(text + "\n")
}

func (k *kernelWriter) variable() string { return k.pick("%a", "%b", "%c", "%d") }

func (k *kernelWriter) constant() string {
	return k.pick("0", "1", "2", "3", "5", "8", "16", "-1", "-40", "100", "255", "1000", "2147483000", "268435456")
}

// index returns a value that is mostly linear in the block and the thread.
func (k *kernelWriter) index(depth int) string {
	if depth == 0 {
		return k.pick("%bx", "%bx", "%by", "%tid", "%gid", "%gid", k.constant())
	}
	x := k.index(depth - 1)
	switch k.IntN(9) {
	case 0, 1, 2:
		return k.let(k.pick("add", "add", "sub")+" i32 #, #", x, k.index(k.IntN(depth)))
	case 3:
		return k.let(k.pick("mul", "and")+" i32 #, #", x, k.pick(k.constant(), "2147483647", "15"))
	case 4:
		return k.let(k.pick("shl", "lshr", "ashr")+" i32 #, #", x, k.pick("1", "2", "4", "27"))
	case 5:
		return k.let("call i32 @llvm."+k.pick("smin", "smax", "umin", "umax")+".i32(i32 #, i32 #)", x, k.index(0))
	case 6:
		vectorOp := k.let("mul i64 #, #", k.let(k.pick("zext", "sext")+" i32 # to i64", x), k.constant())
		return k.let("trunc i64 # to i32", k.let("ashr i64 #, #", vectorOp, k.pick("0", "2", "20")))
	case 7:
		return k.let(k.pick("zext", "sext")+" i8 # to i32", k.let("trunc i32 # to i8", x))
	}
	return x
}

func (k *kernelWriter) condition() string {
	left := k.index(k.IntN(3))
	if k.IntN(12) == 0 {
		left = k.value(1)
	}
	return k.let("icmp "+k.pick("eq", "ne", "slt", "sle", "sgt", "ult", "uge")+" i32 #, #", left, k.pick(k.constant(), k.index(0)))
}

// within returns an index that is below a power of two, or now and then one that may not be.
func (k *kernelWriter) within(size int) string {
	switch k.IntN(12) {
	case 0:
		return k.let("add i32 %tid, #", k.pick("%bx", "1", "2", "3"))
	case 1, 2:
		return k.let("and i32 #, #", k.value(0), fmt.Sprint(size-1))
	case 3, 4, 5:
		return k.let("and i32 #, #", k.index(1), fmt.Sprint(size-1))
	case 6, 7:
		return k.let("xor i32 %tid, #", k.pick("1", "5"))
	}
	return k.pick("%tid", "0", map[bool]string{true: "%gid", false: "%tid"}[size == bufferWords])
}

func (k *kernelWriter) inLDS(variable, index string) string {
	return k.let("getelementptr i32, ptr addrspace(3) #, i32 #", variable, index)
}

func (k *kernelWriter) value(depth int) string {
	switch choice := k.IntN(4 + 8*min(depth, 1)); choice {
	case 0, 1, 2:
		return k.let("load i32, ptr addrspace(5) #", k.variable())
	case 3:
		return k.index(k.IntN(4))
	case 4, 5:
		return k.let("load i32, ptr #"+k.pick("", ", !noundef !0"), k.let("getelementptr i32, ptr %in, i32 #", k.within(bufferWords)))
	case 6:
		return k.let("load i32, ptr addrspace(3) #", k.inLDS(k.pick("@s", "@t"), "%tid"))
	case 7:
		return k.let("select i1 #, i32 #, i32 #", k.condition(), k.value(depth-1), k.value(depth-1))
	case 8:
		return k.let("call i32 @pick(i32 #, i32 #, ptr addrspace(5) %d)", k.value(depth-1), k.index(1))
	}
	return k.let(k.pick("add", "xor", "mul")+" i32 #, #", k.value(depth-1), k.value(depth-1))
}

func (k *kernelWriter) statements(depth int, converged bool) {
	for range 1 + k.IntN(4) {
		k.names++
		id := fmt.Sprint(k.names)
		switch choice := k.IntN(16); {
		case choice < 3 && depth > 0:
			k.do("br i1 #, label %then#, label %else#\nthen#:", k.condition(), id, id, id)
			k.statements(depth-1, false)
			k.do("br label %end#\nelse#:", id, id)
			k.statements(0, false)
			k.do("br label %end#\nend#:", id, id)
		case choice == 3 && depth > 0:
			count := k.pick("2", "3", k.let("and i32 #, 3", k.pick("%tid", "%by")))
			k.do("br label %before#\nbefore#:\nbr label %loop#\nloop#:\n%i# = phi i32 [0, %before#], [%next#, %again#]", slices.Repeat([]string{id}, 8)...)
			k.statements(depth-1, converged && count[0] != '%')
			k.do("br label %again#\nagain#:\n%next# = add i32 %i#, 1", id, id, id, id)
			k.do("br i1 #, label %loop#, label %end#\nend#:", k.let("icmp ult i32 %next#, #", id, count), id, id, id)
		case choice < 7 && converged:
			shared := k.pick("@s", "@t")
			k.do("store i32 #, ptr addrspace(3) #", k.value(1), k.inLDS(shared, "%tid"))
			k.do(k.pick(barrier, barrier, barrier, barrier, barrier, barrier, barrier, ""))
			k.do("store i32 #, ptr addrspace(5) #", k.let("load i32, ptr addrspace(3) #", k.inLDS(shared, k.within(16))), k.variable())
			k.do(barrier)
		case choice == 7 && converged && k.IntN(2) == 0:
			const meet = "call void @llvm.amdgcn.wave.barrier()"
			shared := k.pick("@s", "@t")
			k.do("store i32 #, ptr addrspace(3) #\n#", k.value(1), k.inLDS(shared, "%tid"), k.pick(meet, meet, meet, meet, ""))
			// A partner that depends on the block keeps the variable under the prefilter, and is in another wave for some.
			partner := k.let("xor i32 %tid, #", k.pick("1", k.let("and i32 %bx, #", k.pick("1", "1", "1", "17"))))
			k.do("store i32 #, ptr addrspace(5) #\n"+meet, k.let("load i32, ptr addrspace(3) #", k.inLDS(shared, partner)), k.variable())
		case choice == 7 && converged:
			from := k.pick(k.index(1), k.let("mul i32 %tid, 12"))
			k.do("store i32 #, ptr addrspace(5) #", k.let("call i32 @llvm.amdgcn.ds.bpermute(i32 #, i32 #)", from, k.value(1)), k.variable())
		case choice == 8:
			old := k.let("atomicrmw "+k.pick("add", "add", "add", "max", "xchg")+" ptr #, i32 # monotonic", k.let("getelementptr i32, ptr %sums, i32 #", k.within(16)), k.value(1))
			if k.IntN(4) == 0 {
				k.do("store i32 #, ptr addrspace(5) #", old, k.variable())
			}
		case choice == 9:
			k.do("store i32 #, ptr #", k.value(2), k.let("getelementptr i32, ptr %out, i32 #", k.pick("%gid", "%gid", "%gid", "%gid", "%gid", k.let("add i32 %gid, #", k.pick("%by", "0")))))
		case choice == 10 && k.IntN(2) == 0 && converged:
			k.writeOrderedAtomic(id)
		case choice == 10 && k.IntN(2) == 0:
			part := k.let("getelementptr i8, ptr addrspace(5) %d, i32 #", k.pick("0", "1", "2"))
			k.do("store i16 #, ptr addrspace(5) #", k.let("trunc i32 # to i16", k.value(1)), part)
			k.do("store i32 #, ptr addrspace(5) #", k.let("sext i8 # to i32", k.let("load i8, ptr addrspace(5) #", k.pick(part, "%d"))), k.variable())
		case choice == 10:
			k.do("store i32 #, ptr addrspace(5) #", k.let("load i32, ptr %own"), k.variable())
		case choice == 11 && k.IntN(2) == 0:
			heap := k.let("call ptr @malloc(i64 4)")
			k.do("store i32 #, ptr #", k.value(1), heap)
			k.do("store i32 #, ptr addrspace(5) #\ncall void @free(ptr #)", k.let("load i32, ptr #", heap), k.variable(), heap)
		case choice == 11:
			k.do("store i32 #, ptr addrspace(5) %spare\ncall void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) %d, ptr addrspace(5) %spare, i64 4, i1 0)", k.value(1))
		default:
			k.do("store i32 #, ptr addrspace(5) #", k.value(2), k.variable())
		}
	}
}

// writeOrderedAtomic has one thread of each block take a lock or a ticket, and update a word that all blocks share.
func (k *kernelWriter) writeOrderedAtomic(id string) {
	word := func() string { return k.let("getelementptr i32, ptr %sums, i32 #", k.pick("20", "21")) }
	flag := k.let("getelementptr i32, ptr %sums, i32 #", k.pick("30", "31"))
	k.do("br i1 #, label %take#, label %end#\ntake#:", k.let("icmp eq i32 %tid, 0"), id, id, id)
	ticket := k.let("atomicrmw add ptr #, i32 1 "+k.pick("acquire", "acquire", "acquire", "monotonic"), flag)
	shared := word()
	k.do("store i32 #, ptr #", k.let("add i32 #, #", k.let("load i32, ptr #", shared), k.value(0)), shared)
	k.do("br i1 #, label %rare#, label %give#\nrare#:", k.let("icmp "+k.pick("eq", "ugt")+" i32 #, #", ticket, k.pick("2", "14", "30")), id, id, id)
	k.do("store i32 #, ptr addrspace(5) #\nbr label %give#\ngive#:", k.let("load i32, ptr #", word()), k.variable(), id, id)
	k.do(k.pick("fence release", "fence release", "fence release", "fence release", ""))
	k.let("atomicrmw add ptr #, i32 1 monotonic", flag)
	k.do("br label %end#\nend#:", id, id)
}

const barrier = "fence syncscope(\"workgroup\") release\ncall void @llvm.amdgcn.s.barrier()\nfence syncscope(\"workgroup\") acquire"

func randomKernel(random *rand.Rand, grid geometry.Grid) string {
	k := &kernelWriter{Rand: random}
	k.do(`@s = addrspace(3) global [128 x i32] undef
@t = addrspace(3) global [128 x i32] undef
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @llvm.amdgcn.s.barrier()
declare void @llvm.amdgcn.wave.barrier()
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32)
declare void @llvm.memcpy.p5.p5.i64(ptr addrspace(5), ptr addrspace(5), i64, i1)`)
	for name := range strings.FieldsSeq("smin smax umin umax") {
		k.do("declare i32 @llvm.#.i32(i32, i32)", name)
	}
	for name := range strings.FieldsSeq("workitem.id.x workitem.id.y workgroup.id.x workgroup.id.y") {
		k.do("declare i32 @llvm.amdgcn.#()", name)
	}
	k.do(`define i32 @pick(i32 %x, i32 %which, ptr addrspace(5) %old) {
%small = icmp ult i32 %which, 9
br i1 %small, label %first, label %second
first:
store i32 %which, ptr addrspace(5) %old
ret i32 %x
second:
%y = load i32, ptr addrspace(5) %old
ret i32 %y
}
define amdgpu_kernel void @k(ptr %in, ptr %out, ptr %sums) {
%bx = call i32 @llvm.amdgcn.workgroup.id.x()
%by = call i32 @llvm.amdgcn.workgroup.id.y()
%tx = call i32 @llvm.amdgcn.workitem.id.x()
%ty = call i32 @llvm.amdgcn.workitem.id.y()`)
	k.do("%tid = add i32 %tx, #", k.let("mul i32 %ty, #", fmt.Sprint(grid.Threads[0])))
	block := k.let("add i32 %bx, #", k.let("mul i32 %by, #", fmt.Sprint(grid.Blocks[0])))
	k.do("%gid = add i32 %tid, #\n%own = getelementptr i32, ptr %out, i32 %gid", k.let("mul i32 #, #", block, fmt.Sprint(grid.Threads.Count())))
	k.do("%spare = alloca i32, addrspace(5)")
	for name := range strings.FieldsSeq("%a %b %c %d") {
		k.do("# = alloca i32, addrspace(5)\nstore i32 #, ptr addrspace(5) #", name, k.index(0), name)
	}
	k.do("store i32 7, ptr addrspace(3) #\nstore i32 %tid, ptr addrspace(3) #\n"+barrier, k.inLDS("@s", "%tid"), k.inLDS("@t", "%tid"))
	k.statements(2, true)
	k.statements(2, true)
	sum := k.let("load i32, ptr %own")
	for name := range strings.FieldsSeq("%a %b %c %d") {
		sum = k.let("add i32 #, #", k.let("mul i32 #, 31", sum), k.let("load i32, ptr addrspace(5) #", name))
	}
	k.do("store i32 #, ptr %own\nret void\n}\n!0 = !{}", sum)
	return k.String()
}

// launchAndSummarize returns a summary of the findings and the memory after a launch.
func launchAndSummarize(t *testing.T, module *llvmir.Module, target trace.Chip, seed uint64, grid geometry.Grid, hasHole bool, configure func(*interp.Interpreter)) (result string) {
	m, kernel, checker, err := loadKernel(module, target, seed)
	if err != nil {
		t.Fatal(err)
	}
	var args []uint64
	for range 3 {
		addr, _ := m.Allocate("buffer", 4*bufferWords, memory.Zeroed)
		args = append(args, addr)
	}
	input, _ := m.Bytes(args[0], 4*bufferWords, true)
	for i := range bufferWords {
		memory.WriteScalar(input[4*i:], 4, uint64(i*i/1000))
	}
	if hasHole {
		m.Find(args[0]).MarkUninitialized(4*200, 4)
	}
	configure(m)
	err = m.Launch(t.Context(), kernel, grid, args)
	r := checker.Report()
	result = fmt.Sprint(err, r.Stats.Events+m.PrefilteredEvents, r.Gaps, len(r.Findings))
	for _, addr := range args {
		data, _ := m.Bytes(addr, 4*bufferWords, false)
		result += fmt.Sprint(" ", xxhash.Sum64(data))
	}
	return result
}

// Not parallel, since it changes the number of cores.
func TestSpeculationChangesNoResult(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var blocks, tracedCount, sideExitCount, orderedCount, withWaveBarriers int
	for seed := *firstKernel; seed < *firstKernel+*kernelCount; seed++ {
		random := rand.New(rand.NewPCG(seed, 0))
		grid := geometry.Grid{
			Blocks:  []geometry.Dim{{20, 1, 1}, {8, 5, 1}, {4, 9, 1}}[random.IntN(3)],
			Threads: []geometry.Dim{{16, 1, 1}, {16, 8, 1}, {100, 1, 1}, {4, 4, 1}, {6, 3, 1}}[random.IntN(5)],
		}
		text := randomKernel(random, grid)
		module, err := llvmir.Parse("k.ll", text)
		if err != nil {
			t.Fatal(err, text)
		}
		target, scheduleSeed := trace.Chips()[0], uint64(random.IntN(4)/3)
		target.LockStep, target.WaveSize = random.IntN(3) > 0, 8<<random.IntN(4)
		expected := launchAndSummarize(t, module, target, scheduleSeed, grid, seed%8 == 0, func(*interp.Interpreter) {})
		runtime.GOMAXPROCS(1 + int(seed%3))
		var engine *speculate.Engine
		got := launchAndSummarize(t, module, target, scheduleSeed, grid, seed%8 == 0, func(m *interp.Interpreter) {
			engine = speculate.NewEngine(m, false)
			engine.ParallelThreshold, m.FastEngine = seed%5/4<<20, engine
		})
		if got != expected {
			t.Fatalf("seed %d: it gives %s, not %s\n%v %+v\n%s", seed, got, expected, grid, target, text)
		}
		tracedCount, sideExitCount = tracedCount+engine.Statistics.TracedBlocks, sideExitCount+engine.Statistics.LateSideExits
		blocks, orderedCount = blocks+int(grid.Blocks.Count()), orderedCount+engine.Statistics.OrderedLaunches
		withWaveBarriers += engine.Statistics.LaunchesWithWaveBarriers
	}
	t.Logf("%d of %d blocks ran from compiled traces, and %d took a late side exit; %d launches had ordered commits, and %d needed wave barriers",
		tracedCount, blocks, sideExitCount, orderedCount, withWaveBarriers)
	if tracedCount < blocks/8 || sideExitCount < blocks/5000 || min(orderedCount, withWaveBarriers) < int(*kernelCount/100) {
		t.Fail()
	}
}
