// Advice that only AMDGPU needs, each time followed by the program with it applied.
// targets: gfx90a
// expect LEADER: program missing-edge data / (`__builtin_amdgcn_wave_barrier()`) before the release at amdgpu.hip:31:7, and a wave barrier
// expect LEADER JOINT_FENCES: clean
// expect LEADER ALL_POLL JOINT_FENCES: clean
// expect LEADER ADVISED: clean
// expect VOLATILE_FLAG: program data-race flag / store it with release ordering, and load it with acquire ordering
// expect VOLATILE_FLAG ADVISED: clean
// expect BARE_BARRIER: program missing-edge data / a block-scope release fence before it, and an acquire fence after it
// expect BARE_BARRIER ADVISED: clean
#include "../check.cuh"

#if ADVISED
#define IF_ADVISED(code) code
#else
#define IF_ADVISED(code)
#endif
#ifndef JOINT_FENCES
#define JOINT_FENCES 0
#endif

__global__ void passData(int *data, int *flag, int *output) {
#if __HIP_DEVICE_COMPILE__
  int lane = threadIdx.x % 64;
  bool isSender = threadIdx.x < 64;
#if LEADER
  if (isSender) {
    data[lane] = 7;
    IF_ADVISED(__builtin_amdgcn_wave_barrier());
    if (lane == 0 || JOINT_FENCES)
      __threadfence();
    if (lane == 0)
      atomicExch(flag, 1);
  } else {
#if ALL_POLL
    while (atomicAdd(flag, 0) == 0) {}
#else
    while (lane == 0 && atomicAdd(flag, 0) == 0) {}
#endif
    if (lane == 0 || JOINT_FENCES)
      __threadfence();
    IF_ADVISED(__builtin_amdgcn_wave_barrier());
    output[lane] = data[lane];
  }
#elif VOLATILE_FLAG && ADVISED
  if (lane == 5 && isSender)
    __atomic_store_n(flag, 7, __ATOMIC_RELEASE);
  while (lane == 5 && !isSender && !(output[5] = __atomic_load_n(flag, __ATOMIC_ACQUIRE))) {}
#elif VOLATILE_FLAG
  if (lane == 5 && isSender)
    *(volatile int *)flag = 7;
  while (lane == 5 && !isSender && !(output[5] = *(volatile int *)flag)) {}
#elif BARE_BARRIER
  if (isSender)
    data[lane] = 7;
  IF_ADVISED(__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"));
  __builtin_amdgcn_s_barrier();
  IF_ADVISED(__builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"));
  if (!isSender)
    output[lane] = data[lane];
#endif
#endif
}

int main() {
  int *output = allocateZeroed();
  passData<<<1, 128>>>(allocateZeroed(), allocateZeroed(), output);
  return expectValue(output + 5, 7);
}
