package tracer_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// A program says what to expect of it in comments of this form. The result is "clean",
// "incomplete", "fails" or a pattern for each finding, and the report must contain the text.
//
//	expect MACROS [on TARGET]: RESULT [/ TEXT]
//
// After a line "findings: exact", RESULT lists one pattern for each finding.
var (
	expectation = regexp.MustCompile(`(?m)^(?://|!) expect([ A-Z_0-9]*)(?: on (\w+))?: (.*?)(?: / (.*))?$`)
	setting     = regexp.MustCompile(`(?m)^(?://|!) (targets|environment|findings|openmp-version): (.*)$`)
)

func TestFeatures(t *testing.T)     { testFolder(t, "features") }
func TestCUDA(t *testing.T)         { testFolder(t, "cuda") }
func TestVerdicts(t *testing.T)     { testFolder(t, "verdicts") }
func TestAdvice(t *testing.T)       { testFolder(t, "advice") }
func TestFlangDefects(t *testing.T) { testFolder(t, "flang") }

func testFolder(t *testing.T, folder string) {
	files, _ := filepath.Glob(filepath.Join("testdata", folder, "*"))
	if len(files) == 0 {
		t.Fatal("no programs")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		cases := expectation.FindAllStringSubmatch(string(text), -1)
		if err != nil || cases == nil {
			t.Fatalf("%s expects nothing: %v", file, err)
		}
		settings := map[string][]string{"targets": bothVendors}
		for _, match := range setting.FindAllStringSubmatch(string(text), -1) {
			settings[match[1]] = strings.Fields(match[2])
		}
		for i, c := range cases {
			for _, job := range variants(file, settings["targets"], i, c[2]) {
				job.Inputs, job.Defines, job.Environment, job.Runtime = []string{file}, strings.Fields(c[1]), settings["environment"], "reference"
				job.OpenMPVersion, _ = strconv.Atoi(strings.Join(settings["openmp-version"], "")) // 0 is the default
				t.Run(strings.Join(slices.Concat([]string{filepath.Base(file), job.Target, job.LLVM}, job.Defines), "/"), func(t *testing.T) {
					t.Parallel()
					result := run(t, job)
					if settings["findings"] != nil && c[3] != report.Clean {
						patterns := strings.Split(c[3], ", ")
						result.expect(t, patterns...)
						result.expectResult(t, "("+strings.Join(patterns, "|")+")", c[4])
						return
					}
					result.expectResult(t, c[3], c[4])
				})
			}
		}
	}
}

// variants runs a program's first case on both vendors, each with another compiler, and spreads the others over all four pairs.
// A soak runs every case on every pair.
func variants(file string, targets []string, number int, only string) (jobs []tracer.Job) {
	if only != "" {
		targets = []string{only}
	}
	for _, target := range targets {
		for _, llvm := range []string{"22", "19"} {
			if llvm == "22" || toolchain.Driver(file) != "flang" {
				jobs = append(jobs, tracer.Job{Target: target, LLVM: llvm, Opt: tracer.DefaultOpt([]string{file})})
			}
		}
	}
	switch {
	case *soak || number == 0 && len(jobs) <= 2:
		return jobs
	case number == 0:
		return []tracer.Job{jobs[len(file)%2], jobs[len(jobs)-1-len(file)%2]}
	}
	return jobs[number%len(jobs):][:1]
}

func (o outcome) expectResult(t *testing.T, result, text string) {
	t.Helper()
	switch result {
	case report.Clean:
		o.expect(t)
	case "fails":
		if o.Verdict != report.Clean || o.ProgramFailure == "" {
			t.Fatalf("want the program's own check to fail, but %v", o)
		}
	case report.Incomplete:
		if o.Verdict != report.Incomplete {
			t.Fatalf("want an incomplete verdict, but %v", o)
		}
	default:
		o.expect(t, slices.Repeat([]string{result}, max(len(o.Findings), 1))...)
	}
	var all []string
	for _, f := range o.Findings {
		all = append(all, f.Why, f.Fix)
	}
	for _, gap := range o.Gaps {
		all = append(all, gap.Reason)
	}
	if !strings.Contains(strings.Join(append(all, o.Notes...), " "), text) {
		t.Fatalf("want a report that says %q, but %v", text, o)
	}
}
