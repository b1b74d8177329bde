// Mappers, strided updates, lambdas, constructors of device globals and indirect calls.
// expect: clean
// expect BROKEN: program data-race v.data
#include <cassert>

struct vector {
  int size, *data;
};
#pragma omp declare mapper(vector v) map(v, v.data[0 : v.size])

#pragma omp declare target
int seed = 20;
struct table {
  int entries[2];
  table() : entries{seed + 1, seed + 2} {}
} constructed;
#pragma omp end declare target

int doubled(int x) { return 2 * x; }
#pragma omp declare target to(doubled) indirect

template <class F> void each(int count, F body) {
#pragma omp target teams distribute parallel for
  for (int i = 0; i < count; i++)
    body(i);
}

int main() {
  int first[4] = {1, 2, 3, 4}, second[2] = {5, 6};
  vector both[2] = {{4, first}, {2, second}};
#pragma omp target teams distribute parallel for map(tofrom : both[0 : 2])
  for (int i = 0; i < 2; i++)
#ifdef BROKEN
    both[0].data[0] = i;
#else
    both[i].data[1] += constructed.entries[i];
#endif
#ifdef BROKEN
  return 0;
#endif
  assert(both[0].data == first && first[1] == 23 && second[1] == 28);

  vector one = both[1];
  int (*function)(int) = doubled;
  bool isTranslated = false;
#pragma omp target map(from : isTranslated)
  isTranslated = function == doubled;
  assert(isTranslated);
  for (int round = 0; round < 2; round++) {
    second[0]++;
#pragma omp target map(one)
    one.data[0] = function(one.data[0]);
  }
  assert(second[0] == 26);

  int grid[4][6] = {};
#pragma omp target data map(to : grid)
  {
    each(24, [&](int i) { grid[i / 6][i % 6] = i + 1; });
#pragma omp target update from(grid[0 : 2 : 2][0 : 3 : 2])
  }
  // The elements that were not copied back are stale, so a kernel compares them.
  int mismatch_count = 0;
#pragma omp target map(to : grid) map(mismatch_count)
  for (int i = 0; i < 24; i++)
    mismatch_count += grid[i / 6][i % 6] != (i / 6 % 2 == 0 && i % 2 == 0 ? i + 1 : 0);
  assert(mismatch_count == 0);
}
