package diagnose

// Deduplicating races into one finding for each cause.
//
// Invariant: the races that one insufficient edge would order are one finding, at that edge,
// unless the same two lines also race without a cause. Other races on an object are one
// finding if a chain of shared source lines connects them.
// Limit: two defects that share one line on one object become one finding.

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/internal/shadow"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// selectRaces returns the races to report: those of the primary launches, then those of alternate ones between other sites.
func (d *diagnoser) selectRaces() []*racelog.Race {
	var primary, alternate []*racelog.Race
	isPrimary := map[racelog.SitePair]bool{}
	for _, r := range d.log.Races {
		// If the program misuses the runtime, an atomic of the runtime between the accesses is not meant to order them.
		if r.Cause != nil && d.log.Attributions[r.Sites[0]].Origin == report.Program && d.log.Attributions[r.Sites[1]].Origin == report.Program {
			r = new(*r)
			r.Cause = nil
		}
		switch {
		case r.IsRetracted, d.rules.AcceptsLastBlockIdiom && isLastBlockIdiom(r):
		case r.IsAlternate:
			alternate = append(alternate, r)
		default:
			primary, isPrimary[r.SitePair] = append(primary, r), true
		}
	}
	isRuntimeRacy := d.hasRuntimeRace(primary)
	return append(primary, slices.DeleteFunc(alternate, func(r *racelog.Race) bool { return isPrimary[r.SitePair] || isRuntimeRacy && d.isInRuntime(r) })...)
}

// isLastBlockIdiom reports whether r is the formal race of the CUDA guide's single-pass reduction:
// volatile data is released before a ticket, and the holder of the last ticket accesses it with no acquire.
func isLastBlockIdiom(r *racelog.Race) bool {
	edge := r.Cause
	return edge != nil && edge.Defect == racelog.WeakAcquire && edge.Op == trace.RMW && edge.Flags&trace.Spin == 0 && r.Earlier.Kind&r.Later.Kind&shadow.Volatile != 0
}

func (d *diagnoser) isInRuntime(r *racelog.Race) bool {
	return d.sites.Top(r.Sites[0]).Runtime && d.sites.Top(r.Sites[1]).Runtime
}

// hasRuntimeRace reports whether a primary launch has a data race inside the runtime. The runtime's
// other findings under the alternate schedule then count as consequences.
func (d *diagnoser) hasRuntimeRace(races []*racelog.Race) bool {
	return slices.ContainsFunc(races, func(r *racelog.Race) bool {
		return r.Cause == nil && !r.IsAlternate && !r.IsSameValue && d.isInRuntime(r)
	})
}

// compareExamples orders the races of one finding by how well they represent it, the best last.
func compareExamples(a, b *racelog.Race) int {
	getRank := func(r *racelog.Race) (rank int) {
		for _, isPreferred := range [...]bool{!r.IsSameValue, !r.IsAlternate, r.LosesUpdate && r.Cause == nil} {
			if rank *= 2; isPreferred {
				rank++
			}
		}
		return rank
	}
	if order := cmp.Compare(getRank(a), getRank(b)); order != 0 || a.LosesUpdate && a.Cause == nil {
		return order // the advice for a lost update holds at any scope
	}
	return cmp.Or(cmp.Compare(a.CommonScope, b.CommonScope), cmp.Compare(getBarrierRank(a.Cause), getBarrierRank(b.Cause)))
}

// getBarrierRank is greater for an edge that needs more or wider barriers. edge may be nil.
func getBarrierRank(edge *racelog.Edge) (rank int) {
	for side := 0; edge != nil && side < len(edge.Barriers); side++ {
		if required := edge.Barriers[side]; required.IsMissing {
			rank += int(required.Scope - trace.ThreadScope)
		}
	}
	return rank
}

// buildEdgeFindings returns a finding for each source location with an insufficient edge.
func (d *diagnoser) buildEdgeFindings(races []*racelog.Race, groupByLocation map[raceLocation]int) (findings []report.Finding) {
	var examples []*racelog.Race
	indexByLocation := map[trace.Frame]int{}
	for _, r := range races {
		firstGroup, hasFirst := groupByLocation[d.getRaceLocation(r, 0)]
		secondGroup, hasSecond := groupByLocation[d.getRaceLocation(r, 1)]
		if r.Cause == nil || r.Cause == racelog.Divergence || hasFirst && hasSecond && firstGroup == secondGroup && r.Cause.Defect != racelog.NarrowAtomic {
			continue
		}
		location := racelog.GetEditLocation(d.sites.Stack(getOperationToFix(r).Site))
		if i, ok := indexByLocation[location]; !ok {
			indexByLocation[location], examples = len(examples), append(examples, r)
		} else if compareExamples(r, examples[i]) > 0 {
			examples[i] = r
		}
	}
	for _, r := range examples {
		finding := DescribeRace(d.sites, r)
		d.explainEdge(&finding, r)
		appendQualifiers(&finding, r)
		finding.Origin, finding.Edge.Hidden = getOrigin(finding.Edge.Stack), d.isHiddenByBackEnd(r.Cause)
		if r.Cause.Flags&trace.Weakened != 0 && r.Cause.Defect != racelog.MissingBarrier && finding.Origin == report.Program {
			finding.Origin = report.Compiler
		}
		d.applyEdgeAttribution(&finding, r)
		// A race that only lacks a barrier has the id of a race on its write, which is what suppressions store.
		if finding.ID = getFingerprint(edgeFamily, "", finding.Edge.Stack); r.Cause.Defect == racelog.MissingBarrier {
			write := slices.IndexFunc([]shadow.Kind{r.Earlier.Kind, r.Later.Kind}, func(kind shadow.Kind) bool { return kind&shadow.Writes != 0 })
			finding.ID = getFingerprint(raceFamily, r.Name, finding.Accesses[write].Stack)
		}
		findings = append(findings, finding)
	}
	return findings
}

// A raceLocation is a node of the graph whose connected components are findings.
type raceLocation struct {
	racelog.Variable
	source trace.Frame
	addr   uint64
}

func (d *diagnoser) getRaceLocation(r *racelog.Race, side int) raceLocation {
	return raceLocation{r.Variable, racelog.GetEditLocation(d.sites.Stack(r.Sites[side])), r.Addr}
}

// groupRaces groups the races that have no cause, in order of first occurrence. The runtime's races on one variable are one group.
func (d *diagnoser) groupRaces(races []*racelog.Race) (groups [][]*racelog.Race, groupByLocation map[raceLocation]int) {
	races = slices.DeleteFunc(slices.Clone(races), func(r *racelog.Race) bool { return r.Cause != nil })
	graph, nodes := simple.NewUndirectedGraph(), map[raceLocation]simple.Node{}
	connect := func(a, b raceLocation) {
		for _, location := range [...]raceLocation{a, b} {
			if _, ok := nodes[location]; !ok {
				nodes[location] = simple.Node(len(nodes))
				graph.AddNode(nodes[location])
			}
		}
		if a != b {
			graph.SetEdge(simple.Edge{F: nodes[a], T: nodes[b]})
		}
	}
	for _, r := range races {
		a, b := d.getRaceLocation(r, 0), d.getRaceLocation(r, 1)
		if connect(a, b); a.source.Runtime && b.source.Runtime {
			connect(a, raceLocation{Variable: r.Variable, source: trace.Frame{Runtime: true}})
		}
	}
	componentByNode := map[int64]int{}
	for component, members := range topo.ConnectedComponents(graph) {
		for _, member := range members {
			componentByNode[member.ID()] = component
		}
	}
	groupByLocation, groupByComponent := map[raceLocation]int{}, map[int]int{}
	for _, r := range races {
		a, b := d.getRaceLocation(r, 0), d.getRaceLocation(r, 1)
		component := componentByNode[nodes[a].ID()]
		group, ok := groupByComponent[component]
		if !ok {
			group, groups = len(groups), append(groups, nil)
		}
		groups[group], groupByComponent[component], groupByLocation[a], groupByLocation[b] = append(groups[group], r), group, group, group
	}
	return groups, groupByLocation
}

// buildRaceFindings returns a data-race or a lost-update for each group.
func (d *diagnoser) buildRaceFindings(groups [][]*racelog.Race) (findings []report.Finding) {
	for _, races := range groups {
		example := slices.MaxFunc(races, compareExamples)
		finding := DescribeRace(d.sites, example)
		var writeStacks []trace.Stack
		lostCount, isCounted := int64(0), map[trace.SiteID]bool{}
		for _, r := range races {
			finding.Races = append(finding.Races, report.Race{Offset: r.Offset, Accesses: DescribeRace(d.sites, r).Accesses})
			for _, access := range [...]racelog.RacingAccess{r.Earlier, r.Later} {
				if access.Kind&shadow.Writes != 0 && !isCounted[access.Site] {
					isCounted[access.Site] = true
					lostCount += d.log.GetLostUpdates(r.Variable, access.Site, example)
					writeStacks = append(writeStacks, d.sites.Stack(access.Site))
				}
			}
		}
		// The fix for a race with a host thread or a transfer is an ordering, even if an update is lost.
		if finding.Kind = report.DataRace; example.LosesUpdate && example.Earlier.Agent == trace.Wave && example.Later.Agent == trace.Wave {
			finding.Kind, finding.Lost = report.LostUpdate, &lostCount
		}
		d.explainRace(&finding, example, races)
		appendQualifiers(&finding, example)
		finding.ApplyAdvice(example.Description)
		finding.Origin = getOrigin(finding.Accesses[0].Stack, finding.Accesses[1].Stack)
		// One race at a site of the program makes the whole finding the program's.
		if !slices.ContainsFunc(races, func(r *racelog.Race) bool { return slices.ContainsFunc(r.Sites[:], d.log.IsProgramSite) }) {
			d.applyAttribution(&finding, slices.MaxFunc(example.Sites[:], d.compareAttributions))
		}
		finding.ID = getFingerprint(raceFamily, example.Name, slices.MinFunc(writeStacks, compareStacks))
		findings = append(findings, finding)
	}
	return findings
}
