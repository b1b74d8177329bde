package main

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"wavesan": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			cache, err := os.UserCacheDir()
			root, _ := filepath.Abs("../..") // a failure shows in the scripts
			env.Setenv("XDG_CACHE_HOME", cache)
			env.Setenv("ROOT", root)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "await": await, "dead": dead, "empty": empty, "wellformed": wellFormed, "use-llvm19": useLLVM19,
		},
	})
}

// exits STATUS COMMAND... runs a command, which must end with that status and without a panic.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got, failure := 0, &exec.ExitError{}
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &failure) {
		got = failure.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func eventually(ts *testscript.TestScript, what string, holds func() bool) {
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			ts.Fatalf("it never happened that %s", what)
		}
	}
}

// await FILE waits until a file has contents.
func await(ts *testscript.TestScript, _ bool, args []string) {
	eventually(ts, args[0]+" was written", func() bool {
		info, err := os.Stat(ts.MkAbs(args[0]))
		return err == nil && info.Size() > 0
	})
}

// dead FILE waits until the processes that a file lists have ended.
func dead(ts *testscript.TestScript, _ bool, args []string) {
	for pid := range strings.FieldsSeq(ts.ReadFile(args[0])) {
		eventually(ts, "process "+pid+" ended", func() bool {
			state, err := os.ReadFile("/proc/" + pid + "/stat")
			return err != nil || strings.Contains(string(state), ") Z ")
		})
	}
}

// empty DIR checks that a folder has nothing in it.
func empty(ts *testscript.TestScript, _ bool, args []string) {
	if entries, err := os.ReadDir(ts.MkAbs(args[0])); err != nil || len(entries) > 0 {
		ts.Fatalf("%s has %v: %v", args[0], entries, err)
	}
}

// wellformed FILE checks the syntax of XML or JSON.
func wellFormed(ts *testscript.TestScript, _ bool, args []string) {
	if data := []byte(ts.ReadFile(args[0])); strings.HasSuffix(args[0], ".xml") {
		ts.Check(xml.Unmarshal(data, &struct{}{}))
	} else {
		ts.Check(json.Unmarshal(data, &struct{}{}))
	}
}

// use-llvm19 sets $LLVM19 to that toolchain's folder, and $RUNTIME19 to its runtime for gfx90a.
func useLLVM19(ts *testscript.TestScript, _ bool, _ []string) {
	tools, err := toolchain.Find("19", "clang")
	ts.Check(err)
	clang, err := filepath.EvalSymlinks(tools.Program("clang"))
	ts.Check(err)
	ts.Setenv("LLVM19", filepath.Dir(filepath.Dir(clang)))
	ts.Setenv("RUNTIME19", tools.DeviceRuntime(trace.Chips()[0]))
}
