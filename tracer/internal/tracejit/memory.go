package tracejit

// Recording a trace: tracking values through shared memory.
//
// Invariant: an LDS variable stays off the trace until something that varies is written there.
// Global memory that is only read holds constants, since the prefilter ends the speculation if anything writes it.

import (
	"cmp"

	"github.com/wavesan/wavesan/hb/prefilter"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// A tracedVariable is a variable in LDS.
type tracedVariable struct {
	// hasVaryingContents and hasVaryingAddresses say what differs between blocks.
	hasVaryingContents, hasVaryingAddresses bool
}

// resolveAccess returns the resolved form of an access, or nil if it is not simply inside one object.
func (r *recorder) resolveAccess(w *interp.Wave, o *bytecode.Op, pointer bytecode.Reg, lanes trace.Mask, size uint64) *memory.Access {
	p := &r.worker.Access
	if w.ResolveAccess(p, &w.Frame.Registers[pointer], o.Offset, lanes, size); p.Object == nil {
		r.hasFailed = true
		return nil
	}
	return p
}

// recordAccess returns the value of a load or an atomic, if that varies.
func (r *recorder) recordAccess(w *interp.Wave, o *bytecode.Op) simd.TraceValue {
	registers, lanes := w.Frame.Registers, w.Lanes
	if o.Code == bytecode.OpDeferredLoad {
		r.guardMask(w, &registers[o.C])
		if lanes &= registers[o.B].GetMask() & (registers[o.C].GetMask() ^ trace.Mask(o.Scale)); lanes == 0 {
			return 0
		}
	}
	p := r.resolveAccess(w, o, o.A, lanes, uint64(o.Event.Size))
	switch {
	case p == nil:
		return 0
	case o.Event.Order != trace.Plain && p.Kind == memory.Private, o.Atomic == bytecode.AtomicCompareExchange && lanes.Several():
		r.hasFailed = true
		return 0
	case p.Kind == memory.Private:
		r.guardValue(w, &registers[o.A])
		return r.recordStackAccess(w, o, p)
	}
	e := r.newAccessInstruction(w, o, p)
	if o.Event.Order != trace.Plain {
		_, commutes := bytecode.CommutativeAtomics[o.Atomic]
		r.firstAtomic = cmp.Or(r.firstAtomic, o)
		r.isOrderSensitive = r.isOrderSensitive || !commutes || o.Event.Flags&trace.Unused == 0 || o.Atomic != r.firstAtomic.Atomic || o.PaddingBits != r.firstAtomic.PaddingBits
	}
	moves := registers[o.A].TraceValue != 0
	switch {
	case p.Kind == memory.LDS:
		return r.recordLDSAccess(w, o, p, e, moves)
	case !r.isInvariantRead(o, p):
		e.isLate = true
	case o.Code == bytecode.OpDeferredLoad && (!moves || e.code == bytecode.OpDeferredLoadLinear):
		return 0
	case !moves:
		return r.recordInvariantLoad(w, o, p)
	default:
		e.isProven = true
	}
	return r.add(e)
}

// isInvariantRead reports whether an access is a plain read of memory that the launch does not write.
func (r *recorder) isInvariantRead(o *bytecode.Op, p *memory.Access) bool {
	return o.Event.Op == trace.Load && (o.IsPlain || o.Code == bytecode.OpDeferredLoad) &&
		(p.Kind == memory.Constant || p.View != nil && r.worker.Prefilter.SparesRead(p.Record, prefilter.Sites(o.SiteBit)))
}

// newAccessInstruction returns the instruction of an access to shared memory. If its addresses are linear it needs no pointer.
func (r *recorder) newAccessInstruction(w *interp.Wave, o *bytecode.Op, p *memory.Access) instruction {
	registers := w.Frame.Registers
	operands := [3]*simd.Register{&registers[o.A]}
	if o.Event.Op != trace.Load {
		operands[1], operands[2] = &registers[o.B], &registers[o.C]
	}
	pointer, isLinear := r.getLinearValue(operands[0])
	isOwn := p.IsFromMalloc && p.View == nil
	low, high, _ := pointer.GetBounds(p.Lanes, r.rowShift)
	first, last, size := uint64(low+o.Offset), uint64(high+o.Offset), uint64(o.Event.Size)
	isAligned := uint64(pointer.coefficients[0]|pointer.coefficients[1]|pointer.coefficients[2])&o.AlignmentMask == 0
	if isLinear = isLinear && isAligned && !isOwn && p.Mirror == nil && o.Event.Order == trace.Plain && p.Contains(first, size) && p.Contains(last, size); isLinear {
		operands[0] = nil
		r.addRangeGuard(pointer.coefficients, -int64(first-p.Base), int64(p.Size-size-(last-p.Base)))
	}
	e := r.newInstruction(w, o, operands[:]...)
	e.code, e.value, e.coefficients, e.lanes = accessOpcodes[o.Code][simd.Bit(isLinear)], pointer.Affine, pointer.coefficients, p.Lanes
	e.hasEffect, e.dependsOnLoad, e.isAccess = true, true, p.Kind != memory.Constant && (o.Code != bytecode.OpLoad || o.B == 0)
	if e.isProven = !e.isAccess; !isOwn {
		e.object = p.Object
	}
	return e
}

// accessOpcodes gives the opcode of an access through a pointer, and of one to a linear address.
var accessOpcodes = [...][2]bytecode.Opcode{bytecode.OpLoad: {bytecode.OpLoadChecked, bytecode.OpLoadLinear}, bytecode.OpDeferredLoad: {bytecode.OpDeferredLoadChecked, bytecode.OpDeferredLoadLinear}, bytecode.OpStore: {bytecode.OpStoreChecked, bytecode.OpStoreLinear}, bytecode.OpAtomic: {bytecode.OpAtomicChecked}}

// recordInvariantLoad is for a load whose value does not vary. It returns a constant only where one is needed.
func (r *recorder) recordInvariantLoad(w *interp.Wave, o *bytecode.Op, p *memory.Access) simd.TraceValue {
	if o.LiveUntil < w.FirstWaiting || w.Frame.Registers[o.Dst].TraceValue == 0 {
		return 0
	}
	return r.addMemoryConstant(p, uint64(o.Event.Size))
}

func (r *recorder) addMemoryConstant(p *memory.Access, size uint64) simd.TraceValue {
	var current simd.Register
	memory.Gather(current.Overwrite(), p, size)
	return r.getValue(&current)
}

// findVariable returns nil unless an object is in LDS.
func (r *recorder) findVariable(o *memory.Object) *tracedVariable {
	if o == nil || o.Kind != memory.LDS {
		return nil
	}
	return &r.variables[memory.GetLDSSlot(o)]
}

func (r *recorder) recordLDSAccess(w *interp.Wave, o *bytecode.Op, p *memory.Access, e instruction, moves bool) simd.TraceValue {
	v := r.findVariable(p.Object)
	v.hasVaryingAddresses = v.hasVaryingAddresses || moves
	v.hasVaryingContents = v.hasVaryingContents || moves || o.Event.Order != trace.Plain || o.Code == bytecode.OpStore && w.Frame.Registers[o.B].TraceValue != 0
	if (o.Code == bytecode.OpLoad || o.Code == bytecode.OpAtomic) && p.Uninitialized.CountIn(p.Low-p.Base, p.High-p.Low+uint64(o.Event.Size)) > 0 {
		p.ForEachRange(uint64(o.Event.Size), func(_ trace.Mask, offset, size uint64) {
			e.isTainted = e.isTainted || p.Uninitialized.CountIn(offset, size) > 0
		})
	}
	e.isLate = true
	if id := r.add(e); v.hasVaryingContents && o.Code != bytecode.OpDeferredLoad {
		return id
	} else if o.Code != bytecode.OpLoad {
		return 0
	}
	return r.recordInvariantLoad(w, o, p)
}
