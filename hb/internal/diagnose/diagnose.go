// Package diagnose turns a race log into a report: one finding for each cause, with its explanation and its fix.
package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/model"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// A diagnoser reads one log.
type diagnoser struct {
	log   *racelog.Log
	sites *trace.Sites
	rules model.Rules
}

func newDiagnoser(log *racelog.Log) *diagnoser {
	return &diagnoser{log, log.Sites, model.GetRules(&log.Header.Chip, log.Header.Strict)}
}

var limitReasons = [...]string{
	racelog.EpochOverflow:         "a block synchronised more than four billion times",
	racelog.BlockNumberOverflow:   "more than four billion blocks ran with no point at which all had ended, so some launches count as ordered",
	racelog.UnknownResumedLaunch:  "a launch was resumed after it had ended, so its threads were not checked against its earlier accesses",
	racelog.UndeclaredHostThreads: "host threads ran, but Options.HostThreads is not set, so system scope was not checked",
}

// BuildReport returns the report of a finished trace. One without a kernel launch is incomplete.
func BuildReport(log *racelog.Log, kernelCount int, eventCount uint64) *report.Report {
	r := &report.Report{
		Version: report.Version, Target: log.Header.Chip.Name, Findings: newDiagnoser(log).buildFindings(), Notes: log.Notes, LLVM: log.Header.LLVM,
		Stats: report.Stats{Launches: kernelCount, Events: eventCount, Executions: 1, Outcomes: 1},
	}
	for _, gap := range log.Gaps {
		r.Gaps = append(r.Gaps, report.Gap{Reason: cmp.Or(limitReasons[gap.Limit], gap.Reason), Stack: log.Sites.Stack(gap.Site)})
	}
	if kernelCount == 0 && len(r.Gaps) == 0 {
		r.Gaps = append(r.Gaps, report.NewNoLaunchGap())
	}
	r.Conclude()
	return r
}

func (d *diagnoser) buildFindings() []report.Finding {
	races := d.selectRaces()
	groups, groupByLocation := d.groupRaces(races)
	raceFindings := d.buildRaceFindings(groups)
	faultFindings := d.buildFaultFindings(races, groups, raceFindings)
	all := slices.Concat(d.buildEdgeFindings(races, groupByLocation), raceFindings, faultFindings)
	assignIDs(all)
	return append([]report.Finding{}, all...)
}

// DescribeSitePairs returns the result of DescribeRace for one reportable race of each variable and pair of sites.
func DescribeSitePairs(log *racelog.Log) (findings []report.Finding) {
	isListed := map[racelog.SitePair]bool{}
	for _, r := range newDiagnoser(log).selectRaces() {
		if !isListed[r.SitePair] {
			isListed[r.SitePair], findings = true, append(findings, DescribeRace(log.Sites, r))
		}
	}
	return findings
}

// DescribeRace returns a finding that has only the variable, the accesses and the severity of r.
func DescribeRace(sites *trace.Sites, r *racelog.Race) report.Finding {
	accesses := DescribeAccesses(sites, r.Earlier.Party, r.Later.Party)
	for i, access := range [...]*racelog.RacingAccess{&r.Earlier, &r.Later} {
		if r.IsAcrossLaunches {
			accesses[i].Launch, accesses[i].Submission = access.Launch, report.NewSubmission(access.Submission, sites)
		}
		accesses[i].IsHostThread, accesses[i].IsTransfer = access.Agent == trace.HostThread, access.Agent == trace.CopyEngine
	}
	finding := report.Finding{
		Object: r.Name, Offset: r.Offset, Start: r.Start, Parameter: r.Parameter, Space: r.Space.String(), Accesses: accesses, Severity: report.Error,
	}
	if r.IsSameValue {
		finding.Severity = report.Warning
	}
	finding.ApplyView(r.Description)
	return finding
}

// DescribeAccesses resolves the stack of each participant.
func DescribeAccesses(sites *trace.Sites, participants ...trace.Party) (accesses []report.Access) {
	for _, p := range participants {
		accesses = append(accesses, report.Access{Op: p.Op, Block: p.Block, Wave: p.Wave, Mask: p.Mask, Stack: sites.Stack(p.Site)})
	}
	return accesses
}

// getOrigin returns report.Runtime if every stack ends in the runtime, and otherwise report.Program.
func getOrigin(stacks ...trace.Stack) string {
	if slices.ContainsFunc(stacks, func(stack trace.Stack) bool { return !stack.Top().Runtime }) {
		return report.Program
	}
	return report.Runtime
}

// applyEdgeAttribution corrects finding, whose example is r, if the weak link is only an operation that happens to lie between
// accesses that the runtime should have ordered elsewhere.
func (d *diagnoser) applyEdgeAttribution(finding *report.Finding, r *racelog.Race) {
	site := slices.MaxFunc(r.Sites[:], d.compareAttributions)
	switch attribution, entry := d.log.Attributions[site], finding.Edge.Stack.RuntimeEntry(); {
	case attribution.Suspects == nil, slices.Contains(attribution.Suspects, entry), slices.ContainsFunc(r.Sites[:], d.log.IsProgramSite):
	case entry == "":
		d.applyAttribution(finding, site)
	default: // the runtimes may divide the work among their entry points differently, so the advice stands
		finding.Why, finding.Suspects = finding.Why+" "+attribution.Why, attribution.Suspects
	}
}

// compareAttributions orders sites by how well their attribution explains a race between them, the best last.
func (d *diagnoser) compareAttributions(a, b trace.SiteID) int {
	x, y := d.log.Attributions[a], d.log.Attributions[b]
	// A site that races with several others has the suspects of them all.
	return cmp.Or(cmp.Compare(x.Origin, y.Origin), cmp.Compare(min(len(x.Suspects), 1), min(len(y.Suspects), 1)), cmp.Compare(len(y.Suspects), len(x.Suspects)))
}

// applyAttribution moves the origin of finding to the one that the producer gave for site, if it gave one.
func (d *diagnoser) applyAttribution(finding *report.Finding, site trace.SiteID) {
	if attribution, ok := d.log.Attributions[site]; ok {
		finding.Origin, finding.Why, finding.Fix = attribution.Origin, strings.TrimSpace(finding.Why+" "+attribution.Why), attribution.Fix
		if finding.Edge != nil || finding.IsRace() {
			finding.Suspects = attribution.Suspects
		}
	}
}
