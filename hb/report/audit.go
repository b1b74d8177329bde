package report

import (
	"fmt"
	"io"

	"github.com/wavesan/wavesan/hb/trace"
)

// An Audit is a report, with what fixing its findings and weakening its synchronisation would do.
type Audit struct {
	*Report
	Fixes []Fix `json:"fixes"`
	// Remaining counts the findings that are left once the fixes are applied.
	Remaining int        `json:"remaining"`
	Mutations []Mutation `json:"mutations"`
}

// A Fix is a weak link, given what it needs.
type Fix struct {
	ID   string `json:"id"`
	Edge Edge   `json:"edge"`
	// Confirmed says that the finding went away, and Uncovered that only an earlier fix showed it.
	Confirmed bool `json:"confirmed"`
	Uncovered bool `json:"uncovered,omitempty"`
}

// A Mutation is one change to a barrier, fence or atomic.
type Mutation struct {
	Op       string      `json:"op"`
	Has      string      `json:"has"`
	Stack    trace.Stack `json:"stack"`
	Change   string      `json:"change"`
	Protects []Protected `json:"protects"`
	// Pairs says that other threads meet this barrier at another place, so it cannot go alone.
	Pairs bool `json:"pairs,omitempty"`
}

// A Protected variable races after a mutation.
type Protected struct {
	Object   string   `json:"object"`
	Field    string   `json:"field,omitempty"`
	Offset   int64    `json:"offset"`
	Space    string   `json:"space"`
	Accesses []Access `json:"accesses"`
}

// WriteJSON writes the audit as one JSON document.
func (a *Audit) WriteJSON(w io.Writer) error { return NewEncoder(w).Encode(a) }

// brief says in a few words where an access is.
func (a *Access) brief() string {
	top := a.Stack.Top()
	if top.File = shortPath(top.File); top.Line != 0 {
		return a.Op + " at " + top.Place()
	}
	if entry := a.Stack.RuntimeEntry(); entry != "" {
		return a.Op + " in " + entry
	}
	return a.Op
}

// WriteText writes each operation in order of first execution, then the fixes and the report.
func (a *Audit) WriteText(w io.Writer) error { return writeText(w, a.Sources, a.render) }

func (a *Audit) render(t *textWriter) {
	last, shown := "", ""
	idle, counts := map[string]bool{}, map[string]int{}
	for _, m := range a.Mutations {
		if place := fmt.Sprint(m.Op, m.Stack); place != last {
			last, idle[place], shown = place, true, ""
			title, entry := m.Op, m.Stack.RuntimeEntry()
			if counts[m.Op+entry]++; entry != "" {
				title += fmt.Sprintf(" %d of %s", counts[m.Op+entry], entry) // its lines may not be known
			}
			t.line(title + ", " + m.Has)
			t.stack(m.Stack)
		}
		if m.Pairs {
			delete(idle, last)
			t.line(fmt.Sprintf("  %s: other threads meet it at another place, so it cannot go alone", m.Change))
			continue
		}
		if len(m.Protects) == 0 {
			t.line(fmt.Sprintf("  %s: nothing races", m.Change))
			continue
		}
		if shown == fmt.Sprint(m.Protects) {
			t.line(fmt.Sprintf("  %s: the same races", m.Change))
			continue
		}
		shown = fmt.Sprint(m.Protects)
		for _, p := range m.Protects {
			delete(idle, last)
			variable := (&Finding{Object: p.Object, Field: p.Field, Offset: p.Offset, Space: p.Space}).Variable()
			t.line(fmt.Sprintf("  %s: %s races: %s, then %s", m.Change, variable, p.Accesses[0].brief(), p.Accesses[1].brief()))
		}
	}
	t.line("")
	t.line(fmt.Sprintf("audit: %s tried; %s nothing on this input",
		Plural(int64(len(a.Mutations)), "change", "changes"), Plural(int64(len(idle)), "operation protects", "operations protect")))
	for _, f := range a.Fixes {
		t.line(fmt.Sprintf("fix for %s %s: this %s made %s", f.ID, map[bool]string{true: "confirmed", false: "NOT confirmed"}[f.Confirmed], f.Edge.Op, f.Edge.Needs))
		t.stack(f.Edge.Stack)
	}
	if len(a.Fixes) > 0 {
		t.line(fmt.Sprintf("audit: with those fixes, which the changes above assume, %s left", Plural(int64(a.Remaining), "finding is", "findings are")))
	}
	t.line("")
	a.Report.render(t)
}
