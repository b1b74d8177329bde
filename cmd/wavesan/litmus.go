package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/panics"
	"github.com/wavesan/wavesan/litmus"
	"github.com/wavesan/wavesan/scenarios"
	"github.com/wavesan/wavesan/tracer"
)

func litmusCommand() *cobra.Command {
	var output outputFlags
	var model string
	command := &cobra.Command{
		Use:     "litmus PATH...",
		Short:   "Decide litmus tests under a memory model",
		Long:    "Litmus decides .litmus files, or folders of them, and prints what herd would, with races and termination.",
		Example: "  wavesan litmus MP.litmus\n  wavesan litmus tests --model amdgpu --format json",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			tests, err := loadLitmusTests(paths, model)
			if err != nil {
				return err
			}
			var inputs []string
			for _, test := range tests {
				inputs = append(inputs, test.Path)
			}
			var results litmusResults
			if err := output.deliver(command.Context(), inputs, os.Stdout, func() (_ result, err error) {
				if results, err = decideAll(command.Context(), tests, output.jobs, output.timeout); err != nil {
					return nil, err
				}
				return results, nil
			}); err != nil {
				return err
			}
			if slices.ContainsFunc(results, func(r *litmus.Result) bool { return r.Incomplete != "" }) {
				return statusIncomplete
			}
			return nil
		},
	}
	output.add(command, "json", "text")
	command.Flags().StringVar(&model, "model", "", "the memory `MODEL`: ptx or amdgpu (default the file's own)")
	return command
}

// decideAll gives each test the whole timeout.
func decideAll(ctx context.Context, tests []*litmus.Test, jobs int, timeout time.Duration) (litmusResults, error) {
	results := make(litmusResults, len(tests))
	var workers errgroup.Group
	workers.SetLimit(jobs)
	for i, test := range tests {
		workers.Go(func() (err error) {
			defer panics.Recover(&err)
			bounded, cancel := tracer.WithTimeLimit(ctx, timeout)
			defer cancel()
			results[i] = test.Decide(bounded)
			return nil
		})
	}
	return results, workers.Wait()
}

func loadLitmusTests(paths []string, model string) (tests []*litmus.Test, err error) {
	for _, root := range paths {
		if err := scenarios.EachFile(root, scenarios.IsLitmus, func(path string, data []byte) error {
			test, err := litmus.Parse(path, data)
			if err == nil && model != "" {
				test.Model, err = litmus.ParseModel(model)
			}
			tests = append(tests, test)
			return err
		}); err != nil {
			return nil, err
		}
	}
	if tests == nil {
		return nil, errors.New("there is no .litmus file in " + strings.Join(paths, ", "))
	}
	return tests, nil
}

type litmusResults []*litmus.Result

func (all litmusResults) WriteText(w io.Writer) error {
	for _, r := range all {
		if _, err := fmt.Fprintln(w, r); err != nil {
			return err
		}
	}
	return nil
}

func (all litmusResults) WriteJSON(w io.Writer) error {
	return report.NewEncoder(w).Encode(struct {
		Version int           `json:"version"`
		Tests   litmusResults `json:"tests"`
	}{report.Version, all})
}
