package attribution

import (
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/fault"
	"github.com/wavesan/wavesan/tracer/internal/interp"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/symbolize"
)

// wrapperIndex is the index of the workers' function among the arguments of __kmpc_parallel_51 and _60.
const wrapperIndex = 6

// CheckParallelWrappers reports a compiler fault to sink, and returns an error, if a parallel region of the generic-mode
// kernel has no wrapper. LLVM's runtime would skip the region, and it would seem clean. kernel must be from before the link.
func CheckParallelWrappers(kernel *llvmir.Function, sink trace.Sink, sites *trace.Sites) error {
	for _, b := range kernel.Blocks {
		for _, in := range b.Instrs {
			if callee := in.Callee(); callee == nil || !strings.HasPrefix(callee.Name, "__kmpc_parallel_") ||
				len(in.Args) <= wrapperIndex || in.Args[wrapperIndex].Kind != llvmir.Scalar {
				continue
			}
			frame := trace.Frame{Function: symbolize.DisplayName(kernel.Name)}
			if locations := kernel.Module.Locations(in.Debug); locations != nil {
				frame.File, frame.Line = locations[0].File, locations[0].Line
			}
			site := sites.Push(0, frame)
			fault.ReportCompilerFault(sink, "The compiler gave a generic-mode parallel region no wrapper for the workers to call.",
				trace.Party{Op: "trap", Mask: 1, Site: site})
			return &interp.AbortError{Site: site}
		}
	}
	return nil
}
