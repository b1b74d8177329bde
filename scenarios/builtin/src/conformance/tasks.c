// Nested regions, tasks and ICVs: whatever gives a thread a data environment of its own.
#include "conformance.h"

uint16_t __kmpc_parallel_level(void *location, uint32_t thread);

static void check_inactive_region(int level, int outer_thread) {
  CHECK(omp_get_level() == level && __kmpc_parallel_level(NULL, 0) == level);
  CHECK(omp_get_active_level() == 1 && omp_in_parallel());
  CHECK(omp_get_num_threads() == 1 && omp_get_thread_num() == 0);
  CHECK(omp_get_ancestor_thread_num(1) == outer_thread && omp_get_team_size(1) == TEAM_SIZE);
  CHECK(omp_get_ancestor_thread_num(level) == 0 && omp_get_team_size(level) == 1);
  CHECK(omp_get_ancestor_thread_num(level + 1) == -1 && omp_get_team_size(level + 1) == -1);
}

// Each thread enters one region, so no later allocation hides a missing ordering in the first.
static void check_nesting(int *result) {
  int thread = omp_get_thread_num();
#pragma omp parallel num_threads(1) firstprivate(thread)
  check_inactive_region(2, thread);
  CHECK(omp_get_level() == 1 && omp_get_thread_num() == thread);
}
KERNELS(nesting)

// The other threads query their state while a few change theirs.
static void check_partial_nesting(int *result) {
  int thread = omp_get_thread_num();
  if (thread == MAX_WAVE_SIZE + 1 || thread == TEAM_SIZE - 1) {
#pragma omp parallel num_threads(1) firstprivate(thread)
    {
#pragma omp parallel num_threads(1) firstprivate(thread)
      check_inactive_region(3, thread);
      check_inactive_region(2, thread);
    }
  }
  CHECK(omp_get_level() == 1 && omp_get_thread_num() == thread);
}
KERNELS(partial_nesting)

// The barrier binds to the nested team of one thread, so it must not wait for the other threads of the block.
static void check_nested_barrier(int *result) {
  if (omp_get_thread_num() == MAX_WAVE_SIZE) {
#pragma omp parallel num_threads(1)
    {
#pragma omp barrier
    }
  }
}
SPMD_KERNEL(nested_barrier)

static void check_serialized_region(int *result) {
#pragma omp parallel if (!result) firstprivate(result)
  {
    CHECK(omp_get_level() == 1 && !omp_in_parallel() && omp_get_num_threads() == 1 && omp_get_thread_num() == 0);
    result[omp_get_team_num()]++;
  }
  CHECK(omp_get_level() == 0);
}
SEQUENTIAL_KERNEL(serialized_region)

// A task of the initial thread must not serialize the later regions.
static void check_region_after_task(int *result) {
#pragma omp task
  write_data(0, 0);
#pragma omp taskwait
#pragma omp parallel num_threads(TEAM_SIZE) firstprivate(result)
  check_data(0, 0), count_thread(result);
}
SEQUENTIAL_KERNEL(region_after_task)

// A few threads of each wave create tasks, which keeps the runtime's allocations small.
static bool is_task_creator(void) { return omp_get_thread_num() % 32 == 3; }

void __kmpc_omp_wait_deps(void *location, int32_t thread, int32_t count, void *list, int32_t noalias_count, void *noalias_list);

static void check_tasks(int *result) {
  if (!is_task_creator())
    return;
  int thread = omp_get_thread_num();
#pragma omp task depend(out : global_data[omp_get_team_num()][thread])
  write_data(thread, 0);
#pragma omp task depend(inout : global_data[omp_get_team_num()][thread])
  check_data(thread, 0), write_data(thread, 1);
#pragma omp taskyield
#pragma omp taskwait
  __kmpc_omp_wait_deps(NULL, thread, 0, NULL, 0, NULL);
#pragma omp task if (0)
  check_data(thread, 1), write_data(thread, 2);
#pragma omp taskgroup
#pragma omp task
#pragma omp task final(1)
  CHECK(omp_in_final()), check_data(thread, 2), write_data(thread, 3);
  check_data(thread, 3);
#pragma omp taskloop grainsize(2)
  for (int index = 0; index < 5; index++)
    count_item(result, thread / 32 * 5 + index);
}
KERNELS(tasks)

static void check_task_dependence_wait(int *result) {
  if (!is_task_creator())
    return;
  int thread = omp_get_thread_num();
#pragma omp task depend(out : global_data[omp_get_team_num()][thread])
  write_data(thread, 0);
#pragma omp taskwait depend(in : global_data[omp_get_team_num()][thread])
  check_data(thread, 0);
}
SPMD_KERNEL(task_dependence_wait)

#pragma omp begin declare target
int TEAM_LOCAL team_sum;
#pragma omp end declare target

static void check_task_reduction(int *result) {
  int sum = 1;
#pragma omp taskgroup task_reduction(+ : sum)
  for (int index = 1; index <= 2; index++) {
#pragma omp task in_reduction(+ : sum)
    sum += index;
  }
#pragma omp taskloop reduction(* : sum)
  for (int index = 2; index <= 3; index++)
    sum *= index;
  CHECK(sum == 24);
#pragma omp single
  team_sum = 0;
#pragma omp for reduction(task, + : team_sum)
  for (int index = 0; index < TEAM_SIZE; index++) {
#pragma omp task in_reduction(+ : team_sum)
    team_sum += 1 + index;
  }
  CHECK(team_sum == TEAM_SIZE * (TEAM_SIZE + 1) / 2);
}
KERNELS(task_reduction)

#pragma omp begin declare target
omp_sched_t schedule_kinds[TEAM_COUNT][TEAM_SIZE];
int chunk_sizes[TEAM_COUNT][TEAM_SIZE];
#pragma omp end declare target

static void check_schedule(omp_sched_t expected_kind, int expected_chunk_size) {
  omp_sched_t *kind = &schedule_kinds[omp_get_team_num()][omp_get_thread_num()];
  int *chunk_size = &chunk_sizes[omp_get_team_num()][omp_get_thread_num()];
  omp_get_schedule(kind, chunk_size);
  CHECK(*kind == expected_kind && *chunk_size == expected_chunk_size);
}

static void check_inherited_icvs(int *result) {
  omp_set_dynamic(0);
  omp_set_num_threads(MAX_WAVE_SIZE);
  omp_set_schedule(omp_sched_guided, 7);
#pragma omp parallel
  {
    CHECK(omp_get_num_threads() == MAX_WAVE_SIZE && omp_get_max_threads() == MAX_WAVE_SIZE && !omp_get_dynamic());
    check_schedule(omp_sched_guided, 7);
  }
  omp_set_max_active_levels(0);
  CHECK(omp_get_max_active_levels() == 0);
  omp_set_max_active_levels(1);
  CHECK(omp_get_max_active_levels() == 1);
  omp_set_num_threads(TEAM_SIZE);
#pragma omp parallel firstprivate(result)
  count_thread(result);
}
SEQUENTIAL_KERNEL(inherited_icvs)

// Each implicit task has its own copy of these ICVs.
static void check_private_icvs(int *result) {
  int value = 1 + omp_get_thread_num();
  omp_set_num_threads(value);
  omp_set_schedule(omp_sched_dynamic, value);
  CHECK(omp_get_max_threads() == value);
  check_schedule(omp_sched_dynamic, value);
}
KERNELS(private_icvs)

// A child task inherits the ICVs of its parent, and its changes end with it.
static void check_task_icvs(int *result) {
  omp_set_num_threads(5);
#pragma omp task if (0)
  {
    CHECK(omp_get_max_threads() == 5);
    omp_set_num_threads(6);
#pragma omp task if (0)
    CHECK(omp_get_max_threads() == 6), omp_set_num_threads(7);
    CHECK(omp_get_max_threads() == 6);
  }
  CHECK(omp_get_max_threads() == 5);
  result[omp_get_team_num()]++;
}
SEQUENTIAL_KERNEL(task_icvs)
