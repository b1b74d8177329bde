// A region of one thread executes every iteration of its dynamic loop.
#include <assert.h>
#include <omp.h>

int main(void) {
  int total = 0;
#pragma omp target teams num_teams(1) thread_limit(64) map(total)
  {
    total = 0;
#pragma omp parallel for num_threads(1) schedule(dynamic)
    for (int i = 0; i < 10; i++)
      total++;
  }
  assert(total == 10);
}
