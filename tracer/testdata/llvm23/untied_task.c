// An untied task resumes after its scheduling point.
#include <assert.h>
#include <omp.h>

int main(void) {
  int result = 0;
#pragma omp target map(result)
#pragma omp task untied shared(result)
  {
    result++;
#pragma omp taskyield
    result++;
  }
  assert(result == 2);
}
