package prefilter

// LDS that the lanes of one wave share through wave barriers, as after __syncwarp.
//
// Source: the barrier intervals of the rest of the package, nested once.
// Invariant: a wave gets new tags after a wave barrier that has every lane which has used LDS in the
// interval. Its earlier tags are then ordered before the lanes of that barrier, and before no others.
// Blind spots: global memory is not followed, nor is a barrier of only some of those lanes.

import "github.com/wavesan/wavesan/hb/trace"

// waveWritten says that the wave of a cell's tag has written it in the interval. LDS has no other use for this flag.
const waveWritten = everWritten

// waveTags hands out the tags of LDS in ranges: one for several readers of a wave, then one for each lane.
type waveTags struct {
	// present is the first of the interval, and stands for readers of several waves.
	present cell
	// owners holds the wave of each range since then.
	owners []uint16
}

// A waveEpoch is a wave's time between two wave barriers.
type waveEpoch struct {
	// first is 0 until it needs a range.
	first cell
	// users holds the lanes with a tracked access in the interval, and ordered those of the last barrier.
	users, ordered trace.Mask
}

// FollowWaveBarriers lets them order LDS, until the next Reset. It makes every tracked access there slower.
func (s *Screen) FollowWaveBarriers() { s.waveTags = &waveTags{present: firstTag} }

// NeedsWaveBarriers reports whether it follows them.
func (s *Screen) NeedsWaveBarriers() bool { return s.waveTags != nil }

func (s *Screen) rangeSize() cell { return cell(s.chip.WaveSize+1) * tagStep }

func (s *Screen) nextRange() cell {
	return s.waveTags.present + tagStep + cell(len(s.waveTags.owners))*s.rangeSize()
}

func (s *Screen) endEpochs() {
	s.waveTags.present, s.waveTags.owners = s.nextRange(), s.waveTags.owners[:0]
	for i := range s.waves {
		s.waves[i].waveEpoch = waveEpoch{}
	}
}

func (s *Screen) meet(w *wave, e *trace.Event) {
	s.hasWaveBarriers = true
	if order := s.rules.GetBarrierOrder(e); w.users&^e.Mask == 0 && order.Acquires() && order.Releases() {
		w.first, w.ordered = 0, e.Mask
	}
}

// trackInWaves reports whether an access to LDS conflicts with no other.
func (s *Screen) trackInWaves(o *Object, e *trace.Event) bool {
	t, w, size := s.waveTags, &s.waves[e.Wave], s.rangeSize()
	if w.users |= e.Mask; w.first == 0 {
		w.first, t.owners = s.nextRange(), append(t.owners, e.Wave)
	}
	var written, conflicts cell
	if e.Op != trace.Load {
		written = waveWritten | justWritten
	}
	s.fitCells(o, e)
	o.eachCell(e, e.Mask, func(at *cell, lane int) {
		switch old, me := *at, tagOf(w.first, lane); {
		case old < t.present:
			*at = me | written
		case old&^flags == me:
			*at |= written
		case old-w.first < size && w.ordered.Has(lane):
			*at, conflicts = w.first|old&waveWritten, conflicts|written|old&justWritten
		case old-w.first < size:
			*at, conflicts = w.first, conflicts|written|old&waveWritten
		case old != t.present && w.ordered.Has(lane) && t.owners[(old-t.present-tagStep)/size] == e.Wave:
			*at = me | old&waveWritten | written
		default:
			*at, conflicts = t.present, conflicts|written|old&waveWritten
		}
	})
	return conflicts == 0 && w.first < lastTag
}
