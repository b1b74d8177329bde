package tracer_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/wavesan/wavesan/tracer"
)

// Each line that has a finding says in a comment which element the report names.
func TestFindingsNameElements(t *testing.T) {
	for _, name := range []string{"records.cpp", "bounds.F90", "arguments.cu", "views.cu", "locals.cu", "device_pointers.c"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inputs := []string{filepath.Join("testdata", "elements", name)}
			text, err := os.ReadFile(inputs[0])
			if err != nil {
				t.Fatal(err)
			}
			want, got := map[int]string{}, map[int]string{}
			for i, line := range strings.Split(string(text), "\n") {
				if _, element, ok := strings.Cut(line, " names "); ok {
					want[i+1] = element
				}
			}
			job := tracer.Job{Inputs: inputs, Runtime: "reference", Opt: tracer.DefaultOpt(inputs)}
			run(t, job).expect(t)
			job.Defines = []string{"BROKEN"}
			for _, f := range run(t, job).Findings {
				got[f.Cause().Top().Line] = cmp.Or(f.Element, "nothing")
			}
			if diff := gocmp.Diff(want, got); diff != "" {
				t.Errorf("elements by line (-want +got):\n%s", diff)
			}
		})
	}
}
