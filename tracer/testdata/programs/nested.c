// A parallel region inside another. Broken, the inner loops share a row.
#include <omp.h>
#include <stdio.h>
enum { ROWS = 128, COLUMNS = 6 };

int main(void) {
  static int cell[ROWS][COLUMNS];
#pragma omp target parallel for num_threads(ROWS) map(tofrom : cell)
  for (int row = 0; row < ROWS; row++) {
#pragma omp parallel for
    for (int i = 0; i < COLUMNS; i++)
#ifdef BROKEN
      cell[row / 2][i] = row * i + omp_get_level();
#else
      cell[row][i] = row * i + omp_get_level();
#endif
  }
  printf("corner=%d middle=%d\n", cell[ROWS - 1][COLUMNS - 1], cell[3][2]);
}
