// A sum through shared memory, whose last rounds are within a warp.
// expect: clean
// expect LOCK_STEP: program data-race .*pile / different lanes of one wave
// expect DIVERGENT_BARRIER: program barrier-divergence warning
__global__ void fold(int *result) {
  extern __shared__ int dynamic[];
  __shared__ volatile int pile[128];
  int me = threadIdx.x;
  dynamic[me] = me + 1;
  __syncthreads();
  pile[me] = dynamic[127 - me];
  for (int half = 64; half > 0; half /= 2) {
#ifdef DIVERGENT_BARRIER
    if (me >= 64)
      return;
#endif
    if (half >= warpSize)
      __syncthreads();
#ifndef LOCK_STEP
    else
      __syncwarp();
#endif
    if (me < half)
      pile[me] = pile[me] + pile[me + half];
  }
  if (me == 0)
    *result = pile[0];
}

int main() {
  int *result;
  cudaMallocManaged(&result, sizeof *result);
  fold<<<1, 128, 128 * sizeof(int)>>>(result);
  cudaDeviceSynchronize();
#ifndef DIVERGENT_BARRIER
  assert(*result == 128 * 129 / 2);
#endif
}
