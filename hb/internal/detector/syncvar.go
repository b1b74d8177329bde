package detector

import (
	"slices"

	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/internal/vectorclock"
	"github.com/wavesan/wavesan/hb/support/undolog"
	"github.com/wavesan/wavesan/hb/trace"
)

// minWriteHistory is how many writes of a location Event.From can always name.
const minWriteHistory = 64

// A syncVar is a location that has been written atomically.
type syncVar struct {
	latest      atomicWrite
	overwritten []atomicWrite
	// eventNumber is that of the last event to write it.
	eventNumber uint64
	// firstWriter is the block of its first write, and hasSeveralLaunches says that another launch has written it too.
	firstWriter        uint32
	hasSeveralLaunches bool
	stamp              undolog.Stamp
}

// An atomicWrite holds the release clocks that a read of it observes.
type atomicWrite struct {
	// device holds the releases that include the device, and scoped those for every other scope instance.
	device       vectorclock.Clocks
	scoped       []scopedRelease
	hypothetical *hypotheticalClocks

	operation      racelog.Operation
	block          uint32
	wave           uint16
	lane           int
	serial         uint64
	threadReleases []threadRelease
}

// A scopeInstance is one wave, block or cluster, or the system. A cluster has the number of its first block.
type scopeInstance struct {
	block uint32
	wave  uint16
	level level
}

// A scopedRelease joins the releases that include one scope instance.
type scopedRelease struct {
	instance scopeInstance
	clocks   vectorclock.Clocks
}

// A threadRelease is a releasing write that its thread's later atomic stores repeat, under Rules.StoreContinuesRelease.
type threadRelease struct {
	block     uint32
	wave      uint16
	lane      uint8
	snapshots [levelCount]vectorclock.Snapshot
}

// findWrite returns the write with the given serial, or the latest for serial 0. It returns nil if that is not recorded.
func (v *syncVar) findWrite(serial uint64) *atomicWrite {
	if serial == 0 || serial == v.latest.serial {
		return &v.latest
	}
	for i := len(v.overwritten) - 1; i >= 0; i-- {
		if v.overwritten[i].serial == serial {
			return &v.overwritten[i]
		}
	}
	return nil
}

// hasThreadScope reports whether write, which may be nil, is visible to its own lane alone.
func (write *atomicWrite) hasThreadScope() bool {
	return write != nil && write.operation.Order != trace.Plain && write.operation.Scope == trace.ThreadScope
}

// getScopeInstance returns the instance of l that contains w.
func (d *Detector) getScopeInstance(w *wave, l level) scopeInstance {
	switch l {
	case waveLevel:
		return scopeInstance{w.block.id, w.index, l}
	case blockLevel:
		return scopeInstance{block: w.block.id, level: l}
	case clusterLevel:
		firstBlock, _ := d.scopes.GetCluster(w.block.id)
		return scopeInstance{block: firstBlock, level: l}
	}
	return scopeInstance{level: l}
}

// hasEnded reports whether every thread of instance has exited.
func (d *Detector) hasEnded(instance scopeInstance) bool {
	if instance.level != clusterLevel {
		return instance.level < clusterLevel && d.blocks[instance.block] == nil
	}
	firstBlock, blockCount := d.scopes.GetCluster(instance.block)
	if !d.isOpen || !d.ownsBlock(firstBlock) {
		return d.findLaunch(firstBlock).endNumber != stillRunning
	}
	for block := firstBlock; block < firstBlock+blockCount; block++ {
		if _, isRetired := d.retired.lookup(block); !isRetired {
			return false
		}
	}
	return true
}

// levelClocks holds release clocks by the level that their scopes include.
type levelClocks [levelCount]vectorclock.Clocks

func (c *levelClocks) joinAll() *vectorclock.Clock {
	joined := c[waveLevel]
	for _, clocks := range c[waveLevel+1:] {
		if !clocks.IsEmpty() {
			joined = joined.Join(clocks)
		}
	}
	return joined.JoinSpaces()
}

// getVisibleReleases sets visible, which must be zero, to the releases of write whose scopes include w.
func (d *Detector) getVisibleReleases(visible *levelClocks, write *atomicWrite, w *wave) {
	if d.agent != trace.HostThread {
		visible[deviceLevel] = write.device
	}
	for l := level(0); l < levelCount && len(write.scoped) > 0; l++ {
		if l == deviceLevel {
			continue
		}
		if i, ok := write.findScoped(d.getScopeInstance(w, l)); ok {
			visible[l] = write.scoped[i].clocks
		}
	}
}

// findScoped returns the index at which instance is or belongs in write.scoped, which is sorted.
func (write *atomicWrite) findScoped(instance scopeInstance) (index int, ok bool) {
	key, end := instance.getSortKey(), len(write.scoped)
	for index < end {
		if middle := (index + end) / 2; write.scoped[middle].instance.getSortKey() < key {
			index = middle + 1
		} else {
			end = middle
		}
	}
	return index, index < len(write.scoped) && write.scoped[index].instance == instance
}

func (s scopeInstance) getSortKey() uint64 {
	return uint64(s.block)<<32 | uint64(s.wave)<<16 | uint64(s.level)
}

// publishReleases adds to write what lanes release at each level.
func (d *Detector) publishReleases(write *atomicWrite, w *wave, lanes trace.Mask, snapshots *[levelCount]vectorclock.Snapshot) {
	b := w.block
	var clocks vectorclock.Clocks
	var source vectorclock.Snapshot
	for l := d.countLevels(d.rootScope); l > 0; {
		l--
		snapshot := &snapshots[l]
		if l == clusterLevel && d.launch.ClusterBlocks == 0 || l < systemLevel && d.agent == trace.HostThread || l <= blockLevel && b.isCommon(snapshot) {
			continue
		}
		if *snapshot != source {
			clocks, source = snapshot.WithLanes(b.id, w.index, lanes), *snapshot
		}
		if l > blockLevel && clocks[trace.Global] != nil {
			b.exportedEpoch = b.epoch
		}
		if l == deviceLevel {
			write.device = write.device.Join(clocks)
		} else {
			d.addScopedRelease(write, d.getScopeInstance(w, l), clocks)
		}
	}
}

// isCommon reports whether s already happens before every live thread of b.
func (b *block) isCommon(s *vectorclock.Snapshot) bool {
	for space, clock := range &s.Clocks {
		if clock != nil && clock != b.common.Clocks[space] || s.Epochs[space] > b.common.Epochs[space] {
			return false
		}
	}
	return true
}

func (d *Detector) addScopedRelease(write *atomicWrite, instance scopeInstance, clocks vectorclock.Clocks) {
	i, ok := write.findScoped(instance)
	if ok {
		write.scoped[i].clocks = write.scoped[i].clocks.Join(clocks)
		return
	}
	if len(write.scoped) == cap(write.scoped) {
		write.scoped = slices.DeleteFunc(write.scoped, func(s scopedRelease) bool { return d.hasEnded(s.instance) })
		i, _ = write.findScoped(instance)
	}
	write.scoped = slices.Insert(write.scoped, i, scopedRelease{instance, clocks})
}

// endReleaseSequence discards what the atomics at addr have released.
func (d *Detector) endReleaseSequence(memory *addressSpace, addr uint64) {
	if !d.undo.log.IsOn() {
		delete(memory.syncVars, addr)
	} else if v := memory.syncVars[addr]; v != nil {
		d.undo.saveSyncVar(v)
		*v = syncVar{stamp: v.stamp}
	}
}
