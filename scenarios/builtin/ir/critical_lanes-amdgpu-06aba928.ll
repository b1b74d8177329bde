; ModuleID = 'scenarios/builtin/src/critical_lanes.c'
source_filename = "scenarios/builtin/src/critical_lanes.c"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

@lock = protected addrspace(1) global [8 x i32] zeroinitializer, align 16
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_visit_l23_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_visit_l23_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 256, i32 1, i32 1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @1 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_0_0_visit_l23_dynamic_environment to ptr) }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: alwaysinline mustprogress norecurse nounwind
define weak_odr protected amdgpu_kernel void @__omp_offloading_0_0_visit_l23(ptr noalias noundef %dyn_ptr, ptr noundef %visits) local_unnamed_addr #0 !dbg !13 {
entry:
  %captured_vars_addrs = alloca [1 x ptr], align 8, addrspace(5)
  %0 = tail call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_0_0_visit_l23_kernel_environment to ptr), ptr %dyn_ptr) #6, !dbg !16
  %exec_user_code = icmp eq i32 %0, -1, !dbg !16
  br i1 %exec_user_code, label %user_code.entry, label %common.ret, !dbg !16

common.ret:                                       ; preds = %entry, %user_code.entry
  ret void, !dbg !17

user_code.entry:                                  ; preds = %entry
  %captured_vars_addrs.ascast = addrspacecast ptr addrspace(5) %captured_vars_addrs to ptr
  %1 = tail call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @3 to ptr)) #6, !dbg !16
  store ptr %visits, ptr addrspace(5) %captured_vars_addrs, align 8, !dbg !16, !tbaa !18
  call void @__kmpc_parallel_51(ptr addrspacecast (ptr addrspace(1) @3 to ptr), i32 %1, i32 1, i32 -1, i32 -1, ptr nonnull @__omp_offloading_0_0_visit_l23_omp_outlined, ptr null, ptr nonnull %captured_vars_addrs.ascast, i64 1) #6, !dbg !16
  call void @__kmpc_target_deinit() #6, !dbg !22
  br label %common.ret, !dbg !23
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr #1

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__omp_offloading_0_0_visit_l23_omp_outlined(ptr noalias nocapture readnone %.global_tid., ptr noalias nocapture readnone %.bound_tid., ptr nocapture noundef %visits) #2 !dbg !24 {
entry:
  %call = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #7, !dbg !25
  %cmp = icmp slt i32 %call, 128, !dbg !26
  br i1 %cmp, label %if.then, label %if.end8, !dbg !25

if.then:                                          ; preds = %entry
  %call1 = tail call i64 @__kmpc_warp_active_thread_mask() #7, !dbg !27
  tail call void @__kmpc_critical(ptr noundef null, i32 noundef 0, ptr noundef addrspacecast (ptr addrspace(1) @lock to ptr)) #7, !dbg !28
  br label %for.cond, !dbg !29

for.cond:                                         ; preds = %if.end, %if.then
  %turn.0 = phi i32 [ 0, %if.then ], [ %inc7, %if.end ], !dbg !30
  %call2 = tail call i32 @__kmpc_get_hardware_num_threads_in_block() #7, !dbg !31
  %cmp3 = icmp slt i32 %turn.0, %call2, !dbg !32
  br i1 %cmp3, label %for.body, label %if.end8, !dbg !33

for.body:                                         ; preds = %for.cond
  %call4 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #7, !dbg !34
  %cmp5 = icmp eq i32 %turn.0, %call4, !dbg !35
  br i1 %cmp5, label %if.then6, label %if.end, !dbg !36

if.then6:                                         ; preds = %for.body
  %0 = load i32, ptr %visits, align 4, !dbg !37, !tbaa !38
  %inc = add nsw i32 %0, 1, !dbg !37
  store i32 %inc, ptr %visits, align 4, !dbg !37, !tbaa !38
  tail call void @__kmpc_end_critical(ptr noundef null, i32 noundef 0, ptr noundef addrspacecast (ptr addrspace(1) @lock to ptr)) #7, !dbg !40
  br label %if.end, !dbg !41

if.end:                                           ; preds = %if.then6, %for.body
  tail call void @__kmpc_syncwarp(i64 noundef %call1) #7, !dbg !42
  %inc7 = add nuw nsw i32 %turn.0, 1, !dbg !43
  br label %for.cond, !dbg !33, !llvm.loop !44

if.end8:                                          ; preds = %for.cond, %entry
  ret void, !dbg !47
}

; Function Attrs: convergent nounwind
declare !dbg !48 i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare !dbg !49 i64 @__kmpc_warp_active_thread_mask() local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare !dbg !50 void @__kmpc_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare !dbg !51 i32 @__kmpc_get_hardware_num_threads_in_block() local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare !dbg !52 void @__kmpc_end_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare !dbg !53 void @__kmpc_syncwarp(i64 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #4

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) local_unnamed_addr #5

declare void @__kmpc_target_deinit() local_unnamed_addr #1

attributes #0 = { alwaysinline mustprogress norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-max-num-workgroups"="1,1,1" "kernel" "no-trapping-math"="true" "omp_target_num_teams"="1" "omp_target_thread_limit"="256" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #2 = { alwaysinline convergent norecurse nounwind "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #3 = { convergent nounwind "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #4 = { nounwind "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #5 = { alwaysinline "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #6 = { nounwind }
attributes #7 = { convergent nounwind }

!llvm.dbg.cu = !{!0}
!omp_offload.info = !{!2, !3}
!nvvm.annotations = !{!4}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10, !11}
!llvm.ident = !{!12}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/critical_lanes.c", directory: ".", checksumkind: CSK_MD5, checksum: "61a4bbfe83f82568334510a9e02f1376")
!2 = !{i32 0, i32 0, i32 0, !"visit", i32 23, i32 0, i32 1}
!3 = !{i32 1, !"lock", i32 0, i32 0}
!4 = !{ptr @__omp_offloading_0_0_visit_l23, !"kernel", i32 1}
!5 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 7, !"openmp", i32 51}
!10 = !{i32 7, !"openmp-device", i32 51}
!11 = !{i32 8, !"PIC Level", i32 2}
!12 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!13 = distinct !DISubprogram(name: "__omp_offloading_0_0_visit_l23", scope: !1, file: !1, line: 23, type: !14, scopeLine: 23, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!14 = !DISubroutineType(types: !15)
!15 = !{}
!16 = !DILocation(line: 23, column: 1, scope: !13)
!17 = !DILocation(line: 0, scope: !13)
!18 = !{!19, !19, i64 0}
!19 = !{!"any pointer", !20, i64 0}
!20 = !{!"omnipotent char", !21, i64 0}
!21 = !{!"Simple C/C++ TBAA"}
!22 = !DILocation(line: 23, column: 50, scope: !13)
!23 = !DILocation(line: 48, column: 3, scope: !13)
!24 = distinct !DISubprogram(name: "__omp_offloading_0_0_visit_l23_omp_outlined", scope: !1, file: !1, line: 23, type: !14, scopeLine: 23, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!25 = !DILocation(line: 24, column: 7, scope: !24)
!26 = !DILocation(line: 24, column: 48, scope: !24)
!27 = !DILocation(line: 29, column: 22, scope: !24)
!28 = !DILocation(line: 31, column: 5, scope: !24)
!29 = !DILocation(line: 33, column: 10, scope: !24)
!30 = !DILocation(line: 33, scope: !24)
!31 = !DILocation(line: 33, column: 31, scope: !24)
!32 = !DILocation(line: 33, column: 29, scope: !24)
!33 = !DILocation(line: 33, column: 5, scope: !24)
!34 = !DILocation(line: 34, column: 19, scope: !24)
!35 = !DILocation(line: 34, column: 16, scope: !24)
!36 = !DILocation(line: 34, column: 11, scope: !24)
!37 = !DILocation(line: 38, column: 9, scope: !24)
!38 = !{!39, !39, i64 0}
!39 = !{!"int", !20, i64 0}
!40 = !DILocation(line: 39, column: 9, scope: !24)
!41 = !DILocation(line: 40, column: 7, scope: !24)
!42 = !DILocation(line: 41, column: 7, scope: !24)
!43 = !DILocation(line: 33, column: 79, scope: !24)
!44 = distinct !{!44, !33, !45, !46}
!45 = !DILocation(line: 42, column: 5, scope: !24)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !DILocation(line: 48, column: 3, scope: !24)
!48 = !DISubprogram(name: "__kmpc_get_hardware_thread_id_in_block", scope: !1, file: !1, line: 10, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!49 = !DISubprogram(name: "__kmpc_warp_active_thread_mask", scope: !1, file: !1, line: 8, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!50 = !DISubprogram(name: "__kmpc_critical", scope: !1, file: !1, line: 6, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!51 = !DISubprogram(name: "__kmpc_get_hardware_num_threads_in_block", scope: !1, file: !1, line: 11, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!52 = !DISubprogram(name: "__kmpc_end_critical", scope: !1, file: !1, line: 7, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubprogram(name: "__kmpc_syncwarp", scope: !1, file: !1, line: 9, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
