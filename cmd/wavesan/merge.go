package main

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/interrupt"
	"github.com/wavesan/wavesan/tracer/explore"
)

func mergeCommand() *cobra.Command {
	var reporting reportFlags
	var rankCount int
	command := &cobra.Command{
		Use:   "merge REPORT...",
		Short: "Join the shards of an exploration, or the ranks of an MPI job",
		Long:  "Merge takes JSON reports, and gives one report and one verdict for them all.",
		Example: "  wavesan merge part*.json\n" +
			"  mpirun -n 4 wavesan run --format json --output 'rank{rank}.json' ./app; wavesan merge rank*.json",
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			if command.Flags().Changed("ranks") && rankCount < 1 {
				return fmt.Errorf("--ranks must be at least 1, got %d", rankCount)
			}
			return reporting.report(command.Context(), paths, os.Stdout, func(ctx context.Context) (*report.Report, error) {
				return interrupt.Await(ctx, openGracePeriod, func() (*report.Report, error) { return merge(paths, rankCount) })
			})
		},
	}
	reporting.add(command)
	command.Flags().IntVar(&rankCount, "ranks", 0, "the job had `N` ranks, for a launcher that does not tell them")
	return command
}

// merge reads and joins reports. rankCount, if not 0, is the size of the job.
func merge(paths []string, rankCount int) (_ *report.Report, err error) {
	reports := make([]*report.Report, len(paths))
	for i, path := range paths {
		if reports[i], err = report.Read(path); err != nil {
			return nil, err
		}
		isShard, isRank := reports[i].Search != nil, reports[i].Rank != nil && reports[0].Search == nil
		if !isShard && !isRank {
			return nil, fmt.Errorf("%s is not a report from `wavesan explore`, nor from one rank of an MPI job", path)
		}
	}
	if rankCount > 0 {
		size := cmp.Or(report.GetJobSize(reports), rankCount)
		for i, r := range reports {
			if r.Rank == nil || r.Rank.Index >= rankCount || size != rankCount {
				return nil, fmt.Errorf("%s is not from a job of %d ranks, as --ranks says", paths[i], rankCount)
			}
			r.Rank.Size = rankCount
		}
	}
	if reports[0].Search == nil {
		return report.MergeRanks(reports, paths)
	}
	return explore.Merge(reports, paths)
}
