// Thread 0 publishes a value in global memory to its block, with a release but no acquire.
#include "kernel.h"

kernel void broadcast(global int *value, global int *copies) {
  if (thread_id() == 0)
    *value = 5;
  block_fence(__ATOMIC_RELEASE);
  bare_barrier();
#ifndef NO_ACQUIRE
  block_fence(__ATOMIC_ACQUIRE);
#endif
  copies[thread_id()] = *value;
}
