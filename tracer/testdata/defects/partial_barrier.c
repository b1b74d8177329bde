// Only one of two waves of a generic-mode team reaches the barrier.
#include <omp.h>

int main(void) {
  int step = 0;
#pragma omp target map(step)
  {
    step++;
#pragma omp parallel num_threads(128)
    if (omp_get_thread_num() < 64) {
#pragma omp barrier
    }
  }
}
