package sharing

// Which instructions may access each stack variable of an outlined function.
//
// Source: inclusion-based points-to analysis (Andersen, 1994), sensitive to constant offsets but not to flow or context.
// Invariant: a write through a pointer to such a variable is in its accesses, or the pointer has an access that escapes.
// Limits: imprecision only instruments a variable that is never written. A pointer inside an aggregate value escapes.

import (
	"slices"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

type accessKind uint8

const (
	readAccess accessKind = iota
	writeAccess
	// escapingAccess passes the address to code that the module does not show.
	escapingAccess
)

type access struct {
	instruction *llvmir.Instr
	kind        accessKind
}

// An allocation is the memory of one alloca or call of __kmpc_alloc_shared.
type allocation struct {
	definition *llvmir.Instr
	accesses   []access
	// contents holds the pointers that are stored in it, and readers what receives them.
	contents []storedPointer
	readers  []reader
}

// unknownOffset aliases every offset.
const unknownOffset = -1

type address struct {
	*allocation
	offset int64
}

type storedPointer struct {
	offset int64
	target address
}

// A reader copies the pointers at offset to a value, or else to memory.
type reader struct {
	offset int64
	value  *llvmir.Value
	memory *allocation
}

type pointerFact struct {
	value  *llvmir.Value
	target address
}

type accessKey struct {
	*allocation
	access
}

// A pointsTo is the analysis of one kernel. Kernels share callees, so one for all of them would be quadratic.
type pointsTo struct {
	functionOf map[*llvmir.Block]*llvmir.Function
	// allocationList has the allocations in order of discovery.
	allocations    map[*llvmir.Instr]*allocation
	allocationList []*allocation
	targets        map[*llvmir.Value][]address
	// calls holds those that pass a tracked pointer, and results what each callee may return.
	calls    map[*llvmir.Function][]*llvmir.Instr
	results  map[*llvmir.Function][]address
	facts    map[pointerFact]bool
	accesses map[accessKey]bool
	worklist []pointerFact
	// stores holds those whose value is a pointer to an allocation.
	stores []*llvmir.Instr
}

func isAllocation(in *llvmir.Instr) bool {
	return in.Op == "alloca" || isCallTo(in, "__kmpc_alloc_shared") && in.Result != nil
}

// analyzePointers tracks the allocations of outlinedFunctions. functionOf has every block that they can reach.
func analyzePointers(outlinedFunctions []*llvmir.Function, functionOf map[*llvmir.Block]*llvmir.Function) *pointsTo {
	p := &pointsTo{
		functionOf: functionOf, allocations: map[*llvmir.Instr]*allocation{}, targets: map[*llvmir.Value][]address{},
		calls: map[*llvmir.Function][]*llvmir.Instr{}, results: map[*llvmir.Function][]address{}, facts: map[pointerFact]bool{}, accesses: map[accessKey]bool{},
	}
	for _, f := range outlinedFunctions {
		for in := range f.Instructions() {
			if isAllocation(in) {
				p.addAllocation(in)
			}
		}
	}
	for ; len(p.worklist) > 0; p.worklist = p.worklist[1:] {
		for _, user := range p.worklist[0].value.Users {
			p.propagate(p.worklist[0], user)
		}
	}
	for _, store := range p.stores {
		if len(p.targets[store.Args[1]]) == 0 {
			for _, target := range p.targets[store.Args[0]] {
				p.addAccess(target.allocation, store, escapingAccess)
			}
		}
	}
	for _, a := range p.allocationList {
		for _, use := range a.accesses {
			if use.kind == escapingAccess {
				p.propagateEscape(a, use.instruction)
			}
		}
	}
	p.facts, p.accesses = nil, nil
	return p
}

// propagateEscape lets whatever a points to escape with it at in.
func (p *pointsTo) propagateEscape(a *allocation, in *llvmir.Instr) {
	for _, stored := range a.contents {
		if p.addAccess(stored.target.allocation, in, escapingAccess) {
			p.propagateEscape(stored.target.allocation, in)
		}
	}
}

func (p *pointsTo) addAllocation(in *llvmir.Instr) {
	if p.allocations[in] == nil {
		a := &allocation{definition: in}
		p.allocations[in], p.allocationList = a, append(p.allocationList, a)
		p.addTarget(in.Result, address{a, 0})
	}
}

func (p *pointsTo) addCall(callee *llvmir.Function, call *llvmir.Instr) {
	if call.Result != nil && !slices.Contains(p.calls[callee], call) {
		p.calls[callee] = append(p.calls[callee], call)
		for _, target := range p.results[callee] {
			p.addTarget(call.Result, target)
		}
	}
}

// maxTargets bounds the offsets of a pointer that a loop advances.
const maxTargets = 64

func (p *pointsTo) addTarget(value *llvmir.Value, target address) {
	if len(p.targets[value]) >= maxTargets {
		target.offset = unknownOffset
	}
	if fact := (pointerFact{value, target}); !p.facts[fact] {
		p.facts[fact], p.targets[value], p.worklist = true, append(p.targets[value], target), append(p.worklist, fact)
	}
}

func (p *pointsTo) addAccess(a *allocation, in *llvmir.Instr, kind accessKind) (isNew bool) {
	key := accessKey{a, access{in, kind}}
	if isNew = !p.accesses[key]; isNew {
		p.accesses[key], a.accesses = true, append(a.accesses, key.access)
	}
	return isNew
}

func (p *pointsTo) addContents(a *allocation, stored storedPointer) {
	if !slices.Contains(a.contents, stored) {
		a.contents = append(a.contents, stored)
		for _, r := range a.readers {
			p.deliver(r, stored)
		}
	}
}

func (p *pointsTo) addReader(a *allocation, r reader) {
	if !slices.Contains(a.readers, r) {
		a.readers = append(a.readers, r)
		for _, stored := range a.contents {
			p.deliver(r, stored)
		}
	}
}

func (p *pointsTo) deliver(r reader, stored storedPointer) {
	switch {
	case r.offset != stored.offset && r.offset != unknownOffset && stored.offset != unknownOffset:
	case r.memory != nil:
		p.addContents(r.memory, storedPointer{unknownOffset, stored.target})
	default:
		p.addTarget(r.value, stored.target)
	}
}

// advance returns the address at a constant distance, which may be unknown.
func (a address) advance(distance int64, isKnown bool) address {
	if !isKnown || a.offset == unknownOffset || a.offset+distance < 0 {
		return address{a.allocation, unknownOffset}
	}
	return address{a.allocation, a.offset + distance}
}

// stripOffsets returns the value from which casts and getelementptr derive pointer.
func stripOffsets(pointer *llvmir.Value) *llvmir.Value {
	for i := 0; i < maxTargets && pointer.Instr != nil && (pointer.Instr.Op == "addrspacecast" || pointer.Instr.Op == "getelementptr"); i++ {
		pointer = pointer.Instr.Args[0]
	}
	return pointer
}

// trackDestination adds a stack variable of a callee once a tracked pointer may be stored in it.
func (p *pointsTo) trackDestination(pointer *llvmir.Value) {
	if base := stripOffsets(pointer); base.Instr != nil && isAllocation(base.Instr) {
		p.addAllocation(base.Instr)
	}
}

func (p *pointsTo) propagate(fact pointerFact, user *llvmir.Instr) {
	value, target := fact.value, fact.target
	switch user.Op {
	case "addrspacecast", "bitcast", "phi", "select", "freeze":
		p.addTarget(user.Result, target)
	case "getelementptr":
		p.addTarget(user.Result, target.advance(user.ConstantOffset()))
	case "icmp":
	case "load":
		p.addAccess(target.allocation, user, readAccess)
		if kind := user.Result.Type.Kind; kind == llvmir.Pointer {
			p.addReader(target.allocation, reader{offset: target.offset, value: user.Result})
		} else if kind == llvmir.Struct || kind == llvmir.Array {
			p.addReader(target.allocation, reader{offset: unknownOffset, value: user.Result})
		}
	case "store":
		p.propagateStore(fact, user)
	case "atomicrmw", "cmpxchg":
		if p.addAccess(target.allocation, user, readAccess); user.Args[0] == value {
			p.addAccess(target.allocation, user, writeAccess)
		} else {
			p.addAccess(target.allocation, user, escapingAccess)
		}
	case "ret":
		f := p.functionOf[user.Block]
		p.results[f] = append(p.results[f], target)
		for _, call := range p.calls[f] {
			p.addTarget(call.Result, target)
		}
	case "call":
		p.propagateCall(fact, user)
	default:
		p.addAccess(target.allocation, user, escapingAccess)
	}
}

func (p *pointsTo) propagateStore(fact pointerFact, store *llvmir.Instr) {
	stored, pointer := store.Args[0], store.Args[1]
	if pointer == fact.value {
		p.addAccess(fact.target.allocation, store, writeAccess)
		for _, target := range p.targets[stored] {
			p.addContents(fact.target.allocation, storedPointer{fact.target.advance(0, stored.Type.Kind == llvmir.Pointer).offset, target})
		}
	}
	if stored == fact.value {
		p.stores = append(p.stores, store)
		p.trackDestination(pointer)
		for _, destination := range p.targets[pointer] {
			p.addContents(destination.allocation, storedPointer{destination.advance(0, stored.Type.Kind == llvmir.Pointer).offset, fact.target})
		}
	}
}

func (p *pointsTo) propagateCall(fact pointerFact, call *llvmir.Instr) {
	callee, name := getDefinition(call.Callee()), ""
	if call.Callee() != nil {
		name = call.Callee().Name
	}
	for i, argument := range call.Args[:len(call.Args)-1] {
		switch isCopy := strings.HasPrefix(name, "llvm.memcpy.") || strings.HasPrefix(name, "llvm.memmove."); {
		case argument != fact.value, strings.HasPrefix(name, "llvm.lifetime."), name == "__kmpc_free_shared":
		case callee != nil && i < len(callee.Params):
			p.addTarget(callee.Params[i], fact.target)
			p.addCall(callee, call)
		case i == parallelCapturesArgument && getParallelBody(call) != nil:
			// The first two parameters are thread numbers.
			for j, parameter := range getParallelBody(call).Params[min(2, len(getParallelBody(call).Params)):] {
				p.addReader(fact.target.allocation, reader{offset: fact.target.advance(8*int64(j), true).offset, value: parameter})
			}
		case i == loopContextArgument && getLoopBody(call) != nil && len(getLoopBody(call).Params) == 2:
			p.addTarget(getLoopBody(call).Params[1], fact.target)
		case isCopy && len(call.Args) > 2:
			p.addAccess(fact.target.allocation, call, []accessKind{writeAccess, readAccess}[min(i, 1)])
			p.propagateCopy(call)
		case strings.HasPrefix(name, "llvm.memset."):
			p.addAccess(fact.target.allocation, call, writeAccess)
		default:
			p.addAccess(fact.target.allocation, call, escapingAccess)
		}
	}
}

func (p *pointsTo) propagateCopy(call *llvmir.Instr) {
	p.trackDestination(call.Args[0])
	for _, source := range p.targets[call.Args[1]] {
		for _, destination := range p.targets[call.Args[0]] {
			p.addReader(source.allocation, reader{offset: unknownOffset, memory: destination.allocation})
		}
	}
}
