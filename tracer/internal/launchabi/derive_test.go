package launchabi

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

const (
	configuration19 = "i8, i8, i8, i32, i32, i32, i32, i32, i32"
	configuration23 = "i8, i8, i8, i32, i32, i32, i32, i32"
	kernelName      = "__omp_offloading_kernel"
)

func parseModule(t *testing.T, text string) *llvmir.Module {
	t.Helper()
	if text == "" {
		return nil
	}
	module, err := llvmir.Parse("test.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// formatProgram returns a program whose kernel has three parameters. An empty configuration makes the kernel bare.
func formatProgram(configuration, body string) string {
	text := fmt.Sprintf("declare i32 @__kmpc_target_init(ptr, ptr)\ndefine amdgpu_kernel void @%s(ptr %%a, ptr %%b, ptr %%c) {\n%s\nret void\n}\n", kernelName, body)
	if configuration == "" {
		return text
	}
	return text + fmt.Sprintf("@%s_kernel_environment = constant { { %s }, ptr, ptr } zeroinitializer\n", kernelName, configuration)
}

// formatTBAA returns the TBAA node of a launch environment. members is pairs of a type and an offset.
func formatTBAA(members string) string {
	members = strings.NewReplacer("int ", "!1, i64 ", "ptr ", "!2, i64 ", "enum ", "!3, i64 ", "long ", "!4, i64 ", "typed ", "!5, i64 ").Replace(members)
	return `!0 = !{!"_ZTS25KernelLaunchEnvironmentTy", ` + members + `}
!1 = !{!"int", !6, i64 0}
!2 = !{!"any pointer", !6, i64 0}
!3 = !{!"_ZTS4Kind", !6, i64 0}
!4 = !{!"long", !6, i64 0}
!5 = !{!"p1 omnipotent char", !2, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
`
}

// formatDebugInfo returns the debug info of a launch environment. Each of members is "NAME OFFSET SIZE", in bytes.
func formatDebugInfo(members ...string) string {
	var nodes, elements []string
	for i, member := range members {
		var name string
		var offset, size int
		if _, err := fmt.Sscan(member, &name, &offset, &size); err != nil {
			panic(err)
		}
		id := 10 + 2*i
		elements = append(elements, fmt.Sprint("!", id))
		nodes = append(nodes, fmt.Sprintf("!%d = !DIDerivedType(tag: DW_TAG_member, name: %q, baseType: !%d, offset: %d)\n!%[3]d = !DIBasicType(size: %[5]d)\n", id, name, id+1, 8*offset, 8*size))
	}
	return "!0 = !DICompositeType(tag: DW_TAG_structure_type, name: \"KernelLaunchEnvironmentTy\", elements: !1)\n!1 = !{" + strings.Join(elements, ", ") + "}\n" + strings.Join(nodes, "")
}

func TestLayoutsAreCheckedFieldByField(t *testing.T) {
	const (
		incomplete = "incomplete: "
		launch19   = "int 0, int 4, ptr 8"
		launch23   = "ptr 0, typed 8, int 16, int 20, enum 24"
	)
	program19, program23 := formatProgram(configuration19, ""), formatProgram(configuration23, "")
	reducingProgram19 := program19 + "declare i32 @__kmpc_nvptx_teams_reduce_nowait_v2()\n"
	namedFields := []string{"DynCGroupMemFbPtr 0 8", "ReductionTeamsDone 8 4", "DynCGroupMemSize 12 4", "ReductionBuffer 16 8", "DynCGroupMemFb 24 1"}
	for _, test := range []struct {
		name, program, runtime string
		llvm                   int
		expected               string
	}{
		{"19", program19, formatTBAA(launch19), 19, "LLVM 19 to 22, buffer at 8 of 16"},
		{"23", program23, formatTBAA(launch23), 23, "LLVM 23, buffer at 0 of 32"},
		{"newer version", program23, formatTBAA(launch23), 31, "LLVM 23, buffer at 0 of 32"},
		{"no producer", program23, "", 0, "LLVM 23, buffer at 0 of 32"},
		{"hand-written environment", program19, "", 23, "LLVM 19 to 22, buffer at 8 of 16"},
		{"reordered names", program23, formatDebugInfo(namedFields...), 24, "LLVM 23, buffer at 16 of 32"},
		{"older program", program19, formatTBAA(launch23), 22, "LLVM 19 to 22, buffer at 0 of 32"},

		{"older program with a reduction", reducingProgram19, formatTBAA(launch23), 22, "the program has the launch ABI of LLVM 19 to 22, but the runtime test.ll has that of LLVM 23"},
		{"older runtime", program23, formatTBAA(launch19), 23, "the program has the launch ABI of LLVM 23, but the runtime test.ll has that of LLVM 19 to 22"},
		{"older entry point", program23, "define void @__kmpc_nvptx_teams_reduce_nowait_v2() {\nret void\n}", 23, "the program has the launch ABI of LLVM 23, but"},

		{"appended configuration", program19, "", 24, incomplete + "ConfigurationEnvironmentTy of the kernel " + kernelName + " differs from that of LLVM 23: an unknown field follows ReductionDataSize, at offset 24"},
		{"wider configuration", formatProgram("i8, i8, i16, i32, i32, i32, i32, i32", ""), "", 24, "the field ExecMode has size 2, expected 1"},
		{"shorter configuration", formatProgram("i8, i8, i8, [4 x i32]", ""), "", 24, "the field ReductionDataSize is missing"},
		{"runtime's configuration", program23, "%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i64 }", 24, "the field MinThreads has offset 8, expected 4"},
		{"moved field", program23, formatTBAA("ptr 0, ptr 8, int 16, int 24, enum 28"), 24, incomplete + "KernelLaunchEnvironmentTy of the runtime test.ll differs from that of LLVM 23: the field DynCGroupMemSize has offset 24, expected 20"},
		{"wider field", program23, formatTBAA("ptr 0, ptr 8, long 16, int 24, enum 28"), 24, "the field ReductionTeamsDone has size 8, expected 4"},
		{"narrower typed pointer", program23, formatTBAA("ptr 0, ptr 8, typed 16"), 24, "the field ReductionTeamsDone has size 8, expected 4"},
		{"unoptimized runtime", program23, "%struct.KernelLaunchEnvironmentTy = type { ptr, ptr, i32, i32, i8, ptr }", 24, "an unknown field follows DynCGroupMemFb, at offset 32"},
		{"new name", program23, formatDebugInfo(append(namedFields, "Queue 32 8")...), 24, "the field Queue is unknown"},
		{"removed name", program23, formatDebugInfo(namedFields[1:]...), 24, "the field DynCGroupMemFbPtr is missing"},
		{"device environment", program23, "@__omp_rtl_device_environment = global { [4 x i32], i32, [3 x i64] } zeroinitializer", 24, incomplete + "DeviceEnvironmentTy of the runtime test.ll differs from that of LLVM 23: the field ClockFrequency has size 4, expected 8"},
	} {
		t.Run(test.name, func(t *testing.T) {
			abi, err := Derive(parseModule(t, test.program), parseModule(t, test.runtime), test.llvm)
			var actual string
			if _, isIncomplete := errors.AsType[*LayoutError](err); isIncomplete {
				actual = incomplete + err.Error()
			} else if err != nil {
				actual = err.Error()
			} else {
				actual = fmt.Sprintf("%v, buffer at %d of %d", &abi.Revision, abi.Launch[abi.Launch.findField(ReductionBuffer)].Offset, abi.Launch.GetSize())
			}
			if !strings.HasPrefix(actual, test.expected) && (!strings.HasPrefix(actual, incomplete) || !strings.HasSuffix(actual, test.expected)) {
				t.Errorf("got %q, expected %q", actual, test.expected)
			}
		})
	}
}

func TestLaunchParameterFollowsTheKernel(t *testing.T) {
	const throughVariable = `%slot = alloca ptr, addrspace(5)
%generic = addrspacecast ptr addrspace(5) %slot to ptr
store ptr %b, ptr %generic
%copy = load ptr, ptr %generic
call i32 @__kmpc_target_init(ptr %a, ptr %copy)`
	for _, test := range []struct {
		name, program       string
		llvm, expectedIndex int
	}{
		{"argument", formatProgram(configuration23, "call i32 @__kmpc_target_init(ptr %a, ptr %b)"), 24, 1},
		{"unoptimized argument", formatProgram(configuration19, throughVariable), 22, 1},
		{"name", strings.Replace(formatProgram("", ""), "%b", "%dyn_ptr", 1), 24, 1},
		{"bare 22", formatProgram("", ""), 22, 0},
		{"bare 23", formatProgram("", ""), 23, 2},
		{"not OpenMP", strings.ReplaceAll(formatProgram("", ""), kernelName, "add"), 23, -1},
	} {
		program := parseModule(t, test.program)
		abi, err := Derive(program, nil, test.llvm)
		if index := abi.GetLaunchParameter(program.Functions[1]); err != nil || index != test.expectedIndex {
			t.Errorf("%s: got the index %d and the error %v, expected %d", test.name, index, err, test.expectedIndex)
		}
	}
}

func TestUnknownVersionNamesTheField(t *testing.T) {
	if err := CheckEntryVersion(2); err == nil || !strings.HasSuffix(err.Error(), "the field Version is 2, expected 1") {
		t.Errorf("got the error %v", err)
	}
	if _, err := FindByArgumentsVersion(6); err == nil || !strings.HasSuffix(err.Error(), "the field Version is 6, expected 5") {
		t.Errorf("got the error %v", err)
	}
}
