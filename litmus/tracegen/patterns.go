package tracegen

import "github.com/wavesan/wavesan/hb/trace"

// PlanBlockChain makes the trace a chain in which each block acquires, accesses memory and releases.
// Some steps are too weak, missing, or executed by another thread.
func (g *Generator) PlanBlockChain() {
	g.launch.Blocks, g.launch.Blind, g.isPlanned = 2+g.Random.Uint32N(3), false, true
	g.percent.weakOrder, g.percent.narrowScope, g.percent.oneSpace, g.percent.rareForm, g.percent.lds, g.percent.mixedSize = g.percent.weakOrder/8, g.percent.narrowScope/8, g.percent.oneSpace/8, 0, 0, g.percent.mixedSize/4
	for block := range g.launch.Blocks {
		leader := trace.Event{Block: block, Mask: 1}
		chooseIssuer := func(otherPercent int) trace.Event {
			e := leader
			if g.isSampled(otherPercent) {
				e = g.chooseLanes()
			}
			e.Block = block
			return e
		}
		repeatRandomly := func(percent int, step func()) {
			for g.isSampled(percent) {
				step()
				percent /= 3
			}
		}
		addAccess := func() {
			g.queue = append(g.queue, g.newAccess(chooseIssuer(25), pick(g.Random, trace.Load, trace.Store), false))
		}
		addBarrier := func() { g.planBarrier(leader) }
		addAtomic := func(op trace.Op, fences trace.Order) {
			e := g.newAccess(chooseIssuer(5), op, true)
			e.Site, e.Size, e.Addresses = MaxSite, 4, trace.Addresses{Addr: g.BaseAddr + pick[uint64](g.Random, 1024, 1024, 1024, 1024, 1024, 1024, 1024, 1028, 0)}
			if g.isSampled(3) {
				e.Order, e.Flags, e.Op = trace.Plain, 0, op&trace.Store
			} else if g.isSampled(50) {
				e.Order, e.Flags = trace.Relaxed, e.Flags|pick[trace.Flags](g.Random, 0, 0, 0, 0, 0, trace.Unused)
			}
			if e.Order == trace.Relaxed && fences.Releases() {
				g.queue = append(g.queue, g.newFence(chooseIssuer(20), trace.Release))
				repeatRandomly(10, addAccess)
				repeatRandomly(10, addBarrier)
			}
			if g.queue = append(g.queue, e); e.Order == trace.Relaxed && fences.Acquires() {
				g.queue = append(g.queue, g.newFence(chooseIssuer(20), trace.Acquire))
			}
		}
		repeatRandomly(10, addAccess)
		repeatRandomly(90, func() { addAtomic(pick(g.Random, trace.Load, trace.RMW), trace.Acquire) })
		repeatRandomly(30, addBarrier)
		repeatRandomly(80, addAccess)
		repeatRandomly(40, addBarrier)
		repeatRandomly(90, func() { addAtomic(pick(g.Random, trace.Store, trace.RMW), trace.Release) })
		repeatRandomly(10, addAccess)
	}
}

// PlanWaveBarriers makes the trace a few LDS accesses between wave barriers, of which some lack lanes or fences.
func (g *Generator) PlanWaveBarriers() {
	g.launch.Blocks, g.isPlanned, g.percent.lds, g.percent.rareForm, g.percent.weakOrder, g.percent.mixedSize = 1, true, 100, 0, g.percent.weakOrder/4, g.percent.mixedSize/4
	e := g.chooseLanes()
	for range 2 + g.Random.IntN(5) {
		if next := g.chooseLanes(); g.isSampled(20) || next.Wave == e.Wave {
			e = next
		}
		access := g.newAccess(e, pick(g.Random, trace.Load, trace.Store), false)
		if access.Space = trace.LDS; g.isSampled(70) {
			access.Size, access.Addresses = 4, trace.Addresses{Addr: g.BaseAddr + 4*g.Random.Uint64N(3), Stride: pick[int64](g.Random, 4, 4, 4, 0)}
		}
		g.queue = append(g.queue, access)
		barrier := trace.Event{Op: trace.WaveBarrier, Order: g.chooseOrder(trace.AcqRel), Wave: e.Wave, Mask: g.Target.LanesOf(int(e.Wave), g.launch.Threads)}
		switch {
		case g.isSampled(10):
			g.planBarrier(e)
		case g.isSampled(20):
			barrier.Mask = e.Mask
			fallthrough
		case g.isSampled(80):
			g.queue = append(g.queue, barrier)
		}
	}
}

// planFenceChain makes the trace a store and a load that a chain of fences and relaxed atomics connects,
// so that only their scopes decide whether the two race.
func (g *Generator) planFenceChain() {
	g.isPlanned, g.percent.narrowScope, g.percent.oneSpace = true, 55, 0
	var issuer trace.Event
	add := func(op trace.Op, order trace.Order, offset uint64) {
		e := trace.Event{Op: op, Order: order, Block: issuer.Block, Mask: 1}
		if op != trace.Fence {
			e.Size, e.Addr = 4, g.BaseAddr+offset
		}
		if order != trace.Plain {
			g.chooseScope(&e)
		}
		g.queue = append(g.queue, e)
	}
	issuer = g.chooseLanes()
	add(trace.Store, trace.Plain, 0)
	for step := range 1 + g.Random.Uint64N(2) {
		add(trace.Fence, trace.Release, 0)
		add(trace.Store, trace.Relaxed, 4+4*step)
		for range 3 { // each call may advance to the next launch
			issuer = g.chooseLanes()
		}
		add(pick(g.Random, trace.Load, trace.RMW), trace.Relaxed, 4+4*step)
		add(trace.Fence, trace.Acquire, 0)
	}
	add(trace.Load, trace.Plain, 0)
}

// planWaveLeaders makes the trace a chain of waves in which one lane executes each atomic, and other lanes access the data.
// Some fences are too weak or missing, or exclude lanes.
func (g *Generator) planWaveLeaders() {
	g.Target.WaveSize, g.launch.Blind, g.isPlanned = max(g.Target.WaveSize, 4), false, true
	g.launch.Threads = min(g.launch.Threads+g.Target.WaveSize, 3*g.Target.WaveSize)
	g.percent.weakOrder, g.percent.narrowScope, g.percent.partialMask, g.percent.lds = g.percent.weakOrder/4, g.percent.narrowScope/3, 25, g.percent.lds/4
	flag := g.newAccess(g.chooseLanes(), trace.RMW, true)
	wave := g.chooseLanes()
	addFences := func(order trace.Order) {
		for percent := 95; g.isSampled(percent); percent /= 4 {
			wave.Mask = g.chooseMask()
			g.queue = append(g.queue, g.newFence(wave, pick(g.Random, order, order, trace.AcqRel)))
		}
	}
	addAtomic := func(op trace.Op) {
		wave.Mask = pick[trace.Mask](g.Random, 1, 1, 1, 1, 1, 1, 2, trace.AllLanes)
		e := g.newAccess(wave, pick(g.Random, op, trace.RMW), true)
		if e.Space, e.Size, e.Addresses = flag.Space, 4, (trace.Addresses{Addr: g.BaseAddr + 1024}); g.isSampled(70) {
			e.Order = trace.Relaxed
		}
		g.queue = append(g.queue, e)
	}
	addAccess := func() {
		wave.Mask = 1 << g.Random.IntN(4)
		e := g.newAccess(wave, pick(g.Random, trace.Load, trace.Store, trace.Store), false)
		e.Size, e.Addresses = 4, trace.Addresses{Addr: g.BaseAddr}
		g.queue = append(g.queue, e)
	}
	addAccess()
	for range 1 + g.Random.IntN(3) {
		if addFences(trace.Release); g.isSampled(10) {
			g.planBarrier(wave)
		}
		if addAtomic(trace.Store); g.isSampled(80) {
			wave = g.chooseLanes()
			addAtomic(trace.Load)
		}
		addFences(trace.Acquire)
		addAccess()
	}
}
