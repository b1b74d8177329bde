package interp

import (
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

func (w *Wave) arrive(o *bytecode.Op) {
	registers, shift, first := w.Frame.Registers, w.interpreter.Current.RowShift, w.Lanes.First()
	id, count := registers[o.A].At(first, shift), registers[o.B].At(first, shift)
	if id >= trace.NumBarriers || count > trace.MaxThreads {
		w.trap(o, fmt.Sprintf("There is no barrier with id %d and a count of %d.", id, count))
	}
	w.block.hasArrived = true
	w.block.hasReduction = w.block.hasReduction || o.Reduction != ""
	e := w.newEvent(o, w.Lanes)
	e.ID, e.Count = uint8(id), uint16(count)
	passed := w.block.barriers.Arrive(e)
	if passed != 0 && w.interpreter.Scheduler != nil {
		w.interpreter.Scheduler.OnBarrierPassed(w.block.id, w.Index, w.Lanes, e.ID)
	}
	if passed != 0 || e.Flags&trace.ArriveOnly != 0 {
		w.current.PC++
	} else {
		w.current.state = atBarrier
	}
	w.interpreter.emitSyncEvent(e)
	w.block.completeBarriers()
	// End the time slice, or the last wave to arrive would always leave first.
	w.quantum = 0
}

// testFirstArrival sets d to whether no wave has yet arrived in this phase of the block's barrier.
func (w *Wave) testFirstArrival(_ *bytecode.Op, d *simd.Register) {
	hasArrival := slices.ContainsFunc(w.block.barriers.Phase(0).Arrived, func(lanes trace.Mask) bool { return lanes != 0 })
	d.SetMask(trace.Mask(-simd.Bit(!hasArrival)))
}

func (b *block) completeBarriers() {
	for id, phase := range b.barriers.CompletePhases() {
		for i := 0; i < len(b.waves) && b.interpreter.stateLog.log.IsOn(); i++ {
			b.interpreter.stateLog.saveWave(b.waves[i])
		}
		if b.hasSynchronized = b.hasSynchronized || phase.AwaitsBlock(); b.hasReduction {
			b.reduce(id)
		}
		for i, waiters := range phase.Waiters {
			w := b.waves[i]
			for j := range w.Splits {
				if s := &w.Splits[j]; s.state == atBarrier && s.Lanes&waiters != 0 {
					if s.state, s.PC = ready, s.PC+1; b.interpreter.Scheduler != nil {
						b.interpreter.Scheduler.OnBarrierPassed(b.id, w.Index, s.Lanes, id)
					}
				}
			}
		}
	}
}

// reduce writes the result of a reducing barrier for the threads that wait at it.
func (b *block) reduce(id uint8) {
	each := func(visit func(w *Wave, s *WaveSplit, o *bytecode.Op)) {
		for i, w := range b.waves {
			for j := range w.Splits {
				if s := &w.Splits[j]; s.state == atBarrier && s.Lanes&b.barriers.Phase(id).Waiters[i] != 0 && s.GetOp().Reduction != "" {
					visit(w, s, s.GetOp())
				}
			}
		}
	}
	trueCount, total := 0, 0
	each(func(_ *Wave, s *WaveSplit, o *bytecode.Op) {
		trueCount += (s.Frame.Registers[o.Args[0].Reg].GetMask() & s.Lanes).Count()
		total += s.Lanes.Count()
	})
	each(func(w *Wave, s *WaveSplit, o *bytecode.Op) {
		w.write(s.Frame, o.Results[0], &simd.Register{Base: int64(o.Reduction.Apply(trueCount, total))}, s.Lanes)
	})
}
