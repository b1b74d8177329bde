// Reductions within a team and across teams. suite.toml launches each kernel with several shapes.
#include "conformance.h"

#pragma omp begin declare target
int TEAM_LOCAL narrow_sum;
int64_t TEAM_LOCAL wide_sum;
double TEAM_LOCAL maximum;
#pragma omp end declare target

// The second reduction follows the first without a barrier, and reuses the runtime's and the compiler's buffers.
static void check_reduction(int *result) {
  int team_size = omp_get_num_threads();
#pragma omp masked
  narrow_sum = 0, wide_sum = 0, maximum = 0;
#pragma omp barrier
#pragma omp for reduction(+ : narrow_sum) nowait
  for (int index = 0; index < team_size; index++)
    narrow_sum += 1 + index;
#pragma omp for reduction(+ : wide_sum) reduction(max : maximum)
  for (int index = 0; index < team_size; index++) {
    wide_sum += (1 + index) * 0x100000001;
    maximum = index > maximum ? index : maximum;
  }
  CHECK(narrow_sum == team_size * (team_size + 1) / 2);
  CHECK(wide_sum == team_size * (team_size + 1) / 2 * 0x100000001);
  CHECK(maximum == team_size - 1);
}
KERNELS(reduction)

static void check_region_reduction(int *result) {
  for (int team_size = TEAM_SIZE; team_size >= 0; team_size -= MAX_WAVE_SIZE) {
    int thread_count = team_size > 0 ? team_size : 1, sum = 0;
#pragma omp parallel num_threads(thread_count) reduction(+ : sum)
    sum += 1 + omp_get_thread_num();
    CHECK(sum == thread_count * (thread_count + 1) / 2);
  }
  result[omp_get_team_num()]++;
}
SEQUENTIAL_KERNEL(region_reduction)

// There are enough iterations for every thread of every launch to contribute.
void run_teams_reduction_spmd(int count, int64_t sum) {
#pragma omp target teams distribute parallel for map(tofrom : count, sum) reduction(+ : count, sum)
  for (int index = 0; index < 20000; index++)
    count++, sum += (int64_t)index << 20;
}

void run_convertible_teams_reduction_generic(int count) {
#pragma omp target teams distribute map(tofrom : count) reduction(+ : count)
  for (int index = 0; index < 700; index++)
    count++;
}

#ifndef __OPTIMIZE__
void run_teams_reduction_generic(int count, int64_t sum) {
#pragma omp target teams distribute map(tofrom : count, sum) reduction(+ : count, sum)
  for (int index = 0; index < 20000; index++) {
    CHECK(!__kmpc_is_spmd_exec_mode() && omp_get_num_teams() > 1);
    count++, sum += (int64_t)index << 20;
  }
}
#endif
