// Package openmp emulates libomptarget, the host side of OpenMP offloading.
package openmp

import (
	"encoding/binary"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/host"
)

// The kinds of request, in the order of stub/openmp.c.
const (
	requestKernel = host.FirstOpenMPRequest + iota
	requestDataBegin
	requestDataEnd
	requestDataUpdate
	requestTransfer
	requestMappedPointer
	requestAssociate
	requestDisassociate
	requestAccessible
	requestAlloc
	requestFree
	requestGlobalEnd
	requestLDSLimit
)

var le = binary.LittleEndian

// A Runtime serves the OpenMP requests of one host program. It implements host.Runtime and host.DataEnvironment.
type Runtime struct {
	server *host.Server
	device *host.Device
	memory *host.Memory
	table  mappingTable
	// launchedItems holds the map items of the latest kernel.
	launchedItems []mapItem
	// locations, labels and routineNames cache the compiler's constants, by host address.
	locations    map[uint64]trace.Frame
	labels       map[[2]uint64]*itemLabel
	routineNames map[uint64]string
}

// NewRuntime returns a runtime that has no mappings.
func NewRuntime(server *host.Server) *Runtime {
	rt := &Runtime{
		server: server, device: server.Device, memory: server.Memory,
		locations: map[uint64]trace.Frame{}, labels: map[[2]uint64]*itemLabel{}, routineNames: map[uint64]string{},
	}
	rt.table = mappingTable{
		hostMemory: server.Memory.AddressSpace, device: server.Device, checker: rt, unmapped: &unmappedCache{server: server},
		stale: newStaleTracker(server.Memory.AddressSpace, server.Device, server.WatchStale), llvm: server.Device.GetConfig().Frontend.LLVM,
		alwaysAttaches: rt.getEnvFlag("LIBOMPTARGET_TREAT_ATTACH_AUTO_AS_ALWAYS"), indirectCalls: map[uint64]uint64{},
	}
	return rt
}

// ObserveRequest implements host.Runtime.
func (rt *Runtime) ObserveRequest(request *host.Request) error {
	if request.Kind != host.RequestRegister {
		return nil
	}
	return rt.registerEntries(request.Args[0], request.Args[1])
}

// ListHandlers implements host.Runtime.
func (rt *Runtime) ListHandlers() map[host.RequestKind]host.Handler {
	return map[host.RequestKind]host.Handler{
		requestKernel:        rt.serveConstruct,
		requestDataBegin:     rt.serveConstruct,
		requestDataEnd:       rt.serveConstruct,
		requestDataUpdate:    rt.serveConstruct,
		requestTransfer:      rt.serveTransfer,
		requestMappedPointer: rt.serveMappedPointer,
		requestAssociate:     rt.serveAssociate,
		requestDisassociate:  rt.serveDisassociate,
		requestAccessible:    rt.serveAccessible,
		requestAlloc:         rt.serveAlloc,
		requestFree:          rt.serveFree,
		requestGlobalEnd:     rt.serveGlobalEnd,
		requestLDSLimit:      rt.serveLDSLimit,
	}
}

// IsUnified implements host.DataEnvironment.
func (rt *Runtime) IsUnified() bool { return rt.table.isUnified }

// HasCachedMappings implements host.DataEnvironment.
func (rt *Runtime) HasCachedMappings() bool { return len(rt.table.unmapped.entries) > 0 }

// EvictCachedMappings implements host.DataEnvironment.
func (rt *Runtime) EvictCachedMappings() { rt.table.unmapped.evictAll() }

// ObserveHostAccess implements host.DataEnvironment.
func (rt *Runtime) ObserveHostAccess(access host.HostAccess) {
	if access.IsLoad {
		rt.checkLoad(access)
	}
	if access.IsStore || access.IsReuse {
		rt.table.stale.clearRange(access.Addr, access.Addr+access.Size, nil)
	}
	if access.IsEscape {
		rt.table.stale.clearAfterPointer(access.Addr, access.Addr+access.Size)
	}
	if access.IsReuse {
		rt.device.Sink.Object(trace.Object{Addr: access.Addr, Size: access.Size}) // the transfers of the previous variable do not race with this one
		rt.table.unmapped.evictFreed(access.Addr, access.Addr+access.Size)
	}
}

// ObserveFree implements host.DataEnvironment.
func (rt *Runtime) ObserveFree(start, end uint64) { rt.table.unmapped.evictFreed(start, end) }

// ObserveFrameEnd implements host.DataEnvironment.
func (rt *Runtime) ObserveFrameEnd(thread, frame uint64) { rt.table.unmapped.evictStack(thread, frame) }

// Finish implements host.Runtime.
func (rt *Runtime) Finish() {}
