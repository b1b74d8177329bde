// A barrier in generic mode orders the accesses of different waves.
#include <assert.h>
#include <omp.h>

int main(void) {
  int written[128], read[128], count = 0;
#pragma omp target teams num_teams(1) thread_limit(128) map(alloc : written) map(from : read, count)
  {
    count = 0;
#pragma omp parallel
    {
      int index = omp_get_thread_num();
      written[index] = 7;
#pragma omp barrier
      read[index] = written[omp_get_num_threads() - 1 - index];
    }
  }
  assert(read[0] == 7);
}
