package detector

// Volatile accesses under Rules.VolatileIsAtomic.
//
// Source: PTX ISA (a volatile access is a relaxed atomic of system scope) and CUDA C++ (it is a plain access).
// Invariant: a volatile access continues release sequences as PTX specifies, but conflicts as a plain access
// unless a spin loop polls its location. A race that precedes the first poll is tentative until the
// history is discarded. A lost update is a race on any location.
// Limits: a volatile store removes the atomic and volatile accesses from its location's history, so later
// accesses are not checked against them. An LDS address that one block polls counts as polled in all.

import (
	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/internal/shadow"
	"github.com/wavesan/wavesan/hb/trace"
)

// resolveVolatile returns a copy of volatile access e with the target's semantics.
// The Volatile flag remains only on an access that it makes atomic and that is not a poll.
func (d *Detector) resolveVolatile(e *trace.Event) *trace.Event {
	resolved := &d.volatileEvent
	if *resolved = *e; !d.rules.VolatileIsAtomic || e.Order != trace.Plain {
		resolved.Flags &^= trace.Volatile
		return resolved
	}
	resolved.Order, resolved.Scope = trace.Relaxed, trace.SystemScope
	switch {
	case e.Op == trace.Load && e.Flags&trace.Spin != 0:
		resolved.Flags &^= trace.Volatile
	case e.Op == trace.Load:
		resolved.Flags |= trace.Inert
	}
	return resolved
}

// isPoll reports whether the value of read e decides whether a spin loop continues.
func isPoll(e *trace.Event) bool { return e.Flags&(trace.Spin|trace.Inert) == trace.Spin }

// markPolled records the locations that read e polls.
func (d *Detector) markPolled(e *trace.Event) {
	lanes := e.Mask
	if e.List == nil && e.Stride|e.RowSkip == 0 {
		lanes &= -lanes
	}
	for lane := range lanes.Lanes() {
		if flag := (racelog.Location{Space: e.Space, Addr: e.At(lane)}); !d.isPolled[flag] {
			if d.isPolled[flag] = true; d.undo.log.IsOn() {
				d.undo.log.Defer(func() { delete(d.isPolled, flag) })
			}
		}
	}
}

// mayBeFlag reports whether two conflicting accesses are morally strong if their location is polled.
func (d *Detector) mayBeFlag(later, earlier *shadow.Record, addr uint64) bool {
	const atomicOrVolatile = shadow.Atomic | shadow.Volatile
	return (later.Kind|earlier.Kind)&shadow.Volatile != 0 && later.Kind&atomicOrVolatile != 0 && earlier.Kind&atomicOrVolatile != 0 &&
		!shadow.LosesUpdate(earlier.Kind, later.Kind) && d.haveInclusiveScopes(earlier, later) && earlier.IsSameBytes(later, addr)
}

func (d *Detector) isPolledFlag(a *access, r *shadow.Record, addr uint64) bool {
	return d.mayBeFlag(&a.Record, r, addr) && d.isPolled[racelog.Location{Space: a.memory.Space, Addr: a.StartAt(addr)}]
}

// resolveTentativeRaces must run before the history is discarded.
func (d *Detector) resolveTentativeRaces() {
	if !d.launch.Alternate {
		d.log.RemovePolledCandidates(d.isPolled, false, true)
	}
	if len(d.isPolled) > 0 {
		d.isPolled = map[racelog.Location]bool{}
	}
}
