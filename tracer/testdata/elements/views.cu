#ifdef BROKEN
#define THREADS 8
#else
#define THREADS 1
#endif
struct Field { int size; float *values; };
struct Mesh { Field fields[2]; int *flags; };
struct Handle { int *data; };

__global__ void carve(int *histogram, int *count, int *in) {
  histogram[3] = threadIdx.x; // names histogram[3]
  *count = threadIdx.x;       // names count[0]
  in[1] = threadIdx.x;        // names in[1]
}
__global__ void overrun(int *first, int *last) {
  if (threadIdx.x == 1)
    last[4] = 1; // names last[4]
  if (threadIdx.x == 2)
    first[-1] = 1; // names first[-1]
}
__global__ void unsent(int *source, int *destination) {
  if (threadIdx.x == 1 && source[2] > 0) // names source[2]
    destination[0] = 1;
}
__global__ void fill(int *begin, int *end) {
  for (int *p = begin; p < end + (threadIdx.x == 1); p++)
    if (p == end)
      *p = 0; // names begin[16]
}
__global__ void slide(int *window, int *tail, bool writes) {
  if (writes)
    window[2] = threadIdx.x; // names window[2]
}
__global__ void members(Mesh mesh, Handle handle) {
  mesh.fields[1].values[5] = threadIdx.x; // names mesh.fields[1].values[5]
  mesh.flags[2] = threadIdx.x;            // names mesh.flags[2]
  handle.data[7] = threadIdx.x;           // names handle.data[7]
}
__global__ void managed(float *x, float *y) {
  x[1] = threadIdx.x; // names x[1]
}
template <class Body> __global__ void for_each(Body body) { body(); }

int *allocate() {
  int *memory;
  cudaMalloc(&memory, 16 * sizeof(int));
  return memory;
}

int main() {
  int *w = allocate();
  carve<<<1, THREADS>>>(w, w + 8, w + 9);
  overrun<<<1, THREADS>>>(w, w + 12);
  fill<<<1, THREADS>>>(w, w + 16);
  for (int i = 0; i < 3; i++)
    slide<<<1, THREADS>>>(w + 4 * i, w + 15, i == 1);
  int *fresh = allocate();
  unsent<<<1, THREADS>>>(fresh, fresh + 8);
  int *pool = allocate();
  members<<<1, THREADS>>>(Mesh{{{}, {8, (float *)pool}}, pool + 8}, Handle{allocate()});
  float *both;
  cudaMallocManaged(&both, 64);
  managed<<<1, THREADS>>>(both + 2, both + 8);
  int *captured = allocate();
  for_each<<<1, THREADS>>>([=] __device__() {
    captured[6] = threadIdx.x; // names body.captured[6]
  });
  cudaDeviceSynchronize();
}
