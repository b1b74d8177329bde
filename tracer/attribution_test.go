package tracer_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/wavesan/wavesan/hb"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer"
)

// A kernelCase is one kernel of a source, with its arguments and the pattern of its only finding, or "" if it is clean.
type kernelCase struct {
	kernel, blocks string
	args           []string
	expected       string
}

// checkKernels compiles the source of job once, and launches each of cases.
func checkKernels(t *testing.T, job tracer.Job, cases ...kernelCase) {
	t.Helper()
	job.SharedCode = &tracer.SharedCode{}
	for _, c := range cases {
		job.Launch = tracer.Launch{Kernel: c.kernel, Blocks: c.blocks, Threads: "128", Args: c.args}
		if o := run(t, job); c.expected == "" {
			o.expect(t)
		} else {
			o.expect(t, c.expected)
		}
	}
}

func TestOnlyRaceThatOptimizerIntroducedIsTheCompilers(t *testing.T) {
	t.Parallel()
	o := run(t, tracer.Job{Inputs: []string{"testdata/attribution/unguarded_store.c"}, LLVM: "22", Opt: 3})
	o.expect(t, "program data-race shared", "compiler data-race output warning")
	o.expectOutput(t, "team 1\n7") // no rerun prints
}

func TestRaceFromConversionAtLinkIsTheCompilers(t *testing.T) {
	t.Parallel()
	job := on19("attribution/converted_by_link.c", "gfx90a", 3)
	job.Inputs = append(job.Inputs, "testdata/attribution/converted_by_link_callee.c")
	job.SharedCode, job.Launch = &tracer.SharedCode{}, tracer.Launch{Kernel: "copy_struct", Blocks: "2", Threads: "128", Args: []string{"i32[32]"}}
	run(t, job).expect(t, "compiler data-race value", "compiler data-race output warning")
	job.Launch.Kernel = "copy_member"
	run(t, job).expect(t)
}

func TestDivergenceOfInsertedBarrierIsTheCompilers(t *testing.T) {
	t.Parallel()
	job := on19("llvm23/clang/converted_teams_reduction.c", "sm_80", 2)
	run(t, job).expect(t, "compiler barrier-divergence __kmpc_barrier_simple_spmd warning")
	job.Runtime = "reference" // its link does not convert the kernel
	run(t, job).expect(t)
}

func TestMisuseOfRuntimeIsThePrograms(t *testing.T) {
	t.Parallel()
	sharedResult := kernelCase{"share_result", "1", []string{"i32[1]"}, "program data-race chunk_size omp_get_schedule warning"}
	job := tracer.Job{Inputs: []string{"testdata/attribution/misuse.c"}, LLVM: "22", Runtime: "reference"}
	checkKernels(t, job, sharedResult,
		kernelCase{"store_result_correctly", "1", []string{"i32[128]"}, ""},
		kernelCase{"in_each_team", "2", nil, `program data-race shared_lock omp_\w+_lock`},
		kernelCase{"without_barrier", "1", nil, `program data-race shared_lock omp_\w+_lock`},
		kernelCase{"set_twice", "1", nil, "program deadlock omp_set_lock"},
		kernelCase{"initialize_correctly", "1", nil, ""})
	checkKernels(t, on19("attribution/misuse.c", "sm_80", 0), sharedResult)
}

func TestOnlyInitializationOfConstantCopyIsTheCompilers(t *testing.T) {
	t.Parallel()
	checkKernels(t, tracer.Job{Inputs: []string{"testdata/attribution/constant_allocator.c"}, LLVM: "22"},
		kernelCase{"initialize_constant", "1", []string{"i32[1]", "i64=5"}, "compiler bad-pointer scale"},
		kernelCase{"assign_constant", "1", []string{"i32[1]"}, "program bad-pointer offset"},
		kernelCase{"use_default_allocator", "1", []string{"i32[1]", "i64=5"}, ""})
}

// LLVM 19's NVPTX lock has its condition inverted, so only the program's accesses race.
func TestBrokenLockNamesItsFunctionsInRunAndTrace(t *testing.T) {
	t.Parallel()
	var recording bytes.Buffer
	job := on19("programs/lock.c", "sm_80", 2)
	job.Trace = &recording
	o := run(t, job)
	o.expect(t, "runtime lost-update visits")
	reader, err := trace.NewReader(&recording, "the recording", "")
	if err != nil {
		t.Fatal(err)
	}
	analyzed, err := hb.Analyze(reader, hb.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, suspects := range [][]string{o.Findings[0].Suspects, analyzed.Findings[0].Suspects} {
		if expected := []string{"omp_set_lock", "omp_unset_lock"}; !slices.Equal(suspects, expected) {
			t.Errorf("the suspects are %q, expected %q", suspects, expected)
		}
	}
}
