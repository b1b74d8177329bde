package openmp

// How many blocks and threads a kernel gets.
//
// Source: GenericKernelTy::getNumThreads and getNumBlocks in libomptarget.
// Invariant: a clause is an upper limit. Without clauses, a combined loop gets
// one iteration for each thread, in small blocks if it is short.
// Deviation: libomptarget takes the wave of a generic-mode kernel's initial thread out of the limit,
// unless the optimizer has converted the kernel to SPMD mode. Here that wave is extra, so that the
// size of a team does not depend on the optimization level.
// Limit: the default number of blocks is the target table's, where real
// hardware gives one that depends on its compute units.

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
)

const (
	// minBlockThreads is the smallest block size that is chosen for a short loop.
	minBlockThreads = 32
	// maxTeams bounds the number of teams of a kernel without a num_teams clause.
	maxTeams = 1 << 16
)

// A launchRequest is the geometry that the host requests. 0 means no clause or setting.
type launchRequest struct {
	teams, threads geometry.Dim
	tripCount      uint64
	// isStrict forbids adjusting teams and threads.
	isStrict bool
	// maxTeams and maxThreads come from the environment.
	maxTeams, maxThreads uint64
	// runtimeThreads is the largest block for which the device runtime has state, or 0 for trace.MaxThreads.
	runtimeThreads uint64
}

func ceilDiv(a, b uint64) uint64 { return (a-1)/b + 1 }

func computeGrid(target trace.Chip, environment KernelEnvironment, r launchRequest) geometry.Grid {
	if environment.Mode == bareMode || r.isStrict {
		for axis := range r.teams {
			r.teams[axis], r.threads[axis] = max(r.teams[axis], 1), max(r.threads[axis], 1)
		}
		return geometry.Grid{Blocks: r.teams, Threads: r.threads}
	}
	limit := min(trace.MaxThreads, cmp.Or(r.maxThreads, trace.MaxThreads))
	if environment.MaxThreads > 0 {
		limit = min(limit, uint64(environment.MaxThreads))
	}
	threads := uint64(max(target.DefaultThreads, int(environment.MinThreads)))
	if int32(r.threads[0]) > 0 {
		threads = uint64(r.threads[0])
	}
	threads = min(threads, limit)
	blocks, maxBlocks := uint64(target.DefaultBlocks), min(maxTeams, cmp.Or(r.maxTeams, maxTeams))
	switch {
	case r.teams[0] > 0:
		blocks, maxBlocks = uint64(r.teams[0]), min(cmp.Or(r.maxTeams, math.MaxInt32), math.MaxInt32)
		if target.Vendor == trace.AMDGPU { // its grid counts threads in 32 bits
			maxBlocks = min(maxBlocks, math.MaxUint32/threads)
		}
	case environment.Mode&noLoopMode != 0:
		blocks, maxBlocks = ceilDiv(max(r.tripCount, 1), threads), math.MaxInt32
	case r.tripCount == 0:
	case environment.Mode != spmdMode:
		blocks = min(blocks, r.tripCount)
	default:
		if r.threads[0] == 0 {
			perBlock := ceilDiv(r.tripCount, blocks)
			threads = min(threads, max(minBlockThreads, uint64(1)<<min(bits.Len64(perBlock-1), 32)))
		}
		blocks = min(blocks, ceilDiv(r.tripCount, threads))
	}
	grid := geometry.Grid{Blocks: geometry.Dim{uint32(min(blocks, maxBlocks)), 1, 1}, Threads: geometry.Dim{uint32(threads), 1, 1}}
	if environment.IsGeneric() {
		grid = AddInitialWave(grid, target)
		grid.Threads[0] = min(grid.Threads[0], uint32(cmp.Or(r.runtimeThreads, trace.MaxThreads)))
	}
	return grid
}

// AddInitialWave returns the grid of a generic-mode kernel whose workers are the threads of grid.
func AddInitialWave(grid geometry.Grid, target trace.Chip) geometry.Grid {
	grid.Threads[0] += uint32(target.WaveSize)
	grid.ExtraThreads = uint64(target.WaveSize)
	return grid
}
