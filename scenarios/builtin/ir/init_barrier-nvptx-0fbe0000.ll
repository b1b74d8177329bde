; ModuleID = 'scenarios/builtin/src/init_barrier.c'
source_filename = "scenarios/builtin/src/init_barrier.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_fill_l6_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_fill_l6_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 128, i32 0, i32 0, i32 0, i32 0 }, ptr @1, ptr @__omp_offloading_0_0_fill_l6_dynamic_environment }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @2 }, align 8
@5 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @5 }, align 8
@7 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@8 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr @5 }, align 8

; Function Attrs: alwaysinline norecurse nounwind
define weak_odr protected void @__omp_offloading_0_0_fill_l6(ptr noalias noundef %dyn_ptr, ptr noundef %cell, i64 noundef %.capture_expr.) local_unnamed_addr #0 !dbg !13 {
entry:
  %.omp.comb.lb.i = alloca i32, align 4
  %.omp.comb.ub.i = alloca i32, align 4
  %.omp.stride.i = alloca i32, align 4
  %.omp.is_last.i = alloca i32, align 4
  %captured_vars_addrs.i = alloca [3 x ptr], align 8
  %0 = tail call i32 @__kmpc_target_init(ptr nonnull @__omp_offloading_0_0_fill_l6_kernel_environment, ptr %dyn_ptr) #2, !dbg !16
  %exec_user_code = icmp eq i32 %0, -1, !dbg !16
  br i1 %exec_user_code, label %user_code.entry, label %common.ret, !dbg !16

common.ret:                                       ; preds = %entry, %__omp_offloading_0_0_fill_l6_omp_outlined.exit
  ret void, !dbg !17

user_code.entry:                                  ; preds = %entry
  %1 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @7) #2, !dbg !16
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %captured_vars_addrs.i), !dbg !18
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.comb.lb.i) #6, !dbg !18, !noalias !21
  store i32 0, ptr %.omp.comb.lb.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.comb.ub.i) #6, !dbg !18, !noalias !21
  store i32 255, ptr %.omp.comb.ub.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.stride.i) #6, !dbg !18, !noalias !21
  store i32 1, ptr %.omp.stride.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.is_last.i) #6, !dbg !18, !noalias !21
  store i32 0, ptr %.omp.is_last.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  call void @__kmpc_distribute_static_init_4(ptr nonnull @3, i32 %1, i32 91, ptr nonnull %.omp.is_last.i, ptr nonnull %.omp.comb.lb.i, ptr nonnull %.omp.comb.ub.i, ptr nonnull %.omp.stride.i, i32 1, i32 128) #2, !dbg !18, !noalias !21
  %2 = load i32, ptr %.omp.comb.ub.i, align 4, !dbg !24, !noalias !21
  %cond.i = call i32 @llvm.smin.i32(i32 %2, i32 255), !dbg !24
  store i32 %cond.i, ptr %.omp.comb.ub.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  %.omp.iv.0.i1 = load i32, ptr %.omp.comb.lb.i, align 4, !dbg !24, !noalias !21
  %cmp1.i2 = icmp slt i32 %.omp.iv.0.i1, 256, !dbg !29
  br i1 %cmp1.i2, label %omp.inner.for.body.i.lr.ph, label %__omp_offloading_0_0_fill_l6_omp_outlined.exit, !dbg !18

omp.inner.for.body.i.lr.ph:                       ; preds = %user_code.entry
  %.capture_expr..casted.sroa.0.0.insert.ext = and i64 %.capture_expr., 4294967295, !dbg !16
  %3 = getelementptr inbounds i8, ptr %captured_vars_addrs.i, i64 8
  %4 = getelementptr inbounds i8, ptr %captured_vars_addrs.i, i64 16
  %tobool.i = icmp ne i64 %.capture_expr..casted.sroa.0.0.insert.ext, 0
  %5 = zext i1 %tobool.i to i32
  br label %omp.inner.for.body.i, !dbg !18

omp.inner.for.body.i:                             ; preds = %omp.inner.for.body.i.lr.ph, %omp.inner.for.body.i
  %.omp.iv.0.i4 = phi i32 [ %.omp.iv.0.i1, %omp.inner.for.body.i.lr.ph ], [ %add2.i, %omp.inner.for.body.i ]
  %storemerge.i3 = phi i32 [ %cond.i, %omp.inner.for.body.i.lr.ph ], [ %cond8.i, %omp.inner.for.body.i ]
  %6 = zext i32 %.omp.iv.0.i4 to i64, !dbg !18
  %7 = zext i32 %storemerge.i3 to i64, !dbg !18
  %8 = inttoptr i64 %6 to ptr, !dbg !18
  store ptr %8, ptr %captured_vars_addrs.i, align 8, !dbg !18, !tbaa !30, !noalias !21
  %9 = inttoptr i64 %7 to ptr, !dbg !18
  store ptr %9, ptr %3, align 8, !dbg !18, !tbaa !30, !noalias !21
  store ptr %cell, ptr %4, align 8, !dbg !18, !tbaa !30, !noalias !21
  call void @__kmpc_parallel_51(ptr nonnull @7, i32 %1, i32 %5, i32 -1, i32 -1, ptr nonnull @__omp_offloading_0_0_fill_l6_omp_outlined_omp_outlined, ptr null, ptr nonnull %captured_vars_addrs.i, i64 3) #2, !dbg !18, !noalias !21
  %10 = load i32, ptr %.omp.stride.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  %11 = load i32, ptr %.omp.comb.lb.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  %add2.i = add nsw i32 %11, %10, !dbg !29
  store i32 %add2.i, ptr %.omp.comb.lb.i, align 4, !dbg !29, !tbaa !25, !noalias !21
  %12 = load i32, ptr %.omp.comb.ub.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  %add3.i = add nsw i32 %12, %10, !dbg !29
  %cond8.i = call i32 @llvm.smin.i32(i32 %add3.i, i32 255), !dbg !24
  store i32 %cond8.i, ptr %.omp.comb.ub.i, align 4, !dbg !24, !tbaa !25, !noalias !21
  %cmp1.i = icmp slt i32 %add2.i, 256, !dbg !29
  br i1 %cmp1.i, label %omp.inner.for.body.i, label %__omp_offloading_0_0_fill_l6_omp_outlined.exit, !dbg !18, !llvm.loop !32

__omp_offloading_0_0_fill_l6_omp_outlined.exit: ; preds = %omp.inner.for.body.i, %user_code.entry
  call void @__kmpc_distribute_static_fini(ptr nonnull @8, i32 %1) #2, !dbg !33, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.is_last.i) #2, !dbg !33, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.stride.i) #2, !dbg !33, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.comb.ub.i) #2, !dbg !33, !noalias !21
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.comb.lb.i) #2, !dbg !33, !noalias !21
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %captured_vars_addrs.i), !dbg !34
  call void @__kmpc_target_deinit() #2, !dbg !35
  br label %common.ret, !dbg !36
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: alwaysinline norecurse nounwind
define internal void @__omp_offloading_0_0_fill_l6_omp_outlined_omp_outlined(ptr noalias nocapture noundef readonly %.global_tid., ptr noalias nocapture readnone %.bound_tid., i64 noundef %.previous.lb., i64 noundef %.previous.ub., ptr nocapture noundef writeonly %cell) #3 !dbg !37 {
entry:
  %.omp.lb = alloca i32, align 4
  %.omp.ub = alloca i32, align 4
  %.omp.stride = alloca i32, align 4
  %.omp.is_last = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.lb) #2, !dbg !38
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.ub) #2, !dbg !38
  %conv = trunc i64 %.previous.lb. to i32, !dbg !38
  %conv1 = trunc i64 %.previous.ub. to i32, !dbg !38
  store i32 %conv, ptr %.omp.lb, align 4, !dbg !38, !tbaa !25
  store i32 %conv1, ptr %.omp.ub, align 4, !dbg !38, !tbaa !25
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.stride) #2, !dbg !38
  store i32 1, ptr %.omp.stride, align 4, !dbg !39, !tbaa !25
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %.omp.is_last) #2, !dbg !38
  store i32 0, ptr %.omp.is_last, align 4, !dbg !39, !tbaa !25
  %0 = load i32, ptr %.global_tid., align 4, !dbg !38, !tbaa !25
  call void @__kmpc_for_static_init_4(ptr nonnull @4, i32 %0, i32 33, ptr nonnull %.omp.is_last, ptr nonnull %.omp.lb, ptr nonnull %.omp.ub, ptr nonnull %.omp.stride, i32 1, i32 1) #2, !dbg !38
  %1 = load i32, ptr %.omp.lb, align 4, !dbg !39, !tbaa !25
  %conv28 = sext i32 %1 to i64, !dbg !39
  %cmp.not9 = icmp ugt i64 %conv28, %.previous.ub., !dbg !40
  br i1 %cmp.not9, label %omp.loop.exit, label %omp.inner.for.body.lr.ph, !dbg !38

omp.inner.for.body.lr.ph:                         ; preds = %entry
  %2 = load i32, ptr %.omp.stride, align 4, !tbaa !25
  br label %omp.inner.for.body, !dbg !38

omp.inner.for.body:                               ; preds = %omp.inner.for.body.lr.ph, %omp.inner.for.body
  %conv211 = phi i64 [ %conv28, %omp.inner.for.body.lr.ph ], [ %conv2, %omp.inner.for.body ]
  %indvars = trunc nsw i64 %conv211 to i32
  %arrayidx = getelementptr inbounds i32, ptr %cell, i64 %conv211, !dbg !41
  store i32 7, ptr %arrayidx, align 4, !dbg !42, !tbaa !25
  %add4 = add nsw i32 %2, %indvars, !dbg !40
  %conv2 = sext i32 %add4 to i64, !dbg !39
  %cmp.not = icmp ugt i64 %conv2, %.previous.ub., !dbg !40
  br i1 %cmp.not, label %omp.loop.exit, label %omp.inner.for.body, !dbg !38, !llvm.loop !43

omp.loop.exit:                                    ; preds = %omp.inner.for.body, %entry
  call void @__kmpc_for_static_fini(ptr nonnull @6, i32 %0) #2, !dbg !44
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.is_last) #2, !dbg !38
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.stride) #2, !dbg !38
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.ub) #2, !dbg !38
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %.omp.lb) #2, !dbg !38
  ret void, !dbg !45
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) local_unnamed_addr #4

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_fini(ptr, i32) local_unnamed_addr #2

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #2

declare void @__kmpc_target_deinit() local_unnamed_addr

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #5

attributes #0 = { alwaysinline norecurse nounwind "frame-pointer"="all" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="128" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { alwaysinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #4 = { alwaysinline }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind memory(readwrite) }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2, !3}
!omp_offload.info = !{!4}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10, !11}
!llvm.ident = !{!12}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/init_barrier.c", directory: ".")
!2 = !{ptr @__omp_offloading_0_0_fill_l6, !"maxntidx", i32 128}
!3 = !{ptr @__omp_offloading_0_0_fill_l6, !"kernel", i32 1}
!4 = !{i32 0, i32 0, i32 0, !"fill", i32 6, i32 0, i32 0}
!5 = !{i32 7, !"Dwarf Version", i32 2}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"openmp", i32 51}
!9 = !{i32 7, !"openmp-device", i32 51}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"frame-pointer", i32 2}
!12 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!13 = distinct !DISubprogram(name: "__omp_offloading_0_0_fill_l6", scope: !1, file: !1, line: 6, type: !14, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!14 = !DISubroutineType(types: !15)
!15 = !{}
!16 = !DILocation(line: 6, column: 1, scope: !13)
!17 = !DILocation(line: 0, scope: !13)
!18 = !DILocation(line: 6, column: 1, scope: !19, inlinedAt: !20)
!19 = distinct !DISubprogram(name: "__omp_offloading_0_0_fill_l6_omp_outlined", scope: !1, file: !1, line: 6, type: !14, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!20 = distinct !DILocation(line: 6, column: 1, scope: !13)
!21 = !{!22}
!22 = distinct !{!22, !23, !"__omp_offloading_0_0_fill_l6_omp_outlined: %.global_tid."}
!23 = distinct !{!23, !"__omp_offloading_0_0_fill_l6_omp_outlined"}
!24 = !DILocation(line: 8, column: 8, scope: !19, inlinedAt: !20)
!25 = !{!26, !26, i64 0}
!26 = !{!"int", !27, i64 0}
!27 = !{!"omnipotent char", !28, i64 0}
!28 = !{!"Simple C/C++ TBAA"}
!29 = !DILocation(line: 8, column: 3, scope: !19, inlinedAt: !20)
!30 = !{!31, !31, i64 0}
!31 = !{!"any pointer", !27, i64 0}
!32 = distinct !{!32, !18, !33}
!33 = !DILocation(line: 6, column: 85, scope: !19, inlinedAt: !20)
!34 = !DILocation(line: 9, column: 15, scope: !19, inlinedAt: !20)
!35 = !DILocation(line: 6, column: 85, scope: !13)
!36 = !DILocation(line: 9, column: 15, scope: !13)
!37 = distinct !DISubprogram(name: "__omp_offloading_0_0_fill_l6_omp_outlined_omp_outlined", scope: !1, file: !1, line: 6, type: !14, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!38 = !DILocation(line: 6, column: 1, scope: !37)
!39 = !DILocation(line: 8, column: 8, scope: !37)
!40 = !DILocation(line: 8, column: 3, scope: !37)
!41 = !DILocation(line: 9, column: 5, scope: !37)
!42 = !DILocation(line: 9, column: 13, scope: !37)
!43 = distinct !{!43, !38, !44}
!44 = !DILocation(line: 6, column: 85, scope: !37)
!45 = !DILocation(line: 9, column: 15, scope: !37)
