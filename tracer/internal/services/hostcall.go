package services

// The listener for ROCm's hostcalls.
//
// Source: the buffer and the protocol that ROCm's device library ockl uses.
// Invariant: a wave pops a packet from the free stack, pushes it on the ready stack and rings the doorbell. The listener takes
// the whole ready stack, and clears each packet's ready flag when it has answered. The wave then frees the packet.
// Limit: only the service that allocates and frees device memory is implemented.

import (
	"math/bits"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// The offsets in the buffer. The signal and the packet headers follow the struct that device code knows.
const (
	headersPointerOffset, payloadsPointerOffset, signalPointerOffset = 0, 8, 16
	freeStackOffset, readyStackOffset, indexMaskOffset               = 24, 32, 40
	// servedOffset holds the value of the doorbell that the listener has last seen, where a rollback restores it.
	servedOffset                = 48
	signalOffset, headersOffset = 64, 128
	doorbellOffset              = signalOffset + 8
)

// The layout of a packet.
const (
	nextOffset, activeMaskOffset, serviceOffset, controlOffset, hostcallHeaderBytes = 0, 8, 16, 20, 24
	payloadBytes                                                                    = trace.MaxLanes * slotBytes
)

const deviceMemoryService = 3

var serviceNames = map[uint64]string{1: " (function call)", 2: " (printf)", 4: " (sanitizer)"}

type hostcallListener struct {
	buffer, payloads *memory.Object
	packetCount      uint64
}

// newHostcallListener allocates a packet for each wave that target can hold, since the client cannot wait for one.
func newHostcallListener(deviceMemory *memory.Memory, target *trace.Chip) *hostcallListener {
	count := uint64(1) << bits.Len(uint(target.Multiprocessors*target.MultiprocessorThreads/target.WaveSize))
	l := &hostcallListener{
		buffer:   deviceMemory.NewObject("the hostcall buffer", headersOffset+count*hostcallHeaderBytes, memory.Global),
		payloads: deviceMemory.Allocate("the hostcall payloads", count*payloadBytes, memory.Sparse), packetCount: count,
	}
	data := l.buffer.Data
	littleEndian.PutUint64(data[headersPointerOffset:], l.buffer.Base+headersOffset)
	littleEndian.PutUint64(data[payloadsPointerOffset:], l.payloads.Base)
	littleEndian.PutUint64(data[signalPointerOffset:], l.buffer.Base+signalOffset)
	littleEndian.PutUint64(data[indexMaskOffset:], count-1)
	littleEndian.PutUint64(data[freeStackOffset:], count) // index 0 needs a tag, or it would be the null pointer
	for index := range count - 1 {
		littleEndian.PutUint64(data[headersOffset+index*hostcallHeaderBytes+nextOffset:], index+1)
	}
	return l
}

func (l *hostcallListener) serve(t *hostThread) {
	base, data := l.buffer.Base, l.buffer.Data
	if littleEndian.Uint64(data[doorbellOffset:]) == littleEndian.Uint64(data[servedOffset:]) {
		return
	}
	t.enter("the host's hostcall listener")
	t.store(base+servedOffset, 8, littleEndian.Uint64(t.access(trace.Load, trace.Acquire, base+doorbellOffset, 8)))
	top := t.access(trace.RMW, trace.Acquire, base+readyStackOffset, 8)
	packet := littleEndian.Uint64(top)
	clear(top)
	for count := uint64(0); packet != 0; count++ {
		if count == l.packetCount {
			panicTrap("The ready stack of the hostcall buffer has a cycle.")
		}
		packet = l.servePacket(t, packet%l.packetCount)
	}
}

// servePacket answers the packet at index, and returns the pointer to the next.
func (l *hostcallListener) servePacket(t *hostThread, index uint64) (next uint64) {
	header := l.buffer.Base + headersOffset + index*hostcallHeaderBytes
	next = t.load(header+nextOffset, 8)
	if service := t.load(header+serviceOffset, 4); service != deviceMemoryService {
		panicUnsupported("the hostcall service %d%s", service, serviceNames[service])
	}
	for lane := range trace.Mask(t.load(header+activeMaskOffset, 8)).Lanes() {
		slot := l.payloads.Base + index*payloadBytes + uint64(lane)*slotBytes
		if addr, size := t.load(slot, 8), t.load(slot+8, 8); addr != 0 {
			t.free(addr)
		} else {
			t.store(slot, 8, t.allocate(size))
		}
	}
	clear(t.access(trace.Store, trace.Release, header+controlOffset, 4))
	return next
}
