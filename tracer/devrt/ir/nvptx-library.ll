; ModuleID = 'tracer/devrt/lib/library.c'
source_filename = "tracer/devrt/lib/library.c"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.anon = type { ptr, i64 }
%struct.dimension = type { i64, i64, i64 }
%struct.address_pair = type { ptr, ptr }

@.str = private unnamed_addr constant [4 x i8] c"%s\0A\00", align 1
@.str1 = private unnamed_addr constant [3 x i8] c"%c\00", align 1
@.str2 = private unnamed_addr constant [25 x i8] c"The kernel called abort.\00", align 1
@.str3 = private unnamed_addr constant [24 x i8] c"The kernel called exit.\00", align 1
@.str4 = private unnamed_addr constant [43 x i8] c"The kernel called a pure virtual function.\00", align 1
@.str5 = private unnamed_addr constant [59 x i8] c"The kernel allocates a variable that is allocated already.\00", align 1
@.str6 = private unnamed_addr constant [54 x i8] c"The two sides of a Fortran assignment differ in size.\00", align 1
@.str7 = private unnamed_addr constant [47 x i8] c"the Fortran runtime's dot_product of two kinds\00", align 1
@.str8 = private unnamed_addr constant [38 x i8] c"The kernel executed a stop statement.\00", align 1
@.str9 = private unnamed_addr constant [45 x i8] c"printing an array of this type on the device\00", align 1
@__wavesan_indirect_calls = dso_local local_unnamed_addr global %struct.anon zeroinitializer, align 8
@dynamic_lds = external dso_local addrspace(3) global [0 x i8], align 1
@.str10 = private unnamed_addr constant [97 x i8] c"the Fortran runtime's handling of a derived type with allocatable components or special bindings\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define dso_local i64 @strlen(ptr nocapture noundef readonly %text) local_unnamed_addr #0 {
entry:
  br label %while.cond

while.cond:                                       ; preds = %while.cond, %entry
  %length.0 = phi i64 [ 0, %entry ], [ %inc, %while.cond ]
  %arrayidx = getelementptr inbounds i8, ptr %text, i64 %length.0
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !3
  %tobool.not = icmp eq i8 %0, 0
  %inc = add i64 %length.0, 1
  br i1 %tobool.not, label %while.end, label %while.cond, !llvm.loop !6

while.end:                                        ; preds = %while.cond
  ret i64 %length.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define dso_local i32 @memcmp(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, i64 noundef %size) local_unnamed_addr #0 {
entry:
  %call = tail call fastcc i32 @compare(ptr noundef %a, ptr noundef %b, i64 noundef %size, i1 noundef zeroext false) #16
  ret i32 %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define internal fastcc i32 @compare(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, i64 noundef %most, i1 noundef zeroext %ends_at_zero) unnamed_addr #0 {
entry:
  %cmp.not22.not = icmp eq i64 %most, 0
  br i1 %cmp.not22.not, label %cleanup, label %for.body

for.cond:                                         ; preds = %for.body
  %inc = add nuw i64 %i.023, 1
  %exitcond.not = icmp eq i64 %inc, %most
  br i1 %exitcond.not, label %cleanup, label %for.body, !llvm.loop !8

for.body:                                         ; preds = %entry, %for.cond
  %i.023 = phi i64 [ %inc, %for.cond ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds i8, ptr %a, i64 %i.023
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !3
  %arrayidx1 = getelementptr inbounds i8, ptr %b, i64 %i.023
  %1 = load i8, ptr %arrayidx1, align 1, !tbaa !3
  %cmp3.not = icmp ne i8 %0, %1
  %tobool.not = icmp eq i8 %0, 0
  %or.cond = and i1 %tobool.not, %ends_at_zero
  %or.cond20 = or i1 %cmp3.not, %or.cond
  br i1 %or.cond20, label %if.then, label %for.cond

if.then:                                          ; preds = %for.body
  %conv8 = zext i8 %0 to i32
  %conv10 = zext i8 %1 to i32
  %sub = sub nsw i32 %conv8, %conv10
  br label %cleanup

cleanup:                                          ; preds = %for.cond, %entry, %if.then
  %spec.select = phi i32 [ %sub, %if.then ], [ 0, %entry ], [ 0, %for.cond ]
  ret i32 %spec.select
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define dso_local i32 @bcmp(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, i64 noundef %size) local_unnamed_addr #0 {
entry:
  %call = tail call fastcc i32 @compare(ptr noundef %a, ptr noundef %b, i64 noundef %size, i1 noundef zeroext false) #16
  ret i32 %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define dso_local i32 @strncmp(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, i64 noundef %most) local_unnamed_addr #0 {
entry:
  %call = tail call fastcc i32 @compare(ptr noundef %a, ptr noundef %b, i64 noundef %most, i1 noundef zeroext true) #16
  ret i32 %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define dso_local i32 @strcmp(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #0 {
entry:
  %call = tail call i32 @strncmp(ptr noundef %a, ptr noundef %b, i64 noundef -1) #16
  ret i32 %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: readwrite)
define dso_local noundef ptr @strcpy(ptr noundef returned writeonly %to, ptr nocapture noundef readonly %from) local_unnamed_addr #2 {
entry:
  %call = tail call i64 @strlen(ptr noundef %from) #16
  %add = add i64 %call, 1
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %to, ptr align 1 %from, i64 %add, i1 false)
  ret ptr %to
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: convergent noinline nounwind optsize
define dso_local i32 @puts(ptr noundef %text) local_unnamed_addr #4 {
entry:
  %text.addr = alloca ptr, align 8
  store ptr %text, ptr %text.addr, align 8, !tbaa !9
  %call = call i32 @vprintf(ptr noundef nonnull @.str, ptr noundef nonnull %text.addr) #17
  ret i32 %call
}

; Function Attrs: convergent optsize
declare dso_local i32 @vprintf(ptr noundef, ptr noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local i32 @putchar(i32 noundef %c) local_unnamed_addr #4 {
entry:
  %c.addr = alloca i32, align 4
  store i32 %c, ptr %c.addr, align 4, !tbaa !11
  %call = call i32 @vprintf(ptr noundef nonnull @.str1, ptr noundef nonnull %c.addr) #17
  %0 = load i32, ptr %c.addr, align 4, !tbaa !11
  ret i32 %0
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local ptr @calloc(i64 noundef %count, i64 noundef %size) local_unnamed_addr #4 {
entry:
  %mul = mul i64 %size, %count
  %call = tail call ptr @malloc(i64 noundef %mul) #17
  tail call void @llvm.memset.p0.i64(ptr align 1 %call, i8 0, i64 %mul, i1 false)
  ret ptr %call
}

; Function Attrs: convergent optsize
declare dso_local ptr @malloc(i64 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #6

; Function Attrs: convergent noinline noreturn nounwind optsize
define dso_local void @abort() local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef nonnull @.str2) #18
  unreachable
}

; Function Attrs: convergent noreturn optsize
declare dso_local void @__wavesan_abort(ptr noundef) local_unnamed_addr #8

; Function Attrs: convergent noinline noreturn nounwind optsize
define dso_local void @exit(i32 noundef %status) local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef nonnull @.str3) #18
  unreachable
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local ptr @_Znwm(i64 noundef %size) local_unnamed_addr #4 {
entry:
  %call = tail call ptr @malloc(i64 noundef %size) #17
  ret ptr %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local ptr @_Znam(i64 noundef %size) local_unnamed_addr #4 {
entry:
  %call = tail call ptr @malloc(i64 noundef %size) #17
  ret ptr %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @_ZdlPv(ptr noundef %memory) local_unnamed_addr #4 {
entry:
  tail call void @free(ptr noundef %memory) #17
  ret void
}

; Function Attrs: convergent optsize
declare dso_local void @free(ptr noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @_ZdaPv(ptr noundef %memory) local_unnamed_addr #4 {
entry:
  tail call void @free(ptr noundef %memory) #17
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @_ZdlPvm(ptr noundef %memory, i64 noundef %size) local_unnamed_addr #4 {
entry:
  tail call void @free(ptr noundef %memory) #17
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @_ZdaPvm(ptr noundef %memory, i64 noundef %size) local_unnamed_addr #4 {
entry:
  tail call void @free(ptr noundef %memory) #17
  ret void
}

; Function Attrs: convergent noinline noreturn nounwind optsize
define dso_local void @__cxa_pure_virtual() local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef nonnull @.str4) #18
  unreachable
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i32 @abs(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.abs.i32(i32 %x, i1 true)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i32 @__nv_abs(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i32 @abs(i32 noundef %x) #16
  ret i32 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @__nv_min(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.smin.i32(i32 %x, i32 %y)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @__nv_max(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.smax.i32(i32 %x, i32 %y)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @__nv_umin(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.umin.i32(i32 %x, i32 %y)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @__nv_umax(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.umax.i32(i32 %x, i32 %y)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @llabs(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.abs.i64(i64 %x, i1 true)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @__nv_llabs(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llabs(i64 noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i64 @__nv_llmin(i64 noundef %x, i64 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.smin.i64(i64 %x, i64 %y)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i64 @__nv_llmax(i64 noundef %x, i64 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.smax.i64(i64 %x, i64 %y)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i64 @__nv_ullmin(i64 noundef %x, i64 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.umin.i64(i64 %x, i64 %y)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i64 @__nv_ullmax(i64 noundef %x, i64 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.umax.i64(i64 %x, i64 %y)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @labs(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llabs(i64 noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 33) i32 @__nv_clz(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %x, i1 false)
  ret i32 %0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 65) i32 @__nv_clzll(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %x, i1 false)
  %cast = trunc nuw nsw i64 %0 to i32
  ret i32 %cast
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 33) i32 @__nv_ffs(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %x, i1 true)
  %1 = add nuw nsw i32 %0, 1
  %iszero = icmp eq i32 %x, 0
  %ffs = select i1 %iszero, i32 0, i32 %1
  ret i32 %ffs
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.cttz.i32(i32, i1 immarg) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 65) i32 @__nv_ffsll(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %x, i1 true)
  %iszero = icmp eq i64 %x, 0
  %1 = trunc nuw nsw i64 %0 to i32
  %2 = add nuw nsw i32 %1, 1
  %cast = select i1 %iszero, i32 0, i32 %2
  ret i32 %cast
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 33) i32 @__nv_popc(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %x)
  ret i32 %0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 65) i32 @__nv_popcll(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %x)
  %cast = trunc nuw nsw i64 %0 to i32
  ret i32 %cast
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i32 @__nv_brev(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call i32 @llvm.bitreverse.i32(i32 %x)
  ret i32 %0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bitreverse.i32(i32) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef i64 @__nv_brevll(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call i64 @llvm.bitreverse.i64(i64 %x)
  ret i64 %0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bitreverse.i64(i64) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, -1) i32 @__nv_umulhi(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %conv = zext i32 %x to i64
  %conv1 = zext i32 %y to i64
  %mul = mul nuw i64 %conv1, %conv
  %shr = lshr i64 %mul, 32
  %conv2 = trunc nuw i64 %shr to i32
  ret i32 %conv2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 -1073741824, 1073741825) i32 @__nv_mulhi(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %conv = sext i32 %x to i64
  %conv1 = sext i32 %y to i64
  %mul = mul nsw i64 %conv1, %conv
  %shr = lshr i64 %mul, 32
  %conv2 = trunc nuw i64 %shr to i32
  ret i32 %conv2
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @sincosf(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call float @sinf(float noundef %x) #17
  store float %call, ptr %sine, align 4, !tbaa !13
  %call1 = tail call float @cosf(float noundef %x) #17
  store float %call1, ptr %cosine, align 4, !tbaa !13
  ret void
}

; Function Attrs: convergent optsize
declare dso_local float @sinf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local float @cosf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @sincospif(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call float @sinpif(float noundef %x) #17
  store float %call, ptr %sine, align 4, !tbaa !13
  %call1 = tail call float @cospif(float noundef %x) #17
  store float %call1, ptr %cosine, align 4, !tbaa !13
  ret void
}

; Function Attrs: convergent optsize
declare dso_local float @sinpif(float noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local float @cospif(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @__nv_sincosf(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincosf(float noundef %x, ptr noundef %sine, ptr noundef %cosine) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @__nv_fast_sincosf(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincosf(float noundef %x, ptr noundef %sine, ptr noundef %cosine) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @__nv_sincospif(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincospif(float noundef %x, ptr noundef %sine, ptr noundef %cosine) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__ocml_sincos_f32(float noundef %x, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call float @cosf(float noundef %x) #17
  store float %call, ptr %cosine, align 4, !tbaa !13
  %call1 = tail call float @sinf(float noundef %x) #17
  ret float %call1
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__ocml_sincospi_f32(float noundef %x, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call float @cospif(float noundef %x) #17
  store float %call, ptr %cosine, align 4, !tbaa !13
  %call1 = tail call float @sinpif(float noundef %x) #17
  ret float %call1
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local i32 @ilogbf(float noundef %x) local_unnamed_addr #4 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp oeq float %0, 0x7FF0000000000000
  br i1 %1, label %cond.end4, label %cond.false

cond.false:                                       ; preds = %entry
  %or.cond = fcmp ueq float %x, 0.000000e+00
  br i1 %or.cond, label %cond.end4, label %cond.false3

cond.false3:                                      ; preds = %cond.false
  %call = tail call float @logbf(float noundef %x) #17
  %2 = fptosi float %call to i32
  br label %cond.end4

cond.end4:                                        ; preds = %cond.false3, %cond.false, %entry
  %cond5 = phi i32 [ poison, %entry ], [ %2, %cond.false3 ], [ -2147483648, %cond.false ]
  ret i32 %cond5
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #10

; Function Attrs: convergent optsize
declare dso_local float @logbf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @frexpf(float noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %or.cond = tail call i1 @llvm.is.fpclass.f32(float %x, i32 615)
  br i1 %or.cond, label %cond.end, label %cond.false

cond.false:                                       ; preds = %entry
  %call = tail call i32 @ilogbf(float noundef %x) #19
  %add = add nsw i32 %call, 1
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %add, %cond.false ], [ 0, %entry ]
  store i32 %cond, ptr %exponent, align 4, !tbaa !11
  %sub = sub nsw i32 0, %cond
  %call1 = tail call float @ldexpf(float noundef %x, i32 noundef %sub) #17
  ret float %call1
}

; Function Attrs: convergent optsize
declare dso_local float @ldexpf(float noundef, i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define dso_local noundef float @modff(float noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %0 = tail call float @llvm.trunc.f32(float %x)
  store float %0, ptr %whole, align 4, !tbaa !13
  %cmp = fcmp oeq float %0, %x
  %sub = fsub float %x, %0
  %cond = select i1 %cmp, float 0.000000e+00, float %sub
  %1 = tail call float @llvm.copysign.f32(float %cond, float %x)
  ret float %1
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.trunc.f32(float) #10

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #10

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @remquof(float noundef %x, float noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call float @remainderf(float noundef %x, float noundef %y) #17
  %mul = fmul float %y, 8.000000e+00
  %fmod = frem float %x, %mul
  %div = fdiv float %fmod, %y
  %div1 = fdiv float %call, %y
  %sub = fsub float %div, %div1
  %0 = tail call float @llvm.rint.f32(float %sub)
  %conv = fptosi float %0 to i32
  store i32 %conv, ptr %quotient, align 4, !tbaa !11
  ret float %call
}

; Function Attrs: convergent optsize
declare dso_local float @remainderf(float noundef, float noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.rint.f32(float) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @lroundf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.round.f32(float %x)
  %conv = fptosi float %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.round.f32(float) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @llroundf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.round.f32(float %x)
  %conv = fptosi float %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @lrintf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.rint.f32(float %x)
  %conv = fptosi float %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @llrintf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.rint.f32(float %x)
  %conv = fptosi float %0 to i64
  ret i64 %conv
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local i32 @__nv_ilogbf(float noundef %x) local_unnamed_addr #4 {
entry:
  %call = tail call i32 @ilogbf(float noundef %x) #19
  ret i32 %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local i32 @__ocml_ilogb_f32(float noundef %x) local_unnamed_addr #4 {
entry:
  %call = tail call i32 @ilogbf(float noundef %x) #19
  ret i32 %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__nv_frexpf(float noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %call = tail call float @frexpf(float noundef %x, ptr noundef %exponent) #19
  ret float %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__ocml_frexp_f32(float noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %call = tail call float @frexpf(float noundef %x, ptr noundef %exponent) #19
  ret float %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define dso_local noundef float @__nv_modff(float noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %call = tail call float @modff(float noundef %x, ptr noundef %whole) #16
  ret float %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define dso_local noundef float @__ocml_modf_f32(float noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %call = tail call float @modff(float noundef %x, ptr noundef %whole) #16
  ret float %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__nv_remquof(float noundef %x, float noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call float @remquof(float noundef %x, float noundef %y, ptr noundef %quotient) #19
  ret float %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__ocml_remquo_f32(float noundef %x, float noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call float @remquof(float noundef %x, float noundef %y, ptr noundef %quotient) #19
  ret float %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @__nv_llroundf(float noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llroundf(float noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @__ocml_llround_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llroundf(float noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @__nv_llrintf(float noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llrintf(float noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @__ocml_llrint_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llrintf(float noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__nv_isnanf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = fcmp uno float %x, 0.000000e+00
  %1 = zext i1 %0 to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__nv_isinff(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp oeq float %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef range(i32 0, 2) i32 @__nv_signbitf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = bitcast float %x to i32
  %.lobit = lshr i32 %0, 31
  ret i32 %.lobit
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__ocml_isnan_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = fcmp uno float %x, 0.000000e+00
  %1 = zext i1 %0 to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__ocml_isinf_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp oeq float %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__ocml_isfinite_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp one float %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef range(i32 0, 2) i32 @__ocml_signbit_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = bitcast float %x to i32
  %.lobit = lshr i32 %0, 31
  ret i32 %.lobit
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @norm3df(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext false) #19
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define internal fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext %is_reciprocal) unnamed_addr #4 {
entry:
  %components = alloca [4 x double], align 8
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %components) #20
  store double %x, ptr %components, align 8, !tbaa !15
  %arrayinit.element = getelementptr inbounds i8, ptr %components, i64 8
  store double %y, ptr %arrayinit.element, align 8, !tbaa !15
  %arrayinit.element1 = getelementptr inbounds i8, ptr %components, i64 16
  store double %z, ptr %arrayinit.element1, align 8, !tbaa !15
  %arrayinit.element2 = getelementptr inbounds i8, ptr %components, i64 24
  store double %w, ptr %arrayinit.element2, align 8, !tbaa !15
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  %cmp3 = fcmp oeq double %4, 0.000000e+00
  %0 = tail call double @llvm.fabs.f64(double %4)
  %1 = fcmp oeq double %0, 0x7FF0000000000000
  %or.cond = or i1 %cmp3, %1
  br i1 %or.cond, label %if.then, label %if.end

for.body:                                         ; preds = %entry, %for.body
  %largest.094 = phi double [ 0.000000e+00, %entry ], [ %4, %for.body ]
  %i.093 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %idxprom = zext nneg i32 %i.093 to i64
  %arrayidx = getelementptr inbounds [4 x double], ptr %components, i64 0, i64 %idxprom
  %2 = load double, ptr %arrayidx, align 8, !tbaa !15
  %3 = tail call double @llvm.fabs.f64(double %2)
  %4 = tail call double @llvm.maxnum.f64(double %largest.094, double %3)
  %inc = add nuw nsw i32 %i.093, 1
  %exitcond.not = icmp eq i32 %inc, 4
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !17

if.then:                                          ; preds = %for.cond.cleanup
  %add = fadd double %x, %y
  %add5 = fadd double %add, %z
  %add6 = fadd double %add5, %w
  %5 = tail call double @llvm.fabs.f64(double %add6)
  %cond = select i1 %cmp3, double %5, double %4
  %div = fdiv double 1.000000e+00, %cond
  %cond10 = select i1 %is_reciprocal, double %div, double %cond
  br label %cleanup49

if.end:                                           ; preds = %for.cond.cleanup
  %call = tail call double @logb(double noundef %4) #17
  %conv = fptosi double %call to i32
  %sub = sub nsw i32 0, %conv
  br label %for.body16

for.cond.cleanup15:                               ; preds = %for.body16
  %6 = tail call double @llvm.sqrt.f64(double %add20)
  %fneg31 = fneg double %6
  %7 = tail call double @llvm.fma.f64(double %fneg31, double %6, double %add20)
  %add32 = fadd double %add27, %7
  %mul33 = fmul double %6, 2.000000e+00
  %div34 = fdiv double %add32, %mul33
  br i1 %is_reciprocal, label %if.then37, label %if.end43

for.body16:                                       ; preds = %if.end, %for.body16
  %sum.097 = phi double [ 0.000000e+00, %if.end ], [ %add20, %for.body16 ]
  %error.096 = phi double [ 0.000000e+00, %if.end ], [ %add27, %for.body16 ]
  %i11.095 = phi i32 [ 0, %if.end ], [ %inc29, %for.body16 ]
  %idxprom17 = zext nneg i32 %i11.095 to i64
  %arrayidx18 = getelementptr inbounds [4 x double], ptr %components, i64 0, i64 %idxprom17
  %8 = load double, ptr %arrayidx18, align 8, !tbaa !15
  %call19 = tail call double @ldexp(double noundef %8, i32 noundef %sub) #17
  %mul = fmul double %call19, %call19
  %add20 = fadd double %sum.097, %mul
  %sub21 = fsub double %add20, %sum.097
  %fneg = fneg double %mul
  %9 = tail call double @llvm.fma.f64(double %call19, double %call19, double %fneg)
  %10 = fsub double %sub21, %add20
  %sub23 = fadd double %sum.097, %10
  %sub24 = fsub double %mul, %sub21
  %add25 = fadd double %sub24, %sub23
  %add26 = fadd double %9, %add25
  %add27 = fadd double %error.096, %add26
  %inc29 = add nuw nsw i32 %i11.095, 1
  %exitcond98.not = icmp eq i32 %inc29, 4
  br i1 %exitcond98.not, label %for.cond.cleanup15, label %for.body16, !llvm.loop !18

if.then37:                                        ; preds = %for.cond.cleanup15
  %div35 = fdiv double 1.000000e+00, %6
  %fneg38 = fneg double %div35
  %11 = tail call double @llvm.fma.f64(double %fneg38, double %6, double 1.000000e+00)
  %neg = fneg double %div34
  %12 = tail call double @llvm.fmuladd.f64(double %neg, double %div35, double %11)
  %13 = tail call double @llvm.fmuladd.f64(double %div35, double %12, double %div35)
  %call42 = tail call double @ldexp(double noundef %13, i32 noundef %sub) #17
  br label %cleanup49

if.end43:                                         ; preds = %for.cond.cleanup15
  %add44 = fadd double %6, %div34
  %call45 = tail call double @ldexp(double noundef %add44, i32 noundef %conv) #17
  br label %cleanup49

cleanup49:                                        ; preds = %if.then37, %if.end43, %if.then
  %retval.1 = phi double [ %cond10, %if.then ], [ %call42, %if.then37 ], [ %call45, %if.end43 ]
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %components) #20
  ret double %retval.1
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__nv_norm3df(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext false) #19
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__ocml_len3_f32(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext false) #19
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @rnorm3df(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext true) #19
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__nv_rnorm3df(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext true) #19
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__ocml_rlen3_f32(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext true) #19
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @norm4df(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext false) #19
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__nv_norm4df(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext false) #19
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__ocml_len4_f32(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext false) #19
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @rnorm4df(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext true) #19
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__nv_rnorm4df(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext true) #19
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__ocml_rlen4_f32(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext true) #19
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @sincos(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call double @sin(double noundef %x) #17
  store double %call, ptr %sine, align 8, !tbaa !15
  %call1 = tail call double @cos(double noundef %x) #17
  store double %call1, ptr %cosine, align 8, !tbaa !15
  ret void
}

; Function Attrs: convergent optsize
declare dso_local double @sin(double noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local double @cos(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @sincospi(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call double @sinpi(double noundef %x) #17
  store double %call, ptr %sine, align 8, !tbaa !15
  %call1 = tail call double @cospi(double noundef %x) #17
  store double %call1, ptr %cosine, align 8, !tbaa !15
  ret void
}

; Function Attrs: convergent optsize
declare dso_local double @sinpi(double noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local double @cospi(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @__nv_sincos(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincos(double noundef %x, ptr noundef %sine, ptr noundef %cosine) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @__nv_fast_sincos(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincos(double noundef %x, ptr noundef %sine, ptr noundef %cosine) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @__nv_sincospi(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincospi(double noundef %x, ptr noundef %sine, ptr noundef %cosine) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__ocml_sincos_f64(double noundef %x, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call double @cos(double noundef %x) #17
  store double %call, ptr %cosine, align 8, !tbaa !15
  %call1 = tail call double @sin(double noundef %x) #17
  ret double %call1
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__ocml_sincospi_f64(double noundef %x, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call double @cospi(double noundef %x) #17
  store double %call, ptr %cosine, align 8, !tbaa !15
  %call1 = tail call double @sinpi(double noundef %x) #17
  ret double %call1
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local i32 @ilogb(double noundef %x) local_unnamed_addr #4 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp oeq double %0, 0x7FF0000000000000
  br i1 %1, label %cond.end4, label %cond.false

cond.false:                                       ; preds = %entry
  %or.cond = fcmp ueq double %x, 0.000000e+00
  br i1 %or.cond, label %cond.end4, label %cond.false3

cond.false3:                                      ; preds = %cond.false
  %call = tail call double @logb(double noundef %x) #17
  %2 = fptosi double %call to i32
  br label %cond.end4

cond.end4:                                        ; preds = %cond.false3, %cond.false, %entry
  %cond5 = phi i32 [ 2147483647, %entry ], [ %2, %cond.false3 ], [ -2147483648, %cond.false ]
  ret i32 %cond5
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #10

; Function Attrs: convergent optsize
declare dso_local double @logb(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @frexp(double noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %or.cond = tail call i1 @llvm.is.fpclass.f64(double %x, i32 615)
  br i1 %or.cond, label %cond.end, label %cond.false

cond.false:                                       ; preds = %entry
  %call = tail call i32 @ilogb(double noundef %x) #19
  %add = add nsw i32 %call, 1
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %add, %cond.false ], [ 0, %entry ]
  store i32 %cond, ptr %exponent, align 4, !tbaa !11
  %sub = sub nsw i32 0, %cond
  %call1 = tail call double @ldexp(double noundef %x, i32 noundef %sub) #17
  ret double %call1
}

; Function Attrs: convergent optsize
declare dso_local double @ldexp(double noundef, i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define dso_local noundef double @modf(double noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %0 = tail call double @llvm.trunc.f64(double %x)
  store double %0, ptr %whole, align 8, !tbaa !15
  %cmp = fcmp oeq double %0, %x
  %sub = fsub double %x, %0
  %cond = select i1 %cmp, double 0.000000e+00, double %sub
  %1 = tail call double @llvm.copysign.f64(double %cond, double %x)
  ret double %1
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.trunc.f64(double) #10

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.copysign.f64(double, double) #10

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @remquo(double noundef %x, double noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call double @remainder(double noundef %x, double noundef %y) #17
  %mul = fmul double %y, 8.000000e+00
  %fmod = frem double %x, %mul
  %div = fdiv double %fmod, %y
  %div1 = fdiv double %call, %y
  %sub = fsub double %div, %div1
  %0 = tail call double @llvm.rint.f64(double %sub)
  %conv = fptosi double %0 to i32
  store i32 %conv, ptr %quotient, align 4, !tbaa !11
  ret double %call
}

; Function Attrs: convergent optsize
declare dso_local double @remainder(double noundef, double noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.rint.f64(double) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @lround(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.round.f64(double %x)
  %conv = fptosi double %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.round.f64(double) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @llround(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.round.f64(double %x)
  %conv = fptosi double %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @lrint(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.rint.f64(double %x)
  %conv = fptosi double %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @llrint(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.rint.f64(double %x)
  %conv = fptosi double %0 to i64
  ret i64 %conv
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local i32 @__nv_ilogb(double noundef %x) local_unnamed_addr #4 {
entry:
  %call = tail call i32 @ilogb(double noundef %x) #19
  ret i32 %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local i32 @__ocml_ilogb_f64(double noundef %x) local_unnamed_addr #4 {
entry:
  %call = tail call i32 @ilogb(double noundef %x) #19
  ret i32 %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__nv_frexp(double noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %call = tail call double @frexp(double noundef %x, ptr noundef %exponent) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__ocml_frexp_f64(double noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %call = tail call double @frexp(double noundef %x, ptr noundef %exponent) #19
  ret double %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define dso_local noundef double @__nv_modf(double noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %call = tail call double @modf(double noundef %x, ptr noundef %whole) #16
  ret double %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define dso_local noundef double @__ocml_modf_f64(double noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %call = tail call double @modf(double noundef %x, ptr noundef %whole) #16
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__nv_remquo(double noundef %x, double noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call double @remquo(double noundef %x, double noundef %y, ptr noundef %quotient) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__ocml_remquo_f64(double noundef %x, double noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call double @remquo(double noundef %x, double noundef %y, ptr noundef %quotient) #19
  ret double %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @__nv_llround(double noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llround(double noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @__ocml_llround_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llround(double noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @__nv_llrint(double noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llrint(double noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local i64 @__ocml_llrint_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llrint(double noundef %x) #16
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__nv_isnand(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = fcmp uno double %x, 0.000000e+00
  %1 = zext i1 %0 to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__nv_isinfd(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp oeq double %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__nv_signbitd(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = bitcast double %x to i64
  %.lobit = lshr i64 %0, 63
  %1 = trunc nuw nsw i64 %.lobit to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__ocml_isnan_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = fcmp uno double %x, 0.000000e+00
  %1 = zext i1 %0 to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__ocml_isinf_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp oeq double %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__ocml_isfinite_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp one double %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__ocml_signbit_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = bitcast double %x to i64
  %.lobit = lshr i64 %0, 63
  %1 = trunc nuw nsw i64 %.lobit to i32
  ret i32 %1
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @norm3d(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext false) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__nv_norm3d(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext false) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__ocml_len3_f64(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext false) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @rnorm3d(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext true) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__nv_rnorm3d(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext true) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__ocml_rlen3_f64(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext true) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @norm4d(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext false) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__nv_norm4d(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext false) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__ocml_len4_f64(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext false) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @rnorm4d(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext true) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__nv_rnorm4d(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext true) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__ocml_rlen4_f64(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext true) #19
  ret double %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__nv_finitef(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp one float %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local range(i32 0, 2) i32 @__nv_isfinited(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp one double %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local { float, float } @__mulsc3(float noundef %a, float noundef %b, float noundef %c, float noundef %d) local_unnamed_addr #9 {
entry:
  %0 = fneg float %b
  %neg = fmul float %0, %d
  %1 = tail call float @llvm.fmuladd.f32(float %a, float %c, float %neg)
  %mul2 = fmul float %b, %c
  %2 = tail call float @llvm.fmuladd.f32(float %a, float %d, float %mul2)
  %.fca.0.insert = insertvalue { float, float } poison, float %1, 0
  %.fca.1.insert = insertvalue { float, float } %.fca.0.insert, float %2, 1
  ret { float, float } %.fca.1.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local { float, float } @__divsc3(float noundef %a, float noundef %b, float noundef %c, float noundef %d) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %c)
  %1 = tail call float @llvm.fabs.f32(float %d)
  %cmp = fcmp ult float %0, %1
  %neg5 = fneg float %a
  br i1 %cmp, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %div = fdiv float %d, %c
  %2 = tail call float @llvm.fmuladd.f32(float %b, float %div, float %a)
  %3 = tail call float @llvm.fmuladd.f32(float %neg5, float %div, float %b)
  %4 = tail call float @llvm.fmuladd.f32(float %d, float %div, float %c)
  %5 = fdiv float %2, %4
  %6 = fdiv float %3, %4
  br label %return

if.end:                                           ; preds = %entry
  %div3 = fdiv float %c, %d
  %7 = tail call float @llvm.fmuladd.f32(float %a, float %div3, float %b)
  %8 = tail call float @llvm.fmuladd.f32(float %b, float %div3, float %neg5)
  %9 = tail call float @llvm.fmuladd.f32(float %c, float %div3, float %d)
  %10 = fdiv float %7, %9
  %11 = fdiv float %8, %9
  br label %return

return:                                           ; preds = %if.end, %if.then
  %retval.sroa.0.0 = phi float [ %5, %if.then ], [ %10, %if.end ]
  %retval.sroa.3.0 = phi float [ %6, %if.then ], [ %11, %if.end ]
  %.fca.0.insert = insertvalue { float, float } poison, float %retval.sroa.0.0, 0
  %.fca.1.insert = insertvalue { float, float } %.fca.0.insert, float %retval.sroa.3.0, 1
  ret { float, float } %.fca.1.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #10

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @cabsf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #4 {
entry:
  %0 = load float, ptr %z, align 4, !tbaa !13
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %1 = load float, ptr %z.imagp, align 4, !tbaa !13
  %call = tail call float @hypotf(float noundef %0, float noundef %1) #17
  ret float %call
}

; Function Attrs: convergent optsize
declare dso_local float @hypotf(float noundef, float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @cargf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #4 {
entry:
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %0 = load float, ptr %z.imagp, align 4, !tbaa !13
  %1 = load float, ptr %z, align 4, !tbaa !13
  %call = tail call float @atan2f(float noundef %0, float noundef %1) #17
  ret float %call
}

; Function Attrs: convergent optsize
declare dso_local float @atan2f(float noundef, float noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: read)
define dso_local float @crealf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #12 {
entry:
  %0 = load float, ptr %z, align 4, !tbaa !13
  ret float %0
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: read)
define dso_local float @cimagf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #12 {
entry:
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %0 = load float, ptr %z.imagp, align 4, !tbaa !13
  ret float %0
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: read)
define dso_local { float, float } @conjf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #12 {
entry:
  %0 = load float, ptr %z, align 4, !tbaa !13
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %1 = load float, ptr %z.imagp, align 4, !tbaa !13
  %fneg = fneg float %1
  %.fca.0.insert = insertvalue { float, float } poison, float %0, 0
  %.fca.1.insert = insertvalue { float, float } %.fca.0.insert, float %fneg, 1
  ret { float, float } %.fca.1.insert
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local { float, float } @cexpf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #4 {
entry:
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %0 = load float, ptr %z.imagp, align 4, !tbaa !13
  %call = tail call float @cosf(float noundef %0) #17
  %call2 = tail call float @sinf(float noundef %0) #17
  %1 = load float, ptr %z, align 4, !tbaa !13
  %call3 = tail call float @expf(float noundef %1) #17
  %mul.rl = fmul float %call, %call3
  %mul.il = fmul float %call2, %call3
  %.fca.0.insert = insertvalue { float, float } poison, float %mul.rl, 0
  %.fca.1.insert = insertvalue { float, float } %.fca.0.insert, float %mul.il, 1
  ret { float, float } %.fca.1.insert
}

; Function Attrs: convergent optsize
declare dso_local float @expf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local { float, float } @clogf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #4 {
entry:
  %byval-temp = alloca { float, float }, align 4
  %byval-temp6 = alloca { float, float }, align 4
  %z.real = load float, ptr %z, align 4
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %z.imag = load float, ptr %z.imagp, align 4
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %byval-temp) #20
  %byval-temp.imagp = getelementptr inbounds i8, ptr %byval-temp, i64 4
  store float %z.real, ptr %byval-temp, align 4
  store float %z.imag, ptr %byval-temp.imagp, align 4
  %call = tail call float @cabsf(ptr noundef nonnull byval({ float, float }) align 4 %byval-temp) #19
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %byval-temp) #20
  %call1 = tail call float @logf(float noundef %call) #17
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %byval-temp6) #20
  %byval-temp6.imagp = getelementptr inbounds i8, ptr %byval-temp6, i64 4
  store float %z.real, ptr %byval-temp6, align 4
  store float %z.imag, ptr %byval-temp6.imagp, align 4
  %call7 = tail call float @cargf(ptr noundef nonnull byval({ float, float }) align 4 %byval-temp6) #19
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %byval-temp6) #20
  %.fca.0.insert = insertvalue { float, float } poison, float %call1, 0
  %.fca.1.insert = insertvalue { float, float } %.fca.0.insert, float %call7, 1
  ret { float, float } %.fca.1.insert
}

; Function Attrs: convergent optsize
declare dso_local float @logf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local { float, float } @cpowf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z, ptr nocapture noundef readonly byval({ float, float }) align 4 %w) local_unnamed_addr #4 {
entry:
  %byval-temp = alloca { float, float }, align 4
  %byval-temp15 = alloca { float, float }, align 4
  %z.real = load float, ptr %z, align 4
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %z.imag = load float, ptr %z.imagp, align 4
  %cmp.r = fcmp oeq float %z.real, 0.000000e+00
  %cmp.i = fcmp oeq float %z.imag, 0.000000e+00
  %and.ri = and i1 %cmp.r, %cmp.i
  %w.real = load float, ptr %w, align 4
  %w.imagp = getelementptr inbounds i8, ptr %w, i64 4
  %w.imag = load float, ptr %w.imagp, align 4
  br i1 %and.ri, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %cmp.r1 = fcmp oeq float %w.real, 0.000000e+00
  %cmp.i2 = fcmp oeq float %w.imag, 0.000000e+00
  %and.ri3 = and i1 %cmp.r1, %cmp.i2
  %conv4 = uitofp i1 %and.ri3 to float
  br label %cond.end

cond.false:                                       ; preds = %entry
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %byval-temp) #20
  %byval-temp.imagp = getelementptr inbounds i8, ptr %byval-temp, i64 4
  store float %z.real, ptr %byval-temp, align 4
  store float %z.imag, ptr %byval-temp.imagp, align 4
  %call = tail call { float, float } @clogf(ptr noundef nonnull byval({ float, float }) align 4 %byval-temp) #19
  %0 = extractvalue { float, float } %call, 0
  %1 = extractvalue { float, float } %call, 1
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %byval-temp) #20
  %mul_ac = fmul float %w.real, %0
  %mul_bd = fmul float %w.imag, %1
  %mul_ad = fmul float %w.real, %1
  %mul_bc = fmul float %w.imag, %0
  %mul_r = fsub float %mul_ac, %mul_bd
  %mul_i = fadd float %mul_ad, %mul_bc
  %isnan_cmp = fcmp uno float %mul_r, 0.000000e+00
  br i1 %isnan_cmp, label %complex_mul_imag_nan, label %complex_mul_cont, !prof !19

complex_mul_imag_nan:                             ; preds = %cond.false
  %isnan_cmp13 = fcmp uno float %mul_i, 0.000000e+00
  br i1 %isnan_cmp13, label %complex_mul_libcall, label %complex_mul_cont, !prof !19

complex_mul_libcall:                              ; preds = %complex_mul_imag_nan
  %call14 = tail call { float, float } @__mulsc3(float noundef %w.real, float noundef %w.imag, float noundef %0, float noundef %1) #21
  %2 = extractvalue { float, float } %call14, 0
  %3 = extractvalue { float, float } %call14, 1
  br label %complex_mul_cont

complex_mul_cont:                                 ; preds = %complex_mul_libcall, %complex_mul_imag_nan, %cond.false
  %real_mul_phi = phi float [ %mul_r, %cond.false ], [ %mul_r, %complex_mul_imag_nan ], [ %2, %complex_mul_libcall ]
  %imag_mul_phi = phi float [ %mul_i, %cond.false ], [ %mul_i, %complex_mul_imag_nan ], [ %3, %complex_mul_libcall ]
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %byval-temp15) #20
  %byval-temp15.imagp = getelementptr inbounds i8, ptr %byval-temp15, i64 4
  store float %real_mul_phi, ptr %byval-temp15, align 4
  store float %imag_mul_phi, ptr %byval-temp15.imagp, align 4
  %call16 = tail call { float, float } @cexpf(ptr noundef nonnull byval({ float, float }) align 4 %byval-temp15) #19
  %4 = extractvalue { float, float } %call16, 0
  %5 = extractvalue { float, float } %call16, 1
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %byval-temp15) #20
  br label %cond.end

cond.end:                                         ; preds = %complex_mul_cont, %cond.true
  %cond.r = phi float [ %conv4, %cond.true ], [ %4, %complex_mul_cont ]
  %cond.i = phi float [ 0.000000e+00, %cond.true ], [ %5, %complex_mul_cont ]
  %.fca.0.insert = insertvalue { float, float } poison, float %cond.r, 0
  %.fca.1.insert = insertvalue { float, float } %.fca.0.insert, float %cond.i, 1
  ret { float, float } %.fca.1.insert
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local { float, float } @csqrtf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #4 {
entry:
  %byval-temp = alloca { float, float }, align 4
  %0 = load float, ptr %z, align 4
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %1 = load float, ptr %z.imagp, align 4
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %byval-temp) #20
  %byval-temp.imagp = getelementptr inbounds i8, ptr %byval-temp, i64 4
  store float %0, ptr %byval-temp, align 4
  store float %1, ptr %byval-temp.imagp, align 4
  %call = tail call float @cabsf(ptr noundef nonnull byval({ float, float }) align 4 %byval-temp) #19
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %byval-temp) #20
  %2 = tail call float @llvm.fabs.f32(float %0)
  %add = fadd float %2, %call
  %div = fmul float %add, 5.000000e-01
  %3 = tail call float @llvm.sqrt.f32(float %div)
  %cmp = fcmp oeq float %3, 0.000000e+00
  %4 = tail call float @llvm.fabs.f32(float %1)
  %mul = fmul float %3, 2.000000e+00
  %div3 = fdiv float %4, %mul
  %cond = select i1 %cmp, float 0.000000e+00, float %div3
  %cmp4 = fcmp olt float %0, 0.000000e+00
  %cond8 = select i1 %cmp4, float %cond, float %3
  %cond13 = select i1 %cmp4, float %3, float %cond
  %5 = tail call float @llvm.copysign.f32(float %cond13, float %1)
  %.fca.0.insert = insertvalue { float, float } poison, float %cond8, 0
  %.fca.1.insert = insertvalue { float, float } %.fca.0.insert, float %5, 1
  ret { float, float } %.fca.1.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #10

; Function Attrs: convergent noinline nounwind optsize
define dso_local { float, float } @csinf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #4 {
entry:
  %0 = load float, ptr %z, align 4, !tbaa !13
  %call = tail call float @sinf(float noundef %0) #17
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %1 = load float, ptr %z.imagp, align 4, !tbaa !13
  %call1 = tail call float @coshf(float noundef %1) #17
  %mul = fmul float %call, %call1
  %call3 = tail call float @cosf(float noundef %0) #17
  %call5 = tail call float @sinhf(float noundef %1) #17
  %mul6 = fmul float %call3, %call5
  %.fca.0.insert = insertvalue { float, float } poison, float %mul, 0
  %.fca.1.insert = insertvalue { float, float } %.fca.0.insert, float %mul6, 1
  ret { float, float } %.fca.1.insert
}

; Function Attrs: convergent optsize
declare dso_local float @coshf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local float @sinhf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local { float, float } @ccosf(ptr nocapture noundef readonly byval({ float, float }) align 4 %z) local_unnamed_addr #4 {
entry:
  %0 = load float, ptr %z, align 4, !tbaa !13
  %call = tail call float @cosf(float noundef %0) #17
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 4
  %1 = load float, ptr %z.imagp, align 4, !tbaa !13
  %call1 = tail call float @coshf(float noundef %1) #17
  %mul = fmul float %call, %call1
  %call3 = tail call float @sinf(float noundef %0) #17
  %fneg = fneg float %call3
  %call5 = tail call float @sinhf(float noundef %1) #17
  %mul6 = fmul float %call5, %fneg
  %.fca.0.insert = insertvalue { float, float } poison, float %mul, 0
  %.fca.1.insert = insertvalue { float, float } %.fca.0.insert, float %mul6, 1
  ret { float, float } %.fca.1.insert
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local { double, double } @__muldc3(double noundef %a, double noundef %b, double noundef %c, double noundef %d) local_unnamed_addr #9 {
entry:
  %0 = fneg double %b
  %neg = fmul double %0, %d
  %1 = tail call double @llvm.fmuladd.f64(double %a, double %c, double %neg)
  %mul2 = fmul double %b, %c
  %2 = tail call double @llvm.fmuladd.f64(double %a, double %d, double %mul2)
  %.fca.0.insert = insertvalue { double, double } poison, double %1, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %2, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local { double, double } @__divdc3(double noundef %a, double noundef %b, double noundef %c, double noundef %d) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %c)
  %1 = tail call double @llvm.fabs.f64(double %d)
  %cmp = fcmp ult double %0, %1
  %neg5 = fneg double %a
  br i1 %cmp, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %div = fdiv double %d, %c
  %2 = tail call double @llvm.fmuladd.f64(double %b, double %div, double %a)
  %3 = tail call double @llvm.fmuladd.f64(double %neg5, double %div, double %b)
  %4 = tail call double @llvm.fmuladd.f64(double %d, double %div, double %c)
  %5 = fdiv double %2, %4
  %6 = fdiv double %3, %4
  br label %return

if.end:                                           ; preds = %entry
  %div3 = fdiv double %c, %d
  %7 = tail call double @llvm.fmuladd.f64(double %a, double %div3, double %b)
  %8 = tail call double @llvm.fmuladd.f64(double %b, double %div3, double %neg5)
  %9 = tail call double @llvm.fmuladd.f64(double %c, double %div3, double %d)
  %10 = fdiv double %7, %9
  %11 = fdiv double %8, %9
  br label %return

return:                                           ; preds = %if.end, %if.then
  %retval.sroa.0.0 = phi double [ %5, %if.then ], [ %10, %if.end ]
  %retval.sroa.3.0 = phi double [ %6, %if.then ], [ %11, %if.end ]
  %.fca.0.insert = insertvalue { double, double } poison, double %retval.sroa.0.0, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %retval.sroa.3.0, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #10

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @cabs(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #4 {
entry:
  %0 = load double, ptr %z, align 8, !tbaa !15
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %1 = load double, ptr %z.imagp, align 8, !tbaa !15
  %call = tail call double @hypot(double noundef %0, double noundef %1) #17
  ret double %call
}

; Function Attrs: convergent optsize
declare dso_local double @hypot(double noundef, double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @carg(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #4 {
entry:
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %0 = load double, ptr %z.imagp, align 8, !tbaa !15
  %1 = load double, ptr %z, align 8, !tbaa !15
  %call = tail call double @atan2(double noundef %0, double noundef %1) #17
  ret double %call
}

; Function Attrs: convergent optsize
declare dso_local double @atan2(double noundef, double noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: read)
define dso_local double @creal(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #12 {
entry:
  %0 = load double, ptr %z, align 8, !tbaa !15
  ret double %0
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: read)
define dso_local double @cimag(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #12 {
entry:
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %0 = load double, ptr %z.imagp, align 8, !tbaa !15
  ret double %0
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: read)
define dso_local { double, double } @conj(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #12 {
entry:
  %0 = load double, ptr %z, align 8, !tbaa !15
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %1 = load double, ptr %z.imagp, align 8, !tbaa !15
  %fneg = fneg double %1
  %.fca.0.insert = insertvalue { double, double } poison, double %0, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %fneg, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local { double, double } @cexp(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #4 {
entry:
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %0 = load double, ptr %z.imagp, align 8, !tbaa !15
  %call = tail call double @cos(double noundef %0) #17
  %call2 = tail call double @sin(double noundef %0) #17
  %1 = load double, ptr %z, align 8, !tbaa !15
  %call3 = tail call double @exp(double noundef %1) #17
  %mul.rl = fmul double %call, %call3
  %mul.il = fmul double %call2, %call3
  %.fca.0.insert = insertvalue { double, double } poison, double %mul.rl, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %mul.il, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent optsize
declare dso_local double @exp(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local { double, double } @clog(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #4 {
entry:
  %byval-temp = alloca { double, double }, align 8
  %byval-temp6 = alloca { double, double }, align 8
  %z.real = load double, ptr %z, align 8
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %z.imag = load double, ptr %z.imagp, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %byval-temp) #20
  %byval-temp.imagp = getelementptr inbounds i8, ptr %byval-temp, i64 8
  store double %z.real, ptr %byval-temp, align 8
  store double %z.imag, ptr %byval-temp.imagp, align 8
  %call = tail call double @cabs(ptr noundef nonnull byval({ double, double }) align 8 %byval-temp) #19
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %byval-temp) #20
  %call1 = tail call double @log(double noundef %call) #17
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %byval-temp6) #20
  %byval-temp6.imagp = getelementptr inbounds i8, ptr %byval-temp6, i64 8
  store double %z.real, ptr %byval-temp6, align 8
  store double %z.imag, ptr %byval-temp6.imagp, align 8
  %call7 = tail call double @carg(ptr noundef nonnull byval({ double, double }) align 8 %byval-temp6) #19
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %byval-temp6) #20
  %.fca.0.insert = insertvalue { double, double } poison, double %call1, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %call7, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent optsize
declare dso_local double @log(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local { double, double } @cpow(ptr nocapture noundef readonly byval({ double, double }) align 8 %z, ptr nocapture noundef readonly byval({ double, double }) align 8 %w) local_unnamed_addr #4 {
entry:
  %byval-temp = alloca { double, double }, align 8
  %byval-temp15 = alloca { double, double }, align 8
  %z.real = load double, ptr %z, align 8
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %z.imag = load double, ptr %z.imagp, align 8
  %cmp.r = fcmp oeq double %z.real, 0.000000e+00
  %cmp.i = fcmp oeq double %z.imag, 0.000000e+00
  %and.ri = and i1 %cmp.r, %cmp.i
  %w.real = load double, ptr %w, align 8
  %w.imagp = getelementptr inbounds i8, ptr %w, i64 8
  %w.imag = load double, ptr %w.imagp, align 8
  br i1 %and.ri, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %cmp.r1 = fcmp oeq double %w.real, 0.000000e+00
  %cmp.i2 = fcmp oeq double %w.imag, 0.000000e+00
  %and.ri3 = and i1 %cmp.r1, %cmp.i2
  %conv4 = uitofp i1 %and.ri3 to double
  br label %cond.end

cond.false:                                       ; preds = %entry
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %byval-temp) #20
  %byval-temp.imagp = getelementptr inbounds i8, ptr %byval-temp, i64 8
  store double %z.real, ptr %byval-temp, align 8
  store double %z.imag, ptr %byval-temp.imagp, align 8
  %call = tail call { double, double } @clog(ptr noundef nonnull byval({ double, double }) align 8 %byval-temp) #19
  %0 = extractvalue { double, double } %call, 0
  %1 = extractvalue { double, double } %call, 1
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %byval-temp) #20
  %mul_ac = fmul double %w.real, %0
  %mul_bd = fmul double %w.imag, %1
  %mul_ad = fmul double %w.real, %1
  %mul_bc = fmul double %w.imag, %0
  %mul_r = fsub double %mul_ac, %mul_bd
  %mul_i = fadd double %mul_ad, %mul_bc
  %isnan_cmp = fcmp uno double %mul_r, 0.000000e+00
  br i1 %isnan_cmp, label %complex_mul_imag_nan, label %complex_mul_cont, !prof !19

complex_mul_imag_nan:                             ; preds = %cond.false
  %isnan_cmp13 = fcmp uno double %mul_i, 0.000000e+00
  br i1 %isnan_cmp13, label %complex_mul_libcall, label %complex_mul_cont, !prof !19

complex_mul_libcall:                              ; preds = %complex_mul_imag_nan
  %call14 = tail call { double, double } @__muldc3(double noundef %w.real, double noundef %w.imag, double noundef %0, double noundef %1) #21
  %2 = extractvalue { double, double } %call14, 0
  %3 = extractvalue { double, double } %call14, 1
  br label %complex_mul_cont

complex_mul_cont:                                 ; preds = %complex_mul_libcall, %complex_mul_imag_nan, %cond.false
  %real_mul_phi = phi double [ %mul_r, %cond.false ], [ %mul_r, %complex_mul_imag_nan ], [ %2, %complex_mul_libcall ]
  %imag_mul_phi = phi double [ %mul_i, %cond.false ], [ %mul_i, %complex_mul_imag_nan ], [ %3, %complex_mul_libcall ]
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %byval-temp15) #20
  %byval-temp15.imagp = getelementptr inbounds i8, ptr %byval-temp15, i64 8
  store double %real_mul_phi, ptr %byval-temp15, align 8
  store double %imag_mul_phi, ptr %byval-temp15.imagp, align 8
  %call16 = tail call { double, double } @cexp(ptr noundef nonnull byval({ double, double }) align 8 %byval-temp15) #19
  %4 = extractvalue { double, double } %call16, 0
  %5 = extractvalue { double, double } %call16, 1
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %byval-temp15) #20
  br label %cond.end

cond.end:                                         ; preds = %complex_mul_cont, %cond.true
  %cond.r = phi double [ %conv4, %cond.true ], [ %4, %complex_mul_cont ]
  %cond.i = phi double [ 0.000000e+00, %cond.true ], [ %5, %complex_mul_cont ]
  %.fca.0.insert = insertvalue { double, double } poison, double %cond.r, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %cond.i, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local { double, double } @csqrt(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #4 {
entry:
  %byval-temp = alloca { double, double }, align 8
  %0 = load double, ptr %z, align 8
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %1 = load double, ptr %z.imagp, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %byval-temp) #20
  %byval-temp.imagp = getelementptr inbounds i8, ptr %byval-temp, i64 8
  store double %0, ptr %byval-temp, align 8
  store double %1, ptr %byval-temp.imagp, align 8
  %call = tail call double @cabs(ptr noundef nonnull byval({ double, double }) align 8 %byval-temp) #19
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %byval-temp) #20
  %2 = tail call double @llvm.fabs.f64(double %0)
  %add = fadd double %2, %call
  %div = fmul double %add, 5.000000e-01
  %3 = tail call double @llvm.sqrt.f64(double %div)
  %cmp = fcmp oeq double %3, 0.000000e+00
  %4 = tail call double @llvm.fabs.f64(double %1)
  %mul = fmul double %3, 2.000000e+00
  %div3 = fdiv double %4, %mul
  %cond = select i1 %cmp, double 0.000000e+00, double %div3
  %cmp4 = fcmp olt double %0, 0.000000e+00
  %cond8 = select i1 %cmp4, double %cond, double %3
  %cond13 = select i1 %cmp4, double %3, double %cond
  %5 = tail call double @llvm.copysign.f64(double %cond13, double %1)
  %.fca.0.insert = insertvalue { double, double } poison, double %cond8, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %5, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #10

; Function Attrs: convergent noinline nounwind optsize
define dso_local { double, double } @csin(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #4 {
entry:
  %0 = load double, ptr %z, align 8, !tbaa !15
  %call = tail call double @sin(double noundef %0) #17
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %1 = load double, ptr %z.imagp, align 8, !tbaa !15
  %call1 = tail call double @cosh(double noundef %1) #17
  %mul = fmul double %call, %call1
  %call3 = tail call double @cos(double noundef %0) #17
  %call5 = tail call double @sinh(double noundef %1) #17
  %mul6 = fmul double %call3, %call5
  %.fca.0.insert = insertvalue { double, double } poison, double %mul, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %mul6, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent optsize
declare dso_local double @cosh(double noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local double @sinh(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local { double, double } @ccos(ptr nocapture noundef readonly byval({ double, double }) align 8 %z) local_unnamed_addr #4 {
entry:
  %0 = load double, ptr %z, align 8, !tbaa !15
  %call = tail call double @cos(double noundef %0) #17
  %z.imagp = getelementptr inbounds i8, ptr %z, i64 8
  %1 = load double, ptr %z.imagp, align 8, !tbaa !15
  %call1 = tail call double @cosh(double noundef %1) #17
  %mul = fmul double %call, %call1
  %call3 = tail call double @sin(double noundef %0) #17
  %fneg = fneg double %call3
  %call5 = tail call double @sinh(double noundef %1) #17
  %mul6 = fmul double %call5, %fneg
  %.fca.0.insert = insertvalue { double, double } poison, double %mul, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %mul6, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @__ocml_cabs_f32(float noundef %x, float noundef %y) local_unnamed_addr #4 {
entry:
  %call = tail call float @hypotf(float noundef %x, float noundef %y) #17
  ret float %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @__ocml_cabs_f64(double noundef %x, double noundef %y) local_unnamed_addr #4 {
entry:
  %call = tail call double @hypot(double noundef %x, double noundef %y) #17
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local noundef i32 @_FortranAAllocatableAllocate(ptr nocapture noundef %d) local_unnamed_addr #4 {
entry:
  %0 = load ptr, ptr %d, align 8, !tbaa !9
  %tobool.not = icmp eq ptr %0, null
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  tail call void @__wavesan_abort(ptr noundef nonnull @.str5) #18
  unreachable

if.end:                                           ; preds = %entry
  tail call fastcc void @refuse_managed_components(ptr noundef nonnull %d) #19
  tail call fastcc void @allocate(ptr noundef nonnull %d) #19
  ret i32 0
}

; Function Attrs: convergent noinline nounwind optsize
define internal fastcc void @refuse_managed_components(ptr nocapture noundef readonly %d) unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %d, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !3
  %cmp.not = icmp eq i8 %0, 42
  br i1 %cmp.not, label %if.end, label %return

if.end:                                           ; preds = %entry
  %extra = getelementptr inbounds i8, ptr %d, i64 23
  %1 = load i8, ptr %extra, align 1, !tbaa !3
  %2 = and i8 %1, 1
  %tobool.not = icmp eq i8 %2, 0
  br i1 %tobool.not, label %cond.end, label %cond.true

cond.true:                                        ; preds = %if.end
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  %3 = load i8, ptr %rank, align 4, !tbaa !3
  %idxprom = zext i8 %3 to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  %4 = load ptr, ptr %arrayidx, align 8, !tbaa !9
  br label %cond.end

cond.end:                                         ; preds = %if.end, %cond.true
  %cond = phi ptr [ %4, %cond.true ], [ null, %if.end ]
  %tobool4.not = icmp eq ptr %cond, null
  br i1 %tobool4.not, label %return, label %land.lhs.true

land.lhs.true:                                    ; preds = %cond.end
  %special_bindings = getelementptr inbounds i8, ptr %cond, i64 424
  %5 = load i32, ptr %special_bindings, align 4, !tbaa !20
  %tobool5.not = icmp eq i32 %5, 0
  br i1 %tobool5.not, label %lor.lhs.false, label %if.then6

lor.lhs.false:                                    ; preds = %land.lhs.true
  %needs_no_destruction = getelementptr inbounds i8, ptr %cond, i64 430
  %6 = load i8, ptr %needs_no_destruction, align 2, !tbaa !23, !range !24, !noundef !25
  %loadedv = trunc nuw i8 %6 to i1
  br i1 %loadedv, label %return, label %if.then6

if.then6:                                         ; preds = %lor.lhs.false, %land.lhs.true
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str10) #18
  unreachable

return:                                           ; preds = %cond.end, %lor.lhs.false, %entry
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define internal fastcc void @allocate(ptr nocapture noundef %d) unnamed_addr #4 {
entry:
  %element_size = getelementptr inbounds i8, ptr %d, i64 8
  %0 = load i64, ptr %element_size, align 8, !tbaa !26
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %1 = load i8, ptr %rank, align 4, !tbaa !3
  %conv = zext i8 %1 to i32
  %cmp14.not = icmp eq i8 %1, 0
  br i1 %cmp14.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %size.0.lcssa = phi i64 [ %0, %entry ], [ %mul, %for.body ]
  %call = tail call ptr @malloc(i64 noundef %size.0.lcssa) #17
  store ptr %call, ptr %d, align 8, !tbaa !9
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.016 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %size.015 = phi i64 [ %0, %for.body.lr.ph ], [ %mul, %for.body ]
  %idxprom = zext nneg i32 %i.016 to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  %stride = getelementptr inbounds i8, ptr %arrayidx, i64 16
  store i64 %size.015, ptr %stride, align 8, !tbaa !28
  %extent = getelementptr inbounds i8, ptr %arrayidx, i64 8
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %mul = mul nsw i64 %2, %size.015
  %inc = add nuw nsw i32 %i.016, 1
  %exitcond.not = icmp eq i32 %inc, %conv
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !32
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local noundef i32 @_FortranAAllocatableDeallocate(ptr nocapture noundef %d) local_unnamed_addr #4 {
entry:
  %0 = load ptr, ptr %d, align 8, !tbaa !9
  tail call void @free(ptr noundef %0) #17
  store ptr null, ptr %d, align 8, !tbaa !9
  ret i32 0
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define dso_local void @_FortranAAllocatableSetBounds(ptr nocapture noundef writeonly %d, i32 noundef %dimension, i64 noundef %lower, i64 noundef %upper) local_unnamed_addr #11 {
entry:
  %cmp = icmp slt i64 %upper, %lower
  %cond = select i1 %cmp, i64 1, i64 %lower
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  %idxprom = sext i32 %dimension to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  store i64 %cond, ptr %arrayidx, align 8, !tbaa !33
  %reass.sub = sub i64 %upper, %lower
  %add = add i64 %reass.sub, 1
  %cond6 = select i1 %cmp, i64 0, i64 %add
  %extent = getelementptr inbounds i8, ptr %arrayidx, i64 8
  store i64 %cond6, ptr %extent, align 8, !tbaa !31
  ret void
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define dso_local zeroext i1 @_FortranAIsContiguous(ptr nocapture noundef readonly %d) local_unnamed_addr #0 {
entry:
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %0 = load i8, ptr %rank, align 4, !tbaa !3
  %conv = zext i8 %0 to i32
  %cmp.not.not25.not = icmp eq i8 %0, 0
  br i1 %cmp.not.not25.not, label %cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %element_size = getelementptr inbounds i8, ptr %d, i64 8
  %1 = load i64, ptr %element_size, align 8, !tbaa !26
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %i.027 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  %size.026 = phi i64 [ %1, %for.body.lr.ph ], [ %mul, %for.inc ]
  %idxprom = zext nneg i32 %i.027 to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  %extent = getelementptr inbounds i8, ptr %arrayidx, i64 8
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %cmp2 = icmp sgt i64 %2, 1
  br i1 %cmp2, label %land.lhs.true, label %for.inc

land.lhs.true:                                    ; preds = %for.body
  %stride = getelementptr inbounds i8, ptr %arrayidx, i64 16
  %3 = load i64, ptr %stride, align 8, !tbaa !28
  %cmp7.not = icmp eq i64 %3, %size.026
  br i1 %cmp7.not, label %for.inc, label %if.then

if.then:                                          ; preds = %land.lhs.true
  %call = tail call fastcc i64 @count_of(ptr noundef nonnull %d) #16
  %cmp9 = icmp eq i64 %call, 0
  br label %cleanup

for.inc:                                          ; preds = %for.body, %land.lhs.true
  %inc = add nuw nsw i32 %i.027, 1
  %mul = mul nsw i64 %2, %size.026
  %exitcond.not = icmp eq i32 %inc, %conv
  br i1 %exitcond.not, label %cleanup, label %for.body, !llvm.loop !34

cleanup:                                          ; preds = %for.inc, %entry, %if.then
  %spec.select = phi i1 [ %cmp9, %if.then ], [ true, %entry ], [ true, %for.inc ]
  ret i1 %spec.select
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define internal fastcc i64 @count_of(ptr nocapture noundef readonly %d) unnamed_addr #0 {
entry:
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %0 = load i8, ptr %rank, align 4, !tbaa !3
  %conv = zext i8 %0 to i32
  %cmp6.not = icmp eq i8 %0, 0
  br i1 %cmp6.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %count.0.lcssa = phi i64 [ 1, %entry ], [ %mul, %for.body ]
  ret i64 %count.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.08 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %count.07 = phi i64 [ 1, %for.body.lr.ph ], [ %mul, %for.body ]
  %idxprom = zext nneg i32 %i.08 to i64
  %extent = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom, i32 1
  %1 = load i64, ptr %extent, align 8, !tbaa !31
  %mul = mul nsw i64 %1, %count.07
  %inc = add nuw nsw i32 %i.08, 1
  %exitcond.not = icmp eq i32 %inc, %conv
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !35
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @_FortranAAssign(ptr nocapture noundef %to, ptr nocapture noundef readonly %from) local_unnamed_addr #4 {
entry:
  tail call fastcc void @refuse_managed_components(ptr noundef %to) #19
  %attribute = getelementptr inbounds i8, ptr %to, i64 22
  %0 = load i8, ptr %attribute, align 2, !tbaa !3
  %cmp = icmp eq i8 %0, 2
  br i1 %cmp, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %1 = load ptr, ptr %to, align 8, !tbaa !9
  %tobool.not = icmp eq ptr %1, null
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %land.lhs.true
  %call = tail call fastcc zeroext i1 @differ_in_shape(ptr noundef nonnull %to, ptr noundef %from) #16
  br i1 %call, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %land.lhs.true
  %rank = getelementptr inbounds i8, ptr %from, i64 20
  %2 = load i8, ptr %rank, align 4, !tbaa !3
  %cmp5126.not = icmp eq i8 %2, 0
  br i1 %cmp5126.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %if.then
  %dimensions = getelementptr inbounds i8, ptr %to, i64 24
  %dimensions7 = getelementptr inbounds i8, ptr %from, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %if.then
  tail call fastcc void @allocate(ptr noundef nonnull %to) #19
  br label %if.end

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.0127 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %idxprom = zext nneg i32 %i.0127 to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  %arrayidx9 = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions7, i64 0, i64 %idxprom
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %arrayidx, ptr noundef nonnull align 8 dereferenceable(24) %arrayidx9, i64 24, i1 false), !tbaa.struct !36
  %inc = add nuw nsw i32 %i.0127, 1
  %3 = load i8, ptr %rank, align 4, !tbaa !3
  %conv4 = zext i8 %3 to i32
  %cmp5 = icmp ult i32 %inc, %conv4
  br i1 %cmp5, label %for.body, label %for.cond.cleanup, !llvm.loop !38

if.end:                                           ; preds = %for.cond.cleanup, %lor.lhs.false, %entry
  %replaced.0 = phi ptr [ %1, %for.cond.cleanup ], [ null, %lor.lhs.false ], [ null, %entry ]
  %call10 = tail call fastcc i64 @count_of(ptr noundef nonnull %to) #16
  %rank11 = getelementptr inbounds i8, ptr %from, i64 20
  %4 = load i8, ptr %rank11, align 4, !tbaa !3
  %cmp13.not = icmp eq i8 %4, 0
  br i1 %cmp13.not, label %if.end20, label %land.lhs.true15

land.lhs.true15:                                  ; preds = %if.end
  %call16 = tail call fastcc i64 @count_of(ptr noundef nonnull %from) #16
  %cmp17.not = icmp eq i64 %call10, %call16
  br i1 %cmp17.not, label %if.end20, label %if.then19

if.then19:                                        ; preds = %land.lhs.true15
  tail call void @__wavesan_abort(ptr noundef nonnull @.str6) #18
  unreachable

if.end20:                                         ; preds = %land.lhs.true15, %if.end
  %call21 = tail call fastcc zeroext i1 @assign_contiguous(ptr noundef nonnull %to, ptr noundef nonnull %from, i64 noundef %call10) #16
  br i1 %call21, label %if.then22, label %if.end23

if.then22:                                        ; preds = %if.end20
  tail call void @free(ptr noundef %replaced.0) #17
  br label %cleanup

if.end23:                                         ; preds = %if.end20
  %element_size = getelementptr inbounds i8, ptr %to, i64 8
  %5 = load i64, ptr %element_size, align 8, !tbaa !26
  %element_size24 = getelementptr inbounds i8, ptr %from, i64 8
  %6 = load i64, ptr %element_size24, align 8, !tbaa !26
  %. = tail call i64 @llvm.umin.i64(i64 %5, i64 %6)
  %cmp29 = icmp sgt i64 %call10, 1
  br i1 %cmp29, label %land.lhs.true31, label %cond.end37

land.lhs.true31:                                  ; preds = %if.end23
  %call32 = tail call fastcc zeroext i1 @may_overlap(ptr noundef nonnull %to, ptr noundef nonnull %from) #16
  br i1 %call32, label %cond.true34, label %cond.end37

cond.true34:                                      ; preds = %land.lhs.true31
  %mul = mul i64 %., %call10
  %call35 = tail call ptr @malloc(i64 noundef %mul) #17
  br label %cond.end37

cond.end37:                                       ; preds = %if.end23, %land.lhs.true31, %cond.true34
  %cond38 = phi ptr [ %call35, %cond.true34 ], [ null, %land.lhs.true31 ], [ null, %if.end23 ]
  %tobool41 = icmp ne ptr %cond38, null
  %cmp42128 = icmp sgt i64 %call10, 0
  %7 = select i1 %tobool41, i1 %cmp42128, i1 false
  br i1 %7, label %for.body45, label %for.cond52.preheader

for.cond52.preheader:                             ; preds = %for.body45, %cond.end37
  br i1 %cmp42128, label %for.body56, label %for.cond.cleanup55

for.body45:                                       ; preds = %cond.end37, %for.body45
  %i39.0129 = phi i64 [ %inc49, %for.body45 ], [ 0, %cond.end37 ]
  %mul46 = mul i64 %i39.0129, %.
  %add.ptr = getelementptr inbounds i8, ptr %cond38, i64 %mul46
  %call47 = tail call fastcc ptr @element(ptr noundef %from, i64 noundef %i39.0129) #16
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %add.ptr, ptr align 1 %call47, i64 %., i1 false)
  %inc49 = add nuw nsw i64 %i39.0129, 1
  %cmp42 = icmp slt i64 %inc49, %call10
  br i1 %cmp42, label %for.body45, label %for.cond52.preheader, !llvm.loop !39

for.cond.cleanup55:                               ; preds = %cond.end64, %for.cond52.preheader
  tail call void @free(ptr noundef %cond38) #17
  tail call void @free(ptr noundef %replaced.0) #17
  br label %cleanup

for.body56:                                       ; preds = %for.cond52.preheader, %cond.end64
  %i51.0131 = phi i64 [ %inc70, %cond.end64 ], [ 0, %for.cond52.preheader ]
  %call57 = tail call fastcc ptr @element(ptr noundef %to, i64 noundef %i51.0131) #16
  br i1 %tobool41, label %cond.true59, label %cond.false62

cond.true59:                                      ; preds = %for.body56
  %mul60 = mul i64 %i51.0131, %.
  %add.ptr61 = getelementptr inbounds i8, ptr %cond38, i64 %mul60
  br label %cond.end64

cond.false62:                                     ; preds = %for.body56
  %call63 = tail call fastcc ptr @element(ptr noundef %from, i64 noundef %i51.0131) #16
  br label %cond.end64

cond.end64:                                       ; preds = %cond.false62, %cond.true59
  %cond65 = phi ptr [ %add.ptr61, %cond.true59 ], [ %call63, %cond.false62 ]
  tail call void @llvm.memmove.p0.p0.i64(ptr align 1 %call57, ptr align 1 %cond65, i64 %., i1 false)
  %call66 = tail call fastcc ptr @element(ptr noundef %to, i64 noundef %i51.0131) #16
  %add.ptr67 = getelementptr inbounds i8, ptr %call66, i64 %.
  %8 = load i64, ptr %element_size, align 8, !tbaa !26
  %sub = sub i64 %8, %.
  tail call void @llvm.memset.p0.i64(ptr align 1 %add.ptr67, i8 32, i64 %sub, i1 false)
  %inc70 = add nuw nsw i64 %i51.0131, 1
  %exitcond.not = icmp eq i64 %inc70, %call10
  br i1 %exitcond.not, label %for.cond.cleanup55, label %for.body56, !llvm.loop !40

cleanup:                                          ; preds = %for.cond.cleanup55, %if.then22
  ret void
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define internal fastcc zeroext i1 @differ_in_shape(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) unnamed_addr #0 {
entry:
  %dimensions = getelementptr inbounds i8, ptr %a, i64 24
  %rank = getelementptr inbounds i8, ptr %b, i64 20
  %0 = load i8, ptr %rank, align 4, !tbaa !3
  %conv = zext i8 %0 to i32
  %cmp.not12.not = icmp eq i8 %0, 0
  br i1 %cmp.not12.not, label %cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %dimensions2 = getelementptr inbounds i8, ptr %b, i64 24
  %extent16 = getelementptr inbounds i8, ptr %a, i64 32
  %1 = load i64, ptr %extent16, align 8, !tbaa !31
  %extent517 = getelementptr inbounds i8, ptr %b, i64 32
  %2 = load i64, ptr %extent517, align 8, !tbaa !31
  %cmp6.not18 = icmp eq i64 %1, %2
  br i1 %cmp6.not18, label %for.cond, label %cleanup

for.cond:                                         ; preds = %for.body.lr.ph, %for.body
  %i.01319 = phi i32 [ %inc, %for.body ], [ 0, %for.body.lr.ph ]
  %inc = add nuw nsw i32 %i.01319, 1
  %exitcond.not = icmp eq i32 %inc, %conv
  br i1 %exitcond.not, label %cleanup.loopexit, label %for.body, !llvm.loop !41

for.body:                                         ; preds = %for.cond
  %idxprom = zext nneg i32 %inc to i64
  %extent = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom, i32 1
  %3 = load i64, ptr %extent, align 8, !tbaa !31
  %extent5 = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions2, i64 0, i64 %idxprom, i32 1
  %4 = load i64, ptr %extent5, align 8, !tbaa !31
  %cmp6.not = icmp eq i64 %3, %4
  br i1 %cmp6.not, label %for.cond, label %cleanup.loopexit, !llvm.loop !41

cleanup.loopexit:                                 ; preds = %for.cond, %for.body
  %cmp.not.le = icmp ult i32 %inc, %conv
  br label %cleanup

cleanup:                                          ; preds = %cleanup.loopexit, %for.body.lr.ph, %entry
  %cmp.not.lcssa = phi i1 [ false, %entry ], [ true, %for.body.lr.ph ], [ %cmp.not.le, %cleanup.loopexit ]
  ret i1 %cmp.not.lcssa
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(readwrite, inaccessiblemem: none)
define internal fastcc noundef zeroext i1 @assign_contiguous(ptr nocapture noundef readonly %to, ptr nocapture noundef readonly %from, i64 noundef %count) unnamed_addr #13 {
entry:
  %element_size = getelementptr inbounds i8, ptr %to, i64 8
  %0 = load i64, ptr %element_size, align 8, !tbaa !26
  %element_size1 = getelementptr inbounds i8, ptr %from, i64 8
  %1 = load i64, ptr %element_size1, align 8, !tbaa !26
  %cmp.not = icmp eq i64 %0, %1
  br i1 %cmp.not, label %lor.lhs.false, label %return

lor.lhs.false:                                    ; preds = %entry
  %call = tail call zeroext i1 @_FortranAIsContiguous(ptr noundef nonnull %to) #16
  br i1 %call, label %lor.lhs.false2, label %return

lor.lhs.false2:                                   ; preds = %lor.lhs.false
  %call3 = tail call zeroext i1 @_FortranAIsContiguous(ptr noundef nonnull %from) #16
  br i1 %call3, label %if.end, label %return

if.end:                                           ; preds = %lor.lhs.false2
  %mul = mul i64 %0, %count
  %rank = getelementptr inbounds i8, ptr %from, i64 20
  %2 = load i8, ptr %rank, align 4, !tbaa !3
  %cmp5 = icmp ne i8 %2, 0
  %cmp8 = icmp eq i64 %count, 0
  %or.cond = or i1 %cmp8, %cmp5
  %mul. = select i1 %or.cond, i64 %mul, i64 %0
  %3 = load ptr, ptr %to, align 8, !tbaa !9
  %4 = load ptr, ptr %from, align 8, !tbaa !9
  tail call void @llvm.memmove.p0.p0.i64(ptr align 1 %3, ptr align 1 %4, i64 %mul., i1 false)
  %cmp1244 = icmp ult i64 %mul., %mul
  br i1 %cmp1244, label %for.body, label %return

for.body:                                         ; preds = %if.end, %for.body
  %done.045 = phi i64 [ %mul23, %for.body ], [ %mul., %if.end ]
  %5 = load ptr, ptr %to, align 8, !tbaa !9
  %add.ptr = getelementptr inbounds i8, ptr %5, i64 %done.045
  %sub = sub i64 %mul, %done.045
  %cond22 = tail call i64 @llvm.umin.i64(i64 %done.045, i64 %sub)
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %add.ptr, ptr align 1 %5, i64 %cond22, i1 false)
  %mul23 = shl i64 %done.045, 1
  %cmp12 = icmp ult i64 %mul23, %mul
  br i1 %cmp12, label %for.body, label %return, !llvm.loop !42

return:                                           ; preds = %for.body, %if.end, %entry, %lor.lhs.false, %lor.lhs.false2
  %retval.0 = phi i1 [ false, %lor.lhs.false2 ], [ false, %lor.lhs.false ], [ false, %entry ], [ true, %if.end ], [ true, %for.body ]
  ret i1 %retval.0
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(readwrite, inaccessiblemem: none)
define internal fastcc zeroext i1 @may_overlap(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) unnamed_addr #13 {
entry:
  %a_low = alloca ptr, align 8
  %a_high = alloca ptr, align 8
  %b_low = alloca ptr, align 8
  %b_high = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %a_low) #20
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %a_high) #20
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %b_low) #20
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %b_high) #20
  call fastcc void @bounds_of(ptr noundef %a, ptr noundef nonnull %a_low, ptr noundef nonnull %a_high) #16
  call fastcc void @bounds_of(ptr noundef %b, ptr noundef nonnull %b_low, ptr noundef nonnull %b_high) #16
  %0 = load ptr, ptr %a_low, align 8, !tbaa !9
  %1 = load ptr, ptr %b_high, align 8, !tbaa !9
  %cmp = icmp ule ptr %0, %1
  %2 = load ptr, ptr %b_low, align 8
  %3 = load ptr, ptr %a_high, align 8
  %cmp1 = icmp ule ptr %2, %3
  %4 = select i1 %cmp, i1 %cmp1, i1 false
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %b_high) #20
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %b_low) #20
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %a_high) #20
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %a_low) #20
  ret i1 %4
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define internal fastcc ptr @element(ptr nocapture noundef readonly %d, i64 noundef %index) unnamed_addr #0 {
entry:
  %0 = load ptr, ptr %d, align 8, !tbaa !9
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %1 = load i8, ptr %rank, align 4, !tbaa !3
  %conv = zext i8 %1 to i32
  %cmp19.not = icmp eq i8 %1, 0
  br i1 %cmp19.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %at.0.lcssa = phi ptr [ %0, %entry ], [ %add.ptr, %for.body ]
  ret ptr %at.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.022 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %at.021 = phi ptr [ %0, %for.body.lr.ph ], [ %add.ptr, %for.body ]
  %index.addr.020 = phi i64 [ %index, %for.body.lr.ph ], [ %div, %for.body ]
  %idxprom = zext nneg i32 %i.022 to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  %extent = getelementptr inbounds i8, ptr %arrayidx, i64 8
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %index.addr.020.frozen = freeze i64 %index.addr.020
  %.frozen = freeze i64 %2
  %div = sdiv i64 %index.addr.020.frozen, %.frozen
  %3 = mul i64 %div, %.frozen
  %rem.decomposed = sub i64 %index.addr.020.frozen, %3
  %stride = getelementptr inbounds i8, ptr %arrayidx, i64 16
  %4 = load i64, ptr %stride, align 8, !tbaa !28
  %mul = mul nsw i64 %4, %rem.decomposed
  %add.ptr = getelementptr inbounds i8, ptr %at.021, i64 %mul
  %inc = add nuw nsw i32 %i.022, 1
  %exitcond.not = icmp eq i32 %inc, %conv
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !43
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr nocapture writeonly, ptr nocapture readonly, i64, i1 immarg) #3

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @_FortranAAssignTemporary(ptr nocapture noundef %to, ptr nocapture noundef readonly %from) local_unnamed_addr #4 {
entry:
  tail call void @_FortranAAssign(ptr noundef %to, ptr noundef %from) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @_FortranACopyInAssign(ptr nocapture noundef %temporary, ptr nocapture noundef readonly %variable) local_unnamed_addr #4 {
entry:
  %rank = getelementptr inbounds i8, ptr %variable, i64 20
  %0 = load i8, ptr %rank, align 4, !tbaa !3
  %conv = zext i8 %0 to i64
  %mul = mul nuw nsw i64 %conv, 24
  %add = add nuw nsw i64 %mul, 24
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(1) %temporary, ptr noundef nonnull align 8 dereferenceable(1) %variable, i64 %add, i1 false)
  store ptr null, ptr %temporary, align 8, !tbaa !9
  %attribute = getelementptr inbounds i8, ptr %temporary, i64 22
  store i8 2, ptr %attribute, align 2, !tbaa !3
  tail call void @_FortranAAssign(ptr noundef nonnull %temporary, ptr noundef %variable) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local void @_FortranACopyOutAssign(ptr noundef %variable, ptr nocapture noundef readonly %temporary) local_unnamed_addr #4 {
entry:
  %tobool.not = icmp eq ptr %variable, null
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  tail call void @_FortranAAssign(ptr noundef nonnull %variable, ptr noundef %temporary) #19
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %0 = load ptr, ptr %temporary, align 8, !tbaa !9
  tail call void @free(ptr noundef %0) #17
  ret void
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define dso_local i64 @_FortranASize(ptr nocapture noundef readonly %d) local_unnamed_addr #0 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %d) #16
  ret i64 %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local i32 @_FortranASumInteger4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp10 = icmp sgt i64 %call, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i32 [ 0, %entry ], [ %result.1, %for.inc ]
  ret i32 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.012 = phi i32 [ 0, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.011 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.011) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.011) #16
  %0 = load i32, ptr %call3, align 4, !tbaa !11
  %add = add nsw i32 %0, %result.012
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i32 [ %add, %if.then ], [ %result.012, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.011, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !44
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define internal fastcc i64 @integer_at(ptr nocapture noundef readonly %d, i64 noundef %index) unnamed_addr #14 {
entry:
  %call = tail call fastcc ptr @element(ptr noundef %d, i64 noundef %index) #16
  %element_size = getelementptr inbounds i8, ptr %d, i64 8
  %0 = load i64, ptr %element_size, align 8, !tbaa !26
  switch i64 %0, label %cond.false10 [
    i64 1, label %cond.true
    i64 2, label %cond.true3
    i64 4, label %cond.true8
  ]

cond.true:                                        ; preds = %entry
  %1 = load i8, ptr %call, align 1, !tbaa !3
  %conv = sext i8 %1 to i64
  br label %cond.end13

cond.true3:                                       ; preds = %entry
  %2 = load i16, ptr %call, align 2, !tbaa !45
  %conv4 = sext i16 %2 to i64
  br label %cond.end13

cond.true8:                                       ; preds = %entry
  %3 = load i32, ptr %call, align 4, !tbaa !11
  %conv9 = sext i32 %3 to i64
  br label %cond.end13

cond.false10:                                     ; preds = %entry
  %4 = load i64, ptr %call, align 8, !tbaa !37
  br label %cond.end13

cond.end13:                                       ; preds = %cond.true3, %cond.false10, %cond.true8, %cond.true
  %cond14 = phi i64 [ %conv, %cond.true ], [ %conv4, %cond.true3 ], [ %conv9, %cond.true8 ], [ %4, %cond.false10 ]
  ret i64 %cond14
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local i32 @_FortranAProductInteger4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp10 = icmp sgt i64 %call, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i32 [ 1, %entry ], [ %result.1, %for.inc ]
  ret i32 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.012 = phi i32 [ 1, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.011 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.011) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.011) #16
  %0 = load i32, ptr %call3, align 4, !tbaa !11
  %mul = mul nsw i32 %0, %result.012
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i32 [ %mul, %if.then ], [ %result.012, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.011, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !47
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local i32 @_FortranAMaxvalInteger4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp13 = icmp sgt i64 %call, 0
  br i1 %cmp13, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i32 [ -2147483648, %entry ], [ %result.1, %for.inc ]
  ret i32 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.015 = phi i32 [ -2147483648, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.014 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.014) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.014) #16
  %0 = load i32, ptr %call3, align 4, !tbaa !11
  %cond = tail call i32 @llvm.smax.i32(i32 %0, i32 %result.015)
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i32 [ %cond, %if.then ], [ %result.015, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.014, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !48
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local i32 @_FortranAMinvalInteger4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp13 = icmp sgt i64 %call, 0
  br i1 %cmp13, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i32 [ 2147483647, %entry ], [ %result.1, %for.inc ]
  ret i32 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.015 = phi i32 [ 2147483647, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.014 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.014) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.014) #16
  %0 = load i32, ptr %call3, align 4, !tbaa !11
  %cond = tail call i32 @llvm.smin.i32(i32 %0, i32 %result.015)
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i32 [ %cond, %if.then ], [ %result.015, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.014, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !49
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local i32 @_FortranADotProductInteger4(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %a, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !3
  %type1 = getelementptr inbounds i8, ptr %b, i64 21
  %1 = load i8, ptr %type1, align 1, !tbaa !3
  %cmp.not = icmp eq i8 %0, %1
  br i1 %cmp.not, label %for.cond.preheader, label %if.then

for.cond.preheader:                               ; preds = %entry
  %extent = getelementptr inbounds i8, ptr %a, i64 32
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %cmp414 = icmp sgt i64 %2, 0
  br i1 %cmp414, label %for.body, label %for.cond.cleanup

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str7) #18
  unreachable

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  %sum.0.lcssa = phi i32 [ 0, %for.cond.preheader ], [ %add, %for.body ]
  ret i32 %sum.0.lcssa

for.body:                                         ; preds = %for.cond.preheader, %for.body
  %i.016 = phi i64 [ %inc, %for.body ], [ 0, %for.cond.preheader ]
  %sum.015 = phi i32 [ %add, %for.body ], [ 0, %for.cond.preheader ]
  %call = tail call fastcc ptr @element(ptr noundef nonnull %a, i64 noundef %i.016) #16
  %3 = load i32, ptr %call, align 4, !tbaa !11
  %call6 = tail call fastcc ptr @element(ptr noundef %b, i64 noundef %i.016) #16
  %4 = load i32, ptr %call6, align 4, !tbaa !11
  %mul = mul nsw i32 %4, %3
  %add = add nsw i32 %mul, %sum.015
  %inc = add nuw nsw i64 %i.016, 1
  %exitcond.not = icmp eq i64 %inc, %2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !50
}

; Function Attrs: convergent noreturn optsize
declare dso_local void @__wavesan_unsupported(ptr noundef) local_unnamed_addr #8

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local i64 @_FortranASumInteger8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp10 = icmp sgt i64 %call, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i64 [ 0, %entry ], [ %result.1, %for.inc ]
  ret i64 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.012 = phi i64 [ 0, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.011 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.011) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.011) #16
  %0 = load i64, ptr %call3, align 8, !tbaa !37
  %add = add nsw i64 %0, %result.012
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i64 [ %add, %if.then ], [ %result.012, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.011, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !51
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local i64 @_FortranAProductInteger8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp10 = icmp sgt i64 %call, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i64 [ 1, %entry ], [ %result.1, %for.inc ]
  ret i64 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.012 = phi i64 [ 1, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.011 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.011) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.011) #16
  %0 = load i64, ptr %call3, align 8, !tbaa !37
  %mul = mul nsw i64 %0, %result.012
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i64 [ %mul, %if.then ], [ %result.012, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.011, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !52
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local i64 @_FortranAMaxvalInteger8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp13 = icmp sgt i64 %call, 0
  br i1 %cmp13, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i64 [ -9223372036854775808, %entry ], [ %result.1, %for.inc ]
  ret i64 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.015 = phi i64 [ -9223372036854775808, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.014 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.014) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.014) #16
  %0 = load i64, ptr %call3, align 8, !tbaa !37
  %cond = tail call i64 @llvm.smax.i64(i64 %0, i64 %result.015)
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i64 [ %cond, %if.then ], [ %result.015, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.014, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !53
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local i64 @_FortranAMinvalInteger8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp13 = icmp sgt i64 %call, 0
  br i1 %cmp13, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i64 [ 9223372036854775807, %entry ], [ %result.1, %for.inc ]
  ret i64 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.015 = phi i64 [ 9223372036854775807, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.014 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.014) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.014) #16
  %0 = load i64, ptr %call3, align 8, !tbaa !37
  %cond = tail call i64 @llvm.smin.i64(i64 %0, i64 %result.015)
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i64 [ %cond, %if.then ], [ %result.015, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.014, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !54
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local i64 @_FortranADotProductInteger8(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %a, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !3
  %type1 = getelementptr inbounds i8, ptr %b, i64 21
  %1 = load i8, ptr %type1, align 1, !tbaa !3
  %cmp.not = icmp eq i8 %0, %1
  br i1 %cmp.not, label %for.cond.preheader, label %if.then

for.cond.preheader:                               ; preds = %entry
  %extent = getelementptr inbounds i8, ptr %a, i64 32
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %cmp414 = icmp sgt i64 %2, 0
  br i1 %cmp414, label %for.body, label %for.cond.cleanup

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str7) #18
  unreachable

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  %sum.0.lcssa = phi i64 [ 0, %for.cond.preheader ], [ %add, %for.body ]
  ret i64 %sum.0.lcssa

for.body:                                         ; preds = %for.cond.preheader, %for.body
  %i.016 = phi i64 [ %inc, %for.body ], [ 0, %for.cond.preheader ]
  %sum.015 = phi i64 [ %add, %for.body ], [ 0, %for.cond.preheader ]
  %call = tail call fastcc ptr @element(ptr noundef nonnull %a, i64 noundef %i.016) #16
  %3 = load i64, ptr %call, align 8, !tbaa !37
  %call6 = tail call fastcc ptr @element(ptr noundef %b, i64 noundef %i.016) #16
  %4 = load i64, ptr %call6, align 8, !tbaa !37
  %mul = mul nsw i64 %4, %3
  %add = add nsw i64 %mul, %sum.015
  %inc = add nuw nsw i64 %i.016, 1
  %exitcond.not = icmp eq i64 %inc, %2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !55
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local float @_FortranASumReal4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp10 = icmp sgt i64 %call, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %result.1, %for.inc ]
  ret float %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.012 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.011 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.011) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.011) #16
  %0 = load float, ptr %call3, align 4, !tbaa !13
  %add = fadd float %result.012, %0
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi float [ %add, %if.then ], [ %result.012, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.011, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !56
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local float @_FortranAProductReal4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp10 = icmp sgt i64 %call, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi float [ 1.000000e+00, %entry ], [ %result.1, %for.inc ]
  ret float %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.012 = phi float [ 1.000000e+00, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.011 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.011) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.011) #16
  %0 = load float, ptr %call3, align 4, !tbaa !13
  %mul = fmul float %result.012, %0
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi float [ %mul, %if.then ], [ %result.012, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.011, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !57
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local float @_FortranAMaxvalReal4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp13 = icmp sgt i64 %call, 0
  br i1 %cmp13, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi float [ 0xC7EFFFFFE0000000, %entry ], [ %result.1, %for.inc ]
  ret float %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.015 = phi float [ 0xC7EFFFFFE0000000, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.014 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.014) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.014) #16
  %0 = load float, ptr %call3, align 4, !tbaa !13
  %cmp4 = fcmp ogt float %0, %result.015
  %cond = select i1 %cmp4, float %0, float %result.015
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi float [ %cond, %if.then ], [ %result.015, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.014, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !58
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local float @_FortranAMinvalReal4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp13 = icmp sgt i64 %call, 0
  br i1 %cmp13, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi float [ 0x47EFFFFFE0000000, %entry ], [ %result.1, %for.inc ]
  ret float %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.015 = phi float [ 0x47EFFFFFE0000000, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.014 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.014) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.014) #16
  %0 = load float, ptr %call3, align 4, !tbaa !13
  %cmp4 = fcmp olt float %0, %result.015
  %cond = select i1 %cmp4, float %0, float %result.015
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi float [ %cond, %if.then ], [ %result.015, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.014, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !59
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local float @_FortranADotProductReal4(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %a, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !3
  %type1 = getelementptr inbounds i8, ptr %b, i64 21
  %1 = load i8, ptr %type1, align 1, !tbaa !3
  %cmp.not = icmp eq i8 %0, %1
  br i1 %cmp.not, label %for.cond.preheader, label %if.then

for.cond.preheader:                               ; preds = %entry
  %extent = getelementptr inbounds i8, ptr %a, i64 32
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %cmp414 = icmp sgt i64 %2, 0
  br i1 %cmp414, label %for.body, label %for.cond.cleanup

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str7) #18
  unreachable

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  %sum.0.lcssa = phi float [ 0.000000e+00, %for.cond.preheader ], [ %5, %for.body ]
  ret float %sum.0.lcssa

for.body:                                         ; preds = %for.cond.preheader, %for.body
  %i.016 = phi i64 [ %inc, %for.body ], [ 0, %for.cond.preheader ]
  %sum.015 = phi float [ %5, %for.body ], [ 0.000000e+00, %for.cond.preheader ]
  %call = tail call fastcc ptr @element(ptr noundef nonnull %a, i64 noundef %i.016) #16
  %3 = load float, ptr %call, align 4, !tbaa !13
  %call6 = tail call fastcc ptr @element(ptr noundef %b, i64 noundef %i.016) #16
  %4 = load float, ptr %call6, align 4, !tbaa !13
  %5 = tail call float @llvm.fmuladd.f32(float %3, float %4, float %sum.015)
  %inc = add nuw nsw i64 %i.016, 1
  %exitcond.not = icmp eq i64 %inc, %2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !60
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local double @_FortranASumReal8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp10 = icmp sgt i64 %call, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %result.1, %for.inc ]
  ret double %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.012 = phi double [ 0.000000e+00, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.011 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.011) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.011) #16
  %0 = load double, ptr %call3, align 8, !tbaa !15
  %add = fadd double %result.012, %0
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi double [ %add, %if.then ], [ %result.012, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.011, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !61
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local double @_FortranAProductReal8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp10 = icmp sgt i64 %call, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi double [ 1.000000e+00, %entry ], [ %result.1, %for.inc ]
  ret double %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.012 = phi double [ 1.000000e+00, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.011 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.011) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.011) #16
  %0 = load double, ptr %call3, align 8, !tbaa !15
  %mul = fmul double %result.012, %0
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi double [ %mul, %if.then ], [ %result.012, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.011, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !62
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local double @_FortranAMaxvalReal8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp13 = icmp sgt i64 %call, 0
  br i1 %cmp13, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi double [ 0xFFEFFFFFFFFFFFFF, %entry ], [ %result.1, %for.inc ]
  ret double %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.015 = phi double [ 0xFFEFFFFFFFFFFFFF, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.014 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.014) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.014) #16
  %0 = load double, ptr %call3, align 8, !tbaa !15
  %cmp4 = fcmp ogt double %0, %result.015
  %cond = select i1 %cmp4, double %0, double %result.015
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi double [ %cond, %if.then ], [ %result.015, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.014, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !63
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local double @_FortranAMinvalReal8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #16
  %cmp13 = icmp sgt i64 %call, 0
  br i1 %cmp13, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi double [ 0x7FEFFFFFFFFFFFFF, %entry ], [ %result.1, %for.inc ]
  ret double %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.015 = phi double [ 0x7FEFFFFFFFFFFFFF, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.014 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.014) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.014) #16
  %0 = load double, ptr %call3, align 8, !tbaa !15
  %cmp4 = fcmp olt double %0, %result.015
  %cond = select i1 %cmp4, double %0, double %result.015
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi double [ %cond, %if.then ], [ %result.015, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.014, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !64
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local double @_FortranADotProductReal8(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %a, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !3
  %type1 = getelementptr inbounds i8, ptr %b, i64 21
  %1 = load i8, ptr %type1, align 1, !tbaa !3
  %cmp.not = icmp eq i8 %0, %1
  br i1 %cmp.not, label %for.cond.preheader, label %if.then

for.cond.preheader:                               ; preds = %entry
  %extent = getelementptr inbounds i8, ptr %a, i64 32
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %cmp414 = icmp sgt i64 %2, 0
  br i1 %cmp414, label %for.body, label %for.cond.cleanup

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str7) #18
  unreachable

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  %sum.0.lcssa = phi double [ 0.000000e+00, %for.cond.preheader ], [ %5, %for.body ]
  ret double %sum.0.lcssa

for.body:                                         ; preds = %for.cond.preheader, %for.body
  %i.016 = phi i64 [ %inc, %for.body ], [ 0, %for.cond.preheader ]
  %sum.015 = phi double [ %5, %for.body ], [ 0.000000e+00, %for.cond.preheader ]
  %call = tail call fastcc ptr @element(ptr noundef nonnull %a, i64 noundef %i.016) #16
  %3 = load double, ptr %call, align 8, !tbaa !15
  %call6 = tail call fastcc ptr @element(ptr noundef %b, i64 noundef %i.016) #16
  %4 = load double, ptr %call6, align 8, !tbaa !15
  %5 = tail call double @llvm.fmuladd.f64(double %3, double %4, double %sum.015)
  %inc = add nuw nsw i64 %i.016, 1
  %exitcond.not = icmp eq i64 %inc, %2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !65
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local i64 @_FortranACount(ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %mask) #16
  %cmp9 = icmp sgt i64 %call, 0
  br i1 %cmp9, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %selected.0.lcssa = phi i64 [ 0, %entry ], [ %selected.1, %for.inc ]
  ret i64 %selected.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %selected.011 = phi i64 [ 0, %for.body.lr.ph ], [ %selected.1, %for.inc ]
  %i.010 = phi i64 [ 0, %for.body.lr.ph ], [ %inc3, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.010) #16
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %inc = add nsw i64 %selected.011, 1
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %selected.1 = phi i64 [ %inc, %if.then ], [ %selected.011, %lor.lhs.false ]
  %inc3 = add nuw nsw i64 %i.010, 1
  %exitcond.not = icmp eq i64 %inc3, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !66
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local zeroext i1 @_FortranAAny(ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call i64 @_FortranACount(ptr noundef %mask) #16
  %cmp = icmp sgt i64 %call, 0
  ret i1 %cmp
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local zeroext i1 @_FortranAAll(ptr noundef readonly %mask) local_unnamed_addr #14 {
entry:
  %call = tail call i64 @_FortranACount(ptr noundef %mask) #16
  %call1 = tail call fastcc i64 @count_of(ptr noundef %mask) #16
  %cmp = icmp eq i64 %call, %call1
  ret i1 %cmp
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef float @_FortranAModReal4(float noundef %x, float noundef %y) local_unnamed_addr #9 {
entry:
  %fmod = frem float %x, %y
  ret float %fmod
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef float @_FortranAModuloReal4(float noundef %x, float noundef %y) local_unnamed_addr #9 {
entry:
  %fmod = frem float %x, %y
  %cmp = fcmp une float %fmod, 0.000000e+00
  %cmp1 = fcmp olt float %fmod, 0.000000e+00
  %0 = fcmp uge float %y, 0.000000e+00
  %cmp4.not = xor i1 %0, %cmp1
  %add = fadd float %fmod, %y
  %spec.select = select i1 %cmp4.not, float %fmod, float %add
  %cond = select i1 %cmp, float %spec.select, float %fmod
  ret float %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef double @_FortranAModReal8(double noundef %x, double noundef %y) local_unnamed_addr #9 {
entry:
  %fmod = frem double %x, %y
  ret double %fmod
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef double @_FortranAModuloReal8(double noundef %x, double noundef %y) local_unnamed_addr #9 {
entry:
  %fmod = frem double %x, %y
  %cmp = fcmp une double %fmod, 0.000000e+00
  %cmp1 = fcmp olt double %fmod, 0.000000e+00
  %0 = fcmp uge double %y, 0.000000e+00
  %cmp4.not = xor i1 %0, %cmp1
  %add = fadd double %fmod, %y
  %spec.select = select i1 %cmp4.not, double %fmod, double %add
  %cond = select i1 %cmp, double %spec.select, double %fmod
  ret double %cond
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define dso_local i32 @_FortranACharacterCompareScalar1(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, i64 noundef %a_size, i64 noundef %b_size) local_unnamed_addr #0 {
entry:
  %0 = or i64 %a_size, %b_size
  %.not31 = icmp eq i64 %0, 0
  br i1 %.not31, label %cleanup14, label %for.body.preheader

for.body.preheader:                               ; preds = %entry
  %cmp130 = icmp eq i64 %b_size, 0
  %cmp29 = icmp eq i64 %a_size, 0
  br label %for.body

for.cond:                                         ; preds = %cond.end9
  %inc = add nuw i64 %i.032, 1
  %cmp = icmp uge i64 %inc, %a_size
  %cmp1 = icmp uge i64 %inc, %b_size
  %.not = and i1 %cmp, %cmp1
  br i1 %.not, label %cleanup14, label %for.body, !llvm.loop !67

for.body:                                         ; preds = %for.body.preheader, %for.cond
  %cmp134 = phi i1 [ %cmp1, %for.cond ], [ %cmp130, %for.body.preheader ]
  %cmp33 = phi i1 [ %cmp, %for.cond ], [ %cmp29, %for.body.preheader ]
  %i.032 = phi i64 [ %inc, %for.cond ], [ 0, %for.body.preheader ]
  br i1 %cmp33, label %cond.end, label %cond.true

cond.true:                                        ; preds = %for.body
  %arrayidx = getelementptr inbounds i8, ptr %a, i64 %i.032
  %1 = load i8, ptr %arrayidx, align 1, !tbaa !3
  %conv = zext i8 %1 to i32
  br label %cond.end

cond.end:                                         ; preds = %for.body, %cond.true
  %cond = phi i32 [ %conv, %cond.true ], [ 32, %for.body ]
  br i1 %cmp134, label %cond.end9, label %cond.true5

cond.true5:                                       ; preds = %cond.end
  %arrayidx6 = getelementptr inbounds i8, ptr %b, i64 %i.032
  %2 = load i8, ptr %arrayidx6, align 1, !tbaa !3
  %conv7 = zext i8 %2 to i32
  br label %cond.end9

cond.end9:                                        ; preds = %cond.end, %cond.true5
  %cond10 = phi i32 [ %conv7, %cond.true5 ], [ 32, %cond.end ]
  %tobool.not = icmp eq i32 %cond, %cond10
  br i1 %tobool.not, label %for.cond, label %cleanup14.split.loop.exit27

cleanup14.split.loop.exit27:                      ; preds = %cond.end9
  %cmp11.le = icmp ult i32 %cond, %cond10
  %cond13.le = select i1 %cmp11.le, i32 -1, i32 1
  br label %cleanup14

cleanup14:                                        ; preds = %for.cond, %entry, %cleanup14.split.loop.exit27
  %spec.select = phi i32 [ %cond13.le, %cleanup14.split.loop.exit27 ], [ 0, %entry ], [ 0, %for.cond ]
  ret i32 %spec.select
}

; Function Attrs: convergent noinline noreturn nounwind optsize
define dso_local void @_FortranAStopStatement() local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef nonnull @.str8) #18
  unreachable
}

; Function Attrs: convergent noinline noreturn nounwind optsize
define dso_local void @_FortranAStopStatementText() local_unnamed_addr #7 {
entry:
  tail call void @_FortranAStopStatement() #19
  unreachable
}

; Function Attrs: convergent noinline noreturn nounwind optsize
define dso_local void @_FortranAReportFatalUserError(ptr noundef %message) local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef %message) #18
  unreachable
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local noundef zeroext i1 @_FortranAioOutputDescriptor(ptr noundef %record, ptr nocapture noundef readonly %d) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %d) #16
  %cmp80 = icmp sgt i64 %call, 0
  br i1 %cmp80, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %type = getelementptr inbounds i8, ptr %d, i64 21
  %element_size = getelementptr inbounds i8, ptr %d, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret i1 true

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %i.081 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  %0 = load i8, ptr %type, align 1, !tbaa !3
  %1 = add i8 %0, -7
  %or.cond = icmp ult i8 %1, 4
  br i1 %or.cond, label %if.then, label %if.else

if.then:                                          ; preds = %for.body
  %call7 = tail call fastcc i64 @integer_at(ptr noundef nonnull %d, i64 noundef %i.081) #16
  %call8 = tail call zeroext i1 @_FortranAioOutputInteger64(ptr noundef %record, i64 noundef %call7) #17
  br label %for.inc

if.else:                                          ; preds = %for.body
  switch i8 %0, label %if.else49 [
    i8 39, label %if.then22
    i8 15, label %if.then22
    i8 14, label %if.then22
    i8 13, label %if.then22
    i8 27, label %if.then30
    i8 28, label %if.then38
    i8 40, label %if.then46
  ]

if.then22:                                        ; preds = %if.else, %if.else, %if.else, %if.else
  %call23 = tail call fastcc i64 @integer_at(ptr noundef nonnull %d, i64 noundef %i.081) #16
  %tobool = icmp ne i64 %call23, 0
  %call24 = tail call zeroext i1 @_FortranAioOutputLogical(ptr noundef %record, i1 noundef zeroext %tobool) #17
  br label %for.inc

if.then30:                                        ; preds = %if.else
  %call31 = tail call fastcc ptr @element(ptr noundef nonnull %d, i64 noundef %i.081) #16
  %2 = load float, ptr %call31, align 4, !tbaa !13
  %call32 = tail call zeroext i1 @_FortranAioOutputReal32(ptr noundef %record, float noundef %2) #17
  br label %for.inc

if.then38:                                        ; preds = %if.else
  %call39 = tail call fastcc ptr @element(ptr noundef nonnull %d, i64 noundef %i.081) #16
  %3 = load double, ptr %call39, align 8, !tbaa !15
  %call40 = tail call zeroext i1 @_FortranAioOutputReal64(ptr noundef %record, double noundef %3) #17
  br label %for.inc

if.then46:                                        ; preds = %if.else
  %call47 = tail call fastcc ptr @element(ptr noundef nonnull %d, i64 noundef %i.081) #16
  %4 = load i64, ptr %element_size, align 8, !tbaa !26
  %call48 = tail call zeroext i1 @_FortranAioOutputAscii(ptr noundef %record, ptr noundef %call47, i64 noundef %4) #17
  br label %for.inc

if.else49:                                        ; preds = %if.else
  tail call void @__wavesan_unsupported(ptr noundef nonnull @.str9) #18
  unreachable

for.inc:                                          ; preds = %if.then, %if.then30, %if.then46, %if.then38, %if.then22
  %inc = add nuw nsw i64 %i.081, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !68
}

; Function Attrs: convergent optsize
declare dso_local zeroext i1 @_FortranAioOutputInteger64(ptr noundef, i64 noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local zeroext i1 @_FortranAioOutputLogical(ptr noundef, i1 noundef zeroext) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local zeroext i1 @_FortranAioOutputReal32(ptr noundef, float noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local zeroext i1 @_FortranAioOutputReal64(ptr noundef, double noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare dso_local zeroext i1 @_FortranAioOutputAscii(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define dso_local ptr @omp_aligned_alloc(i64 noundef %alignment, i64 noundef %size, i64 noundef %allocator) local_unnamed_addr #4 {
entry:
  %call = tail call ptr @malloc(i64 noundef %size) #17
  ret ptr %call
}

; Function Attrs: convergent noinline nounwind optsize
define dso_local ptr @omp_calloc(i64 noundef %count, i64 noundef %size, i64 noundef %allocator) local_unnamed_addr #4 {
entry:
  %call = tail call ptr @calloc(i64 noundef %count, i64 noundef %size) #19
  ret ptr %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define dso_local ptr @__llvm_omp_indirect_call_lookup(ptr noundef readnone %address) local_unnamed_addr #14 {
entry:
  %0 = load ptr, ptr @__wavesan_indirect_calls, align 8, !tbaa !69
  %1 = load i64, ptr getelementptr inbounds (i8, ptr @__wavesan_indirect_calls, i64 8), align 8, !tbaa !71
  br label %for.cond

for.cond:                                         ; preds = %cleanup, %entry
  %low.0 = phi i64 [ 0, %entry ], [ %low.2, %cleanup ]
  %high.0 = phi i64 [ %1, %entry ], [ %high.2, %cleanup ]
  %retval.0 = phi ptr [ undef, %entry ], [ %retval.1, %cleanup ]
  %cmp.not = icmp ult i64 %low.0, %high.0
  br i1 %cmp.not, label %for.body, label %cleanup9

for.body:                                         ; preds = %for.cond
  %add = add i64 %high.0, %low.0
  %div25 = lshr i64 %add, 1
  %arrayidx = getelementptr inbounds %struct.address_pair, ptr %0, i64 %div25
  %2 = load ptr, ptr %arrayidx, align 8, !tbaa !72
  %cmp1.not = icmp eq ptr %2, %address
  br i1 %cmp1.not, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %device = getelementptr inbounds i8, ptr %arrayidx, i64 8
  %3 = load ptr, ptr %device, align 8, !tbaa !74
  br label %cleanup

if.end:                                           ; preds = %for.body
  %cmp5 = icmp ult ptr %2, %address
  %add7 = add nuw i64 %div25, 1
  %low.1 = select i1 %cmp5, i64 %add7, i64 %low.0
  %high.1 = select i1 %cmp5, i64 %high.0, i64 %div25
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  %low.2 = phi i64 [ %low.0, %if.then ], [ %low.1, %if.end ]
  %high.2 = phi i64 [ %high.0, %if.then ], [ %high.1, %if.end ]
  %retval.1 = phi ptr [ %3, %if.then ], [ %retval.0, %if.end ]
  br i1 %cmp1.not, label %cleanup9, label %for.cond, !llvm.loop !75

cleanup9:                                         ; preds = %for.cond, %cleanup
  %spec.select = phi ptr [ %retval.1, %cleanup ], [ %address, %for.cond ]
  ret ptr %spec.select
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef ptr @llvm_omp_target_dynamic_shared_alloc() local_unnamed_addr #9 {
entry:
  ret ptr addrspacecast (ptr addrspace(3) @dynamic_lds to ptr)
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define dso_local noundef ptr @llvm_omp_get_dynamic_shared() local_unnamed_addr #9 {
entry:
  ret ptr addrspacecast (ptr addrspace(3) @dynamic_lds to ptr)
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maxnum.f64(double, double) #10

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fma.f64(double, double, double) #10

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(readwrite, inaccessiblemem: none)
define internal fastcc void @bounds_of(ptr nocapture noundef readonly %d, ptr nocapture noundef %low, ptr nocapture noundef %high) unnamed_addr #13 {
entry:
  %0 = load ptr, ptr %d, align 8, !tbaa !9
  store ptr %0, ptr %low, align 8, !tbaa !9
  %element_size = getelementptr inbounds i8, ptr %d, i64 8
  %1 = load i64, ptr %element_size, align 8, !tbaa !26
  %add.ptr = getelementptr inbounds i8, ptr %0, i64 %1
  %add.ptr2 = getelementptr inbounds i8, ptr %add.ptr, i64 -1
  store ptr %add.ptr2, ptr %high, align 8, !tbaa !9
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %2 = load i8, ptr %rank, align 4, !tbaa !3
  %cmp22.not = icmp eq i8 %2, 0
  br i1 %cmp22.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.023 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %idxprom = zext nneg i32 %i.023 to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  %extent = getelementptr inbounds i8, ptr %arrayidx, i64 8
  %3 = load i64, ptr %extent, align 8, !tbaa !31
  %sub = add nsw i64 %3, -1
  %stride = getelementptr inbounds i8, ptr %arrayidx, i64 16
  %4 = load i64, ptr %stride, align 8, !tbaa !28
  %mul = mul nsw i64 %sub, %4
  %cmp7 = icmp slt i64 %mul, 0
  %cond = select i1 %cmp7, ptr %low, ptr %high
  %5 = load ptr, ptr %cond, align 8, !tbaa !9
  %add.ptr9 = getelementptr inbounds i8, ptr %5, i64 %mul
  store ptr %add.ptr9, ptr %cond, align 8, !tbaa !9
  %inc = add nuw nsw i32 %i.023, 1
  %6 = load i8, ptr %rank, align 4, !tbaa !3
  %conv = zext i8 %6 to i32
  %cmp = icmp ult i32 %inc, %conv
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !76
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.abs.i64(i64, i1 immarg) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #15

attributes #0 = { nofree noinline norecurse nosync nounwind optsize memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline norecurse nosync nounwind optsize memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { convergent noinline nounwind optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #5 = { convergent optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { convergent noinline noreturn nounwind optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #8 = { convergent noreturn optsize "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #9 = { mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #10 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #12 = { mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #13 = { nofree noinline norecurse nosync nounwind optsize memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #14 = { nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx78,+sm_70" }
attributes #15 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #16 = { nobuiltin optsize "no-builtins" }
attributes #17 = { convergent nobuiltin nounwind optsize "no-builtins" }
attributes #18 = { convergent nobuiltin noreturn nounwind optsize "no-builtins" }
attributes #19 = { convergent nobuiltin optsize "no-builtins" }
attributes #20 = { nounwind }
attributes #21 = { nobuiltin nounwind optsize "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!3 = !{!4, !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
!9 = !{!10, !10, i64 0}
!10 = !{!"any pointer", !4, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !4, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !4, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"double", !4, i64 0}
!17 = distinct !{!17, !7}
!18 = distinct !{!18, !7}
!19 = !{!"branch_weights", i32 1, i32 1048575}
!20 = !{!21, !12, i64 424}
!21 = !{!"derived_type", !4, i64 0, !12, i64 424, !22, i64 428, !22, i64 429, !22, i64 430}
!22 = !{!"_Bool", !4, i64 0}
!23 = !{!21, !22, i64 430}
!24 = !{i8 0, i8 2}
!25 = !{}
!26 = !{!27, !27, i64 0}
!27 = !{!"long", !4, i64 0}
!28 = !{!29, !30, i64 16}
!29 = !{!"dimension", !30, i64 0, !30, i64 8, !30, i64 16}
!30 = !{!"long long", !4, i64 0}
!31 = !{!29, !30, i64 8}
!32 = distinct !{!32, !7}
!33 = !{!29, !30, i64 0}
!34 = distinct !{!34, !7}
!35 = distinct !{!35, !7}
!36 = !{i64 0, i64 8, !37, i64 8, i64 8, !37, i64 16, i64 8, !37}
!37 = !{!30, !30, i64 0}
!38 = distinct !{!38, !7}
!39 = distinct !{!39, !7}
!40 = distinct !{!40, !7}
!41 = distinct !{!41, !7}
!42 = distinct !{!42, !7}
!43 = distinct !{!43, !7}
!44 = distinct !{!44, !7}
!45 = !{!46, !46, i64 0}
!46 = !{!"short", !4, i64 0}
!47 = distinct !{!47, !7}
!48 = distinct !{!48, !7}
!49 = distinct !{!49, !7}
!50 = distinct !{!50, !7}
!51 = distinct !{!51, !7}
!52 = distinct !{!52, !7}
!53 = distinct !{!53, !7}
!54 = distinct !{!54, !7}
!55 = distinct !{!55, !7}
!56 = distinct !{!56, !7}
!57 = distinct !{!57, !7}
!58 = distinct !{!58, !7}
!59 = distinct !{!59, !7}
!60 = distinct !{!60, !7}
!61 = distinct !{!61, !7}
!62 = distinct !{!62, !7}
!63 = distinct !{!63, !7}
!64 = distinct !{!64, !7}
!65 = distinct !{!65, !7}
!66 = distinct !{!66, !7}
!67 = distinct !{!67, !7}
!68 = distinct !{!68, !7}
!69 = !{!70, !10, i64 0}
!70 = !{!"", !10, i64 0, !27, i64 8}
!71 = !{!70, !27, i64 8}
!72 = !{!73, !10, i64 0}
!73 = !{!"address_pair", !10, i64 0, !10, i64 8}
!74 = !{!73, !10, i64 8}
!75 = distinct !{!75, !7}
!76 = distinct !{!76, !7}
; hash of sources: h1:99EotFb+lMWZZOu5IdqZ3vFLYjFHaGdRvBgL9UWHNqo=
