package audit

import (
	"cmp"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
)

// An Inventory lists the synchronization in the code of a device runtime.
type Inventory struct {
	// Runtime is its name in reports.
	Runtime string
	// Wrappers holds the functions that only forward to one operation, which therefore belongs to their call site.
	Wrappers map[SourceFunction]bool
	// BarrierOfFence gives the barrier that a fence belongs to, in code without debug info, where inlined wrappers have no frames.
	BarrierOfFence map[trace.Frame]trace.Frame
	// Instructions has an element for each copy of an instruction, under each chain of wrappers and each entry point.
	Instructions []Instruction
	// Gaps describes the code that could not be classified.
	Gaps []string
}

// A SourceFunction identifies a function and its inlined copies. Line tables give no qualified names, so the file is needed.
type SourceFunction struct{ Name, File string }

// GetSourceFunction returns the function of frame.
func GetSourceFunction(frame trace.Frame) SourceFunction {
	return SourceFunction{frame.Function, frame.File}
}

// An Instruction is a barrier, fence or atomic that EntryPoint can reach. Stack extends at least to its innermost function that is not a wrapper.
type Instruction struct {
	Event      trace.Event
	Stack      trace.Stack
	EntryPoint string
}

// locateOperation returns the frame that identifies the operation of an instruction, and its stack up to that frame,
// which is empty if the instruction is the program's. An entry point that is a wrapper is one operation.
func (inventory *Inventory) locateOperation(stack trace.Stack) (key trace.Frame, prefix trace.Stack) {
	if end := slices.IndexFunc(stack, func(frame trace.Frame) bool { return !frame.Runtime }); end >= 0 {
		stack = stack[:end]
	}
	for i, frame := range stack {
		frame = cmp.Or(inventory.BarrierOfFence[frame], frame)
		key = trace.Frame{Function: frame.Function, File: frame.File}
		if inventory.Wrappers[GetSourceFunction(frame)] {
			continue
		}
		// Beside a file, Instance is a line of the IR, which the link changes.
		if key.Line, key.Column = frame.Line, frame.Column; frame.File == "" {
			key.Instance = frame.Instance
		}
		return key, stack[:i+1]
	}
	return key, stack
}

// A summary stands for all the instructions of one operation, such as a barrier and the fences around it.
type summary struct {
	trace.Event
	// stack is that of the instruction that gives the kind, and is nil in an empty summary.
	stack trace.Stack
}

// add extends s to the instruction e, so that it has the strongest ordering and the widest scope.
func (s *summary) add(e *trace.Event, stack trace.Stack) {
	order, scope := e.Order, e.Scope
	if s.stack != nil {
		order, scope = trace.OrderOf(s.Order.Acquires() || order.Acquires(), s.Order.Releases() || order.Releases()), max(s.Scope, scope)
		if max(s.Order, e.Order) == trace.SeqCst {
			order = trace.SeqCst
		}
	}
	if s.stack == nil || s.Op == trace.Fence && e.Op != trace.Fence {
		s.Op, s.Flags, s.stack = e.Op, e.Flags, stack
	}
	s.Order, s.Scope = max(order, trace.Relaxed), scope
}
