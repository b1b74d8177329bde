package bytecode

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
)

// Disassemble returns a listing of b, with a line for each op. A constant register appears as its value.
func (b *Body) Disassemble() string {
	var text strings.Builder
	fmt.Fprintf(&text, "function %s(%s)\n", b.Name, strings.Join(b.formatSlots(b.Params), ", "))
	for pc := range b.Code {
		fmt.Fprintf(&text, "%4d  %s\n", pc, b.formatOp(&b.Code[pc]))
	}
	return text.String()
}

func (b *Body) formatRegister(r Reg) string {
	if value, isConstant := b.Constants[r]; isConstant || r == 0 {
		return strconv.FormatInt(value, 10)
	}
	return fmt.Sprint("r", r)
}

func (b *Body) formatSlots(slots []Slot) (names []string) {
	for _, s := range slots {
		names = append(names, b.formatRegister(s.Reg))
	}
	return names
}

func (b *Body) formatOp(o *Op) string {
	if o.Code >= OpcodeCount || o.Detail == nil {
		return fmt.Sprintf("invalid opcode %d", uint8(o.Code))
	}
	var results, operands []string
	if o.Dst != 0 {
		results = []string{fmt.Sprintf("r%d:i%d", o.Dst, 64-o.PaddingBits)}
	}
	if o.Code.Has(WritesResults) {
		results = b.formatSlots(o.Results)
	}
	for i, r := range o.GetOperands() {
		if role := o.Code.Info().Operands[i]; role != NoOperand && (role != Output || r != 0) {
			operands = append(operands, b.formatRegister(r))
		}
	}
	if o.Code.Has(ReadsArgs) && len(o.Args) > 0 {
		operands = append(operands, "("+strings.Join(b.formatSlots(o.Args), ", ")+")")
	}
	words := []string{o.Code.String(), strings.Join(operands, ", ")}
	if results != nil {
		words = slices.Insert(words, 0, strings.Join(results, ", "), "=")
	}
	return strings.Join(slices.DeleteFunc(append(words, b.formatAttributes(o)...), func(word string) bool { return word == "" }), " ")
}

func (b *Body) formatAttributes(o *Op) (attributes []string) {
	add := func(isPresent bool, text string) {
		if isPresent {
			attributes = append(attributes, text)
		}
	}
	switch {
	case o.Code == OpCompute && int(o.NameIndex) < len(b.LaneOpNames):
		attributes = []string{b.LaneOpNames[o.NameIndex]}
	case o.Code == OpCall && o.Callee != nil:
		attributes = []string{"@" + o.Callee.Symbol}
	case o.Code == OpCrossLane && o.CrossLane != nil:
		attributes = []string{o.CrossLane.Name}
	case o.Code == OpBuiltin && o.Builtin < BuiltinCount:
		attributes = []string{Builtins[o.Builtin].Name}
	case o.Code == OpAtomic:
		attributes = []string{string(o.Atomic)}
	case o.Code == OpBarrier:
		attributes = []string{o.Event.Order.String(), string(o.Reduction)}
	}
	add(o.Scale != 0, fmt.Sprint("scale=", o.Scale))
	add(o.Offset != 0, fmt.Sprint("offset=", o.Offset))
	hasEvent := o.Code.Has(ReadsMemory | WritesMemory | OrdersMemory)
	add(hasEvent && o.Event.Size != 0, fmt.Sprint("size=", o.Event.Size))
	add(hasEvent && o.Event.Order != trace.Plain, fmt.Sprint(o.Event.Order, " ", o.Event.Scope))
	add(hasEvent && o.Event.Flags&trace.Volatile != 0, "volatile")
	if o.Code == OpSwitch {
		for _, value := range slices.Sorted(maps.Keys(o.Cases)) {
			attributes = append(attributes, fmt.Sprintf("%d->%d", int64(value), o.Cases[value]))
		}
	}
	add(o.Code.Has(JumpsToTarget), fmt.Sprint("-> ", o.Target))
	add(o.Code.Has(JumpsToOther), fmt.Sprint("else ", o.Other))
	add(o.Code.Has(HasOtherEffect) && o.Text != "", strconv.Quote(o.Text))
	return attributes
}
