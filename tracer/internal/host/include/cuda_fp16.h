// Half precision.
#pragma once
#include "wavesan_narrow.h"

typedef _Float16 __half, half;
WAVESAN_NARROW_FLOAT(__half, __half2, half)
typedef __half2 half2;

#if defined(__CUDA__) || defined(__HIP__)
WAVESAN_OVERRIDABLE_ATOMIC(atomicAdd, fadd, __half, h, __half)
#endif
