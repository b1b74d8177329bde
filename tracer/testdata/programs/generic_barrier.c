// A barrier inside the parallel region of a generic-mode kernel. Broken, it is missing.
#include <omp.h>
#include <stdio.h>
enum { N = 200 };

#pragma omp declare target
__attribute__((noinline, weak)) int distance(void) { return 77; }
#pragma omp end declare target

int main(void) {
  int ring[N] = {0}, turned[N] = {0};
#pragma omp target map(tofrom : ring, turned)
  {
    int by = distance();
#pragma omp parallel
    {
      int me = omp_get_thread_num(), crew = omp_get_num_threads();
      for (int i = me; i < N; i += crew)
        ring[i] = i * i;
#ifndef BROKEN
#pragma omp barrier
#endif
      for (int i = me; i < N; i += crew)
        turned[i] = ring[(i + by) % N];
    }
  }
  printf("first=%d last=%d\n", turned[0], turned[N - 1]);
}
