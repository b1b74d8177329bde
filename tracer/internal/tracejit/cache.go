package tracejit

import (
	"math/bits"
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

const (
	// minBlocksPerCore is the least number of blocks for each core that amortizes a recording.
	minBlocksPerCore = 6
	maxTraces        = 12
	// blocksPerRecording is how many blocks must run from traces to amortize one more.
	blocksPerRecording = 16
)

// A guardedTrace is a compiled trace with the blocks to which it may apply.
type guardedTrace struct {
	interp.CompiledTrace
	// origin is the position of the recorded block.
	origin      geometry.Dim
	rangeGuards []rangeGuard
}

// A Cache holds one worker's compiled traces for one speculation, the most recently used first.
type Cache struct {
	worker *interp.Worker
	traces []*guardedTrace
	// recording keeps its buffers from one block to the next.
	recording  recorder
	coreCount  uint64
	mayCompile bool
	// Hits and misses count the blocks that ran from a trace and that did not, and LateSideExits the side exits after an effect.
	Hits, misses, LateSideExits, recordingCount int
}

// Reset empties c for a launch that worker shares with coreCount-1 others. Unless mayCompile is set, all blocks are interpreted.
func (c *Cache) Reset(worker *interp.Worker, coreCount uint64, mayCompile bool) {
	*c = Cache{worker: worker, recording: c.recording, coreCount: coreCount, mayCompile: mayCompile}
}

// RunBlock executes the block with that id from a compiled trace or else interprets it, perhaps recording a trace.
func (c *Cache) RunBlock(id uint32) {
	position := c.worker.Current.Blocks.GetCoordinates(id)
	for i, t := range c.traces {
		if !t.appliesTo(position) || t.HasLateGuard && !c.allowsLateGuards() {
			continue
		}
		if c.worker.ExecuteTrace(&t.CompiledTrace, id) {
			copy(c.traces[1:], c.traces[:i])
			c.traces[0] = t
			c.Hits++
			return
		}
		c.LateSideExits += int(simd.Bit(t.HasLateGuard))
	}
	if c.misses++; !c.shouldRecord() {
		c.worker.InterpretBlock(id, nil)
		return
	}
	c.recording.start(c, position)
	c.recordingCount++
	if t := c.recording.finish(c.worker.InterpretBlock(id, &c.recording)); t != nil {
		c.traces = slices.Insert(c.traces[:min(len(c.traces), maxTraces-1)], 0, t)
	}
}

// allowsLateGuards reports whether guards after an effect have seldom failed.
func (c *Cache) allowsLateGuards() bool { return c.LateSideExits <= 2+c.Hits/blocksPerRecording }

func (c *Cache) shouldRecord() bool {
	return c.mayCompile && c.worker.Current.Blocks.Count() >= minBlocksPerCore*c.coreCount &&
		c.recordingCount < bits.Len(uint(c.misses))/2+1+c.Hits/blocksPerRecording
}

// appliesTo reports whether the block at position satisfies the range guards. It sets BlockOffset.
func (t *guardedTrace) appliesTo(position geometry.Dim) bool {
	for axis := range position {
		t.BlockOffset[axis] = int64(position[axis]) - int64(t.origin[axis])
	}
	for i := range t.rangeGuards {
		if added := t.rangeGuards[i].Dot(&t.BlockOffset); added < t.rangeGuards[i].low || added > t.rangeGuards[i].high {
			return false
		}
	}
	return true
}
