// Each faulty signal is followed by the same program with its advice applied, which must be clean and right.
// expect: clean
// expect NO_RELEASE: program missing-edge data / release fence before it (`__threadfence()`)
// expect NO_ACQUIRE: program missing-edge data / acquire fence after it (`__threadfence()`)
// expect NO_RELEASE NO_ACQUIRE: program missing-edge data / must also acquire (`__threadfence()` after it)
// expect NARROW_FENCE: program narrow-scope data / Widen it to device scope (`__threadfence()`)
// expect NARROW_ATOMIC: program narrow-scope (flag|data) / Widen it to device scope (as `atomicAdd` has)
// expect NO_BARRIER_BEFORE: program missing-edge data / a block barrier (`__syncthreads()`) before the release at signals.cu:40
// expect NO_BARRIER_AFTER: program missing-edge data / a block barrier (`__syncthreads()`) after the acquire at signals.cu:52
// expect NO_BARRIER_BEFORE NO_BARRIER_AFTER: program missing-edge data / signals.cu:40:7, and a block barrier (`__syncthreads()`) after the acquire
// expect WAVES: clean
// expect WAVES NO_BARRIER_BEFORE: program missing-edge data / a wave barrier (`__syncwarp()`) before the release
// expect WAVES NO_BARRIER_AFTER: program missing-edge data / a wave barrier (`__syncwarp()`) after the acquire
#include "../check.cuh"

#if WAVES
#define BARRIER __syncwarp()
constexpr int GROUP_SIZE = warpSize, BLOCK_COUNT = 1;
#else
#define BARRIER __syncthreads()
constexpr int GROUP_SIZE = 128, BLOCK_COUNT = 2;
#endif

#if NARROW_FENCE
#define RELEASE __threadfence_block()
#elif NO_RELEASE
#define RELEASE
#else
#define RELEASE __threadfence()
#endif

__global__ void passData(int *data, int *flag, int *output) {
  int index = blockIdx.x * blockDim.x + threadIdx.x, member = index % GROUP_SIZE;
  if (index < GROUP_SIZE) {
    data[member] = member;
#ifndef NO_BARRIER_BEFORE
    BARRIER;
#endif
    if (member == 0) {
      RELEASE;
#if NARROW_ATOMIC
      atomicAdd_block(flag, 1);
#else
      atomicAdd(flag, 1);
#endif
    }
    return;
  }
  if (member == 0) {
    while (atomicAdd(flag, 0) == 0) {}
#ifndef NO_ACQUIRE
    __threadfence();
#endif
  }
#ifndef NO_BARRIER_AFTER
  BARRIER;
#endif
  output[member] = data[member];
}

int main() {
  int *output = allocateZeroed();
  passData<<<BLOCK_COUNT, 2 * GROUP_SIZE / BLOCK_COUNT>>>(allocateZeroed(), allocateZeroed(), output);
  return expectValue(output + GROUP_SIZE - 1, GROUP_SIZE - 1);
}
