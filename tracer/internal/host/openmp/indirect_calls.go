package openmp

// The table through which device code translates the host's address of an "indirect" function or of a virtual table.
//
// Source: setupIndirectCallTable in libomptarget.
// Invariant: the table holds pairs of a host and a device address, sorted by the first. A virtual table has
// one pair for each of its words, since an object points into it.

import (
	"maps"
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/internal/launchabi"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/objectname"
)

// referenceDescriptor is the variable of the reference runtime that holds the address of the table and its number of pairs.
const referenceDescriptor = "__wavesan_indirect_calls"

// registerIndirectEntry adds e to rt.table.indirectCalls. The device variable called name points to the device's function or virtual table.
func (rt *Runtime) registerIndirectEntry(e offloadEntry, name string) {
	pointer := getGlobalBytes(rt.device, name)
	if len(pointer) != 8 {
		return // no kernel uses it
	}
	for offset := uint64(0); offset < min(e.size, 8*maxItems); offset += 8 {
		rt.table.indirectCalls[e.hostAddr+offset] = le.Uint64(pointer) + offset
	}
	// Clang looks up only some calls, so the interpreter must know the host's address too.
	if global := rt.device.Module.Global(name); global.Init != nil && host.ResolveFunction(global.Init) != nil {
		rt.device.BindHostFunction(e.hostAddr, host.ResolveFunction(global.Init))
	}
}

// publishIndirectCalls copies rt.table.indirectCalls to the device. It keeps the previous table, which a suspended kernel may be reading.
func (rt *Runtime) publishIndirectCalls() error {
	size := 16 * uint64(len(rt.table.indirectCalls))
	addr, err := rt.device.Allocate(objectname.IndirectCallTable, size, memory.Zeroed)
	if err != nil {
		return err
	}
	table, err := rt.device.Bytes(addr, size, true)
	if err != nil {
		return err
	}
	for i, hostAddr := range slices.Sorted(maps.Keys(rt.table.indirectCalls)) {
		le.PutUint64(table[16*i:], hostAddr)
		le.PutUint64(table[16*i+8:], rt.table.indirectCalls[hostAddr])
	}
	setDeviceEnvironment(rt.device, launchabi.IndirectCallTable, addr)
	setDeviceEnvironment(rt.device, launchabi.IndirectCallTableSize, uint64(len(rt.table.indirectCalls)))
	// Module.Global does not find the variables of a library.
	globals := rt.device.Module.Globals
	index := slices.IndexFunc(globals, func(g *llvmir.Global) bool { return g.Name == referenceDescriptor })
	if index < 0 {
		return nil
	}
	if descriptor := getStorage(rt.device, globals[index]); len(descriptor) >= 16 {
		le.PutUint64(descriptor, addr)
		le.PutUint64(descriptor[8:], uint64(len(rt.table.indirectCalls)))
	}
	return nil
}
