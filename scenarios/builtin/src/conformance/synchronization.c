// Barriers, flush, critical regions and locks.
//
// OpenMP binds critical regions and locks to a team. Device runtimes implement them for the whole
// device, and programs rely on that, so these checks use them between teams too.
#include "conformance.h"

#pragma omp begin declare target
int team_flags[TEAM_COUNT][TEAM_SIZE], wave_flags[TEAM_COUNT][TEAM_SIZE];
int device_entry_count, team_entry_counts[TEAM_COUNT], is_lock_initialized;
omp_lock_t simple_lock;
omp_nest_lock_t nest_lock;
#pragma omp end declare target

#define EXCHANGE_DATA(barrier)                          \
  PRAGMA(nounroll)                                      \
  for (int round = 0; round < ROUND_COUNT; round++) {   \
    write_data(omp_get_thread_num(), round);            \
    barrier;                                            \
    check_data(get_peer(round), round);                 \
    barrier;                                            \
  }

static void check_barrier(int *result) { EXCHANGE_DATA(PRAGMA(omp barrier)) }
ALWAYS_SPMD_KERNEL(barrier)
ALWAYS_GENERIC_KERNEL(barrier, TEAM_SIZE)

static void check_partial_barrier(int *result) { EXCHANGE_DATA(PRAGMA(omp barrier)) }
SPMD_KERNEL(partial_barrier, num_threads(AT_RUN_TIME(2 * MAX_WAVE_SIZE)))
GENERIC_KERNEL(partial_barrier, 2 * MAX_WAVE_SIZE)

// Cancellation is disabled by default, so the cancel construct has no effect.
static void check_worksharing(int *result) {
#pragma omp single
  write_data(0, 0), count_item(result, 0);
  check_data(0, 0);
#pragma omp sections
  {
    write_data(1, 0), count_item(result, 1);
#pragma omp section
    write_data(2, 0), count_item(result, 2);
  }
  check_data(1 + omp_get_thread_num() % 2, 0);
#pragma omp for
  for (int index = 0; index < TEAM_SIZE; index++) {
#pragma omp cancel for if (!omp_get_cancellation())
#pragma omp cancellation point for
    write_data(TEAM_SIZE + index, 0);
  }
  check_data(TEAM_SIZE + get_peer(0), 0);
#pragma omp master
  CHECK(omp_get_thread_num() == 0), count_item(result, 3);
#pragma omp masked filter(TEAM_SIZE - 2)
  CHECK(omp_get_thread_num() == TEAM_SIZE - 2), count_item(result, 4);
}
KERNELS(worksharing)

// Only these threads wait for each other, because the lanes of a wave may execute in lock step.
static bool is_wave_leader(void) { return omp_get_thread_num() % MAX_WAVE_SIZE == 0; }

static void set_flag(int *flag) {
#pragma omp atomic write
  *flag = 1;
}

static void wait_for_flag(int *flag) {
  for (int value = 0; !value;) {
#pragma omp atomic read
    value = *flag;
  }
}

// Exchanges data with the same thread of the other team.
#define EXCHANGE_BETWEEN_TEAMS(flush)                                                      \
  int thread = omp_get_thread_num(), team = omp_get_team_num(), other_team = 1 - team;     \
  global_data[team][TEAM_SIZE + thread] = compute_value(team, thread, 0);                  \
  flush;                                                                                   \
  set_flag(&team_flags[team][thread]);                                                     \
  wait_for_flag(&team_flags[other_team][thread]);                                          \
  flush;                                                                                   \
  CHECK(global_data[other_team][TEAM_SIZE + thread] == compute_value(other_team, thread, 0));

static void check_flush(int *result) {
  if (!is_wave_leader())
    return;
  EXCHANGE_BETWEEN_TEAMS(PRAGMA(omp flush))
  write_data(thread, 0);
#pragma omp flush release
  set_flag(&wave_flags[team][thread]);
  wait_for_flag(&wave_flags[team][get_peer(0)]);
#pragma omp flush acquire
  check_data(get_peer(0), 0);
}
KERNELS(flush)

// A barrier implies a flush, even in a team of one thread.
static void check_serial_barrier(int *result) { EXCHANGE_BETWEEN_TEAMS(PRAGMA(omp barrier)) }
GENERIC_KERNEL(serial_barrier, 1)

static void check_nested_flush(int *result) {
  if (omp_get_thread_num() == 0) {
#pragma omp parallel num_threads(1) firstprivate(result)
    check_serial_barrier(result);
  }
}
SPMD_KERNEL(nested_flush)

// The body of a critical section. It returns how many threads of the kernel have executed it.
static int count_entry(void) {
  int previous_count = team_entry_counts[omp_get_team_num()]++;
  if (previous_count > 0)
    check_data(0, previous_count - 1);
  write_data(0, previous_count);
  return ++device_entry_count;
}

static void check_critical(int *result) {
#pragma omp critical
  result[TEAM_COUNT * TEAM_SIZE + count_entry() - 1]++;
}
ALWAYS_SPMD_KERNEL(critical)
GENERIC_KERNEL(critical, TEAM_SIZE)

// Only some lanes of each wave enter, and never lane 0. Regions with different names must not exclude each other.
static void check_divergent_critical(int *result) {
  if (omp_get_thread_num() % 32 == 5 || omp_get_thread_num() % 32 == 30) {
#pragma omp critical(outer)
#pragma omp critical(inner)
    result[TEAM_COUNT * TEAM_SIZE + count_entry() - 1]++;
  }
}
SPMD_KERNEL(divergent_critical)

// Each wave leader enters twice. The first thread initializes the lock, and the last to enter destroys it.
#define USE_LOCK(initialize, acquire, release, destroy)                               \
  if (!is_wave_leader())                                                              \
    return;                                                                           \
  if (omp_get_team_num() == 0 && omp_get_thread_num() == 0)                           \
    initialize, __atomic_store_n(&is_lock_initialized, 1, __ATOMIC_RELEASE);          \
  while (!__atomic_load_n(&is_lock_initialized, __ATOMIC_ACQUIRE)) {}                 \
  for (int round = 0; round < 2; round++) {                                           \
    acquire;                                                                          \
    int entry_count = count_entry();                                                  \
    result[TEAM_COUNT * TEAM_SIZE + entry_count - 1]++;                               \
    release;                                                                          \
    if (entry_count == 2 * TEAM_COUNT * TEAM_SIZE / MAX_WAVE_SIZE)                    \
      destroy;                                                                        \
  }

static void check_lock(int *result) {
  USE_LOCK(omp_init_lock(&simple_lock), omp_set_lock(&simple_lock), omp_unset_lock(&simple_lock), omp_destroy_lock(&simple_lock))
}
KERNELS(lock)

static void acquire_by_testing(void) {
  while (!omp_test_lock(&simple_lock)) {}
}

static void check_test_lock(int *result) {
  USE_LOCK(omp_init_lock(&simple_lock), acquire_by_testing(), omp_unset_lock(&simple_lock), omp_destroy_lock(&simple_lock))
}
SPMD_KERNEL(test_lock)

static void acquire_nest_lock(void) {
  omp_set_nest_lock(&nest_lock);
  CHECK(omp_test_nest_lock(&nest_lock) == 2);
  omp_unset_nest_lock(&nest_lock);
}

static void check_nest_lock(int *result) {
  USE_LOCK(omp_init_nest_lock(&nest_lock), acquire_nest_lock(), omp_unset_nest_lock(&nest_lock), omp_destroy_nest_lock(&nest_lock))
}
SPMD_KERNEL(nest_lock)

uint64_t __kmpc_warp_active_thread_mask(void);
void __kmpc_syncwarp(uint64_t lanes);
int32_t __kmpc_cancel_barrier(void *location, int32_t thread);
void __kmpc_barrier_simple_spmd(void *location, int32_t thread);
void __kmpc_barrier_simple_generic(void *location, int32_t thread);
void ompx_sync_block(int order);
void ompx_sync_block_acq_rel(void);
void ompx_sync_block_divergent(int order);

// The optimizer emits the simple barriers around guarded code and in its own state machine.
static void check_simple_barriers(int *result) {
  EXCHANGE_DATA(CHECK(!__kmpc_cancel_barrier(NULL, 0)))
  EXCHANGE_DATA(__kmpc_barrier_simple_spmd(NULL, 0))
  EXCHANGE_DATA(__kmpc_barrier_simple_generic(NULL, 0))
}
SPMD_KERNEL(simple_barriers)

// A barrier whose threads arrive at different call sites.
static void sync_divergent(int order) {
  if (omp_get_thread_num() < MAX_WAVE_SIZE)
    ompx_sync_block_divergent(order);
  else
    ompx_sync_block_divergent(__ATOMIC_SEQ_CST);
}

static void check_ompx_sync(int *result) {
  EXCHANGE_DATA(ompx_sync_block_acq_rel())
  EXCHANGE_DATA(ompx_sync_block(__ATOMIC_ACQ_REL))
  EXCHANGE_DATA(ompx_sync_block(__ATOMIC_SEQ_CST))
  EXCHANGE_DATA(sync_divergent(__ATOMIC_ACQ_REL))
}
SPMD_KERNEL(ompx_sync)

static void check_wave_sync(int *result) {
  uint64_t lanes = __kmpc_warp_active_thread_mask();
  for (int round = 0; round < ROUND_COUNT; round++) {
    write_data(omp_get_thread_num(), round);
    __kmpc_syncwarp(lanes);
    check_data(omp_get_thread_num() ^ 31, round);
    __kmpc_syncwarp(lanes);
  }
}
SPMD_KERNEL(wave_sync)
