// HIP has more atomics than CUDA, and fewer overloads of min and max.
// targets: gfx90a
// expect: clean
#include <hip/hip_runtime.h>
#include <algorithm>
using namespace std;

static float min(float a, float b) { return a < b ? a : b; }
static __host__ __device__ size_t max(size_t a, size_t b) { return a < b ? b : a; }
static __device__ int atomicAdd_block(int *address, int value) { return atomicAdd(address, value); }
static __device__ void __syncwarp() {}
static __device__ float rsqrt(float x) { return rsqrtf(x); }

struct Values {
  float greatest;
  double least;
  size_t size;
  int count;
};

__global__ void update(Values *v) {
  atomicMax(&v->greatest, min(rsqrt(0.25f) * threadIdx.x, 5.f));
  atomicMin(&v->least, max(-2.0, -1.0 * threadIdx.x));
  atomicAdd(&v->size, max(sizeof(int), sizeof(char)));
  atomicAdd_block(&v->count, min(1, 2));
  __syncwarp();
}

int main() {
  Values *v;
  hipMallocManaged(&v, sizeof *v);
  *v = {};
  update<<<1, 4>>>(v);
  hipDeviceSynchronize();
  return !(min(v->greatest, 9.f) == 5 && v->least == -2 && v->size == 16 && max(v->count, 1) == 4);
}
