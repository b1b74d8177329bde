// Package host runs a host program natively and serves the requests of its stub.
//
// It holds what the emulated runtimes share: the child process, the stub protocol, access to host memory and the
// happens-before order of launches and transfers. Packages openmp and cuda implement Runtime on top of it.
package host

import (
	"context"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/frontend/llvm"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/launchabi"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/services"
	"github.com/wavesan/wavesan/tracer/internal/speculate"
)

// Code is a program's linked device code.
type Code struct {
	Module *llvmir.Module
	// Units holds the modules that were linked into Module, by the unit id that CUDA host code registers.
	Units map[string]*llvmir.Module
	// ABI says how OpenMP kernels are launched.
	ABI *launchabi.ABI
}

// MayCallHost reports whether a kernel of c may send requests to a server on the host.
func (c *Code) MayCallHost() bool {
	return c.Module != nil && services.MayCallHost(llvm.FindModuleImports(c.Module))
}

// Config says how to translate and execute device code.
type Config struct {
	interp.Config
	// Frontend is completed from the interpreter's configuration.
	Frontend llvm.Options
	// Speculates lets a launch that overlaps no other run under the prefilter. If that accepts it, the sink gets none of its events.
	Speculates bool
	// hostFunctions gives the device's version of a function by its host address.
	hostFunctions map[uint64]*llvmir.Function
	// hostGlobals gives the host address of each device variable that lives in host memory.
	hostGlobals map[*llvmir.Global]uint64
}

// A Device is an interpreter with the code that it has loaded.
type Device struct {
	*interp.Interpreter
	Code
	program *llvm.Program
	config  Config
}

// NewDevice loads code into a new interpreter.
func NewDevice(code Code, config Config) (d *Device, err error) {
	config.Frontend.Chip, config.Frontend.SchedulesAtomics = config.Chip, config.Scheduler != nil
	functions, globals := config.hostFunctions, config.hostGlobals
	config.hostFunctions, config.hostGlobals, config.Host.Functions = map[uint64]*llvmir.Function{}, map[*llvmir.Global]uint64{}, map[uint64]*bytecode.Function{}
	d = &Device{Code: code, program: llvm.NewProgram(code.Module, config.Frontend), config: config}
	for address, function := range functions {
		d.BindHostFunction(address, function)
	}
	for global, address := range globals {
		d.BindHostGlobal(global, address)
	}
	if d.Interpreter, err = interp.New(d.program, config.Config); err != nil {
		return nil, err
	}
	if config.Speculates {
		d.FastEngine = speculate.NewEngine(d.Interpreter, config.Frontend.Strict)
	}
	return d, nil
}

// GetConfig returns the configuration of another device for the same code and host program.
func (d *Device) GetConfig() Config {
	config := d.config
	config.Config = d.Config
	return config
}

// BindHostFunction makes an indirect call of hostAddress on the device call function.
func (d *Device) BindHostFunction(hostAddress uint64, function *llvmir.Function) {
	d.config.hostFunctions[hostAddress], d.config.Host.Functions[hostAddress] = function, d.program.GetFunction(function)
}

// BindHostGlobal makes device code access global in host memory, at hostAddress.
func (d *Device) BindHostGlobal(global *llvmir.Global, hostAddress uint64) {
	d.config.hostGlobals[global], d.program.FindGlobal(global).HostAddress = hostAddress, hostAddress
}

// FindGlobal returns the device address and size of global, which may be nil.
func (d *Device) FindGlobal(global *llvmir.Global) (address, size uint64, ok bool) {
	if g := d.program.FindGlobal(global); g != nil && !g.IsLDS {
		return g.Address, g.Size, true
	}
	return 0, 0, false
}

// ReinitializeGlobals gives the device's variables their initial values again.
func (d *Device) ReinitializeGlobals() error {
	for i, g := range d.program.GetGlobals() {
		if g.IsLDS || g.IsConstant {
			continue
		}
		data, err := d.Bytes(g.Address, g.Size, true)
		if clear(data); err == nil {
			err = d.program.InitializeGlobal(i, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// SynchronizesGrid reports whether kernel can reach code that needs a cooperative launch.
func (d *Device) SynchronizesGrid(kernel *llvmir.Function) bool {
	return d.Services.SynchronizesGrid(d.program.GetFunction(kernel))
}

// Launch is Interpreter.Launch for a kernel of the module.
func (d *Device) Launch(ctx context.Context, kernel *llvmir.Function, grid geometry.Grid, args []uint64) error {
	return d.Interpreter.Launch(ctx, d.program.GetFunction(kernel), grid, args)
}

// RunUnchecked calls run, and hides the events of its launches from the checker. Faults that the interpreter detects are still reported.
func (d *Device) RunUnchecked(run func() error) error {
	sink := d.Sink
	d.Sink, d.SkipsAlternate = eventFilter{sink}, true
	defer func() { d.Sink, d.SkipsAlternate = sink, false }()
	return run()
}

// An eventFilter is a sink that discards events.
type eventFilter struct{ trace.Sink }

func (eventFilter) Event(*trace.Event) {}

// Launch forwards launch as a transfer, which has an index in the host order but is not counted in the report.
func (f eventFilter) Launch(launch trace.Launch) {
	launch.Agent = trace.CopyEngine
	f.Sink.Launch(launch)
}
