// Package devrt holds the reference OpenMP device runtime and the device library: their
// C sources, and the IR that `make generate` compiles them to.
package devrt

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// Name is what --runtime and reports call it.
const Name = "reference"

// SourceDir is where its frames say that its files are.
const SourceDir = "devrt"

var (
	//go:embed src
	sources embed.FS
	//go:embed ir/amdgpu.ll
	amdgpu string
	//go:embed ir/nvptx.ll
	nvptx string
	//go:embed ir/amdgpu-library.ll
	amdgpuLibrary string
	//go:embed ir/nvptx-library.ll
	nvptxLibrary string
)

// Sources returns the C files and headers.
func Sources() fs.FS {
	files, _ := fs.Sub(sources, "src") // the name is valid
	return files
}

// Text returns the IR for a vendor.
func Text(vendor trace.Vendor) string {
	if vendor == trace.NVPTX {
		return nvptx
	}
	return amdgpu
}

// Load returns a fresh copy of the runtime. A patch, if not nil, replaces some of its weak functions.
func Load(vendor trace.Vendor, patch *llvmir.Module) (*llvmir.Module, error) {
	runtime, err := llvmir.Parse("the reference runtime", Text(vendor))
	if err != nil {
		return nil, err
	}
	if runtime.Role = llvmir.Reference; patch == nil {
		return runtime, nil
	}
	patch.Role = llvmir.Runtime
	return llvmir.Link(runtime, patch), nil
}

// gwsBarrierIntrinsic is defined by the library under another name, because C cannot define an intrinsic.
const gwsBarrierIntrinsic = "llvm.amdgcn.ds.gws.barrier"

// AddLibrary gives a module the library functions that it calls and nothing defines, if there are any.
func AddLibrary(module *llvmir.Module, vendor trace.Vendor) error {
	text := map[trace.Vendor]string{trace.AMDGPU: amdgpuLibrary, trace.NVPTX: nvptxLibrary}[vendor]
	if module.Function(gwsBarrierIntrinsic) != nil {
		text = strings.Replace(text, "@__wavesan_gws_barrier(", "@"+gwsBarrierIntrinsic+"(", 1)
	}
	defines := func(name string) bool {
		for rest, found := text, true; found; {
			var before string
			if before, rest, found = strings.Cut(rest, " @"+name+"("); found && strings.HasPrefix(before[strings.LastIndexByte(before, '\n')+1:], "define ") {
				return true
			}
		}
		return false
	}
	if !slices.ContainsFunc(module.Functions, func(f *llvmir.Function) bool {
		return f.Blocks == nil && (!strings.HasPrefix(f.Name, "llvm.") || f.Name == gwsBarrierIntrinsic) && !strings.HasPrefix(f.Name, "__kmpc_") && defines(f.Name)
	}) {
		return nil
	}
	library, err := llvmir.Parse("the device library", text)
	if err == nil {
		library.Role = llvmir.Library
		module.UseLibrary(library)
	}
	return err
}
