// A region that has ended does not change how later regions run. The kernel is in SPMD mode at -O2.
#include <assert.h>
#include <omp.h>

int main(void) {
  int counts[128] = {0};
#pragma omp target teams num_teams(1) thread_limit(128) map(counts)
  {
#pragma omp parallel
    if (omp_get_thread_num() == 0) {
#pragma omp parallel
      counts[0]++;
    }
#pragma omp parallel for
    for (int i = 0; i < 128; i++)
      counts[i]++;
  }
  assert(counts[0] == 2 && counts[127] == 1);
}
