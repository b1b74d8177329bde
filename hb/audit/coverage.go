package audit

// The mutation coverage of a runtime's synchronization by the traces of several scenarios.
//
// Invariant: a weakening is attributed to the first scenario that detects it, and is not tried again.
// Limit: a mutant has the control flow of the recorded run, so it cannot show a hang or a wrong result.

import (
	"context"
	"slices"

	"github.com/wavesan/wavesan/hb/model"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// A CoverageMeter accumulates the coverage of one runtime on one target.
type CoverageMeter struct {
	inventory *Inventory
	annotate  func(*report.Report)
	result    report.Coverage
	byKey     map[trace.Frame]*coveredOperation
}

type coveredOperation struct {
	*report.RuntimeOperation
	// declared summarizes the instructions in the inventory, and executed those in the traces.
	declared, executed summary
}

// NewCoverageMeter returns a meter in which no operation is reached. annotate is as in Auditor.
func NewCoverageMeter(inventory *Inventory, target string, annotate func(*report.Report)) *CoverageMeter {
	m := &CoverageMeter{inventory: inventory, annotate: annotate, byKey: map[trace.Frame]*coveredOperation{}}
	m.result = report.Coverage{
		Target: target, Runtime: inventory.Runtime, Scenarios: []string{}, Operations: []*report.RuntimeOperation{}, Gaps: slices.Clone(inventory.Gaps),
	}
	for _, instruction := range inventory.Instructions {
		key, stack := inventory.locateOperation(instruction.Stack)
		o := m.getOperation(key)
		o.declared.add(&instruction.Event, stack)
		o.EntryPoints = appendUnique(o.EntryPoints, instruction.EntryPoint)
	}
	return m
}

func appendUnique(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

// getOperation adds the operation if it is new. A trace can have a new one if the link merged two call sites.
func (m *CoverageMeter) getOperation(key trace.Frame) *coveredOperation {
	if m.byKey[key] == nil {
		o := &report.RuntimeOperation{EntryPoints: []string{}, ReachedBy: []string{}, Weakenings: []*report.Weakening{}}
		m.byKey[key], m.result.Operations = &coveredOperation{RuntimeOperation: o}, append(m.result.Operations, o)
	}
	return m.byKey[key]
}

// AddGap records why the coverage may be understated.
func (m *CoverageMeter) AddGap(reason string) { m.result.Gaps = appendUnique(m.result.Gaps, reason) }

// GetCoverage returns the result of the traces so far.
func (m *CoverageMeter) GetCoverage() *report.Coverage {
	for _, o := range m.byKey {
		// The arguments of a wrapper select its ordering, so what ran is more exact than its code.
		s := o.executed
		if s.stack == nil {
			s = o.declared
		}
		if o.Op, o.Ordering, o.Stack = s.Op.String(), s.Order.String(), s.stack; s.Op.HasScope() {
			o.Scope = s.Scope.String()
		}
		slices.Sort(o.EntryPoints)
	}
	m.result.Conclude()
	return &m.result
}

// AddRecording adds one run of scenario.
func (m *CoverageMeter) AddRecording(ctx context.Context, scenario string, recording Recording) error {
	search, err := newMutantSearch(ctx, recording, m.inventory.locateOperation)
	if err != nil {
		return err
	}
	m.result.Scenarios = appendUnique(m.result.Scenarios, scenario)
	mutants, results := m.listPendingMutants(scenario, search)
	return search.findDetected(ctx, mutants, func(mutant siteMutant, effects []report.Finding) {
		annotated := &report.Report{Findings: effects[:1]}
		m.annotate(annotated)
		result := results[mutant.index]
		result.DetectedBy, result.Effect, result.NeedsStrict = scenario, annotated.Findings[0].DescribeEffect(), false
	})
}

// listPendingMutants marks the operations of search as reached by scenario, and returns those of their weakenings that no scenario has detected.
func (m *CoverageMeter) listPendingMutants(scenario string, search *mutantSearch) (mutants []siteMutant, results []*report.Weakening) {
	rules := model.GetRules(&search.header.Chip, search.header.Strict)
	for _, reached := range search.operations {
		o := m.getOperation(reached.key)
		o.executed.add(&reached.Event, reached.stack)
		o.ReachedBy = appendUnique(o.ReachedBy, scenario)
		effective := reached.Event
		if effective.Op.IsAccess() && !reached.isGlobal {
			effective.Scope = min(effective.Scope, trace.BlockScope) // no thread outside the block can access its LDS
		}
		for _, w := range listWeakenings(&effective, &search.header.Chip) {
			index := slices.IndexFunc(o.Weakenings, func(listed *report.Weakening) bool { return listed.Change == string(w) })
			isNew, isImplied := index < 0, w.isUndoneByTarget(effective.Op, &rules)
			if isNew {
				index, o.Weakenings = len(o.Weakenings), append(o.Weakenings, &report.Weakening{Change: string(w), NeedsStrict: true})
			}
			if result := o.Weakenings[index]; result.DetectedBy == "" {
				result.NeedsStrict = result.NeedsStrict && isImplied
				// To delete two barriers that pair with each other would hide the divergence of each.
				isGroupable := (!isNew || isImplied) && (w != deleted || effective.Op != trace.Barrier)
				mutants, results = append(mutants, siteMutant{w, reached.sites, len(results), isGroupable}), append(results, result)
			}
		}
	}
	return mutants, results
}
