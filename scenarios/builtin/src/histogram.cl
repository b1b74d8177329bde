// Each block counts in LDS, and then adds its counts to the total.
#include "kernel.h"

kernel void count(global const int *values, global int *total) {
  local int bins[4];
  int me = thread_id();
#ifndef NOT_CLEARED
  if (me < 4)
    bins[me] = 0;
#endif
  barrier();
  int bin = values[block_id() * block_size() + me] % 4;
#ifdef NOT_ATOMIC
  bins[bin]++;
#else
  fetch_add(&bins[bin], 1);
#endif
  barrier();
#ifdef ONE_TOO_MANY
  if (me < 4)
    fetch_add(&total[me + 1], bins[me]);
#else
  if (me < 4)
    fetch_add(&total[me], bins[me]);
#endif
}
