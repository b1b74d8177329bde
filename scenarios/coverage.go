package scenarios

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/audit"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/compression"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer"
	"github.com/wavesan/wavesan/tracer/devrt"
)

// A recorder keeps a compressed trace for each seed of one scenario on one target. The nil recorder keeps none.
type recorder struct {
	traces     []*bytes.Buffer
	buffer     *bytes.Buffer
	compressor io.WriteCloser
	// incomplete holds the reasons why runs ended early.
	incomplete []string
}

func (r *recorder) Write(data []byte) (int, error) {
	if r.compressor == nil {
		r.buffer = &bytes.Buffer{}
		r.compressor = compression.NewWriter(r.buffer)
	}
	return r.compressor.Write(data)
}

// endRun completes the trace of the run that gave result, and keeps it if the run used a device runtime.
func (r *recorder) endRun(result *report.Report, expectation *Expectation) {
	if r == nil || result == nil {
		return
	}
	if r.compressor != nil && r.compressor.Close() == nil && result.Runtime != "" {
		r.traces = append(r.traces, r.buffer)
	}
	r.compressor, r.incomplete = nil, append(r.incomplete, expectation.listUnexpectedGaps(result)...)
}

func (g *Gate) getRuntime() string { return cmp.Or(g.Runtime, devrt.Name) }

// newRecorder returns nil unless the gate measures coverage, and s would run on the gate's runtime.
func (g *Gate) newRecorder(s *Scenario) *recorder {
	runtime := g.getRuntime()
	dependsOnToolchain := !tracer.IsRuntimeFile(runtime) && !strings.EqualFold(runtime, devrt.Name)
	if !g.MeasuresCoverage || s.litmus != nil || s.Patch != "" || !strings.EqualFold(cmp.Or(s.Runtime, runtime), runtime) ||
		dependsOnToolchain && s.LLVM != "" && string(s.LLVM) != g.LLVM {
		return nil
	}
	return &recorder{}
}

// measureCoverage returns the coverage on each target on which a run used the gate's runtime, or failed before it could.
func (g *Gate) measureCoverage(ctx context.Context, runs []pendingRun) (all []*report.Coverage, err error) {
	for _, chip := range trace.Chips() {
		selected := slices.DeleteFunc(slices.Clone(runs), func(run pendingRun) bool {
			return run.recorder == nil || run.outcome.Target != chip.Name ||
				run.recorder.traces == nil && run.outcome.Status != report.Failed && run.outcome.Status != report.Unfinished
		})
		if len(selected) == 0 {
			continue
		}
		coverage, err := g.measureTarget(ctx, chip.Name, selected)
		if err != nil {
			return nil, err
		}
		all = append(all, coverage)
	}
	if all == nil {
		return nil, fmt.Errorf("--coverage: none of the selected scenarios runs on the runtime %s", g.getRuntime())
	}
	return all, nil
}

// measureTarget takes runs in order, so that the number of jobs does not change which scenario detects a weakening first.
func (g *Gate) measureTarget(ctx context.Context, target string, runs []pendingRun) (*report.Coverage, error) {
	inventory, err := tracer.ListSynchronization(ctx, g.getRuntime(), g.LLVM, target)
	if ctx.Err() != nil {
		inventory = &audit.Inventory{Runtime: g.getRuntime()}
	} else if err != nil {
		return nil, err
	}
	meter := audit.NewCoverageMeter(inventory, target, tracer.Annotate)
	for _, run := range runs {
		name := run.outcome.Name
		for _, reason := range run.recorder.incomplete {
			meter.AddGap(name + " is incomplete: " + reason)
		}
		if run.recorder.traces == nil && run.recorder.incomplete == nil {
			meter.AddGap(name + " did not run on the runtime")
		}
		for _, compressed := range run.recorder.traces {
			if err := meter.AddRecording(ctx, name, audit.NewRecording(compressed.Bytes())); err != nil && ctx.Err() == nil {
				return nil, err
			}
		}
	}
	if ctx.Err() != nil {
		meter.AddGap(context.Cause(ctx).Error())
	}
	return meter.GetCoverage(), nil
}
