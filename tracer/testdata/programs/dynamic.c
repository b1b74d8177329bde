// Loops with each schedule. Broken, the second starts before the first has ended.
#include <stdio.h>
enum { N = 700 };

int main(void) {
  static int first[N], second[N], third[N];
#pragma omp target parallel num_threads(128) map(tofrom : first, second, third)
  {
#ifdef BROKEN
#pragma omp for schedule(dynamic, 3) nowait
#else
#pragma omp for schedule(dynamic, 3)
#endif
    for (int i = 0; i < N; i++)
      first[i] = i;
#pragma omp for schedule(static, 5)
    for (long i = N - 1; i >= 0; i--)
      second[i] = 2 * first[N - 1 - i];
#pragma omp for schedule(guided)
    for (unsigned i = 0; i < N; i++)
      third[i] = second[i] + 1;
  }
  long sum = 0;
  for (int i = 0; i < N; i++)
    sum += (long)third[i] * i;
  printf("sum=%ld\n", sum);
}
