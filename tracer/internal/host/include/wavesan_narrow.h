// What the 16-bit floating-point types have in common. Each is the compiler's own type.
#pragma once
#include "cuda_runtime.h"

#define WAVESAN_NARROW(signature, ...) __host__ __device__ WAVESAN_INLINE signature { return __VA_ARGS__; }

// T is the type, Pair is two of it, and name is its part of the names of the conversions.
#define WAVESAN_NARROW_FLOAT(T, Pair, name)                                            \
  struct __align__(4) Pair { T x, y; };                                                \
  WAVESAN_NARROW(T __float2##name(float x), (T)x)                                      \
  WAVESAN_NARROW(T __float2##name##_rn(float x), (T)x)                                 \
  WAVESAN_NARROW(T __double2##name(double x), (T)x)                                    \
  WAVESAN_NARROW(float __##name##2float(T x), x)                                       \
  WAVESAN_NARROW(T __hadd(T x, T y), x + y)                                            \
  WAVESAN_NARROW(T __hsub(T x, T y), x - y)                                            \
  WAVESAN_NARROW(T __hmul(T x, T y), x * y)                                            \
  WAVESAN_NARROW(T __hdiv(T x, T y), x / y)                                            \
  WAVESAN_NARROW(T __hfma(T x, T y, T z), __builtin_elementwise_fma(x, y, z))          \
  WAVESAN_NARROW(Pair __floats2##name##2_rn(float x, float y), {(T)x, (T)y})           \
  WAVESAN_NARROW(float2 __##name##22float2(Pair v), {v.x, v.y})                        \
  WAVESAN_NARROW(Pair __hadd2(Pair a, Pair b), {__hadd(a.x, b.x), __hadd(a.y, b.y)})   \
  WAVESAN_NARROW(Pair __hmul2(Pair a, Pair b), {__hmul(a.x, b.x), __hmul(a.y, b.y)})
