// Waves begin a dynamic loop at different times.
#include <assert.h>
#include <omp.h>

int main(void) {
  int values[512];
#pragma omp target parallel for num_threads(192) schedule(dynamic) map(from : values)
  for (int i = 0; i < 512; i++)
    values[i] = i;
  assert(values[511] == 511);
}
