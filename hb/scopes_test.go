package hb_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

const startHostThreads = "op=launch agent=host-thread threads=1 overlaps=0x1; "

func TestClusterAndSystemScopes(t *testing.T) {
	const (
		clusters    = "op=launch cluster=2; "
		clusterFlag = "A store data; A store flag release scope=cluster; "
	)
	for _, test := range []struct{ name, target, trace, expected string }{
		{"within a cluster", "sm_90", clusters + clusterFlag + "X load flag acquire scope=cluster; X load data", report.Clean},
		{"between clusters", "sm_90", clusters + clusterFlag + "Y load flag acquire; Y load data", "narrow-scope at 3: store has cluster, needs device"},
		{"block scope within a cluster", "sm_90", clusters + "A rmw data scope=block; X rmw data", "narrow-scope at 2: rmw has block, needs cluster"},
		{"a cluster fence between clusters", "sm_90", clusters + "A store data; A fence release scope=cluster; A store flag relaxed; Y load flag acquire; Y load data",
			"narrow-scope at 3: fence has cluster, needs device"},
		{"no clusters on NVPTX", "sm_90", clusterFlag + "X load flag acquire; X load data", "narrow-scope at 2: store has block, needs device"},
		{"no clusters on AMDGPU", "gfx90a", clusterFlag + "Y load flag acquire; Y load data", report.Clean},
		{"system scope to the host", "sm_90", "A store data; A store flag release scope=system; " + startHostThreads + "A load flag acquire; A load data", report.Clean},
		{"device scope to the host", "sm_90", "A store data; A store flag release; " + startHostThreads + "A load flag acquire; A load data",
			"narrow-scope at 2: store has device, needs system"},
		{"a device fence to the host", "sm_90", "A store data; A fence release; A store flag relaxed scope=system; " + startHostThreads + "A load flag acquire; A load data",
			"narrow-scope at 2: fence has device, needs system"},
		{"device scope from the host", "gfx90a", "A load flag2; " + startHostThreads + "A store data; A store flag release; op=launch overlaps=0x3; A load flag acquire; A load data",
			"narrow-scope at 6: load has device, needs system"},
		{"a device fence from the host", "gfx90a", "A load flag2; " + startHostThreads +
			"A store data; A store flag release; op=launch overlaps=0x3; A load flag relaxed scope=system; A fence acquire; A load data",
			"narrow-scope at 7: fence has device, needs system"},
		{"between host threads", "sm_90", "A load flag2; " + startHostThreads + "A store data; A store flag release; X load flag acquire; X load data", report.Clean},
		{"volatile on the host", "sm_90", "A store flag volatile; " + startHostThreads + "A load flag volatile spin", report.DataRace},
		{"device scope to the copy engine", "sm_90", "A rmw data; op=launch agent=copy-engine threads=1 overlaps=0x1; A rmw data", report.Clean},
	} {
		r, err := analyze(expand(test.target, test.trace), hb.Options{HostThreads: strings.Contains(test.trace, startHostThreads)})
		if err != nil {
			t.Errorf("%s: %v", test.name, err)
		} else if actual := summary(r); actual != test.expected {
			t.Errorf("%s: expected %q, got %q", test.name, test.expected, actual)
		}
	}
}

func TestInvalidAgentIsRejected(t *testing.T) {
	for _, test := range []struct {
		trace, expected string
		hostThreads     bool
	}{
		{"A load data; " + startHostThreads, `needs "hostthreads" in the header`, false},
		{"op=launch agent=host-thread threads=2", `"threads" must be 1, got 2`, true},
		{"A load data; " + startHostThreads + "A barrier", "no barriers and no LDS", true},
		{"A load data; " + startHostThreads + "A load shared", "no barriers and no LDS", true},
		{"op=launch agent=cpu", `not "cpu"`, true},
		{"op=launch agent=wave transfer", "does not apply to a transfer", true},
	} {
		if _, err := analyze(expand("sm_90", test.trace), hb.Options{HostThreads: test.hostThreads}); err == nil || !strings.Contains(err.Error(), test.expected) {
			t.Errorf("%s: expected an error with %q, got %v", test.trace, test.expected, err)
		}
	}
}

func TestUndeclaredHostThreadsAreIncomplete(t *testing.T) {
	checker := hb.New(trace.Chips()[0], &trace.Sites{}, hb.Options{})
	checker.Launch(trace.Launch{Blocks: 1, Threads: 1})
	checker.Launch(trace.Launch{Blocks: 1, Threads: 1, Agent: trace.HostThread})
	if r := checker.Report(); r.Verdict != report.Incomplete {
		t.Errorf("expected the verdict incomplete, got %s", r.Verdict)
	}
}

// A launchLog is a sink that stores only launches.
type launchLog struct {
	trace.Sink
	launches []trace.Launch
}

func (l *launchLog) Launch(launch trace.Launch) {
	l.launches = append(l.launches, launch)
	l.Sink.Launch(launch)
}

func TestRecordingPreservesAgentsAndClusters(t *testing.T) {
	expected := []trace.Launch{
		{Blocks: 4, Threads: 32, ClusterBlocks: 2}, {Blocks: 1, Threads: 1, Agent: trace.CopyEngine, Transfer: true}, {Blocks: 2, Threads: 1, Agent: trace.HostThread},
	}
	var file strings.Builder
	writer := trace.NewWriter(&file, trace.Header{Chip: trace.Chips()[0], HostThreads: true}, &trace.Sites{})
	for _, launch := range expected {
		writer.Launch(launch)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	reader, err := trace.NewReader(strings.NewReader(file.String()), "t.jsonl", "")
	if err != nil {
		t.Fatal(err)
	}
	checker, sink := hb.ForTrace(reader, hb.Options{})
	log := &launchLog{Sink: sink}
	if err := reader.Play(log, checker); err != nil || !slices.Equal(log.launches, expected) {
		t.Errorf("expected %+v, got %+v, %v", expected, log.launches, err)
	}
	if count := checker.Report().Stats.Launches; count != 1 {
		t.Errorf("expected 1 kernel launch, got %d", count)
	}
}

func TestReportNamesHostThread(t *testing.T) {
	r, err := analyze(expand("sm_90", "A store data; "+startHostThreads+"X load data"), hb.Options{HostThreads: true})
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := r.WriteText(&text); err != nil {
		t.Fatal(err)
	}
	for _, expected := range []string{"store by launch 1, block 0, wave 0", "load by launch 2, host thread 1", "a host thread and the device"} {
		if !strings.Contains(text.String(), expected) {
			t.Errorf("expected %q in:\n%s", expected, &text)
		}
	}
}
