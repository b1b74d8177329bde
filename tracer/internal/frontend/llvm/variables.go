package llvm

import (
	"github.com/wavesan/wavesan/tracer/internal/frontend/llvm/irflow"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// isAllocaPromotable reports whether an alloca can live in a register: it holds one
// scalar, is only loaded and stored whole, and is never read before it is
// written. At -O0 that is most of them.
func (l *lowerer) isAllocaPromotable(alloca *llvmir.Instr) bool {
	t := alloca.Type
	if len(alloca.Args) > 0 && (alloca.Args[0].Kind != llvmir.Scalar || alloca.Args[0].Bits != 1) ||
		alloca.Block.Index != 0 || t.Bits == 0 || t.Bits > 64 || t.Kind == llvmir.Other {
		return false
	}
	accesses, escapes := irflow.FindAccesses(alloca.Result)
	// first holds, for each block, its first access.
	first := map[*llvmir.Block]*llvmir.Instr{}
	for _, in := range accesses {
		accessed := in.Args[0].Type
		if in.Op == "load" {
			accessed = in.Result.Type
		}
		escapes = escapes || accessed != t
		if earlier := first[in.Block]; earlier == nil || in.Line < earlier.Line || in.Line == earlier.Line && in.Op == "load" {
			first[in.Block] = in
		}
	}
	return !escapes && !l.mayReadUninitialized(first)
}

// mayReadUninitialized searches back from each load for a path from the entry with no store.
func (l *lowerer) mayReadUninitialized(first map[*llvmir.Block]*llvmir.Instr) bool {
	if in := first[l.Blocks[0]]; in != nil {
		return in.Op == "load"
	}
	var queue []*llvmir.Block
	for b, in := range first {
		if in.Op == "load" {
			queue = append(queue, b)
		}
	}
	seen := map[*llvmir.Block]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		if queue[0].Index == 0 {
			return true
		}
		for _, b := range l.Predecessors[queue[0].Index] {
			if first[b] == nil && !seen[b] {
				seen[b], queue = true, append(queue, b)
			}
		}
	}
	return false
}
