package fault

import (
	"fmt"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
)

// What a wave split does in a deadlock, the likeliest cause first.
const (
	Spinning         = "spin"
	WaitingInWave    = "wait for other lanes"
	Masked           = "held behind its wave"
	WaitingAtBarrier = "wait at a barrier"
)

// maxDeadlockParties keeps the report of a large deadlock readable.
const maxDeadlockParties = 8

func explainWait(p trace.Party, targetName string) string {
	who := fmt.Sprintf("In block %d, wave %d (%s)", p.Block, p.Wave, p.Mask.Describe())
	switch p.Op {
	case Spinning:
		return who + " loops on memory that no thread will change."
	case WaitingInWave:
		return who + " waits for lanes of its mask that never come."
	case Masked:
		return fmt.Sprintf("%s cannot run, since on %s a wave has one program counter and its other lanes hold it.", who, targetName)
	}
	return who + " waits at a barrier for threads that never come."
}

// NewDeadlock describes a launch in which no thread can make progress. byRole holds the waiting lanes by their role.
func NewDeadlock(byRole map[string][]trace.Party, sites *trace.Sites, targetName string) *trace.Fault {
	fault := &trace.Fault{Kind: trace.FaultDeadlock, Fix: "Make sure that every thread reaches the barrier, or that some thread makes the awaited write."}
	var why []string
	for _, role := range []string{Spinning, WaitingInWave, Masked, WaitingAtBarrier} {
		fault.Parties = append(fault.Parties, byRole[role]...)
		if len(byRole[role]) > 0 {
			why = append(why, explainWait(byRole[role][0], targetName))
		}
	}
	if len(byRole[Spinning]) > 0 && len(byRole[Masked]) > 0 && !sites.Stack(fault.Parties[0].Site).Top().Runtime {
		fault.Fix = "Put threads that wait for each other in different waves, or use a barrier."
	}
	fault.Why, fault.Parties = "Nothing can move. "+strings.Join(why, " "), fault.Parties[:min(len(fault.Parties), maxDeadlockParties)]
	return fault
}
