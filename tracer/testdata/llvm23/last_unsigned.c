// Only one thread has the last iteration of a loop with an unsigned index.
#include <assert.h>
#include <omp.h>

int main(void) {
  int last = 0;
#pragma omp target map(last)
#pragma omp parallel for num_threads(192) schedule(static, 1) lastprivate(last)
  for (unsigned i = 0; i < 100; i++)
    last = i;
  assert(last == 99);
}
