package llvm

import (
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/simd"
)

// isAggregatePart reports whether the compiler named v as a bit-field operation or as a slice of a struct.
func isAggregatePart(v *llvmir.Value) bool {
	return strings.HasPrefix(v.Name, "bf.") || strings.Contains(v.Name, ".sroa.") || strings.Contains(v.Name, "sroa_")
}

func getTaintKind(in *llvmir.Instr) simd.TaintKind {
	switch in.Op {
	case "and":
		return simd.Masked
	case "or", "shl", "lshr", "zext", "trunc", "bitcast":
		if getSourceName(in.Result) == "" || isAggregatePart(in.Result) {
			return simd.Masked
		} else if len(in.Args) == 2 {
			return simd.Bitwise
		}
		return simd.Copied
	case "load", "store", "select", "extractelement", "insertelement", "addrspacecast", "ptrtoint", "inttoptr", "br", "switch":
		return simd.Copied
	}
	return simd.Computed
}
