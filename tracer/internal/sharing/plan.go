package sharing

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/replica"
)

// A Plan is what a module may need, as far as its IR shows.
type Plan struct {
	module    *llvmir.Module
	text      string
	isFortran bool
	*regions
	functionOf      map[*llvmir.Block]*llvmir.Function
	candidates      []*candidate
	redundantCopies []redundantCopy
}

// Analyze reads the device code of one source, as the compiler passes it to the optimizer.
func Analyze(name, text string, isFortran bool) (*Plan, error) {
	module, err := llvmir.Parse(name, text)
	if err != nil {
		return nil, err
	}
	p := &Plan{module: module, text: text, isFortran: isFortran, regions: findRegions(module), functionOf: map[*llvmir.Block]*llvmir.Function{}}
	for f := range p.levelsOf {
		for _, b := range f.Blocks {
			p.functionOf[b] = f
		}
	}
	for _, k := range p.kernels {
		k.pointers = analyzePointers(k.functions, p.functionOf)
		p.candidates = append(p.candidates, p.findCandidates(k)...)
		p.redundantCopies = append(p.redundantCopies, p.findRedundantCopies(k)...)
	}
	return p, nil
}

// NeedsAttributes reports whether Instrument reads its argument.
func (p *Plan) NeedsAttributes() bool { return len(p.candidates) > 0 }

// Instrument returns the module with its replicas marked, or "" if it needs no change.
func (p *Plan) Instrument(attributes *Attributes) string {
	var e *editor
	getEditor := func() *editor {
		if e == nil {
			e = newEditor(p.module, p.text)
		}
		return e
	}
	for _, c := range p.candidates {
		if variable := p.describeVariable(c, attributes); variable != nil {
			p.markReplica(getEditor(), c, variable)
		}
	}
	for _, c := range p.redundantCopies {
		p.restrictToOneThread(getEditor(), c)
	}
	if e == nil {
		return ""
	}
	return e.getText()
}

func (p *Plan) markReplica(e *editor, c *candidate, variable *replica.Variable) {
	encoded, _ := json.Marshal(variable) // the type is plain data
	description, pointer := "@"+e.createName("variable"), formatLocal(c.definition.Result.Name)
	e.definitions = append(e.definitions,
		fmt.Sprintf(`%s = internal addrspace(1) constant [%d x i8] c"%s\00"`, description, len(encoded)+1, escapeString(string(encoded))))
	if space := c.definition.Result.Type.AddrSpace; space != 0 {
		generic := "%" + e.createName("replica")
		e.insertAfter(c.initialization, fmt.Sprintf("%s = addrspacecast ptr addrspace(%d) %s to ptr", generic, space, pointer))
		pointer = generic
	}
	// Without the assumption, the optimizer could not convert the kernel to SPMD mode, on which flang 19 relies.
	e.declare("void", Marker, `(ptr, ptr addrspace(1)) nounwind nocallback "llvm.assume"="ompx_spmd_amenable,omp_no_openmp"`)
	e.insertAfter(c.initialization, fmt.Sprintf("call void @%s(ptr %s, ptr addrspace(1) %s)", Marker, pointer, description))
	if c.definition.Op == "call" {
		replaceAllocator(e, c.definition)
	}
	for _, r := range c.owner.kernel.regions {
		if r.level != targetLevel {
			kind := map[bool]string{true: TeamsRegion, false: ParallelRegion}[r.level == teamsLevel]
			e.addAttributes(r.body, "noinline", fmt.Sprintf("%q=%q", RegionAttribute, kind))
		}
	}
	p.preserveAccesses(e, c, c.getSharingLevels(variable.IsLeagueWide))
}

func replaceAllocator(e *editor, call *llvmir.Instr) {
	e.declare("ptr", Allocator, "(i64) nounwind")
	e.declare("void", Deallocator, "(ptr, i64) nounwind")
	e.replaceCallee(call, Allocator)
	for _, user := range call.Result.Users {
		if isCallTo(user, "__kmpc_free_shared") {
			e.replaceCallee(user, Deallocator)
		}
	}
}

// preserveAccesses keeps the optimizer, to which a replica is private, from removing the accesses that the source makes.
func (p *Plan) preserveAccesses(e *editor, c *candidate, levels level) {
	isWritten := slices.ContainsFunc(c.writes, func(write access) bool { return write.kind == writeAccess })
	for _, use := range c.accesses {
		switch in := use.instruction; {
		case !isWritten || p.getLevels(use)&levels == 0:
		case p.isFortran && in.Op == "load" && len(in.Result.Users) == 0:
			// Flang loads the original of a reduction variable in every thread, and drops the value.
			e.replace(in, fmt.Sprintf("%s = freeze %s poison", formatLocal(in.Result.Name), in.Result.Type))
		default:
			e.addAttributes(p.functionOf[in.Block], "noinline", "optnone")
		}
	}
}
