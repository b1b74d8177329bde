package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/trace"
)

// A Coverage says which synchronization of a device runtime the scenarios of a gate protect on one target.
type Coverage struct {
	Target  string `json:"target"`
	Runtime string `json:"runtime"`
	// Scenarios lists those that ran on the runtime.
	Scenarios  []string            `json:"scenarios"`
	Totals     CoverageTotals      `json:"totals"`
	Operations []*RuntimeOperation `json:"operations"`
	// Gaps says why operations may be missing, or may be reached or protected by more than is listed.
	Gaps []string `json:"gaps,omitempty"`
}

// CoverageTotals counts the operations by status, and the weakenings of those that were reached.
type CoverageTotals struct {
	Operations int `json:"operations"`
	Protected  int `json:"protected"`
	// PartlyProtected counts those of Protected that have an undetected weakening.
	PartlyProtected    int `json:"partly_protected"`
	Unprotected        int `json:"unprotected"`
	Unreached          int `json:"unreached"`
	Weakenings         int `json:"weakenings"`
	DetectedWeakenings int `json:"detected_weakenings"`
}

// A CoverageStatus says what the scenarios do with an operation.
type CoverageStatus string

// The statuses. An operation is protected if a scenario detects at least one of its weakenings.
const (
	StatusProtected   CoverageStatus = "protected"
	StatusUnprotected CoverageStatus = "unprotected"
	StatusUnreached   CoverageStatus = "unreached"
)

// A RuntimeOperation is one barrier, fence or atomic in the source of a runtime.
type RuntimeOperation struct {
	Op       string `json:"op"`
	Ordering string `json:"ordering"`
	// Scope is empty for a barrier.
	Scope string `json:"scope,omitempty"`
	// Stack leads from the instruction through its wrappers to the call site that identifies the operation.
	Stack trace.Stack `json:"stack"`
	// Ordinal, from 1, numbers the operations of one kind in a function that has no line numbers.
	Ordinal int `json:"ordinal,omitempty"`
	// EntryPoints lists the functions of the runtime's interface that can reach it.
	EntryPoints []string       `json:"entry_points"`
	Status      CoverageStatus `json:"status"`
	ReachedBy   []string       `json:"reached_by"`
	Weakenings  []*Weakening   `json:"weakenings"`
}

// A Weakening is one mutation of an operation.
type Weakening struct {
	Change string `json:"change"`
	// DetectedBy is the first scenario in which the change causes a new finding, and Effect describes that finding.
	DetectedBy string `json:"detected_by,omitempty"`
	Effect     string `json:"effect,omitempty"`
	// NeedsStrict says that the target provides the removed ordering, and that no strict scenario reaches the operation.
	NeedsStrict bool `json:"needs_strict,omitempty"`
}

// DescribeEffect says in one line what goes wrong in f, which may be a race that has no kind.
func (f *Finding) DescribeEffect() string {
	if f.Kind != "" {
		return f.title()
	}
	return fmt.Sprintf("%s races: %s, then %s", f.Variable(), f.Accesses[0].brief(), f.Accesses[1].brief())
}

func (o *RuntimeOperation) getSite() trace.Frame { return o.Stack[len(o.Stack)-1] }

func (o *RuntimeOperation) countDetected() (count int) {
	for _, w := range o.Weakenings {
		if w.DetectedBy != "" {
			count++
		}
	}
	return count
}

// Conclude sorts the operations by location, and sets their ordinals, their statuses and the totals.
func (c *Coverage) Conclude() {
	slices.SortStableFunc(c.Operations, func(a, b *RuntimeOperation) int {
		x, y := a.getSite(), b.getSite()
		return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.Line, y.Line), cmp.Compare(x.Column, y.Column),
			cmp.Compare(x.Function, y.Function), cmp.Compare(x.Instance, y.Instance))
	})
	c.Totals = CoverageTotals{Operations: len(c.Operations)}
	ordinals := map[[2]string]int{}
	for _, o := range c.Operations {
		if key := [2]string{o.getSite().Function, o.Op}; o.getSite().Line == 0 {
			ordinals[key]++
			o.Ordinal = ordinals[key]
		}
		detectedCount := o.countDetected()
		c.Totals.Weakenings += len(o.Weakenings)
		c.Totals.DetectedWeakenings += detectedCount
		switch {
		case len(o.ReachedBy) == 0:
			o.Status = StatusUnreached
			c.Totals.Unreached++
		case detectedCount == 0:
			o.Status = StatusUnprotected
			c.Totals.Unprotected++
		default:
			o.Status = StatusProtected
			if c.Totals.Protected++; detectedCount < len(o.Weakenings) {
				c.Totals.PartlyProtected++
			}
		}
	}
}

// maxNamesListed bounds the scenarios and entry points that the text lists for one operation.
const maxNamesListed = 4

func formatNames(names []string) string {
	if rest := len(names) - maxNamesListed; rest > 1 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxNamesListed], ", "), rest)
	}
	return strings.Join(names, ", ")
}

// describeLocation returns the function of the call site, with the base name of its file and its line, or else its ordinal.
func (o *RuntimeOperation) describeLocation() string {
	site := o.getSite()
	if site.Line == 0 {
		return fmt.Sprintf("%s %d of %s", o.Op, o.Ordinal, site.Function)
	}
	site.File = filepath.Base(site.File)
	return fmt.Sprintf("%s in %s at %s", o.Op, site.Function, site.Place())
}

func (o *RuntimeOperation) render(t *textWriter) {
	properties := o.Ordering
	if o.Scope != "" {
		properties += ", " + o.Scope + " scope"
	}
	if len(o.Stack) > 1 {
		wrapper, _, _ := strings.Cut(o.Stack[len(o.Stack)-2].Function, "<") // template arguments say nothing here
		properties += ", through " + wrapper
	}
	t.spans(span{bold, "  " + o.describeLocation()}, span{plain, " (" + properties + ")"})
	switch {
	case o.Status == StatusUnprotected:
		t.line("    reached by " + formatNames(o.ReachedBy))
	case o.Status == StatusUnreached && slices.ContainsFunc(o.EntryPoints, func(name string) bool { return name != o.getSite().Function }):
		t.line("    reachable from " + formatNames(o.EntryPoints))
	}
	for _, w := range o.Weakenings {
		switch {
		case w.DetectedBy != "":
			t.line("    " + w.Change + ": detected by " + w.DetectedBy)
		case w.NeedsStrict:
			t.line("    " + w.Change + ": not detected; the target provides it, so only a strict scenario could")
		default:
			t.spans(span{plain, "    " + w.Change + ": "}, span{caution, "not detected"})
		}
	}
}

func (c *Coverage) render(t *textWriter) {
	for _, section := range []struct {
		status CoverageStatus
		style  style
		title  string
	}{{StatusProtected, good, "protected"}, {StatusUnprotected, caution, "reached but unprotected"}, {StatusUnreached, alarm, "never reached"}} {
		operations := slices.DeleteFunc(slices.Clone(c.Operations), func(o *RuntimeOperation) bool { return o.Status != section.status })
		if len(operations) == 0 {
			continue
		}
		t.spans(span{section.style, fmt.Sprintf("%s on %s (%d):", section.title, c.Target, len(operations))})
		for _, o := range operations {
			o.render(t)
		}
		t.line("")
	}
	for _, gap := range c.Gaps {
		t.spans(span{caution, "incomplete coverage on " + c.Target + ":"}, span{plain, " " + gap})
	}
}

func (c *Coverage) summarize() string {
	totals := c.Totals
	return fmt.Sprintf("coverage on %s: %d of %s protected (%d partly), %d unprotected, %d never reached; %d of %s detected",
		c.Target, totals.Protected, Plural(int64(totals.Operations), "operation", "operations"), totals.PartlyProtected, totals.Unprotected,
		totals.Unreached, totals.DetectedWeakenings, Plural(int64(totals.Weakenings), "weakening", "weakenings"))
}
