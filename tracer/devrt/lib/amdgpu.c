// AMDGPU instructions that wait for other waves. Package devrt gives each function the name of its intrinsic.
#include "library.h"

#ifdef __AMDGPU__
// The global wave sync barrier. Like the instruction it orders no memory, so it needs fences around it.
void __wavesan_gws_barrier(uint32_t other_wave_count, uint32_t resource) {
  // A cooperative launch has one resource. Its state is where cooperative_groups.h has the grid's barrier.
  struct grid_state { uint64_t description[4]; uint32_t arrival_count, phase; } *grid = ((struct grid_state *const *)__builtin_amdgcn_implicitarg_ptr())[11];
  if (!grid)
    __wavesan_abort("The kernel waits at a global wave sync barrier, which needs a cooperative launch.");
  if (resource != 0)
    __wavesan_unsupported("a global wave sync barrier with a resource other than 0");
  uint32_t lane = __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
  if (lane != (uint32_t)__builtin_amdgcn_readfirstlane(lane))
    return;
  // The phase and the count share one word, so that each wave reads from a release sequence of all arrivals.
  uint64_t *barrier = (uint64_t *)&grid->arrival_count;
  uint64_t state = __scoped_atomic_fetch_add(barrier, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  if ((uint32_t)state == other_wave_count)
    __scoped_atomic_fetch_add(barrier, UINT32_MAX - (uint64_t)other_wave_count, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  while (__scoped_atomic_load_n(barrier, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE) >> 32 == state >> 32) {}
}
#endif
