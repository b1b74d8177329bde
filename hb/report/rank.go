package report

import (
	"fmt"
	"slices"
)

// A Rank says which process of an MPI job a report is for.
type Rank struct {
	Index int `json:"index"`
	// Size is 0 if the launcher does not tell.
	Size int `json:"size"`
}

// GetJobSize returns the number of ranks that the first report gives, or 0 if any report does not know it.
func GetJobSize(reports []*Report) int {
	if slices.ContainsFunc(reports, func(r *Report) bool { return r.Rank == nil || r.Rank.Size == 0 }) {
		return 0
	}
	return reports[0].Rank.Size
}

// MergeRanks joins the reports of one MPI job. Each cause is listed once, with its ranks.
// The result is incomplete if a rank is missing, or if the size of the job is not known.
func MergeRanks(reports []*Report, names []string) (*Report, error) {
	first := reports[0]
	byRank, size := map[int]int{}, GetJobSize(reports)
	for i, r := range reports {
		if r.Rank == nil || size != 0 && (r.Rank.Size != size || r.Rank.Index >= size) || r.Target != first.Target || r.Runtime != first.Runtime ||
			r.Rank.Index < 0 {
			return nil, fmt.Errorf("%s and %s are not ranks of one job", names[0], names[i])
		}
		if other, repeated := byRank[r.Rank.Index]; repeated {
			return nil, fmt.Errorf("%s and %s are both rank %d", names[other], names[i], r.Rank.Index)
		}
		byRank[r.Rank.Index] = i
	}
	merged := &Report{Version: Version, Target: first.Target, Runtime: first.Runtime, Findings: []Finding{}, Stats: Stats{Executions: 1, Outcomes: 1}}
	causes := causeIndex{}
	for _, r := range slices.SortedFunc(slices.Values(reports), func(a, b *Report) int { return a.Rank.Index - b.Rank.Index }) {
		merged.addRank(r, causes)
	}
	lowest := 0
	for _, present := byRank[0]; present; _, present = byRank[lowest] {
		lowest++
	}
	if missing := size - len(reports); missing > 0 {
		merged.Gaps = append(merged.Gaps, Gap{
			Reason: fmt.Sprintf("the reports of %d of the %d ranks are missing; the first is rank %d", missing, size, lowest),
		})
	} else if size == 0 {
		merged.Gaps = append(merged.Gaps, Gap{
			Reason: fmt.Sprintf("the launcher did not give the number of ranks, so rank %d and others may be missing; give merge that number with --ranks", lowest),
		})
	}
	if merged.Stats.Launches > 0 { // a rank may well do only host work
		merged.Gaps = slices.DeleteFunc(merged.Gaps, func(gap Gap) bool { return gap.GetCode() == NoLaunchCode })
	}
	merged.Gather(nil, nil)
	merged.SeparateIDs()
	return merged, nil
}

// addRank adds the report of one rank. causes is for r.Findings.
func (r *Report) addRank(of *Report, causes causeIndex) {
	for _, f := range slices.Concat(of.Findings, of.Accepted) {
		i, isNew := causes.getOrAdd(&f, len(r.Findings))
		if isNew {
			r.Findings = append(r.Findings, f)
		} else if compareSeverities(f, r.Findings[i]) < 0 {
			f.Ranks = r.Findings[i].Ranks
			r.Findings[i] = f
		}
		r.Findings[i].Ranks, r.Findings[i].Accepted = slices.Compact(append(r.Findings[i].Ranks, of.Rank.Index)), ""
	}
	for _, note := range of.Notes {
		if !slices.Contains(r.Notes, note) {
			r.Notes = append(r.Notes, note)
		}
	}
	if r.ProgramFailure == "" && of.ProgramFailure != "" {
		r.ProgramFailure = fmt.Sprintf("%s on rank %d", of.ProgramFailure, of.Rank.Index)
	}
	r.Gaps = append(r.Gaps, of.Gaps...)
	r.Stats.Launches, r.Stats.Events = r.Stats.Launches+of.Stats.Launches, r.Stats.Events+of.Stats.Events
}
