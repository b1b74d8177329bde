package fault

import (
	"fmt"

	"github.com/wavesan/wavesan/hb/trace"
)

// ReportCompilerFault reports generated code that cannot work with the runtime.
func ReportCompilerFault(sink trace.Sink, why string, party trace.Party) {
	sink.Blame(trace.Blame{Site: party.Site, Origin: trace.OriginCompiler, Fix: "Use a newer compiler, or a higher -O level."})
	sink.Fault(&trace.Fault{Kind: trace.FaultTrap, Why: why, Parties: []trace.Party{party}})
}

// NewTrap describes the end of a kernel for the reason why.
func NewTrap(party trace.Party, why string) *trace.Fault {
	return &trace.Fault{Kind: trace.FaultTrap, Why: why, Parties: []trace.Party{party}, Fix: "Remove the cause, or keep device code from reaching this place."}
}

// NewDivisionByZero describes a division or remainder, which party.Op names, by 0.
func NewDivisionByZero(party trace.Party) *trace.Fault {
	return &trace.Fault{
		Kind: trace.FaultDivisionByZero, Parties: []trace.Party{party},
		Why: "The divisor of this integer " + party.Op + " is 0. The result is undefined, and a GPU raises no exception.",
		Fix: "Test the divisor first, or correct the code that computes it.",
	}
}

// NewCallerOutsideMask describes a cross-lane operation by lanes that its memberMask does not include.
func NewCallerOutsideMask(party trace.Party, memberMask uint64) *trace.Fault {
	return &trace.Fault{
		Kind: trace.FaultBarrierDivergence, Parties: []trace.Party{party},
		Why: fmt.Sprintf("Lane %d calls a warp operation with the mask %#x, which does not include it. The behavior is undefined.", party.Mask.First(), memberMask),
		Fix: "Name every calling lane in the mask, or call the operation only in the lanes of the mask.",
	}
}
