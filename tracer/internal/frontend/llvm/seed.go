package llvm

// Finding the plain load that seeds a compare-and-swap loop, as in the CUDA guide's atomicAdd for double.
//
// Invariant: a load is a seed only if its value is the expected operand of a compare-and-swap on the same
// address, whose result decides whether a loop repeats it. A stale value then only costs an iteration.
// Limit: the compare-and-swap is in the load's function, or at most maxWrapperDepth calls below it.

import (
	"slices"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/frontend/llvm/irflow"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

const maxWrapperDepth = 2

// getAtomicOperation returns the operation of an atomic instruction or builtin, as atomicrmw names it, or "cmpxchg" or "".
func getAtomicOperation(in *llvmir.Instr) string {
	switch callee := in.Callee(); {
	case in.Op == "cmpxchg":
		return in.Op
	case in.Op == "atomicrmw":
		return in.Mode
	case callee == nil || callee.Blocks != nil || len(in.Args) < 3:
		return ""
	case strings.HasPrefix(callee.Name, "__wavesan_atomic."):
		return strings.Split(callee.Name, ".")[1]
	case strings.HasPrefix(callee.Name, "llvm.nvvm.atomic."):
		return getNVPTXAtomicOperation(strings.TrimPrefix(getIntrinsicName(callee.Name), "nvvm.atomic."))
	}
	return ""
}

func isReadModifyWrite(in *llvmir.Instr) bool { return getAtomicOperation(in) != "" }

// A compareAndSwap is an instruction, a builtin or a call to a function that wraps one.
type compareAndSwap struct {
	address, expected *llvmir.Value
	isRetried         bool
}

func (p *Program) findCompareAndSwaps(f *llvmir.Function, depth int) (all []compareAndSwap) {
	key := wrapperKey{f, depth}
	if cached, ok := p.compareAndSwaps[key]; ok {
		return cached
	}
	for in := range f.Instructions() {
		var found []compareAndSwap
		if getAtomicOperation(in) == "cmpxchg" {
			found = []compareAndSwap{{address: in.Args[0], expected: in.Args[1]}}
		} else if callee := in.Callee(); callee != nil && callee.Blocks != nil && callee.Module.Role == llvmir.Program && depth < maxWrapperDepth {
			found = translateToCaller(p.findCompareAndSwaps(callee, depth+1), in)
		}
		for _, swap := range found {
			swap.isRetried = swap.isRetried || in.Result != nil && irflow.DecidesCycle(p.dependences.FindDependentTerminators(f, in.Result), in.Block, nil)
			all = append(all, swap)
		}
	}
	p.compareAndSwaps[key] = all
	return all
}

type wrapperKey struct {
	function *llvmir.Function
	depth    int
}

// translateToCaller returns those of the callee's swaps whose address and expected value are arguments of call.
func translateToCaller(swaps []compareAndSwap, call *llvmir.Instr) (all []compareAndSwap) {
	params := call.Callee().Params
	params = params[:min(len(params), len(call.Args))]
	for _, swap := range swaps {
		address, inputs := slices.Index(params, irflow.ResolveValue(swap.address)), irflow.ComputeBackwardSlice(swap.expected)
		for i := 0; i < len(params) && address >= 0; i++ {
			if i != address && inputs.Has[params[i]] {
				all = append(all, compareAndSwap{call.Args[address], call.Args[i], swap.isRetried})
			}
		}
	}
	return all
}

// isSeed reports whether load, which is not atomic, seeds a compare-and-swap loop.
func (l *lowerer) isSeed(load *llvmir.Instr) bool {
	kind := load.Result.Type.Kind
	if l.Strict || l.source.Module.Role != llvmir.Program || kind != llvmir.Int && kind != llvmir.Float && kind != llvmir.Pointer || isStackPointer(load.Args[0]) {
		return false
	}
	return slices.ContainsFunc(l.findCompareAndSwaps(l.source, 0), func(swap compareAndSwap) bool {
		return swap.isRetried && irflow.IsSameValue(load.Args[0], swap.address, 0) && irflow.ComputeBackwardSlice(swap.expected).Has[load.Result]
	})
}
