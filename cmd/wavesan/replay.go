package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer/devrt"
)

func replayCommand() *cobra.Command {
	var reporting reportFlags
	command := &cobra.Command{
		Use:     "replay REPORT [ID]",
		Short:   "Repeat the schedules of an exploration's findings",
		Long:    "Replay builds and runs the input that a saved report names, under the schedule of each finding, or of one.",
		Example: "  wavesan explore prog.c --save found.json\n  wavesan replay found.json\n  wavesan replay found.json 6eddfd31",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(command *cobra.Command, args []string) error {
			saved, err := readExploration(args[0], args[1:])
			if err != nil {
				return err
			}
			search := newSearchFlags()
			search.assumedOpt = storedOpt
			if err := search.flags.Parse(saved.Search.Command); err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			// The defaults may differ on this machine, or in this version.
			if search.Target = cmp.Or(search.Target, saved.Target); saved.Runtime == devrt.Name {
				search.Runtime = devrt.Name
			}
			operands := search.flags.Args()
			relocateJob(&search.Job, operands, saved, args[0])
			release, err := search.load(operands, search.flags.ArgsLenAtDash())
			if err != nil {
				return err
			}
			defer release()
			search.Replay, reporting.job = saved, &search.Job
			reporting.output = forRank(reporting.output, ownRank())
			return reporting.report(command.Context(), append(search.files, args[0]), os.Stderr, search.Run)
		},
	}
	reporting.add(command)
	return command
}

// readExploration returns a saved report, with only the finding that ids names, if it names one.
func readExploration(path string, ids []string) (*report.Report, error) {
	saved, err := report.Read(path)
	if err != nil {
		return nil, err
	}
	if saved.Search == nil {
		return nil, fmt.Errorf("%s is not a report from `wavesan explore`", path)
	}
	if len(ids) > 0 {
		saved.Findings = slices.DeleteFunc(saved.Findings, func(f report.Finding) bool { return !strings.EqualFold(f.ID, ids[0]) })
	}
	if len(saved.Findings) == 0 {
		return nil, fmt.Errorf("%s has no such finding to replay", path)
	}
	return saved, nil
}
