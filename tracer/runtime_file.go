package tracer

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/launchabi"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// RuntimeInfo is what the file of a device runtime or another device library says of itself.
type RuntimeInfo struct {
	// LLVM is the toolchain to use with it.
	LLVM    string
	library *toolchain.Library
	// module is the library without the bodies of its functions.
	module *llvmir.Module
	// isOpenMP distinguishes an OpenMP runtime from a library such as libc.
	isOpenMP bool
	// listImplementedFunctions gives false for a function that is only declared, or only traps.
	listImplementedFunctions func() (map[string]bool, error)
}

// inspected saves reading one file again for each run of a gate.
var inspected sync.Map

// InspectRuntime reads an OpenMP device runtime. Unless llvm chooses a toolchain, the one
// of the runtime's own version is preferred, since the ABI changes between versions.
func InspectRuntime(ctx context.Context, path, llvm string) (*RuntimeInfo, error) {
	info, err := inspectLibrary(ctx, path, llvm)
	if err == nil && !info.isOpenMP {
		return nil, newNotRuntimeError(path)
	}
	return info, err
}

func newNotRuntimeError(path string) error {
	return fmt.Errorf("%s is not a device runtime: it does not define %s", path, launchabi.InitFunction)
}

// inspectLibrary is InspectRuntime for any library of device code.
func inspectLibrary(ctx context.Context, path, llvm string) (*RuntimeInfo, error) {
	stat, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("the runtime must be auto, reference, toolchain or a file: %w", err)
	}
	key := fmt.Sprint(path, llvm, stat.Size(), stat.ModTime())
	if known, ok := inspected.Load(key); ok {
		return known.(*RuntimeInfo), nil
	}
	file, err := toolchain.OpenIRFile(path)
	if err != nil {
		return nil, err
	}
	if _, _, isGPU := toolchain.ParseTriple(file.Triple); !isGPU && file.Triple != "" {
		return nil, fmt.Errorf("the runtime %s is for %s, not for amdgcn or nvptx64", path, file.Triple)
	}
	info := &RuntimeInfo{LLVM: llvm}
	if _, err := toolchain.Find(strconv.Itoa(file.Major), "clang"); llvm == "" && err == nil {
		info.LLVM = strconv.Itoa(file.Major)
	}
	if err := info.read(ctx, file); err != nil {
		return nil, err
	}
	definesEntryPoint := slices.ContainsFunc(info.module.Functions, func(f *llvmir.Function) bool {
		return f.Blocks != nil && strings.HasPrefix(f.Name, "__kmpc_")
	})
	if info.isOpenMP = info.module.IsDefined(launchabi.InitFunction); definesEntryPoint && !info.isOpenMP {
		return nil, newNotRuntimeError(path)
	}
	inspected.Store(key, info)
	return info, nil
}

func (i *RuntimeInfo) read(ctx context.Context, file *toolchain.IRFile) error {
	r := &run{Job: &Job{}, llvm: i.LLVM}
	defer r.removeScratch()
	build, err := r.build("clang")
	if err != nil {
		return err
	}
	if i.library, err = build.ReadLibrary(ctx, file); err != nil {
		return err
	}
	i.listImplementedFunctions = sync.OnceValues(func() (map[string]bool, error) {
		module, _, err := parse(i.library.IR)
		if err != nil {
			return nil, err
		}
		return findImplementedFunctions(module), nil
	})
	if i.module, _, err = parse(i.library.GetInterface()); err == nil && file.Triple == "" {
		i.module.Triple = "" // clang has supplied one
	}
	return err
}

// Suits reports whether the runtime can run on a chip.
func (i *RuntimeInfo) Suits(chip trace.Chip) bool {
	vendor, processor, _ := toolchain.ParseTriple(i.module.Triple)
	if entry := i.module.Function(launchabi.InitFunction); entry != nil && processor == "" {
		processor = entry.Attrs["target-cpu"]
	}
	own, err := trace.FindChip(processor)
	return (vendor == chip.Vendor || i.module.Triple == "") && chip.Arch == chip.Name &&
		(err != nil || own.WaveSize == chip.WaveSize && own.LockStep == chip.LockStep)
}

// checkEntryPoints returns an error if program, from version llvm, calls an entry point that a runtime from another version lacks.
func (i *RuntimeInfo) checkEntryPoints(program *llvmir.Module, llvm int) error {
	versions := i.module.Producers()
	if versions == nil || llvm == 0 || major(versions[0]) == llvm {
		return nil
	}
	for _, f := range program.Functions {
		for in := range f.Instructions() {
			if callee := in.Callee(); callee != nil && callee.Blocks == nil && strings.HasPrefix(callee.Name, "__kmpc_") && !i.module.IsDefined(callee.Name) {
				return fmt.Errorf("the program, from LLVM %d, calls %s, which the runtime %s, from LLVM %d, does not define; choose a compiler that matches it with --llvm",
					llvm, callee.Name, i.module.Path, major(versions[0]))
			}
		}
	}
	return nil
}
