; ModuleID = 'scenarios/builtin/src/parallel_level_patch.c'
source_filename = "scenarios/builtin/src/parallel_level_patch.c"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent noinline nounwind optnone
define hidden void @publish_region() #0 !dbg !9 {
entry:
  %call = call i32 @thread_id() #3, !dbg !12
  %call1 = call i32 @wave_size() #3, !dbg !13
  %cmp = icmp slt i32 %call, %call1, !dbg !14
  br i1 %cmp, label %if.then, label %if.else, !dbg !12

if.then:                                          ; preds = %entry
  call void @aligned_barrier() #3, !dbg !15
  br label %if.end, !dbg !15

if.else:                                          ; preds = %entry
  call void @aligned_barrier() #3, !dbg !16
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  ret void, !dbg !17
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @thread_id() #0 !dbg !18 {
entry:
  %retval = alloca i32, align 4, addrspace(5)
  %retval.ascast = addrspacecast ptr addrspace(5) %retval to ptr
  %0 = call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !20
  ret i32 %0, !dbg !21
}

; Function Attrs: convergent noinline nounwind optnone
define internal i32 @wave_size() #0 !dbg !22 {
entry:
  %retval = alloca i32, align 4, addrspace(5)
  %retval.ascast = addrspacecast ptr addrspace(5) %retval to ptr
  %0 = call i32 @llvm.amdgcn.wavefrontsize(), !dbg !23
  ret i32 %0, !dbg !24
}

; Function Attrs: convergent
declare hidden void @aligned_barrier() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.wavefrontsize() #2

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
!9 = distinct !DISubprogram(name: "publish_region", scope: !1, file: !1, line: 18, type: !10, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 19, column: 7, scope: !9)
!13 = !DILocation(line: 19, column: 21, scope: !9)
!14 = !DILocation(line: 19, column: 19, scope: !9)
!15 = !DILocation(line: 20, column: 5, scope: !9)
!16 = !DILocation(line: 22, column: 5, scope: !9)
!17 = !DILocation(line: 23, column: 1, scope: !9)
!18 = distinct !DISubprogram(name: "thread_id", scope: !19, file: !19, line: 20, type: !10, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!19 = !DIFile(filename: "devrt/gpu.h", directory: ".", checksumkind: CSK_MD5, checksum: "af69314c9e0288179ce58289423f53d1")
!20 = !DILocation(line: 20, column: 44, scope: !18)
!21 = !DILocation(line: 20, column: 37, scope: !18)
!22 = distinct !DISubprogram(name: "wave_size", scope: !19, file: !19, line: 24, type: !10, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!23 = !DILocation(line: 24, column: 44, scope: !22)
!24 = !DILocation(line: 24, column: 37, scope: !22)
