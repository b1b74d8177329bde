package speculate

// Ordered commit, for blocks whose order matters: each runs in parallel up to its first global
// atomic, and from there only once all earlier blocks have ended.
//
// Source: DOACROSS loops (Cytron, 1986).
// Invariant: atomics come in the order of sequential execution. Anything else that another
// block could see is a race, which the prefilter finds. So timing changes no result.
// Limit: a block that starts with an atomic gains nothing, so workers that mostly wait are paused.

import (
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/cpu"
)

// A commitToken says which block may execute atomics.
type commitToken struct {
	_ cpu.CacheLinePad
	// committedCount counts the blocks that have ended.
	committedCount atomic.Uint64
	_              cpu.CacheLinePad
	// activeWorkers counts the workers that take blocks.
	activeWorkers atomic.Int64
	// earliestWakeup is the least committedCount for which some worker sleeps on advanced.
	earliestWakeup atomic.Uint64
	advanced       sync.Cond
}

// A commitSlot is the state of a worker's current block.
type commitSlot struct {
	// commitIndex is the index of the block in the commit order.
	commitIndex uint64
	waitTime    time.Duration
}

const (
	// A worker pauses if it has waited for a third of the time in slowBlocksToPause of the last samplingWindow blocks.
	// A sum of the waits would pause it whenever the operating system briefly descheduled another.
	samplingWindow, slowBlocksToPause = 16, 13
	// A wait lets other goroutines run after yieldTime, and gives up its core after spinTime.
	yieldTime, spinTime = 5 * time.Microsecond, 200 * time.Microsecond
)

func (k *coreWorker) runOrdered() {
	a, total := k.speculation, k.Current.Blocks.Count()
	workerCount, slowBlocks, pauseBlocks := a.activeWorkers.Add(1), 0, uint64(samplingWindow)
	for blocks := 1; ; blocks++ {
		if k.commitSlot = (commitSlot{commitIndex: a.startedBlocks[0].Add(1) - 1}); k.commitIndex >= total {
			return
		}
		start := time.Since(a.start)
		k.runBlock(a.order(k.commitIndex))
		k.waitForCommitToken()
		k.Require(k.Prefilter.EndTurn())
		if a.committedCount.Store(k.commitIndex + 1); k.commitIndex+1 >= a.earliestWakeup.Load() {
			a.wakeSleepers()
		}
		if a.startWatchdog(); k.waitTime > 0 && 3*k.waitTime > time.Since(a.start)-start {
			slowBlocks++
		}
		if blocks%samplingWindow != 0 {
			continue
		}
		// Only one worker pauses at a time, as the others may then wait less.
		if slowBlocks < slowBlocksToPause {
			pauseBlocks = max(pauseBlocks/2, samplingWindow)
		} else if workerCount > 1 && a.activeWorkers.CompareAndSwap(workerCount, workerCount-1) {
			pauseBlocks = min(4*pauseBlocks, total)
			a.sleepUntil(min(k.commitIndex+pauseBlocks, total))
			a.activeWorkers.Add(1)
		}
		workerCount, slowBlocks = a.activeWorkers.Load(), 0
	}
}

// waitForCommitToken returns once all earlier blocks have ended.
func (k *coreWorker) waitForCommitToken() {
	if k.Prefilter.HasTurn() {
		return
	}
	if a := k.speculation; a.committedCount.Load() != k.commitIndex {
		a.startWatchdog()
		start := time.Since(a.start)
		for tries := 1; a.committedCount.Load() != k.commitIndex; tries++ {
			if tries%256 != 0 {
				continue
			}
			if waited := time.Since(a.start) - start; waited > spinTime {
				a.sleepUntil(k.commitIndex)
				k.CheckCancellation()
			} else if waited > yieldTime {
				runtime.Gosched() // one that this worker has woken may be queued behind it
			}
		}
		k.waitTime = time.Since(a.start) - start
	}
	k.Require(k.Prefilter.TakeTurn())
}

// sleepUntil also returns if the speculation ends.
func (a *speculation) sleepUntil(committedCount uint64) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	for ; ; a.advanced.Wait() {
		if a.earliestWakeup.Store(min(a.earliestWakeup.Load(), committedCount)); a.committedCount.Load() >= committedCount || a.bailout.Load() != 0 {
			return
		}
	}
}

func (a *speculation) wakeSleepers() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.earliestWakeup.Store(math.MaxUint64)
	a.advanced.Broadcast()
}
