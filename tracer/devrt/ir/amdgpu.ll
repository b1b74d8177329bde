; ModuleID = 'tracer/devrt/src/runtime.c'
source_filename = "tracer/devrt/src/runtime.c"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.team_state = type { i32, i32, i32, ptr, ptr }
%struct.team_counters = type { [2 x i32], i32 }
%struct.task_settings = type { i32, i16, i8, i8 }
%struct.launch_environment_23 = type { ptr, ptr, i32, i32, i8 }
%struct.trait = type { i32, i64 }

@team = hidden local_unnamed_addr addrspace(3) global %struct.team_state undef, align 8
@counters = hidden addrspace(3) global %struct.team_counters undef, align 8
@serial_depth = hidden local_unnamed_addr addrspace(3) global [1088 x i32] undef, align 4
@ordered_before = hidden local_unnamed_addr addrspace(3) global [1088 x i32] undef, align 4
@settings = hidden local_unnamed_addr addrspace(3) global [1088 x %struct.task_settings] undef, align 8
@short_argument_list = internal addrspace(3) global [64 x ptr] undef, align 8
@shared_arguments = internal unnamed_addr addrspace(3) global ptr undef, align 8
@dispatches = internal unnamed_addr addrspace(3) global [1088 x ptr] undef, align 8
@.str.2 = private unnamed_addr addrspace(4) constant [66 x i8] c"omp_realloc of memory from an allocator without a pool_size trait\00", align 1
@.str.3 = private unnamed_addr addrspace(4) constant [75 x i8] c"omp_set_default_allocator with an allocator that OpenMP does not predefine\00", align 1
@dynamic_lds = external hidden addrspace(3) global [0 x i8], align 1
@.str.4 = private unnamed_addr addrspace(4) constant [90 x i8] c"a parallel region that captures more than 64 variables, and is serialized or in SPMD mode\00", align 1
@.str.5 = private unnamed_addr addrspace(4) constant [85 x i8] c"The compiler gave a generic-mode parallel region no wrapper for the workers to call.\00", align 1
@.str.7 = private unnamed_addr addrspace(4) constant [71 x i8] c"The allocator's pool is exhausted, and its fallback trait is abort_fb.\00", align 1
@.str.8 = private unnamed_addr addrspace(4) constant [70 x i8] c"an allocator with a pool_size trait and an alignment of 1 GiB or more\00", align 1
@get_launch_environment.empty = internal unnamed_addr addrspace(4) constant %struct.launch_environment_23 zeroinitializer, align 8
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent mustprogress nofree noinline norecurse nounwind optsize willreturn
define hidden void @aligned_barrier() local_unnamed_addr #0 section "aligned_barrier" !dbg !8 {
entry:
  fence syncscope("workgroup") release, !dbg !12
  tail call void @llvm.amdgcn.s.barrier(), !dbg !12
  fence syncscope("workgroup") acquire, !dbg !12
  ret void, !dbg !13
}

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #1

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn
define hidden void @__kmpc_barrier_simple_spmd(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #2 !dbg !14 {
entry:
  tail call void @aligned_barrier() #48, !dbg !15
  ret void, !dbg !16
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn
define hidden void @__kmpc_barrier_simple_generic(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #2 !dbg !17 {
entry:
  fence syncscope("workgroup") release, !dbg !18
  tail call void @llvm.amdgcn.s.barrier(), !dbg !18
  fence syncscope("workgroup") acquire, !dbg !18
  ret void, !dbg !22
}

; Function Attrs: convergent nounwind optsize
define weak hidden void @publish_initial_state() local_unnamed_addr #3 !dbg !23 {
entry:
  tail call void @aligned_barrier() #48, !dbg !24
  ret void, !dbg !25
}

; Function Attrs: convergent nounwind optsize
define weak hidden zeroext i1 @enters_state_machine(i32 noundef %thread) local_unnamed_addr #3 !dbg !26 {
entry:
  %0 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !27
  %1 = getelementptr inbounds i8, ptr addrspace(4) %0, i64 12, !dbg !27
  %2 = load i16, ptr addrspace(4) %1, align 4, !dbg !27, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %2 to i32, !dbg !27
  %3 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !34
  %cmp.i = icmp slt i32 %3, %conv.i.i, !dbg !37
  %sub.i = sub nsw i32 %conv.i.i, %3
  %spec.select.i = select i1 %cmp.i, i32 %sub.i, i32 0, !dbg !38
  %cmp = icmp sgt i32 %spec.select.i, %thread, !dbg !39
  br i1 %cmp, label %lor.end, label %lor.rhs, !dbg !40

lor.rhs:                                          ; preds = %entry
  %call1 = tail call zeroext i1 @__wavesan_barrier_awaits_exited() #49, !dbg !41
  br label %lor.end, !dbg !40

lor.end:                                          ; preds = %lor.rhs, %entry
  %4 = phi i1 [ true, %entry ], [ %call1, %lor.rhs ]
  ret i1 %4, !dbg !42
}

; Function Attrs: convergent mustprogress nofree nounwind optsize willreturn memory(none)
declare !dbg !43 hidden zeroext i1 @__wavesan_barrier_awaits_exited() local_unnamed_addr #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, argmem: write, inaccessiblemem: none)
define hidden noundef zeroext i1 @__kmpc_kernel_parallel(ptr nocapture noundef writeonly %work) local_unnamed_addr #5 !dbg !44 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 24), align 8, !dbg !45, !tbaa !46
  store ptr %0, ptr %work, align 8, !dbg !52, !tbaa !53
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !54
  %arrayidx = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %1, !dbg !57
  store i32 0, ptr addrspace(3) %arrayidx, align 4, !dbg !58, !tbaa !59
  %tobool.not = icmp ne ptr %0, null, !dbg !60
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8
  %cmp.not = icmp slt i32 %1, %2
  %or.cond = select i1 %tobool.not, i1 %cmp.not, i1 false, !dbg !61
  br i1 %or.cond, label %if.end, label %return, !dbg !61

if.end:                                           ; preds = %entry
  %arrayidx4 = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, !dbg !62
  %3 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !63
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12, !dbg !63
  %5 = load i16, ptr addrspace(4) %4, align 4, !dbg !63, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %5 to i32, !dbg !63
  %sub.i = add nsw i32 %conv.i.i, -1, !dbg !67
  %6 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !68
  %sub2.i = sub nsw i32 0, %6, !dbg !70
  %and.i = and i32 %sub.i, %sub2.i, !dbg !71
  %arrayidx7 = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %and.i, !dbg !72
  %7 = load i64, ptr addrspace(3) %arrayidx7, align 8, !dbg !72
  store i64 %7, ptr addrspace(3) %arrayidx4, align 8, !dbg !72
  br label %return, !dbg !73

return:                                           ; preds = %entry, %if.end
  ret i1 %or.cond, !dbg !74
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_kernel_end_parallel() local_unnamed_addr #6 !dbg !75 {
entry:
  ret void, !dbg !76
}

; Function Attrs: convergent nounwind optsize
define hidden range(i32 -1, 1024) i32 @__kmpc_target_init(ptr nocapture noundef readonly %kernel, ptr noundef %launch) local_unnamed_addr #3 !dbg !77 {
entry:
  %mode = getelementptr inbounds i8, ptr %kernel, i64 2, !dbg !78
  %0 = load i8, ptr %mode, align 1, !dbg !78, !tbaa !79
  %1 = and i8 %0, 2, !dbg !81
  %tobool.not = icmp eq i8 %1, 0, !dbg !82
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !83
  %arrayidx = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %2, !dbg !85
  store i32 0, ptr addrspace(3) %arrayidx, align 4, !dbg !86, !tbaa !59
  %arrayidx.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %2, !dbg !87
  store i64 0, ptr addrspace(3) %arrayidx.i, align 8, !dbg !90, !tbaa !91
  %3 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12
  %5 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %sub2.i = sub nsw i32 0, %5
  %6 = load i16, ptr addrspace(4) %4, align 4, !dbg !92, !range !33
  %conv.i.i = zext nneg i16 %6 to i32, !dbg !92
  %sub.i = add nsw i32 %conv.i.i, -1, !dbg !92
  %and.i = and i32 %sub.i, %sub2.i, !dbg !92
  %cond = select i1 %tobool.not, i32 %and.i, i32 0, !dbg !92
  %cmp = icmp eq i32 %2, %cond, !dbg !93
  br i1 %cmp, label %if.then, label %if.end, !dbg !94

if.then:                                          ; preds = %entry
  %.lobit = lshr exact i8 %1, 1
  %conv6 = zext nneg i8 %.lobit to i32
  store i32 %conv6, ptr addrspace(3) @team, align 8, !dbg !95, !tbaa !96
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !97, !tbaa !98
  store ptr %launch, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 16), align 8, !dbg !99, !tbaa !100
  br label %if.end, !dbg !101

if.end:                                           ; preds = %if.then, %entry
  br i1 %tobool.not, label %if.end9, label %if.then8, !dbg !102

if.then8:                                         ; preds = %if.end
  tail call void @publish_initial_state() #48, !dbg !103
  br label %cleanup, !dbg !104

if.end9:                                          ; preds = %if.end
  %cmp11 = icmp eq i32 %2, %and.i, !dbg !105
  br i1 %cmp11, label %cleanup, label %if.end14, !dbg !106

if.end14:                                         ; preds = %if.end9
  %7 = load i8, ptr %kernel, align 1, !dbg !107, !tbaa !108
  %tobool16.not = icmp eq i8 %7, 0, !dbg !109
  br i1 %tobool16.not, label %cleanup, label %land.lhs.true, !dbg !110

land.lhs.true:                                    ; preds = %if.end14
  %call17 = tail call zeroext i1 @enters_state_machine(i32 noundef %2) #48, !dbg !111
  br i1 %call17, label %if.then19, label %cleanup, !dbg !109

if.then19:                                        ; preds = %land.lhs.true
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %2
  %arrayidx7.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %and.i
  br label %for.cond.i, !dbg !112

for.cond.i:                                       ; preds = %if.end3.i, %if.then19
  fence syncscope("workgroup") release, !dbg !115
  tail call void @llvm.amdgcn.s.barrier(), !dbg !115
  fence syncscope("workgroup") acquire, !dbg !115
  %8 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 24), align 8, !dbg !117, !tbaa !46
  store i32 0, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !119, !tbaa !59
  %tobool.not.i.i = icmp ne ptr %8, null, !dbg !120
  %9 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8
  %cmp.not.i.i = icmp slt i32 %2, %9
  %or.cond.i.i = select i1 %tobool.not.i.i, i1 %cmp.not.i.i, i1 false, !dbg !121
  br i1 %or.cond.i.i, label %if.end.i.i, label %__kmpc_kernel_parallel.exit.i, !dbg !121

if.end.i.i:                                       ; preds = %for.cond.i
  %10 = load i64, ptr addrspace(3) %arrayidx7.i.i, align 8, !dbg !122
  store i64 %10, ptr addrspace(3) %arrayidx.i, align 8, !dbg !122
  br label %__kmpc_kernel_parallel.exit.i, !dbg !123

__kmpc_kernel_parallel.exit.i:                    ; preds = %if.end.i.i, %for.cond.i
  %tobool.not.not.i = icmp eq ptr %8, null, !dbg !124
  br i1 %tobool.not.not.i, label %cleanup, label %if.end.i, !dbg !125

if.end.i:                                         ; preds = %__kmpc_kernel_parallel.exit.i
  br i1 %cmp.not.i.i, label %if.then1.i, label %if.end3.i, !dbg !126

if.then1.i:                                       ; preds = %if.end.i
  tail call void %8(i16 noundef signext 0, i32 noundef %2) #50, !dbg !127
  br label %if.end3.i, !dbg !127

if.end3.i:                                        ; preds = %if.then1.i, %if.end.i
  fence syncscope("workgroup") release, !dbg !128
  tail call void @llvm.amdgcn.s.barrier(), !dbg !128
  fence syncscope("workgroup") acquire, !dbg !128
  br label %for.cond.i

cleanup:                                          ; preds = %__kmpc_kernel_parallel.exit.i, %if.end14, %land.lhs.true, %if.end9, %if.then8
  %retval.0 = phi i32 [ -1, %if.then8 ], [ -1, %if.end9 ], [ %2, %land.lhs.true ], [ %2, %if.end14 ], [ %2, %__kmpc_kernel_parallel.exit.i ], !dbg !130
  ret i32 %retval.0, !dbg !131
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(i64 immarg, ptr addrspace(5) nocapture) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(i64 immarg, ptr addrspace(5) nocapture) #7

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn
define hidden void @__kmpc_target_deinit() local_unnamed_addr #8 !dbg !132 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !133, !tbaa !96
  %tobool.not = icmp eq i32 %0, 0, !dbg !134
  br i1 %tobool.not, label %if.end, label %return, !dbg !134

if.end:                                           ; preds = %entry
  store ptr null, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 24), align 8, !dbg !135, !tbaa !46
  fence syncscope("workgroup") release, !dbg !136
  tail call void @llvm.amdgcn.s.barrier(), !dbg !136
  fence syncscope("workgroup") acquire, !dbg !136
  br label %return, !dbg !138

return:                                           ; preds = %entry, %if.end
  ret void, !dbg !138
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden signext i8 @__kmpc_is_spmd_exec_mode() local_unnamed_addr #9 !dbg !139 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !140, !tbaa !96
  %conv = trunc i32 %0 to i8, !dbg !141
  ret i8 %conv, !dbg !142
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_begin_sharing_variables(ptr nocapture noundef writeonly %arguments, i64 noundef %count) local_unnamed_addr #3 !dbg !143 {
entry:
  %cmp = icmp ult i64 %count, 65, !dbg !145
  br i1 %cmp, label %cond.end, label %cond.false, !dbg !146

cond.false:                                       ; preds = %entry
  %mul = shl i64 %count, 3
  %call = tail call ptr @malloc(i64 noundef %mul) #50, !dbg !147
  br label %cond.end, !dbg !146

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi ptr [ %call, %cond.false ], [ addrspacecast (ptr addrspace(3) @short_argument_list to ptr), %entry ], !dbg !146
  store ptr %cond, ptr addrspace(3) @shared_arguments, align 8, !dbg !148, !tbaa !53
  store ptr %cond, ptr %arguments, align 8, !dbg !149, !tbaa !53
  ret void, !dbg !150
}

; Function Attrs: convergent optsize
declare !dbg !151 hidden ptr @malloc(i64 noundef) local_unnamed_addr #10

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_end_sharing_variables() local_unnamed_addr #3 !dbg !152 {
entry:
  %0 = load ptr, ptr addrspace(3) @shared_arguments, align 8, !dbg !153, !tbaa !53
  %cmp.not = icmp eq ptr %0, addrspacecast (ptr addrspace(3) @short_argument_list to ptr), !dbg !154
  br i1 %cmp.not, label %if.end, label %if.then, !dbg !153

if.then:                                          ; preds = %entry
  tail call void @free(ptr noundef %0) #50, !dbg !155
  br label %if.end, !dbg !155

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !156
}

; Function Attrs: convergent optsize
declare !dbg !157 hidden void @free(ptr noundef) local_unnamed_addr #10

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: write, inaccessiblemem: none)
define hidden void @__kmpc_get_shared_variables(ptr nocapture noundef writeonly %arguments) local_unnamed_addr #11 !dbg !158 {
entry:
  %0 = load ptr, ptr addrspace(3) @shared_arguments, align 8, !dbg !159, !tbaa !53
  store ptr %0, ptr %arguments, align 8, !dbg !160, !tbaa !53
  ret void, !dbg !161
}

; Function Attrs: convergent nounwind optsize
define weak hidden void @await_level_readers() local_unnamed_addr #3 !dbg !162 {
entry:
  tail call void @aligned_barrier() #48, !dbg !163
  ret void, !dbg !164
}

; Function Attrs: convergent nounwind optsize
define weak hidden void @publish_region() local_unnamed_addr #3 !dbg !165 {
entry:
  tail call void @aligned_barrier() #48, !dbg !166
  ret void, !dbg !167
}

; Function Attrs: convergent nounwind optsize
define weak hidden void @await_region_end() local_unnamed_addr #3 !dbg !168 {
entry:
  tail call void @aligned_barrier() #48, !dbg !169
  ret void, !dbg !170
}

; Function Attrs: convergent nounwind optsize
define weak hidden void @enter_spmd_region(i32 noundef %size) local_unnamed_addr #3 !dbg !171 {
entry:
  tail call void @await_level_readers() #48, !dbg !172
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !173
  %cmp = icmp eq i32 %0, 0, !dbg !175
  br i1 %cmp, label %if.then, label %if.end, !dbg !176

if.then:                                          ; preds = %entry
  store i32 %size, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !177, !tbaa !180
  store i32 1, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !181, !tbaa !98
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8), align 8, !dbg !182, !tbaa !183
  store <2 x i32> zeroinitializer, ptr addrspace(3) @counters, align 8, !dbg !185, !tbaa !59
  br label %if.end, !dbg !186

if.end:                                           ; preds = %if.then, %entry
  tail call void @publish_region() #48, !dbg !187
  ret void, !dbg !188
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_parallel_spmd(ptr nocapture noundef readnone %at, i32 noundef %clause, ptr nocapture noundef readonly %body, ptr noundef %arguments, i64 noundef %count) local_unnamed_addr #3 !dbg !189 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !190
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, !dbg !194
  %1 = load i64, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !196, !tbaa !91
  %2 = and i64 %1, 144115188075855872, !dbg !197
  %bf.lshr20.not.i = icmp eq i64 %2, 0, !dbg !197
  %word.sroa.4.0.extract.shift.i = lshr i64 %1, 32, !dbg !198
  %word.sroa.4.0.extract.trunc.i = trunc nuw i64 %word.sroa.4.0.extract.shift.i to i32, !dbg !198
  %cmp.i = icmp sgt i32 %clause, 0, !dbg !198
  %conv.i = and i32 %word.sroa.4.0.extract.trunc.i, 65535, !dbg !198
  %cond.i = select i1 %cmp.i, i32 %clause, i32 %conv.i, !dbg !198
  %cond5.i = select i1 %bf.lshr20.not.i, i32 %cond.i, i32 1, !dbg !198
  %cmp6.not.i = icmp eq i32 %cond5.i, 0, !dbg !199
  %.pre.i = load i32, ptr addrspace(3) @team, align 8, !dbg !200, !tbaa !96
  br i1 %cmp6.not.i, label %entry.cond.false12_crit_edge.i, label %land.lhs.true.i, !dbg !203

entry.cond.false12_crit_edge.i:                   ; preds = %entry
  %.pre32.i = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !204
  %.pre33.i = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %.phi.trans.insert = getelementptr inbounds i8, ptr addrspace(4) %.pre32.i, i64 12
  %.pre = load i16, ptr addrspace(4) %.phi.trans.insert, align 4, !dbg !204, !range !33, !invariant.load !11
  %.pre2 = zext nneg i16 %.pre to i32, !dbg !204
  %.pre3 = sub nsw i32 %.pre2, %.pre33.i
  br label %cond.false12.i, !dbg !203

land.lhs.true.i:                                  ; preds = %entry
  %tobool.not.i.i = icmp eq i32 %.pre.i, 0, !dbg !205
  %3 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !207
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12, !dbg !207
  %5 = load i16, ptr addrspace(4) %4, align 4, !dbg !207, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i.i = zext nneg i16 %5 to i32, !dbg !207
  %6 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %cmp.i.i.i = icmp slt i32 %6, %conv.i.i.i.i
  %sub.i.i.i = sub nsw i32 %conv.i.i.i.i, %6
  %cmp11.i.i = icmp sgt i32 %sub.i.i.i, 0
  %cmp.i.i = select i1 %cmp.i.i.i, i1 %cmp11.i.i, i1 false
  %spec.select.i.i = select i1 %cmp.i.i, i32 %sub.i.i.i, i32 1
  %spec.select.i = select i1 %tobool.not.i.i, i32 %spec.select.i.i, i32 %conv.i.i.i.i, !dbg !205
  %cmp9.i = icmp ult i32 %cond5.i, %spec.select.i, !dbg !208
  br i1 %cmp9.i, label %choose_team_size.exit, label %cond.false12.i, !dbg !209

cond.false12.i:                                   ; preds = %land.lhs.true.i, %entry.cond.false12_crit_edge.i
  %sub.i.i26.i.pre-phi = phi i32 [ %sub.i.i.i, %land.lhs.true.i ], [ %.pre3, %entry.cond.false12_crit_edge.i ]
  %conv.i.i.i22.i.pre-phi = phi i32 [ %conv.i.i.i.i, %land.lhs.true.i ], [ %.pre2, %entry.cond.false12_crit_edge.i ], !dbg !204
  %.pre-phi34.i = phi i32 [ %6, %land.lhs.true.i ], [ %.pre33.i, %entry.cond.false12_crit_edge.i ]
  %tobool.not.i21.i = icmp eq i32 %.pre.i, 0, !dbg !210
  %cmp.i.i25.i = icmp slt i32 %.pre-phi34.i, %conv.i.i.i22.i.pre-phi
  %cmp11.i27.i = icmp sgt i32 %sub.i.i26.i.pre-phi, 0
  %cmp.i28.i = select i1 %cmp.i.i25.i, i1 %cmp11.i27.i, i1 false
  %spec.select.i29.i = select i1 %cmp.i28.i, i32 %sub.i.i26.i.pre-phi, i32 1
  %spec.select31.i = select i1 %tobool.not.i21.i, i32 %spec.select.i29.i, i32 %conv.i.i.i22.i.pre-phi, !dbg !210
  br label %choose_team_size.exit, !dbg !209

choose_team_size.exit:                            ; preds = %land.lhs.true.i, %cond.false12.i
  %cond15.i = phi i32 [ %spec.select31.i, %cond.false12.i ], [ %cond5.i, %land.lhs.true.i ], !dbg !209
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0, !dbg !211
  store i32 0, ptr addrspace(3) %arrayidx.i, align 4, !dbg !214, !tbaa !59
  tail call void @enter_spmd_region(i32 noundef %cond15.i) #48, !dbg !215
  %cmp.i1 = icmp ult i32 %0, %cond15.i, !dbg !216
  br i1 %cmp.i1, label %if.then.i, label %if.end.i, !dbg !217

if.then.i:                                        ; preds = %choose_team_size.exit
  tail call fastcc void @invoke(ptr noundef readonly %body, ptr noundef %arguments, i64 noundef %count) #48, !dbg !218
  br label %if.end.i, !dbg !218

if.end.i:                                         ; preds = %if.then.i, %choose_team_size.exit
  tail call void @await_region_end() #48, !dbg !219
  %cmp3.i = icmp eq i32 %0, 0, !dbg !220
  br i1 %cmp3.i, label %if.then4.i, label %run_spmd.exit, !dbg !221

if.then4.i:                                       ; preds = %if.end.i
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !222, !tbaa !98
  br label %run_spmd.exit, !dbg !223

run_spmd.exit:                                    ; preds = %if.end.i, %if.then4.i
  tail call void @aligned_barrier() #48, !dbg !224
  ret void, !dbg !225
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_parallel_51(ptr nocapture readnone %at, i32 %thread, i32 noundef %condition, i32 noundef %clause, i32 %bind, ptr nocapture noundef readonly %body, ptr noundef %wrapper, ptr noundef %arguments, i64 noundef %count) local_unnamed_addr #3 !dbg !226 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !227
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, !dbg !229
  %1 = load i64, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !232, !tbaa !91
  %2 = and i64 %1, 144115188075855872, !dbg !233
  %bf.lshr20.not.i = icmp eq i64 %2, 0, !dbg !233
  %word.sroa.4.0.extract.shift.i = lshr i64 %1, 32, !dbg !234
  %word.sroa.4.0.extract.trunc.i = trunc nuw i64 %word.sroa.4.0.extract.shift.i to i32, !dbg !234
  %cmp.i = icmp sgt i32 %clause, 0, !dbg !234
  %conv.i = and i32 %word.sroa.4.0.extract.trunc.i, 65535, !dbg !234
  %cond.i = select i1 %cmp.i, i32 %clause, i32 %conv.i, !dbg !234
  %cond5.i = select i1 %bf.lshr20.not.i, i32 %cond.i, i32 1, !dbg !234
  %cmp6.not.i = icmp eq i32 %cond5.i, 0, !dbg !235
  %.pre.i = load i32, ptr addrspace(3) @team, align 8, !dbg !236
  br i1 %cmp6.not.i, label %entry.cond.false12_crit_edge.i, label %land.lhs.true.i, !dbg !238

entry.cond.false12_crit_edge.i:                   ; preds = %entry
  %.pre32.i = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !239
  %.pre33.i = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %.phi.trans.insert = getelementptr inbounds i8, ptr addrspace(4) %.pre32.i, i64 12
  %.pre = load i16, ptr addrspace(4) %.phi.trans.insert, align 4, !dbg !239, !range !33, !invariant.load !11
  %.pre33 = zext nneg i16 %.pre to i32, !dbg !239
  %.pre34 = sub nsw i32 %.pre33, %.pre33.i
  br label %cond.false12.i, !dbg !238

land.lhs.true.i:                                  ; preds = %entry
  %tobool.not.i.i = icmp eq i32 %.pre.i, 0, !dbg !240
  %3 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !242
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12, !dbg !242
  %5 = load i16, ptr addrspace(4) %4, align 4, !dbg !242, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i.i = zext nneg i16 %5 to i32, !dbg !242
  %6 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %cmp.i.i.i = icmp slt i32 %6, %conv.i.i.i.i
  %sub.i.i.i = sub nsw i32 %conv.i.i.i.i, %6
  %cmp11.i.i = icmp sgt i32 %sub.i.i.i, 0
  %cmp.i.i = select i1 %cmp.i.i.i, i1 %cmp11.i.i, i1 false
  %spec.select.i.i = select i1 %cmp.i.i, i32 %sub.i.i.i, i32 1
  %spec.select.i = select i1 %tobool.not.i.i, i32 %spec.select.i.i, i32 %conv.i.i.i.i, !dbg !240
  %cmp9.i = icmp ult i32 %cond5.i, %spec.select.i, !dbg !243
  br i1 %cmp9.i, label %choose_team_size.exit, label %cond.false12.i, !dbg !244

cond.false12.i:                                   ; preds = %land.lhs.true.i, %entry.cond.false12_crit_edge.i
  %sub.i.i26.i.pre-phi = phi i32 [ %sub.i.i.i, %land.lhs.true.i ], [ %.pre34, %entry.cond.false12_crit_edge.i ]
  %conv.i.i.i22.i.pre-phi = phi i32 [ %conv.i.i.i.i, %land.lhs.true.i ], [ %.pre33, %entry.cond.false12_crit_edge.i ], !dbg !239
  %.pre-phi34.i = phi i32 [ %6, %land.lhs.true.i ], [ %.pre33.i, %entry.cond.false12_crit_edge.i ]
  %tobool.not.i21.i = icmp eq i32 %.pre.i, 0, !dbg !245
  %cmp.i.i25.i = icmp slt i32 %.pre-phi34.i, %conv.i.i.i22.i.pre-phi
  %cmp11.i27.i = icmp sgt i32 %sub.i.i26.i.pre-phi, 0
  %cmp.i28.i = select i1 %cmp.i.i25.i, i1 %cmp11.i27.i, i1 false
  %spec.select.i29.i = select i1 %cmp.i28.i, i32 %sub.i.i26.i.pre-phi, i32 1
  %spec.select31.i = select i1 %tobool.not.i21.i, i32 %spec.select.i29.i, i32 %conv.i.i.i22.i.pre-phi, !dbg !245
  br label %choose_team_size.exit, !dbg !244

choose_team_size.exit:                            ; preds = %land.lhs.true.i, %cond.false12.i
  %cond15.i = phi i32 [ %spec.select31.i, %cond.false12.i ], [ %cond5.i, %land.lhs.true.i ], !dbg !244
  %tobool = icmp eq i32 %condition, 0, !dbg !246
  %7 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4
  %cmp = icmp sgt i32 %7, 0
  %or.cond = select i1 %tobool, i1 true, i1 %cmp, !dbg !247
  %arrayidx8.phi.trans.insert = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0
  %.pre32 = load i32, ptr addrspace(3) %arrayidx8.phi.trans.insert, align 4, !dbg !248, !tbaa !59
  %cmp3 = icmp sgt i32 %.pre32, 0
  %or.cond35 = select i1 %or.cond, i1 true, i1 %cmp3, !dbg !247
  br i1 %or.cond35, label %if.then, label %lor.lhs.false4, !dbg !247

lor.lhs.false4:                                   ; preds = %choose_team_size.exit
  %cmp5 = icmp ne i32 %cond15.i, 1, !dbg !249
  %tobool6 = icmp ne i32 %.pre.i, 0
  %or.cond15 = select i1 %cmp5, i1 true, i1 %tobool6, !dbg !250
  br i1 %or.cond15, label %if.else, label %if.then, !dbg !250

if.then:                                          ; preds = %choose_team_size.exit, %lor.lhs.false4
  %arrayidx8 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0, !dbg !251
  %inc = add nsw i32 %.pre32, 1, !dbg !252
  store i32 %inc, ptr addrspace(3) %arrayidx8, align 4, !dbg !252, !tbaa !59
  tail call fastcc void @invoke(ptr noundef %body, ptr noundef %arguments, i64 noundef %count) #48, !dbg !253
  %8 = load i32, ptr addrspace(3) %arrayidx8, align 4, !dbg !254, !tbaa !59
  %dec = add nsw i32 %8, -1, !dbg !254
  store i32 %dec, ptr addrspace(3) %arrayidx8, align 4, !dbg !254, !tbaa !59
  br label %if.end14, !dbg !255

if.else:                                          ; preds = %lor.lhs.false4
  br i1 %tobool6, label %if.then12, label %if.else13, !dbg !256

if.then12:                                        ; preds = %if.else
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0, !dbg !257
  store i32 0, ptr addrspace(3) %arrayidx.i, align 4, !dbg !259, !tbaa !59
  tail call void @enter_spmd_region(i32 noundef %cond15.i) #48, !dbg !260
  %cmp.i25 = icmp ult i32 %0, %cond15.i, !dbg !261
  br i1 %cmp.i25, label %if.then.i, label %if.end.i, !dbg !262

if.then.i:                                        ; preds = %if.then12
  tail call fastcc void @invoke(ptr noundef readonly %body, ptr noundef %arguments, i64 noundef %count) #48, !dbg !263
  br label %if.end.i, !dbg !263

if.end.i:                                         ; preds = %if.then.i, %if.then12
  tail call void @await_region_end() #48, !dbg !264
  %cmp3.i = icmp eq i32 %0, 0, !dbg !265
  br i1 %cmp3.i, label %if.then4.i, label %run_spmd.exit, !dbg !266

if.then4.i:                                       ; preds = %if.end.i
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !267, !tbaa !98
  br label %run_spmd.exit, !dbg !268

run_spmd.exit:                                    ; preds = %if.end.i, %if.then4.i
  tail call void @aligned_barrier() #48, !dbg !269
  br label %if.end14, !dbg !270

if.else13:                                        ; preds = %if.else
  %tobool.not.i = icmp eq ptr %wrapper, null, !dbg !271
  br i1 %tobool.not.i, label %if.then.i31, label %if.end.i26, !dbg !274

if.then.i31:                                      ; preds = %if.else13
  tail call void @__wavesan_compiler_fault(ptr noundef addrspacecast (ptr addrspace(4) @.str.5 to ptr)) #51, !dbg !275
  unreachable, !dbg !275

if.end.i26:                                       ; preds = %if.else13
  %cmp.i.i27 = icmp ult i64 %count, 65, !dbg !276
  br i1 %cmp.i.i27, label %__kmpc_begin_sharing_variables.exit.i, label %cond.false.i.i, !dbg !278

cond.false.i.i:                                   ; preds = %if.end.i26
  %mul.i.i = shl i64 %count, 3
  %call.i.i = tail call ptr @malloc(i64 noundef %mul.i.i) #50, !dbg !279
  br label %__kmpc_begin_sharing_variables.exit.i, !dbg !278

__kmpc_begin_sharing_variables.exit.i:            ; preds = %cond.false.i.i, %if.end.i26
  %cond.i.i = phi ptr [ %call.i.i, %cond.false.i.i ], [ addrspacecast (ptr addrspace(3) @short_argument_list to ptr), %if.end.i26 ], !dbg !278
  store ptr %cond.i.i, ptr addrspace(3) @shared_arguments, align 8, !dbg !280, !tbaa !53
  %cmp9.i28 = icmp sgt i64 %count, 0, !dbg !281
  br i1 %cmp9.i28, label %for.body.i, label %for.cond.cleanup.i, !dbg !282

for.cond.cleanup.i:                               ; preds = %for.body.i, %__kmpc_begin_sharing_variables.exit.i
  store i32 %cond15.i, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !283, !tbaa !180
  store i32 1, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !285, !tbaa !98
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8), align 8, !dbg !286, !tbaa !183
  store <2 x i32> zeroinitializer, ptr addrspace(3) @counters, align 8, !dbg !287, !tbaa !59
  store ptr %wrapper, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 24), align 8, !dbg !288, !tbaa !46
  fence syncscope("workgroup") release, !dbg !289
  tail call void @llvm.amdgcn.s.barrier(), !dbg !289
  fence syncscope("workgroup") acquire, !dbg !289
  fence syncscope("workgroup") release, !dbg !291
  tail call void @llvm.amdgcn.s.barrier(), !dbg !291
  fence syncscope("workgroup") acquire, !dbg !291
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !293, !tbaa !98
  %9 = load ptr, ptr addrspace(3) @shared_arguments, align 8, !dbg !294, !tbaa !53
  %cmp.not.i.i = icmp eq ptr %9, addrspacecast (ptr addrspace(3) @short_argument_list to ptr), !dbg !296
  br i1 %cmp.not.i.i, label %if.end14, label %if.then.i.i, !dbg !294

if.then.i.i:                                      ; preds = %for.cond.cleanup.i
  tail call void @free(ptr noundef %9) #50, !dbg !297
  br label %if.end14, !dbg !297

for.body.i:                                       ; preds = %__kmpc_begin_sharing_variables.exit.i, %for.body.i
  %conv11.i = phi i64 [ %inc.i, %for.body.i ], [ 0, %__kmpc_begin_sharing_variables.exit.i ]
  %arrayidx.i29 = getelementptr inbounds ptr, ptr %arguments, i64 %conv11.i, !dbg !298
  %10 = load ptr, ptr %arrayidx.i29, align 8, !dbg !298, !tbaa !53
  %arrayidx3.i = getelementptr inbounds ptr, ptr %cond.i.i, i64 %conv11.i, !dbg !299
  store ptr %10, ptr %arrayidx3.i, align 8, !dbg !300, !tbaa !53
  %inc.i = add nuw nsw i64 %conv11.i, 1, !dbg !301
  %exitcond.not = icmp eq i64 %inc.i, %count, !dbg !281
  br i1 %exitcond.not, label %for.cond.cleanup.i, label %for.body.i, !dbg !282, !llvm.loop !302

if.end14:                                         ; preds = %if.then.i.i, %for.cond.cleanup.i, %run_spmd.exit, %if.then
  ret void, !dbg !305
}

; Function Attrs: convergent nounwind optsize
define internal fastcc void @invoke(ptr nocapture noundef readonly %body, ptr noundef readonly %arguments, i64 noundef %count) unnamed_addr #3 !dbg !306 {
entry:
  %thread = alloca i32, align 4, addrspace(5)
  %bound = alloca i32, align 4, addrspace(5)
  %thread.ascast = addrspacecast ptr addrspace(5) %thread to ptr
  %bound.ascast = addrspacecast ptr addrspace(5) %bound to ptr
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %thread) #52, !dbg !307
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !308
  store i32 %0, ptr addrspace(5) %thread, align 4, !dbg !310, !tbaa !59
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %bound) #52, !dbg !307
  store i32 0, ptr addrspace(5) %bound, align 4, !dbg !311, !tbaa !59
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, !dbg !312
  %1 = load i64, ptr addrspace(3) %arrayidx, align 8, !dbg !312
  %cmp = icmp sgt i64 %count, 64, !dbg !313
  br i1 %cmp, label %if.then, label %if.end, !dbg !314

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.4 to ptr)) #51, !dbg !315
  unreachable, !dbg !315

if.end:                                           ; preds = %entry
  %cmp2 = icmp slt i64 %count, 5, !dbg !316
  br i1 %cmp2, label %if.then3, label %if.else, !dbg !317

if.then3:                                         ; preds = %if.end
  %cmp4 = icmp sgt i64 %count, 0, !dbg !318
  br i1 %cmp4, label %cond.true, label %cond.end, !dbg !318

cond.true:                                        ; preds = %if.then3
  %2 = load ptr, ptr %arguments, align 8, !dbg !318, !tbaa !53
  br label %cond.end, !dbg !318

cond.end:                                         ; preds = %if.then3, %cond.true
  %cond = phi ptr [ %2, %cond.true ], [ null, %if.then3 ], !dbg !318
  %cmp6 = icmp sgt i64 %count, 1, !dbg !318
  br i1 %cmp6, label %cond.true7, label %cond.end10, !dbg !318

cond.true7:                                       ; preds = %cond.end
  %arrayidx8 = getelementptr inbounds i8, ptr %arguments, i64 8
  %3 = load ptr, ptr %arrayidx8, align 8, !dbg !318, !tbaa !53
  br label %cond.end10, !dbg !318

cond.end10:                                       ; preds = %cond.end, %cond.true7
  %cond11 = phi ptr [ %3, %cond.true7 ], [ null, %cond.end ], !dbg !318
  %cmp12 = icmp sgt i64 %count, 2, !dbg !318
  br i1 %cmp12, label %cond.true13, label %cond.end16, !dbg !318

cond.true13:                                      ; preds = %cond.end10
  %arrayidx14 = getelementptr inbounds i8, ptr %arguments, i64 16
  %4 = load ptr, ptr %arrayidx14, align 8, !dbg !318, !tbaa !53
  br label %cond.end16, !dbg !318

cond.end16:                                       ; preds = %cond.end10, %cond.true13
  %cond17 = phi ptr [ %4, %cond.true13 ], [ null, %cond.end10 ], !dbg !318
  %cmp18 = icmp eq i64 %count, 4, !dbg !318
  br i1 %cmp18, label %cond.true19, label %cond.end22, !dbg !318

cond.true19:                                      ; preds = %cond.end16
  %arrayidx20 = getelementptr inbounds i8, ptr %arguments, i64 24
  %5 = load ptr, ptr %arrayidx20, align 8, !dbg !318, !tbaa !53
  br label %cond.end22, !dbg !318

cond.end22:                                       ; preds = %cond.end16, %cond.true19
  %cond23 = phi ptr [ %5, %cond.true19 ], [ null, %cond.end16 ], !dbg !318
  call void %body(ptr noundef nonnull %thread.ascast, ptr noundef nonnull %bound.ascast, ptr noundef %cond, ptr noundef %cond11, ptr noundef %cond17, ptr noundef %cond23) #50, !dbg !319
  br label %if.end508, !dbg !319

if.else:                                          ; preds = %if.end
  %cmp24 = icmp ult i64 %count, 17, !dbg !320
  %6 = load ptr, ptr %arguments, align 8, !dbg !321, !tbaa !53
  %arrayidx34 = getelementptr inbounds i8, ptr %arguments, i64 8, !dbg !321
  %7 = load ptr, ptr %arrayidx34, align 8, !dbg !321, !tbaa !53
  %arrayidx40 = getelementptr inbounds i8, ptr %arguments, i64 16, !dbg !321
  %8 = load ptr, ptr %arrayidx40, align 8, !dbg !321, !tbaa !53
  %arrayidx46 = getelementptr inbounds i8, ptr %arguments, i64 24, !dbg !321
  %9 = load ptr, ptr %arrayidx46, align 8, !dbg !321, !tbaa !53
  %arrayidx52 = getelementptr inbounds i8, ptr %arguments, i64 32, !dbg !321
  %10 = load ptr, ptr %arrayidx52, align 8, !dbg !321, !tbaa !53
  br i1 %cmp24, label %cond.true27, label %cond.true124, !dbg !322

cond.true27:                                      ; preds = %if.else
  %cmp56.not = icmp eq i64 %count, 5, !dbg !323
  br i1 %cmp56.not, label %cond.end60, label %cond.true57, !dbg !323

cond.true57:                                      ; preds = %cond.true27
  %arrayidx58 = getelementptr inbounds i8, ptr %arguments, i64 40
  %11 = load ptr, ptr %arrayidx58, align 8, !dbg !323, !tbaa !53
  br label %cond.end60, !dbg !323

cond.end60:                                       ; preds = %cond.true27, %cond.true57
  %cond61 = phi ptr [ %11, %cond.true57 ], [ null, %cond.true27 ], !dbg !323
  %cmp62 = icmp ugt i64 %count, 6, !dbg !323
  br i1 %cmp62, label %cond.true63, label %cond.end66, !dbg !323

cond.true63:                                      ; preds = %cond.end60
  %arrayidx64 = getelementptr inbounds i8, ptr %arguments, i64 48
  %12 = load ptr, ptr %arrayidx64, align 8, !dbg !323, !tbaa !53
  br label %cond.end66, !dbg !323

cond.end66:                                       ; preds = %cond.end60, %cond.true63
  %cond67 = phi ptr [ %12, %cond.true63 ], [ null, %cond.end60 ], !dbg !323
  %cmp68 = icmp ugt i64 %count, 7, !dbg !323
  br i1 %cmp68, label %cond.true69, label %cond.end72, !dbg !323

cond.true69:                                      ; preds = %cond.end66
  %arrayidx70 = getelementptr inbounds i8, ptr %arguments, i64 56
  %13 = load ptr, ptr %arrayidx70, align 8, !dbg !323, !tbaa !53
  br label %cond.end72, !dbg !323

cond.end72:                                       ; preds = %cond.end66, %cond.true69
  %cond73 = phi ptr [ %13, %cond.true69 ], [ null, %cond.end66 ], !dbg !323
  %cmp74 = icmp ugt i64 %count, 8, !dbg !323
  br i1 %cmp74, label %cond.true75, label %cond.end78, !dbg !323

cond.true75:                                      ; preds = %cond.end72
  %arrayidx76 = getelementptr inbounds i8, ptr %arguments, i64 64
  %14 = load ptr, ptr %arrayidx76, align 8, !dbg !323, !tbaa !53
  br label %cond.end78, !dbg !323

cond.end78:                                       ; preds = %cond.end72, %cond.true75
  %cond79 = phi ptr [ %14, %cond.true75 ], [ null, %cond.end72 ], !dbg !323
  %cmp80 = icmp ugt i64 %count, 9, !dbg !323
  br i1 %cmp80, label %cond.true81, label %cond.end84, !dbg !323

cond.true81:                                      ; preds = %cond.end78
  %arrayidx82 = getelementptr inbounds i8, ptr %arguments, i64 72
  %15 = load ptr, ptr %arrayidx82, align 8, !dbg !323, !tbaa !53
  br label %cond.end84, !dbg !323

cond.end84:                                       ; preds = %cond.end78, %cond.true81
  %cond85 = phi ptr [ %15, %cond.true81 ], [ null, %cond.end78 ], !dbg !323
  %cmp86 = icmp ugt i64 %count, 10, !dbg !323
  br i1 %cmp86, label %cond.true87, label %cond.end90, !dbg !323

cond.true87:                                      ; preds = %cond.end84
  %arrayidx88 = getelementptr inbounds i8, ptr %arguments, i64 80
  %16 = load ptr, ptr %arrayidx88, align 8, !dbg !323, !tbaa !53
  br label %cond.end90, !dbg !323

cond.end90:                                       ; preds = %cond.end84, %cond.true87
  %cond91 = phi ptr [ %16, %cond.true87 ], [ null, %cond.end84 ], !dbg !323
  %cmp92 = icmp ugt i64 %count, 11, !dbg !323
  br i1 %cmp92, label %cond.true93, label %cond.end96, !dbg !323

cond.true93:                                      ; preds = %cond.end90
  %arrayidx94 = getelementptr inbounds i8, ptr %arguments, i64 88
  %17 = load ptr, ptr %arrayidx94, align 8, !dbg !323, !tbaa !53
  br label %cond.end96, !dbg !323

cond.end96:                                       ; preds = %cond.end90, %cond.true93
  %cond97 = phi ptr [ %17, %cond.true93 ], [ null, %cond.end90 ], !dbg !323
  %cmp98 = icmp ugt i64 %count, 12, !dbg !323
  br i1 %cmp98, label %cond.true99, label %cond.end102, !dbg !323

cond.true99:                                      ; preds = %cond.end96
  %arrayidx100 = getelementptr inbounds i8, ptr %arguments, i64 96
  %18 = load ptr, ptr %arrayidx100, align 8, !dbg !323, !tbaa !53
  br label %cond.end102, !dbg !323

cond.end102:                                      ; preds = %cond.end96, %cond.true99
  %cond103 = phi ptr [ %18, %cond.true99 ], [ null, %cond.end96 ], !dbg !323
  %cmp104 = icmp ugt i64 %count, 13, !dbg !323
  br i1 %cmp104, label %cond.true105, label %cond.end108, !dbg !323

cond.true105:                                     ; preds = %cond.end102
  %arrayidx106 = getelementptr inbounds i8, ptr %arguments, i64 104
  %19 = load ptr, ptr %arrayidx106, align 8, !dbg !323, !tbaa !53
  br label %cond.end108, !dbg !323

cond.end108:                                      ; preds = %cond.end102, %cond.true105
  %cond109 = phi ptr [ %19, %cond.true105 ], [ null, %cond.end102 ], !dbg !323
  %cmp110 = icmp ugt i64 %count, 14, !dbg !323
  br i1 %cmp110, label %cond.true111, label %cond.end114, !dbg !323

cond.true111:                                     ; preds = %cond.end108
  %arrayidx112 = getelementptr inbounds i8, ptr %arguments, i64 112
  %20 = load ptr, ptr %arrayidx112, align 8, !dbg !323, !tbaa !53
  br label %cond.end114, !dbg !323

cond.end114:                                      ; preds = %cond.end108, %cond.true111
  %cond115 = phi ptr [ %20, %cond.true111 ], [ null, %cond.end108 ], !dbg !323
  %cmp116 = icmp eq i64 %count, 16, !dbg !323
  br i1 %cmp116, label %cond.true117, label %cond.end120, !dbg !323

cond.true117:                                     ; preds = %cond.end114
  %arrayidx118 = getelementptr inbounds i8, ptr %arguments, i64 120
  %21 = load ptr, ptr %arrayidx118, align 8, !dbg !323, !tbaa !53
  br label %cond.end120, !dbg !323

cond.end120:                                      ; preds = %cond.end114, %cond.true117
  %cond121 = phi ptr [ %21, %cond.true117 ], [ null, %cond.end114 ], !dbg !323
  call void %body(ptr noundef nonnull %thread.ascast, ptr noundef nonnull %bound.ascast, ptr noundef %6, ptr noundef %7, ptr noundef %8, ptr noundef %9, ptr noundef %10, ptr noundef %cond61, ptr noundef %cond67, ptr noundef %cond73, ptr noundef %cond79, ptr noundef %cond85, ptr noundef %cond91, ptr noundef %cond97, ptr noundef %cond103, ptr noundef %cond109, ptr noundef %cond115, ptr noundef %cond121) #50, !dbg !324
  br label %if.end508, !dbg !324

cond.true124:                                     ; preds = %if.else
  %arrayidx155 = getelementptr inbounds i8, ptr %arguments, i64 40, !dbg !325
  %22 = load ptr, ptr %arrayidx155, align 8, !dbg !325, !tbaa !53
  %arrayidx161 = getelementptr inbounds i8, ptr %arguments, i64 48, !dbg !325
  %23 = load ptr, ptr %arrayidx161, align 8, !dbg !325, !tbaa !53
  %arrayidx167 = getelementptr inbounds i8, ptr %arguments, i64 56, !dbg !325
  %24 = load ptr, ptr %arrayidx167, align 8, !dbg !325, !tbaa !53
  %arrayidx173 = getelementptr inbounds i8, ptr %arguments, i64 64, !dbg !325
  %25 = load ptr, ptr %arrayidx173, align 8, !dbg !325, !tbaa !53
  %arrayidx179 = getelementptr inbounds i8, ptr %arguments, i64 72, !dbg !325
  %26 = load ptr, ptr %arrayidx179, align 8, !dbg !325, !tbaa !53
  %arrayidx185 = getelementptr inbounds i8, ptr %arguments, i64 80, !dbg !325
  %27 = load ptr, ptr %arrayidx185, align 8, !dbg !325, !tbaa !53
  %arrayidx191 = getelementptr inbounds i8, ptr %arguments, i64 88, !dbg !325
  %28 = load ptr, ptr %arrayidx191, align 8, !dbg !325, !tbaa !53
  %arrayidx197 = getelementptr inbounds i8, ptr %arguments, i64 96, !dbg !325
  %29 = load ptr, ptr %arrayidx197, align 8, !dbg !325, !tbaa !53
  %arrayidx203 = getelementptr inbounds i8, ptr %arguments, i64 104, !dbg !325
  %30 = load ptr, ptr %arrayidx203, align 8, !dbg !325, !tbaa !53
  %arrayidx209 = getelementptr inbounds i8, ptr %arguments, i64 112, !dbg !325
  %31 = load ptr, ptr %arrayidx209, align 8, !dbg !325, !tbaa !53
  %arrayidx215 = getelementptr inbounds i8, ptr %arguments, i64 120, !dbg !325
  %32 = load ptr, ptr %arrayidx215, align 8, !dbg !325, !tbaa !53
  %arrayidx221 = getelementptr inbounds i8, ptr %arguments, i64 128, !dbg !325
  %33 = load ptr, ptr %arrayidx221, align 8, !dbg !325, !tbaa !53
  %cmp225.not = icmp eq i64 %count, 17, !dbg !325
  br i1 %cmp225.not, label %cond.end229, label %cond.true226, !dbg !325

cond.true226:                                     ; preds = %cond.true124
  %arrayidx227 = getelementptr inbounds i8, ptr %arguments, i64 136
  %34 = load ptr, ptr %arrayidx227, align 8, !dbg !325, !tbaa !53
  br label %cond.end229, !dbg !325

cond.end229:                                      ; preds = %cond.true124, %cond.true226
  %cond230 = phi ptr [ %34, %cond.true226 ], [ null, %cond.true124 ], !dbg !325
  %cmp231 = icmp ugt i64 %count, 18, !dbg !325
  br i1 %cmp231, label %cond.true232, label %cond.end235, !dbg !325

cond.true232:                                     ; preds = %cond.end229
  %arrayidx233 = getelementptr inbounds i8, ptr %arguments, i64 144
  %35 = load ptr, ptr %arrayidx233, align 8, !dbg !325, !tbaa !53
  br label %cond.end235, !dbg !325

cond.end235:                                      ; preds = %cond.end229, %cond.true232
  %cond236 = phi ptr [ %35, %cond.true232 ], [ null, %cond.end229 ], !dbg !325
  %cmp237 = icmp ugt i64 %count, 19, !dbg !325
  br i1 %cmp237, label %cond.true238, label %cond.end241, !dbg !325

cond.true238:                                     ; preds = %cond.end235
  %arrayidx239 = getelementptr inbounds i8, ptr %arguments, i64 152
  %36 = load ptr, ptr %arrayidx239, align 8, !dbg !325, !tbaa !53
  br label %cond.end241, !dbg !325

cond.end241:                                      ; preds = %cond.end235, %cond.true238
  %cond242 = phi ptr [ %36, %cond.true238 ], [ null, %cond.end235 ], !dbg !325
  %cmp243 = icmp ugt i64 %count, 20, !dbg !325
  br i1 %cmp243, label %cond.true244, label %cond.end247, !dbg !325

cond.true244:                                     ; preds = %cond.end241
  %arrayidx245 = getelementptr inbounds i8, ptr %arguments, i64 160
  %37 = load ptr, ptr %arrayidx245, align 8, !dbg !325, !tbaa !53
  br label %cond.end247, !dbg !325

cond.end247:                                      ; preds = %cond.end241, %cond.true244
  %cond248 = phi ptr [ %37, %cond.true244 ], [ null, %cond.end241 ], !dbg !325
  %cmp249 = icmp ugt i64 %count, 21, !dbg !325
  br i1 %cmp249, label %cond.true250, label %cond.end253, !dbg !325

cond.true250:                                     ; preds = %cond.end247
  %arrayidx251 = getelementptr inbounds i8, ptr %arguments, i64 168
  %38 = load ptr, ptr %arrayidx251, align 8, !dbg !325, !tbaa !53
  br label %cond.end253, !dbg !325

cond.end253:                                      ; preds = %cond.end247, %cond.true250
  %cond254 = phi ptr [ %38, %cond.true250 ], [ null, %cond.end247 ], !dbg !325
  %cmp255 = icmp ugt i64 %count, 22, !dbg !325
  br i1 %cmp255, label %cond.true256, label %cond.end259, !dbg !325

cond.true256:                                     ; preds = %cond.end253
  %arrayidx257 = getelementptr inbounds i8, ptr %arguments, i64 176
  %39 = load ptr, ptr %arrayidx257, align 8, !dbg !325, !tbaa !53
  br label %cond.end259, !dbg !325

cond.end259:                                      ; preds = %cond.end253, %cond.true256
  %cond260 = phi ptr [ %39, %cond.true256 ], [ null, %cond.end253 ], !dbg !325
  %cmp261 = icmp ugt i64 %count, 23, !dbg !325
  br i1 %cmp261, label %cond.true262, label %cond.end265, !dbg !325

cond.true262:                                     ; preds = %cond.end259
  %arrayidx263 = getelementptr inbounds i8, ptr %arguments, i64 184
  %40 = load ptr, ptr %arrayidx263, align 8, !dbg !325, !tbaa !53
  br label %cond.end265, !dbg !325

cond.end265:                                      ; preds = %cond.end259, %cond.true262
  %cond266 = phi ptr [ %40, %cond.true262 ], [ null, %cond.end259 ], !dbg !325
  %cmp267 = icmp ugt i64 %count, 24, !dbg !325
  br i1 %cmp267, label %cond.true268, label %cond.end271, !dbg !325

cond.true268:                                     ; preds = %cond.end265
  %arrayidx269 = getelementptr inbounds i8, ptr %arguments, i64 192
  %41 = load ptr, ptr %arrayidx269, align 8, !dbg !325, !tbaa !53
  br label %cond.end271, !dbg !325

cond.end271:                                      ; preds = %cond.end265, %cond.true268
  %cond272 = phi ptr [ %41, %cond.true268 ], [ null, %cond.end265 ], !dbg !325
  %cmp273 = icmp ugt i64 %count, 25, !dbg !325
  br i1 %cmp273, label %cond.true274, label %cond.end277, !dbg !325

cond.true274:                                     ; preds = %cond.end271
  %arrayidx275 = getelementptr inbounds i8, ptr %arguments, i64 200
  %42 = load ptr, ptr %arrayidx275, align 8, !dbg !325, !tbaa !53
  br label %cond.end277, !dbg !325

cond.end277:                                      ; preds = %cond.end271, %cond.true274
  %cond278 = phi ptr [ %42, %cond.true274 ], [ null, %cond.end271 ], !dbg !325
  %cmp279 = icmp ugt i64 %count, 26, !dbg !325
  br i1 %cmp279, label %cond.true280, label %cond.end283, !dbg !325

cond.true280:                                     ; preds = %cond.end277
  %arrayidx281 = getelementptr inbounds i8, ptr %arguments, i64 208
  %43 = load ptr, ptr %arrayidx281, align 8, !dbg !325, !tbaa !53
  br label %cond.end283, !dbg !325

cond.end283:                                      ; preds = %cond.end277, %cond.true280
  %cond284 = phi ptr [ %43, %cond.true280 ], [ null, %cond.end277 ], !dbg !325
  %cmp285 = icmp ugt i64 %count, 27, !dbg !325
  br i1 %cmp285, label %cond.true286, label %cond.end289, !dbg !325

cond.true286:                                     ; preds = %cond.end283
  %arrayidx287 = getelementptr inbounds i8, ptr %arguments, i64 216
  %44 = load ptr, ptr %arrayidx287, align 8, !dbg !325, !tbaa !53
  br label %cond.end289, !dbg !325

cond.end289:                                      ; preds = %cond.end283, %cond.true286
  %cond290 = phi ptr [ %44, %cond.true286 ], [ null, %cond.end283 ], !dbg !325
  %cmp291 = icmp ugt i64 %count, 28, !dbg !325
  br i1 %cmp291, label %cond.true292, label %cond.end295, !dbg !325

cond.true292:                                     ; preds = %cond.end289
  %arrayidx293 = getelementptr inbounds i8, ptr %arguments, i64 224
  %45 = load ptr, ptr %arrayidx293, align 8, !dbg !325, !tbaa !53
  br label %cond.end295, !dbg !325

cond.end295:                                      ; preds = %cond.end289, %cond.true292
  %cond296 = phi ptr [ %45, %cond.true292 ], [ null, %cond.end289 ], !dbg !325
  %cmp297 = icmp ugt i64 %count, 29, !dbg !325
  br i1 %cmp297, label %cond.true298, label %cond.end301, !dbg !325

cond.true298:                                     ; preds = %cond.end295
  %arrayidx299 = getelementptr inbounds i8, ptr %arguments, i64 232
  %46 = load ptr, ptr %arrayidx299, align 8, !dbg !325, !tbaa !53
  br label %cond.end301, !dbg !325

cond.end301:                                      ; preds = %cond.end295, %cond.true298
  %cond302 = phi ptr [ %46, %cond.true298 ], [ null, %cond.end295 ], !dbg !325
  %cmp303 = icmp ugt i64 %count, 30, !dbg !325
  br i1 %cmp303, label %cond.true304, label %cond.end307, !dbg !325

cond.true304:                                     ; preds = %cond.end301
  %arrayidx305 = getelementptr inbounds i8, ptr %arguments, i64 240
  %47 = load ptr, ptr %arrayidx305, align 8, !dbg !325, !tbaa !53
  br label %cond.end307, !dbg !325

cond.end307:                                      ; preds = %cond.end301, %cond.true304
  %cond308 = phi ptr [ %47, %cond.true304 ], [ null, %cond.end301 ], !dbg !325
  %cmp309 = icmp ugt i64 %count, 31, !dbg !325
  br i1 %cmp309, label %cond.true310, label %cond.end313, !dbg !325

cond.true310:                                     ; preds = %cond.end307
  %arrayidx311 = getelementptr inbounds i8, ptr %arguments, i64 248
  %48 = load ptr, ptr %arrayidx311, align 8, !dbg !325, !tbaa !53
  br label %cond.end313, !dbg !325

cond.end313:                                      ; preds = %cond.end307, %cond.true310
  %cond314 = phi ptr [ %48, %cond.true310 ], [ null, %cond.end307 ], !dbg !325
  %cmp315 = icmp ugt i64 %count, 32, !dbg !325
  br i1 %cmp315, label %cond.true316, label %cond.end319, !dbg !325

cond.true316:                                     ; preds = %cond.end313
  %arrayidx317 = getelementptr inbounds i8, ptr %arguments, i64 256
  %49 = load ptr, ptr %arrayidx317, align 8, !dbg !325, !tbaa !53
  br label %cond.end319, !dbg !325

cond.end319:                                      ; preds = %cond.end313, %cond.true316
  %cond320 = phi ptr [ %49, %cond.true316 ], [ null, %cond.end313 ], !dbg !325
  %cmp321 = icmp ugt i64 %count, 33, !dbg !325
  br i1 %cmp321, label %cond.true322, label %cond.end325, !dbg !325

cond.true322:                                     ; preds = %cond.end319
  %arrayidx323 = getelementptr inbounds i8, ptr %arguments, i64 264
  %50 = load ptr, ptr %arrayidx323, align 8, !dbg !325, !tbaa !53
  br label %cond.end325, !dbg !325

cond.end325:                                      ; preds = %cond.end319, %cond.true322
  %cond326 = phi ptr [ %50, %cond.true322 ], [ null, %cond.end319 ], !dbg !325
  %cmp327 = icmp ugt i64 %count, 34, !dbg !325
  br i1 %cmp327, label %cond.true328, label %cond.end331, !dbg !325

cond.true328:                                     ; preds = %cond.end325
  %arrayidx329 = getelementptr inbounds i8, ptr %arguments, i64 272
  %51 = load ptr, ptr %arrayidx329, align 8, !dbg !325, !tbaa !53
  br label %cond.end331, !dbg !325

cond.end331:                                      ; preds = %cond.end325, %cond.true328
  %cond332 = phi ptr [ %51, %cond.true328 ], [ null, %cond.end325 ], !dbg !325
  %cmp333 = icmp ugt i64 %count, 35, !dbg !325
  br i1 %cmp333, label %cond.true334, label %cond.end337, !dbg !325

cond.true334:                                     ; preds = %cond.end331
  %arrayidx335 = getelementptr inbounds i8, ptr %arguments, i64 280
  %52 = load ptr, ptr %arrayidx335, align 8, !dbg !325, !tbaa !53
  br label %cond.end337, !dbg !325

cond.end337:                                      ; preds = %cond.end331, %cond.true334
  %cond338 = phi ptr [ %52, %cond.true334 ], [ null, %cond.end331 ], !dbg !325
  %cmp339 = icmp ugt i64 %count, 36, !dbg !325
  br i1 %cmp339, label %cond.true340, label %cond.end343, !dbg !325

cond.true340:                                     ; preds = %cond.end337
  %arrayidx341 = getelementptr inbounds i8, ptr %arguments, i64 288
  %53 = load ptr, ptr %arrayidx341, align 8, !dbg !325, !tbaa !53
  br label %cond.end343, !dbg !325

cond.end343:                                      ; preds = %cond.end337, %cond.true340
  %cond344 = phi ptr [ %53, %cond.true340 ], [ null, %cond.end337 ], !dbg !325
  %cmp345 = icmp ugt i64 %count, 37, !dbg !325
  br i1 %cmp345, label %cond.true346, label %cond.end349, !dbg !325

cond.true346:                                     ; preds = %cond.end343
  %arrayidx347 = getelementptr inbounds i8, ptr %arguments, i64 296
  %54 = load ptr, ptr %arrayidx347, align 8, !dbg !325, !tbaa !53
  br label %cond.end349, !dbg !325

cond.end349:                                      ; preds = %cond.end343, %cond.true346
  %cond350 = phi ptr [ %54, %cond.true346 ], [ null, %cond.end343 ], !dbg !325
  %cmp351 = icmp ugt i64 %count, 38, !dbg !325
  br i1 %cmp351, label %cond.true352, label %cond.end355, !dbg !325

cond.true352:                                     ; preds = %cond.end349
  %arrayidx353 = getelementptr inbounds i8, ptr %arguments, i64 304
  %55 = load ptr, ptr %arrayidx353, align 8, !dbg !325, !tbaa !53
  br label %cond.end355, !dbg !325

cond.end355:                                      ; preds = %cond.end349, %cond.true352
  %cond356 = phi ptr [ %55, %cond.true352 ], [ null, %cond.end349 ], !dbg !325
  %cmp357 = icmp ugt i64 %count, 39, !dbg !325
  br i1 %cmp357, label %cond.true358, label %cond.end361, !dbg !325

cond.true358:                                     ; preds = %cond.end355
  %arrayidx359 = getelementptr inbounds i8, ptr %arguments, i64 312
  %56 = load ptr, ptr %arrayidx359, align 8, !dbg !325, !tbaa !53
  br label %cond.end361, !dbg !325

cond.end361:                                      ; preds = %cond.end355, %cond.true358
  %cond362 = phi ptr [ %56, %cond.true358 ], [ null, %cond.end355 ], !dbg !325
  %cmp363 = icmp ugt i64 %count, 40, !dbg !325
  br i1 %cmp363, label %cond.true364, label %cond.end367, !dbg !325

cond.true364:                                     ; preds = %cond.end361
  %arrayidx365 = getelementptr inbounds i8, ptr %arguments, i64 320
  %57 = load ptr, ptr %arrayidx365, align 8, !dbg !325, !tbaa !53
  br label %cond.end367, !dbg !325

cond.end367:                                      ; preds = %cond.end361, %cond.true364
  %cond368 = phi ptr [ %57, %cond.true364 ], [ null, %cond.end361 ], !dbg !325
  %cmp369 = icmp ugt i64 %count, 41, !dbg !325
  br i1 %cmp369, label %cond.true370, label %cond.end373, !dbg !325

cond.true370:                                     ; preds = %cond.end367
  %arrayidx371 = getelementptr inbounds i8, ptr %arguments, i64 328
  %58 = load ptr, ptr %arrayidx371, align 8, !dbg !325, !tbaa !53
  br label %cond.end373, !dbg !325

cond.end373:                                      ; preds = %cond.end367, %cond.true370
  %cond374 = phi ptr [ %58, %cond.true370 ], [ null, %cond.end367 ], !dbg !325
  %cmp375 = icmp ugt i64 %count, 42, !dbg !325
  br i1 %cmp375, label %cond.true376, label %cond.end379, !dbg !325

cond.true376:                                     ; preds = %cond.end373
  %arrayidx377 = getelementptr inbounds i8, ptr %arguments, i64 336
  %59 = load ptr, ptr %arrayidx377, align 8, !dbg !325, !tbaa !53
  br label %cond.end379, !dbg !325

cond.end379:                                      ; preds = %cond.end373, %cond.true376
  %cond380 = phi ptr [ %59, %cond.true376 ], [ null, %cond.end373 ], !dbg !325
  %cmp381 = icmp ugt i64 %count, 43, !dbg !325
  br i1 %cmp381, label %cond.true382, label %cond.end385, !dbg !325

cond.true382:                                     ; preds = %cond.end379
  %arrayidx383 = getelementptr inbounds i8, ptr %arguments, i64 344
  %60 = load ptr, ptr %arrayidx383, align 8, !dbg !325, !tbaa !53
  br label %cond.end385, !dbg !325

cond.end385:                                      ; preds = %cond.end379, %cond.true382
  %cond386 = phi ptr [ %60, %cond.true382 ], [ null, %cond.end379 ], !dbg !325
  %cmp387 = icmp ugt i64 %count, 44, !dbg !325
  br i1 %cmp387, label %cond.true388, label %cond.end391, !dbg !325

cond.true388:                                     ; preds = %cond.end385
  %arrayidx389 = getelementptr inbounds i8, ptr %arguments, i64 352
  %61 = load ptr, ptr %arrayidx389, align 8, !dbg !325, !tbaa !53
  br label %cond.end391, !dbg !325

cond.end391:                                      ; preds = %cond.end385, %cond.true388
  %cond392 = phi ptr [ %61, %cond.true388 ], [ null, %cond.end385 ], !dbg !325
  %cmp393 = icmp ugt i64 %count, 45, !dbg !325
  br i1 %cmp393, label %cond.true394, label %cond.end397, !dbg !325

cond.true394:                                     ; preds = %cond.end391
  %arrayidx395 = getelementptr inbounds i8, ptr %arguments, i64 360
  %62 = load ptr, ptr %arrayidx395, align 8, !dbg !325, !tbaa !53
  br label %cond.end397, !dbg !325

cond.end397:                                      ; preds = %cond.end391, %cond.true394
  %cond398 = phi ptr [ %62, %cond.true394 ], [ null, %cond.end391 ], !dbg !325
  %cmp399 = icmp ugt i64 %count, 46, !dbg !325
  br i1 %cmp399, label %cond.true400, label %cond.end403, !dbg !325

cond.true400:                                     ; preds = %cond.end397
  %arrayidx401 = getelementptr inbounds i8, ptr %arguments, i64 368
  %63 = load ptr, ptr %arrayidx401, align 8, !dbg !325, !tbaa !53
  br label %cond.end403, !dbg !325

cond.end403:                                      ; preds = %cond.end397, %cond.true400
  %cond404 = phi ptr [ %63, %cond.true400 ], [ null, %cond.end397 ], !dbg !325
  %cmp405 = icmp ugt i64 %count, 47, !dbg !325
  br i1 %cmp405, label %cond.true406, label %cond.end409, !dbg !325

cond.true406:                                     ; preds = %cond.end403
  %arrayidx407 = getelementptr inbounds i8, ptr %arguments, i64 376
  %64 = load ptr, ptr %arrayidx407, align 8, !dbg !325, !tbaa !53
  br label %cond.end409, !dbg !325

cond.end409:                                      ; preds = %cond.end403, %cond.true406
  %cond410 = phi ptr [ %64, %cond.true406 ], [ null, %cond.end403 ], !dbg !325
  %cmp411 = icmp ugt i64 %count, 48, !dbg !325
  br i1 %cmp411, label %cond.true412, label %cond.end415, !dbg !325

cond.true412:                                     ; preds = %cond.end409
  %arrayidx413 = getelementptr inbounds i8, ptr %arguments, i64 384
  %65 = load ptr, ptr %arrayidx413, align 8, !dbg !325, !tbaa !53
  br label %cond.end415, !dbg !325

cond.end415:                                      ; preds = %cond.end409, %cond.true412
  %cond416 = phi ptr [ %65, %cond.true412 ], [ null, %cond.end409 ], !dbg !325
  %cmp417 = icmp ugt i64 %count, 49, !dbg !325
  br i1 %cmp417, label %cond.true418, label %cond.end421, !dbg !325

cond.true418:                                     ; preds = %cond.end415
  %arrayidx419 = getelementptr inbounds i8, ptr %arguments, i64 392
  %66 = load ptr, ptr %arrayidx419, align 8, !dbg !325, !tbaa !53
  br label %cond.end421, !dbg !325

cond.end421:                                      ; preds = %cond.end415, %cond.true418
  %cond422 = phi ptr [ %66, %cond.true418 ], [ null, %cond.end415 ], !dbg !325
  %cmp423 = icmp ugt i64 %count, 50, !dbg !325
  br i1 %cmp423, label %cond.true424, label %cond.end427, !dbg !325

cond.true424:                                     ; preds = %cond.end421
  %arrayidx425 = getelementptr inbounds i8, ptr %arguments, i64 400
  %67 = load ptr, ptr %arrayidx425, align 8, !dbg !325, !tbaa !53
  br label %cond.end427, !dbg !325

cond.end427:                                      ; preds = %cond.end421, %cond.true424
  %cond428 = phi ptr [ %67, %cond.true424 ], [ null, %cond.end421 ], !dbg !325
  %cmp429 = icmp ugt i64 %count, 51, !dbg !325
  br i1 %cmp429, label %cond.true430, label %cond.end433, !dbg !325

cond.true430:                                     ; preds = %cond.end427
  %arrayidx431 = getelementptr inbounds i8, ptr %arguments, i64 408
  %68 = load ptr, ptr %arrayidx431, align 8, !dbg !325, !tbaa !53
  br label %cond.end433, !dbg !325

cond.end433:                                      ; preds = %cond.end427, %cond.true430
  %cond434 = phi ptr [ %68, %cond.true430 ], [ null, %cond.end427 ], !dbg !325
  %cmp435 = icmp ugt i64 %count, 52, !dbg !325
  br i1 %cmp435, label %cond.true436, label %cond.end439, !dbg !325

cond.true436:                                     ; preds = %cond.end433
  %arrayidx437 = getelementptr inbounds i8, ptr %arguments, i64 416
  %69 = load ptr, ptr %arrayidx437, align 8, !dbg !325, !tbaa !53
  br label %cond.end439, !dbg !325

cond.end439:                                      ; preds = %cond.end433, %cond.true436
  %cond440 = phi ptr [ %69, %cond.true436 ], [ null, %cond.end433 ], !dbg !325
  %cmp441 = icmp ugt i64 %count, 53, !dbg !325
  br i1 %cmp441, label %cond.true442, label %cond.end445, !dbg !325

cond.true442:                                     ; preds = %cond.end439
  %arrayidx443 = getelementptr inbounds i8, ptr %arguments, i64 424
  %70 = load ptr, ptr %arrayidx443, align 8, !dbg !325, !tbaa !53
  br label %cond.end445, !dbg !325

cond.end445:                                      ; preds = %cond.end439, %cond.true442
  %cond446 = phi ptr [ %70, %cond.true442 ], [ null, %cond.end439 ], !dbg !325
  %cmp447 = icmp ugt i64 %count, 54, !dbg !325
  br i1 %cmp447, label %cond.true448, label %cond.end451, !dbg !325

cond.true448:                                     ; preds = %cond.end445
  %arrayidx449 = getelementptr inbounds i8, ptr %arguments, i64 432
  %71 = load ptr, ptr %arrayidx449, align 8, !dbg !325, !tbaa !53
  br label %cond.end451, !dbg !325

cond.end451:                                      ; preds = %cond.end445, %cond.true448
  %cond452 = phi ptr [ %71, %cond.true448 ], [ null, %cond.end445 ], !dbg !325
  %cmp453 = icmp ugt i64 %count, 55, !dbg !325
  br i1 %cmp453, label %cond.true454, label %cond.end457, !dbg !325

cond.true454:                                     ; preds = %cond.end451
  %arrayidx455 = getelementptr inbounds i8, ptr %arguments, i64 440
  %72 = load ptr, ptr %arrayidx455, align 8, !dbg !325, !tbaa !53
  br label %cond.end457, !dbg !325

cond.end457:                                      ; preds = %cond.end451, %cond.true454
  %cond458 = phi ptr [ %72, %cond.true454 ], [ null, %cond.end451 ], !dbg !325
  %cmp459 = icmp ugt i64 %count, 56, !dbg !325
  br i1 %cmp459, label %cond.true460, label %cond.end463, !dbg !325

cond.true460:                                     ; preds = %cond.end457
  %arrayidx461 = getelementptr inbounds i8, ptr %arguments, i64 448
  %73 = load ptr, ptr %arrayidx461, align 8, !dbg !325, !tbaa !53
  br label %cond.end463, !dbg !325

cond.end463:                                      ; preds = %cond.end457, %cond.true460
  %cond464 = phi ptr [ %73, %cond.true460 ], [ null, %cond.end457 ], !dbg !325
  %cmp465 = icmp ugt i64 %count, 57, !dbg !325
  br i1 %cmp465, label %cond.true466, label %cond.end469, !dbg !325

cond.true466:                                     ; preds = %cond.end463
  %arrayidx467 = getelementptr inbounds i8, ptr %arguments, i64 456
  %74 = load ptr, ptr %arrayidx467, align 8, !dbg !325, !tbaa !53
  br label %cond.end469, !dbg !325

cond.end469:                                      ; preds = %cond.end463, %cond.true466
  %cond470 = phi ptr [ %74, %cond.true466 ], [ null, %cond.end463 ], !dbg !325
  %cmp471 = icmp ugt i64 %count, 58, !dbg !325
  br i1 %cmp471, label %cond.true472, label %cond.end475, !dbg !325

cond.true472:                                     ; preds = %cond.end469
  %arrayidx473 = getelementptr inbounds i8, ptr %arguments, i64 464
  %75 = load ptr, ptr %arrayidx473, align 8, !dbg !325, !tbaa !53
  br label %cond.end475, !dbg !325

cond.end475:                                      ; preds = %cond.end469, %cond.true472
  %cond476 = phi ptr [ %75, %cond.true472 ], [ null, %cond.end469 ], !dbg !325
  %cmp477 = icmp ugt i64 %count, 59, !dbg !325
  br i1 %cmp477, label %cond.true478, label %cond.end481, !dbg !325

cond.true478:                                     ; preds = %cond.end475
  %arrayidx479 = getelementptr inbounds i8, ptr %arguments, i64 472
  %76 = load ptr, ptr %arrayidx479, align 8, !dbg !325, !tbaa !53
  br label %cond.end481, !dbg !325

cond.end481:                                      ; preds = %cond.end475, %cond.true478
  %cond482 = phi ptr [ %76, %cond.true478 ], [ null, %cond.end475 ], !dbg !325
  %cmp483 = icmp ugt i64 %count, 60, !dbg !325
  br i1 %cmp483, label %cond.true484, label %cond.end487, !dbg !325

cond.true484:                                     ; preds = %cond.end481
  %arrayidx485 = getelementptr inbounds i8, ptr %arguments, i64 480
  %77 = load ptr, ptr %arrayidx485, align 8, !dbg !325, !tbaa !53
  br label %cond.end487, !dbg !325

cond.end487:                                      ; preds = %cond.end481, %cond.true484
  %cond488 = phi ptr [ %77, %cond.true484 ], [ null, %cond.end481 ], !dbg !325
  %cmp489 = icmp ugt i64 %count, 61, !dbg !325
  br i1 %cmp489, label %cond.true490, label %cond.end493, !dbg !325

cond.true490:                                     ; preds = %cond.end487
  %arrayidx491 = getelementptr inbounds i8, ptr %arguments, i64 488
  %78 = load ptr, ptr %arrayidx491, align 8, !dbg !325, !tbaa !53
  br label %cond.end493, !dbg !325

cond.end493:                                      ; preds = %cond.end487, %cond.true490
  %cond494 = phi ptr [ %78, %cond.true490 ], [ null, %cond.end487 ], !dbg !325
  %cmp495 = icmp ugt i64 %count, 62, !dbg !325
  br i1 %cmp495, label %cond.true496, label %cond.end499, !dbg !325

cond.true496:                                     ; preds = %cond.end493
  %arrayidx497 = getelementptr inbounds i8, ptr %arguments, i64 496
  %79 = load ptr, ptr %arrayidx497, align 8, !dbg !325, !tbaa !53
  br label %cond.end499, !dbg !325

cond.end499:                                      ; preds = %cond.end493, %cond.true496
  %cond500 = phi ptr [ %79, %cond.true496 ], [ null, %cond.end493 ], !dbg !325
  %cmp501 = icmp eq i64 %count, 64, !dbg !325
  br i1 %cmp501, label %cond.true502, label %cond.end505, !dbg !325

cond.true502:                                     ; preds = %cond.end499
  %arrayidx503 = getelementptr inbounds i8, ptr %arguments, i64 504
  %80 = load ptr, ptr %arrayidx503, align 8, !dbg !325, !tbaa !53
  br label %cond.end505, !dbg !325

cond.end505:                                      ; preds = %cond.end499, %cond.true502
  %cond506 = phi ptr [ %80, %cond.true502 ], [ null, %cond.end499 ], !dbg !325
  call void %body(ptr noundef nonnull %thread.ascast, ptr noundef nonnull %bound.ascast, ptr noundef %6, ptr noundef %7, ptr noundef %8, ptr noundef %9, ptr noundef %10, ptr noundef %22, ptr noundef %23, ptr noundef %24, ptr noundef %25, ptr noundef %26, ptr noundef %27, ptr noundef %28, ptr noundef %29, ptr noundef %30, ptr noundef %31, ptr noundef %32, ptr noundef %33, ptr noundef %cond230, ptr noundef %cond236, ptr noundef %cond242, ptr noundef %cond248, ptr noundef %cond254, ptr noundef %cond260, ptr noundef %cond266, ptr noundef %cond272, ptr noundef %cond278, ptr noundef %cond284, ptr noundef %cond290, ptr noundef %cond296, ptr noundef %cond302, ptr noundef %cond308, ptr noundef %cond314, ptr noundef %cond320, ptr noundef %cond326, ptr noundef %cond332, ptr noundef %cond338, ptr noundef %cond344, ptr noundef %cond350, ptr noundef %cond356, ptr noundef %cond362, ptr noundef %cond368, ptr noundef %cond374, ptr noundef %cond380, ptr noundef %cond386, ptr noundef %cond392, ptr noundef %cond398, ptr noundef %cond404, ptr noundef %cond410, ptr noundef %cond416, ptr noundef %cond422, ptr noundef %cond428, ptr noundef %cond434, ptr noundef %cond440, ptr noundef %cond446, ptr noundef %cond452, ptr noundef %cond458, ptr noundef %cond464, ptr noundef %cond470, ptr noundef %cond476, ptr noundef %cond482, ptr noundef %cond488, ptr noundef %cond494, ptr noundef %cond500, ptr noundef %cond506) #50, !dbg !326
  br label %if.end508

if.end508:                                        ; preds = %cond.end120, %cond.end505, %cond.end22
  store i64 %1, ptr addrspace(3) %arrayidx, align 8, !dbg !327
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %bound) #52, !dbg !328
  call void @llvm.lifetime.end.p5(i64 4, ptr addrspace(5) %thread) #52, !dbg !328
  ret void, !dbg !328
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_parallel_60(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %condition, i32 noundef %clause, i32 noundef %bind, ptr nocapture noundef readonly %body, ptr noundef %wrapper, ptr noundef %arguments, i64 noundef %count, i32 noundef %strict) local_unnamed_addr #3 !dbg !329 {
entry:
  tail call void @__kmpc_parallel_51(ptr poison, i32 poison, i32 noundef %condition, i32 noundef %clause, i32 poison, ptr noundef %body, ptr noundef %wrapper, ptr noundef %arguments, i64 noundef %count) #48, !dbg !330
  ret void, !dbg !331
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_push_num_teams(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %teams, i32 noundef %limit) local_unnamed_addr #6 !dbg !332 {
entry:
  ret void, !dbg !333
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_push_proc_bind(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %bind) local_unnamed_addr #6 !dbg !334 {
entry:
  ret void, !dbg !335
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn
define hidden void @__kmpc_flush(ptr nocapture noundef readnone %at) local_unnamed_addr #12 !dbg !336 {
entry:
  fence syncscope("agent") seq_cst, !dbg !338
  ret void, !dbg !339
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define hidden void @__kmpc_barrier(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #13 !dbg !340 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !341, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !346
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !347

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !348, !tbaa !59
  %cmp1.i.i = icmp ne i32 %2, 0, !dbg !349
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %not. = phi i1 [ true, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !350
  %3 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !351
  %cmp6 = icmp eq i32 %3, 1, !dbg !352
  %cmp = select i1 %not., i1 true, i1 %cmp6, !dbg !352
  br i1 %cmp, label %if.then, label %if.else, !dbg !353

if.then:                                          ; preds = %thread_count.exit
  fence syncscope("agent") seq_cst, !dbg !354
  br label %if.end5, !dbg !356

if.else:                                          ; preds = %thread_count.exit
  %4 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !357
  %5 = getelementptr inbounds i8, ptr addrspace(4) %4, i64 12, !dbg !357
  %6 = load i16, ptr addrspace(4) %5, align 4, !dbg !357, !range !33, !invariant.load !11, !noundef !11
  %conv.i = zext nneg i16 %6 to i32, !dbg !357
  %cmp2 = icmp eq i32 %3, %conv.i, !dbg !359
  br i1 %cmp2, label %if.then3, label %if.else4, !dbg !360

if.then3:                                         ; preds = %if.else
  tail call void @aligned_barrier() #48, !dbg !361
  br label %if.end5, !dbg !361

if.else4:                                         ; preds = %if.else
  %7 = load atomic i32, ptr addrspace(3) @counters monotonic, align 8, !dbg !362
  %8 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 4) monotonic, align 4, !dbg !365
  %add.i = add i32 %8, %7, !dbg !366
  %div.i = udiv i32 %add.i, %3, !dbg !367
  %rem.i = and i32 %div.i, 1, !dbg !368
  %arrayidx.i = getelementptr inbounds [2 x i32], ptr addrspace(3) @counters, i32 0, i32 %rem.i, !dbg !369
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  br i1 %cmp.i.i, label %land.rhs.i.i.i, label %if.then.i.i, !dbg !370

land.rhs.i.i.i:                                   ; preds = %if.else4
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %9
  %10 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !374, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %10, 0, !dbg !375
  br i1 %cmp1.i.i.i, label %if.end.i.i, label %if.then.i.i, !dbg !376

if.then.i.i:                                      ; preds = %land.rhs.i.i.i, %if.else4
  %11 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !377
  %sub.i.i.i = add i32 %11, 1023, !dbg !381
  %and.i.i.i = and i32 %sub.i.i.i, %9, !dbg !382
  %sh_prom.i.i = zext nneg i32 %and.i.i.i to i64, !dbg !383
  %shl.i.i = shl nuw i64 1, %sh_prom.i.i, !dbg !383
  br label %team_lanes.exit.i, !dbg !384

if.end.i.i:                                       ; preds = %land.rhs.i.i.i
  %12 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !385
  %sub.i10.i.i = add i32 %12, 1023, !dbg !388
  %and.i11.i.i = and i32 %sub.i10.i.i, %9, !dbg !389
  %sub.neg.i.i = sub nsw i32 %and.i11.i.i, %9, !dbg !390
  %sub4.i.i = add i32 %sub.neg.i.i, %3, !dbg !391
  %spec.select.i.i = tail call i32 @llvm.smin.i32(i32 %sub4.i.i, i32 %12), !dbg !392
  %sub7.i.i = sub nsw i32 64, %spec.select.i.i, !dbg !393
  %sh_prom8.i.i = zext nneg i32 %sub7.i.i to i64, !dbg !394
  %shr.i.i = lshr i64 -1, %sh_prom8.i.i, !dbg !394
  br label %team_lanes.exit.i

team_lanes.exit.i:                                ; preds = %if.end.i.i, %if.then.i.i
  %and.i.pre-phi.i = phi i32 [ %and.i.i.i, %if.then.i.i ], [ %and.i11.i.i, %if.end.i.i ], !dbg !395
  %retval.0.i.i = phi i64 [ %shl.i.i, %if.then.i.i ], [ %shr.i.i, %if.end.i.i ], !dbg !397
  fence syncscope("wavefront") release, !dbg !398
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !401
  fence syncscope("wavefront") acquire, !dbg !402
  fence syncscope("workgroup") release, !dbg !403
  %cmp.i = icmp eq i32 %and.i.pre-phi.i, 0, !dbg !404
  br i1 %cmp.i, label %if.then.i, label %if.end.i, !dbg !405

if.then.i:                                        ; preds = %team_lanes.exit.i
  %13 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %retval.0.i.i)
  %cast.i = trunc nuw nsw i64 %13 to i32
  %14 = atomicrmw add ptr addrspace(3) %arrayidx.i, i32 %cast.i monotonic, align 4, !dbg !406
  br label %if.end.i, !dbg !406

if.end.i:                                         ; preds = %if.then.i, %team_lanes.exit.i
  %div513.i = lshr i32 %div.i, 1
  %add6.i = add nuw nsw i32 %div513.i, 1
  %mul.i = mul i32 %add6.i, %3
  %15 = load atomic i32, ptr addrspace(3) %arrayidx.i acquire, align 4, !dbg !407
  %cmp714.i = icmp ult i32 %15, %mul.i, !dbg !408
  br i1 %cmp714.i, label %while.body.i, label %counted_barrier.exit, !dbg !409

while.body.i:                                     ; preds = %if.end.i, %while.body.i
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !410
  %16 = load atomic i32, ptr addrspace(3) %arrayidx.i acquire, align 4, !dbg !407
  %cmp7.i = icmp ult i32 %16, %mul.i, !dbg !408
  br i1 %cmp7.i, label %while.body.i, label %counted_barrier.exit, !dbg !409, !llvm.loop !413

counted_barrier.exit:                             ; preds = %while.body.i, %if.end.i
  fence syncscope("wavefront") release, !dbg !415
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !417
  fence syncscope("wavefront") acquire, !dbg !418
  br label %if.end5

if.end5:                                          ; preds = %if.then3, %counted_barrier.exit, %if.then
  ret void, !dbg !419
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define hidden noundef i32 @__kmpc_cancel_barrier(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #13 !dbg !420 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !421, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %0, 1, !dbg !425
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !426

land.rhs.i.i.i:                                   ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !427, !tbaa !59
  %cmp1.i.i.i = icmp ne i32 %2, 0, !dbg !428
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %not..i = phi i1 [ true, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !429
  %3 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !430
  %cmp6.i = icmp eq i32 %3, 1, !dbg !431
  %cmp.i = select i1 %not..i, i1 true, i1 %cmp6.i, !dbg !431
  br i1 %cmp.i, label %if.then.i, label %if.else.i, !dbg !432

if.then.i:                                        ; preds = %thread_count.exit.i
  fence syncscope("agent") seq_cst, !dbg !433
  br label %__kmpc_barrier.exit, !dbg !435

if.else.i:                                        ; preds = %thread_count.exit.i
  %4 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !436
  %5 = getelementptr inbounds i8, ptr addrspace(4) %4, i64 12, !dbg !436
  %6 = load i16, ptr addrspace(4) %5, align 4, !dbg !436, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %6 to i32, !dbg !436
  %cmp2.i = icmp eq i32 %3, %conv.i.i, !dbg !438
  br i1 %cmp2.i, label %if.then3.i, label %if.else4.i, !dbg !439

if.then3.i:                                       ; preds = %if.else.i
  tail call void @aligned_barrier() #48, !dbg !440
  br label %__kmpc_barrier.exit, !dbg !440

if.else4.i:                                       ; preds = %if.else.i
  %7 = load atomic i32, ptr addrspace(3) @counters monotonic, align 8, !dbg !441
  %8 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 4) monotonic, align 4, !dbg !443
  %add.i.i = add i32 %8, %7, !dbg !444
  %div.i.i = udiv i32 %add.i.i, %3, !dbg !445
  %rem.i.i = and i32 %div.i.i, 1, !dbg !446
  %arrayidx.i.i = getelementptr inbounds [2 x i32], ptr addrspace(3) @counters, i32 0, i32 %rem.i.i, !dbg !447
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i.i, label %if.then.i.i.i, !dbg !448

land.rhs.i.i.i.i:                                 ; preds = %if.else4.i
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %9
  %10 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !451, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %10, 0, !dbg !452
  br i1 %cmp1.i.i.i.i, label %if.end.i.i.i, label %if.then.i.i.i, !dbg !453

if.then.i.i.i:                                    ; preds = %land.rhs.i.i.i.i, %if.else4.i
  %11 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !454
  %sub.i.i.i.i = add i32 %11, 1023, !dbg !457
  %and.i.i.i.i = and i32 %sub.i.i.i.i, %9, !dbg !458
  %sh_prom.i.i.i = zext nneg i32 %and.i.i.i.i to i64, !dbg !459
  %shl.i.i.i = shl nuw i64 1, %sh_prom.i.i.i, !dbg !459
  br label %team_lanes.exit.i.i, !dbg !460

if.end.i.i.i:                                     ; preds = %land.rhs.i.i.i.i
  %12 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !461
  %sub.i10.i.i.i = add i32 %12, 1023, !dbg !464
  %and.i11.i.i.i = and i32 %sub.i10.i.i.i, %9, !dbg !465
  %sub.neg.i.i.i = sub nsw i32 %and.i11.i.i.i, %9, !dbg !466
  %sub4.i.i.i = add i32 %sub.neg.i.i.i, %3, !dbg !467
  %spec.select.i.i.i = tail call i32 @llvm.smin.i32(i32 %sub4.i.i.i, i32 %12), !dbg !468
  %sub7.i.i.i = sub nsw i32 64, %spec.select.i.i.i, !dbg !469
  %sh_prom8.i.i.i = zext nneg i32 %sub7.i.i.i to i64, !dbg !470
  %shr.i.i.i = lshr i64 -1, %sh_prom8.i.i.i, !dbg !470
  br label %team_lanes.exit.i.i

team_lanes.exit.i.i:                              ; preds = %if.end.i.i.i, %if.then.i.i.i
  %and.i.pre-phi.i.i = phi i32 [ %and.i.i.i.i, %if.then.i.i.i ], [ %and.i11.i.i.i, %if.end.i.i.i ], !dbg !471
  %retval.0.i.i.i = phi i64 [ %shl.i.i.i, %if.then.i.i.i ], [ %shr.i.i.i, %if.end.i.i.i ], !dbg !473
  fence syncscope("wavefront") release, !dbg !474
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !476
  fence syncscope("wavefront") acquire, !dbg !477
  fence syncscope("workgroup") release, !dbg !478
  %cmp.i.i = icmp eq i32 %and.i.pre-phi.i.i, 0, !dbg !479
  br i1 %cmp.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !480

if.then.i.i:                                      ; preds = %team_lanes.exit.i.i
  %13 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %retval.0.i.i.i)
  %cast.i.i = trunc nuw nsw i64 %13 to i32
  %14 = atomicrmw add ptr addrspace(3) %arrayidx.i.i, i32 %cast.i.i monotonic, align 4, !dbg !481
  br label %if.end.i.i, !dbg !481

if.end.i.i:                                       ; preds = %if.then.i.i, %team_lanes.exit.i.i
  %div513.i.i = lshr i32 %div.i.i, 1
  %add6.i.i = add nuw nsw i32 %div513.i.i, 1
  %mul.i.i = mul i32 %add6.i.i, %3
  %15 = load atomic i32, ptr addrspace(3) %arrayidx.i.i acquire, align 4, !dbg !482
  %cmp714.i.i = icmp ult i32 %15, %mul.i.i, !dbg !483
  br i1 %cmp714.i.i, label %while.body.i.i, label %counted_barrier.exit.i, !dbg !484

while.body.i.i:                                   ; preds = %if.end.i.i, %while.body.i.i
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !485
  %16 = load atomic i32, ptr addrspace(3) %arrayidx.i.i acquire, align 4, !dbg !482
  %cmp7.i.i = icmp ult i32 %16, %mul.i.i, !dbg !483
  br i1 %cmp7.i.i, label %while.body.i.i, label %counted_barrier.exit.i, !dbg !484, !llvm.loop !487

counted_barrier.exit.i:                           ; preds = %while.body.i.i, %if.end.i.i
  fence syncscope("wavefront") release, !dbg !489
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !491
  fence syncscope("wavefront") acquire, !dbg !492
  br label %__kmpc_barrier.exit

__kmpc_barrier.exit:                              ; preds = %if.then.i, %if.then3.i, %counted_barrier.exit.i
  ret i32 0, !dbg !493
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__kmpc_cancel(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %kind) local_unnamed_addr #6 !dbg !494 {
entry:
  ret i32 0, !dbg !495
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__kmpc_cancellationpoint(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %kind) local_unnamed_addr #6 !dbg !496 {
entry:
  ret i32 0, !dbg !497
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 0, 2) i32 @__kmpc_masked(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %filter) local_unnamed_addr #14 !dbg !498 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !499, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !503
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !504

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !505, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !506
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !507
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %3, %land.rhs.i.i ], [ 0, %entry ], !dbg !508
  %cmp = icmp eq i32 %spec.select.i, %filter, !dbg !509
  %conv = zext i1 %cmp to i32, !dbg !509
  ret i32 %conv, !dbg !510
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 0, 2) i32 @__kmpc_master(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #14 !dbg !511 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !512, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !515
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !516

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !517, !tbaa !59
  %cmp1.i.i = icmp ne i32 %2, 0, !dbg !518
  %3 = icmp eq i32 %1, 0, !dbg !519
  %4 = or i1 %3, %cmp1.i.i, !dbg !519
  %5 = zext i1 %4 to i32, !dbg !519
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %5, %land.rhs.i.i ], [ 1, %entry ], !dbg !520
  ret i32 %spec.select.i, !dbg !521
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 0, 2) i32 @__kmpc_single(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #14 !dbg !522 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !523, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !526
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !527

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !528, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !529
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !530
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %3, %land.rhs.i.i ], [ 0, %entry ], !dbg !531
  br i1 %cmp.i.i, label %land.rhs.i.i3, label %thread_count.exit, !dbg !532

land.rhs.i.i3:                                    ; preds = %thread_number.exit
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i4 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %4
  %5 = load i32, ptr addrspace(3) %arrayidx.i.i4, align 4, !dbg !535, !tbaa !59
  %cmp1.i.i5 = icmp eq i32 %5, 0, !dbg !536
  br label %thread_count.exit

thread_count.exit:                                ; preds = %thread_number.exit, %land.rhs.i.i3
  %6 = phi i1 [ false, %thread_number.exit ], [ %cmp1.i.i5, %land.rhs.i.i3 ], !dbg !537
  %7 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !538
  %8 = add nsw i32 %7, -1, !dbg !539
  %sub = select i1 %6, i32 %8, i32 0, !dbg !539
  %cmp = icmp eq i32 %spec.select.i, %sub, !dbg !540
  %conv = zext i1 %cmp to i32, !dbg !540
  ret i32 %conv, !dbg !541
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_end_masked(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !542 {
entry:
  ret void, !dbg !543
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_end_master(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !544 {
entry:
  ret void, !dbg !545
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_end_single(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !546 {
entry:
  ret void, !dbg !547
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(argmem: readwrite)
define hidden range(i32 0, 2) i32 @omp_test_lock(ptr nocapture noundef %lock) local_unnamed_addr #15 !dbg !548 {
entry:
  %0 = cmpxchg ptr %lock, i32 0, i32 1 monotonic monotonic, align 4, !dbg !549
  %1 = extractvalue { i32, i1 } %0, 1, !dbg !549
  br i1 %1, label %land.rhs, label %land.end, !dbg !550

land.rhs:                                         ; preds = %entry
  %2 = load atomic i32, ptr %lock acquire, align 4, !dbg !551
  %tobool = icmp ne i32 %2, 0, !dbg !550
  %3 = zext i1 %tobool to i32, !dbg !550
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %land.ext = phi i32 [ 0, %entry ], [ %3, %land.rhs ], !dbg !552
  ret i32 %land.ext, !dbg !553
}

; Function Attrs: nofree norecurse nounwind optsize
define hidden void @omp_set_lock(ptr nocapture noundef %lock) local_unnamed_addr #16 !dbg !554 {
entry:
  br label %while.cond, !dbg !555

while.cond:                                       ; preds = %while.body, %entry
  %0 = cmpxchg ptr %lock, i32 0, i32 1 monotonic monotonic, align 4, !dbg !556
  %1 = extractvalue { i32, i1 } %0, 1, !dbg !556
  br i1 %1, label %land.rhs.i, label %omp_test_lock.exit, !dbg !558

land.rhs.i:                                       ; preds = %while.cond
  %2 = load atomic i32, ptr %lock acquire, align 4, !dbg !559
  %tobool.i = icmp ne i32 %2, 0, !dbg !558
  %3 = zext i1 %tobool.i to i32, !dbg !558
  br label %omp_test_lock.exit

omp_test_lock.exit:                               ; preds = %while.cond, %land.rhs.i
  %land.ext.i = phi i32 [ 0, %while.cond ], [ %3, %land.rhs.i ], !dbg !560
  %tobool.not = icmp eq i32 %land.ext.i, 0, !dbg !561
  br i1 %tobool.not, label %while.body, label %while.end, !dbg !555

while.body:                                       ; preds = %omp_test_lock.exit
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !562
  br label %while.cond, !dbg !555, !llvm.loop !564

while.end:                                        ; preds = %omp_test_lock.exit
  ret void, !dbg !566
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(argmem: readwrite)
define hidden void @omp_unset_lock(ptr nocapture noundef writeonly %lock) local_unnamed_addr #15 !dbg !567 {
entry:
  store atomic i32 0, ptr %lock release, align 4, !dbg !568
  ret void, !dbg !569
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: write)
define hidden void @omp_init_lock(ptr nocapture noundef writeonly %lock) local_unnamed_addr #17 !dbg !570 {
entry:
  store i32 0, ptr %lock, align 4, !dbg !571, !tbaa !59
  ret void, !dbg !572
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @omp_destroy_lock(ptr nocapture noundef readnone %lock) local_unnamed_addr #6 !dbg !573 {
entry:
  ret void, !dbg !574
}

; Function Attrs: nofree norecurse nounwind optsize
define hidden void @omp_set_nest_lock(ptr nocapture noundef readonly %lock) local_unnamed_addr #18 !dbg !575 {
entry:
  %0 = load ptr, ptr %lock, align 8, !dbg !576, !tbaa !53
  %owner.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !577
  %1 = load atomic i64, ptr %owner.i monotonic, align 8, !dbg !577
  %2 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !580
  %conv.i.i = sext i32 %2 to i64, !dbg !585
  %mul.i.i = mul nsw i64 %conv.i.i, 1088, !dbg !586
  %3 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !587
  %narrow.i.i = add nuw nsw i32 %3, 1, !dbg !589
  %add.i.i = zext nneg i32 %narrow.i.i to i64, !dbg !589
  %add3.i.i = add nsw i64 %mul.i.i, %add.i.i, !dbg !590
  %cmp.not.i = icmp eq i64 %1, %add3.i.i, !dbg !591
  br i1 %cmp.not.i, label %acquire_nest_lock.exit, label %while.cond.i.i, !dbg !577

while.cond.i.i:                                   ; preds = %entry, %while.body.i.i
  %4 = cmpxchg ptr %0, i32 0, i32 1 monotonic monotonic, align 4, !dbg !592
  %5 = extractvalue { i32, i1 } %4, 1, !dbg !592
  br i1 %5, label %land.rhs.i.i.i, label %omp_test_lock.exit.i.i, !dbg !595

land.rhs.i.i.i:                                   ; preds = %while.cond.i.i
  %6 = load atomic i32, ptr %0 acquire, align 4, !dbg !596
  %tobool.i.i.i = icmp ne i32 %6, 0, !dbg !595
  %7 = zext i1 %tobool.i.i.i to i32, !dbg !595
  br label %omp_test_lock.exit.i.i

omp_test_lock.exit.i.i:                           ; preds = %land.rhs.i.i.i, %while.cond.i.i
  %land.ext.i.i.i = phi i32 [ 0, %while.cond.i.i ], [ %7, %land.rhs.i.i.i ], !dbg !597
  %tobool.not.i.i = icmp eq i32 %land.ext.i.i.i, 0, !dbg !598
  br i1 %tobool.not.i.i, label %while.body.i.i, label %if.end5.i, !dbg !599

while.body.i.i:                                   ; preds = %omp_test_lock.exit.i.i
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !600
  br label %while.cond.i.i, !dbg !599, !llvm.loop !602

if.end5.i:                                        ; preds = %omp_test_lock.exit.i.i
  store atomic i64 %add3.i.i, ptr %owner.i monotonic, align 8, !dbg !604
  br label %acquire_nest_lock.exit, !dbg !605

acquire_nest_lock.exit:                           ; preds = %entry, %if.end5.i
  %depth.i = getelementptr inbounds i8, ptr %0, i64 4, !dbg !606
  %8 = load i32, ptr %depth.i, align 4, !dbg !607, !tbaa !608
  %inc.i = add i32 %8, 1, !dbg !607
  store i32 %inc.i, ptr %depth.i, align 4, !dbg !607, !tbaa !608
  ret void, !dbg !611
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none)
define hidden i32 @omp_test_nest_lock(ptr nocapture noundef readonly %lock) local_unnamed_addr #19 !dbg !612 {
entry:
  %0 = load ptr, ptr %lock, align 8, !dbg !613, !tbaa !53
  %owner.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !614
  %1 = load atomic i64, ptr %owner.i monotonic, align 8, !dbg !614
  %2 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !616
  %conv.i.i = sext i32 %2 to i64, !dbg !619
  %mul.i.i = mul nsw i64 %conv.i.i, 1088, !dbg !620
  %3 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !621
  %narrow.i.i = add nuw nsw i32 %3, 1, !dbg !623
  %add.i.i = zext nneg i32 %narrow.i.i to i64, !dbg !623
  %add3.i.i = add nsw i64 %mul.i.i, %add.i.i, !dbg !624
  %cmp.not.i = icmp eq i64 %1, %add3.i.i, !dbg !625
  br i1 %cmp.not.i, label %if.end8.i, label %if.then.i, !dbg !614

if.then.i:                                        ; preds = %entry
  %4 = cmpxchg ptr %0, i32 0, i32 1 monotonic monotonic, align 4, !dbg !626
  %5 = extractvalue { i32, i1 } %4, 1, !dbg !626
  br i1 %5, label %land.rhs.i.i, label %acquire_nest_lock.exit, !dbg !628

land.rhs.i.i:                                     ; preds = %if.then.i
  %6 = load atomic i32, ptr %0 acquire, align 4, !dbg !629
  %tobool.i.not.i = icmp eq i32 %6, 0, !dbg !628
  br i1 %tobool.i.not.i, label %acquire_nest_lock.exit, label %if.end5.i, !dbg !630

if.end5.i:                                        ; preds = %land.rhs.i.i
  store atomic i64 %add3.i.i, ptr %owner.i monotonic, align 8, !dbg !631
  br label %if.end8.i, !dbg !632

if.end8.i:                                        ; preds = %if.end5.i, %entry
  %depth.i = getelementptr inbounds i8, ptr %0, i64 4, !dbg !633
  %7 = load i32, ptr %depth.i, align 4, !dbg !634, !tbaa !608
  %inc.i = add i32 %7, 1, !dbg !634
  store i32 %inc.i, ptr %depth.i, align 4, !dbg !634, !tbaa !608
  br label %acquire_nest_lock.exit, !dbg !635

acquire_nest_lock.exit:                           ; preds = %if.then.i, %land.rhs.i.i, %if.end8.i
  %retval.0.i = phi i32 [ %inc.i, %if.end8.i ], [ 0, %land.rhs.i.i ], [ 0, %if.then.i ], !dbg !636
  ret i32 %retval.0.i, !dbg !637
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none)
define hidden void @omp_unset_nest_lock(ptr nocapture noundef readonly %handle) local_unnamed_addr #20 !dbg !638 {
entry:
  %0 = load ptr, ptr %handle, align 8, !dbg !639, !tbaa !53
  %depth = getelementptr inbounds i8, ptr %0, i64 4, !dbg !640
  %1 = load i32, ptr %depth, align 4, !dbg !641, !tbaa !608
  %dec = add i32 %1, -1, !dbg !641
  store i32 %dec, ptr %depth, align 4, !dbg !641, !tbaa !608
  %cmp = icmp eq i32 %dec, 0, !dbg !642
  br i1 %cmp, label %if.then, label %if.end, !dbg !641

if.then:                                          ; preds = %entry
  %owner = getelementptr inbounds i8, ptr %0, i64 8
  store atomic i64 0, ptr %owner monotonic, align 8, !dbg !643
  store atomic i32 0, ptr %0 release, align 4, !dbg !644
  br label %if.end, !dbg !646

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !647
}

; Function Attrs: convergent nounwind optsize
define hidden void @omp_init_nest_lock(ptr nocapture noundef writeonly %lock) local_unnamed_addr #3 !dbg !648 {
entry:
  %call = tail call ptr @malloc(i64 noundef 16) #50, !dbg !649
  store ptr %call, ptr %lock, align 8, !dbg !650, !tbaa !53
  store <2 x i32> zeroinitializer, ptr %call, align 8, !dbg !651, !tbaa !59
  %.compoundliteral.sroa.3.0.call.sroa_idx = getelementptr inbounds i8, ptr %call, i64 8, !dbg !651
  store i64 0, ptr %.compoundliteral.sroa.3.0.call.sroa_idx, align 8, !dbg !651, !tbaa !652
  ret void, !dbg !653
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #21

; Function Attrs: convergent nounwind optsize
define hidden void @omp_destroy_nest_lock(ptr nocapture noundef readonly %lock) local_unnamed_addr #3 !dbg !654 {
entry:
  %0 = load ptr, ptr %lock, align 8, !dbg !655, !tbaa !53
  tail call void @free(ptr noundef %0) #50, !dbg !656
  ret void, !dbg !657
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define hidden void @__kmpc_critical(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef %lock) local_unnamed_addr #22 !dbg !658 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !659
  %1 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !662
  %sub.i = add i32 %1, 1023, !dbg !664
  %and.i = and i32 %sub.i, %0, !dbg !665
  %2 = tail call i64 @llvm.amdgcn.ballot.i64(i1 true), !dbg !666
  %3 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %2, i1 true), !dbg !669
  %cast = trunc nuw nsw i64 %3 to i32, !dbg !669
  %cmp.not = icmp eq i32 %and.i, %cast, !dbg !670
  br i1 %cmp.not, label %while.cond.i, label %return, !dbg !671

while.cond.i:                                     ; preds = %entry, %while.body.i
  %4 = cmpxchg ptr %lock, i32 0, i32 1 monotonic monotonic, align 4, !dbg !672
  %5 = extractvalue { i32, i1 } %4, 1, !dbg !672
  br i1 %5, label %land.rhs.i.i, label %omp_test_lock.exit.i, !dbg !675

land.rhs.i.i:                                     ; preds = %while.cond.i
  %6 = load atomic i32, ptr %lock acquire, align 4, !dbg !676
  %tobool.i.i = icmp ne i32 %6, 0, !dbg !675
  %7 = zext i1 %tobool.i.i to i32, !dbg !675
  br label %omp_test_lock.exit.i

omp_test_lock.exit.i:                             ; preds = %land.rhs.i.i, %while.cond.i
  %land.ext.i.i = phi i32 [ 0, %while.cond.i ], [ %7, %land.rhs.i.i ], !dbg !677
  %tobool.not.i = icmp eq i32 %land.ext.i.i, 0, !dbg !678
  br i1 %tobool.not.i, label %while.body.i, label %return, !dbg !679

while.body.i:                                     ; preds = %omp_test_lock.exit.i
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !680
  br label %while.cond.i, !dbg !679, !llvm.loop !682

return:                                           ; preds = %omp_test_lock.exit.i, %entry
  ret void, !dbg !684
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #23

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(argmem: readwrite)
define hidden void @__kmpc_end_critical(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %lock) local_unnamed_addr #15 !dbg !685 {
entry:
  store atomic i32 0, ptr %lock release, align 4, !dbg !686
  ret void, !dbg !688
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none)
define hidden i64 @__kmpc_warp_active_thread_mask() local_unnamed_addr #24 !dbg !689 {
entry:
  %0 = tail call i64 @llvm.amdgcn.ballot.i64(i1 true), !dbg !690
  ret i64 %0, !dbg !692
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn
define hidden void @__kmpc_syncwarp(i64 noundef %lanes) local_unnamed_addr #2 !dbg !693 {
entry:
  fence syncscope("wavefront") release, !dbg !694
  tail call void @llvm.amdgcn.wave.barrier(), !dbg !696
  fence syncscope("wavefront") acquire, !dbg !697
  ret void, !dbg !698
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none)
define hidden void @omp_set_schedule(i32 noundef %kind, i32 noundef %chunk_size) local_unnamed_addr #25 !dbg !699 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !701
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, !dbg !703
  %conv = trunc i32 %kind to i8, !dbg !704
  %schedule_kind = getelementptr inbounds i8, ptr addrspace(3) %arrayidx, i32 6, !dbg !705
  store i8 %conv, ptr addrspace(3) %schedule_kind, align 2, !dbg !706, !tbaa !707
  %is_monotonic = getelementptr inbounds i8, ptr addrspace(3) %arrayidx, i32 7, !dbg !711
  %kind.lobit = lshr i32 %kind, 31, !dbg !712
  %1 = trunc nuw nsw i32 %kind.lobit to i8, !dbg !712
  %bf.load = load i8, ptr addrspace(3) %is_monotonic, align 1, !dbg !712
  %bf.clear = and i8 %bf.load, -2, !dbg !712
  %bf.set = or disjoint i8 %bf.clear, %1, !dbg !712
  store i8 %bf.set, ptr addrspace(3) %is_monotonic, align 1, !dbg !712
  store i32 %chunk_size, ptr addrspace(3) %arrayidx, align 8, !dbg !713, !tbaa !714
  ret void, !dbg !715
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: write, inaccessiblemem: none)
define hidden void @omp_get_schedule(ptr nocapture noundef writeonly %kind, ptr nocapture noundef writeonly %chunk_size) local_unnamed_addr #26 !dbg !716 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !717
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, !dbg !719
  %current.sroa.3.0.arrayidx.sroa_idx = getelementptr inbounds i8, ptr addrspace(3) %arrayidx, i32 6, !dbg !719
  %current.sroa.3.0.copyload = load i8, ptr addrspace(3) %current.sroa.3.0.arrayidx.sroa_idx, align 2, !dbg !719, !tbaa !91
  %current.sroa.4.0.arrayidx.sroa_idx = getelementptr inbounds i8, ptr addrspace(3) %arrayidx, i32 7, !dbg !719
  %current.sroa.4.0.copyload = load i8, ptr addrspace(3) %current.sroa.4.0.arrayidx.sroa_idx, align 1, !dbg !719, !tbaa !91
  %narrow = tail call i8 @llvm.umax.i8(i8 %current.sroa.3.0.copyload, i8 1), !dbg !720
  %conv. = zext i8 %narrow to i32, !dbg !720
  %bf.cast = trunc i8 %current.sroa.4.0.copyload to i1, !dbg !721
  %cond2 = select i1 %bf.cast, i32 -2147483648, i32 0, !dbg !722
  %or = or disjoint i32 %cond2, %conv., !dbg !723
  store i32 %or, ptr %kind, align 4, !dbg !724, !tbaa !59
  %current.sroa.0.0.copyload.i = load i32, ptr addrspace(3) %arrayidx, align 8, !dbg !725, !tbaa !59
  %current.sroa.55.0.copyload.i = load i8, ptr addrspace(3) %current.sroa.3.0.arrayidx.sroa_idx, align 2, !dbg !725, !tbaa !91
  %cmp.i = icmp sgt i32 %current.sroa.0.0.copyload.i, 0, !dbg !728
  %cmp2.i = icmp ne i8 %current.sroa.55.0.copyload.i, 1, !dbg !729
  %conv3.i = zext i1 %cmp2.i to i32, !dbg !729
  %cond.i = select i1 %cmp.i, i32 %current.sroa.0.0.copyload.i, i32 %conv3.i, !dbg !729
  store i32 %cond.i, ptr %chunk_size, align 4, !dbg !730, !tbaa !59
  ret void, !dbg !731
}

; Function Attrs: nofree norecurse nounwind optsize
define hidden void @__kmpc_ordered(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #27 !dbg !732 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !733
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !735
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !735, !tbaa !53
  %ordered = getelementptr inbounds i8, ptr %1, i64 40, !dbg !736
  %2 = load i8, ptr %ordered, align 8, !dbg !736, !tbaa !737, !range !739, !noundef !11
  %loadedv = trunc nuw i8 %2 to i1, !dbg !736
  br i1 %loadedv, label %while.cond.preheader, label %if.end, !dbg !740

while.cond.preheader:                             ; preds = %entry
  %iteration = getelementptr inbounds i8, ptr %1, i64 44
  %3 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) acquire, align 8, !dbg !741
  %4 = load i32, ptr %iteration, align 4, !dbg !741, !tbaa !742
  %cmp.not2 = icmp eq i32 %3, %4, !dbg !741
  br i1 %cmp.not2, label %if.end, label %while.body, !dbg !741

while.body:                                       ; preds = %while.cond.preheader, %while.body
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !743
  %5 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) acquire, align 8, !dbg !741
  %6 = load i32, ptr %iteration, align 4, !dbg !741, !tbaa !742
  %cmp.not = icmp eq i32 %5, %6, !dbg !741
  br i1 %cmp.not, label %if.end, label %while.body, !dbg !741, !llvm.loop !745

if.end:                                           ; preds = %while.body, %while.cond.preheader, %entry
  ret void, !dbg !746
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none)
define hidden void @__kmpc_end_ordered(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #28 !dbg !747 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !748
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !750
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !750, !tbaa !53
  %ordered = getelementptr inbounds i8, ptr %1, i64 40, !dbg !751
  %2 = load i8, ptr %ordered, align 8, !dbg !751, !tbaa !737, !range !739, !noundef !11
  %loadedv = trunc nuw i8 %2 to i1, !dbg !751
  br i1 %loadedv, label %if.then, label %if.end, !dbg !752

if.then:                                          ; preds = %entry
  %passed_on = getelementptr inbounds i8, ptr %1, i64 48
  %iteration = getelementptr inbounds i8, ptr %1, i64 44
  %3 = load i32, ptr %iteration, align 4, !dbg !753, !tbaa !742
  %add = add i32 %3, 1, !dbg !754
  store atomic i32 %add, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) release, align 8, !dbg !755
  store i8 1, ptr %passed_on, align 8, !dbg !756, !tbaa !757
  br label %if.end, !dbg !758

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !759
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_dispatch_deinit(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !760 {
entry:
  ret void, !dbg !761
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_for_static_fini(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !762 {
entry:
  ret void, !dbg !763
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_distribute_static_fini(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !764 {
entry:
  ret void, !dbg !765
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define hidden void @__kmpc_for_static_init_4(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #29 !dbg !766 {
entry:
  %0 = load i32, ptr %lower, align 4, !dbg !767, !tbaa !59
  %1 = load i32, ptr %upper, align 4, !dbg !767, !tbaa !59
  %cmp = icmp slt i32 %1, %0, !dbg !767
  %conv = sext i32 %1 to i64
  %conv1 = sext i32 %0 to i64
  %reass.sub = sub nsw i64 %conv, %conv1
  %add = add nsw i64 %reass.sub, 1
  %spec.select = select i1 %cmp, i64 0, i64 %add, !dbg !767
  %conv2 = sext i32 %chunk to i64, !dbg !767
  %and.i = and i32 %schedule, 65535, !dbg !768
  %2 = add nsw i32 %and.i, -91, !dbg !771
  %3 = icmp ult i32 %2, 2, !dbg !771
  br i1 %3, label %cond.true.i, label %cond.false.i, !dbg !772

cond.true.i:                                      ; preds = %entry
  %4 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !773
  br label %cond.end.i, !dbg !772

cond.false.i:                                     ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !775, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %5, 1, !dbg !778
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %cond.end.i, !dbg !779

land.rhs.i.i.i:                                   ; preds = %cond.false.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %6
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !780, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %7, 0, !dbg !781
  %8 = select i1 %cmp1.i.i.i, i32 %6, i32 0, !dbg !782
  br label %cond.end.i

cond.end.i:                                       ; preds = %land.rhs.i.i.i, %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %4, %cond.true.i ], [ %8, %land.rhs.i.i.i ], [ 0, %cond.false.i ], !dbg !772
  %conv.i = sext i32 %cond.i to i64, !dbg !772
  br i1 %3, label %cond.true5.i, label %cond.false7.i, !dbg !783

cond.true5.i:                                     ; preds = %cond.end.i
  %9 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !784
  %10 = getelementptr inbounds i8, ptr addrspace(4) %9, i64 12, !dbg !784
  %11 = load i32, ptr addrspace(4) %10, align 4, !dbg !784, !invariant.load !11
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !787
  %13 = getelementptr inbounds i8, ptr addrspace(4) %12, i64 12, !dbg !787
  %14 = load i16, ptr addrspace(4) %13, align 4, !dbg !787, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i = zext nneg i16 %14 to i32, !dbg !787
  %div.i.i = udiv i32 %11, %conv.i.i.i, !dbg !789
  br label %cond.end9.i, !dbg !783

cond.false7.i:                                    ; preds = %cond.end.i
  %15 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !790, !tbaa !98
  %cmp.i.i98.i = icmp eq i32 %15, 1, !dbg !793
  br i1 %cmp.i.i98.i, label %land.rhs.i.i99.i, label %thread_count.exit.i, !dbg !794

land.rhs.i.i99.i:                                 ; preds = %cond.false7.i
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i100.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %16
  %17 = load i32, ptr addrspace(3) %arrayidx.i.i100.i, align 4, !dbg !795, !tbaa !59
  %cmp1.i.i101.i = icmp eq i32 %17, 0, !dbg !796
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i99.i, %cond.false7.i
  %18 = phi i1 [ false, %cond.false7.i ], [ %cmp1.i.i101.i, %land.rhs.i.i99.i ], !dbg !797
  %19 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !798
  %cond.i.i = select i1 %18, i32 %19, i32 1, !dbg !798
  br label %cond.end9.i, !dbg !783

cond.end9.i:                                      ; preds = %thread_count.exit.i, %cond.true5.i
  %cond10.i = phi i32 [ %div.i.i, %cond.true5.i ], [ %cond.i.i, %thread_count.exit.i ], !dbg !783
  %conv11.i = sext i32 %cond10.i to i64, !dbg !783
  %cmp12.i = icmp eq i32 %and.i, 93, !dbg !799
  br i1 %cmp12.i, label %if.then.i, label %if.end.i, !dbg !800

if.then.i:                                        ; preds = %cond.end9.i
  %20 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !801
  %conv15.i = sext i32 %20 to i64, !dbg !803
  %mul.i = mul nsw i64 %conv11.i, %conv15.i, !dbg !804
  %add.i = add nsw i64 %mul.i, %conv.i, !dbg !805
  %21 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !806
  %22 = getelementptr inbounds i8, ptr addrspace(4) %21, i64 12, !dbg !806
  %23 = load i32, ptr addrspace(4) %22, align 4, !dbg !806, !invariant.load !11
  %24 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !808
  %25 = getelementptr inbounds i8, ptr addrspace(4) %24, i64 12, !dbg !808
  %26 = load i16, ptr addrspace(4) %25, align 4, !dbg !808, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i102.i = zext nneg i16 %26 to i32, !dbg !808
  %div.i103.i = udiv i32 %23, %conv.i.i102.i, !dbg !810
  %conv17.i = sext i32 %div.i103.i to i64, !dbg !811
  %mul18.i = mul nsw i64 %conv17.i, %conv11.i, !dbg !812
  br label %if.end.i, !dbg !813

if.end.i:                                         ; preds = %if.then.i, %cond.end9.i
  %me.0.i = phi i64 [ %add.i, %if.then.i ], [ %conv.i, %cond.end9.i ], !dbg !814
  %workers.0.i = phi i64 [ %mul18.i, %if.then.i ], [ %conv11.i, %cond.end9.i ], !dbg !814
  %cmp27.i = icmp sgt i32 %chunk, 0
  br i1 %cmp27.i, label %switch.early.test.i, label %if.end35.i, !dbg !815

switch.early.test.i:                              ; preds = %if.end.i
  %trunc.i = trunc i32 %schedule to i16, !dbg !815
  switch i16 %trunc.i, label %if.then29.i [
    i16 92, label %if.end35.i
    i16 45, label %if.end35.i
    i16 34, label %if.end35.i
  ], !dbg !815

if.then29.i:                                      ; preds = %switch.early.test.i
  %mul30.i = mul i64 %me.0.i, %conv2, !dbg !816
  %mul31.i = mul i64 %workers.0.i, %conv2, !dbg !817
  %sub.i = add nsw i64 %spec.select, -1, !dbg !818
  %div.i = udiv i64 %sub.i, %conv2, !dbg !819
  %rem.i = urem i64 %div.i, %workers.0.i, !dbg !820
  %cmp32.i = icmp eq i64 %rem.i, %me.0.i, !dbg !821
  br label %share_of.exit, !dbg !822

if.end35.i:                                       ; preds = %switch.early.test.i, %switch.early.test.i, %switch.early.test.i, %if.end.i
  %spec.select.frozen = freeze i64 %spec.select, !dbg !823
  %workers.0.i.frozen = freeze i64 %workers.0.i, !dbg !823
  %div36.i = udiv i64 %spec.select.frozen, %workers.0.i.frozen, !dbg !823
  %27 = mul i64 %div36.i, %workers.0.i.frozen, !dbg !824
  %rem37.i.decomposed = sub i64 %spec.select.frozen, %27, !dbg !824
  %mul39.i = mul i64 %div36.i, %me.0.i, !dbg !825
  %cmp40.i = icmp ult i64 %me.0.i, %rem37.i.decomposed, !dbg !826
  %cond45.i = tail call i64 @llvm.umin.i64(i64 %me.0.i, i64 %rem37.i.decomposed), !dbg !827
  %add46.i = add i64 %cond45.i, %mul39.i, !dbg !828
  %conv50.i = zext i1 %cmp40.i to i64, !dbg !829
  %add51.i = add i64 %div36.i, %conv50.i, !dbg !830
  %cmp56.not.i = icmp ne i64 %add51.i, 0, !dbg !831
  %add58.i = add i64 %add51.i, %add46.i, !dbg !832
  %cmp59.i = icmp eq i64 %add58.i, %spec.select, !dbg !832
  %28 = select i1 %cmp56.not.i, i1 %cmp59.i, i1 false, !dbg !832
  br label %share_of.exit

share_of.exit:                                    ; preds = %if.then29.i, %if.end35.i
  %retval.sroa.0.0.i = phi i64 [ %mul30.i, %if.then29.i ], [ %add46.i, %if.end35.i ], !dbg !814
  %retval.sroa.3.0.i = phi i64 [ %conv2, %if.then29.i ], [ %add51.i, %if.end35.i ], !dbg !814
  %retval.sroa.6.0.i = phi i64 [ %mul31.i, %if.then29.i ], [ %spec.select, %if.end35.i ], !dbg !814
  %retval.sroa.9.0.in.i = phi i1 [ %cmp32.i, %if.then29.i ], [ %28, %if.end35.i ]
  %add4 = add i64 %retval.sroa.0.0.i, %conv1, !dbg !767
  %conv5 = trunc i64 %add4 to i32, !dbg !767
  store i32 %conv5, ptr %lower, align 4, !dbg !767, !tbaa !59
  %add9 = add i64 %add4, %retval.sroa.3.0.i, !dbg !767
  %29 = trunc i64 %add9 to i32, !dbg !767
  %conv11 = add i32 %29, -1, !dbg !767
  store i32 %conv11, ptr %upper, align 4, !dbg !767, !tbaa !59
  %conv13 = trunc i64 %retval.sroa.6.0.i to i32, !dbg !767
  store i32 %conv13, ptr %stride, align 4, !dbg !767, !tbaa !59
  %conv15 = zext i1 %retval.sroa.9.0.in.i to i32, !dbg !767
  store i32 %conv15, ptr %has_last, align 4, !dbg !767, !tbaa !59
  ret void, !dbg !767
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define hidden void @__kmpc_distribute_static_init_4(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #29 !dbg !833 {
entry:
  %0 = load i32, ptr %lower, align 4, !dbg !834, !tbaa !59
  %1 = load i32, ptr %upper, align 4, !dbg !834, !tbaa !59
  %cmp.i = icmp slt i32 %1, %0, !dbg !834
  %conv.i = sext i32 %1 to i64
  %conv1.i = sext i32 %0 to i64
  %reass.sub = sub nsw i64 %conv.i, %conv1.i
  %add.i = add nsw i64 %reass.sub, 1
  %spec.select.i = select i1 %cmp.i, i64 0, i64 %add.i, !dbg !834
  %conv2.i = sext i32 %chunk to i64, !dbg !834
  %and.i.i = and i32 %schedule, 65535, !dbg !836
  %2 = add nsw i32 %and.i.i, -91, !dbg !838
  %3 = icmp ult i32 %2, 2, !dbg !838
  br i1 %3, label %cond.true.i.i, label %cond.false.i.i, !dbg !839

cond.true.i.i:                                    ; preds = %entry
  %4 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !840
  br label %cond.end.i.i, !dbg !839

cond.false.i.i:                                   ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !842, !tbaa !98
  %cmp.i.i.i.i = icmp eq i32 %5, 1, !dbg !845
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %cond.end.i.i, !dbg !846

land.rhs.i.i.i.i:                                 ; preds = %cond.false.i.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %6
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !847, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %7, 0, !dbg !848
  %8 = select i1 %cmp1.i.i.i.i, i32 %6, i32 0, !dbg !849
  br label %cond.end.i.i

cond.end.i.i:                                     ; preds = %land.rhs.i.i.i.i, %cond.false.i.i, %cond.true.i.i
  %cond.i.i = phi i32 [ %4, %cond.true.i.i ], [ %8, %land.rhs.i.i.i.i ], [ 0, %cond.false.i.i ], !dbg !839
  %conv.i.i = sext i32 %cond.i.i to i64, !dbg !839
  br i1 %3, label %cond.true5.i.i, label %cond.false7.i.i, !dbg !850

cond.true5.i.i:                                   ; preds = %cond.end.i.i
  %9 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !851
  %10 = getelementptr inbounds i8, ptr addrspace(4) %9, i64 12, !dbg !851
  %11 = load i32, ptr addrspace(4) %10, align 4, !dbg !851, !invariant.load !11
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !853
  %13 = getelementptr inbounds i8, ptr addrspace(4) %12, i64 12, !dbg !853
  %14 = load i16, ptr addrspace(4) %13, align 4, !dbg !853, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i.i = zext nneg i16 %14 to i32, !dbg !853
  %div.i.i.i = udiv i32 %11, %conv.i.i.i.i, !dbg !855
  br label %cond.end9.i.i, !dbg !850

cond.false7.i.i:                                  ; preds = %cond.end.i.i
  %15 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !856, !tbaa !98
  %cmp.i.i98.i.i = icmp eq i32 %15, 1, !dbg !859
  br i1 %cmp.i.i98.i.i, label %land.rhs.i.i99.i.i, label %thread_count.exit.i.i, !dbg !860

land.rhs.i.i99.i.i:                               ; preds = %cond.false7.i.i
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i100.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %16
  %17 = load i32, ptr addrspace(3) %arrayidx.i.i100.i.i, align 4, !dbg !861, !tbaa !59
  %cmp1.i.i101.i.i = icmp eq i32 %17, 0, !dbg !862
  br label %thread_count.exit.i.i

thread_count.exit.i.i:                            ; preds = %land.rhs.i.i99.i.i, %cond.false7.i.i
  %18 = phi i1 [ false, %cond.false7.i.i ], [ %cmp1.i.i101.i.i, %land.rhs.i.i99.i.i ], !dbg !863
  %19 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !864
  %cond.i.i.i = select i1 %18, i32 %19, i32 1, !dbg !864
  br label %cond.end9.i.i, !dbg !850

cond.end9.i.i:                                    ; preds = %thread_count.exit.i.i, %cond.true5.i.i
  %cond10.i.i = phi i32 [ %div.i.i.i, %cond.true5.i.i ], [ %cond.i.i.i, %thread_count.exit.i.i ], !dbg !850
  %conv11.i.i = sext i32 %cond10.i.i to i64, !dbg !850
  %cmp12.i.i = icmp eq i32 %and.i.i, 93, !dbg !865
  br i1 %cmp12.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !866

if.then.i.i:                                      ; preds = %cond.end9.i.i
  %20 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !867
  %conv15.i.i = sext i32 %20 to i64, !dbg !869
  %mul.i.i = mul nsw i64 %conv11.i.i, %conv15.i.i, !dbg !870
  %add.i.i = add nsw i64 %mul.i.i, %conv.i.i, !dbg !871
  %21 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !872
  %22 = getelementptr inbounds i8, ptr addrspace(4) %21, i64 12, !dbg !872
  %23 = load i32, ptr addrspace(4) %22, align 4, !dbg !872, !invariant.load !11
  %24 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !874
  %25 = getelementptr inbounds i8, ptr addrspace(4) %24, i64 12, !dbg !874
  %26 = load i16, ptr addrspace(4) %25, align 4, !dbg !874, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i102.i.i = zext nneg i16 %26 to i32, !dbg !874
  %div.i103.i.i = udiv i32 %23, %conv.i.i102.i.i, !dbg !876
  %conv17.i.i = sext i32 %div.i103.i.i to i64, !dbg !877
  %mul18.i.i = mul nsw i64 %conv17.i.i, %conv11.i.i, !dbg !878
  br label %if.end.i.i, !dbg !879

if.end.i.i:                                       ; preds = %if.then.i.i, %cond.end9.i.i
  %me.0.i.i = phi i64 [ %add.i.i, %if.then.i.i ], [ %conv.i.i, %cond.end9.i.i ], !dbg !880
  %workers.0.i.i = phi i64 [ %mul18.i.i, %if.then.i.i ], [ %conv11.i.i, %cond.end9.i.i ], !dbg !880
  %cmp27.i.i = icmp sgt i32 %chunk, 0
  br i1 %cmp27.i.i, label %switch.early.test.i.i, label %if.end35.i.i, !dbg !881

switch.early.test.i.i:                            ; preds = %if.end.i.i
  %trunc.i.i = trunc i32 %schedule to i16, !dbg !881
  switch i16 %trunc.i.i, label %if.then29.i.i [
    i16 92, label %if.end35.i.i
    i16 45, label %if.end35.i.i
    i16 34, label %if.end35.i.i
  ], !dbg !881

if.then29.i.i:                                    ; preds = %switch.early.test.i.i
  %mul30.i.i = mul i64 %me.0.i.i, %conv2.i, !dbg !882
  %mul31.i.i = mul i64 %workers.0.i.i, %conv2.i, !dbg !883
  %sub.i.i = add nsw i64 %spec.select.i, -1, !dbg !884
  %div.i.i = udiv i64 %sub.i.i, %conv2.i, !dbg !885
  %rem.i.i = urem i64 %div.i.i, %workers.0.i.i, !dbg !886
  %cmp32.i.i = icmp eq i64 %rem.i.i, %me.0.i.i, !dbg !887
  br label %__kmpc_for_static_init_4.exit, !dbg !888

if.end35.i.i:                                     ; preds = %switch.early.test.i.i, %switch.early.test.i.i, %switch.early.test.i.i, %if.end.i.i
  %spec.select.i.frozen = freeze i64 %spec.select.i, !dbg !889
  %workers.0.i.i.frozen = freeze i64 %workers.0.i.i, !dbg !889
  %div36.i.i = udiv i64 %spec.select.i.frozen, %workers.0.i.i.frozen, !dbg !889
  %27 = mul i64 %div36.i.i, %workers.0.i.i.frozen, !dbg !890
  %rem37.i.i.decomposed = sub i64 %spec.select.i.frozen, %27, !dbg !890
  %mul39.i.i = mul i64 %div36.i.i, %me.0.i.i, !dbg !891
  %cmp40.i.i = icmp ult i64 %me.0.i.i, %rem37.i.i.decomposed, !dbg !892
  %cond45.i.i = tail call i64 @llvm.umin.i64(i64 %me.0.i.i, i64 %rem37.i.i.decomposed), !dbg !893
  %add46.i.i = add i64 %cond45.i.i, %mul39.i.i, !dbg !894
  %conv50.i.i = zext i1 %cmp40.i.i to i64, !dbg !895
  %add51.i.i = add i64 %div36.i.i, %conv50.i.i, !dbg !896
  %cmp56.not.i.i = icmp ne i64 %add51.i.i, 0, !dbg !897
  %add58.i.i = add i64 %add51.i.i, %add46.i.i, !dbg !898
  %cmp59.i.i = icmp eq i64 %add58.i.i, %spec.select.i, !dbg !898
  %28 = select i1 %cmp56.not.i.i, i1 %cmp59.i.i, i1 false, !dbg !898
  br label %__kmpc_for_static_init_4.exit

__kmpc_for_static_init_4.exit:                    ; preds = %if.then29.i.i, %if.end35.i.i
  %retval.sroa.0.0.i.i = phi i64 [ %mul30.i.i, %if.then29.i.i ], [ %add46.i.i, %if.end35.i.i ], !dbg !880
  %retval.sroa.3.0.i.i = phi i64 [ %conv2.i, %if.then29.i.i ], [ %add51.i.i, %if.end35.i.i ], !dbg !880
  %retval.sroa.6.0.i.i = phi i64 [ %mul31.i.i, %if.then29.i.i ], [ %spec.select.i, %if.end35.i.i ], !dbg !880
  %retval.sroa.9.0.in.i.i = phi i1 [ %cmp32.i.i, %if.then29.i.i ], [ %28, %if.end35.i.i ]
  %add4.i = add i64 %retval.sroa.0.0.i.i, %conv1.i, !dbg !834
  %conv5.i = trunc i64 %add4.i to i32, !dbg !834
  store i32 %conv5.i, ptr %lower, align 4, !dbg !834, !tbaa !59
  %add9.i = add i64 %add4.i, %retval.sroa.3.0.i.i, !dbg !834
  %29 = trunc i64 %add9.i to i32, !dbg !834
  %conv11.i = add i32 %29, -1, !dbg !834
  store i32 %conv11.i, ptr %upper, align 4, !dbg !834, !tbaa !59
  %conv13.i = trunc i64 %retval.sroa.6.0.i.i to i32, !dbg !834
  store i32 %conv13.i, ptr %stride, align 4, !dbg !834, !tbaa !59
  %conv15.i = zext i1 %retval.sroa.9.0.in.i.i to i32, !dbg !834
  store i32 %conv15.i, ptr %has_last, align 4, !dbg !834, !tbaa !59
  ret void, !dbg !899
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_dispatch_init_4(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, i32 noundef %lower, i32 noundef %upper, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #3 !dbg !900 {
entry:
  %conv = sext i32 %lower to i64, !dbg !901
  %cmp = icmp slt i32 %upper, %lower, !dbg !901
  %conv2 = sext i32 %upper to i64
  %reass.sub = sub nsw i64 %conv2, %conv
  %add = add nsw i64 %reass.sub, 1
  %spec.select = select i1 %cmp, i64 0, i64 %add, !dbg !901
  %and.i = and i32 %schedule, 65535, !dbg !902
  %0 = add nsw i32 %and.i, -65, !dbg !905
  %or.cond.i = icmp ult i32 %0, 8, !dbg !905
  br i1 %or.cond.i, label %land.rhs.i, label %land.end.i, !dbg !905

land.rhs.i:                                       ; preds = %entry
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !906, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %1, 1, !dbg !909
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !910

land.rhs.i.i.i:                                   ; preds = %land.rhs.i
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %2
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !911, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !912
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %land.rhs.i
  %4 = phi i1 [ false, %land.rhs.i ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !913
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !914
  %cmp280.i = icmp sgt i32 %5, 1, !dbg !915
  %cmp2.i = select i1 %4, i1 %cmp280.i, i1 false, !dbg !915
  br label %land.end.i

land.end.i:                                       ; preds = %thread_count.exit.i, %entry
  %6 = phi i1 [ false, %entry ], [ %cmp2.i, %thread_count.exit.i ], !dbg !916
  %storedv.i = zext i1 %6 to i8, !dbg !917
  %cmp3.i = icmp eq i32 %and.i, 37, !dbg !918
  %cmp4.i = icmp eq i32 %and.i, 69, !dbg !919
  %7 = or i1 %cmp3.i, %cmp4.i, !dbg !919
  %trunc.i = trunc i32 %schedule to i16, !dbg !920
  switch i16 %trunc.i, label %if.end.i [
    i16 69, label %if.then.i
    i16 37, label %if.then.i
  ], !dbg !920

if.then.i:                                        ; preds = %land.end.i, %land.end.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !921
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %8, !dbg !924
  %current.sroa.0.0.copyload.i.i = load i32, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !924, !tbaa !59
  %current.sroa.55.0.arrayidx.sroa_idx.i.i = getelementptr inbounds i8, ptr addrspace(3) %arrayidx.i.i, i32 6, !dbg !924
  %current.sroa.55.0.copyload.i.i = load i8, ptr addrspace(3) %current.sroa.55.0.arrayidx.sroa_idx.i.i, align 2, !dbg !924, !tbaa !91
  %cmp.i.i = icmp sgt i32 %current.sroa.0.0.copyload.i.i, 0, !dbg !925
  %cmp2.i.i = icmp ne i8 %current.sroa.55.0.copyload.i.i, 1, !dbg !926
  %conv3.i.i = zext i1 %cmp2.i.i to i32, !dbg !926
  %cond.i63.i = select i1 %cmp.i.i, i32 %current.sroa.0.0.copyload.i.i, i32 %conv3.i.i, !dbg !926
  br label %if.end.i, !dbg !927

if.end.i:                                         ; preds = %if.then.i, %land.end.i
  %chunk.addr.0.i.in = phi i32 [ %cond.i63.i, %if.then.i ], [ %chunk, %land.end.i ]
  switch i16 %trunc.i, label %lor.lhs.false11.i [
    i16 66, label %if.then17.i
    i16 34, label %if.then17.i
  ], !dbg !928

lor.lhs.false11.i:                                ; preds = %if.end.i
  %chunk.addr.0.i = sext i32 %chunk.addr.0.i.in to i64, !dbg !901
  %cmp15.i = icmp eq i32 %chunk.addr.0.i.in, 0
  %or.cond45.i = select i1 %7, i1 %cmp15.i, i1 false, !dbg !929
  br i1 %or.cond45.i, label %if.then17.i, label %if.end22.i, !dbg !929

if.then17.i:                                      ; preds = %lor.lhs.false11.i, %if.end.i, %if.end.i
  %9 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !930, !tbaa !98
  %cmp.i.i64.i = icmp eq i32 %9, 1, !dbg !933
  br i1 %cmp.i.i64.i, label %land.rhs.i.i66.i, label %thread_count.exit69.i, !dbg !934

land.rhs.i.i66.i:                                 ; preds = %if.then17.i
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i67.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %10
  %11 = load i32, ptr addrspace(3) %arrayidx.i.i67.i, align 4, !dbg !935, !tbaa !59
  %cmp1.i.i68.i = icmp eq i32 %11, 0, !dbg !936
  br label %thread_count.exit69.i

thread_count.exit69.i:                            ; preds = %land.rhs.i.i66.i, %if.then17.i
  %12 = phi i1 [ false, %if.then17.i ], [ %cmp1.i.i68.i, %land.rhs.i.i66.i ], !dbg !937
  %13 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !938
  %14 = sext i32 %13 to i64, !dbg !939
  %conv19.i = select i1 %12, i64 %14, i64 1, !dbg !939
  %add.i = add nsw i64 %spec.select, -1, !dbg !940
  %sub.i = add nsw i64 %add.i, %conv19.i, !dbg !941
  br i1 %cmp.i.i64.i, label %land.rhs.i.i72.i, label %thread_count.exit75.i, !dbg !942

land.rhs.i.i72.i:                                 ; preds = %thread_count.exit69.i
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i73.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %15
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i73.i, align 4, !dbg !945, !tbaa !59
  %cmp1.i.i74.i = icmp eq i32 %16, 0, !dbg !946
  %17 = select i1 %cmp1.i.i74.i, i32 %13, i32 1, !dbg !947
  %18 = sext i32 %17 to i64, !dbg !948
  br label %thread_count.exit75.i

thread_count.exit75.i:                            ; preds = %land.rhs.i.i72.i, %thread_count.exit69.i
  %cond.i71.i = phi i64 [ 1, %thread_count.exit69.i ], [ %18, %land.rhs.i.i72.i ], !dbg !949
  %div.i = udiv i64 %sub.i, %cond.i71.i, !dbg !950
  br label %if.end22.i, !dbg !951

if.end22.i:                                       ; preds = %thread_count.exit75.i, %lor.lhs.false11.i
  %chunk.addr.1.i = phi i64 [ %div.i, %thread_count.exit75.i ], [ %chunk.addr.0.i, %lor.lhs.false11.i ], !dbg !916
  %call23.i = tail call ptr @malloc(i64 noundef 56) #50, !dbg !952
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !953
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %19, !dbg !955
  %20 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !955, !tbaa !53
  store ptr %20, ptr %call23.i, align 8, !dbg !956, !tbaa !957
  store ptr %call23.i, ptr addrspace(3) %arrayidx.i, align 8, !dbg !958, !tbaa !53
  %lower28.i = getelementptr inbounds i8, ptr %call23.i, i64 8, !dbg !959
  store i64 %conv, ptr %lower28.i, align 8, !dbg !960, !tbaa !961
  %iterations29.i = getelementptr inbounds i8, ptr %call23.i, i64 16, !dbg !962
  store i64 %spec.select, ptr %iterations29.i, align 8, !dbg !963, !tbaa !964
  %cond.i = tail call i64 @llvm.smax.i64(i64 %chunk.addr.1.i, i64 1), !dbg !965
  %chunk32.i = getelementptr inbounds i8, ptr %call23.i, i64 24, !dbg !966
  store i64 %cond.i, ptr %chunk32.i, align 8, !dbg !967, !tbaa !968
  %ordered34.i = getelementptr inbounds i8, ptr %call23.i, i64 40, !dbg !969
  store i8 %storedv.i, ptr %ordered34.i, align 8, !dbg !970, !tbaa !737
  %21 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4
  %cmp.i.i76.i = icmp ne i32 %21, 1
  %or.cond82.not.i = select i1 %6, i1 true, i1 %cmp.i.i76.i, !dbg !971
  br i1 %or.cond82.not.i, label %start_dispatch.exit, label %land.rhs.i.i77.i, !dbg !971

land.rhs.i.i77.i:                                 ; preds = %if.end22.i
  %arrayidx.i.i78.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %19
  %22 = load i32, ptr addrspace(3) %arrayidx.i.i78.i, align 4, !dbg !972, !tbaa !59
  %cmp1.i.i79.i = icmp eq i32 %22, 0, !dbg !975
  %23 = select i1 %cmp1.i.i79.i, i32 %19, i32 0, !dbg !976
  %24 = zext nneg i32 %23 to i64, !dbg !971
  br label %start_dispatch.exit

start_dispatch.exit:                              ; preds = %if.end22.i, %land.rhs.i.i77.i
  %cond42.i = phi i64 [ 0, %if.end22.i ], [ %24, %land.rhs.i.i77.i ], !dbg !971
  %next.i = getelementptr inbounds i8, ptr %call23.i, i64 32, !dbg !977
  store i64 %cond42.i, ptr %next.i, align 8, !dbg !978, !tbaa !979
  ret void, !dbg !901
}

; Function Attrs: convergent nounwind optsize
define hidden range(i32 0, 2) i32 @__kmpc_dispatch_next_4(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef writeonly %lower, ptr nocapture noundef writeonly %upper, ptr nocapture noundef writeonly %stride) local_unnamed_addr #3 !dbg !980 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !981
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !983
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !983, !tbaa !53
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !984, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %2, 1, !dbg !989
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !990

land.rhs.i.i.i:                                   ; preds = %entry
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !991, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !992
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !993
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !994
  %6 = sext i32 %5 to i64, !dbg !995
  %conv.i = select i1 %4, i64 %6, i64 1, !dbg !995
  %iterations.i = getelementptr inbounds i8, ptr %1, i64 16, !dbg !996
  %7 = load i64, ptr %iterations.i, align 8, !dbg !996, !tbaa !964
  %chunk.i = getelementptr inbounds i8, ptr %1, i64 24, !dbg !997
  %8 = load i64, ptr %chunk.i, align 8, !dbg !997, !tbaa !968
  %add.i = add i64 %7, -1, !dbg !998
  %sub.i = add i64 %add.i, %8, !dbg !999
  %div.i = udiv i64 %sub.i, %8, !dbg !1000
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1001
  %9 = load i8, ptr %ordered.i, align 8, !dbg !1001, !tbaa !737, !range !739, !noundef !11
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !1001
  %next.i = getelementptr inbounds i8, ptr %1, i64 32
  %next.promoted.i = load i64, ptr %next.i, align 8, !tbaa !979
  %cmp88.i = icmp ult i64 %next.promoted.i, %div.i
  %or.cond.i = select i1 %loadedv.i, i1 %cmp88.i, i1 false, !dbg !1002
  br i1 %or.cond.i, label %land.rhs.lr.ph.i, label %if.end.i, !dbg !1002

land.rhs.lr.ph.i:                                 ; preds = %thread_count.exit.i
  %10 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %conv5.i = sext i32 %10 to i64
  %div9.i = sdiv i32 %0, %10
  %conv10.i = sext i32 %div9.i to i64
  br label %land.rhs.i, !dbg !1003

land.rhs.i:                                       ; preds = %while.body.i, %land.rhs.lr.ph.i
  %11 = phi i64 [ %next.promoted.i, %land.rhs.lr.ph.i ], [ %inc.i, %while.body.i ]
  %rem.i = urem i64 %11, %conv.i, !dbg !1004
  %div6.i = udiv i64 %rem.i, %conv5.i, !dbg !1005
  %cmp11.not.i = icmp eq i64 %div6.i, %conv10.i, !dbg !1006
  br i1 %cmp11.not.i, label %if.end.i, label %while.body.i, !dbg !1007

while.body.i:                                     ; preds = %land.rhs.i
  %inc.i = add nuw i64 %11, 1, !dbg !1008
  store i64 %inc.i, ptr %next.i, align 8, !dbg !1008, !tbaa !979
  %cmp.i = icmp ult i64 %inc.i, %div.i, !dbg !1009
  br i1 %cmp.i, label %land.rhs.i, label %if.end.i, !dbg !1003, !llvm.loop !1010

if.end.i:                                         ; preds = %while.body.i, %land.rhs.i, %thread_count.exit.i
  %12 = phi i64 [ %next.promoted.i, %thread_count.exit.i ], [ %11, %land.rhs.i ], [ %inc.i, %while.body.i ], !dbg !1011
  %cmp15.not.i = icmp ult i64 %12, %div.i, !dbg !1012
  br i1 %cmp15.not.i, label %if.end18.i, label %next_chunk.exit, !dbg !1013

if.end18.i:                                       ; preds = %if.end.i
  %rem20.i = urem i64 %12, %conv.i, !dbg !1014
  br i1 %cmp.i.i.i, label %land.rhs.i.i85.i, label %thread_number.exit.i, !dbg !1015

land.rhs.i.i85.i:                                 ; preds = %if.end18.i
  %arrayidx.i.i86.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0
  %13 = load i32, ptr addrspace(3) %arrayidx.i.i86.i, align 4, !dbg !1018, !tbaa !59
  %cmp1.i.i87.i = icmp eq i32 %13, 0, !dbg !1019
  %14 = select i1 %cmp1.i.i87.i, i32 %0, i32 0, !dbg !1020
  %15 = zext nneg i32 %14 to i64, !dbg !1021
  br label %thread_number.exit.i

thread_number.exit.i:                             ; preds = %land.rhs.i.i85.i, %if.end18.i
  %spec.select.i.i = phi i64 [ %15, %land.rhs.i.i85.i ], [ 0, %if.end18.i ], !dbg !1022
  %cmp23.i = icmp eq i64 %rem20.i, %spec.select.i.i, !dbg !1023
  br i1 %cmp23.i, label %if.then25.i, label %if.end47.i, !dbg !1024

if.then25.i:                                      ; preds = %thread_number.exit.i
  %mul.i = mul i64 %12, %8, !dbg !1025
  br i1 %loadedv.i, label %cond.true.i, label %cond.end.i, !dbg !1026

cond.true.i:                                      ; preds = %if.then25.i
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0
  %16 = trunc i64 %mul.i to i32
  %17 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !1027, !tbaa !59
  %18 = add i32 %17, %16, !dbg !1026
  br label %cond.end.i, !dbg !1026

cond.end.i:                                       ; preds = %cond.true.i, %if.then25.i
  %cond.i = phi i32 [ %18, %cond.true.i ], [ 0, %if.then25.i ], !dbg !1026
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1028
  store i32 %cond.i, ptr %iteration.i, align 4, !dbg !1029, !tbaa !742
  %add36.i = add nuw i64 %12, 1, !dbg !1030
  %cmp37.i = icmp eq i64 %add36.i, %div.i, !dbg !1031
  %add43.i = add i64 %mul.i, %8
  %.add43.i = select i1 %cmp37.i, i64 %7, i64 %add43.i, !dbg !1032
  %sub46.i = add i64 %.add43.i, -1, !dbg !1033
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1034
  store i8 0, ptr %passed_on.i, align 8, !dbg !1035, !tbaa !757
  br label %if.end47.i, !dbg !1036

if.end47.i:                                       ; preds = %cond.end.i, %thread_number.exit.i
  %first.0 = phi i64 [ %mul.i, %cond.end.i ], [ 1, %thread_number.exit.i ], !dbg !1037
  %last.0 = phi i64 [ %sub46.i, %cond.end.i ], [ 0, %thread_number.exit.i ], !dbg !1037
  %cond54.i = select i1 %loadedv.i, i64 1, i64 %conv.i, !dbg !1038
  %add56.i = add i64 %12, %cond54.i, !dbg !1039
  store i64 %add56.i, ptr %next.i, align 8, !dbg !1039, !tbaa !979
  br label %next_chunk.exit, !dbg !1040

next_chunk.exit:                                  ; preds = %if.end.i, %if.end47.i
  %first.1 = phi i64 [ %first.0, %if.end47.i ], [ undef, %if.end.i ]
  %last.1 = phi i64 [ %last.0, %if.end47.i ], [ undef, %if.end.i ]
  br i1 %cmp15.not.i, label %if.end, label %if.then, !dbg !983

if.then:                                          ; preds = %next_chunk.exit
  br i1 %loadedv.i, label %if.then.i, label %end_dispatch.exit, !dbg !1041

if.then.i:                                        ; preds = %if.then
  %19 = trunc i64 %7 to i32
  %arrayidx.i22 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0
  %20 = load i32, ptr addrspace(3) %arrayidx.i22, align 4, !dbg !1044, !tbaa !59
  %conv1.i = add i32 %20, %19, !dbg !1044
  store i32 %conv1.i, ptr addrspace(3) %arrayidx.i22, align 4, !dbg !1044, !tbaa !59
  br label %end_dispatch.exit, !dbg !1045

end_dispatch.exit:                                ; preds = %if.then, %if.then.i
  %21 = load ptr, ptr %1, align 8, !dbg !1046, !tbaa !957
  store ptr %21, ptr addrspace(3) %arrayidx, align 8, !dbg !1047, !tbaa !53
  tail call void @free(ptr noundef nonnull %1) #50, !dbg !1048
  br label %cleanup, !dbg !983

if.end:                                           ; preds = %next_chunk.exit
  %lower2 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !983
  %22 = load i64, ptr %lower2, align 8, !dbg !983, !tbaa !961
  %add = add i64 %22, %first.1, !dbg !983
  %conv = trunc i64 %add to i32, !dbg !983
  store i32 %conv, ptr %lower, align 4, !dbg !983, !tbaa !59
  %add4 = add i64 %22, %last.1, !dbg !983
  %conv5 = trunc i64 %add4 to i32, !dbg !983
  store i32 %conv5, ptr %upper, align 4, !dbg !983, !tbaa !59
  store i32 1, ptr %stride, align 4, !dbg !983, !tbaa !59
  %cmp.not = icmp ugt i64 %first.1, %last.1, !dbg !983
  br i1 %cmp.not, label %cleanup, label %if.then7, !dbg !983

if.then7:                                         ; preds = %if.end
  %add8 = add i64 %last.1, 1
  %cmp9 = icmp eq i64 %add8, %7
  %conv10 = zext i1 %cmp9 to i32
  store i32 %conv10, ptr %has_last, align 4, !dbg !983, !tbaa !59
  br label %cleanup, !dbg !983

cleanup:                                          ; preds = %if.end, %if.then7, %end_dispatch.exit
  %retval.0 = phi i32 [ 0, %end_dispatch.exit ], [ 1, %if.then7 ], [ 1, %if.end ], !dbg !983
  ret i32 %retval.0, !dbg !983
}

; Function Attrs: nofree norecurse nounwind optsize
define hidden void @__kmpc_dispatch_fini_4(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #27 !dbg !1049 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !1050
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !1054
  %1 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1054, !tbaa !53
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1055
  %2 = load i8, ptr %ordered.i, align 8, !dbg !1055, !tbaa !737, !range !739, !noundef !11
  %loadedv.i = trunc nuw i8 %2 to i1, !dbg !1055
  br i1 %loadedv.i, label %land.lhs.true.i, label %end_iteration.exit, !dbg !1056

land.lhs.true.i:                                  ; preds = %entry
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1057
  %3 = load i8, ptr %passed_on.i, align 8, !dbg !1057, !tbaa !757, !range !739, !noundef !11
  %loadedv1.i = trunc nuw i8 %3 to i1, !dbg !1057
  br i1 %loadedv1.i, label %end_iteration.exit, label %while.cond.preheader.i, !dbg !1058

while.cond.preheader.i:                           ; preds = %land.lhs.true.i
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44
  %4 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) monotonic, align 8, !dbg !1059
  %5 = load i32, ptr %iteration.i, align 4, !dbg !1059, !tbaa !742
  %cmp.not9.i = icmp eq i32 %4, %5, !dbg !1059
  br i1 %cmp.not9.i, label %while.end.i, label %while.body.i, !dbg !1059

while.body.i:                                     ; preds = %while.cond.preheader.i, %while.body.i
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !1060
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) monotonic, align 8, !dbg !1059
  %7 = load i32, ptr %iteration.i, align 4, !dbg !1059, !tbaa !742
  %cmp.not.i = icmp eq i32 %6, %7, !dbg !1059
  br i1 %cmp.not.i, label %while.end.i, label %while.body.i, !dbg !1059, !llvm.loop !1062

while.end.i:                                      ; preds = %while.body.i, %while.cond.preheader.i
  %8 = atomicrmw add ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8), i32 1 monotonic, align 4, !dbg !1063
  br label %end_iteration.exit, !dbg !1064

end_iteration.exit:                               ; preds = %entry, %land.lhs.true.i, %while.end.i
  %iteration3.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1065
  %9 = load i32, ptr %iteration3.i, align 4, !dbg !1066, !tbaa !742
  %inc.i = add i32 %9, 1, !dbg !1066
  store i32 %inc.i, ptr %iteration3.i, align 4, !dbg !1066, !tbaa !742
  %passed_on4.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1067
  store i8 0, ptr %passed_on4.i, align 8, !dbg !1068, !tbaa !757
  ret void, !dbg !1069
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_for_static_loop_4(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %threads, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1070 {
entry:
  %cond = tail call i32 @llvm.smax.i32(i32 %chunk, i32 1), !dbg !1071
  %conv = zext nneg i32 %cond to i64, !dbg !1071
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1072, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !1075
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !1076

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1077, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !1078
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !1079
  %4 = zext nneg i32 %3 to i64, !dbg !1071
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i64 [ %4, %land.rhs.i.i ], [ 0, %entry ], !dbg !1080
  %mul = mul nuw nsw i64 %spec.select.i, %conv, !dbg !1071
  %conv2 = sext i32 %iterations to i64
  %cmp335 = icmp ult i64 %mul, %conv2, !dbg !1071
  br i1 %cmp335, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup, !dbg !1071

for.cond5.preheader.lr.ph:                        ; preds = %thread_number.exit
  %5 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i32 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %5
  br label %for.cond5.preheader, !dbg !1071

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %thread_count.exit
  %6 = phi i32 [ %0, %for.cond5.preheader.lr.ph ], [ %8, %thread_count.exit ]
  %start.036 = phi i64 [ %mul, %for.cond5.preheader.lr.ph ], [ %add18, %thread_count.exit ]
  %add = add i64 %start.036, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %conv2), !dbg !1071
  %7 = icmp ult i64 %start.036, %invariant.umin, !dbg !1071
  br i1 %7, label %for.body12, label %for.cond.cleanup11, !dbg !1071

for.cond.cleanup:                                 ; preds = %thread_count.exit, %thread_number.exit
  ret void, !dbg !1071

for.cond.cleanup11.loopexit:                      ; preds = %for.body12
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1081, !tbaa !98
  br label %for.cond.cleanup11, !dbg !1081

for.cond.cleanup11:                               ; preds = %for.cond.cleanup11.loopexit, %for.cond5.preheader
  %8 = phi i32 [ %.pre, %for.cond.cleanup11.loopexit ], [ %6, %for.cond5.preheader ], !dbg !1081
  %cmp.i.i30 = icmp eq i32 %8, 1, !dbg !1084
  br i1 %cmp.i.i30, label %land.rhs.i.i31, label %thread_count.exit, !dbg !1085

land.rhs.i.i31:                                   ; preds = %for.cond.cleanup11
  %9 = load i32, ptr addrspace(3) %arrayidx.i.i32, align 4, !dbg !1086, !tbaa !59
  %cmp1.i.i33 = icmp eq i32 %9, 0, !dbg !1087
  br label %thread_count.exit

thread_count.exit:                                ; preds = %for.cond.cleanup11, %land.rhs.i.i31
  %10 = phi i1 [ false, %for.cond.cleanup11 ], [ %cmp1.i.i33, %land.rhs.i.i31 ], !dbg !1088
  %11 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1089
  %12 = sext i32 %11 to i64, !dbg !1071
  %conv16 = select i1 %10, i64 %12, i64 1, !dbg !1071
  %mul17 = mul nsw i64 %conv16, %conv, !dbg !1071
  %add18 = add i64 %mul17, %start.036, !dbg !1071
  %cmp3 = icmp ult i64 %add18, %conv2, !dbg !1071
  br i1 %cmp3, label %for.cond5.preheader, label %for.cond.cleanup, !dbg !1071, !llvm.loop !1090

for.body12:                                       ; preds = %for.cond5.preheader, %for.body12
  %i.034 = phi i64 [ %inc, %for.body12 ], [ %start.036, %for.cond5.preheader ]
  %conv13 = trunc i64 %i.034 to i32, !dbg !1071
  tail call void %body(i32 noundef %conv13, ptr noundef %context) #50, !dbg !1071
  %inc = add nuw i64 %i.034, 1, !dbg !1071
  %13 = icmp ult i64 %inc, %invariant.umin, !dbg !1071
  br i1 %13, label %for.body12, label %for.cond.cleanup11.loopexit, !dbg !1071, !llvm.loop !1091
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_distribute_static_loop_4(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1092 {
entry:
  %cond = tail call i32 @llvm.smax.i32(i32 %chunk, i32 1), !dbg !1093
  %conv = zext nneg i32 %cond to i64, !dbg !1093
  %0 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1094
  %conv1 = sext i32 %0 to i64, !dbg !1093
  %mul = mul nsw i64 %conv, %conv1, !dbg !1093
  %conv2 = sext i32 %iterations to i64
  %cmp331 = icmp ult i64 %mul, %conv2, !dbg !1093
  br i1 %cmp331, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup, !dbg !1093

for.cond5.preheader.lr.ph:                        ; preds = %entry
  %1 = tail call align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %2 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 12
  %3 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12
  br label %for.cond5.preheader, !dbg !1093

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup11
  %start.032 = phi i64 [ %mul, %for.cond5.preheader.lr.ph ], [ %add18, %for.cond.cleanup11 ]
  %add = add i64 %start.032, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %conv2), !dbg !1093
  %5 = icmp ult i64 %start.032, %invariant.umin, !dbg !1093
  br i1 %5, label %for.body12, label %for.cond.cleanup11, !dbg !1093

for.cond.cleanup:                                 ; preds = %for.cond.cleanup11, %entry
  ret void, !dbg !1093

for.cond.cleanup11:                               ; preds = %for.body12, %for.cond5.preheader
  %6 = load i32, ptr addrspace(4) %2, align 4, !dbg !1096, !invariant.load !11
  %7 = load i16, ptr addrspace(4) %4, align 4, !dbg !1098, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %7 to i32, !dbg !1098
  %div.i = udiv i32 %6, %conv.i.i, !dbg !1100
  %conv16 = sext i32 %div.i to i64, !dbg !1093
  %mul17 = mul nsw i64 %conv16, %conv, !dbg !1093
  %add18 = add i64 %mul17, %start.032, !dbg !1093
  %cmp3 = icmp ult i64 %add18, %conv2, !dbg !1093
  br i1 %cmp3, label %for.cond5.preheader, label %for.cond.cleanup, !dbg !1093, !llvm.loop !1101

for.body12:                                       ; preds = %for.cond5.preheader, %for.body12
  %i.030 = phi i64 [ %inc, %for.body12 ], [ %start.032, %for.cond5.preheader ]
  %conv13 = trunc i64 %i.030 to i32, !dbg !1093
  tail call void %body(i32 noundef %conv13, ptr noundef %context) #50, !dbg !1093
  %inc = add nuw i64 %i.030, 1, !dbg !1093
  %8 = icmp ult i64 %inc, %invariant.umin, !dbg !1093
  br i1 %8, label %for.body12, label %for.cond.cleanup11, !dbg !1093, !llvm.loop !1102
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_distribute_for_static_loop_4(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %threads, i32 noundef %team_chunk, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1103 {
entry:
  %cond = tail call i32 @llvm.smax.i32(i32 %chunk, i32 1), !dbg !1104
  %conv = zext nneg i32 %cond to i64, !dbg !1104
  %0 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1105
  %conv1 = sext i32 %0 to i64, !dbg !1104
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1107, !tbaa !98
  %cmp.i.i = icmp eq i32 %1, 1, !dbg !1110
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !1111

land.rhs.i.i:                                     ; preds = %entry
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %2
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1112, !tbaa !59
  %cmp1.i.i = icmp eq i32 %3, 0, !dbg !1113
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !1114
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1115
  %6 = sext i32 %5 to i64, !dbg !1104
  %conv3 = select i1 %4, i64 %6, i64 1, !dbg !1104
  %mul = mul nsw i64 %conv3, %conv1, !dbg !1104
  br i1 %cmp.i.i, label %land.rhs.i.i40, label %thread_number.exit, !dbg !1116

land.rhs.i.i40:                                   ; preds = %thread_count.exit
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i41 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %7
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i41, align 4, !dbg !1119, !tbaa !59
  %cmp1.i.i42 = icmp eq i32 %8, 0, !dbg !1120
  %9 = select i1 %cmp1.i.i42, i32 %7, i32 0, !dbg !1121
  %10 = zext nneg i32 %9 to i64, !dbg !1104
  br label %thread_number.exit

thread_number.exit:                               ; preds = %thread_count.exit, %land.rhs.i.i40
  %spec.select.i = phi i64 [ %10, %land.rhs.i.i40 ], [ 0, %thread_count.exit ], !dbg !1122
  %add = add nsw i64 %spec.select.i, %mul, !dbg !1104
  %mul6 = mul i64 %add, %conv, !dbg !1104
  %conv7 = sext i32 %iterations to i64
  %cmp850 = icmp ult i64 %mul6, %conv7, !dbg !1104
  br i1 %cmp850, label %for.cond10.preheader.lr.ph, label %for.cond.cleanup, !dbg !1104

for.cond10.preheader.lr.ph:                       ; preds = %thread_number.exit
  %11 = tail call align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %12 = getelementptr inbounds i8, ptr addrspace(4) %11, i64 12
  %13 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %14 = getelementptr inbounds i8, ptr addrspace(4) %13, i64 12
  %15 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i46 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %15
  br label %for.cond10.preheader, !dbg !1104

for.cond10.preheader:                             ; preds = %for.cond10.preheader.lr.ph, %thread_count.exit48
  %16 = phi i32 [ %1, %for.cond10.preheader.lr.ph ], [ %18, %thread_count.exit48 ]
  %start.051 = phi i64 [ %mul6, %for.cond10.preheader.lr.ph ], [ %add27, %thread_count.exit48 ]
  %add11 = add i64 %start.051, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add11, i64 %conv7), !dbg !1104
  %17 = icmp ult i64 %start.051, %invariant.umin, !dbg !1104
  br i1 %17, label %for.body18, label %for.cond.cleanup17, !dbg !1104

for.cond.cleanup:                                 ; preds = %thread_count.exit48, %thread_number.exit
  ret void, !dbg !1104

for.cond.cleanup17.loopexit:                      ; preds = %for.body18
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1123, !tbaa !98
  br label %for.cond.cleanup17, !dbg !1126

for.cond.cleanup17:                               ; preds = %for.cond.cleanup17.loopexit, %for.cond10.preheader
  %18 = phi i32 [ %.pre, %for.cond.cleanup17.loopexit ], [ %16, %for.cond10.preheader ], !dbg !1123
  %19 = load i32, ptr addrspace(4) %12, align 4, !dbg !1126, !invariant.load !11
  %20 = load i16, ptr addrspace(4) %14, align 4, !dbg !1128, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %20 to i32, !dbg !1128
  %div.i = udiv i32 %19, %conv.i.i, !dbg !1130
  %conv22 = sext i32 %div.i to i64, !dbg !1104
  %cmp.i.i43 = icmp eq i32 %18, 1, !dbg !1131
  br i1 %cmp.i.i43, label %land.rhs.i.i45, label %thread_count.exit48, !dbg !1132

land.rhs.i.i45:                                   ; preds = %for.cond.cleanup17
  %21 = load i32, ptr addrspace(3) %arrayidx.i.i46, align 4, !dbg !1133, !tbaa !59
  %cmp1.i.i47 = icmp eq i32 %21, 0, !dbg !1134
  br label %thread_count.exit48

thread_count.exit48:                              ; preds = %for.cond.cleanup17, %land.rhs.i.i45
  %22 = phi i1 [ false, %for.cond.cleanup17 ], [ %cmp1.i.i47, %land.rhs.i.i45 ], !dbg !1135
  %23 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1136
  %24 = sext i32 %23 to i64, !dbg !1104
  %conv24 = select i1 %22, i64 %24, i64 1, !dbg !1104
  %mul25 = mul nsw i64 %conv22, %conv, !dbg !1104
  %mul26 = mul i64 %mul25, %conv24, !dbg !1104
  %add27 = add i64 %mul26, %start.051, !dbg !1104
  %cmp8 = icmp ult i64 %add27, %conv7, !dbg !1104
  br i1 %cmp8, label %for.cond10.preheader, label %for.cond.cleanup, !dbg !1104, !llvm.loop !1137

for.body18:                                       ; preds = %for.cond10.preheader, %for.body18
  %i.049 = phi i64 [ %inc, %for.body18 ], [ %start.051, %for.cond10.preheader ]
  %conv19 = trunc i64 %i.049 to i32, !dbg !1104
  tail call void %body(i32 noundef %conv19, ptr noundef %context) #50, !dbg !1104
  %inc = add nuw i64 %i.049, 1, !dbg !1104
  %25 = icmp ult i64 %inc, %invariant.umin, !dbg !1104
  br i1 %25, label %for.body18, label %for.cond.cleanup17.loopexit, !dbg !1104, !llvm.loop !1138
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define hidden void @__kmpc_for_static_init_4u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #29 !dbg !1139 {
entry:
  %0 = load i32, ptr %lower, align 4, !dbg !1140, !tbaa !59
  %1 = load i32, ptr %upper, align 4, !dbg !1140, !tbaa !59
  %cmp = icmp ult i32 %1, %0, !dbg !1140
  %conv = zext i32 %1 to i64, !dbg !1140
  %conv1 = zext i32 %0 to i64, !dbg !1140
  %reass.sub = sub nsw i64 %conv, %conv1, !dbg !1140
  %add = add nsw i64 %reass.sub, 1, !dbg !1140
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1140
  %conv2 = sext i32 %chunk to i64, !dbg !1140
  %and.i = and i32 %schedule, 65535, !dbg !1141
  %2 = add nsw i32 %and.i, -91, !dbg !1143
  %3 = icmp ult i32 %2, 2, !dbg !1143
  br i1 %3, label %cond.true.i, label %cond.false.i, !dbg !1144

cond.true.i:                                      ; preds = %entry
  %4 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1145
  br label %cond.end.i, !dbg !1144

cond.false.i:                                     ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1147, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %5, 1, !dbg !1150
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %cond.end.i, !dbg !1151

land.rhs.i.i.i:                                   ; preds = %cond.false.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %6
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1152, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %7, 0, !dbg !1153
  %8 = select i1 %cmp1.i.i.i, i32 %6, i32 0, !dbg !1154
  br label %cond.end.i

cond.end.i:                                       ; preds = %land.rhs.i.i.i, %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %4, %cond.true.i ], [ %8, %land.rhs.i.i.i ], [ 0, %cond.false.i ], !dbg !1144
  %conv.i = sext i32 %cond.i to i64, !dbg !1144
  br i1 %3, label %cond.true5.i, label %cond.false7.i, !dbg !1155

cond.true5.i:                                     ; preds = %cond.end.i
  %9 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1156
  %10 = getelementptr inbounds i8, ptr addrspace(4) %9, i64 12, !dbg !1156
  %11 = load i32, ptr addrspace(4) %10, align 4, !dbg !1156, !invariant.load !11
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1158
  %13 = getelementptr inbounds i8, ptr addrspace(4) %12, i64 12, !dbg !1158
  %14 = load i16, ptr addrspace(4) %13, align 4, !dbg !1158, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i = zext nneg i16 %14 to i32, !dbg !1158
  %div.i.i = udiv i32 %11, %conv.i.i.i, !dbg !1160
  br label %cond.end9.i, !dbg !1155

cond.false7.i:                                    ; preds = %cond.end.i
  %15 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1161, !tbaa !98
  %cmp.i.i98.i = icmp eq i32 %15, 1, !dbg !1164
  br i1 %cmp.i.i98.i, label %land.rhs.i.i99.i, label %thread_count.exit.i, !dbg !1165

land.rhs.i.i99.i:                                 ; preds = %cond.false7.i
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i100.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %16
  %17 = load i32, ptr addrspace(3) %arrayidx.i.i100.i, align 4, !dbg !1166, !tbaa !59
  %cmp1.i.i101.i = icmp eq i32 %17, 0, !dbg !1167
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i99.i, %cond.false7.i
  %18 = phi i1 [ false, %cond.false7.i ], [ %cmp1.i.i101.i, %land.rhs.i.i99.i ], !dbg !1168
  %19 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1169
  %cond.i.i = select i1 %18, i32 %19, i32 1, !dbg !1169
  br label %cond.end9.i, !dbg !1155

cond.end9.i:                                      ; preds = %thread_count.exit.i, %cond.true5.i
  %cond10.i = phi i32 [ %div.i.i, %cond.true5.i ], [ %cond.i.i, %thread_count.exit.i ], !dbg !1155
  %conv11.i = sext i32 %cond10.i to i64, !dbg !1155
  %cmp12.i = icmp eq i32 %and.i, 93, !dbg !1170
  br i1 %cmp12.i, label %if.then.i, label %if.end.i, !dbg !1171

if.then.i:                                        ; preds = %cond.end9.i
  %20 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1172
  %conv15.i = sext i32 %20 to i64, !dbg !1174
  %mul.i = mul nsw i64 %conv11.i, %conv15.i, !dbg !1175
  %add.i = add nsw i64 %mul.i, %conv.i, !dbg !1176
  %21 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1177
  %22 = getelementptr inbounds i8, ptr addrspace(4) %21, i64 12, !dbg !1177
  %23 = load i32, ptr addrspace(4) %22, align 4, !dbg !1177, !invariant.load !11
  %24 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1179
  %25 = getelementptr inbounds i8, ptr addrspace(4) %24, i64 12, !dbg !1179
  %26 = load i16, ptr addrspace(4) %25, align 4, !dbg !1179, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i102.i = zext nneg i16 %26 to i32, !dbg !1179
  %div.i103.i = udiv i32 %23, %conv.i.i102.i, !dbg !1181
  %conv17.i = sext i32 %div.i103.i to i64, !dbg !1182
  %mul18.i = mul nsw i64 %conv17.i, %conv11.i, !dbg !1183
  br label %if.end.i, !dbg !1184

if.end.i:                                         ; preds = %if.then.i, %cond.end9.i
  %me.0.i = phi i64 [ %add.i, %if.then.i ], [ %conv.i, %cond.end9.i ], !dbg !1185
  %workers.0.i = phi i64 [ %mul18.i, %if.then.i ], [ %conv11.i, %cond.end9.i ], !dbg !1185
  %cmp27.i = icmp sgt i32 %chunk, 0
  br i1 %cmp27.i, label %switch.early.test.i, label %if.end35.i, !dbg !1186

switch.early.test.i:                              ; preds = %if.end.i
  %trunc.i = trunc i32 %schedule to i16, !dbg !1186
  switch i16 %trunc.i, label %if.then29.i [
    i16 92, label %if.end35.i
    i16 45, label %if.end35.i
    i16 34, label %if.end35.i
  ], !dbg !1186

if.then29.i:                                      ; preds = %switch.early.test.i
  %mul30.i = mul i64 %me.0.i, %conv2, !dbg !1187
  %mul31.i = mul i64 %workers.0.i, %conv2, !dbg !1188
  %sub.i = add nsw i64 %cond, -1, !dbg !1189
  %div.i = udiv i64 %sub.i, %conv2, !dbg !1190
  %rem.i = urem i64 %div.i, %workers.0.i, !dbg !1191
  %cmp32.i = icmp eq i64 %rem.i, %me.0.i, !dbg !1192
  br label %share_of.exit, !dbg !1193

if.end35.i:                                       ; preds = %switch.early.test.i, %switch.early.test.i, %switch.early.test.i, %if.end.i
  %cond.frozen = freeze i64 %cond, !dbg !1194
  %workers.0.i.frozen = freeze i64 %workers.0.i, !dbg !1194
  %div36.i = udiv i64 %cond.frozen, %workers.0.i.frozen, !dbg !1194
  %27 = mul i64 %div36.i, %workers.0.i.frozen, !dbg !1195
  %rem37.i.decomposed = sub i64 %cond.frozen, %27, !dbg !1195
  %mul39.i = mul i64 %div36.i, %me.0.i, !dbg !1196
  %cmp40.i = icmp ult i64 %me.0.i, %rem37.i.decomposed, !dbg !1197
  %cond45.i = tail call i64 @llvm.umin.i64(i64 %me.0.i, i64 %rem37.i.decomposed), !dbg !1198
  %add46.i = add i64 %cond45.i, %mul39.i, !dbg !1199
  %conv50.i = zext i1 %cmp40.i to i64, !dbg !1200
  %add51.i = add i64 %div36.i, %conv50.i, !dbg !1201
  %cmp56.not.i = icmp ne i64 %add51.i, 0, !dbg !1202
  %add58.i = add i64 %add51.i, %add46.i, !dbg !1203
  %cmp59.i = icmp eq i64 %add58.i, %cond, !dbg !1203
  %28 = select i1 %cmp56.not.i, i1 %cmp59.i, i1 false, !dbg !1203
  br label %share_of.exit

share_of.exit:                                    ; preds = %if.then29.i, %if.end35.i
  %retval.sroa.0.0.i = phi i64 [ %mul30.i, %if.then29.i ], [ %add46.i, %if.end35.i ], !dbg !1185
  %retval.sroa.3.0.i = phi i64 [ %conv2, %if.then29.i ], [ %add51.i, %if.end35.i ], !dbg !1185
  %retval.sroa.6.0.i = phi i64 [ %mul31.i, %if.then29.i ], [ %cond, %if.end35.i ], !dbg !1185
  %retval.sroa.9.0.in.i = phi i1 [ %cmp32.i, %if.then29.i ], [ %28, %if.end35.i ]
  %add4 = add i64 %retval.sroa.0.0.i, %conv1, !dbg !1140
  %conv5 = trunc i64 %add4 to i32, !dbg !1140
  store i32 %conv5, ptr %lower, align 4, !dbg !1140, !tbaa !59
  %add9 = add i64 %add4, %retval.sroa.3.0.i, !dbg !1140
  %29 = trunc i64 %add9 to i32, !dbg !1140
  %conv11 = add i32 %29, -1, !dbg !1140
  store i32 %conv11, ptr %upper, align 4, !dbg !1140, !tbaa !59
  %conv13 = trunc i64 %retval.sroa.6.0.i to i32, !dbg !1140
  store i32 %conv13, ptr %stride, align 4, !dbg !1140, !tbaa !59
  %conv15 = zext i1 %retval.sroa.9.0.in.i to i32, !dbg !1140
  store i32 %conv15, ptr %has_last, align 4, !dbg !1140, !tbaa !59
  ret void, !dbg !1140
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define hidden void @__kmpc_distribute_static_init_4u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #29 !dbg !1204 {
entry:
  %0 = load i32, ptr %lower, align 4, !dbg !1205, !tbaa !59
  %1 = load i32, ptr %upper, align 4, !dbg !1205, !tbaa !59
  %cmp.i = icmp ult i32 %1, %0, !dbg !1205
  %conv.i = zext i32 %1 to i64, !dbg !1205
  %conv1.i = zext i32 %0 to i64, !dbg !1205
  %reass.sub = sub nsw i64 %conv.i, %conv1.i, !dbg !1205
  %add.i = add nsw i64 %reass.sub, 1, !dbg !1205
  %cond.i = select i1 %cmp.i, i64 0, i64 %add.i, !dbg !1205
  %conv2.i = sext i32 %chunk to i64, !dbg !1205
  %and.i.i = and i32 %schedule, 65535, !dbg !1207
  %2 = add nsw i32 %and.i.i, -91, !dbg !1209
  %3 = icmp ult i32 %2, 2, !dbg !1209
  br i1 %3, label %cond.true.i.i, label %cond.false.i.i, !dbg !1210

cond.true.i.i:                                    ; preds = %entry
  %4 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1211
  br label %cond.end.i.i, !dbg !1210

cond.false.i.i:                                   ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1213, !tbaa !98
  %cmp.i.i.i.i = icmp eq i32 %5, 1, !dbg !1216
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %cond.end.i.i, !dbg !1217

land.rhs.i.i.i.i:                                 ; preds = %cond.false.i.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %6
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !1218, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %7, 0, !dbg !1219
  %8 = select i1 %cmp1.i.i.i.i, i32 %6, i32 0, !dbg !1220
  br label %cond.end.i.i

cond.end.i.i:                                     ; preds = %land.rhs.i.i.i.i, %cond.false.i.i, %cond.true.i.i
  %cond.i.i = phi i32 [ %4, %cond.true.i.i ], [ %8, %land.rhs.i.i.i.i ], [ 0, %cond.false.i.i ], !dbg !1210
  %conv.i.i = sext i32 %cond.i.i to i64, !dbg !1210
  br i1 %3, label %cond.true5.i.i, label %cond.false7.i.i, !dbg !1221

cond.true5.i.i:                                   ; preds = %cond.end.i.i
  %9 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1222
  %10 = getelementptr inbounds i8, ptr addrspace(4) %9, i64 12, !dbg !1222
  %11 = load i32, ptr addrspace(4) %10, align 4, !dbg !1222, !invariant.load !11
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1224
  %13 = getelementptr inbounds i8, ptr addrspace(4) %12, i64 12, !dbg !1224
  %14 = load i16, ptr addrspace(4) %13, align 4, !dbg !1224, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i.i = zext nneg i16 %14 to i32, !dbg !1224
  %div.i.i.i = udiv i32 %11, %conv.i.i.i.i, !dbg !1226
  br label %cond.end9.i.i, !dbg !1221

cond.false7.i.i:                                  ; preds = %cond.end.i.i
  %15 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1227, !tbaa !98
  %cmp.i.i98.i.i = icmp eq i32 %15, 1, !dbg !1230
  br i1 %cmp.i.i98.i.i, label %land.rhs.i.i99.i.i, label %thread_count.exit.i.i, !dbg !1231

land.rhs.i.i99.i.i:                               ; preds = %cond.false7.i.i
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i100.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %16
  %17 = load i32, ptr addrspace(3) %arrayidx.i.i100.i.i, align 4, !dbg !1232, !tbaa !59
  %cmp1.i.i101.i.i = icmp eq i32 %17, 0, !dbg !1233
  br label %thread_count.exit.i.i

thread_count.exit.i.i:                            ; preds = %land.rhs.i.i99.i.i, %cond.false7.i.i
  %18 = phi i1 [ false, %cond.false7.i.i ], [ %cmp1.i.i101.i.i, %land.rhs.i.i99.i.i ], !dbg !1234
  %19 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1235
  %cond.i.i.i = select i1 %18, i32 %19, i32 1, !dbg !1235
  br label %cond.end9.i.i, !dbg !1221

cond.end9.i.i:                                    ; preds = %thread_count.exit.i.i, %cond.true5.i.i
  %cond10.i.i = phi i32 [ %div.i.i.i, %cond.true5.i.i ], [ %cond.i.i.i, %thread_count.exit.i.i ], !dbg !1221
  %conv11.i.i = sext i32 %cond10.i.i to i64, !dbg !1221
  %cmp12.i.i = icmp eq i32 %and.i.i, 93, !dbg !1236
  br i1 %cmp12.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !1237

if.then.i.i:                                      ; preds = %cond.end9.i.i
  %20 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1238
  %conv15.i.i = sext i32 %20 to i64, !dbg !1240
  %mul.i.i = mul nsw i64 %conv11.i.i, %conv15.i.i, !dbg !1241
  %add.i.i = add nsw i64 %mul.i.i, %conv.i.i, !dbg !1242
  %21 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1243
  %22 = getelementptr inbounds i8, ptr addrspace(4) %21, i64 12, !dbg !1243
  %23 = load i32, ptr addrspace(4) %22, align 4, !dbg !1243, !invariant.load !11
  %24 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1245
  %25 = getelementptr inbounds i8, ptr addrspace(4) %24, i64 12, !dbg !1245
  %26 = load i16, ptr addrspace(4) %25, align 4, !dbg !1245, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i102.i.i = zext nneg i16 %26 to i32, !dbg !1245
  %div.i103.i.i = udiv i32 %23, %conv.i.i102.i.i, !dbg !1247
  %conv17.i.i = sext i32 %div.i103.i.i to i64, !dbg !1248
  %mul18.i.i = mul nsw i64 %conv17.i.i, %conv11.i.i, !dbg !1249
  br label %if.end.i.i, !dbg !1250

if.end.i.i:                                       ; preds = %if.then.i.i, %cond.end9.i.i
  %me.0.i.i = phi i64 [ %add.i.i, %if.then.i.i ], [ %conv.i.i, %cond.end9.i.i ], !dbg !1251
  %workers.0.i.i = phi i64 [ %mul18.i.i, %if.then.i.i ], [ %conv11.i.i, %cond.end9.i.i ], !dbg !1251
  %cmp27.i.i = icmp sgt i32 %chunk, 0
  br i1 %cmp27.i.i, label %switch.early.test.i.i, label %if.end35.i.i, !dbg !1252

switch.early.test.i.i:                            ; preds = %if.end.i.i
  %trunc.i.i = trunc i32 %schedule to i16, !dbg !1252
  switch i16 %trunc.i.i, label %if.then29.i.i [
    i16 92, label %if.end35.i.i
    i16 45, label %if.end35.i.i
    i16 34, label %if.end35.i.i
  ], !dbg !1252

if.then29.i.i:                                    ; preds = %switch.early.test.i.i
  %mul30.i.i = mul i64 %me.0.i.i, %conv2.i, !dbg !1253
  %mul31.i.i = mul i64 %workers.0.i.i, %conv2.i, !dbg !1254
  %sub.i.i = add nsw i64 %cond.i, -1, !dbg !1255
  %div.i.i = udiv i64 %sub.i.i, %conv2.i, !dbg !1256
  %rem.i.i = urem i64 %div.i.i, %workers.0.i.i, !dbg !1257
  %cmp32.i.i = icmp eq i64 %rem.i.i, %me.0.i.i, !dbg !1258
  br label %__kmpc_for_static_init_4u.exit, !dbg !1259

if.end35.i.i:                                     ; preds = %switch.early.test.i.i, %switch.early.test.i.i, %switch.early.test.i.i, %if.end.i.i
  %cond.i.frozen = freeze i64 %cond.i, !dbg !1260
  %workers.0.i.i.frozen = freeze i64 %workers.0.i.i, !dbg !1260
  %div36.i.i = udiv i64 %cond.i.frozen, %workers.0.i.i.frozen, !dbg !1260
  %27 = mul i64 %div36.i.i, %workers.0.i.i.frozen, !dbg !1261
  %rem37.i.i.decomposed = sub i64 %cond.i.frozen, %27, !dbg !1261
  %mul39.i.i = mul i64 %div36.i.i, %me.0.i.i, !dbg !1262
  %cmp40.i.i = icmp ult i64 %me.0.i.i, %rem37.i.i.decomposed, !dbg !1263
  %cond45.i.i = tail call i64 @llvm.umin.i64(i64 %me.0.i.i, i64 %rem37.i.i.decomposed), !dbg !1264
  %add46.i.i = add i64 %cond45.i.i, %mul39.i.i, !dbg !1265
  %conv50.i.i = zext i1 %cmp40.i.i to i64, !dbg !1266
  %add51.i.i = add i64 %div36.i.i, %conv50.i.i, !dbg !1267
  %cmp56.not.i.i = icmp ne i64 %add51.i.i, 0, !dbg !1268
  %add58.i.i = add i64 %add51.i.i, %add46.i.i, !dbg !1269
  %cmp59.i.i = icmp eq i64 %add58.i.i, %cond.i, !dbg !1269
  %28 = select i1 %cmp56.not.i.i, i1 %cmp59.i.i, i1 false, !dbg !1269
  br label %__kmpc_for_static_init_4u.exit

__kmpc_for_static_init_4u.exit:                   ; preds = %if.then29.i.i, %if.end35.i.i
  %retval.sroa.0.0.i.i = phi i64 [ %mul30.i.i, %if.then29.i.i ], [ %add46.i.i, %if.end35.i.i ], !dbg !1251
  %retval.sroa.3.0.i.i = phi i64 [ %conv2.i, %if.then29.i.i ], [ %add51.i.i, %if.end35.i.i ], !dbg !1251
  %retval.sroa.6.0.i.i = phi i64 [ %mul31.i.i, %if.then29.i.i ], [ %cond.i, %if.end35.i.i ], !dbg !1251
  %retval.sroa.9.0.in.i.i = phi i1 [ %cmp32.i.i, %if.then29.i.i ], [ %28, %if.end35.i.i ]
  %add4.i = add i64 %retval.sroa.0.0.i.i, %conv1.i, !dbg !1205
  %conv5.i = trunc i64 %add4.i to i32, !dbg !1205
  store i32 %conv5.i, ptr %lower, align 4, !dbg !1205, !tbaa !59
  %add9.i = add i64 %add4.i, %retval.sroa.3.0.i.i, !dbg !1205
  %29 = trunc i64 %add9.i to i32, !dbg !1205
  %conv11.i = add i32 %29, -1, !dbg !1205
  store i32 %conv11.i, ptr %upper, align 4, !dbg !1205, !tbaa !59
  %conv13.i = trunc i64 %retval.sroa.6.0.i.i to i32, !dbg !1205
  store i32 %conv13.i, ptr %stride, align 4, !dbg !1205, !tbaa !59
  %conv15.i = zext i1 %retval.sroa.9.0.in.i.i to i32, !dbg !1205
  store i32 %conv15.i, ptr %has_last, align 4, !dbg !1205, !tbaa !59
  ret void, !dbg !1270
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_dispatch_init_4u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, i32 noundef %lower, i32 noundef %upper, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1271 {
entry:
  %conv = zext i32 %lower to i64, !dbg !1272
  %cmp = icmp ult i32 %upper, %lower, !dbg !1272
  %conv2 = zext i32 %upper to i64, !dbg !1272
  %reass.sub = sub nsw i64 %conv2, %conv, !dbg !1272
  %add = add nsw i64 %reass.sub, 1, !dbg !1272
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1272
  %and.i = and i32 %schedule, 65535, !dbg !1273
  %0 = add nsw i32 %and.i, -65, !dbg !1275
  %or.cond.i = icmp ult i32 %0, 8, !dbg !1275
  br i1 %or.cond.i, label %land.rhs.i, label %land.end.i, !dbg !1275

land.rhs.i:                                       ; preds = %entry
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1276, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %1, 1, !dbg !1279
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !1280

land.rhs.i.i.i:                                   ; preds = %land.rhs.i
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %2
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1281, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !1282
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %land.rhs.i
  %4 = phi i1 [ false, %land.rhs.i ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !1283
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1284
  %cmp280.i = icmp sgt i32 %5, 1, !dbg !1285
  %cmp2.i = select i1 %4, i1 %cmp280.i, i1 false, !dbg !1285
  br label %land.end.i

land.end.i:                                       ; preds = %thread_count.exit.i, %entry
  %6 = phi i1 [ false, %entry ], [ %cmp2.i, %thread_count.exit.i ], !dbg !1286
  %storedv.i = zext i1 %6 to i8, !dbg !1287
  %cmp3.i = icmp eq i32 %and.i, 37, !dbg !1288
  %cmp4.i = icmp eq i32 %and.i, 69, !dbg !1289
  %7 = or i1 %cmp3.i, %cmp4.i, !dbg !1289
  %trunc.i = trunc i32 %schedule to i16, !dbg !1290
  switch i16 %trunc.i, label %if.end.i [
    i16 69, label %if.then.i
    i16 37, label %if.then.i
  ], !dbg !1290

if.then.i:                                        ; preds = %land.end.i, %land.end.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !1291
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %8, !dbg !1294
  %current.sroa.0.0.copyload.i.i = load i32, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !1294, !tbaa !59
  %current.sroa.55.0.arrayidx.sroa_idx.i.i = getelementptr inbounds i8, ptr addrspace(3) %arrayidx.i.i, i32 6, !dbg !1294
  %current.sroa.55.0.copyload.i.i = load i8, ptr addrspace(3) %current.sroa.55.0.arrayidx.sroa_idx.i.i, align 2, !dbg !1294, !tbaa !91
  %cmp.i.i = icmp sgt i32 %current.sroa.0.0.copyload.i.i, 0, !dbg !1295
  %cmp2.i.i = icmp ne i8 %current.sroa.55.0.copyload.i.i, 1, !dbg !1296
  %conv3.i.i = zext i1 %cmp2.i.i to i32, !dbg !1296
  %cond.i63.i = select i1 %cmp.i.i, i32 %current.sroa.0.0.copyload.i.i, i32 %conv3.i.i, !dbg !1296
  br label %if.end.i, !dbg !1297

if.end.i:                                         ; preds = %if.then.i, %land.end.i
  %chunk.addr.0.i.in = phi i32 [ %cond.i63.i, %if.then.i ], [ %chunk, %land.end.i ]
  switch i16 %trunc.i, label %lor.lhs.false11.i [
    i16 66, label %if.then17.i
    i16 34, label %if.then17.i
  ], !dbg !1298

lor.lhs.false11.i:                                ; preds = %if.end.i
  %chunk.addr.0.i = sext i32 %chunk.addr.0.i.in to i64, !dbg !1272
  %cmp15.i = icmp eq i32 %chunk.addr.0.i.in, 0
  %or.cond45.i = select i1 %7, i1 %cmp15.i, i1 false, !dbg !1299
  br i1 %or.cond45.i, label %if.then17.i, label %if.end22.i, !dbg !1299

if.then17.i:                                      ; preds = %lor.lhs.false11.i, %if.end.i, %if.end.i
  %9 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1300, !tbaa !98
  %cmp.i.i64.i = icmp eq i32 %9, 1, !dbg !1303
  br i1 %cmp.i.i64.i, label %land.rhs.i.i66.i, label %thread_count.exit69.i, !dbg !1304

land.rhs.i.i66.i:                                 ; preds = %if.then17.i
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i67.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %10
  %11 = load i32, ptr addrspace(3) %arrayidx.i.i67.i, align 4, !dbg !1305, !tbaa !59
  %cmp1.i.i68.i = icmp eq i32 %11, 0, !dbg !1306
  br label %thread_count.exit69.i

thread_count.exit69.i:                            ; preds = %land.rhs.i.i66.i, %if.then17.i
  %12 = phi i1 [ false, %if.then17.i ], [ %cmp1.i.i68.i, %land.rhs.i.i66.i ], !dbg !1307
  %13 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1308
  %14 = sext i32 %13 to i64, !dbg !1309
  %conv19.i = select i1 %12, i64 %14, i64 1, !dbg !1309
  %add.i = add nsw i64 %cond, -1, !dbg !1310
  %sub.i = add nsw i64 %add.i, %conv19.i, !dbg !1311
  br i1 %cmp.i.i64.i, label %land.rhs.i.i72.i, label %thread_count.exit75.i, !dbg !1312

land.rhs.i.i72.i:                                 ; preds = %thread_count.exit69.i
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i73.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %15
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i73.i, align 4, !dbg !1315, !tbaa !59
  %cmp1.i.i74.i = icmp eq i32 %16, 0, !dbg !1316
  %17 = select i1 %cmp1.i.i74.i, i32 %13, i32 1, !dbg !1317
  %18 = sext i32 %17 to i64, !dbg !1318
  br label %thread_count.exit75.i

thread_count.exit75.i:                            ; preds = %land.rhs.i.i72.i, %thread_count.exit69.i
  %cond.i71.i = phi i64 [ 1, %thread_count.exit69.i ], [ %18, %land.rhs.i.i72.i ], !dbg !1319
  %div.i = udiv i64 %sub.i, %cond.i71.i, !dbg !1320
  br label %if.end22.i, !dbg !1321

if.end22.i:                                       ; preds = %thread_count.exit75.i, %lor.lhs.false11.i
  %chunk.addr.1.i = phi i64 [ %div.i, %thread_count.exit75.i ], [ %chunk.addr.0.i, %lor.lhs.false11.i ], !dbg !1286
  %call23.i = tail call ptr @malloc(i64 noundef 56) #50, !dbg !1322
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !1323
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %19, !dbg !1325
  %20 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1325, !tbaa !53
  store ptr %20, ptr %call23.i, align 8, !dbg !1326, !tbaa !957
  store ptr %call23.i, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1327, !tbaa !53
  %lower28.i = getelementptr inbounds i8, ptr %call23.i, i64 8, !dbg !1328
  store i64 %conv, ptr %lower28.i, align 8, !dbg !1329, !tbaa !961
  %iterations29.i = getelementptr inbounds i8, ptr %call23.i, i64 16, !dbg !1330
  store i64 %cond, ptr %iterations29.i, align 8, !dbg !1331, !tbaa !964
  %cond.i = tail call i64 @llvm.smax.i64(i64 %chunk.addr.1.i, i64 1), !dbg !1332
  %chunk32.i = getelementptr inbounds i8, ptr %call23.i, i64 24, !dbg !1333
  store i64 %cond.i, ptr %chunk32.i, align 8, !dbg !1334, !tbaa !968
  %ordered34.i = getelementptr inbounds i8, ptr %call23.i, i64 40, !dbg !1335
  store i8 %storedv.i, ptr %ordered34.i, align 8, !dbg !1336, !tbaa !737
  %21 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4
  %cmp.i.i76.i = icmp ne i32 %21, 1
  %or.cond82.not.i = select i1 %6, i1 true, i1 %cmp.i.i76.i, !dbg !1337
  br i1 %or.cond82.not.i, label %start_dispatch.exit, label %land.rhs.i.i77.i, !dbg !1337

land.rhs.i.i77.i:                                 ; preds = %if.end22.i
  %arrayidx.i.i78.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %19
  %22 = load i32, ptr addrspace(3) %arrayidx.i.i78.i, align 4, !dbg !1338, !tbaa !59
  %cmp1.i.i79.i = icmp eq i32 %22, 0, !dbg !1341
  %23 = select i1 %cmp1.i.i79.i, i32 %19, i32 0, !dbg !1342
  %24 = zext nneg i32 %23 to i64, !dbg !1337
  br label %start_dispatch.exit

start_dispatch.exit:                              ; preds = %if.end22.i, %land.rhs.i.i77.i
  %cond42.i = phi i64 [ 0, %if.end22.i ], [ %24, %land.rhs.i.i77.i ], !dbg !1337
  %next.i = getelementptr inbounds i8, ptr %call23.i, i64 32, !dbg !1343
  store i64 %cond42.i, ptr %next.i, align 8, !dbg !1344, !tbaa !979
  ret void, !dbg !1272
}

; Function Attrs: convergent nounwind optsize
define hidden range(i32 0, 2) i32 @__kmpc_dispatch_next_4u(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef writeonly %lower, ptr nocapture noundef writeonly %upper, ptr nocapture noundef writeonly %stride) local_unnamed_addr #3 !dbg !1345 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !1346
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !1348
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !1348, !tbaa !53
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1349, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %2, 1, !dbg !1353
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !1354

land.rhs.i.i.i:                                   ; preds = %entry
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1355, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !1356
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !1357
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1358
  %6 = sext i32 %5 to i64, !dbg !1359
  %conv.i = select i1 %4, i64 %6, i64 1, !dbg !1359
  %iterations.i = getelementptr inbounds i8, ptr %1, i64 16, !dbg !1360
  %7 = load i64, ptr %iterations.i, align 8, !dbg !1360, !tbaa !964
  %chunk.i = getelementptr inbounds i8, ptr %1, i64 24, !dbg !1361
  %8 = load i64, ptr %chunk.i, align 8, !dbg !1361, !tbaa !968
  %add.i = add i64 %7, -1, !dbg !1362
  %sub.i = add i64 %add.i, %8, !dbg !1363
  %div.i = udiv i64 %sub.i, %8, !dbg !1364
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1365
  %9 = load i8, ptr %ordered.i, align 8, !dbg !1365, !tbaa !737, !range !739, !noundef !11
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !1365
  %next.i = getelementptr inbounds i8, ptr %1, i64 32
  %next.promoted.i = load i64, ptr %next.i, align 8, !tbaa !979
  %cmp88.i = icmp ult i64 %next.promoted.i, %div.i
  %or.cond.i = select i1 %loadedv.i, i1 %cmp88.i, i1 false, !dbg !1366
  br i1 %or.cond.i, label %land.rhs.lr.ph.i, label %if.end.i, !dbg !1366

land.rhs.lr.ph.i:                                 ; preds = %thread_count.exit.i
  %10 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %conv5.i = sext i32 %10 to i64
  %div9.i = sdiv i32 %0, %10
  %conv10.i = sext i32 %div9.i to i64
  br label %land.rhs.i, !dbg !1367

land.rhs.i:                                       ; preds = %while.body.i, %land.rhs.lr.ph.i
  %11 = phi i64 [ %next.promoted.i, %land.rhs.lr.ph.i ], [ %inc.i, %while.body.i ]
  %rem.i = urem i64 %11, %conv.i, !dbg !1368
  %div6.i = udiv i64 %rem.i, %conv5.i, !dbg !1369
  %cmp11.not.i = icmp eq i64 %div6.i, %conv10.i, !dbg !1370
  br i1 %cmp11.not.i, label %if.end.i, label %while.body.i, !dbg !1371

while.body.i:                                     ; preds = %land.rhs.i
  %inc.i = add nuw i64 %11, 1, !dbg !1372
  store i64 %inc.i, ptr %next.i, align 8, !dbg !1372, !tbaa !979
  %cmp.i = icmp ult i64 %inc.i, %div.i, !dbg !1373
  br i1 %cmp.i, label %land.rhs.i, label %if.end.i, !dbg !1367, !llvm.loop !1374

if.end.i:                                         ; preds = %while.body.i, %land.rhs.i, %thread_count.exit.i
  %12 = phi i64 [ %next.promoted.i, %thread_count.exit.i ], [ %11, %land.rhs.i ], [ %inc.i, %while.body.i ], !dbg !1375
  %cmp15.not.i = icmp ult i64 %12, %div.i, !dbg !1376
  br i1 %cmp15.not.i, label %if.end18.i, label %next_chunk.exit, !dbg !1377

if.end18.i:                                       ; preds = %if.end.i
  %rem20.i = urem i64 %12, %conv.i, !dbg !1378
  br i1 %cmp.i.i.i, label %land.rhs.i.i85.i, label %thread_number.exit.i, !dbg !1379

land.rhs.i.i85.i:                                 ; preds = %if.end18.i
  %arrayidx.i.i86.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0
  %13 = load i32, ptr addrspace(3) %arrayidx.i.i86.i, align 4, !dbg !1382, !tbaa !59
  %cmp1.i.i87.i = icmp eq i32 %13, 0, !dbg !1383
  %14 = select i1 %cmp1.i.i87.i, i32 %0, i32 0, !dbg !1384
  %15 = zext nneg i32 %14 to i64, !dbg !1385
  br label %thread_number.exit.i

thread_number.exit.i:                             ; preds = %land.rhs.i.i85.i, %if.end18.i
  %spec.select.i.i = phi i64 [ %15, %land.rhs.i.i85.i ], [ 0, %if.end18.i ], !dbg !1386
  %cmp23.i = icmp eq i64 %rem20.i, %spec.select.i.i, !dbg !1387
  br i1 %cmp23.i, label %if.then25.i, label %if.end47.i, !dbg !1388

if.then25.i:                                      ; preds = %thread_number.exit.i
  %mul.i = mul i64 %12, %8, !dbg !1389
  br i1 %loadedv.i, label %cond.true.i, label %cond.end.i, !dbg !1390

cond.true.i:                                      ; preds = %if.then25.i
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0
  %16 = trunc i64 %mul.i to i32
  %17 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !1391, !tbaa !59
  %18 = add i32 %17, %16, !dbg !1390
  br label %cond.end.i, !dbg !1390

cond.end.i:                                       ; preds = %cond.true.i, %if.then25.i
  %cond.i = phi i32 [ %18, %cond.true.i ], [ 0, %if.then25.i ], !dbg !1390
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1392
  store i32 %cond.i, ptr %iteration.i, align 4, !dbg !1393, !tbaa !742
  %add36.i = add nuw i64 %12, 1, !dbg !1394
  %cmp37.i = icmp eq i64 %add36.i, %div.i, !dbg !1395
  %add43.i = add i64 %mul.i, %8
  %.add43.i = select i1 %cmp37.i, i64 %7, i64 %add43.i, !dbg !1396
  %sub46.i = add i64 %.add43.i, -1, !dbg !1397
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1398
  store i8 0, ptr %passed_on.i, align 8, !dbg !1399, !tbaa !757
  br label %if.end47.i, !dbg !1400

if.end47.i:                                       ; preds = %cond.end.i, %thread_number.exit.i
  %first.0 = phi i64 [ %mul.i, %cond.end.i ], [ 1, %thread_number.exit.i ], !dbg !1401
  %last.0 = phi i64 [ %sub46.i, %cond.end.i ], [ 0, %thread_number.exit.i ], !dbg !1401
  %cond54.i = select i1 %loadedv.i, i64 1, i64 %conv.i, !dbg !1402
  %add56.i = add i64 %12, %cond54.i, !dbg !1403
  store i64 %add56.i, ptr %next.i, align 8, !dbg !1403, !tbaa !979
  br label %next_chunk.exit, !dbg !1404

next_chunk.exit:                                  ; preds = %if.end.i, %if.end47.i
  %first.1 = phi i64 [ %first.0, %if.end47.i ], [ undef, %if.end.i ]
  %last.1 = phi i64 [ %last.0, %if.end47.i ], [ undef, %if.end.i ]
  br i1 %cmp15.not.i, label %if.end, label %if.then, !dbg !1348

if.then:                                          ; preds = %next_chunk.exit
  br i1 %loadedv.i, label %if.then.i, label %end_dispatch.exit, !dbg !1405

if.then.i:                                        ; preds = %if.then
  %19 = trunc i64 %7 to i32
  %arrayidx.i22 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0
  %20 = load i32, ptr addrspace(3) %arrayidx.i22, align 4, !dbg !1407, !tbaa !59
  %conv1.i = add i32 %20, %19, !dbg !1407
  store i32 %conv1.i, ptr addrspace(3) %arrayidx.i22, align 4, !dbg !1407, !tbaa !59
  br label %end_dispatch.exit, !dbg !1408

end_dispatch.exit:                                ; preds = %if.then, %if.then.i
  %21 = load ptr, ptr %1, align 8, !dbg !1409, !tbaa !957
  store ptr %21, ptr addrspace(3) %arrayidx, align 8, !dbg !1410, !tbaa !53
  tail call void @free(ptr noundef nonnull %1) #50, !dbg !1411
  br label %cleanup, !dbg !1348

if.end:                                           ; preds = %next_chunk.exit
  %lower2 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !1348
  %22 = load i64, ptr %lower2, align 8, !dbg !1348, !tbaa !961
  %add = add i64 %22, %first.1, !dbg !1348
  %conv = trunc i64 %add to i32, !dbg !1348
  store i32 %conv, ptr %lower, align 4, !dbg !1348, !tbaa !59
  %add4 = add i64 %22, %last.1, !dbg !1348
  %conv5 = trunc i64 %add4 to i32, !dbg !1348
  store i32 %conv5, ptr %upper, align 4, !dbg !1348, !tbaa !59
  store i32 1, ptr %stride, align 4, !dbg !1348, !tbaa !59
  %cmp.not = icmp ugt i64 %first.1, %last.1, !dbg !1348
  br i1 %cmp.not, label %cleanup, label %if.then7, !dbg !1348

if.then7:                                         ; preds = %if.end
  %add8 = add i64 %last.1, 1
  %cmp9 = icmp eq i64 %add8, %7
  %conv10 = zext i1 %cmp9 to i32
  store i32 %conv10, ptr %has_last, align 4, !dbg !1348, !tbaa !59
  br label %cleanup, !dbg !1348

cleanup:                                          ; preds = %if.end, %if.then7, %end_dispatch.exit
  %retval.0 = phi i32 [ 0, %end_dispatch.exit ], [ 1, %if.then7 ], [ 1, %if.end ], !dbg !1348
  ret i32 %retval.0, !dbg !1348
}

; Function Attrs: nofree norecurse nounwind optsize
define hidden void @__kmpc_dispatch_fini_4u(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #27 !dbg !1412 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !1413
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !1416
  %1 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1416, !tbaa !53
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1417
  %2 = load i8, ptr %ordered.i, align 8, !dbg !1417, !tbaa !737, !range !739, !noundef !11
  %loadedv.i = trunc nuw i8 %2 to i1, !dbg !1417
  br i1 %loadedv.i, label %land.lhs.true.i, label %end_iteration.exit, !dbg !1418

land.lhs.true.i:                                  ; preds = %entry
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1419
  %3 = load i8, ptr %passed_on.i, align 8, !dbg !1419, !tbaa !757, !range !739, !noundef !11
  %loadedv1.i = trunc nuw i8 %3 to i1, !dbg !1419
  br i1 %loadedv1.i, label %end_iteration.exit, label %while.cond.preheader.i, !dbg !1420

while.cond.preheader.i:                           ; preds = %land.lhs.true.i
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44
  %4 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) monotonic, align 8, !dbg !1421
  %5 = load i32, ptr %iteration.i, align 4, !dbg !1421, !tbaa !742
  %cmp.not9.i = icmp eq i32 %4, %5, !dbg !1421
  br i1 %cmp.not9.i, label %while.end.i, label %while.body.i, !dbg !1421

while.body.i:                                     ; preds = %while.cond.preheader.i, %while.body.i
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !1422
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) monotonic, align 8, !dbg !1421
  %7 = load i32, ptr %iteration.i, align 4, !dbg !1421, !tbaa !742
  %cmp.not.i = icmp eq i32 %6, %7, !dbg !1421
  br i1 %cmp.not.i, label %while.end.i, label %while.body.i, !dbg !1421, !llvm.loop !1424

while.end.i:                                      ; preds = %while.body.i, %while.cond.preheader.i
  %8 = atomicrmw add ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8), i32 1 monotonic, align 4, !dbg !1425
  br label %end_iteration.exit, !dbg !1426

end_iteration.exit:                               ; preds = %entry, %land.lhs.true.i, %while.end.i
  %iteration3.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1427
  %9 = load i32, ptr %iteration3.i, align 4, !dbg !1428, !tbaa !742
  %inc.i = add i32 %9, 1, !dbg !1428
  store i32 %inc.i, ptr %iteration3.i, align 4, !dbg !1428, !tbaa !742
  %passed_on4.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1429
  store i8 0, ptr %passed_on4.i, align 8, !dbg !1430, !tbaa !757
  ret void, !dbg !1431
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_for_static_loop_4u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %threads, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1432 {
entry:
  %cond = tail call i32 @llvm.umax.i32(i32 %chunk, i32 1), !dbg !1433
  %conv = zext i32 %cond to i64, !dbg !1433
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1434, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !1437
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !1438

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1439, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !1440
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !1441
  %4 = zext nneg i32 %3 to i64, !dbg !1433
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i64 [ %4, %land.rhs.i.i ], [ 0, %entry ], !dbg !1442
  %mul = mul nuw nsw i64 %spec.select.i, %conv, !dbg !1433
  %conv2 = zext i32 %iterations to i64
  %cmp335 = icmp ult i64 %mul, %conv2, !dbg !1433
  br i1 %cmp335, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup, !dbg !1433

for.cond5.preheader.lr.ph:                        ; preds = %thread_number.exit
  %5 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i32 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %5
  br label %for.cond5.preheader, !dbg !1433

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %thread_count.exit
  %6 = phi i32 [ %0, %for.cond5.preheader.lr.ph ], [ %8, %thread_count.exit ]
  %start.036 = phi i64 [ %mul, %for.cond5.preheader.lr.ph ], [ %add18, %thread_count.exit ]
  %add = add nuw nsw i64 %start.036, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %conv2), !dbg !1433
  %7 = icmp ult i64 %start.036, %conv2, !dbg !1433
  br i1 %7, label %for.body12, label %for.cond.cleanup11, !dbg !1433

for.cond.cleanup:                                 ; preds = %thread_count.exit, %thread_number.exit
  ret void, !dbg !1433

for.cond.cleanup11.loopexit:                      ; preds = %for.body12
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1443, !tbaa !98
  br label %for.cond.cleanup11, !dbg !1443

for.cond.cleanup11:                               ; preds = %for.cond.cleanup11.loopexit, %for.cond5.preheader
  %8 = phi i32 [ %.pre, %for.cond.cleanup11.loopexit ], [ %6, %for.cond5.preheader ], !dbg !1443
  %cmp.i.i30 = icmp eq i32 %8, 1, !dbg !1446
  br i1 %cmp.i.i30, label %land.rhs.i.i31, label %thread_count.exit, !dbg !1447

land.rhs.i.i31:                                   ; preds = %for.cond.cleanup11
  %9 = load i32, ptr addrspace(3) %arrayidx.i.i32, align 4, !dbg !1448, !tbaa !59
  %cmp1.i.i33 = icmp eq i32 %9, 0, !dbg !1449
  br label %thread_count.exit

thread_count.exit:                                ; preds = %for.cond.cleanup11, %land.rhs.i.i31
  %10 = phi i1 [ false, %for.cond.cleanup11 ], [ %cmp1.i.i33, %land.rhs.i.i31 ], !dbg !1450
  %11 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1451
  %12 = sext i32 %11 to i64, !dbg !1433
  %conv16 = select i1 %10, i64 %12, i64 1, !dbg !1433
  %mul17 = mul nsw i64 %conv16, %conv, !dbg !1433
  %add18 = add nsw i64 %mul17, %start.036, !dbg !1433
  %cmp3 = icmp ult i64 %add18, %conv2, !dbg !1433
  br i1 %cmp3, label %for.cond5.preheader, label %for.cond.cleanup, !dbg !1433, !llvm.loop !1452

for.body12:                                       ; preds = %for.cond5.preheader, %for.body12
  %i.034 = phi i64 [ %inc, %for.body12 ], [ %start.036, %for.cond5.preheader ]
  %conv13 = trunc nuw i64 %i.034 to i32, !dbg !1433
  tail call void %body(i32 noundef %conv13, ptr noundef %context) #50, !dbg !1433
  %inc = add nuw nsw i64 %i.034, 1, !dbg !1433
  %13 = icmp ult i64 %inc, %invariant.umin, !dbg !1433
  br i1 %13, label %for.body12, label %for.cond.cleanup11.loopexit, !dbg !1433, !llvm.loop !1453
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_distribute_static_loop_4u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1454 {
entry:
  %cond = tail call i32 @llvm.umax.i32(i32 %chunk, i32 1), !dbg !1455
  %conv = zext i32 %cond to i64, !dbg !1455
  %0 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1456
  %conv1 = sext i32 %0 to i64, !dbg !1455
  %mul = mul nsw i64 %conv, %conv1, !dbg !1455
  %conv2 = zext i32 %iterations to i64
  %cmp331 = icmp ult i64 %mul, %conv2, !dbg !1455
  br i1 %cmp331, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup, !dbg !1455

for.cond5.preheader.lr.ph:                        ; preds = %entry
  %1 = tail call align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %2 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 12
  %3 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12
  br label %for.cond5.preheader, !dbg !1455

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup11
  %start.032 = phi i64 [ %mul, %for.cond5.preheader.lr.ph ], [ %add18, %for.cond.cleanup11 ]
  %add = add nuw nsw i64 %start.032, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %conv2), !dbg !1455
  %5 = icmp ult i64 %start.032, %conv2, !dbg !1455
  br i1 %5, label %for.body12, label %for.cond.cleanup11, !dbg !1455

for.cond.cleanup:                                 ; preds = %for.cond.cleanup11, %entry
  ret void, !dbg !1455

for.cond.cleanup11:                               ; preds = %for.body12, %for.cond5.preheader
  %6 = load i32, ptr addrspace(4) %2, align 4, !dbg !1458, !invariant.load !11
  %7 = load i16, ptr addrspace(4) %4, align 4, !dbg !1460, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %7 to i32, !dbg !1460
  %div.i = udiv i32 %6, %conv.i.i, !dbg !1462
  %conv16 = sext i32 %div.i to i64, !dbg !1455
  %mul17 = mul nsw i64 %conv16, %conv, !dbg !1455
  %add18 = add nsw i64 %mul17, %start.032, !dbg !1455
  %cmp3 = icmp ult i64 %add18, %conv2, !dbg !1455
  br i1 %cmp3, label %for.cond5.preheader, label %for.cond.cleanup, !dbg !1455, !llvm.loop !1463

for.body12:                                       ; preds = %for.cond5.preheader, %for.body12
  %i.030 = phi i64 [ %inc, %for.body12 ], [ %start.032, %for.cond5.preheader ]
  %conv13 = trunc nuw i64 %i.030 to i32, !dbg !1455
  tail call void %body(i32 noundef %conv13, ptr noundef %context) #50, !dbg !1455
  %inc = add nuw nsw i64 %i.030, 1, !dbg !1455
  %8 = icmp ult i64 %inc, %invariant.umin, !dbg !1455
  br i1 %8, label %for.body12, label %for.cond.cleanup11, !dbg !1455, !llvm.loop !1464
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_distribute_for_static_loop_4u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %threads, i32 noundef %team_chunk, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1465 {
entry:
  %cond = tail call i32 @llvm.umax.i32(i32 %chunk, i32 1), !dbg !1466
  %conv = zext i32 %cond to i64, !dbg !1466
  %0 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1467
  %conv1 = sext i32 %0 to i64, !dbg !1466
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1469, !tbaa !98
  %cmp.i.i = icmp eq i32 %1, 1, !dbg !1472
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !1473

land.rhs.i.i:                                     ; preds = %entry
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %2
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1474, !tbaa !59
  %cmp1.i.i = icmp eq i32 %3, 0, !dbg !1475
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !1476
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1477
  %6 = sext i32 %5 to i64, !dbg !1466
  %conv3 = select i1 %4, i64 %6, i64 1, !dbg !1466
  %mul = mul nsw i64 %conv3, %conv1, !dbg !1466
  br i1 %cmp.i.i, label %land.rhs.i.i40, label %thread_number.exit, !dbg !1478

land.rhs.i.i40:                                   ; preds = %thread_count.exit
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i41 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %7
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i41, align 4, !dbg !1481, !tbaa !59
  %cmp1.i.i42 = icmp eq i32 %8, 0, !dbg !1482
  %9 = select i1 %cmp1.i.i42, i32 %7, i32 0, !dbg !1483
  %10 = zext nneg i32 %9 to i64, !dbg !1466
  br label %thread_number.exit

thread_number.exit:                               ; preds = %thread_count.exit, %land.rhs.i.i40
  %spec.select.i = phi i64 [ %10, %land.rhs.i.i40 ], [ 0, %thread_count.exit ], !dbg !1484
  %add = add nsw i64 %spec.select.i, %mul, !dbg !1466
  %mul6 = mul i64 %add, %conv, !dbg !1466
  %conv7 = zext i32 %iterations to i64
  %cmp850 = icmp ult i64 %mul6, %conv7, !dbg !1466
  br i1 %cmp850, label %for.cond10.preheader.lr.ph, label %for.cond.cleanup, !dbg !1466

for.cond10.preheader.lr.ph:                       ; preds = %thread_number.exit
  %11 = tail call align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %12 = getelementptr inbounds i8, ptr addrspace(4) %11, i64 12
  %13 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %14 = getelementptr inbounds i8, ptr addrspace(4) %13, i64 12
  %15 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i46 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %15
  br label %for.cond10.preheader, !dbg !1466

for.cond10.preheader:                             ; preds = %for.cond10.preheader.lr.ph, %thread_count.exit48
  %16 = phi i32 [ %1, %for.cond10.preheader.lr.ph ], [ %18, %thread_count.exit48 ]
  %start.051 = phi i64 [ %mul6, %for.cond10.preheader.lr.ph ], [ %add27, %thread_count.exit48 ]
  %add11 = add nuw nsw i64 %start.051, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add11, i64 %conv7), !dbg !1466
  %17 = icmp ult i64 %start.051, %conv7, !dbg !1466
  br i1 %17, label %for.body18, label %for.cond.cleanup17, !dbg !1466

for.cond.cleanup:                                 ; preds = %thread_count.exit48, %thread_number.exit
  ret void, !dbg !1466

for.cond.cleanup17.loopexit:                      ; preds = %for.body18
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1485, !tbaa !98
  br label %for.cond.cleanup17, !dbg !1488

for.cond.cleanup17:                               ; preds = %for.cond.cleanup17.loopexit, %for.cond10.preheader
  %18 = phi i32 [ %.pre, %for.cond.cleanup17.loopexit ], [ %16, %for.cond10.preheader ], !dbg !1485
  %19 = load i32, ptr addrspace(4) %12, align 4, !dbg !1488, !invariant.load !11
  %20 = load i16, ptr addrspace(4) %14, align 4, !dbg !1490, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %20 to i32, !dbg !1490
  %div.i = udiv i32 %19, %conv.i.i, !dbg !1492
  %conv22 = sext i32 %div.i to i64, !dbg !1466
  %cmp.i.i43 = icmp eq i32 %18, 1, !dbg !1493
  br i1 %cmp.i.i43, label %land.rhs.i.i45, label %thread_count.exit48, !dbg !1494

land.rhs.i.i45:                                   ; preds = %for.cond.cleanup17
  %21 = load i32, ptr addrspace(3) %arrayidx.i.i46, align 4, !dbg !1495, !tbaa !59
  %cmp1.i.i47 = icmp eq i32 %21, 0, !dbg !1496
  br label %thread_count.exit48

thread_count.exit48:                              ; preds = %for.cond.cleanup17, %land.rhs.i.i45
  %22 = phi i1 [ false, %for.cond.cleanup17 ], [ %cmp1.i.i47, %land.rhs.i.i45 ], !dbg !1497
  %23 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1498
  %24 = sext i32 %23 to i64, !dbg !1466
  %conv24 = select i1 %22, i64 %24, i64 1, !dbg !1466
  %mul25 = mul nsw i64 %conv22, %conv, !dbg !1466
  %mul26 = mul i64 %mul25, %conv24, !dbg !1466
  %add27 = add i64 %mul26, %start.051, !dbg !1466
  %cmp8 = icmp ult i64 %add27, %conv7, !dbg !1466
  br i1 %cmp8, label %for.cond10.preheader, label %for.cond.cleanup, !dbg !1466, !llvm.loop !1499

for.body18:                                       ; preds = %for.cond10.preheader, %for.body18
  %i.049 = phi i64 [ %inc, %for.body18 ], [ %start.051, %for.cond10.preheader ]
  %conv19 = trunc nuw i64 %i.049 to i32, !dbg !1466
  tail call void %body(i32 noundef %conv19, ptr noundef %context) #50, !dbg !1466
  %inc = add nuw nsw i64 %i.049, 1, !dbg !1466
  %25 = icmp ult i64 %inc, %invariant.umin, !dbg !1466
  br i1 %25, label %for.body18, label %for.cond.cleanup17.loopexit, !dbg !1466, !llvm.loop !1500
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define hidden void @__kmpc_for_static_init_8(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #29 !dbg !1501 {
entry:
  %0 = load i64, ptr %lower, align 8, !dbg !1502, !tbaa !652
  %1 = load i64, ptr %upper, align 8, !dbg !1502, !tbaa !652
  %cmp = icmp slt i64 %1, %0, !dbg !1502
  %reass.sub = sub i64 %1, %0, !dbg !1502
  %add = add i64 %reass.sub, 1, !dbg !1502
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1502
  %and.i = and i32 %schedule, 65535, !dbg !1503
  %2 = add nsw i32 %and.i, -91, !dbg !1505
  %3 = icmp ult i32 %2, 2, !dbg !1505
  br i1 %3, label %cond.true.i, label %cond.false.i, !dbg !1506

cond.true.i:                                      ; preds = %entry
  %4 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1507
  br label %cond.end.i, !dbg !1506

cond.false.i:                                     ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1509, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %5, 1, !dbg !1512
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %cond.end.i, !dbg !1513

land.rhs.i.i.i:                                   ; preds = %cond.false.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %6
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1514, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %7, 0, !dbg !1515
  %8 = select i1 %cmp1.i.i.i, i32 %6, i32 0, !dbg !1516
  br label %cond.end.i

cond.end.i:                                       ; preds = %land.rhs.i.i.i, %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %4, %cond.true.i ], [ %8, %land.rhs.i.i.i ], [ 0, %cond.false.i ], !dbg !1506
  %conv.i = sext i32 %cond.i to i64, !dbg !1506
  br i1 %3, label %cond.true5.i, label %cond.false7.i, !dbg !1517

cond.true5.i:                                     ; preds = %cond.end.i
  %9 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1518
  %10 = getelementptr inbounds i8, ptr addrspace(4) %9, i64 12, !dbg !1518
  %11 = load i32, ptr addrspace(4) %10, align 4, !dbg !1518, !invariant.load !11
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1520
  %13 = getelementptr inbounds i8, ptr addrspace(4) %12, i64 12, !dbg !1520
  %14 = load i16, ptr addrspace(4) %13, align 4, !dbg !1520, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i = zext nneg i16 %14 to i32, !dbg !1520
  %div.i.i = udiv i32 %11, %conv.i.i.i, !dbg !1522
  br label %cond.end9.i, !dbg !1517

cond.false7.i:                                    ; preds = %cond.end.i
  %15 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1523, !tbaa !98
  %cmp.i.i98.i = icmp eq i32 %15, 1, !dbg !1526
  br i1 %cmp.i.i98.i, label %land.rhs.i.i99.i, label %thread_count.exit.i, !dbg !1527

land.rhs.i.i99.i:                                 ; preds = %cond.false7.i
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i100.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %16
  %17 = load i32, ptr addrspace(3) %arrayidx.i.i100.i, align 4, !dbg !1528, !tbaa !59
  %cmp1.i.i101.i = icmp eq i32 %17, 0, !dbg !1529
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i99.i, %cond.false7.i
  %18 = phi i1 [ false, %cond.false7.i ], [ %cmp1.i.i101.i, %land.rhs.i.i99.i ], !dbg !1530
  %19 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1531
  %cond.i.i = select i1 %18, i32 %19, i32 1, !dbg !1531
  br label %cond.end9.i, !dbg !1517

cond.end9.i:                                      ; preds = %thread_count.exit.i, %cond.true5.i
  %cond10.i = phi i32 [ %div.i.i, %cond.true5.i ], [ %cond.i.i, %thread_count.exit.i ], !dbg !1517
  %conv11.i = sext i32 %cond10.i to i64, !dbg !1517
  %cmp12.i = icmp eq i32 %and.i, 93, !dbg !1532
  br i1 %cmp12.i, label %if.then.i, label %if.end.i, !dbg !1533

if.then.i:                                        ; preds = %cond.end9.i
  %20 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1534
  %conv15.i = sext i32 %20 to i64, !dbg !1536
  %mul.i = mul nsw i64 %conv11.i, %conv15.i, !dbg !1537
  %add.i = add nsw i64 %mul.i, %conv.i, !dbg !1538
  %21 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1539
  %22 = getelementptr inbounds i8, ptr addrspace(4) %21, i64 12, !dbg !1539
  %23 = load i32, ptr addrspace(4) %22, align 4, !dbg !1539, !invariant.load !11
  %24 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1541
  %25 = getelementptr inbounds i8, ptr addrspace(4) %24, i64 12, !dbg !1541
  %26 = load i16, ptr addrspace(4) %25, align 4, !dbg !1541, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i102.i = zext nneg i16 %26 to i32, !dbg !1541
  %div.i103.i = udiv i32 %23, %conv.i.i102.i, !dbg !1543
  %conv17.i = sext i32 %div.i103.i to i64, !dbg !1544
  %mul18.i = mul nsw i64 %conv17.i, %conv11.i, !dbg !1545
  br label %if.end.i, !dbg !1546

if.end.i:                                         ; preds = %if.then.i, %cond.end9.i
  %me.0.i = phi i64 [ %add.i, %if.then.i ], [ %conv.i, %cond.end9.i ], !dbg !1547
  %workers.0.i = phi i64 [ %mul18.i, %if.then.i ], [ %conv11.i, %cond.end9.i ], !dbg !1547
  %cmp27.i = icmp sgt i64 %chunk, 0
  br i1 %cmp27.i, label %switch.early.test.i, label %if.end35.i, !dbg !1548

switch.early.test.i:                              ; preds = %if.end.i
  %trunc.i = trunc i32 %schedule to i16, !dbg !1548
  switch i16 %trunc.i, label %if.then29.i [
    i16 92, label %if.end35.i
    i16 45, label %if.end35.i
    i16 34, label %if.end35.i
  ], !dbg !1548

if.then29.i:                                      ; preds = %switch.early.test.i
  %mul30.i = mul i64 %me.0.i, %chunk, !dbg !1549
  %mul31.i = mul i64 %workers.0.i, %chunk, !dbg !1550
  %sub.i = add i64 %cond, -1, !dbg !1551
  %div.i = udiv i64 %sub.i, %chunk, !dbg !1552
  %rem.i = urem i64 %div.i, %workers.0.i, !dbg !1553
  %cmp32.i = icmp eq i64 %rem.i, %me.0.i, !dbg !1554
  br label %share_of.exit, !dbg !1555

if.end35.i:                                       ; preds = %switch.early.test.i, %switch.early.test.i, %switch.early.test.i, %if.end.i
  %cond.frozen = freeze i64 %cond, !dbg !1556
  %workers.0.i.frozen = freeze i64 %workers.0.i, !dbg !1556
  %div36.i = udiv i64 %cond.frozen, %workers.0.i.frozen, !dbg !1556
  %27 = mul i64 %div36.i, %workers.0.i.frozen, !dbg !1557
  %rem37.i.decomposed = sub i64 %cond.frozen, %27, !dbg !1557
  %mul39.i = mul i64 %div36.i, %me.0.i, !dbg !1558
  %cmp40.i = icmp ult i64 %me.0.i, %rem37.i.decomposed, !dbg !1559
  %cond45.i = tail call i64 @llvm.umin.i64(i64 %me.0.i, i64 %rem37.i.decomposed), !dbg !1560
  %add46.i = add i64 %cond45.i, %mul39.i, !dbg !1561
  %conv50.i = zext i1 %cmp40.i to i64, !dbg !1562
  %add51.i = add i64 %div36.i, %conv50.i, !dbg !1563
  %cmp56.not.i = icmp ne i64 %add51.i, 0, !dbg !1564
  %add58.i = add i64 %add51.i, %add46.i, !dbg !1565
  %cmp59.i = icmp eq i64 %add58.i, %cond, !dbg !1565
  %28 = select i1 %cmp56.not.i, i1 %cmp59.i, i1 false, !dbg !1565
  br label %share_of.exit

share_of.exit:                                    ; preds = %if.then29.i, %if.end35.i
  %retval.sroa.0.0.i = phi i64 [ %mul30.i, %if.then29.i ], [ %add46.i, %if.end35.i ], !dbg !1547
  %retval.sroa.3.0.i = phi i64 [ %chunk, %if.then29.i ], [ %add51.i, %if.end35.i ], !dbg !1547
  %retval.sroa.6.0.i = phi i64 [ %mul31.i, %if.then29.i ], [ %cond, %if.end35.i ], !dbg !1547
  %retval.sroa.9.0.in.i = phi i1 [ %cmp32.i, %if.then29.i ], [ %28, %if.end35.i ]
  %add1 = add i64 %retval.sroa.0.0.i, %0, !dbg !1502
  store i64 %add1, ptr %lower, align 8, !dbg !1502, !tbaa !652
  %add4 = add i64 %retval.sroa.3.0.i, -1, !dbg !1502
  %sub5 = add i64 %add4, %add1, !dbg !1502
  store i64 %sub5, ptr %upper, align 8, !dbg !1502, !tbaa !652
  store i64 %retval.sroa.6.0.i, ptr %stride, align 8, !dbg !1502, !tbaa !652
  %conv = zext i1 %retval.sroa.9.0.in.i to i32, !dbg !1502
  store i32 %conv, ptr %has_last, align 4, !dbg !1502, !tbaa !59
  ret void, !dbg !1502
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define hidden void @__kmpc_distribute_static_init_8(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #29 !dbg !1566 {
entry:
  %0 = load i64, ptr %lower, align 8, !dbg !1567, !tbaa !652
  %1 = load i64, ptr %upper, align 8, !dbg !1567, !tbaa !652
  %cmp.i = icmp slt i64 %1, %0, !dbg !1567
  %reass.sub = sub i64 %1, %0, !dbg !1567
  %add.i = add i64 %reass.sub, 1, !dbg !1567
  %cond.i = select i1 %cmp.i, i64 0, i64 %add.i, !dbg !1567
  %and.i.i = and i32 %schedule, 65535, !dbg !1569
  %2 = add nsw i32 %and.i.i, -91, !dbg !1571
  %3 = icmp ult i32 %2, 2, !dbg !1571
  br i1 %3, label %cond.true.i.i, label %cond.false.i.i, !dbg !1572

cond.true.i.i:                                    ; preds = %entry
  %4 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1573
  br label %cond.end.i.i, !dbg !1572

cond.false.i.i:                                   ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1575, !tbaa !98
  %cmp.i.i.i.i = icmp eq i32 %5, 1, !dbg !1578
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %cond.end.i.i, !dbg !1579

land.rhs.i.i.i.i:                                 ; preds = %cond.false.i.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %6
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !1580, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %7, 0, !dbg !1581
  %8 = select i1 %cmp1.i.i.i.i, i32 %6, i32 0, !dbg !1582
  br label %cond.end.i.i

cond.end.i.i:                                     ; preds = %land.rhs.i.i.i.i, %cond.false.i.i, %cond.true.i.i
  %cond.i.i = phi i32 [ %4, %cond.true.i.i ], [ %8, %land.rhs.i.i.i.i ], [ 0, %cond.false.i.i ], !dbg !1572
  %conv.i.i = sext i32 %cond.i.i to i64, !dbg !1572
  br i1 %3, label %cond.true5.i.i, label %cond.false7.i.i, !dbg !1583

cond.true5.i.i:                                   ; preds = %cond.end.i.i
  %9 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1584
  %10 = getelementptr inbounds i8, ptr addrspace(4) %9, i64 12, !dbg !1584
  %11 = load i32, ptr addrspace(4) %10, align 4, !dbg !1584, !invariant.load !11
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1586
  %13 = getelementptr inbounds i8, ptr addrspace(4) %12, i64 12, !dbg !1586
  %14 = load i16, ptr addrspace(4) %13, align 4, !dbg !1586, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i.i = zext nneg i16 %14 to i32, !dbg !1586
  %div.i.i.i = udiv i32 %11, %conv.i.i.i.i, !dbg !1588
  br label %cond.end9.i.i, !dbg !1583

cond.false7.i.i:                                  ; preds = %cond.end.i.i
  %15 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1589, !tbaa !98
  %cmp.i.i98.i.i = icmp eq i32 %15, 1, !dbg !1592
  br i1 %cmp.i.i98.i.i, label %land.rhs.i.i99.i.i, label %thread_count.exit.i.i, !dbg !1593

land.rhs.i.i99.i.i:                               ; preds = %cond.false7.i.i
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i100.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %16
  %17 = load i32, ptr addrspace(3) %arrayidx.i.i100.i.i, align 4, !dbg !1594, !tbaa !59
  %cmp1.i.i101.i.i = icmp eq i32 %17, 0, !dbg !1595
  br label %thread_count.exit.i.i

thread_count.exit.i.i:                            ; preds = %land.rhs.i.i99.i.i, %cond.false7.i.i
  %18 = phi i1 [ false, %cond.false7.i.i ], [ %cmp1.i.i101.i.i, %land.rhs.i.i99.i.i ], !dbg !1596
  %19 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1597
  %cond.i.i.i = select i1 %18, i32 %19, i32 1, !dbg !1597
  br label %cond.end9.i.i, !dbg !1583

cond.end9.i.i:                                    ; preds = %thread_count.exit.i.i, %cond.true5.i.i
  %cond10.i.i = phi i32 [ %div.i.i.i, %cond.true5.i.i ], [ %cond.i.i.i, %thread_count.exit.i.i ], !dbg !1583
  %conv11.i.i = sext i32 %cond10.i.i to i64, !dbg !1583
  %cmp12.i.i = icmp eq i32 %and.i.i, 93, !dbg !1598
  br i1 %cmp12.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !1599

if.then.i.i:                                      ; preds = %cond.end9.i.i
  %20 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1600
  %conv15.i.i = sext i32 %20 to i64, !dbg !1602
  %mul.i.i = mul nsw i64 %conv11.i.i, %conv15.i.i, !dbg !1603
  %add.i.i = add nsw i64 %mul.i.i, %conv.i.i, !dbg !1604
  %21 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1605
  %22 = getelementptr inbounds i8, ptr addrspace(4) %21, i64 12, !dbg !1605
  %23 = load i32, ptr addrspace(4) %22, align 4, !dbg !1605, !invariant.load !11
  %24 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1607
  %25 = getelementptr inbounds i8, ptr addrspace(4) %24, i64 12, !dbg !1607
  %26 = load i16, ptr addrspace(4) %25, align 4, !dbg !1607, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i102.i.i = zext nneg i16 %26 to i32, !dbg !1607
  %div.i103.i.i = udiv i32 %23, %conv.i.i102.i.i, !dbg !1609
  %conv17.i.i = sext i32 %div.i103.i.i to i64, !dbg !1610
  %mul18.i.i = mul nsw i64 %conv17.i.i, %conv11.i.i, !dbg !1611
  br label %if.end.i.i, !dbg !1612

if.end.i.i:                                       ; preds = %if.then.i.i, %cond.end9.i.i
  %me.0.i.i = phi i64 [ %add.i.i, %if.then.i.i ], [ %conv.i.i, %cond.end9.i.i ], !dbg !1613
  %workers.0.i.i = phi i64 [ %mul18.i.i, %if.then.i.i ], [ %conv11.i.i, %cond.end9.i.i ], !dbg !1613
  %cmp27.i.i = icmp sgt i64 %chunk, 0
  br i1 %cmp27.i.i, label %switch.early.test.i.i, label %if.end35.i.i, !dbg !1614

switch.early.test.i.i:                            ; preds = %if.end.i.i
  %trunc.i.i = trunc i32 %schedule to i16, !dbg !1614
  switch i16 %trunc.i.i, label %if.then29.i.i [
    i16 92, label %if.end35.i.i
    i16 45, label %if.end35.i.i
    i16 34, label %if.end35.i.i
  ], !dbg !1614

if.then29.i.i:                                    ; preds = %switch.early.test.i.i
  %mul30.i.i = mul i64 %me.0.i.i, %chunk, !dbg !1615
  %mul31.i.i = mul i64 %workers.0.i.i, %chunk, !dbg !1616
  %sub.i.i = add i64 %cond.i, -1, !dbg !1617
  %div.i.i = udiv i64 %sub.i.i, %chunk, !dbg !1618
  %rem.i.i = urem i64 %div.i.i, %workers.0.i.i, !dbg !1619
  %cmp32.i.i = icmp eq i64 %rem.i.i, %me.0.i.i, !dbg !1620
  br label %__kmpc_for_static_init_8.exit, !dbg !1621

if.end35.i.i:                                     ; preds = %switch.early.test.i.i, %switch.early.test.i.i, %switch.early.test.i.i, %if.end.i.i
  %cond.i.frozen = freeze i64 %cond.i, !dbg !1622
  %workers.0.i.i.frozen = freeze i64 %workers.0.i.i, !dbg !1622
  %div36.i.i = udiv i64 %cond.i.frozen, %workers.0.i.i.frozen, !dbg !1622
  %27 = mul i64 %div36.i.i, %workers.0.i.i.frozen, !dbg !1623
  %rem37.i.i.decomposed = sub i64 %cond.i.frozen, %27, !dbg !1623
  %mul39.i.i = mul i64 %div36.i.i, %me.0.i.i, !dbg !1624
  %cmp40.i.i = icmp ult i64 %me.0.i.i, %rem37.i.i.decomposed, !dbg !1625
  %cond45.i.i = tail call i64 @llvm.umin.i64(i64 %me.0.i.i, i64 %rem37.i.i.decomposed), !dbg !1626
  %add46.i.i = add i64 %cond45.i.i, %mul39.i.i, !dbg !1627
  %conv50.i.i = zext i1 %cmp40.i.i to i64, !dbg !1628
  %add51.i.i = add i64 %div36.i.i, %conv50.i.i, !dbg !1629
  %cmp56.not.i.i = icmp ne i64 %add51.i.i, 0, !dbg !1630
  %add58.i.i = add i64 %add51.i.i, %add46.i.i, !dbg !1631
  %cmp59.i.i = icmp eq i64 %add58.i.i, %cond.i, !dbg !1631
  %28 = select i1 %cmp56.not.i.i, i1 %cmp59.i.i, i1 false, !dbg !1631
  br label %__kmpc_for_static_init_8.exit

__kmpc_for_static_init_8.exit:                    ; preds = %if.then29.i.i, %if.end35.i.i
  %retval.sroa.0.0.i.i = phi i64 [ %mul30.i.i, %if.then29.i.i ], [ %add46.i.i, %if.end35.i.i ], !dbg !1613
  %retval.sroa.3.0.i.i = phi i64 [ %chunk, %if.then29.i.i ], [ %add51.i.i, %if.end35.i.i ], !dbg !1613
  %retval.sroa.6.0.i.i = phi i64 [ %mul31.i.i, %if.then29.i.i ], [ %cond.i, %if.end35.i.i ], !dbg !1613
  %retval.sroa.9.0.in.i.i = phi i1 [ %cmp32.i.i, %if.then29.i.i ], [ %28, %if.end35.i.i ]
  %add1.i = add i64 %retval.sroa.0.0.i.i, %0, !dbg !1567
  store i64 %add1.i, ptr %lower, align 8, !dbg !1567, !tbaa !652
  %add4.i = add i64 %retval.sroa.3.0.i.i, -1, !dbg !1567
  %sub5.i = add i64 %add4.i, %add1.i, !dbg !1567
  store i64 %sub5.i, ptr %upper, align 8, !dbg !1567, !tbaa !652
  store i64 %retval.sroa.6.0.i.i, ptr %stride, align 8, !dbg !1567, !tbaa !652
  %conv.i = zext i1 %retval.sroa.9.0.in.i.i to i32, !dbg !1567
  store i32 %conv.i, ptr %has_last, align 4, !dbg !1567, !tbaa !59
  ret void, !dbg !1632
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_dispatch_init_8(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, i64 noundef %lower, i64 noundef %upper, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #3 !dbg !1633 {
entry:
  %cmp = icmp slt i64 %upper, %lower, !dbg !1634
  %reass.sub = sub i64 %upper, %lower, !dbg !1634
  %add = add i64 %reass.sub, 1, !dbg !1634
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1634
  %and.i = and i32 %schedule, 65535, !dbg !1635
  %0 = add nsw i32 %and.i, -65, !dbg !1637
  %or.cond.i = icmp ult i32 %0, 8, !dbg !1637
  br i1 %or.cond.i, label %land.rhs.i, label %land.end.i, !dbg !1637

land.rhs.i:                                       ; preds = %entry
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1638, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %1, 1, !dbg !1641
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !1642

land.rhs.i.i.i:                                   ; preds = %land.rhs.i
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %2
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1643, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !1644
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %land.rhs.i
  %4 = phi i1 [ false, %land.rhs.i ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !1645
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1646
  %cmp280.i = icmp sgt i32 %5, 1, !dbg !1647
  %cmp2.i = select i1 %4, i1 %cmp280.i, i1 false, !dbg !1647
  br label %land.end.i

land.end.i:                                       ; preds = %thread_count.exit.i, %entry
  %6 = phi i1 [ false, %entry ], [ %cmp2.i, %thread_count.exit.i ], !dbg !1648
  %storedv.i = zext i1 %6 to i8, !dbg !1649
  %cmp3.i = icmp eq i32 %and.i, 37, !dbg !1650
  %cmp4.i = icmp eq i32 %and.i, 69, !dbg !1651
  %7 = or i1 %cmp3.i, %cmp4.i, !dbg !1651
  %trunc.i = trunc i32 %schedule to i16, !dbg !1652
  switch i16 %trunc.i, label %if.end.i [
    i16 69, label %if.then.i
    i16 37, label %if.then.i
  ], !dbg !1652

if.then.i:                                        ; preds = %land.end.i, %land.end.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !1653
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %8, !dbg !1656
  %current.sroa.0.0.copyload.i.i = load i32, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !1656, !tbaa !59
  %current.sroa.55.0.arrayidx.sroa_idx.i.i = getelementptr inbounds i8, ptr addrspace(3) %arrayidx.i.i, i32 6, !dbg !1656
  %current.sroa.55.0.copyload.i.i = load i8, ptr addrspace(3) %current.sroa.55.0.arrayidx.sroa_idx.i.i, align 2, !dbg !1656, !tbaa !91
  %cmp.i.i = icmp sgt i32 %current.sroa.0.0.copyload.i.i, 0, !dbg !1657
  %cmp2.i.i = icmp ne i8 %current.sroa.55.0.copyload.i.i, 1, !dbg !1658
  %conv3.i.i = zext i1 %cmp2.i.i to i32, !dbg !1658
  %cond.i63.i = select i1 %cmp.i.i, i32 %current.sroa.0.0.copyload.i.i, i32 %conv3.i.i, !dbg !1658
  %conv.i = sext i32 %cond.i63.i to i64, !dbg !1659
  br label %if.end.i, !dbg !1660

if.end.i:                                         ; preds = %if.then.i, %land.end.i
  %chunk.addr.0.i = phi i64 [ %conv.i, %if.then.i ], [ %chunk, %land.end.i ]
  switch i16 %trunc.i, label %lor.lhs.false11.i [
    i16 66, label %if.then17.i
    i16 34, label %if.then17.i
  ], !dbg !1661

lor.lhs.false11.i:                                ; preds = %if.end.i
  %cmp15.i = icmp eq i64 %chunk.addr.0.i, 0
  %or.cond45.i = select i1 %7, i1 %cmp15.i, i1 false, !dbg !1662
  br i1 %or.cond45.i, label %if.then17.i, label %if.end22.i, !dbg !1662

if.then17.i:                                      ; preds = %lor.lhs.false11.i, %if.end.i, %if.end.i
  %9 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1663, !tbaa !98
  %cmp.i.i64.i = icmp eq i32 %9, 1, !dbg !1666
  br i1 %cmp.i.i64.i, label %land.rhs.i.i66.i, label %thread_count.exit69.i, !dbg !1667

land.rhs.i.i66.i:                                 ; preds = %if.then17.i
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i67.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %10
  %11 = load i32, ptr addrspace(3) %arrayidx.i.i67.i, align 4, !dbg !1668, !tbaa !59
  %cmp1.i.i68.i = icmp eq i32 %11, 0, !dbg !1669
  br label %thread_count.exit69.i

thread_count.exit69.i:                            ; preds = %land.rhs.i.i66.i, %if.then17.i
  %12 = phi i1 [ false, %if.then17.i ], [ %cmp1.i.i68.i, %land.rhs.i.i66.i ], !dbg !1670
  %13 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1671
  %14 = sext i32 %13 to i64, !dbg !1672
  %conv19.i = select i1 %12, i64 %14, i64 1, !dbg !1672
  %add.i = add i64 %cond, -1, !dbg !1673
  %sub.i = add i64 %add.i, %conv19.i, !dbg !1674
  br i1 %cmp.i.i64.i, label %land.rhs.i.i72.i, label %thread_count.exit75.i, !dbg !1675

land.rhs.i.i72.i:                                 ; preds = %thread_count.exit69.i
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i73.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %15
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i73.i, align 4, !dbg !1678, !tbaa !59
  %cmp1.i.i74.i = icmp eq i32 %16, 0, !dbg !1679
  %17 = select i1 %cmp1.i.i74.i, i32 %13, i32 1, !dbg !1680
  %18 = sext i32 %17 to i64, !dbg !1681
  br label %thread_count.exit75.i

thread_count.exit75.i:                            ; preds = %land.rhs.i.i72.i, %thread_count.exit69.i
  %cond.i71.i = phi i64 [ 1, %thread_count.exit69.i ], [ %18, %land.rhs.i.i72.i ], !dbg !1682
  %div.i = udiv i64 %sub.i, %cond.i71.i, !dbg !1683
  br label %if.end22.i, !dbg !1684

if.end22.i:                                       ; preds = %thread_count.exit75.i, %lor.lhs.false11.i
  %chunk.addr.1.i = phi i64 [ %div.i, %thread_count.exit75.i ], [ %chunk.addr.0.i, %lor.lhs.false11.i ], !dbg !1648
  %call23.i = tail call ptr @malloc(i64 noundef 56) #50, !dbg !1685
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !1686
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %19, !dbg !1688
  %20 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1688, !tbaa !53
  store ptr %20, ptr %call23.i, align 8, !dbg !1689, !tbaa !957
  store ptr %call23.i, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1690, !tbaa !53
  %lower28.i = getelementptr inbounds i8, ptr %call23.i, i64 8, !dbg !1691
  store i64 %lower, ptr %lower28.i, align 8, !dbg !1692, !tbaa !961
  %iterations29.i = getelementptr inbounds i8, ptr %call23.i, i64 16, !dbg !1693
  store i64 %cond, ptr %iterations29.i, align 8, !dbg !1694, !tbaa !964
  %cond.i = tail call i64 @llvm.smax.i64(i64 %chunk.addr.1.i, i64 1), !dbg !1695
  %chunk32.i = getelementptr inbounds i8, ptr %call23.i, i64 24, !dbg !1696
  store i64 %cond.i, ptr %chunk32.i, align 8, !dbg !1697, !tbaa !968
  %ordered34.i = getelementptr inbounds i8, ptr %call23.i, i64 40, !dbg !1698
  store i8 %storedv.i, ptr %ordered34.i, align 8, !dbg !1699, !tbaa !737
  %21 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4
  %cmp.i.i76.i = icmp ne i32 %21, 1
  %or.cond82.not.i = select i1 %6, i1 true, i1 %cmp.i.i76.i, !dbg !1700
  br i1 %or.cond82.not.i, label %start_dispatch.exit, label %land.rhs.i.i77.i, !dbg !1700

land.rhs.i.i77.i:                                 ; preds = %if.end22.i
  %arrayidx.i.i78.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %19
  %22 = load i32, ptr addrspace(3) %arrayidx.i.i78.i, align 4, !dbg !1701, !tbaa !59
  %cmp1.i.i79.i = icmp eq i32 %22, 0, !dbg !1704
  %23 = select i1 %cmp1.i.i79.i, i32 %19, i32 0, !dbg !1705
  %24 = zext nneg i32 %23 to i64, !dbg !1700
  br label %start_dispatch.exit

start_dispatch.exit:                              ; preds = %if.end22.i, %land.rhs.i.i77.i
  %cond42.i = phi i64 [ 0, %if.end22.i ], [ %24, %land.rhs.i.i77.i ], !dbg !1700
  %next.i = getelementptr inbounds i8, ptr %call23.i, i64 32, !dbg !1706
  store i64 %cond42.i, ptr %next.i, align 8, !dbg !1707, !tbaa !979
  ret void, !dbg !1634
}

; Function Attrs: convergent nounwind optsize
define hidden range(i32 0, 2) i32 @__kmpc_dispatch_next_8(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef writeonly %lower, ptr nocapture noundef writeonly %upper, ptr nocapture noundef writeonly %stride) local_unnamed_addr #3 !dbg !1708 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !1709
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !1711
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !1711, !tbaa !53
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1712, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %2, 1, !dbg !1716
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !1717

land.rhs.i.i.i:                                   ; preds = %entry
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1718, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !1719
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !1720
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1721
  %6 = sext i32 %5 to i64, !dbg !1722
  %conv.i = select i1 %4, i64 %6, i64 1, !dbg !1722
  %iterations.i = getelementptr inbounds i8, ptr %1, i64 16, !dbg !1723
  %7 = load i64, ptr %iterations.i, align 8, !dbg !1723, !tbaa !964
  %chunk.i = getelementptr inbounds i8, ptr %1, i64 24, !dbg !1724
  %8 = load i64, ptr %chunk.i, align 8, !dbg !1724, !tbaa !968
  %add.i = add i64 %7, -1, !dbg !1725
  %sub.i = add i64 %add.i, %8, !dbg !1726
  %div.i = udiv i64 %sub.i, %8, !dbg !1727
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1728
  %9 = load i8, ptr %ordered.i, align 8, !dbg !1728, !tbaa !737, !range !739, !noundef !11
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !1728
  %next.i = getelementptr inbounds i8, ptr %1, i64 32
  %next.promoted.i = load i64, ptr %next.i, align 8, !tbaa !979
  %cmp88.i = icmp ult i64 %next.promoted.i, %div.i
  %or.cond.i = select i1 %loadedv.i, i1 %cmp88.i, i1 false, !dbg !1729
  br i1 %or.cond.i, label %land.rhs.lr.ph.i, label %if.end.i, !dbg !1729

land.rhs.lr.ph.i:                                 ; preds = %thread_count.exit.i
  %10 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %conv5.i = sext i32 %10 to i64
  %div9.i = sdiv i32 %0, %10
  %conv10.i = sext i32 %div9.i to i64
  br label %land.rhs.i, !dbg !1730

land.rhs.i:                                       ; preds = %while.body.i, %land.rhs.lr.ph.i
  %11 = phi i64 [ %next.promoted.i, %land.rhs.lr.ph.i ], [ %inc.i, %while.body.i ]
  %rem.i = urem i64 %11, %conv.i, !dbg !1731
  %div6.i = udiv i64 %rem.i, %conv5.i, !dbg !1732
  %cmp11.not.i = icmp eq i64 %div6.i, %conv10.i, !dbg !1733
  br i1 %cmp11.not.i, label %if.end.i, label %while.body.i, !dbg !1734

while.body.i:                                     ; preds = %land.rhs.i
  %inc.i = add nuw i64 %11, 1, !dbg !1735
  store i64 %inc.i, ptr %next.i, align 8, !dbg !1735, !tbaa !979
  %cmp.i = icmp ult i64 %inc.i, %div.i, !dbg !1736
  br i1 %cmp.i, label %land.rhs.i, label %if.end.i, !dbg !1730, !llvm.loop !1737

if.end.i:                                         ; preds = %while.body.i, %land.rhs.i, %thread_count.exit.i
  %12 = phi i64 [ %next.promoted.i, %thread_count.exit.i ], [ %11, %land.rhs.i ], [ %inc.i, %while.body.i ], !dbg !1738
  %cmp15.not.i = icmp ult i64 %12, %div.i, !dbg !1739
  br i1 %cmp15.not.i, label %if.end18.i, label %next_chunk.exit, !dbg !1740

if.end18.i:                                       ; preds = %if.end.i
  %rem20.i = urem i64 %12, %conv.i, !dbg !1741
  br i1 %cmp.i.i.i, label %land.rhs.i.i85.i, label %thread_number.exit.i, !dbg !1742

land.rhs.i.i85.i:                                 ; preds = %if.end18.i
  %arrayidx.i.i86.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0
  %13 = load i32, ptr addrspace(3) %arrayidx.i.i86.i, align 4, !dbg !1745, !tbaa !59
  %cmp1.i.i87.i = icmp eq i32 %13, 0, !dbg !1746
  %14 = select i1 %cmp1.i.i87.i, i32 %0, i32 0, !dbg !1747
  %15 = zext nneg i32 %14 to i64, !dbg !1748
  br label %thread_number.exit.i

thread_number.exit.i:                             ; preds = %land.rhs.i.i85.i, %if.end18.i
  %spec.select.i.i = phi i64 [ %15, %land.rhs.i.i85.i ], [ 0, %if.end18.i ], !dbg !1749
  %cmp23.i = icmp eq i64 %rem20.i, %spec.select.i.i, !dbg !1750
  br i1 %cmp23.i, label %if.then25.i, label %if.end47.i, !dbg !1751

if.then25.i:                                      ; preds = %thread_number.exit.i
  %mul.i = mul i64 %12, %8, !dbg !1752
  br i1 %loadedv.i, label %cond.true.i, label %cond.end.i, !dbg !1753

cond.true.i:                                      ; preds = %if.then25.i
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0
  %16 = trunc i64 %mul.i to i32
  %17 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !1754, !tbaa !59
  %18 = add i32 %17, %16, !dbg !1753
  br label %cond.end.i, !dbg !1753

cond.end.i:                                       ; preds = %cond.true.i, %if.then25.i
  %cond.i = phi i32 [ %18, %cond.true.i ], [ 0, %if.then25.i ], !dbg !1753
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1755
  store i32 %cond.i, ptr %iteration.i, align 4, !dbg !1756, !tbaa !742
  %add36.i = add nuw i64 %12, 1, !dbg !1757
  %cmp37.i = icmp eq i64 %add36.i, %div.i, !dbg !1758
  %add43.i = add i64 %mul.i, %8
  %.add43.i = select i1 %cmp37.i, i64 %7, i64 %add43.i, !dbg !1759
  %sub46.i = add i64 %.add43.i, -1, !dbg !1760
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1761
  store i8 0, ptr %passed_on.i, align 8, !dbg !1762, !tbaa !757
  br label %if.end47.i, !dbg !1763

if.end47.i:                                       ; preds = %cond.end.i, %thread_number.exit.i
  %first.0 = phi i64 [ %mul.i, %cond.end.i ], [ 1, %thread_number.exit.i ], !dbg !1764
  %last.0 = phi i64 [ %sub46.i, %cond.end.i ], [ 0, %thread_number.exit.i ], !dbg !1764
  %cond54.i = select i1 %loadedv.i, i64 1, i64 %conv.i, !dbg !1765
  %add56.i = add i64 %12, %cond54.i, !dbg !1766
  store i64 %add56.i, ptr %next.i, align 8, !dbg !1766, !tbaa !979
  br label %next_chunk.exit, !dbg !1767

next_chunk.exit:                                  ; preds = %if.end.i, %if.end47.i
  %first.1 = phi i64 [ %first.0, %if.end47.i ], [ undef, %if.end.i ]
  %last.1 = phi i64 [ %last.0, %if.end47.i ], [ undef, %if.end.i ]
  br i1 %cmp15.not.i, label %if.end, label %if.then, !dbg !1711

if.then:                                          ; preds = %next_chunk.exit
  br i1 %loadedv.i, label %if.then.i, label %end_dispatch.exit, !dbg !1768

if.then.i:                                        ; preds = %if.then
  %19 = trunc i64 %7 to i32
  %arrayidx.i19 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0
  %20 = load i32, ptr addrspace(3) %arrayidx.i19, align 4, !dbg !1770, !tbaa !59
  %conv1.i = add i32 %20, %19, !dbg !1770
  store i32 %conv1.i, ptr addrspace(3) %arrayidx.i19, align 4, !dbg !1770, !tbaa !59
  br label %end_dispatch.exit, !dbg !1771

end_dispatch.exit:                                ; preds = %if.then, %if.then.i
  %21 = load ptr, ptr %1, align 8, !dbg !1772, !tbaa !957
  store ptr %21, ptr addrspace(3) %arrayidx, align 8, !dbg !1773, !tbaa !53
  tail call void @free(ptr noundef nonnull %1) #50, !dbg !1774
  br label %cleanup, !dbg !1711

if.end:                                           ; preds = %next_chunk.exit
  %lower2 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !1711
  %22 = load i64, ptr %lower2, align 8, !dbg !1711, !tbaa !961
  %add = add i64 %22, %first.1, !dbg !1711
  store i64 %add, ptr %lower, align 8, !dbg !1711, !tbaa !652
  %23 = load i64, ptr %lower2, align 8, !dbg !1711, !tbaa !961
  %add4 = add i64 %23, %last.1, !dbg !1711
  store i64 %add4, ptr %upper, align 8, !dbg !1711, !tbaa !652
  store i64 1, ptr %stride, align 8, !dbg !1711, !tbaa !652
  %cmp.not = icmp ugt i64 %first.1, %last.1, !dbg !1711
  br i1 %cmp.not, label %cleanup, label %if.then5, !dbg !1711

if.then5:                                         ; preds = %if.end
  %add6 = add i64 %last.1, 1
  %24 = load i64, ptr %iterations.i, align 8, !dbg !1711, !tbaa !964
  %cmp7 = icmp eq i64 %add6, %24, !dbg !1711
  %conv = zext i1 %cmp7 to i32, !dbg !1711
  store i32 %conv, ptr %has_last, align 4, !dbg !1711, !tbaa !59
  br label %cleanup, !dbg !1711

cleanup:                                          ; preds = %if.end, %if.then5, %end_dispatch.exit
  %retval.0 = phi i32 [ 0, %end_dispatch.exit ], [ 1, %if.then5 ], [ 1, %if.end ], !dbg !1711
  ret i32 %retval.0, !dbg !1711
}

; Function Attrs: nofree norecurse nounwind optsize
define hidden void @__kmpc_dispatch_fini_8(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #27 !dbg !1775 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !1776
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !1779
  %1 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1779, !tbaa !53
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1780
  %2 = load i8, ptr %ordered.i, align 8, !dbg !1780, !tbaa !737, !range !739, !noundef !11
  %loadedv.i = trunc nuw i8 %2 to i1, !dbg !1780
  br i1 %loadedv.i, label %land.lhs.true.i, label %end_iteration.exit, !dbg !1781

land.lhs.true.i:                                  ; preds = %entry
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1782
  %3 = load i8, ptr %passed_on.i, align 8, !dbg !1782, !tbaa !757, !range !739, !noundef !11
  %loadedv1.i = trunc nuw i8 %3 to i1, !dbg !1782
  br i1 %loadedv1.i, label %end_iteration.exit, label %while.cond.preheader.i, !dbg !1783

while.cond.preheader.i:                           ; preds = %land.lhs.true.i
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44
  %4 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) monotonic, align 8, !dbg !1784
  %5 = load i32, ptr %iteration.i, align 4, !dbg !1784, !tbaa !742
  %cmp.not9.i = icmp eq i32 %4, %5, !dbg !1784
  br i1 %cmp.not9.i, label %while.end.i, label %while.body.i, !dbg !1784

while.body.i:                                     ; preds = %while.cond.preheader.i, %while.body.i
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !1785
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) monotonic, align 8, !dbg !1784
  %7 = load i32, ptr %iteration.i, align 4, !dbg !1784, !tbaa !742
  %cmp.not.i = icmp eq i32 %6, %7, !dbg !1784
  br i1 %cmp.not.i, label %while.end.i, label %while.body.i, !dbg !1784, !llvm.loop !1787

while.end.i:                                      ; preds = %while.body.i, %while.cond.preheader.i
  %8 = atomicrmw add ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8), i32 1 monotonic, align 4, !dbg !1788
  br label %end_iteration.exit, !dbg !1789

end_iteration.exit:                               ; preds = %entry, %land.lhs.true.i, %while.end.i
  %iteration3.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1790
  %9 = load i32, ptr %iteration3.i, align 4, !dbg !1791, !tbaa !742
  %inc.i = add i32 %9, 1, !dbg !1791
  store i32 %inc.i, ptr %iteration3.i, align 4, !dbg !1791, !tbaa !742
  %passed_on4.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1792
  store i8 0, ptr %passed_on4.i, align 8, !dbg !1793, !tbaa !757
  ret void, !dbg !1794
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_for_static_loop_8(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %threads, i64 noundef %chunk) local_unnamed_addr #3 !dbg !1795 {
entry:
  %cond = tail call i64 @llvm.smax.i64(i64 %chunk, i64 1), !dbg !1796
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1797, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !1800
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !1801

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1802, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !1803
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !1804
  %4 = zext nneg i32 %3 to i64, !dbg !1796
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i64 [ %4, %land.rhs.i.i ], [ 0, %entry ], !dbg !1805
  %mul = mul i64 %spec.select.i, %cond, !dbg !1796
  %cmp131 = icmp ult i64 %mul, %iterations, !dbg !1796
  br i1 %cmp131, label %for.cond3.preheader.lr.ph, label %for.cond.cleanup, !dbg !1796

for.cond3.preheader.lr.ph:                        ; preds = %thread_number.exit
  %5 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i28 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %5
  br label %for.cond3.preheader, !dbg !1796

for.cond3.preheader:                              ; preds = %for.cond3.preheader.lr.ph, %thread_count.exit
  %6 = phi i32 [ %0, %for.cond3.preheader.lr.ph ], [ %8, %thread_count.exit ]
  %start.032 = phi i64 [ %mul, %for.cond3.preheader.lr.ph ], [ %add14, %thread_count.exit ]
  %add = add i64 %start.032, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %iterations), !dbg !1796
  %7 = icmp ult i64 %start.032, %invariant.umin, !dbg !1796
  br i1 %7, label %for.body9, label %for.cond.cleanup8, !dbg !1796

for.cond.cleanup:                                 ; preds = %thread_count.exit, %thread_number.exit
  ret void, !dbg !1796

for.cond.cleanup8.loopexit:                       ; preds = %for.body9
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1806, !tbaa !98
  br label %for.cond.cleanup8, !dbg !1806

for.cond.cleanup8:                                ; preds = %for.cond.cleanup8.loopexit, %for.cond3.preheader
  %8 = phi i32 [ %.pre, %for.cond.cleanup8.loopexit ], [ %6, %for.cond3.preheader ], !dbg !1806
  %cmp.i.i26 = icmp eq i32 %8, 1, !dbg !1809
  br i1 %cmp.i.i26, label %land.rhs.i.i27, label %thread_count.exit, !dbg !1810

land.rhs.i.i27:                                   ; preds = %for.cond.cleanup8
  %9 = load i32, ptr addrspace(3) %arrayidx.i.i28, align 4, !dbg !1811, !tbaa !59
  %cmp1.i.i29 = icmp eq i32 %9, 0, !dbg !1812
  br label %thread_count.exit

thread_count.exit:                                ; preds = %for.cond.cleanup8, %land.rhs.i.i27
  %10 = phi i1 [ false, %for.cond.cleanup8 ], [ %cmp1.i.i29, %land.rhs.i.i27 ], !dbg !1813
  %11 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1814
  %12 = sext i32 %11 to i64, !dbg !1796
  %conv12 = select i1 %10, i64 %12, i64 1, !dbg !1796
  %mul13 = mul i64 %conv12, %cond, !dbg !1796
  %add14 = add i64 %mul13, %start.032, !dbg !1796
  %cmp1 = icmp ult i64 %add14, %iterations, !dbg !1796
  br i1 %cmp1, label %for.cond3.preheader, label %for.cond.cleanup, !dbg !1796, !llvm.loop !1815

for.body9:                                        ; preds = %for.cond3.preheader, %for.body9
  %i.030 = phi i64 [ %inc, %for.body9 ], [ %start.032, %for.cond3.preheader ]
  tail call void %body(i64 noundef %i.030, ptr noundef %context) #50, !dbg !1796
  %inc = add nuw i64 %i.030, 1, !dbg !1796
  %13 = icmp ult i64 %inc, %invariant.umin, !dbg !1796
  br i1 %13, label %for.body9, label %for.cond.cleanup8.loopexit, !dbg !1796, !llvm.loop !1816
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_distribute_static_loop_8(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %chunk) local_unnamed_addr #3 !dbg !1817 {
entry:
  %cond = tail call i64 @llvm.smax.i64(i64 %chunk, i64 1), !dbg !1818
  %0 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1819
  %conv = sext i32 %0 to i64, !dbg !1818
  %mul = mul i64 %cond, %conv, !dbg !1818
  %cmp127 = icmp ult i64 %mul, %iterations, !dbg !1818
  br i1 %cmp127, label %for.cond3.preheader.lr.ph, label %for.cond.cleanup, !dbg !1818

for.cond3.preheader.lr.ph:                        ; preds = %entry
  %1 = tail call align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %2 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 12
  %3 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12
  br label %for.cond3.preheader, !dbg !1818

for.cond3.preheader:                              ; preds = %for.cond3.preheader.lr.ph, %for.cond.cleanup8
  %start.028 = phi i64 [ %mul, %for.cond3.preheader.lr.ph ], [ %add14, %for.cond.cleanup8 ]
  %add = add i64 %start.028, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %iterations), !dbg !1818
  %5 = icmp ult i64 %start.028, %invariant.umin, !dbg !1818
  br i1 %5, label %for.body9, label %for.cond.cleanup8, !dbg !1818

for.cond.cleanup:                                 ; preds = %for.cond.cleanup8, %entry
  ret void, !dbg !1818

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond3.preheader
  %6 = load i32, ptr addrspace(4) %2, align 4, !dbg !1821, !invariant.load !11
  %7 = load i16, ptr addrspace(4) %4, align 4, !dbg !1823, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %7 to i32, !dbg !1823
  %div.i = udiv i32 %6, %conv.i.i, !dbg !1825
  %conv12 = sext i32 %div.i to i64, !dbg !1818
  %mul13 = mul i64 %cond, %conv12, !dbg !1818
  %add14 = add i64 %mul13, %start.028, !dbg !1818
  %cmp1 = icmp ult i64 %add14, %iterations, !dbg !1818
  br i1 %cmp1, label %for.cond3.preheader, label %for.cond.cleanup, !dbg !1818, !llvm.loop !1826

for.body9:                                        ; preds = %for.cond3.preheader, %for.body9
  %i.026 = phi i64 [ %inc, %for.body9 ], [ %start.028, %for.cond3.preheader ]
  tail call void %body(i64 noundef %i.026, ptr noundef %context) #50, !dbg !1818
  %inc = add nuw i64 %i.026, 1, !dbg !1818
  %8 = icmp ult i64 %inc, %invariant.umin, !dbg !1818
  br i1 %8, label %for.body9, label %for.cond.cleanup8, !dbg !1818, !llvm.loop !1827
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_distribute_for_static_loop_8(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %threads, i64 noundef %team_chunk, i64 noundef %chunk) local_unnamed_addr #3 !dbg !1828 {
entry:
  %cond = tail call i64 @llvm.smax.i64(i64 %chunk, i64 1), !dbg !1829
  %0 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1830
  %conv = sext i32 %0 to i64, !dbg !1829
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1832, !tbaa !98
  %cmp.i.i = icmp eq i32 %1, 1, !dbg !1835
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !1836

land.rhs.i.i:                                     ; preds = %entry
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %2
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1837, !tbaa !59
  %cmp1.i.i = icmp eq i32 %3, 0, !dbg !1838
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !1839
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1840
  %6 = sext i32 %5 to i64, !dbg !1829
  %conv2 = select i1 %4, i64 %6, i64 1, !dbg !1829
  %mul = mul nsw i64 %conv2, %conv, !dbg !1829
  br i1 %cmp.i.i, label %land.rhs.i.i36, label %thread_number.exit, !dbg !1841

land.rhs.i.i36:                                   ; preds = %thread_count.exit
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i37 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %7
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i37, align 4, !dbg !1844, !tbaa !59
  %cmp1.i.i38 = icmp eq i32 %8, 0, !dbg !1845
  %9 = select i1 %cmp1.i.i38, i32 %7, i32 0, !dbg !1846
  %10 = zext nneg i32 %9 to i64, !dbg !1829
  br label %thread_number.exit

thread_number.exit:                               ; preds = %thread_count.exit, %land.rhs.i.i36
  %spec.select.i = phi i64 [ %10, %land.rhs.i.i36 ], [ 0, %thread_count.exit ], !dbg !1847
  %add = add nsw i64 %spec.select.i, %mul, !dbg !1829
  %mul5 = mul i64 %add, %cond, !dbg !1829
  %cmp646 = icmp ult i64 %mul5, %iterations, !dbg !1829
  br i1 %cmp646, label %for.cond8.preheader.lr.ph, label %for.cond.cleanup, !dbg !1829

for.cond8.preheader.lr.ph:                        ; preds = %thread_number.exit
  %11 = tail call align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %12 = getelementptr inbounds i8, ptr addrspace(4) %11, i64 12
  %13 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %14 = getelementptr inbounds i8, ptr addrspace(4) %13, i64 12
  %15 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i42 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %15
  br label %for.cond8.preheader, !dbg !1829

for.cond8.preheader:                              ; preds = %for.cond8.preheader.lr.ph, %thread_count.exit44
  %16 = phi i32 [ %1, %for.cond8.preheader.lr.ph ], [ %18, %thread_count.exit44 ]
  %start.047 = phi i64 [ %mul5, %for.cond8.preheader.lr.ph ], [ %add23, %thread_count.exit44 ]
  %add9 = add i64 %start.047, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add9, i64 %iterations), !dbg !1829
  %17 = icmp ult i64 %start.047, %invariant.umin, !dbg !1829
  br i1 %17, label %for.body15, label %for.cond.cleanup14, !dbg !1829

for.cond.cleanup:                                 ; preds = %thread_count.exit44, %thread_number.exit
  ret void, !dbg !1829

for.cond.cleanup14.loopexit:                      ; preds = %for.body15
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1848, !tbaa !98
  br label %for.cond.cleanup14, !dbg !1851

for.cond.cleanup14:                               ; preds = %for.cond.cleanup14.loopexit, %for.cond8.preheader
  %18 = phi i32 [ %.pre, %for.cond.cleanup14.loopexit ], [ %16, %for.cond8.preheader ], !dbg !1848
  %19 = load i32, ptr addrspace(4) %12, align 4, !dbg !1851, !invariant.load !11
  %20 = load i16, ptr addrspace(4) %14, align 4, !dbg !1853, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %20 to i32, !dbg !1853
  %div.i = udiv i32 %19, %conv.i.i, !dbg !1855
  %conv18 = sext i32 %div.i to i64, !dbg !1829
  %cmp.i.i39 = icmp eq i32 %18, 1, !dbg !1856
  br i1 %cmp.i.i39, label %land.rhs.i.i41, label %thread_count.exit44, !dbg !1857

land.rhs.i.i41:                                   ; preds = %for.cond.cleanup14
  %21 = load i32, ptr addrspace(3) %arrayidx.i.i42, align 4, !dbg !1858, !tbaa !59
  %cmp1.i.i43 = icmp eq i32 %21, 0, !dbg !1859
  br label %thread_count.exit44

thread_count.exit44:                              ; preds = %for.cond.cleanup14, %land.rhs.i.i41
  %22 = phi i1 [ false, %for.cond.cleanup14 ], [ %cmp1.i.i43, %land.rhs.i.i41 ], !dbg !1860
  %23 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1861
  %24 = sext i32 %23 to i64, !dbg !1829
  %conv20 = select i1 %22, i64 %24, i64 1, !dbg !1829
  %mul21 = mul i64 %cond, %conv18, !dbg !1829
  %mul22 = mul i64 %mul21, %conv20, !dbg !1829
  %add23 = add i64 %mul22, %start.047, !dbg !1829
  %cmp6 = icmp ult i64 %add23, %iterations, !dbg !1829
  br i1 %cmp6, label %for.cond8.preheader, label %for.cond.cleanup, !dbg !1829, !llvm.loop !1862

for.body15:                                       ; preds = %for.cond8.preheader, %for.body15
  %i.045 = phi i64 [ %inc, %for.body15 ], [ %start.047, %for.cond8.preheader ]
  tail call void %body(i64 noundef %i.045, ptr noundef %context) #50, !dbg !1829
  %inc = add nuw i64 %i.045, 1, !dbg !1829
  %25 = icmp ult i64 %inc, %invariant.umin, !dbg !1829
  br i1 %25, label %for.body15, label %for.cond.cleanup14.loopexit, !dbg !1829, !llvm.loop !1863
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define hidden void @__kmpc_for_static_init_8u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #29 !dbg !1864 {
entry:
  %0 = load i64, ptr %lower, align 8, !dbg !1865, !tbaa !652
  %1 = load i64, ptr %upper, align 8, !dbg !1865, !tbaa !652
  %cmp = icmp ult i64 %1, %0, !dbg !1865
  %reass.sub = sub i64 %1, %0, !dbg !1865
  %add = add i64 %reass.sub, 1, !dbg !1865
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1865
  %and.i = and i32 %schedule, 65535, !dbg !1866
  %2 = add nsw i32 %and.i, -91, !dbg !1868
  %3 = icmp ult i32 %2, 2, !dbg !1868
  br i1 %3, label %cond.true.i, label %cond.false.i, !dbg !1869

cond.true.i:                                      ; preds = %entry
  %4 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1870
  br label %cond.end.i, !dbg !1869

cond.false.i:                                     ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1872, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %5, 1, !dbg !1875
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %cond.end.i, !dbg !1876

land.rhs.i.i.i:                                   ; preds = %cond.false.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %6
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1877, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %7, 0, !dbg !1878
  %8 = select i1 %cmp1.i.i.i, i32 %6, i32 0, !dbg !1879
  br label %cond.end.i

cond.end.i:                                       ; preds = %land.rhs.i.i.i, %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %4, %cond.true.i ], [ %8, %land.rhs.i.i.i ], [ 0, %cond.false.i ], !dbg !1869
  %conv.i = sext i32 %cond.i to i64, !dbg !1869
  br i1 %3, label %cond.true5.i, label %cond.false7.i, !dbg !1880

cond.true5.i:                                     ; preds = %cond.end.i
  %9 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1881
  %10 = getelementptr inbounds i8, ptr addrspace(4) %9, i64 12, !dbg !1881
  %11 = load i32, ptr addrspace(4) %10, align 4, !dbg !1881, !invariant.load !11
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1883
  %13 = getelementptr inbounds i8, ptr addrspace(4) %12, i64 12, !dbg !1883
  %14 = load i16, ptr addrspace(4) %13, align 4, !dbg !1883, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i = zext nneg i16 %14 to i32, !dbg !1883
  %div.i.i = udiv i32 %11, %conv.i.i.i, !dbg !1885
  br label %cond.end9.i, !dbg !1880

cond.false7.i:                                    ; preds = %cond.end.i
  %15 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1886, !tbaa !98
  %cmp.i.i98.i = icmp eq i32 %15, 1, !dbg !1889
  br i1 %cmp.i.i98.i, label %land.rhs.i.i99.i, label %thread_count.exit.i, !dbg !1890

land.rhs.i.i99.i:                                 ; preds = %cond.false7.i
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i100.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %16
  %17 = load i32, ptr addrspace(3) %arrayidx.i.i100.i, align 4, !dbg !1891, !tbaa !59
  %cmp1.i.i101.i = icmp eq i32 %17, 0, !dbg !1892
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i99.i, %cond.false7.i
  %18 = phi i1 [ false, %cond.false7.i ], [ %cmp1.i.i101.i, %land.rhs.i.i99.i ], !dbg !1893
  %19 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1894
  %cond.i.i = select i1 %18, i32 %19, i32 1, !dbg !1894
  br label %cond.end9.i, !dbg !1880

cond.end9.i:                                      ; preds = %thread_count.exit.i, %cond.true5.i
  %cond10.i = phi i32 [ %div.i.i, %cond.true5.i ], [ %cond.i.i, %thread_count.exit.i ], !dbg !1880
  %conv11.i = sext i32 %cond10.i to i64, !dbg !1880
  %cmp12.i = icmp eq i32 %and.i, 93, !dbg !1895
  br i1 %cmp12.i, label %if.then.i, label %if.end.i, !dbg !1896

if.then.i:                                        ; preds = %cond.end9.i
  %20 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1897
  %conv15.i = sext i32 %20 to i64, !dbg !1899
  %mul.i = mul nsw i64 %conv11.i, %conv15.i, !dbg !1900
  %add.i = add nsw i64 %mul.i, %conv.i, !dbg !1901
  %21 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1902
  %22 = getelementptr inbounds i8, ptr addrspace(4) %21, i64 12, !dbg !1902
  %23 = load i32, ptr addrspace(4) %22, align 4, !dbg !1902, !invariant.load !11
  %24 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1904
  %25 = getelementptr inbounds i8, ptr addrspace(4) %24, i64 12, !dbg !1904
  %26 = load i16, ptr addrspace(4) %25, align 4, !dbg !1904, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i102.i = zext nneg i16 %26 to i32, !dbg !1904
  %div.i103.i = udiv i32 %23, %conv.i.i102.i, !dbg !1906
  %conv17.i = sext i32 %div.i103.i to i64, !dbg !1907
  %mul18.i = mul nsw i64 %conv17.i, %conv11.i, !dbg !1908
  br label %if.end.i, !dbg !1909

if.end.i:                                         ; preds = %if.then.i, %cond.end9.i
  %me.0.i = phi i64 [ %add.i, %if.then.i ], [ %conv.i, %cond.end9.i ], !dbg !1910
  %workers.0.i = phi i64 [ %mul18.i, %if.then.i ], [ %conv11.i, %cond.end9.i ], !dbg !1910
  %cmp27.i = icmp sgt i64 %chunk, 0
  br i1 %cmp27.i, label %switch.early.test.i, label %if.end35.i, !dbg !1911

switch.early.test.i:                              ; preds = %if.end.i
  %trunc.i = trunc i32 %schedule to i16, !dbg !1911
  switch i16 %trunc.i, label %if.then29.i [
    i16 92, label %if.end35.i
    i16 45, label %if.end35.i
    i16 34, label %if.end35.i
  ], !dbg !1911

if.then29.i:                                      ; preds = %switch.early.test.i
  %mul30.i = mul i64 %me.0.i, %chunk, !dbg !1912
  %mul31.i = mul i64 %workers.0.i, %chunk, !dbg !1913
  %sub.i = add i64 %cond, -1, !dbg !1914
  %div.i = udiv i64 %sub.i, %chunk, !dbg !1915
  %rem.i = urem i64 %div.i, %workers.0.i, !dbg !1916
  %cmp32.i = icmp eq i64 %rem.i, %me.0.i, !dbg !1917
  br label %share_of.exit, !dbg !1918

if.end35.i:                                       ; preds = %switch.early.test.i, %switch.early.test.i, %switch.early.test.i, %if.end.i
  %cond.frozen = freeze i64 %cond, !dbg !1919
  %workers.0.i.frozen = freeze i64 %workers.0.i, !dbg !1919
  %div36.i = udiv i64 %cond.frozen, %workers.0.i.frozen, !dbg !1919
  %27 = mul i64 %div36.i, %workers.0.i.frozen, !dbg !1920
  %rem37.i.decomposed = sub i64 %cond.frozen, %27, !dbg !1920
  %mul39.i = mul i64 %div36.i, %me.0.i, !dbg !1921
  %cmp40.i = icmp ult i64 %me.0.i, %rem37.i.decomposed, !dbg !1922
  %cond45.i = tail call i64 @llvm.umin.i64(i64 %me.0.i, i64 %rem37.i.decomposed), !dbg !1923
  %add46.i = add i64 %cond45.i, %mul39.i, !dbg !1924
  %conv50.i = zext i1 %cmp40.i to i64, !dbg !1925
  %add51.i = add i64 %div36.i, %conv50.i, !dbg !1926
  %cmp56.not.i = icmp ne i64 %add51.i, 0, !dbg !1927
  %add58.i = add i64 %add51.i, %add46.i, !dbg !1928
  %cmp59.i = icmp eq i64 %add58.i, %cond, !dbg !1928
  %28 = select i1 %cmp56.not.i, i1 %cmp59.i, i1 false, !dbg !1928
  br label %share_of.exit

share_of.exit:                                    ; preds = %if.then29.i, %if.end35.i
  %retval.sroa.0.0.i = phi i64 [ %mul30.i, %if.then29.i ], [ %add46.i, %if.end35.i ], !dbg !1910
  %retval.sroa.3.0.i = phi i64 [ %chunk, %if.then29.i ], [ %add51.i, %if.end35.i ], !dbg !1910
  %retval.sroa.6.0.i = phi i64 [ %mul31.i, %if.then29.i ], [ %cond, %if.end35.i ], !dbg !1910
  %retval.sroa.9.0.in.i = phi i1 [ %cmp32.i, %if.then29.i ], [ %28, %if.end35.i ]
  %add1 = add i64 %retval.sroa.0.0.i, %0, !dbg !1865
  store i64 %add1, ptr %lower, align 8, !dbg !1865, !tbaa !652
  %add4 = add i64 %retval.sroa.3.0.i, -1, !dbg !1865
  %sub5 = add i64 %add4, %add1, !dbg !1865
  store i64 %sub5, ptr %upper, align 8, !dbg !1865, !tbaa !652
  store i64 %retval.sroa.6.0.i, ptr %stride, align 8, !dbg !1865, !tbaa !652
  %conv = zext i1 %retval.sroa.9.0.in.i to i32, !dbg !1865
  store i32 %conv, ptr %has_last, align 4, !dbg !1865, !tbaa !59
  ret void, !dbg !1865
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define hidden void @__kmpc_distribute_static_init_8u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #29 !dbg !1929 {
entry:
  %0 = load i64, ptr %lower, align 8, !dbg !1930, !tbaa !652
  %1 = load i64, ptr %upper, align 8, !dbg !1930, !tbaa !652
  %cmp.i = icmp ult i64 %1, %0, !dbg !1930
  %reass.sub = sub i64 %1, %0, !dbg !1930
  %add.i = add i64 %reass.sub, 1, !dbg !1930
  %cond.i = select i1 %cmp.i, i64 0, i64 %add.i, !dbg !1930
  %and.i.i = and i32 %schedule, 65535, !dbg !1932
  %2 = add nsw i32 %and.i.i, -91, !dbg !1934
  %3 = icmp ult i32 %2, 2, !dbg !1934
  br i1 %3, label %cond.true.i.i, label %cond.false.i.i, !dbg !1935

cond.true.i.i:                                    ; preds = %entry
  %4 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1936
  br label %cond.end.i.i, !dbg !1935

cond.false.i.i:                                   ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1938, !tbaa !98
  %cmp.i.i.i.i = icmp eq i32 %5, 1, !dbg !1941
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %cond.end.i.i, !dbg !1942

land.rhs.i.i.i.i:                                 ; preds = %cond.false.i.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %6
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !1943, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %7, 0, !dbg !1944
  %8 = select i1 %cmp1.i.i.i.i, i32 %6, i32 0, !dbg !1945
  br label %cond.end.i.i

cond.end.i.i:                                     ; preds = %land.rhs.i.i.i.i, %cond.false.i.i, %cond.true.i.i
  %cond.i.i = phi i32 [ %4, %cond.true.i.i ], [ %8, %land.rhs.i.i.i.i ], [ 0, %cond.false.i.i ], !dbg !1935
  %conv.i.i = sext i32 %cond.i.i to i64, !dbg !1935
  br i1 %3, label %cond.true5.i.i, label %cond.false7.i.i, !dbg !1946

cond.true5.i.i:                                   ; preds = %cond.end.i.i
  %9 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1947
  %10 = getelementptr inbounds i8, ptr addrspace(4) %9, i64 12, !dbg !1947
  %11 = load i32, ptr addrspace(4) %10, align 4, !dbg !1947, !invariant.load !11
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1949
  %13 = getelementptr inbounds i8, ptr addrspace(4) %12, i64 12, !dbg !1949
  %14 = load i16, ptr addrspace(4) %13, align 4, !dbg !1949, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i.i = zext nneg i16 %14 to i32, !dbg !1949
  %div.i.i.i = udiv i32 %11, %conv.i.i.i.i, !dbg !1951
  br label %cond.end9.i.i, !dbg !1946

cond.false7.i.i:                                  ; preds = %cond.end.i.i
  %15 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !1952, !tbaa !98
  %cmp.i.i98.i.i = icmp eq i32 %15, 1, !dbg !1955
  br i1 %cmp.i.i98.i.i, label %land.rhs.i.i99.i.i, label %thread_count.exit.i.i, !dbg !1956

land.rhs.i.i99.i.i:                               ; preds = %cond.false7.i.i
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i100.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %16
  %17 = load i32, ptr addrspace(3) %arrayidx.i.i100.i.i, align 4, !dbg !1957, !tbaa !59
  %cmp1.i.i101.i.i = icmp eq i32 %17, 0, !dbg !1958
  br label %thread_count.exit.i.i

thread_count.exit.i.i:                            ; preds = %land.rhs.i.i99.i.i, %cond.false7.i.i
  %18 = phi i1 [ false, %cond.false7.i.i ], [ %cmp1.i.i101.i.i, %land.rhs.i.i99.i.i ], !dbg !1959
  %19 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !1960
  %cond.i.i.i = select i1 %18, i32 %19, i32 1, !dbg !1960
  br label %cond.end9.i.i, !dbg !1946

cond.end9.i.i:                                    ; preds = %thread_count.exit.i.i, %cond.true5.i.i
  %cond10.i.i = phi i32 [ %div.i.i.i, %cond.true5.i.i ], [ %cond.i.i.i, %thread_count.exit.i.i ], !dbg !1946
  %conv11.i.i = sext i32 %cond10.i.i to i64, !dbg !1946
  %cmp12.i.i = icmp eq i32 %and.i.i, 93, !dbg !1961
  br i1 %cmp12.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !1962

if.then.i.i:                                      ; preds = %cond.end9.i.i
  %20 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !1963
  %conv15.i.i = sext i32 %20 to i64, !dbg !1965
  %mul.i.i = mul nsw i64 %conv11.i.i, %conv15.i.i, !dbg !1966
  %add.i.i = add nsw i64 %mul.i.i, %conv.i.i, !dbg !1967
  %21 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !1968
  %22 = getelementptr inbounds i8, ptr addrspace(4) %21, i64 12, !dbg !1968
  %23 = load i32, ptr addrspace(4) %22, align 4, !dbg !1968, !invariant.load !11
  %24 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !1970
  %25 = getelementptr inbounds i8, ptr addrspace(4) %24, i64 12, !dbg !1970
  %26 = load i16, ptr addrspace(4) %25, align 4, !dbg !1970, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i102.i.i = zext nneg i16 %26 to i32, !dbg !1970
  %div.i103.i.i = udiv i32 %23, %conv.i.i102.i.i, !dbg !1972
  %conv17.i.i = sext i32 %div.i103.i.i to i64, !dbg !1973
  %mul18.i.i = mul nsw i64 %conv17.i.i, %conv11.i.i, !dbg !1974
  br label %if.end.i.i, !dbg !1975

if.end.i.i:                                       ; preds = %if.then.i.i, %cond.end9.i.i
  %me.0.i.i = phi i64 [ %add.i.i, %if.then.i.i ], [ %conv.i.i, %cond.end9.i.i ], !dbg !1976
  %workers.0.i.i = phi i64 [ %mul18.i.i, %if.then.i.i ], [ %conv11.i.i, %cond.end9.i.i ], !dbg !1976
  %cmp27.i.i = icmp sgt i64 %chunk, 0
  br i1 %cmp27.i.i, label %switch.early.test.i.i, label %if.end35.i.i, !dbg !1977

switch.early.test.i.i:                            ; preds = %if.end.i.i
  %trunc.i.i = trunc i32 %schedule to i16, !dbg !1977
  switch i16 %trunc.i.i, label %if.then29.i.i [
    i16 92, label %if.end35.i.i
    i16 45, label %if.end35.i.i
    i16 34, label %if.end35.i.i
  ], !dbg !1977

if.then29.i.i:                                    ; preds = %switch.early.test.i.i
  %mul30.i.i = mul i64 %me.0.i.i, %chunk, !dbg !1978
  %mul31.i.i = mul i64 %workers.0.i.i, %chunk, !dbg !1979
  %sub.i.i = add i64 %cond.i, -1, !dbg !1980
  %div.i.i = udiv i64 %sub.i.i, %chunk, !dbg !1981
  %rem.i.i = urem i64 %div.i.i, %workers.0.i.i, !dbg !1982
  %cmp32.i.i = icmp eq i64 %rem.i.i, %me.0.i.i, !dbg !1983
  br label %__kmpc_for_static_init_8u.exit, !dbg !1984

if.end35.i.i:                                     ; preds = %switch.early.test.i.i, %switch.early.test.i.i, %switch.early.test.i.i, %if.end.i.i
  %cond.i.frozen = freeze i64 %cond.i, !dbg !1985
  %workers.0.i.i.frozen = freeze i64 %workers.0.i.i, !dbg !1985
  %div36.i.i = udiv i64 %cond.i.frozen, %workers.0.i.i.frozen, !dbg !1985
  %27 = mul i64 %div36.i.i, %workers.0.i.i.frozen, !dbg !1986
  %rem37.i.i.decomposed = sub i64 %cond.i.frozen, %27, !dbg !1986
  %mul39.i.i = mul i64 %div36.i.i, %me.0.i.i, !dbg !1987
  %cmp40.i.i = icmp ult i64 %me.0.i.i, %rem37.i.i.decomposed, !dbg !1988
  %cond45.i.i = tail call i64 @llvm.umin.i64(i64 %me.0.i.i, i64 %rem37.i.i.decomposed), !dbg !1989
  %add46.i.i = add i64 %cond45.i.i, %mul39.i.i, !dbg !1990
  %conv50.i.i = zext i1 %cmp40.i.i to i64, !dbg !1991
  %add51.i.i = add i64 %div36.i.i, %conv50.i.i, !dbg !1992
  %cmp56.not.i.i = icmp ne i64 %add51.i.i, 0, !dbg !1993
  %add58.i.i = add i64 %add51.i.i, %add46.i.i, !dbg !1994
  %cmp59.i.i = icmp eq i64 %add58.i.i, %cond.i, !dbg !1994
  %28 = select i1 %cmp56.not.i.i, i1 %cmp59.i.i, i1 false, !dbg !1994
  br label %__kmpc_for_static_init_8u.exit

__kmpc_for_static_init_8u.exit:                   ; preds = %if.then29.i.i, %if.end35.i.i
  %retval.sroa.0.0.i.i = phi i64 [ %mul30.i.i, %if.then29.i.i ], [ %add46.i.i, %if.end35.i.i ], !dbg !1976
  %retval.sroa.3.0.i.i = phi i64 [ %chunk, %if.then29.i.i ], [ %add51.i.i, %if.end35.i.i ], !dbg !1976
  %retval.sroa.6.0.i.i = phi i64 [ %mul31.i.i, %if.then29.i.i ], [ %cond.i, %if.end35.i.i ], !dbg !1976
  %retval.sroa.9.0.in.i.i = phi i1 [ %cmp32.i.i, %if.then29.i.i ], [ %28, %if.end35.i.i ]
  %add1.i = add i64 %retval.sroa.0.0.i.i, %0, !dbg !1930
  store i64 %add1.i, ptr %lower, align 8, !dbg !1930, !tbaa !652
  %add4.i = add i64 %retval.sroa.3.0.i.i, -1, !dbg !1930
  %sub5.i = add i64 %add4.i, %add1.i, !dbg !1930
  store i64 %sub5.i, ptr %upper, align 8, !dbg !1930, !tbaa !652
  store i64 %retval.sroa.6.0.i.i, ptr %stride, align 8, !dbg !1930, !tbaa !652
  %conv.i = zext i1 %retval.sroa.9.0.in.i.i to i32, !dbg !1930
  store i32 %conv.i, ptr %has_last, align 4, !dbg !1930, !tbaa !59
  ret void, !dbg !1995
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_dispatch_init_8u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, i64 noundef %lower, i64 noundef %upper, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #3 !dbg !1996 {
entry:
  %cmp = icmp ult i64 %upper, %lower, !dbg !1997
  %reass.sub = sub i64 %upper, %lower, !dbg !1997
  %add = add i64 %reass.sub, 1, !dbg !1997
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1997
  %and.i = and i32 %schedule, 65535, !dbg !1998
  %0 = add nsw i32 %and.i, -65, !dbg !2000
  %or.cond.i = icmp ult i32 %0, 8, !dbg !2000
  br i1 %or.cond.i, label %land.rhs.i, label %land.end.i, !dbg !2000

land.rhs.i:                                       ; preds = %entry
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2001, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %1, 1, !dbg !2004
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !2005

land.rhs.i.i.i:                                   ; preds = %land.rhs.i
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %2
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !2006, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !2007
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %land.rhs.i
  %4 = phi i1 [ false, %land.rhs.i ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !2008
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2009
  %cmp280.i = icmp sgt i32 %5, 1, !dbg !2010
  %cmp2.i = select i1 %4, i1 %cmp280.i, i1 false, !dbg !2010
  br label %land.end.i

land.end.i:                                       ; preds = %thread_count.exit.i, %entry
  %6 = phi i1 [ false, %entry ], [ %cmp2.i, %thread_count.exit.i ], !dbg !2011
  %storedv.i = zext i1 %6 to i8, !dbg !2012
  %cmp3.i = icmp eq i32 %and.i, 37, !dbg !2013
  %cmp4.i = icmp eq i32 %and.i, 69, !dbg !2014
  %7 = or i1 %cmp3.i, %cmp4.i, !dbg !2014
  %trunc.i = trunc i32 %schedule to i16, !dbg !2015
  switch i16 %trunc.i, label %if.end.i [
    i16 69, label %if.then.i
    i16 37, label %if.then.i
  ], !dbg !2015

if.then.i:                                        ; preds = %land.end.i, %land.end.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2016
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %8, !dbg !2019
  %current.sroa.0.0.copyload.i.i = load i32, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !2019, !tbaa !59
  %current.sroa.55.0.arrayidx.sroa_idx.i.i = getelementptr inbounds i8, ptr addrspace(3) %arrayidx.i.i, i32 6, !dbg !2019
  %current.sroa.55.0.copyload.i.i = load i8, ptr addrspace(3) %current.sroa.55.0.arrayidx.sroa_idx.i.i, align 2, !dbg !2019, !tbaa !91
  %cmp.i.i = icmp sgt i32 %current.sroa.0.0.copyload.i.i, 0, !dbg !2020
  %cmp2.i.i = icmp ne i8 %current.sroa.55.0.copyload.i.i, 1, !dbg !2021
  %conv3.i.i = zext i1 %cmp2.i.i to i32, !dbg !2021
  %cond.i63.i = select i1 %cmp.i.i, i32 %current.sroa.0.0.copyload.i.i, i32 %conv3.i.i, !dbg !2021
  %conv.i = sext i32 %cond.i63.i to i64, !dbg !2022
  br label %if.end.i, !dbg !2023

if.end.i:                                         ; preds = %if.then.i, %land.end.i
  %chunk.addr.0.i = phi i64 [ %conv.i, %if.then.i ], [ %chunk, %land.end.i ]
  switch i16 %trunc.i, label %lor.lhs.false11.i [
    i16 66, label %if.then17.i
    i16 34, label %if.then17.i
  ], !dbg !2024

lor.lhs.false11.i:                                ; preds = %if.end.i
  %cmp15.i = icmp eq i64 %chunk.addr.0.i, 0
  %or.cond45.i = select i1 %7, i1 %cmp15.i, i1 false, !dbg !2025
  br i1 %or.cond45.i, label %if.then17.i, label %if.end22.i, !dbg !2025

if.then17.i:                                      ; preds = %lor.lhs.false11.i, %if.end.i, %if.end.i
  %9 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2026, !tbaa !98
  %cmp.i.i64.i = icmp eq i32 %9, 1, !dbg !2029
  br i1 %cmp.i.i64.i, label %land.rhs.i.i66.i, label %thread_count.exit69.i, !dbg !2030

land.rhs.i.i66.i:                                 ; preds = %if.then17.i
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i67.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %10
  %11 = load i32, ptr addrspace(3) %arrayidx.i.i67.i, align 4, !dbg !2031, !tbaa !59
  %cmp1.i.i68.i = icmp eq i32 %11, 0, !dbg !2032
  br label %thread_count.exit69.i

thread_count.exit69.i:                            ; preds = %land.rhs.i.i66.i, %if.then17.i
  %12 = phi i1 [ false, %if.then17.i ], [ %cmp1.i.i68.i, %land.rhs.i.i66.i ], !dbg !2033
  %13 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2034
  %14 = sext i32 %13 to i64, !dbg !2035
  %conv19.i = select i1 %12, i64 %14, i64 1, !dbg !2035
  %add.i = add i64 %cond, -1, !dbg !2036
  %sub.i = add i64 %add.i, %conv19.i, !dbg !2037
  br i1 %cmp.i.i64.i, label %land.rhs.i.i72.i, label %thread_count.exit75.i, !dbg !2038

land.rhs.i.i72.i:                                 ; preds = %thread_count.exit69.i
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i73.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %15
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i73.i, align 4, !dbg !2041, !tbaa !59
  %cmp1.i.i74.i = icmp eq i32 %16, 0, !dbg !2042
  %17 = select i1 %cmp1.i.i74.i, i32 %13, i32 1, !dbg !2043
  %18 = sext i32 %17 to i64, !dbg !2044
  br label %thread_count.exit75.i

thread_count.exit75.i:                            ; preds = %land.rhs.i.i72.i, %thread_count.exit69.i
  %cond.i71.i = phi i64 [ 1, %thread_count.exit69.i ], [ %18, %land.rhs.i.i72.i ], !dbg !2045
  %div.i = udiv i64 %sub.i, %cond.i71.i, !dbg !2046
  br label %if.end22.i, !dbg !2047

if.end22.i:                                       ; preds = %thread_count.exit75.i, %lor.lhs.false11.i
  %chunk.addr.1.i = phi i64 [ %div.i, %thread_count.exit75.i ], [ %chunk.addr.0.i, %lor.lhs.false11.i ], !dbg !2011
  %call23.i = tail call ptr @malloc(i64 noundef 56) #50, !dbg !2048
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2049
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %19, !dbg !2051
  %20 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !2051, !tbaa !53
  store ptr %20, ptr %call23.i, align 8, !dbg !2052, !tbaa !957
  store ptr %call23.i, ptr addrspace(3) %arrayidx.i, align 8, !dbg !2053, !tbaa !53
  %lower28.i = getelementptr inbounds i8, ptr %call23.i, i64 8, !dbg !2054
  store i64 %lower, ptr %lower28.i, align 8, !dbg !2055, !tbaa !961
  %iterations29.i = getelementptr inbounds i8, ptr %call23.i, i64 16, !dbg !2056
  store i64 %cond, ptr %iterations29.i, align 8, !dbg !2057, !tbaa !964
  %cond.i = tail call i64 @llvm.smax.i64(i64 %chunk.addr.1.i, i64 1), !dbg !2058
  %chunk32.i = getelementptr inbounds i8, ptr %call23.i, i64 24, !dbg !2059
  store i64 %cond.i, ptr %chunk32.i, align 8, !dbg !2060, !tbaa !968
  %ordered34.i = getelementptr inbounds i8, ptr %call23.i, i64 40, !dbg !2061
  store i8 %storedv.i, ptr %ordered34.i, align 8, !dbg !2062, !tbaa !737
  %21 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4
  %cmp.i.i76.i = icmp ne i32 %21, 1
  %or.cond82.not.i = select i1 %6, i1 true, i1 %cmp.i.i76.i, !dbg !2063
  br i1 %or.cond82.not.i, label %start_dispatch.exit, label %land.rhs.i.i77.i, !dbg !2063

land.rhs.i.i77.i:                                 ; preds = %if.end22.i
  %arrayidx.i.i78.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %19
  %22 = load i32, ptr addrspace(3) %arrayidx.i.i78.i, align 4, !dbg !2064, !tbaa !59
  %cmp1.i.i79.i = icmp eq i32 %22, 0, !dbg !2067
  %23 = select i1 %cmp1.i.i79.i, i32 %19, i32 0, !dbg !2068
  %24 = zext nneg i32 %23 to i64, !dbg !2063
  br label %start_dispatch.exit

start_dispatch.exit:                              ; preds = %if.end22.i, %land.rhs.i.i77.i
  %cond42.i = phi i64 [ 0, %if.end22.i ], [ %24, %land.rhs.i.i77.i ], !dbg !2063
  %next.i = getelementptr inbounds i8, ptr %call23.i, i64 32, !dbg !2069
  store i64 %cond42.i, ptr %next.i, align 8, !dbg !2070, !tbaa !979
  ret void, !dbg !1997
}

; Function Attrs: convergent nounwind optsize
define hidden range(i32 0, 2) i32 @__kmpc_dispatch_next_8u(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef writeonly %lower, ptr nocapture noundef writeonly %upper, ptr nocapture noundef writeonly %stride) local_unnamed_addr #3 !dbg !2071 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2072
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !2074
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !2074, !tbaa !53
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2075, !tbaa !98
  %cmp.i.i.i = icmp eq i32 %2, 1, !dbg !2079
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !2080

land.rhs.i.i.i:                                   ; preds = %entry
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !2081, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !2082
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !2083
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2084
  %6 = sext i32 %5 to i64, !dbg !2085
  %conv.i = select i1 %4, i64 %6, i64 1, !dbg !2085
  %iterations.i = getelementptr inbounds i8, ptr %1, i64 16, !dbg !2086
  %7 = load i64, ptr %iterations.i, align 8, !dbg !2086, !tbaa !964
  %chunk.i = getelementptr inbounds i8, ptr %1, i64 24, !dbg !2087
  %8 = load i64, ptr %chunk.i, align 8, !dbg !2087, !tbaa !968
  %add.i = add i64 %7, -1, !dbg !2088
  %sub.i = add i64 %add.i, %8, !dbg !2089
  %div.i = udiv i64 %sub.i, %8, !dbg !2090
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !2091
  %9 = load i8, ptr %ordered.i, align 8, !dbg !2091, !tbaa !737, !range !739, !noundef !11
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !2091
  %next.i = getelementptr inbounds i8, ptr %1, i64 32
  %next.promoted.i = load i64, ptr %next.i, align 8, !tbaa !979
  %cmp88.i = icmp ult i64 %next.promoted.i, %div.i
  %or.cond.i = select i1 %loadedv.i, i1 %cmp88.i, i1 false, !dbg !2092
  br i1 %or.cond.i, label %land.rhs.lr.ph.i, label %if.end.i, !dbg !2092

land.rhs.lr.ph.i:                                 ; preds = %thread_count.exit.i
  %10 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %conv5.i = sext i32 %10 to i64
  %div9.i = sdiv i32 %0, %10
  %conv10.i = sext i32 %div9.i to i64
  br label %land.rhs.i, !dbg !2093

land.rhs.i:                                       ; preds = %while.body.i, %land.rhs.lr.ph.i
  %11 = phi i64 [ %next.promoted.i, %land.rhs.lr.ph.i ], [ %inc.i, %while.body.i ]
  %rem.i = urem i64 %11, %conv.i, !dbg !2094
  %div6.i = udiv i64 %rem.i, %conv5.i, !dbg !2095
  %cmp11.not.i = icmp eq i64 %div6.i, %conv10.i, !dbg !2096
  br i1 %cmp11.not.i, label %if.end.i, label %while.body.i, !dbg !2097

while.body.i:                                     ; preds = %land.rhs.i
  %inc.i = add nuw i64 %11, 1, !dbg !2098
  store i64 %inc.i, ptr %next.i, align 8, !dbg !2098, !tbaa !979
  %cmp.i = icmp ult i64 %inc.i, %div.i, !dbg !2099
  br i1 %cmp.i, label %land.rhs.i, label %if.end.i, !dbg !2093, !llvm.loop !2100

if.end.i:                                         ; preds = %while.body.i, %land.rhs.i, %thread_count.exit.i
  %12 = phi i64 [ %next.promoted.i, %thread_count.exit.i ], [ %11, %land.rhs.i ], [ %inc.i, %while.body.i ], !dbg !2101
  %cmp15.not.i = icmp ult i64 %12, %div.i, !dbg !2102
  br i1 %cmp15.not.i, label %if.end18.i, label %next_chunk.exit, !dbg !2103

if.end18.i:                                       ; preds = %if.end.i
  %rem20.i = urem i64 %12, %conv.i, !dbg !2104
  br i1 %cmp.i.i.i, label %land.rhs.i.i85.i, label %thread_number.exit.i, !dbg !2105

land.rhs.i.i85.i:                                 ; preds = %if.end18.i
  %arrayidx.i.i86.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %0
  %13 = load i32, ptr addrspace(3) %arrayidx.i.i86.i, align 4, !dbg !2108, !tbaa !59
  %cmp1.i.i87.i = icmp eq i32 %13, 0, !dbg !2109
  %14 = select i1 %cmp1.i.i87.i, i32 %0, i32 0, !dbg !2110
  %15 = zext nneg i32 %14 to i64, !dbg !2111
  br label %thread_number.exit.i

thread_number.exit.i:                             ; preds = %land.rhs.i.i85.i, %if.end18.i
  %spec.select.i.i = phi i64 [ %15, %land.rhs.i.i85.i ], [ 0, %if.end18.i ], !dbg !2112
  %cmp23.i = icmp eq i64 %rem20.i, %spec.select.i.i, !dbg !2113
  br i1 %cmp23.i, label %if.then25.i, label %if.end47.i, !dbg !2114

if.then25.i:                                      ; preds = %thread_number.exit.i
  %mul.i = mul i64 %12, %8, !dbg !2115
  br i1 %loadedv.i, label %cond.true.i, label %cond.end.i, !dbg !2116

cond.true.i:                                      ; preds = %if.then25.i
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0
  %16 = trunc i64 %mul.i to i32
  %17 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !2117, !tbaa !59
  %18 = add i32 %17, %16, !dbg !2116
  br label %cond.end.i, !dbg !2116

cond.end.i:                                       ; preds = %cond.true.i, %if.then25.i
  %cond.i = phi i32 [ %18, %cond.true.i ], [ 0, %if.then25.i ], !dbg !2116
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !2118
  store i32 %cond.i, ptr %iteration.i, align 4, !dbg !2119, !tbaa !742
  %add36.i = add nuw i64 %12, 1, !dbg !2120
  %cmp37.i = icmp eq i64 %add36.i, %div.i, !dbg !2121
  %add43.i = add i64 %mul.i, %8
  %.add43.i = select i1 %cmp37.i, i64 %7, i64 %add43.i, !dbg !2122
  %sub46.i = add i64 %.add43.i, -1, !dbg !2123
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !2124
  store i8 0, ptr %passed_on.i, align 8, !dbg !2125, !tbaa !757
  br label %if.end47.i, !dbg !2126

if.end47.i:                                       ; preds = %cond.end.i, %thread_number.exit.i
  %first.0 = phi i64 [ %mul.i, %cond.end.i ], [ 1, %thread_number.exit.i ], !dbg !2127
  %last.0 = phi i64 [ %sub46.i, %cond.end.i ], [ 0, %thread_number.exit.i ], !dbg !2127
  %cond54.i = select i1 %loadedv.i, i64 1, i64 %conv.i, !dbg !2128
  %add56.i = add i64 %12, %cond54.i, !dbg !2129
  store i64 %add56.i, ptr %next.i, align 8, !dbg !2129, !tbaa !979
  br label %next_chunk.exit, !dbg !2130

next_chunk.exit:                                  ; preds = %if.end.i, %if.end47.i
  %first.1 = phi i64 [ %first.0, %if.end47.i ], [ undef, %if.end.i ]
  %last.1 = phi i64 [ %last.0, %if.end47.i ], [ undef, %if.end.i ]
  br i1 %cmp15.not.i, label %if.end, label %if.then, !dbg !2074

if.then:                                          ; preds = %next_chunk.exit
  br i1 %loadedv.i, label %if.then.i, label %end_dispatch.exit, !dbg !2131

if.then.i:                                        ; preds = %if.then
  %19 = trunc i64 %7 to i32
  %arrayidx.i19 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i32 0, i32 %0
  %20 = load i32, ptr addrspace(3) %arrayidx.i19, align 4, !dbg !2133, !tbaa !59
  %conv1.i = add i32 %20, %19, !dbg !2133
  store i32 %conv1.i, ptr addrspace(3) %arrayidx.i19, align 4, !dbg !2133, !tbaa !59
  br label %end_dispatch.exit, !dbg !2134

end_dispatch.exit:                                ; preds = %if.then, %if.then.i
  %21 = load ptr, ptr %1, align 8, !dbg !2135, !tbaa !957
  store ptr %21, ptr addrspace(3) %arrayidx, align 8, !dbg !2136, !tbaa !53
  tail call void @free(ptr noundef nonnull %1) #50, !dbg !2137
  br label %cleanup, !dbg !2074

if.end:                                           ; preds = %next_chunk.exit
  %lower2 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !2074
  %22 = load i64, ptr %lower2, align 8, !dbg !2074, !tbaa !961
  %add = add i64 %22, %first.1, !dbg !2074
  store i64 %add, ptr %lower, align 8, !dbg !2074, !tbaa !652
  %23 = load i64, ptr %lower2, align 8, !dbg !2074, !tbaa !961
  %add4 = add i64 %23, %last.1, !dbg !2074
  store i64 %add4, ptr %upper, align 8, !dbg !2074, !tbaa !652
  store i64 1, ptr %stride, align 8, !dbg !2074, !tbaa !652
  %cmp.not = icmp ugt i64 %first.1, %last.1, !dbg !2074
  br i1 %cmp.not, label %cleanup, label %if.then5, !dbg !2074

if.then5:                                         ; preds = %if.end
  %add6 = add i64 %last.1, 1
  %24 = load i64, ptr %iterations.i, align 8, !dbg !2074, !tbaa !964
  %cmp7 = icmp eq i64 %add6, %24, !dbg !2074
  %conv = zext i1 %cmp7 to i32, !dbg !2074
  store i32 %conv, ptr %has_last, align 4, !dbg !2074, !tbaa !59
  br label %cleanup, !dbg !2074

cleanup:                                          ; preds = %if.end, %if.then5, %end_dispatch.exit
  %retval.0 = phi i32 [ 0, %end_dispatch.exit ], [ 1, %if.then5 ], [ 1, %if.end ], !dbg !2074
  ret i32 %retval.0, !dbg !2074
}

; Function Attrs: nofree norecurse nounwind optsize
define hidden void @__kmpc_dispatch_fini_8u(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #27 !dbg !2138 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2139
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i32 0, i32 %0, !dbg !2142
  %1 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !2142, !tbaa !53
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !2143
  %2 = load i8, ptr %ordered.i, align 8, !dbg !2143, !tbaa !737, !range !739, !noundef !11
  %loadedv.i = trunc nuw i8 %2 to i1, !dbg !2143
  br i1 %loadedv.i, label %land.lhs.true.i, label %end_iteration.exit, !dbg !2144

land.lhs.true.i:                                  ; preds = %entry
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !2145
  %3 = load i8, ptr %passed_on.i, align 8, !dbg !2145, !tbaa !757, !range !739, !noundef !11
  %loadedv1.i = trunc nuw i8 %3 to i1, !dbg !2145
  br i1 %loadedv1.i, label %end_iteration.exit, label %while.cond.preheader.i, !dbg !2146

while.cond.preheader.i:                           ; preds = %land.lhs.true.i
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44
  %4 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) monotonic, align 8, !dbg !2147
  %5 = load i32, ptr %iteration.i, align 4, !dbg !2147, !tbaa !742
  %cmp.not9.i = icmp eq i32 %4, %5, !dbg !2147
  br i1 %cmp.not9.i, label %while.end.i, label %while.body.i, !dbg !2147

while.body.i:                                     ; preds = %while.cond.preheader.i, %while.body.i
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !2148
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8) monotonic, align 8, !dbg !2147
  %7 = load i32, ptr %iteration.i, align 4, !dbg !2147, !tbaa !742
  %cmp.not.i = icmp eq i32 %6, %7, !dbg !2147
  br i1 %cmp.not.i, label %while.end.i, label %while.body.i, !dbg !2147, !llvm.loop !2150

while.end.i:                                      ; preds = %while.body.i, %while.cond.preheader.i
  %8 = atomicrmw add ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i32 8), i32 1 monotonic, align 4, !dbg !2151
  br label %end_iteration.exit, !dbg !2152

end_iteration.exit:                               ; preds = %entry, %land.lhs.true.i, %while.end.i
  %iteration3.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !2153
  %9 = load i32, ptr %iteration3.i, align 4, !dbg !2154, !tbaa !742
  %inc.i = add i32 %9, 1, !dbg !2154
  store i32 %inc.i, ptr %iteration3.i, align 4, !dbg !2154, !tbaa !742
  %passed_on4.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !2155
  store i8 0, ptr %passed_on4.i, align 8, !dbg !2156, !tbaa !757
  ret void, !dbg !2157
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_for_static_loop_8u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %threads, i64 noundef %chunk) local_unnamed_addr #3 !dbg !2158 {
entry:
  %cond = tail call i64 @llvm.umax.i64(i64 %chunk, i64 1), !dbg !2159
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2160, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2163
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !2164

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2165, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2166
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !2167
  %4 = zext nneg i32 %3 to i64, !dbg !2159
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i64 [ %4, %land.rhs.i.i ], [ 0, %entry ], !dbg !2168
  %mul = mul i64 %spec.select.i, %cond, !dbg !2159
  %cmp131 = icmp ult i64 %mul, %iterations, !dbg !2159
  br i1 %cmp131, label %for.cond3.preheader.lr.ph, label %for.cond.cleanup, !dbg !2159

for.cond3.preheader.lr.ph:                        ; preds = %thread_number.exit
  %5 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i28 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %5
  br label %for.cond3.preheader, !dbg !2159

for.cond3.preheader:                              ; preds = %for.cond3.preheader.lr.ph, %thread_count.exit
  %6 = phi i32 [ %0, %for.cond3.preheader.lr.ph ], [ %8, %thread_count.exit ]
  %start.032 = phi i64 [ %mul, %for.cond3.preheader.lr.ph ], [ %add14, %thread_count.exit ]
  %add = add i64 %start.032, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %iterations), !dbg !2159
  %7 = icmp ult i64 %start.032, %invariant.umin, !dbg !2159
  br i1 %7, label %for.body9, label %for.cond.cleanup8, !dbg !2159

for.cond.cleanup:                                 ; preds = %thread_count.exit, %thread_number.exit
  ret void, !dbg !2159

for.cond.cleanup8.loopexit:                       ; preds = %for.body9
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2169, !tbaa !98
  br label %for.cond.cleanup8, !dbg !2169

for.cond.cleanup8:                                ; preds = %for.cond.cleanup8.loopexit, %for.cond3.preheader
  %8 = phi i32 [ %.pre, %for.cond.cleanup8.loopexit ], [ %6, %for.cond3.preheader ], !dbg !2169
  %cmp.i.i26 = icmp eq i32 %8, 1, !dbg !2172
  br i1 %cmp.i.i26, label %land.rhs.i.i27, label %thread_count.exit, !dbg !2173

land.rhs.i.i27:                                   ; preds = %for.cond.cleanup8
  %9 = load i32, ptr addrspace(3) %arrayidx.i.i28, align 4, !dbg !2174, !tbaa !59
  %cmp1.i.i29 = icmp eq i32 %9, 0, !dbg !2175
  br label %thread_count.exit

thread_count.exit:                                ; preds = %for.cond.cleanup8, %land.rhs.i.i27
  %10 = phi i1 [ false, %for.cond.cleanup8 ], [ %cmp1.i.i29, %land.rhs.i.i27 ], !dbg !2176
  %11 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2177
  %12 = sext i32 %11 to i64, !dbg !2159
  %conv12 = select i1 %10, i64 %12, i64 1, !dbg !2159
  %mul13 = mul i64 %conv12, %cond, !dbg !2159
  %add14 = add i64 %mul13, %start.032, !dbg !2159
  %cmp1 = icmp ult i64 %add14, %iterations, !dbg !2159
  br i1 %cmp1, label %for.cond3.preheader, label %for.cond.cleanup, !dbg !2159, !llvm.loop !2178

for.body9:                                        ; preds = %for.cond3.preheader, %for.body9
  %i.030 = phi i64 [ %inc, %for.body9 ], [ %start.032, %for.cond3.preheader ]
  tail call void %body(i64 noundef %i.030, ptr noundef %context) #50, !dbg !2159
  %inc = add nuw i64 %i.030, 1, !dbg !2159
  %13 = icmp ult i64 %inc, %invariant.umin, !dbg !2159
  br i1 %13, label %for.body9, label %for.cond.cleanup8.loopexit, !dbg !2159, !llvm.loop !2179
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_distribute_static_loop_8u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %chunk) local_unnamed_addr #3 !dbg !2180 {
entry:
  %cond = tail call i64 @llvm.umax.i64(i64 %chunk, i64 1), !dbg !2181
  %0 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !2182
  %conv = sext i32 %0 to i64, !dbg !2181
  %mul = mul i64 %cond, %conv, !dbg !2181
  %cmp127 = icmp ult i64 %mul, %iterations, !dbg !2181
  br i1 %cmp127, label %for.cond3.preheader.lr.ph, label %for.cond.cleanup, !dbg !2181

for.cond3.preheader.lr.ph:                        ; preds = %entry
  %1 = tail call align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %2 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 12
  %3 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12
  br label %for.cond3.preheader, !dbg !2181

for.cond3.preheader:                              ; preds = %for.cond3.preheader.lr.ph, %for.cond.cleanup8
  %start.028 = phi i64 [ %mul, %for.cond3.preheader.lr.ph ], [ %add14, %for.cond.cleanup8 ]
  %add = add i64 %start.028, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %iterations), !dbg !2181
  %5 = icmp ult i64 %start.028, %invariant.umin, !dbg !2181
  br i1 %5, label %for.body9, label %for.cond.cleanup8, !dbg !2181

for.cond.cleanup:                                 ; preds = %for.cond.cleanup8, %entry
  ret void, !dbg !2181

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond3.preheader
  %6 = load i32, ptr addrspace(4) %2, align 4, !dbg !2184, !invariant.load !11
  %7 = load i16, ptr addrspace(4) %4, align 4, !dbg !2186, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %7 to i32, !dbg !2186
  %div.i = udiv i32 %6, %conv.i.i, !dbg !2188
  %conv12 = sext i32 %div.i to i64, !dbg !2181
  %mul13 = mul i64 %cond, %conv12, !dbg !2181
  %add14 = add i64 %mul13, %start.028, !dbg !2181
  %cmp1 = icmp ult i64 %add14, %iterations, !dbg !2181
  br i1 %cmp1, label %for.cond3.preheader, label %for.cond.cleanup, !dbg !2181, !llvm.loop !2189

for.body9:                                        ; preds = %for.cond3.preheader, %for.body9
  %i.026 = phi i64 [ %inc, %for.body9 ], [ %start.028, %for.cond3.preheader ]
  tail call void %body(i64 noundef %i.026, ptr noundef %context) #50, !dbg !2181
  %inc = add nuw i64 %i.026, 1, !dbg !2181
  %8 = icmp ult i64 %inc, %invariant.umin, !dbg !2181
  br i1 %8, label %for.body9, label %for.cond.cleanup8, !dbg !2181, !llvm.loop !2190
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_distribute_for_static_loop_8u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %threads, i64 noundef %team_chunk, i64 noundef %chunk) local_unnamed_addr #3 !dbg !2191 {
entry:
  %cond = tail call i64 @llvm.umax.i64(i64 %chunk, i64 1), !dbg !2192
  %0 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !2193
  %conv = sext i32 %0 to i64, !dbg !2192
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2195, !tbaa !98
  %cmp.i.i = icmp eq i32 %1, 1, !dbg !2198
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !2199

land.rhs.i.i:                                     ; preds = %entry
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %2
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2200, !tbaa !59
  %cmp1.i.i = icmp eq i32 %3, 0, !dbg !2201
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !2202
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2203
  %6 = sext i32 %5 to i64, !dbg !2192
  %conv2 = select i1 %4, i64 %6, i64 1, !dbg !2192
  %mul = mul nsw i64 %conv2, %conv, !dbg !2192
  br i1 %cmp.i.i, label %land.rhs.i.i36, label %thread_number.exit, !dbg !2204

land.rhs.i.i36:                                   ; preds = %thread_count.exit
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i37 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %7
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i37, align 4, !dbg !2207, !tbaa !59
  %cmp1.i.i38 = icmp eq i32 %8, 0, !dbg !2208
  %9 = select i1 %cmp1.i.i38, i32 %7, i32 0, !dbg !2209
  %10 = zext nneg i32 %9 to i64, !dbg !2192
  br label %thread_number.exit

thread_number.exit:                               ; preds = %thread_count.exit, %land.rhs.i.i36
  %spec.select.i = phi i64 [ %10, %land.rhs.i.i36 ], [ 0, %thread_count.exit ], !dbg !2210
  %add = add nsw i64 %spec.select.i, %mul, !dbg !2192
  %mul5 = mul i64 %add, %cond, !dbg !2192
  %cmp646 = icmp ult i64 %mul5, %iterations, !dbg !2192
  br i1 %cmp646, label %for.cond8.preheader.lr.ph, label %for.cond.cleanup, !dbg !2192

for.cond8.preheader.lr.ph:                        ; preds = %thread_number.exit
  %11 = tail call align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %12 = getelementptr inbounds i8, ptr addrspace(4) %11, i64 12
  %13 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %14 = getelementptr inbounds i8, ptr addrspace(4) %13, i64 12
  %15 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i42 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %15
  br label %for.cond8.preheader, !dbg !2192

for.cond8.preheader:                              ; preds = %for.cond8.preheader.lr.ph, %thread_count.exit44
  %16 = phi i32 [ %1, %for.cond8.preheader.lr.ph ], [ %18, %thread_count.exit44 ]
  %start.047 = phi i64 [ %mul5, %for.cond8.preheader.lr.ph ], [ %add23, %thread_count.exit44 ]
  %add9 = add i64 %start.047, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add9, i64 %iterations), !dbg !2192
  %17 = icmp ult i64 %start.047, %invariant.umin, !dbg !2192
  br i1 %17, label %for.body15, label %for.cond.cleanup14, !dbg !2192

for.cond.cleanup:                                 ; preds = %thread_count.exit44, %thread_number.exit
  ret void, !dbg !2192

for.cond.cleanup14.loopexit:                      ; preds = %for.body15
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2211, !tbaa !98
  br label %for.cond.cleanup14, !dbg !2214

for.cond.cleanup14:                               ; preds = %for.cond.cleanup14.loopexit, %for.cond8.preheader
  %18 = phi i32 [ %.pre, %for.cond.cleanup14.loopexit ], [ %16, %for.cond8.preheader ], !dbg !2211
  %19 = load i32, ptr addrspace(4) %12, align 4, !dbg !2214, !invariant.load !11
  %20 = load i16, ptr addrspace(4) %14, align 4, !dbg !2216, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %20 to i32, !dbg !2216
  %div.i = udiv i32 %19, %conv.i.i, !dbg !2218
  %conv18 = sext i32 %div.i to i64, !dbg !2192
  %cmp.i.i39 = icmp eq i32 %18, 1, !dbg !2219
  br i1 %cmp.i.i39, label %land.rhs.i.i41, label %thread_count.exit44, !dbg !2220

land.rhs.i.i41:                                   ; preds = %for.cond.cleanup14
  %21 = load i32, ptr addrspace(3) %arrayidx.i.i42, align 4, !dbg !2221, !tbaa !59
  %cmp1.i.i43 = icmp eq i32 %21, 0, !dbg !2222
  br label %thread_count.exit44

thread_count.exit44:                              ; preds = %for.cond.cleanup14, %land.rhs.i.i41
  %22 = phi i1 [ false, %for.cond.cleanup14 ], [ %cmp1.i.i43, %land.rhs.i.i41 ], !dbg !2223
  %23 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2224
  %24 = sext i32 %23 to i64, !dbg !2192
  %conv20 = select i1 %22, i64 %24, i64 1, !dbg !2192
  %mul21 = mul i64 %cond, %conv18, !dbg !2192
  %mul22 = mul i64 %mul21, %conv20, !dbg !2192
  %add23 = add i64 %mul22, %start.047, !dbg !2192
  %cmp6 = icmp ult i64 %add23, %iterations, !dbg !2192
  br i1 %cmp6, label %for.cond8.preheader, label %for.cond.cleanup, !dbg !2192, !llvm.loop !2225

for.body15:                                       ; preds = %for.cond8.preheader, %for.body15
  %i.045 = phi i64 [ %inc, %for.body15 ], [ %start.047, %for.cond8.preheader ]
  tail call void %body(i64 noundef %i.045, ptr noundef %context) #50, !dbg !2192
  %inc = add nuw i64 %i.045, 1, !dbg !2192
  %25 = icmp ult i64 %inc, %invariant.umin, !dbg !2192
  br i1 %25, label %for.body15, label %for.cond.cleanup14.loopexit, !dbg !2192, !llvm.loop !2226
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none)
define hidden i32 @__kmpc_shuffle_int32(i32 noundef %value, i16 noundef signext %offset, i16 noundef signext %width) local_unnamed_addr #30 !dbg !2227 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %1 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !2229
  %sub.i = add i32 %1, 1023, !dbg !2232
  %and.i = and i32 %sub.i, %0, !dbg !2233
  %conv = sext i16 %offset to i32, !dbg !2234
  %add = add nsw i32 %and.i, %conv, !dbg !2235
  %sub = add nsw i32 %1, -1, !dbg !2236
  %and = and i32 %add, %sub, !dbg !2237
  %mul.i = shl nsw i32 %and, 2, !dbg !2238
  %2 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %mul.i, i32 %value), !dbg !2241
  ret i32 %2, !dbg !2242
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none)
define hidden i64 @__kmpc_shuffle_int64(i64 noundef %value, i16 noundef signext %offset, i16 noundef signext %width) local_unnamed_addr #30 !dbg !2243 {
entry:
  %conv = trunc i64 %value to i32, !dbg !2244
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %1 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !2245
  %sub.i.i = add i32 %1, 1023, !dbg !2249
  %and.i.i = and i32 %sub.i.i, %0, !dbg !2250
  %conv.i = sext i16 %offset to i32, !dbg !2251
  %add.i = add nsw i32 %and.i.i, %conv.i, !dbg !2252
  %sub.i = add nsw i32 %1, -1, !dbg !2253
  %and.i = and i32 %add.i, %sub.i, !dbg !2254
  %mul.i.i = shl nsw i32 %and.i, 2, !dbg !2255
  %2 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %mul.i.i, i32 %conv), !dbg !2257
  %shr = lshr i64 %value, 32, !dbg !2258
  %conv1 = trunc nuw i64 %shr to i32, !dbg !2259
  %3 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %mul.i.i, i32 %conv1), !dbg !2260
  %conv3 = sext i32 %3 to i64, !dbg !2263
  %shl = shl nsw i64 %conv3, 32, !dbg !2264
  %conv4 = zext i32 %2 to i64, !dbg !2265
  %or = or disjoint i64 %shl, %conv4, !dbg !2266
  ret i64 %or, !dbg !2267
}

; Function Attrs: convergent nounwind optsize
define hidden range(i32 0, 2) i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr nocapture noundef readnone %at, i64 noundef %bytes, ptr noundef %list, ptr nocapture noundef readonly %combine, ptr nocapture noundef readonly %gather) local_unnamed_addr #3 !dbg !2268 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2269, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2272
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !2273

land.rhs.i.i:                                     ; preds = %entry
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2274, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2275
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %3 = phi i1 [ %cmp1.i.i, %land.rhs.i.i ], [ false, %entry ], !dbg !2276
  %4 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2277
  %cond.i = select i1 %3, i32 %4, i32 1, !dbg !2277
  %5 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !2278
  %add = add i32 %5, -1, !dbg !2280
  %sub = add i32 %add, %cond.i, !dbg !2281
  %div = sdiv i32 %sub, %5, !dbg !2282
  br i1 %cmp.i.i, label %land.rhs.i.i17, label %if.then.i, !dbg !2283

land.rhs.i.i17:                                   ; preds = %thread_count.exit
  %arrayidx.i.i18 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %6 = load i32, ptr addrspace(3) %arrayidx.i.i18, align 4, !dbg !2286, !tbaa !59
  %cmp1.i.i19 = icmp eq i32 %6, 0, !dbg !2287
  br i1 %cmp1.i.i19, label %if.end.i, label %if.then.i, !dbg !2288

if.then.i:                                        ; preds = %land.rhs.i.i17, %thread_count.exit
  %sub.i.i = add i32 %5, 1023, !dbg !2289
  %and.i.i = and i32 %sub.i.i, %1, !dbg !2291
  %sh_prom.i = zext nneg i32 %and.i.i to i64, !dbg !2292
  %shl.i = shl nuw i64 1, %sh_prom.i, !dbg !2292
  br label %team_lanes.exit, !dbg !2293

if.end.i:                                         ; preds = %land.rhs.i.i17
  %sub.i10.i = add i32 %5, 1023, !dbg !2294
  %and.i11.i = and i32 %sub.i10.i, %1, !dbg !2296
  %sub.neg.i = sub nsw i32 %and.i11.i, %1, !dbg !2297
  %sub4.i = add i32 %sub.neg.i, %4, !dbg !2298
  %spec.select.i = tail call i32 @llvm.smin.i32(i32 %sub4.i, i32 %5), !dbg !2299
  %sub7.i = sub nsw i32 64, %spec.select.i, !dbg !2300
  %sh_prom8.i = zext nneg i32 %sub7.i to i64, !dbg !2301
  %shr.i = lshr i64 -1, %sh_prom8.i, !dbg !2301
  br label %team_lanes.exit

team_lanes.exit:                                  ; preds = %if.then.i, %if.end.i
  %and.i.i21.pre-phi = phi i32 [ %and.i.i, %if.then.i ], [ %and.i11.i, %if.end.i ], !dbg !2302
  %retval.0.i = phi i64 [ %shl.i, %if.then.i ], [ %shr.i, %if.end.i ], !dbg !2306
  %7 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %retval.0.i), !dbg !2307
  %cast = trunc nuw nsw i64 %7 to i32, !dbg !2307
  %cmp11.i = icmp ugt i64 %7, 1, !dbg !2308
  br i1 %cmp11.i, label %for.body.i.preheader, label %reduce_lanes.exit, !dbg !2309

for.body.i.preheader:                             ; preds = %team_lanes.exit
  %invariant.op = sub nsw i32 %cast, %and.i.i21.pre-phi, !dbg !2309
  br label %for.body.i, !dbg !2309

for.body.i:                                       ; preds = %for.body.i.preheader, %for.body.i
  %offset.012.i = phi i32 [ %mul.i, %for.body.i ], [ 1, %for.body.i.preheader ]
  %mul.i = shl nsw i32 %offset.012.i, 1, !dbg !2310
  %8 = add i32 %mul.i, 1023, !dbg !2311
  %9 = and i32 %8, %and.i.i21.pre-phi, !dbg !2311
  %cmp1.i = icmp ne i32 %9, 0, !dbg !2311
  %cmp2.i = icmp sge i32 %offset.012.i, %invariant.op, !dbg !2312
  %.not.i = select i1 %cmp1.i, i1 true, i1 %cmp2.i, !dbg !2313
  %conv.i = zext i1 %.not.i to i16, !dbg !2313
  %conv3.i = trunc i32 %offset.012.i to i16, !dbg !2314
  tail call void %combine(ptr noundef %list, i16 noundef signext %conv.i, i16 noundef signext %conv3.i, i16 noundef signext 2) #50, !dbg !2315
  %cmp.i = icmp slt i32 %mul.i, %cast, !dbg !2308
  br i1 %cmp.i, label %for.body.i, label %reduce_lanes.exit, !dbg !2309, !llvm.loop !2316

reduce_lanes.exit:                                ; preds = %for.body.i, %team_lanes.exit
  %cmp = icmp sgt i32 %div, 1, !dbg !2318
  br i1 %cmp, label %if.then, label %if.end8, !dbg !2319

if.then:                                          ; preds = %reduce_lanes.exit
  tail call void %gather(ptr noundef %list, i32 noundef %div) #50, !dbg !2320
  %cmp6 = icmp slt i32 %1, %5, !dbg !2321
  br i1 %cmp6, label %for.body.i25, label %if.end8, !dbg !2322

for.body.i25:                                     ; preds = %if.then, %for.body.i25
  %offset.012.i26 = phi i32 [ %mul.i27, %for.body.i25 ], [ 1, %if.then ]
  %mul.i27 = shl nsw i32 %offset.012.i26, 1, !dbg !2323
  %10 = add i32 %mul.i27, 1023, !dbg !2325
  %11 = and i32 %10, %and.i.i21.pre-phi, !dbg !2325
  %cmp1.i28 = icmp ne i32 %11, 0, !dbg !2325
  %add.i29 = add nsw i32 %offset.012.i26, %and.i.i21.pre-phi, !dbg !2326
  %cmp2.i30 = icmp sge i32 %add.i29, %div, !dbg !2326
  %.not.i31 = select i1 %cmp1.i28, i1 true, i1 %cmp2.i30, !dbg !2327
  %conv.i32 = zext i1 %.not.i31 to i16, !dbg !2327
  %conv3.i33 = trunc i32 %offset.012.i26 to i16, !dbg !2328
  tail call void %combine(ptr noundef %list, i16 noundef signext %conv.i32, i16 noundef signext %conv3.i33, i16 noundef signext 2) #50, !dbg !2329
  %cmp.i34 = icmp slt i32 %mul.i27, %div, !dbg !2330
  br i1 %cmp.i34, label %for.body.i25, label %if.end8, !dbg !2331, !llvm.loop !2332

if.end8:                                          ; preds = %for.body.i25, %if.then, %reduce_lanes.exit
  %12 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2334, !tbaa !98
  %cmp.i.i36 = icmp eq i32 %12, 1, !dbg !2337
  br i1 %cmp.i.i36, label %land.rhs.i.i38, label %thread_number.exit, !dbg !2338

land.rhs.i.i38:                                   ; preds = %if.end8
  %arrayidx.i.i39 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %13 = load i32, ptr addrspace(3) %arrayidx.i.i39, align 4, !dbg !2339, !tbaa !59
  %cmp1.i.i40 = icmp ne i32 %13, 0, !dbg !2340
  %14 = icmp eq i32 %1, 0, !dbg !2341
  %15 = or i1 %14, %cmp1.i.i40, !dbg !2341
  %16 = zext i1 %15 to i32, !dbg !2341
  br label %thread_number.exit

thread_number.exit:                               ; preds = %if.end8, %land.rhs.i.i38
  %spec.select.i37 = phi i32 [ %16, %land.rhs.i.i38 ], [ 1, %if.end8 ], !dbg !2342
  ret i32 %spec.select.i37, !dbg !2343
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #23

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define hidden ptr @__kmpc_reduction_get_fixed_buffer() local_unnamed_addr #31 !dbg !2344 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 16), align 8, !dbg !2345, !tbaa !100
  %reduction_buffer = getelementptr inbounds i8, ptr %0, i64 8, !dbg !2346
  %1 = load ptr, ptr %reduction_buffer, align 8, !dbg !2346, !tbaa !2347
  ret ptr %1, !dbg !2349
}

; Function Attrs: convergent nounwind optsize
define hidden range(i32 0, 2) i32 @__kmpc_gpu_xteam_reduce_nowait(ptr nocapture noundef readnone %at, ptr noundef %list, ptr nocapture noundef readnone %combine, ptr nocapture noundef readnone %gather, ptr nocapture noundef readonly %store, ptr nocapture noundef readonly %load, ptr nocapture noundef readonly %add_slot) local_unnamed_addr #3 !dbg !2350 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !2351, !tbaa !96
  %tobool.not = icmp eq i32 %0, 0, !dbg !2352
  %1 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %cmp.not = icmp eq i32 %1, 0
  %or.cond = or i1 %cmp.not, %tobool.not, !dbg !2353
  br i1 %or.cond, label %if.end, label %return, !dbg !2353

if.end:                                           ; preds = %entry
  %2 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !2354
  %3 = getelementptr inbounds i8, ptr addrspace(4) %2, i64 12, !dbg !2354
  %4 = load i32, ptr addrspace(4) %3, align 4, !dbg !2354, !invariant.load !11
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !2356
  %6 = getelementptr inbounds i8, ptr addrspace(4) %5, i64 12, !dbg !2356
  %7 = load i16, ptr addrspace(4) %6, align 4, !dbg !2356, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %7 to i32, !dbg !2356
  %div.i = udiv i32 %4, %conv.i.i, !dbg !2358
  %cmp2 = icmp eq i32 %div.i, 1, !dbg !2359
  br i1 %cmp2, label %return, label %if.end4, !dbg !2360

if.end4:                                          ; preds = %if.end
  %8 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 16), align 8, !dbg !2361, !tbaa !100
  %9 = load ptr, ptr %8, align 8, !dbg !2362, !tbaa !2363
  %10 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !2365
  tail call void %store(ptr noundef %9, i32 noundef %10, ptr noundef %list) #50, !dbg !2367
  %teams_done = getelementptr inbounds i8, ptr %8, i64 16, !dbg !2368
  fence syncscope("agent") release, !dbg !2369
  %11 = atomicrmw add ptr %teams_done, i32 1 monotonic, align 4, !dbg !2372
  %sub.i = add i32 %div.i, -1, !dbg !2373
  %cmp.not.i = icmp eq i32 %11, %sub.i, !dbg !2374
  br i1 %cmp.not.i, label %if.end.i, label %return, !dbg !2372

if.end.i:                                         ; preds = %if.end4
  fence syncscope("agent") acquire, !dbg !2375
  %12 = load ptr, ptr %8, align 8, !dbg !2376, !tbaa !2363
  tail call void %load(ptr noundef %12, i32 noundef 0, ptr noundef %list) #50, !dbg !2377
  %cmp5.i.not = icmp ult i32 %4, %conv.i.i, !dbg !2380
  br i1 %cmp5.i.not, label %return, label %for.body.i, !dbg !2381

for.body.i:                                       ; preds = %if.end.i, %for.body.i
  %slot.06.i = phi i32 [ %inc.i, %for.body.i ], [ 1, %if.end.i ]
  tail call void %add_slot(ptr noundef %12, i32 noundef %slot.06.i, ptr noundef %list) #50, !dbg !2382
  %inc.i = add nuw i32 %slot.06.i, 1, !dbg !2383
  %exitcond.not.i = icmp eq i32 %inc.i, %div.i, !dbg !2380
  br i1 %exitcond.not.i, label %return, label %for.body.i, !dbg !2381, !llvm.loop !2384

return:                                           ; preds = %for.body.i, %if.end4, %if.end.i, %entry, %if.end
  %retval.1 = phi i32 [ 1, %if.end ], [ 0, %entry ], [ 1, %if.end.i ], [ 0, %if.end4 ], [ 1, %for.body.i ], !dbg !2386
  ret i32 %retval.1, !dbg !2387
}

; Function Attrs: convergent nounwind optsize
define hidden range(i32 0, 2) i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr nocapture noundef readnone %at, ptr noundef %buffer, i32 noundef %slots, i64 noundef %bytes, ptr noundef %list, ptr nocapture noundef readnone %combine, ptr nocapture noundef readnone %gather, ptr nocapture noundef readonly %store, ptr nocapture noundef readonly %add_to_slot, ptr nocapture noundef readonly %load, ptr nocapture noundef readonly %add_slot) local_unnamed_addr #3 !dbg !2388 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !2389, !tbaa !96
  %tobool.not = icmp eq i32 %0, 0, !dbg !2390
  %1 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %cmp.not = icmp eq i32 %1, 0
  %or.cond = or i1 %cmp.not, %tobool.not, !dbg !2391
  br i1 %or.cond, label %if.end, label %return, !dbg !2391

if.end:                                           ; preds = %entry
  %2 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 16), align 8, !dbg !2392, !tbaa !100
  %3 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !2393
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12, !dbg !2393
  %5 = load i32, ptr addrspace(4) %4, align 4, !dbg !2393, !invariant.load !11
  %6 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !2395
  %7 = getelementptr inbounds i8, ptr addrspace(4) %6, i64 12, !dbg !2395
  %8 = load i16, ptr addrspace(4) %7, align 4, !dbg !2395, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %8 to i32, !dbg !2395
  %div.i = udiv i32 %5, %conv.i.i, !dbg !2397
  %9 = atomicrmw add ptr %2, i32 1 monotonic, align 8, !dbg !2398
  %cmp2 = icmp ult i32 %9, %slots, !dbg !2399
  br i1 %cmp2, label %if.then3, label %while.cond.preheader, !dbg !2400

while.cond.preheader:                             ; preds = %if.end
  %teams_done = getelementptr inbounds i8, ptr %2, i64 4
  %rem = urem i32 %9, %slots
  %sub = sub i32 %9, %rem
  %10 = load atomic i32, ptr %teams_done acquire, align 4, !dbg !2401
  %cmp530 = icmp ult i32 %10, %sub, !dbg !2402
  br i1 %cmp530, label %while.body, label %while.end, !dbg !2403

if.then3:                                         ; preds = %if.end
  tail call void %store(ptr noundef %buffer, i32 noundef %9, ptr noundef %list) #50, !dbg !2404
  br label %if.end7, !dbg !2405

while.body:                                       ; preds = %while.cond.preheader, %while.body
  tail call void @llvm.amdgcn.s.sleep(i32 1), !dbg !2406
  %11 = load atomic i32, ptr %teams_done acquire, align 4, !dbg !2401
  %cmp5 = icmp ult i32 %11, %sub, !dbg !2402
  br i1 %cmp5, label %while.body, label %while.end, !dbg !2403, !llvm.loop !2408

while.end:                                        ; preds = %while.body, %while.cond.preheader
  tail call void %add_to_slot(ptr noundef %buffer, i32 noundef %rem, ptr noundef %list) #50, !dbg !2410
  br label %if.end7

if.end7:                                          ; preds = %while.end, %if.then3
  %teams_done8 = getelementptr inbounds i8, ptr %2, i64 4, !dbg !2411
  fence syncscope("agent") release, !dbg !2412
  %12 = atomicrmw add ptr %teams_done8, i32 1 monotonic, align 4, !dbg !2414
  %sub.i = add i32 %div.i, -1, !dbg !2415
  %cmp.not.i = icmp eq i32 %12, %sub.i, !dbg !2416
  br i1 %cmp.not.i, label %if.end.i, label %return, !dbg !2414

if.end.i:                                         ; preds = %if.end7
  fence syncscope("agent") acquire, !dbg !2417
  %cond = tail call i32 @llvm.umin.i32(i32 %div.i, i32 %slots), !dbg !2418
  tail call void %load(ptr noundef %buffer, i32 noundef 0, ptr noundef %list) #50, !dbg !2419
  %cmp5.i = icmp ugt i32 %cond, 1, !dbg !2421
  br i1 %cmp5.i, label %for.body.i, label %return, !dbg !2422

for.body.i:                                       ; preds = %if.end.i, %for.body.i
  %slot.06.i = phi i32 [ %inc.i, %for.body.i ], [ 1, %if.end.i ]
  tail call void %add_slot(ptr noundef %buffer, i32 noundef %slot.06.i, ptr noundef %list) #50, !dbg !2423
  %inc.i = add nuw i32 %slot.06.i, 1, !dbg !2424
  %exitcond.not.i = icmp eq i32 %inc.i, %cond, !dbg !2421
  br i1 %exitcond.not.i, label %return, label %for.body.i, !dbg !2422, !llvm.loop !2425

return:                                           ; preds = %for.body.i, %if.end7, %if.end.i, %entry
  %retval.1 = phi i32 [ 0, %entry ], [ 1, %if.end.i ], [ 0, %if.end7 ], [ 1, %for.body.i ], !dbg !2427
  ret i32 %retval.1, !dbg !2428
}

; Function Attrs: convergent nounwind optsize
define hidden noundef nonnull ptr @__kmpc_omp_task_alloc(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %flags, i64 noundef %task_size, i64 noundef %shareds_size, ptr noundef %entry1) local_unnamed_addr #3 !dbg !2429 {
entry:
  %add = add i64 %task_size, 15, !dbg !2431
  %and = and i64 %add, -16, !dbg !2432
  %add2 = add i64 %shareds_size, 16, !dbg !2433
  %add3 = add i64 %add2, %and, !dbg !2434
  %call = tail call ptr @malloc(i64 noundef %add3) #50, !dbg !2435
  %add.ptr = getelementptr inbounds i8, ptr %call, i64 16, !dbg !2436
  store i32 0, ptr %call, align 16, !dbg !2437, !tbaa !2438
  %is_final = getelementptr inbounds i8, ptr %call, i64 4, !dbg !2440
  %0 = trunc i32 %flags to i8, !dbg !2441
  %1 = lshr i8 %0, 1, !dbg !2441
  %storedv = and i8 %1, 1, !dbg !2441
  store i8 %storedv, ptr %is_final, align 4, !dbg !2441, !tbaa !2442
  %has_destructors = getelementptr inbounds i8, ptr %call, i64 5, !dbg !2443
  %2 = lshr i8 %0, 3, !dbg !2444
  %storedv7 = and i8 %2, 1, !dbg !2444
  store i8 %storedv7, ptr %has_destructors, align 1, !dbg !2444, !tbaa !2445
  %add.ptr8 = getelementptr inbounds i8, ptr %add.ptr, i64 %and, !dbg !2446
  store ptr %add.ptr8, ptr %add.ptr, align 8, !dbg !2447, !tbaa !2448
  %entry9 = getelementptr inbounds i8, ptr %call, i64 24, !dbg !2450
  store ptr %entry1, ptr %entry9, align 8, !dbg !2451, !tbaa !2452
  ret ptr %add.ptr, !dbg !2453
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, inaccessiblemem: none)
define hidden void @__kmpc_omp_task_begin_if0(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef %task) local_unnamed_addr #32 !dbg !2454 {
entry:
  %add.ptr.i = getelementptr inbounds i8, ptr %task, i64 -16, !dbg !2455
  %0 = load i32, ptr %add.ptr.i, align 16, !dbg !2458, !tbaa !2438
  %inc = add nsw i32 %0, 1, !dbg !2458
  store i32 %inc, ptr %add.ptr.i, align 16, !dbg !2458, !tbaa !2438
  %cmp = icmp eq i32 %0, 0, !dbg !2459
  br i1 %cmp, label %if.then, label %if.end, !dbg !2460

if.then:                                          ; preds = %entry
  %parent_settings = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2461
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2462
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, !dbg !2464
  %2 = load i64, ptr addrspace(3) %arrayidx, align 8, !dbg !2464
  store i64 %2, ptr %parent_settings, align 8, !dbg !2464
  %is_final = getelementptr inbounds i8, ptr %task, i64 -12, !dbg !2465
  %3 = load i8, ptr %is_final, align 4, !dbg !2465, !tbaa !2442, !range !739, !noundef !11
  %is_final5 = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, i32 3, !dbg !2466
  %bf.load = load i8, ptr addrspace(3) %is_final5, align 1, !dbg !2467
  %or1213 = shl nuw nsw i8 %3, 2, !dbg !2467
  %bf.set = or i8 %bf.load, %or1213, !dbg !2467
  store i8 %bf.set, ptr addrspace(3) %is_final5, align 1, !dbg !2467
  br label %if.end, !dbg !2468

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !2469
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_omp_task_complete_if0(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %task) local_unnamed_addr #3 !dbg !2470 {
entry:
  %add.ptr.i = getelementptr inbounds i8, ptr %task, i64 -16, !dbg !2471
  %0 = load i32, ptr %add.ptr.i, align 16, !dbg !2473, !tbaa !2438
  %dec = add nsw i32 %0, -1, !dbg !2473
  store i32 %dec, ptr %add.ptr.i, align 16, !dbg !2473, !tbaa !2438
  %cmp = icmp eq i32 %dec, 0, !dbg !2474
  br i1 %cmp, label %if.then, label %if.end4, !dbg !2473

if.then:                                          ; preds = %entry
  %has_destructors = getelementptr inbounds i8, ptr %task, i64 -11, !dbg !2475
  %1 = load i8, ptr %has_destructors, align 1, !dbg !2475, !tbaa !2445, !range !739, !noundef !11
  %loadedv = trunc nuw i8 %1 to i1, !dbg !2475
  br i1 %loadedv, label %if.then1, label %if.end, !dbg !2476

if.then1:                                         ; preds = %if.then
  %destroy_privates = getelementptr inbounds i8, ptr %task, i64 24
  %2 = load ptr, ptr %destroy_privates, align 8, !dbg !2477, !tbaa !2478
  %call2 = tail call i32 %2(i32 noundef %thread, ptr noundef nonnull %task) #50, !dbg !2479
  br label %if.end, !dbg !2479

if.end:                                           ; preds = %if.then1, %if.then
  %3 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2480
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %3, !dbg !2482
  %parent_settings = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2483
  %4 = load i64, ptr %parent_settings, align 8, !dbg !2483
  store i64 %4, ptr addrspace(3) %arrayidx, align 8, !dbg !2483
  tail call void @free(ptr noundef nonnull %add.ptr.i) #50, !dbg !2484
  br label %if.end4, !dbg !2485

if.end4:                                          ; preds = %if.end, %entry
  ret void, !dbg !2486
}

; Function Attrs: convergent nounwind optsize
define hidden noundef i32 @__kmpc_omp_task(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %task) local_unnamed_addr #3 !dbg !2487 {
entry:
  %add.ptr.i.i = getelementptr inbounds i8, ptr %task, i64 -16, !dbg !2488
  %0 = load i32, ptr %add.ptr.i.i, align 16, !dbg !2491, !tbaa !2438
  %inc.i = add nsw i32 %0, 1, !dbg !2491
  store i32 %inc.i, ptr %add.ptr.i.i, align 16, !dbg !2491, !tbaa !2438
  %cmp.i = icmp eq i32 %0, 0, !dbg !2492
  br i1 %cmp.i, label %if.then.i, label %__kmpc_omp_task_begin_if0.exit, !dbg !2493

if.then.i:                                        ; preds = %entry
  %parent_settings.i = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2494
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2495
  %arrayidx.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, !dbg !2497
  %2 = load i64, ptr addrspace(3) %arrayidx.i, align 8, !dbg !2497
  store i64 %2, ptr %parent_settings.i, align 8, !dbg !2497
  %is_final.i = getelementptr inbounds i8, ptr %task, i64 -12, !dbg !2498
  %3 = load i8, ptr %is_final.i, align 4, !dbg !2498, !tbaa !2442, !range !739, !noundef !11
  %is_final5.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, i32 3, !dbg !2499
  %bf.load.i = load i8, ptr addrspace(3) %is_final5.i, align 1, !dbg !2500
  %or1213.i = shl nuw nsw i8 %3, 2, !dbg !2500
  %bf.set.i = or i8 %bf.load.i, %or1213.i, !dbg !2500
  store i8 %bf.set.i, ptr addrspace(3) %is_final5.i, align 1, !dbg !2500
  br label %__kmpc_omp_task_begin_if0.exit, !dbg !2501

__kmpc_omp_task_begin_if0.exit:                   ; preds = %entry, %if.then.i
  %entry1 = getelementptr inbounds i8, ptr %task, i64 8, !dbg !2502
  %4 = load ptr, ptr %entry1, align 8, !dbg !2502, !tbaa !2452
  %call = tail call i32 %4(i32 noundef %thread, ptr noundef nonnull %task) #50, !dbg !2503
  %5 = load i32, ptr %add.ptr.i.i, align 16, !dbg !2504, !tbaa !2438
  %dec.i = add nsw i32 %5, -1, !dbg !2504
  store i32 %dec.i, ptr %add.ptr.i.i, align 16, !dbg !2504, !tbaa !2438
  %cmp.i9 = icmp eq i32 %dec.i, 0, !dbg !2506
  br i1 %cmp.i9, label %if.then.i10, label %__kmpc_omp_task_complete_if0.exit, !dbg !2504

if.then.i10:                                      ; preds = %__kmpc_omp_task_begin_if0.exit
  %has_destructors.i = getelementptr inbounds i8, ptr %task, i64 -11, !dbg !2507
  %6 = load i8, ptr %has_destructors.i, align 1, !dbg !2507, !tbaa !2445, !range !739, !noundef !11
  %loadedv.i = trunc nuw i8 %6 to i1, !dbg !2507
  br i1 %loadedv.i, label %if.then1.i, label %if.end.i, !dbg !2508

if.then1.i:                                       ; preds = %if.then.i10
  %destroy_privates.i = getelementptr inbounds i8, ptr %task, i64 24
  %7 = load ptr, ptr %destroy_privates.i, align 8, !dbg !2509, !tbaa !2478
  %call2.i = tail call i32 %7(i32 noundef %thread, ptr noundef nonnull %task) #50, !dbg !2510
  br label %if.end.i, !dbg !2510

if.end.i:                                         ; preds = %if.then1.i, %if.then.i10
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2511
  %arrayidx.i11 = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %8, !dbg !2513
  %parent_settings.i12 = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2514
  %9 = load i64, ptr %parent_settings.i12, align 8, !dbg !2514
  store i64 %9, ptr addrspace(3) %arrayidx.i11, align 8, !dbg !2514
  tail call void @free(ptr noundef nonnull %add.ptr.i.i) #50, !dbg !2515
  br label %__kmpc_omp_task_complete_if0.exit, !dbg !2516

__kmpc_omp_task_complete_if0.exit:                ; preds = %__kmpc_omp_task_begin_if0.exit, %if.end.i
  ret i32 0, !dbg !2517
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_taskloop(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %loop, i32 noundef %if_value, ptr noundef readnone %lower) local_unnamed_addr #3 !dbg !2518 {
entry:
  %lower1 = getelementptr inbounds i8, ptr %loop, i64 40, !dbg !2519
  %cmp = icmp eq ptr %lower1, %lower, !dbg !2520
  br i1 %cmp, label %if.then, label %if.end, !dbg !2521

if.then:                                          ; preds = %entry
  %has_last_iteration = getelementptr inbounds i8, ptr %loop, i64 64
  store i32 1, ptr %has_last_iteration, align 8, !dbg !2522, !tbaa !2523
  br label %if.end, !dbg !2525

if.end:                                           ; preds = %if.then, %entry
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -16, !dbg !2526
  %0 = load i32, ptr %add.ptr.i.i.i, align 16, !dbg !2530, !tbaa !2438
  %inc.i.i = add nsw i32 %0, 1, !dbg !2530
  store i32 %inc.i.i, ptr %add.ptr.i.i.i, align 16, !dbg !2530, !tbaa !2438
  %cmp.i.i = icmp eq i32 %0, 0, !dbg !2531
  br i1 %cmp.i.i, label %if.then.i.i, label %__kmpc_omp_task_begin_if0.exit.i, !dbg !2532

if.then.i.i:                                      ; preds = %if.end
  %parent_settings.i.i = getelementptr inbounds i8, ptr %loop, i64 -8, !dbg !2533
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2534
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, !dbg !2536
  %2 = load i64, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !2536
  store i64 %2, ptr %parent_settings.i.i, align 8, !dbg !2536
  %is_final.i.i = getelementptr inbounds i8, ptr %loop, i64 -12, !dbg !2537
  %3 = load i8, ptr %is_final.i.i, align 4, !dbg !2537, !tbaa !2442, !range !739, !noundef !11
  %is_final5.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, i32 3, !dbg !2538
  %bf.load.i.i = load i8, ptr addrspace(3) %is_final5.i.i, align 1, !dbg !2539
  %or1213.i.i = shl nuw nsw i8 %3, 2, !dbg !2539
  %bf.set.i.i = or i8 %bf.load.i.i, %or1213.i.i, !dbg !2539
  store i8 %bf.set.i.i, ptr addrspace(3) %is_final5.i.i, align 1, !dbg !2539
  br label %__kmpc_omp_task_begin_if0.exit.i, !dbg !2540

__kmpc_omp_task_begin_if0.exit.i:                 ; preds = %if.then.i.i, %if.end
  %entry1.i = getelementptr inbounds i8, ptr %loop, i64 8, !dbg !2541
  %4 = load ptr, ptr %entry1.i, align 8, !dbg !2541, !tbaa !2452
  %call.i = tail call i32 %4(i32 noundef %thread, ptr noundef nonnull %loop) #50, !dbg !2542
  %5 = load i32, ptr %add.ptr.i.i.i, align 16, !dbg !2543, !tbaa !2438
  %dec.i.i = add nsw i32 %5, -1, !dbg !2543
  store i32 %dec.i.i, ptr %add.ptr.i.i.i, align 16, !dbg !2543, !tbaa !2438
  %cmp.i9.i = icmp eq i32 %dec.i.i, 0, !dbg !2545
  br i1 %cmp.i9.i, label %if.then.i10.i, label %__kmpc_omp_task.exit, !dbg !2543

if.then.i10.i:                                    ; preds = %__kmpc_omp_task_begin_if0.exit.i
  %has_destructors.i.i = getelementptr inbounds i8, ptr %loop, i64 -11, !dbg !2546
  %6 = load i8, ptr %has_destructors.i.i, align 1, !dbg !2546, !tbaa !2445, !range !739, !noundef !11
  %loadedv.i.i = trunc nuw i8 %6 to i1, !dbg !2546
  br i1 %loadedv.i.i, label %if.then1.i.i, label %if.end.i.i, !dbg !2547

if.then1.i.i:                                     ; preds = %if.then.i10.i
  %destroy_privates.i.i = getelementptr inbounds i8, ptr %loop, i64 24
  %7 = load ptr, ptr %destroy_privates.i.i, align 8, !dbg !2548, !tbaa !2478
  %call2.i.i = tail call i32 %7(i32 noundef %thread, ptr noundef nonnull %loop) #50, !dbg !2549
  br label %if.end.i.i, !dbg !2549

if.end.i.i:                                       ; preds = %if.then1.i.i, %if.then.i10.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2550
  %arrayidx.i11.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %8, !dbg !2552
  %parent_settings.i12.i = getelementptr inbounds i8, ptr %loop, i64 -8, !dbg !2553
  %9 = load i64, ptr %parent_settings.i12.i, align 8, !dbg !2553
  store i64 %9, ptr addrspace(3) %arrayidx.i11.i, align 8, !dbg !2553
  tail call void @free(ptr noundef nonnull %add.ptr.i.i.i) #50, !dbg !2554
  br label %__kmpc_omp_task.exit, !dbg !2555

__kmpc_omp_task.exit:                             ; preds = %__kmpc_omp_task_begin_if0.exit.i, %if.end.i.i
  ret void, !dbg !2556
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_taskloop_5(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %loop, i32 noundef %if_value, ptr noundef readnone %lower) local_unnamed_addr #3 !dbg !2557 {
entry:
  %lower1.i = getelementptr inbounds i8, ptr %loop, i64 40, !dbg !2558
  %cmp.i = icmp eq ptr %lower1.i, %lower, !dbg !2560
  br i1 %cmp.i, label %if.then.i, label %if.end.i, !dbg !2561

if.then.i:                                        ; preds = %entry
  %has_last_iteration.i = getelementptr inbounds i8, ptr %loop, i64 64
  store i32 1, ptr %has_last_iteration.i, align 8, !dbg !2562, !tbaa !2523
  br label %if.end.i, !dbg !2563

if.end.i:                                         ; preds = %if.then.i, %entry
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -16, !dbg !2564
  %0 = load i32, ptr %add.ptr.i.i.i.i, align 16, !dbg !2568, !tbaa !2438
  %inc.i.i.i = add nsw i32 %0, 1, !dbg !2568
  store i32 %inc.i.i.i, ptr %add.ptr.i.i.i.i, align 16, !dbg !2568, !tbaa !2438
  %cmp.i.i.i = icmp eq i32 %0, 0, !dbg !2569
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %__kmpc_omp_task_begin_if0.exit.i.i, !dbg !2570

if.then.i.i.i:                                    ; preds = %if.end.i
  %parent_settings.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -8, !dbg !2571
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2572
  %arrayidx.i.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, !dbg !2574
  %2 = load i64, ptr addrspace(3) %arrayidx.i.i.i, align 8, !dbg !2574
  store i64 %2, ptr %parent_settings.i.i.i, align 8, !dbg !2574
  %is_final.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -12, !dbg !2575
  %3 = load i8, ptr %is_final.i.i.i, align 4, !dbg !2575, !tbaa !2442, !range !739, !noundef !11
  %is_final5.i.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, i32 3, !dbg !2576
  %bf.load.i.i.i = load i8, ptr addrspace(3) %is_final5.i.i.i, align 1, !dbg !2577
  %or1213.i.i.i = shl nuw nsw i8 %3, 2, !dbg !2577
  %bf.set.i.i.i = or i8 %bf.load.i.i.i, %or1213.i.i.i, !dbg !2577
  store i8 %bf.set.i.i.i, ptr addrspace(3) %is_final5.i.i.i, align 1, !dbg !2577
  br label %__kmpc_omp_task_begin_if0.exit.i.i, !dbg !2578

__kmpc_omp_task_begin_if0.exit.i.i:               ; preds = %if.then.i.i.i, %if.end.i
  %entry1.i.i = getelementptr inbounds i8, ptr %loop, i64 8, !dbg !2579
  %4 = load ptr, ptr %entry1.i.i, align 8, !dbg !2579, !tbaa !2452
  %call.i.i = tail call i32 %4(i32 noundef %thread, ptr noundef nonnull %loop) #50, !dbg !2580
  %5 = load i32, ptr %add.ptr.i.i.i.i, align 16, !dbg !2581, !tbaa !2438
  %dec.i.i.i = add nsw i32 %5, -1, !dbg !2581
  store i32 %dec.i.i.i, ptr %add.ptr.i.i.i.i, align 16, !dbg !2581, !tbaa !2438
  %cmp.i9.i.i = icmp eq i32 %dec.i.i.i, 0, !dbg !2583
  br i1 %cmp.i9.i.i, label %if.then.i10.i.i, label %__kmpc_taskloop.exit, !dbg !2581

if.then.i10.i.i:                                  ; preds = %__kmpc_omp_task_begin_if0.exit.i.i
  %has_destructors.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -11, !dbg !2584
  %6 = load i8, ptr %has_destructors.i.i.i, align 1, !dbg !2584, !tbaa !2445, !range !739, !noundef !11
  %loadedv.i.i.i = trunc nuw i8 %6 to i1, !dbg !2584
  br i1 %loadedv.i.i.i, label %if.then1.i.i.i, label %if.end.i.i.i, !dbg !2585

if.then1.i.i.i:                                   ; preds = %if.then.i10.i.i
  %destroy_privates.i.i.i = getelementptr inbounds i8, ptr %loop, i64 24
  %7 = load ptr, ptr %destroy_privates.i.i.i, align 8, !dbg !2586, !tbaa !2478
  %call2.i.i.i = tail call i32 %7(i32 noundef %thread, ptr noundef nonnull %loop) #50, !dbg !2587
  br label %if.end.i.i.i, !dbg !2587

if.end.i.i.i:                                     ; preds = %if.then1.i.i.i, %if.then.i10.i.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2588
  %arrayidx.i11.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %8, !dbg !2590
  %parent_settings.i12.i.i = getelementptr inbounds i8, ptr %loop, i64 -8, !dbg !2591
  %9 = load i64, ptr %parent_settings.i12.i.i, align 8, !dbg !2591
  store i64 %9, ptr addrspace(3) %arrayidx.i11.i.i, align 8, !dbg !2591
  tail call void @free(ptr noundef nonnull %add.ptr.i.i.i.i) #50, !dbg !2592
  br label %__kmpc_taskloop.exit, !dbg !2593

__kmpc_taskloop.exit:                             ; preds = %__kmpc_omp_task_begin_if0.exit.i.i, %if.end.i.i.i
  ret void, !dbg !2594
}

; Function Attrs: convergent nounwind optsize
define hidden noundef i32 @__kmpc_omp_task_with_deps(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %task) local_unnamed_addr #3 !dbg !2595 {
entry:
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %task, i64 -16, !dbg !2596
  %0 = load i32, ptr %add.ptr.i.i.i, align 16, !dbg !2600, !tbaa !2438
  %inc.i.i = add nsw i32 %0, 1, !dbg !2600
  store i32 %inc.i.i, ptr %add.ptr.i.i.i, align 16, !dbg !2600, !tbaa !2438
  %cmp.i.i = icmp eq i32 %0, 0, !dbg !2601
  br i1 %cmp.i.i, label %if.then.i.i, label %__kmpc_omp_task_begin_if0.exit.i, !dbg !2602

if.then.i.i:                                      ; preds = %entry
  %parent_settings.i.i = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2603
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2604
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, !dbg !2606
  %2 = load i64, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !2606
  store i64 %2, ptr %parent_settings.i.i, align 8, !dbg !2606
  %is_final.i.i = getelementptr inbounds i8, ptr %task, i64 -12, !dbg !2607
  %3 = load i8, ptr %is_final.i.i, align 4, !dbg !2607, !tbaa !2442, !range !739, !noundef !11
  %is_final5.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %1, i32 3, !dbg !2608
  %bf.load.i.i = load i8, ptr addrspace(3) %is_final5.i.i, align 1, !dbg !2609
  %or1213.i.i = shl nuw nsw i8 %3, 2, !dbg !2609
  %bf.set.i.i = or i8 %bf.load.i.i, %or1213.i.i, !dbg !2609
  store i8 %bf.set.i.i, ptr addrspace(3) %is_final5.i.i, align 1, !dbg !2609
  br label %__kmpc_omp_task_begin_if0.exit.i, !dbg !2610

__kmpc_omp_task_begin_if0.exit.i:                 ; preds = %if.then.i.i, %entry
  %entry1.i = getelementptr inbounds i8, ptr %task, i64 8, !dbg !2611
  %4 = load ptr, ptr %entry1.i, align 8, !dbg !2611, !tbaa !2452
  %call.i = tail call i32 %4(i32 noundef %thread, ptr noundef nonnull %task) #50, !dbg !2612
  %5 = load i32, ptr %add.ptr.i.i.i, align 16, !dbg !2613, !tbaa !2438
  %dec.i.i = add nsw i32 %5, -1, !dbg !2613
  store i32 %dec.i.i, ptr %add.ptr.i.i.i, align 16, !dbg !2613, !tbaa !2438
  %cmp.i9.i = icmp eq i32 %dec.i.i, 0, !dbg !2615
  br i1 %cmp.i9.i, label %if.then.i10.i, label %__kmpc_omp_task.exit, !dbg !2613

if.then.i10.i:                                    ; preds = %__kmpc_omp_task_begin_if0.exit.i
  %has_destructors.i.i = getelementptr inbounds i8, ptr %task, i64 -11, !dbg !2616
  %6 = load i8, ptr %has_destructors.i.i, align 1, !dbg !2616, !tbaa !2445, !range !739, !noundef !11
  %loadedv.i.i = trunc nuw i8 %6 to i1, !dbg !2616
  br i1 %loadedv.i.i, label %if.then1.i.i, label %if.end.i.i, !dbg !2617

if.then1.i.i:                                     ; preds = %if.then.i10.i
  %destroy_privates.i.i = getelementptr inbounds i8, ptr %task, i64 24
  %7 = load ptr, ptr %destroy_privates.i.i, align 8, !dbg !2618, !tbaa !2478
  %call2.i.i = tail call i32 %7(i32 noundef %thread, ptr noundef nonnull %task) #50, !dbg !2619
  br label %if.end.i.i, !dbg !2619

if.end.i.i:                                       ; preds = %if.then1.i.i, %if.then.i10.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2620
  %arrayidx.i11.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %8, !dbg !2622
  %parent_settings.i12.i = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2623
  %9 = load i64, ptr %parent_settings.i12.i, align 8, !dbg !2623
  store i64 %9, ptr addrspace(3) %arrayidx.i11.i, align 8, !dbg !2623
  tail call void @free(ptr noundef nonnull %add.ptr.i.i.i) #50, !dbg !2624
  br label %__kmpc_omp_task.exit, !dbg !2625

__kmpc_omp_task.exit:                             ; preds = %__kmpc_omp_task_begin_if0.exit.i, %if.end.i.i
  ret i32 0, !dbg !2626
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_omp_wait_deps() local_unnamed_addr #6 !dbg !2627 {
entry:
  ret void, !dbg !2628
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_omp_taskwait_deps_51() local_unnamed_addr #6 !dbg !2629 {
entry:
  ret void, !dbg !2630
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_taskgroup() local_unnamed_addr #6 !dbg !2631 {
entry:
  ret void, !dbg !2632
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_end_taskgroup() local_unnamed_addr #6 !dbg !2633 {
entry:
  ret void, !dbg !2634
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__kmpc_omp_taskwait() local_unnamed_addr #6 !dbg !2635 {
entry:
  ret i32 0, !dbg !2636
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__kmpc_omp_taskyield() local_unnamed_addr #6 !dbg !2637 {
entry:
  ret i32 0, !dbg !2638
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef ptr @__kmpc_taskred_init(i32 noundef %thread, i32 noundef %item_count, ptr noundef readnone returned %items) local_unnamed_addr #6 !dbg !2639 {
entry:
  ret ptr %items, !dbg !2640
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef ptr @__kmpc_task_reduction_get_th_data(i32 noundef %thread, ptr nocapture noundef readnone %reduction, ptr noundef readnone returned %item) local_unnamed_addr #6 !dbg !2641 {
entry:
  ret ptr %item, !dbg !2642
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__kmpc_task_reduction_modifier_fini() local_unnamed_addr #6 !dbg !2643 {
entry:
  ret void, !dbg !2644
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef ptr @__kmpc_taskred_modifier_init(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %is_worksharing, i32 noundef %item_count, ptr noundef readnone returned %items) local_unnamed_addr #6 !dbg !2645 {
entry:
  ret ptr %items, !dbg !2646
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 0, 1024) i32 @__kmpc_global_thread_num(ptr nocapture noundef readnone %at) local_unnamed_addr #14 !dbg !2647 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2649, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2652
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !2653

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2654, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2655
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !2656
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %3, %land.rhs.i.i ], [ 0, %entry ], !dbg !2657
  ret i32 %spec.select.i, !dbg !2658
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef range(i32 0, 1024) i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #33 !dbg !2659 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2660
  ret i32 %0, !dbg !2662
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 1, 1025) i32 @__kmpc_get_hardware_num_threads_in_block() local_unnamed_addr #34 !dbg !2663 {
entry:
  %0 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !2664
  %1 = getelementptr inbounds i8, ptr addrspace(4) %0, i64 12, !dbg !2664
  %2 = load i16, ptr addrspace(4) %1, align 4, !dbg !2664, !range !33, !invariant.load !11, !noundef !11
  %conv.i = zext nneg i16 %2 to i32, !dbg !2664
  ret i32 %conv.i, !dbg !2666
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__kmpc_get_warp_size() local_unnamed_addr #6 !dbg !2667 {
entry:
  %0 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !2668
  ret i32 %0, !dbg !2670
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 0, 1024) i32 @omp_get_thread_num() local_unnamed_addr #14 !dbg !2671 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2672, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2675
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !2676

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2677, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2678
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !2679
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %3, %land.rhs.i.i ], [ 0, %entry ], !dbg !2680
  ret i32 %spec.select.i, !dbg !2681
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden i32 @omp_get_num_threads() local_unnamed_addr #14 !dbg !2682 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2683, !tbaa !98
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2686
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !2687

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2688, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2689
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %3 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !2690
  %4 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2691
  %cond.i = select i1 %3, i32 %4, i32 1, !dbg !2691
  ret i32 %cond.i, !dbg !2692
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 -2147483646, -2147483648) i32 @omp_get_thread_limit() local_unnamed_addr #9 !dbg !2693 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !2694, !tbaa !96
  %tobool.not.i = icmp eq i32 %0, 0, !dbg !2696
  %1 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !2697
  %2 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 12, !dbg !2697
  %3 = load i16, ptr addrspace(4) %2, align 4, !dbg !2697, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i = zext nneg i16 %3 to i32, !dbg !2697
  %4 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %cmp.i.i = icmp slt i32 %4, %conv.i.i.i
  %sub.i.i = sub nsw i32 %conv.i.i.i, %4
  %cmp11.i = icmp sgt i32 %sub.i.i, 0
  %cmp.i = select i1 %cmp.i.i, i1 %cmp11.i, i1 false
  %spec.select.i = select i1 %cmp.i, i32 %sub.i.i, i32 1
  %spec.select = select i1 %tobool.not.i, i32 %spec.select.i, i32 %conv.i.i.i, !dbg !2696
  ret i32 %spec.select, !dbg !2698
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 -2147483646, -2147483648) i32 @omp_get_num_procs() local_unnamed_addr #9 !dbg !2699 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !2700, !tbaa !96
  %tobool.not.i = icmp eq i32 %0, 0, !dbg !2702
  %1 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !2703
  %2 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 12, !dbg !2703
  %3 = load i16, ptr addrspace(4) %2, align 4, !dbg !2703, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i = zext nneg i16 %3 to i32, !dbg !2703
  %4 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %cmp.i.i = icmp slt i32 %4, %conv.i.i.i
  %sub.i.i = sub nsw i32 %conv.i.i.i, %4
  %cmp11.i = icmp sgt i32 %sub.i.i, 0
  %cmp.i = select i1 %cmp.i.i, i1 %cmp11.i, i1 false
  %spec.select.i = select i1 %cmp.i, i32 %sub.i.i, i32 1
  %spec.select = select i1 %tobool.not.i, i32 %spec.select.i, i32 %conv.i.i.i, !dbg !2702
  ret i32 %spec.select, !dbg !2704
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_team_num() local_unnamed_addr #35 !dbg !2705 {
entry:
  %0 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !2706
  ret i32 %0, !dbg !2708
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden i32 @omp_get_num_teams() local_unnamed_addr #36 !dbg !2709 {
entry:
  %0 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !2710
  %1 = getelementptr inbounds i8, ptr addrspace(4) %0, i64 12, !dbg !2710
  %2 = load i32, ptr addrspace(4) %1, align 4, !dbg !2710, !invariant.load !11
  %3 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !2712
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12, !dbg !2712
  %5 = load i16, ptr addrspace(4) %4, align 4, !dbg !2712, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i = zext nneg i16 %5 to i32, !dbg !2712
  %div.i = udiv i32 %2, %conv.i.i, !dbg !2714
  ret i32 %div.i, !dbg !2715
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(write, argmem: none, inaccessiblemem: none)
define hidden void @omp_set_num_threads(i32 noundef %count) local_unnamed_addr #37 !dbg !2716 {
entry:
  %cond = tail call i32 @llvm.smin.i32(i32 %count, i32 32767), !dbg !2717
  %cond5 = tail call i32 @llvm.smax.i32(i32 %cond, i32 0), !dbg !2717
  %conv = trunc nuw nsw i32 %cond5 to i16, !dbg !2717
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2718
  %thread_count = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, i32 1, !dbg !2720
  store i16 %conv, ptr addrspace(3) %thread_count, align 4, !dbg !2721, !tbaa !2722
  ret void, !dbg !2723
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 -2147483646, -2147483648) i32 @omp_get_max_threads() local_unnamed_addr #14 !dbg !2724 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2725
  %thread_count = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, i32 1, !dbg !2727
  %1 = load i16, ptr addrspace(3) %thread_count, align 4, !dbg !2727, !tbaa !2722
  %conv = zext i16 %1 to i32, !dbg !2728
  %tobool.not = icmp eq i16 %1, 0, !dbg !2728
  br i1 %tobool.not, label %cond.false, label %cond.end, !dbg !2728

cond.false:                                       ; preds = %entry
  %2 = load i32, ptr addrspace(3) @team, align 8, !dbg !2729, !tbaa !96
  %tobool.not.i = icmp eq i32 %2, 0, !dbg !2731
  %3 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !2732
  %4 = getelementptr inbounds i8, ptr addrspace(4) %3, i64 12, !dbg !2732
  %5 = load i16, ptr addrspace(4) %4, align 4, !dbg !2732, !range !33, !invariant.load !11, !noundef !11
  %conv.i.i.i = zext nneg i16 %5 to i32, !dbg !2732
  %6 = tail call noundef i32 @llvm.amdgcn.wavefrontsize()
  %cmp.i.i = icmp slt i32 %6, %conv.i.i.i
  %sub.i.i = sub nsw i32 %conv.i.i.i, %6
  %cmp11.i = icmp sgt i32 %sub.i.i, 0
  %cmp.i = select i1 %cmp.i.i, i1 %cmp11.i, i1 false
  %spec.select.i = select i1 %cmp.i, i32 %sub.i.i, i32 1
  %spec.select = select i1 %tobool.not.i, i32 %spec.select.i, i32 %conv.i.i.i, !dbg !2731
  br label %cond.end, !dbg !2728

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %spec.select, %cond.false ], [ %conv, %entry ], !dbg !2728
  ret i32 %cond, !dbg !2733
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none)
define hidden void @omp_set_max_active_levels(i32 noundef %level_count) local_unnamed_addr #25 !dbg !2734 {
entry:
  %cmp = icmp eq i32 %level_count, 0, !dbg !2735
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2736
  %forbids_active_regions = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, i32 3, !dbg !2738
  %bf.load = load i8, ptr addrspace(3) %forbids_active_regions, align 1, !dbg !2739
  %bf.shl = select i1 %cmp, i8 2, i8 0, !dbg !2739
  %bf.clear = and i8 %bf.load, -3, !dbg !2739
  %bf.set = or disjoint i8 %bf.clear, %bf.shl, !dbg !2739
  store i8 %bf.set, ptr addrspace(3) %forbids_active_regions, align 1, !dbg !2739
  ret void, !dbg !2740
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 0, 2) i32 @omp_get_max_active_levels() local_unnamed_addr #14 !dbg !2741 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2742
  %forbids_active_regions = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, i32 3, !dbg !2744
  %bf.load = load i8, ptr addrspace(3) %forbids_active_regions, align 1, !dbg !2744
  %1 = and i8 %bf.load, 2, !dbg !2744
  %bf.cast.not = icmp eq i8 %1, 0, !dbg !2744
  %lnot.ext = zext i1 %bf.cast.not to i32, !dbg !2745
  ret i32 %lnot.ext, !dbg !2746
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 0, 2) i32 @omp_in_final() local_unnamed_addr #14 !dbg !2747 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2748
  %is_final = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, i32 3, !dbg !2750
  %bf.load = load i8, ptr addrspace(3) %is_final, align 1, !dbg !2750
  %1 = lshr i8 %bf.load, 2, !dbg !2751
  %.lobit = and i8 %1, 1, !dbg !2751
  %conv = zext nneg i8 %.lobit to i32, !dbg !2751
  ret i32 %conv, !dbg !2752
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden i32 @omp_get_level() local_unnamed_addr #14 !dbg !2753 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2754, !tbaa !98
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2755
  %arrayidx = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1, !dbg !2757
  %2 = load i32, ptr addrspace(3) %arrayidx, align 4, !dbg !2757, !tbaa !59
  %add = add nsw i32 %2, %0, !dbg !2758
  ret i32 %add, !dbg !2759
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 0, 2) i32 @omp_get_active_level() local_unnamed_addr #9 !dbg !2760 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2761, !tbaa !98
  %cmp = icmp eq i32 %0, 1, !dbg !2762
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2763
  %cmp1 = icmp sgt i32 %1, 1, !dbg !2763
  %2 = select i1 %cmp, i1 %cmp1, i1 false, !dbg !2763
  %land.ext = zext i1 %2 to i32, !dbg !2763
  ret i32 %land.ext, !dbg !2764
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 0, 2) i32 @omp_in_parallel() local_unnamed_addr #9 !dbg !2765 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2766, !tbaa !98
  %cmp.i = icmp eq i32 %0, 1, !dbg !2768
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2769
  %cmp1.i = icmp sgt i32 %1, 1, !dbg !2769
  %2 = select i1 %cmp.i, i1 %cmp1.i, i1 false, !dbg !2769
  %land.ext.i = zext i1 %2 to i32, !dbg !2769
  ret i32 %land.ext.i, !dbg !2770
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden zeroext i16 @__kmpc_parallel_level(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #14 !dbg !2771 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2772, !tbaa !98
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2774
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1, !dbg !2776
  %2 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !2776, !tbaa !59
  %add.i = add nsw i32 %2, %0, !dbg !2777
  %conv = trunc i32 %add.i to i16, !dbg !2778
  ret i16 %conv, !dbg !2779
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i32 -1, 1024) i32 @omp_get_ancestor_thread_num(i32 noundef %level) local_unnamed_addr #14 !dbg !2780 {
entry:
  %cmp = icmp slt i32 %level, 0, !dbg !2781
  br i1 %cmp, label %cond.end7, label %lor.lhs.false, !dbg !2782

lor.lhs.false:                                    ; preds = %entry
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2783
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2785
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1, !dbg !2787
  %2 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !2787, !tbaa !59
  %add.i = add nsw i32 %2, %0, !dbg !2788
  %cmp1 = icmp slt i32 %add.i, %level, !dbg !2789
  br i1 %cmp1, label %cond.end7, label %cond.false, !dbg !2790

cond.false:                                       ; preds = %lor.lhs.false
  %cmp2 = icmp eq i32 %level, 1, !dbg !2791
  %cmp3 = icmp eq i32 %0, 1
  %or.cond = and i1 %cmp2, %cmp3, !dbg !2792
  %spec.select = select i1 %or.cond, i32 %1, i32 0, !dbg !2792
  br label %cond.end7, !dbg !2792

cond.end7:                                        ; preds = %cond.false, %entry, %lor.lhs.false
  %cond8 = phi i32 [ -1, %lor.lhs.false ], [ -1, %entry ], [ %spec.select, %cond.false ], !dbg !2790
  ret i32 %cond8, !dbg !2793
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden i32 @omp_get_team_size(i32 noundef %level) local_unnamed_addr #14 !dbg !2794 {
entry:
  %cmp = icmp slt i32 %level, 0, !dbg !2795
  br i1 %cmp, label %cond.end6, label %lor.lhs.false, !dbg !2796

lor.lhs.false:                                    ; preds = %entry
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 4), align 4, !dbg !2797
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !2799
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i32 0, i32 %1, !dbg !2801
  %2 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !2801, !tbaa !59
  %add.i = add nsw i32 %2, %0, !dbg !2802
  %cmp1 = icmp slt i32 %add.i, %level, !dbg !2803
  br i1 %cmp1, label %cond.end6, label %cond.false, !dbg !2804

cond.false:                                       ; preds = %lor.lhs.false
  %cmp2 = icmp eq i32 %level, 1
  %cmp3 = icmp eq i32 %0, 1
  %or.cond = and i1 %cmp2, %cmp3
  %3 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 8), align 8, !dbg !2805
  %cond = select i1 %or.cond, i32 %3, i32 1, !dbg !2805
  br label %cond.end6, !dbg !2804

cond.end6:                                        ; preds = %entry, %lor.lhs.false, %cond.false
  %cond7 = phi i32 [ %cond, %cond.false ], [ -1, %lor.lhs.false ], [ -1, %entry ], !dbg !2804
  ret i32 %cond7, !dbg !2806
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn
define hidden double @omp_get_wtime() local_unnamed_addr #12 !dbg !2807 {
entry:
  %0 = tail call i64 @llvm.amdgcn.s.memrealtime(), !dbg !2808
  %conv = uitofp i64 %0 to double, !dbg !2811
  %mul = fmul double %conv, 1.000000e-09, !dbg !2812
  ret double %mul, !dbg !2813
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef double @omp_get_wtick() local_unnamed_addr #6 !dbg !2814 {
entry:
  ret double 1.000000e-09, !dbg !2815
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_device_from_uid(ptr nocapture noundef readnone %uid) local_unnamed_addr #6 !dbg !2816 {
entry:
  ret i32 -2, !dbg !2817
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noalias noundef ptr @omp_get_uid_from_device(i32 noundef %device) local_unnamed_addr #6 !dbg !2818 {
entry:
  ret ptr null, !dbg !2819
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_is_initial_device() local_unnamed_addr #6 !dbg !2820 {
entry:
  ret i32 0, !dbg !2821
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_num_devices() local_unnamed_addr #6 !dbg !2822 {
entry:
  ret i32 1, !dbg !2823
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_device_num() local_unnamed_addr #6 !dbg !2824 {
entry:
  ret i32 0, !dbg !2825
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_default_device() local_unnamed_addr #6 !dbg !2826 {
entry:
  ret i32 0, !dbg !2827
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_initial_device() local_unnamed_addr #6 !dbg !2828 {
entry:
  ret i32 1, !dbg !2829
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_dynamic() local_unnamed_addr #6 !dbg !2830 {
entry:
  ret i32 0, !dbg !2831
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_nested() local_unnamed_addr #6 !dbg !2832 {
entry:
  ret i32 0, !dbg !2833
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_cancellation() local_unnamed_addr #6 !dbg !2834 {
entry:
  ret i32 0, !dbg !2835
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_supported_active_levels() local_unnamed_addr #6 !dbg !2836 {
entry:
  ret i32 1, !dbg !2837
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_proc_bind() local_unnamed_addr #6 !dbg !2838 {
entry:
  ret i32 0, !dbg !2839
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_num_places() local_unnamed_addr #6 !dbg !2840 {
entry:
  ret i32 0, !dbg !2841
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_place_num() local_unnamed_addr #6 !dbg !2842 {
entry:
  ret i32 -1, !dbg !2843
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_place_num_procs() local_unnamed_addr #6 !dbg !2844 {
entry:
  ret i32 0, !dbg !2845
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_partition_num_places() local_unnamed_addr #6 !dbg !2846 {
entry:
  ret i32 0, !dbg !2847
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @omp_get_max_task_priority() local_unnamed_addr #6 !dbg !2848 {
entry:
  ret i32 0, !dbg !2849
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @omp_set_default_device() local_unnamed_addr #6 !dbg !2850 {
entry:
  ret void, !dbg !2851
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @omp_set_dynamic() local_unnamed_addr #6 !dbg !2852 {
entry:
  ret void, !dbg !2853
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @omp_set_nested() local_unnamed_addr #6 !dbg !2854 {
entry:
  ret void, !dbg !2855
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @omp_get_place_proc_ids() local_unnamed_addr #6 !dbg !2856 {
entry:
  ret void, !dbg !2857
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @omp_get_partition_place_nums() local_unnamed_addr #6 !dbg !2858 {
entry:
  ret void, !dbg !2859
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden void @__assert_assume(i1 noundef zeroext %condition) local_unnamed_addr #6 !dbg !2860 {
entry:
  ret void, !dbg !2861
}

; Function Attrs: convergent nounwind optsize
define hidden i32 @__llvm_omp_vprintf(ptr noundef %format, ptr noundef %arguments, i32 noundef %size) local_unnamed_addr #3 !dbg !2862 {
entry:
  %call = tail call i32 @vprintf(ptr noundef %format, ptr noundef %arguments) #50, !dbg !2863
  ret i32 %call, !dbg !2864
}

; Function Attrs: convergent optsize
declare !dbg !2865 hidden i32 @vprintf(ptr noundef, ptr noundef) local_unnamed_addr #10

; Function Attrs: convergent nounwind optsize
define hidden ptr @__kmpc_alloc_shared(i64 noundef %size) local_unnamed_addr #3 !dbg !2866 {
entry:
  %call = tail call ptr @malloc(i64 noundef %size) #50, !dbg !2868
  ret ptr %call, !dbg !2869
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_free_shared(ptr noundef %variable, i64 noundef %size) local_unnamed_addr #3 !dbg !2870 {
entry:
  tail call void @free(ptr noundef %variable) #50, !dbg !2871
  ret void, !dbg !2872
}

; Function Attrs: convergent nounwind optsize
define hidden noundef i64 @omp_init_allocator(i64 noundef %memory_space, i32 noundef %trait_count, ptr noundef readonly %traits) local_unnamed_addr #3 !dbg !2873 {
entry:
  %call = tail call ptr @malloc(i64 noundef 40) #50, !dbg !2874
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %call, i8 0, i64 16, i1 false), !dbg !2875
  %.compoundliteral.sroa.2.0..sroa_idx = getelementptr inbounds i8, ptr %call, i64 16, !dbg !2875
  store i64 11, ptr %.compoundliteral.sroa.2.0..sroa_idx, align 8, !dbg !2875, !tbaa !2876
  %.compoundliteral.sroa.3.0..sroa_idx = getelementptr inbounds i8, ptr %call, i64 24, !dbg !2875
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %.compoundliteral.sroa.3.0..sroa_idx, i8 0, i64 16, i1 false), !dbg !2875
  %idx.ext = sext i32 %trait_count to i64
  %add.ptr = getelementptr inbounds %struct.trait, ptr %traits, i64 %idx.ext
  %cmp31 = icmp sgt i32 %trait_count, 0, !dbg !2878
  br i1 %cmp31, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !2879

for.body.lr.ph:                                   ; preds = %entry
  %pool_size6 = getelementptr inbounds i8, ptr %call, i64 8
  br label %for.body, !dbg !2879

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %0 = ptrtoint ptr %call to i64, !dbg !2880
  ret i64 %0, !dbg !2881

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %trait.032 = phi ptr [ %traits, %for.body.lr.ph ], [ %incdec.ptr, %for.inc ]
  %value = getelementptr inbounds i8, ptr %trait.032, i64 8, !dbg !2882
  %1 = load i64, ptr %value, align 8, !dbg !2882, !tbaa !2883
  %cmp1 = icmp eq i64 %1, -1, !dbg !2885
  br i1 %cmp1, label %for.inc, label %if.end, !dbg !2886

if.end:                                           ; preds = %for.body
  %2 = load i32, ptr %trait.032, align 8, !dbg !2887, !tbaa !2888
  switch i32 %2, label %for.inc [
    i32 2, label %for.inc.sink.split
    i32 4, label %sw.bb4
    i32 5, label %sw.bb7
    i32 6, label %sw.bb10
  ], !dbg !2889

sw.bb4:                                           ; preds = %if.end
  br label %for.inc.sink.split, !dbg !2890

sw.bb7:                                           ; preds = %if.end
  br label %for.inc.sink.split, !dbg !2891

sw.bb10:                                          ; preds = %if.end
  br label %for.inc.sink.split, !dbg !2892

for.inc.sink.split:                               ; preds = %if.end, %sw.bb10, %sw.bb7, %sw.bb4
  %call.sink = phi ptr [ %pool_size6, %sw.bb4 ], [ %.compoundliteral.sroa.2.0..sroa_idx, %sw.bb7 ], [ %.compoundliteral.sroa.3.0..sroa_idx, %sw.bb10 ], [ %call, %if.end ]
  store i64 %1, ptr %call.sink, align 8, !dbg !2893, !tbaa !91
  br label %for.inc, !dbg !2894

for.inc:                                          ; preds = %for.inc.sink.split, %if.end, %for.body
  %incdec.ptr = getelementptr inbounds i8, ptr %trait.032, i64 16, !dbg !2894
  %cmp = icmp ult ptr %incdec.ptr, %add.ptr, !dbg !2878
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !2879, !llvm.loop !2895
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #38

; Function Attrs: convergent nounwind optsize
define hidden void @omp_destroy_allocator(i64 noundef %handle) local_unnamed_addr #3 !dbg !2897 {
entry:
  %cmp = icmp ugt i64 %handle, 1024, !dbg !2898
  br i1 %cmp, label %if.then, label %if.end, !dbg !2899

if.then:                                          ; preds = %entry
  %0 = inttoptr i64 %handle to ptr
  tail call void @free(ptr noundef nonnull %0) #50, !dbg !2900
  br label %if.end, !dbg !2900

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !2901
}

; Function Attrs: convergent nounwind optsize
define hidden ptr @omp_alloc(i64 noundef %size, i64 noundef %handle) local_unnamed_addr #3 !dbg !2902 {
entry:
  %cmp.i = icmp eq i64 %size, 0, !dbg !2903
  br i1 %cmp.i, label %allocate_memory.exit, label %while.cond.i, !dbg !2906

while.cond.i:                                     ; preds = %entry, %cleanup.i
  %handle.addr.0.i = phi i64 [ %handle.addr.1.i, %cleanup.i ], [ %handle, %entry ]
  %retval.0.i = phi ptr [ %retval.1.i, %cleanup.i ], [ undef, %entry ]
  %cmp1.i = icmp ugt i64 %handle.addr.0.i, 1024, !dbg !2907
  br i1 %cmp1.i, label %while.body.i, label %while.end.i, !dbg !2908

while.body.i:                                     ; preds = %while.cond.i
  %0 = inttoptr i64 %handle.addr.0.i to ptr, !dbg !2909
  %pool_size.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !2910
  %1 = load i64, ptr %pool_size.i, align 8, !dbg !2910, !tbaa !2911
  %cmp2.i = icmp eq i64 %1, 0, !dbg !2913
  br i1 %cmp2.i, label %cleanup.i, label %if.end4.i, !dbg !2914

if.end4.i:                                        ; preds = %while.body.i
  %used_size1.i.i = getelementptr inbounds i8, ptr %0, i64 32, !dbg !2915
  %2 = atomicrmw add ptr %used_size1.i.i, i64 %size monotonic, align 8, !dbg !2918
  %cmp.not.i.i = icmp uge i64 %1, %size, !dbg !2919
  %sub.i.i = sub i64 %1, %size
  %cmp3.not.i.i = icmp ule i64 %2, %sub.i.i
  %or.cond.not.i.i = select i1 %cmp.not.i.i, i1 %cmp3.not.i.i, i1 false, !dbg !2920
  br i1 %or.cond.not.i.i, label %while.cond.i.i, label %if.end.i.i, !dbg !2920

if.end.i.i:                                       ; preds = %if.end4.i
  %3 = atomicrmw sub ptr %used_size1.i.i, i64 %size monotonic, align 8, !dbg !2921
  %fallback.i = getelementptr inbounds i8, ptr %0, i64 16, !dbg !2922
  %4 = load i64, ptr %fallback.i, align 8, !dbg !2922, !tbaa !2923
  switch i64 %4, label %cond.end.i [
    i64 12, label %cleanup.i
    i64 13, label %if.then13.i
    i64 14, label %cond.true.i
  ], !dbg !2924

while.cond.i.i:                                   ; preds = %if.end4.i, %while.body.i.i
  %offset.0.i.i = phi i64 [ %mul.i.i, %while.body.i.i ], [ 32, %if.end4.i ], !dbg !2925
  %cmp.i.i = icmp eq i64 %offset.0.i.i, 0, !dbg !2928
  br i1 %cmp.i.i, label %while.body.i.i, label %lor.rhs.i.i, !dbg !2929

lor.rhs.i.i:                                      ; preds = %while.cond.i.i
  %5 = load i64, ptr %0, align 8, !dbg !2930, !tbaa !2931
  %cmp2.i.i = icmp ult i64 %offset.0.i.i, %5, !dbg !2932
  br i1 %cmp2.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !2933

while.body.i.i:                                   ; preds = %lor.rhs.i.i, %while.cond.i.i
  %mul.i.i = shl i64 %offset.0.i.i, 1, !dbg !2934
  br label %while.cond.i.i, !dbg !2933, !llvm.loop !2935

while.end.i.i:                                    ; preds = %lor.rhs.i.i
  %cmp3.i.i = icmp ugt i64 %offset.0.i.i, 1073741823, !dbg !2937
  br i1 %cmp3.i.i, label %if.then.i.i, label %if.end.i28.i, !dbg !2938

if.then.i.i:                                      ; preds = %while.end.i.i
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.8 to ptr)) #51, !dbg !2939
  unreachable, !dbg !2939

if.end.i28.i:                                     ; preds = %while.end.i.i
  %add.i.i = add i64 %offset.0.i.i, %size, !dbg !2940
  %call.i.i = tail call ptr @malloc(i64 noundef %add.i.i) #50, !dbg !2941
  %tobool.not.i.i = icmp eq ptr %call.i.i, null, !dbg !2942
  br i1 %tobool.not.i.i, label %cleanup.i, label %if.end5.i.i, !dbg !2943

if.end5.i.i:                                      ; preds = %if.end.i28.i
  %add.ptr.i.i = getelementptr inbounds i8, ptr %call.i.i, i64 %offset.0.i.i
  %6 = ptrtoint ptr %add.ptr.i.i to i64
  %rem.i.i.i = and i64 %6, 1073741823
  %tobool.not.i.i.i = icmp eq i64 %rem.i.i.i, 0
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i, i64 -32
  %cond.i.i.i = select i1 %tobool.not.i.i.i, ptr null, ptr %add.ptr.i.i.i
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 16
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 8
  store ptr %call.i.i, ptr %cond.i.i.i, align 16, !dbg !2944, !tbaa !53
  store ptr %0, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i, align 8, !dbg !2944, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i, align 16, !dbg !2944, !tbaa !652
  br label %cleanup.i, !dbg !2945

if.then13.i:                                      ; preds = %if.end.i.i
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #51, !dbg !2946
  unreachable, !dbg !2946

cond.true.i:                                      ; preds = %if.end.i.i
  %fallback_allocator.i = getelementptr inbounds i8, ptr %0, i64 24, !dbg !2947
  %7 = load i64, ptr %fallback_allocator.i, align 8, !dbg !2947, !tbaa !2948
  br label %cleanup.i, !dbg !2949

cond.end.i:                                       ; preds = %if.end.i.i
  br label %cleanup.i, !dbg !2950

cleanup.i:                                        ; preds = %cond.end.i, %cond.true.i, %if.end5.i.i, %if.end.i28.i, %if.end.i.i, %while.body.i
  %handle.addr.1.i = phi i64 [ %handle.addr.0.i, %while.body.i ], [ %handle.addr.0.i, %if.end.i.i ], [ %7, %cond.true.i ], [ 0, %cond.end.i ], [ %handle.addr.0.i, %if.end.i28.i ], [ %handle.addr.0.i, %if.end5.i.i ]
  %retval.1.i = phi ptr [ %retval.0.i, %while.body.i ], [ null, %if.end.i.i ], [ %retval.0.i, %cond.true.i ], [ %retval.0.i, %cond.end.i ], [ null, %if.end.i28.i ], [ %add.ptr.i.i, %if.end5.i.i ]
  %cleanup.dest.slot.0.i = phi i32 [ 3, %while.body.i ], [ 1, %if.end.i.i ], [ 0, %cond.true.i ], [ 0, %cond.end.i ], [ 1, %if.end.i28.i ], [ 1, %if.end5.i.i ]
  switch i32 %cleanup.dest.slot.0.i, label %unreachable.i [
    i32 0, label %while.cond.i
    i32 3, label %while.end.i
    i32 1, label %allocate_memory.exit
  ], !llvm.loop !2951

while.end.i:                                      ; preds = %cleanup.i, %while.cond.i
  %call17.i = tail call ptr @malloc(i64 noundef %size) #50, !dbg !2952
  br label %allocate_memory.exit, !dbg !2953

unreachable.i:                                    ; preds = %cleanup.i
  unreachable

allocate_memory.exit:                             ; preds = %cleanup.i, %entry, %while.end.i
  %retval.2.i = phi ptr [ %call17.i, %while.end.i ], [ null, %entry ], [ %retval.1.i, %cleanup.i ]
  ret ptr %retval.2.i, !dbg !2954
}

; Function Attrs: convergent nounwind optsize
define hidden ptr @omp_aligned_alloc(i64 noundef %alignment, i64 noundef %size, i64 noundef %handle) local_unnamed_addr #3 !dbg !2955 {
entry:
  %cmp.i = icmp eq i64 %size, 0, !dbg !2956
  br i1 %cmp.i, label %allocate_memory.exit, label %while.cond.i, !dbg !2958

while.cond.i:                                     ; preds = %entry, %cleanup.i
  %handle.addr.0.i = phi i64 [ %handle.addr.1.i, %cleanup.i ], [ %handle, %entry ]
  %retval.0.i = phi ptr [ %retval.1.i, %cleanup.i ], [ undef, %entry ]
  %cmp1.i = icmp ugt i64 %handle.addr.0.i, 1024, !dbg !2959
  br i1 %cmp1.i, label %while.body.i, label %while.end.i, !dbg !2960

while.body.i:                                     ; preds = %while.cond.i
  %0 = inttoptr i64 %handle.addr.0.i to ptr, !dbg !2961
  %pool_size.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !2962
  %1 = load i64, ptr %pool_size.i, align 8, !dbg !2962, !tbaa !2911
  %cmp2.i = icmp eq i64 %1, 0, !dbg !2963
  br i1 %cmp2.i, label %cleanup.i, label %if.end4.i, !dbg !2964

if.end4.i:                                        ; preds = %while.body.i
  %used_size1.i.i = getelementptr inbounds i8, ptr %0, i64 32, !dbg !2965
  %2 = atomicrmw add ptr %used_size1.i.i, i64 %size monotonic, align 8, !dbg !2967
  %cmp.not.i.i = icmp uge i64 %1, %size, !dbg !2968
  %sub.i.i = sub i64 %1, %size
  %cmp3.not.i.i = icmp ule i64 %2, %sub.i.i
  %or.cond.not.i.i = select i1 %cmp.not.i.i, i1 %cmp3.not.i.i, i1 false, !dbg !2969
  br i1 %or.cond.not.i.i, label %while.cond.i.i, label %if.end.i.i, !dbg !2969

if.end.i.i:                                       ; preds = %if.end4.i
  %3 = atomicrmw sub ptr %used_size1.i.i, i64 %size monotonic, align 8, !dbg !2970
  %fallback.i = getelementptr inbounds i8, ptr %0, i64 16, !dbg !2971
  %4 = load i64, ptr %fallback.i, align 8, !dbg !2971, !tbaa !2923
  switch i64 %4, label %cond.end.i [
    i64 12, label %cleanup.i
    i64 13, label %if.then13.i
    i64 14, label %cond.true.i
  ], !dbg !2972

while.cond.i.i:                                   ; preds = %if.end4.i, %while.body.i.i
  %offset.0.i.i = phi i64 [ %mul.i.i, %while.body.i.i ], [ 32, %if.end4.i ], !dbg !2973
  %cmp.i.i = icmp ult i64 %offset.0.i.i, %alignment, !dbg !2975
  br i1 %cmp.i.i, label %while.body.i.i, label %lor.rhs.i.i, !dbg !2976

lor.rhs.i.i:                                      ; preds = %while.cond.i.i
  %5 = load i64, ptr %0, align 8, !dbg !2977, !tbaa !2931
  %cmp2.i.i = icmp ult i64 %offset.0.i.i, %5, !dbg !2978
  br i1 %cmp2.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !2979

while.body.i.i:                                   ; preds = %lor.rhs.i.i, %while.cond.i.i
  %mul.i.i = shl i64 %offset.0.i.i, 1, !dbg !2980
  br label %while.cond.i.i, !dbg !2979, !llvm.loop !2981

while.end.i.i:                                    ; preds = %lor.rhs.i.i
  %cmp3.i.i = icmp ugt i64 %offset.0.i.i, 1073741823, !dbg !2983
  br i1 %cmp3.i.i, label %if.then.i.i, label %if.end.i28.i, !dbg !2984

if.then.i.i:                                      ; preds = %while.end.i.i
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.8 to ptr)) #51, !dbg !2985
  unreachable, !dbg !2985

if.end.i28.i:                                     ; preds = %while.end.i.i
  %add.i.i = add i64 %offset.0.i.i, %size, !dbg !2986
  %call.i.i = tail call ptr @malloc(i64 noundef %add.i.i) #50, !dbg !2987
  %tobool.not.i.i = icmp eq ptr %call.i.i, null, !dbg !2988
  br i1 %tobool.not.i.i, label %cleanup.i, label %if.end5.i.i, !dbg !2989

if.end5.i.i:                                      ; preds = %if.end.i28.i
  %add.ptr.i.i = getelementptr inbounds i8, ptr %call.i.i, i64 %offset.0.i.i
  %6 = ptrtoint ptr %add.ptr.i.i to i64
  %rem.i.i.i = and i64 %6, 1073741823
  %tobool.not.i.i.i = icmp eq i64 %rem.i.i.i, 0
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i, i64 -32
  %cond.i.i.i = select i1 %tobool.not.i.i.i, ptr null, ptr %add.ptr.i.i.i
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 16
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 8
  store ptr %call.i.i, ptr %cond.i.i.i, align 16, !dbg !2990, !tbaa !53
  store ptr %0, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i, align 8, !dbg !2990, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i, align 16, !dbg !2990, !tbaa !652
  br label %cleanup.i, !dbg !2991

if.then13.i:                                      ; preds = %if.end.i.i
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #51, !dbg !2992
  unreachable, !dbg !2992

cond.true.i:                                      ; preds = %if.end.i.i
  %fallback_allocator.i = getelementptr inbounds i8, ptr %0, i64 24, !dbg !2993
  %7 = load i64, ptr %fallback_allocator.i, align 8, !dbg !2993, !tbaa !2948
  br label %cleanup.i, !dbg !2994

cond.end.i:                                       ; preds = %if.end.i.i
  br label %cleanup.i, !dbg !2995

cleanup.i:                                        ; preds = %cond.end.i, %cond.true.i, %if.end5.i.i, %if.end.i28.i, %if.end.i.i, %while.body.i
  %handle.addr.1.i = phi i64 [ %handle.addr.0.i, %while.body.i ], [ %handle.addr.0.i, %if.end.i.i ], [ %7, %cond.true.i ], [ 0, %cond.end.i ], [ %handle.addr.0.i, %if.end.i28.i ], [ %handle.addr.0.i, %if.end5.i.i ]
  %retval.1.i = phi ptr [ %retval.0.i, %while.body.i ], [ null, %if.end.i.i ], [ %retval.0.i, %cond.true.i ], [ %retval.0.i, %cond.end.i ], [ null, %if.end.i28.i ], [ %add.ptr.i.i, %if.end5.i.i ]
  %cleanup.dest.slot.0.i = phi i32 [ 3, %while.body.i ], [ 1, %if.end.i.i ], [ 0, %cond.true.i ], [ 0, %cond.end.i ], [ 1, %if.end.i28.i ], [ 1, %if.end5.i.i ]
  switch i32 %cleanup.dest.slot.0.i, label %unreachable.i [
    i32 0, label %while.cond.i
    i32 3, label %while.end.i
    i32 1, label %allocate_memory.exit
  ], !llvm.loop !2996

while.end.i:                                      ; preds = %cleanup.i, %while.cond.i
  %call17.i = tail call ptr @malloc(i64 noundef %size) #50, !dbg !2997
  br label %allocate_memory.exit, !dbg !2998

unreachable.i:                                    ; preds = %cleanup.i
  unreachable

allocate_memory.exit:                             ; preds = %cleanup.i, %entry, %while.end.i
  %retval.2.i = phi ptr [ %call17.i, %while.end.i ], [ null, %entry ], [ %retval.1.i, %cleanup.i ]
  ret ptr %retval.2.i, !dbg !2999
}

; Function Attrs: convergent nounwind optsize
define hidden ptr @omp_aligned_calloc(i64 noundef %alignment, i64 noundef %count, i64 noundef %element_size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3000 {
entry:
  %0 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %count, i64 %element_size), !dbg !3001
  %1 = extractvalue { i64, i1 } %0, 1, !dbg !3001
  %2 = extractvalue { i64, i1 } %0, 0, !dbg !3001
  %cmp.i = icmp eq i64 %2, 0
  %or.cond = or i1 %1, %cmp.i, !dbg !3001
  br i1 %or.cond, label %cond.end, label %while.cond.i, !dbg !3001

while.cond.i:                                     ; preds = %entry, %cleanup.i
  %handle.addr.0.i = phi i64 [ %handle.addr.1.i, %cleanup.i ], [ %handle, %entry ]
  %retval.0.i = phi ptr [ %retval.1.i, %cleanup.i ], [ undef, %entry ]
  %cmp1.i = icmp ugt i64 %handle.addr.0.i, 1024, !dbg !3002
  br i1 %cmp1.i, label %while.body.i, label %while.end.i, !dbg !3004

while.body.i:                                     ; preds = %while.cond.i
  %3 = inttoptr i64 %handle.addr.0.i to ptr, !dbg !3005
  %pool_size.i = getelementptr inbounds i8, ptr %3, i64 8, !dbg !3006
  %4 = load i64, ptr %pool_size.i, align 8, !dbg !3006, !tbaa !2911
  %cmp2.i = icmp eq i64 %4, 0, !dbg !3007
  br i1 %cmp2.i, label %cleanup.i, label %if.end4.i, !dbg !3008

if.end4.i:                                        ; preds = %while.body.i
  %used_size1.i.i = getelementptr inbounds i8, ptr %3, i64 32, !dbg !3009
  %5 = atomicrmw add ptr %used_size1.i.i, i64 %2 monotonic, align 8, !dbg !3011
  %cmp.not.i.i = icmp uge i64 %4, %2, !dbg !3012
  %sub.i.i = sub i64 %4, %2
  %cmp3.not.i.i = icmp ule i64 %5, %sub.i.i
  %or.cond.not.i.i = select i1 %cmp.not.i.i, i1 %cmp3.not.i.i, i1 false, !dbg !3013
  br i1 %or.cond.not.i.i, label %while.cond.i.i, label %if.end.i.i, !dbg !3013

if.end.i.i:                                       ; preds = %if.end4.i
  %6 = atomicrmw sub ptr %used_size1.i.i, i64 %2 monotonic, align 8, !dbg !3014
  %fallback.i = getelementptr inbounds i8, ptr %3, i64 16, !dbg !3015
  %7 = load i64, ptr %fallback.i, align 8, !dbg !3015, !tbaa !2923
  switch i64 %7, label %cond.end.i [
    i64 12, label %cleanup.i
    i64 13, label %if.then13.i
    i64 14, label %cond.true.i
  ], !dbg !3016

while.cond.i.i:                                   ; preds = %if.end4.i, %while.body.i.i
  %offset.0.i.i = phi i64 [ %mul.i.i, %while.body.i.i ], [ 32, %if.end4.i ], !dbg !3017
  %cmp.i.i = icmp ult i64 %offset.0.i.i, %alignment, !dbg !3019
  br i1 %cmp.i.i, label %while.body.i.i, label %lor.rhs.i.i, !dbg !3020

lor.rhs.i.i:                                      ; preds = %while.cond.i.i
  %8 = load i64, ptr %3, align 8, !dbg !3021, !tbaa !2931
  %cmp2.i.i = icmp ult i64 %offset.0.i.i, %8, !dbg !3022
  br i1 %cmp2.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3023

while.body.i.i:                                   ; preds = %lor.rhs.i.i, %while.cond.i.i
  %mul.i.i = shl i64 %offset.0.i.i, 1, !dbg !3024
  br label %while.cond.i.i, !dbg !3023, !llvm.loop !3025

while.end.i.i:                                    ; preds = %lor.rhs.i.i
  %cmp3.i.i = icmp ugt i64 %offset.0.i.i, 1073741823, !dbg !3027
  br i1 %cmp3.i.i, label %if.then.i.i, label %if.end.i28.i, !dbg !3028

if.then.i.i:                                      ; preds = %while.end.i.i
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.8 to ptr)) #51, !dbg !3029
  unreachable, !dbg !3029

if.end.i28.i:                                     ; preds = %while.end.i.i
  %add.i.i = add i64 %offset.0.i.i, %2, !dbg !3030
  %call.i.i = tail call ptr @malloc(i64 noundef %add.i.i) #50, !dbg !3031
  %tobool.not.i.i = icmp eq ptr %call.i.i, null, !dbg !3032
  br i1 %tobool.not.i.i, label %cleanup.i, label %if.end5.i.i, !dbg !3033

if.end5.i.i:                                      ; preds = %if.end.i28.i
  %add.ptr.i.i = getelementptr inbounds i8, ptr %call.i.i, i64 %offset.0.i.i
  %9 = ptrtoint ptr %add.ptr.i.i to i64
  %rem.i.i.i = and i64 %9, 1073741823
  %tobool.not.i.i.i = icmp eq i64 %rem.i.i.i, 0
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i, i64 -32
  %cond.i.i.i = select i1 %tobool.not.i.i.i, ptr null, ptr %add.ptr.i.i.i
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 16
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 8
  store ptr %call.i.i, ptr %cond.i.i.i, align 16, !dbg !3034, !tbaa !53
  store ptr %3, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i, align 8, !dbg !3034, !tbaa !53
  store i64 %2, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i, align 16, !dbg !3034, !tbaa !652
  br label %cleanup.i, !dbg !3035

if.then13.i:                                      ; preds = %if.end.i.i
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #51, !dbg !3036
  unreachable, !dbg !3036

cond.true.i:                                      ; preds = %if.end.i.i
  %fallback_allocator.i = getelementptr inbounds i8, ptr %3, i64 24, !dbg !3037
  %10 = load i64, ptr %fallback_allocator.i, align 8, !dbg !3037, !tbaa !2948
  br label %cleanup.i, !dbg !3038

cond.end.i:                                       ; preds = %if.end.i.i
  br label %cleanup.i, !dbg !3039

cleanup.i:                                        ; preds = %cond.end.i, %cond.true.i, %if.end5.i.i, %if.end.i28.i, %if.end.i.i, %while.body.i
  %handle.addr.1.i = phi i64 [ %handle.addr.0.i, %while.body.i ], [ %handle.addr.0.i, %if.end.i.i ], [ %10, %cond.true.i ], [ 0, %cond.end.i ], [ %handle.addr.0.i, %if.end.i28.i ], [ %handle.addr.0.i, %if.end5.i.i ]
  %retval.1.i = phi ptr [ %retval.0.i, %while.body.i ], [ null, %if.end.i.i ], [ %retval.0.i, %cond.true.i ], [ %retval.0.i, %cond.end.i ], [ null, %if.end.i28.i ], [ %add.ptr.i.i, %if.end5.i.i ]
  %cleanup.dest.slot.0.i = phi i32 [ 3, %while.body.i ], [ 1, %if.end.i.i ], [ 0, %cond.true.i ], [ 0, %cond.end.i ], [ 1, %if.end.i28.i ], [ 1, %if.end5.i.i ]
  switch i32 %cleanup.dest.slot.0.i, label %unreachable.i [
    i32 0, label %while.cond.i
    i32 3, label %while.end.i
    i32 1, label %cond.end
  ], !llvm.loop !3040

while.end.i:                                      ; preds = %cleanup.i, %while.cond.i
  %call17.i = tail call ptr @malloc(i64 noundef %2) #50, !dbg !3041
  br label %cond.end, !dbg !3042

unreachable.i:                                    ; preds = %cleanup.i
  unreachable

cond.end:                                         ; preds = %cleanup.i, %while.end.i, %entry
  %cond = phi ptr [ null, %entry ], [ %call17.i, %while.end.i ], [ %retval.1.i, %cleanup.i ], !dbg !3001
  %tobool.not = icmp eq ptr %cond, null, !dbg !3043
  br i1 %tobool.not, label %cond.end3, label %cond.true1, !dbg !3043

cond.true1:                                       ; preds = %cond.end
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %cond, i8 0, i64 %2, i1 false), !dbg !3044
  br label %cond.end3, !dbg !3043

cond.end3:                                        ; preds = %cond.end, %cond.true1
  ret ptr %cond, !dbg !3045
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #23

; Function Attrs: convergent nounwind optsize
define hidden ptr @omp_calloc(i64 noundef %count, i64 noundef %element_size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3046 {
entry:
  %0 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %count, i64 %element_size), !dbg !3047
  %1 = extractvalue { i64, i1 } %0, 1, !dbg !3047
  %2 = extractvalue { i64, i1 } %0, 0, !dbg !3047
  %cmp.i.i = icmp eq i64 %2, 0
  %or.cond.i = or i1 %1, %cmp.i.i, !dbg !3047
  br i1 %or.cond.i, label %cond.end.i, label %while.cond.i.i, !dbg !3047

while.cond.i.i:                                   ; preds = %entry, %cleanup.i.i
  %handle.addr.0.i.i = phi i64 [ %handle.addr.1.i.i, %cleanup.i.i ], [ %handle, %entry ]
  %retval.0.i.i = phi ptr [ %retval.1.i.i, %cleanup.i.i ], [ undef, %entry ]
  %cmp1.i.i = icmp ugt i64 %handle.addr.0.i.i, 1024, !dbg !3049
  br i1 %cmp1.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3051

while.body.i.i:                                   ; preds = %while.cond.i.i
  %3 = inttoptr i64 %handle.addr.0.i.i to ptr, !dbg !3052
  %pool_size.i.i = getelementptr inbounds i8, ptr %3, i64 8, !dbg !3053
  %4 = load i64, ptr %pool_size.i.i, align 8, !dbg !3053, !tbaa !2911
  %cmp2.i.i = icmp eq i64 %4, 0, !dbg !3054
  br i1 %cmp2.i.i, label %cleanup.i.i, label %if.end4.i.i, !dbg !3055

if.end4.i.i:                                      ; preds = %while.body.i.i
  %used_size1.i.i.i = getelementptr inbounds i8, ptr %3, i64 32, !dbg !3056
  %5 = atomicrmw add ptr %used_size1.i.i.i, i64 %2 monotonic, align 8, !dbg !3058
  %cmp.not.i.i.i = icmp uge i64 %4, %2, !dbg !3059
  %sub.i.i.i = sub i64 %4, %2
  %cmp3.not.i.i.i = icmp ule i64 %5, %sub.i.i.i
  %or.cond.not.i.i.i = select i1 %cmp.not.i.i.i, i1 %cmp3.not.i.i.i, i1 false, !dbg !3060
  br i1 %or.cond.not.i.i.i, label %while.cond.i.i.i, label %if.end.i.i.i, !dbg !3060

if.end.i.i.i:                                     ; preds = %if.end4.i.i
  %6 = atomicrmw sub ptr %used_size1.i.i.i, i64 %2 monotonic, align 8, !dbg !3061
  %fallback.i.i = getelementptr inbounds i8, ptr %3, i64 16, !dbg !3062
  %7 = load i64, ptr %fallback.i.i, align 8, !dbg !3062, !tbaa !2923
  switch i64 %7, label %cond.end.i.i [
    i64 12, label %cleanup.i.i
    i64 13, label %if.then13.i.i
    i64 14, label %cond.true.i.i
  ], !dbg !3063

while.cond.i.i.i:                                 ; preds = %if.end4.i.i, %while.body.i.i.i
  %offset.0.i.i.i = phi i64 [ %mul.i.i.i, %while.body.i.i.i ], [ 32, %if.end4.i.i ], !dbg !3064
  %cmp.i.i.i = icmp eq i64 %offset.0.i.i.i, 0, !dbg !3066
  br i1 %cmp.i.i.i, label %while.body.i.i.i, label %lor.rhs.i.i.i, !dbg !3067

lor.rhs.i.i.i:                                    ; preds = %while.cond.i.i.i
  %8 = load i64, ptr %3, align 8, !dbg !3068, !tbaa !2931
  %cmp2.i.i.i = icmp ult i64 %offset.0.i.i.i, %8, !dbg !3069
  br i1 %cmp2.i.i.i, label %while.body.i.i.i, label %while.end.i.i.i, !dbg !3070

while.body.i.i.i:                                 ; preds = %lor.rhs.i.i.i, %while.cond.i.i.i
  %mul.i.i.i = shl i64 %offset.0.i.i.i, 1, !dbg !3071
  br label %while.cond.i.i.i, !dbg !3070, !llvm.loop !3072

while.end.i.i.i:                                  ; preds = %lor.rhs.i.i.i
  %cmp3.i.i.i = icmp ugt i64 %offset.0.i.i.i, 1073741823, !dbg !3074
  br i1 %cmp3.i.i.i, label %if.then.i.i.i, label %if.end.i28.i.i, !dbg !3075

if.then.i.i.i:                                    ; preds = %while.end.i.i.i
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.8 to ptr)) #51, !dbg !3076
  unreachable, !dbg !3076

if.end.i28.i.i:                                   ; preds = %while.end.i.i.i
  %add.i.i.i = add i64 %offset.0.i.i.i, %2, !dbg !3077
  %call.i.i.i = tail call ptr @malloc(i64 noundef %add.i.i.i) #50, !dbg !3078
  %tobool.not.i.i.i = icmp eq ptr %call.i.i.i, null, !dbg !3079
  br i1 %tobool.not.i.i.i, label %cleanup.i.i, label %if.end5.i.i.i, !dbg !3080

if.end5.i.i.i:                                    ; preds = %if.end.i28.i.i
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %call.i.i.i, i64 %offset.0.i.i.i
  %9 = ptrtoint ptr %add.ptr.i.i.i to i64
  %rem.i.i.i.i = and i64 %9, 1073741823
  %tobool.not.i.i.i.i = icmp eq i64 %rem.i.i.i.i, 0
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i.i, i64 -32
  %cond.i.i.i.i = select i1 %tobool.not.i.i.i.i, ptr null, ptr %add.ptr.i.i.i.i
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 8
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 16
  store ptr %call.i.i.i, ptr %cond.i.i.i.i, align 16, !dbg !3081, !tbaa !53
  store ptr %3, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i, align 8, !dbg !3081, !tbaa !53
  store i64 %2, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i, align 16, !dbg !3081, !tbaa !652
  br label %cleanup.i.i, !dbg !3082

if.then13.i.i:                                    ; preds = %if.end.i.i.i
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #51, !dbg !3083
  unreachable, !dbg !3083

cond.true.i.i:                                    ; preds = %if.end.i.i.i
  %fallback_allocator.i.i = getelementptr inbounds i8, ptr %3, i64 24, !dbg !3084
  %10 = load i64, ptr %fallback_allocator.i.i, align 8, !dbg !3084, !tbaa !2948
  br label %cleanup.i.i, !dbg !3085

cond.end.i.i:                                     ; preds = %if.end.i.i.i
  br label %cleanup.i.i, !dbg !3086

cleanup.i.i:                                      ; preds = %cond.end.i.i, %cond.true.i.i, %if.end5.i.i.i, %if.end.i28.i.i, %if.end.i.i.i, %while.body.i.i
  %handle.addr.1.i.i = phi i64 [ %handle.addr.0.i.i, %while.body.i.i ], [ %handle.addr.0.i.i, %if.end.i.i.i ], [ %10, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ %handle.addr.0.i.i, %if.end.i28.i.i ], [ %handle.addr.0.i.i, %if.end5.i.i.i ]
  %retval.1.i.i = phi ptr [ %retval.0.i.i, %while.body.i.i ], [ null, %if.end.i.i.i ], [ %retval.0.i.i, %cond.true.i.i ], [ %retval.0.i.i, %cond.end.i.i ], [ null, %if.end.i28.i.i ], [ %add.ptr.i.i.i, %if.end5.i.i.i ]
  %cleanup.dest.slot.0.i.i = phi i32 [ 3, %while.body.i.i ], [ 1, %if.end.i.i.i ], [ 0, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ 1, %if.end.i28.i.i ], [ 1, %if.end5.i.i.i ]
  switch i32 %cleanup.dest.slot.0.i.i, label %unreachable.i.i [
    i32 0, label %while.cond.i.i
    i32 3, label %while.end.i.i
    i32 1, label %cond.end.i
  ], !llvm.loop !3087

while.end.i.i:                                    ; preds = %cleanup.i.i, %while.cond.i.i
  %call17.i.i = tail call ptr @malloc(i64 noundef %2) #50, !dbg !3088
  br label %cond.end.i, !dbg !3089

unreachable.i.i:                                  ; preds = %cleanup.i.i
  unreachable

cond.end.i:                                       ; preds = %cleanup.i.i, %while.end.i.i, %entry
  %cond.i = phi ptr [ null, %entry ], [ %call17.i.i, %while.end.i.i ], [ %retval.1.i.i, %cleanup.i.i ], !dbg !3047
  %tobool.not.i = icmp eq ptr %cond.i, null, !dbg !3090
  br i1 %tobool.not.i, label %omp_aligned_calloc.exit, label %cond.true1.i, !dbg !3090

cond.true1.i:                                     ; preds = %cond.end.i
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %cond.i, i8 0, i64 %2, i1 false), !dbg !3091
  br label %omp_aligned_calloc.exit, !dbg !3090

omp_aligned_calloc.exit:                          ; preds = %cond.end.i, %cond.true1.i
  ret ptr %cond.i, !dbg !3092
}

; Function Attrs: convergent nounwind optsize
define hidden void @omp_free(ptr noundef %memory, i64 noundef %handle) local_unnamed_addr #3 !dbg !3093 {
entry:
  %0 = ptrtoint ptr %memory to i64, !dbg !3094
  %rem.i = and i64 %0, 1073741823, !dbg !3097
  %tobool.not.i = icmp eq i64 %rem.i, 0, !dbg !3097
  br i1 %tobool.not.i, label %cond.end, label %if.then, !dbg !3098

if.then:                                          ; preds = %entry
  %add.ptr.i = getelementptr inbounds i8, ptr %memory, i64 -32, !dbg !3094
  %allocator = getelementptr inbounds i8, ptr %memory, i64 -24, !dbg !3099
  %1 = load ptr, ptr %allocator, align 8, !dbg !3099, !tbaa !3100
  %used_size = getelementptr inbounds i8, ptr %1, i64 32, !dbg !3102
  %size = getelementptr inbounds i8, ptr %memory, i64 -16, !dbg !3103
  %2 = load i64, ptr %size, align 16, !dbg !3103, !tbaa !3104
  %3 = atomicrmw sub ptr %used_size, i64 %2 monotonic, align 8, !dbg !3105
  %4 = load ptr, ptr %add.ptr.i, align 16, !dbg !3106, !tbaa !3107
  br label %cond.end, !dbg !3108

cond.end:                                         ; preds = %entry, %if.then
  %cond = phi ptr [ %4, %if.then ], [ %memory, %entry ], !dbg !3108
  tail call void @free(ptr noundef %cond) #50, !dbg !3109
  ret void, !dbg !3110
}

; Function Attrs: convergent nounwind optsize
define hidden ptr @omp_realloc(ptr noundef %memory, i64 noundef %size, i64 noundef %handle, i64 noundef %old_handle) local_unnamed_addr #3 !dbg !3111 {
entry:
  %0 = ptrtoint ptr %memory to i64, !dbg !3112
  %rem.i = and i64 %0, 1073741823, !dbg !3114
  %tobool.not.i = icmp ne i64 %rem.i, 0, !dbg !3114
  %add.ptr.i = getelementptr inbounds i8, ptr %memory, i64 -32, !dbg !3112
  %tobool = icmp eq ptr %memory, null, !dbg !3115
  %cmp = icmp eq i64 %size, 0
  %or.cond.not43 = or i1 %tobool, %cmp, !dbg !3116
  %or.cond23 = or i1 %or.cond.not43, %tobool.not.i, !dbg !3116
  br i1 %or.cond23, label %if.end, label %if.then, !dbg !3116

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.2 to ptr)) #51, !dbg !3117
  unreachable, !dbg !3117

if.end:                                           ; preds = %entry
  %cmp3 = icmp eq i64 %handle, 0, !dbg !3118
  %or.cond24 = and i1 %cmp3, %tobool.not.i, !dbg !3119
  br i1 %or.cond24, label %cond.true, label %cond.end, !dbg !3119

cond.true:                                        ; preds = %if.end
  %allocator = getelementptr inbounds i8, ptr %memory, i64 -24
  %1 = load ptr, ptr %allocator, align 8, !dbg !3120, !tbaa !3100
  %2 = ptrtoint ptr %1 to i64, !dbg !3121
  br label %cond.end, !dbg !3122

cond.end:                                         ; preds = %if.end, %cond.true
  %cond = phi i64 [ %2, %cond.true ], [ %handle, %if.end ], !dbg !3122
  br i1 %cmp, label %omp_alloc.exit, label %while.cond.i.i, !dbg !3123

while.cond.i.i:                                   ; preds = %cond.end, %cleanup.i.i
  %handle.addr.0.i.i = phi i64 [ %handle.addr.1.i.i, %cleanup.i.i ], [ %cond, %cond.end ]
  %retval.0.i.i = phi ptr [ %retval.1.i.i, %cleanup.i.i ], [ undef, %cond.end ]
  %cmp1.i.i = icmp ugt i64 %handle.addr.0.i.i, 1024, !dbg !3126
  br i1 %cmp1.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3127

while.body.i.i:                                   ; preds = %while.cond.i.i
  %3 = inttoptr i64 %handle.addr.0.i.i to ptr, !dbg !3128
  %pool_size.i.i = getelementptr inbounds i8, ptr %3, i64 8, !dbg !3129
  %4 = load i64, ptr %pool_size.i.i, align 8, !dbg !3129, !tbaa !2911
  %cmp2.i.i = icmp eq i64 %4, 0, !dbg !3130
  br i1 %cmp2.i.i, label %cleanup.i.i, label %if.end4.i.i, !dbg !3131

if.end4.i.i:                                      ; preds = %while.body.i.i
  %used_size1.i.i.i = getelementptr inbounds i8, ptr %3, i64 32, !dbg !3132
  %5 = atomicrmw add ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3134
  %cmp.not.i.i.i = icmp uge i64 %4, %size, !dbg !3135
  %sub.i.i.i = sub i64 %4, %size
  %cmp3.not.i.i.i = icmp ule i64 %5, %sub.i.i.i
  %or.cond.not.i.i.i = select i1 %cmp.not.i.i.i, i1 %cmp3.not.i.i.i, i1 false, !dbg !3136
  br i1 %or.cond.not.i.i.i, label %while.cond.i.i.i, label %if.end.i.i.i, !dbg !3136

if.end.i.i.i:                                     ; preds = %if.end4.i.i
  %6 = atomicrmw sub ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3137
  %fallback.i.i = getelementptr inbounds i8, ptr %3, i64 16, !dbg !3138
  %7 = load i64, ptr %fallback.i.i, align 8, !dbg !3138, !tbaa !2923
  switch i64 %7, label %cond.end.i.i [
    i64 12, label %cleanup.i.i
    i64 13, label %if.then13.i.i
    i64 14, label %cond.true.i.i
  ], !dbg !3139

while.cond.i.i.i:                                 ; preds = %if.end4.i.i, %while.body.i.i.i
  %offset.0.i.i.i = phi i64 [ %mul.i.i.i, %while.body.i.i.i ], [ 32, %if.end4.i.i ], !dbg !3140
  %cmp.i.i.i = icmp eq i64 %offset.0.i.i.i, 0, !dbg !3142
  br i1 %cmp.i.i.i, label %while.body.i.i.i, label %lor.rhs.i.i.i, !dbg !3143

lor.rhs.i.i.i:                                    ; preds = %while.cond.i.i.i
  %8 = load i64, ptr %3, align 8, !dbg !3144, !tbaa !2931
  %cmp2.i.i.i = icmp ult i64 %offset.0.i.i.i, %8, !dbg !3145
  br i1 %cmp2.i.i.i, label %while.body.i.i.i, label %while.end.i.i.i, !dbg !3146

while.body.i.i.i:                                 ; preds = %lor.rhs.i.i.i, %while.cond.i.i.i
  %mul.i.i.i = shl i64 %offset.0.i.i.i, 1, !dbg !3147
  br label %while.cond.i.i.i, !dbg !3146, !llvm.loop !3148

while.end.i.i.i:                                  ; preds = %lor.rhs.i.i.i
  %cmp3.i.i.i = icmp ugt i64 %offset.0.i.i.i, 1073741823, !dbg !3150
  br i1 %cmp3.i.i.i, label %if.then.i.i.i, label %if.end.i28.i.i, !dbg !3151

if.then.i.i.i:                                    ; preds = %while.end.i.i.i
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.8 to ptr)) #51, !dbg !3152
  unreachable, !dbg !3152

if.end.i28.i.i:                                   ; preds = %while.end.i.i.i
  %add.i.i.i = add i64 %offset.0.i.i.i, %size, !dbg !3153
  %call.i.i.i = tail call ptr @malloc(i64 noundef %add.i.i.i) #50, !dbg !3154
  %tobool.not.i.i.i = icmp eq ptr %call.i.i.i, null, !dbg !3155
  br i1 %tobool.not.i.i.i, label %cleanup.i.i, label %if.end5.i.i.i, !dbg !3156

if.end5.i.i.i:                                    ; preds = %if.end.i28.i.i
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %call.i.i.i, i64 %offset.0.i.i.i
  %9 = ptrtoint ptr %add.ptr.i.i.i to i64
  %rem.i.i.i.i = and i64 %9, 1073741823
  %tobool.not.i.i.i.i = icmp eq i64 %rem.i.i.i.i, 0
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i.i, i64 -32
  %cond.i.i.i.i = select i1 %tobool.not.i.i.i.i, ptr null, ptr %add.ptr.i.i.i.i
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 8
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 16
  store ptr %call.i.i.i, ptr %cond.i.i.i.i, align 16, !dbg !3157, !tbaa !53
  store ptr %3, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i, align 8, !dbg !3157, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i, align 16, !dbg !3157, !tbaa !652
  br label %cleanup.i.i, !dbg !3158

if.then13.i.i:                                    ; preds = %if.end.i.i.i
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #51, !dbg !3159
  unreachable, !dbg !3159

cond.true.i.i:                                    ; preds = %if.end.i.i.i
  %fallback_allocator.i.i = getelementptr inbounds i8, ptr %3, i64 24, !dbg !3160
  %10 = load i64, ptr %fallback_allocator.i.i, align 8, !dbg !3160, !tbaa !2948
  br label %cleanup.i.i, !dbg !3161

cond.end.i.i:                                     ; preds = %if.end.i.i.i
  br label %cleanup.i.i, !dbg !3162

cleanup.i.i:                                      ; preds = %cond.end.i.i, %cond.true.i.i, %if.end5.i.i.i, %if.end.i28.i.i, %if.end.i.i.i, %while.body.i.i
  %handle.addr.1.i.i = phi i64 [ %handle.addr.0.i.i, %while.body.i.i ], [ %handle.addr.0.i.i, %if.end.i.i.i ], [ %10, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ %handle.addr.0.i.i, %if.end.i28.i.i ], [ %handle.addr.0.i.i, %if.end5.i.i.i ]
  %retval.1.i.i = phi ptr [ %retval.0.i.i, %while.body.i.i ], [ null, %if.end.i.i.i ], [ %retval.0.i.i, %cond.true.i.i ], [ %retval.0.i.i, %cond.end.i.i ], [ null, %if.end.i28.i.i ], [ %add.ptr.i.i.i, %if.end5.i.i.i ]
  %cleanup.dest.slot.0.i.i = phi i32 [ 3, %while.body.i.i ], [ 1, %if.end.i.i.i ], [ 0, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ 1, %if.end.i28.i.i ], [ 1, %if.end5.i.i.i ]
  switch i32 %cleanup.dest.slot.0.i.i, label %unreachable.i.i [
    i32 0, label %while.cond.i.i
    i32 3, label %while.end.i.i
    i32 1, label %omp_alloc.exit
  ], !llvm.loop !3163

while.end.i.i:                                    ; preds = %cleanup.i.i, %while.cond.i.i
  %call17.i.i = tail call ptr @malloc(i64 noundef %size) #50, !dbg !3164
  br label %omp_alloc.exit, !dbg !3165

unreachable.i.i:                                  ; preds = %cleanup.i.i
  unreachable

omp_alloc.exit:                                   ; preds = %cleanup.i.i, %cond.end, %while.end.i.i
  %retval.2.i.i = phi ptr [ %call17.i.i, %while.end.i.i ], [ null, %cond.end ], [ %retval.1.i.i, %cleanup.i.i ]
  %tobool7 = icmp ne ptr %retval.2.i.i, null, !dbg !3166
  %or.cond25 = and i1 %tobool.not.i, %tobool7, !dbg !3167
  br i1 %or.cond25, label %if.then10, label %if.end18, !dbg !3167

if.then10:                                        ; preds = %omp_alloc.exit
  %size11 = getelementptr inbounds i8, ptr %memory, i64 -16
  %11 = load i64, ptr %size11, align 16, !dbg !3168, !tbaa !3104
  %size. = tail call i64 @llvm.umin.i64(i64 %11, i64 %size), !dbg !3169
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %retval.2.i.i, ptr align 1 %memory, i64 %size., i1 false), !dbg !3170
  br label %if.end18, !dbg !3170

if.end18:                                         ; preds = %if.then10, %omp_alloc.exit
  %or.cond26 = or i1 %cmp, %tobool7, !dbg !3171
  br i1 %or.cond26, label %if.then21, label %if.end22, !dbg !3171

if.then21:                                        ; preds = %if.end18
  br i1 %tobool.not.i, label %if.then.i, label %omp_free.exit, !dbg !3172

if.then.i:                                        ; preds = %if.then21
  %allocator.i = getelementptr inbounds i8, ptr %memory, i64 -24, !dbg !3174
  %12 = load ptr, ptr %allocator.i, align 8, !dbg !3174, !tbaa !3100
  %used_size.i = getelementptr inbounds i8, ptr %12, i64 32, !dbg !3175
  %size.i = getelementptr inbounds i8, ptr %memory, i64 -16, !dbg !3176
  %13 = load i64, ptr %size.i, align 16, !dbg !3176, !tbaa !3104
  %14 = atomicrmw sub ptr %used_size.i, i64 %13 monotonic, align 8, !dbg !3177
  %15 = load ptr, ptr %add.ptr.i, align 16, !dbg !3178, !tbaa !3107
  br label %omp_free.exit, !dbg !3179

omp_free.exit:                                    ; preds = %if.then21, %if.then.i
  %cond.i44 = phi ptr [ %15, %if.then.i ], [ %memory, %if.then21 ], !dbg !3179
  tail call void @free(ptr noundef %cond.i44) #50, !dbg !3180
  br label %if.end22, !dbg !3181

if.end22:                                         ; preds = %if.end18, %omp_free.exit
  ret ptr %retval.2.i.i, !dbg !3182
}

; Function Attrs: convergent noreturn optsize
declare !dbg !3183 hidden void @__wavesan_unsupported(ptr noundef) local_unnamed_addr #39

; Function Attrs: convergent nounwind optsize
define hidden void @omp_set_default_allocator(i64 noundef %handle) local_unnamed_addr #3 !dbg !3184 {
entry:
  %cmp = icmp ugt i64 %handle, 8, !dbg !3185
  br i1 %cmp, label %if.then, label %if.end, !dbg !3186

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.3 to ptr)) #51, !dbg !3187
  unreachable, !dbg !3187

if.end:                                           ; preds = %entry
  %conv = trunc nuw nsw i64 %handle to i8, !dbg !3188
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !3189
  %default_allocator = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, i32 3, !dbg !3191
  %bf.load = load i8, ptr addrspace(3) %default_allocator, align 1, !dbg !3188
  %bf.shl = shl nuw nsw i8 %conv, 3, !dbg !3188
  %bf.clear = and i8 %bf.load, -121, !dbg !3188
  %bf.set = or disjoint i8 %bf.clear, %bf.shl, !dbg !3188
  store i8 %bf.set, ptr addrspace(3) %default_allocator, align 1, !dbg !3188
  ret void, !dbg !3192
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define hidden range(i64 0, 16) i64 @omp_get_default_allocator() local_unnamed_addr #14 !dbg !3193 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !3194
  %default_allocator = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i32 0, i32 %0, i32 3, !dbg !3196
  %bf.load = load i8, ptr addrspace(3) %default_allocator, align 1, !dbg !3196
  %bf.lshr = lshr i8 %bf.load, 3, !dbg !3196
  %bf.clear = and i8 %bf.lshr, 15, !dbg !3196
  %narrow = tail call i8 @llvm.umax.i8(i8 %bf.clear, i8 1), !dbg !3197
  %conv1 = zext nneg i8 %narrow to i64, !dbg !3197
  ret i64 %conv1, !dbg !3198
}

; Function Attrs: convergent nounwind optsize
define hidden ptr @__kmpc_alloc(i32 noundef %thread, i64 noundef %size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3199 {
entry:
  %cmp.i.i = icmp eq i64 %size, 0, !dbg !3200
  br i1 %cmp.i.i, label %omp_alloc.exit, label %while.cond.i.i, !dbg !3203

while.cond.i.i:                                   ; preds = %entry, %cleanup.i.i
  %handle.addr.0.i.i = phi i64 [ %handle.addr.1.i.i, %cleanup.i.i ], [ %handle, %entry ]
  %retval.0.i.i = phi ptr [ %retval.1.i.i, %cleanup.i.i ], [ undef, %entry ]
  %cmp1.i.i = icmp ugt i64 %handle.addr.0.i.i, 1024, !dbg !3204
  br i1 %cmp1.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3205

while.body.i.i:                                   ; preds = %while.cond.i.i
  %0 = inttoptr i64 %handle.addr.0.i.i to ptr, !dbg !3206
  %pool_size.i.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !3207
  %1 = load i64, ptr %pool_size.i.i, align 8, !dbg !3207, !tbaa !2911
  %cmp2.i.i = icmp eq i64 %1, 0, !dbg !3208
  br i1 %cmp2.i.i, label %cleanup.i.i, label %if.end4.i.i, !dbg !3209

if.end4.i.i:                                      ; preds = %while.body.i.i
  %used_size1.i.i.i = getelementptr inbounds i8, ptr %0, i64 32, !dbg !3210
  %2 = atomicrmw add ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3212
  %cmp.not.i.i.i = icmp uge i64 %1, %size, !dbg !3213
  %sub.i.i.i = sub i64 %1, %size
  %cmp3.not.i.i.i = icmp ule i64 %2, %sub.i.i.i
  %or.cond.not.i.i.i = select i1 %cmp.not.i.i.i, i1 %cmp3.not.i.i.i, i1 false, !dbg !3214
  br i1 %or.cond.not.i.i.i, label %while.cond.i.i.i, label %if.end.i.i.i, !dbg !3214

if.end.i.i.i:                                     ; preds = %if.end4.i.i
  %3 = atomicrmw sub ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3215
  %fallback.i.i = getelementptr inbounds i8, ptr %0, i64 16, !dbg !3216
  %4 = load i64, ptr %fallback.i.i, align 8, !dbg !3216, !tbaa !2923
  switch i64 %4, label %cond.end.i.i [
    i64 12, label %cleanup.i.i
    i64 13, label %if.then13.i.i
    i64 14, label %cond.true.i.i
  ], !dbg !3217

while.cond.i.i.i:                                 ; preds = %if.end4.i.i, %while.body.i.i.i
  %offset.0.i.i.i = phi i64 [ %mul.i.i.i, %while.body.i.i.i ], [ 32, %if.end4.i.i ], !dbg !3218
  %cmp.i.i.i = icmp eq i64 %offset.0.i.i.i, 0, !dbg !3220
  br i1 %cmp.i.i.i, label %while.body.i.i.i, label %lor.rhs.i.i.i, !dbg !3221

lor.rhs.i.i.i:                                    ; preds = %while.cond.i.i.i
  %5 = load i64, ptr %0, align 8, !dbg !3222, !tbaa !2931
  %cmp2.i.i.i = icmp ult i64 %offset.0.i.i.i, %5, !dbg !3223
  br i1 %cmp2.i.i.i, label %while.body.i.i.i, label %while.end.i.i.i, !dbg !3224

while.body.i.i.i:                                 ; preds = %lor.rhs.i.i.i, %while.cond.i.i.i
  %mul.i.i.i = shl i64 %offset.0.i.i.i, 1, !dbg !3225
  br label %while.cond.i.i.i, !dbg !3224, !llvm.loop !3226

while.end.i.i.i:                                  ; preds = %lor.rhs.i.i.i
  %cmp3.i.i.i = icmp ugt i64 %offset.0.i.i.i, 1073741823, !dbg !3228
  br i1 %cmp3.i.i.i, label %if.then.i.i.i, label %if.end.i28.i.i, !dbg !3229

if.then.i.i.i:                                    ; preds = %while.end.i.i.i
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.8 to ptr)) #51, !dbg !3230
  unreachable, !dbg !3230

if.end.i28.i.i:                                   ; preds = %while.end.i.i.i
  %add.i.i.i = add i64 %offset.0.i.i.i, %size, !dbg !3231
  %call.i.i.i = tail call ptr @malloc(i64 noundef %add.i.i.i) #50, !dbg !3232
  %tobool.not.i.i.i = icmp eq ptr %call.i.i.i, null, !dbg !3233
  br i1 %tobool.not.i.i.i, label %cleanup.i.i, label %if.end5.i.i.i, !dbg !3234

if.end5.i.i.i:                                    ; preds = %if.end.i28.i.i
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %call.i.i.i, i64 %offset.0.i.i.i
  %6 = ptrtoint ptr %add.ptr.i.i.i to i64
  %rem.i.i.i.i = and i64 %6, 1073741823
  %tobool.not.i.i.i.i = icmp eq i64 %rem.i.i.i.i, 0
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i.i, i64 -32
  %cond.i.i.i.i = select i1 %tobool.not.i.i.i.i, ptr null, ptr %add.ptr.i.i.i.i
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 8
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 16
  store ptr %call.i.i.i, ptr %cond.i.i.i.i, align 16, !dbg !3235, !tbaa !53
  store ptr %0, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i, align 8, !dbg !3235, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i, align 16, !dbg !3235, !tbaa !652
  br label %cleanup.i.i, !dbg !3236

if.then13.i.i:                                    ; preds = %if.end.i.i.i
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #51, !dbg !3237
  unreachable, !dbg !3237

cond.true.i.i:                                    ; preds = %if.end.i.i.i
  %fallback_allocator.i.i = getelementptr inbounds i8, ptr %0, i64 24, !dbg !3238
  %7 = load i64, ptr %fallback_allocator.i.i, align 8, !dbg !3238, !tbaa !2948
  br label %cleanup.i.i, !dbg !3239

cond.end.i.i:                                     ; preds = %if.end.i.i.i
  br label %cleanup.i.i, !dbg !3240

cleanup.i.i:                                      ; preds = %cond.end.i.i, %cond.true.i.i, %if.end5.i.i.i, %if.end.i28.i.i, %if.end.i.i.i, %while.body.i.i
  %handle.addr.1.i.i = phi i64 [ %handle.addr.0.i.i, %while.body.i.i ], [ %handle.addr.0.i.i, %if.end.i.i.i ], [ %7, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ %handle.addr.0.i.i, %if.end.i28.i.i ], [ %handle.addr.0.i.i, %if.end5.i.i.i ]
  %retval.1.i.i = phi ptr [ %retval.0.i.i, %while.body.i.i ], [ null, %if.end.i.i.i ], [ %retval.0.i.i, %cond.true.i.i ], [ %retval.0.i.i, %cond.end.i.i ], [ null, %if.end.i28.i.i ], [ %add.ptr.i.i.i, %if.end5.i.i.i ]
  %cleanup.dest.slot.0.i.i = phi i32 [ 3, %while.body.i.i ], [ 1, %if.end.i.i.i ], [ 0, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ 1, %if.end.i28.i.i ], [ 1, %if.end5.i.i.i ]
  switch i32 %cleanup.dest.slot.0.i.i, label %unreachable.i.i [
    i32 0, label %while.cond.i.i
    i32 3, label %while.end.i.i
    i32 1, label %omp_alloc.exit
  ], !llvm.loop !3241

while.end.i.i:                                    ; preds = %cleanup.i.i, %while.cond.i.i
  %call17.i.i = tail call ptr @malloc(i64 noundef %size) #50, !dbg !3242
  br label %omp_alloc.exit, !dbg !3243

unreachable.i.i:                                  ; preds = %cleanup.i.i
  unreachable

omp_alloc.exit:                                   ; preds = %cleanup.i.i, %entry, %while.end.i.i
  %retval.2.i.i = phi ptr [ %call17.i.i, %while.end.i.i ], [ null, %entry ], [ %retval.1.i.i, %cleanup.i.i ]
  ret ptr %retval.2.i.i, !dbg !3244
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_free(i32 noundef %thread, ptr noundef %memory, i64 noundef %handle) local_unnamed_addr #3 !dbg !3245 {
entry:
  %0 = ptrtoint ptr %memory to i64, !dbg !3246
  %rem.i.i = and i64 %0, 1073741823, !dbg !3249
  %tobool.not.i.i = icmp eq i64 %rem.i.i, 0, !dbg !3249
  br i1 %tobool.not.i.i, label %omp_free.exit, label %if.then.i, !dbg !3250

if.then.i:                                        ; preds = %entry
  %add.ptr.i.i = getelementptr inbounds i8, ptr %memory, i64 -32, !dbg !3246
  %allocator.i = getelementptr inbounds i8, ptr %memory, i64 -24, !dbg !3251
  %1 = load ptr, ptr %allocator.i, align 8, !dbg !3251, !tbaa !3100
  %used_size.i = getelementptr inbounds i8, ptr %1, i64 32, !dbg !3252
  %size.i = getelementptr inbounds i8, ptr %memory, i64 -16, !dbg !3253
  %2 = load i64, ptr %size.i, align 16, !dbg !3253, !tbaa !3104
  %3 = atomicrmw sub ptr %used_size.i, i64 %2 monotonic, align 8, !dbg !3254
  %4 = load ptr, ptr %add.ptr.i.i, align 16, !dbg !3255, !tbaa !3107
  br label %omp_free.exit, !dbg !3256

omp_free.exit:                                    ; preds = %entry, %if.then.i
  %cond.i = phi ptr [ %4, %if.then.i ], [ %memory, %entry ], !dbg !3256
  tail call void @free(ptr noundef %cond.i) #50, !dbg !3257
  ret void, !dbg !3258
}

; Function Attrs: convergent nounwind optsize
define hidden void @__kmpc_destroy_allocator(i32 noundef %thread, i64 noundef %handle) local_unnamed_addr #3 !dbg !3259 {
entry:
  %cmp.i = icmp ugt i64 %handle, 1024, !dbg !3260
  br i1 %cmp.i, label %if.then.i, label %omp_destroy_allocator.exit, !dbg !3262

if.then.i:                                        ; preds = %entry
  %0 = inttoptr i64 %handle to ptr
  tail call void @free(ptr noundef nonnull %0) #50, !dbg !3263
  br label %omp_destroy_allocator.exit, !dbg !3263

omp_destroy_allocator.exit:                       ; preds = %entry, %if.then.i
  ret void, !dbg !3264
}

; Function Attrs: convergent nounwind optsize
define hidden ptr @__kmpc_aligned_alloc(i32 noundef %thread, i64 noundef %alignment, i64 noundef %size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3265 {
entry:
  %cmp.i.i = icmp eq i64 %size, 0, !dbg !3266
  br i1 %cmp.i.i, label %omp_aligned_alloc.exit, label %while.cond.i.i, !dbg !3269

while.cond.i.i:                                   ; preds = %entry, %cleanup.i.i
  %handle.addr.0.i.i = phi i64 [ %handle.addr.1.i.i, %cleanup.i.i ], [ %handle, %entry ]
  %retval.0.i.i = phi ptr [ %retval.1.i.i, %cleanup.i.i ], [ undef, %entry ]
  %cmp1.i.i = icmp ugt i64 %handle.addr.0.i.i, 1024, !dbg !3270
  br i1 %cmp1.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3271

while.body.i.i:                                   ; preds = %while.cond.i.i
  %0 = inttoptr i64 %handle.addr.0.i.i to ptr, !dbg !3272
  %pool_size.i.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !3273
  %1 = load i64, ptr %pool_size.i.i, align 8, !dbg !3273, !tbaa !2911
  %cmp2.i.i = icmp eq i64 %1, 0, !dbg !3274
  br i1 %cmp2.i.i, label %cleanup.i.i, label %if.end4.i.i, !dbg !3275

if.end4.i.i:                                      ; preds = %while.body.i.i
  %used_size1.i.i.i = getelementptr inbounds i8, ptr %0, i64 32, !dbg !3276
  %2 = atomicrmw add ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3278
  %cmp.not.i.i.i = icmp uge i64 %1, %size, !dbg !3279
  %sub.i.i.i = sub i64 %1, %size
  %cmp3.not.i.i.i = icmp ule i64 %2, %sub.i.i.i
  %or.cond.not.i.i.i = select i1 %cmp.not.i.i.i, i1 %cmp3.not.i.i.i, i1 false, !dbg !3280
  br i1 %or.cond.not.i.i.i, label %while.cond.i.i.i, label %if.end.i.i.i, !dbg !3280

if.end.i.i.i:                                     ; preds = %if.end4.i.i
  %3 = atomicrmw sub ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3281
  %fallback.i.i = getelementptr inbounds i8, ptr %0, i64 16, !dbg !3282
  %4 = load i64, ptr %fallback.i.i, align 8, !dbg !3282, !tbaa !2923
  switch i64 %4, label %cond.end.i.i [
    i64 12, label %cleanup.i.i
    i64 13, label %if.then13.i.i
    i64 14, label %cond.true.i.i
  ], !dbg !3283

while.cond.i.i.i:                                 ; preds = %if.end4.i.i, %while.body.i.i.i
  %offset.0.i.i.i = phi i64 [ %mul.i.i.i, %while.body.i.i.i ], [ 32, %if.end4.i.i ], !dbg !3284
  %cmp.i.i.i = icmp ult i64 %offset.0.i.i.i, %alignment, !dbg !3286
  br i1 %cmp.i.i.i, label %while.body.i.i.i, label %lor.rhs.i.i.i, !dbg !3287

lor.rhs.i.i.i:                                    ; preds = %while.cond.i.i.i
  %5 = load i64, ptr %0, align 8, !dbg !3288, !tbaa !2931
  %cmp2.i.i.i = icmp ult i64 %offset.0.i.i.i, %5, !dbg !3289
  br i1 %cmp2.i.i.i, label %while.body.i.i.i, label %while.end.i.i.i, !dbg !3290

while.body.i.i.i:                                 ; preds = %lor.rhs.i.i.i, %while.cond.i.i.i
  %mul.i.i.i = shl i64 %offset.0.i.i.i, 1, !dbg !3291
  br label %while.cond.i.i.i, !dbg !3290, !llvm.loop !3292

while.end.i.i.i:                                  ; preds = %lor.rhs.i.i.i
  %cmp3.i.i.i = icmp ugt i64 %offset.0.i.i.i, 1073741823, !dbg !3294
  br i1 %cmp3.i.i.i, label %if.then.i.i.i, label %if.end.i28.i.i, !dbg !3295

if.then.i.i.i:                                    ; preds = %while.end.i.i.i
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.8 to ptr)) #51, !dbg !3296
  unreachable, !dbg !3296

if.end.i28.i.i:                                   ; preds = %while.end.i.i.i
  %add.i.i.i = add i64 %offset.0.i.i.i, %size, !dbg !3297
  %call.i.i.i = tail call ptr @malloc(i64 noundef %add.i.i.i) #50, !dbg !3298
  %tobool.not.i.i.i = icmp eq ptr %call.i.i.i, null, !dbg !3299
  br i1 %tobool.not.i.i.i, label %cleanup.i.i, label %if.end5.i.i.i, !dbg !3300

if.end5.i.i.i:                                    ; preds = %if.end.i28.i.i
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %call.i.i.i, i64 %offset.0.i.i.i
  %6 = ptrtoint ptr %add.ptr.i.i.i to i64
  %rem.i.i.i.i = and i64 %6, 1073741823
  %tobool.not.i.i.i.i = icmp eq i64 %rem.i.i.i.i, 0
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i.i, i64 -32
  %cond.i.i.i.i = select i1 %tobool.not.i.i.i.i, ptr null, ptr %add.ptr.i.i.i.i
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 8
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 16
  store ptr %call.i.i.i, ptr %cond.i.i.i.i, align 16, !dbg !3301, !tbaa !53
  store ptr %0, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i, align 8, !dbg !3301, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i, align 16, !dbg !3301, !tbaa !652
  br label %cleanup.i.i, !dbg !3302

if.then13.i.i:                                    ; preds = %if.end.i.i.i
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #51, !dbg !3303
  unreachable, !dbg !3303

cond.true.i.i:                                    ; preds = %if.end.i.i.i
  %fallback_allocator.i.i = getelementptr inbounds i8, ptr %0, i64 24, !dbg !3304
  %7 = load i64, ptr %fallback_allocator.i.i, align 8, !dbg !3304, !tbaa !2948
  br label %cleanup.i.i, !dbg !3305

cond.end.i.i:                                     ; preds = %if.end.i.i.i
  br label %cleanup.i.i, !dbg !3306

cleanup.i.i:                                      ; preds = %cond.end.i.i, %cond.true.i.i, %if.end5.i.i.i, %if.end.i28.i.i, %if.end.i.i.i, %while.body.i.i
  %handle.addr.1.i.i = phi i64 [ %handle.addr.0.i.i, %while.body.i.i ], [ %handle.addr.0.i.i, %if.end.i.i.i ], [ %7, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ %handle.addr.0.i.i, %if.end.i28.i.i ], [ %handle.addr.0.i.i, %if.end5.i.i.i ]
  %retval.1.i.i = phi ptr [ %retval.0.i.i, %while.body.i.i ], [ null, %if.end.i.i.i ], [ %retval.0.i.i, %cond.true.i.i ], [ %retval.0.i.i, %cond.end.i.i ], [ null, %if.end.i28.i.i ], [ %add.ptr.i.i.i, %if.end5.i.i.i ]
  %cleanup.dest.slot.0.i.i = phi i32 [ 3, %while.body.i.i ], [ 1, %if.end.i.i.i ], [ 0, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ 1, %if.end.i28.i.i ], [ 1, %if.end5.i.i.i ]
  switch i32 %cleanup.dest.slot.0.i.i, label %unreachable.i.i [
    i32 0, label %while.cond.i.i
    i32 3, label %while.end.i.i
    i32 1, label %omp_aligned_alloc.exit
  ], !llvm.loop !3307

while.end.i.i:                                    ; preds = %cleanup.i.i, %while.cond.i.i
  %call17.i.i = tail call ptr @malloc(i64 noundef %size) #50, !dbg !3308
  br label %omp_aligned_alloc.exit, !dbg !3309

unreachable.i.i:                                  ; preds = %cleanup.i.i
  unreachable

omp_aligned_alloc.exit:                           ; preds = %cleanup.i.i, %entry, %while.end.i.i
  %retval.2.i.i = phi ptr [ %call17.i.i, %while.end.i.i ], [ null, %entry ], [ %retval.1.i.i, %cleanup.i.i ]
  ret ptr %retval.2.i.i, !dbg !3310
}

; Function Attrs: convergent nounwind optsize
define hidden noundef i64 @__kmpc_init_allocator(i32 noundef %thread, i64 noundef %memory_space, i32 noundef %trait_count, ptr noundef readonly %traits) local_unnamed_addr #3 !dbg !3311 {
entry:
  %call.i = tail call ptr @malloc(i64 noundef 40) #50, !dbg !3312
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %call.i, i8 0, i64 16, i1 false), !dbg !3314
  %.compoundliteral.sroa.2.0..sroa_idx.i = getelementptr inbounds i8, ptr %call.i, i64 16, !dbg !3314
  store i64 11, ptr %.compoundliteral.sroa.2.0..sroa_idx.i, align 8, !dbg !3314, !tbaa !2876
  %.compoundliteral.sroa.3.0..sroa_idx.i = getelementptr inbounds i8, ptr %call.i, i64 24, !dbg !3314
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %.compoundliteral.sroa.3.0..sroa_idx.i, i8 0, i64 16, i1 false), !dbg !3314
  %idx.ext.i = sext i32 %trait_count to i64
  %add.ptr.i = getelementptr inbounds %struct.trait, ptr %traits, i64 %idx.ext.i
  %cmp31.i = icmp sgt i32 %trait_count, 0, !dbg !3315
  br i1 %cmp31.i, label %for.body.lr.ph.i, label %omp_init_allocator.exit, !dbg !3316

for.body.lr.ph.i:                                 ; preds = %entry
  %pool_size6.i = getelementptr inbounds i8, ptr %call.i, i64 8
  br label %for.body.i, !dbg !3316

for.body.i:                                       ; preds = %for.inc.i, %for.body.lr.ph.i
  %trait.032.i = phi ptr [ %traits, %for.body.lr.ph.i ], [ %incdec.ptr.i, %for.inc.i ]
  %value.i = getelementptr inbounds i8, ptr %trait.032.i, i64 8, !dbg !3317
  %0 = load i64, ptr %value.i, align 8, !dbg !3317, !tbaa !2883
  %cmp1.i = icmp eq i64 %0, -1, !dbg !3318
  br i1 %cmp1.i, label %for.inc.i, label %if.end.i, !dbg !3319

if.end.i:                                         ; preds = %for.body.i
  %1 = load i32, ptr %trait.032.i, align 8, !dbg !3320, !tbaa !2888
  switch i32 %1, label %for.inc.i [
    i32 2, label %for.inc.sink.split.i
    i32 4, label %sw.bb4.i
    i32 5, label %sw.bb7.i
    i32 6, label %sw.bb10.i
  ], !dbg !3321

sw.bb4.i:                                         ; preds = %if.end.i
  br label %for.inc.sink.split.i, !dbg !3322

sw.bb7.i:                                         ; preds = %if.end.i
  br label %for.inc.sink.split.i, !dbg !3323

sw.bb10.i:                                        ; preds = %if.end.i
  br label %for.inc.sink.split.i, !dbg !3324

for.inc.sink.split.i:                             ; preds = %sw.bb10.i, %sw.bb7.i, %sw.bb4.i, %if.end.i
  %call.sink.i = phi ptr [ %pool_size6.i, %sw.bb4.i ], [ %.compoundliteral.sroa.2.0..sroa_idx.i, %sw.bb7.i ], [ %.compoundliteral.sroa.3.0..sroa_idx.i, %sw.bb10.i ], [ %call.i, %if.end.i ]
  store i64 %0, ptr %call.sink.i, align 8, !dbg !3325, !tbaa !91
  br label %for.inc.i, !dbg !3326

for.inc.i:                                        ; preds = %for.inc.sink.split.i, %if.end.i, %for.body.i
  %incdec.ptr.i = getelementptr inbounds i8, ptr %trait.032.i, i64 16, !dbg !3326
  %cmp.i = icmp ult ptr %incdec.ptr.i, %add.ptr.i, !dbg !3315
  br i1 %cmp.i, label %for.body.i, label %omp_init_allocator.exit, !dbg !3316, !llvm.loop !3327

omp_init_allocator.exit:                          ; preds = %for.inc.i, %entry
  %2 = ptrtoint ptr %call.i to i64, !dbg !3329
  ret i64 %2, !dbg !3330
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef ptr @__kmpc_get_dynamic_shared() local_unnamed_addr #34 !dbg !3331 {
entry:
  ret ptr addrspacecast (ptr addrspace(3) @dynamic_lds to ptr), !dbg !3332
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define hidden range(i64 0, 4294967296) i64 @omp_get_dyn_gprivate_size(i32 noundef %access_group) local_unnamed_addr #31 !dbg !3333 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 16), align 8, !dbg !3334
  %tobool.i = icmp eq ptr %0, null, !dbg !3337
  %cmp.i = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %or.cond.i = or i1 %tobool.i, %cmp.i, !dbg !3338
  %cond.i = select i1 %or.cond.i, ptr addrspacecast (ptr addrspace(4) @get_launch_environment.empty to ptr), ptr %0, !dbg !3338
  %groupprivate_size = getelementptr inbounds i8, ptr %cond.i, i64 20, !dbg !3339
  %1 = load i32, ptr %groupprivate_size, align 4, !dbg !3339, !tbaa !3340
  %conv = zext i32 %1 to i64, !dbg !3341
  ret i64 %conv, !dbg !3342
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define hidden range(i64 0, 100) i64 @omp_get_dyn_gprivate_memspace(i32 noundef %access_group) local_unnamed_addr #31 !dbg !3343 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 16), align 8, !dbg !3344
  %tobool.i = icmp eq ptr %0, null, !dbg !3346
  %cmp.i = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %or.cond.i = or i1 %tobool.i, %cmp.i, !dbg !3347
  %cond.i = select i1 %or.cond.i, ptr addrspacecast (ptr addrspace(4) @get_launch_environment.empty to ptr), ptr %0, !dbg !3347
  %groupprivate_size = getelementptr inbounds i8, ptr %cond.i, i64 20, !dbg !3348
  %1 = load i32, ptr %groupprivate_size, align 4, !dbg !3348, !tbaa !3340
  %tobool.not = icmp eq i32 %1, 0, !dbg !3349
  br i1 %tobool.not, label %cond.end, label %cond.false, !dbg !3350

cond.false:                                       ; preds = %entry
  %fallback = getelementptr inbounds i8, ptr %cond.i, i64 24
  %2 = load i8, ptr %fallback, align 8, !dbg !3351, !tbaa !3352
  %cmp = icmp eq i8 %2, 0, !dbg !3353
  %3 = select i1 %cmp, i64 5, i64 99, !dbg !3350
  br label %cond.end, !dbg !3350

cond.end:                                         ; preds = %entry, %cond.false
  %cond2 = phi i64 [ %3, %cond.false ], [ 0, %entry ], !dbg !3350
  ret i64 %cond2, !dbg !3354
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define hidden ptr @omp_get_dyn_gprivate_nofb_ptr(i64 noundef %offset, i32 noundef %access_group) local_unnamed_addr #31 !dbg !3355 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 16), align 8, !dbg !3356
  %tobool.i.i = icmp eq ptr %0, null, !dbg !3359
  %cmp.i.i = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %or.cond.i.i = or i1 %tobool.i.i, %cmp.i.i, !dbg !3360
  %cond.i.i = select i1 %or.cond.i.i, ptr addrspacecast (ptr addrspace(4) @get_launch_environment.empty to ptr), ptr %0, !dbg !3360
  %groupprivate_size.i = getelementptr inbounds i8, ptr %cond.i.i, i64 20, !dbg !3361
  %1 = load i32, ptr %groupprivate_size.i, align 4, !dbg !3361, !tbaa !3340
  %tobool.not.i = icmp eq i32 %1, 0, !dbg !3362
  br i1 %tobool.not.i, label %omp_get_dyn_gprivate_memspace.exit, label %cond.false.i, !dbg !3363

cond.false.i:                                     ; preds = %entry
  %fallback.i = getelementptr inbounds i8, ptr %cond.i.i, i64 24
  %2 = load i8, ptr %fallback.i, align 8, !dbg !3364, !tbaa !3352
  %cmp.i = icmp eq i8 %2, 0, !dbg !3365
  br label %omp_get_dyn_gprivate_memspace.exit, !dbg !3363

omp_get_dyn_gprivate_memspace.exit:               ; preds = %entry, %cond.false.i
  %cond2.i = phi i1 [ %cmp.i, %cond.false.i ], [ false, %entry ], !dbg !3363
  %3 = trunc i64 %offset to i32, !dbg !3366
  %add.ptr = getelementptr inbounds i8, ptr addrspace(3) @dynamic_lds, i32 %3, !dbg !3366
  %4 = addrspacecast ptr addrspace(3) %add.ptr to ptr
  %5 = select i1 %cond2.i, ptr %4, ptr null, !dbg !3366
  ret ptr %5, !dbg !3367
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define hidden ptr @omp_get_dyn_gprivate_ptr(i64 noundef %offset, i32 noundef %access_group) local_unnamed_addr #40 !dbg !3368 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i32 16), align 8, !dbg !3369
  %tobool.i = icmp eq ptr %0, null, !dbg !3371
  %cmp.i = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %or.cond.i = or i1 %tobool.i, %cmp.i, !dbg !3372
  %cond.i = select i1 %or.cond.i, ptr addrspacecast (ptr addrspace(4) @get_launch_environment.empty to ptr), ptr %0, !dbg !3372
  %fallback = getelementptr inbounds i8, ptr %cond.i, i64 24, !dbg !3373
  %1 = load i8, ptr %fallback, align 8, !dbg !3373, !tbaa !3352
  %cmp = icmp eq i8 %1, 2, !dbg !3374
  br i1 %cmp, label %if.then, label %if.end, !dbg !3375

if.then:                                          ; preds = %entry
  %fallback_buffer = getelementptr inbounds i8, ptr %cond.i, i64 8, !dbg !3376
  %2 = load ptr, ptr %fallback_buffer, align 8, !dbg !3376, !tbaa !3377
  %3 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x(), !dbg !3378
  %conv3 = sext i32 %3 to i64, !dbg !3380
  %groupprivate_size = getelementptr inbounds i8, ptr %cond.i, i64 20, !dbg !3381
  %4 = load i32, ptr %groupprivate_size, align 4, !dbg !3381, !tbaa !3340
  %conv4 = zext i32 %4 to i64, !dbg !3382
  %mul = mul nsw i64 %conv4, %conv3, !dbg !3383
  %add.ptr = getelementptr inbounds i8, ptr %2, i64 %mul, !dbg !3384
  %add.ptr5 = getelementptr inbounds i8, ptr %add.ptr, i64 %offset, !dbg !3385
  br label %cleanup, !dbg !3386

if.end:                                           ; preds = %entry
  %groupprivate_size.i.i = getelementptr inbounds i8, ptr %cond.i, i64 20, !dbg !3387
  %5 = load i32, ptr %groupprivate_size.i.i, align 4, !dbg !3387, !tbaa !3340
  %tobool.not.i.i = icmp ne i32 %5, 0, !dbg !3390
  %cmp.i.i = icmp eq i8 %1, 0
  %spec.select = and i1 %cmp.i.i, %tobool.not.i.i, !dbg !3391
  %6 = trunc i64 %offset to i32, !dbg !3392
  %add.ptr.i = getelementptr inbounds i8, ptr addrspace(3) @dynamic_lds, i32 %6, !dbg !3392
  %7 = addrspacecast ptr addrspace(3) %add.ptr.i to ptr
  %8 = select i1 %spec.select, ptr %7, ptr null, !dbg !3392
  br label %cleanup, !dbg !3393

cleanup:                                          ; preds = %if.end, %if.then
  %retval.0 = phi ptr [ %add.ptr5, %if.then ], [ %8, %if.end ], !dbg !3394
  ret ptr %retval.0, !dbg !3395
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 1024) i32 @ompx_thread_id(i32 noundef %axis) local_unnamed_addr #41 !dbg !3396 {
entry:
  %cmp = icmp eq i32 %axis, 0, !dbg !3398
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !3398

cond.true:                                        ; preds = %entry
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !3398
  br label %cond.end4, !dbg !3398

cond.false:                                       ; preds = %entry
  %cmp1 = icmp eq i32 %axis, 1, !dbg !3398
  %1 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y(), !dbg !3398
  %2 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.z(), !dbg !3398
  %cond = select i1 %cmp1, i32 %1, i32 %2, !dbg !3398
  br label %cond.end4, !dbg !3398

cond.end4:                                        ; preds = %cond.false, %cond.true
  %cond5 = phi i32 [ %0, %cond.true ], [ %cond, %cond.false ], !dbg !3398
  ret i32 %cond5, !dbg !3399
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workitem.id.x() #23

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workitem.id.y() #23

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workitem.id.z() #23

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @ompx_block_id(i32 noundef %axis) local_unnamed_addr #42 !dbg !3400 {
entry:
  %cmp = icmp eq i32 %axis, 0, !dbg !3401
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !3401

cond.true:                                        ; preds = %entry
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x(), !dbg !3401
  br label %cond.end4, !dbg !3401

cond.false:                                       ; preds = %entry
  %cmp1 = icmp eq i32 %axis, 1, !dbg !3401
  %1 = tail call i32 @llvm.amdgcn.workgroup.id.y(), !dbg !3401
  %2 = tail call i32 @llvm.amdgcn.workgroup.id.z(), !dbg !3401
  %cond = select i1 %cmp1, i32 %1, i32 %2, !dbg !3401
  br label %cond.end4, !dbg !3401

cond.end4:                                        ; preds = %cond.false, %cond.true
  %cond5 = phi i32 [ %0, %cond.true ], [ %cond, %cond.false ], !dbg !3401
  ret i32 %cond5, !dbg !3402
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #23

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #23

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.z() #23

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 1, 1025) i32 @ompx_block_dim(i32 noundef %axis) local_unnamed_addr #34 !dbg !3403 {
entry:
  %cmp = icmp eq i32 %axis, 0, !dbg !3404
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !3404

cond.true:                                        ; preds = %entry
  %0 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !3404
  %1 = getelementptr inbounds i8, ptr addrspace(4) %0, i64 12, !dbg !3404
  %2 = load i16, ptr addrspace(4) %1, align 4, !dbg !3404, !range !33, !invariant.load !11, !noundef !11
  br label %cond.end7, !dbg !3404

cond.false:                                       ; preds = %entry
  %cmp1 = icmp eq i32 %axis, 1, !dbg !3404
  %3 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !3404
  %4 = getelementptr i8, ptr addrspace(4) %3, i64 14, !dbg !3404
  %5 = load i16, ptr addrspace(4) %4, align 2, !dbg !3404, !range !33
  %6 = getelementptr i8, ptr addrspace(4) %3, i64 16, !dbg !3404
  %7 = load i16, ptr addrspace(4) %6, align 8, !dbg !3404, !range !33
  %cond.v = select i1 %cmp1, i16 %5, i16 %7, !dbg !3404
  br label %cond.end7, !dbg !3404

cond.end7:                                        ; preds = %cond.false, %cond.true
  %cond8.in = phi i16 [ %2, %cond.true ], [ %cond.v, %cond.false ]
  %cond8 = zext nneg i16 %cond8.in to i32, !dbg !3404
  ret i32 %cond8, !dbg !3405
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #23

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define hidden i32 @ompx_grid_dim(i32 noundef %axis) local_unnamed_addr #36 !dbg !3406 {
entry:
  %cmp = icmp eq i32 %axis, 0, !dbg !3407
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !3407

cond.true:                                        ; preds = %entry
  %0 = tail call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !3407
  %1 = getelementptr inbounds i8, ptr addrspace(4) %0, i64 12, !dbg !3407
  %2 = load i32, ptr addrspace(4) %1, align 4, !dbg !3407, !invariant.load !11
  br label %cond.end4, !dbg !3407

cond.false:                                       ; preds = %entry
  %cmp1 = icmp eq i32 %axis, 1, !dbg !3407
  %3 = tail call align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr(), !dbg !3407
  %4 = getelementptr i8, ptr addrspace(4) %3, i64 16, !dbg !3407
  %5 = load i32, ptr addrspace(4) %4, align 4, !dbg !3407
  %6 = getelementptr i8, ptr addrspace(4) %3, i64 20, !dbg !3407
  %7 = load i32, ptr addrspace(4) %6, align 4, !dbg !3407
  %cond = select i1 %cmp1, i32 %5, i32 %7, !dbg !3407
  br label %cond.end4, !dbg !3407

cond.end4:                                        ; preds = %cond.false, %cond.true
  %cond5 = phi i32 [ %2, %cond.true ], [ %cond, %cond.false ], !dbg !3407
  br i1 %cmp, label %cond.true.i, label %cond.false.i, !dbg !3408

cond.true.i:                                      ; preds = %cond.end4
  %8 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !3408
  %9 = getelementptr inbounds i8, ptr addrspace(4) %8, i64 12, !dbg !3408
  %10 = load i16, ptr addrspace(4) %9, align 4, !dbg !3408, !range !33, !invariant.load !11, !noundef !11
  br label %ompx_block_dim.exit, !dbg !3408

cond.false.i:                                     ; preds = %cond.end4
  %cmp1.i = icmp eq i32 %axis, 1, !dbg !3408
  %11 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !3408
  %12 = getelementptr i8, ptr addrspace(4) %11, i64 14, !dbg !3408
  %13 = load i16, ptr addrspace(4) %12, align 2, !dbg !3408, !range !33
  %14 = getelementptr i8, ptr addrspace(4) %11, i64 16, !dbg !3408
  %15 = load i16, ptr addrspace(4) %14, align 8, !dbg !3408, !range !33
  %cond.v.i = select i1 %cmp1.i, i16 %13, i16 %15, !dbg !3408
  br label %ompx_block_dim.exit, !dbg !3408

ompx_block_dim.exit:                              ; preds = %cond.true.i, %cond.false.i
  %cond8.in.i = phi i16 [ %10, %cond.true.i ], [ %cond.v.i, %cond.false.i ]
  %cond8.i = zext nneg i16 %cond8.in.i to i32, !dbg !3408
  %div = udiv i32 %cond5, %cond8.i, !dbg !3410
  ret i32 %div, !dbg !3411
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef nonnull align 4 ptr addrspace(4) @llvm.amdgcn.dispatch.ptr() #23

; Function Attrs: convergent mustprogress nofree noinline norecurse nounwind optsize willreturn
define hidden void @ompx_sync_block(i32 noundef %order) local_unnamed_addr #0 section "aligned_barrier" !dbg !3412 {
entry:
  %or.cond.i = icmp sgt i32 %order, 2, !dbg !3413
  br i1 %or.cond.i, label %if.then.i, label %release_before_barrier.exit, !dbg !3413

if.then.i:                                        ; preds = %entry
  fence syncscope("workgroup") release, !dbg !3416
  br label %release_before_barrier.exit, !dbg !3416

release_before_barrier.exit:                      ; preds = %entry, %if.then.i
  tail call void @llvm.amdgcn.s.barrier(), !dbg !3417
  %cmp.i = icmp eq i32 %order, 2, !dbg !3418
  %cmp1.i = icmp sgt i32 %order, 3
  %or.cond.i2 = or i1 %cmp.i, %cmp1.i, !dbg !3421
  br i1 %or.cond.i2, label %if.then.i3, label %acquire_after_barrier.exit, !dbg !3421

if.then.i3:                                       ; preds = %release_before_barrier.exit
  fence syncscope("workgroup") acquire, !dbg !3422
  br label %acquire_after_barrier.exit, !dbg !3422

acquire_after_barrier.exit:                       ; preds = %release_before_barrier.exit, %if.then.i3
  ret void, !dbg !3423
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn
define hidden void @ompx_sync_block_acq_rel() local_unnamed_addr #2 !dbg !3424 {
entry:
  tail call void @aligned_barrier() #48, !dbg !3425
  ret void, !dbg !3426
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn
define hidden void @ompx_sync_block_divergent(i32 noundef %order) local_unnamed_addr #2 !dbg !3427 {
entry:
  %or.cond.i = icmp sgt i32 %order, 2, !dbg !3428
  br i1 %or.cond.i, label %if.then.i, label %release_before_barrier.exit, !dbg !3428

if.then.i:                                        ; preds = %entry
  fence syncscope("workgroup") release, !dbg !3430
  br label %release_before_barrier.exit, !dbg !3430

release_before_barrier.exit:                      ; preds = %entry, %if.then.i
  tail call void @llvm.amdgcn.s.barrier(), !dbg !3431
  %cmp.i = icmp eq i32 %order, 2, !dbg !3432
  %cmp1.i = icmp sgt i32 %order, 3
  %or.cond.i2 = or i1 %cmp.i, %cmp1.i, !dbg !3434
  br i1 %or.cond.i2, label %if.then.i3, label %acquire_after_barrier.exit, !dbg !3434

if.then.i3:                                       ; preds = %release_before_barrier.exit
  fence syncscope("workgroup") acquire, !dbg !3435
  br label %acquire_after_barrier.exit, !dbg !3435

acquire_after_barrier.exit:                       ; preds = %release_before_barrier.exit, %if.then.i3
  ret void, !dbg !3436
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none)
define hidden i64 @ompx_ballot_sync(i64 noundef %lanes, i32 noundef %vote) local_unnamed_addr #24 !dbg !3437 {
entry:
  %tobool = icmp ne i32 %vote, 0, !dbg !3438
  %0 = tail call i64 @llvm.amdgcn.ballot.i64(i1 %tobool), !dbg !3439
  %and.i = and i64 %0, %lanes, !dbg !3442
  ret i64 %and.i, !dbg !3443
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none)
define hidden i32 @ompx_shfl_down_sync_i(i64 noundef %lanes, i32 noundef %value, i32 noundef %offset, i32 noundef %width) local_unnamed_addr #43 !dbg !3444 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !3445
  %1 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !3447
  %2 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 12, !dbg !3447
  %3 = load i16, ptr addrspace(4) %2, align 4, !dbg !3447, !range !33, !invariant.load !11, !noundef !11
  %cond8.i = zext nneg i16 %3 to i32, !dbg !3447
  %4 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y(), !dbg !3449
  %5 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 14, !dbg !3451
  %6 = load i16, ptr addrspace(4) %5, align 2, !dbg !3451, !range !33
  %cond8.i17 = zext nneg i16 %6 to i32, !dbg !3451
  %7 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.z(), !dbg !3453
  %mul = mul nuw nsw i32 %7, %cond8.i17, !dbg !3455
  %add = add nuw nsw i32 %mul, %4, !dbg !3456
  %mul5 = mul nuw nsw i32 %add, %cond8.i, !dbg !3457
  %add6 = add nuw nsw i32 %mul5, %0, !dbg !3458
  %8 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !3459
  %sub = add nsw i32 %8, -1, !dbg !3461
  %and = and i32 %add6, %sub, !dbg !3462
  %sub8 = add nsw i32 %width, -1, !dbg !3463
  %and9 = and i32 %and, %sub8, !dbg !3464
  %sub10 = sub nsw i32 %width, %and9, !dbg !3465
  %cmp = icmp ugt i32 %sub10, %offset, !dbg !3466
  %add11 = select i1 %cmp, i32 %offset, i32 0, !dbg !3467
  %cond = add nsw i32 %add11, %and, !dbg !3467
  %mul.i = shl nsw i32 %cond, 2, !dbg !3468
  %9 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %mul.i, i32 %value), !dbg !3470
  ret i32 %9, !dbg !3471
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none)
define hidden i64 @ompx_shfl_down_sync_l(i64 noundef %lanes, i64 noundef %value, i32 noundef %offset, i32 noundef %width) local_unnamed_addr #43 !dbg !3472 {
entry:
  %conv = trunc i64 %value to i32, !dbg !3473
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !3474
  %1 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !3477
  %2 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 12, !dbg !3477
  %3 = load i16, ptr addrspace(4) %2, align 4, !dbg !3477, !range !33, !invariant.load !11, !noundef !11
  %cond8.i.i = zext nneg i16 %3 to i32, !dbg !3477
  %4 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y(), !dbg !3479
  %5 = getelementptr inbounds i8, ptr addrspace(4) %1, i64 14, !dbg !3481
  %6 = load i16, ptr addrspace(4) %5, align 2, !dbg !3481, !range !33
  %cond8.i17.i = zext nneg i16 %6 to i32, !dbg !3481
  %7 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.z(), !dbg !3483
  %mul.i = mul nuw nsw i32 %7, %cond8.i17.i, !dbg !3485
  %add.i = add nuw nsw i32 %mul.i, %4, !dbg !3486
  %mul5.i = mul nuw nsw i32 %add.i, %cond8.i.i, !dbg !3487
  %add6.i = add nuw nsw i32 %mul5.i, %0, !dbg !3488
  %8 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !3489
  %sub.i = add nsw i32 %8, -1, !dbg !3491
  %and.i = and i32 %add6.i, %sub.i, !dbg !3492
  %sub8.i = add nsw i32 %width, -1, !dbg !3493
  %and9.i = and i32 %and.i, %sub8.i, !dbg !3494
  %sub10.i = sub nsw i32 %width, %and9.i, !dbg !3495
  %cmp.i = icmp ugt i32 %sub10.i, %offset, !dbg !3496
  %add11.i = select i1 %cmp.i, i32 %offset, i32 0, !dbg !3497
  %cond.i = add nsw i32 %add11.i, %and.i, !dbg !3497
  %mul.i.i = shl nsw i32 %cond.i, 2, !dbg !3498
  %9 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %mul.i.i, i32 %conv), !dbg !3500
  %shr = lshr i64 %value, 32, !dbg !3501
  %conv1 = trunc nuw i64 %shr to i32, !dbg !3502
  %10 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %mul.i.i, i32 %conv1), !dbg !3503
  %conv3 = sext i32 %10 to i64, !dbg !3506
  %shl = shl nsw i64 %conv3, 32, !dbg !3507
  %conv4 = zext i32 %9 to i64, !dbg !3508
  %or = or disjoint i64 %shl, %conv4, !dbg !3509
  ret i64 %or, !dbg !3510
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none)
define hidden float @ompx_shfl_down_sync_f(i64 noundef %lanes, float noundef %value, i32 noundef %offset, i32 noundef %width) local_unnamed_addr #43 !dbg !3511 {
entry:
  %0 = bitcast float %value to i32, !dbg !3512
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !3513
  %2 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !3516
  %3 = getelementptr inbounds i8, ptr addrspace(4) %2, i64 12, !dbg !3516
  %4 = load i16, ptr addrspace(4) %3, align 4, !dbg !3516, !range !33, !invariant.load !11, !noundef !11
  %cond8.i.i = zext nneg i16 %4 to i32, !dbg !3516
  %5 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y(), !dbg !3518
  %6 = getelementptr inbounds i8, ptr addrspace(4) %2, i64 14, !dbg !3520
  %7 = load i16, ptr addrspace(4) %6, align 2, !dbg !3520, !range !33
  %cond8.i17.i = zext nneg i16 %7 to i32, !dbg !3520
  %8 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.z(), !dbg !3522
  %mul.i = mul nuw nsw i32 %8, %cond8.i17.i, !dbg !3524
  %add.i = add nuw nsw i32 %mul.i, %5, !dbg !3525
  %mul5.i = mul nuw nsw i32 %add.i, %cond8.i.i, !dbg !3526
  %add6.i = add nuw nsw i32 %mul5.i, %1, !dbg !3527
  %9 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !3528
  %sub.i = add nsw i32 %9, -1, !dbg !3530
  %and.i = and i32 %add6.i, %sub.i, !dbg !3531
  %sub8.i = add nsw i32 %width, -1, !dbg !3532
  %and9.i = and i32 %and.i, %sub8.i, !dbg !3533
  %sub10.i = sub nsw i32 %width, %and9.i, !dbg !3534
  %cmp.i = icmp ugt i32 %sub10.i, %offset, !dbg !3535
  %add11.i = select i1 %cmp.i, i32 %offset, i32 0, !dbg !3536
  %cond.i = add nsw i32 %add11.i, %and.i, !dbg !3536
  %mul.i.i = shl nsw i32 %cond.i, 2, !dbg !3537
  %10 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %mul.i.i, i32 %0), !dbg !3539
  %11 = bitcast i32 %10 to float, !dbg !3540
  ret float %11, !dbg !3541
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none)
define hidden double @ompx_shfl_down_sync_d(i64 noundef %lanes, double noundef %value, i32 noundef %offset, i32 noundef %width) local_unnamed_addr #43 !dbg !3542 {
entry:
  %0 = bitcast double %value to i64, !dbg !3543
  %conv.i = trunc i64 %0 to i32, !dbg !3544
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x(), !dbg !3546
  %2 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(), !dbg !3549
  %3 = getelementptr inbounds i8, ptr addrspace(4) %2, i64 12, !dbg !3549
  %4 = load i16, ptr addrspace(4) %3, align 4, !dbg !3549, !range !33, !invariant.load !11, !noundef !11
  %cond8.i.i.i = zext nneg i16 %4 to i32, !dbg !3549
  %5 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y(), !dbg !3551
  %6 = getelementptr inbounds i8, ptr addrspace(4) %2, i64 14, !dbg !3553
  %7 = load i16, ptr addrspace(4) %6, align 2, !dbg !3553, !range !33
  %cond8.i17.i.i = zext nneg i16 %7 to i32, !dbg !3553
  %8 = tail call range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.z(), !dbg !3555
  %mul.i.i = mul nuw nsw i32 %8, %cond8.i17.i.i, !dbg !3557
  %add.i.i = add nuw nsw i32 %mul.i.i, %5, !dbg !3558
  %mul5.i.i = mul nuw nsw i32 %add.i.i, %cond8.i.i.i, !dbg !3559
  %add6.i.i = add nuw nsw i32 %mul5.i.i, %1, !dbg !3560
  %9 = tail call noundef i32 @llvm.amdgcn.wavefrontsize(), !dbg !3561
  %sub.i.i = add nsw i32 %9, -1, !dbg !3563
  %and.i.i = and i32 %add6.i.i, %sub.i.i, !dbg !3564
  %sub8.i.i = add nsw i32 %width, -1, !dbg !3565
  %and9.i.i = and i32 %and.i.i, %sub8.i.i, !dbg !3566
  %sub10.i.i = sub nsw i32 %width, %and9.i.i, !dbg !3567
  %cmp.i.i = icmp ugt i32 %sub10.i.i, %offset, !dbg !3568
  %add11.i.i = select i1 %cmp.i.i, i32 %offset, i32 0, !dbg !3569
  %cond.i.i = add nsw i32 %add11.i.i, %and.i.i, !dbg !3569
  %mul.i.i.i = shl nsw i32 %cond.i.i, 2, !dbg !3570
  %10 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %mul.i.i.i, i32 %conv.i), !dbg !3572
  %shr.i = lshr i64 %0, 32, !dbg !3573
  %conv1.i = trunc nuw i64 %shr.i to i32, !dbg !3574
  %11 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %mul.i.i.i, i32 %conv1.i), !dbg !3575
  %conv3.i = sext i32 %11 to i64, !dbg !3578
  %shl.i = shl nsw i64 %conv3.i, 32, !dbg !3579
  %conv4.i = zext i32 %10 to i64, !dbg !3580
  %or.i = or disjoint i64 %shl.i, %conv4.i, !dbg !3581
  %12 = bitcast i64 %or.i to double, !dbg !3582
  ret double %12, !dbg !3583
}

; Function Attrs: convergent noreturn optsize
declare !dbg !3584 hidden void @__wavesan_compiler_fault(ptr noundef) local_unnamed_addr #39

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.amdgcn.s.sleep(i32 immarg) #44

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i64 @llvm.amdgcn.ballot.i64(i1) #45

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.wave.barrier() #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #45

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.wavefrontsize() #23

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @llvm.amdgcn.s.memrealtime() #46

; Function Attrs: convergent noreturn optsize
declare !dbg !3585 hidden void @__wavesan_abort(ptr noundef) local_unnamed_addr #39

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #47

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #47

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #47

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #47

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #47

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #47

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #47

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #47

attributes #0 = { convergent mustprogress nofree noinline norecurse nounwind optsize willreturn "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #1 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #2 = { convergent mustprogress nofree norecurse nounwind optsize willreturn "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #3 = { convergent nounwind optsize "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #4 = { convergent mustprogress nofree nounwind optsize willreturn memory(none) "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, argmem: write, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { convergent mustprogress nofree norecurse nounwind optsize willreturn "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #9 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #10 = { convergent optsize "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #11 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: write, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #12 = { mustprogress nofree norecurse nounwind optsize willreturn "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #13 = { convergent nofree norecurse nounwind optsize "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #14 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #15 = { mustprogress nofree norecurse nounwind optsize willreturn memory(argmem: readwrite) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #16 = { nofree norecurse nounwind optsize "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #17 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: write) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #18 = { nofree norecurse nounwind optsize "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #19 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #20 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #21 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #22 = { convergent nofree norecurse nounwind optsize "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #23 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #24 = { convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #25 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #26 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: write, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #27 = { nofree norecurse nounwind optsize "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #28 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #29 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #30 = { convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #31 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #32 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #33 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #34 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #35 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #36 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #37 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(write, argmem: none, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #38 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #39 = { convergent noreturn optsize "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #40 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #41 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #42 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #43 = { convergent mustprogress nofree norecurse nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #44 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #45 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
attributes #46 = { mustprogress nocallback nofree nounwind willreturn }
attributes #47 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #48 = { convergent nobuiltin optsize "no-builtins" }
attributes #49 = { convergent nobuiltin nounwind optsize willreturn memory(none) "no-builtins" }
attributes #50 = { convergent nobuiltin nounwind optsize "no-builtins" }
attributes #51 = { convergent nobuiltin noreturn nounwind optsize "no-builtins" }
attributes #52 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!llvm.ident = !{!7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "devrt/runtime.c", directory: ".", checksumkind: CSK_MD5, checksum: "432c7ae736cee4d7a8790dfd20d10071")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!8 = distinct !DISubprogram(name: "aligned_barrier", scope: !9, file: !9, line: 13, type: !10, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DIFile(filename: "devrt/kernel.c", directory: ".", checksumkind: CSK_MD5, checksum: "a674cd796494a3c49a196a97246265b4")
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 13, column: 38, scope: !8)
!13 = !DILocation(line: 13, column: 83, scope: !8)
!14 = distinct !DISubprogram(name: "__kmpc_barrier_simple_spmd", scope: !9, file: !9, line: 15, type: !10, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!15 = !DILocation(line: 15, column: 79, scope: !14)
!16 = !DILocation(line: 15, column: 98, scope: !14)
!17 = distinct !DISubprogram(name: "__kmpc_barrier_simple_generic", scope: !9, file: !9, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DILocation(line: 86, column: 36, scope: !19, inlinedAt: !21)
!19 = distinct !DISubprogram(name: "barrier", scope: !20, file: !20, line: 86, type: !10, scopeLine: 86, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!20 = !DIFile(filename: "devrt/gpu.h", directory: ".", checksumkind: CSK_MD5, checksum: "af69314c9e0288179ce58289423f53d1")
!21 = distinct !DILocation(line: 16, column: 82, scope: !17)
!22 = !DILocation(line: 16, column: 93, scope: !17)
!23 = distinct !DISubprogram(name: "publish_initial_state", scope: !9, file: !9, line: 18, type: !10, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!24 = !DILocation(line: 18, column: 41, scope: !23)
!25 = !DILocation(line: 18, column: 60, scope: !23)
!26 = distinct !DISubprogram(name: "enters_state_machine", scope: !9, file: !9, line: 22, type: !10, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!27 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !29)
!28 = distinct !DISubprogram(name: "block_size", scope: !20, file: !20, line: 22, type: !10, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!29 = distinct !DILocation(line: 80, column: 47, scope: !30, inlinedAt: !32)
!30 = distinct !DISubprogram(name: "worker_count", scope: !31, file: !31, line: 80, type: !10, scopeLine: 80, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!31 = !DIFile(filename: "devrt/team.h", directory: ".", checksumkind: CSK_MD5, checksum: "3134dfea3ba90ecd30b589c829d612b8")
!32 = distinct !DILocation(line: 22, column: 62, scope: !26)
!33 = !{i16 1, i16 1025}
!34 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !36)
!35 = distinct !DISubprogram(name: "wave_size", scope: !20, file: !20, line: 24, type: !10, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!36 = distinct !DILocation(line: 80, column: 62, scope: !30, inlinedAt: !32)
!37 = !DILocation(line: 80, column: 60, scope: !30, inlinedAt: !32)
!38 = !DILocation(line: 80, column: 47, scope: !30, inlinedAt: !32)
!39 = !DILocation(line: 22, column: 60, scope: !26)
!40 = !DILocation(line: 22, column: 77, scope: !26)
!41 = !DILocation(line: 22, column: 80, scope: !26)
!42 = !DILocation(line: 22, column: 46, scope: !26)
!43 = !DISubprogram(name: "__wavesan_barrier_awaits_exited", scope: !9, file: !9, line: 11, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = distinct !DISubprogram(name: "__kmpc_kernel_parallel", scope: !9, file: !9, line: 24, type: !10, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!45 = !DILocation(line: 25, column: 16, scope: !44)
!46 = !{!47, !51, i64 24}
!47 = !{!"team_state", !48, i64 0, !48, i64 4, !48, i64 8, !51, i64 16, !51, i64 24}
!48 = !{!"int", !49, i64 0}
!49 = !{!"omnipotent char", !50, i64 0}
!50 = !{!"Simple C/C++ TBAA"}
!51 = !{!"any pointer", !49, i64 0}
!52 = !DILocation(line: 25, column: 9, scope: !44)
!53 = !{!51, !51, i64 0}
!54 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !56)
!55 = distinct !DISubprogram(name: "thread_id", scope: !20, file: !20, line: 20, type: !10, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!56 = distinct !DILocation(line: 26, column: 18, scope: !44)
!57 = !DILocation(line: 26, column: 3, scope: !44)
!58 = !DILocation(line: 26, column: 31, scope: !44)
!59 = !{!48, !48, i64 0}
!60 = !DILocation(line: 27, column: 8, scope: !44)
!61 = !DILocation(line: 27, column: 14, scope: !44)
!62 = !DILocation(line: 29, column: 3, scope: !44)
!63 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !64)
!64 = distinct !DILocation(line: 79, column: 47, scope: !65, inlinedAt: !66)
!65 = distinct !DISubprogram(name: "main_thread", scope: !31, file: !31, line: 79, type: !10, scopeLine: 79, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!66 = distinct !DILocation(line: 29, column: 36, scope: !44)
!67 = !DILocation(line: 79, column: 60, scope: !65, inlinedAt: !66)
!68 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !69)
!69 = distinct !DILocation(line: 79, column: 68, scope: !65, inlinedAt: !66)
!70 = !DILocation(line: 79, column: 67, scope: !65, inlinedAt: !66)
!71 = !DILocation(line: 79, column: 65, scope: !65, inlinedAt: !66)
!72 = !DILocation(line: 29, column: 27, scope: !44)
!73 = !DILocation(line: 30, column: 3, scope: !44)
!74 = !DILocation(line: 31, column: 1, scope: !44)
!75 = distinct !DISubprogram(name: "__kmpc_kernel_end_parallel", scope: !9, file: !9, line: 33, type: !10, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!76 = !DILocation(line: 33, column: 40, scope: !75)
!77 = distinct !DISubprogram(name: "__kmpc_target_init", scope: !9, file: !9, line: 49, type: !10, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!78 = !DILocation(line: 50, column: 23, scope: !77)
!79 = !{!80, !49, i64 2}
!80 = !{!"kernel_environment", !49, i64 0, !49, i64 1, !49, i64 2}
!81 = !DILocation(line: 50, column: 28, scope: !77)
!82 = !DILocation(line: 50, column: 15, scope: !77)
!83 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !84)
!84 = distinct !DILocation(line: 51, column: 12, scope: !77)
!85 = !DILocation(line: 52, column: 3, scope: !77)
!86 = !DILocation(line: 52, column: 20, scope: !77)
!87 = !DILocation(line: 69, column: 95, scope: !88, inlinedAt: !89)
!88 = distinct !DISubprogram(name: "get_settings_word", scope: !31, file: !31, line: 69, type: !10, scopeLine: 69, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!89 = distinct !DILocation(line: 53, column: 4, scope: !77)
!90 = !DILocation(line: 53, column: 26, scope: !77)
!91 = !{!49, !49, i64 0}
!92 = !DILocation(line: 54, column: 14, scope: !77)
!93 = !DILocation(line: 54, column: 10, scope: !77)
!94 = !DILocation(line: 54, column: 7, scope: !77)
!95 = !DILocation(line: 55, column: 15, scope: !77)
!96 = !{!47, !48, i64 0}
!97 = !DILocation(line: 56, column: 16, scope: !77)
!98 = !{!47, !48, i64 4}
!99 = !DILocation(line: 57, column: 17, scope: !77)
!100 = !{!47, !51, i64 16}
!101 = !DILocation(line: 58, column: 3, scope: !77)
!102 = !DILocation(line: 59, column: 7, scope: !77)
!103 = !DILocation(line: 60, column: 5, scope: !77)
!104 = !DILocation(line: 61, column: 5, scope: !77)
!105 = !DILocation(line: 63, column: 10, scope: !77)
!106 = !DILocation(line: 63, column: 7, scope: !77)
!107 = !DILocation(line: 65, column: 15, scope: !77)
!108 = !{!80, !49, i64 0}
!109 = !DILocation(line: 65, column: 7, scope: !77)
!110 = !DILocation(line: 65, column: 35, scope: !77)
!111 = !DILocation(line: 65, column: 38, scope: !77)
!112 = !DILocation(line: 36, column: 3, scope: !113, inlinedAt: !114)
!113 = distinct !DISubprogram(name: "serve_parallel_regions", scope: !9, file: !9, line: 35, type: !10, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!114 = distinct !DILocation(line: 66, column: 5, scope: !77)
!115 = !DILocation(line: 86, column: 36, scope: !19, inlinedAt: !116)
!116 = distinct !DILocation(line: 38, column: 5, scope: !113, inlinedAt: !114)
!117 = !DILocation(line: 25, column: 16, scope: !44, inlinedAt: !118)
!118 = distinct !DILocation(line: 39, column: 23, scope: !113, inlinedAt: !114)
!119 = !DILocation(line: 26, column: 31, scope: !44, inlinedAt: !118)
!120 = !DILocation(line: 27, column: 8, scope: !44, inlinedAt: !118)
!121 = !DILocation(line: 27, column: 14, scope: !44, inlinedAt: !118)
!122 = !DILocation(line: 29, column: 27, scope: !44, inlinedAt: !118)
!123 = !DILocation(line: 30, column: 3, scope: !44, inlinedAt: !118)
!124 = !DILocation(line: 40, column: 10, scope: !113, inlinedAt: !114)
!125 = !DILocation(line: 40, column: 9, scope: !113, inlinedAt: !114)
!126 = !DILocation(line: 42, column: 9, scope: !113, inlinedAt: !114)
!127 = !DILocation(line: 43, column: 7, scope: !113, inlinedAt: !114)
!128 = !DILocation(line: 86, column: 36, scope: !19, inlinedAt: !129)
!129 = distinct !DILocation(line: 44, column: 5, scope: !113, inlinedAt: !114)
!130 = !DILocation(line: 0, scope: !77)
!131 = !DILocation(line: 68, column: 1, scope: !77)
!132 = distinct !DISubprogram(name: "__kmpc_target_deinit", scope: !9, file: !9, line: 70, type: !10, scopeLine: 70, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!133 = !DILocation(line: 71, column: 12, scope: !132)
!134 = !DILocation(line: 71, column: 7, scope: !132)
!135 = !DILocation(line: 73, column: 13, scope: !132)
!136 = !DILocation(line: 86, column: 36, scope: !19, inlinedAt: !137)
!137 = distinct !DILocation(line: 74, column: 3, scope: !132)
!138 = !DILocation(line: 75, column: 1, scope: !132)
!139 = distinct !DISubprogram(name: "__kmpc_is_spmd_exec_mode", scope: !9, file: !9, line: 77, type: !10, scopeLine: 77, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!140 = !DILocation(line: 77, column: 53, scope: !139)
!141 = !DILocation(line: 77, column: 48, scope: !139)
!142 = !DILocation(line: 77, column: 41, scope: !139)
!143 = distinct !DISubprogram(name: "__kmpc_begin_sharing_variables", scope: !144, file: !144, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!144 = !DIFile(filename: "devrt/parallel.c", directory: ".", checksumkind: CSK_MD5, checksum: "19777c044b8909a452b7be9441a1bb40")
!145 = !DILocation(line: 9, column: 41, scope: !143)
!146 = !DILocation(line: 9, column: 35, scope: !143)
!147 = !DILocation(line: 9, column: 94, scope: !143)
!148 = !DILocation(line: 9, column: 33, scope: !143)
!149 = !DILocation(line: 9, column: 14, scope: !143)
!150 = !DILocation(line: 10, column: 1, scope: !143)
!151 = !DISubprogram(name: "malloc", scope: !20, file: !20, line: 15, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!152 = distinct !DISubprogram(name: "__kmpc_end_sharing_variables", scope: !144, file: !144, line: 12, type: !10, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!153 = !DILocation(line: 13, column: 7, scope: !152)
!154 = !DILocation(line: 13, column: 24, scope: !152)
!155 = !DILocation(line: 14, column: 5, scope: !152)
!156 = !DILocation(line: 15, column: 1, scope: !152)
!157 = !DISubprogram(name: "free", scope: !20, file: !20, line: 16, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!158 = distinct !DISubprogram(name: "__kmpc_get_shared_variables", scope: !144, file: !144, line: 17, type: !10, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!159 = !DILocation(line: 17, column: 68, scope: !158)
!160 = !DILocation(line: 17, column: 66, scope: !158)
!161 = !DILocation(line: 17, column: 86, scope: !158)
!162 = distinct !DISubprogram(name: "await_level_readers", scope: !144, file: !144, line: 48, type: !10, scopeLine: 48, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!163 = !DILocation(line: 48, column: 39, scope: !162)
!164 = !DILocation(line: 48, column: 58, scope: !162)
!165 = distinct !DISubprogram(name: "publish_region", scope: !144, file: !144, line: 49, type: !10, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!166 = !DILocation(line: 49, column: 34, scope: !165)
!167 = !DILocation(line: 49, column: 53, scope: !165)
!168 = distinct !DISubprogram(name: "await_region_end", scope: !144, file: !144, line: 50, type: !10, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!169 = !DILocation(line: 50, column: 36, scope: !168)
!170 = !DILocation(line: 50, column: 55, scope: !168)
!171 = distinct !DISubprogram(name: "enter_spmd_region", scope: !144, file: !144, line: 52, type: !10, scopeLine: 52, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!172 = !DILocation(line: 53, column: 3, scope: !171)
!173 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !174)
!174 = distinct !DILocation(line: 54, column: 7, scope: !171)
!175 = !DILocation(line: 54, column: 19, scope: !171)
!176 = !DILocation(line: 54, column: 7, scope: !171)
!177 = !DILocation(line: 42, column: 13, scope: !178, inlinedAt: !179)
!178 = distinct !DISubprogram(name: "open_region", scope: !144, file: !144, line: 41, type: !10, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!179 = distinct !DILocation(line: 55, column: 5, scope: !171)
!180 = !{!47, !48, i64 8}
!181 = !DILocation(line: 43, column: 14, scope: !178, inlinedAt: !179)
!182 = !DILocation(line: 44, column: 71, scope: !178, inlinedAt: !179)
!183 = !{!184, !48, i64 8}
!184 = !{!"team_counters", !49, i64 0, !48, i64 8}
!185 = !DILocation(line: 44, column: 24, scope: !178, inlinedAt: !179)
!186 = !DILocation(line: 55, column: 5, scope: !171)
!187 = !DILocation(line: 56, column: 3, scope: !171)
!188 = !DILocation(line: 57, column: 1, scope: !171)
!189 = distinct !DISubprogram(name: "__kmpc_parallel_spmd", scope: !144, file: !144, line: 93, type: !10, scopeLine: 93, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!190 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !191)
!191 = distinct !DILocation(line: 87, column: 43, scope: !192, inlinedAt: !193)
!192 = distinct !DISubprogram(name: "choose_team_size", scope: !144, file: !144, line: 86, type: !10, scopeLine: 86, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!193 = distinct !DILocation(line: 94, column: 12, scope: !189)
!194 = !DILocation(line: 69, column: 95, scope: !88, inlinedAt: !195)
!195 = distinct !DILocation(line: 87, column: 25, scope: !192, inlinedAt: !193)
!196 = !DILocation(line: 87, column: 24, scope: !192, inlinedAt: !193)
!197 = !DILocation(line: 89, column: 27, scope: !192, inlinedAt: !193)
!198 = !DILocation(line: 89, column: 19, scope: !192, inlinedAt: !193)
!199 = !DILocation(line: 90, column: 20, scope: !192, inlinedAt: !193)
!200 = !DILocation(line: 81, column: 52, scope: !201, inlinedAt: !202)
!201 = distinct !DISubprogram(name: "thread_limit", scope: !31, file: !31, line: 81, type: !10, scopeLine: 81, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!202 = distinct !DILocation(line: 90, column: 68, scope: !192, inlinedAt: !193)
!203 = !DILocation(line: 90, column: 24, scope: !192, inlinedAt: !193)
!204 = !DILocation(line: 81, scope: !201, inlinedAt: !202)
!205 = !DILocation(line: 81, column: 47, scope: !201, inlinedAt: !206)
!206 = distinct !DILocation(line: 90, column: 39, scope: !192, inlinedAt: !193)
!207 = !DILocation(line: 81, scope: !201, inlinedAt: !206)
!208 = !DILocation(line: 90, column: 37, scope: !192, inlinedAt: !193)
!209 = !DILocation(line: 90, column: 10, scope: !192, inlinedAt: !193)
!210 = !DILocation(line: 81, column: 47, scope: !201, inlinedAt: !202)
!211 = !DILocation(line: 60, column: 3, scope: !212, inlinedAt: !213)
!212 = distinct !DISubprogram(name: "run_spmd", scope: !144, file: !144, line: 59, type: !10, scopeLine: 59, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!213 = distinct !DILocation(line: 94, column: 3, scope: !189)
!214 = !DILocation(line: 60, column: 31, scope: !212, inlinedAt: !213)
!215 = !DILocation(line: 61, column: 3, scope: !212, inlinedAt: !213)
!216 = !DILocation(line: 62, column: 19, scope: !212, inlinedAt: !213)
!217 = !DILocation(line: 62, column: 7, scope: !212, inlinedAt: !213)
!218 = !DILocation(line: 63, column: 5, scope: !212, inlinedAt: !213)
!219 = !DILocation(line: 64, column: 3, scope: !212, inlinedAt: !213)
!220 = !DILocation(line: 65, column: 19, scope: !212, inlinedAt: !213)
!221 = !DILocation(line: 65, column: 7, scope: !212, inlinedAt: !213)
!222 = !DILocation(line: 66, column: 16, scope: !212, inlinedAt: !213)
!223 = !DILocation(line: 66, column: 5, scope: !212, inlinedAt: !213)
!224 = !DILocation(line: 67, column: 3, scope: !212, inlinedAt: !213)
!225 = !DILocation(line: 95, column: 1, scope: !189)
!226 = distinct !DISubprogram(name: "__kmpc_parallel_51", scope: !144, file: !144, line: 97, type: !10, scopeLine: 98, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!227 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !228)
!228 = distinct !DILocation(line: 99, column: 12, scope: !226)
!229 = !DILocation(line: 69, column: 95, scope: !88, inlinedAt: !230)
!230 = distinct !DILocation(line: 87, column: 25, scope: !192, inlinedAt: !231)
!231 = distinct !DILocation(line: 99, column: 32, scope: !226)
!232 = !DILocation(line: 87, column: 24, scope: !192, inlinedAt: !231)
!233 = !DILocation(line: 89, column: 27, scope: !192, inlinedAt: !231)
!234 = !DILocation(line: 89, column: 19, scope: !192, inlinedAt: !231)
!235 = !DILocation(line: 90, column: 20, scope: !192, inlinedAt: !231)
!236 = !DILocation(line: 81, column: 52, scope: !201, inlinedAt: !237)
!237 = distinct !DILocation(line: 90, column: 68, scope: !192, inlinedAt: !231)
!238 = !DILocation(line: 90, column: 24, scope: !192, inlinedAt: !231)
!239 = !DILocation(line: 81, scope: !201, inlinedAt: !237)
!240 = !DILocation(line: 81, column: 47, scope: !201, inlinedAt: !241)
!241 = distinct !DILocation(line: 90, column: 39, scope: !192, inlinedAt: !231)
!242 = !DILocation(line: 81, scope: !201, inlinedAt: !241)
!243 = !DILocation(line: 90, column: 37, scope: !192, inlinedAt: !231)
!244 = !DILocation(line: 90, column: 10, scope: !192, inlinedAt: !231)
!245 = !DILocation(line: 81, column: 47, scope: !201, inlinedAt: !237)
!246 = !DILocation(line: 100, column: 8, scope: !226)
!247 = !DILocation(line: 100, column: 18, scope: !226)
!248 = !DILocation(line: 0, scope: !226)
!249 = !DILocation(line: 100, column: 69, scope: !226)
!250 = !DILocation(line: 100, column: 74, scope: !226)
!251 = !DILocation(line: 101, column: 5, scope: !226)
!252 = !DILocation(line: 101, column: 21, scope: !226)
!253 = !DILocation(line: 102, column: 5, scope: !226)
!254 = !DILocation(line: 103, column: 21, scope: !226)
!255 = !DILocation(line: 104, column: 3, scope: !226)
!256 = !DILocation(line: 104, column: 14, scope: !226)
!257 = !DILocation(line: 60, column: 3, scope: !212, inlinedAt: !258)
!258 = distinct !DILocation(line: 105, column: 5, scope: !226)
!259 = !DILocation(line: 60, column: 31, scope: !212, inlinedAt: !258)
!260 = !DILocation(line: 61, column: 3, scope: !212, inlinedAt: !258)
!261 = !DILocation(line: 62, column: 19, scope: !212, inlinedAt: !258)
!262 = !DILocation(line: 62, column: 7, scope: !212, inlinedAt: !258)
!263 = !DILocation(line: 63, column: 5, scope: !212, inlinedAt: !258)
!264 = !DILocation(line: 64, column: 3, scope: !212, inlinedAt: !258)
!265 = !DILocation(line: 65, column: 19, scope: !212, inlinedAt: !258)
!266 = !DILocation(line: 65, column: 7, scope: !212, inlinedAt: !258)
!267 = !DILocation(line: 66, column: 16, scope: !212, inlinedAt: !258)
!268 = !DILocation(line: 66, column: 5, scope: !212, inlinedAt: !258)
!269 = !DILocation(line: 67, column: 3, scope: !212, inlinedAt: !258)
!270 = !DILocation(line: 106, column: 3, scope: !226)
!271 = !DILocation(line: 71, column: 8, scope: !272, inlinedAt: !273)
!272 = distinct !DISubprogram(name: "run_on_workers", scope: !144, file: !144, line: 70, type: !10, scopeLine: 70, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!273 = distinct !DILocation(line: 107, column: 5, scope: !226)
!274 = !DILocation(line: 71, column: 7, scope: !272, inlinedAt: !273)
!275 = !DILocation(line: 72, column: 5, scope: !272, inlinedAt: !273)
!276 = !DILocation(line: 9, column: 41, scope: !143, inlinedAt: !277)
!277 = distinct !DILocation(line: 74, column: 3, scope: !272, inlinedAt: !273)
!278 = !DILocation(line: 9, column: 35, scope: !143, inlinedAt: !277)
!279 = !DILocation(line: 9, column: 94, scope: !143, inlinedAt: !277)
!280 = !DILocation(line: 9, column: 33, scope: !143, inlinedAt: !277)
!281 = !DILocation(line: 75, column: 21, scope: !272, inlinedAt: !273)
!282 = !DILocation(line: 75, column: 3, scope: !272, inlinedAt: !273)
!283 = !DILocation(line: 42, column: 13, scope: !178, inlinedAt: !284)
!284 = distinct !DILocation(line: 77, column: 3, scope: !272, inlinedAt: !273)
!285 = !DILocation(line: 43, column: 14, scope: !178, inlinedAt: !284)
!286 = !DILocation(line: 44, column: 71, scope: !178, inlinedAt: !284)
!287 = !DILocation(line: 44, column: 24, scope: !178, inlinedAt: !284)
!288 = !DILocation(line: 78, column: 13, scope: !272, inlinedAt: !273)
!289 = !DILocation(line: 86, column: 36, scope: !19, inlinedAt: !290)
!290 = distinct !DILocation(line: 79, column: 3, scope: !272, inlinedAt: !273)
!291 = !DILocation(line: 86, column: 36, scope: !19, inlinedAt: !292)
!292 = distinct !DILocation(line: 80, column: 3, scope: !272, inlinedAt: !273)
!293 = !DILocation(line: 81, column: 14, scope: !272, inlinedAt: !273)
!294 = !DILocation(line: 13, column: 7, scope: !152, inlinedAt: !295)
!295 = distinct !DILocation(line: 82, column: 3, scope: !272, inlinedAt: !273)
!296 = !DILocation(line: 13, column: 24, scope: !152, inlinedAt: !295)
!297 = !DILocation(line: 14, column: 5, scope: !152, inlinedAt: !295)
!298 = !DILocation(line: 76, column: 15, scope: !272, inlinedAt: !273)
!299 = !DILocation(line: 76, column: 5, scope: !272, inlinedAt: !273)
!300 = !DILocation(line: 76, column: 13, scope: !272, inlinedAt: !273)
!301 = !DILocation(line: 75, column: 31, scope: !272, inlinedAt: !273)
!302 = distinct !{!302, !282, !303, !304}
!303 = !DILocation(line: 76, column: 26, scope: !272, inlinedAt: !273)
!304 = !{!"llvm.loop.mustprogress"}
!305 = !DILocation(line: 109, column: 1, scope: !226)
!306 = distinct !DISubprogram(name: "invoke", scope: !144, file: !144, line: 27, type: !10, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!307 = !DILocation(line: 28, column: 3, scope: !306)
!308 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !309)
!309 = distinct !DILocation(line: 28, column: 20, scope: !306)
!310 = !DILocation(line: 28, column: 11, scope: !306)
!311 = !DILocation(line: 28, column: 33, scope: !306)
!312 = !DILocation(line: 29, column: 32, scope: !306)
!313 = !DILocation(line: 30, column: 13, scope: !306)
!314 = !DILocation(line: 30, column: 7, scope: !306)
!315 = !DILocation(line: 31, column: 5, scope: !306)
!316 = !DILocation(line: 32, column: 13, scope: !306)
!317 = !DILocation(line: 32, column: 7, scope: !306)
!318 = !DILocation(line: 33, column: 69, scope: !306)
!319 = !DILocation(line: 33, column: 5, scope: !306)
!320 = !DILocation(line: 34, column: 18, scope: !306)
!321 = !DILocation(line: 0, scope: !306)
!322 = !DILocation(line: 34, column: 12, scope: !306)
!323 = !DILocation(line: 35, column: 70, scope: !306)
!324 = !DILocation(line: 35, column: 5, scope: !306)
!325 = !DILocation(line: 37, column: 97, scope: !306)
!326 = !DILocation(line: 37, column: 5, scope: !306)
!327 = !DILocation(line: 38, column: 27, scope: !306)
!328 = !DILocation(line: 39, column: 1, scope: !306)
!329 = distinct !DISubprogram(name: "__kmpc_parallel_60", scope: !144, file: !144, line: 111, type: !10, scopeLine: 112, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!330 = !DILocation(line: 113, column: 3, scope: !329)
!331 = !DILocation(line: 114, column: 1, scope: !329)
!332 = distinct !DISubprogram(name: "__kmpc_push_num_teams", scope: !144, file: !144, line: 117, type: !10, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!333 = !DILocation(line: 117, column: 117, scope: !332)
!334 = distinct !DISubprogram(name: "__kmpc_push_proc_bind", scope: !144, file: !144, line: 118, type: !10, scopeLine: 118, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!335 = !DILocation(line: 118, column: 94, scope: !334)
!336 = distinct !DISubprogram(name: "__kmpc_flush", scope: !337, file: !337, line: 23, type: !10, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!337 = !DIFile(filename: "devrt/synchronise.c", directory: ".", checksumkind: CSK_MD5, checksum: "cc9e9a00950b90c73286c0569573df47")
!338 = !DILocation(line: 23, column: 42, scope: !336)
!339 = !DILocation(line: 23, column: 74, scope: !336)
!340 = distinct !DISubprogram(name: "__kmpc_barrier", scope: !337, file: !337, line: 25, type: !10, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!341 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !343)
!342 = distinct !DISubprogram(name: "in_team_region", scope: !31, file: !31, line: 74, type: !10, scopeLine: 74, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!343 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !345)
!344 = distinct !DISubprogram(name: "thread_count", scope: !31, file: !31, line: 76, type: !10, scopeLine: 76, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!345 = distinct !DILocation(line: 26, column: 7, scope: !340)
!346 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !343)
!347 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !343)
!348 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !343)
!349 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !343)
!350 = !DILocation(line: 0, scope: !342, inlinedAt: !343)
!351 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !345)
!352 = !DILocation(line: 26, column: 22, scope: !340)
!353 = !DILocation(line: 26, column: 7, scope: !340)
!354 = !DILocation(line: 23, column: 42, scope: !336, inlinedAt: !355)
!355 = distinct !DILocation(line: 27, column: 5, scope: !340)
!356 = !DILocation(line: 27, column: 5, scope: !340)
!357 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !358)
!358 = distinct !DILocation(line: 28, column: 25, scope: !340)
!359 = !DILocation(line: 28, column: 22, scope: !340)
!360 = !DILocation(line: 28, column: 12, scope: !340)
!361 = !DILocation(line: 29, column: 5, scope: !340)
!362 = !DILocation(line: 11, column: 22, scope: !363, inlinedAt: !364)
!363 = distinct !DISubprogram(name: "counted_barrier", scope: !337, file: !337, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!364 = distinct !DILocation(line: 31, column: 5, scope: !340)
!365 = !DILocation(line: 11, column: 60, scope: !363, inlinedAt: !364)
!366 = !DILocation(line: 11, column: 58, scope: !363, inlinedAt: !364)
!367 = !DILocation(line: 11, column: 97, scope: !363, inlinedAt: !364)
!368 = !DILocation(line: 12, column: 54, scope: !363, inlinedAt: !364)
!369 = !DILocation(line: 12, column: 29, scope: !363, inlinedAt: !364)
!370 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !371)
!371 = distinct !DILocation(line: 85, column: 8, scope: !372, inlinedAt: !373)
!372 = distinct !DISubprogram(name: "team_lanes", scope: !31, file: !31, line: 84, type: !10, scopeLine: 84, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!373 = distinct !DILocation(line: 13, column: 21, scope: !363, inlinedAt: !364)
!374 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !371)
!375 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !371)
!376 = !DILocation(line: 85, column: 7, scope: !372, inlinedAt: !373)
!377 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !378)
!378 = distinct !DILocation(line: 83, column: 57, scope: !379, inlinedAt: !380)
!379 = distinct !DISubprogram(name: "lane_id", scope: !20, file: !20, line: 83, type: !10, scopeLine: 83, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!380 = distinct !DILocation(line: 86, column: 28, scope: !372, inlinedAt: !373)
!381 = !DILocation(line: 83, column: 69, scope: !379, inlinedAt: !380)
!382 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !380)
!383 = !DILocation(line: 86, column: 25, scope: !372, inlinedAt: !373)
!384 = !DILocation(line: 86, column: 5, scope: !372, inlinedAt: !373)
!385 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !386)
!386 = distinct !DILocation(line: 83, column: 57, scope: !379, inlinedAt: !387)
!387 = distinct !DILocation(line: 87, column: 42, scope: !372, inlinedAt: !373)
!388 = !DILocation(line: 83, column: 69, scope: !379, inlinedAt: !387)
!389 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !387)
!390 = !DILocation(line: 87, column: 40, scope: !372, inlinedAt: !373)
!391 = !DILocation(line: 87, column: 25, scope: !372, inlinedAt: !373)
!392 = !DILocation(line: 88, column: 34, scope: !372, inlinedAt: !373)
!393 = !DILocation(line: 88, column: 31, scope: !372, inlinedAt: !373)
!394 = !DILocation(line: 88, column: 24, scope: !372, inlinedAt: !373)
!395 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !396)
!396 = distinct !DILocation(line: 16, column: 7, scope: !363, inlinedAt: !364)
!397 = !DILocation(line: 0, scope: !372, inlinedAt: !373)
!398 = !DILocation(line: 38, column: 3, scope: !399, inlinedAt: !400)
!399 = distinct !DISubprogram(name: "wave_sync", scope: !20, file: !20, line: 37, type: !10, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!400 = distinct !DILocation(line: 14, column: 3, scope: !363, inlinedAt: !364)
!401 = !DILocation(line: 39, column: 3, scope: !399, inlinedAt: !400)
!402 = !DILocation(line: 40, column: 3, scope: !399, inlinedAt: !400)
!403 = !DILocation(line: 15, column: 3, scope: !363, inlinedAt: !364)
!404 = !DILocation(line: 16, column: 17, scope: !363, inlinedAt: !364)
!405 = !DILocation(line: 16, column: 7, scope: !363, inlinedAt: !364)
!406 = !DILocation(line: 17, column: 5, scope: !363, inlinedAt: !364)
!407 = !DILocation(line: 18, column: 10, scope: !363, inlinedAt: !364)
!408 = !DILocation(line: 18, column: 54, scope: !363, inlinedAt: !364)
!409 = !DILocation(line: 18, column: 3, scope: !363, inlinedAt: !364)
!410 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !412)
!411 = distinct !DISubprogram(name: "pause", scope: !20, file: !20, line: 28, type: !10, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!412 = distinct !DILocation(line: 19, column: 5, scope: !363, inlinedAt: !364)
!413 = distinct !{!413, !409, !414, !304}
!414 = !DILocation(line: 19, column: 11, scope: !363, inlinedAt: !364)
!415 = !DILocation(line: 38, column: 3, scope: !399, inlinedAt: !416)
!416 = distinct !DILocation(line: 20, column: 3, scope: !363, inlinedAt: !364)
!417 = !DILocation(line: 39, column: 3, scope: !399, inlinedAt: !416)
!418 = !DILocation(line: 40, column: 3, scope: !399, inlinedAt: !416)
!419 = !DILocation(line: 32, column: 1, scope: !340)
!420 = distinct !DISubprogram(name: "__kmpc_cancel_barrier", scope: !337, file: !337, line: 34, type: !10, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!421 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !422)
!422 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !423)
!423 = distinct !DILocation(line: 26, column: 7, scope: !340, inlinedAt: !424)
!424 = distinct !DILocation(line: 34, column: 70, scope: !420)
!425 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !422)
!426 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !422)
!427 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !422)
!428 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !422)
!429 = !DILocation(line: 0, scope: !342, inlinedAt: !422)
!430 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !423)
!431 = !DILocation(line: 26, column: 22, scope: !340, inlinedAt: !424)
!432 = !DILocation(line: 26, column: 7, scope: !340, inlinedAt: !424)
!433 = !DILocation(line: 23, column: 42, scope: !336, inlinedAt: !434)
!434 = distinct !DILocation(line: 27, column: 5, scope: !340, inlinedAt: !424)
!435 = !DILocation(line: 27, column: 5, scope: !340, inlinedAt: !424)
!436 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !437)
!437 = distinct !DILocation(line: 28, column: 25, scope: !340, inlinedAt: !424)
!438 = !DILocation(line: 28, column: 22, scope: !340, inlinedAt: !424)
!439 = !DILocation(line: 28, column: 12, scope: !340, inlinedAt: !424)
!440 = !DILocation(line: 29, column: 5, scope: !340, inlinedAt: !424)
!441 = !DILocation(line: 11, column: 22, scope: !363, inlinedAt: !442)
!442 = distinct !DILocation(line: 31, column: 5, scope: !340, inlinedAt: !424)
!443 = !DILocation(line: 11, column: 60, scope: !363, inlinedAt: !442)
!444 = !DILocation(line: 11, column: 58, scope: !363, inlinedAt: !442)
!445 = !DILocation(line: 11, column: 97, scope: !363, inlinedAt: !442)
!446 = !DILocation(line: 12, column: 54, scope: !363, inlinedAt: !442)
!447 = !DILocation(line: 12, column: 29, scope: !363, inlinedAt: !442)
!448 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !449)
!449 = distinct !DILocation(line: 85, column: 8, scope: !372, inlinedAt: !450)
!450 = distinct !DILocation(line: 13, column: 21, scope: !363, inlinedAt: !442)
!451 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !449)
!452 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !449)
!453 = !DILocation(line: 85, column: 7, scope: !372, inlinedAt: !450)
!454 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !455)
!455 = distinct !DILocation(line: 83, column: 57, scope: !379, inlinedAt: !456)
!456 = distinct !DILocation(line: 86, column: 28, scope: !372, inlinedAt: !450)
!457 = !DILocation(line: 83, column: 69, scope: !379, inlinedAt: !456)
!458 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !456)
!459 = !DILocation(line: 86, column: 25, scope: !372, inlinedAt: !450)
!460 = !DILocation(line: 86, column: 5, scope: !372, inlinedAt: !450)
!461 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !462)
!462 = distinct !DILocation(line: 83, column: 57, scope: !379, inlinedAt: !463)
!463 = distinct !DILocation(line: 87, column: 42, scope: !372, inlinedAt: !450)
!464 = !DILocation(line: 83, column: 69, scope: !379, inlinedAt: !463)
!465 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !463)
!466 = !DILocation(line: 87, column: 40, scope: !372, inlinedAt: !450)
!467 = !DILocation(line: 87, column: 25, scope: !372, inlinedAt: !450)
!468 = !DILocation(line: 88, column: 34, scope: !372, inlinedAt: !450)
!469 = !DILocation(line: 88, column: 31, scope: !372, inlinedAt: !450)
!470 = !DILocation(line: 88, column: 24, scope: !372, inlinedAt: !450)
!471 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !472)
!472 = distinct !DILocation(line: 16, column: 7, scope: !363, inlinedAt: !442)
!473 = !DILocation(line: 0, scope: !372, inlinedAt: !450)
!474 = !DILocation(line: 38, column: 3, scope: !399, inlinedAt: !475)
!475 = distinct !DILocation(line: 14, column: 3, scope: !363, inlinedAt: !442)
!476 = !DILocation(line: 39, column: 3, scope: !399, inlinedAt: !475)
!477 = !DILocation(line: 40, column: 3, scope: !399, inlinedAt: !475)
!478 = !DILocation(line: 15, column: 3, scope: !363, inlinedAt: !442)
!479 = !DILocation(line: 16, column: 17, scope: !363, inlinedAt: !442)
!480 = !DILocation(line: 16, column: 7, scope: !363, inlinedAt: !442)
!481 = !DILocation(line: 17, column: 5, scope: !363, inlinedAt: !442)
!482 = !DILocation(line: 18, column: 10, scope: !363, inlinedAt: !442)
!483 = !DILocation(line: 18, column: 54, scope: !363, inlinedAt: !442)
!484 = !DILocation(line: 18, column: 3, scope: !363, inlinedAt: !442)
!485 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !486)
!486 = distinct !DILocation(line: 19, column: 5, scope: !363, inlinedAt: !442)
!487 = distinct !{!487, !484, !488, !304}
!488 = !DILocation(line: 19, column: 11, scope: !363, inlinedAt: !442)
!489 = !DILocation(line: 38, column: 3, scope: !399, inlinedAt: !490)
!490 = distinct !DILocation(line: 20, column: 3, scope: !363, inlinedAt: !442)
!491 = !DILocation(line: 39, column: 3, scope: !399, inlinedAt: !490)
!492 = !DILocation(line: 40, column: 3, scope: !399, inlinedAt: !490)
!493 = !DILocation(line: 34, column: 63, scope: !420)
!494 = distinct !DISubprogram(name: "__kmpc_cancel", scope: !337, file: !337, line: 35, type: !10, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!495 = !DILocation(line: 35, column: 90, scope: !494)
!496 = distinct !DISubprogram(name: "__kmpc_cancellationpoint", scope: !337, file: !337, line: 36, type: !10, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!497 = !DILocation(line: 36, column: 101, scope: !496)
!498 = distinct !DISubprogram(name: "__kmpc_masked", scope: !337, file: !337, line: 38, type: !10, scopeLine: 38, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!499 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !500)
!500 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !502)
!501 = distinct !DISubprogram(name: "thread_number", scope: !31, file: !31, line: 75, type: !10, scopeLine: 75, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!502 = distinct !DILocation(line: 38, column: 92, scope: !498)
!503 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !500)
!504 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !500)
!505 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !500)
!506 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !500)
!507 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !502)
!508 = !DILocation(line: 0, scope: !342, inlinedAt: !500)
!509 = !DILocation(line: 38, column: 108, scope: !498)
!510 = !DILocation(line: 38, column: 85, scope: !498)
!511 = distinct !DISubprogram(name: "__kmpc_master", scope: !337, file: !337, line: 39, type: !10, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!512 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !513)
!513 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !514)
!514 = distinct !DILocation(line: 39, column: 76, scope: !511)
!515 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !513)
!516 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !513)
!517 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !513)
!518 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !513)
!519 = !DILocation(line: 39, column: 92, scope: !511)
!520 = !DILocation(line: 0, scope: !342, inlinedAt: !513)
!521 = !DILocation(line: 39, column: 69, scope: !511)
!522 = distinct !DISubprogram(name: "__kmpc_single", scope: !337, file: !337, line: 41, type: !10, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!523 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !524)
!524 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !525)
!525 = distinct !DILocation(line: 41, column: 76, scope: !522)
!526 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !524)
!527 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !524)
!528 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !524)
!529 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !524)
!530 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !525)
!531 = !DILocation(line: 0, scope: !342, inlinedAt: !524)
!532 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !533)
!533 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !534)
!534 = distinct !DILocation(line: 41, column: 95, scope: !522)
!535 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !533)
!536 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !533)
!537 = !DILocation(line: 0, scope: !342, inlinedAt: !533)
!538 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !534)
!539 = !DILocation(line: 41, column: 110, scope: !522)
!540 = !DILocation(line: 41, column: 92, scope: !522)
!541 = !DILocation(line: 41, column: 69, scope: !522)
!542 = distinct !DISubprogram(name: "__kmpc_end_masked", scope: !337, file: !337, line: 42, type: !10, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!543 = !DILocation(line: 42, column: 69, scope: !542)
!544 = distinct !DISubprogram(name: "__kmpc_end_master", scope: !337, file: !337, line: 43, type: !10, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!545 = !DILocation(line: 43, column: 69, scope: !544)
!546 = distinct !DISubprogram(name: "__kmpc_end_single", scope: !337, file: !337, line: 44, type: !10, scopeLine: 44, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!547 = !DILocation(line: 44, column: 69, scope: !546)
!548 = distinct !DISubprogram(name: "omp_test_lock", scope: !337, file: !337, line: 47, type: !10, scopeLine: 47, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!549 = !DILocation(line: 49, column: 10, scope: !548)
!550 = !DILocation(line: 49, column: 101, scope: !548)
!551 = !DILocation(line: 50, column: 10, scope: !548)
!552 = !DILocation(line: 0, scope: !548)
!553 = !DILocation(line: 49, column: 3, scope: !548)
!554 = distinct !DISubprogram(name: "omp_set_lock", scope: !337, file: !337, line: 53, type: !10, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!555 = !DILocation(line: 54, column: 3, scope: !554)
!556 = !DILocation(line: 49, column: 10, scope: !548, inlinedAt: !557)
!557 = distinct !DILocation(line: 54, column: 11, scope: !554)
!558 = !DILocation(line: 49, column: 101, scope: !548, inlinedAt: !557)
!559 = !DILocation(line: 50, column: 10, scope: !548, inlinedAt: !557)
!560 = !DILocation(line: 0, scope: !548, inlinedAt: !557)
!561 = !DILocation(line: 54, column: 10, scope: !554)
!562 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !563)
!563 = distinct !DILocation(line: 55, column: 5, scope: !554)
!564 = distinct !{!564, !555, !565, !304}
!565 = !DILocation(line: 55, column: 11, scope: !554)
!566 = !DILocation(line: 56, column: 1, scope: !554)
!567 = distinct !DISubprogram(name: "omp_unset_lock", scope: !337, file: !337, line: 58, type: !10, scopeLine: 58, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!568 = !DILocation(line: 58, column: 39, scope: !567)
!569 = !DILocation(line: 58, column: 84, scope: !567)
!570 = distinct !DISubprogram(name: "omp_init_lock", scope: !337, file: !337, line: 59, type: !10, scopeLine: 59, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!571 = !DILocation(line: 59, column: 44, scope: !570)
!572 = !DILocation(line: 59, column: 49, scope: !570)
!573 = distinct !DISubprogram(name: "omp_destroy_lock", scope: !337, file: !337, line: 60, type: !10, scopeLine: 60, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!574 = !DILocation(line: 60, column: 47, scope: !573)
!575 = distinct !DISubprogram(name: "omp_set_nest_lock", scope: !337, file: !337, line: 81, type: !10, scopeLine: 81, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!576 = !DILocation(line: 81, column: 69, scope: !575)
!577 = !DILocation(line: 71, column: 7, scope: !578, inlinedAt: !579)
!578 = distinct !DISubprogram(name: "acquire_nest_lock", scope: !337, file: !337, line: 70, type: !10, scopeLine: 70, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!579 = distinct !DILocation(line: 81, column: 51, scope: !575)
!580 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !582)
!581 = distinct !DISubprogram(name: "block_id", scope: !20, file: !20, line: 21, type: !10, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!582 = distinct !DILocation(line: 68, column: 55, scope: !583, inlinedAt: !584)
!583 = distinct !DISubprogram(name: "get_owner_id", scope: !337, file: !337, line: 68, type: !10, scopeLine: 68, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!584 = distinct !DILocation(line: 71, column: 37, scope: !578, inlinedAt: !579)
!585 = !DILocation(line: 68, column: 45, scope: !583, inlinedAt: !584)
!586 = !DILocation(line: 68, column: 66, scope: !583, inlinedAt: !584)
!587 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !588)
!588 = distinct !DILocation(line: 68, column: 82, scope: !583, inlinedAt: !584)
!589 = !DILocation(line: 68, column: 80, scope: !583, inlinedAt: !584)
!590 = !DILocation(line: 68, column: 94, scope: !583, inlinedAt: !584)
!591 = !DILocation(line: 71, column: 34, scope: !578, inlinedAt: !579)
!592 = !DILocation(line: 49, column: 10, scope: !548, inlinedAt: !593)
!593 = distinct !DILocation(line: 54, column: 11, scope: !554, inlinedAt: !594)
!594 = distinct !DILocation(line: 73, column: 7, scope: !578, inlinedAt: !579)
!595 = !DILocation(line: 49, column: 101, scope: !548, inlinedAt: !593)
!596 = !DILocation(line: 50, column: 10, scope: !548, inlinedAt: !593)
!597 = !DILocation(line: 0, scope: !548, inlinedAt: !593)
!598 = !DILocation(line: 54, column: 10, scope: !554, inlinedAt: !594)
!599 = !DILocation(line: 54, column: 3, scope: !554, inlinedAt: !594)
!600 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !601)
!601 = distinct !DILocation(line: 55, column: 5, scope: !554, inlinedAt: !594)
!602 = distinct !{!602, !599, !603, !304}
!603 = !DILocation(line: 55, column: 11, scope: !554, inlinedAt: !594)
!604 = !DILocation(line: 76, column: 5, scope: !578, inlinedAt: !579)
!605 = !DILocation(line: 77, column: 3, scope: !578, inlinedAt: !579)
!606 = !DILocation(line: 78, column: 18, scope: !578, inlinedAt: !579)
!607 = !DILocation(line: 78, column: 10, scope: !578, inlinedAt: !579)
!608 = !{!609, !48, i64 4}
!609 = !{!"nest_lock", !48, i64 0, !48, i64 4, !610, i64 8}
!610 = !{!"long long", !49, i64 0}
!611 = !DILocation(line: 81, column: 83, scope: !575)
!612 = distinct !DISubprogram(name: "omp_test_nest_lock", scope: !337, file: !337, line: 82, type: !10, scopeLine: 82, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!613 = !DILocation(line: 82, column: 76, scope: !612)
!614 = !DILocation(line: 71, column: 7, scope: !578, inlinedAt: !615)
!615 = distinct !DILocation(line: 82, column: 58, scope: !612)
!616 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !617)
!617 = distinct !DILocation(line: 68, column: 55, scope: !583, inlinedAt: !618)
!618 = distinct !DILocation(line: 71, column: 37, scope: !578, inlinedAt: !615)
!619 = !DILocation(line: 68, column: 45, scope: !583, inlinedAt: !618)
!620 = !DILocation(line: 68, column: 66, scope: !583, inlinedAt: !618)
!621 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !622)
!622 = distinct !DILocation(line: 68, column: 82, scope: !583, inlinedAt: !618)
!623 = !DILocation(line: 68, column: 80, scope: !583, inlinedAt: !618)
!624 = !DILocation(line: 68, column: 94, scope: !583, inlinedAt: !618)
!625 = !DILocation(line: 71, column: 34, scope: !578, inlinedAt: !615)
!626 = !DILocation(line: 49, column: 10, scope: !548, inlinedAt: !627)
!627 = distinct !DILocation(line: 74, column: 15, scope: !578, inlinedAt: !615)
!628 = !DILocation(line: 49, column: 101, scope: !548, inlinedAt: !627)
!629 = !DILocation(line: 50, column: 10, scope: !548, inlinedAt: !627)
!630 = !DILocation(line: 74, column: 14, scope: !578, inlinedAt: !615)
!631 = !DILocation(line: 76, column: 5, scope: !578, inlinedAt: !615)
!632 = !DILocation(line: 77, column: 3, scope: !578, inlinedAt: !615)
!633 = !DILocation(line: 78, column: 18, scope: !578, inlinedAt: !615)
!634 = !DILocation(line: 78, column: 10, scope: !578, inlinedAt: !615)
!635 = !DILocation(line: 78, column: 3, scope: !578, inlinedAt: !615)
!636 = !DILocation(line: 0, scope: !578, inlinedAt: !615)
!637 = !DILocation(line: 82, column: 51, scope: !612)
!638 = distinct !DISubprogram(name: "omp_unset_nest_lock", scope: !337, file: !337, line: 84, type: !10, scopeLine: 84, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!639 = !DILocation(line: 85, column: 28, scope: !638)
!640 = !DILocation(line: 86, column: 15, scope: !638)
!641 = !DILocation(line: 86, column: 7, scope: !638)
!642 = !DILocation(line: 86, column: 21, scope: !638)
!643 = !DILocation(line: 87, column: 5, scope: !638)
!644 = !DILocation(line: 58, column: 39, scope: !567, inlinedAt: !645)
!645 = distinct !DILocation(line: 88, column: 5, scope: !638)
!646 = !DILocation(line: 89, column: 3, scope: !638)
!647 = !DILocation(line: 90, column: 1, scope: !638)
!648 = distinct !DISubprogram(name: "omp_init_nest_lock", scope: !337, file: !337, line: 92, type: !10, scopeLine: 92, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!649 = !DILocation(line: 92, column: 62, scope: !648)
!650 = !DILocation(line: 92, column: 60, scope: !648)
!651 = !DILocation(line: 92, column: 87, scope: !648)
!652 = !{!610, !610, i64 0}
!653 = !DILocation(line: 92, column: 110, scope: !648)
!654 = distinct !DISubprogram(name: "omp_destroy_nest_lock", scope: !337, file: !337, line: 93, type: !10, scopeLine: 93, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!655 = !DILocation(line: 93, column: 60, scope: !654)
!656 = !DILocation(line: 93, column: 55, scope: !654)
!657 = !DILocation(line: 93, column: 68, scope: !654)
!658 = distinct !DISubprogram(name: "__kmpc_critical", scope: !337, file: !337, line: 97, type: !10, scopeLine: 97, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!659 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !660)
!660 = distinct !DILocation(line: 83, column: 42, scope: !379, inlinedAt: !661)
!661 = distinct !DILocation(line: 99, column: 7, scope: !658)
!662 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !663)
!663 = distinct !DILocation(line: 83, column: 57, scope: !379, inlinedAt: !661)
!664 = !DILocation(line: 83, column: 69, scope: !379, inlinedAt: !661)
!665 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !661)
!666 = !DILocation(line: 26, column: 53, scope: !667, inlinedAt: !668)
!667 = distinct !DISubprogram(name: "active_lanes", scope: !20, file: !20, line: 26, type: !10, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!668 = distinct !DILocation(line: 99, column: 36, scope: !658)
!669 = !DILocation(line: 99, column: 20, scope: !658)
!670 = !DILocation(line: 99, column: 17, scope: !658)
!671 = !DILocation(line: 99, column: 7, scope: !658)
!672 = !DILocation(line: 49, column: 10, scope: !548, inlinedAt: !673)
!673 = distinct !DILocation(line: 54, column: 11, scope: !554, inlinedAt: !674)
!674 = distinct !DILocation(line: 102, column: 3, scope: !658)
!675 = !DILocation(line: 49, column: 101, scope: !548, inlinedAt: !673)
!676 = !DILocation(line: 50, column: 10, scope: !548, inlinedAt: !673)
!677 = !DILocation(line: 0, scope: !548, inlinedAt: !673)
!678 = !DILocation(line: 54, column: 10, scope: !554, inlinedAt: !674)
!679 = !DILocation(line: 54, column: 3, scope: !554, inlinedAt: !674)
!680 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !681)
!681 = distinct !DILocation(line: 55, column: 5, scope: !554, inlinedAt: !674)
!682 = distinct !{!682, !679, !683, !304}
!683 = !DILocation(line: 55, column: 11, scope: !554, inlinedAt: !674)
!684 = !DILocation(line: 103, column: 1, scope: !658)
!685 = distinct !DISubprogram(name: "__kmpc_end_critical", scope: !337, file: !337, line: 105, type: !10, scopeLine: 105, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!686 = !DILocation(line: 58, column: 39, scope: !567, inlinedAt: !687)
!687 = distinct !DILocation(line: 105, column: 88, scope: !685)
!688 = !DILocation(line: 105, column: 110, scope: !685)
!689 = distinct !DISubprogram(name: "__kmpc_warp_active_thread_mask", scope: !337, file: !337, line: 107, type: !10, scopeLine: 107, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!690 = !DILocation(line: 26, column: 53, scope: !667, inlinedAt: !691)
!691 = distinct !DILocation(line: 107, column: 56, scope: !689)
!692 = !DILocation(line: 107, column: 49, scope: !689)
!693 = distinct !DISubprogram(name: "__kmpc_syncwarp", scope: !337, file: !337, line: 108, type: !10, scopeLine: 108, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!694 = !DILocation(line: 38, column: 3, scope: !399, inlinedAt: !695)
!695 = distinct !DILocation(line: 108, column: 40, scope: !693)
!696 = !DILocation(line: 39, column: 3, scope: !399, inlinedAt: !695)
!697 = !DILocation(line: 40, column: 3, scope: !399, inlinedAt: !695)
!698 = !DILocation(line: 108, column: 58, scope: !693)
!699 = distinct !DISubprogram(name: "omp_set_schedule", scope: !700, file: !700, line: 24, type: !10, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!700 = !DIFile(filename: "devrt/loop.c", directory: ".", checksumkind: CSK_MD5, checksum: "05a0526bb96a3b2e248d1c5ba25ef3e1")
!701 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !702)
!702 = distinct !DILocation(line: 25, column: 49, scope: !699)
!703 = !DILocation(line: 25, column: 40, scope: !699)
!704 = !DILocation(line: 26, column: 28, scope: !699)
!705 = !DILocation(line: 26, column: 12, scope: !699)
!706 = !DILocation(line: 26, column: 26, scope: !699)
!707 = !{!708, !49, i64 6}
!708 = !{!"task_settings", !48, i64 0, !709, i64 4, !49, i64 6, !710, i64 7, !710, i64 7, !710, i64 7, !49, i64 7}
!709 = !{!"short", !49, i64 0}
!710 = !{!"_Bool", !49, i64 0}
!711 = !DILocation(line: 26, column: 65, scope: !699)
!712 = !DILocation(line: 26, column: 78, scope: !699)
!713 = !DILocation(line: 27, column: 23, scope: !699)
!714 = !{!708, !48, i64 0}
!715 = !DILocation(line: 28, column: 1, scope: !699)
!716 = distinct !DISubprogram(name: "omp_get_schedule", scope: !700, file: !700, line: 30, type: !10, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!717 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !718)
!718 = distinct !DILocation(line: 31, column: 43, scope: !716)
!719 = !DILocation(line: 31, column: 34, scope: !716)
!720 = !DILocation(line: 32, column: 12, scope: !716)
!721 = !DILocation(line: 32, column: 61, scope: !716)
!722 = !DILocation(line: 32, column: 53, scope: !716)
!723 = !DILocation(line: 32, column: 50, scope: !716)
!724 = !DILocation(line: 32, column: 9, scope: !716)
!725 = !DILocation(line: 20, column: 34, scope: !726, inlinedAt: !727)
!726 = distinct !DISubprogram(name: "get_runtime_chunk_size", scope: !700, file: !700, line: 19, type: !10, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!727 = distinct !DILocation(line: 33, column: 17, scope: !716)
!728 = !DILocation(line: 21, column: 29, scope: !726, inlinedAt: !727)
!729 = !DILocation(line: 21, column: 10, scope: !726, inlinedAt: !727)
!730 = !DILocation(line: 33, column: 15, scope: !716)
!731 = !DILocation(line: 34, column: 1, scope: !716)
!732 = distinct !DISubprogram(name: "__kmpc_ordered", scope: !700, file: !700, line: 114, type: !10, scopeLine: 114, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!733 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !734)
!734 = distinct !DILocation(line: 115, column: 35, scope: !732)
!735 = !DILocation(line: 115, column: 24, scope: !732)
!736 = !DILocation(line: 116, column: 10, scope: !732)
!737 = !{!738, !710, i64 40}
!738 = !{!"dispatch", !51, i64 0, !610, i64 8, !610, i64 16, !610, i64 24, !610, i64 32, !710, i64 40, !48, i64 44, !710, i64 48}
!739 = !{i8 0, i8 2}
!740 = !DILocation(line: 116, column: 7, scope: !732)
!741 = !DILocation(line: 117, column: 5, scope: !732)
!742 = !{!738, !48, i64 44}
!743 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !744)
!744 = distinct !DILocation(line: 117, column: 5, scope: !732)
!745 = distinct !{!745, !741, !741, !304}
!746 = !DILocation(line: 118, column: 1, scope: !732)
!747 = distinct !DISubprogram(name: "__kmpc_end_ordered", scope: !700, file: !700, line: 120, type: !10, scopeLine: 120, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!748 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !749)
!749 = distinct !DILocation(line: 121, column: 35, scope: !747)
!750 = !DILocation(line: 121, column: 24, scope: !747)
!751 = !DILocation(line: 122, column: 10, scope: !747)
!752 = !DILocation(line: 122, column: 7, scope: !747)
!753 = !DILocation(line: 123, column: 49, scope: !747)
!754 = !DILocation(line: 123, column: 59, scope: !747)
!755 = !DILocation(line: 123, column: 5, scope: !747)
!756 = !DILocation(line: 124, column: 18, scope: !747)
!757 = !{!738, !710, i64 48}
!758 = !DILocation(line: 125, column: 3, scope: !747)
!759 = !DILocation(line: 126, column: 1, scope: !747)
!760 = distinct !DISubprogram(name: "__kmpc_dispatch_deinit", scope: !700, file: !700, line: 138, type: !10, scopeLine: 138, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!761 = !DILocation(line: 138, column: 74, scope: !760)
!762 = distinct !DISubprogram(name: "__kmpc_for_static_fini", scope: !700, file: !700, line: 139, type: !10, scopeLine: 139, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!763 = !DILocation(line: 139, column: 74, scope: !762)
!764 = distinct !DISubprogram(name: "__kmpc_distribute_static_fini", scope: !700, file: !700, line: 140, type: !10, scopeLine: 140, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!765 = !DILocation(line: 140, column: 81, scope: !764)
!766 = distinct !DISubprogram(name: "__kmpc_for_static_init_4", scope: !700, file: !700, line: 192, type: !10, scopeLine: 192, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!767 = !DILocation(line: 192, column: 1, scope: !766)
!768 = !DILocation(line: 43, column: 12, scope: !769, inlinedAt: !770)
!769 = distinct !DISubprogram(name: "share_of", scope: !700, file: !700, line: 42, type: !10, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!770 = distinct !DILocation(line: 192, column: 1, scope: !766)
!771 = !DILocation(line: 44, column: 39, scope: !769, inlinedAt: !770)
!772 = !DILocation(line: 45, column: 17, scope: !769, inlinedAt: !770)
!773 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !774)
!774 = distinct !DILocation(line: 45, column: 25, scope: !769, inlinedAt: !770)
!775 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !776)
!776 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !777)
!777 = distinct !DILocation(line: 45, column: 38, scope: !769, inlinedAt: !770)
!778 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !776)
!779 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !776)
!780 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !776)
!781 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !776)
!782 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !777)
!783 = !DILocation(line: 45, column: 65, scope: !769, inlinedAt: !770)
!784 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !786)
!785 = distinct !DISubprogram(name: "block_count", scope: !20, file: !20, line: 23, type: !10, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!786 = distinct !DILocation(line: 45, column: 73, scope: !769, inlinedAt: !770)
!787 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !788)
!788 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !786)
!789 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !786)
!790 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !791)
!791 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !792)
!792 = distinct !DILocation(line: 45, column: 89, scope: !769, inlinedAt: !770)
!793 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !791)
!794 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !791)
!795 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !791)
!796 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !791)
!797 = !DILocation(line: 0, scope: !342, inlinedAt: !791)
!798 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !792)
!799 = !DILocation(line: 46, column: 16, scope: !769, inlinedAt: !770)
!800 = !DILocation(line: 46, column: 7, scope: !769, inlinedAt: !770)
!801 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !802)
!802 = distinct !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !770)
!803 = !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !770)
!804 = !DILocation(line: 47, column: 19, scope: !769, inlinedAt: !770)
!805 = !DILocation(line: 47, column: 8, scope: !769, inlinedAt: !770)
!806 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !807)
!807 = distinct !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !770)
!808 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !809)
!809 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !807)
!810 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !807)
!811 = !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !770)
!812 = !DILocation(line: 47, column: 41, scope: !769, inlinedAt: !770)
!813 = !DILocation(line: 47, column: 5, scope: !769, inlinedAt: !770)
!814 = !DILocation(line: 0, scope: !769, inlinedAt: !770)
!815 = !DILocation(line: 48, column: 26, scope: !769, inlinedAt: !770)
!816 = !DILocation(line: 49, column: 30, scope: !769, inlinedAt: !770)
!817 = !DILocation(line: 49, column: 54, scope: !769, inlinedAt: !770)
!818 = !DILocation(line: 49, column: 75, scope: !769, inlinedAt: !770)
!819 = !DILocation(line: 49, column: 80, scope: !769, inlinedAt: !770)
!820 = !DILocation(line: 49, column: 88, scope: !769, inlinedAt: !770)
!821 = !DILocation(line: 49, column: 98, scope: !769, inlinedAt: !770)
!822 = !DILocation(line: 49, column: 5, scope: !769, inlinedAt: !770)
!823 = !DILocation(line: 50, column: 30, scope: !769, inlinedAt: !770)
!824 = !DILocation(line: 50, column: 60, scope: !769, inlinedAt: !770)
!825 = !DILocation(line: 51, column: 23, scope: !769, inlinedAt: !770)
!826 = !DILocation(line: 51, column: 36, scope: !769, inlinedAt: !770)
!827 = !DILocation(line: 51, column: 33, scope: !769, inlinedAt: !770)
!828 = !DILocation(line: 51, column: 30, scope: !769, inlinedAt: !770)
!829 = !DILocation(line: 51, column: 74, scope: !769, inlinedAt: !770)
!830 = !DILocation(line: 51, column: 72, scope: !769, inlinedAt: !770)
!831 = !DILocation(line: 52, column: 57, scope: !769, inlinedAt: !770)
!832 = !DILocation(line: 52, column: 61, scope: !769, inlinedAt: !770)
!833 = distinct !DISubprogram(name: "__kmpc_distribute_static_init_4", scope: !700, file: !700, line: 192, type: !10, scopeLine: 192, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!834 = !DILocation(line: 192, column: 1, scope: !766, inlinedAt: !835)
!835 = distinct !DILocation(line: 192, column: 1, scope: !833)
!836 = !DILocation(line: 43, column: 12, scope: !769, inlinedAt: !837)
!837 = distinct !DILocation(line: 192, column: 1, scope: !766, inlinedAt: !835)
!838 = !DILocation(line: 44, column: 39, scope: !769, inlinedAt: !837)
!839 = !DILocation(line: 45, column: 17, scope: !769, inlinedAt: !837)
!840 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !841)
!841 = distinct !DILocation(line: 45, column: 25, scope: !769, inlinedAt: !837)
!842 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !843)
!843 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !844)
!844 = distinct !DILocation(line: 45, column: 38, scope: !769, inlinedAt: !837)
!845 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !843)
!846 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !843)
!847 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !843)
!848 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !843)
!849 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !844)
!850 = !DILocation(line: 45, column: 65, scope: !769, inlinedAt: !837)
!851 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !852)
!852 = distinct !DILocation(line: 45, column: 73, scope: !769, inlinedAt: !837)
!853 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !854)
!854 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !852)
!855 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !852)
!856 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !857)
!857 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !858)
!858 = distinct !DILocation(line: 45, column: 89, scope: !769, inlinedAt: !837)
!859 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !857)
!860 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !857)
!861 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !857)
!862 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !857)
!863 = !DILocation(line: 0, scope: !342, inlinedAt: !857)
!864 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !858)
!865 = !DILocation(line: 46, column: 16, scope: !769, inlinedAt: !837)
!866 = !DILocation(line: 46, column: 7, scope: !769, inlinedAt: !837)
!867 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !868)
!868 = distinct !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !837)
!869 = !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !837)
!870 = !DILocation(line: 47, column: 19, scope: !769, inlinedAt: !837)
!871 = !DILocation(line: 47, column: 8, scope: !769, inlinedAt: !837)
!872 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !873)
!873 = distinct !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !837)
!874 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !875)
!875 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !873)
!876 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !873)
!877 = !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !837)
!878 = !DILocation(line: 47, column: 41, scope: !769, inlinedAt: !837)
!879 = !DILocation(line: 47, column: 5, scope: !769, inlinedAt: !837)
!880 = !DILocation(line: 0, scope: !769, inlinedAt: !837)
!881 = !DILocation(line: 48, column: 26, scope: !769, inlinedAt: !837)
!882 = !DILocation(line: 49, column: 30, scope: !769, inlinedAt: !837)
!883 = !DILocation(line: 49, column: 54, scope: !769, inlinedAt: !837)
!884 = !DILocation(line: 49, column: 75, scope: !769, inlinedAt: !837)
!885 = !DILocation(line: 49, column: 80, scope: !769, inlinedAt: !837)
!886 = !DILocation(line: 49, column: 88, scope: !769, inlinedAt: !837)
!887 = !DILocation(line: 49, column: 98, scope: !769, inlinedAt: !837)
!888 = !DILocation(line: 49, column: 5, scope: !769, inlinedAt: !837)
!889 = !DILocation(line: 50, column: 30, scope: !769, inlinedAt: !837)
!890 = !DILocation(line: 50, column: 60, scope: !769, inlinedAt: !837)
!891 = !DILocation(line: 51, column: 23, scope: !769, inlinedAt: !837)
!892 = !DILocation(line: 51, column: 36, scope: !769, inlinedAt: !837)
!893 = !DILocation(line: 51, column: 33, scope: !769, inlinedAt: !837)
!894 = !DILocation(line: 51, column: 30, scope: !769, inlinedAt: !837)
!895 = !DILocation(line: 51, column: 74, scope: !769, inlinedAt: !837)
!896 = !DILocation(line: 51, column: 72, scope: !769, inlinedAt: !837)
!897 = !DILocation(line: 52, column: 57, scope: !769, inlinedAt: !837)
!898 = !DILocation(line: 52, column: 61, scope: !769, inlinedAt: !837)
!899 = !DILocation(line: 192, column: 1, scope: !833)
!900 = distinct !DISubprogram(name: "__kmpc_dispatch_init_4", scope: !700, file: !700, line: 192, type: !10, scopeLine: 192, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!901 = !DILocation(line: 192, column: 1, scope: !900)
!902 = !DILocation(line: 70, column: 12, scope: !903, inlinedAt: !904)
!903 = distinct !DISubprogram(name: "start_dispatch", scope: !700, file: !700, line: 69, type: !10, scopeLine: 69, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!904 = distinct !DILocation(line: 192, column: 1, scope: !900)
!905 = !DILocation(line: 71, column: 44, scope: !903, inlinedAt: !904)
!906 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !907)
!907 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !908)
!908 = distinct !DILocation(line: 71, column: 75, scope: !903, inlinedAt: !904)
!909 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !907)
!910 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !907)
!911 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !907)
!912 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !907)
!913 = !DILocation(line: 0, scope: !342, inlinedAt: !907)
!914 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !908)
!915 = !DILocation(line: 71, column: 90, scope: !903, inlinedAt: !904)
!916 = !DILocation(line: 0, scope: !903, inlinedAt: !904)
!917 = !DILocation(line: 71, column: 8, scope: !903, inlinedAt: !904)
!918 = !DILocation(line: 72, column: 30, scope: !903, inlinedAt: !904)
!919 = !DILocation(line: 72, column: 41, scope: !903, inlinedAt: !904)
!920 = !DILocation(line: 73, column: 7, scope: !903, inlinedAt: !904)
!921 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !922)
!922 = distinct !DILocation(line: 20, column: 43, scope: !726, inlinedAt: !923)
!923 = distinct !DILocation(line: 74, column: 13, scope: !903, inlinedAt: !904)
!924 = !DILocation(line: 20, column: 34, scope: !726, inlinedAt: !923)
!925 = !DILocation(line: 21, column: 29, scope: !726, inlinedAt: !923)
!926 = !DILocation(line: 21, column: 10, scope: !726, inlinedAt: !923)
!927 = !DILocation(line: 74, column: 5, scope: !903, inlinedAt: !904)
!928 = !DILocation(line: 75, column: 26, scope: !903, inlinedAt: !904)
!929 = !DILocation(line: 75, column: 71, scope: !903, inlinedAt: !904)
!930 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !931)
!931 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !932)
!932 = distinct !DILocation(line: 76, column: 27, scope: !903, inlinedAt: !904)
!933 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !931)
!934 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !931)
!935 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !931)
!936 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !931)
!937 = !DILocation(line: 0, scope: !342, inlinedAt: !931)
!938 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !932)
!939 = !DILocation(line: 76, column: 27, scope: !903, inlinedAt: !904)
!940 = !DILocation(line: 76, column: 25, scope: !903, inlinedAt: !904)
!941 = !DILocation(line: 76, column: 42, scope: !903, inlinedAt: !904)
!942 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !943)
!943 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !944)
!944 = distinct !DILocation(line: 76, column: 49, scope: !903, inlinedAt: !904)
!945 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !943)
!946 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !943)
!947 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !944)
!948 = !DILocation(line: 76, column: 49, scope: !903, inlinedAt: !904)
!949 = !DILocation(line: 0, scope: !342, inlinedAt: !943)
!950 = !DILocation(line: 76, column: 47, scope: !903, inlinedAt: !904)
!951 = !DILocation(line: 76, column: 5, scope: !903, inlinedAt: !904)
!952 = !DILocation(line: 77, column: 24, scope: !903, inlinedAt: !904)
!953 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !954)
!954 = distinct !DILocation(line: 78, column: 25, scope: !903, inlinedAt: !904)
!955 = !DILocation(line: 78, column: 14, scope: !903, inlinedAt: !904)
!956 = !DILocation(line: 78, column: 12, scope: !903, inlinedAt: !904)
!957 = !{!738, !51, i64 0}
!958 = !DILocation(line: 78, column: 63, scope: !903, inlinedAt: !904)
!959 = !DILocation(line: 79, column: 6, scope: !903, inlinedAt: !904)
!960 = !DILocation(line: 79, column: 12, scope: !903, inlinedAt: !904)
!961 = !{!738, !610, i64 8}
!962 = !DILocation(line: 79, column: 24, scope: !903, inlinedAt: !904)
!963 = !DILocation(line: 79, column: 35, scope: !903, inlinedAt: !904)
!964 = !{!738, !610, i64 16}
!965 = !DILocation(line: 79, column: 60, scope: !903, inlinedAt: !904)
!966 = !DILocation(line: 79, column: 52, scope: !903, inlinedAt: !904)
!967 = !DILocation(line: 79, column: 58, scope: !903, inlinedAt: !904)
!968 = !{!738, !610, i64 24}
!969 = !DILocation(line: 79, column: 86, scope: !903, inlinedAt: !904)
!970 = !DILocation(line: 79, column: 94, scope: !903, inlinedAt: !904)
!971 = !DILocation(line: 80, column: 13, scope: !903, inlinedAt: !904)
!972 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !973)
!973 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !974)
!974 = distinct !DILocation(line: 80, column: 27, scope: !903, inlinedAt: !904)
!975 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !973)
!976 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !974)
!977 = !DILocation(line: 80, column: 6, scope: !903, inlinedAt: !904)
!978 = !DILocation(line: 80, column: 11, scope: !903, inlinedAt: !904)
!979 = !{!738, !610, i64 32}
!980 = distinct !DISubprogram(name: "__kmpc_dispatch_next_4", scope: !700, file: !700, line: 192, type: !10, scopeLine: 192, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!981 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !982)
!982 = distinct !DILocation(line: 192, column: 1, scope: !980)
!983 = !DILocation(line: 192, column: 1, scope: !980)
!984 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !985)
!985 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !986)
!986 = distinct !DILocation(line: 87, column: 22, scope: !987, inlinedAt: !988)
!987 = distinct !DISubprogram(name: "next_chunk", scope: !700, file: !700, line: 86, type: !10, scopeLine: 86, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!988 = distinct !DILocation(line: 192, column: 1, scope: !980)
!989 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !985)
!990 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !985)
!991 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !985)
!992 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !985)
!993 = !DILocation(line: 0, scope: !342, inlinedAt: !985)
!994 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !986)
!995 = !DILocation(line: 87, column: 22, scope: !987, inlinedAt: !988)
!996 = !DILocation(line: 87, column: 51, scope: !987, inlinedAt: !988)
!997 = !DILocation(line: 87, column: 67, scope: !987, inlinedAt: !988)
!998 = !DILocation(line: 87, column: 62, scope: !987, inlinedAt: !988)
!999 = !DILocation(line: 87, column: 73, scope: !987, inlinedAt: !988)
!1000 = !DILocation(line: 87, column: 78, scope: !987, inlinedAt: !988)
!1001 = !DILocation(line: 88, column: 10, scope: !987, inlinedAt: !988)
!1002 = !DILocation(line: 88, column: 7, scope: !987, inlinedAt: !988)
!1003 = !DILocation(line: 89, column: 29, scope: !987, inlinedAt: !988)
!1004 = !DILocation(line: 89, column: 40, scope: !987, inlinedAt: !988)
!1005 = !DILocation(line: 89, column: 50, scope: !987, inlinedAt: !988)
!1006 = !DILocation(line: 89, column: 64, scope: !987, inlinedAt: !988)
!1007 = !DILocation(line: 89, column: 5, scope: !987, inlinedAt: !988)
!1008 = !DILocation(line: 90, column: 14, scope: !987, inlinedAt: !988)
!1009 = !DILocation(line: 89, column: 20, scope: !987, inlinedAt: !988)
!1010 = distinct !{!1010, !1007, !1008, !304}
!1011 = !DILocation(line: 91, column: 10, scope: !987, inlinedAt: !988)
!1012 = !DILocation(line: 91, column: 15, scope: !987, inlinedAt: !988)
!1013 = !DILocation(line: 91, column: 7, scope: !987, inlinedAt: !988)
!1014 = !DILocation(line: 94, column: 15, scope: !987, inlinedAt: !988)
!1015 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1016)
!1016 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1017)
!1017 = distinct !DILocation(line: 94, column: 38, scope: !987, inlinedAt: !988)
!1018 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1016)
!1019 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1016)
!1020 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1017)
!1021 = !DILocation(line: 94, column: 28, scope: !987, inlinedAt: !988)
!1022 = !DILocation(line: 0, scope: !342, inlinedAt: !1016)
!1023 = !DILocation(line: 94, column: 25, scope: !987, inlinedAt: !988)
!1024 = !DILocation(line: 94, column: 7, scope: !987, inlinedAt: !988)
!1025 = !DILocation(line: 95, column: 22, scope: !987, inlinedAt: !988)
!1026 = !DILocation(line: 96, column: 20, scope: !987, inlinedAt: !988)
!1027 = !DILocation(line: 96, column: 33, scope: !987, inlinedAt: !988)
!1028 = !DILocation(line: 96, column: 8, scope: !987, inlinedAt: !988)
!1029 = !DILocation(line: 96, column: 18, scope: !987, inlinedAt: !988)
!1030 = !DILocation(line: 97, column: 22, scope: !987, inlinedAt: !988)
!1031 = !DILocation(line: 97, column: 26, scope: !987, inlinedAt: !988)
!1032 = !DILocation(line: 97, column: 14, scope: !987, inlinedAt: !988)
!1033 = !DILocation(line: 97, column: 73, scope: !987, inlinedAt: !988)
!1034 = !DILocation(line: 98, column: 8, scope: !987, inlinedAt: !988)
!1035 = !DILocation(line: 98, column: 18, scope: !987, inlinedAt: !988)
!1036 = !DILocation(line: 99, column: 3, scope: !987, inlinedAt: !988)
!1037 = !DILocation(line: 0, scope: !987, inlinedAt: !988)
!1038 = !DILocation(line: 100, column: 14, scope: !987, inlinedAt: !988)
!1039 = !DILocation(line: 100, column: 11, scope: !987, inlinedAt: !988)
!1040 = !DILocation(line: 101, column: 3, scope: !987, inlinedAt: !988)
!1041 = !DILocation(line: 105, column: 7, scope: !1042, inlinedAt: !1043)
!1042 = distinct !DISubprogram(name: "end_dispatch", scope: !700, file: !700, line: 104, type: !10, scopeLine: 104, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1043 = distinct !DILocation(line: 192, column: 1, scope: !980)
!1044 = !DILocation(line: 106, column: 33, scope: !1042, inlinedAt: !1043)
!1045 = !DILocation(line: 106, column: 5, scope: !1042, inlinedAt: !1043)
!1046 = !DILocation(line: 107, column: 32, scope: !1042, inlinedAt: !1043)
!1047 = !DILocation(line: 107, column: 27, scope: !1042, inlinedAt: !1043)
!1048 = !DILocation(line: 108, column: 3, scope: !1042, inlinedAt: !1043)
!1049 = distinct !DISubprogram(name: "__kmpc_dispatch_fini_4", scope: !700, file: !700, line: 192, type: !10, scopeLine: 192, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1050 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !1051)
!1051 = distinct !DILocation(line: 130, column: 35, scope: !1052, inlinedAt: !1053)
!1052 = distinct !DISubprogram(name: "end_iteration", scope: !700, file: !700, line: 129, type: !10, scopeLine: 129, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1053 = distinct !DILocation(line: 192, column: 1, scope: !1049)
!1054 = !DILocation(line: 130, column: 24, scope: !1052, inlinedAt: !1053)
!1055 = !DILocation(line: 131, column: 10, scope: !1052, inlinedAt: !1053)
!1056 = !DILocation(line: 131, column: 18, scope: !1052, inlinedAt: !1053)
!1057 = !DILocation(line: 131, column: 25, scope: !1052, inlinedAt: !1053)
!1058 = !DILocation(line: 131, column: 7, scope: !1052, inlinedAt: !1053)
!1059 = !DILocation(line: 132, column: 5, scope: !1052, inlinedAt: !1053)
!1060 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !1061)
!1061 = distinct !DILocation(line: 132, column: 5, scope: !1052, inlinedAt: !1053)
!1062 = distinct !{!1062, !1059, !1059, !304}
!1063 = !DILocation(line: 133, column: 5, scope: !1052, inlinedAt: !1053)
!1064 = !DILocation(line: 134, column: 3, scope: !1052, inlinedAt: !1053)
!1065 = !DILocation(line: 135, column: 6, scope: !1052, inlinedAt: !1053)
!1066 = !DILocation(line: 135, column: 15, scope: !1052, inlinedAt: !1053)
!1067 = !DILocation(line: 135, column: 22, scope: !1052, inlinedAt: !1053)
!1068 = !DILocation(line: 135, column: 32, scope: !1052, inlinedAt: !1053)
!1069 = !DILocation(line: 192, column: 1, scope: !1049)
!1070 = distinct !DISubprogram(name: "__kmpc_for_static_loop_4", scope: !700, file: !700, line: 192, type: !10, scopeLine: 192, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1071 = !DILocation(line: 192, column: 1, scope: !1070)
!1072 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1073)
!1073 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1074)
!1074 = distinct !DILocation(line: 192, column: 1, scope: !1070)
!1075 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1073)
!1076 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1073)
!1077 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1073)
!1078 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1073)
!1079 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1074)
!1080 = !DILocation(line: 0, scope: !342, inlinedAt: !1073)
!1081 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1082)
!1082 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1083)
!1083 = distinct !DILocation(line: 192, column: 1, scope: !1070)
!1084 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1082)
!1085 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1082)
!1086 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1082)
!1087 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1082)
!1088 = !DILocation(line: 0, scope: !342, inlinedAt: !1082)
!1089 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1083)
!1090 = distinct !{!1090, !1071, !1071, !304}
!1091 = distinct !{!1091, !1071, !1071, !304}
!1092 = distinct !DISubprogram(name: "__kmpc_distribute_static_loop_4", scope: !700, file: !700, line: 192, type: !10, scopeLine: 192, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1093 = !DILocation(line: 192, column: 1, scope: !1092)
!1094 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1095)
!1095 = distinct !DILocation(line: 192, column: 1, scope: !1092)
!1096 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1097)
!1097 = distinct !DILocation(line: 192, column: 1, scope: !1092)
!1098 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1099)
!1099 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1097)
!1100 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1097)
!1101 = distinct !{!1101, !1093, !1093, !304}
!1102 = distinct !{!1102, !1093, !1093, !304}
!1103 = distinct !DISubprogram(name: "__kmpc_distribute_for_static_loop_4", scope: !700, file: !700, line: 192, type: !10, scopeLine: 192, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1104 = !DILocation(line: 192, column: 1, scope: !1103)
!1105 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1106)
!1106 = distinct !DILocation(line: 192, column: 1, scope: !1103)
!1107 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1108)
!1108 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1109)
!1109 = distinct !DILocation(line: 192, column: 1, scope: !1103)
!1110 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1108)
!1111 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1108)
!1112 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1108)
!1113 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1108)
!1114 = !DILocation(line: 0, scope: !342, inlinedAt: !1108)
!1115 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1109)
!1116 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1117)
!1117 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1118)
!1118 = distinct !DILocation(line: 192, column: 1, scope: !1103)
!1119 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1117)
!1120 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1117)
!1121 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1118)
!1122 = !DILocation(line: 0, scope: !342, inlinedAt: !1117)
!1123 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1124)
!1124 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1125)
!1125 = distinct !DILocation(line: 192, column: 1, scope: !1103)
!1126 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1127)
!1127 = distinct !DILocation(line: 192, column: 1, scope: !1103)
!1128 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1129)
!1129 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1127)
!1130 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1127)
!1131 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1124)
!1132 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1124)
!1133 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1124)
!1134 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1124)
!1135 = !DILocation(line: 0, scope: !342, inlinedAt: !1124)
!1136 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1125)
!1137 = distinct !{!1137, !1104, !1104, !304}
!1138 = distinct !{!1138, !1104, !1104, !304}
!1139 = distinct !DISubprogram(name: "__kmpc_for_static_init_4u", scope: !700, file: !700, line: 193, type: !10, scopeLine: 193, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1140 = !DILocation(line: 193, column: 1, scope: !1139)
!1141 = !DILocation(line: 43, column: 12, scope: !769, inlinedAt: !1142)
!1142 = distinct !DILocation(line: 193, column: 1, scope: !1139)
!1143 = !DILocation(line: 44, column: 39, scope: !769, inlinedAt: !1142)
!1144 = !DILocation(line: 45, column: 17, scope: !769, inlinedAt: !1142)
!1145 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1146)
!1146 = distinct !DILocation(line: 45, column: 25, scope: !769, inlinedAt: !1142)
!1147 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1148)
!1148 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1149)
!1149 = distinct !DILocation(line: 45, column: 38, scope: !769, inlinedAt: !1142)
!1150 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1148)
!1151 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1148)
!1152 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1148)
!1153 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1148)
!1154 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1149)
!1155 = !DILocation(line: 45, column: 65, scope: !769, inlinedAt: !1142)
!1156 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1157)
!1157 = distinct !DILocation(line: 45, column: 73, scope: !769, inlinedAt: !1142)
!1158 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1159)
!1159 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1157)
!1160 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1157)
!1161 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1162)
!1162 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1163)
!1163 = distinct !DILocation(line: 45, column: 89, scope: !769, inlinedAt: !1142)
!1164 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1162)
!1165 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1162)
!1166 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1162)
!1167 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1162)
!1168 = !DILocation(line: 0, scope: !342, inlinedAt: !1162)
!1169 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1163)
!1170 = !DILocation(line: 46, column: 16, scope: !769, inlinedAt: !1142)
!1171 = !DILocation(line: 46, column: 7, scope: !769, inlinedAt: !1142)
!1172 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1173)
!1173 = distinct !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1142)
!1174 = !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1142)
!1175 = !DILocation(line: 47, column: 19, scope: !769, inlinedAt: !1142)
!1176 = !DILocation(line: 47, column: 8, scope: !769, inlinedAt: !1142)
!1177 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1178)
!1178 = distinct !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1142)
!1179 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1180)
!1180 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1178)
!1181 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1178)
!1182 = !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1142)
!1183 = !DILocation(line: 47, column: 41, scope: !769, inlinedAt: !1142)
!1184 = !DILocation(line: 47, column: 5, scope: !769, inlinedAt: !1142)
!1185 = !DILocation(line: 0, scope: !769, inlinedAt: !1142)
!1186 = !DILocation(line: 48, column: 26, scope: !769, inlinedAt: !1142)
!1187 = !DILocation(line: 49, column: 30, scope: !769, inlinedAt: !1142)
!1188 = !DILocation(line: 49, column: 54, scope: !769, inlinedAt: !1142)
!1189 = !DILocation(line: 49, column: 75, scope: !769, inlinedAt: !1142)
!1190 = !DILocation(line: 49, column: 80, scope: !769, inlinedAt: !1142)
!1191 = !DILocation(line: 49, column: 88, scope: !769, inlinedAt: !1142)
!1192 = !DILocation(line: 49, column: 98, scope: !769, inlinedAt: !1142)
!1193 = !DILocation(line: 49, column: 5, scope: !769, inlinedAt: !1142)
!1194 = !DILocation(line: 50, column: 30, scope: !769, inlinedAt: !1142)
!1195 = !DILocation(line: 50, column: 60, scope: !769, inlinedAt: !1142)
!1196 = !DILocation(line: 51, column: 23, scope: !769, inlinedAt: !1142)
!1197 = !DILocation(line: 51, column: 36, scope: !769, inlinedAt: !1142)
!1198 = !DILocation(line: 51, column: 33, scope: !769, inlinedAt: !1142)
!1199 = !DILocation(line: 51, column: 30, scope: !769, inlinedAt: !1142)
!1200 = !DILocation(line: 51, column: 74, scope: !769, inlinedAt: !1142)
!1201 = !DILocation(line: 51, column: 72, scope: !769, inlinedAt: !1142)
!1202 = !DILocation(line: 52, column: 57, scope: !769, inlinedAt: !1142)
!1203 = !DILocation(line: 52, column: 61, scope: !769, inlinedAt: !1142)
!1204 = distinct !DISubprogram(name: "__kmpc_distribute_static_init_4u", scope: !700, file: !700, line: 193, type: !10, scopeLine: 193, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1205 = !DILocation(line: 193, column: 1, scope: !1139, inlinedAt: !1206)
!1206 = distinct !DILocation(line: 193, column: 1, scope: !1204)
!1207 = !DILocation(line: 43, column: 12, scope: !769, inlinedAt: !1208)
!1208 = distinct !DILocation(line: 193, column: 1, scope: !1139, inlinedAt: !1206)
!1209 = !DILocation(line: 44, column: 39, scope: !769, inlinedAt: !1208)
!1210 = !DILocation(line: 45, column: 17, scope: !769, inlinedAt: !1208)
!1211 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1212)
!1212 = distinct !DILocation(line: 45, column: 25, scope: !769, inlinedAt: !1208)
!1213 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1214)
!1214 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1215)
!1215 = distinct !DILocation(line: 45, column: 38, scope: !769, inlinedAt: !1208)
!1216 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1214)
!1217 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1214)
!1218 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1214)
!1219 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1214)
!1220 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1215)
!1221 = !DILocation(line: 45, column: 65, scope: !769, inlinedAt: !1208)
!1222 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1223)
!1223 = distinct !DILocation(line: 45, column: 73, scope: !769, inlinedAt: !1208)
!1224 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1225)
!1225 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1223)
!1226 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1223)
!1227 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1228)
!1228 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1229)
!1229 = distinct !DILocation(line: 45, column: 89, scope: !769, inlinedAt: !1208)
!1230 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1228)
!1231 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1228)
!1232 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1228)
!1233 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1228)
!1234 = !DILocation(line: 0, scope: !342, inlinedAt: !1228)
!1235 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1229)
!1236 = !DILocation(line: 46, column: 16, scope: !769, inlinedAt: !1208)
!1237 = !DILocation(line: 46, column: 7, scope: !769, inlinedAt: !1208)
!1238 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1239)
!1239 = distinct !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1208)
!1240 = !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1208)
!1241 = !DILocation(line: 47, column: 19, scope: !769, inlinedAt: !1208)
!1242 = !DILocation(line: 47, column: 8, scope: !769, inlinedAt: !1208)
!1243 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1244)
!1244 = distinct !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1208)
!1245 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1246)
!1246 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1244)
!1247 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1244)
!1248 = !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1208)
!1249 = !DILocation(line: 47, column: 41, scope: !769, inlinedAt: !1208)
!1250 = !DILocation(line: 47, column: 5, scope: !769, inlinedAt: !1208)
!1251 = !DILocation(line: 0, scope: !769, inlinedAt: !1208)
!1252 = !DILocation(line: 48, column: 26, scope: !769, inlinedAt: !1208)
!1253 = !DILocation(line: 49, column: 30, scope: !769, inlinedAt: !1208)
!1254 = !DILocation(line: 49, column: 54, scope: !769, inlinedAt: !1208)
!1255 = !DILocation(line: 49, column: 75, scope: !769, inlinedAt: !1208)
!1256 = !DILocation(line: 49, column: 80, scope: !769, inlinedAt: !1208)
!1257 = !DILocation(line: 49, column: 88, scope: !769, inlinedAt: !1208)
!1258 = !DILocation(line: 49, column: 98, scope: !769, inlinedAt: !1208)
!1259 = !DILocation(line: 49, column: 5, scope: !769, inlinedAt: !1208)
!1260 = !DILocation(line: 50, column: 30, scope: !769, inlinedAt: !1208)
!1261 = !DILocation(line: 50, column: 60, scope: !769, inlinedAt: !1208)
!1262 = !DILocation(line: 51, column: 23, scope: !769, inlinedAt: !1208)
!1263 = !DILocation(line: 51, column: 36, scope: !769, inlinedAt: !1208)
!1264 = !DILocation(line: 51, column: 33, scope: !769, inlinedAt: !1208)
!1265 = !DILocation(line: 51, column: 30, scope: !769, inlinedAt: !1208)
!1266 = !DILocation(line: 51, column: 74, scope: !769, inlinedAt: !1208)
!1267 = !DILocation(line: 51, column: 72, scope: !769, inlinedAt: !1208)
!1268 = !DILocation(line: 52, column: 57, scope: !769, inlinedAt: !1208)
!1269 = !DILocation(line: 52, column: 61, scope: !769, inlinedAt: !1208)
!1270 = !DILocation(line: 193, column: 1, scope: !1204)
!1271 = distinct !DISubprogram(name: "__kmpc_dispatch_init_4u", scope: !700, file: !700, line: 193, type: !10, scopeLine: 193, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1272 = !DILocation(line: 193, column: 1, scope: !1271)
!1273 = !DILocation(line: 70, column: 12, scope: !903, inlinedAt: !1274)
!1274 = distinct !DILocation(line: 193, column: 1, scope: !1271)
!1275 = !DILocation(line: 71, column: 44, scope: !903, inlinedAt: !1274)
!1276 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1277)
!1277 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1278)
!1278 = distinct !DILocation(line: 71, column: 75, scope: !903, inlinedAt: !1274)
!1279 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1277)
!1280 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1277)
!1281 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1277)
!1282 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1277)
!1283 = !DILocation(line: 0, scope: !342, inlinedAt: !1277)
!1284 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1278)
!1285 = !DILocation(line: 71, column: 90, scope: !903, inlinedAt: !1274)
!1286 = !DILocation(line: 0, scope: !903, inlinedAt: !1274)
!1287 = !DILocation(line: 71, column: 8, scope: !903, inlinedAt: !1274)
!1288 = !DILocation(line: 72, column: 30, scope: !903, inlinedAt: !1274)
!1289 = !DILocation(line: 72, column: 41, scope: !903, inlinedAt: !1274)
!1290 = !DILocation(line: 73, column: 7, scope: !903, inlinedAt: !1274)
!1291 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !1292)
!1292 = distinct !DILocation(line: 20, column: 43, scope: !726, inlinedAt: !1293)
!1293 = distinct !DILocation(line: 74, column: 13, scope: !903, inlinedAt: !1274)
!1294 = !DILocation(line: 20, column: 34, scope: !726, inlinedAt: !1293)
!1295 = !DILocation(line: 21, column: 29, scope: !726, inlinedAt: !1293)
!1296 = !DILocation(line: 21, column: 10, scope: !726, inlinedAt: !1293)
!1297 = !DILocation(line: 74, column: 5, scope: !903, inlinedAt: !1274)
!1298 = !DILocation(line: 75, column: 26, scope: !903, inlinedAt: !1274)
!1299 = !DILocation(line: 75, column: 71, scope: !903, inlinedAt: !1274)
!1300 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1301)
!1301 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1302)
!1302 = distinct !DILocation(line: 76, column: 27, scope: !903, inlinedAt: !1274)
!1303 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1301)
!1304 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1301)
!1305 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1301)
!1306 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1301)
!1307 = !DILocation(line: 0, scope: !342, inlinedAt: !1301)
!1308 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1302)
!1309 = !DILocation(line: 76, column: 27, scope: !903, inlinedAt: !1274)
!1310 = !DILocation(line: 76, column: 25, scope: !903, inlinedAt: !1274)
!1311 = !DILocation(line: 76, column: 42, scope: !903, inlinedAt: !1274)
!1312 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1313)
!1313 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1314)
!1314 = distinct !DILocation(line: 76, column: 49, scope: !903, inlinedAt: !1274)
!1315 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1313)
!1316 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1313)
!1317 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1314)
!1318 = !DILocation(line: 76, column: 49, scope: !903, inlinedAt: !1274)
!1319 = !DILocation(line: 0, scope: !342, inlinedAt: !1313)
!1320 = !DILocation(line: 76, column: 47, scope: !903, inlinedAt: !1274)
!1321 = !DILocation(line: 76, column: 5, scope: !903, inlinedAt: !1274)
!1322 = !DILocation(line: 77, column: 24, scope: !903, inlinedAt: !1274)
!1323 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !1324)
!1324 = distinct !DILocation(line: 78, column: 25, scope: !903, inlinedAt: !1274)
!1325 = !DILocation(line: 78, column: 14, scope: !903, inlinedAt: !1274)
!1326 = !DILocation(line: 78, column: 12, scope: !903, inlinedAt: !1274)
!1327 = !DILocation(line: 78, column: 63, scope: !903, inlinedAt: !1274)
!1328 = !DILocation(line: 79, column: 6, scope: !903, inlinedAt: !1274)
!1329 = !DILocation(line: 79, column: 12, scope: !903, inlinedAt: !1274)
!1330 = !DILocation(line: 79, column: 24, scope: !903, inlinedAt: !1274)
!1331 = !DILocation(line: 79, column: 35, scope: !903, inlinedAt: !1274)
!1332 = !DILocation(line: 79, column: 60, scope: !903, inlinedAt: !1274)
!1333 = !DILocation(line: 79, column: 52, scope: !903, inlinedAt: !1274)
!1334 = !DILocation(line: 79, column: 58, scope: !903, inlinedAt: !1274)
!1335 = !DILocation(line: 79, column: 86, scope: !903, inlinedAt: !1274)
!1336 = !DILocation(line: 79, column: 94, scope: !903, inlinedAt: !1274)
!1337 = !DILocation(line: 80, column: 13, scope: !903, inlinedAt: !1274)
!1338 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1339)
!1339 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1340)
!1340 = distinct !DILocation(line: 80, column: 27, scope: !903, inlinedAt: !1274)
!1341 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1339)
!1342 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1340)
!1343 = !DILocation(line: 80, column: 6, scope: !903, inlinedAt: !1274)
!1344 = !DILocation(line: 80, column: 11, scope: !903, inlinedAt: !1274)
!1345 = distinct !DISubprogram(name: "__kmpc_dispatch_next_4u", scope: !700, file: !700, line: 193, type: !10, scopeLine: 193, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1346 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !1347)
!1347 = distinct !DILocation(line: 193, column: 1, scope: !1345)
!1348 = !DILocation(line: 193, column: 1, scope: !1345)
!1349 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1350)
!1350 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1351)
!1351 = distinct !DILocation(line: 87, column: 22, scope: !987, inlinedAt: !1352)
!1352 = distinct !DILocation(line: 193, column: 1, scope: !1345)
!1353 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1350)
!1354 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1350)
!1355 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1350)
!1356 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1350)
!1357 = !DILocation(line: 0, scope: !342, inlinedAt: !1350)
!1358 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1351)
!1359 = !DILocation(line: 87, column: 22, scope: !987, inlinedAt: !1352)
!1360 = !DILocation(line: 87, column: 51, scope: !987, inlinedAt: !1352)
!1361 = !DILocation(line: 87, column: 67, scope: !987, inlinedAt: !1352)
!1362 = !DILocation(line: 87, column: 62, scope: !987, inlinedAt: !1352)
!1363 = !DILocation(line: 87, column: 73, scope: !987, inlinedAt: !1352)
!1364 = !DILocation(line: 87, column: 78, scope: !987, inlinedAt: !1352)
!1365 = !DILocation(line: 88, column: 10, scope: !987, inlinedAt: !1352)
!1366 = !DILocation(line: 88, column: 7, scope: !987, inlinedAt: !1352)
!1367 = !DILocation(line: 89, column: 29, scope: !987, inlinedAt: !1352)
!1368 = !DILocation(line: 89, column: 40, scope: !987, inlinedAt: !1352)
!1369 = !DILocation(line: 89, column: 50, scope: !987, inlinedAt: !1352)
!1370 = !DILocation(line: 89, column: 64, scope: !987, inlinedAt: !1352)
!1371 = !DILocation(line: 89, column: 5, scope: !987, inlinedAt: !1352)
!1372 = !DILocation(line: 90, column: 14, scope: !987, inlinedAt: !1352)
!1373 = !DILocation(line: 89, column: 20, scope: !987, inlinedAt: !1352)
!1374 = distinct !{!1374, !1371, !1372, !304}
!1375 = !DILocation(line: 91, column: 10, scope: !987, inlinedAt: !1352)
!1376 = !DILocation(line: 91, column: 15, scope: !987, inlinedAt: !1352)
!1377 = !DILocation(line: 91, column: 7, scope: !987, inlinedAt: !1352)
!1378 = !DILocation(line: 94, column: 15, scope: !987, inlinedAt: !1352)
!1379 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1380)
!1380 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1381)
!1381 = distinct !DILocation(line: 94, column: 38, scope: !987, inlinedAt: !1352)
!1382 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1380)
!1383 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1380)
!1384 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1381)
!1385 = !DILocation(line: 94, column: 28, scope: !987, inlinedAt: !1352)
!1386 = !DILocation(line: 0, scope: !342, inlinedAt: !1380)
!1387 = !DILocation(line: 94, column: 25, scope: !987, inlinedAt: !1352)
!1388 = !DILocation(line: 94, column: 7, scope: !987, inlinedAt: !1352)
!1389 = !DILocation(line: 95, column: 22, scope: !987, inlinedAt: !1352)
!1390 = !DILocation(line: 96, column: 20, scope: !987, inlinedAt: !1352)
!1391 = !DILocation(line: 96, column: 33, scope: !987, inlinedAt: !1352)
!1392 = !DILocation(line: 96, column: 8, scope: !987, inlinedAt: !1352)
!1393 = !DILocation(line: 96, column: 18, scope: !987, inlinedAt: !1352)
!1394 = !DILocation(line: 97, column: 22, scope: !987, inlinedAt: !1352)
!1395 = !DILocation(line: 97, column: 26, scope: !987, inlinedAt: !1352)
!1396 = !DILocation(line: 97, column: 14, scope: !987, inlinedAt: !1352)
!1397 = !DILocation(line: 97, column: 73, scope: !987, inlinedAt: !1352)
!1398 = !DILocation(line: 98, column: 8, scope: !987, inlinedAt: !1352)
!1399 = !DILocation(line: 98, column: 18, scope: !987, inlinedAt: !1352)
!1400 = !DILocation(line: 99, column: 3, scope: !987, inlinedAt: !1352)
!1401 = !DILocation(line: 0, scope: !987, inlinedAt: !1352)
!1402 = !DILocation(line: 100, column: 14, scope: !987, inlinedAt: !1352)
!1403 = !DILocation(line: 100, column: 11, scope: !987, inlinedAt: !1352)
!1404 = !DILocation(line: 101, column: 3, scope: !987, inlinedAt: !1352)
!1405 = !DILocation(line: 105, column: 7, scope: !1042, inlinedAt: !1406)
!1406 = distinct !DILocation(line: 193, column: 1, scope: !1345)
!1407 = !DILocation(line: 106, column: 33, scope: !1042, inlinedAt: !1406)
!1408 = !DILocation(line: 106, column: 5, scope: !1042, inlinedAt: !1406)
!1409 = !DILocation(line: 107, column: 32, scope: !1042, inlinedAt: !1406)
!1410 = !DILocation(line: 107, column: 27, scope: !1042, inlinedAt: !1406)
!1411 = !DILocation(line: 108, column: 3, scope: !1042, inlinedAt: !1406)
!1412 = distinct !DISubprogram(name: "__kmpc_dispatch_fini_4u", scope: !700, file: !700, line: 193, type: !10, scopeLine: 193, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1413 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !1414)
!1414 = distinct !DILocation(line: 130, column: 35, scope: !1052, inlinedAt: !1415)
!1415 = distinct !DILocation(line: 193, column: 1, scope: !1412)
!1416 = !DILocation(line: 130, column: 24, scope: !1052, inlinedAt: !1415)
!1417 = !DILocation(line: 131, column: 10, scope: !1052, inlinedAt: !1415)
!1418 = !DILocation(line: 131, column: 18, scope: !1052, inlinedAt: !1415)
!1419 = !DILocation(line: 131, column: 25, scope: !1052, inlinedAt: !1415)
!1420 = !DILocation(line: 131, column: 7, scope: !1052, inlinedAt: !1415)
!1421 = !DILocation(line: 132, column: 5, scope: !1052, inlinedAt: !1415)
!1422 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !1423)
!1423 = distinct !DILocation(line: 132, column: 5, scope: !1052, inlinedAt: !1415)
!1424 = distinct !{!1424, !1421, !1421, !304}
!1425 = !DILocation(line: 133, column: 5, scope: !1052, inlinedAt: !1415)
!1426 = !DILocation(line: 134, column: 3, scope: !1052, inlinedAt: !1415)
!1427 = !DILocation(line: 135, column: 6, scope: !1052, inlinedAt: !1415)
!1428 = !DILocation(line: 135, column: 15, scope: !1052, inlinedAt: !1415)
!1429 = !DILocation(line: 135, column: 22, scope: !1052, inlinedAt: !1415)
!1430 = !DILocation(line: 135, column: 32, scope: !1052, inlinedAt: !1415)
!1431 = !DILocation(line: 193, column: 1, scope: !1412)
!1432 = distinct !DISubprogram(name: "__kmpc_for_static_loop_4u", scope: !700, file: !700, line: 193, type: !10, scopeLine: 193, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1433 = !DILocation(line: 193, column: 1, scope: !1432)
!1434 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1435)
!1435 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1436)
!1436 = distinct !DILocation(line: 193, column: 1, scope: !1432)
!1437 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1435)
!1438 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1435)
!1439 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1435)
!1440 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1435)
!1441 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1436)
!1442 = !DILocation(line: 0, scope: !342, inlinedAt: !1435)
!1443 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1444)
!1444 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1445)
!1445 = distinct !DILocation(line: 193, column: 1, scope: !1432)
!1446 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1444)
!1447 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1444)
!1448 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1444)
!1449 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1444)
!1450 = !DILocation(line: 0, scope: !342, inlinedAt: !1444)
!1451 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1445)
!1452 = distinct !{!1452, !1433, !1433, !304}
!1453 = distinct !{!1453, !1433, !1433, !304}
!1454 = distinct !DISubprogram(name: "__kmpc_distribute_static_loop_4u", scope: !700, file: !700, line: 193, type: !10, scopeLine: 193, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1455 = !DILocation(line: 193, column: 1, scope: !1454)
!1456 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1457)
!1457 = distinct !DILocation(line: 193, column: 1, scope: !1454)
!1458 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1459)
!1459 = distinct !DILocation(line: 193, column: 1, scope: !1454)
!1460 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1461)
!1461 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1459)
!1462 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1459)
!1463 = distinct !{!1463, !1455, !1455, !304}
!1464 = distinct !{!1464, !1455, !1455, !304}
!1465 = distinct !DISubprogram(name: "__kmpc_distribute_for_static_loop_4u", scope: !700, file: !700, line: 193, type: !10, scopeLine: 193, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1466 = !DILocation(line: 193, column: 1, scope: !1465)
!1467 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1468)
!1468 = distinct !DILocation(line: 193, column: 1, scope: !1465)
!1469 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1470)
!1470 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1471)
!1471 = distinct !DILocation(line: 193, column: 1, scope: !1465)
!1472 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1470)
!1473 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1470)
!1474 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1470)
!1475 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1470)
!1476 = !DILocation(line: 0, scope: !342, inlinedAt: !1470)
!1477 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1471)
!1478 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1479)
!1479 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1480)
!1480 = distinct !DILocation(line: 193, column: 1, scope: !1465)
!1481 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1479)
!1482 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1479)
!1483 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1480)
!1484 = !DILocation(line: 0, scope: !342, inlinedAt: !1479)
!1485 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1486)
!1486 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1487)
!1487 = distinct !DILocation(line: 193, column: 1, scope: !1465)
!1488 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1489)
!1489 = distinct !DILocation(line: 193, column: 1, scope: !1465)
!1490 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1491)
!1491 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1489)
!1492 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1489)
!1493 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1486)
!1494 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1486)
!1495 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1486)
!1496 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1486)
!1497 = !DILocation(line: 0, scope: !342, inlinedAt: !1486)
!1498 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1487)
!1499 = distinct !{!1499, !1466, !1466, !304}
!1500 = distinct !{!1500, !1466, !1466, !304}
!1501 = distinct !DISubprogram(name: "__kmpc_for_static_init_8", scope: !700, file: !700, line: 194, type: !10, scopeLine: 194, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1502 = !DILocation(line: 194, column: 1, scope: !1501)
!1503 = !DILocation(line: 43, column: 12, scope: !769, inlinedAt: !1504)
!1504 = distinct !DILocation(line: 194, column: 1, scope: !1501)
!1505 = !DILocation(line: 44, column: 39, scope: !769, inlinedAt: !1504)
!1506 = !DILocation(line: 45, column: 17, scope: !769, inlinedAt: !1504)
!1507 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1508)
!1508 = distinct !DILocation(line: 45, column: 25, scope: !769, inlinedAt: !1504)
!1509 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1510)
!1510 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1511)
!1511 = distinct !DILocation(line: 45, column: 38, scope: !769, inlinedAt: !1504)
!1512 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1510)
!1513 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1510)
!1514 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1510)
!1515 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1510)
!1516 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1511)
!1517 = !DILocation(line: 45, column: 65, scope: !769, inlinedAt: !1504)
!1518 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1519)
!1519 = distinct !DILocation(line: 45, column: 73, scope: !769, inlinedAt: !1504)
!1520 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1521)
!1521 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1519)
!1522 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1519)
!1523 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1524)
!1524 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1525)
!1525 = distinct !DILocation(line: 45, column: 89, scope: !769, inlinedAt: !1504)
!1526 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1524)
!1527 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1524)
!1528 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1524)
!1529 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1524)
!1530 = !DILocation(line: 0, scope: !342, inlinedAt: !1524)
!1531 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1525)
!1532 = !DILocation(line: 46, column: 16, scope: !769, inlinedAt: !1504)
!1533 = !DILocation(line: 46, column: 7, scope: !769, inlinedAt: !1504)
!1534 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1535)
!1535 = distinct !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1504)
!1536 = !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1504)
!1537 = !DILocation(line: 47, column: 19, scope: !769, inlinedAt: !1504)
!1538 = !DILocation(line: 47, column: 8, scope: !769, inlinedAt: !1504)
!1539 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1540)
!1540 = distinct !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1504)
!1541 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1542)
!1542 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1540)
!1543 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1540)
!1544 = !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1504)
!1545 = !DILocation(line: 47, column: 41, scope: !769, inlinedAt: !1504)
!1546 = !DILocation(line: 47, column: 5, scope: !769, inlinedAt: !1504)
!1547 = !DILocation(line: 0, scope: !769, inlinedAt: !1504)
!1548 = !DILocation(line: 48, column: 26, scope: !769, inlinedAt: !1504)
!1549 = !DILocation(line: 49, column: 30, scope: !769, inlinedAt: !1504)
!1550 = !DILocation(line: 49, column: 54, scope: !769, inlinedAt: !1504)
!1551 = !DILocation(line: 49, column: 75, scope: !769, inlinedAt: !1504)
!1552 = !DILocation(line: 49, column: 80, scope: !769, inlinedAt: !1504)
!1553 = !DILocation(line: 49, column: 88, scope: !769, inlinedAt: !1504)
!1554 = !DILocation(line: 49, column: 98, scope: !769, inlinedAt: !1504)
!1555 = !DILocation(line: 49, column: 5, scope: !769, inlinedAt: !1504)
!1556 = !DILocation(line: 50, column: 30, scope: !769, inlinedAt: !1504)
!1557 = !DILocation(line: 50, column: 60, scope: !769, inlinedAt: !1504)
!1558 = !DILocation(line: 51, column: 23, scope: !769, inlinedAt: !1504)
!1559 = !DILocation(line: 51, column: 36, scope: !769, inlinedAt: !1504)
!1560 = !DILocation(line: 51, column: 33, scope: !769, inlinedAt: !1504)
!1561 = !DILocation(line: 51, column: 30, scope: !769, inlinedAt: !1504)
!1562 = !DILocation(line: 51, column: 74, scope: !769, inlinedAt: !1504)
!1563 = !DILocation(line: 51, column: 72, scope: !769, inlinedAt: !1504)
!1564 = !DILocation(line: 52, column: 57, scope: !769, inlinedAt: !1504)
!1565 = !DILocation(line: 52, column: 61, scope: !769, inlinedAt: !1504)
!1566 = distinct !DISubprogram(name: "__kmpc_distribute_static_init_8", scope: !700, file: !700, line: 194, type: !10, scopeLine: 194, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1567 = !DILocation(line: 194, column: 1, scope: !1501, inlinedAt: !1568)
!1568 = distinct !DILocation(line: 194, column: 1, scope: !1566)
!1569 = !DILocation(line: 43, column: 12, scope: !769, inlinedAt: !1570)
!1570 = distinct !DILocation(line: 194, column: 1, scope: !1501, inlinedAt: !1568)
!1571 = !DILocation(line: 44, column: 39, scope: !769, inlinedAt: !1570)
!1572 = !DILocation(line: 45, column: 17, scope: !769, inlinedAt: !1570)
!1573 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1574)
!1574 = distinct !DILocation(line: 45, column: 25, scope: !769, inlinedAt: !1570)
!1575 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1576)
!1576 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1577)
!1577 = distinct !DILocation(line: 45, column: 38, scope: !769, inlinedAt: !1570)
!1578 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1576)
!1579 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1576)
!1580 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1576)
!1581 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1576)
!1582 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1577)
!1583 = !DILocation(line: 45, column: 65, scope: !769, inlinedAt: !1570)
!1584 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1585)
!1585 = distinct !DILocation(line: 45, column: 73, scope: !769, inlinedAt: !1570)
!1586 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1587)
!1587 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1585)
!1588 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1585)
!1589 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1590)
!1590 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1591)
!1591 = distinct !DILocation(line: 45, column: 89, scope: !769, inlinedAt: !1570)
!1592 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1590)
!1593 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1590)
!1594 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1590)
!1595 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1590)
!1596 = !DILocation(line: 0, scope: !342, inlinedAt: !1590)
!1597 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1591)
!1598 = !DILocation(line: 46, column: 16, scope: !769, inlinedAt: !1570)
!1599 = !DILocation(line: 46, column: 7, scope: !769, inlinedAt: !1570)
!1600 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1601)
!1601 = distinct !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1570)
!1602 = !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1570)
!1603 = !DILocation(line: 47, column: 19, scope: !769, inlinedAt: !1570)
!1604 = !DILocation(line: 47, column: 8, scope: !769, inlinedAt: !1570)
!1605 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1606)
!1606 = distinct !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1570)
!1607 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1608)
!1608 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1606)
!1609 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1606)
!1610 = !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1570)
!1611 = !DILocation(line: 47, column: 41, scope: !769, inlinedAt: !1570)
!1612 = !DILocation(line: 47, column: 5, scope: !769, inlinedAt: !1570)
!1613 = !DILocation(line: 0, scope: !769, inlinedAt: !1570)
!1614 = !DILocation(line: 48, column: 26, scope: !769, inlinedAt: !1570)
!1615 = !DILocation(line: 49, column: 30, scope: !769, inlinedAt: !1570)
!1616 = !DILocation(line: 49, column: 54, scope: !769, inlinedAt: !1570)
!1617 = !DILocation(line: 49, column: 75, scope: !769, inlinedAt: !1570)
!1618 = !DILocation(line: 49, column: 80, scope: !769, inlinedAt: !1570)
!1619 = !DILocation(line: 49, column: 88, scope: !769, inlinedAt: !1570)
!1620 = !DILocation(line: 49, column: 98, scope: !769, inlinedAt: !1570)
!1621 = !DILocation(line: 49, column: 5, scope: !769, inlinedAt: !1570)
!1622 = !DILocation(line: 50, column: 30, scope: !769, inlinedAt: !1570)
!1623 = !DILocation(line: 50, column: 60, scope: !769, inlinedAt: !1570)
!1624 = !DILocation(line: 51, column: 23, scope: !769, inlinedAt: !1570)
!1625 = !DILocation(line: 51, column: 36, scope: !769, inlinedAt: !1570)
!1626 = !DILocation(line: 51, column: 33, scope: !769, inlinedAt: !1570)
!1627 = !DILocation(line: 51, column: 30, scope: !769, inlinedAt: !1570)
!1628 = !DILocation(line: 51, column: 74, scope: !769, inlinedAt: !1570)
!1629 = !DILocation(line: 51, column: 72, scope: !769, inlinedAt: !1570)
!1630 = !DILocation(line: 52, column: 57, scope: !769, inlinedAt: !1570)
!1631 = !DILocation(line: 52, column: 61, scope: !769, inlinedAt: !1570)
!1632 = !DILocation(line: 194, column: 1, scope: !1566)
!1633 = distinct !DISubprogram(name: "__kmpc_dispatch_init_8", scope: !700, file: !700, line: 194, type: !10, scopeLine: 194, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1634 = !DILocation(line: 194, column: 1, scope: !1633)
!1635 = !DILocation(line: 70, column: 12, scope: !903, inlinedAt: !1636)
!1636 = distinct !DILocation(line: 194, column: 1, scope: !1633)
!1637 = !DILocation(line: 71, column: 44, scope: !903, inlinedAt: !1636)
!1638 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1639)
!1639 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1640)
!1640 = distinct !DILocation(line: 71, column: 75, scope: !903, inlinedAt: !1636)
!1641 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1639)
!1642 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1639)
!1643 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1639)
!1644 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1639)
!1645 = !DILocation(line: 0, scope: !342, inlinedAt: !1639)
!1646 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1640)
!1647 = !DILocation(line: 71, column: 90, scope: !903, inlinedAt: !1636)
!1648 = !DILocation(line: 0, scope: !903, inlinedAt: !1636)
!1649 = !DILocation(line: 71, column: 8, scope: !903, inlinedAt: !1636)
!1650 = !DILocation(line: 72, column: 30, scope: !903, inlinedAt: !1636)
!1651 = !DILocation(line: 72, column: 41, scope: !903, inlinedAt: !1636)
!1652 = !DILocation(line: 73, column: 7, scope: !903, inlinedAt: !1636)
!1653 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !1654)
!1654 = distinct !DILocation(line: 20, column: 43, scope: !726, inlinedAt: !1655)
!1655 = distinct !DILocation(line: 74, column: 13, scope: !903, inlinedAt: !1636)
!1656 = !DILocation(line: 20, column: 34, scope: !726, inlinedAt: !1655)
!1657 = !DILocation(line: 21, column: 29, scope: !726, inlinedAt: !1655)
!1658 = !DILocation(line: 21, column: 10, scope: !726, inlinedAt: !1655)
!1659 = !DILocation(line: 74, column: 13, scope: !903, inlinedAt: !1636)
!1660 = !DILocation(line: 74, column: 5, scope: !903, inlinedAt: !1636)
!1661 = !DILocation(line: 75, column: 26, scope: !903, inlinedAt: !1636)
!1662 = !DILocation(line: 75, column: 71, scope: !903, inlinedAt: !1636)
!1663 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1664)
!1664 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1665)
!1665 = distinct !DILocation(line: 76, column: 27, scope: !903, inlinedAt: !1636)
!1666 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1664)
!1667 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1664)
!1668 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1664)
!1669 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1664)
!1670 = !DILocation(line: 0, scope: !342, inlinedAt: !1664)
!1671 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1665)
!1672 = !DILocation(line: 76, column: 27, scope: !903, inlinedAt: !1636)
!1673 = !DILocation(line: 76, column: 25, scope: !903, inlinedAt: !1636)
!1674 = !DILocation(line: 76, column: 42, scope: !903, inlinedAt: !1636)
!1675 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1676)
!1676 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1677)
!1677 = distinct !DILocation(line: 76, column: 49, scope: !903, inlinedAt: !1636)
!1678 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1676)
!1679 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1676)
!1680 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1677)
!1681 = !DILocation(line: 76, column: 49, scope: !903, inlinedAt: !1636)
!1682 = !DILocation(line: 0, scope: !342, inlinedAt: !1676)
!1683 = !DILocation(line: 76, column: 47, scope: !903, inlinedAt: !1636)
!1684 = !DILocation(line: 76, column: 5, scope: !903, inlinedAt: !1636)
!1685 = !DILocation(line: 77, column: 24, scope: !903, inlinedAt: !1636)
!1686 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !1687)
!1687 = distinct !DILocation(line: 78, column: 25, scope: !903, inlinedAt: !1636)
!1688 = !DILocation(line: 78, column: 14, scope: !903, inlinedAt: !1636)
!1689 = !DILocation(line: 78, column: 12, scope: !903, inlinedAt: !1636)
!1690 = !DILocation(line: 78, column: 63, scope: !903, inlinedAt: !1636)
!1691 = !DILocation(line: 79, column: 6, scope: !903, inlinedAt: !1636)
!1692 = !DILocation(line: 79, column: 12, scope: !903, inlinedAt: !1636)
!1693 = !DILocation(line: 79, column: 24, scope: !903, inlinedAt: !1636)
!1694 = !DILocation(line: 79, column: 35, scope: !903, inlinedAt: !1636)
!1695 = !DILocation(line: 79, column: 60, scope: !903, inlinedAt: !1636)
!1696 = !DILocation(line: 79, column: 52, scope: !903, inlinedAt: !1636)
!1697 = !DILocation(line: 79, column: 58, scope: !903, inlinedAt: !1636)
!1698 = !DILocation(line: 79, column: 86, scope: !903, inlinedAt: !1636)
!1699 = !DILocation(line: 79, column: 94, scope: !903, inlinedAt: !1636)
!1700 = !DILocation(line: 80, column: 13, scope: !903, inlinedAt: !1636)
!1701 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1702)
!1702 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1703)
!1703 = distinct !DILocation(line: 80, column: 27, scope: !903, inlinedAt: !1636)
!1704 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1702)
!1705 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1703)
!1706 = !DILocation(line: 80, column: 6, scope: !903, inlinedAt: !1636)
!1707 = !DILocation(line: 80, column: 11, scope: !903, inlinedAt: !1636)
!1708 = distinct !DISubprogram(name: "__kmpc_dispatch_next_8", scope: !700, file: !700, line: 194, type: !10, scopeLine: 194, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1709 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !1710)
!1710 = distinct !DILocation(line: 194, column: 1, scope: !1708)
!1711 = !DILocation(line: 194, column: 1, scope: !1708)
!1712 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1713)
!1713 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1714)
!1714 = distinct !DILocation(line: 87, column: 22, scope: !987, inlinedAt: !1715)
!1715 = distinct !DILocation(line: 194, column: 1, scope: !1708)
!1716 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1713)
!1717 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1713)
!1718 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1713)
!1719 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1713)
!1720 = !DILocation(line: 0, scope: !342, inlinedAt: !1713)
!1721 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1714)
!1722 = !DILocation(line: 87, column: 22, scope: !987, inlinedAt: !1715)
!1723 = !DILocation(line: 87, column: 51, scope: !987, inlinedAt: !1715)
!1724 = !DILocation(line: 87, column: 67, scope: !987, inlinedAt: !1715)
!1725 = !DILocation(line: 87, column: 62, scope: !987, inlinedAt: !1715)
!1726 = !DILocation(line: 87, column: 73, scope: !987, inlinedAt: !1715)
!1727 = !DILocation(line: 87, column: 78, scope: !987, inlinedAt: !1715)
!1728 = !DILocation(line: 88, column: 10, scope: !987, inlinedAt: !1715)
!1729 = !DILocation(line: 88, column: 7, scope: !987, inlinedAt: !1715)
!1730 = !DILocation(line: 89, column: 29, scope: !987, inlinedAt: !1715)
!1731 = !DILocation(line: 89, column: 40, scope: !987, inlinedAt: !1715)
!1732 = !DILocation(line: 89, column: 50, scope: !987, inlinedAt: !1715)
!1733 = !DILocation(line: 89, column: 64, scope: !987, inlinedAt: !1715)
!1734 = !DILocation(line: 89, column: 5, scope: !987, inlinedAt: !1715)
!1735 = !DILocation(line: 90, column: 14, scope: !987, inlinedAt: !1715)
!1736 = !DILocation(line: 89, column: 20, scope: !987, inlinedAt: !1715)
!1737 = distinct !{!1737, !1734, !1735, !304}
!1738 = !DILocation(line: 91, column: 10, scope: !987, inlinedAt: !1715)
!1739 = !DILocation(line: 91, column: 15, scope: !987, inlinedAt: !1715)
!1740 = !DILocation(line: 91, column: 7, scope: !987, inlinedAt: !1715)
!1741 = !DILocation(line: 94, column: 15, scope: !987, inlinedAt: !1715)
!1742 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1743)
!1743 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1744)
!1744 = distinct !DILocation(line: 94, column: 38, scope: !987, inlinedAt: !1715)
!1745 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1743)
!1746 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1743)
!1747 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1744)
!1748 = !DILocation(line: 94, column: 28, scope: !987, inlinedAt: !1715)
!1749 = !DILocation(line: 0, scope: !342, inlinedAt: !1743)
!1750 = !DILocation(line: 94, column: 25, scope: !987, inlinedAt: !1715)
!1751 = !DILocation(line: 94, column: 7, scope: !987, inlinedAt: !1715)
!1752 = !DILocation(line: 95, column: 22, scope: !987, inlinedAt: !1715)
!1753 = !DILocation(line: 96, column: 20, scope: !987, inlinedAt: !1715)
!1754 = !DILocation(line: 96, column: 33, scope: !987, inlinedAt: !1715)
!1755 = !DILocation(line: 96, column: 8, scope: !987, inlinedAt: !1715)
!1756 = !DILocation(line: 96, column: 18, scope: !987, inlinedAt: !1715)
!1757 = !DILocation(line: 97, column: 22, scope: !987, inlinedAt: !1715)
!1758 = !DILocation(line: 97, column: 26, scope: !987, inlinedAt: !1715)
!1759 = !DILocation(line: 97, column: 14, scope: !987, inlinedAt: !1715)
!1760 = !DILocation(line: 97, column: 73, scope: !987, inlinedAt: !1715)
!1761 = !DILocation(line: 98, column: 8, scope: !987, inlinedAt: !1715)
!1762 = !DILocation(line: 98, column: 18, scope: !987, inlinedAt: !1715)
!1763 = !DILocation(line: 99, column: 3, scope: !987, inlinedAt: !1715)
!1764 = !DILocation(line: 0, scope: !987, inlinedAt: !1715)
!1765 = !DILocation(line: 100, column: 14, scope: !987, inlinedAt: !1715)
!1766 = !DILocation(line: 100, column: 11, scope: !987, inlinedAt: !1715)
!1767 = !DILocation(line: 101, column: 3, scope: !987, inlinedAt: !1715)
!1768 = !DILocation(line: 105, column: 7, scope: !1042, inlinedAt: !1769)
!1769 = distinct !DILocation(line: 194, column: 1, scope: !1708)
!1770 = !DILocation(line: 106, column: 33, scope: !1042, inlinedAt: !1769)
!1771 = !DILocation(line: 106, column: 5, scope: !1042, inlinedAt: !1769)
!1772 = !DILocation(line: 107, column: 32, scope: !1042, inlinedAt: !1769)
!1773 = !DILocation(line: 107, column: 27, scope: !1042, inlinedAt: !1769)
!1774 = !DILocation(line: 108, column: 3, scope: !1042, inlinedAt: !1769)
!1775 = distinct !DISubprogram(name: "__kmpc_dispatch_fini_8", scope: !700, file: !700, line: 194, type: !10, scopeLine: 194, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1776 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !1777)
!1777 = distinct !DILocation(line: 130, column: 35, scope: !1052, inlinedAt: !1778)
!1778 = distinct !DILocation(line: 194, column: 1, scope: !1775)
!1779 = !DILocation(line: 130, column: 24, scope: !1052, inlinedAt: !1778)
!1780 = !DILocation(line: 131, column: 10, scope: !1052, inlinedAt: !1778)
!1781 = !DILocation(line: 131, column: 18, scope: !1052, inlinedAt: !1778)
!1782 = !DILocation(line: 131, column: 25, scope: !1052, inlinedAt: !1778)
!1783 = !DILocation(line: 131, column: 7, scope: !1052, inlinedAt: !1778)
!1784 = !DILocation(line: 132, column: 5, scope: !1052, inlinedAt: !1778)
!1785 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !1786)
!1786 = distinct !DILocation(line: 132, column: 5, scope: !1052, inlinedAt: !1778)
!1787 = distinct !{!1787, !1784, !1784, !304}
!1788 = !DILocation(line: 133, column: 5, scope: !1052, inlinedAt: !1778)
!1789 = !DILocation(line: 134, column: 3, scope: !1052, inlinedAt: !1778)
!1790 = !DILocation(line: 135, column: 6, scope: !1052, inlinedAt: !1778)
!1791 = !DILocation(line: 135, column: 15, scope: !1052, inlinedAt: !1778)
!1792 = !DILocation(line: 135, column: 22, scope: !1052, inlinedAt: !1778)
!1793 = !DILocation(line: 135, column: 32, scope: !1052, inlinedAt: !1778)
!1794 = !DILocation(line: 194, column: 1, scope: !1775)
!1795 = distinct !DISubprogram(name: "__kmpc_for_static_loop_8", scope: !700, file: !700, line: 194, type: !10, scopeLine: 194, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1796 = !DILocation(line: 194, column: 1, scope: !1795)
!1797 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1798)
!1798 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1799)
!1799 = distinct !DILocation(line: 194, column: 1, scope: !1795)
!1800 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1798)
!1801 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1798)
!1802 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1798)
!1803 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1798)
!1804 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1799)
!1805 = !DILocation(line: 0, scope: !342, inlinedAt: !1798)
!1806 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1807)
!1807 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1808)
!1808 = distinct !DILocation(line: 194, column: 1, scope: !1795)
!1809 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1807)
!1810 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1807)
!1811 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1807)
!1812 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1807)
!1813 = !DILocation(line: 0, scope: !342, inlinedAt: !1807)
!1814 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1808)
!1815 = distinct !{!1815, !1796, !1796, !304}
!1816 = distinct !{!1816, !1796, !1796, !304}
!1817 = distinct !DISubprogram(name: "__kmpc_distribute_static_loop_8", scope: !700, file: !700, line: 194, type: !10, scopeLine: 194, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1818 = !DILocation(line: 194, column: 1, scope: !1817)
!1819 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1820)
!1820 = distinct !DILocation(line: 194, column: 1, scope: !1817)
!1821 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1822)
!1822 = distinct !DILocation(line: 194, column: 1, scope: !1817)
!1823 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1824)
!1824 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1822)
!1825 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1822)
!1826 = distinct !{!1826, !1818, !1818, !304}
!1827 = distinct !{!1827, !1818, !1818, !304}
!1828 = distinct !DISubprogram(name: "__kmpc_distribute_for_static_loop_8", scope: !700, file: !700, line: 194, type: !10, scopeLine: 194, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1829 = !DILocation(line: 194, column: 1, scope: !1828)
!1830 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1831)
!1831 = distinct !DILocation(line: 194, column: 1, scope: !1828)
!1832 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1833)
!1833 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1834)
!1834 = distinct !DILocation(line: 194, column: 1, scope: !1828)
!1835 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1833)
!1836 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1833)
!1837 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1833)
!1838 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1833)
!1839 = !DILocation(line: 0, scope: !342, inlinedAt: !1833)
!1840 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1834)
!1841 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1842)
!1842 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1843)
!1843 = distinct !DILocation(line: 194, column: 1, scope: !1828)
!1844 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1842)
!1845 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1842)
!1846 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1843)
!1847 = !DILocation(line: 0, scope: !342, inlinedAt: !1842)
!1848 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1849)
!1849 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1850)
!1850 = distinct !DILocation(line: 194, column: 1, scope: !1828)
!1851 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1852)
!1852 = distinct !DILocation(line: 194, column: 1, scope: !1828)
!1853 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1854)
!1854 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1852)
!1855 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1852)
!1856 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1849)
!1857 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1849)
!1858 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1849)
!1859 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1849)
!1860 = !DILocation(line: 0, scope: !342, inlinedAt: !1849)
!1861 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1850)
!1862 = distinct !{!1862, !1829, !1829, !304}
!1863 = distinct !{!1863, !1829, !1829, !304}
!1864 = distinct !DISubprogram(name: "__kmpc_for_static_init_8u", scope: !700, file: !700, line: 195, type: !10, scopeLine: 195, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1865 = !DILocation(line: 195, column: 1, scope: !1864)
!1866 = !DILocation(line: 43, column: 12, scope: !769, inlinedAt: !1867)
!1867 = distinct !DILocation(line: 195, column: 1, scope: !1864)
!1868 = !DILocation(line: 44, column: 39, scope: !769, inlinedAt: !1867)
!1869 = !DILocation(line: 45, column: 17, scope: !769, inlinedAt: !1867)
!1870 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1871)
!1871 = distinct !DILocation(line: 45, column: 25, scope: !769, inlinedAt: !1867)
!1872 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1873)
!1873 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1874)
!1874 = distinct !DILocation(line: 45, column: 38, scope: !769, inlinedAt: !1867)
!1875 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1873)
!1876 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1873)
!1877 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1873)
!1878 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1873)
!1879 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1874)
!1880 = !DILocation(line: 45, column: 65, scope: !769, inlinedAt: !1867)
!1881 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1882)
!1882 = distinct !DILocation(line: 45, column: 73, scope: !769, inlinedAt: !1867)
!1883 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1884)
!1884 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1882)
!1885 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1882)
!1886 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1887)
!1887 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1888)
!1888 = distinct !DILocation(line: 45, column: 89, scope: !769, inlinedAt: !1867)
!1889 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1887)
!1890 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1887)
!1891 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1887)
!1892 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1887)
!1893 = !DILocation(line: 0, scope: !342, inlinedAt: !1887)
!1894 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1888)
!1895 = !DILocation(line: 46, column: 16, scope: !769, inlinedAt: !1867)
!1896 = !DILocation(line: 46, column: 7, scope: !769, inlinedAt: !1867)
!1897 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1898)
!1898 = distinct !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1867)
!1899 = !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1867)
!1900 = !DILocation(line: 47, column: 19, scope: !769, inlinedAt: !1867)
!1901 = !DILocation(line: 47, column: 8, scope: !769, inlinedAt: !1867)
!1902 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1903)
!1903 = distinct !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1867)
!1904 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1905)
!1905 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1903)
!1906 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1903)
!1907 = !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1867)
!1908 = !DILocation(line: 47, column: 41, scope: !769, inlinedAt: !1867)
!1909 = !DILocation(line: 47, column: 5, scope: !769, inlinedAt: !1867)
!1910 = !DILocation(line: 0, scope: !769, inlinedAt: !1867)
!1911 = !DILocation(line: 48, column: 26, scope: !769, inlinedAt: !1867)
!1912 = !DILocation(line: 49, column: 30, scope: !769, inlinedAt: !1867)
!1913 = !DILocation(line: 49, column: 54, scope: !769, inlinedAt: !1867)
!1914 = !DILocation(line: 49, column: 75, scope: !769, inlinedAt: !1867)
!1915 = !DILocation(line: 49, column: 80, scope: !769, inlinedAt: !1867)
!1916 = !DILocation(line: 49, column: 88, scope: !769, inlinedAt: !1867)
!1917 = !DILocation(line: 49, column: 98, scope: !769, inlinedAt: !1867)
!1918 = !DILocation(line: 49, column: 5, scope: !769, inlinedAt: !1867)
!1919 = !DILocation(line: 50, column: 30, scope: !769, inlinedAt: !1867)
!1920 = !DILocation(line: 50, column: 60, scope: !769, inlinedAt: !1867)
!1921 = !DILocation(line: 51, column: 23, scope: !769, inlinedAt: !1867)
!1922 = !DILocation(line: 51, column: 36, scope: !769, inlinedAt: !1867)
!1923 = !DILocation(line: 51, column: 33, scope: !769, inlinedAt: !1867)
!1924 = !DILocation(line: 51, column: 30, scope: !769, inlinedAt: !1867)
!1925 = !DILocation(line: 51, column: 74, scope: !769, inlinedAt: !1867)
!1926 = !DILocation(line: 51, column: 72, scope: !769, inlinedAt: !1867)
!1927 = !DILocation(line: 52, column: 57, scope: !769, inlinedAt: !1867)
!1928 = !DILocation(line: 52, column: 61, scope: !769, inlinedAt: !1867)
!1929 = distinct !DISubprogram(name: "__kmpc_distribute_static_init_8u", scope: !700, file: !700, line: 195, type: !10, scopeLine: 195, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1930 = !DILocation(line: 195, column: 1, scope: !1864, inlinedAt: !1931)
!1931 = distinct !DILocation(line: 195, column: 1, scope: !1929)
!1932 = !DILocation(line: 43, column: 12, scope: !769, inlinedAt: !1933)
!1933 = distinct !DILocation(line: 195, column: 1, scope: !1864, inlinedAt: !1931)
!1934 = !DILocation(line: 44, column: 39, scope: !769, inlinedAt: !1933)
!1935 = !DILocation(line: 45, column: 17, scope: !769, inlinedAt: !1933)
!1936 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1937)
!1937 = distinct !DILocation(line: 45, column: 25, scope: !769, inlinedAt: !1933)
!1938 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1939)
!1939 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1940)
!1940 = distinct !DILocation(line: 45, column: 38, scope: !769, inlinedAt: !1933)
!1941 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1939)
!1942 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1939)
!1943 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1939)
!1944 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1939)
!1945 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !1940)
!1946 = !DILocation(line: 45, column: 65, scope: !769, inlinedAt: !1933)
!1947 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1948)
!1948 = distinct !DILocation(line: 45, column: 73, scope: !769, inlinedAt: !1933)
!1949 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1950)
!1950 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1948)
!1951 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1948)
!1952 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !1953)
!1953 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1954)
!1954 = distinct !DILocation(line: 45, column: 89, scope: !769, inlinedAt: !1933)
!1955 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !1953)
!1956 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !1953)
!1957 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !1953)
!1958 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !1953)
!1959 = !DILocation(line: 0, scope: !342, inlinedAt: !1953)
!1960 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !1954)
!1961 = !DILocation(line: 46, column: 16, scope: !769, inlinedAt: !1933)
!1962 = !DILocation(line: 46, column: 7, scope: !769, inlinedAt: !1933)
!1963 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !1964)
!1964 = distinct !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1933)
!1965 = !DILocation(line: 47, column: 21, scope: !769, inlinedAt: !1933)
!1966 = !DILocation(line: 47, column: 19, scope: !769, inlinedAt: !1933)
!1967 = !DILocation(line: 47, column: 8, scope: !769, inlinedAt: !1933)
!1968 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !1969)
!1969 = distinct !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1933)
!1970 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !1971)
!1971 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !1969)
!1972 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !1969)
!1973 = !DILocation(line: 47, column: 44, scope: !769, inlinedAt: !1933)
!1974 = !DILocation(line: 47, column: 41, scope: !769, inlinedAt: !1933)
!1975 = !DILocation(line: 47, column: 5, scope: !769, inlinedAt: !1933)
!1976 = !DILocation(line: 0, scope: !769, inlinedAt: !1933)
!1977 = !DILocation(line: 48, column: 26, scope: !769, inlinedAt: !1933)
!1978 = !DILocation(line: 49, column: 30, scope: !769, inlinedAt: !1933)
!1979 = !DILocation(line: 49, column: 54, scope: !769, inlinedAt: !1933)
!1980 = !DILocation(line: 49, column: 75, scope: !769, inlinedAt: !1933)
!1981 = !DILocation(line: 49, column: 80, scope: !769, inlinedAt: !1933)
!1982 = !DILocation(line: 49, column: 88, scope: !769, inlinedAt: !1933)
!1983 = !DILocation(line: 49, column: 98, scope: !769, inlinedAt: !1933)
!1984 = !DILocation(line: 49, column: 5, scope: !769, inlinedAt: !1933)
!1985 = !DILocation(line: 50, column: 30, scope: !769, inlinedAt: !1933)
!1986 = !DILocation(line: 50, column: 60, scope: !769, inlinedAt: !1933)
!1987 = !DILocation(line: 51, column: 23, scope: !769, inlinedAt: !1933)
!1988 = !DILocation(line: 51, column: 36, scope: !769, inlinedAt: !1933)
!1989 = !DILocation(line: 51, column: 33, scope: !769, inlinedAt: !1933)
!1990 = !DILocation(line: 51, column: 30, scope: !769, inlinedAt: !1933)
!1991 = !DILocation(line: 51, column: 74, scope: !769, inlinedAt: !1933)
!1992 = !DILocation(line: 51, column: 72, scope: !769, inlinedAt: !1933)
!1993 = !DILocation(line: 52, column: 57, scope: !769, inlinedAt: !1933)
!1994 = !DILocation(line: 52, column: 61, scope: !769, inlinedAt: !1933)
!1995 = !DILocation(line: 195, column: 1, scope: !1929)
!1996 = distinct !DISubprogram(name: "__kmpc_dispatch_init_8u", scope: !700, file: !700, line: 195, type: !10, scopeLine: 195, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1997 = !DILocation(line: 195, column: 1, scope: !1996)
!1998 = !DILocation(line: 70, column: 12, scope: !903, inlinedAt: !1999)
!1999 = distinct !DILocation(line: 195, column: 1, scope: !1996)
!2000 = !DILocation(line: 71, column: 44, scope: !903, inlinedAt: !1999)
!2001 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2002)
!2002 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2003)
!2003 = distinct !DILocation(line: 71, column: 75, scope: !903, inlinedAt: !1999)
!2004 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2002)
!2005 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2002)
!2006 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2002)
!2007 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2002)
!2008 = !DILocation(line: 0, scope: !342, inlinedAt: !2002)
!2009 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2003)
!2010 = !DILocation(line: 71, column: 90, scope: !903, inlinedAt: !1999)
!2011 = !DILocation(line: 0, scope: !903, inlinedAt: !1999)
!2012 = !DILocation(line: 71, column: 8, scope: !903, inlinedAt: !1999)
!2013 = !DILocation(line: 72, column: 30, scope: !903, inlinedAt: !1999)
!2014 = !DILocation(line: 72, column: 41, scope: !903, inlinedAt: !1999)
!2015 = !DILocation(line: 73, column: 7, scope: !903, inlinedAt: !1999)
!2016 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2017)
!2017 = distinct !DILocation(line: 20, column: 43, scope: !726, inlinedAt: !2018)
!2018 = distinct !DILocation(line: 74, column: 13, scope: !903, inlinedAt: !1999)
!2019 = !DILocation(line: 20, column: 34, scope: !726, inlinedAt: !2018)
!2020 = !DILocation(line: 21, column: 29, scope: !726, inlinedAt: !2018)
!2021 = !DILocation(line: 21, column: 10, scope: !726, inlinedAt: !2018)
!2022 = !DILocation(line: 74, column: 13, scope: !903, inlinedAt: !1999)
!2023 = !DILocation(line: 74, column: 5, scope: !903, inlinedAt: !1999)
!2024 = !DILocation(line: 75, column: 26, scope: !903, inlinedAt: !1999)
!2025 = !DILocation(line: 75, column: 71, scope: !903, inlinedAt: !1999)
!2026 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2027)
!2027 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2028)
!2028 = distinct !DILocation(line: 76, column: 27, scope: !903, inlinedAt: !1999)
!2029 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2027)
!2030 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2027)
!2031 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2027)
!2032 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2027)
!2033 = !DILocation(line: 0, scope: !342, inlinedAt: !2027)
!2034 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2028)
!2035 = !DILocation(line: 76, column: 27, scope: !903, inlinedAt: !1999)
!2036 = !DILocation(line: 76, column: 25, scope: !903, inlinedAt: !1999)
!2037 = !DILocation(line: 76, column: 42, scope: !903, inlinedAt: !1999)
!2038 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2039)
!2039 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2040)
!2040 = distinct !DILocation(line: 76, column: 49, scope: !903, inlinedAt: !1999)
!2041 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2039)
!2042 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2039)
!2043 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2040)
!2044 = !DILocation(line: 76, column: 49, scope: !903, inlinedAt: !1999)
!2045 = !DILocation(line: 0, scope: !342, inlinedAt: !2039)
!2046 = !DILocation(line: 76, column: 47, scope: !903, inlinedAt: !1999)
!2047 = !DILocation(line: 76, column: 5, scope: !903, inlinedAt: !1999)
!2048 = !DILocation(line: 77, column: 24, scope: !903, inlinedAt: !1999)
!2049 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2050)
!2050 = distinct !DILocation(line: 78, column: 25, scope: !903, inlinedAt: !1999)
!2051 = !DILocation(line: 78, column: 14, scope: !903, inlinedAt: !1999)
!2052 = !DILocation(line: 78, column: 12, scope: !903, inlinedAt: !1999)
!2053 = !DILocation(line: 78, column: 63, scope: !903, inlinedAt: !1999)
!2054 = !DILocation(line: 79, column: 6, scope: !903, inlinedAt: !1999)
!2055 = !DILocation(line: 79, column: 12, scope: !903, inlinedAt: !1999)
!2056 = !DILocation(line: 79, column: 24, scope: !903, inlinedAt: !1999)
!2057 = !DILocation(line: 79, column: 35, scope: !903, inlinedAt: !1999)
!2058 = !DILocation(line: 79, column: 60, scope: !903, inlinedAt: !1999)
!2059 = !DILocation(line: 79, column: 52, scope: !903, inlinedAt: !1999)
!2060 = !DILocation(line: 79, column: 58, scope: !903, inlinedAt: !1999)
!2061 = !DILocation(line: 79, column: 86, scope: !903, inlinedAt: !1999)
!2062 = !DILocation(line: 79, column: 94, scope: !903, inlinedAt: !1999)
!2063 = !DILocation(line: 80, column: 13, scope: !903, inlinedAt: !1999)
!2064 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2065)
!2065 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2066)
!2066 = distinct !DILocation(line: 80, column: 27, scope: !903, inlinedAt: !1999)
!2067 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2065)
!2068 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2066)
!2069 = !DILocation(line: 80, column: 6, scope: !903, inlinedAt: !1999)
!2070 = !DILocation(line: 80, column: 11, scope: !903, inlinedAt: !1999)
!2071 = distinct !DISubprogram(name: "__kmpc_dispatch_next_8u", scope: !700, file: !700, line: 195, type: !10, scopeLine: 195, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2072 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2073)
!2073 = distinct !DILocation(line: 195, column: 1, scope: !2071)
!2074 = !DILocation(line: 195, column: 1, scope: !2071)
!2075 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2076)
!2076 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2077)
!2077 = distinct !DILocation(line: 87, column: 22, scope: !987, inlinedAt: !2078)
!2078 = distinct !DILocation(line: 195, column: 1, scope: !2071)
!2079 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2076)
!2080 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2076)
!2081 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2076)
!2082 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2076)
!2083 = !DILocation(line: 0, scope: !342, inlinedAt: !2076)
!2084 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2077)
!2085 = !DILocation(line: 87, column: 22, scope: !987, inlinedAt: !2078)
!2086 = !DILocation(line: 87, column: 51, scope: !987, inlinedAt: !2078)
!2087 = !DILocation(line: 87, column: 67, scope: !987, inlinedAt: !2078)
!2088 = !DILocation(line: 87, column: 62, scope: !987, inlinedAt: !2078)
!2089 = !DILocation(line: 87, column: 73, scope: !987, inlinedAt: !2078)
!2090 = !DILocation(line: 87, column: 78, scope: !987, inlinedAt: !2078)
!2091 = !DILocation(line: 88, column: 10, scope: !987, inlinedAt: !2078)
!2092 = !DILocation(line: 88, column: 7, scope: !987, inlinedAt: !2078)
!2093 = !DILocation(line: 89, column: 29, scope: !987, inlinedAt: !2078)
!2094 = !DILocation(line: 89, column: 40, scope: !987, inlinedAt: !2078)
!2095 = !DILocation(line: 89, column: 50, scope: !987, inlinedAt: !2078)
!2096 = !DILocation(line: 89, column: 64, scope: !987, inlinedAt: !2078)
!2097 = !DILocation(line: 89, column: 5, scope: !987, inlinedAt: !2078)
!2098 = !DILocation(line: 90, column: 14, scope: !987, inlinedAt: !2078)
!2099 = !DILocation(line: 89, column: 20, scope: !987, inlinedAt: !2078)
!2100 = distinct !{!2100, !2097, !2098, !304}
!2101 = !DILocation(line: 91, column: 10, scope: !987, inlinedAt: !2078)
!2102 = !DILocation(line: 91, column: 15, scope: !987, inlinedAt: !2078)
!2103 = !DILocation(line: 91, column: 7, scope: !987, inlinedAt: !2078)
!2104 = !DILocation(line: 94, column: 15, scope: !987, inlinedAt: !2078)
!2105 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2106)
!2106 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2107)
!2107 = distinct !DILocation(line: 94, column: 38, scope: !987, inlinedAt: !2078)
!2108 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2106)
!2109 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2106)
!2110 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2107)
!2111 = !DILocation(line: 94, column: 28, scope: !987, inlinedAt: !2078)
!2112 = !DILocation(line: 0, scope: !342, inlinedAt: !2106)
!2113 = !DILocation(line: 94, column: 25, scope: !987, inlinedAt: !2078)
!2114 = !DILocation(line: 94, column: 7, scope: !987, inlinedAt: !2078)
!2115 = !DILocation(line: 95, column: 22, scope: !987, inlinedAt: !2078)
!2116 = !DILocation(line: 96, column: 20, scope: !987, inlinedAt: !2078)
!2117 = !DILocation(line: 96, column: 33, scope: !987, inlinedAt: !2078)
!2118 = !DILocation(line: 96, column: 8, scope: !987, inlinedAt: !2078)
!2119 = !DILocation(line: 96, column: 18, scope: !987, inlinedAt: !2078)
!2120 = !DILocation(line: 97, column: 22, scope: !987, inlinedAt: !2078)
!2121 = !DILocation(line: 97, column: 26, scope: !987, inlinedAt: !2078)
!2122 = !DILocation(line: 97, column: 14, scope: !987, inlinedAt: !2078)
!2123 = !DILocation(line: 97, column: 73, scope: !987, inlinedAt: !2078)
!2124 = !DILocation(line: 98, column: 8, scope: !987, inlinedAt: !2078)
!2125 = !DILocation(line: 98, column: 18, scope: !987, inlinedAt: !2078)
!2126 = !DILocation(line: 99, column: 3, scope: !987, inlinedAt: !2078)
!2127 = !DILocation(line: 0, scope: !987, inlinedAt: !2078)
!2128 = !DILocation(line: 100, column: 14, scope: !987, inlinedAt: !2078)
!2129 = !DILocation(line: 100, column: 11, scope: !987, inlinedAt: !2078)
!2130 = !DILocation(line: 101, column: 3, scope: !987, inlinedAt: !2078)
!2131 = !DILocation(line: 105, column: 7, scope: !1042, inlinedAt: !2132)
!2132 = distinct !DILocation(line: 195, column: 1, scope: !2071)
!2133 = !DILocation(line: 106, column: 33, scope: !1042, inlinedAt: !2132)
!2134 = !DILocation(line: 106, column: 5, scope: !1042, inlinedAt: !2132)
!2135 = !DILocation(line: 107, column: 32, scope: !1042, inlinedAt: !2132)
!2136 = !DILocation(line: 107, column: 27, scope: !1042, inlinedAt: !2132)
!2137 = !DILocation(line: 108, column: 3, scope: !1042, inlinedAt: !2132)
!2138 = distinct !DISubprogram(name: "__kmpc_dispatch_fini_8u", scope: !700, file: !700, line: 195, type: !10, scopeLine: 195, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2139 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2140)
!2140 = distinct !DILocation(line: 130, column: 35, scope: !1052, inlinedAt: !2141)
!2141 = distinct !DILocation(line: 195, column: 1, scope: !2138)
!2142 = !DILocation(line: 130, column: 24, scope: !1052, inlinedAt: !2141)
!2143 = !DILocation(line: 131, column: 10, scope: !1052, inlinedAt: !2141)
!2144 = !DILocation(line: 131, column: 18, scope: !1052, inlinedAt: !2141)
!2145 = !DILocation(line: 131, column: 25, scope: !1052, inlinedAt: !2141)
!2146 = !DILocation(line: 131, column: 7, scope: !1052, inlinedAt: !2141)
!2147 = !DILocation(line: 132, column: 5, scope: !1052, inlinedAt: !2141)
!2148 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !2149)
!2149 = distinct !DILocation(line: 132, column: 5, scope: !1052, inlinedAt: !2141)
!2150 = distinct !{!2150, !2147, !2147, !304}
!2151 = !DILocation(line: 133, column: 5, scope: !1052, inlinedAt: !2141)
!2152 = !DILocation(line: 134, column: 3, scope: !1052, inlinedAt: !2141)
!2153 = !DILocation(line: 135, column: 6, scope: !1052, inlinedAt: !2141)
!2154 = !DILocation(line: 135, column: 15, scope: !1052, inlinedAt: !2141)
!2155 = !DILocation(line: 135, column: 22, scope: !1052, inlinedAt: !2141)
!2156 = !DILocation(line: 135, column: 32, scope: !1052, inlinedAt: !2141)
!2157 = !DILocation(line: 195, column: 1, scope: !2138)
!2158 = distinct !DISubprogram(name: "__kmpc_for_static_loop_8u", scope: !700, file: !700, line: 195, type: !10, scopeLine: 195, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2159 = !DILocation(line: 195, column: 1, scope: !2158)
!2160 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2161)
!2161 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2162)
!2162 = distinct !DILocation(line: 195, column: 1, scope: !2158)
!2163 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2161)
!2164 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2161)
!2165 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2161)
!2166 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2161)
!2167 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2162)
!2168 = !DILocation(line: 0, scope: !342, inlinedAt: !2161)
!2169 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2170)
!2170 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2171)
!2171 = distinct !DILocation(line: 195, column: 1, scope: !2158)
!2172 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2170)
!2173 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2170)
!2174 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2170)
!2175 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2170)
!2176 = !DILocation(line: 0, scope: !342, inlinedAt: !2170)
!2177 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2171)
!2178 = distinct !{!2178, !2159, !2159, !304}
!2179 = distinct !{!2179, !2159, !2159, !304}
!2180 = distinct !DISubprogram(name: "__kmpc_distribute_static_loop_8u", scope: !700, file: !700, line: 195, type: !10, scopeLine: 195, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2181 = !DILocation(line: 195, column: 1, scope: !2180)
!2182 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !2183)
!2183 = distinct !DILocation(line: 195, column: 1, scope: !2180)
!2184 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !2185)
!2185 = distinct !DILocation(line: 195, column: 1, scope: !2180)
!2186 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !2187)
!2187 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !2185)
!2188 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !2185)
!2189 = distinct !{!2189, !2181, !2181, !304}
!2190 = distinct !{!2190, !2181, !2181, !304}
!2191 = distinct !DISubprogram(name: "__kmpc_distribute_for_static_loop_8u", scope: !700, file: !700, line: 195, type: !10, scopeLine: 195, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2192 = !DILocation(line: 195, column: 1, scope: !2191)
!2193 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !2194)
!2194 = distinct !DILocation(line: 195, column: 1, scope: !2191)
!2195 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2196)
!2196 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2197)
!2197 = distinct !DILocation(line: 195, column: 1, scope: !2191)
!2198 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2196)
!2199 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2196)
!2200 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2196)
!2201 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2196)
!2202 = !DILocation(line: 0, scope: !342, inlinedAt: !2196)
!2203 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2197)
!2204 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2205)
!2205 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2206)
!2206 = distinct !DILocation(line: 195, column: 1, scope: !2191)
!2207 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2205)
!2208 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2205)
!2209 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2206)
!2210 = !DILocation(line: 0, scope: !342, inlinedAt: !2205)
!2211 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2212)
!2212 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2213)
!2213 = distinct !DILocation(line: 195, column: 1, scope: !2191)
!2214 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !2215)
!2215 = distinct !DILocation(line: 195, column: 1, scope: !2191)
!2216 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !2217)
!2217 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !2215)
!2218 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !2215)
!2219 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2212)
!2220 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2212)
!2221 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2212)
!2222 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2212)
!2223 = !DILocation(line: 0, scope: !342, inlinedAt: !2212)
!2224 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2213)
!2225 = distinct !{!2225, !2192, !2192, !304}
!2226 = distinct !{!2226, !2192, !2192, !304}
!2227 = distinct !DISubprogram(name: "__kmpc_shuffle_int32", scope: !2228, file: !2228, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2228 = !DIFile(filename: "devrt/reduce.c", directory: ".", checksumkind: CSK_MD5, checksum: "8ef4eb32d8b34c2bda64ba781d758a57")
!2229 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !2230)
!2230 = distinct !DILocation(line: 83, column: 57, scope: !379, inlinedAt: !2231)
!2231 = distinct !DILocation(line: 17, column: 46, scope: !2227)
!2232 = !DILocation(line: 83, column: 69, scope: !379, inlinedAt: !2231)
!2233 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !2231)
!2234 = !DILocation(line: 17, column: 58, scope: !2227)
!2235 = !DILocation(line: 17, column: 56, scope: !2227)
!2236 = !DILocation(line: 17, column: 81, scope: !2227)
!2237 = !DILocation(line: 17, column: 66, scope: !2227)
!2238 = !DILocation(line: 44, column: 41, scope: !2239, inlinedAt: !2240)
!2239 = distinct !DISubprogram(name: "value_of_lane", scope: !20, file: !20, line: 43, type: !10, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2240 = distinct !DILocation(line: 17, column: 10, scope: !2227)
!2241 = !DILocation(line: 44, column: 10, scope: !2239, inlinedAt: !2240)
!2242 = !DILocation(line: 17, column: 3, scope: !2227)
!2243 = distinct !DISubprogram(name: "__kmpc_shuffle_int64", scope: !2228, file: !2228, line: 20, type: !10, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2244 = !DILocation(line: 21, column: 39, scope: !2243)
!2245 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !2246)
!2246 = distinct !DILocation(line: 83, column: 57, scope: !379, inlinedAt: !2247)
!2247 = distinct !DILocation(line: 17, column: 46, scope: !2227, inlinedAt: !2248)
!2248 = distinct !DILocation(line: 21, column: 18, scope: !2243)
!2249 = !DILocation(line: 83, column: 69, scope: !379, inlinedAt: !2247)
!2250 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !2247)
!2251 = !DILocation(line: 17, column: 58, scope: !2227, inlinedAt: !2248)
!2252 = !DILocation(line: 17, column: 56, scope: !2227, inlinedAt: !2248)
!2253 = !DILocation(line: 17, column: 81, scope: !2227, inlinedAt: !2248)
!2254 = !DILocation(line: 17, column: 66, scope: !2227, inlinedAt: !2248)
!2255 = !DILocation(line: 44, column: 41, scope: !2239, inlinedAt: !2256)
!2256 = distinct !DILocation(line: 17, column: 10, scope: !2227, inlinedAt: !2248)
!2257 = !DILocation(line: 44, column: 10, scope: !2239, inlinedAt: !2256)
!2258 = !DILocation(line: 22, column: 47, scope: !2243)
!2259 = !DILocation(line: 22, column: 41, scope: !2243)
!2260 = !DILocation(line: 44, column: 10, scope: !2239, inlinedAt: !2261)
!2261 = distinct !DILocation(line: 17, column: 10, scope: !2227, inlinedAt: !2262)
!2262 = distinct !DILocation(line: 22, column: 20, scope: !2243)
!2263 = !DILocation(line: 22, column: 10, scope: !2243)
!2264 = !DILocation(line: 22, column: 69, scope: !2243)
!2265 = !DILocation(line: 22, column: 77, scope: !2243)
!2266 = !DILocation(line: 22, column: 75, scope: !2243)
!2267 = !DILocation(line: 22, column: 3, scope: !2243)
!2268 = distinct !DISubprogram(name: "__kmpc_nvptx_parallel_reduce_nowait_v2", scope: !2228, file: !2228, line: 34, type: !10, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2269 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2270)
!2270 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2271)
!2271 = distinct !DILocation(line: 36, column: 16, scope: !2268)
!2272 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2270)
!2273 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2270)
!2274 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2270)
!2275 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2270)
!2276 = !DILocation(line: 0, scope: !342, inlinedAt: !2270)
!2277 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2271)
!2278 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !2279)
!2279 = distinct !DILocation(line: 36, column: 33, scope: !2268)
!2280 = !DILocation(line: 36, column: 31, scope: !2268)
!2281 = !DILocation(line: 36, column: 45, scope: !2268)
!2282 = !DILocation(line: 36, column: 50, scope: !2268)
!2283 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2284)
!2284 = distinct !DILocation(line: 85, column: 8, scope: !372, inlinedAt: !2285)
!2285 = distinct !DILocation(line: 37, column: 52, scope: !2268)
!2286 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2284)
!2287 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2284)
!2288 = !DILocation(line: 85, column: 7, scope: !372, inlinedAt: !2285)
!2289 = !DILocation(line: 83, column: 69, scope: !379, inlinedAt: !2290)
!2290 = distinct !DILocation(line: 86, column: 28, scope: !372, inlinedAt: !2285)
!2291 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !2290)
!2292 = !DILocation(line: 86, column: 25, scope: !372, inlinedAt: !2285)
!2293 = !DILocation(line: 86, column: 5, scope: !372, inlinedAt: !2285)
!2294 = !DILocation(line: 83, column: 69, scope: !379, inlinedAt: !2295)
!2295 = distinct !DILocation(line: 87, column: 42, scope: !372, inlinedAt: !2285)
!2296 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !2295)
!2297 = !DILocation(line: 87, column: 40, scope: !372, inlinedAt: !2285)
!2298 = !DILocation(line: 87, column: 25, scope: !372, inlinedAt: !2285)
!2299 = !DILocation(line: 88, column: 34, scope: !372, inlinedAt: !2285)
!2300 = !DILocation(line: 88, column: 31, scope: !372, inlinedAt: !2285)
!2301 = !DILocation(line: 88, column: 24, scope: !372, inlinedAt: !2285)
!2302 = !DILocation(line: 83, column: 54, scope: !379, inlinedAt: !2303)
!2303 = distinct !DILocation(line: 27, column: 31, scope: !2304, inlinedAt: !2305)
!2304 = distinct !DISubprogram(name: "reduce_lanes", scope: !2228, file: !2228, line: 26, type: !10, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2305 = distinct !DILocation(line: 37, column: 3, scope: !2268)
!2306 = !DILocation(line: 0, scope: !372, inlinedAt: !2285)
!2307 = !DILocation(line: 37, column: 31, scope: !2268)
!2308 = !DILocation(line: 27, column: 49, scope: !2304, inlinedAt: !2305)
!2309 = !DILocation(line: 27, column: 3, scope: !2304, inlinedAt: !2305)
!2310 = !DILocation(line: 28, column: 28, scope: !2304, inlinedAt: !2305)
!2311 = !DILocation(line: 28, column: 38, scope: !2304, inlinedAt: !2305)
!2312 = !DILocation(line: 28, column: 43, scope: !2304, inlinedAt: !2305)
!2313 = !DILocation(line: 29, column: 19, scope: !2304, inlinedAt: !2305)
!2314 = !DILocation(line: 29, column: 27, scope: !2304, inlinedAt: !2305)
!2315 = !DILocation(line: 29, column: 5, scope: !2304, inlinedAt: !2305)
!2316 = distinct !{!2316, !2309, !2317, !304}
!2317 = !DILocation(line: 30, column: 3, scope: !2304, inlinedAt: !2305)
!2318 = !DILocation(line: 38, column: 13, scope: !2268)
!2319 = !DILocation(line: 38, column: 7, scope: !2268)
!2320 = !DILocation(line: 39, column: 5, scope: !2268)
!2321 = !DILocation(line: 40, column: 21, scope: !2268)
!2322 = !DILocation(line: 40, column: 9, scope: !2268)
!2323 = !DILocation(line: 28, column: 28, scope: !2304, inlinedAt: !2324)
!2324 = distinct !DILocation(line: 41, column: 7, scope: !2268)
!2325 = !DILocation(line: 28, column: 38, scope: !2304, inlinedAt: !2324)
!2326 = !DILocation(line: 28, column: 43, scope: !2304, inlinedAt: !2324)
!2327 = !DILocation(line: 29, column: 19, scope: !2304, inlinedAt: !2324)
!2328 = !DILocation(line: 29, column: 27, scope: !2304, inlinedAt: !2324)
!2329 = !DILocation(line: 29, column: 5, scope: !2304, inlinedAt: !2324)
!2330 = !DILocation(line: 27, column: 49, scope: !2304, inlinedAt: !2324)
!2331 = !DILocation(line: 27, column: 3, scope: !2304, inlinedAt: !2324)
!2332 = distinct !{!2332, !2331, !2333, !304}
!2333 = !DILocation(line: 30, column: 3, scope: !2304, inlinedAt: !2324)
!2334 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2335)
!2335 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2336)
!2336 = distinct !DILocation(line: 43, column: 10, scope: !2268)
!2337 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2335)
!2338 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2335)
!2339 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2335)
!2340 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2335)
!2341 = !DILocation(line: 43, column: 26, scope: !2268)
!2342 = !DILocation(line: 0, scope: !342, inlinedAt: !2335)
!2343 = !DILocation(line: 43, column: 3, scope: !2268)
!2344 = distinct !DISubprogram(name: "__kmpc_reduction_get_fixed_buffer", scope: !2228, file: !2228, line: 46, type: !10, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2345 = !DILocation(line: 46, column: 61, scope: !2344)
!2346 = !DILocation(line: 46, column: 69, scope: !2344)
!2347 = !{!2348, !51, i64 8}
!2348 = !{!"launch_environment", !48, i64 0, !48, i64 4, !51, i64 8}
!2349 = !DILocation(line: 46, column: 49, scope: !2344)
!2350 = distinct !DISubprogram(name: "__kmpc_gpu_xteam_reduce_nowait", scope: !2228, file: !2228, line: 64, type: !10, scopeLine: 65, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2351 = !DILocation(line: 66, column: 12, scope: !2350)
!2352 = !DILocation(line: 66, column: 7, scope: !2350)
!2353 = !DILocation(line: 66, column: 17, scope: !2350)
!2354 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !2355)
!2355 = distinct !DILocation(line: 68, column: 7, scope: !2350)
!2356 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !2357)
!2357 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !2355)
!2358 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !2355)
!2359 = !DILocation(line: 68, column: 21, scope: !2350)
!2360 = !DILocation(line: 68, column: 7, scope: !2350)
!2361 = !DILocation(line: 70, column: 79, scope: !2350)
!2362 = !DILocation(line: 71, column: 17, scope: !2350)
!2363 = !{!2364, !51, i64 0}
!2364 = !{!"launch_environment_23", !51, i64 0, !51, i64 8, !48, i64 16, !48, i64 20, !49, i64 24}
!2365 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !2366)
!2366 = distinct !DILocation(line: 71, column: 35, scope: !2350)
!2367 = !DILocation(line: 71, column: 3, scope: !2350)
!2368 = !DILocation(line: 72, column: 37, scope: !2350)
!2369 = !DILocation(line: 50, column: 3, scope: !2370, inlinedAt: !2371)
!2370 = distinct !DISubprogram(name: "arrive_at_reduction", scope: !2228, file: !2228, line: 49, type: !10, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2371 = distinct !DILocation(line: 72, column: 8, scope: !2350)
!2372 = !DILocation(line: 51, column: 7, scope: !2370, inlinedAt: !2371)
!2373 = !DILocation(line: 51, column: 86, scope: !2370, inlinedAt: !2371)
!2374 = !DILocation(line: 51, column: 59, scope: !2370, inlinedAt: !2371)
!2375 = !DILocation(line: 53, column: 3, scope: !2370, inlinedAt: !2371)
!2376 = !DILocation(line: 74, column: 25, scope: !2350)
!2377 = !DILocation(line: 58, column: 3, scope: !2378, inlinedAt: !2379)
!2378 = distinct !DISubprogram(name: "combine_slots", scope: !2228, file: !2228, line: 57, type: !10, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2379 = distinct !DILocation(line: 74, column: 3, scope: !2350)
!2380 = !DILocation(line: 59, column: 32, scope: !2378, inlinedAt: !2379)
!2381 = !DILocation(line: 59, column: 3, scope: !2378, inlinedAt: !2379)
!2382 = !DILocation(line: 60, column: 5, scope: !2378, inlinedAt: !2379)
!2383 = !DILocation(line: 59, column: 50, scope: !2378, inlinedAt: !2379)
!2384 = distinct !{!2384, !2381, !2385, !304}
!2385 = !DILocation(line: 60, column: 32, scope: !2378, inlinedAt: !2379)
!2386 = !DILocation(line: 0, scope: !2350)
!2387 = !DILocation(line: 76, column: 1, scope: !2350)
!2388 = distinct !DISubprogram(name: "__kmpc_nvptx_teams_reduce_nowait_v2", scope: !2228, file: !2228, line: 80, type: !10, scopeLine: 82, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2389 = !DILocation(line: 83, column: 12, scope: !2388)
!2390 = !DILocation(line: 83, column: 7, scope: !2388)
!2391 = !DILocation(line: 83, column: 17, scope: !2388)
!2392 = !DILocation(line: 85, column: 44, scope: !2388)
!2393 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !2394)
!2394 = distinct !DILocation(line: 86, column: 20, scope: !2388)
!2395 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !2396)
!2396 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !2394)
!2397 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !2394)
!2398 = !DILocation(line: 86, column: 44, scope: !2388)
!2399 = !DILocation(line: 87, column: 14, scope: !2388)
!2400 = !DILocation(line: 87, column: 7, scope: !2388)
!2401 = !DILocation(line: 90, column: 12, scope: !2388)
!2402 = !DILocation(line: 90, column: 67, scope: !2388)
!2403 = !DILocation(line: 90, column: 5, scope: !2388)
!2404 = !DILocation(line: 88, column: 5, scope: !2388)
!2405 = !DILocation(line: 89, column: 3, scope: !2388)
!2406 = !DILocation(line: 28, column: 34, scope: !411, inlinedAt: !2407)
!2407 = distinct !DILocation(line: 91, column: 7, scope: !2388)
!2408 = distinct !{!2408, !2403, !2409, !304}
!2409 = !DILocation(line: 91, column: 13, scope: !2388)
!2410 = !DILocation(line: 92, column: 5, scope: !2388)
!2411 = !DILocation(line: 94, column: 37, scope: !2388)
!2412 = !DILocation(line: 50, column: 3, scope: !2370, inlinedAt: !2413)
!2413 = distinct !DILocation(line: 94, column: 8, scope: !2388)
!2414 = !DILocation(line: 51, column: 7, scope: !2370, inlinedAt: !2413)
!2415 = !DILocation(line: 51, column: 86, scope: !2370, inlinedAt: !2413)
!2416 = !DILocation(line: 51, column: 59, scope: !2370, inlinedAt: !2413)
!2417 = !DILocation(line: 53, column: 3, scope: !2370, inlinedAt: !2413)
!2418 = !DILocation(line: 96, column: 25, scope: !2388)
!2419 = !DILocation(line: 58, column: 3, scope: !2378, inlinedAt: !2420)
!2420 = distinct !DILocation(line: 96, column: 3, scope: !2388)
!2421 = !DILocation(line: 59, column: 32, scope: !2378, inlinedAt: !2420)
!2422 = !DILocation(line: 59, column: 3, scope: !2378, inlinedAt: !2420)
!2423 = !DILocation(line: 60, column: 5, scope: !2378, inlinedAt: !2420)
!2424 = !DILocation(line: 59, column: 50, scope: !2378, inlinedAt: !2420)
!2425 = distinct !{!2425, !2422, !2426, !304}
!2426 = !DILocation(line: 60, column: 32, scope: !2378, inlinedAt: !2420)
!2427 = !DILocation(line: 0, scope: !2388)
!2428 = !DILocation(line: 98, column: 1, scope: !2388)
!2429 = distinct !DISubprogram(name: "__kmpc_omp_task_alloc", scope: !2430, file: !2430, line: 33, type: !10, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2430 = !DIFile(filename: "devrt/task.c", directory: ".", checksumkind: CSK_MD5, checksum: "e9f78931e7ec0e09177b18cd0b58ebde")
!2431 = !DILocation(line: 35, column: 26, scope: !2429)
!2432 = !DILocation(line: 35, column: 32, scope: !2429)
!2433 = !DILocation(line: 36, column: 54, scope: !2429)
!2434 = !DILocation(line: 36, column: 66, scope: !2429)
!2435 = !DILocation(line: 36, column: 32, scope: !2429)
!2436 = !DILocation(line: 37, column: 46, scope: !2429)
!2437 = !DILocation(line: 38, column: 19, scope: !2429)
!2438 = !{!2439, !48, i64 0}
!2439 = !{!"task_header", !48, i64 0, !710, i64 4, !710, i64 5, !708, i64 8}
!2440 = !DILocation(line: 38, column: 32, scope: !2429)
!2441 = !DILocation(line: 38, column: 41, scope: !2429)
!2442 = !{!2439, !710, i64 4}
!2443 = !DILocation(line: 38, column: 71, scope: !2429)
!2444 = !DILocation(line: 38, column: 87, scope: !2429)
!2445 = !{!2439, !710, i64 5}
!2446 = !DILocation(line: 39, column: 32, scope: !2429)
!2447 = !DILocation(line: 39, column: 17, scope: !2429)
!2448 = !{!2449, !51, i64 0}
!2449 = !{!"task", !51, i64 0, !51, i64 8, !48, i64 16, !51, i64 24, !610, i64 32}
!2450 = !DILocation(line: 39, column: 51, scope: !2429)
!2451 = !DILocation(line: 39, column: 57, scope: !2429)
!2452 = !{!2449, !51, i64 8}
!2453 = !DILocation(line: 40, column: 3, scope: !2429)
!2454 = distinct !DISubprogram(name: "__kmpc_omp_task_begin_if0", scope: !2430, file: !2430, line: 43, type: !10, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2455 = !DILocation(line: 31, column: 93, scope: !2456, inlinedAt: !2457)
!2456 = distinct !DISubprogram(name: "header_of", scope: !2430, file: !2430, line: 31, type: !10, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2457 = distinct !DILocation(line: 44, column: 32, scope: !2454)
!2458 = !DILocation(line: 45, column: 22, scope: !2454)
!2459 = !DILocation(line: 45, column: 25, scope: !2454)
!2460 = !DILocation(line: 45, column: 7, scope: !2454)
!2461 = !DILocation(line: 46, column: 13, scope: !2454)
!2462 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2463)
!2463 = distinct !DILocation(line: 46, column: 40, scope: !2454)
!2464 = !DILocation(line: 46, column: 31, scope: !2454)
!2465 = !DILocation(line: 47, column: 47, scope: !2454)
!2466 = !DILocation(line: 47, column: 27, scope: !2454)
!2467 = !DILocation(line: 47, column: 36, scope: !2454)
!2468 = !DILocation(line: 48, column: 3, scope: !2454)
!2469 = !DILocation(line: 49, column: 1, scope: !2454)
!2470 = distinct !DISubprogram(name: "__kmpc_omp_task_complete_if0", scope: !2430, file: !2430, line: 51, type: !10, scopeLine: 51, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2471 = !DILocation(line: 31, column: 93, scope: !2456, inlinedAt: !2472)
!2472 = distinct !DILocation(line: 52, column: 32, scope: !2470)
!2473 = !DILocation(line: 53, column: 7, scope: !2470)
!2474 = !DILocation(line: 53, column: 25, scope: !2470)
!2475 = !DILocation(line: 54, column: 17, scope: !2470)
!2476 = !DILocation(line: 54, column: 9, scope: !2470)
!2477 = !DILocation(line: 55, column: 13, scope: !2470)
!2478 = !{!2449, !51, i64 24}
!2479 = !DILocation(line: 55, column: 7, scope: !2470)
!2480 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2481)
!2481 = distinct !DILocation(line: 56, column: 14, scope: !2470)
!2482 = !DILocation(line: 56, column: 5, scope: !2470)
!2483 = !DILocation(line: 56, column: 37, scope: !2470)
!2484 = !DILocation(line: 57, column: 5, scope: !2470)
!2485 = !DILocation(line: 58, column: 3, scope: !2470)
!2486 = !DILocation(line: 59, column: 1, scope: !2470)
!2487 = distinct !DISubprogram(name: "__kmpc_omp_task", scope: !2430, file: !2430, line: 61, type: !10, scopeLine: 61, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2488 = !DILocation(line: 31, column: 93, scope: !2456, inlinedAt: !2489)
!2489 = distinct !DILocation(line: 44, column: 32, scope: !2454, inlinedAt: !2490)
!2490 = distinct !DILocation(line: 62, column: 3, scope: !2487)
!2491 = !DILocation(line: 45, column: 22, scope: !2454, inlinedAt: !2490)
!2492 = !DILocation(line: 45, column: 25, scope: !2454, inlinedAt: !2490)
!2493 = !DILocation(line: 45, column: 7, scope: !2454, inlinedAt: !2490)
!2494 = !DILocation(line: 46, column: 13, scope: !2454, inlinedAt: !2490)
!2495 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2496)
!2496 = distinct !DILocation(line: 46, column: 40, scope: !2454, inlinedAt: !2490)
!2497 = !DILocation(line: 46, column: 31, scope: !2454, inlinedAt: !2490)
!2498 = !DILocation(line: 47, column: 47, scope: !2454, inlinedAt: !2490)
!2499 = !DILocation(line: 47, column: 27, scope: !2454, inlinedAt: !2490)
!2500 = !DILocation(line: 47, column: 36, scope: !2454, inlinedAt: !2490)
!2501 = !DILocation(line: 48, column: 3, scope: !2454, inlinedAt: !2490)
!2502 = !DILocation(line: 63, column: 9, scope: !2487)
!2503 = !DILocation(line: 63, column: 3, scope: !2487)
!2504 = !DILocation(line: 53, column: 7, scope: !2470, inlinedAt: !2505)
!2505 = distinct !DILocation(line: 64, column: 3, scope: !2487)
!2506 = !DILocation(line: 53, column: 25, scope: !2470, inlinedAt: !2505)
!2507 = !DILocation(line: 54, column: 17, scope: !2470, inlinedAt: !2505)
!2508 = !DILocation(line: 54, column: 9, scope: !2470, inlinedAt: !2505)
!2509 = !DILocation(line: 55, column: 13, scope: !2470, inlinedAt: !2505)
!2510 = !DILocation(line: 55, column: 7, scope: !2470, inlinedAt: !2505)
!2511 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2512)
!2512 = distinct !DILocation(line: 56, column: 14, scope: !2470, inlinedAt: !2505)
!2513 = !DILocation(line: 56, column: 5, scope: !2470, inlinedAt: !2505)
!2514 = !DILocation(line: 56, column: 37, scope: !2470, inlinedAt: !2505)
!2515 = !DILocation(line: 57, column: 5, scope: !2470, inlinedAt: !2505)
!2516 = !DILocation(line: 58, column: 3, scope: !2470, inlinedAt: !2505)
!2517 = !DILocation(line: 65, column: 3, scope: !2487)
!2518 = distinct !DISubprogram(name: "__kmpc_taskloop", scope: !2430, file: !2430, line: 69, type: !10, scopeLine: 69, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2519 = !DILocation(line: 70, column: 23, scope: !2518)
!2520 = !DILocation(line: 70, column: 13, scope: !2518)
!2521 = !DILocation(line: 70, column: 7, scope: !2518)
!2522 = !DILocation(line: 71, column: 30, scope: !2518)
!2523 = !{!2524, !48, i64 64}
!2524 = !{!"loop_task", !2449, i64 0, !610, i64 40, !610, i64 48, !610, i64 56, !48, i64 64}
!2525 = !DILocation(line: 71, column: 5, scope: !2518)
!2526 = !DILocation(line: 31, column: 93, scope: !2456, inlinedAt: !2527)
!2527 = distinct !DILocation(line: 44, column: 32, scope: !2454, inlinedAt: !2528)
!2528 = distinct !DILocation(line: 62, column: 3, scope: !2487, inlinedAt: !2529)
!2529 = distinct !DILocation(line: 72, column: 3, scope: !2518)
!2530 = !DILocation(line: 45, column: 22, scope: !2454, inlinedAt: !2528)
!2531 = !DILocation(line: 45, column: 25, scope: !2454, inlinedAt: !2528)
!2532 = !DILocation(line: 45, column: 7, scope: !2454, inlinedAt: !2528)
!2533 = !DILocation(line: 46, column: 13, scope: !2454, inlinedAt: !2528)
!2534 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2535)
!2535 = distinct !DILocation(line: 46, column: 40, scope: !2454, inlinedAt: !2528)
!2536 = !DILocation(line: 46, column: 31, scope: !2454, inlinedAt: !2528)
!2537 = !DILocation(line: 47, column: 47, scope: !2454, inlinedAt: !2528)
!2538 = !DILocation(line: 47, column: 27, scope: !2454, inlinedAt: !2528)
!2539 = !DILocation(line: 47, column: 36, scope: !2454, inlinedAt: !2528)
!2540 = !DILocation(line: 48, column: 3, scope: !2454, inlinedAt: !2528)
!2541 = !DILocation(line: 63, column: 9, scope: !2487, inlinedAt: !2529)
!2542 = !DILocation(line: 63, column: 3, scope: !2487, inlinedAt: !2529)
!2543 = !DILocation(line: 53, column: 7, scope: !2470, inlinedAt: !2544)
!2544 = distinct !DILocation(line: 64, column: 3, scope: !2487, inlinedAt: !2529)
!2545 = !DILocation(line: 53, column: 25, scope: !2470, inlinedAt: !2544)
!2546 = !DILocation(line: 54, column: 17, scope: !2470, inlinedAt: !2544)
!2547 = !DILocation(line: 54, column: 9, scope: !2470, inlinedAt: !2544)
!2548 = !DILocation(line: 55, column: 13, scope: !2470, inlinedAt: !2544)
!2549 = !DILocation(line: 55, column: 7, scope: !2470, inlinedAt: !2544)
!2550 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2551)
!2551 = distinct !DILocation(line: 56, column: 14, scope: !2470, inlinedAt: !2544)
!2552 = !DILocation(line: 56, column: 5, scope: !2470, inlinedAt: !2544)
!2553 = !DILocation(line: 56, column: 37, scope: !2470, inlinedAt: !2544)
!2554 = !DILocation(line: 57, column: 5, scope: !2470, inlinedAt: !2544)
!2555 = !DILocation(line: 58, column: 3, scope: !2470, inlinedAt: !2544)
!2556 = !DILocation(line: 73, column: 1, scope: !2518)
!2557 = distinct !DISubprogram(name: "__kmpc_taskloop_5", scope: !2430, file: !2430, line: 75, type: !10, scopeLine: 75, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2558 = !DILocation(line: 70, column: 23, scope: !2518, inlinedAt: !2559)
!2559 = distinct !DILocation(line: 76, column: 3, scope: !2557)
!2560 = !DILocation(line: 70, column: 13, scope: !2518, inlinedAt: !2559)
!2561 = !DILocation(line: 70, column: 7, scope: !2518, inlinedAt: !2559)
!2562 = !DILocation(line: 71, column: 30, scope: !2518, inlinedAt: !2559)
!2563 = !DILocation(line: 71, column: 5, scope: !2518, inlinedAt: !2559)
!2564 = !DILocation(line: 31, column: 93, scope: !2456, inlinedAt: !2565)
!2565 = distinct !DILocation(line: 44, column: 32, scope: !2454, inlinedAt: !2566)
!2566 = distinct !DILocation(line: 62, column: 3, scope: !2487, inlinedAt: !2567)
!2567 = distinct !DILocation(line: 72, column: 3, scope: !2518, inlinedAt: !2559)
!2568 = !DILocation(line: 45, column: 22, scope: !2454, inlinedAt: !2566)
!2569 = !DILocation(line: 45, column: 25, scope: !2454, inlinedAt: !2566)
!2570 = !DILocation(line: 45, column: 7, scope: !2454, inlinedAt: !2566)
!2571 = !DILocation(line: 46, column: 13, scope: !2454, inlinedAt: !2566)
!2572 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2573)
!2573 = distinct !DILocation(line: 46, column: 40, scope: !2454, inlinedAt: !2566)
!2574 = !DILocation(line: 46, column: 31, scope: !2454, inlinedAt: !2566)
!2575 = !DILocation(line: 47, column: 47, scope: !2454, inlinedAt: !2566)
!2576 = !DILocation(line: 47, column: 27, scope: !2454, inlinedAt: !2566)
!2577 = !DILocation(line: 47, column: 36, scope: !2454, inlinedAt: !2566)
!2578 = !DILocation(line: 48, column: 3, scope: !2454, inlinedAt: !2566)
!2579 = !DILocation(line: 63, column: 9, scope: !2487, inlinedAt: !2567)
!2580 = !DILocation(line: 63, column: 3, scope: !2487, inlinedAt: !2567)
!2581 = !DILocation(line: 53, column: 7, scope: !2470, inlinedAt: !2582)
!2582 = distinct !DILocation(line: 64, column: 3, scope: !2487, inlinedAt: !2567)
!2583 = !DILocation(line: 53, column: 25, scope: !2470, inlinedAt: !2582)
!2584 = !DILocation(line: 54, column: 17, scope: !2470, inlinedAt: !2582)
!2585 = !DILocation(line: 54, column: 9, scope: !2470, inlinedAt: !2582)
!2586 = !DILocation(line: 55, column: 13, scope: !2470, inlinedAt: !2582)
!2587 = !DILocation(line: 55, column: 7, scope: !2470, inlinedAt: !2582)
!2588 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2589)
!2589 = distinct !DILocation(line: 56, column: 14, scope: !2470, inlinedAt: !2582)
!2590 = !DILocation(line: 56, column: 5, scope: !2470, inlinedAt: !2582)
!2591 = !DILocation(line: 56, column: 37, scope: !2470, inlinedAt: !2582)
!2592 = !DILocation(line: 57, column: 5, scope: !2470, inlinedAt: !2582)
!2593 = !DILocation(line: 58, column: 3, scope: !2470, inlinedAt: !2582)
!2594 = !DILocation(line: 77, column: 1, scope: !2557)
!2595 = distinct !DISubprogram(name: "__kmpc_omp_task_with_deps", scope: !2430, file: !2430, line: 80, type: !10, scopeLine: 80, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2596 = !DILocation(line: 31, column: 93, scope: !2456, inlinedAt: !2597)
!2597 = distinct !DILocation(line: 44, column: 32, scope: !2454, inlinedAt: !2598)
!2598 = distinct !DILocation(line: 62, column: 3, scope: !2487, inlinedAt: !2599)
!2599 = distinct !DILocation(line: 80, column: 93, scope: !2595)
!2600 = !DILocation(line: 45, column: 22, scope: !2454, inlinedAt: !2598)
!2601 = !DILocation(line: 45, column: 25, scope: !2454, inlinedAt: !2598)
!2602 = !DILocation(line: 45, column: 7, scope: !2454, inlinedAt: !2598)
!2603 = !DILocation(line: 46, column: 13, scope: !2454, inlinedAt: !2598)
!2604 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2605)
!2605 = distinct !DILocation(line: 46, column: 40, scope: !2454, inlinedAt: !2598)
!2606 = !DILocation(line: 46, column: 31, scope: !2454, inlinedAt: !2598)
!2607 = !DILocation(line: 47, column: 47, scope: !2454, inlinedAt: !2598)
!2608 = !DILocation(line: 47, column: 27, scope: !2454, inlinedAt: !2598)
!2609 = !DILocation(line: 47, column: 36, scope: !2454, inlinedAt: !2598)
!2610 = !DILocation(line: 48, column: 3, scope: !2454, inlinedAt: !2598)
!2611 = !DILocation(line: 63, column: 9, scope: !2487, inlinedAt: !2599)
!2612 = !DILocation(line: 63, column: 3, scope: !2487, inlinedAt: !2599)
!2613 = !DILocation(line: 53, column: 7, scope: !2470, inlinedAt: !2614)
!2614 = distinct !DILocation(line: 64, column: 3, scope: !2487, inlinedAt: !2599)
!2615 = !DILocation(line: 53, column: 25, scope: !2470, inlinedAt: !2614)
!2616 = !DILocation(line: 54, column: 17, scope: !2470, inlinedAt: !2614)
!2617 = !DILocation(line: 54, column: 9, scope: !2470, inlinedAt: !2614)
!2618 = !DILocation(line: 55, column: 13, scope: !2470, inlinedAt: !2614)
!2619 = !DILocation(line: 55, column: 7, scope: !2470, inlinedAt: !2614)
!2620 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2621)
!2621 = distinct !DILocation(line: 56, column: 14, scope: !2470, inlinedAt: !2614)
!2622 = !DILocation(line: 56, column: 5, scope: !2470, inlinedAt: !2614)
!2623 = !DILocation(line: 56, column: 37, scope: !2470, inlinedAt: !2614)
!2624 = !DILocation(line: 57, column: 5, scope: !2470, inlinedAt: !2614)
!2625 = !DILocation(line: 58, column: 3, scope: !2470, inlinedAt: !2614)
!2626 = !DILocation(line: 80, column: 86, scope: !2595)
!2627 = distinct !DISubprogram(name: "__kmpc_omp_wait_deps", scope: !2430, file: !2430, line: 81, type: !10, scopeLine: 81, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2628 = !DILocation(line: 81, column: 34, scope: !2627)
!2629 = distinct !DISubprogram(name: "__kmpc_omp_taskwait_deps_51", scope: !2430, file: !2430, line: 82, type: !10, scopeLine: 82, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2630 = !DILocation(line: 82, column: 41, scope: !2629)
!2631 = distinct !DISubprogram(name: "__kmpc_taskgroup", scope: !2430, file: !2430, line: 83, type: !10, scopeLine: 83, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2632 = !DILocation(line: 83, column: 30, scope: !2631)
!2633 = distinct !DISubprogram(name: "__kmpc_end_taskgroup", scope: !2430, file: !2430, line: 84, type: !10, scopeLine: 84, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2634 = !DILocation(line: 84, column: 34, scope: !2633)
!2635 = distinct !DISubprogram(name: "__kmpc_omp_taskwait", scope: !2430, file: !2430, line: 85, type: !10, scopeLine: 85, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2636 = !DILocation(line: 85, column: 37, scope: !2635)
!2637 = distinct !DISubprogram(name: "__kmpc_omp_taskyield", scope: !2430, file: !2430, line: 86, type: !10, scopeLine: 86, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2638 = !DILocation(line: 86, column: 38, scope: !2637)
!2639 = distinct !DISubprogram(name: "__kmpc_taskred_init", scope: !2430, file: !2430, line: 90, type: !10, scopeLine: 90, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2640 = !DILocation(line: 90, column: 92, scope: !2639)
!2641 = distinct !DISubprogram(name: "__kmpc_task_reduction_get_th_data", scope: !2430, file: !2430, line: 91, type: !10, scopeLine: 91, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2642 = !DILocation(line: 91, column: 102, scope: !2641)
!2643 = distinct !DISubprogram(name: "__kmpc_task_reduction_modifier_fini", scope: !2430, file: !2430, line: 92, type: !10, scopeLine: 92, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2644 = !DILocation(line: 92, column: 49, scope: !2643)
!2645 = distinct !DISubprogram(name: "__kmpc_taskred_modifier_init", scope: !2430, file: !2430, line: 94, type: !10, scopeLine: 94, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2646 = !DILocation(line: 95, column: 3, scope: !2645)
!2647 = distinct !DISubprogram(name: "__kmpc_global_thread_num", scope: !2648, file: !2648, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2648 = !DIFile(filename: "devrt/query.c", directory: ".", checksumkind: CSK_MD5, checksum: "eb398adedea559d507ff31e7b9cad877")
!2649 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2650)
!2650 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2651)
!2651 = distinct !DILocation(line: 4, column: 64, scope: !2647)
!2652 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2650)
!2653 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2650)
!2654 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2650)
!2655 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2650)
!2656 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2651)
!2657 = !DILocation(line: 0, scope: !342, inlinedAt: !2650)
!2658 = !DILocation(line: 4, column: 57, scope: !2647)
!2659 = distinct !DISubprogram(name: "__kmpc_get_hardware_thread_id_in_block", scope: !2648, file: !2648, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2660 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2661)
!2661 = distinct !DILocation(line: 5, column: 63, scope: !2659)
!2662 = !DILocation(line: 5, column: 56, scope: !2659)
!2663 = distinct !DISubprogram(name: "__kmpc_get_hardware_num_threads_in_block", scope: !2648, file: !2648, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2664 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !2665)
!2665 = distinct !DILocation(line: 6, column: 65, scope: !2663)
!2666 = !DILocation(line: 6, column: 58, scope: !2663)
!2667 = distinct !DISubprogram(name: "__kmpc_get_warp_size", scope: !2648, file: !2648, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2668 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !2669)
!2669 = distinct !DILocation(line: 7, column: 45, scope: !2667)
!2670 = !DILocation(line: 7, column: 38, scope: !2667)
!2671 = distinct !DISubprogram(name: "omp_get_thread_num", scope: !2648, file: !2648, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2672 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2673)
!2673 = distinct !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2674)
!2674 = distinct !DILocation(line: 9, column: 39, scope: !2671)
!2675 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2673)
!2676 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2673)
!2677 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2673)
!2678 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2673)
!2679 = !DILocation(line: 75, column: 48, scope: !501, inlinedAt: !2674)
!2680 = !DILocation(line: 0, scope: !342, inlinedAt: !2673)
!2681 = !DILocation(line: 9, column: 32, scope: !2671)
!2682 = distinct !DISubprogram(name: "omp_get_num_threads", scope: !2648, file: !2648, line: 10, type: !10, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2683 = !DILocation(line: 74, column: 55, scope: !342, inlinedAt: !2684)
!2684 = distinct !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2685)
!2685 = distinct !DILocation(line: 10, column: 40, scope: !2682)
!2686 = !DILocation(line: 74, column: 61, scope: !342, inlinedAt: !2684)
!2687 = !DILocation(line: 74, column: 66, scope: !342, inlinedAt: !2684)
!2688 = !DILocation(line: 74, column: 69, scope: !342, inlinedAt: !2684)
!2689 = !DILocation(line: 74, column: 95, scope: !342, inlinedAt: !2684)
!2690 = !DILocation(line: 0, scope: !342, inlinedAt: !2684)
!2691 = !DILocation(line: 76, column: 47, scope: !344, inlinedAt: !2685)
!2692 = !DILocation(line: 10, column: 33, scope: !2682)
!2693 = distinct !DISubprogram(name: "omp_get_thread_limit", scope: !2648, file: !2648, line: 11, type: !10, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2694 = !DILocation(line: 81, column: 52, scope: !201, inlinedAt: !2695)
!2695 = distinct !DILocation(line: 11, column: 41, scope: !2693)
!2696 = !DILocation(line: 81, column: 47, scope: !201, inlinedAt: !2695)
!2697 = !DILocation(line: 81, scope: !201, inlinedAt: !2695)
!2698 = !DILocation(line: 11, column: 34, scope: !2693)
!2699 = distinct !DISubprogram(name: "omp_get_num_procs", scope: !2648, file: !2648, line: 12, type: !10, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2700 = !DILocation(line: 81, column: 52, scope: !201, inlinedAt: !2701)
!2701 = distinct !DILocation(line: 12, column: 38, scope: !2699)
!2702 = !DILocation(line: 81, column: 47, scope: !201, inlinedAt: !2701)
!2703 = !DILocation(line: 81, scope: !201, inlinedAt: !2701)
!2704 = !DILocation(line: 12, column: 31, scope: !2699)
!2705 = distinct !DISubprogram(name: "omp_get_team_num", scope: !2648, file: !2648, line: 13, type: !10, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2706 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !2707)
!2707 = distinct !DILocation(line: 13, column: 37, scope: !2705)
!2708 = !DILocation(line: 13, column: 30, scope: !2705)
!2709 = distinct !DISubprogram(name: "omp_get_num_teams", scope: !2648, file: !2648, line: 14, type: !10, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2710 = !DILocation(line: 23, column: 46, scope: !785, inlinedAt: !2711)
!2711 = distinct !DILocation(line: 14, column: 38, scope: !2709)
!2712 = !DILocation(line: 22, column: 45, scope: !28, inlinedAt: !2713)
!2713 = distinct !DILocation(line: 23, column: 79, scope: !785, inlinedAt: !2711)
!2714 = !DILocation(line: 23, column: 77, scope: !785, inlinedAt: !2711)
!2715 = !DILocation(line: 14, column: 31, scope: !2709)
!2716 = distinct !DISubprogram(name: "omp_set_num_threads", scope: !2648, file: !2648, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2717 = !DILocation(line: 16, column: 76, scope: !2716)
!2718 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2719)
!2719 = distinct !DILocation(line: 16, column: 48, scope: !2716)
!2720 = !DILocation(line: 16, column: 61, scope: !2716)
!2721 = !DILocation(line: 16, column: 74, scope: !2716)
!2722 = !{!708, !709, i64 4}
!2723 = !DILocation(line: 16, column: 131, scope: !2716)
!2724 = distinct !DISubprogram(name: "omp_get_max_threads", scope: !2648, file: !2648, line: 17, type: !10, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2725 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2726)
!2726 = distinct !DILocation(line: 17, column: 49, scope: !2724)
!2727 = !DILocation(line: 17, column: 62, scope: !2724)
!2728 = !DILocation(line: 17, column: 40, scope: !2724)
!2729 = !DILocation(line: 81, column: 52, scope: !201, inlinedAt: !2730)
!2730 = distinct !DILocation(line: 17, column: 78, scope: !2724)
!2731 = !DILocation(line: 81, column: 47, scope: !201, inlinedAt: !2730)
!2732 = !DILocation(line: 81, scope: !201, inlinedAt: !2730)
!2733 = !DILocation(line: 17, column: 33, scope: !2724)
!2734 = distinct !DISubprogram(name: "omp_set_max_active_levels", scope: !2648, file: !2648, line: 18, type: !10, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2735 = !DILocation(line: 18, column: 110, scope: !2734)
!2736 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2737)
!2737 = distinct !DILocation(line: 18, column: 60, scope: !2734)
!2738 = !DILocation(line: 18, column: 73, scope: !2734)
!2739 = !DILocation(line: 18, column: 96, scope: !2734)
!2740 = !DILocation(line: 18, column: 116, scope: !2734)
!2741 = distinct !DISubprogram(name: "omp_get_max_active_levels", scope: !2648, file: !2648, line: 19, type: !10, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2742 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2743)
!2743 = distinct !DILocation(line: 19, column: 56, scope: !2741)
!2744 = !DILocation(line: 19, column: 69, scope: !2741)
!2745 = !DILocation(line: 19, column: 46, scope: !2741)
!2746 = !DILocation(line: 19, column: 39, scope: !2741)
!2747 = distinct !DISubprogram(name: "omp_in_final", scope: !2648, file: !2648, line: 20, type: !10, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2748 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2749)
!2749 = distinct !DILocation(line: 20, column: 42, scope: !2747)
!2750 = !DILocation(line: 20, column: 55, scope: !2747)
!2751 = !DILocation(line: 20, column: 33, scope: !2747)
!2752 = !DILocation(line: 20, column: 26, scope: !2747)
!2753 = distinct !DISubprogram(name: "omp_get_level", scope: !2648, file: !2648, line: 22, type: !10, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2754 = !DILocation(line: 22, column: 39, scope: !2753)
!2755 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2756)
!2756 = distinct !DILocation(line: 22, column: 60, scope: !2753)
!2757 = !DILocation(line: 22, column: 47, scope: !2753)
!2758 = !DILocation(line: 22, column: 45, scope: !2753)
!2759 = !DILocation(line: 22, column: 27, scope: !2753)
!2760 = distinct !DISubprogram(name: "omp_get_active_level", scope: !2648, file: !2648, line: 23, type: !10, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2761 = !DILocation(line: 23, column: 46, scope: !2760)
!2762 = !DILocation(line: 23, column: 52, scope: !2760)
!2763 = !DILocation(line: 23, column: 57, scope: !2760)
!2764 = !DILocation(line: 23, column: 34, scope: !2760)
!2765 = distinct !DISubprogram(name: "omp_in_parallel", scope: !2648, file: !2648, line: 24, type: !10, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2766 = !DILocation(line: 23, column: 46, scope: !2760, inlinedAt: !2767)
!2767 = distinct !DILocation(line: 24, column: 36, scope: !2765)
!2768 = !DILocation(line: 23, column: 52, scope: !2760, inlinedAt: !2767)
!2769 = !DILocation(line: 23, column: 57, scope: !2760, inlinedAt: !2767)
!2770 = !DILocation(line: 24, column: 29, scope: !2765)
!2771 = distinct !DISubprogram(name: "__kmpc_parallel_level", scope: !2648, file: !2648, line: 25, type: !10, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2772 = !DILocation(line: 22, column: 39, scope: !2753, inlinedAt: !2773)
!2773 = distinct !DILocation(line: 25, column: 86, scope: !2771)
!2774 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2775)
!2775 = distinct !DILocation(line: 22, column: 60, scope: !2753, inlinedAt: !2773)
!2776 = !DILocation(line: 22, column: 47, scope: !2753, inlinedAt: !2773)
!2777 = !DILocation(line: 22, column: 45, scope: !2753, inlinedAt: !2773)
!2778 = !DILocation(line: 25, column: 86, scope: !2771)
!2779 = !DILocation(line: 25, column: 79, scope: !2771)
!2780 = distinct !DISubprogram(name: "omp_get_ancestor_thread_num", scope: !2648, file: !2648, line: 27, type: !10, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2781 = !DILocation(line: 28, column: 16, scope: !2780)
!2782 = !DILocation(line: 28, column: 20, scope: !2780)
!2783 = !DILocation(line: 22, column: 39, scope: !2753, inlinedAt: !2784)
!2784 = distinct !DILocation(line: 28, column: 31, scope: !2780)
!2785 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2786)
!2786 = distinct !DILocation(line: 22, column: 60, scope: !2753, inlinedAt: !2784)
!2787 = !DILocation(line: 22, column: 47, scope: !2753, inlinedAt: !2784)
!2788 = !DILocation(line: 22, column: 45, scope: !2753, inlinedAt: !2784)
!2789 = !DILocation(line: 28, column: 29, scope: !2780)
!2790 = !DILocation(line: 28, column: 10, scope: !2780)
!2791 = !DILocation(line: 28, column: 60, scope: !2780)
!2792 = !DILocation(line: 28, column: 65, scope: !2780)
!2793 = !DILocation(line: 28, column: 3, scope: !2780)
!2794 = distinct !DISubprogram(name: "omp_get_team_size", scope: !2648, file: !2648, line: 31, type: !10, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2795 = !DILocation(line: 32, column: 16, scope: !2794)
!2796 = !DILocation(line: 32, column: 20, scope: !2794)
!2797 = !DILocation(line: 22, column: 39, scope: !2753, inlinedAt: !2798)
!2798 = distinct !DILocation(line: 32, column: 31, scope: !2794)
!2799 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !2800)
!2800 = distinct !DILocation(line: 22, column: 60, scope: !2753, inlinedAt: !2798)
!2801 = !DILocation(line: 22, column: 47, scope: !2753, inlinedAt: !2798)
!2802 = !DILocation(line: 22, column: 45, scope: !2753, inlinedAt: !2798)
!2803 = !DILocation(line: 32, column: 29, scope: !2794)
!2804 = !DILocation(line: 32, column: 10, scope: !2794)
!2805 = !DILocation(line: 32, column: 65, scope: !2794)
!2806 = !DILocation(line: 32, column: 3, scope: !2794)
!2807 = distinct !DISubprogram(name: "omp_get_wtime", scope: !2648, file: !2648, line: 35, type: !10, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2808 = !DILocation(line: 27, column: 51, scope: !2809, inlinedAt: !2810)
!2809 = distinct !DISubprogram(name: "nanoseconds", scope: !20, file: !20, line: 27, type: !10, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2810 = distinct !DILocation(line: 35, column: 37, scope: !2807)
!2811 = !DILocation(line: 35, column: 37, scope: !2807)
!2812 = !DILocation(line: 35, column: 51, scope: !2807)
!2813 = !DILocation(line: 35, column: 30, scope: !2807)
!2814 = distinct !DISubprogram(name: "omp_get_wtick", scope: !2648, file: !2648, line: 36, type: !10, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2815 = !DILocation(line: 36, column: 30, scope: !2814)
!2816 = distinct !DISubprogram(name: "omp_get_device_from_uid", scope: !2648, file: !2648, line: 40, type: !10, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2817 = !DILocation(line: 40, column: 55, scope: !2816)
!2818 = distinct !DISubprogram(name: "omp_get_uid_from_device", scope: !2648, file: !2648, line: 41, type: !10, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2819 = !DILocation(line: 41, column: 58, scope: !2818)
!2820 = distinct !DISubprogram(name: "omp_is_initial_device", scope: !2648, file: !2648, line: 46, type: !10, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2821 = !DILocation(line: 46, column: 1, scope: !2820)
!2822 = distinct !DISubprogram(name: "omp_get_num_devices", scope: !2648, file: !2648, line: 47, type: !10, scopeLine: 47, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2823 = !DILocation(line: 47, column: 1, scope: !2822)
!2824 = distinct !DISubprogram(name: "omp_get_device_num", scope: !2648, file: !2648, line: 48, type: !10, scopeLine: 48, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2825 = !DILocation(line: 48, column: 1, scope: !2824)
!2826 = distinct !DISubprogram(name: "omp_get_default_device", scope: !2648, file: !2648, line: 49, type: !10, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2827 = !DILocation(line: 49, column: 1, scope: !2826)
!2828 = distinct !DISubprogram(name: "omp_get_initial_device", scope: !2648, file: !2648, line: 50, type: !10, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2829 = !DILocation(line: 50, column: 1, scope: !2828)
!2830 = distinct !DISubprogram(name: "omp_get_dynamic", scope: !2648, file: !2648, line: 51, type: !10, scopeLine: 51, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2831 = !DILocation(line: 51, column: 1, scope: !2830)
!2832 = distinct !DISubprogram(name: "omp_get_nested", scope: !2648, file: !2648, line: 52, type: !10, scopeLine: 52, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2833 = !DILocation(line: 52, column: 1, scope: !2832)
!2834 = distinct !DISubprogram(name: "omp_get_cancellation", scope: !2648, file: !2648, line: 53, type: !10, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2835 = !DILocation(line: 53, column: 1, scope: !2834)
!2836 = distinct !DISubprogram(name: "omp_get_supported_active_levels", scope: !2648, file: !2648, line: 54, type: !10, scopeLine: 54, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2837 = !DILocation(line: 54, column: 1, scope: !2836)
!2838 = distinct !DISubprogram(name: "omp_get_proc_bind", scope: !2648, file: !2648, line: 55, type: !10, scopeLine: 55, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2839 = !DILocation(line: 55, column: 1, scope: !2838)
!2840 = distinct !DISubprogram(name: "omp_get_num_places", scope: !2648, file: !2648, line: 56, type: !10, scopeLine: 56, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2841 = !DILocation(line: 56, column: 1, scope: !2840)
!2842 = distinct !DISubprogram(name: "omp_get_place_num", scope: !2648, file: !2648, line: 57, type: !10, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2843 = !DILocation(line: 57, column: 1, scope: !2842)
!2844 = distinct !DISubprogram(name: "omp_get_place_num_procs", scope: !2648, file: !2648, line: 58, type: !10, scopeLine: 58, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2845 = !DILocation(line: 58, column: 1, scope: !2844)
!2846 = distinct !DISubprogram(name: "omp_get_partition_num_places", scope: !2648, file: !2648, line: 59, type: !10, scopeLine: 59, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2847 = !DILocation(line: 59, column: 1, scope: !2846)
!2848 = distinct !DISubprogram(name: "omp_get_max_task_priority", scope: !2648, file: !2648, line: 60, type: !10, scopeLine: 60, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2849 = !DILocation(line: 60, column: 1, scope: !2848)
!2850 = distinct !DISubprogram(name: "omp_set_default_device", scope: !2648, file: !2648, line: 61, type: !10, scopeLine: 61, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2851 = !DILocation(line: 61, column: 1, scope: !2850)
!2852 = distinct !DISubprogram(name: "omp_set_dynamic", scope: !2648, file: !2648, line: 62, type: !10, scopeLine: 62, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2853 = !DILocation(line: 62, column: 1, scope: !2852)
!2854 = distinct !DISubprogram(name: "omp_set_nested", scope: !2648, file: !2648, line: 63, type: !10, scopeLine: 63, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2855 = !DILocation(line: 63, column: 1, scope: !2854)
!2856 = distinct !DISubprogram(name: "omp_get_place_proc_ids", scope: !2648, file: !2648, line: 64, type: !10, scopeLine: 64, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2857 = !DILocation(line: 64, column: 1, scope: !2856)
!2858 = distinct !DISubprogram(name: "omp_get_partition_place_nums", scope: !2648, file: !2648, line: 65, type: !10, scopeLine: 65, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2859 = !DILocation(line: 65, column: 1, scope: !2858)
!2860 = distinct !DISubprogram(name: "__assert_assume", scope: !2648, file: !2648, line: 68, type: !10, scopeLine: 68, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2861 = !DILocation(line: 68, column: 46, scope: !2860)
!2862 = distinct !DISubprogram(name: "__llvm_omp_vprintf", scope: !2648, file: !2648, line: 72, type: !10, scopeLine: 72, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2863 = !DILocation(line: 72, column: 92, scope: !2862)
!2864 = !DILocation(line: 72, column: 85, scope: !2862)
!2865 = !DISubprogram(name: "vprintf", scope: !2648, file: !2648, line: 71, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!2866 = distinct !DISubprogram(name: "__kmpc_alloc_shared", scope: !2867, file: !2867, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2867 = !DIFile(filename: "devrt/memory.c", directory: ".", checksumkind: CSK_MD5, checksum: "1df55a1fe23e882bce9cb27fa3fb37b0")
!2868 = !DILocation(line: 9, column: 51, scope: !2866)
!2869 = !DILocation(line: 9, column: 44, scope: !2866)
!2870 = distinct !DISubprogram(name: "__kmpc_free_shared", scope: !2867, file: !2867, line: 10, type: !10, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2871 = !DILocation(line: 10, column: 65, scope: !2870)
!2872 = !DILocation(line: 10, column: 81, scope: !2870)
!2873 = distinct !DISubprogram(name: "omp_init_allocator", scope: !2867, file: !2867, line: 41, type: !10, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2874 = !DILocation(line: 42, column: 33, scope: !2873)
!2875 = !DILocation(line: 43, column: 16, scope: !2873)
!2876 = !{!2877, !2877, i64 0}
!2877 = !{!"long", !49, i64 0}
!2878 = !DILocation(line: 44, column: 50, scope: !2873)
!2879 = !DILocation(line: 44, column: 3, scope: !2873)
!2880 = !DILocation(line: 54, column: 10, scope: !2873)
!2881 = !DILocation(line: 54, column: 3, scope: !2873)
!2882 = !DILocation(line: 45, column: 16, scope: !2873)
!2883 = !{!2884, !2877, i64 8}
!2884 = !{!"trait", !48, i64 0, !2877, i64 8}
!2885 = !DILocation(line: 45, column: 22, scope: !2873)
!2886 = !DILocation(line: 45, column: 9, scope: !2873)
!2887 = !DILocation(line: 47, column: 20, scope: !2873)
!2888 = !{!2884, !48, i64 0}
!2889 = !DILocation(line: 47, column: 5, scope: !2873)
!2890 = !DILocation(line: 49, column: 62, scope: !2873)
!2891 = !DILocation(line: 50, column: 60, scope: !2873)
!2892 = !DILocation(line: 51, column: 80, scope: !2873)
!2893 = !DILocation(line: 0, scope: !2873)
!2894 = !DILocation(line: 44, column: 79, scope: !2873)
!2895 = distinct !{!2895, !2879, !2896, !304}
!2896 = !DILocation(line: 53, column: 3, scope: !2873)
!2897 = distinct !DISubprogram(name: "omp_destroy_allocator", scope: !2867, file: !2867, line: 57, type: !10, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2898 = !DILocation(line: 58, column: 14, scope: !2897)
!2899 = !DILocation(line: 58, column: 7, scope: !2897)
!2900 = !DILocation(line: 59, column: 5, scope: !2897)
!2901 = !DILocation(line: 60, column: 1, scope: !2897)
!2902 = distinct !DISubprogram(name: "omp_alloc", scope: !2867, file: !2867, line: 102, type: !10, scopeLine: 102, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2903 = !DILocation(line: 85, column: 12, scope: !2904, inlinedAt: !2905)
!2904 = distinct !DISubprogram(name: "allocate_memory", scope: !2867, file: !2867, line: 84, type: !10, scopeLine: 84, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2905 = distinct !DILocation(line: 102, column: 57, scope: !2902)
!2906 = !DILocation(line: 85, column: 7, scope: !2904, inlinedAt: !2905)
!2907 = !DILocation(line: 87, column: 17, scope: !2904, inlinedAt: !2905)
!2908 = !DILocation(line: 87, column: 3, scope: !2904, inlinedAt: !2905)
!2909 = !DILocation(line: 88, column: 35, scope: !2904, inlinedAt: !2905)
!2910 = !DILocation(line: 89, column: 20, scope: !2904, inlinedAt: !2905)
!2911 = !{!2912, !610, i64 8}
!2912 = !{!"allocator", !610, i64 0, !610, i64 8, !2877, i64 16, !2877, i64 24, !610, i64 32}
!2913 = !DILocation(line: 89, column: 30, scope: !2904, inlinedAt: !2905)
!2914 = !DILocation(line: 89, column: 9, scope: !2904, inlinedAt: !2905)
!2915 = !DILocation(line: 63, column: 55, scope: !2916, inlinedAt: !2917)
!2916 = distinct !DISubprogram(name: "reserve_pool_bytes", scope: !2867, file: !2867, line: 62, type: !10, scopeLine: 62, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2917 = distinct !DILocation(line: 91, column: 9, scope: !2904, inlinedAt: !2905)
!2918 = !DILocation(line: 63, column: 24, scope: !2916, inlinedAt: !2917)
!2919 = !DILocation(line: 64, column: 12, scope: !2916, inlinedAt: !2917)
!2920 = !DILocation(line: 64, column: 36, scope: !2916, inlinedAt: !2917)
!2921 = !DILocation(line: 66, column: 3, scope: !2916, inlinedAt: !2917)
!2922 = !DILocation(line: 93, column: 20, scope: !2904, inlinedAt: !2905)
!2923 = !{!2912, !2877, i64 16}
!2924 = !DILocation(line: 93, column: 9, scope: !2904, inlinedAt: !2905)
!2925 = !DILocation(line: 0, scope: !2926, inlinedAt: !2927)
!2926 = distinct !DISubprogram(name: "allocate_from_pool", scope: !2867, file: !2867, line: 70, type: !10, scopeLine: 70, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2927 = distinct !DILocation(line: 92, column: 14, scope: !2904, inlinedAt: !2905)
!2928 = !DILocation(line: 73, column: 17, scope: !2926, inlinedAt: !2927)
!2929 = !DILocation(line: 73, column: 29, scope: !2926, inlinedAt: !2927)
!2930 = !DILocation(line: 73, column: 52, scope: !2926, inlinedAt: !2927)
!2931 = !{!2912, !610, i64 0}
!2932 = !DILocation(line: 73, column: 39, scope: !2926, inlinedAt: !2927)
!2933 = !DILocation(line: 73, column: 3, scope: !2926, inlinedAt: !2927)
!2934 = !DILocation(line: 74, column: 12, scope: !2926, inlinedAt: !2927)
!2935 = distinct !{!2935, !2933, !2936, !304}
!2936 = !DILocation(line: 74, column: 15, scope: !2926, inlinedAt: !2927)
!2937 = !DILocation(line: 75, column: 14, scope: !2926, inlinedAt: !2927)
!2938 = !DILocation(line: 75, column: 7, scope: !2926, inlinedAt: !2927)
!2939 = !DILocation(line: 76, column: 5, scope: !2926, inlinedAt: !2927)
!2940 = !DILocation(line: 77, column: 30, scope: !2926, inlinedAt: !2927)
!2941 = !DILocation(line: 77, column: 16, scope: !2926, inlinedAt: !2927)
!2942 = !DILocation(line: 78, column: 8, scope: !2926, inlinedAt: !2927)
!2943 = !DILocation(line: 78, column: 7, scope: !2926, inlinedAt: !2927)
!2944 = !DILocation(line: 80, column: 38, scope: !2926, inlinedAt: !2927)
!2945 = !DILocation(line: 81, column: 3, scope: !2926, inlinedAt: !2927)
!2946 = !DILocation(line: 96, column: 7, scope: !2904, inlinedAt: !2905)
!2947 = !DILocation(line: 97, column: 72, scope: !2904, inlinedAt: !2905)
!2948 = !{!2912, !2877, i64 24}
!2949 = !DILocation(line: 97, column: 14, scope: !2904, inlinedAt: !2905)
!2950 = !DILocation(line: 98, column: 3, scope: !2904, inlinedAt: !2905)
!2951 = distinct !{!2951, !2908, !2950, !304}
!2952 = !DILocation(line: 99, column: 10, scope: !2904, inlinedAt: !2905)
!2953 = !DILocation(line: 99, column: 3, scope: !2904, inlinedAt: !2905)
!2954 = !DILocation(line: 102, column: 50, scope: !2902)
!2955 = distinct !DISubprogram(name: "omp_aligned_alloc", scope: !2867, file: !2867, line: 103, type: !10, scopeLine: 103, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2956 = !DILocation(line: 85, column: 12, scope: !2904, inlinedAt: !2957)
!2957 = distinct !DILocation(line: 103, column: 83, scope: !2955)
!2958 = !DILocation(line: 85, column: 7, scope: !2904, inlinedAt: !2957)
!2959 = !DILocation(line: 87, column: 17, scope: !2904, inlinedAt: !2957)
!2960 = !DILocation(line: 87, column: 3, scope: !2904, inlinedAt: !2957)
!2961 = !DILocation(line: 88, column: 35, scope: !2904, inlinedAt: !2957)
!2962 = !DILocation(line: 89, column: 20, scope: !2904, inlinedAt: !2957)
!2963 = !DILocation(line: 89, column: 30, scope: !2904, inlinedAt: !2957)
!2964 = !DILocation(line: 89, column: 9, scope: !2904, inlinedAt: !2957)
!2965 = !DILocation(line: 63, column: 55, scope: !2916, inlinedAt: !2966)
!2966 = distinct !DILocation(line: 91, column: 9, scope: !2904, inlinedAt: !2957)
!2967 = !DILocation(line: 63, column: 24, scope: !2916, inlinedAt: !2966)
!2968 = !DILocation(line: 64, column: 12, scope: !2916, inlinedAt: !2966)
!2969 = !DILocation(line: 64, column: 36, scope: !2916, inlinedAt: !2966)
!2970 = !DILocation(line: 66, column: 3, scope: !2916, inlinedAt: !2966)
!2971 = !DILocation(line: 93, column: 20, scope: !2904, inlinedAt: !2957)
!2972 = !DILocation(line: 93, column: 9, scope: !2904, inlinedAt: !2957)
!2973 = !DILocation(line: 0, scope: !2926, inlinedAt: !2974)
!2974 = distinct !DILocation(line: 92, column: 14, scope: !2904, inlinedAt: !2957)
!2975 = !DILocation(line: 73, column: 17, scope: !2926, inlinedAt: !2974)
!2976 = !DILocation(line: 73, column: 29, scope: !2926, inlinedAt: !2974)
!2977 = !DILocation(line: 73, column: 52, scope: !2926, inlinedAt: !2974)
!2978 = !DILocation(line: 73, column: 39, scope: !2926, inlinedAt: !2974)
!2979 = !DILocation(line: 73, column: 3, scope: !2926, inlinedAt: !2974)
!2980 = !DILocation(line: 74, column: 12, scope: !2926, inlinedAt: !2974)
!2981 = distinct !{!2981, !2979, !2982, !304}
!2982 = !DILocation(line: 74, column: 15, scope: !2926, inlinedAt: !2974)
!2983 = !DILocation(line: 75, column: 14, scope: !2926, inlinedAt: !2974)
!2984 = !DILocation(line: 75, column: 7, scope: !2926, inlinedAt: !2974)
!2985 = !DILocation(line: 76, column: 5, scope: !2926, inlinedAt: !2974)
!2986 = !DILocation(line: 77, column: 30, scope: !2926, inlinedAt: !2974)
!2987 = !DILocation(line: 77, column: 16, scope: !2926, inlinedAt: !2974)
!2988 = !DILocation(line: 78, column: 8, scope: !2926, inlinedAt: !2974)
!2989 = !DILocation(line: 78, column: 7, scope: !2926, inlinedAt: !2974)
!2990 = !DILocation(line: 80, column: 38, scope: !2926, inlinedAt: !2974)
!2991 = !DILocation(line: 81, column: 3, scope: !2926, inlinedAt: !2974)
!2992 = !DILocation(line: 96, column: 7, scope: !2904, inlinedAt: !2957)
!2993 = !DILocation(line: 97, column: 72, scope: !2904, inlinedAt: !2957)
!2994 = !DILocation(line: 97, column: 14, scope: !2904, inlinedAt: !2957)
!2995 = !DILocation(line: 98, column: 3, scope: !2904, inlinedAt: !2957)
!2996 = distinct !{!2996, !2960, !2995, !304}
!2997 = !DILocation(line: 99, column: 10, scope: !2904, inlinedAt: !2957)
!2998 = !DILocation(line: 99, column: 3, scope: !2904, inlinedAt: !2957)
!2999 = !DILocation(line: 103, column: 76, scope: !2955)
!3000 = distinct !DISubprogram(name: "omp_aligned_calloc", scope: !2867, file: !2867, line: 105, type: !10, scopeLine: 105, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3001 = !DILocation(line: 107, column: 18, scope: !3000)
!3002 = !DILocation(line: 87, column: 17, scope: !2904, inlinedAt: !3003)
!3003 = distinct !DILocation(line: 107, column: 78, scope: !3000)
!3004 = !DILocation(line: 87, column: 3, scope: !2904, inlinedAt: !3003)
!3005 = !DILocation(line: 88, column: 35, scope: !2904, inlinedAt: !3003)
!3006 = !DILocation(line: 89, column: 20, scope: !2904, inlinedAt: !3003)
!3007 = !DILocation(line: 89, column: 30, scope: !2904, inlinedAt: !3003)
!3008 = !DILocation(line: 89, column: 9, scope: !2904, inlinedAt: !3003)
!3009 = !DILocation(line: 63, column: 55, scope: !2916, inlinedAt: !3010)
!3010 = distinct !DILocation(line: 91, column: 9, scope: !2904, inlinedAt: !3003)
!3011 = !DILocation(line: 63, column: 24, scope: !2916, inlinedAt: !3010)
!3012 = !DILocation(line: 64, column: 12, scope: !2916, inlinedAt: !3010)
!3013 = !DILocation(line: 64, column: 36, scope: !2916, inlinedAt: !3010)
!3014 = !DILocation(line: 66, column: 3, scope: !2916, inlinedAt: !3010)
!3015 = !DILocation(line: 93, column: 20, scope: !2904, inlinedAt: !3003)
!3016 = !DILocation(line: 93, column: 9, scope: !2904, inlinedAt: !3003)
!3017 = !DILocation(line: 0, scope: !2926, inlinedAt: !3018)
!3018 = distinct !DILocation(line: 92, column: 14, scope: !2904, inlinedAt: !3003)
!3019 = !DILocation(line: 73, column: 17, scope: !2926, inlinedAt: !3018)
!3020 = !DILocation(line: 73, column: 29, scope: !2926, inlinedAt: !3018)
!3021 = !DILocation(line: 73, column: 52, scope: !2926, inlinedAt: !3018)
!3022 = !DILocation(line: 73, column: 39, scope: !2926, inlinedAt: !3018)
!3023 = !DILocation(line: 73, column: 3, scope: !2926, inlinedAt: !3018)
!3024 = !DILocation(line: 74, column: 12, scope: !2926, inlinedAt: !3018)
!3025 = distinct !{!3025, !3023, !3026, !304}
!3026 = !DILocation(line: 74, column: 15, scope: !2926, inlinedAt: !3018)
!3027 = !DILocation(line: 75, column: 14, scope: !2926, inlinedAt: !3018)
!3028 = !DILocation(line: 75, column: 7, scope: !2926, inlinedAt: !3018)
!3029 = !DILocation(line: 76, column: 5, scope: !2926, inlinedAt: !3018)
!3030 = !DILocation(line: 77, column: 30, scope: !2926, inlinedAt: !3018)
!3031 = !DILocation(line: 77, column: 16, scope: !2926, inlinedAt: !3018)
!3032 = !DILocation(line: 78, column: 8, scope: !2926, inlinedAt: !3018)
!3033 = !DILocation(line: 78, column: 7, scope: !2926, inlinedAt: !3018)
!3034 = !DILocation(line: 80, column: 38, scope: !2926, inlinedAt: !3018)
!3035 = !DILocation(line: 81, column: 3, scope: !2926, inlinedAt: !3018)
!3036 = !DILocation(line: 96, column: 7, scope: !2904, inlinedAt: !3003)
!3037 = !DILocation(line: 97, column: 72, scope: !2904, inlinedAt: !3003)
!3038 = !DILocation(line: 97, column: 14, scope: !2904, inlinedAt: !3003)
!3039 = !DILocation(line: 98, column: 3, scope: !2904, inlinedAt: !3003)
!3040 = distinct !{!3040, !3004, !3039, !304}
!3041 = !DILocation(line: 99, column: 10, scope: !2904, inlinedAt: !3003)
!3042 = !DILocation(line: 99, column: 3, scope: !2904, inlinedAt: !3003)
!3043 = !DILocation(line: 108, column: 10, scope: !3000)
!3044 = !DILocation(line: 108, column: 19, scope: !3000)
!3045 = !DILocation(line: 108, column: 3, scope: !3000)
!3046 = distinct !DISubprogram(name: "omp_calloc", scope: !2867, file: !2867, line: 111, type: !10, scopeLine: 111, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3047 = !DILocation(line: 107, column: 18, scope: !3000, inlinedAt: !3048)
!3048 = distinct !DILocation(line: 111, column: 80, scope: !3046)
!3049 = !DILocation(line: 87, column: 17, scope: !2904, inlinedAt: !3050)
!3050 = distinct !DILocation(line: 107, column: 78, scope: !3000, inlinedAt: !3048)
!3051 = !DILocation(line: 87, column: 3, scope: !2904, inlinedAt: !3050)
!3052 = !DILocation(line: 88, column: 35, scope: !2904, inlinedAt: !3050)
!3053 = !DILocation(line: 89, column: 20, scope: !2904, inlinedAt: !3050)
!3054 = !DILocation(line: 89, column: 30, scope: !2904, inlinedAt: !3050)
!3055 = !DILocation(line: 89, column: 9, scope: !2904, inlinedAt: !3050)
!3056 = !DILocation(line: 63, column: 55, scope: !2916, inlinedAt: !3057)
!3057 = distinct !DILocation(line: 91, column: 9, scope: !2904, inlinedAt: !3050)
!3058 = !DILocation(line: 63, column: 24, scope: !2916, inlinedAt: !3057)
!3059 = !DILocation(line: 64, column: 12, scope: !2916, inlinedAt: !3057)
!3060 = !DILocation(line: 64, column: 36, scope: !2916, inlinedAt: !3057)
!3061 = !DILocation(line: 66, column: 3, scope: !2916, inlinedAt: !3057)
!3062 = !DILocation(line: 93, column: 20, scope: !2904, inlinedAt: !3050)
!3063 = !DILocation(line: 93, column: 9, scope: !2904, inlinedAt: !3050)
!3064 = !DILocation(line: 0, scope: !2926, inlinedAt: !3065)
!3065 = distinct !DILocation(line: 92, column: 14, scope: !2904, inlinedAt: !3050)
!3066 = !DILocation(line: 73, column: 17, scope: !2926, inlinedAt: !3065)
!3067 = !DILocation(line: 73, column: 29, scope: !2926, inlinedAt: !3065)
!3068 = !DILocation(line: 73, column: 52, scope: !2926, inlinedAt: !3065)
!3069 = !DILocation(line: 73, column: 39, scope: !2926, inlinedAt: !3065)
!3070 = !DILocation(line: 73, column: 3, scope: !2926, inlinedAt: !3065)
!3071 = !DILocation(line: 74, column: 12, scope: !2926, inlinedAt: !3065)
!3072 = distinct !{!3072, !3070, !3073, !304}
!3073 = !DILocation(line: 74, column: 15, scope: !2926, inlinedAt: !3065)
!3074 = !DILocation(line: 75, column: 14, scope: !2926, inlinedAt: !3065)
!3075 = !DILocation(line: 75, column: 7, scope: !2926, inlinedAt: !3065)
!3076 = !DILocation(line: 76, column: 5, scope: !2926, inlinedAt: !3065)
!3077 = !DILocation(line: 77, column: 30, scope: !2926, inlinedAt: !3065)
!3078 = !DILocation(line: 77, column: 16, scope: !2926, inlinedAt: !3065)
!3079 = !DILocation(line: 78, column: 8, scope: !2926, inlinedAt: !3065)
!3080 = !DILocation(line: 78, column: 7, scope: !2926, inlinedAt: !3065)
!3081 = !DILocation(line: 80, column: 38, scope: !2926, inlinedAt: !3065)
!3082 = !DILocation(line: 81, column: 3, scope: !2926, inlinedAt: !3065)
!3083 = !DILocation(line: 96, column: 7, scope: !2904, inlinedAt: !3050)
!3084 = !DILocation(line: 97, column: 72, scope: !2904, inlinedAt: !3050)
!3085 = !DILocation(line: 97, column: 14, scope: !2904, inlinedAt: !3050)
!3086 = !DILocation(line: 98, column: 3, scope: !2904, inlinedAt: !3050)
!3087 = distinct !{!3087, !3051, !3086, !304}
!3088 = !DILocation(line: 99, column: 10, scope: !2904, inlinedAt: !3050)
!3089 = !DILocation(line: 99, column: 3, scope: !2904, inlinedAt: !3050)
!3090 = !DILocation(line: 108, column: 10, scope: !3000, inlinedAt: !3048)
!3091 = !DILocation(line: 108, column: 19, scope: !3000, inlinedAt: !3048)
!3092 = !DILocation(line: 111, column: 73, scope: !3046)
!3093 = distinct !DISubprogram(name: "omp_free", scope: !2867, file: !2867, line: 113, type: !10, scopeLine: 113, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3094 = !DILocation(line: 38, column: 10, scope: !3095, inlinedAt: !3096)
!3095 = distinct !DISubprogram(name: "find_pool_header", scope: !2867, file: !2867, line: 37, type: !10, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3096 = distinct !DILocation(line: 114, column: 32, scope: !3093)
!3097 = !DILocation(line: 38, column: 28, scope: !3095, inlinedAt: !3096)
!3098 = !DILocation(line: 115, column: 7, scope: !3093)
!3099 = !DILocation(line: 116, column: 33, scope: !3093)
!3100 = !{!3101, !51, i64 8}
!3101 = !{!"pool_header", !51, i64 0, !51, i64 8, !610, i64 16}
!3102 = !DILocation(line: 116, column: 44, scope: !3093)
!3103 = !DILocation(line: 116, column: 63, scope: !3093)
!3104 = !{!3101, !610, i64 16}
!3105 = !DILocation(line: 116, column: 5, scope: !3093)
!3106 = !DILocation(line: 117, column: 25, scope: !3093)
!3107 = !{!3101, !51, i64 0}
!3108 = !DILocation(line: 117, column: 8, scope: !3093)
!3109 = !DILocation(line: 117, column: 3, scope: !3093)
!3110 = !DILocation(line: 118, column: 1, scope: !3093)
!3111 = distinct !DISubprogram(name: "omp_realloc", scope: !2867, file: !2867, line: 121, type: !10, scopeLine: 121, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3112 = !DILocation(line: 38, column: 10, scope: !3095, inlinedAt: !3113)
!3113 = distinct !DILocation(line: 122, column: 32, scope: !3111)
!3114 = !DILocation(line: 38, column: 28, scope: !3095, inlinedAt: !3113)
!3115 = !DILocation(line: 123, column: 7, scope: !3111)
!3116 = !DILocation(line: 123, column: 14, scope: !3111)
!3117 = !DILocation(line: 124, column: 5, scope: !3111)
!3118 = !DILocation(line: 125, column: 42, scope: !3111)
!3119 = !DILocation(line: 125, column: 60, scope: !3111)
!3120 = !DILocation(line: 125, column: 91, scope: !3111)
!3121 = !DILocation(line: 125, column: 72, scope: !3111)
!3122 = !DILocation(line: 125, column: 35, scope: !3111)
!3123 = !DILocation(line: 85, column: 7, scope: !2904, inlinedAt: !3124)
!3124 = distinct !DILocation(line: 102, column: 57, scope: !2902, inlinedAt: !3125)
!3125 = distinct !DILocation(line: 125, column: 19, scope: !3111)
!3126 = !DILocation(line: 87, column: 17, scope: !2904, inlinedAt: !3124)
!3127 = !DILocation(line: 87, column: 3, scope: !2904, inlinedAt: !3124)
!3128 = !DILocation(line: 88, column: 35, scope: !2904, inlinedAt: !3124)
!3129 = !DILocation(line: 89, column: 20, scope: !2904, inlinedAt: !3124)
!3130 = !DILocation(line: 89, column: 30, scope: !2904, inlinedAt: !3124)
!3131 = !DILocation(line: 89, column: 9, scope: !2904, inlinedAt: !3124)
!3132 = !DILocation(line: 63, column: 55, scope: !2916, inlinedAt: !3133)
!3133 = distinct !DILocation(line: 91, column: 9, scope: !2904, inlinedAt: !3124)
!3134 = !DILocation(line: 63, column: 24, scope: !2916, inlinedAt: !3133)
!3135 = !DILocation(line: 64, column: 12, scope: !2916, inlinedAt: !3133)
!3136 = !DILocation(line: 64, column: 36, scope: !2916, inlinedAt: !3133)
!3137 = !DILocation(line: 66, column: 3, scope: !2916, inlinedAt: !3133)
!3138 = !DILocation(line: 93, column: 20, scope: !2904, inlinedAt: !3124)
!3139 = !DILocation(line: 93, column: 9, scope: !2904, inlinedAt: !3124)
!3140 = !DILocation(line: 0, scope: !2926, inlinedAt: !3141)
!3141 = distinct !DILocation(line: 92, column: 14, scope: !2904, inlinedAt: !3124)
!3142 = !DILocation(line: 73, column: 17, scope: !2926, inlinedAt: !3141)
!3143 = !DILocation(line: 73, column: 29, scope: !2926, inlinedAt: !3141)
!3144 = !DILocation(line: 73, column: 52, scope: !2926, inlinedAt: !3141)
!3145 = !DILocation(line: 73, column: 39, scope: !2926, inlinedAt: !3141)
!3146 = !DILocation(line: 73, column: 3, scope: !2926, inlinedAt: !3141)
!3147 = !DILocation(line: 74, column: 12, scope: !2926, inlinedAt: !3141)
!3148 = distinct !{!3148, !3146, !3149, !304}
!3149 = !DILocation(line: 74, column: 15, scope: !2926, inlinedAt: !3141)
!3150 = !DILocation(line: 75, column: 14, scope: !2926, inlinedAt: !3141)
!3151 = !DILocation(line: 75, column: 7, scope: !2926, inlinedAt: !3141)
!3152 = !DILocation(line: 76, column: 5, scope: !2926, inlinedAt: !3141)
!3153 = !DILocation(line: 77, column: 30, scope: !2926, inlinedAt: !3141)
!3154 = !DILocation(line: 77, column: 16, scope: !2926, inlinedAt: !3141)
!3155 = !DILocation(line: 78, column: 8, scope: !2926, inlinedAt: !3141)
!3156 = !DILocation(line: 78, column: 7, scope: !2926, inlinedAt: !3141)
!3157 = !DILocation(line: 80, column: 38, scope: !2926, inlinedAt: !3141)
!3158 = !DILocation(line: 81, column: 3, scope: !2926, inlinedAt: !3141)
!3159 = !DILocation(line: 96, column: 7, scope: !2904, inlinedAt: !3124)
!3160 = !DILocation(line: 97, column: 72, scope: !2904, inlinedAt: !3124)
!3161 = !DILocation(line: 97, column: 14, scope: !2904, inlinedAt: !3124)
!3162 = !DILocation(line: 98, column: 3, scope: !2904, inlinedAt: !3124)
!3163 = distinct !{!3163, !3127, !3162, !304}
!3164 = !DILocation(line: 99, column: 10, scope: !2904, inlinedAt: !3124)
!3165 = !DILocation(line: 99, column: 3, scope: !2904, inlinedAt: !3124)
!3166 = !DILocation(line: 126, column: 7, scope: !3111)
!3167 = !DILocation(line: 126, column: 15, scope: !3111)
!3168 = !DILocation(line: 127, column: 54, scope: !3111)
!3169 = !DILocation(line: 127, column: 39, scope: !3111)
!3170 = !DILocation(line: 127, column: 5, scope: !3111)
!3171 = !DILocation(line: 128, column: 15, scope: !3111)
!3172 = !DILocation(line: 115, column: 7, scope: !3093, inlinedAt: !3173)
!3173 = distinct !DILocation(line: 129, column: 5, scope: !3111)
!3174 = !DILocation(line: 116, column: 33, scope: !3093, inlinedAt: !3173)
!3175 = !DILocation(line: 116, column: 44, scope: !3093, inlinedAt: !3173)
!3176 = !DILocation(line: 116, column: 63, scope: !3093, inlinedAt: !3173)
!3177 = !DILocation(line: 116, column: 5, scope: !3093, inlinedAt: !3173)
!3178 = !DILocation(line: 117, column: 25, scope: !3093, inlinedAt: !3173)
!3179 = !DILocation(line: 117, column: 8, scope: !3093, inlinedAt: !3173)
!3180 = !DILocation(line: 117, column: 3, scope: !3093, inlinedAt: !3173)
!3181 = !DILocation(line: 129, column: 5, scope: !3111)
!3182 = !DILocation(line: 130, column: 3, scope: !3111)
!3183 = !DISubprogram(name: "__wavesan_unsupported", scope: !31, file: !31, line: 95, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!3184 = distinct !DISubprogram(name: "omp_set_default_allocator", scope: !2867, file: !2867, line: 134, type: !10, scopeLine: 134, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3185 = !DILocation(line: 135, column: 14, scope: !3184)
!3186 = !DILocation(line: 135, column: 7, scope: !3184)
!3187 = !DILocation(line: 136, column: 5, scope: !3184)
!3188 = !DILocation(line: 137, column: 43, scope: !3184)
!3189 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !3190)
!3190 = distinct !DILocation(line: 137, column: 12, scope: !3184)
!3191 = !DILocation(line: 137, column: 25, scope: !3184)
!3192 = !DILocation(line: 138, column: 1, scope: !3184)
!3193 = distinct !DISubprogram(name: "omp_get_default_allocator", scope: !2867, file: !2867, line: 140, type: !10, scopeLine: 140, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3194 = !DILocation(line: 20, column: 44, scope: !55, inlinedAt: !3195)
!3195 = distinct !DILocation(line: 140, column: 61, scope: !3193)
!3196 = !DILocation(line: 140, column: 74, scope: !3193)
!3197 = !DILocation(line: 140, column: 52, scope: !3193)
!3198 = !DILocation(line: 140, column: 45, scope: !3193)
!3199 = distinct !DISubprogram(name: "__kmpc_alloc", scope: !2867, file: !2867, line: 142, type: !10, scopeLine: 142, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3200 = !DILocation(line: 85, column: 12, scope: !2904, inlinedAt: !3201)
!3201 = distinct !DILocation(line: 102, column: 57, scope: !2902, inlinedAt: !3202)
!3202 = distinct !DILocation(line: 142, column: 85, scope: !3199)
!3203 = !DILocation(line: 85, column: 7, scope: !2904, inlinedAt: !3201)
!3204 = !DILocation(line: 87, column: 17, scope: !2904, inlinedAt: !3201)
!3205 = !DILocation(line: 87, column: 3, scope: !2904, inlinedAt: !3201)
!3206 = !DILocation(line: 88, column: 35, scope: !2904, inlinedAt: !3201)
!3207 = !DILocation(line: 89, column: 20, scope: !2904, inlinedAt: !3201)
!3208 = !DILocation(line: 89, column: 30, scope: !2904, inlinedAt: !3201)
!3209 = !DILocation(line: 89, column: 9, scope: !2904, inlinedAt: !3201)
!3210 = !DILocation(line: 63, column: 55, scope: !2916, inlinedAt: !3211)
!3211 = distinct !DILocation(line: 91, column: 9, scope: !2904, inlinedAt: !3201)
!3212 = !DILocation(line: 63, column: 24, scope: !2916, inlinedAt: !3211)
!3213 = !DILocation(line: 64, column: 12, scope: !2916, inlinedAt: !3211)
!3214 = !DILocation(line: 64, column: 36, scope: !2916, inlinedAt: !3211)
!3215 = !DILocation(line: 66, column: 3, scope: !2916, inlinedAt: !3211)
!3216 = !DILocation(line: 93, column: 20, scope: !2904, inlinedAt: !3201)
!3217 = !DILocation(line: 93, column: 9, scope: !2904, inlinedAt: !3201)
!3218 = !DILocation(line: 0, scope: !2926, inlinedAt: !3219)
!3219 = distinct !DILocation(line: 92, column: 14, scope: !2904, inlinedAt: !3201)
!3220 = !DILocation(line: 73, column: 17, scope: !2926, inlinedAt: !3219)
!3221 = !DILocation(line: 73, column: 29, scope: !2926, inlinedAt: !3219)
!3222 = !DILocation(line: 73, column: 52, scope: !2926, inlinedAt: !3219)
!3223 = !DILocation(line: 73, column: 39, scope: !2926, inlinedAt: !3219)
!3224 = !DILocation(line: 73, column: 3, scope: !2926, inlinedAt: !3219)
!3225 = !DILocation(line: 74, column: 12, scope: !2926, inlinedAt: !3219)
!3226 = distinct !{!3226, !3224, !3227, !304}
!3227 = !DILocation(line: 74, column: 15, scope: !2926, inlinedAt: !3219)
!3228 = !DILocation(line: 75, column: 14, scope: !2926, inlinedAt: !3219)
!3229 = !DILocation(line: 75, column: 7, scope: !2926, inlinedAt: !3219)
!3230 = !DILocation(line: 76, column: 5, scope: !2926, inlinedAt: !3219)
!3231 = !DILocation(line: 77, column: 30, scope: !2926, inlinedAt: !3219)
!3232 = !DILocation(line: 77, column: 16, scope: !2926, inlinedAt: !3219)
!3233 = !DILocation(line: 78, column: 8, scope: !2926, inlinedAt: !3219)
!3234 = !DILocation(line: 78, column: 7, scope: !2926, inlinedAt: !3219)
!3235 = !DILocation(line: 80, column: 38, scope: !2926, inlinedAt: !3219)
!3236 = !DILocation(line: 81, column: 3, scope: !2926, inlinedAt: !3219)
!3237 = !DILocation(line: 96, column: 7, scope: !2904, inlinedAt: !3201)
!3238 = !DILocation(line: 97, column: 72, scope: !2904, inlinedAt: !3201)
!3239 = !DILocation(line: 97, column: 14, scope: !2904, inlinedAt: !3201)
!3240 = !DILocation(line: 98, column: 3, scope: !2904, inlinedAt: !3201)
!3241 = distinct !{!3241, !3205, !3240, !304}
!3242 = !DILocation(line: 99, column: 10, scope: !2904, inlinedAt: !3201)
!3243 = !DILocation(line: 99, column: 3, scope: !2904, inlinedAt: !3201)
!3244 = !DILocation(line: 142, column: 78, scope: !3199)
!3245 = distinct !DISubprogram(name: "__kmpc_free", scope: !2867, file: !2867, line: 143, type: !10, scopeLine: 143, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3246 = !DILocation(line: 38, column: 10, scope: !3095, inlinedAt: !3247)
!3247 = distinct !DILocation(line: 114, column: 32, scope: !3093, inlinedAt: !3248)
!3248 = distinct !DILocation(line: 143, column: 75, scope: !3245)
!3249 = !DILocation(line: 38, column: 28, scope: !3095, inlinedAt: !3247)
!3250 = !DILocation(line: 115, column: 7, scope: !3093, inlinedAt: !3248)
!3251 = !DILocation(line: 116, column: 33, scope: !3093, inlinedAt: !3248)
!3252 = !DILocation(line: 116, column: 44, scope: !3093, inlinedAt: !3248)
!3253 = !DILocation(line: 116, column: 63, scope: !3093, inlinedAt: !3248)
!3254 = !DILocation(line: 116, column: 5, scope: !3093, inlinedAt: !3248)
!3255 = !DILocation(line: 117, column: 25, scope: !3093, inlinedAt: !3248)
!3256 = !DILocation(line: 117, column: 8, scope: !3093, inlinedAt: !3248)
!3257 = !DILocation(line: 117, column: 3, scope: !3093, inlinedAt: !3248)
!3258 = !DILocation(line: 143, column: 101, scope: !3245)
!3259 = distinct !DISubprogram(name: "__kmpc_destroy_allocator", scope: !2867, file: !2867, line: 144, type: !10, scopeLine: 144, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3260 = !DILocation(line: 58, column: 14, scope: !2897, inlinedAt: !3261)
!3261 = distinct !DILocation(line: 144, column: 74, scope: !3259)
!3262 = !DILocation(line: 58, column: 7, scope: !2897, inlinedAt: !3261)
!3263 = !DILocation(line: 59, column: 5, scope: !2897, inlinedAt: !3261)
!3264 = !DILocation(line: 144, column: 105, scope: !3259)
!3265 = distinct !DISubprogram(name: "__kmpc_aligned_alloc", scope: !2867, file: !2867, line: 146, type: !10, scopeLine: 146, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3266 = !DILocation(line: 85, column: 12, scope: !2904, inlinedAt: !3267)
!3267 = distinct !DILocation(line: 103, column: 83, scope: !2955, inlinedAt: !3268)
!3268 = distinct !DILocation(line: 147, column: 10, scope: !3265)
!3269 = !DILocation(line: 85, column: 7, scope: !2904, inlinedAt: !3267)
!3270 = !DILocation(line: 87, column: 17, scope: !2904, inlinedAt: !3267)
!3271 = !DILocation(line: 87, column: 3, scope: !2904, inlinedAt: !3267)
!3272 = !DILocation(line: 88, column: 35, scope: !2904, inlinedAt: !3267)
!3273 = !DILocation(line: 89, column: 20, scope: !2904, inlinedAt: !3267)
!3274 = !DILocation(line: 89, column: 30, scope: !2904, inlinedAt: !3267)
!3275 = !DILocation(line: 89, column: 9, scope: !2904, inlinedAt: !3267)
!3276 = !DILocation(line: 63, column: 55, scope: !2916, inlinedAt: !3277)
!3277 = distinct !DILocation(line: 91, column: 9, scope: !2904, inlinedAt: !3267)
!3278 = !DILocation(line: 63, column: 24, scope: !2916, inlinedAt: !3277)
!3279 = !DILocation(line: 64, column: 12, scope: !2916, inlinedAt: !3277)
!3280 = !DILocation(line: 64, column: 36, scope: !2916, inlinedAt: !3277)
!3281 = !DILocation(line: 66, column: 3, scope: !2916, inlinedAt: !3277)
!3282 = !DILocation(line: 93, column: 20, scope: !2904, inlinedAt: !3267)
!3283 = !DILocation(line: 93, column: 9, scope: !2904, inlinedAt: !3267)
!3284 = !DILocation(line: 0, scope: !2926, inlinedAt: !3285)
!3285 = distinct !DILocation(line: 92, column: 14, scope: !2904, inlinedAt: !3267)
!3286 = !DILocation(line: 73, column: 17, scope: !2926, inlinedAt: !3285)
!3287 = !DILocation(line: 73, column: 29, scope: !2926, inlinedAt: !3285)
!3288 = !DILocation(line: 73, column: 52, scope: !2926, inlinedAt: !3285)
!3289 = !DILocation(line: 73, column: 39, scope: !2926, inlinedAt: !3285)
!3290 = !DILocation(line: 73, column: 3, scope: !2926, inlinedAt: !3285)
!3291 = !DILocation(line: 74, column: 12, scope: !2926, inlinedAt: !3285)
!3292 = distinct !{!3292, !3290, !3293, !304}
!3293 = !DILocation(line: 74, column: 15, scope: !2926, inlinedAt: !3285)
!3294 = !DILocation(line: 75, column: 14, scope: !2926, inlinedAt: !3285)
!3295 = !DILocation(line: 75, column: 7, scope: !2926, inlinedAt: !3285)
!3296 = !DILocation(line: 76, column: 5, scope: !2926, inlinedAt: !3285)
!3297 = !DILocation(line: 77, column: 30, scope: !2926, inlinedAt: !3285)
!3298 = !DILocation(line: 77, column: 16, scope: !2926, inlinedAt: !3285)
!3299 = !DILocation(line: 78, column: 8, scope: !2926, inlinedAt: !3285)
!3300 = !DILocation(line: 78, column: 7, scope: !2926, inlinedAt: !3285)
!3301 = !DILocation(line: 80, column: 38, scope: !2926, inlinedAt: !3285)
!3302 = !DILocation(line: 81, column: 3, scope: !2926, inlinedAt: !3285)
!3303 = !DILocation(line: 96, column: 7, scope: !2904, inlinedAt: !3267)
!3304 = !DILocation(line: 97, column: 72, scope: !2904, inlinedAt: !3267)
!3305 = !DILocation(line: 97, column: 14, scope: !2904, inlinedAt: !3267)
!3306 = !DILocation(line: 98, column: 3, scope: !2904, inlinedAt: !3267)
!3307 = distinct !{!3307, !3271, !3306, !304}
!3308 = !DILocation(line: 99, column: 10, scope: !2904, inlinedAt: !3267)
!3309 = !DILocation(line: 99, column: 3, scope: !2904, inlinedAt: !3267)
!3310 = !DILocation(line: 147, column: 3, scope: !3265)
!3311 = distinct !DISubprogram(name: "__kmpc_init_allocator", scope: !2867, file: !2867, line: 150, type: !10, scopeLine: 150, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3312 = !DILocation(line: 42, column: 33, scope: !2873, inlinedAt: !3313)
!3313 = distinct !DILocation(line: 151, column: 10, scope: !3311)
!3314 = !DILocation(line: 43, column: 16, scope: !2873, inlinedAt: !3313)
!3315 = !DILocation(line: 44, column: 50, scope: !2873, inlinedAt: !3313)
!3316 = !DILocation(line: 44, column: 3, scope: !2873, inlinedAt: !3313)
!3317 = !DILocation(line: 45, column: 16, scope: !2873, inlinedAt: !3313)
!3318 = !DILocation(line: 45, column: 22, scope: !2873, inlinedAt: !3313)
!3319 = !DILocation(line: 45, column: 9, scope: !2873, inlinedAt: !3313)
!3320 = !DILocation(line: 47, column: 20, scope: !2873, inlinedAt: !3313)
!3321 = !DILocation(line: 47, column: 5, scope: !2873, inlinedAt: !3313)
!3322 = !DILocation(line: 49, column: 62, scope: !2873, inlinedAt: !3313)
!3323 = !DILocation(line: 50, column: 60, scope: !2873, inlinedAt: !3313)
!3324 = !DILocation(line: 51, column: 80, scope: !2873, inlinedAt: !3313)
!3325 = !DILocation(line: 0, scope: !2873, inlinedAt: !3313)
!3326 = !DILocation(line: 44, column: 79, scope: !2873, inlinedAt: !3313)
!3327 = distinct !{!3327, !3316, !3328, !304}
!3328 = !DILocation(line: 53, column: 3, scope: !2873, inlinedAt: !3313)
!3329 = !DILocation(line: 54, column: 10, scope: !2873, inlinedAt: !3313)
!3330 = !DILocation(line: 151, column: 3, scope: !3311)
!3331 = distinct !DISubprogram(name: "__kmpc_get_dynamic_shared", scope: !2867, file: !2867, line: 155, type: !10, scopeLine: 155, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3332 = !DILocation(line: 155, column: 41, scope: !3331)
!3333 = distinct !DISubprogram(name: "omp_get_dyn_gprivate_size", scope: !2867, file: !2867, line: 166, type: !10, scopeLine: 166, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3334 = !DILocation(line: 163, column: 16, scope: !3335, inlinedAt: !3336)
!3335 = distinct !DISubprogram(name: "get_launch_environment", scope: !2867, file: !2867, line: 161, type: !10, scopeLine: 161, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3336 = distinct !DILocation(line: 166, column: 68, scope: !3333)
!3337 = !DILocation(line: 163, column: 11, scope: !3335, inlinedAt: !3336)
!3338 = !DILocation(line: 163, column: 23, scope: !3335, inlinedAt: !3336)
!3339 = !DILocation(line: 166, column: 94, scope: !3333)
!3340 = !{!2364, !48, i64 20}
!3341 = !DILocation(line: 166, column: 68, scope: !3333)
!3342 = !DILocation(line: 166, column: 61, scope: !3333)
!3343 = distinct !DISubprogram(name: "omp_get_dyn_gprivate_memspace", scope: !2867, file: !2867, line: 168, type: !10, scopeLine: 168, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3344 = !DILocation(line: 163, column: 16, scope: !3335, inlinedAt: !3345)
!3345 = distinct !DILocation(line: 169, column: 48, scope: !3343)
!3346 = !DILocation(line: 163, column: 11, scope: !3335, inlinedAt: !3345)
!3347 = !DILocation(line: 163, column: 23, scope: !3335, inlinedAt: !3345)
!3348 = !DILocation(line: 170, column: 19, scope: !3343)
!3349 = !DILocation(line: 170, column: 11, scope: !3343)
!3350 = !DILocation(line: 170, column: 10, scope: !3343)
!3351 = !DILocation(line: 170, column: 67, scope: !3343)
!3352 = !{!2364, !49, i64 24}
!3353 = !DILocation(line: 170, column: 76, scope: !3343)
!3354 = !DILocation(line: 170, column: 3, scope: !3343)
!3355 = distinct !DISubprogram(name: "omp_get_dyn_gprivate_nofb_ptr", scope: !2867, file: !2867, line: 173, type: !10, scopeLine: 173, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3356 = !DILocation(line: 163, column: 16, scope: !3335, inlinedAt: !3357)
!3357 = distinct !DILocation(line: 169, column: 48, scope: !3343, inlinedAt: !3358)
!3358 = distinct !DILocation(line: 174, column: 10, scope: !3355)
!3359 = !DILocation(line: 163, column: 11, scope: !3335, inlinedAt: !3357)
!3360 = !DILocation(line: 163, column: 23, scope: !3335, inlinedAt: !3357)
!3361 = !DILocation(line: 170, column: 19, scope: !3343, inlinedAt: !3358)
!3362 = !DILocation(line: 170, column: 11, scope: !3343, inlinedAt: !3358)
!3363 = !DILocation(line: 170, column: 10, scope: !3343, inlinedAt: !3358)
!3364 = !DILocation(line: 170, column: 67, scope: !3343, inlinedAt: !3358)
!3365 = !DILocation(line: 170, column: 76, scope: !3343, inlinedAt: !3358)
!3366 = !DILocation(line: 174, column: 10, scope: !3355)
!3367 = !DILocation(line: 174, column: 3, scope: !3355)
!3368 = distinct !DISubprogram(name: "omp_get_dyn_gprivate_ptr", scope: !2867, file: !2867, line: 177, type: !10, scopeLine: 177, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3369 = !DILocation(line: 163, column: 16, scope: !3335, inlinedAt: !3370)
!3370 = distinct !DILocation(line: 178, column: 48, scope: !3368)
!3371 = !DILocation(line: 163, column: 11, scope: !3335, inlinedAt: !3370)
!3372 = !DILocation(line: 163, column: 23, scope: !3335, inlinedAt: !3370)
!3373 = !DILocation(line: 179, column: 15, scope: !3368)
!3374 = !DILocation(line: 179, column: 24, scope: !3368)
!3375 = !DILocation(line: 179, column: 7, scope: !3368)
!3376 = !DILocation(line: 180, column: 20, scope: !3368)
!3377 = !{!2364, !51, i64 8}
!3378 = !DILocation(line: 21, column: 43, scope: !581, inlinedAt: !3379)
!3379 = distinct !DILocation(line: 180, column: 46, scope: !3368)
!3380 = !DILocation(line: 180, column: 38, scope: !3368)
!3381 = !DILocation(line: 180, column: 67, scope: !3368)
!3382 = !DILocation(line: 180, column: 59, scope: !3368)
!3383 = !DILocation(line: 180, column: 57, scope: !3368)
!3384 = !DILocation(line: 180, column: 36, scope: !3368)
!3385 = !DILocation(line: 180, column: 85, scope: !3368)
!3386 = !DILocation(line: 180, column: 5, scope: !3368)
!3387 = !DILocation(line: 170, column: 19, scope: !3343, inlinedAt: !3388)
!3388 = distinct !DILocation(line: 174, column: 10, scope: !3355, inlinedAt: !3389)
!3389 = distinct !DILocation(line: 181, column: 10, scope: !3368)
!3390 = !DILocation(line: 170, column: 11, scope: !3343, inlinedAt: !3388)
!3391 = !DILocation(line: 170, column: 10, scope: !3343, inlinedAt: !3388)
!3392 = !DILocation(line: 174, column: 10, scope: !3355, inlinedAt: !3389)
!3393 = !DILocation(line: 181, column: 3, scope: !3368)
!3394 = !DILocation(line: 0, scope: !3368)
!3395 = !DILocation(line: 182, column: 1, scope: !3368)
!3396 = distinct !DISubprogram(name: "ompx_thread_id", scope: !3397, file: !3397, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3397 = !DIFile(filename: "devrt/kernel_language.c", directory: ".", checksumkind: CSK_MD5, checksum: "aa93de2735a0ab0339d05334959a7fb0")
!3398 = !DILocation(line: 7, column: 39, scope: !3396)
!3399 = !DILocation(line: 7, column: 32, scope: !3396)
!3400 = distinct !DISubprogram(name: "ompx_block_id", scope: !3397, file: !3397, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3401 = !DILocation(line: 8, column: 38, scope: !3400)
!3402 = !DILocation(line: 8, column: 31, scope: !3400)
!3403 = distinct !DISubprogram(name: "ompx_block_dim", scope: !3397, file: !3397, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3404 = !DILocation(line: 9, column: 39, scope: !3403)
!3405 = !DILocation(line: 9, column: 32, scope: !3403)
!3406 = distinct !DISubprogram(name: "ompx_grid_dim", scope: !3397, file: !3397, line: 10, type: !10, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3407 = !DILocation(line: 10, column: 38, scope: !3406)
!3408 = !DILocation(line: 9, column: 39, scope: !3403, inlinedAt: !3409)
!3409 = distinct !DILocation(line: 10, column: 87, scope: !3406)
!3410 = !DILocation(line: 10, column: 85, scope: !3406)
!3411 = !DILocation(line: 10, column: 31, scope: !3406)
!3412 = distinct !DISubprogram(name: "ompx_sync_block", scope: !3397, file: !3397, line: 33, type: !10, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3413 = !DILocation(line: 21, column: 33, scope: !3414, inlinedAt: !3415)
!3414 = distinct !DISubprogram(name: "release_before_barrier", scope: !3397, file: !3397, line: 19, type: !10, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3415 = distinct !DILocation(line: 33, column: 43, scope: !3412)
!3416 = !DILocation(line: 22, column: 5, scope: !3414, inlinedAt: !3415)
!3417 = !DILocation(line: 33, column: 74, scope: !3412)
!3418 = !DILocation(line: 28, column: 13, scope: !3419, inlinedAt: !3420)
!3419 = distinct !DISubprogram(name: "acquire_after_barrier", scope: !3397, file: !3397, line: 26, type: !10, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3420 = distinct !DILocation(line: 33, column: 98, scope: !3412)
!3421 = !DILocation(line: 28, column: 33, scope: !3419, inlinedAt: !3420)
!3422 = !DILocation(line: 29, column: 5, scope: !3419, inlinedAt: !3420)
!3423 = !DILocation(line: 33, column: 128, scope: !3412)
!3424 = distinct !DISubprogram(name: "ompx_sync_block_acq_rel", scope: !3397, file: !3397, line: 34, type: !10, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3425 = !DILocation(line: 34, column: 38, scope: !3424)
!3426 = !DILocation(line: 34, column: 57, scope: !3424)
!3427 = distinct !DISubprogram(name: "ompx_sync_block_divergent", scope: !3397, file: !3397, line: 35, type: !10, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3428 = !DILocation(line: 21, column: 33, scope: !3414, inlinedAt: !3429)
!3429 = distinct !DILocation(line: 35, column: 45, scope: !3427)
!3430 = !DILocation(line: 22, column: 5, scope: !3414, inlinedAt: !3429)
!3431 = !DILocation(line: 35, column: 76, scope: !3427)
!3432 = !DILocation(line: 28, column: 13, scope: !3419, inlinedAt: !3433)
!3433 = distinct !DILocation(line: 35, column: 92, scope: !3427)
!3434 = !DILocation(line: 28, column: 33, scope: !3419, inlinedAt: !3433)
!3435 = !DILocation(line: 29, column: 5, scope: !3419, inlinedAt: !3433)
!3436 = !DILocation(line: 35, column: 122, scope: !3427)
!3437 = distinct !DISubprogram(name: "ompx_ballot_sync", scope: !3397, file: !3397, line: 37, type: !10, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3438 = !DILocation(line: 37, column: 79, scope: !3437)
!3439 = !DILocation(line: 25, column: 72, scope: !3440, inlinedAt: !3441)
!3440 = distinct !DISubprogram(name: "get_votes", scope: !20, file: !20, line: 25, type: !10, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3441 = distinct !DILocation(line: 37, column: 62, scope: !3437)
!3442 = !DILocation(line: 25, column: 106, scope: !3440, inlinedAt: !3441)
!3443 = !DILocation(line: 37, column: 55, scope: !3437)
!3444 = distinct !DISubprogram(name: "ompx_shfl_down_sync_i", scope: !3397, file: !3397, line: 40, type: !10, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3445 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3446)
!3446 = distinct !DILocation(line: 41, column: 16, scope: !3444)
!3447 = !DILocation(line: 9, column: 39, scope: !3403, inlinedAt: !3448)
!3448 = distinct !DILocation(line: 41, column: 36, scope: !3444)
!3449 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3450)
!3450 = distinct !DILocation(line: 41, column: 57, scope: !3444)
!3451 = !DILocation(line: 9, column: 39, scope: !3403, inlinedAt: !3452)
!3452 = distinct !DILocation(line: 41, column: 77, scope: !3444)
!3453 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3454)
!3454 = distinct !DILocation(line: 41, column: 97, scope: !3444)
!3455 = !DILocation(line: 41, column: 95, scope: !3444)
!3456 = !DILocation(line: 41, column: 75, scope: !3444)
!3457 = !DILocation(line: 41, column: 54, scope: !3444)
!3458 = !DILocation(line: 41, column: 34, scope: !3444)
!3459 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !3460)
!3460 = distinct !DILocation(line: 42, column: 24, scope: !3444)
!3461 = !DILocation(line: 42, column: 36, scope: !3444)
!3462 = !DILocation(line: 42, column: 21, scope: !3444)
!3463 = !DILocation(line: 43, column: 81, scope: !3444)
!3464 = !DILocation(line: 43, column: 72, scope: !3444)
!3465 = !DILocation(line: 43, column: 64, scope: !3444)
!3466 = !DILocation(line: 43, column: 45, scope: !3444)
!3467 = !DILocation(line: 43, column: 38, scope: !3444)
!3468 = !DILocation(line: 44, column: 41, scope: !2239, inlinedAt: !3469)
!3469 = distinct !DILocation(line: 43, column: 10, scope: !3444)
!3470 = !DILocation(line: 44, column: 10, scope: !2239, inlinedAt: !3469)
!3471 = !DILocation(line: 43, column: 3, scope: !3444)
!3472 = distinct !DISubprogram(name: "ompx_shfl_down_sync_l", scope: !3397, file: !3397, line: 46, type: !10, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3473 = !DILocation(line: 47, column: 47, scope: !3472)
!3474 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3475)
!3475 = distinct !DILocation(line: 41, column: 16, scope: !3444, inlinedAt: !3476)
!3476 = distinct !DILocation(line: 47, column: 18, scope: !3472)
!3477 = !DILocation(line: 9, column: 39, scope: !3403, inlinedAt: !3478)
!3478 = distinct !DILocation(line: 41, column: 36, scope: !3444, inlinedAt: !3476)
!3479 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3480)
!3480 = distinct !DILocation(line: 41, column: 57, scope: !3444, inlinedAt: !3476)
!3481 = !DILocation(line: 9, column: 39, scope: !3403, inlinedAt: !3482)
!3482 = distinct !DILocation(line: 41, column: 77, scope: !3444, inlinedAt: !3476)
!3483 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3484)
!3484 = distinct !DILocation(line: 41, column: 97, scope: !3444, inlinedAt: !3476)
!3485 = !DILocation(line: 41, column: 95, scope: !3444, inlinedAt: !3476)
!3486 = !DILocation(line: 41, column: 75, scope: !3444, inlinedAt: !3476)
!3487 = !DILocation(line: 41, column: 54, scope: !3444, inlinedAt: !3476)
!3488 = !DILocation(line: 41, column: 34, scope: !3444, inlinedAt: !3476)
!3489 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !3490)
!3490 = distinct !DILocation(line: 42, column: 24, scope: !3444, inlinedAt: !3476)
!3491 = !DILocation(line: 42, column: 36, scope: !3444, inlinedAt: !3476)
!3492 = !DILocation(line: 42, column: 21, scope: !3444, inlinedAt: !3476)
!3493 = !DILocation(line: 43, column: 81, scope: !3444, inlinedAt: !3476)
!3494 = !DILocation(line: 43, column: 72, scope: !3444, inlinedAt: !3476)
!3495 = !DILocation(line: 43, column: 64, scope: !3444, inlinedAt: !3476)
!3496 = !DILocation(line: 43, column: 45, scope: !3444, inlinedAt: !3476)
!3497 = !DILocation(line: 43, column: 38, scope: !3444, inlinedAt: !3476)
!3498 = !DILocation(line: 44, column: 41, scope: !2239, inlinedAt: !3499)
!3499 = distinct !DILocation(line: 43, column: 10, scope: !3444, inlinedAt: !3476)
!3500 = !DILocation(line: 44, column: 10, scope: !2239, inlinedAt: !3499)
!3501 = !DILocation(line: 48, column: 55, scope: !3472)
!3502 = !DILocation(line: 48, column: 49, scope: !3472)
!3503 = !DILocation(line: 44, column: 10, scope: !2239, inlinedAt: !3504)
!3504 = distinct !DILocation(line: 43, column: 10, scope: !3444, inlinedAt: !3505)
!3505 = distinct !DILocation(line: 48, column: 20, scope: !3472)
!3506 = !DILocation(line: 48, column: 10, scope: !3472)
!3507 = !DILocation(line: 48, column: 77, scope: !3472)
!3508 = !DILocation(line: 48, column: 85, scope: !3472)
!3509 = !DILocation(line: 48, column: 83, scope: !3472)
!3510 = !DILocation(line: 48, column: 3, scope: !3472)
!3511 = distinct !DISubprogram(name: "ompx_shfl_down_sync_f", scope: !3397, file: !3397, line: 51, type: !10, scopeLine: 51, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3512 = !DILocation(line: 53, column: 49, scope: !3511)
!3513 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3514)
!3514 = distinct !DILocation(line: 41, column: 16, scope: !3444, inlinedAt: !3515)
!3515 = distinct !DILocation(line: 53, column: 15, scope: !3511)
!3516 = !DILocation(line: 9, column: 39, scope: !3403, inlinedAt: !3517)
!3517 = distinct !DILocation(line: 41, column: 36, scope: !3444, inlinedAt: !3515)
!3518 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3519)
!3519 = distinct !DILocation(line: 41, column: 57, scope: !3444, inlinedAt: !3515)
!3520 = !DILocation(line: 9, column: 39, scope: !3403, inlinedAt: !3521)
!3521 = distinct !DILocation(line: 41, column: 77, scope: !3444, inlinedAt: !3515)
!3522 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3523)
!3523 = distinct !DILocation(line: 41, column: 97, scope: !3444, inlinedAt: !3515)
!3524 = !DILocation(line: 41, column: 95, scope: !3444, inlinedAt: !3515)
!3525 = !DILocation(line: 41, column: 75, scope: !3444, inlinedAt: !3515)
!3526 = !DILocation(line: 41, column: 54, scope: !3444, inlinedAt: !3515)
!3527 = !DILocation(line: 41, column: 34, scope: !3444, inlinedAt: !3515)
!3528 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !3529)
!3529 = distinct !DILocation(line: 42, column: 24, scope: !3444, inlinedAt: !3515)
!3530 = !DILocation(line: 42, column: 36, scope: !3444, inlinedAt: !3515)
!3531 = !DILocation(line: 42, column: 21, scope: !3444, inlinedAt: !3515)
!3532 = !DILocation(line: 43, column: 81, scope: !3444, inlinedAt: !3515)
!3533 = !DILocation(line: 43, column: 72, scope: !3444, inlinedAt: !3515)
!3534 = !DILocation(line: 43, column: 64, scope: !3444, inlinedAt: !3515)
!3535 = !DILocation(line: 43, column: 45, scope: !3444, inlinedAt: !3515)
!3536 = !DILocation(line: 43, column: 38, scope: !3444, inlinedAt: !3515)
!3537 = !DILocation(line: 44, column: 41, scope: !2239, inlinedAt: !3538)
!3538 = distinct !DILocation(line: 43, column: 10, scope: !3444, inlinedAt: !3515)
!3539 = !DILocation(line: 44, column: 10, scope: !2239, inlinedAt: !3538)
!3540 = !DILocation(line: 53, column: 13, scope: !3511)
!3541 = !DILocation(line: 54, column: 3, scope: !3511)
!3542 = distinct !DISubprogram(name: "ompx_shfl_down_sync_d", scope: !3397, file: !3397, line: 57, type: !10, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3543 = !DILocation(line: 59, column: 49, scope: !3542)
!3544 = !DILocation(line: 47, column: 47, scope: !3472, inlinedAt: !3545)
!3545 = distinct !DILocation(line: 59, column: 15, scope: !3542)
!3546 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3547)
!3547 = distinct !DILocation(line: 41, column: 16, scope: !3444, inlinedAt: !3548)
!3548 = distinct !DILocation(line: 47, column: 18, scope: !3472, inlinedAt: !3545)
!3549 = !DILocation(line: 9, column: 39, scope: !3403, inlinedAt: !3550)
!3550 = distinct !DILocation(line: 41, column: 36, scope: !3444, inlinedAt: !3548)
!3551 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3552)
!3552 = distinct !DILocation(line: 41, column: 57, scope: !3444, inlinedAt: !3548)
!3553 = !DILocation(line: 9, column: 39, scope: !3403, inlinedAt: !3554)
!3554 = distinct !DILocation(line: 41, column: 77, scope: !3444, inlinedAt: !3548)
!3555 = !DILocation(line: 7, column: 39, scope: !3396, inlinedAt: !3556)
!3556 = distinct !DILocation(line: 41, column: 97, scope: !3444, inlinedAt: !3548)
!3557 = !DILocation(line: 41, column: 95, scope: !3444, inlinedAt: !3548)
!3558 = !DILocation(line: 41, column: 75, scope: !3444, inlinedAt: !3548)
!3559 = !DILocation(line: 41, column: 54, scope: !3444, inlinedAt: !3548)
!3560 = !DILocation(line: 41, column: 34, scope: !3444, inlinedAt: !3548)
!3561 = !DILocation(line: 24, column: 44, scope: !35, inlinedAt: !3562)
!3562 = distinct !DILocation(line: 42, column: 24, scope: !3444, inlinedAt: !3548)
!3563 = !DILocation(line: 42, column: 36, scope: !3444, inlinedAt: !3548)
!3564 = !DILocation(line: 42, column: 21, scope: !3444, inlinedAt: !3548)
!3565 = !DILocation(line: 43, column: 81, scope: !3444, inlinedAt: !3548)
!3566 = !DILocation(line: 43, column: 72, scope: !3444, inlinedAt: !3548)
!3567 = !DILocation(line: 43, column: 64, scope: !3444, inlinedAt: !3548)
!3568 = !DILocation(line: 43, column: 45, scope: !3444, inlinedAt: !3548)
!3569 = !DILocation(line: 43, column: 38, scope: !3444, inlinedAt: !3548)
!3570 = !DILocation(line: 44, column: 41, scope: !2239, inlinedAt: !3571)
!3571 = distinct !DILocation(line: 43, column: 10, scope: !3444, inlinedAt: !3548)
!3572 = !DILocation(line: 44, column: 10, scope: !2239, inlinedAt: !3571)
!3573 = !DILocation(line: 48, column: 55, scope: !3472, inlinedAt: !3545)
!3574 = !DILocation(line: 48, column: 49, scope: !3472, inlinedAt: !3545)
!3575 = !DILocation(line: 44, column: 10, scope: !2239, inlinedAt: !3576)
!3576 = distinct !DILocation(line: 43, column: 10, scope: !3444, inlinedAt: !3577)
!3577 = distinct !DILocation(line: 48, column: 20, scope: !3472, inlinedAt: !3545)
!3578 = !DILocation(line: 48, column: 10, scope: !3472, inlinedAt: !3545)
!3579 = !DILocation(line: 48, column: 77, scope: !3472, inlinedAt: !3545)
!3580 = !DILocation(line: 48, column: 85, scope: !3472, inlinedAt: !3545)
!3581 = !DILocation(line: 48, column: 83, scope: !3472, inlinedAt: !3545)
!3582 = !DILocation(line: 59, column: 13, scope: !3542)
!3583 = !DILocation(line: 60, column: 3, scope: !3542)
!3584 = !DISubprogram(name: "__wavesan_compiler_fault", scope: !31, file: !31, line: 96, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!3585 = !DISubprogram(name: "__wavesan_abort", scope: !31, file: !31, line: 94, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
