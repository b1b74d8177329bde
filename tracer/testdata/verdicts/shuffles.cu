// A shuffle from a lane that is inactive or outside the mask is undefined, and each caller must be in its mask.
// targets: sm_80
// expect: clean
// expect EXITED: program uninitialized-read a shuffled value / inactive or outside its mask
// expect EXITED on gfx90a: program uninitialized-read a shuffled value
// expect SOURCE_OUTSIDE: program uninitialized-read a shuffled value
// expect CALLER_OUTSIDE: program barrier-divergence / does not include it
// expect SYNC_OUTSIDE: program barrier-divergence / does not include it
// expect LEADER_ONLY: clean
// expect UNUSED: clean
// expect PERMUTE on gfx1100: clean
#include "../check.cuh"

__global__ void countLanes(int *output) {
  int lane = threadIdx.x, value = lane < 16;
#if EXITED || UNUSED
  if (lane >= 16)
    return;
#endif
#if SOURCE_OUTSIDE
  value = __shfl_xor_sync(lane < 16 ? 0xffff : 0xffff0000, value, 16);
#elif CALLER_OUTSIDE
  value = __shfl_sync(0xffff, value, 0);
#elif LEADER_ONLY
  int first;
  if (lane == 0)
    first = atomicAdd(&output[1], 1);
  value += __shfl_sync(~0u, first, 0) + (lane == 0 ? atomicAdd(&output[1], 0) - 1 : 0);
#elif SYNC_OUTSIDE
  __syncwarp(0xffff);
#elif PERMUTE && __HIP_DEVICE_COMPILE__
  value = __builtin_amdgcn_ds_bpermute(4 * (lane + warpSize), value);
#endif
#if UNUSED
  int firstOffset = 8; // only the upper lanes add undefined values
#else
  int firstOffset = 16;
#endif
  for (int offset = firstOffset; offset > 0; offset /= 2)
    value += __shfl_down_sync(~0u, value, offset);
  if (lane == 0)
    *output = value;
}

int main() {
  int *output = allocateZeroed();
  countLanes<<<1, 32>>>(output);
  return expectValue(output, 16);
}
