package prefilter

import "github.com/wavesan/wavesan/hb/trace"

// A use is how an object has been accessed: in the launch if it is global, and in
// the present interval if it is in LDS. Reads and atomics that are not tracked leave
// nothing else, which is enough while the object sees only one of the two.
type use struct {
	reads, atomics       Sites
	atomicSize           uint32
	isTracked, isWritten bool
}

// An Object is one screen's record of a range of memory that overlaps no other.
type Object struct {
	use
	space trace.Space
	base  uint64
	// A cell covers 1<<shift bytes.
	shift   uint8
	size    uint64
	pages   []*page
	touched []int
	pool    *pagePool
	// isCommon says that a relay has its cells, in common once that is known.
	isCommon bool
	common   *Object
}

// Watch starts the record of an object for this launch. One in LDS serves every block.
func (s *Screen) Watch(o *Object, space trace.Space, base, size uint64) {
	if *o = (Object{space: space, base: base, size: size, pages: o.pages, touched: o.touched, pool: &s.pages}); space == trace.LDS {
		s.lds = append(s.lds, o)
	}
}

// Release ends the record of an object.
func (o *Object) Release() {
	for _, i := range o.touched {
		o.pool.give(o.pages[i])
		o.pages[i] = nil
	}
	o.touched = o.touched[:0]
}

// Forget ends the record of an object that has been freed during the launch.
func (s *Screen) Forget(o *Object) {
	if h := s.handOffs; h != nil && len(h.taken) > 0 {
		h.hasMoved = true
	}
	o.Release()
}

// SparesRead reports whether a plain read needs no tracking, since the screen will give up if anything writes its object.
func (s *Screen) SparesRead(o *Object, site Sites) bool {
	return !o.isWritten && o.atomics|site&s.trackedReads[o.space&1] == 0
}

// TakesRead is the quick way to give a plain read. If it reports false, give the read to Access.
func (s *Screen) TakesRead(o *Object, site Sites, wave uint16) bool {
	w := &s.waves[wave]
	if !s.SparesRead(o, site) || w.absent != 0 || w.unacquired != 0 {
		return false
	}
	o.reads, w.unreleased = o.reads|site, true
	return true
}

// SparesAtomic reports whether an atomic needs no tracking, since it can conflict with no other that has come.
func (s *Screen) SparesAtomic(o *Object, site Sites, e *trace.Event) bool {
	reach := [...]trace.Scope{trace.Global: trace.DeviceScope, trace.LDS: trace.BlockScope}[o.space&1]
	if e.Order == trace.Plain || e.Scope < reach || e.Flags&trace.Volatile != 0 || site&s.tracked[o.space&1] != 0 ||
		o.isTracked || o.reads != 0 || o.atomics != 0 && o.atomicSize != e.Size {
		return false
	}
	return !s.rules.RequiresSameSize || e.IsAligned()
}

// Access takes a load, store or read-modify-write inside an object, and reports whether the screen can go on.
func (s *Screen) Access(o *Object, site Sites, e *trace.Event) bool {
	w, writes := &s.waves[e.Wave], e.Op != trace.Load
	if w.unreleased = true; e.Mask&w.absent != 0 || w.unacquired.Has(o.space) ||
		s.relay != nil && e.Order != trace.Plain && o.space == trace.Global && (!o.isCommon || !s.hasTurn) {
		return false
	}
	switch {
	case e.Order != trace.Plain && s.SparesAtomic(o, site, e):
		o.atomics, o.atomicSize = o.atomics|site, e.Size
		return s.handOffs == nil || o.space == trace.LDS || s.exchange(e)
	case o.atomics != 0 || writes && o.reads != 0:
		s.Lesson[o.space] = o.atomics | o.reads
		return false
	case !writes && !o.isWritten && site&s.trackedReads[o.space&1] == 0:
		o.reads |= site
		return true
	}
	o.isTracked, o.isWritten, s.intervalUsed = true, o.isWritten || writes, true
	t, handsOff := interval{s.blockStart, s.intervalStart}, s.handOffs != nil
	switch {
	case o.isCommon && !s.hasTurn:
		s.putOff(o, e)
		return true
	case o.isCommon:
		o = s.relay.cellsOf(o)
	case o.space == trace.LDS && s.waveTags != nil:
		return s.trackInWaves(o, e)
	case o.space == trace.LDS:
		s.fitCells(o, e)
		passes := o.track(e, interval{1, t.present - s.skipped}, s.chip.WaveSize)
		s.MissesWaveBarriers = !passes && s.hasWaveBarriers
		return passes
	case s.relay != nil:
		t, handsOff = interval{t.block - s.skipped, t.present - s.skipped}, false
	}
	if s.fitCells(o, e); handsOff {
		if e.Order != trace.Plain && e.Scope >= trace.DeviceScope && e.Flags&trace.Volatile == 0 && e.IsAligned() && o.markAtomic(e) {
			return s.exchange(e)
		}
		s.takeOver(o, e)
	}
	return o.track(e, t, s.chip.WaveSize)
}

// Agree reports whether what two screens have seen of one global object is free of
// races between them. If not, the first may have a Lesson.
func (s *Screen) Agree(own *Object, other *Screen, theirs *Object) bool {
	for _, pair := range [2][2]*Object{{own, theirs}, {theirs, own}} {
		if a, b := pair[0], pair[1]; a.reads != 0 && b.isWritten ||
			a.atomics != 0 && (b.isTracked || b.reads != 0 || b.atomics != 0 && b.atomicSize != a.atomicSize) {
			s.Lesson[trace.Global] |= a.reads | a.atomics
			return false
		}
	}
	if !own.isTracked || !theirs.isTracked || !own.isWritten && !theirs.isWritten {
		return true
	}
	if own.shift > theirs.shift {
		s.refine(own, theirs.shift)
	} else if own.shift < theirs.shift {
		other.refine(theirs, own.shift)
	}
	for _, i := range own.touched {
		if a, b := own.pages[i], theirs.pages[i]; b != nil && collide(a, b) {
			return false
		}
	}
	return true
}
