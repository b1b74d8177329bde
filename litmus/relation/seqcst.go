package relation

// LLVM's seq_cst.
//
// Source: the psc axiom of RC11 (Lahav and others, "Repairing Sequential
// Consistency in C/C++11", 2017), between operations whose scopes cover each other.
// Invariant: an execution passes if its seq_cst operations can be put in one order.
// Blind spot: operations whose scopes leave each other out constrain nothing.

// An Execution is what the axiom speaks of.
type Execution struct {
	ProgramOrder, HappensBefore, SameLocation Relation
	// FromRead relates a read to the writes that are later in Coherence than its own.
	ReadsFrom, Coherence, FromRead Relation
	// Accesses and Fences are the seq_cst ones.
	Accesses, Fences Relation
	Inclusive        Relation
}

// RespectsSeqCst applies the axiom.
func (x *Execution) RespectsSeqCst() bool {
	hb, elsewhere := x.HappensBefore, x.ProgramOrder.Without(x.SameLocation)
	before := x.ProgramOrder.Or(elsewhere.Then(hb, elsewhere), hb.And(x.SameLocation), x.Coherence, x.FromRead)
	order := x.Accesses.Or(x.Fences.Then(hb.Optional())).Then(before, x.Accesses.Or(hb.Optional().Then(x.Fences)))
	communication := x.ReadsFrom.Or(x.Coherence, x.FromRead).Closure()
	return order.Or(x.Fences.Then(hb, communication.Then(hb).Optional(), x.Fences)).And(x.Inclusive).IsAcyclic()
}
