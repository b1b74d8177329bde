package main

import (
	"bytes"
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/audit"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/compression"
	"github.com/wavesan/wavesan/hb/support/interrupt"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/scenarios"
	"github.com/wavesan/wavesan/tracer"
)

func auditCommand() *cobra.Command {
	job := newJobFlags()
	var output outputFlags
	command := &cobra.Command{
		Use:   "audit INPUT... [-- ARGS]",
		Short: "Say what each barrier, fence and ordering protects",
		Long: "Audit runs what run would, and then checks the same events again with each barrier, fence and ordering\n" +
			"weakened or deleted in turn. It also applies the fix of each weak link, and confirms it.",
		Example: "  wavesan audit lock\n  wavesan audit --llvm 19 -O0 prog.c",
		RunE: func(command *cobra.Command, args []string) error {
			release, err := job.load(args, command.ArgsLenAtDash())
			if err != nil {
				return err
			}
			defer release()
			job.Stdout, output.job = os.Stderr, &job.Job
			output.output = forRank(output.output, ownRank())
			ctx, cancel := tracer.WithTimeLimit(command.Context(), output.timeout)
			defer cancel()
			var a *report.Audit
			if err := output.deliver(ctx, job.files, os.Stdout, func() (_ result, err error) {
				if a, err = auditJob(ctx, &job.Job); err != nil {
					return nil, err
				}
				a.Sources = scenarios.ReadSource
				return a, nil
			}); err != nil {
				return err
			}
			return failPolicy{}.getStatus(a.Report)
		},
	}
	output.add(command, "json", "text")
	command.Flags().AddFlagSet(job.flags)
	return command
}

// auditJob records one run in memory, and has the auditor read that once for each change.
func auditJob(ctx context.Context, job *tracer.Job) (*report.Audit, error) {
	var recording bytes.Buffer
	compressor := compression.NewWriter(&recording)
	job.Trace = compressor
	ran, err := reportIfInterrupted(ctx, job.Run)
	if err = errors.Join(err, compressor.Close()); err != nil {
		return nil, err
	}
	auditor := audit.Auditor{
		Open: func() (*trace.Reader, error) {
			return trace.NewReader(compression.NewReader(bytes.NewReader(recording.Bytes())), "the recording", "")
		},
		Options: hb.Options{Strict: job.Strict}, Annotate: tracer.Annotate,
	}
	a, err := interrupt.Await(ctx, 0, func() (*report.Audit, error) { return auditor.Run(ctx) })
	if ctx.Err() != nil {
		a, err = &report.Audit{Fixes: []report.Fix{}, Mutations: []report.Mutation{}}, nil
		ran.MarkInterrupted(ctx)
	}
	if err == nil {
		a.Report = ran
	}
	return a, err
}
