// A critical region in a team. Broken, one of its two updates is outside.
#include <stdio.h>

int main(void) {
  int visits = 0, total = 0;
#pragma omp target parallel for num_threads(96) map(tofrom : visits, total)
  for (int k = 0; k < 96; k++) {
#pragma omp critical
    {
      visits++;
#ifndef BROKEN
      total += k;
#endif
    }
#ifdef BROKEN
    total += k;
#endif
  }
  printf("visits=%d total=%d\n", visits, total);
}
