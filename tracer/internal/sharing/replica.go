package sharing

// Choosing the allocations that are replicas of a written, shared variable.

import (
	"slices"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// A candidate is an allocation that is a replica unless the source says otherwise.
type candidate struct {
	*allocation
	function *llvmir.Function
	owner    *region
	// initialization is its definition, or the last instruction that copies the value of a parameter to it.
	initialization *llvmir.Instr
	// parameter is set if it is clang's firstprivate copy of that variable, by an explicit or an implicit clause.
	parameter *llvmir.Value
	// writes holds the accesses after initialization that may write it, except those for a private loop index.
	writes []access
}

func (p *Plan) findCandidates(k *kernel) (candidates []*candidate) {
	for _, f := range k.functions {
		for in := range f.Instructions() {
			if !isAllocation(in) || p.regionOf[f].level == nestedLevel {
				continue
			}
			c := &candidate{allocation: k.pointers.allocations[in], function: f, owner: p.regionOf[f], initialization: in}
			p.findInitialization(c)
			for _, use := range c.accesses {
				isInitialization := p.functionOf[use.instruction.Block] == f && use.instruction.Line <= c.initialization.Line
				if use.kind != readAccess && !isInitialization && !p.isLoopIndexStore(c, use.instruction) {
					c.writes = append(c.writes, use)
				}
			}
			if len(p.getSharedWrites(c, c.mayBeLeagueWide())) > 0 {
				candidates = append(candidates, c)
			}
		}
	}
	return candidates
}

// mayBeLeagueWide reports whether the variable may belong to the target region around a teams or a combined construct.
func (c *candidate) mayBeLeagueWide() bool {
	return c.parameter != nil && c.owner.level != targetLevel || c.owner.level == targetLevel && c.owner.kernel.hasTeams
}

// getSharingLevels returns where different threads access different replicas of the variable.
func (c *candidate) getSharingLevels(isLeagueWide bool) level {
	switch {
	case isLeagueWide:
		return teamsLevel | parallelLevel | nestedLevel
	case c.owner.level == parallelLevel:
		return 0
	case c.definition.Op == "call" && !c.owner.kernel.isSPMD:
		return 0 // only the initial thread allocates it, so it is really shared
	}
	return parallelLevel | nestedLevel
}

func (p *Plan) getLevels(use access) level { return p.levelsOf[p.functionOf[use.instruction.Block]] }

// getSharedWrites leaves out what one thread of a team finally writes for a clause, unless other teams may too.
func (p *Plan) getSharedWrites(c *candidate, isLeagueWide bool) []access {
	return slices.DeleteFunc(slices.Clone(c.writes), func(write access) bool {
		block := write.instruction.Block
		isCopyOut := isBlockNamed(block, ".omp.reduction.then") || isBlockNamed(block, lastprivateBlock)
		return p.getLevels(write)&c.getSharingLevels(isLeagueWide) == 0 || isCopyOut && !isLeagueWide
	})
}

// isBlockNamed ignores the number with which LLVM makes a name unique.
func isBlockNamed(b *llvmir.Block, name string) bool { return hasNumberedName(b.Name, name) }

func hasNumberedName(name, stem string) bool {
	suffix, found := strings.CutPrefix(name, stem)
	return found && strings.Trim(suffix, "0123456789") == ""
}

// getValueName returns the name in the source, or that with a number, or "" if the compiler kept none.
func (c *candidate) getValueName() string {
	if c.parameter != nil {
		return c.parameter.Name
	}
	name, _, _ := strings.Cut(c.definition.Result.Name, ".")
	return name
}

// findInitialization recognizes the three ways in which clang makes a firstprivate copy.
func (p *Plan) findInitialization(c *candidate) {
	for _, use := range c.accesses {
		in := use.instruction
		if use.kind == readAccess || p.functionOf[in.Block] != c.function {
			continue
		}
		for _, parameter := range c.function.Params {
			if strings.Contains(parameter.Name, ".") {
				continue // not a variable of the source
			}
			name := c.definition.Result.Name
			isByValue := name == parameter.Name+".addr" && in.Op == "store" && stripBoolConversions(in.Args[0]) == parameter
			if isByValue || hasNumberedName(name, parameter.Name) && (c.isGlobalizingStore(in, parameter) || c.isCopyOfReferent(in)) {
				if c.parameter = parameter; in.Line > c.initialization.Line {
					c.initialization = in
				}
			}
		}
	}
}

// stripBoolConversions returns the value that clang has converted between the two forms of a bool.
func stripBoolConversions(value *llvmir.Value) *llvmir.Value {
	for i := 0; i < 2 && value.Instr != nil && (value.Instr.Op == "zext" || value.Instr.Op == "trunc"); i++ {
		value = value.Instr.Args[0]
	}
	return value
}

// isGlobalizingStore reports whether in moves a parameter to memory that the workers of generic mode can reach.
// Unlike the initializer of a declaration, its load precedes the allocation.
func (c *candidate) isGlobalizingStore(in *llvmir.Instr, parameter *llvmir.Value) bool {
	if in.Op != "store" || c.definition.Op != "call" {
		return false
	}
	load := stripBoolConversions(in.Args[0]).Instr
	return load != nil && load.Op == "load" && load.Line < c.definition.Line && stripOffsets(load.Args[0]).Name == parameter.Name+".addr"
}

// isCopyOfReferent reports whether in may initialize the copy of a variable that is too large to pass by value.
// For a complex number or a wide integer that is a store, which unlike an initializer has the location of the directive.
func (c *candidate) isCopyOfReferent(in *llvmir.Instr) bool {
	if c.definition.Op != "alloca" {
		return false
	}
	if in.Op != "store" {
		return in.Callee() != nil && strings.HasPrefix(in.Callee().Name, "llvm.memcpy.") && c.initialization == c.definition
	}
	t, location := c.definition.Type, getLocation(c.function, in.Debug)
	isWideScalar := t.Bits > 64 || t.Kind == llvmir.Struct && len(t.Fields) == 2 && t.Fields[0] == t.Fields[1]
	return isWideScalar && in.Args[0].Instr != nil && in.Args[0].Instr.Op == "load" &&
		location.Line == c.owner.directiveLine.line && location.Column == c.owner.directiveColumn
}

// isLoopIndexStore reports whether clang makes store for a loop whose private index stands for the candidate, as
// it does for the final value of a simd index. Such a store has the location of the assignment to that index.
func (p *Plan) isLoopIndexStore(c *candidate, store *llvmir.Instr) bool {
	if store.Op != "store" || isBlockNamed(store.Block, finalValueBlock) {
		return store.Op == "store"
	}
	return slices.ContainsFunc(c.owner.kernel.loopStores, func(in *llvmir.Instr) bool {
		index := stripOffsets(in.Args[1])
		return hasNumberedName(index.Name, c.getValueName()) && index != c.definition.Result && in.Block != store.Block &&
			getLocation(c.function, in.Debug).Line == getLocation(c.function, store.Debug).Line &&
			getLocation(c.function, in.Debug).Column == getLocation(c.function, store.Debug).Column
	})
}
