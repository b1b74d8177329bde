; ModuleID = 'scenarios/builtin/src/parallel_level.c'
source_filename = "scenarios/builtin/src/parallel_level.c"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_0_0_survey_l5_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_0_0_survey_l5_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 256, i32 1, i32 1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @1 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_0_0_survey_l5_dynamic_environment to ptr) }
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define weak_odr protected amdgpu_kernel void @__omp_offloading_0_0_survey_l5(ptr noalias noundef %dyn_ptr, ptr noundef %seen) #0 !dbg !13 {
entry:
  %dyn_ptr.addr = alloca ptr, align 8, addrspace(5)
  %seen.addr = alloca ptr, align 8, addrspace(5)
  %captured_vars_addrs = alloca [1 x ptr], align 8, addrspace(5)
  %dyn_ptr.addr.ascast = addrspacecast ptr addrspace(5) %dyn_ptr.addr to ptr
  %seen.addr.ascast = addrspacecast ptr addrspace(5) %seen.addr to ptr
  %captured_vars_addrs.ascast = addrspacecast ptr addrspace(5) %captured_vars_addrs to ptr
  store ptr %dyn_ptr, ptr %dyn_ptr.addr.ascast, align 8
  store ptr %seen, ptr %seen.addr.ascast, align 8
  %0 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_0_0_survey_l5_kernel_environment to ptr), ptr %dyn_ptr), !dbg !16
  %exec_user_code = icmp eq i32 %0, -1, !dbg !16
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit, !dbg !16

user_code.entry:                                  ; preds = %entry
  %1 = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @3 to ptr)), !dbg !16
  %2 = load ptr, ptr %seen.addr.ascast, align 8, !dbg !16
  %3 = getelementptr inbounds [1 x ptr], ptr %captured_vars_addrs.ascast, i64 0, i64 0, !dbg !16
  store ptr %2, ptr %3, align 8, !dbg !16
  call void @__kmpc_parallel_51(ptr addrspacecast (ptr addrspace(1) @3 to ptr), i32 %1, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_0_0_survey_l5_omp_outlined, ptr null, ptr %captured_vars_addrs.ascast, i64 1), !dbg !16
  call void @__kmpc_target_deinit(), !dbg !17
  ret void, !dbg !18

worker.exit:                                      ; preds = %entry
  ret void, !dbg !16
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_0_0_survey_l5_omp_outlined(ptr noalias noundef %.global_tid., ptr noalias noundef %.bound_tid., ptr noundef %seen) #1 !dbg !19 {
entry:
  %.global_tid..addr = alloca ptr, align 8, addrspace(5)
  %.bound_tid..addr = alloca ptr, align 8, addrspace(5)
  %seen.addr = alloca ptr, align 8, addrspace(5)
  %level = alloca i32, align 4, addrspace(5)
  %size = alloca i32, align 4, addrspace(5)
  %.global_tid..addr.ascast = addrspacecast ptr addrspace(5) %.global_tid..addr to ptr
  %.bound_tid..addr.ascast = addrspacecast ptr addrspace(5) %.bound_tid..addr to ptr
  %seen.addr.ascast = addrspacecast ptr addrspace(5) %seen.addr to ptr
  %level.ascast = addrspacecast ptr addrspace(5) %level to ptr
  %size.ascast = addrspacecast ptr addrspace(5) %size to ptr
  store ptr %.global_tid., ptr %.global_tid..addr.ascast, align 8
  store ptr %.bound_tid., ptr %.bound_tid..addr.ascast, align 8
  store ptr %seen, ptr %seen.addr.ascast, align 8
  %call = call i32 @omp_get_level() #5, !dbg !20
  store i32 %call, ptr %level.ascast, align 4, !dbg !21
  %call1 = call i32 @omp_get_num_threads() #5, !dbg !22
  store i32 %call1, ptr %size.ascast, align 4, !dbg !23
  %0 = load ptr, ptr %seen.addr.ascast, align 8, !dbg !24
  %arrayidx = getelementptr inbounds i32, ptr %0, i64 0, !dbg !24
  %1 = load i32, ptr %level.ascast, align 4, !dbg !25
  %2 = atomicrmw add ptr %arrayidx, i32 %1 monotonic, align 4, !dbg !24
  %3 = load ptr, ptr %seen.addr.ascast, align 8, !dbg !26
  %arrayidx2 = getelementptr inbounds i32, ptr %3, i64 1, !dbg !26
  %4 = load i32, ptr %size.ascast, align 4, !dbg !27
  %5 = atomicrmw add ptr %arrayidx2, i32 %4 monotonic, align 4, !dbg !26
  ret void, !dbg !28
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

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,256" "amdgpu-max-num-workgroups"="1,1,1" "frame-pointer"="all" "kernel" "no-trapping-math"="true" "omp_target_num_teams"="1" "omp_target_thread_limit"="256" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { convergent noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" }
attributes #2 = { convergent "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" }
attributes #3 = { nounwind }
attributes #4 = { alwaysinline }
attributes #5 = { convergent }

!llvm.dbg.cu = !{!0}
!omp_offload.info = !{!2}
!nvvm.annotations = !{!3}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9, !10, !11}
!llvm.ident = !{!12}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/parallel_level.c", directory: ".", checksumkind: CSK_MD5, checksum: "381bcd39b51e09454029a3c7e5d58bff")
!2 = !{i32 0, i32 0, i32 0, !"survey", i32 5, i32 0, i32 0}
!3 = !{ptr @__omp_offloading_0_0_survey_l5, !"kernel", i32 1}
!4 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"openmp", i32 51}
!9 = !{i32 7, !"openmp-device", i32 51}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"frame-pointer", i32 2}
!12 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!13 = distinct !DISubprogram(name: "__omp_offloading_0_0_survey_l5", scope: !1, file: !1, line: 5, type: !14, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!14 = !DISubroutineType(types: !15)
!15 = !{}
!16 = !DILocation(line: 5, column: 1, scope: !13)
!17 = !DILocation(line: 5, column: 48, scope: !13)
!18 = !DILocation(line: 12, column: 3, scope: !13)
!19 = distinct !DISubprogram(name: "__omp_offloading_0_0_survey_l5_omp_outlined", scope: !1, file: !1, line: 5, type: !14, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!20 = !DILocation(line: 7, column: 17, scope: !19)
!21 = !DILocation(line: 7, column: 9, scope: !19)
!22 = !DILocation(line: 7, column: 41, scope: !19)
!23 = !DILocation(line: 7, column: 34, scope: !19)
!24 = !DILocation(line: 9, column: 5, scope: !19)
!25 = !DILocation(line: 9, column: 16, scope: !19)
!26 = !DILocation(line: 11, column: 5, scope: !19)
!27 = !DILocation(line: 11, column: 16, scope: !19)
!28 = !DILocation(line: 12, column: 3, scope: !19)
