package tracer

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// ErrNotImplemented is wrapped by the error of a job whose Requirements are not met.
var ErrNotImplemented = errors.New("not implemented")

// Requirements names what a job needs that a toolchain or a device runtime may lack.
type Requirements struct {
	// Functions must be implemented by the device runtime.
	Functions  []string
	OldestLLVM int
}

func (r *run) checkRequirements(ctx context.Context, code *deviceCode) error {
	if code.llvm < r.Requirements.OldestLLVM {
		return fmt.Errorf("the feature is %w before LLVM %d", ErrNotImplemented, r.Requirements.OldestLLVM)
	}
	if code.runtimePath == "" || r.Requirements.Functions == nil {
		return nil // the reference runtime has no optional features
	}
	// Linking has inlined or deleted functions of the runtime, so code does not tell.
	info, err := InspectRuntime(ctx, code.runtimePath, r.llvm)
	if err != nil {
		return err
	}
	functions, err := info.listImplementedFunctions()
	if err != nil {
		return err
	}
	for _, name := range r.Requirements.Functions {
		if !functions[name] {
			return fmt.Errorf("%s is %w in the device runtime", name, ErrNotImplemented)
		}
	}
	return nil
}

// maxWrapperDepth bounds the chain of calls from an entry point to the trap of a stub.
const maxWrapperDepth = 4

// isImplemented reports whether f is defined and is not a stub, which traps or returns -1 before any branch.
func isImplemented(f *llvmir.Function, depth int) bool {
	return f.Blocks != nil && !slices.ContainsFunc(f.Blocks[0].Instrs, func(in *llvmir.Instr) bool {
		if in.Op == "ret" {
			return len(in.Args) == 1 && in.Args[0].Kind == llvmir.Scalar && int32(in.Args[0].Bits) == -1
		}
		callee := in.Callee()
		return callee != nil && (callee.Name == "llvm.trap" || callee.Blocks != nil && depth > 0 && !isImplemented(callee, depth-1))
	})
}

func findImplementedFunctions(runtime *llvmir.Module) map[string]bool {
	names := map[string]bool{}
	for _, f := range runtime.Functions {
		names[f.Name] = isImplemented(f, maxWrapperDepth)
	}
	return names
}
