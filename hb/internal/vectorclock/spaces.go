package vectorclock

import "github.com/wavesan/wavesan/hb/trace"

// Clocks holds a clock for each address space, because a fence or an atomic may
// order one space and not the other. They are nearly always the same pointer.
type Clocks [trace.NumSpaces]*Clock

// Join returns the union of c and d, space by space.
func (c Clocks) Join(d Clocks) Clocks {
	if c[trace.Global] == c[trace.LDS] && d[trace.Global] == d[trace.LDS] {
		joined := c[trace.Global].Join(d[trace.Global])
		return Clocks{joined, joined}
	}
	return Clocks{c[trace.Global].Join(d[trace.Global]), c[trace.LDS].Join(d[trace.LDS])}
}

// IsEmpty reports whether no space has a clock.
func (c Clocks) IsEmpty() bool { return c[trace.Global] == nil && c[trace.LDS] == nil }

// Restrict returns c with an empty clock for each space outside spaces.
func (c Clocks) Restrict(spaces trace.Spaces) Clocks {
	for s := range trace.Space(trace.NumSpaces) {
		if !spaces.Has(s) {
			c[s] = nil
		}
	}
	return c
}

// JoinSpaces returns the union over all spaces.
func (c Clocks) JoinSpaces() *Clock { return c[trace.Global].Join(c[trace.LDS]) }

// A Snapshot is what a release publishes in each space: the clock of its lanes, and their own accesses up
// to an epoch. The lanes are added only by WithLanes, so that all the lanes at one fence can share a Snapshot.
type Snapshot struct {
	Clocks Clocks
	Epochs [trace.NumSpaces]Epoch
}

// NewSnapshot returns a snapshot that has the same epoch in every space.
func NewSnapshot(clocks Clocks, epoch Epoch) Snapshot {
	return Snapshot{clocks, [trace.NumSpaces]Epoch{epoch, epoch}}
}

// CopySpace replaces one space of s by that of source.
func (s *Snapshot) CopySpace(space trace.Space, source *Snapshot) {
	s.Clocks[space], s.Epochs[space] = source.Clocks[space], source.Epochs[space]
}

// CopySpaces replaces the given spaces of s by those of source.
func (s *Snapshot) CopySpaces(spaces trace.Spaces, source *Snapshot) {
	if spaces&trace.AllSpaces == trace.AllSpaces {
		*s = *source
	} else if spaces&trace.AllSpaces != 0 {
		s.CopySpace(trace.Space(trace.Mask(spaces).First()), source)
	}
}

// Subsumes reports whether s contains older in every space. It may return false for equal clocks that share no nodes.
func (s *Snapshot) Subsumes(older *Snapshot) bool {
	for space, clock := range &s.Clocks {
		if older.Epochs[space] > s.Epochs[space] || clock.Join(older.Clocks[space]) != clock {
			return false
		}
	}
	return true
}

// WithLanes returns the clocks that lanes publish with s.
func (s *Snapshot) WithLanes(block uint32, wave uint16, lanes trace.Mask) Clocks {
	global := s.Clocks[trace.Global].WithLanes(block, wave, lanes, s.Epochs[trace.Global])
	if s.Clocks[trace.Global] == s.Clocks[trace.LDS] && s.Epochs[trace.Global] == s.Epochs[trace.LDS] {
		return Clocks{global, global}
	}
	return Clocks{global, s.Clocks[trace.LDS].WithLanes(block, wave, lanes, s.Epochs[trace.LDS])}
}
