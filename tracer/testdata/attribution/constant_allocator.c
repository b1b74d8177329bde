// The compiler stores the initial value of a firstprivate copy, even if it has put the copy into constant memory.
#include <omp.h>

void initialize_constant(int *result, int scale) {
#pragma omp target uses_allocators(omp_const_mem_alloc) allocate(omp_const_mem_alloc : scale) \
    firstprivate(scale) map(from : result[0 : 1])
  *result = 2 * scale;
}

void assign_constant(int *result, int offset) {
#pragma omp target uses_allocators(omp_const_mem_alloc) allocate(omp_const_mem_alloc : offset) private(offset) map(from : result[0 : 1])
  *result = offset = 1;
}

void use_default_allocator(int *result, int factor) {
#pragma omp target firstprivate(factor) map(from : result[0 : 1])
  *result = 2 * factor;
}
