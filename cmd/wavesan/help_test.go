package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb/report"
)

// allCommands returns a command and all those below it.
func allCommands(command *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{command}
	for _, child := range command.Commands() {
		all = append(all, allCommands(child)...)
	}
	return all
}

func TestEveryHelpHasAnExample(t *testing.T) {
	for _, command := range allCommands(rootCommand()) {
		path := command.CommandPath()
		help, err := exec.Command("wavesan", append(strings.Fields(path)[1:], "--help")...).Output()
		_, examples, _ := strings.Cut(string(help), "\nExamples:\n")
		if examples, _, _ = strings.Cut(examples, "\n\n"); err != nil || !strings.Contains(examples, path) {
			t.Errorf("%s --help has no example of that command (%v):\n%s", path, err, help)
		}
	}
}

// TestExplanations runs the two commands with which each explanation ends.
func TestExplanations(t *testing.T) {
	for _, kind := range report.Kinds() {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			text, err := exec.Command("wavesan", "explain", kind).Output()
			_, tail, _ := strings.Cut(string(text), "Try both:")
			commands := strings.Split(strings.TrimSpace(tail), "\n")
			if err != nil || len(commands) != 2 {
				t.Fatalf("%v:\n%s", err, text)
			}
			if r := reportOf(t, commands[0]); len(r.Findings) != 1 || r.Findings[0].Kind != kind || r.Findings[0].Origin != report.Program {
				t.Errorf("the broken example gives %+v, with the gaps %v", r.Findings, r.Gaps)
			}
			if r := reportOf(t, commands[1]); r.Verdict != report.Clean || r.ProgramFailure != "" {
				t.Errorf("the mended example gives %+v", r)
			}
		})
	}
}

func reportOf(t *testing.T, commandLine string) (r report.Report) {
	shell := exec.Command("sh", "-c", commandLine+" --format json --output report.json")
	shell.Dir = t.TempDir()
	printed, _ := shell.CombinedOutput() // the report has the verdict
	data, err := os.ReadFile(shell.Dir + "/report.json")
	if err == nil {
		err = json.Unmarshal(data, &r)
	}
	if err != nil {
		t.Fatalf("%s: %v\n%s", commandLine, err, printed)
	}
	return r
}
