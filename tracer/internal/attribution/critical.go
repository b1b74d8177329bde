package attribution

import (
	"maps"
	"slices"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/replica"
)

// A criticalChecker checks that the compiler serializes the lanes that enter a critical region, as it must because the
// runtime locks once for each wave. Except for replicas, it changes the origin of a finding, never whether there is one.
type criticalChecker struct {
	trace.Sink
	sites   *trace.Sites
	entries []entryPoint // by site
	// sitesByWave holds the sites that each wave has accessed since it acquired the lock.
	sitesByWave map[[2]uint32]map[trace.SiteID]bool
	// lockingLanes holds the lanes of each such wave that executed an atomic to acquire it.
	lockingLanes map[[2]uint32]trace.Mask
	isAttributed map[trace.SiteID]bool
}

// unserializedCritical ends the explanation of a finding that criticalChecker attributes to the compiler. It is a stable
// identifier: traces store it, and isUnserializedCritical recognizes the defect by it. It must never be reworded.
const unserializedCritical = "This is inside a critical region, which a whole wave entered at once: the runtime takes the lock for " +
	"one lane, and the compiler did not give the lanes turns."

type entryPoint uint8

const (
	unknownEntry entryPoint = iota
	otherEntry
	criticalEntry
	endCriticalEntry
)

// CheckCriticalRegions returns a sink that forwards to sink, and attributes to the compiler
// the accesses in a critical region that several lanes of a wave execute together.
func CheckCriticalRegions(sink trace.Sink, sites *trace.Sites) trace.Sink {
	return &criticalChecker{
		Sink: sink, sites: sites, sitesByWave: map[[2]uint32]map[trace.SiteID]bool{}, lockingLanes: map[[2]uint32]trace.Mask{}, isAttributed: map[trace.SiteID]bool{},
	}
}

func (c *criticalChecker) classifySite(site trace.SiteID) entryPoint {
	for int(site) >= len(c.entries) {
		c.entries = append(c.entries, unknownEntry)
	}
	if c.entries[site] == unknownEntry {
		entries := map[string]entryPoint{"__kmpc_critical": criticalEntry, "__kmpc_end_critical": endCriticalEntry}
		c.entries[site] = max(otherEntry, entries[c.sites.Stack(site).RuntimeEntry()])
	}
	return c.entries[site]
}

func (c *criticalChecker) Event(e *trace.Event) {
	c.Sink.Event(c.protectReplica(e))
	if !e.Op.IsAccess() || e.Order == trace.Plain && len(c.sitesByWave) == 0 {
		return
	}
	switch wave := [2]uint32{e.Block, uint32(e.Wave)}; c.classifySite(e.Site) {
	case criticalEntry:
		if c.sitesByWave[wave] == nil {
			c.sitesByWave[wave] = map[trace.SiteID]bool{}
		}
		if e.Order != trace.Plain {
			c.lockingLanes[wave] |= e.Mask
		}
	case endCriticalEntry:
		// If each lane took the lock for itself, as on NVPTX, it is the lock that failed to keep them apart.
		if e.Mask.Several() && e.Mask&^c.lockingLanes[wave] != 0 {
			c.attributeToCompiler(c.sitesByWave[wave])
		}
		delete(c.sitesByWave, wave)
		delete(c.lockingLanes, wave)
	default:
		if sites := c.sitesByWave[wave]; sites != nil {
			sites[e.Site] = true
		}
	}
}

// protectReplica makes an access to a replica atomic inside flang's critical region. That a whole wave
// enters at once does no harm there, since each lane has its own copy.
func (c *criticalChecker) protectReplica(e *trace.Event) *trace.Event {
	if len(c.sitesByWave) == 0 || e.Op > trace.Store || e.Order != trace.Plain || c.sitesByWave[[2]uint32{e.Block, uint32(e.Wave)}] == nil ||
		!replica.IsSharedVariableAddress(e.At(e.Mask.First())) || report.LanguageOf(c.sites.Stack(e.Site)) != report.Fortran {
		return e
	}
	atomic := *e
	atomic.Order, atomic.Flags = trace.Relaxed, e.Flags|trace.Inert
	return &atomic
}

func (c *criticalChecker) attributeToCompiler(sites map[trace.SiteID]bool) {
	for _, site := range slices.Sorted(maps.Keys(sites)) {
		if !c.isAttributed[site] {
			c.isAttributed[site] = true
			c.Blame(trace.Blame{
				Site: site, Origin: report.Compiler,
				Why: unserializedCritical,
				Fix: "The compiler must wrap the region in a loop that admits one thread at a time. Until then, use omp atomic or a reduction.",
			})
		}
	}
}
