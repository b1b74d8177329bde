package interp

// Accesses whose address lacks the alignment that the IR promises for it.

import (
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/fault"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// checkCopyAlignment checks both pointers of a memcpy, or the one of a memset.
func (w *Wave) checkCopyAlignment(o *bytecode.Op) {
	if w.checkAlignment(o, trace.Store, o.A, o.AlignmentMask); o.Code == bytecode.OpCopy {
		w.checkAlignment(o, trace.Load, o.B, o.SourceAlignmentMask)
	}
}

func (w *Wave) checkAlignment(o *bytecode.Op, operation trace.Op, pointer bytecode.Reg, mask uint64) {
	if p := &w.Frame.Registers[pointer]; p.Form == simd.Dense || uint64(p.Base|p.Stride|p.RowSkip)&mask != 0 {
		w.checkLaneAlignment(o, operation, p, mask)
	}
}

func (w *Wave) checkLaneAlignment(o *bytecode.Op, operation trace.Op, pointer *simd.Register, mask uint64) {
	addresses, allBits := pointer.GetLanes(w.interpreter.Current.RowShift), uint64(0)
	for lane := w.Lanes.First() &^ 3; lane < w.Lanes.End(); lane += 4 {
		four := (*[4]uint64)(addresses[lane&60:])
		allBits |= four[0] | four[1] | four[2] | four[3]
	}
	if allBits&mask == 0 {
		return
	}
	var lanes trace.Mask
	for lane := range w.Lanes.Lanes() {
		lanes |= trace.Mask(simd.Bit(addresses[lane]&mask != 0)) << lane
	}
	// An invalid or uninitialized address has a finding of its own.
	if w.Frame.IsTainted {
		lanes &^= pointer.Taint.Lanes
	}
	addr := addresses[lanes.First()&63]
	target := w.findObject(addr)
	if lanes == 0 || target == nil || target.IsFreed || !target.Contains(addr, 1) {
		return
	}
	// A mapped section starts an allocation here, while a real runtime pads it to its alignment in the variable.
	if target.Clause != nil && (addr+uint64(target.Start))&mask == 0 || !w.isNewFault(o, alignmentCheck, target) {
		return
	}
	w.interpreter.Sink.Fault(fault.NewMisalignedAccess(w.getParty(o, operation.String(), lanes), target, addr, mask, w.getIndexVariables(o)))
}
