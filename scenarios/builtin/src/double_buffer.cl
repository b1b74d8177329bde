// Each step reads a neighbour from one buffer and writes the other, so one barrier a step is enough.
#include "kernel.h"

#ifndef BUFFERS
#define BUFFERS 2
#endif

kernel void rotate(global int *result) {
  local int ring[BUFFERS][128];
  int me = thread_id();
  ring[0][me] = me;
  for (int step = 0; step < 4; step++) {
    barrier();
    ring[(step + 1) % BUFFERS][me] = ring[step % BUFFERS][(me + 1) % 128];
  }
  if (me == 0)
    *result = ring[0][0];
}
