; ModuleID = 'scenarios/builtin/src/histogram.cl'
source_filename = "scenarios/builtin/src/histogram.cl"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@count.bins = internal addrspace(3) global [4 x i32] undef, align 4
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn
define protected amdgpu_kernel void @count(ptr addrspace(1) nocapture noundef readonly align 4 %values, ptr addrspace(1) nocapture noundef align 4 %total) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !16
  fence syncscope("workgroup") release, !dbg !20
  tail call void @llvm.amdgcn.s.barrier(), !dbg !20
  fence syncscope("workgroup") acquire, !dbg !20
  %1 = tail call i32 @llvm.amdgcn.workgroup.id.x(), !dbg !21
  %2 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !24
  %3 = getelementptr inbounds i8, ptr addrspace(4) %2, i64 12, !dbg !24
  %4 = load i16, ptr addrspace(4) %3, align 4, !dbg !24, !range !27, !invariant.load !11, !noundef !11
  %conv.i = zext nneg i16 %4 to i32, !dbg !24
  %mul = mul nsw i32 %1, %conv.i, !dbg !28
  %add = add nsw i32 %mul, %0, !dbg !29
  %idxprom = sext i32 %add to i64, !dbg !30
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %values, i64 %idxprom, !dbg !30
  %5 = load i32, ptr addrspace(1) %arrayidx, align 4, !dbg !30, !tbaa !31, !amdgpu.noclobber !11
  %rem = srem i32 %5, 4, !dbg !35
  %arrayidx4 = getelementptr inbounds [4 x i32], ptr addrspace(3) @count.bins, i32 0, i32 %rem, !dbg !36
  %6 = atomicrmw add ptr addrspace(3) %arrayidx4, i32 1 monotonic, align 4, !dbg !36
  fence syncscope("workgroup") release, !dbg !37
  tail call void @llvm.amdgcn.s.barrier(), !dbg !37
  fence syncscope("workgroup") acquire, !dbg !37
  %cmp = icmp ult i32 %0, 4, !dbg !38
  br i1 %cmp, label %if.then, label %if.end, !dbg !39

if.then:                                          ; preds = %entry
  %arrayidx9 = getelementptr inbounds [4 x i32], ptr addrspace(3) @count.bins, i32 0, i32 %0
  %idxprom5 = zext nneg i32 %0 to i64
  %arrayidx6 = getelementptr inbounds i32, ptr addrspace(1) %total, i64 %idxprom5
  %7 = load i32, ptr addrspace(3) %arrayidx9, align 4, !dbg !40, !tbaa !31
  %8 = atomicrmw add ptr addrspace(1) %arrayidx6, i32 %7 monotonic, align 4, !dbg !40
  br label %if.end, !dbg !40

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !41
}

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #1 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/histogram.cl", directory: ".", checksumkind: CSK_MD5, checksum: "4fc660baafc5badc3ca1038431855ef8")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "count", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1}
!13 = !{!"none", !"none"}
!14 = !{!"int*", !"int*"}
!15 = !{!"const", !""}
!16 = !DILocation(line: 6, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".", checksumkind: CSK_MD5, checksum: "e6fe69cc3006830ec4091d59e69ea637")
!19 = distinct !DILocation(line: 6, column: 12, scope: !9)
!20 = !DILocation(line: 11, column: 3, scope: !9)
!21 = !DILocation(line: 7, column: 36, scope: !22, inlinedAt: !23)
!22 = distinct !DISubprogram(name: "block_id", scope: !18, file: !18, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!23 = distinct !DILocation(line: 12, column: 20, scope: !9)
!24 = !DILocation(line: 8, column: 38, scope: !25, inlinedAt: !26)
!25 = distinct !DISubprogram(name: "block_size", scope: !18, file: !18, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!26 = distinct !DILocation(line: 12, column: 33, scope: !9)
!27 = !{i16 1, i16 1025}
!28 = !DILocation(line: 12, column: 31, scope: !9)
!29 = !DILocation(line: 12, column: 46, scope: !9)
!30 = !DILocation(line: 12, column: 13, scope: !9)
!31 = !{!32, !32, i64 0}
!32 = !{!"int", !33, i64 0}
!33 = !{!"omnipotent char", !34, i64 0}
!34 = !{!"Simple C/C++ TBAA"}
!35 = !DILocation(line: 12, column: 52, scope: !9)
!36 = !DILocation(line: 16, column: 3, scope: !9)
!37 = !DILocation(line: 18, column: 3, scope: !9)
!38 = !DILocation(line: 23, column: 10, scope: !9)
!39 = !DILocation(line: 23, column: 7, scope: !9)
!40 = !DILocation(line: 24, column: 5, scope: !9)
!41 = !DILocation(line: 26, column: 1, scope: !9)
