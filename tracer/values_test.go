package tracer_test

import (
	"testing"

	"github.com/wavesan/wavesan/tracer"
)

// The optimizer makes other widths and other contractions of the same source.
func TestOptimizedValues(t *testing.T) {
	for target, llvm := range map[string]string{"gfx90a": "19", "sm_80": "22"} {
		t.Run(target, func(t *testing.T) {
			t.Parallel()
			run(t, tracer.Job{Inputs: []string{"testdata/cuda/values.cu"}, Target: target, LLVM: llvm, Opt: 2}).expect(t)
		})
	}
}
