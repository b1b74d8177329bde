// A dynamic loop in generic mode, where the initial thread waits at the barrier of the block.
#include <assert.h>
#include <omp.h>

int main(void) {
  int values[512], result = 0;
#pragma omp target teams num_teams(1) thread_limit(128) map(alloc : values) map(result)
  {
#pragma omp parallel for schedule(dynamic)
    for (int i = 0; i < 512; i++)
      values[i] = i;
    result = values[511];
  }
  assert(result == 511);
}
