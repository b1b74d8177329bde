// A data region around several kernels, with updates both ways. Broken, the smoothing is done in place.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int n = 3000;
  int *field = malloc(n * sizeof *field), *next = malloc(n * sizeof *next);
  for (int i = 0; i < n; i++)
    field[i] = i % 17;
#pragma omp target data map(to : field[0 : n]) map(alloc : next[0 : n])
  for (int step = 0; step < 3; step++) {
#pragma omp target teams distribute parallel for
    for (int i = 1; i < n - 1; i++) {
      next[i] = field[i - 1] + field[i + 1];
#ifdef BROKEN
      field[i] = next[i];
#endif
    }
#pragma omp target teams distribute parallel for
    for (int i = 1; i < n - 1; i++)
      field[i] = next[i] % 1000;
#pragma omp target update from(field[10 : 5])
    printf("step %d: %d %d\n", step, field[11], field[13]);
    field[12] = 100 * step;
#pragma omp target update to(field[12 : 1])
  }
  free(field), free(next);
}
