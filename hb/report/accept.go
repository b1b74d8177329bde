package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/wavesan/wavesan/hb/support/tomlfile"
	"github.com/wavesan/wavesan/hb/trace"
)

// A Suppression accepts the findings that match all of its fields that are not empty.
type Suppression struct {
	ID     string `toml:"id"`
	Kind   string `toml:"kind"`
	Origin string `toml:"origin"`
	Object string `toml:"object"`
	// Function is any function in a stack of the finding.
	Function string `toml:"function"`
	Scenario string `toml:"scenario"`
	Target   string `toml:"target"`
	Reason   string `toml:"reason"`

	used bool
}

func (s *Suppression) String() string {
	var parts []string
	for _, field := range [][2]string{
		{"id", s.ID}, {"kind", s.Kind}, {"origin", s.Origin}, {"object", s.Object}, {"function", s.Function}, {"scenario", s.Scenario}, {"target", s.Target},
	} {
		if field[1] != "" {
			parts = append(parts, fmt.Sprintf("%s = %q", field[0], field[1]))
		}
	}
	return strings.Join(parts, ", ")
}

func (s *Suppression) matches(f *Finding, scenario, target string) bool {
	folded := func(want, got string) bool { return want == "" || strings.EqualFold(want, got) }
	inFunction := func(stack trace.Stack) bool {
		return slices.ContainsFunc(stack, func(frame trace.Frame) bool { return frame.Function == s.Function })
	}
	return folded(s.ID, f.ID) && folded(s.Kind, f.Kind) && folded(s.Origin, f.Origin) && folded(s.Scenario, scenario) &&
		folded(s.Target, target) && (s.Object == "" || s.Object == f.Object || s.Object == f.ObjectKey) &&
		(s.Function == "" || inFunction(f.Cause()) || slices.ContainsFunc(f.Accesses, func(a Access) bool { return inFunction(a.Stack) }))
}

// An Acceptance holds the findings that a user has chosen to live with. A nil
// one accepts nothing. It is safe for concurrent use.
type Acceptance struct {
	mutex        sync.Mutex
	suppressions []Suppression
	// baseline holds the earlier findings by scenario and target.
	baseline map[[2]string][]Finding
}

// CheckNames refuses a kind or an origin, in lower case, that is neither empty nor known.
func CheckNames(kind, origin string) error {
	if kind != "" && !slices.Contains(Kinds(), kind) {
		return fmt.Errorf("unknown kind %q; the kinds are %s", kind, strings.Join(Kinds(), ", "))
	}
	if !slices.Contains([]string{"", Program, Compiler, Runtime}, origin) {
		return fmt.Errorf("unknown origin %q; the origins are program, compiler and runtime", origin)
	}
	return nil
}

var byteOrderMark = []byte("\ufeff")

// LoadAcceptance reads a file of suppressions and an earlier JSON report. Either path may be empty.
func LoadAcceptance(suppressions, baseline string) (*Acceptance, error) {
	a := &Acceptance{baseline: map[[2]string][]Finding{}}
	for path, load := range map[*string]func(string, []byte) error{&suppressions: a.loadSuppressions, &baseline: a.loadBaseline} {
		if *path == "" {
			continue
		}
		data, err := os.ReadFile(*path)
		if err == nil {
			err = load(*path, data)
		}
		if err != nil {
			return nil, err
		}
	}
	return a, nil
}

func (a *Acceptance) loadSuppressions(path string, data []byte) error {
	var file struct {
		Suppress []Suppression `toml:"suppress"`
	}
	if err := tomlfile.Decode(path, data, &file); err != nil {
		return err
	}
	for i, s := range file.Suppress {
		err := CheckNames(strings.ToLower(s.Kind), strings.ToLower(s.Origin))
		if s.ID+s.Kind+s.Origin+s.Object+s.Function == "" {
			err = errors.New("it names no id, kind, origin, object or function, and would accept everything")
		} else if strings.TrimSpace(s.Reason) == "" {
			err = fmt.Errorf("it needs a reason (%v)", &s)
		}
		if err != nil {
			return fmt.Errorf("%s: suppression %d: %w", path, i+1, err)
		}
	}
	a.suppressions = file.Suppress
	return nil
}

func (a *Acceptance) loadBaseline(path string, data []byte) error {
	var file struct {
		Version int `json:"version"`
		Outcome
		Scenarios []Outcome `json:"scenarios"`
	}
	if err := json.Unmarshal(bytes.TrimPrefix(data, byteOrderMark), &file); err != nil {
		return fmt.Errorf("%s is not a report from --format json: %w", path, err)
	}
	if file.Version != Version {
		return fmt.Errorf("%s is not a report of version %d from --format json", path, Version)
	}
	file.Target = "" // a run's findings are accepted on any target
	for _, o := range append(file.Scenarios, file.Outcome) {
		key := [2]string{o.Name, o.Target}
		a.baseline[key] = slices.Concat(a.baseline[key], o.Findings, o.Accepted)
	}
	return nil
}

// Reason returns why a finding is accepted, or "". It is Reasons for a run with one finding.
func (a *Acceptance) Reason(f *Finding, scenario, target string) string {
	return a.Reasons([]Finding{*f}, scenario, target)[0]
}

// Reasons returns why each finding of one run is accepted, or "". scenario is empty outside the gate.
func (a *Acceptance) Reasons(findings []Finding, scenario, target string) []string {
	reasons := make([]string, len(findings))
	if a == nil {
		return reasons
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	key := [2]string{scenario, target}
	if scenario == "" {
		key = [2]string{}
	}
	for i, isInBaseline := range matchBaseline(a.baseline[key], findings) {
		if isInBaseline {
			reasons[i] = "it is in the baseline"
		}
		for j := range slices.Backward(a.suppressions) {
			if s := &a.suppressions[j]; s.matches(&findings[i], scenario, target) {
				s.used, reasons[i] = true, s.Reason
			}
		}
	}
	return reasons
}

// Unused describes the suppressions that have matched nothing.
func (a *Acceptance) Unused() (unused []string) {
	for i := 0; a != nil && i < len(a.suppressions); i++ {
		if s := &a.suppressions[i]; !s.used {
			unused = append(unused, s.String())
		}
	}
	return unused
}

// Accept adds fingerprints to a report, and moves its accepted findings aside.
func (r *Report) Accept(a *Acceptance) {
	r.AddFingerprints()
	for i, reason := range a.Reasons(r.Findings, "", r.Target) {
		r.Findings[i].Accepted = reason
	}
	r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool {
		if f.Accepted != "" {
			r.Accepted = append(r.Accepted, f)
		}
		return f.Accepted != ""
	})
	r.UnusedSuppressions = a.Unused()
	r.Conclude()
}
