; ModuleID = 'scenarios/builtin/src/warp_tail.cl'
source_filename = "scenarios/builtin/src/warp_tail.cl"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@fold.pile = internal addrspace(3) global [32 x i32] undef, align 4
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @fold(ptr addrspace(1) nocapture noundef writeonly align 4 %result) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !16
  %add = add nuw nsw i32 %0, 1, !dbg !20
  %arrayidx = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %0, !dbg !21
  store volatile i32 %add, ptr addrspace(3) %arrayidx, align 4, !dbg !22, !tbaa !23
  fence syncscope("workgroup") release, !dbg !27
  tail call void @llvm.amdgcn.s.barrier(), !dbg !27
  fence syncscope("workgroup") acquire, !dbg !27
  %cmp1 = icmp ult i32 %0, 16, !dbg !28
  br i1 %cmp1, label %if.then, label %if.end, !dbg !29

if.then:                                          ; preds = %entry
  %add2 = or disjoint i32 %0, 16
  %arrayidx4 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add2
  %1 = load volatile i32, ptr addrspace(3) %arrayidx4, align 4, !dbg !30, !tbaa !23
  %2 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7 = add nsw i32 %2, %1, !dbg !31
  store volatile i32 %add7, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  br label %if.end, !dbg !32

if.end:                                           ; preds = %if.then, %entry
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !33
  %cmp1.1 = icmp ult i32 %0, 8, !dbg !28
  br i1 %cmp1.1, label %if.then.1, label %if.end.1, !dbg !29

if.then.1:                                        ; preds = %if.end
  %add2.1 = or disjoint i32 %0, 8
  %arrayidx4.1 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add2.1
  %3 = load volatile i32, ptr addrspace(3) %arrayidx4.1, align 4, !dbg !30, !tbaa !23
  %4 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7.1 = add nsw i32 %4, %3, !dbg !31
  store volatile i32 %add7.1, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  br label %if.end.1, !dbg !32

if.end.1:                                         ; preds = %if.then.1, %if.end
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !33
  %cmp1.2 = icmp ult i32 %0, 4, !dbg !28
  br i1 %cmp1.2, label %if.then.2, label %if.end.2, !dbg !29

if.then.2:                                        ; preds = %if.end.1
  %add2.2 = or disjoint i32 %0, 4
  %arrayidx4.2 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add2.2
  %5 = load volatile i32, ptr addrspace(3) %arrayidx4.2, align 4, !dbg !30, !tbaa !23
  %6 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7.2 = add nsw i32 %6, %5, !dbg !31
  store volatile i32 %add7.2, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  br label %if.end.2, !dbg !32

if.end.2:                                         ; preds = %if.then.2, %if.end.1
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !33
  %cmp1.3 = icmp ult i32 %0, 2, !dbg !28
  br i1 %cmp1.3, label %if.then.3, label %if.end.3, !dbg !29

if.then.3:                                        ; preds = %if.end.2
  %add2.3 = or disjoint i32 %0, 2
  %arrayidx4.3 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add2.3
  %7 = load volatile i32, ptr addrspace(3) %arrayidx4.3, align 4, !dbg !30, !tbaa !23
  %8 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7.3 = add nsw i32 %8, %7, !dbg !31
  store volatile i32 %add7.3, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  br label %if.end.3, !dbg !32

if.end.3:                                         ; preds = %if.then.3, %if.end.2
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !33
  %cmp1.4 = icmp eq i32 %0, 0, !dbg !28
  br i1 %cmp1.4, label %if.then.4, label %if.end.4, !dbg !29

if.then.4:                                        ; preds = %if.end.3
  %arrayidx4.4 = getelementptr inbounds [32 x i32], ptr addrspace(3) @fold.pile, i32 0, i32 %add
  %9 = load volatile i32, ptr addrspace(3) %arrayidx4.4, align 4, !dbg !30, !tbaa !23
  %10 = load volatile i32, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  %add7.4 = add nsw i32 %10, %9, !dbg !31
  store volatile i32 %add7.4, ptr addrspace(3) %arrayidx, align 4, !dbg !31, !tbaa !23
  br label %if.end.4, !dbg !32

if.end.4:                                         ; preds = %if.then.4, %if.end.3
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !33
  %cmp8 = icmp eq i32 %0, 0, !dbg !34
  br i1 %cmp8, label %if.then9, label %if.end10, !dbg !35

if.then9:                                         ; preds = %if.end.4
  %11 = load volatile i32, ptr addrspace(3) @fold.pile, align 4, !dbg !36, !tbaa !23
  store i32 %11, ptr addrspace(1) %result, align 4, !dbg !37, !tbaa !23
  br label %if.end10, !dbg !38

if.end10:                                         ; preds = %if.then9, %if.end.4
  ret void, !dbg !39
}

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.wave.barrier() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #1 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/warp_tail.cl", directory: ".", checksumkind: CSK_MD5, checksum: "d1d5e0dfe04b5a87b8a8b461a6425b3f")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "fold", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1}
!13 = !{!"none"}
!14 = !{!"int*"}
!15 = !{!""}
!16 = !DILocation(line: 6, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".", checksumkind: CSK_MD5, checksum: "e6fe69cc3006830ec4091d59e69ea637")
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
!33 = !DILocation(line: 13, column: 5, scope: !9)
!34 = !DILocation(line: 16, column: 10, scope: !9)
!35 = !DILocation(line: 16, column: 7, scope: !9)
!36 = !DILocation(line: 17, column: 15, scope: !9)
!37 = !DILocation(line: 17, column: 13, scope: !9)
!38 = !DILocation(line: 17, column: 5, scope: !9)
!39 = !DILocation(line: 18, column: 1, scope: !9)
