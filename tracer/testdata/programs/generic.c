// Serial code between the parallel regions of each team. Broken, the teams share a row.
#include <stdio.h>
enum { ROWS = 5, COLUMNS = 300 };

#pragma omp declare target
// Serial code with an effect that the optimiser cannot spread over the threads.
__attribute__((noinline, weak)) int scale_of(int row) { return row + 2; }
#pragma omp end declare target

int main(void) {
  static int cell[ROWS][COLUMNS];
#pragma omp target teams distribute map(tofrom : cell)
  for (int row = 0; row < ROWS; row++) {
    int scale = scale_of(row);
#ifdef BROKEN
    int *mine = cell[row / 2];
#else
    int *mine = cell[row];
#endif
#pragma omp parallel for
    for (int i = 0; i < COLUMNS; i++)
      mine[i] = i * scale;
    scale = mine[COLUMNS - 1];
#pragma omp parallel for
    for (int i = 0; i < COLUMNS; i++)
      mine[i] = scale - i;
  }
  long sum = 0;
  for (int i = 0; i < ROWS * COLUMNS; i++)
    sum += cell[i / COLUMNS][i % COLUMNS];
  printf("sum=%ld\n", sum);
}
