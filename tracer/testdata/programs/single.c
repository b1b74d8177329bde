// One thread sets a value for all. Broken, the others do not wait for it.
#include <stdio.h>
enum { N = 256 };

int main(void) {
  int factor = 0, out[N];
#pragma omp target parallel num_threads(128) map(tofrom : factor) map(from : out)
  {
#ifdef BROKEN
#pragma omp single nowait
#else
#pragma omp single
#endif
    factor = 3;
#pragma omp for
    for (int i = 0; i < N; i++)
      out[i] = factor * i;
  }
  printf("last=%d\n", out[N - 1]);
}
