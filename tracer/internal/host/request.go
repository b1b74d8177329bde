package host

import (
	"embed"
	"encoding/binary"
)

// The protocol between the stub and the server.

// Support holds the C source that a host program links in place of libomptarget and the CUDA runtime, in stub,
// and the headers for CUDA and HIP, in include. A digest of their paths and contents is stored in each executable.
//
//go:embed stub include
var Support embed.FS

var le = binary.LittleEndian

// A RequestKind identifies an entry point of the stub.
type RequestKind uint64

// The kinds of request that both runtimes make, in the order of stub/abi.h.
const (
	RequestSendLog RequestKind = iota
	RequestWake
	RequestRetry
	RequestAwait
	RequestExit
	RequestRegister
	RequestArena
	RequestAllocShared
	RequestUnsupported
	RequestUncheckedPage
	RequestMissingTool

	FirstOpenMPRequest RequestKind = 32
	// RequestRegisterSymbol precedes the device's constructors. CUDA's other requests follow it.
	RequestRegisterSymbol RequestKind = 64
)

// A Request is one call of the host program. Its layout is that of struct request in stub/abi.h.
type Request struct {
	Kind                  RequestKind
	Process, Thread, Task uint64
	// Stack is an address in the caller's frame, and CallStack that of a struct call_stack.
	Stack, CallStack uint64
	Log, LogLength   uint64
	Args             [9]uint64
}

// A reply has the layout of struct reply in stub/abi.h.
type reply struct {
	value              uint64
	state, updateCount uint32
	outputBytes        uint64
}

// The bits of reply.state.
const (
	mustExit = 1 << iota
	mustRetry
	logsFrees
	logsSynchronization
	hasQueued
	hasSuspended
	wakesOnAtomics
)

// EncodeBool returns condition as the value of a reply.
func EncodeBool(condition bool) uint64 {
	if condition {
		return 1
	}
	return 0
}
