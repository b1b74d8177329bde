// Tasks with private data, made by one thread. Broken, every thread makes them.
#include <stdio.h>
enum { N = 12 };

int main(void) {
  int squares[N] = {0};
#pragma omp target parallel num_threads(64) map(tofrom : squares)
  {
#ifndef BROKEN
#pragma omp single
#endif
    {
      for (int i = 0; i < N; i++) {
#pragma omp task firstprivate(i) shared(squares)
        squares[i] = i * i;
      }
#pragma omp taskwait
    }
  }
  printf("last=%d\n", squares[N - 1]);
}
