// Package audit says what each barrier, fence and ordering of a trace is for.
//
// Source: mutation analysis (DeMillo, Lipton and Sayward, 1978).
// Invariant: weakening or deleting synchronisation leaves the recorded order of events
// possible, so each mutant is the same trace checked again. What it protects is the
// races that only the mutant has.
// Blind spot: it speaks of one input and one schedule, and of one change at a time.
package audit

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/query"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/panics"
	"github.com/wavesan/wavesan/hb/trace"
)

// maxFixRounds bounds the fixes that each uncover a further weak link.
const maxFixRounds = 8

// An Auditor examines one trace.
type Auditor struct {
	// Open returns the trace from its start. It is called many times, from several goroutines.
	Open    func() (*trace.Reader, error)
	Options hb.Options
	// Annotate adds what is known beyond the trace to a report.
	Annotate func(*report.Report)

	// fixes holds the changes that are applied to every mutant, by place.
	fixes map[string][]change
}

// A change edits an event, and reports whether it stays.
type change func(*trace.Event) (keep bool)

// placeOf gives an operation of the runtime one name, wherever the program calls it from.
func placeOf(op string, stack trace.Stack) (string, trace.Stack) {
	if i := slices.IndexFunc(stack, func(f trace.Frame) bool { return !f.Runtime }); i > 0 {
		stack = stack[:i]
	}
	return fmt.Sprint(op, stack), stack
}

// A mutator changes the events on their way to a checker.
type mutator struct {
	trace.Sink
	ctx     context.Context
	sites   *trace.Sites
	changes func(place string, e *trace.Event) []change
	known   map[operation][]change
}

type operation struct {
	op   trace.Op
	site trace.SiteID
}

func (m *mutator) Launch(launch trace.Launch) {
	launch.Blind = false // a fix may add an acquire
	m.Sink.Launch(launch)
}

func (m *mutator) Event(e *trace.Event) {
	if m.ctx.Err() != nil {
		return
	}
	if isSynchronization(e) {
		changes, ok := m.known[operation{e.Op, e.Site}]
		if !ok {
			place, _ := placeOf(e.Op.String(), m.sites.Stack(e.Site))
			changes = m.changes(place, e)
			m.known[operation{e.Op, e.Site}] = changes
		}
		if slices.ContainsFunc(changes, func(c change) bool { return !c(e) }) {
			return
		}
	}
	m.Sink.Event(e)
}

// check analyses the trace with the fixes, and whatever else extra adds at a place.
func (a *Auditor) check(ctx context.Context, extra func(place string, stack trace.Stack, e *trace.Event) change) (r *report.Report, pairs []report.Finding, err error) {
	reader, err := a.Open()
	if err != nil {
		return nil, nil, err
	}
	header, options := reader.Header(), a.Options
	options.LLVM, options.HostThreads = header.LLVM, header.HostThreads
	checker, original := hb.New(header.Chip, reader.Sites(), options), hb.New(header.Chip, reader.Sites(), options)
	m := &mutator{Sink: checker, ctx: ctx, sites: reader.Sites(), known: map[operation][]change{}}
	m.changes = func(place string, e *trace.Event) []change {
		changes, fixed := slices.Clip(a.fixes[place]), *e
		for _, fix := range changes {
			fix(&fixed)
		}
		if _, stack := placeOf("", m.sites.Stack(e.Site)); extra != nil {
			if more := extra(place, stack, &fixed); more != nil {
				changes = append(changes, more)
			}
		}
		return changes
	}
	// Whether an event is possible is a matter of the trace as it was.
	if err := reader.Play(trace.Tee{meetingsOnly{original}, m}, original); err != nil {
		return nil, nil, err
	}
	r, unfolded := checker.Report(), &report.Report{Findings: query.Checker{Checker: checker}.GetRacingPairs()}
	r.Runtime = header.Runtime
	a.Annotate(r)
	a.Annotate(unfolded)
	return r, unfolded.Findings, context.Cause(ctx)
}

// meetingsOnly spares a checker that only referees the plain accesses.
type meetingsOnly struct{ trace.Sink }

func (m meetingsOnly) Event(e *trace.Event) {
	if !e.Op.IsAccess() || e.Serial != 0 && e.Order != trace.Plain {
		m.Sink.Event(e)
	}
}

// Run tries the fix of each finding, and then each weakening of the mended trace.
func (a *Auditor) Run(ctx context.Context) (*report.Audit, error) {
	a.fixes = map[string][]change{}
	first, _, err := a.check(ctx, nil)
	if err != nil {
		return nil, err
	}
	result := &report.Audit{Report: first, Fixes: []report.Fix{}, Mutations: []report.Mutation{}}
	if err := a.tryFixes(ctx, result); err != nil {
		return nil, err
	}
	var mutants []mutant
	seen := map[string]bool{}
	mended, known, err := a.check(ctx, func(place string, stack trace.Stack, e *trace.Event) change {
		if !seen[place] {
			seen[place], mutants = true, append(mutants, mutantsOf(place, stack, e, first.Target)...)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	knownPairs := map[string]bool{}
	for i := range known {
		knownPairs[pairKey(&known[i])] = true
	}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range mutants {
		workers.Go(func() (err error) {
			defer panics.Recover(&err)
			return a.tryMutant(ctx, &mutants[i], mended, knownPairs)
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	for _, m := range mutants {
		result.Mutations = append(result.Mutations, m.Mutation)
	}
	return result, nil
}

func (a *Auditor) tryFixes(ctx context.Context, result *report.Audit) error {
	tried := map[string]bool{}
	for r, round := result.Report, 0; round < maxFixRounds; round++ {
		start := len(result.Fixes)
		var keys []string
		for _, f := range r.Findings {
			if f.Edge == nil || tried[f.Key()+f.Edge.Needs] {
				continue
			}
			if fix := fixOf(&f); fix != nil {
				place, _ := placeOf(f.Edge.Op, f.Edge.Stack)
				a.fixes[place], tried[f.Key()+f.Edge.Needs], keys = append(a.fixes[place], fix), true, append(keys, f.Key()+f.Edge.Needs)
				result.Fixes = append(result.Fixes, report.Fix{ID: f.ID, Edge: *f.Edge, Uncovered: round > 0})
			}
		}
		if result.Remaining = len(r.Findings); keys == nil {
			break
		}
		var err error
		if r, _, err = a.check(ctx, nil); err != nil {
			return err
		}
		for i, key := range keys {
			result.Fixes[start+i].Confirmed = !slices.ContainsFunc(r.Findings, func(f report.Finding) bool { return f.Edge != nil && f.Key()+f.Edge.Needs == key })
		}
		result.Remaining = len(r.Findings)
	}
	return nil
}

// fixOf returns the change that a weak link needs, or nil if it takes new code.
func fixOf(f *report.Finding) change {
	if scope, _, ok := trace.ParseScopeName(f.Edge.Needs); ok {
		return func(e *trace.Event) bool {
			e.Scope, e.Excluded, e.Flags = max(e.Scope, scope), 0, e.Flags&^trace.OneSpace
			return true
		}
	}
	if order, ok := trace.ParseOrder(f.Edge.Needs); ok && f.Edge.Op != trace.Exit.String() {
		return func(e *trace.Event) bool {
			e.Order = trace.OrderOf(e.Order.Acquires() || order.Acquires(), e.Order.Releases() || order.Releases())
			return true
		}
	}
	return nil
}

type mutant struct {
	report.Mutation
	place  string
	change change
}

func mutantsOf(place string, stack trace.Stack, e *trace.Event, target string) (all []mutant) {
	chip, _ := trace.FindChip(target) // the trace has been read
	for _, w := range listWeakenings(e, &chip) {
		all = append(all, mutant{report.Mutation{Op: e.Op.String(), Has: max(e.Order, trace.Relaxed).String(), Stack: stack, Change: string(w)}, place, w.apply})
	}
	return all
}

func pairKey(f *report.Finding) string {
	a, b := fmt.Sprint(f.Accesses[0].Stack), fmt.Sprint(f.Accesses[1].Stack)
	return f.Object + min(a, b) + max(a, b)
}

func (a *Auditor) tryMutant(ctx context.Context, m *mutant, mended *report.Report, knownPairs map[string]bool) error {
	r, pairs, err := a.check(ctx, func(place string, _ trace.Stack, _ *trace.Event) change {
		if place == m.place {
			return m.change
		}
		return nil
	})
	if err != nil {
		return err
	}
	shown := map[string]bool{}
	m.Protects = []report.Protected{}
	for i := range pairs {
		// One example serves for each part of a variable that has a name.
		if f := &pairs[i]; !shown[f.Object+"."+f.Field] && !knownPairs[pairKey(f)] {
			shown[f.Object+"."+f.Field] = true
			m.Protects = append(m.Protects, report.Protected{Object: f.Object, Field: f.Field, Offset: f.Offset, Space: f.Space, Accesses: f.Accesses})
		}
	}
	m.Pairs = slices.ContainsFunc(r.Findings, func(f report.Finding) bool {
		return (f.Kind == report.BarrierDivergence || f.Kind == report.Deadlock) &&
			!slices.ContainsFunc(mended.Findings, func(other report.Finding) bool { return other.Key() == f.Key() })
	})
	return nil
}
