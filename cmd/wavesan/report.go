package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/diagram"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/interrupt"
	"github.com/wavesan/wavesan/hb/support/panics"
	"github.com/wavesan/wavesan/scenarios"
	"github.com/wavesan/wavesan/tracer"
)

// A result is what a command has to say.
type result interface {
	WriteText(io.Writer) error
	WriteJSON(io.Writer) error
}

// A verdict is a result that a CI server or a browser can read too.
type verdict interface {
	WriteSARIF(io.Writer) error
	WriteJUnit(io.Writer) error
	WriteHTML(io.Writer) error
}

var formats = map[string]func(result, io.Writer) error{
	"text": writeText, "json": result.WriteJSON,
	"sarif":    func(r result, w io.Writer) error { return r.(verdict).WriteSARIF(w) },
	"junit":    func(r result, w io.Writer) error { return r.(verdict).WriteJUnit(w) },
	"html":     func(r result, w io.Writer) error { return r.(verdict).WriteHTML(w) },
	"dot":      func(r result, w io.Writer) error { return r.(*checked).WriteDOT(w) },
	"perfetto": func(r result, w io.Writer) error { return r.(*checked).writePerfetto(w) },
}

// A checked is the result of checking one input.
type checked struct {
	*report.Report
	writePerfetto func(io.Writer) error
}

// outputFlags are the flags of every command that gives a result.
type outputFlags struct {
	format, output string
	timeout        time.Duration
	formats        []string
	jobs           int
	// otherOutputs holds the files that the command writes beside its report.
	otherOutputs []outputPath
	// job, if not nil, may include headers that must not be overwritten either.
	job *tracer.Job
}

func (f *outputFlags) add(command *cobra.Command, formats ...string) {
	flags := command.Flags()
	f.formats = formats
	flags.StringVar(&f.format, "format", "text", "report format: "+strings.Join(formats, ", "))
	completeFlag(command, "format", oneOf(formats...))
	flags.StringVar(&f.output, "output", "", "write the report to `FILE`")
	flags.IntVar(&f.jobs, "jobs", runtime.GOMAXPROCS(0), "cores to use, which never changes a report")
	flags.DurationVar(&f.timeout, "timeout", 0, "stop a run after this long, as in 90s, with an incomplete verdict")
}

func (f *outputFlags) listOutputs() []outputPath {
	return append([]outputPath{{"--output", f.output}}, f.otherOutputs...)
}

// deliver checks the flags, calls produce, and writes its result if it has one.
func (f *outputFlags) deliver(ctx context.Context, inputs []string, destination io.Writer, produce func() (result, error)) (err error) {
	if f.jobs < 1 {
		return errors.New("--jobs must be at least 1")
	}
	if f.jobs < runtime.GOMAXPROCS(0) {
		runtime.GOMAXPROCS(f.jobs)
	}
	format := strings.ToLower(f.format)
	if !slices.Contains(f.formats, format) {
		return fmt.Errorf("unknown format %q; the formats are %s", f.format, strings.Join(f.formats, ", "))
	}
	if err := checkCollisions(f.listOutputs(), slices.Concat(inputs, f.listHeaders(ctx))); err != nil {
		return err
	}
	file := asOutput(destination)
	if f.output != "" {
		if file, err = createOutput(ctx, f.output); err != nil {
			return err
		}
	}
	defer file.discard()
	r, err := produce()
	if r == nil {
		return err
	}
	if err := formats[format](r, file); err != nil {
		return err
	}
	return errors.Join(err, file.commit())
}

// resultFlags are the flags of the commands whose results have findings.
type resultFlags struct {
	outputFlags
	suppress, baseline string
}

func (f *resultFlags) add(command *cobra.Command, moreFormats ...string) {
	f.outputFlags.add(command, append([]string{"text", "json", "sarif", "junit", "html"}, moreFormats...)...)
	command.Flags().StringVar(&f.suppress, "suppress", "", "accept the findings that `FILE` names")
	command.Flags().StringVar(&f.baseline, "baseline", "", "accept the findings of the JSON report in `FILE`")
}

func (f *resultFlags) deliver(ctx context.Context, inputs []string, destination io.Writer, produce func(*report.Acceptance) (result, error)) error {
	acceptance, err := report.LoadAcceptance(f.suppress, f.baseline)
	if err != nil {
		return err
	}
	// A JSON report may replace the baseline, since it is the next one.
	if err := checkCollisions(slices.DeleteFunc(f.listOutputs(), func(output outputPath) bool {
		return output.flag == "--save" || output.flag == "--output" && strings.EqualFold(f.format, "json")
	}), []string{f.baseline}); err != nil {
		return err
	}
	return f.outputFlags.deliver(ctx, append(slices.Clip(inputs), f.suppress), destination, func() (result, error) { return produce(acceptance) })
}

// reportFlags are the flags of the commands that check one input.
type reportFlags struct {
	resultFlags
	failOn []string
	// save, if not empty, gets the report as JSON too.
	save string
	// recording, if not nil, must get the trace of the check, for the formats that show events.
	recording *diagram.Recording
	// strict points at --strict in the commands that can give a trace.
	strict *bool
}

const strictUsage = "apply the memory model even where the chip makes an ordering free"

// addTraced is add for a command that feeds f.recording.
func (f *reportFlags) addTraced(command *cobra.Command, strict *bool) {
	f.strict = strict
	f.add(command, "perfetto")
}

func (f *reportFlags) add(command *cobra.Command, moreFormats ...string) {
	f.resultFlags.add(command, append([]string{"dot"}, moreFormats...)...)
	command.Flags().StringSliceVar(&f.failOn, "fail-on", []string{"any"}, "which `FINDINGS` decide the exit status: any, error, program or error,program")
}

// drawingGracePeriod is how long after a timeout or a signal the events may still be drawn.
const drawingGracePeriod = 600 * time.Millisecond

// report runs a check, writes its report and returns its exit status.
func (f *reportFlags) report(ctx context.Context, inputs []string, destination io.Writer, check func(context.Context) (*report.Report, error)) error {
	policy, err := parseFailPolicy(f.failOn)
	if err != nil {
		return err
	}
	ctx, cancel := tracer.WithTimeLimit(ctx, f.timeout)
	defer cancel()
	drawing, cancelDrawing := interrupt.WithGracePeriod(ctx, drawingGracePeriod)
	defer cancelDrawing()
	format := strings.ToLower(f.format)
	if f.strict != nil && slices.Contains([]string{"html", "dot", "perfetto"}, format) {
		if f.recording, err = diagram.NewRecording(hb.Options{Strict: *f.strict}); err != nil {
			return err
		}
		defer f.recording.Discard()
	}
	f.otherOutputs = append(f.otherOutputs, outputPath{"--save", f.save})
	var r *report.Report
	if err := f.deliver(ctx, inputs, destination, func(acceptance *report.Acceptance) (_ result, err error) {
		if r, err = f.checkAndSave(ctx, check, acceptance); r == nil {
			return nil, err
		}
		if r.Input = inputs[0]; f.recording != nil {
			if f.recording.Cut = ctx.Err() != nil; err == nil && format != "perfetto" {
				err = f.recording.Draw(drawing, r)
			}
		}
		return &checked{r, func(w io.Writer) error { return f.recording.WritePerfetto(drawing, r, w) }}, err
	}); err != nil {
		return err
	}
	return policy.getStatus(r)
}

// checkAndSave runs check, sets the accepted findings aside, and writes the report to the file of --save.
func (f *reportFlags) checkAndSave(ctx context.Context, check func(context.Context) (*report.Report, error), acceptance *report.Acceptance) (r *report.Report, err error) {
	var saved *outputFile
	if f.save != "" {
		if saved, err = createOutput(ctx, f.save); err != nil {
			return nil, err
		}
		defer saved.discard()
	}
	if r, err = reportIfInterrupted(ctx, check); r == nil {
		return nil, err
	}
	r.Sources = scenarios.ReadSource
	if r.Accept(acceptance); saved != nil && err == nil {
		if err = r.WriteJSON(saved); err == nil {
			err = saved.commit()
		}
	}
	return r, err
}

// reportIfInterrupted runs check, and returns an empty, incomplete report if ctx was canceled before it could give one.
func reportIfInterrupted(ctx context.Context, check func(context.Context) (*report.Report, error)) (*report.Report, error) {
	r, err := check(ctx)
	if r == nil && ctx.Err() != nil && !errors.As(err, new(panics.InternalError)) {
		r, err = &report.Report{Version: report.Version, Target: "unknown", Findings: []report.Finding{}}, nil
		r.MarkInterrupted(ctx)
	}
	return r, err
}
