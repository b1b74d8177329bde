package detector

// Fences.
//
// Source: LLVM LangRef ("fence"), AMDGPUUsage (memory scopes; fence and address
// spaces), PTX ISA (release and acquire patterns).
// Invariant: a release fence takes a snapshot that later atomic writes and barriers
// publish; an acquire fence joins what earlier reads and barriers left pending.
// Limit: seq_cst counts as acq_rel, because the order of such fences in one schedule is arbitrary.

import (
	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/internal/vectorclock"
	"github.com/wavesan/wavesan/hb/trace"
)

func (d *Detector) applyFence(w *wave, e *trace.Event) {
	fence := racelog.NewOperation(e)
	if e.Order.Acquires() {
		w.updateGroups(e.Mask, func(g *laneGroup) {
			d.applyAcquireFence(w, g, fence)
			if last := g.lastAcquire; last.accessCount == w.accessCount {
				last.releaseEdge.SetFence(fence)
				last.acquireEdge.SetFence(fence)
			}
		})
	}
	if d.isJointFence(e) {
		d.applyJointFence(w, e)
	}
	w.updateGroups(e.Mask, func(g *laneGroup) {
		last := g.lastAcquire
		isAdjacent := last.accessCount == w.accessCount
		g.lastAcquire = lastAcquire{}
		if e.Order.Releases() {
			d.applyReleaseFence(w, g, fence)
		}
		if isAdjacent && last.isBarrier {
			return // a barrier's own fence is never the cause of a race at a later atomic
		}
		g.fenceMask = e.Mask
		if e.Order.Releases() {
			g.narrowFence = narrowFence{}
			if !d.coversAllThreads(fence) {
				g.narrowFence = narrowFence{d.ensureEdge(fence, racelog.WeakRelease), g.clocks.JoinSpaces(), w.lastAccessEpoch}
			}
		}
	})
	if w.mergeGroups(); d.classifiesRaces() {
		d.recordFenceEndpoints(w, e)
	}
}

// coversAllThreads reports whether operation excludes no thread and no address space.
func (d *Detector) coversAllThreads(operation racelog.Operation) bool {
	return operation.Scope >= d.rootScope && operation.Excluded == 0 && operation.Flags&trace.OneSpace == 0
}

func getRoute(operation racelog.Operation) route {
	if operation.Flags&trace.OneSpace != 0 {
		return sameSpaceRoute
	}
	return anySpaceRoute
}

func (d *Detector) applyReleaseFence(w *wave, g *laneGroup, fence racelog.Operation) {
	snapshot, levels := vectorclock.NewSnapshot(g.clocks, w.closeEpoch()), d.countLevels(fence.Scope)
	for r := getRoute(fence); r < routeCount; r++ {
		for l := range levels {
			g.released[r][l].CopySpaces(^fence.Excluded, &snapshot)
		}
	}
	if g.joint != nil {
		d.releasePeers(g, fence)
	}
}

func (d *Detector) applyAcquireFence(w *wave, g *laneGroup, fence racelog.Operation) {
	for l := range d.countLevels(fence.Scope) {
		pending := &g.pendingAcquire[getRoute(fence)][l]
		if pending.IsEmpty() {
			continue
		}
		g.joinClocks(w.block, pending.Restrict(^fence.Excluded))
		d.recordAcquired(pending.Restrict(^fence.Excluded), nil)
		for r := getRoute(fence); r < routeCount; r++ {
			g.pendingAcquire[r][l] = g.pendingAcquire[r][l].Restrict(fence.Excluded)
		}
	}
}
