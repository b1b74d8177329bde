package tracer

// Running a launch again on the reference runtime, for attribution.
//
// Invariant: a rerun has its own device and checker. Its output is discarded, and its writes to host memory are never copied back.

import (
	"context"
	"io"
	"slices"

	"github.com/wavesan/wavesan/hb/query"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/devrt"
	"github.com/wavesan/wavesan/tracer/internal/attribution"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/host/openmp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// A repeatableLaunch implements attribution.Launch.
type repeatableLaunch struct {
	*check
	device *simulatedDevice
	kernel *llvmir.Function
	grid   geometry.Grid
	args   []uint64
	memory *memory.Snapshot
	// wasConverted is set by a rerun of the same code.
	wasConverted bool
}

func (l *repeatableLaunch) GetMemorySize() uint64 { return uint64(l.device.CountSnapshotBytes()) }

func (l *repeatableLaunch) SaveMemory() { l.memory = l.device.Snapshot() }

func (l *repeatableLaunch) Run(ctx context.Context) (candidates []query.Candidate, err error) {
	l.queryChecker(func(checker query.Checker) { checker.TakeCandidates(&l.candidateCursor) }) // those of earlier launches
	err = l.device.runKernel(ctx, l.kernel, l.grid, l.args)
	l.queryChecker(func(checker query.Checker) { candidates = checker.TakeCandidates(&l.candidateCursor) })
	return candidates, err
}

func (l *repeatableLaunch) IsProgramSite(site trace.SiteID) (result bool) {
	l.queryChecker(func(checker query.Checker) { result = checker.IsProgramSite(site) })
	return result
}

func (l *repeatableLaunch) IsProgramObject(name string) bool { return l.isProgramObject(name) }

func (l *repeatableLaunch) IsCalledOnlyByOptimizer(name string) bool {
	return l.code.original != nil && l.code.original.Function(name) == nil && slices.Contains(toolchain.OptimizerEntryPoints, name)
}

func (l *repeatableLaunch) WasConvertedByLink() bool { return l.wasConverted }

func (l *repeatableLaunch) Rerun(ctx context.Context, options attribution.Rerun) *report.Report {
	units := l.getReferenceBuild(ctx, options.Build)
	if units == nil {
		return nil
	}
	job := *l.Job
	job.Trace, job.Explore, job.Replay, job.Patch = options.Trace, nil, nil, ""
	job.Seed, job.Thorough = job.Seed+options.SeedOffset, job.Thorough || options.Observer != nil
	own, code := &run{Job: &job, chip: l.chip}, &deviceCode{llvm: l.code.llvm, runtime: devrt.Name}
	module, _, err := parse(units...)
	if err != nil {
		return nil
	}
	code.Module = module
	if code.ABI, err = deriveABI(module, nil, code.llvm); err != nil || own.useReference(ctx, module) != nil || devrt.AddLibrary(module, l.chip.Vendor) != nil {
		return nil
	}
	rerun := own.newCheck(code)
	if options.Observer != nil {
		rerun.sink = options.Observer.Attach(rerun.sink, &rerun.sites)
	}
	device, err := rerun.newDevice(code, io.Discard)
	kernel, grid, args := module.Function(l.kernel.Name), l.grid, slices.Clone(l.args)
	if err != nil || kernel == nil {
		return nil
	}
	tested, _ := openmp.ReadKernelEnvironment(l.device.Device, l.kernel)
	if reference, _ := openmp.ReadKernelEnvironment(device.Device, kernel); reference.IsGeneric() && !tested.IsGeneric() {
		grid = openmp.AddInitialWave(grid, l.chip) // the optimizer had converted the kernel to SPMD mode
		l.wasConverted = l.wasConverted || options.Build == attribution.SameCode
	}
	device.Host.Memory = l.device.Host.Memory
	device.Restore(l.memory, args)
	result, err := rerun.finish(ctx, device.runKernel(ctx, kernel, grid, args))
	if err != nil {
		return nil
	}
	return result
}
