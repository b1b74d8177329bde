// Every EVERY-th thread adds to a counter under a spin lock.
#include "kernel.h"

#ifndef EVERY
#define EVERY 64
#endif

kernel void count(global int *lock, global int *counter) {
  if (thread_id() % EVERY != 0)
    return;
#ifndef NO_LOCK
  while (exchange(lock, 1) != 0)
    ;
#endif
#ifndef NO_ACQUIRE
  device_fence(__ATOMIC_ACQUIRE);
#endif
  *counter += 1;
#ifdef NO_RELEASE
  store(lock, 0, __ATOMIC_RELAXED);
#else
  store(lock, 0, __ATOMIC_RELEASE);
#endif
}
