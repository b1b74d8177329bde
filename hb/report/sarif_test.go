package report_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
)

// weakHandOff checks a store and a load with a relaxed hand-off between them, from a line onwards.
func weakHandOff(t *testing.T, line, writer, reader int) *report.Report {
	text := fmt.Sprintf(`{"wavesan": 1, "target": "gfx90a", "blocks": 1, "threads": 128}
		{"op": "object", "name": "data", "addr": 0, "size": 4}
		{"op": "store", "wave": %[1]d, "mask": "0x1", "addr": 0, "loc": "a b.c:%[3]d:3"}
		{"op": "store", "wave": %[1]d, "mask": "0x1", "addr": 8, "order": "relaxed", "loc": "a b.c:%[4]d"}
		{"op": "load", "wave": %[2]d, "mask": "0x1", "addr": 8, "order": "acquire"}
		{"op": "load", "wave": %[2]d, "mask": "0x1", "addr": 0, "loc": "/src/b.c:%[5]d"}`, writer, reader, line, line+1, line+2)
	input, err := trace.NewReader(strings.NewReader(text), "test", "")
	if err != nil {
		t.Fatal(err)
	}
	r, err := hb.Analyze(input, hb.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// sarifSchema is the OASIS schema in go-sarif's source. That library's own Validate
// would check its types' zero values rather than the bytes that we write.
var sarifSchema = sync.OnceValues(func() (*jsonschema.Schema, error) {
	dir, err := exec.Command("go", "list", "-f", "{{.Dir}}", reflect.TypeFor[sarif.Report]().PkgPath()).Output()
	if err != nil {
		return nil, err
	}
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "schema.go"))
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(source[bytes.IndexByte(source, '`')+1 : bytes.LastIndexByte(source, '`')]))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	if err := compiler.AddResource("sarif.json", document); err != nil {
		return nil, err
	}
	return compiler.Compile("sarif.json")
})

func validRun(t *testing.T, write func(io.Writer) error) *sarif.Run {
	t.Helper()
	var text strings.Builder
	schema, err := sarifSchema()
	if err := errors.Join(err, write(&text)); err != nil {
		t.Fatal(err)
	}
	for document, valid := range map[string]bool{text.String(): true, strings.Replace(text.String(), `"results"`, `"result"`, 1): false} {
		instance, err := jsonschema.UnmarshalJSON(strings.NewReader(document))
		if err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(instance); (err == nil) != valid {
			t.Fatalf("expected validity %v, got error %v for\n%s", valid, err, document)
		}
	}
	log, err := sarif.FromString(text.String())
	if err != nil {
		t.Fatal(err)
	}
	// GitHub refuses the whole file otherwise.
	for _, result := range log.Runs[0].Results {
		if len(result.Locations) == 0 || slices.ContainsFunc(slices.Concat(result.Locations, result.RelatedLocations), func(location *sarif.Location) bool {
			return location.PhysicalLocation == nil || *location.PhysicalLocation.ArtifactLocation.URI == ""
		}) {
			t.Fatalf("a result lacks a physical location:\n%s", text.String())
		}
	}
	return log.Runs[0]
}

func TestSARIFHasTheLinkAndBothAccesses(t *testing.T) {
	result := validRun(t, weakHandOff(t, 10, 0, 1).WriteSARIF).Results[0]
	got := []string{*result.RuleID}
	for _, location := range slices.Concat(result.Locations, result.RelatedLocations) {
		at := location.PhysicalLocation
		got = append(got, fmt.Sprint(*at.ArtifactLocation.URI, ":", *at.Region.StartLine))
	}
	if want := []string{report.MissingEdge, "a%20b.c:11", "a%20b.c:10", "file:///src/b.c:12"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSARIFFingerprintsSurviveMovedLinesAndOtherSchedules(t *testing.T) {
	before := validRun(t, weakHandOff(t, 10, 0, 1).WriteSARIF).Results[0].PartialFingerprints
	after := validRun(t, weakHandOff(t, 50, 1, 0).WriteSARIF).Results[0].PartialFingerprints
	if before["wavesan/v1"] == "" || !maps.Equal(before, after) {
		t.Errorf("the fingerprints were %v, and are %v", before, after)
	}
}

func TestSARIFOfEveryOutcomeIsValid(t *testing.T) {
	found := weakHandOff(t, 10, 0, 1).Findings
	accepted := found[0]
	accepted.Accepted, accepted.Clause = "known", &trace.Clause{Text: "map(to: data)"}
	gate := &report.Gate{Verdict: report.Failed, Scenarios: []*report.Outcome{
		{Name: "unexpected", Status: report.Failed, Unexpected: found}, {Name: "missed", Status: report.Failed}, {Name: "slow", Status: report.Unfinished},
	}}
	for name, test := range map[string]struct {
		write      func(io.Writer) error
		results    int
		successful bool
	}{
		"clean":      {(&report.Report{Stats: report.Stats{Complete: true}}).WriteSARIF, 0, true},
		"incomplete": {(&report.Report{Gaps: []report.Gap{{Reason: "cut"}}, Notes: []string{"assumed"}, Accepted: []report.Finding{accepted}}).WriteSARIF, 0, false},
		"no lines":   {(&report.Report{Findings: []report.Finding{{Kind: report.Trap, Accesses: []report.Access{{}}, Clause: accepted.Clause}}}).WriteSARIF, 1, false},
		"gate":       {gate.WriteSARIF, 2, false},
	} {
		if run := validRun(t, test.write); len(run.Results) != test.results || *run.Invocations[0].ExecutionSuccessful != test.successful {
			t.Errorf("%s: %d results, and successful is %v", name, len(run.Results), *run.Invocations[0].ExecutionSuccessful)
		}
	}
}
