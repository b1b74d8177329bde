package tracer

import (
	"context"

	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/internal/host/cuda"
	"github.com/wavesan/wavesan/tracer/internal/host/openmp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// A simulatedDevice runs each kernel with the calling convention of its programming model.
type simulatedDevice struct{ *host.Device }

func loadDevice(code host.Code, config host.Config) (*simulatedDevice, error) {
	device, err := host.NewDevice(code, config)
	if err != nil {
		return nil, err
	}
	if err := openmp.InitializeDevice(device); err != nil {
		return nil, err
	}
	return &simulatedDevice{device}, nil
}

// runKernel runs kernel. For an OpenMP kernel, args omits the launch environment.
func (d *simulatedDevice) runKernel(ctx context.Context, kernel *llvmir.Function, grid geometry.Grid, args []uint64) error {
	if environment, isOpenMP := openmp.ReadKernelEnvironment(d.Device, kernel); isOpenMP {
		return environment.RunKernel(ctx, d.Device, kernel, grid, args)
	}
	return d.Launch(ctx, kernel, grid, args)
}

// newRuntimes returns both runtimes, since one program can use OpenMP and CUDA.
func newRuntimes(server *host.Server) ([]host.Runtime, host.DataEnvironment) {
	openMP := openmp.NewRuntime(server)
	return []host.Runtime{openMP, cuda.NewRuntime(server)}, openMP
}
