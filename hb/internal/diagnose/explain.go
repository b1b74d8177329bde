package diagnose

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/internal/racelog"
	"github.com/wavesan/wavesan/hb/internal/shadow"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// alternateScheduleNote ends the explanation of a finding that only an alternate launch had.
const alternateScheduleNote = " This depends on which thread comes first: only an alternate schedule shows it."

// appendQualifiers adds to the explanation of f what is special about its example r.
func appendQualifiers(f *report.Finding, r *racelog.Race) {
	if r.IsSameValue {
		f.Why += " The values stored are equal and nobody reads them meanwhile, so the result does not depend on their order."
	}
	if r.IsAlternate {
		f.Why += alternateScheduleNote
	}
}

func describeParticipants(r *racelog.Race) string {
	switch {
	case r.Earlier.Agent == trace.HostThread && r.Later.Agent == trace.HostThread:
		return "different host threads"
	case r.CommonScope == trace.SystemScope:
		return "a host thread and the device"
	}
	if r.IsAcrossLaunches {
		return "different launches"
	}
	switch r.CommonScope {
	case trace.DeviceScope:
		return "threads of different blocks"
	case trace.ClusterScope:
		return "different blocks of one cluster"
	case trace.BlockScope:
		return "different waves of one block"
	}
	return "different lanes of one wave"
}

// explainRace fills in a finding from its example r, with advice that covers all of its races.
func (d *diagnoser) explainRace(f *report.Finding, r *racelog.Race, races []*racelog.Race) {
	name, hints := cmp.Or(f.Object, "the location"), getRaceHints(f.Accesses)
	if r.CommonScope == trace.SystemScope {
		explainHostRace(f, hints)
		return
	}
	if r.IsAcrossLaunches {
		f.Why = "The two accesses come from kernels or transfers that the host program does not order, so they may run at the same time."
		f.Fix = "Make the second wait for the first" + parenthesize(hints.wait) + ", or give each its own data."
		return
	}
	if f.Kind == report.LostUpdate {
		f.Why = fmt.Sprintf("A thread loads %s and then stores it, and nothing keeps another thread's store from "+
			"falling in between: these stores come from %s, unordered. ", name, describeParticipants(r))
		if *f.Lost > 0 {
			f.Why += "This run lost " + report.Plural(*f.Lost, "update", "updates") + "."
		} else {
			f.Why += "This schedule happened to lose none."
		}
		f.Fix = "Make the update one atomic operation" + parenthesize(hints.update) + ", or use a reduction" + parenthesize(hints.reduction) +
			", or let one thread at a time do it."
		return
	}
	f.Why = fmt.Sprintf("The two accesses come from %s, and no barrier, lock or hand-off lies between them.", describeParticipants(r))
	both := r.Earlier.Kind & r.Later.Kind
	switch {
	case both&shadow.Volatile != 0 && r.CommonScope == trace.WaveScope:
		f.Why += " volatile does not make the lanes of a warp run in step."
	case (r.Earlier.Kind|r.Later.Kind)&shadow.Volatile != 0:
		f.Why += " volatile makes an access atomic only on a flag that a loop polls."
	case both&shadow.Atomic != 0:
		f.Why += " Both are atomic, but on different bytes, which makes neither atomic to the other."
	case (r.Earlier.Kind|r.Later.Kind)&shadow.Atomic != 0:
		f.Why += " Only one of them is atomic."
	case r.CommonScope == trace.WaveScope && d.log.Header.Chip.LockStep:
		f.Why += " Lock step is no ordering: the compiler may move or delete either access."
	}
	f.Fix = adviseOnRace(r, races, name, hints)
}

// adviseOnRace never offers atomics in place of an ordering: they would hide the race and keep the wrong result.
func adviseOnRace(r *racelog.Race, races []*racelog.Race, name string, hints *fixHints) string {
	isAny := func(test func(*racelog.Race) bool) bool { return slices.ContainsFunc(races, test) }
	switch {
	case isAny(func(r *racelog.Race) bool { return (r.Earlier.Kind|r.Later.Kind)&shadow.Spins != 0 }):
		return fmt.Sprintf("A loop polls %s, so make it an atomic flag%s: store it with release ordering, and load it with acquire ordering.", name, parenthesize(hints.atomics))
	case isAny(func(r *racelog.Race) bool {
		return r.Sites[0] == r.Sites[1] && r.Earlier.Kind&r.Later.Kind&shadow.Writes != 0
	}):
		return fmt.Sprintf("Give each thread its own copy of %s%s, or an element of its own, or let only one thread write it.", name, parenthesize(hints.private))
	case r.CommonScope > trace.BlockScope:
		return "No barrier spans blocks (teams). If one access needs the other's result, split the work into two kernels; " +
			"if it needs the old value, write to a separate array."
	}
	barrier := hints.barrier
	if r.CommonScope == trace.WaveScope {
		barrier = cmp.Or(hints.waveBarrier, hints.barrier)
	}
	return "Put a barrier that both threads reach between them" + parenthesize(barrier) + ". If they are in one statement, load into a local variable first; " +
		"if they are in a loop, separate its iterations with a barrier too." + hints.barrierLimit
}

// isHiddenByBackEnd reports whether the generated code provides the ordering that edge lacks.
func (d *diagnoser) isHiddenByBackEnd(edge *racelog.Edge) bool {
	return edge.Op == trace.Barrier && edge.Defect == racelog.WeakRelease && d.log.Header.Chip.DrainsUntil >= cmp.Or(d.log.Header.LLVM, math.MaxInt32) ||
		edge.Op == trace.Barrier && edge.Defect == racelog.WeakAcquire && d.log.Header.Chip.FreeAcquire == trace.AllSpaces ||
		edge.Op == trace.WaveBarrier || edge.Op == trace.Exit
}

// getOperationToFix returns the operation to change for a race that has a cause.
func getOperationToFix(r *racelog.Race) racelog.Operation {
	edge := r.Cause
	if edge.Defect == racelog.WeakAcquire && edge.HasFence && !edge.Order.Acquires() && !edge.Fence.Covers(r.CommonScope, r.Space) {
		return edge.Fence
	}
	return edge.Operation
}

// explainEdge fills in a finding whose cause is an insufficient edge.
func (d *diagnoser) explainEdge(f *report.Finding, r *racelog.Race) {
	edge, operation := r.Cause, getOperationToFix(r)
	isBarrier := operation.Op.IsBarrier()
	f.Kind, f.Edge = report.MissingEdge, &report.Edge{Op: operation.Op.String(), Has: operation.Order.String()}
	f.Edge.Stack = d.sites.Stack(operation.Site)
	hints := getFixHints(f.Edge.Stack)
	switch {
	case edge.Defect == racelog.NarrowAtomic || edge.Defect == racelog.WeakRelease && operation.Order.Releases() && !isBarrier ||
		edge.Defect == racelog.WeakAcquire && operation.Order.Acquires() && !isBarrier:
		d.explainNarrowScope(f, r, operation, hints)
	case edge.Defect == racelog.LeaderOnlyAtomic:
		f.Edge.Has, f.Edge.Needs = "one lane", "wave barriers"
		f.Why = "One lane does this atomic on behalf of its wave, but an atomic orders only its own thread's accesses."
		f.Fix = fmt.Sprintf("Put a wave barrier%s before the release fence that precedes the signal, and another after the acquire fence that follows the wait.",
			parenthesize(d.spellWaveBarrier(hints)))
		if d.rules.HasJointFences {
			f.Fix += " Alternatively, execute both fences in all of those lanes together."
		}
	case edge.Defect == racelog.MissingBarrier:
		d.explainMissingBarrier(f, edge, hints)
	case isBarrier:
		d.explainBarrier(f, r, edge, hints)
	case operation.Op == trace.Exit:
		f.Edge.Needs = "release"
		f.Why = "The barrier goes on when this thread exits, but to the letter of the model an exit releases nothing."
		f.Fix = "Put a block-scope release fence before the thread returns."
	default:
		d.explainReleaseAcquire(f, r, edge, hints)
	}
	f.Edge.Chain = buildChain(r, operation, f.Kind)
}

// spellWaveBarrier returns the wave barrier of a language, or else the target's builtin.
func (d *diagnoser) spellWaveBarrier(hints *fixHints) string {
	builtin := waveBarrierBuiltins[d.log.Header.Chip.Vendor]
	switch {
	case hints.waveBarrier != "":
		return hints.waveBarrier
	case d.rules.WaveBarrierFences:
		return builtin
	}
	return builtin + ", between a release and an acquire fence of wavefront scope"
}

func (d *diagnoser) explainMissingBarrier(f *report.Finding, edge *racelog.Edge, hints *fixHints) {
	var steps []string
	f.Edge.Has, f.Edge.Needs = "no barrier", "a wave barrier"
	for side, required := range edge.Barriers {
		if !required.IsMissing {
			continue
		}
		barrier := "a wave barrier" + parenthesize(d.spellWaveBarrier(hints))
		if required.Scope == trace.BlockScope {
			f.Edge.Needs, barrier = "a block barrier", "a block barrier"+parenthesize(hints.barrier)
		}
		relation := [...]string{racelog.BeforeRelease: "before the release", racelog.AfterAcquire: "after the acquire"}[side]
		steps = append(steps, fmt.Sprintf("%s %s at %s", barrier, relation, describeLocation(d.sites.Stack(required.Site), "this atomic")))
	}
	f.Why = "The release and the acquire are there, but they order only the accesses of the threads that execute them. " +
		"No barrier joins the other threads of the block to those."
	f.Fix = "Put " + strings.Join(steps, ", and ") + ", outside any condition that selects one thread."
}

func (d *diagnoser) explainNarrowScope(f *report.Finding, r *racelog.Race, operation racelog.Operation, hints *fixHints) {
	required := max(r.CommonScope, operation.Scope)
	f.Kind, f.Edge.Has, f.Edge.Needs = report.NarrowScope, operation.Scope.String(), required.String()
	if operation.Flags&trace.OneSpace != 0 {
		f.Edge.Has += "-one-as"
	}
	if operation.Excluded != 0 {
		f.Edge.Has += ", not " + trace.Space(trace.Mask(operation.Excluded).First()).String()
	}
	switch {
	case operation.Scope < required:
		f.Why = fmt.Sprintf("This %s has %s scope, but the accesses come from %s.", operation.Op, operation.Scope, describeParticipants(r))
		f.Fix = fmt.Sprintf("Widen it to %s scope%s.", required, parenthesize(hints.spellWithScope(operation.Op, required)))
	case r.Cause.Defect != racelog.NarrowAtomic && (operation.Flags&trace.OneSpace != 0 || operation.Excluded.Has(r.Space)):
		f.Why = fmt.Sprintf("This %s orders only one address space, and not %s memory, where the accesses are.", operation.Op, r.Space)
		f.Fix = "Let it order every address space: drop the one-as suffix or the address-space tag."
	default:
		widest := r.RootScope
		f.Edge.Needs = max(widest, operation.Scope).String()
		f.Why = fmt.Sprintf("This %s has %s scope, which leaves out a thread that the hand-off passes through.", operation.Op, operation.Scope)
		f.Fix = fmt.Sprintf("Widen it to %s scope%s.", widest, parenthesize(hints.spellWithScope(operation.Op, widest)))
	}
}

func (d *diagnoser) explainBarrier(f *report.Finding, r *racelog.Race, edge *racelog.Edge, hints *fixHints) {
	scope, fenced := trace.BlockScope, hints.barrier
	if edge.Op == trace.WaveBarrier {
		scope, fenced = trace.WaveScope, hints.waveBarrier
	}
	has := trace.OrderOf(edge.Order.Acquires() || edge.HasFence, edge.Order.Releases())
	if edge.Defect == racelog.WeakAcquire {
		has = trace.OrderOf(false, edge.Order.Releases())
	}
	f.Edge.Has, f.Edge.Needs = has.String(), trace.AcqRel.String()
	f.Why = fmt.Sprintf("The %s makes the %s wait for the %s, but on %s it does not order memory by itself, and ",
		edge.Op, r.Later.Op, r.Earlier.Op, d.log.Header.Chip.Name)
	if edge.Defect == racelog.WeakRelease {
		f.Why += fmt.Sprintf("no release fence lies between the %s and it.", r.Earlier.Op)
	} else {
		f.Why += fmt.Sprintf("no acquire fence lies between it and the %s.", r.Later.Op)
	}
	if d.isHiddenByBackEnd(edge) {
		f.Why += " This chip's back end happens to hide that today."
	} else {
		f.Why += " This chip's back end does not hide that."
	}
	f.Fix = fmt.Sprintf("Make it acq_rel: a %s-scope release fence before it, and an acquire fence after it.", scope)
	if fenced != "" {
		f.Fix += " Or use " + fenced + ", which has both."
	}
}

func (d *diagnoser) explainReleaseAcquire(f *report.Finding, r *racelog.Race, edge *racelog.Edge, hints *fixHints) {
	f.Edge.Needs = trace.OrderOf(edge.Defect == racelog.WeakAcquire || edge.Order.Acquires(), edge.Defect == racelog.WeakRelease || edge.Order.Releases()).String()
	if edge.Defect == racelog.WeakAcquire {
		f.Why = fmt.Sprintf("The %s is released, and this atomic sees the signal, but nothing acquires it before the %s.",
			r.Earlier.Op, r.Later.Op)
		f.Fix = fmt.Sprintf("Make this atomic acquire%s, or put a %s-scope acquire fence after it%s.",
			parenthesize(hints.ordered(trace.Acquire)), r.CommonScope, parenthesize(hints.fence(trace.Acquire, r.CommonScope)))
	} else {
		f.Why = fmt.Sprintf("This atomic signals that the %s is done, but nothing releases that %s before the signal, "+
			"so the signal can arrive first.", r.Earlier.Op, r.Earlier.Op)
		f.Fix = fmt.Sprintf("Make this atomic release%s, or put a %s-scope release fence before it%s.",
			parenthesize(hints.ordered(trace.Release)), r.CommonScope, parenthesize(hints.fence(trace.Release, r.CommonScope)))
		if reader := edge.Reader; reader != nil && !reader.HasFence {
			f.Fix += fmt.Sprintf(" The atomic that waits for it (%s) must also acquire%s.",
				describeLocation(d.sites.Stack(reader.Site), "a "+reader.Op.String()), parenthesize(hints.spellAcquire(r.CommonScope)))
		}
	}
	if edge.Flags&trace.Weakened != 0 {
		f.Why += " The IR asks for more, but LLVM's NVPTX back end emits this atomic as relaxed."
		f.Fix = "Use a separate fence" + parenthesize(hints.fence(trace.AcqRel, r.CommonScope)) + ": the ordering on the atomic itself is dropped."
	}
}
