// A teams reduction in a kernel that is converted to SPMD mode at -O2.
#include <assert.h>

int main(void) {
  int total = 0;
#pragma omp target teams distribute num_teams(128) thread_limit(128) reduction(+ : total)
  for (int i = 0; i < 128; i++)
    total++;
  assert(total == 128);
}
