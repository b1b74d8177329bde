package tracer_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer"
)

// Only a launch that synchronizes through atomics runs again, and its recording gives the findings of the run.
func TestAlternateScheduleIsRecorded(t *testing.T) {
	for _, test := range []struct {
		file, defines  string
		alternateCount int
	}{
		{"verdicts/lock_order.cu", "FIRST_LACKS_ACQUIRE", 2},
		{"verdicts/seed_load.cu", "", 0},
		{"verdicts/warnings.cu", "SCATTERED", 0},
		{"advice/barriers.cu", "COUNTER ADVISED", 0},
		{"programs/teams_reduction.c", "", 0},
	} {
		t.Run(test.file, func(t *testing.T) {
			t.Parallel()
			var recording bytes.Buffer
			result := run(t, tracer.Job{Inputs: []string{"testdata/" + test.file}, Defines: strings.Fields(test.defines), Runtime: "reference", Trace: &recording})
			if count := strings.Count(recording.String(), `"alternate":true`); count != test.alternateCount {
				t.Errorf("expected %d alternate launches, got %d", test.alternateCount, count)
			}
			reader, err := trace.NewReader(&recording, "recording.jsonl", "")
			if err != nil {
				t.Fatal(err)
			}
			analyzed, err := hb.Analyze(reader, hb.Options{})
			if err != nil {
				t.Fatal(err)
			}
			summarize := cmp.Transformer("summarize", func(f report.Finding) string { return f.Kind + " " + string(f.Severity) + " " + f.Why })
			if diff := cmp.Diff(result.Findings, analyzed.Findings, summarize, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("findings (-run +analyze):\n%s", diff)
			}
		})
	}
}

func TestSeedLoadRacesUnderStrict(t *testing.T) {
	run(t, tracer.Job{Inputs: []string{"testdata/verdicts/seed_load.cu"}, Strict: true}).expect(t, "program data-race total")
}

// The optimizer gives loops, copies and padding other forms, which must be as quiet.
func TestCorrectProgramsAreCleanWhenOptimized(t *testing.T) {
	for _, test := range [][2]string{
		{"volatile_data.cu", "LOOK_BACK"}, {"volatile_data.cu", "HELPER"}, {"seed_load.cu", "MAXIMUM"}, {"uninitialized.cu", ""}, {"misaligned.cu", ""},
		{"shuffles.cu", "LEADER_ONLY"},
	} {
		t.Run(test[0]+"/"+test[1], func(t *testing.T) {
			t.Parallel()
			run(t, tracer.Job{Inputs: []string{"testdata/verdicts/" + test[0]}, Defines: strings.Fields(test[1]), Opt: 2}).expect(t)
		})
	}
}
