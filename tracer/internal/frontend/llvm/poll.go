package llvm

// Finding the reads that a loop repeats until their value changes.
//
// Invariant: a read is a poll if its value decides whether its thread comes back to it with the same address, or
// if it is a load whose value selects a path that starts with a fence.
// A function that returns the value is judged for each chain of calls to it.
// Limits: chains of at most maxPollDepth calls, and values that return in registers.

import (
	"slices"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/frontend/llvm/irflow"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

const (
	maxPollDepth = 4
	// maxPollCallers bounds the calls that are examined for one read. Beyond it the read counts as a poll.
	maxPollCallers = 256
)

// A pollSearch finds the chains of calls under which one read is a poll.
type pollSearch struct {
	*Program
	chains []bytecode.CallChain
	// decidesBranch says that the value reaches some branch.
	decidesBranch bool
	// hasTightLoop says that some poll can repeat without passing a block barrier.
	hasTightLoop bool
	callerCount  int
}

// visit examines read, which is the access itself or the last call of chain, in function f. addresses holds what selects the location.
func (s *pollSearch) visit(f *llvmir.Function, read *llvmir.Instr, addresses []*llvmir.Value, chain bytecode.CallChain) {
	terminators := s.dependences.FindDependentTerminators(f, read.Result)
	if len(terminators) == 0 {
		return
	}
	isReturn := func(in *llvmir.Instr) bool { return in.Op == "ret" }
	s.decidesBranch = s.decidesBranch || slices.ContainsFunc(terminators, func(in *llvmir.Instr) bool { return !isReturn(in) })
	inputs := irflow.ComputeBackwardSlice(addresses...)
	if read.Volatile && slices.ContainsFunc(terminators, guardsFence) {
		s.chains, s.hasTightLoop = append(s.chains, chain), true
		return
	}
	excluded := findAddressUpdates(inputs, read)
	if s.callerCount++; s.callerCount > maxPollCallers || irflow.DecidesCycle(terminators, read.Block, excluded) {
		for _, b := range f.Blocks {
			excluded[b] = excluded[b] || slices.ContainsFunc(b.Instrs, isBlockBarrier)
		}
		s.chains, s.hasTightLoop = append(s.chains, chain), s.hasTightLoop || irflow.DecidesCycle(terminators, read.Block, excluded)
		return
	}
	if !slices.ContainsFunc(terminators, isReturn) || len(chain) == maxPollDepth {
		return
	}
	for _, site := range s.findCallers(f) {
		var arguments []*llvmir.Value
		for i, param := range f.Params[:min(len(f.Params), len(site.call.Args))] {
			if inputs.Has[param] {
				arguments = append(arguments, site.call.Args[i])
			}
		}
		if site.call.Result != nil {
			s.visit(site.caller, site.call, arguments, append(slices.Clip(chain), s.getCallID(site.call)))
		}
	}
}

// guardsFence reports whether one target of a branch has a fence before any access to shared memory, and does not follow the other target.
func guardsFence(branch *llvmir.Instr) bool {
	isFence := func(in *llvmir.Instr) bool {
		return in.Op == "fence" || in.Callee() != nil && in.Result == nil && isSynchronizingCall(in, in.Callee().Name)
	}
	return len(branch.Targets) == 2 && slices.ContainsFunc([]int{0, 1}, func(i int) bool {
		target, other := branch.Targets[i], branch.Targets[1-i]
		first := slices.IndexFunc(target.Instrs, func(in *llvmir.Instr) bool {
			return !isPure(in) && (in.Op != "load" || irflow.GetStackVariable(in.Args[0]) == nil)
		})
		return first >= 0 && isFence(target.Instrs[first]) &&
			!slices.Contains(irflow.FindReachable(other, func(b *llvmir.Block) bool { return b != branch.Block }), target)
	})
}

func isBlockBarrier(in *llvmir.Instr) bool {
	return in.Callee() != nil && slices.ContainsFunc([]string{"__wavesan_syncthreads", "llvm.nvvm.barrier", "llvm.nvvm.bar.sync", "__kmpc_barrier"},
		func(prefix string) bool { return strings.HasPrefix(in.Callee().Name, prefix) })
}

// findAddressUpdates returns the blocks that give one of the inputs of read's address a new value on each pass.
func findAddressUpdates(inputs *irflow.ValueSet, read *llvmir.Instr) map[*llvmir.Block]bool {
	blocks := map[*llvmir.Block]bool{}
	// The optimizer turns a branch around the update into arithmetic on a test of the value.
	if slices.ContainsFunc(read.Result.Users, func(in *llvmir.Instr) bool { return in.Op == "icmp" && inputs.Has[in.Result] }) {
		return blocks
	}
	for _, v := range inputs.Values {
		switch in := v.Instr; {
		case in == nil, in.Op == "phi", in.Op == "alloca", in.Op == "addrspacecast", in.Op == "load" && irflow.GetStackVariable(in.Args[0]) != nil:
		case isReadModifyWrite(in), irflow.ComputeBackwardSlice(in.Args...).Has[v]:
			blocks[in.Block] = true
		}
	}
	return blocks
}

// getAddressOperands returns the operands that may select the location which an access, an atomic builtin or inline assembly reads.
func getAddressOperands(read *llvmir.Instr) []*llvmir.Value {
	if read.Op == "call" && read.Callee() == nil {
		return read.Args
	}
	return read.Args[:1]
}

// A callSite is a direct call with the function that contains it.
type callSite struct {
	call   *llvmir.Instr
	caller *llvmir.Function
}

// findCallers returns the direct calls of f in the module.
func (p *Program) findCallers(f *llvmir.Function) []callSite {
	if p.callers == nil {
		p.callers = map[*llvmir.Function][]callSite{}
		for _, caller := range p.module.Functions {
			for in := range caller.Instructions() {
				if callee := in.Callee(); callee != nil && callee.Blocks != nil {
					p.callers[callee] = append(p.callers[callee], callSite{in, caller})
				}
			}
		}
	}
	return p.callers[f]
}
