package speculate

import (
	"fmt"
	"runtime/debug"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/tracejit"
)

// A coreWorker is an interp.Worker with its share of a speculation.
type coreWorker struct {
	*interp.Worker
	engine      *Engine
	speculation *speculation
	traces      tracejit.Cache
	commitSlot
}

// runBlocks runs blocks until none is left.
func (k *coreWorker) runBlocks(a *speculation, chunk uint64) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case interp.BailoutReason:
			if failure == interp.PrefilterRejected {
				failure = a.classifyRejection(&k.Prefilter)
			}
			a.bailOut(failure)
		case *interp.AbortError, memory.Error:
			a.bailOut(interp.NeedsDetector)
		default:
			a.mutex.Lock()
			a.internalError = fmt.Sprintf("%v\n%s", failure, debug.Stack())
			a.mutex.Unlock()
			a.bailOut(interp.NeedsDetector)
		}
	}()
	k.start(a)
	if a.isOrdered {
		k.runOrdered()
	} else {
		own := a.startedWorkers.Add(1) - 1
		for i := range a.coreCount {
			k.runShare((own+i)%a.coreCount, chunk)
		}
	}
	if k.TotalBytes > 0 {
		panic(interp.NeedsDetector)
	}
}

// runShare runs the blocks of a share that no other worker takes.
func (k *coreWorker) runShare(share, chunk uint64) {
	a, total := k.speculation, k.Current.Blocks.Count()
	start, end := total/a.coreCount*share, total/a.coreCount*(share+1)
	if share == a.coreCount-1 {
		end = total
	}
	for first := start; first < end; {
		first = start + a.startedBlocks[share].Add(chunk) - chunk
		for n := first; n < min(first+chunk, end); n++ {
			k.runBlock(a.order(n))
		}
	}
}

func (k *coreWorker) runBlock(id uint32) {
	k.CheckCancellation()
	k.ReleaseFreed()
	if k.Require(k.Prefilter.StartBlock()); k.speculation.isOrdered && k.speculation.committedCount.Load() == k.commitIndex {
		k.waitForCommitToken() // so that nothing has to wait
	}
	k.traces.RunBlock(id)
}

// start prepares k for speculation a.
func (k *coreWorker) start(a *speculation) {
	task := interp.Task{Context: a.ctx, Bailout: &a.bailout, IsParallel: a.isParallel}
	if k.speculation = a; a.isOrdered {
		task.AcquireToken = k.waitForCommitToken
	}
	k.Begin(task)
	k.traces.Reset(k.Worker, a.coreCount, !a.profile.disablesTraces)
	if k.Prefilter.Reset(&k.Chip, k.engine.isStrict, k.Current.ThreadCount, a.profile.tracked); a.profile.ldsRetryCount >= maxLDSRetries {
		k.Prefilter.TrackReads(trace.LDS)
	}
	if a.tracksSynchronization {
		k.Prefilter.FollowHandOffs()
	}
	if a.profile.tracksWaveBarriers {
		k.Prefilter.FollowWaveBarriers()
	}
	if a.isOrdered {
		k.Prefilter.Join(&k.engine.orderedState)
	}
}
