package hb_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/report"
)

func TestSeverities(t *testing.T) {
	const exitPastBarrier = "exit wave=2; barrier aligned loc=a:1; barrier wave=1 aligned loc=a:1"
	for _, test := range []struct{ name, target, trace, expected string }{
		{"equal values", "gfx90a", "A store data; B store data same=0x1", "warning"},
		{"equal values in one instruction", "gfx90a", "store data mask=7 same=0x6", "warning"},
		{"one lane differs", "gfx90a", "store data mask=7 same=0x2", "error"},
		{"one element differs", "gfx90a", "store addr=0 stride=4 mask=7; store wave=1 addr=0 stride=4 mask=7 same=0x3", "error"},
		{"a reader meanwhile", "gfx90a", "A store data; B store data same=0x1; C load data", "error"},
		{"equal updates", "gfx90a", "A load data; B load data; A store data; B store data same=0x1", "error"},
		{"equal values behind a weak link", "gfx90a", "A store data; all barrier; B store data same=0x1", "warning"},
		{"errors come first", "gfx90a", "A store data; B store data same=0x1; A store shared; B load shared", "error warning"},
		{"an exit on NVPTX", "sm_80", exitPastBarrier, "warning"},
		{"an exit on AMDGPU", "gfx90a", exitPastBarrier, "error"},
		{"lanes that skip the barrier and go on", "sm_60",
			"barrier mask=1 aligned loc=a:1; barrier wave=1 aligned loc=a:1; barrier wave=2 aligned loc=a:1; store data mask=2", "error"},
	} {
		var severities []string
		for _, f := range check(t, test.target, test.trace).Findings {
			severities = append(severities, string(f.Severity))
		}
		if actual := strings.Join(severities, " "); actual != test.expected {
			t.Errorf("%s: expected %q, got %q", test.name, test.expected, actual)
		}
	}
}

func TestAlternateLaunchIsIsolated(t *testing.T) {
	const race = "A load data loc=u:1; A store data loc=u:2; B load data loc=u:1; B store data loc=u:2; "
	const lostUpdate = "A load data loc=u:1; B load data loc=u:1; A store data loc=u:2; B store data loc=u:2; "
	for _, test := range []struct {
		name, trace, expected string
		isAlternateOnly       bool
	}{
		{"its accesses race with no other launch", "A store flag; op=launch alternate; B store data; B store flag; op=launch overlaps=0x1; X store data", report.Clean, false},
		{"the history around it stays", "A store data; op=launch alternate; B store flag; op=launch overlaps=0x1; X load data", report.DataRace, false},
		{"a poll of the primary launch counts for it", "A load data; op=launch alternate; A store flag volatile; X store flag volatile; op=launch; Y load flag volatile spin",
			report.Clean, false},
		{"its volatile data races", "A load data; op=launch alternate; A store flag volatile; X store flag volatile; op=launch; Y load flag2 volatile spin",
			report.DataRace, true},
		{"its own race counts", "A load flag; op=launch alternate; " + lostUpdate + "op=launch; A load data", "lost-update of 1", true},
		{"the primary launch gives the example", "A load flag; op=launch alternate; " + lostUpdate + "op=launch; " + race, "lost-update of 0", false},
	} {
		r := check(t, "sm_80", test.trace)
		isAlternateOnly := len(r.Findings) > 0 && strings.Contains(r.Findings[0].Why, "alternate schedule")
		if summary(r) != test.expected || isAlternateOnly != test.isAlternateOnly || r.Stats.Launches != 2 {
			t.Errorf("%s: expected %s in 2 launches, got %s in %d; only in the alternate schedule: %v", test.name, test.expected, summary(r), r.Stats.Launches, isAlternateOnly)
		}
	}
}

func TestEachOfManyWeakBarriersIsBlamed(t *testing.T) {
	const count = 600 // more links than a thread keeps
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, "A store addr=%[1]d; all barrier; B load addr=%[1]d;", 8*i)
	}
	findings := check(t, "gfx90a", lines.String()).Findings
	if len(findings) != count || slices.ContainsFunc(findings, func(f report.Finding) bool { return f.Kind != report.MissingEdge }) {
		t.Errorf("expected %d findings that are all missing-edge, got %d:\n%.300s", count, len(findings), summary(&report.Report{Findings: findings}))
	}
}

func TestMissingBarrierKeepsTheIDOfItsRace(t *testing.T) {
	race := check(t, "sm_80", "B store data; X load data").Findings[0]
	edge := check(t, "sm_80", "B store data; A store flag release; X load flag acquire; X load data").Findings[0]
	if edge.Kind != report.MissingEdge || edge.ID != race.ID {
		t.Errorf("expected a missing-edge with the id %s, got a %s with %s", race.ID, edge.Kind, edge.ID)
	}
}
