; ModuleID = 'scenarios/builtin/src/lock.cl'
source_filename = "scenarios/builtin/src/lock.cl"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: noinline norecurse nounwind
define dso_local spir_kernel void @count(ptr addrspace(1) nocapture noundef align 4 %lock, ptr addrspace(1) nocapture noundef align 4 %counter) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !16
  %rem = and i32 %0, 63, !dbg !20
  %cmp.not = icmp eq i32 %rem, 0, !dbg !21
  br i1 %cmp.not, label %while.cond, label %return, !dbg !22

while.cond:                                       ; preds = %entry, %while.cond
  %1 = atomicrmw xchg ptr addrspace(1) %lock, i32 1 monotonic, align 4, !dbg !23
  %cmp1.not = icmp eq i32 %1, 0, !dbg !24
  br i1 %cmp1.not, label %while.end, label %while.cond, !dbg !25, !llvm.loop !26

while.end:                                        ; preds = %while.cond
  tail call void @llvm.nvvm.membar.gl(), !dbg !28
  %2 = load i32, ptr addrspace(1) %counter, align 4, !dbg !29, !tbaa !30
  %add = add nsw i32 %2, 1, !dbg !29
  store i32 %add, ptr addrspace(1) %counter, align 4, !dbg !29, !tbaa !30
  store atomic i32 0, ptr addrspace(1) %lock release, align 4, !dbg !34
  br label %return, !dbg !35

return:                                           ; preds = %entry, %while.end
  ret void, !dbg !35
}

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.membar.gl() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" "uniform-work-group-size"="false" }
attributes #1 = { nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2}
!llvm.module.flags = !{!3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/lock.cl", directory: ".")
!2 = !{ptr @count, !"kernel", i32 1}
!3 = !{i32 7, !"Dwarf Version", i32 2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "count", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1}
!13 = !{!"none", !"none"}
!14 = !{!"int*", !"int*"}
!15 = !{!"", !""}
!16 = !DILocation(line: 16, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".")
!19 = distinct !DILocation(line: 9, column: 7, scope: !9)
!20 = !DILocation(line: 9, column: 19, scope: !9)
!21 = !DILocation(line: 9, column: 27, scope: !9)
!22 = !DILocation(line: 9, column: 7, scope: !9)
!23 = !DILocation(line: 12, column: 10, scope: !9)
!24 = !DILocation(line: 12, column: 28, scope: !9)
!25 = !DILocation(line: 12, column: 3, scope: !9)
!26 = distinct !{!26, !25, !27}
!27 = !DILocation(line: 13, column: 5, scope: !9)
!28 = !DILocation(line: 16, column: 3, scope: !9)
!29 = !DILocation(line: 18, column: 12, scope: !9)
!30 = !{!31, !31, i64 0}
!31 = !{!"int", !32, i64 0}
!32 = !{!"omnipotent char", !33, i64 0}
!33 = !{!"Simple C/C++ TBAA"}
!34 = !DILocation(line: 22, column: 3, scope: !9)
!35 = !DILocation(line: 24, column: 1, scope: !9)
