package llvm

import (
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer/internal/frontend/llvm/irflow"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// maxAlignment is that of the widest access instruction. More cannot fault.
const maxAlignment = 16

// getAlignmentMask returns the address bits that must be 0 for an access of function f, or for the argument of a copy at index.
//
// Clang gives `*(T *)&array[i]` the alignment of the array, not that of T, which the language requires. In unoptimized
// code T's is recovered from the size of a scalar, or from the other side of an assignment of a CUDA vector type.
func getAlignmentMask(f *llvmir.Function, in *llvmir.Instr, index int) uint64 {
	alignment := uint64(max(in.Alignments[index], 1))
	switch _, isUnoptimized := f.Attrs["optnone"]; {
	case !isUnoptimized:
	case in.Op == "load" && isInScalarArray(in.Args[0]):
		alignment = max(alignment, getScalarAlignment(in.Result.Type))
	case in.Op == "store" && isInScalarArray(in.Args[1]):
		alignment = max(alignment, getScalarAlignment(in.Args[0].Type))
	case isVectorAssignment(f, in) && isInScalarArray(in.Args[index]) && !isInScalarArray(in.Args[1-index]) && uint64(in.Alignments[1-index]) == in.Args[2].Bits:
		alignment = max(alignment, in.Args[2].Bits)
	}
	return min(alignment, maxAlignment) - 1
}

func getScalarAlignment(t *llvmir.Type) uint64 {
	if t.Kind == llvmir.Int && t.Bits > 64 || t.Kind == llvmir.Array || t.Kind == llvmir.Struct {
		return 1
	}
	return t.Align
}

// isVectorAssignment reports whether in is a memcpy of constant size in CUDA or HIP, where the headers turn explicit calls into memmove.
func isVectorAssignment(f *llvmir.Function, in *llvmir.Instr) bool {
	if in.Callee() == nil || !strings.HasPrefix(in.Callee().Name, "llvm.memcpy.") || len(in.Args) < 4 || in.Args[2].Kind != llvmir.Scalar {
		return false
	}
	return slices.ContainsFunc(f.Module.Locations(in.Debug), func(at llvmir.Location) bool {
		language := report.LanguageOfFile(at.File)
		return language == report.CUDA || language == report.HIP
	})
}

// isInScalarArray reports whether pointer is computed directly from a variable that is an array of scalars.
func isInScalarArray(pointer *llvmir.Value) bool {
	var t *llvmir.Type
	switch base := irflow.GetBasePointer(pointer); {
	case base.Global != nil:
		t = base.Global.Type
	case base.Instr != nil && base.Instr.Op == "alloca":
		t = base.Instr.Type
	}
	if t == nil || t.Kind != llvmir.Array {
		return false
	}
	for t.Kind == llvmir.Array {
		t = t.Elem
	}
	// A member of a struct that the array was cast to may be packed.
	isMember := pointer.Instr != nil && pointer.Instr.Op == "getelementptr" && pointer.Instr.Type.Kind == llvmir.Struct
	return t.Kind != llvmir.Struct && !isMember
}
