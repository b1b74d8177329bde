// A run-time schedule may have the monotonic modifier.
#include <assert.h>
#include <omp.h>

int main(void) {
  int counts[256] = {0};
#pragma omp target teams num_teams(1) thread_limit(128) map(counts)
  {
    omp_set_schedule(omp_sched_dynamic | omp_sched_monotonic, 2);
#pragma omp parallel for schedule(runtime)
    for (int i = 0; i < 256; i++)
      counts[i]++;
  }
  assert(counts[255] == 1);
}
