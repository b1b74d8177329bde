package llvm

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// forEachLLC runs test in parallel for each supported version whose llc-VERSION is on PATH.
func forEachLLC(t *testing.T, test func(t *testing.T, version int, compile func(text string, flags ...string) string)) {
	found := 0
	for version := 19; version <= 22; version++ {
		llc, err := exec.LookPath(fmt.Sprint("llc-", version))
		if err != nil {
			continue
		}
		found++
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			t.Parallel()
			test(t, version, func(text string, flags ...string) string {
				command := exec.CommandContext(t.Context(), llc, flags...)
				command.Stdin = strings.NewReader(text)
				assembly, err := command.CombinedOutput()
				if err != nil {
					t.Fatalf("%v:\n%s", err, assembly)
				}
				return string(assembly)
			})
		})
	}
	if found == 0 {
		t.Fatal("no llc-19 to llc-22 is on PATH")
	}
}

func parseModule(t *testing.T, text string) *llvmir.Module {
	t.Helper()
	module, err := llvmir.Parse("test.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func TestNVPTXOrderingsMatchLLC(t *testing.T) {
	var text strings.Builder
	for i, atomic := range []string{
		"add i8", "add i16", "add i32", "sub i64", "xchg i8", "xchg i32", "xchg float", "and i8", "or i16", "xor i32", "nand i32", "max i16", "umin i64",
		"uinc_wrap i32", "udec_wrap i64", "fadd half", "fadd bfloat", "fadd float", "fadd double", "fsub float", "fmax float", "fmin double",
		"cmpxchg i8", "cmpxchg i16", "cmpxchg i32", "cmpxchg i64",
	} {
		operation, operandType, _ := strings.Cut(atomic, " ")
		instruction := fmt.Sprintf("atomicrmw %s ptr %%p, %s %%v acq_rel", operation, operandType)
		if operation == "cmpxchg" {
			instruction = fmt.Sprintf("cmpxchg ptr %%p, %[1]s 0, %[1]s %%v acq_rel acquire", operandType)
		}
		fmt.Fprintf(&text, "define void @f%d(ptr %%p, %s %%v) {\n%%old = %s\nret void\n}\n", i, operandType, instruction)
	}
	module, hasOrdering := parseModule(t, text.String()), regexp.MustCompile(`fence|membar|\.acq`)
	forEachLLC(t, func(t *testing.T, version int, compile func(string, ...string) string) {
		for _, target := range []string{"sm_60", "sm_70", "sm_80", "sm_90"} {
			chip, _ := trace.FindChip(target)
			bodies := strings.Split(compile(text.String(), "-mtriple=nvptx64", "-mcpu="+target, "-mattr=+ptx78"), "// -- Begin function")[1:]
			for i, f := range module.Functions {
				in := f.Blocks[0].Instrs[0]
				if actual, expected := keepsNVPTXOrdering(in, &chip, version), hasOrdering.MatchString(bodies[i]); actual != expected {
					t.Errorf("%s: %s %s %s keeps its ordering: %v, but in llc's output: %v", target, in.Op, in.Mode, in.Args[1].Type, actual, expected)
				}
			}
		}
	})
}

func TestFenceTagsMatchLLC(t *testing.T) {
	forEachLLC(t, func(t *testing.T, version int, compile func(string, ...string) string) {
		for _, tag := range []string{"amdgpu-as", "amdgpu-synchronize-as"} {
			text := fmt.Sprintf("define void @f() {\nfence syncscope(\"agent\") acq_rel, !mmra !0\nret void\n}\n!0 = !{!%q, !\"local\"}\n", tag)
			f := parseModule(t, text).Functions[0]
			l := &lowerer{Program: NewProgram(f.Module, Options{Chip: trace.Chips()[0], LLVM: version}), source: f}
			ordersGlobal := strings.Contains(compile(text, "-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx90a"), "buffer_wb")
			if excluded := l.getFenceEvent(f.Blocks[0].Instrs[0]).Excluded; excluded.Has(trace.Global) == ordersGlobal {
				t.Errorf("tag %s: the fence excludes the spaces %b, but llc's output orders global memory: %v", tag, excluded, ordersGlobal)
			}
		}
	})
}
