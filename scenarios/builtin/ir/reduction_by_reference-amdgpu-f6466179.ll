; ModuleID = 'scenarios/builtin/src/reduction_by_reference.cl'
source_filename = "scenarios/builtin/src/reduction_by_reference.cl"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.anon = type { i8, i8, i8, [4 x i32], i32, i32 }
%struct.tally = type { [4 x i32] }

@add_up_kernel_environment = hidden addrspace(1) constant %struct.anon { i8 0, i8 0, i8 2, [4 x i32] zeroinitializer, i32 16, i32 1024 }, align 4
@__const.add_up.mine = private unnamed_addr addrspace(4) constant %struct.tally { [4 x i32] [i32 1, i32 2, i32 3, i32 4] }, align 4
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @add_up(ptr addrspace(1) noundef %launch_environment, ptr addrspace(1) nocapture noundef writeonly align 4 %total) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %mine = alloca %struct.tally, align 4, addrspace(5)
  %list = alloca ptr, align 8, addrspace(5)
  %0 = addrspacecast ptr addrspace(1) %launch_environment to ptr, !dbg !16
  %call = tail call i32 @__kmpc_target_init(ptr noundef addrspacecast (ptr addrspace(1) @add_up_kernel_environment to ptr), ptr noundef %0) #6, !dbg !17
  call void @llvm.lifetime.start.p5(i64 16, ptr addrspace(5) %mine) #7, !dbg !18
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) noundef align 4 dereferenceable(16) %mine, ptr addrspace(4) noundef align 4 dereferenceable(16) @__const.add_up.mine, i64 16, i1 false), !dbg !19
  call void @llvm.lifetime.start.p5(i64 8, ptr addrspace(5) %list) #7, !dbg !18
  %mine.ascast = addrspacecast ptr addrspace(5) %mine to ptr, !dbg !20
  store ptr %mine.ascast, ptr addrspace(5) %list, align 8, !dbg !21, !tbaa !22
  %call1 = call ptr @__kmpc_reduction_get_fixed_buffer() #6, !dbg !26
  %list.ascast = addrspacecast ptr addrspace(5) %list to ptr, !dbg !27
  %call2 = call i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr noundef null, ptr noundef %call1, i32 noundef 1024, i64 noundef 16, ptr noundef %list.ascast, ptr noundef null, ptr noundef null, ptr noundef nonnull @store_slot, ptr noundef nonnull @add_to_slot, ptr noundef nonnull @load_slot, ptr noundef nonnull @add_slot) #6, !dbg !28
  %tobool.not = icmp eq i32 %call2, 0, !dbg !28
  br i1 %tobool.not, label %if.end, label %if.then, !dbg !28

if.then:                                          ; preds = %entry
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) noundef align 4 dereferenceable(16) %total, ptr addrspace(5) noundef align 4 dereferenceable(16) %mine, i64 16, i1 false), !dbg !29, !tbaa.struct !30
  br label %if.end, !dbg !32

if.end:                                           ; preds = %if.then, %entry
  call void @__kmpc_target_deinit() #6, !dbg !33
  call void @llvm.lifetime.end.p5(i64 8, ptr addrspace(5) %list) #7, !dbg !34
  call void @llvm.lifetime.end.p5(i64 16, ptr addrspace(5) %mine) #7, !dbg !34
  ret void, !dbg !34
}

; Function Attrs: convergent nounwind
declare !dbg !35 hidden i32 @__kmpc_target_init(ptr noundef, ptr noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(i64 immarg, ptr addrspace(5) nocapture) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) noalias nocapture writeonly, ptr addrspace(4) noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: convergent nounwind
declare !dbg !36 hidden i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr noundef, ptr noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

; Function Attrs: convergent nounwind
declare !dbg !37 hidden ptr @__kmpc_reduction_get_fixed_buffer() local_unnamed_addr #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none)
define internal void @store_slot(ptr nocapture noundef writeonly %buffer, i32 noundef %slot, ptr nocapture noundef readonly %list) #4 !dbg !38 {
entry:
  %idxprom = sext i32 %slot to i64, !dbg !39
  %arrayidx = getelementptr inbounds %struct.tally, ptr %buffer, i64 %idxprom, !dbg !39
  %0 = load ptr, ptr %list, align 8, !dbg !40, !tbaa !22
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %arrayidx, ptr noundef nonnull align 4 dereferenceable(16) %0, i64 16, i1 false), !dbg !41, !tbaa.struct !30
  ret void, !dbg !42
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define internal void @add_to_slot(ptr nocapture noundef %buffer, i32 noundef %slot, ptr nocapture noundef readonly %list) #5 !dbg !43 {
entry:
  %idxprom = sext i32 %slot to i64, !dbg !44
  %arrayidx = getelementptr inbounds %struct.tally, ptr %buffer, i64 %idxprom, !dbg !44
  %0 = load ptr, ptr %list, align 8, !dbg !45, !tbaa !22
  %1 = load i32, ptr %0, align 4, !dbg !46, !tbaa !49
  %2 = load i32, ptr %arrayidx, align 4, !dbg !51, !tbaa !49
  %add.i = add nsw i32 %2, %1, !dbg !51
  store i32 %add.i, ptr %arrayidx, align 4, !dbg !51, !tbaa !49
  %arrayidx.1.i = getelementptr inbounds i8, ptr %0, i64 4, !dbg !46
  %3 = load i32, ptr %arrayidx.1.i, align 4, !dbg !46, !tbaa !49
  %arrayidx3.1.i = getelementptr inbounds i8, ptr %arrayidx, i64 4, !dbg !52
  %4 = load i32, ptr %arrayidx3.1.i, align 4, !dbg !51, !tbaa !49
  %add.1.i = add nsw i32 %4, %3, !dbg !51
  store i32 %add.1.i, ptr %arrayidx3.1.i, align 4, !dbg !51, !tbaa !49
  %arrayidx.2.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !46
  %5 = load i32, ptr %arrayidx.2.i, align 4, !dbg !46, !tbaa !49
  %arrayidx3.2.i = getelementptr inbounds i8, ptr %arrayidx, i64 8, !dbg !52
  %6 = load i32, ptr %arrayidx3.2.i, align 4, !dbg !51, !tbaa !49
  %add.2.i = add nsw i32 %6, %5, !dbg !51
  store i32 %add.2.i, ptr %arrayidx3.2.i, align 4, !dbg !51, !tbaa !49
  %arrayidx.3.i = getelementptr inbounds i8, ptr %0, i64 12, !dbg !46
  %7 = load i32, ptr %arrayidx.3.i, align 4, !dbg !46, !tbaa !49
  %arrayidx3.3.i = getelementptr inbounds i8, ptr %arrayidx, i64 12, !dbg !52
  %8 = load i32, ptr %arrayidx3.3.i, align 4, !dbg !51, !tbaa !49
  %add.3.i = add nsw i32 %8, %7, !dbg !51
  store i32 %add.3.i, ptr %arrayidx3.3.i, align 4, !dbg !51, !tbaa !49
  ret void, !dbg !53
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none)
define internal void @load_slot(ptr nocapture noundef readonly %buffer, i32 noundef %slot, ptr nocapture noundef readonly %list) #4 !dbg !54 {
entry:
  %0 = load ptr, ptr %list, align 8, !dbg !55, !tbaa !22
  %idxprom = sext i32 %slot to i64, !dbg !56
  %arrayidx = getelementptr inbounds %struct.tally, ptr %buffer, i64 %idxprom, !dbg !56
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %0, ptr noundef nonnull align 4 dereferenceable(16) %arrayidx, i64 16, i1 false), !dbg !56, !tbaa.struct !30
  ret void, !dbg !57
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none)
define internal void @add_slot(ptr nocapture noundef readonly %buffer, i32 noundef %slot, ptr nocapture noundef readonly %list) #4 !dbg !58 {
entry:
  %0 = load ptr, ptr %list, align 8, !dbg !59, !tbaa !22
  %idxprom = sext i32 %slot to i64, !dbg !60
  %arrayidx = getelementptr inbounds %struct.tally, ptr %buffer, i64 %idxprom, !dbg !60
  %1 = load i32, ptr %arrayidx, align 4, !dbg !61, !tbaa !49
  %2 = load i32, ptr %0, align 4, !dbg !63, !tbaa !49
  %add.i = add nsw i32 %2, %1, !dbg !63
  store i32 %add.i, ptr %0, align 4, !dbg !63, !tbaa !49
  %arrayidx.1.i = getelementptr inbounds i8, ptr %arrayidx, i64 4, !dbg !61
  %3 = load i32, ptr %arrayidx.1.i, align 4, !dbg !61, !tbaa !49
  %arrayidx3.1.i = getelementptr inbounds i8, ptr %0, i64 4, !dbg !64
  %4 = load i32, ptr %arrayidx3.1.i, align 4, !dbg !63, !tbaa !49
  %add.1.i = add nsw i32 %4, %3, !dbg !63
  store i32 %add.1.i, ptr %arrayidx3.1.i, align 4, !dbg !63, !tbaa !49
  %arrayidx.2.i = getelementptr inbounds i8, ptr %arrayidx, i64 8, !dbg !61
  %5 = load i32, ptr %arrayidx.2.i, align 4, !dbg !61, !tbaa !49
  %arrayidx3.2.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !64
  %6 = load i32, ptr %arrayidx3.2.i, align 4, !dbg !63, !tbaa !49
  %add.2.i = add nsw i32 %6, %5, !dbg !63
  store i32 %add.2.i, ptr %arrayidx3.2.i, align 4, !dbg !63, !tbaa !49
  %arrayidx.3.i = getelementptr inbounds i8, ptr %arrayidx, i64 12, !dbg !61
  %7 = load i32, ptr %arrayidx.3.i, align 4, !dbg !61, !tbaa !49
  %arrayidx3.3.i = getelementptr inbounds i8, ptr %0, i64 12, !dbg !64
  %8 = load i32, ptr %arrayidx3.3.i, align 4, !dbg !63, !tbaa !49
  %add.3.i = add nsw i32 %8, %7, !dbg !63
  store i32 %add.3.i, ptr %arrayidx3.3.i, align 4, !dbg !63, !tbaa !49
  ret void, !dbg !65
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) noalias nocapture writeonly, ptr addrspace(5) noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: convergent nounwind
declare !dbg !66 hidden void @__kmpc_target_deinit() local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(i64 immarg, ptr addrspace(5) nocapture) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #1 = { convergent nounwind "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #6 = { convergent nobuiltin nounwind "no-builtins" }
attributes #7 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/reduction_by_reference.cl", directory: ".", checksumkind: CSK_MD5, checksum: "db4d207fb2e30123d7fa28645a5ce773")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "add_up", scope: !1, file: !1, line: 31, type: !10, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1}
!13 = !{!"none", !"none"}
!14 = !{!"void*", !"tally*"}
!15 = !{!"", !""}
!16 = !DILocation(line: 32, column: 50, scope: !9)
!17 = !DILocation(line: 32, column: 3, scope: !9)
!18 = !DILocation(line: 33, column: 3, scope: !9)
!19 = !DILocation(line: 33, column: 9, scope: !9)
!20 = !DILocation(line: 33, column: 40, scope: !9)
!21 = !DILocation(line: 33, column: 33, scope: !9)
!22 = !{!23, !23, i64 0}
!23 = !{!"any pointer", !24, i64 0}
!24 = !{!"omnipotent char", !25, i64 0}
!25 = !{!"Simple C/C++ TBAA"}
!26 = !DILocation(line: 34, column: 46, scope: !9)
!27 = !DILocation(line: 34, column: 103, scope: !9)
!28 = !DILocation(line: 34, column: 7, scope: !9)
!29 = !DILocation(line: 36, column: 14, scope: !9)
!30 = !{i64 0, i64 16, !31}
!31 = !{!24, !24, i64 0}
!32 = !DILocation(line: 36, column: 5, scope: !9)
!33 = !DILocation(line: 37, column: 3, scope: !9)
!34 = !DILocation(line: 38, column: 1, scope: !9)
!35 = !DISubprogram(name: "__kmpc_target_init", scope: !1, file: !1, line: 15, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubprogram(name: "__kmpc_nvptx_teams_reduce_nowait_v2", scope: !1, file: !1, line: 18, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubprogram(name: "__kmpc_reduction_get_fixed_buffer", scope: !1, file: !1, line: 17, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!38 = distinct !DISubprogram(name: "store_slot", scope: !1, file: !1, line: 26, type: !10, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!39 = !DILocation(line: 26, column: 65, scope: !38)
!40 = !DILocation(line: 26, column: 81, scope: !38)
!41 = !DILocation(line: 26, column: 80, scope: !38)
!42 = !DILocation(line: 26, column: 88, scope: !38)
!43 = distinct !DISubprogram(name: "add_to_slot", scope: !1, file: !1, line: 27, type: !10, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!44 = !DILocation(line: 27, column: 71, scope: !43)
!45 = !DILocation(line: 27, column: 85, scope: !43)
!46 = !DILocation(line: 23, column: 21, scope: !47, inlinedAt: !48)
!47 = distinct !DISubprogram(name: "add", scope: !1, file: !1, line: 21, type: !10, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!48 = distinct !DILocation(line: 27, column: 66, scope: !43)
!49 = !{!50, !50, i64 0}
!50 = !{!"int", !24, i64 0}
!51 = !DILocation(line: 23, column: 18, scope: !47, inlinedAt: !48)
!52 = !DILocation(line: 23, column: 5, scope: !47, inlinedAt: !48)
!53 = !DILocation(line: 27, column: 93, scope: !43)
!54 = distinct !DISubprogram(name: "load_slot", scope: !1, file: !1, line: 28, type: !10, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!55 = !DILocation(line: 28, column: 65, scope: !54)
!56 = !DILocation(line: 28, column: 73, scope: !54)
!57 = !DILocation(line: 28, column: 87, scope: !54)
!58 = distinct !DISubprogram(name: "add_slot", scope: !1, file: !1, line: 29, type: !10, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!59 = !DILocation(line: 29, column: 67, scope: !58)
!60 = !DILocation(line: 29, column: 75, scope: !58)
!61 = !DILocation(line: 23, column: 21, scope: !47, inlinedAt: !62)
!62 = distinct !DILocation(line: 29, column: 63, scope: !58)
!63 = !DILocation(line: 23, column: 18, scope: !47, inlinedAt: !62)
!64 = !DILocation(line: 23, column: 5, scope: !47, inlinedAt: !62)
!65 = !DILocation(line: 29, column: 90, scope: !58)
!66 = !DISubprogram(name: "__kmpc_target_deinit", scope: !1, file: !1, line: 16, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
