; ModuleID = 'scenarios/builtin/src/parallel_level_patch.c'
source_filename = "scenarios/builtin/src/parallel_level_patch.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.team_state = type { i32, i32, i32, ptr, ptr }

@team = external dso_local addrspace(3) global %struct.team_state, align 8
@own_size = internal addrspace(3) global [1088 x i32] undef, align 4

; Function Attrs: convergent noinline nounwind optnone
define dso_local void @enter_spmd_region(i32 noundef %size) #0 !dbg !7 {
entry:
  %size.addr = alloca i32, align 4
  store i32 %size, ptr %size.addr, align 4
  call void @aligned_barrier() #3, !dbg !10
  %call = call i32 @thread_id() #3, !dbg !11
  %cmp = icmp eq i32 %call, 0, !dbg !12
  br i1 %cmp, label %if.then, label %if.end, !dbg !11

if.then:                                          ; preds = %entry
  store i32 1, ptr addrspace(3) getelementptr inbounds (%struct.team_state, ptr addrspace(3) @team, i32 0, i32 1), align 4, !dbg !13
  %0 = load i32, ptr %size.addr, align 4, !dbg !14
  call void @set_size(i32 noundef %0) #3, !dbg !15
  br label %if.end, !dbg !16

if.end:                                           ; preds = %if.then, %entry
  call void @aligned_barrier() #3, !dbg !17
  ret void, !dbg !18
}

; Function Attrs: convergent
declare dso_local void @aligned_barrier() #1

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @thread_id() #0 !dbg !19 {
entry:
  %0 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !21
  ret i32 %0, !dbg !22
}

; Function Attrs: convergent noinline nounwind optnone
define internal void @set_size(i32 noundef %size) #0 !dbg !23 {
entry:
  %size.addr = alloca i32, align 4
  store i32 %size, ptr %size.addr, align 4
  %0 = load i32, ptr %size.addr, align 4, !dbg !24
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (%struct.team_state, ptr addrspace(3) @team, i32 0, i32 1), align 4, !dbg !25
  %cmp = icmp sgt i32 %1, 0, !dbg !26
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !27

cond.true:                                        ; preds = %entry
  %call = call i32 @thread_id() #3, !dbg !28
  %idxprom = sext i32 %call to i64, !dbg !29
  %arrayidx = getelementptr inbounds [1088 x i32], ptr addrspace(3) @own_size, i64 0, i64 %idxprom, !dbg !29
  br label %cond.end, !dbg !27

cond.false:                                       ; preds = %entry
  br label %cond.end, !dbg !27

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(3) [ %arrayidx, %cond.true ], [ getelementptr inbounds (%struct.team_state, ptr addrspace(3) @team, i32 0, i32 2), %cond.false ], !dbg !27
  store i32 %0, ptr addrspace(3) %cond, align 4, !dbg !30
  ret void, !dbg !31
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { convergent noinline nounwind optnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { convergent "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nobuiltin "no-builtins" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5}
!llvm.ident = !{!6}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/parallel_level_patch.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 2}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!7 = distinct !DISubprogram(name: "enter_spmd_region", scope: !1, file: !1, line: 32, type: !8, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DISubroutineType(types: !9)
!9 = !{}
!10 = !DILocation(line: 33, column: 3, scope: !7)
!11 = !DILocation(line: 34, column: 7, scope: !7)
!12 = !DILocation(line: 34, column: 19, scope: !7)
!13 = !DILocation(line: 36, column: 16, scope: !7)
!14 = !DILocation(line: 37, column: 14, scope: !7)
!15 = !DILocation(line: 37, column: 5, scope: !7)
!16 = !DILocation(line: 42, column: 3, scope: !7)
!17 = !DILocation(line: 43, column: 3, scope: !7)
!18 = !DILocation(line: 44, column: 1, scope: !7)
!19 = distinct !DISubprogram(name: "thread_id", scope: !20, file: !20, line: 51, type: !8, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!20 = !DIFile(filename: "devrt/gpu.h", directory: ".")
!21 = !DILocation(line: 51, column: 44, scope: !19)
!22 = !DILocation(line: 51, column: 37, scope: !19)
!23 = distinct !DISubprogram(name: "set_size", scope: !1, file: !1, line: 30, type: !8, scopeLine: 30, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!24 = !DILocation(line: 30, column: 92, scope: !23)
!25 = !DILocation(line: 30, column: 41, scope: !23)
!26 = !DILocation(line: 30, column: 47, scope: !23)
!27 = !DILocation(line: 30, column: 36, scope: !23)
!28 = !DILocation(line: 30, column: 63, scope: !23)
!29 = !DILocation(line: 30, column: 54, scope: !23)
!30 = !DILocation(line: 30, column: 90, scope: !23)
!31 = !DILocation(line: 30, column: 98, scope: !23)
