// The entry point that flang calls for dist_schedule(static, 4) executes each iteration once.
#include <assert.h>
#include <omp.h>

void __kmpc_distribute_for_static_loop_4(void *location, void (*body)(int, void *), void *argument, int iteration_count, int thread_count,
                                         int team_chunk, int thread_chunk, char has_one_iteration);

static void count_iteration(int index, void *counts) { ((int *)counts)[index]++; }

static void run_loop(int *counts) {
#if defined(__AMDGPU__) || defined(__NVPTX__)
  __kmpc_distribute_for_static_loop_4(0, count_iteration, counts, 32, omp_get_num_threads(), 4, 0, 0);
#endif
}

int main(void) {
  int counts[32] = {0};
#pragma omp target teams num_teams(2) thread_limit(2) map(counts)
#pragma omp parallel
  run_loop(counts);
  for (int i = 0; i < 32; i++)
    assert(counts[i] == 1);
}
