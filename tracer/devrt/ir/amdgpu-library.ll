; ModuleID = 'tracer/devrt/lib/library.c'
source_filename = "tracer/devrt/lib/library.c"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.anon = type { ptr, i64 }
%struct.dimension = type { i64, i64, i64 }
%struct.address_pair = type { ptr, ptr }

@.str = private unnamed_addr addrspace(4) constant [4 x i8] c"%s\0A\00", align 1
@.str.1 = private unnamed_addr addrspace(4) constant [3 x i8] c"%c\00", align 1
@.str.2 = private unnamed_addr addrspace(4) constant [25 x i8] c"The kernel called abort.\00", align 1
@.str.3 = private unnamed_addr addrspace(4) constant [24 x i8] c"The kernel called exit.\00", align 1
@.str.4 = private unnamed_addr addrspace(4) constant [43 x i8] c"The kernel called a pure virtual function.\00", align 1
@.str.5 = private unnamed_addr addrspace(4) constant [59 x i8] c"The kernel allocates a variable that is allocated already.\00", align 1
@.str.6 = private unnamed_addr addrspace(4) constant [54 x i8] c"The two sides of a Fortran assignment differ in size.\00", align 1
@.str.7 = private unnamed_addr addrspace(4) constant [47 x i8] c"the Fortran runtime's dot_product of two kinds\00", align 1
@.str.8 = private unnamed_addr addrspace(4) constant [38 x i8] c"The kernel executed a stop statement.\00", align 1
@.str.9 = private unnamed_addr addrspace(4) constant [45 x i8] c"printing an array of this type on the device\00", align 1
@__wavesan_indirect_calls = hidden local_unnamed_addr addrspace(1) global %struct.anon zeroinitializer, align 8
@dynamic_lds = external hidden addrspace(3) global [0 x i8], align 1
@.str.10 = private unnamed_addr addrspace(4) constant [82 x i8] c"The kernel waits at a global wave sync barrier, which needs a cooperative launch.\00", align 1
@.str.11 = private unnamed_addr addrspace(4) constant [56 x i8] c"a global wave sync barrier with a resource other than 0\00", align 1
@.str.12 = private unnamed_addr addrspace(4) constant [97 x i8] c"the Fortran runtime's handling of a derived type with allocatable components or special bindings\00", align 1
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define hidden i64 @strlen(ptr nocapture noundef readonly %text) local_unnamed_addr #0 {
entry:
  br label %while.cond

while.cond:                                       ; preds = %while.cond, %entry
  %length.0 = phi i64 [ 0, %entry ], [ %inc, %while.cond ]
  %arrayidx = getelementptr inbounds i8, ptr %text, i64 %length.0
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !4
  %tobool.not = icmp eq i8 %0, 0
  %inc = add i64 %length.0, 1
  br i1 %tobool.not, label %while.end, label %while.cond, !llvm.loop !7

while.end:                                        ; preds = %while.cond
  ret i64 %length.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(i64 immarg, ptr addrspace(5) nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(i64 immarg, ptr addrspace(5) nocapture) #1

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define hidden i32 @memcmp(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, i64 noundef %size) local_unnamed_addr #0 {
entry:
  %call = tail call fastcc i32 @compare(ptr noundef %a, ptr noundef %b, i64 noundef %size, i1 noundef zeroext false) #18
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
  br i1 %exitcond.not, label %cleanup, label %for.body, !llvm.loop !9

for.body:                                         ; preds = %entry, %for.cond
  %i.023 = phi i64 [ %inc, %for.cond ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds i8, ptr %a, i64 %i.023
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !4
  %arrayidx1 = getelementptr inbounds i8, ptr %b, i64 %i.023
  %1 = load i8, ptr %arrayidx1, align 1, !tbaa !4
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
define hidden i32 @bcmp(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, i64 noundef %size) local_unnamed_addr #0 {
entry:
  %call = tail call fastcc i32 @compare(ptr noundef %a, ptr noundef %b, i64 noundef %size, i1 noundef zeroext false) #18
  ret i32 %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define hidden i32 @strncmp(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, i64 noundef %most) local_unnamed_addr #0 {
entry:
  %call = tail call fastcc i32 @compare(ptr noundef %a, ptr noundef %b, i64 noundef %most, i1 noundef zeroext true) #18
  ret i32 %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define hidden i32 @strcmp(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #0 {
entry:
  %call = tail call i32 @strncmp(ptr noundef %a, ptr noundef %b, i64 noundef -1) #18
  ret i32 %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: readwrite)
define hidden noundef ptr @strcpy(ptr noundef returned writeonly %to, ptr nocapture noundef readonly %from) local_unnamed_addr #2 {
entry:
  %call = tail call i64 @strlen(ptr noundef %from) #18
  %add = add i64 %call, 1
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %to, ptr align 1 %from, i64 %add, i1 false)
  ret ptr %to
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: convergent noinline nounwind optsize
define hidden i32 @puts(ptr noundef %text) local_unnamed_addr #4 {
entry:
  %text.addr = alloca ptr, align 8, addrspace(5)
  %text.addr.ascast = addrspacecast ptr addrspace(5) %text.addr to ptr
  store ptr %text, ptr addrspace(5) %text.addr, align 8, !tbaa !10
  %call = call i32 @vprintf(ptr noundef addrspacecast (ptr addrspace(4) @.str to ptr), ptr noundef nonnull %text.addr.ascast) #19
  ret i32 %call
}

; Function Attrs: convergent optsize
declare hidden i32 @vprintf(ptr noundef, ptr noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden i32 @putchar(i32 noundef %c) local_unnamed_addr #4 {
entry:
  %c.addr = alloca i32, align 4, addrspace(5)
  %c.addr.ascast = addrspacecast ptr addrspace(5) %c.addr to ptr
  store i32 %c, ptr addrspace(5) %c.addr, align 4, !tbaa !12
  %call = call i32 @vprintf(ptr noundef addrspacecast (ptr addrspace(4) @.str.1 to ptr), ptr noundef nonnull %c.addr.ascast) #19
  %0 = load i32, ptr addrspace(5) %c.addr, align 4, !tbaa !12
  ret i32 %0
}

; Function Attrs: convergent noinline nounwind optsize
define hidden ptr @calloc(i64 noundef %count, i64 noundef %size) local_unnamed_addr #4 {
entry:
  %mul = mul i64 %size, %count
  %call = tail call ptr @malloc(i64 noundef %mul) #19
  tail call void @llvm.memset.p0.i64(ptr align 1 %call, i8 0, i64 %mul, i1 false)
  ret ptr %call
}

; Function Attrs: convergent optsize
declare hidden ptr @malloc(i64 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #6

; Function Attrs: convergent noinline noreturn nounwind optsize
define hidden void @abort() local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.2 to ptr)) #20
  unreachable
}

; Function Attrs: convergent noreturn optsize
declare hidden void @__wavesan_abort(ptr noundef) local_unnamed_addr #8

; Function Attrs: convergent noinline noreturn nounwind optsize
define hidden void @exit(i32 noundef %status) local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.3 to ptr)) #20
  unreachable
}

; Function Attrs: convergent noinline nounwind optsize
define hidden ptr @_Znwm(i64 noundef %size) local_unnamed_addr #4 {
entry:
  %call = tail call ptr @malloc(i64 noundef %size) #19
  ret ptr %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden ptr @_Znam(i64 noundef %size) local_unnamed_addr #4 {
entry:
  %call = tail call ptr @malloc(i64 noundef %size) #19
  ret ptr %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @_ZdlPv(ptr noundef %memory) local_unnamed_addr #4 {
entry:
  tail call void @free(ptr noundef %memory) #19
  ret void
}

; Function Attrs: convergent optsize
declare hidden void @free(ptr noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden void @_ZdaPv(ptr noundef %memory) local_unnamed_addr #4 {
entry:
  tail call void @free(ptr noundef %memory) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @_ZdlPvm(ptr noundef %memory, i64 noundef %size) local_unnamed_addr #4 {
entry:
  tail call void @free(ptr noundef %memory) #19
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @_ZdaPvm(ptr noundef %memory, i64 noundef %size) local_unnamed_addr #4 {
entry:
  tail call void @free(ptr noundef %memory) #19
  ret void
}

; Function Attrs: convergent noinline noreturn nounwind optsize
define hidden void @__cxa_pure_virtual() local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.4 to ptr)) #20
  unreachable
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i32 @abs(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.abs.i32(i32 %x, i1 true)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i32 @__nv_abs(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i32 @abs(i32 noundef %x) #18
  ret i32 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__nv_min(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.smin.i32(i32 %x, i32 %y)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__nv_max(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.smax.i32(i32 %x, i32 %y)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__nv_umin(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.umin.i32(i32 %x, i32 %y)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__nv_umax(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i32 @llvm.umax.i32(i32 %x, i32 %y)
  ret i32 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @llabs(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.abs.i64(i64 %x, i1 true)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @__nv_llabs(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llabs(i64 noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i64 @__nv_llmin(i64 noundef %x, i64 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.smin.i64(i64 %x, i64 %y)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i64 @__nv_llmax(i64 noundef %x, i64 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.smax.i64(i64 %x, i64 %y)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i64 @__nv_ullmin(i64 noundef %x, i64 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.umin.i64(i64 %x, i64 %y)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i64 @__nv_ullmax(i64 noundef %x, i64 noundef %y) local_unnamed_addr #9 {
entry:
  %cond = tail call i64 @llvm.umax.i64(i64 %x, i64 %y)
  ret i64 %cond
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @labs(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llabs(i64 noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 33) i32 @__nv_clz(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %x, i1 false)
  ret i32 %0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 65) i32 @__nv_clzll(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %x, i1 false)
  %cast = trunc nuw nsw i64 %0 to i32
  ret i32 %cast
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 33) i32 @__nv_ffs(i32 noundef %x) local_unnamed_addr #9 {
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
define hidden range(i32 0, 65) i32 @__nv_ffsll(i64 noundef %x) local_unnamed_addr #9 {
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
define hidden range(i32 0, 33) i32 @__nv_popc(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %x)
  ret i32 %0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 65) i32 @__nv_popcll(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %x)
  %cast = trunc nuw nsw i64 %0 to i32
  ret i32 %cast
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i32 @__nv_brev(i32 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call i32 @llvm.bitreverse.i32(i32 %x)
  ret i32 %0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bitreverse.i32(i32) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef i64 @__nv_brevll(i64 noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call i64 @llvm.bitreverse.i64(i64 %x)
  ret i64 %0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bitreverse.i64(i64) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, -1) i32 @__nv_umulhi(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %conv = zext i32 %x to i64
  %conv1 = zext i32 %y to i64
  %mul = mul nuw i64 %conv1, %conv
  %shr = lshr i64 %mul, 32
  %conv2 = trunc nuw i64 %shr to i32
  ret i32 %conv2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 -1073741824, 1073741825) i32 @__nv_mulhi(i32 noundef %x, i32 noundef %y) local_unnamed_addr #9 {
entry:
  %conv = sext i32 %x to i64
  %conv1 = sext i32 %y to i64
  %mul = mul nsw i64 %conv1, %conv
  %shr = lshr i64 %mul, 32
  %conv2 = trunc nuw i64 %shr to i32
  ret i32 %conv2
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @sincosf(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call float @sinf(float noundef %x) #19
  store float %call, ptr %sine, align 4, !tbaa !14
  %call1 = tail call float @cosf(float noundef %x) #19
  store float %call1, ptr %cosine, align 4, !tbaa !14
  ret void
}

; Function Attrs: convergent optsize
declare hidden float @sinf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden float @cosf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden void @sincospif(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call float @sinpif(float noundef %x) #19
  store float %call, ptr %sine, align 4, !tbaa !14
  %call1 = tail call float @cospif(float noundef %x) #19
  store float %call1, ptr %cosine, align 4, !tbaa !14
  ret void
}

; Function Attrs: convergent optsize
declare hidden float @sinpif(float noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden float @cospif(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden void @__nv_sincosf(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincosf(float noundef %x, ptr noundef %sine, ptr noundef %cosine) #21
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @__nv_fast_sincosf(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincosf(float noundef %x, ptr noundef %sine, ptr noundef %cosine) #21
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @__nv_sincospif(float noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincospif(float noundef %x, ptr noundef %sine, ptr noundef %cosine) #21
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__ocml_sincos_f32(float noundef %x, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call float @cosf(float noundef %x) #19
  store float %call, ptr %cosine, align 4, !tbaa !14
  %call1 = tail call float @sinf(float noundef %x) #19
  ret float %call1
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__ocml_sincospi_f32(float noundef %x, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call float @cospif(float noundef %x) #19
  store float %call, ptr %cosine, align 4, !tbaa !14
  %call1 = tail call float @sinpif(float noundef %x) #19
  ret float %call1
}

; Function Attrs: convergent noinline nounwind optsize
define hidden i32 @ilogbf(float noundef %x) local_unnamed_addr #4 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp oeq float %0, 0x7FF0000000000000
  br i1 %1, label %cond.end4, label %cond.false

cond.false:                                       ; preds = %entry
  %or.cond = fcmp ueq float %x, 0.000000e+00
  br i1 %or.cond, label %cond.end4, label %cond.false3

cond.false3:                                      ; preds = %cond.false
  %call = tail call float @logbf(float noundef %x) #19
  %2 = fptosi float %call to i32
  br label %cond.end4

cond.end4:                                        ; preds = %cond.false3, %cond.false, %entry
  %cond5 = phi i32 [ poison, %entry ], [ %2, %cond.false3 ], [ -2147483648, %cond.false ]
  ret i32 %cond5
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #10

; Function Attrs: convergent optsize
declare hidden float @logbf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden float @frexpf(float noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %or.cond = tail call i1 @llvm.is.fpclass.f32(float %x, i32 615)
  br i1 %or.cond, label %cond.end, label %cond.false

cond.false:                                       ; preds = %entry
  %call = tail call i32 @ilogbf(float noundef %x) #21
  %add = add nsw i32 %call, 1
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %add, %cond.false ], [ 0, %entry ]
  store i32 %cond, ptr %exponent, align 4, !tbaa !12
  %sub = sub nsw i32 0, %cond
  %call1 = tail call float @ldexpf(float noundef %x, i32 noundef %sub) #19
  ret float %call1
}

; Function Attrs: convergent optsize
declare hidden float @ldexpf(float noundef, i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define hidden noundef float @modff(float noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %0 = tail call float @llvm.trunc.f32(float %x)
  store float %0, ptr %whole, align 4, !tbaa !14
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
define hidden float @remquof(float noundef %x, float noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call float @remainderf(float noundef %x, float noundef %y) #19
  %mul = fmul float %y, 8.000000e+00
  %fmod = frem float %x, %mul
  %div = fdiv float %fmod, %y
  %div1 = fdiv float %call, %y
  %sub = fsub float %div, %div1
  %0 = tail call float @llvm.rint.f32(float %sub)
  %conv = fptosi float %0 to i32
  store i32 %conv, ptr %quotient, align 4, !tbaa !12
  ret float %call
}

; Function Attrs: convergent optsize
declare hidden float @remainderf(float noundef, float noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.rint.f32(float) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @lroundf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.round.f32(float %x)
  %conv = fptosi float %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.round.f32(float) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @llroundf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.round.f32(float %x)
  %conv = fptosi float %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @lrintf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.rint.f32(float %x)
  %conv = fptosi float %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @llrintf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.rint.f32(float %x)
  %conv = fptosi float %0 to i64
  ret i64 %conv
}

; Function Attrs: convergent noinline nounwind optsize
define hidden i32 @__nv_ilogbf(float noundef %x) local_unnamed_addr #4 {
entry:
  %call = tail call i32 @ilogbf(float noundef %x) #21
  ret i32 %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden i32 @__ocml_ilogb_f32(float noundef %x) local_unnamed_addr #4 {
entry:
  %call = tail call i32 @ilogbf(float noundef %x) #21
  ret i32 %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__nv_frexpf(float noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %call = tail call float @frexpf(float noundef %x, ptr noundef %exponent) #21
  ret float %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__ocml_frexp_f32(float noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %call = tail call float @frexpf(float noundef %x, ptr noundef %exponent) #21
  ret float %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define hidden noundef float @__nv_modff(float noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %call = tail call float @modff(float noundef %x, ptr noundef %whole) #18
  ret float %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define hidden noundef float @__ocml_modf_f32(float noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %call = tail call float @modff(float noundef %x, ptr noundef %whole) #18
  ret float %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__nv_remquof(float noundef %x, float noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call float @remquof(float noundef %x, float noundef %y, ptr noundef %quotient) #21
  ret float %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__ocml_remquo_f32(float noundef %x, float noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call float @remquof(float noundef %x, float noundef %y, ptr noundef %quotient) #21
  ret float %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @__nv_llroundf(float noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llroundf(float noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @__ocml_llround_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llroundf(float noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @__nv_llrintf(float noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llrintf(float noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @__ocml_llrint_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llrintf(float noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__nv_isnanf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = fcmp uno float %x, 0.000000e+00
  %1 = zext i1 %0 to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__nv_isinff(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp oeq float %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef range(i32 0, 2) i32 @__nv_signbitf(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = bitcast float %x to i32
  %.lobit = lshr i32 %0, 31
  ret i32 %.lobit
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__ocml_isnan_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = fcmp uno float %x, 0.000000e+00
  %1 = zext i1 %0 to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__ocml_isinf_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp oeq float %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__ocml_isfinite_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp one float %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef range(i32 0, 2) i32 @__ocml_signbit_f32(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = bitcast float %x to i32
  %.lobit = lshr i32 %0, 31
  ret i32 %.lobit
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @norm3df(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext false) #21
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define internal fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext %is_reciprocal) unnamed_addr #4 {
entry:
  %0 = insertelement <4 x double> poison, double %x, i64 0
  %1 = insertelement <4 x double> %0, double %y, i64 1
  %2 = insertelement <4 x double> %1, double %z, i64 2
  %3 = insertelement <4 x double> %2, double %w, i64 3
  %4 = tail call double @llvm.fabs.f64(double %x)
  %5 = tail call double @llvm.maxnum.f64(double %4, double 0.000000e+00)
  %6 = tail call double @llvm.fabs.f64(double %y)
  %7 = tail call double @llvm.maxnum.f64(double %5, double %6)
  %8 = tail call double @llvm.fabs.f64(double %z)
  %9 = tail call double @llvm.maxnum.f64(double %7, double %8)
  %10 = tail call double @llvm.fabs.f64(double %w)
  %11 = tail call double @llvm.maxnum.f64(double %9, double %10)
  %cmp3 = fcmp oeq double %11, 0.000000e+00
  %12 = fcmp oeq double %11, 0x7FF0000000000000
  %or.cond = or i1 %cmp3, %12
  br i1 %or.cond, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %add = fadd double %x, %y
  %add5 = fadd double %add, %z
  %add6 = fadd double %add5, %w
  %13 = tail call double @llvm.fabs.f64(double %add6)
  %cond = select i1 %cmp3, double %13, double %11
  %div = fdiv double 1.000000e+00, %cond
  %cond10 = select i1 %is_reciprocal, double %div, double %cond
  br label %cleanup50

if.end:                                           ; preds = %entry
  %call = tail call double @logb(double noundef %11) #19
  %conv = fptosi double %call to i32
  %sub = sub nsw i32 0, %conv
  br label %for.body17

for.cond.cleanup16:                               ; preds = %for.body17
  %14 = tail call double @llvm.sqrt.f64(double %add21)
  %fneg32 = fneg double %14
  %15 = tail call double @llvm.fma.f64(double %fneg32, double %14, double %add21)
  %add33 = fadd double %add28, %15
  %mul34 = fmul double %14, 2.000000e+00
  %div35 = fdiv double %add33, %mul34
  br i1 %is_reciprocal, label %if.then38, label %if.end44

for.body17:                                       ; preds = %if.end, %for.body17
  %sum.098 = phi double [ 0.000000e+00, %if.end ], [ %add21, %for.body17 ]
  %error.097 = phi double [ 0.000000e+00, %if.end ], [ %add28, %for.body17 ]
  %i12.096 = phi i32 [ 0, %if.end ], [ %inc30, %for.body17 ]
  %idxprom18 = zext nneg i32 %i12.096 to i64
  %16 = extractelement <4 x double> %3, i64 %idxprom18
  %call20 = tail call double @ldexp(double noundef %16, i32 noundef %sub) #19
  %mul = fmul double %call20, %call20
  %add21 = fadd double %sum.098, %mul
  %sub22 = fsub double %add21, %sum.098
  %fneg = fneg double %mul
  %17 = tail call double @llvm.fma.f64(double %call20, double %call20, double %fneg)
  %18 = fsub double %sub22, %add21
  %sub24 = fadd double %sum.098, %18
  %sub25 = fsub double %mul, %sub22
  %add26 = fadd double %sub25, %sub24
  %add27 = fadd double %17, %add26
  %add28 = fadd double %error.097, %add27
  %inc30 = add nuw nsw i32 %i12.096, 1
  %exitcond.not = icmp eq i32 %inc30, 4
  br i1 %exitcond.not, label %for.cond.cleanup16, label %for.body17, !llvm.loop !16

if.then38:                                        ; preds = %for.cond.cleanup16
  %div36 = fdiv double 1.000000e+00, %14
  %fneg39 = fneg double %div36
  %19 = tail call double @llvm.fma.f64(double %fneg39, double %14, double 1.000000e+00)
  %neg = fneg double %div35
  %20 = tail call double @llvm.fmuladd.f64(double %neg, double %div36, double %19)
  %21 = tail call double @llvm.fmuladd.f64(double %div36, double %20, double %div36)
  %call43 = tail call double @ldexp(double noundef %21, i32 noundef %sub) #19
  br label %cleanup50

if.end44:                                         ; preds = %for.cond.cleanup16
  %add45 = fadd double %14, %div35
  %call46 = tail call double @ldexp(double noundef %add45, i32 noundef %conv) #19
  br label %cleanup50

cleanup50:                                        ; preds = %if.then38, %if.end44, %if.then
  %retval.1 = phi double [ %cond10, %if.then ], [ %call43, %if.then38 ], [ %call46, %if.end44 ]
  ret double %retval.1
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__nv_norm3df(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext false) #21
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__ocml_len3_f32(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext false) #21
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @rnorm3df(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext true) #21
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__nv_rnorm3df(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext true) #21
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__ocml_rlen3_f32(float noundef %x, float noundef %y, float noundef %z) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef 0.000000e+00, i1 noundef zeroext true) #21
  %conv3 = fptrunc double %call to float
  ret float %conv3
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @norm4df(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext false) #21
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__nv_norm4df(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext false) #21
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__ocml_len4_f32(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext false) #21
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @rnorm4df(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext true) #21
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__nv_rnorm4df(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext true) #21
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__ocml_rlen4_f32(float noundef %x, float noundef %y, float noundef %z, float noundef %w) local_unnamed_addr #4 {
entry:
  %conv = fpext float %x to double
  %conv1 = fpext float %y to double
  %conv2 = fpext float %z to double
  %conv3 = fpext float %w to double
  %call = tail call fastcc double @compute_length(double noundef %conv, double noundef %conv1, double noundef %conv2, double noundef %conv3, i1 noundef zeroext true) #21
  %conv4 = fptrunc double %call to float
  ret float %conv4
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @sincos(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call double @sin(double noundef %x) #19
  store double %call, ptr %sine, align 8, !tbaa !17
  %call1 = tail call double @cos(double noundef %x) #19
  store double %call1, ptr %cosine, align 8, !tbaa !17
  ret void
}

; Function Attrs: convergent optsize
declare hidden double @sin(double noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden double @cos(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden void @sincospi(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call double @sinpi(double noundef %x) #19
  store double %call, ptr %sine, align 8, !tbaa !17
  %call1 = tail call double @cospi(double noundef %x) #19
  store double %call1, ptr %cosine, align 8, !tbaa !17
  ret void
}

; Function Attrs: convergent optsize
declare hidden double @sinpi(double noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden double @cospi(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden void @__nv_sincos(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincos(double noundef %x, ptr noundef %sine, ptr noundef %cosine) #21
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @__nv_fast_sincos(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincos(double noundef %x, ptr noundef %sine, ptr noundef %cosine) #21
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @__nv_sincospi(double noundef %x, ptr nocapture noundef writeonly %sine, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  tail call void @sincospi(double noundef %x, ptr noundef %sine, ptr noundef %cosine) #21
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__ocml_sincos_f64(double noundef %x, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call double @cos(double noundef %x) #19
  store double %call, ptr %cosine, align 8, !tbaa !17
  %call1 = tail call double @sin(double noundef %x) #19
  ret double %call1
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__ocml_sincospi_f64(double noundef %x, ptr nocapture noundef writeonly %cosine) local_unnamed_addr #4 {
entry:
  %call = tail call double @cospi(double noundef %x) #19
  store double %call, ptr %cosine, align 8, !tbaa !17
  %call1 = tail call double @sinpi(double noundef %x) #19
  ret double %call1
}

; Function Attrs: convergent noinline nounwind optsize
define hidden i32 @ilogb(double noundef %x) local_unnamed_addr #4 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp oeq double %0, 0x7FF0000000000000
  br i1 %1, label %cond.end4, label %cond.false

cond.false:                                       ; preds = %entry
  %or.cond = fcmp ueq double %x, 0.000000e+00
  br i1 %or.cond, label %cond.end4, label %cond.false3

cond.false3:                                      ; preds = %cond.false
  %call = tail call double @logb(double noundef %x) #19
  %2 = fptosi double %call to i32
  br label %cond.end4

cond.end4:                                        ; preds = %cond.false3, %cond.false, %entry
  %cond5 = phi i32 [ 2147483647, %entry ], [ %2, %cond.false3 ], [ -2147483648, %cond.false ]
  ret i32 %cond5
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #10

; Function Attrs: convergent optsize
declare hidden double @logb(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden double @frexp(double noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %or.cond = tail call i1 @llvm.is.fpclass.f64(double %x, i32 615)
  br i1 %or.cond, label %cond.end, label %cond.false

cond.false:                                       ; preds = %entry
  %call = tail call i32 @ilogb(double noundef %x) #21
  %add = add nsw i32 %call, 1
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %add, %cond.false ], [ 0, %entry ]
  store i32 %cond, ptr %exponent, align 4, !tbaa !12
  %sub = sub nsw i32 0, %cond
  %call1 = tail call double @ldexp(double noundef %x, i32 noundef %sub) #19
  ret double %call1
}

; Function Attrs: convergent optsize
declare hidden double @ldexp(double noundef, i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define hidden noundef double @modf(double noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %0 = tail call double @llvm.trunc.f64(double %x)
  store double %0, ptr %whole, align 8, !tbaa !17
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
define hidden double @remquo(double noundef %x, double noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call double @remainder(double noundef %x, double noundef %y) #19
  %mul = fmul double %y, 8.000000e+00
  %fmod = frem double %x, %mul
  %div = fdiv double %fmod, %y
  %div1 = fdiv double %call, %y
  %sub = fsub double %div, %div1
  %0 = tail call double @llvm.rint.f64(double %sub)
  %conv = fptosi double %0 to i32
  store i32 %conv, ptr %quotient, align 4, !tbaa !12
  ret double %call
}

; Function Attrs: convergent optsize
declare hidden double @remainder(double noundef, double noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.rint.f64(double) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @lround(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.round.f64(double %x)
  %conv = fptosi double %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.round.f64(double) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @llround(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.round.f64(double %x)
  %conv = fptosi double %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @lrint(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.rint.f64(double %x)
  %conv = fptosi double %0 to i64
  ret i64 %conv
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @llrint(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.rint.f64(double %x)
  %conv = fptosi double %0 to i64
  ret i64 %conv
}

; Function Attrs: convergent noinline nounwind optsize
define hidden i32 @__nv_ilogb(double noundef %x) local_unnamed_addr #4 {
entry:
  %call = tail call i32 @ilogb(double noundef %x) #21
  ret i32 %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden i32 @__ocml_ilogb_f64(double noundef %x) local_unnamed_addr #4 {
entry:
  %call = tail call i32 @ilogb(double noundef %x) #21
  ret i32 %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__nv_frexp(double noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %call = tail call double @frexp(double noundef %x, ptr noundef %exponent) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__ocml_frexp_f64(double noundef %x, ptr nocapture noundef writeonly %exponent) local_unnamed_addr #4 {
entry:
  %call = tail call double @frexp(double noundef %x, ptr noundef %exponent) #21
  ret double %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define hidden noundef double @__nv_modf(double noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %call = tail call double @modf(double noundef %x, ptr noundef %whole) #18
  ret double %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define hidden noundef double @__ocml_modf_f64(double noundef %x, ptr nocapture noundef writeonly %whole) local_unnamed_addr #11 {
entry:
  %call = tail call double @modf(double noundef %x, ptr noundef %whole) #18
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__nv_remquo(double noundef %x, double noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call double @remquo(double noundef %x, double noundef %y, ptr noundef %quotient) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__ocml_remquo_f64(double noundef %x, double noundef %y, ptr nocapture noundef writeonly %quotient) local_unnamed_addr #4 {
entry:
  %call = tail call double @remquo(double noundef %x, double noundef %y, ptr noundef %quotient) #21
  ret double %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @__nv_llround(double noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llround(double noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @__ocml_llround_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llround(double noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @__nv_llrint(double noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llrint(double noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden i64 @__ocml_llrint_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %call = tail call i64 @llrint(double noundef %x) #18
  ret i64 %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__nv_isnand(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = fcmp uno double %x, 0.000000e+00
  %1 = zext i1 %0 to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__nv_isinfd(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp oeq double %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__nv_signbitd(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = bitcast double %x to i64
  %.lobit = lshr i64 %0, 63
  %1 = trunc nuw nsw i64 %.lobit to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__ocml_isnan_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = fcmp uno double %x, 0.000000e+00
  %1 = zext i1 %0 to i32
  ret i32 %1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__ocml_isinf_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp oeq double %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__ocml_isfinite_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp one double %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__ocml_signbit_f64(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = bitcast double %x to i64
  %.lobit = lshr i64 %0, 63
  %1 = trunc nuw nsw i64 %.lobit to i32
  ret i32 %1
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @norm3d(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext false) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__nv_norm3d(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext false) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__ocml_len3_f64(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext false) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @rnorm3d(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext true) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__nv_rnorm3d(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext true) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__ocml_rlen3_f64(double noundef %x, double noundef %y, double noundef %z) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef 0.000000e+00, i1 noundef zeroext true) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @norm4d(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext false) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__nv_norm4d(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext false) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__ocml_len4_f64(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext false) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @rnorm4d(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext true) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__nv_rnorm4d(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext true) #21
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__ocml_rlen4_f64(double noundef %x, double noundef %y, double noundef %z, double noundef %w) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc double @compute_length(double noundef %x, double noundef %y, double noundef %z, double noundef %w, i1 noundef zeroext true) #21
  ret double %call
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__nv_finitef(float noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %x)
  %1 = fcmp one float %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden range(i32 0, 2) i32 @__nv_isfinited(double noundef %x) local_unnamed_addr #9 {
entry:
  %0 = tail call double @llvm.fabs.f64(double %x)
  %1 = fcmp one double %0, 0x7FF0000000000000
  %2 = zext i1 %1 to i32
  ret i32 %2
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden [2 x i32] @__mulsc3(float noundef %a, float noundef %b, float noundef %c, float noundef %d) local_unnamed_addr #9 {
entry:
  %0 = fneg float %b
  %1 = insertelement <2 x float> poison, float %b, i64 0
  %2 = insertelement <2 x float> %1, float %0, i64 1
  %3 = insertelement <2 x float> poison, float %c, i64 0
  %4 = insertelement <2 x float> %3, float %d, i64 1
  %5 = fmul <2 x float> %2, %4
  %6 = insertelement <2 x float> poison, float %a, i64 0
  %7 = shufflevector <2 x float> %6, <2 x float> poison, <2 x i32> zeroinitializer
  %8 = shufflevector <2 x float> %4, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %9 = tail call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %7, <2 x float> %8, <2 x float> %5)
  %10 = bitcast <2 x float> %9 to <2 x i32>
  %11 = extractelement <2 x i32> %10, i64 1
  %.fca.0.insert = insertvalue [2 x i32] poison, i32 %11, 0
  %12 = extractelement <2 x i32> %10, i64 0
  %.fca.1.insert = insertvalue [2 x i32] %.fca.0.insert, i32 %12, 1
  ret [2 x i32] %.fca.1.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #10

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden [2 x i32] @__divsc3(float noundef %a, float noundef %b, float noundef %c, float noundef %d) local_unnamed_addr #9 {
entry:
  %0 = tail call float @llvm.fabs.f32(float %c)
  %1 = tail call float @llvm.fabs.f32(float %d)
  %cmp = fcmp ult float %0, %1
  %neg5 = fneg float %a
  br i1 %cmp, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %div = fdiv float %d, %c
  %2 = insertelement <2 x float> poison, float %b, i64 0
  %3 = insertelement <2 x float> %2, float %neg5, i64 1
  %4 = insertelement <2 x float> poison, float %div, i64 0
  %5 = shufflevector <2 x float> %4, <2 x float> poison, <2 x i32> zeroinitializer
  %6 = insertelement <2 x float> poison, float %a, i64 0
  %7 = insertelement <2 x float> %6, float %b, i64 1
  %8 = tail call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %3, <2 x float> %5, <2 x float> %7)
  %9 = tail call float @llvm.fmuladd.f32(float %d, float %div, float %c)
  %10 = insertelement <2 x float> poison, float %9, i64 0
  %11 = shufflevector <2 x float> %10, <2 x float> poison, <2 x i32> zeroinitializer
  %12 = fdiv <2 x float> %8, %11
  br label %return

if.end:                                           ; preds = %entry
  %div3 = fdiv float %c, %d
  %13 = insertelement <2 x float> poison, float %a, i64 0
  %14 = insertelement <2 x float> %13, float %b, i64 1
  %15 = insertelement <2 x float> poison, float %div3, i64 0
  %16 = shufflevector <2 x float> %15, <2 x float> poison, <2 x i32> zeroinitializer
  %17 = insertelement <2 x float> poison, float %b, i64 0
  %18 = insertelement <2 x float> %17, float %neg5, i64 1
  %19 = tail call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %14, <2 x float> %16, <2 x float> %18)
  %20 = tail call float @llvm.fmuladd.f32(float %c, float %div3, float %d)
  %21 = insertelement <2 x float> poison, float %20, i64 0
  %22 = shufflevector <2 x float> %21, <2 x float> poison, <2 x i32> zeroinitializer
  %23 = fdiv <2 x float> %19, %22
  br label %return

return:                                           ; preds = %if.end, %if.then
  %24 = phi <2 x float> [ %12, %if.then ], [ %23, %if.end ]
  %25 = bitcast <2 x float> %24 to <2 x i32>
  %26 = extractelement <2 x i32> %25, i64 0
  %.fca.0.insert = insertvalue [2 x i32] poison, i32 %26, 0
  %27 = extractelement <2 x i32> %25, i64 1
  %.fca.1.insert = insertvalue [2 x i32] %.fca.0.insert, i32 %27, 1
  ret [2 x i32] %.fca.1.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #10

; Function Attrs: convergent noinline nounwind optsize
define hidden float @cabsf([2 x i32] noundef %z.coerce) local_unnamed_addr #4 {
entry:
  %z.coerce.fca.0.extract = extractvalue [2 x i32] %z.coerce, 0
  %0 = bitcast i32 %z.coerce.fca.0.extract to float
  %z.coerce.fca.1.extract = extractvalue [2 x i32] %z.coerce, 1
  %1 = bitcast i32 %z.coerce.fca.1.extract to float
  %call = tail call float @hypotf(float noundef %0, float noundef %1) #19
  ret float %call
}

; Function Attrs: convergent optsize
declare hidden float @hypotf(float noundef, float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden float @cargf([2 x i32] noundef %z.coerce) local_unnamed_addr #4 {
entry:
  %z.coerce.fca.0.extract = extractvalue [2 x i32] %z.coerce, 0
  %0 = bitcast i32 %z.coerce.fca.0.extract to float
  %z.coerce.fca.1.extract = extractvalue [2 x i32] %z.coerce, 1
  %1 = bitcast i32 %z.coerce.fca.1.extract to float
  %call = tail call float @atan2f(float noundef %1, float noundef %0) #19
  ret float %call
}

; Function Attrs: convergent optsize
declare hidden float @atan2f(float noundef, float noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef float @crealf([2 x i32] noundef %z.coerce) local_unnamed_addr #9 {
entry:
  %z.coerce.fca.0.extract = extractvalue [2 x i32] %z.coerce, 0
  %0 = bitcast i32 %z.coerce.fca.0.extract to float
  ret float %0
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef float @cimagf([2 x i32] noundef %z.coerce) local_unnamed_addr #9 {
entry:
  %z.coerce.fca.1.extract = extractvalue [2 x i32] %z.coerce, 1
  %0 = bitcast i32 %z.coerce.fca.1.extract to float
  ret float %0
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef [2 x i32] @conjf([2 x i32] noundef %z.coerce) local_unnamed_addr #9 {
entry:
  %z.coerce.fca.1.extract = extractvalue [2 x i32] %z.coerce, 1
  %0 = bitcast i32 %z.coerce.fca.1.extract to float
  %fneg = fneg float %0
  %1 = bitcast float %fneg to i32
  %.fca.1.insert = insertvalue [2 x i32] %z.coerce, i32 %1, 1
  ret [2 x i32] %.fca.1.insert
}

; Function Attrs: convergent noinline nounwind optsize
define hidden [2 x i32] @cexpf([2 x i32] noundef %z.coerce) local_unnamed_addr #4 {
entry:
  %z.coerce.fca.0.extract = extractvalue [2 x i32] %z.coerce, 0
  %0 = bitcast i32 %z.coerce.fca.0.extract to float
  %z.coerce.fca.1.extract = extractvalue [2 x i32] %z.coerce, 1
  %1 = bitcast i32 %z.coerce.fca.1.extract to float
  %call = tail call float @cosf(float noundef %1) #19
  %call3 = tail call float @sinf(float noundef %1) #19
  %call4 = tail call float @expf(float noundef %0) #19
  %2 = insertelement <2 x float> poison, float %call, i64 0
  %3 = insertelement <2 x float> %2, float %call3, i64 1
  %4 = insertelement <2 x float> poison, float %call4, i64 0
  %5 = shufflevector <2 x float> %4, <2 x float> poison, <2 x i32> zeroinitializer
  %6 = fmul <2 x float> %3, %5
  %7 = bitcast <2 x float> %6 to <2 x i32>
  %8 = extractelement <2 x i32> %7, i64 0
  %.fca.0.insert = insertvalue [2 x i32] poison, i32 %8, 0
  %9 = extractelement <2 x i32> %7, i64 1
  %.fca.1.insert = insertvalue [2 x i32] %.fca.0.insert, i32 %9, 1
  ret [2 x i32] %.fca.1.insert
}

; Function Attrs: convergent optsize
declare hidden float @expf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden [2 x i32] @clogf([2 x i32] noundef %z.coerce) local_unnamed_addr #4 {
entry:
  %call = tail call float @cabsf([2 x i32] noundef %z.coerce) #21
  %call2 = tail call float @logf(float noundef %call) #19
  %call8 = tail call float @cargf([2 x i32] noundef %z.coerce) #21
  %0 = bitcast float %call2 to i32
  %.fca.0.insert11 = insertvalue [2 x i32] poison, i32 %0, 0
  %1 = bitcast float %call8 to i32
  %.fca.1.insert12 = insertvalue [2 x i32] %.fca.0.insert11, i32 %1, 1
  ret [2 x i32] %.fca.1.insert12
}

; Function Attrs: convergent optsize
declare hidden float @logf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden [2 x i32] @cpowf([2 x i32] noundef %z.coerce, [2 x i32] noundef %w.coerce) local_unnamed_addr #4 {
entry:
  %z.coerce.fca.0.extract = extractvalue [2 x i32] %z.coerce, 0
  %z.coerce.fca.1.extract = extractvalue [2 x i32] %z.coerce, 1
  %w.coerce.fca.0.extract = extractvalue [2 x i32] %w.coerce, 0
  %0 = bitcast i32 %w.coerce.fca.0.extract to float
  %w.coerce.fca.1.extract = extractvalue [2 x i32] %w.coerce, 1
  %1 = bitcast i32 %w.coerce.fca.1.extract to float
  %2 = or i32 %z.coerce.fca.0.extract, %z.coerce.fca.1.extract
  %3 = and i32 %2, 2147483647
  %and.ri = icmp eq i32 %3, 0
  br i1 %and.ri, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %cmp.r3 = fcmp oeq float %0, 0.000000e+00
  %cmp.i4 = fcmp oeq float %1, 0.000000e+00
  %and.ri5 = and i1 %cmp.r3, %cmp.i4
  %conv6 = uitofp i1 %and.ri5 to float
  %4 = bitcast float %conv6 to i32
  br label %cond.end

cond.false:                                       ; preds = %entry
  %call = tail call [2 x i32] @clogf([2 x i32] noundef %z.coerce) #21
  %call.fca.0.extract = extractvalue [2 x i32] %call, 0
  %call.fca.1.extract = extractvalue [2 x i32] %call, 1
  %5 = insertelement <2 x i32> poison, i32 %call.fca.1.extract, i64 0
  %6 = insertelement <2 x i32> %5, i32 %call.fca.0.extract, i64 1
  %7 = bitcast <2 x i32> %6 to <2 x float>
  %8 = insertelement <2 x float> poison, float %0, i64 0
  %9 = shufflevector <2 x float> %8, <2 x float> poison, <2 x i32> zeroinitializer
  %10 = fmul <2 x float> %9, %7
  %11 = insertelement <2 x float> poison, float %1, i64 0
  %12 = shufflevector <2 x float> %11, <2 x float> poison, <2 x i32> zeroinitializer
  %13 = fmul <2 x float> %12, %7
  %14 = shufflevector <2 x float> %13, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %15 = fadd <2 x float> %10, %14
  %16 = fsub <2 x float> %10, %14
  %17 = shufflevector <2 x float> %15, <2 x float> %16, <2 x i32> <i32 0, i32 3>
  %18 = extractelement <2 x float> %16, i64 1
  %isnan_cmp = fcmp uno float %18, 0.000000e+00
  br i1 %isnan_cmp, label %complex_mul_imag_nan, label %complex_mul_cont, !prof !19

complex_mul_imag_nan:                             ; preds = %cond.false
  %19 = extractelement <2 x float> %15, i64 0
  %isnan_cmp16 = fcmp uno float %19, 0.000000e+00
  br i1 %isnan_cmp16, label %complex_mul_libcall, label %complex_mul_cont, !prof !19

complex_mul_libcall:                              ; preds = %complex_mul_imag_nan
  %20 = bitcast i32 %call.fca.1.extract to float
  %21 = bitcast i32 %call.fca.0.extract to float
  %call17 = tail call [2 x i32] @__mulsc3(float noundef %0, float noundef %1, float noundef %21, float noundef %20) #22
  %call17.fca.0.extract = extractvalue [2 x i32] %call17, 0
  %call17.fca.1.extract = extractvalue [2 x i32] %call17, 1
  %22 = insertelement <2 x i32> poison, i32 %call17.fca.1.extract, i64 0
  %23 = insertelement <2 x i32> %22, i32 %call17.fca.0.extract, i64 1
  %24 = bitcast <2 x i32> %23 to <2 x float>
  br label %complex_mul_cont

complex_mul_cont:                                 ; preds = %complex_mul_libcall, %complex_mul_imag_nan, %cond.false
  %25 = phi <2 x float> [ %17, %cond.false ], [ %17, %complex_mul_imag_nan ], [ %24, %complex_mul_libcall ]
  %26 = bitcast <2 x float> %25 to <2 x i32>
  %27 = extractelement <2 x i32> %26, i64 1
  %.fca.0.insert = insertvalue [2 x i32] poison, i32 %27, 0
  %28 = extractelement <2 x i32> %26, i64 0
  %.fca.1.insert = insertvalue [2 x i32] %.fca.0.insert, i32 %28, 1
  %call20 = tail call [2 x i32] @cexpf([2 x i32] noundef %.fca.1.insert) #21
  %call20.fca.0.extract = extractvalue [2 x i32] %call20, 0
  %call20.fca.1.extract = extractvalue [2 x i32] %call20, 1
  br label %cond.end

cond.end:                                         ; preds = %complex_mul_cont, %cond.true
  %cond.r = phi i32 [ %4, %cond.true ], [ %call20.fca.0.extract, %complex_mul_cont ]
  %29 = phi i32 [ 0, %cond.true ], [ %call20.fca.1.extract, %complex_mul_cont ]
  %.fca.0.insert24 = insertvalue [2 x i32] poison, i32 %cond.r, 0
  %.fca.1.insert25 = insertvalue [2 x i32] %.fca.0.insert24, i32 %29, 1
  ret [2 x i32] %.fca.1.insert25
}

; Function Attrs: convergent noinline nounwind optsize
define hidden [2 x i32] @csqrtf([2 x i32] noundef %z.coerce) local_unnamed_addr #4 {
entry:
  %z.coerce.fca.0.extract = extractvalue [2 x i32] %z.coerce, 0
  %0 = bitcast i32 %z.coerce.fca.0.extract to float
  %z.coerce.fca.1.extract = extractvalue [2 x i32] %z.coerce, 1
  %1 = bitcast i32 %z.coerce.fca.1.extract to float
  %call = tail call float @cabsf([2 x i32] noundef %z.coerce) #21
  %2 = tail call float @llvm.fabs.f32(float %0)
  %add = fadd float %2, %call
  %div = fmul float %add, 5.000000e-01
  %3 = tail call float @llvm.sqrt.f32(float %div)
  %cmp = fcmp oeq float %3, 0.000000e+00
  br i1 %cmp, label %cond.end, label %cond.false

cond.false:                                       ; preds = %entry
  %4 = tail call float @llvm.fabs.f32(float %1)
  %mul = fmul float %3, 2.000000e+00
  %div4 = fdiv float %4, %mul
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi float [ %div4, %cond.false ], [ 0.000000e+00, %entry ]
  %cmp5 = fcmp olt float %0, 0.000000e+00
  %cond9 = select i1 %cmp5, float %cond, float %3
  %cond14 = select i1 %cmp5, float %3, float %cond
  %5 = tail call float @llvm.copysign.f32(float %cond14, float %1)
  %6 = bitcast float %cond9 to i32
  %.fca.0.insert22 = insertvalue [2 x i32] poison, i32 %6, 0
  %7 = bitcast float %5 to i32
  %.fca.1.insert23 = insertvalue [2 x i32] %.fca.0.insert22, i32 %7, 1
  ret [2 x i32] %.fca.1.insert23
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #10

; Function Attrs: convergent noinline nounwind optsize
define hidden [2 x i32] @csinf([2 x i32] noundef %z.coerce) local_unnamed_addr #4 {
entry:
  %z.coerce.fca.0.extract = extractvalue [2 x i32] %z.coerce, 0
  %0 = bitcast i32 %z.coerce.fca.0.extract to float
  %z.coerce.fca.1.extract = extractvalue [2 x i32] %z.coerce, 1
  %1 = bitcast i32 %z.coerce.fca.1.extract to float
  %call = tail call float @sinf(float noundef %0) #19
  %call2 = tail call float @coshf(float noundef %1) #19
  %call4 = tail call float @cosf(float noundef %0) #19
  %call6 = tail call float @sinhf(float noundef %1) #19
  %2 = insertelement <2 x float> poison, float %call, i64 0
  %3 = insertelement <2 x float> %2, float %call4, i64 1
  %4 = insertelement <2 x float> poison, float %call2, i64 0
  %5 = insertelement <2 x float> %4, float %call6, i64 1
  %6 = fmul <2 x float> %3, %5
  %7 = bitcast <2 x float> %6 to <2 x i32>
  %8 = extractelement <2 x i32> %7, i64 0
  %.fca.0.insert = insertvalue [2 x i32] poison, i32 %8, 0
  %9 = extractelement <2 x i32> %7, i64 1
  %.fca.1.insert = insertvalue [2 x i32] %.fca.0.insert, i32 %9, 1
  ret [2 x i32] %.fca.1.insert
}

; Function Attrs: convergent optsize
declare hidden float @coshf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden float @sinhf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden [2 x i32] @ccosf([2 x i32] noundef %z.coerce) local_unnamed_addr #4 {
entry:
  %z.coerce.fca.0.extract = extractvalue [2 x i32] %z.coerce, 0
  %0 = bitcast i32 %z.coerce.fca.0.extract to float
  %z.coerce.fca.1.extract = extractvalue [2 x i32] %z.coerce, 1
  %1 = bitcast i32 %z.coerce.fca.1.extract to float
  %call = tail call float @cosf(float noundef %0) #19
  %call2 = tail call float @coshf(float noundef %1) #19
  %call4 = tail call float @sinf(float noundef %0) #19
  %fneg = fneg float %call4
  %call6 = tail call float @sinhf(float noundef %1) #19
  %2 = insertelement <2 x float> poison, float %call, i64 0
  %3 = insertelement <2 x float> %2, float %call6, i64 1
  %4 = insertelement <2 x float> poison, float %call2, i64 0
  %5 = insertelement <2 x float> %4, float %fneg, i64 1
  %6 = fmul <2 x float> %3, %5
  %7 = bitcast <2 x float> %6 to <2 x i32>
  %8 = extractelement <2 x i32> %7, i64 0
  %.fca.0.insert = insertvalue [2 x i32] poison, i32 %8, 0
  %9 = extractelement <2 x i32> %7, i64 1
  %.fca.1.insert = insertvalue [2 x i32] %.fca.0.insert, i32 %9, 1
  ret [2 x i32] %.fca.1.insert
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden { double, double } @__muldc3(double noundef %a, double noundef %b, double noundef %c, double noundef %d) local_unnamed_addr #9 {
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
define hidden { double, double } @__divdc3(double noundef %a, double noundef %b, double noundef %c, double noundef %d) local_unnamed_addr #9 {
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
define hidden double @cabs(double noundef %z.coerce0, double noundef %z.coerce1) local_unnamed_addr #4 {
entry:
  %call = tail call double @hypot(double noundef %z.coerce0, double noundef %z.coerce1) #19
  ret double %call
}

; Function Attrs: convergent optsize
declare hidden double @hypot(double noundef, double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden double @carg(double noundef %z.coerce0, double noundef %z.coerce1) local_unnamed_addr #4 {
entry:
  %call = tail call double @atan2(double noundef %z.coerce1, double noundef %z.coerce0) #19
  ret double %call
}

; Function Attrs: convergent optsize
declare hidden double @atan2(double noundef, double noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef double @creal(double noundef returned %z.coerce0, double noundef %z.coerce1) local_unnamed_addr #9 {
entry:
  ret double %z.coerce0
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef double @cimag(double noundef %z.coerce0, double noundef returned %z.coerce1) local_unnamed_addr #9 {
entry:
  ret double %z.coerce1
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden { double, double } @conj(double noundef %z.coerce0, double noundef %z.coerce1) local_unnamed_addr #9 {
entry:
  %fneg = fneg double %z.coerce1
  %.fca.0.insert = insertvalue { double, double } poison, double %z.coerce0, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %fneg, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent noinline nounwind optsize
define hidden { double, double } @cexp(double noundef %z.coerce0, double noundef %z.coerce1) local_unnamed_addr #4 {
entry:
  %call = tail call double @cos(double noundef %z.coerce1) #19
  %call3 = tail call double @sin(double noundef %z.coerce1) #19
  %call4 = tail call double @exp(double noundef %z.coerce0) #19
  %mul.rl = fmul double %call, %call4
  %mul.il = fmul double %call3, %call4
  %.fca.0.insert = insertvalue { double, double } poison, double %mul.rl, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %mul.il, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent optsize
declare hidden double @exp(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden { double, double } @clog(double noundef %z.coerce0, double noundef %z.coerce1) local_unnamed_addr #4 {
entry:
  %call = tail call double @cabs(double noundef %z.coerce0, double noundef %z.coerce1) #21
  %call2 = tail call double @log(double noundef %call) #19
  %call8 = tail call double @carg(double noundef %z.coerce0, double noundef %z.coerce1) #21
  %.fca.0.insert = insertvalue { double, double } poison, double %call2, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %call8, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent optsize
declare hidden double @log(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden { double, double } @cpow(double noundef %z.coerce0, double noundef %z.coerce1, double noundef %w.coerce0, double noundef %w.coerce1) local_unnamed_addr #4 {
entry:
  %cmp.r = fcmp oeq double %z.coerce0, 0.000000e+00
  %cmp.i = fcmp oeq double %z.coerce1, 0.000000e+00
  %and.ri = and i1 %cmp.r, %cmp.i
  br i1 %and.ri, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %cmp.r3 = fcmp oeq double %w.coerce0, 0.000000e+00
  %cmp.i4 = fcmp oeq double %w.coerce1, 0.000000e+00
  %and.ri5 = and i1 %cmp.r3, %cmp.i4
  %conv6 = uitofp i1 %and.ri5 to double
  br label %cond.end

cond.false:                                       ; preds = %entry
  %call = tail call { double, double } @clog(double noundef %z.coerce0, double noundef %z.coerce1) #21
  %0 = extractvalue { double, double } %call, 0
  %1 = extractvalue { double, double } %call, 1
  %mul_ac = fmul double %0, %w.coerce0
  %mul_bd = fmul double %1, %w.coerce1
  %mul_ad = fmul double %1, %w.coerce0
  %mul_bc = fmul double %0, %w.coerce1
  %mul_r = fsub double %mul_ac, %mul_bd
  %mul_i = fadd double %mul_ad, %mul_bc
  %isnan_cmp = fcmp uno double %mul_r, 0.000000e+00
  br i1 %isnan_cmp, label %complex_mul_imag_nan, label %complex_mul_cont, !prof !19

complex_mul_imag_nan:                             ; preds = %cond.false
  %isnan_cmp15 = fcmp uno double %mul_i, 0.000000e+00
  br i1 %isnan_cmp15, label %complex_mul_libcall, label %complex_mul_cont, !prof !19

complex_mul_libcall:                              ; preds = %complex_mul_imag_nan
  %call16 = tail call { double, double } @__muldc3(double noundef %w.coerce0, double noundef %w.coerce1, double noundef %0, double noundef %1) #22
  %2 = extractvalue { double, double } %call16, 0
  %3 = extractvalue { double, double } %call16, 1
  br label %complex_mul_cont

complex_mul_cont:                                 ; preds = %complex_mul_libcall, %complex_mul_imag_nan, %cond.false
  %real_mul_phi = phi double [ %mul_r, %cond.false ], [ %mul_r, %complex_mul_imag_nan ], [ %2, %complex_mul_libcall ]
  %imag_mul_phi = phi double [ %mul_i, %cond.false ], [ %mul_i, %complex_mul_imag_nan ], [ %3, %complex_mul_libcall ]
  %call18 = tail call { double, double } @cexp(double noundef %real_mul_phi, double noundef %imag_mul_phi) #21
  %4 = extractvalue { double, double } %call18, 0
  %5 = extractvalue { double, double } %call18, 1
  br label %cond.end

cond.end:                                         ; preds = %complex_mul_cont, %cond.true
  %cond.r = phi double [ %conv6, %cond.true ], [ %4, %complex_mul_cont ]
  %cond.i = phi double [ 0.000000e+00, %cond.true ], [ %5, %complex_mul_cont ]
  %.fca.0.insert = insertvalue { double, double } poison, double %cond.r, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %cond.i, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent noinline nounwind optsize
define hidden { double, double } @csqrt(double noundef %z.coerce0, double noundef %z.coerce1) local_unnamed_addr #4 {
entry:
  %call = tail call double @cabs(double noundef %z.coerce0, double noundef %z.coerce1) #21
  %0 = tail call double @llvm.fabs.f64(double %z.coerce0)
  %add = fadd double %0, %call
  %div = fmul double %add, 5.000000e-01
  %1 = tail call double @llvm.sqrt.f64(double %div)
  %cmp = fcmp oeq double %1, 0.000000e+00
  br i1 %cmp, label %cond.end, label %cond.false

cond.false:                                       ; preds = %entry
  %2 = tail call double @llvm.fabs.f64(double %z.coerce1)
  %mul = fmul double %1, 2.000000e+00
  %div4 = fdiv double %2, %mul
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi double [ %div4, %cond.false ], [ 0.000000e+00, %entry ]
  %cmp5 = fcmp olt double %z.coerce0, 0.000000e+00
  %cond9 = select i1 %cmp5, double %cond, double %1
  %cond14 = select i1 %cmp5, double %1, double %cond
  %3 = tail call double @llvm.copysign.f64(double %cond14, double %z.coerce1)
  %.fca.0.insert = insertvalue { double, double } poison, double %cond9, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %3, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #10

; Function Attrs: convergent noinline nounwind optsize
define hidden { double, double } @csin(double noundef %z.coerce0, double noundef %z.coerce1) local_unnamed_addr #4 {
entry:
  %call = tail call double @sin(double noundef %z.coerce0) #19
  %call2 = tail call double @cosh(double noundef %z.coerce1) #19
  %mul = fmul double %call, %call2
  %call4 = tail call double @cos(double noundef %z.coerce0) #19
  %call6 = tail call double @sinh(double noundef %z.coerce1) #19
  %mul7 = fmul double %call4, %call6
  %.fca.0.insert = insertvalue { double, double } poison, double %mul, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %mul7, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent optsize
declare hidden double @cosh(double noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden double @sinh(double noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden { double, double } @ccos(double noundef %z.coerce0, double noundef %z.coerce1) local_unnamed_addr #4 {
entry:
  %call = tail call double @cos(double noundef %z.coerce0) #19
  %call2 = tail call double @cosh(double noundef %z.coerce1) #19
  %mul = fmul double %call, %call2
  %call4 = tail call double @sin(double noundef %z.coerce0) #19
  %fneg = fneg double %call4
  %call6 = tail call double @sinh(double noundef %z.coerce1) #19
  %mul7 = fmul double %call6, %fneg
  %.fca.0.insert = insertvalue { double, double } poison, double %mul, 0
  %.fca.1.insert = insertvalue { double, double } %.fca.0.insert, double %mul7, 1
  ret { double, double } %.fca.1.insert
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @__ocml_cabs_f32(float noundef %x, float noundef %y) local_unnamed_addr #4 {
entry:
  %call = tail call float @hypotf(float noundef %x, float noundef %y) #19
  ret float %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @__ocml_cabs_f64(double noundef %x, double noundef %y) local_unnamed_addr #4 {
entry:
  %call = tail call double @hypot(double noundef %x, double noundef %y) #19
  ret double %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden noundef i32 @_FortranAAllocatableAllocate(ptr nocapture noundef %d) local_unnamed_addr #4 {
entry:
  %0 = load ptr, ptr %d, align 8, !tbaa !10
  %tobool.not = icmp eq ptr %0, null
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.5 to ptr)) #20
  unreachable

if.end:                                           ; preds = %entry
  tail call fastcc void @refuse_managed_components(ptr noundef nonnull %d) #21
  tail call fastcc void @allocate(ptr noundef nonnull %d) #21
  ret i32 0
}

; Function Attrs: convergent noinline nounwind optsize
define internal fastcc void @refuse_managed_components(ptr nocapture noundef readonly %d) unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %d, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !4
  %cmp.not = icmp eq i8 %0, 42
  br i1 %cmp.not, label %if.end, label %return

if.end:                                           ; preds = %entry
  %extra = getelementptr inbounds i8, ptr %d, i64 23
  %1 = load i8, ptr %extra, align 1, !tbaa !4
  %2 = and i8 %1, 1
  %tobool.not = icmp eq i8 %2, 0
  br i1 %tobool.not, label %cond.end, label %cond.true

cond.true:                                        ; preds = %if.end
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  %3 = load i8, ptr %rank, align 4, !tbaa !4
  %idxprom = zext i8 %3 to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  %4 = load ptr, ptr %arrayidx, align 8, !tbaa !10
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
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.12 to ptr)) #20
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
  %1 = load i8, ptr %rank, align 4, !tbaa !4
  %conv = zext i8 %1 to i32
  %cmp14.not = icmp eq i8 %1, 0
  br i1 %cmp14.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %size.0.lcssa = phi i64 [ %0, %entry ], [ %mul, %for.body ]
  %call = tail call ptr @malloc(i64 noundef %size.0.lcssa) #19
  store ptr %call, ptr %d, align 8, !tbaa !10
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
define hidden noundef i32 @_FortranAAllocatableDeallocate(ptr nocapture noundef %d) local_unnamed_addr #4 {
entry:
  %0 = load ptr, ptr %d, align 8, !tbaa !10
  tail call void @free(ptr noundef %0) #19
  store ptr null, ptr %d, align 8, !tbaa !10
  ret i32 0
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write)
define hidden void @_FortranAAllocatableSetBounds(ptr nocapture noundef writeonly %d, i32 noundef %dimension, i64 noundef %lower, i64 noundef %upper) local_unnamed_addr #11 {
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
define hidden zeroext i1 @_FortranAIsContiguous(ptr nocapture noundef readonly %d) local_unnamed_addr #0 {
entry:
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %0 = load i8, ptr %rank, align 4, !tbaa !4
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
  %call = tail call fastcc i64 @count_of(ptr noundef nonnull %d) #18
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
  %0 = load i8, ptr %rank, align 4, !tbaa !4
  %conv = zext i8 %0 to i32
  %cmp7.not = icmp eq i8 %0, 0
  br i1 %cmp7.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %count.0.lcssa = phi i64 [ 1, %entry ], [ %mul, %for.body ]
  ret i64 %count.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.09 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %count.08 = phi i64 [ 1, %for.body.lr.ph ], [ %mul, %for.body ]
  %idxprom = zext nneg i32 %i.09 to i64
  %extent = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom, i32 1
  %1 = load i64, ptr %extent, align 8, !tbaa !31
  %mul = mul nsw i64 %1, %count.08
  %inc = add nuw nsw i32 %i.09, 1
  %exitcond.not = icmp eq i32 %inc, %conv
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !35
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @_FortranAAssign(ptr nocapture noundef %to, ptr nocapture noundef readonly %from) local_unnamed_addr #4 {
entry:
  tail call fastcc void @refuse_managed_components(ptr noundef %to) #21
  %attribute = getelementptr inbounds i8, ptr %to, i64 22
  %0 = load i8, ptr %attribute, align 2, !tbaa !4
  %cmp = icmp eq i8 %0, 2
  br i1 %cmp, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %1 = load ptr, ptr %to, align 8, !tbaa !10
  %tobool.not = icmp eq ptr %1, null
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %land.lhs.true
  %call = tail call fastcc zeroext i1 @differ_in_shape(ptr noundef nonnull %to, ptr noundef %from) #18
  br i1 %call, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %land.lhs.true
  %rank = getelementptr inbounds i8, ptr %from, i64 20
  %2 = load i8, ptr %rank, align 4, !tbaa !4
  %cmp5127.not = icmp eq i8 %2, 0
  br i1 %cmp5127.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %if.then
  %dimensions = getelementptr inbounds i8, ptr %to, i64 24
  %dimensions7 = getelementptr inbounds i8, ptr %from, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %if.then
  tail call fastcc void @allocate(ptr noundef nonnull %to) #21
  br label %if.end

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.0128 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %idxprom = zext nneg i32 %i.0128 to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  %arrayidx9 = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions7, i64 0, i64 %idxprom
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %arrayidx, ptr noundef nonnull align 8 dereferenceable(24) %arrayidx9, i64 24, i1 false), !tbaa.struct !36
  %inc = add nuw nsw i32 %i.0128, 1
  %3 = load i8, ptr %rank, align 4, !tbaa !4
  %conv4 = zext i8 %3 to i32
  %cmp5 = icmp ult i32 %inc, %conv4
  br i1 %cmp5, label %for.body, label %for.cond.cleanup, !llvm.loop !38

if.end:                                           ; preds = %for.cond.cleanup, %lor.lhs.false, %entry
  %replaced.0 = phi ptr [ %1, %for.cond.cleanup ], [ null, %lor.lhs.false ], [ null, %entry ]
  %call10 = tail call fastcc i64 @count_of(ptr noundef nonnull %to) #18
  %rank11 = getelementptr inbounds i8, ptr %from, i64 20
  %4 = load i8, ptr %rank11, align 4, !tbaa !4
  %cmp13.not = icmp eq i8 %4, 0
  br i1 %cmp13.not, label %if.end20, label %land.lhs.true15

land.lhs.true15:                                  ; preds = %if.end
  %call16 = tail call fastcc i64 @count_of(ptr noundef nonnull %from) #18
  %cmp17.not = icmp eq i64 %call10, %call16
  br i1 %cmp17.not, label %if.end20, label %if.then19

if.then19:                                        ; preds = %land.lhs.true15
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.6 to ptr)) #20
  unreachable

if.end20:                                         ; preds = %land.lhs.true15, %if.end
  %call21 = tail call fastcc zeroext i1 @assign_contiguous(ptr noundef nonnull %to, ptr noundef nonnull %from, i64 noundef %call10) #18
  br i1 %call21, label %if.then22, label %if.end24

if.then22:                                        ; preds = %if.end20
  tail call void @free(ptr noundef %replaced.0) #19
  br label %cleanup

if.end24:                                         ; preds = %if.end20
  %element_size = getelementptr inbounds i8, ptr %to, i64 8
  %5 = load i64, ptr %element_size, align 8, !tbaa !26
  %element_size25 = getelementptr inbounds i8, ptr %from, i64 8
  %6 = load i64, ptr %element_size25, align 8, !tbaa !26
  %. = tail call i64 @llvm.umin.i64(i64 %5, i64 %6)
  %cmp30 = icmp sgt i64 %call10, 1
  br i1 %cmp30, label %land.lhs.true32, label %cond.end38

land.lhs.true32:                                  ; preds = %if.end24
  %call33 = tail call fastcc zeroext i1 @may_overlap(ptr noundef nonnull %to, ptr noundef nonnull %from) #18
  br i1 %call33, label %cond.true35, label %cond.end38

cond.true35:                                      ; preds = %land.lhs.true32
  %mul = mul i64 %., %call10
  %call36 = tail call ptr @malloc(i64 noundef %mul) #19
  br label %cond.end38

cond.end38:                                       ; preds = %if.end24, %land.lhs.true32, %cond.true35
  %cond39 = phi ptr [ %call36, %cond.true35 ], [ null, %land.lhs.true32 ], [ null, %if.end24 ]
  %tobool42 = icmp ne ptr %cond39, null
  %cmp43129 = icmp sgt i64 %call10, 0
  %7 = select i1 %tobool42, i1 %cmp43129, i1 false
  br i1 %7, label %for.body46, label %for.cond53.preheader

for.cond53.preheader:                             ; preds = %for.body46, %cond.end38
  br i1 %cmp43129, label %for.body57, label %for.cond.cleanup56

for.body46:                                       ; preds = %cond.end38, %for.body46
  %i40.0130 = phi i64 [ %inc50, %for.body46 ], [ 0, %cond.end38 ]
  %mul47 = mul i64 %i40.0130, %.
  %add.ptr = getelementptr inbounds i8, ptr %cond39, i64 %mul47
  %call48 = tail call fastcc ptr @element(ptr noundef %from, i64 noundef %i40.0130) #18
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %add.ptr, ptr align 1 %call48, i64 %., i1 false)
  %inc50 = add nuw nsw i64 %i40.0130, 1
  %cmp43 = icmp slt i64 %inc50, %call10
  br i1 %cmp43, label %for.body46, label %for.cond53.preheader, !llvm.loop !39

for.cond.cleanup56:                               ; preds = %cond.end65, %for.cond53.preheader
  tail call void @free(ptr noundef %cond39) #19
  tail call void @free(ptr noundef %replaced.0) #19
  br label %cleanup

for.body57:                                       ; preds = %for.cond53.preheader, %cond.end65
  %i52.0132 = phi i64 [ %inc71, %cond.end65 ], [ 0, %for.cond53.preheader ]
  %call58 = tail call fastcc ptr @element(ptr noundef %to, i64 noundef %i52.0132) #18
  br i1 %tobool42, label %cond.true60, label %cond.false63

cond.true60:                                      ; preds = %for.body57
  %mul61 = mul i64 %i52.0132, %.
  %add.ptr62 = getelementptr inbounds i8, ptr %cond39, i64 %mul61
  br label %cond.end65

cond.false63:                                     ; preds = %for.body57
  %call64 = tail call fastcc ptr @element(ptr noundef %from, i64 noundef %i52.0132) #18
  br label %cond.end65

cond.end65:                                       ; preds = %cond.false63, %cond.true60
  %cond66 = phi ptr [ %add.ptr62, %cond.true60 ], [ %call64, %cond.false63 ]
  tail call void @llvm.memmove.p0.p0.i64(ptr align 1 %call58, ptr align 1 %cond66, i64 %., i1 false)
  %call67 = tail call fastcc ptr @element(ptr noundef %to, i64 noundef %i52.0132) #18
  %add.ptr68 = getelementptr inbounds i8, ptr %call67, i64 %.
  %8 = load i64, ptr %element_size, align 8, !tbaa !26
  %sub = sub i64 %8, %.
  tail call void @llvm.memset.p0.i64(ptr align 1 %add.ptr68, i8 32, i64 %sub, i1 false)
  %inc71 = add nuw nsw i64 %i52.0132, 1
  %exitcond.not = icmp eq i64 %inc71, %call10
  br i1 %exitcond.not, label %for.cond.cleanup56, label %for.body57, !llvm.loop !40

cleanup:                                          ; preds = %for.cond.cleanup56, %if.then22
  ret void
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define internal fastcc zeroext i1 @differ_in_shape(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) unnamed_addr #0 {
entry:
  %dimensions = getelementptr inbounds i8, ptr %a, i64 24
  %rank = getelementptr inbounds i8, ptr %b, i64 20
  %0 = load i8, ptr %rank, align 4, !tbaa !4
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
define internal fastcc noundef zeroext i1 @assign_contiguous(ptr nocapture noundef readonly %to, ptr nocapture noundef readonly %from, i64 noundef %count) unnamed_addr #12 {
entry:
  %element_size = getelementptr inbounds i8, ptr %to, i64 8
  %0 = load i64, ptr %element_size, align 8, !tbaa !26
  %element_size1 = getelementptr inbounds i8, ptr %from, i64 8
  %1 = load i64, ptr %element_size1, align 8, !tbaa !26
  %cmp.not = icmp eq i64 %0, %1
  br i1 %cmp.not, label %lor.lhs.false, label %return

lor.lhs.false:                                    ; preds = %entry
  %call = tail call zeroext i1 @_FortranAIsContiguous(ptr noundef nonnull %to) #18
  br i1 %call, label %lor.lhs.false2, label %return

lor.lhs.false2:                                   ; preds = %lor.lhs.false
  %call3 = tail call zeroext i1 @_FortranAIsContiguous(ptr noundef nonnull %from) #18
  br i1 %call3, label %if.end, label %return

if.end:                                           ; preds = %lor.lhs.false2
  %mul = mul i64 %0, %count
  %rank = getelementptr inbounds i8, ptr %from, i64 20
  %2 = load i8, ptr %rank, align 4, !tbaa !4
  %cmp5 = icmp ne i8 %2, 0
  %cmp8 = icmp eq i64 %count, 0
  %or.cond = or i1 %cmp8, %cmp5
  %mul. = select i1 %or.cond, i64 %mul, i64 %0
  %3 = load ptr, ptr %to, align 8, !tbaa !10
  %4 = load ptr, ptr %from, align 8, !tbaa !10
  tail call void @llvm.memmove.p0.p0.i64(ptr align 1 %3, ptr align 1 %4, i64 %mul., i1 false)
  %cmp1244 = icmp ult i64 %mul., %mul
  br i1 %cmp1244, label %for.body, label %return

for.body:                                         ; preds = %if.end, %for.body
  %done.045 = phi i64 [ %mul23, %for.body ], [ %mul., %if.end ]
  %5 = load ptr, ptr %to, align 8, !tbaa !10
  %add.ptr = getelementptr inbounds i8, ptr %5, i64 %done.045
  %sub = sub i64 %mul, %done.045
  %done.0.sub = tail call i64 @llvm.umin.i64(i64 %done.045, i64 %sub)
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %add.ptr, ptr align 1 %5, i64 %done.0.sub, i1 false)
  %mul23 = shl i64 %done.045, 1
  %cmp12 = icmp ult i64 %mul23, %mul
  br i1 %cmp12, label %for.body, label %return, !llvm.loop !42

return:                                           ; preds = %for.body, %if.end, %entry, %lor.lhs.false, %lor.lhs.false2
  %retval.0 = phi i1 [ false, %lor.lhs.false2 ], [ false, %lor.lhs.false ], [ false, %entry ], [ true, %if.end ], [ true, %for.body ]
  ret i1 %retval.0
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(readwrite, inaccessiblemem: none)
define internal fastcc zeroext i1 @may_overlap(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) unnamed_addr #12 {
entry:
  %a_low = alloca ptr, align 8, addrspace(5)
  %a_high = alloca ptr, align 8, addrspace(5)
  %b_low = alloca ptr, align 8, addrspace(5)
  %b_high = alloca ptr, align 8, addrspace(5)
  %a_low.ascast = addrspacecast ptr addrspace(5) %a_low to ptr
  %a_high.ascast = addrspacecast ptr addrspace(5) %a_high to ptr
  %b_low.ascast = addrspacecast ptr addrspace(5) %b_low to ptr
  %b_high.ascast = addrspacecast ptr addrspace(5) %b_high to ptr
  call void @llvm.lifetime.start.p5(i64 8, ptr addrspace(5) %a_low) #23
  call void @llvm.lifetime.start.p5(i64 8, ptr addrspace(5) %a_high) #23
  call void @llvm.lifetime.start.p5(i64 8, ptr addrspace(5) %b_low) #23
  call void @llvm.lifetime.start.p5(i64 8, ptr addrspace(5) %b_high) #23
  call fastcc void @bounds_of(ptr noundef %a, ptr noundef %a_low.ascast, ptr noundef %a_high.ascast) #18
  call fastcc void @bounds_of(ptr noundef %b, ptr noundef %b_low.ascast, ptr noundef %b_high.ascast) #18
  %0 = load ptr, ptr addrspace(5) %a_low, align 8, !tbaa !10
  %1 = load ptr, ptr addrspace(5) %b_high, align 8, !tbaa !10
  %cmp = icmp ule ptr %0, %1
  %2 = load ptr, ptr addrspace(5) %b_low, align 8
  %3 = load ptr, ptr addrspace(5) %a_high, align 8
  %cmp1 = icmp ule ptr %2, %3
  %4 = select i1 %cmp, i1 %cmp1, i1 false
  call void @llvm.lifetime.end.p5(i64 8, ptr addrspace(5) %b_high) #23
  call void @llvm.lifetime.end.p5(i64 8, ptr addrspace(5) %b_low) #23
  call void @llvm.lifetime.end.p5(i64 8, ptr addrspace(5) %a_high) #23
  call void @llvm.lifetime.end.p5(i64 8, ptr addrspace(5) %a_low) #23
  ret i1 %4
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define internal fastcc ptr @element(ptr nocapture noundef readonly %d, i64 noundef %index) unnamed_addr #0 {
entry:
  %0 = load ptr, ptr %d, align 8, !tbaa !10
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %1 = load i8, ptr %rank, align 4, !tbaa !4
  %conv = zext i8 %1 to i32
  %cmp20.not = icmp eq i8 %1, 0
  br i1 %cmp20.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %dimensions = getelementptr inbounds i8, ptr %d, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %at.0.lcssa = phi ptr [ %0, %entry ], [ %add.ptr, %for.body ]
  ret ptr %at.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.023 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %at.022 = phi ptr [ %0, %for.body.lr.ph ], [ %add.ptr, %for.body ]
  %index.addr.021 = phi i64 [ %index, %for.body.lr.ph ], [ %div, %for.body ]
  %idxprom = zext nneg i32 %i.023 to i64
  %arrayidx = getelementptr inbounds [0 x %struct.dimension], ptr %dimensions, i64 0, i64 %idxprom
  %extent = getelementptr inbounds i8, ptr %arrayidx, i64 8
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %index.addr.021.frozen = freeze i64 %index.addr.021
  %.frozen = freeze i64 %2
  %div = sdiv i64 %index.addr.021.frozen, %.frozen
  %3 = mul i64 %div, %.frozen
  %rem.decomposed = sub i64 %index.addr.021.frozen, %3
  %stride = getelementptr inbounds i8, ptr %arrayidx, i64 16
  %4 = load i64, ptr %stride, align 8, !tbaa !28
  %mul = mul nsw i64 %4, %rem.decomposed
  %add.ptr = getelementptr inbounds i8, ptr %at.022, i64 %mul
  %inc = add nuw nsw i32 %i.023, 1
  %exitcond.not = icmp eq i32 %inc, %conv
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !43
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr nocapture writeonly, ptr nocapture readonly, i64, i1 immarg) #3

; Function Attrs: convergent noinline nounwind optsize
define hidden void @_FortranAAssignTemporary(ptr nocapture noundef %to, ptr nocapture noundef readonly %from) local_unnamed_addr #4 {
entry:
  tail call void @_FortranAAssign(ptr noundef %to, ptr noundef %from) #21
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @_FortranACopyInAssign(ptr nocapture noundef %temporary, ptr nocapture noundef readonly %variable) local_unnamed_addr #4 {
entry:
  %rank = getelementptr inbounds i8, ptr %variable, i64 20
  %0 = load i8, ptr %rank, align 4, !tbaa !4
  %conv = zext i8 %0 to i64
  %mul = mul nuw nsw i64 %conv, 24
  %add = add nuw nsw i64 %mul, 24
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(1) %temporary, ptr noundef nonnull align 8 dereferenceable(1) %variable, i64 %add, i1 false)
  store ptr null, ptr %temporary, align 8, !tbaa !10
  %attribute = getelementptr inbounds i8, ptr %temporary, i64 22
  store i8 2, ptr %attribute, align 2, !tbaa !4
  tail call void @_FortranAAssign(ptr noundef nonnull %temporary, ptr noundef %variable) #21
  ret void
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @_FortranACopyOutAssign(ptr noundef %variable, ptr nocapture noundef readonly %temporary) local_unnamed_addr #4 {
entry:
  %tobool.not = icmp eq ptr %variable, null
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  tail call void @_FortranAAssign(ptr noundef nonnull %variable, ptr noundef %temporary) #21
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %0 = load ptr, ptr %temporary, align 8, !tbaa !10
  tail call void @free(ptr noundef %0) #19
  ret void
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(argmem: read)
define hidden i64 @_FortranASize(ptr nocapture noundef readonly %d) local_unnamed_addr #0 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %d) #18
  ret i64 %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden i32 @_FortranASumInteger4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp11 = icmp sgt i64 %call, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i32 [ 0, %entry ], [ %result.1, %for.inc ]
  ret i32 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.013 = phi i32 [ 0, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.012) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.012) #18
  %0 = load i32, ptr %call3, align 4, !tbaa !12
  %add = add nsw i32 %0, %result.013
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i32 [ %add, %if.then ], [ %result.013, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.012, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !44
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define internal fastcc i64 @integer_at(ptr nocapture noundef readonly %d, i64 noundef %index) unnamed_addr #13 {
entry:
  %call = tail call fastcc ptr @element(ptr noundef %d, i64 noundef %index) #18
  %element_size = getelementptr inbounds i8, ptr %d, i64 8
  %0 = load i64, ptr %element_size, align 8, !tbaa !26
  switch i64 %0, label %cond.false10 [
    i64 1, label %cond.true
    i64 2, label %cond.true3
    i64 4, label %cond.true8
  ]

cond.true:                                        ; preds = %entry
  %1 = load i8, ptr %call, align 1, !tbaa !4
  %conv = sext i8 %1 to i64
  br label %cond.end13

cond.true3:                                       ; preds = %entry
  %2 = load i16, ptr %call, align 2, !tbaa !45
  %conv4 = sext i16 %2 to i64
  br label %cond.end13

cond.true8:                                       ; preds = %entry
  %3 = load i32, ptr %call, align 4, !tbaa !12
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
define hidden i32 @_FortranAProductInteger4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp11 = icmp sgt i64 %call, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i32 [ 1, %entry ], [ %result.1, %for.inc ]
  ret i32 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.013 = phi i32 [ 1, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.012) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.012) #18
  %0 = load i32, ptr %call3, align 4, !tbaa !12
  %mul = mul nsw i32 %0, %result.013
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i32 [ %mul, %if.then ], [ %result.013, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.012, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !47
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden i32 @_FortranAMaxvalInteger4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp14 = icmp sgt i64 %call, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i32 [ -2147483648, %entry ], [ %result.1, %for.inc ]
  ret i32 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.016 = phi i32 [ -2147483648, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.015 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.015) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.015) #18
  %0 = load i32, ptr %call3, align 4, !tbaa !12
  %cond = tail call i32 @llvm.smax.i32(i32 %0, i32 %result.016)
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i32 [ %cond, %if.then ], [ %result.016, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.015, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !48
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden i32 @_FortranAMinvalInteger4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp14 = icmp sgt i64 %call, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i32 [ 2147483647, %entry ], [ %result.1, %for.inc ]
  ret i32 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.016 = phi i32 [ 2147483647, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.015 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.015) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.015) #18
  %0 = load i32, ptr %call3, align 4, !tbaa !12
  %cond = tail call i32 @llvm.smin.i32(i32 %0, i32 %result.016)
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i32 [ %cond, %if.then ], [ %result.016, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.015, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !49
}

; Function Attrs: convergent noinline nounwind optsize
define hidden i32 @_FortranADotProductInteger4(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %a, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !4
  %type1 = getelementptr inbounds i8, ptr %b, i64 21
  %1 = load i8, ptr %type1, align 1, !tbaa !4
  %cmp.not = icmp eq i8 %0, %1
  br i1 %cmp.not, label %for.cond.preheader, label %if.then

for.cond.preheader:                               ; preds = %entry
  %extent = getelementptr inbounds i8, ptr %a, i64 32
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %cmp415 = icmp sgt i64 %2, 0
  br i1 %cmp415, label %for.body, label %for.cond.cleanup

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #20
  unreachable

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  %sum.0.lcssa = phi i32 [ 0, %for.cond.preheader ], [ %add, %for.body ]
  ret i32 %sum.0.lcssa

for.body:                                         ; preds = %for.cond.preheader, %for.body
  %i.017 = phi i64 [ %inc, %for.body ], [ 0, %for.cond.preheader ]
  %sum.016 = phi i32 [ %add, %for.body ], [ 0, %for.cond.preheader ]
  %call = tail call fastcc ptr @element(ptr noundef nonnull %a, i64 noundef %i.017) #18
  %3 = load i32, ptr %call, align 4, !tbaa !12
  %call6 = tail call fastcc ptr @element(ptr noundef %b, i64 noundef %i.017) #18
  %4 = load i32, ptr %call6, align 4, !tbaa !12
  %mul = mul nsw i32 %4, %3
  %add = add nsw i32 %mul, %sum.016
  %inc = add nuw nsw i64 %i.017, 1
  %exitcond.not = icmp eq i64 %inc, %2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !50
}

; Function Attrs: convergent noreturn optsize
declare hidden void @__wavesan_unsupported(ptr noundef) local_unnamed_addr #8

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden i64 @_FortranASumInteger8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp11 = icmp sgt i64 %call, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i64 [ 0, %entry ], [ %result.1, %for.inc ]
  ret i64 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.013 = phi i64 [ 0, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.012) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.012) #18
  %0 = load i64, ptr %call3, align 8, !tbaa !37
  %add = add nsw i64 %0, %result.013
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i64 [ %add, %if.then ], [ %result.013, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.012, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !51
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden i64 @_FortranAProductInteger8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp11 = icmp sgt i64 %call, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i64 [ 1, %entry ], [ %result.1, %for.inc ]
  ret i64 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.013 = phi i64 [ 1, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.012) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.012) #18
  %0 = load i64, ptr %call3, align 8, !tbaa !37
  %mul = mul nsw i64 %0, %result.013
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i64 [ %mul, %if.then ], [ %result.013, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.012, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !52
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden i64 @_FortranAMaxvalInteger8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp14 = icmp sgt i64 %call, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i64 [ -9223372036854775808, %entry ], [ %result.1, %for.inc ]
  ret i64 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.016 = phi i64 [ -9223372036854775808, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.015 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.015) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.015) #18
  %0 = load i64, ptr %call3, align 8, !tbaa !37
  %cond = tail call i64 @llvm.smax.i64(i64 %0, i64 %result.016)
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i64 [ %cond, %if.then ], [ %result.016, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.015, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !53
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden i64 @_FortranAMinvalInteger8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp14 = icmp sgt i64 %call, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi i64 [ 9223372036854775807, %entry ], [ %result.1, %for.inc ]
  ret i64 %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.016 = phi i64 [ 9223372036854775807, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.015 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.015) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.015) #18
  %0 = load i64, ptr %call3, align 8, !tbaa !37
  %cond = tail call i64 @llvm.smin.i64(i64 %0, i64 %result.016)
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi i64 [ %cond, %if.then ], [ %result.016, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.015, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !54
}

; Function Attrs: convergent noinline nounwind optsize
define hidden i64 @_FortranADotProductInteger8(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %a, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !4
  %type1 = getelementptr inbounds i8, ptr %b, i64 21
  %1 = load i8, ptr %type1, align 1, !tbaa !4
  %cmp.not = icmp eq i8 %0, %1
  br i1 %cmp.not, label %for.cond.preheader, label %if.then

for.cond.preheader:                               ; preds = %entry
  %extent = getelementptr inbounds i8, ptr %a, i64 32
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %cmp415 = icmp sgt i64 %2, 0
  br i1 %cmp415, label %for.body, label %for.cond.cleanup

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #20
  unreachable

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  %sum.0.lcssa = phi i64 [ 0, %for.cond.preheader ], [ %add, %for.body ]
  ret i64 %sum.0.lcssa

for.body:                                         ; preds = %for.cond.preheader, %for.body
  %i.017 = phi i64 [ %inc, %for.body ], [ 0, %for.cond.preheader ]
  %sum.016 = phi i64 [ %add, %for.body ], [ 0, %for.cond.preheader ]
  %call = tail call fastcc ptr @element(ptr noundef nonnull %a, i64 noundef %i.017) #18
  %3 = load i64, ptr %call, align 8, !tbaa !37
  %call6 = tail call fastcc ptr @element(ptr noundef %b, i64 noundef %i.017) #18
  %4 = load i64, ptr %call6, align 8, !tbaa !37
  %mul = mul nsw i64 %4, %3
  %add = add nsw i64 %mul, %sum.016
  %inc = add nuw nsw i64 %i.017, 1
  %exitcond.not = icmp eq i64 %inc, %2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !55
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden float @_FortranASumReal4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp11 = icmp sgt i64 %call, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %result.1, %for.inc ]
  ret float %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.013 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.012) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.012) #18
  %0 = load float, ptr %call3, align 4, !tbaa !14
  %add = fadd float %result.013, %0
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi float [ %add, %if.then ], [ %result.013, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.012, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !56
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden float @_FortranAProductReal4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp11 = icmp sgt i64 %call, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi float [ 1.000000e+00, %entry ], [ %result.1, %for.inc ]
  ret float %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.013 = phi float [ 1.000000e+00, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.012) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.012) #18
  %0 = load float, ptr %call3, align 4, !tbaa !14
  %mul = fmul float %result.013, %0
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi float [ %mul, %if.then ], [ %result.013, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.012, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !57
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden float @_FortranAMaxvalReal4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp14 = icmp sgt i64 %call, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi float [ 0xC7EFFFFFE0000000, %entry ], [ %result.1, %for.inc ]
  ret float %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.016 = phi float [ 0xC7EFFFFFE0000000, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.015 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.015) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.015) #18
  %0 = load float, ptr %call3, align 4, !tbaa !14
  %cmp4 = fcmp ogt float %0, %result.016
  %cond = select i1 %cmp4, float %0, float %result.016
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi float [ %cond, %if.then ], [ %result.016, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.015, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !58
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden float @_FortranAMinvalReal4(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp14 = icmp sgt i64 %call, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi float [ 0x47EFFFFFE0000000, %entry ], [ %result.1, %for.inc ]
  ret float %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.016 = phi float [ 0x47EFFFFFE0000000, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.015 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.015) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.015) #18
  %0 = load float, ptr %call3, align 4, !tbaa !14
  %cmp4 = fcmp olt float %0, %result.016
  %cond = select i1 %cmp4, float %0, float %result.016
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi float [ %cond, %if.then ], [ %result.016, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.015, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !59
}

; Function Attrs: convergent noinline nounwind optsize
define hidden float @_FortranADotProductReal4(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %a, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !4
  %type1 = getelementptr inbounds i8, ptr %b, i64 21
  %1 = load i8, ptr %type1, align 1, !tbaa !4
  %cmp.not = icmp eq i8 %0, %1
  br i1 %cmp.not, label %for.cond.preheader, label %if.then

for.cond.preheader:                               ; preds = %entry
  %extent = getelementptr inbounds i8, ptr %a, i64 32
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %cmp415 = icmp sgt i64 %2, 0
  br i1 %cmp415, label %for.body, label %for.cond.cleanup

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #20
  unreachable

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  %sum.0.lcssa = phi float [ 0.000000e+00, %for.cond.preheader ], [ %5, %for.body ]
  ret float %sum.0.lcssa

for.body:                                         ; preds = %for.cond.preheader, %for.body
  %i.017 = phi i64 [ %inc, %for.body ], [ 0, %for.cond.preheader ]
  %sum.016 = phi float [ %5, %for.body ], [ 0.000000e+00, %for.cond.preheader ]
  %call = tail call fastcc ptr @element(ptr noundef nonnull %a, i64 noundef %i.017) #18
  %3 = load float, ptr %call, align 4, !tbaa !14
  %call6 = tail call fastcc ptr @element(ptr noundef %b, i64 noundef %i.017) #18
  %4 = load float, ptr %call6, align 4, !tbaa !14
  %5 = tail call float @llvm.fmuladd.f32(float %3, float %4, float %sum.016)
  %inc = add nuw nsw i64 %i.017, 1
  %exitcond.not = icmp eq i64 %inc, %2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !60
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden double @_FortranASumReal8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp11 = icmp sgt i64 %call, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %result.1, %for.inc ]
  ret double %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.013 = phi double [ 0.000000e+00, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.012) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.012) #18
  %0 = load double, ptr %call3, align 8, !tbaa !17
  %add = fadd double %result.013, %0
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi double [ %add, %if.then ], [ %result.013, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.012, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !61
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden double @_FortranAProductReal8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp11 = icmp sgt i64 %call, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi double [ 1.000000e+00, %entry ], [ %result.1, %for.inc ]
  ret double %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.013 = phi double [ 1.000000e+00, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.012) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.012) #18
  %0 = load double, ptr %call3, align 8, !tbaa !17
  %mul = fmul double %result.013, %0
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi double [ %mul, %if.then ], [ %result.013, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.012, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !62
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden double @_FortranAMaxvalReal8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp14 = icmp sgt i64 %call, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi double [ 0xFFEFFFFFFFFFFFFF, %entry ], [ %result.1, %for.inc ]
  ret double %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.016 = phi double [ 0xFFEFFFFFFFFFFFFF, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.015 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.015) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.015) #18
  %0 = load double, ptr %call3, align 8, !tbaa !17
  %cmp4 = fcmp ogt double %0, %result.016
  %cond = select i1 %cmp4, double %0, double %result.016
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi double [ %cond, %if.then ], [ %result.016, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.015, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !63
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden double @_FortranAMinvalReal8(ptr nocapture noundef readonly %array, ptr nocapture noundef readnone %file, i32 noundef %line, i32 noundef %dimension, ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %array) #18
  %cmp14 = icmp sgt i64 %call, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %result.0.lcssa = phi double [ 0x7FEFFFFFFFFFFFFF, %entry ], [ %result.1, %for.inc ]
  ret double %result.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %result.016 = phi double [ 0x7FEFFFFFFFFFFFFF, %for.body.lr.ph ], [ %result.1, %for.inc ]
  %i.015 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.015) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %call3 = tail call fastcc ptr @element(ptr noundef %array, i64 noundef %i.015) #18
  %0 = load double, ptr %call3, align 8, !tbaa !17
  %cmp4 = fcmp olt double %0, %result.016
  %cond = select i1 %cmp4, double %0, double %result.016
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %result.1 = phi double [ %cond, %if.then ], [ %result.016, %lor.lhs.false ]
  %inc = add nuw nsw i64 %i.015, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !64
}

; Function Attrs: convergent noinline nounwind optsize
define hidden double @_FortranADotProductReal8(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #4 {
entry:
  %type = getelementptr inbounds i8, ptr %a, i64 21
  %0 = load i8, ptr %type, align 1, !tbaa !4
  %type1 = getelementptr inbounds i8, ptr %b, i64 21
  %1 = load i8, ptr %type1, align 1, !tbaa !4
  %cmp.not = icmp eq i8 %0, %1
  br i1 %cmp.not, label %for.cond.preheader, label %if.then

for.cond.preheader:                               ; preds = %entry
  %extent = getelementptr inbounds i8, ptr %a, i64 32
  %2 = load i64, ptr %extent, align 8, !tbaa !31
  %cmp415 = icmp sgt i64 %2, 0
  br i1 %cmp415, label %for.body, label %for.cond.cleanup

if.then:                                          ; preds = %entry
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.7 to ptr)) #20
  unreachable

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  %sum.0.lcssa = phi double [ 0.000000e+00, %for.cond.preheader ], [ %5, %for.body ]
  ret double %sum.0.lcssa

for.body:                                         ; preds = %for.cond.preheader, %for.body
  %i.017 = phi i64 [ %inc, %for.body ], [ 0, %for.cond.preheader ]
  %sum.016 = phi double [ %5, %for.body ], [ 0.000000e+00, %for.cond.preheader ]
  %call = tail call fastcc ptr @element(ptr noundef nonnull %a, i64 noundef %i.017) #18
  %3 = load double, ptr %call, align 8, !tbaa !17
  %call6 = tail call fastcc ptr @element(ptr noundef %b, i64 noundef %i.017) #18
  %4 = load double, ptr %call6, align 8, !tbaa !17
  %5 = tail call double @llvm.fmuladd.f64(double %3, double %4, double %sum.016)
  %inc = add nuw nsw i64 %i.017, 1
  %exitcond.not = icmp eq i64 %inc, %2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !65
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden i64 @_FortranACount(ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %mask) #18
  %cmp10 = icmp sgt i64 %call, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq ptr %mask, null
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %selected.0.lcssa = phi i64 [ 0, %entry ], [ %selected.1, %for.inc ]
  ret i64 %selected.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %selected.012 = phi i64 [ 0, %for.body.lr.ph ], [ %selected.1, %for.inc ]
  %i.011 = phi i64 [ 0, %for.body.lr.ph ], [ %inc3, %for.inc ]
  br i1 %tobool.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %call1 = tail call fastcc i64 @integer_at(ptr noundef nonnull %mask, i64 noundef %i.011) #18
  %tobool2.not = icmp eq i64 %call1, 0
  br i1 %tobool2.not, label %for.inc, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %inc = add nsw i64 %selected.012, 1
  br label %for.inc

for.inc:                                          ; preds = %lor.lhs.false, %if.then
  %selected.1 = phi i64 [ %inc, %if.then ], [ %selected.012, %lor.lhs.false ]
  %inc3 = add nuw nsw i64 %i.011, 1
  %exitcond.not = icmp eq i64 %inc3, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !66
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden zeroext i1 @_FortranAAny(ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call i64 @_FortranACount(ptr noundef %mask) #18
  %cmp = icmp sgt i64 %call, 0
  ret i1 %cmp
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden zeroext i1 @_FortranAAll(ptr noundef readonly %mask) local_unnamed_addr #13 {
entry:
  %call = tail call i64 @_FortranACount(ptr noundef %mask) #18
  %call1 = tail call fastcc i64 @count_of(ptr noundef %mask) #18
  %cmp = icmp eq i64 %call, %call1
  ret i1 %cmp
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef float @_FortranAModReal4(float noundef %x, float noundef %y) local_unnamed_addr #9 {
entry:
  %fmod = frem float %x, %y
  ret float %fmod
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef float @_FortranAModuloReal4(float noundef %x, float noundef %y) local_unnamed_addr #9 {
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
define hidden noundef double @_FortranAModReal8(double noundef %x, double noundef %y) local_unnamed_addr #9 {
entry:
  %fmod = frem double %x, %y
  ret double %fmod
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef double @_FortranAModuloReal8(double noundef %x, double noundef %y) local_unnamed_addr #9 {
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
define hidden i32 @_FortranACharacterCompareScalar1(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, i64 noundef %a_size, i64 noundef %b_size) local_unnamed_addr #0 {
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
  %1 = load i8, ptr %arrayidx, align 1, !tbaa !4
  %conv = zext i8 %1 to i32
  br label %cond.end

cond.end:                                         ; preds = %for.body, %cond.true
  %cond = phi i32 [ %conv, %cond.true ], [ 32, %for.body ]
  br i1 %cmp134, label %cond.end9, label %cond.true5

cond.true5:                                       ; preds = %cond.end
  %arrayidx6 = getelementptr inbounds i8, ptr %b, i64 %i.032
  %2 = load i8, ptr %arrayidx6, align 1, !tbaa !4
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
define hidden void @_FortranAStopStatement() local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.8 to ptr)) #20
  unreachable
}

; Function Attrs: convergent noinline noreturn nounwind optsize
define hidden void @_FortranAStopStatementText() local_unnamed_addr #7 {
entry:
  tail call void @_FortranAStopStatement() #21
  unreachable
}

; Function Attrs: convergent noinline noreturn nounwind optsize
define hidden void @_FortranAReportFatalUserError(ptr noundef %message) local_unnamed_addr #7 {
entry:
  tail call void @__wavesan_abort(ptr noundef %message) #20
  unreachable
}

; Function Attrs: convergent noinline nounwind optsize
define hidden noundef zeroext i1 @_FortranAioOutputDescriptor(ptr noundef %record, ptr nocapture noundef readonly %d) local_unnamed_addr #4 {
entry:
  %call = tail call fastcc i64 @count_of(ptr noundef %d) #18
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
  %0 = load i8, ptr %type, align 1, !tbaa !4
  %1 = add i8 %0, -7
  %or.cond = icmp ult i8 %1, 4
  br i1 %or.cond, label %if.then, label %if.else

if.then:                                          ; preds = %for.body
  %call7 = tail call fastcc i64 @integer_at(ptr noundef nonnull %d, i64 noundef %i.081) #18
  %call8 = tail call zeroext i1 @_FortranAioOutputInteger64(ptr noundef %record, i64 noundef %call7) #19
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
  %call23 = tail call fastcc i64 @integer_at(ptr noundef nonnull %d, i64 noundef %i.081) #18
  %tobool = icmp ne i64 %call23, 0
  %call24 = tail call zeroext i1 @_FortranAioOutputLogical(ptr noundef %record, i1 noundef zeroext %tobool) #19
  br label %for.inc

if.then30:                                        ; preds = %if.else
  %call31 = tail call fastcc ptr @element(ptr noundef nonnull %d, i64 noundef %i.081) #18
  %2 = load float, ptr %call31, align 4, !tbaa !14
  %call32 = tail call zeroext i1 @_FortranAioOutputReal32(ptr noundef %record, float noundef %2) #19
  br label %for.inc

if.then38:                                        ; preds = %if.else
  %call39 = tail call fastcc ptr @element(ptr noundef nonnull %d, i64 noundef %i.081) #18
  %3 = load double, ptr %call39, align 8, !tbaa !17
  %call40 = tail call zeroext i1 @_FortranAioOutputReal64(ptr noundef %record, double noundef %3) #19
  br label %for.inc

if.then46:                                        ; preds = %if.else
  %call47 = tail call fastcc ptr @element(ptr noundef nonnull %d, i64 noundef %i.081) #18
  %4 = load i64, ptr %element_size, align 8, !tbaa !26
  %call48 = tail call zeroext i1 @_FortranAioOutputAscii(ptr noundef %record, ptr noundef %call47, i64 noundef %4) #19
  br label %for.inc

if.else49:                                        ; preds = %if.else
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.9 to ptr)) #20
  unreachable

for.inc:                                          ; preds = %if.then, %if.then30, %if.then46, %if.then38, %if.then22
  %inc = add nuw nsw i64 %i.081, 1
  %exitcond.not = icmp eq i64 %inc, %call
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !68
}

; Function Attrs: convergent optsize
declare hidden zeroext i1 @_FortranAioOutputInteger64(ptr noundef, i64 noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden zeroext i1 @_FortranAioOutputLogical(ptr noundef, i1 noundef zeroext) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden zeroext i1 @_FortranAioOutputReal32(ptr noundef, float noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden zeroext i1 @_FortranAioOutputReal64(ptr noundef, double noundef) local_unnamed_addr #5

; Function Attrs: convergent optsize
declare hidden zeroext i1 @_FortranAioOutputAscii(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #5

; Function Attrs: convergent noinline nounwind optsize
define hidden ptr @omp_aligned_alloc(i64 noundef %alignment, i64 noundef %size, i64 noundef %allocator) local_unnamed_addr #4 {
entry:
  %call = tail call ptr @malloc(i64 noundef %size) #19
  ret ptr %call
}

; Function Attrs: convergent noinline nounwind optsize
define hidden ptr @omp_calloc(i64 noundef %count, i64 noundef %size, i64 noundef %allocator) local_unnamed_addr #4 {
entry:
  %call = tail call ptr @calloc(i64 noundef %count, i64 noundef %size) #21
  ret ptr %call
}

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none)
define hidden ptr @__llvm_omp_indirect_call_lookup(ptr noundef readnone %address) local_unnamed_addr #13 {
entry:
  %0 = load ptr, ptr addrspace(1) @__wavesan_indirect_calls, align 8, !tbaa !69
  %1 = load i64, ptr addrspace(1) getelementptr inbounds (i8, ptr addrspace(1) @__wavesan_indirect_calls, i64 8), align 8, !tbaa !71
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
define hidden noundef ptr @llvm_omp_target_dynamic_shared_alloc() local_unnamed_addr #14 {
entry:
  ret ptr addrspacecast (ptr addrspace(3) @dynamic_lds to ptr)
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none)
define hidden noundef ptr @llvm_omp_get_dynamic_shared() local_unnamed_addr #14 {
entry:
  ret ptr addrspacecast (ptr addrspace(3) @dynamic_lds to ptr)
}

; Function Attrs: convergent noinline nounwind optsize
define hidden void @__wavesan_gws_barrier(i32 noundef %other_wave_count, i32 noundef %resource) local_unnamed_addr #4 {
entry:
  %0 = tail call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %arrayidx = getelementptr inbounds i8, ptr addrspace(4) %0, i64 88
  %1 = load ptr, ptr addrspace(4) %arrayidx, align 8, !tbaa !10
  %tobool.not = icmp eq ptr %1, null
  br i1 %tobool.not, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  tail call void @__wavesan_abort(ptr noundef addrspacecast (ptr addrspace(4) @.str.10 to ptr)) #20
  unreachable

if.end:                                           ; preds = %entry
  %cmp.not = icmp eq i32 %resource, 0
  br i1 %cmp.not, label %if.end2, label %if.then1

if.then1:                                         ; preds = %if.end
  tail call void @__wavesan_unsupported(ptr noundef addrspacecast (ptr addrspace(4) @.str.11 to ptr)) #20
  unreachable

if.end2:                                          ; preds = %if.end
  %2 = tail call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %3 = tail call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %2)
  %4 = tail call i32 @llvm.amdgcn.readfirstlane.i32(i32 %3)
  %cmp3.not = icmp eq i32 %3, %4
  br i1 %cmp3.not, label %if.end5, label %cleanup

if.end5:                                          ; preds = %if.end2
  %arrival_count = getelementptr inbounds i8, ptr %1, i64 32
  %5 = atomicrmw add ptr %arrival_count, i64 1 syncscope("agent-one-as") monotonic, align 8
  %conv = trunc i64 %5 to i32
  %cmp6 = icmp eq i32 %conv, %other_wave_count
  br i1 %cmp6, label %if.then8, label %while.cond.preheader

if.then8:                                         ; preds = %if.end5
  %6 = xor i32 %other_wave_count, -1
  %sub = zext i32 %6 to i64
  %7 = atomicrmw add ptr %arrival_count, i64 %sub syncscope("agent-one-as") monotonic, align 8
  br label %while.cond.preheader

while.cond.preheader:                             ; preds = %if.then8, %if.end5
  br label %while.cond

while.cond:                                       ; preds = %while.cond.preheader, %while.cond
  %8 = load atomic i64, ptr %arrival_count syncscope("agent-one-as") monotonic, align 8
  %cmp15.unshifted = xor i64 %8, %5
  %cmp15 = icmp ult i64 %cmp15.unshifted, 4294967296
  br i1 %cmp15, label %while.cond, label %cleanup, !llvm.loop !76

cleanup:                                          ; preds = %while.cond, %if.end2
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #10

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32) #15

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32) #15

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.readfirstlane.i32(i32) #16

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maxnum.f64(double, double) #10

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fma.f64(double, double, double) #10

; Function Attrs: nofree noinline norecurse nosync nounwind optsize memory(readwrite, inaccessiblemem: none)
define internal fastcc void @bounds_of(ptr nocapture noundef readonly %d, ptr nocapture noundef %low, ptr nocapture noundef %high) unnamed_addr #12 {
entry:
  %0 = load ptr, ptr %d, align 8, !tbaa !10
  store ptr %0, ptr %low, align 8, !tbaa !10
  %element_size = getelementptr inbounds i8, ptr %d, i64 8
  %1 = load i64, ptr %element_size, align 8, !tbaa !26
  %add.ptr = getelementptr inbounds i8, ptr %0, i64 %1
  %add.ptr2 = getelementptr inbounds i8, ptr %add.ptr, i64 -1
  store ptr %add.ptr2, ptr %high, align 8, !tbaa !10
  %rank = getelementptr inbounds i8, ptr %d, i64 20
  %2 = load i8, ptr %rank, align 4, !tbaa !4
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
  %5 = load ptr, ptr %cond, align 8, !tbaa !10
  %add.ptr9 = getelementptr inbounds i8, ptr %5, i64 %mul
  store ptr %add.ptr9, ptr %cond, align 8, !tbaa !10
  %inc = add nuw nsw i32 %i.023, 1
  %6 = load i8, ptr %rank, align 4, !tbaa !4
  %conv = zext i8 %6 to i32
  %cmp = icmp ult i32 %inc, %conv
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !77
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.abs.i64(i64, i1 immarg) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #17

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>) #17

attributes #0 = { nofree noinline norecurse nosync nounwind optsize memory(argmem: read) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline norecurse nosync nounwind optsize memory(argmem: readwrite) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { convergent noinline nounwind optsize "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #5 = { convergent optsize "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { convergent noinline noreturn nounwind optsize "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #8 = { convergent noreturn optsize "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #9 = { mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #10 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(argmem: write) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #12 = { nofree noinline norecurse nosync nounwind optsize memory(readwrite, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #13 = { nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #14 = { mustprogress nofree noinline norecurse nosync nounwind optsize willreturn memory(none) "amdgpu-no-agpr" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="4,8" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+ci-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #15 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #16 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
attributes #17 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #18 = { nobuiltin optsize "no-builtins" }
attributes #19 = { convergent nobuiltin nounwind optsize "no-builtins" }
attributes #20 = { convergent nobuiltin noreturn nounwind optsize "no-builtins" }
attributes #21 = { convergent nobuiltin optsize "no-builtins" }
attributes #22 = { nobuiltin nounwind optsize "no-builtins" }
attributes #23 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = distinct !{!9, !8}
!10 = !{!11, !11, i64 0}
!11 = !{!"any pointer", !5, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"int", !5, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"float", !5, i64 0}
!16 = distinct !{!16, !8}
!17 = !{!18, !18, i64 0}
!18 = !{!"double", !5, i64 0}
!19 = !{!"branch_weights", i32 1, i32 1048575}
!20 = !{!21, !13, i64 424}
!21 = !{!"derived_type", !5, i64 0, !13, i64 424, !22, i64 428, !22, i64 429, !22, i64 430}
!22 = !{!"_Bool", !5, i64 0}
!23 = !{!21, !22, i64 430}
!24 = !{i8 0, i8 2}
!25 = !{}
!26 = !{!27, !27, i64 0}
!27 = !{!"long", !5, i64 0}
!28 = !{!29, !30, i64 16}
!29 = !{!"dimension", !30, i64 0, !30, i64 8, !30, i64 16}
!30 = !{!"long long", !5, i64 0}
!31 = !{!29, !30, i64 8}
!32 = distinct !{!32, !8}
!33 = !{!29, !30, i64 0}
!34 = distinct !{!34, !8}
!35 = distinct !{!35, !8}
!36 = !{i64 0, i64 8, !37, i64 8, i64 8, !37, i64 16, i64 8, !37}
!37 = !{!30, !30, i64 0}
!38 = distinct !{!38, !8}
!39 = distinct !{!39, !8}
!40 = distinct !{!40, !8}
!41 = distinct !{!41, !8}
!42 = distinct !{!42, !8}
!43 = distinct !{!43, !8}
!44 = distinct !{!44, !8}
!45 = !{!46, !46, i64 0}
!46 = !{!"short", !5, i64 0}
!47 = distinct !{!47, !8}
!48 = distinct !{!48, !8}
!49 = distinct !{!49, !8}
!50 = distinct !{!50, !8}
!51 = distinct !{!51, !8}
!52 = distinct !{!52, !8}
!53 = distinct !{!53, !8}
!54 = distinct !{!54, !8}
!55 = distinct !{!55, !8}
!56 = distinct !{!56, !8}
!57 = distinct !{!57, !8}
!58 = distinct !{!58, !8}
!59 = distinct !{!59, !8}
!60 = distinct !{!60, !8}
!61 = distinct !{!61, !8}
!62 = distinct !{!62, !8}
!63 = distinct !{!63, !8}
!64 = distinct !{!64, !8}
!65 = distinct !{!65, !8}
!66 = distinct !{!66, !8}
!67 = distinct !{!67, !8}
!68 = distinct !{!68, !8}
!69 = !{!70, !11, i64 0}
!70 = !{!"", !11, i64 0, !27, i64 8}
!71 = !{!70, !27, i64 8}
!72 = !{!73, !11, i64 0}
!73 = !{!"address_pair", !11, i64 0, !11, i64 8}
!74 = !{!73, !11, i64 8}
!75 = distinct !{!75, !8}
!76 = distinct !{!76, !8}
!77 = distinct !{!77, !8}
; hash of sources: h1:99EotFb+lMWZZOu5IdqZ3vFLYjFHaGdRvBgL9UWHNqo=
