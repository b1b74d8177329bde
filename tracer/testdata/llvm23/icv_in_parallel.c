// omp_set_num_threads changes the value of the calling task only.
#include <assert.h>
#include <omp.h>

int main(void) {
  int values[128];
#pragma omp target parallel num_threads(128) map(from : values)
  {
    omp_set_num_threads(omp_get_thread_num() + 1);
    values[omp_get_thread_num()] = omp_get_max_threads();
  }
  assert(values[0] == 1 && values[127] == 128);
}
