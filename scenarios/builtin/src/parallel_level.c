// Each thread of a parallel region adds up the nesting level and team size that it sees.
#include <omp.h>

void survey(int *seen) {
#pragma omp target parallel is_device_ptr(seen)
  {
    int level = omp_get_level(), size = omp_get_num_threads();
#pragma omp atomic
    seen[0] += level;
#pragma omp atomic
    seen[1] += size;
  }
}
