package detector

import (
	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/trace"
)

func (d *Detector) reportDivergence(defect racelog.BarrierDefect, arrival, other trace.Party) {
	d.reportBarrierFault(racelog.BarrierFault{Defect: defect, Participants: []trace.Party{arrival, other}})
}

func (d *Detector) reportBarrierFault(fault racelog.BarrierFault) {
	d.AddFault(d.config.DescribeBarrierFault(&d.config.Header, fault))
}

// checkArrivalSite reports an arrival at another site than the first of an aligned phase.
func (d *Detector) checkArrivalSite(p *barrierPhase, e *trace.Event) {
	p.isAligned = p.isAligned || e.Flags&trace.Aligned != 0
	if len(p.arrivals) == 0 {
		p.firstArrival = e.GetParty()
	} else if p.isAligned && p.firstArrival.Site != e.Site && e.Count == 0 {
		d.reportDivergence(racelog.MismatchedSites, p.firstArrival, e.GetParty())
	}
}

// checkAllThreadsArrived reports the first threads that did not reach aligned phase p.
func (d *Detector) checkAllThreadsArrived(p *barrierPhase, b *block) {
	for i := range b.waves {
		switch w := &b.waves[i]; {
		case w.firstExit.Mask != 0:
			d.reportDivergence(racelog.ExitedBeforeBarrier, p.firstArrival, w.firstExit)
			return
		case w.skippedLanes != 0:
			d.reportDivergence(racelog.SkippedBarrier, p.firstArrival, trace.Party{Block: b.id - d.firstBlock, Wave: w.index, Mask: w.skippedLanes})
			return
		}
	}
}

func (d *Detector) reportActiveAfterSkip(w *wave, e *trace.Event) {
	active := e.GetParty()
	active.Mask &= w.skippedLanes
	d.reportDivergence(racelog.ActiveAfterSkip, w.skippedBarrier, active)
	w.skippedLanes, w.block.hasDiverged = 0, true
}

// checkDeadlock reports waiters whose barriers would not complete even if every other thread exited.
func (d *Detector) checkDeadlock(b *block) {
	for w, live := range b.barriers.Live {
		b.barriers.Exit(uint16(w), live&^b.barriers.Waiting[w])
	}
	if _, ok := b.barriers.FindCompletePhase(); ok {
		return
	}
	fault := racelog.BarrierFault{Defect: racelog.Deadlocked}
	for id, p := range b.phases {
		if p != nil && len(p.waiters) > 0 {
			first := p.waiters[0]
			fault.BarrierIDs = append(fault.BarrierIDs, id)
			fault.Participants = append(fault.Participants, trace.Party{Block: b.id - d.firstBlock, Wave: first.wave.index, Mask: first.lanes, Site: first.barrier.Site})
		}
	}
	if fault.Participants != nil {
		d.reportBarrierFault(fault)
	}
}
