package detector

import (
	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/internal/vectorclock"
	"github.com/wavesan/wavesan/hb/support/undolog"
	"github.com/wavesan/wavesan/hb/trace"
)

// A level is a scope of more than one thread, as an array index.
type level uint8

const (
	waveLevel level = iota
	blockLevel
	clusterLevel
	deviceLevel
	systemLevel
	levelCount
)

// countLevels returns the number of levels that scope includes. Levels above the root scope are not tracked.
func (d *Detector) countLevels(scope trace.Scope) level {
	return level(min(scope, d.rootScope) - trace.ThreadScope)
}

// A route is the set of atomics through which a fence synchronizes. A one-as fence
// orders an address space only through atomics in that space.
type route uint8

const (
	anySpaceRoute route = iota
	sameSpaceRoute
	routeCount
)

// threadState is the synchronization state of a lane.
type threadState struct {
	// clocks holds the accesses of other threads that happen before the lane's next.
	clocks       vectorclock.Clocks
	hypothetical *hypotheticalClocks
	// released holds the latest release fence that includes each level.
	released [routeCount][levelCount]vectorclock.Snapshot
	// pendingAcquire holds the releases, by level, that the lane has observed and that an acquire fence would join.
	pendingAcquire [routeCount][levelCount]vectorclock.Clocks
	// joint is nil until the lane executes a joint release fence.
	joint *jointReleases

	// The remaining fields only classify races.
	narrowFence narrowFence
	// fenceMask holds the lanes that executed the latest fence together.
	fenceMask   trace.Mask
	lastAcquire lastAcquire
}

// A narrowFence is the latest release fence, if it excludes a scope or an address space.
type narrowFence struct {
	edge  *racelog.Edge
	clock *vectorclock.Clock
	epoch vectorclock.Epoch
}

// getHypotheticalClock returns what lanes of w would have released with a fence that excludes nothing.
func (f *narrowFence) getHypotheticalClock(w *wave, lanes trace.Mask) *vectorclock.Clock {
	return f.clock.WithLanes(w.block.id, w.index, lanes, f.epoch)
}

// lastAcquire holds the edges that an acquire fence would complete. It is valid until the wave's next access.
type lastAcquire struct {
	releaseEdge, acquireEdge *racelog.Edge
	// isBarrier marks a barrier that does not acquire by itself.
	isBarrier   bool
	accessCount uint64
}

// A laneGroup is lanes of one wave with the same state. Most waves are one group.
type laneGroup struct {
	lanes trace.Mask
	// blockEpochs caches the BlockEpoch of clocks for the group's own block.
	blockEpochs [trace.NumSpaces]vectorclock.Epoch
	threadState
}

// joinClocks orders g after the accesses in acquired. b is its own block.
func (g *laneGroup) joinClocks(b *block, acquired vectorclock.Clocks) {
	if joined := g.clocks.Join(acquired); joined != g.clocks {
		g.clocks = joined
		g.blockEpochs = [trace.NumSpaces]vectorclock.Epoch{joined[trace.Global].BlockEpoch(b.id), joined[trace.LDS].BlockEpoch(b.id)}
	}
}

// A wave is the state of one wave's live lanes.
type wave struct {
	block           *block
	index           uint16
	groups          []laneGroup
	lastAccessEpoch vectorclock.Epoch
	accessCount     uint64
	// skippedLanes holds the live lanes that did not take part when the wave arrived at skippedBarrier.
	skippedLanes   trace.Mask
	skippedBarrier trace.Party
	firstExit      trace.Party
	stamp          undolog.Stamp
	// lastRelease is the latest release fence, and lastRead the latest atomic read that awaits an acquire fence.
	lastRelease, lastRead endpoint
}

// splitGroups splits groups so that each is either inside lanes or outside them.
func (w *wave) splitGroups(lanes trace.Mask) {
	for i := range len(w.groups) {
		if all := w.groups[i].lanes; all&lanes != 0 && all&^lanes != 0 {
			w.groups = append(w.groups, w.groups[i])
			w.groups[i].lanes, w.groups[len(w.groups)-1].lanes = all&lanes, all&^lanes
		}
	}
}

// updateGroups applies update to the state of lanes.
func (w *wave) updateGroups(lanes trace.Mask, update func(*laneGroup)) {
	w.splitGroups(lanes)
	for i := range w.groups {
		if g := &w.groups[i]; g.lanes&lanes != 0 {
			update(g)
		}
	}
}

// mergeWindow is how many earlier groups mergeGroups compares with, so that 64 different lanes take linear time.
const mergeWindow = 4

// mergeGroups merges groups whose states have become equal.
func (w *wave) mergeGroups() {
	if len(w.groups) == 1 {
		return
	}
	count := 0
next:
	for i := range w.groups {
		g := &w.groups[i]
		if g.lanes == 0 {
			continue
		}
		for j := max(0, count-mergeWindow); j < count; j++ {
			if other := &w.groups[j]; other.clocks == g.clocks && other.threadState == g.threadState {
				other.lanes |= g.lanes
				continue next
			}
		}
		if count != i {
			w.groups[count] = *g
		}
		count++
	}
	w.groups = w.groups[:count]
}

func (w *wave) findGroup(lane int) *laneGroup {
	for i := range w.groups {
		if w.groups[i].lanes.Has(lane) {
			return &w.groups[i]
		}
	}
	panic("detector: a live lane has no group")
}

func (w *wave) getLiveLanes() trace.Mask { return w.block.barriers.Live[w.index] }

// getBlockEpoch returns the epoch up to which the whole block happens before all of lanes.
func (w *wave) getBlockEpoch(lanes trace.Mask, space trace.Space) vectorclock.Epoch {
	epoch := ^vectorclock.Epoch(0)
	for i := range w.groups {
		if g := &w.groups[i]; g.lanes&lanes != 0 {
			epoch = min(epoch, g.blockEpochs[space%trace.NumSpaces])
		}
	}
	return epoch
}

// closeEpoch returns the epoch of the latest access, and ensures that the next access has a later one.
func (w *wave) closeEpoch() vectorclock.Epoch {
	if w.lastAccessEpoch == w.block.epoch {
		w.block.epoch++
	}
	return w.lastAccessEpoch
}

// getFullRelease returns, as one clock, what lanes of g would publish with the strongest release.
func (w *wave) getFullRelease(g *laneGroup, lanes trace.Mask) *vectorclock.Clock {
	epoch := w.closeEpoch()
	return g.clocks.JoinSpaces().WithLanes(w.block.id, w.index, lanes, epoch)
}
