// With an argument, the threads race in the library, and the host with the kernel.
#include <hip/hip_runtime.h>
#include <stdio.h>

extern "C" __device__ int record_caller(int thread);

__global__ void call_library(int *result) {
  int caller = record_caller(threadIdx.x + 7);
  if (threadIdx.x == 0)
    *result = caller;
}

int main(int argc, char **argv) {
  int *result;
  (void)hipMallocManaged(&result, sizeof *result);
  call_library<<<1, argc > 1 ? 128 : 1>>>(result);
  if (argc > 1)
    *result = 0;
  (void)hipDeviceSynchronize();
  printf("%d\n", *result);
}
