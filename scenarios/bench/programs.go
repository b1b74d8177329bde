package main

// The cases that are whole OpenMP programs, and those on traces.

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/wavesan/wavesan/tracer/toolchain"
)

func programCases() (cases []benchmarkCase) {
	for _, loop := range []struct {
		name, macro string
		launches    int
	}{{"vadd", "VADD", 20}, {"stencil", "STENCIL", 20}, {"hist", "HIST", 20}, {"dot product", "DOT", 20}, {"generic mode", "GENERIC", 10}, {"64 elements", "TINY", 5000}} {
		for _, runtime := range []struct{ name, llvm string }{{"reference runtime", "22"}, {"runtime 19", "19"}} {
			cases = append(cases, benchmarkCase{fmt.Sprintf("One OpenMP launch: %s, %s", loop.name, runtime.name), func() (row, error) {
				return compareLaunches(loop.macro, runtime.llvm, loop.launches)
			}})
		}
	}
	small := commandOf(*wavesan, "run", "loops.c", "-DTINY")
	return append(cases,
		benchmarkCase{"A small C program, from source", func() (r row, err error) {
			r.own, err = small.with("--no-cache", "--", "1").measure()
			return r, err
		}},
		benchmarkCase{"A small C program, cached", func() (r row, err error) {
			r.own, err = small.with("--", "1").measure()
			return r, err
		}},
		benchmarkCase{"Recording a trace", func() (row, error) { return timeTrace(true) }},
		benchmarkCase{"Analyzing that trace", func() (row, error) { return timeTrace(false) }},
	)
}

// perLaunch takes away what a run of one launch costs.
func perLaunch(program command, launches int) (cost, error) {
	once, err := program.with("1").measure()
	if err != nil {
		return cost{}, err
	}
	many, err := program.with(strconv.Itoa(1 + launches)).measure()
	for total, first := &many, &once; total != nil && first != nil; total, first = total.baseline, first.baseline {
		total.wall, total.cpu = (total.wall-first.wall)/time.Duration(launches), (total.cpu-first.cpu)/time.Duration(launches)
	}
	return many, err
}

func compareLaunches(macro, llvm string, launches int) (r row, err error) {
	// Runtime 19 has findings of its own.
	r.own, err = perLaunch(commandOf(*wavesan, "run", "loops.c", "-O2", "-D"+macro, "--llvm", llvm, "--fail-on", "program", "--"), launches)
	root := filepath.Join(toolchain.CacheDir(), "llvm-19", "lib")
	build := commandOf("clang-22", "-O2", "-fopenmp", "-fsanitize=thread", "-D"+macro, "loops.c", "-o", "archer", "-L"+root, "-Wl,-rpath,"+root)
	if r.byCPU = true; err != nil || !isInstalled("clang-22") {
		return r, err
	}
	if _, notInstalled := build.run(); notInstalled != nil {
		return r, nil //nolint:nilerr // ThreadSanitizer's library is a package of its own
	}
	archer := commandOf("./archer")
	archer.environment = []string{"OMP_TOOL_LIBRARIES=" + filepath.Join(root, "libarcher.so"), "TSAN_OPTIONS=ignore_noninstrumented_modules=1", "OMP_NUM_THREADS=2"}
	r.peer = "Archer"
	r.theirs, err = perLaunch(archer, launches)
	return r, err
}

func timeTrace(records bool) (r row, err error) {
	k := kernels(4096)[3]
	record, err := k.prepare()
	if record = record.with("--trace", "trace.jsonl"); err == nil {
		_, err = record.run()
	}
	if err != nil {
		return r, err
	}
	trace, err := os.ReadFile("trace.jsonl")
	if err != nil {
		return r, err
	}
	timed := commandOf(*wavesan, "analyze", "trace.jsonl")
	if records {
		timed = record
		timed.output = "trace.jsonl"
	}
	r.own, err = timed.measure()
	r.remark = fmt.Sprintf("%.1f million lines a second", float64(strings.Count(string(trace), "\n"))/r.own.wall.Seconds()/1e6)
	return r, err
}
