// Uses each part of the launch ABI of LLVM 23. With an argument, two threads race.
#include <omp.h>
#include <ompx.h>
#include <stdio.h>

int main(int argc, char **argv) {
  int sum = 0, cells[6], last_block = 0, native_size = 0, fallback_size = 0, is_null = 0;
#pragma omp target teams distribute parallel for reduction(+ : sum) num_teams(3) thread_limit(64)
  for (int i = 0; i < 400; i++)
    sum += i;
#pragma omp target teams distribute num_teams(2) thread_limit(64) map(from : cells)
  for (int row = 0; row < 2; row++) {
    int first = 3 * row;
#pragma omp parallel for
    for (int i = 0; i < 3; i++)
      cells[argc > 1 ? first : first + i] = first + i;
  }
#pragma omp target teams ompx_bare num_teams(2, 3) thread_limit(1) map(last_block)
  if (ompx_block_id_x() == 1 && ompx_block_id_y() == 2)
    last_block = 5;
#pragma omp target dyn_groupprivate(64) map(native_size)
  native_size = omp_get_dyn_gprivate_size(omp_access_cgroup);
#pragma omp target teams num_teams(2) dyn_groupprivate(fallback(default_mem) : 1 << 20) map(fallback_size)
  {
    int *memory = omp_get_dyn_gprivate_ptr(0, omp_access_cgroup);
    if ((memory[200000] = omp_get_team_num()))
      fallback_size = omp_get_dyn_gprivate_size(omp_access_cgroup);
  }
#pragma omp target dyn_groupprivate(fallback(null) : 1 << 20) map(is_null)
  is_null = !omp_get_dyn_gprivate_ptr(0, omp_access_cgroup);
  printf("%d %d %d %d %d %d\n", sum, cells[3], last_block, native_size, fallback_size, is_null);
}
