package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/scenarios"
	"github.com/wavesan/wavesan/tracer"
)

func gateCommand() *cobra.Command {
	var gate scenarios.Gate
	var results resultFlags
	var filter string
	var list bool
	command := &cobra.Command{
		Use:   "gate [PATH...]",
		Short: "Run scenarios against their expectations",
		Long: "Gate runs scenario files, folders of them, or built-in scenarios by name, and fails if any misses its\n" +
			"expectation. With no PATH it runs the built-in ones, including the conformance suite if --runtime,\n" +
			"--llvm or --filter is given.",
		Example: "  wavesan gate\n" +
			"  wavesan gate --filter '^init-barrier' --runtime build/lib/libomptarget-amdgpu.bc\n" +
			"  wavesan gate --format html --output gate.html\n" +
			"  wavesan gate --coverage --runtime build/lib/libomptarget-nvptx.bc\n" +
			"  wavesan gate tests/gpu --format junit --output gate.xml",
		RunE: func(command *cobra.Command, paths []string) (err error) {
			if gate.Filter, err = regexp.Compile("(?i)" + filter); err != nil {
				return fmt.Errorf("--filter: %w", err)
			}
			if format := strings.ToLower(results.format); gate.MeasuresCoverage && (format == "sarif" || format == "junit") {
				return fmt.Errorf("--format %s cannot hold the result of --coverage; use text, json or html", format)
			}
			selected, err := scenarios.Load(paths)
			if len(paths) == 0 {
				selected, gate.OmitsInapplicable = scenarios.BuiltIn(), true
				if gate.Runtime+gate.LLVM+filter == "" && !list { // it takes far longer than the other scenarios
					selected = slices.DeleteFunc(selected, (*scenarios.Scenario).IsConformance)
				}
			}
			var inputs []string
			if tracer.IsRuntimeFile(gate.Runtime) {
				inputs = []string{gate.Runtime}
			}
			for _, s := range selected {
				inputs = append(inputs, s.ListFiles()...)
			}
			if err == nil {
				selected, err = gate.Select(selected)
			}
			if err != nil {
				return err
			}
			if list {
				return listScenarios(selected)
			}
			var table *report.Gate
			if err := results.deliver(command.Context(), inputs, os.Stdout, func(acceptance *report.Acceptance) (_ result, err error) {
				gate.Acceptance, gate.Timeout, gate.Jobs = acceptance, results.timeout, results.jobs
				if table, err = gate.Run(command.Context(), selected); err != nil {
					return nil, err
				}
				table.Sources = scenarios.ReadSource
				return table, nil
			}); err != nil {
				return err
			}
			return map[string]status{report.Failed: statusFindings, report.Unfinished: statusIncomplete}[table.Verdict]
		},
	}
	results.add(command)
	flags := command.Flags()
	flags.StringVar(&filter, "filter", "", "run only the scenarios whose names match `REGEXP`")
	flags.StringSliceVar(&gate.Targets, "target", nil, "run only on these chips")
	flags.StringVar(&gate.Runtime, "runtime", "", "run the OpenMP scenarios against the device runtime in `FILE`")
	flags.StringVar(&gate.LLVM, "llvm", "", "the toolchain for scenarios that name none, by major version or directory")
	flags.BoolVar(&gate.MeasuresCoverage, "coverage", false, "list which barriers, fences and atomics of the runtime the scenarios protect")
	flags.BoolVar(&list, "list", false, "list the scenarios, and run none")
	return command
}

func listScenarios(all []*scenarios.Scenario) error {
	width := 0
	for _, s := range all {
		width = max(width, len(s.Name()))
	}
	for _, s := range all {
		if _, err := fmt.Printf("%-*s  %s\n", width, s.Name(), s.Description); err != nil {
			return err
		}
	}
	return nil
}
