package services

// AMDGPU's hidden kernel arguments and the dispatch packet.
//
// Source: AMDGPUUsage (code object metadata) for the fields, the back end's metadata streamer for their
// offsets, and the HSA kernel dispatch packet.
// Invariant: each byte either has the value that a driver would give it, or belongs to a memory.Field that is not supplied.

import (
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/objectname"
)

const (
	implicitArgumentBytes, dispatchPacketBytes = 256, 64

	hostcallField, gridSyncField, heapField = "hidden_hostcall_buffer", "hidden_multigrid_sync_arg", "hidden_heap_v1"
)

// A field is count consecutive values of size bytes each. If getValue is nil or returns false, it is not supplied.
type field struct {
	name        string
	size, count uint64
	getValue    func(l *Launch, index uint64) (value uint64, isSupplied bool)
}

// A structLayout lists the fields of a struct, which have no padding between them.
type structLayout struct {
	// description precedes the name of a field in a message.
	description string
	fields      []field
}

func getZero(*Launch, uint64) (uint64, bool) { return 0, true }

func getBlockCount(l *Launch, axis uint64) (uint64, bool) { return uint64(l.grid.Blocks[axis]), true }

func getBlockSize(l *Launch, axis uint64) (uint64, bool) { return uint64(l.grid.Threads[axis]), true }

func getGridSize(l *Launch, axis uint64) (uint64, bool) {
	return uint64(l.grid.Blocks[axis]) * uint64(l.grid.Threads[axis]), true
}

func getDimensionCount(l *Launch, _ uint64) (count uint64, isSupplied bool) {
	for count = 3; count > 1 && l.grid.Blocks[count-1] == 1 && l.grid.Threads[count-1] == 1; count-- {
	}
	return count, true
}

func getDynamicLDSBytes(l *Launch, _ uint64) (uint64, bool) { return l.grid.DynamicLDS, true }

func getAddress(o *memory.Object) (address uint64, exists bool) {
	if o == nil {
		return 0, false
	}
	return o.Base, true
}

func getHeap(l *Launch, _ uint64) (uint64, bool) { return getAddress(l.host.heap) }

func getHostcallBuffer(l *Launch, _ uint64) (uint64, bool) {
	if l.host.hostcall == nil {
		return 0, false
	}
	return l.host.hostcall.buffer.Base, true
}

// getGridState returns null for a launch that is not cooperative, which is how device code tells.
func getGridState(l *Launch, _ uint64) (uint64, bool) {
	address, _ := getAddress(l.gridState)
	return address, true
}

const argumentDescription = "the hidden kernel argument "

// argumentsV5 is the layout of code objects of version 5 and 6, and argumentsV4 that of version 4.
var (
	argumentsV5 = structLayout{argumentDescription, []field{
		{"hidden_block_count", 4, 3, getBlockCount},
		{"hidden_group_size", 2, 3, getBlockSize},
		{"hidden_remainder", 2, 3, getZero},
		{"hidden_tool_correlation_id", 8, 1, nil},
		{"that is reserved at offset 32", 8, 1, nil},
		{"hidden_global_offset", 8, 3, getZero},
		{"hidden_grid_dims", 2, 1, getDimensionCount},
		{"that is reserved at offset 66", 2, 3, nil},
		{"hidden_printf_buffer", 8, 1, nil},
		{hostcallField, 8, 1, getHostcallBuffer},
		{gridSyncField, 8, 1, getGridState},
		{heapField, 8, 1, getHeap},
		{"hidden_default_queue", 8, 1, nil},
		{"hidden_completion_action", 8, 1, nil},
		{"hidden_dynamic_lds_size", 4, 1, getDynamicLDSBytes},
		{"that is reserved at offsets 124 to 191", 4, 17, nil},
		{"hidden_private_base", 4, 1, nil},
		{"hidden_shared_base", 4, 1, nil},
		{"hidden_queue_ptr", 8, 1, nil},
		{"that is reserved at offsets 208 to 255", 8, 6, nil},
	}}
	argumentsV4 = structLayout{argumentDescription, []field{
		{"hidden_global_offset", 8, 3, getZero},
		{hostcallField, 8, 1, getHostcallBuffer},
		{"hidden_default_queue", 8, 1, nil},
		{"hidden_completion_action", 8, 1, nil},
		{gridSyncField, 8, 1, getGridState},
		{"beyond offset 55, which code object version 4 lacks", 8, 25, nil},
	}}
	dispatchPacket = structLayout{"the dispatch packet's field ", []field{
		{"header", 2, 1, nil},
		{"setup", 2, 1, getDimensionCount},
		{"workgroup_size", 2, 3, getBlockSize},
		{"reserved0", 2, 1, getZero},
		{"grid_size", 4, 3, getGridSize},
		{"private_segment_size", 4, 1, nil},
		{"group_segment_size", 4, 1, nil},
		{"kernel_object", 8, 1, nil},
		{"kernarg_address", 8, 1, nil},
		{"reserved2", 8, 1, getZero},
		{"completion_signal", 8, 1, nil},
	}}
)

func getArgumentLayout(codeObjectVersion int) *structLayout {
	if codeObjectVersion == 4 {
		return &argumentsV4
	}
	return &argumentsV5
}

// isRead reports whether imports has a load at the offset of the field with that name.
func (s *structLayout) isRead(name string, imports bytecode.Imports) bool {
	offset := uint64(0)
	for _, f := range s.fields {
		if f.name == name {
			return slices.Contains(imports.HiddenArgumentOffsets, offset)
		}
		offset += f.size * f.count
	}
	return false
}

// write fills o with the values of l.
func (s *structLayout) write(o *memory.Object, l *Launch) {
	offset := uint64(0)
	o.Unsupplied = o.Unsupplied[:0]
	for _, f := range s.fields {
		isSupplied := f.getValue != nil
		for index := uint64(0); isSupplied && index < f.count; index++ {
			var value uint64
			value, isSupplied = f.getValue(l, index)
			memory.WriteScalar(o.Data[offset+index*f.size:], f.size, value)
		}
		if !isSupplied {
			o.Unsupplied = append(o.Unsupplied, memory.Field{Description: s.description, Name: f.name, Offset: offset, Size: f.size * f.count})
		}
		offset += f.size * f.count
	}
}

// Publish makes the hidden arguments and the dispatch packet those of l. Overlapping launches share these objects.
func (l *Launch) Publish() {
	l.layout.write(l.host.implicitArguments, l)
	dispatchPacket.write(l.host.dispatchPacket, l)
}

// The offsets in the state of a cooperative launch, as ROCm's device library reads it. The barrier of the grid, which
// cooperative_groups.h and the device library use too, is at offset 32. That of all grids follows the struct.
const (
	allGridsPointerOffset, gridCountOffset, threadCountOffset, blockCountOffset = 0, 12, 24, 40
	allGridsBarrierOffset, gridStateBytes                                       = 48, 56
)

// newGridState describes grid as the only one of a multi-grid launch.
func newGridState(deviceMemory *memory.Memory, grid geometry.Grid) *memory.Object {
	o := deviceMemory.Allocate(objectname.GridBarrier, gridStateBytes, memory.Zeroed)
	data, _ := deviceMemory.Bytes(o.Base, o.Size, true) // the range is the object's own
	littleEndian.PutUint64(data[allGridsPointerOffset:], o.Base+allGridsBarrierOffset)
	littleEndian.PutUint32(data[gridCountOffset:], 1)
	littleEndian.PutUint64(data[threadCountOffset:], grid.Blocks.Count()*grid.Threads.Count())
	littleEndian.PutUint32(data[blockCountOffset:], uint32(grid.Blocks.Count()))
	return o
}
