; ModuleID = 'scenarios/builtin/src/critical_lanes.c'
source_filename = "scenarios/builtin/src/critical_lanes.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

@lock = protected global [8 x i32] zeroinitializer, align 4
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_visit_l23_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_visit_l23_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr @1, ptr @__omp_offloading_0_0_visit_l23_dynamic_environment }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8

; Function Attrs: alwaysinline mustprogress norecurse nounwind
define weak_odr protected void @__omp_offloading_0_0_visit_l23(ptr noalias noundef %dyn_ptr, ptr noundef %visits) local_unnamed_addr #0 !dbg !15 {
entry:
  %captured_vars_addrs = alloca [1 x ptr], align 8
  %0 = tail call i32 @__kmpc_target_init(ptr nonnull @__omp_offloading_0_0_visit_l23_kernel_environment, ptr %dyn_ptr) #3, !dbg !18
  %exec_user_code = icmp eq i32 %0, -1, !dbg !18
  br i1 %exec_user_code, label %user_code.entry, label %common.ret, !dbg !18

common.ret:                                       ; preds = %entry, %user_code.entry
  ret void, !dbg !19

user_code.entry:                                  ; preds = %entry
  %1 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @3) #3, !dbg !18
  store ptr %visits, ptr %captured_vars_addrs, align 8, !dbg !18, !tbaa !20
  call void @__kmpc_parallel_51(ptr nonnull @3, i32 %1, i32 1, i32 -1, i32 -1, ptr nonnull @__omp_offloading_0_0_visit_l23_omp_outlined, ptr null, ptr nonnull %captured_vars_addrs, i64 1) #3, !dbg !18
  call void @__kmpc_target_deinit() #3, !dbg !24
  br label %common.ret, !dbg !25
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__omp_offloading_0_0_visit_l23_omp_outlined(ptr noalias nocapture readnone %.global_tid., ptr noalias nocapture readnone %.bound_tid., ptr nocapture noundef %visits) #1 !dbg !26 {
entry:
  %call = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #5, !dbg !27
  %cmp = icmp slt i32 %call, 128, !dbg !28
  br i1 %cmp, label %if.then, label %if.end8, !dbg !27

if.then:                                          ; preds = %entry
  %call1 = tail call i64 @__kmpc_warp_active_thread_mask() #5, !dbg !29
  tail call void @__kmpc_critical(ptr noundef null, i32 noundef 0, ptr noundef nonnull @lock) #5, !dbg !30
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %if.end, %if.then
  %turn.0 = phi i32 [ 0, %if.then ], [ %inc7, %if.end ], !dbg !32
  %call2 = tail call i32 @__kmpc_get_hardware_num_threads_in_block() #5, !dbg !33
  %cmp3 = icmp slt i32 %turn.0, %call2, !dbg !34
  br i1 %cmp3, label %for.body, label %if.end8, !dbg !35

for.body:                                         ; preds = %for.cond
  %call4 = tail call i32 @__kmpc_get_hardware_thread_id_in_block() #5, !dbg !36
  %cmp5 = icmp eq i32 %turn.0, %call4, !dbg !37
  br i1 %cmp5, label %if.then6, label %if.end, !dbg !38

if.then6:                                         ; preds = %for.body
  %0 = load i32, ptr %visits, align 4, !dbg !39, !tbaa !40
  %inc = add nsw i32 %0, 1, !dbg !39
  store i32 %inc, ptr %visits, align 4, !dbg !39, !tbaa !40
  tail call void @__kmpc_end_critical(ptr noundef null, i32 noundef 0, ptr noundef nonnull @lock) #5, !dbg !42
  br label %if.end, !dbg !43

if.end:                                           ; preds = %if.then6, %for.body
  tail call void @__kmpc_syncwarp(i64 noundef %call1) #5, !dbg !44
  %inc7 = add nuw nsw i32 %turn.0, 1, !dbg !45
  br label %for.cond, !dbg !35, !llvm.loop !46

if.end8:                                          ; preds = %for.cond, %entry
  ret void, !dbg !49
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare i64 @__kmpc_warp_active_thread_mask() local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare void @__kmpc_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare i32 @__kmpc_get_hardware_num_threads_in_block() local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare void @__kmpc_end_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare void @__kmpc_syncwarp(i64 noundef) local_unnamed_addr #2

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #3

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) local_unnamed_addr #4

declare void @__kmpc_target_deinit() local_unnamed_addr

attributes #0 = { alwaysinline mustprogress norecurse nounwind "frame-pointer"="all" "kernel" "no-trapping-math"="true" "omp_target_num_teams"="1" "omp_target_thread_limit"="128" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #2 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #3 = { nounwind }
attributes #4 = { alwaysinline }
attributes #5 = { convergent nounwind }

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
!29 = !DILocation(line: 29, column: 22, scope: !26)
!30 = !DILocation(line: 31, column: 5, scope: !26)
!31 = !DILocation(line: 33, column: 10, scope: !26)
!32 = !DILocation(line: 33, scope: !26)
!33 = !DILocation(line: 33, column: 31, scope: !26)
!34 = !DILocation(line: 33, column: 29, scope: !26)
!35 = !DILocation(line: 33, column: 5, scope: !26)
!36 = !DILocation(line: 34, column: 19, scope: !26)
!37 = !DILocation(line: 34, column: 16, scope: !26)
!38 = !DILocation(line: 34, column: 11, scope: !26)
!39 = !DILocation(line: 38, column: 9, scope: !26)
!40 = !{!41, !41, i64 0}
!41 = !{!"int", !22, i64 0}
!42 = !DILocation(line: 39, column: 9, scope: !26)
!43 = !DILocation(line: 40, column: 7, scope: !26)
!44 = !DILocation(line: 41, column: 7, scope: !26)
!45 = !DILocation(line: 33, column: 79, scope: !26)
!46 = distinct !{!46, !35, !47, !48}
!47 = !DILocation(line: 42, column: 5, scope: !26)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !DILocation(line: 48, column: 3, scope: !26)
