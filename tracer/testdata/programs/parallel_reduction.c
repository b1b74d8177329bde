// Reductions within one team. Broken, the sum is not in the clause.
#include <stdio.h>
enum { N = 1000 };

int main(void) {
  long sum = 0;
  double top = 0;
#ifdef BROKEN
#pragma omp target parallel for reduction(max : top) map(tofrom : sum, top) num_threads(200)
#else
#pragma omp target parallel for reduction(+ : sum) reduction(max : top) map(tofrom : sum, top) num_threads(200)
#endif
  for (int i = 0; i < N; i++) {
    sum += i;
    double value = i * 37 % 501 / 4.0;
    top = value > top ? value : top;
  }
  printf("sum=%ld top=%.2f\n", sum, top);
}
