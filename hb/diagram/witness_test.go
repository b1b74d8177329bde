package diagram_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/diagram"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/scenarios"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newRecording(t *testing.T, options hb.Options) *diagram.Recording {
	recording, err := diagram.NewRecording(options)
	must(t, err)
	t.Cleanup(recording.Discard)
	return recording
}

// drawTrace checks the text of a trace, and draws its findings.
func drawTrace(t *testing.T, text string) (*report.Report, *diagram.Recording) {
	recording := newRecording(t, hb.Options{})
	reader, err := trace.NewReader(io.TeeReader(strings.NewReader(text), recording), "test", "")
	must(t, err)
	r, err := hb.Analyze(reader, hb.Options{})
	must(t, err)
	must(t, recording.Draw(t.Context(), r))
	return r, recording
}

func drawScenario(t *testing.T, s *scenarios.Scenario, target string) *report.Report {
	job, release, err := s.Job(target, scenarios.Setting{})
	must(t, err)
	defer release()
	recording := newRecording(t, hb.Options{Strict: job.Strict})
	job.Trace, job.Stdout, job.Stderr = recording, io.Discard, io.Discard
	r, err := job.Run(t.Context())
	must(t, err)
	must(t, recording.Draw(t.Context(), r))
	r.Sources = scenarios.ReadSource
	return r
}

func render(t *testing.T, write func(io.Writer) error) []byte {
	var text bytes.Buffer
	must(t, write(&text))
	return text.Bytes()
}

const header = `{"wavesan": 1, "target": "gfx90a", "blocks": 2, "threads": 128}
{"op": "object", "name": "early", "addr": 0, "size": 4}
{"op": "object", "name": "late", "addr": 8, "size": 4}
{"op": "object", "name": "flag", "addr": 16, "size": 4}
`

// In weakBarrier a good barrier publishes the first two stores, and a relaxed one fails to publish the third.
const weakBarrier = header + `{"op": "store", "mask": "0x1", "addr": 0, "loc": "a.c:1"}
{"op": "store", "mask": "0x1", "addr": 8, "loc": "a.c:2"}
{"op": "barrier", "wave": 0, "order": "acq_rel", "loc": "a.c:3"}
{"op": "barrier", "wave": 1, "order": "acq_rel", "loc": "a.c:3"}
{"op": "store", "mask": "0x1", "addr": 8, "loc": "a.c:4"}
{"op": "barrier", "wave": 0, "loc": "a.c:5"}
{"op": "barrier", "wave": 1, "loc": "a.c:5"}
{"op": "load", "wave": 1, "addr": 8, "loc": "a.c:6"}
`

// arrowsOf words each arrow by the track and source line of its ends.
func arrowsOf(d *report.Diagram) (arrows []string) {
	end := func(i int) string { return fmt.Sprintf("%d:%d", d.Nodes[i].Track, d.Nodes[i].Stack.Top().Line) }
	for _, a := range d.Arrows {
		arrows = append(arrows, fmt.Sprint(end(a.From), " ", a.Kind, " ", end(a.To)))
	}
	return arrows
}

func TestArrows(t *testing.T) {
	for name, test := range map[string]struct {
		trace string
		want  []string
	}{
		"weak barrier": {weakBarrier, []string{"0:4 unordered 1:6", "0:5 missing 1:5", "0:2 happens-before 1:3"}},
		"no release": {header + `{"op": "store", "mask": "0x1", "addr": 8, "loc": "a.c:1"}
			{"op": "store", "mask": "0x1", "addr": 16, "order": "relaxed", "loc": "a.c:2"}
			{"op": "load", "block": 1, "mask": "0x1", "addr": 16, "order": "acquire", "loc": "a.c:3"}
			{"op": "load", "block": 1, "mask": "0x1", "addr": 8, "loc": "a.c:4"}`, []string{"0:1 unordered 1:4", "0:2 missing 1:3"}},
		"store after the release": {header + `{"op": "store", "mask": "0x1", "addr": 16, "order": "release", "loc": "a.c:1"}
			{"op": "store", "mask": "0x1", "addr": 8, "loc": "a.c:2"}
			{"op": "load", "block": 1, "mask": "0x1", "addr": 16, "order": "acquire", "loc": "a.c:3"}
			{"op": "load", "block": 1, "mask": "0x1", "addr": 8, "loc": "a.c:4"}`, []string{"0:2 unordered 1:4", "0:1 happens-before 1:3"}},
		"two blocks with barriers": {header + `{"op": "store", "mask": "0x1", "addr": 8, "loc": "a.c:1"}
			{"op": "barrier", "wave": 0, "order": "acq_rel"}
			{"op": "barrier", "wave": 1, "order": "acq_rel"}
			{"op": "load", "block": 1, "addr": 8, "loc": "a.c:2"}`, []string{"0:1 unordered 1:2"}},
		"one instruction": {header + `{"op": "store", "addr": 8, "loc": "a.c:1"}`, []string{"0:1 unordered 1:1"}},
		"out of bounds":   {header + `{"op": "store", "mask": "0x3", "addr": 8, "stride": 4, "loc": "a.c:1"}`, nil},
	} {
		t.Run(name, func(t *testing.T) {
			r, _ := drawTrace(t, test.trace)
			if len(r.Findings) != 1 || r.Findings[0].Diagram == nil {
				t.Fatalf("want one finding with a diagram, got %+v", r.Findings)
			}
			if diff := cmp.Diff(test.want, arrowsOf(r.Findings[0].Diagram)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestSliceDoesNotGrowWithTheRun(t *testing.T) {
	draw := func(rounds int) *report.Diagram {
		round := `{"op": "load", "addr": 0, "loc": "a.c:8"}` + "\n" + `{"op": "barrier", "wave": 0, "loc": "a.c:5"}` + "\n" + `{"op": "barrier", "wave": 1, "loc": "a.c:5"}` + "\n"
		filler := strings.Repeat(round, rounds)
		r, _ := drawTrace(t, header+filler+`{"op": "store", "mask": "0x1", "addr": 8, "loc": "a.c:4"}`+"\n"+filler+`{"op": "load", "wave": 1, "addr": 8, "loc": "a.c:6"}`+"\n"+filler)
		return r.Findings[0].Diagram
	}
	short, long := draw(20), draw(20_000)
	if len(long.Nodes) != len(short.Nodes) || !slices.ContainsFunc(long.Nodes, func(n report.Node) bool { return n.Skipped > 30_000 }) {
		t.Errorf("the short run has %d nodes, and the long one %+v", len(short.Nodes), long.Nodes)
	}
}

func TestEveryBuiltInFindingIsDrawn(t *testing.T) {
	drawn := 0
	for _, s := range scenarios.BuiltIn() {
		if s.LLVM != "" || s.IsConformance() {
			continue // it needs a toolchain
		}
		for _, target := range s.Targets {
			for _, f := range drawScenario(t, s, target).Findings {
				if drawn++; flawOf(&f) != "" {
					t.Errorf("%s on %s: %s", s.Name(), target, flawOf(&f))
				}
			}
		}
	}
	if drawn == 0 {
		t.Error("no scenario has a finding")
	}
}

// flawOf says where a diagram disagrees with its finding.
func flawOf(f *report.Finding) string {
	d := f.Diagram
	if d == nil {
		return "no diagram"
	}
	var accesses []int
	for i, a := range f.Accesses {
		at := slices.IndexFunc(d.Nodes, func(n report.Node) bool { return n.Access == i+1 })
		if at < 0 || d.Nodes[at].Mask&a.Mask == 0 || !slices.Equal(d.Nodes[at].Stack, a.Stack) {
			return fmt.Sprintf("access %d is not drawn", i+1)
		}
		accesses = append(accesses, at)
	}
	if f.IsRace() {
		if order := d.Nodes[max(accesses[0], accesses[1])].Before[min(accesses[0], accesses[1])]; order == "" || order == report.AllLanes {
			return fmt.Sprintf("the racing accesses have the precedence %q", order)
		}
	}
	if f.Edge != nil && !slices.ContainsFunc(d.Arrows, func(a report.Arrow) bool { return a.Kind == report.Lacking }) {
		return "the missing edge is not drawn"
	}
	return ""
}

type perfettoEvent struct {
	Ph, Name string
	Tid, Ts  int
	Args     struct{ Name, At string }
}

func exportPerfetto(t *testing.T, r *report.Report, recording *diagram.Recording) []perfettoEvent {
	var file struct{ TraceEvents []perfettoEvent }
	must(t, json.Unmarshal(render(t, func(w io.Writer) error { return recording.WritePerfetto(t.Context(), r, w) }), &file))
	return file.TraceEvents
}

func TestPerfetto(t *testing.T) {
	r, recording := drawTrace(t, weakBarrier)
	var got []string
	threads := map[int]string{}
	for _, e := range exportPerfetto(t, r, recording) {
		if e.Name == "thread_name" {
			threads[e.Tid] = e.Args.Name
		} else if e.Ph != "M" {
			got = append(got, fmt.Sprint(e.Ts, " ", threads[e.Tid], " ", e.Ph, " ", strings.TrimSuffix(e.Name, " "+r.Findings[0].ID)))
		}
	}
	want := []string{
		"1 wave 0 X store early", "2 wave 0 X store late", "3 wave 0 X barrier", "4 wave 1 X barrier",
		"5 wave 0 X store late", "5 wave 0 i missing-edge", "5 wave 0 s missing-edge", "6 wave 0 X barrier", "7 wave 1 X barrier",
		"8 wave 1 X load late", "8 wave 1 i missing-edge", "8 wave 1 f missing-edge", "1 launches X launch",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// hostRace has a kernel that races with a memset before it is suspended, and with a host thread after it is resumed.
const hostRace = `{"wavesan":1,"hostthreads":true,"threads":1}
{"op":"launch","kernel":"fill","queue":0,"id":1,"detail":{"stream":"stream 1"}}
{"op":"store","addr":0,"loc":"a.cu:1"}
{"op":"launch","transfer":true,"queue":1,"detail":{"call":"cudaMemsetAsync","stream":"stream 2"}}
{"op":"store","addr":0,"loc":"a.cu:2"}
{"op":"launch","agent":"host-thread","queue":2,"detail":{"thread":"main thread"}}
{"op":"load","addr":4,"loc":"a.cu:3"}
{"op":"launch","resumes":1}
{"op":"store","addr":4,"loc":"a.cu:4"}
`

func TestStreamsAndHostThreadsHaveTheirOwnTracks(t *testing.T) {
	r, recording := drawTrace(t, hostRace)
	var tracks, timelines []string
	for _, f := range r.Findings {
		for _, track := range f.Diagram.Tracks {
			tracks = append(tracks, track.Name+": "+track.Detail)
		}
	}
	expectedTracks := []string{"stream 1: block 0, wave 0, fill", "stream 2: cudaMemsetAsync", "main thread: host code", "stream 1: block 0, wave 0, fill"}
	if diff := cmp.Diff(expectedTracks, tracks); diff != "" {
		t.Error(diff)
	}
	for _, e := range exportPerfetto(t, r, recording) {
		if e.Name == "process_name" {
			timelines = append(timelines, e.Args.Name)
		}
	}
	if diff := cmp.Diff([]string{"stream 1", "stream 2", "main thread", "wavesan: findings on gfx90a"}, timelines); diff != "" {
		t.Error(diff)
	}
}
