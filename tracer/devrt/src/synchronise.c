// Barriers, locks and the constructs for one thread. Each orders what OpenMP
// promises and no more, since any further ordering would hide a program's races.
#include "team.h"

#define load_relaxed(p) __atomic_load_n(p, __ATOMIC_RELAXED)

// A barrier for part of a block. The counters take turns, or a slow thread would
// acquire what a fast one releases at its next barrier.
static void counted_barrier(void) {
  uint32_t size = team.size;
  uint32_t passed = (load_relaxed(&counters.arrivals[0]) + load_relaxed(&counters.arrivals[1])) / size;
  uint32_t LDS *arrivals = &counters.arrivals[passed % 2];
  lane_mask lanes = team_lanes();
  wave_sync(lanes);
  block_fence(__ATOMIC_RELEASE);
  if (lane_id() == 0)
    __atomic_fetch_add(arrivals, __builtin_popcountll(lanes), __ATOMIC_RELAXED);
  while (__atomic_load_n(arrivals, __ATOMIC_ACQUIRE) < (passed / 2 + 1) * size)
    pause();
  wave_sync(lanes);
}

void __kmpc_flush(UNUSED location *at) { device_fence(__ATOMIC_SEQ_CST); }

void __kmpc_barrier(location *at, UNUSED int32_t thread) {
  if (thread_count() == 1)
    __kmpc_flush(at);
  else if (team.size == block_size())
    aligned_barrier();
  else
    counted_barrier();
}

int32_t __kmpc_cancel_barrier(location *at, int32_t thread) { return __kmpc_barrier(at, thread), 0; }
int32_t __kmpc_cancel(UNUSED location *at, UNUSED int32_t thread, UNUSED int32_t kind) { return 0; }
int32_t __kmpc_cancellationpoint(UNUSED location *at, UNUSED int32_t thread, UNUSED int32_t kind) { return 0; }

int32_t __kmpc_masked(UNUSED location *at, UNUSED int32_t thread, int32_t filter) { return thread_number() == filter; }
int32_t __kmpc_master(UNUSED location *at, UNUSED int32_t thread) { return thread_number() == 0; }
// The last thread, so that a program which counts on thread 0 shows its race.
int32_t __kmpc_single(UNUSED location *at, UNUSED int32_t thread) { return thread_number() == thread_count() - 1; }
void __kmpc_end_masked(UNUSED location *at, UNUSED int32_t thread) {}
void __kmpc_end_master(UNUSED location *at, UNUSED int32_t thread) {}
void __kmpc_end_single(UNUSED location *at, UNUSED int32_t thread) {}

// LLVM's NVPTX back end drops the ordering of a compare-and-swap, so the acquire is a load of its own.
int omp_test_lock(uint32_t *lock) {
  uint32_t unlocked = 0;
  return __atomic_compare_exchange_n(lock, &unlocked, 1, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED) &&
         __atomic_load_n(lock, __ATOMIC_ACQUIRE);
}

void omp_set_lock(uint32_t *lock) {
  while (!omp_test_lock(lock))
    pause();
}

void omp_unset_lock(uint32_t *lock) { __atomic_store_n(lock, 0, __ATOMIC_RELEASE); }
void omp_init_lock(uint32_t *lock) { *lock = 0; }
void omp_destroy_lock(UNUSED uint32_t *lock) {}

// An omp_nest_lock_t has the size of a pointer, and points to this.
struct nest_lock {
  uint32_t word, depth;
  uint64_t owner; // atomic; 0 while the lock is free
};

static uint64_t get_owner_id(void) { return (uint64_t)block_id() * MAX_THREADS + thread_id() + 1; }

static int acquire_nest_lock(struct nest_lock *lock, bool is_blocking) {
  if (load_relaxed(&lock->owner) != get_owner_id()) {
    if (is_blocking)
      omp_set_lock(&lock->word);
    else if (!omp_test_lock(&lock->word))
      return 0;
    __atomic_store_n(&lock->owner, get_owner_id(), __ATOMIC_RELAXED);
  }
  return ++lock->depth;
}

void omp_set_nest_lock(struct nest_lock **lock) { acquire_nest_lock(*lock, true); }
int omp_test_nest_lock(struct nest_lock **lock) { return acquire_nest_lock(*lock, false); }

void omp_unset_nest_lock(struct nest_lock **handle) {
  struct nest_lock *lock = *handle;
  if (--lock->depth == 0) {
    __atomic_store_n(&lock->owner, 0, __ATOMIC_RELAXED);
    omp_unset_lock(&lock->word);
  }
}

void omp_init_nest_lock(struct nest_lock **lock) { *(*lock = malloc(sizeof **lock)) = (struct nest_lock){0}; }
void omp_destroy_nest_lock(struct nest_lock **lock) { free(*lock); }

// In lock step a lane cannot wait for its own wave, so one takes the lock for all
// that are active. The compiler must see to it that there is only that one.
void __kmpc_critical(UNUSED location *at, UNUSED int32_t thread, uint32_t *lock) {
#ifdef __AMDGPU__
  if (lane_id() != __builtin_ctzll(active_lanes()))
    return;
#endif
  omp_set_lock(lock);
}

void __kmpc_end_critical(UNUSED location *at, UNUSED int32_t thread, uint32_t *lock) { omp_unset_lock(lock); }

uint64_t __kmpc_warp_active_thread_mask(void) { return active_lanes(); }
void __kmpc_syncwarp(uint64_t lanes) { wave_sync(lanes); }
