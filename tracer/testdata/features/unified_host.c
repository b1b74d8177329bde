// With unified shared memory the host can use omp_target_alloc memory, and must wait for a deferred kernel.
// findings: exact
// expect FIXED: clean
// expect: program data-race allocated, program data-race variable
#include <assert.h>
#include <omp.h>
#pragma omp requires unified_shared_memory

int main(void) {
  int *allocated = omp_target_alloc(2 * sizeof(int), 0), variable[2] = {0};
  allocated[0] = allocated[1] = 3;
#pragma omp target nowait is_device_ptr(allocated) map(to : variable)
  variable[0] = allocated[0]++;
  allocated[1] = variable[1];
#ifdef FIXED
#pragma omp taskwait
#endif
  assert(allocated[0] == 4);
  assert(variable[0] == 3);
#pragma omp taskwait

  int associated = 10;
  assert(omp_target_associate_ptr(&associated, allocated, sizeof(int), 0, 0) == 0);
#pragma omp target map(always, tofrom : associated)
  associated++;
  assert(associated == 11 && allocated[0] == 11);
  omp_target_free(allocated, 0);
}
