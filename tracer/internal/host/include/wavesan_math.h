// The C library and the arithmetic intrinsics, on the device. The machine supplies
// the functions by name. They come before <cmath>, so that std:: has them too.
#pragma once
#include <stddef.h>

#define WAVESAN_MATH(name, parameters) __device__ float name##f parameters(float); __device__ double name parameters(double);
#define WAVESAN_1(T) (T)
#define WAVESAN_2(T) (T, T)
#define WAVESAN_3(T) (T, T, T)
#define WAVESAN_4(T) (T, T, T, T)
#define WAVESAN_WITH_LONG(T) (T, long)
#define WAVESAN_WITH_INT(T) (T, int)
#define WAVESAN_AFTER_INT(T) (int, T)
#define WAVESAN_GIVES_INT(T) (T, int *)
#define WAVESAN_GIVES_PART(T) (T, T *)
#define WAVESAN_GIVES_QUOTIENT(T) (T, T, int *)
#define WAVESAN_UNARY(a, b, c, d) WAVESAN_MATH(a, WAVESAN_1) WAVESAN_MATH(b, WAVESAN_1) WAVESAN_MATH(c, WAVESAN_1) WAVESAN_MATH(d, WAVESAN_1)
#define WAVESAN_BINARY(a, b) WAVESAN_MATH(a, WAVESAN_2) WAVESAN_MATH(b, WAVESAN_2)
#define WAVESAN_ROUNDING(T, name) __device__ T name##f(float); __device__ T name(double);

extern "C" {
WAVESAN_UNARY(sqrt, rsqrt, cbrt, rcbrt) WAVESAN_UNARY(fabs, floor, ceil, trunc) WAVESAN_UNARY(round, rint, nearbyint, logb)
WAVESAN_UNARY(exp, exp2, exp10, expm1) WAVESAN_UNARY(log, log2, log10, log1p) WAVESAN_UNARY(sin, cos, tan, sinpi)
WAVESAN_UNARY(asin, acos, atan, cospi) WAVESAN_UNARY(sinh, cosh, tanh, tgamma) WAVESAN_UNARY(asinh, acosh, atanh, lgamma)
WAVESAN_UNARY(erf, erfc, erfinv, erfcinv) WAVESAN_UNARY(j0, j1, y0, y1) WAVESAN_UNARY(erfcx, normcdf, normcdfinv, cyl_bessel_i0)
WAVESAN_BINARY(pow, atan2) WAVESAN_BINARY(fmin, fmax) WAVESAN_BINARY(fmod, remainder) WAVESAN_BINARY(hypot, rhypot)
WAVESAN_BINARY(copysign, nextafter) WAVESAN_MATH(fdim, WAVESAN_2) WAVESAN_MATH(fma, WAVESAN_3)
WAVESAN_MATH(norm3d, WAVESAN_3) WAVESAN_MATH(rnorm3d, WAVESAN_3) WAVESAN_MATH(norm4d, WAVESAN_4) WAVESAN_MATH(rnorm4d, WAVESAN_4)
WAVESAN_MATH(cyl_bessel_i1, WAVESAN_1) WAVESAN_MATH(scalbln, WAVESAN_WITH_LONG)
WAVESAN_MATH(ldexp, WAVESAN_WITH_INT) WAVESAN_MATH(scalbn, WAVESAN_WITH_INT) WAVESAN_MATH(frexp, WAVESAN_GIVES_INT)
WAVESAN_MATH(jn, WAVESAN_AFTER_INT) WAVESAN_MATH(yn, WAVESAN_AFTER_INT)
WAVESAN_MATH(modf, WAVESAN_GIVES_PART) WAVESAN_MATH(remquo, WAVESAN_GIVES_QUOTIENT)
WAVESAN_ROUNDING(long, lround) WAVESAN_ROUNDING(long, lrint) WAVESAN_ROUNDING(long long, llround)
WAVESAN_ROUNDING(long long, llrint) WAVESAN_ROUNDING(int, ilogb)
__device__ float fdividef(float, float);
__device__ void sincosf(float, float *, float *), sincos(double, double *, double *);
__device__ void sincospif(float, float *, float *), sincospi(double, double *, double *);

__device__ int abs(int);
__device__ long labs(long);
__device__ long long llabs(long long);
__device__ void *malloc(size_t), *memcpy(void *, const void *, size_t), *memset(void *, int, size_t);
// An explicit copy may have any alignment. This keeps it apart from the assignment of a vector, which is a memcpy in IR.
#define __builtin_memcpy(...) __builtin_memmove(__VA_ARGS__)
__device__ void free(void *);
__device__ void __assert_fail(const char *, const char *, unsigned, const char *);
#ifdef __HIP__
// Under its own name, LLVM would turn it into calls to AMD's library.
__device__ int printf(const char *, ...) __asm__("__wavesan_printf");
#else
__device__ int printf(const char *, ...);
#endif
}

#include <assert.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// HIP has only some of these overloads, and some of them only on the device.
#ifdef __HIP_PLATFORM_AMD__
#define WAVESAN_EXTREME(signature, ...) WAVESAN_OVERRIDABLE __host__ __device__ WAVESAN_INLINE signature { return __VA_ARGS__; }
#else
#define WAVESAN_EXTREME(signature, ...) __host__ __device__ WAVESAN_INLINE signature { return __VA_ARGS__; }
#endif
#define WAVESAN_EXTREMES(R, A, B, prefix, suffix) \
  WAVESAN_EXTREME(R min(A a, B b), prefix##min##suffix((R)a, (R)b)) WAVESAN_EXTREME(R max(A a, B b), prefix##max##suffix((R)a, (R)b))
#define WAVESAN_MIXED_EXTREMES(A, B, prefix, suffix)                                 \
  WAVESAN_EXTREMES(A, A, A, prefix, suffix) WAVESAN_EXTREMES(B, B, B, prefix, )      \
  WAVESAN_EXTREMES(B, A, B, prefix, ) WAVESAN_EXTREMES(B, B, A, prefix, )
WAVESAN_MIXED_EXTREMES(int, unsigned, __builtin_elementwise_, )
WAVESAN_MIXED_EXTREMES(long, unsigned long, __builtin_elementwise_, )
WAVESAN_MIXED_EXTREMES(long long, unsigned long long, __builtin_elementwise_, )
WAVESAN_MIXED_EXTREMES(float, double, __builtin_f, f)

#define WAVESAN_IS(signature, ...) __device__ WAVESAN_INLINE signature { return __VA_ARGS__; }
WAVESAN_IS(long abs(long x), labs(x))
WAVESAN_IS(long long abs(long long x), llabs(x))
WAVESAN_OVERRIDABLE WAVESAN_IS(float rsqrt(float x), rsqrtf(x))
WAVESAN_OVERRIDABLE WAVESAN_IS(double fdivide(double x, double y), x / y)
WAVESAN_IS(int __popc(unsigned x), __builtin_popcount(x))
WAVESAN_IS(int __popcll(unsigned long long x), __builtin_popcountll(x))
WAVESAN_IS(int __ffs(int x), __builtin_ffs(x))
WAVESAN_IS(int __ffsll(long long x), __builtin_ffsll(x))
WAVESAN_IS(int __clz(int x), __builtin_clzg((unsigned)x, 32))
WAVESAN_IS(int __clzll(long long x), __builtin_clzg((unsigned long long)x, 64))
WAVESAN_IS(unsigned __brev(unsigned x), __builtin_bitreverse32(x))
WAVESAN_IS(unsigned long long __brevll(unsigned long long x), __builtin_bitreverse64(x))
WAVESAN_IS(int __mul24(int x, int y), (unsigned)((int)((unsigned)x << 8) >> 8) * ((int)((unsigned)y << 8) >> 8))
WAVESAN_IS(unsigned __umul24(unsigned x, unsigned y), (x & 0xffffff) * (y & 0xffffff))
WAVESAN_IS(int __mulhi(int x, int y), (long long)x * y >> 32)
WAVESAN_IS(unsigned __umulhi(unsigned x, unsigned y), (unsigned long long)x * y >> 32)
WAVESAN_IS(long long __mul64hi(long long x, long long y), (__int128)x * y >> 64)
WAVESAN_IS(unsigned long long __umul64hi(unsigned long long x, unsigned long long y), (unsigned __int128)x * y >> 64)
WAVESAN_IS(int __float_as_int(float x), __builtin_bit_cast(int, x))
WAVESAN_IS(unsigned __float_as_uint(float x), __builtin_bit_cast(unsigned, x))
WAVESAN_IS(float __int_as_float(int x), __builtin_bit_cast(float, x))
WAVESAN_IS(float __uint_as_float(unsigned x), __builtin_bit_cast(float, x))
WAVESAN_IS(long long __double_as_longlong(double x), __builtin_bit_cast(long long, x))
WAVESAN_IS(double __longlong_as_double(long long x), __builtin_bit_cast(double, x))
WAVESAN_IS(int __double2loint(double x), __double_as_longlong(x))
WAVESAN_IS(int __double2hiint(double x), __double_as_longlong(x) >> 32)
WAVESAN_IS(double __hiloint2double(int high, int low), __longlong_as_double((unsigned long long)high << 32 | (unsigned)low))
WAVESAN_IS(int __float2int_rn(float x), rintf(x))
WAVESAN_IS(int __float2int_rz(float x), x)
WAVESAN_IS(int __float2int_rd(float x), floorf(x))
WAVESAN_IS(int __float2int_ru(float x), ceilf(x))
WAVESAN_IS(float __int2float_rn(int x), x)
WAVESAN_IS(float __uint2float_rn(unsigned x), x)

// These are never fused with another operation.
#define WAVESAN_ROUNDED(T, name, operation) \
  __device__ WAVESAN_INLINE T name(T x, T y) { _Pragma("clang fp contract(off)") return x operation y; }
#define WAVESAN_ROUNDED_ARITHMETIC(T, prefix, f)                                                  \
  WAVESAN_ROUNDED(T, prefix##add_rn, +) WAVESAN_ROUNDED(T, prefix##sub_rn, -)                     \
  WAVESAN_ROUNDED(T, prefix##mul_rn, *) WAVESAN_ROUNDED(T, prefix##div_rn, /)                     \
  WAVESAN_IS(T prefix##rcp_rn(T x), 1 / x) WAVESAN_IS(T prefix##sqrt_rn(T x), sqrt##f(x))         \
  WAVESAN_IS(T __fma##f##_rn(T x, T y, T z), fma##f(x, y, z))
WAVESAN_ROUNDED_ARITHMETIC(float, __f, f)
WAVESAN_ROUNDED_ARITHMETIC(double, __d, )

WAVESAN_IS(float __frsqrt_rn(float x), rsqrtf(x))
WAVESAN_IS(float __fdividef(float x, float y), x / y)
WAVESAN_IS(float __saturatef(float x), fminf(fmaxf(x, 0), 1))
WAVESAN_IS(float __expf(float x), expf(x))
WAVESAN_IS(float __exp10f(float x), exp10f(x))
WAVESAN_IS(float __logf(float x), logf(x))
WAVESAN_IS(float __log2f(float x), log2f(x))
WAVESAN_IS(float __log10f(float x), log10f(x))
WAVESAN_IS(float __powf(float x, float y), powf(x, y))
WAVESAN_IS(float __sinf(float x), sinf(x))
WAVESAN_IS(float __cosf(float x), cosf(x))
WAVESAN_IS(float __tanf(float x), tanf(x))
WAVESAN_IS(void __sincosf(float x, float *sine, float *cosine), sincosf(x, sine, cosine))
