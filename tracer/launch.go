package tracer

import (
	"context"

	"github.com/wavesan/wavesan/tracer/internal/attribution"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/internal/host/openmp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// newLauncher returns a launcher for device that applies attribution to the first launch of each OpenMP kernel.
func (c *check) newLauncher(device *simulatedDevice) host.Launcher {
	comparator := &attribution.Comparator{Sink: c.sink, Sites: &c.sites, Chip: c.chip, Builds: c.listReferenceBuilds()}
	wasLaunched := map[*llvmir.Function]bool{}
	return func(ctx context.Context, kernel *llvmir.Function, grid geometry.Grid, args []uint64) error {
		environment, isOpenMP := openmp.ReadKernelEnvironment(device.Device, kernel)
		if wasLaunched[kernel] || !isOpenMP {
			return device.runKernel(ctx, kernel, grid, args)
		}
		wasLaunched[kernel] = true
		c.discloseInstrumentation(kernel)
		if original := c.code.original; original != nil && environment.IsGeneric() && original.Function(kernel.Name) != nil {
			if err := attribution.CheckParallelWrappers(original.Function(kernel.Name), c.sink, &c.sites); err != nil {
				return err
			}
		}
		// A rerun of this launch alone would not reproduce a race with a launch that it overlaps.
		if device.Next.Overlap.Keep || comparator.Builds == nil {
			return device.runKernel(ctx, kernel, grid, args)
		}
		return comparator.RunLaunch(ctx, &repeatableLaunch{check: c, device: device, kernel: kernel, grid: grid, args: args})
	}
}
