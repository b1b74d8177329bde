// A reduction in a region that has part of a warp, while the other lanes wait. The kernel is in SPMD mode at -O2.
#include <assert.h>
#include <omp.h>

int main(void) {
  int values[64], total = 0;
#pragma omp target teams num_teams(1) thread_limit(64) map(alloc : values) map(total)
  {
#pragma omp parallel
    values[omp_get_thread_num()] = 1;
#pragma omp parallel for num_threads(5) reduction(+ : total)
    for (int i = 0; i < 5; i++)
      total += values[i];
  }
  assert(total == 5);
}
