; ModuleID = 'scenarios/builtin/src/init_barrier.c'
source_filename = "scenarios/builtin/src/init_barrier.c"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_fill_l6_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_fill_l6_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 256, i32 0, i32 0, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @1 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_0_0_fill_l6_dynamic_environment to ptr) }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @2 }, align 8
@5 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@6 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @5 }, align 8
@7 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@8 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr @5 }, align 8
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: alwaysinline norecurse nounwind
define weak_odr protected amdgpu_kernel void @__omp_offloading_0_0_fill_l6(ptr noalias noundef %dyn_ptr, ptr noundef %cell, i64 noundef %.capture_expr.) local_unnamed_addr #0 !dbg !12 {
entry:
  %.omp.comb.lb.i = alloca i32, align 4, addrspace(5)
  %.omp.comb.ub.i = alloca i32, align 4, addrspace(5)
  %.omp.stride.i = alloca i32, align 4, addrspace(5)
  %.omp.is_last.i = alloca i32, align 4, addrspace(5)
  %captured_vars_addrs.i = alloca [3 x ptr], align 8, addrspace(5)
  %0 = tail call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_0_0_fill_l6_kernel_environment to ptr), ptr %dyn_ptr) #7, !dbg !15
  %exec_user_code = icmp eq i32 %0, -1, !dbg !15
  br i1 %exec_user_code, label %user_code.entry, label %common.ret, !dbg !15

common.ret:                                       ; preds = %entry, %__omp_offloading_0_0_fill_l6_omp_outlined.exit
  ret void, !dbg !16

user_code.entry:                                  ; preds = %entry
  %1 = tail call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @7 to ptr)) #7, !dbg !15
  call void @llvm.lifetime.start.p5(i64 24, ptr addrspace(5) %captured_vars_addrs.i)
  %.omp.comb.lb.ascast.i = addrspacecast ptr addrspace(5) %.omp.comb.lb.i to ptr
  %.omp.comb.ub.ascast.i = addrspacecast ptr addrspace(5) %.omp.comb.ub.i to ptr
  %.omp.stride.ascast.i = addrspacecast ptr addrspace(5) %.omp.stride.i to ptr
  %.omp.is_last.ascast.i = addrspacecast ptr addrspace(5) %.omp.is_last.i to ptr
  %captured_vars_addrs.ascast.i = addrspacecast ptr addrspace(5) %captured_vars_addrs.i to ptr
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.comb.lb.i) #8, !dbg !17, !noalias !20
  store i32 0, ptr addrspace(5) %.omp.comb.lb.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.comb.ub.i) #8, !dbg !17, !noalias !20
  store i32 255, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.stride.i) #8, !dbg !17, !noalias !20
  store i32 1, ptr addrspace(5) %.omp.stride.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.is_last.i) #8, !dbg !17, !noalias !20
  store i32 0, ptr addrspace(5) %.omp.is_last.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  call void @__kmpc_distribute_static_init_4(ptr addrspacecast (ptr addrspace(1) @3 to ptr), i32 %1, i32 91, ptr nonnull %.omp.is_last.ascast.i, ptr nonnull %.omp.comb.lb.ascast.i, ptr nonnull %.omp.comb.ub.ascast.i, ptr nonnull %.omp.stride.ascast.i, i32 1, i32 256) #7, !dbg !17, !noalias !20
  %2 = load i32, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !23, !noalias !20
  %cond.i = call i32 @llvm.smin.i32(i32 %2, i32 255), !dbg !23
  store i32 %cond.i, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  %.omp.iv.0.i1 = load i32, ptr addrspace(5) %.omp.comb.lb.i, align 4, !dbg !23, !noalias !20
  %cmp1.i2 = icmp slt i32 %.omp.iv.0.i1, 256, !dbg !28
  br i1 %cmp1.i2, label %omp.inner.for.body.i.lr.ph, label %__omp_offloading_0_0_fill_l6_omp_outlined.exit, !dbg !17

omp.inner.for.body.i.lr.ph:                       ; preds = %user_code.entry
  %.capture_expr..casted.sroa.0.0.insert.ext = and i64 %.capture_expr., 4294967295, !dbg !15
  %3 = getelementptr inbounds i8, ptr addrspace(5) %captured_vars_addrs.i, i32 8
  %4 = getelementptr inbounds i8, ptr addrspace(5) %captured_vars_addrs.i, i32 16
  %tobool.i = icmp ne i64 %.capture_expr..casted.sroa.0.0.insert.ext, 0
  %5 = zext i1 %tobool.i to i32
  br label %omp.inner.for.body.i, !dbg !17

omp.inner.for.body.i:                             ; preds = %omp.inner.for.body.i.lr.ph, %omp.inner.for.body.i
  %.omp.iv.0.i4 = phi i32 [ %.omp.iv.0.i1, %omp.inner.for.body.i.lr.ph ], [ %add2.i, %omp.inner.for.body.i ]
  %storemerge.i3 = phi i32 [ %cond.i, %omp.inner.for.body.i.lr.ph ], [ %cond8.i, %omp.inner.for.body.i ]
  %6 = zext i32 %.omp.iv.0.i4 to i64, !dbg !17
  %7 = zext i32 %storemerge.i3 to i64, !dbg !17
  %8 = inttoptr i64 %6 to ptr, !dbg !17
  store ptr %8, ptr addrspace(5) %captured_vars_addrs.i, align 8, !dbg !17, !tbaa !29, !noalias !20
  %9 = inttoptr i64 %7 to ptr, !dbg !17
  store ptr %9, ptr addrspace(5) %3, align 8, !dbg !17, !tbaa !29, !noalias !20
  store ptr %cell, ptr addrspace(5) %4, align 8, !dbg !17, !tbaa !29, !noalias !20
  call void @__kmpc_parallel_51(ptr addrspacecast (ptr addrspace(1) @7 to ptr), i32 %1, i32 %5, i32 -1, i32 -1, ptr nonnull @__omp_offloading_0_0_fill_l6_omp_outlined_omp_outlined, ptr null, ptr nonnull %captured_vars_addrs.ascast.i, i64 3) #7, !dbg !17, !noalias !20
  %10 = load i32, ptr addrspace(5) %.omp.stride.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  %11 = load i32, ptr addrspace(5) %.omp.comb.lb.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  %add2.i = add nsw i32 %11, %10, !dbg !28
  store i32 %add2.i, ptr addrspace(5) %.omp.comb.lb.i, align 4, !dbg !28, !tbaa !24, !noalias !20
  %12 = load i32, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  %add3.i = add nsw i32 %12, %10, !dbg !28
  %cond8.i = call i32 @llvm.smin.i32(i32 %add3.i, i32 255), !dbg !23
  store i32 %cond8.i, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  %cmp1.i = icmp slt i32 %add2.i, 256, !dbg !28
  br i1 %cmp1.i, label %omp.inner.for.body.i, label %__omp_offloading_0_0_fill_l6_omp_outlined.exit, !dbg !17, !llvm.loop !31

__omp_offloading_0_0_fill_l6_omp_outlined.exit: ; preds = %omp.inner.for.body.i, %user_code.entry
  call void @__kmpc_distribute_static_fini(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i32 %1) #7, !dbg !32, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.is_last.i) #7, !dbg !32, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.stride.i) #7, !dbg !32, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.comb.ub.i) #7, !dbg !32, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.comb.lb.i) #7, !dbg !32, !noalias !20
  call void @llvm.lifetime.end.p5(i64 24, ptr addrspace(5) %captured_vars_addrs.i), !dbg !33
  call void @__kmpc_target_deinit() #7, !dbg !34
  br label %common.ret, !dbg !35
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(i64 immarg, ptr addrspace(5) nocapture) #2

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: alwaysinline norecurse nounwind
define internal void @__omp_offloading_0_0_fill_l6_omp_outlined_omp_outlined(ptr noalias nocapture noundef readonly %.global_tid., ptr noalias nocapture readnone %.bound_tid., i64 noundef %.previous.lb., i64 noundef %.previous.ub., ptr nocapture noundef writeonly %cell) #4 !dbg !36 {
entry:
  %.omp.lb = alloca i32, align 4, addrspace(5)
  %.omp.ub = alloca i32, align 4, addrspace(5)
  %.omp.stride = alloca i32, align 4, addrspace(5)
  %.omp.is_last = alloca i32, align 4, addrspace(5)
  %.omp.lb.ascast = addrspacecast ptr addrspace(5) %.omp.lb to ptr
  %.omp.ub.ascast = addrspacecast ptr addrspace(5) %.omp.ub to ptr
  %.omp.stride.ascast = addrspacecast ptr addrspace(5) %.omp.stride to ptr
  %.omp.is_last.ascast = addrspacecast ptr addrspace(5) %.omp.is_last to ptr
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.lb) #7, !dbg !37
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.ub) #7, !dbg !37
  %conv = trunc i64 %.previous.lb. to i32, !dbg !37
  %conv1 = trunc i64 %.previous.ub. to i32, !dbg !37
  store i32 %conv, ptr addrspace(5) %.omp.lb, align 4, !dbg !37, !tbaa !24
  store i32 %conv1, ptr addrspace(5) %.omp.ub, align 4, !dbg !37, !tbaa !24
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.stride) #7, !dbg !37
  store i32 1, ptr addrspace(5) %.omp.stride, align 4, !dbg !38, !tbaa !24
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.is_last) #7, !dbg !37
  store i32 0, ptr addrspace(5) %.omp.is_last, align 4, !dbg !38, !tbaa !24
  %0 = load i32, ptr %.global_tid., align 4, !dbg !37, !tbaa !24
  call void @__kmpc_for_static_init_4(ptr addrspacecast (ptr addrspace(1) @4 to ptr), i32 %0, i32 33, ptr nonnull %.omp.is_last.ascast, ptr nonnull %.omp.lb.ascast, ptr nonnull %.omp.ub.ascast, ptr nonnull %.omp.stride.ascast, i32 1, i32 1) #7, !dbg !37
  %1 = load i32, ptr addrspace(5) %.omp.lb, align 4, !dbg !38, !tbaa !24
  %conv28 = sext i32 %1 to i64, !dbg !38
  %cmp.not9 = icmp ugt i64 %conv28, %.previous.ub., !dbg !39
  br i1 %cmp.not9, label %omp.loop.exit, label %omp.inner.for.body.lr.ph, !dbg !37

omp.inner.for.body.lr.ph:                         ; preds = %entry
  %2 = load i32, ptr addrspace(5) %.omp.stride, align 4, !tbaa !24
  br label %omp.inner.for.body, !dbg !37

omp.inner.for.body:                               ; preds = %omp.inner.for.body.lr.ph, %omp.inner.for.body
  %conv211 = phi i64 [ %conv28, %omp.inner.for.body.lr.ph ], [ %conv2, %omp.inner.for.body ]
  %indvars = trunc nsw i64 %conv211 to i32
  %arrayidx = getelementptr inbounds i32, ptr %cell, i64 %conv211, !dbg !40
  store i32 7, ptr %arrayidx, align 4, !dbg !41, !tbaa !24
  %add4 = add nsw i32 %2, %indvars, !dbg !39
  %conv2 = sext i32 %add4 to i64, !dbg !38
  %cmp.not = icmp ugt i64 %conv2, %.previous.ub., !dbg !39
  br i1 %cmp.not, label %omp.loop.exit, label %omp.inner.for.body, !dbg !37, !llvm.loop !42

omp.loop.exit:                                    ; preds = %omp.inner.for.body, %entry
  call void @__kmpc_for_static_fini(ptr addrspacecast (ptr addrspace(1) @6 to ptr), i32 %0) #7, !dbg !43
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.is_last) #7, !dbg !37
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.stride) #7, !dbg !37
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.ub) #7, !dbg !37
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.lb) #7, !dbg !37
  ret void, !dbg !44
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(i64 immarg, ptr addrspace(5) nocapture) #2

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) local_unnamed_addr #5

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_fini(ptr, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #3

declare void @__kmpc_target_deinit() local_unnamed_addr #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #6

attributes #0 = { alwaysinline norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="256" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #4 = { alwaysinline norecurse nounwind "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #5 = { alwaysinline "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { nounwind memory(readwrite) }

!llvm.dbg.cu = !{!0}
!omp_offload.info = !{!2}
!nvvm.annotations = !{!3}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9, !10}
!llvm.ident = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/init_barrier.c", directory: ".", checksumkind: CSK_MD5, checksum: "456e2087a128e4ff41904e703c48d024")
!2 = !{i32 0, i32 0, i32 0, !"fill", i32 6, i32 0, i32 0}
!3 = !{ptr @__omp_offloading_0_0_fill_l6, !"kernel", i32 1}
!4 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"openmp", i32 51}
!9 = !{i32 7, !"openmp-device", i32 51}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!12 = distinct !DISubprogram(name: "__omp_offloading_0_0_fill_l6", scope: !1, file: !1, line: 6, type: !13, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 6, column: 1, scope: !12)
!16 = !DILocation(line: 0, scope: !12)
!17 = !DILocation(line: 6, column: 1, scope: !18, inlinedAt: !19)
!18 = distinct !DISubprogram(name: "__omp_offloading_0_0_fill_l6_omp_outlined", scope: !1, file: !1, line: 6, type: !13, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!19 = distinct !DILocation(line: 6, column: 1, scope: !12)
!20 = !{!21}
!21 = distinct !{!21, !22, !"__omp_offloading_0_0_fill_l6_omp_outlined: %.global_tid."}
!22 = distinct !{!22, !"__omp_offloading_0_0_fill_l6_omp_outlined"}
!23 = !DILocation(line: 8, column: 8, scope: !18, inlinedAt: !19)
!24 = !{!25, !25, i64 0}
!25 = !{!"int", !26, i64 0}
!26 = !{!"omnipotent char", !27, i64 0}
!27 = !{!"Simple C/C++ TBAA"}
!28 = !DILocation(line: 8, column: 3, scope: !18, inlinedAt: !19)
!29 = !{!30, !30, i64 0}
!30 = !{!"any pointer", !26, i64 0}
!31 = distinct !{!31, !17, !32}
!32 = !DILocation(line: 6, column: 85, scope: !18, inlinedAt: !19)
!33 = !DILocation(line: 9, column: 15, scope: !18, inlinedAt: !19)
!34 = !DILocation(line: 6, column: 85, scope: !12)
!35 = !DILocation(line: 9, column: 15, scope: !12)
!36 = distinct !DISubprogram(name: "__omp_offloading_0_0_fill_l6_omp_outlined_omp_outlined", scope: !1, file: !1, line: 6, type: !13, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!37 = !DILocation(line: 6, column: 1, scope: !36)
!38 = !DILocation(line: 8, column: 8, scope: !36)
!39 = !DILocation(line: 8, column: 3, scope: !36)
!40 = !DILocation(line: 9, column: 5, scope: !36)
!41 = !DILocation(line: 9, column: 13, scope: !36)
!42 = distinct !{!42, !37, !43}
!43 = !DILocation(line: 6, column: 85, scope: !36)
!44 = !DILocation(line: 9, column: 15, scope: !36)
