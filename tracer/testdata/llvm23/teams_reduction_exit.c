// A reduction over more teams than a wave has lanes, and fewer than a team has threads.
#include <assert.h>

int main(void) {
  int total = 0;
#pragma omp target teams distribute parallel for num_teams(64) num_threads(128) reduction(+ : total)
  for (int i = 0; i < 64 * 128; i++)
    total++;
  assert(total == 64 * 128);
}
