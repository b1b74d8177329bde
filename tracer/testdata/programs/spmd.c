// A combined loop. Broken, each iteration reads an element that another writes.
#include <stdio.h>
enum { N = 20000 };

int main(void) {
  static double x[N + 1], y[N + 1];
  for (int i = 0; i <= N; i++)
    x[i] = i * 0.5, y[i] = 1;
#pragma omp target teams distribute parallel for map(to : x) map(tofrom : y)
  for (int i = 0; i < N; i++) {
#ifdef BROKEN
    y[i] = 2 * x[i] + y[i + 1];
#else
    y[i] = 2 * x[i] + y[i];
#endif
  }
  double sum = 0;
  for (int i = 0; i < N; i++)
    sum += y[i];
  printf("sum=%.1f\n", sum);
}
