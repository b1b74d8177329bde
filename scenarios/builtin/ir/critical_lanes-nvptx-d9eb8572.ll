; ModuleID = 'scenarios/builtin/src/critical_lanes.c'
source_filename = "scenarios/builtin/src/critical_lanes.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

@lock = protected local_unnamed_addr global [8 x i32] zeroinitializer, align 4
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_visit_l23_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_visit_l23_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr @1, ptr @__omp_offloading_0_0_visit_l23_dynamic_environment }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@"_gomp_critical_user_$var" = common global [8 x i32] zeroinitializer, align 8
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @4 }, align 8

; Function Attrs: alwaysinline mustprogress norecurse nounwind
define weak_odr protected void @__omp_offloading_0_0_visit_l23(ptr noalias noundef %dyn_ptr, ptr noundef %visits) local_unnamed_addr #0 !dbg !15 {
entry:
  %captured_vars_addrs = alloca [1 x ptr], align 8
  %0 = tail call i32 @__kmpc_target_init(ptr nonnull @__omp_offloading_0_0_visit_l23_kernel_environment, ptr %dyn_ptr) #4, !dbg !18
  %exec_user_code = icmp eq i32 %0, -1, !dbg !18
  br i1 %exec_user_code, label %user_code.entry, label %common.ret, !dbg !18

common.ret:                                       ; preds = %entry, %user_code.entry
  ret void, !dbg !19

user_code.entry:                                  ; preds = %entry
  %1 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @5) #4, !dbg !18
  store ptr %visits, ptr %captured_vars_addrs, align 8, !dbg !18, !tbaa !20
  call void @__kmpc_parallel_51(ptr nonnull @5, i32 %1, i32 1, i32 -1, i32 -1, ptr nonnull @__omp_offloading_0_0_visit_l23_omp_outlined, ptr null, ptr nonnull %captured_vars_addrs, i64 1) #4, !dbg !18
  call void @__kmpc_target_deinit() #4, !dbg !24
  br label %common.ret, !dbg !25
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__omp_offloading_0_0_visit_l23_omp_outlined(ptr noalias nocapture noundef readonly %.global_tid., ptr noalias nocapture readnone %.bound_tid., ptr nocapture noundef %visits) #1 !dbg !26 {
entry:
  %call = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #3, !dbg !27
  %cmp = icmp slt i32 %call, 128, !dbg !28
  br i1 %cmp, label %if.then, label %if.end, !dbg !27

if.then:                                          ; preds = %entry
  %0 = tail call i64 @__kmpc_warp_active_thread_mask() #4, !dbg !29
  %1 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #4, !dbg !29
  %nvptx_num_threads = tail call i32 @__kmpc_get_hardware_num_threads_in_block() #4, !dbg !29
  %2 = icmp sgt i32 %nvptx_num_threads, 0, !dbg !29
  br i1 %2, label %omp.critical.test, label %if.end, !dbg !29

omp.critical.test:                                ; preds = %if.then, %omp.critical.sync
  %critical_counter.02 = phi i32 [ %6, %omp.critical.sync ], [ 0, %if.then ]
  %3 = icmp eq i32 %1, %critical_counter.02, !dbg !29
  br i1 %3, label %omp.critical.body, label %omp.critical.sync, !dbg !29

omp.critical.body:                                ; preds = %omp.critical.test
  %4 = load i32, ptr %.global_tid., align 4, !dbg !29, !tbaa !30
  tail call void @__kmpc_critical(ptr nonnull @3, i32 %4, ptr nonnull @"_gomp_critical_user_$var") #4, !dbg !29
  %5 = load i32, ptr %visits, align 4, !dbg !32, !tbaa !30
  %inc = add nsw i32 %5, 1, !dbg !32
  store i32 %inc, ptr %visits, align 4, !dbg !32, !tbaa !30
  tail call void @__kmpc_end_critical(ptr nonnull @3, i32 %4, ptr nonnull @"_gomp_critical_user_$var") #4, !dbg !32
  br label %omp.critical.sync, !dbg !32

omp.critical.sync:                                ; preds = %omp.critical.body, %omp.critical.test
  tail call void @__kmpc_syncwarp(i64 %0) #4, !dbg !32
  %6 = add nuw nsw i32 %critical_counter.02, 1, !dbg !32
  %exitcond.not = icmp eq i32 %6, %nvptx_num_threads, !dbg !29
  br i1 %exitcond.not, label %if.end, label %omp.critical.test, !dbg !29

if.end:                                           ; preds = %omp.critical.sync, %if.then, %entry
  ret void, !dbg !33
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare i64 @__kmpc_warp_active_thread_mask() local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_num_threads_in_block() local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare void @__kmpc_critical(ptr, i32, ptr) local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare void @__kmpc_end_critical(ptr, i32, ptr) local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare void @__kmpc_syncwarp(i64) local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #4

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) local_unnamed_addr #5

declare void @__kmpc_target_deinit() local_unnamed_addr

attributes #0 = { alwaysinline mustprogress norecurse nounwind "frame-pointer"="all" "kernel" "no-trapping-math"="true" "omp_target_num_teams"="1" "omp_target_thread_limit"="128" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #2 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #3 = { convergent nounwind }
attributes #4 = { nounwind }
attributes #5 = { alwaysinline }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2, !3, !4}
!omp_offload.info = !{!5, !6}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/critical_lanes.c", directory: ".")
!2 = !{ptr @__omp_offloading_0_0_visit_l23, !"maxclusterrank", i32 1}
!3 = !{ptr @__omp_offloading_0_0_visit_l23, !"maxntidx", i32 128}
!4 = !{ptr @__omp_offloading_0_0_visit_l23, !"kernel", i32 1}
!5 = !{i32 0, i32 0, i32 0, !"visit", i32 23, i32 0, i32 1}
!6 = !{i32 1, !"lock", i32 0, i32 0}
!7 = !{i32 7, !"Dwarf Version", i32 2}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 7, !"openmp", i32 51}
!11 = !{i32 7, !"openmp-device", i32 51}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"frame-pointer", i32 2}
!14 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!15 = distinct !DISubprogram(name: "__omp_offloading_0_0_visit_l23", scope: !1, file: !1, line: 23, type: !16, scopeLine: 23, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!16 = !DISubroutineType(types: !17)
!17 = !{}
!18 = !DILocation(line: 23, column: 1, scope: !15)
!19 = !DILocation(line: 0, scope: !15)
!20 = !{!21, !21, i64 0}
!21 = !{!"any pointer", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C/C++ TBAA"}
!24 = !DILocation(line: 23, column: 50, scope: !15)
!25 = !DILocation(line: 48, column: 3, scope: !15)
!26 = distinct !DISubprogram(name: "__omp_offloading_0_0_visit_l23_omp_outlined", scope: !1, file: !1, line: 23, type: !16, scopeLine: 23, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!27 = !DILocation(line: 24, column: 7, scope: !26)
!28 = !DILocation(line: 24, column: 48, scope: !26)
!29 = !DILocation(line: 26, column: 1, scope: !26)
!30 = !{!31, !31, i64 0}
!31 = !{!"int", !22, i64 0}
!32 = !DILocation(line: 27, column: 5, scope: !26)
!33 = !DILocation(line: 48, column: 3, scope: !26)
