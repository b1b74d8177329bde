package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
)

// A failPolicy says which findings decide the exit status. The zero value is all of them.
type failPolicy struct{ onlyErrors, onlyProgram bool }

func parseFailPolicy(words []string) (policy failPolicy, err error) {
	for _, word := range words {
		switch word := strings.ToLower(strings.TrimSpace(word)); {
		case word == string(report.Error):
			policy.onlyErrors = true
		case word == report.Program:
			policy.onlyProgram = true
		case word != "any" || len(words) > 1:
			return policy, fmt.Errorf("--fail-on takes any, error, program or error,program, not %q", strings.Join(words, ","))
		}
	}
	return policy, nil
}

func (p failPolicy) isFailure(f report.Finding) bool {
	return (!p.onlyErrors || f.Severity != report.Warning) && (!p.onlyProgram || f.Origin == report.Program)
}

// getStatus returns the exit status of a report as an error, or nil for 0.
func (p failPolicy) getStatus(r *report.Report) error {
	switch {
	case slices.ContainsFunc(r.Findings, p.isFailure):
		return statusFindings
	case r.ProgramFailure != "" && (r.Stats.Launches > 0 || r.Stats.Complete):
		return statusProgramFailed
	case !r.Stats.Complete:
		return statusIncomplete
	}
	return nil
}
