// A barrier binds to the threads of its region, which may be fewer than the team has. The kernel is in SPMD mode at -O2.
#include <assert.h>
#include <omp.h>

int main(void) {
  int values[256], result = 0;
#pragma omp target teams num_teams(1) thread_limit(256) map(alloc : values) map(result)
  {
#pragma omp parallel
    values[omp_get_thread_num()] = 1;
#pragma omp parallel num_threads(64)
    {
      values[omp_get_thread_num()] = 7;
#pragma omp barrier
      if (omp_get_thread_num() == 0)
        result = values[63];
    }
  }
  assert(result == 7);
}
