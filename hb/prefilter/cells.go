package prefilter

// The record of tracked bytes.
//
// Invariant: each thread has a new tag in each interval between barriers, and tags
// only grow. So a cell's tag alone says whether its last access was by an earlier
// block, before a barrier of this one, or in the present interval.

import (
	"math"
	"math/bits"

	"github.com/wavesan/wavesan/hb/support/arena"
	"github.com/wavesan/wavesan/hb/trace"
)

// A cell is 0, or a tag with these flags. An interval's first tag stands for several readers.
type cell uint32

const (
	// everWritten says that the block of the tag has written the bytes, and justWritten that its thread has, in that interval.
	everWritten cell = 1 << iota
	justWritten
	tagStep
	flags = everWritten | justWritten
	// The tags below firstTag mark atomics.
	firstTag = 64 * tagStep
	// lastTag leaves room for an interval, as the vector code compares tags as signed numbers.
	lastTag = math.MaxInt32 - 2*(trace.MaxSimulatedThreads+1)*tagStep
)

const (
	maxCellBytes = 16
	pageShift    = 10
	pageCells    = 1 << pageShift
)

type page = [pageCells]cell

type pagePool struct {
	spare []*page
	slab  arena.Slab[page]
}

func (p *pagePool) give(used *page) { p.spare = append(p.spare, used) }

func (p *pagePool) take() *page {
	last := len(p.spare) - 1
	if last < 0 {
		return &p.slab.Take(1)[0]
	}
	taken := p.spare[last]
	p.spare, *taken = p.spare[:last], page{}
	return taken
}

func (o *Object) makeRoom() {
	if count := int(o.size>>o.shift>>pageShift) + 1; len(o.pages) < count {
		o.pages = make([]*page, count)
	}
}

func (o *Object) pageOf(index uint64) *page {
	if p := o.pages[index>>pageShift]; p != nil {
		return p
	}
	return o.addPage(int(index >> pageShift))
}

func (o *Object) addPage(number int) *page {
	o.pages[number], o.touched = o.pool.take(), append(o.touched, number)
	return o.pages[number]
}

// fitCells makes an object's cells fine enough for an access.
func (s *Screen) fitCells(o *Object, e *trace.Event) {
	shift := uint8(bits.TrailingZeros64(e.AddressBits() | o.base | uint64(e.Size) | maxCellBytes))
	if len(o.touched) == 0 {
		o.shift = shift
		o.makeRoom()
	} else if shift < o.shift {
		s.refine(o, shift)
	}
}

// refine splits an object's cells.
func (s *Screen) refine(o *Object, shift uint8) {
	if h := s.handOffs; h != nil && len(h.taken) > 0 {
		h.hasMoved = true
	}
	coarse, by := *o, o.shift-shift
	o.shift, o.pages, o.touched = shift, nil, nil
	o.makeRoom()
	for _, number := range coarse.touched {
		for i, c := range coarse.pages[number] {
			first := uint64(number<<pageShift+i) << by
			for index := first; c != 0 && index < first+1<<by; index++ {
				o.pageOf(index)[index%pageCells] = c
			}
		}
	}
	coarse.Release()
}

func tagOf(interval cell, thread int) cell { return interval + cell(thread+1)*tagStep }

// An interval holds the first tags of the block and of the present interval. In LDS no block is earlier.
type interval struct{ block, present cell }

// visit applies one access to a cell, and reports whether it conflicts.
func (t interval) visit(c *cell, me cell, writes bool) bool {
	old := *c
	foreign, others := old-1 < t.block-1, old >= t.present && old&^flags != me
	switch {
	case writes:
		*c = me | flags
		return foreign || others
	case foreign:
		return old&everWritten != 0
	case others:
		*c = t.present | old&everWritten
		return old&justWritten != 0
	case old < t.present:
		*c = me | old&everWritten
	}
	return false
}

// visitAllPortable applies accesses to adjacent cells, by threads whose tags are step apart.
func visitAllPortable(cells []cell, t interval, me, step cell, writes bool) (conflicts bool) {
	for i := range cells {
		conflicts, me = t.visit(&cells[i], me, writes) || conflicts, me+step
	}
	return conflicts
}

// visitRange reports whether none of count cells conflicts.
func (o *Object) visitRange(index, count uint64, t interval, me, step cell, writes bool) bool {
	for count > 0 {
		cells := o.pageOf(index)[index%pageCells:]
		cells = cells[:min(count, uint64(len(cells)))]
		if visitAll(cells, t, me, step, writes) {
			return false
		}
		index, count, me = index+uint64(len(cells)), count-uint64(len(cells)), me+step*cell(len(cells))
	}
	return true
}

// track reports whether an access conflicts with no other.
func (o *Object) track(e *trace.Event, t interval, waveSize int) bool {
	first, width := tagOf(t.present, int(e.Wave)*waveSize), uint64(e.Size)>>o.shift
	lanes, writes := e.Mask, e.Op != trace.Load
	switch {
	case e.List != nil:
	case e.Stride == int64(e.Size) && width == 1:
		for rest := lanes; rest != 0; {
			stretch := e.FirstStretch(rest)
			lane := stretch.First()
			if !o.visitRange((e.At(lane)-o.base)>>o.shift, uint64(stretch.Count()), t, first+cell(lane)*tagStep, tagStep, writes) {
				return false
			}
			rest &^= stretch
		}
		return true
	case e.Stride|e.RowSkip == 0:
		rest := lanes & (lanes - 1)
		lanes &^= rest & (rest - 1) // two lanes show all that many would
	}
	for lane := range lanes.Lanes() {
		index, me := (e.At(lane)-o.base)>>(o.shift&7), first+cell(lane)*tagStep
		if width == 1 && t.visit(&o.pageOf(index)[index%pageCells], me, writes) || width > 1 && !o.visitRange(index, width, t, me, 0, writes) {
			return false
		}
	}
	return true
}

// collidePortable reports whether two screens have touched one cell, and one has written it.
func collidePortable(a, b *page) bool {
	var found cell
	for i := range a {
		found |= (a[i] | b[i]) & min(a[i], b[i], everWritten)
	}
	return found != 0
}
