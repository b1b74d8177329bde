package main

import (
	"context"
	"io"
	"os"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/diagram"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/interrupt"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer"
)

func analyzeCommand() *cobra.Command {
	var reporting reportFlags
	var target string
	var options hb.Options
	command := &cobra.Command{
		Use:   "analyze TRACE",
		Short: "Check a recorded or hand-written trace",
		Long:  "Analyze checks a trace in JSON Lines, compressed if its name ends in .zst. A TRACE of - is standard input.",
		Example: "  wavesan run prog.c --trace prog.jsonl.zst\n  wavesan analyze prog.jsonl.zst --strict\n" +
			"  wavesan analyze prog.jsonl.zst --format perfetto --output prog.perfetto.json\n  simulator | wavesan analyze -",
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return reporting.report(command.Context(), args, os.Stdout, func(ctx context.Context) (*report.Report, error) {
				return analyze(ctx, args[0], target, options, reporting.recording)
			})
		},
	}
	reporting.addTraced(command, &options.Strict)
	command.Flags().BoolVar(&options.Strict, "strict", false, strictUsage)
	command.Flags().StringVar(&target, "target", "", "the chip, in place of the one that the trace names")
	return command
}

// backlogGracePeriod is how long after a timeout or a signal the lines that have been read are still checked.
const backlogGracePeriod = 300 * time.Millisecond

// copyTrace writes the text of a trace file to feed.
func copyTrace(feed io.Writer, file *os.File) error {
	defer func() { _ = file.Close() }() // it was only read
	var input io.Reader = file
	if isCompressed(file.Name()) {
		decompressor, err := zstd.NewReader(file)
		if err != nil {
			return err
		}
		defer decompressor.Close()
		input = decompressor
	}
	_, err := io.CopyBuffer(feed, struct{ io.Reader }{input}, make([]byte, 1<<18))
	return err
}

func analyze(ctx context.Context, path, target string, options hb.Options, recording *diagram.Recording) (_ *report.Report, err error) {
	file := os.Stdin
	if path == "-" {
		path = "standard input"
	} else if file, err = interrupt.Await(ctx, openGracePeriod, func() (*os.File, error) { return os.Open(path) }); err != nil {
		return nil, err
	}
	// Reading through a pipe lets Ctrl-C end the wait for a silent producer.
	interruptible, feed := io.Pipe()
	go func() { feed.CloseWithError(copyTrace(feed, file)) }()
	defer context.AfterFunc(ctx, func() { feed.CloseWithError(trace.StopReading(context.Cause(ctx))) })()
	isInterrupted, stop := interrupt.NewFlag(ctx, backlogGracePeriod)
	defer stop()
	options.Interrupted = isInterrupted
	source := io.Reader(interruptible)
	if recording != nil {
		source, recording.Target = io.TeeReader(source, recording), target
	}
	reader, err := trace.NewReader(source, path, target)
	if err != nil {
		return nil, err
	}
	r, err := hb.Analyze(reader, options)
	if err == nil {
		tracer.Annotate(r)
		r.MarkInterrupted(ctx)
	}
	return r, err
}
