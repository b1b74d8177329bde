package litmus

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Result is what a model says of a test. A verdict that a limit left open is nil.
type Result struct {
	File  string `json:"file"`
	Name  string `json:"name"`
	Model Model  `json:"model"`
	// Holds says whether the final condition is true, with its quantifier.
	Holds      *bool `json:"holds"`
	Racy       *bool `json:"racy"`
	Terminates *bool `json:"terminates"`
	Race       *Race `json:"race,omitempty"`
	// States holds the final states, of which Positive executions meet the proposition and Negative do not.
	States   []string `json:"states"`
	Positive int      `json:"positive"`
	Negative int      `json:"negative"`
	// Incomplete says why not every execution was tried.
	Incomplete string `json:"incomplete,omitempty"`

	test *Test
}

// A Race is one pair of accesses that some execution leaves unordered.
type Race struct {
	Location string `json:"location"`
	Threads  [2]int `json:"threads"`
	Lines    [2]int `json:"lines"`
}

// A tally is what the executions so far have shown.
type tally struct {
	states             map[string]bool
	positive, negative int
	race               *Race
	hangs              bool
}

func (y *tally) count(t *Test, state []int64) {
	if t.filter != nil && t.evaluate(t.filter, state) == 0 {
		return
	}
	var text []byte
	for i, v := range t.shown {
		text = fmt.Appendf(text, "%s=%d; ", t.nameOf(v), state[i])
	}
	if y.states == nil {
		y.states = map[string]bool{}
	}
	y.states[strings.TrimSpace(string(text))] = true
	if t.evaluate(t.condition, state) != 0 {
		y.positive++
	} else {
		y.negative++
	}
}

func (y *tally) result(t *Test, gap string) *Result {
	// One witness settles a question, and gives it the answer meaning. That there is none takes every execution.
	settled := func(witnessed, meaning bool) *bool {
		if !witnessed && gap != "" {
			return nil
		}
		return new(witnessed == meaning)
	}
	r := &Result{
		File: t.Path, Name: t.Name, Model: t.Model, Holds: settled(y.positive > 0, t.quantifier == exists),
		Racy: settled(y.race != nil, true), Terminates: settled(y.hangs, false), Race: y.race,
		States: append([]string{}, slices.Sorted(maps.Keys(y.states))...), Positive: y.positive, Negative: y.negative, Incomplete: gap, test: t,
	}
	if t.quantifier == forAll {
		r.Holds = settled(y.negative > 0, false)
	}
	return r
}

// Words returns the verdicts that are settled, in the words of an Expect line.
func (r *Result) Words() (words []string) {
	for _, verdict := range []struct {
		value   *bool
		yes, no string
	}{{r.Holds, Holds, Fails}, {r.Racy, Racy, RaceFree}, {r.Terminates, Terminates, Hangs}} {
		if verdict.value != nil && *verdict.value {
			words = append(words, verdict.yes)
		} else if verdict.value != nil {
			words = append(words, verdict.no)
		}
	}
	return words
}

// String lays the result out as herd does.
func (r *Result) String() string {
	t, verdict, observed := r.test, "Unknown", "Sometimes"
	if r.Holds != nil {
		verdict = map[bool]string{true: "Ok", false: "No"}[*r.Holds]
	}
	switch {
	case r.Positive > 0 && r.Negative > 0:
	case r.Incomplete != "":
		observed = "Unknown"
	case r.Positive == 0:
		observed = "Never"
	default:
		observed = "Always"
	}
	positive, negative := r.Positive, r.Negative
	if t.quantifier == notExists {
		positive, negative = negative, positive
	}
	name := strings.Trim(fmt.Sprintf("%q", r.Name), `"`) // no control character reaches a terminal
	lines := slices.Concat([]string{
		fmt.Sprintf("Test %s %s", name, map[quantifier]string{exists: "Allowed", notExists: "Forbidden", forAll: "Required"}[t.quantifier]),
		fmt.Sprint("States ", len(r.States)),
	}, r.States, []string{verdict, "Witnesses", fmt.Sprintf("Positive: %d Negative: %d", positive, negative)})
	if race := r.Race; race != nil {
		lines = append(lines, fmt.Sprintf("Flag data-race on %s: P%d at line %d, P%d at line %d", race.Location, race.Threads[0], race.Lines[0], race.Threads[1], race.Lines[1]))
	}
	if r.Terminates != nil && !*r.Terminates {
		lines = append(lines, "Flag non-termination")
	}
	if r.Incomplete != "" {
		lines = append(lines, "Flag incomplete: "+r.Incomplete)
	}
	return strings.Join(append(lines,
		fmt.Sprintf("Condition %s (%s)", t.quantifier, t.format(t.condition)),
		fmt.Sprintf("Observation %s %s %d %d\n", name, observed, r.Positive, r.Negative)), "\n")
}
