// A barrier in a nested region binds to that region, which has one thread.
#include <assert.h>
#include <omp.h>

int main(void) {
  int values[128];
#pragma omp target parallel num_threads(128) map(from : values)
  {
    int index = omp_get_thread_num();
    if (index < 64) {
#pragma omp parallel
      {
#pragma omp barrier
      }
    }
    values[index] = 7;
  }
  assert(values[0] == 7);
}
