// Package services supplies what a GPU's driver and its host threads give to device code: AMDGPU's hidden kernel
// arguments, the server of LLVM libc's RPC protocol, and ROCm's hostcall listener.
//
// A service is set up for the first kernel that can reach it. Reading a field that is not supplied makes the run incomplete.
package services

import (
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// heapBytes is the size of the control structure of ROCm's allocator, whose initial state is all zeros.
const heapBytes = 128 << 10

// A Host holds the services of one device.
type Host struct {
	memory   *memory.Memory
	frontend bytecode.Frontend
	target   *trace.Chip
	// isExploring says that a search schedules the atomics. It has no thread for a server.
	isExploring bool
	imports     map[*bytecode.Function]bytecode.Imports

	// The rest are nil until a kernel needs them.
	implicitArguments, dispatchPacket, heap *memory.Object
	rpc                                     *rpcServer
	hostcall                                *hostcallListener
}

// NewHost returns a host that has allocated nothing.
func NewHost(deviceMemory *memory.Memory, frontend bytecode.Frontend, target *trace.Chip, isExploring bool) *Host {
	return &Host{memory: deviceMemory, frontend: frontend, target: target, isExploring: isExploring, imports: map[*bytecode.Function]bytecode.Imports{}}
}

func (h *Host) findImports(kernel *bytecode.Function) bytecode.Imports {
	imports, isCached := h.imports[kernel]
	if !isCached {
		imports = bytecode.FindImports(h.frontend, kernel)
		h.imports[kernel] = imports
	}
	return imports
}

// SynchronizesGrid reports whether kernel can read the argument that only a cooperative launch has.
func (h *Host) SynchronizesGrid(kernel *bytecode.Function) bool {
	return getArgumentLayout(kernel.CodeObjectVersion).isRead(gridSyncField, h.findImports(kernel))
}

// MayCallHost reports whether code with those imports can get a server, whose accesses are those of a host thread.
func MayCallHost(imports bytecode.Imports, codeObjectVersion int) bool {
	return imports.RPCClient != nil || getArgumentLayout(codeObjectVersion).isRead(hostcallField, imports)
}

// A Launch holds the services of one launch.
type Launch struct {
	// ImplicitArguments and DispatchPacket are the addresses of AMDGPU's descriptions of the launch.
	ImplicitArguments, DispatchPacket uint64
	// HasServer says that the kernel can send requests to the host, so Serve must follow each of its atomic writes.
	HasServer bool

	host      *Host
	grid      geometry.Grid
	layout    *structLayout
	gridState *memory.Object
}

// Begin sets up the services that kernel can reach. It must not be called between a checkpoint and its rollback.
func (h *Host) Begin(kernel *bytecode.Function, grid geometry.Grid) Launch {
	if h.implicitArguments == nil {
		h.implicitArguments = h.memory.NewObject("implicit kernel arguments", implicitArgumentBytes, memory.Constant)
		h.dispatchPacket = h.memory.NewObject("dispatch packet", dispatchPacketBytes, memory.Constant)
	}
	l := Launch{ImplicitArguments: h.implicitArguments.Base, DispatchPacket: h.dispatchPacket.Base, host: h, grid: grid, layout: getArgumentLayout(kernel.CodeObjectVersion)}
	imports := h.findImports(kernel)
	if grid.IsCooperative {
		l.gridState = newGridState(h.memory, grid)
	}
	if h.heap == nil && l.layout.isRead(heapField, imports) {
		h.heap = h.memory.NewObject("the device heap's control structure", heapBytes, memory.Global)
	}
	if !h.isExploring && l.layout.isRead(hostcallField, imports) {
		if l.HasServer = true; h.hostcall == nil {
			h.hostcall = newHostcallListener(h.memory, h.target)
		}
	}
	if imports.RPCClient != nil && h.connectClient(imports.RPCClient) {
		l.HasServer = true
	}
	return l
}

// End frees what Begin has allocated for l alone.
func (l *Launch) End() {
	if l.gridState != nil {
		l.host.memory.Free(l.gridState.Base)
	}
}

// Serve answers the requests that are pending, and reports whether there were any. The error is a *TrapError if the
// kernel has ended the program or has made an invalid request, and otherwise names an unsupported request.
func (l *Launch) Serve(context *Context) (hasServed bool, err error) {
	thread := hostThread{Context: context, memory: l.host.memory}
	defer thread.finish(&hasServed, &err)
	if l.host.rpc != nil {
		l.host.rpc.serve(&thread)
	}
	if l.host.hostcall != nil {
		l.host.hostcall.serve(&thread)
	}
	return hasServed, err
}

// DiscardAlternate forgets the unfinished requests of an alternate schedule, whose memory has been rolled back.
func (h *Host) DiscardAlternate() {
	if h.rpc != nil {
		h.rpc.discardAlternate()
	}
}
