// A critical region that guards a variable of the team, which lives in LDS. Broken, there is no region.
#include <stdio.h>

int main(void) {
  int result = 0;
#pragma omp target map(from : result)
  {
    int visits = 0;
#pragma omp parallel for num_threads(128)
    for (int k = 0; k < 128; k++) {
#ifndef BROKEN
#pragma omp critical
#endif
      visits++;
    }
    result = visits;
  }
  printf("visits=%d\n", result);
}
