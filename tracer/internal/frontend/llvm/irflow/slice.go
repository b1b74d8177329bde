package irflow

// Dependences between the values of one function, in optimized and unoptimized IR alike.
//
// Source: program slicing (Weiser, 1981), with a stack variable as one node for all that is stored in it.
// Invariant: a slice may be too large, except for dependences through memory other than the function's own stack and LDS scalars.
// Limit: a slice ends at maxSliceSize values.

import (
	"slices"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

const maxSliceSize = 512

// GetStackVariable returns the alloca that pointer is computed from, or nil.
func GetStackVariable(pointer *llvmir.Value) *llvmir.Value {
	if base := GetBasePointer(pointer); base.Instr != nil && base.Instr.Op == "alloca" {
		return base
	}
	return nil
}

// getAssignment returns the stack variable that a store or memcpy writes, or nil, and the value or pointer that it copies.
func getAssignment(in *llvmir.Instr) (variable, source *llvmir.Value) {
	switch {
	case in.Op == "store":
		return GetStackVariable(in.Args[1]), in.Args[0]
	case in.Callee() != nil && strings.HasPrefix(in.Callee().Name, "llvm.memcpy") && len(in.Args) > 2:
		return GetStackVariable(in.Args[0]), in.Args[1]
	}
	return nil, nil
}

// A ValueSet holds values in the order in which they were added.
type ValueSet struct {
	Values []*llvmir.Value
	Has    map[*llvmir.Value]bool
}

func newValueSet(first *llvmir.Value) *ValueSet {
	return &ValueSet{[]*llvmir.Value{first}, map[*llvmir.Value]bool{first: true}}
}

func (s *ValueSet) add(v *llvmir.Value) {
	if len(s.Values) < maxSliceSize && v != nil && v.Kind == llvmir.Local && !s.Has[v] {
		s.Has[v], s.Values = true, append(s.Values, v)
	}
}

// FindAssignedValues returns what is stored or copied into a stack variable.
func FindAssignedValues(variable *llvmir.Value) (sources []*llvmir.Value) {
	pointers := newValueSet(variable)
	for i := 0; i < len(pointers.Values); i++ {
		for _, user := range pointers.Values[i].Users {
			if target, source := getAssignment(user); target == variable {
				sources = append(sources, source)
			} else if user.Op == "addrspacecast" || user.Op == "getelementptr" {
				pointers.add(user.Result)
			}
		}
	}
	return sources
}

// getInputs returns the values that v is directly computed from.
func getInputs(v *llvmir.Value) []*llvmir.Value {
	switch {
	case v.Instr == nil:
		return nil
	case v.Instr.Op == "alloca":
		return FindAssignedValues(v)
	}
	return v.Instr.Args
}

// ComputeBackwardSlice returns roots and all that they depend on.
func ComputeBackwardSlice(roots ...*llvmir.Value) *ValueSet {
	slice := &ValueSet{Has: map[*llvmir.Value]bool{}}
	for _, root := range roots {
		slice.add(root)
	}
	for i := 0; i < len(slice.Values); i++ {
		for _, input := range getInputs(slice.Values[i]) {
			slice.add(input)
		}
	}
	return slice
}

// Dependences caches forward slices. An inlined runtime can have hundreds of atomic reads, and thousands of branches, in one function.
type Dependences struct {
	terminatorsByRoot  map[*llvmir.Value][]*llvmir.Instr
	dependentsByBranch map[*llvmir.Instr]*controlDependents
}

// NewDependences returns an empty cache.
func NewDependences() *Dependences {
	return &Dependences{map[*llvmir.Value][]*llvmir.Instr{}, map[*llvmir.Instr]*controlDependents{}}
}

// FindDependentTerminators returns the branches and returns of f that depend on root, through data or control.
func (d *Dependences) FindDependentTerminators(f *llvmir.Function, root *llvmir.Value) []*llvmir.Instr {
	terminators, isCached := d.terminatorsByRoot[root]
	if isCached {
		return terminators
	}
	slice, isListed := newValueSet(root), make([]bool, len(f.Blocks))
	addTerminator := func(in *llvmir.Instr) {
		if !isListed[in.Block.Index] {
			isListed[in.Block.Index], terminators = true, append(terminators, in)
		}
	}
	for i := 0; i < len(slice.Values); i++ {
		for _, user := range slice.Values[i].Users {
			switch variable, source := getAssignment(user); {
			case source == slice.Values[i] && variable == nil && user.Op == "store":
				addSharedLoads(slice, f, user.Args[1])
			case source == slice.Values[i]:
				slice.add(variable)
			case !user.IsTerminator():
				slice.add(user.Result)
			case !isListed[user.Block.Index]:
				addTerminator(user)
				if d.dependentsByBranch[user] == nil {
					d.dependentsByBranch[user] = findControlDependents(f, user)
				}
				for _, v := range d.dependentsByBranch[user].values {
					slice.add(v)
				}
				for _, in := range d.dependentsByBranch[user].returns {
					addTerminator(in)
				}
			}
		}
	}
	d.terminatorsByRoot[root] = terminators
	return terminators
}

// addSharedLoads adds the loads in f of the LDS scalar that pointer names, if it names one. That is how one thread passes a decision to its block.
func addSharedLoads(slice *ValueSet, f *llvmir.Function, pointer *llvmir.Value) {
	variable := GetBasePointer(pointer).Global
	if variable == nil || variable.AddrSpace != LDSSpace || variable.Type.Kind != llvmir.Int {
		return
	}
	for in := range f.Instructions() {
		if in.Op == "load" && GetBasePointer(in.Args[0]).Global == variable {
			slice.add(in.Result)
		}
	}
}

// controlDependents holds the variables, phis and returns whose value depends on the direction of a branch.
type controlDependents struct {
	values  []*llvmir.Value
	returns []*llvmir.Instr
}

func findControlDependents(f *llvmir.Function, branch *llvmir.Instr) *controlDependents {
	// reachedCount holds from how many of the targets each block can be reached without passing the branch again.
	reachedCount, blocks := make([]int32, len(f.Blocks)), []*llvmir.Block{}
	for _, target := range branch.Targets {
		for _, b := range FindReachable(target, func(b *llvmir.Block) bool { return b != branch.Block }) {
			if reachedCount[b.Index]++; reachedCount[b.Index] == 1 {
				blocks = append(blocks, b)
			}
		}
	}
	isConditional := func(b *llvmir.Block) bool {
		return reachedCount[b.Index] > 0 && int(reachedCount[b.Index]) < len(branch.Targets)
	}
	slice, returns := &ValueSet{Has: map[*llvmir.Value]bool{}}, []*llvmir.Instr(nil)
	for _, b := range blocks {
		for _, in := range b.Instrs {
			if in.Op == "phi" {
				if slices.ContainsFunc(in.Targets, isConditional) {
					slice.add(in.Result)
				}
			} else if !isConditional(b) {
				break // the phis come first
			} else if in.Op == "ret" && len(in.Args) > 0 {
				returns = append(returns, in)
			} else {
				variable, _ := getAssignment(in)
				slice.add(variable)
			}
		}
	}
	return &controlDependents{slice.Values, returns}
}

// FindReachable returns the blocks on paths from start that have only allowed blocks, start included.
func FindReachable(start *llvmir.Block, isAllowed func(*llvmir.Block) bool) (blocks []*llvmir.Block) {
	var isVisited []bool // by block index
	visit := func(b *llvmir.Block) {
		if b.Index >= len(isVisited) {
			isVisited = append(isVisited, make([]bool, b.Index+1-len(isVisited))...)
		}
		if !isVisited[b.Index] && isAllowed(b) {
			isVisited[b.Index], blocks = true, append(blocks, b)
		}
	}
	visit(start)
	for i := 0; i < len(blocks); i++ {
		for _, next := range blocks[i].Successors() {
			visit(next)
		}
	}
	return blocks
}

// DecidesCycle reports whether one of some terminators chooses between leaving and staying on the cycles through
// block start that avoid the excluded blocks.
func DecidesCycle(terminators []*llvmir.Instr, start *llvmir.Block, isExcluded map[*llvmir.Block]bool) bool {
	predecessors := map[*llvmir.Block][]*llvmir.Block{}
	reachable := FindReachable(start, func(b *llvmir.Block) bool { return !isExcluded[b] })
	if !slices.ContainsFunc(reachable, func(b *llvmir.Block) bool { return slices.Contains(b.Successors(), start) }) {
		return false
	}
	for _, b := range reachable {
		for _, next := range b.Successors() {
			predecessors[next] = append(predecessors[next], b)
		}
	}
	isOnCycle := map[*llvmir.Block]bool{start: true}
	for queue := []*llvmir.Block{start}; len(queue) > 0; queue = queue[1:] {
		for _, b := range predecessors[queue[0]] {
			if !isOnCycle[b] {
				isOnCycle[b], queue = true, append(queue, b)
			}
		}
	}
	return slices.ContainsFunc(terminators, func(branch *llvmir.Instr) bool {
		return isOnCycle[branch.Block] && slices.ContainsFunc(branch.Targets, func(b *llvmir.Block) bool { return !isOnCycle[b] })
	})
}

// maxComparisonDepth bounds the expressions that isSameValue compares.
const maxComparisonDepth = 16

// ResolveValue strips pointer casts, and replaces a load of a stack variable that is assigned once by the assigned value.
func ResolveValue(v *llvmir.Value) *llvmir.Value {
	for range maxComparisonDepth {
		switch in := v.Instr; {
		case in == nil:
			return v
		case in.Op == "addrspacecast" || in.Op == "bitcast":
			v = in.Args[0]
		case in.Op == "load" && GetStackVariable(in.Args[0]) != nil:
			variable := GetStackVariable(in.Args[0])
			sources := FindAssignedValues(variable)
			if _, escapes := FindAccesses(variable); escapes || len(sources) != 1 {
				return v
			}
			v = sources[0]
		default:
			return v
		}
	}
	return v
}

// IsSameValue reports whether a and b are the same expression over the same variables.
func IsSameValue(a, b *llvmir.Value, depth int) bool {
	a, b = ResolveValue(a), ResolveValue(b)
	switch x, y := a.Instr, b.Instr; {
	case a == b:
		return true
	case x == nil || y == nil:
		return a.Kind == b.Kind && (a.Kind == llvmir.Scalar && a.Bits == b.Bits || a.Kind == llvmir.Symbol && a.Name == b.Name)
	case depth == maxComparisonDepth || x.Op != y.Op || x.Type != y.Type || x.Op == "phi" || x.Op == "alloca":
		return false
	default:
		return slices.EqualFunc(x.Args, y.Args, func(a, b *llvmir.Value) bool { return IsSameValue(a, b, depth+1) })
	}
}

// GetBasePointer strips the casts and offsets from a pointer.
func GetBasePointer(v *llvmir.Value) *llvmir.Value {
	for range 64 {
		if v.Instr == nil || v.Instr.Op != "addrspacecast" && v.Instr.Op != "getelementptr" {
			break
		}
		v = v.Instr.Args[0]
	}
	return v
}

// FindAccesses returns the loads and stores through a pointer and its casts, and
// whether anything else uses it.
func FindAccesses(pointer *llvmir.Value) (accesses []*llvmir.Instr, escapes bool) {
	seen := map[*llvmir.Value]bool{pointer: true}
	for aliases := []*llvmir.Value{pointer}; len(aliases) > 0; aliases = aliases[1:] {
		for _, user := range aliases[0].Users {
			switch {
			case user.Op == "load", user.Op == "store" && user.Args[0] != aliases[0]:
				accesses = append(accesses, user)
			case user.Op == "addrspacecast" && !seen[user.Result]:
				seen[user.Result], aliases = true, append(aliases, user.Result)
			case user.Callee() == nil || !strings.HasPrefix(user.Callee().Name, "llvm.lifetime."):
				escapes = true
			}
		}
	}
	return accesses, escapes
}

// The address spaces that both vendors number alike.
const (
	GlobalSpace   = 1
	LDSSpace      = 3
	ConstantSpace = 4
	PrivateSpace  = 5
)
