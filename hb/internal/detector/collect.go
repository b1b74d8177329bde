package detector

// Discarding the launches that the history no longer refers to.
//
// Source: mark-and-sweep garbage collection.
// Invariant: a launch is retained while it runs, or while a record or an atomic write has one of its blocks. Clock entries
// are lowered to the latest access or launch that is retained. The cost of a collection is proportional to the launches and blocks since the last.
// Limits: each queue stays until the history is discarded. The entries of a suspended block are not pruned while its LDS has a history.

import (
	"slices"
	"sort"

	"github.com/wavesan/wavesan/hb/internal/shadow"
	"github.com/wavesan/wavesan/hb/internal/vectorclock"
)

// collectionWorkPerBlock is how many cells, records and atomic locations a collection may visit for each launch or block since the last.
const collectionWorkPerBlock = 32

func (d *Detector) collectLaunches() {
	isLive := make([]bool, len(d.retainedLaunches))
	markBlock := func(block uint32) {
		index, _ := d.scopes.FindLaunch(block)
		isLive[index] = true
	}
	var times []accessTime
	work := len(d.global.syncVars) + len(d.queues) + d.global.VisitLiveRecords(func(r *shadow.Record) {
		if time := newAccessTime(r.Block, r.Epoch); times == nil || time != times[len(times)-1] {
			times = append(times, time)
			markBlock(r.Block)
		}
	})
	d.visitAtomicWrites(func(write *atomicWrite) {
		write.scoped = slices.DeleteFunc(write.scoped, func(s scopedRelease) bool { return d.hasEnded(s.instance) })
		write.threadReleases = slices.DeleteFunc(write.threadReleases, func(r threadRelease) bool { return d.blocks[r.block] == nil })
		markBlock(write.block)
	})
	var live []*retainedLaunch
	for i, l := range d.retainedLaunches {
		// The latest launch stays, so that the scope tree is never empty.
		if isLive[i] = isLive[i] || l.endNumber == stillRunning || i == len(isLive)-1; isLive[i] {
			live = append(live, l)
		}
	}
	d.retainedLaunches = live
	d.scopes.RetainLaunches(isLive)
	d.pruneClocks(d.newPruner(times))
	d.collectionDebt = -(d.config.Thresholds.LaunchSlack + len(live) + len(d.blocks) + work/collectionWorkPerBlock)
}

func (d *Detector) visitAtomicWrites(visit func(*atomicWrite)) {
	for _, v := range d.global.syncVars {
		visit(&v.latest)
		for i := range v.overwritten {
			visit(&v.overwritten[i])
		}
	}
}

// An accessTime is a block and an epoch, ordered by block first.
type accessTime uint64

func newAccessTime(block uint32, epoch vectorclock.Epoch) accessTime {
	return accessTime(block)<<32 | accessTime(epoch)
}

// newPruner returns a pruner that preserves the order of the retained launches, and of the global accesses at times.
func (d *Detector) newPruner(times []accessTime) *vectorclock.Pruner {
	slices.Sort(times)
	lowerEpoch := func(block uint32, epoch vectorclock.Epoch) vectorclock.Epoch {
		if d.blocks[block] != nil && d.blocks[block].lds.NextID > 1 {
			return epoch // its LDS has records too
		}
		if count, _ := slices.BinarySearch(times, newAccessTime(block, epoch)+1); count > 0 && times[count-1] > newAccessTime(block, 0) {
			return vectorclock.Epoch(times[count-1])
		}
		return 0
	}
	launchesByQueue := map[uint32][]*retainedLaunch{}
	for _, l := range d.retainedLaunches {
		if l.queue != nil {
			launchesByQueue[l.queue.id] = append(launchesByQueue[l.queue.id], l)
		}
	}
	lowerQueueEntry := func(key vectorclock.QueueKey, value uint32) uint32 {
		launches := launchesByQueue[key.Queue]
		getCoveringValue := func(i int) uint32 {
			if key.IsLaunchNumber {
				return uint32(launches[i].number)
			}
			return launches[i].index + 1
		}
		if count := sort.Search(len(launches), func(i int) bool { return getCoveringValue(i) > value }); count > 0 {
			return getCoveringValue(count - 1)
		}
		return 0
	}
	return &vectorclock.Pruner{LowerEpoch: lowerEpoch, LowerQueueEntry: lowerQueueEntry}
}

// pruneClocks prunes each clock that can outlive any number of launches.
func (d *Detector) pruneClocks(pruner *vectorclock.Pruner) {
	d.visitAtomicWrites(func(write *atomicWrite) {
		pruner.PruneSpaces(&write.device)
		for i := range write.scoped {
			pruner.PruneSpaces(&write.scoped[i].clocks)
		}
		write.hypothetical = write.hypothetical.prune(pruner)
	})
	for _, q := range d.queues {
		for i := range q.acquisitions {
			q.acquisitions[i].prune(pruner)
		}
		// A join returns its second operand if the two are equal.
		q.acquisitions = slices.CompactFunc(q.acquisitions, func(later, earlier acquisition) bool { return later.join(earlier.clockPair) == earlier.clockPair })
		if q.hostThread != nil {
			q.hostThread.prune(pruner)
		}
	}
	for id, state := range d.suspendedLaunches {
		state.acquired.prune(pruner)
		d.suspendedLaunches[id] = state
	}
	for _, b := range d.blocks {
		pruner.PruneSpaces(&b.common.Clocks)
		for i := range b.waves {
			for j := range b.waves[i].groups {
				b.waves[i].groups[j].prune(pruner)
			}
		}
	}
}

func (c *clockPair) prune(pruner *vectorclock.Pruner) {
	pruner.PruneSpaces(&c.clocks)
	c.hypothetical = c.hypothetical.prune(pruner)
}

func (t *threadState) prune(pruner *vectorclock.Pruner) {
	pruner.PruneSpaces(&t.clocks)
	t.hypothetical, t.joint = t.hypothetical.prune(pruner), t.joint.prune(pruner)
	for r := range routeCount {
		for l := range levelCount {
			pruner.PruneSpaces(&t.released[r][l].Clocks)
			pruner.PruneSpaces(&t.pendingAcquire[r][l])
		}
	}
}

func (h *hypotheticalClocks) prune(pruner *vectorclock.Pruner) *hypotheticalClocks {
	if h == nil {
		return nil
	}
	return h.withFields(pruner.Prune(h.clock), h.next.prune(pruner))
}
