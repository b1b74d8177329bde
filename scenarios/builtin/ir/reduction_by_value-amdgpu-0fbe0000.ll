; ModuleID = 'scenarios/builtin/src/reduction_by_value.c'
source_filename = "scenarios/builtin/src/reduction_by_value.c"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%struct._globalized_locals_ty = type { i32, i32, i32, i32 }

@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_tally_l3_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_tally_l3_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 256, i32 0, i32 0, i32 16, i32 1024 }, ptr addrspacecast (ptr addrspace(1) @1 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_0_0_tally_l3_dynamic_environment to ptr) }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @2 }, align 8
@5 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@6 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @5 }, align 8
@7 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@8 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @7 }, align 8
@__openmp_nvptx_data_transfer_temporary_storage = weak addrspace(3) global [64 x i32] undef
@9 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@10 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @9 }, align 8
@11 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@12 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr @5 }, align 8
@13 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@14 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @13 }, align 8
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: alwaysinline norecurse nounwind
define weak_odr protected amdgpu_kernel void @__omp_offloading_0_0_tally_l3(ptr noalias noundef %dyn_ptr, ptr noundef nonnull align 4 dereferenceable(4) %a, ptr noundef nonnull align 4 dereferenceable(4) %b, ptr noundef nonnull align 4 dereferenceable(4) %c, ptr noundef nonnull align 4 dereferenceable(4) %d) local_unnamed_addr #0 !dbg !12 {
entry:
  %a1.i = alloca i32, align 4, addrspace(5)
  %b2.i = alloca i32, align 4, addrspace(5)
  %c3.i = alloca i32, align 4, addrspace(5)
  %d4.i = alloca i32, align 4, addrspace(5)
  %.omp.comb.lb.i = alloca i32, align 4, addrspace(5)
  %.omp.comb.ub.i = alloca i32, align 4, addrspace(5)
  %.omp.stride.i = alloca i32, align 4, addrspace(5)
  %.omp.is_last.i = alloca i32, align 4, addrspace(5)
  %captured_vars_addrs.i = alloca [6 x ptr], align 8, addrspace(5)
  %.omp.reduction.red_list.i = alloca [4 x ptr], align 8, addrspace(5)
  %d.global = addrspacecast ptr %d to ptr addrspace(1), !dbg !15
  %c.global = addrspacecast ptr %c to ptr addrspace(1), !dbg !15
  %b.global = addrspacecast ptr %b to ptr addrspace(1), !dbg !15
  %a.global = addrspacecast ptr %a to ptr addrspace(1), !dbg !15
  %0 = tail call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_0_0_tally_l3_kernel_environment to ptr), ptr %dyn_ptr) #12, !dbg !15
  %exec_user_code = icmp eq i32 %0, -1, !dbg !15
  br i1 %exec_user_code, label %user_code.entry, label %common.ret, !dbg !15

common.ret:                                       ; preds = %entry, %__omp_offloading_0_0_tally_l3_omp_outlined.exit
  ret void, !dbg !16

user_code.entry:                                  ; preds = %entry
  %1 = tail call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @11 to ptr)) #12, !dbg !15
  call void @llvm.lifetime.start.p5(i64 48, ptr addrspace(5) %captured_vars_addrs.i)
  call void @llvm.lifetime.start.p5(i64 32, ptr addrspace(5) %.omp.reduction.red_list.i)
  %.omp.reduction.red_list.ascast.i = addrspacecast ptr addrspace(5) %.omp.reduction.red_list.i to ptr
  %a1.ascast.i = addrspacecast ptr addrspace(5) %a1.i to ptr
  %b2.ascast.i = addrspacecast ptr addrspace(5) %b2.i to ptr
  %c3.ascast.i = addrspacecast ptr addrspace(5) %c3.i to ptr
  %d4.ascast.i = addrspacecast ptr addrspace(5) %d4.i to ptr
  %.omp.comb.lb.ascast.i = addrspacecast ptr addrspace(5) %.omp.comb.lb.i to ptr
  %.omp.comb.ub.ascast.i = addrspacecast ptr addrspace(5) %.omp.comb.ub.i to ptr
  %.omp.stride.ascast.i = addrspacecast ptr addrspace(5) %.omp.stride.i to ptr
  %.omp.is_last.ascast.i = addrspacecast ptr addrspace(5) %.omp.is_last.i to ptr
  %captured_vars_addrs.ascast.i = addrspacecast ptr addrspace(5) %captured_vars_addrs.i to ptr
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %a1.i) #13, !dbg !17, !noalias !20
  store i32 0, ptr addrspace(5) %a1.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %b2.i) #13, !dbg !17, !noalias !20
  store i32 0, ptr addrspace(5) %b2.i, align 4, !dbg !28, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %c3.i) #13, !dbg !17, !noalias !20
  store i32 0, ptr addrspace(5) %c3.i, align 4, !dbg !29, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %d4.i) #13, !dbg !17, !noalias !20
  store i32 0, ptr addrspace(5) %d4.i, align 4, !dbg !30, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.comb.lb.i) #13, !dbg !17, !noalias !20
  store i32 0, ptr addrspace(5) %.omp.comb.lb.i, align 4, !dbg !31, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.comb.ub.i) #13, !dbg !17, !noalias !20
  store i32 1023, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !31, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.stride.i) #13, !dbg !17, !noalias !20
  store i32 1, ptr addrspace(5) %.omp.stride.i, align 4, !dbg !31, !tbaa !24, !noalias !20
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.is_last.i) #13, !dbg !17, !noalias !20
  store i32 0, ptr addrspace(5) %.omp.is_last.i, align 4, !dbg !31, !tbaa !24, !noalias !20
  call void @__kmpc_distribute_static_init_4(ptr addrspacecast (ptr addrspace(1) @3 to ptr), i32 %1, i32 91, ptr nonnull %.omp.is_last.ascast.i, ptr nonnull %.omp.comb.lb.ascast.i, ptr nonnull %.omp.comb.ub.ascast.i, ptr nonnull %.omp.stride.ascast.i, i32 1, i32 256) #12, !dbg !17, !noalias !20
  %2 = load i32, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !31, !noalias !20
  %cond.i = call i32 @llvm.smin.i32(i32 %2, i32 1023), !dbg !31
  store i32 %cond.i, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !31, !tbaa !24, !noalias !20
  %.omp.iv.0.i1 = load i32, ptr addrspace(5) %.omp.comb.lb.i, align 4, !dbg !31, !noalias !20
  %cmp5.i2 = icmp slt i32 %.omp.iv.0.i1, 1024, !dbg !32
  br i1 %cmp5.i2, label %omp.inner.for.body.i.lr.ph, label %omp.loop.exit.i, !dbg !17

omp.inner.for.body.i.lr.ph:                       ; preds = %user_code.entry
  %3 = getelementptr inbounds i8, ptr addrspace(5) %captured_vars_addrs.i, i32 8
  %4 = getelementptr inbounds i8, ptr addrspace(5) %captured_vars_addrs.i, i32 16
  %5 = getelementptr inbounds i8, ptr addrspace(5) %captured_vars_addrs.i, i32 24
  %6 = getelementptr inbounds i8, ptr addrspace(5) %captured_vars_addrs.i, i32 32
  %7 = getelementptr inbounds i8, ptr addrspace(5) %captured_vars_addrs.i, i32 40
  br label %omp.inner.for.body.i, !dbg !17

omp.inner.for.body.i:                             ; preds = %omp.inner.for.body.i.lr.ph, %omp.inner.for.body.i
  %.omp.iv.0.i4 = phi i32 [ %.omp.iv.0.i1, %omp.inner.for.body.i.lr.ph ], [ %add6.i, %omp.inner.for.body.i ]
  %storemerge.i3 = phi i32 [ %cond.i, %omp.inner.for.body.i.lr.ph ], [ %cond12.i, %omp.inner.for.body.i ]
  %8 = zext i32 %.omp.iv.0.i4 to i64, !dbg !17
  %9 = zext i32 %storemerge.i3 to i64, !dbg !17
  %10 = inttoptr i64 %8 to ptr, !dbg !17
  store ptr %10, ptr addrspace(5) %captured_vars_addrs.i, align 8, !dbg !17, !tbaa !33, !noalias !20
  %11 = inttoptr i64 %9 to ptr, !dbg !17
  store ptr %11, ptr addrspace(5) %3, align 8, !dbg !17, !tbaa !33, !noalias !20
  store ptr %a1.ascast.i, ptr addrspace(5) %4, align 8, !dbg !17, !tbaa !33, !noalias !20
  store ptr %b2.ascast.i, ptr addrspace(5) %5, align 8, !dbg !17, !tbaa !33, !noalias !20
  store ptr %c3.ascast.i, ptr addrspace(5) %6, align 8, !dbg !17, !tbaa !33, !noalias !20
  store ptr %d4.ascast.i, ptr addrspace(5) %7, align 8, !dbg !17, !tbaa !33, !noalias !20
  call void @__kmpc_parallel_51(ptr addrspacecast (ptr addrspace(1) @11 to ptr), i32 %1, i32 1, i32 -1, i32 -1, ptr nonnull @__omp_offloading_0_0_tally_l3_omp_outlined_omp_outlined, ptr null, ptr nonnull %captured_vars_addrs.ascast.i, i64 6) #12, !dbg !17, !noalias !20
  %12 = load i32, ptr addrspace(5) %.omp.stride.i, align 4, !dbg !31, !tbaa !24, !noalias !20
  %13 = load i32, ptr addrspace(5) %.omp.comb.lb.i, align 4, !dbg !31, !tbaa !24, !noalias !20
  %add6.i = add nsw i32 %13, %12, !dbg !32
  store i32 %add6.i, ptr addrspace(5) %.omp.comb.lb.i, align 4, !dbg !32, !tbaa !24, !noalias !20
  %14 = load i32, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !31, !tbaa !24, !noalias !20
  %add7.i = add nsw i32 %14, %12, !dbg !32
  %cond12.i = call i32 @llvm.smin.i32(i32 %add7.i, i32 1023), !dbg !31
  store i32 %cond12.i, ptr addrspace(5) %.omp.comb.ub.i, align 4, !dbg !31, !tbaa !24, !noalias !20
  %cmp5.i = icmp slt i32 %add6.i, 1024, !dbg !32
  br i1 %cmp5.i, label %omp.inner.for.body.i, label %omp.loop.exit.i, !dbg !17, !llvm.loop !35

omp.loop.exit.i:                                  ; preds = %omp.inner.for.body.i, %user_code.entry
  call void @__kmpc_distribute_static_fini(ptr addrspacecast (ptr addrspace(1) @12 to ptr), i32 %1) #12, !dbg !36, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.is_last.i) #12, !dbg !36, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.stride.i) #12, !dbg !36, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.comb.ub.i) #12, !dbg !36, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.comb.lb.i) #12, !dbg !36, !noalias !20
  store ptr %a1.ascast.i, ptr addrspace(5) %.omp.reduction.red_list.i, align 8, !noalias !20
  %15 = getelementptr inbounds i8, ptr addrspace(5) %.omp.reduction.red_list.i, i32 8
  store ptr %b2.ascast.i, ptr addrspace(5) %15, align 8, !noalias !20
  %16 = getelementptr inbounds i8, ptr addrspace(5) %.omp.reduction.red_list.i, i32 16
  store ptr %c3.ascast.i, ptr addrspace(5) %16, align 8, !noalias !20
  %17 = getelementptr inbounds i8, ptr addrspace(5) %.omp.reduction.red_list.i, i32 24
  store ptr %d4.ascast.i, ptr addrspace(5) %17, align 8, !noalias !20
  %"_openmp_teams_reductions_buffer_$_$ptr.i" = call ptr @__kmpc_reduction_get_fixed_buffer() #12, !dbg !36, !noalias !20
  %18 = call i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr addrspacecast (ptr addrspace(1) @8 to ptr), ptr %"_openmp_teams_reductions_buffer_$_$ptr.i", i32 1024, i64 16, ptr nonnull %.omp.reduction.red_list.ascast.i, ptr nonnull @_omp_reduction_shuffle_and_reduce_func.1, ptr nonnull @_omp_reduction_inter_warp_copy_func.2, ptr nonnull @_omp_reduction_list_to_global_copy_func, ptr nonnull @_omp_reduction_list_to_global_reduce_func, ptr nonnull @_omp_reduction_global_to_list_copy_func, ptr nonnull @_omp_reduction_global_to_list_reduce_func) #12, !dbg !36, !noalias !20
  %19 = icmp eq i32 %18, 1, !dbg !36
  br i1 %19, label %.omp.reduction.then.i, label %__omp_offloading_0_0_tally_l3_omp_outlined.exit, !dbg !36

.omp.reduction.then.i:                            ; preds = %omp.loop.exit.i
  %20 = load i32, ptr addrspace(1) %a.global, align 4, !dbg !23, !tbaa !24, !noalias !20
  %21 = load i32, ptr addrspace(5) %a1.i, align 4, !dbg !23, !tbaa !24, !noalias !20
  %add13.i = add nsw i32 %21, %20, !dbg !37
  store i32 %add13.i, ptr addrspace(1) %a.global, align 4, !dbg !37, !tbaa !24, !noalias !20
  %22 = load i32, ptr addrspace(1) %b.global, align 4, !dbg !28, !tbaa !24, !noalias !20
  %23 = load i32, ptr addrspace(5) %b2.i, align 4, !dbg !28, !tbaa !24, !noalias !20
  %add14.i = add nsw i32 %23, %22, !dbg !37
  store i32 %add14.i, ptr addrspace(1) %b.global, align 4, !dbg !37, !tbaa !24, !noalias !20
  %24 = load i32, ptr addrspace(1) %c.global, align 4, !dbg !29, !tbaa !24, !noalias !20
  %25 = load i32, ptr addrspace(5) %c3.i, align 4, !dbg !29, !tbaa !24, !noalias !20
  %add15.i = add nsw i32 %25, %24, !dbg !37
  store i32 %add15.i, ptr addrspace(1) %c.global, align 4, !dbg !37, !tbaa !24, !noalias !20
  %26 = load i32, ptr addrspace(1) %d.global, align 4, !dbg !30, !tbaa !24, !noalias !20
  %27 = load i32, ptr addrspace(5) %d4.i, align 4, !dbg !30, !tbaa !24, !noalias !20
  %add16.i = add nsw i32 %27, %26, !dbg !37
  store i32 %add16.i, ptr addrspace(1) %d.global, align 4, !dbg !37, !tbaa !24, !noalias !20
  br label %__omp_offloading_0_0_tally_l3_omp_outlined.exit, !dbg !36

__omp_offloading_0_0_tally_l3_omp_outlined.exit: ; preds = %omp.loop.exit.i, %.omp.reduction.then.i
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %d4.i) #12, !dbg !36, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %c3.i) #12, !dbg !36, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %b2.i) #12, !dbg !36, !noalias !20
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %a1.i) #12, !dbg !36, !noalias !20
  call void @llvm.lifetime.end.p5(i64 48, ptr addrspace(5) %captured_vars_addrs.i), !dbg !38
  call void @llvm.lifetime.end.p5(i64 32, ptr addrspace(5) %.omp.reduction.red_list.i), !dbg !38
  call void @__kmpc_target_deinit() #12, !dbg !39
  br label %common.ret, !dbg !40
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(i64 immarg, ptr addrspace(5) nocapture) #2

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: alwaysinline norecurse nounwind
define internal void @__omp_offloading_0_0_tally_l3_omp_outlined_omp_outlined(ptr noalias nocapture noundef readonly %.global_tid., ptr noalias nocapture readnone %.bound_tid., i64 noundef %.previous.lb., i64 noundef %.previous.ub., ptr nocapture noundef nonnull align 4 dereferenceable(4) %a, ptr nocapture noundef nonnull align 4 dereferenceable(4) %b, ptr nocapture noundef nonnull align 4 dereferenceable(4) %c, ptr nocapture noundef nonnull align 4 dereferenceable(4) %d) #4 !dbg !41 {
entry:
  %.omp.lb = alloca i32, align 4, addrspace(5)
  %.omp.ub = alloca i32, align 4, addrspace(5)
  %.omp.stride = alloca i32, align 4, addrspace(5)
  %.omp.is_last = alloca i32, align 4, addrspace(5)
  %a2 = alloca i32, align 4, addrspace(5)
  %b3 = alloca i32, align 4, addrspace(5)
  %c4 = alloca i32, align 4, addrspace(5)
  %d5 = alloca i32, align 4, addrspace(5)
  %.omp.reduction.red_list = alloca [4 x ptr], align 8, addrspace(5)
  %.omp.reduction.red_list.ascast = addrspacecast ptr addrspace(5) %.omp.reduction.red_list to ptr
  %.omp.lb.ascast = addrspacecast ptr addrspace(5) %.omp.lb to ptr
  %.omp.ub.ascast = addrspacecast ptr addrspace(5) %.omp.ub to ptr
  %.omp.stride.ascast = addrspacecast ptr addrspace(5) %.omp.stride to ptr
  %.omp.is_last.ascast = addrspacecast ptr addrspace(5) %.omp.is_last to ptr
  %a2.ascast = addrspacecast ptr addrspace(5) %a2 to ptr
  %b3.ascast = addrspacecast ptr addrspace(5) %b3 to ptr
  %c4.ascast = addrspacecast ptr addrspace(5) %c4 to ptr
  %d5.ascast = addrspacecast ptr addrspace(5) %d5 to ptr
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.lb) #12, !dbg !42
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.ub) #12, !dbg !42
  %conv = trunc i64 %.previous.lb. to i32, !dbg !42
  %conv1 = trunc i64 %.previous.ub. to i32, !dbg !42
  store i32 %conv, ptr addrspace(5) %.omp.lb, align 4, !dbg !42, !tbaa !24
  store i32 %conv1, ptr addrspace(5) %.omp.ub, align 4, !dbg !42, !tbaa !24
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.stride) #12, !dbg !42
  store i32 1, ptr addrspace(5) %.omp.stride, align 4, !dbg !43, !tbaa !24
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %.omp.is_last) #12, !dbg !42
  store i32 0, ptr addrspace(5) %.omp.is_last, align 4, !dbg !43, !tbaa !24
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %a2) #12, !dbg !42
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %b3) #12, !dbg !42
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %c4) #12, !dbg !42
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %d5) #12, !dbg !42
  %0 = load i32, ptr %.global_tid., align 4, !dbg !42, !tbaa !24
  call void @__kmpc_for_static_init_4(ptr addrspacecast (ptr addrspace(1) @4 to ptr), i32 %0, i32 33, ptr nonnull %.omp.is_last.ascast, ptr nonnull %.omp.lb.ascast, ptr nonnull %.omp.ub.ascast, ptr nonnull %.omp.stride.ascast, i32 1, i32 1) #12, !dbg !42
  %1 = load i32, ptr addrspace(5) %.omp.lb, align 4, !dbg !43, !tbaa !24
  %conv637 = sext i32 %1 to i64, !dbg !43
  %cmp.not38 = icmp ugt i64 %conv637, %.previous.ub., !dbg !44
  br i1 %cmp.not38, label %omp.loop.exit, label %omp.inner.for.body.lr.ph, !dbg !42

omp.inner.for.body.lr.ph:                         ; preds = %entry
  %2 = load i32, ptr addrspace(5) %.omp.stride, align 4, !tbaa !24
  br label %omp.inner.for.body, !dbg !42

omp.inner.for.body:                               ; preds = %omp.inner.for.body.lr.ph, %omp.inner.for.body
  %.omp.iv.039 = phi i32 [ %1, %omp.inner.for.body.lr.ph ], [ %add23, %omp.inner.for.body ]
  %3 = phi i32 [ 0, %omp.inner.for.body.lr.ph ], [ %add10, %omp.inner.for.body ]
  %4 = phi i32 [ 0, %omp.inner.for.body.lr.ph ], [ %add14, %omp.inner.for.body ]
  %5 = phi i32 [ 0, %omp.inner.for.body.lr.ph ], [ %add18, %omp.inner.for.body ]
  %6 = phi i32 [ 0, %omp.inner.for.body.lr.ph ], [ %add22, %omp.inner.for.body ]
  %rem = srem i32 %.omp.iv.039, 4, !dbg !45
  %cmp8 = icmp eq i32 %rem, 0, !dbg !46
  %conv9 = zext i1 %cmp8 to i32, !dbg !46
  %add10 = add nuw nsw i32 %3, %conv9, !dbg !47
  %cmp12 = icmp eq i32 %rem, 1, !dbg !48
  %conv13 = zext i1 %cmp12 to i32, !dbg !48
  %add14 = add nuw nsw i32 %4, %conv13, !dbg !49
  %cmp16 = icmp eq i32 %rem, 2, !dbg !50
  %conv17 = zext i1 %cmp16 to i32, !dbg !50
  %add18 = add nuw nsw i32 %5, %conv17, !dbg !51
  %cmp20 = icmp eq i32 %rem, 3, !dbg !52
  %conv21 = zext i1 %cmp20 to i32, !dbg !52
  %add22 = add nuw nsw i32 %6, %conv21, !dbg !53
  %add23 = add nsw i32 %2, %.omp.iv.039, !dbg !44
  %conv6 = sext i32 %add23 to i64, !dbg !43
  %cmp.not = icmp ugt i64 %conv6, %.previous.ub., !dbg !44
  br i1 %cmp.not, label %omp.loop.exit, label %omp.inner.for.body, !dbg !42, !llvm.loop !54

omp.loop.exit:                                    ; preds = %omp.inner.for.body, %entry
  %.lcssa36 = phi i32 [ 0, %entry ], [ %add22, %omp.inner.for.body ]
  %.lcssa35 = phi i32 [ 0, %entry ], [ %add18, %omp.inner.for.body ]
  %.lcssa34 = phi i32 [ 0, %entry ], [ %add14, %omp.inner.for.body ]
  %.lcssa = phi i32 [ 0, %entry ], [ %add10, %omp.inner.for.body ]
  store i32 %.lcssa, ptr addrspace(5) %a2, align 4, !dbg !47, !tbaa !24
  store i32 %.lcssa34, ptr addrspace(5) %b3, align 4, !dbg !49, !tbaa !24
  store i32 %.lcssa35, ptr addrspace(5) %c4, align 4, !dbg !51, !tbaa !24
  store i32 %.lcssa36, ptr addrspace(5) %d5, align 4, !dbg !53, !tbaa !24
  call void @__kmpc_for_static_fini(ptr addrspacecast (ptr addrspace(1) @6 to ptr), i32 %0) #12, !dbg !55
  store ptr %a2.ascast, ptr addrspace(5) %.omp.reduction.red_list, align 8
  %7 = getelementptr inbounds i8, ptr addrspace(5) %.omp.reduction.red_list, i32 8
  store ptr %b3.ascast, ptr addrspace(5) %7, align 8
  %8 = getelementptr inbounds i8, ptr addrspace(5) %.omp.reduction.red_list, i32 16
  store ptr %c4.ascast, ptr addrspace(5) %8, align 8
  %9 = getelementptr inbounds i8, ptr addrspace(5) %.omp.reduction.red_list, i32 24
  store ptr %d5.ascast, ptr addrspace(5) %9, align 8
  %10 = call i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i64 16, ptr nonnull %.omp.reduction.red_list.ascast, ptr nonnull @_omp_reduction_shuffle_and_reduce_func, ptr nonnull @_omp_reduction_inter_warp_copy_func) #12, !dbg !55
  %11 = icmp eq i32 %10, 1, !dbg !55
  br i1 %11, label %.omp.reduction.then, label %.omp.reduction.done, !dbg !55

.omp.reduction.then:                              ; preds = %omp.loop.exit
  %12 = load i32, ptr %a, align 4, !dbg !56, !tbaa !24
  %13 = load i32, ptr addrspace(5) %a2, align 4, !dbg !56, !tbaa !24
  %add24 = add nsw i32 %13, %12, !dbg !57
  store i32 %add24, ptr %a, align 4, !dbg !57, !tbaa !24
  %14 = load i32, ptr %b, align 4, !dbg !58, !tbaa !24
  %15 = load i32, ptr addrspace(5) %b3, align 4, !dbg !58, !tbaa !24
  %add25 = add nsw i32 %15, %14, !dbg !57
  store i32 %add25, ptr %b, align 4, !dbg !57, !tbaa !24
  %16 = load i32, ptr %c, align 4, !dbg !59, !tbaa !24
  %17 = load i32, ptr addrspace(5) %c4, align 4, !dbg !59, !tbaa !24
  %add26 = add nsw i32 %17, %16, !dbg !57
  store i32 %add26, ptr %c, align 4, !dbg !57, !tbaa !24
  %18 = load i32, ptr %d, align 4, !dbg !60, !tbaa !24
  %19 = load i32, ptr addrspace(5) %d5, align 4, !dbg !60, !tbaa !24
  %add27 = add nsw i32 %19, %18, !dbg !57
  store i32 %add27, ptr %d, align 4, !dbg !57, !tbaa !24
  br label %.omp.reduction.done, !dbg !55

.omp.reduction.done:                              ; preds = %.omp.reduction.then, %omp.loop.exit
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %d5) #12, !dbg !42
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %c4) #12, !dbg !42
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %b3) #12, !dbg !42
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %a2) #12, !dbg !42
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.is_last) #12, !dbg !42
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.stride) #12, !dbg !42
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.ub) #12, !dbg !42
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %.omp.lb) #12, !dbg !42
  ret void, !dbg !61
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #3

; Function Attrs: alwaysinline norecurse nounwind
define internal void @_omp_reduction_shuffle_and_reduce_func(ptr nocapture noundef readonly %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #4 {
entry:
  %4 = load ptr, ptr %0, align 8
  %5 = load i32, ptr %4, align 4
  %6 = tail call i32 @__kmpc_get_warp_size() #12
  %7 = trunc i32 %6 to i16
  %8 = tail call i32 @__kmpc_shuffle_int32(i32 %5, i16 %2, i16 %7) #12
  %9 = getelementptr inbounds i8, ptr %0, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = load i32, ptr %10, align 4
  %12 = tail call i32 @__kmpc_get_warp_size() #12
  %13 = trunc i32 %12 to i16
  %14 = tail call i32 @__kmpc_shuffle_int32(i32 %11, i16 %2, i16 %13) #12
  %15 = getelementptr inbounds i8, ptr %0, i64 16
  %16 = load ptr, ptr %15, align 8
  %17 = load i32, ptr %16, align 4
  %18 = tail call i32 @__kmpc_get_warp_size() #12
  %19 = trunc i32 %18 to i16
  %20 = tail call i32 @__kmpc_shuffle_int32(i32 %17, i16 %2, i16 %19) #12
  %21 = getelementptr inbounds i8, ptr %0, i64 24
  %22 = load ptr, ptr %21, align 8
  %23 = load i32, ptr %22, align 4
  %24 = tail call i32 @__kmpc_get_warp_size() #12
  %25 = trunc i32 %24 to i16
  %26 = tail call i32 @__kmpc_shuffle_int32(i32 %23, i16 %2, i16 %25) #12
  %27 = icmp eq i16 %3, 0
  %28 = icmp eq i16 %3, 1
  %29 = icmp ult i16 %1, %2
  %30 = and i1 %29, %28
  %31 = icmp eq i16 %3, 2
  %32 = and i16 %1, 1
  %33 = icmp eq i16 %32, 0
  %34 = and i1 %33, %31
  %35 = icmp sgt i16 %2, 0
  %36 = and i1 %35, %34
  %37 = or i1 %27, %30
  %38 = or i1 %37, %36
  br i1 %38, label %then, label %ifcont

then:                                             ; preds = %entry
  %39 = load ptr, ptr %0, align 8, !dbg !55
  %40 = load ptr, ptr %9, align 8, !dbg !55
  %41 = load ptr, ptr %15, align 8, !dbg !55
  %42 = load ptr, ptr %21, align 8, !dbg !55
  %43 = load i32, ptr %39, align 4, !dbg !56, !tbaa !24
  %add.i = add nsw i32 %43, %8, !dbg !57
  store i32 %add.i, ptr %39, align 4, !dbg !57, !tbaa !24
  %44 = load i32, ptr %40, align 4, !dbg !58, !tbaa !24
  %add2.i = add nsw i32 %44, %14, !dbg !57
  store i32 %add2.i, ptr %40, align 4, !dbg !57, !tbaa !24
  %45 = load i32, ptr %41, align 4, !dbg !59, !tbaa !24
  %add3.i = add nsw i32 %45, %20, !dbg !57
  store i32 %add3.i, ptr %41, align 4, !dbg !57, !tbaa !24
  %46 = load i32, ptr %42, align 4, !dbg !60, !tbaa !24
  %add4.i = add nsw i32 %46, %26, !dbg !57
  store i32 %add4.i, ptr %42, align 4, !dbg !57, !tbaa !24
  br label %ifcont

ifcont:                                           ; preds = %entry, %then
  %47 = icmp uge i16 %1, %2
  %48 = and i1 %47, %28
  br i1 %48, label %then7, label %ifcont9

then7:                                            ; preds = %ifcont
  %49 = load ptr, ptr %0, align 8
  store i32 %8, ptr %49, align 4
  %50 = load ptr, ptr %9, align 8
  store i32 %14, ptr %50, align 4
  %51 = load ptr, ptr %15, align 8
  store i32 %20, ptr %51, align 4
  %52 = load ptr, ptr %21, align 8
  store i32 %26, ptr %52, align 4
  br label %ifcont9

ifcont9:                                          ; preds = %ifcont, %then7
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_warp_size() local_unnamed_addr #3

declare i32 @__kmpc_shuffle_int32(i32, i16, i16) local_unnamed_addr #1

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @_omp_reduction_inter_warp_copy_func(ptr nocapture noundef readonly %0, i32 noundef %1) #5 {
entry:
  %2 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #12
  %3 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #12
  %nvptx_lane_id = and i32 %3, 63
  %4 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #12
  %nvptx_warp_id = ashr i32 %4, 6
  %omp_global_thread_num31 = tail call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @8 to ptr)) #12, !dbg !55
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @10 to ptr), i32 %omp_global_thread_num31) #12, !dbg !55
  %warp_master = icmp eq i32 %nvptx_lane_id, 0, !dbg !55
  br i1 %warp_master, label %then, label %ifcont, !dbg !55

then:                                             ; preds = %entry
  %5 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %nvptx_warp_id
  %6 = load ptr, ptr %0, align 8, !dbg !55
  %7 = load i32, ptr %6, align 4, !dbg !55
  store volatile i32 %7, ptr addrspace(3) %5, align 4, !dbg !55
  br label %ifcont, !dbg !55

ifcont:                                           ; preds = %entry, %then
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @10 to ptr), i32 %omp_global_thread_num31) #12, !dbg !55
  %is_active_thread = icmp ult i32 %2, %1, !dbg !55
  br i1 %is_active_thread, label %then3, label %ifcont5, !dbg !55

then3:                                            ; preds = %ifcont
  %8 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %2
  %9 = load ptr, ptr %0, align 8, !dbg !55
  %10 = load volatile i32, ptr addrspace(3) %8, align 4, !dbg !55
  store i32 %10, ptr %9, align 4, !dbg !55
  br label %ifcont5, !dbg !55

ifcont5:                                          ; preds = %ifcont, %then3
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @10 to ptr), i32 %omp_global_thread_num31) #12, !dbg !55
  br i1 %warp_master, label %then8, label %ifcont10, !dbg !55

then8:                                            ; preds = %ifcont5
  %11 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %nvptx_warp_id
  %12 = getelementptr inbounds i8, ptr %0, i64 8
  %13 = load ptr, ptr %12, align 8, !dbg !55
  %14 = load i32, ptr %13, align 4, !dbg !55
  store volatile i32 %14, ptr addrspace(3) %11, align 4, !dbg !55
  br label %ifcont10, !dbg !55

ifcont10:                                         ; preds = %ifcont5, %then8
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @10 to ptr), i32 %omp_global_thread_num31) #12, !dbg !55
  br i1 %is_active_thread, label %then13, label %ifcont15, !dbg !55

then13:                                           ; preds = %ifcont10
  %15 = getelementptr inbounds i8, ptr %0, i64 8
  %16 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %2
  %17 = load ptr, ptr %15, align 8, !dbg !55
  %18 = load volatile i32, ptr addrspace(3) %16, align 4, !dbg !55
  store i32 %18, ptr %17, align 4, !dbg !55
  br label %ifcont15, !dbg !55

ifcont15:                                         ; preds = %ifcont10, %then13
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @10 to ptr), i32 %omp_global_thread_num31) #12, !dbg !55
  br i1 %warp_master, label %then18, label %ifcont20, !dbg !55

then18:                                           ; preds = %ifcont15
  %19 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %nvptx_warp_id
  %20 = getelementptr inbounds i8, ptr %0, i64 16
  %21 = load ptr, ptr %20, align 8, !dbg !55
  %22 = load i32, ptr %21, align 4, !dbg !55
  store volatile i32 %22, ptr addrspace(3) %19, align 4, !dbg !55
  br label %ifcont20, !dbg !55

ifcont20:                                         ; preds = %ifcont15, %then18
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @10 to ptr), i32 %omp_global_thread_num31) #12, !dbg !55
  br i1 %is_active_thread, label %then23, label %ifcont25, !dbg !55

then23:                                           ; preds = %ifcont20
  %23 = getelementptr inbounds i8, ptr %0, i64 16
  %24 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %2
  %25 = load ptr, ptr %23, align 8, !dbg !55
  %26 = load volatile i32, ptr addrspace(3) %24, align 4, !dbg !55
  store i32 %26, ptr %25, align 4, !dbg !55
  br label %ifcont25, !dbg !55

ifcont25:                                         ; preds = %ifcont20, %then23
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @10 to ptr), i32 %omp_global_thread_num31) #12, !dbg !55
  br i1 %warp_master, label %then28, label %ifcont30, !dbg !55

then28:                                           ; preds = %ifcont25
  %27 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %nvptx_warp_id
  %28 = getelementptr inbounds i8, ptr %0, i64 24
  %29 = load ptr, ptr %28, align 8, !dbg !55
  %30 = load i32, ptr %29, align 4, !dbg !55
  store volatile i32 %30, ptr addrspace(3) %27, align 4, !dbg !55
  br label %ifcont30, !dbg !55

ifcont30:                                         ; preds = %ifcont25, %then28
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @10 to ptr), i32 %omp_global_thread_num31) #12, !dbg !55
  br i1 %is_active_thread, label %then33, label %ifcont35, !dbg !55

then33:                                           ; preds = %ifcont30
  %31 = getelementptr inbounds i8, ptr %0, i64 24
  %32 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %2
  %33 = load ptr, ptr %31, align 8, !dbg !55
  %34 = load volatile i32, ptr addrspace(3) %32, align 4, !dbg !55
  store i32 %34, ptr %33, align 4, !dbg !55
  br label %ifcont35, !dbg !55

ifcont35:                                         ; preds = %ifcont30, %then33
  ret void, !dbg !55
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) local_unnamed_addr #6

declare i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr, i64, ptr, ptr, ptr) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(i64 immarg, ptr addrspace(5) nocapture) #2

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) local_unnamed_addr #7

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_fini(ptr, i32) local_unnamed_addr #3

; Function Attrs: alwaysinline norecurse nounwind
define internal void @_omp_reduction_shuffle_and_reduce_func.1(ptr nocapture noundef readonly %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #4 {
entry:
  %4 = load ptr, ptr %0, align 8
  %5 = load i32, ptr %4, align 4
  %6 = tail call i32 @__kmpc_get_warp_size() #12
  %7 = trunc i32 %6 to i16
  %8 = tail call i32 @__kmpc_shuffle_int32(i32 %5, i16 %2, i16 %7) #12
  %9 = getelementptr inbounds i8, ptr %0, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = load i32, ptr %10, align 4
  %12 = tail call i32 @__kmpc_get_warp_size() #12
  %13 = trunc i32 %12 to i16
  %14 = tail call i32 @__kmpc_shuffle_int32(i32 %11, i16 %2, i16 %13) #12
  %15 = getelementptr inbounds i8, ptr %0, i64 16
  %16 = load ptr, ptr %15, align 8
  %17 = load i32, ptr %16, align 4
  %18 = tail call i32 @__kmpc_get_warp_size() #12
  %19 = trunc i32 %18 to i16
  %20 = tail call i32 @__kmpc_shuffle_int32(i32 %17, i16 %2, i16 %19) #12
  %21 = getelementptr inbounds i8, ptr %0, i64 24
  %22 = load ptr, ptr %21, align 8
  %23 = load i32, ptr %22, align 4
  %24 = tail call i32 @__kmpc_get_warp_size() #12
  %25 = trunc i32 %24 to i16
  %26 = tail call i32 @__kmpc_shuffle_int32(i32 %23, i16 %2, i16 %25) #12
  %27 = icmp eq i16 %3, 0
  %28 = icmp eq i16 %3, 1
  %29 = icmp ult i16 %1, %2
  %30 = and i1 %29, %28
  %31 = icmp eq i16 %3, 2
  %32 = and i16 %1, 1
  %33 = icmp eq i16 %32, 0
  %34 = and i1 %33, %31
  %35 = icmp sgt i16 %2, 0
  %36 = and i1 %35, %34
  %37 = or i1 %27, %30
  %38 = or i1 %37, %36
  br i1 %38, label %then, label %ifcont

then:                                             ; preds = %entry
  %39 = load ptr, ptr %0, align 8, !dbg !62
  %40 = load ptr, ptr %9, align 8, !dbg !62
  %41 = load ptr, ptr %15, align 8, !dbg !62
  %42 = load ptr, ptr %21, align 8, !dbg !62
  %43 = load i32, ptr %39, align 4, !dbg !63, !tbaa !24
  %add.i = add nsw i32 %43, %8, !dbg !64
  store i32 %add.i, ptr %39, align 4, !dbg !64, !tbaa !24
  %44 = load i32, ptr %40, align 4, !dbg !65, !tbaa !24
  %add2.i = add nsw i32 %44, %14, !dbg !64
  store i32 %add2.i, ptr %40, align 4, !dbg !64, !tbaa !24
  %45 = load i32, ptr %41, align 4, !dbg !66, !tbaa !24
  %add3.i = add nsw i32 %45, %20, !dbg !64
  store i32 %add3.i, ptr %41, align 4, !dbg !64, !tbaa !24
  %46 = load i32, ptr %42, align 4, !dbg !67, !tbaa !24
  %add4.i = add nsw i32 %46, %26, !dbg !64
  store i32 %add4.i, ptr %42, align 4, !dbg !64, !tbaa !24
  br label %ifcont

ifcont:                                           ; preds = %entry, %then
  %47 = icmp uge i16 %1, %2
  %48 = and i1 %47, %28
  br i1 %48, label %then7, label %ifcont9

then7:                                            ; preds = %ifcont
  %49 = load ptr, ptr %0, align 8
  store i32 %8, ptr %49, align 4
  %50 = load ptr, ptr %9, align 8
  store i32 %14, ptr %50, align 4
  %51 = load ptr, ptr %15, align 8
  store i32 %20, ptr %51, align 4
  %52 = load ptr, ptr %21, align 8
  store i32 %26, ptr %52, align 4
  br label %ifcont9

ifcont9:                                          ; preds = %ifcont, %then7
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @_omp_reduction_inter_warp_copy_func.2(ptr nocapture noundef readonly %0, i32 noundef %1) #5 {
entry:
  %2 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #12
  %3 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #12
  %nvptx_lane_id = and i32 %3, 63
  %4 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #12
  %nvptx_warp_id = ashr i32 %4, 6
  %omp_global_thread_num31 = tail call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @8 to ptr)) #12, !dbg !62
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @14 to ptr), i32 %omp_global_thread_num31) #12, !dbg !62
  %warp_master = icmp eq i32 %nvptx_lane_id, 0, !dbg !62
  br i1 %warp_master, label %then, label %ifcont, !dbg !62

then:                                             ; preds = %entry
  %5 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %nvptx_warp_id
  %6 = load ptr, ptr %0, align 8, !dbg !62
  %7 = load i32, ptr %6, align 4, !dbg !62
  store volatile i32 %7, ptr addrspace(3) %5, align 4, !dbg !62
  br label %ifcont, !dbg !62

ifcont:                                           ; preds = %entry, %then
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @14 to ptr), i32 %omp_global_thread_num31) #12, !dbg !62
  %is_active_thread = icmp ult i32 %2, %1, !dbg !62
  br i1 %is_active_thread, label %then3, label %ifcont5, !dbg !62

then3:                                            ; preds = %ifcont
  %8 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %2
  %9 = load ptr, ptr %0, align 8, !dbg !62
  %10 = load volatile i32, ptr addrspace(3) %8, align 4, !dbg !62
  store i32 %10, ptr %9, align 4, !dbg !62
  br label %ifcont5, !dbg !62

ifcont5:                                          ; preds = %ifcont, %then3
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @14 to ptr), i32 %omp_global_thread_num31) #12, !dbg !62
  br i1 %warp_master, label %then8, label %ifcont10, !dbg !62

then8:                                            ; preds = %ifcont5
  %11 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %nvptx_warp_id
  %12 = getelementptr inbounds i8, ptr %0, i64 8
  %13 = load ptr, ptr %12, align 8, !dbg !62
  %14 = load i32, ptr %13, align 4, !dbg !62
  store volatile i32 %14, ptr addrspace(3) %11, align 4, !dbg !62
  br label %ifcont10, !dbg !62

ifcont10:                                         ; preds = %ifcont5, %then8
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @14 to ptr), i32 %omp_global_thread_num31) #12, !dbg !62
  br i1 %is_active_thread, label %then13, label %ifcont15, !dbg !62

then13:                                           ; preds = %ifcont10
  %15 = getelementptr inbounds i8, ptr %0, i64 8
  %16 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %2
  %17 = load ptr, ptr %15, align 8, !dbg !62
  %18 = load volatile i32, ptr addrspace(3) %16, align 4, !dbg !62
  store i32 %18, ptr %17, align 4, !dbg !62
  br label %ifcont15, !dbg !62

ifcont15:                                         ; preds = %ifcont10, %then13
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @14 to ptr), i32 %omp_global_thread_num31) #12, !dbg !62
  br i1 %warp_master, label %then18, label %ifcont20, !dbg !62

then18:                                           ; preds = %ifcont15
  %19 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %nvptx_warp_id
  %20 = getelementptr inbounds i8, ptr %0, i64 16
  %21 = load ptr, ptr %20, align 8, !dbg !62
  %22 = load i32, ptr %21, align 4, !dbg !62
  store volatile i32 %22, ptr addrspace(3) %19, align 4, !dbg !62
  br label %ifcont20, !dbg !62

ifcont20:                                         ; preds = %ifcont15, %then18
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @14 to ptr), i32 %omp_global_thread_num31) #12, !dbg !62
  br i1 %is_active_thread, label %then23, label %ifcont25, !dbg !62

then23:                                           ; preds = %ifcont20
  %23 = getelementptr inbounds i8, ptr %0, i64 16
  %24 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %2
  %25 = load ptr, ptr %23, align 8, !dbg !62
  %26 = load volatile i32, ptr addrspace(3) %24, align 4, !dbg !62
  store i32 %26, ptr %25, align 4, !dbg !62
  br label %ifcont25, !dbg !62

ifcont25:                                         ; preds = %ifcont20, %then23
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @14 to ptr), i32 %omp_global_thread_num31) #12, !dbg !62
  br i1 %warp_master, label %then28, label %ifcont30, !dbg !62

then28:                                           ; preds = %ifcont25
  %27 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %nvptx_warp_id
  %28 = getelementptr inbounds i8, ptr %0, i64 24
  %29 = load ptr, ptr %28, align 8, !dbg !62
  %30 = load i32, ptr %29, align 4, !dbg !62
  store volatile i32 %30, ptr addrspace(3) %27, align 4, !dbg !62
  br label %ifcont30, !dbg !62

ifcont30:                                         ; preds = %ifcont25, %then28
  tail call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @14 to ptr), i32 %omp_global_thread_num31) #12, !dbg !62
  br i1 %is_active_thread, label %then33, label %ifcont35, !dbg !62

then33:                                           ; preds = %ifcont30
  %31 = getelementptr inbounds i8, ptr %0, i64 24
  %32 = getelementptr inbounds [64 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i32 0, i32 %2
  %33 = load ptr, ptr %31, align 8, !dbg !62
  %34 = load volatile i32, ptr addrspace(3) %32, align 4, !dbg !62
  store i32 %34, ptr %33, align 4, !dbg !62
  br label %ifcont35, !dbg !62

ifcont35:                                         ; preds = %ifcont30, %then33
  ret void, !dbg !62
}

; Function Attrs: nounwind
declare ptr @__kmpc_reduction_get_fixed_buffer() local_unnamed_addr #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define internal void @_omp_reduction_list_to_global_copy_func(ptr nocapture noundef writeonly %0, i32 noundef %1, ptr nocapture noundef readonly %2) #8 {
entry:
  %3 = load ptr, ptr %2, align 8, !dbg !62
  %4 = sext i32 %1 to i64, !dbg !62
  %5 = getelementptr inbounds %struct._globalized_locals_ty, ptr %0, i64 %4, !dbg !62
  %6 = load i32, ptr %3, align 4, !dbg !62
  store i32 %6, ptr %5, align 4, !dbg !62
  %7 = getelementptr inbounds i8, ptr %2, i64 8, !dbg !62
  %8 = load ptr, ptr %7, align 8, !dbg !62
  %9 = getelementptr inbounds i8, ptr %5, i64 4, !dbg !62
  %10 = load i32, ptr %8, align 4, !dbg !62
  store i32 %10, ptr %9, align 4, !dbg !62
  %11 = getelementptr inbounds i8, ptr %2, i64 16, !dbg !62
  %12 = load ptr, ptr %11, align 8, !dbg !62
  %13 = getelementptr inbounds i8, ptr %5, i64 8, !dbg !62
  %14 = load i32, ptr %12, align 4, !dbg !62
  store i32 %14, ptr %13, align 4, !dbg !62
  %15 = getelementptr inbounds i8, ptr %2, i64 24, !dbg !62
  %16 = load ptr, ptr %15, align 8, !dbg !62
  %17 = getelementptr inbounds i8, ptr %5, i64 12, !dbg !62
  %18 = load i32, ptr %16, align 4, !dbg !62
  store i32 %18, ptr %17, align 4, !dbg !62
  ret void, !dbg !62
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define internal void @_omp_reduction_list_to_global_reduce_func(ptr nocapture noundef %0, i32 noundef %1, ptr nocapture noundef readonly %2) #8 {
entry:
  %3 = sext i32 %1 to i64, !dbg !62
  %4 = getelementptr inbounds %struct._globalized_locals_ty, ptr %0, i64 %3, !dbg !62
  %5 = getelementptr inbounds i8, ptr %4, i64 4, !dbg !62
  %6 = getelementptr inbounds i8, ptr %4, i64 8, !dbg !62
  %7 = getelementptr inbounds i8, ptr %4, i64 12, !dbg !62
  %8 = load ptr, ptr %2, align 8, !dbg !68
  %9 = getelementptr inbounds i8, ptr %2, i64 8, !dbg !68
  %10 = load ptr, ptr %9, align 8, !dbg !68
  %11 = getelementptr inbounds i8, ptr %2, i64 16, !dbg !68
  %12 = load ptr, ptr %11, align 8, !dbg !68
  %13 = getelementptr inbounds i8, ptr %2, i64 24, !dbg !68
  %14 = load ptr, ptr %13, align 8, !dbg !68
  %15 = load i32, ptr %4, align 4, !dbg !70, !tbaa !24
  %16 = load i32, ptr %8, align 4, !dbg !70, !tbaa !24
  %add.i = add nsw i32 %16, %15, !dbg !71
  store i32 %add.i, ptr %4, align 4, !dbg !71, !tbaa !24
  %17 = load i32, ptr %5, align 4, !dbg !72, !tbaa !24
  %18 = load i32, ptr %10, align 4, !dbg !72, !tbaa !24
  %add2.i = add nsw i32 %18, %17, !dbg !71
  store i32 %add2.i, ptr %5, align 4, !dbg !71, !tbaa !24
  %19 = load i32, ptr %6, align 4, !dbg !73, !tbaa !24
  %20 = load i32, ptr %12, align 4, !dbg !73, !tbaa !24
  %add3.i = add nsw i32 %20, %19, !dbg !71
  store i32 %add3.i, ptr %6, align 4, !dbg !71, !tbaa !24
  %21 = load i32, ptr %7, align 4, !dbg !74, !tbaa !24
  %22 = load i32, ptr %14, align 4, !dbg !74, !tbaa !24
  %add4.i = add nsw i32 %22, %21, !dbg !71
  store i32 %add4.i, ptr %7, align 4, !dbg !71, !tbaa !24
  ret void, !dbg !62
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none)
define internal void @_omp_reduction_global_to_list_copy_func(ptr nocapture noundef readonly %0, i32 noundef %1, ptr nocapture noundef readonly %2) #9 {
entry:
  %3 = load ptr, ptr %2, align 8, !dbg !62
  %4 = sext i32 %1 to i64, !dbg !62
  %5 = getelementptr inbounds %struct._globalized_locals_ty, ptr %0, i64 %4, !dbg !62
  %6 = load i32, ptr %5, align 4, !dbg !62
  store i32 %6, ptr %3, align 4, !dbg !62
  %7 = getelementptr inbounds i8, ptr %2, i64 8, !dbg !62
  %8 = load ptr, ptr %7, align 8, !dbg !62
  %9 = getelementptr inbounds i8, ptr %5, i64 4, !dbg !62
  %10 = load i32, ptr %9, align 4, !dbg !62
  store i32 %10, ptr %8, align 4, !dbg !62
  %11 = getelementptr inbounds i8, ptr %2, i64 16, !dbg !62
  %12 = load ptr, ptr %11, align 8, !dbg !62
  %13 = getelementptr inbounds i8, ptr %5, i64 8, !dbg !62
  %14 = load i32, ptr %13, align 4, !dbg !62
  store i32 %14, ptr %12, align 4, !dbg !62
  %15 = getelementptr inbounds i8, ptr %2, i64 24, !dbg !62
  %16 = load ptr, ptr %15, align 8, !dbg !62
  %17 = getelementptr inbounds i8, ptr %5, i64 12, !dbg !62
  %18 = load i32, ptr %17, align 4, !dbg !62
  store i32 %18, ptr %16, align 4, !dbg !62
  ret void, !dbg !62
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none)
define internal void @_omp_reduction_global_to_list_reduce_func(ptr nocapture noundef readonly %0, i32 noundef %1, ptr nocapture noundef readonly %2) #10 {
entry:
  %3 = sext i32 %1 to i64, !dbg !62
  %4 = getelementptr inbounds %struct._globalized_locals_ty, ptr %0, i64 %3, !dbg !62
  %5 = getelementptr inbounds i8, ptr %4, i64 4, !dbg !62
  %6 = getelementptr inbounds i8, ptr %4, i64 8, !dbg !62
  %7 = getelementptr inbounds i8, ptr %4, i64 12, !dbg !62
  %8 = load ptr, ptr %2, align 8, !dbg !75
  %9 = getelementptr inbounds i8, ptr %2, i64 8, !dbg !75
  %10 = load ptr, ptr %9, align 8, !dbg !75
  %11 = getelementptr inbounds i8, ptr %2, i64 16, !dbg !75
  %12 = load ptr, ptr %11, align 8, !dbg !75
  %13 = getelementptr inbounds i8, ptr %2, i64 24, !dbg !75
  %14 = load ptr, ptr %13, align 8, !dbg !75
  %15 = load i32, ptr %8, align 4, !dbg !77, !tbaa !24
  %16 = load i32, ptr %4, align 4, !dbg !77, !tbaa !24
  %add.i = add nsw i32 %16, %15, !dbg !78
  store i32 %add.i, ptr %8, align 4, !dbg !78, !tbaa !24
  %17 = load i32, ptr %10, align 4, !dbg !79, !tbaa !24
  %18 = load i32, ptr %5, align 4, !dbg !79, !tbaa !24
  %add2.i = add nsw i32 %18, %17, !dbg !78
  store i32 %add2.i, ptr %10, align 4, !dbg !78, !tbaa !24
  %19 = load i32, ptr %12, align 4, !dbg !80, !tbaa !24
  %20 = load i32, ptr %6, align 4, !dbg !80, !tbaa !24
  %add3.i = add nsw i32 %20, %19, !dbg !78
  store i32 %add3.i, ptr %12, align 4, !dbg !78, !tbaa !24
  %21 = load i32, ptr %14, align 4, !dbg !81, !tbaa !24
  %22 = load i32, ptr %7, align 4, !dbg !81, !tbaa !24
  %add4.i = add nsw i32 %22, %21, !dbg !78
  store i32 %add4.i, ptr %14, align 4, !dbg !78, !tbaa !24
  ret void, !dbg !62
}

declare i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr, ptr, i32, i64, ptr, ptr, ptr, ptr, ptr, ptr, ptr) local_unnamed_addr #1

declare void @__kmpc_target_deinit() local_unnamed_addr #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #11

attributes #0 = { alwaysinline norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="256" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #4 = { alwaysinline norecurse nounwind "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #5 = { alwaysinline convergent norecurse nounwind "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #6 = { convergent nounwind "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #7 = { alwaysinline "amdgpu-waves-per-eu"="4,8" "uniform-work-group-size"="false" }
attributes #8 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #9 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #10 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #11 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nounwind }
attributes #13 = { nounwind memory(readwrite) }

!llvm.dbg.cu = !{!0}
!omp_offload.info = !{!2}
!nvvm.annotations = !{!3}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9, !10}
!llvm.ident = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/reduction_by_value.c", directory: ".", checksumkind: CSK_MD5, checksum: "f1b8ebc37af9404a9ed0eb4194a36f54")
!2 = !{i32 0, i32 0, i32 0, !"tally", i32 3, i32 0, i32 0}
!3 = !{ptr @__omp_offloading_0_0_tally_l3, !"kernel", i32 1}
!4 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"openmp", i32 51}
!9 = !{i32 7, !"openmp-device", i32 51}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!12 = distinct !DISubprogram(name: "__omp_offloading_0_0_tally_l3", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 3, column: 1, scope: !12)
!16 = !DILocation(line: 0, scope: !12)
!17 = !DILocation(line: 3, column: 1, scope: !18, inlinedAt: !19)
!18 = distinct !DISubprogram(name: "__omp_offloading_0_0_tally_l3_omp_outlined", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!19 = distinct !DILocation(line: 3, column: 1, scope: !12)
!20 = !{!21}
!21 = distinct !{!21, !22, !"__omp_offloading_0_0_tally_l3_omp_outlined: %.global_tid."}
!22 = distinct !{!22, !"__omp_offloading_0_0_tally_l3_omp_outlined"}
!23 = !DILocation(line: 3, column: 64, scope: !18, inlinedAt: !19)
!24 = !{!25, !25, i64 0}
!25 = !{!"int", !26, i64 0}
!26 = !{!"omnipotent char", !27, i64 0}
!27 = !{!"Simple C/C++ TBAA"}
!28 = !DILocation(line: 3, column: 67, scope: !18, inlinedAt: !19)
!29 = !DILocation(line: 3, column: 70, scope: !18, inlinedAt: !19)
!30 = !DILocation(line: 3, column: 73, scope: !18, inlinedAt: !19)
!31 = !DILocation(line: 4, column: 8, scope: !18, inlinedAt: !19)
!32 = !DILocation(line: 4, column: 3, scope: !18, inlinedAt: !19)
!33 = !{!34, !34, i64 0}
!34 = !{!"any pointer", !26, i64 0}
!35 = distinct !{!35, !17, !36}
!36 = !DILocation(line: 3, column: 75, scope: !18, inlinedAt: !19)
!37 = !DILocation(line: 3, column: 60, scope: !18, inlinedAt: !19)
!38 = !DILocation(line: 5, column: 70, scope: !18, inlinedAt: !19)
!39 = !DILocation(line: 3, column: 75, scope: !12)
!40 = !DILocation(line: 5, column: 70, scope: !12)
!41 = distinct !DISubprogram(name: "__omp_offloading_0_0_tally_l3_omp_outlined_omp_outlined", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!42 = !DILocation(line: 3, column: 1, scope: !41)
!43 = !DILocation(line: 4, column: 8, scope: !41)
!44 = !DILocation(line: 4, column: 3, scope: !41)
!45 = !DILocation(line: 5, column: 12, scope: !41)
!46 = !DILocation(line: 5, column: 16, scope: !41)
!47 = !DILocation(line: 5, column: 7, scope: !41)
!48 = !DILocation(line: 5, column: 33, scope: !41)
!49 = !DILocation(line: 5, column: 24, scope: !41)
!50 = !DILocation(line: 5, column: 50, scope: !41)
!51 = !DILocation(line: 5, column: 41, scope: !41)
!52 = !DILocation(line: 5, column: 67, scope: !41)
!53 = !DILocation(line: 5, column: 58, scope: !41)
!54 = distinct !{!54, !42, !55}
!55 = !DILocation(line: 3, column: 75, scope: !41)
!56 = !DILocation(line: 3, column: 64, scope: !41)
!57 = !DILocation(line: 3, column: 60, scope: !41)
!58 = !DILocation(line: 3, column: 67, scope: !41)
!59 = !DILocation(line: 3, column: 70, scope: !41)
!60 = !DILocation(line: 3, column: 73, scope: !41)
!61 = !DILocation(line: 5, column: 70, scope: !41)
!62 = !DILocation(line: 3, column: 75, scope: !18)
!63 = !DILocation(line: 3, column: 64, scope: !18)
!64 = !DILocation(line: 3, column: 60, scope: !18)
!65 = !DILocation(line: 3, column: 67, scope: !18)
!66 = !DILocation(line: 3, column: 70, scope: !18)
!67 = !DILocation(line: 3, column: 73, scope: !18)
!68 = !DILocation(line: 3, column: 75, scope: !18, inlinedAt: !69)
!69 = distinct !DILocation(line: 3, column: 75, scope: !18)
!70 = !DILocation(line: 3, column: 64, scope: !18, inlinedAt: !69)
!71 = !DILocation(line: 3, column: 60, scope: !18, inlinedAt: !69)
!72 = !DILocation(line: 3, column: 67, scope: !18, inlinedAt: !69)
!73 = !DILocation(line: 3, column: 70, scope: !18, inlinedAt: !69)
!74 = !DILocation(line: 3, column: 73, scope: !18, inlinedAt: !69)
!75 = !DILocation(line: 3, column: 75, scope: !18, inlinedAt: !76)
!76 = distinct !DILocation(line: 3, column: 75, scope: !18)
!77 = !DILocation(line: 3, column: 64, scope: !18, inlinedAt: !76)
!78 = !DILocation(line: 3, column: 60, scope: !18, inlinedAt: !76)
!79 = !DILocation(line: 3, column: 67, scope: !18, inlinedAt: !76)
!80 = !DILocation(line: 3, column: 70, scope: !18, inlinedAt: !76)
!81 = !DILocation(line: 3, column: 73, scope: !18, inlinedAt: !76)
