; ModuleID = 'scenarios/builtin/src/last_block.cl'
source_filename = "scenarios/builtin/src/last_block.cl"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: noinline norecurse nounwind
define dso_local spir_kernel void @gather(ptr addrspace(1) nocapture noundef align 4 %share, ptr addrspace(1) nocapture noundef align 4 %tickets, ptr addrspace(1) nocapture noundef align 4 %result) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !16
  %cmp.not = icmp eq i32 %0, 0, !dbg !20
  br i1 %cmp.not, label %if.end, label %return, !dbg !21

if.end:                                           ; preds = %entry
  %1 = tail call range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !22
  %2 = mul i32 %1, 10, !dbg !25
  %mul = add i32 %2, 10, !dbg !25
  %idxprom = zext nneg i32 %1 to i64, !dbg !26
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %share, i64 %idxprom, !dbg !26
  store i32 %mul, ptr addrspace(1) %arrayidx, align 4, !dbg !27, !tbaa !28
  tail call void @llvm.nvvm.membar.gl(), !dbg !32
  %3 = atomicrmw add ptr addrspace(1) %tickets, i32 1 monotonic, align 4, !dbg !33
  %4 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !34
  %sub = add nsw i32 %4, -1, !dbg !37
  %cmp4.not = icmp eq i32 %3, %sub, !dbg !38
  br i1 %cmp4.not, label %if.end6, label %return, !dbg !33

if.end6:                                          ; preds = %if.end
  tail call void @llvm.nvvm.membar.gl(), !dbg !39
  %result.promoted = load i32, ptr addrspace(1) %result, align 4, !tbaa !28
  %xtraiter = and i32 %4, 3, !dbg !40
  %5 = icmp ult i32 %4, 4, !dbg !40
  br i1 %5, label %for.cond.cleanup.unr-lcssa, label %if.end6.new, !dbg !40

if.end6.new:                                      ; preds = %if.end6
  %unroll_iter = and i32 %4, 2147483644, !dbg !40
  br label %for.body, !dbg !40

for.cond.cleanup.unr-lcssa:                       ; preds = %for.body, %if.end6
  %b.018.unr = phi i32 [ 0, %if.end6 ], [ %inc.3, %for.body ]
  %add111617.unr = phi i32 [ %result.promoted, %if.end6 ], [ %add11.3, %for.body ]
  %lcmp.mod.not = icmp eq i32 %xtraiter, 0, !dbg !40
  br i1 %lcmp.mod.not, label %for.cond.cleanup, label %for.body.epil, !dbg !40

for.body.epil:                                    ; preds = %for.cond.cleanup.unr-lcssa, %for.body.epil
  %b.018.epil = phi i32 [ %inc.epil, %for.body.epil ], [ %b.018.unr, %for.cond.cleanup.unr-lcssa ]
  %add111617.epil = phi i32 [ %add11.epil, %for.body.epil ], [ %add111617.unr, %for.cond.cleanup.unr-lcssa ]
  %epil.iter = phi i32 [ %epil.iter.next, %for.body.epil ], [ 0, %for.cond.cleanup.unr-lcssa ]
  %idxprom9.epil = zext nneg i32 %b.018.epil to i64, !dbg !41
  %arrayidx10.epil = getelementptr inbounds i32, ptr addrspace(1) %share, i64 %idxprom9.epil, !dbg !41
  %6 = load i32, ptr addrspace(1) %arrayidx10.epil, align 4, !dbg !41, !tbaa !28
  %add11.epil = add nsw i32 %add111617.epil, %6, !dbg !42
  store i32 %add11.epil, ptr addrspace(1) %result, align 4, !dbg !42, !tbaa !28
  %inc.epil = add nuw nsw i32 %b.018.epil, 1, !dbg !43
  %epil.iter.next = add i32 %epil.iter, 1, !dbg !40
  %epil.iter.cmp.not = icmp eq i32 %epil.iter.next, %xtraiter, !dbg !40
  br i1 %epil.iter.cmp.not, label %for.cond.cleanup, label %for.body.epil, !dbg !40, !llvm.loop !44

for.cond.cleanup:                                 ; preds = %for.body.epil, %for.cond.cleanup.unr-lcssa
  store i32 0, ptr addrspace(1) %tickets, align 4, !dbg !46, !tbaa !28
  br label %return, !dbg !47

for.body:                                         ; preds = %for.body, %if.end6.new
  %b.018 = phi i32 [ 0, %if.end6.new ], [ %inc.3, %for.body ]
  %add111617 = phi i32 [ %result.promoted, %if.end6.new ], [ %add11.3, %for.body ]
  %niter = phi i32 [ 0, %if.end6.new ], [ %niter.next.3, %for.body ]
  %idxprom9 = zext nneg i32 %b.018 to i64, !dbg !41
  %arrayidx10 = getelementptr inbounds i32, ptr addrspace(1) %share, i64 %idxprom9, !dbg !41
  %7 = load i32, ptr addrspace(1) %arrayidx10, align 4, !dbg !41, !tbaa !28
  %add11 = add nsw i32 %add111617, %7, !dbg !42
  store i32 %add11, ptr addrspace(1) %result, align 4, !dbg !42, !tbaa !28
  %inc = or disjoint i32 %b.018, 1, !dbg !43
  %idxprom9.1 = zext nneg i32 %inc to i64, !dbg !41
  %arrayidx10.1 = getelementptr inbounds i32, ptr addrspace(1) %share, i64 %idxprom9.1, !dbg !41
  %8 = load i32, ptr addrspace(1) %arrayidx10.1, align 4, !dbg !41, !tbaa !28
  %add11.1 = add nsw i32 %add11, %8, !dbg !42
  store i32 %add11.1, ptr addrspace(1) %result, align 4, !dbg !42, !tbaa !28
  %inc.1 = or disjoint i32 %b.018, 2, !dbg !43
  %idxprom9.2 = zext nneg i32 %inc.1 to i64, !dbg !41
  %arrayidx10.2 = getelementptr inbounds i32, ptr addrspace(1) %share, i64 %idxprom9.2, !dbg !41
  %9 = load i32, ptr addrspace(1) %arrayidx10.2, align 4, !dbg !41, !tbaa !28
  %add11.2 = add nsw i32 %add11.1, %9, !dbg !42
  store i32 %add11.2, ptr addrspace(1) %result, align 4, !dbg !42, !tbaa !28
  %inc.2 = or disjoint i32 %b.018, 3, !dbg !43
  %idxprom9.3 = zext nneg i32 %inc.2 to i64, !dbg !41
  %arrayidx10.3 = getelementptr inbounds i32, ptr addrspace(1) %share, i64 %idxprom9.3, !dbg !41
  %10 = load i32, ptr addrspace(1) %arrayidx10.3, align 4, !dbg !41, !tbaa !28
  %add11.3 = add nsw i32 %add11.2, %10, !dbg !42
  store i32 %add11.3, ptr addrspace(1) %result, align 4, !dbg !42, !tbaa !28
  %inc.3 = add nuw nsw i32 %b.018, 4, !dbg !43
  %niter.next.3 = add i32 %niter, 4, !dbg !40
  %niter.ncmp.3 = icmp eq i32 %niter.next.3, %unroll_iter, !dbg !40
  br i1 %niter.ncmp.3, label %for.cond.cleanup.unr-lcssa, label %for.body, !dbg !40, !llvm.loop !48

return:                                           ; preds = %if.end, %entry, %for.cond.cleanup
  ret void, !dbg !47
}

; Function Attrs: nocallback nounwind
declare void @llvm.nvvm.membar.gl() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #2

attributes #0 = { noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" "uniform-work-group-size"="false" }
attributes #1 = { nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2}
!llvm.module.flags = !{!3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/last_block.cl", directory: ".")
!2 = !{ptr @gather, !"kernel", i32 1}
!3 = !{i32 7, !"Dwarf Version", i32 2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "gather", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1, i32 1}
!13 = !{!"none", !"none", !"none"}
!14 = !{!"int*", !"int*", !"int*"}
!15 = !{!"", !"", !""}
!16 = !DILocation(line: 16, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".")
!19 = distinct !DILocation(line: 5, column: 7, scope: !9)
!20 = !DILocation(line: 5, column: 19, scope: !9)
!21 = !DILocation(line: 5, column: 7, scope: !9)
!22 = !DILocation(line: 17, column: 36, scope: !23, inlinedAt: !24)
!23 = distinct !DISubprogram(name: "block_id", scope: !18, file: !18, line: 17, type: !10, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!24 = distinct !DILocation(line: 7, column: 29, scope: !9)
!25 = !DILocation(line: 7, column: 26, scope: !9)
!26 = !DILocation(line: 7, column: 3, scope: !9)
!27 = !DILocation(line: 7, column: 21, scope: !9)
!28 = !{!29, !29, i64 0}
!29 = !{!"int", !30, i64 0}
!30 = !{!"omnipotent char", !31, i64 0}
!31 = !{!"Simple C/C++ TBAA"}
!32 = !DILocation(line: 9, column: 3, scope: !9)
!33 = !DILocation(line: 11, column: 7, scope: !9)
!34 = !DILocation(line: 19, column: 39, scope: !35, inlinedAt: !36)
!35 = distinct !DISubprogram(name: "block_count", scope: !18, file: !18, line: 19, type: !10, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!36 = distinct !DILocation(line: 11, column: 32, scope: !9)
!37 = !DILocation(line: 11, column: 46, scope: !9)
!38 = !DILocation(line: 11, column: 29, scope: !9)
!39 = !DILocation(line: 14, column: 3, scope: !9)
!40 = !DILocation(line: 16, column: 3, scope: !9)
!41 = !DILocation(line: 17, column: 16, scope: !9)
!42 = !DILocation(line: 17, column: 13, scope: !9)
!43 = !DILocation(line: 16, column: 39, scope: !9)
!44 = distinct !{!44, !45}
!45 = !{!"llvm.loop.unroll.disable"}
!46 = !DILocation(line: 18, column: 12, scope: !9)
!47 = !DILocation(line: 19, column: 1, scope: !9)
!48 = distinct !{!48, !40, !49}
!49 = !DILocation(line: 17, column: 23, scope: !9)
