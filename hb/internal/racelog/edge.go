package racelog

import "github.com/wavesan/wavesan/hb/trace"

// An Operation is a synchronizing instruction with its ordering and scope.
type Operation struct {
	Op       trace.Op
	Order    trace.Order
	Scope    trace.Scope
	Excluded trace.Spaces
	Flags    trace.Flags
	Site     trace.SiteID
}

// NewOperation returns the operation that e executes.
func NewOperation(e *trace.Event) Operation {
	return Operation{e.Op, e.Order, e.Scope, e.Excluded, e.Flags & (trace.OneSpace | trace.Weakened | trace.Spin), e.Site}
}

// Covers reports whether o's scope includes required, and o orders space through any atomic.
func (o Operation) Covers(required trace.Scope, space trace.Space) bool {
	return o.Scope >= required && !o.Excluded.Has(space) && o.Flags&trace.OneSpace == 0
}

// An EdgeDefect is the way in which a synchronization edge is insufficient.
type EdgeDefect uint8

// The defects.
const (
	WeakRelease EdgeDefect = iota
	WeakAcquire
	// NarrowAtomic: the scope of an atomic excludes the thread at the other end.
	NarrowAtomic
	// LeaderOnlyAtomic: one lane executes an atomic for other lanes that it is not ordered with.
	LeaderOnlyAtomic
	// MissingBarrier: a thread releases or acquires for its block, with no barrier next to the atomic.
	MissingBarrier
)

// An EdgeKey identifies an Edge.
type EdgeKey struct {
	Operation
	Defect EdgeDefect
}

// An Edge is a synchronization edge that orders less than a stronger operation would.
type Edge struct {
	EdgeKey
	// Fence is the acquire fence that directly follows the operation, if HasFence.
	Fence    Operation
	HasFence bool
	// Reader is the first relaxed read that observed a WeakRelease.
	Reader *Edge
	// Barriers holds what a MissingBarrier edge lacks, indexed by BeforeRelease and AfterAcquire.
	Barriers [2]RequiredBarrier
}

// The indices of Edge.Barriers.
const (
	BeforeRelease = iota
	AfterAcquire
)

// A RequiredBarrier is a barrier that may be missing next to the operation at Site.
type RequiredBarrier struct {
	IsMissing bool
	Scope     trace.Scope
	Site      trace.SiteID
}

// Divergence is the cause of a race that follows from barrier divergence, which has its own finding.
var Divergence = &Edge{}

// SetFence records the acquire fence that directly follows e, which may be nil.
func (e *Edge) SetFence(fence Operation) {
	if e != nil {
		e.Fence, e.HasFence = fence, true
	}
}
