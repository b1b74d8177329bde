// Parallel regions that capture many variables.
#include "conformance.h"

// These apply a macro to a name and a value for each of 4, 16 or 64 variables.
#define EACH_4(apply, name, value) \
  apply(name##0, 4 * (value)) apply(name##1, 4 * (value) + 1) apply(name##2, 4 * (value) + 2) apply(name##3, 4 * (value) + 3)
#define EACH_16(apply, name, value)                                             \
  EACH_4(apply, name##0, 4 * (value)) EACH_4(apply, name##1, 4 * (value) + 1)   \
  EACH_4(apply, name##2, 4 * (value) + 2) EACH_4(apply, name##3, 4 * (value) + 3)
#define EACH_32(apply) EACH_16(apply, first, 0) EACH_16(apply, second, 1)
#define EACH_68(apply) EACH_32(apply) EACH_16(apply, third, 2) EACH_16(apply, fourth, 3) EACH_4(apply, fifth, 16)

#define DEFINE_VARIABLE(name, value) int name = (value);
#define CHECK_VARIABLE(name, value) CHECK(name == (value));

// The runtime copies up to 16 arguments one by one, and keeps up to 64 in LDS.
static void check_arguments(int *result) {
  EACH_68(DEFINE_VARIABLE)
#pragma omp parallel num_threads(TEAM_SIZE)
  { EACH_16(CHECK_VARIABLE, first, 0) }
#pragma omp parallel num_threads(TEAM_SIZE)
  { EACH_68(CHECK_VARIABLE) }
#pragma omp parallel num_threads(1)
  { EACH_32(CHECK_VARIABLE) }
#pragma omp parallel num_threads(TEAM_SIZE)
  {
    EACH_32(CHECK_VARIABLE)
    count_thread(result);
  }
}
SEQUENTIAL_KERNEL(arguments)

void __kmpc_begin_sharing_variables(void ***arguments, uint64_t count);
void __kmpc_get_shared_variables(void ***arguments);
void __kmpc_end_sharing_variables(void);

// A region passes its arguments through these entry points. The second list does not fit in LDS.
static void check_argument_list(int *result) {
  for (int count = 64; count <= 65; count++) {
    void **written_list, **read_list;
    __kmpc_begin_sharing_variables(&written_list, count);
    written_list[count - 1] = result;
    __kmpc_get_shared_variables(&read_list);
    CHECK(read_list[count - 1] == result);
    __kmpc_end_sharing_variables();
  }
  result[omp_get_team_num()]++;
}
SEQUENTIAL_KERNEL(argument_list)

void __kmpc_parallel_spmd(void *location, int32_t thread_count, void *body, void **arguments, int64_t argument_count);

static void run_outlined_body(int32_t *thread, int32_t *bound_thread, int *result) {
  CHECK(omp_get_level() == 1 && omp_get_num_threads() == TEAM_SIZE);
  count_thread(result);
}

static int run_direct_region(int *result) {
  CHECK(__kmpc_is_spmd_exec_mode() && omp_get_level() == 0);
  __kmpc_parallel_spmd(NULL, -1, run_outlined_body, (void *[]){result}, 1);
  CHECK(omp_get_level() == 0);
  return TEAM_SIZE;
}

// In SPMD mode, all threads evaluate the num_threads clause outside any parallel region.
void run_direct_region_spmd(int *result) {
#pragma omp target teams is_device_ptr(result)
#pragma omp parallel num_threads(run_direct_region(result))
  CHECK(omp_get_num_threads() == TEAM_SIZE);
}
