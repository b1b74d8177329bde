package main

// The cases that launch one kernel, beside Oclgrind's race detector.

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const oclgrind = "Oclgrind"

func kernelCases() (cases []benchmarkCase) {
	for _, k := range kernels(1024) {
		cases = append(cases, benchmarkCase{k.title(), k.compare})
	}
	for _, k := range kernels(4096) {
		if k.opt == "" && slices.Contains([]string{"vadd", "stencil", "hist", "transpose", "lock", "tickets"}, k.name) {
			cases = append(cases, benchmarkCase{k.name + ", 16 million threads", k.measureLarge})
		}
	}
	return cases
}

// measureLarge is for sizes at which the peer takes too long.
func (k *kernel) measureLarge() (r row, err error) {
	bytes := 0
	for _, a := range k.arrays {
		bytes += 4 * a.count
	}
	own, err := k.prepare()
	if err == nil {
		r, err = own.onAllAndOne()
	}
	r.remark = fmt.Sprintf("its buffers take %d MB", bytes/1_000_000)
	return r, err
}

func (k *kernel) title() string { return strings.TrimSpace(k.name + " " + k.opt) }

// check compares the printed elements of the last array with the right ones.
func (k *kernel) check(printed []string) error {
	if count := k.arrays[len(k.arrays)-1].count; len(printed) != count {
		return fmt.Errorf("got %d results, want %d", len(printed), count)
	}
	for i, text := range printed {
		if got, err := strconv.ParseFloat(text, 64); err != nil || got != k.want(i) {
			return fmt.Errorf("result %d is %s, want %v", i, text, k.want(i))
		}
	}
	return nil
}

// launch returns the command that runs the kernel from a file, once it has seen that give the right results.
func (k *kernel) launch(file ...string) (command, error) {
	c := commandOf(*wavesan, "run", "--threads", fmt.Sprintf("%d,%d", k.threads[0], k.threads[1]),
		"--blocks", fmt.Sprintf("%d,%d", k.global[0]/k.threads[0], k.global[1]/k.threads[1])).with(file...)
	for _, a := range k.arrays {
		initial := strconv.Itoa(a.fill)
		if a.iota {
			initial = "iota"
		}
		c = c.with("--arg", fmt.Sprintf("%s[%d]=%s", a.element, a.count, initial))
	}
	if k.scalar != 0 {
		c = c.with("--arg", "i32="+strconv.Itoa(k.scalar))
	}
	if k.isRacy {
		c.status = 1
	}
	r, err := c.with("--print", strconv.Itoa(len(k.arrays)-1)).run()
	if err != nil {
		return c, err
	}
	var printed []string
	_, elements, _ := strings.Cut(r.stdout, "=")
	for word := range strings.FieldsSeq(elements) {
		value, times, _ := strings.Cut(word, "*")
		count, _ := strconv.Atoi(times) // absent means once
		printed = append(printed, slices.Repeat([]string{value}, max(count, 1))...)
	}
	return c, k.check(printed)
}

func (k *kernel) prepare() (command, error) {
	if _, err := commandOf(*clang, "-x", "cl", "-cl-std=CL2.0", "-cl-no-stdinc", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib",
		cmp.Or(k.opt, "-O2"), "-g", "-include", "prelude.h", "-S", "-emit-llvm", k.name+".cl").run(); err != nil {
		return command{}, err
	}
	return k.launch(k.name + ".ll")
}

// asCUDA runs the same source as CUDA on the same chip, with its compilation cached.
func (k *kernel) asCUDA() (command, error) {
	if err := os.WriteFile(k.name+".cu", fmt.Appendf(nil, "#include \"prelude.cuh\"\n#include \"%s.cl\"\n", k.name), 0o600); err != nil {
		return command{}, err
	}
	return k.launch(k.name+".cu", "--target", "gfx90a", cmp.Or(k.opt, "-O2"))
}

func (k *kernel) compare() (r row, err error) {
	own, err := k.prepare()
	if err != nil {
		return r, err
	}
	cuda, err := k.asCUDA()
	if err != nil {
		return r, err
	}
	commands := []command{own, own.with("--jobs", "1"), cuda}
	if isInstalled("oclgrind-kernel") {
		peer, err := k.underOclgrind()
		if err != nil {
			return r, err
		}
		commands, r.peer = append(commands, peer), oclgrind
	}
	costs, err := measureInTurn(commands...)
	r.own, r.oneCore, r.theirs = costs[0], costs[1].wall, costs[len(costs)-1]
	r.remark = fmt.Sprintf("%.1f ms from CUDA", costs[2].wall.Seconds()*1000)
	return r, err
}

func (k *kernel) simulation(dump string) []byte {
	text := fmt.Sprintf("%s.cl\n%s\n%d %d 1\n%d %d 1\n", k.name, k.name, k.global[0], k.global[1], k.threads[0], k.threads[1])
	for i, a := range k.arrays {
		initial := "fill=" + strconv.Itoa(a.fill)
		if a.iota {
			initial = fmt.Sprintf("range=0:1:%d", a.count-1)
		}
		if i == len(k.arrays)-1 {
			initial += dump
		}
		text += fmt.Sprintf("<size=%d %s>\n", 4*a.count, initial)
	}
	if k.scalar != 0 {
		text += fmt.Sprintf("<size=4> %d\n", k.scalar)
	}
	return []byte(text)
}

var dumpedElement = regexp.MustCompile(`\] = (\S+)`)

func (k *kernel) underOclgrind() (command, error) {
	if err := errors.Join(os.WriteFile("dump.sim", k.simulation(" dump"), 0o600), os.WriteFile("timed.sim", k.simulation(""), 0o600)); err != nil {
		return command{}, err
	}
	peer := commandOf("oclgrind-kernel")
	if k.opt == "-O0" {
		peer = peer.with("--build-options", "-cl-opt-disable")
	}
	// Its work-groups run on several threads, whose plain accesses a lock does not order.
	dumped, err := peer.with("--num-threads", "1", "dump.sim").run()
	if err != nil {
		return command{}, err
	}
	var printed []string
	for _, match := range dumpedElement.FindAllStringSubmatch(dumped.stdout, -1) {
		printed = append(printed, match[1])
	}
	return peer.with("--data-races", "timed.sim"), k.check(printed)
}
