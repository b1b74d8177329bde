package attribution

import (
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/objectname"
)

// A defect is the signature of a known bug in LLVM.
type defect struct {
	kind, origin string
	// matches distinguishes the defect from other findings of that kind and origin.
	matches     func(*report.Finding) bool
	pullRequest string
	// fixedBy, if not 0, is a major version whose runtime has the fix, so that a similar finding in it has another cause.
	fixedBy int
}

const pullRequestURL = "https://github.com/llvm/llvm-project/pull/"

var knownDefects = []defect{
	{report.MissingEdge, report.Runtime, isInitBarrier, "208701", 23},
	{report.LostUpdate, report.Compiler, isUnserializedCritical, "215009", 0},
	{report.DataRace, report.Compiler, isUnserializedCritical, "215009", 0},
	{report.OutOfBounds, report.Compiler, isReductionSlotOverrun, "185460", 0},
	{report.Deadlock, report.Runtime, isSingleThreadBarrier, "140786", 23},
	{report.OutOfBounds, report.Runtime, isInStaticLoop, "133435", 23},
}

// isInitBarrier looks only at the innermost entry point, since __kmpc_target_init is also in the stack of every generic-mode worker.
func isInitBarrier(f *report.Finding) bool {
	return f.Cause().RuntimeEntry() == "__kmpc_target_init" && f.Edge != nil && f.Edge.Op == trace.Barrier.String() &&
		f.Edge.Has == trace.Relaxed.String() && f.Accesses[0].Stack.RuntimeEntry() == "__kmpc_target_init"
}

func isUnserializedCritical(f *report.Finding) bool {
	return strings.Contains(f.Why, unserializedCritical)
}

func isReductionSlotOverrun(f *report.Finding) bool { return f.Object == objectname.ReductionBuffer }

// isSingleThreadBarrier recognizes the initial thread at the barrier of a parallel region that it runs alone.
// That thread is in the last wave, so if workers were at the barrier, a later wave would be waiting for them.
func isSingleThreadBarrier(f *report.Finding) bool {
	return f.Cause().RuntimeEntry() == "__kmpc_barrier" && hasFrame(f.Cause(), "__kmpc_parallel_") && !hasFrame(f.Cause(), "__kmpc_target_init") &&
		!slices.ContainsFunc(f.Accesses, func(a report.Access) bool { return a.Wave > f.Accesses[0].Wave })
}

func isInStaticLoop(f *report.Finding) bool {
	return hasFrame(f.Cause(), "__kmpc_for_static_loop") || hasFrame(f.Cause(), "__kmpc_distribute_static_loop") ||
		hasFrame(f.Cause(), "__kmpc_distribute_for_static_loop")
}

func hasFrame(stack trace.Stack, functionPrefix string) bool {
	return slices.ContainsFunc(stack, func(frame trace.Frame) bool { return strings.HasPrefix(frame.Function, functionPrefix) })
}

// LinkKnownDefect sets f.Upstream to the pull request that fixes f, if f matches a known defect of LLVM.
// runtimeVersion is the major version of LLVM's runtime, or 0 for another runtime.
func LinkKnownDefect(f *report.Finding, runtimeVersion int) {
	for _, d := range knownDefects {
		if f.Kind == d.kind && f.Origin == d.origin && (d.fixedBy == 0 || runtimeVersion < d.fixedBy) && d.matches(f) {
			f.Upstream = pullRequestURL + d.pullRequest
		}
	}
}
