package tracer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/tracer"
	"github.com/wavesan/wavesan/tracer/explore"
)

// The values of enum defect in testdata/services/client.h.
const (
	noDefect = iota
	noRelease
	noAcquire
	deviceScope
)

// A serviceCase is a launch of two blocks of two threads. result and text are as in expectResult.
type serviceCase struct {
	kernel        string
	first, second int
	result, text  string
}

func (c serviceCase) newJob(file, target string) tracer.Job {
	return tracer.Job{
		Inputs: []string{"testdata/services/" + file}, Target: target, Cache: true,
		Launch: tracer.Launch{Kernel: c.kernel, Blocks: "2", Threads: "2", Args: []string{fmt.Sprint("i32=", c.first), fmt.Sprint("i32=", c.second)}},
	}
}

func runServiceCases(t *testing.T, file, target string, cases []serviceCase) {
	t.Helper()
	for _, test := range cases {
		t.Run(fmt.Sprint(target, " ", test.kernel, " ", test.first, " ", test.second), func(t *testing.T) {
			run(t, test.newJob(file, target)).expectResult(t, test.result, test.text)
		})
	}
}

func TestRPCServer(t *testing.T) {
	const exitOpcode, openFileOpcode, abortOpcode = 1, 8, 13
	for _, target := range bothVendors {
		runServiceCases(t, "rpc.cl", target, []serviceCase{
			{"allocate", noDefect, 1, report.Clean, ""},
			{"allocate", noRelease, 0, "program (missing-edge|data-race) the RPC .*", "release"},
			{"allocate", noAcquire, 0, "program (missing-edge|data-race) the RPC packets.*", ""},
			{"allocate", deviceScope, 0, "program narrow-scope the RPC .*", "system"},
			{"allocate", noDefect, 2, "program trap", "not the start of a live allocation"},
			{"request", exitOpcode, 3, "program trap", "exit with status 3"},
			{"request", abortOpcode, 0, "program trap", "abort"},
			{"request", openFileOpcode, 0, report.Incomplete, "LIBC_OPEN_FILE"},
			{"request", 1000, 0, report.Incomplete, "opcode 0x630003e8"},
		})
		// Each line has 69 bytes, which the kernel then prints as the character E.
		const line = "%d -5 one two, in a format that is longer than one packet of 64 bytes\n"
		printed := run(t, serviceCase{kernel: "print"}.newJob("rpc.cl", target))
		printed.expect(t)
		printed.expectOutput(t, strings.TrimSpace(fmt.Sprintf(strings.Repeat(line+line+"E\nE\n", 2), 0, 1, 2, 3)))
	}
}

func TestRPCClientWithoutServer(t *testing.T) {
	job := serviceCase{kernel: "allocate"}.newJob("rpc.cl", "gfx90a")
	job.Explore = &explore.Options{Jobs: 1}
	run(t, job).expectResult(t, report.Incomplete, "__llvm_rpc_client in an exhaustive search")
	job.Explore, job.Defines = nil, []string{"OLD_LAYOUT"}
	run(t, job).expectResult(t, report.Incomplete, "no field packet of 8 bytes at offset 40")
}

func TestROCmServices(t *testing.T) {
	const printfService, memoryService = 2, 3
	runServiceCases(t, "rocm.cl", "gfx90a", []serviceCase{
		{"allocate", noDefect, memoryService, report.Clean, ""},
		{"allocate", noRelease, memoryService, "program (missing-edge|data-race) the hostcall payloads", ""},
		{"allocate", noAcquire, memoryService, "program (missing-edge|data-race) the hostcall .*", "acquire"},
		{"allocate", noDefect, printfService, report.Incomplete, "hostcall service 2 (printf)"},
		{"count_in_heap", 0, 0, report.Clean, ""},
		{"synchronize_grid", noDefect, 0, report.Clean, ""},
		{"synchronize_grid", noRelease, 0, "program (missing-edge|data-race) values.*", ""},
		{"synchronize_grid", noAcquire, 0, "program (missing-edge|data-race) values.*", ""},
	})
}
