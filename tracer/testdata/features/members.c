// Members of structs, attached pointers, sections that start inside their array, and private copies.
// expect: clean
// expect SHALLOW: program bad-pointer m / copied the pointer at offset 8 of m
// expect SHORT: program out-of-bounds m.data / all that map(tofrom: m.data[2:3]) maps
// expect UNSENT: program uninitialized-read scale / by map(alloc: scale[0:2])
// expect UNMAPPED: program bad-pointer tail / tail points to memory that no clause has mapped
#include <assert.h>
#include <omp.h>

struct mesh {
  int count;
  double *data;
  char spare[100];
  int last;
};

int main(void) {
  double values[8] = {0, 1, 2, 3, 4, 5, 6, 7}, scale[2] = {2, 3}, *tail = values;
  struct mesh m = {8, values, .last = 5};
  int own[2] = {10, 20}, scratch[4];
#ifdef UNSENT
#pragma omp target enter data map(alloc : scale[0 : 2])
#endif
#if defined SHALLOW
#pragma omp target map(tofrom : m) firstprivate(own) private(scratch)
#elif defined SHORT
#pragma omp target map(to : m.count, m.last) map(tofrom : m.data[2 : 3]) firstprivate(own) private(scratch)
#else
#pragma omp target map(to : m.count, m.last) map(tofrom : m.data[2 : 4]) firstprivate(own) private(scratch)
#endif
  for (int i = 2; i <= m.last; i++) {
    scratch[1] = own[1]++;
    m.data[i] = scale[0] * i + scratch[1];
  }
  assert(m.data == values && own[1] == 20 && values[1] == 1 && values[2] == 24 && values[5] == 33 && values[6] == 6);

  // The pointer is to before the section, and still finds it.
#ifndef UNMAPPED
#pragma omp target data map(tofrom : tail[6 : 2])
#endif
  {
#pragma omp target
    tail[7] = -1;
  }
  assert(values[7] == -1);

#pragma omp target data map(tofrom : tail[0 : 8])
#pragma omp target data use_device_ptr(tail)
  {
    assert(tail != values && omp_target_is_present(values, 0));
#pragma omp target is_device_ptr(tail) map(present, alloc : values)
    tail[0] = values[7];
  }
  assert(values[0] == -1 && !omp_target_is_present(values, 0));
}
