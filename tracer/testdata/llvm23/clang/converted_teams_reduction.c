// A teams reduction around a parallel region. At -O2 the kernel is converted to SPMD mode.
#include <assert.h>

int main(void) {
  int total = 0;
#pragma omp target map(total)
#pragma omp teams num_teams(2) thread_limit(64) reduction(+ : total)
  {
    total++;
#pragma omp parallel reduction(+ : total)
    total++;
  }
  assert(total == 130);
}
