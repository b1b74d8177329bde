// One warp folds 32 volatile values into one.
#include "kernel.h"

kernel void fold(global int *result) {
  local volatile int pile[32];
  int me = thread_id();
  pile[me] = me + 1;
  barrier();
  for (int width = 16; width > 0; width /= 2) {
    if (me < width)
      pile[me] += pile[me + width];
#ifndef TRUST_LOCK_STEP
    wave_barrier();
#endif
  }
  if (me == 0)
    *result = pile[0];
}
