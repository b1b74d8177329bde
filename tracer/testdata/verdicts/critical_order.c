// A critical section orders two accesses outside it in only one of its two orders.
// expect: program data-race early / alternate schedule
// expect FIXED: clean
#include <omp.h>

int main(void) {
  int early = 0, count = 0;
#pragma omp target parallel num_threads(65) map(early, count)
  {
    if (omp_get_thread_num() == 0)
      early = 1;
#if FIXED
#pragma omp barrier
#endif
#pragma omp critical
    count++;
    if (omp_get_thread_num() == 64)
      early = 2;
  }
  return early != 2 || count != 65;
}
