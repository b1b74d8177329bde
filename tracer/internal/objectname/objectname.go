// Package objectname defines the stable identifiers of memory objects that have no name in the source.
//
// These strings are keys, not messages. They are hashed into finding ids, which baselines and SARIF
// files store, and the object key of a suppression or a scenario matches them. They must never be reworded.
package objectname

import "strconv"

const (
	// DeviceMalloc is a block from malloc in device code.
	DeviceMalloc = "memory from malloc"
	// DeviceHeap is the pool from which the malloc of LLVM's AMDGPU runtime allocates.
	DeviceHeap = "the device heap"
	// DeviceAllocation is a block from cudaMalloc or omp_target_alloc.
	DeviceAllocation = "allocated device memory"
	// LocalVariable is a stack allocation without a name.
	LocalVariable = "a local variable"
	// ShuffledValue is the undefined result of a shuffle that reads an inactive lane.
	ShuffledValue = "a shuffled value"
	// Temporary is a stack allocation that the compiler introduced.
	Temporary = "a temporary"
	// MappedVariable is a map item for which the compiler emitted no name.
	MappedVariable = "a mapped variable"
	// HostMemory is host memory that a kernel accesses under unified shared memory.
	HostMemory = "host memory"
	// PageableHostMemory is the destination of an asynchronous copy that is not shared with the device.
	PageableHostMemory = "pageable host memory"
	// SharedHostMemory is a managed, pinned or registered host allocation.
	SharedHostMemory = "shared host memory"
	// ReductionBuffer is the memory in which OpenMP teams combine their partial results.
	ReductionBuffer = "the reduction buffer"
	// GridBarrier is the state of the barrier across the grid of a cooperative launch.
	GridBarrier = "the grid barrier"
	// LaunchEnvironment is the structure that the host passes to the OpenMP device runtime for each launch.
	LaunchEnvironment = "the launch environment"
	// GroupprivateBuffer holds the dynamic groupprivate memory of all teams, if that does not fit in LDS.
	GroupprivateBuffer = "the dynamic groupprivate memory"
	// IndirectCallTable holds the device's addresses of the functions and virtual tables whose host addresses device code may use.
	IndirectCallTable = "the indirect call table"
)

// FormatLaunchParameter returns the identifier of an unnamed kernel parameter in a CUDA or HIP launch. index counts from 0.
func FormatLaunchParameter(index int) string { return "argument " + strconv.Itoa(index+1) }

// FormatFlagParameter returns the identifier of an unnamed kernel parameter that --arg binds. index counts from 0.
func FormatFlagParameter(index int) string { return "arg" + strconv.Itoa(index) }

// FormatPointerMember returns the identifier of the memory that a pointer at a byte offset in a parameter points to.
func FormatPointerMember(parameter string, offset uint64) string {
	return "the pointer at offset " + strconv.FormatUint(offset, 10) + " of " + parameter
}
