// Sections, a masked region and a lastprivate loop. Broken, two sections write one variable.
#include <stdio.h>

int main(void) {
  int left = 0, right = 0, both = 0, last = 0;
#pragma omp target parallel num_threads(64) map(tofrom : left, right, both, last)
  {
#pragma omp sections
    {
#pragma omp section
      left = 4;
#pragma omp section
#ifdef BROKEN
      left = 5;
#else
      right = 5;
#endif
    }
#pragma omp masked
    both = left * right;
#pragma omp for lastprivate(last)
    for (int i = 0; i < 100; i++)
      last = 3 * i;
  }
  printf("both=%d last=%d\n", both, last);
}
