; ModuleID = 'scenarios/builtin/src/reduction_by_reference.cl'
source_filename = "scenarios/builtin/src/reduction_by_reference.cl"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.anon = type { i8, i8, i8, [4 x i32], i32, i32 }
%struct.tally = type { [4 x i32] }

@add_up_kernel_environment = dso_local addrspace(1) constant %struct.anon { i8 0, i8 0, i8 2, [4 x i32] zeroinitializer, i32 16, i32 1024 }, align 4
@__const.add_up.mine = private unnamed_addr addrspace(4) constant %struct.tally { [4 x i32] [i32 1, i32 2, i32 3, i32 4] }, align 4

; Function Attrs: convergent noinline norecurse nounwind
define dso_local spir_kernel void @add_up(ptr addrspace(1) noundef %launch_environment, ptr addrspace(1) nocapture noundef writeonly align 4 %total) local_unnamed_addr #0 !dbg !9 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
entry:
  %mine = alloca %struct.tally, align 4
  %list = alloca ptr, align 8
  %0 = addrspacecast ptr addrspace(1) %launch_environment to ptr, !dbg !16
  %call = tail call i32 @__kmpc_target_init(ptr noundef addrspacecast (ptr addrspace(1) @add_up_kernel_environment to ptr), ptr noundef %0) #6, !dbg !17
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %mine) #7, !dbg !18
  call void @llvm.memcpy.p0.p4.i64(ptr noundef nonnull align 4 dereferenceable(16) %mine, ptr addrspace(4) noundef align 4 dereferenceable(16) @__const.add_up.mine, i64 16, i1 false), !dbg !19
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %list) #7, !dbg !18
  store ptr %mine, ptr %list, align 8, !dbg !20, !tbaa !21
  %call1 = call ptr @__kmpc_reduction_get_fixed_buffer() #6, !dbg !25
  %call2 = call i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr noundef null, ptr noundef %call1, i32 noundef 1024, i64 noundef 16, ptr noundef nonnull %list, ptr noundef null, ptr noundef null, ptr noundef nonnull @store_slot, ptr noundef nonnull @add_to_slot, ptr noundef nonnull @load_slot, ptr noundef nonnull @add_slot) #6, !dbg !26
  %tobool.not = icmp eq i32 %call2, 0, !dbg !26
  br i1 %tobool.not, label %if.end, label %if.then, !dbg !26

if.then:                                          ; preds = %entry
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) noundef align 4 dereferenceable(16) %total, ptr noundef nonnull align 4 dereferenceable(16) %mine, i64 16, i1 false), !dbg !27, !tbaa.struct !28
  br label %if.end, !dbg !30

if.end:                                           ; preds = %if.then, %entry
  call void @__kmpc_target_deinit() #6, !dbg !31
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %list) #7, !dbg !32
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %mine) #7, !dbg !32
  ret void, !dbg !32
}

; Function Attrs: convergent nounwind
declare dso_local i32 @__kmpc_target_init(ptr noundef, ptr noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p4.i64(ptr noalias nocapture writeonly, ptr addrspace(4) noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: convergent nounwind
declare dso_local i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr noundef, ptr noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

; Function Attrs: convergent nounwind
declare dso_local ptr @__kmpc_reduction_get_fixed_buffer() local_unnamed_addr #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none)
define internal void @store_slot(ptr nocapture noundef writeonly %buffer, i32 noundef %slot, ptr nocapture noundef readonly %list) #4 !dbg !33 {
entry:
  %idxprom = sext i32 %slot to i64, !dbg !34
  %arrayidx = getelementptr inbounds %struct.tally, ptr %buffer, i64 %idxprom, !dbg !34
  %0 = load ptr, ptr %list, align 8, !dbg !35, !tbaa !21
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %arrayidx, ptr noundef nonnull align 4 dereferenceable(16) %0, i64 16, i1 false), !dbg !36, !tbaa.struct !28
  ret void, !dbg !37
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define internal void @add_to_slot(ptr nocapture noundef %buffer, i32 noundef %slot, ptr nocapture noundef readonly %list) #5 !dbg !38 {
entry:
  %idxprom = sext i32 %slot to i64, !dbg !39
  %arrayidx = getelementptr inbounds %struct.tally, ptr %buffer, i64 %idxprom, !dbg !39
  %0 = load ptr, ptr %list, align 8, !dbg !40, !tbaa !21
  %1 = load i32, ptr %0, align 4, !dbg !41, !tbaa !44
  %2 = load i32, ptr %arrayidx, align 4, !dbg !46, !tbaa !44
  %add.i = add nsw i32 %2, %1, !dbg !46
  store i32 %add.i, ptr %arrayidx, align 4, !dbg !46, !tbaa !44
  %arrayidx.1.i = getelementptr inbounds i8, ptr %0, i64 4, !dbg !41
  %3 = load i32, ptr %arrayidx.1.i, align 4, !dbg !41, !tbaa !44
  %arrayidx3.1.i = getelementptr inbounds i8, ptr %arrayidx, i64 4, !dbg !47
  %4 = load i32, ptr %arrayidx3.1.i, align 4, !dbg !46, !tbaa !44
  %add.1.i = add nsw i32 %4, %3, !dbg !46
  store i32 %add.1.i, ptr %arrayidx3.1.i, align 4, !dbg !46, !tbaa !44
  %arrayidx.2.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !41
  %5 = load i32, ptr %arrayidx.2.i, align 4, !dbg !41, !tbaa !44
  %arrayidx3.2.i = getelementptr inbounds i8, ptr %arrayidx, i64 8, !dbg !47
  %6 = load i32, ptr %arrayidx3.2.i, align 4, !dbg !46, !tbaa !44
  %add.2.i = add nsw i32 %6, %5, !dbg !46
  store i32 %add.2.i, ptr %arrayidx3.2.i, align 4, !dbg !46, !tbaa !44
  %arrayidx.3.i = getelementptr inbounds i8, ptr %0, i64 12, !dbg !41
  %7 = load i32, ptr %arrayidx.3.i, align 4, !dbg !41, !tbaa !44
  %arrayidx3.3.i = getelementptr inbounds i8, ptr %arrayidx, i64 12, !dbg !47
  %8 = load i32, ptr %arrayidx3.3.i, align 4, !dbg !46, !tbaa !44
  %add.3.i = add nsw i32 %8, %7, !dbg !46
  store i32 %add.3.i, ptr %arrayidx3.3.i, align 4, !dbg !46, !tbaa !44
  ret void, !dbg !48
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none)
define internal void @load_slot(ptr nocapture noundef readonly %buffer, i32 noundef %slot, ptr nocapture noundef readonly %list) #4 !dbg !49 {
entry:
  %0 = load ptr, ptr %list, align 8, !dbg !50, !tbaa !21
  %idxprom = sext i32 %slot to i64, !dbg !51
  %arrayidx = getelementptr inbounds %struct.tally, ptr %buffer, i64 %idxprom, !dbg !51
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %0, ptr noundef nonnull align 4 dereferenceable(16) %arrayidx, i64 16, i1 false), !dbg !51, !tbaa.struct !28
  ret void, !dbg !52
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none)
define internal void @add_slot(ptr nocapture noundef readonly %buffer, i32 noundef %slot, ptr nocapture noundef readonly %list) #4 !dbg !53 {
entry:
  %0 = load ptr, ptr %list, align 8, !dbg !54, !tbaa !21
  %idxprom = sext i32 %slot to i64, !dbg !55
  %arrayidx = getelementptr inbounds %struct.tally, ptr %buffer, i64 %idxprom, !dbg !55
  %1 = load i32, ptr %arrayidx, align 4, !dbg !56, !tbaa !44
  %2 = load i32, ptr %0, align 4, !dbg !58, !tbaa !44
  %add.i = add nsw i32 %2, %1, !dbg !58
  store i32 %add.i, ptr %0, align 4, !dbg !58, !tbaa !44
  %arrayidx.1.i = getelementptr inbounds i8, ptr %arrayidx, i64 4, !dbg !56
  %3 = load i32, ptr %arrayidx.1.i, align 4, !dbg !56, !tbaa !44
  %arrayidx3.1.i = getelementptr inbounds i8, ptr %0, i64 4, !dbg !59
  %4 = load i32, ptr %arrayidx3.1.i, align 4, !dbg !58, !tbaa !44
  %add.1.i = add nsw i32 %4, %3, !dbg !58
  store i32 %add.1.i, ptr %arrayidx3.1.i, align 4, !dbg !58, !tbaa !44
  %arrayidx.2.i = getelementptr inbounds i8, ptr %arrayidx, i64 8, !dbg !56
  %5 = load i32, ptr %arrayidx.2.i, align 4, !dbg !56, !tbaa !44
  %arrayidx3.2.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !59
  %6 = load i32, ptr %arrayidx3.2.i, align 4, !dbg !58, !tbaa !44
  %add.2.i = add nsw i32 %6, %5, !dbg !58
  store i32 %add.2.i, ptr %arrayidx3.2.i, align 4, !dbg !58, !tbaa !44
  %arrayidx.3.i = getelementptr inbounds i8, ptr %arrayidx, i64 12, !dbg !56
  %7 = load i32, ptr %arrayidx.3.i, align 4, !dbg !56, !tbaa !44
  %arrayidx3.3.i = getelementptr inbounds i8, ptr %0, i64 12, !dbg !59
  %8 = load i32, ptr %arrayidx3.3.i, align 4, !dbg !58, !tbaa !44
  %add.3.i = add nsw i32 %8, %7, !dbg !58
  store i32 %add.3.i, ptr %arrayidx3.3.i, align 4, !dbg !58, !tbaa !44
  ret void, !dbg !60
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: convergent nounwind
declare dso_local void @__kmpc_target_deinit() local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

attributes #0 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" "uniform-work-group-size"="false" }
attributes #1 = { convergent nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #6 = { convergent nobuiltin nounwind "no-builtins" }
attributes #7 = { nounwind }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!2}
!llvm.module.flags = !{!3, !4, !5, !6}
!opencl.ocl.version = !{!7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "builtin/src/reduction_by_reference.cl", directory: ".")
!2 = !{ptr @add_up, !"kernel", i32 1}
!3 = !{i32 7, !"Dwarf Version", i32 2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 2, i32 0}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "add_up", scope: !1, file: !1, line: 31, type: !10, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !{i32 1, i32 1}
!13 = !{!"none", !"none"}
!14 = !{!"void*", !"tally*"}
!15 = !{!"", !""}
!16 = !DILocation(line: 32, column: 50, scope: !9)
!17 = !DILocation(line: 32, column: 3, scope: !9)
!18 = !DILocation(line: 33, column: 3, scope: !9)
!19 = !DILocation(line: 33, column: 9, scope: !9)
!20 = !DILocation(line: 33, column: 33, scope: !9)
!21 = !{!22, !22, i64 0}
!22 = !{!"any pointer", !23, i64 0}
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}
!25 = !DILocation(line: 34, column: 46, scope: !9)
!26 = !DILocation(line: 34, column: 7, scope: !9)
!27 = !DILocation(line: 36, column: 14, scope: !9)
!28 = !{i64 0, i64 16, !29}
!29 = !{!23, !23, i64 0}
!30 = !DILocation(line: 36, column: 5, scope: !9)
!31 = !DILocation(line: 37, column: 3, scope: !9)
!32 = !DILocation(line: 38, column: 1, scope: !9)
!33 = distinct !DISubprogram(name: "store_slot", scope: !1, file: !1, line: 26, type: !10, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!34 = !DILocation(line: 26, column: 65, scope: !33)
!35 = !DILocation(line: 26, column: 81, scope: !33)
!36 = !DILocation(line: 26, column: 80, scope: !33)
!37 = !DILocation(line: 26, column: 88, scope: !33)
!38 = distinct !DISubprogram(name: "add_to_slot", scope: !1, file: !1, line: 27, type: !10, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!39 = !DILocation(line: 27, column: 71, scope: !38)
!40 = !DILocation(line: 27, column: 85, scope: !38)
!41 = !DILocation(line: 23, column: 21, scope: !42, inlinedAt: !43)
!42 = distinct !DISubprogram(name: "add", scope: !1, file: !1, line: 21, type: !10, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!43 = distinct !DILocation(line: 27, column: 66, scope: !38)
!44 = !{!45, !45, i64 0}
!45 = !{!"int", !23, i64 0}
!46 = !DILocation(line: 23, column: 18, scope: !42, inlinedAt: !43)
!47 = !DILocation(line: 23, column: 5, scope: !42, inlinedAt: !43)
!48 = !DILocation(line: 27, column: 93, scope: !38)
!49 = distinct !DISubprogram(name: "load_slot", scope: !1, file: !1, line: 28, type: !10, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!50 = !DILocation(line: 28, column: 65, scope: !49)
!51 = !DILocation(line: 28, column: 73, scope: !49)
!52 = !DILocation(line: 28, column: 87, scope: !49)
!53 = distinct !DISubprogram(name: "add_slot", scope: !1, file: !1, line: 29, type: !10, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!54 = !DILocation(line: 29, column: 67, scope: !53)
!55 = !DILocation(line: 29, column: 75, scope: !53)
!56 = !DILocation(line: 23, column: 21, scope: !42, inlinedAt: !57)
!57 = distinct !DILocation(line: 29, column: 63, scope: !53)
!58 = !DILocation(line: 23, column: 18, scope: !42, inlinedAt: !57)
!59 = !DILocation(line: 23, column: 5, scope: !42, inlinedAt: !57)
!60 = !DILocation(line: 29, column: 90, scope: !53)
