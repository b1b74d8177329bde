// Ways to get the SPMD parallel path wrong, and two near misses that are right.
#include "team.h"

#ifdef NO_FIRST_BARRIER
void await_level_readers(void) {}
#endif

#ifdef NO_SECOND_BARRIER
void publish_region(void) {}
#endif

#ifdef NO_THIRD_BARRIER
void await_region_end(void) {}
#endif

#ifdef TWO_SITES
// TWO_SITES names the barrier that the first wave and the others reach at different places.
void publish_region(void) {
  if (thread_id() < wave_size())
    TWO_SITES();
  else
    TWO_SITES();
}
#endif

#if defined(LEVEL_FIRST) || defined(LEVEL_LAST)
// As in LLVM's runtime, a setting changed inside a parallel region is the thread's own.
static int32_t SHARED own_size[MAX_THREADS];

static void set_size(int size) { *(team.level > 0 ? &own_size[thread_id()] : &team.size) = size; }

void enter_spmd_region(int size) {
  aligned_barrier();
  if (thread_id() == 0) {
#ifdef LEVEL_FIRST
    team.level = 1;
    set_size(size);
#else
    set_size(size);
    team.level = 1;
#endif
  }
  aligned_barrier();
}
#endif
