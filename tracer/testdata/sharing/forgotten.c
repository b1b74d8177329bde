// Each "finding:" comment gives the variable and the clause that the advice must name. FIXED adds that clause.
// fixed prints: 288 3 112 1
#include <omp.h>
#include <stdio.h>

#ifdef FIXED
#define FIX(...) __VA_ARGS__
#else
#define FIX(...)
#endif
#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define EXPANDED_PRAGMA(...) PRAGMA(__VA_ARGS__)
#define FOR_EACH(i, clauses) EXPANDED_PRAGMA(omp target teams distribute parallel for clauses) for (int i = 0; i < N; i++)
#define TWO_KERNELS(t) \
  PRAGMA(omp target parallel firstprivate(t)) t++; \
  EXPANDED_PRAGMA(omp target parallel FIX(firstprivate(t))) t++;

enum { N = 96 };
static int a[N], b[N], global;

#pragma omp declare target
static void square(int x, int *result) { *result = x * x; } // finding: squared private
#pragma omp end declare target

int main(void) {
  int j, t = 0, x1 = 0, squared, sum = 0, largest = 0, team_sum = 0, *p = a;
  double _Complex z = 0;
  _Bool found = 0;

#pragma omp target teams distribute parallel for FIX(private(j))
  for (int i = 0; i < N; i++)
    for (j = 0; j < 3; j++) a[i] += j; // finding: j private

#pragma omp target teams distribute parallel for \
    FIX(reduction(+ : sum))
  for (int i = 0; i < N; i++) sum += a[i]; // finding: sum reduction

#pragma omp target parallel for FIX(reduction(max : largest))
  for (int i = 0; i < N; i++)
    if (a[i] > largest) largest = a[i]; // finding: largest reduction

#pragma omp target teams loop FIX(private(x1))
  for (int i = 0; i < N; i++) {
    x1 = a[i]; // finding: x1 private
    b[i] = x1;
  }

#pragma omp target teams distribute num_teams(2) FIX(private(t))
  for (int i = 0; i < N; i++) {
    t = a[i]; // finding: t private
    b[i] = t;
  }

#pragma omp target teams distribute num_teams(2) FIX(private(t))
  for (int i = 0; i < 4; i++) {
    t = i; // finding: t private
#pragma omp parallel for
    for (int k = 0; k < 8; k++) b[8 * i + k] = t;
  }

#pragma omp target teams distribute num_teams(2) FIX(reduction(+ : team_sum))
  for (int i = 0; i < 4; i++) {
#pragma omp parallel for reduction(+ : team_sum) // finding: team_sum reduction
    for (int k = 0; k < 8; k++) team_sum += k;
  }

#pragma omp target
#pragma omp teams
#pragma omp distribute parallel for FIX(private(t))
  for (int i = 0; i < N; i++) {
    t = a[i]; // finding: t private
    b[i] = t;
  }

#pragma omp target teams private(t)
#pragma omp distribute parallel for FIX(private(t))
  for (int i = 0; i < N; i++) {
    t = a[i]; // finding: t private
    b[i] = t;
  }

#pragma omp target firstprivate(t)
#pragma omp parallel for FIX(private(t))
  for (int i = 0; i < N; i++) {
    t = a[i]; // finding: t private
    b[i] = t;
  }

#pragma omp target teams distribute parallel for default(shared) defaultmap(firstprivate : scalar) FIX(private(global))
  for (int i = 0; i < N; i++) {
    global = a[i]; // finding: global private
    b[i] = global;
  }

#pragma omp target teams distribute parallel for FIX(private(squared))
  for (int i = 0; i < N; i++) {
    square(i, &squared);
    b[i] = squared;
  }

#pragma omp target map(a)
#pragma omp parallel num_threads(8) FIX(firstprivate(p))
  {
    p += omp_get_thread_num(); // finding: p firstprivate
    *p = 1;
  }

#pragma omp target parallel for FIX(private(z))
  for (int i = 0; i < N; i++) {
    z = a[i]; // finding: z private
    b[i] = __real__ z;
  }

#pragma omp target teams distribute parallel for FIX(reduction(max : found))
  for (int i = 0; i < N; i++)
    if (i % 2) found = i % 4 == 1; // finding: found reduction

  FOR_EACH(i, FIX(private(t))) { t = a[i], b[i] = t; } // finding: t private

  TWO_KERNELS(t) // finding: t reduction

  printf("%d %d %d %d\n", sum, largest, team_sum, found);
}
