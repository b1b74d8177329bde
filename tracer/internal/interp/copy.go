package interp

import (
	"bytes"
	"math"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// copyOrFill executes a memcpy, memmove or memset, taking lanes of equal length together.
func (w *Wave) copyOrFill(o *bytecode.Op) {
	length, shift := &w.Frame.Registers[o.C], w.interpreter.Current.RowShift
	if !length.IsUniform() || length.Base != 0 {
		w.checkCopyAlignment(o)
	}
	for rest := w.Lanes; rest != 0; {
		size, lanes := length.At(rest.First(), shift), rest
		for lane := range rest.Lanes() {
			if length.At(lane, shift) != size {
				lanes &^= 1 << lane
			}
		}
		if rest &^= lanes; size > 0 {
			w.copyLanes(o, lanes, size)
		}
	}
}

func (w *Wave) copyLanes(o *bytecode.Op, lanes trace.Mask, size uint64) {
	m := w.interpreter
	emit := func(operation trace.Op, p *memory.Access) {
		if size > math.MaxUint32 {
			w.abortUnsupported(o, "a copy of 4 GiB or more by one thread")
		}
		if e := w.newAccessEvent(o, p); e != nil {
			if e.Op, e.Size = operation, uint32(size); operation == trace.Store {
				e.SameValue = p.SameValue
			}
			m.emitAccessEvent(o, p, e)
		}
	}
	var sources [trace.MaxLanes]memory.Location
	if o.Code == bytecode.OpCopy {
		w.forEachObject(o, trace.Load, o.B, lanes, size, func(p *memory.Access) {
			for lane := range p.Lanes.Lanes() {
				sources[lane] = memory.Location{Object: p.Object, Offset: p.GetOffset(lane)}
			}
			emit(trace.Load, p)
		})
	}
	w.forEachObject(o, trace.Store, o.A, lanes, size, func(p *memory.Access) {
		if m.StaleLoads != nil {
			w.notifyOverwrite(p, size)
		}
		p.SameValue = 0
		for lane := range p.Lanes.Lanes() {
			to := memory.Location{Object: p.Object, Offset: p.GetOffset(lane)}
			data := p.Data[to.Offset:][:size]
			if from := sources[lane]; from.Object != nil {
				p.SameValue |= trace.Mask(simd.Bit(p.Kind != memory.Private && bytes.Equal(data, from.Data[from.Offset:][:size]))) << lane
				copy(data, from.Data[from.Offset:])
				w.copyUninitialized(o, lane, to, from, size)
				continue
			}
			filler := byte(w.Frame.Registers[o.B].At(lane, m.Current.RowShift) & -simd.Bit(o.Code == bytecode.OpFill))
			p.SameValue |= trace.Mask(simd.Bit(p.Kind != memory.Private && bytes.Count(data, []byte{filler}) == len(data))) << lane
			for i := range data {
				data[i] = filler
			}
			p.Uninitialized.Remove(to.Offset, size)
		}
		if p.Kind != memory.Private {
			m.changeCount++
		}
		emit(trace.Store, p)
	})
}
