package detector

// Joint fences: those that several lanes of a wave execute as one instruction, under Rules.HasJointFences.
//
// Source: AMDGPUUsage (memory model). A fence waits for the counters and maintains the caches of the whole wave.
// Invariant: after a joint release fence, each release of a lane also publishes, through atomics, what preceded that
// fence in the other lanes. After a joint acquire fence, each lane has acquired what any of them has. A lane that
// does not execute the fence gains nothing and gives nothing, because the compiler may move its accesses.
// Limit: the lanes of one wave are ordered with each other only through a read-modify-write between the two fences.

import (
	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/internal/vectorclock"
	"github.com/wavesan/wavesan/hb/trace"
)

// jointReleases is the immutable state of a lane that has executed a joint release fence.
type jointReleases struct {
	// peers holds what preceded those fences in all of their lanes.
	peers vectorclock.Clocks
	// released holds peers as of the lane's latest release fence that includes each level.
	released [routeCount][levelCount]vectorclock.Clocks
}

func (j *jointReleases) prune(pruner *vectorclock.Pruner) *jointReleases {
	if j == nil {
		return nil
	}
	pruned := *j
	pruner.PruneSpaces(&pruned.peers)
	for r := range routeCount {
		for l := range levelCount {
			pruner.PruneSpaces(&pruned.released[r][l])
		}
	}
	return &pruned
}

func (d *Detector) isJointFence(e *trace.Event) bool {
	return d.rules.HasJointFences && e.Mask.Several() && e.Scope > trace.ThreadScope
}

// internJointReleases returns the latest result again if it is equal to state, so that lane groups can merge.
func (d *Detector) internJointReleases(state jointReleases) *jointReleases {
	if d.lastJointReleases == nil || *d.lastJointReleases != state {
		d.lastJointReleases = new(state)
	}
	return d.lastJointReleases
}

// joinLaneClocks returns the union of the clocks of lanes.
func (w *wave) joinLaneClocks(lanes trace.Mask) (joined clockPair) {
	for i := range w.groups {
		if g := &w.groups[i]; g.lanes&lanes != 0 {
			joined = joined.join(clockPair{g.clocks, g.hypothetical})
		}
	}
	return joined
}

// applyJointFence passes clocks between the lanes of fence e. It must follow their acquires and precede their releases.
func (d *Detector) applyJointFence(w *wave, e *trace.Event) {
	joined := w.joinLaneClocks(e.Mask)
	var peers vectorclock.Clocks
	if e.Order.Releases() {
		snapshot := vectorclock.NewSnapshot(joined.clocks, w.closeEpoch())
		peers = snapshot.WithLanes(w.block.id, w.index, e.Mask).Restrict(^e.Excluded)
	}
	w.updateGroups(e.Mask, func(g *laneGroup) {
		if e.Order.Acquires() {
			g.joinClocks(w.block, joined.clocks.Restrict(^e.Excluded))
			g.hypothetical = joined.hypothetical.trim()
		}
		if peers.IsEmpty() {
			return
		}
		var state jointReleases
		if g.joint != nil {
			state = *g.joint
		}
		state.peers = state.peers.Join(peers)
		g.joint = d.internJointReleases(state)
	})
}

// releasePeers makes the later atomic writes of g publish the accesses of its peers, as far as fence does its own.
func (d *Detector) releasePeers(g *laneGroup, fence racelog.Operation) {
	state := *g.joint
	for r := getRoute(fence); r < routeCount; r++ {
		for l := range d.countLevels(fence.Scope) {
			state.released[r][l] = state.released[r][l].Restrict(fence.Excluded).Join(state.peers.Restrict(^fence.Excluded))
		}
	}
	if state != *g.joint {
		g.joint = d.internJointReleases(state)
	}
}

// addPeerReleases adds to snapshots what atomic write e publishes for the peers in joint.
func (d *Detector) addPeerReleases(snapshots *[levelCount]vectorclock.Snapshot, e *trace.Event, joint *jointReleases) {
	for l := range d.countLevels(d.rootScope) {
		peers := joint.released[anySpaceRoute][l]
		peers[e.Space] = joint.released[sameSpaceRoute][l][e.Space]
		if e.Order.Releases() && l < d.countLevels(e.Scope) {
			peers = peers.Join(joint.peers.Restrict(getOrderedSpaces(e)))
		}
		snapshots[l].Clocks = snapshots[l].Clocks.Join(peers)
	}
}

// observePeers makes read-modify-write e observe the peers of lanes, as it would if it read its own write.
func (d *Detector) observePeers(w *wave, e *trace.Event, lanes trace.Mask) {
	if joint := w.findGroup(lanes.First()).joint; joint != nil {
		w.updateGroups(lanes, func(g *laneGroup) { d.observeReleases(w, g, e, &levelClocks{waveLevel: joint.peers}) })
	}
}
