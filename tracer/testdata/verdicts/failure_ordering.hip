// A compare-and-swap that fails has its failure ordering.
// targets: gfx90a
// expect: clean
// expect RELAXED_FAILURE: program missing-edge data
#include "../check.cuh"

__global__ void passMessage(int *data) {
  if (blockIdx.x == 0) {
    data[1] = 42;
    __atomic_store_n(&data[2], 1, __ATOMIC_RELEASE);
    return;
  }
  int expected;
  do
    expected = 0;
#if RELAXED_FAILURE
  while (__atomic_compare_exchange_n(&data[2], &expected, 0, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED));
#else
  while (__atomic_compare_exchange_n(&data[2], &expected, 0, false, __ATOMIC_RELAXED, __ATOMIC_ACQUIRE));
#endif
  data[0] = data[1];
}

int main() {
  int *data = allocateZeroed();
  passMessage<<<2, 1>>>(data);
  return expectValue(data, 42);
}
