// Strided updates whose lengths are known only at run time copy exactly the selected elements.
// expect: clean
#include <assert.h>
#include <stdlib.h>

struct series {
  long count;
  int *samples;
};

int main(int argc, char **argv) {
#if __clang_major__ >= 22
  int row_count = argc + 1;
#else
  enum { row_count = 2 }; // clang 19 drops the stride of a section of variable length or of a member
#endif
  int grid[4][6] = {0}, device_grid[4][6], total = 0;
  struct series s = {64, calloc(64, sizeof(int))};
#pragma omp target enter data map(to : grid, s, s.samples[0 : 64])
  for (int i = 0; i < 24; i++)
    grid[i / 6][i % 6] = 1;
  for (int i = 0; i < 64; i++)
    s.samples[i] = 1;

  // The selected columns span a whole row, but have gaps.
#pragma omp target update to(grid[0 : row_count : 2][0 : row_count + 1 : 2])
#if __clang_major__ >= 23
#pragma omp target update to(grid[1 : 1][1 : row_count : 3])
#endif
#if __clang_major__ >= 22
#pragma omp target update to(s.samples[0 : s.count / 2 : 2])
#endif

#pragma omp target map(from : device_grid) map(tofrom : total)
  {
    for (int i = 0; i < 24; i++)
      device_grid[i / 6][i % 6] = grid[i / 6][i % 6];
    for (int i = 0; i < 64; i++)
      total += s.samples[i] * i;
  }
  for (int row = 0; row < 4; row++)
    for (int column = 0; column < 6; column++)
      assert(device_grid[row][column] == (row % 2 == 0 ? column % 2 == 0 : __clang_major__ >= 23 && row == 1 && column % 3 == 1));
  assert(total == (__clang_major__ >= 22 ? 31 * 32 : 0));
}
