package litmus

// Trying every execution.
//
// Source: herd's enumeration of paths and reads-from; for loops, the await
// reduction of VSync (Oberhauser and others, 2021).
// Invariant: a lap is idle if it leaves memory and live registers as they were.
// An execution with one has the outcome of the execution without it, so idle laps
// appear only as a thread's last. If they read only the newest writes, it spins for ever.
// Blind spot: a loop that keeps changing memory is followed for maxLaps, and what
// no execution has settled by then stays unknown.

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
)

const (
	maxLaps = 4
	// maxSearchSteps ends a test that is too large within some seconds.
	maxSearchSteps = 1 << 21
)

// The sources of a read that are not events.
const (
	initialValue = -1
	undecided    = -2
)

// A placed event is one of an execution.
type placed struct {
	*event
	thread int
}

type search struct {
	*Test
	ctx  context.Context
	laps int
	// all holds each thread's paths, and chosen those of the execution being built.
	all    [][]path
	chosen []*path
	events []placed
	// first holds the number of each thread's first event.
	first  []int
	source []int // by read
	// stamp changes with every choice, which outdates the results that values have cached.
	stamp  uint64
	static *structure

	tally
	steps int
	// needsMoreLaps says that an execution was cut while it still made progress.
	needsMoreLaps bool
	gap           string
}

// Decide tries every execution of a test.
func (t *Test) Decide(ctx context.Context) *Result {
	s := &search{Test: t, ctx: ctx, gap: t.unsupported(), needsMoreLaps: true}
	for ; s.gap == "" && s.needsMoreLaps; s.laps++ {
		if s.laps > maxLaps {
			s.gap = fmt.Sprintf("a loop still changes memory or registers after %d laps", maxLaps)
			break
		}
		s.all, s.needsMoreLaps = nil, false
		for i := range t.threads {
			if ctx.Err() != nil {
				return s.result(t, context.Cause(ctx).Error())
			}
			s.all = append(s.all, t.pathsOf(i, s.laps))
			if s.all[i] == nil {
				s.gap = fmt.Sprintf("P%d has more than %d events, or too many paths", i, maxEvents)
			}
		}
		s.choosePaths()
	}
	return s.result(t, s.gap)
}

// mustStop counts some work, in rough units of one choice, and reports whether the search has to end.
func (s *search) mustStop(cost int) bool {
	if s.steps += cost; s.steps > maxSearchSteps {
		s.gap = "the test has too many candidate executions"
	} else if s.steps%1024 < cost && s.ctx.Err() != nil {
		s.gap = context.Cause(s.ctx).Error()
	}
	return s.gap != ""
}

func (s *search) choosePaths() {
	thread, count := len(s.chosen), len(s.events)
	switch {
	case s.mustStop(1):
	case count > maxEvents:
		s.gap = fmt.Sprintf("an execution has more than %d events", maxEvents)
	case thread < len(s.all):
		for i := range s.all[thread] {
			p := &s.all[thread][i]
			s.chosen, s.first = append(s.chosen, p), append(s.first, count)
			for j := range p.events {
				s.events = append(s.events, placed{&p.events[j], thread})
			}
			s.choosePaths()
			s.chosen, s.first, s.events = s.chosen[:thread], s.first[:thread], s.events[:count]
		}
	case s.isNewAtThisBound():
		s.source, s.static = slices.Repeat([]int{undecided}, count), nil
		s.stamp++
		if s.barriersMayFit() {
			s.chooseSources(0)
		}
	}
}

// isNewAtThisBound reports whether some path has as many whole laps as are allowed.
func (s *search) isNewAtThisBound() bool {
	return slices.ContainsFunc(s.chosen, func(p *path) bool { return len(p.wholeLaps()) == s.laps })
}

// wholeLaps returns the laps that the path goes on after.
func (p *path) wholeLaps() []lap { return p.laps[:len(p.laps)-int(truth(p.ending == looping))] }

func (s *search) physical(e int) int { return s.locations[s.events[e].location].physical }

func (s *search) chooseSources(read int) {
	if s.mustStop(1) || !s.assumptionsMayHold() {
		return
	}
	for read < len(s.events) && !s.events[read].isRead {
		read++
	}
	if read == len(s.events) {
		s.judge()
		return
	}
	for source := initialValue; source < len(s.events); source++ {
		if s.mayRead(read, source) {
			s.source[read] = source
			s.stamp++
			s.chooseSources(read + 1)
		}
	}
	s.source[read] = undecided
}

// mayRead rules out early what the axioms would anyway: a thread's later or
// overwritten writes, and a write that another update has taken.
func (s *search) mayRead(read, source int) bool {
	if source != initialValue && (!s.events[source].isWrite || s.physical(source) != s.physical(read)) {
		return false
	}
	for i, e := range s.events {
		switch own := e.thread == s.events[read].thread; {
		case !e.isRead && !e.isWrite || !s.areMorallyStrong(i, read):
		case own && e.isWrite && (i == source && i > read || i < read && i > source && (source == initialValue || s.isEarlierInThread(source, i))):
			return false
		case !own && e.isRead && s.source[i] == source && s.updates(i) && s.updates(read) &&
			(source == initialValue || s.areMorallyStrong(source, i) && s.areMorallyStrong(source, read)):
			return false
		}
	}
	return true
}

func (s *search) isEarlierInThread(a, b int) bool {
	return a < b && s.events[a].thread == s.events[b].thread && s.areMorallyStrong(a, b)
}

// updates reports whether an event is the read of a read-modify-write that writes.
func (s *search) updates(e int) bool {
	return s.events[e].isRead && e+1 < len(s.events) && s.events[e+1].isWrite && s.events[e+1].instruction == s.events[e].instruction
}

// evaluate returns a value of a thread, if the sources chosen so far decide it without a cycle.
func (s *search) evaluate(v *value, thread int) (int64, bool) {
	switch {
	case v.reads == 0:
		return v.constant, true
	case v.stamp == s.stamp:
	case v.operator == nil:
		v.stamp, v.known = s.stamp, false
		v.result, v.known = s.valueRead(s.first[thread] + bits.TrailingZeros64(uint64(v.reads)))
	default:
		v.stamp, v.known = s.stamp, false
		a, knowsA := s.evaluate(v.a, thread)
		b, knowsB := s.evaluate(v.b, thread)
		v.result, v.known = v.operator(a, b), knowsA && knowsB
	}
	return v.result, v.known
}

func (s *search) valueRead(read int) (int64, bool) {
	if source := s.source[read]; source >= 0 {
		return s.evaluate(s.events[source].values[0], s.events[source].thread)
	}
	return s.locations[s.physical(read)].initial, s.source[read] == initialValue
}

// valueOf is for when every source is chosen.
func (s *search) valueOf(v *value, thread int) int64 {
	result, _ := s.evaluate(v, thread)
	return result
}

func (s *search) assumptionsMayHold() bool {
	for thread, p := range s.chosen {
		for _, assumption := range p.assumptions {
			if result, known := s.evaluate(assumption, thread); known && result == 0 {
				return false
			}
		}
	}
	return true
}

// isIdleWrite reports whether a write puts back what it read, and so atomically that no other can be lost.
func (s *search) isIdleWrite(w int) bool {
	if w == 0 || !s.updates(w-1) {
		return false
	}
	for other, e := range s.events {
		if e.isWrite && other != w && s.physical(other) == s.physical(w) && !s.areMorallyStrong(other, w) {
			return false
		}
	}
	old, _ := s.valueRead(w - 1)
	return old == s.valueOf(s.events[w].values[0], s.events[w].thread)
}

func (s *search) isIdle(l lap, thread int) bool {
	for e := s.first[thread] + l.start; e < s.first[thread]+l.end; e++ {
		if s.events[e].op == opBarrier || s.events[e].isWrite && !s.isIdleWrite(e) {
			return false
		}
	}
	return !slices.ContainsFunc(l.unchanged, func(same *value) bool { return s.valueOf(same, thread) == 0 })
}

// judge applies the model to an execution whose sources are chosen.
func (s *search) judge() {
	if s.static == nil {
		s.static = s.newStructure()
	}
	readsFrom := s.readsFrom()
	if s.mustStop(8) || !readsFrom.Or(s.static.dependencies).IsAcyclic() {
		return
	}
	cut := false
	var spinning []int // the events of last laps
	for thread, p := range s.chosen {
		for _, l := range p.wholeLaps() {
			if s.isIdle(l, thread) {
				return
			}
		}
		if p.ending != looping {
			continue
		}
		last := p.laps[len(p.laps)-1]
		if !s.isIdle(last, thread) {
			cut = true
			if len(p.wholeLaps()) < s.laps {
				return // a longer path goes on from here
			}
		}
		for e := last.start; e < last.end; e++ {
			spinning = append(spinning, s.first[thread]+e)
		}
	}
	ended := !slices.ContainsFunc(s.chosen, func(p *path) bool { return p.ending != finished })
	s.eachConsistent(readsFrom, func(x *execution) {
		s.noteRace(x)
		switch {
		case cut:
			s.needsMoreLaps = true
		case ended:
			s.countFinalStates(x, nil)
		default:
			s.hangs = s.hangs || s.readsOnlyTheNewest(x, spinning)
		}
	})
}

func (s *search) readsOnlyTheNewest(x *execution, spinning []int) bool {
	for read, write := range x.fromRead.Pairs() {
		if slices.Contains(spinning, read) && !slices.Contains(spinning, write) {
			return false
		}
	}
	return true
}

func (s *search) noteRace(x *execution) {
	if s.race != nil {
		return
	}
	for a, b := range s.static.conflicts.Without(x.cause).Without(x.cause.Inverse()).Pairs() {
		s.race = &Race{s.locations[s.events[a].location].name, [2]int{s.events[a].thread, s.events[b].thread}, [2]int{s.events[a].line, s.events[b].line}}
		return
	}
}

// countFinalStates completes a state. A location whose last writes are unordered may end with any of them.
func (s *search) countFinalStates(x *execution, state []int64) {
	if s.mustStop(1) {
		return
	}
	if len(state) == len(s.shown) {
		s.count(s.Test, state)
		return
	}
	v := s.shown[len(state)]
	if v.thread != none {
		s.countFinalStates(x, append(state, s.valueOf(s.chosen[v.thread].registers[v.index], v.thread)))
		return
	}
	physical := s.locations[v.index].physical
	var finals []int64
	for w, e := range s.events {
		if e.isWrite && s.physical(w) == physical && !x.coherence.HasSuccessor(w) {
			finals = append(finals, s.valueOf(e.values[0], e.thread))
		}
	}
	if finals == nil {
		finals = []int64{s.locations[physical].initial}
	}
	slices.Sort(finals)
	for _, final := range slices.Compact(finals) {
		s.countFinalStates(x, append(state, final))
	}
}
