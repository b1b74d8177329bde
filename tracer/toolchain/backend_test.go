package toolchain

// The properties of the targets, against each llc that is on PATH as llc-VERSION.

import (
	"cmp"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
)

const amdgpuProbe = `
define amdgpu_kernel void @release(ptr addrspace(3) %lds, ptr addrspace(1) %global) {
  store i32 1, ptr addrspace(3) %lds
  store i32 1, ptr addrspace(1) %global
  call void @llvm.amdgcn.s.barrier()
  ret void
}
define amdgpu_kernel void @acquire() "amdgpu-flat-work-group-size"="256,256" {
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  ret void
}
`

// ldsProbe fits no target, so llc names the limit.
const ldsProbe = `
@array = addrspace(3) global [1000000 x i8] undef
define amdgpu_kernel void @overflow(i32 %index) {
  %element = getelementptr i8, ptr addrspace(3) @array, i32 %index
  store i8 1, ptr addrspace(3) %element
  ret void
}
`

func runLLC(llc string, chip trace.Chip, text string) string {
	triple := map[trace.Vendor]string{trace.AMDGPU: "amdgcn-amd-amdhsa", trace.NVPTX: "nvptx64-nvidia-cuda"}[chip.Vendor]
	command := exec.Command(llc, "-mtriple="+triple, "-mcpu="+chip.Arch)
	command.Stdin = strings.NewReader(text)
	output, _ := command.CombinedOutput() // the callers match its errors too
	return string(output)
}

func findSubmatch(t *testing.T, pattern, text string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("no match for %s in:\n%s", pattern, text)
	}
	return match[1]
}

func expectProperty[T comparable](t *testing.T, name string, inTable, inBackEnd T) {
	t.Helper()
	if inTable != inBackEnd {
		t.Errorf("%s is %v in the table of targets, and %v in the back end", name, inTable, inBackEnd)
	}
}

func checkAMDGPU(t *testing.T, llc string, major int, chip trace.Chip) {
	assembly := runLLC(llc, chip, amdgpuProbe)
	beforeBarrier := findSubmatch(t, `(?s)\nrelease:.*?global_store(.*?)s_barrier`, assembly)
	afterBarrier := findSubmatch(t, `(?s)\nacquire:.*?s_barrier(.*?)s_endpgm`, assembly)
	expectProperty(t, "draining at a barrier", chip.DrainsUntil >= major, strings.Contains(beforeBarrier, "s_wait"))
	expectProperty(t, "a free acquire", chip.FreeAcquire == trace.AllSpaces, !strings.Contains(afterBarrier, "_inv"))
	expectProperty(t, "the wave size", strconv.Itoa(chip.WaveSize), findSubmatch(t, `\.wavefront_size: +(\d+)`, assembly))
	if major != 21 || chip.Name != "gfx1250" { // LLVM 21 predates that processor's LDS size
		expectProperty(t, "the LDS size", fmt.Sprint(chip.LDSBytes), findSubmatch(t, `exceeds limit \((\d+)\)`, runLLC(llc, chip, ldsProbe)))
	}
	wavesPerSIMD, _ := strconv.Atoi(findSubmatch(t, `(?s)\nacquire:.*?; Occupancy: (\d+)`, assembly)) // the pattern has only digits
	expectProperty(t, "the threads of a multiprocessor", chip.MultiprocessorThreads, 4*wavesPerSIMD*chip.WaveSize)
}

func TestTargetsAgreeWithBackEnds(t *testing.T) {
	testedCount := 0
	for major := Oldest; major < Oldest+10; major++ {
		llc, err := exec.LookPath("llc-" + strconv.Itoa(major))
		if err != nil {
			continue
		}
		testedCount++
		for _, chip := range trace.Chips() {
			t.Run(fmt.Sprint(major, "/", chip.Name), func(t *testing.T) {
				t.Parallel()
				assembly := runLLC(llc, chip, "")
				isKnown := !strings.Contains(assembly, "not a recognized processor")
				expectProperty(t, "support by this LLVM", Toolchain{Major: major}.checkTarget(chip) == nil, isKnown)
				switch {
				case !isKnown:
				case chip.Vendor == trace.AMDGPU:
					checkAMDGPU(t, llc, major, chip)
				default:
					oldestPTX, _ := strconv.Atoi(strings.ReplaceAll(findSubmatch(t, `\.version (\d+\.\d)`, assembly), ".", "")) // only digits remain
					expectProperty(t, "the PTX version", cmp.Or(chip.PTXVersion, defaultPTXVersion), max(oldestPTX, defaultPTXVersion))
				}
			})
		}
	}
	if testedCount == 0 {
		t.Fatal("no llc-VERSION is on PATH; run make setup")
	}
}
