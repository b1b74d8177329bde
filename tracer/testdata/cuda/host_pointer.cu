// expect: clean
// expect BROKEN: program bad-pointer / cudaMalloc
#include <stdlib.h>
__global__ void fill(int *out) { out[threadIdx.x] = 1; }
int main() {
  int *out = (int *)malloc(16);
#ifndef BROKEN
  cudaMalloc(&out, 16);
#endif
  fill<<<1, 4>>>(out);
  cudaDeviceSynchronize();
}
