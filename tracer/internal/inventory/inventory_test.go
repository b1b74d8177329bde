package inventory_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/audit"
	"github.com/wavesan/wavesan/hb/report"
	"github.com/wavesan/wavesan/hb/trace"
	"github.com/wavesan/wavesan/tracer/internal/bytecode"
	"github.com/wavesan/wavesan/tracer/internal/frontend/llvm"
	"github.com/wavesan/wavesan/tracer/internal/inventory"
	"github.com/wavesan/wavesan/tracer/internal/llvmir"
	"github.com/wavesan/wavesan/tracer/toolchain"
)

// In this runtime, publish calls the helper fence_block twice, and is inlined into both entry points.
// synchronize is a wrapper that is not inlined, and dead_code has no caller.
const runtimeText = `
declare void @llvm.amdgcn.s.barrier()
declare void @llvm.amdgcn.wave.barrier()
declare i32 @llvm.amdgcn.readfirstlane.i32(i32)
define internal void @synchronize() {
  fence syncscope("workgroup") seq_cst, !dbg !40
  call void @llvm.amdgcn.s.barrier(), !dbg !41
  fence syncscope("workgroup") seq_cst, !dbg !42
  ret void
}
define internal void @dead_code() {
  fence seq_cst, !dbg !40
  ret void
}
define void @__first(ptr %data) {
  store i32 1, ptr %data, align 4, !dbg !20
  fence syncscope("workgroup") release, !dbg !22
  %old = atomicrmw add ptr %data, i32 1 syncscope("agent") monotonic, align 4, !dbg !25
  fence syncscope("workgroup") acquire, !dbg !24
  call void @synchronize(), !dbg !50
  call void @synchronize(), !dbg !51
  ret void
}
define void @__second(ptr %data) {
  store i32 1, ptr %data, align 4, !dbg !30
  fence syncscope("workgroup") release, !dbg !32
  %value = call i32 @llvm.amdgcn.readfirstlane.i32(i32 0), !dbg !52
  call void @llvm.amdgcn.wave.barrier(), !dbg !52
  fence syncscope("workgroup") seq_cst, !dbg !53
  call void @llvm.amdgcn.s.barrier(), !dbg !54
  ret void
}
`

const lineTables = `
!1 = !DIFile(filename: "runtime.c", directory: "/")
!2 = distinct !DICompileUnit(file: !1)
!10 = distinct !DISubprogram(name: "__first", file: !1, unit: !2)
!11 = distinct !DISubprogram(name: "__second", file: !1, unit: !2)
!12 = distinct !DISubprogram(name: "publish", file: !1, unit: !2)
!13 = distinct !DISubprogram(name: "fence_block", file: !1, unit: !2)
!14 = distinct !DISubprogram(name: "synchronize", file: !1, unit: !2)
!15 = !DILocation(line: 30, scope: !10)
!16 = !DILocation(line: 40, scope: !11)
!20 = !DILocation(line: 10, scope: !12, inlinedAt: !15)
!21 = !DILocation(line: 11, scope: !12, inlinedAt: !15)
!22 = !DILocation(line: 1, scope: !13, inlinedAt: !21)
!23 = !DILocation(line: 13, scope: !12, inlinedAt: !15)
!24 = !DILocation(line: 1, scope: !13, inlinedAt: !23)
!25 = !DILocation(line: 12, scope: !12, inlinedAt: !15)
!30 = !DILocation(line: 10, scope: !12, inlinedAt: !16)
!31 = !DILocation(line: 11, scope: !12, inlinedAt: !16)
!32 = !DILocation(line: 1, scope: !13, inlinedAt: !31)
!40 = !DILocation(line: 20, scope: !14)
!41 = !DILocation(line: 21, scope: !14)
!42 = !DILocation(line: 22, scope: !14)
!50 = !DILocation(line: 31, scope: !10)
!51 = !DILocation(line: 32, scope: !10)
!52 = !DILocation(line: 41, scope: !11)
!53 = !DILocation(line: 42, scope: !11)
!54 = !DILocation(line: 43, scope: !11)
`

func listOperations(t *testing.T, text string) (rows []string) {
	t.Helper()
	module, err := llvmir.Parse("runtime", text)
	if err != nil {
		t.Fatal(err)
	}
	module.Role = llvmir.Runtime
	program := llvm.NewProgram(module, llvm.Options{Chip: trace.Chips()[0], LLVM: 22})
	exported := []*bytecode.Function{program.GetFunction(module.Function("__first")), program.GetFunction(module.Function("__second"))}
	meter := audit.NewCoverageMeter(inventory.Build(program, exported, func(string) bool { return true }), "gfx90a", func(*report.Report) {})
	for _, o := range meter.GetCoverage().Operations {
		site := o.Stack[len(o.Stack)-1]
		rows = append(rows, fmt.Sprintf("%s:%d %s %s %s", site.Function, site.Line+o.Ordinal, o.Op, o.Ordering, o.EntryPoints))
	}
	return rows
}

func expectRows(t *testing.T, actual []string, expected ...string) {
	t.Helper()
	if !slices.Equal(actual, expected) {
		t.Errorf("the operations are\n%s\nexpected\n%s", strings.Join(actual, "\n"), strings.Join(expected, "\n"))
	}
}

func TestInlinedCopiesAreOneOperationAndWrappersOneForEachCall(t *testing.T) {
	expectRows(t, listOperations(t, runtimeText+lineTables),
		"publish:11 fence release [__first __second]", "publish:12 rmw relaxed [__first]", "publish:13 fence acquire [__first]",
		"__first:31 barrier seq_cst [__first]", "__first:32 barrier seq_cst [__first]",
		"__second:41 wave-barrier relaxed [__second]", "__second:42 fence seq_cst [__second]", "__second:43 barrier relaxed [__second]")
}

func TestOperationsWithoutDebugInfoAreNumberedInEachFunction(t *testing.T) {
	var text strings.Builder
	for line := range strings.Lines(runtimeText) {
		code, _, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ", !dbg")
		text.WriteString(code + "\n")
	}
	expectRows(t, listOperations(t, toolchain.AddSyntheticLocations(text.String())),
		"__first:1 fence release [__first]", "__first:1 rmw relaxed [__first]", "__first:2 fence acquire [__first]",
		"__first:1 barrier seq_cst [__first]", "__first:2 barrier seq_cst [__first]",
		"__second:1 fence release [__second]", "__second:1 wave-barrier relaxed [__second]", "__second:1 barrier seq_cst [__second]")
}
