package interp

// Taint tracking for uninitialized values.
//
// Source: the propagate-then-report scheme of Memcheck (Seward and Nethercote, 2005).
// Invariant: a lane is tainted if its value came from a load of bytes that were all uninitialized, or from a
// shuffle of an absent lane. Copies and arithmetic pass the taint on, through stack, LDS and heap memory and
// between lanes. A branch that does more than assign registers, an address, printed output or a store to the program's global memory reports it.
// A frame has no overhead until it first holds a taint.
// Limits: taint is per scalar, not per bit, so a partly written scalar counts as written; it does not
// follow undef constants; a copy of a partly written aggregate is not reported, as the rest may be padding.

import (
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/fault"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

func (f *Frame) setTaint(r bytecode.Reg, t simd.Taint, lanes trace.Mask) {
	if !f.IsTainted {
		f.IsTainted, f.isInstrumented = true, true
		for i := range f.Registers {
			f.Registers[i].Taint = simd.Taint{}
		}
	}
	d := &f.Registers[r].Taint
	if t.Lanes&lanes != 0 {
		d.ReadIndex, d.Kind = t.ReadIndex, t.Kind
	}
	d.Lanes = d.Lanes&^lanes | t.Lanes&lanes
}

// getLoadTaint returns the taint of reading an access.
func (w *Wave) getLoadTaint(o *bytecode.Op, p *memory.Access, size uint64) (t simd.Taint) {
	p.ForEachRange(size, func(lanes trace.Mask, offset, length uint64) {
		if p.Uninitialized.CountIn(offset, length) == 0 {
			return
		}
		for lane := range lanes.Lanes() {
			t.Lanes |= trace.Mask(simd.Bit(p.Uninitialized.CountIn(p.GetOffset(lane), size) == size && !p.Layout.IsPadding(p.GetOffset(lane), size))) << lane
		}
	})
	if t.Lanes != 0 {
		t.ReadIndex = w.findOrigin(o, o.Event.Op, t.Lanes, memory.Location{Object: p.Object, Offset: p.GetOffset(t.Lanes.First())})
	}
	return t
}

func (w *Wave) taintLoad(o *bytecode.Op, p *memory.Access, size uint64) {
	if p.LaneStride == 0 && p.High-p.Low < 1<<10 && p.Uninitialized.CountIn(p.Low-p.Base, p.High-p.Low+size) == 0 {
		return
	}
	if t := w.getLoadTaint(o, p, size); t.Lanes != 0 {
		w.Frame.setTaint(o.Dst, t, p.Lanes)
	}
}

// taintInvalidLoad marks the value of a load that has a finding of its own, so that its uses add none.
func (w *Wave) taintInvalidLoad(o *bytecode.Op, lanes trace.Mask) {
	reads := &w.interpreter.uninitializedReads
	read := reads.Intern(fault.ReadKey{}, func() fault.UninitializedRead { return fault.UninitializedRead{} })
	reads.IsReported[read] = true
	w.Frame.setTaint(o.Dst, simd.Taint{Lanes: lanes, ReadIndex: read, Kind: simd.Masked}, lanes)
}

// checkAtomicUninitialized handles an atomic on memory that may be uninitialized.
func (w *Wave) checkAtomicUninitialized(o *bytecode.Op, p *memory.Access, size uint64) {
	switch {
	case o.Atomic == bytecode.AtomicExchange || o.Event.Flags&trace.Unchanged != 0:
		first := *p // later lanes at the same address read what the first wrote
		first.Lanes &= -first.Lanes
		w.taintLoad(o, &first, size)
	case p.Kind == memory.LDS:
		w.taintLoad(o, p, size)
		return // the result of the update is uninitialized too
	default:
		w.reportTaint(o, w.getLoadTaint(o, p, size), fault.UseInAtomic)
	}
	if o.Event.Flags&trace.Unchanged == 0 {
		p.MarkWritten(size)
	}
}

// propagateTaint runs before an op of a tainted frame.
func (w *Wave) propagateTaint(o *bytecode.Op) {
	registers, info := w.Frame.Registers, o.Code.Info()
	var data [3]simd.Taint
	for i, r := range o.GetOperands() {
		switch t := registers[r].Taint; {
		case t.Lanes&w.Lanes == 0:
		case info.Operands[i] == bytecode.Data:
			data[i] = t
		case info.Operands[i] == bytecode.Address:
			w.reportTaint(o, t, fault.UseAsAddress)
		case info.Operands[i] == bytecode.Condition && (o.Code != bytecode.OpBranch || !w.taintConditionalAssignment(o, t)):
			w.reportTaint(o, t, fault.UseAsCondition)
		}
	}
	for i := 0; info.Effects&bytecode.ConsumesArgs != 0 && i < len(o.Args); i++ {
		if t := registers[o.Args[i].Reg].Taint; t.Kind != simd.Masked {
			w.reportTaint(o, t, fault.UseAsArgument)
		}
	}
	a, b, c := data[0], data[1], data[2]
	switch o.Code {
	case bytecode.OpSelect:
		condition := registers[o.A].GetMask()
		a.Kind, b.Lanes, c.Lanes = simd.Computed, b.Lanes&condition, c.Lanes&^condition
	case bytecode.OpMaskAnd, bytecode.OpMaskOr:
		// A written operand that decides the result alone makes it written.
		flip := trace.Mask(-simd.Bit(o.Code == bytecode.OpMaskAnd))
		decided := (registers[o.A].GetMask()^flip)&^a.Lanes | (registers[o.B].GetMask()^flip)&^b.Lanes
		a.Lanes, b.Lanes = a.Lanes&^decided, b.Lanes&^decided
	}
	if o.Dst == 0 {
		return
	}
	var result, control simd.Taint
	if conditions := w.Frame.Function.conditions; conditions != nil {
		control = registers[conditions[w.getPC(o)]].Taint
		control.Kind = simd.Computed
	}
	for _, operand := range [...]simd.Taint{a, b, c, control} {
		if operand.Lanes&w.Lanes != 0 {
			result = simd.Taint{Lanes: result.Lanes | operand.Lanes, ReadIndex: operand.ReadIndex, Kind: max(result.Kind, operand.Kind)}
		}
	}
	if o.TaintKind != simd.Bitwise || result.Kind != simd.Masked {
		result.Kind = max(result.Kind, min(o.TaintKind, simd.Computed))
	}
	w.Frame.setTaint(o.Dst, result, w.Lanes)
}

// taintConditionalAssignment reports whether a branch only selects the values of registers, as in
// `if (x < least) least = x`. It then passes the taint of the condition on to those, as a select does.
func (w *Wave) taintConditionalAssignment(branch *bytecode.Op, condition simd.Taint) bool {
	f, start := w.Frame.Function, w.getPC(branch)+1
	end, ok := f.FindConditionalAssignment(start)
	if !ok {
		return false
	}
	if f.conditions == nil {
		f.conditions = make([]bytecode.Reg, len(f.Code))
	}
	condition.Kind = simd.Computed
	for pc := start; pc < end; pc++ {
		if f.conditions[pc] = branch.A; f.Code[pc].Dst != 0 {
			w.Frame.setTaint(f.Code[pc].Dst, condition, condition.Lanes&w.Lanes)
		}
	}
	return true
}

func (w *Wave) reportTaint(o *bytecode.Op, t simd.Taint, use fault.Use) {
	reads := &w.interpreter.uninitializedReads
	if t.Lanes&w.Lanes == 0 || reads.IsReported[t.ReadIndex] {
		return
	}
	reads.IsReported[t.ReadIndex] = true
	w.interpreter.Sink.Fault(reads.All[t.ReadIndex].NewFault(use, w.getParty(o, "use", t.Lanes&w.Lanes)))
}
