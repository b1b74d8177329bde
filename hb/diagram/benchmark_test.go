package diagram_test

import (
	"bytes"
	"fmt"
	"io"
	"testing"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/diagram"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// generateRaces returns a trace in which two waves race on findingCount variables, each at a line of its own.
func generateRaces(findingCount int) []byte {
	text := []byte(`{"wavesan": 1, "threads": 128}` + "\n")
	for i := range findingCount {
		text = fmt.Appendf(text, `{"op": "object", "name": "v%d", "addr": %d, "size": 4}`+"\n", i, 4*i)
	}
	for wave := range 2 {
		for i := range findingCount {
			text = fmt.Appendf(text, `{"op": "store", "wave": %d, "mask": "0x1", "addr": %d, "loc": "many.c:%d"}`+"\n", wave, 4*i, i+1)
		}
	}
	return text
}

// BenchmarkManyFindings goes from a trace to a report with diagrams. The time for each finding should not grow with their number.
func BenchmarkManyFindings(b *testing.B) {
	for _, findingCount := range []int{500, 5000} {
		text := generateRaces(findingCount)
		for format, write := range map[string]func(*report.Report, io.Writer) error{"html": (*report.Report).WriteHTML, "dot": (*report.Report).WriteDOT} {
			b.Run(fmt.Sprint(format, "/", findingCount), func(b *testing.B) {
				for b.Loop() {
					recording, err := diagram.NewRecording(hb.Options{})
					must(b, err)
					reader, err := trace.NewReader(io.TeeReader(bytes.NewReader(text), recording), "many.jsonl", "")
					must(b, err)
					r, err := hb.Analyze(reader, hb.Options{})
					must(b, err)
					must(b, recording.Draw(b.Context(), r))
					must(b, write(r, io.Discard))
					if recording.Discard(); len(r.Findings) != findingCount || r.Findings[findingCount-1].Diagram == nil {
						b.Fatalf("%d findings, or the last has no diagram", len(r.Findings))
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*findingCount), "µs/finding")
			})
		}
	}
}
