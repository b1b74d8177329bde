package interp

import (
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// atomic does a read-modify-write for each lane in rising order or, under the alternate schedule, in falling order.
func (w *Wave) atomic(o *bytecode.Op, d *simd.Register) {
	m, size, shift := w.interpreter, uint64(o.Event.Size), w.interpreter.Current.RowShift
	operand, other := &w.Frame.Registers[o.B], &w.Frame.Registers[o.C]
	var done trace.Mask
	w.checkAlignment(o, trace.RMW, o.A, o.AlignmentMask)
	update := func(p *memory.Access) {
		if p.Uninitialized.Count > 0 {
			w.checkAtomicUninitialized(o, p, size)
		}
		var changed bool
		if done |= p.Lanes; o.Atomic == bytecode.AtomicAdd && p.Lanes == w.Lanes && p.IsUniform() {
			changed = memory.AddAtOneAddress(o, p, d, operand, shift)
		} else {
			changed = memory.ApplyAtomic(o, p, d.Overwrite(), operand.GetLanes(shift), other.GetLanes(shift), &m.scratch[0])
		}
		if changed {
			m.changeCount++
		}
		if w.Frame.IsTainted {
			w.storeTaint(o, simd.Taint{Lanes: operand.Taint.Lanes, ReadIndex: operand.Taint.ReadIndex, Kind: simd.Computed}, p, size)
		}
		if o.Atomic == bytecode.AtomicCompareExchange {
			w.emitCompareExchange(o, p, d.Lanes, operand.Lanes)
		} else {
			w.emitAccess(o, p)
		}
	}
	w.forEachObject(o, trace.RMW, o.A, w.Lanes, size, func(p *memory.Access) {
		for rest := p.Lanes; rest != 0; {
			if p.Lanes = rest; m.Current.Schedule == highestFirst && o.Event.Flags&trace.Unused == 0 {
				p.Lanes = memory.SelectHighestCommuting(o, p, operand.GetLanes(shift))
			}
			rest &^= p.Lanes
			update(p)
		}
	})
	if done != w.Lanes {
		d.Merge(&w.Frame.Registers[0], w.Lanes&^done, false, shift)
	}
	if m.Current.services.HasServer {
		w.serveRequests(o)
	}
	if o.Event.Flags&(trace.Unused|trace.Inert) == 0 {
		w.yield()
	} else if o.Event.Order.Releases() || o.Atomic == bytecode.AtomicExchange {
		w.quantum = 0 // a thread that waits for this write runs next
	}
}

// emitCompareExchange emits a compare-and-swap. For the lanes that failed it is only a load.
func (w *Wave) emitCompareExchange(o *bytecode.Op, p *memory.Access, old, expected *simd.Vector) {
	var failed trace.Mask
	for lane := range p.Lanes.Lanes() {
		failed |= trace.Mask(simd.Bit(old[lane] != expected[lane])) << lane
	}
	for rest := p.Lanes; rest != 0; rest &^= p.Lanes {
		others := failed
		if failed.Has(rest.First()) {
			others = ^failed
		}
		p.Lanes = rest & trace.FirstLanes((rest & others).First())
		e := w.newAccessEvent(o, p)
		if e == nil {
			return
		}
		if p.Lanes&failed != 0 {
			e.Op, e.Order = trace.Load, max(o.FailOrder, trace.Relaxed)
		}
		w.interpreter.emitAccessEvent(o, p, e)
	}
}
