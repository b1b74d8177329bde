package prefilter

// Several screens that act as one, for blocks that start side by side but end in their order.
//
// Source: the ordered commit of thread-level speculation (Steffan and Mowry, 1998).
// Invariant: a block makes no global atomic before its turn, so until then it is ordered after no other
// block, and its accesses can wait. The common cells thus see what one screen would, in the same order.
// Blind spot: tracking those cells is not shared out.

import "github.com/wavesan/wavesan/hb/trace"

// A Relay is what the screens of a launch have in common. Only the one whose turn it is may touch it.
type Relay struct {
	channels map[uint64]*channel
	objects  map[uint64]*Object // by base
	pages    pagePool
	// next is the first tag of the next turn.
	next cell
}

// Reset starts a launch.
func (r *Relay) Reset() {
	for _, o := range r.objects {
		o.Release()
	}
	r.channels, r.objects, r.next = map[uint64]*channel{}, map[uint64]*Object{}, firstTag
}

func (r *Relay) cellsOf(o *Object) *Object {
	if o.common == nil {
		if r.objects[o.base] == nil {
			r.objects[o.base] = &Object{base: o.base, size: o.size, pool: &r.pages}
		}
		o.common = r.objects[o.base]
	}
	return o.common
}

// A backlog holds the accesses that wait for a block's turn.
type backlog struct {
	accesses []waitingAccess
	// lists holds the addresses of those that have a List, in order.
	lists [][trace.MaxLanes]uint64
}

type waitingAccess struct {
	trace.Event
	object   *Object
	interval cell
}

// maxBacklog bounds the memory of a block that does much before its turn.
const maxBacklog = 1 << 14

// Join makes the screen one of a relay, until the next Reset. It comes after FollowHandOffs.
func (s *Screen) Join(r *Relay) {
	if s.relay = r; s.handOffs != nil {
		s.handOffs.channels = r.channels
	}
}

// Share says that the other screens of the relay, if there is one, may watch the same global object.
func (s *Screen) Share(o *Object) { o.isCommon = s.relay != nil }

// HasTurn reports whether the present block is between TakeTurn and EndTurn.
func (s *Screen) HasTurn() bool { return s.hasTurn }

// NeedsTurn reports whether so much waits for the turn that the block should too.
func (s *Screen) NeedsTurn() bool { return len(s.backlog.accesses) >= maxBacklog }

func (s *Screen) putOff(o *Object, e *trace.Event) {
	b := &s.backlog
	if b.accesses = append(b.accesses, waitingAccess{*e, o, s.intervalStart}); e.List != nil {
		b.lists = append(b.lists, *e.List)
	}
	if s.handOffs != nil {
		s.handOffs.waves[e.Wave].quiet &^= e.Mask
	}
}

// TakeTurn is for when every earlier block has ended its own. It reports whether the screen can go on.
func (s *Screen) TakeTurn() bool {
	skipped := s.relay.next - s.blockStart
	s.hasTurn, s.blockStart, s.intervalStart, s.skipped = true, s.blockStart+skipped, s.intervalStart+skipped, s.skipped+skipped
	for i := 0; s.handOffs != nil && i < len(s.waves); i++ {
		s.handOffs.waves[i].fenceInterval += skipped
	}
	b, ok := &s.backlog, s.hasTagsLeft()
	for i, lists := 0, b.lists; ok && i < len(b.accesses); i++ {
		a := &b.accesses[i]
		if a.List != nil {
			a.List, lists = &lists[0], lists[1:]
		}
		cells := s.relay.cellsOf(a.object)
		s.fitCells(cells, &a.Event)
		ok = cells.track(&a.Event, interval{s.blockStart, a.interval + skipped}, s.chip.WaveSize)
	}
	b.accesses, b.lists = b.accesses[:0], b.lists[:0]
	return ok
}

// EndTurn ends a block, and reports whether there are tags left.
func (s *Screen) EndTurn() bool {
	ok := s.NextInterval()
	s.relay.next, s.hasTurn = s.intervalStart, false
	return ok
}
