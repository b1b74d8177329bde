package sharing

// Deciding from the source's directives whether a candidate is shared, and by whom.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/replica"
)

// Attributes is what the source says beyond the IR.
type Attributes struct {
	Source
	// ScalarNames, for a flang without debug info in kernels, holds by line the scalars that a target construct passes by value.
	ScalarNames map[int][]string
	// Failure, if not empty, is why the other fields are incomplete.
	Failure string
}

// describeVariable returns nil if the candidate is not a replica of a shared variable that is written.
func (p *Plan) describeVariable(c *candidate, attributes *Attributes) *replica.Variable {
	v := &replica.Variable{Name: c.getValueName(), IsLeagueWide: c.mayBeLeagueWide(), Unknown: attributes.Failure}
	if c.definition.Op == "call" {
		v.Key, _, _ = strings.Cut(c.definition.Result.Name, ".")
	}
	if p.isFortran {
		if !locateFortranDirectives(c.owner.kernel, &attributes.Source) {
			v.Unknown = cmp.Or(v.Unknown, describeMissingDirective(c.owner.kernel))
		}
		v.Name = getFortranName(c, attributes)
		if v.Name == "" && (c.function.Kernel && isScalarArgument(c.definition) || attributes.Failure != "") {
			v.Name, v.Unknown = "a variable", cmp.Or(v.Unknown, "flang gives no name for it")
		}
		if v.Name == "" || isLoopIndex(c.owner.kernel, v.Name, &attributes.Source) {
			return nil // a temporary, or predetermined private
		}
	} else if c.parameter != nil && c.owner.level != targetLevel && v.Unknown == "" {
		v.IsLeagueWide, v.Unknown = p.isImplicitCopy(c, &attributes.Source)
	}
	writes := p.getSharedWrites(c, v.IsLeagueWide)
	if c.owner.level != parallelLevel && p.isPrivateInParallelRegions(c, v, &attributes.Source) {
		writes = slices.DeleteFunc(writes, func(write access) bool { return p.getLevels(write)&teamsLevel == 0 })
	}
	if len(writes) == 0 {
		return nil
	}
	c.writes = writes
	v.IsWrittenByTeams = slices.ContainsFunc(writes, func(write access) bool { return p.getLevels(write) == teamsLevel })
	v.IsPointer = slices.ContainsFunc(writes, func(write access) bool {
		return write.instruction.Op == "store" && write.instruction.Args[0].Type.Kind == llvmir.Pointer
	})
	v.IsWriteOnly = !slices.ContainsFunc(c.accesses, func(use access) bool {
		return use.kind != writeAccess && p.getLevels(use)&c.getSharingLevels(v.IsLeagueWide) != 0
	})
	return v
}

// isImplicitCopy reports whether clang made a copy only because the variable is implicitly firstprivate
// on the target leaf of a combined directive. The other leaves share it.
func (p *Plan) isImplicitCopy(c *candidate, source *Source) (isImplicit bool, unknown string) {
	k := c.owner.kernel
	var answers []bool
	for _, d := range source.directives[k.regions[0].directiveLine] {
		if !d.isTargetRegion() {
			continue
		}
		isLeaf := d.hasKeyword("teams")
		if c.owner.level == parallelLevel {
			isLeaf = d.hasKeyword("parallel") || d.hasKeyword("loop") && c.owner.directiveLine.line == k.line
		}
		// A memcpy may also initialize a declaration. Without defaultmap, an aggregate is mapped and never copied.
		isCopied := c.initialization.Op == "store" || d.hasArgument("defaultmap", "firstprivate")
		answers = append(answers, isLeaf && isCopied && !d.privatizes(c.parameter.Name))
	}
	kernelCount := 0
	for _, other := range p.kernels {
		if other.symbolPrefix == k.symbolPrefix {
			kernelCount++
		}
	}
	switch {
	case len(answers) == 0:
		return true, describeMissingDirective(k)
	case len(answers) == kernelCount && k.ordinal < kernelCount:
		return answers[k.ordinal], ""
	case slices.Contains(answers, !answers[0]):
		return true, fmt.Sprintf("the target directives on line %d disagree", k.line)
	}
	return answers[0], ""
}

// isPrivateInParallelRegions reports whether each parallel region that may write the candidate has a clause that
// makes it private. Flang applies some clauses of a combined directive to its teams leaf only.
func (p *Plan) isPrivateInParallelRegions(c *candidate, v *replica.Variable, source *Source) bool {
	var writers []*region
	for _, write := range c.writes {
		if r := p.regionOf[p.functionOf[write.instruction.Block]]; r == nil {
			writers = c.owner.kernel.regions // a callee of any of them
			break
		} else if !slices.Contains(writers, r) {
			writers = append(writers, r)
		}
	}
	return !slices.ContainsFunc(writers, func(r *region) bool {
		return r.level >= parallelLevel && !slices.ContainsFunc(source.directives[r.directiveLine], func(d directive) bool {
			return d.isParallel() && slices.ContainsFunc(p.getPossibleNames(c, v.Name), func(name string) bool {
				return d.privatizes(name) && (!v.IsLeagueWide || !d.copiesOut(name))
			})
		})
	})
}

// getPossibleNames adds the parameters of which name may be a copy with a number.
func (p *Plan) getPossibleNames(c *candidate, name string) []string {
	names := []string{name}
	for _, parameter := range c.function.Params {
		if !p.isFortran && c.parameter == nil && hasNumberedName(name, parameter.Name) {
			names = append(names, parameter.Name)
		}
	}
	return names
}

func describeMissingDirective(k *kernel) string {
	return fmt.Sprintf("line %d of the preprocessed source has no target directive", k.line)
}
