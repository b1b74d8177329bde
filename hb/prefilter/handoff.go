package prefilter

// Hand-offs from one block to later ones, as through a lock or to the last block of a reduction.
//
// Source: release sequences, as in LLVM's LangRef, with one lane at each sending end.
// Invariant: blocks come one after another, so a release is a range of tags. A thread
// that has acquired it may take over a written cell in that range, which then counts as
// its own write. Only device-wide atomics and fences on global memory count.
// Blind spots: a thread remembers one location's releases, and none passes through two.

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
)

// A release covers its block's tags before an interval, and one thread's within it, unless that is 0.
type release struct{ block, interval, thread cell }

// A channel holds the releases of a location's release sequence, oldest first.
type channel struct{ releases []*release }

// A receipt is the releases that some lanes have read.
type receipt struct {
	lanes    trace.Mask
	from     *channel
	releases []*release
}

// A correspondent is a wave's part in hand-offs.
type correspondent struct {
	offered, known receipt
	// fenced holds the lanes of the last release fence, and quiet those of them with no tracked access since.
	fenced, quiet trace.Mask
	// fenceInterval and fenceKnew say when that was.
	fenceInterval cell
	fenceKnew     receipt
}

type handOffs struct {
	channels map[uint64]*channel
	// The rest is of the present block.
	waves []correspondent
	// common is what all its threads know.
	common []*release
	// changes holds how the channels were before each of its writes.
	changes []change
	// taken holds the cells that it has taken over, unless hasMoved says that some may be elsewhere now.
	taken    []takenCell
	hasMoved bool
}

type takenCell struct {
	at     *cell
	before cell
}

type change struct {
	*channel
	before []*release
	// sent is what it would release.
	sent *release
}

// maxChanges bounds the hand-offs of one block.
const maxChanges = 64

// FollowHandOffs is for a screen that is to see every block of the launch, alone or in a relay, until the next Reset.
func (s *Screen) FollowHandOffs() {
	s.handOffs = &handOffs{channels: map[uint64]*channel{}, waves: make([]correspondent, len(s.waves))}
}

// NeedsFences reports whether a fence can matter beyond its block.
func (s *Screen) NeedsFences() bool { return s.handOffs != nil }

func (h *handOffs) startBlock() {
	clear(h.waves)
	h.common, h.changes, h.taken, h.hasMoved = nil, h.changes[:0], h.taken[:0], false
}

// takeBack undoes the block's hand-offs, and reports whether it could.
func (h *handOffs) takeBack() bool {
	for _, c := range slices.Backward(h.changes) {
		c.releases = c.before
	}
	for i := 0; i < len(h.taken) && !h.hasMoved; i++ {
		*h.taken[i].at = h.taken[i].before
	}
	return !h.hasMoved
}

// share is for a barrier that orders all of the block.
func (h *handOffs) share() {
	for i := range h.waves {
		if known := &h.waves[i].known; known.lanes != 0 && len(known.releases) > len(h.common) {
			h.common = known.releases
		}
	}
}

func isDeviceWide(e *trace.Event) bool {
	return e.Order != trace.Plain && e.Scope >= trace.DeviceScope && e.Excluded == 0 && e.Flags&(trace.OneSpace|trace.Volatile) == 0
}

func (s *Screen) acquire(wave uint16, lanes trace.Mask) {
	c := &s.handOffs.waves[wave]
	if lanes &= c.offered.lanes; lanes != 0 {
		c.known, c.known.lanes = c.offered, lanes
		// The others learn of it only from a barrier that releases, and that starts an interval.
		s.waves[wave].unreleased, s.intervalUsed = true, true
	}
}

func (s *Screen) fence(e *trace.Event) bool {
	if !isDeviceWide(e) {
		return true
	}
	if e.Order.Acquires() {
		s.acquire(e.Wave, e.Mask)
	}
	if c := &s.handOffs.waves[e.Wave]; e.Order.Releases() {
		c.fenced, c.quiet, c.fenceInterval, c.fenceKnew = e.Mask, e.Mask, s.intervalStart, c.known
	}
	return !e.Order.Releases() || !s.waves[e.Wave].unacquired.Has(trace.Global)
}

// exchange is for a device-wide atomic on bytes that only such atomics have touched.
func (s *Screen) exchange(e *trace.Event) bool {
	h, lane := s.handOffs, e.Mask.First()
	if e.Mask.Several() && (e.List != nil || e.Stride|e.RowSkip != 0) {
		return e.Op != trace.Store || len(h.channels) == 0 // it might end any sequence
	}
	c, ch := &h.waves[e.Wave], h.channels[e.At(lane)]
	if e.Op != trace.Store && e.From == 0 && (e.Flags&trace.Unused == 0 || e.Order.Acquires()) {
		if c.offered = (receipt{lanes: e.Mask, from: ch}); ch != nil {
			c.offered.releases = ch.releases
		}
		if e.Order.Acquires() {
			s.acquire(e.Wave, e.Mask)
		}
	}
	return e.Op == trace.Load || s.send(e, ch)
}

// send is for an atomic write of one location, whose channel may be nil.
func (s *Screen) send(e *trace.Event, ch *channel) bool {
	h, lane := s.handOffs, e.Mask.First()
	c := &h.waves[e.Wave]
	sends := !e.Mask.Several() && (e.Order.Releases() || c.fenced.Has(lane))
	if ch == nil && !sends {
		return true
	}
	sent, knew := &release{s.blockStart, c.fenceInterval, 0}, &c.fenceKnew
	if e.Order.Releases() {
		sent.interval, knew = s.intervalStart, &c.known
	}
	if e.Order.Releases() || c.quiet.Has(lane) {
		sent.thread = s.tagOf(sent.interval, e.Wave, lane)
	}
	if ch == nil {
		ch = &channel{}
		h.channels[e.At(lane)] = ch
	}
	h.changes = append(h.changes, change{ch, ch.releases, sent})
	switch {
	case e.Op == trace.RMW && e.From == 0:
	case sends && knew.from == ch && knew.lanes.Has(lane):
		// A store starts a new sequence, but its release passes on what its thread has acquired.
		if len(knew.releases) != len(ch.releases) || len(ch.releases) > 0 && &knew.releases[0] != &ch.releases[0] {
			ch.releases = slices.Clip(knew.releases)
		}
	default:
		ch.releases = nil
	}
	if sends {
		ch.releases, s.intervalUsed = append(ch.releases, sent), true // or the next block would have these tags
	}
	return len(h.changes) < maxChanges
}

func (s *Screen) tagOf(interval cell, wave uint16, lane int) cell {
	return tagOf(interval, int(wave)*s.chip.WaveSize+lane)
}

// covers reports whether some releases have the tag of a cell.
func covers(releases []*release, c cell) bool {
	c &^= flags
	end, _ := slices.BinarySearchFunc(releases, c+1, func(r *release, tag cell) int { return cmp.Compare(r.block, tag) })
	for i := end - 1; i >= 0 && releases[i].block == releases[end-1].block; i-- {
		if c < releases[i].interval || c == releases[i].thread {
			return true
		}
	}
	return false
}

// takeOver comes before a tracked access to global memory. It gives the lanes the cells that they are ordered after.
func (s *Screen) takeOver(o *Object, e *trace.Event) {
	h := s.handOffs
	c := &h.waves[e.Wave]
	c.quiet &^= e.Mask
	// A thread's later accesses have the same tag as those that it has released.
	first := s.tagOf(s.intervalStart, e.Wave, 0)
	for _, changed := range h.changes {
		if r := changed.sent; r.thread >= first && e.Mask>>((r.thread-first)/tagStep)&1 != 0 {
			r.thread = 0
		}
	}
	lanes := e.Mask & c.known.lanes
	if h.common != nil {
		lanes = e.Mask
	}
	o.eachCell(e, lanes, func(at *cell, lane int) {
		switch {
		case *at >= s.blockStart || *at&everWritten == 0:
		case covers(h.common, *at):
			*at, h.taken = s.blockStart|everWritten, append(h.taken, takenCell{at, *at})
		case c.known.lanes.Has(lane) && covers(c.known.releases, *at):
			*at, h.taken = s.tagOf(s.intervalStart, e.Wave, lane)|flags, append(h.taken, takenCell{at, *at})
		}
	})
}

func (o *Object) eachCell(e *trace.Event, lanes trace.Mask, visit func(at *cell, lane int)) {
	for lane := range lanes.Lanes() {
		first := (e.At(lane) - o.base) >> o.shift
		for index := first; index < first+uint64(e.Size)>>o.shift; index++ {
			visit(&o.pageOf(index)[index%pageCells], lane)
		}
	}
}

// markAtomic gives the cells of an aligned atomic a tag for its size, with which only its like does not conflict.
// It reports whether they had no other.
func (o *Object) markAtomic(e *trace.Event) bool {
	mark, isFree := cell(bits.Len32(e.Size))*tagStep|flags, true
	o.eachCell(e, e.Mask, func(at *cell, _ int) {
		if isFree = isFree && (*at == 0 || *at == mark); isFree {
			*at = mark
		}
	})
	return isFree
}
