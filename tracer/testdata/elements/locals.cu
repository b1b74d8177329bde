#ifdef BROKEN
#define THREADS 8
#else
#define THREADS 1
#endif
namespace solver {
template <class T> __global__ void smooth(T *out) {
  __shared__ T tile[4];
  tile[1] = threadIdx.x; // names tile[1]
}
}
__device__ void stage() {
  __shared__ int flag;
  flag = threadIdx.x; // names flag
}
__global__ void first_dynamic() {
  extern __shared__ int integers[];
  integers[2] = threadIdx.x; // names integers[2]
  stage();
}
__global__ void second_dynamic() {
  extern __shared__ double reals[];
  reals[3] = threadIdx.x; // names reals[3]
}
__device__ void poke(int *array, int index) {
  array[index] = 1; // names buffer[5]
}
__global__ void stack(int *out) {
  {
    int buffer[2], x[2] = {};
    out[threadIdx.x] = x[0];
  }
  int buffer[4], x1[2], add[2];
  if (threadIdx.x == 1)
    poke(buffer, 4 + threadIdx.x);
  if (threadIdx.x == 2)
    x1[threadIdx.x] = 1; // names x1[2]
  out[8 + threadIdx.x] = 1 + threadIdx.x;
  int sub = 0, cmp[2], idxprom;
  if (threadIdx.x == 3)
    cmp[threadIdx.x] = 1; // names cmp[3]
  if (threadIdx.x == 4 && idxprom) // names idxprom
    out[0] = 0;
}
struct Pair { int values[2]; };
__device__ Pair make_pair(bool reads) {
  Pair pair;
  if (reads && pair.values[1]) // names pair.values[1]
    pair.values[0] = 1;
  return pair;
}
__global__ void returned() { make_pair(threadIdx.x == 1); }
int main() {
  int *out;
  cudaMalloc(&out, 64);
  solver::smooth<<<1, THREADS>>>(out);
  first_dynamic<<<1, THREADS, 64>>>();
  second_dynamic<<<1, THREADS, 64>>>();
  stack<<<1, THREADS>>>(out);
  returned<<<1, THREADS>>>();
  cudaDeviceSynchronize();
}
