package model_test

import (
	"slices"
	"testing"

	"github.com/wavesan/wavesan/hb/model"
	"github.com/wavesan/wavesan/hb/support/undolog"
	"github.com/wavesan/wavesan/hb/trace"
)

func TestCommonScopeFollowsClustersAndAgents(t *testing.T) {
	var tree model.ScopeTree
	for _, launch := range []trace.Launch{
		{Blocks: 3, ClusterBlocks: 2},        // blocks 0 to 2
		{Blocks: 2, ClusterBlocks: 2},        // 3 and 4
		{Blocks: 1, Agent: trace.CopyEngine}, // 5
		{Blocks: 2, Agent: trace.HostThread}, // 6 and 7
	} {
		tree.AddLaunch(&launch)
	}
	for blocks, expected := range map[[2]uint32]trace.Scope{
		{0, 0}: trace.BlockScope, {0, 1}: trace.ClusterScope, {1, 2}: trace.DeviceScope, {2, 3}: trace.DeviceScope,
		{3, 4}: trace.ClusterScope, {4, 5}: trace.DeviceScope, {0, 6}: trace.SystemScope, {5, 6}: trace.SystemScope, {6, 7}: trace.SystemScope,
	} {
		forward, backward := tree.GetCommonScope(blocks[0], 0, blocks[1], 1), tree.GetCommonScope(blocks[1], 0, blocks[0], 1)
		if forward != expected || backward != expected {
			t.Errorf("blocks %v: expected %v, got %v and %v", blocks, expected, forward, backward)
		}
	}
}

func TestBarrierCompletionIsRolledBack(t *testing.T) {
	target, err := trace.FindChip("sm_80")
	if err != nil {
		t.Fatal(err)
	}
	barriers := model.BarrierState{Log: &undolog.Log{}}
	barriers.Reset(&target, 64)
	warp := trace.FirstLanes(32)
	barriers.Arrive(&trace.Event{Op: trace.Barrier, ID: 3, Mask: warp})
	checkpoint := barriers.Log.Mark()
	for range 2 {
		if id, ok := barriers.FindCompletePhase(); ok || barriers.Waiting[0] != warp {
			t.Fatalf("expected wave 0 to wait, got waiting lanes %v; barrier %d is complete: %v", barriers.Waiting[0], id, ok)
		}
		barriers.Exit(1, warp)
		var completed []uint8
		for id := range barriers.CompletePhases() {
			completed = append(completed, id)
		}
		if !slices.Equal(completed, []uint8{3}) || barriers.Waiting[0] != 0 {
			t.Fatalf("expected the exit to complete barrier 3, got %v with waiting lanes %v", completed, barriers.Waiting[0])
		}
		barriers.Log.Return(checkpoint)
	}
}
