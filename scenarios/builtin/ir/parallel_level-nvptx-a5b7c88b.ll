; ModuleID = 'scenarios/builtin/src/parallel_level.c'
source_filename = "scenarios/builtin/src/parallel_level.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_survey_l5_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_survey_l5_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 1, i32 0, i32 0 }, ptr @1, ptr @__omp_offloading_0_0_survey_l5_dynamic_environment }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define weak_odr protected void @__omp_offloading_0_0_survey_l5(ptr noalias noundef %dyn_ptr, ptr noundef %seen) #0 !dbg !14 {
entry:
  %dyn_ptr.addr = alloca ptr, align 8
  %seen.addr = alloca ptr, align 8
  %captured_vars_addrs = alloca [1 x ptr], align 8
  store ptr %dyn_ptr, ptr %dyn_ptr.addr, align 8
  store ptr %seen, ptr %seen.addr, align 8
  %0 = call i32 @__kmpc_target_init(ptr @__omp_offloading_0_0_survey_l5_kernel_environment, ptr %dyn_ptr), !dbg !17
  %exec_user_code = icmp eq i32 %0, -1, !dbg !17
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit, !dbg !17

user_code.entry:                                  ; preds = %entry
  %1 = call i32 @__kmpc_global_thread_num(ptr @3), !dbg !17
  %2 = load ptr, ptr %seen.addr, align 8, !dbg !17
  %3 = getelementptr inbounds [1 x ptr], ptr %captured_vars_addrs, i64 0, i64 0, !dbg !17
  store ptr %2, ptr %3, align 8, !dbg !17
  call void @__kmpc_parallel_51(ptr @3, i32 %1, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_0_0_survey_l5_omp_outlined, ptr null, ptr %captured_vars_addrs, i64 1), !dbg !17
  call void @__kmpc_target_deinit(), !dbg !18
  ret void, !dbg !19

worker.exit:                                      ; preds = %entry
  ret void, !dbg !17
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_0_0_survey_l5_omp_outlined(ptr noalias noundef %.global_tid., ptr noalias noundef %.bound_tid., ptr noundef %seen) #1 !dbg !20 {
entry:
  %.global_tid..addr = alloca ptr, align 8
  %.bound_tid..addr = alloca ptr, align 8
  %seen.addr = alloca ptr, align 8
  %level = alloca i32, align 4
  %size = alloca i32, align 4
  store ptr %.global_tid., ptr %.global_tid..addr, align 8
  store ptr %.bound_tid., ptr %.bound_tid..addr, align 8
  store ptr %seen, ptr %seen.addr, align 8
  %call = call i32 @omp_get_level() #5, !dbg !21
  store i32 %call, ptr %level, align 4, !dbg !22
  %call1 = call i32 @omp_get_num_threads() #5, !dbg !23
  store i32 %call1, ptr %size, align 4, !dbg !24
  %0 = load ptr, ptr %seen.addr, align 8, !dbg !25
  %arrayidx = getelementptr inbounds i32, ptr %0, i64 0, !dbg !25
  %1 = load i32, ptr %level, align 4, !dbg !26
  %2 = atomicrmw add ptr %arrayidx, i32 %1 monotonic, align 4, !dbg !25
  %3 = load ptr, ptr %seen.addr, align 8, !dbg !27
  %arrayidx2 = getelementptr inbounds i32, ptr %3, i64 1, !dbg !27
  %4 = load i32, ptr %size, align 4, !dbg !28
  %5 = atomicrmw add ptr %arrayidx2, i32 %4 monotonic, align 4, !dbg !27
  ret void, !dbg !29
}

; Function Attrs: convergent
declare i32 @omp_get_level() #2

; Function Attrs: convergent
declare i32 @omp_get_num_threads() #2

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64) #4

declare void @__kmpc_target_deinit()

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "frame-pointer"="all" "kernel" "no-trapping-math"="true" "omp_target_num_teams"="1" "omp_target_thread_limit"="128" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { convergent noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #2 = { convergent "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #3 = { nounwind }
attributes #4 = { alwaysinline }
attributes #5 = { convergent }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2, !3, !4}
!omp_offload.info = !{!5}
!llvm.module.flags = !{!6, !7, !8, !9, !10, !11, !12}
!llvm.ident = !{!13}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/parallel_level.c", directory: ".")
!2 = !{ptr @__omp_offloading_0_0_survey_l5, !"maxclusterrank", i32 1}
!3 = !{ptr @__omp_offloading_0_0_survey_l5, !"maxntidx", i32 128}
!4 = !{ptr @__omp_offloading_0_0_survey_l5, !"kernel", i32 1}
!5 = !{i32 0, i32 0, i32 0, !"survey", i32 5, i32 0, i32 0}
!6 = !{i32 7, !"Dwarf Version", i32 2}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 7, !"openmp", i32 51}
!10 = !{i32 7, !"openmp-device", i32 51}
!11 = !{i32 8, !"PIC Level", i32 2}
!12 = !{i32 7, !"frame-pointer", i32 2}
!13 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!14 = distinct !DISubprogram(name: "__omp_offloading_0_0_survey_l5", scope: !1, file: !1, line: 5, type: !15, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!15 = !DISubroutineType(types: !16)
!16 = !{}
!17 = !DILocation(line: 5, column: 1, scope: !14)
!18 = !DILocation(line: 5, column: 48, scope: !14)
!19 = !DILocation(line: 12, column: 3, scope: !14)
!20 = distinct !DISubprogram(name: "__omp_offloading_0_0_survey_l5_omp_outlined", scope: !1, file: !1, line: 5, type: !15, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!21 = !DILocation(line: 7, column: 17, scope: !20)
!22 = !DILocation(line: 7, column: 9, scope: !20)
!23 = !DILocation(line: 7, column: 41, scope: !20)
!24 = !DILocation(line: 7, column: 34, scope: !20)
!25 = !DILocation(line: 9, column: 5, scope: !20)
!26 = !DILocation(line: 9, column: 16, scope: !20)
!27 = !DILocation(line: 11, column: 5, scope: !20)
!28 = !DILocation(line: 11, column: 16, scope: !20)
!29 = !DILocation(line: 12, column: 3, scope: !20)
