// A lock, taken by one thread of each wave. Broken, it is not taken.
#include <omp.h>
#include <stdio.h>

int main(void) {
  int visits = 0;
  omp_lock_t lock;
#pragma omp target parallel num_threads(256) map(tofrom : visits) map(alloc : lock)
  {
#pragma omp single
    omp_init_lock(&lock);
#pragma omp for schedule(static, 1)
    for (int k = 0; k < 1024; k++)
      if (k % 64 == 0) {
#ifndef BROKEN
        omp_set_lock(&lock);
#endif
        visits++;
#ifndef BROKEN
        omp_unset_lock(&lock);
#endif
      }
  }
  printf("visits=%d\n", visits);
}
