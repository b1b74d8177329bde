package diagram

// The recent events of some lanes of a wave, which all the tracks of those lanes share.
//
// Invariant: an event costs the same however many findings there are. A track only pulls
// the recent events at its finding's accesses, and is then pushed a bounded number of later ones.

import (
	"slices"

	"github.com/wavesan/wavesan/hb/query"
	"github.com/wavesan/wavesan/hb/trace"
)

// An eventRecord is an event, as far as one stream takes part in it.
type eventRecord struct {
	event trace.Event
	lanes trace.Mask
	// number counts the events of the run, and sequence those of the stream.
	step, number, sequence uint64
	stamp                  query.Timestamp
	// views are its lanes' once it has taken effect.
	views []query.GroupView
	// source is the step of the write that an atomic read saw.
	source   uint64
	variable string
	// touched and link are the queues of the bytes that it accesses, and of the weak link that it is.
	touched []*eventQueue
	link    *eventQueue
	phase   *barrierPhase
}

// A barrierPhase holds the arrivals at one instance of a barrier, and the slices that show it.
type barrierPhase struct {
	number   int
	arrivals map[*stream][]*eventRecord
	slices   []*slice
}

// An eventQueue holds the latest events of one category, and the tracks that await further ones.
type eventQueue struct {
	recent      []*eventRecord
	subscribers []*track
}

type stream struct {
	lanes      trace.Mask
	eventCount uint64
	// latest is the last record, waiting one at a barrier, and barrierStep the step of the last arrival at one.
	latest, waiting *eventRecord
	barrierStep     uint64

	all, synchronization eventQueue
	bytes                byteIndex[eventQueue]
	// links has a queue for each weak link, by linkKey.
	links map[string]*eventQueue
}

// maxOwnAccesses is how many entries of a queue may be a finding's own accesses, which do not count as context.
const maxOwnAccesses = 2

// add gives a record to the subscribers of the queue, and then makes it the most recent.
func (q *eventQueue) add(p *replay, category sort, r *eventRecord) {
	last := len(q.recent) - 1
	if e := &r.event; last >= 0 && e.Op.IsAccess() && e.Op != trace.Store && e.Site != 0 && q.recent[last].event.Site == e.Site {
		q.recent = q.recent[:last] // a spin loop takes one entry
	} else {
		q.subscribers = slices.DeleteFunc(q.subscribers, func(t *track) bool { return !t.offer(p, category, r) })
	}
	if len(q.recent) == quota[category]+maxOwnAccesses {
		q.recent = slices.Delete(q.recent, 0, 1)
	}
	q.recent = append(q.recent, r)
}

// add files a record that has taken effect under its categories.
func (s *stream) add(p *replay, r *eventRecord) {
	e := &r.event
	s.eventCount++
	if r.sequence = s.eventCount; e.Op == trace.Load && e.Order == trace.Plain && e.Flags&trace.Unused != 0 {
		return // the model ignores it
	}
	if s.latest = r; e.Op.IsAccess() {
		r.variable, r.touched = p.variable(e, r.lanes), s.bytes.listTouched(p, e, r.lanes)
	}
	if phase := r.phase; phase != nil {
		phase.arrivals[s] = append(phase.arrivals[s], r)
		for _, c := range phase.slices {
			c.keepArrivals(p, phase)
		}
	}
	s.all.add(p, neighbour, r)
	if !e.Op.IsAccess() || p.chip.IsAtomic(e) {
		s.synchronization.add(p, synchronising, r)
	}
	for _, q := range r.touched {
		q.add(p, samePlace, r)
	}
	if r.link != nil {
		r.link.add(p, atLink, r)
	}
	if r.phase != nil {
		s.barrierStep = r.step
	}
}
