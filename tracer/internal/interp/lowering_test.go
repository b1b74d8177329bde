package interp_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/geometry"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// An irCase is a module with the kernel @k, whose parameters point to one zeroed buffer.
type irCase struct {
	name, target, text string
	blocks, threads    uint32
	// words is the expected start of the buffer, kinds the expected findings, and stop a part of the abort reason.
	words       []int64
	kinds, stop string
}

func parseModule(t *testing.T, text string) *llvmir.Module {
	t.Helper()
	module, err := llvmir.Parse("k.ll", strings.ReplaceAll(text, "; ", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func runIRCases(t *testing.T, cases []irCase) {
	t.Helper()
	for _, test := range cases {
		t.Run(test.name+" on "+test.target, func(t *testing.T) {
			grid := geometry.Grid{Blocks: geometry.Dim{max(test.blocks, 1), 1, 1}, Threads: geometry.Dim{max(test.threads, 1), 1, 1}}
			actual, err := simulate(t.Context(), parseModule(t, test.text), test.target, grid, 0, 128)
			if err != nil {
				t.Fatal(err)
			}
			if actual.kinds() != test.kinds || !strings.Contains(actual.stop, test.stop) || test.stop == "" && actual.stop != "" {
				t.Fatalf("findings %q and abort reason %q, expected %q and %q", actual.kinds(), actual.stop, test.kinds, test.stop)
			}
			if diff := cmp.Diff(append([]int64{}, test.words...), actual.words[:len(test.words)]); diff != "" {
				t.Errorf("buffer (-expected +actual):\n%s", diff)
			}
		})
	}
}

func TestReflect(t *testing.T) {
	const text = `@arch = constant [12 x i8] c"__CUDA_ARCH\00"; @ftz = addrspace(1) constant [11 x i8] c"__CUDA_FTZ\00"; @other = constant [2 x i8] c"x\00"
declare i32 @llvm.nvvm.reflect(ptr); declare i32 @__nvvm_reflect(ptr); declare void @llvm.nvvm.fence.proxy.async()
define void @k(ptr %out) {
  %arch = call i32 @llvm.nvvm.reflect(ptr @arch); store i32 %arch, ptr %out
  %ftz = call i32 @__nvvm_reflect(ptr addrspacecast (ptr addrspace(1) @ftz to ptr)); %second = getelementptr i64, ptr %out, i32 1; store i32 %ftz, ptr %second
  %other = call i32 @__nvvm_reflect(ptr @other); %third = getelementptr i64, ptr %out, i32 2; store i32 %other, ptr %third
  %isHopper = icmp uge i32 %arch, 900; br i1 %isHopper, label %hopper, label %end
hopper:; call void @llvm.nvvm.fence.proxy.async(); br label %end
end:; ret void
}
!llvm.module.flags = !{!0, !1}; !0 = !{i32 1, !"wchar_size", i32 4}; !1 = !{i32 4, !"nvvm-reflect-ftz", i32 1}`
	runIRCases(t, []irCase{
		{name: "the unsupported branch is dead", target: "sm_80", text: text, words: []int64{800, 1, 0}},
		{name: "the unsupported branch is live", target: "sm_90", text: text, words: []int64{900, 1, 0}, stop: "fence.proxy.async"},
		{name: "a variable key", target: "sm_80", text: strings.Replace(text, "(ptr @arch)", "(ptr %out)", 1), stop: "not a constant string"},
	})
}

const variadicDeclarations = `
declare void @llvm.va_start.p0(ptr); declare void @llvm.va_end.p0(ptr); declare void @llvm.va_copy.p0(ptr, ptr)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x(); declare i32 @vprintf(ptr, ptr)
define i64 @read_at(i32 %offset, ...) {
  %list = alloca ptr; call void @llvm.va_start.p0(ptr %list); %buffer = load ptr, ptr %list
  %address = getelementptr i8, ptr %buffer, i32 %offset; %value = load i64, ptr %address, align 4; ret i64 %value
}
define i64 @add_pair(i32 %unused, ...) {
  %list = alloca ptr; %copy = alloca ptr; call void @llvm.va_start.p0(ptr %list)
  %narrow = va_arg ptr %list, i32; call void @llvm.va_copy.p0(ptr %copy, ptr %list); %skipped = va_arg ptr %list, i64; %wide = va_arg ptr %copy, i64
  call void @llvm.va_end.p0(ptr %list); %first = zext i32 %narrow to i64; %sum = add i64 %first, %wide; ret i64 %sum
}
define i32 @print(ptr %format, ...) {
  %list = alloca ptr; call void @llvm.va_start.p0(ptr %list); %buffer = load ptr, ptr %list; %count = call i32 @vprintf(ptr %format, ptr %buffer); ret i32 %count
}
`

// newVariadicKernel returns a module whose threads each store the %result of body.
func newVariadicKernel(body string) string {
	return variadicDeclarations + "define void @k(ptr %out) {; entry:; %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(); " + body +
		"; %own = getelementptr i64, ptr %out, i32 %t; store i64 %result, ptr %own; ret void; }"
}

func TestVariadicCalls(t *testing.T) {
	cases := []irCase{
		{name: "a slot is aligned to 4 bytes", target: "gfx90a", words: []int64{9}, text: "%result = call i64 (i32, ...) @read_at(i32 4, i32 1, i64 9)"},
		{name: "a slot has its type's alignment", target: "sm_80", words: []int64{9}, text: "%result = call i64 (i32, ...) @read_at(i32 8, i32 1, i64 9)"},
		{name: "a byval struct is copied", target: "sm_80", words: []int64{6}, text: "%pair = alloca {i64, i64}; store {i64, i64} {i64 5, i64 6}, ptr %pair; " +
			"%result = call i64 (i32, ...) @read_at(i32 16, i32 1, ptr byval({i64, i64}) align 8 %pair)"},
		{name: "a missing argument is out of bounds", target: "gfx90a", kinds: "out-of-bounds", text: "%result = call i64 (i32, ...) @read_at(i32 4, i32 1)"},
	}
	for _, target := range []string{"gfx90a", "sm_80"} {
		cases = append(cases,
			irCase{name: "an indirect call", target: target, threads: 3, words: []int64{40, 41, 42},
				text: "%callee = select i1 true, ptr @add_pair, ptr null; %result = call i64 (i32, ...) %callee(i32 0, i32 %t, i64 40)"},
			irCase{name: "a divergent loop does not grow the stack", target: target, threads: 2, words: []int64{0, 5000},
				text: "br label %loop; loop:; %result = phi i64 [0, %entry], [%next, %body]; %limit = mul i32 %t, 5000; %count = trunc i64 %result to i32; " +
					"%isDone = icmp eq i32 %count, %limit; br i1 %isDone, label %end, label %body; " +
					"body:; %next = call i64 (i32, ...) @add_pair(i32 0, i32 1, i64 %result); br label %loop; end:"})
	}
	for i := range cases {
		cases[i].text = newVariadicKernel(cases[i].text)
	}
	runIRCases(t, cases)
}

func TestVprintfReadsTheTargetsLayout(t *testing.T) {
	for _, name := range []string{"gfx90a", "sm_80"} {
		target, _ := trace.FindChip(name)
		m, kernel, _, err := loadKernel(parseModule(t, variadicDeclarations+`@format = constant [12 x i8] c"%d %.1f %ld\00"
define void @k() {; call i32 (ptr, ...) @print(ptr @format, i32 7, double 2.5, i64 -3); ret void; }`), target, 0)
		if err != nil {
			t.Fatal(err)
		}
		var output strings.Builder
		m.Stdout = &output
		err = m.Launch(t.Context(), kernel, geometry.Grid{Blocks: geometry.Dim{1, 1, 1}, Threads: geometry.Dim{1, 1, 1}}, nil)
		if expected := "7 2.5 -3"; err != nil || output.String() != expected {
			t.Errorf("on %s the output is %q with the error %v, expected %q", name, output.String(), err, expected)
		}
	}
}

func TestSendMessage(t *testing.T) {
	const text = "declare void @llvm.amdgcn.s.sendmsg(i32, i32); define void @k(ptr %out) {; call void @llvm.amdgcn.s.sendmsg(i32 1, i32 0); store i64 1, ptr %out; ret void; }"
	runIRCases(t, []irCase{
		{name: "an interrupt", target: "gfx90a", text: text, words: []int64{1}},
		{name: "another message", target: "gfx90a", text: strings.Replace(text, "i32 1,", "i32 3,", 1), stop: "s_sendmsg"},
	})
}
