package litmus

// The two axiomatic models.
//
// Source: PTX ISA, "Memory Consistency Model"; LLVM LangRef with AMDGPUUsage's
// scopes and barriers, which has the same coherence axioms over happens-before.
// Invariant: coherence orders only the writes that it must, since more order can
// only rule executions out. Load buffering is allowed unless dependencies close the cycle.
// Blind spot: on AMDGPU a racy read returns some write's value, where LLVM says undef.

import (
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/litmus/relation"
)

// A structure holds the relations that the paths alone decide.
type structure struct {
	programOrder, dependencies, update         relation.Relation
	samePhysical, sameVirtual, morallyStrong   relation.Relation
	bothWrite, conflicts                       relation.Relation
	releasePattern, acquirePattern             relation.Relation
	releaseFences, acquireFences, seqCstFences relation.Relation
	usesProxies                                bool
}

// An execution is a consistent one.
type execution struct{ cause, coherence, fromRead relation.Relation }

// covers reports whether the scope of an event includes another thread.
func (s *search) covers(e placed, other int) bool {
	a, b := &s.threads[e.thread], &s.threads[other]
	return e.scope == trace.SystemScope || e.thread == other ||
		a.device == b.device && (e.scope == trace.DeviceScope || a.block == b.block && (e.scope == trace.BlockScope || a.wave == b.wave))
}

func (s *search) areInclusive(i, j int) bool {
	a, b := s.events[i], s.events[j]
	return a.thread == b.thread || a.isStrong() && b.isStrong() && s.covers(a, b.thread) && s.covers(b, a.thread)
}

func (e *event) isAccess() bool { return e.isRead || e.isWrite }

// areMorallyStrong is PTX's term for two operations that can synchronise, and cannot race.
func (s *search) areMorallyStrong(i, j int) bool {
	a, b := s.events[i], s.events[j]
	return i != j && a.proxy == b.proxy && s.areInclusive(i, j) &&
		(!a.isAccess() || !b.isAccess() || s.locations[a.location].virtual == s.locations[b.location].virtual)
}

func (s *search) pairs(test func(a, b placed) bool) relation.Relation {
	return relation.Of(len(s.events), func(a, b int) bool { return a != b && test(s.events[a], s.events[b]) })
}

func (s *search) set(test func(e placed) bool) relation.Relation {
	return relation.Set(len(s.events), func(e int) bool { return test(s.events[e]) })
}

func (s *search) newStructure() *structure {
	size, x := len(s.events), &structure{}
	x.programOrder = relation.Of(size, func(a, b int) bool { return a < b && s.events[a].thread == s.events[b].thread })
	x.dependencies = relation.Of(size, func(a, b int) bool {
		return s.events[b].dependencies<<s.first[s.events[b].thread]>>a&1 != 0
	})
	x.update = relation.Of(size, func(a, b int) bool { return b == a+1 && s.updates(a) })
	if s.Model == AMDGPU {
		x.dependencies = x.dependencies.Or(x.update) // even an exchange writes only after it has read
	}
	x.samePhysical = s.pairs(func(a, b placed) bool {
		return a.isAccess() && b.isAccess() && s.locations[a.location].physical == s.locations[b.location].physical
	})
	x.sameVirtual = x.samePhysical.And(s.pairs(func(a, b placed) bool {
		return a.isAccess() && b.isAccess() && s.locations[a.location].virtual == s.locations[b.location].virtual
	}))
	x.morallyStrong = relation.Of(size, s.areMorallyStrong)
	x.bothWrite = x.samePhysical.And(s.pairs(func(a, b placed) bool { return a.isWrite && b.isWrite }))
	x.conflicts = x.samePhysical.And(s.pairs(func(a, b placed) bool { return a.isWrite || b.isWrite })).Without(x.morallyStrong)
	x.usesProxies = !x.samePhysical.Without(x.sameVirtual).IsEmpty() || !s.set(func(e placed) bool { return e.proxy != generic }).IsEmpty()

	x.releaseFences = s.set(func(e placed) bool { return e.op == opFence && e.order.Releases() })
	x.acquireFences = s.set(func(e placed) bool { return e.op == opFence && e.order.Acquires() })
	x.seqCstFences = s.set(func(e placed) bool { return e.op == opFence && e.order == trace.SeqCst })
	releases := s.set(func(e placed) bool { return e.isWrite && e.order.Releases() })
	acquires := s.set(func(e placed) bool { return e.isRead && e.order.Acquires() })
	if s.Model == PTX {
		// The ordering may be on another access of the thread to that location.
		again := x.programOrder.And(x.sameVirtual).Optional()
		releases, acquires = releases.Then(again), again.Then(acquires)
	}
	x.releasePattern = releases.Or(x.releaseFences.Then(x.programOrder)).Then(s.set(func(e placed) bool { return e.isWrite && e.isStrong() }))
	x.acquirePattern = s.set(func(e placed) bool {
		return e.isRead && e.isStrong() && (s.Model != PTX || e.result != none || e.order.Acquires()) // a reduction receives nothing
	}).Then(acquires.Or(x.programOrder.Then(x.acquireFences)))
	return x
}

func (s *search) readsFrom() relation.Relation {
	r := relation.Empty(len(s.events))
	for read, source := range s.source {
		if source >= 0 {
			r.Add(source, read)
		}
	}
	return r
}

// eachOrder visits each least extension of a partial order that orders the given pairs.
func (s *search) eachOrder(order, pairs relation.Relation, visit func(relation.Relation)) {
	if s.mustStop(4) || !order.IsIrreflexive() {
		return
	}
	for a, b := range pairs.Pairs() {
		if !order.Has(a, b) && !order.Has(b, a) {
			for _, pair := range [][2]int{{a, b}, {b, a}} {
				extended := order.Clone()
				extended.AddClosed(pair[0], pair[1])
				s.eachOrder(extended, pairs, visit)
			}
			return
		}
	}
	visit(order)
}

// eachConsistent visits the executions with these sources that the model allows.
func (s *search) eachConsistent(readsFrom relation.Relation, visit func(*execution)) {
	x := s.static
	observation := readsFrom.And(x.morallyStrong).Or(x.update)
	handOffs := x.releasePattern.Then(observation.Closure(), x.acquirePattern).And(x.morallyStrong)
	s.eachBarrierOrder(func(barriers relation.Relation) {
		if s.Model == AMDGPU {
			// A barrier orders only execution, so even unfenced no read sees a write from after it.
			if !readsFrom.Then(x.programOrder.Or(barriers).Closure().And(x.samePhysical)).IsIrreflexive() {
				return
			}
			fenced := x.releaseFences.Then(x.programOrder, barriers, x.programOrder, x.acquireFences).And(x.morallyStrong)
			s.eachCoherence(readsFrom, observation, x.programOrder.Or(handOffs, fenced).Closure(), visit)
			return
		}
		base := x.programOrder.Or(handOffs, barriers).Closure()
		// Morally strong sc fences synchronise, in some order that agrees with the rest.
		fences := x.seqCstFences
		s.eachOrder(fences.Then(base, fences), fences.Then(x.morallyStrong, fences), func(order relation.Relation) {
			s.eachCoherence(readsFrom, observation, base.Or(order).Closure(), visit)
		})
	})
}

// acrossProxies returns the pairs of accesses to one location that an order holds between.
// Leaving or entering a proxy takes its fence in the access's block, and changing address an alias fence.
func (s *search) acrossProxies(base relation.Relation) relation.Relation {
	x := s.static
	if !x.usesProxies {
		return base.And(x.samePhysical)
	}
	neighbours := base.And(s.pairs(func(a, b placed) bool {
		return a.proxy == b.proxy && s.threads[a.thread].device == s.threads[b.thread].device && s.threads[a.thread].block == s.threads[b.thread].block
	}))
	isGeneric, fences := s.set(func(e placed) bool { return e.proxy == generic }), s.set(func(e placed) bool { return e.op == opProxyFence })
	out, in := isGeneric.Or(neighbours.Then(fences)).Then(base), isGeneric.Or(fences.Then(neighbours))
	aliased := out.Then(s.set(func(e placed) bool { return e.proxy == alias }), base, in)
	return out.Then(in).Or(neighbours).And(x.sameVirtual).Or(aliased.And(x.samePhysical))
}

// keepsUpdatesAtomic reports whether no morally strong write falls between the two halves of an update.
func (x *structure) keepsUpdatesAtomic(fromRead, coherence relation.Relation) bool {
	return fromRead.And(x.morallyStrong).Then(coherence.And(x.morallyStrong)).And(x.update).IsEmpty()
}

// eachCoherence visits the orders of writes that agree with base, the order that synchronisation gives.
func (s *search) eachCoherence(readsFrom, observation, base relation.Relation, visit func(*execution)) {
	x := s.static
	cause := observation.Optional().Then(s.acrossProxies(base))
	if s.mustStop(16) || !readsFrom.Then(cause).IsIrreflexive() {
		return
	}
	readBy := readsFrom.Inverse()
	fromInitial := x.samePhysical.And(relation.Of(len(s.events), func(a, b int) bool { return s.source[a] == initialValue && s.events[b].isWrite }))
	forced := cause.And(x.bothWrite.Optional()).Closure()
	s.eachOrder(forced, x.bothWrite.And(x.morallyStrong), func(coherence relation.Relation) {
		fromRead := readBy.Then(coherence).Or(fromInitial)
		readsOverwritten := !fromRead.Then(cause).IsIrreflexive()
		if readsOverwritten || !x.keepsUpdatesAtomic(fromRead, coherence) {
			return
		}
		if s.Model == PTX || (&relation.Execution{
			ProgramOrder: x.programOrder, HappensBefore: base, SameLocation: x.samePhysical, ReadsFrom: readsFrom, Coherence: coherence, FromRead: fromRead,
			Accesses: s.set(func(e placed) bool { return e.isAccess() && e.order == trace.SeqCst }), Fences: x.seqCstFences,
			Inclusive: relation.Of(len(s.events), s.areInclusive),
		}).RespectsSeqCst() {
			visit(&execution{cause.Or(observation), coherence, fromRead})
		}
	})
}
