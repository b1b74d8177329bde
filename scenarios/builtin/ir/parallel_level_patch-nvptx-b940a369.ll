; ModuleID = 'scenarios/builtin/src/parallel_level_patch.c'
source_filename = "scenarios/builtin/src/parallel_level_patch.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent noinline nounwind optnone
define dso_local void @publish_region() #0 !dbg !7 {
entry:
  %call = call i32 @thread_id() #4, !dbg !10
  %call1 = call i32 @wave_size() #4, !dbg !11
  %cmp = icmp slt i32 %call, %call1, !dbg !12
  br i1 %cmp, label %if.then, label %if.else, !dbg !10

if.then:                                          ; preds = %entry
  call void @aligned_barrier() #4, !dbg !13
  br label %if.end, !dbg !13

if.else:                                          ; preds = %entry
  call void @aligned_barrier() #4, !dbg !14
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  ret void, !dbg !15
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @thread_id() #0 !dbg !16 {
entry:
  %0 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !18
  ret i32 %0, !dbg !19
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @wave_size() #0 !dbg !20 {
entry:
  %call = call i32 @__wavesan_wave_size() #5, !dbg !21
  ret i32 %call, !dbg !22
}

; Function Attrs: convergent
declare dso_local void @aligned_barrier() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: convergent nounwind willreturn memory(none)
declare dso_local i32 @__wavesan_wave_size() #3

attributes #0 = { convergent noinline nounwind optnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { convergent "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #4 = { convergent nobuiltin "no-builtins" }
attributes #5 = { convergent nobuiltin nounwind willreturn memory(none) "no-builtins" }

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
!7 = distinct !DISubprogram(name: "publish_region", scope: !1, file: !1, line: 18, type: !8, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DISubroutineType(types: !9)
!9 = !{}
!10 = !DILocation(line: 19, column: 7, scope: !7)
!11 = !DILocation(line: 19, column: 21, scope: !7)
!12 = !DILocation(line: 19, column: 19, scope: !7)
!13 = !DILocation(line: 20, column: 5, scope: !7)
!14 = !DILocation(line: 22, column: 5, scope: !7)
!15 = !DILocation(line: 23, column: 1, scope: !7)
!16 = distinct !DISubprogram(name: "thread_id", scope: !17, file: !17, line: 51, type: !8, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!17 = !DIFile(filename: "devrt/gpu.h", directory: ".")
!18 = !DILocation(line: 51, column: 44, scope: !16)
!19 = !DILocation(line: 51, column: 37, scope: !16)
!20 = distinct !DISubprogram(name: "wave_size", scope: !17, file: !17, line: 61, type: !8, scopeLine: 61, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!21 = !DILocation(line: 61, column: 44, scope: !20)
!22 = !DILocation(line: 61, column: 37, scope: !20)
