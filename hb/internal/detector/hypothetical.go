package detector

// Beside happens-before, each thread has one hypothetical clock for each insufficient
// edge: the accesses that would happen before it if that edge were as strong as possible.
//
// Invariant: the clock of an edge holds the real clock of the releasing thread at that edge. It then
// propagates over every edge, sufficient or not, so a race is attributed to the first insufficient edge of a path.
// These clocks classify a race and never suppress one.
// Limits: a second insufficient edge on a path is reported only once the first is fixed.
// An edge that maxEdges/2 others have followed may be dropped.

import (
	"slices"

	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/internal/shadow"
	"github.com/wavesan/wavesan/hb/internal/vectorclock"
	"github.com/wavesan/wavesan/hb/trace"
)

func (d *Detector) ensureEdge(operation racelog.Operation, defect racelog.EdgeDefect) *racelog.Edge {
	key := racelog.EdgeKey{Operation: operation, Defect: defect}
	edge := d.edges[key]
	if edge == nil {
		edge = &racelog.Edge{EdgeKey: key}
		d.edges[key] = edge
	}
	return edge
}

// hypotheticalClocks is an immutable list of edges with their clocks, in the order of first occurrence.
type hypotheticalClocks struct {
	edge  *racelog.Edge
	clock *vectorclock.Clock
	next  *hypotheticalClocks
}

// with returns h with clock joined into the entry of edge.
func (h *hypotheticalClocks) with(edge *racelog.Edge, clock *vectorclock.Clock) *hypotheticalClocks {
	switch {
	case clock == nil:
		return h
	case h == nil:
		return &hypotheticalClocks{edge, clock, nil}
	case h.edge == edge:
		return h.withFields(h.clock.Join(clock), h.next)
	}
	return h.withFields(h.clock, h.next.with(edge, clock))
}

func (h *hypotheticalClocks) withFields(clock *vectorclock.Clock, next *hypotheticalClocks) *hypotheticalClocks {
	if clock == h.clock && next == h.next {
		return h
	}
	return &hypotheticalClocks{h.edge, clock, next}
}

// maxEdges bounds the list of a thread, which each synchronization traverses.
const maxEdges = 256

// trim returns the newest maxEdges/2 entries of a list that has more than maxEdges, and any other list unchanged.
func (h *hypotheticalClocks) trim() *hypotheticalClocks {
	count := 0
	for rest := h; rest != nil; rest = rest.next {
		count++
	}
	if count > maxEdges {
		for range count - maxEdges/2 {
			h = h.next
		}
	}
	return h
}

func (h *hypotheticalClocks) join(other *hypotheticalClocks) *hypotheticalClocks {
	switch {
	case h == other || other == nil:
		return h
	case h == nil:
		return other
	case h.edge != other.edge:
		return h.joinReordered(other)
	}
	clock, next := h.clock.Join(other.clock), h.next.join(other.next)
	if clock == other.clock && next == other.next {
		return other
	}
	return h.withFields(clock, next)
}

// joinReordered is join for lists whose edges are in different orders. It copies each entry of h at most once.
func (h *hypotheticalClocks) joinReordered(other *hypotheticalClocks) *hypotheticalClocks {
	var buffer [32]*hypotheticalClocks
	unmatched := buffer[:0]
	for ; other != nil; other = other.next {
		unmatched = append(unmatched, other)
	}
	return h.joinEntries(unmatched)
}

// joinEntries returns h with the clock of each of entries, whose edges must differ. It overwrites entries.
func (h *hypotheticalClocks) joinEntries(entries []*hypotheticalClocks) (joined *hypotheticalClocks) {
	switch {
	case len(entries) == 0:
		return h
	case h == nil:
		for _, entry := range slices.Backward(entries) {
			joined = entry.withFields(entry.clock, joined)
		}
		return joined
	}
	clock := h.clock
	if i := slices.IndexFunc(entries, func(entry *hypotheticalClocks) bool { return entry.edge == h.edge }); i >= 0 {
		clock = clock.Join(entries[i].clock)
		copy(entries[1:], entries[:i]) // a match is usually near the start
		entries = entries[1:]
	}
	return h.withFields(clock, h.next.joinEntries(entries))
}

// A hypotheticalJoinMemo caches the latest join, which the lanes of a scatter often repeat.
type hypotheticalJoinMemo struct{ left, right, result *hypotheticalClocks }

func (m *hypotheticalJoinMemo) join(left, right *hypotheticalClocks) *hypotheticalClocks {
	if m.left != left || m.right != right {
		*m = hypotheticalJoinMemo{left, right, left.join(right)}
	}
	return m.result
}

// joinAllHypothetical is vectorclock.JoinAll for each edge.
func joinAllHypothetical(block uint32, lists []*hypotheticalClocks, maxEager int) (joined *hypotheticalClocks) {
	if lists = slices.Compact(lists); len(lists) <= maxEager {
		for _, h := range lists {
			joined = joined.join(h)
		}
		return joined
	}
	var edges []*racelog.Edge
	operands := map[*racelog.Edge][]*vectorclock.Clock{}
	for _, h := range lists {
		for ; h != nil; h = h.next {
			if operands[h.edge] == nil {
				edges = append(edges, h.edge)
			}
			operands[h.edge] = append(operands[h.edge], h.clock)
		}
	}
	for _, edge := range edges {
		joined = joined.with(edge, vectorclock.JoinAll(block, operands[edge], maxEager))
	}
	return joined
}

// findCause returns the edge that best explains why lanes of r are unordered, and the lanes that no edge would order.
func (d *Detector) findCause(h *hypotheticalClocks, r *shadow.Record, lanes trace.Mask, required trace.Scope, space trace.Space) (cause *racelog.Edge, unexplained trace.Mask) {
	for unexplained = lanes; h != nil; h = h.next {
		if ordered := d.getOrderedLanes(h.clock, r); ordered&lanes != 0 {
			unexplained &^= ordered
			if cause == nil || getAttributionRank(h.edge, required, space) > getAttributionRank(cause, required, space) {
				cause = h.edge
			}
		}
	}
	return cause, unexplained
}

// getAttributionRank ranks the edges whose clocks all contain one access. An acquire's clock contains only what was
// released, and a fence's only what preceded it, so those are more specific than an atomic write or a barrier.
func getAttributionRank(edge *racelog.Edge, required trace.Scope, space trace.Space) int {
	switch {
	case edge.Defect == racelog.WeakAcquire && (edge.HasFence && edge.Fence.Covers(required, space) || edge.Order.Acquires() && edge.Covers(required, space)):
		return 0 // the release excluded this space
	case edge.Op == trace.Barrier && edge.Defect == racelog.WeakRelease && required > trace.BlockScope:
		return 0 // between blocks, a barrier is the cause only if no atomic could have released the access
	case edge.Defect == racelog.WeakAcquire || edge.Defect == racelog.NarrowAtomic:
		return 3
	case edge.Op == trace.Fence:
		return 2
	}
	return 1
}
