; ModuleID = 'scenarios/builtin/src/double_buffer.cl'
source_filename = "scenarios/builtin/src/double_buffer.cl"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@rotate.ring = internal unnamed_addr addrspace(3) global [2 x [128 x i32]] undef, align 4

; Function Attrs: convergent noinline norecurse nounwind
define dso_local spir_kernel void @rotate(ptr addrspace(1) nocapture noundef writeonly align 4 %result) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !16
  %idxprom = zext nneg i32 %0 to i64, !dbg !20
  %arrayidx = getelementptr inbounds [128 x i32], ptr addrspace(3) @rotate.ring, i64 0, i64 %idxprom, !dbg !20
  store i32 %0, ptr addrspace(3) %arrayidx, align 4, !dbg !21, !tbaa !22
  %add = add nuw nsw i32 %0, 1
  %rem3 = and i32 %add, 127
  %idxprom4 = zext nneg i32 %rem3 to i64
  tail call void @llvm.nvvm.barrier0(), !dbg !26
  %arrayidx5 = getelementptr inbounds [2 x [128 x i32]], ptr addrspace(3) @rotate.ring, i64 0, i64 0, i64 %idxprom4, !dbg !27
  %1 = load i32, ptr addrspace(3) %arrayidx5, align 4, !dbg !27, !tbaa !22
  %arrayidx11 = getelementptr inbounds [2 x [128 x i32]], ptr addrspace(3) @rotate.ring, i64 0, i64 1, i64 %idxprom, !dbg !28
  store i32 %1, ptr addrspace(3) %arrayidx11, align 4, !dbg !29, !tbaa !22
  tail call void @llvm.nvvm.barrier0(), !dbg !26
  %arrayidx5.1 = getelementptr inbounds [2 x [128 x i32]], ptr addrspace(3) @rotate.ring, i64 0, i64 1, i64 %idxprom4, !dbg !27
  %2 = load i32, ptr addrspace(3) %arrayidx5.1, align 4, !dbg !27, !tbaa !22
  store i32 %2, ptr addrspace(3) %arrayidx, align 4, !dbg !29, !tbaa !22
  tail call void @llvm.nvvm.barrier0(), !dbg !26
  %3 = load i32, ptr addrspace(3) %arrayidx5, align 4, !dbg !27, !tbaa !22
  store i32 %3, ptr addrspace(3) %arrayidx11, align 4, !dbg !29, !tbaa !22
  tail call void @llvm.nvvm.barrier0(), !dbg !26
  %4 = load i32, ptr addrspace(3) %arrayidx5.1, align 4, !dbg !27, !tbaa !22
  store i32 %4, ptr addrspace(3) %arrayidx, align 4, !dbg !29, !tbaa !22
  %cmp12 = icmp eq i32 %0, 0, !dbg !30
  br i1 %cmp12, label %if.then, label %if.end, !dbg !31

if.then:                                          ; preds = %entry
  %5 = load i32, ptr addrspace(3) @rotate.ring, align 4, !dbg !32, !tbaa !22
  store i32 %5, ptr addrspace(1) %result, align 4, !dbg !33, !tbaa !22
  br label %if.end, !dbg !34

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !35
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" "uniform-work-group-size"="false" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2}
!llvm.module.flags = !{!3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/double_buffer.cl", directory: ".")
!2 = !{ptr @rotate, !"kernel", i32 1}
!3 = !{i32 7, !"Dwarf Version", i32 2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "rotate", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1}
!13 = !{!"none"}
!14 = !{!"int*"}
!15 = !{!""}
!16 = !DILocation(line: 16, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".")
!19 = distinct !DILocation(line: 10, column: 12, scope: !9)
!20 = !DILocation(line: 11, column: 3, scope: !9)
!21 = !DILocation(line: 11, column: 15, scope: !9)
!22 = !{!23, !23, i64 0}
!23 = !{!"int", !24, i64 0}
!24 = !{!"omnipotent char", !25, i64 0}
!25 = !{!"Simple C/C++ TBAA"}
!26 = !DILocation(line: 13, column: 5, scope: !9)
!27 = !DILocation(line: 14, column: 38, scope: !9)
!28 = !DILocation(line: 14, column: 5, scope: !9)
!29 = !DILocation(line: 14, column: 36, scope: !9)
!30 = !DILocation(line: 16, column: 10, scope: !9)
!31 = !DILocation(line: 16, column: 7, scope: !9)
!32 = !DILocation(line: 17, column: 15, scope: !9)
!33 = !DILocation(line: 17, column: 13, scope: !9)
!34 = !DILocation(line: 17, column: 5, scope: !9)
!35 = !DILocation(line: 18, column: 1, scope: !9)
