package scenarios

import (
	"bytes"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/wavesan/wavesan/hb/report"
)

func TestCoverageOfReferenceRuntime(t *testing.T) {
	t.Parallel()
	gate := Gate{MeasuresCoverage: true, Targets: []string{"gfx90a", "sm_80"}}
	// The first has a patch and the second has no runtime, so neither counts.
	result, err := gate.Run(t.Context(), []*Scenario{Find("init-barrier-broken"), Find("hand-off"), Find("init-barrier-mended")})
	if err != nil || len(result.Coverage) != 2 {
		t.Fatalf("expected the coverage of two targets, got %+v and error %v", result, err)
	}
	for _, c := range result.Coverage {
		statuses := map[string][]report.CoverageStatus{}
		for _, o := range c.Operations {
			function := o.Stack[len(o.Stack)-1].Function
			statuses[function] = append(statuses[function], o.Status)
		}
		if !slices.Equal(c.Scenarios, []string{"init-barrier-mended"}) || c.Gaps != nil || !slices.Contains(statuses["__kmpc_target_init"], report.StatusProtected) ||
			!slices.Equal(statuses["__kmpc_flush"], []report.CoverageStatus{report.StatusUnreached}) {
			t.Errorf("on %s the scenarios are %q, the gaps %q and the statuses %v", c.Target, c.Scenarios, c.Gaps, statuses)
		}
	}
	var document bytes.Buffer
	schema, err := jsonschema.NewCompiler().Compile("../docs/schemas/gate-coverage.json")
	if err != nil || result.WriteJSON(&document) != nil {
		t.Fatal("reading the schema or writing the result failed:", err)
	}
	for text, isValid := range map[string]bool{document.String(): true, string(bytes.Replace(document.Bytes(), []byte(`"reached_by"`), []byte(`"reached"`), 1)): false} {
		instance, err := jsonschema.UnmarshalJSON(bytes.NewReader([]byte(text)))
		if err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(instance); (err == nil) != isValid {
			t.Errorf("expected validity %t, got error %v", isValid, err)
		}
	}
}
