package interp_test

import (
	"fmt"
	"strings"
	"testing"
)

// newDescriptorKernel returns a kernel that stores the value of type t at offset from what intrinsic returns.
func newDescriptorKernel(intrinsic, t string, offset int) string {
	return fmt.Sprintf(`declare ptr addrspace(4) @llvm.amdgcn.%[1]s.ptr()
define void @k(ptr %%out) {; %%base = call ptr addrspace(4) @llvm.amdgcn.%[1]s.ptr(); %%field = getelementptr i8, ptr addrspace(4) %%base, i32 %[3]d
%%value = load %[2]s, ptr addrspace(4) %%field, align 2; store atomic %[2]s %%value, ptr %%out monotonic, align 8; ret void; }`, intrinsic, t, offset)
}

func TestHiddenArguments(t *testing.T) {
	const version4 = `; !llvm.module.flags = !{!0}; !0 = !{i32 1, !"amdhsa_code_object_version", i32 400}`
	heapPointer := newDescriptorKernel("implicitarg", "i64", 96)
	cases := []irCase{
		{name: "block count", text: newDescriptorKernel("implicitarg", "i32", 0), words: []int64{3}},
		{name: "group size", text: newDescriptorKernel("implicitarg", "i16", 12), words: []int64{5}},
		{name: "dimensions", text: newDescriptorKernel("implicitarg", "i16", 64), words: []int64{1}},
		{name: "no grid state", text: newDescriptorKernel("implicitarg", "i64", 88), words: []int64{0}},
		{name: "global offset in version 4", text: newDescriptorKernel("implicitarg", "i64", 0) + version4, words: []int64{0}},
		{name: "grid size", text: newDescriptorKernel("dispatch", "i32", 12), words: []int64{15}},
		{name: "a load that ends in another field", text: newDescriptorKernel("dispatch", "i64", 20), stop: "private_segment_size"},
		{name: "heap in version 4", text: heapPointer + version4, stop: "version 4 lacks"},
		{name: "heap at a computed offset", text: strings.NewReplacer("%field =", "%offset = add i32 90, 6; %field =", "i32 96", "i32 %offset").Replace(heapPointer), stop: "hidden_heap_v1"},
		{name: "a copy", stop: "hidden_tool_correlation_id", text: "declare ptr @llvm.amdgcn.implicitarg.ptr(); declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1); " +
			"define void @k(ptr %out) {; %base = call ptr @llvm.amdgcn.implicitarg.ptr(); call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %base, i64 32, i1 0); ret void; }"},
		{name: "control constants", words: []int64{9010}, text: "@__oclc_ISA_version = external addrspace(4) constant i32; " +
			"define void @k(ptr %out) {; %value = load i32, ptr addrspace(4) @__oclc_ISA_version; store atomic i32 %value, ptr %out monotonic, align 4; ret void; }"},
	}
	for name, offset := range map[string]int{
		"hidden_printf_buffer": 72, "hidden_default_queue": 104, "hidden_completion_action": 112, "hidden_private_base": 192, "hidden_shared_base": 196, "hidden_queue_ptr": 200,
	} {
		cases = append(cases, irCase{name: name, text: newDescriptorKernel("implicitarg", "i32", offset), stop: name})
	}
	for name, offset := range map[string]int{"group_segment_size": 28, "kernel_object": 32, "kernarg_address": 40, "completion_signal": 56} {
		cases = append(cases, irCase{name: name, text: newDescriptorKernel("dispatch", "i32", offset), stop: name})
	}
	for i := range cases {
		cases[i].target, cases[i].blocks, cases[i].threads = "gfx90a", 3, 5
	}
	runIRCases(t, cases)
}
