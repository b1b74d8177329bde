// Struct members, attached pointers, device globals, private arrays, reference counts and device pointers.
// Broken, every iteration writes the struct's counter.
#include <omp.h>
#include <stdio.h>
enum { N = 100 };

struct grid {
  char name[12];
  int count;
  double *values;
  short scale[4];
};

int offset = 5;
#pragma omp declare target(offset)

int main(void) {
  double values[N] = {0};
  struct grid g = {"grid", N, values, {1, 2, 3, 4}};
  int weights[3] = {10, 20, 30};
  offset = 7;
#pragma omp target update to(offset)
#pragma omp target enter data map(to : g.count, g.scale, g.values, g.values[0 : N])
#pragma omp target teams distribute parallel for map(tofrom : g.count, g.scale, g.values[0 : N]) firstprivate(weights)
  for (int i = 0; i < N; i++) {
    g.values[i] = g.scale[i % 4] * weights[i % 3] + offset;
#ifdef BROKEN
    g.count = i;
#endif
  }
#pragma omp target exit data map(from : g.values[0 : N]) map(release : g.count, g.scale, g.values)
  printf("values=%.0f,%.0f same pointer=%d\n", values[1], values[N - 1], g.values == values);

  int device = omp_get_default_device(), host = omp_get_initial_device(), back[3];
  int *copy = omp_target_alloc(sizeof weights, device);
  omp_target_memcpy(copy, weights, sizeof weights, 0, 0, device, host);
  double *section = values;
#pragma omp target data map(tofrom : section[0 : 2]) use_device_ptr(section)
#pragma omp target is_device_ptr(copy, section)
  section[1] = copy[2] += copy[0];
  omp_target_memcpy(back, copy, sizeof back, 0, 0, host, device);
  omp_target_free(copy, device);
  printf("back=%d section=%.0f\n", back[2], values[1]);
}
