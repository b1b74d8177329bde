package tracejit

// Recording a trace: tracking values through stacks.
//
// Invariant: a stack is not on the trace. Its bytes that vary are held by slots, which name
// instructions, and no two slots hold the same byte of a lane.
// Limits: where bytes vary, all the lanes of an access must use one address.

import (
	"math/bits"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// A tracedSlot is some lanes' scalar on a stack.
type tracedSlot struct {
	offset int64
	// bytes has a bit for each of its bytes that has not been overwritten.
	size, bytes uint8
	lanes       trace.Mask
	value       simd.TraceValue
}

// A tracedStack holds the slots of one allocation of a stack object.
type tracedStack struct {
	generation uint32
	slots      []tracedSlot
}

func (r *recorder) getStack(p *memory.Access) *tracedStack {
	stack := r.stacks[p.Object]
	if stack == nil {
		stack = &tracedStack{}
		r.stacks[p.Object] = stack
	}
	if stack.generation != p.Generation {
		stack.generation, stack.slots = p.Generation, stack.slots[:0]
	}
	return stack
}

// findTouchedBytes returns the bytes of a slot that an access touches.
func (r *recorder) findTouchedBytes(s *tracedSlot, p *memory.Access, size uint64) uint8 {
	first, end := max(int64(p.Low-p.Base)-s.offset, 0), min(int64(p.High-p.Base+size)-s.offset, 8)
	if first >= end || s.lanes&p.Lanes == 0 {
		return 0
	}
	touched := s.bytes & uint8(1<<end-1<<first)
	r.hasFailed = r.hasFailed || touched != 0 && p.Low != p.High
	return touched
}

func (r *recorder) recordStackAccess(w *interp.Wave, o *bytecode.Op, p *memory.Access) simd.TraceValue {
	size := uint64(o.Event.Size)
	switch value := w.Frame.Registers[o.B].TraceValue; o.Code {
	case bytecode.OpLoad:
		return r.loadStack(w, o, p)
	case bytecode.OpStore:
		if r.overwriteStack(p, size); value != 0 {
			r.hasFailed = r.hasFailed || p.Low != p.High
			stack := r.getStack(p)
			stack.slots = append(stack.slots, tracedSlot{int64(p.Low - p.Base), uint8(size), 1<<size - 1, p.Lanes, value})
		}
	}
	return 0
}

func (r *recorder) loadStack(w *interp.Wave, o *bytecode.Op, p *memory.Access) (result simd.TraceValue) {
	size, offset, varies := uint64(o.Event.Size), int64(p.Low-p.Base), false
	slots := r.getStack(p).slots
	for i := range slots {
		s := &slots[i]
		touched := r.findTouchedBytes(s, p, size)
		if touched == 0 {
			continue
		}
		isWhole := s.offset == offset && uint64(s.size) == size && touched == 1<<size-1
		if isWhole && p.Lanes&^s.lanes == 0 {
			return s.value
		}
		if !varies {
			result, varies = r.addMemoryConstant(p, size), true
		}
		value := s.value
		if !isWhole {
			insert := &bytecode.Op{Code: bytecode.OpCompute, ScalarOp: newInsertOp(touched, s.offset-offset, uint8(64-8*size))}
			value = r.add(instruction{op: insert, code: bytecode.OpCompute, lanes: s.lanes & p.Lanes, operands: [4]simd.TraceValue{result, value}})
		}
		if result = r.addBlend(s.lanes, p.Lanes, value, result, false); r.hasFailed {
			break
		}
	}
	if !varies {
		return r.recordInvariantLoad(w, o, p)
	}
	return result
}

// newInsertOp inserts the selected bytes of b into a, shifted left by displacement bytes, which may be negative.
//
//go:noinline
func newInsertOp(bytes uint8, displacement int64, paddingBits uint8) simd.LaneOp {
	var mask uint64
	for i := range trace.Mask(bytes).Lanes() {
		mask |= 0xff << (8 * (int64(i) + displacement))
	}
	return func(d, a, b, _ *simd.Vector, first, end int) {
		for i := first; i < end; i++ {
			d[i&63] = simd.SignExtend(a[i&63]&^mask|bits.RotateLeft64(b[i&63], int(8*displacement))&mask, paddingBits)
		}
	}
}

func (r *recorder) overwriteStack(p *memory.Access, size uint64) {
	stack := r.getStack(p)
	for i := range len(stack.slots) {
		if touched := r.findTouchedBytes(&stack.slots[i], p, size); touched != 0 {
			rest := stack.slots[i]
			rest.lanes, rest.bytes = rest.lanes&p.Lanes, rest.bytes&^touched
			stack.slots[i].lanes &^= p.Lanes
			stack.slots = append(stack.slots, rest)
		}
	}
	stack.slots = slices.DeleteFunc(stack.slots, func(s tracedSlot) bool { return s.lanes == 0 || s.bytes == 0 })
	r.hasFailed = r.hasFailed || len(stack.slots) > maxTracedSlots
}

// maxTracedSlots bounds the search in one stack object.
const maxTracedSlots = 256

// recordCopy allows fills of a stack, and copies to one from a stack or from constants.
func (r *recorder) recordCopy(w *interp.Wave, o *bytecode.Op) {
	registers := w.Frame.Registers
	for _, operand := range []bytecode.Reg{o.A, o.B, o.C} {
		r.guardValue(w, &registers[operand])
	}
	size := uint64(registers[o.C].Base)
	if r.hasFailed = r.hasFailed || !registers[o.C].IsUniform(); r.hasFailed || size == 0 {
		return
	}
	var copied []tracedSlot
	if o.Code == bytecode.OpCopy {
		from := r.resolveAccess(w, o, o.B, w.Lanes, size)
		if r.hasFailed = r.hasFailed || from.Kind != memory.Private && from.Kind != memory.Constant; r.hasFailed {
			return
		}
		for _, s := range r.getStack(from).slots {
			if touched := r.findTouchedBytes(&s, from, size); touched != 0 {
				copied = append(copied, tracedSlot{s.offset - int64(from.Low-from.Base), s.size, touched, s.lanes & w.Lanes, s.value})
			}
		}
	}
	to := r.resolveAccess(w, o, o.A, w.Lanes, size)
	if r.hasFailed = r.hasFailed || to.Kind != memory.Private || copied != nil && to.Low != to.High; r.hasFailed {
		return
	}
	r.overwriteStack(to, size)
	for _, s := range copied {
		s.offset += int64(to.Low - to.Base)
		stack := r.getStack(to)
		stack.slots = append(stack.slots, s)
	}
}
