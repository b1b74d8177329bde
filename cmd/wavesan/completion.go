package main

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/litmus"
	"github.com/wavesan/wavesan/scenarios"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// addCompletion adds the completion command, and tells it what flags and arguments can be.
func addCompletion(root *cobra.Command) {
	flagValues := map[string]cobra.CompletionFunc{
		"target":  completeTarget,
		"llvm":    completeLLVM,
		"runtime": cobra.FixedCompletions([]string{"auto", "reference", "toolchain"}, cobra.ShellCompDirectiveDefault),
		"opt":     oneOf("0", "1", "2", "3"),
		"fail-on": oneOf("any", report.Program),
		"model":   oneOf(string(litmus.AMDGPU), string(litmus.PTX)),
		"example": oneOf(broken, mended),
	}
	for _, command := range root.Commands() {
		for name, complete := range flagValues {
			if command.Flags().Lookup(name) != nil {
				completeFlag(command, name, complete)
			}
		}
		if runsPrograms(command) || command.Name() == "gate" {
			command.ValidArgsFunction = completeInput
		}
	}
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"}) // it was just added
	completion.Short = "Print the completion script for a shell"
	examples := map[string]string{
		"bash":       "  source <(wavesan completion bash)",
		"zsh":        "  source <(wavesan completion zsh)",
		"fish":       "  wavesan completion fish | source",
		"powershell": "  wavesan completion powershell | Out-String | Invoke-Expression",
	}
	completion.Example = examples["bash"]
	for _, shell := range completion.Commands() {
		shell.Example = examples[shell.Name()]
	}
}

func completeFlag(command *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := command.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err) // the flag is missing, or has its values already
	}
}

func oneOf(values ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
}

func completeTarget(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	for _, chip := range trace.Chips() {
		names = append(names, chip.Name)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func completeLLVM(*cobra.Command, []string, string) (versions []string, _ cobra.ShellCompDirective) {
	for _, t := range append(toolchain.Installed(), toolchain.ListCached()...) {
		versions = append(versions, cobra.CompletionWithDesc(strconv.Itoa(t.Major), t.Bin))
	}
	return versions, cobra.ShellCompDirectiveDefault
}

// completeInput offers built-in scenarios only when no file fits, since a shell that is offered a name lists no files.
func completeInput(_ *cobra.Command, _ []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	if files, _ := filepath.Glob(typed + "*"); files != nil { // a bad pattern fits no file
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, s := range scenarios.BuiltIn() {
		if strings.HasPrefix(s.Name(), typed) {
			names = append(names, cobra.CompletionWithDesc(s.Name(), s.Description))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
