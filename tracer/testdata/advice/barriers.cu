// Each race is followed by the same program with its advice applied, which must be clean and right.
// expect ACROSS_WAVES: program data-race .*total / between them (`__syncthreads()`)
// expect ACROSS_WAVES ADVISED: clean
// expect LAST_WAVE_STORES: program data-race .*total / between them (`__syncthreads()`)
// expect LAST_WAVE_STORES ADVISED: clean
// expect WITHIN_WAVE: program data-race .*tile / between them (`__syncwarp()`)
// expect WITHIN_WAVE ADVISED: clean
// expect ACROSS_BLOCKS: program data-race data / split the work into two kernels
// expect ACROSS_BLOCKS ADVISED: clean
// expect IN_PLACE: program data-race data / write to a separate array
// expect IN_PLACE ADVISED: clean
// expect TEMPORARY: program data-race .*total / its own copy
// expect TEMPORARY ADVISED: clean
// expect COUNTER: program lost-update data / `atomicAdd`
// expect COUNTER ADVISED: clean
// expect EARLY_EXIT on gfx90a: program barrier-divergence / with no return before it
// expect EARLY_EXIT ADVISED: clean
#include "../check.cuh"

#if ADVISED
#define IF_ADVISED(code) code
#else
#define IF_ADVISED(code)
#endif

__global__ void run(int *data, int *output, int phase) {
  __shared__ int total, tile[128];
  int thread = threadIdx.x, index = blockIdx.x * blockDim.x + thread;
#if ACROSS_WAVES || LAST_WAVE_STORES
  if (thread == 0)
    total = 2;
  __syncthreads();
  int value = total;
  IF_ADVISED(__syncthreads());
#if LAST_WAVE_STORES
  thread = blockDim.x - 1 - thread;
#endif
  if (thread == 0)
    total = value + 1;
  __syncthreads();
  output[index] = value + total + 27;
#elif WITHIN_WAVE
  tile[thread] = 1;
  IF_ADVISED(__syncwarp());
  for (int distance = 1; distance < 32; distance *= 2) {
#if ADVISED
    int other = tile[thread ^ distance];
    __syncwarp();
    tile[thread] += other;
    __syncwarp();
#else
    tile[thread] += tile[thread ^ distance];
#endif
  }
  output[index] = tile[thread];
#elif ACROSS_BLOCKS
  if (phase != 2 && thread < 16)
    atomicAdd(data, 1);
  if (phase != 1)
    output[index] = *data;
#elif IN_PLACE
  int *target = data;
  IF_ADVISED(target = data + 512);
  output[index] = target[index] = data[255 - index] + 32;
#elif TEMPORARY
  {
    IF_ADVISED(int total);
    total = thread + 27;
    output[index] = total;
  }
#elif COUNTER && ADVISED
  if (thread < 16)
    atomicAdd(&data[5], 1);
#elif COUNTER
  if (thread < 16)
    data[5] += 1;
#elif EARLY_EXIT
#ifndef ADVISED
  if (thread >= 20)
    return;
#endif
  if (thread < 20)
    tile[thread] = thread + 18;
  __syncthreads();
  if (thread < 20)
    output[index] = tile[19 - thread];
#endif
}

int main() {
  int *data = allocateZeroed(), *output = allocateZeroed();
#if ACROSS_BLOCKS && ADVISED
  run<<<2, 128>>>(data, output, 1);
  run<<<2, 128>>>(data, output, 2);
#else
  run<<<2, 128>>>(data, output, 0);
#endif
#if COUNTER
  output = data;
#endif
  return expectValue(output + 5, 32);
}
