// A taskloop stores its lastprivate variables.
#include <assert.h>
#include <omp.h>

int main(void) {
  int last = 0;
#pragma omp target map(last)
#pragma omp taskloop lastprivate(last)
  for (int i = 0; i < 10; i++)
    last = i;
  assert(last == 9);
}
