// One mistake in an index is one finding, and two mistakes are two.
// findings: exact
// expect: clean
// expect PAST_THE_END: program out-of-bounds x / also affects y at one_cause.cu:21
// expect LAST_UNSET: program uninitialized-read x
// expect BOTH_ENDS: program out-of-bounds x, program out-of-bounds y
#include "../check.cuh"

__global__ void fill(int *x, int *y, int *z, int count) {
  if (int i = threadIdx.x; i < count)
    x[i] = y[i] = z[i] = 1;
}

__global__ void combine(int *x, int *y, int *z, int *sums, int count) {
  int i = threadIdx.x;
  if (i >= count)
    return;
  int sum = x[i];
  sums[i] = sum;
  // Each of these is on a line of its own.
  sums[i] += y[i] ? 1 : 0;
  sums[64 + i] = 100 / z[i];
  z[i] = sum;
#if BOTH_ENDS
  sums[128 + i] = x[i + 1];
  sums[192 + i] = y[i - 1];
#endif
}

int main() {
  int *x, *y, *z, *sums = allocateZeroed(), filled = 20, combined = 20;
  cudaMalloc(&x, 80), cudaMalloc(&y, 80), cudaMalloc(&z, 80);
#if PAST_THE_END
  combined++;
#elif LAST_UNSET
  filled--;
#endif
  fill<<<1, 32>>>(x, y, z, filled);
  combine<<<1, 32>>>(x, y, z, sums, combined);
  return expectValue(sums + 19, 2);
}
