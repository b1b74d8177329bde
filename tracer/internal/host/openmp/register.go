package openmp

import (
	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/internal/launchabi"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// The flags of an offload entry, and the "requires" bit in its data.
const (
	entryIndirect       = 0x8
	entryRequires       = 0x10
	entryVirtualTable   = 0x20
	unifiedSharedMemory = 0x8
)

// An offloadEntry is a kernel, a variable or a requirement that the compiler lists for the runtime.
type offloadEntry struct {
	hostAddr, name, size, data uint64
	flags                      uint32
}

// registerEntries registers the offload entries from start to end. LLVM 20 changed their layout.
func (rt *Runtime) registerEntries(start, end uint64) error {
	entryWords := 7
	if rt.table.llvm < launchabi.FirstVersionedEntryLLVM {
		entryWords = 4
	}
	words, err := host.ReadWords(rt.memory, start, int(min(end-start, 8*maxItems)/8))
	var entries []offloadEntry
	for ; len(words) >= entryWords; words = words[entryWords:] {
		e := offloadEntry{hostAddr: words[0], name: words[1], size: words[2], flags: uint32(words[3]), data: words[3] >> 32}
		if entryWords == 7 {
			if err := launchabi.CheckEntryVersion(uint16(words[1])); err != nil {
				return host.NewUnsupportedError("%v", err)
			}
			e = offloadEntry{hostAddr: words[2], name: words[3], size: words[4], flags: uint32(words[1] >> 32), data: words[5]}
		}
		if e.flags&entryRequires == 0 {
			entries = append(entries, e)
		} else if e.data&unifiedSharedMemory != 0 {
			rt.table.isUnified = true
		}
	}
	previousCount := len(rt.table.indirectCalls)
	for i := 0; i < len(entries) && err == nil; i++ {
		err = rt.registerEntry(entries[i], rt.memory.ReadString(entries[i].name))
	}
	if err == nil && len(rt.table.indirectCalls) > previousCount {
		err = rt.publishIndirectCalls()
	}
	return err
}

func (rt *Runtime) registerEntry(e offloadEntry, name string) (err error) {
	d := rt.device
	switch {
	case e.size == 0:
		rt.server.RegisterKernel(e.hostAddr, name, d.Module.Function(name))
		return nil
	case e.flags&(entryIndirect|entryVirtualTable) != 0:
		rt.registerIndirectEntry(e, name)
		return nil
	}
	deviceAddr, size, ok := d.FindGlobal(d.Module.Global(name))
	if !ok {
		deviceAddr, err = d.Allocate(name, e.size, memory.Zeroed) // no kernel uses it
		size = e.size
	}
	if existing := rt.table.findMapping(e.hostAddr, e.size); existing != nil || err != nil {
		return err
	}
	m := newPermanentMapping(d.Find(deviceAddr).Name, e.hostAddr, deviceAddr, min(e.size, size))
	if rt.table.insertMapping(m); rt.table.isUnified {
		return rt.table.transfer(m, m.hostAddr, m.size, true) // it is a pointer to the host's variable
	}
	return nil
}
