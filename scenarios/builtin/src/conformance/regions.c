// The start of a kernel, parallel regions, and the variables that they share.
#include "conformance.h"

static void check_region_state(int team_size) {
  CHECK(omp_get_level() == 1);
  CHECK(omp_get_active_level() == (team_size > 1));
  CHECK(omp_get_num_threads() == team_size);
  CHECK(omp_get_thread_num() < team_size);
}

static void check_sequential_state(void) {
  CHECK(omp_get_level() == 0 && !omp_in_parallel());
  CHECK(omp_get_num_threads() == 1 && omp_get_thread_num() == 0);
}

static void check_team_state(int *result) { check_region_state(TEAM_SIZE); }
KERNELS(team_state)

// Reads what another wave wrote in the previous region. The halves of the data alternate between rounds.
static void exchange_between_regions(int round) {
  if (round > 0)
    check_data((round - 1) % 2 * TEAM_SIZE + get_peer(round), round - 1);
  write_data(round % 2 * TEAM_SIZE + omp_get_thread_num(), round);
}

// Each chunk of the distribute loop is one parallel region.
void run_consecutive_regions_spmd(int *result) {
#pragma omp target teams distribute parallel for is_device_ptr(result) dist_schedule(static, TEAM_SIZE) schedule(static, 1)
  for (int index = 0; index < ROUND_COUNT * TEAM_COUNT * TEAM_SIZE; index++) {
    CHECK(__kmpc_is_spmd_exec_mode());
    exchange_between_regions(index / (TEAM_COUNT * TEAM_SIZE));
    result[index]++;
  }
}

static void check_consecutive_regions(int *result) {
#pragma nounroll
  for (int round = 0; round < ROUND_COUNT; round++) {
#pragma omp parallel num_threads(TEAM_SIZE) firstprivate(result, round)
    {
      exchange_between_regions(round);
      count_thread(result + round * TEAM_COUNT * TEAM_SIZE);
    }
  }
}
ALWAYS_SEQUENTIAL_KERNEL(consecutive_regions)

static void run_fork_and_join(int team_size, int round) {
  for (int index = 0; index < team_size; index++)
    write_data(index, 2 * round);
#pragma omp parallel num_threads(team_size) firstprivate(team_size, round) proc_bind(close)
  {
    check_region_state(team_size);
    check_data(omp_get_thread_num(), 2 * round);
    write_data(omp_get_thread_num(), 2 * round + 1);
  }
  check_sequential_state();
  for (int index = 0; index < team_size; index++)
    check_data(index, 2 * round + 1);
}

// The workers that one region leaves idle must be available to the next.
static void check_fork_join(int *result) {
  run_fork_and_join(TEAM_SIZE, 0);
  run_fork_and_join(MAX_WAVE_SIZE, 1);
  run_fork_and_join(1, 2);
  run_fork_and_join(2 * MAX_WAVE_SIZE, 3);
#pragma omp parallel num_threads(TEAM_SIZE) firstprivate(result)
  count_thread(result);
}
SEQUENTIAL_KERNEL(fork_join)

static void check_no_region(int *result) {
  check_sequential_state();
  result[omp_get_team_num()]++;
}
SEQUENTIAL_KERNEL(no_region)

static void check_partial_team(int *result) { check_region_state(100); }
SPMD_KERNEL(partial_team, num_threads(AT_RUN_TIME(100)))

// The optimizer may convert this kernel to SPMD mode, in which one thread executes the sequential stores.
void run_convertible_generic(int *result) {
#pragma omp target teams is_device_ptr(result)
  for (int round = 0; round < ROUND_COUNT; round++) {
    global_data[omp_get_team_num()][2 * TEAM_SIZE - 1] = team_data[2 * TEAM_SIZE - 1] = round;
#pragma omp parallel num_threads(TEAM_SIZE) firstprivate(result, round)
    {
      CHECK(global_data[omp_get_team_num()][2 * TEAM_SIZE - 1] == round && team_data[2 * TEAM_SIZE - 1] == round);
      count_thread(result + round * TEAM_COUNT * TEAM_SIZE);
    }
  }
}

static void share_locals(int base, int length) {
  int scalar = base, array[TEAM_SIZE], variable_array[length];
#pragma omp parallel num_threads(TEAM_SIZE)
  array[omp_get_thread_num()] = variable_array[omp_get_thread_num()] = scalar + omp_get_thread_num();
  for (int index = 0; index < TEAM_SIZE; index += 19)
    CHECK(array[index] == base + index && variable_array[index] == base + index);
}

// The variable increment stays allocated while the locals of share_locals are allocated and freed twice.
static void check_globalization(int *result) {
  int increment = 0;
#pragma omp parallel num_threads(TEAM_SIZE)
  if (omp_get_thread_num() == TEAM_SIZE - 1)
    increment = 1;
  share_locals(10, TEAM_SIZE + omp_get_team_num());
  share_locals(20, TEAM_SIZE);
  result[omp_get_team_num()] += increment;
}
SEQUENTIAL_KERNEL(globalization)
