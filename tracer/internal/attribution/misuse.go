package attribution

// Findings inside the runtime on an object that the program passes in, such as a lock.
//
// Invariant: the reference runtime has no finding in a correct program, so on it such a finding is the program's.
// On another runtime it is the program's only if the reference runtime has one in the same call.

import (
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/audit"
	"github.com/wavesan/wavesan/hb/query"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// mayBeMisuse reports whether candidate is a race inside the runtime, or a fault inside a routine that only the program's source calls.
func mayBeMisuse(candidate query.Candidate, sites *trace.Sites) bool {
	return !slices.ContainsFunc(candidate.Sites, func(site trace.SiteID) bool {
		entry := sites.Stack(site).RuntimeEntry()
		return entry == "" || !candidate.IsRace() && !strings.HasPrefix(entry, "omp_")
	})
}

// isAboutArgument reports whether candidate is on an object of the program. A wait for a lock and an invalid pointer name no object.
func isAboutArgument(candidate query.Candidate, isProgramObject func(name string) bool) bool {
	return candidate.Kind == report.Deadlock || candidate.Kind == report.BadPointer || isProgramObject(candidate.Object)
}

func blameMisuse(sink trace.Sink, candidate query.Candidate) {
	blame := trace.Blame{
		Origin: report.Program, Why: "The runtime only acts on an object that the program passes in.",
		Fix: "Pass a valid object. Initialize a lock before its first use, and unset it before the thread that holds it sets it again or ends.",
	}
	if candidate.IsRace() {
		blame.Fix = "Order the two calls, or give each thread an object of its own. " +
			"Let one thread initialize a lock before its first use, and destroy it after its last."
	}
	for _, blame.Site = range candidate.Sites {
		sink.Blame(blame)
	}
}

// AttributeMisuse attributes to the program those of candidates, which are from the reference runtime, that are inside the runtime on one of its objects.
func AttributeMisuse(sink trace.Sink, sites *trace.Sites, candidates []query.Candidate, isProgramObject func(name string) bool) {
	for _, candidate := range candidates {
		if mayBeMisuse(candidate, sites) && isAboutArgument(candidate, isProgramObject) {
			blameMisuse(sink, candidate)
		}
	}
}

// A runtimeCall identifies a call of the runtime in any build of the program.
type runtimeCall struct {
	entryPoint string
	line       audit.SourceLine
}

func getRuntimeCall(stack trace.Stack) runtimeCall {
	return runtimeCall{stack.RuntimeEntry(), audit.GetSourceLine(stack)}
}

// attributeSharedMisuse attributes to the program the candidates whose calls are all misused in reference, which may be nil.
func (c *comparison) attributeSharedMisuse(reference *report.Report) {
	if reference == nil {
		return
	}
	isMisused := map[runtimeCall]bool{}
	for _, f := range reference.Findings {
		accesses := slices.Clone(f.Accesses)
		for _, race := range f.Races {
			accesses = append(accesses, race.Accesses...)
		}
		for _, access := range accesses {
			if f.Origin == report.Program {
				isMisused[getRuntimeCall(access.Stack)] = true
			}
		}
	}
	for _, candidate := range c.inRuntime {
		if !slices.ContainsFunc(candidate.Sites, func(site trace.SiteID) bool { return !isMisused[getRuntimeCall(c.Sites.Stack(site))] }) {
			blameMisuse(c.Sink, candidate)
		}
	}
}
