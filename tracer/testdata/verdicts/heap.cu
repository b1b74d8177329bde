// Device malloc returns null at the limit of the heap.
// targets: sm_80
// expect: clean
// expect RAISED: clean
// expect UNCHECKED: program bad-pointer / null pointer
// expect UNLIMITED on gfx90a: clean
#include "../check.cuh"

__global__ void fillHeap(int *count) {
  char *blocks[16];
  for (char *&block : blocks) {
    block = (char *)malloc(1 << 20);
#ifndef UNCHECKED
    if (block)
#endif
      *block = 1, ++*count;
  }
  for (char *block : blocks)
    free(block);
  *count += malloc(size_t(1) << 40) != nullptr;
}

int main() {
  int *count = allocateZeroed(), expected = 8;
#if RAISED
  size_t limit = 0;
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, 12 << 20);
  cudaDeviceGetLimit(&limit, cudaLimitMallocHeapSize);
  expected = limit == 12 << 20 ? 12 : -1;
#elif UNLIMITED
  expected = 16;
#endif
  fillHeap<<<1, 1>>>(count);
  fillHeap<<<1, 1>>>(count);
  return expectValue(count, 2 * expected);
}
