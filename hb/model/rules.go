// Package model holds the target-dependent parts of the memory model of docs/model.md:
// ordering rules, barrier completion and the scope tree.
//
// It is not API. It is importable only because both hb and tracer use it.
package model

import "github.com/wavesan/wavesan/hb/trace"

// Rules are the ordering guarantees of one target. Code tests these, never a vendor or a target name.
type Rules struct {
	// BarrierFences is true if a block barrier includes a release and an acquire fence.
	BarrierFences bool
	// WaveBarrierFences is true if a wave barrier does.
	WaveBarrierFences bool
	// ImplicitAcquire holds the address spaces that any block barrier acquires.
	ImplicitAcquire trace.Spaces
	// ExitReleases is true if a thread's exit releases its accesses to the block's later barriers.
	ExitReleases bool
	// ExitSatisfiesAlignedBarrier is true if a thread may exit instead of reaching an aligned barrier, with a warning.
	ExitSatisfiesAlignedBarrier bool
	// VolatileIsAtomic is true if a volatile access is a relaxed atomic of system scope.
	VolatileIsAtomic bool
	// RequiresSameSize is true if two atomics are morally strong only when they cover exactly the same bytes.
	RequiresSameSize bool
	// StoreContinuesRelease is true if a thread's atomic store repeats its earlier release on that location.
	StoreContinuesRelease bool
	// HasJointFences is true if a fence that several lanes execute together lets one of them release or acquire for the others.
	HasJointFences bool
	// AcceptsLastBlockIdiom is true if the CUDA guide's single-pass reduction is not reported.
	AcceptsLastBlockIdiom bool
}

// vendorRules holds what each vendor's specification guarantees.
var vendorRules = [...]Rules{
	trace.AMDGPU: {},
	trace.NVPTX: {
		BarrierFences: true, WaveBarrierFences: true, ExitSatisfiesAlignedBarrier: true,
		RequiresSameSize: true, StoreContinuesRelease: true,
	},
}

// GetRules returns the rules of target. Unless strict is set, they include the
// orderings that the hardware provides beyond the specification.
func GetRules(target *trace.Chip, strict bool) Rules {
	rules := vendorRules[target.Vendor]
	rules.VolatileIsAtomic = target.IsAtomic(&trace.Event{Flags: trace.Volatile})
	rules.ExitSatisfiesAlignedBarrier = rules.ExitSatisfiesAlignedBarrier && !target.AwaitsExited
	if !strict {
		rules.WaveBarrierFences, rules.ExitReleases, rules.AcceptsLastBlockIdiom = true, true, true
		rules.ImplicitAcquire = target.FreeAcquire
		rules.HasJointFences = target.Vendor == trace.AMDGPU // PTX defines a fence for one thread, even where lanes run in lock step
	}
	return rules
}

// GetBarrierOrder returns the ordering of a block or wave barrier e, including the fences that the target implies.
func (r *Rules) GetBarrierOrder(e *trace.Event) trace.Order {
	if r.BarrierFences || e.Op == trace.WaveBarrier && r.WaveBarrierFences {
		return trace.AcqRel
	}
	return max(e.Order, trace.Relaxed)
}

// GetAcquiredSpaces returns the address spaces that a barrier with the given order acquires.
func (r *Rules) GetAcquiredSpaces(order trace.Order) trace.Spaces {
	if order.Acquires() {
		return trace.AllSpaces
	}
	return r.ImplicitAcquire
}
