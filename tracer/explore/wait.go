package explore

// Waits whose laps need not be run.
//
// Source: the in-place revisits of Awamoche (Kokologiannakis, Marmanis and Vafeiadis,
// "Unblocking Dynamic Partial Order Reduction", 2023), with the waits found at run time.
// Invariant: a read that is known to bring its thread straight back to it is not made. A
// marker stands in the graph, on which nothing depends, and the thread is later offered
// only newer writes. A run that makes such a lap takes it back, so no result depends on
// what was known. All this holds only while each write of the location depends on the one
// before, and the read races with nothing. If not, the search starts again without it.
// Blind spot: a lap with several atomics, or any other access, is run and then dropped.

import (
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
)

// everyWait stands among the ordered lines when laps may not be skipped.
const everyWait = 0

// A lap is what an actor does from a state, once it has read a value.
type lap struct {
	threadKey
	state, value uint64
}

type waiting struct {
	skipsLaps bool
	idleLaps  map[lap]bool
	// accesses counts those that are no steps.
	accesses int
}

// isIdle reports whether a request is known to come back to itself after reading a value.
func (x *execution) isIdle(r *request, value uint64) bool {
	if !x.skipsLaps || len(x.idleLaps) == 0 || !x.idleLaps[lap{r.key(), r.actor.state, value}] {
		return false
	}
	x.requireSafe(r)
	return true
}

// learnLap follows a read. isAlone says that no other access has come since.
func (x *execution) learnLap(r *request, read eventID, isAlone bool) {
	if x.control.HasPlainSpin() {
		x.runEveryLap() // the lap may end in a later step
		return
	}
	if !r.actor.spins || !isAlone || !slices.Equal(slices.Collect(x.lapReads(r.actor)), []eventID{read}) {
		return
	}
	x.idleLaps[lap{r.key(), r.actor.state, x.facts[read].value}] = true
	if !x.returnTo(len(x.steps) - 1) {
		x.ending = learnt
		return
	}
	x.begin(r)
	x.requireSafe(r)
	c := x.cellOf(r)
	c.location, x.events[read].waits = x.events[read].location, true
	x.wait(r, c, read)
}

// wait runs a marker.
func (x *execution) wait(r *request, c *cell, marker eventID) {
	s, t := &x.steps[len(x.steps)-1], x.changeTurn(r)
	s.first, s.last, s.waits, x.facts[marker].request = marker, marker, true, r
	if x.isStale(marker) {
		x.ending = blocked
		return
	}
	t.awaited, t.refused, c.isAwaited = c, x.events[marker].source, true
	x.requireChain(c)
}

func (x *execution) runEveryLap() { x.unordered = append(x.unordered, everyWait) }

func (x *execution) requireChain(c *cell) {
	if c.isAwaited && c.isForked {
		x.runEveryLap()
	}
}

// requireSafe sees to it that a read which is not made could not have raced.
func (x *execution) requireSafe(r *request) {
	e := *r.Event
	e.Block, e.Wave, e.Mask, e.Space, e.Addresses = r.block, r.wave, r.lanes, r.Space, trace.Addresses{Addr: r.Addr}
	if !x.checker.IsReadRaceFree(&e) {
		x.runEveryLap()
	}
}

// checkWaiters is for the end of a run, by when others may have touched what they wait on.
func (x *execution) checkWaiters() {
	for _, r := range x.pending {
		if r.awaited != nil {
			x.requireSafe(r)
		}
	}
}
