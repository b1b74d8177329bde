; ModuleID = 'tracer/devrt/src/runtime.c'
source_filename = "tracer/devrt/src/runtime.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.team_state = type { i32, i32, i32, ptr, ptr }
%struct.team_counters = type { [2 x i32], i32 }
%struct.task_settings = type { i32, i16, i8, i8 }
%struct.launch_environment_23 = type { ptr, ptr, i32, i32, i8 }
%struct.trait = type { i32, i64 }

@team = dso_local local_unnamed_addr addrspace(3) global %struct.team_state undef, align 8
@counters = dso_local addrspace(3) global %struct.team_counters undef, align 4
@serial_depth = dso_local local_unnamed_addr addrspace(3) global [1088 x i32] undef, align 4
@ordered_before = dso_local local_unnamed_addr addrspace(3) global [1088 x i32] undef, align 4
@settings = dso_local local_unnamed_addr addrspace(3) global [1088 x %struct.task_settings] undef, align 8
@short_argument_list = internal addrspace(3) global [64 x ptr] undef, align 8
@shared_arguments = internal unnamed_addr addrspace(3) global ptr undef, align 8
@dispatches = internal unnamed_addr addrspace(3) global [1088 x ptr] undef, align 8
@.str = private unnamed_addr constant [66 x i8] c"omp_realloc of memory from an allocator without a pool_size trait\00", align 1
@.str1 = private unnamed_addr constant [75 x i8] c"omp_set_default_allocator with an allocator that OpenMP does not predefine\00", align 1
@dynamic_lds = external dso_local addrspace(3) global [0 x i8], align 1
@.str2 = private unnamed_addr constant [90 x i8] c"a parallel region that captures more than 64 variables, and is serialized or in SPMD mode\00", align 1
@.str3 = private unnamed_addr constant [85 x i8] c"The compiler gave a generic-mode parallel region no wrapper for the workers to call.\00", align 1
@.str4 = private unnamed_addr constant [71 x i8] c"The allocator's pool is exhausted, and its fallback trait is abort_fb.\00", align 1
@.str5 = private unnamed_addr constant [70 x i8] c"an allocator with a pool_size trait and an alignment of 1 GiB or more\00", align 1
@get_launch_environment.empty = internal unnamed_addr constant %struct.launch_environment_23 zeroinitializer, align 8

; Function Attrs: convergent noinline norecurse nounwind optsize
define dso_local void @aligned_barrier() local_unnamed_addr #0 section "aligned_barrier" !dbg !7 {
entry:
  tail call void @llvm.nvvm.barrier0(), !dbg !11
  ret void, !dbg !12
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: convergent norecurse nounwind optsize
define dso_local void @__kmpc_barrier_simple_spmd(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #2 !dbg !13 {
entry:
  tail call void @aligned_barrier() #34, !dbg !14
  ret void, !dbg !15
}

; Function Attrs: convergent norecurse nounwind optsize
define dso_local void @__kmpc_barrier_simple_generic(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #2 !dbg !16 {
entry:
  tail call void @llvm.nvvm.barrier.sync(i32 0), !dbg !17
  ret void, !dbg !21
}

; Function Attrs: convergent nounwind optsize
define weak dso_local void @publish_initial_state() local_unnamed_addr #3 !dbg !22 {
entry:
  tail call void @aligned_barrier() #34, !dbg !23
  ret void, !dbg !24
}

; Function Attrs: convergent nounwind optsize
define weak dso_local zeroext i1 @enters_state_machine(i32 noundef %thread) local_unnamed_addr #3 !dbg !25 {
entry:
  %0 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !26
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !32
  %cmp.i = icmp sgt i32 %0, %call.i.i, !dbg !35
  br i1 %cmp.i, label %cond.true.i, label %worker_count.exit, !dbg !36

cond.true.i:                                      ; preds = %entry
  %call.i4.i = tail call i32 @__wavesan_wave_size() #35, !dbg !37
  %sub.i = sub nsw i32 %0, %call.i4.i, !dbg !39
  br label %worker_count.exit, !dbg !36

worker_count.exit:                                ; preds = %entry, %cond.true.i
  %cond.i = phi i32 [ %sub.i, %cond.true.i ], [ 0, %entry ], !dbg !36
  %cmp = icmp sgt i32 %cond.i, %thread, !dbg !40
  br i1 %cmp, label %lor.end, label %lor.rhs, !dbg !41

lor.rhs:                                          ; preds = %worker_count.exit
  %call1 = tail call zeroext i1 @__wavesan_barrier_awaits_exited() #35, !dbg !42
  br label %lor.end, !dbg !41

lor.end:                                          ; preds = %lor.rhs, %worker_count.exit
  %1 = phi i1 [ true, %worker_count.exit ], [ %call1, %lor.rhs ]
  ret i1 %1, !dbg !43
}

; Function Attrs: convergent mustprogress nofree nounwind optsize willreturn memory(none)
declare dso_local zeroext i1 @__wavesan_barrier_awaits_exited() local_unnamed_addr #4

; Function Attrs: convergent mustprogress nofree nounwind optsize willreturn memory(readwrite, argmem: write, inaccessiblemem: none)
define dso_local noundef zeroext i1 @__kmpc_kernel_parallel(ptr nocapture noundef writeonly %work) local_unnamed_addr #5 !dbg !44 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 24), align 8, !dbg !45, !tbaa !46
  store ptr %0, ptr %work, align 8, !dbg !52, !tbaa !53
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !54
  %idxprom = zext nneg i32 %1 to i64, !dbg !57
  %arrayidx = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom, !dbg !57
  store i32 0, ptr addrspace(3) %arrayidx, align 4, !dbg !58, !tbaa !59
  %tobool.not = icmp ne ptr %0, null, !dbg !60
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8
  %cmp.not = icmp slt i32 %1, %2
  %or.cond = select i1 %tobool.not, i1 %cmp.not, i1 false, !dbg !61
  br i1 %or.cond, label %if.end, label %return, !dbg !61

if.end:                                           ; preds = %entry
  %arrayidx4 = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, !dbg !62
  %3 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !63
  %sub.i = add nsw i32 %3, -1, !dbg !67
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !68
  %sub2.i = sub nsw i32 0, %call.i.i, !dbg !70
  %and.i = and i32 %sub.i, %sub2.i, !dbg !71
  %idxprom6 = zext nneg i32 %and.i to i64, !dbg !72
  %arrayidx7 = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom6, !dbg !72
  %4 = load i64, ptr addrspace(3) %arrayidx7, align 8, !dbg !72
  store i64 %4, ptr addrspace(3) %arrayidx4, align 8, !dbg !72
  br label %return, !dbg !73

return:                                           ; preds = %entry, %if.end
  ret i1 %or.cond, !dbg !74
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_kernel_end_parallel() local_unnamed_addr #6 !dbg !75 {
entry:
  ret void, !dbg !76
}

; Function Attrs: convergent nounwind optsize
define dso_local range(i32 -1, 1024) i32 @__kmpc_target_init(ptr nocapture noundef readonly %kernel, ptr noundef %launch) local_unnamed_addr #3 !dbg !77 {
entry:
  %mode = getelementptr inbounds i8, ptr %kernel, i64 2, !dbg !78
  %0 = load i8, ptr %mode, align 1, !dbg !78, !tbaa !79
  %1 = and i8 %0, 2, !dbg !81
  %tobool.not = icmp eq i8 %1, 0, !dbg !82
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !83
  %idxprom = zext nneg i32 %2 to i64, !dbg !85
  %arrayidx = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom, !dbg !85
  store i32 0, ptr addrspace(3) %arrayidx, align 4, !dbg !86, !tbaa !59
  %arrayidx.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, !dbg !87
  store i64 0, ptr addrspace(3) %arrayidx.i, align 8, !dbg !90, !tbaa !91
  br i1 %tobool.not, label %cond.false, label %cond.end, !dbg !92

cond.false:                                       ; preds = %entry
  %3 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %sub.i = add nsw i32 %3, -1
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !93
  %sub2.i = sub nsw i32 0, %call.i.i, !dbg !96
  %and.i = and i32 %sub.i, %sub2.i, !dbg !97
  br label %cond.end, !dbg !92

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %and.i, %cond.false ], [ 0, %entry ], !dbg !92
  %cmp = icmp eq i32 %2, %cond, !dbg !98
  br i1 %cmp, label %if.then, label %if.end, !dbg !99

if.then:                                          ; preds = %cond.end
  %.lobit = lshr exact i8 %1, 1
  %conv6 = zext nneg i8 %.lobit to i32
  store i32 %conv6, ptr addrspace(3) @team, align 8, !dbg !100, !tbaa !101
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !102, !tbaa !103
  store ptr %launch, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 16), align 8, !dbg !104, !tbaa !105
  br label %if.end, !dbg !106

if.end:                                           ; preds = %if.then, %cond.end
  br i1 %tobool.not, label %if.end9, label %if.then8, !dbg !107

if.then8:                                         ; preds = %if.end
  tail call void @publish_initial_state() #34, !dbg !108
  br label %cleanup, !dbg !109

if.end9:                                          ; preds = %if.end
  %4 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !110
  %sub.i30 = add nsw i32 %4, -1, !dbg !113
  %call.i.i31 = tail call i32 @__wavesan_wave_size() #35, !dbg !114
  %sub2.i32 = sub nsw i32 0, %call.i.i31, !dbg !116
  %and.i33 = and i32 %sub.i30, %sub2.i32, !dbg !117
  %cmp11 = icmp eq i32 %2, %and.i33, !dbg !118
  br i1 %cmp11, label %cleanup, label %if.end14, !dbg !119

if.end14:                                         ; preds = %if.end9
  %5 = load i8, ptr %kernel, align 1, !dbg !120, !tbaa !121
  %tobool16.not = icmp eq i8 %5, 0, !dbg !122
  br i1 %tobool16.not, label %cleanup, label %land.lhs.true, !dbg !123

land.lhs.true:                                    ; preds = %if.end14
  %call17 = tail call zeroext i1 @enters_state_machine(i32 noundef %2) #34, !dbg !124
  br i1 %call17, label %if.then19, label %cleanup, !dbg !122

if.then19:                                        ; preds = %land.lhs.true
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom
  br label %for.cond.i, !dbg !125

for.cond.i:                                       ; preds = %if.end3.i, %if.then19
  tail call void @llvm.nvvm.barrier.sync(i32 0), !dbg !128
  %6 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 24), align 8, !dbg !130, !tbaa !46
  store i32 0, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !132, !tbaa !59
  %tobool.not.i.i = icmp ne ptr %6, null, !dbg !133
  %7 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8
  %cmp.not.i.i = icmp slt i32 %2, %7
  %or.cond.i.i = select i1 %tobool.not.i.i, i1 %cmp.not.i.i, i1 false, !dbg !134
  br i1 %or.cond.i.i, label %if.end.i.i, label %__kmpc_kernel_parallel.exit.i, !dbg !134

if.end.i.i:                                       ; preds = %for.cond.i
  %call.i.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !135
  %sub2.i.i.i = sub nsw i32 0, %call.i.i.i.i, !dbg !138
  %and.i.i.i = and i32 %sub.i30, %sub2.i.i.i, !dbg !139
  %idxprom6.i.i = zext nneg i32 %and.i.i.i to i64, !dbg !140
  %arrayidx7.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom6.i.i, !dbg !140
  %8 = load i64, ptr addrspace(3) %arrayidx7.i.i, align 8, !dbg !140
  store i64 %8, ptr addrspace(3) %arrayidx.i, align 8, !dbg !140
  br label %__kmpc_kernel_parallel.exit.i, !dbg !141

__kmpc_kernel_parallel.exit.i:                    ; preds = %if.end.i.i, %for.cond.i
  %tobool.not.not.i = icmp eq ptr %6, null, !dbg !142
  br i1 %tobool.not.not.i, label %cleanup, label %if.end.i, !dbg !143

if.end.i:                                         ; preds = %__kmpc_kernel_parallel.exit.i
  br i1 %cmp.not.i.i, label %if.then1.i, label %if.end3.i, !dbg !144

if.then1.i:                                       ; preds = %if.end.i
  tail call void %6(i16 noundef signext 0, i32 noundef %2) #36, !dbg !145
  br label %if.end3.i, !dbg !145

if.end3.i:                                        ; preds = %if.then1.i, %if.end.i
  tail call void @llvm.nvvm.barrier.sync(i32 0), !dbg !146
  br label %for.cond.i

cleanup:                                          ; preds = %__kmpc_kernel_parallel.exit.i, %if.end14, %land.lhs.true, %if.end9, %if.then8
  %retval.0 = phi i32 [ -1, %if.then8 ], [ -1, %if.end9 ], [ %2, %land.lhs.true ], [ %2, %if.end14 ], [ %2, %__kmpc_kernel_parallel.exit.i ], !dbg !148
  ret i32 %retval.0, !dbg !149
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #7

; Function Attrs: convergent norecurse nounwind optsize
define dso_local void @__kmpc_target_deinit() local_unnamed_addr #2 !dbg !150 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !151, !tbaa !101
  %tobool.not = icmp eq i32 %0, 0, !dbg !152
  br i1 %tobool.not, label %if.end, label %return, !dbg !152

if.end:                                           ; preds = %entry
  store ptr null, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 24), align 8, !dbg !153, !tbaa !46
  tail call void @llvm.nvvm.barrier.sync(i32 0), !dbg !154
  br label %return, !dbg !156

return:                                           ; preds = %entry, %if.end
  ret void, !dbg !156
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local signext i8 @__kmpc_is_spmd_exec_mode() local_unnamed_addr #8 !dbg !157 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !158, !tbaa !101
  %conv = trunc i32 %0 to i8, !dbg !159
  ret i8 %conv, !dbg !160
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_begin_sharing_variables(ptr nocapture noundef writeonly %arguments, i64 noundef %count) local_unnamed_addr #3 !dbg !161 {
entry:
  %cmp = icmp ult i64 %count, 65, !dbg !163
  br i1 %cmp, label %cond.end, label %cond.false, !dbg !164

cond.false:                                       ; preds = %entry
  %mul = shl i64 %count, 3
  %call = tail call ptr @malloc(i64 noundef %mul) #36, !dbg !165
  br label %cond.end, !dbg !164

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi ptr [ %call, %cond.false ], [ addrspacecast (ptr addrspace(3) @short_argument_list to ptr), %entry ], !dbg !164
  store ptr %cond, ptr addrspace(3) @shared_arguments, align 8, !dbg !166, !tbaa !53
  store ptr %cond, ptr %arguments, align 8, !dbg !167, !tbaa !53
  ret void, !dbg !168
}

; Function Attrs: convergent optsize
declare dso_local ptr @malloc(i64 noundef) local_unnamed_addr #9

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_end_sharing_variables() local_unnamed_addr #3 !dbg !169 {
entry:
  %0 = load ptr, ptr addrspace(3) @shared_arguments, align 8, !dbg !170, !tbaa !53
  %cmp.not = icmp eq ptr %0, addrspacecast (ptr addrspace(3) @short_argument_list to ptr), !dbg !171
  br i1 %cmp.not, label %if.end, label %if.then, !dbg !170

if.then:                                          ; preds = %entry
  tail call void @free(ptr noundef %0) #36, !dbg !172
  br label %if.end, !dbg !172

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !173
}

; Function Attrs: convergent optsize
declare dso_local void @free(ptr noundef) local_unnamed_addr #9

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: write, inaccessiblemem: none)
define dso_local void @__kmpc_get_shared_variables(ptr nocapture noundef writeonly %arguments) local_unnamed_addr #10 !dbg !174 {
entry:
  %0 = load ptr, ptr addrspace(3) @shared_arguments, align 8, !dbg !175, !tbaa !53
  store ptr %0, ptr %arguments, align 8, !dbg !176, !tbaa !53
  ret void, !dbg !177
}

; Function Attrs: convergent nounwind optsize
define weak dso_local void @await_level_readers() local_unnamed_addr #3 !dbg !178 {
entry:
  tail call void @aligned_barrier() #34, !dbg !179
  ret void, !dbg !180
}

; Function Attrs: convergent nounwind optsize
define weak dso_local void @publish_region() local_unnamed_addr #3 !dbg !181 {
entry:
  tail call void @aligned_barrier() #34, !dbg !182
  ret void, !dbg !183
}

; Function Attrs: convergent nounwind optsize
define weak dso_local void @await_region_end() local_unnamed_addr #3 !dbg !184 {
entry:
  tail call void @aligned_barrier() #34, !dbg !185
  ret void, !dbg !186
}

; Function Attrs: convergent nounwind optsize
define weak dso_local void @enter_spmd_region(i32 noundef %size) local_unnamed_addr #3 !dbg !187 {
entry:
  tail call void @await_level_readers() #34, !dbg !188
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !189
  %cmp = icmp eq i32 %0, 0, !dbg !191
  br i1 %cmp, label %if.then, label %if.end, !dbg !192

if.then:                                          ; preds = %entry
  store i32 %size, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !193, !tbaa !196
  store i32 1, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !197, !tbaa !103
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8), align 4, !dbg !198, !tbaa !199
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 4), align 4, !dbg !201, !tbaa !59
  store i32 0, ptr addrspace(3) @counters, align 4, !dbg !202, !tbaa !59
  br label %if.end, !dbg !203

if.end:                                           ; preds = %if.then, %entry
  tail call void @publish_region() #34, !dbg !204
  ret void, !dbg !205
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_parallel_spmd(ptr nocapture noundef readnone %at, i32 noundef %clause, ptr nocapture noundef readonly %body, ptr noundef %arguments, i64 noundef %count) local_unnamed_addr #3 !dbg !206 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !207
  %idxprom.i.i = zext nneg i32 %0 to i64, !dbg !211
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, !dbg !211
  %1 = load i64, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !213, !tbaa !91
  %2 = and i64 %1, 144115188075855872, !dbg !214
  %bf.lshr20.not.i = icmp eq i64 %2, 0, !dbg !214
  %word.sroa.4.0.extract.shift.i = lshr i64 %1, 32, !dbg !215
  %word.sroa.4.0.extract.trunc.i = trunc nuw i64 %word.sroa.4.0.extract.shift.i to i32, !dbg !215
  %cmp.i = icmp sgt i32 %clause, 0, !dbg !215
  %conv.i = and i32 %word.sroa.4.0.extract.trunc.i, 65535, !dbg !215
  %cond.i = select i1 %cmp.i, i32 %clause, i32 %conv.i, !dbg !215
  %cond5.i = select i1 %bf.lshr20.not.i, i32 %cond.i, i32 1, !dbg !215
  %cmp6.not.i = icmp eq i32 %cond5.i, 0, !dbg !216
  %.pre.i = load i32, ptr addrspace(3) @team, align 8, !dbg !217, !tbaa !101
  br i1 %cmp6.not.i, label %entry.cond.false12_crit_edge.i, label %land.lhs.true.i, !dbg !220

entry.cond.false12_crit_edge.i:                   ; preds = %entry
  %.pre35.i = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !221
  br label %cond.false12.i, !dbg !220

land.lhs.true.i:                                  ; preds = %entry
  %tobool.not.i.i = icmp eq i32 %.pre.i, 0, !dbg !222
  %3 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !224
  br i1 %tobool.not.i.i, label %cond.false.i.i, label %thread_limit.exit.i, !dbg !222

cond.false.i.i:                                   ; preds = %land.lhs.true.i
  %call.i.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !225
  %cmp.i.i.i = icmp sgt i32 %3, %call.i.i.i.i, !dbg !228
  br i1 %cmp.i.i.i, label %cond.true.i.i.i, label %thread_limit.exit.i, !dbg !229

cond.true.i.i.i:                                  ; preds = %cond.false.i.i
  %call.i4.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !230
  %4 = icmp sgt i32 %3, %call.i4.i.i.i, !dbg !232
  br i1 %4, label %cond.true2.i.i, label %thread_limit.exit.i, !dbg !233

cond.true2.i.i:                                   ; preds = %cond.true.i.i.i
  %call.i.i7.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !234
  %cmp.i8.i.i = icmp sgt i32 %3, %call.i.i7.i.i, !dbg !237
  br i1 %cmp.i8.i.i, label %cond.true.i10.i.i, label %thread_limit.exit.i, !dbg !238

cond.true.i10.i.i:                                ; preds = %cond.true2.i.i
  %call.i4.i11.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !239
  %sub.i12.i.i = sub nsw i32 %3, %call.i4.i11.i.i, !dbg !241
  br label %thread_limit.exit.i, !dbg !238

thread_limit.exit.i:                              ; preds = %cond.true.i10.i.i, %cond.true2.i.i, %cond.true.i.i.i, %cond.false.i.i, %land.lhs.true.i
  %cond6.i.i = phi i32 [ 1, %cond.true.i.i.i ], [ %sub.i12.i.i, %cond.true.i10.i.i ], [ 0, %cond.true2.i.i ], [ 1, %cond.false.i.i ], [ %3, %land.lhs.true.i ], !dbg !222
  %cmp9.i = icmp slt i32 %cond5.i, %cond6.i.i, !dbg !242
  br i1 %cmp9.i, label %choose_team_size.exit, label %cond.false12.i, !dbg !243

cond.false12.i:                                   ; preds = %thread_limit.exit.i, %entry.cond.false12_crit_edge.i
  %.pre-phi.i = phi i32 [ %.pre35.i, %entry.cond.false12_crit_edge.i ], [ %3, %thread_limit.exit.i ], !dbg !221
  %tobool.not.i21.i = icmp eq i32 %.pre.i, 0, !dbg !244
  br i1 %tobool.not.i21.i, label %cond.false.i23.i, label %choose_team_size.exit, !dbg !244

cond.false.i23.i:                                 ; preds = %cond.false12.i
  %call.i.i.i24.i = tail call i32 @__wavesan_wave_size() #35, !dbg !245
  %cmp.i.i25.i = icmp sgt i32 %.pre-phi.i, %call.i.i.i24.i, !dbg !248
  br i1 %cmp.i.i25.i, label %cond.true.i.i26.i, label %choose_team_size.exit, !dbg !249

cond.true.i.i26.i:                                ; preds = %cond.false.i23.i
  %call.i4.i.i27.i = tail call i32 @__wavesan_wave_size() #35, !dbg !250
  %5 = icmp sgt i32 %.pre-phi.i, %call.i4.i.i27.i, !dbg !252
  br i1 %5, label %cond.true2.i28.i, label %choose_team_size.exit, !dbg !253

cond.true2.i28.i:                                 ; preds = %cond.true.i.i26.i
  %call.i.i7.i29.i = tail call i32 @__wavesan_wave_size() #35, !dbg !254
  %cmp.i8.i30.i = icmp sgt i32 %.pre-phi.i, %call.i.i7.i29.i, !dbg !257
  br i1 %cmp.i8.i30.i, label %cond.true.i10.i31.i, label %choose_team_size.exit, !dbg !258

cond.true.i10.i31.i:                              ; preds = %cond.true2.i28.i
  %call.i4.i11.i32.i = tail call i32 @__wavesan_wave_size() #35, !dbg !259
  %sub.i12.i33.i = sub nsw i32 %.pre-phi.i, %call.i4.i11.i32.i, !dbg !261
  br label %choose_team_size.exit, !dbg !258

choose_team_size.exit:                            ; preds = %thread_limit.exit.i, %cond.false12.i, %cond.false.i23.i, %cond.true.i.i26.i, %cond.true2.i28.i, %cond.true.i10.i31.i
  %cond15.i = phi i32 [ %cond5.i, %thread_limit.exit.i ], [ 1, %cond.true.i.i26.i ], [ %sub.i12.i33.i, %cond.true.i10.i31.i ], [ 0, %cond.true2.i28.i ], [ 1, %cond.false.i23.i ], [ %.pre-phi.i, %cond.false12.i ], !dbg !243
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom.i.i, !dbg !262
  store i32 0, ptr addrspace(3) %arrayidx.i, align 4, !dbg !265, !tbaa !59
  tail call void @enter_spmd_region(i32 noundef %cond15.i) #34, !dbg !266
  %cmp.i1 = icmp slt i32 %0, %cond15.i, !dbg !267
  br i1 %cmp.i1, label %if.then.i, label %if.end.i, !dbg !268

if.then.i:                                        ; preds = %choose_team_size.exit
  tail call fastcc void @invoke(ptr noundef readonly %body, ptr noundef %arguments, i64 noundef %count) #34, !dbg !269
  br label %if.end.i, !dbg !269

if.end.i:                                         ; preds = %if.then.i, %choose_team_size.exit
  tail call void @await_region_end() #34, !dbg !270
  %cmp3.i = icmp eq i32 %0, 0, !dbg !271
  br i1 %cmp3.i, label %if.then4.i, label %run_spmd.exit, !dbg !272

if.then4.i:                                       ; preds = %if.end.i
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !273, !tbaa !103
  br label %run_spmd.exit, !dbg !274

run_spmd.exit:                                    ; preds = %if.end.i, %if.then4.i
  tail call void @aligned_barrier() #34, !dbg !275
  ret void, !dbg !276
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_parallel_51(ptr nocapture readnone %at, i32 %thread, i32 noundef %condition, i32 noundef %clause, i32 %bind, ptr nocapture noundef readonly %body, ptr noundef %wrapper, ptr noundef %arguments, i64 noundef %count) local_unnamed_addr #3 !dbg !277 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !278
  %idxprom.i.i = zext nneg i32 %0 to i64, !dbg !280
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, !dbg !280
  %1 = load i64, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !283, !tbaa !91
  %2 = and i64 %1, 144115188075855872, !dbg !284
  %bf.lshr20.not.i = icmp eq i64 %2, 0, !dbg !284
  %word.sroa.4.0.extract.shift.i = lshr i64 %1, 32, !dbg !285
  %word.sroa.4.0.extract.trunc.i = trunc nuw i64 %word.sroa.4.0.extract.shift.i to i32, !dbg !285
  %cmp.i = icmp sgt i32 %clause, 0, !dbg !285
  %conv.i = and i32 %word.sroa.4.0.extract.trunc.i, 65535, !dbg !285
  %cond.i = select i1 %cmp.i, i32 %clause, i32 %conv.i, !dbg !285
  %cond5.i = select i1 %bf.lshr20.not.i, i32 %cond.i, i32 1, !dbg !285
  %cmp6.not.i = icmp eq i32 %cond5.i, 0, !dbg !286
  %.pre.i = load i32, ptr addrspace(3) @team, align 8, !dbg !287
  br i1 %cmp6.not.i, label %entry.cond.false12_crit_edge.i, label %land.lhs.true.i, !dbg !289

entry.cond.false12_crit_edge.i:                   ; preds = %entry
  %.pre35.i = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !290
  br label %cond.false12.i, !dbg !289

land.lhs.true.i:                                  ; preds = %entry
  %tobool.not.i.i = icmp eq i32 %.pre.i, 0, !dbg !291
  %3 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !293
  br i1 %tobool.not.i.i, label %cond.false.i.i, label %thread_limit.exit.i, !dbg !291

cond.false.i.i:                                   ; preds = %land.lhs.true.i
  %call.i.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !294
  %cmp.i.i.i = icmp sgt i32 %3, %call.i.i.i.i, !dbg !297
  br i1 %cmp.i.i.i, label %cond.true.i.i.i, label %thread_limit.exit.i, !dbg !298

cond.true.i.i.i:                                  ; preds = %cond.false.i.i
  %call.i4.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !299
  %4 = icmp sgt i32 %3, %call.i4.i.i.i, !dbg !301
  br i1 %4, label %cond.true2.i.i, label %thread_limit.exit.i, !dbg !302

cond.true2.i.i:                                   ; preds = %cond.true.i.i.i
  %call.i.i7.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !303
  %cmp.i8.i.i = icmp sgt i32 %3, %call.i.i7.i.i, !dbg !306
  br i1 %cmp.i8.i.i, label %cond.true.i10.i.i, label %thread_limit.exit.i, !dbg !307

cond.true.i10.i.i:                                ; preds = %cond.true2.i.i
  %call.i4.i11.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !308
  %sub.i12.i.i = sub nsw i32 %3, %call.i4.i11.i.i, !dbg !310
  br label %thread_limit.exit.i, !dbg !307

thread_limit.exit.i:                              ; preds = %cond.true.i10.i.i, %cond.true2.i.i, %cond.true.i.i.i, %cond.false.i.i, %land.lhs.true.i
  %cond6.i.i = phi i32 [ 1, %cond.true.i.i.i ], [ %sub.i12.i.i, %cond.true.i10.i.i ], [ 0, %cond.true2.i.i ], [ 1, %cond.false.i.i ], [ %3, %land.lhs.true.i ], !dbg !291
  %cmp9.i = icmp slt i32 %cond5.i, %cond6.i.i, !dbg !311
  br i1 %cmp9.i, label %choose_team_size.exit, label %cond.false12.i, !dbg !312

cond.false12.i:                                   ; preds = %thread_limit.exit.i, %entry.cond.false12_crit_edge.i
  %.pre-phi.i = phi i32 [ %.pre35.i, %entry.cond.false12_crit_edge.i ], [ %3, %thread_limit.exit.i ], !dbg !290
  %tobool.not.i21.i = icmp eq i32 %.pre.i, 0, !dbg !313
  br i1 %tobool.not.i21.i, label %cond.false.i23.i, label %choose_team_size.exit, !dbg !313

cond.false.i23.i:                                 ; preds = %cond.false12.i
  %call.i.i.i24.i = tail call i32 @__wavesan_wave_size() #35, !dbg !314
  %cmp.i.i25.i = icmp sgt i32 %.pre-phi.i, %call.i.i.i24.i, !dbg !317
  br i1 %cmp.i.i25.i, label %cond.true.i.i26.i, label %choose_team_size.exit, !dbg !318

cond.true.i.i26.i:                                ; preds = %cond.false.i23.i
  %call.i4.i.i27.i = tail call i32 @__wavesan_wave_size() #35, !dbg !319
  %5 = icmp sgt i32 %.pre-phi.i, %call.i4.i.i27.i, !dbg !321
  br i1 %5, label %cond.true2.i28.i, label %choose_team_size.exit, !dbg !322

cond.true2.i28.i:                                 ; preds = %cond.true.i.i26.i
  %call.i.i7.i29.i = tail call i32 @__wavesan_wave_size() #35, !dbg !323
  %cmp.i8.i30.i = icmp sgt i32 %.pre-phi.i, %call.i.i7.i29.i, !dbg !326
  br i1 %cmp.i8.i30.i, label %cond.true.i10.i31.i, label %choose_team_size.exit, !dbg !327

cond.true.i10.i31.i:                              ; preds = %cond.true2.i28.i
  %call.i4.i11.i32.i = tail call i32 @__wavesan_wave_size() #35, !dbg !328
  %sub.i12.i33.i = sub nsw i32 %.pre-phi.i, %call.i4.i11.i32.i, !dbg !330
  br label %choose_team_size.exit, !dbg !327

choose_team_size.exit:                            ; preds = %thread_limit.exit.i, %cond.false12.i, %cond.false.i23.i, %cond.true.i.i26.i, %cond.true2.i28.i, %cond.true.i10.i31.i
  %cond15.i = phi i32 [ %cond5.i, %thread_limit.exit.i ], [ 1, %cond.true.i.i26.i ], [ %sub.i12.i33.i, %cond.true.i10.i31.i ], [ 0, %cond.true2.i28.i ], [ 1, %cond.false.i23.i ], [ %.pre-phi.i, %cond.false12.i ], !dbg !312
  %tobool = icmp eq i32 %condition, 0, !dbg !331
  %6 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4
  %cmp = icmp sgt i32 %6, 0
  %or.cond = select i1 %tobool, i1 true, i1 %cmp, !dbg !332
  %arrayidx8.phi.trans.insert = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %.pre = load i32, ptr addrspace(3) %arrayidx8.phi.trans.insert, align 4, !dbg !333, !tbaa !59
  %cmp3 = icmp sgt i32 %.pre, 0
  %or.cond32 = select i1 %or.cond, i1 true, i1 %cmp3, !dbg !332
  br i1 %or.cond32, label %if.then, label %lor.lhs.false4, !dbg !332

lor.lhs.false4:                                   ; preds = %choose_team_size.exit
  %cmp5 = icmp ne i32 %cond15.i, 1, !dbg !334
  %tobool6 = icmp ne i32 %.pre.i, 0
  %or.cond15 = select i1 %cmp5, i1 true, i1 %tobool6, !dbg !335
  br i1 %or.cond15, label %if.else, label %if.then, !dbg !335

if.then:                                          ; preds = %choose_team_size.exit, %lor.lhs.false4
  %arrayidx8 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i, !dbg !336
  %inc = add nsw i32 %.pre, 1, !dbg !337
  store i32 %inc, ptr addrspace(3) %arrayidx8, align 4, !dbg !337, !tbaa !59
  tail call fastcc void @invoke(ptr noundef %body, ptr noundef %arguments, i64 noundef %count) #34, !dbg !338
  %7 = load i32, ptr addrspace(3) %arrayidx8, align 4, !dbg !339, !tbaa !59
  %dec = add nsw i32 %7, -1, !dbg !339
  store i32 %dec, ptr addrspace(3) %arrayidx8, align 4, !dbg !339, !tbaa !59
  br label %if.end14, !dbg !340

if.else:                                          ; preds = %lor.lhs.false4
  br i1 %tobool6, label %if.then12, label %if.else13, !dbg !341

if.then12:                                        ; preds = %if.else
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom.i.i, !dbg !342
  store i32 0, ptr addrspace(3) %arrayidx.i, align 4, !dbg !344, !tbaa !59
  tail call void @enter_spmd_region(i32 noundef %cond15.i) #34, !dbg !345
  %cmp.i25 = icmp slt i32 %0, %cond15.i, !dbg !346
  br i1 %cmp.i25, label %if.then.i, label %if.end.i, !dbg !347

if.then.i:                                        ; preds = %if.then12
  tail call fastcc void @invoke(ptr noundef readonly %body, ptr noundef %arguments, i64 noundef %count) #34, !dbg !348
  br label %if.end.i, !dbg !348

if.end.i:                                         ; preds = %if.then.i, %if.then12
  tail call void @await_region_end() #34, !dbg !349
  %cmp3.i = icmp eq i32 %0, 0, !dbg !350
  br i1 %cmp3.i, label %if.then4.i, label %run_spmd.exit, !dbg !351

if.then4.i:                                       ; preds = %if.end.i
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !352, !tbaa !103
  br label %run_spmd.exit, !dbg !353

run_spmd.exit:                                    ; preds = %if.end.i, %if.then4.i
  tail call void @aligned_barrier() #34, !dbg !354
  br label %if.end14, !dbg !355

if.else13:                                        ; preds = %if.else
  %tobool.not.i = icmp eq ptr %wrapper, null, !dbg !356
  br i1 %tobool.not.i, label %if.then.i31, label %if.end.i26, !dbg !359

if.then.i31:                                      ; preds = %if.else13
  tail call void @__wavesan_compiler_fault(ptr noundef nonnull @.str3) #37, !dbg !360
  unreachable, !dbg !360

if.end.i26:                                       ; preds = %if.else13
  %cmp.i.i = icmp ult i64 %count, 65, !dbg !361
  br i1 %cmp.i.i, label %__kmpc_begin_sharing_variables.exit.i, label %cond.false.i.i27, !dbg !363

cond.false.i.i27:                                 ; preds = %if.end.i26
  %mul.i.i = shl i64 %count, 3
  %call.i.i = tail call ptr @malloc(i64 noundef %mul.i.i) #36, !dbg !364
  br label %__kmpc_begin_sharing_variables.exit.i, !dbg !363

__kmpc_begin_sharing_variables.exit.i:            ; preds = %cond.false.i.i27, %if.end.i26
  %cond.i.i = phi ptr [ %call.i.i, %cond.false.i.i27 ], [ addrspacecast (ptr addrspace(3) @short_argument_list to ptr), %if.end.i26 ], !dbg !363
  store ptr %cond.i.i, ptr addrspace(3) @shared_arguments, align 8, !dbg !365, !tbaa !53
  %cmp9.i28 = icmp sgt i64 %count, 0, !dbg !366
  br i1 %cmp9.i28, label %for.body.i, label %for.cond.cleanup.i, !dbg !367

for.cond.cleanup.i:                               ; preds = %for.body.i, %__kmpc_begin_sharing_variables.exit.i
  store i32 %cond15.i, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !368, !tbaa !196
  store i32 1, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !370, !tbaa !103
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8), align 4, !dbg !371, !tbaa !199
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 4), align 4, !dbg !372, !tbaa !59
  store i32 0, ptr addrspace(3) @counters, align 4, !dbg !373, !tbaa !59
  store ptr %wrapper, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 24), align 8, !dbg !374, !tbaa !46
  tail call void @llvm.nvvm.barrier.sync(i32 0), !dbg !375
  tail call void @llvm.nvvm.barrier.sync(i32 0), !dbg !377
  store i32 0, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !379, !tbaa !103
  %8 = load ptr, ptr addrspace(3) @shared_arguments, align 8, !dbg !380, !tbaa !53
  %cmp.not.i.i = icmp eq ptr %8, addrspacecast (ptr addrspace(3) @short_argument_list to ptr), !dbg !382
  br i1 %cmp.not.i.i, label %if.end14, label %if.then.i.i, !dbg !380

if.then.i.i:                                      ; preds = %for.cond.cleanup.i
  tail call void @free(ptr noundef %8) #36, !dbg !383
  br label %if.end14, !dbg !383

for.body.i:                                       ; preds = %__kmpc_begin_sharing_variables.exit.i, %for.body.i
  %conv11.i = phi i64 [ %inc.i, %for.body.i ], [ 0, %__kmpc_begin_sharing_variables.exit.i ]
  %arrayidx.i29 = getelementptr inbounds ptr, ptr %arguments, i64 %conv11.i, !dbg !384
  %9 = load ptr, ptr %arrayidx.i29, align 8, !dbg !384, !tbaa !53
  %arrayidx3.i = getelementptr inbounds ptr, ptr %cond.i.i, i64 %conv11.i, !dbg !385
  store ptr %9, ptr %arrayidx3.i, align 8, !dbg !386, !tbaa !53
  %inc.i = add nuw nsw i64 %conv11.i, 1, !dbg !387
  %exitcond.not = icmp eq i64 %inc.i, %count, !dbg !366
  br i1 %exitcond.not, label %for.cond.cleanup.i, label %for.body.i, !dbg !367, !llvm.loop !388

if.end14:                                         ; preds = %if.then.i.i, %for.cond.cleanup.i, %run_spmd.exit, %if.then
  ret void, !dbg !391
}

; Function Attrs: convergent nounwind optsize
define internal fastcc void @invoke(ptr nocapture noundef readonly %body, ptr noundef readonly %arguments, i64 noundef %count) unnamed_addr #3 !dbg !392 {
entry:
  %thread = alloca i32, align 4
  %bound = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %thread) #38, !dbg !393
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !394
  store i32 %0, ptr %thread, align 4, !dbg !396, !tbaa !59
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %bound) #38, !dbg !393
  store i32 0, ptr %bound, align 4, !dbg !397, !tbaa !59
  %idxprom = zext nneg i32 %0 to i64, !dbg !398
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, !dbg !398
  %1 = load i64, ptr addrspace(3) %arrayidx, align 8, !dbg !398
  %cmp = icmp sgt i64 %count, 64, !dbg !399
  br i1 %cmp, label %if.then, label %if.end, !dbg !400

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str2) #37, !dbg !401
  unreachable, !dbg !401

if.end:                                           ; preds = %entry
  %cmp2 = icmp slt i64 %count, 5, !dbg !402
  br i1 %cmp2, label %if.then3, label %if.else, !dbg !403

if.then3:                                         ; preds = %if.end
  %cmp4 = icmp sgt i64 %count, 0, !dbg !404
  br i1 %cmp4, label %cond.true, label %cond.end, !dbg !404

cond.true:                                        ; preds = %if.then3
  %2 = load ptr, ptr %arguments, align 8, !dbg !404, !tbaa !53
  br label %cond.end, !dbg !404

cond.end:                                         ; preds = %if.then3, %cond.true
  %cond = phi ptr [ %2, %cond.true ], [ null, %if.then3 ], !dbg !404
  %cmp6 = icmp sgt i64 %count, 1, !dbg !404
  br i1 %cmp6, label %cond.true7, label %cond.end10, !dbg !404

cond.true7:                                       ; preds = %cond.end
  %arrayidx8 = getelementptr inbounds i8, ptr %arguments, i64 8
  %3 = load ptr, ptr %arrayidx8, align 8, !dbg !404, !tbaa !53
  br label %cond.end10, !dbg !404

cond.end10:                                       ; preds = %cond.end, %cond.true7
  %cond11 = phi ptr [ %3, %cond.true7 ], [ null, %cond.end ], !dbg !404
  %cmp12 = icmp sgt i64 %count, 2, !dbg !404
  br i1 %cmp12, label %cond.true13, label %cond.end16, !dbg !404

cond.true13:                                      ; preds = %cond.end10
  %arrayidx14 = getelementptr inbounds i8, ptr %arguments, i64 16
  %4 = load ptr, ptr %arrayidx14, align 8, !dbg !404, !tbaa !53
  br label %cond.end16, !dbg !404

cond.end16:                                       ; preds = %cond.end10, %cond.true13
  %cond17 = phi ptr [ %4, %cond.true13 ], [ null, %cond.end10 ], !dbg !404
  %cmp18 = icmp eq i64 %count, 4, !dbg !404
  br i1 %cmp18, label %cond.true19, label %cond.end22, !dbg !404

cond.true19:                                      ; preds = %cond.end16
  %arrayidx20 = getelementptr inbounds i8, ptr %arguments, i64 24
  %5 = load ptr, ptr %arrayidx20, align 8, !dbg !404, !tbaa !53
  br label %cond.end22, !dbg !404

cond.end22:                                       ; preds = %cond.end16, %cond.true19
  %cond23 = phi ptr [ %5, %cond.true19 ], [ null, %cond.end16 ], !dbg !404
  call void %body(ptr noundef nonnull %thread, ptr noundef nonnull %bound, ptr noundef %cond, ptr noundef %cond11, ptr noundef %cond17, ptr noundef %cond23) #36, !dbg !405
  br label %if.end508, !dbg !405

if.else:                                          ; preds = %if.end
  %cmp24 = icmp ult i64 %count, 17, !dbg !406
  %6 = load ptr, ptr %arguments, align 8, !dbg !407, !tbaa !53
  %arrayidx34 = getelementptr inbounds i8, ptr %arguments, i64 8, !dbg !407
  %7 = load ptr, ptr %arrayidx34, align 8, !dbg !407, !tbaa !53
  %arrayidx40 = getelementptr inbounds i8, ptr %arguments, i64 16, !dbg !407
  %8 = load ptr, ptr %arrayidx40, align 8, !dbg !407, !tbaa !53
  %arrayidx46 = getelementptr inbounds i8, ptr %arguments, i64 24, !dbg !407
  %9 = load ptr, ptr %arrayidx46, align 8, !dbg !407, !tbaa !53
  %arrayidx52 = getelementptr inbounds i8, ptr %arguments, i64 32, !dbg !407
  %10 = load ptr, ptr %arrayidx52, align 8, !dbg !407, !tbaa !53
  br i1 %cmp24, label %cond.true27, label %cond.true124, !dbg !408

cond.true27:                                      ; preds = %if.else
  %cmp56.not = icmp eq i64 %count, 5, !dbg !409
  br i1 %cmp56.not, label %cond.end60, label %cond.true57, !dbg !409

cond.true57:                                      ; preds = %cond.true27
  %arrayidx58 = getelementptr inbounds i8, ptr %arguments, i64 40
  %11 = load ptr, ptr %arrayidx58, align 8, !dbg !409, !tbaa !53
  br label %cond.end60, !dbg !409

cond.end60:                                       ; preds = %cond.true27, %cond.true57
  %cond61 = phi ptr [ %11, %cond.true57 ], [ null, %cond.true27 ], !dbg !409
  %cmp62 = icmp ugt i64 %count, 6, !dbg !409
  br i1 %cmp62, label %cond.true63, label %cond.end66, !dbg !409

cond.true63:                                      ; preds = %cond.end60
  %arrayidx64 = getelementptr inbounds i8, ptr %arguments, i64 48
  %12 = load ptr, ptr %arrayidx64, align 8, !dbg !409, !tbaa !53
  br label %cond.end66, !dbg !409

cond.end66:                                       ; preds = %cond.end60, %cond.true63
  %cond67 = phi ptr [ %12, %cond.true63 ], [ null, %cond.end60 ], !dbg !409
  %cmp68 = icmp ugt i64 %count, 7, !dbg !409
  br i1 %cmp68, label %cond.true69, label %cond.end72, !dbg !409

cond.true69:                                      ; preds = %cond.end66
  %arrayidx70 = getelementptr inbounds i8, ptr %arguments, i64 56
  %13 = load ptr, ptr %arrayidx70, align 8, !dbg !409, !tbaa !53
  br label %cond.end72, !dbg !409

cond.end72:                                       ; preds = %cond.end66, %cond.true69
  %cond73 = phi ptr [ %13, %cond.true69 ], [ null, %cond.end66 ], !dbg !409
  %cmp74 = icmp ugt i64 %count, 8, !dbg !409
  br i1 %cmp74, label %cond.true75, label %cond.end78, !dbg !409

cond.true75:                                      ; preds = %cond.end72
  %arrayidx76 = getelementptr inbounds i8, ptr %arguments, i64 64
  %14 = load ptr, ptr %arrayidx76, align 8, !dbg !409, !tbaa !53
  br label %cond.end78, !dbg !409

cond.end78:                                       ; preds = %cond.end72, %cond.true75
  %cond79 = phi ptr [ %14, %cond.true75 ], [ null, %cond.end72 ], !dbg !409
  %cmp80 = icmp ugt i64 %count, 9, !dbg !409
  br i1 %cmp80, label %cond.true81, label %cond.end84, !dbg !409

cond.true81:                                      ; preds = %cond.end78
  %arrayidx82 = getelementptr inbounds i8, ptr %arguments, i64 72
  %15 = load ptr, ptr %arrayidx82, align 8, !dbg !409, !tbaa !53
  br label %cond.end84, !dbg !409

cond.end84:                                       ; preds = %cond.end78, %cond.true81
  %cond85 = phi ptr [ %15, %cond.true81 ], [ null, %cond.end78 ], !dbg !409
  %cmp86 = icmp ugt i64 %count, 10, !dbg !409
  br i1 %cmp86, label %cond.true87, label %cond.end90, !dbg !409

cond.true87:                                      ; preds = %cond.end84
  %arrayidx88 = getelementptr inbounds i8, ptr %arguments, i64 80
  %16 = load ptr, ptr %arrayidx88, align 8, !dbg !409, !tbaa !53
  br label %cond.end90, !dbg !409

cond.end90:                                       ; preds = %cond.end84, %cond.true87
  %cond91 = phi ptr [ %16, %cond.true87 ], [ null, %cond.end84 ], !dbg !409
  %cmp92 = icmp ugt i64 %count, 11, !dbg !409
  br i1 %cmp92, label %cond.true93, label %cond.end96, !dbg !409

cond.true93:                                      ; preds = %cond.end90
  %arrayidx94 = getelementptr inbounds i8, ptr %arguments, i64 88
  %17 = load ptr, ptr %arrayidx94, align 8, !dbg !409, !tbaa !53
  br label %cond.end96, !dbg !409

cond.end96:                                       ; preds = %cond.end90, %cond.true93
  %cond97 = phi ptr [ %17, %cond.true93 ], [ null, %cond.end90 ], !dbg !409
  %cmp98 = icmp ugt i64 %count, 12, !dbg !409
  br i1 %cmp98, label %cond.true99, label %cond.end102, !dbg !409

cond.true99:                                      ; preds = %cond.end96
  %arrayidx100 = getelementptr inbounds i8, ptr %arguments, i64 96
  %18 = load ptr, ptr %arrayidx100, align 8, !dbg !409, !tbaa !53
  br label %cond.end102, !dbg !409

cond.end102:                                      ; preds = %cond.end96, %cond.true99
  %cond103 = phi ptr [ %18, %cond.true99 ], [ null, %cond.end96 ], !dbg !409
  %cmp104 = icmp ugt i64 %count, 13, !dbg !409
  br i1 %cmp104, label %cond.true105, label %cond.end108, !dbg !409

cond.true105:                                     ; preds = %cond.end102
  %arrayidx106 = getelementptr inbounds i8, ptr %arguments, i64 104
  %19 = load ptr, ptr %arrayidx106, align 8, !dbg !409, !tbaa !53
  br label %cond.end108, !dbg !409

cond.end108:                                      ; preds = %cond.end102, %cond.true105
  %cond109 = phi ptr [ %19, %cond.true105 ], [ null, %cond.end102 ], !dbg !409
  %cmp110 = icmp ugt i64 %count, 14, !dbg !409
  br i1 %cmp110, label %cond.true111, label %cond.end114, !dbg !409

cond.true111:                                     ; preds = %cond.end108
  %arrayidx112 = getelementptr inbounds i8, ptr %arguments, i64 112
  %20 = load ptr, ptr %arrayidx112, align 8, !dbg !409, !tbaa !53
  br label %cond.end114, !dbg !409

cond.end114:                                      ; preds = %cond.end108, %cond.true111
  %cond115 = phi ptr [ %20, %cond.true111 ], [ null, %cond.end108 ], !dbg !409
  %cmp116 = icmp eq i64 %count, 16, !dbg !409
  br i1 %cmp116, label %cond.true117, label %cond.end120, !dbg !409

cond.true117:                                     ; preds = %cond.end114
  %arrayidx118 = getelementptr inbounds i8, ptr %arguments, i64 120
  %21 = load ptr, ptr %arrayidx118, align 8, !dbg !409, !tbaa !53
  br label %cond.end120, !dbg !409

cond.end120:                                      ; preds = %cond.end114, %cond.true117
  %cond121 = phi ptr [ %21, %cond.true117 ], [ null, %cond.end114 ], !dbg !409
  call void %body(ptr noundef nonnull %thread, ptr noundef nonnull %bound, ptr noundef %6, ptr noundef %7, ptr noundef %8, ptr noundef %9, ptr noundef %10, ptr noundef %cond61, ptr noundef %cond67, ptr noundef %cond73, ptr noundef %cond79, ptr noundef %cond85, ptr noundef %cond91, ptr noundef %cond97, ptr noundef %cond103, ptr noundef %cond109, ptr noundef %cond115, ptr noundef %cond121) #36, !dbg !410
  br label %if.end508, !dbg !410

cond.true124:                                     ; preds = %if.else
  %arrayidx155 = getelementptr inbounds i8, ptr %arguments, i64 40, !dbg !411
  %22 = load ptr, ptr %arrayidx155, align 8, !dbg !411, !tbaa !53
  %arrayidx161 = getelementptr inbounds i8, ptr %arguments, i64 48, !dbg !411
  %23 = load ptr, ptr %arrayidx161, align 8, !dbg !411, !tbaa !53
  %arrayidx167 = getelementptr inbounds i8, ptr %arguments, i64 56, !dbg !411
  %24 = load ptr, ptr %arrayidx167, align 8, !dbg !411, !tbaa !53
  %arrayidx173 = getelementptr inbounds i8, ptr %arguments, i64 64, !dbg !411
  %25 = load ptr, ptr %arrayidx173, align 8, !dbg !411, !tbaa !53
  %arrayidx179 = getelementptr inbounds i8, ptr %arguments, i64 72, !dbg !411
  %26 = load ptr, ptr %arrayidx179, align 8, !dbg !411, !tbaa !53
  %arrayidx185 = getelementptr inbounds i8, ptr %arguments, i64 80, !dbg !411
  %27 = load ptr, ptr %arrayidx185, align 8, !dbg !411, !tbaa !53
  %arrayidx191 = getelementptr inbounds i8, ptr %arguments, i64 88, !dbg !411
  %28 = load ptr, ptr %arrayidx191, align 8, !dbg !411, !tbaa !53
  %arrayidx197 = getelementptr inbounds i8, ptr %arguments, i64 96, !dbg !411
  %29 = load ptr, ptr %arrayidx197, align 8, !dbg !411, !tbaa !53
  %arrayidx203 = getelementptr inbounds i8, ptr %arguments, i64 104, !dbg !411
  %30 = load ptr, ptr %arrayidx203, align 8, !dbg !411, !tbaa !53
  %arrayidx209 = getelementptr inbounds i8, ptr %arguments, i64 112, !dbg !411
  %31 = load ptr, ptr %arrayidx209, align 8, !dbg !411, !tbaa !53
  %arrayidx215 = getelementptr inbounds i8, ptr %arguments, i64 120, !dbg !411
  %32 = load ptr, ptr %arrayidx215, align 8, !dbg !411, !tbaa !53
  %arrayidx221 = getelementptr inbounds i8, ptr %arguments, i64 128, !dbg !411
  %33 = load ptr, ptr %arrayidx221, align 8, !dbg !411, !tbaa !53
  %cmp225.not = icmp eq i64 %count, 17, !dbg !411
  br i1 %cmp225.not, label %cond.end229, label %cond.true226, !dbg !411

cond.true226:                                     ; preds = %cond.true124
  %arrayidx227 = getelementptr inbounds i8, ptr %arguments, i64 136
  %34 = load ptr, ptr %arrayidx227, align 8, !dbg !411, !tbaa !53
  br label %cond.end229, !dbg !411

cond.end229:                                      ; preds = %cond.true124, %cond.true226
  %cond230 = phi ptr [ %34, %cond.true226 ], [ null, %cond.true124 ], !dbg !411
  %cmp231 = icmp ugt i64 %count, 18, !dbg !411
  br i1 %cmp231, label %cond.true232, label %cond.end235, !dbg !411

cond.true232:                                     ; preds = %cond.end229
  %arrayidx233 = getelementptr inbounds i8, ptr %arguments, i64 144
  %35 = load ptr, ptr %arrayidx233, align 8, !dbg !411, !tbaa !53
  br label %cond.end235, !dbg !411

cond.end235:                                      ; preds = %cond.end229, %cond.true232
  %cond236 = phi ptr [ %35, %cond.true232 ], [ null, %cond.end229 ], !dbg !411
  %cmp237 = icmp ugt i64 %count, 19, !dbg !411
  br i1 %cmp237, label %cond.true238, label %cond.end241, !dbg !411

cond.true238:                                     ; preds = %cond.end235
  %arrayidx239 = getelementptr inbounds i8, ptr %arguments, i64 152
  %36 = load ptr, ptr %arrayidx239, align 8, !dbg !411, !tbaa !53
  br label %cond.end241, !dbg !411

cond.end241:                                      ; preds = %cond.end235, %cond.true238
  %cond242 = phi ptr [ %36, %cond.true238 ], [ null, %cond.end235 ], !dbg !411
  %cmp243 = icmp ugt i64 %count, 20, !dbg !411
  br i1 %cmp243, label %cond.true244, label %cond.end247, !dbg !411

cond.true244:                                     ; preds = %cond.end241
  %arrayidx245 = getelementptr inbounds i8, ptr %arguments, i64 160
  %37 = load ptr, ptr %arrayidx245, align 8, !dbg !411, !tbaa !53
  br label %cond.end247, !dbg !411

cond.end247:                                      ; preds = %cond.end241, %cond.true244
  %cond248 = phi ptr [ %37, %cond.true244 ], [ null, %cond.end241 ], !dbg !411
  %cmp249 = icmp ugt i64 %count, 21, !dbg !411
  br i1 %cmp249, label %cond.true250, label %cond.end253, !dbg !411

cond.true250:                                     ; preds = %cond.end247
  %arrayidx251 = getelementptr inbounds i8, ptr %arguments, i64 168
  %38 = load ptr, ptr %arrayidx251, align 8, !dbg !411, !tbaa !53
  br label %cond.end253, !dbg !411

cond.end253:                                      ; preds = %cond.end247, %cond.true250
  %cond254 = phi ptr [ %38, %cond.true250 ], [ null, %cond.end247 ], !dbg !411
  %cmp255 = icmp ugt i64 %count, 22, !dbg !411
  br i1 %cmp255, label %cond.true256, label %cond.end259, !dbg !411

cond.true256:                                     ; preds = %cond.end253
  %arrayidx257 = getelementptr inbounds i8, ptr %arguments, i64 176
  %39 = load ptr, ptr %arrayidx257, align 8, !dbg !411, !tbaa !53
  br label %cond.end259, !dbg !411

cond.end259:                                      ; preds = %cond.end253, %cond.true256
  %cond260 = phi ptr [ %39, %cond.true256 ], [ null, %cond.end253 ], !dbg !411
  %cmp261 = icmp ugt i64 %count, 23, !dbg !411
  br i1 %cmp261, label %cond.true262, label %cond.end265, !dbg !411

cond.true262:                                     ; preds = %cond.end259
  %arrayidx263 = getelementptr inbounds i8, ptr %arguments, i64 184
  %40 = load ptr, ptr %arrayidx263, align 8, !dbg !411, !tbaa !53
  br label %cond.end265, !dbg !411

cond.end265:                                      ; preds = %cond.end259, %cond.true262
  %cond266 = phi ptr [ %40, %cond.true262 ], [ null, %cond.end259 ], !dbg !411
  %cmp267 = icmp ugt i64 %count, 24, !dbg !411
  br i1 %cmp267, label %cond.true268, label %cond.end271, !dbg !411

cond.true268:                                     ; preds = %cond.end265
  %arrayidx269 = getelementptr inbounds i8, ptr %arguments, i64 192
  %41 = load ptr, ptr %arrayidx269, align 8, !dbg !411, !tbaa !53
  br label %cond.end271, !dbg !411

cond.end271:                                      ; preds = %cond.end265, %cond.true268
  %cond272 = phi ptr [ %41, %cond.true268 ], [ null, %cond.end265 ], !dbg !411
  %cmp273 = icmp ugt i64 %count, 25, !dbg !411
  br i1 %cmp273, label %cond.true274, label %cond.end277, !dbg !411

cond.true274:                                     ; preds = %cond.end271
  %arrayidx275 = getelementptr inbounds i8, ptr %arguments, i64 200
  %42 = load ptr, ptr %arrayidx275, align 8, !dbg !411, !tbaa !53
  br label %cond.end277, !dbg !411

cond.end277:                                      ; preds = %cond.end271, %cond.true274
  %cond278 = phi ptr [ %42, %cond.true274 ], [ null, %cond.end271 ], !dbg !411
  %cmp279 = icmp ugt i64 %count, 26, !dbg !411
  br i1 %cmp279, label %cond.true280, label %cond.end283, !dbg !411

cond.true280:                                     ; preds = %cond.end277
  %arrayidx281 = getelementptr inbounds i8, ptr %arguments, i64 208
  %43 = load ptr, ptr %arrayidx281, align 8, !dbg !411, !tbaa !53
  br label %cond.end283, !dbg !411

cond.end283:                                      ; preds = %cond.end277, %cond.true280
  %cond284 = phi ptr [ %43, %cond.true280 ], [ null, %cond.end277 ], !dbg !411
  %cmp285 = icmp ugt i64 %count, 27, !dbg !411
  br i1 %cmp285, label %cond.true286, label %cond.end289, !dbg !411

cond.true286:                                     ; preds = %cond.end283
  %arrayidx287 = getelementptr inbounds i8, ptr %arguments, i64 216
  %44 = load ptr, ptr %arrayidx287, align 8, !dbg !411, !tbaa !53
  br label %cond.end289, !dbg !411

cond.end289:                                      ; preds = %cond.end283, %cond.true286
  %cond290 = phi ptr [ %44, %cond.true286 ], [ null, %cond.end283 ], !dbg !411
  %cmp291 = icmp ugt i64 %count, 28, !dbg !411
  br i1 %cmp291, label %cond.true292, label %cond.end295, !dbg !411

cond.true292:                                     ; preds = %cond.end289
  %arrayidx293 = getelementptr inbounds i8, ptr %arguments, i64 224
  %45 = load ptr, ptr %arrayidx293, align 8, !dbg !411, !tbaa !53
  br label %cond.end295, !dbg !411

cond.end295:                                      ; preds = %cond.end289, %cond.true292
  %cond296 = phi ptr [ %45, %cond.true292 ], [ null, %cond.end289 ], !dbg !411
  %cmp297 = icmp ugt i64 %count, 29, !dbg !411
  br i1 %cmp297, label %cond.true298, label %cond.end301, !dbg !411

cond.true298:                                     ; preds = %cond.end295
  %arrayidx299 = getelementptr inbounds i8, ptr %arguments, i64 232
  %46 = load ptr, ptr %arrayidx299, align 8, !dbg !411, !tbaa !53
  br label %cond.end301, !dbg !411

cond.end301:                                      ; preds = %cond.end295, %cond.true298
  %cond302 = phi ptr [ %46, %cond.true298 ], [ null, %cond.end295 ], !dbg !411
  %cmp303 = icmp ugt i64 %count, 30, !dbg !411
  br i1 %cmp303, label %cond.true304, label %cond.end307, !dbg !411

cond.true304:                                     ; preds = %cond.end301
  %arrayidx305 = getelementptr inbounds i8, ptr %arguments, i64 240
  %47 = load ptr, ptr %arrayidx305, align 8, !dbg !411, !tbaa !53
  br label %cond.end307, !dbg !411

cond.end307:                                      ; preds = %cond.end301, %cond.true304
  %cond308 = phi ptr [ %47, %cond.true304 ], [ null, %cond.end301 ], !dbg !411
  %cmp309 = icmp ugt i64 %count, 31, !dbg !411
  br i1 %cmp309, label %cond.true310, label %cond.end313, !dbg !411

cond.true310:                                     ; preds = %cond.end307
  %arrayidx311 = getelementptr inbounds i8, ptr %arguments, i64 248
  %48 = load ptr, ptr %arrayidx311, align 8, !dbg !411, !tbaa !53
  br label %cond.end313, !dbg !411

cond.end313:                                      ; preds = %cond.end307, %cond.true310
  %cond314 = phi ptr [ %48, %cond.true310 ], [ null, %cond.end307 ], !dbg !411
  %cmp315 = icmp ugt i64 %count, 32, !dbg !411
  br i1 %cmp315, label %cond.true316, label %cond.end319, !dbg !411

cond.true316:                                     ; preds = %cond.end313
  %arrayidx317 = getelementptr inbounds i8, ptr %arguments, i64 256
  %49 = load ptr, ptr %arrayidx317, align 8, !dbg !411, !tbaa !53
  br label %cond.end319, !dbg !411

cond.end319:                                      ; preds = %cond.end313, %cond.true316
  %cond320 = phi ptr [ %49, %cond.true316 ], [ null, %cond.end313 ], !dbg !411
  %cmp321 = icmp ugt i64 %count, 33, !dbg !411
  br i1 %cmp321, label %cond.true322, label %cond.end325, !dbg !411

cond.true322:                                     ; preds = %cond.end319
  %arrayidx323 = getelementptr inbounds i8, ptr %arguments, i64 264
  %50 = load ptr, ptr %arrayidx323, align 8, !dbg !411, !tbaa !53
  br label %cond.end325, !dbg !411

cond.end325:                                      ; preds = %cond.end319, %cond.true322
  %cond326 = phi ptr [ %50, %cond.true322 ], [ null, %cond.end319 ], !dbg !411
  %cmp327 = icmp ugt i64 %count, 34, !dbg !411
  br i1 %cmp327, label %cond.true328, label %cond.end331, !dbg !411

cond.true328:                                     ; preds = %cond.end325
  %arrayidx329 = getelementptr inbounds i8, ptr %arguments, i64 272
  %51 = load ptr, ptr %arrayidx329, align 8, !dbg !411, !tbaa !53
  br label %cond.end331, !dbg !411

cond.end331:                                      ; preds = %cond.end325, %cond.true328
  %cond332 = phi ptr [ %51, %cond.true328 ], [ null, %cond.end325 ], !dbg !411
  %cmp333 = icmp ugt i64 %count, 35, !dbg !411
  br i1 %cmp333, label %cond.true334, label %cond.end337, !dbg !411

cond.true334:                                     ; preds = %cond.end331
  %arrayidx335 = getelementptr inbounds i8, ptr %arguments, i64 280
  %52 = load ptr, ptr %arrayidx335, align 8, !dbg !411, !tbaa !53
  br label %cond.end337, !dbg !411

cond.end337:                                      ; preds = %cond.end331, %cond.true334
  %cond338 = phi ptr [ %52, %cond.true334 ], [ null, %cond.end331 ], !dbg !411
  %cmp339 = icmp ugt i64 %count, 36, !dbg !411
  br i1 %cmp339, label %cond.true340, label %cond.end343, !dbg !411

cond.true340:                                     ; preds = %cond.end337
  %arrayidx341 = getelementptr inbounds i8, ptr %arguments, i64 288
  %53 = load ptr, ptr %arrayidx341, align 8, !dbg !411, !tbaa !53
  br label %cond.end343, !dbg !411

cond.end343:                                      ; preds = %cond.end337, %cond.true340
  %cond344 = phi ptr [ %53, %cond.true340 ], [ null, %cond.end337 ], !dbg !411
  %cmp345 = icmp ugt i64 %count, 37, !dbg !411
  br i1 %cmp345, label %cond.true346, label %cond.end349, !dbg !411

cond.true346:                                     ; preds = %cond.end343
  %arrayidx347 = getelementptr inbounds i8, ptr %arguments, i64 296
  %54 = load ptr, ptr %arrayidx347, align 8, !dbg !411, !tbaa !53
  br label %cond.end349, !dbg !411

cond.end349:                                      ; preds = %cond.end343, %cond.true346
  %cond350 = phi ptr [ %54, %cond.true346 ], [ null, %cond.end343 ], !dbg !411
  %cmp351 = icmp ugt i64 %count, 38, !dbg !411
  br i1 %cmp351, label %cond.true352, label %cond.end355, !dbg !411

cond.true352:                                     ; preds = %cond.end349
  %arrayidx353 = getelementptr inbounds i8, ptr %arguments, i64 304
  %55 = load ptr, ptr %arrayidx353, align 8, !dbg !411, !tbaa !53
  br label %cond.end355, !dbg !411

cond.end355:                                      ; preds = %cond.end349, %cond.true352
  %cond356 = phi ptr [ %55, %cond.true352 ], [ null, %cond.end349 ], !dbg !411
  %cmp357 = icmp ugt i64 %count, 39, !dbg !411
  br i1 %cmp357, label %cond.true358, label %cond.end361, !dbg !411

cond.true358:                                     ; preds = %cond.end355
  %arrayidx359 = getelementptr inbounds i8, ptr %arguments, i64 312
  %56 = load ptr, ptr %arrayidx359, align 8, !dbg !411, !tbaa !53
  br label %cond.end361, !dbg !411

cond.end361:                                      ; preds = %cond.end355, %cond.true358
  %cond362 = phi ptr [ %56, %cond.true358 ], [ null, %cond.end355 ], !dbg !411
  %cmp363 = icmp ugt i64 %count, 40, !dbg !411
  br i1 %cmp363, label %cond.true364, label %cond.end367, !dbg !411

cond.true364:                                     ; preds = %cond.end361
  %arrayidx365 = getelementptr inbounds i8, ptr %arguments, i64 320
  %57 = load ptr, ptr %arrayidx365, align 8, !dbg !411, !tbaa !53
  br label %cond.end367, !dbg !411

cond.end367:                                      ; preds = %cond.end361, %cond.true364
  %cond368 = phi ptr [ %57, %cond.true364 ], [ null, %cond.end361 ], !dbg !411
  %cmp369 = icmp ugt i64 %count, 41, !dbg !411
  br i1 %cmp369, label %cond.true370, label %cond.end373, !dbg !411

cond.true370:                                     ; preds = %cond.end367
  %arrayidx371 = getelementptr inbounds i8, ptr %arguments, i64 328
  %58 = load ptr, ptr %arrayidx371, align 8, !dbg !411, !tbaa !53
  br label %cond.end373, !dbg !411

cond.end373:                                      ; preds = %cond.end367, %cond.true370
  %cond374 = phi ptr [ %58, %cond.true370 ], [ null, %cond.end367 ], !dbg !411
  %cmp375 = icmp ugt i64 %count, 42, !dbg !411
  br i1 %cmp375, label %cond.true376, label %cond.end379, !dbg !411

cond.true376:                                     ; preds = %cond.end373
  %arrayidx377 = getelementptr inbounds i8, ptr %arguments, i64 336
  %59 = load ptr, ptr %arrayidx377, align 8, !dbg !411, !tbaa !53
  br label %cond.end379, !dbg !411

cond.end379:                                      ; preds = %cond.end373, %cond.true376
  %cond380 = phi ptr [ %59, %cond.true376 ], [ null, %cond.end373 ], !dbg !411
  %cmp381 = icmp ugt i64 %count, 43, !dbg !411
  br i1 %cmp381, label %cond.true382, label %cond.end385, !dbg !411

cond.true382:                                     ; preds = %cond.end379
  %arrayidx383 = getelementptr inbounds i8, ptr %arguments, i64 344
  %60 = load ptr, ptr %arrayidx383, align 8, !dbg !411, !tbaa !53
  br label %cond.end385, !dbg !411

cond.end385:                                      ; preds = %cond.end379, %cond.true382
  %cond386 = phi ptr [ %60, %cond.true382 ], [ null, %cond.end379 ], !dbg !411
  %cmp387 = icmp ugt i64 %count, 44, !dbg !411
  br i1 %cmp387, label %cond.true388, label %cond.end391, !dbg !411

cond.true388:                                     ; preds = %cond.end385
  %arrayidx389 = getelementptr inbounds i8, ptr %arguments, i64 352
  %61 = load ptr, ptr %arrayidx389, align 8, !dbg !411, !tbaa !53
  br label %cond.end391, !dbg !411

cond.end391:                                      ; preds = %cond.end385, %cond.true388
  %cond392 = phi ptr [ %61, %cond.true388 ], [ null, %cond.end385 ], !dbg !411
  %cmp393 = icmp ugt i64 %count, 45, !dbg !411
  br i1 %cmp393, label %cond.true394, label %cond.end397, !dbg !411

cond.true394:                                     ; preds = %cond.end391
  %arrayidx395 = getelementptr inbounds i8, ptr %arguments, i64 360
  %62 = load ptr, ptr %arrayidx395, align 8, !dbg !411, !tbaa !53
  br label %cond.end397, !dbg !411

cond.end397:                                      ; preds = %cond.end391, %cond.true394
  %cond398 = phi ptr [ %62, %cond.true394 ], [ null, %cond.end391 ], !dbg !411
  %cmp399 = icmp ugt i64 %count, 46, !dbg !411
  br i1 %cmp399, label %cond.true400, label %cond.end403, !dbg !411

cond.true400:                                     ; preds = %cond.end397
  %arrayidx401 = getelementptr inbounds i8, ptr %arguments, i64 368
  %63 = load ptr, ptr %arrayidx401, align 8, !dbg !411, !tbaa !53
  br label %cond.end403, !dbg !411

cond.end403:                                      ; preds = %cond.end397, %cond.true400
  %cond404 = phi ptr [ %63, %cond.true400 ], [ null, %cond.end397 ], !dbg !411
  %cmp405 = icmp ugt i64 %count, 47, !dbg !411
  br i1 %cmp405, label %cond.true406, label %cond.end409, !dbg !411

cond.true406:                                     ; preds = %cond.end403
  %arrayidx407 = getelementptr inbounds i8, ptr %arguments, i64 376
  %64 = load ptr, ptr %arrayidx407, align 8, !dbg !411, !tbaa !53
  br label %cond.end409, !dbg !411

cond.end409:                                      ; preds = %cond.end403, %cond.true406
  %cond410 = phi ptr [ %64, %cond.true406 ], [ null, %cond.end403 ], !dbg !411
  %cmp411 = icmp ugt i64 %count, 48, !dbg !411
  br i1 %cmp411, label %cond.true412, label %cond.end415, !dbg !411

cond.true412:                                     ; preds = %cond.end409
  %arrayidx413 = getelementptr inbounds i8, ptr %arguments, i64 384
  %65 = load ptr, ptr %arrayidx413, align 8, !dbg !411, !tbaa !53
  br label %cond.end415, !dbg !411

cond.end415:                                      ; preds = %cond.end409, %cond.true412
  %cond416 = phi ptr [ %65, %cond.true412 ], [ null, %cond.end409 ], !dbg !411
  %cmp417 = icmp ugt i64 %count, 49, !dbg !411
  br i1 %cmp417, label %cond.true418, label %cond.end421, !dbg !411

cond.true418:                                     ; preds = %cond.end415
  %arrayidx419 = getelementptr inbounds i8, ptr %arguments, i64 392
  %66 = load ptr, ptr %arrayidx419, align 8, !dbg !411, !tbaa !53
  br label %cond.end421, !dbg !411

cond.end421:                                      ; preds = %cond.end415, %cond.true418
  %cond422 = phi ptr [ %66, %cond.true418 ], [ null, %cond.end415 ], !dbg !411
  %cmp423 = icmp ugt i64 %count, 50, !dbg !411
  br i1 %cmp423, label %cond.true424, label %cond.end427, !dbg !411

cond.true424:                                     ; preds = %cond.end421
  %arrayidx425 = getelementptr inbounds i8, ptr %arguments, i64 400
  %67 = load ptr, ptr %arrayidx425, align 8, !dbg !411, !tbaa !53
  br label %cond.end427, !dbg !411

cond.end427:                                      ; preds = %cond.end421, %cond.true424
  %cond428 = phi ptr [ %67, %cond.true424 ], [ null, %cond.end421 ], !dbg !411
  %cmp429 = icmp ugt i64 %count, 51, !dbg !411
  br i1 %cmp429, label %cond.true430, label %cond.end433, !dbg !411

cond.true430:                                     ; preds = %cond.end427
  %arrayidx431 = getelementptr inbounds i8, ptr %arguments, i64 408
  %68 = load ptr, ptr %arrayidx431, align 8, !dbg !411, !tbaa !53
  br label %cond.end433, !dbg !411

cond.end433:                                      ; preds = %cond.end427, %cond.true430
  %cond434 = phi ptr [ %68, %cond.true430 ], [ null, %cond.end427 ], !dbg !411
  %cmp435 = icmp ugt i64 %count, 52, !dbg !411
  br i1 %cmp435, label %cond.true436, label %cond.end439, !dbg !411

cond.true436:                                     ; preds = %cond.end433
  %arrayidx437 = getelementptr inbounds i8, ptr %arguments, i64 416
  %69 = load ptr, ptr %arrayidx437, align 8, !dbg !411, !tbaa !53
  br label %cond.end439, !dbg !411

cond.end439:                                      ; preds = %cond.end433, %cond.true436
  %cond440 = phi ptr [ %69, %cond.true436 ], [ null, %cond.end433 ], !dbg !411
  %cmp441 = icmp ugt i64 %count, 53, !dbg !411
  br i1 %cmp441, label %cond.true442, label %cond.end445, !dbg !411

cond.true442:                                     ; preds = %cond.end439
  %arrayidx443 = getelementptr inbounds i8, ptr %arguments, i64 424
  %70 = load ptr, ptr %arrayidx443, align 8, !dbg !411, !tbaa !53
  br label %cond.end445, !dbg !411

cond.end445:                                      ; preds = %cond.end439, %cond.true442
  %cond446 = phi ptr [ %70, %cond.true442 ], [ null, %cond.end439 ], !dbg !411
  %cmp447 = icmp ugt i64 %count, 54, !dbg !411
  br i1 %cmp447, label %cond.true448, label %cond.end451, !dbg !411

cond.true448:                                     ; preds = %cond.end445
  %arrayidx449 = getelementptr inbounds i8, ptr %arguments, i64 432
  %71 = load ptr, ptr %arrayidx449, align 8, !dbg !411, !tbaa !53
  br label %cond.end451, !dbg !411

cond.end451:                                      ; preds = %cond.end445, %cond.true448
  %cond452 = phi ptr [ %71, %cond.true448 ], [ null, %cond.end445 ], !dbg !411
  %cmp453 = icmp ugt i64 %count, 55, !dbg !411
  br i1 %cmp453, label %cond.true454, label %cond.end457, !dbg !411

cond.true454:                                     ; preds = %cond.end451
  %arrayidx455 = getelementptr inbounds i8, ptr %arguments, i64 440
  %72 = load ptr, ptr %arrayidx455, align 8, !dbg !411, !tbaa !53
  br label %cond.end457, !dbg !411

cond.end457:                                      ; preds = %cond.end451, %cond.true454
  %cond458 = phi ptr [ %72, %cond.true454 ], [ null, %cond.end451 ], !dbg !411
  %cmp459 = icmp ugt i64 %count, 56, !dbg !411
  br i1 %cmp459, label %cond.true460, label %cond.end463, !dbg !411

cond.true460:                                     ; preds = %cond.end457
  %arrayidx461 = getelementptr inbounds i8, ptr %arguments, i64 448
  %73 = load ptr, ptr %arrayidx461, align 8, !dbg !411, !tbaa !53
  br label %cond.end463, !dbg !411

cond.end463:                                      ; preds = %cond.end457, %cond.true460
  %cond464 = phi ptr [ %73, %cond.true460 ], [ null, %cond.end457 ], !dbg !411
  %cmp465 = icmp ugt i64 %count, 57, !dbg !411
  br i1 %cmp465, label %cond.true466, label %cond.end469, !dbg !411

cond.true466:                                     ; preds = %cond.end463
  %arrayidx467 = getelementptr inbounds i8, ptr %arguments, i64 456
  %74 = load ptr, ptr %arrayidx467, align 8, !dbg !411, !tbaa !53
  br label %cond.end469, !dbg !411

cond.end469:                                      ; preds = %cond.end463, %cond.true466
  %cond470 = phi ptr [ %74, %cond.true466 ], [ null, %cond.end463 ], !dbg !411
  %cmp471 = icmp ugt i64 %count, 58, !dbg !411
  br i1 %cmp471, label %cond.true472, label %cond.end475, !dbg !411

cond.true472:                                     ; preds = %cond.end469
  %arrayidx473 = getelementptr inbounds i8, ptr %arguments, i64 464
  %75 = load ptr, ptr %arrayidx473, align 8, !dbg !411, !tbaa !53
  br label %cond.end475, !dbg !411

cond.end475:                                      ; preds = %cond.end469, %cond.true472
  %cond476 = phi ptr [ %75, %cond.true472 ], [ null, %cond.end469 ], !dbg !411
  %cmp477 = icmp ugt i64 %count, 59, !dbg !411
  br i1 %cmp477, label %cond.true478, label %cond.end481, !dbg !411

cond.true478:                                     ; preds = %cond.end475
  %arrayidx479 = getelementptr inbounds i8, ptr %arguments, i64 472
  %76 = load ptr, ptr %arrayidx479, align 8, !dbg !411, !tbaa !53
  br label %cond.end481, !dbg !411

cond.end481:                                      ; preds = %cond.end475, %cond.true478
  %cond482 = phi ptr [ %76, %cond.true478 ], [ null, %cond.end475 ], !dbg !411
  %cmp483 = icmp ugt i64 %count, 60, !dbg !411
  br i1 %cmp483, label %cond.true484, label %cond.end487, !dbg !411

cond.true484:                                     ; preds = %cond.end481
  %arrayidx485 = getelementptr inbounds i8, ptr %arguments, i64 480
  %77 = load ptr, ptr %arrayidx485, align 8, !dbg !411, !tbaa !53
  br label %cond.end487, !dbg !411

cond.end487:                                      ; preds = %cond.end481, %cond.true484
  %cond488 = phi ptr [ %77, %cond.true484 ], [ null, %cond.end481 ], !dbg !411
  %cmp489 = icmp ugt i64 %count, 61, !dbg !411
  br i1 %cmp489, label %cond.true490, label %cond.end493, !dbg !411

cond.true490:                                     ; preds = %cond.end487
  %arrayidx491 = getelementptr inbounds i8, ptr %arguments, i64 488
  %78 = load ptr, ptr %arrayidx491, align 8, !dbg !411, !tbaa !53
  br label %cond.end493, !dbg !411

cond.end493:                                      ; preds = %cond.end487, %cond.true490
  %cond494 = phi ptr [ %78, %cond.true490 ], [ null, %cond.end487 ], !dbg !411
  %cmp495 = icmp ugt i64 %count, 62, !dbg !411
  br i1 %cmp495, label %cond.true496, label %cond.end499, !dbg !411

cond.true496:                                     ; preds = %cond.end493
  %arrayidx497 = getelementptr inbounds i8, ptr %arguments, i64 496
  %79 = load ptr, ptr %arrayidx497, align 8, !dbg !411, !tbaa !53
  br label %cond.end499, !dbg !411

cond.end499:                                      ; preds = %cond.end493, %cond.true496
  %cond500 = phi ptr [ %79, %cond.true496 ], [ null, %cond.end493 ], !dbg !411
  %cmp501 = icmp eq i64 %count, 64, !dbg !411
  br i1 %cmp501, label %cond.true502, label %cond.end505, !dbg !411

cond.true502:                                     ; preds = %cond.end499
  %arrayidx503 = getelementptr inbounds i8, ptr %arguments, i64 504
  %80 = load ptr, ptr %arrayidx503, align 8, !dbg !411, !tbaa !53
  br label %cond.end505, !dbg !411

cond.end505:                                      ; preds = %cond.end499, %cond.true502
  %cond506 = phi ptr [ %80, %cond.true502 ], [ null, %cond.end499 ], !dbg !411
  call void %body(ptr noundef nonnull %thread, ptr noundef nonnull %bound, ptr noundef %6, ptr noundef %7, ptr noundef %8, ptr noundef %9, ptr noundef %10, ptr noundef %22, ptr noundef %23, ptr noundef %24, ptr noundef %25, ptr noundef %26, ptr noundef %27, ptr noundef %28, ptr noundef %29, ptr noundef %30, ptr noundef %31, ptr noundef %32, ptr noundef %33, ptr noundef %cond230, ptr noundef %cond236, ptr noundef %cond242, ptr noundef %cond248, ptr noundef %cond254, ptr noundef %cond260, ptr noundef %cond266, ptr noundef %cond272, ptr noundef %cond278, ptr noundef %cond284, ptr noundef %cond290, ptr noundef %cond296, ptr noundef %cond302, ptr noundef %cond308, ptr noundef %cond314, ptr noundef %cond320, ptr noundef %cond326, ptr noundef %cond332, ptr noundef %cond338, ptr noundef %cond344, ptr noundef %cond350, ptr noundef %cond356, ptr noundef %cond362, ptr noundef %cond368, ptr noundef %cond374, ptr noundef %cond380, ptr noundef %cond386, ptr noundef %cond392, ptr noundef %cond398, ptr noundef %cond404, ptr noundef %cond410, ptr noundef %cond416, ptr noundef %cond422, ptr noundef %cond428, ptr noundef %cond434, ptr noundef %cond440, ptr noundef %cond446, ptr noundef %cond452, ptr noundef %cond458, ptr noundef %cond464, ptr noundef %cond470, ptr noundef %cond476, ptr noundef %cond482, ptr noundef %cond488, ptr noundef %cond494, ptr noundef %cond500, ptr noundef %cond506) #36, !dbg !412
  br label %if.end508

if.end508:                                        ; preds = %cond.end120, %cond.end505, %cond.end22
  store i64 %1, ptr addrspace(3) %arrayidx, align 8, !dbg !413
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %bound) #38, !dbg !414
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %thread) #38, !dbg !414
  ret void, !dbg !414
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_parallel_60(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %condition, i32 noundef %clause, i32 noundef %bind, ptr nocapture noundef readonly %body, ptr noundef %wrapper, ptr noundef %arguments, i64 noundef %count, i32 noundef %strict) local_unnamed_addr #3 !dbg !415 {
entry:
  tail call void @__kmpc_parallel_51(ptr poison, i32 poison, i32 noundef %condition, i32 noundef %clause, i32 poison, ptr noundef %body, ptr noundef %wrapper, ptr noundef %arguments, i64 noundef %count) #34, !dbg !416
  ret void, !dbg !417
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_push_num_teams(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %teams, i32 noundef %limit) local_unnamed_addr #6 !dbg !418 {
entry:
  ret void, !dbg !419
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_push_proc_bind(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %bind) local_unnamed_addr #6 !dbg !420 {
entry:
  ret void, !dbg !421
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn
define dso_local void @__kmpc_flush(ptr nocapture noundef readnone %at) local_unnamed_addr #11 !dbg !422 {
entry:
  fence seq_cst, !dbg !424
  ret void, !dbg !425
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_barrier(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #3 !dbg !426 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !427, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !432
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !433

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !434, !tbaa !59
  %cmp1.i.i = icmp ne i32 %2, 0, !dbg !435
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %not. = phi i1 [ true, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !436
  %3 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !437
  %cmp7 = icmp eq i32 %3, 1, !dbg !438
  %cmp = select i1 %not., i1 true, i1 %cmp7, !dbg !438
  br i1 %cmp, label %if.then, label %if.else, !dbg !439

if.then:                                          ; preds = %thread_count.exit
  fence seq_cst, !dbg !440
  br label %if.end5, !dbg !442

if.else:                                          ; preds = %thread_count.exit
  %4 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !443
  %cmp2 = icmp eq i32 %3, %4, !dbg !445
  br i1 %cmp2, label %if.then3, label %if.else4, !dbg !446

if.then3:                                         ; preds = %if.else
  tail call void @aligned_barrier() #34, !dbg !447
  br label %if.end5, !dbg !447

if.else4:                                         ; preds = %if.else
  %5 = load atomic i32, ptr addrspace(3) @counters monotonic, align 4, !dbg !448
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 4) monotonic, align 4, !dbg !451
  %add.i = add i32 %6, %5, !dbg !452
  %div.i = udiv i32 %add.i, %3, !dbg !453
  %rem.i = and i32 %div.i, 1, !dbg !454
  %idxprom.i = zext nneg i32 %rem.i to i64, !dbg !455
  %arrayidx.i = getelementptr inbounds [2 x i32], ptr addrspace(3) @counters, i64 0, i64 %idxprom.i, !dbg !455
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br i1 %cmp.i.i, label %land.rhs.i.i.i, label %if.then.i.i, !dbg !456

land.rhs.i.i.i:                                   ; preds = %if.else4
  %idxprom.i.i.i = zext nneg i32 %7 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !460, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %8, 0, !dbg !461
  br i1 %cmp1.i.i.i, label %if.end.i.i, label %if.then.i.i, !dbg !462

if.then.i.i:                                      ; preds = %land.rhs.i.i.i, %if.else4
  %call.i.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !463
  %sub.i.i.i = add i32 %call.i.i.i.i, 1023, !dbg !467
  %and.i.i.i = and i32 %sub.i.i.i, %7, !dbg !468
  %sh_prom.i.i = zext nneg i32 %and.i.i.i to i64, !dbg !469
  %shl.i.i = shl nuw i64 1, %sh_prom.i.i, !dbg !469
  br label %team_lanes.exit.i, !dbg !470

if.end.i.i:                                       ; preds = %land.rhs.i.i.i
  %call.i.i10.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !471
  %sub.i11.i.i = add i32 %call.i.i10.i.i, 1023, !dbg !474
  %and.i12.i.i = and i32 %sub.i11.i.i, %7, !dbg !475
  %sub.neg.i.i = sub nsw i32 %and.i12.i.i, %7, !dbg !476
  %sub4.i.i = add i32 %sub.neg.i.i, %3, !dbg !477
  %cmp.i.i6 = icmp slt i32 %sub4.i.i, %call.i.i10.i.i, !dbg !478
  br i1 %cmp.i.i6, label %cond.end.i.i, label %cond.false.i.i, !dbg !479

cond.false.i.i:                                   ; preds = %if.end.i.i
  %call.i13.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !480
  br label %cond.end.i.i, !dbg !479

cond.end.i.i:                                     ; preds = %cond.false.i.i, %if.end.i.i
  %cond.i.i = phi i32 [ %call.i13.i.i, %cond.false.i.i ], [ %sub4.i.i, %if.end.i.i ], !dbg !479
  %sub7.i.i = sub nsw i32 64, %cond.i.i, !dbg !482
  %sh_prom8.i.i = zext nneg i32 %sub7.i.i to i64, !dbg !483
  %shr.i.i = lshr i64 -1, %sh_prom8.i.i, !dbg !483
  br label %team_lanes.exit.i

team_lanes.exit.i:                                ; preds = %cond.end.i.i, %if.then.i.i
  %retval.0.i.i = phi i64 [ %shr.i.i, %cond.end.i.i ], [ %shl.i.i, %if.then.i.i ], !dbg !484
  %conv.i.i = trunc i64 %retval.0.i.i to i32, !dbg !485
  tail call void @llvm.nvvm.bar.warp.sync(i32 %conv.i.i), !dbg !488
  fence release, !dbg !489
  %call.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !490
  %sub.i.i = add i32 %call.i.i.i, 1023, !dbg !493
  %and.i.i = and i32 %sub.i.i, %7, !dbg !494
  %cmp.i = icmp eq i32 %and.i.i, 0, !dbg !495
  br i1 %cmp.i, label %if.then.i, label %if.end.i, !dbg !496

if.then.i:                                        ; preds = %team_lanes.exit.i
  %9 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %retval.0.i.i)
  %cast.i = trunc nuw nsw i64 %9 to i32
  %10 = atomicrmw add ptr addrspace(3) %arrayidx.i, i32 %cast.i monotonic, align 4, !dbg !497
  br label %if.end.i, !dbg !497

if.end.i:                                         ; preds = %if.then.i, %team_lanes.exit.i
  %div513.i = lshr i32 %div.i, 1
  %add6.i = add nuw nsw i32 %div513.i, 1
  %mul.i = mul i32 %add6.i, %3
  %11 = load atomic i32, ptr addrspace(3) %arrayidx.i acquire, align 4, !dbg !498
  %cmp715.i = icmp ult i32 %11, %mul.i, !dbg !499
  br i1 %cmp715.i, label %while.body.i, label %counted_barrier.exit, !dbg !500

while.body.i:                                     ; preds = %if.end.i, %while.body.i
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !501
  %12 = load atomic i32, ptr addrspace(3) %arrayidx.i acquire, align 4, !dbg !498
  %cmp7.i = icmp ult i32 %12, %mul.i, !dbg !499
  br i1 %cmp7.i, label %while.body.i, label %counted_barrier.exit, !dbg !500, !llvm.loop !504

counted_barrier.exit:                             ; preds = %while.body.i, %if.end.i
  tail call void @llvm.nvvm.bar.warp.sync(i32 %conv.i.i), !dbg !506
  br label %if.end5

if.end5:                                          ; preds = %if.then3, %counted_barrier.exit, %if.then
  ret void, !dbg !508
}

; Function Attrs: convergent nounwind optsize
define dso_local noundef i32 @__kmpc_cancel_barrier(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #3 !dbg !509 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !510, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %0, 1, !dbg !514
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !515

land.rhs.i.i.i:                                   ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !516, !tbaa !59
  %cmp1.i.i.i = icmp ne i32 %2, 0, !dbg !517
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %not..i = phi i1 [ true, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !518
  %3 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !519
  %cmp7.i = icmp eq i32 %3, 1, !dbg !520
  %cmp.i = select i1 %not..i, i1 true, i1 %cmp7.i, !dbg !520
  br i1 %cmp.i, label %if.then.i, label %if.else.i, !dbg !521

if.then.i:                                        ; preds = %thread_count.exit.i
  fence seq_cst, !dbg !522
  br label %__kmpc_barrier.exit, !dbg !524

if.else.i:                                        ; preds = %thread_count.exit.i
  %4 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !525
  %cmp2.i = icmp eq i32 %3, %4, !dbg !527
  br i1 %cmp2.i, label %if.then3.i, label %if.else4.i, !dbg !528

if.then3.i:                                       ; preds = %if.else.i
  tail call void @aligned_barrier() #34, !dbg !529
  br label %__kmpc_barrier.exit, !dbg !529

if.else4.i:                                       ; preds = %if.else.i
  %5 = load atomic i32, ptr addrspace(3) @counters monotonic, align 4, !dbg !530
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 4) monotonic, align 4, !dbg !532
  %add.i.i = add i32 %6, %5, !dbg !533
  %div.i.i = udiv i32 %add.i.i, %3, !dbg !534
  %rem.i.i = and i32 %div.i.i, 1, !dbg !535
  %idxprom.i.i = zext nneg i32 %rem.i.i to i64, !dbg !536
  %arrayidx.i.i = getelementptr inbounds [2 x i32], ptr addrspace(3) @counters, i64 0, i64 %idxprom.i.i, !dbg !536
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i.i, label %if.then.i.i.i, !dbg !537

land.rhs.i.i.i.i:                                 ; preds = %if.else4.i
  %idxprom.i.i.i.i = zext nneg i32 %7 to i64
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i.i
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !540, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %8, 0, !dbg !541
  br i1 %cmp1.i.i.i.i, label %if.end.i.i.i, label %if.then.i.i.i, !dbg !542

if.then.i.i.i:                                    ; preds = %land.rhs.i.i.i.i, %if.else4.i
  %call.i.i.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !543
  %sub.i.i.i.i = add i32 %call.i.i.i.i.i, 1023, !dbg !546
  %and.i.i.i.i = and i32 %sub.i.i.i.i, %7, !dbg !547
  %sh_prom.i.i.i = zext nneg i32 %and.i.i.i.i to i64, !dbg !548
  %shl.i.i.i = shl nuw i64 1, %sh_prom.i.i.i, !dbg !548
  br label %team_lanes.exit.i.i, !dbg !549

if.end.i.i.i:                                     ; preds = %land.rhs.i.i.i.i
  %call.i.i10.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !550
  %sub.i11.i.i.i = add i32 %call.i.i10.i.i.i, 1023, !dbg !553
  %and.i12.i.i.i = and i32 %sub.i11.i.i.i, %7, !dbg !554
  %sub.neg.i.i.i = sub nsw i32 %and.i12.i.i.i, %7, !dbg !555
  %sub4.i.i.i = add i32 %sub.neg.i.i.i, %3, !dbg !556
  %cmp.i.i6.i = icmp slt i32 %sub4.i.i.i, %call.i.i10.i.i.i, !dbg !557
  br i1 %cmp.i.i6.i, label %cond.end.i.i.i, label %cond.false.i.i.i, !dbg !558

cond.false.i.i.i:                                 ; preds = %if.end.i.i.i
  %call.i13.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !559
  br label %cond.end.i.i.i, !dbg !558

cond.end.i.i.i:                                   ; preds = %cond.false.i.i.i, %if.end.i.i.i
  %cond.i.i.i = phi i32 [ %call.i13.i.i.i, %cond.false.i.i.i ], [ %sub4.i.i.i, %if.end.i.i.i ], !dbg !558
  %sub7.i.i.i = sub nsw i32 64, %cond.i.i.i, !dbg !561
  %sh_prom8.i.i.i = zext nneg i32 %sub7.i.i.i to i64, !dbg !562
  %shr.i.i.i = lshr i64 -1, %sh_prom8.i.i.i, !dbg !562
  br label %team_lanes.exit.i.i

team_lanes.exit.i.i:                              ; preds = %cond.end.i.i.i, %if.then.i.i.i
  %retval.0.i.i.i = phi i64 [ %shr.i.i.i, %cond.end.i.i.i ], [ %shl.i.i.i, %if.then.i.i.i ], !dbg !563
  %conv.i.i.i = trunc i64 %retval.0.i.i.i to i32, !dbg !564
  tail call void @llvm.nvvm.bar.warp.sync(i32 %conv.i.i.i), !dbg !566
  fence release, !dbg !567
  %call.i.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !568
  %sub.i.i.i = add i32 %call.i.i.i.i, 1023, !dbg !571
  %and.i.i.i = and i32 %sub.i.i.i, %7, !dbg !572
  %cmp.i.i = icmp eq i32 %and.i.i.i, 0, !dbg !573
  br i1 %cmp.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !574

if.then.i.i:                                      ; preds = %team_lanes.exit.i.i
  %9 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %retval.0.i.i.i)
  %cast.i.i = trunc nuw nsw i64 %9 to i32
  %10 = atomicrmw add ptr addrspace(3) %arrayidx.i.i, i32 %cast.i.i monotonic, align 4, !dbg !575
  br label %if.end.i.i, !dbg !575

if.end.i.i:                                       ; preds = %if.then.i.i, %team_lanes.exit.i.i
  %div513.i.i = lshr i32 %div.i.i, 1
  %add6.i.i = add nuw nsw i32 %div513.i.i, 1
  %mul.i.i = mul i32 %add6.i.i, %3
  %11 = load atomic i32, ptr addrspace(3) %arrayidx.i.i acquire, align 4, !dbg !576
  %cmp715.i.i = icmp ult i32 %11, %mul.i.i, !dbg !577
  br i1 %cmp715.i.i, label %while.body.i.i, label %counted_barrier.exit.i, !dbg !578

while.body.i.i:                                   ; preds = %if.end.i.i, %while.body.i.i
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !579
  %12 = load atomic i32, ptr addrspace(3) %arrayidx.i.i acquire, align 4, !dbg !576
  %cmp7.i.i = icmp ult i32 %12, %mul.i.i, !dbg !577
  br i1 %cmp7.i.i, label %while.body.i.i, label %counted_barrier.exit.i, !dbg !578, !llvm.loop !581

counted_barrier.exit.i:                           ; preds = %while.body.i.i, %if.end.i.i
  tail call void @llvm.nvvm.bar.warp.sync(i32 %conv.i.i.i), !dbg !583
  br label %__kmpc_barrier.exit

__kmpc_barrier.exit:                              ; preds = %if.then.i, %if.then3.i, %counted_barrier.exit.i
  ret i32 0, !dbg !585
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @__kmpc_cancel(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %kind) local_unnamed_addr #6 !dbg !586 {
entry:
  ret i32 0, !dbg !587
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @__kmpc_cancellationpoint(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %kind) local_unnamed_addr #6 !dbg !588 {
entry:
  ret i32 0, !dbg !589
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 0, 2) i32 @__kmpc_masked(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %filter) local_unnamed_addr #8 !dbg !590 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !591, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !595
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !596

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !597, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !598
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !599
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %3, %land.rhs.i.i ], [ 0, %entry ], !dbg !600
  %cmp = icmp eq i32 %spec.select.i, %filter, !dbg !601
  %conv = zext i1 %cmp to i32, !dbg !601
  ret i32 %conv, !dbg !602
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 0, 2) i32 @__kmpc_master(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #8 !dbg !603 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !604, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !607
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !608

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !609, !tbaa !59
  %cmp1.i.i = icmp ne i32 %2, 0, !dbg !610
  %3 = icmp eq i32 %1, 0, !dbg !611
  %4 = or i1 %3, %cmp1.i.i, !dbg !611
  %5 = zext i1 %4 to i32, !dbg !611
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %5, %land.rhs.i.i ], [ 1, %entry ], !dbg !612
  ret i32 %spec.select.i, !dbg !613
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 0, 2) i32 @__kmpc_single(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #8 !dbg !614 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !615, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !618
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !619

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !620, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !621
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !622
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %3, %land.rhs.i.i ], [ 0, %entry ], !dbg !623
  br i1 %cmp.i.i, label %land.rhs.i.i3, label %thread_count.exit, !dbg !624

land.rhs.i.i3:                                    ; preds = %thread_number.exit
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i4 = zext nneg i32 %4 to i64
  %arrayidx.i.i5 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i4
  %5 = load i32, ptr addrspace(3) %arrayidx.i.i5, align 4, !dbg !627, !tbaa !59
  %cmp1.i.i6 = icmp eq i32 %5, 0, !dbg !628
  br label %thread_count.exit

thread_count.exit:                                ; preds = %thread_number.exit, %land.rhs.i.i3
  %6 = phi i1 [ false, %thread_number.exit ], [ %cmp1.i.i6, %land.rhs.i.i3 ], !dbg !629
  %7 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !630
  %8 = add nsw i32 %7, -1, !dbg !631
  %sub = select i1 %6, i32 %8, i32 0, !dbg !631
  %cmp = icmp eq i32 %spec.select.i, %sub, !dbg !632
  %conv = zext i1 %cmp to i32, !dbg !632
  ret i32 %conv, !dbg !633
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_end_masked(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !634 {
entry:
  ret void, !dbg !635
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_end_master(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !636 {
entry:
  ret void, !dbg !637
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_end_single(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !638 {
entry:
  ret void, !dbg !639
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(argmem: readwrite)
define dso_local range(i32 0, 2) i32 @omp_test_lock(ptr nocapture noundef %lock) local_unnamed_addr #12 !dbg !640 {
entry:
  %0 = cmpxchg ptr %lock, i32 0, i32 1 monotonic monotonic, align 4, !dbg !641
  %1 = extractvalue { i32, i1 } %0, 1, !dbg !641
  br i1 %1, label %land.rhs, label %land.end, !dbg !642

land.rhs:                                         ; preds = %entry
  %2 = load atomic i32, ptr %lock acquire, align 4, !dbg !643
  %tobool = icmp ne i32 %2, 0, !dbg !642
  %3 = zext i1 %tobool to i32, !dbg !642
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %land.ext = phi i32 [ 0, %entry ], [ %3, %land.rhs ], !dbg !644
  ret i32 %land.ext, !dbg !645
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define dso_local void @omp_set_lock(ptr nocapture noundef %lock) local_unnamed_addr #13 !dbg !646 {
entry:
  br label %while.cond, !dbg !647

while.cond:                                       ; preds = %while.body, %entry
  %0 = cmpxchg ptr %lock, i32 0, i32 1 monotonic monotonic, align 4, !dbg !648
  %1 = extractvalue { i32, i1 } %0, 1, !dbg !648
  br i1 %1, label %land.rhs.i, label %omp_test_lock.exit, !dbg !650

land.rhs.i:                                       ; preds = %while.cond
  %2 = load atomic i32, ptr %lock acquire, align 4, !dbg !651
  %tobool.i = icmp ne i32 %2, 0, !dbg !650
  %3 = zext i1 %tobool.i to i32, !dbg !650
  br label %omp_test_lock.exit

omp_test_lock.exit:                               ; preds = %while.cond, %land.rhs.i
  %land.ext.i = phi i32 [ 0, %while.cond ], [ %3, %land.rhs.i ], !dbg !652
  %tobool.not = icmp eq i32 %land.ext.i, 0, !dbg !653
  br i1 %tobool.not, label %while.body, label %while.end, !dbg !647

while.body:                                       ; preds = %omp_test_lock.exit
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !654
  br label %while.cond, !dbg !647, !llvm.loop !656

while.end:                                        ; preds = %omp_test_lock.exit
  ret void, !dbg !658
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(argmem: readwrite)
define dso_local void @omp_unset_lock(ptr nocapture noundef writeonly %lock) local_unnamed_addr #12 !dbg !659 {
entry:
  store atomic i32 0, ptr %lock release, align 4, !dbg !660
  ret void, !dbg !661
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: write)
define dso_local void @omp_init_lock(ptr nocapture noundef writeonly %lock) local_unnamed_addr #14 !dbg !662 {
entry:
  store i32 0, ptr %lock, align 4, !dbg !663, !tbaa !59
  ret void, !dbg !664
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @omp_destroy_lock(ptr nocapture noundef readnone %lock) local_unnamed_addr #6 !dbg !665 {
entry:
  ret void, !dbg !666
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define dso_local void @omp_set_nest_lock(ptr nocapture noundef readonly %lock) local_unnamed_addr #13 !dbg !667 {
entry:
  %0 = load ptr, ptr %lock, align 8, !dbg !668, !tbaa !53
  %owner.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !669
  %1 = load atomic i64, ptr %owner.i monotonic, align 8, !dbg !669
  %2 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !672
  %conv.i.i = zext nneg i32 %2 to i64, !dbg !677
  %mul.i.i = mul nuw nsw i64 %conv.i.i, 1088, !dbg !678
  %3 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !679
  %narrow.i.i = add nuw nsw i32 %3, 1, !dbg !681
  %add.i.i = zext nneg i32 %narrow.i.i to i64, !dbg !681
  %add3.i.i = add nuw nsw i64 %mul.i.i, %add.i.i, !dbg !682
  %cmp.not.i = icmp eq i64 %1, %add3.i.i, !dbg !683
  br i1 %cmp.not.i, label %acquire_nest_lock.exit, label %while.cond.i.i, !dbg !669

while.cond.i.i:                                   ; preds = %entry, %while.body.i.i
  %4 = cmpxchg ptr %0, i32 0, i32 1 monotonic monotonic, align 4, !dbg !684
  %5 = extractvalue { i32, i1 } %4, 1, !dbg !684
  br i1 %5, label %land.rhs.i.i.i, label %omp_test_lock.exit.i.i, !dbg !687

land.rhs.i.i.i:                                   ; preds = %while.cond.i.i
  %6 = load atomic i32, ptr %0 acquire, align 4, !dbg !688
  %tobool.i.i.i = icmp ne i32 %6, 0, !dbg !687
  %7 = zext i1 %tobool.i.i.i to i32, !dbg !687
  br label %omp_test_lock.exit.i.i

omp_test_lock.exit.i.i:                           ; preds = %land.rhs.i.i.i, %while.cond.i.i
  %land.ext.i.i.i = phi i32 [ 0, %while.cond.i.i ], [ %7, %land.rhs.i.i.i ], !dbg !689
  %tobool.not.i.i = icmp eq i32 %land.ext.i.i.i, 0, !dbg !690
  br i1 %tobool.not.i.i, label %while.body.i.i, label %if.end5.i, !dbg !691

while.body.i.i:                                   ; preds = %omp_test_lock.exit.i.i
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !692
  br label %while.cond.i.i, !dbg !691, !llvm.loop !694

if.end5.i:                                        ; preds = %omp_test_lock.exit.i.i
  store atomic i64 %add3.i.i, ptr %owner.i monotonic, align 8, !dbg !696
  br label %acquire_nest_lock.exit, !dbg !697

acquire_nest_lock.exit:                           ; preds = %entry, %if.end5.i
  %depth.i = getelementptr inbounds i8, ptr %0, i64 4, !dbg !698
  %8 = load i32, ptr %depth.i, align 4, !dbg !699, !tbaa !700
  %inc.i = add i32 %8, 1, !dbg !699
  store i32 %inc.i, ptr %depth.i, align 4, !dbg !699, !tbaa !700
  ret void, !dbg !703
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none)
define dso_local i32 @omp_test_nest_lock(ptr nocapture noundef readonly %lock) local_unnamed_addr #15 !dbg !704 {
entry:
  %0 = load ptr, ptr %lock, align 8, !dbg !705, !tbaa !53
  %owner.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !706
  %1 = load atomic i64, ptr %owner.i monotonic, align 8, !dbg !706
  %2 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !708
  %conv.i.i = zext nneg i32 %2 to i64, !dbg !711
  %mul.i.i = mul nuw nsw i64 %conv.i.i, 1088, !dbg !712
  %3 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !713
  %narrow.i.i = add nuw nsw i32 %3, 1, !dbg !715
  %add.i.i = zext nneg i32 %narrow.i.i to i64, !dbg !715
  %add3.i.i = add nuw nsw i64 %mul.i.i, %add.i.i, !dbg !716
  %cmp.not.i = icmp eq i64 %1, %add3.i.i, !dbg !717
  br i1 %cmp.not.i, label %if.end8.i, label %if.then.i, !dbg !706

if.then.i:                                        ; preds = %entry
  %4 = cmpxchg ptr %0, i32 0, i32 1 monotonic monotonic, align 4, !dbg !718
  %5 = extractvalue { i32, i1 } %4, 1, !dbg !718
  br i1 %5, label %land.rhs.i.i, label %acquire_nest_lock.exit, !dbg !720

land.rhs.i.i:                                     ; preds = %if.then.i
  %6 = load atomic i32, ptr %0 acquire, align 4, !dbg !721
  %tobool.i.not.i = icmp eq i32 %6, 0, !dbg !720
  br i1 %tobool.i.not.i, label %acquire_nest_lock.exit, label %if.end5.i, !dbg !722

if.end5.i:                                        ; preds = %land.rhs.i.i
  store atomic i64 %add3.i.i, ptr %owner.i monotonic, align 8, !dbg !723
  br label %if.end8.i, !dbg !724

if.end8.i:                                        ; preds = %if.end5.i, %entry
  %depth.i = getelementptr inbounds i8, ptr %0, i64 4, !dbg !725
  %7 = load i32, ptr %depth.i, align 4, !dbg !726, !tbaa !700
  %inc.i = add i32 %7, 1, !dbg !726
  store i32 %inc.i, ptr %depth.i, align 4, !dbg !726, !tbaa !700
  br label %acquire_nest_lock.exit, !dbg !727

acquire_nest_lock.exit:                           ; preds = %if.then.i, %land.rhs.i.i, %if.end8.i
  %retval.0.i = phi i32 [ %inc.i, %if.end8.i ], [ 0, %land.rhs.i.i ], [ 0, %if.then.i ], !dbg !728
  ret i32 %retval.0.i, !dbg !729
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none)
define dso_local void @omp_unset_nest_lock(ptr nocapture noundef readonly %handle) local_unnamed_addr #15 !dbg !730 {
entry:
  %0 = load ptr, ptr %handle, align 8, !dbg !731, !tbaa !53
  %depth = getelementptr inbounds i8, ptr %0, i64 4, !dbg !732
  %1 = load i32, ptr %depth, align 4, !dbg !733, !tbaa !700
  %dec = add i32 %1, -1, !dbg !733
  store i32 %dec, ptr %depth, align 4, !dbg !733, !tbaa !700
  %cmp = icmp eq i32 %dec, 0, !dbg !734
  br i1 %cmp, label %if.then, label %if.end, !dbg !733

if.then:                                          ; preds = %entry
  %owner = getelementptr inbounds i8, ptr %0, i64 8
  store atomic i64 0, ptr %owner monotonic, align 8, !dbg !735
  store atomic i32 0, ptr %0 release, align 4, !dbg !736
  br label %if.end, !dbg !738

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !739
}

; Function Attrs: convergent nounwind optsize
define dso_local void @omp_init_nest_lock(ptr nocapture noundef writeonly %lock) local_unnamed_addr #3 !dbg !740 {
entry:
  %call = tail call ptr @malloc(i64 noundef 16) #36, !dbg !741
  store ptr %call, ptr %lock, align 8, !dbg !742, !tbaa !53
  store i32 0, ptr %call, align 8, !dbg !743, !tbaa !59
  %.compoundliteral.sroa.2.0.call.sroa_idx = getelementptr inbounds i8, ptr %call, i64 4, !dbg !743
  store i32 0, ptr %.compoundliteral.sroa.2.0.call.sroa_idx, align 4, !dbg !743, !tbaa !59
  %.compoundliteral.sroa.3.0.call.sroa_idx = getelementptr inbounds i8, ptr %call, i64 8, !dbg !743
  store i64 0, ptr %.compoundliteral.sroa.3.0.call.sroa_idx, align 8, !dbg !743, !tbaa !744
  ret void, !dbg !745
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #16

; Function Attrs: convergent nounwind optsize
define dso_local void @omp_destroy_nest_lock(ptr nocapture noundef readonly %lock) local_unnamed_addr #3 !dbg !746 {
entry:
  %0 = load ptr, ptr %lock, align 8, !dbg !747, !tbaa !53
  tail call void @free(ptr noundef %0) #36, !dbg !748
  ret void, !dbg !749
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define dso_local void @__kmpc_critical(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef %lock) local_unnamed_addr #13 !dbg !750 {
entry:
  br label %while.cond.i, !dbg !751

while.cond.i:                                     ; preds = %while.body.i, %entry
  %0 = cmpxchg ptr %lock, i32 0, i32 1 monotonic monotonic, align 4, !dbg !753
  %1 = extractvalue { i32, i1 } %0, 1, !dbg !753
  br i1 %1, label %land.rhs.i.i, label %omp_test_lock.exit.i, !dbg !755

land.rhs.i.i:                                     ; preds = %while.cond.i
  %2 = load atomic i32, ptr %lock acquire, align 4, !dbg !756
  %tobool.i.i = icmp ne i32 %2, 0, !dbg !755
  %3 = zext i1 %tobool.i.i to i32, !dbg !755
  br label %omp_test_lock.exit.i

omp_test_lock.exit.i:                             ; preds = %land.rhs.i.i, %while.cond.i
  %land.ext.i.i = phi i32 [ 0, %while.cond.i ], [ %3, %land.rhs.i.i ], !dbg !757
  %tobool.not.i = icmp eq i32 %land.ext.i.i, 0, !dbg !758
  br i1 %tobool.not.i, label %while.body.i, label %omp_set_lock.exit, !dbg !751

while.body.i:                                     ; preds = %omp_test_lock.exit.i
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !759
  br label %while.cond.i, !dbg !751, !llvm.loop !761

omp_set_lock.exit:                                ; preds = %omp_test_lock.exit.i
  ret void, !dbg !763
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(argmem: readwrite)
define dso_local void @__kmpc_end_critical(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %lock) local_unnamed_addr #12 !dbg !764 {
entry:
  store atomic i32 0, ptr %lock release, align 4, !dbg !765
  ret void, !dbg !767
}

; Function Attrs: convergent norecurse nounwind optsize memory(inaccessiblemem: readwrite)
define dso_local range(i64 0, 4294967296) i64 @__kmpc_warp_active_thread_mask() local_unnamed_addr #17 !dbg !768 {
entry:
  %0 = tail call i32 @llvm.nvvm.activemask(), !dbg !769
  %conv.i = zext i32 %0 to i64, !dbg !769
  ret i64 %conv.i, !dbg !772
}

; Function Attrs: convergent norecurse nounwind optsize
define dso_local void @__kmpc_syncwarp(i64 noundef %lanes) local_unnamed_addr #2 !dbg !773 {
entry:
  %conv.i = trunc i64 %lanes to i32, !dbg !774
  tail call void @llvm.nvvm.bar.warp.sync(i32 %conv.i), !dbg !776
  ret void, !dbg !777
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none)
define dso_local void @omp_set_schedule(i32 noundef %kind, i32 noundef %chunk_size) local_unnamed_addr #18 !dbg !778 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !780
  %idxprom = zext nneg i32 %0 to i64, !dbg !782
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, !dbg !782
  %conv = trunc i32 %kind to i8, !dbg !783
  %schedule_kind = getelementptr inbounds i8, ptr addrspace(3) %arrayidx, i64 6, !dbg !784
  store i8 %conv, ptr addrspace(3) %schedule_kind, align 2, !dbg !785, !tbaa !786
  %is_monotonic = getelementptr inbounds i8, ptr addrspace(3) %arrayidx, i64 7, !dbg !790
  %kind.lobit = lshr i32 %kind, 31, !dbg !791
  %1 = trunc nuw nsw i32 %kind.lobit to i8, !dbg !791
  %bf.load = load i8, ptr addrspace(3) %is_monotonic, align 1, !dbg !791
  %bf.clear = and i8 %bf.load, -2, !dbg !791
  %bf.set = or disjoint i8 %bf.clear, %1, !dbg !791
  store i8 %bf.set, ptr addrspace(3) %is_monotonic, align 1, !dbg !791
  store i32 %chunk_size, ptr addrspace(3) %arrayidx, align 8, !dbg !792, !tbaa !793
  ret void, !dbg !794
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: write, inaccessiblemem: none)
define dso_local void @omp_get_schedule(ptr nocapture noundef writeonly %kind, ptr nocapture noundef writeonly %chunk_size) local_unnamed_addr #10 !dbg !795 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !796
  %idxprom = zext nneg i32 %0 to i64, !dbg !798
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, !dbg !798
  %current.sroa.3.0.arrayidx.sroa_idx = getelementptr inbounds i8, ptr addrspace(3) %arrayidx, i64 6, !dbg !798
  %current.sroa.3.0.copyload = load i8, ptr addrspace(3) %current.sroa.3.0.arrayidx.sroa_idx, align 2, !dbg !798, !tbaa !91
  %current.sroa.4.0.arrayidx.sroa_idx = getelementptr inbounds i8, ptr addrspace(3) %arrayidx, i64 7, !dbg !798
  %current.sroa.4.0.copyload = load i8, ptr addrspace(3) %current.sroa.4.0.arrayidx.sroa_idx, align 1, !dbg !798, !tbaa !91
  %narrow = tail call i8 @llvm.umax.i8(i8 %current.sroa.3.0.copyload, i8 1), !dbg !799
  %conv. = zext i8 %narrow to i32, !dbg !799
  %bf.cast = trunc i8 %current.sroa.4.0.copyload to i1, !dbg !800
  %cond2 = select i1 %bf.cast, i32 -2147483648, i32 0, !dbg !801
  %or = or disjoint i32 %cond2, %conv., !dbg !802
  store i32 %or, ptr %kind, align 4, !dbg !803, !tbaa !59
  %current.sroa.0.0.copyload.i = load i32, ptr addrspace(3) %arrayidx, align 8, !dbg !804, !tbaa !59
  %current.sroa.55.0.copyload.i = load i8, ptr addrspace(3) %current.sroa.3.0.arrayidx.sroa_idx, align 2, !dbg !804, !tbaa !91
  %cmp.i = icmp sgt i32 %current.sroa.0.0.copyload.i, 0, !dbg !807
  %cmp2.i = icmp ne i8 %current.sroa.55.0.copyload.i, 1, !dbg !808
  %conv3.i = zext i1 %cmp2.i to i32, !dbg !808
  %cond.i = select i1 %cmp.i, i32 %current.sroa.0.0.copyload.i, i32 %conv3.i, !dbg !808
  store i32 %cond.i, ptr %chunk_size, align 4, !dbg !809, !tbaa !59
  ret void, !dbg !810
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define dso_local void @__kmpc_ordered(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #13 !dbg !811 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !812
  %idxprom = zext nneg i32 %0 to i64, !dbg !814
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom, !dbg !814
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !814, !tbaa !53
  %ordered = getelementptr inbounds i8, ptr %1, i64 40, !dbg !815
  %2 = load i8, ptr %ordered, align 8, !dbg !815, !tbaa !816, !range !818, !noundef !10
  %loadedv = trunc nuw i8 %2 to i1, !dbg !815
  br i1 %loadedv, label %while.cond.preheader, label %if.end, !dbg !819

while.cond.preheader:                             ; preds = %entry
  %iteration = getelementptr inbounds i8, ptr %1, i64 44
  %3 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) acquire, align 4, !dbg !820
  %4 = load i32, ptr %iteration, align 4, !dbg !820, !tbaa !821
  %cmp.not2 = icmp eq i32 %3, %4, !dbg !820
  br i1 %cmp.not2, label %if.end, label %while.body, !dbg !820

while.body:                                       ; preds = %while.cond.preheader, %while.body
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !822
  %5 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) acquire, align 4, !dbg !820
  %6 = load i32, ptr %iteration, align 4, !dbg !820, !tbaa !821
  %cmp.not = icmp eq i32 %5, %6, !dbg !820
  br i1 %cmp.not, label %if.end, label %while.body, !dbg !820, !llvm.loop !824

if.end:                                           ; preds = %while.body, %while.cond.preheader, %entry
  ret void, !dbg !825
}

; Function Attrs: mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_end_ordered(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #15 !dbg !826 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !827
  %idxprom = zext nneg i32 %0 to i64, !dbg !829
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom, !dbg !829
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !829, !tbaa !53
  %ordered = getelementptr inbounds i8, ptr %1, i64 40, !dbg !830
  %2 = load i8, ptr %ordered, align 8, !dbg !830, !tbaa !816, !range !818, !noundef !10
  %loadedv = trunc nuw i8 %2 to i1, !dbg !830
  br i1 %loadedv, label %if.then, label %if.end, !dbg !831

if.then:                                          ; preds = %entry
  %passed_on = getelementptr inbounds i8, ptr %1, i64 48
  %iteration = getelementptr inbounds i8, ptr %1, i64 44
  %3 = load i32, ptr %iteration, align 4, !dbg !832, !tbaa !821
  %add = add i32 %3, 1, !dbg !833
  store atomic i32 %add, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) release, align 4, !dbg !834
  store i8 1, ptr %passed_on, align 8, !dbg !835, !tbaa !836
  br label %if.end, !dbg !837

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !838
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_dispatch_deinit(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !839 {
entry:
  ret void, !dbg !840
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_for_static_fini(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !841 {
entry:
  ret void, !dbg !842
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_distribute_static_fini(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #6 !dbg !843 {
entry:
  ret void, !dbg !844
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_for_static_init_4(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #19 !dbg !845 {
entry:
  %0 = load i32, ptr %lower, align 4, !dbg !846, !tbaa !59
  %1 = load i32, ptr %upper, align 4, !dbg !846, !tbaa !59
  %cmp = icmp slt i32 %1, %0, !dbg !846
  %conv = sext i32 %1 to i64, !dbg !846
  %conv1 = sext i32 %0 to i64, !dbg !846
  %reass.sub = sub nsw i64 %conv, %conv1, !dbg !846
  %add = add nsw i64 %reass.sub, 1, !dbg !846
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !846
  %conv2 = sext i32 %chunk to i64, !dbg !846
  %and.i = and i32 %schedule, 65535, !dbg !847
  %2 = add nsw i32 %and.i, -91, !dbg !850
  %3 = icmp ult i32 %2, 2, !dbg !850
  br i1 %3, label %cond.true.i, label %cond.false.i, !dbg !851

cond.true.i:                                      ; preds = %entry
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !852
  br label %cond.end.i, !dbg !851

cond.false.i:                                     ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !854, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %5, 1, !dbg !857
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %cond.end.i, !dbg !858

land.rhs.i.i.i:                                   ; preds = %cond.false.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i = zext nneg i32 %6 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !859, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %7, 0, !dbg !860
  %8 = select i1 %cmp1.i.i.i, i32 %6, i32 0, !dbg !861
  br label %cond.end.i

cond.end.i:                                       ; preds = %land.rhs.i.i.i, %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %4, %cond.true.i ], [ %8, %land.rhs.i.i.i ], [ 0, %cond.false.i ], !dbg !851
  %conv.i = zext nneg i32 %cond.i to i64, !dbg !851
  br i1 %3, label %cond.true5.i, label %cond.false7.i, !dbg !862

cond.true5.i:                                     ; preds = %cond.end.i
  %9 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !863
  br label %cond.end9.i, !dbg !862

cond.false7.i:                                    ; preds = %cond.end.i
  %10 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !866, !tbaa !103
  %cmp.i.i98.i = icmp eq i32 %10, 1, !dbg !869
  br i1 %cmp.i.i98.i, label %land.rhs.i.i99.i, label %thread_count.exit.i, !dbg !870

land.rhs.i.i99.i:                                 ; preds = %cond.false7.i
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i100.i = zext nneg i32 %11 to i64
  %arrayidx.i.i101.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i100.i
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i101.i, align 4, !dbg !871, !tbaa !59
  %cmp1.i.i102.i = icmp eq i32 %12, 0, !dbg !872
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i99.i, %cond.false7.i
  %13 = phi i1 [ false, %cond.false7.i ], [ %cmp1.i.i102.i, %land.rhs.i.i99.i ], !dbg !873
  %14 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !874
  %cond.i.i = select i1 %13, i32 %14, i32 1, !dbg !874
  br label %cond.end9.i, !dbg !862

cond.end9.i:                                      ; preds = %thread_count.exit.i, %cond.true5.i
  %cond10.i = phi i32 [ %9, %cond.true5.i ], [ %cond.i.i, %thread_count.exit.i ], !dbg !862
  %conv11.i = sext i32 %cond10.i to i64, !dbg !862
  %cmp12.i = icmp eq i32 %and.i, 93, !dbg !875
  br i1 %cmp12.i, label %if.then.i, label %if.end.i, !dbg !876

if.then.i:                                        ; preds = %cond.end9.i
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !877
  %conv15.i = zext nneg i32 %15 to i64, !dbg !879
  %mul.i = mul nsw i64 %conv11.i, %conv15.i, !dbg !880
  %add.i = add nsw i64 %mul.i, %conv.i, !dbg !881
  %16 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !882
  %conv17.i = zext nneg i32 %16 to i64, !dbg !884
  %mul18.i = mul nsw i64 %conv11.i, %conv17.i, !dbg !885
  br label %if.end.i, !dbg !886

if.end.i:                                         ; preds = %if.then.i, %cond.end9.i
  %me.0.i = phi i64 [ %add.i, %if.then.i ], [ %conv.i, %cond.end9.i ], !dbg !887
  %workers.0.i = phi i64 [ %mul18.i, %if.then.i ], [ %conv11.i, %cond.end9.i ], !dbg !887
  %cmp27.i = icmp sgt i32 %chunk, 0
  br i1 %cmp27.i, label %switch.early.test.i, label %if.end35.i, !dbg !888

switch.early.test.i:                              ; preds = %if.end.i
  %trunc.i = trunc i32 %schedule to i16, !dbg !888
  switch i16 %trunc.i, label %if.then29.i [
    i16 92, label %if.end35.i
    i16 45, label %if.end35.i
    i16 34, label %if.end35.i
  ], !dbg !888

if.then29.i:                                      ; preds = %switch.early.test.i
  %mul30.i = mul i64 %me.0.i, %conv2, !dbg !889
  %mul31.i = mul i64 %workers.0.i, %conv2, !dbg !890
  %sub.i = add nsw i64 %cond, -1, !dbg !891
  %div.i = udiv i64 %sub.i, %conv2, !dbg !892
  %rem.i = urem i64 %div.i, %workers.0.i, !dbg !893
  %cmp32.i = icmp eq i64 %rem.i, %me.0.i, !dbg !894
  br label %share_of.exit, !dbg !895

if.end35.i:                                       ; preds = %switch.early.test.i, %switch.early.test.i, %switch.early.test.i, %if.end.i
  %cond.frozen = freeze i64 %cond, !dbg !896
  %workers.0.i.frozen = freeze i64 %workers.0.i, !dbg !896
  %div36.i = udiv i64 %cond.frozen, %workers.0.i.frozen, !dbg !896
  %17 = mul i64 %div36.i, %workers.0.i.frozen, !dbg !897
  %rem37.i.decomposed = sub i64 %cond.frozen, %17, !dbg !897
  %mul39.i = mul i64 %div36.i, %me.0.i, !dbg !898
  %cmp40.i = icmp ult i64 %me.0.i, %rem37.i.decomposed, !dbg !899
  %cond45.i = tail call i64 @llvm.umin.i64(i64 %me.0.i, i64 %rem37.i.decomposed), !dbg !900
  %add46.i = add i64 %cond45.i, %mul39.i, !dbg !901
  %conv50.i = zext i1 %cmp40.i to i64, !dbg !902
  %add51.i = add i64 %div36.i, %conv50.i, !dbg !903
  %cmp56.not.i = icmp ne i64 %add51.i, 0, !dbg !904
  %add58.i = add i64 %add51.i, %add46.i, !dbg !905
  %cmp59.i = icmp eq i64 %add58.i, %cond, !dbg !905
  %18 = select i1 %cmp56.not.i, i1 %cmp59.i, i1 false, !dbg !905
  br label %share_of.exit

share_of.exit:                                    ; preds = %if.then29.i, %if.end35.i
  %retval.sroa.0.0.i = phi i64 [ %mul30.i, %if.then29.i ], [ %add46.i, %if.end35.i ], !dbg !887
  %retval.sroa.3.0.i = phi i64 [ %conv2, %if.then29.i ], [ %add51.i, %if.end35.i ], !dbg !887
  %retval.sroa.6.0.i = phi i64 [ %mul31.i, %if.then29.i ], [ %cond, %if.end35.i ], !dbg !887
  %retval.sroa.9.0.in.i = phi i1 [ %cmp32.i, %if.then29.i ], [ %18, %if.end35.i ]
  %add4 = add i64 %retval.sroa.0.0.i, %conv1, !dbg !846
  %conv5 = trunc i64 %add4 to i32, !dbg !846
  store i32 %conv5, ptr %lower, align 4, !dbg !846, !tbaa !59
  %add9 = add i64 %add4, %retval.sroa.3.0.i, !dbg !846
  %19 = trunc i64 %add9 to i32, !dbg !846
  %conv11 = add i32 %19, -1, !dbg !846
  store i32 %conv11, ptr %upper, align 4, !dbg !846, !tbaa !59
  %conv13 = trunc i64 %retval.sroa.6.0.i to i32, !dbg !846
  store i32 %conv13, ptr %stride, align 4, !dbg !846, !tbaa !59
  %conv15 = zext i1 %retval.sroa.9.0.in.i to i32, !dbg !846
  store i32 %conv15, ptr %has_last, align 4, !dbg !846, !tbaa !59
  ret void, !dbg !846
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_distribute_static_init_4(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #19 !dbg !906 {
entry:
  %0 = load i32, ptr %lower, align 4, !dbg !907, !tbaa !59
  %1 = load i32, ptr %upper, align 4, !dbg !907, !tbaa !59
  %cmp.i = icmp slt i32 %1, %0, !dbg !907
  %conv.i = sext i32 %1 to i64, !dbg !907
  %conv1.i = sext i32 %0 to i64, !dbg !907
  %reass.sub = sub nsw i64 %conv.i, %conv1.i, !dbg !907
  %add.i = add nsw i64 %reass.sub, 1, !dbg !907
  %cond.i = select i1 %cmp.i, i64 0, i64 %add.i, !dbg !907
  %conv2.i = sext i32 %chunk to i64, !dbg !907
  %and.i.i = and i32 %schedule, 65535, !dbg !909
  %2 = add nsw i32 %and.i.i, -91, !dbg !911
  %3 = icmp ult i32 %2, 2, !dbg !911
  br i1 %3, label %cond.true.i.i, label %cond.false.i.i, !dbg !912

cond.true.i.i:                                    ; preds = %entry
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !913
  br label %cond.end.i.i, !dbg !912

cond.false.i.i:                                   ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !915, !tbaa !103
  %cmp.i.i.i.i = icmp eq i32 %5, 1, !dbg !918
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %cond.end.i.i, !dbg !919

land.rhs.i.i.i.i:                                 ; preds = %cond.false.i.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i.i = zext nneg i32 %6 to i64
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i.i
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !920, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %7, 0, !dbg !921
  %8 = select i1 %cmp1.i.i.i.i, i32 %6, i32 0, !dbg !922
  br label %cond.end.i.i

cond.end.i.i:                                     ; preds = %land.rhs.i.i.i.i, %cond.false.i.i, %cond.true.i.i
  %cond.i.i = phi i32 [ %4, %cond.true.i.i ], [ %8, %land.rhs.i.i.i.i ], [ 0, %cond.false.i.i ], !dbg !912
  %conv.i.i = zext nneg i32 %cond.i.i to i64, !dbg !912
  br i1 %3, label %cond.true5.i.i, label %cond.false7.i.i, !dbg !923

cond.true5.i.i:                                   ; preds = %cond.end.i.i
  %9 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !924
  br label %cond.end9.i.i, !dbg !923

cond.false7.i.i:                                  ; preds = %cond.end.i.i
  %10 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !926, !tbaa !103
  %cmp.i.i98.i.i = icmp eq i32 %10, 1, !dbg !929
  br i1 %cmp.i.i98.i.i, label %land.rhs.i.i99.i.i, label %thread_count.exit.i.i, !dbg !930

land.rhs.i.i99.i.i:                               ; preds = %cond.false7.i.i
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i100.i.i = zext nneg i32 %11 to i64
  %arrayidx.i.i101.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i100.i.i
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i101.i.i, align 4, !dbg !931, !tbaa !59
  %cmp1.i.i102.i.i = icmp eq i32 %12, 0, !dbg !932
  br label %thread_count.exit.i.i

thread_count.exit.i.i:                            ; preds = %land.rhs.i.i99.i.i, %cond.false7.i.i
  %13 = phi i1 [ false, %cond.false7.i.i ], [ %cmp1.i.i102.i.i, %land.rhs.i.i99.i.i ], !dbg !933
  %14 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !934
  %cond.i.i.i = select i1 %13, i32 %14, i32 1, !dbg !934
  br label %cond.end9.i.i, !dbg !923

cond.end9.i.i:                                    ; preds = %thread_count.exit.i.i, %cond.true5.i.i
  %cond10.i.i = phi i32 [ %9, %cond.true5.i.i ], [ %cond.i.i.i, %thread_count.exit.i.i ], !dbg !923
  %conv11.i.i = sext i32 %cond10.i.i to i64, !dbg !923
  %cmp12.i.i = icmp eq i32 %and.i.i, 93, !dbg !935
  br i1 %cmp12.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !936

if.then.i.i:                                      ; preds = %cond.end9.i.i
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !937
  %conv15.i.i = zext nneg i32 %15 to i64, !dbg !939
  %mul.i.i = mul nsw i64 %conv11.i.i, %conv15.i.i, !dbg !940
  %add.i.i = add nsw i64 %mul.i.i, %conv.i.i, !dbg !941
  %16 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !942
  %conv17.i.i = zext nneg i32 %16 to i64, !dbg !944
  %mul18.i.i = mul nsw i64 %conv11.i.i, %conv17.i.i, !dbg !945
  br label %if.end.i.i, !dbg !946

if.end.i.i:                                       ; preds = %if.then.i.i, %cond.end9.i.i
  %me.0.i.i = phi i64 [ %add.i.i, %if.then.i.i ], [ %conv.i.i, %cond.end9.i.i ], !dbg !947
  %workers.0.i.i = phi i64 [ %mul18.i.i, %if.then.i.i ], [ %conv11.i.i, %cond.end9.i.i ], !dbg !947
  %cmp27.i.i = icmp sgt i32 %chunk, 0
  br i1 %cmp27.i.i, label %switch.early.test.i.i, label %if.end35.i.i, !dbg !948

switch.early.test.i.i:                            ; preds = %if.end.i.i
  %trunc.i.i = trunc i32 %schedule to i16, !dbg !948
  switch i16 %trunc.i.i, label %if.then29.i.i [
    i16 92, label %if.end35.i.i
    i16 45, label %if.end35.i.i
    i16 34, label %if.end35.i.i
  ], !dbg !948

if.then29.i.i:                                    ; preds = %switch.early.test.i.i
  %mul30.i.i = mul i64 %me.0.i.i, %conv2.i, !dbg !949
  %mul31.i.i = mul i64 %workers.0.i.i, %conv2.i, !dbg !950
  %sub.i.i = add nsw i64 %cond.i, -1, !dbg !951
  %div.i.i = udiv i64 %sub.i.i, %conv2.i, !dbg !952
  %rem.i.i = urem i64 %div.i.i, %workers.0.i.i, !dbg !953
  %cmp32.i.i = icmp eq i64 %rem.i.i, %me.0.i.i, !dbg !954
  br label %__kmpc_for_static_init_4.exit, !dbg !955

if.end35.i.i:                                     ; preds = %switch.early.test.i.i, %switch.early.test.i.i, %switch.early.test.i.i, %if.end.i.i
  %cond.i.frozen = freeze i64 %cond.i, !dbg !956
  %workers.0.i.i.frozen = freeze i64 %workers.0.i.i, !dbg !956
  %div36.i.i = udiv i64 %cond.i.frozen, %workers.0.i.i.frozen, !dbg !956
  %17 = mul i64 %div36.i.i, %workers.0.i.i.frozen, !dbg !957
  %rem37.i.i.decomposed = sub i64 %cond.i.frozen, %17, !dbg !957
  %mul39.i.i = mul i64 %div36.i.i, %me.0.i.i, !dbg !958
  %cmp40.i.i = icmp ult i64 %me.0.i.i, %rem37.i.i.decomposed, !dbg !959
  %cond45.i.i = tail call i64 @llvm.umin.i64(i64 %me.0.i.i, i64 %rem37.i.i.decomposed), !dbg !960
  %add46.i.i = add i64 %cond45.i.i, %mul39.i.i, !dbg !961
  %conv50.i.i = zext i1 %cmp40.i.i to i64, !dbg !962
  %add51.i.i = add i64 %div36.i.i, %conv50.i.i, !dbg !963
  %cmp56.not.i.i = icmp ne i64 %add51.i.i, 0, !dbg !964
  %add58.i.i = add i64 %add51.i.i, %add46.i.i, !dbg !965
  %cmp59.i.i = icmp eq i64 %add58.i.i, %cond.i, !dbg !965
  %18 = select i1 %cmp56.not.i.i, i1 %cmp59.i.i, i1 false, !dbg !965
  br label %__kmpc_for_static_init_4.exit

__kmpc_for_static_init_4.exit:                    ; preds = %if.then29.i.i, %if.end35.i.i
  %retval.sroa.0.0.i.i = phi i64 [ %mul30.i.i, %if.then29.i.i ], [ %add46.i.i, %if.end35.i.i ], !dbg !947
  %retval.sroa.3.0.i.i = phi i64 [ %conv2.i, %if.then29.i.i ], [ %add51.i.i, %if.end35.i.i ], !dbg !947
  %retval.sroa.6.0.i.i = phi i64 [ %mul31.i.i, %if.then29.i.i ], [ %cond.i, %if.end35.i.i ], !dbg !947
  %retval.sroa.9.0.in.i.i = phi i1 [ %cmp32.i.i, %if.then29.i.i ], [ %18, %if.end35.i.i ]
  %add4.i = add i64 %retval.sroa.0.0.i.i, %conv1.i, !dbg !907
  %conv5.i = trunc i64 %add4.i to i32, !dbg !907
  store i32 %conv5.i, ptr %lower, align 4, !dbg !907, !tbaa !59
  %add9.i = add i64 %add4.i, %retval.sroa.3.0.i.i, !dbg !907
  %19 = trunc i64 %add9.i to i32, !dbg !907
  %conv11.i = add i32 %19, -1, !dbg !907
  store i32 %conv11.i, ptr %upper, align 4, !dbg !907, !tbaa !59
  %conv13.i = trunc i64 %retval.sroa.6.0.i.i to i32, !dbg !907
  store i32 %conv13.i, ptr %stride, align 4, !dbg !907, !tbaa !59
  %conv15.i = zext i1 %retval.sroa.9.0.in.i.i to i32, !dbg !907
  store i32 %conv15.i, ptr %has_last, align 4, !dbg !907, !tbaa !59
  ret void, !dbg !966
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_dispatch_init_4(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, i32 noundef %lower, i32 noundef %upper, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #3 !dbg !967 {
entry:
  %conv = sext i32 %lower to i64, !dbg !968
  %cmp = icmp slt i32 %upper, %lower, !dbg !968
  %conv2 = sext i32 %upper to i64, !dbg !968
  %reass.sub = sub nsw i64 %conv2, %conv, !dbg !968
  %add = add nsw i64 %reass.sub, 1, !dbg !968
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !968
  %and.i = and i32 %schedule, 65535, !dbg !969
  %0 = add nsw i32 %and.i, -65, !dbg !972
  %or.cond.i = icmp ult i32 %0, 8, !dbg !972
  br i1 %or.cond.i, label %land.rhs.i, label %land.end.i, !dbg !972

land.rhs.i:                                       ; preds = %entry
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !973, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %1, 1, !dbg !976
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !977

land.rhs.i.i.i:                                   ; preds = %land.rhs.i
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i = zext nneg i32 %2 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !978, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !979
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %land.rhs.i
  %4 = phi i1 [ false, %land.rhs.i ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !980
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !981
  %cmp283.i = icmp sgt i32 %5, 1, !dbg !982
  %cmp2.i = select i1 %4, i1 %cmp283.i, i1 false, !dbg !982
  br label %land.end.i

land.end.i:                                       ; preds = %thread_count.exit.i, %entry
  %6 = phi i1 [ false, %entry ], [ %cmp2.i, %thread_count.exit.i ], !dbg !983
  %storedv.i = zext i1 %6 to i8, !dbg !984
  %cmp3.i = icmp eq i32 %and.i, 37, !dbg !985
  %cmp4.i = icmp eq i32 %and.i, 69, !dbg !986
  %7 = or i1 %cmp3.i, %cmp4.i, !dbg !986
  %trunc.i = trunc i32 %schedule to i16, !dbg !987
  switch i16 %trunc.i, label %if.end.i [
    i16 69, label %if.then.i
    i16 37, label %if.then.i
  ], !dbg !987

if.then.i:                                        ; preds = %land.end.i, %land.end.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !988
  %idxprom.i.i = zext nneg i32 %8 to i64, !dbg !991
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, !dbg !991
  %current.sroa.0.0.copyload.i.i = load i32, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !991, !tbaa !59
  %current.sroa.55.0.arrayidx.sroa_idx.i.i = getelementptr inbounds i8, ptr addrspace(3) %arrayidx.i.i, i64 6, !dbg !991
  %current.sroa.55.0.copyload.i.i = load i8, ptr addrspace(3) %current.sroa.55.0.arrayidx.sroa_idx.i.i, align 2, !dbg !991, !tbaa !91
  %cmp.i.i = icmp sgt i32 %current.sroa.0.0.copyload.i.i, 0, !dbg !992
  %cmp2.i.i = icmp ne i8 %current.sroa.55.0.copyload.i.i, 1, !dbg !993
  %conv3.i.i = zext i1 %cmp2.i.i to i32, !dbg !993
  %cond.i63.i = select i1 %cmp.i.i, i32 %current.sroa.0.0.copyload.i.i, i32 %conv3.i.i, !dbg !993
  br label %if.end.i, !dbg !994

if.end.i:                                         ; preds = %if.then.i, %land.end.i
  %chunk.addr.0.i.in = phi i32 [ %cond.i63.i, %if.then.i ], [ %chunk, %land.end.i ]
  switch i16 %trunc.i, label %lor.lhs.false11.i [
    i16 66, label %if.then17.i
    i16 34, label %if.then17.i
  ], !dbg !995

lor.lhs.false11.i:                                ; preds = %if.end.i
  %chunk.addr.0.i = sext i32 %chunk.addr.0.i.in to i64, !dbg !968
  %cmp15.i = icmp eq i32 %chunk.addr.0.i.in, 0
  %or.cond45.i = select i1 %7, i1 %cmp15.i, i1 false, !dbg !996
  br i1 %or.cond45.i, label %if.then17.i, label %if.end22.i, !dbg !996

if.then17.i:                                      ; preds = %lor.lhs.false11.i, %if.end.i, %if.end.i
  %9 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !997, !tbaa !103
  %cmp.i.i64.i = icmp eq i32 %9, 1, !dbg !1000
  br i1 %cmp.i.i64.i, label %land.rhs.i.i66.i, label %thread_count.exit70.i, !dbg !1001

land.rhs.i.i66.i:                                 ; preds = %if.then17.i
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i67.i = zext nneg i32 %10 to i64
  %arrayidx.i.i68.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i67.i
  %11 = load i32, ptr addrspace(3) %arrayidx.i.i68.i, align 4, !dbg !1002, !tbaa !59
  %cmp1.i.i69.i = icmp eq i32 %11, 0, !dbg !1003
  br label %thread_count.exit70.i

thread_count.exit70.i:                            ; preds = %land.rhs.i.i66.i, %if.then17.i
  %12 = phi i1 [ false, %if.then17.i ], [ %cmp1.i.i69.i, %land.rhs.i.i66.i ], !dbg !1004
  %13 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1005
  %14 = sext i32 %13 to i64, !dbg !1006
  %conv19.i = select i1 %12, i64 %14, i64 1, !dbg !1006
  %add.i = add nsw i64 %cond, -1, !dbg !1007
  %sub.i = add nsw i64 %add.i, %conv19.i, !dbg !1008
  br i1 %cmp.i.i64.i, label %land.rhs.i.i73.i, label %thread_count.exit77.i, !dbg !1009

land.rhs.i.i73.i:                                 ; preds = %thread_count.exit70.i
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i74.i = zext nneg i32 %15 to i64
  %arrayidx.i.i75.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i74.i
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i75.i, align 4, !dbg !1012, !tbaa !59
  %cmp1.i.i76.i = icmp eq i32 %16, 0, !dbg !1013
  %17 = select i1 %cmp1.i.i76.i, i32 %13, i32 1, !dbg !1014
  %18 = sext i32 %17 to i64, !dbg !1015
  br label %thread_count.exit77.i

thread_count.exit77.i:                            ; preds = %land.rhs.i.i73.i, %thread_count.exit70.i
  %cond.i72.i = phi i64 [ 1, %thread_count.exit70.i ], [ %18, %land.rhs.i.i73.i ], !dbg !1016
  %div.i = udiv i64 %sub.i, %cond.i72.i, !dbg !1017
  br label %if.end22.i, !dbg !1018

if.end22.i:                                       ; preds = %thread_count.exit77.i, %lor.lhs.false11.i
  %chunk.addr.1.i = phi i64 [ %div.i, %thread_count.exit77.i ], [ %chunk.addr.0.i, %lor.lhs.false11.i ], !dbg !983
  %call23.i = tail call ptr @malloc(i64 noundef 56) #36, !dbg !1019
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1020
  %idxprom.i = zext nneg i32 %19 to i64, !dbg !1022
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom.i, !dbg !1022
  %20 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1022, !tbaa !53
  store ptr %20, ptr %call23.i, align 8, !dbg !1023, !tbaa !1024
  store ptr %call23.i, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1025, !tbaa !53
  %lower28.i = getelementptr inbounds i8, ptr %call23.i, i64 8, !dbg !1026
  store i64 %conv, ptr %lower28.i, align 8, !dbg !1027, !tbaa !1028
  %iterations29.i = getelementptr inbounds i8, ptr %call23.i, i64 16, !dbg !1029
  store i64 %cond, ptr %iterations29.i, align 8, !dbg !1030, !tbaa !1031
  %cond.i = tail call i64 @llvm.smax.i64(i64 %chunk.addr.1.i, i64 1), !dbg !1032
  %chunk32.i = getelementptr inbounds i8, ptr %call23.i, i64 24, !dbg !1033
  store i64 %cond.i, ptr %chunk32.i, align 8, !dbg !1034, !tbaa !1035
  %ordered34.i = getelementptr inbounds i8, ptr %call23.i, i64 40, !dbg !1036
  store i8 %storedv.i, ptr %ordered34.i, align 8, !dbg !1037, !tbaa !816
  %21 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4
  %cmp.i.i78.i = icmp ne i32 %21, 1
  %or.cond85.not.i = select i1 %6, i1 true, i1 %cmp.i.i78.i, !dbg !1038
  br i1 %or.cond85.not.i, label %start_dispatch.exit, label %land.rhs.i.i79.i, !dbg !1038

land.rhs.i.i79.i:                                 ; preds = %if.end22.i
  %arrayidx.i.i81.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i
  %22 = load i32, ptr addrspace(3) %arrayidx.i.i81.i, align 4, !dbg !1039, !tbaa !59
  %cmp1.i.i82.i = icmp eq i32 %22, 0, !dbg !1042
  %23 = select i1 %cmp1.i.i82.i, i32 %19, i32 0, !dbg !1043
  %24 = zext nneg i32 %23 to i64, !dbg !1038
  br label %start_dispatch.exit

start_dispatch.exit:                              ; preds = %if.end22.i, %land.rhs.i.i79.i
  %cond42.i = phi i64 [ 0, %if.end22.i ], [ %24, %land.rhs.i.i79.i ], !dbg !1038
  %next.i = getelementptr inbounds i8, ptr %call23.i, i64 32, !dbg !1044
  store i64 %cond42.i, ptr %next.i, align 8, !dbg !1045, !tbaa !1046
  ret void, !dbg !968
}

; Function Attrs: convergent nounwind optsize
define dso_local range(i32 0, 2) i32 @__kmpc_dispatch_next_4(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef writeonly %lower, ptr nocapture noundef writeonly %upper, ptr nocapture noundef writeonly %stride) local_unnamed_addr #3 !dbg !1047 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1048
  %idxprom = zext nneg i32 %0 to i64, !dbg !1050
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom, !dbg !1050
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !1050, !tbaa !53
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1051, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %2, 1, !dbg !1056
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !1057

land.rhs.i.i.i:                                   ; preds = %entry
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1058, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !1059
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !1060
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1061
  %6 = sext i32 %5 to i64, !dbg !1062
  %conv.i = select i1 %4, i64 %6, i64 1, !dbg !1062
  %iterations.i = getelementptr inbounds i8, ptr %1, i64 16, !dbg !1063
  %7 = load i64, ptr %iterations.i, align 8, !dbg !1063, !tbaa !1031
  %chunk.i = getelementptr inbounds i8, ptr %1, i64 24, !dbg !1064
  %8 = load i64, ptr %chunk.i, align 8, !dbg !1064, !tbaa !1035
  %add.i = add i64 %7, -1, !dbg !1065
  %sub.i = add i64 %add.i, %8, !dbg !1066
  %div.i = udiv i64 %sub.i, %8, !dbg !1067
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1068
  %9 = load i8, ptr %ordered.i, align 8, !dbg !1068, !tbaa !816, !range !818, !noundef !10
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !1068
  %next.i = getelementptr inbounds i8, ptr %1, i64 32
  %next.promoted.i = load i64, ptr %next.i, align 8, !tbaa !1046
  %cmp90.i = icmp ult i64 %next.promoted.i, %div.i
  %or.cond.i = select i1 %loadedv.i, i1 %cmp90.i, i1 false, !dbg !1069
  br i1 %or.cond.i, label %land.rhs.i, label %if.end.i, !dbg !1069

land.rhs.i:                                       ; preds = %thread_count.exit.i, %while.body.i
  %10 = phi i64 [ %inc.i, %while.body.i ], [ %next.promoted.i, %thread_count.exit.i ]
  %rem.i = urem i64 %10, %conv.i, !dbg !1070
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !1071
  %conv5.i = sext i32 %call.i.i to i64, !dbg !1073
  %div6.i = udiv i64 %rem.i, %conv5.i, !dbg !1074
  %div9.i = sdiv i32 %0, %call.i.i, !dbg !1075
  %conv10.i = sext i32 %div9.i to i64, !dbg !1076
  %cmp11.not.i = icmp eq i64 %div6.i, %conv10.i, !dbg !1077
  br i1 %cmp11.not.i, label %if.end.i, label %while.body.i, !dbg !1078

while.body.i:                                     ; preds = %land.rhs.i
  %inc.i = add nuw i64 %10, 1, !dbg !1079
  store i64 %inc.i, ptr %next.i, align 8, !dbg !1079, !tbaa !1046
  %cmp.i = icmp ult i64 %inc.i, %div.i, !dbg !1080
  br i1 %cmp.i, label %land.rhs.i, label %if.end.i, !dbg !1081, !llvm.loop !1082

if.end.i:                                         ; preds = %while.body.i, %land.rhs.i, %thread_count.exit.i
  %11 = phi i64 [ %next.promoted.i, %thread_count.exit.i ], [ %10, %land.rhs.i ], [ %inc.i, %while.body.i ], !dbg !1083
  %cmp15.not.i = icmp ult i64 %11, %div.i, !dbg !1084
  br i1 %cmp15.not.i, label %if.end18.i, label %next_chunk.exit, !dbg !1085

if.end18.i:                                       ; preds = %if.end.i
  %rem20.i = urem i64 %11, %conv.i, !dbg !1086
  br i1 %cmp.i.i.i, label %land.rhs.i.i86.i, label %thread_number.exit.i, !dbg !1087

land.rhs.i.i86.i:                                 ; preds = %if.end18.i
  %arrayidx.i.i88.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i88.i, align 4, !dbg !1090, !tbaa !59
  %cmp1.i.i89.i = icmp eq i32 %12, 0, !dbg !1091
  %13 = select i1 %cmp1.i.i89.i, i32 %0, i32 0, !dbg !1092
  %14 = zext nneg i32 %13 to i64, !dbg !1093
  br label %thread_number.exit.i

thread_number.exit.i:                             ; preds = %land.rhs.i.i86.i, %if.end18.i
  %spec.select.i.i = phi i64 [ %14, %land.rhs.i.i86.i ], [ 0, %if.end18.i ], !dbg !1094
  %cmp23.i = icmp eq i64 %rem20.i, %spec.select.i.i, !dbg !1095
  br i1 %cmp23.i, label %if.then25.i, label %if.end47.i, !dbg !1096

if.then25.i:                                      ; preds = %thread_number.exit.i
  %mul.i = mul i64 %11, %8, !dbg !1097
  br i1 %loadedv.i, label %cond.true.i, label %cond.end.i, !dbg !1098

cond.true.i:                                      ; preds = %if.then25.i
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom
  %15 = trunc i64 %mul.i to i32
  %16 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !1099, !tbaa !59
  %17 = add i32 %16, %15, !dbg !1098
  br label %cond.end.i, !dbg !1098

cond.end.i:                                       ; preds = %cond.true.i, %if.then25.i
  %cond.i = phi i32 [ %17, %cond.true.i ], [ 0, %if.then25.i ], !dbg !1098
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1100
  store i32 %cond.i, ptr %iteration.i, align 4, !dbg !1101, !tbaa !821
  %add36.i = add nuw i64 %11, 1, !dbg !1102
  %cmp37.i = icmp eq i64 %add36.i, %div.i, !dbg !1103
  %add43.i = add i64 %mul.i, %8
  %.add43.i = select i1 %cmp37.i, i64 %7, i64 %add43.i, !dbg !1104
  %sub46.i = add i64 %.add43.i, -1, !dbg !1105
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1106
  store i8 0, ptr %passed_on.i, align 8, !dbg !1107, !tbaa !836
  br label %if.end47.i, !dbg !1108

if.end47.i:                                       ; preds = %cond.end.i, %thread_number.exit.i
  %first.0 = phi i64 [ %mul.i, %cond.end.i ], [ 1, %thread_number.exit.i ], !dbg !1109
  %last.0 = phi i64 [ %sub46.i, %cond.end.i ], [ 0, %thread_number.exit.i ], !dbg !1109
  %cond54.i = select i1 %loadedv.i, i64 1, i64 %conv.i, !dbg !1110
  %add56.i = add i64 %11, %cond54.i, !dbg !1111
  store i64 %add56.i, ptr %next.i, align 8, !dbg !1111, !tbaa !1046
  br label %next_chunk.exit, !dbg !1112

next_chunk.exit:                                  ; preds = %if.end.i, %if.end47.i
  %first.1 = phi i64 [ %first.0, %if.end47.i ], [ undef, %if.end.i ]
  %last.1 = phi i64 [ %last.0, %if.end47.i ], [ undef, %if.end.i ]
  br i1 %cmp15.not.i, label %if.end, label %if.then, !dbg !1050

if.then:                                          ; preds = %next_chunk.exit
  br i1 %loadedv.i, label %if.then.i, label %end_dispatch.exit, !dbg !1113

if.then.i:                                        ; preds = %if.then
  %18 = trunc i64 %7 to i32
  %arrayidx.i23 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom
  %19 = load i32, ptr addrspace(3) %arrayidx.i23, align 4, !dbg !1116, !tbaa !59
  %conv1.i = add i32 %19, %18, !dbg !1116
  store i32 %conv1.i, ptr addrspace(3) %arrayidx.i23, align 4, !dbg !1116, !tbaa !59
  br label %end_dispatch.exit, !dbg !1117

end_dispatch.exit:                                ; preds = %if.then, %if.then.i
  %20 = load ptr, ptr %1, align 8, !dbg !1118, !tbaa !1024
  store ptr %20, ptr addrspace(3) %arrayidx, align 8, !dbg !1119, !tbaa !53
  tail call void @free(ptr noundef nonnull %1) #36, !dbg !1120
  br label %cleanup, !dbg !1050

if.end:                                           ; preds = %next_chunk.exit
  %lower2 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !1050
  %21 = load i64, ptr %lower2, align 8, !dbg !1050, !tbaa !1028
  %add = add i64 %21, %first.1, !dbg !1050
  %conv = trunc i64 %add to i32, !dbg !1050
  store i32 %conv, ptr %lower, align 4, !dbg !1050, !tbaa !59
  %add4 = add i64 %21, %last.1, !dbg !1050
  %conv5 = trunc i64 %add4 to i32, !dbg !1050
  store i32 %conv5, ptr %upper, align 4, !dbg !1050, !tbaa !59
  store i32 1, ptr %stride, align 4, !dbg !1050, !tbaa !59
  %cmp.not = icmp ugt i64 %first.1, %last.1, !dbg !1050
  br i1 %cmp.not, label %cleanup, label %if.then7, !dbg !1050

if.then7:                                         ; preds = %if.end
  %add8 = add i64 %last.1, 1
  %cmp9 = icmp eq i64 %add8, %7
  %conv10 = zext i1 %cmp9 to i32
  store i32 %conv10, ptr %has_last, align 4, !dbg !1050, !tbaa !59
  br label %cleanup, !dbg !1050

cleanup:                                          ; preds = %if.end, %if.then7, %end_dispatch.exit
  %retval.0 = phi i32 [ 0, %end_dispatch.exit ], [ 1, %if.then7 ], [ 1, %if.end ], !dbg !1050
  ret i32 %retval.0, !dbg !1050
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define dso_local void @__kmpc_dispatch_fini_4(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #13 !dbg !1121 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1122
  %idxprom.i = zext nneg i32 %0 to i64, !dbg !1126
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom.i, !dbg !1126
  %1 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1126, !tbaa !53
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1127
  %2 = load i8, ptr %ordered.i, align 8, !dbg !1127, !tbaa !816, !range !818, !noundef !10
  %loadedv.i = trunc nuw i8 %2 to i1, !dbg !1127
  br i1 %loadedv.i, label %land.lhs.true.i, label %end_iteration.exit, !dbg !1128

land.lhs.true.i:                                  ; preds = %entry
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1129
  %3 = load i8, ptr %passed_on.i, align 8, !dbg !1129, !tbaa !836, !range !818, !noundef !10
  %loadedv1.i = trunc nuw i8 %3 to i1, !dbg !1129
  br i1 %loadedv1.i, label %end_iteration.exit, label %while.cond.preheader.i, !dbg !1130

while.cond.preheader.i:                           ; preds = %land.lhs.true.i
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44
  %4 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) monotonic, align 4, !dbg !1131
  %5 = load i32, ptr %iteration.i, align 4, !dbg !1131, !tbaa !821
  %cmp.not9.i = icmp eq i32 %4, %5, !dbg !1131
  br i1 %cmp.not9.i, label %while.end.i, label %while.body.i, !dbg !1131

while.body.i:                                     ; preds = %while.cond.preheader.i, %while.body.i
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !1132
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) monotonic, align 4, !dbg !1131
  %7 = load i32, ptr %iteration.i, align 4, !dbg !1131, !tbaa !821
  %cmp.not.i = icmp eq i32 %6, %7, !dbg !1131
  br i1 %cmp.not.i, label %while.end.i, label %while.body.i, !dbg !1131, !llvm.loop !1134

while.end.i:                                      ; preds = %while.body.i, %while.cond.preheader.i
  %8 = atomicrmw add ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8), i32 1 monotonic, align 4, !dbg !1135
  br label %end_iteration.exit, !dbg !1136

end_iteration.exit:                               ; preds = %entry, %land.lhs.true.i, %while.end.i
  %iteration3.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1137
  %9 = load i32, ptr %iteration3.i, align 4, !dbg !1138, !tbaa !821
  %inc.i = add i32 %9, 1, !dbg !1138
  store i32 %inc.i, ptr %iteration3.i, align 4, !dbg !1138, !tbaa !821
  %passed_on4.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1139
  store i8 0, ptr %passed_on4.i, align 8, !dbg !1140, !tbaa !836
  ret void, !dbg !1141
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_for_static_loop_4(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %threads, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1142 {
entry:
  %cond = tail call i32 @llvm.smax.i32(i32 %chunk, i32 1), !dbg !1143
  %conv = zext nneg i32 %cond to i64, !dbg !1143
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1144, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !1147
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !1148

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1149, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !1150
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !1151
  %4 = zext nneg i32 %3 to i64, !dbg !1143
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i64 [ %4, %land.rhs.i.i ], [ 0, %entry ], !dbg !1152
  %mul = mul nuw nsw i64 %spec.select.i, %conv, !dbg !1143
  %conv2 = sext i32 %iterations to i64
  %cmp336 = icmp ult i64 %mul, %conv2, !dbg !1143
  br i1 %cmp336, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup, !dbg !1143

for.cond5.preheader.lr.ph:                        ; preds = %thread_number.exit
  %5 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i32 = zext nneg i32 %5 to i64
  %arrayidx.i.i33 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i32
  br label %for.cond5.preheader, !dbg !1143

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %thread_count.exit
  %6 = phi i32 [ %0, %for.cond5.preheader.lr.ph ], [ %8, %thread_count.exit ]
  %start.037 = phi i64 [ %mul, %for.cond5.preheader.lr.ph ], [ %add18, %thread_count.exit ]
  %add = add i64 %start.037, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %conv2), !dbg !1143
  %7 = icmp ult i64 %start.037, %invariant.umin, !dbg !1143
  br i1 %7, label %for.body12, label %for.cond.cleanup11, !dbg !1143

for.cond.cleanup:                                 ; preds = %thread_count.exit, %thread_number.exit
  ret void, !dbg !1143

for.cond.cleanup11.loopexit:                      ; preds = %for.body12
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1153, !tbaa !103
  br label %for.cond.cleanup11, !dbg !1153

for.cond.cleanup11:                               ; preds = %for.cond.cleanup11.loopexit, %for.cond5.preheader
  %8 = phi i32 [ %.pre, %for.cond.cleanup11.loopexit ], [ %6, %for.cond5.preheader ], !dbg !1153
  %cmp.i.i30 = icmp eq i32 %8, 1, !dbg !1156
  br i1 %cmp.i.i30, label %land.rhs.i.i31, label %thread_count.exit, !dbg !1157

land.rhs.i.i31:                                   ; preds = %for.cond.cleanup11
  %9 = load i32, ptr addrspace(3) %arrayidx.i.i33, align 4, !dbg !1158, !tbaa !59
  %cmp1.i.i34 = icmp eq i32 %9, 0, !dbg !1159
  br label %thread_count.exit

thread_count.exit:                                ; preds = %for.cond.cleanup11, %land.rhs.i.i31
  %10 = phi i1 [ false, %for.cond.cleanup11 ], [ %cmp1.i.i34, %land.rhs.i.i31 ], !dbg !1160
  %11 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1161
  %12 = sext i32 %11 to i64, !dbg !1143
  %conv16 = select i1 %10, i64 %12, i64 1, !dbg !1143
  %mul17 = mul nsw i64 %conv16, %conv, !dbg !1143
  %add18 = add i64 %mul17, %start.037, !dbg !1143
  %cmp3 = icmp ult i64 %add18, %conv2, !dbg !1143
  br i1 %cmp3, label %for.cond5.preheader, label %for.cond.cleanup, !dbg !1143, !llvm.loop !1162

for.body12:                                       ; preds = %for.cond5.preheader, %for.body12
  %i.035 = phi i64 [ %inc, %for.body12 ], [ %start.037, %for.cond5.preheader ]
  %conv13 = trunc i64 %i.035 to i32, !dbg !1143
  tail call void %body(i32 noundef %conv13, ptr noundef %context) #36, !dbg !1143
  %inc = add nuw i64 %i.035, 1, !dbg !1143
  %13 = icmp ult i64 %inc, %invariant.umin, !dbg !1143
  br i1 %13, label %for.body12, label %for.cond.cleanup11.loopexit, !dbg !1143, !llvm.loop !1163
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_distribute_static_loop_4(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1164 {
entry:
  %cond = tail call i32 @llvm.smax.i32(i32 %chunk, i32 1), !dbg !1165
  %conv = zext nneg i32 %cond to i64, !dbg !1165
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1166
  %conv1 = zext nneg i32 %0 to i64, !dbg !1165
  %mul = mul nuw nsw i64 %conv, %conv1, !dbg !1165
  %conv2 = sext i32 %iterations to i64
  %cmp331 = icmp ult i64 %mul, %conv2, !dbg !1165
  br i1 %cmp331, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup, !dbg !1165

for.cond5.preheader.lr.ph:                        ; preds = %entry
  %1 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %conv16 = zext nneg i32 %1 to i64
  %mul17 = mul nuw nsw i64 %conv, %conv16
  br label %for.cond5.preheader, !dbg !1165

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup11
  %start.032 = phi i64 [ %mul, %for.cond5.preheader.lr.ph ], [ %add18, %for.cond.cleanup11 ]
  %add = add i64 %start.032, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %conv2), !dbg !1165
  %2 = icmp ult i64 %start.032, %invariant.umin, !dbg !1165
  br i1 %2, label %for.body12, label %for.cond.cleanup11, !dbg !1165

for.cond.cleanup:                                 ; preds = %for.cond.cleanup11, %entry
  ret void, !dbg !1165

for.cond.cleanup11:                               ; preds = %for.body12, %for.cond5.preheader
  %add18 = add i64 %start.032, %mul17, !dbg !1165
  %cmp3 = icmp ult i64 %add18, %conv2, !dbg !1165
  br i1 %cmp3, label %for.cond5.preheader, label %for.cond.cleanup, !dbg !1165, !llvm.loop !1168

for.body12:                                       ; preds = %for.cond5.preheader, %for.body12
  %i.030 = phi i64 [ %inc, %for.body12 ], [ %start.032, %for.cond5.preheader ]
  %conv13 = trunc i64 %i.030 to i32, !dbg !1165
  tail call void %body(i32 noundef %conv13, ptr noundef %context) #36, !dbg !1165
  %inc = add nuw i64 %i.030, 1, !dbg !1165
  %3 = icmp ult i64 %inc, %invariant.umin, !dbg !1165
  br i1 %3, label %for.body12, label %for.cond.cleanup11, !dbg !1165, !llvm.loop !1169
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_distribute_for_static_loop_4(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %threads, i32 noundef %team_chunk, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1170 {
entry:
  %cond = tail call i32 @llvm.smax.i32(i32 %chunk, i32 1), !dbg !1171
  %conv = zext nneg i32 %cond to i64, !dbg !1171
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1172
  %conv1 = zext nneg i32 %0 to i64, !dbg !1171
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1174, !tbaa !103
  %cmp.i.i = icmp eq i32 %1, 1, !dbg !1177
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !1178

land.rhs.i.i:                                     ; preds = %entry
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %2 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1179, !tbaa !59
  %cmp1.i.i = icmp eq i32 %3, 0, !dbg !1180
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !1181
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1182
  %6 = sext i32 %5 to i64, !dbg !1171
  %conv3 = select i1 %4, i64 %6, i64 1, !dbg !1171
  %mul = mul nsw i64 %conv3, %conv1, !dbg !1171
  br i1 %cmp.i.i, label %land.rhs.i.i40, label %thread_number.exit, !dbg !1183

land.rhs.i.i40:                                   ; preds = %thread_count.exit
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i41 = zext nneg i32 %7 to i64
  %arrayidx.i.i42 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i41
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i42, align 4, !dbg !1186, !tbaa !59
  %cmp1.i.i43 = icmp eq i32 %8, 0, !dbg !1187
  %9 = select i1 %cmp1.i.i43, i32 %7, i32 0, !dbg !1188
  %10 = zext nneg i32 %9 to i64, !dbg !1171
  br label %thread_number.exit

thread_number.exit:                               ; preds = %thread_count.exit, %land.rhs.i.i40
  %spec.select.i = phi i64 [ %10, %land.rhs.i.i40 ], [ 0, %thread_count.exit ], !dbg !1189
  %add = add nsw i64 %spec.select.i, %mul, !dbg !1171
  %mul6 = mul i64 %add, %conv, !dbg !1171
  %conv7 = sext i32 %iterations to i64
  %cmp852 = icmp ult i64 %mul6, %conv7, !dbg !1171
  br i1 %cmp852, label %for.cond10.preheader.lr.ph, label %for.cond.cleanup, !dbg !1171

for.cond10.preheader.lr.ph:                       ; preds = %thread_number.exit
  %11 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %conv22 = zext nneg i32 %11 to i64
  %12 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i47 = zext nneg i32 %12 to i64
  %arrayidx.i.i48 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i47
  %mul25 = mul nuw nsw i64 %conv, %conv22
  br label %for.cond10.preheader, !dbg !1171

for.cond10.preheader:                             ; preds = %for.cond10.preheader.lr.ph, %thread_count.exit50
  %13 = phi i32 [ %1, %for.cond10.preheader.lr.ph ], [ %15, %thread_count.exit50 ]
  %start.053 = phi i64 [ %mul6, %for.cond10.preheader.lr.ph ], [ %add27, %thread_count.exit50 ]
  %add11 = add i64 %start.053, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add11, i64 %conv7), !dbg !1171
  %14 = icmp ult i64 %start.053, %invariant.umin, !dbg !1171
  br i1 %14, label %for.body18, label %for.cond.cleanup17, !dbg !1171

for.cond.cleanup:                                 ; preds = %thread_count.exit50, %thread_number.exit
  ret void, !dbg !1171

for.cond.cleanup17.loopexit:                      ; preds = %for.body18
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1190, !tbaa !103
  br label %for.cond.cleanup17, !dbg !1190

for.cond.cleanup17:                               ; preds = %for.cond.cleanup17.loopexit, %for.cond10.preheader
  %15 = phi i32 [ %.pre, %for.cond.cleanup17.loopexit ], [ %13, %for.cond10.preheader ], !dbg !1190
  %cmp.i.i44 = icmp eq i32 %15, 1, !dbg !1193
  br i1 %cmp.i.i44, label %land.rhs.i.i46, label %thread_count.exit50, !dbg !1194

land.rhs.i.i46:                                   ; preds = %for.cond.cleanup17
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i48, align 4, !dbg !1195, !tbaa !59
  %cmp1.i.i49 = icmp eq i32 %16, 0, !dbg !1196
  br label %thread_count.exit50

thread_count.exit50:                              ; preds = %for.cond.cleanup17, %land.rhs.i.i46
  %17 = phi i1 [ false, %for.cond.cleanup17 ], [ %cmp1.i.i49, %land.rhs.i.i46 ], !dbg !1197
  %18 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1198
  %19 = sext i32 %18 to i64, !dbg !1171
  %conv24 = select i1 %17, i64 %19, i64 1, !dbg !1171
  %mul26 = mul i64 %mul25, %conv24, !dbg !1171
  %add27 = add i64 %mul26, %start.053, !dbg !1171
  %cmp8 = icmp ult i64 %add27, %conv7, !dbg !1171
  br i1 %cmp8, label %for.cond10.preheader, label %for.cond.cleanup, !dbg !1171, !llvm.loop !1199

for.body18:                                       ; preds = %for.cond10.preheader, %for.body18
  %i.051 = phi i64 [ %inc, %for.body18 ], [ %start.053, %for.cond10.preheader ]
  %conv19 = trunc i64 %i.051 to i32, !dbg !1171
  tail call void %body(i32 noundef %conv19, ptr noundef %context) #36, !dbg !1171
  %inc = add nuw i64 %i.051, 1, !dbg !1171
  %20 = icmp ult i64 %inc, %invariant.umin, !dbg !1171
  br i1 %20, label %for.body18, label %for.cond.cleanup17.loopexit, !dbg !1171, !llvm.loop !1200
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_for_static_init_4u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #19 !dbg !1201 {
entry:
  %0 = load i32, ptr %lower, align 4, !dbg !1202, !tbaa !59
  %1 = load i32, ptr %upper, align 4, !dbg !1202, !tbaa !59
  %cmp = icmp ult i32 %1, %0, !dbg !1202
  %conv = zext i32 %1 to i64, !dbg !1202
  %conv1 = zext i32 %0 to i64, !dbg !1202
  %reass.sub = sub nsw i64 %conv, %conv1, !dbg !1202
  %add = add nsw i64 %reass.sub, 1, !dbg !1202
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1202
  %conv2 = sext i32 %chunk to i64, !dbg !1202
  %and.i = and i32 %schedule, 65535, !dbg !1203
  %2 = add nsw i32 %and.i, -91, !dbg !1205
  %3 = icmp ult i32 %2, 2, !dbg !1205
  br i1 %3, label %cond.true.i, label %cond.false.i, !dbg !1206

cond.true.i:                                      ; preds = %entry
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1207
  br label %cond.end.i, !dbg !1206

cond.false.i:                                     ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1209, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %5, 1, !dbg !1212
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %cond.end.i, !dbg !1213

land.rhs.i.i.i:                                   ; preds = %cond.false.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i = zext nneg i32 %6 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1214, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %7, 0, !dbg !1215
  %8 = select i1 %cmp1.i.i.i, i32 %6, i32 0, !dbg !1216
  br label %cond.end.i

cond.end.i:                                       ; preds = %land.rhs.i.i.i, %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %4, %cond.true.i ], [ %8, %land.rhs.i.i.i ], [ 0, %cond.false.i ], !dbg !1206
  %conv.i = zext nneg i32 %cond.i to i64, !dbg !1206
  br i1 %3, label %cond.true5.i, label %cond.false7.i, !dbg !1217

cond.true5.i:                                     ; preds = %cond.end.i
  %9 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1218
  br label %cond.end9.i, !dbg !1217

cond.false7.i:                                    ; preds = %cond.end.i
  %10 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1220, !tbaa !103
  %cmp.i.i98.i = icmp eq i32 %10, 1, !dbg !1223
  br i1 %cmp.i.i98.i, label %land.rhs.i.i99.i, label %thread_count.exit.i, !dbg !1224

land.rhs.i.i99.i:                                 ; preds = %cond.false7.i
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i100.i = zext nneg i32 %11 to i64
  %arrayidx.i.i101.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i100.i
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i101.i, align 4, !dbg !1225, !tbaa !59
  %cmp1.i.i102.i = icmp eq i32 %12, 0, !dbg !1226
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i99.i, %cond.false7.i
  %13 = phi i1 [ false, %cond.false7.i ], [ %cmp1.i.i102.i, %land.rhs.i.i99.i ], !dbg !1227
  %14 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1228
  %cond.i.i = select i1 %13, i32 %14, i32 1, !dbg !1228
  br label %cond.end9.i, !dbg !1217

cond.end9.i:                                      ; preds = %thread_count.exit.i, %cond.true5.i
  %cond10.i = phi i32 [ %9, %cond.true5.i ], [ %cond.i.i, %thread_count.exit.i ], !dbg !1217
  %conv11.i = sext i32 %cond10.i to i64, !dbg !1217
  %cmp12.i = icmp eq i32 %and.i, 93, !dbg !1229
  br i1 %cmp12.i, label %if.then.i, label %if.end.i, !dbg !1230

if.then.i:                                        ; preds = %cond.end9.i
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1231
  %conv15.i = zext nneg i32 %15 to i64, !dbg !1233
  %mul.i = mul nsw i64 %conv11.i, %conv15.i, !dbg !1234
  %add.i = add nsw i64 %mul.i, %conv.i, !dbg !1235
  %16 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1236
  %conv17.i = zext nneg i32 %16 to i64, !dbg !1238
  %mul18.i = mul nsw i64 %conv11.i, %conv17.i, !dbg !1239
  br label %if.end.i, !dbg !1240

if.end.i:                                         ; preds = %if.then.i, %cond.end9.i
  %me.0.i = phi i64 [ %add.i, %if.then.i ], [ %conv.i, %cond.end9.i ], !dbg !1241
  %workers.0.i = phi i64 [ %mul18.i, %if.then.i ], [ %conv11.i, %cond.end9.i ], !dbg !1241
  %cmp27.i = icmp sgt i32 %chunk, 0
  br i1 %cmp27.i, label %switch.early.test.i, label %if.end35.i, !dbg !1242

switch.early.test.i:                              ; preds = %if.end.i
  %trunc.i = trunc i32 %schedule to i16, !dbg !1242
  switch i16 %trunc.i, label %if.then29.i [
    i16 92, label %if.end35.i
    i16 45, label %if.end35.i
    i16 34, label %if.end35.i
  ], !dbg !1242

if.then29.i:                                      ; preds = %switch.early.test.i
  %mul30.i = mul i64 %me.0.i, %conv2, !dbg !1243
  %mul31.i = mul i64 %workers.0.i, %conv2, !dbg !1244
  %sub.i = add nsw i64 %cond, -1, !dbg !1245
  %div.i = udiv i64 %sub.i, %conv2, !dbg !1246
  %rem.i = urem i64 %div.i, %workers.0.i, !dbg !1247
  %cmp32.i = icmp eq i64 %rem.i, %me.0.i, !dbg !1248
  br label %share_of.exit, !dbg !1249

if.end35.i:                                       ; preds = %switch.early.test.i, %switch.early.test.i, %switch.early.test.i, %if.end.i
  %cond.frozen = freeze i64 %cond, !dbg !1250
  %workers.0.i.frozen = freeze i64 %workers.0.i, !dbg !1250
  %div36.i = udiv i64 %cond.frozen, %workers.0.i.frozen, !dbg !1250
  %17 = mul i64 %div36.i, %workers.0.i.frozen, !dbg !1251
  %rem37.i.decomposed = sub i64 %cond.frozen, %17, !dbg !1251
  %mul39.i = mul i64 %div36.i, %me.0.i, !dbg !1252
  %cmp40.i = icmp ult i64 %me.0.i, %rem37.i.decomposed, !dbg !1253
  %cond45.i = tail call i64 @llvm.umin.i64(i64 %me.0.i, i64 %rem37.i.decomposed), !dbg !1254
  %add46.i = add i64 %cond45.i, %mul39.i, !dbg !1255
  %conv50.i = zext i1 %cmp40.i to i64, !dbg !1256
  %add51.i = add i64 %div36.i, %conv50.i, !dbg !1257
  %cmp56.not.i = icmp ne i64 %add51.i, 0, !dbg !1258
  %add58.i = add i64 %add51.i, %add46.i, !dbg !1259
  %cmp59.i = icmp eq i64 %add58.i, %cond, !dbg !1259
  %18 = select i1 %cmp56.not.i, i1 %cmp59.i, i1 false, !dbg !1259
  br label %share_of.exit

share_of.exit:                                    ; preds = %if.then29.i, %if.end35.i
  %retval.sroa.0.0.i = phi i64 [ %mul30.i, %if.then29.i ], [ %add46.i, %if.end35.i ], !dbg !1241
  %retval.sroa.3.0.i = phi i64 [ %conv2, %if.then29.i ], [ %add51.i, %if.end35.i ], !dbg !1241
  %retval.sroa.6.0.i = phi i64 [ %mul31.i, %if.then29.i ], [ %cond, %if.end35.i ], !dbg !1241
  %retval.sroa.9.0.in.i = phi i1 [ %cmp32.i, %if.then29.i ], [ %18, %if.end35.i ]
  %add4 = add i64 %retval.sroa.0.0.i, %conv1, !dbg !1202
  %conv5 = trunc i64 %add4 to i32, !dbg !1202
  store i32 %conv5, ptr %lower, align 4, !dbg !1202, !tbaa !59
  %add9 = add i64 %add4, %retval.sroa.3.0.i, !dbg !1202
  %19 = trunc i64 %add9 to i32, !dbg !1202
  %conv11 = add i32 %19, -1, !dbg !1202
  store i32 %conv11, ptr %upper, align 4, !dbg !1202, !tbaa !59
  %conv13 = trunc i64 %retval.sroa.6.0.i to i32, !dbg !1202
  store i32 %conv13, ptr %stride, align 4, !dbg !1202, !tbaa !59
  %conv15 = zext i1 %retval.sroa.9.0.in.i to i32, !dbg !1202
  store i32 %conv15, ptr %has_last, align 4, !dbg !1202, !tbaa !59
  ret void, !dbg !1202
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_distribute_static_init_4u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #19 !dbg !1260 {
entry:
  %0 = load i32, ptr %lower, align 4, !dbg !1261, !tbaa !59
  %1 = load i32, ptr %upper, align 4, !dbg !1261, !tbaa !59
  %cmp.i = icmp ult i32 %1, %0, !dbg !1261
  %conv.i = zext i32 %1 to i64, !dbg !1261
  %conv1.i = zext i32 %0 to i64, !dbg !1261
  %reass.sub = sub nsw i64 %conv.i, %conv1.i, !dbg !1261
  %add.i = add nsw i64 %reass.sub, 1, !dbg !1261
  %cond.i = select i1 %cmp.i, i64 0, i64 %add.i, !dbg !1261
  %conv2.i = sext i32 %chunk to i64, !dbg !1261
  %and.i.i = and i32 %schedule, 65535, !dbg !1263
  %2 = add nsw i32 %and.i.i, -91, !dbg !1265
  %3 = icmp ult i32 %2, 2, !dbg !1265
  br i1 %3, label %cond.true.i.i, label %cond.false.i.i, !dbg !1266

cond.true.i.i:                                    ; preds = %entry
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1267
  br label %cond.end.i.i, !dbg !1266

cond.false.i.i:                                   ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1269, !tbaa !103
  %cmp.i.i.i.i = icmp eq i32 %5, 1, !dbg !1272
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %cond.end.i.i, !dbg !1273

land.rhs.i.i.i.i:                                 ; preds = %cond.false.i.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i.i = zext nneg i32 %6 to i64
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i.i
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !1274, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %7, 0, !dbg !1275
  %8 = select i1 %cmp1.i.i.i.i, i32 %6, i32 0, !dbg !1276
  br label %cond.end.i.i

cond.end.i.i:                                     ; preds = %land.rhs.i.i.i.i, %cond.false.i.i, %cond.true.i.i
  %cond.i.i = phi i32 [ %4, %cond.true.i.i ], [ %8, %land.rhs.i.i.i.i ], [ 0, %cond.false.i.i ], !dbg !1266
  %conv.i.i = zext nneg i32 %cond.i.i to i64, !dbg !1266
  br i1 %3, label %cond.true5.i.i, label %cond.false7.i.i, !dbg !1277

cond.true5.i.i:                                   ; preds = %cond.end.i.i
  %9 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1278
  br label %cond.end9.i.i, !dbg !1277

cond.false7.i.i:                                  ; preds = %cond.end.i.i
  %10 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1280, !tbaa !103
  %cmp.i.i98.i.i = icmp eq i32 %10, 1, !dbg !1283
  br i1 %cmp.i.i98.i.i, label %land.rhs.i.i99.i.i, label %thread_count.exit.i.i, !dbg !1284

land.rhs.i.i99.i.i:                               ; preds = %cond.false7.i.i
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i100.i.i = zext nneg i32 %11 to i64
  %arrayidx.i.i101.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i100.i.i
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i101.i.i, align 4, !dbg !1285, !tbaa !59
  %cmp1.i.i102.i.i = icmp eq i32 %12, 0, !dbg !1286
  br label %thread_count.exit.i.i

thread_count.exit.i.i:                            ; preds = %land.rhs.i.i99.i.i, %cond.false7.i.i
  %13 = phi i1 [ false, %cond.false7.i.i ], [ %cmp1.i.i102.i.i, %land.rhs.i.i99.i.i ], !dbg !1287
  %14 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1288
  %cond.i.i.i = select i1 %13, i32 %14, i32 1, !dbg !1288
  br label %cond.end9.i.i, !dbg !1277

cond.end9.i.i:                                    ; preds = %thread_count.exit.i.i, %cond.true5.i.i
  %cond10.i.i = phi i32 [ %9, %cond.true5.i.i ], [ %cond.i.i.i, %thread_count.exit.i.i ], !dbg !1277
  %conv11.i.i = sext i32 %cond10.i.i to i64, !dbg !1277
  %cmp12.i.i = icmp eq i32 %and.i.i, 93, !dbg !1289
  br i1 %cmp12.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !1290

if.then.i.i:                                      ; preds = %cond.end9.i.i
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1291
  %conv15.i.i = zext nneg i32 %15 to i64, !dbg !1293
  %mul.i.i = mul nsw i64 %conv11.i.i, %conv15.i.i, !dbg !1294
  %add.i.i = add nsw i64 %mul.i.i, %conv.i.i, !dbg !1295
  %16 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1296
  %conv17.i.i = zext nneg i32 %16 to i64, !dbg !1298
  %mul18.i.i = mul nsw i64 %conv11.i.i, %conv17.i.i, !dbg !1299
  br label %if.end.i.i, !dbg !1300

if.end.i.i:                                       ; preds = %if.then.i.i, %cond.end9.i.i
  %me.0.i.i = phi i64 [ %add.i.i, %if.then.i.i ], [ %conv.i.i, %cond.end9.i.i ], !dbg !1301
  %workers.0.i.i = phi i64 [ %mul18.i.i, %if.then.i.i ], [ %conv11.i.i, %cond.end9.i.i ], !dbg !1301
  %cmp27.i.i = icmp sgt i32 %chunk, 0
  br i1 %cmp27.i.i, label %switch.early.test.i.i, label %if.end35.i.i, !dbg !1302

switch.early.test.i.i:                            ; preds = %if.end.i.i
  %trunc.i.i = trunc i32 %schedule to i16, !dbg !1302
  switch i16 %trunc.i.i, label %if.then29.i.i [
    i16 92, label %if.end35.i.i
    i16 45, label %if.end35.i.i
    i16 34, label %if.end35.i.i
  ], !dbg !1302

if.then29.i.i:                                    ; preds = %switch.early.test.i.i
  %mul30.i.i = mul i64 %me.0.i.i, %conv2.i, !dbg !1303
  %mul31.i.i = mul i64 %workers.0.i.i, %conv2.i, !dbg !1304
  %sub.i.i = add nsw i64 %cond.i, -1, !dbg !1305
  %div.i.i = udiv i64 %sub.i.i, %conv2.i, !dbg !1306
  %rem.i.i = urem i64 %div.i.i, %workers.0.i.i, !dbg !1307
  %cmp32.i.i = icmp eq i64 %rem.i.i, %me.0.i.i, !dbg !1308
  br label %__kmpc_for_static_init_4u.exit, !dbg !1309

if.end35.i.i:                                     ; preds = %switch.early.test.i.i, %switch.early.test.i.i, %switch.early.test.i.i, %if.end.i.i
  %cond.i.frozen = freeze i64 %cond.i, !dbg !1310
  %workers.0.i.i.frozen = freeze i64 %workers.0.i.i, !dbg !1310
  %div36.i.i = udiv i64 %cond.i.frozen, %workers.0.i.i.frozen, !dbg !1310
  %17 = mul i64 %div36.i.i, %workers.0.i.i.frozen, !dbg !1311
  %rem37.i.i.decomposed = sub i64 %cond.i.frozen, %17, !dbg !1311
  %mul39.i.i = mul i64 %div36.i.i, %me.0.i.i, !dbg !1312
  %cmp40.i.i = icmp ult i64 %me.0.i.i, %rem37.i.i.decomposed, !dbg !1313
  %cond45.i.i = tail call i64 @llvm.umin.i64(i64 %me.0.i.i, i64 %rem37.i.i.decomposed), !dbg !1314
  %add46.i.i = add i64 %cond45.i.i, %mul39.i.i, !dbg !1315
  %conv50.i.i = zext i1 %cmp40.i.i to i64, !dbg !1316
  %add51.i.i = add i64 %div36.i.i, %conv50.i.i, !dbg !1317
  %cmp56.not.i.i = icmp ne i64 %add51.i.i, 0, !dbg !1318
  %add58.i.i = add i64 %add51.i.i, %add46.i.i, !dbg !1319
  %cmp59.i.i = icmp eq i64 %add58.i.i, %cond.i, !dbg !1319
  %18 = select i1 %cmp56.not.i.i, i1 %cmp59.i.i, i1 false, !dbg !1319
  br label %__kmpc_for_static_init_4u.exit

__kmpc_for_static_init_4u.exit:                   ; preds = %if.then29.i.i, %if.end35.i.i
  %retval.sroa.0.0.i.i = phi i64 [ %mul30.i.i, %if.then29.i.i ], [ %add46.i.i, %if.end35.i.i ], !dbg !1301
  %retval.sroa.3.0.i.i = phi i64 [ %conv2.i, %if.then29.i.i ], [ %add51.i.i, %if.end35.i.i ], !dbg !1301
  %retval.sroa.6.0.i.i = phi i64 [ %mul31.i.i, %if.then29.i.i ], [ %cond.i, %if.end35.i.i ], !dbg !1301
  %retval.sroa.9.0.in.i.i = phi i1 [ %cmp32.i.i, %if.then29.i.i ], [ %18, %if.end35.i.i ]
  %add4.i = add i64 %retval.sroa.0.0.i.i, %conv1.i, !dbg !1261
  %conv5.i = trunc i64 %add4.i to i32, !dbg !1261
  store i32 %conv5.i, ptr %lower, align 4, !dbg !1261, !tbaa !59
  %add9.i = add i64 %add4.i, %retval.sroa.3.0.i.i, !dbg !1261
  %19 = trunc i64 %add9.i to i32, !dbg !1261
  %conv11.i = add i32 %19, -1, !dbg !1261
  store i32 %conv11.i, ptr %upper, align 4, !dbg !1261, !tbaa !59
  %conv13.i = trunc i64 %retval.sroa.6.0.i.i to i32, !dbg !1261
  store i32 %conv13.i, ptr %stride, align 4, !dbg !1261, !tbaa !59
  %conv15.i = zext i1 %retval.sroa.9.0.in.i.i to i32, !dbg !1261
  store i32 %conv15.i, ptr %has_last, align 4, !dbg !1261, !tbaa !59
  ret void, !dbg !1320
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_dispatch_init_4u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, i32 noundef %lower, i32 noundef %upper, i32 noundef %step, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1321 {
entry:
  %conv = zext i32 %lower to i64, !dbg !1322
  %cmp = icmp ult i32 %upper, %lower, !dbg !1322
  %conv2 = zext i32 %upper to i64, !dbg !1322
  %reass.sub = sub nsw i64 %conv2, %conv, !dbg !1322
  %add = add nsw i64 %reass.sub, 1, !dbg !1322
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1322
  %and.i = and i32 %schedule, 65535, !dbg !1323
  %0 = add nsw i32 %and.i, -65, !dbg !1325
  %or.cond.i = icmp ult i32 %0, 8, !dbg !1325
  br i1 %or.cond.i, label %land.rhs.i, label %land.end.i, !dbg !1325

land.rhs.i:                                       ; preds = %entry
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1326, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %1, 1, !dbg !1329
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !1330

land.rhs.i.i.i:                                   ; preds = %land.rhs.i
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i = zext nneg i32 %2 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1331, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !1332
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %land.rhs.i
  %4 = phi i1 [ false, %land.rhs.i ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !1333
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1334
  %cmp283.i = icmp sgt i32 %5, 1, !dbg !1335
  %cmp2.i = select i1 %4, i1 %cmp283.i, i1 false, !dbg !1335
  br label %land.end.i

land.end.i:                                       ; preds = %thread_count.exit.i, %entry
  %6 = phi i1 [ false, %entry ], [ %cmp2.i, %thread_count.exit.i ], !dbg !1336
  %storedv.i = zext i1 %6 to i8, !dbg !1337
  %cmp3.i = icmp eq i32 %and.i, 37, !dbg !1338
  %cmp4.i = icmp eq i32 %and.i, 69, !dbg !1339
  %7 = or i1 %cmp3.i, %cmp4.i, !dbg !1339
  %trunc.i = trunc i32 %schedule to i16, !dbg !1340
  switch i16 %trunc.i, label %if.end.i [
    i16 69, label %if.then.i
    i16 37, label %if.then.i
  ], !dbg !1340

if.then.i:                                        ; preds = %land.end.i, %land.end.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1341
  %idxprom.i.i = zext nneg i32 %8 to i64, !dbg !1344
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, !dbg !1344
  %current.sroa.0.0.copyload.i.i = load i32, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !1344, !tbaa !59
  %current.sroa.55.0.arrayidx.sroa_idx.i.i = getelementptr inbounds i8, ptr addrspace(3) %arrayidx.i.i, i64 6, !dbg !1344
  %current.sroa.55.0.copyload.i.i = load i8, ptr addrspace(3) %current.sroa.55.0.arrayidx.sroa_idx.i.i, align 2, !dbg !1344, !tbaa !91
  %cmp.i.i = icmp sgt i32 %current.sroa.0.0.copyload.i.i, 0, !dbg !1345
  %cmp2.i.i = icmp ne i8 %current.sroa.55.0.copyload.i.i, 1, !dbg !1346
  %conv3.i.i = zext i1 %cmp2.i.i to i32, !dbg !1346
  %cond.i63.i = select i1 %cmp.i.i, i32 %current.sroa.0.0.copyload.i.i, i32 %conv3.i.i, !dbg !1346
  br label %if.end.i, !dbg !1347

if.end.i:                                         ; preds = %if.then.i, %land.end.i
  %chunk.addr.0.i.in = phi i32 [ %cond.i63.i, %if.then.i ], [ %chunk, %land.end.i ]
  switch i16 %trunc.i, label %lor.lhs.false11.i [
    i16 66, label %if.then17.i
    i16 34, label %if.then17.i
  ], !dbg !1348

lor.lhs.false11.i:                                ; preds = %if.end.i
  %chunk.addr.0.i = sext i32 %chunk.addr.0.i.in to i64, !dbg !1322
  %cmp15.i = icmp eq i32 %chunk.addr.0.i.in, 0
  %or.cond45.i = select i1 %7, i1 %cmp15.i, i1 false, !dbg !1349
  br i1 %or.cond45.i, label %if.then17.i, label %if.end22.i, !dbg !1349

if.then17.i:                                      ; preds = %lor.lhs.false11.i, %if.end.i, %if.end.i
  %9 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1350, !tbaa !103
  %cmp.i.i64.i = icmp eq i32 %9, 1, !dbg !1353
  br i1 %cmp.i.i64.i, label %land.rhs.i.i66.i, label %thread_count.exit70.i, !dbg !1354

land.rhs.i.i66.i:                                 ; preds = %if.then17.i
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i67.i = zext nneg i32 %10 to i64
  %arrayidx.i.i68.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i67.i
  %11 = load i32, ptr addrspace(3) %arrayidx.i.i68.i, align 4, !dbg !1355, !tbaa !59
  %cmp1.i.i69.i = icmp eq i32 %11, 0, !dbg !1356
  br label %thread_count.exit70.i

thread_count.exit70.i:                            ; preds = %land.rhs.i.i66.i, %if.then17.i
  %12 = phi i1 [ false, %if.then17.i ], [ %cmp1.i.i69.i, %land.rhs.i.i66.i ], !dbg !1357
  %13 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1358
  %14 = sext i32 %13 to i64, !dbg !1359
  %conv19.i = select i1 %12, i64 %14, i64 1, !dbg !1359
  %add.i = add nsw i64 %cond, -1, !dbg !1360
  %sub.i = add nsw i64 %add.i, %conv19.i, !dbg !1361
  br i1 %cmp.i.i64.i, label %land.rhs.i.i73.i, label %thread_count.exit77.i, !dbg !1362

land.rhs.i.i73.i:                                 ; preds = %thread_count.exit70.i
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i74.i = zext nneg i32 %15 to i64
  %arrayidx.i.i75.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i74.i
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i75.i, align 4, !dbg !1365, !tbaa !59
  %cmp1.i.i76.i = icmp eq i32 %16, 0, !dbg !1366
  %17 = select i1 %cmp1.i.i76.i, i32 %13, i32 1, !dbg !1367
  %18 = sext i32 %17 to i64, !dbg !1368
  br label %thread_count.exit77.i

thread_count.exit77.i:                            ; preds = %land.rhs.i.i73.i, %thread_count.exit70.i
  %cond.i72.i = phi i64 [ 1, %thread_count.exit70.i ], [ %18, %land.rhs.i.i73.i ], !dbg !1369
  %div.i = udiv i64 %sub.i, %cond.i72.i, !dbg !1370
  br label %if.end22.i, !dbg !1371

if.end22.i:                                       ; preds = %thread_count.exit77.i, %lor.lhs.false11.i
  %chunk.addr.1.i = phi i64 [ %div.i, %thread_count.exit77.i ], [ %chunk.addr.0.i, %lor.lhs.false11.i ], !dbg !1336
  %call23.i = tail call ptr @malloc(i64 noundef 56) #36, !dbg !1372
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1373
  %idxprom.i = zext nneg i32 %19 to i64, !dbg !1375
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom.i, !dbg !1375
  %20 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1375, !tbaa !53
  store ptr %20, ptr %call23.i, align 8, !dbg !1376, !tbaa !1024
  store ptr %call23.i, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1377, !tbaa !53
  %lower28.i = getelementptr inbounds i8, ptr %call23.i, i64 8, !dbg !1378
  store i64 %conv, ptr %lower28.i, align 8, !dbg !1379, !tbaa !1028
  %iterations29.i = getelementptr inbounds i8, ptr %call23.i, i64 16, !dbg !1380
  store i64 %cond, ptr %iterations29.i, align 8, !dbg !1381, !tbaa !1031
  %cond.i = tail call i64 @llvm.smax.i64(i64 %chunk.addr.1.i, i64 1), !dbg !1382
  %chunk32.i = getelementptr inbounds i8, ptr %call23.i, i64 24, !dbg !1383
  store i64 %cond.i, ptr %chunk32.i, align 8, !dbg !1384, !tbaa !1035
  %ordered34.i = getelementptr inbounds i8, ptr %call23.i, i64 40, !dbg !1385
  store i8 %storedv.i, ptr %ordered34.i, align 8, !dbg !1386, !tbaa !816
  %21 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4
  %cmp.i.i78.i = icmp ne i32 %21, 1
  %or.cond85.not.i = select i1 %6, i1 true, i1 %cmp.i.i78.i, !dbg !1387
  br i1 %or.cond85.not.i, label %start_dispatch.exit, label %land.rhs.i.i79.i, !dbg !1387

land.rhs.i.i79.i:                                 ; preds = %if.end22.i
  %arrayidx.i.i81.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i
  %22 = load i32, ptr addrspace(3) %arrayidx.i.i81.i, align 4, !dbg !1388, !tbaa !59
  %cmp1.i.i82.i = icmp eq i32 %22, 0, !dbg !1391
  %23 = select i1 %cmp1.i.i82.i, i32 %19, i32 0, !dbg !1392
  %24 = zext nneg i32 %23 to i64, !dbg !1387
  br label %start_dispatch.exit

start_dispatch.exit:                              ; preds = %if.end22.i, %land.rhs.i.i79.i
  %cond42.i = phi i64 [ 0, %if.end22.i ], [ %24, %land.rhs.i.i79.i ], !dbg !1387
  %next.i = getelementptr inbounds i8, ptr %call23.i, i64 32, !dbg !1393
  store i64 %cond42.i, ptr %next.i, align 8, !dbg !1394, !tbaa !1046
  ret void, !dbg !1322
}

; Function Attrs: convergent nounwind optsize
define dso_local range(i32 0, 2) i32 @__kmpc_dispatch_next_4u(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef writeonly %lower, ptr nocapture noundef writeonly %upper, ptr nocapture noundef writeonly %stride) local_unnamed_addr #3 !dbg !1395 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1396
  %idxprom = zext nneg i32 %0 to i64, !dbg !1398
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom, !dbg !1398
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !1398, !tbaa !53
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1399, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %2, 1, !dbg !1403
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !1404

land.rhs.i.i.i:                                   ; preds = %entry
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1405, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !1406
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !1407
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1408
  %6 = sext i32 %5 to i64, !dbg !1409
  %conv.i = select i1 %4, i64 %6, i64 1, !dbg !1409
  %iterations.i = getelementptr inbounds i8, ptr %1, i64 16, !dbg !1410
  %7 = load i64, ptr %iterations.i, align 8, !dbg !1410, !tbaa !1031
  %chunk.i = getelementptr inbounds i8, ptr %1, i64 24, !dbg !1411
  %8 = load i64, ptr %chunk.i, align 8, !dbg !1411, !tbaa !1035
  %add.i = add i64 %7, -1, !dbg !1412
  %sub.i = add i64 %add.i, %8, !dbg !1413
  %div.i = udiv i64 %sub.i, %8, !dbg !1414
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1415
  %9 = load i8, ptr %ordered.i, align 8, !dbg !1415, !tbaa !816, !range !818, !noundef !10
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !1415
  %next.i = getelementptr inbounds i8, ptr %1, i64 32
  %next.promoted.i = load i64, ptr %next.i, align 8, !tbaa !1046
  %cmp90.i = icmp ult i64 %next.promoted.i, %div.i
  %or.cond.i = select i1 %loadedv.i, i1 %cmp90.i, i1 false, !dbg !1416
  br i1 %or.cond.i, label %land.rhs.i, label %if.end.i, !dbg !1416

land.rhs.i:                                       ; preds = %thread_count.exit.i, %while.body.i
  %10 = phi i64 [ %inc.i, %while.body.i ], [ %next.promoted.i, %thread_count.exit.i ]
  %rem.i = urem i64 %10, %conv.i, !dbg !1417
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !1418
  %conv5.i = sext i32 %call.i.i to i64, !dbg !1420
  %div6.i = udiv i64 %rem.i, %conv5.i, !dbg !1421
  %div9.i = sdiv i32 %0, %call.i.i, !dbg !1422
  %conv10.i = sext i32 %div9.i to i64, !dbg !1423
  %cmp11.not.i = icmp eq i64 %div6.i, %conv10.i, !dbg !1424
  br i1 %cmp11.not.i, label %if.end.i, label %while.body.i, !dbg !1425

while.body.i:                                     ; preds = %land.rhs.i
  %inc.i = add nuw i64 %10, 1, !dbg !1426
  store i64 %inc.i, ptr %next.i, align 8, !dbg !1426, !tbaa !1046
  %cmp.i = icmp ult i64 %inc.i, %div.i, !dbg !1427
  br i1 %cmp.i, label %land.rhs.i, label %if.end.i, !dbg !1428, !llvm.loop !1429

if.end.i:                                         ; preds = %while.body.i, %land.rhs.i, %thread_count.exit.i
  %11 = phi i64 [ %next.promoted.i, %thread_count.exit.i ], [ %10, %land.rhs.i ], [ %inc.i, %while.body.i ], !dbg !1430
  %cmp15.not.i = icmp ult i64 %11, %div.i, !dbg !1431
  br i1 %cmp15.not.i, label %if.end18.i, label %next_chunk.exit, !dbg !1432

if.end18.i:                                       ; preds = %if.end.i
  %rem20.i = urem i64 %11, %conv.i, !dbg !1433
  br i1 %cmp.i.i.i, label %land.rhs.i.i86.i, label %thread_number.exit.i, !dbg !1434

land.rhs.i.i86.i:                                 ; preds = %if.end18.i
  %arrayidx.i.i88.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i88.i, align 4, !dbg !1437, !tbaa !59
  %cmp1.i.i89.i = icmp eq i32 %12, 0, !dbg !1438
  %13 = select i1 %cmp1.i.i89.i, i32 %0, i32 0, !dbg !1439
  %14 = zext nneg i32 %13 to i64, !dbg !1440
  br label %thread_number.exit.i

thread_number.exit.i:                             ; preds = %land.rhs.i.i86.i, %if.end18.i
  %spec.select.i.i = phi i64 [ %14, %land.rhs.i.i86.i ], [ 0, %if.end18.i ], !dbg !1441
  %cmp23.i = icmp eq i64 %rem20.i, %spec.select.i.i, !dbg !1442
  br i1 %cmp23.i, label %if.then25.i, label %if.end47.i, !dbg !1443

if.then25.i:                                      ; preds = %thread_number.exit.i
  %mul.i = mul i64 %11, %8, !dbg !1444
  br i1 %loadedv.i, label %cond.true.i, label %cond.end.i, !dbg !1445

cond.true.i:                                      ; preds = %if.then25.i
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom
  %15 = trunc i64 %mul.i to i32
  %16 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !1446, !tbaa !59
  %17 = add i32 %16, %15, !dbg !1445
  br label %cond.end.i, !dbg !1445

cond.end.i:                                       ; preds = %cond.true.i, %if.then25.i
  %cond.i = phi i32 [ %17, %cond.true.i ], [ 0, %if.then25.i ], !dbg !1445
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1447
  store i32 %cond.i, ptr %iteration.i, align 4, !dbg !1448, !tbaa !821
  %add36.i = add nuw i64 %11, 1, !dbg !1449
  %cmp37.i = icmp eq i64 %add36.i, %div.i, !dbg !1450
  %add43.i = add i64 %mul.i, %8
  %.add43.i = select i1 %cmp37.i, i64 %7, i64 %add43.i, !dbg !1451
  %sub46.i = add i64 %.add43.i, -1, !dbg !1452
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1453
  store i8 0, ptr %passed_on.i, align 8, !dbg !1454, !tbaa !836
  br label %if.end47.i, !dbg !1455

if.end47.i:                                       ; preds = %cond.end.i, %thread_number.exit.i
  %first.0 = phi i64 [ %mul.i, %cond.end.i ], [ 1, %thread_number.exit.i ], !dbg !1456
  %last.0 = phi i64 [ %sub46.i, %cond.end.i ], [ 0, %thread_number.exit.i ], !dbg !1456
  %cond54.i = select i1 %loadedv.i, i64 1, i64 %conv.i, !dbg !1457
  %add56.i = add i64 %11, %cond54.i, !dbg !1458
  store i64 %add56.i, ptr %next.i, align 8, !dbg !1458, !tbaa !1046
  br label %next_chunk.exit, !dbg !1459

next_chunk.exit:                                  ; preds = %if.end.i, %if.end47.i
  %first.1 = phi i64 [ %first.0, %if.end47.i ], [ undef, %if.end.i ]
  %last.1 = phi i64 [ %last.0, %if.end47.i ], [ undef, %if.end.i ]
  br i1 %cmp15.not.i, label %if.end, label %if.then, !dbg !1398

if.then:                                          ; preds = %next_chunk.exit
  br i1 %loadedv.i, label %if.then.i, label %end_dispatch.exit, !dbg !1460

if.then.i:                                        ; preds = %if.then
  %18 = trunc i64 %7 to i32
  %arrayidx.i23 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom
  %19 = load i32, ptr addrspace(3) %arrayidx.i23, align 4, !dbg !1462, !tbaa !59
  %conv1.i = add i32 %19, %18, !dbg !1462
  store i32 %conv1.i, ptr addrspace(3) %arrayidx.i23, align 4, !dbg !1462, !tbaa !59
  br label %end_dispatch.exit, !dbg !1463

end_dispatch.exit:                                ; preds = %if.then, %if.then.i
  %20 = load ptr, ptr %1, align 8, !dbg !1464, !tbaa !1024
  store ptr %20, ptr addrspace(3) %arrayidx, align 8, !dbg !1465, !tbaa !53
  tail call void @free(ptr noundef nonnull %1) #36, !dbg !1466
  br label %cleanup, !dbg !1398

if.end:                                           ; preds = %next_chunk.exit
  %lower2 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !1398
  %21 = load i64, ptr %lower2, align 8, !dbg !1398, !tbaa !1028
  %add = add i64 %21, %first.1, !dbg !1398
  %conv = trunc i64 %add to i32, !dbg !1398
  store i32 %conv, ptr %lower, align 4, !dbg !1398, !tbaa !59
  %add4 = add i64 %21, %last.1, !dbg !1398
  %conv5 = trunc i64 %add4 to i32, !dbg !1398
  store i32 %conv5, ptr %upper, align 4, !dbg !1398, !tbaa !59
  store i32 1, ptr %stride, align 4, !dbg !1398, !tbaa !59
  %cmp.not = icmp ugt i64 %first.1, %last.1, !dbg !1398
  br i1 %cmp.not, label %cleanup, label %if.then7, !dbg !1398

if.then7:                                         ; preds = %if.end
  %add8 = add i64 %last.1, 1
  %cmp9 = icmp eq i64 %add8, %7
  %conv10 = zext i1 %cmp9 to i32
  store i32 %conv10, ptr %has_last, align 4, !dbg !1398, !tbaa !59
  br label %cleanup, !dbg !1398

cleanup:                                          ; preds = %if.end, %if.then7, %end_dispatch.exit
  %retval.0 = phi i32 [ 0, %end_dispatch.exit ], [ 1, %if.then7 ], [ 1, %if.end ], !dbg !1398
  ret i32 %retval.0, !dbg !1398
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define dso_local void @__kmpc_dispatch_fini_4u(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #13 !dbg !1467 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1468
  %idxprom.i = zext nneg i32 %0 to i64, !dbg !1471
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom.i, !dbg !1471
  %1 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1471, !tbaa !53
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1472
  %2 = load i8, ptr %ordered.i, align 8, !dbg !1472, !tbaa !816, !range !818, !noundef !10
  %loadedv.i = trunc nuw i8 %2 to i1, !dbg !1472
  br i1 %loadedv.i, label %land.lhs.true.i, label %end_iteration.exit, !dbg !1473

land.lhs.true.i:                                  ; preds = %entry
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1474
  %3 = load i8, ptr %passed_on.i, align 8, !dbg !1474, !tbaa !836, !range !818, !noundef !10
  %loadedv1.i = trunc nuw i8 %3 to i1, !dbg !1474
  br i1 %loadedv1.i, label %end_iteration.exit, label %while.cond.preheader.i, !dbg !1475

while.cond.preheader.i:                           ; preds = %land.lhs.true.i
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44
  %4 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) monotonic, align 4, !dbg !1476
  %5 = load i32, ptr %iteration.i, align 4, !dbg !1476, !tbaa !821
  %cmp.not9.i = icmp eq i32 %4, %5, !dbg !1476
  br i1 %cmp.not9.i, label %while.end.i, label %while.body.i, !dbg !1476

while.body.i:                                     ; preds = %while.cond.preheader.i, %while.body.i
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !1477
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) monotonic, align 4, !dbg !1476
  %7 = load i32, ptr %iteration.i, align 4, !dbg !1476, !tbaa !821
  %cmp.not.i = icmp eq i32 %6, %7, !dbg !1476
  br i1 %cmp.not.i, label %while.end.i, label %while.body.i, !dbg !1476, !llvm.loop !1479

while.end.i:                                      ; preds = %while.body.i, %while.cond.preheader.i
  %8 = atomicrmw add ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8), i32 1 monotonic, align 4, !dbg !1480
  br label %end_iteration.exit, !dbg !1481

end_iteration.exit:                               ; preds = %entry, %land.lhs.true.i, %while.end.i
  %iteration3.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1482
  %9 = load i32, ptr %iteration3.i, align 4, !dbg !1483, !tbaa !821
  %inc.i = add i32 %9, 1, !dbg !1483
  store i32 %inc.i, ptr %iteration3.i, align 4, !dbg !1483, !tbaa !821
  %passed_on4.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1484
  store i8 0, ptr %passed_on4.i, align 8, !dbg !1485, !tbaa !836
  ret void, !dbg !1486
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_for_static_loop_4u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %threads, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1487 {
entry:
  %cond = tail call i32 @llvm.umax.i32(i32 %chunk, i32 1), !dbg !1488
  %conv = zext i32 %cond to i64, !dbg !1488
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1489, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !1492
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !1493

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1494, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !1495
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !1496
  %4 = zext nneg i32 %3 to i64, !dbg !1488
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i64 [ %4, %land.rhs.i.i ], [ 0, %entry ], !dbg !1497
  %mul = mul nuw nsw i64 %spec.select.i, %conv, !dbg !1488
  %conv2 = zext i32 %iterations to i64
  %cmp336 = icmp ult i64 %mul, %conv2, !dbg !1488
  br i1 %cmp336, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup, !dbg !1488

for.cond5.preheader.lr.ph:                        ; preds = %thread_number.exit
  %5 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i32 = zext nneg i32 %5 to i64
  %arrayidx.i.i33 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i32
  br label %for.cond5.preheader, !dbg !1488

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %thread_count.exit
  %6 = phi i32 [ %0, %for.cond5.preheader.lr.ph ], [ %8, %thread_count.exit ]
  %start.037 = phi i64 [ %mul, %for.cond5.preheader.lr.ph ], [ %add18, %thread_count.exit ]
  %add = add nuw nsw i64 %start.037, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %conv2), !dbg !1488
  %7 = icmp ult i64 %start.037, %conv2, !dbg !1488
  br i1 %7, label %for.body12, label %for.cond.cleanup11, !dbg !1488

for.cond.cleanup:                                 ; preds = %thread_count.exit, %thread_number.exit
  ret void, !dbg !1488

for.cond.cleanup11.loopexit:                      ; preds = %for.body12
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1498, !tbaa !103
  br label %for.cond.cleanup11, !dbg !1498

for.cond.cleanup11:                               ; preds = %for.cond.cleanup11.loopexit, %for.cond5.preheader
  %8 = phi i32 [ %.pre, %for.cond.cleanup11.loopexit ], [ %6, %for.cond5.preheader ], !dbg !1498
  %cmp.i.i30 = icmp eq i32 %8, 1, !dbg !1501
  br i1 %cmp.i.i30, label %land.rhs.i.i31, label %thread_count.exit, !dbg !1502

land.rhs.i.i31:                                   ; preds = %for.cond.cleanup11
  %9 = load i32, ptr addrspace(3) %arrayidx.i.i33, align 4, !dbg !1503, !tbaa !59
  %cmp1.i.i34 = icmp eq i32 %9, 0, !dbg !1504
  br label %thread_count.exit

thread_count.exit:                                ; preds = %for.cond.cleanup11, %land.rhs.i.i31
  %10 = phi i1 [ false, %for.cond.cleanup11 ], [ %cmp1.i.i34, %land.rhs.i.i31 ], !dbg !1505
  %11 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1506
  %12 = sext i32 %11 to i64, !dbg !1488
  %conv16 = select i1 %10, i64 %12, i64 1, !dbg !1488
  %mul17 = mul nsw i64 %conv16, %conv, !dbg !1488
  %add18 = add nsw i64 %mul17, %start.037, !dbg !1488
  %cmp3 = icmp ult i64 %add18, %conv2, !dbg !1488
  br i1 %cmp3, label %for.cond5.preheader, label %for.cond.cleanup, !dbg !1488, !llvm.loop !1507

for.body12:                                       ; preds = %for.cond5.preheader, %for.body12
  %i.035 = phi i64 [ %inc, %for.body12 ], [ %start.037, %for.cond5.preheader ]
  %conv13 = trunc nuw i64 %i.035 to i32, !dbg !1488
  tail call void %body(i32 noundef %conv13, ptr noundef %context) #36, !dbg !1488
  %inc = add nuw nsw i64 %i.035, 1, !dbg !1488
  %13 = icmp ult i64 %inc, %invariant.umin, !dbg !1488
  br i1 %13, label %for.body12, label %for.cond.cleanup11.loopexit, !dbg !1488, !llvm.loop !1508
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_distribute_static_loop_4u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1509 {
entry:
  %cond = tail call i32 @llvm.umax.i32(i32 %chunk, i32 1), !dbg !1510
  %conv = zext i32 %cond to i64, !dbg !1510
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1511
  %conv1 = zext nneg i32 %0 to i64, !dbg !1510
  %mul = mul nuw nsw i64 %conv, %conv1, !dbg !1510
  %conv2 = zext i32 %iterations to i64
  %cmp331 = icmp ult i64 %mul, %conv2, !dbg !1510
  br i1 %cmp331, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup, !dbg !1510

for.cond5.preheader.lr.ph:                        ; preds = %entry
  %1 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %conv16 = zext nneg i32 %1 to i64
  %mul17 = mul nuw nsw i64 %conv, %conv16
  br label %for.cond5.preheader, !dbg !1510

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup11
  %start.032 = phi i64 [ %mul, %for.cond5.preheader.lr.ph ], [ %add18, %for.cond.cleanup11 ]
  %add = add nuw nsw i64 %start.032, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %conv2), !dbg !1510
  %2 = icmp ult i64 %start.032, %conv2, !dbg !1510
  br i1 %2, label %for.body12, label %for.cond.cleanup11, !dbg !1510

for.cond.cleanup:                                 ; preds = %for.cond.cleanup11, %entry
  ret void, !dbg !1510

for.cond.cleanup11:                               ; preds = %for.body12, %for.cond5.preheader
  %add18 = add nuw nsw i64 %start.032, %mul17, !dbg !1510
  %cmp3 = icmp ult i64 %add18, %conv2, !dbg !1510
  br i1 %cmp3, label %for.cond5.preheader, label %for.cond.cleanup, !dbg !1510, !llvm.loop !1513

for.body12:                                       ; preds = %for.cond5.preheader, %for.body12
  %i.030 = phi i64 [ %inc, %for.body12 ], [ %start.032, %for.cond5.preheader ]
  %conv13 = trunc nuw i64 %i.030 to i32, !dbg !1510
  tail call void %body(i32 noundef %conv13, ptr noundef %context) #36, !dbg !1510
  %inc = add nuw nsw i64 %i.030, 1, !dbg !1510
  %3 = icmp ult i64 %inc, %invariant.umin, !dbg !1510
  br i1 %3, label %for.body12, label %for.cond.cleanup11, !dbg !1510, !llvm.loop !1514
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_distribute_for_static_loop_4u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i32 noundef %iterations, i32 noundef %threads, i32 noundef %team_chunk, i32 noundef %chunk) local_unnamed_addr #3 !dbg !1515 {
entry:
  %cond = tail call i32 @llvm.umax.i32(i32 %chunk, i32 1), !dbg !1516
  %conv = zext i32 %cond to i64, !dbg !1516
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1517
  %conv1 = zext nneg i32 %0 to i64, !dbg !1516
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1519, !tbaa !103
  %cmp.i.i = icmp eq i32 %1, 1, !dbg !1522
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !1523

land.rhs.i.i:                                     ; preds = %entry
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %2 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1524, !tbaa !59
  %cmp1.i.i = icmp eq i32 %3, 0, !dbg !1525
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !1526
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1527
  %6 = sext i32 %5 to i64, !dbg !1516
  %conv3 = select i1 %4, i64 %6, i64 1, !dbg !1516
  %mul = mul nsw i64 %conv3, %conv1, !dbg !1516
  br i1 %cmp.i.i, label %land.rhs.i.i40, label %thread_number.exit, !dbg !1528

land.rhs.i.i40:                                   ; preds = %thread_count.exit
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i41 = zext nneg i32 %7 to i64
  %arrayidx.i.i42 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i41
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i42, align 4, !dbg !1531, !tbaa !59
  %cmp1.i.i43 = icmp eq i32 %8, 0, !dbg !1532
  %9 = select i1 %cmp1.i.i43, i32 %7, i32 0, !dbg !1533
  %10 = zext nneg i32 %9 to i64, !dbg !1516
  br label %thread_number.exit

thread_number.exit:                               ; preds = %thread_count.exit, %land.rhs.i.i40
  %spec.select.i = phi i64 [ %10, %land.rhs.i.i40 ], [ 0, %thread_count.exit ], !dbg !1534
  %add = add nsw i64 %spec.select.i, %mul, !dbg !1516
  %mul6 = mul i64 %add, %conv, !dbg !1516
  %conv7 = zext i32 %iterations to i64
  %cmp852 = icmp ult i64 %mul6, %conv7, !dbg !1516
  br i1 %cmp852, label %for.cond10.preheader.lr.ph, label %for.cond.cleanup, !dbg !1516

for.cond10.preheader.lr.ph:                       ; preds = %thread_number.exit
  %11 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %conv22 = zext nneg i32 %11 to i64
  %12 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i47 = zext nneg i32 %12 to i64
  %arrayidx.i.i48 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i47
  %mul25 = mul nuw nsw i64 %conv, %conv22
  br label %for.cond10.preheader, !dbg !1516

for.cond10.preheader:                             ; preds = %for.cond10.preheader.lr.ph, %thread_count.exit50
  %13 = phi i32 [ %1, %for.cond10.preheader.lr.ph ], [ %15, %thread_count.exit50 ]
  %start.053 = phi i64 [ %mul6, %for.cond10.preheader.lr.ph ], [ %add27, %thread_count.exit50 ]
  %add11 = add nuw nsw i64 %start.053, %conv
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add11, i64 %conv7), !dbg !1516
  %14 = icmp ult i64 %start.053, %conv7, !dbg !1516
  br i1 %14, label %for.body18, label %for.cond.cleanup17, !dbg !1516

for.cond.cleanup:                                 ; preds = %thread_count.exit50, %thread_number.exit
  ret void, !dbg !1516

for.cond.cleanup17.loopexit:                      ; preds = %for.body18
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1535, !tbaa !103
  br label %for.cond.cleanup17, !dbg !1535

for.cond.cleanup17:                               ; preds = %for.cond.cleanup17.loopexit, %for.cond10.preheader
  %15 = phi i32 [ %.pre, %for.cond.cleanup17.loopexit ], [ %13, %for.cond10.preheader ], !dbg !1535
  %cmp.i.i44 = icmp eq i32 %15, 1, !dbg !1538
  br i1 %cmp.i.i44, label %land.rhs.i.i46, label %thread_count.exit50, !dbg !1539

land.rhs.i.i46:                                   ; preds = %for.cond.cleanup17
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i48, align 4, !dbg !1540, !tbaa !59
  %cmp1.i.i49 = icmp eq i32 %16, 0, !dbg !1541
  br label %thread_count.exit50

thread_count.exit50:                              ; preds = %for.cond.cleanup17, %land.rhs.i.i46
  %17 = phi i1 [ false, %for.cond.cleanup17 ], [ %cmp1.i.i49, %land.rhs.i.i46 ], !dbg !1542
  %18 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1543
  %19 = sext i32 %18 to i64, !dbg !1516
  %conv24 = select i1 %17, i64 %19, i64 1, !dbg !1516
  %mul26 = mul i64 %mul25, %conv24, !dbg !1516
  %add27 = add i64 %mul26, %start.053, !dbg !1516
  %cmp8 = icmp ult i64 %add27, %conv7, !dbg !1516
  br i1 %cmp8, label %for.cond10.preheader, label %for.cond.cleanup, !dbg !1516, !llvm.loop !1544

for.body18:                                       ; preds = %for.cond10.preheader, %for.body18
  %i.051 = phi i64 [ %inc, %for.body18 ], [ %start.053, %for.cond10.preheader ]
  %conv19 = trunc nuw i64 %i.051 to i32, !dbg !1516
  tail call void %body(i32 noundef %conv19, ptr noundef %context) #36, !dbg !1516
  %inc = add nuw nsw i64 %i.051, 1, !dbg !1516
  %20 = icmp ult i64 %inc, %invariant.umin, !dbg !1516
  br i1 %20, label %for.body18, label %for.cond.cleanup17.loopexit, !dbg !1516, !llvm.loop !1545
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_for_static_init_8(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #19 !dbg !1546 {
entry:
  %0 = load i64, ptr %lower, align 8, !dbg !1547, !tbaa !744
  %1 = load i64, ptr %upper, align 8, !dbg !1547, !tbaa !744
  %cmp = icmp slt i64 %1, %0, !dbg !1547
  %reass.sub = sub i64 %1, %0, !dbg !1547
  %add = add i64 %reass.sub, 1, !dbg !1547
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1547
  %and.i = and i32 %schedule, 65535, !dbg !1548
  %2 = add nsw i32 %and.i, -91, !dbg !1550
  %3 = icmp ult i32 %2, 2, !dbg !1550
  br i1 %3, label %cond.true.i, label %cond.false.i, !dbg !1551

cond.true.i:                                      ; preds = %entry
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1552
  br label %cond.end.i, !dbg !1551

cond.false.i:                                     ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1554, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %5, 1, !dbg !1557
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %cond.end.i, !dbg !1558

land.rhs.i.i.i:                                   ; preds = %cond.false.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i = zext nneg i32 %6 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1559, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %7, 0, !dbg !1560
  %8 = select i1 %cmp1.i.i.i, i32 %6, i32 0, !dbg !1561
  br label %cond.end.i

cond.end.i:                                       ; preds = %land.rhs.i.i.i, %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %4, %cond.true.i ], [ %8, %land.rhs.i.i.i ], [ 0, %cond.false.i ], !dbg !1551
  %conv.i = zext nneg i32 %cond.i to i64, !dbg !1551
  br i1 %3, label %cond.true5.i, label %cond.false7.i, !dbg !1562

cond.true5.i:                                     ; preds = %cond.end.i
  %9 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1563
  br label %cond.end9.i, !dbg !1562

cond.false7.i:                                    ; preds = %cond.end.i
  %10 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1565, !tbaa !103
  %cmp.i.i98.i = icmp eq i32 %10, 1, !dbg !1568
  br i1 %cmp.i.i98.i, label %land.rhs.i.i99.i, label %thread_count.exit.i, !dbg !1569

land.rhs.i.i99.i:                                 ; preds = %cond.false7.i
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i100.i = zext nneg i32 %11 to i64
  %arrayidx.i.i101.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i100.i
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i101.i, align 4, !dbg !1570, !tbaa !59
  %cmp1.i.i102.i = icmp eq i32 %12, 0, !dbg !1571
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i99.i, %cond.false7.i
  %13 = phi i1 [ false, %cond.false7.i ], [ %cmp1.i.i102.i, %land.rhs.i.i99.i ], !dbg !1572
  %14 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1573
  %cond.i.i = select i1 %13, i32 %14, i32 1, !dbg !1573
  br label %cond.end9.i, !dbg !1562

cond.end9.i:                                      ; preds = %thread_count.exit.i, %cond.true5.i
  %cond10.i = phi i32 [ %9, %cond.true5.i ], [ %cond.i.i, %thread_count.exit.i ], !dbg !1562
  %conv11.i = sext i32 %cond10.i to i64, !dbg !1562
  %cmp12.i = icmp eq i32 %and.i, 93, !dbg !1574
  br i1 %cmp12.i, label %if.then.i, label %if.end.i, !dbg !1575

if.then.i:                                        ; preds = %cond.end9.i
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1576
  %conv15.i = zext nneg i32 %15 to i64, !dbg !1578
  %mul.i = mul nsw i64 %conv11.i, %conv15.i, !dbg !1579
  %add.i = add nsw i64 %mul.i, %conv.i, !dbg !1580
  %16 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1581
  %conv17.i = zext nneg i32 %16 to i64, !dbg !1583
  %mul18.i = mul nsw i64 %conv11.i, %conv17.i, !dbg !1584
  br label %if.end.i, !dbg !1585

if.end.i:                                         ; preds = %if.then.i, %cond.end9.i
  %me.0.i = phi i64 [ %add.i, %if.then.i ], [ %conv.i, %cond.end9.i ], !dbg !1586
  %workers.0.i = phi i64 [ %mul18.i, %if.then.i ], [ %conv11.i, %cond.end9.i ], !dbg !1586
  %cmp27.i = icmp sgt i64 %chunk, 0
  br i1 %cmp27.i, label %switch.early.test.i, label %if.end35.i, !dbg !1587

switch.early.test.i:                              ; preds = %if.end.i
  %trunc.i = trunc i32 %schedule to i16, !dbg !1587
  switch i16 %trunc.i, label %if.then29.i [
    i16 92, label %if.end35.i
    i16 45, label %if.end35.i
    i16 34, label %if.end35.i
  ], !dbg !1587

if.then29.i:                                      ; preds = %switch.early.test.i
  %mul30.i = mul i64 %me.0.i, %chunk, !dbg !1588
  %mul31.i = mul i64 %workers.0.i, %chunk, !dbg !1589
  %sub.i = add i64 %cond, -1, !dbg !1590
  %div.i = udiv i64 %sub.i, %chunk, !dbg !1591
  %rem.i = urem i64 %div.i, %workers.0.i, !dbg !1592
  %cmp32.i = icmp eq i64 %rem.i, %me.0.i, !dbg !1593
  br label %share_of.exit, !dbg !1594

if.end35.i:                                       ; preds = %switch.early.test.i, %switch.early.test.i, %switch.early.test.i, %if.end.i
  %cond.frozen = freeze i64 %cond, !dbg !1595
  %workers.0.i.frozen = freeze i64 %workers.0.i, !dbg !1595
  %div36.i = udiv i64 %cond.frozen, %workers.0.i.frozen, !dbg !1595
  %17 = mul i64 %div36.i, %workers.0.i.frozen, !dbg !1596
  %rem37.i.decomposed = sub i64 %cond.frozen, %17, !dbg !1596
  %mul39.i = mul i64 %div36.i, %me.0.i, !dbg !1597
  %cmp40.i = icmp ult i64 %me.0.i, %rem37.i.decomposed, !dbg !1598
  %cond45.i = tail call i64 @llvm.umin.i64(i64 %me.0.i, i64 %rem37.i.decomposed), !dbg !1599
  %add46.i = add i64 %cond45.i, %mul39.i, !dbg !1600
  %conv50.i = zext i1 %cmp40.i to i64, !dbg !1601
  %add51.i = add i64 %div36.i, %conv50.i, !dbg !1602
  %cmp56.not.i = icmp ne i64 %add51.i, 0, !dbg !1603
  %add58.i = add i64 %add51.i, %add46.i, !dbg !1604
  %cmp59.i = icmp eq i64 %add58.i, %cond, !dbg !1604
  %18 = select i1 %cmp56.not.i, i1 %cmp59.i, i1 false, !dbg !1604
  br label %share_of.exit

share_of.exit:                                    ; preds = %if.then29.i, %if.end35.i
  %retval.sroa.0.0.i = phi i64 [ %mul30.i, %if.then29.i ], [ %add46.i, %if.end35.i ], !dbg !1586
  %retval.sroa.3.0.i = phi i64 [ %chunk, %if.then29.i ], [ %add51.i, %if.end35.i ], !dbg !1586
  %retval.sroa.6.0.i = phi i64 [ %mul31.i, %if.then29.i ], [ %cond, %if.end35.i ], !dbg !1586
  %retval.sroa.9.0.in.i = phi i1 [ %cmp32.i, %if.then29.i ], [ %18, %if.end35.i ]
  %add1 = add i64 %retval.sroa.0.0.i, %0, !dbg !1547
  store i64 %add1, ptr %lower, align 8, !dbg !1547, !tbaa !744
  %add4 = add i64 %retval.sroa.3.0.i, -1, !dbg !1547
  %sub5 = add i64 %add4, %add1, !dbg !1547
  store i64 %sub5, ptr %upper, align 8, !dbg !1547, !tbaa !744
  store i64 %retval.sroa.6.0.i, ptr %stride, align 8, !dbg !1547, !tbaa !744
  %conv = zext i1 %retval.sroa.9.0.in.i to i32, !dbg !1547
  store i32 %conv, ptr %has_last, align 4, !dbg !1547, !tbaa !59
  ret void, !dbg !1547
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_distribute_static_init_8(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #19 !dbg !1605 {
entry:
  %0 = load i64, ptr %lower, align 8, !dbg !1606, !tbaa !744
  %1 = load i64, ptr %upper, align 8, !dbg !1606, !tbaa !744
  %cmp.i = icmp slt i64 %1, %0, !dbg !1606
  %reass.sub = sub i64 %1, %0, !dbg !1606
  %add.i = add i64 %reass.sub, 1, !dbg !1606
  %cond.i = select i1 %cmp.i, i64 0, i64 %add.i, !dbg !1606
  %and.i.i = and i32 %schedule, 65535, !dbg !1608
  %2 = add nsw i32 %and.i.i, -91, !dbg !1610
  %3 = icmp ult i32 %2, 2, !dbg !1610
  br i1 %3, label %cond.true.i.i, label %cond.false.i.i, !dbg !1611

cond.true.i.i:                                    ; preds = %entry
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1612
  br label %cond.end.i.i, !dbg !1611

cond.false.i.i:                                   ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1614, !tbaa !103
  %cmp.i.i.i.i = icmp eq i32 %5, 1, !dbg !1617
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %cond.end.i.i, !dbg !1618

land.rhs.i.i.i.i:                                 ; preds = %cond.false.i.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i.i = zext nneg i32 %6 to i64
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i.i
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !1619, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %7, 0, !dbg !1620
  %8 = select i1 %cmp1.i.i.i.i, i32 %6, i32 0, !dbg !1621
  br label %cond.end.i.i

cond.end.i.i:                                     ; preds = %land.rhs.i.i.i.i, %cond.false.i.i, %cond.true.i.i
  %cond.i.i = phi i32 [ %4, %cond.true.i.i ], [ %8, %land.rhs.i.i.i.i ], [ 0, %cond.false.i.i ], !dbg !1611
  %conv.i.i = zext nneg i32 %cond.i.i to i64, !dbg !1611
  br i1 %3, label %cond.true5.i.i, label %cond.false7.i.i, !dbg !1622

cond.true5.i.i:                                   ; preds = %cond.end.i.i
  %9 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1623
  br label %cond.end9.i.i, !dbg !1622

cond.false7.i.i:                                  ; preds = %cond.end.i.i
  %10 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1625, !tbaa !103
  %cmp.i.i98.i.i = icmp eq i32 %10, 1, !dbg !1628
  br i1 %cmp.i.i98.i.i, label %land.rhs.i.i99.i.i, label %thread_count.exit.i.i, !dbg !1629

land.rhs.i.i99.i.i:                               ; preds = %cond.false7.i.i
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i100.i.i = zext nneg i32 %11 to i64
  %arrayidx.i.i101.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i100.i.i
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i101.i.i, align 4, !dbg !1630, !tbaa !59
  %cmp1.i.i102.i.i = icmp eq i32 %12, 0, !dbg !1631
  br label %thread_count.exit.i.i

thread_count.exit.i.i:                            ; preds = %land.rhs.i.i99.i.i, %cond.false7.i.i
  %13 = phi i1 [ false, %cond.false7.i.i ], [ %cmp1.i.i102.i.i, %land.rhs.i.i99.i.i ], !dbg !1632
  %14 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1633
  %cond.i.i.i = select i1 %13, i32 %14, i32 1, !dbg !1633
  br label %cond.end9.i.i, !dbg !1622

cond.end9.i.i:                                    ; preds = %thread_count.exit.i.i, %cond.true5.i.i
  %cond10.i.i = phi i32 [ %9, %cond.true5.i.i ], [ %cond.i.i.i, %thread_count.exit.i.i ], !dbg !1622
  %conv11.i.i = sext i32 %cond10.i.i to i64, !dbg !1622
  %cmp12.i.i = icmp eq i32 %and.i.i, 93, !dbg !1634
  br i1 %cmp12.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !1635

if.then.i.i:                                      ; preds = %cond.end9.i.i
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1636
  %conv15.i.i = zext nneg i32 %15 to i64, !dbg !1638
  %mul.i.i = mul nsw i64 %conv11.i.i, %conv15.i.i, !dbg !1639
  %add.i.i = add nsw i64 %mul.i.i, %conv.i.i, !dbg !1640
  %16 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1641
  %conv17.i.i = zext nneg i32 %16 to i64, !dbg !1643
  %mul18.i.i = mul nsw i64 %conv11.i.i, %conv17.i.i, !dbg !1644
  br label %if.end.i.i, !dbg !1645

if.end.i.i:                                       ; preds = %if.then.i.i, %cond.end9.i.i
  %me.0.i.i = phi i64 [ %add.i.i, %if.then.i.i ], [ %conv.i.i, %cond.end9.i.i ], !dbg !1646
  %workers.0.i.i = phi i64 [ %mul18.i.i, %if.then.i.i ], [ %conv11.i.i, %cond.end9.i.i ], !dbg !1646
  %cmp27.i.i = icmp sgt i64 %chunk, 0
  br i1 %cmp27.i.i, label %switch.early.test.i.i, label %if.end35.i.i, !dbg !1647

switch.early.test.i.i:                            ; preds = %if.end.i.i
  %trunc.i.i = trunc i32 %schedule to i16, !dbg !1647
  switch i16 %trunc.i.i, label %if.then29.i.i [
    i16 92, label %if.end35.i.i
    i16 45, label %if.end35.i.i
    i16 34, label %if.end35.i.i
  ], !dbg !1647

if.then29.i.i:                                    ; preds = %switch.early.test.i.i
  %mul30.i.i = mul i64 %me.0.i.i, %chunk, !dbg !1648
  %mul31.i.i = mul i64 %workers.0.i.i, %chunk, !dbg !1649
  %sub.i.i = add i64 %cond.i, -1, !dbg !1650
  %div.i.i = udiv i64 %sub.i.i, %chunk, !dbg !1651
  %rem.i.i = urem i64 %div.i.i, %workers.0.i.i, !dbg !1652
  %cmp32.i.i = icmp eq i64 %rem.i.i, %me.0.i.i, !dbg !1653
  br label %__kmpc_for_static_init_8.exit, !dbg !1654

if.end35.i.i:                                     ; preds = %switch.early.test.i.i, %switch.early.test.i.i, %switch.early.test.i.i, %if.end.i.i
  %cond.i.frozen = freeze i64 %cond.i, !dbg !1655
  %workers.0.i.i.frozen = freeze i64 %workers.0.i.i, !dbg !1655
  %div36.i.i = udiv i64 %cond.i.frozen, %workers.0.i.i.frozen, !dbg !1655
  %17 = mul i64 %div36.i.i, %workers.0.i.i.frozen, !dbg !1656
  %rem37.i.i.decomposed = sub i64 %cond.i.frozen, %17, !dbg !1656
  %mul39.i.i = mul i64 %div36.i.i, %me.0.i.i, !dbg !1657
  %cmp40.i.i = icmp ult i64 %me.0.i.i, %rem37.i.i.decomposed, !dbg !1658
  %cond45.i.i = tail call i64 @llvm.umin.i64(i64 %me.0.i.i, i64 %rem37.i.i.decomposed), !dbg !1659
  %add46.i.i = add i64 %cond45.i.i, %mul39.i.i, !dbg !1660
  %conv50.i.i = zext i1 %cmp40.i.i to i64, !dbg !1661
  %add51.i.i = add i64 %div36.i.i, %conv50.i.i, !dbg !1662
  %cmp56.not.i.i = icmp ne i64 %add51.i.i, 0, !dbg !1663
  %add58.i.i = add i64 %add51.i.i, %add46.i.i, !dbg !1664
  %cmp59.i.i = icmp eq i64 %add58.i.i, %cond.i, !dbg !1664
  %18 = select i1 %cmp56.not.i.i, i1 %cmp59.i.i, i1 false, !dbg !1664
  br label %__kmpc_for_static_init_8.exit

__kmpc_for_static_init_8.exit:                    ; preds = %if.then29.i.i, %if.end35.i.i
  %retval.sroa.0.0.i.i = phi i64 [ %mul30.i.i, %if.then29.i.i ], [ %add46.i.i, %if.end35.i.i ], !dbg !1646
  %retval.sroa.3.0.i.i = phi i64 [ %chunk, %if.then29.i.i ], [ %add51.i.i, %if.end35.i.i ], !dbg !1646
  %retval.sroa.6.0.i.i = phi i64 [ %mul31.i.i, %if.then29.i.i ], [ %cond.i, %if.end35.i.i ], !dbg !1646
  %retval.sroa.9.0.in.i.i = phi i1 [ %cmp32.i.i, %if.then29.i.i ], [ %18, %if.end35.i.i ]
  %add1.i = add i64 %retval.sroa.0.0.i.i, %0, !dbg !1606
  store i64 %add1.i, ptr %lower, align 8, !dbg !1606, !tbaa !744
  %add4.i = add i64 %retval.sroa.3.0.i.i, -1, !dbg !1606
  %sub5.i = add i64 %add4.i, %add1.i, !dbg !1606
  store i64 %sub5.i, ptr %upper, align 8, !dbg !1606, !tbaa !744
  store i64 %retval.sroa.6.0.i.i, ptr %stride, align 8, !dbg !1606, !tbaa !744
  %conv.i = zext i1 %retval.sroa.9.0.in.i.i to i32, !dbg !1606
  store i32 %conv.i, ptr %has_last, align 4, !dbg !1606, !tbaa !59
  ret void, !dbg !1665
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_dispatch_init_8(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, i64 noundef %lower, i64 noundef %upper, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #3 !dbg !1666 {
entry:
  %cmp = icmp slt i64 %upper, %lower, !dbg !1667
  %reass.sub = sub i64 %upper, %lower, !dbg !1667
  %add = add i64 %reass.sub, 1, !dbg !1667
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1667
  %and.i = and i32 %schedule, 65535, !dbg !1668
  %0 = add nsw i32 %and.i, -65, !dbg !1670
  %or.cond.i = icmp ult i32 %0, 8, !dbg !1670
  br i1 %or.cond.i, label %land.rhs.i, label %land.end.i, !dbg !1670

land.rhs.i:                                       ; preds = %entry
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1671, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %1, 1, !dbg !1674
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !1675

land.rhs.i.i.i:                                   ; preds = %land.rhs.i
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i = zext nneg i32 %2 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1676, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !1677
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %land.rhs.i
  %4 = phi i1 [ false, %land.rhs.i ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !1678
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1679
  %cmp283.i = icmp sgt i32 %5, 1, !dbg !1680
  %cmp2.i = select i1 %4, i1 %cmp283.i, i1 false, !dbg !1680
  br label %land.end.i

land.end.i:                                       ; preds = %thread_count.exit.i, %entry
  %6 = phi i1 [ false, %entry ], [ %cmp2.i, %thread_count.exit.i ], !dbg !1681
  %storedv.i = zext i1 %6 to i8, !dbg !1682
  %cmp3.i = icmp eq i32 %and.i, 37, !dbg !1683
  %cmp4.i = icmp eq i32 %and.i, 69, !dbg !1684
  %7 = or i1 %cmp3.i, %cmp4.i, !dbg !1684
  %trunc.i = trunc i32 %schedule to i16, !dbg !1685
  switch i16 %trunc.i, label %if.end.i [
    i16 69, label %if.then.i
    i16 37, label %if.then.i
  ], !dbg !1685

if.then.i:                                        ; preds = %land.end.i, %land.end.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1686
  %idxprom.i.i = zext nneg i32 %8 to i64, !dbg !1689
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, !dbg !1689
  %current.sroa.0.0.copyload.i.i = load i32, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !1689, !tbaa !59
  %current.sroa.55.0.arrayidx.sroa_idx.i.i = getelementptr inbounds i8, ptr addrspace(3) %arrayidx.i.i, i64 6, !dbg !1689
  %current.sroa.55.0.copyload.i.i = load i8, ptr addrspace(3) %current.sroa.55.0.arrayidx.sroa_idx.i.i, align 2, !dbg !1689, !tbaa !91
  %cmp.i.i = icmp sgt i32 %current.sroa.0.0.copyload.i.i, 0, !dbg !1690
  %cmp2.i.i = icmp ne i8 %current.sroa.55.0.copyload.i.i, 1, !dbg !1691
  %conv3.i.i = zext i1 %cmp2.i.i to i32, !dbg !1691
  %cond.i63.i = select i1 %cmp.i.i, i32 %current.sroa.0.0.copyload.i.i, i32 %conv3.i.i, !dbg !1691
  %conv.i = sext i32 %cond.i63.i to i64, !dbg !1692
  br label %if.end.i, !dbg !1693

if.end.i:                                         ; preds = %if.then.i, %land.end.i
  %chunk.addr.0.i = phi i64 [ %conv.i, %if.then.i ], [ %chunk, %land.end.i ]
  switch i16 %trunc.i, label %lor.lhs.false11.i [
    i16 66, label %if.then17.i
    i16 34, label %if.then17.i
  ], !dbg !1694

lor.lhs.false11.i:                                ; preds = %if.end.i
  %cmp15.i = icmp eq i64 %chunk.addr.0.i, 0
  %or.cond45.i = select i1 %7, i1 %cmp15.i, i1 false, !dbg !1695
  br i1 %or.cond45.i, label %if.then17.i, label %if.end22.i, !dbg !1695

if.then17.i:                                      ; preds = %lor.lhs.false11.i, %if.end.i, %if.end.i
  %9 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1696, !tbaa !103
  %cmp.i.i64.i = icmp eq i32 %9, 1, !dbg !1699
  br i1 %cmp.i.i64.i, label %land.rhs.i.i66.i, label %thread_count.exit70.i, !dbg !1700

land.rhs.i.i66.i:                                 ; preds = %if.then17.i
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i67.i = zext nneg i32 %10 to i64
  %arrayidx.i.i68.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i67.i
  %11 = load i32, ptr addrspace(3) %arrayidx.i.i68.i, align 4, !dbg !1701, !tbaa !59
  %cmp1.i.i69.i = icmp eq i32 %11, 0, !dbg !1702
  br label %thread_count.exit70.i

thread_count.exit70.i:                            ; preds = %land.rhs.i.i66.i, %if.then17.i
  %12 = phi i1 [ false, %if.then17.i ], [ %cmp1.i.i69.i, %land.rhs.i.i66.i ], !dbg !1703
  %13 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1704
  %14 = sext i32 %13 to i64, !dbg !1705
  %conv19.i = select i1 %12, i64 %14, i64 1, !dbg !1705
  %add.i = add i64 %cond, -1, !dbg !1706
  %sub.i = add i64 %add.i, %conv19.i, !dbg !1707
  br i1 %cmp.i.i64.i, label %land.rhs.i.i73.i, label %thread_count.exit77.i, !dbg !1708

land.rhs.i.i73.i:                                 ; preds = %thread_count.exit70.i
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i74.i = zext nneg i32 %15 to i64
  %arrayidx.i.i75.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i74.i
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i75.i, align 4, !dbg !1711, !tbaa !59
  %cmp1.i.i76.i = icmp eq i32 %16, 0, !dbg !1712
  %17 = select i1 %cmp1.i.i76.i, i32 %13, i32 1, !dbg !1713
  %18 = sext i32 %17 to i64, !dbg !1714
  br label %thread_count.exit77.i

thread_count.exit77.i:                            ; preds = %land.rhs.i.i73.i, %thread_count.exit70.i
  %cond.i72.i = phi i64 [ 1, %thread_count.exit70.i ], [ %18, %land.rhs.i.i73.i ], !dbg !1715
  %div.i = udiv i64 %sub.i, %cond.i72.i, !dbg !1716
  br label %if.end22.i, !dbg !1717

if.end22.i:                                       ; preds = %thread_count.exit77.i, %lor.lhs.false11.i
  %chunk.addr.1.i = phi i64 [ %div.i, %thread_count.exit77.i ], [ %chunk.addr.0.i, %lor.lhs.false11.i ], !dbg !1681
  %call23.i = tail call ptr @malloc(i64 noundef 56) #36, !dbg !1718
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1719
  %idxprom.i = zext nneg i32 %19 to i64, !dbg !1721
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom.i, !dbg !1721
  %20 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1721, !tbaa !53
  store ptr %20, ptr %call23.i, align 8, !dbg !1722, !tbaa !1024
  store ptr %call23.i, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1723, !tbaa !53
  %lower28.i = getelementptr inbounds i8, ptr %call23.i, i64 8, !dbg !1724
  store i64 %lower, ptr %lower28.i, align 8, !dbg !1725, !tbaa !1028
  %iterations29.i = getelementptr inbounds i8, ptr %call23.i, i64 16, !dbg !1726
  store i64 %cond, ptr %iterations29.i, align 8, !dbg !1727, !tbaa !1031
  %cond.i = tail call i64 @llvm.smax.i64(i64 %chunk.addr.1.i, i64 1), !dbg !1728
  %chunk32.i = getelementptr inbounds i8, ptr %call23.i, i64 24, !dbg !1729
  store i64 %cond.i, ptr %chunk32.i, align 8, !dbg !1730, !tbaa !1035
  %ordered34.i = getelementptr inbounds i8, ptr %call23.i, i64 40, !dbg !1731
  store i8 %storedv.i, ptr %ordered34.i, align 8, !dbg !1732, !tbaa !816
  %21 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4
  %cmp.i.i78.i = icmp ne i32 %21, 1
  %or.cond85.not.i = select i1 %6, i1 true, i1 %cmp.i.i78.i, !dbg !1733
  br i1 %or.cond85.not.i, label %start_dispatch.exit, label %land.rhs.i.i79.i, !dbg !1733

land.rhs.i.i79.i:                                 ; preds = %if.end22.i
  %arrayidx.i.i81.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i
  %22 = load i32, ptr addrspace(3) %arrayidx.i.i81.i, align 4, !dbg !1734, !tbaa !59
  %cmp1.i.i82.i = icmp eq i32 %22, 0, !dbg !1737
  %23 = select i1 %cmp1.i.i82.i, i32 %19, i32 0, !dbg !1738
  %24 = zext nneg i32 %23 to i64, !dbg !1733
  br label %start_dispatch.exit

start_dispatch.exit:                              ; preds = %if.end22.i, %land.rhs.i.i79.i
  %cond42.i = phi i64 [ 0, %if.end22.i ], [ %24, %land.rhs.i.i79.i ], !dbg !1733
  %next.i = getelementptr inbounds i8, ptr %call23.i, i64 32, !dbg !1739
  store i64 %cond42.i, ptr %next.i, align 8, !dbg !1740, !tbaa !1046
  ret void, !dbg !1667
}

; Function Attrs: convergent nounwind optsize
define dso_local range(i32 0, 2) i32 @__kmpc_dispatch_next_8(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef writeonly %lower, ptr nocapture noundef writeonly %upper, ptr nocapture noundef writeonly %stride) local_unnamed_addr #3 !dbg !1741 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1742
  %idxprom = zext nneg i32 %0 to i64, !dbg !1744
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom, !dbg !1744
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !1744, !tbaa !53
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1745, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %2, 1, !dbg !1749
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !1750

land.rhs.i.i.i:                                   ; preds = %entry
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1751, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !1752
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !1753
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1754
  %6 = sext i32 %5 to i64, !dbg !1755
  %conv.i = select i1 %4, i64 %6, i64 1, !dbg !1755
  %iterations.i = getelementptr inbounds i8, ptr %1, i64 16, !dbg !1756
  %7 = load i64, ptr %iterations.i, align 8, !dbg !1756, !tbaa !1031
  %chunk.i = getelementptr inbounds i8, ptr %1, i64 24, !dbg !1757
  %8 = load i64, ptr %chunk.i, align 8, !dbg !1757, !tbaa !1035
  %add.i = add i64 %7, -1, !dbg !1758
  %sub.i = add i64 %add.i, %8, !dbg !1759
  %div.i = udiv i64 %sub.i, %8, !dbg !1760
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1761
  %9 = load i8, ptr %ordered.i, align 8, !dbg !1761, !tbaa !816, !range !818, !noundef !10
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !1761
  %next.i = getelementptr inbounds i8, ptr %1, i64 32
  %next.promoted.i = load i64, ptr %next.i, align 8, !tbaa !1046
  %cmp90.i = icmp ult i64 %next.promoted.i, %div.i
  %or.cond.i = select i1 %loadedv.i, i1 %cmp90.i, i1 false, !dbg !1762
  br i1 %or.cond.i, label %land.rhs.i, label %if.end.i, !dbg !1762

land.rhs.i:                                       ; preds = %thread_count.exit.i, %while.body.i
  %10 = phi i64 [ %inc.i, %while.body.i ], [ %next.promoted.i, %thread_count.exit.i ]
  %rem.i = urem i64 %10, %conv.i, !dbg !1763
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !1764
  %conv5.i = sext i32 %call.i.i to i64, !dbg !1766
  %div6.i = udiv i64 %rem.i, %conv5.i, !dbg !1767
  %div9.i = sdiv i32 %0, %call.i.i, !dbg !1768
  %conv10.i = sext i32 %div9.i to i64, !dbg !1769
  %cmp11.not.i = icmp eq i64 %div6.i, %conv10.i, !dbg !1770
  br i1 %cmp11.not.i, label %if.end.i, label %while.body.i, !dbg !1771

while.body.i:                                     ; preds = %land.rhs.i
  %inc.i = add nuw i64 %10, 1, !dbg !1772
  store i64 %inc.i, ptr %next.i, align 8, !dbg !1772, !tbaa !1046
  %cmp.i = icmp ult i64 %inc.i, %div.i, !dbg !1773
  br i1 %cmp.i, label %land.rhs.i, label %if.end.i, !dbg !1774, !llvm.loop !1775

if.end.i:                                         ; preds = %while.body.i, %land.rhs.i, %thread_count.exit.i
  %11 = phi i64 [ %next.promoted.i, %thread_count.exit.i ], [ %10, %land.rhs.i ], [ %inc.i, %while.body.i ], !dbg !1776
  %cmp15.not.i = icmp ult i64 %11, %div.i, !dbg !1777
  br i1 %cmp15.not.i, label %if.end18.i, label %next_chunk.exit, !dbg !1778

if.end18.i:                                       ; preds = %if.end.i
  %rem20.i = urem i64 %11, %conv.i, !dbg !1779
  br i1 %cmp.i.i.i, label %land.rhs.i.i86.i, label %thread_number.exit.i, !dbg !1780

land.rhs.i.i86.i:                                 ; preds = %if.end18.i
  %arrayidx.i.i88.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i88.i, align 4, !dbg !1783, !tbaa !59
  %cmp1.i.i89.i = icmp eq i32 %12, 0, !dbg !1784
  %13 = select i1 %cmp1.i.i89.i, i32 %0, i32 0, !dbg !1785
  %14 = zext nneg i32 %13 to i64, !dbg !1786
  br label %thread_number.exit.i

thread_number.exit.i:                             ; preds = %land.rhs.i.i86.i, %if.end18.i
  %spec.select.i.i = phi i64 [ %14, %land.rhs.i.i86.i ], [ 0, %if.end18.i ], !dbg !1787
  %cmp23.i = icmp eq i64 %rem20.i, %spec.select.i.i, !dbg !1788
  br i1 %cmp23.i, label %if.then25.i, label %if.end47.i, !dbg !1789

if.then25.i:                                      ; preds = %thread_number.exit.i
  %mul.i = mul i64 %11, %8, !dbg !1790
  br i1 %loadedv.i, label %cond.true.i, label %cond.end.i, !dbg !1791

cond.true.i:                                      ; preds = %if.then25.i
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom
  %15 = trunc i64 %mul.i to i32
  %16 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !1792, !tbaa !59
  %17 = add i32 %16, %15, !dbg !1791
  br label %cond.end.i, !dbg !1791

cond.end.i:                                       ; preds = %cond.true.i, %if.then25.i
  %cond.i = phi i32 [ %17, %cond.true.i ], [ 0, %if.then25.i ], !dbg !1791
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1793
  store i32 %cond.i, ptr %iteration.i, align 4, !dbg !1794, !tbaa !821
  %add36.i = add nuw i64 %11, 1, !dbg !1795
  %cmp37.i = icmp eq i64 %add36.i, %div.i, !dbg !1796
  %add43.i = add i64 %mul.i, %8
  %.add43.i = select i1 %cmp37.i, i64 %7, i64 %add43.i, !dbg !1797
  %sub46.i = add i64 %.add43.i, -1, !dbg !1798
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1799
  store i8 0, ptr %passed_on.i, align 8, !dbg !1800, !tbaa !836
  br label %if.end47.i, !dbg !1801

if.end47.i:                                       ; preds = %cond.end.i, %thread_number.exit.i
  %first.0 = phi i64 [ %mul.i, %cond.end.i ], [ 1, %thread_number.exit.i ], !dbg !1802
  %last.0 = phi i64 [ %sub46.i, %cond.end.i ], [ 0, %thread_number.exit.i ], !dbg !1802
  %cond54.i = select i1 %loadedv.i, i64 1, i64 %conv.i, !dbg !1803
  %add56.i = add i64 %11, %cond54.i, !dbg !1804
  store i64 %add56.i, ptr %next.i, align 8, !dbg !1804, !tbaa !1046
  br label %next_chunk.exit, !dbg !1805

next_chunk.exit:                                  ; preds = %if.end.i, %if.end47.i
  %first.1 = phi i64 [ %first.0, %if.end47.i ], [ undef, %if.end.i ]
  %last.1 = phi i64 [ %last.0, %if.end47.i ], [ undef, %if.end.i ]
  br i1 %cmp15.not.i, label %if.end, label %if.then, !dbg !1744

if.then:                                          ; preds = %next_chunk.exit
  br i1 %loadedv.i, label %if.then.i, label %end_dispatch.exit, !dbg !1806

if.then.i:                                        ; preds = %if.then
  %18 = trunc i64 %7 to i32
  %arrayidx.i20 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom
  %19 = load i32, ptr addrspace(3) %arrayidx.i20, align 4, !dbg !1808, !tbaa !59
  %conv1.i = add i32 %19, %18, !dbg !1808
  store i32 %conv1.i, ptr addrspace(3) %arrayidx.i20, align 4, !dbg !1808, !tbaa !59
  br label %end_dispatch.exit, !dbg !1809

end_dispatch.exit:                                ; preds = %if.then, %if.then.i
  %20 = load ptr, ptr %1, align 8, !dbg !1810, !tbaa !1024
  store ptr %20, ptr addrspace(3) %arrayidx, align 8, !dbg !1811, !tbaa !53
  tail call void @free(ptr noundef nonnull %1) #36, !dbg !1812
  br label %cleanup, !dbg !1744

if.end:                                           ; preds = %next_chunk.exit
  %lower2 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !1744
  %21 = load i64, ptr %lower2, align 8, !dbg !1744, !tbaa !1028
  %add = add i64 %21, %first.1, !dbg !1744
  store i64 %add, ptr %lower, align 8, !dbg !1744, !tbaa !744
  %22 = load i64, ptr %lower2, align 8, !dbg !1744, !tbaa !1028
  %add4 = add i64 %22, %last.1, !dbg !1744
  store i64 %add4, ptr %upper, align 8, !dbg !1744, !tbaa !744
  store i64 1, ptr %stride, align 8, !dbg !1744, !tbaa !744
  %cmp.not = icmp ugt i64 %first.1, %last.1, !dbg !1744
  br i1 %cmp.not, label %cleanup, label %if.then5, !dbg !1744

if.then5:                                         ; preds = %if.end
  %add6 = add i64 %last.1, 1
  %23 = load i64, ptr %iterations.i, align 8, !dbg !1744, !tbaa !1031
  %cmp7 = icmp eq i64 %add6, %23, !dbg !1744
  %conv = zext i1 %cmp7 to i32, !dbg !1744
  store i32 %conv, ptr %has_last, align 4, !dbg !1744, !tbaa !59
  br label %cleanup, !dbg !1744

cleanup:                                          ; preds = %if.end, %if.then5, %end_dispatch.exit
  %retval.0 = phi i32 [ 0, %end_dispatch.exit ], [ 1, %if.then5 ], [ 1, %if.end ], !dbg !1744
  ret i32 %retval.0, !dbg !1744
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define dso_local void @__kmpc_dispatch_fini_8(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #13 !dbg !1813 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !1814
  %idxprom.i = zext nneg i32 %0 to i64, !dbg !1817
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom.i, !dbg !1817
  %1 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !1817, !tbaa !53
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !1818
  %2 = load i8, ptr %ordered.i, align 8, !dbg !1818, !tbaa !816, !range !818, !noundef !10
  %loadedv.i = trunc nuw i8 %2 to i1, !dbg !1818
  br i1 %loadedv.i, label %land.lhs.true.i, label %end_iteration.exit, !dbg !1819

land.lhs.true.i:                                  ; preds = %entry
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1820
  %3 = load i8, ptr %passed_on.i, align 8, !dbg !1820, !tbaa !836, !range !818, !noundef !10
  %loadedv1.i = trunc nuw i8 %3 to i1, !dbg !1820
  br i1 %loadedv1.i, label %end_iteration.exit, label %while.cond.preheader.i, !dbg !1821

while.cond.preheader.i:                           ; preds = %land.lhs.true.i
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44
  %4 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) monotonic, align 4, !dbg !1822
  %5 = load i32, ptr %iteration.i, align 4, !dbg !1822, !tbaa !821
  %cmp.not9.i = icmp eq i32 %4, %5, !dbg !1822
  br i1 %cmp.not9.i, label %while.end.i, label %while.body.i, !dbg !1822

while.body.i:                                     ; preds = %while.cond.preheader.i, %while.body.i
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !1823
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) monotonic, align 4, !dbg !1822
  %7 = load i32, ptr %iteration.i, align 4, !dbg !1822, !tbaa !821
  %cmp.not.i = icmp eq i32 %6, %7, !dbg !1822
  br i1 %cmp.not.i, label %while.end.i, label %while.body.i, !dbg !1822, !llvm.loop !1825

while.end.i:                                      ; preds = %while.body.i, %while.cond.preheader.i
  %8 = atomicrmw add ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8), i32 1 monotonic, align 4, !dbg !1826
  br label %end_iteration.exit, !dbg !1827

end_iteration.exit:                               ; preds = %entry, %land.lhs.true.i, %while.end.i
  %iteration3.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !1828
  %9 = load i32, ptr %iteration3.i, align 4, !dbg !1829, !tbaa !821
  %inc.i = add i32 %9, 1, !dbg !1829
  store i32 %inc.i, ptr %iteration3.i, align 4, !dbg !1829, !tbaa !821
  %passed_on4.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !1830
  store i8 0, ptr %passed_on4.i, align 8, !dbg !1831, !tbaa !836
  ret void, !dbg !1832
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_for_static_loop_8(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %threads, i64 noundef %chunk) local_unnamed_addr #3 !dbg !1833 {
entry:
  %cond = tail call i64 @llvm.smax.i64(i64 %chunk, i64 1), !dbg !1834
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1835, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !1838
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !1839

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1840, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !1841
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !1842
  %4 = zext nneg i32 %3 to i64, !dbg !1834
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i64 [ %4, %land.rhs.i.i ], [ 0, %entry ], !dbg !1843
  %mul = mul i64 %spec.select.i, %cond, !dbg !1834
  %cmp132 = icmp ult i64 %mul, %iterations, !dbg !1834
  br i1 %cmp132, label %for.cond3.preheader.lr.ph, label %for.cond.cleanup, !dbg !1834

for.cond3.preheader.lr.ph:                        ; preds = %thread_number.exit
  %5 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i28 = zext nneg i32 %5 to i64
  %arrayidx.i.i29 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i28
  br label %for.cond3.preheader, !dbg !1834

for.cond3.preheader:                              ; preds = %for.cond3.preheader.lr.ph, %thread_count.exit
  %6 = phi i32 [ %0, %for.cond3.preheader.lr.ph ], [ %8, %thread_count.exit ]
  %start.033 = phi i64 [ %mul, %for.cond3.preheader.lr.ph ], [ %add14, %thread_count.exit ]
  %add = add i64 %start.033, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %iterations), !dbg !1834
  %7 = icmp ult i64 %start.033, %invariant.umin, !dbg !1834
  br i1 %7, label %for.body9, label %for.cond.cleanup8, !dbg !1834

for.cond.cleanup:                                 ; preds = %thread_count.exit, %thread_number.exit
  ret void, !dbg !1834

for.cond.cleanup8.loopexit:                       ; preds = %for.body9
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1844, !tbaa !103
  br label %for.cond.cleanup8, !dbg !1844

for.cond.cleanup8:                                ; preds = %for.cond.cleanup8.loopexit, %for.cond3.preheader
  %8 = phi i32 [ %.pre, %for.cond.cleanup8.loopexit ], [ %6, %for.cond3.preheader ], !dbg !1844
  %cmp.i.i26 = icmp eq i32 %8, 1, !dbg !1847
  br i1 %cmp.i.i26, label %land.rhs.i.i27, label %thread_count.exit, !dbg !1848

land.rhs.i.i27:                                   ; preds = %for.cond.cleanup8
  %9 = load i32, ptr addrspace(3) %arrayidx.i.i29, align 4, !dbg !1849, !tbaa !59
  %cmp1.i.i30 = icmp eq i32 %9, 0, !dbg !1850
  br label %thread_count.exit

thread_count.exit:                                ; preds = %for.cond.cleanup8, %land.rhs.i.i27
  %10 = phi i1 [ false, %for.cond.cleanup8 ], [ %cmp1.i.i30, %land.rhs.i.i27 ], !dbg !1851
  %11 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1852
  %12 = sext i32 %11 to i64, !dbg !1834
  %conv12 = select i1 %10, i64 %12, i64 1, !dbg !1834
  %mul13 = mul i64 %conv12, %cond, !dbg !1834
  %add14 = add i64 %mul13, %start.033, !dbg !1834
  %cmp1 = icmp ult i64 %add14, %iterations, !dbg !1834
  br i1 %cmp1, label %for.cond3.preheader, label %for.cond.cleanup, !dbg !1834, !llvm.loop !1853

for.body9:                                        ; preds = %for.cond3.preheader, %for.body9
  %i.031 = phi i64 [ %inc, %for.body9 ], [ %start.033, %for.cond3.preheader ]
  tail call void %body(i64 noundef %i.031, ptr noundef %context) #36, !dbg !1834
  %inc = add nuw i64 %i.031, 1, !dbg !1834
  %13 = icmp ult i64 %inc, %invariant.umin, !dbg !1834
  br i1 %13, label %for.body9, label %for.cond.cleanup8.loopexit, !dbg !1834, !llvm.loop !1854
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_distribute_static_loop_8(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %chunk) local_unnamed_addr #3 !dbg !1855 {
entry:
  %cond = tail call i64 @llvm.smax.i64(i64 %chunk, i64 1), !dbg !1856
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1857
  %conv = zext nneg i32 %0 to i64, !dbg !1856
  %mul = mul i64 %cond, %conv, !dbg !1856
  %cmp127 = icmp ult i64 %mul, %iterations, !dbg !1856
  br i1 %cmp127, label %for.cond3.preheader.lr.ph, label %for.cond.cleanup, !dbg !1856

for.cond3.preheader.lr.ph:                        ; preds = %entry
  %1 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %conv12 = zext nneg i32 %1 to i64
  %mul13 = mul i64 %cond, %conv12
  br label %for.cond3.preheader, !dbg !1856

for.cond3.preheader:                              ; preds = %for.cond3.preheader.lr.ph, %for.cond.cleanup8
  %start.028 = phi i64 [ %mul, %for.cond3.preheader.lr.ph ], [ %add14, %for.cond.cleanup8 ]
  %add = add i64 %start.028, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %iterations), !dbg !1856
  %2 = icmp ult i64 %start.028, %invariant.umin, !dbg !1856
  br i1 %2, label %for.body9, label %for.cond.cleanup8, !dbg !1856

for.cond.cleanup:                                 ; preds = %for.cond.cleanup8, %entry
  ret void, !dbg !1856

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond3.preheader
  %add14 = add i64 %start.028, %mul13, !dbg !1856
  %cmp1 = icmp ult i64 %add14, %iterations, !dbg !1856
  br i1 %cmp1, label %for.cond3.preheader, label %for.cond.cleanup, !dbg !1856, !llvm.loop !1859

for.body9:                                        ; preds = %for.cond3.preheader, %for.body9
  %i.026 = phi i64 [ %inc, %for.body9 ], [ %start.028, %for.cond3.preheader ]
  tail call void %body(i64 noundef %i.026, ptr noundef %context) #36, !dbg !1856
  %inc = add nuw i64 %i.026, 1, !dbg !1856
  %3 = icmp ult i64 %inc, %invariant.umin, !dbg !1856
  br i1 %3, label %for.body9, label %for.cond.cleanup8, !dbg !1856, !llvm.loop !1860
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_distribute_for_static_loop_8(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %threads, i64 noundef %team_chunk, i64 noundef %chunk) local_unnamed_addr #3 !dbg !1861 {
entry:
  %cond = tail call i64 @llvm.smax.i64(i64 %chunk, i64 1), !dbg !1862
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1863
  %conv = zext nneg i32 %0 to i64, !dbg !1862
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1865, !tbaa !103
  %cmp.i.i = icmp eq i32 %1, 1, !dbg !1868
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !1869

land.rhs.i.i:                                     ; preds = %entry
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %2 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !1870, !tbaa !59
  %cmp1.i.i = icmp eq i32 %3, 0, !dbg !1871
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !1872
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1873
  %6 = sext i32 %5 to i64, !dbg !1862
  %conv2 = select i1 %4, i64 %6, i64 1, !dbg !1862
  %mul = mul nsw i64 %conv2, %conv, !dbg !1862
  br i1 %cmp.i.i, label %land.rhs.i.i36, label %thread_number.exit, !dbg !1874

land.rhs.i.i36:                                   ; preds = %thread_count.exit
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i37 = zext nneg i32 %7 to i64
  %arrayidx.i.i38 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i37
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i38, align 4, !dbg !1877, !tbaa !59
  %cmp1.i.i39 = icmp eq i32 %8, 0, !dbg !1878
  %9 = select i1 %cmp1.i.i39, i32 %7, i32 0, !dbg !1879
  %10 = zext nneg i32 %9 to i64, !dbg !1862
  br label %thread_number.exit

thread_number.exit:                               ; preds = %thread_count.exit, %land.rhs.i.i36
  %spec.select.i = phi i64 [ %10, %land.rhs.i.i36 ], [ 0, %thread_count.exit ], !dbg !1880
  %add = add nsw i64 %spec.select.i, %mul, !dbg !1862
  %mul5 = mul i64 %add, %cond, !dbg !1862
  %cmp648 = icmp ult i64 %mul5, %iterations, !dbg !1862
  br i1 %cmp648, label %for.cond8.preheader.lr.ph, label %for.cond.cleanup, !dbg !1862

for.cond8.preheader.lr.ph:                        ; preds = %thread_number.exit
  %11 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %conv18 = zext nneg i32 %11 to i64
  %12 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i43 = zext nneg i32 %12 to i64
  %arrayidx.i.i44 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i43
  %mul21 = mul i64 %cond, %conv18
  br label %for.cond8.preheader, !dbg !1862

for.cond8.preheader:                              ; preds = %for.cond8.preheader.lr.ph, %thread_count.exit46
  %13 = phi i32 [ %1, %for.cond8.preheader.lr.ph ], [ %15, %thread_count.exit46 ]
  %start.049 = phi i64 [ %mul5, %for.cond8.preheader.lr.ph ], [ %add23, %thread_count.exit46 ]
  %add9 = add i64 %start.049, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add9, i64 %iterations), !dbg !1862
  %14 = icmp ult i64 %start.049, %invariant.umin, !dbg !1862
  br i1 %14, label %for.body15, label %for.cond.cleanup14, !dbg !1862

for.cond.cleanup:                                 ; preds = %thread_count.exit46, %thread_number.exit
  ret void, !dbg !1862

for.cond.cleanup14.loopexit:                      ; preds = %for.body15
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1881, !tbaa !103
  br label %for.cond.cleanup14, !dbg !1881

for.cond.cleanup14:                               ; preds = %for.cond.cleanup14.loopexit, %for.cond8.preheader
  %15 = phi i32 [ %.pre, %for.cond.cleanup14.loopexit ], [ %13, %for.cond8.preheader ], !dbg !1881
  %cmp.i.i40 = icmp eq i32 %15, 1, !dbg !1884
  br i1 %cmp.i.i40, label %land.rhs.i.i42, label %thread_count.exit46, !dbg !1885

land.rhs.i.i42:                                   ; preds = %for.cond.cleanup14
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i44, align 4, !dbg !1886, !tbaa !59
  %cmp1.i.i45 = icmp eq i32 %16, 0, !dbg !1887
  br label %thread_count.exit46

thread_count.exit46:                              ; preds = %for.cond.cleanup14, %land.rhs.i.i42
  %17 = phi i1 [ false, %for.cond.cleanup14 ], [ %cmp1.i.i45, %land.rhs.i.i42 ], !dbg !1888
  %18 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1889
  %19 = sext i32 %18 to i64, !dbg !1862
  %conv20 = select i1 %17, i64 %19, i64 1, !dbg !1862
  %mul22 = mul i64 %mul21, %conv20, !dbg !1862
  %add23 = add i64 %mul22, %start.049, !dbg !1862
  %cmp6 = icmp ult i64 %add23, %iterations, !dbg !1862
  br i1 %cmp6, label %for.cond8.preheader, label %for.cond.cleanup, !dbg !1862, !llvm.loop !1890

for.body15:                                       ; preds = %for.cond8.preheader, %for.body15
  %i.047 = phi i64 [ %inc, %for.body15 ], [ %start.049, %for.cond8.preheader ]
  tail call void %body(i64 noundef %i.047, ptr noundef %context) #36, !dbg !1862
  %inc = add nuw i64 %i.047, 1, !dbg !1862
  %20 = icmp ult i64 %inc, %invariant.umin, !dbg !1862
  br i1 %20, label %for.body15, label %for.cond.cleanup14.loopexit, !dbg !1862, !llvm.loop !1891
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_for_static_init_8u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #19 !dbg !1892 {
entry:
  %0 = load i64, ptr %lower, align 8, !dbg !1893, !tbaa !744
  %1 = load i64, ptr %upper, align 8, !dbg !1893, !tbaa !744
  %cmp = icmp ult i64 %1, %0, !dbg !1893
  %reass.sub = sub i64 %1, %0, !dbg !1893
  %add = add i64 %reass.sub, 1, !dbg !1893
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !1893
  %and.i = and i32 %schedule, 65535, !dbg !1894
  %2 = add nsw i32 %and.i, -91, !dbg !1896
  %3 = icmp ult i32 %2, 2, !dbg !1896
  br i1 %3, label %cond.true.i, label %cond.false.i, !dbg !1897

cond.true.i:                                      ; preds = %entry
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1898
  br label %cond.end.i, !dbg !1897

cond.false.i:                                     ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1900, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %5, 1, !dbg !1903
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %cond.end.i, !dbg !1904

land.rhs.i.i.i:                                   ; preds = %cond.false.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i = zext nneg i32 %6 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !1905, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %7, 0, !dbg !1906
  %8 = select i1 %cmp1.i.i.i, i32 %6, i32 0, !dbg !1907
  br label %cond.end.i

cond.end.i:                                       ; preds = %land.rhs.i.i.i, %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %4, %cond.true.i ], [ %8, %land.rhs.i.i.i ], [ 0, %cond.false.i ], !dbg !1897
  %conv.i = zext nneg i32 %cond.i to i64, !dbg !1897
  br i1 %3, label %cond.true5.i, label %cond.false7.i, !dbg !1908

cond.true5.i:                                     ; preds = %cond.end.i
  %9 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1909
  br label %cond.end9.i, !dbg !1908

cond.false7.i:                                    ; preds = %cond.end.i
  %10 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1911, !tbaa !103
  %cmp.i.i98.i = icmp eq i32 %10, 1, !dbg !1914
  br i1 %cmp.i.i98.i, label %land.rhs.i.i99.i, label %thread_count.exit.i, !dbg !1915

land.rhs.i.i99.i:                                 ; preds = %cond.false7.i
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i100.i = zext nneg i32 %11 to i64
  %arrayidx.i.i101.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i100.i
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i101.i, align 4, !dbg !1916, !tbaa !59
  %cmp1.i.i102.i = icmp eq i32 %12, 0, !dbg !1917
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i99.i, %cond.false7.i
  %13 = phi i1 [ false, %cond.false7.i ], [ %cmp1.i.i102.i, %land.rhs.i.i99.i ], !dbg !1918
  %14 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1919
  %cond.i.i = select i1 %13, i32 %14, i32 1, !dbg !1919
  br label %cond.end9.i, !dbg !1908

cond.end9.i:                                      ; preds = %thread_count.exit.i, %cond.true5.i
  %cond10.i = phi i32 [ %9, %cond.true5.i ], [ %cond.i.i, %thread_count.exit.i ], !dbg !1908
  %conv11.i = sext i32 %cond10.i to i64, !dbg !1908
  %cmp12.i = icmp eq i32 %and.i, 93, !dbg !1920
  br i1 %cmp12.i, label %if.then.i, label %if.end.i, !dbg !1921

if.then.i:                                        ; preds = %cond.end9.i
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1922
  %conv15.i = zext nneg i32 %15 to i64, !dbg !1924
  %mul.i = mul nsw i64 %conv11.i, %conv15.i, !dbg !1925
  %add.i = add nsw i64 %mul.i, %conv.i, !dbg !1926
  %16 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1927
  %conv17.i = zext nneg i32 %16 to i64, !dbg !1929
  %mul18.i = mul nsw i64 %conv11.i, %conv17.i, !dbg !1930
  br label %if.end.i, !dbg !1931

if.end.i:                                         ; preds = %if.then.i, %cond.end9.i
  %me.0.i = phi i64 [ %add.i, %if.then.i ], [ %conv.i, %cond.end9.i ], !dbg !1932
  %workers.0.i = phi i64 [ %mul18.i, %if.then.i ], [ %conv11.i, %cond.end9.i ], !dbg !1932
  %cmp27.i = icmp sgt i64 %chunk, 0
  br i1 %cmp27.i, label %switch.early.test.i, label %if.end35.i, !dbg !1933

switch.early.test.i:                              ; preds = %if.end.i
  %trunc.i = trunc i32 %schedule to i16, !dbg !1933
  switch i16 %trunc.i, label %if.then29.i [
    i16 92, label %if.end35.i
    i16 45, label %if.end35.i
    i16 34, label %if.end35.i
  ], !dbg !1933

if.then29.i:                                      ; preds = %switch.early.test.i
  %mul30.i = mul i64 %me.0.i, %chunk, !dbg !1934
  %mul31.i = mul i64 %workers.0.i, %chunk, !dbg !1935
  %sub.i = add i64 %cond, -1, !dbg !1936
  %div.i = udiv i64 %sub.i, %chunk, !dbg !1937
  %rem.i = urem i64 %div.i, %workers.0.i, !dbg !1938
  %cmp32.i = icmp eq i64 %rem.i, %me.0.i, !dbg !1939
  br label %share_of.exit, !dbg !1940

if.end35.i:                                       ; preds = %switch.early.test.i, %switch.early.test.i, %switch.early.test.i, %if.end.i
  %cond.frozen = freeze i64 %cond, !dbg !1941
  %workers.0.i.frozen = freeze i64 %workers.0.i, !dbg !1941
  %div36.i = udiv i64 %cond.frozen, %workers.0.i.frozen, !dbg !1941
  %17 = mul i64 %div36.i, %workers.0.i.frozen, !dbg !1942
  %rem37.i.decomposed = sub i64 %cond.frozen, %17, !dbg !1942
  %mul39.i = mul i64 %div36.i, %me.0.i, !dbg !1943
  %cmp40.i = icmp ult i64 %me.0.i, %rem37.i.decomposed, !dbg !1944
  %cond45.i = tail call i64 @llvm.umin.i64(i64 %me.0.i, i64 %rem37.i.decomposed), !dbg !1945
  %add46.i = add i64 %cond45.i, %mul39.i, !dbg !1946
  %conv50.i = zext i1 %cmp40.i to i64, !dbg !1947
  %add51.i = add i64 %div36.i, %conv50.i, !dbg !1948
  %cmp56.not.i = icmp ne i64 %add51.i, 0, !dbg !1949
  %add58.i = add i64 %add51.i, %add46.i, !dbg !1950
  %cmp59.i = icmp eq i64 %add58.i, %cond, !dbg !1950
  %18 = select i1 %cmp56.not.i, i1 %cmp59.i, i1 false, !dbg !1950
  br label %share_of.exit

share_of.exit:                                    ; preds = %if.then29.i, %if.end35.i
  %retval.sroa.0.0.i = phi i64 [ %mul30.i, %if.then29.i ], [ %add46.i, %if.end35.i ], !dbg !1932
  %retval.sroa.3.0.i = phi i64 [ %chunk, %if.then29.i ], [ %add51.i, %if.end35.i ], !dbg !1932
  %retval.sroa.6.0.i = phi i64 [ %mul31.i, %if.then29.i ], [ %cond, %if.end35.i ], !dbg !1932
  %retval.sroa.9.0.in.i = phi i1 [ %cmp32.i, %if.then29.i ], [ %18, %if.end35.i ]
  %add1 = add i64 %retval.sroa.0.0.i, %0, !dbg !1893
  store i64 %add1, ptr %lower, align 8, !dbg !1893, !tbaa !744
  %add4 = add i64 %retval.sroa.3.0.i, -1, !dbg !1893
  %sub5 = add i64 %add4, %add1, !dbg !1893
  store i64 %sub5, ptr %upper, align 8, !dbg !1893, !tbaa !744
  store i64 %retval.sroa.6.0.i, ptr %stride, align 8, !dbg !1893, !tbaa !744
  %conv = zext i1 %retval.sroa.9.0.in.i to i32, !dbg !1893
  store i32 %conv, ptr %has_last, align 4, !dbg !1893, !tbaa !59
  ret void, !dbg !1893
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_distribute_static_init_8u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef %lower, ptr nocapture noundef %upper, ptr nocapture noundef writeonly %stride, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #19 !dbg !1951 {
entry:
  %0 = load i64, ptr %lower, align 8, !dbg !1952, !tbaa !744
  %1 = load i64, ptr %upper, align 8, !dbg !1952, !tbaa !744
  %cmp.i = icmp ult i64 %1, %0, !dbg !1952
  %reass.sub = sub i64 %1, %0, !dbg !1952
  %add.i = add i64 %reass.sub, 1, !dbg !1952
  %cond.i = select i1 %cmp.i, i64 0, i64 %add.i, !dbg !1952
  %and.i.i = and i32 %schedule, 65535, !dbg !1954
  %2 = add nsw i32 %and.i.i, -91, !dbg !1956
  %3 = icmp ult i32 %2, 2, !dbg !1956
  br i1 %3, label %cond.true.i.i, label %cond.false.i.i, !dbg !1957

cond.true.i.i:                                    ; preds = %entry
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1958
  br label %cond.end.i.i, !dbg !1957

cond.false.i.i:                                   ; preds = %entry
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1960, !tbaa !103
  %cmp.i.i.i.i = icmp eq i32 %5, 1, !dbg !1963
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %cond.end.i.i, !dbg !1964

land.rhs.i.i.i.i:                                 ; preds = %cond.false.i.i
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i.i = zext nneg i32 %6 to i64
  %arrayidx.i.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i.i
  %7 = load i32, ptr addrspace(3) %arrayidx.i.i.i.i, align 4, !dbg !1965, !tbaa !59
  %cmp1.i.i.i.i = icmp eq i32 %7, 0, !dbg !1966
  %8 = select i1 %cmp1.i.i.i.i, i32 %6, i32 0, !dbg !1967
  br label %cond.end.i.i

cond.end.i.i:                                     ; preds = %land.rhs.i.i.i.i, %cond.false.i.i, %cond.true.i.i
  %cond.i.i = phi i32 [ %4, %cond.true.i.i ], [ %8, %land.rhs.i.i.i.i ], [ 0, %cond.false.i.i ], !dbg !1957
  %conv.i.i = zext nneg i32 %cond.i.i to i64, !dbg !1957
  br i1 %3, label %cond.true5.i.i, label %cond.false7.i.i, !dbg !1968

cond.true5.i.i:                                   ; preds = %cond.end.i.i
  %9 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1969
  br label %cond.end9.i.i, !dbg !1968

cond.false7.i.i:                                  ; preds = %cond.end.i.i
  %10 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !1971, !tbaa !103
  %cmp.i.i98.i.i = icmp eq i32 %10, 1, !dbg !1974
  br i1 %cmp.i.i98.i.i, label %land.rhs.i.i99.i.i, label %thread_count.exit.i.i, !dbg !1975

land.rhs.i.i99.i.i:                               ; preds = %cond.false7.i.i
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i100.i.i = zext nneg i32 %11 to i64
  %arrayidx.i.i101.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i100.i.i
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i101.i.i, align 4, !dbg !1976, !tbaa !59
  %cmp1.i.i102.i.i = icmp eq i32 %12, 0, !dbg !1977
  br label %thread_count.exit.i.i

thread_count.exit.i.i:                            ; preds = %land.rhs.i.i99.i.i, %cond.false7.i.i
  %13 = phi i1 [ false, %cond.false7.i.i ], [ %cmp1.i.i102.i.i, %land.rhs.i.i99.i.i ], !dbg !1978
  %14 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !1979
  %cond.i.i.i = select i1 %13, i32 %14, i32 1, !dbg !1979
  br label %cond.end9.i.i, !dbg !1968

cond.end9.i.i:                                    ; preds = %thread_count.exit.i.i, %cond.true5.i.i
  %cond10.i.i = phi i32 [ %9, %cond.true5.i.i ], [ %cond.i.i.i, %thread_count.exit.i.i ], !dbg !1968
  %conv11.i.i = sext i32 %cond10.i.i to i64, !dbg !1968
  %cmp12.i.i = icmp eq i32 %and.i.i, 93, !dbg !1980
  br i1 %cmp12.i.i, label %if.then.i.i, label %if.end.i.i, !dbg !1981

if.then.i.i:                                      ; preds = %cond.end9.i.i
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !1982
  %conv15.i.i = zext nneg i32 %15 to i64, !dbg !1984
  %mul.i.i = mul nsw i64 %conv11.i.i, %conv15.i.i, !dbg !1985
  %add.i.i = add nsw i64 %mul.i.i, %conv.i.i, !dbg !1986
  %16 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !1987
  %conv17.i.i = zext nneg i32 %16 to i64, !dbg !1989
  %mul18.i.i = mul nsw i64 %conv11.i.i, %conv17.i.i, !dbg !1990
  br label %if.end.i.i, !dbg !1991

if.end.i.i:                                       ; preds = %if.then.i.i, %cond.end9.i.i
  %me.0.i.i = phi i64 [ %add.i.i, %if.then.i.i ], [ %conv.i.i, %cond.end9.i.i ], !dbg !1992
  %workers.0.i.i = phi i64 [ %mul18.i.i, %if.then.i.i ], [ %conv11.i.i, %cond.end9.i.i ], !dbg !1992
  %cmp27.i.i = icmp sgt i64 %chunk, 0
  br i1 %cmp27.i.i, label %switch.early.test.i.i, label %if.end35.i.i, !dbg !1993

switch.early.test.i.i:                            ; preds = %if.end.i.i
  %trunc.i.i = trunc i32 %schedule to i16, !dbg !1993
  switch i16 %trunc.i.i, label %if.then29.i.i [
    i16 92, label %if.end35.i.i
    i16 45, label %if.end35.i.i
    i16 34, label %if.end35.i.i
  ], !dbg !1993

if.then29.i.i:                                    ; preds = %switch.early.test.i.i
  %mul30.i.i = mul i64 %me.0.i.i, %chunk, !dbg !1994
  %mul31.i.i = mul i64 %workers.0.i.i, %chunk, !dbg !1995
  %sub.i.i = add i64 %cond.i, -1, !dbg !1996
  %div.i.i = udiv i64 %sub.i.i, %chunk, !dbg !1997
  %rem.i.i = urem i64 %div.i.i, %workers.0.i.i, !dbg !1998
  %cmp32.i.i = icmp eq i64 %rem.i.i, %me.0.i.i, !dbg !1999
  br label %__kmpc_for_static_init_8u.exit, !dbg !2000

if.end35.i.i:                                     ; preds = %switch.early.test.i.i, %switch.early.test.i.i, %switch.early.test.i.i, %if.end.i.i
  %cond.i.frozen = freeze i64 %cond.i, !dbg !2001
  %workers.0.i.i.frozen = freeze i64 %workers.0.i.i, !dbg !2001
  %div36.i.i = udiv i64 %cond.i.frozen, %workers.0.i.i.frozen, !dbg !2001
  %17 = mul i64 %div36.i.i, %workers.0.i.i.frozen, !dbg !2002
  %rem37.i.i.decomposed = sub i64 %cond.i.frozen, %17, !dbg !2002
  %mul39.i.i = mul i64 %div36.i.i, %me.0.i.i, !dbg !2003
  %cmp40.i.i = icmp ult i64 %me.0.i.i, %rem37.i.i.decomposed, !dbg !2004
  %cond45.i.i = tail call i64 @llvm.umin.i64(i64 %me.0.i.i, i64 %rem37.i.i.decomposed), !dbg !2005
  %add46.i.i = add i64 %cond45.i.i, %mul39.i.i, !dbg !2006
  %conv50.i.i = zext i1 %cmp40.i.i to i64, !dbg !2007
  %add51.i.i = add i64 %div36.i.i, %conv50.i.i, !dbg !2008
  %cmp56.not.i.i = icmp ne i64 %add51.i.i, 0, !dbg !2009
  %add58.i.i = add i64 %add51.i.i, %add46.i.i, !dbg !2010
  %cmp59.i.i = icmp eq i64 %add58.i.i, %cond.i, !dbg !2010
  %18 = select i1 %cmp56.not.i.i, i1 %cmp59.i.i, i1 false, !dbg !2010
  br label %__kmpc_for_static_init_8u.exit

__kmpc_for_static_init_8u.exit:                   ; preds = %if.then29.i.i, %if.end35.i.i
  %retval.sroa.0.0.i.i = phi i64 [ %mul30.i.i, %if.then29.i.i ], [ %add46.i.i, %if.end35.i.i ], !dbg !1992
  %retval.sroa.3.0.i.i = phi i64 [ %chunk, %if.then29.i.i ], [ %add51.i.i, %if.end35.i.i ], !dbg !1992
  %retval.sroa.6.0.i.i = phi i64 [ %mul31.i.i, %if.then29.i.i ], [ %cond.i, %if.end35.i.i ], !dbg !1992
  %retval.sroa.9.0.in.i.i = phi i1 [ %cmp32.i.i, %if.then29.i.i ], [ %18, %if.end35.i.i ]
  %add1.i = add i64 %retval.sroa.0.0.i.i, %0, !dbg !1952
  store i64 %add1.i, ptr %lower, align 8, !dbg !1952, !tbaa !744
  %add4.i = add i64 %retval.sroa.3.0.i.i, -1, !dbg !1952
  %sub5.i = add i64 %add4.i, %add1.i, !dbg !1952
  store i64 %sub5.i, ptr %upper, align 8, !dbg !1952, !tbaa !744
  store i64 %retval.sroa.6.0.i.i, ptr %stride, align 8, !dbg !1952, !tbaa !744
  %conv.i = zext i1 %retval.sroa.9.0.in.i.i to i32, !dbg !1952
  store i32 %conv.i, ptr %has_last, align 4, !dbg !1952, !tbaa !59
  ret void, !dbg !2011
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_dispatch_init_8u(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %schedule, i64 noundef %lower, i64 noundef %upper, i64 noundef %step, i64 noundef %chunk) local_unnamed_addr #3 !dbg !2012 {
entry:
  %cmp = icmp ult i64 %upper, %lower, !dbg !2013
  %reass.sub = sub i64 %upper, %lower, !dbg !2013
  %add = add i64 %reass.sub, 1, !dbg !2013
  %cond = select i1 %cmp, i64 0, i64 %add, !dbg !2013
  %and.i = and i32 %schedule, 65535, !dbg !2014
  %0 = add nsw i32 %and.i, -65, !dbg !2016
  %or.cond.i = icmp ult i32 %0, 8, !dbg !2016
  br i1 %or.cond.i, label %land.rhs.i, label %land.end.i, !dbg !2016

land.rhs.i:                                       ; preds = %entry
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2017, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %1, 1, !dbg !2020
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !2021

land.rhs.i.i.i:                                   ; preds = %land.rhs.i
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i.i = zext nneg i32 %2 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !2022, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !2023
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %land.rhs.i
  %4 = phi i1 [ false, %land.rhs.i ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !2024
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2025
  %cmp283.i = icmp sgt i32 %5, 1, !dbg !2026
  %cmp2.i = select i1 %4, i1 %cmp283.i, i1 false, !dbg !2026
  br label %land.end.i

land.end.i:                                       ; preds = %thread_count.exit.i, %entry
  %6 = phi i1 [ false, %entry ], [ %cmp2.i, %thread_count.exit.i ], !dbg !2027
  %storedv.i = zext i1 %6 to i8, !dbg !2028
  %cmp3.i = icmp eq i32 %and.i, 37, !dbg !2029
  %cmp4.i = icmp eq i32 %and.i, 69, !dbg !2030
  %7 = or i1 %cmp3.i, %cmp4.i, !dbg !2030
  %trunc.i = trunc i32 %schedule to i16, !dbg !2031
  switch i16 %trunc.i, label %if.end.i [
    i16 69, label %if.then.i
    i16 37, label %if.then.i
  ], !dbg !2031

if.then.i:                                        ; preds = %land.end.i, %land.end.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2032
  %idxprom.i.i = zext nneg i32 %8 to i64, !dbg !2035
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, !dbg !2035
  %current.sroa.0.0.copyload.i.i = load i32, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !2035, !tbaa !59
  %current.sroa.55.0.arrayidx.sroa_idx.i.i = getelementptr inbounds i8, ptr addrspace(3) %arrayidx.i.i, i64 6, !dbg !2035
  %current.sroa.55.0.copyload.i.i = load i8, ptr addrspace(3) %current.sroa.55.0.arrayidx.sroa_idx.i.i, align 2, !dbg !2035, !tbaa !91
  %cmp.i.i = icmp sgt i32 %current.sroa.0.0.copyload.i.i, 0, !dbg !2036
  %cmp2.i.i = icmp ne i8 %current.sroa.55.0.copyload.i.i, 1, !dbg !2037
  %conv3.i.i = zext i1 %cmp2.i.i to i32, !dbg !2037
  %cond.i63.i = select i1 %cmp.i.i, i32 %current.sroa.0.0.copyload.i.i, i32 %conv3.i.i, !dbg !2037
  %conv.i = sext i32 %cond.i63.i to i64, !dbg !2038
  br label %if.end.i, !dbg !2039

if.end.i:                                         ; preds = %if.then.i, %land.end.i
  %chunk.addr.0.i = phi i64 [ %conv.i, %if.then.i ], [ %chunk, %land.end.i ]
  switch i16 %trunc.i, label %lor.lhs.false11.i [
    i16 66, label %if.then17.i
    i16 34, label %if.then17.i
  ], !dbg !2040

lor.lhs.false11.i:                                ; preds = %if.end.i
  %cmp15.i = icmp eq i64 %chunk.addr.0.i, 0
  %or.cond45.i = select i1 %7, i1 %cmp15.i, i1 false, !dbg !2041
  br i1 %or.cond45.i, label %if.then17.i, label %if.end22.i, !dbg !2041

if.then17.i:                                      ; preds = %lor.lhs.false11.i, %if.end.i, %if.end.i
  %9 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2042, !tbaa !103
  %cmp.i.i64.i = icmp eq i32 %9, 1, !dbg !2045
  br i1 %cmp.i.i64.i, label %land.rhs.i.i66.i, label %thread_count.exit70.i, !dbg !2046

land.rhs.i.i66.i:                                 ; preds = %if.then17.i
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i67.i = zext nneg i32 %10 to i64
  %arrayidx.i.i68.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i67.i
  %11 = load i32, ptr addrspace(3) %arrayidx.i.i68.i, align 4, !dbg !2047, !tbaa !59
  %cmp1.i.i69.i = icmp eq i32 %11, 0, !dbg !2048
  br label %thread_count.exit70.i

thread_count.exit70.i:                            ; preds = %land.rhs.i.i66.i, %if.then17.i
  %12 = phi i1 [ false, %if.then17.i ], [ %cmp1.i.i69.i, %land.rhs.i.i66.i ], !dbg !2049
  %13 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2050
  %14 = sext i32 %13 to i64, !dbg !2051
  %conv19.i = select i1 %12, i64 %14, i64 1, !dbg !2051
  %add.i = add i64 %cond, -1, !dbg !2052
  %sub.i = add i64 %add.i, %conv19.i, !dbg !2053
  br i1 %cmp.i.i64.i, label %land.rhs.i.i73.i, label %thread_count.exit77.i, !dbg !2054

land.rhs.i.i73.i:                                 ; preds = %thread_count.exit70.i
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i74.i = zext nneg i32 %15 to i64
  %arrayidx.i.i75.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i74.i
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i75.i, align 4, !dbg !2057, !tbaa !59
  %cmp1.i.i76.i = icmp eq i32 %16, 0, !dbg !2058
  %17 = select i1 %cmp1.i.i76.i, i32 %13, i32 1, !dbg !2059
  %18 = sext i32 %17 to i64, !dbg !2060
  br label %thread_count.exit77.i

thread_count.exit77.i:                            ; preds = %land.rhs.i.i73.i, %thread_count.exit70.i
  %cond.i72.i = phi i64 [ 1, %thread_count.exit70.i ], [ %18, %land.rhs.i.i73.i ], !dbg !2061
  %div.i = udiv i64 %sub.i, %cond.i72.i, !dbg !2062
  br label %if.end22.i, !dbg !2063

if.end22.i:                                       ; preds = %thread_count.exit77.i, %lor.lhs.false11.i
  %chunk.addr.1.i = phi i64 [ %div.i, %thread_count.exit77.i ], [ %chunk.addr.0.i, %lor.lhs.false11.i ], !dbg !2027
  %call23.i = tail call ptr @malloc(i64 noundef 56) #36, !dbg !2064
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2065
  %idxprom.i = zext nneg i32 %19 to i64, !dbg !2067
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom.i, !dbg !2067
  %20 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !2067, !tbaa !53
  store ptr %20, ptr %call23.i, align 8, !dbg !2068, !tbaa !1024
  store ptr %call23.i, ptr addrspace(3) %arrayidx.i, align 8, !dbg !2069, !tbaa !53
  %lower28.i = getelementptr inbounds i8, ptr %call23.i, i64 8, !dbg !2070
  store i64 %lower, ptr %lower28.i, align 8, !dbg !2071, !tbaa !1028
  %iterations29.i = getelementptr inbounds i8, ptr %call23.i, i64 16, !dbg !2072
  store i64 %cond, ptr %iterations29.i, align 8, !dbg !2073, !tbaa !1031
  %cond.i = tail call i64 @llvm.smax.i64(i64 %chunk.addr.1.i, i64 1), !dbg !2074
  %chunk32.i = getelementptr inbounds i8, ptr %call23.i, i64 24, !dbg !2075
  store i64 %cond.i, ptr %chunk32.i, align 8, !dbg !2076, !tbaa !1035
  %ordered34.i = getelementptr inbounds i8, ptr %call23.i, i64 40, !dbg !2077
  store i8 %storedv.i, ptr %ordered34.i, align 8, !dbg !2078, !tbaa !816
  %21 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4
  %cmp.i.i78.i = icmp ne i32 %21, 1
  %or.cond85.not.i = select i1 %6, i1 true, i1 %cmp.i.i78.i, !dbg !2079
  br i1 %or.cond85.not.i, label %start_dispatch.exit, label %land.rhs.i.i79.i, !dbg !2079

land.rhs.i.i79.i:                                 ; preds = %if.end22.i
  %arrayidx.i.i81.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i
  %22 = load i32, ptr addrspace(3) %arrayidx.i.i81.i, align 4, !dbg !2080, !tbaa !59
  %cmp1.i.i82.i = icmp eq i32 %22, 0, !dbg !2083
  %23 = select i1 %cmp1.i.i82.i, i32 %19, i32 0, !dbg !2084
  %24 = zext nneg i32 %23 to i64, !dbg !2079
  br label %start_dispatch.exit

start_dispatch.exit:                              ; preds = %if.end22.i, %land.rhs.i.i79.i
  %cond42.i = phi i64 [ 0, %if.end22.i ], [ %24, %land.rhs.i.i79.i ], !dbg !2079
  %next.i = getelementptr inbounds i8, ptr %call23.i, i64 32, !dbg !2085
  store i64 %cond42.i, ptr %next.i, align 8, !dbg !2086, !tbaa !1046
  ret void, !dbg !2013
}

; Function Attrs: convergent nounwind optsize
define dso_local range(i32 0, 2) i32 @__kmpc_dispatch_next_8u(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef writeonly %has_last, ptr nocapture noundef writeonly %lower, ptr nocapture noundef writeonly %upper, ptr nocapture noundef writeonly %stride) local_unnamed_addr #3 !dbg !2087 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2088
  %idxprom = zext nneg i32 %0 to i64, !dbg !2090
  %arrayidx = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom, !dbg !2090
  %1 = load ptr, ptr addrspace(3) %arrayidx, align 8, !dbg !2090, !tbaa !53
  %2 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2091, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %2, 1, !dbg !2095
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %thread_count.exit.i, !dbg !2096

land.rhs.i.i.i:                                   ; preds = %entry
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !2097, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %3, 0, !dbg !2098
  br label %thread_count.exit.i

thread_count.exit.i:                              ; preds = %land.rhs.i.i.i, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i.i, %land.rhs.i.i.i ], !dbg !2099
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2100
  %6 = sext i32 %5 to i64, !dbg !2101
  %conv.i = select i1 %4, i64 %6, i64 1, !dbg !2101
  %iterations.i = getelementptr inbounds i8, ptr %1, i64 16, !dbg !2102
  %7 = load i64, ptr %iterations.i, align 8, !dbg !2102, !tbaa !1031
  %chunk.i = getelementptr inbounds i8, ptr %1, i64 24, !dbg !2103
  %8 = load i64, ptr %chunk.i, align 8, !dbg !2103, !tbaa !1035
  %add.i = add i64 %7, -1, !dbg !2104
  %sub.i = add i64 %add.i, %8, !dbg !2105
  %div.i = udiv i64 %sub.i, %8, !dbg !2106
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !2107
  %9 = load i8, ptr %ordered.i, align 8, !dbg !2107, !tbaa !816, !range !818, !noundef !10
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !2107
  %next.i = getelementptr inbounds i8, ptr %1, i64 32
  %next.promoted.i = load i64, ptr %next.i, align 8, !tbaa !1046
  %cmp90.i = icmp ult i64 %next.promoted.i, %div.i
  %or.cond.i = select i1 %loadedv.i, i1 %cmp90.i, i1 false, !dbg !2108
  br i1 %or.cond.i, label %land.rhs.i, label %if.end.i, !dbg !2108

land.rhs.i:                                       ; preds = %thread_count.exit.i, %while.body.i
  %10 = phi i64 [ %inc.i, %while.body.i ], [ %next.promoted.i, %thread_count.exit.i ]
  %rem.i = urem i64 %10, %conv.i, !dbg !2109
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2110
  %conv5.i = sext i32 %call.i.i to i64, !dbg !2112
  %div6.i = udiv i64 %rem.i, %conv5.i, !dbg !2113
  %div9.i = sdiv i32 %0, %call.i.i, !dbg !2114
  %conv10.i = sext i32 %div9.i to i64, !dbg !2115
  %cmp11.not.i = icmp eq i64 %div6.i, %conv10.i, !dbg !2116
  br i1 %cmp11.not.i, label %if.end.i, label %while.body.i, !dbg !2117

while.body.i:                                     ; preds = %land.rhs.i
  %inc.i = add nuw i64 %10, 1, !dbg !2118
  store i64 %inc.i, ptr %next.i, align 8, !dbg !2118, !tbaa !1046
  %cmp.i = icmp ult i64 %inc.i, %div.i, !dbg !2119
  br i1 %cmp.i, label %land.rhs.i, label %if.end.i, !dbg !2120, !llvm.loop !2121

if.end.i:                                         ; preds = %while.body.i, %land.rhs.i, %thread_count.exit.i
  %11 = phi i64 [ %next.promoted.i, %thread_count.exit.i ], [ %10, %land.rhs.i ], [ %inc.i, %while.body.i ], !dbg !2122
  %cmp15.not.i = icmp ult i64 %11, %div.i, !dbg !2123
  br i1 %cmp15.not.i, label %if.end18.i, label %next_chunk.exit, !dbg !2124

if.end18.i:                                       ; preds = %if.end.i
  %rem20.i = urem i64 %11, %conv.i, !dbg !2125
  br i1 %cmp.i.i.i, label %land.rhs.i.i86.i, label %thread_number.exit.i, !dbg !2126

land.rhs.i.i86.i:                                 ; preds = %if.end18.i
  %arrayidx.i.i88.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i88.i, align 4, !dbg !2129, !tbaa !59
  %cmp1.i.i89.i = icmp eq i32 %12, 0, !dbg !2130
  %13 = select i1 %cmp1.i.i89.i, i32 %0, i32 0, !dbg !2131
  %14 = zext nneg i32 %13 to i64, !dbg !2132
  br label %thread_number.exit.i

thread_number.exit.i:                             ; preds = %land.rhs.i.i86.i, %if.end18.i
  %spec.select.i.i = phi i64 [ %14, %land.rhs.i.i86.i ], [ 0, %if.end18.i ], !dbg !2133
  %cmp23.i = icmp eq i64 %rem20.i, %spec.select.i.i, !dbg !2134
  br i1 %cmp23.i, label %if.then25.i, label %if.end47.i, !dbg !2135

if.then25.i:                                      ; preds = %thread_number.exit.i
  %mul.i = mul i64 %11, %8, !dbg !2136
  br i1 %loadedv.i, label %cond.true.i, label %cond.end.i, !dbg !2137

cond.true.i:                                      ; preds = %if.then25.i
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom
  %15 = trunc i64 %mul.i to i32
  %16 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !2138, !tbaa !59
  %17 = add i32 %16, %15, !dbg !2137
  br label %cond.end.i, !dbg !2137

cond.end.i:                                       ; preds = %cond.true.i, %if.then25.i
  %cond.i = phi i32 [ %17, %cond.true.i ], [ 0, %if.then25.i ], !dbg !2137
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !2139
  store i32 %cond.i, ptr %iteration.i, align 4, !dbg !2140, !tbaa !821
  %add36.i = add nuw i64 %11, 1, !dbg !2141
  %cmp37.i = icmp eq i64 %add36.i, %div.i, !dbg !2142
  %add43.i = add i64 %mul.i, %8
  %.add43.i = select i1 %cmp37.i, i64 %7, i64 %add43.i, !dbg !2143
  %sub46.i = add i64 %.add43.i, -1, !dbg !2144
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !2145
  store i8 0, ptr %passed_on.i, align 8, !dbg !2146, !tbaa !836
  br label %if.end47.i, !dbg !2147

if.end47.i:                                       ; preds = %cond.end.i, %thread_number.exit.i
  %first.0 = phi i64 [ %mul.i, %cond.end.i ], [ 1, %thread_number.exit.i ], !dbg !2148
  %last.0 = phi i64 [ %sub46.i, %cond.end.i ], [ 0, %thread_number.exit.i ], !dbg !2148
  %cond54.i = select i1 %loadedv.i, i64 1, i64 %conv.i, !dbg !2149
  %add56.i = add i64 %11, %cond54.i, !dbg !2150
  store i64 %add56.i, ptr %next.i, align 8, !dbg !2150, !tbaa !1046
  br label %next_chunk.exit, !dbg !2151

next_chunk.exit:                                  ; preds = %if.end.i, %if.end47.i
  %first.1 = phi i64 [ %first.0, %if.end47.i ], [ undef, %if.end.i ]
  %last.1 = phi i64 [ %last.0, %if.end47.i ], [ undef, %if.end.i ]
  br i1 %cmp15.not.i, label %if.end, label %if.then, !dbg !2090

if.then:                                          ; preds = %next_chunk.exit
  br i1 %loadedv.i, label %if.then.i, label %end_dispatch.exit, !dbg !2152

if.then.i:                                        ; preds = %if.then
  %18 = trunc i64 %7 to i32
  %arrayidx.i20 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @ordered_before, i64 0, i64 %idxprom
  %19 = load i32, ptr addrspace(3) %arrayidx.i20, align 4, !dbg !2154, !tbaa !59
  %conv1.i = add i32 %19, %18, !dbg !2154
  store i32 %conv1.i, ptr addrspace(3) %arrayidx.i20, align 4, !dbg !2154, !tbaa !59
  br label %end_dispatch.exit, !dbg !2155

end_dispatch.exit:                                ; preds = %if.then, %if.then.i
  %20 = load ptr, ptr %1, align 8, !dbg !2156, !tbaa !1024
  store ptr %20, ptr addrspace(3) %arrayidx, align 8, !dbg !2157, !tbaa !53
  tail call void @free(ptr noundef nonnull %1) #36, !dbg !2158
  br label %cleanup, !dbg !2090

if.end:                                           ; preds = %next_chunk.exit
  %lower2 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !2090
  %21 = load i64, ptr %lower2, align 8, !dbg !2090, !tbaa !1028
  %add = add i64 %21, %first.1, !dbg !2090
  store i64 %add, ptr %lower, align 8, !dbg !2090, !tbaa !744
  %22 = load i64, ptr %lower2, align 8, !dbg !2090, !tbaa !1028
  %add4 = add i64 %22, %last.1, !dbg !2090
  store i64 %add4, ptr %upper, align 8, !dbg !2090, !tbaa !744
  store i64 1, ptr %stride, align 8, !dbg !2090, !tbaa !744
  %cmp.not = icmp ugt i64 %first.1, %last.1, !dbg !2090
  br i1 %cmp.not, label %cleanup, label %if.then5, !dbg !2090

if.then5:                                         ; preds = %if.end
  %add6 = add i64 %last.1, 1
  %23 = load i64, ptr %iterations.i, align 8, !dbg !2090, !tbaa !1031
  %cmp7 = icmp eq i64 %add6, %23, !dbg !2090
  %conv = zext i1 %cmp7 to i32, !dbg !2090
  store i32 %conv, ptr %has_last, align 4, !dbg !2090, !tbaa !59
  br label %cleanup, !dbg !2090

cleanup:                                          ; preds = %if.end, %if.then5, %end_dispatch.exit
  %retval.0 = phi i32 [ 0, %end_dispatch.exit ], [ 1, %if.then5 ], [ 1, %if.end ], !dbg !2090
  ret i32 %retval.0, !dbg !2090
}

; Function Attrs: convergent nofree norecurse nounwind optsize
define dso_local void @__kmpc_dispatch_fini_8u(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #13 !dbg !2159 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2160
  %idxprom.i = zext nneg i32 %0 to i64, !dbg !2163
  %arrayidx.i = getelementptr inbounds [1088 x ptr], ptr addrspace(3) @dispatches, i64 0, i64 %idxprom.i, !dbg !2163
  %1 = load ptr, ptr addrspace(3) %arrayidx.i, align 8, !dbg !2163, !tbaa !53
  %ordered.i = getelementptr inbounds i8, ptr %1, i64 40, !dbg !2164
  %2 = load i8, ptr %ordered.i, align 8, !dbg !2164, !tbaa !816, !range !818, !noundef !10
  %loadedv.i = trunc nuw i8 %2 to i1, !dbg !2164
  br i1 %loadedv.i, label %land.lhs.true.i, label %end_iteration.exit, !dbg !2165

land.lhs.true.i:                                  ; preds = %entry
  %passed_on.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !2166
  %3 = load i8, ptr %passed_on.i, align 8, !dbg !2166, !tbaa !836, !range !818, !noundef !10
  %loadedv1.i = trunc nuw i8 %3 to i1, !dbg !2166
  br i1 %loadedv1.i, label %end_iteration.exit, label %while.cond.preheader.i, !dbg !2167

while.cond.preheader.i:                           ; preds = %land.lhs.true.i
  %iteration.i = getelementptr inbounds i8, ptr %1, i64 44
  %4 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) monotonic, align 4, !dbg !2168
  %5 = load i32, ptr %iteration.i, align 4, !dbg !2168, !tbaa !821
  %cmp.not9.i = icmp eq i32 %4, %5, !dbg !2168
  br i1 %cmp.not9.i, label %while.end.i, label %while.body.i, !dbg !2168

while.body.i:                                     ; preds = %while.cond.preheader.i, %while.body.i
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !2169
  %6 = load atomic i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8) monotonic, align 4, !dbg !2168
  %7 = load i32, ptr %iteration.i, align 4, !dbg !2168, !tbaa !821
  %cmp.not.i = icmp eq i32 %6, %7, !dbg !2168
  br i1 %cmp.not.i, label %while.end.i, label %while.body.i, !dbg !2168, !llvm.loop !2171

while.end.i:                                      ; preds = %while.body.i, %while.cond.preheader.i
  %8 = atomicrmw add ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @counters, i64 8), i32 1 monotonic, align 4, !dbg !2172
  br label %end_iteration.exit, !dbg !2173

end_iteration.exit:                               ; preds = %entry, %land.lhs.true.i, %while.end.i
  %iteration3.i = getelementptr inbounds i8, ptr %1, i64 44, !dbg !2174
  %9 = load i32, ptr %iteration3.i, align 4, !dbg !2175, !tbaa !821
  %inc.i = add i32 %9, 1, !dbg !2175
  store i32 %inc.i, ptr %iteration3.i, align 4, !dbg !2175, !tbaa !821
  %passed_on4.i = getelementptr inbounds i8, ptr %1, i64 48, !dbg !2176
  store i8 0, ptr %passed_on4.i, align 8, !dbg !2177, !tbaa !836
  ret void, !dbg !2178
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_for_static_loop_8u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %threads, i64 noundef %chunk) local_unnamed_addr #3 !dbg !2179 {
entry:
  %cond = tail call i64 @llvm.umax.i64(i64 %chunk, i64 1), !dbg !2180
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2181, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2184
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !2185

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2186, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2187
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !2188
  %4 = zext nneg i32 %3 to i64, !dbg !2180
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i64 [ %4, %land.rhs.i.i ], [ 0, %entry ], !dbg !2189
  %mul = mul i64 %spec.select.i, %cond, !dbg !2180
  %cmp132 = icmp ult i64 %mul, %iterations, !dbg !2180
  br i1 %cmp132, label %for.cond3.preheader.lr.ph, label %for.cond.cleanup, !dbg !2180

for.cond3.preheader.lr.ph:                        ; preds = %thread_number.exit
  %5 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i28 = zext nneg i32 %5 to i64
  %arrayidx.i.i29 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i28
  br label %for.cond3.preheader, !dbg !2180

for.cond3.preheader:                              ; preds = %for.cond3.preheader.lr.ph, %thread_count.exit
  %6 = phi i32 [ %0, %for.cond3.preheader.lr.ph ], [ %8, %thread_count.exit ]
  %start.033 = phi i64 [ %mul, %for.cond3.preheader.lr.ph ], [ %add14, %thread_count.exit ]
  %add = add i64 %start.033, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %iterations), !dbg !2180
  %7 = icmp ult i64 %start.033, %invariant.umin, !dbg !2180
  br i1 %7, label %for.body9, label %for.cond.cleanup8, !dbg !2180

for.cond.cleanup:                                 ; preds = %thread_count.exit, %thread_number.exit
  ret void, !dbg !2180

for.cond.cleanup8.loopexit:                       ; preds = %for.body9
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2190, !tbaa !103
  br label %for.cond.cleanup8, !dbg !2190

for.cond.cleanup8:                                ; preds = %for.cond.cleanup8.loopexit, %for.cond3.preheader
  %8 = phi i32 [ %.pre, %for.cond.cleanup8.loopexit ], [ %6, %for.cond3.preheader ], !dbg !2190
  %cmp.i.i26 = icmp eq i32 %8, 1, !dbg !2193
  br i1 %cmp.i.i26, label %land.rhs.i.i27, label %thread_count.exit, !dbg !2194

land.rhs.i.i27:                                   ; preds = %for.cond.cleanup8
  %9 = load i32, ptr addrspace(3) %arrayidx.i.i29, align 4, !dbg !2195, !tbaa !59
  %cmp1.i.i30 = icmp eq i32 %9, 0, !dbg !2196
  br label %thread_count.exit

thread_count.exit:                                ; preds = %for.cond.cleanup8, %land.rhs.i.i27
  %10 = phi i1 [ false, %for.cond.cleanup8 ], [ %cmp1.i.i30, %land.rhs.i.i27 ], !dbg !2197
  %11 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2198
  %12 = sext i32 %11 to i64, !dbg !2180
  %conv12 = select i1 %10, i64 %12, i64 1, !dbg !2180
  %mul13 = mul i64 %conv12, %cond, !dbg !2180
  %add14 = add i64 %mul13, %start.033, !dbg !2180
  %cmp1 = icmp ult i64 %add14, %iterations, !dbg !2180
  br i1 %cmp1, label %for.cond3.preheader, label %for.cond.cleanup, !dbg !2180, !llvm.loop !2199

for.body9:                                        ; preds = %for.cond3.preheader, %for.body9
  %i.031 = phi i64 [ %inc, %for.body9 ], [ %start.033, %for.cond3.preheader ]
  tail call void %body(i64 noundef %i.031, ptr noundef %context) #36, !dbg !2180
  %inc = add nuw i64 %i.031, 1, !dbg !2180
  %13 = icmp ult i64 %inc, %invariant.umin, !dbg !2180
  br i1 %13, label %for.body9, label %for.cond.cleanup8.loopexit, !dbg !2180, !llvm.loop !2200
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_distribute_static_loop_8u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %chunk) local_unnamed_addr #3 !dbg !2201 {
entry:
  %cond = tail call i64 @llvm.umax.i64(i64 %chunk, i64 1), !dbg !2202
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !2203
  %conv = zext nneg i32 %0 to i64, !dbg !2202
  %mul = mul i64 %cond, %conv, !dbg !2202
  %cmp127 = icmp ult i64 %mul, %iterations, !dbg !2202
  br i1 %cmp127, label %for.cond3.preheader.lr.ph, label %for.cond.cleanup, !dbg !2202

for.cond3.preheader.lr.ph:                        ; preds = %entry
  %1 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %conv12 = zext nneg i32 %1 to i64
  %mul13 = mul i64 %cond, %conv12
  br label %for.cond3.preheader, !dbg !2202

for.cond3.preheader:                              ; preds = %for.cond3.preheader.lr.ph, %for.cond.cleanup8
  %start.028 = phi i64 [ %mul, %for.cond3.preheader.lr.ph ], [ %add14, %for.cond.cleanup8 ]
  %add = add i64 %start.028, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add, i64 %iterations), !dbg !2202
  %2 = icmp ult i64 %start.028, %invariant.umin, !dbg !2202
  br i1 %2, label %for.body9, label %for.cond.cleanup8, !dbg !2202

for.cond.cleanup:                                 ; preds = %for.cond.cleanup8, %entry
  ret void, !dbg !2202

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond3.preheader
  %add14 = add i64 %start.028, %mul13, !dbg !2202
  %cmp1 = icmp ult i64 %add14, %iterations, !dbg !2202
  br i1 %cmp1, label %for.cond3.preheader, label %for.cond.cleanup, !dbg !2202, !llvm.loop !2205

for.body9:                                        ; preds = %for.cond3.preheader, %for.body9
  %i.026 = phi i64 [ %inc, %for.body9 ], [ %start.028, %for.cond3.preheader ]
  tail call void %body(i64 noundef %i.026, ptr noundef %context) #36, !dbg !2202
  %inc = add nuw i64 %i.026, 1, !dbg !2202
  %3 = icmp ult i64 %inc, %invariant.umin, !dbg !2202
  br i1 %3, label %for.body9, label %for.cond.cleanup8, !dbg !2202, !llvm.loop !2206
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_distribute_for_static_loop_8u(ptr nocapture noundef readnone %at, ptr nocapture noundef readonly %body, ptr noundef %context, i64 noundef %iterations, i64 noundef %threads, i64 noundef %team_chunk, i64 noundef %chunk) local_unnamed_addr #3 !dbg !2207 {
entry:
  %cond = tail call i64 @llvm.umax.i64(i64 %chunk, i64 1), !dbg !2208
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !2209
  %conv = zext nneg i32 %0 to i64, !dbg !2208
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2211, !tbaa !103
  %cmp.i.i = icmp eq i32 %1, 1, !dbg !2214
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !2215

land.rhs.i.i:                                     ; preds = %entry
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %2 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %3 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2216, !tbaa !59
  %cmp1.i.i = icmp eq i32 %3, 0, !dbg !2217
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %4 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !2218
  %5 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2219
  %6 = sext i32 %5 to i64, !dbg !2208
  %conv2 = select i1 %4, i64 %6, i64 1, !dbg !2208
  %mul = mul nsw i64 %conv2, %conv, !dbg !2208
  br i1 %cmp.i.i, label %land.rhs.i.i36, label %thread_number.exit, !dbg !2220

land.rhs.i.i36:                                   ; preds = %thread_count.exit
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i37 = zext nneg i32 %7 to i64
  %arrayidx.i.i38 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i37
  %8 = load i32, ptr addrspace(3) %arrayidx.i.i38, align 4, !dbg !2223, !tbaa !59
  %cmp1.i.i39 = icmp eq i32 %8, 0, !dbg !2224
  %9 = select i1 %cmp1.i.i39, i32 %7, i32 0, !dbg !2225
  %10 = zext nneg i32 %9 to i64, !dbg !2208
  br label %thread_number.exit

thread_number.exit:                               ; preds = %thread_count.exit, %land.rhs.i.i36
  %spec.select.i = phi i64 [ %10, %land.rhs.i.i36 ], [ 0, %thread_count.exit ], !dbg !2226
  %add = add nsw i64 %spec.select.i, %mul, !dbg !2208
  %mul5 = mul i64 %add, %cond, !dbg !2208
  %cmp648 = icmp ult i64 %mul5, %iterations, !dbg !2208
  br i1 %cmp648, label %for.cond8.preheader.lr.ph, label %for.cond.cleanup, !dbg !2208

for.cond8.preheader.lr.ph:                        ; preds = %thread_number.exit
  %11 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %conv18 = zext nneg i32 %11 to i64
  %12 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i43 = zext nneg i32 %12 to i64
  %arrayidx.i.i44 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i43
  %mul21 = mul i64 %cond, %conv18
  br label %for.cond8.preheader, !dbg !2208

for.cond8.preheader:                              ; preds = %for.cond8.preheader.lr.ph, %thread_count.exit46
  %13 = phi i32 [ %1, %for.cond8.preheader.lr.ph ], [ %15, %thread_count.exit46 ]
  %start.049 = phi i64 [ %mul5, %for.cond8.preheader.lr.ph ], [ %add23, %thread_count.exit46 ]
  %add9 = add i64 %start.049, %cond
  %invariant.umin = tail call i64 @llvm.umin.i64(i64 %add9, i64 %iterations), !dbg !2208
  %14 = icmp ult i64 %start.049, %invariant.umin, !dbg !2208
  br i1 %14, label %for.body15, label %for.cond.cleanup14, !dbg !2208

for.cond.cleanup:                                 ; preds = %thread_count.exit46, %thread_number.exit
  ret void, !dbg !2208

for.cond.cleanup14.loopexit:                      ; preds = %for.body15
  %.pre = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2227, !tbaa !103
  br label %for.cond.cleanup14, !dbg !2227

for.cond.cleanup14:                               ; preds = %for.cond.cleanup14.loopexit, %for.cond8.preheader
  %15 = phi i32 [ %.pre, %for.cond.cleanup14.loopexit ], [ %13, %for.cond8.preheader ], !dbg !2227
  %cmp.i.i40 = icmp eq i32 %15, 1, !dbg !2230
  br i1 %cmp.i.i40, label %land.rhs.i.i42, label %thread_count.exit46, !dbg !2231

land.rhs.i.i42:                                   ; preds = %for.cond.cleanup14
  %16 = load i32, ptr addrspace(3) %arrayidx.i.i44, align 4, !dbg !2232, !tbaa !59
  %cmp1.i.i45 = icmp eq i32 %16, 0, !dbg !2233
  br label %thread_count.exit46

thread_count.exit46:                              ; preds = %for.cond.cleanup14, %land.rhs.i.i42
  %17 = phi i1 [ false, %for.cond.cleanup14 ], [ %cmp1.i.i45, %land.rhs.i.i42 ], !dbg !2234
  %18 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2235
  %19 = sext i32 %18 to i64, !dbg !2208
  %conv20 = select i1 %17, i64 %19, i64 1, !dbg !2208
  %mul22 = mul i64 %mul21, %conv20, !dbg !2208
  %add23 = add i64 %mul22, %start.049, !dbg !2208
  %cmp6 = icmp ult i64 %add23, %iterations, !dbg !2208
  br i1 %cmp6, label %for.cond8.preheader, label %for.cond.cleanup, !dbg !2208, !llvm.loop !2236

for.body15:                                       ; preds = %for.cond8.preheader, %for.body15
  %i.047 = phi i64 [ %inc, %for.body15 ], [ %start.049, %for.cond8.preheader ]
  tail call void %body(i64 noundef %i.047, ptr noundef %context) #36, !dbg !2208
  %inc = add nuw i64 %i.047, 1, !dbg !2208
  %20 = icmp ult i64 %inc, %invariant.umin, !dbg !2208
  br i1 %20, label %for.body15, label %for.cond.cleanup14.loopexit, !dbg !2208, !llvm.loop !2237
}

; Function Attrs: convergent nounwind optsize memory(read, argmem: none, inaccessiblemem: readwrite)
define dso_local i32 @__kmpc_shuffle_int32(i32 noundef %value, i16 noundef signext %offset, i16 noundef signext %width) local_unnamed_addr #20 !dbg !2238 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2240, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2243
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br i1 %cmp.i.i, label %land.rhs.i.i, label %if.then.i, !dbg !2244

land.rhs.i.i:                                     ; preds = %entry
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2245, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2246
  br i1 %cmp1.i.i, label %if.end.i, label %if.then.i, !dbg !2247

if.then.i:                                        ; preds = %land.rhs.i.i, %entry
  %call.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2248
  %sub.i.i = add i32 %call.i.i.i, 1023, !dbg !2251
  %and.i.i = and i32 %sub.i.i, %1, !dbg !2252
  %sh_prom.i = zext nneg i32 %and.i.i to i64, !dbg !2253
  %shl.i = shl nuw i64 1, %sh_prom.i, !dbg !2253
  br label %team_lanes.exit, !dbg !2254

if.end.i:                                         ; preds = %land.rhs.i.i
  %3 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2255, !tbaa !196
  %call.i.i10.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2256
  %sub.i11.i = add i32 %call.i.i10.i, 1023, !dbg !2259
  %and.i12.i = and i32 %sub.i11.i, %1, !dbg !2260
  %sub.neg.i = sub nsw i32 %and.i12.i, %1, !dbg !2261
  %sub4.i = add i32 %sub.neg.i, %3, !dbg !2262
  %cmp.i = icmp slt i32 %sub4.i, %call.i.i10.i, !dbg !2263
  br i1 %cmp.i, label %cond.end.i, label %cond.false.i, !dbg !2264

cond.false.i:                                     ; preds = %if.end.i
  %call.i13.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2265
  br label %cond.end.i, !dbg !2264

cond.end.i:                                       ; preds = %cond.false.i, %if.end.i
  %cond.i = phi i32 [ %call.i13.i, %cond.false.i ], [ %sub4.i, %if.end.i ], !dbg !2264
  %sub7.i = sub nsw i32 64, %cond.i, !dbg !2267
  %sh_prom8.i = zext nneg i32 %sub7.i to i64, !dbg !2268
  %shr.i = lshr i64 -1, %sh_prom8.i, !dbg !2268
  br label %team_lanes.exit

team_lanes.exit:                                  ; preds = %if.then.i, %cond.end.i
  %retval.0.i = phi i64 [ %shr.i, %cond.end.i ], [ %shl.i, %if.then.i ], !dbg !2269
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2270
  %sub.i = add i32 %call.i.i, 1023, !dbg !2273
  %and.i = and i32 %sub.i, %1, !dbg !2274
  %conv = sext i16 %offset to i32, !dbg !2275
  %add = add nsw i32 %and.i, %conv, !dbg !2276
  %sub = add nsw i32 %call.i.i, -1, !dbg !2277
  %and = and i32 %add, %sub, !dbg !2278
  %conv.i = trunc i64 %retval.0.i to i32, !dbg !2279
  %4 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %conv.i, i32 %value, i32 %and, i32 31), !dbg !2282
  ret i32 %4, !dbg !2283
}

; Function Attrs: convergent nounwind optsize memory(read, argmem: none, inaccessiblemem: readwrite)
define dso_local i64 @__kmpc_shuffle_int64(i64 noundef %value, i16 noundef signext %offset, i16 noundef signext %width) local_unnamed_addr #20 !dbg !2284 {
entry:
  %conv = trunc i64 %value to i32, !dbg !2285
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2286, !tbaa !103
  %cmp.i.i.i = icmp eq i32 %0, 1, !dbg !2290
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %if.then.i.i, !dbg !2291

land.rhs.i.i.i:                                   ; preds = %entry
  %idxprom.i.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i.i, align 4, !dbg !2292, !tbaa !59
  %cmp1.i.i.i = icmp eq i32 %2, 0, !dbg !2293
  br i1 %cmp1.i.i.i, label %if.end.i.i, label %if.then.i.i, !dbg !2294

if.then.i.i:                                      ; preds = %land.rhs.i.i.i, %entry
  %call.i.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2295
  %sub.i.i.i = add i32 %call.i.i.i.i, 1023, !dbg !2298
  %and.i.i.i = and i32 %sub.i.i.i, %1, !dbg !2299
  %sh_prom.i.i = zext nneg i32 %and.i.i.i to i64, !dbg !2300
  %shl.i.i = shl nuw i64 1, %sh_prom.i.i, !dbg !2300
  br label %__kmpc_shuffle_int32.exit, !dbg !2301

if.end.i.i:                                       ; preds = %land.rhs.i.i.i
  %3 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2302, !tbaa !196
  %call.i.i10.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2303
  %sub.i11.i.i = add i32 %call.i.i10.i.i, 1023, !dbg !2306
  %and.i12.i.i = and i32 %sub.i11.i.i, %1, !dbg !2307
  %sub.neg.i.i = sub nsw i32 %and.i12.i.i, %1, !dbg !2308
  %sub4.i.i = add i32 %sub.neg.i.i, %3, !dbg !2309
  %cmp.i.i = icmp slt i32 %sub4.i.i, %call.i.i10.i.i, !dbg !2310
  br i1 %cmp.i.i, label %cond.end.i.i, label %cond.false.i.i, !dbg !2311

cond.false.i.i:                                   ; preds = %if.end.i.i
  %call.i13.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2312
  br label %cond.end.i.i, !dbg !2311

cond.end.i.i:                                     ; preds = %cond.false.i.i, %if.end.i.i
  %cond.i.i = phi i32 [ %call.i13.i.i, %cond.false.i.i ], [ %sub4.i.i, %if.end.i.i ], !dbg !2311
  %sub7.i.i = sub nsw i32 64, %cond.i.i, !dbg !2314
  %sh_prom8.i.i = zext nneg i32 %sub7.i.i to i64, !dbg !2315
  %shr.i.i = lshr i64 -1, %sh_prom8.i.i, !dbg !2315
  br label %__kmpc_shuffle_int32.exit

__kmpc_shuffle_int32.exit:                        ; preds = %if.then.i.i, %cond.end.i.i
  %retval.0.i.i = phi i64 [ %shr.i.i, %cond.end.i.i ], [ %shl.i.i, %if.then.i.i ], !dbg !2316
  %call.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2317
  %sub.i.i = add i32 %call.i.i.i, 1023, !dbg !2320
  %and.i.i = and i32 %sub.i.i, %1, !dbg !2321
  %conv.i = sext i16 %offset to i32, !dbg !2322
  %add.i = add nsw i32 %and.i.i, %conv.i, !dbg !2323
  %sub.i = add nsw i32 %call.i.i.i, -1, !dbg !2324
  %and.i = and i32 %add.i, %sub.i, !dbg !2325
  %conv.i.i = trunc i64 %retval.0.i.i to i32, !dbg !2326
  %4 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %conv.i.i, i32 %conv, i32 %and.i, i32 31), !dbg !2328
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i24, label %if.then.i.i9, !dbg !2329

land.rhs.i.i.i24:                                 ; preds = %__kmpc_shuffle_int32.exit
  %idxprom.i.i.i25 = zext nneg i32 %1 to i64
  %arrayidx.i.i.i26 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i.i25
  %5 = load i32, ptr addrspace(3) %arrayidx.i.i.i26, align 4, !dbg !2333, !tbaa !59
  %cmp1.i.i.i27 = icmp eq i32 %5, 0, !dbg !2334
  br i1 %cmp1.i.i.i27, label %if.end.i.i28, label %if.then.i.i9, !dbg !2335

if.then.i.i9:                                     ; preds = %land.rhs.i.i.i24, %__kmpc_shuffle_int32.exit
  %call.i.i.i.i10 = tail call i32 @__wavesan_wave_size() #35, !dbg !2336
  %sub.i.i.i11 = add i32 %call.i.i.i.i10, 1023, !dbg !2339
  %and.i.i.i12 = and i32 %sub.i.i.i11, %1, !dbg !2340
  %sh_prom.i.i13 = zext nneg i32 %and.i.i.i12 to i64, !dbg !2341
  %shl.i.i14 = shl nuw i64 1, %sh_prom.i.i13, !dbg !2341
  br label %__kmpc_shuffle_int32.exit42, !dbg !2342

if.end.i.i28:                                     ; preds = %land.rhs.i.i.i24
  %6 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2343, !tbaa !196
  %call.i.i10.i.i29 = tail call i32 @__wavesan_wave_size() #35, !dbg !2344
  %sub.i11.i.i30 = add i32 %call.i.i10.i.i29, 1023, !dbg !2347
  %and.i12.i.i31 = and i32 %sub.i11.i.i30, %1, !dbg !2348
  %sub.neg.i.i32 = sub nsw i32 %and.i12.i.i31, %1, !dbg !2349
  %sub4.i.i33 = add i32 %sub.neg.i.i32, %6, !dbg !2350
  %cmp.i.i34 = icmp slt i32 %sub4.i.i33, %call.i.i10.i.i29, !dbg !2351
  br i1 %cmp.i.i34, label %cond.end.i.i37, label %cond.false.i.i35, !dbg !2352

cond.false.i.i35:                                 ; preds = %if.end.i.i28
  %call.i13.i.i36 = tail call i32 @__wavesan_wave_size() #35, !dbg !2353
  br label %cond.end.i.i37, !dbg !2352

cond.end.i.i37:                                   ; preds = %cond.false.i.i35, %if.end.i.i28
  %cond.i.i38 = phi i32 [ %call.i13.i.i36, %cond.false.i.i35 ], [ %sub4.i.i33, %if.end.i.i28 ], !dbg !2352
  %sub7.i.i39 = sub nsw i32 64, %cond.i.i38, !dbg !2355
  %sh_prom8.i.i40 = zext nneg i32 %sub7.i.i39 to i64, !dbg !2356
  %shr.i.i41 = lshr i64 -1, %sh_prom8.i.i40, !dbg !2356
  br label %__kmpc_shuffle_int32.exit42

__kmpc_shuffle_int32.exit42:                      ; preds = %if.then.i.i9, %cond.end.i.i37
  %retval.0.i.i15 = phi i64 [ %shr.i.i41, %cond.end.i.i37 ], [ %shl.i.i14, %if.then.i.i9 ], !dbg !2357
  %shr = lshr i64 %value, 32, !dbg !2358
  %conv1 = trunc nuw i64 %shr to i32, !dbg !2359
  %call.i.i.i16 = tail call i32 @__wavesan_wave_size() #35, !dbg !2360
  %sub.i.i17 = add i32 %call.i.i.i16, 1023, !dbg !2363
  %and.i.i18 = and i32 %sub.i.i17, %1, !dbg !2364
  %add.i20 = add nsw i32 %and.i.i18, %conv.i, !dbg !2365
  %sub.i21 = add nsw i32 %call.i.i.i16, -1, !dbg !2366
  %and.i22 = and i32 %add.i20, %sub.i21, !dbg !2367
  %conv.i.i23 = trunc i64 %retval.0.i.i15 to i32, !dbg !2368
  %7 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %conv.i.i23, i32 %conv1, i32 %and.i22, i32 31), !dbg !2370
  %conv3 = sext i32 %7 to i64, !dbg !2371
  %shl = shl nsw i64 %conv3, 32, !dbg !2372
  %conv4 = zext i32 %4 to i64, !dbg !2373
  %or = or disjoint i64 %shl, %conv4, !dbg !2374
  ret i64 %or, !dbg !2375
}

; Function Attrs: convergent nounwind optsize
define dso_local range(i32 0, 2) i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr nocapture noundef readnone %at, i64 noundef %bytes, ptr noundef %list, ptr nocapture noundef readonly %combine, ptr nocapture noundef readonly %gather) local_unnamed_addr #3 !dbg !2376 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2377, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2380
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !2381

land.rhs.i.i:                                     ; preds = %entry
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2382, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2383
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %3 = phi i1 [ %cmp1.i.i, %land.rhs.i.i ], [ false, %entry ], !dbg !2384
  %4 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2385
  %cond.i = select i1 %3, i32 %4, i32 1, !dbg !2385
  %call.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2386
  %add = add i32 %call.i, -1, !dbg !2388
  %sub = add i32 %add, %cond.i, !dbg !2389
  %div = sdiv i32 %sub, %call.i, !dbg !2390
  br i1 %cmp.i.i, label %land.rhs.i.i18, label %if.then.i, !dbg !2391

land.rhs.i.i18:                                   ; preds = %thread_count.exit
  %idxprom.i.i19 = zext nneg i32 %1 to i64
  %arrayidx.i.i20 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i19
  %5 = load i32, ptr addrspace(3) %arrayidx.i.i20, align 4, !dbg !2394, !tbaa !59
  %cmp1.i.i21 = icmp eq i32 %5, 0, !dbg !2395
  br i1 %cmp1.i.i21, label %if.end.i, label %if.then.i, !dbg !2396

if.then.i:                                        ; preds = %land.rhs.i.i18, %thread_count.exit
  %call.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2397
  %sub.i.i = add i32 %call.i.i.i, 1023, !dbg !2400
  %and.i.i = and i32 %sub.i.i, %1, !dbg !2401
  %sh_prom.i = zext nneg i32 %and.i.i to i64, !dbg !2402
  %shl.i = shl nuw i64 1, %sh_prom.i, !dbg !2402
  br label %team_lanes.exit, !dbg !2403

if.end.i:                                         ; preds = %land.rhs.i.i18
  %call.i.i10.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2404
  %sub.i11.i = add i32 %call.i.i10.i, 1023, !dbg !2407
  %and.i12.i = and i32 %sub.i11.i, %1, !dbg !2408
  %sub.neg.i = sub nsw i32 %and.i12.i, %1, !dbg !2409
  %sub4.i = add i32 %sub.neg.i, %4, !dbg !2410
  %cmp.i = icmp slt i32 %sub4.i, %call.i.i10.i, !dbg !2411
  br i1 %cmp.i, label %cond.end.i, label %cond.false.i, !dbg !2412

cond.false.i:                                     ; preds = %if.end.i
  %call.i13.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2413
  br label %cond.end.i, !dbg !2412

cond.end.i:                                       ; preds = %cond.false.i, %if.end.i
  %cond.i22 = phi i32 [ %call.i13.i, %cond.false.i ], [ %sub4.i, %if.end.i ], !dbg !2412
  %sub7.i = sub nsw i32 64, %cond.i22, !dbg !2415
  %sh_prom8.i = zext nneg i32 %sub7.i to i64, !dbg !2416
  %shr.i = lshr i64 -1, %sh_prom8.i, !dbg !2416
  br label %team_lanes.exit

team_lanes.exit:                                  ; preds = %if.then.i, %cond.end.i
  %retval.0.i = phi i64 [ %shr.i, %cond.end.i ], [ %shl.i, %if.then.i ], !dbg !2417
  %6 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %retval.0.i), !dbg !2418
  %cast = trunc nuw nsw i64 %6 to i32, !dbg !2418
  %call.i.i.i23 = tail call i32 @__wavesan_wave_size() #35, !dbg !2419
  %sub.i.i24 = add i32 %call.i.i.i23, 1023, !dbg !2424
  %and.i.i25 = and i32 %sub.i.i24, %1, !dbg !2425
  %cmp11.i = icmp ugt i64 %6, 1, !dbg !2426
  br i1 %cmp11.i, label %for.body.i.preheader, label %reduce_lanes.exit, !dbg !2427

for.body.i.preheader:                             ; preds = %team_lanes.exit
  %invariant.op = sub nsw i32 %cast, %and.i.i25, !dbg !2427
  br label %for.body.i, !dbg !2427

for.body.i:                                       ; preds = %for.body.i.preheader, %for.body.i
  %offset.012.i = phi i32 [ %mul.i, %for.body.i ], [ 1, %for.body.i.preheader ]
  %mul.i = shl nsw i32 %offset.012.i, 1, !dbg !2428
  %7 = add i32 %mul.i, 1023, !dbg !2429
  %8 = and i32 %7, %and.i.i25, !dbg !2429
  %cmp1.i = icmp ne i32 %8, 0, !dbg !2429
  %cmp2.i = icmp sge i32 %offset.012.i, %invariant.op, !dbg !2430
  %.not.i = select i1 %cmp1.i, i1 true, i1 %cmp2.i, !dbg !2431
  %conv.i = zext i1 %.not.i to i16, !dbg !2431
  %conv3.i = trunc i32 %offset.012.i to i16, !dbg !2432
  tail call void %combine(ptr noundef %list, i16 noundef signext %conv.i, i16 noundef signext %conv3.i, i16 noundef signext 2) #36, !dbg !2433
  %cmp.i26 = icmp slt i32 %mul.i, %cast, !dbg !2426
  br i1 %cmp.i26, label %for.body.i, label %reduce_lanes.exit, !dbg !2427, !llvm.loop !2434

reduce_lanes.exit:                                ; preds = %for.body.i, %team_lanes.exit
  %cmp = icmp sgt i32 %div, 1, !dbg !2436
  br i1 %cmp, label %if.then, label %if.end8, !dbg !2437

if.then:                                          ; preds = %reduce_lanes.exit
  tail call void %gather(ptr noundef %list, i32 noundef %div) #36, !dbg !2438
  %call.i27 = tail call i32 @__wavesan_wave_size() #35, !dbg !2439
  %cmp6 = icmp slt i32 %1, %call.i27, !dbg !2441
  br i1 %cmp6, label %if.then7, label %if.end8, !dbg !2442

if.then7:                                         ; preds = %if.then
  %call.i.i.i28 = tail call i32 @__wavesan_wave_size() #35, !dbg !2443
  %sub.i.i29 = add i32 %call.i.i.i28, 1023, !dbg !2447
  %and.i.i30 = and i32 %sub.i.i29, %1, !dbg !2448
  br label %for.body.i32, !dbg !2449

for.body.i32:                                     ; preds = %if.then7, %for.body.i32
  %offset.012.i33 = phi i32 [ %mul.i34, %for.body.i32 ], [ 1, %if.then7 ]
  %mul.i34 = shl nsw i32 %offset.012.i33, 1, !dbg !2450
  %9 = add i32 %mul.i34, 1023, !dbg !2451
  %10 = and i32 %9, %and.i.i30, !dbg !2451
  %cmp1.i35 = icmp ne i32 %10, 0, !dbg !2451
  %add.i36 = add nsw i32 %offset.012.i33, %and.i.i30, !dbg !2452
  %cmp2.i37 = icmp sge i32 %add.i36, %div, !dbg !2452
  %.not.i38 = select i1 %cmp1.i35, i1 true, i1 %cmp2.i37, !dbg !2453
  %conv.i39 = zext i1 %.not.i38 to i16, !dbg !2453
  %conv3.i40 = trunc i32 %offset.012.i33 to i16, !dbg !2454
  tail call void %combine(ptr noundef %list, i16 noundef signext %conv.i39, i16 noundef signext %conv3.i40, i16 noundef signext 2) #36, !dbg !2455
  %cmp.i41 = icmp slt i32 %mul.i34, %div, !dbg !2456
  br i1 %cmp.i41, label %for.body.i32, label %if.end8, !dbg !2449, !llvm.loop !2457

if.end8:                                          ; preds = %for.body.i32, %if.then, %reduce_lanes.exit
  %11 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2459, !tbaa !103
  %cmp.i.i43 = icmp eq i32 %11, 1, !dbg !2462
  br i1 %cmp.i.i43, label %land.rhs.i.i44, label %thread_number.exit, !dbg !2463

land.rhs.i.i44:                                   ; preds = %if.end8
  %idxprom.i.i45 = zext nneg i32 %1 to i64
  %arrayidx.i.i46 = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i45
  %12 = load i32, ptr addrspace(3) %arrayidx.i.i46, align 4, !dbg !2464, !tbaa !59
  %cmp1.i.i47 = icmp ne i32 %12, 0, !dbg !2465
  %13 = icmp eq i32 %1, 0, !dbg !2466
  %14 = or i1 %13, %cmp1.i.i47, !dbg !2466
  %15 = zext i1 %14 to i32, !dbg !2466
  br label %thread_number.exit

thread_number.exit:                               ; preds = %if.end8, %land.rhs.i.i44
  %spec.select.i = phi i32 [ %15, %land.rhs.i.i44 ], [ 1, %if.end8 ], !dbg !2467
  ret i32 %spec.select.i, !dbg !2468
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #21

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define dso_local ptr @__kmpc_reduction_get_fixed_buffer() local_unnamed_addr #22 !dbg !2469 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 16), align 8, !dbg !2470, !tbaa !105
  %reduction_buffer = getelementptr inbounds i8, ptr %0, i64 8, !dbg !2471
  %1 = load ptr, ptr %reduction_buffer, align 8, !dbg !2471, !tbaa !2472
  ret ptr %1, !dbg !2474
}

; Function Attrs: convergent nounwind optsize
define dso_local range(i32 0, 2) i32 @__kmpc_gpu_xteam_reduce_nowait(ptr nocapture noundef readnone %at, ptr noundef %list, ptr nocapture noundef readnone %combine, ptr nocapture noundef readnone %gather, ptr nocapture noundef readonly %store, ptr nocapture noundef readonly %load, ptr nocapture noundef readonly %add_slot) local_unnamed_addr #3 !dbg !2475 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !2476, !tbaa !101
  %tobool.not = icmp eq i32 %0, 0, !dbg !2477
  %1 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %cmp.not = icmp eq i32 %1, 0
  %or.cond = or i1 %cmp.not, %tobool.not, !dbg !2478
  br i1 %or.cond, label %if.end, label %return, !dbg !2478

if.end:                                           ; preds = %entry
  %2 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !2479
  %cmp2 = icmp eq i32 %2, 1, !dbg !2481
  br i1 %cmp2, label %return, label %if.end4, !dbg !2482

if.end4:                                          ; preds = %if.end
  %3 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 16), align 8, !dbg !2483, !tbaa !105
  %4 = load ptr, ptr %3, align 8, !dbg !2484, !tbaa !2485
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !2487
  tail call void %store(ptr noundef %4, i32 noundef %5, ptr noundef %list) #36, !dbg !2489
  %teams_done = getelementptr inbounds i8, ptr %3, i64 16, !dbg !2490
  fence release, !dbg !2491
  %6 = atomicrmw add ptr %teams_done, i32 1 monotonic, align 4, !dbg !2494
  %sub.i = add nsw i32 %2, -1, !dbg !2495
  %cmp.not.i = icmp eq i32 %6, %sub.i, !dbg !2496
  br i1 %cmp.not.i, label %if.end.i, label %return, !dbg !2494

if.end.i:                                         ; preds = %if.end4
  fence acquire, !dbg !2497
  %7 = load ptr, ptr %3, align 8, !dbg !2498, !tbaa !2485
  tail call void %load(ptr noundef %7, i32 noundef 0, ptr noundef %list) #36, !dbg !2499
  br label %for.body.i, !dbg !2502

for.body.i:                                       ; preds = %if.end.i, %for.body.i
  %slot.06.i = phi i32 [ %inc.i, %for.body.i ], [ 1, %if.end.i ]
  tail call void %add_slot(ptr noundef %7, i32 noundef %slot.06.i, ptr noundef %list) #36, !dbg !2503
  %inc.i = add nuw nsw i32 %slot.06.i, 1, !dbg !2504
  %exitcond.not.i = icmp eq i32 %inc.i, %2, !dbg !2505
  br i1 %exitcond.not.i, label %return, label %for.body.i, !dbg !2502, !llvm.loop !2506

return:                                           ; preds = %for.body.i, %if.end4, %entry, %if.end
  %retval.1 = phi i32 [ 1, %if.end ], [ 0, %entry ], [ 0, %if.end4 ], [ 1, %for.body.i ], !dbg !2508
  ret i32 %retval.1, !dbg !2509
}

; Function Attrs: convergent nounwind optsize
define dso_local range(i32 0, 2) i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr nocapture noundef readnone %at, ptr noundef %buffer, i32 noundef %slots, i64 noundef %bytes, ptr noundef %list, ptr nocapture noundef readnone %combine, ptr nocapture noundef readnone %gather, ptr nocapture noundef readonly %store, ptr nocapture noundef readonly %add_to_slot, ptr nocapture noundef readonly %load, ptr nocapture noundef readonly %add_slot) local_unnamed_addr #3 !dbg !2510 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !2511, !tbaa !101
  %tobool.not = icmp eq i32 %0, 0, !dbg !2512
  %1 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %cmp.not = icmp eq i32 %1, 0
  %or.cond = or i1 %cmp.not, %tobool.not, !dbg !2513
  br i1 %or.cond, label %if.end, label %return, !dbg !2513

if.end:                                           ; preds = %entry
  %2 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 16), align 8, !dbg !2514, !tbaa !105
  %3 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !2515
  %4 = atomicrmw add ptr %2, i32 1 monotonic, align 8, !dbg !2517
  %cmp2 = icmp ult i32 %4, %slots, !dbg !2518
  br i1 %cmp2, label %if.then3, label %while.cond.preheader, !dbg !2519

while.cond.preheader:                             ; preds = %if.end
  %teams_done = getelementptr inbounds i8, ptr %2, i64 4
  %rem = urem i32 %4, %slots
  %sub = sub i32 %4, %rem
  %5 = load atomic i32, ptr %teams_done acquire, align 4, !dbg !2520
  %cmp530 = icmp ult i32 %5, %sub, !dbg !2521
  br i1 %cmp530, label %while.body, label %while.end, !dbg !2522

if.then3:                                         ; preds = %if.end
  tail call void %store(ptr noundef %buffer, i32 noundef %4, ptr noundef %list) #36, !dbg !2523
  br label %if.end7, !dbg !2524

while.body:                                       ; preds = %while.cond.preheader, %while.body
  tail call void @llvm.nvvm.nanosleep(i32 noundef 1) #34, !dbg !2525
  %6 = load atomic i32, ptr %teams_done acquire, align 4, !dbg !2520
  %cmp5 = icmp ult i32 %6, %sub, !dbg !2521
  br i1 %cmp5, label %while.body, label %while.end, !dbg !2522, !llvm.loop !2527

while.end:                                        ; preds = %while.body, %while.cond.preheader
  tail call void %add_to_slot(ptr noundef %buffer, i32 noundef %rem, ptr noundef %list) #36, !dbg !2529
  br label %if.end7

if.end7:                                          ; preds = %while.end, %if.then3
  %teams_done8 = getelementptr inbounds i8, ptr %2, i64 4, !dbg !2530
  fence release, !dbg !2531
  %7 = atomicrmw add ptr %teams_done8, i32 1 monotonic, align 4, !dbg !2533
  %sub.i = add nsw i32 %3, -1, !dbg !2534
  %cmp.not.i = icmp eq i32 %7, %sub.i, !dbg !2535
  br i1 %cmp.not.i, label %if.end.i, label %return, !dbg !2533

if.end.i:                                         ; preds = %if.end7
  fence acquire, !dbg !2536
  %cond = tail call i32 @llvm.umin.i32(i32 %3, i32 %slots), !dbg !2537
  tail call void %load(ptr noundef %buffer, i32 noundef 0, ptr noundef %list) #36, !dbg !2538
  %cmp5.i = icmp ugt i32 %cond, 1, !dbg !2540
  br i1 %cmp5.i, label %for.body.i, label %return, !dbg !2541

for.body.i:                                       ; preds = %if.end.i, %for.body.i
  %slot.06.i = phi i32 [ %inc.i, %for.body.i ], [ 1, %if.end.i ]
  tail call void %add_slot(ptr noundef %buffer, i32 noundef %slot.06.i, ptr noundef %list) #36, !dbg !2542
  %inc.i = add nuw nsw i32 %slot.06.i, 1, !dbg !2543
  %exitcond.not.i = icmp eq i32 %inc.i, %cond, !dbg !2540
  br i1 %exitcond.not.i, label %return, label %for.body.i, !dbg !2541, !llvm.loop !2544

return:                                           ; preds = %for.body.i, %if.end7, %if.end.i, %entry
  %retval.1 = phi i32 [ 0, %entry ], [ 1, %if.end.i ], [ 0, %if.end7 ], [ 1, %for.body.i ], !dbg !2546
  ret i32 %retval.1, !dbg !2547
}

; Function Attrs: convergent nounwind optsize
define dso_local noundef nonnull ptr @__kmpc_omp_task_alloc(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %flags, i64 noundef %task_size, i64 noundef %shareds_size, ptr noundef %entry1) local_unnamed_addr #3 !dbg !2548 {
entry:
  %add = add i64 %task_size, 15, !dbg !2550
  %and = and i64 %add, -16, !dbg !2551
  %add2 = add i64 %shareds_size, 16, !dbg !2552
  %add3 = add i64 %add2, %and, !dbg !2553
  %call = tail call ptr @malloc(i64 noundef %add3) #36, !dbg !2554
  %add.ptr = getelementptr inbounds i8, ptr %call, i64 16, !dbg !2555
  store i32 0, ptr %call, align 16, !dbg !2556, !tbaa !2557
  %is_final = getelementptr inbounds i8, ptr %call, i64 4, !dbg !2559
  %0 = trunc i32 %flags to i8, !dbg !2560
  %1 = lshr i8 %0, 1, !dbg !2560
  %storedv = and i8 %1, 1, !dbg !2560
  store i8 %storedv, ptr %is_final, align 4, !dbg !2560, !tbaa !2561
  %has_destructors = getelementptr inbounds i8, ptr %call, i64 5, !dbg !2562
  %2 = lshr i8 %0, 3, !dbg !2563
  %storedv7 = and i8 %2, 1, !dbg !2563
  store i8 %storedv7, ptr %has_destructors, align 1, !dbg !2563, !tbaa !2564
  %add.ptr8 = getelementptr inbounds i8, ptr %add.ptr, i64 %and, !dbg !2565
  store ptr %add.ptr8, ptr %add.ptr, align 8, !dbg !2566, !tbaa !2567
  %entry9 = getelementptr inbounds i8, ptr %call, i64 24, !dbg !2569
  store ptr %entry1, ptr %entry9, align 8, !dbg !2570, !tbaa !2571
  ret ptr %add.ptr, !dbg !2572
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, inaccessiblemem: none)
define dso_local void @__kmpc_omp_task_begin_if0(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr nocapture noundef %task) local_unnamed_addr #23 !dbg !2573 {
entry:
  %add.ptr.i = getelementptr inbounds i8, ptr %task, i64 -16, !dbg !2574
  %0 = load i32, ptr %add.ptr.i, align 16, !dbg !2577, !tbaa !2557
  %inc = add nsw i32 %0, 1, !dbg !2577
  store i32 %inc, ptr %add.ptr.i, align 16, !dbg !2577, !tbaa !2557
  %cmp = icmp eq i32 %0, 0, !dbg !2578
  br i1 %cmp, label %if.then, label %if.end, !dbg !2579

if.then:                                          ; preds = %entry
  %parent_settings = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2580
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2581
  %idxprom = zext nneg i32 %1 to i64, !dbg !2583
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, !dbg !2583
  %2 = load i64, ptr addrspace(3) %arrayidx, align 8, !dbg !2583
  store i64 %2, ptr %parent_settings, align 8, !dbg !2583
  %is_final = getelementptr inbounds i8, ptr %task, i64 -12, !dbg !2584
  %3 = load i8, ptr %is_final, align 4, !dbg !2584, !tbaa !2561, !range !818, !noundef !10
  %is_final5 = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, i32 3, !dbg !2585
  %bf.load = load i8, ptr addrspace(3) %is_final5, align 1, !dbg !2586
  %or1213 = shl nuw nsw i8 %3, 2, !dbg !2586
  %bf.set = or i8 %bf.load, %or1213, !dbg !2586
  store i8 %bf.set, ptr addrspace(3) %is_final5, align 1, !dbg !2586
  br label %if.end, !dbg !2587

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !2588
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_omp_task_complete_if0(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %task) local_unnamed_addr #3 !dbg !2589 {
entry:
  %add.ptr.i = getelementptr inbounds i8, ptr %task, i64 -16, !dbg !2590
  %0 = load i32, ptr %add.ptr.i, align 16, !dbg !2592, !tbaa !2557
  %dec = add nsw i32 %0, -1, !dbg !2592
  store i32 %dec, ptr %add.ptr.i, align 16, !dbg !2592, !tbaa !2557
  %cmp = icmp eq i32 %dec, 0, !dbg !2593
  br i1 %cmp, label %if.then, label %if.end4, !dbg !2592

if.then:                                          ; preds = %entry
  %has_destructors = getelementptr inbounds i8, ptr %task, i64 -11, !dbg !2594
  %1 = load i8, ptr %has_destructors, align 1, !dbg !2594, !tbaa !2564, !range !818, !noundef !10
  %loadedv = trunc nuw i8 %1 to i1, !dbg !2594
  br i1 %loadedv, label %if.then1, label %if.end, !dbg !2595

if.then1:                                         ; preds = %if.then
  %destroy_privates = getelementptr inbounds i8, ptr %task, i64 24
  %2 = load ptr, ptr %destroy_privates, align 8, !dbg !2596, !tbaa !2597
  %call2 = tail call i32 %2(i32 noundef %thread, ptr noundef nonnull %task) #36, !dbg !2598
  br label %if.end, !dbg !2598

if.end:                                           ; preds = %if.then1, %if.then
  %3 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2599
  %idxprom = zext nneg i32 %3 to i64, !dbg !2601
  %arrayidx = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, !dbg !2601
  %parent_settings = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2602
  %4 = load i64, ptr %parent_settings, align 8, !dbg !2602
  store i64 %4, ptr addrspace(3) %arrayidx, align 8, !dbg !2602
  tail call void @free(ptr noundef nonnull %add.ptr.i) #36, !dbg !2603
  br label %if.end4, !dbg !2604

if.end4:                                          ; preds = %if.end, %entry
  ret void, !dbg !2605
}

; Function Attrs: convergent nounwind optsize
define dso_local noundef i32 @__kmpc_omp_task(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %task) local_unnamed_addr #3 !dbg !2606 {
entry:
  %add.ptr.i.i = getelementptr inbounds i8, ptr %task, i64 -16, !dbg !2607
  %0 = load i32, ptr %add.ptr.i.i, align 16, !dbg !2610, !tbaa !2557
  %inc.i = add nsw i32 %0, 1, !dbg !2610
  store i32 %inc.i, ptr %add.ptr.i.i, align 16, !dbg !2610, !tbaa !2557
  %cmp.i = icmp eq i32 %0, 0, !dbg !2611
  br i1 %cmp.i, label %if.then.i, label %__kmpc_omp_task_begin_if0.exit, !dbg !2612

if.then.i:                                        ; preds = %entry
  %parent_settings.i = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2613
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2614
  %idxprom.i = zext nneg i32 %1 to i64, !dbg !2616
  %arrayidx.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i, !dbg !2616
  %2 = load i64, ptr addrspace(3) %arrayidx.i, align 8, !dbg !2616
  store i64 %2, ptr %parent_settings.i, align 8, !dbg !2616
  %is_final.i = getelementptr inbounds i8, ptr %task, i64 -12, !dbg !2617
  %3 = load i8, ptr %is_final.i, align 4, !dbg !2617, !tbaa !2561, !range !818, !noundef !10
  %is_final5.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i, i32 3, !dbg !2618
  %bf.load.i = load i8, ptr addrspace(3) %is_final5.i, align 1, !dbg !2619
  %or1213.i = shl nuw nsw i8 %3, 2, !dbg !2619
  %bf.set.i = or i8 %bf.load.i, %or1213.i, !dbg !2619
  store i8 %bf.set.i, ptr addrspace(3) %is_final5.i, align 1, !dbg !2619
  br label %__kmpc_omp_task_begin_if0.exit, !dbg !2620

__kmpc_omp_task_begin_if0.exit:                   ; preds = %entry, %if.then.i
  %entry1 = getelementptr inbounds i8, ptr %task, i64 8, !dbg !2621
  %4 = load ptr, ptr %entry1, align 8, !dbg !2621, !tbaa !2571
  %call = tail call i32 %4(i32 noundef %thread, ptr noundef nonnull %task) #36, !dbg !2622
  %5 = load i32, ptr %add.ptr.i.i, align 16, !dbg !2623, !tbaa !2557
  %dec.i = add nsw i32 %5, -1, !dbg !2623
  store i32 %dec.i, ptr %add.ptr.i.i, align 16, !dbg !2623, !tbaa !2557
  %cmp.i9 = icmp eq i32 %dec.i, 0, !dbg !2625
  br i1 %cmp.i9, label %if.then.i10, label %__kmpc_omp_task_complete_if0.exit, !dbg !2623

if.then.i10:                                      ; preds = %__kmpc_omp_task_begin_if0.exit
  %has_destructors.i = getelementptr inbounds i8, ptr %task, i64 -11, !dbg !2626
  %6 = load i8, ptr %has_destructors.i, align 1, !dbg !2626, !tbaa !2564, !range !818, !noundef !10
  %loadedv.i = trunc nuw i8 %6 to i1, !dbg !2626
  br i1 %loadedv.i, label %if.then1.i, label %if.end.i, !dbg !2627

if.then1.i:                                       ; preds = %if.then.i10
  %destroy_privates.i = getelementptr inbounds i8, ptr %task, i64 24
  %7 = load ptr, ptr %destroy_privates.i, align 8, !dbg !2628, !tbaa !2597
  %call2.i = tail call i32 %7(i32 noundef %thread, ptr noundef nonnull %task) #36, !dbg !2629
  br label %if.end.i, !dbg !2629

if.end.i:                                         ; preds = %if.then1.i, %if.then.i10
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2630
  %idxprom.i11 = zext nneg i32 %8 to i64, !dbg !2632
  %arrayidx.i12 = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i11, !dbg !2632
  %parent_settings.i13 = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2633
  %9 = load i64, ptr %parent_settings.i13, align 8, !dbg !2633
  store i64 %9, ptr addrspace(3) %arrayidx.i12, align 8, !dbg !2633
  tail call void @free(ptr noundef nonnull %add.ptr.i.i) #36, !dbg !2634
  br label %__kmpc_omp_task_complete_if0.exit, !dbg !2635

__kmpc_omp_task_complete_if0.exit:                ; preds = %__kmpc_omp_task_begin_if0.exit, %if.end.i
  ret i32 0, !dbg !2636
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_taskloop(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %loop, i32 noundef %if_value, ptr noundef readnone %lower) local_unnamed_addr #3 !dbg !2637 {
entry:
  %lower1 = getelementptr inbounds i8, ptr %loop, i64 40, !dbg !2638
  %cmp = icmp eq ptr %lower1, %lower, !dbg !2639
  br i1 %cmp, label %if.then, label %if.end, !dbg !2640

if.then:                                          ; preds = %entry
  %has_last_iteration = getelementptr inbounds i8, ptr %loop, i64 64
  store i32 1, ptr %has_last_iteration, align 8, !dbg !2641, !tbaa !2642
  br label %if.end, !dbg !2644

if.end:                                           ; preds = %if.then, %entry
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -16, !dbg !2645
  %0 = load i32, ptr %add.ptr.i.i.i, align 16, !dbg !2649, !tbaa !2557
  %inc.i.i = add nsw i32 %0, 1, !dbg !2649
  store i32 %inc.i.i, ptr %add.ptr.i.i.i, align 16, !dbg !2649, !tbaa !2557
  %cmp.i.i = icmp eq i32 %0, 0, !dbg !2650
  br i1 %cmp.i.i, label %if.then.i.i, label %__kmpc_omp_task_begin_if0.exit.i, !dbg !2651

if.then.i.i:                                      ; preds = %if.end
  %parent_settings.i.i = getelementptr inbounds i8, ptr %loop, i64 -8, !dbg !2652
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2653
  %idxprom.i.i = zext nneg i32 %1 to i64, !dbg !2655
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, !dbg !2655
  %2 = load i64, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !2655
  store i64 %2, ptr %parent_settings.i.i, align 8, !dbg !2655
  %is_final.i.i = getelementptr inbounds i8, ptr %loop, i64 -12, !dbg !2656
  %3 = load i8, ptr %is_final.i.i, align 4, !dbg !2656, !tbaa !2561, !range !818, !noundef !10
  %is_final5.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, i32 3, !dbg !2657
  %bf.load.i.i = load i8, ptr addrspace(3) %is_final5.i.i, align 1, !dbg !2658
  %or1213.i.i = shl nuw nsw i8 %3, 2, !dbg !2658
  %bf.set.i.i = or i8 %bf.load.i.i, %or1213.i.i, !dbg !2658
  store i8 %bf.set.i.i, ptr addrspace(3) %is_final5.i.i, align 1, !dbg !2658
  br label %__kmpc_omp_task_begin_if0.exit.i, !dbg !2659

__kmpc_omp_task_begin_if0.exit.i:                 ; preds = %if.then.i.i, %if.end
  %entry1.i = getelementptr inbounds i8, ptr %loop, i64 8, !dbg !2660
  %4 = load ptr, ptr %entry1.i, align 8, !dbg !2660, !tbaa !2571
  %call.i = tail call i32 %4(i32 noundef %thread, ptr noundef nonnull %loop) #36, !dbg !2661
  %5 = load i32, ptr %add.ptr.i.i.i, align 16, !dbg !2662, !tbaa !2557
  %dec.i.i = add nsw i32 %5, -1, !dbg !2662
  store i32 %dec.i.i, ptr %add.ptr.i.i.i, align 16, !dbg !2662, !tbaa !2557
  %cmp.i9.i = icmp eq i32 %dec.i.i, 0, !dbg !2664
  br i1 %cmp.i9.i, label %if.then.i10.i, label %__kmpc_omp_task.exit, !dbg !2662

if.then.i10.i:                                    ; preds = %__kmpc_omp_task_begin_if0.exit.i
  %has_destructors.i.i = getelementptr inbounds i8, ptr %loop, i64 -11, !dbg !2665
  %6 = load i8, ptr %has_destructors.i.i, align 1, !dbg !2665, !tbaa !2564, !range !818, !noundef !10
  %loadedv.i.i = trunc nuw i8 %6 to i1, !dbg !2665
  br i1 %loadedv.i.i, label %if.then1.i.i, label %if.end.i.i, !dbg !2666

if.then1.i.i:                                     ; preds = %if.then.i10.i
  %destroy_privates.i.i = getelementptr inbounds i8, ptr %loop, i64 24
  %7 = load ptr, ptr %destroy_privates.i.i, align 8, !dbg !2667, !tbaa !2597
  %call2.i.i = tail call i32 %7(i32 noundef %thread, ptr noundef nonnull %loop) #36, !dbg !2668
  br label %if.end.i.i, !dbg !2668

if.end.i.i:                                       ; preds = %if.then1.i.i, %if.then.i10.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2669
  %idxprom.i11.i = zext nneg i32 %8 to i64, !dbg !2671
  %arrayidx.i12.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i11.i, !dbg !2671
  %parent_settings.i13.i = getelementptr inbounds i8, ptr %loop, i64 -8, !dbg !2672
  %9 = load i64, ptr %parent_settings.i13.i, align 8, !dbg !2672
  store i64 %9, ptr addrspace(3) %arrayidx.i12.i, align 8, !dbg !2672
  tail call void @free(ptr noundef nonnull %add.ptr.i.i.i) #36, !dbg !2673
  br label %__kmpc_omp_task.exit, !dbg !2674

__kmpc_omp_task.exit:                             ; preds = %__kmpc_omp_task_begin_if0.exit.i, %if.end.i.i
  ret void, !dbg !2675
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_taskloop_5(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %loop, i32 noundef %if_value, ptr noundef readnone %lower) local_unnamed_addr #3 !dbg !2676 {
entry:
  %lower1.i = getelementptr inbounds i8, ptr %loop, i64 40, !dbg !2677
  %cmp.i = icmp eq ptr %lower1.i, %lower, !dbg !2679
  br i1 %cmp.i, label %if.then.i, label %if.end.i, !dbg !2680

if.then.i:                                        ; preds = %entry
  %has_last_iteration.i = getelementptr inbounds i8, ptr %loop, i64 64
  store i32 1, ptr %has_last_iteration.i, align 8, !dbg !2681, !tbaa !2642
  br label %if.end.i, !dbg !2682

if.end.i:                                         ; preds = %if.then.i, %entry
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -16, !dbg !2683
  %0 = load i32, ptr %add.ptr.i.i.i.i, align 16, !dbg !2687, !tbaa !2557
  %inc.i.i.i = add nsw i32 %0, 1, !dbg !2687
  store i32 %inc.i.i.i, ptr %add.ptr.i.i.i.i, align 16, !dbg !2687, !tbaa !2557
  %cmp.i.i.i = icmp eq i32 %0, 0, !dbg !2688
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %__kmpc_omp_task_begin_if0.exit.i.i, !dbg !2689

if.then.i.i.i:                                    ; preds = %if.end.i
  %parent_settings.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -8, !dbg !2690
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2691
  %idxprom.i.i.i = zext nneg i32 %1 to i64, !dbg !2693
  %arrayidx.i.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i.i, !dbg !2693
  %2 = load i64, ptr addrspace(3) %arrayidx.i.i.i, align 8, !dbg !2693
  store i64 %2, ptr %parent_settings.i.i.i, align 8, !dbg !2693
  %is_final.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -12, !dbg !2694
  %3 = load i8, ptr %is_final.i.i.i, align 4, !dbg !2694, !tbaa !2561, !range !818, !noundef !10
  %is_final5.i.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i.i, i32 3, !dbg !2695
  %bf.load.i.i.i = load i8, ptr addrspace(3) %is_final5.i.i.i, align 1, !dbg !2696
  %or1213.i.i.i = shl nuw nsw i8 %3, 2, !dbg !2696
  %bf.set.i.i.i = or i8 %bf.load.i.i.i, %or1213.i.i.i, !dbg !2696
  store i8 %bf.set.i.i.i, ptr addrspace(3) %is_final5.i.i.i, align 1, !dbg !2696
  br label %__kmpc_omp_task_begin_if0.exit.i.i, !dbg !2697

__kmpc_omp_task_begin_if0.exit.i.i:               ; preds = %if.then.i.i.i, %if.end.i
  %entry1.i.i = getelementptr inbounds i8, ptr %loop, i64 8, !dbg !2698
  %4 = load ptr, ptr %entry1.i.i, align 8, !dbg !2698, !tbaa !2571
  %call.i.i = tail call i32 %4(i32 noundef %thread, ptr noundef nonnull %loop) #36, !dbg !2699
  %5 = load i32, ptr %add.ptr.i.i.i.i, align 16, !dbg !2700, !tbaa !2557
  %dec.i.i.i = add nsw i32 %5, -1, !dbg !2700
  store i32 %dec.i.i.i, ptr %add.ptr.i.i.i.i, align 16, !dbg !2700, !tbaa !2557
  %cmp.i9.i.i = icmp eq i32 %dec.i.i.i, 0, !dbg !2702
  br i1 %cmp.i9.i.i, label %if.then.i10.i.i, label %__kmpc_taskloop.exit, !dbg !2700

if.then.i10.i.i:                                  ; preds = %__kmpc_omp_task_begin_if0.exit.i.i
  %has_destructors.i.i.i = getelementptr inbounds i8, ptr %loop, i64 -11, !dbg !2703
  %6 = load i8, ptr %has_destructors.i.i.i, align 1, !dbg !2703, !tbaa !2564, !range !818, !noundef !10
  %loadedv.i.i.i = trunc nuw i8 %6 to i1, !dbg !2703
  br i1 %loadedv.i.i.i, label %if.then1.i.i.i, label %if.end.i.i.i, !dbg !2704

if.then1.i.i.i:                                   ; preds = %if.then.i10.i.i
  %destroy_privates.i.i.i = getelementptr inbounds i8, ptr %loop, i64 24
  %7 = load ptr, ptr %destroy_privates.i.i.i, align 8, !dbg !2705, !tbaa !2597
  %call2.i.i.i = tail call i32 %7(i32 noundef %thread, ptr noundef nonnull %loop) #36, !dbg !2706
  br label %if.end.i.i.i, !dbg !2706

if.end.i.i.i:                                     ; preds = %if.then1.i.i.i, %if.then.i10.i.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2707
  %idxprom.i11.i.i = zext nneg i32 %8 to i64, !dbg !2709
  %arrayidx.i12.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i11.i.i, !dbg !2709
  %parent_settings.i13.i.i = getelementptr inbounds i8, ptr %loop, i64 -8, !dbg !2710
  %9 = load i64, ptr %parent_settings.i13.i.i, align 8, !dbg !2710
  store i64 %9, ptr addrspace(3) %arrayidx.i12.i.i, align 8, !dbg !2710
  tail call void @free(ptr noundef nonnull %add.ptr.i.i.i.i) #36, !dbg !2711
  br label %__kmpc_taskloop.exit, !dbg !2712

__kmpc_taskloop.exit:                             ; preds = %__kmpc_omp_task_begin_if0.exit.i.i, %if.end.i.i.i
  ret void, !dbg !2713
}

; Function Attrs: convergent nounwind optsize
define dso_local noundef i32 @__kmpc_omp_task_with_deps(ptr nocapture noundef readnone %at, i32 noundef %thread, ptr noundef %task) local_unnamed_addr #3 !dbg !2714 {
entry:
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %task, i64 -16, !dbg !2715
  %0 = load i32, ptr %add.ptr.i.i.i, align 16, !dbg !2719, !tbaa !2557
  %inc.i.i = add nsw i32 %0, 1, !dbg !2719
  store i32 %inc.i.i, ptr %add.ptr.i.i.i, align 16, !dbg !2719, !tbaa !2557
  %cmp.i.i = icmp eq i32 %0, 0, !dbg !2720
  br i1 %cmp.i.i, label %if.then.i.i, label %__kmpc_omp_task_begin_if0.exit.i, !dbg !2721

if.then.i.i:                                      ; preds = %entry
  %parent_settings.i.i = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2722
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2723
  %idxprom.i.i = zext nneg i32 %1 to i64, !dbg !2725
  %arrayidx.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, !dbg !2725
  %2 = load i64, ptr addrspace(3) %arrayidx.i.i, align 8, !dbg !2725
  store i64 %2, ptr %parent_settings.i.i, align 8, !dbg !2725
  %is_final.i.i = getelementptr inbounds i8, ptr %task, i64 -12, !dbg !2726
  %3 = load i8, ptr %is_final.i.i, align 4, !dbg !2726, !tbaa !2561, !range !818, !noundef !10
  %is_final5.i.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i.i, i32 3, !dbg !2727
  %bf.load.i.i = load i8, ptr addrspace(3) %is_final5.i.i, align 1, !dbg !2728
  %or1213.i.i = shl nuw nsw i8 %3, 2, !dbg !2728
  %bf.set.i.i = or i8 %bf.load.i.i, %or1213.i.i, !dbg !2728
  store i8 %bf.set.i.i, ptr addrspace(3) %is_final5.i.i, align 1, !dbg !2728
  br label %__kmpc_omp_task_begin_if0.exit.i, !dbg !2729

__kmpc_omp_task_begin_if0.exit.i:                 ; preds = %if.then.i.i, %entry
  %entry1.i = getelementptr inbounds i8, ptr %task, i64 8, !dbg !2730
  %4 = load ptr, ptr %entry1.i, align 8, !dbg !2730, !tbaa !2571
  %call.i = tail call i32 %4(i32 noundef %thread, ptr noundef nonnull %task) #36, !dbg !2731
  %5 = load i32, ptr %add.ptr.i.i.i, align 16, !dbg !2732, !tbaa !2557
  %dec.i.i = add nsw i32 %5, -1, !dbg !2732
  store i32 %dec.i.i, ptr %add.ptr.i.i.i, align 16, !dbg !2732, !tbaa !2557
  %cmp.i9.i = icmp eq i32 %dec.i.i, 0, !dbg !2734
  br i1 %cmp.i9.i, label %if.then.i10.i, label %__kmpc_omp_task.exit, !dbg !2732

if.then.i10.i:                                    ; preds = %__kmpc_omp_task_begin_if0.exit.i
  %has_destructors.i.i = getelementptr inbounds i8, ptr %task, i64 -11, !dbg !2735
  %6 = load i8, ptr %has_destructors.i.i, align 1, !dbg !2735, !tbaa !2564, !range !818, !noundef !10
  %loadedv.i.i = trunc nuw i8 %6 to i1, !dbg !2735
  br i1 %loadedv.i.i, label %if.then1.i.i, label %if.end.i.i, !dbg !2736

if.then1.i.i:                                     ; preds = %if.then.i10.i
  %destroy_privates.i.i = getelementptr inbounds i8, ptr %task, i64 24
  %7 = load ptr, ptr %destroy_privates.i.i, align 8, !dbg !2737, !tbaa !2597
  %call2.i.i = tail call i32 %7(i32 noundef %thread, ptr noundef nonnull %task) #36, !dbg !2738
  br label %if.end.i.i, !dbg !2738

if.end.i.i:                                       ; preds = %if.then1.i.i, %if.then.i10.i
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2739
  %idxprom.i11.i = zext nneg i32 %8 to i64, !dbg !2741
  %arrayidx.i12.i = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom.i11.i, !dbg !2741
  %parent_settings.i13.i = getelementptr inbounds i8, ptr %task, i64 -8, !dbg !2742
  %9 = load i64, ptr %parent_settings.i13.i, align 8, !dbg !2742
  store i64 %9, ptr addrspace(3) %arrayidx.i12.i, align 8, !dbg !2742
  tail call void @free(ptr noundef nonnull %add.ptr.i.i.i) #36, !dbg !2743
  br label %__kmpc_omp_task.exit, !dbg !2744

__kmpc_omp_task.exit:                             ; preds = %__kmpc_omp_task_begin_if0.exit.i, %if.end.i.i
  ret i32 0, !dbg !2745
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_omp_wait_deps() local_unnamed_addr #6 !dbg !2746 {
entry:
  ret void, !dbg !2747
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_omp_taskwait_deps_51() local_unnamed_addr #6 !dbg !2748 {
entry:
  ret void, !dbg !2749
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_taskgroup() local_unnamed_addr #6 !dbg !2750 {
entry:
  ret void, !dbg !2751
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_end_taskgroup() local_unnamed_addr #6 !dbg !2752 {
entry:
  ret void, !dbg !2753
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @__kmpc_omp_taskwait() local_unnamed_addr #6 !dbg !2754 {
entry:
  ret i32 0, !dbg !2755
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @__kmpc_omp_taskyield() local_unnamed_addr #6 !dbg !2756 {
entry:
  ret i32 0, !dbg !2757
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef ptr @__kmpc_taskred_init(i32 noundef %thread, i32 noundef %item_count, ptr noundef readnone returned %items) local_unnamed_addr #6 !dbg !2758 {
entry:
  ret ptr %items, !dbg !2759
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef ptr @__kmpc_task_reduction_get_th_data(i32 noundef %thread, ptr nocapture noundef readnone %reduction, ptr noundef readnone returned %item) local_unnamed_addr #6 !dbg !2760 {
entry:
  ret ptr %item, !dbg !2761
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__kmpc_task_reduction_modifier_fini() local_unnamed_addr #6 !dbg !2762 {
entry:
  ret void, !dbg !2763
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef ptr @__kmpc_taskred_modifier_init(ptr nocapture noundef readnone %at, i32 noundef %thread, i32 noundef %is_worksharing, i32 noundef %item_count, ptr noundef readnone returned %items) local_unnamed_addr #6 !dbg !2764 {
entry:
  ret ptr %items, !dbg !2765
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 0, 1024) i32 @__kmpc_global_thread_num(ptr nocapture noundef readnone %at) local_unnamed_addr #8 !dbg !2766 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2768, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2771
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !2772

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2773, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2774
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !2775
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %3, %land.rhs.i.i ], [ 0, %entry ], !dbg !2776
  ret i32 %spec.select.i, !dbg !2777
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef range(i32 0, 1024) i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #6 !dbg !2778 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2779
  ret i32 %0, !dbg !2781
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef range(i32 1, 1025) i32 @__kmpc_get_hardware_num_threads_in_block() local_unnamed_addr #6 !dbg !2782 {
entry:
  %0 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !2783
  ret i32 %0, !dbg !2785
}

; Function Attrs: convergent mustprogress nofree nounwind optsize willreturn memory(none)
define dso_local i32 @__kmpc_get_warp_size() local_unnamed_addr #4 !dbg !2786 {
entry:
  %call.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2787
  ret i32 %call.i, !dbg !2789
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 0, 1024) i32 @omp_get_thread_num() local_unnamed_addr #8 !dbg !2790 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2791, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2794
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_number.exit, !dbg !2795

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2796, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2797
  %3 = select i1 %cmp1.i.i, i32 %1, i32 0, !dbg !2798
  br label %thread_number.exit

thread_number.exit:                               ; preds = %entry, %land.rhs.i.i
  %spec.select.i = phi i32 [ %3, %land.rhs.i.i ], [ 0, %entry ], !dbg !2799
  ret i32 %spec.select.i, !dbg !2800
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local i32 @omp_get_num_threads() local_unnamed_addr #8 !dbg !2801 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2802, !tbaa !103
  %cmp.i.i = icmp eq i32 %0, 1, !dbg !2805
  br i1 %cmp.i.i, label %land.rhs.i.i, label %thread_count.exit, !dbg !2806

land.rhs.i.i:                                     ; preds = %entry
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom.i.i = zext nneg i32 %1 to i64
  %arrayidx.i.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i.i
  %2 = load i32, ptr addrspace(3) %arrayidx.i.i, align 4, !dbg !2807, !tbaa !59
  %cmp1.i.i = icmp eq i32 %2, 0, !dbg !2808
  br label %thread_count.exit

thread_count.exit:                                ; preds = %entry, %land.rhs.i.i
  %3 = phi i1 [ false, %entry ], [ %cmp1.i.i, %land.rhs.i.i ], !dbg !2809
  %4 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2810
  %cond.i = select i1 %3, i32 %4, i32 1, !dbg !2810
  ret i32 %cond.i, !dbg !2811
}

; Function Attrs: convergent mustprogress nofree nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 -2147483646, -2147483648) i32 @omp_get_thread_limit() local_unnamed_addr #24 !dbg !2812 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !2813, !tbaa !101
  %tobool.not.i = icmp eq i32 %0, 0, !dbg !2815
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !2816
  br i1 %tobool.not.i, label %cond.false.i, label %thread_limit.exit, !dbg !2815

cond.false.i:                                     ; preds = %entry
  %call.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2817
  %cmp.i.i = icmp sgt i32 %1, %call.i.i.i, !dbg !2820
  br i1 %cmp.i.i, label %cond.true.i.i, label %thread_limit.exit, !dbg !2821

cond.true.i.i:                                    ; preds = %cond.false.i
  %call.i4.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2822
  %2 = icmp sgt i32 %1, %call.i4.i.i, !dbg !2824
  br i1 %2, label %cond.true2.i, label %thread_limit.exit, !dbg !2825

cond.true2.i:                                     ; preds = %cond.true.i.i
  %call.i.i7.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2826
  %cmp.i8.i = icmp sgt i32 %1, %call.i.i7.i, !dbg !2829
  br i1 %cmp.i8.i, label %cond.true.i10.i, label %thread_limit.exit, !dbg !2830

cond.true.i10.i:                                  ; preds = %cond.true2.i
  %call.i4.i11.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2831
  %sub.i12.i = sub nsw i32 %1, %call.i4.i11.i, !dbg !2833
  br label %thread_limit.exit, !dbg !2830

thread_limit.exit:                                ; preds = %entry, %cond.false.i, %cond.true.i.i, %cond.true2.i, %cond.true.i10.i
  %cond6.i = phi i32 [ 1, %cond.true.i.i ], [ %sub.i12.i, %cond.true.i10.i ], [ 0, %cond.true2.i ], [ 1, %cond.false.i ], [ %1, %entry ], !dbg !2815
  ret i32 %cond6.i, !dbg !2834
}

; Function Attrs: convergent mustprogress nofree nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 -2147483646, -2147483648) i32 @omp_get_num_procs() local_unnamed_addr #24 !dbg !2835 {
entry:
  %0 = load i32, ptr addrspace(3) @team, align 8, !dbg !2836, !tbaa !101
  %tobool.not.i = icmp eq i32 %0, 0, !dbg !2838
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !2839
  br i1 %tobool.not.i, label %cond.false.i, label %thread_limit.exit, !dbg !2838

cond.false.i:                                     ; preds = %entry
  %call.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2840
  %cmp.i.i = icmp sgt i32 %1, %call.i.i.i, !dbg !2843
  br i1 %cmp.i.i, label %cond.true.i.i, label %thread_limit.exit, !dbg !2844

cond.true.i.i:                                    ; preds = %cond.false.i
  %call.i4.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2845
  %2 = icmp sgt i32 %1, %call.i4.i.i, !dbg !2847
  br i1 %2, label %cond.true2.i, label %thread_limit.exit, !dbg !2848

cond.true2.i:                                     ; preds = %cond.true.i.i
  %call.i.i7.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2849
  %cmp.i8.i = icmp sgt i32 %1, %call.i.i7.i, !dbg !2852
  br i1 %cmp.i8.i, label %cond.true.i10.i, label %thread_limit.exit, !dbg !2853

cond.true.i10.i:                                  ; preds = %cond.true2.i
  %call.i4.i11.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2854
  %sub.i12.i = sub nsw i32 %1, %call.i4.i11.i, !dbg !2856
  br label %thread_limit.exit, !dbg !2853

thread_limit.exit:                                ; preds = %entry, %cond.false.i, %cond.true.i.i, %cond.true2.i, %cond.true.i10.i
  %cond6.i = phi i32 [ 1, %cond.true.i.i ], [ %sub.i12.i, %cond.true.i10.i ], [ 0, %cond.true2.i ], [ 1, %cond.false.i ], [ %1, %entry ], !dbg !2838
  ret i32 %cond6.i, !dbg !2857
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef range(i32 0, 2147483647) i32 @omp_get_team_num() local_unnamed_addr #6 !dbg !2858 {
entry:
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !2859
  ret i32 %0, !dbg !2861
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef range(i32 1, -2147483648) i32 @omp_get_num_teams() local_unnamed_addr #6 !dbg !2862 {
entry:
  %0 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !2863
  ret i32 %0, !dbg !2865
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(write, argmem: none, inaccessiblemem: none)
define dso_local void @omp_set_num_threads(i32 noundef %count) local_unnamed_addr #25 !dbg !2866 {
entry:
  %cond = tail call i32 @llvm.smin.i32(i32 %count, i32 32767), !dbg !2867
  %cond5 = tail call i32 @llvm.smax.i32(i32 %cond, i32 0), !dbg !2867
  %conv = trunc nuw nsw i32 %cond5 to i16, !dbg !2867
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2868
  %idxprom = zext nneg i32 %0 to i64, !dbg !2870
  %thread_count = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, i32 1, !dbg !2871
  store i16 %conv, ptr addrspace(3) %thread_count, align 4, !dbg !2872, !tbaa !2873
  ret void, !dbg !2874
}

; Function Attrs: convergent mustprogress nofree nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 -2147483646, -2147483648) i32 @omp_get_max_threads() local_unnamed_addr #24 !dbg !2875 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2876
  %idxprom = zext nneg i32 %0 to i64, !dbg !2878
  %thread_count = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, i32 1, !dbg !2879
  %1 = load i16, ptr addrspace(3) %thread_count, align 4, !dbg !2879, !tbaa !2873
  %conv = zext i16 %1 to i32, !dbg !2878
  %tobool.not = icmp eq i16 %1, 0, !dbg !2878
  br i1 %tobool.not, label %cond.false, label %cond.end, !dbg !2878

cond.false:                                       ; preds = %entry
  %2 = load i32, ptr addrspace(3) @team, align 8, !dbg !2880, !tbaa !101
  %tobool.not.i = icmp eq i32 %2, 0, !dbg !2882
  %3 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !2883
  br i1 %tobool.not.i, label %cond.false.i, label %cond.end, !dbg !2882

cond.false.i:                                     ; preds = %cond.false
  %call.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2884
  %cmp.i.i = icmp sgt i32 %3, %call.i.i.i, !dbg !2887
  br i1 %cmp.i.i, label %cond.true.i.i, label %cond.end, !dbg !2888

cond.true.i.i:                                    ; preds = %cond.false.i
  %call.i4.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2889
  %4 = icmp sgt i32 %3, %call.i4.i.i, !dbg !2891
  br i1 %4, label %cond.true2.i, label %cond.end, !dbg !2892

cond.true2.i:                                     ; preds = %cond.true.i.i
  %call.i.i7.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2893
  %cmp.i8.i = icmp sgt i32 %3, %call.i.i7.i, !dbg !2896
  br i1 %cmp.i8.i, label %cond.true.i10.i, label %cond.end, !dbg !2897

cond.true.i10.i:                                  ; preds = %cond.true2.i
  %call.i4.i11.i = tail call i32 @__wavesan_wave_size() #35, !dbg !2898
  %sub.i12.i = sub nsw i32 %3, %call.i4.i11.i, !dbg !2900
  br label %cond.end, !dbg !2897

cond.end:                                         ; preds = %cond.true.i10.i, %cond.true2.i, %cond.true.i.i, %cond.false.i, %cond.false, %entry
  %cond = phi i32 [ %conv, %entry ], [ 1, %cond.true.i.i ], [ %sub.i12.i, %cond.true.i10.i ], [ 0, %cond.true2.i ], [ 1, %cond.false.i ], [ %3, %cond.false ], !dbg !2878
  ret i32 %cond, !dbg !2901
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none)
define dso_local void @omp_set_max_active_levels(i32 noundef %level_count) local_unnamed_addr #18 !dbg !2902 {
entry:
  %cmp = icmp eq i32 %level_count, 0, !dbg !2903
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2904
  %idxprom = zext nneg i32 %0 to i64, !dbg !2906
  %forbids_active_regions = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, i32 3, !dbg !2907
  %bf.load = load i8, ptr addrspace(3) %forbids_active_regions, align 1, !dbg !2908
  %bf.shl = select i1 %cmp, i8 2, i8 0, !dbg !2908
  %bf.clear = and i8 %bf.load, -3, !dbg !2908
  %bf.set = or disjoint i8 %bf.clear, %bf.shl, !dbg !2908
  store i8 %bf.set, ptr addrspace(3) %forbids_active_regions, align 1, !dbg !2908
  ret void, !dbg !2909
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 0, 2) i32 @omp_get_max_active_levels() local_unnamed_addr #8 !dbg !2910 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2911
  %idxprom = zext nneg i32 %0 to i64, !dbg !2913
  %forbids_active_regions = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, i32 3, !dbg !2914
  %bf.load = load i8, ptr addrspace(3) %forbids_active_regions, align 1, !dbg !2914
  %1 = and i8 %bf.load, 2, !dbg !2914
  %bf.cast.not = icmp eq i8 %1, 0, !dbg !2914
  %lnot.ext = zext i1 %bf.cast.not to i32, !dbg !2915
  ret i32 %lnot.ext, !dbg !2916
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 0, 2) i32 @omp_in_final() local_unnamed_addr #8 !dbg !2917 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2918
  %idxprom = zext nneg i32 %0 to i64, !dbg !2920
  %is_final = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, i32 3, !dbg !2921
  %bf.load = load i8, ptr addrspace(3) %is_final, align 1, !dbg !2921
  %1 = lshr i8 %bf.load, 2, !dbg !2920
  %.lobit = and i8 %1, 1, !dbg !2920
  %conv = zext nneg i8 %.lobit to i32, !dbg !2920
  ret i32 %conv, !dbg !2922
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local i32 @omp_get_level() local_unnamed_addr #8 !dbg !2923 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2924, !tbaa !103
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2925
  %idxprom = zext nneg i32 %1 to i64, !dbg !2927
  %arrayidx = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom, !dbg !2927
  %2 = load i32, ptr addrspace(3) %arrayidx, align 4, !dbg !2927, !tbaa !59
  %add = add nsw i32 %2, %0, !dbg !2928
  ret i32 %add, !dbg !2929
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 0, 2) i32 @omp_get_active_level() local_unnamed_addr #8 !dbg !2930 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2931, !tbaa !103
  %cmp = icmp eq i32 %0, 1, !dbg !2932
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2933
  %cmp1 = icmp sgt i32 %1, 1, !dbg !2933
  %2 = select i1 %cmp, i1 %cmp1, i1 false, !dbg !2933
  %land.ext = zext i1 %2 to i32, !dbg !2933
  ret i32 %land.ext, !dbg !2934
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 0, 2) i32 @omp_in_parallel() local_unnamed_addr #8 !dbg !2935 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2936, !tbaa !103
  %cmp.i = icmp eq i32 %0, 1, !dbg !2938
  %1 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2939
  %cmp1.i = icmp sgt i32 %1, 1, !dbg !2939
  %2 = select i1 %cmp.i, i1 %cmp1.i, i1 false, !dbg !2939
  %land.ext.i = zext i1 %2 to i32, !dbg !2939
  ret i32 %land.ext.i, !dbg !2940
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local zeroext i16 @__kmpc_parallel_level(ptr nocapture noundef readnone %at, i32 noundef %thread) local_unnamed_addr #8 !dbg !2941 {
entry:
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2942, !tbaa !103
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2944
  %idxprom.i = zext nneg i32 %1 to i64, !dbg !2946
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i, !dbg !2946
  %2 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !2946, !tbaa !59
  %add.i = add nsw i32 %2, %0, !dbg !2947
  %conv = trunc i32 %add.i to i16, !dbg !2948
  ret i16 %conv, !dbg !2949
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i32 -1, 1024) i32 @omp_get_ancestor_thread_num(i32 noundef %level) local_unnamed_addr #8 !dbg !2950 {
entry:
  %cmp = icmp slt i32 %level, 0, !dbg !2951
  br i1 %cmp, label %cond.end7, label %lor.lhs.false, !dbg !2952

lor.lhs.false:                                    ; preds = %entry
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2953
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2955
  %idxprom.i = zext nneg i32 %1 to i64, !dbg !2957
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i, !dbg !2957
  %2 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !2957, !tbaa !59
  %add.i = add nsw i32 %2, %0, !dbg !2958
  %cmp1 = icmp slt i32 %add.i, %level, !dbg !2959
  br i1 %cmp1, label %cond.end7, label %cond.false, !dbg !2960

cond.false:                                       ; preds = %lor.lhs.false
  %cmp2 = icmp eq i32 %level, 1, !dbg !2961
  %cmp3 = icmp eq i32 %0, 1
  %or.cond = and i1 %cmp2, %cmp3, !dbg !2962
  %spec.select = select i1 %or.cond, i32 %1, i32 0, !dbg !2962
  br label %cond.end7, !dbg !2962

cond.end7:                                        ; preds = %cond.false, %entry, %lor.lhs.false
  %cond8 = phi i32 [ -1, %lor.lhs.false ], [ -1, %entry ], [ %spec.select, %cond.false ], !dbg !2960
  ret i32 %cond8, !dbg !2963
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local i32 @omp_get_team_size(i32 noundef %level) local_unnamed_addr #8 !dbg !2964 {
entry:
  %cmp = icmp slt i32 %level, 0, !dbg !2965
  br i1 %cmp, label %cond.end6, label %lor.lhs.false, !dbg !2966

lor.lhs.false:                                    ; preds = %entry
  %0 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 4), align 4, !dbg !2967
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !2969
  %idxprom.i = zext nneg i32 %1 to i64, !dbg !2971
  %arrayidx.i = getelementptr inbounds [1088 x i32], ptr addrspace(3) @serial_depth, i64 0, i64 %idxprom.i, !dbg !2971
  %2 = load i32, ptr addrspace(3) %arrayidx.i, align 4, !dbg !2971, !tbaa !59
  %add.i = add nsw i32 %2, %0, !dbg !2972
  %cmp1 = icmp slt i32 %add.i, %level, !dbg !2973
  br i1 %cmp1, label %cond.end6, label %cond.false, !dbg !2974

cond.false:                                       ; preds = %lor.lhs.false
  %cmp2 = icmp eq i32 %level, 1
  %cmp3 = icmp eq i32 %0, 1
  %or.cond = and i1 %cmp2, %cmp3
  %3 = load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 8), align 8, !dbg !2975
  %cond = select i1 %or.cond, i32 %3, i32 1, !dbg !2975
  br label %cond.end6, !dbg !2974

cond.end6:                                        ; preds = %entry, %lor.lhs.false, %cond.false
  %cond7 = phi i32 [ %cond, %cond.false ], [ -1, %lor.lhs.false ], [ -1, %entry ], !dbg !2974
  ret i32 %cond7, !dbg !2976
}

; Function Attrs: norecurse nounwind optsize memory(inaccessiblemem: readwrite)
define dso_local noundef double @omp_get_wtime() local_unnamed_addr #26 !dbg !2977 {
entry:
  %0 = tail call noundef i64 @llvm.nvvm.read.ptx.sreg.globaltimer(), !dbg !2978
  %conv = uitofp i64 %0 to double, !dbg !2981
  %mul = fmul double %conv, 1.000000e-09, !dbg !2982
  ret double %mul, !dbg !2983
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef double @omp_get_wtick() local_unnamed_addr #6 !dbg !2984 {
entry:
  ret double 1.000000e-09, !dbg !2985
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_device_from_uid(ptr nocapture noundef readnone %uid) local_unnamed_addr #6 !dbg !2986 {
entry:
  ret i32 -2, !dbg !2987
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noalias noundef ptr @omp_get_uid_from_device(i32 noundef %device) local_unnamed_addr #6 !dbg !2988 {
entry:
  ret ptr null, !dbg !2989
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_is_initial_device() local_unnamed_addr #6 !dbg !2990 {
entry:
  ret i32 0, !dbg !2991
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_num_devices() local_unnamed_addr #6 !dbg !2992 {
entry:
  ret i32 1, !dbg !2993
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_device_num() local_unnamed_addr #6 !dbg !2994 {
entry:
  ret i32 0, !dbg !2995
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_default_device() local_unnamed_addr #6 !dbg !2996 {
entry:
  ret i32 0, !dbg !2997
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_initial_device() local_unnamed_addr #6 !dbg !2998 {
entry:
  ret i32 1, !dbg !2999
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_dynamic() local_unnamed_addr #6 !dbg !3000 {
entry:
  ret i32 0, !dbg !3001
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_nested() local_unnamed_addr #6 !dbg !3002 {
entry:
  ret i32 0, !dbg !3003
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_cancellation() local_unnamed_addr #6 !dbg !3004 {
entry:
  ret i32 0, !dbg !3005
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_supported_active_levels() local_unnamed_addr #6 !dbg !3006 {
entry:
  ret i32 1, !dbg !3007
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_proc_bind() local_unnamed_addr #6 !dbg !3008 {
entry:
  ret i32 0, !dbg !3009
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_num_places() local_unnamed_addr #6 !dbg !3010 {
entry:
  ret i32 0, !dbg !3011
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_place_num() local_unnamed_addr #6 !dbg !3012 {
entry:
  ret i32 -1, !dbg !3013
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_place_num_procs() local_unnamed_addr #6 !dbg !3014 {
entry:
  ret i32 0, !dbg !3015
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_partition_num_places() local_unnamed_addr #6 !dbg !3016 {
entry:
  ret i32 0, !dbg !3017
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @omp_get_max_task_priority() local_unnamed_addr #6 !dbg !3018 {
entry:
  ret i32 0, !dbg !3019
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @omp_set_default_device() local_unnamed_addr #6 !dbg !3020 {
entry:
  ret void, !dbg !3021
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @omp_set_dynamic() local_unnamed_addr #6 !dbg !3022 {
entry:
  ret void, !dbg !3023
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @omp_set_nested() local_unnamed_addr #6 !dbg !3024 {
entry:
  ret void, !dbg !3025
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @omp_get_place_proc_ids() local_unnamed_addr #6 !dbg !3026 {
entry:
  ret void, !dbg !3027
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @omp_get_partition_place_nums() local_unnamed_addr #6 !dbg !3028 {
entry:
  ret void, !dbg !3029
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local void @__assert_assume(i1 noundef zeroext %condition) local_unnamed_addr #6 !dbg !3030 {
entry:
  ret void, !dbg !3031
}

; Function Attrs: convergent nounwind optsize
define dso_local i32 @__llvm_omp_vprintf(ptr noundef %format, ptr noundef %arguments, i32 noundef %size) local_unnamed_addr #3 !dbg !3032 {
entry:
  %call = tail call i32 @vprintf(ptr noundef %format, ptr noundef %arguments) #36, !dbg !3033
  ret i32 %call, !dbg !3034
}

; Function Attrs: convergent optsize
declare dso_local i32 @vprintf(ptr noundef, ptr noundef) local_unnamed_addr #9

; Function Attrs: convergent nounwind optsize
define dso_local ptr @__kmpc_alloc_shared(i64 noundef %size) local_unnamed_addr #3 !dbg !3035 {
entry:
  %call = tail call ptr @malloc(i64 noundef %size) #36, !dbg !3037
  ret ptr %call, !dbg !3038
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_free_shared(ptr noundef %variable, i64 noundef %size) local_unnamed_addr #3 !dbg !3039 {
entry:
  tail call void @free(ptr noundef %variable) #36, !dbg !3040
  ret void, !dbg !3041
}

; Function Attrs: convergent nounwind optsize
define dso_local noundef i64 @omp_init_allocator(i64 noundef %memory_space, i32 noundef %trait_count, ptr noundef readonly %traits) local_unnamed_addr #3 !dbg !3042 {
entry:
  %call = tail call ptr @malloc(i64 noundef 40) #36, !dbg !3043
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %call, i8 0, i64 16, i1 false), !dbg !3044
  %.compoundliteral.sroa.2.0..sroa_idx = getelementptr inbounds i8, ptr %call, i64 16, !dbg !3044
  store i64 11, ptr %.compoundliteral.sroa.2.0..sroa_idx, align 8, !dbg !3044, !tbaa !3045
  %.compoundliteral.sroa.3.0..sroa_idx = getelementptr inbounds i8, ptr %call, i64 24, !dbg !3044
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %.compoundliteral.sroa.3.0..sroa_idx, i8 0, i64 16, i1 false), !dbg !3044
  %idx.ext = sext i32 %trait_count to i64
  %add.ptr = getelementptr inbounds %struct.trait, ptr %traits, i64 %idx.ext
  %cmp26 = icmp sgt i32 %trait_count, 0, !dbg !3047
  br i1 %cmp26, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !3048

for.body.lr.ph:                                   ; preds = %entry
  %pool_size6 = getelementptr inbounds i8, ptr %call, i64 8
  br label %for.body, !dbg !3048

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %0 = ptrtoint ptr %call to i64, !dbg !3049
  ret i64 %0, !dbg !3050

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %trait.027 = phi ptr [ %traits, %for.body.lr.ph ], [ %incdec.ptr, %for.inc ]
  %value = getelementptr inbounds i8, ptr %trait.027, i64 8, !dbg !3051
  %1 = load i64, ptr %value, align 8, !dbg !3051, !tbaa !3052
  %cmp1 = icmp eq i64 %1, -1, !dbg !3054
  br i1 %cmp1, label %for.inc, label %if.end, !dbg !3055

if.end:                                           ; preds = %for.body
  %2 = load i32, ptr %trait.027, align 8, !dbg !3056, !tbaa !3057
  switch i32 %2, label %for.inc [
    i32 2, label %for.inc.sink.split
    i32 4, label %sw.bb4
    i32 5, label %sw.bb7
    i32 6, label %sw.bb10
  ], !dbg !3058

sw.bb4:                                           ; preds = %if.end
  br label %for.inc.sink.split, !dbg !3059

sw.bb7:                                           ; preds = %if.end
  br label %for.inc.sink.split, !dbg !3060

sw.bb10:                                          ; preds = %if.end
  br label %for.inc.sink.split, !dbg !3061

for.inc.sink.split:                               ; preds = %if.end, %sw.bb10, %sw.bb7, %sw.bb4
  %call.sink = phi ptr [ %pool_size6, %sw.bb4 ], [ %.compoundliteral.sroa.2.0..sroa_idx, %sw.bb7 ], [ %.compoundliteral.sroa.3.0..sroa_idx, %sw.bb10 ], [ %call, %if.end ]
  store i64 %1, ptr %call.sink, align 8, !dbg !3062, !tbaa !91
  br label %for.inc, !dbg !3063

for.inc:                                          ; preds = %for.inc.sink.split, %if.end, %for.body
  %incdec.ptr = getelementptr inbounds i8, ptr %trait.027, i64 16, !dbg !3063
  %cmp = icmp ult ptr %incdec.ptr, %add.ptr, !dbg !3047
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !3048, !llvm.loop !3064
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #27

; Function Attrs: convergent nounwind optsize
define dso_local void @omp_destroy_allocator(i64 noundef %handle) local_unnamed_addr #3 !dbg !3066 {
entry:
  %cmp = icmp ugt i64 %handle, 1024, !dbg !3067
  br i1 %cmp, label %if.then, label %if.end, !dbg !3068

if.then:                                          ; preds = %entry
  %0 = inttoptr i64 %handle to ptr
  tail call void @free(ptr noundef nonnull %0) #36, !dbg !3069
  br label %if.end, !dbg !3069

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !3070
}

; Function Attrs: convergent nounwind optsize
define dso_local ptr @omp_alloc(i64 noundef %size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3071 {
entry:
  %cmp.i = icmp eq i64 %size, 0, !dbg !3072
  br i1 %cmp.i, label %allocate_memory.exit, label %while.cond.i, !dbg !3075

while.cond.i:                                     ; preds = %entry, %cleanup.i
  %handle.addr.0.i = phi i64 [ %handle.addr.1.i, %cleanup.i ], [ %handle, %entry ]
  %retval.0.i = phi ptr [ %retval.1.i, %cleanup.i ], [ undef, %entry ]
  %cmp1.i = icmp ugt i64 %handle.addr.0.i, 1024, !dbg !3076
  br i1 %cmp1.i, label %while.body.i, label %while.end.i, !dbg !3077

while.body.i:                                     ; preds = %while.cond.i
  %0 = inttoptr i64 %handle.addr.0.i to ptr, !dbg !3078
  %pool_size.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !3079
  %1 = load i64, ptr %pool_size.i, align 8, !dbg !3079, !tbaa !3080
  %cmp2.i = icmp eq i64 %1, 0, !dbg !3082
  br i1 %cmp2.i, label %cleanup.i, label %if.end4.i, !dbg !3083

if.end4.i:                                        ; preds = %while.body.i
  %used_size1.i.i = getelementptr inbounds i8, ptr %0, i64 32, !dbg !3084
  %2 = atomicrmw add ptr %used_size1.i.i, i64 %size monotonic, align 8, !dbg !3087
  %cmp.not.i.i = icmp uge i64 %1, %size, !dbg !3088
  %sub.i.i = sub i64 %1, %size
  %cmp3.not.i.i = icmp ule i64 %2, %sub.i.i
  %or.cond.not.i.i = select i1 %cmp.not.i.i, i1 %cmp3.not.i.i, i1 false, !dbg !3089
  br i1 %or.cond.not.i.i, label %while.cond.i.i, label %if.end.i.i, !dbg !3089

if.end.i.i:                                       ; preds = %if.end4.i
  %3 = atomicrmw sub ptr %used_size1.i.i, i64 %size monotonic, align 8, !dbg !3090
  %fallback.i = getelementptr inbounds i8, ptr %0, i64 16, !dbg !3091
  %4 = load i64, ptr %fallback.i, align 8, !dbg !3091, !tbaa !3092
  switch i64 %4, label %cond.end.i [
    i64 12, label %cleanup.i
    i64 13, label %if.then13.i
    i64 14, label %cond.true.i
  ], !dbg !3093

while.cond.i.i:                                   ; preds = %if.end4.i, %while.body.i.i
  %offset.0.i.i = phi i64 [ %mul.i.i, %while.body.i.i ], [ 32, %if.end4.i ], !dbg !3094
  %cmp.i.i = icmp eq i64 %offset.0.i.i, 0, !dbg !3097
  br i1 %cmp.i.i, label %while.body.i.i, label %lor.rhs.i.i, !dbg !3098

lor.rhs.i.i:                                      ; preds = %while.cond.i.i
  %5 = load i64, ptr %0, align 8, !dbg !3099, !tbaa !3100
  %cmp2.i.i = icmp ult i64 %offset.0.i.i, %5, !dbg !3101
  br i1 %cmp2.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3102

while.body.i.i:                                   ; preds = %lor.rhs.i.i, %while.cond.i.i
  %mul.i.i = shl i64 %offset.0.i.i, 1, !dbg !3103
  br label %while.cond.i.i, !dbg !3102, !llvm.loop !3104

while.end.i.i:                                    ; preds = %lor.rhs.i.i
  %cmp3.i.i = icmp ugt i64 %offset.0.i.i, 1073741823, !dbg !3106
  br i1 %cmp3.i.i, label %if.then.i.i, label %if.end.i28.i, !dbg !3107

if.then.i.i:                                      ; preds = %while.end.i.i
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str5) #37, !dbg !3108
  unreachable, !dbg !3108

if.end.i28.i:                                     ; preds = %while.end.i.i
  %add.i.i = add i64 %offset.0.i.i, %size, !dbg !3109
  %call.i.i = tail call ptr @malloc(i64 noundef %add.i.i) #36, !dbg !3110
  %tobool.not.i.i = icmp eq ptr %call.i.i, null, !dbg !3111
  br i1 %tobool.not.i.i, label %cleanup.i, label %if.end5.i.i, !dbg !3112

if.end5.i.i:                                      ; preds = %if.end.i28.i
  %add.ptr.i.i = getelementptr inbounds i8, ptr %call.i.i, i64 %offset.0.i.i
  %6 = ptrtoint ptr %add.ptr.i.i to i64
  %rem.i.i.i = and i64 %6, 1073741823
  %tobool.not.i.i.i = icmp eq i64 %rem.i.i.i, 0
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i, i64 -32
  %cond.i.i.i = select i1 %tobool.not.i.i.i, ptr null, ptr %add.ptr.i.i.i
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 16
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 8
  store ptr %call.i.i, ptr %cond.i.i.i, align 16, !dbg !3113, !tbaa !53
  store ptr %0, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i, align 8, !dbg !3113, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i, align 16, !dbg !3113, !tbaa !744
  br label %cleanup.i, !dbg !3114

if.then13.i:                                      ; preds = %if.end.i.i
  tail call void @__wavesan_abort(ptr noundef nonnull @.str4) #37, !dbg !3115
  unreachable, !dbg !3115

cond.true.i:                                      ; preds = %if.end.i.i
  %fallback_allocator.i = getelementptr inbounds i8, ptr %0, i64 24, !dbg !3116
  %7 = load i64, ptr %fallback_allocator.i, align 8, !dbg !3116, !tbaa !3117
  br label %cleanup.i, !dbg !3118

cond.end.i:                                       ; preds = %if.end.i.i
  br label %cleanup.i, !dbg !3119

cleanup.i:                                        ; preds = %cond.end.i, %cond.true.i, %if.end5.i.i, %if.end.i28.i, %if.end.i.i, %while.body.i
  %handle.addr.1.i = phi i64 [ %handle.addr.0.i, %while.body.i ], [ %handle.addr.0.i, %if.end.i.i ], [ %7, %cond.true.i ], [ 0, %cond.end.i ], [ %handle.addr.0.i, %if.end.i28.i ], [ %handle.addr.0.i, %if.end5.i.i ]
  %retval.1.i = phi ptr [ %retval.0.i, %while.body.i ], [ null, %if.end.i.i ], [ %retval.0.i, %cond.true.i ], [ %retval.0.i, %cond.end.i ], [ null, %if.end.i28.i ], [ %add.ptr.i.i, %if.end5.i.i ]
  %cleanup.dest.slot.0.i = phi i32 [ 3, %while.body.i ], [ 1, %if.end.i.i ], [ 0, %cond.true.i ], [ 0, %cond.end.i ], [ 1, %if.end.i28.i ], [ 1, %if.end5.i.i ]
  switch i32 %cleanup.dest.slot.0.i, label %unreachable.i [
    i32 0, label %while.cond.i
    i32 3, label %while.end.i
    i32 1, label %allocate_memory.exit
  ], !llvm.loop !3120

while.end.i:                                      ; preds = %cleanup.i, %while.cond.i
  %call17.i = tail call ptr @malloc(i64 noundef %size) #36, !dbg !3121
  br label %allocate_memory.exit, !dbg !3122

unreachable.i:                                    ; preds = %cleanup.i
  unreachable

allocate_memory.exit:                             ; preds = %cleanup.i, %entry, %while.end.i
  %retval.2.i = phi ptr [ %call17.i, %while.end.i ], [ null, %entry ], [ %retval.1.i, %cleanup.i ]
  ret ptr %retval.2.i, !dbg !3123
}

; Function Attrs: convergent nounwind optsize
define dso_local ptr @omp_aligned_alloc(i64 noundef %alignment, i64 noundef %size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3124 {
entry:
  %cmp.i = icmp eq i64 %size, 0, !dbg !3125
  br i1 %cmp.i, label %allocate_memory.exit, label %while.cond.i, !dbg !3127

while.cond.i:                                     ; preds = %entry, %cleanup.i
  %handle.addr.0.i = phi i64 [ %handle.addr.1.i, %cleanup.i ], [ %handle, %entry ]
  %retval.0.i = phi ptr [ %retval.1.i, %cleanup.i ], [ undef, %entry ]
  %cmp1.i = icmp ugt i64 %handle.addr.0.i, 1024, !dbg !3128
  br i1 %cmp1.i, label %while.body.i, label %while.end.i, !dbg !3129

while.body.i:                                     ; preds = %while.cond.i
  %0 = inttoptr i64 %handle.addr.0.i to ptr, !dbg !3130
  %pool_size.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !3131
  %1 = load i64, ptr %pool_size.i, align 8, !dbg !3131, !tbaa !3080
  %cmp2.i = icmp eq i64 %1, 0, !dbg !3132
  br i1 %cmp2.i, label %cleanup.i, label %if.end4.i, !dbg !3133

if.end4.i:                                        ; preds = %while.body.i
  %used_size1.i.i = getelementptr inbounds i8, ptr %0, i64 32, !dbg !3134
  %2 = atomicrmw add ptr %used_size1.i.i, i64 %size monotonic, align 8, !dbg !3136
  %cmp.not.i.i = icmp uge i64 %1, %size, !dbg !3137
  %sub.i.i = sub i64 %1, %size
  %cmp3.not.i.i = icmp ule i64 %2, %sub.i.i
  %or.cond.not.i.i = select i1 %cmp.not.i.i, i1 %cmp3.not.i.i, i1 false, !dbg !3138
  br i1 %or.cond.not.i.i, label %while.cond.i.i, label %if.end.i.i, !dbg !3138

if.end.i.i:                                       ; preds = %if.end4.i
  %3 = atomicrmw sub ptr %used_size1.i.i, i64 %size monotonic, align 8, !dbg !3139
  %fallback.i = getelementptr inbounds i8, ptr %0, i64 16, !dbg !3140
  %4 = load i64, ptr %fallback.i, align 8, !dbg !3140, !tbaa !3092
  switch i64 %4, label %cond.end.i [
    i64 12, label %cleanup.i
    i64 13, label %if.then13.i
    i64 14, label %cond.true.i
  ], !dbg !3141

while.cond.i.i:                                   ; preds = %if.end4.i, %while.body.i.i
  %offset.0.i.i = phi i64 [ %mul.i.i, %while.body.i.i ], [ 32, %if.end4.i ], !dbg !3142
  %cmp.i.i = icmp ult i64 %offset.0.i.i, %alignment, !dbg !3144
  br i1 %cmp.i.i, label %while.body.i.i, label %lor.rhs.i.i, !dbg !3145

lor.rhs.i.i:                                      ; preds = %while.cond.i.i
  %5 = load i64, ptr %0, align 8, !dbg !3146, !tbaa !3100
  %cmp2.i.i = icmp ult i64 %offset.0.i.i, %5, !dbg !3147
  br i1 %cmp2.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3148

while.body.i.i:                                   ; preds = %lor.rhs.i.i, %while.cond.i.i
  %mul.i.i = shl i64 %offset.0.i.i, 1, !dbg !3149
  br label %while.cond.i.i, !dbg !3148, !llvm.loop !3150

while.end.i.i:                                    ; preds = %lor.rhs.i.i
  %cmp3.i.i = icmp ugt i64 %offset.0.i.i, 1073741823, !dbg !3152
  br i1 %cmp3.i.i, label %if.then.i.i, label %if.end.i28.i, !dbg !3153

if.then.i.i:                                      ; preds = %while.end.i.i
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str5) #37, !dbg !3154
  unreachable, !dbg !3154

if.end.i28.i:                                     ; preds = %while.end.i.i
  %add.i.i = add i64 %offset.0.i.i, %size, !dbg !3155
  %call.i.i = tail call ptr @malloc(i64 noundef %add.i.i) #36, !dbg !3156
  %tobool.not.i.i = icmp eq ptr %call.i.i, null, !dbg !3157
  br i1 %tobool.not.i.i, label %cleanup.i, label %if.end5.i.i, !dbg !3158

if.end5.i.i:                                      ; preds = %if.end.i28.i
  %add.ptr.i.i = getelementptr inbounds i8, ptr %call.i.i, i64 %offset.0.i.i
  %6 = ptrtoint ptr %add.ptr.i.i to i64
  %rem.i.i.i = and i64 %6, 1073741823
  %tobool.not.i.i.i = icmp eq i64 %rem.i.i.i, 0
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i, i64 -32
  %cond.i.i.i = select i1 %tobool.not.i.i.i, ptr null, ptr %add.ptr.i.i.i
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 16
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 8
  store ptr %call.i.i, ptr %cond.i.i.i, align 16, !dbg !3159, !tbaa !53
  store ptr %0, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i, align 8, !dbg !3159, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i, align 16, !dbg !3159, !tbaa !744
  br label %cleanup.i, !dbg !3160

if.then13.i:                                      ; preds = %if.end.i.i
  tail call void @__wavesan_abort(ptr noundef nonnull @.str4) #37, !dbg !3161
  unreachable, !dbg !3161

cond.true.i:                                      ; preds = %if.end.i.i
  %fallback_allocator.i = getelementptr inbounds i8, ptr %0, i64 24, !dbg !3162
  %7 = load i64, ptr %fallback_allocator.i, align 8, !dbg !3162, !tbaa !3117
  br label %cleanup.i, !dbg !3163

cond.end.i:                                       ; preds = %if.end.i.i
  br label %cleanup.i, !dbg !3164

cleanup.i:                                        ; preds = %cond.end.i, %cond.true.i, %if.end5.i.i, %if.end.i28.i, %if.end.i.i, %while.body.i
  %handle.addr.1.i = phi i64 [ %handle.addr.0.i, %while.body.i ], [ %handle.addr.0.i, %if.end.i.i ], [ %7, %cond.true.i ], [ 0, %cond.end.i ], [ %handle.addr.0.i, %if.end.i28.i ], [ %handle.addr.0.i, %if.end5.i.i ]
  %retval.1.i = phi ptr [ %retval.0.i, %while.body.i ], [ null, %if.end.i.i ], [ %retval.0.i, %cond.true.i ], [ %retval.0.i, %cond.end.i ], [ null, %if.end.i28.i ], [ %add.ptr.i.i, %if.end5.i.i ]
  %cleanup.dest.slot.0.i = phi i32 [ 3, %while.body.i ], [ 1, %if.end.i.i ], [ 0, %cond.true.i ], [ 0, %cond.end.i ], [ 1, %if.end.i28.i ], [ 1, %if.end5.i.i ]
  switch i32 %cleanup.dest.slot.0.i, label %unreachable.i [
    i32 0, label %while.cond.i
    i32 3, label %while.end.i
    i32 1, label %allocate_memory.exit
  ], !llvm.loop !3165

while.end.i:                                      ; preds = %cleanup.i, %while.cond.i
  %call17.i = tail call ptr @malloc(i64 noundef %size) #36, !dbg !3166
  br label %allocate_memory.exit, !dbg !3167

unreachable.i:                                    ; preds = %cleanup.i
  unreachable

allocate_memory.exit:                             ; preds = %cleanup.i, %entry, %while.end.i
  %retval.2.i = phi ptr [ %call17.i, %while.end.i ], [ null, %entry ], [ %retval.1.i, %cleanup.i ]
  ret ptr %retval.2.i, !dbg !3168
}

; Function Attrs: convergent nounwind optsize
define dso_local ptr @omp_aligned_calloc(i64 noundef %alignment, i64 noundef %count, i64 noundef %element_size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3169 {
entry:
  %0 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %count, i64 %element_size), !dbg !3170
  %1 = extractvalue { i64, i1 } %0, 1, !dbg !3170
  %2 = extractvalue { i64, i1 } %0, 0, !dbg !3170
  %cmp.i = icmp eq i64 %2, 0
  %or.cond = or i1 %1, %cmp.i, !dbg !3170
  br i1 %or.cond, label %cond.end, label %while.cond.i, !dbg !3170

while.cond.i:                                     ; preds = %entry, %cleanup.i
  %handle.addr.0.i = phi i64 [ %handle.addr.1.i, %cleanup.i ], [ %handle, %entry ]
  %retval.0.i = phi ptr [ %retval.1.i, %cleanup.i ], [ undef, %entry ]
  %cmp1.i = icmp ugt i64 %handle.addr.0.i, 1024, !dbg !3171
  br i1 %cmp1.i, label %while.body.i, label %while.end.i, !dbg !3173

while.body.i:                                     ; preds = %while.cond.i
  %3 = inttoptr i64 %handle.addr.0.i to ptr, !dbg !3174
  %pool_size.i = getelementptr inbounds i8, ptr %3, i64 8, !dbg !3175
  %4 = load i64, ptr %pool_size.i, align 8, !dbg !3175, !tbaa !3080
  %cmp2.i = icmp eq i64 %4, 0, !dbg !3176
  br i1 %cmp2.i, label %cleanup.i, label %if.end4.i, !dbg !3177

if.end4.i:                                        ; preds = %while.body.i
  %used_size1.i.i = getelementptr inbounds i8, ptr %3, i64 32, !dbg !3178
  %5 = atomicrmw add ptr %used_size1.i.i, i64 %2 monotonic, align 8, !dbg !3180
  %cmp.not.i.i = icmp uge i64 %4, %2, !dbg !3181
  %sub.i.i = sub i64 %4, %2
  %cmp3.not.i.i = icmp ule i64 %5, %sub.i.i
  %or.cond.not.i.i = select i1 %cmp.not.i.i, i1 %cmp3.not.i.i, i1 false, !dbg !3182
  br i1 %or.cond.not.i.i, label %while.cond.i.i, label %if.end.i.i, !dbg !3182

if.end.i.i:                                       ; preds = %if.end4.i
  %6 = atomicrmw sub ptr %used_size1.i.i, i64 %2 monotonic, align 8, !dbg !3183
  %fallback.i = getelementptr inbounds i8, ptr %3, i64 16, !dbg !3184
  %7 = load i64, ptr %fallback.i, align 8, !dbg !3184, !tbaa !3092
  switch i64 %7, label %cond.end.i [
    i64 12, label %cleanup.i
    i64 13, label %if.then13.i
    i64 14, label %cond.true.i
  ], !dbg !3185

while.cond.i.i:                                   ; preds = %if.end4.i, %while.body.i.i
  %offset.0.i.i = phi i64 [ %mul.i.i, %while.body.i.i ], [ 32, %if.end4.i ], !dbg !3186
  %cmp.i.i = icmp ult i64 %offset.0.i.i, %alignment, !dbg !3188
  br i1 %cmp.i.i, label %while.body.i.i, label %lor.rhs.i.i, !dbg !3189

lor.rhs.i.i:                                      ; preds = %while.cond.i.i
  %8 = load i64, ptr %3, align 8, !dbg !3190, !tbaa !3100
  %cmp2.i.i = icmp ult i64 %offset.0.i.i, %8, !dbg !3191
  br i1 %cmp2.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3192

while.body.i.i:                                   ; preds = %lor.rhs.i.i, %while.cond.i.i
  %mul.i.i = shl i64 %offset.0.i.i, 1, !dbg !3193
  br label %while.cond.i.i, !dbg !3192, !llvm.loop !3194

while.end.i.i:                                    ; preds = %lor.rhs.i.i
  %cmp3.i.i = icmp ugt i64 %offset.0.i.i, 1073741823, !dbg !3196
  br i1 %cmp3.i.i, label %if.then.i.i, label %if.end.i28.i, !dbg !3197

if.then.i.i:                                      ; preds = %while.end.i.i
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str5) #37, !dbg !3198
  unreachable, !dbg !3198

if.end.i28.i:                                     ; preds = %while.end.i.i
  %add.i.i = add i64 %offset.0.i.i, %2, !dbg !3199
  %call.i.i = tail call ptr @malloc(i64 noundef %add.i.i) #36, !dbg !3200
  %tobool.not.i.i = icmp eq ptr %call.i.i, null, !dbg !3201
  br i1 %tobool.not.i.i, label %cleanup.i, label %if.end5.i.i, !dbg !3202

if.end5.i.i:                                      ; preds = %if.end.i28.i
  %add.ptr.i.i = getelementptr inbounds i8, ptr %call.i.i, i64 %offset.0.i.i
  %9 = ptrtoint ptr %add.ptr.i.i to i64
  %rem.i.i.i = and i64 %9, 1073741823
  %tobool.not.i.i.i = icmp eq i64 %rem.i.i.i, 0
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i, i64 -32
  %cond.i.i.i = select i1 %tobool.not.i.i.i, ptr null, ptr %add.ptr.i.i.i
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 16
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i = getelementptr inbounds i8, ptr %cond.i.i.i, i64 8
  store ptr %call.i.i, ptr %cond.i.i.i, align 16, !dbg !3203, !tbaa !53
  store ptr %3, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i, align 8, !dbg !3203, !tbaa !53
  store i64 %2, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i, align 16, !dbg !3203, !tbaa !744
  br label %cleanup.i, !dbg !3204

if.then13.i:                                      ; preds = %if.end.i.i
  tail call void @__wavesan_abort(ptr noundef nonnull @.str4) #37, !dbg !3205
  unreachable, !dbg !3205

cond.true.i:                                      ; preds = %if.end.i.i
  %fallback_allocator.i = getelementptr inbounds i8, ptr %3, i64 24, !dbg !3206
  %10 = load i64, ptr %fallback_allocator.i, align 8, !dbg !3206, !tbaa !3117
  br label %cleanup.i, !dbg !3207

cond.end.i:                                       ; preds = %if.end.i.i
  br label %cleanup.i, !dbg !3208

cleanup.i:                                        ; preds = %cond.end.i, %cond.true.i, %if.end5.i.i, %if.end.i28.i, %if.end.i.i, %while.body.i
  %handle.addr.1.i = phi i64 [ %handle.addr.0.i, %while.body.i ], [ %handle.addr.0.i, %if.end.i.i ], [ %10, %cond.true.i ], [ 0, %cond.end.i ], [ %handle.addr.0.i, %if.end.i28.i ], [ %handle.addr.0.i, %if.end5.i.i ]
  %retval.1.i = phi ptr [ %retval.0.i, %while.body.i ], [ null, %if.end.i.i ], [ %retval.0.i, %cond.true.i ], [ %retval.0.i, %cond.end.i ], [ null, %if.end.i28.i ], [ %add.ptr.i.i, %if.end5.i.i ]
  %cleanup.dest.slot.0.i = phi i32 [ 3, %while.body.i ], [ 1, %if.end.i.i ], [ 0, %cond.true.i ], [ 0, %cond.end.i ], [ 1, %if.end.i28.i ], [ 1, %if.end5.i.i ]
  switch i32 %cleanup.dest.slot.0.i, label %unreachable.i [
    i32 0, label %while.cond.i
    i32 3, label %while.end.i
    i32 1, label %cond.end
  ], !llvm.loop !3209

while.end.i:                                      ; preds = %cleanup.i, %while.cond.i
  %call17.i = tail call ptr @malloc(i64 noundef %2) #36, !dbg !3210
  br label %cond.end, !dbg !3211

unreachable.i:                                    ; preds = %cleanup.i
  unreachable

cond.end:                                         ; preds = %cleanup.i, %while.end.i, %entry
  %cond = phi ptr [ null, %entry ], [ %call17.i, %while.end.i ], [ %retval.1.i, %cleanup.i ], !dbg !3170
  %tobool.not = icmp eq ptr %cond, null, !dbg !3212
  br i1 %tobool.not, label %cond.end3, label %cond.true1, !dbg !3212

cond.true1:                                       ; preds = %cond.end
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %cond, i8 0, i64 %2, i1 false), !dbg !3213
  br label %cond.end3, !dbg !3212

cond.end3:                                        ; preds = %cond.end, %cond.true1
  ret ptr %cond, !dbg !3214
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #21

; Function Attrs: convergent nounwind optsize
define dso_local ptr @omp_calloc(i64 noundef %count, i64 noundef %element_size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3215 {
entry:
  %0 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %count, i64 %element_size), !dbg !3216
  %1 = extractvalue { i64, i1 } %0, 1, !dbg !3216
  %2 = extractvalue { i64, i1 } %0, 0, !dbg !3216
  %cmp.i.i = icmp eq i64 %2, 0
  %or.cond.i = or i1 %1, %cmp.i.i, !dbg !3216
  br i1 %or.cond.i, label %cond.end.i, label %while.cond.i.i, !dbg !3216

while.cond.i.i:                                   ; preds = %entry, %cleanup.i.i
  %handle.addr.0.i.i = phi i64 [ %handle.addr.1.i.i, %cleanup.i.i ], [ %handle, %entry ]
  %retval.0.i.i = phi ptr [ %retval.1.i.i, %cleanup.i.i ], [ undef, %entry ]
  %cmp1.i.i = icmp ugt i64 %handle.addr.0.i.i, 1024, !dbg !3218
  br i1 %cmp1.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3220

while.body.i.i:                                   ; preds = %while.cond.i.i
  %3 = inttoptr i64 %handle.addr.0.i.i to ptr, !dbg !3221
  %pool_size.i.i = getelementptr inbounds i8, ptr %3, i64 8, !dbg !3222
  %4 = load i64, ptr %pool_size.i.i, align 8, !dbg !3222, !tbaa !3080
  %cmp2.i.i = icmp eq i64 %4, 0, !dbg !3223
  br i1 %cmp2.i.i, label %cleanup.i.i, label %if.end4.i.i, !dbg !3224

if.end4.i.i:                                      ; preds = %while.body.i.i
  %used_size1.i.i.i = getelementptr inbounds i8, ptr %3, i64 32, !dbg !3225
  %5 = atomicrmw add ptr %used_size1.i.i.i, i64 %2 monotonic, align 8, !dbg !3227
  %cmp.not.i.i.i = icmp uge i64 %4, %2, !dbg !3228
  %sub.i.i.i = sub i64 %4, %2
  %cmp3.not.i.i.i = icmp ule i64 %5, %sub.i.i.i
  %or.cond.not.i.i.i = select i1 %cmp.not.i.i.i, i1 %cmp3.not.i.i.i, i1 false, !dbg !3229
  br i1 %or.cond.not.i.i.i, label %while.cond.i.i.i, label %if.end.i.i.i, !dbg !3229

if.end.i.i.i:                                     ; preds = %if.end4.i.i
  %6 = atomicrmw sub ptr %used_size1.i.i.i, i64 %2 monotonic, align 8, !dbg !3230
  %fallback.i.i = getelementptr inbounds i8, ptr %3, i64 16, !dbg !3231
  %7 = load i64, ptr %fallback.i.i, align 8, !dbg !3231, !tbaa !3092
  switch i64 %7, label %cond.end.i.i [
    i64 12, label %cleanup.i.i
    i64 13, label %if.then13.i.i
    i64 14, label %cond.true.i.i
  ], !dbg !3232

while.cond.i.i.i:                                 ; preds = %if.end4.i.i, %while.body.i.i.i
  %offset.0.i.i.i = phi i64 [ %mul.i.i.i, %while.body.i.i.i ], [ 32, %if.end4.i.i ], !dbg !3233
  %cmp.i.i.i = icmp eq i64 %offset.0.i.i.i, 0, !dbg !3235
  br i1 %cmp.i.i.i, label %while.body.i.i.i, label %lor.rhs.i.i.i, !dbg !3236

lor.rhs.i.i.i:                                    ; preds = %while.cond.i.i.i
  %8 = load i64, ptr %3, align 8, !dbg !3237, !tbaa !3100
  %cmp2.i.i.i = icmp ult i64 %offset.0.i.i.i, %8, !dbg !3238
  br i1 %cmp2.i.i.i, label %while.body.i.i.i, label %while.end.i.i.i, !dbg !3239

while.body.i.i.i:                                 ; preds = %lor.rhs.i.i.i, %while.cond.i.i.i
  %mul.i.i.i = shl i64 %offset.0.i.i.i, 1, !dbg !3240
  br label %while.cond.i.i.i, !dbg !3239, !llvm.loop !3241

while.end.i.i.i:                                  ; preds = %lor.rhs.i.i.i
  %cmp3.i.i.i = icmp ugt i64 %offset.0.i.i.i, 1073741823, !dbg !3243
  br i1 %cmp3.i.i.i, label %if.then.i.i.i, label %if.end.i28.i.i, !dbg !3244

if.then.i.i.i:                                    ; preds = %while.end.i.i.i
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str5) #37, !dbg !3245
  unreachable, !dbg !3245

if.end.i28.i.i:                                   ; preds = %while.end.i.i.i
  %add.i.i.i = add i64 %offset.0.i.i.i, %2, !dbg !3246
  %call.i.i.i = tail call ptr @malloc(i64 noundef %add.i.i.i) #36, !dbg !3247
  %tobool.not.i.i.i = icmp eq ptr %call.i.i.i, null, !dbg !3248
  br i1 %tobool.not.i.i.i, label %cleanup.i.i, label %if.end5.i.i.i, !dbg !3249

if.end5.i.i.i:                                    ; preds = %if.end.i28.i.i
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %call.i.i.i, i64 %offset.0.i.i.i
  %9 = ptrtoint ptr %add.ptr.i.i.i to i64
  %rem.i.i.i.i = and i64 %9, 1073741823
  %tobool.not.i.i.i.i = icmp eq i64 %rem.i.i.i.i, 0
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i.i, i64 -32
  %cond.i.i.i.i = select i1 %tobool.not.i.i.i.i, ptr null, ptr %add.ptr.i.i.i.i
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 8
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 16
  store ptr %call.i.i.i, ptr %cond.i.i.i.i, align 16, !dbg !3250, !tbaa !53
  store ptr %3, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i, align 8, !dbg !3250, !tbaa !53
  store i64 %2, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i, align 16, !dbg !3250, !tbaa !744
  br label %cleanup.i.i, !dbg !3251

if.then13.i.i:                                    ; preds = %if.end.i.i.i
  tail call void @__wavesan_abort(ptr noundef nonnull @.str4) #37, !dbg !3252
  unreachable, !dbg !3252

cond.true.i.i:                                    ; preds = %if.end.i.i.i
  %fallback_allocator.i.i = getelementptr inbounds i8, ptr %3, i64 24, !dbg !3253
  %10 = load i64, ptr %fallback_allocator.i.i, align 8, !dbg !3253, !tbaa !3117
  br label %cleanup.i.i, !dbg !3254

cond.end.i.i:                                     ; preds = %if.end.i.i.i
  br label %cleanup.i.i, !dbg !3255

cleanup.i.i:                                      ; preds = %cond.end.i.i, %cond.true.i.i, %if.end5.i.i.i, %if.end.i28.i.i, %if.end.i.i.i, %while.body.i.i
  %handle.addr.1.i.i = phi i64 [ %handle.addr.0.i.i, %while.body.i.i ], [ %handle.addr.0.i.i, %if.end.i.i.i ], [ %10, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ %handle.addr.0.i.i, %if.end.i28.i.i ], [ %handle.addr.0.i.i, %if.end5.i.i.i ]
  %retval.1.i.i = phi ptr [ %retval.0.i.i, %while.body.i.i ], [ null, %if.end.i.i.i ], [ %retval.0.i.i, %cond.true.i.i ], [ %retval.0.i.i, %cond.end.i.i ], [ null, %if.end.i28.i.i ], [ %add.ptr.i.i.i, %if.end5.i.i.i ]
  %cleanup.dest.slot.0.i.i = phi i32 [ 3, %while.body.i.i ], [ 1, %if.end.i.i.i ], [ 0, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ 1, %if.end.i28.i.i ], [ 1, %if.end5.i.i.i ]
  switch i32 %cleanup.dest.slot.0.i.i, label %unreachable.i.i [
    i32 0, label %while.cond.i.i
    i32 3, label %while.end.i.i
    i32 1, label %cond.end.i
  ], !llvm.loop !3256

while.end.i.i:                                    ; preds = %cleanup.i.i, %while.cond.i.i
  %call17.i.i = tail call ptr @malloc(i64 noundef %2) #36, !dbg !3257
  br label %cond.end.i, !dbg !3258

unreachable.i.i:                                  ; preds = %cleanup.i.i
  unreachable

cond.end.i:                                       ; preds = %cleanup.i.i, %while.end.i.i, %entry
  %cond.i = phi ptr [ null, %entry ], [ %call17.i.i, %while.end.i.i ], [ %retval.1.i.i, %cleanup.i.i ], !dbg !3216
  %tobool.not.i = icmp eq ptr %cond.i, null, !dbg !3259
  br i1 %tobool.not.i, label %omp_aligned_calloc.exit, label %cond.true1.i, !dbg !3259

cond.true1.i:                                     ; preds = %cond.end.i
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %cond.i, i8 0, i64 %2, i1 false), !dbg !3260
  br label %omp_aligned_calloc.exit, !dbg !3259

omp_aligned_calloc.exit:                          ; preds = %cond.end.i, %cond.true1.i
  ret ptr %cond.i, !dbg !3261
}

; Function Attrs: convergent nounwind optsize
define dso_local void @omp_free(ptr noundef %memory, i64 noundef %handle) local_unnamed_addr #3 !dbg !3262 {
entry:
  %0 = ptrtoint ptr %memory to i64, !dbg !3263
  %rem.i = and i64 %0, 1073741823, !dbg !3266
  %tobool.not.i = icmp eq i64 %rem.i, 0, !dbg !3266
  br i1 %tobool.not.i, label %cond.end, label %if.then, !dbg !3267

if.then:                                          ; preds = %entry
  %add.ptr.i = getelementptr inbounds i8, ptr %memory, i64 -32, !dbg !3263
  %allocator = getelementptr inbounds i8, ptr %memory, i64 -24, !dbg !3268
  %1 = load ptr, ptr %allocator, align 8, !dbg !3268, !tbaa !3269
  %used_size = getelementptr inbounds i8, ptr %1, i64 32, !dbg !3271
  %size = getelementptr inbounds i8, ptr %memory, i64 -16, !dbg !3272
  %2 = load i64, ptr %size, align 16, !dbg !3272, !tbaa !3273
  %3 = atomicrmw sub ptr %used_size, i64 %2 monotonic, align 8, !dbg !3274
  %4 = load ptr, ptr %add.ptr.i, align 16, !dbg !3275, !tbaa !3276
  br label %cond.end, !dbg !3277

cond.end:                                         ; preds = %entry, %if.then
  %cond = phi ptr [ %4, %if.then ], [ %memory, %entry ], !dbg !3277
  tail call void @free(ptr noundef %cond) #36, !dbg !3278
  ret void, !dbg !3279
}

; Function Attrs: convergent nounwind optsize
define dso_local ptr @omp_realloc(ptr noundef %memory, i64 noundef %size, i64 noundef %handle, i64 noundef %old_handle) local_unnamed_addr #3 !dbg !3280 {
entry:
  %0 = ptrtoint ptr %memory to i64, !dbg !3281
  %rem.i = and i64 %0, 1073741823, !dbg !3283
  %tobool.not.i = icmp ne i64 %rem.i, 0, !dbg !3283
  %add.ptr.i = getelementptr inbounds i8, ptr %memory, i64 -32, !dbg !3281
  %tobool = icmp eq ptr %memory, null, !dbg !3284
  %cmp = icmp eq i64 %size, 0
  %or.cond.not43 = or i1 %tobool, %cmp, !dbg !3285
  %or.cond23 = or i1 %or.cond.not43, %tobool.not.i, !dbg !3285
  br i1 %or.cond23, label %if.end, label %if.then, !dbg !3285

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str) #37, !dbg !3286
  unreachable, !dbg !3286

if.end:                                           ; preds = %entry
  %cmp3 = icmp eq i64 %handle, 0, !dbg !3287
  %or.cond24 = and i1 %cmp3, %tobool.not.i, !dbg !3288
  br i1 %or.cond24, label %cond.true, label %cond.end, !dbg !3288

cond.true:                                        ; preds = %if.end
  %allocator = getelementptr inbounds i8, ptr %memory, i64 -24
  %1 = load ptr, ptr %allocator, align 8, !dbg !3289, !tbaa !3269
  %2 = ptrtoint ptr %1 to i64, !dbg !3290
  br label %cond.end, !dbg !3291

cond.end:                                         ; preds = %if.end, %cond.true
  %cond = phi i64 [ %2, %cond.true ], [ %handle, %if.end ], !dbg !3291
  br i1 %cmp, label %omp_alloc.exit, label %while.cond.i.i, !dbg !3292

while.cond.i.i:                                   ; preds = %cond.end, %cleanup.i.i
  %handle.addr.0.i.i = phi i64 [ %handle.addr.1.i.i, %cleanup.i.i ], [ %cond, %cond.end ]
  %retval.0.i.i = phi ptr [ %retval.1.i.i, %cleanup.i.i ], [ undef, %cond.end ]
  %cmp1.i.i = icmp ugt i64 %handle.addr.0.i.i, 1024, !dbg !3295
  br i1 %cmp1.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3296

while.body.i.i:                                   ; preds = %while.cond.i.i
  %3 = inttoptr i64 %handle.addr.0.i.i to ptr, !dbg !3297
  %pool_size.i.i = getelementptr inbounds i8, ptr %3, i64 8, !dbg !3298
  %4 = load i64, ptr %pool_size.i.i, align 8, !dbg !3298, !tbaa !3080
  %cmp2.i.i = icmp eq i64 %4, 0, !dbg !3299
  br i1 %cmp2.i.i, label %cleanup.i.i, label %if.end4.i.i, !dbg !3300

if.end4.i.i:                                      ; preds = %while.body.i.i
  %used_size1.i.i.i = getelementptr inbounds i8, ptr %3, i64 32, !dbg !3301
  %5 = atomicrmw add ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3303
  %cmp.not.i.i.i = icmp uge i64 %4, %size, !dbg !3304
  %sub.i.i.i = sub i64 %4, %size
  %cmp3.not.i.i.i = icmp ule i64 %5, %sub.i.i.i
  %or.cond.not.i.i.i = select i1 %cmp.not.i.i.i, i1 %cmp3.not.i.i.i, i1 false, !dbg !3305
  br i1 %or.cond.not.i.i.i, label %while.cond.i.i.i, label %if.end.i.i.i, !dbg !3305

if.end.i.i.i:                                     ; preds = %if.end4.i.i
  %6 = atomicrmw sub ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3306
  %fallback.i.i = getelementptr inbounds i8, ptr %3, i64 16, !dbg !3307
  %7 = load i64, ptr %fallback.i.i, align 8, !dbg !3307, !tbaa !3092
  switch i64 %7, label %cond.end.i.i [
    i64 12, label %cleanup.i.i
    i64 13, label %if.then13.i.i
    i64 14, label %cond.true.i.i
  ], !dbg !3308

while.cond.i.i.i:                                 ; preds = %if.end4.i.i, %while.body.i.i.i
  %offset.0.i.i.i = phi i64 [ %mul.i.i.i, %while.body.i.i.i ], [ 32, %if.end4.i.i ], !dbg !3309
  %cmp.i.i.i = icmp eq i64 %offset.0.i.i.i, 0, !dbg !3311
  br i1 %cmp.i.i.i, label %while.body.i.i.i, label %lor.rhs.i.i.i, !dbg !3312

lor.rhs.i.i.i:                                    ; preds = %while.cond.i.i.i
  %8 = load i64, ptr %3, align 8, !dbg !3313, !tbaa !3100
  %cmp2.i.i.i = icmp ult i64 %offset.0.i.i.i, %8, !dbg !3314
  br i1 %cmp2.i.i.i, label %while.body.i.i.i, label %while.end.i.i.i, !dbg !3315

while.body.i.i.i:                                 ; preds = %lor.rhs.i.i.i, %while.cond.i.i.i
  %mul.i.i.i = shl i64 %offset.0.i.i.i, 1, !dbg !3316
  br label %while.cond.i.i.i, !dbg !3315, !llvm.loop !3317

while.end.i.i.i:                                  ; preds = %lor.rhs.i.i.i
  %cmp3.i.i.i = icmp ugt i64 %offset.0.i.i.i, 1073741823, !dbg !3319
  br i1 %cmp3.i.i.i, label %if.then.i.i.i, label %if.end.i28.i.i, !dbg !3320

if.then.i.i.i:                                    ; preds = %while.end.i.i.i
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str5) #37, !dbg !3321
  unreachable, !dbg !3321

if.end.i28.i.i:                                   ; preds = %while.end.i.i.i
  %add.i.i.i = add i64 %offset.0.i.i.i, %size, !dbg !3322
  %call.i.i.i = tail call ptr @malloc(i64 noundef %add.i.i.i) #36, !dbg !3323
  %tobool.not.i.i.i = icmp eq ptr %call.i.i.i, null, !dbg !3324
  br i1 %tobool.not.i.i.i, label %cleanup.i.i, label %if.end5.i.i.i, !dbg !3325

if.end5.i.i.i:                                    ; preds = %if.end.i28.i.i
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %call.i.i.i, i64 %offset.0.i.i.i
  %9 = ptrtoint ptr %add.ptr.i.i.i to i64
  %rem.i.i.i.i = and i64 %9, 1073741823
  %tobool.not.i.i.i.i = icmp eq i64 %rem.i.i.i.i, 0
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i.i, i64 -32
  %cond.i.i.i.i = select i1 %tobool.not.i.i.i.i, ptr null, ptr %add.ptr.i.i.i.i
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 8
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 16
  store ptr %call.i.i.i, ptr %cond.i.i.i.i, align 16, !dbg !3326, !tbaa !53
  store ptr %3, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i, align 8, !dbg !3326, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i, align 16, !dbg !3326, !tbaa !744
  br label %cleanup.i.i, !dbg !3327

if.then13.i.i:                                    ; preds = %if.end.i.i.i
  tail call void @__wavesan_abort(ptr noundef nonnull @.str4) #37, !dbg !3328
  unreachable, !dbg !3328

cond.true.i.i:                                    ; preds = %if.end.i.i.i
  %fallback_allocator.i.i = getelementptr inbounds i8, ptr %3, i64 24, !dbg !3329
  %10 = load i64, ptr %fallback_allocator.i.i, align 8, !dbg !3329, !tbaa !3117
  br label %cleanup.i.i, !dbg !3330

cond.end.i.i:                                     ; preds = %if.end.i.i.i
  br label %cleanup.i.i, !dbg !3331

cleanup.i.i:                                      ; preds = %cond.end.i.i, %cond.true.i.i, %if.end5.i.i.i, %if.end.i28.i.i, %if.end.i.i.i, %while.body.i.i
  %handle.addr.1.i.i = phi i64 [ %handle.addr.0.i.i, %while.body.i.i ], [ %handle.addr.0.i.i, %if.end.i.i.i ], [ %10, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ %handle.addr.0.i.i, %if.end.i28.i.i ], [ %handle.addr.0.i.i, %if.end5.i.i.i ]
  %retval.1.i.i = phi ptr [ %retval.0.i.i, %while.body.i.i ], [ null, %if.end.i.i.i ], [ %retval.0.i.i, %cond.true.i.i ], [ %retval.0.i.i, %cond.end.i.i ], [ null, %if.end.i28.i.i ], [ %add.ptr.i.i.i, %if.end5.i.i.i ]
  %cleanup.dest.slot.0.i.i = phi i32 [ 3, %while.body.i.i ], [ 1, %if.end.i.i.i ], [ 0, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ 1, %if.end.i28.i.i ], [ 1, %if.end5.i.i.i ]
  switch i32 %cleanup.dest.slot.0.i.i, label %unreachable.i.i [
    i32 0, label %while.cond.i.i
    i32 3, label %while.end.i.i
    i32 1, label %omp_alloc.exit
  ], !llvm.loop !3332

while.end.i.i:                                    ; preds = %cleanup.i.i, %while.cond.i.i
  %call17.i.i = tail call ptr @malloc(i64 noundef %size) #36, !dbg !3333
  br label %omp_alloc.exit, !dbg !3334

unreachable.i.i:                                  ; preds = %cleanup.i.i
  unreachable

omp_alloc.exit:                                   ; preds = %cleanup.i.i, %cond.end, %while.end.i.i
  %retval.2.i.i = phi ptr [ %call17.i.i, %while.end.i.i ], [ null, %cond.end ], [ %retval.1.i.i, %cleanup.i.i ]
  %tobool7 = icmp ne ptr %retval.2.i.i, null, !dbg !3335
  %or.cond25 = and i1 %tobool.not.i, %tobool7, !dbg !3336
  br i1 %or.cond25, label %if.then10, label %if.end18, !dbg !3336

if.then10:                                        ; preds = %omp_alloc.exit
  %size11 = getelementptr inbounds i8, ptr %memory, i64 -16
  %11 = load i64, ptr %size11, align 16, !dbg !3337, !tbaa !3273
  %size. = tail call i64 @llvm.umin.i64(i64 %11, i64 %size), !dbg !3338
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %retval.2.i.i, ptr align 1 %memory, i64 %size., i1 false), !dbg !3339
  br label %if.end18, !dbg !3339

if.end18:                                         ; preds = %if.then10, %omp_alloc.exit
  %or.cond26 = or i1 %cmp, %tobool7, !dbg !3340
  br i1 %or.cond26, label %if.then21, label %if.end22, !dbg !3340

if.then21:                                        ; preds = %if.end18
  br i1 %tobool.not.i, label %if.then.i, label %omp_free.exit, !dbg !3341

if.then.i:                                        ; preds = %if.then21
  %allocator.i = getelementptr inbounds i8, ptr %memory, i64 -24, !dbg !3343
  %12 = load ptr, ptr %allocator.i, align 8, !dbg !3343, !tbaa !3269
  %used_size.i = getelementptr inbounds i8, ptr %12, i64 32, !dbg !3344
  %size.i = getelementptr inbounds i8, ptr %memory, i64 -16, !dbg !3345
  %13 = load i64, ptr %size.i, align 16, !dbg !3345, !tbaa !3273
  %14 = atomicrmw sub ptr %used_size.i, i64 %13 monotonic, align 8, !dbg !3346
  %15 = load ptr, ptr %add.ptr.i, align 16, !dbg !3347, !tbaa !3276
  br label %omp_free.exit, !dbg !3348

omp_free.exit:                                    ; preds = %if.then21, %if.then.i
  %cond.i44 = phi ptr [ %15, %if.then.i ], [ %memory, %if.then21 ], !dbg !3348
  tail call void @free(ptr noundef %cond.i44) #36, !dbg !3349
  br label %if.end22, !dbg !3350

if.end22:                                         ; preds = %if.end18, %omp_free.exit
  ret ptr %retval.2.i.i, !dbg !3351
}

; Function Attrs: convergent noreturn optsize
declare dso_local void @__wavesan_unsupported(ptr noundef) local_unnamed_addr #28

; Function Attrs: convergent nounwind optsize
define dso_local void @omp_set_default_allocator(i64 noundef %handle) local_unnamed_addr #3 !dbg !3352 {
entry:
  %cmp = icmp ugt i64 %handle, 8, !dbg !3353
  br i1 %cmp, label %if.then, label %if.end, !dbg !3354

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str1) #37, !dbg !3355
  unreachable, !dbg !3355

if.end:                                           ; preds = %entry
  %conv = trunc nuw nsw i64 %handle to i8, !dbg !3356
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !3357
  %idxprom = zext nneg i32 %0 to i64, !dbg !3359
  %default_allocator = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, i32 3, !dbg !3360
  %bf.load = load i8, ptr addrspace(3) %default_allocator, align 1, !dbg !3356
  %bf.shl = shl nuw nsw i8 %conv, 3, !dbg !3356
  %bf.clear = and i8 %bf.load, -121, !dbg !3356
  %bf.set = or disjoint i8 %bf.clear, %bf.shl, !dbg !3356
  store i8 %bf.set, ptr addrspace(3) %default_allocator, align 1, !dbg !3356
  ret void, !dbg !3361
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none)
define dso_local range(i64 0, 16) i64 @omp_get_default_allocator() local_unnamed_addr #8 !dbg !3362 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !3363
  %idxprom = zext nneg i32 %0 to i64, !dbg !3365
  %default_allocator = getelementptr inbounds [1088 x %struct.task_settings], ptr addrspace(3) @settings, i64 0, i64 %idxprom, i32 3, !dbg !3366
  %bf.load = load i8, ptr addrspace(3) %default_allocator, align 1, !dbg !3366
  %bf.lshr = lshr i8 %bf.load, 3, !dbg !3366
  %bf.clear = and i8 %bf.lshr, 15, !dbg !3366
  %narrow = tail call i8 @llvm.umax.i8(i8 %bf.clear, i8 1), !dbg !3365
  %conv1 = zext nneg i8 %narrow to i64, !dbg !3365
  ret i64 %conv1, !dbg !3367
}

; Function Attrs: convergent nounwind optsize
define dso_local ptr @__kmpc_alloc(i32 noundef %thread, i64 noundef %size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3368 {
entry:
  %cmp.i.i = icmp eq i64 %size, 0, !dbg !3369
  br i1 %cmp.i.i, label %omp_alloc.exit, label %while.cond.i.i, !dbg !3372

while.cond.i.i:                                   ; preds = %entry, %cleanup.i.i
  %handle.addr.0.i.i = phi i64 [ %handle.addr.1.i.i, %cleanup.i.i ], [ %handle, %entry ]
  %retval.0.i.i = phi ptr [ %retval.1.i.i, %cleanup.i.i ], [ undef, %entry ]
  %cmp1.i.i = icmp ugt i64 %handle.addr.0.i.i, 1024, !dbg !3373
  br i1 %cmp1.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3374

while.body.i.i:                                   ; preds = %while.cond.i.i
  %0 = inttoptr i64 %handle.addr.0.i.i to ptr, !dbg !3375
  %pool_size.i.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !3376
  %1 = load i64, ptr %pool_size.i.i, align 8, !dbg !3376, !tbaa !3080
  %cmp2.i.i = icmp eq i64 %1, 0, !dbg !3377
  br i1 %cmp2.i.i, label %cleanup.i.i, label %if.end4.i.i, !dbg !3378

if.end4.i.i:                                      ; preds = %while.body.i.i
  %used_size1.i.i.i = getelementptr inbounds i8, ptr %0, i64 32, !dbg !3379
  %2 = atomicrmw add ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3381
  %cmp.not.i.i.i = icmp uge i64 %1, %size, !dbg !3382
  %sub.i.i.i = sub i64 %1, %size
  %cmp3.not.i.i.i = icmp ule i64 %2, %sub.i.i.i
  %or.cond.not.i.i.i = select i1 %cmp.not.i.i.i, i1 %cmp3.not.i.i.i, i1 false, !dbg !3383
  br i1 %or.cond.not.i.i.i, label %while.cond.i.i.i, label %if.end.i.i.i, !dbg !3383

if.end.i.i.i:                                     ; preds = %if.end4.i.i
  %3 = atomicrmw sub ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3384
  %fallback.i.i = getelementptr inbounds i8, ptr %0, i64 16, !dbg !3385
  %4 = load i64, ptr %fallback.i.i, align 8, !dbg !3385, !tbaa !3092
  switch i64 %4, label %cond.end.i.i [
    i64 12, label %cleanup.i.i
    i64 13, label %if.then13.i.i
    i64 14, label %cond.true.i.i
  ], !dbg !3386

while.cond.i.i.i:                                 ; preds = %if.end4.i.i, %while.body.i.i.i
  %offset.0.i.i.i = phi i64 [ %mul.i.i.i, %while.body.i.i.i ], [ 32, %if.end4.i.i ], !dbg !3387
  %cmp.i.i.i = icmp eq i64 %offset.0.i.i.i, 0, !dbg !3389
  br i1 %cmp.i.i.i, label %while.body.i.i.i, label %lor.rhs.i.i.i, !dbg !3390

lor.rhs.i.i.i:                                    ; preds = %while.cond.i.i.i
  %5 = load i64, ptr %0, align 8, !dbg !3391, !tbaa !3100
  %cmp2.i.i.i = icmp ult i64 %offset.0.i.i.i, %5, !dbg !3392
  br i1 %cmp2.i.i.i, label %while.body.i.i.i, label %while.end.i.i.i, !dbg !3393

while.body.i.i.i:                                 ; preds = %lor.rhs.i.i.i, %while.cond.i.i.i
  %mul.i.i.i = shl i64 %offset.0.i.i.i, 1, !dbg !3394
  br label %while.cond.i.i.i, !dbg !3393, !llvm.loop !3395

while.end.i.i.i:                                  ; preds = %lor.rhs.i.i.i
  %cmp3.i.i.i = icmp ugt i64 %offset.0.i.i.i, 1073741823, !dbg !3397
  br i1 %cmp3.i.i.i, label %if.then.i.i.i, label %if.end.i28.i.i, !dbg !3398

if.then.i.i.i:                                    ; preds = %while.end.i.i.i
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str5) #37, !dbg !3399
  unreachable, !dbg !3399

if.end.i28.i.i:                                   ; preds = %while.end.i.i.i
  %add.i.i.i = add i64 %offset.0.i.i.i, %size, !dbg !3400
  %call.i.i.i = tail call ptr @malloc(i64 noundef %add.i.i.i) #36, !dbg !3401
  %tobool.not.i.i.i = icmp eq ptr %call.i.i.i, null, !dbg !3402
  br i1 %tobool.not.i.i.i, label %cleanup.i.i, label %if.end5.i.i.i, !dbg !3403

if.end5.i.i.i:                                    ; preds = %if.end.i28.i.i
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %call.i.i.i, i64 %offset.0.i.i.i
  %6 = ptrtoint ptr %add.ptr.i.i.i to i64
  %rem.i.i.i.i = and i64 %6, 1073741823
  %tobool.not.i.i.i.i = icmp eq i64 %rem.i.i.i.i, 0
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i.i, i64 -32
  %cond.i.i.i.i = select i1 %tobool.not.i.i.i.i, ptr null, ptr %add.ptr.i.i.i.i
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 8
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 16
  store ptr %call.i.i.i, ptr %cond.i.i.i.i, align 16, !dbg !3404, !tbaa !53
  store ptr %0, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i, align 8, !dbg !3404, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i, align 16, !dbg !3404, !tbaa !744
  br label %cleanup.i.i, !dbg !3405

if.then13.i.i:                                    ; preds = %if.end.i.i.i
  tail call void @__wavesan_abort(ptr noundef nonnull @.str4) #37, !dbg !3406
  unreachable, !dbg !3406

cond.true.i.i:                                    ; preds = %if.end.i.i.i
  %fallback_allocator.i.i = getelementptr inbounds i8, ptr %0, i64 24, !dbg !3407
  %7 = load i64, ptr %fallback_allocator.i.i, align 8, !dbg !3407, !tbaa !3117
  br label %cleanup.i.i, !dbg !3408

cond.end.i.i:                                     ; preds = %if.end.i.i.i
  br label %cleanup.i.i, !dbg !3409

cleanup.i.i:                                      ; preds = %cond.end.i.i, %cond.true.i.i, %if.end5.i.i.i, %if.end.i28.i.i, %if.end.i.i.i, %while.body.i.i
  %handle.addr.1.i.i = phi i64 [ %handle.addr.0.i.i, %while.body.i.i ], [ %handle.addr.0.i.i, %if.end.i.i.i ], [ %7, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ %handle.addr.0.i.i, %if.end.i28.i.i ], [ %handle.addr.0.i.i, %if.end5.i.i.i ]
  %retval.1.i.i = phi ptr [ %retval.0.i.i, %while.body.i.i ], [ null, %if.end.i.i.i ], [ %retval.0.i.i, %cond.true.i.i ], [ %retval.0.i.i, %cond.end.i.i ], [ null, %if.end.i28.i.i ], [ %add.ptr.i.i.i, %if.end5.i.i.i ]
  %cleanup.dest.slot.0.i.i = phi i32 [ 3, %while.body.i.i ], [ 1, %if.end.i.i.i ], [ 0, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ 1, %if.end.i28.i.i ], [ 1, %if.end5.i.i.i ]
  switch i32 %cleanup.dest.slot.0.i.i, label %unreachable.i.i [
    i32 0, label %while.cond.i.i
    i32 3, label %while.end.i.i
    i32 1, label %omp_alloc.exit
  ], !llvm.loop !3410

while.end.i.i:                                    ; preds = %cleanup.i.i, %while.cond.i.i
  %call17.i.i = tail call ptr @malloc(i64 noundef %size) #36, !dbg !3411
  br label %omp_alloc.exit, !dbg !3412

unreachable.i.i:                                  ; preds = %cleanup.i.i
  unreachable

omp_alloc.exit:                                   ; preds = %cleanup.i.i, %entry, %while.end.i.i
  %retval.2.i.i = phi ptr [ %call17.i.i, %while.end.i.i ], [ null, %entry ], [ %retval.1.i.i, %cleanup.i.i ]
  ret ptr %retval.2.i.i, !dbg !3413
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_free(i32 noundef %thread, ptr noundef %memory, i64 noundef %handle) local_unnamed_addr #3 !dbg !3414 {
entry:
  %0 = ptrtoint ptr %memory to i64, !dbg !3415
  %rem.i.i = and i64 %0, 1073741823, !dbg !3418
  %tobool.not.i.i = icmp eq i64 %rem.i.i, 0, !dbg !3418
  br i1 %tobool.not.i.i, label %omp_free.exit, label %if.then.i, !dbg !3419

if.then.i:                                        ; preds = %entry
  %add.ptr.i.i = getelementptr inbounds i8, ptr %memory, i64 -32, !dbg !3415
  %allocator.i = getelementptr inbounds i8, ptr %memory, i64 -24, !dbg !3420
  %1 = load ptr, ptr %allocator.i, align 8, !dbg !3420, !tbaa !3269
  %used_size.i = getelementptr inbounds i8, ptr %1, i64 32, !dbg !3421
  %size.i = getelementptr inbounds i8, ptr %memory, i64 -16, !dbg !3422
  %2 = load i64, ptr %size.i, align 16, !dbg !3422, !tbaa !3273
  %3 = atomicrmw sub ptr %used_size.i, i64 %2 monotonic, align 8, !dbg !3423
  %4 = load ptr, ptr %add.ptr.i.i, align 16, !dbg !3424, !tbaa !3276
  br label %omp_free.exit, !dbg !3425

omp_free.exit:                                    ; preds = %entry, %if.then.i
  %cond.i = phi ptr [ %4, %if.then.i ], [ %memory, %entry ], !dbg !3425
  tail call void @free(ptr noundef %cond.i) #36, !dbg !3426
  ret void, !dbg !3427
}

; Function Attrs: convergent nounwind optsize
define dso_local void @__kmpc_destroy_allocator(i32 noundef %thread, i64 noundef %handle) local_unnamed_addr #3 !dbg !3428 {
entry:
  %cmp.i = icmp ugt i64 %handle, 1024, !dbg !3429
  br i1 %cmp.i, label %if.then.i, label %omp_destroy_allocator.exit, !dbg !3431

if.then.i:                                        ; preds = %entry
  %0 = inttoptr i64 %handle to ptr
  tail call void @free(ptr noundef nonnull %0) #36, !dbg !3432
  br label %omp_destroy_allocator.exit, !dbg !3432

omp_destroy_allocator.exit:                       ; preds = %entry, %if.then.i
  ret void, !dbg !3433
}

; Function Attrs: convergent nounwind optsize
define dso_local ptr @__kmpc_aligned_alloc(i32 noundef %thread, i64 noundef %alignment, i64 noundef %size, i64 noundef %handle) local_unnamed_addr #3 !dbg !3434 {
entry:
  %cmp.i.i = icmp eq i64 %size, 0, !dbg !3435
  br i1 %cmp.i.i, label %omp_aligned_alloc.exit, label %while.cond.i.i, !dbg !3438

while.cond.i.i:                                   ; preds = %entry, %cleanup.i.i
  %handle.addr.0.i.i = phi i64 [ %handle.addr.1.i.i, %cleanup.i.i ], [ %handle, %entry ]
  %retval.0.i.i = phi ptr [ %retval.1.i.i, %cleanup.i.i ], [ undef, %entry ]
  %cmp1.i.i = icmp ugt i64 %handle.addr.0.i.i, 1024, !dbg !3439
  br i1 %cmp1.i.i, label %while.body.i.i, label %while.end.i.i, !dbg !3440

while.body.i.i:                                   ; preds = %while.cond.i.i
  %0 = inttoptr i64 %handle.addr.0.i.i to ptr, !dbg !3441
  %pool_size.i.i = getelementptr inbounds i8, ptr %0, i64 8, !dbg !3442
  %1 = load i64, ptr %pool_size.i.i, align 8, !dbg !3442, !tbaa !3080
  %cmp2.i.i = icmp eq i64 %1, 0, !dbg !3443
  br i1 %cmp2.i.i, label %cleanup.i.i, label %if.end4.i.i, !dbg !3444

if.end4.i.i:                                      ; preds = %while.body.i.i
  %used_size1.i.i.i = getelementptr inbounds i8, ptr %0, i64 32, !dbg !3445
  %2 = atomicrmw add ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3447
  %cmp.not.i.i.i = icmp uge i64 %1, %size, !dbg !3448
  %sub.i.i.i = sub i64 %1, %size
  %cmp3.not.i.i.i = icmp ule i64 %2, %sub.i.i.i
  %or.cond.not.i.i.i = select i1 %cmp.not.i.i.i, i1 %cmp3.not.i.i.i, i1 false, !dbg !3449
  br i1 %or.cond.not.i.i.i, label %while.cond.i.i.i, label %if.end.i.i.i, !dbg !3449

if.end.i.i.i:                                     ; preds = %if.end4.i.i
  %3 = atomicrmw sub ptr %used_size1.i.i.i, i64 %size monotonic, align 8, !dbg !3450
  %fallback.i.i = getelementptr inbounds i8, ptr %0, i64 16, !dbg !3451
  %4 = load i64, ptr %fallback.i.i, align 8, !dbg !3451, !tbaa !3092
  switch i64 %4, label %cond.end.i.i [
    i64 12, label %cleanup.i.i
    i64 13, label %if.then13.i.i
    i64 14, label %cond.true.i.i
  ], !dbg !3452

while.cond.i.i.i:                                 ; preds = %if.end4.i.i, %while.body.i.i.i
  %offset.0.i.i.i = phi i64 [ %mul.i.i.i, %while.body.i.i.i ], [ 32, %if.end4.i.i ], !dbg !3453
  %cmp.i.i.i = icmp ult i64 %offset.0.i.i.i, %alignment, !dbg !3455
  br i1 %cmp.i.i.i, label %while.body.i.i.i, label %lor.rhs.i.i.i, !dbg !3456

lor.rhs.i.i.i:                                    ; preds = %while.cond.i.i.i
  %5 = load i64, ptr %0, align 8, !dbg !3457, !tbaa !3100
  %cmp2.i.i.i = icmp ult i64 %offset.0.i.i.i, %5, !dbg !3458
  br i1 %cmp2.i.i.i, label %while.body.i.i.i, label %while.end.i.i.i, !dbg !3459

while.body.i.i.i:                                 ; preds = %lor.rhs.i.i.i, %while.cond.i.i.i
  %mul.i.i.i = shl i64 %offset.0.i.i.i, 1, !dbg !3460
  br label %while.cond.i.i.i, !dbg !3459, !llvm.loop !3461

while.end.i.i.i:                                  ; preds = %lor.rhs.i.i.i
  %cmp3.i.i.i = icmp ugt i64 %offset.0.i.i.i, 1073741823, !dbg !3463
  br i1 %cmp3.i.i.i, label %if.then.i.i.i, label %if.end.i28.i.i, !dbg !3464

if.then.i.i.i:                                    ; preds = %while.end.i.i.i
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str5) #37, !dbg !3465
  unreachable, !dbg !3465

if.end.i28.i.i:                                   ; preds = %while.end.i.i.i
  %add.i.i.i = add i64 %offset.0.i.i.i, %size, !dbg !3466
  %call.i.i.i = tail call ptr @malloc(i64 noundef %add.i.i.i) #36, !dbg !3467
  %tobool.not.i.i.i = icmp eq ptr %call.i.i.i, null, !dbg !3468
  br i1 %tobool.not.i.i.i, label %cleanup.i.i, label %if.end5.i.i.i, !dbg !3469

if.end5.i.i.i:                                    ; preds = %if.end.i28.i.i
  %add.ptr.i.i.i = getelementptr inbounds i8, ptr %call.i.i.i, i64 %offset.0.i.i.i
  %6 = ptrtoint ptr %add.ptr.i.i.i to i64
  %rem.i.i.i.i = and i64 %6, 1073741823
  %tobool.not.i.i.i.i = icmp eq i64 %rem.i.i.i.i, 0
  %add.ptr.i.i.i.i = getelementptr inbounds i8, ptr %add.ptr.i.i.i, i64 -32
  %cond.i.i.i.i = select i1 %tobool.not.i.i.i.i, ptr null, ptr %add.ptr.i.i.i.i
  %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 8
  %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i = getelementptr inbounds i8, ptr %cond.i.i.i.i, i64 16
  store ptr %call.i.i.i, ptr %cond.i.i.i.i, align 16, !dbg !3470, !tbaa !53
  store ptr %0, ptr %.compoundliteral.sroa.2.0.call6.sroa_idx.i.i.i, align 8, !dbg !3470, !tbaa !53
  store i64 %size, ptr %.compoundliteral.sroa.3.0.call6.sroa_idx.i.i.i, align 16, !dbg !3470, !tbaa !744
  br label %cleanup.i.i, !dbg !3471

if.then13.i.i:                                    ; preds = %if.end.i.i.i
  tail call void @__wavesan_abort(ptr noundef nonnull @.str4) #37, !dbg !3472
  unreachable, !dbg !3472

cond.true.i.i:                                    ; preds = %if.end.i.i.i
  %fallback_allocator.i.i = getelementptr inbounds i8, ptr %0, i64 24, !dbg !3473
  %7 = load i64, ptr %fallback_allocator.i.i, align 8, !dbg !3473, !tbaa !3117
  br label %cleanup.i.i, !dbg !3474

cond.end.i.i:                                     ; preds = %if.end.i.i.i
  br label %cleanup.i.i, !dbg !3475

cleanup.i.i:                                      ; preds = %cond.end.i.i, %cond.true.i.i, %if.end5.i.i.i, %if.end.i28.i.i, %if.end.i.i.i, %while.body.i.i
  %handle.addr.1.i.i = phi i64 [ %handle.addr.0.i.i, %while.body.i.i ], [ %handle.addr.0.i.i, %if.end.i.i.i ], [ %7, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ %handle.addr.0.i.i, %if.end.i28.i.i ], [ %handle.addr.0.i.i, %if.end5.i.i.i ]
  %retval.1.i.i = phi ptr [ %retval.0.i.i, %while.body.i.i ], [ null, %if.end.i.i.i ], [ %retval.0.i.i, %cond.true.i.i ], [ %retval.0.i.i, %cond.end.i.i ], [ null, %if.end.i28.i.i ], [ %add.ptr.i.i.i, %if.end5.i.i.i ]
  %cleanup.dest.slot.0.i.i = phi i32 [ 3, %while.body.i.i ], [ 1, %if.end.i.i.i ], [ 0, %cond.true.i.i ], [ 0, %cond.end.i.i ], [ 1, %if.end.i28.i.i ], [ 1, %if.end5.i.i.i ]
  switch i32 %cleanup.dest.slot.0.i.i, label %unreachable.i.i [
    i32 0, label %while.cond.i.i
    i32 3, label %while.end.i.i
    i32 1, label %omp_aligned_alloc.exit
  ], !llvm.loop !3476

while.end.i.i:                                    ; preds = %cleanup.i.i, %while.cond.i.i
  %call17.i.i = tail call ptr @malloc(i64 noundef %size) #36, !dbg !3477
  br label %omp_aligned_alloc.exit, !dbg !3478

unreachable.i.i:                                  ; preds = %cleanup.i.i
  unreachable

omp_aligned_alloc.exit:                           ; preds = %cleanup.i.i, %entry, %while.end.i.i
  %retval.2.i.i = phi ptr [ %call17.i.i, %while.end.i.i ], [ null, %entry ], [ %retval.1.i.i, %cleanup.i.i ]
  ret ptr %retval.2.i.i, !dbg !3479
}

; Function Attrs: convergent nounwind optsize
define dso_local noundef i64 @__kmpc_init_allocator(i32 noundef %thread, i64 noundef %memory_space, i32 noundef %trait_count, ptr noundef readonly %traits) local_unnamed_addr #3 !dbg !3480 {
entry:
  %call.i = tail call ptr @malloc(i64 noundef 40) #36, !dbg !3481
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %call.i, i8 0, i64 16, i1 false), !dbg !3483
  %.compoundliteral.sroa.2.0..sroa_idx.i = getelementptr inbounds i8, ptr %call.i, i64 16, !dbg !3483
  store i64 11, ptr %.compoundliteral.sroa.2.0..sroa_idx.i, align 8, !dbg !3483, !tbaa !3045
  %.compoundliteral.sroa.3.0..sroa_idx.i = getelementptr inbounds i8, ptr %call.i, i64 24, !dbg !3483
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %.compoundliteral.sroa.3.0..sroa_idx.i, i8 0, i64 16, i1 false), !dbg !3483
  %idx.ext.i = sext i32 %trait_count to i64
  %add.ptr.i = getelementptr inbounds %struct.trait, ptr %traits, i64 %idx.ext.i
  %cmp26.i = icmp sgt i32 %trait_count, 0, !dbg !3484
  br i1 %cmp26.i, label %for.body.lr.ph.i, label %omp_init_allocator.exit, !dbg !3485

for.body.lr.ph.i:                                 ; preds = %entry
  %pool_size6.i = getelementptr inbounds i8, ptr %call.i, i64 8
  br label %for.body.i, !dbg !3485

for.body.i:                                       ; preds = %for.inc.i, %for.body.lr.ph.i
  %trait.027.i = phi ptr [ %traits, %for.body.lr.ph.i ], [ %incdec.ptr.i, %for.inc.i ]
  %value.i = getelementptr inbounds i8, ptr %trait.027.i, i64 8, !dbg !3486
  %0 = load i64, ptr %value.i, align 8, !dbg !3486, !tbaa !3052
  %cmp1.i = icmp eq i64 %0, -1, !dbg !3487
  br i1 %cmp1.i, label %for.inc.i, label %if.end.i, !dbg !3488

if.end.i:                                         ; preds = %for.body.i
  %1 = load i32, ptr %trait.027.i, align 8, !dbg !3489, !tbaa !3057
  switch i32 %1, label %for.inc.i [
    i32 2, label %for.inc.sink.split.i
    i32 4, label %sw.bb4.i
    i32 5, label %sw.bb7.i
    i32 6, label %sw.bb10.i
  ], !dbg !3490

sw.bb4.i:                                         ; preds = %if.end.i
  br label %for.inc.sink.split.i, !dbg !3491

sw.bb7.i:                                         ; preds = %if.end.i
  br label %for.inc.sink.split.i, !dbg !3492

sw.bb10.i:                                        ; preds = %if.end.i
  br label %for.inc.sink.split.i, !dbg !3493

for.inc.sink.split.i:                             ; preds = %sw.bb10.i, %sw.bb7.i, %sw.bb4.i, %if.end.i
  %call.sink.i = phi ptr [ %pool_size6.i, %sw.bb4.i ], [ %.compoundliteral.sroa.2.0..sroa_idx.i, %sw.bb7.i ], [ %.compoundliteral.sroa.3.0..sroa_idx.i, %sw.bb10.i ], [ %call.i, %if.end.i ]
  store i64 %0, ptr %call.sink.i, align 8, !dbg !3494, !tbaa !91
  br label %for.inc.i, !dbg !3495

for.inc.i:                                        ; preds = %for.inc.sink.split.i, %if.end.i, %for.body.i
  %incdec.ptr.i = getelementptr inbounds i8, ptr %trait.027.i, i64 16, !dbg !3495
  %cmp.i = icmp ult ptr %incdec.ptr.i, %add.ptr.i, !dbg !3484
  br i1 %cmp.i, label %for.body.i, label %omp_init_allocator.exit, !dbg !3485, !llvm.loop !3496

omp_init_allocator.exit:                          ; preds = %for.inc.i, %entry
  %2 = ptrtoint ptr %call.i to i64, !dbg !3498
  ret i64 %2, !dbg !3499
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef ptr @__kmpc_get_dynamic_shared() local_unnamed_addr #6 !dbg !3500 {
entry:
  ret ptr addrspacecast (ptr addrspace(3) @dynamic_lds to ptr), !dbg !3501
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define dso_local range(i64 0, 4294967296) i64 @omp_get_dyn_gprivate_size(i32 noundef %access_group) local_unnamed_addr #22 !dbg !3502 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 16), align 8, !dbg !3503
  %tobool.i = icmp eq ptr %0, null, !dbg !3506
  %cmp.i = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %or.cond.i = or i1 %tobool.i, %cmp.i, !dbg !3507
  %cond.i = select i1 %or.cond.i, ptr @get_launch_environment.empty, ptr %0, !dbg !3507
  %groupprivate_size = getelementptr inbounds i8, ptr %cond.i, i64 20, !dbg !3508
  %1 = load i32, ptr %groupprivate_size, align 4, !dbg !3508, !tbaa !3509
  %conv = zext i32 %1 to i64, !dbg !3510
  ret i64 %conv, !dbg !3511
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define dso_local range(i64 0, 100) i64 @omp_get_dyn_gprivate_memspace(i32 noundef %access_group) local_unnamed_addr #22 !dbg !3512 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 16), align 8, !dbg !3513
  %tobool.i = icmp eq ptr %0, null, !dbg !3515
  %cmp.i = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %or.cond.i = or i1 %tobool.i, %cmp.i, !dbg !3516
  %cond.i = select i1 %or.cond.i, ptr @get_launch_environment.empty, ptr %0, !dbg !3516
  %groupprivate_size = getelementptr inbounds i8, ptr %cond.i, i64 20, !dbg !3517
  %1 = load i32, ptr %groupprivate_size, align 4, !dbg !3517, !tbaa !3509
  %tobool.not = icmp eq i32 %1, 0, !dbg !3518
  br i1 %tobool.not, label %cond.end, label %cond.false, !dbg !3519

cond.false:                                       ; preds = %entry
  %fallback = getelementptr inbounds i8, ptr %cond.i, i64 24
  %2 = load i8, ptr %fallback, align 8, !dbg !3520, !tbaa !3521
  %cmp = icmp eq i8 %2, 0, !dbg !3522
  %3 = select i1 %cmp, i64 5, i64 99, !dbg !3519
  br label %cond.end, !dbg !3519

cond.end:                                         ; preds = %entry, %cond.false
  %cond2 = phi i64 [ %3, %cond.false ], [ 0, %entry ], !dbg !3519
  ret i64 %cond2, !dbg !3523
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define dso_local ptr @omp_get_dyn_gprivate_nofb_ptr(i64 noundef %offset, i32 noundef %access_group) local_unnamed_addr #22 !dbg !3524 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 16), align 8, !dbg !3525
  %tobool.i.i = icmp eq ptr %0, null, !dbg !3528
  %cmp.i.i = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %or.cond.i.i = or i1 %tobool.i.i, %cmp.i.i, !dbg !3529
  %cond.i.i = select i1 %or.cond.i.i, ptr @get_launch_environment.empty, ptr %0, !dbg !3529
  %groupprivate_size.i = getelementptr inbounds i8, ptr %cond.i.i, i64 20, !dbg !3530
  %1 = load i32, ptr %groupprivate_size.i, align 4, !dbg !3530, !tbaa !3509
  %tobool.not.i = icmp eq i32 %1, 0, !dbg !3531
  br i1 %tobool.not.i, label %omp_get_dyn_gprivate_memspace.exit, label %cond.false.i, !dbg !3532

cond.false.i:                                     ; preds = %entry
  %fallback.i = getelementptr inbounds i8, ptr %cond.i.i, i64 24
  %2 = load i8, ptr %fallback.i, align 8, !dbg !3533, !tbaa !3521
  %cmp.i = icmp eq i8 %2, 0, !dbg !3534
  br label %omp_get_dyn_gprivate_memspace.exit, !dbg !3532

omp_get_dyn_gprivate_memspace.exit:               ; preds = %entry, %cond.false.i
  %cond2.i = phi i1 [ %cmp.i, %cond.false.i ], [ false, %entry ], !dbg !3532
  %add.ptr = getelementptr inbounds i8, ptr addrspacecast (ptr addrspace(3) @dynamic_lds to ptr), i64 %offset, !dbg !3535
  %cond = select i1 %cond2.i, ptr %add.ptr, ptr null, !dbg !3535
  ret ptr %cond, !dbg !3536
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none)
define dso_local ptr @omp_get_dyn_gprivate_ptr(i64 noundef %offset, i32 noundef %access_group) local_unnamed_addr #22 !dbg !3537 {
entry:
  %0 = load ptr, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @team, i64 16), align 8, !dbg !3538
  %tobool.i = icmp eq ptr %0, null, !dbg !3540
  %cmp.i = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %or.cond.i = or i1 %tobool.i, %cmp.i, !dbg !3541
  %cond.i = select i1 %or.cond.i, ptr @get_launch_environment.empty, ptr %0, !dbg !3541
  %fallback = getelementptr inbounds i8, ptr %cond.i, i64 24, !dbg !3542
  %1 = load i8, ptr %fallback, align 8, !dbg !3542, !tbaa !3521
  %cmp = icmp eq i8 %1, 2, !dbg !3543
  br i1 %cmp, label %if.then, label %if.end, !dbg !3544

if.then:                                          ; preds = %entry
  %fallback_buffer = getelementptr inbounds i8, ptr %cond.i, i64 8, !dbg !3545
  %2 = load ptr, ptr %fallback_buffer, align 8, !dbg !3545, !tbaa !3546
  %3 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !3547
  %conv3 = zext nneg i32 %3 to i64, !dbg !3549
  %groupprivate_size = getelementptr inbounds i8, ptr %cond.i, i64 20, !dbg !3550
  %4 = load i32, ptr %groupprivate_size, align 4, !dbg !3550, !tbaa !3509
  %conv4 = zext i32 %4 to i64, !dbg !3551
  %mul = mul nuw nsw i64 %conv4, %conv3, !dbg !3552
  %add.ptr = getelementptr inbounds i8, ptr %2, i64 %mul, !dbg !3553
  %add.ptr5 = getelementptr inbounds i8, ptr %add.ptr, i64 %offset, !dbg !3554
  br label %cleanup, !dbg !3555

if.end:                                           ; preds = %entry
  %groupprivate_size.i.i = getelementptr inbounds i8, ptr %cond.i, i64 20, !dbg !3556
  %5 = load i32, ptr %groupprivate_size.i.i, align 4, !dbg !3556, !tbaa !3509
  %tobool.not.i.i = icmp ne i32 %5, 0, !dbg !3559
  %cmp.i.i = icmp eq i8 %1, 0
  %spec.select = and i1 %cmp.i.i, %tobool.not.i.i, !dbg !3560
  %add.ptr.i = getelementptr inbounds i8, ptr addrspacecast (ptr addrspace(3) @dynamic_lds to ptr), i64 %offset, !dbg !3561
  %cond.i10 = select i1 %spec.select, ptr %add.ptr.i, ptr null, !dbg !3561
  br label %cleanup, !dbg !3562

cleanup:                                          ; preds = %if.end, %if.then
  %retval.0 = phi ptr [ %add.ptr5, %if.then ], [ %cond.i10, %if.end ], !dbg !3563
  ret ptr %retval.0, !dbg !3564
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 1024) i32 @ompx_thread_id(i32 noundef %axis) local_unnamed_addr #6 !dbg !3565 {
entry:
  %cmp = icmp eq i32 %axis, 0, !dbg !3567
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !3567

cond.true:                                        ; preds = %entry
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !3567
  br label %cond.end4, !dbg !3567

cond.false:                                       ; preds = %entry
  %cmp1 = icmp eq i32 %axis, 1, !dbg !3567
  %1 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y(), !dbg !3567
  %2 = tail call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z(), !dbg !3567
  %cond = select i1 %cmp1, i32 %1, i32 %2, !dbg !3567
  br label %cond.end4, !dbg !3567

cond.end4:                                        ; preds = %cond.false, %cond.true
  %cond5 = phi i32 [ %0, %cond.true ], [ %cond, %cond.false ], !dbg !3567
  ret i32 %cond5, !dbg !3568
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #21

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #21

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.z() #21

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2147483647) i32 @ompx_block_id(i32 noundef %axis) local_unnamed_addr #6 !dbg !3569 {
entry:
  %cmp = icmp eq i32 %axis, 0, !dbg !3570
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !3570

cond.true:                                        ; preds = %entry
  %0 = tail call range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !3570
  br label %cond.end4, !dbg !3570

cond.false:                                       ; preds = %entry
  %cmp1 = icmp eq i32 %axis, 1, !dbg !3570
  %1 = tail call range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y(), !dbg !3570
  %2 = tail call range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z(), !dbg !3570
  %cond = select i1 %cmp1, i32 %1, i32 %2, !dbg !3570
  br label %cond.end4, !dbg !3570

cond.end4:                                        ; preds = %cond.false, %cond.true
  %cond5 = phi i32 [ %0, %cond.true ], [ %cond, %cond.false ], !dbg !3570
  ret i32 %cond5, !dbg !3571
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #21

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #21

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #21

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 1, 1025) i32 @ompx_block_dim(i32 noundef %axis) local_unnamed_addr #6 !dbg !3572 {
entry:
  %cmp = icmp eq i32 %axis, 0, !dbg !3573
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !3573

cond.true:                                        ; preds = %entry
  %0 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !3573
  br label %cond.end4, !dbg !3573

cond.false:                                       ; preds = %entry
  %cmp1 = icmp eq i32 %axis, 1, !dbg !3573
  %1 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y(), !dbg !3573
  %2 = tail call range(i32 1, 65) i32 @llvm.nvvm.read.ptx.sreg.ntid.z(), !dbg !3573
  %cond = select i1 %cmp1, i32 %1, i32 %2, !dbg !3573
  br label %cond.end4, !dbg !3573

cond.end4:                                        ; preds = %cond.false, %cond.true
  %cond5 = phi i32 [ %0, %cond.true ], [ %cond, %cond.false ], !dbg !3573
  ret i32 %cond5, !dbg !3574
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #21

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #21

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.z() #21

; Function Attrs: mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 1, -2147483648) i32 @ompx_grid_dim(i32 noundef %axis) local_unnamed_addr #6 !dbg !3575 {
entry:
  %cmp = icmp eq i32 %axis, 0, !dbg !3576
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !3576

cond.true:                                        ; preds = %entry
  %0 = tail call range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x(), !dbg !3576
  br label %cond.end4, !dbg !3576

cond.false:                                       ; preds = %entry
  %cmp1 = icmp eq i32 %axis, 1, !dbg !3576
  %1 = tail call range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nctaid.y(), !dbg !3576
  %2 = tail call range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nctaid.z(), !dbg !3576
  %cond = select i1 %cmp1, i32 %1, i32 %2, !dbg !3576
  br label %cond.end4, !dbg !3576

cond.end4:                                        ; preds = %cond.false, %cond.true
  %cond5 = phi i32 [ %0, %cond.true ], [ %cond, %cond.false ], !dbg !3576
  ret i32 %cond5, !dbg !3577
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #21

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.y() #21

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.z() #21

; Function Attrs: convergent noinline norecurse nounwind optsize
define dso_local void @ompx_sync_block(i32 noundef %order) local_unnamed_addr #0 section "aligned_barrier" !dbg !3578 {
entry:
  tail call void @llvm.nvvm.barrier0(), !dbg !3579
  ret void, !dbg !3580
}

; Function Attrs: convergent norecurse nounwind optsize
define dso_local void @ompx_sync_block_acq_rel() local_unnamed_addr #2 !dbg !3581 {
entry:
  tail call void @aligned_barrier() #34, !dbg !3582
  ret void, !dbg !3583
}

; Function Attrs: convergent norecurse nounwind optsize
define dso_local void @ompx_sync_block_divergent(i32 noundef %order) local_unnamed_addr #2 !dbg !3584 {
entry:
  tail call void @llvm.nvvm.barrier.sync(i32 0), !dbg !3585
  ret void, !dbg !3586
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.sync(i32) #1

; Function Attrs: convergent norecurse nounwind optsize memory(inaccessiblemem: readwrite)
define dso_local range(i64 0, 4294967296) i64 @ompx_ballot_sync(i64 noundef %lanes, i32 noundef %vote) local_unnamed_addr #17 !dbg !3587 {
entry:
  %tobool = icmp ne i32 %vote, 0, !dbg !3588
  %conv.i = trunc i64 %lanes to i32, !dbg !3589
  %0 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 %conv.i, i1 %tobool), !dbg !3592
  %conv1.i = zext i32 %0 to i64, !dbg !3592
  ret i64 %conv1.i, !dbg !3593
}

; Function Attrs: convergent nounwind optsize memory(inaccessiblemem: readwrite)
define dso_local i32 @ompx_shfl_down_sync_i(i64 noundef %lanes, i32 noundef %value, i32 noundef %offset, i32 noundef %width) local_unnamed_addr #29 !dbg !3594 {
entry:
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !3595
  %1 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !3597
  %2 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y(), !dbg !3599
  %3 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y(), !dbg !3601
  %4 = tail call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z(), !dbg !3603
  %mul = mul nuw nsw i32 %3, %4, !dbg !3605
  %add = add nuw nsw i32 %mul, %2, !dbg !3606
  %mul5 = mul nuw nsw i32 %add, %1, !dbg !3607
  %add6 = add nuw nsw i32 %mul5, %0, !dbg !3608
  %call.i = tail call i32 @__wavesan_wave_size() #35, !dbg !3609
  %sub = add i32 %call.i, 1073741823, !dbg !3611
  %and = and i32 %sub, %add6, !dbg !3612
  %sub8 = add nsw i32 %width, -1, !dbg !3613
  %and9 = and i32 %and, %sub8, !dbg !3614
  %sub10 = sub nsw i32 %width, %and9, !dbg !3615
  %cmp = icmp ugt i32 %sub10, %offset, !dbg !3616
  %add11 = select i1 %cmp, i32 %offset, i32 0, !dbg !3617
  %cond = add nsw i32 %add11, %and, !dbg !3617
  %conv.i = trunc i64 %lanes to i32, !dbg !3618
  %5 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %conv.i, i32 %value, i32 %cond, i32 31), !dbg !3620
  ret i32 %5, !dbg !3621
}

; Function Attrs: convergent nounwind optsize memory(inaccessiblemem: readwrite)
define dso_local i64 @ompx_shfl_down_sync_l(i64 noundef %lanes, i64 noundef %value, i32 noundef %offset, i32 noundef %width) local_unnamed_addr #29 !dbg !3622 {
entry:
  %conv = trunc i64 %value to i32, !dbg !3623
  %0 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !3624
  %1 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !3627
  %2 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y(), !dbg !3629
  %3 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y(), !dbg !3631
  %4 = tail call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z(), !dbg !3633
  %mul.i = mul nuw nsw i32 %3, %4, !dbg !3635
  %add.i = add nuw nsw i32 %mul.i, %2, !dbg !3636
  %mul5.i = mul nuw nsw i32 %add.i, %1, !dbg !3637
  %add6.i = add nuw nsw i32 %mul5.i, %0, !dbg !3638
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !3639
  %sub.i = add i32 %call.i.i, 1073741823, !dbg !3641
  %and.i = and i32 %sub.i, %add6.i, !dbg !3642
  %sub8.i = add nsw i32 %width, -1, !dbg !3643
  %and9.i = and i32 %and.i, %sub8.i, !dbg !3644
  %sub10.i = sub nsw i32 %width, %and9.i, !dbg !3645
  %cmp.i = icmp ugt i32 %sub10.i, %offset, !dbg !3646
  %add11.i = select i1 %cmp.i, i32 %offset, i32 0, !dbg !3647
  %cond.i = add nsw i32 %add11.i, %and.i, !dbg !3647
  %conv.i.i = trunc i64 %lanes to i32, !dbg !3648
  %5 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %conv.i.i, i32 %conv, i32 %cond.i, i32 31), !dbg !3650
  %shr = lshr i64 %value, 32, !dbg !3651
  %conv1 = trunc nuw i64 %shr to i32, !dbg !3652
  %6 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %conv.i.i, i32 %conv1, i32 %cond.i, i32 31), !dbg !3653
  %conv3 = sext i32 %6 to i64, !dbg !3656
  %shl = shl nsw i64 %conv3, 32, !dbg !3657
  %conv4 = zext i32 %5 to i64, !dbg !3658
  %or = or disjoint i64 %shl, %conv4, !dbg !3659
  ret i64 %or, !dbg !3660
}

; Function Attrs: convergent nounwind optsize memory(inaccessiblemem: readwrite)
define dso_local float @ompx_shfl_down_sync_f(i64 noundef %lanes, float noundef %value, i32 noundef %offset, i32 noundef %width) local_unnamed_addr #29 !dbg !3661 {
entry:
  %0 = bitcast float %value to i32, !dbg !3662
  %1 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !3663
  %2 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !3666
  %3 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y(), !dbg !3668
  %4 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y(), !dbg !3670
  %5 = tail call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z(), !dbg !3672
  %mul.i = mul nuw nsw i32 %4, %5, !dbg !3674
  %add.i = add nuw nsw i32 %mul.i, %3, !dbg !3675
  %mul5.i = mul nuw nsw i32 %add.i, %2, !dbg !3676
  %add6.i = add nuw nsw i32 %mul5.i, %1, !dbg !3677
  %call.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !3678
  %sub.i = add i32 %call.i.i, 1073741823, !dbg !3680
  %and.i = and i32 %sub.i, %add6.i, !dbg !3681
  %sub8.i = add nsw i32 %width, -1, !dbg !3682
  %and9.i = and i32 %and.i, %sub8.i, !dbg !3683
  %sub10.i = sub nsw i32 %width, %and9.i, !dbg !3684
  %cmp.i = icmp ugt i32 %sub10.i, %offset, !dbg !3685
  %add11.i = select i1 %cmp.i, i32 %offset, i32 0, !dbg !3686
  %cond.i = add nsw i32 %add11.i, %and.i, !dbg !3686
  %conv.i.i = trunc i64 %lanes to i32, !dbg !3687
  %6 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %conv.i.i, i32 %0, i32 %cond.i, i32 31), !dbg !3689
  %7 = bitcast i32 %6 to float, !dbg !3690
  ret float %7, !dbg !3691
}

; Function Attrs: convergent nounwind optsize memory(inaccessiblemem: readwrite)
define dso_local double @ompx_shfl_down_sync_d(i64 noundef %lanes, double noundef %value, i32 noundef %offset, i32 noundef %width) local_unnamed_addr #29 !dbg !3692 {
entry:
  %0 = bitcast double %value to i64, !dbg !3693
  %conv.i = trunc i64 %0 to i32, !dbg !3694
  %1 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !3696
  %2 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !3699
  %3 = tail call range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y(), !dbg !3701
  %4 = tail call range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y(), !dbg !3703
  %5 = tail call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z(), !dbg !3705
  %mul.i.i = mul nuw nsw i32 %4, %5, !dbg !3707
  %add.i.i = add nuw nsw i32 %mul.i.i, %3, !dbg !3708
  %mul5.i.i = mul nuw nsw i32 %add.i.i, %2, !dbg !3709
  %add6.i.i = add nuw nsw i32 %mul5.i.i, %1, !dbg !3710
  %call.i.i.i = tail call i32 @__wavesan_wave_size() #35, !dbg !3711
  %sub.i.i = add i32 %call.i.i.i, 1073741823, !dbg !3713
  %and.i.i = and i32 %sub.i.i, %add6.i.i, !dbg !3714
  %sub8.i.i = add nsw i32 %width, -1, !dbg !3715
  %and9.i.i = and i32 %and.i.i, %sub8.i.i, !dbg !3716
  %sub10.i.i = sub nsw i32 %width, %and9.i.i, !dbg !3717
  %cmp.i.i = icmp ugt i32 %sub10.i.i, %offset, !dbg !3718
  %add11.i.i = select i1 %cmp.i.i, i32 %offset, i32 0, !dbg !3719
  %cond.i.i = add nsw i32 %add11.i.i, %and.i.i, !dbg !3719
  %conv.i.i.i = trunc i64 %lanes to i32, !dbg !3720
  %6 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %conv.i.i.i, i32 %conv.i, i32 %cond.i.i, i32 31), !dbg !3722
  %shr.i = lshr i64 %0, 32, !dbg !3723
  %conv1.i = trunc nuw i64 %shr.i to i32, !dbg !3724
  %7 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %conv.i.i.i, i32 %conv1.i, i32 %cond.i.i, i32 31), !dbg !3725
  %conv3.i = sext i32 %7 to i64, !dbg !3728
  %shl.i = shl nsw i64 %conv3.i, 32, !dbg !3729
  %conv4.i = zext i32 %6 to i64, !dbg !3730
  %or.i = or disjoint i64 %shl.i, %conv4.i, !dbg !3731
  %8 = bitcast i64 %or.i to double, !dbg !3732
  ret double %8, !dbg !3733
}

; Function Attrs: convergent noreturn optsize
declare dso_local void @__wavesan_compiler_fault(ptr noundef) local_unnamed_addr #28

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.nanosleep(i32) #30

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.activemask() #31

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.bar.warp.sync(i32) #1

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.idx.i32(i32, i32, i32, i32) #31

; Function Attrs: convergent mustprogress nofree nounwind optsize willreturn memory(none)
declare dso_local i32 @__wavesan_wave_size() local_unnamed_addr #4

; Function Attrs: nocallback nounwind memory(inaccessiblemem: readwrite)
declare noundef i64 @llvm.nvvm.read.ptx.sreg.globaltimer() #32

; Function Attrs: convergent noreturn optsize
declare dso_local void @__wavesan_abort(ptr noundef) local_unnamed_addr #28

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.vote.ballot.sync(i32, i1) #31

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #33

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #33

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #33

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #33

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #33

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #33

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #33

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #33

attributes #0 = { convergent noinline norecurse nounwind optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { convergent norecurse nounwind optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #3 = { convergent nounwind optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #4 = { convergent mustprogress nofree nounwind optsize willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #5 = { convergent mustprogress nofree nounwind optsize willreturn memory(readwrite, argmem: write, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #9 = { convergent optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #10 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: write, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #11 = { mustprogress nofree norecurse nounwind optsize willreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #12 = { mustprogress nofree norecurse nounwind optsize willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #13 = { convergent nofree norecurse nounwind optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #14 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #15 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #16 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #17 = { convergent norecurse nounwind optsize memory(inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #18 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #19 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #20 = { convergent nounwind optsize memory(read, argmem: none, inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #21 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #22 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #23 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #24 = { convergent mustprogress nofree nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #25 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(write, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #26 = { norecurse nounwind optsize memory(inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #27 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #28 = { convergent noreturn optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #29 = { convergent nounwind optsize memory(inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #30 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #31 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #32 = { nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #33 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #34 = { convergent nobuiltin optsize "no-builtins" }
attributes #35 = { convergent nobuiltin nounwind optsize willreturn memory(none) "no-builtins" }
attributes #36 = { convergent nobuiltin nounwind optsize "no-builtins" }
attributes #37 = { convergent nobuiltin noreturn nounwind optsize "no-builtins" }
attributes #38 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5}
!llvm.ident = !{!6}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "devrt/runtime.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 2}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!7 = distinct !DISubprogram(name: "aligned_barrier", scope: !8, file: !8, line: 13, type: !9, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!8 = !DIFile(filename: "devrt/kernel.c", directory: ".")
!9 = !DISubroutineType(types: !10)
!10 = !{}
!11 = !DILocation(line: 13, column: 38, scope: !7)
!12 = !DILocation(line: 13, column: 83, scope: !7)
!13 = distinct !DISubprogram(name: "__kmpc_barrier_simple_spmd", scope: !8, file: !8, line: 15, type: !9, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!14 = !DILocation(line: 15, column: 79, scope: !13)
!15 = !DILocation(line: 15, column: 98, scope: !13)
!16 = distinct !DISubprogram(name: "__kmpc_barrier_simple_generic", scope: !8, file: !8, line: 16, type: !9, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!17 = !DILocation(line: 86, column: 36, scope: !18, inlinedAt: !20)
!18 = distinct !DISubprogram(name: "barrier", scope: !19, file: !19, line: 86, type: !9, scopeLine: 86, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!19 = !DIFile(filename: "devrt/gpu.h", directory: ".")
!20 = distinct !DILocation(line: 16, column: 82, scope: !16)
!21 = !DILocation(line: 16, column: 93, scope: !16)
!22 = distinct !DISubprogram(name: "publish_initial_state", scope: !8, file: !8, line: 18, type: !9, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!23 = !DILocation(line: 18, column: 41, scope: !22)
!24 = !DILocation(line: 18, column: 60, scope: !22)
!25 = distinct !DISubprogram(name: "enters_state_machine", scope: !8, file: !8, line: 22, type: !9, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!26 = !DILocation(line: 53, column: 45, scope: !27, inlinedAt: !28)
!27 = distinct !DISubprogram(name: "block_size", scope: !19, file: !19, line: 53, type: !9, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!28 = distinct !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !31)
!29 = distinct !DISubprogram(name: "worker_count", scope: !30, file: !30, line: 80, type: !9, scopeLine: 80, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!30 = !DIFile(filename: "devrt/team.h", directory: ".")
!31 = distinct !DILocation(line: 22, column: 62, scope: !25)
!32 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !34)
!33 = distinct !DISubprogram(name: "wave_size", scope: !19, file: !19, line: 61, type: !9, scopeLine: 61, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!34 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !31)
!35 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !31)
!36 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !31)
!37 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !38)
!38 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !31)
!39 = !DILocation(line: 80, column: 89, scope: !29, inlinedAt: !31)
!40 = !DILocation(line: 22, column: 60, scope: !25)
!41 = !DILocation(line: 22, column: 77, scope: !25)
!42 = !DILocation(line: 22, column: 80, scope: !25)
!43 = !DILocation(line: 22, column: 46, scope: !25)
!44 = distinct !DISubprogram(name: "__kmpc_kernel_parallel", scope: !8, file: !8, line: 24, type: !9, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!45 = !DILocation(line: 25, column: 16, scope: !44)
!46 = !{!47, !51, i64 24}
!47 = !{!"team_state", !48, i64 0, !48, i64 4, !48, i64 8, !51, i64 16, !51, i64 24}
!48 = !{!"int", !49, i64 0}
!49 = !{!"omnipotent char", !50, i64 0}
!50 = !{!"Simple C/C++ TBAA"}
!51 = !{!"any pointer", !49, i64 0}
!52 = !DILocation(line: 25, column: 9, scope: !44)
!53 = !{!51, !51, i64 0}
!54 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !56)
!55 = distinct !DISubprogram(name: "thread_id", scope: !19, file: !19, line: 51, type: !9, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!56 = distinct !DILocation(line: 26, column: 18, scope: !44)
!57 = !DILocation(line: 26, column: 3, scope: !44)
!58 = !DILocation(line: 26, column: 31, scope: !44)
!59 = !{!48, !48, i64 0}
!60 = !DILocation(line: 27, column: 8, scope: !44)
!61 = !DILocation(line: 27, column: 14, scope: !44)
!62 = !DILocation(line: 29, column: 3, scope: !44)
!63 = !DILocation(line: 53, column: 45, scope: !27, inlinedAt: !64)
!64 = distinct !DILocation(line: 79, column: 47, scope: !65, inlinedAt: !66)
!65 = distinct !DISubprogram(name: "main_thread", scope: !30, file: !30, line: 79, type: !9, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!66 = distinct !DILocation(line: 29, column: 36, scope: !44)
!67 = !DILocation(line: 79, column: 60, scope: !65, inlinedAt: !66)
!68 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !69)
!69 = distinct !DILocation(line: 79, column: 68, scope: !65, inlinedAt: !66)
!70 = !DILocation(line: 79, column: 67, scope: !65, inlinedAt: !66)
!71 = !DILocation(line: 79, column: 65, scope: !65, inlinedAt: !66)
!72 = !DILocation(line: 29, column: 27, scope: !44)
!73 = !DILocation(line: 30, column: 3, scope: !44)
!74 = !DILocation(line: 31, column: 1, scope: !44)
!75 = distinct !DISubprogram(name: "__kmpc_kernel_end_parallel", scope: !8, file: !8, line: 33, type: !9, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!76 = !DILocation(line: 33, column: 40, scope: !75)
!77 = distinct !DISubprogram(name: "__kmpc_target_init", scope: !8, file: !8, line: 49, type: !9, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!78 = !DILocation(line: 50, column: 23, scope: !77)
!79 = !{!80, !49, i64 2}
!80 = !{!"kernel_environment", !49, i64 0, !49, i64 1, !49, i64 2}
!81 = !DILocation(line: 50, column: 28, scope: !77)
!82 = !DILocation(line: 50, column: 15, scope: !77)
!83 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !84)
!84 = distinct !DILocation(line: 51, column: 12, scope: !77)
!85 = !DILocation(line: 52, column: 3, scope: !77)
!86 = !DILocation(line: 52, column: 20, scope: !77)
!87 = !DILocation(line: 69, column: 95, scope: !88, inlinedAt: !89)
!88 = distinct !DISubprogram(name: "get_settings_word", scope: !30, file: !30, line: 69, type: !9, scopeLine: 69, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!89 = distinct !DILocation(line: 53, column: 4, scope: !77)
!90 = !DILocation(line: 53, column: 26, scope: !77)
!91 = !{!49, !49, i64 0}
!92 = !DILocation(line: 54, column: 14, scope: !77)
!93 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !94)
!94 = distinct !DILocation(line: 79, column: 68, scope: !65, inlinedAt: !95)
!95 = distinct !DILocation(line: 54, column: 25, scope: !77)
!96 = !DILocation(line: 79, column: 67, scope: !65, inlinedAt: !95)
!97 = !DILocation(line: 79, column: 65, scope: !65, inlinedAt: !95)
!98 = !DILocation(line: 54, column: 10, scope: !77)
!99 = !DILocation(line: 54, column: 7, scope: !77)
!100 = !DILocation(line: 55, column: 15, scope: !77)
!101 = !{!47, !48, i64 0}
!102 = !DILocation(line: 56, column: 16, scope: !77)
!103 = !{!47, !48, i64 4}
!104 = !DILocation(line: 57, column: 17, scope: !77)
!105 = !{!47, !51, i64 16}
!106 = !DILocation(line: 58, column: 3, scope: !77)
!107 = !DILocation(line: 59, column: 7, scope: !77)
!108 = !DILocation(line: 60, column: 5, scope: !77)
!109 = !DILocation(line: 61, column: 5, scope: !77)
!110 = !DILocation(line: 53, column: 45, scope: !27, inlinedAt: !111)
!111 = distinct !DILocation(line: 79, column: 47, scope: !65, inlinedAt: !112)
!112 = distinct !DILocation(line: 63, column: 13, scope: !77)
!113 = !DILocation(line: 79, column: 60, scope: !65, inlinedAt: !112)
!114 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !115)
!115 = distinct !DILocation(line: 79, column: 68, scope: !65, inlinedAt: !112)
!116 = !DILocation(line: 79, column: 67, scope: !65, inlinedAt: !112)
!117 = !DILocation(line: 79, column: 65, scope: !65, inlinedAt: !112)
!118 = !DILocation(line: 63, column: 10, scope: !77)
!119 = !DILocation(line: 63, column: 7, scope: !77)
!120 = !DILocation(line: 65, column: 15, scope: !77)
!121 = !{!80, !49, i64 0}
!122 = !DILocation(line: 65, column: 7, scope: !77)
!123 = !DILocation(line: 65, column: 35, scope: !77)
!124 = !DILocation(line: 65, column: 38, scope: !77)
!125 = !DILocation(line: 36, column: 3, scope: !126, inlinedAt: !127)
!126 = distinct !DISubprogram(name: "serve_parallel_regions", scope: !8, file: !8, line: 35, type: !9, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!127 = distinct !DILocation(line: 66, column: 5, scope: !77)
!128 = !DILocation(line: 86, column: 36, scope: !18, inlinedAt: !129)
!129 = distinct !DILocation(line: 38, column: 5, scope: !126, inlinedAt: !127)
!130 = !DILocation(line: 25, column: 16, scope: !44, inlinedAt: !131)
!131 = distinct !DILocation(line: 39, column: 23, scope: !126, inlinedAt: !127)
!132 = !DILocation(line: 26, column: 31, scope: !44, inlinedAt: !131)
!133 = !DILocation(line: 27, column: 8, scope: !44, inlinedAt: !131)
!134 = !DILocation(line: 27, column: 14, scope: !44, inlinedAt: !131)
!135 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !136)
!136 = distinct !DILocation(line: 79, column: 68, scope: !65, inlinedAt: !137)
!137 = distinct !DILocation(line: 29, column: 36, scope: !44, inlinedAt: !131)
!138 = !DILocation(line: 79, column: 67, scope: !65, inlinedAt: !137)
!139 = !DILocation(line: 79, column: 65, scope: !65, inlinedAt: !137)
!140 = !DILocation(line: 29, column: 27, scope: !44, inlinedAt: !131)
!141 = !DILocation(line: 30, column: 3, scope: !44, inlinedAt: !131)
!142 = !DILocation(line: 40, column: 10, scope: !126, inlinedAt: !127)
!143 = !DILocation(line: 40, column: 9, scope: !126, inlinedAt: !127)
!144 = !DILocation(line: 42, column: 9, scope: !126, inlinedAt: !127)
!145 = !DILocation(line: 43, column: 7, scope: !126, inlinedAt: !127)
!146 = !DILocation(line: 86, column: 36, scope: !18, inlinedAt: !147)
!147 = distinct !DILocation(line: 44, column: 5, scope: !126, inlinedAt: !127)
!148 = !DILocation(line: 0, scope: !77)
!149 = !DILocation(line: 68, column: 1, scope: !77)
!150 = distinct !DISubprogram(name: "__kmpc_target_deinit", scope: !8, file: !8, line: 70, type: !9, scopeLine: 70, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!151 = !DILocation(line: 71, column: 12, scope: !150)
!152 = !DILocation(line: 71, column: 7, scope: !150)
!153 = !DILocation(line: 73, column: 13, scope: !150)
!154 = !DILocation(line: 86, column: 36, scope: !18, inlinedAt: !155)
!155 = distinct !DILocation(line: 74, column: 3, scope: !150)
!156 = !DILocation(line: 75, column: 1, scope: !150)
!157 = distinct !DISubprogram(name: "__kmpc_is_spmd_exec_mode", scope: !8, file: !8, line: 77, type: !9, scopeLine: 77, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!158 = !DILocation(line: 77, column: 53, scope: !157)
!159 = !DILocation(line: 77, column: 48, scope: !157)
!160 = !DILocation(line: 77, column: 41, scope: !157)
!161 = distinct !DISubprogram(name: "__kmpc_begin_sharing_variables", scope: !162, file: !162, line: 8, type: !9, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!162 = !DIFile(filename: "devrt/parallel.c", directory: ".")
!163 = !DILocation(line: 9, column: 41, scope: !161)
!164 = !DILocation(line: 9, column: 35, scope: !161)
!165 = !DILocation(line: 9, column: 94, scope: !161)
!166 = !DILocation(line: 9, column: 33, scope: !161)
!167 = !DILocation(line: 9, column: 14, scope: !161)
!168 = !DILocation(line: 10, column: 1, scope: !161)
!169 = distinct !DISubprogram(name: "__kmpc_end_sharing_variables", scope: !162, file: !162, line: 12, type: !9, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!170 = !DILocation(line: 13, column: 7, scope: !169)
!171 = !DILocation(line: 13, column: 24, scope: !169)
!172 = !DILocation(line: 14, column: 5, scope: !169)
!173 = !DILocation(line: 15, column: 1, scope: !169)
!174 = distinct !DISubprogram(name: "__kmpc_get_shared_variables", scope: !162, file: !162, line: 17, type: !9, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!175 = !DILocation(line: 17, column: 68, scope: !174)
!176 = !DILocation(line: 17, column: 66, scope: !174)
!177 = !DILocation(line: 17, column: 86, scope: !174)
!178 = distinct !DISubprogram(name: "await_level_readers", scope: !162, file: !162, line: 48, type: !9, scopeLine: 48, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!179 = !DILocation(line: 48, column: 39, scope: !178)
!180 = !DILocation(line: 48, column: 58, scope: !178)
!181 = distinct !DISubprogram(name: "publish_region", scope: !162, file: !162, line: 49, type: !9, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!182 = !DILocation(line: 49, column: 34, scope: !181)
!183 = !DILocation(line: 49, column: 53, scope: !181)
!184 = distinct !DISubprogram(name: "await_region_end", scope: !162, file: !162, line: 50, type: !9, scopeLine: 50, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!185 = !DILocation(line: 50, column: 36, scope: !184)
!186 = !DILocation(line: 50, column: 55, scope: !184)
!187 = distinct !DISubprogram(name: "enter_spmd_region", scope: !162, file: !162, line: 52, type: !9, scopeLine: 52, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!188 = !DILocation(line: 53, column: 3, scope: !187)
!189 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !190)
!190 = distinct !DILocation(line: 54, column: 7, scope: !187)
!191 = !DILocation(line: 54, column: 19, scope: !187)
!192 = !DILocation(line: 54, column: 7, scope: !187)
!193 = !DILocation(line: 42, column: 13, scope: !194, inlinedAt: !195)
!194 = distinct !DISubprogram(name: "open_region", scope: !162, file: !162, line: 41, type: !9, scopeLine: 41, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!195 = distinct !DILocation(line: 55, column: 5, scope: !187)
!196 = !{!47, !48, i64 8}
!197 = !DILocation(line: 43, column: 14, scope: !194, inlinedAt: !195)
!198 = !DILocation(line: 44, column: 71, scope: !194, inlinedAt: !195)
!199 = !{!200, !48, i64 8}
!200 = !{!"team_counters", !49, i64 0, !48, i64 8}
!201 = !DILocation(line: 44, column: 47, scope: !194, inlinedAt: !195)
!202 = !DILocation(line: 44, column: 24, scope: !194, inlinedAt: !195)
!203 = !DILocation(line: 55, column: 5, scope: !187)
!204 = !DILocation(line: 56, column: 3, scope: !187)
!205 = !DILocation(line: 57, column: 1, scope: !187)
!206 = distinct !DISubprogram(name: "__kmpc_parallel_spmd", scope: !162, file: !162, line: 93, type: !9, scopeLine: 93, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!207 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !208)
!208 = distinct !DILocation(line: 87, column: 43, scope: !209, inlinedAt: !210)
!209 = distinct !DISubprogram(name: "choose_team_size", scope: !162, file: !162, line: 86, type: !9, scopeLine: 86, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!210 = distinct !DILocation(line: 94, column: 12, scope: !206)
!211 = !DILocation(line: 69, column: 95, scope: !88, inlinedAt: !212)
!212 = distinct !DILocation(line: 87, column: 25, scope: !209, inlinedAt: !210)
!213 = !DILocation(line: 87, column: 24, scope: !209, inlinedAt: !210)
!214 = !DILocation(line: 89, column: 27, scope: !209, inlinedAt: !210)
!215 = !DILocation(line: 89, column: 19, scope: !209, inlinedAt: !210)
!216 = !DILocation(line: 90, column: 20, scope: !209, inlinedAt: !210)
!217 = !DILocation(line: 81, column: 52, scope: !218, inlinedAt: !219)
!218 = distinct !DISubprogram(name: "thread_limit", scope: !30, file: !30, line: 81, type: !9, scopeLine: 81, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!219 = distinct !DILocation(line: 90, column: 68, scope: !209, inlinedAt: !210)
!220 = !DILocation(line: 90, column: 24, scope: !209, inlinedAt: !210)
!221 = !DILocation(line: 81, scope: !218, inlinedAt: !219)
!222 = !DILocation(line: 81, column: 47, scope: !218, inlinedAt: !223)
!223 = distinct !DILocation(line: 90, column: 39, scope: !209, inlinedAt: !210)
!224 = !DILocation(line: 81, scope: !218, inlinedAt: !223)
!225 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !226)
!226 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !227)
!227 = distinct !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !223)
!228 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !227)
!229 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !227)
!230 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !231)
!231 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !227)
!232 = !DILocation(line: 81, column: 89, scope: !218, inlinedAt: !223)
!233 = !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !223)
!234 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !235)
!235 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !236)
!236 = distinct !DILocation(line: 81, column: 95, scope: !218, inlinedAt: !223)
!237 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !236)
!238 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !236)
!239 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !240)
!240 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !236)
!241 = !DILocation(line: 80, column: 89, scope: !29, inlinedAt: !236)
!242 = !DILocation(line: 90, column: 37, scope: !209, inlinedAt: !210)
!243 = !DILocation(line: 90, column: 10, scope: !209, inlinedAt: !210)
!244 = !DILocation(line: 81, column: 47, scope: !218, inlinedAt: !219)
!245 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !246)
!246 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !247)
!247 = distinct !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !219)
!248 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !247)
!249 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !247)
!250 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !251)
!251 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !247)
!252 = !DILocation(line: 81, column: 89, scope: !218, inlinedAt: !219)
!253 = !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !219)
!254 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !255)
!255 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !256)
!256 = distinct !DILocation(line: 81, column: 95, scope: !218, inlinedAt: !219)
!257 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !256)
!258 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !256)
!259 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !260)
!260 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !256)
!261 = !DILocation(line: 80, column: 89, scope: !29, inlinedAt: !256)
!262 = !DILocation(line: 60, column: 3, scope: !263, inlinedAt: !264)
!263 = distinct !DISubprogram(name: "run_spmd", scope: !162, file: !162, line: 59, type: !9, scopeLine: 59, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!264 = distinct !DILocation(line: 94, column: 3, scope: !206)
!265 = !DILocation(line: 60, column: 31, scope: !263, inlinedAt: !264)
!266 = !DILocation(line: 61, column: 3, scope: !263, inlinedAt: !264)
!267 = !DILocation(line: 62, column: 19, scope: !263, inlinedAt: !264)
!268 = !DILocation(line: 62, column: 7, scope: !263, inlinedAt: !264)
!269 = !DILocation(line: 63, column: 5, scope: !263, inlinedAt: !264)
!270 = !DILocation(line: 64, column: 3, scope: !263, inlinedAt: !264)
!271 = !DILocation(line: 65, column: 19, scope: !263, inlinedAt: !264)
!272 = !DILocation(line: 65, column: 7, scope: !263, inlinedAt: !264)
!273 = !DILocation(line: 66, column: 16, scope: !263, inlinedAt: !264)
!274 = !DILocation(line: 66, column: 5, scope: !263, inlinedAt: !264)
!275 = !DILocation(line: 67, column: 3, scope: !263, inlinedAt: !264)
!276 = !DILocation(line: 95, column: 1, scope: !206)
!277 = distinct !DISubprogram(name: "__kmpc_parallel_51", scope: !162, file: !162, line: 97, type: !9, scopeLine: 98, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!278 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !279)
!279 = distinct !DILocation(line: 99, column: 12, scope: !277)
!280 = !DILocation(line: 69, column: 95, scope: !88, inlinedAt: !281)
!281 = distinct !DILocation(line: 87, column: 25, scope: !209, inlinedAt: !282)
!282 = distinct !DILocation(line: 99, column: 32, scope: !277)
!283 = !DILocation(line: 87, column: 24, scope: !209, inlinedAt: !282)
!284 = !DILocation(line: 89, column: 27, scope: !209, inlinedAt: !282)
!285 = !DILocation(line: 89, column: 19, scope: !209, inlinedAt: !282)
!286 = !DILocation(line: 90, column: 20, scope: !209, inlinedAt: !282)
!287 = !DILocation(line: 81, column: 52, scope: !218, inlinedAt: !288)
!288 = distinct !DILocation(line: 90, column: 68, scope: !209, inlinedAt: !282)
!289 = !DILocation(line: 90, column: 24, scope: !209, inlinedAt: !282)
!290 = !DILocation(line: 81, scope: !218, inlinedAt: !288)
!291 = !DILocation(line: 81, column: 47, scope: !218, inlinedAt: !292)
!292 = distinct !DILocation(line: 90, column: 39, scope: !209, inlinedAt: !282)
!293 = !DILocation(line: 81, scope: !218, inlinedAt: !292)
!294 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !295)
!295 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !296)
!296 = distinct !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !292)
!297 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !296)
!298 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !296)
!299 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !300)
!300 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !296)
!301 = !DILocation(line: 81, column: 89, scope: !218, inlinedAt: !292)
!302 = !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !292)
!303 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !304)
!304 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !305)
!305 = distinct !DILocation(line: 81, column: 95, scope: !218, inlinedAt: !292)
!306 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !305)
!307 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !305)
!308 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !309)
!309 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !305)
!310 = !DILocation(line: 80, column: 89, scope: !29, inlinedAt: !305)
!311 = !DILocation(line: 90, column: 37, scope: !209, inlinedAt: !282)
!312 = !DILocation(line: 90, column: 10, scope: !209, inlinedAt: !282)
!313 = !DILocation(line: 81, column: 47, scope: !218, inlinedAt: !288)
!314 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !315)
!315 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !316)
!316 = distinct !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !288)
!317 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !316)
!318 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !316)
!319 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !320)
!320 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !316)
!321 = !DILocation(line: 81, column: 89, scope: !218, inlinedAt: !288)
!322 = !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !288)
!323 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !324)
!324 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !325)
!325 = distinct !DILocation(line: 81, column: 95, scope: !218, inlinedAt: !288)
!326 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !325)
!327 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !325)
!328 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !329)
!329 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !325)
!330 = !DILocation(line: 80, column: 89, scope: !29, inlinedAt: !325)
!331 = !DILocation(line: 100, column: 8, scope: !277)
!332 = !DILocation(line: 100, column: 18, scope: !277)
!333 = !DILocation(line: 0, scope: !277)
!334 = !DILocation(line: 100, column: 69, scope: !277)
!335 = !DILocation(line: 100, column: 74, scope: !277)
!336 = !DILocation(line: 101, column: 5, scope: !277)
!337 = !DILocation(line: 101, column: 21, scope: !277)
!338 = !DILocation(line: 102, column: 5, scope: !277)
!339 = !DILocation(line: 103, column: 21, scope: !277)
!340 = !DILocation(line: 104, column: 3, scope: !277)
!341 = !DILocation(line: 104, column: 14, scope: !277)
!342 = !DILocation(line: 60, column: 3, scope: !263, inlinedAt: !343)
!343 = distinct !DILocation(line: 105, column: 5, scope: !277)
!344 = !DILocation(line: 60, column: 31, scope: !263, inlinedAt: !343)
!345 = !DILocation(line: 61, column: 3, scope: !263, inlinedAt: !343)
!346 = !DILocation(line: 62, column: 19, scope: !263, inlinedAt: !343)
!347 = !DILocation(line: 62, column: 7, scope: !263, inlinedAt: !343)
!348 = !DILocation(line: 63, column: 5, scope: !263, inlinedAt: !343)
!349 = !DILocation(line: 64, column: 3, scope: !263, inlinedAt: !343)
!350 = !DILocation(line: 65, column: 19, scope: !263, inlinedAt: !343)
!351 = !DILocation(line: 65, column: 7, scope: !263, inlinedAt: !343)
!352 = !DILocation(line: 66, column: 16, scope: !263, inlinedAt: !343)
!353 = !DILocation(line: 66, column: 5, scope: !263, inlinedAt: !343)
!354 = !DILocation(line: 67, column: 3, scope: !263, inlinedAt: !343)
!355 = !DILocation(line: 106, column: 3, scope: !277)
!356 = !DILocation(line: 71, column: 8, scope: !357, inlinedAt: !358)
!357 = distinct !DISubprogram(name: "run_on_workers", scope: !162, file: !162, line: 70, type: !9, scopeLine: 70, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!358 = distinct !DILocation(line: 107, column: 5, scope: !277)
!359 = !DILocation(line: 71, column: 7, scope: !357, inlinedAt: !358)
!360 = !DILocation(line: 72, column: 5, scope: !357, inlinedAt: !358)
!361 = !DILocation(line: 9, column: 41, scope: !161, inlinedAt: !362)
!362 = distinct !DILocation(line: 74, column: 3, scope: !357, inlinedAt: !358)
!363 = !DILocation(line: 9, column: 35, scope: !161, inlinedAt: !362)
!364 = !DILocation(line: 9, column: 94, scope: !161, inlinedAt: !362)
!365 = !DILocation(line: 9, column: 33, scope: !161, inlinedAt: !362)
!366 = !DILocation(line: 75, column: 21, scope: !357, inlinedAt: !358)
!367 = !DILocation(line: 75, column: 3, scope: !357, inlinedAt: !358)
!368 = !DILocation(line: 42, column: 13, scope: !194, inlinedAt: !369)
!369 = distinct !DILocation(line: 77, column: 3, scope: !357, inlinedAt: !358)
!370 = !DILocation(line: 43, column: 14, scope: !194, inlinedAt: !369)
!371 = !DILocation(line: 44, column: 71, scope: !194, inlinedAt: !369)
!372 = !DILocation(line: 44, column: 47, scope: !194, inlinedAt: !369)
!373 = !DILocation(line: 44, column: 24, scope: !194, inlinedAt: !369)
!374 = !DILocation(line: 78, column: 13, scope: !357, inlinedAt: !358)
!375 = !DILocation(line: 86, column: 36, scope: !18, inlinedAt: !376)
!376 = distinct !DILocation(line: 79, column: 3, scope: !357, inlinedAt: !358)
!377 = !DILocation(line: 86, column: 36, scope: !18, inlinedAt: !378)
!378 = distinct !DILocation(line: 80, column: 3, scope: !357, inlinedAt: !358)
!379 = !DILocation(line: 81, column: 14, scope: !357, inlinedAt: !358)
!380 = !DILocation(line: 13, column: 7, scope: !169, inlinedAt: !381)
!381 = distinct !DILocation(line: 82, column: 3, scope: !357, inlinedAt: !358)
!382 = !DILocation(line: 13, column: 24, scope: !169, inlinedAt: !381)
!383 = !DILocation(line: 14, column: 5, scope: !169, inlinedAt: !381)
!384 = !DILocation(line: 76, column: 15, scope: !357, inlinedAt: !358)
!385 = !DILocation(line: 76, column: 5, scope: !357, inlinedAt: !358)
!386 = !DILocation(line: 76, column: 13, scope: !357, inlinedAt: !358)
!387 = !DILocation(line: 75, column: 31, scope: !357, inlinedAt: !358)
!388 = distinct !{!388, !367, !389, !390}
!389 = !DILocation(line: 76, column: 26, scope: !357, inlinedAt: !358)
!390 = !{!"llvm.loop.mustprogress"}
!391 = !DILocation(line: 109, column: 1, scope: !277)
!392 = distinct !DISubprogram(name: "invoke", scope: !162, file: !162, line: 27, type: !9, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!393 = !DILocation(line: 28, column: 3, scope: !392)
!394 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !395)
!395 = distinct !DILocation(line: 28, column: 20, scope: !392)
!396 = !DILocation(line: 28, column: 11, scope: !392)
!397 = !DILocation(line: 28, column: 33, scope: !392)
!398 = !DILocation(line: 29, column: 32, scope: !392)
!399 = !DILocation(line: 30, column: 13, scope: !392)
!400 = !DILocation(line: 30, column: 7, scope: !392)
!401 = !DILocation(line: 31, column: 5, scope: !392)
!402 = !DILocation(line: 32, column: 13, scope: !392)
!403 = !DILocation(line: 32, column: 7, scope: !392)
!404 = !DILocation(line: 33, column: 69, scope: !392)
!405 = !DILocation(line: 33, column: 5, scope: !392)
!406 = !DILocation(line: 34, column: 18, scope: !392)
!407 = !DILocation(line: 0, scope: !392)
!408 = !DILocation(line: 34, column: 12, scope: !392)
!409 = !DILocation(line: 35, column: 70, scope: !392)
!410 = !DILocation(line: 35, column: 5, scope: !392)
!411 = !DILocation(line: 37, column: 97, scope: !392)
!412 = !DILocation(line: 37, column: 5, scope: !392)
!413 = !DILocation(line: 38, column: 27, scope: !392)
!414 = !DILocation(line: 39, column: 1, scope: !392)
!415 = distinct !DISubprogram(name: "__kmpc_parallel_60", scope: !162, file: !162, line: 111, type: !9, scopeLine: 112, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!416 = !DILocation(line: 113, column: 3, scope: !415)
!417 = !DILocation(line: 114, column: 1, scope: !415)
!418 = distinct !DISubprogram(name: "__kmpc_push_num_teams", scope: !162, file: !162, line: 117, type: !9, scopeLine: 117, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!419 = !DILocation(line: 117, column: 117, scope: !418)
!420 = distinct !DISubprogram(name: "__kmpc_push_proc_bind", scope: !162, file: !162, line: 118, type: !9, scopeLine: 118, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!421 = !DILocation(line: 118, column: 94, scope: !420)
!422 = distinct !DISubprogram(name: "__kmpc_flush", scope: !423, file: !423, line: 23, type: !9, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!423 = !DIFile(filename: "devrt/synchronise.c", directory: ".")
!424 = !DILocation(line: 23, column: 42, scope: !422)
!425 = !DILocation(line: 23, column: 74, scope: !422)
!426 = distinct !DISubprogram(name: "__kmpc_barrier", scope: !423, file: !423, line: 25, type: !9, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!427 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !429)
!428 = distinct !DISubprogram(name: "in_team_region", scope: !30, file: !30, line: 74, type: !9, scopeLine: 74, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!429 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !431)
!430 = distinct !DISubprogram(name: "thread_count", scope: !30, file: !30, line: 76, type: !9, scopeLine: 76, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!431 = distinct !DILocation(line: 26, column: 7, scope: !426)
!432 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !429)
!433 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !429)
!434 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !429)
!435 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !429)
!436 = !DILocation(line: 0, scope: !428, inlinedAt: !429)
!437 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !431)
!438 = !DILocation(line: 26, column: 22, scope: !426)
!439 = !DILocation(line: 26, column: 7, scope: !426)
!440 = !DILocation(line: 23, column: 42, scope: !422, inlinedAt: !441)
!441 = distinct !DILocation(line: 27, column: 5, scope: !426)
!442 = !DILocation(line: 27, column: 5, scope: !426)
!443 = !DILocation(line: 53, column: 45, scope: !27, inlinedAt: !444)
!444 = distinct !DILocation(line: 28, column: 25, scope: !426)
!445 = !DILocation(line: 28, column: 22, scope: !426)
!446 = !DILocation(line: 28, column: 12, scope: !426)
!447 = !DILocation(line: 29, column: 5, scope: !426)
!448 = !DILocation(line: 11, column: 22, scope: !449, inlinedAt: !450)
!449 = distinct !DISubprogram(name: "counted_barrier", scope: !423, file: !423, line: 9, type: !9, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!450 = distinct !DILocation(line: 31, column: 5, scope: !426)
!451 = !DILocation(line: 11, column: 60, scope: !449, inlinedAt: !450)
!452 = !DILocation(line: 11, column: 58, scope: !449, inlinedAt: !450)
!453 = !DILocation(line: 11, column: 97, scope: !449, inlinedAt: !450)
!454 = !DILocation(line: 12, column: 54, scope: !449, inlinedAt: !450)
!455 = !DILocation(line: 12, column: 29, scope: !449, inlinedAt: !450)
!456 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !457)
!457 = distinct !DILocation(line: 85, column: 8, scope: !458, inlinedAt: !459)
!458 = distinct !DISubprogram(name: "team_lanes", scope: !30, file: !30, line: 84, type: !9, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!459 = distinct !DILocation(line: 13, column: 21, scope: !449, inlinedAt: !450)
!460 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !457)
!461 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !457)
!462 = !DILocation(line: 85, column: 7, scope: !458, inlinedAt: !459)
!463 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !464)
!464 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !466)
!465 = distinct !DISubprogram(name: "lane_id", scope: !19, file: !19, line: 83, type: !9, scopeLine: 83, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!466 = distinct !DILocation(line: 86, column: 28, scope: !458, inlinedAt: !459)
!467 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !466)
!468 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !466)
!469 = !DILocation(line: 86, column: 25, scope: !458, inlinedAt: !459)
!470 = !DILocation(line: 86, column: 5, scope: !458, inlinedAt: !459)
!471 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !472)
!472 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !473)
!473 = distinct !DILocation(line: 87, column: 42, scope: !458, inlinedAt: !459)
!474 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !473)
!475 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !473)
!476 = !DILocation(line: 87, column: 40, scope: !458, inlinedAt: !459)
!477 = !DILocation(line: 87, column: 25, scope: !458, inlinedAt: !459)
!478 = !DILocation(line: 88, column: 40, scope: !458, inlinedAt: !459)
!479 = !DILocation(line: 88, column: 34, scope: !458, inlinedAt: !459)
!480 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !481)
!481 = distinct !DILocation(line: 88, column: 64, scope: !458, inlinedAt: !459)
!482 = !DILocation(line: 88, column: 31, scope: !458, inlinedAt: !459)
!483 = !DILocation(line: 88, column: 24, scope: !458, inlinedAt: !459)
!484 = !DILocation(line: 0, scope: !458, inlinedAt: !459)
!485 = !DILocation(line: 73, column: 70, scope: !486, inlinedAt: !487)
!486 = distinct !DISubprogram(name: "wave_sync", scope: !19, file: !19, line: 73, type: !9, scopeLine: 73, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!487 = distinct !DILocation(line: 14, column: 3, scope: !449, inlinedAt: !450)
!488 = !DILocation(line: 73, column: 49, scope: !486, inlinedAt: !487)
!489 = !DILocation(line: 15, column: 3, scope: !449, inlinedAt: !450)
!490 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !491)
!491 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !492)
!492 = distinct !DILocation(line: 16, column: 7, scope: !449, inlinedAt: !450)
!493 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !492)
!494 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !492)
!495 = !DILocation(line: 16, column: 17, scope: !449, inlinedAt: !450)
!496 = !DILocation(line: 16, column: 7, scope: !449, inlinedAt: !450)
!497 = !DILocation(line: 17, column: 5, scope: !449, inlinedAt: !450)
!498 = !DILocation(line: 18, column: 10, scope: !449, inlinedAt: !450)
!499 = !DILocation(line: 18, column: 54, scope: !449, inlinedAt: !450)
!500 = !DILocation(line: 18, column: 3, scope: !449, inlinedAt: !450)
!501 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !503)
!502 = distinct !DISubprogram(name: "pause", scope: !19, file: !19, line: 64, type: !9, scopeLine: 64, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!503 = distinct !DILocation(line: 19, column: 5, scope: !449, inlinedAt: !450)
!504 = distinct !{!504, !500, !505, !390}
!505 = !DILocation(line: 19, column: 11, scope: !449, inlinedAt: !450)
!506 = !DILocation(line: 73, column: 49, scope: !486, inlinedAt: !507)
!507 = distinct !DILocation(line: 20, column: 3, scope: !449, inlinedAt: !450)
!508 = !DILocation(line: 32, column: 1, scope: !426)
!509 = distinct !DISubprogram(name: "__kmpc_cancel_barrier", scope: !423, file: !423, line: 34, type: !9, scopeLine: 34, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!510 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !511)
!511 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !512)
!512 = distinct !DILocation(line: 26, column: 7, scope: !426, inlinedAt: !513)
!513 = distinct !DILocation(line: 34, column: 70, scope: !509)
!514 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !511)
!515 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !511)
!516 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !511)
!517 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !511)
!518 = !DILocation(line: 0, scope: !428, inlinedAt: !511)
!519 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !512)
!520 = !DILocation(line: 26, column: 22, scope: !426, inlinedAt: !513)
!521 = !DILocation(line: 26, column: 7, scope: !426, inlinedAt: !513)
!522 = !DILocation(line: 23, column: 42, scope: !422, inlinedAt: !523)
!523 = distinct !DILocation(line: 27, column: 5, scope: !426, inlinedAt: !513)
!524 = !DILocation(line: 27, column: 5, scope: !426, inlinedAt: !513)
!525 = !DILocation(line: 53, column: 45, scope: !27, inlinedAt: !526)
!526 = distinct !DILocation(line: 28, column: 25, scope: !426, inlinedAt: !513)
!527 = !DILocation(line: 28, column: 22, scope: !426, inlinedAt: !513)
!528 = !DILocation(line: 28, column: 12, scope: !426, inlinedAt: !513)
!529 = !DILocation(line: 29, column: 5, scope: !426, inlinedAt: !513)
!530 = !DILocation(line: 11, column: 22, scope: !449, inlinedAt: !531)
!531 = distinct !DILocation(line: 31, column: 5, scope: !426, inlinedAt: !513)
!532 = !DILocation(line: 11, column: 60, scope: !449, inlinedAt: !531)
!533 = !DILocation(line: 11, column: 58, scope: !449, inlinedAt: !531)
!534 = !DILocation(line: 11, column: 97, scope: !449, inlinedAt: !531)
!535 = !DILocation(line: 12, column: 54, scope: !449, inlinedAt: !531)
!536 = !DILocation(line: 12, column: 29, scope: !449, inlinedAt: !531)
!537 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !538)
!538 = distinct !DILocation(line: 85, column: 8, scope: !458, inlinedAt: !539)
!539 = distinct !DILocation(line: 13, column: 21, scope: !449, inlinedAt: !531)
!540 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !538)
!541 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !538)
!542 = !DILocation(line: 85, column: 7, scope: !458, inlinedAt: !539)
!543 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !544)
!544 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !545)
!545 = distinct !DILocation(line: 86, column: 28, scope: !458, inlinedAt: !539)
!546 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !545)
!547 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !545)
!548 = !DILocation(line: 86, column: 25, scope: !458, inlinedAt: !539)
!549 = !DILocation(line: 86, column: 5, scope: !458, inlinedAt: !539)
!550 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !551)
!551 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !552)
!552 = distinct !DILocation(line: 87, column: 42, scope: !458, inlinedAt: !539)
!553 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !552)
!554 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !552)
!555 = !DILocation(line: 87, column: 40, scope: !458, inlinedAt: !539)
!556 = !DILocation(line: 87, column: 25, scope: !458, inlinedAt: !539)
!557 = !DILocation(line: 88, column: 40, scope: !458, inlinedAt: !539)
!558 = !DILocation(line: 88, column: 34, scope: !458, inlinedAt: !539)
!559 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !560)
!560 = distinct !DILocation(line: 88, column: 64, scope: !458, inlinedAt: !539)
!561 = !DILocation(line: 88, column: 31, scope: !458, inlinedAt: !539)
!562 = !DILocation(line: 88, column: 24, scope: !458, inlinedAt: !539)
!563 = !DILocation(line: 0, scope: !458, inlinedAt: !539)
!564 = !DILocation(line: 73, column: 70, scope: !486, inlinedAt: !565)
!565 = distinct !DILocation(line: 14, column: 3, scope: !449, inlinedAt: !531)
!566 = !DILocation(line: 73, column: 49, scope: !486, inlinedAt: !565)
!567 = !DILocation(line: 15, column: 3, scope: !449, inlinedAt: !531)
!568 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !569)
!569 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !570)
!570 = distinct !DILocation(line: 16, column: 7, scope: !449, inlinedAt: !531)
!571 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !570)
!572 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !570)
!573 = !DILocation(line: 16, column: 17, scope: !449, inlinedAt: !531)
!574 = !DILocation(line: 16, column: 7, scope: !449, inlinedAt: !531)
!575 = !DILocation(line: 17, column: 5, scope: !449, inlinedAt: !531)
!576 = !DILocation(line: 18, column: 10, scope: !449, inlinedAt: !531)
!577 = !DILocation(line: 18, column: 54, scope: !449, inlinedAt: !531)
!578 = !DILocation(line: 18, column: 3, scope: !449, inlinedAt: !531)
!579 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !580)
!580 = distinct !DILocation(line: 19, column: 5, scope: !449, inlinedAt: !531)
!581 = distinct !{!581, !578, !582, !390}
!582 = !DILocation(line: 19, column: 11, scope: !449, inlinedAt: !531)
!583 = !DILocation(line: 73, column: 49, scope: !486, inlinedAt: !584)
!584 = distinct !DILocation(line: 20, column: 3, scope: !449, inlinedAt: !531)
!585 = !DILocation(line: 34, column: 63, scope: !509)
!586 = distinct !DISubprogram(name: "__kmpc_cancel", scope: !423, file: !423, line: 35, type: !9, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!587 = !DILocation(line: 35, column: 90, scope: !586)
!588 = distinct !DISubprogram(name: "__kmpc_cancellationpoint", scope: !423, file: !423, line: 36, type: !9, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!589 = !DILocation(line: 36, column: 101, scope: !588)
!590 = distinct !DISubprogram(name: "__kmpc_masked", scope: !423, file: !423, line: 38, type: !9, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!591 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !592)
!592 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !594)
!593 = distinct !DISubprogram(name: "thread_number", scope: !30, file: !30, line: 75, type: !9, scopeLine: 75, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!594 = distinct !DILocation(line: 38, column: 92, scope: !590)
!595 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !592)
!596 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !592)
!597 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !592)
!598 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !592)
!599 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !594)
!600 = !DILocation(line: 0, scope: !428, inlinedAt: !592)
!601 = !DILocation(line: 38, column: 108, scope: !590)
!602 = !DILocation(line: 38, column: 85, scope: !590)
!603 = distinct !DISubprogram(name: "__kmpc_master", scope: !423, file: !423, line: 39, type: !9, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!604 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !605)
!605 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !606)
!606 = distinct !DILocation(line: 39, column: 76, scope: !603)
!607 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !605)
!608 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !605)
!609 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !605)
!610 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !605)
!611 = !DILocation(line: 39, column: 92, scope: !603)
!612 = !DILocation(line: 0, scope: !428, inlinedAt: !605)
!613 = !DILocation(line: 39, column: 69, scope: !603)
!614 = distinct !DISubprogram(name: "__kmpc_single", scope: !423, file: !423, line: 41, type: !9, scopeLine: 41, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!615 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !616)
!616 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !617)
!617 = distinct !DILocation(line: 41, column: 76, scope: !614)
!618 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !616)
!619 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !616)
!620 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !616)
!621 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !616)
!622 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !617)
!623 = !DILocation(line: 0, scope: !428, inlinedAt: !616)
!624 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !625)
!625 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !626)
!626 = distinct !DILocation(line: 41, column: 95, scope: !614)
!627 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !625)
!628 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !625)
!629 = !DILocation(line: 0, scope: !428, inlinedAt: !625)
!630 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !626)
!631 = !DILocation(line: 41, column: 110, scope: !614)
!632 = !DILocation(line: 41, column: 92, scope: !614)
!633 = !DILocation(line: 41, column: 69, scope: !614)
!634 = distinct !DISubprogram(name: "__kmpc_end_masked", scope: !423, file: !423, line: 42, type: !9, scopeLine: 42, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!635 = !DILocation(line: 42, column: 69, scope: !634)
!636 = distinct !DISubprogram(name: "__kmpc_end_master", scope: !423, file: !423, line: 43, type: !9, scopeLine: 43, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!637 = !DILocation(line: 43, column: 69, scope: !636)
!638 = distinct !DISubprogram(name: "__kmpc_end_single", scope: !423, file: !423, line: 44, type: !9, scopeLine: 44, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!639 = !DILocation(line: 44, column: 69, scope: !638)
!640 = distinct !DISubprogram(name: "omp_test_lock", scope: !423, file: !423, line: 47, type: !9, scopeLine: 47, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!641 = !DILocation(line: 49, column: 10, scope: !640)
!642 = !DILocation(line: 49, column: 101, scope: !640)
!643 = !DILocation(line: 50, column: 10, scope: !640)
!644 = !DILocation(line: 0, scope: !640)
!645 = !DILocation(line: 49, column: 3, scope: !640)
!646 = distinct !DISubprogram(name: "omp_set_lock", scope: !423, file: !423, line: 53, type: !9, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!647 = !DILocation(line: 54, column: 3, scope: !646)
!648 = !DILocation(line: 49, column: 10, scope: !640, inlinedAt: !649)
!649 = distinct !DILocation(line: 54, column: 11, scope: !646)
!650 = !DILocation(line: 49, column: 101, scope: !640, inlinedAt: !649)
!651 = !DILocation(line: 50, column: 10, scope: !640, inlinedAt: !649)
!652 = !DILocation(line: 0, scope: !640, inlinedAt: !649)
!653 = !DILocation(line: 54, column: 10, scope: !646)
!654 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !655)
!655 = distinct !DILocation(line: 55, column: 5, scope: !646)
!656 = distinct !{!656, !647, !657, !390}
!657 = !DILocation(line: 55, column: 11, scope: !646)
!658 = !DILocation(line: 56, column: 1, scope: !646)
!659 = distinct !DISubprogram(name: "omp_unset_lock", scope: !423, file: !423, line: 58, type: !9, scopeLine: 58, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!660 = !DILocation(line: 58, column: 39, scope: !659)
!661 = !DILocation(line: 58, column: 84, scope: !659)
!662 = distinct !DISubprogram(name: "omp_init_lock", scope: !423, file: !423, line: 59, type: !9, scopeLine: 59, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!663 = !DILocation(line: 59, column: 44, scope: !662)
!664 = !DILocation(line: 59, column: 49, scope: !662)
!665 = distinct !DISubprogram(name: "omp_destroy_lock", scope: !423, file: !423, line: 60, type: !9, scopeLine: 60, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!666 = !DILocation(line: 60, column: 47, scope: !665)
!667 = distinct !DISubprogram(name: "omp_set_nest_lock", scope: !423, file: !423, line: 81, type: !9, scopeLine: 81, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!668 = !DILocation(line: 81, column: 69, scope: !667)
!669 = !DILocation(line: 71, column: 7, scope: !670, inlinedAt: !671)
!670 = distinct !DISubprogram(name: "acquire_nest_lock", scope: !423, file: !423, line: 70, type: !9, scopeLine: 70, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!671 = distinct !DILocation(line: 81, column: 51, scope: !667)
!672 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !674)
!673 = distinct !DISubprogram(name: "block_id", scope: !19, file: !19, line: 52, type: !9, scopeLine: 52, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!674 = distinct !DILocation(line: 68, column: 55, scope: !675, inlinedAt: !676)
!675 = distinct !DISubprogram(name: "get_owner_id", scope: !423, file: !423, line: 68, type: !9, scopeLine: 68, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!676 = distinct !DILocation(line: 71, column: 37, scope: !670, inlinedAt: !671)
!677 = !DILocation(line: 68, column: 45, scope: !675, inlinedAt: !676)
!678 = !DILocation(line: 68, column: 66, scope: !675, inlinedAt: !676)
!679 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !680)
!680 = distinct !DILocation(line: 68, column: 82, scope: !675, inlinedAt: !676)
!681 = !DILocation(line: 68, column: 80, scope: !675, inlinedAt: !676)
!682 = !DILocation(line: 68, column: 94, scope: !675, inlinedAt: !676)
!683 = !DILocation(line: 71, column: 34, scope: !670, inlinedAt: !671)
!684 = !DILocation(line: 49, column: 10, scope: !640, inlinedAt: !685)
!685 = distinct !DILocation(line: 54, column: 11, scope: !646, inlinedAt: !686)
!686 = distinct !DILocation(line: 73, column: 7, scope: !670, inlinedAt: !671)
!687 = !DILocation(line: 49, column: 101, scope: !640, inlinedAt: !685)
!688 = !DILocation(line: 50, column: 10, scope: !640, inlinedAt: !685)
!689 = !DILocation(line: 0, scope: !640, inlinedAt: !685)
!690 = !DILocation(line: 54, column: 10, scope: !646, inlinedAt: !686)
!691 = !DILocation(line: 54, column: 3, scope: !646, inlinedAt: !686)
!692 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !693)
!693 = distinct !DILocation(line: 55, column: 5, scope: !646, inlinedAt: !686)
!694 = distinct !{!694, !691, !695, !390}
!695 = !DILocation(line: 55, column: 11, scope: !646, inlinedAt: !686)
!696 = !DILocation(line: 76, column: 5, scope: !670, inlinedAt: !671)
!697 = !DILocation(line: 77, column: 3, scope: !670, inlinedAt: !671)
!698 = !DILocation(line: 78, column: 18, scope: !670, inlinedAt: !671)
!699 = !DILocation(line: 78, column: 10, scope: !670, inlinedAt: !671)
!700 = !{!701, !48, i64 4}
!701 = !{!"nest_lock", !48, i64 0, !48, i64 4, !702, i64 8}
!702 = !{!"long long", !49, i64 0}
!703 = !DILocation(line: 81, column: 83, scope: !667)
!704 = distinct !DISubprogram(name: "omp_test_nest_lock", scope: !423, file: !423, line: 82, type: !9, scopeLine: 82, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!705 = !DILocation(line: 82, column: 76, scope: !704)
!706 = !DILocation(line: 71, column: 7, scope: !670, inlinedAt: !707)
!707 = distinct !DILocation(line: 82, column: 58, scope: !704)
!708 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !709)
!709 = distinct !DILocation(line: 68, column: 55, scope: !675, inlinedAt: !710)
!710 = distinct !DILocation(line: 71, column: 37, scope: !670, inlinedAt: !707)
!711 = !DILocation(line: 68, column: 45, scope: !675, inlinedAt: !710)
!712 = !DILocation(line: 68, column: 66, scope: !675, inlinedAt: !710)
!713 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !714)
!714 = distinct !DILocation(line: 68, column: 82, scope: !675, inlinedAt: !710)
!715 = !DILocation(line: 68, column: 80, scope: !675, inlinedAt: !710)
!716 = !DILocation(line: 68, column: 94, scope: !675, inlinedAt: !710)
!717 = !DILocation(line: 71, column: 34, scope: !670, inlinedAt: !707)
!718 = !DILocation(line: 49, column: 10, scope: !640, inlinedAt: !719)
!719 = distinct !DILocation(line: 74, column: 15, scope: !670, inlinedAt: !707)
!720 = !DILocation(line: 49, column: 101, scope: !640, inlinedAt: !719)
!721 = !DILocation(line: 50, column: 10, scope: !640, inlinedAt: !719)
!722 = !DILocation(line: 74, column: 14, scope: !670, inlinedAt: !707)
!723 = !DILocation(line: 76, column: 5, scope: !670, inlinedAt: !707)
!724 = !DILocation(line: 77, column: 3, scope: !670, inlinedAt: !707)
!725 = !DILocation(line: 78, column: 18, scope: !670, inlinedAt: !707)
!726 = !DILocation(line: 78, column: 10, scope: !670, inlinedAt: !707)
!727 = !DILocation(line: 78, column: 3, scope: !670, inlinedAt: !707)
!728 = !DILocation(line: 0, scope: !670, inlinedAt: !707)
!729 = !DILocation(line: 82, column: 51, scope: !704)
!730 = distinct !DISubprogram(name: "omp_unset_nest_lock", scope: !423, file: !423, line: 84, type: !9, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!731 = !DILocation(line: 85, column: 28, scope: !730)
!732 = !DILocation(line: 86, column: 15, scope: !730)
!733 = !DILocation(line: 86, column: 7, scope: !730)
!734 = !DILocation(line: 86, column: 21, scope: !730)
!735 = !DILocation(line: 87, column: 5, scope: !730)
!736 = !DILocation(line: 58, column: 39, scope: !659, inlinedAt: !737)
!737 = distinct !DILocation(line: 88, column: 5, scope: !730)
!738 = !DILocation(line: 89, column: 3, scope: !730)
!739 = !DILocation(line: 90, column: 1, scope: !730)
!740 = distinct !DISubprogram(name: "omp_init_nest_lock", scope: !423, file: !423, line: 92, type: !9, scopeLine: 92, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!741 = !DILocation(line: 92, column: 62, scope: !740)
!742 = !DILocation(line: 92, column: 60, scope: !740)
!743 = !DILocation(line: 92, column: 87, scope: !740)
!744 = !{!702, !702, i64 0}
!745 = !DILocation(line: 92, column: 110, scope: !740)
!746 = distinct !DISubprogram(name: "omp_destroy_nest_lock", scope: !423, file: !423, line: 93, type: !9, scopeLine: 93, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!747 = !DILocation(line: 93, column: 60, scope: !746)
!748 = !DILocation(line: 93, column: 55, scope: !746)
!749 = !DILocation(line: 93, column: 68, scope: !746)
!750 = distinct !DISubprogram(name: "__kmpc_critical", scope: !423, file: !423, line: 97, type: !9, scopeLine: 97, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!751 = !DILocation(line: 54, column: 3, scope: !646, inlinedAt: !752)
!752 = distinct !DILocation(line: 102, column: 3, scope: !750)
!753 = !DILocation(line: 49, column: 10, scope: !640, inlinedAt: !754)
!754 = distinct !DILocation(line: 54, column: 11, scope: !646, inlinedAt: !752)
!755 = !DILocation(line: 49, column: 101, scope: !640, inlinedAt: !754)
!756 = !DILocation(line: 50, column: 10, scope: !640, inlinedAt: !754)
!757 = !DILocation(line: 0, scope: !640, inlinedAt: !754)
!758 = !DILocation(line: 54, column: 10, scope: !646, inlinedAt: !752)
!759 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !760)
!760 = distinct !DILocation(line: 55, column: 5, scope: !646, inlinedAt: !752)
!761 = distinct !{!761, !751, !762, !390}
!762 = !DILocation(line: 55, column: 11, scope: !646, inlinedAt: !752)
!763 = !DILocation(line: 103, column: 1, scope: !750)
!764 = distinct !DISubprogram(name: "__kmpc_end_critical", scope: !423, file: !423, line: 105, type: !9, scopeLine: 105, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!765 = !DILocation(line: 58, column: 39, scope: !659, inlinedAt: !766)
!766 = distinct !DILocation(line: 105, column: 88, scope: !764)
!767 = !DILocation(line: 105, column: 110, scope: !764)
!768 = distinct !DISubprogram(name: "__kmpc_warp_active_thread_mask", scope: !423, file: !423, line: 107, type: !9, scopeLine: 107, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!769 = !DILocation(line: 55, column: 53, scope: !770, inlinedAt: !771)
!770 = distinct !DISubprogram(name: "active_lanes", scope: !19, file: !19, line: 55, type: !9, scopeLine: 55, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!771 = distinct !DILocation(line: 107, column: 56, scope: !768)
!772 = !DILocation(line: 107, column: 49, scope: !768)
!773 = distinct !DISubprogram(name: "__kmpc_syncwarp", scope: !423, file: !423, line: 108, type: !9, scopeLine: 108, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!774 = !DILocation(line: 73, column: 70, scope: !486, inlinedAt: !775)
!775 = distinct !DILocation(line: 108, column: 40, scope: !773)
!776 = !DILocation(line: 73, column: 49, scope: !486, inlinedAt: !775)
!777 = !DILocation(line: 108, column: 58, scope: !773)
!778 = distinct !DISubprogram(name: "omp_set_schedule", scope: !779, file: !779, line: 24, type: !9, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!779 = !DIFile(filename: "devrt/loop.c", directory: ".")
!780 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !781)
!781 = distinct !DILocation(line: 25, column: 49, scope: !778)
!782 = !DILocation(line: 25, column: 40, scope: !778)
!783 = !DILocation(line: 26, column: 28, scope: !778)
!784 = !DILocation(line: 26, column: 12, scope: !778)
!785 = !DILocation(line: 26, column: 26, scope: !778)
!786 = !{!787, !49, i64 6}
!787 = !{!"task_settings", !48, i64 0, !788, i64 4, !49, i64 6, !789, i64 7, !789, i64 7, !789, i64 7, !49, i64 7}
!788 = !{!"short", !49, i64 0}
!789 = !{!"_Bool", !49, i64 0}
!790 = !DILocation(line: 26, column: 65, scope: !778)
!791 = !DILocation(line: 26, column: 78, scope: !778)
!792 = !DILocation(line: 27, column: 23, scope: !778)
!793 = !{!787, !48, i64 0}
!794 = !DILocation(line: 28, column: 1, scope: !778)
!795 = distinct !DISubprogram(name: "omp_get_schedule", scope: !779, file: !779, line: 30, type: !9, scopeLine: 30, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!796 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !797)
!797 = distinct !DILocation(line: 31, column: 43, scope: !795)
!798 = !DILocation(line: 31, column: 34, scope: !795)
!799 = !DILocation(line: 32, column: 12, scope: !795)
!800 = !DILocation(line: 32, column: 61, scope: !795)
!801 = !DILocation(line: 32, column: 53, scope: !795)
!802 = !DILocation(line: 32, column: 50, scope: !795)
!803 = !DILocation(line: 32, column: 9, scope: !795)
!804 = !DILocation(line: 20, column: 34, scope: !805, inlinedAt: !806)
!805 = distinct !DISubprogram(name: "get_runtime_chunk_size", scope: !779, file: !779, line: 19, type: !9, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!806 = distinct !DILocation(line: 33, column: 17, scope: !795)
!807 = !DILocation(line: 21, column: 29, scope: !805, inlinedAt: !806)
!808 = !DILocation(line: 21, column: 10, scope: !805, inlinedAt: !806)
!809 = !DILocation(line: 33, column: 15, scope: !795)
!810 = !DILocation(line: 34, column: 1, scope: !795)
!811 = distinct !DISubprogram(name: "__kmpc_ordered", scope: !779, file: !779, line: 114, type: !9, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!812 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !813)
!813 = distinct !DILocation(line: 115, column: 35, scope: !811)
!814 = !DILocation(line: 115, column: 24, scope: !811)
!815 = !DILocation(line: 116, column: 10, scope: !811)
!816 = !{!817, !789, i64 40}
!817 = !{!"dispatch", !51, i64 0, !702, i64 8, !702, i64 16, !702, i64 24, !702, i64 32, !789, i64 40, !48, i64 44, !789, i64 48}
!818 = !{i8 0, i8 2}
!819 = !DILocation(line: 116, column: 7, scope: !811)
!820 = !DILocation(line: 117, column: 5, scope: !811)
!821 = !{!817, !48, i64 44}
!822 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !823)
!823 = distinct !DILocation(line: 117, column: 5, scope: !811)
!824 = distinct !{!824, !820, !820, !390}
!825 = !DILocation(line: 118, column: 1, scope: !811)
!826 = distinct !DISubprogram(name: "__kmpc_end_ordered", scope: !779, file: !779, line: 120, type: !9, scopeLine: 120, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!827 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !828)
!828 = distinct !DILocation(line: 121, column: 35, scope: !826)
!829 = !DILocation(line: 121, column: 24, scope: !826)
!830 = !DILocation(line: 122, column: 10, scope: !826)
!831 = !DILocation(line: 122, column: 7, scope: !826)
!832 = !DILocation(line: 123, column: 49, scope: !826)
!833 = !DILocation(line: 123, column: 59, scope: !826)
!834 = !DILocation(line: 123, column: 5, scope: !826)
!835 = !DILocation(line: 124, column: 18, scope: !826)
!836 = !{!817, !789, i64 48}
!837 = !DILocation(line: 125, column: 3, scope: !826)
!838 = !DILocation(line: 126, column: 1, scope: !826)
!839 = distinct !DISubprogram(name: "__kmpc_dispatch_deinit", scope: !779, file: !779, line: 138, type: !9, scopeLine: 138, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!840 = !DILocation(line: 138, column: 74, scope: !839)
!841 = distinct !DISubprogram(name: "__kmpc_for_static_fini", scope: !779, file: !779, line: 139, type: !9, scopeLine: 139, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!842 = !DILocation(line: 139, column: 74, scope: !841)
!843 = distinct !DISubprogram(name: "__kmpc_distribute_static_fini", scope: !779, file: !779, line: 140, type: !9, scopeLine: 140, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!844 = !DILocation(line: 140, column: 81, scope: !843)
!845 = distinct !DISubprogram(name: "__kmpc_for_static_init_4", scope: !779, file: !779, line: 192, type: !9, scopeLine: 192, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!846 = !DILocation(line: 192, column: 1, scope: !845)
!847 = !DILocation(line: 43, column: 12, scope: !848, inlinedAt: !849)
!848 = distinct !DISubprogram(name: "share_of", scope: !779, file: !779, line: 42, type: !9, scopeLine: 42, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!849 = distinct !DILocation(line: 192, column: 1, scope: !845)
!850 = !DILocation(line: 44, column: 39, scope: !848, inlinedAt: !849)
!851 = !DILocation(line: 45, column: 17, scope: !848, inlinedAt: !849)
!852 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !853)
!853 = distinct !DILocation(line: 45, column: 25, scope: !848, inlinedAt: !849)
!854 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !855)
!855 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !856)
!856 = distinct !DILocation(line: 45, column: 38, scope: !848, inlinedAt: !849)
!857 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !855)
!858 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !855)
!859 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !855)
!860 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !855)
!861 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !856)
!862 = !DILocation(line: 45, column: 65, scope: !848, inlinedAt: !849)
!863 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !865)
!864 = distinct !DISubprogram(name: "block_count", scope: !19, file: !19, line: 54, type: !9, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!865 = distinct !DILocation(line: 45, column: 73, scope: !848, inlinedAt: !849)
!866 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !867)
!867 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !868)
!868 = distinct !DILocation(line: 45, column: 89, scope: !848, inlinedAt: !849)
!869 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !867)
!870 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !867)
!871 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !867)
!872 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !867)
!873 = !DILocation(line: 0, scope: !428, inlinedAt: !867)
!874 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !868)
!875 = !DILocation(line: 46, column: 16, scope: !848, inlinedAt: !849)
!876 = !DILocation(line: 46, column: 7, scope: !848, inlinedAt: !849)
!877 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !878)
!878 = distinct !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !849)
!879 = !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !849)
!880 = !DILocation(line: 47, column: 19, scope: !848, inlinedAt: !849)
!881 = !DILocation(line: 47, column: 8, scope: !848, inlinedAt: !849)
!882 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !883)
!883 = distinct !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !849)
!884 = !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !849)
!885 = !DILocation(line: 47, column: 41, scope: !848, inlinedAt: !849)
!886 = !DILocation(line: 47, column: 5, scope: !848, inlinedAt: !849)
!887 = !DILocation(line: 0, scope: !848, inlinedAt: !849)
!888 = !DILocation(line: 48, column: 26, scope: !848, inlinedAt: !849)
!889 = !DILocation(line: 49, column: 30, scope: !848, inlinedAt: !849)
!890 = !DILocation(line: 49, column: 54, scope: !848, inlinedAt: !849)
!891 = !DILocation(line: 49, column: 75, scope: !848, inlinedAt: !849)
!892 = !DILocation(line: 49, column: 80, scope: !848, inlinedAt: !849)
!893 = !DILocation(line: 49, column: 88, scope: !848, inlinedAt: !849)
!894 = !DILocation(line: 49, column: 98, scope: !848, inlinedAt: !849)
!895 = !DILocation(line: 49, column: 5, scope: !848, inlinedAt: !849)
!896 = !DILocation(line: 50, column: 30, scope: !848, inlinedAt: !849)
!897 = !DILocation(line: 50, column: 60, scope: !848, inlinedAt: !849)
!898 = !DILocation(line: 51, column: 23, scope: !848, inlinedAt: !849)
!899 = !DILocation(line: 51, column: 36, scope: !848, inlinedAt: !849)
!900 = !DILocation(line: 51, column: 33, scope: !848, inlinedAt: !849)
!901 = !DILocation(line: 51, column: 30, scope: !848, inlinedAt: !849)
!902 = !DILocation(line: 51, column: 74, scope: !848, inlinedAt: !849)
!903 = !DILocation(line: 51, column: 72, scope: !848, inlinedAt: !849)
!904 = !DILocation(line: 52, column: 57, scope: !848, inlinedAt: !849)
!905 = !DILocation(line: 52, column: 61, scope: !848, inlinedAt: !849)
!906 = distinct !DISubprogram(name: "__kmpc_distribute_static_init_4", scope: !779, file: !779, line: 192, type: !9, scopeLine: 192, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!907 = !DILocation(line: 192, column: 1, scope: !845, inlinedAt: !908)
!908 = distinct !DILocation(line: 192, column: 1, scope: !906)
!909 = !DILocation(line: 43, column: 12, scope: !848, inlinedAt: !910)
!910 = distinct !DILocation(line: 192, column: 1, scope: !845, inlinedAt: !908)
!911 = !DILocation(line: 44, column: 39, scope: !848, inlinedAt: !910)
!912 = !DILocation(line: 45, column: 17, scope: !848, inlinedAt: !910)
!913 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !914)
!914 = distinct !DILocation(line: 45, column: 25, scope: !848, inlinedAt: !910)
!915 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !916)
!916 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !917)
!917 = distinct !DILocation(line: 45, column: 38, scope: !848, inlinedAt: !910)
!918 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !916)
!919 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !916)
!920 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !916)
!921 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !916)
!922 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !917)
!923 = !DILocation(line: 45, column: 65, scope: !848, inlinedAt: !910)
!924 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !925)
!925 = distinct !DILocation(line: 45, column: 73, scope: !848, inlinedAt: !910)
!926 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !927)
!927 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !928)
!928 = distinct !DILocation(line: 45, column: 89, scope: !848, inlinedAt: !910)
!929 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !927)
!930 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !927)
!931 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !927)
!932 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !927)
!933 = !DILocation(line: 0, scope: !428, inlinedAt: !927)
!934 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !928)
!935 = !DILocation(line: 46, column: 16, scope: !848, inlinedAt: !910)
!936 = !DILocation(line: 46, column: 7, scope: !848, inlinedAt: !910)
!937 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !938)
!938 = distinct !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !910)
!939 = !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !910)
!940 = !DILocation(line: 47, column: 19, scope: !848, inlinedAt: !910)
!941 = !DILocation(line: 47, column: 8, scope: !848, inlinedAt: !910)
!942 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !943)
!943 = distinct !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !910)
!944 = !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !910)
!945 = !DILocation(line: 47, column: 41, scope: !848, inlinedAt: !910)
!946 = !DILocation(line: 47, column: 5, scope: !848, inlinedAt: !910)
!947 = !DILocation(line: 0, scope: !848, inlinedAt: !910)
!948 = !DILocation(line: 48, column: 26, scope: !848, inlinedAt: !910)
!949 = !DILocation(line: 49, column: 30, scope: !848, inlinedAt: !910)
!950 = !DILocation(line: 49, column: 54, scope: !848, inlinedAt: !910)
!951 = !DILocation(line: 49, column: 75, scope: !848, inlinedAt: !910)
!952 = !DILocation(line: 49, column: 80, scope: !848, inlinedAt: !910)
!953 = !DILocation(line: 49, column: 88, scope: !848, inlinedAt: !910)
!954 = !DILocation(line: 49, column: 98, scope: !848, inlinedAt: !910)
!955 = !DILocation(line: 49, column: 5, scope: !848, inlinedAt: !910)
!956 = !DILocation(line: 50, column: 30, scope: !848, inlinedAt: !910)
!957 = !DILocation(line: 50, column: 60, scope: !848, inlinedAt: !910)
!958 = !DILocation(line: 51, column: 23, scope: !848, inlinedAt: !910)
!959 = !DILocation(line: 51, column: 36, scope: !848, inlinedAt: !910)
!960 = !DILocation(line: 51, column: 33, scope: !848, inlinedAt: !910)
!961 = !DILocation(line: 51, column: 30, scope: !848, inlinedAt: !910)
!962 = !DILocation(line: 51, column: 74, scope: !848, inlinedAt: !910)
!963 = !DILocation(line: 51, column: 72, scope: !848, inlinedAt: !910)
!964 = !DILocation(line: 52, column: 57, scope: !848, inlinedAt: !910)
!965 = !DILocation(line: 52, column: 61, scope: !848, inlinedAt: !910)
!966 = !DILocation(line: 192, column: 1, scope: !906)
!967 = distinct !DISubprogram(name: "__kmpc_dispatch_init_4", scope: !779, file: !779, line: 192, type: !9, scopeLine: 192, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!968 = !DILocation(line: 192, column: 1, scope: !967)
!969 = !DILocation(line: 70, column: 12, scope: !970, inlinedAt: !971)
!970 = distinct !DISubprogram(name: "start_dispatch", scope: !779, file: !779, line: 69, type: !9, scopeLine: 69, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!971 = distinct !DILocation(line: 192, column: 1, scope: !967)
!972 = !DILocation(line: 71, column: 44, scope: !970, inlinedAt: !971)
!973 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !974)
!974 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !975)
!975 = distinct !DILocation(line: 71, column: 75, scope: !970, inlinedAt: !971)
!976 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !974)
!977 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !974)
!978 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !974)
!979 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !974)
!980 = !DILocation(line: 0, scope: !428, inlinedAt: !974)
!981 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !975)
!982 = !DILocation(line: 71, column: 90, scope: !970, inlinedAt: !971)
!983 = !DILocation(line: 0, scope: !970, inlinedAt: !971)
!984 = !DILocation(line: 71, column: 8, scope: !970, inlinedAt: !971)
!985 = !DILocation(line: 72, column: 30, scope: !970, inlinedAt: !971)
!986 = !DILocation(line: 72, column: 41, scope: !970, inlinedAt: !971)
!987 = !DILocation(line: 73, column: 7, scope: !970, inlinedAt: !971)
!988 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !989)
!989 = distinct !DILocation(line: 20, column: 43, scope: !805, inlinedAt: !990)
!990 = distinct !DILocation(line: 74, column: 13, scope: !970, inlinedAt: !971)
!991 = !DILocation(line: 20, column: 34, scope: !805, inlinedAt: !990)
!992 = !DILocation(line: 21, column: 29, scope: !805, inlinedAt: !990)
!993 = !DILocation(line: 21, column: 10, scope: !805, inlinedAt: !990)
!994 = !DILocation(line: 74, column: 5, scope: !970, inlinedAt: !971)
!995 = !DILocation(line: 75, column: 26, scope: !970, inlinedAt: !971)
!996 = !DILocation(line: 75, column: 71, scope: !970, inlinedAt: !971)
!997 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !998)
!998 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !999)
!999 = distinct !DILocation(line: 76, column: 27, scope: !970, inlinedAt: !971)
!1000 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !998)
!1001 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !998)
!1002 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !998)
!1003 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !998)
!1004 = !DILocation(line: 0, scope: !428, inlinedAt: !998)
!1005 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !999)
!1006 = !DILocation(line: 76, column: 27, scope: !970, inlinedAt: !971)
!1007 = !DILocation(line: 76, column: 25, scope: !970, inlinedAt: !971)
!1008 = !DILocation(line: 76, column: 42, scope: !970, inlinedAt: !971)
!1009 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1010)
!1010 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1011)
!1011 = distinct !DILocation(line: 76, column: 49, scope: !970, inlinedAt: !971)
!1012 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1010)
!1013 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1010)
!1014 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1011)
!1015 = !DILocation(line: 76, column: 49, scope: !970, inlinedAt: !971)
!1016 = !DILocation(line: 0, scope: !428, inlinedAt: !1010)
!1017 = !DILocation(line: 76, column: 47, scope: !970, inlinedAt: !971)
!1018 = !DILocation(line: 76, column: 5, scope: !970, inlinedAt: !971)
!1019 = !DILocation(line: 77, column: 24, scope: !970, inlinedAt: !971)
!1020 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1021)
!1021 = distinct !DILocation(line: 78, column: 25, scope: !970, inlinedAt: !971)
!1022 = !DILocation(line: 78, column: 14, scope: !970, inlinedAt: !971)
!1023 = !DILocation(line: 78, column: 12, scope: !970, inlinedAt: !971)
!1024 = !{!817, !51, i64 0}
!1025 = !DILocation(line: 78, column: 63, scope: !970, inlinedAt: !971)
!1026 = !DILocation(line: 79, column: 6, scope: !970, inlinedAt: !971)
!1027 = !DILocation(line: 79, column: 12, scope: !970, inlinedAt: !971)
!1028 = !{!817, !702, i64 8}
!1029 = !DILocation(line: 79, column: 24, scope: !970, inlinedAt: !971)
!1030 = !DILocation(line: 79, column: 35, scope: !970, inlinedAt: !971)
!1031 = !{!817, !702, i64 16}
!1032 = !DILocation(line: 79, column: 60, scope: !970, inlinedAt: !971)
!1033 = !DILocation(line: 79, column: 52, scope: !970, inlinedAt: !971)
!1034 = !DILocation(line: 79, column: 58, scope: !970, inlinedAt: !971)
!1035 = !{!817, !702, i64 24}
!1036 = !DILocation(line: 79, column: 86, scope: !970, inlinedAt: !971)
!1037 = !DILocation(line: 79, column: 94, scope: !970, inlinedAt: !971)
!1038 = !DILocation(line: 80, column: 13, scope: !970, inlinedAt: !971)
!1039 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1040)
!1040 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1041)
!1041 = distinct !DILocation(line: 80, column: 27, scope: !970, inlinedAt: !971)
!1042 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1040)
!1043 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1041)
!1044 = !DILocation(line: 80, column: 6, scope: !970, inlinedAt: !971)
!1045 = !DILocation(line: 80, column: 11, scope: !970, inlinedAt: !971)
!1046 = !{!817, !702, i64 32}
!1047 = distinct !DISubprogram(name: "__kmpc_dispatch_next_4", scope: !779, file: !779, line: 192, type: !9, scopeLine: 192, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1048 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1049)
!1049 = distinct !DILocation(line: 192, column: 1, scope: !1047)
!1050 = !DILocation(line: 192, column: 1, scope: !1047)
!1051 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1052)
!1052 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1053)
!1053 = distinct !DILocation(line: 87, column: 22, scope: !1054, inlinedAt: !1055)
!1054 = distinct !DISubprogram(name: "next_chunk", scope: !779, file: !779, line: 86, type: !9, scopeLine: 86, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1055 = distinct !DILocation(line: 192, column: 1, scope: !1047)
!1056 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1052)
!1057 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1052)
!1058 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1052)
!1059 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1052)
!1060 = !DILocation(line: 0, scope: !428, inlinedAt: !1052)
!1061 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1053)
!1062 = !DILocation(line: 87, column: 22, scope: !1054, inlinedAt: !1055)
!1063 = !DILocation(line: 87, column: 51, scope: !1054, inlinedAt: !1055)
!1064 = !DILocation(line: 87, column: 67, scope: !1054, inlinedAt: !1055)
!1065 = !DILocation(line: 87, column: 62, scope: !1054, inlinedAt: !1055)
!1066 = !DILocation(line: 87, column: 73, scope: !1054, inlinedAt: !1055)
!1067 = !DILocation(line: 87, column: 78, scope: !1054, inlinedAt: !1055)
!1068 = !DILocation(line: 88, column: 10, scope: !1054, inlinedAt: !1055)
!1069 = !DILocation(line: 88, column: 7, scope: !1054, inlinedAt: !1055)
!1070 = !DILocation(line: 89, column: 40, scope: !1054, inlinedAt: !1055)
!1071 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !1072)
!1072 = distinct !DILocation(line: 89, column: 52, scope: !1054, inlinedAt: !1055)
!1073 = !DILocation(line: 89, column: 52, scope: !1054, inlinedAt: !1055)
!1074 = !DILocation(line: 89, column: 50, scope: !1054, inlinedAt: !1055)
!1075 = !DILocation(line: 89, column: 90, scope: !1054, inlinedAt: !1055)
!1076 = !DILocation(line: 89, column: 67, scope: !1054, inlinedAt: !1055)
!1077 = !DILocation(line: 89, column: 64, scope: !1054, inlinedAt: !1055)
!1078 = !DILocation(line: 89, column: 5, scope: !1054, inlinedAt: !1055)
!1079 = !DILocation(line: 90, column: 14, scope: !1054, inlinedAt: !1055)
!1080 = !DILocation(line: 89, column: 20, scope: !1054, inlinedAt: !1055)
!1081 = !DILocation(line: 89, column: 29, scope: !1054, inlinedAt: !1055)
!1082 = distinct !{!1082, !1078, !1079, !390}
!1083 = !DILocation(line: 91, column: 10, scope: !1054, inlinedAt: !1055)
!1084 = !DILocation(line: 91, column: 15, scope: !1054, inlinedAt: !1055)
!1085 = !DILocation(line: 91, column: 7, scope: !1054, inlinedAt: !1055)
!1086 = !DILocation(line: 94, column: 15, scope: !1054, inlinedAt: !1055)
!1087 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1088)
!1088 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1089)
!1089 = distinct !DILocation(line: 94, column: 38, scope: !1054, inlinedAt: !1055)
!1090 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1088)
!1091 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1088)
!1092 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1089)
!1093 = !DILocation(line: 94, column: 28, scope: !1054, inlinedAt: !1055)
!1094 = !DILocation(line: 0, scope: !428, inlinedAt: !1088)
!1095 = !DILocation(line: 94, column: 25, scope: !1054, inlinedAt: !1055)
!1096 = !DILocation(line: 94, column: 7, scope: !1054, inlinedAt: !1055)
!1097 = !DILocation(line: 95, column: 22, scope: !1054, inlinedAt: !1055)
!1098 = !DILocation(line: 96, column: 20, scope: !1054, inlinedAt: !1055)
!1099 = !DILocation(line: 96, column: 33, scope: !1054, inlinedAt: !1055)
!1100 = !DILocation(line: 96, column: 8, scope: !1054, inlinedAt: !1055)
!1101 = !DILocation(line: 96, column: 18, scope: !1054, inlinedAt: !1055)
!1102 = !DILocation(line: 97, column: 22, scope: !1054, inlinedAt: !1055)
!1103 = !DILocation(line: 97, column: 26, scope: !1054, inlinedAt: !1055)
!1104 = !DILocation(line: 97, column: 14, scope: !1054, inlinedAt: !1055)
!1105 = !DILocation(line: 97, column: 73, scope: !1054, inlinedAt: !1055)
!1106 = !DILocation(line: 98, column: 8, scope: !1054, inlinedAt: !1055)
!1107 = !DILocation(line: 98, column: 18, scope: !1054, inlinedAt: !1055)
!1108 = !DILocation(line: 99, column: 3, scope: !1054, inlinedAt: !1055)
!1109 = !DILocation(line: 0, scope: !1054, inlinedAt: !1055)
!1110 = !DILocation(line: 100, column: 14, scope: !1054, inlinedAt: !1055)
!1111 = !DILocation(line: 100, column: 11, scope: !1054, inlinedAt: !1055)
!1112 = !DILocation(line: 101, column: 3, scope: !1054, inlinedAt: !1055)
!1113 = !DILocation(line: 105, column: 7, scope: !1114, inlinedAt: !1115)
!1114 = distinct !DISubprogram(name: "end_dispatch", scope: !779, file: !779, line: 104, type: !9, scopeLine: 104, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1115 = distinct !DILocation(line: 192, column: 1, scope: !1047)
!1116 = !DILocation(line: 106, column: 33, scope: !1114, inlinedAt: !1115)
!1117 = !DILocation(line: 106, column: 5, scope: !1114, inlinedAt: !1115)
!1118 = !DILocation(line: 107, column: 32, scope: !1114, inlinedAt: !1115)
!1119 = !DILocation(line: 107, column: 27, scope: !1114, inlinedAt: !1115)
!1120 = !DILocation(line: 108, column: 3, scope: !1114, inlinedAt: !1115)
!1121 = distinct !DISubprogram(name: "__kmpc_dispatch_fini_4", scope: !779, file: !779, line: 192, type: !9, scopeLine: 192, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1122 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1123)
!1123 = distinct !DILocation(line: 130, column: 35, scope: !1124, inlinedAt: !1125)
!1124 = distinct !DISubprogram(name: "end_iteration", scope: !779, file: !779, line: 129, type: !9, scopeLine: 129, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1125 = distinct !DILocation(line: 192, column: 1, scope: !1121)
!1126 = !DILocation(line: 130, column: 24, scope: !1124, inlinedAt: !1125)
!1127 = !DILocation(line: 131, column: 10, scope: !1124, inlinedAt: !1125)
!1128 = !DILocation(line: 131, column: 18, scope: !1124, inlinedAt: !1125)
!1129 = !DILocation(line: 131, column: 25, scope: !1124, inlinedAt: !1125)
!1130 = !DILocation(line: 131, column: 7, scope: !1124, inlinedAt: !1125)
!1131 = !DILocation(line: 132, column: 5, scope: !1124, inlinedAt: !1125)
!1132 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !1133)
!1133 = distinct !DILocation(line: 132, column: 5, scope: !1124, inlinedAt: !1125)
!1134 = distinct !{!1134, !1131, !1131, !390}
!1135 = !DILocation(line: 133, column: 5, scope: !1124, inlinedAt: !1125)
!1136 = !DILocation(line: 134, column: 3, scope: !1124, inlinedAt: !1125)
!1137 = !DILocation(line: 135, column: 6, scope: !1124, inlinedAt: !1125)
!1138 = !DILocation(line: 135, column: 15, scope: !1124, inlinedAt: !1125)
!1139 = !DILocation(line: 135, column: 22, scope: !1124, inlinedAt: !1125)
!1140 = !DILocation(line: 135, column: 32, scope: !1124, inlinedAt: !1125)
!1141 = !DILocation(line: 192, column: 1, scope: !1121)
!1142 = distinct !DISubprogram(name: "__kmpc_for_static_loop_4", scope: !779, file: !779, line: 192, type: !9, scopeLine: 192, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1143 = !DILocation(line: 192, column: 1, scope: !1142)
!1144 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1145)
!1145 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1146)
!1146 = distinct !DILocation(line: 192, column: 1, scope: !1142)
!1147 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1145)
!1148 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1145)
!1149 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1145)
!1150 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1145)
!1151 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1146)
!1152 = !DILocation(line: 0, scope: !428, inlinedAt: !1145)
!1153 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1154)
!1154 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1155)
!1155 = distinct !DILocation(line: 192, column: 1, scope: !1142)
!1156 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1154)
!1157 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1154)
!1158 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1154)
!1159 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1154)
!1160 = !DILocation(line: 0, scope: !428, inlinedAt: !1154)
!1161 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1155)
!1162 = distinct !{!1162, !1143, !1143, !390}
!1163 = distinct !{!1163, !1143, !1143, !390}
!1164 = distinct !DISubprogram(name: "__kmpc_distribute_static_loop_4", scope: !779, file: !779, line: 192, type: !9, scopeLine: 192, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1165 = !DILocation(line: 192, column: 1, scope: !1164)
!1166 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1167)
!1167 = distinct !DILocation(line: 192, column: 1, scope: !1164)
!1168 = distinct !{!1168, !1165, !1165, !390}
!1169 = distinct !{!1169, !1165, !1165, !390}
!1170 = distinct !DISubprogram(name: "__kmpc_distribute_for_static_loop_4", scope: !779, file: !779, line: 192, type: !9, scopeLine: 192, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1171 = !DILocation(line: 192, column: 1, scope: !1170)
!1172 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1173)
!1173 = distinct !DILocation(line: 192, column: 1, scope: !1170)
!1174 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1175)
!1175 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1176)
!1176 = distinct !DILocation(line: 192, column: 1, scope: !1170)
!1177 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1175)
!1178 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1175)
!1179 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1175)
!1180 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1175)
!1181 = !DILocation(line: 0, scope: !428, inlinedAt: !1175)
!1182 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1176)
!1183 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1184)
!1184 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1185)
!1185 = distinct !DILocation(line: 192, column: 1, scope: !1170)
!1186 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1184)
!1187 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1184)
!1188 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1185)
!1189 = !DILocation(line: 0, scope: !428, inlinedAt: !1184)
!1190 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1191)
!1191 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1192)
!1192 = distinct !DILocation(line: 192, column: 1, scope: !1170)
!1193 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1191)
!1194 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1191)
!1195 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1191)
!1196 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1191)
!1197 = !DILocation(line: 0, scope: !428, inlinedAt: !1191)
!1198 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1192)
!1199 = distinct !{!1199, !1171, !1171, !390}
!1200 = distinct !{!1200, !1171, !1171, !390}
!1201 = distinct !DISubprogram(name: "__kmpc_for_static_init_4u", scope: !779, file: !779, line: 193, type: !9, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1202 = !DILocation(line: 193, column: 1, scope: !1201)
!1203 = !DILocation(line: 43, column: 12, scope: !848, inlinedAt: !1204)
!1204 = distinct !DILocation(line: 193, column: 1, scope: !1201)
!1205 = !DILocation(line: 44, column: 39, scope: !848, inlinedAt: !1204)
!1206 = !DILocation(line: 45, column: 17, scope: !848, inlinedAt: !1204)
!1207 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1208)
!1208 = distinct !DILocation(line: 45, column: 25, scope: !848, inlinedAt: !1204)
!1209 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1210)
!1210 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1211)
!1211 = distinct !DILocation(line: 45, column: 38, scope: !848, inlinedAt: !1204)
!1212 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1210)
!1213 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1210)
!1214 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1210)
!1215 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1210)
!1216 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1211)
!1217 = !DILocation(line: 45, column: 65, scope: !848, inlinedAt: !1204)
!1218 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1219)
!1219 = distinct !DILocation(line: 45, column: 73, scope: !848, inlinedAt: !1204)
!1220 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1221)
!1221 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1222)
!1222 = distinct !DILocation(line: 45, column: 89, scope: !848, inlinedAt: !1204)
!1223 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1221)
!1224 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1221)
!1225 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1221)
!1226 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1221)
!1227 = !DILocation(line: 0, scope: !428, inlinedAt: !1221)
!1228 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1222)
!1229 = !DILocation(line: 46, column: 16, scope: !848, inlinedAt: !1204)
!1230 = !DILocation(line: 46, column: 7, scope: !848, inlinedAt: !1204)
!1231 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1232)
!1232 = distinct !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1204)
!1233 = !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1204)
!1234 = !DILocation(line: 47, column: 19, scope: !848, inlinedAt: !1204)
!1235 = !DILocation(line: 47, column: 8, scope: !848, inlinedAt: !1204)
!1236 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1237)
!1237 = distinct !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1204)
!1238 = !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1204)
!1239 = !DILocation(line: 47, column: 41, scope: !848, inlinedAt: !1204)
!1240 = !DILocation(line: 47, column: 5, scope: !848, inlinedAt: !1204)
!1241 = !DILocation(line: 0, scope: !848, inlinedAt: !1204)
!1242 = !DILocation(line: 48, column: 26, scope: !848, inlinedAt: !1204)
!1243 = !DILocation(line: 49, column: 30, scope: !848, inlinedAt: !1204)
!1244 = !DILocation(line: 49, column: 54, scope: !848, inlinedAt: !1204)
!1245 = !DILocation(line: 49, column: 75, scope: !848, inlinedAt: !1204)
!1246 = !DILocation(line: 49, column: 80, scope: !848, inlinedAt: !1204)
!1247 = !DILocation(line: 49, column: 88, scope: !848, inlinedAt: !1204)
!1248 = !DILocation(line: 49, column: 98, scope: !848, inlinedAt: !1204)
!1249 = !DILocation(line: 49, column: 5, scope: !848, inlinedAt: !1204)
!1250 = !DILocation(line: 50, column: 30, scope: !848, inlinedAt: !1204)
!1251 = !DILocation(line: 50, column: 60, scope: !848, inlinedAt: !1204)
!1252 = !DILocation(line: 51, column: 23, scope: !848, inlinedAt: !1204)
!1253 = !DILocation(line: 51, column: 36, scope: !848, inlinedAt: !1204)
!1254 = !DILocation(line: 51, column: 33, scope: !848, inlinedAt: !1204)
!1255 = !DILocation(line: 51, column: 30, scope: !848, inlinedAt: !1204)
!1256 = !DILocation(line: 51, column: 74, scope: !848, inlinedAt: !1204)
!1257 = !DILocation(line: 51, column: 72, scope: !848, inlinedAt: !1204)
!1258 = !DILocation(line: 52, column: 57, scope: !848, inlinedAt: !1204)
!1259 = !DILocation(line: 52, column: 61, scope: !848, inlinedAt: !1204)
!1260 = distinct !DISubprogram(name: "__kmpc_distribute_static_init_4u", scope: !779, file: !779, line: 193, type: !9, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1261 = !DILocation(line: 193, column: 1, scope: !1201, inlinedAt: !1262)
!1262 = distinct !DILocation(line: 193, column: 1, scope: !1260)
!1263 = !DILocation(line: 43, column: 12, scope: !848, inlinedAt: !1264)
!1264 = distinct !DILocation(line: 193, column: 1, scope: !1201, inlinedAt: !1262)
!1265 = !DILocation(line: 44, column: 39, scope: !848, inlinedAt: !1264)
!1266 = !DILocation(line: 45, column: 17, scope: !848, inlinedAt: !1264)
!1267 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1268)
!1268 = distinct !DILocation(line: 45, column: 25, scope: !848, inlinedAt: !1264)
!1269 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1270)
!1270 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1271)
!1271 = distinct !DILocation(line: 45, column: 38, scope: !848, inlinedAt: !1264)
!1272 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1270)
!1273 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1270)
!1274 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1270)
!1275 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1270)
!1276 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1271)
!1277 = !DILocation(line: 45, column: 65, scope: !848, inlinedAt: !1264)
!1278 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1279)
!1279 = distinct !DILocation(line: 45, column: 73, scope: !848, inlinedAt: !1264)
!1280 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1281)
!1281 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1282)
!1282 = distinct !DILocation(line: 45, column: 89, scope: !848, inlinedAt: !1264)
!1283 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1281)
!1284 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1281)
!1285 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1281)
!1286 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1281)
!1287 = !DILocation(line: 0, scope: !428, inlinedAt: !1281)
!1288 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1282)
!1289 = !DILocation(line: 46, column: 16, scope: !848, inlinedAt: !1264)
!1290 = !DILocation(line: 46, column: 7, scope: !848, inlinedAt: !1264)
!1291 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1292)
!1292 = distinct !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1264)
!1293 = !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1264)
!1294 = !DILocation(line: 47, column: 19, scope: !848, inlinedAt: !1264)
!1295 = !DILocation(line: 47, column: 8, scope: !848, inlinedAt: !1264)
!1296 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1297)
!1297 = distinct !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1264)
!1298 = !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1264)
!1299 = !DILocation(line: 47, column: 41, scope: !848, inlinedAt: !1264)
!1300 = !DILocation(line: 47, column: 5, scope: !848, inlinedAt: !1264)
!1301 = !DILocation(line: 0, scope: !848, inlinedAt: !1264)
!1302 = !DILocation(line: 48, column: 26, scope: !848, inlinedAt: !1264)
!1303 = !DILocation(line: 49, column: 30, scope: !848, inlinedAt: !1264)
!1304 = !DILocation(line: 49, column: 54, scope: !848, inlinedAt: !1264)
!1305 = !DILocation(line: 49, column: 75, scope: !848, inlinedAt: !1264)
!1306 = !DILocation(line: 49, column: 80, scope: !848, inlinedAt: !1264)
!1307 = !DILocation(line: 49, column: 88, scope: !848, inlinedAt: !1264)
!1308 = !DILocation(line: 49, column: 98, scope: !848, inlinedAt: !1264)
!1309 = !DILocation(line: 49, column: 5, scope: !848, inlinedAt: !1264)
!1310 = !DILocation(line: 50, column: 30, scope: !848, inlinedAt: !1264)
!1311 = !DILocation(line: 50, column: 60, scope: !848, inlinedAt: !1264)
!1312 = !DILocation(line: 51, column: 23, scope: !848, inlinedAt: !1264)
!1313 = !DILocation(line: 51, column: 36, scope: !848, inlinedAt: !1264)
!1314 = !DILocation(line: 51, column: 33, scope: !848, inlinedAt: !1264)
!1315 = !DILocation(line: 51, column: 30, scope: !848, inlinedAt: !1264)
!1316 = !DILocation(line: 51, column: 74, scope: !848, inlinedAt: !1264)
!1317 = !DILocation(line: 51, column: 72, scope: !848, inlinedAt: !1264)
!1318 = !DILocation(line: 52, column: 57, scope: !848, inlinedAt: !1264)
!1319 = !DILocation(line: 52, column: 61, scope: !848, inlinedAt: !1264)
!1320 = !DILocation(line: 193, column: 1, scope: !1260)
!1321 = distinct !DISubprogram(name: "__kmpc_dispatch_init_4u", scope: !779, file: !779, line: 193, type: !9, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1322 = !DILocation(line: 193, column: 1, scope: !1321)
!1323 = !DILocation(line: 70, column: 12, scope: !970, inlinedAt: !1324)
!1324 = distinct !DILocation(line: 193, column: 1, scope: !1321)
!1325 = !DILocation(line: 71, column: 44, scope: !970, inlinedAt: !1324)
!1326 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1327)
!1327 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1328)
!1328 = distinct !DILocation(line: 71, column: 75, scope: !970, inlinedAt: !1324)
!1329 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1327)
!1330 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1327)
!1331 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1327)
!1332 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1327)
!1333 = !DILocation(line: 0, scope: !428, inlinedAt: !1327)
!1334 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1328)
!1335 = !DILocation(line: 71, column: 90, scope: !970, inlinedAt: !1324)
!1336 = !DILocation(line: 0, scope: !970, inlinedAt: !1324)
!1337 = !DILocation(line: 71, column: 8, scope: !970, inlinedAt: !1324)
!1338 = !DILocation(line: 72, column: 30, scope: !970, inlinedAt: !1324)
!1339 = !DILocation(line: 72, column: 41, scope: !970, inlinedAt: !1324)
!1340 = !DILocation(line: 73, column: 7, scope: !970, inlinedAt: !1324)
!1341 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1342)
!1342 = distinct !DILocation(line: 20, column: 43, scope: !805, inlinedAt: !1343)
!1343 = distinct !DILocation(line: 74, column: 13, scope: !970, inlinedAt: !1324)
!1344 = !DILocation(line: 20, column: 34, scope: !805, inlinedAt: !1343)
!1345 = !DILocation(line: 21, column: 29, scope: !805, inlinedAt: !1343)
!1346 = !DILocation(line: 21, column: 10, scope: !805, inlinedAt: !1343)
!1347 = !DILocation(line: 74, column: 5, scope: !970, inlinedAt: !1324)
!1348 = !DILocation(line: 75, column: 26, scope: !970, inlinedAt: !1324)
!1349 = !DILocation(line: 75, column: 71, scope: !970, inlinedAt: !1324)
!1350 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1351)
!1351 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1352)
!1352 = distinct !DILocation(line: 76, column: 27, scope: !970, inlinedAt: !1324)
!1353 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1351)
!1354 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1351)
!1355 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1351)
!1356 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1351)
!1357 = !DILocation(line: 0, scope: !428, inlinedAt: !1351)
!1358 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1352)
!1359 = !DILocation(line: 76, column: 27, scope: !970, inlinedAt: !1324)
!1360 = !DILocation(line: 76, column: 25, scope: !970, inlinedAt: !1324)
!1361 = !DILocation(line: 76, column: 42, scope: !970, inlinedAt: !1324)
!1362 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1363)
!1363 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1364)
!1364 = distinct !DILocation(line: 76, column: 49, scope: !970, inlinedAt: !1324)
!1365 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1363)
!1366 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1363)
!1367 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1364)
!1368 = !DILocation(line: 76, column: 49, scope: !970, inlinedAt: !1324)
!1369 = !DILocation(line: 0, scope: !428, inlinedAt: !1363)
!1370 = !DILocation(line: 76, column: 47, scope: !970, inlinedAt: !1324)
!1371 = !DILocation(line: 76, column: 5, scope: !970, inlinedAt: !1324)
!1372 = !DILocation(line: 77, column: 24, scope: !970, inlinedAt: !1324)
!1373 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1374)
!1374 = distinct !DILocation(line: 78, column: 25, scope: !970, inlinedAt: !1324)
!1375 = !DILocation(line: 78, column: 14, scope: !970, inlinedAt: !1324)
!1376 = !DILocation(line: 78, column: 12, scope: !970, inlinedAt: !1324)
!1377 = !DILocation(line: 78, column: 63, scope: !970, inlinedAt: !1324)
!1378 = !DILocation(line: 79, column: 6, scope: !970, inlinedAt: !1324)
!1379 = !DILocation(line: 79, column: 12, scope: !970, inlinedAt: !1324)
!1380 = !DILocation(line: 79, column: 24, scope: !970, inlinedAt: !1324)
!1381 = !DILocation(line: 79, column: 35, scope: !970, inlinedAt: !1324)
!1382 = !DILocation(line: 79, column: 60, scope: !970, inlinedAt: !1324)
!1383 = !DILocation(line: 79, column: 52, scope: !970, inlinedAt: !1324)
!1384 = !DILocation(line: 79, column: 58, scope: !970, inlinedAt: !1324)
!1385 = !DILocation(line: 79, column: 86, scope: !970, inlinedAt: !1324)
!1386 = !DILocation(line: 79, column: 94, scope: !970, inlinedAt: !1324)
!1387 = !DILocation(line: 80, column: 13, scope: !970, inlinedAt: !1324)
!1388 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1389)
!1389 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1390)
!1390 = distinct !DILocation(line: 80, column: 27, scope: !970, inlinedAt: !1324)
!1391 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1389)
!1392 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1390)
!1393 = !DILocation(line: 80, column: 6, scope: !970, inlinedAt: !1324)
!1394 = !DILocation(line: 80, column: 11, scope: !970, inlinedAt: !1324)
!1395 = distinct !DISubprogram(name: "__kmpc_dispatch_next_4u", scope: !779, file: !779, line: 193, type: !9, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1396 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1397)
!1397 = distinct !DILocation(line: 193, column: 1, scope: !1395)
!1398 = !DILocation(line: 193, column: 1, scope: !1395)
!1399 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1400)
!1400 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1401)
!1401 = distinct !DILocation(line: 87, column: 22, scope: !1054, inlinedAt: !1402)
!1402 = distinct !DILocation(line: 193, column: 1, scope: !1395)
!1403 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1400)
!1404 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1400)
!1405 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1400)
!1406 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1400)
!1407 = !DILocation(line: 0, scope: !428, inlinedAt: !1400)
!1408 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1401)
!1409 = !DILocation(line: 87, column: 22, scope: !1054, inlinedAt: !1402)
!1410 = !DILocation(line: 87, column: 51, scope: !1054, inlinedAt: !1402)
!1411 = !DILocation(line: 87, column: 67, scope: !1054, inlinedAt: !1402)
!1412 = !DILocation(line: 87, column: 62, scope: !1054, inlinedAt: !1402)
!1413 = !DILocation(line: 87, column: 73, scope: !1054, inlinedAt: !1402)
!1414 = !DILocation(line: 87, column: 78, scope: !1054, inlinedAt: !1402)
!1415 = !DILocation(line: 88, column: 10, scope: !1054, inlinedAt: !1402)
!1416 = !DILocation(line: 88, column: 7, scope: !1054, inlinedAt: !1402)
!1417 = !DILocation(line: 89, column: 40, scope: !1054, inlinedAt: !1402)
!1418 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !1419)
!1419 = distinct !DILocation(line: 89, column: 52, scope: !1054, inlinedAt: !1402)
!1420 = !DILocation(line: 89, column: 52, scope: !1054, inlinedAt: !1402)
!1421 = !DILocation(line: 89, column: 50, scope: !1054, inlinedAt: !1402)
!1422 = !DILocation(line: 89, column: 90, scope: !1054, inlinedAt: !1402)
!1423 = !DILocation(line: 89, column: 67, scope: !1054, inlinedAt: !1402)
!1424 = !DILocation(line: 89, column: 64, scope: !1054, inlinedAt: !1402)
!1425 = !DILocation(line: 89, column: 5, scope: !1054, inlinedAt: !1402)
!1426 = !DILocation(line: 90, column: 14, scope: !1054, inlinedAt: !1402)
!1427 = !DILocation(line: 89, column: 20, scope: !1054, inlinedAt: !1402)
!1428 = !DILocation(line: 89, column: 29, scope: !1054, inlinedAt: !1402)
!1429 = distinct !{!1429, !1425, !1426, !390}
!1430 = !DILocation(line: 91, column: 10, scope: !1054, inlinedAt: !1402)
!1431 = !DILocation(line: 91, column: 15, scope: !1054, inlinedAt: !1402)
!1432 = !DILocation(line: 91, column: 7, scope: !1054, inlinedAt: !1402)
!1433 = !DILocation(line: 94, column: 15, scope: !1054, inlinedAt: !1402)
!1434 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1435)
!1435 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1436)
!1436 = distinct !DILocation(line: 94, column: 38, scope: !1054, inlinedAt: !1402)
!1437 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1435)
!1438 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1435)
!1439 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1436)
!1440 = !DILocation(line: 94, column: 28, scope: !1054, inlinedAt: !1402)
!1441 = !DILocation(line: 0, scope: !428, inlinedAt: !1435)
!1442 = !DILocation(line: 94, column: 25, scope: !1054, inlinedAt: !1402)
!1443 = !DILocation(line: 94, column: 7, scope: !1054, inlinedAt: !1402)
!1444 = !DILocation(line: 95, column: 22, scope: !1054, inlinedAt: !1402)
!1445 = !DILocation(line: 96, column: 20, scope: !1054, inlinedAt: !1402)
!1446 = !DILocation(line: 96, column: 33, scope: !1054, inlinedAt: !1402)
!1447 = !DILocation(line: 96, column: 8, scope: !1054, inlinedAt: !1402)
!1448 = !DILocation(line: 96, column: 18, scope: !1054, inlinedAt: !1402)
!1449 = !DILocation(line: 97, column: 22, scope: !1054, inlinedAt: !1402)
!1450 = !DILocation(line: 97, column: 26, scope: !1054, inlinedAt: !1402)
!1451 = !DILocation(line: 97, column: 14, scope: !1054, inlinedAt: !1402)
!1452 = !DILocation(line: 97, column: 73, scope: !1054, inlinedAt: !1402)
!1453 = !DILocation(line: 98, column: 8, scope: !1054, inlinedAt: !1402)
!1454 = !DILocation(line: 98, column: 18, scope: !1054, inlinedAt: !1402)
!1455 = !DILocation(line: 99, column: 3, scope: !1054, inlinedAt: !1402)
!1456 = !DILocation(line: 0, scope: !1054, inlinedAt: !1402)
!1457 = !DILocation(line: 100, column: 14, scope: !1054, inlinedAt: !1402)
!1458 = !DILocation(line: 100, column: 11, scope: !1054, inlinedAt: !1402)
!1459 = !DILocation(line: 101, column: 3, scope: !1054, inlinedAt: !1402)
!1460 = !DILocation(line: 105, column: 7, scope: !1114, inlinedAt: !1461)
!1461 = distinct !DILocation(line: 193, column: 1, scope: !1395)
!1462 = !DILocation(line: 106, column: 33, scope: !1114, inlinedAt: !1461)
!1463 = !DILocation(line: 106, column: 5, scope: !1114, inlinedAt: !1461)
!1464 = !DILocation(line: 107, column: 32, scope: !1114, inlinedAt: !1461)
!1465 = !DILocation(line: 107, column: 27, scope: !1114, inlinedAt: !1461)
!1466 = !DILocation(line: 108, column: 3, scope: !1114, inlinedAt: !1461)
!1467 = distinct !DISubprogram(name: "__kmpc_dispatch_fini_4u", scope: !779, file: !779, line: 193, type: !9, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1468 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1469)
!1469 = distinct !DILocation(line: 130, column: 35, scope: !1124, inlinedAt: !1470)
!1470 = distinct !DILocation(line: 193, column: 1, scope: !1467)
!1471 = !DILocation(line: 130, column: 24, scope: !1124, inlinedAt: !1470)
!1472 = !DILocation(line: 131, column: 10, scope: !1124, inlinedAt: !1470)
!1473 = !DILocation(line: 131, column: 18, scope: !1124, inlinedAt: !1470)
!1474 = !DILocation(line: 131, column: 25, scope: !1124, inlinedAt: !1470)
!1475 = !DILocation(line: 131, column: 7, scope: !1124, inlinedAt: !1470)
!1476 = !DILocation(line: 132, column: 5, scope: !1124, inlinedAt: !1470)
!1477 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !1478)
!1478 = distinct !DILocation(line: 132, column: 5, scope: !1124, inlinedAt: !1470)
!1479 = distinct !{!1479, !1476, !1476, !390}
!1480 = !DILocation(line: 133, column: 5, scope: !1124, inlinedAt: !1470)
!1481 = !DILocation(line: 134, column: 3, scope: !1124, inlinedAt: !1470)
!1482 = !DILocation(line: 135, column: 6, scope: !1124, inlinedAt: !1470)
!1483 = !DILocation(line: 135, column: 15, scope: !1124, inlinedAt: !1470)
!1484 = !DILocation(line: 135, column: 22, scope: !1124, inlinedAt: !1470)
!1485 = !DILocation(line: 135, column: 32, scope: !1124, inlinedAt: !1470)
!1486 = !DILocation(line: 193, column: 1, scope: !1467)
!1487 = distinct !DISubprogram(name: "__kmpc_for_static_loop_4u", scope: !779, file: !779, line: 193, type: !9, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1488 = !DILocation(line: 193, column: 1, scope: !1487)
!1489 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1490)
!1490 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1491)
!1491 = distinct !DILocation(line: 193, column: 1, scope: !1487)
!1492 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1490)
!1493 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1490)
!1494 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1490)
!1495 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1490)
!1496 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1491)
!1497 = !DILocation(line: 0, scope: !428, inlinedAt: !1490)
!1498 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1499)
!1499 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1500)
!1500 = distinct !DILocation(line: 193, column: 1, scope: !1487)
!1501 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1499)
!1502 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1499)
!1503 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1499)
!1504 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1499)
!1505 = !DILocation(line: 0, scope: !428, inlinedAt: !1499)
!1506 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1500)
!1507 = distinct !{!1507, !1488, !1488, !390}
!1508 = distinct !{!1508, !1488, !1488, !390}
!1509 = distinct !DISubprogram(name: "__kmpc_distribute_static_loop_4u", scope: !779, file: !779, line: 193, type: !9, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1510 = !DILocation(line: 193, column: 1, scope: !1509)
!1511 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1512)
!1512 = distinct !DILocation(line: 193, column: 1, scope: !1509)
!1513 = distinct !{!1513, !1510, !1510, !390}
!1514 = distinct !{!1514, !1510, !1510, !390}
!1515 = distinct !DISubprogram(name: "__kmpc_distribute_for_static_loop_4u", scope: !779, file: !779, line: 193, type: !9, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1516 = !DILocation(line: 193, column: 1, scope: !1515)
!1517 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1518)
!1518 = distinct !DILocation(line: 193, column: 1, scope: !1515)
!1519 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1520)
!1520 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1521)
!1521 = distinct !DILocation(line: 193, column: 1, scope: !1515)
!1522 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1520)
!1523 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1520)
!1524 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1520)
!1525 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1520)
!1526 = !DILocation(line: 0, scope: !428, inlinedAt: !1520)
!1527 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1521)
!1528 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1529)
!1529 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1530)
!1530 = distinct !DILocation(line: 193, column: 1, scope: !1515)
!1531 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1529)
!1532 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1529)
!1533 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1530)
!1534 = !DILocation(line: 0, scope: !428, inlinedAt: !1529)
!1535 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1536)
!1536 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1537)
!1537 = distinct !DILocation(line: 193, column: 1, scope: !1515)
!1538 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1536)
!1539 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1536)
!1540 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1536)
!1541 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1536)
!1542 = !DILocation(line: 0, scope: !428, inlinedAt: !1536)
!1543 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1537)
!1544 = distinct !{!1544, !1516, !1516, !390}
!1545 = distinct !{!1545, !1516, !1516, !390}
!1546 = distinct !DISubprogram(name: "__kmpc_for_static_init_8", scope: !779, file: !779, line: 194, type: !9, scopeLine: 194, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1547 = !DILocation(line: 194, column: 1, scope: !1546)
!1548 = !DILocation(line: 43, column: 12, scope: !848, inlinedAt: !1549)
!1549 = distinct !DILocation(line: 194, column: 1, scope: !1546)
!1550 = !DILocation(line: 44, column: 39, scope: !848, inlinedAt: !1549)
!1551 = !DILocation(line: 45, column: 17, scope: !848, inlinedAt: !1549)
!1552 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1553)
!1553 = distinct !DILocation(line: 45, column: 25, scope: !848, inlinedAt: !1549)
!1554 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1555)
!1555 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1556)
!1556 = distinct !DILocation(line: 45, column: 38, scope: !848, inlinedAt: !1549)
!1557 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1555)
!1558 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1555)
!1559 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1555)
!1560 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1555)
!1561 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1556)
!1562 = !DILocation(line: 45, column: 65, scope: !848, inlinedAt: !1549)
!1563 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1564)
!1564 = distinct !DILocation(line: 45, column: 73, scope: !848, inlinedAt: !1549)
!1565 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1566)
!1566 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1567)
!1567 = distinct !DILocation(line: 45, column: 89, scope: !848, inlinedAt: !1549)
!1568 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1566)
!1569 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1566)
!1570 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1566)
!1571 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1566)
!1572 = !DILocation(line: 0, scope: !428, inlinedAt: !1566)
!1573 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1567)
!1574 = !DILocation(line: 46, column: 16, scope: !848, inlinedAt: !1549)
!1575 = !DILocation(line: 46, column: 7, scope: !848, inlinedAt: !1549)
!1576 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1577)
!1577 = distinct !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1549)
!1578 = !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1549)
!1579 = !DILocation(line: 47, column: 19, scope: !848, inlinedAt: !1549)
!1580 = !DILocation(line: 47, column: 8, scope: !848, inlinedAt: !1549)
!1581 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1582)
!1582 = distinct !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1549)
!1583 = !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1549)
!1584 = !DILocation(line: 47, column: 41, scope: !848, inlinedAt: !1549)
!1585 = !DILocation(line: 47, column: 5, scope: !848, inlinedAt: !1549)
!1586 = !DILocation(line: 0, scope: !848, inlinedAt: !1549)
!1587 = !DILocation(line: 48, column: 26, scope: !848, inlinedAt: !1549)
!1588 = !DILocation(line: 49, column: 30, scope: !848, inlinedAt: !1549)
!1589 = !DILocation(line: 49, column: 54, scope: !848, inlinedAt: !1549)
!1590 = !DILocation(line: 49, column: 75, scope: !848, inlinedAt: !1549)
!1591 = !DILocation(line: 49, column: 80, scope: !848, inlinedAt: !1549)
!1592 = !DILocation(line: 49, column: 88, scope: !848, inlinedAt: !1549)
!1593 = !DILocation(line: 49, column: 98, scope: !848, inlinedAt: !1549)
!1594 = !DILocation(line: 49, column: 5, scope: !848, inlinedAt: !1549)
!1595 = !DILocation(line: 50, column: 30, scope: !848, inlinedAt: !1549)
!1596 = !DILocation(line: 50, column: 60, scope: !848, inlinedAt: !1549)
!1597 = !DILocation(line: 51, column: 23, scope: !848, inlinedAt: !1549)
!1598 = !DILocation(line: 51, column: 36, scope: !848, inlinedAt: !1549)
!1599 = !DILocation(line: 51, column: 33, scope: !848, inlinedAt: !1549)
!1600 = !DILocation(line: 51, column: 30, scope: !848, inlinedAt: !1549)
!1601 = !DILocation(line: 51, column: 74, scope: !848, inlinedAt: !1549)
!1602 = !DILocation(line: 51, column: 72, scope: !848, inlinedAt: !1549)
!1603 = !DILocation(line: 52, column: 57, scope: !848, inlinedAt: !1549)
!1604 = !DILocation(line: 52, column: 61, scope: !848, inlinedAt: !1549)
!1605 = distinct !DISubprogram(name: "__kmpc_distribute_static_init_8", scope: !779, file: !779, line: 194, type: !9, scopeLine: 194, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1606 = !DILocation(line: 194, column: 1, scope: !1546, inlinedAt: !1607)
!1607 = distinct !DILocation(line: 194, column: 1, scope: !1605)
!1608 = !DILocation(line: 43, column: 12, scope: !848, inlinedAt: !1609)
!1609 = distinct !DILocation(line: 194, column: 1, scope: !1546, inlinedAt: !1607)
!1610 = !DILocation(line: 44, column: 39, scope: !848, inlinedAt: !1609)
!1611 = !DILocation(line: 45, column: 17, scope: !848, inlinedAt: !1609)
!1612 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1613)
!1613 = distinct !DILocation(line: 45, column: 25, scope: !848, inlinedAt: !1609)
!1614 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1615)
!1615 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1616)
!1616 = distinct !DILocation(line: 45, column: 38, scope: !848, inlinedAt: !1609)
!1617 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1615)
!1618 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1615)
!1619 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1615)
!1620 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1615)
!1621 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1616)
!1622 = !DILocation(line: 45, column: 65, scope: !848, inlinedAt: !1609)
!1623 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1624)
!1624 = distinct !DILocation(line: 45, column: 73, scope: !848, inlinedAt: !1609)
!1625 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1626)
!1626 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1627)
!1627 = distinct !DILocation(line: 45, column: 89, scope: !848, inlinedAt: !1609)
!1628 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1626)
!1629 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1626)
!1630 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1626)
!1631 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1626)
!1632 = !DILocation(line: 0, scope: !428, inlinedAt: !1626)
!1633 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1627)
!1634 = !DILocation(line: 46, column: 16, scope: !848, inlinedAt: !1609)
!1635 = !DILocation(line: 46, column: 7, scope: !848, inlinedAt: !1609)
!1636 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1637)
!1637 = distinct !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1609)
!1638 = !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1609)
!1639 = !DILocation(line: 47, column: 19, scope: !848, inlinedAt: !1609)
!1640 = !DILocation(line: 47, column: 8, scope: !848, inlinedAt: !1609)
!1641 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1642)
!1642 = distinct !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1609)
!1643 = !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1609)
!1644 = !DILocation(line: 47, column: 41, scope: !848, inlinedAt: !1609)
!1645 = !DILocation(line: 47, column: 5, scope: !848, inlinedAt: !1609)
!1646 = !DILocation(line: 0, scope: !848, inlinedAt: !1609)
!1647 = !DILocation(line: 48, column: 26, scope: !848, inlinedAt: !1609)
!1648 = !DILocation(line: 49, column: 30, scope: !848, inlinedAt: !1609)
!1649 = !DILocation(line: 49, column: 54, scope: !848, inlinedAt: !1609)
!1650 = !DILocation(line: 49, column: 75, scope: !848, inlinedAt: !1609)
!1651 = !DILocation(line: 49, column: 80, scope: !848, inlinedAt: !1609)
!1652 = !DILocation(line: 49, column: 88, scope: !848, inlinedAt: !1609)
!1653 = !DILocation(line: 49, column: 98, scope: !848, inlinedAt: !1609)
!1654 = !DILocation(line: 49, column: 5, scope: !848, inlinedAt: !1609)
!1655 = !DILocation(line: 50, column: 30, scope: !848, inlinedAt: !1609)
!1656 = !DILocation(line: 50, column: 60, scope: !848, inlinedAt: !1609)
!1657 = !DILocation(line: 51, column: 23, scope: !848, inlinedAt: !1609)
!1658 = !DILocation(line: 51, column: 36, scope: !848, inlinedAt: !1609)
!1659 = !DILocation(line: 51, column: 33, scope: !848, inlinedAt: !1609)
!1660 = !DILocation(line: 51, column: 30, scope: !848, inlinedAt: !1609)
!1661 = !DILocation(line: 51, column: 74, scope: !848, inlinedAt: !1609)
!1662 = !DILocation(line: 51, column: 72, scope: !848, inlinedAt: !1609)
!1663 = !DILocation(line: 52, column: 57, scope: !848, inlinedAt: !1609)
!1664 = !DILocation(line: 52, column: 61, scope: !848, inlinedAt: !1609)
!1665 = !DILocation(line: 194, column: 1, scope: !1605)
!1666 = distinct !DISubprogram(name: "__kmpc_dispatch_init_8", scope: !779, file: !779, line: 194, type: !9, scopeLine: 194, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1667 = !DILocation(line: 194, column: 1, scope: !1666)
!1668 = !DILocation(line: 70, column: 12, scope: !970, inlinedAt: !1669)
!1669 = distinct !DILocation(line: 194, column: 1, scope: !1666)
!1670 = !DILocation(line: 71, column: 44, scope: !970, inlinedAt: !1669)
!1671 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1672)
!1672 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1673)
!1673 = distinct !DILocation(line: 71, column: 75, scope: !970, inlinedAt: !1669)
!1674 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1672)
!1675 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1672)
!1676 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1672)
!1677 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1672)
!1678 = !DILocation(line: 0, scope: !428, inlinedAt: !1672)
!1679 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1673)
!1680 = !DILocation(line: 71, column: 90, scope: !970, inlinedAt: !1669)
!1681 = !DILocation(line: 0, scope: !970, inlinedAt: !1669)
!1682 = !DILocation(line: 71, column: 8, scope: !970, inlinedAt: !1669)
!1683 = !DILocation(line: 72, column: 30, scope: !970, inlinedAt: !1669)
!1684 = !DILocation(line: 72, column: 41, scope: !970, inlinedAt: !1669)
!1685 = !DILocation(line: 73, column: 7, scope: !970, inlinedAt: !1669)
!1686 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1687)
!1687 = distinct !DILocation(line: 20, column: 43, scope: !805, inlinedAt: !1688)
!1688 = distinct !DILocation(line: 74, column: 13, scope: !970, inlinedAt: !1669)
!1689 = !DILocation(line: 20, column: 34, scope: !805, inlinedAt: !1688)
!1690 = !DILocation(line: 21, column: 29, scope: !805, inlinedAt: !1688)
!1691 = !DILocation(line: 21, column: 10, scope: !805, inlinedAt: !1688)
!1692 = !DILocation(line: 74, column: 13, scope: !970, inlinedAt: !1669)
!1693 = !DILocation(line: 74, column: 5, scope: !970, inlinedAt: !1669)
!1694 = !DILocation(line: 75, column: 26, scope: !970, inlinedAt: !1669)
!1695 = !DILocation(line: 75, column: 71, scope: !970, inlinedAt: !1669)
!1696 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1697)
!1697 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1698)
!1698 = distinct !DILocation(line: 76, column: 27, scope: !970, inlinedAt: !1669)
!1699 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1697)
!1700 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1697)
!1701 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1697)
!1702 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1697)
!1703 = !DILocation(line: 0, scope: !428, inlinedAt: !1697)
!1704 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1698)
!1705 = !DILocation(line: 76, column: 27, scope: !970, inlinedAt: !1669)
!1706 = !DILocation(line: 76, column: 25, scope: !970, inlinedAt: !1669)
!1707 = !DILocation(line: 76, column: 42, scope: !970, inlinedAt: !1669)
!1708 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1709)
!1709 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1710)
!1710 = distinct !DILocation(line: 76, column: 49, scope: !970, inlinedAt: !1669)
!1711 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1709)
!1712 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1709)
!1713 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1710)
!1714 = !DILocation(line: 76, column: 49, scope: !970, inlinedAt: !1669)
!1715 = !DILocation(line: 0, scope: !428, inlinedAt: !1709)
!1716 = !DILocation(line: 76, column: 47, scope: !970, inlinedAt: !1669)
!1717 = !DILocation(line: 76, column: 5, scope: !970, inlinedAt: !1669)
!1718 = !DILocation(line: 77, column: 24, scope: !970, inlinedAt: !1669)
!1719 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1720)
!1720 = distinct !DILocation(line: 78, column: 25, scope: !970, inlinedAt: !1669)
!1721 = !DILocation(line: 78, column: 14, scope: !970, inlinedAt: !1669)
!1722 = !DILocation(line: 78, column: 12, scope: !970, inlinedAt: !1669)
!1723 = !DILocation(line: 78, column: 63, scope: !970, inlinedAt: !1669)
!1724 = !DILocation(line: 79, column: 6, scope: !970, inlinedAt: !1669)
!1725 = !DILocation(line: 79, column: 12, scope: !970, inlinedAt: !1669)
!1726 = !DILocation(line: 79, column: 24, scope: !970, inlinedAt: !1669)
!1727 = !DILocation(line: 79, column: 35, scope: !970, inlinedAt: !1669)
!1728 = !DILocation(line: 79, column: 60, scope: !970, inlinedAt: !1669)
!1729 = !DILocation(line: 79, column: 52, scope: !970, inlinedAt: !1669)
!1730 = !DILocation(line: 79, column: 58, scope: !970, inlinedAt: !1669)
!1731 = !DILocation(line: 79, column: 86, scope: !970, inlinedAt: !1669)
!1732 = !DILocation(line: 79, column: 94, scope: !970, inlinedAt: !1669)
!1733 = !DILocation(line: 80, column: 13, scope: !970, inlinedAt: !1669)
!1734 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1735)
!1735 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1736)
!1736 = distinct !DILocation(line: 80, column: 27, scope: !970, inlinedAt: !1669)
!1737 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1735)
!1738 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1736)
!1739 = !DILocation(line: 80, column: 6, scope: !970, inlinedAt: !1669)
!1740 = !DILocation(line: 80, column: 11, scope: !970, inlinedAt: !1669)
!1741 = distinct !DISubprogram(name: "__kmpc_dispatch_next_8", scope: !779, file: !779, line: 194, type: !9, scopeLine: 194, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1742 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1743)
!1743 = distinct !DILocation(line: 194, column: 1, scope: !1741)
!1744 = !DILocation(line: 194, column: 1, scope: !1741)
!1745 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1746)
!1746 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1747)
!1747 = distinct !DILocation(line: 87, column: 22, scope: !1054, inlinedAt: !1748)
!1748 = distinct !DILocation(line: 194, column: 1, scope: !1741)
!1749 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1746)
!1750 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1746)
!1751 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1746)
!1752 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1746)
!1753 = !DILocation(line: 0, scope: !428, inlinedAt: !1746)
!1754 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1747)
!1755 = !DILocation(line: 87, column: 22, scope: !1054, inlinedAt: !1748)
!1756 = !DILocation(line: 87, column: 51, scope: !1054, inlinedAt: !1748)
!1757 = !DILocation(line: 87, column: 67, scope: !1054, inlinedAt: !1748)
!1758 = !DILocation(line: 87, column: 62, scope: !1054, inlinedAt: !1748)
!1759 = !DILocation(line: 87, column: 73, scope: !1054, inlinedAt: !1748)
!1760 = !DILocation(line: 87, column: 78, scope: !1054, inlinedAt: !1748)
!1761 = !DILocation(line: 88, column: 10, scope: !1054, inlinedAt: !1748)
!1762 = !DILocation(line: 88, column: 7, scope: !1054, inlinedAt: !1748)
!1763 = !DILocation(line: 89, column: 40, scope: !1054, inlinedAt: !1748)
!1764 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !1765)
!1765 = distinct !DILocation(line: 89, column: 52, scope: !1054, inlinedAt: !1748)
!1766 = !DILocation(line: 89, column: 52, scope: !1054, inlinedAt: !1748)
!1767 = !DILocation(line: 89, column: 50, scope: !1054, inlinedAt: !1748)
!1768 = !DILocation(line: 89, column: 90, scope: !1054, inlinedAt: !1748)
!1769 = !DILocation(line: 89, column: 67, scope: !1054, inlinedAt: !1748)
!1770 = !DILocation(line: 89, column: 64, scope: !1054, inlinedAt: !1748)
!1771 = !DILocation(line: 89, column: 5, scope: !1054, inlinedAt: !1748)
!1772 = !DILocation(line: 90, column: 14, scope: !1054, inlinedAt: !1748)
!1773 = !DILocation(line: 89, column: 20, scope: !1054, inlinedAt: !1748)
!1774 = !DILocation(line: 89, column: 29, scope: !1054, inlinedAt: !1748)
!1775 = distinct !{!1775, !1771, !1772, !390}
!1776 = !DILocation(line: 91, column: 10, scope: !1054, inlinedAt: !1748)
!1777 = !DILocation(line: 91, column: 15, scope: !1054, inlinedAt: !1748)
!1778 = !DILocation(line: 91, column: 7, scope: !1054, inlinedAt: !1748)
!1779 = !DILocation(line: 94, column: 15, scope: !1054, inlinedAt: !1748)
!1780 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1781)
!1781 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1782)
!1782 = distinct !DILocation(line: 94, column: 38, scope: !1054, inlinedAt: !1748)
!1783 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1781)
!1784 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1781)
!1785 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1782)
!1786 = !DILocation(line: 94, column: 28, scope: !1054, inlinedAt: !1748)
!1787 = !DILocation(line: 0, scope: !428, inlinedAt: !1781)
!1788 = !DILocation(line: 94, column: 25, scope: !1054, inlinedAt: !1748)
!1789 = !DILocation(line: 94, column: 7, scope: !1054, inlinedAt: !1748)
!1790 = !DILocation(line: 95, column: 22, scope: !1054, inlinedAt: !1748)
!1791 = !DILocation(line: 96, column: 20, scope: !1054, inlinedAt: !1748)
!1792 = !DILocation(line: 96, column: 33, scope: !1054, inlinedAt: !1748)
!1793 = !DILocation(line: 96, column: 8, scope: !1054, inlinedAt: !1748)
!1794 = !DILocation(line: 96, column: 18, scope: !1054, inlinedAt: !1748)
!1795 = !DILocation(line: 97, column: 22, scope: !1054, inlinedAt: !1748)
!1796 = !DILocation(line: 97, column: 26, scope: !1054, inlinedAt: !1748)
!1797 = !DILocation(line: 97, column: 14, scope: !1054, inlinedAt: !1748)
!1798 = !DILocation(line: 97, column: 73, scope: !1054, inlinedAt: !1748)
!1799 = !DILocation(line: 98, column: 8, scope: !1054, inlinedAt: !1748)
!1800 = !DILocation(line: 98, column: 18, scope: !1054, inlinedAt: !1748)
!1801 = !DILocation(line: 99, column: 3, scope: !1054, inlinedAt: !1748)
!1802 = !DILocation(line: 0, scope: !1054, inlinedAt: !1748)
!1803 = !DILocation(line: 100, column: 14, scope: !1054, inlinedAt: !1748)
!1804 = !DILocation(line: 100, column: 11, scope: !1054, inlinedAt: !1748)
!1805 = !DILocation(line: 101, column: 3, scope: !1054, inlinedAt: !1748)
!1806 = !DILocation(line: 105, column: 7, scope: !1114, inlinedAt: !1807)
!1807 = distinct !DILocation(line: 194, column: 1, scope: !1741)
!1808 = !DILocation(line: 106, column: 33, scope: !1114, inlinedAt: !1807)
!1809 = !DILocation(line: 106, column: 5, scope: !1114, inlinedAt: !1807)
!1810 = !DILocation(line: 107, column: 32, scope: !1114, inlinedAt: !1807)
!1811 = !DILocation(line: 107, column: 27, scope: !1114, inlinedAt: !1807)
!1812 = !DILocation(line: 108, column: 3, scope: !1114, inlinedAt: !1807)
!1813 = distinct !DISubprogram(name: "__kmpc_dispatch_fini_8", scope: !779, file: !779, line: 194, type: !9, scopeLine: 194, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1814 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !1815)
!1815 = distinct !DILocation(line: 130, column: 35, scope: !1124, inlinedAt: !1816)
!1816 = distinct !DILocation(line: 194, column: 1, scope: !1813)
!1817 = !DILocation(line: 130, column: 24, scope: !1124, inlinedAt: !1816)
!1818 = !DILocation(line: 131, column: 10, scope: !1124, inlinedAt: !1816)
!1819 = !DILocation(line: 131, column: 18, scope: !1124, inlinedAt: !1816)
!1820 = !DILocation(line: 131, column: 25, scope: !1124, inlinedAt: !1816)
!1821 = !DILocation(line: 131, column: 7, scope: !1124, inlinedAt: !1816)
!1822 = !DILocation(line: 132, column: 5, scope: !1124, inlinedAt: !1816)
!1823 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !1824)
!1824 = distinct !DILocation(line: 132, column: 5, scope: !1124, inlinedAt: !1816)
!1825 = distinct !{!1825, !1822, !1822, !390}
!1826 = !DILocation(line: 133, column: 5, scope: !1124, inlinedAt: !1816)
!1827 = !DILocation(line: 134, column: 3, scope: !1124, inlinedAt: !1816)
!1828 = !DILocation(line: 135, column: 6, scope: !1124, inlinedAt: !1816)
!1829 = !DILocation(line: 135, column: 15, scope: !1124, inlinedAt: !1816)
!1830 = !DILocation(line: 135, column: 22, scope: !1124, inlinedAt: !1816)
!1831 = !DILocation(line: 135, column: 32, scope: !1124, inlinedAt: !1816)
!1832 = !DILocation(line: 194, column: 1, scope: !1813)
!1833 = distinct !DISubprogram(name: "__kmpc_for_static_loop_8", scope: !779, file: !779, line: 194, type: !9, scopeLine: 194, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1834 = !DILocation(line: 194, column: 1, scope: !1833)
!1835 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1836)
!1836 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1837)
!1837 = distinct !DILocation(line: 194, column: 1, scope: !1833)
!1838 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1836)
!1839 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1836)
!1840 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1836)
!1841 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1836)
!1842 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1837)
!1843 = !DILocation(line: 0, scope: !428, inlinedAt: !1836)
!1844 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1845)
!1845 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1846)
!1846 = distinct !DILocation(line: 194, column: 1, scope: !1833)
!1847 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1845)
!1848 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1845)
!1849 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1845)
!1850 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1845)
!1851 = !DILocation(line: 0, scope: !428, inlinedAt: !1845)
!1852 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1846)
!1853 = distinct !{!1853, !1834, !1834, !390}
!1854 = distinct !{!1854, !1834, !1834, !390}
!1855 = distinct !DISubprogram(name: "__kmpc_distribute_static_loop_8", scope: !779, file: !779, line: 194, type: !9, scopeLine: 194, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1856 = !DILocation(line: 194, column: 1, scope: !1855)
!1857 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1858)
!1858 = distinct !DILocation(line: 194, column: 1, scope: !1855)
!1859 = distinct !{!1859, !1856, !1856, !390}
!1860 = distinct !{!1860, !1856, !1856, !390}
!1861 = distinct !DISubprogram(name: "__kmpc_distribute_for_static_loop_8", scope: !779, file: !779, line: 194, type: !9, scopeLine: 194, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1862 = !DILocation(line: 194, column: 1, scope: !1861)
!1863 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1864)
!1864 = distinct !DILocation(line: 194, column: 1, scope: !1861)
!1865 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1866)
!1866 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1867)
!1867 = distinct !DILocation(line: 194, column: 1, scope: !1861)
!1868 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1866)
!1869 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1866)
!1870 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1866)
!1871 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1866)
!1872 = !DILocation(line: 0, scope: !428, inlinedAt: !1866)
!1873 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1867)
!1874 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1875)
!1875 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1876)
!1876 = distinct !DILocation(line: 194, column: 1, scope: !1861)
!1877 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1875)
!1878 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1875)
!1879 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1876)
!1880 = !DILocation(line: 0, scope: !428, inlinedAt: !1875)
!1881 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1882)
!1882 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1883)
!1883 = distinct !DILocation(line: 194, column: 1, scope: !1861)
!1884 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1882)
!1885 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1882)
!1886 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1882)
!1887 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1882)
!1888 = !DILocation(line: 0, scope: !428, inlinedAt: !1882)
!1889 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1883)
!1890 = distinct !{!1890, !1862, !1862, !390}
!1891 = distinct !{!1891, !1862, !1862, !390}
!1892 = distinct !DISubprogram(name: "__kmpc_for_static_init_8u", scope: !779, file: !779, line: 195, type: !9, scopeLine: 195, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1893 = !DILocation(line: 195, column: 1, scope: !1892)
!1894 = !DILocation(line: 43, column: 12, scope: !848, inlinedAt: !1895)
!1895 = distinct !DILocation(line: 195, column: 1, scope: !1892)
!1896 = !DILocation(line: 44, column: 39, scope: !848, inlinedAt: !1895)
!1897 = !DILocation(line: 45, column: 17, scope: !848, inlinedAt: !1895)
!1898 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1899)
!1899 = distinct !DILocation(line: 45, column: 25, scope: !848, inlinedAt: !1895)
!1900 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1901)
!1901 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1902)
!1902 = distinct !DILocation(line: 45, column: 38, scope: !848, inlinedAt: !1895)
!1903 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1901)
!1904 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1901)
!1905 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1901)
!1906 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1901)
!1907 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1902)
!1908 = !DILocation(line: 45, column: 65, scope: !848, inlinedAt: !1895)
!1909 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1910)
!1910 = distinct !DILocation(line: 45, column: 73, scope: !848, inlinedAt: !1895)
!1911 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1912)
!1912 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1913)
!1913 = distinct !DILocation(line: 45, column: 89, scope: !848, inlinedAt: !1895)
!1914 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1912)
!1915 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1912)
!1916 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1912)
!1917 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1912)
!1918 = !DILocation(line: 0, scope: !428, inlinedAt: !1912)
!1919 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1913)
!1920 = !DILocation(line: 46, column: 16, scope: !848, inlinedAt: !1895)
!1921 = !DILocation(line: 46, column: 7, scope: !848, inlinedAt: !1895)
!1922 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1923)
!1923 = distinct !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1895)
!1924 = !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1895)
!1925 = !DILocation(line: 47, column: 19, scope: !848, inlinedAt: !1895)
!1926 = !DILocation(line: 47, column: 8, scope: !848, inlinedAt: !1895)
!1927 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1928)
!1928 = distinct !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1895)
!1929 = !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1895)
!1930 = !DILocation(line: 47, column: 41, scope: !848, inlinedAt: !1895)
!1931 = !DILocation(line: 47, column: 5, scope: !848, inlinedAt: !1895)
!1932 = !DILocation(line: 0, scope: !848, inlinedAt: !1895)
!1933 = !DILocation(line: 48, column: 26, scope: !848, inlinedAt: !1895)
!1934 = !DILocation(line: 49, column: 30, scope: !848, inlinedAt: !1895)
!1935 = !DILocation(line: 49, column: 54, scope: !848, inlinedAt: !1895)
!1936 = !DILocation(line: 49, column: 75, scope: !848, inlinedAt: !1895)
!1937 = !DILocation(line: 49, column: 80, scope: !848, inlinedAt: !1895)
!1938 = !DILocation(line: 49, column: 88, scope: !848, inlinedAt: !1895)
!1939 = !DILocation(line: 49, column: 98, scope: !848, inlinedAt: !1895)
!1940 = !DILocation(line: 49, column: 5, scope: !848, inlinedAt: !1895)
!1941 = !DILocation(line: 50, column: 30, scope: !848, inlinedAt: !1895)
!1942 = !DILocation(line: 50, column: 60, scope: !848, inlinedAt: !1895)
!1943 = !DILocation(line: 51, column: 23, scope: !848, inlinedAt: !1895)
!1944 = !DILocation(line: 51, column: 36, scope: !848, inlinedAt: !1895)
!1945 = !DILocation(line: 51, column: 33, scope: !848, inlinedAt: !1895)
!1946 = !DILocation(line: 51, column: 30, scope: !848, inlinedAt: !1895)
!1947 = !DILocation(line: 51, column: 74, scope: !848, inlinedAt: !1895)
!1948 = !DILocation(line: 51, column: 72, scope: !848, inlinedAt: !1895)
!1949 = !DILocation(line: 52, column: 57, scope: !848, inlinedAt: !1895)
!1950 = !DILocation(line: 52, column: 61, scope: !848, inlinedAt: !1895)
!1951 = distinct !DISubprogram(name: "__kmpc_distribute_static_init_8u", scope: !779, file: !779, line: 195, type: !9, scopeLine: 195, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!1952 = !DILocation(line: 195, column: 1, scope: !1892, inlinedAt: !1953)
!1953 = distinct !DILocation(line: 195, column: 1, scope: !1951)
!1954 = !DILocation(line: 43, column: 12, scope: !848, inlinedAt: !1955)
!1955 = distinct !DILocation(line: 195, column: 1, scope: !1892, inlinedAt: !1953)
!1956 = !DILocation(line: 44, column: 39, scope: !848, inlinedAt: !1955)
!1957 = !DILocation(line: 45, column: 17, scope: !848, inlinedAt: !1955)
!1958 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1959)
!1959 = distinct !DILocation(line: 45, column: 25, scope: !848, inlinedAt: !1955)
!1960 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1961)
!1961 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1962)
!1962 = distinct !DILocation(line: 45, column: 38, scope: !848, inlinedAt: !1955)
!1963 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1961)
!1964 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1961)
!1965 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1961)
!1966 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1961)
!1967 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !1962)
!1968 = !DILocation(line: 45, column: 65, scope: !848, inlinedAt: !1955)
!1969 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1970)
!1970 = distinct !DILocation(line: 45, column: 73, scope: !848, inlinedAt: !1955)
!1971 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !1972)
!1972 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1973)
!1973 = distinct !DILocation(line: 45, column: 89, scope: !848, inlinedAt: !1955)
!1974 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !1972)
!1975 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !1972)
!1976 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !1972)
!1977 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !1972)
!1978 = !DILocation(line: 0, scope: !428, inlinedAt: !1972)
!1979 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !1973)
!1980 = !DILocation(line: 46, column: 16, scope: !848, inlinedAt: !1955)
!1981 = !DILocation(line: 46, column: 7, scope: !848, inlinedAt: !1955)
!1982 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !1983)
!1983 = distinct !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1955)
!1984 = !DILocation(line: 47, column: 21, scope: !848, inlinedAt: !1955)
!1985 = !DILocation(line: 47, column: 19, scope: !848, inlinedAt: !1955)
!1986 = !DILocation(line: 47, column: 8, scope: !848, inlinedAt: !1955)
!1987 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !1988)
!1988 = distinct !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1955)
!1989 = !DILocation(line: 47, column: 44, scope: !848, inlinedAt: !1955)
!1990 = !DILocation(line: 47, column: 41, scope: !848, inlinedAt: !1955)
!1991 = !DILocation(line: 47, column: 5, scope: !848, inlinedAt: !1955)
!1992 = !DILocation(line: 0, scope: !848, inlinedAt: !1955)
!1993 = !DILocation(line: 48, column: 26, scope: !848, inlinedAt: !1955)
!1994 = !DILocation(line: 49, column: 30, scope: !848, inlinedAt: !1955)
!1995 = !DILocation(line: 49, column: 54, scope: !848, inlinedAt: !1955)
!1996 = !DILocation(line: 49, column: 75, scope: !848, inlinedAt: !1955)
!1997 = !DILocation(line: 49, column: 80, scope: !848, inlinedAt: !1955)
!1998 = !DILocation(line: 49, column: 88, scope: !848, inlinedAt: !1955)
!1999 = !DILocation(line: 49, column: 98, scope: !848, inlinedAt: !1955)
!2000 = !DILocation(line: 49, column: 5, scope: !848, inlinedAt: !1955)
!2001 = !DILocation(line: 50, column: 30, scope: !848, inlinedAt: !1955)
!2002 = !DILocation(line: 50, column: 60, scope: !848, inlinedAt: !1955)
!2003 = !DILocation(line: 51, column: 23, scope: !848, inlinedAt: !1955)
!2004 = !DILocation(line: 51, column: 36, scope: !848, inlinedAt: !1955)
!2005 = !DILocation(line: 51, column: 33, scope: !848, inlinedAt: !1955)
!2006 = !DILocation(line: 51, column: 30, scope: !848, inlinedAt: !1955)
!2007 = !DILocation(line: 51, column: 74, scope: !848, inlinedAt: !1955)
!2008 = !DILocation(line: 51, column: 72, scope: !848, inlinedAt: !1955)
!2009 = !DILocation(line: 52, column: 57, scope: !848, inlinedAt: !1955)
!2010 = !DILocation(line: 52, column: 61, scope: !848, inlinedAt: !1955)
!2011 = !DILocation(line: 195, column: 1, scope: !1951)
!2012 = distinct !DISubprogram(name: "__kmpc_dispatch_init_8u", scope: !779, file: !779, line: 195, type: !9, scopeLine: 195, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2013 = !DILocation(line: 195, column: 1, scope: !2012)
!2014 = !DILocation(line: 70, column: 12, scope: !970, inlinedAt: !2015)
!2015 = distinct !DILocation(line: 195, column: 1, scope: !2012)
!2016 = !DILocation(line: 71, column: 44, scope: !970, inlinedAt: !2015)
!2017 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2018)
!2018 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2019)
!2019 = distinct !DILocation(line: 71, column: 75, scope: !970, inlinedAt: !2015)
!2020 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2018)
!2021 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2018)
!2022 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2018)
!2023 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2018)
!2024 = !DILocation(line: 0, scope: !428, inlinedAt: !2018)
!2025 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2019)
!2026 = !DILocation(line: 71, column: 90, scope: !970, inlinedAt: !2015)
!2027 = !DILocation(line: 0, scope: !970, inlinedAt: !2015)
!2028 = !DILocation(line: 71, column: 8, scope: !970, inlinedAt: !2015)
!2029 = !DILocation(line: 72, column: 30, scope: !970, inlinedAt: !2015)
!2030 = !DILocation(line: 72, column: 41, scope: !970, inlinedAt: !2015)
!2031 = !DILocation(line: 73, column: 7, scope: !970, inlinedAt: !2015)
!2032 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2033)
!2033 = distinct !DILocation(line: 20, column: 43, scope: !805, inlinedAt: !2034)
!2034 = distinct !DILocation(line: 74, column: 13, scope: !970, inlinedAt: !2015)
!2035 = !DILocation(line: 20, column: 34, scope: !805, inlinedAt: !2034)
!2036 = !DILocation(line: 21, column: 29, scope: !805, inlinedAt: !2034)
!2037 = !DILocation(line: 21, column: 10, scope: !805, inlinedAt: !2034)
!2038 = !DILocation(line: 74, column: 13, scope: !970, inlinedAt: !2015)
!2039 = !DILocation(line: 74, column: 5, scope: !970, inlinedAt: !2015)
!2040 = !DILocation(line: 75, column: 26, scope: !970, inlinedAt: !2015)
!2041 = !DILocation(line: 75, column: 71, scope: !970, inlinedAt: !2015)
!2042 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2043)
!2043 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2044)
!2044 = distinct !DILocation(line: 76, column: 27, scope: !970, inlinedAt: !2015)
!2045 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2043)
!2046 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2043)
!2047 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2043)
!2048 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2043)
!2049 = !DILocation(line: 0, scope: !428, inlinedAt: !2043)
!2050 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2044)
!2051 = !DILocation(line: 76, column: 27, scope: !970, inlinedAt: !2015)
!2052 = !DILocation(line: 76, column: 25, scope: !970, inlinedAt: !2015)
!2053 = !DILocation(line: 76, column: 42, scope: !970, inlinedAt: !2015)
!2054 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2055)
!2055 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2056)
!2056 = distinct !DILocation(line: 76, column: 49, scope: !970, inlinedAt: !2015)
!2057 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2055)
!2058 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2055)
!2059 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2056)
!2060 = !DILocation(line: 76, column: 49, scope: !970, inlinedAt: !2015)
!2061 = !DILocation(line: 0, scope: !428, inlinedAt: !2055)
!2062 = !DILocation(line: 76, column: 47, scope: !970, inlinedAt: !2015)
!2063 = !DILocation(line: 76, column: 5, scope: !970, inlinedAt: !2015)
!2064 = !DILocation(line: 77, column: 24, scope: !970, inlinedAt: !2015)
!2065 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2066)
!2066 = distinct !DILocation(line: 78, column: 25, scope: !970, inlinedAt: !2015)
!2067 = !DILocation(line: 78, column: 14, scope: !970, inlinedAt: !2015)
!2068 = !DILocation(line: 78, column: 12, scope: !970, inlinedAt: !2015)
!2069 = !DILocation(line: 78, column: 63, scope: !970, inlinedAt: !2015)
!2070 = !DILocation(line: 79, column: 6, scope: !970, inlinedAt: !2015)
!2071 = !DILocation(line: 79, column: 12, scope: !970, inlinedAt: !2015)
!2072 = !DILocation(line: 79, column: 24, scope: !970, inlinedAt: !2015)
!2073 = !DILocation(line: 79, column: 35, scope: !970, inlinedAt: !2015)
!2074 = !DILocation(line: 79, column: 60, scope: !970, inlinedAt: !2015)
!2075 = !DILocation(line: 79, column: 52, scope: !970, inlinedAt: !2015)
!2076 = !DILocation(line: 79, column: 58, scope: !970, inlinedAt: !2015)
!2077 = !DILocation(line: 79, column: 86, scope: !970, inlinedAt: !2015)
!2078 = !DILocation(line: 79, column: 94, scope: !970, inlinedAt: !2015)
!2079 = !DILocation(line: 80, column: 13, scope: !970, inlinedAt: !2015)
!2080 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2081)
!2081 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2082)
!2082 = distinct !DILocation(line: 80, column: 27, scope: !970, inlinedAt: !2015)
!2083 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2081)
!2084 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2082)
!2085 = !DILocation(line: 80, column: 6, scope: !970, inlinedAt: !2015)
!2086 = !DILocation(line: 80, column: 11, scope: !970, inlinedAt: !2015)
!2087 = distinct !DISubprogram(name: "__kmpc_dispatch_next_8u", scope: !779, file: !779, line: 195, type: !9, scopeLine: 195, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2088 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2089)
!2089 = distinct !DILocation(line: 195, column: 1, scope: !2087)
!2090 = !DILocation(line: 195, column: 1, scope: !2087)
!2091 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2092)
!2092 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2093)
!2093 = distinct !DILocation(line: 87, column: 22, scope: !1054, inlinedAt: !2094)
!2094 = distinct !DILocation(line: 195, column: 1, scope: !2087)
!2095 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2092)
!2096 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2092)
!2097 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2092)
!2098 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2092)
!2099 = !DILocation(line: 0, scope: !428, inlinedAt: !2092)
!2100 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2093)
!2101 = !DILocation(line: 87, column: 22, scope: !1054, inlinedAt: !2094)
!2102 = !DILocation(line: 87, column: 51, scope: !1054, inlinedAt: !2094)
!2103 = !DILocation(line: 87, column: 67, scope: !1054, inlinedAt: !2094)
!2104 = !DILocation(line: 87, column: 62, scope: !1054, inlinedAt: !2094)
!2105 = !DILocation(line: 87, column: 73, scope: !1054, inlinedAt: !2094)
!2106 = !DILocation(line: 87, column: 78, scope: !1054, inlinedAt: !2094)
!2107 = !DILocation(line: 88, column: 10, scope: !1054, inlinedAt: !2094)
!2108 = !DILocation(line: 88, column: 7, scope: !1054, inlinedAt: !2094)
!2109 = !DILocation(line: 89, column: 40, scope: !1054, inlinedAt: !2094)
!2110 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2111)
!2111 = distinct !DILocation(line: 89, column: 52, scope: !1054, inlinedAt: !2094)
!2112 = !DILocation(line: 89, column: 52, scope: !1054, inlinedAt: !2094)
!2113 = !DILocation(line: 89, column: 50, scope: !1054, inlinedAt: !2094)
!2114 = !DILocation(line: 89, column: 90, scope: !1054, inlinedAt: !2094)
!2115 = !DILocation(line: 89, column: 67, scope: !1054, inlinedAt: !2094)
!2116 = !DILocation(line: 89, column: 64, scope: !1054, inlinedAt: !2094)
!2117 = !DILocation(line: 89, column: 5, scope: !1054, inlinedAt: !2094)
!2118 = !DILocation(line: 90, column: 14, scope: !1054, inlinedAt: !2094)
!2119 = !DILocation(line: 89, column: 20, scope: !1054, inlinedAt: !2094)
!2120 = !DILocation(line: 89, column: 29, scope: !1054, inlinedAt: !2094)
!2121 = distinct !{!2121, !2117, !2118, !390}
!2122 = !DILocation(line: 91, column: 10, scope: !1054, inlinedAt: !2094)
!2123 = !DILocation(line: 91, column: 15, scope: !1054, inlinedAt: !2094)
!2124 = !DILocation(line: 91, column: 7, scope: !1054, inlinedAt: !2094)
!2125 = !DILocation(line: 94, column: 15, scope: !1054, inlinedAt: !2094)
!2126 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2127)
!2127 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2128)
!2128 = distinct !DILocation(line: 94, column: 38, scope: !1054, inlinedAt: !2094)
!2129 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2127)
!2130 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2127)
!2131 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2128)
!2132 = !DILocation(line: 94, column: 28, scope: !1054, inlinedAt: !2094)
!2133 = !DILocation(line: 0, scope: !428, inlinedAt: !2127)
!2134 = !DILocation(line: 94, column: 25, scope: !1054, inlinedAt: !2094)
!2135 = !DILocation(line: 94, column: 7, scope: !1054, inlinedAt: !2094)
!2136 = !DILocation(line: 95, column: 22, scope: !1054, inlinedAt: !2094)
!2137 = !DILocation(line: 96, column: 20, scope: !1054, inlinedAt: !2094)
!2138 = !DILocation(line: 96, column: 33, scope: !1054, inlinedAt: !2094)
!2139 = !DILocation(line: 96, column: 8, scope: !1054, inlinedAt: !2094)
!2140 = !DILocation(line: 96, column: 18, scope: !1054, inlinedAt: !2094)
!2141 = !DILocation(line: 97, column: 22, scope: !1054, inlinedAt: !2094)
!2142 = !DILocation(line: 97, column: 26, scope: !1054, inlinedAt: !2094)
!2143 = !DILocation(line: 97, column: 14, scope: !1054, inlinedAt: !2094)
!2144 = !DILocation(line: 97, column: 73, scope: !1054, inlinedAt: !2094)
!2145 = !DILocation(line: 98, column: 8, scope: !1054, inlinedAt: !2094)
!2146 = !DILocation(line: 98, column: 18, scope: !1054, inlinedAt: !2094)
!2147 = !DILocation(line: 99, column: 3, scope: !1054, inlinedAt: !2094)
!2148 = !DILocation(line: 0, scope: !1054, inlinedAt: !2094)
!2149 = !DILocation(line: 100, column: 14, scope: !1054, inlinedAt: !2094)
!2150 = !DILocation(line: 100, column: 11, scope: !1054, inlinedAt: !2094)
!2151 = !DILocation(line: 101, column: 3, scope: !1054, inlinedAt: !2094)
!2152 = !DILocation(line: 105, column: 7, scope: !1114, inlinedAt: !2153)
!2153 = distinct !DILocation(line: 195, column: 1, scope: !2087)
!2154 = !DILocation(line: 106, column: 33, scope: !1114, inlinedAt: !2153)
!2155 = !DILocation(line: 106, column: 5, scope: !1114, inlinedAt: !2153)
!2156 = !DILocation(line: 107, column: 32, scope: !1114, inlinedAt: !2153)
!2157 = !DILocation(line: 107, column: 27, scope: !1114, inlinedAt: !2153)
!2158 = !DILocation(line: 108, column: 3, scope: !1114, inlinedAt: !2153)
!2159 = distinct !DISubprogram(name: "__kmpc_dispatch_fini_8u", scope: !779, file: !779, line: 195, type: !9, scopeLine: 195, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2160 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2161)
!2161 = distinct !DILocation(line: 130, column: 35, scope: !1124, inlinedAt: !2162)
!2162 = distinct !DILocation(line: 195, column: 1, scope: !2159)
!2163 = !DILocation(line: 130, column: 24, scope: !1124, inlinedAt: !2162)
!2164 = !DILocation(line: 131, column: 10, scope: !1124, inlinedAt: !2162)
!2165 = !DILocation(line: 131, column: 18, scope: !1124, inlinedAt: !2162)
!2166 = !DILocation(line: 131, column: 25, scope: !1124, inlinedAt: !2162)
!2167 = !DILocation(line: 131, column: 7, scope: !1124, inlinedAt: !2162)
!2168 = !DILocation(line: 132, column: 5, scope: !1124, inlinedAt: !2162)
!2169 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !2170)
!2170 = distinct !DILocation(line: 132, column: 5, scope: !1124, inlinedAt: !2162)
!2171 = distinct !{!2171, !2168, !2168, !390}
!2172 = !DILocation(line: 133, column: 5, scope: !1124, inlinedAt: !2162)
!2173 = !DILocation(line: 134, column: 3, scope: !1124, inlinedAt: !2162)
!2174 = !DILocation(line: 135, column: 6, scope: !1124, inlinedAt: !2162)
!2175 = !DILocation(line: 135, column: 15, scope: !1124, inlinedAt: !2162)
!2176 = !DILocation(line: 135, column: 22, scope: !1124, inlinedAt: !2162)
!2177 = !DILocation(line: 135, column: 32, scope: !1124, inlinedAt: !2162)
!2178 = !DILocation(line: 195, column: 1, scope: !2159)
!2179 = distinct !DISubprogram(name: "__kmpc_for_static_loop_8u", scope: !779, file: !779, line: 195, type: !9, scopeLine: 195, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2180 = !DILocation(line: 195, column: 1, scope: !2179)
!2181 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2182)
!2182 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2183)
!2183 = distinct !DILocation(line: 195, column: 1, scope: !2179)
!2184 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2182)
!2185 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2182)
!2186 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2182)
!2187 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2182)
!2188 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2183)
!2189 = !DILocation(line: 0, scope: !428, inlinedAt: !2182)
!2190 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2191)
!2191 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2192)
!2192 = distinct !DILocation(line: 195, column: 1, scope: !2179)
!2193 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2191)
!2194 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2191)
!2195 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2191)
!2196 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2191)
!2197 = !DILocation(line: 0, scope: !428, inlinedAt: !2191)
!2198 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2192)
!2199 = distinct !{!2199, !2180, !2180, !390}
!2200 = distinct !{!2200, !2180, !2180, !390}
!2201 = distinct !DISubprogram(name: "__kmpc_distribute_static_loop_8u", scope: !779, file: !779, line: 195, type: !9, scopeLine: 195, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2202 = !DILocation(line: 195, column: 1, scope: !2201)
!2203 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !2204)
!2204 = distinct !DILocation(line: 195, column: 1, scope: !2201)
!2205 = distinct !{!2205, !2202, !2202, !390}
!2206 = distinct !{!2206, !2202, !2202, !390}
!2207 = distinct !DISubprogram(name: "__kmpc_distribute_for_static_loop_8u", scope: !779, file: !779, line: 195, type: !9, scopeLine: 195, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2208 = !DILocation(line: 195, column: 1, scope: !2207)
!2209 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !2210)
!2210 = distinct !DILocation(line: 195, column: 1, scope: !2207)
!2211 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2212)
!2212 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2213)
!2213 = distinct !DILocation(line: 195, column: 1, scope: !2207)
!2214 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2212)
!2215 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2212)
!2216 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2212)
!2217 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2212)
!2218 = !DILocation(line: 0, scope: !428, inlinedAt: !2212)
!2219 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2213)
!2220 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2221)
!2221 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2222)
!2222 = distinct !DILocation(line: 195, column: 1, scope: !2207)
!2223 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2221)
!2224 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2221)
!2225 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2222)
!2226 = !DILocation(line: 0, scope: !428, inlinedAt: !2221)
!2227 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2228)
!2228 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2229)
!2229 = distinct !DILocation(line: 195, column: 1, scope: !2207)
!2230 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2228)
!2231 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2228)
!2232 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2228)
!2233 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2228)
!2234 = !DILocation(line: 0, scope: !428, inlinedAt: !2228)
!2235 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2229)
!2236 = distinct !{!2236, !2208, !2208, !390}
!2237 = distinct !{!2237, !2208, !2208, !390}
!2238 = distinct !DISubprogram(name: "__kmpc_shuffle_int32", scope: !2239, file: !2239, line: 16, type: !9, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2239 = !DIFile(filename: "devrt/reduce.c", directory: ".")
!2240 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2241)
!2241 = distinct !DILocation(line: 85, column: 8, scope: !458, inlinedAt: !2242)
!2242 = distinct !DILocation(line: 17, column: 24, scope: !2238)
!2243 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2241)
!2244 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2241)
!2245 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2241)
!2246 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2241)
!2247 = !DILocation(line: 85, column: 7, scope: !458, inlinedAt: !2242)
!2248 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2249)
!2249 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2250)
!2250 = distinct !DILocation(line: 86, column: 28, scope: !458, inlinedAt: !2242)
!2251 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2250)
!2252 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2250)
!2253 = !DILocation(line: 86, column: 25, scope: !458, inlinedAt: !2242)
!2254 = !DILocation(line: 86, column: 5, scope: !458, inlinedAt: !2242)
!2255 = !DILocation(line: 87, column: 20, scope: !458, inlinedAt: !2242)
!2256 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2257)
!2257 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2258)
!2258 = distinct !DILocation(line: 87, column: 42, scope: !458, inlinedAt: !2242)
!2259 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2258)
!2260 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2258)
!2261 = !DILocation(line: 87, column: 40, scope: !458, inlinedAt: !2242)
!2262 = !DILocation(line: 87, column: 25, scope: !458, inlinedAt: !2242)
!2263 = !DILocation(line: 88, column: 40, scope: !458, inlinedAt: !2242)
!2264 = !DILocation(line: 88, column: 34, scope: !458, inlinedAt: !2242)
!2265 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2266)
!2266 = distinct !DILocation(line: 88, column: 64, scope: !458, inlinedAt: !2242)
!2267 = !DILocation(line: 88, column: 31, scope: !458, inlinedAt: !2242)
!2268 = !DILocation(line: 88, column: 24, scope: !458, inlinedAt: !2242)
!2269 = !DILocation(line: 0, scope: !458, inlinedAt: !2242)
!2270 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2271)
!2271 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2272)
!2272 = distinct !DILocation(line: 17, column: 46, scope: !2238)
!2273 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2272)
!2274 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2272)
!2275 = !DILocation(line: 17, column: 58, scope: !2238)
!2276 = !DILocation(line: 17, column: 56, scope: !2238)
!2277 = !DILocation(line: 17, column: 81, scope: !2238)
!2278 = !DILocation(line: 17, column: 66, scope: !2238)
!2279 = !DILocation(line: 76, column: 35, scope: !2280, inlinedAt: !2281)
!2280 = distinct !DISubprogram(name: "value_of_lane", scope: !19, file: !19, line: 75, type: !9, scopeLine: 75, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2281 = distinct !DILocation(line: 17, column: 10, scope: !2238)
!2282 = !DILocation(line: 76, column: 10, scope: !2280, inlinedAt: !2281)
!2283 = !DILocation(line: 17, column: 3, scope: !2238)
!2284 = distinct !DISubprogram(name: "__kmpc_shuffle_int64", scope: !2239, file: !2239, line: 20, type: !9, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2285 = !DILocation(line: 21, column: 39, scope: !2284)
!2286 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2287)
!2287 = distinct !DILocation(line: 85, column: 8, scope: !458, inlinedAt: !2288)
!2288 = distinct !DILocation(line: 17, column: 24, scope: !2238, inlinedAt: !2289)
!2289 = distinct !DILocation(line: 21, column: 18, scope: !2284)
!2290 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2287)
!2291 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2287)
!2292 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2287)
!2293 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2287)
!2294 = !DILocation(line: 85, column: 7, scope: !458, inlinedAt: !2288)
!2295 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2296)
!2296 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2297)
!2297 = distinct !DILocation(line: 86, column: 28, scope: !458, inlinedAt: !2288)
!2298 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2297)
!2299 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2297)
!2300 = !DILocation(line: 86, column: 25, scope: !458, inlinedAt: !2288)
!2301 = !DILocation(line: 86, column: 5, scope: !458, inlinedAt: !2288)
!2302 = !DILocation(line: 87, column: 20, scope: !458, inlinedAt: !2288)
!2303 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2304)
!2304 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2305)
!2305 = distinct !DILocation(line: 87, column: 42, scope: !458, inlinedAt: !2288)
!2306 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2305)
!2307 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2305)
!2308 = !DILocation(line: 87, column: 40, scope: !458, inlinedAt: !2288)
!2309 = !DILocation(line: 87, column: 25, scope: !458, inlinedAt: !2288)
!2310 = !DILocation(line: 88, column: 40, scope: !458, inlinedAt: !2288)
!2311 = !DILocation(line: 88, column: 34, scope: !458, inlinedAt: !2288)
!2312 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2313)
!2313 = distinct !DILocation(line: 88, column: 64, scope: !458, inlinedAt: !2288)
!2314 = !DILocation(line: 88, column: 31, scope: !458, inlinedAt: !2288)
!2315 = !DILocation(line: 88, column: 24, scope: !458, inlinedAt: !2288)
!2316 = !DILocation(line: 0, scope: !458, inlinedAt: !2288)
!2317 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2318)
!2318 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2319)
!2319 = distinct !DILocation(line: 17, column: 46, scope: !2238, inlinedAt: !2289)
!2320 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2319)
!2321 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2319)
!2322 = !DILocation(line: 17, column: 58, scope: !2238, inlinedAt: !2289)
!2323 = !DILocation(line: 17, column: 56, scope: !2238, inlinedAt: !2289)
!2324 = !DILocation(line: 17, column: 81, scope: !2238, inlinedAt: !2289)
!2325 = !DILocation(line: 17, column: 66, scope: !2238, inlinedAt: !2289)
!2326 = !DILocation(line: 76, column: 35, scope: !2280, inlinedAt: !2327)
!2327 = distinct !DILocation(line: 17, column: 10, scope: !2238, inlinedAt: !2289)
!2328 = !DILocation(line: 76, column: 10, scope: !2280, inlinedAt: !2327)
!2329 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2330)
!2330 = distinct !DILocation(line: 85, column: 8, scope: !458, inlinedAt: !2331)
!2331 = distinct !DILocation(line: 17, column: 24, scope: !2238, inlinedAt: !2332)
!2332 = distinct !DILocation(line: 22, column: 20, scope: !2284)
!2333 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2330)
!2334 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2330)
!2335 = !DILocation(line: 85, column: 7, scope: !458, inlinedAt: !2331)
!2336 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2337)
!2337 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2338)
!2338 = distinct !DILocation(line: 86, column: 28, scope: !458, inlinedAt: !2331)
!2339 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2338)
!2340 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2338)
!2341 = !DILocation(line: 86, column: 25, scope: !458, inlinedAt: !2331)
!2342 = !DILocation(line: 86, column: 5, scope: !458, inlinedAt: !2331)
!2343 = !DILocation(line: 87, column: 20, scope: !458, inlinedAt: !2331)
!2344 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2345)
!2345 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2346)
!2346 = distinct !DILocation(line: 87, column: 42, scope: !458, inlinedAt: !2331)
!2347 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2346)
!2348 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2346)
!2349 = !DILocation(line: 87, column: 40, scope: !458, inlinedAt: !2331)
!2350 = !DILocation(line: 87, column: 25, scope: !458, inlinedAt: !2331)
!2351 = !DILocation(line: 88, column: 40, scope: !458, inlinedAt: !2331)
!2352 = !DILocation(line: 88, column: 34, scope: !458, inlinedAt: !2331)
!2353 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2354)
!2354 = distinct !DILocation(line: 88, column: 64, scope: !458, inlinedAt: !2331)
!2355 = !DILocation(line: 88, column: 31, scope: !458, inlinedAt: !2331)
!2356 = !DILocation(line: 88, column: 24, scope: !458, inlinedAt: !2331)
!2357 = !DILocation(line: 0, scope: !458, inlinedAt: !2331)
!2358 = !DILocation(line: 22, column: 47, scope: !2284)
!2359 = !DILocation(line: 22, column: 41, scope: !2284)
!2360 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2361)
!2361 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2362)
!2362 = distinct !DILocation(line: 17, column: 46, scope: !2238, inlinedAt: !2332)
!2363 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2362)
!2364 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2362)
!2365 = !DILocation(line: 17, column: 56, scope: !2238, inlinedAt: !2332)
!2366 = !DILocation(line: 17, column: 81, scope: !2238, inlinedAt: !2332)
!2367 = !DILocation(line: 17, column: 66, scope: !2238, inlinedAt: !2332)
!2368 = !DILocation(line: 76, column: 35, scope: !2280, inlinedAt: !2369)
!2369 = distinct !DILocation(line: 17, column: 10, scope: !2238, inlinedAt: !2332)
!2370 = !DILocation(line: 76, column: 10, scope: !2280, inlinedAt: !2369)
!2371 = !DILocation(line: 22, column: 10, scope: !2284)
!2372 = !DILocation(line: 22, column: 69, scope: !2284)
!2373 = !DILocation(line: 22, column: 77, scope: !2284)
!2374 = !DILocation(line: 22, column: 75, scope: !2284)
!2375 = !DILocation(line: 22, column: 3, scope: !2284)
!2376 = distinct !DISubprogram(name: "__kmpc_nvptx_parallel_reduce_nowait_v2", scope: !2239, file: !2239, line: 34, type: !9, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2377 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2378)
!2378 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2379)
!2379 = distinct !DILocation(line: 36, column: 16, scope: !2376)
!2380 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2378)
!2381 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2378)
!2382 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2378)
!2383 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2378)
!2384 = !DILocation(line: 0, scope: !428, inlinedAt: !2378)
!2385 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2379)
!2386 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2387)
!2387 = distinct !DILocation(line: 36, column: 33, scope: !2376)
!2388 = !DILocation(line: 36, column: 31, scope: !2376)
!2389 = !DILocation(line: 36, column: 45, scope: !2376)
!2390 = !DILocation(line: 36, column: 50, scope: !2376)
!2391 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2392)
!2392 = distinct !DILocation(line: 85, column: 8, scope: !458, inlinedAt: !2393)
!2393 = distinct !DILocation(line: 37, column: 52, scope: !2376)
!2394 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2392)
!2395 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2392)
!2396 = !DILocation(line: 85, column: 7, scope: !458, inlinedAt: !2393)
!2397 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2398)
!2398 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2399)
!2399 = distinct !DILocation(line: 86, column: 28, scope: !458, inlinedAt: !2393)
!2400 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2399)
!2401 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2399)
!2402 = !DILocation(line: 86, column: 25, scope: !458, inlinedAt: !2393)
!2403 = !DILocation(line: 86, column: 5, scope: !458, inlinedAt: !2393)
!2404 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2405)
!2405 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2406)
!2406 = distinct !DILocation(line: 87, column: 42, scope: !458, inlinedAt: !2393)
!2407 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2406)
!2408 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2406)
!2409 = !DILocation(line: 87, column: 40, scope: !458, inlinedAt: !2393)
!2410 = !DILocation(line: 87, column: 25, scope: !458, inlinedAt: !2393)
!2411 = !DILocation(line: 88, column: 40, scope: !458, inlinedAt: !2393)
!2412 = !DILocation(line: 88, column: 34, scope: !458, inlinedAt: !2393)
!2413 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2414)
!2414 = distinct !DILocation(line: 88, column: 64, scope: !458, inlinedAt: !2393)
!2415 = !DILocation(line: 88, column: 31, scope: !458, inlinedAt: !2393)
!2416 = !DILocation(line: 88, column: 24, scope: !458, inlinedAt: !2393)
!2417 = !DILocation(line: 0, scope: !458, inlinedAt: !2393)
!2418 = !DILocation(line: 37, column: 31, scope: !2376)
!2419 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2420)
!2420 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2421)
!2421 = distinct !DILocation(line: 27, column: 31, scope: !2422, inlinedAt: !2423)
!2422 = distinct !DISubprogram(name: "reduce_lanes", scope: !2239, file: !2239, line: 26, type: !9, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2423 = distinct !DILocation(line: 37, column: 3, scope: !2376)
!2424 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2421)
!2425 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2421)
!2426 = !DILocation(line: 27, column: 49, scope: !2422, inlinedAt: !2423)
!2427 = !DILocation(line: 27, column: 3, scope: !2422, inlinedAt: !2423)
!2428 = !DILocation(line: 28, column: 28, scope: !2422, inlinedAt: !2423)
!2429 = !DILocation(line: 28, column: 38, scope: !2422, inlinedAt: !2423)
!2430 = !DILocation(line: 28, column: 43, scope: !2422, inlinedAt: !2423)
!2431 = !DILocation(line: 29, column: 19, scope: !2422, inlinedAt: !2423)
!2432 = !DILocation(line: 29, column: 27, scope: !2422, inlinedAt: !2423)
!2433 = !DILocation(line: 29, column: 5, scope: !2422, inlinedAt: !2423)
!2434 = distinct !{!2434, !2427, !2435, !390}
!2435 = !DILocation(line: 30, column: 3, scope: !2422, inlinedAt: !2423)
!2436 = !DILocation(line: 38, column: 13, scope: !2376)
!2437 = !DILocation(line: 38, column: 7, scope: !2376)
!2438 = !DILocation(line: 39, column: 5, scope: !2376)
!2439 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2440)
!2440 = distinct !DILocation(line: 40, column: 23, scope: !2376)
!2441 = !DILocation(line: 40, column: 21, scope: !2376)
!2442 = !DILocation(line: 40, column: 9, scope: !2376)
!2443 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2444)
!2444 = distinct !DILocation(line: 83, column: 57, scope: !465, inlinedAt: !2445)
!2445 = distinct !DILocation(line: 27, column: 31, scope: !2422, inlinedAt: !2446)
!2446 = distinct !DILocation(line: 41, column: 7, scope: !2376)
!2447 = !DILocation(line: 83, column: 69, scope: !465, inlinedAt: !2445)
!2448 = !DILocation(line: 83, column: 54, scope: !465, inlinedAt: !2445)
!2449 = !DILocation(line: 27, column: 3, scope: !2422, inlinedAt: !2446)
!2450 = !DILocation(line: 28, column: 28, scope: !2422, inlinedAt: !2446)
!2451 = !DILocation(line: 28, column: 38, scope: !2422, inlinedAt: !2446)
!2452 = !DILocation(line: 28, column: 43, scope: !2422, inlinedAt: !2446)
!2453 = !DILocation(line: 29, column: 19, scope: !2422, inlinedAt: !2446)
!2454 = !DILocation(line: 29, column: 27, scope: !2422, inlinedAt: !2446)
!2455 = !DILocation(line: 29, column: 5, scope: !2422, inlinedAt: !2446)
!2456 = !DILocation(line: 27, column: 49, scope: !2422, inlinedAt: !2446)
!2457 = distinct !{!2457, !2449, !2458, !390}
!2458 = !DILocation(line: 30, column: 3, scope: !2422, inlinedAt: !2446)
!2459 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2460)
!2460 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2461)
!2461 = distinct !DILocation(line: 43, column: 10, scope: !2376)
!2462 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2460)
!2463 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2460)
!2464 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2460)
!2465 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2460)
!2466 = !DILocation(line: 43, column: 26, scope: !2376)
!2467 = !DILocation(line: 0, scope: !428, inlinedAt: !2460)
!2468 = !DILocation(line: 43, column: 3, scope: !2376)
!2469 = distinct !DISubprogram(name: "__kmpc_reduction_get_fixed_buffer", scope: !2239, file: !2239, line: 46, type: !9, scopeLine: 46, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2470 = !DILocation(line: 46, column: 61, scope: !2469)
!2471 = !DILocation(line: 46, column: 69, scope: !2469)
!2472 = !{!2473, !51, i64 8}
!2473 = !{!"launch_environment", !48, i64 0, !48, i64 4, !51, i64 8}
!2474 = !DILocation(line: 46, column: 49, scope: !2469)
!2475 = distinct !DISubprogram(name: "__kmpc_gpu_xteam_reduce_nowait", scope: !2239, file: !2239, line: 64, type: !9, scopeLine: 65, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2476 = !DILocation(line: 66, column: 12, scope: !2475)
!2477 = !DILocation(line: 66, column: 7, scope: !2475)
!2478 = !DILocation(line: 66, column: 17, scope: !2475)
!2479 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !2480)
!2480 = distinct !DILocation(line: 68, column: 7, scope: !2475)
!2481 = !DILocation(line: 68, column: 21, scope: !2475)
!2482 = !DILocation(line: 68, column: 7, scope: !2475)
!2483 = !DILocation(line: 70, column: 79, scope: !2475)
!2484 = !DILocation(line: 71, column: 17, scope: !2475)
!2485 = !{!2486, !51, i64 0}
!2486 = !{!"launch_environment_23", !51, i64 0, !51, i64 8, !48, i64 16, !48, i64 20, !49, i64 24}
!2487 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !2488)
!2488 = distinct !DILocation(line: 71, column: 35, scope: !2475)
!2489 = !DILocation(line: 71, column: 3, scope: !2475)
!2490 = !DILocation(line: 72, column: 37, scope: !2475)
!2491 = !DILocation(line: 50, column: 3, scope: !2492, inlinedAt: !2493)
!2492 = distinct !DISubprogram(name: "arrive_at_reduction", scope: !2239, file: !2239, line: 49, type: !9, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2493 = distinct !DILocation(line: 72, column: 8, scope: !2475)
!2494 = !DILocation(line: 51, column: 7, scope: !2492, inlinedAt: !2493)
!2495 = !DILocation(line: 51, column: 86, scope: !2492, inlinedAt: !2493)
!2496 = !DILocation(line: 51, column: 59, scope: !2492, inlinedAt: !2493)
!2497 = !DILocation(line: 53, column: 3, scope: !2492, inlinedAt: !2493)
!2498 = !DILocation(line: 74, column: 25, scope: !2475)
!2499 = !DILocation(line: 58, column: 3, scope: !2500, inlinedAt: !2501)
!2500 = distinct !DISubprogram(name: "combine_slots", scope: !2239, file: !2239, line: 57, type: !9, scopeLine: 57, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2501 = distinct !DILocation(line: 74, column: 3, scope: !2475)
!2502 = !DILocation(line: 59, column: 3, scope: !2500, inlinedAt: !2501)
!2503 = !DILocation(line: 60, column: 5, scope: !2500, inlinedAt: !2501)
!2504 = !DILocation(line: 59, column: 50, scope: !2500, inlinedAt: !2501)
!2505 = !DILocation(line: 59, column: 32, scope: !2500, inlinedAt: !2501)
!2506 = distinct !{!2506, !2502, !2507, !390}
!2507 = !DILocation(line: 60, column: 32, scope: !2500, inlinedAt: !2501)
!2508 = !DILocation(line: 0, scope: !2475)
!2509 = !DILocation(line: 76, column: 1, scope: !2475)
!2510 = distinct !DISubprogram(name: "__kmpc_nvptx_teams_reduce_nowait_v2", scope: !2239, file: !2239, line: 80, type: !9, scopeLine: 82, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2511 = !DILocation(line: 83, column: 12, scope: !2510)
!2512 = !DILocation(line: 83, column: 7, scope: !2510)
!2513 = !DILocation(line: 83, column: 17, scope: !2510)
!2514 = !DILocation(line: 85, column: 44, scope: !2510)
!2515 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !2516)
!2516 = distinct !DILocation(line: 86, column: 20, scope: !2510)
!2517 = !DILocation(line: 86, column: 44, scope: !2510)
!2518 = !DILocation(line: 87, column: 14, scope: !2510)
!2519 = !DILocation(line: 87, column: 7, scope: !2510)
!2520 = !DILocation(line: 90, column: 12, scope: !2510)
!2521 = !DILocation(line: 90, column: 67, scope: !2510)
!2522 = !DILocation(line: 90, column: 5, scope: !2510)
!2523 = !DILocation(line: 88, column: 5, scope: !2510)
!2524 = !DILocation(line: 89, column: 3, scope: !2510)
!2525 = !DILocation(line: 64, column: 34, scope: !502, inlinedAt: !2526)
!2526 = distinct !DILocation(line: 91, column: 7, scope: !2510)
!2527 = distinct !{!2527, !2522, !2528, !390}
!2528 = !DILocation(line: 91, column: 13, scope: !2510)
!2529 = !DILocation(line: 92, column: 5, scope: !2510)
!2530 = !DILocation(line: 94, column: 37, scope: !2510)
!2531 = !DILocation(line: 50, column: 3, scope: !2492, inlinedAt: !2532)
!2532 = distinct !DILocation(line: 94, column: 8, scope: !2510)
!2533 = !DILocation(line: 51, column: 7, scope: !2492, inlinedAt: !2532)
!2534 = !DILocation(line: 51, column: 86, scope: !2492, inlinedAt: !2532)
!2535 = !DILocation(line: 51, column: 59, scope: !2492, inlinedAt: !2532)
!2536 = !DILocation(line: 53, column: 3, scope: !2492, inlinedAt: !2532)
!2537 = !DILocation(line: 96, column: 25, scope: !2510)
!2538 = !DILocation(line: 58, column: 3, scope: !2500, inlinedAt: !2539)
!2539 = distinct !DILocation(line: 96, column: 3, scope: !2510)
!2540 = !DILocation(line: 59, column: 32, scope: !2500, inlinedAt: !2539)
!2541 = !DILocation(line: 59, column: 3, scope: !2500, inlinedAt: !2539)
!2542 = !DILocation(line: 60, column: 5, scope: !2500, inlinedAt: !2539)
!2543 = !DILocation(line: 59, column: 50, scope: !2500, inlinedAt: !2539)
!2544 = distinct !{!2544, !2541, !2545, !390}
!2545 = !DILocation(line: 60, column: 32, scope: !2500, inlinedAt: !2539)
!2546 = !DILocation(line: 0, scope: !2510)
!2547 = !DILocation(line: 98, column: 1, scope: !2510)
!2548 = distinct !DISubprogram(name: "__kmpc_omp_task_alloc", scope: !2549, file: !2549, line: 33, type: !9, scopeLine: 34, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2549 = !DIFile(filename: "devrt/task.c", directory: ".")
!2550 = !DILocation(line: 35, column: 26, scope: !2548)
!2551 = !DILocation(line: 35, column: 32, scope: !2548)
!2552 = !DILocation(line: 36, column: 54, scope: !2548)
!2553 = !DILocation(line: 36, column: 66, scope: !2548)
!2554 = !DILocation(line: 36, column: 32, scope: !2548)
!2555 = !DILocation(line: 37, column: 46, scope: !2548)
!2556 = !DILocation(line: 38, column: 19, scope: !2548)
!2557 = !{!2558, !48, i64 0}
!2558 = !{!"task_header", !48, i64 0, !789, i64 4, !789, i64 5, !787, i64 8}
!2559 = !DILocation(line: 38, column: 32, scope: !2548)
!2560 = !DILocation(line: 38, column: 41, scope: !2548)
!2561 = !{!2558, !789, i64 4}
!2562 = !DILocation(line: 38, column: 71, scope: !2548)
!2563 = !DILocation(line: 38, column: 87, scope: !2548)
!2564 = !{!2558, !789, i64 5}
!2565 = !DILocation(line: 39, column: 32, scope: !2548)
!2566 = !DILocation(line: 39, column: 17, scope: !2548)
!2567 = !{!2568, !51, i64 0}
!2568 = !{!"task", !51, i64 0, !51, i64 8, !48, i64 16, !51, i64 24, !702, i64 32}
!2569 = !DILocation(line: 39, column: 51, scope: !2548)
!2570 = !DILocation(line: 39, column: 57, scope: !2548)
!2571 = !{!2568, !51, i64 8}
!2572 = !DILocation(line: 40, column: 3, scope: !2548)
!2573 = distinct !DISubprogram(name: "__kmpc_omp_task_begin_if0", scope: !2549, file: !2549, line: 43, type: !9, scopeLine: 43, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2574 = !DILocation(line: 31, column: 93, scope: !2575, inlinedAt: !2576)
!2575 = distinct !DISubprogram(name: "header_of", scope: !2549, file: !2549, line: 31, type: !9, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2576 = distinct !DILocation(line: 44, column: 32, scope: !2573)
!2577 = !DILocation(line: 45, column: 22, scope: !2573)
!2578 = !DILocation(line: 45, column: 25, scope: !2573)
!2579 = !DILocation(line: 45, column: 7, scope: !2573)
!2580 = !DILocation(line: 46, column: 13, scope: !2573)
!2581 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2582)
!2582 = distinct !DILocation(line: 46, column: 40, scope: !2573)
!2583 = !DILocation(line: 46, column: 31, scope: !2573)
!2584 = !DILocation(line: 47, column: 47, scope: !2573)
!2585 = !DILocation(line: 47, column: 27, scope: !2573)
!2586 = !DILocation(line: 47, column: 36, scope: !2573)
!2587 = !DILocation(line: 48, column: 3, scope: !2573)
!2588 = !DILocation(line: 49, column: 1, scope: !2573)
!2589 = distinct !DISubprogram(name: "__kmpc_omp_task_complete_if0", scope: !2549, file: !2549, line: 51, type: !9, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2590 = !DILocation(line: 31, column: 93, scope: !2575, inlinedAt: !2591)
!2591 = distinct !DILocation(line: 52, column: 32, scope: !2589)
!2592 = !DILocation(line: 53, column: 7, scope: !2589)
!2593 = !DILocation(line: 53, column: 25, scope: !2589)
!2594 = !DILocation(line: 54, column: 17, scope: !2589)
!2595 = !DILocation(line: 54, column: 9, scope: !2589)
!2596 = !DILocation(line: 55, column: 13, scope: !2589)
!2597 = !{!2568, !51, i64 24}
!2598 = !DILocation(line: 55, column: 7, scope: !2589)
!2599 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2600)
!2600 = distinct !DILocation(line: 56, column: 14, scope: !2589)
!2601 = !DILocation(line: 56, column: 5, scope: !2589)
!2602 = !DILocation(line: 56, column: 37, scope: !2589)
!2603 = !DILocation(line: 57, column: 5, scope: !2589)
!2604 = !DILocation(line: 58, column: 3, scope: !2589)
!2605 = !DILocation(line: 59, column: 1, scope: !2589)
!2606 = distinct !DISubprogram(name: "__kmpc_omp_task", scope: !2549, file: !2549, line: 61, type: !9, scopeLine: 61, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2607 = !DILocation(line: 31, column: 93, scope: !2575, inlinedAt: !2608)
!2608 = distinct !DILocation(line: 44, column: 32, scope: !2573, inlinedAt: !2609)
!2609 = distinct !DILocation(line: 62, column: 3, scope: !2606)
!2610 = !DILocation(line: 45, column: 22, scope: !2573, inlinedAt: !2609)
!2611 = !DILocation(line: 45, column: 25, scope: !2573, inlinedAt: !2609)
!2612 = !DILocation(line: 45, column: 7, scope: !2573, inlinedAt: !2609)
!2613 = !DILocation(line: 46, column: 13, scope: !2573, inlinedAt: !2609)
!2614 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2615)
!2615 = distinct !DILocation(line: 46, column: 40, scope: !2573, inlinedAt: !2609)
!2616 = !DILocation(line: 46, column: 31, scope: !2573, inlinedAt: !2609)
!2617 = !DILocation(line: 47, column: 47, scope: !2573, inlinedAt: !2609)
!2618 = !DILocation(line: 47, column: 27, scope: !2573, inlinedAt: !2609)
!2619 = !DILocation(line: 47, column: 36, scope: !2573, inlinedAt: !2609)
!2620 = !DILocation(line: 48, column: 3, scope: !2573, inlinedAt: !2609)
!2621 = !DILocation(line: 63, column: 9, scope: !2606)
!2622 = !DILocation(line: 63, column: 3, scope: !2606)
!2623 = !DILocation(line: 53, column: 7, scope: !2589, inlinedAt: !2624)
!2624 = distinct !DILocation(line: 64, column: 3, scope: !2606)
!2625 = !DILocation(line: 53, column: 25, scope: !2589, inlinedAt: !2624)
!2626 = !DILocation(line: 54, column: 17, scope: !2589, inlinedAt: !2624)
!2627 = !DILocation(line: 54, column: 9, scope: !2589, inlinedAt: !2624)
!2628 = !DILocation(line: 55, column: 13, scope: !2589, inlinedAt: !2624)
!2629 = !DILocation(line: 55, column: 7, scope: !2589, inlinedAt: !2624)
!2630 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2631)
!2631 = distinct !DILocation(line: 56, column: 14, scope: !2589, inlinedAt: !2624)
!2632 = !DILocation(line: 56, column: 5, scope: !2589, inlinedAt: !2624)
!2633 = !DILocation(line: 56, column: 37, scope: !2589, inlinedAt: !2624)
!2634 = !DILocation(line: 57, column: 5, scope: !2589, inlinedAt: !2624)
!2635 = !DILocation(line: 58, column: 3, scope: !2589, inlinedAt: !2624)
!2636 = !DILocation(line: 65, column: 3, scope: !2606)
!2637 = distinct !DISubprogram(name: "__kmpc_taskloop", scope: !2549, file: !2549, line: 69, type: !9, scopeLine: 69, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2638 = !DILocation(line: 70, column: 23, scope: !2637)
!2639 = !DILocation(line: 70, column: 13, scope: !2637)
!2640 = !DILocation(line: 70, column: 7, scope: !2637)
!2641 = !DILocation(line: 71, column: 30, scope: !2637)
!2642 = !{!2643, !48, i64 64}
!2643 = !{!"loop_task", !2568, i64 0, !702, i64 40, !702, i64 48, !702, i64 56, !48, i64 64}
!2644 = !DILocation(line: 71, column: 5, scope: !2637)
!2645 = !DILocation(line: 31, column: 93, scope: !2575, inlinedAt: !2646)
!2646 = distinct !DILocation(line: 44, column: 32, scope: !2573, inlinedAt: !2647)
!2647 = distinct !DILocation(line: 62, column: 3, scope: !2606, inlinedAt: !2648)
!2648 = distinct !DILocation(line: 72, column: 3, scope: !2637)
!2649 = !DILocation(line: 45, column: 22, scope: !2573, inlinedAt: !2647)
!2650 = !DILocation(line: 45, column: 25, scope: !2573, inlinedAt: !2647)
!2651 = !DILocation(line: 45, column: 7, scope: !2573, inlinedAt: !2647)
!2652 = !DILocation(line: 46, column: 13, scope: !2573, inlinedAt: !2647)
!2653 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2654)
!2654 = distinct !DILocation(line: 46, column: 40, scope: !2573, inlinedAt: !2647)
!2655 = !DILocation(line: 46, column: 31, scope: !2573, inlinedAt: !2647)
!2656 = !DILocation(line: 47, column: 47, scope: !2573, inlinedAt: !2647)
!2657 = !DILocation(line: 47, column: 27, scope: !2573, inlinedAt: !2647)
!2658 = !DILocation(line: 47, column: 36, scope: !2573, inlinedAt: !2647)
!2659 = !DILocation(line: 48, column: 3, scope: !2573, inlinedAt: !2647)
!2660 = !DILocation(line: 63, column: 9, scope: !2606, inlinedAt: !2648)
!2661 = !DILocation(line: 63, column: 3, scope: !2606, inlinedAt: !2648)
!2662 = !DILocation(line: 53, column: 7, scope: !2589, inlinedAt: !2663)
!2663 = distinct !DILocation(line: 64, column: 3, scope: !2606, inlinedAt: !2648)
!2664 = !DILocation(line: 53, column: 25, scope: !2589, inlinedAt: !2663)
!2665 = !DILocation(line: 54, column: 17, scope: !2589, inlinedAt: !2663)
!2666 = !DILocation(line: 54, column: 9, scope: !2589, inlinedAt: !2663)
!2667 = !DILocation(line: 55, column: 13, scope: !2589, inlinedAt: !2663)
!2668 = !DILocation(line: 55, column: 7, scope: !2589, inlinedAt: !2663)
!2669 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2670)
!2670 = distinct !DILocation(line: 56, column: 14, scope: !2589, inlinedAt: !2663)
!2671 = !DILocation(line: 56, column: 5, scope: !2589, inlinedAt: !2663)
!2672 = !DILocation(line: 56, column: 37, scope: !2589, inlinedAt: !2663)
!2673 = !DILocation(line: 57, column: 5, scope: !2589, inlinedAt: !2663)
!2674 = !DILocation(line: 58, column: 3, scope: !2589, inlinedAt: !2663)
!2675 = !DILocation(line: 73, column: 1, scope: !2637)
!2676 = distinct !DISubprogram(name: "__kmpc_taskloop_5", scope: !2549, file: !2549, line: 75, type: !9, scopeLine: 75, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2677 = !DILocation(line: 70, column: 23, scope: !2637, inlinedAt: !2678)
!2678 = distinct !DILocation(line: 76, column: 3, scope: !2676)
!2679 = !DILocation(line: 70, column: 13, scope: !2637, inlinedAt: !2678)
!2680 = !DILocation(line: 70, column: 7, scope: !2637, inlinedAt: !2678)
!2681 = !DILocation(line: 71, column: 30, scope: !2637, inlinedAt: !2678)
!2682 = !DILocation(line: 71, column: 5, scope: !2637, inlinedAt: !2678)
!2683 = !DILocation(line: 31, column: 93, scope: !2575, inlinedAt: !2684)
!2684 = distinct !DILocation(line: 44, column: 32, scope: !2573, inlinedAt: !2685)
!2685 = distinct !DILocation(line: 62, column: 3, scope: !2606, inlinedAt: !2686)
!2686 = distinct !DILocation(line: 72, column: 3, scope: !2637, inlinedAt: !2678)
!2687 = !DILocation(line: 45, column: 22, scope: !2573, inlinedAt: !2685)
!2688 = !DILocation(line: 45, column: 25, scope: !2573, inlinedAt: !2685)
!2689 = !DILocation(line: 45, column: 7, scope: !2573, inlinedAt: !2685)
!2690 = !DILocation(line: 46, column: 13, scope: !2573, inlinedAt: !2685)
!2691 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2692)
!2692 = distinct !DILocation(line: 46, column: 40, scope: !2573, inlinedAt: !2685)
!2693 = !DILocation(line: 46, column: 31, scope: !2573, inlinedAt: !2685)
!2694 = !DILocation(line: 47, column: 47, scope: !2573, inlinedAt: !2685)
!2695 = !DILocation(line: 47, column: 27, scope: !2573, inlinedAt: !2685)
!2696 = !DILocation(line: 47, column: 36, scope: !2573, inlinedAt: !2685)
!2697 = !DILocation(line: 48, column: 3, scope: !2573, inlinedAt: !2685)
!2698 = !DILocation(line: 63, column: 9, scope: !2606, inlinedAt: !2686)
!2699 = !DILocation(line: 63, column: 3, scope: !2606, inlinedAt: !2686)
!2700 = !DILocation(line: 53, column: 7, scope: !2589, inlinedAt: !2701)
!2701 = distinct !DILocation(line: 64, column: 3, scope: !2606, inlinedAt: !2686)
!2702 = !DILocation(line: 53, column: 25, scope: !2589, inlinedAt: !2701)
!2703 = !DILocation(line: 54, column: 17, scope: !2589, inlinedAt: !2701)
!2704 = !DILocation(line: 54, column: 9, scope: !2589, inlinedAt: !2701)
!2705 = !DILocation(line: 55, column: 13, scope: !2589, inlinedAt: !2701)
!2706 = !DILocation(line: 55, column: 7, scope: !2589, inlinedAt: !2701)
!2707 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2708)
!2708 = distinct !DILocation(line: 56, column: 14, scope: !2589, inlinedAt: !2701)
!2709 = !DILocation(line: 56, column: 5, scope: !2589, inlinedAt: !2701)
!2710 = !DILocation(line: 56, column: 37, scope: !2589, inlinedAt: !2701)
!2711 = !DILocation(line: 57, column: 5, scope: !2589, inlinedAt: !2701)
!2712 = !DILocation(line: 58, column: 3, scope: !2589, inlinedAt: !2701)
!2713 = !DILocation(line: 77, column: 1, scope: !2676)
!2714 = distinct !DISubprogram(name: "__kmpc_omp_task_with_deps", scope: !2549, file: !2549, line: 80, type: !9, scopeLine: 80, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2715 = !DILocation(line: 31, column: 93, scope: !2575, inlinedAt: !2716)
!2716 = distinct !DILocation(line: 44, column: 32, scope: !2573, inlinedAt: !2717)
!2717 = distinct !DILocation(line: 62, column: 3, scope: !2606, inlinedAt: !2718)
!2718 = distinct !DILocation(line: 80, column: 93, scope: !2714)
!2719 = !DILocation(line: 45, column: 22, scope: !2573, inlinedAt: !2717)
!2720 = !DILocation(line: 45, column: 25, scope: !2573, inlinedAt: !2717)
!2721 = !DILocation(line: 45, column: 7, scope: !2573, inlinedAt: !2717)
!2722 = !DILocation(line: 46, column: 13, scope: !2573, inlinedAt: !2717)
!2723 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2724)
!2724 = distinct !DILocation(line: 46, column: 40, scope: !2573, inlinedAt: !2717)
!2725 = !DILocation(line: 46, column: 31, scope: !2573, inlinedAt: !2717)
!2726 = !DILocation(line: 47, column: 47, scope: !2573, inlinedAt: !2717)
!2727 = !DILocation(line: 47, column: 27, scope: !2573, inlinedAt: !2717)
!2728 = !DILocation(line: 47, column: 36, scope: !2573, inlinedAt: !2717)
!2729 = !DILocation(line: 48, column: 3, scope: !2573, inlinedAt: !2717)
!2730 = !DILocation(line: 63, column: 9, scope: !2606, inlinedAt: !2718)
!2731 = !DILocation(line: 63, column: 3, scope: !2606, inlinedAt: !2718)
!2732 = !DILocation(line: 53, column: 7, scope: !2589, inlinedAt: !2733)
!2733 = distinct !DILocation(line: 64, column: 3, scope: !2606, inlinedAt: !2718)
!2734 = !DILocation(line: 53, column: 25, scope: !2589, inlinedAt: !2733)
!2735 = !DILocation(line: 54, column: 17, scope: !2589, inlinedAt: !2733)
!2736 = !DILocation(line: 54, column: 9, scope: !2589, inlinedAt: !2733)
!2737 = !DILocation(line: 55, column: 13, scope: !2589, inlinedAt: !2733)
!2738 = !DILocation(line: 55, column: 7, scope: !2589, inlinedAt: !2733)
!2739 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2740)
!2740 = distinct !DILocation(line: 56, column: 14, scope: !2589, inlinedAt: !2733)
!2741 = !DILocation(line: 56, column: 5, scope: !2589, inlinedAt: !2733)
!2742 = !DILocation(line: 56, column: 37, scope: !2589, inlinedAt: !2733)
!2743 = !DILocation(line: 57, column: 5, scope: !2589, inlinedAt: !2733)
!2744 = !DILocation(line: 58, column: 3, scope: !2589, inlinedAt: !2733)
!2745 = !DILocation(line: 80, column: 86, scope: !2714)
!2746 = distinct !DISubprogram(name: "__kmpc_omp_wait_deps", scope: !2549, file: !2549, line: 81, type: !9, scopeLine: 81, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2747 = !DILocation(line: 81, column: 34, scope: !2746)
!2748 = distinct !DISubprogram(name: "__kmpc_omp_taskwait_deps_51", scope: !2549, file: !2549, line: 82, type: !9, scopeLine: 82, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2749 = !DILocation(line: 82, column: 41, scope: !2748)
!2750 = distinct !DISubprogram(name: "__kmpc_taskgroup", scope: !2549, file: !2549, line: 83, type: !9, scopeLine: 83, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2751 = !DILocation(line: 83, column: 30, scope: !2750)
!2752 = distinct !DISubprogram(name: "__kmpc_end_taskgroup", scope: !2549, file: !2549, line: 84, type: !9, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2753 = !DILocation(line: 84, column: 34, scope: !2752)
!2754 = distinct !DISubprogram(name: "__kmpc_omp_taskwait", scope: !2549, file: !2549, line: 85, type: !9, scopeLine: 85, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2755 = !DILocation(line: 85, column: 37, scope: !2754)
!2756 = distinct !DISubprogram(name: "__kmpc_omp_taskyield", scope: !2549, file: !2549, line: 86, type: !9, scopeLine: 86, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2757 = !DILocation(line: 86, column: 38, scope: !2756)
!2758 = distinct !DISubprogram(name: "__kmpc_taskred_init", scope: !2549, file: !2549, line: 90, type: !9, scopeLine: 90, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2759 = !DILocation(line: 90, column: 92, scope: !2758)
!2760 = distinct !DISubprogram(name: "__kmpc_task_reduction_get_th_data", scope: !2549, file: !2549, line: 91, type: !9, scopeLine: 91, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2761 = !DILocation(line: 91, column: 102, scope: !2760)
!2762 = distinct !DISubprogram(name: "__kmpc_task_reduction_modifier_fini", scope: !2549, file: !2549, line: 92, type: !9, scopeLine: 92, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2763 = !DILocation(line: 92, column: 49, scope: !2762)
!2764 = distinct !DISubprogram(name: "__kmpc_taskred_modifier_init", scope: !2549, file: !2549, line: 94, type: !9, scopeLine: 94, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2765 = !DILocation(line: 95, column: 3, scope: !2764)
!2766 = distinct !DISubprogram(name: "__kmpc_global_thread_num", scope: !2767, file: !2767, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2767 = !DIFile(filename: "devrt/query.c", directory: ".")
!2768 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2769)
!2769 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2770)
!2770 = distinct !DILocation(line: 4, column: 64, scope: !2766)
!2771 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2769)
!2772 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2769)
!2773 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2769)
!2774 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2769)
!2775 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2770)
!2776 = !DILocation(line: 0, scope: !428, inlinedAt: !2769)
!2777 = !DILocation(line: 4, column: 57, scope: !2766)
!2778 = distinct !DISubprogram(name: "__kmpc_get_hardware_thread_id_in_block", scope: !2767, file: !2767, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2779 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2780)
!2780 = distinct !DILocation(line: 5, column: 63, scope: !2778)
!2781 = !DILocation(line: 5, column: 56, scope: !2778)
!2782 = distinct !DISubprogram(name: "__kmpc_get_hardware_num_threads_in_block", scope: !2767, file: !2767, line: 6, type: !9, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2783 = !DILocation(line: 53, column: 45, scope: !27, inlinedAt: !2784)
!2784 = distinct !DILocation(line: 6, column: 65, scope: !2782)
!2785 = !DILocation(line: 6, column: 58, scope: !2782)
!2786 = distinct !DISubprogram(name: "__kmpc_get_warp_size", scope: !2767, file: !2767, line: 7, type: !9, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2787 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2788)
!2788 = distinct !DILocation(line: 7, column: 45, scope: !2786)
!2789 = !DILocation(line: 7, column: 38, scope: !2786)
!2790 = distinct !DISubprogram(name: "omp_get_thread_num", scope: !2767, file: !2767, line: 9, type: !9, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2791 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2792)
!2792 = distinct !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2793)
!2793 = distinct !DILocation(line: 9, column: 39, scope: !2790)
!2794 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2792)
!2795 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2792)
!2796 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2792)
!2797 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2792)
!2798 = !DILocation(line: 75, column: 48, scope: !593, inlinedAt: !2793)
!2799 = !DILocation(line: 0, scope: !428, inlinedAt: !2792)
!2800 = !DILocation(line: 9, column: 32, scope: !2790)
!2801 = distinct !DISubprogram(name: "omp_get_num_threads", scope: !2767, file: !2767, line: 10, type: !9, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2802 = !DILocation(line: 74, column: 55, scope: !428, inlinedAt: !2803)
!2803 = distinct !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2804)
!2804 = distinct !DILocation(line: 10, column: 40, scope: !2801)
!2805 = !DILocation(line: 74, column: 61, scope: !428, inlinedAt: !2803)
!2806 = !DILocation(line: 74, column: 66, scope: !428, inlinedAt: !2803)
!2807 = !DILocation(line: 74, column: 69, scope: !428, inlinedAt: !2803)
!2808 = !DILocation(line: 74, column: 95, scope: !428, inlinedAt: !2803)
!2809 = !DILocation(line: 0, scope: !428, inlinedAt: !2803)
!2810 = !DILocation(line: 76, column: 47, scope: !430, inlinedAt: !2804)
!2811 = !DILocation(line: 10, column: 33, scope: !2801)
!2812 = distinct !DISubprogram(name: "omp_get_thread_limit", scope: !2767, file: !2767, line: 11, type: !9, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2813 = !DILocation(line: 81, column: 52, scope: !218, inlinedAt: !2814)
!2814 = distinct !DILocation(line: 11, column: 41, scope: !2812)
!2815 = !DILocation(line: 81, column: 47, scope: !218, inlinedAt: !2814)
!2816 = !DILocation(line: 81, scope: !218, inlinedAt: !2814)
!2817 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2818)
!2818 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !2819)
!2819 = distinct !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !2814)
!2820 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !2819)
!2821 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !2819)
!2822 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2823)
!2823 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !2819)
!2824 = !DILocation(line: 81, column: 89, scope: !218, inlinedAt: !2814)
!2825 = !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !2814)
!2826 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2827)
!2827 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !2828)
!2828 = distinct !DILocation(line: 81, column: 95, scope: !218, inlinedAt: !2814)
!2829 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !2828)
!2830 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !2828)
!2831 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2832)
!2832 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !2828)
!2833 = !DILocation(line: 80, column: 89, scope: !29, inlinedAt: !2828)
!2834 = !DILocation(line: 11, column: 34, scope: !2812)
!2835 = distinct !DISubprogram(name: "omp_get_num_procs", scope: !2767, file: !2767, line: 12, type: !9, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2836 = !DILocation(line: 81, column: 52, scope: !218, inlinedAt: !2837)
!2837 = distinct !DILocation(line: 12, column: 38, scope: !2835)
!2838 = !DILocation(line: 81, column: 47, scope: !218, inlinedAt: !2837)
!2839 = !DILocation(line: 81, scope: !218, inlinedAt: !2837)
!2840 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2841)
!2841 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !2842)
!2842 = distinct !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !2837)
!2843 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !2842)
!2844 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !2842)
!2845 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2846)
!2846 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !2842)
!2847 = !DILocation(line: 81, column: 89, scope: !218, inlinedAt: !2837)
!2848 = !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !2837)
!2849 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2850)
!2850 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !2851)
!2851 = distinct !DILocation(line: 81, column: 95, scope: !218, inlinedAt: !2837)
!2852 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !2851)
!2853 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !2851)
!2854 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2855)
!2855 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !2851)
!2856 = !DILocation(line: 80, column: 89, scope: !29, inlinedAt: !2851)
!2857 = !DILocation(line: 12, column: 31, scope: !2835)
!2858 = distinct !DISubprogram(name: "omp_get_team_num", scope: !2767, file: !2767, line: 13, type: !9, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2859 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !2860)
!2860 = distinct !DILocation(line: 13, column: 37, scope: !2858)
!2861 = !DILocation(line: 13, column: 30, scope: !2858)
!2862 = distinct !DISubprogram(name: "omp_get_num_teams", scope: !2767, file: !2767, line: 14, type: !9, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2863 = !DILocation(line: 54, column: 46, scope: !864, inlinedAt: !2864)
!2864 = distinct !DILocation(line: 14, column: 38, scope: !2862)
!2865 = !DILocation(line: 14, column: 31, scope: !2862)
!2866 = distinct !DISubprogram(name: "omp_set_num_threads", scope: !2767, file: !2767, line: 16, type: !9, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2867 = !DILocation(line: 16, column: 76, scope: !2866)
!2868 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2869)
!2869 = distinct !DILocation(line: 16, column: 48, scope: !2866)
!2870 = !DILocation(line: 16, column: 39, scope: !2866)
!2871 = !DILocation(line: 16, column: 61, scope: !2866)
!2872 = !DILocation(line: 16, column: 74, scope: !2866)
!2873 = !{!787, !788, i64 4}
!2874 = !DILocation(line: 16, column: 131, scope: !2866)
!2875 = distinct !DISubprogram(name: "omp_get_max_threads", scope: !2767, file: !2767, line: 17, type: !9, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2876 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2877)
!2877 = distinct !DILocation(line: 17, column: 49, scope: !2875)
!2878 = !DILocation(line: 17, column: 40, scope: !2875)
!2879 = !DILocation(line: 17, column: 62, scope: !2875)
!2880 = !DILocation(line: 81, column: 52, scope: !218, inlinedAt: !2881)
!2881 = distinct !DILocation(line: 17, column: 78, scope: !2875)
!2882 = !DILocation(line: 81, column: 47, scope: !218, inlinedAt: !2881)
!2883 = !DILocation(line: 81, scope: !218, inlinedAt: !2881)
!2884 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2885)
!2885 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !2886)
!2886 = distinct !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !2881)
!2887 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !2886)
!2888 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !2886)
!2889 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2890)
!2890 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !2886)
!2891 = !DILocation(line: 81, column: 89, scope: !218, inlinedAt: !2881)
!2892 = !DILocation(line: 81, column: 74, scope: !218, inlinedAt: !2881)
!2893 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2894)
!2894 = distinct !DILocation(line: 80, column: 62, scope: !29, inlinedAt: !2895)
!2895 = distinct !DILocation(line: 81, column: 95, scope: !218, inlinedAt: !2881)
!2896 = !DILocation(line: 80, column: 60, scope: !29, inlinedAt: !2895)
!2897 = !DILocation(line: 80, column: 47, scope: !29, inlinedAt: !2895)
!2898 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !2899)
!2899 = distinct !DILocation(line: 80, column: 91, scope: !29, inlinedAt: !2895)
!2900 = !DILocation(line: 80, column: 89, scope: !29, inlinedAt: !2895)
!2901 = !DILocation(line: 17, column: 33, scope: !2875)
!2902 = distinct !DISubprogram(name: "omp_set_max_active_levels", scope: !2767, file: !2767, line: 18, type: !9, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2903 = !DILocation(line: 18, column: 110, scope: !2902)
!2904 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2905)
!2905 = distinct !DILocation(line: 18, column: 60, scope: !2902)
!2906 = !DILocation(line: 18, column: 51, scope: !2902)
!2907 = !DILocation(line: 18, column: 73, scope: !2902)
!2908 = !DILocation(line: 18, column: 96, scope: !2902)
!2909 = !DILocation(line: 18, column: 116, scope: !2902)
!2910 = distinct !DISubprogram(name: "omp_get_max_active_levels", scope: !2767, file: !2767, line: 19, type: !9, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2911 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2912)
!2912 = distinct !DILocation(line: 19, column: 56, scope: !2910)
!2913 = !DILocation(line: 19, column: 47, scope: !2910)
!2914 = !DILocation(line: 19, column: 69, scope: !2910)
!2915 = !DILocation(line: 19, column: 46, scope: !2910)
!2916 = !DILocation(line: 19, column: 39, scope: !2910)
!2917 = distinct !DISubprogram(name: "omp_in_final", scope: !2767, file: !2767, line: 20, type: !9, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2918 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2919)
!2919 = distinct !DILocation(line: 20, column: 42, scope: !2917)
!2920 = !DILocation(line: 20, column: 33, scope: !2917)
!2921 = !DILocation(line: 20, column: 55, scope: !2917)
!2922 = !DILocation(line: 20, column: 26, scope: !2917)
!2923 = distinct !DISubprogram(name: "omp_get_level", scope: !2767, file: !2767, line: 22, type: !9, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2924 = !DILocation(line: 22, column: 39, scope: !2923)
!2925 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2926)
!2926 = distinct !DILocation(line: 22, column: 60, scope: !2923)
!2927 = !DILocation(line: 22, column: 47, scope: !2923)
!2928 = !DILocation(line: 22, column: 45, scope: !2923)
!2929 = !DILocation(line: 22, column: 27, scope: !2923)
!2930 = distinct !DISubprogram(name: "omp_get_active_level", scope: !2767, file: !2767, line: 23, type: !9, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2931 = !DILocation(line: 23, column: 46, scope: !2930)
!2932 = !DILocation(line: 23, column: 52, scope: !2930)
!2933 = !DILocation(line: 23, column: 57, scope: !2930)
!2934 = !DILocation(line: 23, column: 34, scope: !2930)
!2935 = distinct !DISubprogram(name: "omp_in_parallel", scope: !2767, file: !2767, line: 24, type: !9, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2936 = !DILocation(line: 23, column: 46, scope: !2930, inlinedAt: !2937)
!2937 = distinct !DILocation(line: 24, column: 36, scope: !2935)
!2938 = !DILocation(line: 23, column: 52, scope: !2930, inlinedAt: !2937)
!2939 = !DILocation(line: 23, column: 57, scope: !2930, inlinedAt: !2937)
!2940 = !DILocation(line: 24, column: 29, scope: !2935)
!2941 = distinct !DISubprogram(name: "__kmpc_parallel_level", scope: !2767, file: !2767, line: 25, type: !9, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2942 = !DILocation(line: 22, column: 39, scope: !2923, inlinedAt: !2943)
!2943 = distinct !DILocation(line: 25, column: 86, scope: !2941)
!2944 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2945)
!2945 = distinct !DILocation(line: 22, column: 60, scope: !2923, inlinedAt: !2943)
!2946 = !DILocation(line: 22, column: 47, scope: !2923, inlinedAt: !2943)
!2947 = !DILocation(line: 22, column: 45, scope: !2923, inlinedAt: !2943)
!2948 = !DILocation(line: 25, column: 86, scope: !2941)
!2949 = !DILocation(line: 25, column: 79, scope: !2941)
!2950 = distinct !DISubprogram(name: "omp_get_ancestor_thread_num", scope: !2767, file: !2767, line: 27, type: !9, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2951 = !DILocation(line: 28, column: 16, scope: !2950)
!2952 = !DILocation(line: 28, column: 20, scope: !2950)
!2953 = !DILocation(line: 22, column: 39, scope: !2923, inlinedAt: !2954)
!2954 = distinct !DILocation(line: 28, column: 31, scope: !2950)
!2955 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2956)
!2956 = distinct !DILocation(line: 22, column: 60, scope: !2923, inlinedAt: !2954)
!2957 = !DILocation(line: 22, column: 47, scope: !2923, inlinedAt: !2954)
!2958 = !DILocation(line: 22, column: 45, scope: !2923, inlinedAt: !2954)
!2959 = !DILocation(line: 28, column: 29, scope: !2950)
!2960 = !DILocation(line: 28, column: 10, scope: !2950)
!2961 = !DILocation(line: 28, column: 60, scope: !2950)
!2962 = !DILocation(line: 28, column: 65, scope: !2950)
!2963 = !DILocation(line: 28, column: 3, scope: !2950)
!2964 = distinct !DISubprogram(name: "omp_get_team_size", scope: !2767, file: !2767, line: 31, type: !9, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2965 = !DILocation(line: 32, column: 16, scope: !2964)
!2966 = !DILocation(line: 32, column: 20, scope: !2964)
!2967 = !DILocation(line: 22, column: 39, scope: !2923, inlinedAt: !2968)
!2968 = distinct !DILocation(line: 32, column: 31, scope: !2964)
!2969 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !2970)
!2970 = distinct !DILocation(line: 22, column: 60, scope: !2923, inlinedAt: !2968)
!2971 = !DILocation(line: 22, column: 47, scope: !2923, inlinedAt: !2968)
!2972 = !DILocation(line: 22, column: 45, scope: !2923, inlinedAt: !2968)
!2973 = !DILocation(line: 32, column: 29, scope: !2964)
!2974 = !DILocation(line: 32, column: 10, scope: !2964)
!2975 = !DILocation(line: 32, column: 65, scope: !2964)
!2976 = !DILocation(line: 32, column: 3, scope: !2964)
!2977 = distinct !DISubprogram(name: "omp_get_wtime", scope: !2767, file: !2767, line: 35, type: !9, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2978 = !DILocation(line: 57, column: 51, scope: !2979, inlinedAt: !2980)
!2979 = distinct !DISubprogram(name: "nanoseconds", scope: !19, file: !19, line: 57, type: !9, scopeLine: 57, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2980 = distinct !DILocation(line: 35, column: 37, scope: !2977)
!2981 = !DILocation(line: 35, column: 37, scope: !2977)
!2982 = !DILocation(line: 35, column: 51, scope: !2977)
!2983 = !DILocation(line: 35, column: 30, scope: !2977)
!2984 = distinct !DISubprogram(name: "omp_get_wtick", scope: !2767, file: !2767, line: 36, type: !9, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2985 = !DILocation(line: 36, column: 30, scope: !2984)
!2986 = distinct !DISubprogram(name: "omp_get_device_from_uid", scope: !2767, file: !2767, line: 40, type: !9, scopeLine: 40, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2987 = !DILocation(line: 40, column: 55, scope: !2986)
!2988 = distinct !DISubprogram(name: "omp_get_uid_from_device", scope: !2767, file: !2767, line: 41, type: !9, scopeLine: 41, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2989 = !DILocation(line: 41, column: 58, scope: !2988)
!2990 = distinct !DISubprogram(name: "omp_is_initial_device", scope: !2767, file: !2767, line: 46, type: !9, scopeLine: 46, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2991 = !DILocation(line: 46, column: 1, scope: !2990)
!2992 = distinct !DISubprogram(name: "omp_get_num_devices", scope: !2767, file: !2767, line: 47, type: !9, scopeLine: 47, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2993 = !DILocation(line: 47, column: 1, scope: !2992)
!2994 = distinct !DISubprogram(name: "omp_get_device_num", scope: !2767, file: !2767, line: 48, type: !9, scopeLine: 48, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2995 = !DILocation(line: 48, column: 1, scope: !2994)
!2996 = distinct !DISubprogram(name: "omp_get_default_device", scope: !2767, file: !2767, line: 49, type: !9, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2997 = !DILocation(line: 49, column: 1, scope: !2996)
!2998 = distinct !DISubprogram(name: "omp_get_initial_device", scope: !2767, file: !2767, line: 50, type: !9, scopeLine: 50, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2999 = !DILocation(line: 50, column: 1, scope: !2998)
!3000 = distinct !DISubprogram(name: "omp_get_dynamic", scope: !2767, file: !2767, line: 51, type: !9, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3001 = !DILocation(line: 51, column: 1, scope: !3000)
!3002 = distinct !DISubprogram(name: "omp_get_nested", scope: !2767, file: !2767, line: 52, type: !9, scopeLine: 52, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3003 = !DILocation(line: 52, column: 1, scope: !3002)
!3004 = distinct !DISubprogram(name: "omp_get_cancellation", scope: !2767, file: !2767, line: 53, type: !9, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3005 = !DILocation(line: 53, column: 1, scope: !3004)
!3006 = distinct !DISubprogram(name: "omp_get_supported_active_levels", scope: !2767, file: !2767, line: 54, type: !9, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3007 = !DILocation(line: 54, column: 1, scope: !3006)
!3008 = distinct !DISubprogram(name: "omp_get_proc_bind", scope: !2767, file: !2767, line: 55, type: !9, scopeLine: 55, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3009 = !DILocation(line: 55, column: 1, scope: !3008)
!3010 = distinct !DISubprogram(name: "omp_get_num_places", scope: !2767, file: !2767, line: 56, type: !9, scopeLine: 56, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3011 = !DILocation(line: 56, column: 1, scope: !3010)
!3012 = distinct !DISubprogram(name: "omp_get_place_num", scope: !2767, file: !2767, line: 57, type: !9, scopeLine: 57, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3013 = !DILocation(line: 57, column: 1, scope: !3012)
!3014 = distinct !DISubprogram(name: "omp_get_place_num_procs", scope: !2767, file: !2767, line: 58, type: !9, scopeLine: 58, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3015 = !DILocation(line: 58, column: 1, scope: !3014)
!3016 = distinct !DISubprogram(name: "omp_get_partition_num_places", scope: !2767, file: !2767, line: 59, type: !9, scopeLine: 59, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3017 = !DILocation(line: 59, column: 1, scope: !3016)
!3018 = distinct !DISubprogram(name: "omp_get_max_task_priority", scope: !2767, file: !2767, line: 60, type: !9, scopeLine: 60, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3019 = !DILocation(line: 60, column: 1, scope: !3018)
!3020 = distinct !DISubprogram(name: "omp_set_default_device", scope: !2767, file: !2767, line: 61, type: !9, scopeLine: 61, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3021 = !DILocation(line: 61, column: 1, scope: !3020)
!3022 = distinct !DISubprogram(name: "omp_set_dynamic", scope: !2767, file: !2767, line: 62, type: !9, scopeLine: 62, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3023 = !DILocation(line: 62, column: 1, scope: !3022)
!3024 = distinct !DISubprogram(name: "omp_set_nested", scope: !2767, file: !2767, line: 63, type: !9, scopeLine: 63, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3025 = !DILocation(line: 63, column: 1, scope: !3024)
!3026 = distinct !DISubprogram(name: "omp_get_place_proc_ids", scope: !2767, file: !2767, line: 64, type: !9, scopeLine: 64, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3027 = !DILocation(line: 64, column: 1, scope: !3026)
!3028 = distinct !DISubprogram(name: "omp_get_partition_place_nums", scope: !2767, file: !2767, line: 65, type: !9, scopeLine: 65, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3029 = !DILocation(line: 65, column: 1, scope: !3028)
!3030 = distinct !DISubprogram(name: "__assert_assume", scope: !2767, file: !2767, line: 68, type: !9, scopeLine: 68, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3031 = !DILocation(line: 68, column: 46, scope: !3030)
!3032 = distinct !DISubprogram(name: "__llvm_omp_vprintf", scope: !2767, file: !2767, line: 72, type: !9, scopeLine: 72, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3033 = !DILocation(line: 72, column: 92, scope: !3032)
!3034 = !DILocation(line: 72, column: 85, scope: !3032)
!3035 = distinct !DISubprogram(name: "__kmpc_alloc_shared", scope: !3036, file: !3036, line: 9, type: !9, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3036 = !DIFile(filename: "devrt/memory.c", directory: ".")
!3037 = !DILocation(line: 9, column: 51, scope: !3035)
!3038 = !DILocation(line: 9, column: 44, scope: !3035)
!3039 = distinct !DISubprogram(name: "__kmpc_free_shared", scope: !3036, file: !3036, line: 10, type: !9, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3040 = !DILocation(line: 10, column: 65, scope: !3039)
!3041 = !DILocation(line: 10, column: 81, scope: !3039)
!3042 = distinct !DISubprogram(name: "omp_init_allocator", scope: !3036, file: !3036, line: 41, type: !9, scopeLine: 41, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3043 = !DILocation(line: 42, column: 33, scope: !3042)
!3044 = !DILocation(line: 43, column: 16, scope: !3042)
!3045 = !{!3046, !3046, i64 0}
!3046 = !{!"long", !49, i64 0}
!3047 = !DILocation(line: 44, column: 50, scope: !3042)
!3048 = !DILocation(line: 44, column: 3, scope: !3042)
!3049 = !DILocation(line: 54, column: 10, scope: !3042)
!3050 = !DILocation(line: 54, column: 3, scope: !3042)
!3051 = !DILocation(line: 45, column: 16, scope: !3042)
!3052 = !{!3053, !3046, i64 8}
!3053 = !{!"trait", !48, i64 0, !3046, i64 8}
!3054 = !DILocation(line: 45, column: 22, scope: !3042)
!3055 = !DILocation(line: 45, column: 9, scope: !3042)
!3056 = !DILocation(line: 47, column: 20, scope: !3042)
!3057 = !{!3053, !48, i64 0}
!3058 = !DILocation(line: 47, column: 5, scope: !3042)
!3059 = !DILocation(line: 49, column: 62, scope: !3042)
!3060 = !DILocation(line: 50, column: 60, scope: !3042)
!3061 = !DILocation(line: 51, column: 80, scope: !3042)
!3062 = !DILocation(line: 0, scope: !3042)
!3063 = !DILocation(line: 44, column: 79, scope: !3042)
!3064 = distinct !{!3064, !3048, !3065, !390}
!3065 = !DILocation(line: 53, column: 3, scope: !3042)
!3066 = distinct !DISubprogram(name: "omp_destroy_allocator", scope: !3036, file: !3036, line: 57, type: !9, scopeLine: 57, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3067 = !DILocation(line: 58, column: 14, scope: !3066)
!3068 = !DILocation(line: 58, column: 7, scope: !3066)
!3069 = !DILocation(line: 59, column: 5, scope: !3066)
!3070 = !DILocation(line: 60, column: 1, scope: !3066)
!3071 = distinct !DISubprogram(name: "omp_alloc", scope: !3036, file: !3036, line: 102, type: !9, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3072 = !DILocation(line: 85, column: 12, scope: !3073, inlinedAt: !3074)
!3073 = distinct !DISubprogram(name: "allocate_memory", scope: !3036, file: !3036, line: 84, type: !9, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3074 = distinct !DILocation(line: 102, column: 57, scope: !3071)
!3075 = !DILocation(line: 85, column: 7, scope: !3073, inlinedAt: !3074)
!3076 = !DILocation(line: 87, column: 17, scope: !3073, inlinedAt: !3074)
!3077 = !DILocation(line: 87, column: 3, scope: !3073, inlinedAt: !3074)
!3078 = !DILocation(line: 88, column: 35, scope: !3073, inlinedAt: !3074)
!3079 = !DILocation(line: 89, column: 20, scope: !3073, inlinedAt: !3074)
!3080 = !{!3081, !702, i64 8}
!3081 = !{!"allocator", !702, i64 0, !702, i64 8, !3046, i64 16, !3046, i64 24, !702, i64 32}
!3082 = !DILocation(line: 89, column: 30, scope: !3073, inlinedAt: !3074)
!3083 = !DILocation(line: 89, column: 9, scope: !3073, inlinedAt: !3074)
!3084 = !DILocation(line: 63, column: 55, scope: !3085, inlinedAt: !3086)
!3085 = distinct !DISubprogram(name: "reserve_pool_bytes", scope: !3036, file: !3036, line: 62, type: !9, scopeLine: 62, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3086 = distinct !DILocation(line: 91, column: 9, scope: !3073, inlinedAt: !3074)
!3087 = !DILocation(line: 63, column: 24, scope: !3085, inlinedAt: !3086)
!3088 = !DILocation(line: 64, column: 12, scope: !3085, inlinedAt: !3086)
!3089 = !DILocation(line: 64, column: 36, scope: !3085, inlinedAt: !3086)
!3090 = !DILocation(line: 66, column: 3, scope: !3085, inlinedAt: !3086)
!3091 = !DILocation(line: 93, column: 20, scope: !3073, inlinedAt: !3074)
!3092 = !{!3081, !3046, i64 16}
!3093 = !DILocation(line: 93, column: 9, scope: !3073, inlinedAt: !3074)
!3094 = !DILocation(line: 0, scope: !3095, inlinedAt: !3096)
!3095 = distinct !DISubprogram(name: "allocate_from_pool", scope: !3036, file: !3036, line: 70, type: !9, scopeLine: 70, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3096 = distinct !DILocation(line: 92, column: 14, scope: !3073, inlinedAt: !3074)
!3097 = !DILocation(line: 73, column: 17, scope: !3095, inlinedAt: !3096)
!3098 = !DILocation(line: 73, column: 29, scope: !3095, inlinedAt: !3096)
!3099 = !DILocation(line: 73, column: 52, scope: !3095, inlinedAt: !3096)
!3100 = !{!3081, !702, i64 0}
!3101 = !DILocation(line: 73, column: 39, scope: !3095, inlinedAt: !3096)
!3102 = !DILocation(line: 73, column: 3, scope: !3095, inlinedAt: !3096)
!3103 = !DILocation(line: 74, column: 12, scope: !3095, inlinedAt: !3096)
!3104 = distinct !{!3104, !3102, !3105, !390}
!3105 = !DILocation(line: 74, column: 15, scope: !3095, inlinedAt: !3096)
!3106 = !DILocation(line: 75, column: 14, scope: !3095, inlinedAt: !3096)
!3107 = !DILocation(line: 75, column: 7, scope: !3095, inlinedAt: !3096)
!3108 = !DILocation(line: 76, column: 5, scope: !3095, inlinedAt: !3096)
!3109 = !DILocation(line: 77, column: 30, scope: !3095, inlinedAt: !3096)
!3110 = !DILocation(line: 77, column: 16, scope: !3095, inlinedAt: !3096)
!3111 = !DILocation(line: 78, column: 8, scope: !3095, inlinedAt: !3096)
!3112 = !DILocation(line: 78, column: 7, scope: !3095, inlinedAt: !3096)
!3113 = !DILocation(line: 80, column: 38, scope: !3095, inlinedAt: !3096)
!3114 = !DILocation(line: 81, column: 3, scope: !3095, inlinedAt: !3096)
!3115 = !DILocation(line: 96, column: 7, scope: !3073, inlinedAt: !3074)
!3116 = !DILocation(line: 97, column: 72, scope: !3073, inlinedAt: !3074)
!3117 = !{!3081, !3046, i64 24}
!3118 = !DILocation(line: 97, column: 14, scope: !3073, inlinedAt: !3074)
!3119 = !DILocation(line: 98, column: 3, scope: !3073, inlinedAt: !3074)
!3120 = distinct !{!3120, !3077, !3119, !390}
!3121 = !DILocation(line: 99, column: 10, scope: !3073, inlinedAt: !3074)
!3122 = !DILocation(line: 99, column: 3, scope: !3073, inlinedAt: !3074)
!3123 = !DILocation(line: 102, column: 50, scope: !3071)
!3124 = distinct !DISubprogram(name: "omp_aligned_alloc", scope: !3036, file: !3036, line: 103, type: !9, scopeLine: 103, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3125 = !DILocation(line: 85, column: 12, scope: !3073, inlinedAt: !3126)
!3126 = distinct !DILocation(line: 103, column: 83, scope: !3124)
!3127 = !DILocation(line: 85, column: 7, scope: !3073, inlinedAt: !3126)
!3128 = !DILocation(line: 87, column: 17, scope: !3073, inlinedAt: !3126)
!3129 = !DILocation(line: 87, column: 3, scope: !3073, inlinedAt: !3126)
!3130 = !DILocation(line: 88, column: 35, scope: !3073, inlinedAt: !3126)
!3131 = !DILocation(line: 89, column: 20, scope: !3073, inlinedAt: !3126)
!3132 = !DILocation(line: 89, column: 30, scope: !3073, inlinedAt: !3126)
!3133 = !DILocation(line: 89, column: 9, scope: !3073, inlinedAt: !3126)
!3134 = !DILocation(line: 63, column: 55, scope: !3085, inlinedAt: !3135)
!3135 = distinct !DILocation(line: 91, column: 9, scope: !3073, inlinedAt: !3126)
!3136 = !DILocation(line: 63, column: 24, scope: !3085, inlinedAt: !3135)
!3137 = !DILocation(line: 64, column: 12, scope: !3085, inlinedAt: !3135)
!3138 = !DILocation(line: 64, column: 36, scope: !3085, inlinedAt: !3135)
!3139 = !DILocation(line: 66, column: 3, scope: !3085, inlinedAt: !3135)
!3140 = !DILocation(line: 93, column: 20, scope: !3073, inlinedAt: !3126)
!3141 = !DILocation(line: 93, column: 9, scope: !3073, inlinedAt: !3126)
!3142 = !DILocation(line: 0, scope: !3095, inlinedAt: !3143)
!3143 = distinct !DILocation(line: 92, column: 14, scope: !3073, inlinedAt: !3126)
!3144 = !DILocation(line: 73, column: 17, scope: !3095, inlinedAt: !3143)
!3145 = !DILocation(line: 73, column: 29, scope: !3095, inlinedAt: !3143)
!3146 = !DILocation(line: 73, column: 52, scope: !3095, inlinedAt: !3143)
!3147 = !DILocation(line: 73, column: 39, scope: !3095, inlinedAt: !3143)
!3148 = !DILocation(line: 73, column: 3, scope: !3095, inlinedAt: !3143)
!3149 = !DILocation(line: 74, column: 12, scope: !3095, inlinedAt: !3143)
!3150 = distinct !{!3150, !3148, !3151, !390}
!3151 = !DILocation(line: 74, column: 15, scope: !3095, inlinedAt: !3143)
!3152 = !DILocation(line: 75, column: 14, scope: !3095, inlinedAt: !3143)
!3153 = !DILocation(line: 75, column: 7, scope: !3095, inlinedAt: !3143)
!3154 = !DILocation(line: 76, column: 5, scope: !3095, inlinedAt: !3143)
!3155 = !DILocation(line: 77, column: 30, scope: !3095, inlinedAt: !3143)
!3156 = !DILocation(line: 77, column: 16, scope: !3095, inlinedAt: !3143)
!3157 = !DILocation(line: 78, column: 8, scope: !3095, inlinedAt: !3143)
!3158 = !DILocation(line: 78, column: 7, scope: !3095, inlinedAt: !3143)
!3159 = !DILocation(line: 80, column: 38, scope: !3095, inlinedAt: !3143)
!3160 = !DILocation(line: 81, column: 3, scope: !3095, inlinedAt: !3143)
!3161 = !DILocation(line: 96, column: 7, scope: !3073, inlinedAt: !3126)
!3162 = !DILocation(line: 97, column: 72, scope: !3073, inlinedAt: !3126)
!3163 = !DILocation(line: 97, column: 14, scope: !3073, inlinedAt: !3126)
!3164 = !DILocation(line: 98, column: 3, scope: !3073, inlinedAt: !3126)
!3165 = distinct !{!3165, !3129, !3164, !390}
!3166 = !DILocation(line: 99, column: 10, scope: !3073, inlinedAt: !3126)
!3167 = !DILocation(line: 99, column: 3, scope: !3073, inlinedAt: !3126)
!3168 = !DILocation(line: 103, column: 76, scope: !3124)
!3169 = distinct !DISubprogram(name: "omp_aligned_calloc", scope: !3036, file: !3036, line: 105, type: !9, scopeLine: 105, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3170 = !DILocation(line: 107, column: 18, scope: !3169)
!3171 = !DILocation(line: 87, column: 17, scope: !3073, inlinedAt: !3172)
!3172 = distinct !DILocation(line: 107, column: 78, scope: !3169)
!3173 = !DILocation(line: 87, column: 3, scope: !3073, inlinedAt: !3172)
!3174 = !DILocation(line: 88, column: 35, scope: !3073, inlinedAt: !3172)
!3175 = !DILocation(line: 89, column: 20, scope: !3073, inlinedAt: !3172)
!3176 = !DILocation(line: 89, column: 30, scope: !3073, inlinedAt: !3172)
!3177 = !DILocation(line: 89, column: 9, scope: !3073, inlinedAt: !3172)
!3178 = !DILocation(line: 63, column: 55, scope: !3085, inlinedAt: !3179)
!3179 = distinct !DILocation(line: 91, column: 9, scope: !3073, inlinedAt: !3172)
!3180 = !DILocation(line: 63, column: 24, scope: !3085, inlinedAt: !3179)
!3181 = !DILocation(line: 64, column: 12, scope: !3085, inlinedAt: !3179)
!3182 = !DILocation(line: 64, column: 36, scope: !3085, inlinedAt: !3179)
!3183 = !DILocation(line: 66, column: 3, scope: !3085, inlinedAt: !3179)
!3184 = !DILocation(line: 93, column: 20, scope: !3073, inlinedAt: !3172)
!3185 = !DILocation(line: 93, column: 9, scope: !3073, inlinedAt: !3172)
!3186 = !DILocation(line: 0, scope: !3095, inlinedAt: !3187)
!3187 = distinct !DILocation(line: 92, column: 14, scope: !3073, inlinedAt: !3172)
!3188 = !DILocation(line: 73, column: 17, scope: !3095, inlinedAt: !3187)
!3189 = !DILocation(line: 73, column: 29, scope: !3095, inlinedAt: !3187)
!3190 = !DILocation(line: 73, column: 52, scope: !3095, inlinedAt: !3187)
!3191 = !DILocation(line: 73, column: 39, scope: !3095, inlinedAt: !3187)
!3192 = !DILocation(line: 73, column: 3, scope: !3095, inlinedAt: !3187)
!3193 = !DILocation(line: 74, column: 12, scope: !3095, inlinedAt: !3187)
!3194 = distinct !{!3194, !3192, !3195, !390}
!3195 = !DILocation(line: 74, column: 15, scope: !3095, inlinedAt: !3187)
!3196 = !DILocation(line: 75, column: 14, scope: !3095, inlinedAt: !3187)
!3197 = !DILocation(line: 75, column: 7, scope: !3095, inlinedAt: !3187)
!3198 = !DILocation(line: 76, column: 5, scope: !3095, inlinedAt: !3187)
!3199 = !DILocation(line: 77, column: 30, scope: !3095, inlinedAt: !3187)
!3200 = !DILocation(line: 77, column: 16, scope: !3095, inlinedAt: !3187)
!3201 = !DILocation(line: 78, column: 8, scope: !3095, inlinedAt: !3187)
!3202 = !DILocation(line: 78, column: 7, scope: !3095, inlinedAt: !3187)
!3203 = !DILocation(line: 80, column: 38, scope: !3095, inlinedAt: !3187)
!3204 = !DILocation(line: 81, column: 3, scope: !3095, inlinedAt: !3187)
!3205 = !DILocation(line: 96, column: 7, scope: !3073, inlinedAt: !3172)
!3206 = !DILocation(line: 97, column: 72, scope: !3073, inlinedAt: !3172)
!3207 = !DILocation(line: 97, column: 14, scope: !3073, inlinedAt: !3172)
!3208 = !DILocation(line: 98, column: 3, scope: !3073, inlinedAt: !3172)
!3209 = distinct !{!3209, !3173, !3208, !390}
!3210 = !DILocation(line: 99, column: 10, scope: !3073, inlinedAt: !3172)
!3211 = !DILocation(line: 99, column: 3, scope: !3073, inlinedAt: !3172)
!3212 = !DILocation(line: 108, column: 10, scope: !3169)
!3213 = !DILocation(line: 108, column: 19, scope: !3169)
!3214 = !DILocation(line: 108, column: 3, scope: !3169)
!3215 = distinct !DISubprogram(name: "omp_calloc", scope: !3036, file: !3036, line: 111, type: !9, scopeLine: 111, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3216 = !DILocation(line: 107, column: 18, scope: !3169, inlinedAt: !3217)
!3217 = distinct !DILocation(line: 111, column: 80, scope: !3215)
!3218 = !DILocation(line: 87, column: 17, scope: !3073, inlinedAt: !3219)
!3219 = distinct !DILocation(line: 107, column: 78, scope: !3169, inlinedAt: !3217)
!3220 = !DILocation(line: 87, column: 3, scope: !3073, inlinedAt: !3219)
!3221 = !DILocation(line: 88, column: 35, scope: !3073, inlinedAt: !3219)
!3222 = !DILocation(line: 89, column: 20, scope: !3073, inlinedAt: !3219)
!3223 = !DILocation(line: 89, column: 30, scope: !3073, inlinedAt: !3219)
!3224 = !DILocation(line: 89, column: 9, scope: !3073, inlinedAt: !3219)
!3225 = !DILocation(line: 63, column: 55, scope: !3085, inlinedAt: !3226)
!3226 = distinct !DILocation(line: 91, column: 9, scope: !3073, inlinedAt: !3219)
!3227 = !DILocation(line: 63, column: 24, scope: !3085, inlinedAt: !3226)
!3228 = !DILocation(line: 64, column: 12, scope: !3085, inlinedAt: !3226)
!3229 = !DILocation(line: 64, column: 36, scope: !3085, inlinedAt: !3226)
!3230 = !DILocation(line: 66, column: 3, scope: !3085, inlinedAt: !3226)
!3231 = !DILocation(line: 93, column: 20, scope: !3073, inlinedAt: !3219)
!3232 = !DILocation(line: 93, column: 9, scope: !3073, inlinedAt: !3219)
!3233 = !DILocation(line: 0, scope: !3095, inlinedAt: !3234)
!3234 = distinct !DILocation(line: 92, column: 14, scope: !3073, inlinedAt: !3219)
!3235 = !DILocation(line: 73, column: 17, scope: !3095, inlinedAt: !3234)
!3236 = !DILocation(line: 73, column: 29, scope: !3095, inlinedAt: !3234)
!3237 = !DILocation(line: 73, column: 52, scope: !3095, inlinedAt: !3234)
!3238 = !DILocation(line: 73, column: 39, scope: !3095, inlinedAt: !3234)
!3239 = !DILocation(line: 73, column: 3, scope: !3095, inlinedAt: !3234)
!3240 = !DILocation(line: 74, column: 12, scope: !3095, inlinedAt: !3234)
!3241 = distinct !{!3241, !3239, !3242, !390}
!3242 = !DILocation(line: 74, column: 15, scope: !3095, inlinedAt: !3234)
!3243 = !DILocation(line: 75, column: 14, scope: !3095, inlinedAt: !3234)
!3244 = !DILocation(line: 75, column: 7, scope: !3095, inlinedAt: !3234)
!3245 = !DILocation(line: 76, column: 5, scope: !3095, inlinedAt: !3234)
!3246 = !DILocation(line: 77, column: 30, scope: !3095, inlinedAt: !3234)
!3247 = !DILocation(line: 77, column: 16, scope: !3095, inlinedAt: !3234)
!3248 = !DILocation(line: 78, column: 8, scope: !3095, inlinedAt: !3234)
!3249 = !DILocation(line: 78, column: 7, scope: !3095, inlinedAt: !3234)
!3250 = !DILocation(line: 80, column: 38, scope: !3095, inlinedAt: !3234)
!3251 = !DILocation(line: 81, column: 3, scope: !3095, inlinedAt: !3234)
!3252 = !DILocation(line: 96, column: 7, scope: !3073, inlinedAt: !3219)
!3253 = !DILocation(line: 97, column: 72, scope: !3073, inlinedAt: !3219)
!3254 = !DILocation(line: 97, column: 14, scope: !3073, inlinedAt: !3219)
!3255 = !DILocation(line: 98, column: 3, scope: !3073, inlinedAt: !3219)
!3256 = distinct !{!3256, !3220, !3255, !390}
!3257 = !DILocation(line: 99, column: 10, scope: !3073, inlinedAt: !3219)
!3258 = !DILocation(line: 99, column: 3, scope: !3073, inlinedAt: !3219)
!3259 = !DILocation(line: 108, column: 10, scope: !3169, inlinedAt: !3217)
!3260 = !DILocation(line: 108, column: 19, scope: !3169, inlinedAt: !3217)
!3261 = !DILocation(line: 111, column: 73, scope: !3215)
!3262 = distinct !DISubprogram(name: "omp_free", scope: !3036, file: !3036, line: 113, type: !9, scopeLine: 113, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3263 = !DILocation(line: 38, column: 10, scope: !3264, inlinedAt: !3265)
!3264 = distinct !DISubprogram(name: "find_pool_header", scope: !3036, file: !3036, line: 37, type: !9, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3265 = distinct !DILocation(line: 114, column: 32, scope: !3262)
!3266 = !DILocation(line: 38, column: 28, scope: !3264, inlinedAt: !3265)
!3267 = !DILocation(line: 115, column: 7, scope: !3262)
!3268 = !DILocation(line: 116, column: 33, scope: !3262)
!3269 = !{!3270, !51, i64 8}
!3270 = !{!"pool_header", !51, i64 0, !51, i64 8, !702, i64 16}
!3271 = !DILocation(line: 116, column: 44, scope: !3262)
!3272 = !DILocation(line: 116, column: 63, scope: !3262)
!3273 = !{!3270, !702, i64 16}
!3274 = !DILocation(line: 116, column: 5, scope: !3262)
!3275 = !DILocation(line: 117, column: 25, scope: !3262)
!3276 = !{!3270, !51, i64 0}
!3277 = !DILocation(line: 117, column: 8, scope: !3262)
!3278 = !DILocation(line: 117, column: 3, scope: !3262)
!3279 = !DILocation(line: 118, column: 1, scope: !3262)
!3280 = distinct !DISubprogram(name: "omp_realloc", scope: !3036, file: !3036, line: 121, type: !9, scopeLine: 121, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3281 = !DILocation(line: 38, column: 10, scope: !3264, inlinedAt: !3282)
!3282 = distinct !DILocation(line: 122, column: 32, scope: !3280)
!3283 = !DILocation(line: 38, column: 28, scope: !3264, inlinedAt: !3282)
!3284 = !DILocation(line: 123, column: 7, scope: !3280)
!3285 = !DILocation(line: 123, column: 14, scope: !3280)
!3286 = !DILocation(line: 124, column: 5, scope: !3280)
!3287 = !DILocation(line: 125, column: 42, scope: !3280)
!3288 = !DILocation(line: 125, column: 60, scope: !3280)
!3289 = !DILocation(line: 125, column: 91, scope: !3280)
!3290 = !DILocation(line: 125, column: 72, scope: !3280)
!3291 = !DILocation(line: 125, column: 35, scope: !3280)
!3292 = !DILocation(line: 85, column: 7, scope: !3073, inlinedAt: !3293)
!3293 = distinct !DILocation(line: 102, column: 57, scope: !3071, inlinedAt: !3294)
!3294 = distinct !DILocation(line: 125, column: 19, scope: !3280)
!3295 = !DILocation(line: 87, column: 17, scope: !3073, inlinedAt: !3293)
!3296 = !DILocation(line: 87, column: 3, scope: !3073, inlinedAt: !3293)
!3297 = !DILocation(line: 88, column: 35, scope: !3073, inlinedAt: !3293)
!3298 = !DILocation(line: 89, column: 20, scope: !3073, inlinedAt: !3293)
!3299 = !DILocation(line: 89, column: 30, scope: !3073, inlinedAt: !3293)
!3300 = !DILocation(line: 89, column: 9, scope: !3073, inlinedAt: !3293)
!3301 = !DILocation(line: 63, column: 55, scope: !3085, inlinedAt: !3302)
!3302 = distinct !DILocation(line: 91, column: 9, scope: !3073, inlinedAt: !3293)
!3303 = !DILocation(line: 63, column: 24, scope: !3085, inlinedAt: !3302)
!3304 = !DILocation(line: 64, column: 12, scope: !3085, inlinedAt: !3302)
!3305 = !DILocation(line: 64, column: 36, scope: !3085, inlinedAt: !3302)
!3306 = !DILocation(line: 66, column: 3, scope: !3085, inlinedAt: !3302)
!3307 = !DILocation(line: 93, column: 20, scope: !3073, inlinedAt: !3293)
!3308 = !DILocation(line: 93, column: 9, scope: !3073, inlinedAt: !3293)
!3309 = !DILocation(line: 0, scope: !3095, inlinedAt: !3310)
!3310 = distinct !DILocation(line: 92, column: 14, scope: !3073, inlinedAt: !3293)
!3311 = !DILocation(line: 73, column: 17, scope: !3095, inlinedAt: !3310)
!3312 = !DILocation(line: 73, column: 29, scope: !3095, inlinedAt: !3310)
!3313 = !DILocation(line: 73, column: 52, scope: !3095, inlinedAt: !3310)
!3314 = !DILocation(line: 73, column: 39, scope: !3095, inlinedAt: !3310)
!3315 = !DILocation(line: 73, column: 3, scope: !3095, inlinedAt: !3310)
!3316 = !DILocation(line: 74, column: 12, scope: !3095, inlinedAt: !3310)
!3317 = distinct !{!3317, !3315, !3318, !390}
!3318 = !DILocation(line: 74, column: 15, scope: !3095, inlinedAt: !3310)
!3319 = !DILocation(line: 75, column: 14, scope: !3095, inlinedAt: !3310)
!3320 = !DILocation(line: 75, column: 7, scope: !3095, inlinedAt: !3310)
!3321 = !DILocation(line: 76, column: 5, scope: !3095, inlinedAt: !3310)
!3322 = !DILocation(line: 77, column: 30, scope: !3095, inlinedAt: !3310)
!3323 = !DILocation(line: 77, column: 16, scope: !3095, inlinedAt: !3310)
!3324 = !DILocation(line: 78, column: 8, scope: !3095, inlinedAt: !3310)
!3325 = !DILocation(line: 78, column: 7, scope: !3095, inlinedAt: !3310)
!3326 = !DILocation(line: 80, column: 38, scope: !3095, inlinedAt: !3310)
!3327 = !DILocation(line: 81, column: 3, scope: !3095, inlinedAt: !3310)
!3328 = !DILocation(line: 96, column: 7, scope: !3073, inlinedAt: !3293)
!3329 = !DILocation(line: 97, column: 72, scope: !3073, inlinedAt: !3293)
!3330 = !DILocation(line: 97, column: 14, scope: !3073, inlinedAt: !3293)
!3331 = !DILocation(line: 98, column: 3, scope: !3073, inlinedAt: !3293)
!3332 = distinct !{!3332, !3296, !3331, !390}
!3333 = !DILocation(line: 99, column: 10, scope: !3073, inlinedAt: !3293)
!3334 = !DILocation(line: 99, column: 3, scope: !3073, inlinedAt: !3293)
!3335 = !DILocation(line: 126, column: 7, scope: !3280)
!3336 = !DILocation(line: 126, column: 15, scope: !3280)
!3337 = !DILocation(line: 127, column: 54, scope: !3280)
!3338 = !DILocation(line: 127, column: 39, scope: !3280)
!3339 = !DILocation(line: 127, column: 5, scope: !3280)
!3340 = !DILocation(line: 128, column: 15, scope: !3280)
!3341 = !DILocation(line: 115, column: 7, scope: !3262, inlinedAt: !3342)
!3342 = distinct !DILocation(line: 129, column: 5, scope: !3280)
!3343 = !DILocation(line: 116, column: 33, scope: !3262, inlinedAt: !3342)
!3344 = !DILocation(line: 116, column: 44, scope: !3262, inlinedAt: !3342)
!3345 = !DILocation(line: 116, column: 63, scope: !3262, inlinedAt: !3342)
!3346 = !DILocation(line: 116, column: 5, scope: !3262, inlinedAt: !3342)
!3347 = !DILocation(line: 117, column: 25, scope: !3262, inlinedAt: !3342)
!3348 = !DILocation(line: 117, column: 8, scope: !3262, inlinedAt: !3342)
!3349 = !DILocation(line: 117, column: 3, scope: !3262, inlinedAt: !3342)
!3350 = !DILocation(line: 129, column: 5, scope: !3280)
!3351 = !DILocation(line: 130, column: 3, scope: !3280)
!3352 = distinct !DISubprogram(name: "omp_set_default_allocator", scope: !3036, file: !3036, line: 134, type: !9, scopeLine: 134, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3353 = !DILocation(line: 135, column: 14, scope: !3352)
!3354 = !DILocation(line: 135, column: 7, scope: !3352)
!3355 = !DILocation(line: 136, column: 5, scope: !3352)
!3356 = !DILocation(line: 137, column: 43, scope: !3352)
!3357 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !3358)
!3358 = distinct !DILocation(line: 137, column: 12, scope: !3352)
!3359 = !DILocation(line: 137, column: 3, scope: !3352)
!3360 = !DILocation(line: 137, column: 25, scope: !3352)
!3361 = !DILocation(line: 138, column: 1, scope: !3352)
!3362 = distinct !DISubprogram(name: "omp_get_default_allocator", scope: !3036, file: !3036, line: 140, type: !9, scopeLine: 140, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3363 = !DILocation(line: 51, column: 44, scope: !55, inlinedAt: !3364)
!3364 = distinct !DILocation(line: 140, column: 61, scope: !3362)
!3365 = !DILocation(line: 140, column: 52, scope: !3362)
!3366 = !DILocation(line: 140, column: 74, scope: !3362)
!3367 = !DILocation(line: 140, column: 45, scope: !3362)
!3368 = distinct !DISubprogram(name: "__kmpc_alloc", scope: !3036, file: !3036, line: 142, type: !9, scopeLine: 142, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3369 = !DILocation(line: 85, column: 12, scope: !3073, inlinedAt: !3370)
!3370 = distinct !DILocation(line: 102, column: 57, scope: !3071, inlinedAt: !3371)
!3371 = distinct !DILocation(line: 142, column: 85, scope: !3368)
!3372 = !DILocation(line: 85, column: 7, scope: !3073, inlinedAt: !3370)
!3373 = !DILocation(line: 87, column: 17, scope: !3073, inlinedAt: !3370)
!3374 = !DILocation(line: 87, column: 3, scope: !3073, inlinedAt: !3370)
!3375 = !DILocation(line: 88, column: 35, scope: !3073, inlinedAt: !3370)
!3376 = !DILocation(line: 89, column: 20, scope: !3073, inlinedAt: !3370)
!3377 = !DILocation(line: 89, column: 30, scope: !3073, inlinedAt: !3370)
!3378 = !DILocation(line: 89, column: 9, scope: !3073, inlinedAt: !3370)
!3379 = !DILocation(line: 63, column: 55, scope: !3085, inlinedAt: !3380)
!3380 = distinct !DILocation(line: 91, column: 9, scope: !3073, inlinedAt: !3370)
!3381 = !DILocation(line: 63, column: 24, scope: !3085, inlinedAt: !3380)
!3382 = !DILocation(line: 64, column: 12, scope: !3085, inlinedAt: !3380)
!3383 = !DILocation(line: 64, column: 36, scope: !3085, inlinedAt: !3380)
!3384 = !DILocation(line: 66, column: 3, scope: !3085, inlinedAt: !3380)
!3385 = !DILocation(line: 93, column: 20, scope: !3073, inlinedAt: !3370)
!3386 = !DILocation(line: 93, column: 9, scope: !3073, inlinedAt: !3370)
!3387 = !DILocation(line: 0, scope: !3095, inlinedAt: !3388)
!3388 = distinct !DILocation(line: 92, column: 14, scope: !3073, inlinedAt: !3370)
!3389 = !DILocation(line: 73, column: 17, scope: !3095, inlinedAt: !3388)
!3390 = !DILocation(line: 73, column: 29, scope: !3095, inlinedAt: !3388)
!3391 = !DILocation(line: 73, column: 52, scope: !3095, inlinedAt: !3388)
!3392 = !DILocation(line: 73, column: 39, scope: !3095, inlinedAt: !3388)
!3393 = !DILocation(line: 73, column: 3, scope: !3095, inlinedAt: !3388)
!3394 = !DILocation(line: 74, column: 12, scope: !3095, inlinedAt: !3388)
!3395 = distinct !{!3395, !3393, !3396, !390}
!3396 = !DILocation(line: 74, column: 15, scope: !3095, inlinedAt: !3388)
!3397 = !DILocation(line: 75, column: 14, scope: !3095, inlinedAt: !3388)
!3398 = !DILocation(line: 75, column: 7, scope: !3095, inlinedAt: !3388)
!3399 = !DILocation(line: 76, column: 5, scope: !3095, inlinedAt: !3388)
!3400 = !DILocation(line: 77, column: 30, scope: !3095, inlinedAt: !3388)
!3401 = !DILocation(line: 77, column: 16, scope: !3095, inlinedAt: !3388)
!3402 = !DILocation(line: 78, column: 8, scope: !3095, inlinedAt: !3388)
!3403 = !DILocation(line: 78, column: 7, scope: !3095, inlinedAt: !3388)
!3404 = !DILocation(line: 80, column: 38, scope: !3095, inlinedAt: !3388)
!3405 = !DILocation(line: 81, column: 3, scope: !3095, inlinedAt: !3388)
!3406 = !DILocation(line: 96, column: 7, scope: !3073, inlinedAt: !3370)
!3407 = !DILocation(line: 97, column: 72, scope: !3073, inlinedAt: !3370)
!3408 = !DILocation(line: 97, column: 14, scope: !3073, inlinedAt: !3370)
!3409 = !DILocation(line: 98, column: 3, scope: !3073, inlinedAt: !3370)
!3410 = distinct !{!3410, !3374, !3409, !390}
!3411 = !DILocation(line: 99, column: 10, scope: !3073, inlinedAt: !3370)
!3412 = !DILocation(line: 99, column: 3, scope: !3073, inlinedAt: !3370)
!3413 = !DILocation(line: 142, column: 78, scope: !3368)
!3414 = distinct !DISubprogram(name: "__kmpc_free", scope: !3036, file: !3036, line: 143, type: !9, scopeLine: 143, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3415 = !DILocation(line: 38, column: 10, scope: !3264, inlinedAt: !3416)
!3416 = distinct !DILocation(line: 114, column: 32, scope: !3262, inlinedAt: !3417)
!3417 = distinct !DILocation(line: 143, column: 75, scope: !3414)
!3418 = !DILocation(line: 38, column: 28, scope: !3264, inlinedAt: !3416)
!3419 = !DILocation(line: 115, column: 7, scope: !3262, inlinedAt: !3417)
!3420 = !DILocation(line: 116, column: 33, scope: !3262, inlinedAt: !3417)
!3421 = !DILocation(line: 116, column: 44, scope: !3262, inlinedAt: !3417)
!3422 = !DILocation(line: 116, column: 63, scope: !3262, inlinedAt: !3417)
!3423 = !DILocation(line: 116, column: 5, scope: !3262, inlinedAt: !3417)
!3424 = !DILocation(line: 117, column: 25, scope: !3262, inlinedAt: !3417)
!3425 = !DILocation(line: 117, column: 8, scope: !3262, inlinedAt: !3417)
!3426 = !DILocation(line: 117, column: 3, scope: !3262, inlinedAt: !3417)
!3427 = !DILocation(line: 143, column: 101, scope: !3414)
!3428 = distinct !DISubprogram(name: "__kmpc_destroy_allocator", scope: !3036, file: !3036, line: 144, type: !9, scopeLine: 144, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3429 = !DILocation(line: 58, column: 14, scope: !3066, inlinedAt: !3430)
!3430 = distinct !DILocation(line: 144, column: 74, scope: !3428)
!3431 = !DILocation(line: 58, column: 7, scope: !3066, inlinedAt: !3430)
!3432 = !DILocation(line: 59, column: 5, scope: !3066, inlinedAt: !3430)
!3433 = !DILocation(line: 144, column: 105, scope: !3428)
!3434 = distinct !DISubprogram(name: "__kmpc_aligned_alloc", scope: !3036, file: !3036, line: 146, type: !9, scopeLine: 146, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3435 = !DILocation(line: 85, column: 12, scope: !3073, inlinedAt: !3436)
!3436 = distinct !DILocation(line: 103, column: 83, scope: !3124, inlinedAt: !3437)
!3437 = distinct !DILocation(line: 147, column: 10, scope: !3434)
!3438 = !DILocation(line: 85, column: 7, scope: !3073, inlinedAt: !3436)
!3439 = !DILocation(line: 87, column: 17, scope: !3073, inlinedAt: !3436)
!3440 = !DILocation(line: 87, column: 3, scope: !3073, inlinedAt: !3436)
!3441 = !DILocation(line: 88, column: 35, scope: !3073, inlinedAt: !3436)
!3442 = !DILocation(line: 89, column: 20, scope: !3073, inlinedAt: !3436)
!3443 = !DILocation(line: 89, column: 30, scope: !3073, inlinedAt: !3436)
!3444 = !DILocation(line: 89, column: 9, scope: !3073, inlinedAt: !3436)
!3445 = !DILocation(line: 63, column: 55, scope: !3085, inlinedAt: !3446)
!3446 = distinct !DILocation(line: 91, column: 9, scope: !3073, inlinedAt: !3436)
!3447 = !DILocation(line: 63, column: 24, scope: !3085, inlinedAt: !3446)
!3448 = !DILocation(line: 64, column: 12, scope: !3085, inlinedAt: !3446)
!3449 = !DILocation(line: 64, column: 36, scope: !3085, inlinedAt: !3446)
!3450 = !DILocation(line: 66, column: 3, scope: !3085, inlinedAt: !3446)
!3451 = !DILocation(line: 93, column: 20, scope: !3073, inlinedAt: !3436)
!3452 = !DILocation(line: 93, column: 9, scope: !3073, inlinedAt: !3436)
!3453 = !DILocation(line: 0, scope: !3095, inlinedAt: !3454)
!3454 = distinct !DILocation(line: 92, column: 14, scope: !3073, inlinedAt: !3436)
!3455 = !DILocation(line: 73, column: 17, scope: !3095, inlinedAt: !3454)
!3456 = !DILocation(line: 73, column: 29, scope: !3095, inlinedAt: !3454)
!3457 = !DILocation(line: 73, column: 52, scope: !3095, inlinedAt: !3454)
!3458 = !DILocation(line: 73, column: 39, scope: !3095, inlinedAt: !3454)
!3459 = !DILocation(line: 73, column: 3, scope: !3095, inlinedAt: !3454)
!3460 = !DILocation(line: 74, column: 12, scope: !3095, inlinedAt: !3454)
!3461 = distinct !{!3461, !3459, !3462, !390}
!3462 = !DILocation(line: 74, column: 15, scope: !3095, inlinedAt: !3454)
!3463 = !DILocation(line: 75, column: 14, scope: !3095, inlinedAt: !3454)
!3464 = !DILocation(line: 75, column: 7, scope: !3095, inlinedAt: !3454)
!3465 = !DILocation(line: 76, column: 5, scope: !3095, inlinedAt: !3454)
!3466 = !DILocation(line: 77, column: 30, scope: !3095, inlinedAt: !3454)
!3467 = !DILocation(line: 77, column: 16, scope: !3095, inlinedAt: !3454)
!3468 = !DILocation(line: 78, column: 8, scope: !3095, inlinedAt: !3454)
!3469 = !DILocation(line: 78, column: 7, scope: !3095, inlinedAt: !3454)
!3470 = !DILocation(line: 80, column: 38, scope: !3095, inlinedAt: !3454)
!3471 = !DILocation(line: 81, column: 3, scope: !3095, inlinedAt: !3454)
!3472 = !DILocation(line: 96, column: 7, scope: !3073, inlinedAt: !3436)
!3473 = !DILocation(line: 97, column: 72, scope: !3073, inlinedAt: !3436)
!3474 = !DILocation(line: 97, column: 14, scope: !3073, inlinedAt: !3436)
!3475 = !DILocation(line: 98, column: 3, scope: !3073, inlinedAt: !3436)
!3476 = distinct !{!3476, !3440, !3475, !390}
!3477 = !DILocation(line: 99, column: 10, scope: !3073, inlinedAt: !3436)
!3478 = !DILocation(line: 99, column: 3, scope: !3073, inlinedAt: !3436)
!3479 = !DILocation(line: 147, column: 3, scope: !3434)
!3480 = distinct !DISubprogram(name: "__kmpc_init_allocator", scope: !3036, file: !3036, line: 150, type: !9, scopeLine: 150, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3481 = !DILocation(line: 42, column: 33, scope: !3042, inlinedAt: !3482)
!3482 = distinct !DILocation(line: 151, column: 10, scope: !3480)
!3483 = !DILocation(line: 43, column: 16, scope: !3042, inlinedAt: !3482)
!3484 = !DILocation(line: 44, column: 50, scope: !3042, inlinedAt: !3482)
!3485 = !DILocation(line: 44, column: 3, scope: !3042, inlinedAt: !3482)
!3486 = !DILocation(line: 45, column: 16, scope: !3042, inlinedAt: !3482)
!3487 = !DILocation(line: 45, column: 22, scope: !3042, inlinedAt: !3482)
!3488 = !DILocation(line: 45, column: 9, scope: !3042, inlinedAt: !3482)
!3489 = !DILocation(line: 47, column: 20, scope: !3042, inlinedAt: !3482)
!3490 = !DILocation(line: 47, column: 5, scope: !3042, inlinedAt: !3482)
!3491 = !DILocation(line: 49, column: 62, scope: !3042, inlinedAt: !3482)
!3492 = !DILocation(line: 50, column: 60, scope: !3042, inlinedAt: !3482)
!3493 = !DILocation(line: 51, column: 80, scope: !3042, inlinedAt: !3482)
!3494 = !DILocation(line: 0, scope: !3042, inlinedAt: !3482)
!3495 = !DILocation(line: 44, column: 79, scope: !3042, inlinedAt: !3482)
!3496 = distinct !{!3496, !3485, !3497, !390}
!3497 = !DILocation(line: 53, column: 3, scope: !3042, inlinedAt: !3482)
!3498 = !DILocation(line: 54, column: 10, scope: !3042, inlinedAt: !3482)
!3499 = !DILocation(line: 151, column: 3, scope: !3480)
!3500 = distinct !DISubprogram(name: "__kmpc_get_dynamic_shared", scope: !3036, file: !3036, line: 155, type: !9, scopeLine: 155, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3501 = !DILocation(line: 155, column: 41, scope: !3500)
!3502 = distinct !DISubprogram(name: "omp_get_dyn_gprivate_size", scope: !3036, file: !3036, line: 166, type: !9, scopeLine: 166, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3503 = !DILocation(line: 163, column: 16, scope: !3504, inlinedAt: !3505)
!3504 = distinct !DISubprogram(name: "get_launch_environment", scope: !3036, file: !3036, line: 161, type: !9, scopeLine: 161, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3505 = distinct !DILocation(line: 166, column: 68, scope: !3502)
!3506 = !DILocation(line: 163, column: 11, scope: !3504, inlinedAt: !3505)
!3507 = !DILocation(line: 163, column: 23, scope: !3504, inlinedAt: !3505)
!3508 = !DILocation(line: 166, column: 94, scope: !3502)
!3509 = !{!2486, !48, i64 20}
!3510 = !DILocation(line: 166, column: 68, scope: !3502)
!3511 = !DILocation(line: 166, column: 61, scope: !3502)
!3512 = distinct !DISubprogram(name: "omp_get_dyn_gprivate_memspace", scope: !3036, file: !3036, line: 168, type: !9, scopeLine: 168, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3513 = !DILocation(line: 163, column: 16, scope: !3504, inlinedAt: !3514)
!3514 = distinct !DILocation(line: 169, column: 48, scope: !3512)
!3515 = !DILocation(line: 163, column: 11, scope: !3504, inlinedAt: !3514)
!3516 = !DILocation(line: 163, column: 23, scope: !3504, inlinedAt: !3514)
!3517 = !DILocation(line: 170, column: 19, scope: !3512)
!3518 = !DILocation(line: 170, column: 11, scope: !3512)
!3519 = !DILocation(line: 170, column: 10, scope: !3512)
!3520 = !DILocation(line: 170, column: 67, scope: !3512)
!3521 = !{!2486, !49, i64 24}
!3522 = !DILocation(line: 170, column: 76, scope: !3512)
!3523 = !DILocation(line: 170, column: 3, scope: !3512)
!3524 = distinct !DISubprogram(name: "omp_get_dyn_gprivate_nofb_ptr", scope: !3036, file: !3036, line: 173, type: !9, scopeLine: 173, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3525 = !DILocation(line: 163, column: 16, scope: !3504, inlinedAt: !3526)
!3526 = distinct !DILocation(line: 169, column: 48, scope: !3512, inlinedAt: !3527)
!3527 = distinct !DILocation(line: 174, column: 10, scope: !3524)
!3528 = !DILocation(line: 163, column: 11, scope: !3504, inlinedAt: !3526)
!3529 = !DILocation(line: 163, column: 23, scope: !3504, inlinedAt: !3526)
!3530 = !DILocation(line: 170, column: 19, scope: !3512, inlinedAt: !3527)
!3531 = !DILocation(line: 170, column: 11, scope: !3512, inlinedAt: !3527)
!3532 = !DILocation(line: 170, column: 10, scope: !3512, inlinedAt: !3527)
!3533 = !DILocation(line: 170, column: 67, scope: !3512, inlinedAt: !3527)
!3534 = !DILocation(line: 170, column: 76, scope: !3512, inlinedAt: !3527)
!3535 = !DILocation(line: 174, column: 10, scope: !3524)
!3536 = !DILocation(line: 174, column: 3, scope: !3524)
!3537 = distinct !DISubprogram(name: "omp_get_dyn_gprivate_ptr", scope: !3036, file: !3036, line: 177, type: !9, scopeLine: 177, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3538 = !DILocation(line: 163, column: 16, scope: !3504, inlinedAt: !3539)
!3539 = distinct !DILocation(line: 178, column: 48, scope: !3537)
!3540 = !DILocation(line: 163, column: 11, scope: !3504, inlinedAt: !3539)
!3541 = !DILocation(line: 163, column: 23, scope: !3504, inlinedAt: !3539)
!3542 = !DILocation(line: 179, column: 15, scope: !3537)
!3543 = !DILocation(line: 179, column: 24, scope: !3537)
!3544 = !DILocation(line: 179, column: 7, scope: !3537)
!3545 = !DILocation(line: 180, column: 20, scope: !3537)
!3546 = !{!2486, !51, i64 8}
!3547 = !DILocation(line: 52, column: 43, scope: !673, inlinedAt: !3548)
!3548 = distinct !DILocation(line: 180, column: 46, scope: !3537)
!3549 = !DILocation(line: 180, column: 38, scope: !3537)
!3550 = !DILocation(line: 180, column: 67, scope: !3537)
!3551 = !DILocation(line: 180, column: 59, scope: !3537)
!3552 = !DILocation(line: 180, column: 57, scope: !3537)
!3553 = !DILocation(line: 180, column: 36, scope: !3537)
!3554 = !DILocation(line: 180, column: 85, scope: !3537)
!3555 = !DILocation(line: 180, column: 5, scope: !3537)
!3556 = !DILocation(line: 170, column: 19, scope: !3512, inlinedAt: !3557)
!3557 = distinct !DILocation(line: 174, column: 10, scope: !3524, inlinedAt: !3558)
!3558 = distinct !DILocation(line: 181, column: 10, scope: !3537)
!3559 = !DILocation(line: 170, column: 11, scope: !3512, inlinedAt: !3557)
!3560 = !DILocation(line: 170, column: 10, scope: !3512, inlinedAt: !3557)
!3561 = !DILocation(line: 174, column: 10, scope: !3524, inlinedAt: !3558)
!3562 = !DILocation(line: 181, column: 3, scope: !3537)
!3563 = !DILocation(line: 0, scope: !3537)
!3564 = !DILocation(line: 182, column: 1, scope: !3537)
!3565 = distinct !DISubprogram(name: "ompx_thread_id", scope: !3566, file: !3566, line: 12, type: !9, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3566 = !DIFile(filename: "devrt/kernel_language.c", directory: ".")
!3567 = !DILocation(line: 12, column: 39, scope: !3565)
!3568 = !DILocation(line: 12, column: 32, scope: !3565)
!3569 = distinct !DISubprogram(name: "ompx_block_id", scope: !3566, file: !3566, line: 13, type: !9, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3570 = !DILocation(line: 13, column: 38, scope: !3569)
!3571 = !DILocation(line: 13, column: 31, scope: !3569)
!3572 = distinct !DISubprogram(name: "ompx_block_dim", scope: !3566, file: !3566, line: 14, type: !9, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3573 = !DILocation(line: 14, column: 39, scope: !3572)
!3574 = !DILocation(line: 14, column: 32, scope: !3572)
!3575 = distinct !DISubprogram(name: "ompx_grid_dim", scope: !3566, file: !3566, line: 15, type: !9, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3576 = !DILocation(line: 15, column: 38, scope: !3575)
!3577 = !DILocation(line: 15, column: 31, scope: !3575)
!3578 = distinct !DISubprogram(name: "ompx_sync_block", scope: !3566, file: !3566, line: 33, type: !9, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3579 = !DILocation(line: 33, column: 74, scope: !3578)
!3580 = !DILocation(line: 33, column: 128, scope: !3578)
!3581 = distinct !DISubprogram(name: "ompx_sync_block_acq_rel", scope: !3566, file: !3566, line: 34, type: !9, scopeLine: 34, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3582 = !DILocation(line: 34, column: 38, scope: !3581)
!3583 = !DILocation(line: 34, column: 57, scope: !3581)
!3584 = distinct !DISubprogram(name: "ompx_sync_block_divergent", scope: !3566, file: !3566, line: 35, type: !9, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3585 = !DILocation(line: 35, column: 76, scope: !3584)
!3586 = !DILocation(line: 35, column: 122, scope: !3584)
!3587 = distinct !DISubprogram(name: "ompx_ballot_sync", scope: !3566, file: !3566, line: 37, type: !9, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3588 = !DILocation(line: 37, column: 79, scope: !3587)
!3589 = !DILocation(line: 56, column: 96, scope: !3590, inlinedAt: !3591)
!3590 = distinct !DISubprogram(name: "get_votes", scope: !19, file: !19, line: 56, type: !9, scopeLine: 56, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3591 = distinct !DILocation(line: 37, column: 62, scope: !3587)
!3592 = !DILocation(line: 56, column: 72, scope: !3590, inlinedAt: !3591)
!3593 = !DILocation(line: 37, column: 55, scope: !3587)
!3594 = distinct !DISubprogram(name: "ompx_shfl_down_sync_i", scope: !3566, file: !3566, line: 40, type: !9, scopeLine: 40, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3595 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3596)
!3596 = distinct !DILocation(line: 41, column: 16, scope: !3594)
!3597 = !DILocation(line: 14, column: 39, scope: !3572, inlinedAt: !3598)
!3598 = distinct !DILocation(line: 41, column: 36, scope: !3594)
!3599 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3600)
!3600 = distinct !DILocation(line: 41, column: 57, scope: !3594)
!3601 = !DILocation(line: 14, column: 39, scope: !3572, inlinedAt: !3602)
!3602 = distinct !DILocation(line: 41, column: 77, scope: !3594)
!3603 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3604)
!3604 = distinct !DILocation(line: 41, column: 97, scope: !3594)
!3605 = !DILocation(line: 41, column: 95, scope: !3594)
!3606 = !DILocation(line: 41, column: 75, scope: !3594)
!3607 = !DILocation(line: 41, column: 54, scope: !3594)
!3608 = !DILocation(line: 41, column: 34, scope: !3594)
!3609 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !3610)
!3610 = distinct !DILocation(line: 42, column: 24, scope: !3594)
!3611 = !DILocation(line: 42, column: 36, scope: !3594)
!3612 = !DILocation(line: 42, column: 21, scope: !3594)
!3613 = !DILocation(line: 43, column: 81, scope: !3594)
!3614 = !DILocation(line: 43, column: 72, scope: !3594)
!3615 = !DILocation(line: 43, column: 64, scope: !3594)
!3616 = !DILocation(line: 43, column: 45, scope: !3594)
!3617 = !DILocation(line: 43, column: 38, scope: !3594)
!3618 = !DILocation(line: 76, column: 35, scope: !2280, inlinedAt: !3619)
!3619 = distinct !DILocation(line: 43, column: 10, scope: !3594)
!3620 = !DILocation(line: 76, column: 10, scope: !2280, inlinedAt: !3619)
!3621 = !DILocation(line: 43, column: 3, scope: !3594)
!3622 = distinct !DISubprogram(name: "ompx_shfl_down_sync_l", scope: !3566, file: !3566, line: 46, type: !9, scopeLine: 46, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3623 = !DILocation(line: 47, column: 47, scope: !3622)
!3624 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3625)
!3625 = distinct !DILocation(line: 41, column: 16, scope: !3594, inlinedAt: !3626)
!3626 = distinct !DILocation(line: 47, column: 18, scope: !3622)
!3627 = !DILocation(line: 14, column: 39, scope: !3572, inlinedAt: !3628)
!3628 = distinct !DILocation(line: 41, column: 36, scope: !3594, inlinedAt: !3626)
!3629 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3630)
!3630 = distinct !DILocation(line: 41, column: 57, scope: !3594, inlinedAt: !3626)
!3631 = !DILocation(line: 14, column: 39, scope: !3572, inlinedAt: !3632)
!3632 = distinct !DILocation(line: 41, column: 77, scope: !3594, inlinedAt: !3626)
!3633 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3634)
!3634 = distinct !DILocation(line: 41, column: 97, scope: !3594, inlinedAt: !3626)
!3635 = !DILocation(line: 41, column: 95, scope: !3594, inlinedAt: !3626)
!3636 = !DILocation(line: 41, column: 75, scope: !3594, inlinedAt: !3626)
!3637 = !DILocation(line: 41, column: 54, scope: !3594, inlinedAt: !3626)
!3638 = !DILocation(line: 41, column: 34, scope: !3594, inlinedAt: !3626)
!3639 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !3640)
!3640 = distinct !DILocation(line: 42, column: 24, scope: !3594, inlinedAt: !3626)
!3641 = !DILocation(line: 42, column: 36, scope: !3594, inlinedAt: !3626)
!3642 = !DILocation(line: 42, column: 21, scope: !3594, inlinedAt: !3626)
!3643 = !DILocation(line: 43, column: 81, scope: !3594, inlinedAt: !3626)
!3644 = !DILocation(line: 43, column: 72, scope: !3594, inlinedAt: !3626)
!3645 = !DILocation(line: 43, column: 64, scope: !3594, inlinedAt: !3626)
!3646 = !DILocation(line: 43, column: 45, scope: !3594, inlinedAt: !3626)
!3647 = !DILocation(line: 43, column: 38, scope: !3594, inlinedAt: !3626)
!3648 = !DILocation(line: 76, column: 35, scope: !2280, inlinedAt: !3649)
!3649 = distinct !DILocation(line: 43, column: 10, scope: !3594, inlinedAt: !3626)
!3650 = !DILocation(line: 76, column: 10, scope: !2280, inlinedAt: !3649)
!3651 = !DILocation(line: 48, column: 55, scope: !3622)
!3652 = !DILocation(line: 48, column: 49, scope: !3622)
!3653 = !DILocation(line: 76, column: 10, scope: !2280, inlinedAt: !3654)
!3654 = distinct !DILocation(line: 43, column: 10, scope: !3594, inlinedAt: !3655)
!3655 = distinct !DILocation(line: 48, column: 20, scope: !3622)
!3656 = !DILocation(line: 48, column: 10, scope: !3622)
!3657 = !DILocation(line: 48, column: 77, scope: !3622)
!3658 = !DILocation(line: 48, column: 85, scope: !3622)
!3659 = !DILocation(line: 48, column: 83, scope: !3622)
!3660 = !DILocation(line: 48, column: 3, scope: !3622)
!3661 = distinct !DISubprogram(name: "ompx_shfl_down_sync_f", scope: !3566, file: !3566, line: 51, type: !9, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3662 = !DILocation(line: 53, column: 49, scope: !3661)
!3663 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3664)
!3664 = distinct !DILocation(line: 41, column: 16, scope: !3594, inlinedAt: !3665)
!3665 = distinct !DILocation(line: 53, column: 15, scope: !3661)
!3666 = !DILocation(line: 14, column: 39, scope: !3572, inlinedAt: !3667)
!3667 = distinct !DILocation(line: 41, column: 36, scope: !3594, inlinedAt: !3665)
!3668 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3669)
!3669 = distinct !DILocation(line: 41, column: 57, scope: !3594, inlinedAt: !3665)
!3670 = !DILocation(line: 14, column: 39, scope: !3572, inlinedAt: !3671)
!3671 = distinct !DILocation(line: 41, column: 77, scope: !3594, inlinedAt: !3665)
!3672 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3673)
!3673 = distinct !DILocation(line: 41, column: 97, scope: !3594, inlinedAt: !3665)
!3674 = !DILocation(line: 41, column: 95, scope: !3594, inlinedAt: !3665)
!3675 = !DILocation(line: 41, column: 75, scope: !3594, inlinedAt: !3665)
!3676 = !DILocation(line: 41, column: 54, scope: !3594, inlinedAt: !3665)
!3677 = !DILocation(line: 41, column: 34, scope: !3594, inlinedAt: !3665)
!3678 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !3679)
!3679 = distinct !DILocation(line: 42, column: 24, scope: !3594, inlinedAt: !3665)
!3680 = !DILocation(line: 42, column: 36, scope: !3594, inlinedAt: !3665)
!3681 = !DILocation(line: 42, column: 21, scope: !3594, inlinedAt: !3665)
!3682 = !DILocation(line: 43, column: 81, scope: !3594, inlinedAt: !3665)
!3683 = !DILocation(line: 43, column: 72, scope: !3594, inlinedAt: !3665)
!3684 = !DILocation(line: 43, column: 64, scope: !3594, inlinedAt: !3665)
!3685 = !DILocation(line: 43, column: 45, scope: !3594, inlinedAt: !3665)
!3686 = !DILocation(line: 43, column: 38, scope: !3594, inlinedAt: !3665)
!3687 = !DILocation(line: 76, column: 35, scope: !2280, inlinedAt: !3688)
!3688 = distinct !DILocation(line: 43, column: 10, scope: !3594, inlinedAt: !3665)
!3689 = !DILocation(line: 76, column: 10, scope: !2280, inlinedAt: !3688)
!3690 = !DILocation(line: 53, column: 13, scope: !3661)
!3691 = !DILocation(line: 54, column: 3, scope: !3661)
!3692 = distinct !DISubprogram(name: "ompx_shfl_down_sync_d", scope: !3566, file: !3566, line: 57, type: !9, scopeLine: 57, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3693 = !DILocation(line: 59, column: 49, scope: !3692)
!3694 = !DILocation(line: 47, column: 47, scope: !3622, inlinedAt: !3695)
!3695 = distinct !DILocation(line: 59, column: 15, scope: !3692)
!3696 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3697)
!3697 = distinct !DILocation(line: 41, column: 16, scope: !3594, inlinedAt: !3698)
!3698 = distinct !DILocation(line: 47, column: 18, scope: !3622, inlinedAt: !3695)
!3699 = !DILocation(line: 14, column: 39, scope: !3572, inlinedAt: !3700)
!3700 = distinct !DILocation(line: 41, column: 36, scope: !3594, inlinedAt: !3698)
!3701 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3702)
!3702 = distinct !DILocation(line: 41, column: 57, scope: !3594, inlinedAt: !3698)
!3703 = !DILocation(line: 14, column: 39, scope: !3572, inlinedAt: !3704)
!3704 = distinct !DILocation(line: 41, column: 77, scope: !3594, inlinedAt: !3698)
!3705 = !DILocation(line: 12, column: 39, scope: !3565, inlinedAt: !3706)
!3706 = distinct !DILocation(line: 41, column: 97, scope: !3594, inlinedAt: !3698)
!3707 = !DILocation(line: 41, column: 95, scope: !3594, inlinedAt: !3698)
!3708 = !DILocation(line: 41, column: 75, scope: !3594, inlinedAt: !3698)
!3709 = !DILocation(line: 41, column: 54, scope: !3594, inlinedAt: !3698)
!3710 = !DILocation(line: 41, column: 34, scope: !3594, inlinedAt: !3698)
!3711 = !DILocation(line: 61, column: 44, scope: !33, inlinedAt: !3712)
!3712 = distinct !DILocation(line: 42, column: 24, scope: !3594, inlinedAt: !3698)
!3713 = !DILocation(line: 42, column: 36, scope: !3594, inlinedAt: !3698)
!3714 = !DILocation(line: 42, column: 21, scope: !3594, inlinedAt: !3698)
!3715 = !DILocation(line: 43, column: 81, scope: !3594, inlinedAt: !3698)
!3716 = !DILocation(line: 43, column: 72, scope: !3594, inlinedAt: !3698)
!3717 = !DILocation(line: 43, column: 64, scope: !3594, inlinedAt: !3698)
!3718 = !DILocation(line: 43, column: 45, scope: !3594, inlinedAt: !3698)
!3719 = !DILocation(line: 43, column: 38, scope: !3594, inlinedAt: !3698)
!3720 = !DILocation(line: 76, column: 35, scope: !2280, inlinedAt: !3721)
!3721 = distinct !DILocation(line: 43, column: 10, scope: !3594, inlinedAt: !3698)
!3722 = !DILocation(line: 76, column: 10, scope: !2280, inlinedAt: !3721)
!3723 = !DILocation(line: 48, column: 55, scope: !3622, inlinedAt: !3695)
!3724 = !DILocation(line: 48, column: 49, scope: !3622, inlinedAt: !3695)
!3725 = !DILocation(line: 76, column: 10, scope: !2280, inlinedAt: !3726)
!3726 = distinct !DILocation(line: 43, column: 10, scope: !3594, inlinedAt: !3727)
!3727 = distinct !DILocation(line: 48, column: 20, scope: !3622, inlinedAt: !3695)
!3728 = !DILocation(line: 48, column: 10, scope: !3622, inlinedAt: !3695)
!3729 = !DILocation(line: 48, column: 77, scope: !3622, inlinedAt: !3695)
!3730 = !DILocation(line: 48, column: 85, scope: !3622, inlinedAt: !3695)
!3731 = !DILocation(line: 48, column: 83, scope: !3622, inlinedAt: !3695)
!3732 = !DILocation(line: 59, column: 13, scope: !3692)
!3733 = !DILocation(line: 60, column: 3, scope: !3692)
