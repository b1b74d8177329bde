package attribution

// Attribution by differential execution. A defect of the runtime or the compiler may appear only in the program's
// code, as when the runtime assigns one iteration too many. A launch with findings in the program's code is
// therefore run again, from the same memory and with the same team size, on a build without the component under test.
//
// Invariant: this changes origins only, and away from the program only when the second run is complete and clean.
// Limits: memory is saved only within a budget. Of the races that the link's optimizer introduces, only those of
// the conversion to SPMD mode are told from the runtime's.

import (
	"context"
	"io"
	"slices"

	"github.com/wavesan/wavesan/hb/query"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// The limits on memory snapshots, for one launch and for a whole run.
const (
	maxSnapshotBytes      = 256 << 20
	maxTotalSnapshotBytes = 2 << 30
	// maxOptimizerSnapshotBytes applies if only the optimizer is under test, which is so for most programs.
	maxOptimizerSnapshotBytes = 16 << 20
)

// A Build is a form of the program's code, to run on the reference runtime.
type Build uint8

// The builds.
const (
	// SameCode is the code under test, before its link with another runtime.
	SameCode Build = iota
	// WithoutDebugInfo is compiled without the user's -g.
	WithoutDebugInfo
	// Unoptimized is compiled at -O0.
	Unoptimized
)

// A Rerun says how to run a launch again.
type Rerun struct {
	Build Build
	// SeedOffset is added to the seed of the launch.
	SeedOffset uint64
	// Trace, if not nil, receives the events.
	Trace io.Writer
	// Observer, if not nil, is told of the accesses.
	Observer *AccessObserver
}

// A Launch is a kernel launch that has not started.
type Launch interface {
	// GetMemorySize returns the number of bytes that SaveMemory would copy.
	GetMemorySize() uint64
	SaveMemory()
	// Run returns the races and faults of the launch.
	Run(ctx context.Context) ([]query.Candidate, error)
	// IsProgramSite reports whether site is neither in the runtime nor attributed to another origin.
	IsProgramSite(site trace.SiteID) bool
	// IsProgramObject reports whether the object with that name belongs to the program, as far as the name tells.
	IsProgramObject(name string) bool
	// IsCalledOnlyByOptimizer reports whether the program had no call of the entry point with that name before its link.
	IsCalledOnlyByOptimizer(name string) bool
	// WasConvertedByLink reports whether the link changed the kernel from generic to SPMD mode.
	WasConvertedByLink() bool
	// Rerun runs the launch from the saved memory, with no effect on the program. It returns nil if that is not possible.
	Rerun(ctx context.Context, rerun Rerun) *report.Report
}

// A Comparator attributes the findings of launches by running them again on reference builds.
type Comparator struct {
	// Sink gets the attributions, whose sites are in Sites.
	Sink  trace.Sink
	Sites *trace.Sites
	Chip  trace.Chip
	// Builds holds those that differ from the code under test, in the order of their constants.
	Builds        []Build
	snapshotBytes uint64
}

// RunLaunch runs launch, and attributes its findings according to the first build on which it is clean.
func (c *Comparator) RunLaunch(ctx context.Context, launch Launch) error {
	limit := uint64(maxSnapshotBytes)
	if slices.Equal(c.Builds, []Build{Unoptimized}) {
		limit = maxOptimizerSnapshotBytes
	}
	size := launch.GetMemorySize()
	if size > min(limit, maxTotalSnapshotBytes-c.snapshotBytes) {
		_, err := launch.Run(ctx)
		return err
	}
	c.snapshotBytes += size
	launch.SaveMemory()
	candidates, err := launch.Run(ctx)
	comparison := &comparison{Comparator: c, launch: launch}
	for _, candidate := range candidates {
		if comparison.isDivergenceOfInsertedBarrier(candidate) {
			comparison.blameSites(candidate.Sites, insertedBarrierBlame)
		} else if slices.ContainsFunc(candidate.Sites, launch.IsProgramSite) {
			comparison.inProgram = append(comparison.inProgram, candidate)
		} else if mayBeMisuse(candidate, c.Sites) && (candidate.IsRace() && !candidate.HasWeakLink || isAboutArgument(candidate, launch.IsProgramObject)) {
			comparison.inRuntime = append(comparison.inRuntime, candidate) // a runtime may keep the program's local variables in an object of its own
		}
	}
	for _, build := range c.Builds {
		if comparison.compareWith(ctx, build) {
			break
		}
	}
	return err
}

// A comparison attributes the candidates of one launch.
type comparison struct {
	*Comparator
	launch Launch
	// inProgram holds the candidates that have a site in the program, and inRuntime those that may be a misuse of the runtime.
	inProgram, inRuntime []query.Candidate
}

func isClean(r *report.Report) bool { return r != nil && r.Verdict == report.Clean }

// compareWith reports whether build is clean, and so has decided the origins.
func (c *comparison) compareWith(ctx context.Context, build Build) bool {
	switch {
	case build == SameCode:
		return c.compareRuntimes(ctx)
	case c.inProgram == nil:
		return false
	case build == Unoptimized:
		return c.compareWithUnoptimized(ctx)
	case !isClean(c.launch.Rerun(ctx, Rerun{Build: build})):
		return false
	}
	c.blameSites(c.listProgramSites(c.inProgram), trace.Blame{
		Origin: report.Compiler, Why: "The same launch is clean without -g, with which clang takes a region's shared variables for unshared.",
		Fix: "Build optimised OpenMP device code with -gline-tables-only in place of -g.",
	})
	return true
}

// listProgramSites returns the sites of candidates that are still the program's, in ascending order.
func (c *comparison) listProgramSites(candidates []query.Candidate) (sites []trace.SiteID) {
	for _, candidate := range candidates {
		sites = append(sites, candidate.Sites...)
	}
	slices.Sort(sites)
	return slices.DeleteFunc(slices.Compact(sites), func(site trace.SiteID) bool { return !c.launch.IsProgramSite(site) })
}

func (c *comparison) blameSites(sites []trace.SiteID, blame trace.Blame) {
	for _, blame.Site = range sites {
		c.Sink.Blame(blame)
	}
}
