; ModuleID = 'scenarios/builtin/src/histogram.cl'
source_filename = "scenarios/builtin/src/histogram.cl"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@count.bins = internal unnamed_addr addrspace(3) global [4 x i32] undef, align 4

; Function Attrs: convergent noinline norecurse nounwind
define dso_local spir_kernel void @count(ptr addrspace(1) nocapture noundef readonly align 4 %values, ptr addrspace(1) nocapture noundef align 4 %total) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !16
  %cmp = icmp ult i32 %0, 4, !dbg !20
  br i1 %cmp, label %if.then, label %if.end, !dbg !21

if.then:                                          ; preds = %entry
  %idxprom = zext nneg i32 %0 to i64
  %arrayidx = getelementptr inbounds [4 x i32], ptr addrspace(3) @count.bins, i64 0, i64 %idxprom
  store i32 0, ptr addrspace(3) %arrayidx, align 4, !dbg !22, !tbaa !23
  br label %if.end, !dbg !27

if.end:                                           ; preds = %if.then, %entry
  tail call void @llvm.nvvm.barrier0(), !dbg !28
  %1 = tail call range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !29
  %2 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !32
  %mul = mul nuw nsw i32 %1, %2, !dbg !35
  %add = add nuw nsw i32 %mul, %0, !dbg !36
  %idxprom3 = zext nneg i32 %add to i64, !dbg !37
  %arrayidx4 = getelementptr inbounds i32, ptr addrspace(1) %values, i64 %idxprom3, !dbg !37
  %3 = load i32, ptr addrspace(1) %arrayidx4, align 4, !dbg !37, !tbaa !23
  %rem = srem i32 %3, 4, !dbg !38
  %idxprom5 = sext i32 %rem to i64, !dbg !39
  %arrayidx6 = getelementptr inbounds [4 x i32], ptr addrspace(3) @count.bins, i64 0, i64 %idxprom5, !dbg !39
  %4 = load i32, ptr addrspace(3) %arrayidx6, align 4, !dbg !40, !tbaa !23
  %inc = add nsw i32 %4, 1, !dbg !40
  store i32 %inc, ptr addrspace(3) %arrayidx6, align 4, !dbg !40, !tbaa !23
  tail call void @llvm.nvvm.barrier0(), !dbg !41
  br i1 %cmp, label %if.then8, label %if.end13, !dbg !42

if.then8:                                         ; preds = %if.end
  %idxprom9 = zext nneg i32 %0 to i64
  %arrayidx12 = getelementptr inbounds [4 x i32], ptr addrspace(3) @count.bins, i64 0, i64 %idxprom9
  %arrayidx10 = getelementptr inbounds i32, ptr addrspace(1) %total, i64 %idxprom9
  %5 = load i32, ptr addrspace(3) %arrayidx12, align 4, !dbg !43, !tbaa !23
  %6 = atomicrmw add ptr addrspace(1) %arrayidx10, i32 %5 monotonic, align 4, !dbg !43
  br label %if.end13, !dbg !43

if.end13:                                         ; preds = %if.then8, %if.end
  ret void, !dbg !44
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

attributes #0 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" "uniform-work-group-size"="false" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2}
!llvm.module.flags = !{!3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/histogram.cl", directory: ".")
!2 = !{ptr @count, !"kernel", i32 1}
!3 = !{i32 7, !"Dwarf Version", i32 2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "count", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1}
!13 = !{!"none", !"none"}
!14 = !{!"int*", !"int*"}
!15 = !{!"const", !""}
!16 = !DILocation(line: 16, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".")
!19 = distinct !DILocation(line: 6, column: 12, scope: !9)
!20 = !DILocation(line: 8, column: 10, scope: !9)
!21 = !DILocation(line: 8, column: 7, scope: !9)
!22 = !DILocation(line: 9, column: 14, scope: !9)
!23 = !{!24, !24, i64 0}
!24 = !{!"int", !25, i64 0}
!25 = !{!"omnipotent char", !26, i64 0}
!26 = !{!"Simple C/C++ TBAA"}
!27 = !DILocation(line: 9, column: 5, scope: !9)
!28 = !DILocation(line: 11, column: 3, scope: !9)
!29 = !DILocation(line: 17, column: 36, scope: !30, inlinedAt: !31)
!30 = distinct !DISubprogram(name: "block_id", scope: !18, file: !18, line: 17, type: !10, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!31 = distinct !DILocation(line: 12, column: 20, scope: !9)
!32 = !DILocation(line: 18, column: 38, scope: !33, inlinedAt: !34)
!33 = distinct !DISubprogram(name: "block_size", scope: !18, file: !18, line: 18, type: !10, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!34 = distinct !DILocation(line: 12, column: 33, scope: !9)
!35 = !DILocation(line: 12, column: 31, scope: !9)
!36 = !DILocation(line: 12, column: 46, scope: !9)
!37 = !DILocation(line: 12, column: 13, scope: !9)
!38 = !DILocation(line: 12, column: 52, scope: !9)
!39 = !DILocation(line: 14, column: 3, scope: !9)
!40 = !DILocation(line: 14, column: 12, scope: !9)
!41 = !DILocation(line: 18, column: 3, scope: !9)
!42 = !DILocation(line: 23, column: 7, scope: !9)
!43 = !DILocation(line: 24, column: 5, scope: !9)
!44 = !DILocation(line: 26, column: 1, scope: !9)
