package llvmir

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const sample = `; ModuleID = 'k.c'
target datalayout = "e-p:64:64-p3:32:32-p5:32:32"
target triple = "amdgcn-amd-amdhsa"
$shared = comdat any
%pair = type { i8, %later, ptr addrspace(3) }
%later = type <{ i16, i64 }>
@table = internal addrspace(3) global [4 x %pair] undef, align 8
@"a name" = private constant [3 x i8] c"a\0A\00", section "x", align 1
@link = global ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @table, i32 8)
@other = alias i32, ptr @link

define protected amdgpu_kernel void @k(ptr noalias captures(none) %out, i32 signext %0) #0 !dbg !4 {
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1, !dbg !7
    #dbg_value(i32 %2, !9, !DIExpression(DW_OP_deref), !7)
  %sum = add nuw nsw i32 %2, -1
  switch i32 %sum, label %done [
    i32 1, label %one
  ]
one:
  %old = cmpxchg weak volatile ptr %out, i32 0, i32 1 syncscope("agent-one-as") acq_rel monotonic, align 4
  %f = fadd fast <2 x float> splat (float 1.5), <float 0x3FF0000000000000, float poison>
  fence syncscope("workgroup") release, !mmra !10
  br label %done
done:
  %p = phi i32 [ %sum, %1 ], [ 0, %one ], !future.metadata !{i32 1}
  ret void
}
declare i32 @llvm.amdgcn.workitem.id.x()
attributes #0 = { nounwind memory(argmem: readwrite) some_future_attribute(3) "target-cpu"="gfx90a" }
attributes #1 = { "llvm.assume"="a,b" }
!llvm.dbg.cu = !{!1}
!llvm.ident = !{!11}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "clang")
!2 = !DIFile(filename: "k.c", directory: "/src")
!4 = distinct !DISubprogram(name: "k", file: !2, line: 3, unit: !1, retainedNodes: !{!9})
!5 = distinct !DISubprogram(name: "inner", linkageName: "_Z5innerv", file: !2, line: 1, unit: !1)
!6 = !DILexicalBlock(scope: !5, file: !2, line: 1)
!7 = !DILocation(line: 2, column: 9, scope: !6, inlinedAt: !8)
!8 = !DILocation(line: 4, column: 3, scope: !4)
!9 = !DILocalVariable(name: "count", arg: 2, scope: !4)
!10 = !{!"amdgpu-as", !"local"}
!11 = !{!"Debian clang version 19.1.7 (3)"}
`

func mustParse(t *testing.T, text string) *Module {
	t.Helper()
	m, err := Parse("k.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestParseReadsWhatExecutionNeeds(t *testing.T) {
	for name, text := range map[string]string{
		"plain": sample, "CRLF": strings.ReplaceAll(sample, "\n", "\r\n"), "byte-order mark": "\ufeff" + sample,
		"blank lines": "\n\n" + strings.ReplaceAll(sample, "\n", "\n \n"), "no final newline": strings.TrimSpace(sample),
	} {
		t.Run(name, func(t *testing.T) {
			m := mustParse(t, text)
			k, pair := m.Function("k"), m.Global("table").Type.Elem
			call, one := k.Blocks[0].Instrs[0], k.Blocks[1].Instrs
			type facts struct {
				Offsets                 []uint64
				Size                    uint64
				Text, CPU, Assume, Name string
				Exchange                []string
				Floats                  [2]uint64
				Stack                   []Location
				Tags, Versions          []string
			}
			got := facts{
				pair.Offsets, pair.Size, m.Global("a name").Init.Name, k.Attrs["target-cpu"], call.Attrs["llvm.assume"], k.ParameterName(0),
				[]string{one[0].SyncScope, one[0].Ordering, one[0].FailOrdering},
				[2]uint64{one[1].Args[0].Elems[1].Bits, one[1].Args[1].Elems[0].Bits},
				m.Locations(call.Debug), m.Tags(one[2].Tags, "amdgpu-as"), m.Producers(),
			}
			want := facts{
				[]uint64{0, 1, 12}, 16, "a\n\x00", "gfx90a", "a,b", "out", []string{"agent-one-as", "acq_rel", "monotonic"},
				[2]uint64{0x3fc00000, 0x3f800000},
				[]Location{{Function: "_Z5innerv", File: "/src/k.c", Line: 2, Column: 9}, {Function: "k", File: "/src/k.c", Line: 4, Column: 3}},
				[]string{"local"}, []string{"19.1.7"},
			}
			if diff := cmp.Diff(want, got); diff != "" || !k.Kernel || !one[0].Volatile {
				t.Errorf("kernel %v, volatile %v (-want +got):\n%s", k.Kernel, one[0].Volatile, diff)
			}
		})
	}
}

func TestMalformedIRIsRefusedWithItsLine(t *testing.T) {
	body := func(lines string) string { return "define void @f(ptr %p) {\n" + lines + "\nret void\n}" }
	for _, test := range []struct {
		text string
		line int
		says string
	}{
		{"int main() {}", 1, "expected a global"},
		{body("frobnicate i32 1"), 2, `found "frobnicate"`},
		{body("%x = add i32 %y, 1"), 2, "%y is used but never defined"},
		{body("%x = add i32 1, 1\n%y = add i64 %x, 1"), 3, "i64 here but i32"},
		{body("%x = add i32 1, 1\n%x = add i32 1, 1"), 3, "defined twice"},
		{body("%x = fadd i32 1, 1"), 2, "needs floats"},
		{body("%x = zext i64 1 to i32"), 2, "cannot turn i64 into i32"},
		{body("%x = load i32, i32* %p"), 2, "typed pointers"},
		{body("%x = getelementptr {i32}, ptr %p, i32 0, i32 1"), 2, "names no field"},
		{body("br label %nowhere\nnext:"), 2, "never defined"},
		{body("br label %b\nb:\n%x = phi i32 [1, %b]"), 4, "no value for the block"},
		{body("call void @g()"), 2, "@g is used but never declared"},
		{body("%x = add i32 /* two\nlines */ 1, /**/ 1\nfrobnicate"), 4, `found "frobnicate"`},
		{body("%x = add i32 /*/ 1, 1"), 2, `found "/"`},
		{body("fence sometimes"), 2, "expected an ordering"},
		{"define void @f() {\n%x = add i32 1, 1", 2, "the file ends here"},
		{"@s = global [2 x i8] c\"abc", 1, "no closing quote"},
		{"%t = type { %t }", 1, "contains itself"},
		{"@big = global [99999999999 x [99999999999 x i64]] undef", 1, "larger than"},
		{"@deep = global " + strings.Repeat("[1 x ", 1e5), 1, "nested deeper"},
	} {
		_, err := Parse("k.ll", test.text)
		var syntax *SyntaxError
		if !errors.As(err, &syntax) || syntax.Line != test.line || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%.60q gives %v; want line %d and %q", test.text, err, test.line, test.says)
		}
	}
}

func TestLink(t *testing.T) {
	caller := func(m *Module, name string) *Function { return m.Function(name).Blocks[0].Instrs[0].Callee() }
	const uses = "declare void @step()\ndefine internal void @own() { ret void }\n" +
		"define void @a() {\ncall void @step()\nret void }\ndefine void @b() {\ncall void @own()\nret void }"
	const weak = "define weak void @step() { ret void }\ndefine void @own() { ret void }\ndefine void @c() {\ncall void @step()\nret void }"
	first, second, strong := mustParse(t, uses), mustParse(t, weak), mustParse(t, "define void @step() { ret void }")
	linked := Link(first, second, strong)
	if caller(linked, "a").Module != strong || caller(linked, "c").Module != strong || caller(linked, "b").Module != first {
		t.Error("a strong definition must replace a weak one everywhere, and an internal one must stay")
	}

	program, library := mustParse(t, uses+"\ndefine void @c() { ret void }"), mustParse(t, weak+"\ndefine void @d() {\ncall void @c()\nret void }")
	program.UseLibrary(library)
	if caller(program, "a").Module != library || caller(library, "d").Module != library {
		t.Error("a library must define what the program declares, and keep its own definitions")
	}
}

func TestWithLocationsGivesARegionItsConstructsLine(t *testing.T) {
	text := sample + "define void @__omp_offloading_1_2_main_l9..omp_par(ptr %p) {\n  store i32 1, ptr %p\n  ret void\n}\n"
	m := mustParse(t, mustParse(t, text).WithLocations(text))
	const name = "__omp_offloading_1_2_main_l9..omp_par"
	if diff := cmp.Diff([]Location{{Function: name, File: "/src/k.c", Line: 9}}, m.Locations(m.Function(name).Blocks[0].Instrs[0].Debug)); diff != "" {
		t.Error(diff)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	generated, _ := filepath.Glob("../../../scenarios/builtin/ir/[hl]*.ll")
	for _, path := range generated {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Parse("k.ll", text)
		var syntax *SyntaxError
		if err != nil {
			if !errors.As(err, &syntax) || syntax.Line < 1 || syntax.Line > strings.Count(text, "\n")+1 {
				t.Fatalf("an error without a place in the file: %v", err)
			}
			return
		}
		for _, function := range m.Functions {
			m.Locations(function.Debug)
			for _, b := range function.Blocks {
				if last := b.Instrs[len(b.Instrs)-1]; !last.IsTerminator() {
					t.Fatalf("the block %q has no terminator", b.Name)
				}
				m.Locations(b.Instrs[0].Debug)
			}
		}
	})
}
