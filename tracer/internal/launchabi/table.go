// Package launchabi describes how libomptarget launches a kernel and configures the OpenMP device runtime.
//
// Source: Environment.h, APITypes.h and PluginInterface.cpp in LLVM's offload directory.
// Invariant: nothing is read or written through a layout that the code contradicts.
// Limit: only debug info has the names of fields. Without it, two fields of one size that have been swapped go unnoticed.
package launchabi

import (
	"fmt"
	"slices"
)

// The fields that the host reads or writes, by their names in LLVM.
const (
	ExecMode              = "ExecMode"
	MinThreads            = "MinThreads"
	MaxThreads            = "MaxThreads"
	ReductionDataSize     = "ReductionDataSize"
	ReductionBufferLength = "ReductionBufferLength"

	ReductionBuffer     = "ReductionBuffer"
	GroupprivateSize    = "DynCGroupMemSize"
	GroupprivateBuffer  = "DynCGroupMemFbPtr"
	GroupprivateOutcome = "DynCGroupMemFb"

	NumDevices            = "NumDevices"
	ClockFrequency        = "ClockFrequency"
	IndirectCallTable     = "IndirectCallTable"
	IndirectCallTableSize = "IndirectCallTableSize"
	HardwareParallelism   = "HardwareParallelism"
)

// A Revision is the ABI of a range of LLVM versions.
type Revision struct {
	FirstLLVM, LastLLVM int
	// ArgumentsVersion is the field Version of the kernel arguments that the host program passes.
	ArgumentsVersion uint32
	// IsLaunchEnvironmentLast says that the launch environment is the last parameter of a kernel, and that the
	// kernel arguments end with a placeholder for it. Otherwise it is the first parameter, with no placeholder.
	IsLaunchEnvironmentLast bool
	// OmitsUnusedLaunchEnvironment says that a launch with no teams reduction and no dynamic groupprivate memory passes the address ^0.
	OmitsUnusedLaunchEnvironment bool
	// StrictFlag is the flag of the kernel arguments that forbids adjusting the numbers of teams and threads, or 0.
	StrictFlag uint64
	// SharedMemoryVariable is the environment variable that gives each team dynamic LDS, or empty.
	SharedMemoryVariable string
	// TeamsReduction is the entry point that uses the reduction buffer.
	TeamsReduction string
	// Configuration starts the kernel environment. Without ReductionBufferLength, each team has one reduction slot.
	Configuration, Launch, Device Layout
}

var (
	commonConfiguration = []member{
		{"UseGenericStateMachine", 1}, {"MayUseNestedParallelism", 1}, {ExecMode, 1},
		{MinThreads, 4}, {MaxThreads, 4}, {"MinTeams", 4}, {"MaxTeams", 4}, {ReductionDataSize, 4},
	}
	deviceEnvironment = newLayout([]member{
		{"DeviceDebugKind", 4}, {NumDevices, 4}, {"DeviceNum", 4}, {"DynamicMemSize", 4},
		{ClockFrequency, 8}, {IndirectCallTable, 8}, {IndirectCallTableSize, 8}, {HardwareParallelism, 8},
	})
)

// revisions is in ascending order. A newer LLVM is checked against the last.
var revisions = []Revision{
	{
		FirstLLVM: 19, LastLLVM: 22, ArgumentsVersion: 3,
		SharedMemoryVariable: "LIBOMPTARGET_SHARED_MEMORY_SIZE",
		TeamsReduction:       "__kmpc_nvptx_teams_reduce_nowait_v2",
		Configuration:        newLayout(slices.Concat(commonConfiguration, []member{{ReductionBufferLength, 4}})),
		Launch:               newLayout([]member{{"ReductionCnt", 4}, {"ReductionIterCnt", 4}, {ReductionBuffer, 8}}),
		Device:               deviceEnvironment,
	},
	{
		FirstLLVM: 23, LastLLVM: 23, ArgumentsVersion: 5,
		IsLaunchEnvironmentLast: true, OmitsUnusedLaunchEnvironment: true, StrictFlag: 1 << 6,
		TeamsReduction: "__kmpc_gpu_xteam_reduce_nowait",
		Configuration:  newLayout(commonConfiguration),
		Launch:         newLayout([]member{{ReductionBuffer, 8}, {GroupprivateBuffer, 8}, {"ReductionTeamsDone", 4}, {GroupprivateSize, 4}, {GroupprivateOutcome, 1}}),
		Device:         deviceEnvironment,
	},
}

// From FirstVersionedEntryLLVM on, an offload entry has a larger layout, with entryVersion in its field Version.
const (
	FirstVersionedEntryLLVM = 20
	entryVersion            = 1
)

// String returns the range of versions, as in "LLVM 19 to 22".
func (r *Revision) String() string {
	if r.FirstLLVM == r.LastLLVM {
		return fmt.Sprintf("LLVM %d", r.FirstLLVM)
	}
	return fmt.Sprintf("LLVM %d to %d", r.FirstLLVM, r.LastLLVM)
}

// FindByArgumentsVersion returns the revision whose kernel arguments have version, or else a *LayoutError.
func FindByArgumentsVersion(version uint32) (*Revision, error) {
	for i := range revisions {
		if revisions[i].ArgumentsVersion == version {
			return &revisions[i], nil
		}
	}
	return nil, newVersionError("KernelArgsTy", version, revisions[len(revisions)-1].ArgumentsVersion)
}

// CheckEntryVersion returns a *LayoutError if the offload entries of version have an unknown layout.
func CheckEntryVersion(version uint16) error {
	if version != entryVersion {
		return newVersionError("EntryTy", uint32(version), entryVersion)
	}
	return nil
}

func newVersionError(structName string, version, expected uint32) error {
	return &LayoutError{structName + " of the host program", &revisions[len(revisions)-1], fmt.Sprintf("the field Version is %d, expected %d", version, expected)}
}
