package llvm

// Contracting a multiplication and an addition into one fused multiply-add.
//
// Source: the output of llc for NVPTX and AMDGPU, and of ptxas, which also fuses across basic blocks.
// Invariant: both instructions have the contract flag. A product is fused even if it has other uses. Of two products,
// the one with fewer uses is, or else the first. A product is followed through the local variables of unoptimized
// code, so that it gives the value of the vendor's default, optimized build.
// Limits: unoptimized code does not fuse a product that passes through a call, an array or a struct.

import (
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/frontend/llvm/irflow"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// A variableFlow connects the loads and stores of a function's promoted variables, where one store alone reaches a load.
// It leaves out volatile loads, with which programs prevent contraction.
type variableFlow struct {
	storeOf map[*llvmir.Instr]*llvmir.Instr
	loadsOf map[*llvmir.Instr][]*llvmir.Instr
}

// findVariable returns the promoted alloca to which pointer points, or nil.
func (l *lowerer) findVariable(pointer *llvmir.Value) *llvmir.Value {
	if _, ok := l.variables[irflow.GetBasePointer(pointer)]; ok {
		return irflow.GetBasePointer(pointer)
	}
	return nil
}

func (l *lowerer) getVariableFlow() *variableFlow {
	if l.variableFlow != nil {
		return l.variableFlow
	}
	flow := &variableFlow{map[*llvmir.Instr]*llvmir.Instr{}, map[*llvmir.Instr][]*llvmir.Instr{}}
	stores, loads := map[*llvmir.Value][]*llvmir.Instr{}, []*llvmir.Instr{}
	for _, b := range l.Blocks {
		for _, in := range b.Instrs {
			if in.Op != "load" && in.Op != "store" {
				continue
			}
			switch variable := l.findVariable(in.Args[len(in.Args)-1]); {
			case variable == nil:
			case in.Op == "store":
				stores[variable] = append(stores[variable], in)
			default:
				if earlier := stores[variable]; !in.Volatile && earlier != nil && earlier[len(earlier)-1].Block == b {
					flow.storeOf[in] = earlier[len(earlier)-1]
				}
				loads = append(loads, in)
			}
		}
	}
	for _, load := range loads {
		// A promoted variable is never read before it is written, so its only store dominates its loads.
		if all := stores[irflow.GetBasePointer(load.Args[0])]; len(all) == 1 && !load.Volatile {
			flow.storeOf[load] = all[0]
		}
		if store := flow.storeOf[load]; store != nil {
			flow.loadsOf[store] = append(flow.loadsOf[store], load)
		}
	}
	l.variableFlow = flow
	return flow
}

// maxCopyDepth bounds the negations and variables through which a product is followed.
const maxCopyDepth = 8

// listUses returns the instructions that use v, looking through negations and variables.
func (l *lowerer) listUses(v *llvmir.Value, depth int) (uses []*llvmir.Instr) {
	for _, user := range v.Users {
		switch loads := l.getVariableFlow().loadsOf[user]; {
		case depth < maxCopyDepth && user.Op == "fneg":
			uses = append(uses, l.listUses(user.Result, depth+1)...)
		case depth < maxCopyDepth && loads != nil:
			for _, load := range loads {
				uses = append(uses, l.listUses(load.Result, depth+1)...)
			}
		default:
			uses = append(uses, user)
		}
	}
	return uses
}

func isContractibleSum(in *llvmir.Instr) bool {
	return in.Contract && (in.Op == "fadd" || in.Op == "fsub")
}

// A product is a multiplication that an operand of a sum equals, perhaps but for its sign.
type product struct {
	multiply  *llvmir.Instr
	operand   int
	isNegated bool
	useCount  int
}

// findProduct returns the product that an operand of sum is, if the two may be fused.
func (l *lowerer) findProduct(sum *llvmir.Instr, operand int) (p product, ok bool) {
	v, isUnoptimized := sum.Args[operand], false
	for depth := 0; depth < maxCopyDepth && v.Kind == llvmir.Local && v.Instr != nil; depth++ {
		if store := l.getVariableFlow().storeOf[v.Instr]; store != nil {
			v, isUnoptimized = store.Args[0], true
		} else if v.Instr.Op == "fneg" {
			v, p.isNegated = v.Instr.Args[0], !p.isNegated
		}
	}
	if v.Instr == nil || v.Instr.Op != "fmul" || !v.Instr.Contract || v.Type != sum.Result.Type {
		return p, false
	}
	uses := l.listUses(v, 0)
	p.multiply, p.operand, p.useCount = v.Instr, operand, len(uses)
	if from := p.multiply.Block; from != sum.Block {
		// Within a loop, the optimizer sinks a product to its one use, and ptxas fuses one that only sums use.
		fusedByPTXAS := l.isNVPTX() && !slices.ContainsFunc(uses, func(use *llvmir.Instr) bool { return !isContractibleSum(use) })
		return p, l.LoopOf[from.Index] == l.LoopOf[sum.Block.Index] && (fusedByPTXAS || isUnoptimized && len(uses) == 1)
	}
	return p, true
}

// chooseProduct returns the product that is fused into in, if there is one.
func (l *lowerer) chooseProduct(in *llvmir.Instr) (product, bool) {
	if !isContractibleSum(in) {
		return product{}, false
	}
	first, hasFirst := l.findProduct(in, 0)
	second, hasSecond := l.findProduct(in, 1)
	if hasSecond && (!hasFirst || first.isNegated || second.useCount < first.useCount) {
		return second, true
	}
	return first, hasFirst
}

// isFusedEverywhere reports whether nothing needs the rounded result of multiply.
func (l *lowerer) isFusedEverywhere(multiply *llvmir.Instr) bool {
	return multiply.Contract && !slices.ContainsFunc(multiply.Result.Users, func(user *llvmir.Instr) bool {
		p, ok := l.chooseProduct(user)
		return !ok || p.multiply != multiply || user.Args[1-p.operand] == multiply.Result
	})
}

// lowerContracted reports whether in is part of a fused multiply-add, and if so has lowered it.
func (l *lowerer) lowerContracted(in *llvmir.Instr) bool {
	if in.Op == "fmul" {
		return l.isFusedEverywhere(in)
	}
	p, ok := l.chooseProduct(in)
	if !ok {
		return false
	}
	l.elementwise([]*llvmir.Value{p.multiply.Args[0], p.multiply.Args[1], in.Args[1-p.operand]}, func(result bytecode.Slot, args []bytecode.Slot) bytecode.Slot {
		if p.isNegated != (in.Op == "fsub" && p.operand == 1) {
			args[0] = l.emitFloat("fneg", result, args[0])
		}
		if in.Op == "fsub" && p.operand == 0 {
			args[2] = l.emitFloat("fneg", result, args[2])
		}
		return l.emitFloat("fma", result, args...)
	})
	return true
}
