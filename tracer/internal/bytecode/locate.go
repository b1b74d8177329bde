package bytecode

// FindPoll returns the op before pc if that can end a time slice as a poll, and otherwise nil.
func (b *Body) FindPoll(pc PC) *Op {
	if o := &b.Code[max(pc, 1)-1]; pc > 0 && (o.Code == OpLoad || o.Code == OpAtomic || o.Code == OpSleep) {
		return o
	}
	return nil
}

// FindLocatedOp returns the first op from pc to the end of its basic block that has a source line, or else the op at pc.
func (b *Body) FindLocatedOp(pc PC) *Op {
	for i := pc; int(i) < len(b.Code) && b.Code[i].BasicBlock == b.Code[pc].BasicBlock; i++ {
		if b.Code[i].HasSourceLine {
			return &b.Code[i]
		}
	}
	return &b.Code[pc]
}

// maxConditionalOps bounds the code that counts as a conditional assignment.
const maxConditionalOps = 32

// FindConditionalAssignment returns where the paths of the branch before start meet. ok is false unless they only assign registers.
func (b *Body) FindConditionalAssignment(start PC) (end PC, ok bool) {
	branch := &b.Code[start-1]
	end = max(branch.Target, branch.Other)
	for pc := start; pc < end; pc++ {
		if o := &b.Code[pc]; o.Code == OpJump && o.Target > pc {
			end = max(end, o.Target)
		} else if !o.Code.IsPure() || pc-start > maxConditionalOps {
			return end, false
		}
	}
	return end, min(branch.Target, branch.Other) >= start
}
