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
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @4 }, align 8
@6 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: alwaysinline mustprogress norecurse nounwind
define weak_odr protected amdgpu_kernel void @__omp_offloading_0_0_visit_l23(ptr noalias noundef %dyn_ptr, ptr noundef %visits) local_unnamed_addr #0 !dbg !13 {
entry:
  %captured_vars_addrs = alloca [1 x ptr], align 8, addrspace(5)
  %0 = tail call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_0_0_visit_l23_kernel_environment to ptr), ptr %dyn_ptr) #8, !dbg !16
  %exec_user_code = icmp eq i32 %0, -1, !dbg !16
  br i1 %exec_user_code, label %user_code.entry, label %common.ret, !dbg !16

common.ret:                                       ; preds = %entry, %user_code.entry
  ret void, !dbg !17

user_code.entry:                                  ; preds = %entry
  %captured_vars_addrs.ascast = addrspacecast ptr addrspace(5) %captured_vars_addrs to ptr
  %1 = tail call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @6 to ptr)) #8, !dbg !16
  store ptr %visits, ptr addrspace(5) %captured_vars_addrs, align 8, !dbg !16, !tbaa !18
  call void @__kmpc_parallel_51(ptr addrspacecast (ptr addrspace(1) @6 to ptr), i32 %1, i32 1, i32 -1, i32 -1, ptr nonnull @__omp_offloading_0_0_visit_l23_omp_outlined, ptr null, ptr nonnull %captured_vars_addrs.ascast, i64 1) #8, !dbg !16
  call void @__kmpc_target_deinit() #8, !dbg !22
  br label %common.ret, !dbg !23
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr #1

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__omp_offloading_0_0_visit_l23_omp_outlined(ptr noalias nocapture noundef readonly %.global_tid., ptr noalias nocapture readnone %.bound_tid., ptr nocapture noundef %visits) #2 !dbg !24 {
entry:
  %.omp.lb = alloca i32, align 4, addrspace(5)
  %.omp.ub = alloca i32, align 4, addrspace(5)
  %.omp.stride = alloca i32, align 4, addrspace(5)
  %.omp.is_last = alloca i32, align 4, addrspace(5)
  %.omp.lb.ascast = addrspacecast ptr addrspace(5) %.omp.lb to ptr
  %.omp.ub.ascast = addrspacecast ptr addrspace(5) %.omp.ub to ptr
  %.omp.stride.ascast = addrspacecast ptr addrspace(5) %.omp.stride to ptr
  %.omp.is_last.ascast = addrspacecast ptr addrspace(5) %.omp.is_last to ptr
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.lb) #8, !dbg !25
  store i32 0, ptr addrspace(5) %.omp.lb, align 4, !dbg !26, !tbaa !27
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.ub) #8, !dbg !25
  store i32 127, ptr addrspace(5) %.omp.ub, align 4, !dbg !26, !tbaa !27
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.stride) #8, !dbg !25
  store i32 1, ptr addrspace(5) %.omp.stride, align 4, !dbg !26, !tbaa !27
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.is_last) #8, !dbg !25
  store i32 0, ptr addrspace(5) %.omp.is_last, align 4, !dbg !26, !tbaa !27
  %0 = load i32, ptr %.global_tid., align 4, !dbg !25, !tbaa !27
  call void @__kmpc_for_static_init_4(ptr addrspacecast (ptr addrspace(1) @3 to ptr), i32 %0, i32 33, ptr nonnull %.omp.is_last.ascast, ptr nonnull %.omp.lb.ascast, ptr nonnull %.omp.ub.ascast, ptr nonnull %.omp.stride.ascast, i32 1, i32 1) #8, !dbg !25
  %1 = load i32, ptr addrspace(5) %.omp.ub, align 4, !dbg !26
  %cond18 = call i32 @llvm.smin.i32(i32 %1, i32 127), !dbg !26
  store i32 %cond18, ptr addrspace(5) %.omp.ub, align 4, !dbg !26, !tbaa !27
  %2 = load i32, ptr addrspace(5) %.omp.lb, align 4, !dbg !26, !tbaa !27
  %cmp1.not19 = icmp sgt i32 %2, %cond18, !dbg !29
  br i1 %cmp1.not19, label %omp.dispatch.end, label %omp.inner.for.cond.preheader, !dbg !25

omp.inner.for.cond.preheader:                     ; preds = %entry, %omp.dispatch.inc
  %3 = phi i32 [ %cond, %omp.dispatch.inc ], [ %cond18, %entry ], !dbg !26
  %4 = phi i32 [ %add9, %omp.dispatch.inc ], [ %2, %entry ]
  %cmp2.not16 = icmp sgt i32 %4, %3, !dbg !29
  br i1 %cmp2.not16, label %omp.dispatch.inc, label %omp.inner.for.body, !dbg !25

omp.inner.for.body:                               ; preds = %omp.inner.for.cond.preheader, %for.cond.cleanup
  %.omp.iv.017 = phi i32 [ %add8, %for.cond.cleanup ], [ %4, %omp.inner.for.cond.preheader ]
  %call = call i64 @__kmpc_warp_active_thread_mask() #9, !dbg !30
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %if.end, %omp.inner.for.body
  %turn.0 = phi i32 [ 0, %omp.inner.for.body ], [ %inc7, %if.end ], !dbg !32
  %call3 = call i32 @__kmpc_get_hardware_num_threads_in_block() #9, !dbg !33
  %cmp4 = icmp slt i32 %turn.0, %call3, !dbg !34
  br i1 %cmp4, label %for.body, label %for.cond.cleanup, !dbg !35

for.cond.cleanup:                                 ; preds = %for.cond
  %add8 = add nsw i32 %.omp.iv.017, 1, !dbg !29
  %5 = load i32, ptr addrspace(5) %.omp.ub, align 4, !dbg !26, !tbaa !27
  %cmp2.not.not = icmp slt i32 %.omp.iv.017, %5, !dbg !29
  br i1 %cmp2.not.not, label %omp.inner.for.body, label %omp.dispatch.inc.loopexit, !dbg !25, !llvm.loop !36

for.body:                                         ; preds = %for.cond
  %call5 = call i32 @__kmpc_get_hardware_thread_id_in_block() #9, !dbg !38
  %cmp6 = icmp eq i32 %turn.0, %call5, !dbg !39
  br i1 %cmp6, label %if.then, label %if.end, !dbg !40

if.then:                                          ; preds = %for.body
  call void @__kmpc_critical(ptr noundef null, i32 noundef 0, ptr noundef addrspacecast (ptr addrspace(1) @lock to ptr)) #9, !dbg !41
  %6 = load i32, ptr %visits, align 4, !dbg !42, !tbaa !27
  %inc = add nsw i32 %6, 1, !dbg !42
  store i32 %inc, ptr %visits, align 4, !dbg !42, !tbaa !27
  call void @__kmpc_end_critical(ptr noundef null, i32 noundef 0, ptr noundef addrspacecast (ptr addrspace(1) @lock to ptr)) #9, !dbg !43
  br label %if.end, !dbg !44

if.end:                                           ; preds = %if.then, %for.body
  call void @__kmpc_syncwarp(i64 noundef %call) #9, !dbg !45
  %inc7 = add nuw nsw i32 %turn.0, 1, !dbg !46
  br label %for.cond, !dbg !35, !llvm.loop !47

omp.dispatch.inc.loopexit:                        ; preds = %for.cond.cleanup
  %.pre = load i32, ptr addrspace(5) %.omp.lb, align 4, !dbg !26, !tbaa !27
  br label %omp.dispatch.inc, !dbg !26

omp.dispatch.inc:                                 ; preds = %omp.dispatch.inc.loopexit, %omp.inner.for.cond.preheader
  %7 = phi i32 [ %4, %omp.inner.for.cond.preheader ], [ %.pre, %omp.dispatch.inc.loopexit ], !dbg !26
  %.lcssa = phi i32 [ %3, %omp.inner.for.cond.preheader ], [ %5, %omp.dispatch.inc.loopexit ], !dbg !26
  %8 = load i32, ptr addrspace(5) %.omp.stride, align 4, !dbg !26, !tbaa !27
  %add9 = add nsw i32 %8, %7, !dbg !29
  store i32 %add9, ptr addrspace(5) %.omp.lb, align 4, !dbg !29, !tbaa !27
  %add10 = add nsw i32 %8, %.lcssa, !dbg !29
  %cond = call i32 @llvm.smin.i32(i32 %add10, i32 127), !dbg !26
  store i32 %cond, ptr addrspace(5) %.omp.ub, align 4, !dbg !26, !tbaa !27
  %cmp1.not = icmp sgt i32 %add9, %cond, !dbg !29
  br i1 %cmp1.not, label %omp.dispatch.end, label %omp.inner.for.cond.preheader, !dbg !25, !llvm.loop !50

omp.dispatch.end:                                 ; preds = %omp.dispatch.inc, %entry
  call void @__kmpc_for_static_fini(ptr addrspacecast (ptr addrspace(1) @5 to ptr), i32 %0) #8, !dbg !37
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.is_last) #8, !dbg !25
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.stride) #8, !dbg !25
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.ub) #8, !dbg !25
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.lb) #8, !dbg !25
  ret void, !dbg !51
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(i64 immarg, ptr addrspace(5) nocapture) #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare !dbg !52 i64 @__kmpc_warp_active_thread_mask() local_unnamed_addr #5

; Function Attrs: convergent nounwind
declare !dbg !53 i32 @__kmpc_get_hardware_num_threads_in_block() local_unnamed_addr #5

; Function Attrs: convergent nounwind
declare !dbg !54 i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #5

; Function Attrs: convergent nounwind
declare !dbg !55 void @__kmpc_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #5

; Function Attrs: convergent nounwind
declare !dbg !56 void @__kmpc_end_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #5

; Function Attrs: convergent nounwind
declare !dbg !57 void @__kmpc_syncwarp(i64 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(i64 immarg, ptr addrspace(5) nocapture) #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #4

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) local_unnamed_addr #6

declare void @__kmpc_target_deinit() local_unnamed_addr #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #7

attributes #0 = { alwaysinline mustprogress norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-max-num-workgroups"="1,1,1" "kernel" "no-trapping-math"="true" "omp_target_num_teams"="1" "omp_target_thread_limit"="256" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #2 = { alwaysinline convergent norecurse nounwind "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #5 = { convergent nounwind "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #6 = { alwaysinline "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { convergent nounwind }

!llvm.dbg.cu = !{!0}
!omp_offload.info = !{!2, !3}
!nvvm.annotations = !{!4}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10, !11}
!llvm.ident = !{!12}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/critical_lanes.c", directory: ".", checksumkind: CSK_MD5, checksum: "a0c1c80618c2096f1c8baf347ea292b9")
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
!22 = !DILocation(line: 23, column: 74, scope: !13)
!23 = !DILocation(line: 48, column: 3, scope: !13)
!24 = distinct !DISubprogram(name: "__omp_offloading_0_0_visit_l23_omp_outlined", scope: !1, file: !1, line: 23, type: !14, scopeLine: 23, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!25 = !DILocation(line: 23, column: 1, scope: !24)
!26 = !DILocation(line: 24, column: 8, scope: !24)
!27 = !{!28, !28, i64 0}
!28 = !{!"int", !20, i64 0}
!29 = !DILocation(line: 24, column: 3, scope: !24)
!30 = !DILocation(line: 29, column: 22, scope: !24)
!31 = !DILocation(line: 33, column: 10, scope: !24)
!32 = !DILocation(line: 33, scope: !24)
!33 = !DILocation(line: 33, column: 31, scope: !24)
!34 = !DILocation(line: 33, column: 29, scope: !24)
!35 = !DILocation(line: 33, column: 5, scope: !24)
!36 = distinct !{!36, !25, !37}
!37 = !DILocation(line: 23, column: 74, scope: !24)
!38 = !DILocation(line: 34, column: 19, scope: !24)
!39 = !DILocation(line: 34, column: 16, scope: !24)
!40 = !DILocation(line: 34, column: 11, scope: !24)
!41 = !DILocation(line: 36, column: 9, scope: !24)
!42 = !DILocation(line: 38, column: 9, scope: !24)
!43 = !DILocation(line: 39, column: 9, scope: !24)
!44 = !DILocation(line: 40, column: 7, scope: !24)
!45 = !DILocation(line: 41, column: 7, scope: !24)
!46 = !DILocation(line: 33, column: 79, scope: !24)
!47 = distinct !{!47, !35, !48, !49}
!48 = !DILocation(line: 42, column: 5, scope: !24)
!49 = !{!"llvm.loop.mustprogress"}
!50 = distinct !{!50, !25, !37}
!51 = !DILocation(line: 48, column: 3, scope: !24)
!52 = !DISubprogram(name: "__kmpc_warp_active_thread_mask", scope: !1, file: !1, line: 8, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubprogram(name: "__kmpc_get_hardware_num_threads_in_block", scope: !1, file: !1, line: 11, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!54 = !DISubprogram(name: "__kmpc_get_hardware_thread_id_in_block", scope: !1, file: !1, line: 10, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubprogram(name: "__kmpc_critical", scope: !1, file: !1, line: 6, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubprogram(name: "__kmpc_end_critical", scope: !1, file: !1, line: 7, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!57 = !DISubprogram(name: "__kmpc_syncwarp", scope: !1, file: !1, line: 9, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
