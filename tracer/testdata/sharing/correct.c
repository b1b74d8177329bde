// Regions that write scalars without a race.
// prints: 4560 95 96
#include <omp.h>
#include <stdio.h>

enum { N = 96 };
static int a[N], b[N];

#pragma omp declare target
static int load(const int *x) { return *x; }
#pragma omp end declare target

int main(int argument_count, char **arguments) {
  int i, j, t = 0, n = N, sum = 0, last = 0, step = 0, *p = a;

#pragma omp target teams distribute parallel for firstprivate(t) private(j)
  for (i = 0; i < n; i++) j = i, t += j, a[i] = load(&n) - N + j;

#pragma omp target teams distribute parallel for default(firstprivate) shared(a, b)
  for (i = 0; i < n; i++) t = a[i], b[i] = t;

#pragma omp target parallel for default(private) shared(a, b)
  for (i = 0; i < N; i++) t = a[i], b[i] = t;

#pragma omp target parallel num_threads(8) firstprivate(p) map(p[0 : N])
  p += omp_get_thread_num();

#pragma omp target teams num_teams(2)
#pragma omp parallel firstprivate(t)
  t++;

#pragma omp target parallel num_threads(4) shared(t)
#pragma omp parallel firstprivate(t)
  t++;

#pragma omp target teams distribute num_teams(2) firstprivate(t)
  for (i = 0; i < 4; i++) {
    t = i;
#pragma omp parallel for
    for (j = 0; j < 8; j++) b[8 * i + j] = t;
  }

#pragma omp target teams distribute parallel for reduction(+ : sum)
  for (i = 0; i < N; i++) {
    int t1 = t;
    t1 += a[i], sum += t1 - t;
  }

  // The name of a declared variable may look like that of a firstprivate copy.
  _Pragma("omp target parallel for") for (i = 0; i < N; i++) { int a1 = a[i]; a1++, b[i] = a1; }

#pragma omp target parallel for lastprivate(last) linear(step) map(last, step)
  for (i = 0; i < N; i++) last = i, step++;

#pragma omp target teams distribute parallel for
  for (i = 0; i < 8; i++) {
#pragma omp simd
    for (j = 0; j < n / 8; j++) b[12 * i + j] = j;
  }

#pragma omp target teams distribute parallel for simd collapse(2)
  for (i = 0; i < 8; i++)
    for (j = 0; j < 12; j++) b[12 * i + j] = j;

  // One thread writes, and nobody reads.
#pragma omp target teams distribute parallel for
  for (i = 0; i < N; i++)
    if (i == 70) t = 1;

#pragma omp target teams distribute parallel for
  for (i = 0; i < N; i++)
    if (argument_count > 5) t = i, b[i] = t;

#pragma omp target teams distribute num_teams(1)
  for (i = 0; i < N; i++) t = a[i], b[i] = t;

#pragma omp target teams distribute parallel for
  for (i = 0; i < N; i++) {
#pragma omp atomic
    t += i;
  }

#pragma omp target parallel num_threads(70)
  {
#pragma omp critical
    t++;
#pragma omp barrier
#pragma omp single
    t = 5;
    b[omp_get_thread_num()] = t;
#pragma omp barrier
#pragma omp masked
    t = 6;
  }

  // Each launch has a variable of its own.
  for (int launch = 0; launch < 2; launch++) {
#pragma omp target parallel num_threads(2) nowait
    if (omp_get_thread_num() == 0) t = launch;
  }
#pragma omp taskwait
  printf("%d %d %d\n", sum, last, step);
}
