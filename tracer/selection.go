package tracer

import (
	"context"
	"fmt"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/symbolize"
)

// A selection says which launches of a program are checked. The others still run,
// since the program needs their results.
type selection struct {
	*check
	// launched counts the launches of each kernel.
	launched                   map[string]int
	total, filtered, overLimit int64
}

func (s *selection) launcher(checked host.Launcher) host.Launcher {
	return func(ctx context.Context, kernel *llvmir.Function, grid geometry.Grid, args []uint64) error {
		s.launched[kernel.Name]++
		if s.total++; s.Progress != nil {
			s.Progress(s.total, symbolize.KernelName(kernel.Name))
		}
		switch requested := s.Launch.Kernel; {
		case requested != "" && !strings.Contains(kernel.Name, requested) && !strings.Contains(symbolize.KernelName(kernel.Name), requested):
			s.filtered++
		case s.MaxLaunches > 0 && s.launched[kernel.Name] > s.MaxLaunches:
			s.overLimit++
		default:
			return checked(ctx, kernel, grid, args)
		}
		return s.device.RunUnchecked(func() error { return s.device.runKernel(ctx, kernel, grid, args) })
	}
}

// disclose makes the launches that were left out a gap.
func (s *selection) disclose() {
	if s.filtered > 0 {
		s.sink.Incomplete(fmt.Sprintf("%s of kernels other than %s ran unchecked", report.Plural(s.filtered, "launch", "launches"), s.Launch.Kernel), 0)
	}
	if s.overLimit > 0 {
		s.sink.Incomplete(fmt.Sprintf("%s ran unchecked, past the limit of %d for each kernel", report.Plural(s.overLimit, "launch", "launches"), s.MaxLaunches), 0)
	}
}
