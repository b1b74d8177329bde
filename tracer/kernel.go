package tracer

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/kernelargs"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// A Launch says how to run one kernel with no host program. Its fields are as typed on the command line.
type Launch struct {
	Kernel, Blocks, Threads string
	Args                    []string
	DynamicLDS              uint64
	// Print names the array arguments to print after the launch, by name or position.
	Print []string
}

func (l *Launch) isGiven() bool {
	return l.Blocks+l.Threads != "" || len(l.Args) > 0 || len(l.Print) > 0
}

// runKernel launches one kernel, with no host program.
func (r *run) runKernel(ctx context.Context) (*report.Report, error) {
	if len(r.ProgramArgs) > 0 {
		return nil, errors.New("a single launch has no host program to take arguments; use --arg")
	}
	if r.code == nil {
		code, err := r.loadDeviceCode(ctx)
		if err != nil {
			return nil, err
		}
		r.code = code
		r.removeScratch()
	}
	code := r.code
	if err := r.checkRequirements(ctx, code); err != nil {
		return nil, err
	}
	kernel, err := findKernel(code.Module, r.Inputs[0], r.Launch.Kernel)
	if err != nil {
		return nil, err
	}
	grid, err := r.Launch.grid()
	if err != nil {
		return nil, err
	}
	c := r.newCheck(code)
	c.noteTargets()
	device, err := c.newDevice(code, r.Stdout)
	if err != nil {
		return c.finish(ctx, err)
	}
	args, err := kernelargs.Bind(device, kernel, code.ABI.GetLaunchParameter(kernel), r.Launch.Args)
	if err != nil {
		return c.finish(ctx, err)
	}
	printed, err := args.SelectArrays(r.Launch.Print)
	if err != nil {
		return nil, err
	}
	grid.IsCooperative = device.SynchronizesGrid(kernel)
	err = c.searching(device, c.newLauncher(device))(ctx, kernel, grid, args.GetValues())
	for i := 0; i < len(printed) && err == nil; i++ {
		_, err = fmt.Fprintln(r.Stdout, printed[i])
	}
	return c.finish(ctx, err)
}

// findKernel returns the kernel with a name, or else the only one that has it as a part of its name.
func findKernel(module *llvmir.Module, path, name string) (*llvmir.Function, error) {
	if f := module.Function(name); f != nil && f.Blocks != nil {
		return f, nil
	}
	var names []string
	var matches []*llvmir.Function
	for _, f := range module.Functions {
		if f.Kernel && f.Blocks != nil {
			if names = append(names, f.Name); strings.Contains(f.Name, name) {
				matches = append(matches, f)
			}
		}
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case names == nil:
		return nil, fmt.Errorf("%s defines no kernel", path)
	case matches == nil:
		return nil, fmt.Errorf("%s has no kernel %q; it has %s", path, name, strings.Join(names, ", "))
	}
	return nil, fmt.Errorf("choose one of the kernels of %s with --kernel: %s", path, strings.Join(names, ", "))
}

func (l *Launch) grid() (grid geometry.Grid, err error) {
	if l.Threads == "" {
		return grid, errors.New("a kernel needs a launch: give --threads, and --blocks if there is more than one")
	}
	if grid.Blocks, err = parseDim("--blocks", l.Blocks); err != nil {
		return grid, err
	}
	grid.Threads, err = parseDim("--threads", l.Threads)
	grid.DynamicLDS = l.DynamicLDS
	return grid, err
}

func parseDim(flag, text string) (geometry.Dim, error) {
	dim := geometry.Dim{1, 1, 1}
	if text == "" {
		return dim, nil
	}
	for axis, part := range strings.Split(text, ",") {
		n, err := strconv.ParseUint(strings.TrimSpace(part), 10, 32)
		if err != nil || n == 0 || axis >= len(dim) {
			return dim, fmt.Errorf("%s %s: expected one to three positive numbers, as in 16,16", flag, text)
		}
		dim[axis] = uint32(n)
	}
	return dim, nil
}
