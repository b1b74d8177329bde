#include <omp.h>
#ifdef BROKEN
#define THREADS 8
#else
#define THREADS 1
#endif

int main(void) {
  int *counts = omp_target_alloc(64, 0), *totals = counts + 8;
#pragma omp target parallel num_threads(THREADS) is_device_ptr(counts, totals)
  {
    counts[3] = omp_get_thread_num(); // names counts[3]
    totals[2] = omp_get_thread_num(); // names totals[2]
  }
}
