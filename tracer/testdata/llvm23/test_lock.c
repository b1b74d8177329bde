// omp_test_lock acquires a free lock, and returns true.
#include <assert.h>
#include <omp.h>

int main(void) {
  int is_acquired = 0;
#pragma omp target map(is_acquired)
  {
    omp_lock_t lock;
    omp_init_lock(&lock);
    is_acquired = omp_test_lock(&lock);
  }
  assert(is_acquired);
}
