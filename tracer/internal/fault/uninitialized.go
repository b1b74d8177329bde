package fault

import (
	"fmt"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// An UninitializedRead is the first load of uninitialized bytes by one instruction from one variable.
type UninitializedRead struct {
	Party  trace.Party
	Object string
	Offset int64
	Kind   memory.Kind
	memory.Section
	IndexVariables []string
	// IsShuffle says that it read an absent lane, not memory.
	IsShuffle bool
}

// A Use is what an uninitialized value decides.
type Use string

// The uses that are findings.
const (
	UseAsAddress   Use = "an address"
	UseAsCondition Use = "a branch"
	UseAsArgument  Use = "the argument of a call"
	UseAsDivisor   Use = "a divisor"
	UseAsResult    Use = "a stored result"
	UseAsOutput    Use = "the output"
	UseInAtomic    Use = "an atomic update"
)

// NewFault describes the use of the value of read by user.
func (read *UninitializedRead) NewFault(use Use, user trace.Party) *trace.Fault {
	fault := &trace.Fault{
		Kind: trace.FaultUninitializedRead, Object: read.Object, Offset: read.Offset, Start: read.Start, Parameter: read.Parameter, Space: read.Kind.String(),
		Why: fmt.Sprintf("Nothing has written these bytes of %s, yet their value decides %s.", read.Description.GetName(read.Object, read.Offset), use),
		Fix: "Write it before this use.", Description: read.Description,
		Parties: []trace.Party{read.Party, user}, IndexVariables: read.IndexVariables,
	}
	if read.IsShuffle {
		fault.Why = fmt.Sprintf("The shuffle reads a lane that is inactive or outside its mask, so its result is undefined, yet that decides %s.", use)
		fault.Fix = "Keep every lane that is read active and in the mask, with a neutral value if it has no data."
	}
	if read.Kind == memory.LDS {
		fault.Fix += " LDS starts with unknown contents in every block."
	}
	if read.Clause != nil {
		var sent bool
		if fault.Clause, sent = read.Clause(); !sent {
			fault.Why += " It came to the device by " + fault.Clause.Text + ", which does not send the host's data."
			fault.Fix = "If the host has the value, make that clause to or tofrom, or send it with target update: " +
				"a later map(to) copies nothing while it is present. Otherwise write it before this use."
		}
	}
	return fault
}
