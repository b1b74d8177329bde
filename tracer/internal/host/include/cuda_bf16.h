// The bfloat16 type.
#pragma once
#include "wavesan_narrow.h"

typedef __bf16 __nv_bfloat16, nv_bfloat16;
WAVESAN_NARROW_FLOAT(__nv_bfloat16, __nv_bfloat162, bfloat16)
typedef __nv_bfloat162 nv_bfloat162;

#if defined(__CUDA__) || defined(__HIP__)
WAVESAN_OVERRIDABLE_ATOMIC(atomicAdd, fadd, __nv_bfloat16, bf, __nv_bfloat16)
#endif
