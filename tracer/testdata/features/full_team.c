// A generic-mode team of the largest size, with the initial thread in a further wave.
// expect on sm_80: clean
// expect RACE on gfx90a: program data-race tile
#include <omp.h>

int main(void) {
  int sum = 0;
#pragma omp target teams num_teams(2) thread_limit(1024) reduction(+ : sum)
  {
    int tile[1024];
#pragma omp parallel reduction(+ : sum)
    {
      tile[omp_get_thread_num()] = 1;
#ifndef RACE
#pragma omp barrier
#endif
      sum += tile[1023 - omp_get_thread_num()];
    }
  }
  return sum != 2048;
}
