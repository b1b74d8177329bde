package bytecode

// An Opcode selects the operation of an Op. Its comment names the fields of the Op that it reads.
type Opcode uint8

// The opcodes that a frontend emits.
const (
	OpMove Opcode = iota // A. Other is the op's own PC if this is the last use of A, else NoPC.
	// OpCompute applies ScalarOp or VectorOp to A, B and C. The opcodes from here to
	// OpZeroExtend do the same, unless their operands and result are affine.
	OpCompute
	OpAddScaled         // A + B*Scale + Offset
	OpMultiply          // A * B
	OpShiftLeft         // A << (B & Scale)
	OpShiftRight        // A >> (B & Scale), arithmetic
	OpShiftRightLogical // A >> (B & Scale)
	OpAnd               // A & B
	OpZeroExtend        // A, whose top Offset bits are padding

	OpEqual        // the mask of A == B, inverted if Offset is -1
	OpLess         // the same for signed A < B
	OpBelow        // the same for unsigned A < B
	OpToMask       // the mask of the low bit of A
	OpFromMask     // Offset where mask A is true, else 0
	OpMaskAnd      // A & B, on masks
	OpMaskOr       // A | B, on masks
	OpMaskXor      // A ^ B, on masks
	OpSelect       // B where mask A is true, else C
	OpSpecial      // the SpecialRegister in Offset
	OpBallot       // mask A of the active lanes, as a uniform integer
	OpCheckDivisor // reports the lanes where A is 0

	OpAlloca       // allocates A*Scale bytes for each lane
	OpStackRestore // frees the allocations after the stack mark A
	OpLoad         // from A+Offset. If B is not 0 the event is deferred, and B becomes the mask of the lanes that have yet to emit it.
	OpDeferredLoad // emits the deferred event of a load from A+Offset, for the lanes of mask B where C^Scale is true
	OpStore        // B to A+Offset
	OpAtomic       // applies Update to the value at A+Offset, B and C, and gives the old value
	OpCopy         // C bytes from B to A
	OpFill         // C bytes of the value B at A
	OpFence        // Event has the ordering and scope
	OpBarrier      // A is the id and B the thread count. With a Reduction, Args has the predicate and Results the result.
	OpCrossLane    // applies CrossLane to Args among the lanes of mask A
	OpBuiltin      // calls Builtin with Args
	OpSleep        // ends the time slice. Offset is 1 in the wait for a lock that other lanes of the call hold.

	OpJump        // to Target
	OpLatch       // to Target, which is the head of a loop
	OpBranch      // to Target where mask A is true, else to Other
	OpSwitch      // to Cases[A], else to Target
	OpCall        // Callee or, if that is nil, the function at address A, with Args and Results
	OpReturn      // returns Args
	OpTrap        // reports a trap that Text explains
	OpUnsupported // ends the launch as incomplete, with the reason in Text
	OpSchedule    // offers the next op, an atomic access, to the Scheduler

	// The other opcodes occur only in compiled traces. There Target is an index into the trace's operand table.

	OpEnter               // activates the lanes in Scale of the wave in Offset
	OpGuard               // takes a side exit unless mask A equals Scale in the active lanes
	OpStartLDS            // initializes the LDS variables of the block
	OpInterval            // starts the prefilter's next barrier interval
	OpLinear              // the operand Target, which is linear in the block's position
	OpLoadLinear          // OpLoad from the linear address Target
	OpDeferredLoadLinear  // OpUse of the linear address Target
	OpStoreLinear         // OpStore to the linear address Target
	OpLoadChecked         // OpLoad, after a check that A is in the object of Target
	OpDeferredLoadChecked // OpUse, after the same check
	OpStoreChecked        // OpStore, after the same check
	OpAtomicChecked       // OpAtomic, after the same check
	OpCrossLaneDirect     // OpCrossLane with the arguments B, C and Other
	OpShuffle             // the value of A in lane B-1, or 0 where B is 0
	OpEndTrace            // ends a part of the trace

	// OpcodeCount is the number of opcodes.
	OpcodeCount
)

// An OperandRole says how an op uses one of its registers A, B and C.
type OperandRole uint8

// The roles. Taint tracking reports an uninitialized Address or Condition, and passes the taint of Data to the result.
const (
	NoOperand OperandRole = iota
	Data
	Address
	Condition
	// Parameter is read, and the op handles its taint, if at all.
	Parameter
	// Output is written, not read.
	Output
)

// Effects is a set of things that an op does.
type Effects uint16

// The effects.
const (
	WritesDestination Effects = 1 << iota
	ReadsArgs
	WritesResults
	// ConsumesArgs says that an uninitialized value in Args is a finding.
	ConsumesArgs
	// ReadsMemory, WritesMemory and OrdersMemory say that Detail.Event has the ordering and scope.
	ReadsMemory
	WritesMemory
	OrdersMemory
	// IsConvergent says that the op depends on other lanes or waves.
	IsConvergent
	// HasOtherEffect covers the stack, the schedule, findings and output.
	HasOtherEffect
	// JumpsToTarget and JumpsToOther say which fields hold successors, and NeverFallsThrough that the next op is not one.
	JumpsToTarget
	JumpsToOther
	NeverFallsThrough
	UsesScalarOp
	UsesOperandTable
)

// A RecordingRule says what the trace recorder does with an op.
type RecordingRule uint8

// The rules. The zero value is invalid, so that a new opcode cannot get one by default.
const (
	// RecordOp adds the op to the trace if an operand varies between blocks.
	RecordOp RecordingRule = iota + 1
	RecordMove
	RecordSpecial
	RecordAccess
	RecordCopy
	RecordBuiltin
	RecordFence
	// RecordCheck adds an op that has no result if its operand varies.
	RecordCheck
	// RecordGuards requires each operand to be what it is in the recorded block.
	RecordGuards
	// RecordNothing is for an op without operands, or one that calls the recorder when it completes.
	RecordNothing
	// RecordAbort ends the recording.
	RecordAbort
	// RecordNever marks the opcodes of compiled traces.
	RecordNever
)

// OpInfo describes an opcode to every analysis of bytecode.
type OpInfo struct {
	Name      string
	Operands  [3]OperandRole
	Effects   Effects
	Recording RecordingRule
}

type roles = [3]OperandRole

const (
	computes = WritesDestination | UsesScalarOp
	jumps    = JumpsToTarget | NeverFallsThrough
)

var opTable = [OpcodeCount]OpInfo{
	OpMove:              {"move", roles{Data}, WritesDestination, RecordMove},
	OpCompute:           {"compute", roles{Data, Data, Data}, computes, RecordOp},
	OpAddScaled:         {"add_scaled", roles{Data, Data}, computes, RecordOp},
	OpMultiply:          {"multiply", roles{Data, Data}, computes, RecordOp},
	OpShiftLeft:         {"shift_left", roles{Data, Data}, computes, RecordOp},
	OpShiftRight:        {"shift_right", roles{Data, Data}, computes, RecordOp},
	OpShiftRightLogical: {"shift_right_logical", roles{Data, Data}, computes, RecordOp},
	OpAnd:               {"and", roles{Data, Data}, computes, RecordOp},
	OpZeroExtend:        {"zero_extend", roles{Data}, computes, RecordOp},
	OpEqual:             {"equal", roles{Data, Data}, WritesDestination, RecordOp},
	OpLess:              {"less", roles{Data, Data}, WritesDestination, RecordOp},
	OpBelow:             {"below", roles{Data, Data}, WritesDestination, RecordOp},
	OpToMask:            {"to_mask", roles{Data}, WritesDestination, RecordOp},
	OpFromMask:          {"from_mask", roles{Data}, WritesDestination, RecordOp},
	OpMaskAnd:           {"mask_and", roles{Data, Data}, WritesDestination, RecordOp},
	OpMaskOr:            {"mask_or", roles{Data, Data}, WritesDestination, RecordOp},
	OpMaskXor:           {"mask_xor", roles{Data, Data}, WritesDestination, RecordOp},
	OpSelect:            {"select", roles{Data, Data, Data}, WritesDestination, RecordOp},
	OpSpecial:           {"special", roles{}, WritesDestination, RecordSpecial},
	OpBallot:            {"ballot", roles{Data}, WritesDestination | IsConvergent, RecordOp},
	OpCheckDivisor:      {"check_divisor", roles{Parameter}, HasOtherEffect, RecordCheck},

	OpAlloca:       {"alloca", roles{Address}, WritesDestination | HasOtherEffect, RecordGuards},
	OpStackRestore: {"stack_restore", roles{Parameter}, HasOtherEffect, RecordGuards},
	OpLoad:         {"load", roles{Address, Output}, WritesDestination | ReadsMemory, RecordAccess},
	OpDeferredLoad: {"use", roles{Parameter, Parameter, Parameter}, HasOtherEffect, RecordAccess},
	OpStore:        {"store", roles{Address, Parameter}, WritesMemory, RecordAccess},
	OpAtomic:       {"atomic", roles{Address, Parameter, Parameter}, WritesDestination | ReadsMemory | WritesMemory, RecordAccess},
	OpCopy:         {"copy", roles{Address, Address, Parameter}, ReadsMemory | WritesMemory, RecordCopy},
	OpFill:         {"fill", roles{Address, Parameter, Parameter}, WritesMemory, RecordCopy},
	OpFence:        {"fence", roles{}, OrdersMemory, RecordFence},
	OpBarrier:      {"barrier", roles{Parameter, Parameter}, ReadsArgs | ConsumesArgs | WritesResults | IsConvergent, RecordGuards},
	OpCrossLane:    {"cross_lane", roles{Parameter}, ReadsArgs | WritesResults | IsConvergent, RecordNothing},
	OpBuiltin:      {"builtin", roles{}, WritesDestination | ReadsArgs | ConsumesArgs | HasOtherEffect, RecordBuiltin},
	OpSleep:        {"sleep", roles{}, HasOtherEffect, RecordAbort},

	OpJump:        {"jump", roles{}, jumps, RecordNothing},
	OpLatch:       {"latch", roles{}, jumps, RecordNothing},
	OpBranch:      {"branch", roles{Condition}, jumps | JumpsToOther, RecordGuards},
	OpSwitch:      {"switch", roles{Condition}, jumps, RecordGuards},
	OpCall:        {"call", roles{Address}, ReadsArgs | WritesResults | HasOtherEffect, RecordGuards},
	OpReturn:      {"return", roles{}, ReadsArgs | NeverFallsThrough, RecordNothing},
	OpTrap:        {"trap", roles{}, HasOtherEffect | NeverFallsThrough, RecordNothing},
	OpUnsupported: {"unsupported", roles{}, HasOtherEffect | NeverFallsThrough, RecordNothing},
	OpSchedule:    {"schedule", roles{}, HasOtherEffect, RecordAbort},

	OpEnter:               {"enter", roles{}, HasOtherEffect, RecordNever},
	OpGuard:               {"guard", roles{Condition}, HasOtherEffect, RecordNever},
	OpStartLDS:            {"start_lds", roles{}, HasOtherEffect, RecordNever},
	OpInterval:            {"interval", roles{}, HasOtherEffect, RecordNever},
	OpLinear:              {"linear", roles{}, WritesDestination | UsesOperandTable, RecordNever},
	OpLoadLinear:          {"load_linear", roles{}, WritesDestination | ReadsMemory | UsesOperandTable, RecordNever},
	OpDeferredLoadLinear:  {"use_linear", roles{}, HasOtherEffect | UsesOperandTable, RecordNever},
	OpStoreLinear:         {"store_linear", roles{NoOperand, Parameter}, WritesMemory | UsesOperandTable, RecordNever},
	OpLoadChecked:         {"load_checked", roles{Address}, WritesDestination | ReadsMemory | UsesOperandTable, RecordNever},
	OpDeferredLoadChecked: {"use_checked", roles{Parameter}, HasOtherEffect | UsesOperandTable, RecordNever},
	OpStoreChecked:        {"store_checked", roles{Address, Parameter}, WritesMemory | UsesOperandTable, RecordNever},
	OpAtomicChecked:       {"atomic_checked", roles{Address, Parameter, Parameter}, WritesDestination | ReadsMemory | WritesMemory | UsesOperandTable, RecordNever},
	OpCrossLaneDirect:     {"cross_lane_direct", roles{Parameter, Parameter, Parameter}, WritesDestination | IsConvergent, RecordNever},
	OpShuffle:             {"shuffle", roles{Data, Data}, WritesDestination | IsConvergent, RecordNever},
	OpEndTrace:            {"end_trace", roles{}, HasOtherEffect, RecordNever},
}

// Info returns the row of c in the opcode table.
func (c Opcode) Info() *OpInfo { return &opTable[c] }

// Has reports whether c has any of effects.
func (c Opcode) Has(effects Effects) bool { return opTable[c].Effects&effects != 0 }

// IsPure reports whether c only computes each lane's result from that lane's operands.
func (c Opcode) IsPure() bool { return opTable[c].Effects&^UsesScalarOp == WritesDestination }

func (c Opcode) String() string { return opTable[c].Name }
