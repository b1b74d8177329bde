package diagnose

import (
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// buildChain lists the steps that would order r: a release, a communication and an acquire.
// operation is the one to change, and kind is that of the finding.
func buildChain(r *racelog.Race, operation racelog.Operation, kind string) []report.Hop {
	edge, broken := r.Cause, report.Missing
	if kind == report.NarrowScope {
		broken = report.TooNarrow
	}
	release := report.Hop{State: report.Holds, What: "a release after the " + r.Earlier.Op}
	communication := report.Hop{State: report.Holds, What: "an atomic write, which the other thread's atomic reads"}
	acquire := report.Hop{State: report.Needed, What: "an acquire before the " + r.Later.Op}
	isBarrier := edge.Op.IsBarrier()
	if isBarrier || edge.Op == trace.Exit {
		communication.What = fmt.Sprintf("a barrier, at which the %s waits for the %s", r.Later.Op, r.Earlier.Op)
	} else if edge.Op == trace.Fence {
		communication.What = "a barrier or an atomic, through which the other thread learns of it"
	}
	switch edge.Defect {
	case racelog.NarrowAtomic:
		return []report.Hop{{State: broken, What: fmt.Sprintf("the scope of this %s covers the thread at the other end", operation.Op)}}
	case racelog.LeaderOnlyAtomic:
		return []report.Hop{{State: broken, What: "a wave barrier between the lane that does the atomic and the lanes that it acts for"}, communication}
	case racelog.MissingBarrier:
		chain := []report.Hop{{State: report.Holds, What: "a release"}, communication, {State: report.Holds, What: "an acquire"}}
		if edge.Barriers[racelog.BeforeRelease].IsMissing {
			chain = slices.Insert(chain, 0, report.Hop{State: broken, What: "a barrier between the first access and the thread that releases"})
		}
		if edge.Barriers[racelog.AfterAcquire].IsMissing {
			chain = append(chain, report.Hop{State: broken, What: "a barrier between the thread that acquires and the second access"})
		}
		return chain
	case racelog.WeakAcquire:
		acquire.State = broken
	case racelog.WeakRelease:
		release.State = broken
		if isBarrier && (edge.Order.Acquires() || edge.HasFence) {
			acquire.State = report.Holds
		} else if isBarrier || edge.Reader != nil && !edge.Reader.HasFence {
			acquire.State = report.Missing
		}
	}
	return []report.Hop{release, communication, acquire}
}
