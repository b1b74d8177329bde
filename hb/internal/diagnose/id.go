package diagnose

// Finding ids. Baselines, suppressions and SARIF files store them, so no input of the hash may change.

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// An idFamily is the first input of the hash. That of a fault is its kind.
type idFamily string

const (
	raceFamily idFamily = "race"
	edgeFamily idFamily = "link"
)

// getFingerprint returns the properties of a finding that stay the same when lines move or the schedule changes.
func getFingerprint(family idFamily, object string, cause trace.Stack) string {
	return string(family) + "\x00" + object + "\x00" + cmp.Or(cause.RuntimeEntry(), cause.Top().Function)
}

// assignIDs replaces the fingerprint in each ID by its hash. Equal fingerprints are numbered in source order.
func assignIDs(findings []report.Finding) {
	sorted := make([]*report.Finding, len(findings))
	for i := range findings {
		sorted[i] = &findings[i]
	}
	slices.SortStableFunc(sorted, func(a, b *report.Finding) int { return compareStacks(a.Cause(), b.Cause()) })
	counts := map[string]int{}
	for _, f := range sorted {
		hash := fnv.New32a()
		_, _ = fmt.Fprint(hash, f.ID, "\x00", counts[f.ID]) // writing to a hash cannot fail
		counts[f.ID]++
		f.ID = fmt.Sprintf("%08x", hash.Sum32())
	}
}

func compareStacks(a, b trace.Stack) int {
	x, y := a.Top(), b.Top()
	return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.Line, y.Line), cmp.Compare(x.Function, y.Function))
}
