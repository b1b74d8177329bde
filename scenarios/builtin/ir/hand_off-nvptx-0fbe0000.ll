; ModuleID = 'scenarios/builtin/src/hand_off.cl'
source_filename = "scenarios/builtin/src/hand_off.cl"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree noinline norecurse nounwind memory(argmem: readwrite)
define dso_local spir_kernel void @hand_off(ptr addrspace(1) nocapture noundef align 4 %message, ptr addrspace(1) nocapture noundef align 4 %flag, ptr addrspace(1) nocapture noundef writeonly align 4 %result) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !16
  %cmp.not = icmp eq i32 %0, 0, !dbg !20
  br i1 %cmp.not, label %if.end, label %if.end10, !dbg !21

if.end:                                           ; preds = %entry
  %1 = tail call range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !22
  %2 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !25
  %sub = add nsw i32 %2, -1, !dbg !28
  %cmp3 = icmp eq i32 %1, %sub, !dbg !29
  br i1 %cmp3, label %if.then4, label %if.else, !dbg !30

if.then4:                                         ; preds = %if.end
  store i32 42, ptr addrspace(1) %message, align 4, !dbg !31, !tbaa !32
  store atomic i32 1, ptr addrspace(1) %flag release, align 4, !dbg !36
  br label %if.end10, !dbg !37

if.else:                                          ; preds = %if.end
  %cmp6 = icmp eq i32 %1, 0, !dbg !38
  br i1 %cmp6, label %while.cond, label %if.end10, !dbg !39

while.cond:                                       ; preds = %if.else, %while.cond
  %3 = load atomic i32, ptr addrspace(1) %flag acquire, align 4, !dbg !40
  %cmp8 = icmp eq i32 %3, 0, !dbg !41
  br i1 %cmp8, label %while.cond, label %while.end, !dbg !42, !llvm.loop !43

while.end:                                        ; preds = %while.cond
  %4 = load i32, ptr addrspace(1) %message, align 4, !dbg !45, !tbaa !32
  store i32 %4, ptr addrspace(1) %result, align 4, !dbg !46, !tbaa !32
  br label %if.end10, !dbg !47

if.end10:                                         ; preds = %if.else, %while.end, %entry, %if.then4
  ret void, !dbg !48
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

attributes #0 = { nofree noinline norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2}
!llvm.module.flags = !{!3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/hand_off.cl", directory: ".")
!2 = !{ptr @hand_off, !"kernel", i32 1}
!3 = !{i32 7, !"Dwarf Version", i32 2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "hand_off", scope: !1, file: !1, line: 14, type: !10, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1, i32 1}
!13 = !{!"none", !"none", !"none"}
!14 = !{!"int*", !"int*", !"int*"}
!15 = !{!"", !"", !""}
!16 = !DILocation(line: 16, column: 37, scope: !17, inlinedAt: !19)
!17 = distinct !DISubprogram(name: "thread_id", scope: !18, file: !18, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DIFile(filename: "builtin/src/kernel.h", directory: ".")
!19 = distinct !DILocation(line: 15, column: 7, scope: !9)
!20 = !DILocation(line: 15, column: 19, scope: !9)
!21 = !DILocation(line: 15, column: 7, scope: !9)
!22 = !DILocation(line: 17, column: 36, scope: !23, inlinedAt: !24)
!23 = distinct !DISubprogram(name: "block_id", scope: !18, file: !18, line: 17, type: !10, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!24 = distinct !DILocation(line: 17, column: 7, scope: !9)
!25 = !DILocation(line: 19, column: 39, scope: !26, inlinedAt: !27)
!26 = distinct !DISubprogram(name: "block_count", scope: !18, file: !18, line: 19, type: !10, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!27 = distinct !DILocation(line: 17, column: 21, scope: !9)
!28 = !DILocation(line: 17, column: 35, scope: !9)
!29 = !DILocation(line: 17, column: 18, scope: !9)
!30 = !DILocation(line: 17, column: 7, scope: !9)
!31 = !DILocation(line: 18, column: 14, scope: !9)
!32 = !{!33, !33, i64 0}
!33 = !{!"int", !34, i64 0}
!34 = !{!"omnipotent char", !35, i64 0}
!35 = !{!"Simple C/C++ TBAA"}
!36 = !DILocation(line: 20, column: 5, scope: !9)
!37 = !DILocation(line: 21, column: 3, scope: !9)
!38 = !DILocation(line: 21, column: 25, scope: !9)
!39 = !DILocation(line: 21, column: 14, scope: !9)
!40 = !DILocation(line: 22, column: 12, scope: !9)
!41 = !DILocation(line: 22, column: 32, scope: !9)
!42 = !DILocation(line: 22, column: 5, scope: !9)
!43 = distinct !{!43, !42, !44}
!44 = !DILocation(line: 23, column: 7, scope: !9)
!45 = !DILocation(line: 25, column: 15, scope: !9)
!46 = !DILocation(line: 25, column: 13, scope: !9)
!47 = !DILocation(line: 26, column: 3, scope: !9)
!48 = !DILocation(line: 27, column: 1, scope: !9)
