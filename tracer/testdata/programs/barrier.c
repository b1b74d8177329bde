// Two phases with a barrier between them. Broken, the barrier is missing.
#include <omp.h>
#include <stdio.h>
enum { N = 200 };

int main(void) {
  int ring[N] = {0}, turned[N] = {0};
#pragma omp target parallel num_threads(128) map(tofrom : ring, turned)
  {
    int me = omp_get_thread_num(), crew = omp_get_num_threads();
    for (int i = me; i < N; i += crew)
      ring[i] = i * i;
#ifndef BROKEN
#pragma omp barrier
#endif
    for (int i = me; i < N; i += crew)
      turned[i] = ring[(i + 77) % N];
  }
  printf("first=%d last=%d\n", turned[0], turned[N - 1]);
}
