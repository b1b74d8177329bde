package interp_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// TestScalarFallbacks repeats the tests of values in a process without AVX2, which runs the code that other processors use.
func TestScalarFallbacks(t *testing.T) {
	const setting = "cpu.avx2=off"
	if os.Getenv("GODEBUG") == setting {
		if simd.HasAVX2 {
			t.Fatalf("GODEBUG=%s has not disabled AVX2", setting)
		}
		return
	}
	if !simd.HasAVX2 {
		t.Skip("the other tests already run the scalar fallbacks")
	}
	tests := []string{"TestScalarFallbacks", "TestBehaviors", "TestValuesAndFindings", "TestWavesComputeWhatSingleThreadsWould", "TestSpeculationChangesNoResult"}
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run", "^("+strings.Join(tests, "|")+")$", "-kernels", "200")
	command.Env = append(os.Environ(), "GODEBUG="+setting)
	output, err := command.CombinedOutput()
	for _, name := range tests {
		if err != nil || !strings.Contains(string(output), "--- PASS: "+name+" ") {
			t.Fatalf("%s does not pass without AVX2: %v\n%s", name, err, output)
		}
	}
}
