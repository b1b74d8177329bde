package bytecode

import "github.com/wavesan/wavesan/tracer/internal/simd"

// A SpecialRegister is a value that the hardware supplies.
type SpecialRegister int64

// Each of the first four is followed by its y and z.
const (
	ThreadID SpecialRegister = 3 * iota
	BlockID
	BlockSize
	GridSize
	LaneID
	WaveID
	ActiveLanes
	ClockTicks
	ImplicitArgs
	DispatchPacket
	StackMark
	// DelayTicks is ClockTicks for a read that only times a delay.
	DelayTicks
)

// The address map. An address names its object even when it is out of bounds, and is the same in every address space.
const (
	FunctionBase    = 0x0800_0000
	FunctionSpacing = 16
	// LDS and private addresses fit in 31 bits, as AMDGPU requires.
	LDSBase     = 0x1000_0000
	PrivateBase = 0x4000_0000
	PrivateEnd  = 0x8000_0000
	// Global addresses lie above the host's, so that a host pointer is never valid on the device.
	GlobalBase = 1 << 48
)

// A Builtin is a function that the GPU's driver or the engine supplies. Its arguments are in Detail.Args.
type Builtin uint8

// The builtins.
const (
	BuiltinMalloc Builtin = iota + 1
	BuiltinFree
	BuiltinPrintf        // a format, then the values
	BuiltinPrintfPacked  // a format and the address of the values
	BuiltinFprintfPacked // a stream, a format and the address of the values
	BuiltinAssertFail
	BuiltinAbort
	BuiltinUnsupported
	BuiltinCompilerFault // the explanation is Detail.Text or, if that is empty, the argument
	BuiltinIsFirstArrival
	BuiltinMarkReplica
	BuiltinAllocateReplica
	BuiltinFreeReplica
	// The others are Fortran's list-directed output.
	BuiltinBeginRecord
	BuiltinEndRecord
	BuiltinOutputText
	BuiltinOutputLogical
	BuiltinOutputInteger
	BuiltinOutputReal
	BuiltinOutputComplex
	BuiltinCount
)

// BuiltinInfo describes a builtin.
type BuiltinInfo struct {
	Name string
	// Arity is the least number of arguments.
	Arity int
	// Recording is RecordOp, RecordNothing or RecordAbort.
	Recording RecordingRule
}

// Builtins is indexed by Builtin.
var Builtins = [BuiltinCount]BuiltinInfo{
	BuiltinMalloc:          {"malloc", 1, RecordOp},
	BuiltinFree:            {"free", 1, RecordOp},
	BuiltinPrintf:          {"printf", 1, RecordAbort},
	BuiltinPrintfPacked:    {"printf_packed", 2, RecordAbort},
	BuiltinFprintfPacked:   {"fprintf_packed", 3, RecordAbort},
	BuiltinAssertFail:      {"assert_fail", 1, RecordAbort},
	BuiltinAbort:           {"abort", 1, RecordAbort},
	BuiltinUnsupported:     {"unsupported", 1, RecordAbort},
	BuiltinCompilerFault:   {"compiler_fault", 1, RecordAbort},
	BuiltinIsFirstArrival:  {"is_first_arrival", 0, RecordAbort},
	BuiltinMarkReplica:     {"mark_replica", 2, RecordNothing},
	BuiltinAllocateReplica: {"allocate_replica", 1, RecordAbort},
	BuiltinFreeReplica:     {"free_replica", 1, RecordAbort},
	BuiltinBeginRecord:     {"begin_record", 0, RecordAbort},
	BuiltinEndRecord:       {"end_record", 1, RecordAbort},
	BuiltinOutputText:      {"output_text", 3, RecordAbort},
	BuiltinOutputLogical:   {"output_logical", 2, RecordAbort},
	BuiltinOutputInteger:   {"output_integer", 2, RecordAbort},
	BuiltinOutputReal:      {"output_real", 2, RecordAbort},
	BuiltinOutputComplex:   {"output_complex", 3, RecordAbort},
}

// A Reduction combines the predicates of the threads at a barrier. The empty one means that the barrier has no result.
type Reduction string

// The reductions.
const (
	ReduceCount Reduction = "popc"
	ReduceAll   Reduction = "and"
	ReduceAny   Reduction = "or"
)

// Apply returns the result when trueCount of threadCount predicates are true.
func (r Reduction) Apply(trueCount, threadCount int) uint64 {
	switch r {
	case ReduceAll:
		return simd.Bit(trueCount == threadCount)
	case ReduceAny:
		return simd.Bit(trueCount > 0)
	}
	return uint64(trueCount)
}

// An AtomicOperation names a read-modify-write, as simd.NewAtomicOp does.
type AtomicOperation string

// The operations that an engine treats specially.
const (
	AtomicAdd             AtomicOperation = "add"
	AtomicSubtract        AtomicOperation = "sub"
	AtomicExchange        AtomicOperation = "xchg"
	AtomicCompareExchange AtomicOperation = "cmpxchg"
)

// Commutativity describes an atomic operation whose final result is independent of the order of its executions.
type Commutativity struct {
	// IdentityByte fills the operand that changes nothing, unless IsExtremum is set.
	IdentityByte byte
	// IsExtremum marks a signed minimum or maximum, for which the old value serves as the identity.
	IsExtremum bool
	// AlwaysChanges says that whether an execution changes memory does not depend on the order either.
	AlwaysChanges bool
}

// CommutativeAtomics holds the operations that commute exactly.
var CommutativeAtomics = map[AtomicOperation]Commutativity{
	AtomicAdd: {AlwaysChanges: true}, AtomicSubtract: {AlwaysChanges: true}, "xor": {AlwaysChanges: true},
	"or": {}, "umax": {}, "and": {IdentityByte: 0xff}, "umin": {IdentityByte: 0xff}, "min": {IsExtremum: true}, "max": {IsExtremum: true},
}
