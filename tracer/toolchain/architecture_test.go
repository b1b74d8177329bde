package toolchain

import (
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
)

func TestSelectTargets(t *testing.T) {
	for _, test := range []struct {
		llvm                          int
		flags, expected, expectedNote string
	}{
		{22, "-arch=sm_86", "sm_86", ""},
		{22, "-gencode arch=compute_75,code=[sm_75,compute_75]", "sm_75", ""},
		{22, "-gpu=cc89", "sm_89", ""},
		{22, "--offload-arch=gfx942:xnack+,gfx950", "gfx942 gfx950", ""},
		{22, "-arch sm_87", "sm_86", "sm_87 is not one of wavesan's targets, so it is simulated as sm_86"},
		{22, "-arch=sm_90a", "sm_90", "sm_90a"},
		{22, "-arch=sm_110", "sm_100", "sm_110"},
		{22, "-arch=sm_121", "sm_120", "sm_121"},
		{22, "-arch=sm_52", "sm_60", "simulated as sm_60"},
		{22, "-arch=native", "gfx90a", "native"},
		{22, "-gencode arch=compute_35,code=sm_35 -gencode arch=compute_80,code=sm_80", "sm_80", "sm_35 is skipped"},
		{22, "--offload-arch=gfx803 --offload-arch=gfx1030", "gfx1030", "gfx803 is skipped"},
		{22, "--offload-arch=gfx900", "gfx906", "gfx900"},
		{22, "--offload-arch=gfx90c", "gfx906", "gfx90c"},
		{22, "--offload-arch=gfx940", "gfx942", "gfx940"},
		{22, "--offload-arch=gfx1010", "gfx1030", "gfx1010"},
		{22, "--offload-arch=gfx1201", "gfx1200", "gfx1201"},
		{22, "--offload-arch=gfx1251", "gfx1250", "gfx1251"},
		{22, "--offload-arch=gfx11-generic", "gfx1100", "gfx11-generic"},
		{22, "--offload-arch=gfx9-4-generic", "gfx942", "gfx9-4-generic"},
		{22, "--offload-arch=gfx1101,gfx1100", "gfx1100", "gfx1101"},
		{19, "--offload-arch=sm_120,sm_80", "sm_80", "sm_120 needs LLVM 20 or later"},
	} {
		line, err := parseCommandLine(strings.Fields(test.flags))
		if err != nil {
			t.Fatal(err)
		}
		targets, notes := Toolchain{Major: test.llvm}.selectTargets(line.architectures, trace.Chips()[0])
		var names []string
		for _, target := range targets {
			names = append(names, target.Name)
		}
		note := strings.Join(notes, "\n")
		if actual := strings.Join(names, " "); actual != test.expected || !strings.Contains(note, test.expectedNote) || (note == "") != (test.expectedNote == "") {
			t.Errorf("%s: got %s with notes %q, expected %s with %q", test.flags, actual, note, test.expected, test.expectedNote)
		}
	}
}
