// Package inventory lists the barriers, fences and atomics in the code of a device runtime.
//
// Invariant: it reads only the opcode table, the events of ops and their inlined frames, so it covers whatever a frontend lowers.
// Limits: code that no entry point references is omitted. Without debug info, each inlined copy of an operation is listed separately.
package inventory

import (
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/hb/audit"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
)

// A step is an op that matters to the inventory: synchronization, a call, or any other access or effect.
type step struct {
	// stack holds the inlined frames, the innermost first.
	stack trace.Stack
	// event is nil unless the op synchronizes, and callee unless it calls a definition.
	event  *trace.Event
	callee *bytecode.Function
}

type builder struct {
	frontend bytecode.Frontend
	steps    map[*bytecode.Function][]step
	// references holds the definitions that each function calls, or whose address it obtains.
	references map[*bytecode.Function][]*bytecode.Function
	// isActive holds the functions that addInstructions is in.
	isActive map[*bytecode.Function]bool
	result   audit.Inventory
}

// Build returns the synchronization that the exported functions can reach. isInterface selects those that programs
// call. Any other counts as an entry point only if the runtime does not reference it.
func Build(frontend bytecode.Frontend, exported []*bytecode.Function, isInterface func(symbol string) bool) *audit.Inventory {
	b := &builder{
		frontend: frontend, steps: map[*bytecode.Function][]step{},
		references: map[*bytecode.Function][]*bytecode.Function{}, isActive: map[*bytecode.Function]bool{},
	}
	b.result.BarrierOfFence = map[trace.Frame]trace.Frame{}
	for _, f := range exported {
		b.readFunction(f)
	}
	b.result.Wrappers = findWrappers(b.steps)
	isReferenced := map[*bytecode.Function]bool{}
	for _, references := range b.references {
		for _, f := range references {
			isReferenced[f] = true
		}
	}
	for _, f := range exported {
		if isInterface(f.Symbol) || !isReferenced[f] {
			b.addInstructions(f, nil, f.Symbol, map[*bytecode.Function]bool{f: true})
		}
	}
	return &b.result
}

// readFunction finds the steps of f and of all that it references.
func (b *builder) readFunction(f *bytecode.Function) {
	if _, isRead := b.references[f]; isRead {
		return
	}
	b.references[f] = slices.DeleteFunc(b.frontend.FindReferences(f).Functions, func(f *bytecode.Function) bool { return !f.IsDefined })
	if err := b.frontend.LowerFunction(f); err != nil {
		b.addGap(f, err.Error())
	}
	isPrivate := map[bytecode.Reg]bool{}
	for pc := range f.Code {
		o := &f.Code[pc]
		s := step{event: getSynchronization(o)}
		switch {
		case s.event != nil:
		case o.Code == bytecode.OpUnsupported:
			b.addGap(f, o.Text)
		case o.Code == bytecode.OpCall && o.Callee != nil && o.Callee.IsDefined:
			s.callee = o.Callee
		case o.Code == bytecode.OpAlloca || o.Code.IsPure() && isPrivate[o.A]:
			isPrivate[o.Dst] = true
			continue
		case isPrivate[o.A], o.Code.Has(bytecode.NeverFallsThrough), !o.Code.Has(bytecode.ReadsMemory | bytecode.WritesMemory | bytecode.HasOtherEffect):
			continue // a wrapper may have stack variables and assertions
		}
		s.stack = b.frontend.ResolveLocation(f, o.Location)
		slices.Reverse(s.stack)
		b.steps[f] = append(b.steps[f], s)
		if s.event != nil && s.event.Op == trace.Barrier && s.stack[0].File == "" {
			b.addBarrierFences(f, pc, s.stack[0])
		}
	}
	for _, referenced := range b.references[f] {
		b.readFunction(referenced)
	}
}

// addBarrierFences assigns the block-scope fences next to the op at pc in f to barrier, which is its frame.
func (b *builder) addBarrierFences(f *bytecode.Function, pc int, barrier trace.Frame) {
	for _, o := range f.Code[max(pc-1, 0) : pc+2] {
		if o.Code.Has(bytecode.OrdersMemory) && o.Event.Scope == trace.BlockScope {
			frames := b.frontend.ResolveLocation(f, o.Location)
			b.result.BarrierOfFence[frames[len(frames)-1]] = barrier
		}
	}
}

func (b *builder) addGap(f *bytecode.Function, reason string) {
	if gap := fmt.Sprintf("%s has code that cannot be classified: %s", f.Symbol, reason); !slices.Contains(b.result.Gaps, gap) {
		b.result.Gaps = append(b.result.Gaps, gap)
	}
}

// getSynchronization returns the event of o if it is a barrier, a fence or an atomic, and otherwise nil.
func getSynchronization(o *bytecode.Op) *trace.Event {
	switch isConvergent := o.Code.Has(bytecode.IsConvergent); {
	case o.Code.Has(bytecode.OrdersMemory), isConvergent && o.Event.Op.IsBarrier(),
		o.Code.Has(bytecode.ReadsMemory|bytecode.WritesMemory) && o.Event.Order != trace.Plain:
		return &o.Event
	case isConvergent && o.CrossLane != nil && o.CrossLane.ComputeResults == nil:
		return &trace.Event{Op: trace.WaveBarrier}
	}
	return nil
}

// addInstructions adds the synchronization that f reaches. A wrapper is expanded at each call, under callers, and any other function once.
func (b *builder) addInstructions(f *bytecode.Function, callers trace.Stack, entryPoint string, isVisited map[*bytecode.Function]bool) {
	b.isActive[f] = true
	defer delete(b.isActive, f)
	isExpanded := map[*bytecode.Function]bool{}
	for _, s := range b.steps[f] {
		switch stack := slices.Concat(s.stack, callers); {
		case s.event != nil:
			b.result.Instructions = append(b.result.Instructions, audit.Instruction{Event: *s.event, Stack: stack, EntryPoint: entryPoint})
		case s.callee != nil && b.result.Wrappers[getOwnFunction(b.steps[s.callee])] && !b.isActive[s.callee]:
			isExpanded[s.callee] = true
			b.addInstructions(s.callee, stack, entryPoint, isVisited)
		}
	}
	for _, referenced := range b.references[f] {
		if !isExpanded[referenced] && !isVisited[referenced] {
			isVisited[referenced] = true
			b.addInstructions(referenced, nil, entryPoint, isVisited)
		}
	}
}

// getOwnFunction returns the source function whose body consists of steps, or the zero value if there are none.
func getOwnFunction(steps []step) audit.SourceFunction {
	if len(steps) == 0 {
		return audit.SourceFunction{}
	}
	return audit.GetSourceFunction(steps[0].stack[len(steps[0].stack)-1])
}
