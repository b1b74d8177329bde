#ifdef BROKEN
#define THREADS 8
#else
#define THREADS 1
#endif
struct Point { float x, y; };
__device__ int *last;
__global__ void fold(int *out, Point *points) {
  __shared__ int pile[8][4], split[4];
  pile[blockDim.y + 1][1] = threadIdx.x; // names pile[2][1]
  split[3] = threadIdx.x;                // names split[3]
  __syncthreads();
  out[5] = pile[2][blockDim.y] + split[3]; // names out[5]
  points[2].y = 1;                         // names points[2].y
  last = out;                              // names nothing
  if (threadIdx.x == 1)
    out[-3] = 1; // names out[-3]
}
int main() {
  int *out;
  Point *points;
  cudaMalloc(&out, 64);
  cudaMalloc(&points, 64);
  fold<<<1, THREADS>>>(out + 1, points);
  cudaDeviceSynchronize();
}
