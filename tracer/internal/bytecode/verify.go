package bytecode

import (
	"errors"
	"fmt"
	"slices"
)

// Verify checks the invariants on which an engine relies, since it indexes code and registers without bounds checks.
func (b *Body) Verify() error {
	if len(b.Code) == 0 || len(b.IsMask) == 0 {
		return errors.New("the function has no code or no registers")
	}
	if slices.ContainsFunc(b.Params, func(s Slot) bool { return s.Reg == 0 || !b.hasRegister(s.Reg) }) {
		return fmt.Errorf("a parameter is not one of the registers 1 to %d", len(b.IsMask)-1)
	}
	isConstant := make([]bool, len(b.IsMask))
	for r := range b.Constants {
		if !b.hasRegister(r) {
			return fmt.Errorf("constant r%d is not below the register count %d", r, len(b.IsMask))
		}
		isConstant[r] = true
	}
	for pc := range b.Code {
		if err := b.verifyOp(PC(pc), isConstant); err != nil {
			return fmt.Errorf("op %d: %w", pc, err)
		}
	}
	return nil
}

func (b *Body) hasRegister(r Reg) bool { return uint(r) < uint(len(b.IsMask)) }

func (b *Body) verifyOp(pc PC, isConstant []bool) (err error) {
	o := &b.Code[pc]
	switch {
	case o.Code >= OpcodeCount:
		return fmt.Errorf("opcode %d is unknown", uint8(o.Code))
	case o.Code.Info().Recording == RecordNever:
		return fmt.Errorf("%s occurs outside a compiled trace", o.Code)
	case o.Detail == nil || uint(o.Location) >= uint(b.LocationCount):
		return fmt.Errorf("%s has no location below the location count %d", o.Code, b.LocationCount)
	case o.Dst != 0 && !o.Code.Has(WritesDestination):
		return fmt.Errorf("%s has no result, but its destination is r%d", o.Code, o.Dst)
	}
	for i, r := range o.GetOperands() {
		if r != 0 && o.Code.Info().Operands[i] == NoOperand {
			return fmt.Errorf("%s has no operand %c, but that field is r%d", o.Code, 'A'+i, r)
		}
	}
	checkRegister := func(r Reg, isWritten bool) {
		if !b.hasRegister(r) {
			err = fmt.Errorf("r%d is not below the register count %d", r, len(b.IsMask))
		} else if isWritten && isConstant[r] {
			err = fmt.Errorf("%s writes the constant r%d", o.Code, r)
		}
	}
	o.visitOperands(func(r Reg) { checkRegister(r, false) }, func(r Reg) { checkRegister(r, true) })
	for next := range o.Successors(pc) {
		if uint(next) >= uint(len(b.Code)) {
			err = fmt.Errorf("successor %d is not below the op count %d", next, len(b.Code))
		}
	}
	if field := b.findInvalidField(o); field != "" {
		return fmt.Errorf("%s has an invalid %s", o.Code, field)
	}
	return err
}

// findInvalidField returns the name of a field that the opcode of o requires and o lacks, or "".
func (b *Body) findInvalidField(o *Op) string {
	switch {
	case o.Code.Has(UsesScalarOp) && o.ScalarOp == nil:
		return "ScalarOp"
	case o.Code == OpCompute && int(o.NameIndex) >= len(b.LaneOpNames):
		return "NameIndex"
	case o.Code.Info().Recording == RecordAccess && (o.Event.Size < 1 || o.Event.Size > 8):
		return "Event.Size"
	case o.Code == OpAtomic && o.Update == nil:
		return "Update"
	case o.Code == OpCrossLane && (o.CrossLane == nil || len(o.Args) != o.CrossLane.Arity):
		return "CrossLane"
	case o.Code == OpBuiltin && (o.Builtin == 0 || o.Builtin >= BuiltinCount || o.Text == "" && len(o.Args) < Builtins[o.Builtin].Arity):
		return "Builtin"
	case o.Code == OpBarrier && o.Reduction != "" && (len(o.Args) != 1 || len(o.Results) != 1):
		return "Reduction"
	}
	return ""
}
