package speculate

// Speculative execution of a launch on every core, under the prefilter in place of the detector.
//
// Source: optimistic concurrency control (Kung and Robinson, 1981).
// Invariant: the speculation counts only if the prefilter passes it and nothing in it could
// depend on the order of blocks. Its memory is then what sequential execution would leave.
// Otherwise every write is undone, and sequential execution decides.
// Limits: the addresses that malloc gives differ from sequential execution's, so an
// speculation ends if one is stored outside such memory, or outlives the launch.

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wavesan/wavesan/hb/prefilter"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// A speculation is one speculative execution of a launch.
type speculation struct {
	ctx                                          context.Context
	profile                                      *kernelProfile
	coreCount                                    uint64
	isParallel, isOrdered, tracksSynchronization bool
	order                                        func(n uint64) uint32
	// startedBlocks counts the blocks started in each core's share of the grid. Distant blocks seldom share pages of shadow memory.
	startedBlocks  []atomic.Uint64
	startedWorkers atomic.Uint64 // workers
	bailout        atomic.Uint32
	commitToken
	start        time.Time
	watchdogOnce sync.Once
	ended        chan struct{}
	// mutex guards the other fields, and the workers that sleep on the commit token.
	mutex         sync.Mutex
	sitesToTrack  prefilter.Tracked
	internalError string
}

const helperDelay = 200 * time.Microsecond

// An Engine is the interp.Engine that executes launches speculatively.
type Engine struct {
	interpreter *interp.Interpreter
	// isStrict is the checker's option.
	isStrict bool
	// ParallelThreshold is the thread count from which a launch starts all workers at once. A smaller one starts the others after helperDelay.
	ParallelThreshold uint64
	// Statistics covers the accepted launches.
	Statistics   Statistics
	workers      []*coreWorker
	orderedState prefilter.Relay
	profiles     map[profileKey]*kernelProfile
}

// NewEngine returns an engine for the launches of interpreter.
func NewEngine(interpreter *interp.Interpreter, isStrict bool) *Engine {
	return &Engine{interpreter: interpreter, isStrict: isStrict, ParallelThreshold: 1 << 14, profiles: map[profileKey]*kernelProfile{}}
}

// RunLaunch implements interp.Engine. Under an alternate schedule it keeps no effect.
func (e *Engine) RunLaunch(ctx context.Context) bool {
	m := e.interpreter
	key := profileKey{m.Current.Kernel.Source, m.Current.Schedule != interp.PrimarySchedule}
	if e.profiles[key] == nil {
		e.profiles[key] = &kernelProfile{}
	}
	for profile := e.profiles[key]; profile.worstBailout != interp.NeedsDetector && ctx.Err() == nil; {
		cores := min(uint64(runtime.GOMAXPROCS(0)), m.Current.Blocks.Count())
		if profile.worstBailout == interp.NeedsOneCore {
			cores = 1
		}
		for uint64(len(e.workers)) < cores {
			e.workers = append(e.workers, &coreWorker{Worker: interp.NewWorker(m), engine: e})
		}
		a := &speculation{
			ctx: ctx, profile: profile, coreCount: cores, isParallel: cores > 1, isOrdered: cores > 1 && profile.worstBailout == interp.NeedsOrder,
			order: m.GetBlockOrder(), startedBlocks: make([]atomic.Uint64, cores),
		}
		a.tracksSynchronization = (a.isOrdered || !a.isParallel) && m.Current.Blocks.Count() > 1 && m.GetSynchronization().Anywhere
		if a.isOrdered {
			e.orderedState.Reset()
			a.advanced.L = &a.mutex
		}
		workers := a.run(m, e.workers[:cores])
		if a.bailout.Load() == 0 {
			a.validateWorkers(workers)
		}
		result := interp.BailoutReason(a.bailout.Load())
		for _, k := range workers {
			if result == interp.NoBailout && !key.isAlternate {
				k.Commit()
			} else {
				k.RollBack()
			}
		}
		switch {
		case a.internalError != "":
			panic(a.internalError)
		case result == interp.NoBailout:
			e.Statistics.add(a, workers)
			return true
		case result == interp.NeedsTracking:
			profile.trackSites(a.sitesToTrack)
		case result == interp.NeedsWaveBarriers:
			profile.tracksWaveBarriers = true
		case result == interp.NeedsInterpreter:
			profile.disablesTraces = true
		case result <= profile.worstBailout:
			profile.worstBailout = interp.NeedsDetector
		default:
			profile.worstBailout = result
		}
	}
	return false
}

// run returns the workers that took part.
func (a *speculation) run(m *interp.Interpreter, workers []*coreWorker) []*coreWorker {
	size := m.Current.Blocks.Count()
	chunk := min(max(size/uint64(16*len(workers)), 1), 64)
	if !a.isParallel {
		workers[0].runBlocks(a, chunk)
		return workers
	}
	a.start, a.ended = time.Now(), make(chan struct{})
	defer close(a.ended)
	var helpers sync.WaitGroup
	startHelpers := func() {
		for _, k := range workers[1:] {
			helpers.Go(func() { k.runBlocks(a, chunk); a.startWatchdog() })
		}
	}
	if size*uint64(m.Current.ThreadCount) >= workers[0].engine.ParallelThreshold {
		startHelpers()
		workers[0].runBlocks(a, chunk)
	} else {
		helpers.Add(1)
		timer := time.AfterFunc(helperDelay, func() { startHelpers(); helpers.Done() })
		if workers[0].runBlocks(a, chunk); timer.Stop() {
			return workers[:1]
		}
	}
	a.startWatchdog()
	helpers.Wait()
	return workers
}

// startWatchdog ends the speculation if it makes no progress for long. With a race, a value from another
// core could make a loop infinite that terminates in sequential execution.
func (a *speculation) startWatchdog() {
	a.watchdogOnce.Do(func() {
		go func() {
			for {
				committedCount := a.committedCount.Load()
				select {
				case <-a.ended:
					return
				case <-time.After(time.Second + 8*time.Since(a.start)):
				}
				if a.committedCount.Load() == committedCount {
					a.bailOut(interp.NeedsOneCore)
				}
			}
		}()
	})
}

func (a *speculation) bailOut(why interp.BailoutReason) {
	a.bailout.CompareAndSwap(0, uint32(why))
	a.wakeSleepers()
}

// validateWorkers looks for races between the workers.
func (a *speculation) validateWorkers(workers []*coreWorker) {
	for i, k := range workers {
		for _, t := range k.ActiveViews {
			for _, other := range workers[:i] {
				switch theirs := other.FindView(t.Base); {
				case theirs == nil:
				case !k.Prefilter.Agree(&t.Record, &other.Prefilter, &theirs.Record):
					a.bailOut(a.classifyRejection(&k.Prefilter))
				case t.PrivatizedOp != nil && theirs.PrivatizedOp != nil && t.PrivatizedOp.Atomic != theirs.PrivatizedOp.Atomic:
					a.bailOut(interp.NeedsOrder)
				}
			}
		}
	}
}

// Statistics counts how launches were executed.
type Statistics struct {
	Launches, OrderedLaunches, LaunchesWithWaveBarriers int
	// TracedBlocks ran from a compiled trace. LateSideExits left one after an effect.
	TracedBlocks, LateSideExits int
}

func (s *Statistics) add(a *speculation, workers []*coreWorker) {
	s.Launches++
	s.OrderedLaunches += int(simd.Bit(a.isOrdered))
	s.LaunchesWithWaveBarriers += int(simd.Bit(workers[0].Prefilter.NeedsWaveBarriers()))
	for _, k := range workers {
		s.TracedBlocks, s.LateSideExits = s.TracedBlocks+k.traces.Hits, s.LateSideExits+k.traces.LateSideExits
	}
}
