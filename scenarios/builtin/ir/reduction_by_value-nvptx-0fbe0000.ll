; ModuleID = 'scenarios/builtin/src/reduction_by_value.c'
source_filename = "scenarios/builtin/src/reduction_by_value.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%struct._globalized_locals_ty = type { i32, i32, i32, i32 }

@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_tally_l3_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_tally_l3_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 128, i32 0, i32 0, i32 16, i32 1024 }, ptr @1, ptr @__omp_offloading_0_0_tally_l3_dynamic_environment }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @2 }, align 8
@5 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @5 }, align 8
@7 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@8 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @7 }, align 8
@__openmp_nvptx_data_transfer_temporary_storage = weak addrspace(3) global [32 x i32] undef
@9 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@10 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @9 }, align 8
@11 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @9 }, align 8
@12 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@13 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr @5 }, align 8
@14 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@15 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @14 }, align 8
@16 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @14 }, align 8

; Function Attrs: alwaysinline norecurse nounwind
define weak_odr protected void @__omp_offloading_0_0_tally_l3(ptr noalias noundef %dyn_ptr, ptr noundef nonnull align 4 dereferenceable(4) %a, ptr noundef nonnull align 4 dereferenceable(4) %b, ptr noundef nonnull align 4 dereferenceable(4) %c, ptr noundef nonnull align 4 dereferenceable(4) %d) local_unnamed_addr #0 !dbg !13 {
entry:
  %a1.i = alloca i32, align 4
  %b2.i = alloca i32, align 4
  %c3.i = alloca i32, align 4
  %d4.i = alloca i32, align 4
  %.omp.comb.lb.i = alloca i32, align 4
  %.omp.comb.ub.i = alloca i32, align 4
  %.omp.stride.i = alloca i32, align 4
  %.omp.is_last.i = alloca i32, align 4
  %captured_vars_addrs.i = alloca [6 x ptr], align 8
  %.omp.reduction.red_list.i = alloca [4 x ptr], align 8
  %0 = tail call i32 @__kmpc_target_init(ptr nonnull @__omp_offloading_0_0_tally_l3_kernel_environment, ptr %dyn_ptr) #2, !dbg !16
  %exec_user_code = icmp eq i32 %0, -1, !dbg !16
  br i1 %exec_user_code, label %user_code.entry, label %common.ret, !dbg !16

common.ret:                                       ; preds = %entry, %__omp_offloading_0_0_tally_l3_omp_outlined.exit
  ret void, !dbg !17

user_code.entry:                                  ; preds = %entry
  %1 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @12) #2, !dbg !16
  call void @llvm.lifetime.start.p0(i64 48, ptr nonnull %captured_vars_addrs.i), !dbg !18
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %.omp.reduction.red_list.i), !dbg !18
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %a1.i) #11, !dbg !18, !noalias !21
  store i32 0, ptr %a1.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %b2.i) #11, !dbg !18, !noalias !21
  store i32 0, ptr %b2.i, align 4, !dbg !29, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %c3.i) #11, !dbg !18, !noalias !21
  store i32 0, ptr %c3.i, align 4, !dbg !30, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %d4.i) #11, !dbg !18, !noalias !21
  store i32 0, ptr %d4.i, align 4, !dbg !31, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.comb.lb.i) #11, !dbg !18, !noalias !21
  store i32 0, ptr %.omp.comb.lb.i, align 4, !dbg !32, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.comb.ub.i) #11, !dbg !18, !noalias !21
  store i32 1023, ptr %.omp.comb.ub.i, align 4, !dbg !32, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.stride.i) #11, !dbg !18, !noalias !21
  store i32 1, ptr %.omp.stride.i, align 4, !dbg !32, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.is_last.i) #11, !dbg !18, !noalias !21
  store i32 0, ptr %.omp.is_last.i, align 4, !dbg !32, !tbaa !25, !noalias !21
  call void @__kmpc_distribute_static_init_4(ptr nonnull @3, i32 %1, i32 91, ptr nonnull %.omp.is_last.i, ptr nonnull %.omp.comb.lb.i, ptr nonnull %.omp.comb.ub.i, ptr nonnull %.omp.stride.i, i32 1, i32 128) #2, !dbg !18, !noalias !21
  %2 = load i32, ptr %.omp.comb.ub.i, align 4, !dbg !32, !noalias !21
  %cond.i = call i32 @llvm.smin.i32(i32 %2, i32 1023), !dbg !32
  store i32 %cond.i, ptr %.omp.comb.ub.i, align 4, !dbg !32, !tbaa !25, !noalias !21
  %.omp.iv.0.i1 = load i32, ptr %.omp.comb.lb.i, align 4, !dbg !32, !noalias !21
  %cmp5.i2 = icmp slt i32 %.omp.iv.0.i1, 1024, !dbg !33
  br i1 %cmp5.i2, label %omp.inner.for.body.i.lr.ph, label %omp.loop.exit.i, !dbg !18

omp.inner.for.body.i.lr.ph:                       ; preds = %user_code.entry
  %3 = getelementptr inbounds i8, ptr %captured_vars_addrs.i, i64 8
  %4 = getelementptr inbounds i8, ptr %captured_vars_addrs.i, i64 16
  %5 = getelementptr inbounds i8, ptr %captured_vars_addrs.i, i64 24
  %6 = getelementptr inbounds i8, ptr %captured_vars_addrs.i, i64 32
  %7 = getelementptr inbounds i8, ptr %captured_vars_addrs.i, i64 40
  br label %omp.inner.for.body.i, !dbg !18

omp.inner.for.body.i:                             ; preds = %omp.inner.for.body.i.lr.ph, %omp.inner.for.body.i
  %.omp.iv.0.i4 = phi i32 [ %.omp.iv.0.i1, %omp.inner.for.body.i.lr.ph ], [ %add6.i, %omp.inner.for.body.i ]
  %storemerge.i3 = phi i32 [ %cond.i, %omp.inner.for.body.i.lr.ph ], [ %cond12.i, %omp.inner.for.body.i ]
  %8 = zext i32 %.omp.iv.0.i4 to i64, !dbg !18
  %9 = zext i32 %storemerge.i3 to i64, !dbg !18
  %10 = inttoptr i64 %8 to ptr, !dbg !18
  store ptr %10, ptr %captured_vars_addrs.i, align 8, !dbg !18, !tbaa !34, !noalias !21
  %11 = inttoptr i64 %9 to ptr, !dbg !18
  store ptr %11, ptr %3, align 8, !dbg !18, !tbaa !34, !noalias !21
  store ptr %a1.i, ptr %4, align 8, !dbg !18, !tbaa !34, !noalias !21
  store ptr %b2.i, ptr %5, align 8, !dbg !18, !tbaa !34, !noalias !21
  store ptr %c3.i, ptr %6, align 8, !dbg !18, !tbaa !34, !noalias !21
  store ptr %d4.i, ptr %7, align 8, !dbg !18, !tbaa !34, !noalias !21
  call void @__kmpc_parallel_51(ptr nonnull @12, i32 %1, i32 1, i32 -1, i32 -1, ptr nonnull @__omp_offloading_0_0_tally_l3_omp_outlined_omp_outlined, ptr null, ptr nonnull %captured_vars_addrs.i, i64 6) #2, !dbg !18, !noalias !21
  %12 = load i32, ptr %.omp.stride.i, align 4, !dbg !32, !tbaa !25, !noalias !21
  %13 = load i32, ptr %.omp.comb.lb.i, align 4, !dbg !32, !tbaa !25, !noalias !21
  %add6.i = add nsw i32 %13, %12, !dbg !33
  store i32 %add6.i, ptr %.omp.comb.lb.i, align 4, !dbg !33, !tbaa !25, !noalias !21
  %14 = load i32, ptr %.omp.comb.ub.i, align 4, !dbg !32, !tbaa !25, !noalias !21
  %add7.i = add nsw i32 %14, %12, !dbg !33
  %cond12.i = call i32 @llvm.smin.i32(i32 %add7.i, i32 1023), !dbg !32
  store i32 %cond12.i, ptr %.omp.comb.ub.i, align 4, !dbg !32, !tbaa !25, !noalias !21
  %cmp5.i = icmp slt i32 %add6.i, 1024, !dbg !33
  br i1 %cmp5.i, label %omp.inner.for.body.i, label %omp.loop.exit.i, !dbg !18, !llvm.loop !36

omp.loop.exit.i:                                  ; preds = %omp.inner.for.body.i, %user_code.entry
  call void @__kmpc_distribute_static_fini(ptr nonnull @13, i32 %1) #2, !dbg !37, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.is_last.i) #2, !dbg !37, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.stride.i) #2, !dbg !37, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.comb.ub.i) #2, !dbg !37, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.comb.lb.i) #2, !dbg !37, !noalias !21
  store ptr %a1.i, ptr %.omp.reduction.red_list.i, align 8, !noalias !21
  %15 = getelementptr inbounds i8, ptr %.omp.reduction.red_list.i, i64 8
  store ptr %b2.i, ptr %15, align 8, !noalias !21
  %16 = getelementptr inbounds i8, ptr %.omp.reduction.red_list.i, i64 16
  store ptr %c3.i, ptr %16, align 8, !noalias !21
  %17 = getelementptr inbounds i8, ptr %.omp.reduction.red_list.i, i64 24
  store ptr %d4.i, ptr %17, align 8, !noalias !21
  %"_openmp_teams_reductions_buffer_$_$ptr.i" = call ptr @__kmpc_reduction_get_fixed_buffer() #2, !dbg !37, !noalias !21
  %18 = call i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr nonnull @8, ptr %"_openmp_teams_reductions_buffer_$_$ptr.i", i32 1024, i64 16, ptr nonnull %.omp.reduction.red_list.i, ptr nonnull @_omp_reduction_shuffle_and_reduce_func1, ptr nonnull @_omp_reduction_inter_warp_copy_func2, ptr nonnull @_omp_reduction_list_to_global_copy_func, ptr nonnull @_omp_reduction_list_to_global_reduce_func, ptr nonnull @_omp_reduction_global_to_list_copy_func, ptr nonnull @_omp_reduction_global_to_list_reduce_func) #2, !dbg !37, !noalias !21
  %19 = icmp eq i32 %18, 1, !dbg !37
  br i1 %19, label %.omp.reduction.then.i, label %__omp_offloading_0_0_tally_l3_omp_outlined.exit, !dbg !37

.omp.reduction.then.i:                            ; preds = %omp.loop.exit.i
  %20 = load i32, ptr %a, align 4, !dbg !24, !tbaa !25, !noalias !21
  %21 = load i32, ptr %a1.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  %add13.i = add nsw i32 %21, %20, !dbg !38
  store i32 %add13.i, ptr %a, align 4, !dbg !38, !tbaa !25, !noalias !21
  %22 = load i32, ptr %b, align 4, !dbg !29, !tbaa !25, !noalias !21
  %23 = load i32, ptr %b2.i, align 4, !dbg !29, !tbaa !25, !noalias !21
  %add14.i = add nsw i32 %23, %22, !dbg !38
  store i32 %add14.i, ptr %b, align 4, !dbg !38, !tbaa !25, !noalias !21
  %24 = load i32, ptr %c, align 4, !dbg !30, !tbaa !25, !noalias !21
  %25 = load i32, ptr %c3.i, align 4, !dbg !30, !tbaa !25, !noalias !21
  %add15.i = add nsw i32 %25, %24, !dbg !38
  store i32 %add15.i, ptr %c, align 4, !dbg !38, !tbaa !25, !noalias !21
  %26 = load i32, ptr %d, align 4, !dbg !31, !tbaa !25, !noalias !21
  %27 = load i32, ptr %d4.i, align 4, !dbg !31, !tbaa !25, !noalias !21
  %add16.i = add nsw i32 %27, %26, !dbg !38
  store i32 %add16.i, ptr %d, align 4, !dbg !38, !tbaa !25, !noalias !21
  br label %__omp_offloading_0_0_tally_l3_omp_outlined.exit, !dbg !37

__omp_offloading_0_0_tally_l3_omp_outlined.exit: ; preds = %omp.loop.exit.i, %.omp.reduction.then.i
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %d4.i) #2, !dbg !37, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %c3.i) #2, !dbg !37, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %b2.i) #2, !dbg !37, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %a1.i) #2, !dbg !37, !noalias !21
  call void @llvm.lifetime.end.p0(i64 48, ptr nonnull %captured_vars_addrs.i), !dbg !39
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %.omp.reduction.red_list.i), !dbg !39
  call void @__kmpc_target_deinit() #2, !dbg !40
  br label %common.ret, !dbg !41
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: alwaysinline norecurse nounwind
define internal void @__omp_offloading_0_0_tally_l3_omp_outlined_omp_outlined(ptr noalias nocapture noundef readonly %.global_tid., ptr noalias nocapture readnone %.bound_tid., i64 noundef %.previous.lb., i64 noundef %.previous.ub., ptr nocapture noundef nonnull align 4 dereferenceable(4) %a, ptr nocapture noundef nonnull align 4 dereferenceable(4) %b, ptr nocapture noundef nonnull align 4 dereferenceable(4) %c, ptr nocapture noundef nonnull align 4 dereferenceable(4) %d) #3 !dbg !42 {
entry:
  %.omp.lb = alloca i32, align 4
  %.omp.ub = alloca i32, align 4
  %.omp.stride = alloca i32, align 4
  %.omp.is_last = alloca i32, align 4
  %a2 = alloca i32, align 4
  %b3 = alloca i32, align 4
  %c4 = alloca i32, align 4
  %d5 = alloca i32, align 4
  %.omp.reduction.red_list = alloca [4 x ptr], align 8
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.lb) #2, !dbg !43
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.ub) #2, !dbg !43
  %conv = trunc i64 %.previous.lb. to i32, !dbg !43
  %conv1 = trunc i64 %.previous.ub. to i32, !dbg !43
  store i32 %conv, ptr %.omp.lb, align 4, !dbg !43, !tbaa !25
  store i32 %conv1, ptr %.omp.ub, align 4, !dbg !43, !tbaa !25
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.stride) #2, !dbg !43
  store i32 1, ptr %.omp.stride, align 4, !dbg !44, !tbaa !25
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.is_last) #2, !dbg !43
  store i32 0, ptr %.omp.is_last, align 4, !dbg !44, !tbaa !25
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %a2) #2, !dbg !43
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %b3) #2, !dbg !43
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %c4) #2, !dbg !43
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %d5) #2, !dbg !43
  %0 = load i32, ptr %.global_tid., align 4, !dbg !43, !tbaa !25
  call void @__kmpc_for_static_init_4(ptr nonnull @4, i32 %0, i32 33, ptr nonnull %.omp.is_last, ptr nonnull %.omp.lb, ptr nonnull %.omp.ub, ptr nonnull %.omp.stride, i32 1, i32 1) #2, !dbg !43
  %1 = load i32, ptr %.omp.lb, align 4, !dbg !44, !tbaa !25
  %conv638 = sext i32 %1 to i64, !dbg !44
  %cmp.not39 = icmp ugt i64 %conv638, %.previous.ub., !dbg !45
  br i1 %cmp.not39, label %omp.loop.exit, label %omp.inner.for.body.lr.ph, !dbg !43

omp.inner.for.body.lr.ph:                         ; preds = %entry
  %2 = load i32, ptr %.omp.stride, align 4, !tbaa !25
  br label %omp.inner.for.body, !dbg !43

omp.inner.for.body:                               ; preds = %omp.inner.for.body.lr.ph, %omp.inner.for.body
  %.omp.iv.044 = phi i32 [ %1, %omp.inner.for.body.lr.ph ], [ %add23, %omp.inner.for.body ]
  %add103443 = phi i32 [ 0, %omp.inner.for.body.lr.ph ], [ %add10, %omp.inner.for.body ]
  %add143542 = phi i32 [ 0, %omp.inner.for.body.lr.ph ], [ %add14, %omp.inner.for.body ]
  %add183641 = phi i32 [ 0, %omp.inner.for.body.lr.ph ], [ %add18, %omp.inner.for.body ]
  %add223740 = phi i32 [ 0, %omp.inner.for.body.lr.ph ], [ %add22, %omp.inner.for.body ]
  %rem = srem i32 %.omp.iv.044, 4, !dbg !46
  %cmp8 = icmp eq i32 %rem, 0, !dbg !47
  %conv9 = zext i1 %cmp8 to i32, !dbg !47
  %add10 = add nuw nsw i32 %add103443, %conv9, !dbg !48
  %cmp12 = icmp eq i32 %rem, 1, !dbg !49
  %conv13 = zext i1 %cmp12 to i32, !dbg !49
  %add14 = add nuw nsw i32 %add143542, %conv13, !dbg !50
  %cmp16 = icmp eq i32 %rem, 2, !dbg !51
  %conv17 = zext i1 %cmp16 to i32, !dbg !51
  %add18 = add nuw nsw i32 %add183641, %conv17, !dbg !52
  %cmp20 = icmp eq i32 %rem, 3, !dbg !53
  %conv21 = zext i1 %cmp20 to i32, !dbg !53
  %add22 = add nuw nsw i32 %add223740, %conv21, !dbg !54
  %add23 = add nsw i32 %2, %.omp.iv.044, !dbg !45
  %conv6 = sext i32 %add23 to i64, !dbg !44
  %cmp.not = icmp ugt i64 %conv6, %.previous.ub., !dbg !45
  br i1 %cmp.not, label %omp.loop.exit, label %omp.inner.for.body, !dbg !43, !llvm.loop !55

omp.loop.exit:                                    ; preds = %omp.inner.for.body, %entry
  %add2237.lcssa = phi i32 [ 0, %entry ], [ %add22, %omp.inner.for.body ]
  %add1836.lcssa = phi i32 [ 0, %entry ], [ %add18, %omp.inner.for.body ]
  %add1435.lcssa = phi i32 [ 0, %entry ], [ %add14, %omp.inner.for.body ]
  %add1034.lcssa = phi i32 [ 0, %entry ], [ %add10, %omp.inner.for.body ]
  store i32 %add1034.lcssa, ptr %a2, align 4, !dbg !48, !tbaa !25
  store i32 %add1435.lcssa, ptr %b3, align 4, !dbg !50, !tbaa !25
  store i32 %add1836.lcssa, ptr %c4, align 4, !dbg !52, !tbaa !25
  store i32 %add2237.lcssa, ptr %d5, align 4, !dbg !54, !tbaa !25
  call void @__kmpc_for_static_fini(ptr nonnull @6, i32 %0) #2, !dbg !56
  store ptr %a2, ptr %.omp.reduction.red_list, align 8
  %3 = getelementptr inbounds i8, ptr %.omp.reduction.red_list, i64 8
  store ptr %b3, ptr %3, align 8
  %4 = getelementptr inbounds i8, ptr %.omp.reduction.red_list, i64 16
  store ptr %c4, ptr %4, align 8
  %5 = getelementptr inbounds i8, ptr %.omp.reduction.red_list, i64 24
  store ptr %d5, ptr %5, align 8
  %6 = call i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr nonnull @8, i64 16, ptr nonnull %.omp.reduction.red_list, ptr nonnull @_omp_reduction_shuffle_and_reduce_func, ptr nonnull @_omp_reduction_inter_warp_copy_func) #2, !dbg !56
  %7 = icmp eq i32 %6, 1, !dbg !56
  br i1 %7, label %.omp.reduction.then, label %.omp.reduction.done, !dbg !56

.omp.reduction.then:                              ; preds = %omp.loop.exit
  %8 = load i32, ptr %a, align 4, !dbg !57, !tbaa !25
  %9 = load i32, ptr %a2, align 4, !dbg !57, !tbaa !25
  %add24 = add nsw i32 %9, %8, !dbg !58
  store i32 %add24, ptr %a, align 4, !dbg !58, !tbaa !25
  %10 = load i32, ptr %b, align 4, !dbg !59, !tbaa !25
  %11 = load i32, ptr %b3, align 4, !dbg !59, !tbaa !25
  %add25 = add nsw i32 %11, %10, !dbg !58
  store i32 %add25, ptr %b, align 4, !dbg !58, !tbaa !25
  %12 = load i32, ptr %c, align 4, !dbg !60, !tbaa !25
  %13 = load i32, ptr %c4, align 4, !dbg !60, !tbaa !25
  %add26 = add nsw i32 %13, %12, !dbg !58
  store i32 %add26, ptr %c, align 4, !dbg !58, !tbaa !25
  %14 = load i32, ptr %d, align 4, !dbg !61, !tbaa !25
  %15 = load i32, ptr %d5, align 4, !dbg !61, !tbaa !25
  %add27 = add nsw i32 %15, %14, !dbg !58
  store i32 %add27, ptr %d, align 4, !dbg !58, !tbaa !25
  br label %.omp.reduction.done, !dbg !56

.omp.reduction.done:                              ; preds = %.omp.reduction.then, %omp.loop.exit
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %d5) #2, !dbg !43
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %c4) #2, !dbg !43
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %b3) #2, !dbg !43
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %a2) #2, !dbg !43
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.is_last) #2, !dbg !43
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.stride) #2, !dbg !43
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.ub) #2, !dbg !43
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.lb) #2, !dbg !43
  ret void, !dbg !62
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #2

; Function Attrs: alwaysinline norecurse nounwind
define internal void @_omp_reduction_shuffle_and_reduce_func(ptr nocapture noundef readonly %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #3 {
entry:
  %4 = load ptr, ptr %0, align 8
  %5 = load i32, ptr %4, align 4
  %6 = tail call i32 @__kmpc_get_warp_size() #2
  %7 = trunc i32 %6 to i16
  %8 = tail call i32 @__kmpc_shuffle_int32(i32 %5, i16 %2, i16 %7) #2
  %9 = getelementptr inbounds i8, ptr %0, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = load i32, ptr %10, align 4
  %12 = tail call i32 @__kmpc_get_warp_size() #2
  %13 = trunc i32 %12 to i16
  %14 = tail call i32 @__kmpc_shuffle_int32(i32 %11, i16 %2, i16 %13) #2
  %15 = getelementptr inbounds i8, ptr %0, i64 16
  %16 = load ptr, ptr %15, align 8
  %17 = load i32, ptr %16, align 4
  %18 = tail call i32 @__kmpc_get_warp_size() #2
  %19 = trunc i32 %18 to i16
  %20 = tail call i32 @__kmpc_shuffle_int32(i32 %17, i16 %2, i16 %19) #2
  %21 = getelementptr inbounds i8, ptr %0, i64 24
  %22 = load ptr, ptr %21, align 8
  %23 = load i32, ptr %22, align 4
  %24 = tail call i32 @__kmpc_get_warp_size() #2
  %25 = trunc i32 %24 to i16
  %26 = tail call i32 @__kmpc_shuffle_int32(i32 %23, i16 %2, i16 %25) #2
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
  %39 = load ptr, ptr %0, align 8, !dbg !56
  %40 = load ptr, ptr %9, align 8, !dbg !56
  %41 = load ptr, ptr %15, align 8, !dbg !56
  %42 = load ptr, ptr %21, align 8, !dbg !56
  %43 = load i32, ptr %39, align 4, !dbg !57, !tbaa !25
  %add.i = add nsw i32 %43, %8, !dbg !58
  store i32 %add.i, ptr %39, align 4, !dbg !58, !tbaa !25
  %44 = load i32, ptr %40, align 4, !dbg !59, !tbaa !25
  %add2.i = add nsw i32 %44, %14, !dbg !58
  store i32 %add2.i, ptr %40, align 4, !dbg !58, !tbaa !25
  %45 = load i32, ptr %41, align 4, !dbg !60, !tbaa !25
  %add3.i = add nsw i32 %45, %20, !dbg !58
  store i32 %add3.i, ptr %41, align 4, !dbg !58, !tbaa !25
  %46 = load i32, ptr %42, align 4, !dbg !61, !tbaa !25
  %add4.i = add nsw i32 %46, %26, !dbg !58
  store i32 %add4.i, ptr %42, align 4, !dbg !58, !tbaa !25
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
declare i32 @__kmpc_get_warp_size() local_unnamed_addr #2

declare i32 @__kmpc_shuffle_int32(i32, i16, i16) local_unnamed_addr

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @_omp_reduction_inter_warp_copy_func(ptr nocapture noundef readonly %0, i32 noundef %1) #4 {
entry:
  %2 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #2
  %3 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #2
  %nvptx_lane_id = and i32 %3, 31
  %4 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #2
  %nvptx_warp_id = ashr i32 %4, 5
  %omp_global_thread_num31 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @11) #2, !dbg !56
  tail call void @__kmpc_barrier(ptr nonnull @10, i32 %omp_global_thread_num31) #2, !dbg !56
  %warp_master = icmp eq i32 %nvptx_lane_id, 0, !dbg !56
  br i1 %warp_master, label %then, label %ifcont, !dbg !56

then:                                             ; preds = %entry
  %5 = sext i32 %nvptx_warp_id to i64
  %6 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %5
  %7 = load ptr, ptr %0, align 8, !dbg !56
  %8 = load i32, ptr %7, align 4, !dbg !56
  store volatile i32 %8, ptr addrspace(3) %6, align 4, !dbg !56
  br label %ifcont, !dbg !56

ifcont:                                           ; preds = %entry, %then
  tail call void @__kmpc_barrier(ptr nonnull @10, i32 %omp_global_thread_num31) #2, !dbg !56
  %is_active_thread = icmp ult i32 %2, %1, !dbg !56
  br i1 %is_active_thread, label %then3, label %ifcont5, !dbg !56

then3:                                            ; preds = %ifcont
  %9 = sext i32 %2 to i64
  %10 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %9
  %11 = load ptr, ptr %0, align 8, !dbg !56
  %12 = load volatile i32, ptr addrspace(3) %10, align 4, !dbg !56
  store i32 %12, ptr %11, align 4, !dbg !56
  br label %ifcont5, !dbg !56

ifcont5:                                          ; preds = %ifcont, %then3
  tail call void @__kmpc_barrier(ptr nonnull @10, i32 %omp_global_thread_num31) #2, !dbg !56
  br i1 %warp_master, label %then8, label %ifcont10, !dbg !56

then8:                                            ; preds = %ifcont5
  %13 = sext i32 %nvptx_warp_id to i64
  %14 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %13
  %15 = getelementptr inbounds i8, ptr %0, i64 8
  %16 = load ptr, ptr %15, align 8, !dbg !56
  %17 = load i32, ptr %16, align 4, !dbg !56
  store volatile i32 %17, ptr addrspace(3) %14, align 4, !dbg !56
  br label %ifcont10, !dbg !56

ifcont10:                                         ; preds = %ifcont5, %then8
  tail call void @__kmpc_barrier(ptr nonnull @10, i32 %omp_global_thread_num31) #2, !dbg !56
  br i1 %is_active_thread, label %then13, label %ifcont15, !dbg !56

then13:                                           ; preds = %ifcont10
  %18 = getelementptr inbounds i8, ptr %0, i64 8
  %19 = sext i32 %2 to i64
  %20 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %19
  %21 = load ptr, ptr %18, align 8, !dbg !56
  %22 = load volatile i32, ptr addrspace(3) %20, align 4, !dbg !56
  store i32 %22, ptr %21, align 4, !dbg !56
  br label %ifcont15, !dbg !56

ifcont15:                                         ; preds = %ifcont10, %then13
  tail call void @__kmpc_barrier(ptr nonnull @10, i32 %omp_global_thread_num31) #2, !dbg !56
  br i1 %warp_master, label %then18, label %ifcont20, !dbg !56

then18:                                           ; preds = %ifcont15
  %23 = sext i32 %nvptx_warp_id to i64
  %24 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %23
  %25 = getelementptr inbounds i8, ptr %0, i64 16
  %26 = load ptr, ptr %25, align 8, !dbg !56
  %27 = load i32, ptr %26, align 4, !dbg !56
  store volatile i32 %27, ptr addrspace(3) %24, align 4, !dbg !56
  br label %ifcont20, !dbg !56

ifcont20:                                         ; preds = %ifcont15, %then18
  tail call void @__kmpc_barrier(ptr nonnull @10, i32 %omp_global_thread_num31) #2, !dbg !56
  br i1 %is_active_thread, label %then23, label %ifcont25, !dbg !56

then23:                                           ; preds = %ifcont20
  %28 = getelementptr inbounds i8, ptr %0, i64 16
  %29 = sext i32 %2 to i64
  %30 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %29
  %31 = load ptr, ptr %28, align 8, !dbg !56
  %32 = load volatile i32, ptr addrspace(3) %30, align 4, !dbg !56
  store i32 %32, ptr %31, align 4, !dbg !56
  br label %ifcont25, !dbg !56

ifcont25:                                         ; preds = %ifcont20, %then23
  tail call void @__kmpc_barrier(ptr nonnull @10, i32 %omp_global_thread_num31) #2, !dbg !56
  br i1 %warp_master, label %then28, label %ifcont30, !dbg !56

then28:                                           ; preds = %ifcont25
  %33 = sext i32 %nvptx_warp_id to i64
  %34 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %33
  %35 = getelementptr inbounds i8, ptr %0, i64 24
  %36 = load ptr, ptr %35, align 8, !dbg !56
  %37 = load i32, ptr %36, align 4, !dbg !56
  store volatile i32 %37, ptr addrspace(3) %34, align 4, !dbg !56
  br label %ifcont30, !dbg !56

ifcont30:                                         ; preds = %ifcont25, %then28
  tail call void @__kmpc_barrier(ptr nonnull @10, i32 %omp_global_thread_num31) #2, !dbg !56
  br i1 %is_active_thread, label %then33, label %ifcont35, !dbg !56

then33:                                           ; preds = %ifcont30
  %38 = getelementptr inbounds i8, ptr %0, i64 24
  %39 = sext i32 %2 to i64
  %40 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %39
  %41 = load ptr, ptr %38, align 8, !dbg !56
  %42 = load volatile i32, ptr addrspace(3) %40, align 4, !dbg !56
  store i32 %42, ptr %41, align 4, !dbg !56
  br label %ifcont35, !dbg !56

ifcont35:                                         ; preds = %ifcont30, %then33
  ret void, !dbg !56
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #2

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) local_unnamed_addr #5

declare i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr, i64, ptr, ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) local_unnamed_addr #6

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_fini(ptr, i32) local_unnamed_addr #2

; Function Attrs: alwaysinline norecurse nounwind
define internal void @_omp_reduction_shuffle_and_reduce_func1(ptr nocapture noundef readonly %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #3 {
entry:
  %4 = load ptr, ptr %0, align 8
  %5 = load i32, ptr %4, align 4
  %6 = tail call i32 @__kmpc_get_warp_size() #2
  %7 = trunc i32 %6 to i16
  %8 = tail call i32 @__kmpc_shuffle_int32(i32 %5, i16 %2, i16 %7) #2
  %9 = getelementptr inbounds i8, ptr %0, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = load i32, ptr %10, align 4
  %12 = tail call i32 @__kmpc_get_warp_size() #2
  %13 = trunc i32 %12 to i16
  %14 = tail call i32 @__kmpc_shuffle_int32(i32 %11, i16 %2, i16 %13) #2
  %15 = getelementptr inbounds i8, ptr %0, i64 16
  %16 = load ptr, ptr %15, align 8
  %17 = load i32, ptr %16, align 4
  %18 = tail call i32 @__kmpc_get_warp_size() #2
  %19 = trunc i32 %18 to i16
  %20 = tail call i32 @__kmpc_shuffle_int32(i32 %17, i16 %2, i16 %19) #2
  %21 = getelementptr inbounds i8, ptr %0, i64 24
  %22 = load ptr, ptr %21, align 8
  %23 = load i32, ptr %22, align 4
  %24 = tail call i32 @__kmpc_get_warp_size() #2
  %25 = trunc i32 %24 to i16
  %26 = tail call i32 @__kmpc_shuffle_int32(i32 %23, i16 %2, i16 %25) #2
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
  %39 = load ptr, ptr %0, align 8, !dbg !63
  %40 = load ptr, ptr %9, align 8, !dbg !63
  %41 = load ptr, ptr %15, align 8, !dbg !63
  %42 = load ptr, ptr %21, align 8, !dbg !63
  %43 = load i32, ptr %39, align 4, !dbg !64, !tbaa !25
  %add.i = add nsw i32 %43, %8, !dbg !65
  store i32 %add.i, ptr %39, align 4, !dbg !65, !tbaa !25
  %44 = load i32, ptr %40, align 4, !dbg !66, !tbaa !25
  %add2.i = add nsw i32 %44, %14, !dbg !65
  store i32 %add2.i, ptr %40, align 4, !dbg !65, !tbaa !25
  %45 = load i32, ptr %41, align 4, !dbg !67, !tbaa !25
  %add3.i = add nsw i32 %45, %20, !dbg !65
  store i32 %add3.i, ptr %41, align 4, !dbg !65, !tbaa !25
  %46 = load i32, ptr %42, align 4, !dbg !68, !tbaa !25
  %add4.i = add nsw i32 %46, %26, !dbg !65
  store i32 %add4.i, ptr %42, align 4, !dbg !65, !tbaa !25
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
define internal void @_omp_reduction_inter_warp_copy_func2(ptr nocapture noundef readonly %0, i32 noundef %1) #4 {
entry:
  %2 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #2
  %3 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #2
  %nvptx_lane_id = and i32 %3, 31
  %4 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #2
  %nvptx_warp_id = ashr i32 %4, 5
  %omp_global_thread_num31 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @16) #2, !dbg !63
  tail call void @__kmpc_barrier(ptr nonnull @15, i32 %omp_global_thread_num31) #2, !dbg !63
  %warp_master = icmp eq i32 %nvptx_lane_id, 0, !dbg !63
  br i1 %warp_master, label %then, label %ifcont, !dbg !63

then:                                             ; preds = %entry
  %5 = sext i32 %nvptx_warp_id to i64
  %6 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %5
  %7 = load ptr, ptr %0, align 8, !dbg !63
  %8 = load i32, ptr %7, align 4, !dbg !63
  store volatile i32 %8, ptr addrspace(3) %6, align 4, !dbg !63
  br label %ifcont, !dbg !63

ifcont:                                           ; preds = %entry, %then
  tail call void @__kmpc_barrier(ptr nonnull @15, i32 %omp_global_thread_num31) #2, !dbg !63
  %is_active_thread = icmp ult i32 %2, %1, !dbg !63
  br i1 %is_active_thread, label %then3, label %ifcont5, !dbg !63

then3:                                            ; preds = %ifcont
  %9 = sext i32 %2 to i64
  %10 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %9
  %11 = load ptr, ptr %0, align 8, !dbg !63
  %12 = load volatile i32, ptr addrspace(3) %10, align 4, !dbg !63
  store i32 %12, ptr %11, align 4, !dbg !63
  br label %ifcont5, !dbg !63

ifcont5:                                          ; preds = %ifcont, %then3
  tail call void @__kmpc_barrier(ptr nonnull @15, i32 %omp_global_thread_num31) #2, !dbg !63
  br i1 %warp_master, label %then8, label %ifcont10, !dbg !63

then8:                                            ; preds = %ifcont5
  %13 = sext i32 %nvptx_warp_id to i64
  %14 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %13
  %15 = getelementptr inbounds i8, ptr %0, i64 8
  %16 = load ptr, ptr %15, align 8, !dbg !63
  %17 = load i32, ptr %16, align 4, !dbg !63
  store volatile i32 %17, ptr addrspace(3) %14, align 4, !dbg !63
  br label %ifcont10, !dbg !63

ifcont10:                                         ; preds = %ifcont5, %then8
  tail call void @__kmpc_barrier(ptr nonnull @15, i32 %omp_global_thread_num31) #2, !dbg !63
  br i1 %is_active_thread, label %then13, label %ifcont15, !dbg !63

then13:                                           ; preds = %ifcont10
  %18 = getelementptr inbounds i8, ptr %0, i64 8
  %19 = sext i32 %2 to i64
  %20 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %19
  %21 = load ptr, ptr %18, align 8, !dbg !63
  %22 = load volatile i32, ptr addrspace(3) %20, align 4, !dbg !63
  store i32 %22, ptr %21, align 4, !dbg !63
  br label %ifcont15, !dbg !63

ifcont15:                                         ; preds = %ifcont10, %then13
  tail call void @__kmpc_barrier(ptr nonnull @15, i32 %omp_global_thread_num31) #2, !dbg !63
  br i1 %warp_master, label %then18, label %ifcont20, !dbg !63

then18:                                           ; preds = %ifcont15
  %23 = sext i32 %nvptx_warp_id to i64
  %24 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %23
  %25 = getelementptr inbounds i8, ptr %0, i64 16
  %26 = load ptr, ptr %25, align 8, !dbg !63
  %27 = load i32, ptr %26, align 4, !dbg !63
  store volatile i32 %27, ptr addrspace(3) %24, align 4, !dbg !63
  br label %ifcont20, !dbg !63

ifcont20:                                         ; preds = %ifcont15, %then18
  tail call void @__kmpc_barrier(ptr nonnull @15, i32 %omp_global_thread_num31) #2, !dbg !63
  br i1 %is_active_thread, label %then23, label %ifcont25, !dbg !63

then23:                                           ; preds = %ifcont20
  %28 = getelementptr inbounds i8, ptr %0, i64 16
  %29 = sext i32 %2 to i64
  %30 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %29
  %31 = load ptr, ptr %28, align 8, !dbg !63
  %32 = load volatile i32, ptr addrspace(3) %30, align 4, !dbg !63
  store i32 %32, ptr %31, align 4, !dbg !63
  br label %ifcont25, !dbg !63

ifcont25:                                         ; preds = %ifcont20, %then23
  tail call void @__kmpc_barrier(ptr nonnull @15, i32 %omp_global_thread_num31) #2, !dbg !63
  br i1 %warp_master, label %then28, label %ifcont30, !dbg !63

then28:                                           ; preds = %ifcont25
  %33 = sext i32 %nvptx_warp_id to i64
  %34 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %33
  %35 = getelementptr inbounds i8, ptr %0, i64 24
  %36 = load ptr, ptr %35, align 8, !dbg !63
  %37 = load i32, ptr %36, align 4, !dbg !63
  store volatile i32 %37, ptr addrspace(3) %34, align 4, !dbg !63
  br label %ifcont30, !dbg !63

ifcont30:                                         ; preds = %ifcont25, %then28
  tail call void @__kmpc_barrier(ptr nonnull @15, i32 %omp_global_thread_num31) #2, !dbg !63
  br i1 %is_active_thread, label %then33, label %ifcont35, !dbg !63

then33:                                           ; preds = %ifcont30
  %38 = getelementptr inbounds i8, ptr %0, i64 24
  %39 = sext i32 %2 to i64
  %40 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i64 %39
  %41 = load ptr, ptr %38, align 8, !dbg !63
  %42 = load volatile i32, ptr addrspace(3) %40, align 4, !dbg !63
  store i32 %42, ptr %41, align 4, !dbg !63
  br label %ifcont35, !dbg !63

ifcont35:                                         ; preds = %ifcont30, %then33
  ret void, !dbg !63
}

; Function Attrs: nounwind
declare ptr @__kmpc_reduction_get_fixed_buffer() local_unnamed_addr #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define internal void @_omp_reduction_list_to_global_copy_func(ptr nocapture noundef writeonly %0, i32 noundef %1, ptr nocapture noundef readonly %2) #7 {
entry:
  %3 = load ptr, ptr %2, align 8, !dbg !63
  %4 = sext i32 %1 to i64, !dbg !63
  %5 = getelementptr inbounds %struct._globalized_locals_ty, ptr %0, i64 %4, !dbg !63
  %6 = load i32, ptr %3, align 4, !dbg !63
  store i32 %6, ptr %5, align 4, !dbg !63
  %7 = getelementptr inbounds i8, ptr %2, i64 8, !dbg !63
  %8 = load ptr, ptr %7, align 8, !dbg !63
  %9 = getelementptr inbounds i8, ptr %5, i64 4, !dbg !63
  %10 = load i32, ptr %8, align 4, !dbg !63
  store i32 %10, ptr %9, align 4, !dbg !63
  %11 = getelementptr inbounds i8, ptr %2, i64 16, !dbg !63
  %12 = load ptr, ptr %11, align 8, !dbg !63
  %13 = getelementptr inbounds i8, ptr %5, i64 8, !dbg !63
  %14 = load i32, ptr %12, align 4, !dbg !63
  store i32 %14, ptr %13, align 4, !dbg !63
  %15 = getelementptr inbounds i8, ptr %2, i64 24, !dbg !63
  %16 = load ptr, ptr %15, align 8, !dbg !63
  %17 = getelementptr inbounds i8, ptr %5, i64 12, !dbg !63
  %18 = load i32, ptr %16, align 4, !dbg !63
  store i32 %18, ptr %17, align 4, !dbg !63
  ret void, !dbg !63
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define internal void @_omp_reduction_list_to_global_reduce_func(ptr nocapture noundef %0, i32 noundef %1, ptr nocapture noundef readonly %2) #7 {
entry:
  %3 = sext i32 %1 to i64, !dbg !63
  %4 = getelementptr inbounds %struct._globalized_locals_ty, ptr %0, i64 %3, !dbg !63
  %5 = getelementptr inbounds i8, ptr %4, i64 4, !dbg !63
  %6 = getelementptr inbounds i8, ptr %4, i64 8, !dbg !63
  %7 = getelementptr inbounds i8, ptr %4, i64 12, !dbg !63
  %8 = load ptr, ptr %2, align 8, !dbg !69
  %9 = getelementptr inbounds i8, ptr %2, i64 8, !dbg !69
  %10 = load ptr, ptr %9, align 8, !dbg !69
  %11 = getelementptr inbounds i8, ptr %2, i64 16, !dbg !69
  %12 = load ptr, ptr %11, align 8, !dbg !69
  %13 = getelementptr inbounds i8, ptr %2, i64 24, !dbg !69
  %14 = load ptr, ptr %13, align 8, !dbg !69
  %15 = load i32, ptr %4, align 4, !dbg !71, !tbaa !25
  %16 = load i32, ptr %8, align 4, !dbg !71, !tbaa !25
  %add.i = add nsw i32 %16, %15, !dbg !72
  store i32 %add.i, ptr %4, align 4, !dbg !72, !tbaa !25
  %17 = load i32, ptr %5, align 4, !dbg !73, !tbaa !25
  %18 = load i32, ptr %10, align 4, !dbg !73, !tbaa !25
  %add2.i = add nsw i32 %18, %17, !dbg !72
  store i32 %add2.i, ptr %5, align 4, !dbg !72, !tbaa !25
  %19 = load i32, ptr %6, align 4, !dbg !74, !tbaa !25
  %20 = load i32, ptr %12, align 4, !dbg !74, !tbaa !25
  %add3.i = add nsw i32 %20, %19, !dbg !72
  store i32 %add3.i, ptr %6, align 4, !dbg !72, !tbaa !25
  %21 = load i32, ptr %7, align 4, !dbg !75, !tbaa !25
  %22 = load i32, ptr %14, align 4, !dbg !75, !tbaa !25
  %add4.i = add nsw i32 %22, %21, !dbg !72
  store i32 %add4.i, ptr %7, align 4, !dbg !72, !tbaa !25
  ret void, !dbg !63
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none)
define internal void @_omp_reduction_global_to_list_copy_func(ptr nocapture noundef readonly %0, i32 noundef %1, ptr nocapture noundef readonly %2) #8 {
entry:
  %3 = load ptr, ptr %2, align 8, !dbg !63
  %4 = sext i32 %1 to i64, !dbg !63
  %5 = getelementptr inbounds %struct._globalized_locals_ty, ptr %0, i64 %4, !dbg !63
  %6 = load i32, ptr %5, align 4, !dbg !63
  store i32 %6, ptr %3, align 4, !dbg !63
  %7 = getelementptr inbounds i8, ptr %2, i64 8, !dbg !63
  %8 = load ptr, ptr %7, align 8, !dbg !63
  %9 = getelementptr inbounds i8, ptr %5, i64 4, !dbg !63
  %10 = load i32, ptr %9, align 4, !dbg !63
  store i32 %10, ptr %8, align 4, !dbg !63
  %11 = getelementptr inbounds i8, ptr %2, i64 16, !dbg !63
  %12 = load ptr, ptr %11, align 8, !dbg !63
  %13 = getelementptr inbounds i8, ptr %5, i64 8, !dbg !63
  %14 = load i32, ptr %13, align 4, !dbg !63
  store i32 %14, ptr %12, align 4, !dbg !63
  %15 = getelementptr inbounds i8, ptr %2, i64 24, !dbg !63
  %16 = load ptr, ptr %15, align 8, !dbg !63
  %17 = getelementptr inbounds i8, ptr %5, i64 12, !dbg !63
  %18 = load i32, ptr %17, align 4, !dbg !63
  store i32 %18, ptr %16, align 4, !dbg !63
  ret void, !dbg !63
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none)
define internal void @_omp_reduction_global_to_list_reduce_func(ptr nocapture noundef readonly %0, i32 noundef %1, ptr nocapture noundef readonly %2) #9 {
entry:
  %3 = sext i32 %1 to i64, !dbg !63
  %4 = getelementptr inbounds %struct._globalized_locals_ty, ptr %0, i64 %3, !dbg !63
  %5 = getelementptr inbounds i8, ptr %4, i64 4, !dbg !63
  %6 = getelementptr inbounds i8, ptr %4, i64 8, !dbg !63
  %7 = getelementptr inbounds i8, ptr %4, i64 12, !dbg !63
  %8 = load ptr, ptr %2, align 8, !dbg !76
  %9 = getelementptr inbounds i8, ptr %2, i64 8, !dbg !76
  %10 = load ptr, ptr %9, align 8, !dbg !76
  %11 = getelementptr inbounds i8, ptr %2, i64 16, !dbg !76
  %12 = load ptr, ptr %11, align 8, !dbg !76
  %13 = getelementptr inbounds i8, ptr %2, i64 24, !dbg !76
  %14 = load ptr, ptr %13, align 8, !dbg !76
  %15 = load i32, ptr %8, align 4, !dbg !78, !tbaa !25
  %16 = load i32, ptr %4, align 4, !dbg !78, !tbaa !25
  %add.i = add nsw i32 %16, %15, !dbg !79
  store i32 %add.i, ptr %8, align 4, !dbg !79, !tbaa !25
  %17 = load i32, ptr %10, align 4, !dbg !80, !tbaa !25
  %18 = load i32, ptr %5, align 4, !dbg !80, !tbaa !25
  %add2.i = add nsw i32 %18, %17, !dbg !79
  store i32 %add2.i, ptr %10, align 4, !dbg !79, !tbaa !25
  %19 = load i32, ptr %12, align 4, !dbg !81, !tbaa !25
  %20 = load i32, ptr %6, align 4, !dbg !81, !tbaa !25
  %add3.i = add nsw i32 %20, %19, !dbg !79
  store i32 %add3.i, ptr %12, align 4, !dbg !79, !tbaa !25
  %21 = load i32, ptr %14, align 4, !dbg !82, !tbaa !25
  %22 = load i32, ptr %7, align 4, !dbg !82, !tbaa !25
  %add4.i = add nsw i32 %22, %21, !dbg !79
  store i32 %add4.i, ptr %14, align 4, !dbg !79, !tbaa !25
  ret void, !dbg !63
}

declare i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr, ptr, i32, i64, ptr, ptr, ptr, ptr, ptr, ptr, ptr) local_unnamed_addr

declare void @__kmpc_target_deinit() local_unnamed_addr

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #10

attributes #0 = { alwaysinline norecurse nounwind "frame-pointer"="all" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="128" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { alwaysinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #4 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #5 = { convergent nounwind }
attributes #6 = { alwaysinline }
attributes #7 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #8 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #9 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #10 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nounwind memory(readwrite) }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2, !3}
!omp_offload.info = !{!4}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10, !11}
!llvm.ident = !{!12}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/reduction_by_value.c", directory: ".")
!2 = !{ptr @__omp_offloading_0_0_tally_l3, !"maxntidx", i32 128}
!3 = !{ptr @__omp_offloading_0_0_tally_l3, !"kernel", i32 1}
!4 = !{i32 0, i32 0, i32 0, !"tally", i32 3, i32 0, i32 0}
!5 = !{i32 7, !"Dwarf Version", i32 2}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"openmp", i32 51}
!9 = !{i32 7, !"openmp-device", i32 51}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"frame-pointer", i32 2}
!12 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!13 = distinct !DISubprogram(name: "__omp_offloading_0_0_tally_l3", scope: !1, file: !1, line: 3, type: !14, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!14 = !DISubroutineType(types: !15)
!15 = !{}
!16 = !DILocation(line: 3, column: 1, scope: !13)
!17 = !DILocation(line: 0, scope: !13)
!18 = !DILocation(line: 3, column: 1, scope: !19, inlinedAt: !20)
!19 = distinct !DISubprogram(name: "__omp_offloading_0_0_tally_l3_omp_outlined", scope: !1, file: !1, line: 3, type: !14, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!20 = distinct !DILocation(line: 3, column: 1, scope: !13)
!21 = !{!22}
!22 = distinct !{!22, !23, !"__omp_offloading_0_0_tally_l3_omp_outlined: %.global_tid."}
!23 = distinct !{!23, !"__omp_offloading_0_0_tally_l3_omp_outlined"}
!24 = !DILocation(line: 3, column: 64, scope: !19, inlinedAt: !20)
!25 = !{!26, !26, i64 0}
!26 = !{!"int", !27, i64 0}
!27 = !{!"omnipotent char", !28, i64 0}
!28 = !{!"Simple C/C++ TBAA"}
!29 = !DILocation(line: 3, column: 67, scope: !19, inlinedAt: !20)
!30 = !DILocation(line: 3, column: 70, scope: !19, inlinedAt: !20)
!31 = !DILocation(line: 3, column: 73, scope: !19, inlinedAt: !20)
!32 = !DILocation(line: 4, column: 8, scope: !19, inlinedAt: !20)
!33 = !DILocation(line: 4, column: 3, scope: !19, inlinedAt: !20)
!34 = !{!35, !35, i64 0}
!35 = !{!"any pointer", !27, i64 0}
!36 = distinct !{!36, !18, !37}
!37 = !DILocation(line: 3, column: 75, scope: !19, inlinedAt: !20)
!38 = !DILocation(line: 3, column: 60, scope: !19, inlinedAt: !20)
!39 = !DILocation(line: 5, column: 70, scope: !19, inlinedAt: !20)
!40 = !DILocation(line: 3, column: 75, scope: !13)
!41 = !DILocation(line: 5, column: 70, scope: !13)
!42 = distinct !DISubprogram(name: "__omp_offloading_0_0_tally_l3_omp_outlined_omp_outlined", scope: !1, file: !1, line: 3, type: !14, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!43 = !DILocation(line: 3, column: 1, scope: !42)
!44 = !DILocation(line: 4, column: 8, scope: !42)
!45 = !DILocation(line: 4, column: 3, scope: !42)
!46 = !DILocation(line: 5, column: 12, scope: !42)
!47 = !DILocation(line: 5, column: 16, scope: !42)
!48 = !DILocation(line: 5, column: 7, scope: !42)
!49 = !DILocation(line: 5, column: 33, scope: !42)
!50 = !DILocation(line: 5, column: 24, scope: !42)
!51 = !DILocation(line: 5, column: 50, scope: !42)
!52 = !DILocation(line: 5, column: 41, scope: !42)
!53 = !DILocation(line: 5, column: 67, scope: !42)
!54 = !DILocation(line: 5, column: 58, scope: !42)
!55 = distinct !{!55, !43, !56}
!56 = !DILocation(line: 3, column: 75, scope: !42)
!57 = !DILocation(line: 3, column: 64, scope: !42)
!58 = !DILocation(line: 3, column: 60, scope: !42)
!59 = !DILocation(line: 3, column: 67, scope: !42)
!60 = !DILocation(line: 3, column: 70, scope: !42)
!61 = !DILocation(line: 3, column: 73, scope: !42)
!62 = !DILocation(line: 5, column: 70, scope: !42)
!63 = !DILocation(line: 3, column: 75, scope: !19)
!64 = !DILocation(line: 3, column: 64, scope: !19)
!65 = !DILocation(line: 3, column: 60, scope: !19)
!66 = !DILocation(line: 3, column: 67, scope: !19)
!67 = !DILocation(line: 3, column: 70, scope: !19)
!68 = !DILocation(line: 3, column: 73, scope: !19)
!69 = !DILocation(line: 3, column: 75, scope: !19, inlinedAt: !70)
!70 = distinct !DILocation(line: 3, column: 75, scope: !19)
!71 = !DILocation(line: 3, column: 64, scope: !19, inlinedAt: !70)
!72 = !DILocation(line: 3, column: 60, scope: !19, inlinedAt: !70)
!73 = !DILocation(line: 3, column: 67, scope: !19, inlinedAt: !70)
!74 = !DILocation(line: 3, column: 70, scope: !19, inlinedAt: !70)
!75 = !DILocation(line: 3, column: 73, scope: !19, inlinedAt: !70)
!76 = !DILocation(line: 3, column: 75, scope: !19, inlinedAt: !77)
!77 = distinct !DILocation(line: 3, column: 75, scope: !19)
!78 = !DILocation(line: 3, column: 64, scope: !19, inlinedAt: !77)
!79 = !DILocation(line: 3, column: 60, scope: !19, inlinedAt: !77)
!80 = !DILocation(line: 3, column: 67, scope: !19, inlinedAt: !77)
!81 = !DILocation(line: 3, column: 70, scope: !19, inlinedAt: !77)
!82 = !DILocation(line: 3, column: 73, scope: !19, inlinedAt: !77)
