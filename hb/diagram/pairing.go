package diagram

import (
	"github.com/wavesan/wavesan/hb/model"
	"github.com/wavesan/wavesan/hb/trace"
)

// A pairing says which events belong together: the arrivals at a barrier, and an atomic read with its write.
type pairing struct {
	blocks map[waveID]*meetings
	phases int
	writes map[location]uint64
}

type meetings struct {
	model.BarrierState
	// phase numbers the open phase of each barrier, or is 0.
	phase [trace.NumBarriers]int
}

type location struct {
	space trace.Space
	block uint32
	addr  uint64
}

func newPairing() pairing {
	return pairing{blocks: map[waveID]*meetings{}, writes: map[location]uint64{}}
}

// watch asks for the barriers of a wave's block.
func (g *pairing) watch(id waveID) { g.blocks[waveID{id.launch, id.block, 0}] = &meetings{} }

// pair returns the phase of a barrier in a watched block, and the step of the write that an atomic's first lane read.
func (g *pairing) pair(p *replay, e *trace.Event) (phase int, source uint64) {
	if e.Op.IsAccess() {
		return 0, g.follow(p, e)
	}
	m := g.blocks[waveID{p.launch.number, e.Block, 0}]
	if m == nil {
		return 0, 0
	}
	if m.Live == nil {
		m.Reset(&p.chip, p.launch.Threads)
	}
	switch e.Op {
	case trace.Exit:
		m.Exit(e.Wave, e.Mask)
	case trace.Barrier:
		if m.Arrive(e); e.Flags&trace.WaitOnly != 0 {
			break
		}
		if m.phase[e.ID] == 0 {
			g.phases++
			m.phase[e.ID] = g.phases
		}
		phase = m.phase[e.ID]
	}
	for id := range m.CompletePhases() {
		m.phase[id] = 0
	}
	return phase, 0
}

func (g *pairing) follow(p *replay, e *trace.Event) (source uint64) {
	isAtomic := p.chip.IsAtomic(e)
	if !isAtomic && (e.Op == trace.Load || len(g.writes) == 0) {
		return 0
	}
	at := location{space: e.Space, addr: e.At(e.Mask.First())}
	if e.Space == trace.LDS {
		at.block = e.Block
	}
	if e.Op != trace.Store && e.From == 0 {
		source = g.writes[at]
	}
	for lane := range e.Mask.Lanes() {
		if at.addr = e.At(lane); !isAtomic {
			delete(g.writes, at)
		} else if e.Op != trace.Load {
			g.writes[at] = p.steps
		}
	}
	return source
}
