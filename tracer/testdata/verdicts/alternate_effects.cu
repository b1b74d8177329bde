// The alternate schedule leaves no effect: not in buffers, variables, managed memory, the heap or the output.
// expect: clean
// expect UNINITIALIZED: program uninitialized-read unset
// expect CHAIN: clean
#include "../check.cuh"

__device__ int mutex, count, *node;

__global__ void allocateNode() { *(node = (int *)malloc(sizeof(int))) = 0; }

__global__ void appendBlocks(int *order, int *managed, int *unset) {
  while (atomicCAS(&mutex, 0, 1)) {}
  __threadfence();
  int *next = (int *)malloc(sizeof(int));
  *next = *node + 1;
  free(node);
  node = next;
  if (count == 0)
    unset[blockIdx.x] = 1;
  order[count++] = blockIdx.x;
  *managed += *next;
  printf("%s", "");
  __threadfence();
  atomicExch(&mutex, 0);
}

__global__ void readElement(int *result, const int *unset, int index) { *result = unset[index]; }

// Each block waits for the one before, with more threads than can be resident together.
__global__ void chainBlocks(int *sums) {
  if (threadIdx.x != 0)
    return;
  int sum = 0;
  while (blockIdx.x > 0 && (sum = atomicAdd(&sums[blockIdx.x - 1], 0)) == 0) {}
  atomicExch(&sums[blockIdx.x], sum + 1);
}

int main() {
  int *order = allocateZeroed(), *managed, *unset;
#if CHAIN
  chainBlocks<<<300, 1024>>>(order);
  return expectValue(order + 299, 300);
#endif
  cudaMallocManaged(&managed, sizeof(int));
  cudaMalloc(&unset, 3 * sizeof(int));
  *managed = 0;
  allocateNode<<<1, 1>>>();
  appendBlocks<<<3, 1>>>(order, managed, unset);
#if UNINITIALIZED
  readElement<<<1, 1>>>(order + 3, unset, 2);
#else
  readElement<<<1, 1>>>(order + 3, unset, 0);
#endif
  cudaDeviceSynchronize();
  return *managed != 6 || expectValue(order, 0) || expectValue(order + 2, 2) || expectValue(order + 3, 1);
}
