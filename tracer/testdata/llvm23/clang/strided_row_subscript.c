// A strided update of one row, selected by a subscript.
#include <stdio.h>
int main(void) {
  int grid[2][4] = {0}, total = 0;
#pragma omp target data map(to : grid)
  {
    grid[1][0] = grid[1][2] = 1;
#pragma omp target update to(grid[1][0 : 2 : 2])
#pragma omp target map(tofrom : total)
    total = grid[1][0] + grid[1][2];
  }
  printf("total = %d, expected 2\n", total);
}
