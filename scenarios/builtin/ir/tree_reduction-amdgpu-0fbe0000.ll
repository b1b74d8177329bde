; ModuleID = 'scenarios/builtin/src/tree_reduction.cl'
source_filename = "scenarios/builtin/src/tree_reduction.cl"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@fold.pile = internal unnamed_addr addrspace(3) global [128 x i32] undef, align 4
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn
define protected amdgpu_kernel void @fold(ptr addrspace(1) nocapture noundef readonly align 4 %values, ptr addrspace(1) nocapture noundef writeonly align 4 %result) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !16
  %idxprom = zext nneg i32 %0 to i64, !dbg !20
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %values, i64 %idxprom, !dbg !20
  %1 = load i32, ptr addrspace(1) %arrayidx, align 4, !dbg !20, !tbaa !21, !amdgpu.noclobber !11
  %arrayidx2 = getelementptr inbounds [128 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %0, !dbg !25
  store i32 %1, ptr addrspace(3) %arrayidx2, align 4, !dbg !26, !tbaa !21
  fence syncscope("workgroup") release, !dbg !27
  tail call void @llvm.amdgcn.s.barrier(), !dbg !27
  fence syncscope("workgroup") acquire, !dbg !27
  %cmp3 = icmp ult i32 %0, 64, !dbg !28
  br i1 %cmp3, label %if.then, label %if.end, !dbg !29

if.then:                                          ; preds = %entry
  %add = or disjoint i32 %0, 64
  %arrayidx5 = getelementptr inbounds [128 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add
  %2 = load i32, ptr addrspace(3) %arrayidx5, align 4, !dbg !30, !tbaa !21
  %3 = load i32, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  %add8 = add nsw i32 %3, %2, !dbg !31
  store i32 %add8, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  br label %if.end, !dbg !32

if.end:                                           ; preds = %if.then, %entry
  fence syncscope("workgroup") release, !dbg !33
  tail call void @llvm.amdgcn.s.barrier(), !dbg !33
  fence syncscope("workgroup") acquire, !dbg !33
  %cmp3.1 = icmp ult i32 %0, 32, !dbg !28
  br i1 %cmp3.1, label %if.then.1, label %if.end.1, !dbg !29

if.then.1:                                        ; preds = %if.end
  %add.1 = or disjoint i32 %0, 32
  %arrayidx5.1 = getelementptr inbounds [128 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add.1
  %4 = load i32, ptr addrspace(3) %arrayidx5.1, align 4, !dbg !30, !tbaa !21
  %5 = load i32, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  %add8.1 = add nsw i32 %5, %4, !dbg !31
  store i32 %add8.1, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  br label %if.end.1, !dbg !32

if.end.1:                                         ; preds = %if.then.1, %if.end
  fence syncscope("workgroup") release, !dbg !33
  tail call void @llvm.amdgcn.s.barrier(), !dbg !33
  fence syncscope("workgroup") acquire, !dbg !33
  %cmp3.2 = icmp ult i32 %0, 16, !dbg !28
  br i1 %cmp3.2, label %if.then.2, label %if.end.2, !dbg !29

if.then.2:                                        ; preds = %if.end.1
  %add.2 = or disjoint i32 %0, 16
  %arrayidx5.2 = getelementptr inbounds [128 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add.2
  %6 = load i32, ptr addrspace(3) %arrayidx5.2, align 4, !dbg !30, !tbaa !21
  %7 = load i32, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  %add8.2 = add nsw i32 %7, %6, !dbg !31
  store i32 %add8.2, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  br label %if.end.2, !dbg !32

if.end.2:                                         ; preds = %if.then.2, %if.end.1
  fence syncscope("workgroup") release, !dbg !33
  tail call void @llvm.amdgcn.s.barrier(), !dbg !33
  fence syncscope("workgroup") acquire, !dbg !33
  %cmp3.3 = icmp ult i32 %0, 8, !dbg !28
  br i1 %cmp3.3, label %if.then.3, label %if.end.3, !dbg !29

if.then.3:                                        ; preds = %if.end.2
  %add.3 = or disjoint i32 %0, 8
  %arrayidx5.3 = getelementptr inbounds [128 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add.3
  %8 = load i32, ptr addrspace(3) %arrayidx5.3, align 4, !dbg !30, !tbaa !21
  %9 = load i32, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  %add8.3 = add nsw i32 %9, %8, !dbg !31
  store i32 %add8.3, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  br label %if.end.3, !dbg !32

if.end.3:                                         ; preds = %if.then.3, %if.end.2
  fence syncscope("workgroup") release, !dbg !33
  tail call void @llvm.amdgcn.s.barrier(), !dbg !33
  fence syncscope("workgroup") acquire, !dbg !33
  %cmp3.4 = icmp ult i32 %0, 4, !dbg !28
  br i1 %cmp3.4, label %if.then.4, label %if.end.4, !dbg !29

if.then.4:                                        ; preds = %if.end.3
  %add.4 = or disjoint i32 %0, 4
  %arrayidx5.4 = getelementptr inbounds [128 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add.4
  %10 = load i32, ptr addrspace(3) %arrayidx5.4, align 4, !dbg !30, !tbaa !21
  %11 = load i32, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  %add8.4 = add nsw i32 %11, %10, !dbg !31
  store i32 %add8.4, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  br label %if.end.4, !dbg !32

if.end.4:                                         ; preds = %if.then.4, %if.end.3
  fence syncscope("workgroup") release, !dbg !33
  tail call void @llvm.amdgcn.s.barrier(), !dbg !33
  fence syncscope("workgroup") acquire, !dbg !33
  %cmp3.5 = icmp ult i32 %0, 2, !dbg !28
  br i1 %cmp3.5, label %if.then.5, label %if.end.5, !dbg !29

if.then.5:                                        ; preds = %if.end.4
  %add.5 = or disjoint i32 %0, 2
  %arrayidx5.5 = getelementptr inbounds [128 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add.5
  %12 = load i32, ptr addrspace(3) %arrayidx5.5, align 4, !dbg !30, !tbaa !21
  %13 = load i32, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  %add8.5 = add nsw i32 %13, %12, !dbg !31
  store i32 %add8.5, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  br label %if.end.5, !dbg !32

if.end.5:                                         ; preds = %if.then.5, %if.end.4
  fence syncscope("workgroup") release, !dbg !33
  tail call void @llvm.amdgcn.s.barrier(), !dbg !33
  fence syncscope("workgroup") acquire, !dbg !33
  %cmp3.6 = icmp eq i32 %0, 0, !dbg !28
  br i1 %cmp3.6, label %if.then.6, label %if.end.6, !dbg !29

if.then.6:                                        ; preds = %if.end.5
  %14 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @fold.pile, i32 4), align 4, !dbg !30, !tbaa !21
  %15 = load i32, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  %add8.6 = add nsw i32 %15, %14, !dbg !31
  store i32 %add8.6, ptr addrspace(3) %arrayidx2, align 4, !dbg !31, !tbaa !21
  br label %if.end.6, !dbg !32

if.end.6:                                         ; preds = %if.then.6, %if.end.5
  fence syncscope("workgroup") release, !dbg !33
  tail call void @llvm.amdgcn.s.barrier(), !dbg !33
  fence syncscope("workgroup") acquire, !dbg !33
  %cmp9 = icmp eq i32 %0, 0, !dbg !34
  br i1 %cmp9, label %if.then10, label %if.end11, !dbg !35

if.then10:                                        ; preds = %if.end.6
  %16 = load i32, ptr addrspace(3) @fold.pile, align 4, !dbg !36, !tbaa !21
  store i32 %16, ptr addrspace(1) %result, align 4, !dbg !37, !tbaa !21
  br label %if.end11, !dbg !38

if.end11:                                         ; preds = %if.then10, %if.end.6
  ret void, !dbg !39
}

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #1 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/tree_reduction.cl", directory: ".", checksumkind: CSK_MD5, checksum: "fa58d6a13e7f1a8508b187a8d6b7ce40")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "fold", scope: !1, file: !1, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1}
!13 = !{!"none", !"none"}
!14 = !{!"int*", !"int*"}
!15 = !{!"const", !""}
!16 = !DILocation(line: 6, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".", checksumkind: CSK_MD5, checksum: "e6fe69cc3006830ec4091d59e69ea637")
!19 = distinct !DILocation(line: 11, column: 12, scope: !9)
!20 = !DILocation(line: 12, column: 14, scope: !9)
!21 = !{!22, !22, i64 0}
!22 = !{!"int", !23, i64 0}
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}
!25 = !DILocation(line: 12, column: 3, scope: !9)
!26 = !DILocation(line: 12, column: 12, scope: !9)
!27 = !DILocation(line: 13, column: 3, scope: !9)
!28 = !DILocation(line: 15, column: 12, scope: !9)
!29 = !DILocation(line: 15, column: 9, scope: !9)
!30 = !DILocation(line: 16, column: 19, scope: !9)
!31 = !DILocation(line: 16, column: 16, scope: !9)
!32 = !DILocation(line: 20, column: 5, scope: !9)
!33 = !DILocation(line: 22, column: 5, scope: !9)
!34 = !DILocation(line: 25, column: 10, scope: !9)
!35 = !DILocation(line: 25, column: 7, scope: !9)
!36 = !DILocation(line: 26, column: 15, scope: !9)
!37 = !DILocation(line: 26, column: 13, scope: !9)
!38 = !DILocation(line: 26, column: 5, scope: !9)
!39 = !DILocation(line: 27, column: 1, scope: !9)
