package diagnose

import (
	"fmt"

	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/model"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// DescribeBarrierFault returns the kind, the explanation and the fix of a barrier fault. It modifies the participants.
func DescribeBarrierFault(header *trace.Header, barrierFault racelog.BarrierFault) *trace.Fault {
	fault := &trace.Fault{
		Kind: report.BarrierDivergence, Parties: barrierFault.Participants,
		Fix: "Move the barrier out of the condition, so that every thread of the block reaches this one instance.",
	}
	switch barrierFault.Defect {
	case racelog.MismatchedSites:
		fault.Why = "These threads meet at two different barriers, and one is aligned: all the threads of a block must execute the same instance of it."
	case racelog.SkippedBarrier:
		fault.Parties[1].Op = "skipped"
		fallthrough
	case racelog.ExitedBeforeBarrier:
		fault.Why = "The barrier is aligned, so every thread of the block must reach it, but some do not."
		if fault.IsWarning = model.GetRules(&header.Chip, header.Strict).ExitSatisfiesAlignedBarrier; fault.IsWarning {
			fault.Why += fmt.Sprintf(" They exit instead, and on %s a barrier does not wait for exited threads.", header.Chip.Name)
		}
		fault.Fix = "Let every thread of the block reach the barrier: put the work under the condition, and the barrier outside it, with no return before it."
	case racelog.ActiveAfterSkip:
		fault.Why = fmt.Sprintf("On %s any lane arrives at a barrier for its whole wave. "+
			"Here it let the block go on while other lanes of the wave still had work to do.", header.Chip.Name)
	case racelog.Deadlocked:
		for i, id := range barrierFault.BarrierIDs {
			fault.Parties[i].Op = fmt.Sprintf("wait at barrier %d", id)
		}
		fault.Kind, fault.Why = report.Deadlock, "These threads wait at barriers that the threads they await will never reach."
		fault.Fix = "Make the threads agree on the barrier's id and count."
	}
	return fault
}
