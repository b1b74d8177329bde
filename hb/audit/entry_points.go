package audit

// Finding the entry points of a runtime on which the order of two source lines depends.
//
// Invariant: an entry point is named only if those lines race once it alone orders nothing.
// Limit: if either of two entry points suffices to order the lines, neither is named.

import (
	"context"
	"slices"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// A SourceLine is a line of the program. It is the same in different builds.
type SourceLine struct {
	File string
	Line int
}

// GetSourceLine returns the innermost line of stack that is the program's.
func GetSourceLine(stack trace.Stack) SourceLine {
	for _, frame := range stack {
		if !frame.Runtime {
			return SourceLine{frame.File, frame.Line}
		}
	}
	return SourceLine{}
}

// FindOrderingEntryPoints returns, for pairs of lines in either order, the entry points that order their accesses in
// recording, in order of first execution.
func FindOrderingEntryPoints(ctx context.Context, recording Recording) (map[[2]SourceLine][]string, error) {
	recording.needsBarrierFences = true
	search, err := newMutantSearch(ctx, recording, func(stack trace.Stack) (trace.Frame, trace.Stack) {
		if stack.RuntimeEntry() == "" {
			return trace.Frame{}, nil
		}
		return trace.Frame{Function: stack.RuntimeEntry()}, stack
	})
	if err != nil {
		return nil, err
	}
	var mutants []siteMutant
	for i, o := range search.operations {
		mutants = append(mutants, siteMutant{weakening: withoutOrdering, sites: o.sites, index: i})
	}
	result := map[[2]SourceLine][]string{}
	return result, search.findDetected(ctx, mutants, func(mutant siteMutant, effects []report.Finding) {
		for _, race := range slices.DeleteFunc(effects, isBarrierFault) {
			a, b := GetSourceLine(race.Accesses[0].Stack), GetSourceLine(race.Accesses[1].Stack)
			for _, pair := range [][2]SourceLine{{a, b}, {b, a}} {
				result[pair] = appendUnique(result[pair], search.operations[mutant.index].key.Function)
			}
		}
	})
}
