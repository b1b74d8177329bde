// Two variables whose addresses escape have separate storage.
#include <assert.h>
#include <omp.h>

static void set_first(int *values, int value) { values[0] = value; }

static int add_arrays(void) {
  int first[64], second[64];
  set_first(first, 1);
  set_first(second, 2);
  return first[0] + second[0];
}

int main(void) {
  int result = 0;
#pragma omp target parallel num_threads(1) map(result)
  result = add_arrays();
  assert(result == 3);
}
