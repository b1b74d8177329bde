package openmp

// The device data environment.
//
// Source: OpenMP 5.1, "map Clause", as libomptarget's targetDataBegin,
// targetDataEnd and targetDataUpdate carry it out.
// Invariant: mapped host ranges are disjoint. Data moves when a range is first
// mapped or last unmapped, or under "always"; an attached pointer keeps its
// device value on the device and its host value on the host.
// Deviation: a pointer to unmapped memory keeps its host value, as OpenMP 5.1
// says, where older versions of libomptarget make it null.

import (
	"bytes"
	"fmt"
	"iter"
	"slices"

	"github.com/wavesan/wavesan/hb/support/intervalmap"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// deviceMemory is the part of the interpreter that the table needs.
type deviceMemory interface {
	Allocate(name string, size uint64, contents memory.Contents) (uint64, error)
	Describe(addr uint64, name string, section memory.Section)
	Free(addr uint64) bool
	Bytes(addr, size uint64, write bool) ([]byte, error)
}

// An itemChecker makes the findings of a mappingTable.
type itemChecker interface {
	// checkItem reports size bytes of it at begin unless they are inside their host allocation, and returns how many are.
	checkItem(it *mapItem, begin, size uint64) (validSize uint64)
	// explainFailure reports the cause of err, from a transfer between begin and deviceAddr.
	explainFailure(it *mapItem, begin, deviceAddr, size uint64, err error)
	// noteIgnored is called for an item that is ignored because it is only partly mapped.
	noteIgnored(it *mapItem)
	// reportUntracked is called if the stale bytes of an ended mapping are not retained.
	reportUntracked()
}

// infiniteRefCount is the reference count of a "declare target" variable or an associated pointer.
const infiniteRefCount = -1

type mapping struct {
	hostAddr, size, deviceAddr uint64
	// base is where the variable starts, which for a section may be below hostAddr.
	base uint64
	// holdCount counts the references of ompx_hold, which "delete" does not reset.
	refCount, holdCount int
	attached            map[uint64]attachment // by the pointer's host address
	// createdBy is the number of the construct that created it.
	createdBy                          uint64
	creatingItem                       mapItem
	wasCopiedToDevice, wasCopiedToHost bool
	// isUserOwned is true if the device memory came from omp_target_associate_ptr.
	isUserOwned bool
	// isManaged is true if deviceAddr is in host memory, as the result of omp_target_alloc is under unified shared memory.
	isManaged bool
	// hostEnd, if not 0, is the end of the host allocation, which it has been reported to exceed.
	hostEnd uint64
	staleState
}

// newPermanentMapping returns a mapping that no construct ends. name may be empty.
func newPermanentMapping(name string, hostAddr, deviceAddr, size uint64) *mapping {
	return &mapping{
		hostAddr: hostAddr, base: hostAddr, size: size, deviceAddr: deviceAddr, refCount: infiniteRefCount,
		creatingItem: mapItem{itemLabel: &itemLabel{expression: name}},
	}
}

// An attachment is a pointer, or the start of a descriptor of size bytes.
type attachment struct{ hostValue, deviceValue, size uint64 }

// maxDescriptorBytes exceeds the size of a Fortran descriptor of rank 15.
const maxDescriptorBytes = 512

// listAttachedRanges yields the start and end of at least the attachments that overlap the host range from start to end.
func (m *mapping) listAttachedRanges(start, end uint64) iter.Seq2[uint64, uint64] {
	return func(yield func(uint64, uint64) bool) {
		if uint64(len(m.attached)) < end-start+maxDescriptorBytes {
			for pointer, a := range m.attached {
				if !yield(pointer, pointer+a.size) {
					return
				}
			}
			return
		}
		for pointer := max(start, maxDescriptorBytes) - maxDescriptorBytes; pointer < end; pointer++ {
			if a, ok := m.attached[pointer]; ok && !yield(pointer, pointer+a.size) {
				return
			}
		}
	}
}

func (m *mapping) contains(begin, size uint64) bool {
	return m.hostAddr <= begin && begin+size <= m.hostAddr+m.size
}

func (m *mapping) translate(addr uint64) uint64 { return m.deviceAddr + (addr - m.hostAddr) }

func (m *mapping) isUnused() bool { return m.refCount == 0 && m.holdCount == 0 }

type mappingTable struct {
	hostMemory     host.ReadWriter
	device         deviceMemory
	mappings       intervalmap.Table[*mapping] // by host address
	constructCount uint64
	// isUnified is true if the program requires unified shared memory.
	isUnified bool
	// alwaysAttaches attaches a pointer even if neither it nor its pointee is newly mapped.
	alwaysAttaches bool
	// indirectCalls gives the device address of each "indirect" function and word of a virtual table, by host address.
	indirectCalls map[uint64]uint64
	// llvm is the major version of the compiler.
	llvm int
	// unmapped, if not nil, retains the mappings that have ended.
	unmapped *unmappedCache
	checker  itemChecker
	stale    *staleTracker
	// untracked holds the mappings that stale has not been given yet.
	untracked []*mapping
	// transfers holds the host accesses of the current construct, and mayOverlap says that host threads may overlap them.
	transfers  []hostTransfer
	mayOverlap bool
}

// findMapping returns a mapping that overlaps a range, preferring the one with its first
// byte. An empty range also finds a section by the part of its variable before it.
func (t *mappingTable) findMapping(begin, size uint64) *mapping {
	if m, ok := t.mappings.FirstEndingAfter(begin); ok && (m.hostAddr < begin+max(size, 1) || size == 0 && m.base <= begin) {
		return m
	}
	return nil
}

func (t *mappingTable) insertMapping(m *mapping) {
	if m.size > 0 { // an empty one holds no address, and would displace the one that ends there
		t.mappings.Set(m.hostAddr+m.size, m)
		t.untracked = append(t.untracked, m)
	}
}

func (t *mappingTable) removeMapping(m *mapping) (wasPresent bool) {
	if wasPresent = t.findMapping(m.hostAddr, m.size) == m; wasPresent {
		t.mappings.Delete(m.hostAddr + m.size)
		if !t.stale.endMapping(m) {
			t.checker.reportUntracked()
		}
	}
	return wasPresent
}

func (t *mappingTable) readPointer(addr uint64) (uint64, error) {
	var data [8]byte
	err := t.hostMemory.Read(addr, data[:])
	return le.Uint64(data[:]), err
}

// transfer copies the part of a range that is mapped, and keeps attached pointers as they were.
func (t *mappingTable) transfer(m *mapping, begin, size uint64, toDevice bool) error {
	begin, end := max(begin, m.hostAddr), min(begin+size, m.hostAddr+m.size)
	if begin >= end {
		return nil
	}
	if toDevice {
		t.stale.clearRange(begin, end, m) // the value that an ended mapping lost stays lost
	} else {
		t.stale.clearRange(begin, end, nil)
	}
	if !m.isManaged {
		data, err := t.device.Bytes(m.translate(begin), end-begin, toDevice)
		if err != nil {
			return err
		}
		return t.copyRange(m, begin, data, toDevice)
	}
	data := make([]byte, end-begin)
	err := t.hostMemory.Read(m.translate(begin), data)
	if err == nil {
		err = t.copyRange(m, begin, data, toDevice)
	}
	if err == nil && toDevice {
		err = t.hostMemory.Write(m.translate(begin), data)
	}
	return err
}

// copyRange copies between the host range at begin and data, which is its device copy.
func (t *mappingTable) copyRange(m *mapping, begin uint64, data []byte, toDevice bool) error {
	end := begin + uint64(len(data))
	restore := func(value func(attachment) uint64) {
		for pointer := range m.listAttachedRanges(begin, end) {
			if pointer >= begin && pointer+8 <= end {
				le.PutUint64(data[pointer-begin:], value(m.attached[pointer]))
			}
		}
	}
	defer restore(func(a attachment) uint64 { return a.deviceValue })
	if toDevice {
		return t.hostMemory.Read(begin, data)
	}
	restore(func(a attachment) uint64 { return a.hostValue })
	m.wasCopiedToHost, m.suppressedItem = true, nil
	return t.hostMemory.Write(begin, data)
}

// checkBounds returns the end of the part of a range of it that is inside its host allocation. It reports m at most once.
func (t *mappingTable) checkBounds(m *mapping, it *mapItem, begin, end uint64) (validEnd uint64) {
	if m.hostEnd != 0 {
		return min(end, m.hostEnd)
	}
	if validEnd = begin + t.checker.checkItem(it, begin, end-begin); validEnd < end {
		m.hostEnd = validEnd
	}
	return validEnd
}

// transferItem transfers a range on behalf of it, and records the access to the host.
func (t *mappingTable) transferItem(m *mapping, it *mapItem, begin, size uint64, toDevice bool) error {
	begin, end := max(begin, m.hostAddr), min(begin+size, m.hostAddr+m.size)
	if begin >= end {
		return nil
	}
	if end = t.checkBounds(m, it, begin, end); begin >= end {
		return nil
	}
	op := trace.Load
	if !toDevice && (!it.kind.has(mapImplicit) || !t.mayOverlap || !t.isUnchanged(m, begin, end-begin)) {
		op = trace.Store
	}
	if err := t.transfer(m, begin, end-begin, toDevice); err != nil {
		t.checker.explainFailure(it, begin, m.translate(begin), end-begin, err)
		return err
	}
	t.recordTransfer(it, op, begin, end-begin, m.base)
	return nil
}

// isUnchanged reports whether both copies of a range have the same contents, apart from attached pointers.
func (t *mappingTable) isUnchanged(m *mapping, begin, size uint64) bool {
	hostData := make([]byte, size)
	deviceData, err := t.device.Bytes(m.translate(begin), size, false)
	if err != nil || t.hostMemory.Read(begin, hostData) != nil {
		return false
	}
	for pointer := range m.listAttachedRanges(begin, begin+size) {
		if pointer >= begin && pointer+8 <= begin+size {
			copy(hostData[pointer-begin:][:8], deviceData[pointer-begin:])
		}
	}
	return bytes.Equal(hostData, deviceData)
}

// createMapping maps a range for the first time. base is where its variable starts.
func (t *mappingTable) createMapping(it *mapItem, base uint64) (m *mapping, err error) {
	m = &mapping{hostAddr: it.begin, base: min(base, it.begin), size: it.size, createdBy: t.constructCount, creatingItem: *it}
	t.checkBounds(m, it, it.begin, it.begin+it.size)
	if m.deviceAddr = t.unmapped.reuseMemory(m); m.deviceAddr == 0 {
		if m.deviceAddr, err = t.device.Allocate(it.getName(), it.size, memory.Uninitialized); err != nil {
			return nil, err
		}
	}
	t.device.Describe(m.deviceAddr, it.getName(), memory.Section{
		Start: int64(it.begin - base), Parameter: it.parameter, Clause: func() (*trace.Clause, bool) { return m.creatingItem.getClause(), m.wasCopiedToDevice },
	})
	t.insertMapping(m)
	return m, nil
}

// mapRange maps one range. The result is nil if the device is to use the host's address.
func (t *mappingTable) mapRange(it *mapItem, base uint64, isCounted bool) (m *mapping, err error) {
	m = t.findMapping(it.begin, it.size)
	switch {
	case m != nil && it.size > 0 && !it.kind.has(mapImplicit) && !m.contains(it.begin, it.size):
		t.checker.checkItem(it, it.begin, it.size)
		return nil, fmt.Errorf("maps %d bytes of %s that are only partly present: %d of them or beside them are mapped already", it.size, it.getName(), m.size)
	case m != nil:
	case t.isUnified && !it.kind.has(mapClose):
		return nil, nil
	case it.kind.has(mapPresent):
		return nil, it.newAbsentError()
	case it.size == 0:
		return nil, nil
	default:
		if m, err = t.createMapping(it, base); err != nil {
			return nil, err
		}
		isCounted = true
	}
	if isCounted && it.kind.has(mapHold) {
		m.holdCount++
	} else if isCounted && m.refCount != infiniteRefCount {
		m.refCount++
	}
	if it.kind.has(mapTo) && it.size > 0 && (m.createdBy == t.constructCount || it.kind.has(mapAlways)) {
		if err := t.transferItem(m, it, it.begin, it.size, true); err != nil {
			return nil, fmt.Errorf("maps %s, but %w", it.getName(), err)
		}
		m.wasCopiedToDevice = true
	}
	return m, nil
}

// attachPointer points the device copy of a pointer at the device copy of its pointee.
// The rest of a Fortran descriptor of size bytes goes with it.
func (t *mappingTable) attachPointer(holder *mapping, pointer, size uint64, pointee *mapping) error {
	value, err := t.readPointer(pointer)
	if err != nil {
		return err
	}
	if holder.attached == nil {
		holder.attached = map[uint64]attachment{}
	}
	if holder.attached[pointer] = (attachment{value, value, size}); pointee != nil {
		holder.attached[pointer] = attachment{value, pointee.translate(value), size}
	}
	return t.transfer(holder, pointer, size, true)
}

// beginConstruct maps the items of a construct.
func (t *mappingTable) beginConstruct(items []mapItem) error {
	t.constructCount++
	for i := range items {
		if it := &items[i]; !it.kind.has(mapLiteral | mapPrivate | mapAttach) {
			if err := t.beginItem(it); err != nil {
				return err
			}
		}
	}
	for _, it := range items {
		if !it.kind.has(mapAttach) || it.kind.has(mapPrivate) {
			continue
		}
		holder, pointee := t.findMapping(it.base, 1), t.findMapping(it.begin, 0)
		if holder == nil || pointee == nil || !holder.contains(it.base, it.size) {
			continue
		}
		if holder.createdBy == t.constructCount || pointee.createdBy == t.constructCount || it.kind.has(mapAlways) || t.alwaysAttaches {
			if err := t.attachPointer(holder, it.base, it.size, pointee); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *mappingTable) beginItem(it *mapItem) (err error) {
	var holder *mapping
	base, isCounted := it.base, !it.kind.has(mapMemberOf)
	if it.kind.has(mapPointee) {
		pointer := &mapItem{begin: it.base, size: 8, kind: it.kind & (mapImplicit | mapPresent | mapClose), itemLabel: it.itemLabel}
		if holder, err = t.mapRange(pointer, it.base, isCounted); err != nil {
			return err
		}
		if base, err = t.readPointer(it.base); err != nil {
			return err
		}
		isCounted = true
	}
	m, err := t.mapRange(it, base, isCounted)
	if m != nil && isCounted && it.kind.has(mapPresent) && m.createdBy == t.constructCount && !t.isUnified {
		return it.newAbsentError() // another item of this construct has mapped it
	}
	if err != nil || holder == nil || m == nil && !t.isUnified {
		return err
	}
	return t.attachPointer(holder, it.base, 8, m)
}

// getDeviceBase returns the device address that an item's base has. Unmapped memory keeps its host address, unless the item asks for null.
func (t *mappingTable) getDeviceBase(it mapItem) (base uint64, err error) {
	if base = it.base; it.kind.has(mapPointee | mapAttach) {
		base, err = t.readPointer(it.base)
	}
	size := it.size
	if it.kind.has(mapAttach) {
		size = 0
	}
	if m := t.findMapping(it.begin, size); m != nil {
		base = m.translate(base)
	} else if deviceAddr, isIndirect := t.indirectCalls[base]; isIndirect {
		base = deviceAddr
	} else if it.kind.has(mapNullify) && (!t.isUnified || size == 0) {
		base -= it.begin
	}
	return base, err
}

// endConstruct unmaps the items of a construct. It decrements all reference counts before it
// copies any data, so that each part of an object that is deleted is copied back.
func (t *mappingTable) endConstruct(items []mapItem) error {
	mappings := make([]*mapping, len(items))
	for i, it := range items {
		if it.kind.has(mapLiteral | mapPrivate | mapAttach) {
			continue
		}
		m := t.findContainingMapping(&items[i], it.begin, it.size)
		switch mappings[i] = m; {
		case m == nil && it.kind.has(mapPresent) && !t.isUnified:
			return it.newAbsentError()
		case m == nil, it.kind.has(mapMemberOf) && !it.kind.has(mapPointee|mapDelete):
		case it.kind.has(mapHold):
			m.holdCount = max(m.holdCount-1, 0)
		case m.refCount > 0 && it.kind.has(mapDelete):
			m.refCount = 0
		case m.refCount > 0:
			m.refCount--
		}
	}
	for i, m := range slices.Backward(mappings) {
		switch it := &items[i]; {
		case m == nil || !it.kind.has(mapFrom) || it.size == 0:
		case m.isUnused() || it.kind.has(mapAlways):
			if err := t.transferItem(m, it, it.begin, it.size, false); err != nil {
				return fmt.Errorf("maps %s, but %w", it.getName(), err)
			}
		case !it.kind.has(mapImplicit) && m.tracked != nil:
			m.suppressedItem = it
		}
	}
	for i, m := range mappings {
		if m != nil && m.isUnused() && (m.endingItem == nil || items[i].kind.has(mapFrom)) {
			m.endingItem = &items[i]
		}
		if m != nil && m.isUnused() && t.removeMapping(m) && !t.unmapped.retainMapping(m) {
			t.device.Free(m.deviceAddr)
		}
	}
	return nil
}

// findContainingMapping returns the mapping that an update or an exit of a range of it applies to, or nil.
// As in libomptarget, an explicit range that is only partly mapped has none.
func (t *mappingTable) findContainingMapping(it *mapItem, begin, size uint64) *mapping {
	m := t.findMapping(begin, size)
	if m == nil || size == 0 || it.kind.has(mapImplicit) || m.contains(begin, size) {
		return m
	}
	if it.kind.has(mapFrom) {
		t.stale.clearRange(begin, begin+size, nil) // the program has asked for the copy
	}
	t.checker.noteIgnored(it)
	return nil
}

// An addressRange is a contiguous range of host memory.
type addressRange struct{ begin, size uint64 }

// updateItems performs a target update, and returns its accesses to device memory.
func (t *mappingTable) updateItems(items []mapItem) (accesses []host.Access, err error) {
	for i := range items {
		it := &items[i]
		if it.kind |= mapUpdate; it.kind.has(mapLiteral | mapPrivate) {
			continue
		}
		op := map[bool]trace.Op{true: trace.Store, false: trace.Load}[it.kind.has(mapTo)]
		if err := t.visitRanges(*it, func(s addressRange) error {
			m := t.findContainingMapping(it, s.begin, s.size)
			switch {
			case m == nil && it.kind.has(mapPresent) && !t.isUnified:
				return it.newAbsentError()
			case m == nil || !it.kind.has(mapTo|mapFrom):
				return nil
			}
			if err := t.transferItem(m, it, s.begin, s.size, op == trace.Store); err != nil {
				return fmt.Errorf("updates %s, but %w", it.getName(), err)
			}
			if begin, end := max(s.begin, m.hostAddr), min(s.begin+s.size, m.hostAddr+m.size); begin < end {
				m.wasCopiedToDevice = m.wasCopiedToDevice || op == trace.Store
				accesses = append(accesses, host.Access{Op: op, Addr: m.translate(begin), Size: end - begin})
			}
			return nil
		}); err != nil {
			return accesses, err
		}
	}
	return accesses, nil
}
