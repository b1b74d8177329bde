package openmp

// The device memory routines of OpenMP.

import (
	"context"
	"fmt"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/internal/memory"
	"github.com/wavesan/wavesan/tracer/internal/objectname"
)

const routineFailed = ^uint64(0)

// readRoutineName returns the constant string at addr.
func (rt *Runtime) readRoutineName(addr uint64) string {
	if rt.routineNames[addr] == "" {
		rt.routineNames[addr] = rt.memory.ReadString(addr)
	}
	return rt.routineNames[addr]
}

// serveTransfer performs the part of a copy or a fill that is inside its allocations.
func (rt *Runtime) serveTransfer(ctx context.Context, request *host.Request) (uint64, error) {
	args, routine := request.Args, rt.readRoutineName(request.Args[6])
	transfer := host.Transfer{Destination: args[0], Source: args[1], Size: args[2], IsFill: args[3] != 0}
	operands := []operand{{addr: transfer.Destination, size: transfer.Size, hostEnd: args[4], call: routine}}
	if !transfer.IsFill {
		operands = append(operands, operand{addr: transfer.Source, size: transfer.Size, hostEnd: args[5], call: routine})
	}
	for _, o := range operands {
		transfer.Size = min(transfer.Size, rt.checkOperand(o))
	}
	if transfer.Size == 0 {
		return 0, nil
	}
	if rt.trackNewMappings(false); memory.IsDeviceAddress(transfer.Destination) {
		rt.table.stale.beforeWrite(transfer.Destination, transfer.Size)
	} else {
		rt.table.stale.clearRange(transfer.Destination, transfer.Destination+transfer.Size, nil)
	}
	err := rt.server.Run(ctx, host.Operation{Call: routine, Execute: func(context.Context) error {
		if err := rt.server.ExecuteTransfer(transfer); err != nil {
			for _, o := range operands {
				rt.checkReadable(o, err)
			}
			return fmt.Errorf("calls %s, but %w", routine, err)
		}
		rt.server.CheckAccesses(transfer.ListAccesses()...)
		return nil
	}})
	rt.collectDeviceWrites()
	for _, a := range transfer.ListAccesses() {
		if !rt.server.IsQuiescent() {
			rt.nameHostRange(trace.Object{Name: objectname.HostMemory, Addr: a.Addr, Size: a.Size})
		}
	}
	return 0, err
}

// serveAlloc replies with an address, with 0 on failure, or with host.Managed if the stub must allocate the memory in the arena.
func (rt *Runtime) serveAlloc(_ context.Context, request *host.Request) (uint64, error) {
	if followsRequirements := request.Args[1] != 0; followsRequirements && rt.table.isUnified {
		return uint64(host.Managed), nil
	}
	addr, _ := rt.server.AllocateDevice(request.Args[0])
	return addr, nil
}

// serveFree replies with the size of the allocation if it is in the arena.
func (rt *Runtime) serveFree(ctx context.Context, request *host.Request) (uint64, error) {
	s, addr, routine := rt.server, request.Args[0], rt.readRoutineName(request.Args[1])
	a := s.FindAllocation(addr)
	switch {
	case addr == 0:
		return 0, nil
	case a == nil || a.Addr != addr || a.Kind == host.Registered:
		return 0, fmt.Errorf("gives %s a pointer that is not a live device allocation", routine)
	case a.IsFreed:
		e, _ := rt.findExtent(operand{addr: addr})
		rt.reportOperand(operand{call: routine}, &trace.Fault{
			Kind: trace.FaultUseAfterFree, Object: e.name, Description: e.description,
			Why: fmt.Sprintf("%s frees %s, which has been freed already.", routine, e.name), Fix: "Free each allocation once.",
		})
		return 0, nil
	}
	// The routine does not wait for deferred tasks, so it conflicts with those that use the memory.
	err := s.Run(ctx, host.Operation{Call: routine, Execute: func(context.Context) error {
		if a.Kind == host.DeviceMemory {
			s.CheckAccesses(host.Access{Op: trace.Store, Addr: a.Addr, Size: a.Size})
		}
		return nil
	}})
	s.Free(a)
	rt.table.stale.clearRange(a.Addr, a.Addr+a.Size, nil)
	return a.Size * host.EncodeBool(a.Kind != host.DeviceMemory), err
}

func (rt *Runtime) serveGlobalEnd(_ context.Context, request *host.Request) (uint64, error) {
	return rt.server.FindGlobalEnd(request.Args[0], request.Args[1]), nil
}

func (rt *Runtime) serveLDSLimit(context.Context, *host.Request) (uint64, error) {
	return rt.device.Chip.LDSBytes, nil
}

func (rt *Runtime) serveMappedPointer(_ context.Context, request *host.Request) (uint64, error) {
	if m := rt.table.findMapping(request.Args[0], 1); m != nil {
		return m.translate(request.Args[0]), nil
	}
	return 0, nil
}

func (rt *Runtime) serveAssociate(_ context.Context, request *host.Request) (uint64, error) {
	hostAddr, deviceAddr, size := request.Args[0], request.Args[1], request.Args[2]
	switch m := rt.table.findMapping(hostAddr, size); {
	case m == nil:
		rt.checkOperand(operand{addr: deviceAddr, size: size, call: "omp_target_associate_ptr"})
		m = newPermanentMapping("", hostAddr, deviceAddr, size)
		m.isUserOwned, m.isManaged = true, !memory.IsDeviceAddress(deviceAddr)
		rt.table.insertMapping(m)
		rt.trackNewMappings(false)
	case m.hostAddr != hostAddr || m.deviceAddr != deviceAddr || m.size != size:
		return routineFailed, nil
	}
	return 0, nil
}

func (rt *Runtime) serveDisassociate(_ context.Context, request *host.Request) (uint64, error) {
	hostAddr := request.Args[0]
	if m := rt.table.findMapping(hostAddr, 1); m == nil || m.hostAddr != hostAddr || !m.isUserOwned || m.holdCount > 0 || !rt.table.removeMapping(m) {
		return routineFailed, nil
	}
	return 0, nil
}

func (rt *Runtime) serveAccessible(_ context.Context, request *host.Request) (uint64, error) {
	addr, size := request.Args[0], request.Args[1]
	r, isReachable := rt.memory.Reachable(addr)
	_, err := rt.device.Bytes(addr, size, false)
	return host.EncodeBool(err == nil || isReachable && addr >= r.Addr && addr+size <= r.Addr+r.Size), nil
}
