; ModuleID = 'scenarios/builtin/src/last_block.cl'
source_filename = "scenarios/builtin/src/last_block.cl"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: nofree norecurse nounwind
define protected amdgpu_kernel void @gather(ptr addrspace(1) nocapture noundef align 4 %share, ptr addrspace(1) nocapture noundef align 4 %tickets, ptr addrspace(1) nocapture noundef align 4 %result) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !16
  %cmp.not = icmp eq i32 %0, 0, !dbg !20
  br i1 %cmp.not, label %if.end, label %return, !dbg !21

if.end:                                           ; preds = %entry
  %1 = tail call i32 @llvm.amdgcn.workgroup.id.x(), !dbg !22
  %2 = mul i32 %1, 10, !dbg !25
  %mul = add i32 %2, 10, !dbg !25
  %idxprom = sext i32 %1 to i64, !dbg !26
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %share, i64 %idxprom, !dbg !26
  store i32 %mul, ptr addrspace(1) %arrayidx, align 4, !dbg !27, !tbaa !28
  fence syncscope("agent") release, !dbg !32
  %3 = atomicrmw add ptr addrspace(1) %tickets, i32 1 monotonic, align 4, !dbg !33
  %4 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !34
  %5 = getelementptr inbounds i8, ptr addrspace(4) %4, i64 12, !dbg !34
  %6 = load i32, ptr addrspace(4) %5, align 4, !dbg !34, !invariant.load !11
  %7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !37
  %8 = getelementptr inbounds i8, ptr addrspace(4) %7, i64 12, !dbg !37
  %9 = load i16, ptr addrspace(4) %8, align 4, !dbg !37, !range !40, !invariant.load !11, !noundef !11
  %conv.i = zext nneg i16 %9 to i32, !dbg !37
  %div.i17 = udiv i32 %6, %conv.i, !dbg !41
  %sub = add nsw i32 %div.i17, -1, !dbg !42
  %cmp4.not = icmp eq i32 %3, %sub, !dbg !43
  br i1 %cmp4.not, label %if.end6, label %return, !dbg !33

if.end6:                                          ; preds = %if.end
  fence syncscope("agent") acquire, !dbg !44
  %cmp819 = icmp sgt i32 %div.i17, 0, !dbg !45
  br i1 %cmp819, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !46

for.body.lr.ph:                                   ; preds = %if.end6
  %result.promoted = load i32, ptr addrspace(1) %result, align 4, !tbaa !28
  br label %for.body, !dbg !46

for.cond.cleanup:                                 ; preds = %for.body, %if.end6
  store i32 0, ptr addrspace(1) %tickets, align 4, !dbg !47, !tbaa !28
  br label %return, !dbg !48

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %add1121 = phi i32 [ %result.promoted, %for.body.lr.ph ], [ %add11, %for.body ], !dbg !49
  %b.020 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %idxprom9 = zext nneg i32 %b.020 to i64, !dbg !49
  %arrayidx10 = getelementptr inbounds i32, ptr addrspace(1) %share, i64 %idxprom9, !dbg !49
  %10 = load i32, ptr addrspace(1) %arrayidx10, align 4, !dbg !49, !tbaa !28
  %add11 = add nsw i32 %add1121, %10, !dbg !50
  store i32 %add11, ptr addrspace(1) %result, align 4, !dbg !50, !tbaa !28
  %inc = add nuw nsw i32 %b.020, 1, !dbg !51
  %exitcond.not = icmp eq i32 %inc, %div.i17, !dbg !45
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !46, !llvm.loop !52

return:                                           ; preds = %if.end, %entry, %for.cond.cleanup
  ret void, !dbg !48
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

attributes #0 = { nofree norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/last_block.cl", directory: ".", checksumkind: CSK_MD5, checksum: "ba3781b908f460f7804a45dfbd8f6e14")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "gather", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1, i32 1}
!13 = !{!"none", !"none", !"none"}
!14 = !{!"int*", !"int*", !"int*"}
!15 = !{!"", !"", !""}
!16 = !DILocation(line: 6, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".", checksumkind: CSK_MD5, checksum: "e6fe69cc3006830ec4091d59e69ea637")
!19 = distinct !DILocation(line: 5, column: 7, scope: !9)
!20 = !DILocation(line: 5, column: 19, scope: !9)
!21 = !DILocation(line: 5, column: 7, scope: !9)
!22 = !DILocation(line: 7, column: 36, scope: !23, inlinedAt: !24)
!23 = distinct !DISubprogram(name: "block_id", scope: !18, file: !18, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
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
!34 = !DILocation(line: 9, column: 39, scope: !35, inlinedAt: !36)
!35 = distinct !DISubprogram(name: "block_count", scope: !18, file: !18, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!36 = distinct !DILocation(line: 11, column: 32, scope: !9)
!37 = !DILocation(line: 8, column: 38, scope: !38, inlinedAt: !39)
!38 = distinct !DISubprogram(name: "block_size", scope: !18, file: !18, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!39 = distinct !DILocation(line: 9, column: 72, scope: !35, inlinedAt: !36)
!40 = !{i16 1, i16 1025}
!41 = !DILocation(line: 9, column: 70, scope: !35, inlinedAt: !36)
!42 = !DILocation(line: 11, column: 46, scope: !9)
!43 = !DILocation(line: 11, column: 29, scope: !9)
!44 = !DILocation(line: 14, column: 3, scope: !9)
!45 = !DILocation(line: 16, column: 21, scope: !9)
!46 = !DILocation(line: 16, column: 3, scope: !9)
!47 = !DILocation(line: 18, column: 12, scope: !9)
!48 = !DILocation(line: 19, column: 1, scope: !9)
!49 = !DILocation(line: 17, column: 16, scope: !9)
!50 = !DILocation(line: 17, column: 13, scope: !9)
!51 = !DILocation(line: 16, column: 39, scope: !9)
!52 = distinct !{!52, !46, !53}
!53 = !DILocation(line: 17, column: 23, scope: !9)
