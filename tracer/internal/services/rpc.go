package services

// The transport of LLVM libc's RPC protocol, as of LLVM 23.
//
// Source: libc/shared/rpc.h.
// Invariant: the server owns the packet of a port while the port's two mailboxes differ. Each time that the client hands it
// over, the server performs one step of the request and hands it back.
// Limit: the server polls, so the client's doorbell is null.

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

const (
	// portCount is below a driver's, which only makes waves wait for a port sooner.
	portCount = 256
	// slotBytes is the size of one lane's part of a packet, here and in a hostcall.
	slotBytes = 64

	doorbellBytes, mailboxBytes     = 64, 4
	maskOffset, opcodeOffset        = 0, 8
	rpcHeaderBytes, clientLockBytes = 16, 2048
)

// clientFields is the layout of the client object.
var clientFields = []memory.Field{
	{Name: "port_count", Size: 4}, {Name: "doorbell", Offset: 8, Size: 8}, {Name: "inbox", Offset: 16, Size: 8}, {Name: "outbox", Offset: 24, Size: 8},
	{Name: "header", Offset: 32, Size: 8}, {Name: "packet", Offset: 40, Size: 8}, {Name: "lock", Offset: 48, Size: clientLockBytes},
}

// An rpcServer names the mailboxes as the client does.
type rpcServer struct {
	doorbell, inbox, outbox, headers, packets *memory.Object
	laneCount                                 int
	// requests holds the unfinished request of each port that has one.
	requests map[uint64]*request
}

// findLayoutDifference returns the first of clientFields that client lacks, or "".
func findLayoutDifference(client *bytecode.Global) string {
	members := client.Layout.ListLeaves()
	for _, expected := range clientFields {
		if !slices.Contains(members, bytecode.Member{Offset: expected.Offset, Size: expected.Size}) {
			return fmt.Sprintf("no field %s of %d bytes at offset %d", expected.Name, expected.Size, expected.Offset)
		}
	}
	if last := clientFields[len(clientFields)-1]; client.Size != last.Offset+last.Size {
		return fmt.Sprintf("%d bytes, not %d", client.Size, last.Offset+last.Size)
	}
	return ""
}

// connectClient points client at the server's ports and returns true, or else marks it as not supplied.
func (h *Host) connectClient(client *bytecode.Global) bool {
	reason := ""
	if difference := findLayoutDifference(client); difference != "" {
		reason = " with a layout that is not LLVM 23's: it has " + difference
	} else if h.isExploring {
		reason = " in an exhaustive search"
	}
	if reason != "" {
		h.memory.Find(client.Address).Unsupplied = []memory.Field{{Description: "the RPC client ", Name: client.Symbol + reason, Size: client.Size}}
		return false
	}
	if h.rpc == nil {
		allocate := func(name string, size uint64) *memory.Object { return h.memory.NewObject(name, size, memory.Global) }
		h.rpc = &rpcServer{
			doorbell: allocate("the RPC doorbell", doorbellBytes), inbox: allocate("the RPC inbox", portCount*mailboxBytes),
			outbox: allocate("the RPC outbox", portCount*mailboxBytes), headers: allocate("the RPC headers", portCount*rpcHeaderBytes),
			packets:   allocate("the RPC packets", portCount*uint64(h.target.WaveSize)*slotBytes),
			laneCount: h.target.WaveSize, requests: map[uint64]*request{},
		}
	}
	// This repeats at each launch, since a device reset clears the client.
	data, _ := h.memory.Bytes(client.Address, client.Size, true) // the range is the variable's own
	for i, value := range []uint64{portCount, h.rpc.doorbell.Base, h.rpc.inbox.Base, h.rpc.outbox.Base, h.rpc.headers.Base, h.rpc.packets.Base} {
		memory.WriteScalar(data[clientFields[i].Offset:], clientFields[i].Size, value)
	}
	return true
}

func (s *rpcServer) serve(t *hostThread) {
	for port := uint64(0); port < portCount && !bytes.Equal(s.inbox.Data, s.outbox.Data); port++ {
		if offset := port * mailboxBytes; !bytes.Equal(s.inbox.Data[offset:][:mailboxBytes], s.outbox.Data[offset:][:mailboxBytes]) {
			t.enter("the host's RPC server")
			outbox := t.access(trace.Load, trace.Acquire, s.outbox.Base+offset, mailboxBytes)
			s.performStep(t, port)
			copy(t.access(trace.Store, trace.Release, s.inbox.Base+offset, mailboxBytes), outbox)
		}
	}
}

func (s *rpcServer) performStep(t *hostThread, port uint64) {
	r := s.requests[port]
	if r == nil {
		header := s.headers.Base + port*rpcHeaderBytes
		r = &request{
			lanes:  trace.Mask(t.load(header+maskOffset, 8)) & trace.FirstLanes(s.laneCount),
			packet: s.packets.Base + port*uint64(s.laneCount)*slotBytes, isAlternate: t.IsAlternate,
		}
		r.next, s.requests[port] = r.getFirstStep(uint32(t.load(header+opcodeOffset, 4))), r
	}
	r.hostThread = t
	if r.next = r.next(); r.next == nil {
		delete(s.requests, port)
	}
}

func (s *rpcServer) discardAlternate() {
	maps.DeleteFunc(s.requests, func(_ uint64, r *request) bool { return r.isAlternate })
}

// A step is what the server does while it owns the packet. It returns the next step, or nil at the end of the request.
type step func() step

// A request is the exchange on one port, from its opening to its last step.
type request struct {
	// hostThread is that of the current step.
	*hostThread
	lanes trace.Mask
	// packet is the address of lane 0's slot.
	packet      uint64
	next        step
	isAlternate bool
}

func (r *request) getSlot(lane int) uint64 { return r.packet + uint64(lane)*slotBytes }

// laneBytes holds a string of bytes for each lane.
type laneBytes [trace.MaxLanes][]byte

// maxMessageBytes bounds what one lane sends in one message.
const maxMessageBytes = 1 << 24

// receiveBytes returns a step that starts to receive a message from each lane. The step of the last part ends with handle.
func (r *request) receiveBytes(handle func(*laneBytes) step) step {
	var messages laneBytes
	var sizes [trace.MaxLanes]uint64
	var receivePart func(offset uint64) step
	receivePart = func(offset uint64) step {
		isComplete := true
		for lane := range r.lanes.Lanes() {
			if size := min(sizes[lane]-uint64(len(messages[lane])), slotBytes-offset); size > 0 {
				messages[lane] = append(messages[lane], r.access(trace.Load, trace.Plain, r.getSlot(lane)+offset, size)...)
			}
			isComplete = isComplete && uint64(len(messages[lane])) == sizes[lane]
		}
		if isComplete {
			return handle(&messages)
		}
		return func() step { return receivePart(0) }
	}
	return func() step {
		for lane := range r.lanes.Lanes() {
			if sizes[lane] = r.load(r.getSlot(lane), 8); sizes[lane] > maxMessageBytes {
				panicUnsupported("an RPC message of %d bytes, which exceeds the limit of %d", sizes[lane], maxMessageBytes)
			}
		}
		return receivePart(8)
	}
}
