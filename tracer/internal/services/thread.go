package services

// The host thread that serves requests.
//
// Invariant: it runs directly after an atomic write of the device, and its accesses are a launch of a host thread that
// overlaps the kernel. The detector therefore checks that the client releases each request and acquires each answer.
// Limits: it answers at once, so no request waits behind another. An alternate schedule gets the answers without the events.

import (
	"encoding/binary"
	"fmt"
	"io"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

var littleEndian = binary.LittleEndian

// A Context says where the effects of a server go.
type Context struct {
	Sink   trace.Sink
	Sites  *trace.Sites
	Stdout io.Writer
	// LaunchID is the ID with which Sink resumes the kernel.
	LaunchID    uint64
	IsAlternate bool
}

// A TrapError is a request that ends the kernel. It explains a finding.
type TrapError string

func (e TrapError) Error() string { return string(e) }

// An unsupportedError names a request that no server implements.
type unsupportedError string

func (e unsupportedError) Error() string { return string(e) }

// A hostThread is one activation of the servers. Its methods panic with a *TrapError or an unsupportedError.
type hostThread struct {
	*Context
	memory *memory.Memory
	// site is that of the server which is running, or 0 before the first request.
	site trace.SiteID
}

func panicTrap(format string, args ...any) { panic(new(TrapError(fmt.Sprintf(format, args...)))) }

func panicUnsupported(format string, args ...any) {
	panic(unsupportedError(fmt.Sprintf(format, args...)))
}

// enter attributes the following accesses to the server with that name.
func (t *hostThread) enter(server string) {
	if t.site == 0 && !t.IsAlternate {
		t.Sink.Launch(trace.Launch{Agent: trace.HostThread, Blocks: 1, Threads: 1, Keep: true})
	}
	t.site = t.Sites.Push(0, trace.Frame{Function: server, Runtime: true})
}

// finish resumes the kernel, and turns a panic of t into err. It must be deferred.
func (t *hostThread) finish(hasServed *bool, err *error) {
	if *hasServed = t.site != 0; *hasServed && !t.IsAlternate {
		t.emit(trace.Event{Op: trace.Exit})
		t.Sink.Launch(trace.Launch{ID: t.LaunchID, Resumes: true})
	}
	switch failure := recover().(type) {
	case nil:
	case *TrapError:
		*err = failure
	case unsupportedError:
		*err = failure
	default:
		panic(failure)
	}
}

func (t *hostThread) emit(e trace.Event) {
	if e.Mask, e.Site = 1, t.site; !t.IsAlternate {
		t.Sink.Event(&e)
	}
}

// access emits an event for size bytes at addr, and returns those bytes.
func (t *hostThread) access(op trace.Op, order trace.Order, addr, size uint64) []byte {
	data, err := t.memory.Bytes(addr, size, op != trace.Load)
	if err != nil {
		panicTrap("The host cannot serve a request, because %v.", err)
	}
	t.emit(trace.Event{Op: op, Order: order, Scope: trace.SystemScope, Size: uint32(size), Addr: addr})
	return data
}

func (t *hostThread) load(addr, size uint64) uint64 {
	return memory.ReadScalar(t.access(trace.Load, trace.Plain, addr, size), size)
}

func (t *hostThread) store(addr, size, value uint64) {
	memory.WriteScalar(t.access(trace.Store, trace.Plain, addr, size), size, value)
}

// allocate returns new device memory, or 0 if size is 0 or exceeds what is left. Every allocation is aligned to more than 2 MiB.
func (t *hostThread) allocate(size uint64) uint64 {
	if size == 0 || size > memory.MaxMemory-t.memory.TotalBytes {
		return 0
	}
	return t.memory.AllocateOnHeap(size)
}

func (t *hostThread) free(addr uint64) {
	if o := t.memory.Find(addr); addr != 0 && (o == nil || !o.IsFromMalloc || !t.memory.Free(addr)) {
		panicTrap("The kernel asks the host to free %#x, which is not the start of a live allocation.", addr)
	}
}
