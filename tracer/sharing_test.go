package tracer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer"
)

var (
	expectedSharingFinding = regexp.MustCompile(`finding: (\w+) (\w+)$`)
	expectedSharingOutput  = regexp.MustCompile(`prints: (.*)`)
	advisedClause          = regexp.MustCompile("`(\\w+)\\(")
)

// The programs of testdata/sharing, each with settings that differ in how the compiler copies or optimizes.
var sharingCases = []struct {
	file, target, llvm, runtime string
	level                       int
}{
	{"forgotten.c", "gfx90a", "22", "reference", 0},
	{"forgotten.c", "sm_80", "22", "reference", 2},
	{"forgotten.cpp", "sm_80", "19", "toolchain", 2},
	{"forgotten.F90", "gfx90a", "22", "reference", 2},
	{"fixed_form.F", "gfx90a", "19", "reference", 2},
	{"correct.c", "gfx90a", "22", "reference", 0},
	{"correct.c", "sm_80", "19", "reference", 2},
	{"correct.F90", "gfx90a", "22", "reference", 2},
}

func TestDataSharingAttributes(t *testing.T) {
	for _, c := range sharingCases {
		t.Run(fmt.Sprint(c.file, "/", c.target, "/", c.llvm, "/O", c.level), func(t *testing.T) {
			t.Parallel()
			path := filepath.Join("testdata", "sharing", c.file)
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			job := tracer.Job{Inputs: []string{path}, Target: c.target, LLVM: c.llvm, Runtime: c.runtime, Opt: c.level}
			if expected := listExpectedFindings(string(text)); expected != nil {
				// Flang 19 gives no lines inside a region.
				compareSharingFindings(t, expected, run(t, job).Findings, c.file != "fixed_form.F")
			}
			job.Defines = []string{"FIXED"}
			fixed := run(t, job)
			fixed.expect(t)
			fixed.expectOutput(t, expectedSharingOutput.FindStringSubmatch(string(text))[1])
		})
	}
}

type sharingFinding struct {
	Line             int
	Variable, Clause string
}

func listExpectedFindings(source string) (expected []sharingFinding) {
	for i, line := range strings.Split(source, "\n") {
		if match := expectedSharingFinding.FindStringSubmatch(line); match != nil {
			expected = append(expected, sharingFinding{i + 1, match[1], match[2]})
		}
	}
	return expected
}

// compareSharingFindings takes a finding's line from whichever of its accesses is on an expected one.
func compareSharingFindings(t *testing.T, expected []sharingFinding, findings []report.Finding, hasLines bool) {
	t.Helper()
	var actual []sharingFinding
	for _, f := range findings {
		if f.Origin != report.Program || f.Severity != report.Error || f.Kind != report.DataRace && f.Kind != report.LostUpdate {
			t.Errorf("expected an error for a race of the program, got %s with severity %s", describe(f), f.Severity)
		}
		if file := f.Cause().Top().File; filepath.Base(filepath.Dir(file)) != "sharing" {
			t.Errorf("expected a finding in testdata/sharing, got one in %s", file)
		}
		found := sharingFinding{Variable: f.Object}
		if match := advisedClause.FindStringSubmatch(f.Fix); match != nil {
			found.Clause = match[1]
		}
		for _, e := range expected {
			if !hasLines || slices.ContainsFunc(f.Accesses, func(a report.Access) bool { return a.Stack.Top().Line == e.Line }) {
				found.Line = e.Line
			}
		}
		actual = append(actual, found)
	}
	slices.SortFunc(actual, func(a, b sharingFinding) int { return a.Line - b.Line })
	if diff := cmp.Diff(expected, actual); diff != "" {
		t.Errorf("findings (-expected +actual):\n%s", diff)
	}
}

func TestConditionalLastprivate(t *testing.T) {
	t.Parallel()
	job := tracer.Job{Inputs: []string{"testdata/defects/conditional_lastprivate.c"}, LLVM: "19", Runtime: "reference"}
	run(t, job).expect(t, "compiler uninitialized-read last")
	job.LLVM = "22"
	implemented := run(t, job)
	implemented.expect(t)
	implemented.expectOutput(t, "last=94")
}
