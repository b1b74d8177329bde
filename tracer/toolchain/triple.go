package toolchain

import (
	"strings"

	"github.com/wavesan/wavesan/hb/support/lazyregexp"
	"github.com/wavesan/wavesan/hb/trace"
)

// getTriple returns the triple for chip, in the spelling that every version of LLVM accepts.
func getTriple(chip trace.Chip) string {
	if chip.Vendor == trace.NVPTX {
		return "nvptx64-nvidia-cuda"
	}
	return "amdgcn-amd-amdhsa"
}

// From LLVM 23, amdgcn is an alias of amdgpu, to which a triple may add the processor, as in amdgpu9.0a for gfx90a.
var amdgpuProcessor = lazyregexp.Regexp(`^amdgpu(\d+)\.([0-9a-f]{2})-`)

// ParseTriple returns the vendor of triple and the processor that it names, if any. isGPU is false for other architectures.
func ParseTriple(triple string) (vendor trace.Vendor, processor string, isGPU bool) {
	if strings.HasPrefix(triple, "nvptx64") {
		return trace.NVPTX, "", true
	}
	if match := amdgpuProcessor().FindStringSubmatch(triple); match != nil {
		processor = "gfx" + match[1] + match[2]
	}
	return trace.AMDGPU, processor, strings.HasPrefix(triple, "amdgcn") || strings.HasPrefix(triple, "amdgpu")
}

// deviceTriple matches the triple of a GPU in LLVM IR or MLIR.
var deviceTriple = lazyregexp.Regexp(`triple = "(amdgcn|amdgpu|nvptx)`)

func findTriple(text string) string { return getFirstGroup(tripleLine().FindStringSubmatch(text)) }
