package interp

import (
	"context"
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/services"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// LaunchOptions relate a launch to the host program.
type LaunchOptions struct {
	Overlap    trace.Overlap
	Submission *trace.Submission
	// NeedsEvents says that Sink needs all events of the launch, as it does if a later launch may overlap it.
	NeedsEvents bool
	// OnStall, if not nil, is called when the launch waits for a write that none of its own threads may make.
	// Other launches and the host may run during the call, in which Sink is that of New and Next is zero. It must
	// call TakeHostWrites before they do. If it returns false, no such write will come, but the launch polls once more.
	OnStall func(Stall) bool
}

// A Stall describes a launch that only polls.
type Stall struct {
	// HasProgressed says that it has changed memory or ended a block since its start or its previous stall. It is
	// false for a loop that changes memory while its polls keep returning the same values, which may yet end by itself.
	HasProgressed bool
	// IsProven says that it will poll forever unless memory changes.
	IsProven bool
}

// launchState is the state of the running kernel.
type launchState struct {
	geometry.Grid
	Kernel      *function
	context     *callContext
	args        []uint64
	ThreadCount int
	Schedule    schedule
	// RowShift is log2 of the lanes that share a y and z, when that is a power of two.
	RowShift  uint8
	ThreadIDs [][3]simd.Register // by wave
	services  services.Launch
	// number is the LaunchNumber at its start. capacity caches getCapacity.
	number, capacity uint64
	hasStalled       bool
	// alternateDeadlock is a wait that did not end in an alternate schedule, where no other agent could end it.
	alternateDeadlock *trace.Fault
}

func (m *Interpreter) startLaunch(kernelCode *function, grid geometry.Grid, args []uint64) {
	l := &m.Current
	if l.ThreadIDs == nil || l.Threads != grid.Threads {
		l.ThreadIDs, l.RowShift = grid.Threads.ComputeThreadIDs(&m.Chip)
		l.ThreadCount = int(grid.Threads.Count())
	}
	l.Grid, m.LaunchNumber, l.Kernel, l.args = grid, m.LaunchNumber+1, kernelCode, args
	l.number, l.capacity, l.hasStalled, l.alternateDeadlock = m.LaunchNumber, 0, false, nil
	m.publishGrid()
}

// publishGrid updates the objects that depend on the geometry of the current launch.
func (m *Interpreter) publishGrid() {
	l := &m.Current
	for _, variable := range m.LdsVariables {
		if variable.IsDynamic && variable.Size != l.DynamicLDS {
			variable.Size = l.DynamicLDS
			m.Announce(variable)
		}
	}
	l.services.Publish()
}

// Launch runs a kernel. args has one value for each scalar of its parameters.
// The error is a *AbortError if the kernel started but did not finish.
func (m *Interpreter) Launch(ctx context.Context, kernel *bytecode.Function, grid geometry.Grid, args []uint64) (err error) {
	defer recoverAbort(&err)
	if err := grid.Check(kernel, &m.Chip); err != nil {
		return err
	}
	kernelCode := m.loadFunction(kernel)
	if len(args) != len(kernelCode.Params) {
		return fmt.Errorf("%s takes %d arguments, not %d", kernel.Symbol, len(kernelCode.Params), len(args))
	}
	hostServices := m.Services.Begin(kernel, grid)
	defer hostServices.End()
	m.Current.services = hostServices
	m.startLaunch(kernelCode, grid, args)
	if grid.IsCooperative && grid.Blocks.Count() > m.getCapacity() {
		return fmt.Errorf("a cooperative launch of %d blocks is too large: %s holds %d blocks of %s", grid.Blocks.Count(), m.Chip.Name, m.getCapacity(), kernel.Symbol)
	}
	synchronization, needsEvents := m.GetSynchronization(), m.Next.NeedsEvents || m.Next.Overlap.Keep
	header := trace.Launch{
		Kernel: kernelCode.Name, Blocks: uint32(grid.Blocks.Count()), Threads: m.Current.ThreadCount,
		Blind: synchronization.IsBlind(needsEvents, m.Next.Overlap.SharesHostMemory), BlindInLDS: !synchronization.InLDS,
	}
	if m.Scheduler == nil && !m.SkipsAlternate && synchronization.Anywhere && m.isOrderDependent(kernelCode) {
		m.runAlternates(ctx, header)
	}
	primary := header
	primary.Overlap, primary.Submission = m.Next.Overlap, m.Next.Submission
	primary.SharesHostMemory = primary.SharesHostMemory || hostServices.HasServer
	switch {
	case m.Scheduler != nil:
		m.Sink.Launch(primary)
		control := &LaunchController{interpreter: m, ctx: ctx}
		m.Scheduler.Run(control)
		m.spareBlocks = append(m.spareBlocks, slices.DeleteFunc(control.resident, func(b *block) bool { return b.liveWaveCount > 0 })...)
	case !needsEvents && m.runSpeculatively(ctx):
		m.Sink.Launch(primary) // without an ID, since no event would end it
	default:
		if m.Next.OnStall != nil || hostServices.HasServer {
			primary.ID = m.Current.number
		}
		m.Sink.Launch(primary)
		m.runBlocks(ctx)
	}
	m.reportAlternateDeadlock(header)
	return nil
}

func (m *Interpreter) runSpeculatively(ctx context.Context) bool {
	return m.FastEngine != nil && !m.Current.services.HasServer && m.FastEngine.RunLaunch(ctx)
}
