// With no active level allowed, a region has one thread.
#include <assert.h>
#include <omp.h>

int main(void) {
  int count = 0;
#pragma omp target teams num_teams(1) thread_limit(128) map(count)
  {
    omp_set_max_active_levels(0);
#pragma omp parallel masked
    count = omp_get_num_threads();
  }
  assert(count == 1);
}
