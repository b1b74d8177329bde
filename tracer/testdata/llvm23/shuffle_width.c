// A shuffle with a width of 16 stays within each group of 16 lanes.
#include <assert.h>
#include <omp.h>

int ompx_shfl_down_sync_i(unsigned long mask, int value, unsigned delta, int width);

static int read_next_lane(int value) {
#if defined(__AMDGPU__) || defined(__NVPTX__)
  return ompx_shfl_down_sync_i(-1, value, 1, 16);
#else
  return value;
#endif
}

int main(void) {
  int values[64];
#pragma omp target parallel num_threads(64) map(from : values)
  values[omp_get_thread_num()] = read_next_lane(omp_get_thread_num());
  assert(values[16] == 17);
}
