// Each block leaves a value and takes a ticket. The last to do so adds the values up.
// expect: clean
// expect NO_ACQUIRE: program missing-edge parts / nothing acquires it
// expect NO_RELEASE: program missing-edge parts / nothing releases
// expect BLOCK_FENCE: program narrow-scope parts
// expect BLOCK_ATOMIC: program narrow-scope .*
enum { BLOCKS = 5 };
__device__ unsigned tickets;
__managed__ int total = -1;

__global__ void gather(int *parts) {
  if (threadIdx.x != 0)
    return;
  parts[blockIdx.x] = blockIdx.x + 1;
#if defined BLOCK_FENCE
  __threadfence_block();
#elif !defined NO_RELEASE
  __threadfence();
#endif
#ifdef BLOCK_ATOMIC
  if (atomicInc_block(&tickets, BLOCKS) != BLOCKS - 1)
#else
  if (atomicInc(&tickets, BLOCKS) != BLOCKS - 1)
#endif
    return;
#ifndef NO_ACQUIRE
  __threadfence();
#endif
  for (int i = total = 0; i < BLOCKS; i++)
    total += parts[i];
}

int main() {
  int *parts;
  cudaMalloc(&parts, BLOCKS * sizeof *parts);
  assert(total == -1);
  gather<<<BLOCKS, 64>>>(parts);
  cudaDeviceSynchronize();
  assert(total == 15);
}
