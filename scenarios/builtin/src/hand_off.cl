// The last block leaves a value and raises a flag; block 0 waits for the flag and reads the value.
#include "kernel.h"

#ifndef SEND
#define SEND __ATOMIC_RELEASE
#endif
#ifndef RECEIVE
#define RECEIVE __ATOMIC_ACQUIRE
#endif
#ifndef FENCE
#define FENCE(order)
#endif

kernel void hand_off(global int *message, global int *flag, global int *result) {
  if (thread_id() != 0)
    return;
  if (block_id() == block_count() - 1) {
    *message = 42;
    FENCE(__ATOMIC_RELEASE);
    store(flag, 1, SEND);
  } else if (block_id() == 0) {
    while (load(flag, RECEIVE) == 0)
      ;
    FENCE(__ATOMIC_ACQUIRE);
    *result = *message;
  }
}
