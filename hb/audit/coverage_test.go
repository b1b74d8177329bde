package audit_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/audit"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/support/compression"
	"github.com/wavesan/wavesan/hb/trace"
)

// Site 1 is a store of the program, and sites 2 and 3 are its loads. Sites 4 to 6 are in the runtime.
const traceFormat = `{"wavesan": 1, %s, "blocks": 1}
{"op": "object", "name": "data", "addr": 0, "size": 4}
{"op": "site", "id": 1, "function": "main", "file": "a.c", "line": 1}
{"op": "site", "id": 2, "function": "main", "file": "a.c", "line": 2}
{"op": "site", "id": 3, "function": "main", "file": "a.c", "line": 3}
{"op": "site", "id": 4, "function": "first", "file": "runtime.c", "line": 4, "runtime": true}
{"op": "site", "id": 5, "function": "second", "file": "runtime.c", "line": 5, "runtime": true}
{"op": "site", "id": 6, "function": "flush", "file": "runtime.c", "line": 6, "runtime": true}
%s`

const amdgpuHeader = `"target": "gfx90a", "threads": 128`

func formatAccess(op string, wave, site int) string {
	return fmt.Sprintf(`{"op": %q, "wave": %d, "mask": "0x1", "addr": 0, "site": %d}`+"\n", op, wave, site)
}

func formatBarrier(site int) string {
	return fmt.Sprintf(`{"op": "barrier", "wave": 0, "order": "acq_rel", "site": %d}`+"\n"+`{"op": "barrier", "wave": 1, "order": "acq_rel", "site": %[1]d}`+"\n", site)
}

var (
	store, load                 = formatAccess("store", 0, 1), formatAccess("load", 1, 2)
	firstBarrier, secondBarrier = formatBarrier(4), formatBarrier(5)
)

func newRecording(t *testing.T, header, events string) audit.Recording {
	t.Helper()
	var compressed bytes.Buffer
	compressor := compression.NewWriter(&compressed)
	if _, err := fmt.Fprintf(compressor, traceFormat, header, events); err != nil || compressor.Close() != nil {
		t.Fatal("compressing the trace failed:", err)
	}
	return audit.NewRecording(compressed.Bytes())
}

// measureCoverage returns a line for each operation. The scenarios are named by their indices in traces.
func measureCoverage(t *testing.T, header string, traces ...string) (rows []string) {
	t.Helper()
	flush := audit.Instruction{
		Event: trace.Event{Op: trace.Fence, Order: trace.SeqCst}, EntryPoint: "flush",
		Stack: trace.Stack{{Function: "flush", File: "runtime.c", Line: 6, Runtime: true}},
	}
	meter := audit.NewCoverageMeter(&audit.Inventory{Instructions: []audit.Instruction{flush}}, "gfx90a", func(*report.Report) {})
	for index, events := range traces {
		if err := meter.AddRecording(t.Context(), fmt.Sprint(index), newRecording(t, header, events)); err != nil {
			t.Fatal(err)
		}
	}
	for _, o := range meter.GetCoverage().Operations {
		row := fmt.Sprint(o.Stack[0].Function, " ", o.Status)
		for _, w := range o.Weakenings {
			if w.DetectedBy != "" {
				row += fmt.Sprintf(", %s by %s", w.Change, w.DetectedBy)
			} else if w.NeedsStrict {
				row += ", " + w.Change + " needs strict"
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func TestCoverage(t *testing.T) {
	const unreached, unprotected = "flush unreached", " unprotected, without its acquire needs strict"
	const withoutFreeAcquire = amdgpuHeader + `, "explicitacquire": true`
	for _, test := range []struct {
		name, header     string
		traces, expected []string
	}{
		{
			"the first scenario that detects a weakening is named", amdgpuHeader, []string{firstBarrier + secondBarrier, store + secondBarrier + load + firstBarrier, store + secondBarrier + load},
			[]string{"first" + unprotected, "second protected, deleted by 1, without its release by 1, without its acquire needs strict", unreached},
		},
		{
			"an acquire is detected where the chip does not provide it", withoutFreeAcquire, []string{store + firstBarrier + load},
			[]string{"first protected, deleted by 0, without its release by 0, without its acquire by 0", unreached},
		},
		{
			"weakenings that race only together are not detected", amdgpuHeader, []string{firstBarrier + secondBarrier, store + firstBarrier + secondBarrier + load},
			[]string{"first" + unprotected, "second" + unprotected, unreached},
		},
		{
			"a store that races anyway is no evidence", amdgpuHeader, []string{store + load + firstBarrier + formatAccess("load", 1, 3)},
			[]string{"first" + unprotected, unreached},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			if actual := measureCoverage(t, test.header, test.traces...); !slices.Equal(actual, test.expected) {
				t.Errorf("the coverage is\n%s\nexpected\n%s", strings.Join(actual, "\n"), strings.Join(test.expected, "\n"))
			}
		})
	}
}

func TestOnlyEntryPointBetweenTwoLinesOrdersThem(t *testing.T) {
	for _, header := range []string{amdgpuHeader, `"target": "sm_80", "threads": 64`} {
		entryPoints, err := audit.FindOrderingEntryPoints(t.Context(), newRecording(t, header, firstBarrier+store+secondBarrier+load))
		actual := entryPoints[[2]audit.SourceLine{{File: "a.c", Line: 2}, {File: "a.c", Line: 1}}]
		if err != nil || !slices.Equal(actual, []string{"second"}) {
			t.Errorf("with %s the entry points are %q with error %v, expected only second", header, actual, err)
		}
	}
}
