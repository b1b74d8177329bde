; ModuleID = 'scenarios/builtin/src/worksharing.c'
source_filename = "scenarios/builtin/src/worksharing.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_work_l7_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_work_l7_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 128, i32 -1, i32 -1, i32 0, i32 0 }, ptr @1, ptr @__omp_offloading_0_0_work_l7_dynamic_environment }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @4 }, align 8
@6 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@7 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @6 }, align 8
@8 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@9 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @8 }, align 8
@10 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @8 }, align 8
@11 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@12 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @11 }, align 8
@__openmp_nvptx_data_transfer_temporary_storage = weak addrspace(3) global [32 x i32] undef
@13 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@14 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @13 }, align 8
@15 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @13 }, align 8
@16 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @6 }, align 8
@17 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@18 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @17 }, align 8
@19 = private unnamed_addr constant %struct.ident_t { i32 0, i32 322, i32 0, i32 22, ptr @17 }, align 8
@20 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@21 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @20 }, align 8

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define weak_odr protected void @__omp_offloading_0_0_work_l7(ptr noalias noundef %dyn_ptr, ptr noundef %first, ptr noundef %second) #0 !dbg !13 {
entry:
  %dyn_ptr.addr = alloca ptr, align 8
  %first.addr = alloca ptr, align 8
  %second.addr = alloca ptr, align 8
  %captured_vars_addrs = alloca [3 x ptr], align 8
  store ptr %dyn_ptr, ptr %dyn_ptr.addr, align 8
  store ptr %first, ptr %first.addr, align 8
  store ptr %second, ptr %second.addr, align 8
  %0 = call i32 @__kmpc_target_init(ptr @__omp_offloading_0_0_work_l7_kernel_environment, ptr %dyn_ptr), !dbg !16
  %exec_user_code = icmp eq i32 %0, -1, !dbg !16
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit, !dbg !16

user_code.entry:                                  ; preds = %entry
  %1 = load ptr, ptr %first.addr, align 8, !dbg !16
  %first1 = call align 16 ptr @__kmpc_alloc_shared(i64 8), !dbg !17
  store ptr %1, ptr %first1, align 8, !dbg !16
  %sum = call align 16 ptr @__kmpc_alloc_shared(i64 4), !dbg !18
  %2 = load ptr, ptr %second.addr, align 8, !dbg !16
  %second2 = call align 16 ptr @__kmpc_alloc_shared(i64 8), !dbg !19
  store ptr %2, ptr %second2, align 8, !dbg !16
  %3 = call i32 @__kmpc_global_thread_num(ptr @21), !dbg !20
  store i32 0, ptr %sum, align 4, !dbg !18
  %4 = getelementptr inbounds [3 x ptr], ptr %captured_vars_addrs, i64 0, i64 0, !dbg !20
  store ptr %first1, ptr %4, align 8, !dbg !20
  %5 = getelementptr inbounds [3 x ptr], ptr %captured_vars_addrs, i64 0, i64 1, !dbg !20
  store ptr %sum, ptr %5, align 8, !dbg !20
  %6 = getelementptr inbounds [3 x ptr], ptr %captured_vars_addrs, i64 0, i64 2, !dbg !20
  store ptr %second2, ptr %6, align 8, !dbg !20
  call void @__kmpc_parallel_51(ptr @21, i32 %3, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_0_0_work_l7_omp_outlined, ptr @__omp_offloading_0_0_work_l7_omp_outlined_wrapper, ptr %captured_vars_addrs, i64 3), !dbg !20
  call void @__kmpc_free_shared(ptr %second2, i64 8), !dbg !21
  call void @__kmpc_free_shared(ptr %sum, i64 4), !dbg !21
  call void @__kmpc_free_shared(ptr %first1, i64 8), !dbg !21
  call void @__kmpc_target_deinit(), !dbg !21
  ret void, !dbg !21

worker.exit:                                      ; preds = %entry
  ret void, !dbg !16
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nosync nounwind allocsize(0)
declare noalias ptr @__kmpc_alloc_shared(i64) #1

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_0_0_work_l7_omp_outlined(ptr noalias noundef %.global_tid., ptr noalias noundef %.bound_tid., ptr noundef nonnull align 8 dereferenceable(8) %first, ptr noundef nonnull align 4 dereferenceable(4) %sum, ptr noundef nonnull align 8 dereferenceable(8) %second) #2 !dbg !22 {
entry:
  %.global_tid..addr = alloca ptr, align 8
  %.bound_tid..addr = alloca ptr, align 8
  %first.addr = alloca ptr, align 8
  %sum.addr = alloca ptr, align 8
  %second.addr = alloca ptr, align 8
  %.omp.iv = alloca i32, align 4
  %tmp = alloca i32, align 4
  %.omp.lb = alloca i32, align 4
  %.omp.ub = alloca i32, align 4
  %.omp.stride = alloca i32, align 4
  %.omp.is_last = alloca i32, align 4
  %k = alloca i32, align 4
  %.omp.iv6 = alloca i32, align 4
  %tmp7 = alloca i32, align 4
  %.omp.lb8 = alloca i32, align 4
  %.omp.ub9 = alloca i32, align 4
  %.omp.stride10 = alloca i32, align 4
  %.omp.is_last11 = alloca i32, align 4
  %sum12 = alloca i32, align 4
  %k13 = alloca i32, align 4
  %.omp.reduction.red_list = alloca [1 x ptr], align 8
  store ptr %.global_tid., ptr %.global_tid..addr, align 8
  store ptr %.bound_tid., ptr %.bound_tid..addr, align 8
  store ptr %first, ptr %first.addr, align 8
  store ptr %sum, ptr %sum.addr, align 8
  store ptr %second, ptr %second.addr, align 8
  %0 = load ptr, ptr %first.addr, align 8, !dbg !23
  %1 = load ptr, ptr %sum.addr, align 8, !dbg !23
  %2 = load ptr, ptr %second.addr, align 8, !dbg !23
  store i32 0, ptr %.omp.lb, align 4, !dbg !24
  store i32 199, ptr %.omp.ub, align 4, !dbg !24
  store i32 1, ptr %.omp.stride, align 4, !dbg !24
  store i32 0, ptr %.omp.is_last, align 4, !dbg !24
  %3 = load ptr, ptr %.global_tid..addr, align 8, !dbg !25
  %4 = load i32, ptr %3, align 4, !dbg !25
  call void @__kmpc_for_static_init_4(ptr @3, i32 %4, i32 33, ptr %.omp.is_last, ptr %.omp.lb, ptr %.omp.ub, ptr %.omp.stride, i32 1, i32 1), !dbg !25
  br label %omp.dispatch.cond, !dbg !25

omp.dispatch.cond:                                ; preds = %omp.dispatch.inc, %entry
  %5 = load i32, ptr %.omp.ub, align 4, !dbg !24
  %cmp = icmp sgt i32 %5, 199, !dbg !24
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !24

cond.true:                                        ; preds = %omp.dispatch.cond
  br label %cond.end, !dbg !24

cond.false:                                       ; preds = %omp.dispatch.cond
  %6 = load i32, ptr %.omp.ub, align 4, !dbg !24
  br label %cond.end, !dbg !24

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ 199, %cond.true ], [ %6, %cond.false ], !dbg !24
  store i32 %cond, ptr %.omp.ub, align 4, !dbg !24
  %7 = load i32, ptr %.omp.lb, align 4, !dbg !24
  store i32 %7, ptr %.omp.iv, align 4, !dbg !24
  %8 = load i32, ptr %.omp.iv, align 4, !dbg !24
  %9 = load i32, ptr %.omp.ub, align 4, !dbg !24
  %cmp1 = icmp sle i32 %8, %9, !dbg !26
  br i1 %cmp1, label %omp.dispatch.body, label %omp.dispatch.end, !dbg !25

omp.dispatch.body:                                ; preds = %cond.end
  br label %omp.inner.for.cond, !dbg !25

omp.inner.for.cond:                               ; preds = %omp.inner.for.inc, %omp.dispatch.body
  %10 = load i32, ptr %.omp.iv, align 4, !dbg !24
  %11 = load i32, ptr %.omp.ub, align 4, !dbg !24
  %cmp2 = icmp sle i32 %10, %11, !dbg !26
  br i1 %cmp2, label %omp.inner.for.body, label %omp.inner.for.end, !dbg !25

omp.inner.for.body:                               ; preds = %omp.inner.for.cond
  %12 = load i32, ptr %.omp.iv, align 4, !dbg !24
  %mul = mul nsw i32 %12, 1, !dbg !27
  %add = add nsw i32 0, %mul, !dbg !27
  store i32 %add, ptr %k, align 4, !dbg !27
  %13 = load ptr, ptr %0, align 8, !dbg !28
  %14 = load i32, ptr %k, align 4, !dbg !29
  %idxprom = sext i32 %14 to i64, !dbg !28
  %arrayidx = getelementptr inbounds i32, ptr %13, i64 %idxprom, !dbg !28
  store i32 2, ptr %arrayidx, align 4, !dbg !30
  br label %omp.body.continue, !dbg !28

omp.body.continue:                                ; preds = %omp.inner.for.body
  br label %omp.inner.for.inc, !dbg !25

omp.inner.for.inc:                                ; preds = %omp.body.continue
  %15 = load i32, ptr %.omp.iv, align 4, !dbg !24
  %add3 = add nsw i32 %15, 1, !dbg !26
  store i32 %add3, ptr %.omp.iv, align 4, !dbg !26
  br label %omp.inner.for.cond, !dbg !25, !llvm.loop !31

omp.inner.for.end:                                ; preds = %omp.inner.for.cond
  br label %omp.dispatch.inc, !dbg !25

omp.dispatch.inc:                                 ; preds = %omp.inner.for.end
  %16 = load i32, ptr %.omp.lb, align 4, !dbg !24
  %17 = load i32, ptr %.omp.stride, align 4, !dbg !24
  %add4 = add nsw i32 %16, %17, !dbg !26
  store i32 %add4, ptr %.omp.lb, align 4, !dbg !26
  %18 = load i32, ptr %.omp.ub, align 4, !dbg !24
  %19 = load i32, ptr %.omp.stride, align 4, !dbg !24
  %add5 = add nsw i32 %18, %19, !dbg !26
  store i32 %add5, ptr %.omp.ub, align 4, !dbg !26
  br label %omp.dispatch.cond, !dbg !25, !llvm.loop !33

omp.dispatch.end:                                 ; preds = %cond.end
  call void @__kmpc_for_static_fini(ptr @5, i32 %4), !dbg !32
  store i32 0, ptr %.omp.lb8, align 4, !dbg !34
  store i32 199, ptr %.omp.ub9, align 4, !dbg !34
  store i32 1, ptr %.omp.stride10, align 4, !dbg !34
  store i32 0, ptr %.omp.is_last11, align 4, !dbg !34
  store i32 0, ptr %sum12, align 4, !dbg !35
  call void @__kmpc_for_static_init_4(ptr @7, i32 %4, i32 33, ptr %.omp.is_last11, ptr %.omp.lb8, ptr %.omp.ub9, ptr %.omp.stride10, i32 1, i32 1), !dbg !36
  br label %omp.dispatch.cond14, !dbg !36

omp.dispatch.cond14:                              ; preds = %omp.dispatch.inc34, %omp.dispatch.end
  %20 = load i32, ptr %.omp.ub9, align 4, !dbg !34
  %cmp15 = icmp sgt i32 %20, 199, !dbg !34
  br i1 %cmp15, label %cond.true16, label %cond.false17, !dbg !34

cond.true16:                                      ; preds = %omp.dispatch.cond14
  br label %cond.end18, !dbg !34

cond.false17:                                     ; preds = %omp.dispatch.cond14
  %21 = load i32, ptr %.omp.ub9, align 4, !dbg !34
  br label %cond.end18, !dbg !34

cond.end18:                                       ; preds = %cond.false17, %cond.true16
  %cond19 = phi i32 [ 199, %cond.true16 ], [ %21, %cond.false17 ], !dbg !34
  store i32 %cond19, ptr %.omp.ub9, align 4, !dbg !34
  %22 = load i32, ptr %.omp.lb8, align 4, !dbg !34
  store i32 %22, ptr %.omp.iv6, align 4, !dbg !34
  %23 = load i32, ptr %.omp.iv6, align 4, !dbg !34
  %24 = load i32, ptr %.omp.ub9, align 4, !dbg !34
  %cmp20 = icmp sle i32 %23, %24, !dbg !37
  br i1 %cmp20, label %omp.dispatch.body21, label %omp.dispatch.end37, !dbg !36

omp.dispatch.body21:                              ; preds = %cond.end18
  br label %omp.inner.for.cond22, !dbg !36

omp.inner.for.cond22:                             ; preds = %omp.inner.for.inc31, %omp.dispatch.body21
  %25 = load i32, ptr %.omp.iv6, align 4, !dbg !34
  %26 = load i32, ptr %.omp.ub9, align 4, !dbg !34
  %cmp23 = icmp sle i32 %25, %26, !dbg !37
  br i1 %cmp23, label %omp.inner.for.body24, label %omp.inner.for.end33, !dbg !36

omp.inner.for.body24:                             ; preds = %omp.inner.for.cond22
  %27 = load i32, ptr %.omp.iv6, align 4, !dbg !34
  %mul25 = mul nsw i32 %27, 1, !dbg !38
  %add26 = add nsw i32 0, %mul25, !dbg !38
  store i32 %add26, ptr %k13, align 4, !dbg !38
  %28 = load ptr, ptr %0, align 8, !dbg !39
  %29 = load i32, ptr %k13, align 4, !dbg !40
  %sub = sub nsw i32 199, %29, !dbg !41
  %idxprom27 = sext i32 %sub to i64, !dbg !39
  %arrayidx28 = getelementptr inbounds i32, ptr %28, i64 %idxprom27, !dbg !39
  %30 = load i32, ptr %arrayidx28, align 4, !dbg !39
  %31 = load i32, ptr %sum12, align 4, !dbg !42
  %add29 = add nsw i32 %31, %30, !dbg !42
  store i32 %add29, ptr %sum12, align 4, !dbg !42
  br label %omp.body.continue30, !dbg !43

omp.body.continue30:                              ; preds = %omp.inner.for.body24
  br label %omp.inner.for.inc31, !dbg !36

omp.inner.for.inc31:                              ; preds = %omp.body.continue30
  %32 = load i32, ptr %.omp.iv6, align 4, !dbg !34
  %add32 = add nsw i32 %32, 1, !dbg !37
  store i32 %add32, ptr %.omp.iv6, align 4, !dbg !37
  br label %omp.inner.for.cond22, !dbg !36, !llvm.loop !44

omp.inner.for.end33:                              ; preds = %omp.inner.for.cond22
  br label %omp.dispatch.inc34, !dbg !36

omp.dispatch.inc34:                               ; preds = %omp.inner.for.end33
  %33 = load i32, ptr %.omp.lb8, align 4, !dbg !34
  %34 = load i32, ptr %.omp.stride10, align 4, !dbg !34
  %add35 = add nsw i32 %33, %34, !dbg !37
  store i32 %add35, ptr %.omp.lb8, align 4, !dbg !37
  %35 = load i32, ptr %.omp.ub9, align 4, !dbg !34
  %36 = load i32, ptr %.omp.stride10, align 4, !dbg !34
  %add36 = add nsw i32 %35, %36, !dbg !37
  store i32 %add36, ptr %.omp.ub9, align 4, !dbg !37
  br label %omp.dispatch.cond14, !dbg !36, !llvm.loop !46

omp.dispatch.end37:                               ; preds = %cond.end18
  call void @__kmpc_for_static_fini(ptr @9, i32 %4), !dbg !45
  %37 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 0
  store ptr %sum12, ptr %37, align 8
  %38 = call i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr @12, i64 4, ptr %.omp.reduction.red_list, ptr @_omp_reduction_shuffle_and_reduce_func, ptr @_omp_reduction_inter_warp_copy_func), !dbg !45
  %39 = icmp eq i32 %38, 1, !dbg !45
  br i1 %39, label %.omp.reduction.then, label %.omp.reduction.done, !dbg !45

.omp.reduction.then:                              ; preds = %omp.dispatch.end37
  %40 = load i32, ptr %1, align 4, !dbg !35
  %41 = load i32, ptr %sum12, align 4, !dbg !35
  %add38 = add nsw i32 %40, %41, !dbg !47
  store i32 %add38, ptr %1, align 4, !dbg !47
  br label %.omp.reduction.done, !dbg !45

.omp.reduction.done:                              ; preds = %.omp.reduction.then, %omp.dispatch.end37
  call void @__kmpc_barrier(ptr @16, i32 %4), !dbg !45
  %42 = call i32 @__kmpc_single(ptr @18, i32 %4), !dbg !48
  %43 = icmp ne i32 %42, 0, !dbg !48
  br i1 %43, label %omp_if.then, label %omp_if.end, !dbg !48

omp_if.then:                                      ; preds = %.omp.reduction.done
  %44 = load i32, ptr %1, align 4, !dbg !49
  %45 = load ptr, ptr %2, align 8, !dbg !50
  %arrayidx39 = getelementptr inbounds i32, ptr %45, i64 0, !dbg !50
  store i32 %44, ptr %arrayidx39, align 4, !dbg !51
  call void @__kmpc_end_single(ptr @18, i32 %4), !dbg !50
  br label %omp_if.end, !dbg !50

omp_if.end:                                       ; preds = %omp_if.then, %.omp.reduction.done
  call void @__kmpc_barrier(ptr @19, i32 %4), !dbg !52
  ret void, !dbg !53
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #3

; Function Attrs: convergent noinline norecurse nounwind
define internal void @"__omp_offloading_0_0_work_l7_omp_outlined_omp$reduction$reduction_func"(ptr noundef %0, ptr noundef %1) #4 {
entry:
  %.addr = alloca ptr, align 8, !dbg !45
  %.addr1 = alloca ptr, align 8, !dbg !45
  store ptr %0, ptr %.addr, align 8, !dbg !45
  store ptr %1, ptr %.addr1, align 8, !dbg !45
  %2 = load ptr, ptr %.addr, align 8, !dbg !45
  %3 = load ptr, ptr %.addr1, align 8, !dbg !45
  %4 = getelementptr inbounds [1 x ptr], ptr %3, i64 0, i64 0, !dbg !45
  %5 = load ptr, ptr %4, align 8, !dbg !45
  %6 = getelementptr inbounds [1 x ptr], ptr %2, i64 0, i64 0, !dbg !45
  %7 = load ptr, ptr %6, align 8, !dbg !45
  %8 = load i32, ptr %7, align 4, !dbg !35
  %9 = load i32, ptr %5, align 4, !dbg !35
  %add = add nsw i32 %8, %9, !dbg !47
  store i32 %add, ptr %7, align 4, !dbg !47
  ret void, !dbg !45
}

; Function Attrs: convergent noinline norecurse nounwind
define internal void @_omp_reduction_shuffle_and_reduce_func(ptr noundef %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #4 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i16, align 2
  %.addr2 = alloca i16, align 2
  %.addr3 = alloca i16, align 2
  %.omp.reduction.remote_reduce_list = alloca [1 x ptr], align 8
  %.omp.reduction.element = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i16 %1, ptr %.addr1, align 2
  store i16 %2, ptr %.addr2, align 2
  store i16 %3, ptr %.addr3, align 2
  %4 = load ptr, ptr %.addr, align 8
  %5 = load i16, ptr %.addr1, align 2
  %6 = load i16, ptr %.addr2, align 2
  %7 = load i16, ptr %.addr3, align 2
  %8 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %11 = getelementptr i32, ptr %9, i64 1
  %12 = load i32, ptr %9, align 4
  %13 = call i32 @__kmpc_get_warp_size()
  %14 = trunc i32 %13 to i16
  %15 = call i32 @__kmpc_shuffle_int32(i32 %12, i16 %6, i16 %14)
  store i32 %15, ptr %.omp.reduction.element, align 4
  %16 = getelementptr i32, ptr %9, i64 1
  %17 = getelementptr i32, ptr %.omp.reduction.element, i64 1
  store ptr %.omp.reduction.element, ptr %10, align 8
  %18 = icmp eq i16 %7, 0
  %19 = icmp eq i16 %7, 1
  %20 = icmp ult i16 %5, %6
  %21 = and i1 %19, %20
  %22 = icmp eq i16 %7, 2
  %23 = and i16 %5, 1
  %24 = icmp eq i16 %23, 0
  %25 = and i1 %22, %24
  %26 = icmp sgt i16 %6, 0
  %27 = and i1 %25, %26
  %28 = or i1 %18, %21
  %29 = or i1 %28, %27
  br i1 %29, label %then, label %else

then:                                             ; preds = %entry
  call void @"__omp_offloading_0_0_work_l7_omp_outlined_omp$reduction$reduction_func"(ptr %4, ptr %.omp.reduction.remote_reduce_list) #3
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %30 = icmp eq i16 %7, 1
  %31 = icmp uge i16 %5, %6
  %32 = and i1 %30, %31
  br i1 %32, label %then4, label %else5

then4:                                            ; preds = %ifcont
  %33 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %34 = load ptr, ptr %33, align 8
  %35 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0
  %36 = load ptr, ptr %35, align 8
  %37 = load i32, ptr %34, align 4
  store i32 %37, ptr %36, align 4
  br label %ifcont6

else5:                                            ; preds = %ifcont
  br label %ifcont6

ifcont6:                                          ; preds = %else5, %then4
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_warp_size() #3

declare i32 @__kmpc_shuffle_int32(i32, i16, i16)

; Function Attrs: convergent noinline norecurse nounwind
define internal void @_omp_reduction_inter_warp_copy_func(ptr noundef %0, i32 noundef %1) #4 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  %2 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %3 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_lane_id = and i32 %3, 31
  %4 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_warp_id = ashr i32 %4, 5
  %5 = load ptr, ptr %.addr, align 8
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @15), !dbg !45
  call void @__kmpc_barrier(ptr @14, i32 %omp_global_thread_num), !dbg !45
  %warp_master = icmp eq i32 %nvptx_lane_id, 0, !dbg !45
  br i1 %warp_master, label %then, label %else, !dbg !45

then:                                             ; preds = %entry
  %6 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0, !dbg !45
  %7 = load ptr, ptr %6, align 8, !dbg !45
  %8 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id, !dbg !45
  %9 = load i32, ptr %7, align 4, !dbg !45
  store volatile i32 %9, ptr addrspace(3) %8, align 4, !dbg !45
  br label %ifcont, !dbg !45

else:                                             ; preds = %entry
  br label %ifcont, !dbg !45

ifcont:                                           ; preds = %else, %then
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @15), !dbg !45
  call void @__kmpc_barrier(ptr @14, i32 %omp_global_thread_num2), !dbg !45
  %10 = load i32, ptr %.addr1, align 4, !dbg !45
  %is_active_thread = icmp ult i32 %2, %10, !dbg !45
  br i1 %is_active_thread, label %then3, label %else4, !dbg !45

then3:                                            ; preds = %ifcont
  %11 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2, !dbg !45
  %12 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0, !dbg !45
  %13 = load ptr, ptr %12, align 8, !dbg !45
  %14 = load volatile i32, ptr addrspace(3) %11, align 4, !dbg !45
  store i32 %14, ptr %13, align 4, !dbg !45
  br label %ifcont5, !dbg !45

else4:                                            ; preds = %ifcont
  br label %ifcont5, !dbg !45

ifcont5:                                          ; preds = %else4, %then3
  ret void, !dbg !45
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #5

declare i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr, i64, ptr, ptr, ptr)

; Function Attrs: convergent nounwind
declare i32 @__kmpc_single(ptr, i32) #5

; Function Attrs: convergent nounwind
declare void @__kmpc_end_single(ptr, i32) #5

; Function Attrs: convergent noinline norecurse nounwind
define internal void @__omp_offloading_0_0_work_l7_omp_outlined_wrapper(i16 noundef zeroext %0, i32 noundef %1) #4 !dbg !54 {
entry:
  %.addr = alloca i16, align 2
  %.addr1 = alloca i32, align 4
  %.zero.addr = alloca i32, align 4
  %global_args = alloca ptr, align 8
  store i16 %0, ptr %.addr, align 2
  store i32 %1, ptr %.addr1, align 4
  store i32 0, ptr %.zero.addr, align 4, !dbg !55
  call void @__kmpc_get_shared_variables(ptr %global_args), !dbg !55
  %2 = load ptr, ptr %global_args, align 8, !dbg !55
  %3 = getelementptr inbounds ptr, ptr %2, i64 0, !dbg !55
  %4 = load ptr, ptr %3, align 8, !dbg !55
  %5 = getelementptr inbounds ptr, ptr %2, i64 1, !dbg !55
  %6 = load ptr, ptr %5, align 8, !dbg !55
  %7 = getelementptr inbounds ptr, ptr %2, i64 2, !dbg !55
  %8 = load ptr, ptr %7, align 8, !dbg !55
  call void @__omp_offloading_0_0_work_l7_omp_outlined(ptr %.addr1, ptr %.zero.addr, ptr %4, ptr %6, ptr %8) #3, !dbg !55
  ret void, !dbg !55
}

declare void @__kmpc_get_shared_variables(ptr)

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) #6

; Function Attrs: nosync nounwind
declare void @__kmpc_free_shared(ptr allocptr nocapture, i64) #7

declare void @__kmpc_target_deinit()

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "frame-pointer"="all" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="128" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { nosync nounwind allocsize(0) }
attributes #2 = { convergent noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #3 = { nounwind }
attributes #4 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #5 = { convergent nounwind }
attributes #6 = { alwaysinline }
attributes #7 = { nosync nounwind }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2, !3}
!omp_offload.info = !{!4}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10, !11}
!llvm.ident = !{!12}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/worksharing.c", directory: ".")
!2 = !{ptr @__omp_offloading_0_0_work_l7, !"maxntidx", i32 128}
!3 = !{ptr @__omp_offloading_0_0_work_l7, !"kernel", i32 1}
!4 = !{i32 0, i32 0, i32 0, !"work", i32 7, i32 0, i32 0}
!5 = !{i32 7, !"Dwarf Version", i32 2}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"openmp", i32 51}
!9 = !{i32 7, !"openmp-device", i32 51}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"frame-pointer", i32 2}
!12 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!13 = distinct !DISubprogram(name: "__omp_offloading_0_0_work_l7", scope: !1, file: !1, line: 7, type: !14, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!14 = !DISubroutineType(types: !15)
!15 = !{}
!16 = !DILocation(line: 7, column: 1, scope: !13)
!17 = !DILocation(line: 6, column: 16, scope: !13)
!18 = !DILocation(line: 9, column: 9, scope: !13)
!19 = !DILocation(line: 6, column: 28, scope: !13)
!20 = !DILocation(line: 10, column: 1, scope: !13)
!21 = !DILocation(line: 21, column: 3, scope: !13)
!22 = distinct !DISubprogram(name: "__omp_offloading_0_0_work_l7_omp_outlined", scope: !1, file: !1, line: 10, type: !14, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!23 = !DILocation(line: 10, column: 1, scope: !22)
!24 = !DILocation(line: 13, column: 12, scope: !22)
!25 = !DILocation(line: 12, column: 1, scope: !22)
!26 = !DILocation(line: 13, column: 7, scope: !22)
!27 = !DILocation(line: 13, column: 32, scope: !22)
!28 = !DILocation(line: 14, column: 9, scope: !22)
!29 = !DILocation(line: 14, column: 15, scope: !22)
!30 = !DILocation(line: 14, column: 18, scope: !22)
!31 = distinct !{!31, !25, !32}
!32 = !DILocation(line: 12, column: 21, scope: !22)
!33 = distinct !{!33, !25, !32}
!34 = !DILocation(line: 16, column: 12, scope: !22)
!35 = !DILocation(line: 15, column: 31, scope: !22)
!36 = !DILocation(line: 15, column: 1, scope: !22)
!37 = !DILocation(line: 16, column: 7, scope: !22)
!38 = !DILocation(line: 16, column: 32, scope: !22)
!39 = !DILocation(line: 17, column: 16, scope: !22)
!40 = !DILocation(line: 17, column: 28, scope: !22)
!41 = !DILocation(line: 17, column: 26, scope: !22)
!42 = !DILocation(line: 17, column: 13, scope: !22)
!43 = !DILocation(line: 17, column: 9, scope: !22)
!44 = distinct !{!44, !36, !45}
!45 = !DILocation(line: 15, column: 35, scope: !22)
!46 = distinct !{!46, !36, !45}
!47 = !DILocation(line: 15, column: 27, scope: !22)
!48 = !DILocation(line: 18, column: 1, scope: !22)
!49 = !DILocation(line: 19, column: 19, scope: !22)
!50 = !DILocation(line: 19, column: 7, scope: !22)
!51 = !DILocation(line: 19, column: 17, scope: !22)
!52 = !DILocation(line: 18, column: 19, scope: !22)
!53 = !DILocation(line: 20, column: 5, scope: !22)
!54 = distinct !DISubprogram(linkageName: "__omp_offloading_0_0_work_l7_omp_outlined_wrapper", scope: !1, file: !1, line: 10, type: !14, scopeLine: 10, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!55 = !DILocation(line: 10, column: 1, scope: !54)
