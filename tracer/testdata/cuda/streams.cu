// Work on different streams is checked against each other unless something orders it.
// expect SAME_STREAM: clean
// expect EVENT: clean
// expect HOST_WAITS: clean
// expect DEFAULT_STREAM: clean
// expect LOCKED: clean
// expect UNORDERED: program data-race data / does not order
// expect DEFAULT_STREAM NON_BLOCKING: program data-race data
// expect EARLY_COPY: program data-race data
// expect LOCKED NO_FENCES: program missing-edge data
enum { N = 256 };
__device__ int lock;

__global__ void fill(int *data) { data[threadIdx.x] = threadIdx.x; }
__global__ void copy(const int *data, int *to) { to[threadIdx.x] = data[N - 1 - threadIdx.x]; }

#ifdef NO_FENCES
#define __threadfence()
#endif

__global__ void count(int *data) {
  while (atomicCAS(&lock, 0, 1) != 0) {}
  __threadfence();
  data[0]++;
  __threadfence();
  atomicExch(&lock, 0);
}

int main() {
  int *data, *to, *pinned;
  cudaMalloc(&data, N * sizeof(int)), cudaMalloc(&to, N * sizeof(int)), cudaMallocHost(&pinned, N * sizeof(int));
  cudaMemset(data, 0, N * sizeof(int));
  cudaDeviceSynchronize();
  cudaStream_t first, second;
  cudaEvent_t filled;
  cudaEventCreate(&filled);
#ifdef NON_BLOCKING
  cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking);
#else
  cudaStreamCreate(&first);
#endif
#ifdef LOCKED
  count<<<2, 1, 0, first>>>(data);
#else
  fill<<<1, N, 0, first>>>(data);
#endif
  cudaStreamCreate(&second);
#if defined SAME_STREAM
  second = first;
#elif defined DEFAULT_STREAM
  second = 0;
#elif defined EVENT
  cudaEventRecord(filled, first), cudaStreamWaitEvent(second, filled);
#elif defined HOST_WAITS
  cudaStreamSynchronize(first);
#endif
#if defined LOCKED
  count<<<2, 1, 0, second>>>(data);
#elif defined EARLY_COPY
  cudaMemcpyAsync(pinned, data, N * sizeof(int), cudaMemcpyDeviceToHost, second);
#else
  for (int i = 0; i < 3; i++)
    copy<<<1, N, 0, second>>>(data, to);
#endif
  cudaDeviceSynchronize();
}
