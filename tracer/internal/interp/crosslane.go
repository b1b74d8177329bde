package interp

// Operations between the lanes of a wave: shuffles, votes and wave barriers.
//
// Source: PTX ISA (shfl.sync, vote.sync, match.sync, bar.warp.sync) and AMD's
// ds_bpermute_b32 and v_readlane_b32.
// Invariant: with independent lanes, an operation waits until every live lane of
// its member mask is at an operation of the same kind, wherever that is.
// A lane that is inactive or outside the mask supplies an uninitialized value, except to ds_bpermute, which reads 0.

import (
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/fault"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

func (s *WaveSplit) GetOp() *bytecode.Op { return &s.Frame.Function.Code[s.PC] }

// getMembers returns the lanes that any lane of a waiting wave split names.
func (w *Wave) getMembers(s *WaveSplit) (members trace.Mask) {
	mask := &s.Frame.Registers[s.GetOp().A]
	if mask.IsUniform() {
		return mask.GetMask()
	}
	for lane := range s.Lanes.Lanes() {
		members |= trace.Mask(mask.At(lane, w.interpreter.Current.RowShift))
	}
	return members
}

// completeCrossLanes executes each cross-lane operation whose members have all come.
func (w *Wave) completeCrossLanes() {
	for i := range w.Splits {
		s := &w.Splits[i]
		if s.state != atCrossLane {
			continue
		}
		participants := s.Lanes
		if !w.interpreter.Chip.LockStep {
			members := w.getMembers(s) & w.block.barriers.Live[w.Index]
			for j := range w.Splits {
				if other := &w.Splits[j]; other.state == atCrossLane && other.Lanes&members != 0 &&
					other.GetOp().CrossLane == s.GetOp().CrossLane && w.getMembers(other)&s.Lanes != 0 {
					participants |= other.Lanes
				}
			}
			if members&^participants != 0 {
				continue
			}
		}
		w.executeCrossLane(s, participants)
	}
}

func (w *Wave) executeCrossLane(leader *WaveSplit, participants trace.Mask) {
	m, x, kind := w.interpreter, &w.interpreter.Exchange, leader.GetOp().CrossLane
	if x.Active, x.LaneMask = participants, uint64(m.Chip.WaveSize-1); m.Scheduler != nil && !m.Chip.LockStep {
		m.Scheduler.OnLanesConverged(w.block.id, w.Index, participants)
	}
	for i := range w.Splits {
		if s := &w.Splits[i]; s.Lanes&participants != 0 {
			bring := func(to *simd.Vector, from bytecode.Reg) {
				simd.Blend(to, s.Frame.Registers[from].GetLanes(m.Current.RowShift), to, s.Lanes, s.Lanes)
			}
			bring(&x.Members, s.GetOp().A)
			for n, arg := range s.GetOp().Args {
				bring(&x.Args[n], arg.Reg)
			}
		}
	}
	outside, operands := w.checkMembership(participants), w.getOperandTaints(participants)
	if m.result.TraceValue = 0; m.recorder != nil {
		m.result.TraceValue = m.recorder.RecordCrossLane(w, leader, participants)
	}
	for rest := participants; rest != 0 && kind.ComputeResults == nil; rest &^= m.event.Mask {
		m.event = trace.Event{
			Op: trace.WaveBarrier, Block: w.block.id, Wave: w.Index, Site: m.getSiteIn(leader.Frame, leader.GetOp()),
			Mask: rest & (trace.Mask(x.Members[rest.First()]) | rest&-rest),
		}
		if m.emitSyncEvent(&m.event); m.recorder != nil {
			m.recorder.RecordWaveBarrier(w, &m.event)
		}
	}
	for i := range w.Splits {
		s := &w.Splits[i]
		if s.Lanes&participants == 0 {
			continue
		}
		for _, result := range s.GetOp().Results {
			kind.ComputeResults(x, s.Lanes, m.result.Overwrite())
			if w.write(s.Frame, result, &m.result, s.Lanes); outside == 0 {
				w.taintExchange(s, result, operands)
			}
		}
		s.state, s.PC = ready, s.PC+1
	}
}

// checkMembership reports and returns the lanes of a cross-lane operation that are not in their own mask.
func (w *Wave) checkMembership(participants trace.Mask) (outside trace.Mask) {
	m := w.interpreter
	for i := range w.Splits {
		s := &w.Splits[i]
		if s.Lanes&participants == 0 {
			continue
		}
		mask := &s.Frame.Registers[s.GetOp().A]
		lanes := s.Lanes &^ mask.GetMask()
		if !mask.IsUniform() {
			lanes = 0
			for lane := range s.Lanes.Lanes() {
				lanes |= trace.Mask(^m.Exchange.Members[lane]) & (1 << lane)
			}
		}
		if outside |= lanes; lanes != 0 {
			m.Sink.Fault(fault.NewCallerOutsideMask(w.getSplitParty(s, "warp operation", lanes), m.Exchange.Members[lanes.First()]&uint64(trace.FirstLanes(m.Chip.WaveSize))))
		}
	}
	return outside
}

// getSplitParty is getParty for a wave split that may not be the running one.
func (w *Wave) getSplitParty(s *WaveSplit, operation string, lanes trace.Mask) trace.Party {
	return trace.Party{Op: operation, Block: w.block.id, Wave: w.Index, Mask: lanes, Site: w.interpreter.getSiteIn(s.Frame, s.GetOp())}
}
