package query

import (
	"github.com/wavesan/wavesan/hb/internal/shadow"
	"github.com/wavesan/wavesan/hb/trace"
)

// A Candidate is a race or a fault whose origin the producer of the trace may yet attribute.
type Candidate struct {
	// Kind is that of a fault, and empty for a race.
	Kind, Object string
	// Sites holds the two sites of a race, or the one of a fault.
	Sites []trace.SiteID
	// PeerSites holds the sites of a fault's other parties.
	PeerSites []trace.SiteID
	// HasWeakLink says that a race has an insufficient edge as its cause.
	HasWeakLink bool
	// IsBetweenStoresOfBlock says that both accesses of a race write, and are in one block.
	IsBetweenStoresOfBlock bool
}

// IsRace reports whether c is a race.
func (c Candidate) IsRace() bool { return len(c.Sites) == 2 }

// TakeCandidates advances cursor, and returns the faults and the races within one launch that it passes.
func (c Checker) TakeCandidates(cursor *Cursor) (candidates []Candidate) {
	log := c.detector().Log()
	for _, r := range log.Races[cursor.raceCount:] {
		if !r.IsRetracted && !r.IsAcrossLaunches {
			candidates = append(candidates, Candidate{
				Object: r.Name, Sites: r.Sites[:], HasWeakLink: r.Cause != nil,
				IsBetweenStoresOfBlock: r.Earlier.Kind&r.Later.Kind&shadow.Writes != 0 && r.CommonScope <= trace.BlockScope,
			})
		}
	}
	for i := range log.Faults[cursor.faultCount:] {
		fault := &log.Faults[cursor.faultCount+i]
		var sites []trace.SiteID
		for _, party := range fault.Parties {
			sites = append(sites, party.Site)
		}
		candidates = append(candidates, Candidate{Kind: fault.Kind, Object: fault.Object, Sites: sites[:1:1], PeerSites: sites[1:]})
	}
	*cursor = Cursor{len(log.Races), len(log.Faults)}
	return candidates
}

// IsProgramSite reports whether site is neither in the runtime nor attributed to another origin.
func (c Checker) IsProgramSite(site trace.SiteID) bool { return c.detector().Log().IsProgramSite(site) }
