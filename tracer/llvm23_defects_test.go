package tracer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/tracer"
	"github.com/wavesan/wavesan/tracer/toolchain/toolchaintest"
)

// Each reproducer in docs/runtimes.md asserts its own result, so a clean run shows that the program is not at fault.
func TestReproducersOfRuntime23AreCleanOnReferenceRuntime(t *testing.T) {
	t.Parallel()
	llvm := toolchaintest.FindLLVM23(t)
	files, _ := filepath.Glob("testdata/llvm23/*.c*")
	manual, err := os.ReadFile("../docs/runtimes.md")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d reproducers: %v", len(files), err)
	}
	for index, file := range files {
		if !strings.Contains(string(manual), "`"+filepath.Base(file)+"`") {
			t.Errorf("docs/runtimes.md does not list %s", file)
		}
		for vendorIndex, target := range bothVendors {
			if !*soak && vendorIndex != index%2 {
				continue
			}
			t.Run(filepath.Base(file)+"/"+target, func(t *testing.T) {
				t.Parallel()
				run(t, tracer.Job{Inputs: []string{file}, LLVM: llvm, Runtime: "reference", Target: target}).expect(t)
			})
		}
	}
}
