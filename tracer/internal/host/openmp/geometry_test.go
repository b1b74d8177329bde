package openmp

import (
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
)

func TestGeometry(t *testing.T) {
	spmd, generic := KernelEnvironment{Mode: spmdMode}, KernelEnvironment{Mode: 1}
	for name, test := range map[string]struct {
		environment     KernelEnvironment
		request         launchRequest
		blocks, threads uint32
	}{
		"no clause":                    {spmd, launchRequest{}, 440, 256},
		"a long loop":                  {spmd, launchRequest{tripCount: 1 << 30}, 440, 256},
		"a short loop":                 {spmd, launchRequest{tripCount: 100}, 4, 32},
		"a short loop with a clause":   {spmd, launchRequest{threads: geometry.Dim{128}, tripCount: 200}, 2, 128},
		"both clauses":                 {spmd, launchRequest{teams: geometry.Dim{3}, threads: geometry.Dim{70}, tripCount: 1}, 3, 70},
		"many teams":                   {spmd, launchRequest{teams: geometry.Dim{1 << 21}}, 1 << 21, 256},
		"more teams than a grid has":   {spmd, launchRequest{teams: geometry.Dim{1 << 30}}, 1<<24 - 1, 256},
		"the kernel's own limit":       {KernelEnvironment{Mode: spmdMode, MaxThreads: 64}, launchRequest{teams: geometry.Dim{1}, threads: geometry.Dim{512}}, 1, 64},
		"the main thread's wave":       {generic, launchRequest{teams: geometry.Dim{1}, threads: geometry.Dim{128}}, 1, 192},
		"a team for each iteration":    {generic, launchRequest{tripCount: 7}, 7, 320},
		"LLVM's largest team":          {generic, launchRequest{teams: geometry.Dim{1}, threads: geometry.Dim{1024}}, 1, 1024},
		"the reference's largest team": {generic, launchRequest{teams: geometry.Dim{1}, threads: geometry.Dim{1024}, runtimeThreads: trace.MaxSimulatedThreads}, 1, 1088},
	} {
		if actual := computeGrid(trace.Chips()[0], test.environment, test.request); actual.Blocks[0] != test.blocks || actual.Threads[0] != test.threads {
			t.Errorf("%s: got %+v", name, actual)
		}
	}
}
