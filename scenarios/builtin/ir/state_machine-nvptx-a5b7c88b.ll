; ModuleID = 'scenarios/builtin/src/state_machine.c'
source_filename = "scenarios/builtin/src/state_machine.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_fill_l3_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_fill_l3_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 128, i32 -1, i32 -1, i32 0, i32 0 }, ptr @1, ptr @__omp_offloading_0_0_fill_l3_dynamic_environment }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @4 }, align 8
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define weak_odr protected void @__omp_offloading_0_0_fill_l3(ptr noalias noundef %dyn_ptr, ptr noundef %cell) #0 !dbg !13 {
entry:
  %dyn_ptr.addr = alloca ptr, align 8
  %cell.addr = alloca ptr, align 8
  %captured_vars_addrs = alloca [1 x ptr], align 8
  store ptr %dyn_ptr, ptr %dyn_ptr.addr, align 8
  store ptr %cell, ptr %cell.addr, align 8
  %0 = call i32 @__kmpc_target_init(ptr @__omp_offloading_0_0_fill_l3_kernel_environment, ptr %dyn_ptr), !dbg !16
  %exec_user_code = icmp eq i32 %0, -1, !dbg !16
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit, !dbg !16

user_code.entry:                                  ; preds = %entry
  %1 = load ptr, ptr %cell.addr, align 8, !dbg !16
  %cell1 = call align 16 ptr @__kmpc_alloc_shared(i64 8), !dbg !17
  store ptr %1, ptr %cell1, align 8, !dbg !16
  %2 = call i32 @__kmpc_global_thread_num(ptr @6), !dbg !18
  %3 = load ptr, ptr %cell1, align 8, !dbg !19
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 0, !dbg !19
  store i32 7, ptr %arrayidx, align 4, !dbg !20
  %4 = getelementptr inbounds [1 x ptr], ptr %captured_vars_addrs, i64 0, i64 0, !dbg !18
  store ptr %cell1, ptr %4, align 8, !dbg !18
  call void @__kmpc_parallel_51(ptr @6, i32 %2, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_0_0_fill_l3_omp_outlined, ptr @__omp_offloading_0_0_fill_l3_omp_outlined_wrapper, ptr %captured_vars_addrs, i64 1), !dbg !18
  call void @__kmpc_free_shared(ptr %cell1, i64 8), !dbg !21
  call void @__kmpc_target_deinit(), !dbg !21
  ret void, !dbg !21

worker.exit:                                      ; preds = %entry
  ret void, !dbg !16
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nosync nounwind allocsize(0)
declare noalias ptr @__kmpc_alloc_shared(i64) #1

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_0_0_fill_l3_omp_outlined(ptr noalias noundef %.global_tid., ptr noalias noundef %.bound_tid., ptr noundef nonnull align 8 dereferenceable(8) %cell) #2 !dbg !22 {
entry:
  %.global_tid..addr = alloca ptr, align 8
  %.bound_tid..addr = alloca ptr, align 8
  %cell.addr = alloca ptr, align 8
  %.omp.iv = alloca i32, align 4
  %tmp = alloca i32, align 4
  %.omp.lb = alloca i32, align 4
  %.omp.ub = alloca i32, align 4
  %.omp.stride = alloca i32, align 4
  %.omp.is_last = alloca i32, align 4
  %k = alloca i32, align 4
  store ptr %.global_tid., ptr %.global_tid..addr, align 8
  store ptr %.bound_tid., ptr %.bound_tid..addr, align 8
  store ptr %cell, ptr %cell.addr, align 8
  %0 = load ptr, ptr %cell.addr, align 8, !dbg !23
  store i32 0, ptr %.omp.lb, align 4, !dbg !24
  store i32 126, ptr %.omp.ub, align 4, !dbg !24
  store i32 1, ptr %.omp.stride, align 4, !dbg !24
  store i32 0, ptr %.omp.is_last, align 4, !dbg !24
  %1 = load ptr, ptr %.global_tid..addr, align 8, !dbg !23
  %2 = load i32, ptr %1, align 4, !dbg !23
  call void @__kmpc_for_static_init_4(ptr @3, i32 %2, i32 33, ptr %.omp.is_last, ptr %.omp.lb, ptr %.omp.ub, ptr %.omp.stride, i32 1, i32 1), !dbg !23
  br label %omp.dispatch.cond, !dbg !23

omp.dispatch.cond:                                ; preds = %omp.dispatch.inc, %entry
  %3 = load i32, ptr %.omp.ub, align 4, !dbg !24
  %cmp = icmp sgt i32 %3, 126, !dbg !24
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !24

cond.true:                                        ; preds = %omp.dispatch.cond
  br label %cond.end, !dbg !24

cond.false:                                       ; preds = %omp.dispatch.cond
  %4 = load i32, ptr %.omp.ub, align 4, !dbg !24
  br label %cond.end, !dbg !24

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ 126, %cond.true ], [ %4, %cond.false ], !dbg !24
  store i32 %cond, ptr %.omp.ub, align 4, !dbg !24
  %5 = load i32, ptr %.omp.lb, align 4, !dbg !24
  store i32 %5, ptr %.omp.iv, align 4, !dbg !24
  %6 = load i32, ptr %.omp.iv, align 4, !dbg !24
  %7 = load i32, ptr %.omp.ub, align 4, !dbg !24
  %cmp1 = icmp sle i32 %6, %7, !dbg !25
  br i1 %cmp1, label %omp.dispatch.body, label %omp.dispatch.end, !dbg !23

omp.dispatch.body:                                ; preds = %cond.end
  br label %omp.inner.for.cond, !dbg !23

omp.inner.for.cond:                               ; preds = %omp.inner.for.inc, %omp.dispatch.body
  %8 = load i32, ptr %.omp.iv, align 4, !dbg !24
  %9 = load i32, ptr %.omp.ub, align 4, !dbg !24
  %cmp2 = icmp sle i32 %8, %9, !dbg !25
  br i1 %cmp2, label %omp.inner.for.body, label %omp.inner.for.end, !dbg !23

omp.inner.for.body:                               ; preds = %omp.inner.for.cond
  %10 = load i32, ptr %.omp.iv, align 4, !dbg !24
  %mul = mul nsw i32 %10, 1, !dbg !26
  %add = add nsw i32 1, %mul, !dbg !26
  store i32 %add, ptr %k, align 4, !dbg !26
  %11 = load ptr, ptr %0, align 8, !dbg !27
  %arrayidx = getelementptr inbounds i32, ptr %11, i64 0, !dbg !27
  %12 = load i32, ptr %arrayidx, align 4, !dbg !27
  %13 = load ptr, ptr %0, align 8, !dbg !28
  %14 = load i32, ptr %k, align 4, !dbg !29
  %idxprom = sext i32 %14 to i64, !dbg !28
  %arrayidx3 = getelementptr inbounds i32, ptr %13, i64 %idxprom, !dbg !28
  store i32 %12, ptr %arrayidx3, align 4, !dbg !30
  br label %omp.body.continue, !dbg !28

omp.body.continue:                                ; preds = %omp.inner.for.body
  br label %omp.inner.for.inc, !dbg !23

omp.inner.for.inc:                                ; preds = %omp.body.continue
  %15 = load i32, ptr %.omp.iv, align 4, !dbg !24
  %add4 = add nsw i32 %15, 1, !dbg !25
  store i32 %add4, ptr %.omp.iv, align 4, !dbg !25
  br label %omp.inner.for.cond, !dbg !23, !llvm.loop !31

omp.inner.for.end:                                ; preds = %omp.inner.for.cond
  br label %omp.dispatch.inc, !dbg !23

omp.dispatch.inc:                                 ; preds = %omp.inner.for.end
  %16 = load i32, ptr %.omp.lb, align 4, !dbg !24
  %17 = load i32, ptr %.omp.stride, align 4, !dbg !24
  %add5 = add nsw i32 %16, %17, !dbg !25
  store i32 %add5, ptr %.omp.lb, align 4, !dbg !25
  %18 = load i32, ptr %.omp.ub, align 4, !dbg !24
  %19 = load i32, ptr %.omp.stride, align 4, !dbg !24
  %add6 = add nsw i32 %18, %19, !dbg !25
  store i32 %add6, ptr %.omp.ub, align 4, !dbg !25
  br label %omp.dispatch.cond, !dbg !23, !llvm.loop !33

omp.dispatch.end:                                 ; preds = %cond.end
  call void @__kmpc_for_static_fini(ptr @5, i32 %2), !dbg !32
  ret void, !dbg !34
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #3

; Function Attrs: convergent noinline norecurse nounwind
define internal void @__omp_offloading_0_0_fill_l3_omp_outlined_wrapper(i16 noundef zeroext %0, i32 noundef %1) #4 !dbg !35 {
entry:
  %.addr = alloca i16, align 2
  %.addr1 = alloca i32, align 4
  %.zero.addr = alloca i32, align 4
  %global_args = alloca ptr, align 8
  store i16 %0, ptr %.addr, align 2
  store i32 %1, ptr %.addr1, align 4
  store i32 0, ptr %.zero.addr, align 4, !dbg !36
  call void @__kmpc_get_shared_variables(ptr %global_args), !dbg !36
  %2 = load ptr, ptr %global_args, align 8, !dbg !36
  %3 = getelementptr inbounds ptr, ptr %2, i64 0, !dbg !36
  %4 = load ptr, ptr %3, align 8, !dbg !36
  call void @__omp_offloading_0_0_fill_l3_omp_outlined(ptr %.addr1, ptr %.zero.addr, ptr %4) #3, !dbg !36
  ret void, !dbg !36
}

declare void @__kmpc_get_shared_variables(ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) #5

; Function Attrs: nosync nounwind
declare void @__kmpc_free_shared(ptr allocptr nocapture, i64) #6

declare void @__kmpc_target_deinit()

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "frame-pointer"="all" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="128" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { nosync nounwind allocsize(0) }
attributes #2 = { convergent noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #3 = { nounwind }
attributes #4 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #5 = { alwaysinline }
attributes #6 = { nosync nounwind }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2, !3}
!omp_offload.info = !{!4}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10, !11}
!llvm.ident = !{!12}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/state_machine.c", directory: ".")
!2 = !{ptr @__omp_offloading_0_0_fill_l3, !"maxntidx", i32 128}
!3 = !{ptr @__omp_offloading_0_0_fill_l3, !"kernel", i32 1}
!4 = !{i32 0, i32 0, i32 0, !"fill", i32 3, i32 0, i32 0}
!5 = !{i32 7, !"Dwarf Version", i32 2}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"openmp", i32 51}
!9 = !{i32 7, !"openmp-device", i32 51}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"frame-pointer", i32 2}
!12 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!13 = distinct !DISubprogram(name: "__omp_offloading_0_0_fill_l3", scope: !1, file: !1, line: 3, type: !14, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!14 = !DISubroutineType(types: !15)
!15 = !{}
!16 = !DILocation(line: 3, column: 1, scope: !13)
!17 = !DILocation(line: 2, column: 16, scope: !13)
!18 = !DILocation(line: 6, column: 1, scope: !13)
!19 = !DILocation(line: 5, column: 5, scope: !13)
!20 = !DILocation(line: 5, column: 13, scope: !13)
!21 = !DILocation(line: 9, column: 3, scope: !13)
!22 = distinct !DISubprogram(name: "__omp_offloading_0_0_fill_l3_omp_outlined", scope: !1, file: !1, line: 6, type: !14, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!23 = !DILocation(line: 6, column: 1, scope: !22)
!24 = !DILocation(line: 7, column: 10, scope: !22)
!25 = !DILocation(line: 7, column: 5, scope: !22)
!26 = !DILocation(line: 7, column: 30, scope: !22)
!27 = !DILocation(line: 8, column: 17, scope: !22)
!28 = !DILocation(line: 8, column: 7, scope: !22)
!29 = !DILocation(line: 8, column: 12, scope: !22)
!30 = !DILocation(line: 8, column: 15, scope: !22)
!31 = distinct !{!31, !23, !32}
!32 = !DILocation(line: 6, column: 25, scope: !22)
!33 = distinct !{!33, !23, !32}
!34 = !DILocation(line: 8, column: 23, scope: !22)
!35 = distinct !DISubprogram(linkageName: "__omp_offloading_0_0_fill_l3_omp_outlined_wrapper", scope: !1, file: !1, line: 6, type: !14, scopeLine: 6, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!36 = !DILocation(line: 6, column: 1, scope: !35)
