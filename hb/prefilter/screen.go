// Package prefilter proves quickly that a launch has no race, where its
// barriers and simple hand-offs between blocks show that. Otherwise it gives up, and package hb has to decide.
//
// Source: the barrier intervals of GPUVerify (Betts et al., 2012), at run time.
// Invariant: it knows less order than the model does, never more. Within a block only
// barriers order, and one counts only if it releases every access of its block or wave. So a
// launch that passes has no finding in hb.
// Blind spot: it never says what is wrong, or even that something is.
//
// It is not API. It is importable only because tracer uses it.
package prefilter

import (
	"github.com/wavesan/wavesan/hb/model"
	"github.com/wavesan/wavesan/hb/trace"
)

// Sites is a set of instructions. Several may share a bit, which only costs time.
type Sites uint64

// Tracked holds, for each space, the reads and atomics whose bytes must be recorded,
// since their object is also used in a way that could conflict with them.
type Tracked [trace.NumSpaces]Sites

// A Screen watches some blocks of one launch, one whole block after another.
type Screen struct {
	chip    *trace.Chip
	rules   model.Rules
	threads int
	// trackedReads has at least the sites of tracked.
	tracked, trackedReads Tracked
	// Lesson is not empty if it gave up only for want of tracking these too.
	Lesson Tracked
	// MissesWaveBarriers says that it gave up at an access which those may order.
	MissesWaveBarriers bool

	// blockStart and intervalStart are the first tags of the block, and of its present interval between barriers.
	blockStart, intervalStart cell
	intervalUsed              bool
	intervals                 int
	waves                     []wave
	barriers                  model.BarrierState
	phase                     phaseSummary
	// anyLeft says that some lanes have exited, or been left behind by their wave.
	anyLeft bool
	lds     []*Object
	pages   pagePool
	// handOffs is nil unless they are followed.
	handOffs *handOffs
	// waveTags is nil unless wave barriers are followed.
	waveTags        *waveTags
	hasWaveBarriers bool
	// relay is nil unless it has joined one.
	relay   *Relay
	hasTurn bool
	backlog backlog
	// skipped is how far its turns have moved the tags on. Its own objects do not follow, as a turn is no barrier.
	skipped cell
}

type wave struct {
	// absent holds lanes that their wave has gone to a barrier without.
	absent trace.Mask
	// unreleased says that it has made an access since its last release.
	unreleased bool
	// unacquired holds the spaces in which it has not acquired the last barrier.
	unacquired trace.Spaces
	waveEpoch
}

// A phaseSummary describes the arrivals in the current barrier phase.
type phaseSummary struct {
	site                          trace.SiteID
	id                            uint8
	isOpen, isAligned, hasOneSite bool
	// lacksRelease is true if some wave has arrived with an unreleased access.
	lacksRelease bool
}

// Reset starts a launch. The objects of the last must have been released.
func (s *Screen) Reset(chip *trace.Chip, strict bool, threads int, tracked Tracked) {
	*s = Screen{
		chip: chip, rules: model.GetRules(chip, strict), threads: threads, tracked: tracked, trackedReads: tracked, intervalStart: firstTag,
		waves: s.waves, barriers: s.barriers, lds: s.lds[:0], pages: s.pages, backlog: backlog{s.backlog.accesses[:0], s.backlog.lists[:0]},
	}
	s.waves = append(s.waves[:0], make([]wave, chip.Waves(threads))...)
}

// TrackReads tracks every plain read of a space, until the next Reset.
func (s *Screen) TrackReads(space trace.Space) { s.trackedReads[space] = ^Sites(0) }

// StartBlock reports whether there are tags left for another block.
func (s *Screen) StartBlock() bool {
	ok := s.startWaves()
	s.blockStart = s.intervalStart
	return ok
}

// RestartBlock is for a block that is to do again all that it has done, and reports whether the screen can go on.
func (s *Screen) RestartBlock() bool {
	return (s.handOffs == nil || s.handOffs.takeBack()) && s.startWaves()
}

func (s *Screen) startWaves() bool {
	if s.handOffs != nil {
		s.handOffs.startBlock()
	}
	clear(s.waves)
	s.barriers.Reset(s.chip, s.threads)
	s.phase, s.anyLeft = phaseSummary{}, false
	return s.NextInterval()
}

// Intervals counts those that have started.
func (s *Screen) Intervals() int { return s.intervals }

// NextInterval stands for a barrier that is known to order all of the block. It reports whether there are tags left.
func (s *Screen) NextInterval() bool {
	if s.intervals++; s.handOffs != nil {
		s.handOffs.share()
	}
	if s.waveTags != nil {
		s.endEpochs()
	}
	for _, o := range s.lds {
		o.use = use{}
	}
	if s.intervalUsed {
		s.intervalStart, s.intervalUsed = s.intervalStart+cell(s.threads+1)*tagStep, false
	}
	return s.hasTagsLeft()
}

func (s *Screen) hasTagsLeft() bool { return s.intervalStart < lastTag }

// Sync takes an event that is no access, and reports whether the screen can go on.
func (s *Screen) Sync(e *trace.Event) bool {
	w := &s.waves[e.Wave]
	switch {
	case e.Op == trace.Exit:
		s.barriers.Exit(e.Wave, e.Mask)
		w.absent, s.anyLeft = w.absent&^e.Mask, true
		return !s.phase.isOpen || s.completePhase()
	case e.Mask&w.absent != 0:
		return false
	case e.Op == trace.Barrier:
		return s.arrive(w, e)
	case e.Op == trace.WaveBarrier:
		s.meet(w, e)
	case e.Op == trace.Fence && s.handOffs != nil && !s.fence(e):
		return false
	case e.Op == trace.Fence && e.Scope >= trace.BlockScope && e.Excluded == 0 && e.Flags&trace.OneSpace == 0 && s.barriers.Live[e.Wave]&^w.absent&^e.Mask == 0:
		w.unreleased = w.unreleased && !e.Order.Releases()
		if e.Order.Acquires() {
			w.unacquired = 0
		}
	}
	return true
}

func (s *Screen) arrive(w *wave, e *trace.Event) bool {
	phase, order, live := &s.phase, s.rules.GetBarrierOrder(e), s.barriers.Live[e.Wave]
	if !phase.isOpen {
		*phase = phaseSummary{site: e.Site, id: e.ID, isOpen: true, hasOneSite: true}
	}
	if e.ID != phase.id || e.Count != 0 || e.Flags&(trace.ArriveOnly|trace.WaitOnly) != 0 {
		return false
	}
	phase.isAligned, phase.hasOneSite = phase.isAligned || e.Flags&trace.Aligned != 0, phase.hasOneSite && e.Site == phase.site
	phase.lacksRelease = phase.lacksRelease || w.unreleased && !order.Releases()
	w.absent = s.barriers.GetParticipants(e) &^ e.Mask
	s.anyLeft = s.anyLeft || w.absent != 0
	if s.barriers.Arrive(e); live&^s.barriers.Waiting[e.Wave] == 0 && order.Releases() {
		w.unreleased = false
	}
	w.unacquired = trace.AllSpaces &^ s.rules.GetAcquiredSpaces(order)
	return s.completePhase()
}

// completePhase ends the open barrier phase if it is complete, and reports whether the prefilter can continue.
func (s *Screen) completePhase() bool {
	phase := &s.phase
	for range s.barriers.CompletePhases() {
		phase.isOpen = false
	}
	switch {
	case s.anyLeft && s.chip.AwaitsExited:
		return false
	case phase.isOpen:
		return true
	case phase.isAligned && !phase.hasOneSite, s.anyLeft && (phase.isAligned || !s.rules.ExitReleases):
		return false
	}
	return phase.lacksRelease || s.NextInterval()
}
