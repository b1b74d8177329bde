package tracejit

// Recording a trace: tracking which values vary from block to block.
//
// Invariant: a register's TraceValue is 0 if its value is the same in every block that
// passes the guards so far. Otherwise it names the instruction that computes that value.

import (
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

const (
	// maxInstructions bounds the recordings of all cores together, but each may have minInstructions.
	maxInstructions, minInstructions = 1 << 20, 1 << 15
	instructionsPerVector            = 10
	// maxDataGuards bounds the branches on loaded values, which few blocks would take alike.
	maxDataGuards = 64
)

// An instruction is an op on earlier instructions. A constant has the opcode OpMove.
type instruction struct {
	// op is the op that it stands for, if there is one.
	op       *bytecode.Op
	code     bytecode.Opcode
	isMask   bool
	wave     uint16
	operands [4]simd.TraceValue
	lanes    trace.Mask
	// value and coefficients give a linear value, or the addresses of an access. A guard has its mask in value.
	value        simd.Affine
	coefficients interp.Coefficients
	// vector is the value of a dense constant.
	vector *simd.Vector
	// object is what an access goes to, or nil for the worker's heap.
	object *memory.Object
	// dependsOnLoad says that it depends on a load, and isLate on one of memory that may change, so that it cannot come first.
	dependsOnLoad, isLate bool
	hasEffect             bool
	isTainted             bool
	// isAccess says that it makes an event, and isProven that the prefilter need not see that.
	isAccess, isProven bool
}

// A recorder is the interp.Recorder that builds a trace.
type recorder struct {
	cache        *Cache
	worker       *interp.Worker
	rowShift     uint8
	stacks       map[*memory.Object]*tracedStack
	instructions []instruction
	vectors      map[simd.Vector]simd.TraceValue
	rangeGuards  []rangeGuard
	variables    []tracedVariable // by slot

	origin, grid          geometry.Dim
	eventsBefore          uint64
	intervals, dataGuards int
	// capacity bounds the instructions. opCount counts the interpreted ops, and dataOpCount the instructions that depend on loads.
	capacity, opCount, dataOpCount int
	hasFailed                      bool
	// isOrderSensitive says that the result of the atomics depends on the order of waves.
	firstAtomic      *bytecode.Op
	isOrderSensitive bool
	// starvationCosts holds, by wave, the most starvation budget that it could have used.
	starvationCosts []int
}

func (r *recorder) start(cache *Cache, origin geometry.Dim) {
	k := cache.worker
	*r = recorder{
		cache: cache, worker: k, rowShift: k.Current.RowShift, stacks: map[*memory.Object]*tracedStack{},
		instructions: append(r.instructions[:0], instruction{}), vectors: map[simd.Vector]simd.TraceValue{}, variables: make([]tracedVariable, len(k.LdsVariables)),
		capacity: max(maxInstructions/int(cache.coreCount), minInstructions), origin: origin, grid: k.Current.Blocks,
		eventsBefore: k.EventCount, intervals: k.Prefilter.Intervals(), starvationCosts: make([]int, len(k.Current.ThreadIDs)),
	}
}

func (r *recorder) add(e instruction) simd.TraceValue {
	for _, arg := range e.operands {
		e.isLate, e.dependsOnLoad = e.isLate || r.instructions[arg].isLate, e.dependsOnLoad || r.instructions[arg].dependsOnLoad
	}
	if len(r.instructions) == cap(r.instructions) {
		r.instructions = slices.Grow(r.instructions, max(min(3*len(r.instructions), r.capacity+64-len(r.instructions)), 256))
	}
	r.instructions = append(r.instructions, e)
	// A long trace is worth its memory only if it omits most ops.
	r.dataOpCount += int(simd.Bit(e.dependsOnLoad && r.findVariable(e.object) == nil))
	r.hasFailed = r.hasFailed || len(r.instructions) > r.capacity || len(r.instructions) > minInstructions && 4*r.dataOpCount > r.opCount
	return simd.TraceValue(len(r.instructions) - 1)
}

// getValue returns the instruction of a register, making a constant if it does not vary.
func (r *recorder) getValue(x *simd.Register) simd.TraceValue {
	switch {
	case x.TraceValue != 0:
		return x.TraceValue
	case x.Form != simd.Dense:
		return r.addConstant(x.Affine)
	case r.vectors[*x.Lanes] == 0:
		r.capacity -= instructionsPerVector
		r.vectors[*x.Lanes] = r.add(instruction{vector: new(*x.Lanes)})
	}
	return r.vectors[*x.Lanes]
}

func (r *recorder) addConstant(a simd.Affine) simd.TraceValue {
	if a == (simd.Affine{}) {
		return 0
	}
	return r.add(instruction{value: a})
}

// newInstruction returns an op of the running lanes on some registers, of which any may be nil.
func (r *recorder) newInstruction(w *interp.Wave, o *bytecode.Op, operands ...*simd.Register) instruction {
	e := instruction{op: o, code: o.Code, isMask: o.IsMask, lanes: w.Lanes, wave: w.Index}
	for i, x := range operands {
		if x != nil {
			e.operands[i], e.isTainted = r.getValue(x), e.isTainted || w.Frame.IsTainted && x.Taint.Lanes&w.Lanes != 0
		}
	}
	return e
}

// addBlend returns one value in some of the lanes, and another in the rest.
func (r *recorder) addBlend(some, lanes trace.Mask, value, other simd.TraceValue, isMask bool) simd.TraceValue {
	if value == other {
		return value
	}
	return r.add(instruction{code: bytecode.OpSelect, isMask: isMask, lanes: lanes, operands: [4]simd.TraceValue{r.addConstant(simd.Affine{Base: int64(some)}), value, other}})
}

// addGuard requires a mask to be, in the running lanes, what it is now.
func (r *recorder) addGuard(w *interp.Wave, mask simd.TraceValue, expected trace.Mask) {
	r.dataGuards += int(simd.Bit(r.instructions[mask].dependsOnLoad))
	r.hasFailed = r.hasFailed || r.instructions[mask].isLate && !r.cache.allowsLateGuards() || r.dataGuards > maxDataGuards
	r.add(instruction{code: bytecode.OpGuard, value: simd.Affine{Base: int64(expected & w.Lanes)}, lanes: w.Lanes, operands: [4]simd.TraceValue{mask}, hasEffect: true})
}

func (r *recorder) guardMask(w *interp.Wave, x *simd.Register) {
	if x.TraceValue != 0 {
		r.addGuard(w, x.TraceValue, x.GetMask())
	}
}

// guardValue requires a value to be what it is now.
func (r *recorder) guardValue(w *interp.Wave, x *simd.Register) {
	if x.TraceValue != 0 {
		current := *x
		current.TraceValue = 0
		r.addGuard(w, r.add(r.newInstruction(w, &bytecode.Op{Code: bytecode.OpEqual}, x, &current)), w.Lanes)
	}
}

func (r *recorder) recordIntervals(w *interp.Wave) {
	if current := r.worker.Prefilter.Intervals(); current != r.intervals {
		r.intervals = current
		r.add(instruction{code: bytecode.OpInterval, hasEffect: true})
	}
}

func (r *recorder) RecordWaveBarrier(w *interp.Wave, e *trace.Event) {
	if r.worker.Prefilter.NeedsWaveBarriers() {
		r.recordIntervals(w)
		r.add(instruction{op: &bytecode.Op{Detail: &bytecode.Detail{Event: *e}}, code: bytecode.OpFence, lanes: e.Mask, wave: w.Index, hasEffect: true, isAccess: true})
	}
}

// RecordOp implements interp.Recorder.
func (r *recorder) RecordOp(w *interp.Wave, o *bytecode.Op) bool {
	r.opCount++
	r.recordIntervals(w)
	// With a seed, the time slices of each block end at different PCs.
	r.hasFailed = r.hasFailed || len(w.Splits) > 1 && r.worker.Seed != 0 && !r.worker.Chip.LockStep
	registers := w.Frame.Registers
	d, a, b, c := &registers[o.Dst], &registers[o.A], &registers[o.B], &registers[o.C]
	merges := o.LiveUntil >= w.FirstWaiting
	// A value that does not vary needs an instruction if it joins lanes whose values do.
	mixes := merges && d.TraceValue != 0
	var result simd.TraceValue
	switch o.Code.Info().Recording {
	case bytecode.RecordMove:
		if result = a.TraceValue; mixes {
			result = r.getValue(a)
		}
	case bytecode.RecordSpecial:
		if which := bytecode.SpecialRegister(o.Offset); which-which%3 == bytecode.BlockID {
			var s interp.Coefficients
			s[which%3] = 1
			result = r.addLinear(simd.Affine{Base: int64(r.origin[which%3])}, s)
		} else if mixes && which != bytecode.ClockTicks && which != bytecode.DelayTicks {
			var current simd.Register
			w.ReadSpecial(&current, which, w.Lanes)
			result = r.getValue(&current)
		}
	case bytecode.RecordAccess:
		result = r.recordAccess(w, o)
	case bytecode.RecordCopy:
		r.recordCopy(w, o)
	case bytecode.RecordBuiltin:
		result = r.recordBuiltin(w, o)
	case bytecode.RecordCheck:
		r.recordDivisorCheck(w, o, a)
	case bytecode.RecordGuards:
		r.guardOperands(w, o)
		r.hasFailed = r.hasFailed || mixes
	case bytecode.RecordFence:
		if o.Event.Scope >= trace.DeviceScope && r.worker.Prefilter.NeedsFences() {
			r.add(instruction{op: o, code: bytecode.OpFence, lanes: w.Lanes, wave: w.Index, hasEffect: true, isAccess: true})
		}
	case bytecode.RecordOp:
		if a.TraceValue|b.TraceValue|c.TraceValue != 0 || mixes {
			result = r.recordArithmetic(w, o)
		}
	case bytecode.RecordNothing:
	default:
		r.Abort()
	}
	if r.instructions[result].code == bytecode.OpMove && !mixes {
		result = 0
	}
	switch {
	case o.Dst == 0:
	case !merges:
		d.TraceValue = result
	case result != 0 || mixes:
		d.TraceValue = r.addBlend(w.Lanes, w.Frame.Lanes, result, r.getValue(d), o.IsMask)
	}
	return !r.hasFailed
}

// guardOperands requires the operands of o, and the arguments that it consumes, to have their present values.
func (r *recorder) guardOperands(w *interp.Wave, o *bytecode.Op) {
	registers := w.Frame.Registers
	if o.Code == bytecode.OpBranch {
		r.guardMask(w, &registers[o.A])
		return
	}
	for _, operand := range o.GetOperands() {
		r.guardValue(w, &registers[operand])
	}
	for i := 0; o.Code.Has(bytecode.ConsumesArgs) && i < len(o.Args); i++ {
		if arg := o.Args[i]; arg.IsMask {
			r.guardMask(w, &registers[arg.Reg])
		} else {
			r.guardValue(w, &registers[arg.Reg])
		}
	}
}

// Abort implements interp.Recorder.
func (r *recorder) Abort() { r.hasFailed = true }

func (r *recorder) recordArithmetic(w *interp.Wave, o *bytecode.Op) simd.TraceValue {
	registers := w.Frame.Registers
	a, b, c := &registers[o.A], &registers[o.B], &registers[o.C]
	if result, ok := r.recordLinear(w, o); ok {
		return result
	}
	switch taken := a.GetMask() & w.Lanes; {
	case o.Code == bytecode.OpSelect && a.TraceValue == 0 && taken == w.Lanes:
		return r.getValue(b)
	case o.Code == bytecode.OpSelect && a.TraceValue == 0 && taken == 0:
		return r.getValue(c)
	}
	return r.add(r.newInstruction(w, o, a, b, c))
}

// RecordWrite implements interp.Recorder.
func (r *recorder) RecordWrite(f *interp.Frame, dst bytecode.Slot, value *simd.Register, lanes trace.Mask) {
	if d := &f.Registers[dst.Reg]; lanes == f.Lanes {
		d.TraceValue = value.TraceValue
	} else if d.TraceValue|value.TraceValue != 0 {
		d.TraceValue = r.addBlend(lanes, f.Lanes, r.getValue(value), r.getValue(d), dst.IsMask)
	}
}

// RecordDivergentYield aborts the recording if the starvation budget could reach 0, because descheduling would then depend on memory.
func (r *recorder) RecordDivergentYield(w *interp.Wave) {
	r.starvationCosts[w.Index] += 1 + interp.IdleCost
	r.hasFailed = r.hasFailed || r.starvationCosts[w.Index] >= interp.MaxStarvationBudget && !w.IsStalled()
}

func (r *recorder) recordBuiltin(w *interp.Wave, o *bytecode.Op) simd.TraceValue {
	if rule := bytecode.Builtins[o.Builtin].Recording; rule != bytecode.RecordOp {
		r.hasFailed = r.hasFailed || rule != bytecode.RecordNothing
		return 0
	}
	e := r.newInstruction(w, o, &w.Frame.Registers[o.Args[0].Reg])
	e.isLate, e.hasEffect = true, true
	return r.add(e)
}

// RecordCrossLane implements interp.Recorder.
func (r *recorder) RecordCrossLane(w *interp.Wave, leader *interp.WaveSplit, participants trace.Mask) simd.TraceValue {
	varies := false
	var operands []*simd.Register
	for i := range w.Splits {
		if s := &w.Splits[i]; s.Lanes&participants != 0 {
			operands = append(operands, &s.Frame.Registers[s.GetOp().A])
			r.hasFailed = r.hasFailed || s.Frame.Registers[s.GetOp().A].TraceValue != 0
			for _, arg := range s.GetOp().Args {
				operands, varies = append(operands, &s.Frame.Registers[arg.Reg]), varies || s.Frame.Registers[arg.Reg].TraceValue != 0
			}
		}
	}
	if r.hasFailed = r.hasFailed || varies && leader.Lanes != participants; !varies || r.hasFailed || leader.GetOp().CrossLane.ComputeResults == nil {
		return 0
	}
	code, kind := bytecode.OpCrossLaneDirect, leader.GetOp().CrossLane
	if kind.MovesValues && !slices.ContainsFunc(operands[2:], func(x *simd.Register) bool { return x.TraceValue != 0 }) {
		// Shuffling the lane numbers gives the source lane of each value.
		sources := &simd.Register{}
		kind.FindSources(r.worker.Exchange, participants, sources.Overwrite())
		code, operands = bytecode.OpShuffle, []*simd.Register{operands[1], sources}
	}
	e := r.newInstruction(&interp.Wave{Frame: leader.Frame, Lanes: participants}, leader.GetOp(), operands...)
	e.code = code
	return r.add(e)
}

// recordDivisorCheck adds the check to the trace if divisor can differ between blocks.
func (r *recorder) recordDivisorCheck(w *interp.Wave, o *bytecode.Op, divisor *simd.Register) {
	if divisor.TraceValue != 0 {
		e := r.newInstruction(w, o, divisor)
		e.hasEffect = true
		r.add(e)
	}
}
