; ModuleID = 'scenarios/builtin/src/state_machine_patch.c'
source_filename = "scenarios/builtin/src/state_machine_patch.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent noinline nounwind optnone
define dso_local zeroext i1 @enters_state_machine(i32 noundef %thread) #0 !dbg !7 {
entry:
  %thread.addr = alloca i32, align 4
  store i32 %thread, ptr %thread.addr, align 4
  %0 = load i32, ptr %thread.addr, align 4, !dbg !10
  %call = call i32 @worker_count() #3, !dbg !11
  %cmp = icmp slt i32 %0, %call, !dbg !12
  ret i1 %cmp, !dbg !13
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @worker_count() #0 !dbg !14 {
entry:
  %call = call i32 @block_size() #3, !dbg !16
  %call1 = call i32 @wave_size() #3, !dbg !17
  %cmp = icmp sgt i32 %call, %call1, !dbg !18
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !16

cond.true:                                        ; preds = %entry
  %call2 = call i32 @block_size() #3, !dbg !19
  %call3 = call i32 @wave_size() #3, !dbg !20
  %sub = sub nsw i32 %call2, %call3, !dbg !21
  br label %cond.end, !dbg !16

cond.false:                                       ; preds = %entry
  br label %cond.end, !dbg !16

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %sub, %cond.true ], [ 0, %cond.false ], !dbg !16
  ret i32 %cond, !dbg !22
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @block_size() #0 !dbg !23 {
entry:
  %0 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !25
  ret i32 %0, !dbg !26
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @wave_size() #0 !dbg !27 {
entry:
  %call = call i32 @__wavesan_wave_size() #4, !dbg !28
  ret i32 %call, !dbg !29
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: convergent nounwind willreturn memory(none)
declare dso_local i32 @__wavesan_wave_size() #2

attributes #0 = { convergent noinline nounwind optnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #3 = { convergent nobuiltin "no-builtins" }
attributes #4 = { convergent nobuiltin nounwind willreturn memory(none) "no-builtins" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5}
!llvm.ident = !{!6}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/state_machine_patch.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 2}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!7 = distinct !DISubprogram(name: "enters_state_machine", scope: !1, file: !1, line: 4, type: !8, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DISubroutineType(types: !9)
!9 = !{}
!10 = !DILocation(line: 4, column: 69, scope: !7)
!11 = !DILocation(line: 4, column: 78, scope: !7)
!12 = !DILocation(line: 4, column: 76, scope: !7)
!13 = !DILocation(line: 4, column: 41, scope: !7)
!14 = distinct !DISubprogram(name: "worker_count", scope: !15, file: !15, line: 80, type: !8, scopeLine: 80, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!15 = !DIFile(filename: "devrt/team.h", directory: ".")
!16 = !DILocation(line: 80, column: 47, scope: !14)
!17 = !DILocation(line: 80, column: 62, scope: !14)
!18 = !DILocation(line: 80, column: 60, scope: !14)
!19 = !DILocation(line: 80, column: 76, scope: !14)
!20 = !DILocation(line: 80, column: 91, scope: !14)
!21 = !DILocation(line: 80, column: 89, scope: !14)
!22 = !DILocation(line: 80, column: 40, scope: !14)
!23 = distinct !DISubprogram(name: "block_size", scope: !24, file: !24, line: 53, type: !8, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!24 = !DIFile(filename: "devrt/gpu.h", directory: ".")
!25 = !DILocation(line: 53, column: 45, scope: !23)
!26 = !DILocation(line: 53, column: 38, scope: !23)
!27 = distinct !DISubprogram(name: "wave_size", scope: !24, file: !24, line: 61, type: !8, scopeLine: 61, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!28 = !DILocation(line: 61, column: 44, scope: !27)
!29 = !DILocation(line: 61, column: 37, scope: !27)
