package report

// Matching a stored finding with those of a later run of the same source.
//
// Invariant: it compares only what the user's source decides: base names of files, lines, and the
// runtime's entry points. Directories, the runtime's own lines, and the kind of a race may all differ.
// Limit: of a finding that groups several races, only the reported pair is compared.

import (
	"path/filepath"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
)

// A similarity says how much two findings have in common, in rising order.
type similarity int

const (
	unrelated similarity = iota
	sameID
	sharedLocation
	sameLocations
	sameLocationsAndObject
)

// portableLocation returns the source line of a stack, or else the function, or its entry point into the runtime.
func portableLocation(stack trace.Stack) trace.Frame {
	if entry := stack.RuntimeEntry(); entry != "" {
		return trace.Frame{Function: entry}
	}
	if top := stack.Top(); top.Line != 0 {
		return trace.Frame{File: filepath.Base(top.File), Line: top.Line}
	}
	return trace.Frame{Function: stack.Top().Function}
}

// countSharedLocations returns how many accesses of f have the location of an access of other.
func (f *Finding) countSharedLocations(other *Finding) (count int) {
	for _, a := range f.Accesses {
		if slices.ContainsFunc(other.Accesses, func(b Access) bool { return portableLocation(a.Stack) == portableLocation(b.Stack) }) {
			count++
		}
	}
	return count
}

func (f *Finding) measureSimilarity(other *Finding) similarity {
	if f.Kind != other.Kind && (!f.IsRace() || !other.IsRace()) {
		return unrelated
	}
	sharedCount := f.countSharedLocations(other)
	hasSameLocations := sharedCount == len(f.Accesses) && other.countSharedLocations(f) == len(other.Accesses)
	hasSameEdge := f.Edge != nil && other.Edge != nil && portableLocation(f.Edge.Stack) == portableLocation(other.Edge.Stack)
	switch {
	case hasSameLocations && f.Object == other.Object:
		return sameLocationsAndObject
	case hasSameLocations || hasSameEdge:
		return sameLocations
	case sharedCount > 0 && f.Object == other.Object:
		return sharedLocation
	case f.ID == other.ID:
		return sameID
	}
	return unrelated
}

// FindMatch returns the index of the candidate that is most like f, or -1 if none has its cause.
// The source must not have changed since f was reported.
func (f *Finding) FindMatch(candidates []Finding) int {
	bestIndex, best := -1, unrelated
	for i := range candidates {
		if s := f.measureSimilarity(&candidates[i]); s > best {
			bestIndex, best = i, s
		}
	}
	return bestIndex
}
