; ModuleID = 'scenarios/builtin/src/state_machine_patch.c'
source_filename = "scenarios/builtin/src/state_machine_patch.c"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent noinline nounwind optnone
define hidden zeroext i1 @enters_state_machine(i32 noundef %thread) #0 !dbg !9 {
entry:
  %retval = alloca i1, align 1, addrspace(5)
  %thread.addr = alloca i32, align 4, addrspace(5)
  %retval.ascast = addrspacecast ptr addrspace(5) %retval to ptr
  %thread.addr.ascast = addrspacecast ptr addrspace(5) %thread.addr to ptr
  store i32 %thread, ptr %thread.addr.ascast, align 4
  %0 = load i32, ptr %thread.addr.ascast, align 4, !dbg !12
  %call = call i32 @worker_count() #2, !dbg !13
  %cmp = icmp slt i32 %0, %call, !dbg !14
  ret i1 %cmp, !dbg !15
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @worker_count() #0 !dbg !16 {
entry:
  %retval = alloca i32, align 4, addrspace(5)
  %retval.ascast = addrspacecast ptr addrspace(5) %retval to ptr
  %call = call i32 @block_size() #2, !dbg !18
  %call1 = call i32 @wave_size() #2, !dbg !19
  %cmp = icmp sgt i32 %call, %call1, !dbg !20
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !18

cond.true:                                        ; preds = %entry
  %call2 = call i32 @block_size() #2, !dbg !21
  %call3 = call i32 @wave_size() #2, !dbg !22
  %sub = sub nsw i32 %call2, %call3, !dbg !23
  br label %cond.end, !dbg !18

cond.false:                                       ; preds = %entry
  br label %cond.end, !dbg !18

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %sub, %cond.true ], [ 0, %cond.false ], !dbg !18
  ret i32 %cond, !dbg !24
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @block_size() #0 !dbg !25 {
entry:
  %retval = alloca i32, align 4, addrspace(5)
  %retval.ascast = addrspacecast ptr addrspace(5) %retval to ptr
  %0 = call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !27
  %1 = getelementptr i8, ptr addrspace(4) %0, i32 12, !dbg !27
  %2 = load i16, ptr addrspace(4) %1, align 2, !dbg !27, !range !28, !invariant.load !11, !noundef !11
  %conv = zext i16 %2 to i32, !dbg !27
  ret i32 %conv, !dbg !29
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @wave_size() #0 !dbg !30 {
entry:
  %retval = alloca i32, align 4, addrspace(5)
  %retval.ascast = addrspacecast ptr addrspace(5) %retval to ptr
  %0 = call i32 @llvm.amdgcn.wavefrontsize(), !dbg !31
  ret i32 %0, !dbg !32
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.wavefrontsize() #1

attributes #0 = { convergent noinline nounwind optnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nobuiltin "no-builtins" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/state_machine_patch.c", directory: ".", checksumkind: CSK_MD5, checksum: "fee9962a35ba2fdfde6823244c928d33")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "enters_state_machine", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 4, column: 69, scope: !9)
!13 = !DILocation(line: 4, column: 78, scope: !9)
!14 = !DILocation(line: 4, column: 76, scope: !9)
!15 = !DILocation(line: 4, column: 41, scope: !9)
!16 = distinct !DISubprogram(name: "worker_count", scope: !17, file: !17, line: 80, type: !10, scopeLine: 80, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!17 = !DIFile(filename: "devrt/team.h", directory: ".", checksumkind: CSK_MD5, checksum: "3134dfea3ba90ecd30b589c829d612b8")
!18 = !DILocation(line: 80, column: 47, scope: !16)
!19 = !DILocation(line: 80, column: 62, scope: !16)
!20 = !DILocation(line: 80, column: 60, scope: !16)
!21 = !DILocation(line: 80, column: 76, scope: !16)
!22 = !DILocation(line: 80, column: 91, scope: !16)
!23 = !DILocation(line: 80, column: 89, scope: !16)
!24 = !DILocation(line: 80, column: 40, scope: !16)
!25 = distinct !DISubprogram(name: "block_size", scope: !26, file: !26, line: 22, type: !10, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!26 = !DIFile(filename: "devrt/gpu.h", directory: ".", checksumkind: CSK_MD5, checksum: "af69314c9e0288179ce58289423f53d1")
!27 = !DILocation(line: 22, column: 45, scope: !25)
!28 = !{i16 1, i16 1025}
!29 = !DILocation(line: 22, column: 38, scope: !25)
!30 = distinct !DISubprogram(name: "wave_size", scope: !26, file: !26, line: 24, type: !10, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!31 = !DILocation(line: 24, column: 44, scope: !30)
!32 = !DILocation(line: 24, column: 37, scope: !30)
