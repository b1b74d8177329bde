; ModuleID = 'scenarios/builtin/src/warp_tail.cl'
source_filename = "scenarios/builtin/src/warp_tail.cl"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@fold.pile = internal addrspace(3) global [32 x i32] undef, align 4

; Function Attrs: convergent noinline norecurse nounwind
define dso_local spir_kernel void @fold(ptr addrspace(1) nocapture noundef writeonly align 4 %result) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !16
  %add = add nuw nsw i32 %0, 1, !dbg !20
  %idxprom = zext nneg i32 %0 to i64, !dbg !21
  %arrayidx = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i64 0, i64 %idxprom, !dbg !21
  store volatile i32 %add, ptr addrspace(3) %arrayidx, align 4, !dbg !22, !tbaa !23
  tail call void @llvm.nvvm.barrier0(), !dbg !27
  %cmp1 = icmp ult i32 %0, 16, !dbg !28
  br i1 %cmp1, label %if.then, label %for.inc, !dbg !29

if.then:                                          ; preds = %entry
  %add2 = or disjoint i32 %0, 16
  %idxprom3 = zext nneg i32 %add2 to i64
  %arrayidx4 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i64 0, i64 %idxprom3
  %1 = load volatile i32, ptr addrspace(3) %arrayidx4, align 4, !dbg !30, !tbaa !23
  %2 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7 = add nsw i32 %2, %1, !dbg !31
  store volatile i32 %add7, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  br label %for.inc, !dbg !32

for.inc:                                          ; preds = %entry, %if.then
  %cmp1.1 = icmp ult i32 %0, 8, !dbg !28
  br i1 %cmp1.1, label %if.then.1, label %for.inc.1, !dbg !29

if.then.1:                                        ; preds = %for.inc
  %add2.1 = or disjoint i32 %0, 8
  %idxprom3.1 = zext nneg i32 %add2.1 to i64
  %arrayidx4.1 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i64 0, i64 %idxprom3.1
  %3 = load volatile i32, ptr addrspace(3) %arrayidx4.1, align 4, !dbg !30, !tbaa !23
  %4 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7.1 = add nsw i32 %4, %3, !dbg !31
  store volatile i32 %add7.1, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  br label %for.inc.1, !dbg !32

for.inc.1:                                        ; preds = %if.then.1, %for.inc
  %cmp1.2 = icmp ult i32 %0, 4, !dbg !28
  br i1 %cmp1.2, label %if.then.2, label %for.inc.2, !dbg !29

if.then.2:                                        ; preds = %for.inc.1
  %add2.2 = or disjoint i32 %0, 4
  %idxprom3.2 = zext nneg i32 %add2.2 to i64
  %arrayidx4.2 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i64 0, i64 %idxprom3.2
  %5 = load volatile i32, ptr addrspace(3) %arrayidx4.2, align 4, !dbg !30, !tbaa !23
  %6 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7.2 = add nsw i32 %6, %5, !dbg !31
  store volatile i32 %add7.2, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  br label %for.inc.2, !dbg !32

for.inc.2:                                        ; preds = %if.then.2, %for.inc.1
  %cmp1.3 = icmp ult i32 %0, 2, !dbg !28
  br i1 %cmp1.3, label %if.then.3, label %for.inc.3, !dbg !29

if.then.3:                                        ; preds = %for.inc.2
  %add2.3 = or disjoint i32 %0, 2
  %idxprom3.3 = zext nneg i32 %add2.3 to i64
  %arrayidx4.3 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i64 0, i64 %idxprom3.3
  %7 = load volatile i32, ptr addrspace(3) %arrayidx4.3, align 4, !dbg !30, !tbaa !23
  %8 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7.3 = add nsw i32 %8, %7, !dbg !31
  store volatile i32 %add7.3, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  br label %for.inc.3, !dbg !32

for.inc.3:                                        ; preds = %if.then.3, %for.inc.2
  %cond = icmp eq i32 %0, 0, !dbg !29
  br i1 %cond, label %if.then.4, label %if.end10, !dbg !29

if.then.4:                                        ; preds = %for.inc.3
  %idxprom3.4 = zext nneg i32 %add to i64
  %arrayidx4.4 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i64 0, i64 %idxprom3.4
  %9 = load volatile i32, ptr addrspace(3) %arrayidx4.4, align 4, !dbg !30, !tbaa !23
  %10 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7.4 = add nsw i32 %10, %9, !dbg !31
  store volatile i32 %add7.4, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %11 = load volatile i32, ptr addrspace(3) @fold.pile, align 4, !dbg !33, !tbaa !23
  store i32 %11, ptr addrspace(1) %result, align 4, !dbg !34, !tbaa !23
  br label %if.end10, !dbg !35

if.end10:                                         ; preds = %for.inc.3, %if.then.4
  ret void, !dbg !36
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
!1 = !DIFile(filename: "builtin/src/warp_tail.cl", directory: ".")
!2 = !{ptr @fold, !"kernel", i32 1}
!3 = !{i32 7, !"Dwarf Version", i32 2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "fold", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1}
!13 = !{!"none"}
!14 = !{!"int*"}
!15 = !{!""}
!16 = !DILocation(line: 16, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".")
!19 = distinct !DILocation(line: 6, column: 12, scope: !9)
!20 = !DILocation(line: 7, column: 17, scope: !9)
!21 = !DILocation(line: 7, column: 3, scope: !9)
!22 = !DILocation(line: 7, column: 12, scope: !9)
!23 = !{!24, !24, i64 0}
!24 = !{!"int", !25, i64 0}
!25 = !{!"omnipotent char", !26, i64 0}
!26 = !{!"Simple C/C++ TBAA"}
!27 = !DILocation(line: 8, column: 3, scope: !9)
!28 = !DILocation(line: 10, column: 12, scope: !9)
!29 = !DILocation(line: 10, column: 9, scope: !9)
!30 = !DILocation(line: 11, column: 19, scope: !9)
!31 = !DILocation(line: 11, column: 16, scope: !9)
!32 = !DILocation(line: 11, column: 7, scope: !9)
!33 = !DILocation(line: 17, column: 15, scope: !9)
!34 = !DILocation(line: 17, column: 13, scope: !9)
!35 = !DILocation(line: 17, column: 5, scope: !9)
!36 = !DILocation(line: 18, column: 1, scope: !9)
