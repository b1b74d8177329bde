package tracer_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer"
	"github.com/wavesan/wavesan/tracer/toolchain"
	"github.com/wavesan/wavesan/tracer/toolchain/toolchaintest"
)

const toolchainsDirectory = "testdata/toolchains/"

// compileLibrary returns the path of the bitcode of library.c for target.
func compileLibrary(t *testing.T, llvm, target string, flags ...string) string {
	t.Helper()
	tools, err := toolchain.Find(llvm, "clang")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "library.bc")
	flags = append(flags, "--target="+target, "-nogpulib", "-O2", "-Xclang", "-disable-llvm-passes", "-c", "-emit-llvm", "-o", path, toolchainsDirectory+"library.c")
	if printed, err := exec.CommandContext(t.Context(), tools.Program("clang"), flags...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	return path
}

func buildExecutable(t *testing.T, driver string, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program")
	if err := tracer.RunCompiler(t.Context(), driver, append(args, "-o", path)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestClang23LaunchesOpenMPKernels(t *testing.T) {
	t.Parallel()
	llvm := toolchaintest.FindLLVM23(t)
	const source, expectedOutput = toolchainsDirectory + "launch.c", "79800 3 5 64 1048576 1"
	fromSource := run(t, tracer.Job{Inputs: []string{source}, LLVM: llvm, Runtime: "reference", Target: "sm_80", OpenMPVersion: 61})
	fromSource.expect(t)
	fromSource.expectOutput(t, expectedOutput)

	executable := buildExecutable(t, "clang", "--llvm", llvm, "-O2", "-fopenmp", "-fopenmp-version=61", "--offload-arch=gfx90a", source)
	job := tracer.Job{Inputs: []string{executable}, LLVM: filepath.Dir(llvm), Runtime: "reference"}
	prebuilt := run(t, job)
	prebuilt.expect(t)
	prebuilt.expectOutput(t, expectedOutput)
	job.ProgramArgs = []string{"broken"}
	run(t, job).expect(t, "program data-race cells")

	tools, err := toolchain.Find("19", "clang")
	if err != nil {
		t.Fatal(err)
	}
	job.Runtime = tools.DeviceRuntime(trace.Chips()[0])
	if _, err := job.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "the program has the launch ABI of LLVM 23") {
		t.Errorf("the runtime of LLVM 19 gives the error %v", err)
	}
}

func TestClang23TranslatesVirtualTables(t *testing.T) {
	t.Parallel()
	run(t, tracer.Job{Inputs: []string{"testdata/features/virtual_calls.cpp"}, LLVM: toolchaintest.FindLLVM23(t), Runtime: "reference"}).expect(t)
}

// The library must not select its own toolchain, LLVM 19, which cannot read the device code of the executable.
func TestClang23ExecutableLinksOlderLibrary(t *testing.T) {
	t.Parallel()
	executable := buildExecutable(t, "clang++", "--llvm", toolchaintest.FindLLVM23(t), "-O2", "--offload-arch=sm_80", toolchainsDirectory+"caller.hip")
	job := tracer.Job{Inputs: []string{executable}, Runtime: compileLibrary(t, "19", "nvptx64-nvidia-cuda")}
	result := run(t, job)
	result.expect(t)
	result.expectOutput(t, "7")
	job.ProgramArgs = []string{"broken"}
	result = run(t, job)
	if found := strings.Join(result.described(), ", "); !strings.Contains(found, "runtime data-race last_caller") || !strings.Contains(found, "program data-race result") {
		t.Errorf("expected races in the library and with the host, but %v", result)
	}
}

func TestLinkKeepsNamesOfLibrary(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, debugFlag string
		expectedLine    int
	}{{"19", "-g0", 0}, {"22", "-gline-tables-only", 4}, {"23", "-g0", 0}} {
		t.Run(test.name, func(t *testing.T) {
			llvm := test.name
			if llvm == "23" {
				llvm = toolchaintest.FindLLVM23(t)
			}
			job := tracer.Job{
				Inputs: []string{toolchainsDirectory + "caller.cl"}, Runtime: compileLibrary(t, llvm, "amdgcn-amd-amdhsa", test.debugFlag), Opt: 2,
				Launch: tracer.Launch{Threads: "1", Args: []string{"i32[128]"}},
			}
			run(t, job).expect(t)
			job.Launch.Threads = "128"
			result := run(t, job)
			if !slices.ContainsFunc(result.Findings, func(f report.Finding) bool {
				top := f.Accesses[slices.IndexFunc(f.Accesses, func(a report.Access) bool { return a.Op == "store" })].Stack[0]
				return f.Object == "last_caller" && top.Runtime && top.Function == "store_caller" && top.Line == test.expectedLine
			}) {
				t.Errorf("expected a race on last_caller in store_caller, at line %d, but %v", test.expectedLine, result)
			}
		})
	}
}

func TestUnknownLayoutIsIncomplete(t *testing.T) {
	t.Parallel()
	const program = `@kernel_kernel_environment = constant { { i8, i8, i8, [5 x i32] }, ptr, ptr } { { i8, i8, i8, [5 x i32] } { i8 0, i8 0, i8 2, [5 x i32] zeroinitializer }, ptr null, ptr null }
define amdgpu_kernel void @kernel(ptr %result, ptr %launch_environment) {
  store i32 1, ptr %result
  ret void
}
!llvm.ident = !{!0}
!0 = !{!"clang version 31.0.0"}
`
	path := filepath.Join(t.TempDir(), "kernel.ll")
	job := tracer.Job{Inputs: []string{path}, Launch: tracer.Launch{Threads: "1", Args: []string{"i32[1]"}, Print: []string{"result"}}}
	for fields, expected := range map[string][2]string{"[5 x i32]": {report.Clean}, "[5 x i64]": {report.Incomplete, "the field MinThreads has offset 8, expected 4"}} {
		if err := os.WriteFile(path, []byte(strings.ReplaceAll(program, "[5 x i32]", fields)), 0o600); err != nil {
			t.Fatal(err)
		}
		run(t, job).expectResult(t, expected[0], expected[1])
	}
}
