// The plain load that seeds a compare-and-swap loop is no race, but other plain loads beside one are.
// expect: clean
// expect DOUBLE: clean
// expect MAXIMUM: clean
// expect WRAPPED: clean
// expect BUILTIN: clean
// expect NO_LOOP: program data-race total
// expect OTHER_ADDRESS: program data-race total
#include "../check.cuh"

__device__ __noinline__ bool replaceValue(int *address, int expected, int desired) { return atomicCAS(address, expected, desired) == expected; }

__global__ void add(int *total, double *sum) {
#if DOUBLE
  unsigned long long *bits = (unsigned long long *)sum, old = *bits, assumed;
  do {
    assumed = old;
    old = atomicCAS(bits, assumed, __double_as_longlong(1 + __longlong_as_double(assumed)));
  } while (assumed != old);
#elif MAXIMUM
  int value = blockIdx.x * blockDim.x + threadIdx.x + 1;
  for (int old = total[blockIdx.y]; old < value;) {
    int assumed = old;
    if ((old = atomicCAS(&total[blockIdx.y], assumed, value)) == assumed)
      break;
  }
#elif WRAPPED
  int old;
  do
    old = *(volatile int *)total;
  while (!replaceValue(total, old, old + 1));
#elif BUILTIN
  int old = *total;
  while (!__atomic_compare_exchange_n(total, &old, old + 1, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {}
#elif NO_LOOP
  int old = *total;
  atomicCAS(total, old, old + 1);
#else
#if OTHER_ADDRESS
  int old = total[1], assumed;
  atomicAdd(&total[1], 1);
#else
  int old = *total, assumed;
#endif
  do {
    assumed = old;
    old = atomicCAS(total, assumed, assumed + 1);
  } while (assumed != old);
#endif
}

int main() {
  int *total = allocateZeroed();
  double *sum = allocateZeroed<double>();
  add<<<2, 8>>>(total, sum);
#if DOUBLE
  return expectValue(sum, 16.0);
#endif
  return expectValue(total, 16);
}
