package tracer

import (
	"context"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/devrt"
	"github.com/wavesan/wavesan/tracer/internal/attribution"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/internal/symbolize"
)

// Annotate adds what is known of LLVM to a finished report: source names, and
// links to upstream fixes. It changes no verdict, kind or origin.
func Annotate(r *report.Report) {
	runtimeVersion := r.LLVM
	if r.Runtime == devrt.Name {
		runtimeVersion = 0 // a patch may reproduce the defect of any version
	}
	for i := range r.Findings {
		f := &r.Findings[i]
		symbolize.RemoveFunctionScope(f)
		symbolize.NameRuntimeField(f)
		attribution.LinkKnownDefect(f, runtimeVersion)
	}
}

// annotateFromSource adds to the findings of r what only the program's source files provide.
func (c *check) annotateFromSource(ctx context.Context, r *report.Report) {
	if len(c.units) == 0 {
		return
	}
	loadVariables := func(frames []trace.Frame) []llvmir.Variable { return c.loadVariables(ctx, frames) }
	for i := range r.Findings {
		if f := &r.Findings[i]; symbolize.NameObject(f, c.code.Module, loadVariables) {
			attribution.AttributeIgnoredPrivatization(f, c.code.llvm)
		}
	}
}
