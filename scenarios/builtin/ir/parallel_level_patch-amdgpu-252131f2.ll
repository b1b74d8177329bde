; ModuleID = 'scenarios/builtin/src/parallel_level_patch.c'
source_filename = "scenarios/builtin/src/parallel_level_patch.c"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.team_state = type { i32, i32, i32, ptr, ptr }

@team = external hidden addrspace(3) global %struct.team_state, align 8
@own_size = internal addrspace(3) global [1088 x i32] undef, align 4
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent noinline nounwind optnone
define hidden void @enter_spmd_region(i32 noundef %size) #0 !dbg !9 {
entry:
  %size.addr = alloca i32, align 4, addrspace(5)
  %size.addr.ascast = addrspacecast ptr addrspace(5) %size.addr to ptr
  store i32 %size, ptr %size.addr.ascast, align 4
  call void @aligned_barrier() #3, !dbg !12
  %call = call i32 @thread_id() #3, !dbg !13
  %cmp = icmp eq i32 %call, 0, !dbg !14
  br i1 %cmp, label %if.then, label %if.end, !dbg !13

if.then:                                          ; preds = %entry
  %0 = load i32, ptr %size.addr.ascast, align 4, !dbg !15
  call void @set_size(i32 noundef %0) #3, !dbg !16
  store i32 1, ptr addrspace(3) getelementptr inbounds (%struct.team_state, ptr addrspace(3) @team, i32 0, i32 1), align 4, !dbg !17
  br label %if.end, !dbg !18

if.end:                                           ; preds = %if.then, %entry
  call void @aligned_barrier() #3, !dbg !19
  ret void, !dbg !20
}

; Function Attrs: convergent
declare hidden void @aligned_barrier() #1

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @thread_id() #0 !dbg !21 {
entry:
  %retval = alloca i32, align 4, addrspace(5)
  %retval.ascast = addrspacecast ptr addrspace(5) %retval to ptr
  %0 = call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !23
  ret i32 %0, !dbg !24
}

; Function Attrs: convergent noinline nounwind optnone
define internal void @set_size(i32 noundef %size) #0 !dbg !25 {
entry:
  %size.addr = alloca i32, align 4, addrspace(5)
  %size.addr.ascast = addrspacecast ptr addrspace(5) %size.addr to ptr
  store i32 %size, ptr %size.addr.ascast, align 4
  %0 = load i32, ptr %size.addr.ascast, align 4, !dbg !26
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (%struct.team_state, ptr addrspace(3) @team, i32 0, i32 1), align 4, !dbg !27
  %cmp = icmp sgt i32 %1, 0, !dbg !28
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !29

cond.true:                                        ; preds = %entry
  %call = call i32 @thread_id() #3, !dbg !30
  %idxprom = sext i32 %call to i64, !dbg !31
  %arrayidx = getelementptr inbounds [1088 x i32], ptr addrspace(3) @own_size, i64 0, i64 %idxprom, !dbg !31
  br label %cond.end, !dbg !29

cond.false:                                       ; preds = %entry
  br label %cond.end, !dbg !29

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(3) [ %arrayidx, %cond.true ], [ getelementptr inbounds (%struct.team_state, ptr addrspace(3) @team, i32 0, i32 2), %cond.false ], !dbg !29
  store i32 %0, ptr addrspace(3) %cond, align 4, !dbg !32
  ret void, !dbg !33
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { convergent noinline nounwind optnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" }
attributes #1 = { convergent "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nobuiltin "no-builtins" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/parallel_level_patch.c", directory: ".", checksumkind: CSK_MD5, checksum: "83dde0c0a75d93564b0b9c784adfc78c")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "enter_spmd_region", scope: !1, file: !1, line: 32, type: !10, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 33, column: 3, scope: !9)
!13 = !DILocation(line: 34, column: 7, scope: !9)
!14 = !DILocation(line: 34, column: 19, scope: !9)
!15 = !DILocation(line: 39, column: 14, scope: !9)
!16 = !DILocation(line: 39, column: 5, scope: !9)
!17 = !DILocation(line: 40, column: 16, scope: !9)
!18 = !DILocation(line: 42, column: 3, scope: !9)
!19 = !DILocation(line: 43, column: 3, scope: !9)
!20 = !DILocation(line: 44, column: 1, scope: !9)
!21 = distinct !DISubprogram(name: "thread_id", scope: !22, file: !22, line: 20, type: !10, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!22 = !DIFile(filename: "devrt/gpu.h", directory: ".", checksumkind: CSK_MD5, checksum: "af69314c9e0288179ce58289423f53d1")
!23 = !DILocation(line: 20, column: 44, scope: !21)
!24 = !DILocation(line: 20, column: 37, scope: !21)
!25 = distinct !DISubprogram(name: "set_size", scope: !1, file: !1, line: 30, type: !10, scopeLine: 30, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!26 = !DILocation(line: 30, column: 92, scope: !25)
!27 = !DILocation(line: 30, column: 41, scope: !25)
!28 = !DILocation(line: 30, column: 47, scope: !25)
!29 = !DILocation(line: 30, column: 36, scope: !25)
!30 = !DILocation(line: 30, column: 63, scope: !25)
!31 = !DILocation(line: 30, column: 54, scope: !25)
!32 = !DILocation(line: 30, column: 90, scope: !25)
!33 = !DILocation(line: 30, column: 98, scope: !25)
