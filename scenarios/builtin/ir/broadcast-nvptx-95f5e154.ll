; ModuleID = 'scenarios/builtin/src/broadcast.cl'
source_filename = "scenarios/builtin/src/broadcast.cl"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent noinline norecurse nounwind
define dso_local spir_kernel void @broadcast(ptr addrspace(1) nocapture noundef align 4 %value, ptr addrspace(1) nocapture noundef writeonly align 4 %copies) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !16
  %cmp = icmp eq i32 %0, 0, !dbg !20
  br i1 %cmp, label %if.then, label %if.end, !dbg !21

if.then:                                          ; preds = %entry
  store i32 5, ptr addrspace(1) %value, align 4, !dbg !22, !tbaa !23
  br label %if.end, !dbg !27

if.end:                                           ; preds = %if.then, %entry
  tail call void @llvm.nvvm.membar.cta(), !dbg !28
  tail call void @llvm.nvvm.barrier0(), !dbg !29
  %1 = load i32, ptr addrspace(1) %value, align 4, !dbg !30, !tbaa !23
  %idxprom = zext nneg i32 %0 to i64, !dbg !31
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %copies, i64 %idxprom, !dbg !31
  store i32 %1, ptr addrspace(1) %arrayidx, align 4, !dbg !32, !tbaa !23
  ret void, !dbg !33
}

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.membar.cta() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

attributes #0 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" "uniform-work-group-size"="false" }
attributes #1 = { nocallback nounwind }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2}
!llvm.module.flags = !{!3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/broadcast.cl", directory: ".")
!2 = !{ptr @broadcast, !"kernel", i32 1}
!3 = !{i32 7, !"Dwarf Version", i32 2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "broadcast", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1}
!13 = !{!"none", !"none"}
!14 = !{!"int*", !"int*"}
!15 = !{!"", !""}
!16 = !DILocation(line: 16, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".")
!19 = distinct !DILocation(line: 5, column: 7, scope: !9)
!20 = !DILocation(line: 5, column: 19, scope: !9)
!21 = !DILocation(line: 5, column: 7, scope: !9)
!22 = !DILocation(line: 6, column: 12, scope: !9)
!23 = !{!24, !24, i64 0}
!24 = !{!"int", !25, i64 0}
!25 = !{!"omnipotent char", !26, i64 0}
!26 = !{!"Simple C/C++ TBAA"}
!27 = !DILocation(line: 6, column: 5, scope: !9)
!28 = !DILocation(line: 7, column: 3, scope: !9)
!29 = !DILocation(line: 8, column: 3, scope: !9)
!30 = !DILocation(line: 12, column: 25, scope: !9)
!31 = !DILocation(line: 12, column: 3, scope: !9)
!32 = !DILocation(line: 12, column: 23, scope: !9)
!33 = !DILocation(line: 13, column: 1, scope: !9)
