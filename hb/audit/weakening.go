package audit

import (
	"github.com/wavesan/wavesan/hb/model"
	"github.com/wavesan/wavesan/hb/trace"
)

// A weakening is a mutation of a barrier, fence or atomic. Reports show its value.
type weakening string

const (
	deleted        weakening = "deleted"
	withoutRelease weakening = "without its release"
	withoutAcquire weakening = "without its acquire"
	atBlockScope   weakening = "at block scope"
	atWaveScope    weakening = "at wave scope"
	// withoutOrdering keeps a block barrier and an atomic, since later events depend on them.
	withoutOrdering weakening = "without its ordering"
)

// listWeakenings returns the weakenings of e on chip. A scope is narrowed to the block or, if it is that already, to the wave.
func listWeakenings(e *trace.Event, chip *trace.Chip) (all []weakening) {
	if !e.Op.IsAccess() && e.Flags&(trace.ArriveOnly|trace.WaitOnly) == 0 {
		all = append(all, deleted)
	}
	if e.Op.IsBarrier() && model.GetRules(chip, true).BarrierFences {
		return all // its ordering comes with it
	}
	// To remove the only ordering of a fence is to delete it. A seq_cst load has no release, and such a store no acquire.
	if e.Order.Releases() && e.Op != trace.Load && (e.Op != trace.Fence || e.Order.Acquires()) {
		all = append(all, withoutRelease)
	}
	if e.Order.Acquires() && e.Op != trace.Store && (e.Op != trace.Fence || e.Order.Releases()) {
		all = append(all, withoutAcquire)
	}
	switch {
	case e.Op.IsBarrier():
	case e.Scope > trace.BlockScope:
		all = append(all, atBlockScope)
	case e.Scope == trace.BlockScope:
		all = append(all, atWaveScope)
	}
	return all
}

// apply edits e, and reports whether it stays in the trace.
func (w weakening) apply(e *trace.Event) (keep bool) {
	switch w {
	case deleted:
		return false
	case withoutRelease:
		e.Order = trace.OrderOf(e.Order.Acquires(), false)
	case withoutAcquire:
		e.Order = trace.OrderOf(false, e.Order.Releases())
	case withoutOrdering:
		if e.Order = trace.Relaxed; e.Op == trace.WaveBarrier {
			return false
		}
	case atBlockScope:
		e.Scope = min(e.Scope, trace.BlockScope)
	case atWaveScope:
		e.Scope = min(e.Scope, trace.WaveScope)
	}
	return e.Op != trace.Fence || e.Order != trace.Relaxed
}

// isUndoneByTarget reports whether w removes from op an ordering that rules provide regardless.
func (w weakening) isUndoneByTarget(op trace.Op, rules *model.Rules) bool {
	return op == trace.Barrier && w == withoutAcquire && rules.ImplicitAcquire == trace.AllSpaces ||
		op == trace.WaveBarrier && w != deleted && rules.WaveBarrierFences
}

// isSynchronization reports whether e is a barrier, a fence or an atomic.
func isSynchronization(e *trace.Event) bool {
	return e.Op != trace.Exit && (!e.Op.IsAccess() || e.Order != trace.Plain)
}
