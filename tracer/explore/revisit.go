package explore

// The ways to add a write to a graph.
//
// Source: TruSt (Kokologiannakis, Marmanis, Gladstein and Vafeiadis, "Truly
// Stateless, Optimal Dynamic Partial Order Reduction", 2022).
// Invariant: a read may take any write that coherence allows, and a write any place.
// A write may also become the source of an earlier read, which deletes what came
// after that read; but only from the one graph in which all that is deleted was
// added in the default way. So each execution is reached once.
// Blind spot: a read never sees a write that depends on it, so there is no load buffering.

// A survey holds what all the writes of one step need to know of a graph. Places in coherence count from 1.
type survey struct {
	standings []standing // by event
	// latest is room for a place for each location.
	latest  []int32
	isValid bool
}

type standing struct {
	// own is the place of the event or of its source, and before that of its location's latest write among the events up to it.
	own, before int32
	// isRevisitor says that an earlier read sees it.
	isRevisitor bool
}

func (s *survey) forget() { s.isValid = false }

func (s *survey) take(g *graph) {
	s.standings, s.isValid = append(s.standings[:0], make([]standing, len(g.events))...), true
	s.latest = append(s.latest[:0], make([]int32, g.locations)...)
	for i, w := range g.coherence {
		s.standings[w].own = int32(i + 1)
	}
	for id := range g.events {
		e, own := &g.events[id], &s.standings[id]
		if e.writes {
			s.latest[e.location] = max(s.latest[e.location], own.own)
		} else if e.source != initial {
			source := &s.standings[e.source]
			own.own, source.isRevisitor = source.own, source.isRevisitor || int(e.source) > id
		}
		own.before = s.latest[e.location]
	}
}

// appendWrites appends every extension by the write of x. For a read-modify-write,
// source is what it has read; for a store it is none.
func (s *survey) appendWrites(g *graph, all []extension, x *extension, source eventID) []extension {
	x.revisited = none
	all, obstacle := g.appendPlaces(all, x, source)
	first := eventID(0)
	for int(first) < len(g.events) && !x.mayRevisit(g, first) {
		first++
	}
	if int(first) == len(g.events) {
		return all
	}
	if !s.isValid {
		s.take(g)
	}
	clear(s.latest)
	for i, w := range g.coherence {
		if x.past.has(w) {
			s.latest[g.events[w].location] = int32(i + 1)
		}
	}
	for id := eventID(len(g.events) - 1); id >= first; id-- {
		e, standing := &g.events[id], &s.standings[id]
		if x.past.has(id) || e.waits {
			continue
		}
		// By default an event is, or reads, the latest write among those before it and those in past.
		if standing.isRevisitor || standing.own != max(standing.before, s.latest[e.location]) {
			break
		}
		if (obstacle == none || id < obstacle) && x.mayRevisit(g, id) {
			x.revisited = id
			all, _ = g.appendPlaces(all, x, source)
		}
	}
	return all
}

func (x *extension) mayRevisit(g *graph, id eventID) bool {
	e := &g.events[id]
	return e.location == x.location && !e.writes && !e.waits && !x.past.has(id)
}

// appendPlaces appends x for each place that its write can take, the last first.
// obstacle is the read-modify-write that has the place after source already, or none.
func (g *graph) appendPlaces(all []extension, x *extension, source eventID) (_ []extension, obstacle eventID) {
	obstacle = none
	for w := range g.writesOf(x.location, initial) {
		if !x.keeps(w) {
			continue
		}
		// Nothing comes between a read-modify-write and its source.
		if (source == none || source == w) && obstacle == none {
			x.after = w
			all = append(all, *x)
		}
		if w == source {
			return all, obstacle
		}
		if w == initial || w == x.floor || x.revisited != none && w == g.events[x.revisited].floor {
			break
		}
		if obstacle = none; g.events[w].source != none {
			obstacle = w
		}
	}
	return all, none
}
