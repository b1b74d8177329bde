// Package tracegen generates small random traces, for differential tests against the reference model.
package tracegen

import (
	"iter"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/litmus/reference"
)

// A Generator produces the events of one trace. Each trace uses a random
// subset of the features, so that they occur in every combination.
type Generator struct {
	Random *rand.Rand
	Target trace.Chip
	Strict bool
	// Launches overlap unless their positions order them. Event.Block continues from each launch to the next.
	Launches []trace.Launch
	// BaseAddr is the lowest address that an event accesses.
	BaseAddr uint64
	// Thresholds, if not nil, holds low values for the thresholds of the checker under test.
	Thresholds *Thresholds

	percent   featurePercents
	wordCount int
	// narrowScopes holds the scopes that replace defaultScope.
	narrowScopes []trace.Scope
	defaultScope trace.Scope
	// launch is the launch that events are planned for, and firstBlock the number of its first block.
	launch      *trace.Launch
	launchIndex int
	firstBlock  uint32
	// plannedCount is the number of launches that planned events have started.
	plannedCount int
	// CurrentLaunch and StartedCount describe the launches that have had events. The caller of Events must update them.
	CurrentLaunch, StartedCount int
	lastSerial                  uint64
	writes                      []trace.Event
	// queue holds the rest of a pattern, such as the arrival of every wave at a barrier.
	queue []trace.Event
	// isPlanned is true if the trace ends with the queue.
	isPlanned bool
}

// Thresholds are named after those of the detector.
type Thresholds struct {
	HistoryBudget             uint32
	MaxDeferred, MaxEagerJoin int
}

// featurePercents holds the probability of each feature, in percent.
type featurePercents struct {
	atomics, fences, barriers, exits, partialMask, narrowScope, weakOrder, oneSpace, mixedSize, rareForm, lds, volatiles int
}

// MaxSite is the highest Site of an event.
const MaxSite = 3

// shadowPageBytes lets accesses straddle a page of the detector's shadow memory.
const shadowPageBytes = 1 << 10

func pick[T comparable](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (g *Generator) isSampled(percent int) bool { return g.Random.IntN(100) < percent }

// New returns a generator of one kernel launch.
func New(seed uint64) *Generator {
	r := rand.New(rand.NewPCG(seed, 1))
	g := &Generator{
		Random: r, Target: pick(r, trace.Chips()...), Strict: r.IntN(4) == 0, plannedCount: 1,
		percent: featurePercents{
			atomics: pick(r, 0, 30, 50, 70), fences: pick(r, 0, 15, 30), barriers: pick(r, 0, 5, 15), exits: pick(r, 0, 0, 3, 10),
			partialMask: pick(r, 10, 60, 100), narrowScope: pick(r, 0, 0, 20, 60), weakOrder: pick(r, 0, 30, 80), oneSpace: pick(r, 0, 0, 30),
			mixedSize: pick(r, 0, 0, 25), rareForm: pick(r, 0, 0, 25), lds: pick(r, 0, 0, 50, 100),
		},
		BaseAddr: pick[uint64](r, 64, shadowPageBytes-8, 1<<40), wordCount: pick(r, 2, 3, 6, 16),
		narrowScopes: []trace.Scope{trace.ThreadScope, trace.WaveScope, trace.WaveScope, trace.BlockScope, trace.BlockScope, trace.SystemScope},
	}
	g.percent.volatiles = pick(r, 0, 0, 0, 30, 90)
	g.Target.WaveSize = pick(r, 1, 2, 2, 4, 4, 8)
	g.Launches = []trace.Launch{{Blocks: pick[uint32](r, 1, 1, 2, 3, 4), Threads: 1 + r.IntN(3*g.Target.WaveSize), Blind: r.IntN(10) == 0}}
	if g.launch = &g.Launches[0]; r.IntN(200) == 0 {
		g.Target.WaveSize, g.launch.Threads, g.percent.partialMask, g.percent.barriers = 64, 70, 90, min(g.percent.barriers, 5)
	}
	if r.IntN(2) == 0 {
		g.Thresholds = &Thresholds{HistoryBudget: 1 + r.Uint32N(2), MaxDeferred: r.IntN(3), MaxEagerJoin: int(seed % 3)}
	}
	return g
}

// NewWithWaveLeaders returns a generator of one launch in which single lanes signal and wait for their waves.
func NewWithWaveLeaders(seed uint64) *Generator {
	g := New(seed)
	g.planWaveLeaders()
	return g
}

// NewWithWideScopes returns a generator of up to three overlapping launches, with clusters, transfers and host threads.
func NewWithWideScopes(seed uint64) *Generator {
	g := New(seed)
	r, threadCount := g.Random, g.launch.Threads
	g.Launches = nil
	for i := range 1 + r.IntN(3) {
		launch := trace.Launch{Agent: pick(r, trace.Wave, trace.Wave, trace.Wave, trace.HostThread, trace.HostThread, trace.CopyEngine), Blocks: 1 + r.Uint32N(2), Threads: 1}
		if launch.Agent == trace.Wave {
			launch.Blocks, launch.Threads, launch.ClusterBlocks = 1+r.Uint32N(4), threadCount, pick[uint32](r, 0, 1, 2, 2, 3)
		}
		launch.Keep, launch.Overlaps = i > 0, big.NewInt(1<<i-1)
		g.Launches = append(g.Launches, launch)
	}
	if g.useWideScopes(); g.isSampled(40) {
		g.planFenceChain()
	}
	return g
}

func (g *Generator) useWideScopes() {
	r := g.Random
	g.launch, g.percent.atomics, g.percent.narrowScope, g.percent.lds = &g.Launches[0], pick(r, 50, 70), pick(r, 10, 40, 90), g.percent.lds/4
	g.percent.fences, g.percent.weakOrder = pick(r, 15, 40), pick(r, 30, 80)
	g.narrowScopes = []trace.Scope{trace.BlockScope, trace.ClusterScope, trace.ClusterScope, trace.ClusterScope, trace.DeviceScope, trace.DeviceScope, trace.SystemScope}
	if g.HasHostThreads() {
		g.defaultScope = trace.SystemScope
	}
}

// HasHostThreads reports whether host threads issue any of the launches.
func (g *Generator) HasHostThreads() bool {
	return slices.ContainsFunc(g.Launches, func(l trace.Launch) bool { return l.Agent == trace.HostThread })
}

// NewModel returns a reference model of the launches, with no event.
func (g *Generator) NewModel() *reference.Model {
	return &reference.Model{Chip: g.Target, Launches: g.Launches, Strict: g.Strict}
}

// Events yields events that can come next in model. The caller must add to model each one that it accepts.
// The write that an event's From names may no longer be readable.
func (g *Generator) Events(model *reference.Model) iter.Seq[trace.Event] {
	return func(yield func(trace.Event) bool) {
		// Rejecting most racing accesses leaves traces whose accesses depend on their synchronization.
		racePercent, length := pick(g.Random, 0, 3, 10, 30, 100), pick(g.Random, 10, 25, 50)
		if g.isPlanned {
			racePercent, length = 100, len(g.queue)
		}
		for range length {
			e, ok := g.nextEvent(model)
			if !ok {
				return
			}
			if isRejected := e.Size > 0 && !g.isSampled(racePercent) && len(model.Clone().Add(&e)) > 0; !isRejected && !yield(e) {
				return
			}
		}
	}
}

// nextEvent returns an event that can come next in model, or false if it found none.
func (g *Generator) nextEvent(model *reference.Model) (trace.Event, bool) {
	for range 20 {
		if len(g.queue) == 0 && g.isPlanned {
			break
		} else if len(g.queue) == 0 {
			g.planPattern()
		}
		e := g.queue[0]
		g.queue = g.queue[1:]
		live, waiting := model.Running(e.Block, e.Wave)
		launch, _ := model.FindLaunch(e.Block)
		if g.Target.LockStep && waiting != 0 || g.Launches[launch].Agent == trace.HostThread && (e.Op.IsBarrier() || e.Space == trace.LDS) {
			continue
		}
		if e.Mask &= live &^ waiting; e.Mask != 0 && model.CanExecute(e.Block, g.CurrentLaunch, g.StartedCount) {
			return e, true
		}
	}
	return trace.Event{}, false
}

// chooseLanes returns an event that has only an issuer and a site. It may start the next launch, or resume one.
func (g *Generator) chooseLanes() trace.Event {
	if g.plannedCount < len(g.Launches) && g.isSampled(25) {
		g.selectLaunch(g.plannedCount)
	} else if resumable := g.listResumable(); resumable != nil && g.isSampled(20) {
		g.selectLaunch(pick(g.Random, resumable...))
	}
	return g.chooseLanesOfLaunch()
}

func (g *Generator) selectLaunch(index int) {
	g.launch, g.launchIndex, g.plannedCount, g.firstBlock = &g.Launches[index], index, max(g.plannedCount, index+1), 0
	for _, launch := range g.Launches[:index] {
		g.firstBlock += launch.Blocks
	}
}

func (g *Generator) chooseLanesOfLaunch() trace.Event {
	return trace.Event{
		Block: g.firstBlock + g.Random.Uint32N(g.launch.Blocks), Wave: uint16(g.Random.IntN(g.Target.Waves(g.launch.Threads))),
		Site: trace.SiteID(g.Random.IntN(MaxSite)), Mask: g.chooseMask(),
	}
}

func (g *Generator) chooseMask() trace.Mask {
	if !g.isSampled(g.percent.partialMask) {
		return trace.AllLanes
	}
	lane := trace.Mask(1) << g.Random.IntN(g.Target.WaveSize)
	return pick(g.Random, 1, 1, lane, lane, lane|lane>>1|lane>>2, trace.Mask(g.Random.Uint64()))
}

func (g *Generator) planPattern() {
	switch e := g.chooseLanes(); {
	case g.isSampled(g.percent.barriers):
		g.planBarrier(e)
	case g.isSampled(g.percent.barriers / 2):
		e.Op, e.Order = trace.WaveBarrier, g.chooseOrder(trace.AcqRel)
		g.queue = append(g.queue, e)
	case g.isSampled(g.percent.exits):
		exitsBlock := g.isSampled(50)
		for wave := range uint16(g.Target.Waves(g.launch.Threads)) {
			if exitsBlock {
				e.Wave, e.Mask = wave, trace.AllLanes
			}
			e.Op = trace.Exit
			g.queue = append(g.queue, e)
		}
	case g.isSampled(g.percent.fences):
		g.queue = append(g.queue, g.newFence(e, trace.AcqRel))
	case g.isSampled(g.percent.atomics / 3):
		g.planMessagePassing(e)
	default:
		g.queue = append(g.queue, g.newAccess(e, pick(g.Random, trace.Load, trace.Load, trace.Store), g.isSampled(g.percent.atomics)))
	}
}

func (g *Generator) planBarrier(e trace.Event) {
	e.Op, e.ID = trace.Barrier, uint8(g.Random.IntN(2))
	waves := g.Random.Perm(g.Target.Waves(g.launch.Threads))
	if g.isSampled(g.percent.rareForm) {
		waves = waves[:1+g.Random.IntN(len(waves))]
		e.Count = uint16(len(waves) * g.Target.WaveSize)
	}
	var later []trace.Event
	for _, wave := range waves {
		e.Wave, e.Mask, e.Order, e.Flags = uint16(wave), trace.AllLanes, g.chooseOrder(trace.AcqRel), 0
		if g.isSampled(g.percent.fences) {
			g.queue = append(g.queue, g.newFence(e, trace.Release))
		}
		if g.isSampled(g.percent.rareForm) {
			first := e
			first.Mask = g.chooseLanes().Mask
			g.queue = append(g.queue, first)
		}
		arrival := e
		if g.isSampled(g.percent.rareForm) {
			arrival.Flags, e.Flags = trace.ArriveOnly, trace.WaitOnly
			later = append(later, g.newAccess(e, trace.Store, false), e)
		}
		g.queue = append(g.queue, arrival)
		if g.isSampled(2 * g.percent.fences) {
			later = append(later, g.newFence(e, trace.Acquire))
		}
	}
	g.queue = append(g.queue, later...)
}

// planMessagePassing passes data from some lanes to others, through atomics of random order and scope.
func (g *Generator) planMessagePassing(sender trace.Event) {
	data := g.newAccess(sender, trace.Store, false)
	signal := g.newAccess(sender, pick(g.Random, trace.Store, trace.RMW), true)
	g.queue = append(g.queue, data)
	if g.isSampled(2 * g.percent.fences) {
		g.queue = append(g.queue, g.newFence(sender, trace.Release))
	}
	g.queue = append(g.queue, signal)
	receiver := sender
	for hop := g.Random.IntN(3); hop >= 0; hop-- {
		if g.isSampled(80) {
			receiver = g.chooseLanes()
		}
		op := pick(g.Random, trace.RMW, trace.RMW, trace.Store)
		if hop == 0 {
			op = pick(g.Random, trace.Load, trace.RMW)
		}
		wait := g.newAccess(receiver, op, true)
		wait.Space, wait.Addresses, wait.Size = signal.Space, signal.Addresses, signal.Size
		g.queue = append(g.queue, wait)
	}
	if g.isSampled(2 * g.percent.fences) {
		g.queue = append(g.queue, g.newFence(receiver, trace.Acquire))
	}
	use := g.newAccess(receiver, pick(g.Random, trace.Load, trace.Store), false)
	target := pick(g.Random, data, data, data, signal)
	use.Space, use.Addresses = target.Space, target.Addresses
	g.queue = append(g.queue, use)
}

func (g *Generator) chooseOrder(strong trace.Order) trace.Order {
	if !g.isSampled(g.percent.weakOrder) {
		return strong
	}
	if strong == trace.AcqRel {
		return pick(g.Random, trace.Relaxed, trace.Relaxed, trace.Acquire, trace.Release, trace.SeqCst)
	}
	return trace.Relaxed
}

func (g *Generator) chooseScope(e *trace.Event) {
	if e.Scope = g.defaultScope; g.isSampled(g.percent.narrowScope) {
		e.Scope = pick(g.Random, g.narrowScopes...)
	}
	if g.isSampled(g.percent.oneSpace) {
		e.Flags |= trace.OneSpace
	}
}

func (g *Generator) newFence(issuer trace.Event, order trace.Order) trace.Event {
	e := trace.Event{Op: trace.Fence, Block: issuer.Block, Wave: issuer.Wave, Mask: issuer.Mask, Order: pick(g.Random, order, order, trace.SeqCst)}
	if g.isSampled(g.percent.rareForm) {
		e.Mask = trace.AllLanes
	}
	if g.chooseScope(&e); g.isSampled(g.percent.oneSpace) {
		e.Excluded = pick(g.Random, trace.Only(trace.LDS), trace.Only(trace.Global))
	}
	return e
}

func (g *Generator) newAccess(issuer trace.Event, op trace.Op, isAtomic bool) trace.Event {
	e := trace.Event{Op: op, Block: issuer.Block, Wave: issuer.Wave, Mask: issuer.Mask, Site: issuer.Site, Size: 4}
	if g.isSampled(g.percent.lds) {
		e.Space = trace.LDS
	}
	g.chooseAddresses(&e)
	if op == trace.Store && g.isSampled(g.percent.rareForm) {
		e.SameValue = pick(g.Random, trace.AllLanes, trace.Mask(g.Random.Uint64()))
	}
	if !isAtomic || g.isSampled(g.percent.volatiles) && op != trace.RMW && !g.launch.Blind {
		if g.isSampled(g.percent.volatiles) && !g.launch.Blind {
			e.Flags = pick(g.Random, trace.Volatile, trace.Volatile|trace.Spin)
		}
		if g.isSampled(g.percent.rareForm) && !g.launch.Blind {
			e.Flags = pick(g.Random, trace.Volatile, trace.Volatile, trace.Volatile|trace.Spin, trace.Unused)
		}
		return e
	}
	if g.isSampled(30) {
		e.Op, e.SameValue = trace.RMW, 0
	}
	e.Order = g.chooseOrder([]trace.Order{trace.Load: trace.Acquire, trace.Store: trace.Release, trace.RMW: trace.AcqRel}[e.Op])
	if g.chooseScope(&e); g.isSampled(g.percent.rareForm) && e.Op != trace.Store {
		e.Flags |= pick(g.Random, trace.Unused, trace.Inert, trace.Unchanged, trace.Spin)
	}
	if g.launch.Blind {
		e.Order, e.Flags = trace.OrderOf(false, e.Order.Releases()), e.Flags|trace.Unused
	}
	if (e.Op == trace.Load || e.Op == trace.RMW && !e.Mask.Several()) && len(g.writes) > 0 && g.isSampled(g.percent.rareForm) {
		old := g.writes[g.Random.IntN(len(g.writes))]
		e.Space, e.Addresses, e.From = old.Space, old.Addresses, old.Serial
	}
	if e.Op != trace.Load {
		g.lastSerial++
		e.Serial = g.lastSerial
		g.writes = append(g.writes, e)
	}
	return e
}

func (g *Generator) chooseAddresses(e *trace.Event) {
	unit := uint64(4)
	if g.isSampled(g.percent.mixedSize) {
		e.Size = pick[uint32](g.Random, 1, 2, 8, 8, 12, 20)
		unit = min(uint64(e.Size), pick[uint64](g.Random, 1, 4, 4))
	}
	chooseAddr := func() uint64 { return g.BaseAddr + g.Random.Uint64N(uint64(g.wordCount)*4/unit)*unit }
	size := int64(e.Size)
	e.Addr, e.Stride = chooseAddr(), pick(g.Random, 0, 0, size, size, size, 2*size, -size, int64(unit))
	switch {
	case e.Stride < 0:
		e.Addr += uint64(g.Target.WaveSize) * uint64(size)
	case g.isSampled(10):
		e.List = new([trace.MaxLanes]uint64)
		for lane := range g.Target.WaveSize {
			e.List[lane] = chooseAddr()
		}
	case g.isSampled(15):
		e.RowShift = uint8(g.Random.IntN(3))
		e.RowSkip = pick(g.Random, -e.Stride<<e.RowShift, size, 4*size)
	}
}
