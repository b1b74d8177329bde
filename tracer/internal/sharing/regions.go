package sharing

// The constructs of a kernel, recovered from the calls between the functions that the compiler outlined.

import (
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// A level is the innermost construct in which code runs. A function that several call has a set of them.
type level uint8

const (
	targetLevel level = 1 << iota
	teamsLevel
	parallelLevel
	nestedLevel
)

// A region is one construct.
type region struct {
	level  level
	kernel *kernel
	// body is the function that its parent calls or passes to the runtime.
	body *llvmir.Function
	// directiveLine has line 0 if debug info has none.
	directiveLine   sourceLine
	directiveColumn int
}

type kernel struct {
	function *llvmir.Function
	// symbolPrefix is common to the kernels of one line of one function, and ordinal counts them from 0.
	symbolPrefix string
	ordinal      int
	line         int
	// regions starts with the target region.
	regions          []*region
	functions        []*llvmir.Function
	hasTeams, isSPMD bool
	pointers         *pointsTo
	// loopStores holds the stores in the first block of each of clang's loops, where it sets the private indices.
	loopStores []*llvmir.Instr
}

// regions holds those of a module.
type regions struct {
	kernels []*kernel
	// regionOf has the outlined functions, and levelsOf also the functions that they call.
	regionOf map[*llvmir.Function]*region
	levelsOf map[*llvmir.Function]level
}

const outlinedPrefix = "__omp_offloading_"

var kernelSymbol = lazyregexp.Regexp(`^(` + outlinedPrefix + `.*_l(\d+))(?:_(\d+))?$`)

// The positions of arguments of __kmpc_parallel_51 and _60, and of flang's __kmpc_*_static_loop_*.
const (
	parallelBodyArgument, parallelCapturesArgument = 5, 7
	loopBodyArgument, loopContextArgument          = 1, 2
)

// getParallelBody returns the function that call runs as a parallel region, or nil.
func getParallelBody(call *llvmir.Instr) *llvmir.Function {
	if callee := call.Callee(); callee != nil && strings.HasPrefix(callee.Name, "__kmpc_parallel_") && len(call.Args) > parallelCapturesArgument {
		return getDefinition(call.Args[parallelBodyArgument].Function)
	}
	return nil
}

// getLoopBody returns the function that call runs for each iteration, or nil.
func getLoopBody(call *llvmir.Instr) *llvmir.Function {
	if callee := call.Callee(); callee != nil && strings.HasPrefix(callee.Name, "__kmpc_") && strings.Contains(callee.Name, "_static_loop_") &&
		len(call.Args) > loopContextArgument {
		return getDefinition(call.Args[loopBodyArgument].Function)
	}
	return nil
}

func getDefinition(f *llvmir.Function) *llvmir.Function {
	if f == nil || f.Blocks == nil {
		return nil
	}
	return f
}

func isCallTo(in *llvmir.Instr, name string) bool {
	return in.Callee() != nil && in.Callee().Name == name
}

// isTeamsBody takes a function that a target region calls directly.
func isTeamsBody(f *llvmir.Function) bool {
	return strings.HasSuffix(f.Name, "_omp_outlined") || f.Blocks[0].Name == "teams.alloca"
}

func getLocation(f *llvmir.Function, id llvmir.MetadataID) llvmir.Location {
	if stack := f.Module.Locations(id); stack != nil {
		return stack[0]
	}
	return llvmir.Location{}
}

func findRegions(module *llvmir.Module) *regions {
	all := &regions{regionOf: map[*llvmir.Function]*region{}, levelsOf: map[*llvmir.Function]level{}}
	for _, f := range module.Functions {
		match := kernelSymbol().FindStringSubmatch(f.Name)
		if match == nil || f.Blocks == nil || !f.Kernel {
			continue
		}
		k := &kernel{function: f, symbolPrefix: match[1], isSPMD: isSPMD(module.Global(f.Name + "_kernel_environment"))}
		k.line, _ = strconv.Atoi(match[2])
		k.ordinal, _ = strconv.Atoi(match[3]) // the first has none
		all.kernels = append(all.kernels, k)
		all.enterRegion(&region{targetLevel, k, f, newSourceLine(getLocation(f, f.Debug).File, k.line), 0})
	}
	return all
}

// isSPMD reads the execution mode, which is the third field of the first field of a kernel environment.
func isSPMD(environment *llvmir.Global) bool {
	if environment == nil || environment.Init == nil || len(environment.Init.Elems) == 0 {
		return false
	}
	configuration := environment.Init.Elems[0].Elems
	return len(configuration) > 2 && configuration[2].Bits&2 != 0
}

func (all *regions) enterRegion(r *region) {
	if all.levelsOf[r.body]&r.level == 0 {
		r.kernel.regions = append(r.kernel.regions, r)
		r.kernel.hasTeams = r.kernel.hasTeams || r.level == teamsLevel
		all.visitFunction(r.body, r)
	}
}

func (all *regions) visitFunction(f *llvmir.Function, r *region) {
	if all.levelsOf[f]&r.level != 0 {
		return
	}
	all.levelsOf[f] |= r.level
	if strings.HasPrefix(f.Name, outlinedPrefix) && all.regionOf[f] == nil {
		all.regionOf[f], r.kernel.functions = r, append(r.kernel.functions, f)
	}
	for in := range f.Instructions() {
		if in.Op == "store" && all.regionOf[f] == r && isBlockNamed(in.Block, "omp.inner.for.body") {
			r.kernel.loopStores = append(r.kernel.loopStores, in)
		}
		if in.Op != "call" {
			continue
		}
		enter := func(inner level, body *llvmir.Function) {
			location := getLocation(f, in.Debug)
			all.enterRegion(&region{inner, r.kernel, body, newSourceLine(location.File, location.Line), location.Column})
		}
		switch callee := getDefinition(in.Callee()); {
		case getParallelBody(in) != nil && r.level >= parallelLevel:
			enter(nestedLevel, getParallelBody(in))
		case getParallelBody(in) != nil:
			enter(parallelLevel, getParallelBody(in))
		case getLoopBody(in) != nil:
			all.visitFunction(getLoopBody(in), r)
		case callee != nil && r.level == targetLevel && isTeamsBody(callee):
			enter(teamsLevel, callee)
		case callee != nil:
			all.visitFunction(callee, r)
		}
	}
}
