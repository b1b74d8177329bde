// The final values of lastprivate and linear variables, and of the indices of simd loops.
// expect on sm_80: clean / lastprivate was run as OpenMP defines it
// expect RACE: program data-race last
#include <omp.h>
#include <stdio.h>

enum { N = 100 };
static int a[N];

#define CHECK(condition) \
  if (!(condition)) return printf("line %d\n", __LINE__), 1

int main(void) {
  int i, j, last, other, pair[2];

#pragma omp target teams distribute parallel for lastprivate(last, pair) map(last)
  for (i = 0; i < N; i++) last = 3 * i, pair[0] = i, pair[1] = -i;
  CHECK(last == 297 && pair[0] == 99 && pair[1] == -99);

#pragma omp target teams distribute parallel for lastprivate(i, j) collapse(2) map(i, j) num_teams(3) dist_schedule(static, 7) schedule(dynamic)
  for (i = 0; i < 9; i++)
    for (j = 0; j < 11; j++) a[11 * i + j] = 1;
  CHECK(i == 9 && j == 11);

#pragma omp target teams map(last) num_teams(2) thread_limit(70)
#pragma omp distribute parallel for lastprivate(last)
  for (i = 0; i < 3 * N; i++) {
#pragma omp simd lastprivate(last)
    for (int k = 0; k < 2; k++) last = i + k;
  }
  CHECK(last == 300);

#pragma omp target teams distribute parallel for simd map(i)
  for (i = 0; i < N; i += 3) a[i] = i;
  CHECK(i == 102);

#pragma omp target teams distribute parallel for simd collapse(2) lastprivate(last) map(i, j, last)
  for (i = 0; i < 9; i++)
    for (j = 0; j < 11; j++) last = i * j;
  CHECK(i == 9 && j == 11 && last == 80);

#pragma omp target teams distribute parallel for simd linear(i) defaultmap(tofrom : scalar)
  for (i = 0; i < N; i++) a[i] = i;
  CHECK(i == N);

#pragma omp target teams distribute simd lastprivate(last) map(i, last) num_teams(3)
  for (i = 0; i < N; i++) last = i;
  CHECK(i == N && last == 99);

#pragma omp target teams loop map(i)
  for (i = 0; i < N; i++) a[i] = i;

  other = 5;
#pragma omp target parallel for simd linear(other : 2) lastprivate(last) map(i, last, other)
  for (i = 0; i < N; i++) last = other, other += 2;
  CHECK(i == N && last == 203 && other == 205);

  other = 5;
#pragma omp target parallel map(i, other)
#pragma omp for simd linear(other)
  for (i = 0; i < N; i++) a[i] = other++;
  CHECK(i == N && other == 105);

#pragma omp target simd map(i)
  for (i = 0; i < N; i++) a[i] = i;
  CHECK(i == N);

  other = 5;
#pragma omp target parallel for firstprivate(other) lastprivate(other) map(other)
  for (i = 0; i < N; i++) if (i == N - 1) other += i;
  CHECK(other == 104);

  // Two loops make this a generic-mode kernel.
#pragma omp target teams num_teams(3)
  {
#pragma omp distribute parallel for simd
    for (i = 0; i < N; i++) a[i] = 1;
#pragma omp distribute parallel for simd
    for (i = 0; i < 3; i++) {}
  }

#ifdef RACE
#pragma omp target teams distribute num_teams(2) map(last)
  for (i = 0; i < 2; i++) {
#pragma omp parallel for lastprivate(last)
    for (j = 0; j < 8; j++) last = i + j;
  }
#endif
}
