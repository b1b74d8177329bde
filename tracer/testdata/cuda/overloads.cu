// A program may define what its vendor's headers lack, and its own definition is the one that is checked.
// targets: sm_80
// expect: clean
// expect BROKEN: program (lost-update|data-race) .*
#include <algorithm>
#include <cuda_fp16.h>
using namespace std;

__device__ int own_call_count;

template <class Word, class T, class Update> __device__ T update_atomically(T *address, Update update) {
  atomicAdd(&own_call_count, 1);
  Word expected, old = atomicOr((Word *)address, 0);
  do {
    expected = old;
    old = atomicCAS((Word *)address, expected, __builtin_bit_cast(Word, (T)update(__builtin_bit_cast(T, expected))));
  } while (old != expected);
  return __builtin_bit_cast(T, old);
}

#define OWN(name, T, Word, updated) \
  static __device__ T name(T *address, T value) { return update_atomically<Word>(address, [=](T old) { return updated; }); }
OWN(atomicMax, float, unsigned, max(old, value))
OWN(atomicSub, float, unsigned, old - value)
OWN(atomicAdd, double, unsigned long long, old + value)
OWN(atomicExch, double, unsigned long long, value)
OWN(atomicAdd, long long, unsigned long long, old + value)
OWN(atomicAdd, size_t, unsigned long long, old + value)
OWN(atomicSub, unsigned long long, unsigned long long, old - value)

template <class T> __device__ T atomicMin(T *address, T value) {
#ifdef BROKEN
  return *address = min(*address, value);
#else
  return update_atomically<unsigned long long>(address, [=](T old) { return min(old, value); });
#endif
}

static __device__ __half atomicAdd(__half *, __half value) { return atomicAdd(&own_call_count, 1), value; }
static __device__ unsigned __lane_id() { return atomicAdd(&own_call_count, 1), 0; }
static __device__ unsigned __ballot(int) { return atomicAdd(&own_call_count, 1), 0; }
template <class T> __device__ T __shfl_down(T value, int, int = warpSize) { return atomicAdd(&own_call_count, 1), value; }

struct Values {
  float greatest, difference;
  double sum, last, least;
  long long count;
  size_t size;
  unsigned long long remaining;
};

__global__ void update(Values *v) {
  atomicMax(&v->greatest, (float)threadIdx.x), atomicSub(&v->difference, 1.f);
  atomicAdd(&v->sum, 0.5), atomicExch(&v->last, 3.0), atomicMin(&v->least, -1.0 * threadIdx.x);
  atomicAdd(&v->count, -1ll), atomicAdd(&v->size, sizeof(int)), atomicSub(&v->remaining, 1ull);
  atomicAdd((__half *)nullptr, __half(1)), __lane_id(), __ballot(1), __shfl_down(1.f, 1);
}

int main() {
  Values *v;
  cudaMallocManaged(&v, sizeof *v);
  *v = {};
  update<<<1, 4>>>(v);
  int count;
  cudaMemcpyFromSymbol(&count, own_call_count, sizeof count);
  return !(count == 4 * 12 && v->greatest == 3 && v->difference == -4 && v->sum == 2 && v->last == 3 && v->least == -3 && v->count == -4 &&
           v->size == 16 && v->remaining == -4ull);
}
