package interp

import (
	"cmp"
	"fmt"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/deviceio"
	"github.com/wavesan/wavesan/tracer/internal/fault"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// builtins is indexed by bytecode.Builtin.
var builtins = [bytecode.BuiltinCount]func(w *Wave, o *bytecode.Op, d *simd.Register){
	bytecode.BuiltinMalloc:          newPerLaneBuiltin((*builtinCall).malloc),
	bytecode.BuiltinFree:            newPerLaneBuiltin((*builtinCall).free),
	bytecode.BuiltinPrintf:          newPerLaneBuiltin(func(c *builtinCall) uint64 { return c.printf(c.getArg(0), c.readVariadicArguments(1)) }),
	bytecode.BuiltinPrintfPacked:    newPerLaneBuiltin(func(c *builtinCall) uint64 { return c.printf(c.getArg(0), c.readPackedArguments(c.getArg(1))) }),
	bytecode.BuiltinFprintfPacked:   newPerLaneBuiltin(func(c *builtinCall) uint64 { return c.printf(c.getArg(1), c.readPackedArguments(c.getArg(2))) }),
	bytecode.BuiltinAssertFail:      newPerLaneBuiltin((*builtinCall).assertFail),
	bytecode.BuiltinAbort:           newPerLaneBuiltin((*builtinCall).abort),
	bytecode.BuiltinUnsupported:     newPerLaneBuiltin((*builtinCall).abortAsUnsupported),
	bytecode.BuiltinCompilerFault:   newPerLaneBuiltin((*builtinCall).compilerFault),
	bytecode.BuiltinIsFirstArrival:  (*Wave).testFirstArrival,
	bytecode.BuiltinMarkReplica:     (*Wave).markReplica,
	bytecode.BuiltinAllocateReplica: newPerLaneBuiltin(func(c *builtinCall) uint64 { return c.interpreter.AllocateOnHeap(c.getArg(0)) }),
	bytecode.BuiltinFreeReplica:     newPerLaneBuiltin((*builtinCall).free),
	bytecode.BuiltinBeginRecord:     newPerLaneBuiltin(func(c *builtinCall) uint64 { return c.interpreter.records.Begin() }),
	bytecode.BuiltinEndRecord:       newPerLaneBuiltin((*builtinCall).endRecord),
	bytecode.BuiltinOutputText:      newOutputBuiltin(func(c *builtinCall, r *deviceio.Record) { r.AddText(c.readBytes(c.getArg(1), c.getArg(2))) }),
	bytecode.BuiltinOutputLogical:   newOutputBuiltin(func(c *builtinCall, r *deviceio.Record) { r.AddLogical(c.getArg(1)&1 != 0) }),
	bytecode.BuiltinOutputInteger:   newOutputBuiltin(func(c *builtinCall, r *deviceio.Record) { r.AddInteger(int64(c.getArg(1))) }),
	bytecode.BuiltinOutputReal:      newOutputBuiltin(func(c *builtinCall, r *deviceio.Record) { r.AddReal(c.getArg(1), c.op.Args[1].PaddingBits) }),
	bytecode.BuiltinOutputComplex: newOutputBuiltin(func(c *builtinCall, r *deviceio.Record) {
		r.AddComplex(c.getArg(1), c.getArg(2), c.op.Args[1].PaddingBits)
	}),
}

// A builtinCall is one lane in a call to a builtin.
type builtinCall struct {
	*Wave
	op   *bytecode.Op
	lane int
}

func newPerLaneBuiltin(run func(*builtinCall) uint64) func(w *Wave, o *bytecode.Op, d *simd.Register) {
	return func(w *Wave, o *bytecode.Op, d *simd.Register) {
		results := d.Overwrite()
		for lane := range w.Lanes.Lanes() {
			results[lane] = run(&builtinCall{w, o, lane})
		}
	}
}

func (c *builtinCall) getArg(i int) uint64 {
	return c.Frame.Registers[c.op.Args[i].Reg].At(c.lane, c.interpreter.Current.RowShift)
}

// defaultNVPTXHeapBytes is the size of CUDA's device heap unless the host sets another.
const defaultNVPTXHeapBytes = 8 << 20

// GetHeapLimit returns the bytes that malloc can give out. AMDGPU's heap grows until device memory is full.
func (m *Interpreter) GetHeapLimit() uint64 {
	if m.Chip.Vendor == trace.NVPTX {
		return cmp.Or(m.HeapLimit, defaultNVPTXHeapBytes)
	}
	return memory.MaxMemory
}

func (c *builtinCall) malloc() uint64 {
	m, size := c.interpreter, c.getArg(0)
	inUse, heapInUse, limit := m.TotalBytes, m.HeapBytes, m.GetHeapLimit()
	if m.worker != nil {
		parent := m.worker.parent
		inUse, heapInUse, limit = inUse+parent.TotalBytes, heapInUse+parent.HeapBytes, parent.GetHeapLimit()
	}
	// A runtime keeps shared stack variables in the heap and cannot handle a failure, so only the program gets null.
	if size > memory.MaxMemory-inUse || heapInUse+size > limit {
		if c.compiled != nil {
			panic(NeedsInterpreter)
		}
		if !m.Sites.Top(c.getSite(c.op)).Runtime {
			return 0
		}
	}
	return m.AllocateOnHeap(size)
}

func (c *builtinCall) free() uint64 {
	addr := c.getArg(0)
	switch o := c.interpreter.Find(addr); {
	case addr == 0:
	case o == nil || !o.IsFromMalloc || o.Base != addr:
		c.abortOnBadPointer(c.op, "free", 1<<c.lane, addr)
	case !c.interpreter.Free(addr):
		c.interpreter.Sink.Fault(fault.NewDoubleFree(c.getParty(c.op, "free", 1<<c.lane), o))
	case c.interpreter.worker != nil:
		c.interpreter.worker.ReleaseFreed(o)
	}
	return 0
}

func (c *builtinCall) assertFail() uint64 {
	c.trap(c.op, fmt.Sprintf("The assertion %s failed.", c.readString(c.getArg(0))))
	return 0
}

func (c *builtinCall) abort() uint64 {
	c.trap(c.op, c.readString(c.getArg(0)))
	return 0
}

func (c *builtinCall) abortAsUnsupported() uint64 {
	c.abortUnsupported(c.op, c.readString(c.getArg(0)))
	return 0
}

func (c *builtinCall) compilerFault() uint64 {
	why := c.op.Text
	if why == "" {
		why = c.readString(c.getArg(0))
	}
	c.abortOnCompilerFault(c.op, why)
	return 0
}
