package tracer_test

import (
	"testing"

	"github.com/wavesan/wavesan/tracer"
)

func TestOptimizationLevelKeepsGeometry(t *testing.T) {
	for _, c := range []struct {
		target, llvm, runtime string
		defines               []string
		expected              string
	}{
		{"gfx90a", "22", "reference", nil, "1x256/256 2x256/256 1x256/256 1x128/128 3x64/64 1x128/256 1x512/512 1x1024/1024 1x100/100 1x4/4 1x7/256 3x256/256 4x32/32"},
		// In generic mode LLVM's runtime rounds a team down to whole waves.
		{"sm_80", "19", "toolchain", []string{"WHOLE_WAVES"}, "1x128/128 2x128/128 1x256/256 1x128/128 3x64/64 1x128/128 1x512/512 3x128/128 4x32/32"},
	} {
		t.Run(c.runtime, func(t *testing.T) {
			t.Parallel()
			job := tracer.Job{Inputs: []string{"testdata/geometry.c"}, Target: c.target, LLVM: c.llvm, Runtime: c.runtime, Defines: c.defines}
			for _, job.Opt = range []int{0, 2} {
				result := run(t, job)
				result.expect(t)
				result.expectOutput(t, c.expected)
			}
		})
	}
}
