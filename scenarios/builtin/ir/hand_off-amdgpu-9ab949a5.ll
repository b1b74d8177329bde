; ModuleID = 'scenarios/builtin/src/hand_off.cl'
source_filename = "scenarios/builtin/src/hand_off.cl"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: nofree norecurse nounwind
define protected amdgpu_kernel void @hand_off(ptr addrspace(1) nocapture noundef align 4 %message, ptr addrspace(1) nocapture noundef align 4 %flag, ptr addrspace(1) nocapture noundef writeonly align 4 %result) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !16
  %cmp.not = icmp eq i32 %0, 0, !dbg !20
  br i1 %cmp.not, label %if.end, label %if.end10, !dbg !21

if.end:                                           ; preds = %entry
  %1 = tail call i32 @llvm.amdgcn.workgroup.id.x(), !dbg !22
  %2 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !25
  %3 = getelementptr inbounds i8, ptr addrspace(4) %2, i64 12, !dbg !25
  %4 = load i32, ptr addrspace(4) %3, align 4, !dbg !25, !invariant.load !11
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !28
  %6 = getelementptr inbounds i8, ptr addrspace(4) %5, i64 12, !dbg !28
  %7 = load i16, ptr addrspace(4) %6, align 4, !dbg !28, !range !31, !invariant.load !11, !noundef !11
  %conv.i = zext nneg i16 %7 to i32, !dbg !28
  %div.i = udiv i32 %4, %conv.i, !dbg !32
  %sub = add nsw i32 %div.i, -1, !dbg !33
  %cmp3 = icmp eq i32 %1, %sub, !dbg !34
  br i1 %cmp3, label %if.then4, label %if.else, !dbg !35

if.then4:                                         ; preds = %if.end
  store i32 42, ptr addrspace(1) %message, align 4, !dbg !36, !tbaa !37
  fence syncscope("agent") release, !dbg !41
  store atomic i32 1, ptr addrspace(1) %flag monotonic, align 4, !dbg !42
  br label %if.end10, !dbg !43

if.else:                                          ; preds = %if.end
  %cmp6 = icmp eq i32 %1, 0, !dbg !44
  br i1 %cmp6, label %while.cond, label %if.end10, !dbg !45

while.cond:                                       ; preds = %if.else, %while.cond
  %8 = load atomic i32, ptr addrspace(1) %flag monotonic, align 4, !dbg !46
  %cmp8 = icmp eq i32 %8, 0, !dbg !47
  br i1 %cmp8, label %while.cond, label %while.end, !dbg !48, !llvm.loop !49

while.end:                                        ; preds = %while.cond
  fence syncscope("agent") acquire, !dbg !51
  %9 = load i32, ptr addrspace(1) %message, align 4, !dbg !52, !tbaa !37
  store i32 %9, ptr addrspace(1) %result, align 4, !dbg !53, !tbaa !37
  br label %if.end10, !dbg !54

if.end10:                                         ; preds = %if.else, %while.end, %entry, %if.then4
  ret void, !dbg !55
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
!1 = !DIFile(filename: "builtin/src/hand_off.cl", directory: ".", checksumkind: CSK_MD5, checksum: "21d2039f621af2b68dff55fe7c8ec70f")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "hand_off", scope: !1, file: !1, line: 14, type: !10, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1, i32 1}
!13 = !{!"none", !"none", !"none"}
!14 = !{!"int*", !"int*", !"int*"}
!15 = !{!"", !"", !""}
!16 = !DILocation(line: 6, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".", checksumkind: CSK_MD5, checksum: "e6fe69cc3006830ec4091d59e69ea637")
!19 = distinct !DILocation(line: 15, column: 7, scope: !9)
!20 = !DILocation(line: 15, column: 19, scope: !9)
!21 = !DILocation(line: 15, column: 7, scope: !9)
!22 = !DILocation(line: 7, column: 36, scope: !23, inlinedAt: !24)
!23 = distinct !DISubprogram(name: "block_id", scope: !18, file: !18, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!24 = distinct !DILocation(line: 17, column: 7, scope: !9)
!25 = !DILocation(line: 9, column: 39, scope: !26, inlinedAt: !27)
!26 = distinct !DISubprogram(name: "block_count", scope: !18, file: !18, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!27 = distinct !DILocation(line: 17, column: 21, scope: !9)
!28 = !DILocation(line: 8, column: 38, scope: !29, inlinedAt: !30)
!29 = distinct !DISubprogram(name: "block_size", scope: !18, file: !18, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!30 = distinct !DILocation(line: 9, column: 72, scope: !26, inlinedAt: !27)
!31 = !{i16 1, i16 1025}
!32 = !DILocation(line: 9, column: 70, scope: !26, inlinedAt: !27)
!33 = !DILocation(line: 17, column: 35, scope: !9)
!34 = !DILocation(line: 17, column: 18, scope: !9)
!35 = !DILocation(line: 17, column: 7, scope: !9)
!36 = !DILocation(line: 18, column: 14, scope: !9)
!37 = !{!38, !38, i64 0}
!38 = !{!"int", !39, i64 0}
!39 = !{!"omnipotent char", !40, i64 0}
!40 = !{!"Simple C/C++ TBAA"}
!41 = !DILocation(line: 19, column: 5, scope: !9)
!42 = !DILocation(line: 20, column: 5, scope: !9)
!43 = !DILocation(line: 21, column: 3, scope: !9)
!44 = !DILocation(line: 21, column: 25, scope: !9)
!45 = !DILocation(line: 21, column: 14, scope: !9)
!46 = !DILocation(line: 22, column: 12, scope: !9)
!47 = !DILocation(line: 22, column: 32, scope: !9)
!48 = !DILocation(line: 22, column: 5, scope: !9)
!49 = distinct !{!49, !48, !50}
!50 = !DILocation(line: 23, column: 7, scope: !9)
!51 = !DILocation(line: 24, column: 5, scope: !9)
!52 = !DILocation(line: 25, column: 15, scope: !9)
!53 = !DILocation(line: 25, column: 13, scope: !9)
!54 = !DILocation(line: 26, column: 3, scope: !9)
!55 = !DILocation(line: 27, column: 1, scope: !9)
