package interp

import (
	"math"
	"slices"

	"github.com/wavesan/wavesan/hb/support/undolog"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// A TraceOperand is a linear value, or the addresses of an access and its object. An access
// through a pointer has only the object, which is nil for the worker's heap.
type TraceOperand struct {
	Object       *memory.Object
	Value        simd.Affine
	Coefficients Coefficients
	Rows         memory.RowRead
}

// startLDS follows the guards. A variable in ProvenLDS is never read before it is written.
func (w *Wave) startLDS() {
	for _, o := range w.compiled.ProvenLDS {
		o.Uninitialized.Count = 0
	}
	for _, o := range w.compiled.CheckedLDS {
		w.block.resetLDSObject(memory.GetLDSSlot(o))
	}
}

// checkTracedObject bails out unless an access in a compiled trace is to the recorded object.
func (w *Wave) checkTracedObject(o *bytecode.Op, pointer *simd.Register) {
	addr, expected := pointer.At(w.Lanes.First(), w.interpreter.Current.RowShift)+uint64(o.Offset), w.compiled.Operands[o.Target].Object
	if expected == nil {
		if found := w.findObject(addr); found != nil && found.IsFromMalloc && found.View == nil {
			return
		}
	}
	if expected == nil || !expected.Contains(addr, 1) {
		panic(NeedsInterpreter)
	}
}

// resolveLinearAccess resolves an access to a linear address, which the range guards keep inside its object.
func (w *Wave) resolveLinearAccess(o *bytecode.Op) *memory.Access {
	operand, p, shift := &w.compiled.Operands[o.Target], &w.interpreter.Access, w.interpreter.Current.RowShift
	now := operand.Value
	now.Base += o.Offset + operand.Coefficients.Dot(&w.compiled.BlockOffset)
	low, high, _ := now.GetBounds(w.Lanes, shift)
	p.Object, p.Lanes, p.Low, p.High = operand.Object, w.Lanes, uint64(low), uint64(high)
	p.Addresses = trace.Addresses{Addr: uint64(now.Base), Stride: now.Stride, RowSkip: now.RowSkip, RowShift: shift}
	if p.Unsupplied != nil {
		w.checkSupplied(o, p, uint64(o.Event.Size))
	}
	return p
}

func (w *Wave) loadLinear(o *bytecode.Op, d *simd.Register) {
	operand := &w.compiled.Operands[o.Target]
	displacement := operand.Coefficients.Dot(&w.compiled.BlockOffset)
	if r := &operand.Rows; r.Width > 0 && w.tryFastRead(o, operand.Object, r.Low+uint64(displacement)-operand.Object.Base, r.Size) {
		r.Read(d, operand.Object, displacement)
	} else {
		w.loadResolved(o, w.resolveLinearAccess(o), d)
	}
}

func (w *Wave) storeLinear(o *bytecode.Op) {
	p := w.resolveLinearAccess(o)
	w.prepareAccess(o, trace.Store, p, uint64(o.Event.Size))
	w.storeResolved(o, p, &w.Frame.Registers[o.B])
}

// executeCrossLaneDirect is a cross-lane operation among the running lanes.
func (w *Wave) executeCrossLaneDirect(o *bytecode.Op, d *simd.Register) {
	x, registers, shift := &w.interpreter.Exchange, w.Frame.Registers, w.interpreter.Current.RowShift
	x.Active, x.LaneMask, x.Members = w.Lanes, uint64(w.interpreter.Chip.WaveSize-1), *registers[o.A].GetLanes(shift)
	for n, from := range []bytecode.Reg{o.B, o.C, bytecode.Reg(o.Other)}[:len(o.Args)] {
		x.Args[n] = *registers[from].GetLanes(shift)
	}
	if o.CrossLane.FindUndefined(x, w.Lanes) != 0 {
		panic(NeedsInterpreter)
	}
	o.CrossLane.ComputeResults(x, w.Lanes, d.Overwrite())
}

// Coefficients holds the growth of a value with each coordinate of the block.
type Coefficients [3]int64

func (s Coefficients) Dot(way *Coefficients) int64 { return s[0]*way[0] + s[1]*way[1] + s[2]*way[2] }

// A Recorder observes the interpretation of one block.
type Recorder interface {
	// RecordOp precedes each op, and reports whether the recording continues.
	RecordOp(w *Wave, o *bytecode.Op) bool
	// RecordWrite precedes the copy of an argument or a result to lanes of f.
	RecordWrite(f *Frame, destination bytecode.Slot, value *simd.Register, lanes trace.Mask)
	// RecordCrossLane returns the result of a cross-lane operation among participants, whose operands are in the interpreter's Exchange.
	RecordCrossLane(w *Wave, leader *WaveSplit, participants trace.Mask) simd.TraceValue
	RecordWaveBarrier(w *Wave, e *trace.Event)
	// RecordDivergentYield says that a time slice of w ended while its independent lanes were diverged.
	RecordDivergentYield(w *Wave)
	// Abort says that the block has done something that a trace cannot repeat.
	Abort()
}

// A CompiledTrace is straight-line bytecode for a whole block, in one frame. Its ops name their wave and lanes.
type CompiledTrace struct {
	Frame
	Operands []TraceOperand
	// BlockOffset is the position of the executing block relative to the recorded one.
	BlockOffset Coefficients
	// ProvenLDS holds the LDS variables that it accesses at fixed addresses, and CheckedLDS the others.
	ProvenLDS, CheckedLDS []*memory.Object
	// OmittedEventCount counts the events of the block that it does not emit.
	OmittedEventCount uint64
	// HasLateGuard says that some guard follows an effect.
	HasLateGuard bool
}

// SetCode completes t. Its ops have locations below locationCount.
func (t *CompiledTrace) SetCode(code []bytecode.Op, locationCount int) {
	// Nothing in a trace is reported, so any site will do.
	t.Function, t.context = &function{Body: bytecode.Body{Code: code}}, &callContext{sites: slices.Repeat([]trace.SiteID{1}, locationCount)}
}

// GetTraceLDS returns the copy of the LDS variable in slot that the worker's compiled traces use.
func (k *Worker) GetTraceLDS(slot uint64) *memory.Object {
	return k.getTraceWave().block.getLDSObject(slot)
}

func (k *Worker) getTraceWave() *Wave {
	if k.traceWave == nil {
		k.traceWave = &Wave{interpreter: k.Interpreter, block: &block{interpreter: k.Interpreter}, Splits: make([]WaveSplit, 1)}
	}
	return k.traceWave
}

// ExecuteTrace executes t for the block with that id, and reports whether all guards held. If not, it has had no effect.
func (k *Worker) ExecuteTrace(t *CompiledTrace, id uint32) bool {
	w, events := k.getTraceWave(), k.EventCount
	s := &w.Splits[0]
	w.block.id, w.compiled, w.current, w.Frame, w.FirstWaiting, s.PC = id, t, s, &t.Frame, bytecode.NoPC, 0
	var start undolog.Mark
	if t.HasLateGuard {
		start = k.sideExitLog.Mark()
		defer k.sideExitLog.Forget()
	}
	for s.PC != bytecode.NoPC && int(s.PC) < len(t.Function.Code) {
		w.quantum = math.MaxInt
		w.execute()
	}
	if s.PC != bytecode.NoPC {
		k.EventCount += t.OmittedEventCount
		return true
	}
	if k.EventCount = events; t.HasLateGuard && !k.sideExitLog.Return(start) || !k.Prefilter.RestartBlock() {
		panic(NeedsInterpreter)
	}
	return false
}
