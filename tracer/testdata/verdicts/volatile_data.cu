// On NVPTX only a volatile flag that a loop polls is atomic.
// targets: sm_80
// expect: clean
// expect COUNTER: program lost-update data
// expect COUNTER POLLED: program lost-update data
// expect SEARCH: program data-race data / only on a flag that a loop polls
// expect CHANGED_FLAG: program data-race .*hasChanged
// expect NO_ACQUIRE: program missing-edge data / acquire
// expect NO_RELEASE: program missing-edge data / release
// expect HELPER: clean
// expect HELPER NO_ACQUIRE: program missing-edge data / acquire
// expect DONE_VARIABLE: clean
// expect THROUGH_LDS: clean
// expect ONE_TEST: clean
// expect ONE_TEST NO_ACQUIRE: program data-race data
// expect LOOK_BACK: clean
// expect VOLATILE_UNLOCK: clean
// expect LAST_BLOCK: clean
// expect LAST_BLOCK NO_RELEASE: program missing-edge data / release
#include "../check.cuh"

__device__ int loadVolatile(volatile int *address) { return *address; }

__device__ void release() {
#ifndef NO_RELEASE
  __threadfence();
#endif
}

__global__ void run(volatile int *data) {
  int block = blockIdx.x;
#if COUNTER
  data[0] += 1;
#if POLLED
  while (data[0] < 2) {}
#endif
#elif SEARCH
  data[8 + block] = 1;
  for (int i = 8; i < 10; i++)
    if (data[i] == 0)
      break;
#elif CHANGED_FLAG
  // A loop with a barrier in it does not poll LDS. This one lacks the barrier after the reset.
  __shared__ volatile bool hasChanged;
  int value = threadIdx.x;
  do {
    __syncthreads();
    if (threadIdx.x == 0)
      hasChanged = false;
    if (value > 0)
      value /= 2, hasChanged = true;
    __syncthreads();
  } while (hasChanged);
#elif LOOK_BACK
  // One loop both waits for a status and moves to the next.
  int sum = 1;
  for (int previous = block - 1; previous >= 0;) {
    int status = data[8 + previous];
    if (status == 0)
      continue;
    sum += status, previous--;
  }
  data[8 + block] = sum;
  if (block == 1)
    data[0] = sum;
#elif VOLATILE_UNLOCK
  while (atomicCAS((int *)&data[1], 0, 1)) {}
  __threadfence();
  data[0] += 1;
  __threadfence();
  data[1] = 0;
#elif LAST_BLOCK
  // The CUDA guide's single-pass reduction has no acquire.
  data[8 + block] = 1;
  release();
  if (atomicAdd((int *)&data[1], 1) == gridDim.x - 1)
    data[0] = data[8] = data[8] + data[9];
#else
  if (block == 0) {
    data[2] = 2;
    release();
    data[1] = 1;
    return;
  }
#if HELPER
  while (!loadVolatile(&data[1])) {}
#elif THROUGH_LDS
  __shared__ int isReady;
  do
    isReady = data[1], __syncthreads();
  while (!isReady);
#elif ONE_TEST
  if (!data[1])
    return;
#elif DONE_VARIABLE
  for (bool isDone = false; !isDone;)
    if (data[1])
      isDone = true;
#else
  while (!data[1]) {}
#endif
#ifndef NO_ACQUIRE
  __threadfence();
#endif
  data[0] = loadVolatile(&data[2]);
#endif
}

int main() {
  int *data = allocateZeroed();
#if CHANGED_FLAG
  run<<<1, 2>>>(data);
#else
  run<<<2, 1>>>(data);
#endif
  return expectValue(data, 2);
}
