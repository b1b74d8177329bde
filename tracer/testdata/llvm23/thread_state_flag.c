// Several waves create tasks.
#include <assert.h>
#include <omp.h>

int main(void) {
  int values[128];
#pragma omp target parallel num_threads(128) map(from : values)
  {
    int index = omp_get_thread_num();
#pragma omp task
    values[index] = 7;
  }
  assert(values[127] == 7);
}
