package audit

// Finding the mutants that one trace detects.
//
// Source: adaptive group testing (Dorfman, 1943).
// Invariant: weakenings only remove ordering, so if a group of them has no new finding, none of its members has.
// A mutant is detected only when it is checked alone, and only by a finding that the unmutated trace does not explain.
// Limit: weakenings that are harmless alone but not together cost a bisection in each trace that has both.

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/query"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/compression"
	"github.com/wavesan/wavesan/hb/support/panics"
	"github.com/wavesan/wavesan/hb/trace"
)

// maxGroupsPerPass bounds the checkers that share one pass over a trace, and so the memory of a pass.
const maxGroupsPerPass = 8

// A Recording is a trace that can be read repeatedly. Every reader of it gives its sites the same ids.
type Recording struct {
	compressed []byte
	// needsBarrierFences checks it by AMDGPU's rules, the only ones under which a barrier can execute without ordering memory.
	needsBarrierFences bool
}

// NewRecording returns the recording of a trace from compression.NewWriter.
func NewRecording(compressed []byte) Recording { return Recording{compressed: compressed} }

func (r *Recording) open() (*trace.Reader, error) {
	return trace.NewReader(compression.NewReader(bytes.NewReader(r.compressed)), "the recording", "")
}

func (r *Recording) newChecker(reader *trace.Reader) *hb.Checker {
	header := reader.Header()
	if r.needsBarrierFences {
		header.Chip.Vendor, header.Chip.FreeAcquire = trace.AMDGPU, 0
	}
	return hb.New(header.Chip, reader.Sites(), hb.Options{Strict: header.Strict, LLVM: header.LLVM, HostThreads: header.HostThreads})
}

// A siteMutant is one weakening of the instructions at sites.
type siteMutant struct {
	weakening weakening
	sites     map[trace.SiteID]bool
	// index identifies it to the caller of findDetected.
	index int
	// isGroupable says that it is unlikely to be detected, and can be checked together with others.
	isGroupable bool
}

// A mutantGroup is checked as one mutant. effects holds its new findings once it has been.
type mutantGroup struct {
	members []siteMutant
	effects []report.Finding
}

// A mutantSearch checks mutants of one recording.
type mutantSearch struct {
	Recording
	header trace.Header
	known  knownFindings
	// operations holds those that the recording executes, in order of first execution.
	operations []*reachedOperation
}

// newMutantSearch checks recording without a mutation. locate assigns each instruction to an operation.
func newMutantSearch(ctx context.Context, recording Recording, locate locator) (*mutantSearch, error) {
	reader, err := recording.open()
	if err != nil {
		return nil, err
	}
	checker := recording.newChecker(reader)
	collector := &operationCollector{Sink: checker, locate: locate, sites: reader.Sites(), bySite: map[trace.SiteID]locatedSite{}}
	if err := reader.Play(&weakener{Sink: collector, ctx: ctx}, checker); err != nil || ctx.Err() != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return &mutantSearch{recording, reader.Header(), newKnownFindings(checker), collector.operations}, nil
}

// findDetected calls onDetected with each of mutants that has new findings, and with those.
func (s *mutantSearch) findDetected(ctx context.Context, mutants []siteMutant, onDetected func(siteMutant, []report.Finding)) error {
	var groups []*mutantGroup
	shared := &mutantGroup{}
	for _, mutant := range mutants {
		if mutant.isGroupable {
			shared.members = append(shared.members, mutant)
		} else {
			groups = append(groups, &mutantGroup{members: []siteMutant{mutant}})
		}
	}
	if shared.members != nil {
		groups = append(groups, shared)
	}
	for len(groups) > 0 {
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for batch := range slices.Chunk(groups, maxGroupsPerPass) {
			workers.Go(func() (err error) {
				defer panics.Recover(&err)
				return s.checkGroups(ctx, batch)
			})
		}
		if err := workers.Wait(); err != nil {
			return err
		}
		var halves []*mutantGroup
		for _, g := range groups {
			switch middle := len(g.members) / 2; {
			case len(g.effects) == 0:
			case middle == 0:
				onDetected(g.members[0], g.effects)
			default:
				halves = append(halves, &mutantGroup{members: g.members[:middle]}, &mutantGroup{members: g.members[middle:]})
			}
		}
		groups = halves
	}
	return nil
}

// checkGroups sets the effects of groups in one pass over the trace.
func (s *mutantSearch) checkGroups(ctx context.Context, groups []*mutantGroup) error {
	reader, err := s.open()
	if err != nil {
		return err
	}
	referee := s.newChecker(reader)
	checkers, all := make([]*hb.Checker, len(groups)), trace.Sink(meetingsOnly{referee})
	for i, g := range groups {
		checkers[i] = s.newChecker(reader)
		all = trace.Tee{all, &weakener{checkers[i], ctx, g.members}}
	}
	if err := reader.Play(all, referee); err != nil || ctx.Err() != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	for i, g := range groups {
		g.effects = s.known.listNewFindings(checkers[i])
	}
	return nil
}

// A weakener applies mutants to the events on their way to a checker, and drops every event once ctx is canceled.
type weakener struct {
	trace.Sink
	ctx     context.Context
	mutants []siteMutant
}

func (w *weakener) Event(e *trace.Event) {
	if w.ctx.Err() != nil {
		return
	}
	for i := 0; i < len(w.mutants) && isSynchronization(e); i++ {
		if !w.mutants[i].sites[e.Site] {
			continue
		}
		if e = new(*e); !w.mutants[i].weakening.apply(e) { // other checkers get the same event
			return
		}
	}
	w.Sink.Event(e)
}

// knownFindings holds what an unmutated trace has already.
type knownFindings struct {
	racingAccesses  map[string]bool
	hasBarrierFault bool
}

func isBarrierFault(f report.Finding) bool {
	return f.Kind == report.BarrierDivergence || f.Kind == report.Deadlock
}

func getAccessKey(race *report.Finding, side int) string {
	return fmt.Sprint(race.Object, race.Accesses[side].Stack)
}

func newKnownFindings(checker *hb.Checker) knownFindings {
	known := knownFindings{map[string]bool{}, slices.ContainsFunc(checker.Report().Findings, isBarrierFault)}
	for _, race := range (query.Checker{Checker: checker}).GetRacingPairs() {
		known.racingAccesses[getAccessKey(&race, 0)], known.racingAccesses[getAccessKey(&race, 1)] = true, true
	}
	return known
}

// listNewFindings returns the races and barrier faults of a mutant that k does not explain. Pairs are not compared, because
// the detector retains more reads of a mutant, and so shows further pairs of a race that exists without the mutation.
func (k knownFindings) listNewFindings(mutant *hb.Checker) []report.Finding {
	faults := slices.DeleteFunc(mutant.Report().Findings, func(f report.Finding) bool { return k.hasBarrierFault || !isBarrierFault(f) })
	return append(faults, slices.DeleteFunc(query.Checker{Checker: mutant}.GetRacingPairs(), func(race report.Finding) bool {
		return k.racingAccesses[getAccessKey(&race, 0)] || k.racingAccesses[getAccessKey(&race, 1)]
	})...)
}
