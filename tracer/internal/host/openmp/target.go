package openmp

// OpenMP's target constructs.

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/host"
	"github.com/wavesan/wavesan/tracer/internal/launchabi"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/memory"
)

// The numbers of the devices, as the stub reports them.
const (
	simulatedDevice = 0
	initialDevice   = 1
)

// runOnHost is the reply that makes the program run its host version of a region.
const runOnHost = 1

func (rt *Runtime) serveConstruct(ctx context.Context, request *host.Request) (uint64, error) {
	args := request.Args[:]
	if args[0] == initialDevice {
		return runOnHost, nil
	}
	if args[0] != simulatedDevice {
		return 0, fmt.Errorf("uses device %d, but there is only device 0", int64(args[0]))
	}
	if request.Kind == requestKernel {
		return 0, rt.launchKernel(ctx, int32(args[1]), args[2], args[3], args[7], args[8])
	}
	items, err := rt.readItems(uint32(args[1]), args[2:], args[8], args[7])
	switch {
	case err != nil:
		return 0, err
	case request.Kind == requestDataEnd:
		err = rt.table.endConstruct(expandMappers(items))
	case request.Kind == requestDataBegin:
		err = rt.beginData(items, args[2])
	default:
		err = rt.server.Run(ctx, host.Operation{Call: "target update", Execute: func(context.Context) error {
			accesses, err := rt.table.updateItems(expandMappers(items))
			rt.server.CheckAccesses(accesses...)
			return err
		}})
	}
	if err != nil {
		return 0, err
	}
	return 0, rt.checkTransfers(ctx, rt.table.takeTransfers(), request.Kind == requestDataUpdate)
}

// beginData maps items, and writes the device addresses for use_device_ptr to the host array at bases.
func (rt *Runtime) beginData(items []mapItem, bases uint64) error {
	err := rt.table.beginConstruct(expandMappers(items))
	rt.trackNewMappings(false)
	for i := 0; i < len(items) && err == nil; i++ {
		if items[i].kind.has(mapReturn) {
			var base uint64
			if base, err = rt.table.getDeviceBase(items[i]); err == nil {
				err = rt.memory.Write(bases+8*uint64(i), le.AppendUint64(nil, base))
			}
		}
	}
	return err
}

// The flags of the kernel arguments. Two bits hold the fallback of the dyn_groupprivate clause.
const (
	kernelIsNowait = 1
	fallbackShift  = 2
)

func (rt *Runtime) launchKernel(ctx context.Context, teams int32, region, arguments, location, mapperResults uint64) error {
	kernelArgs, err := host.ReadWords(rt.memory, arguments, 13)
	if err != nil {
		return err
	}
	revision, err := launchabi.FindByArgumentsVersion(uint32(kernelArgs[0]))
	if err != nil {
		return host.NewUnsupportedError("%v", err)
	}
	itemCount := uint32(kernelArgs[0] >> 32)
	if revision.IsLaunchEnvironmentLast {
		itemCount = max(itemCount, 1) - 1
	}
	kernel, err := rt.server.FindKernel(region)
	if err != nil {
		return err
	}
	items, err := rt.readItems(itemCount, kernelArgs[1:6], mapperResults, location)
	if err != nil {
		return err
	}
	expandedItems := expandMappers(items)
	if err := rt.table.beginConstruct(expandedItems); err != nil {
		return err
	}
	isNowait := kernelArgs[8]&kernelIsNowait != 0
	args, privates, err := rt.buildArguments(items, isNowait)
	if err != nil {
		return err
	}
	request := launchRequest{
		isStrict: kernelArgs[8]&revision.StrictFlag != 0, tripCount: kernelArgs[7], maxTeams: rt.getEnvNumber("OMP_NUM_TEAMS"), maxThreads: rt.getEnvNumber("OMP_TEAMS_THREAD_LIMIT"),
	}
	request.teams, request.threads = host.DecodeDimensions(kernelArgs[9:12])
	if entry := rt.device.Module.Function("__kmpc_target_init"); entry != nil && entry.Module.Role == llvmir.Reference {
		request.runtimeThreads = trace.MaxSimulatedThreads
	}
	if teams == -1 || int32(request.teams[0]) == -1 {
		request.teams[0] = 1 // a target region without teams
	}
	environment, _ := ReadKernelEnvironment(rt.device, kernel)
	grid := computeGrid(rt.device.Chip, environment, request)
	grid.DynamicLDS = max(uint64(uint32(kernelArgs[12])), rt.getEnvNumber(revision.SharedMemoryVariable))
	grid.LDSFallback = uint8(kernelArgs[8] >> fallbackShift & 3)
	if rt.table.isUnified {
		rt.nameHostVariables(expandedItems)
	}
	rt.trackNewMappings(true)
	// The transfers to the device are checked with those back, unless the host may go on while the kernel waits for it.
	transfers := rt.table.takeTransfers()
	if isNowait {
		if err := rt.checkTransfers(ctx, transfers, false); err != nil {
			return err
		}
		transfers = nil
	}
	if err := rt.server.Run(ctx, host.Operation{Call: "target", IsKernel: true, Execute: func(ctx context.Context) error {
		rt.launchedItems = expandedItems
		return rt.server.LaunchKernel(ctx, kernel, grid, args)
	}}); err != nil {
		return err
	}
	for _, private := range privates {
		rt.device.Free(private)
	}
	rt.collectDeviceWrites()
	rt.table.transfers, rt.table.mayOverlap = transfers, !rt.server.IsQuiescent()
	if err := rt.table.endConstruct(expandedItems); err != nil {
		return err
	}
	return rt.checkTransfers(ctx, rt.table.takeTransfers(), true)
}

// buildArguments returns the kernel arguments for items, and the addresses of the private copies that it allocated.
func (rt *Runtime) buildArguments(items []mapItem, isNowait bool) (args, privates []uint64, err error) {
	bases := make([]uint64, len(items))
	var pointers []host.PointerArgument
	for i, it := range items {
		switch parent := it.kind.getParentIndex(); {
		case it.kind.has(mapLiteral) && it.kind.has(mapPointee) && parent >= 0 && parent < i:
			// A lambda's reference to what it captures.
			if m := rt.table.findMapping(it.begin, it.size); m != nil && bases[parent] != items[parent].base {
				err = storePointer(rt.device, bases[parent]+(it.base-items[parent].base), m.translate(it.begin))
			}
		case it.kind.has(mapLiteral):
			bases[i] = it.base
		case it.kind.has(mapPrivate):
			var private uint64
			private, bases[i], err = rt.allocatePrivate(it)
			privates = append(privates, private)
			// A deferred task has its own copy, which it made when it was created.
			if it.kind.has(mapTo) && !it.kind.has(mapAttach) && !isNowait {
				rt.table.recordTransfer(&items[i], trace.Load, it.begin, it.size, it.base)
			}
		case it.kind.has(mapParameter):
			bases[i], err = rt.table.getDeviceBase(it)
		}
		if err != nil {
			return nil, nil, err
		}
		if it.kind.has(mapParameter) {
			if args = append(args, bases[i]); it.expression != "" && rt.server.HasAllocations() {
				pointers = append(pointers, host.PointerArgument{Addr: bases[i], View: trace.View{Name: it.getName()}})
			}
		}
	}
	rt.server.NameAllocations(pointers)
	return args, privates, nil
}

// allocatePrivate allocates the device copy of a private or firstprivate variable. If that is
// a pointer or a descriptor to attach, it points to the device's copy of its data.
func (rt *Runtime) allocatePrivate(it mapItem) (device, base uint64, err error) {
	begin := it.begin
	if it.kind.has(mapAttach) {
		begin = it.base
	}
	if device, err = rt.device.Allocate(it.getName(), it.size, memory.Uninitialized); err == nil && it.kind.has(mapTo|mapAttach) {
		err = rt.table.transfer(&mapping{hostAddr: begin, size: it.size, deviceAddr: device}, begin, it.size, true)
	}
	if err == nil && it.kind.has(mapAttach) {
		var pointee uint64
		if pointee, err = rt.table.getDeviceBase(it); err == nil {
			err = storePointer(rt.device, device, pointee)
		}
	}
	return device, device + (it.base - begin), err
}

// nameHostVariables names the host memory that a kernel accesses directly. An item without a size extends to the next item.
func (rt *Runtime) nameHostVariables(items []mapItem) {
	items = slices.DeleteFunc(slices.Clone(items), func(it mapItem) bool {
		return it.kind.has(mapLiteral|mapPrivate|mapAttach) || it.begin == 0 || it.expression == "" || memory.IsDeviceAddress(it.begin)
	})
	slices.SortStableFunc(items, func(a, b mapItem) int { return cmp.Compare(a.begin, b.begin) })
	for i, it := range items {
		size := cmp.Or(it.size, maxPointerOffset)
		if i+1 < len(items) {
			size = min(size, items[i+1].begin-it.begin)
		}
		rt.device.Sink.Object(trace.Object{Name: it.getName(), Addr: it.begin, Size: size})
	}
}
