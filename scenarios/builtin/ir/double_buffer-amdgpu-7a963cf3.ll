; ModuleID = 'scenarios/builtin/src/double_buffer.cl'
source_filename = "scenarios/builtin/src/double_buffer.cl"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@rotate.ring = internal unnamed_addr addrspace(3) global [1 x [128 x i32]] undef, align 4
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn
define protected amdgpu_kernel void @rotate(ptr addrspace(1) nocapture noundef writeonly align 4 %result) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !16
  %arrayidx = getelementptr inbounds [128 x i32], ptr addrspace(3) @rotate.ring, i32 0, i32 %0, !dbg !20
  %add = add nuw nsw i32 %0, 1
  %rem3 = and i32 %add, 127
  %arrayidx5 = getelementptr inbounds [128 x i32], ptr addrspace(3) @rotate.ring, i32 0, i32 %rem3
  store i32 %0, ptr addrspace(3) %arrayidx, align 4, !dbg !21, !tbaa !22
  fence syncscope("workgroup") release, !dbg !26
  tail call void @llvm.amdgcn.s.barrier(), !dbg !26
  fence syncscope("workgroup") acquire, !dbg !26
  %1 = load i32, ptr addrspace(3) %arrayidx5, align 4, !dbg !27, !tbaa !22
  store i32 %1, ptr addrspace(3) %arrayidx, align 4, !dbg !21, !tbaa !22
  fence syncscope("workgroup") release, !dbg !26
  tail call void @llvm.amdgcn.s.barrier(), !dbg !26
  fence syncscope("workgroup") acquire, !dbg !26
  %2 = load i32, ptr addrspace(3) %arrayidx5, align 4, !dbg !27, !tbaa !22
  store i32 %2, ptr addrspace(3) %arrayidx, align 4, !dbg !21, !tbaa !22
  fence syncscope("workgroup") release, !dbg !26
  tail call void @llvm.amdgcn.s.barrier(), !dbg !26
  fence syncscope("workgroup") acquire, !dbg !26
  %3 = load i32, ptr addrspace(3) %arrayidx5, align 4, !dbg !27, !tbaa !22
  store i32 %3, ptr addrspace(3) %arrayidx, align 4, !dbg !21, !tbaa !22
  fence syncscope("workgroup") release, !dbg !26
  tail call void @llvm.amdgcn.s.barrier(), !dbg !26
  fence syncscope("workgroup") acquire, !dbg !26
  %4 = load i32, ptr addrspace(3) %arrayidx5, align 4, !dbg !27, !tbaa !22
  store i32 %4, ptr addrspace(3) %arrayidx, align 4, !dbg !21, !tbaa !22
  %cmp12 = icmp eq i32 %0, 0, !dbg !28
  br i1 %cmp12, label %if.then, label %if.end, !dbg !29

if.then:                                          ; preds = %entry
  %5 = load i32, ptr addrspace(3) @rotate.ring, align 4, !dbg !30, !tbaa !22
  store i32 %5, ptr addrspace(1) %result, align 4, !dbg !31, !tbaa !22
  br label %if.end, !dbg !32

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !33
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
!1 = !DIFile(filename: "builtin/src/double_buffer.cl", directory: ".", checksumkind: CSK_MD5, checksum: "f0fbf340d15e1874bc9137314fb9fe02")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "rotate", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1}
!13 = !{!"none"}
!14 = !{!"int*"}
!15 = !{!""}
!16 = !DILocation(line: 6, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".", checksumkind: CSK_MD5, checksum: "e6fe69cc3006830ec4091d59e69ea637")
!19 = distinct !DILocation(line: 10, column: 12, scope: !9)
!20 = !DILocation(line: 11, column: 3, scope: !9)
!21 = !DILocation(line: 0, scope: !9)
!22 = !{!23, !23, i64 0}
!23 = !{!"int", !24, i64 0}
!24 = !{!"omnipotent char", !25, i64 0}
!25 = !{!"Simple C/C++ TBAA"}
!26 = !DILocation(line: 13, column: 5, scope: !9)
!27 = !DILocation(line: 14, column: 38, scope: !9)
!28 = !DILocation(line: 16, column: 10, scope: !9)
!29 = !DILocation(line: 16, column: 7, scope: !9)
!30 = !DILocation(line: 17, column: 15, scope: !9)
!31 = !DILocation(line: 17, column: 13, scope: !9)
!32 = !DILocation(line: 17, column: 5, scope: !9)
!33 = !DILocation(line: 18, column: 1, scope: !9)
