// Races and divergence that cannot change the result are warnings, and their near relatives are errors.
// targets: sm_80
// expect: clean
// expect SAME_VALUE: program data-race data warning / values stored are equal
// expect SCATTERED: program data-race data warning / values stored are equal
// expect SAME_STRUCT: program data-race data warning
// expect ONE_DIFFERS: program data-race data
// expect READ_MEANWHILE: program data-race data
// expect INCREMENT: program lost-update data
// expect EARLY_EXIT: program barrier-divergence warning / does not wait for exited threads
// expect EARLY_EXIT on sm_60: program barrier-divergence warning
// expect EARLY_EXIT on gfx90a: program barrier-divergence
// expect TWO_BARRIERS: program barrier-divergence / two different barriers
#include "../check.cuh"

__global__ void run(int *data, int *output) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
#if SAME_VALUE
  *data = 1;
#elif SCATTERED
  data[index * 7 % 5] = index * 7 % 5 + 1;
#elif SAME_STRUCT
  int4 value = {1, 2, 3, 4};
  *(int4 *)data = value;
#elif ONE_DIFFERS
  data[index % 64] = index == 100 ? 2 : 1;
#elif READ_MEANWHILE
  *data = 1;
  if (index == 100)
    output[index] = *data;
#elif INCREMENT
  *data = *data * 0 + 1;
#elif EARLY_EXIT
  if (threadIdx.x >= 20)
    return;
  __syncthreads();
#elif TWO_BARRIERS
  if (threadIdx.x >= 32)
    __syncthreads();
  else
    __syncthreads();
#else
  data[index] = 1;
#endif
}

int main() {
  int *data = allocateZeroed();
  run<<<2, 64>>>(data, allocateZeroed());
  return expectValue(data, 1);
}
