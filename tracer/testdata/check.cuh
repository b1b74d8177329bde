// Zeroed device memory for test programs, and the check of their results.
#pragma once
#include <cuda_runtime.h>
#include <stdio.h>

template <class T = int> T *allocateZeroed(size_t count = 1024) {
  T *data;
  cudaMalloc(&data, count * sizeof(T));
  cudaMemset(data, 0, count * sizeof(T));
  return data;
}

// Returns the exit status: 0 if the value at address is the expected one.
template <class T> int expectValue(const T *address, T expected) {
  T actual;
  cudaMemcpy(&actual, address, sizeof actual, cudaMemcpyDeviceToHost);
  if (actual != expected)
    printf("expected %g, got %g\n", double(expected), double(actual));
  return actual != expected;
}
