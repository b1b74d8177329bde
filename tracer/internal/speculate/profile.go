package speculate

import (
	"github.com/wavesan/wavesan/hb/prefilter"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// A profileKey is a kernel under its primary or its alternate schedule.
type profileKey struct {
	kernel      *bytecode.Function
	isAlternate bool
}

// A kernelProfile holds what earlier speculations on a kernel have required.
type kernelProfile struct {
	tracked                            prefilter.Tracked
	worstBailout                       interp.BailoutReason
	disablesTraces, tracksWaveBarriers bool
	ldsRetryCount                      int
}

// maxLDSRetries is how many speculations may fail before every read of LDS is tracked. An unrolled loop would take one for each iteration.
const maxLDSRetries = 3

func (e *kernelProfile) trackSites(sites prefilter.Tracked) {
	before := e.tracked
	if e.tracked = (prefilter.Tracked{before[0] | sites[0], before[1] | sites[1]}); e.tracked == before {
		e.worstBailout = interp.NeedsDetector
	}
	e.ldsRetryCount += int(simd.Bit(sites[trace.LDS] != 0))
}

func (a *speculation) classifyRejection(s *prefilter.Screen) interp.BailoutReason {
	if s.MissesWaveBarriers {
		return interp.NeedsWaveBarriers
	}
	if s.Lesson == (prefilter.Tracked{}) {
		return interp.NeedsDetector
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.sitesToTrack = prefilter.Tracked{a.sitesToTrack[0] | s.Lesson[0], a.sitesToTrack[1] | s.Lesson[1]}
	return interp.NeedsTracking
}
