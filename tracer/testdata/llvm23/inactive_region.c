// A region of one thread is not active.
#include <assert.h>
#include <omp.h>

int main(void) {
  int is_active = 1;
#pragma omp target parallel num_threads(1) map(is_active)
  is_active = omp_in_parallel();
  assert(!is_active);
}
