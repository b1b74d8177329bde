package llvm

// Lowering a short branch as selects, so that its lanes need not diverge.
//
// Source: if-conversion (Allen, Kennedy, Porterfield and Warren, 1983).
// Invariant: both arms only compute, with ops that give some value for any operands.
// So no event, fault or reconvergence point changes.

import (
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// maxArm bounds the instructions that the other lanes compute needlessly.
const maxArm = 3

var cheapOps = []string{"add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "icmp", "trunc", "zext", "sext", "fadd", "fsub", "fmul", "fneg"}

func isSimple(v *llvmir.Value) bool {
	t := v.Type
	return (v.Kind == llvmir.Local || v.Kind == llvmir.Scalar) && (t.Kind == llvmir.Int && t.Bits <= 64 || t.Kind == llvmir.Float && (t.Bits == 32 || t.Bits == 64) || t.Kind == llvmir.Pointer)
}

// findArm returns the last block of one way of a branch, and where it leads. Unless the target is a short arm, that is the branch's own.
func (l *lowerer) findArm(from, target *llvmir.Block) (last, join *llvmir.Block) {
	body := target.Instrs[:len(target.Instrs)-1]
	if len(l.Predecessors[target.Index]) > 1 || len(body) > maxArm || target.Instrs[len(body)].Op != "br" || len(target.Successors()) > 1 ||
		l.LoopOf[target.Index] != l.LoopOf[from.Index] || slices.ContainsFunc(body, func(in *llvmir.Instr) bool {
		return !slices.Contains(cheapOps, in.Op) || !isSimple(in.Result) || slices.ContainsFunc(in.Args, func(v *llvmir.Value) bool { return !isSimple(v) })
	}) {
		return from, target
	}
	return target, target.Successors()[0]
}

// lowerAsSelects reports whether a conditional branch is short enough.
func (l *lowerer) lowerAsSelects(branch *llvmir.Instr) bool {
	from := branch.Block
	first, join := l.findArm(from, branch.Targets[0])
	second, otherJoin := l.findArm(from, branch.Targets[1])
	if join != otherJoin || first == second {
		return false
	}
	differs := false
	for _, phi := range join.Phis() {
		a, b := getIncomingValue(phi, first), getIncomingValue(phi, second)
		if differs = differs || a != b; !isSimple(a) || !isSimple(b) || l.uses[phi] != nil {
			return false
		}
	}
	if !differs {
		return false
	}
	own := l.detail
	for _, arm := range []*llvmir.Block{first, second} {
		if l.converted[arm] = arm != from; arm != from {
			for _, in := range arm.Instrs[:len(arm.Instrs)-1] {
				l.tryLower(in, func() { l.lowerInstr(in) })
			}
		}
	}
	l.instr, l.detail = branch, own
	var targets, sources []bytecode.Slot
	for _, phi := range join.Phis() {
		source := l.getScalar(getIncomingValue(phi, first))
		if getIncomingValue(phi, first) != getIncomingValue(phi, second) {
			source = l.compute(source, bytecode.Op{Code: bytecode.OpSelect, A: l.getScalar(branch.Args[0]).Reg, B: source.Reg, C: l.getScalar(getIncomingValue(phi, second)).Reg})
		}
		targets, sources = append(targets, l.getScalar(phi.Result)), append(sources, source)
	}
	l.copyAll(targets, sources)
	l.emitJump(l.getDestination(from, join))
	return true
}

func getIncomingValue(phi *llvmir.Instr, from *llvmir.Block) *llvmir.Value {
	return phi.Args[slices.Index(phi.Targets, from)]
}
