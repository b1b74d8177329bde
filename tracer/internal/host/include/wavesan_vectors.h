// The vector types.
#pragma once

#define WAVESAN_VECTORS(name, T)                                                                        \
  struct name##1 { T x; };                                                                              \
  struct __align__(2 * sizeof(T)) name##2 { T x, y; };                                                  \
  struct name##3 { T x, y, z; };                                                                        \
  struct __align__(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; };                       \
  __host__ __device__ WAVESAN_INLINE name##1 make_##name##1(T x) { return {x}; }                        \
  __host__ __device__ WAVESAN_INLINE name##2 make_##name##2(T x, T y) { return {x, y}; }                \
  __host__ __device__ WAVESAN_INLINE name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; }        \
  __host__ __device__ WAVESAN_INLINE name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }

WAVESAN_VECTORS(char, signed char)
WAVESAN_VECTORS(uchar, unsigned char)
WAVESAN_VECTORS(short, short)
WAVESAN_VECTORS(ushort, unsigned short)
WAVESAN_VECTORS(int, int)
WAVESAN_VECTORS(uint, unsigned)
WAVESAN_VECTORS(long, long)
WAVESAN_VECTORS(ulong, unsigned long)
WAVESAN_VECTORS(longlong, long long)
WAVESAN_VECTORS(ulonglong, unsigned long long)
WAVESAN_VECTORS(float, float)
WAVESAN_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  constexpr WAVESAN_INLINE dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr WAVESAN_INLINE dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  constexpr WAVESAN_INLINE operator uint3() const { return {x, y, z}; }
};
