// The last iteration is found when the chunk of a team does not start at a multiple of the chunk of a thread.
#include <assert.h>
#include <omp.h>

int main(void) {
  int last = 0, values[100];
#pragma omp target map(last) map(from : values)
#pragma omp teams distribute parallel for num_teams(3) num_threads(64) dist_schedule(static, 35) schedule(static, 4) lastprivate(last)
  for (int i = 0; i < 100; i++)
    last = values[i] = i;
  assert(last == 99);
}
