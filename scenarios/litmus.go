package scenarios

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/litmus"
	"github.com/wavesan/wavesan/tracer"
)

// IsLitmus reports whether a path names a litmus test.
func IsLitmus(path string) bool { return strings.EqualFold(filepath.Ext(path), litmus.Suffix) }

// parseLitmus makes a scenario of a litmus test. Its one target is its model.
func parseLitmus(path string, data []byte) (*Scenario, error) {
	test, err := litmus.Parse(path, data)
	if err != nil {
		return nil, err
	}
	return &Scenario{path: path, name: stem(path), expectationLine: findExpectationLine(data), Targets: []string{string(test.Model)}, litmus: test}, nil
}

// judgeLitmus demands what the Expect line says, and unless that says otherwise, that the condition holds.
func (g *Gate) judgeLitmus(ctx context.Context, s *Scenario, o *report.Outcome) {
	bounded, cancel := tracer.WithTimeLimit(ctx, g.getTimeout(s))
	defer cancel()
	result, want := s.litmus.Decide(bounded), s.litmus.Expect
	if !slices.Contains(want, litmus.Fails) && !slices.Contains(want, litmus.Holds) {
		want = append([]string{litmus.Holds}, want...)
	}
	got := result.Words()
	o.Status, o.Summary = report.Passed, strings.Join(got, " ")
	switch {
	case ctx.Err() != nil:
		o.Status, o.Detail = report.Unfinished, context.Cause(ctx).Error()
	case slices.ContainsFunc(want, func(word string) bool { return !slices.Contains(got, word) }):
		o.Status, o.Detail = report.Failed, fmt.Sprintf("want %s, got %s\n%v", strings.Join(want, " "), o.Summary, result)
	}
}
