// A block of 128 threads folds its values in LDS.
#include "kernel.h"

#ifndef ROUND_BARRIER
#define ROUND_BARRIER barrier
#endif
#define nothing()

kernel void fold(global const int *values, global int *result) {
  local int pile[128];
  int me = thread_id();
  pile[me] = values[me];
  barrier();
  for (int width = 64; width > 0; width /= 2) {
    if (me < width) {
      pile[me] += pile[me + width];
#ifdef BARRIER_IN_BRANCH
      barrier();
#endif
    }
#ifndef BARRIER_IN_BRANCH
    ROUND_BARRIER();
#endif
  }
  if (me == 0)
    *result = pile[0];
}
