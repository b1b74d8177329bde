package scenarios

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/report"
)

const twoKernels = `
define amdgpu_kernel void @count_forever(ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 1
  store i32 %next, ptr addrspace(1) %out
  br label %loop
}
define amdgpu_kernel void @store_one(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  ret void
}
`

func TestScenarioTimeoutEndsOneRunOfABatch(t *testing.T) {
	directory := t.TempDir()
	if err := os.WriteFile(filepath.Join(directory, "kernels.ll"), []byte(twoKernels), 0o600); err != nil {
		t.Fatal(err)
	}
	var selected []*Scenario
	for _, row := range [][2]string{{"store_one", "1h"}, {"count_forever", "50ms"}, {"store_one", "1h"}} {
		s, err := Parse(filepath.Join(directory, row[0]+Suffix), fmt.Appendf(nil, `source = "kernels.ll"
			timeout = %q
			launch = { kernel = %q, threads = 1, args = ["i32[1]"], print = ["out"] }
			expect = { clean = true, output = "out = 1" }`, row[1], row[0]))
		if err != nil {
			t.Fatal(err)
		}
		selected = append(selected, s)
	}
	result, err := (&Gate{}).Run(t.Context(), selected)
	if err != nil {
		t.Fatal(err)
	}
	for index, expected := range []string{report.Passed, report.Failed, report.Passed} {
		if o := result.Scenarios[index]; o.Status != expected || expected == report.Failed && !strings.Contains(o.Detail, "time limit of 50ms") {
			t.Errorf("scenario %d: status %s, expected %s: %s", index, o.Status, expected, o.Detail)
		}
	}
}
