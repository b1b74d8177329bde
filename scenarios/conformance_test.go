package scenarios

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer/toolchain/toolchaintest"
)

func TestConformanceSuitePassesOnReferenceRuntimeUnderStrict(t *testing.T) {
	suite := listConformanceScenarios()
	for _, s := range suite {
		s.Strict = true
	}
	result, err := (&Gate{LLVM: toolchaintest.FindLLVM23(t), Jobs: runtime.GOMAXPROCS(0)}).Run(t.Context(), suite)
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range result.Scenarios {
		if o.Status != report.Passed {
			t.Errorf("%s on %s: %s: %s", o.Name, o.Target, o.Status, o.Detail)
		}
	}
}

func TestConformanceSuiteSeparatesDefectsFromMissingFeatures(t *testing.T) {
	gate := Gate{Runtime: "toolchain", LLVM: "19", Targets: []string{"gfx90a"}, Filter: regexp.MustCompile("^conformance-(barrier|flush|lock)-generic$")}
	selected, err := gate.Select(BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	result, err := gate.Run(t.Context(), selected)
	if err != nil {
		t.Fatal(err)
	}
	expectedOutcomes := []struct{ status, detail string }{
		{report.Failed, "runtime missing-edge"}, {report.Passed, ""}, {report.Skipped, "omp_set_lock is not implemented"},
	}
	for index, expected := range expectedOutcomes {
		if o := result.Scenarios[index]; o.Status != expected.status || !strings.Contains(o.Detail, expected.detail) {
			t.Errorf("%s: got %s with %q, expected %s with %q", o.Name, o.Status, o.Detail, expected.status, expected.detail)
		}
	}
}

var kernelDefinition = regexp.MustCompile(`(?m)^(?:ALWAYS_)?(KERNELS|SPMD_KERNEL|GENERIC_KERNEL|SEQUENTIAL_KERNEL)\((\w+)|^void run_(\w+_(?:spmd|generic|bare))\(`)

func TestEveryConformanceKernelHasAScenario(t *testing.T) {
	suite, kernelCount := listConformanceScenarios(), 0
	modesByMacro := map[string][]string{"KERNELS": {"_spmd", "_generic"}, "SPMD_KERNEL": {"_spmd"}, "GENERIC_KERNEL": {"_generic"}, "SEQUENTIAL_KERNEL": {"_generic"}, "": {""}}
	entries, err := embedded.ReadDir(BuiltInDir + "/" + conformanceDirectory)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		source := conformanceDirectory + "/" + entry.Name()
		for _, match := range kernelDefinition.FindAllStringSubmatch(string(ReadSource(BuiltInDir+"/"+source)), -1) {
			for _, mode := range modesByMacro[match[1]] {
				kernelCount++
				kernel := "_run_" + match[2] + match[3] + mode + "_l"
				if !slices.ContainsFunc(suite, func(s *Scenario) bool { return s.Source == source && s.Launch.Kernel == kernel }) {
					t.Errorf("no scenario launches %s of %s", kernel, source)
				}
			}
		}
	}
	if kernelCount == 0 {
		t.Error("no source defines a kernel")
	}
}
