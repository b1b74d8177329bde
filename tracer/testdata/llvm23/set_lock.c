// A lock excludes the other teams.
#include <assert.h>
#include <omp.h>

omp_lock_t lock;
#pragma omp declare target(lock)

int main(void) {
  int total = 0;
#pragma omp target
  omp_init_lock(&lock);
#pragma omp target teams num_teams(4) thread_limit(1) map(total)
  {
    omp_set_lock(&lock);
    total++;
    omp_unset_lock(&lock);
  }
  assert(total == 4);
}
