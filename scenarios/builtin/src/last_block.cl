// Each block leaves a value and draws a ticket; whoever draws the last ticket adds the values up.
#include "kernel.h"

kernel void gather(global int *share, global int *tickets, global int *result) {
  if (thread_id() != 0)
    return;
  share[block_id()] = 10 * (block_id() + 1);
#ifndef NO_RELEASE
  device_fence(__ATOMIC_RELEASE);
#endif
  if (fetch_add(tickets, 1) != block_count() - 1)
    return;
#ifndef NO_ACQUIRE
  device_fence(__ATOMIC_ACQUIRE);
#endif
  for (int b = 0; b < block_count(); b++)
    *result += share[b];
  *tickets = 0;
}
