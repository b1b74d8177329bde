// Query routines, the C library and the ompx_* extensions.
#include "conformance.h"

int32_t __kmpc_global_thread_num(void *location);
uint32_t __kmpc_get_hardware_thread_id_in_block(void);
uint32_t __kmpc_get_hardware_num_threads_in_block(void);
uint32_t __kmpc_get_warp_size(void);
void __kmpc_push_num_teams(void *location, int32_t thread, int32_t team_count, int32_t thread_limit);
void __kmpc_push_proc_bind(void *location, int32_t thread, int32_t policy);
// omp.h defines a variant of this routine that does not call the runtime.
int call_is_initial_device(void) __asm__("omp_is_initial_device");
void *__llvm_omp_indirect_call_lookup(void *function);

static void check_queries(int *result) {
  CHECK(omp_get_num_teams() == TEAM_COUNT && omp_get_team_num() < TEAM_COUNT);
  CHECK(omp_get_thread_limit() >= TEAM_SIZE && omp_get_max_threads() >= 1 && omp_get_num_procs() >= 1);
  CHECK(omp_get_team_size(0) == 1 && omp_get_team_size(1) == TEAM_SIZE && omp_get_team_size(-1) == -1);
  CHECK(omp_get_ancestor_thread_num(0) == 0 && omp_get_ancestor_thread_num(1) == omp_get_thread_num());
  CHECK(__kmpc_global_thread_num(NULL) == omp_get_thread_num());
  CHECK(__kmpc_get_hardware_thread_id_in_block() == omp_get_thread_num());
  CHECK(__kmpc_get_hardware_num_threads_in_block() == TEAM_SIZE + (__kmpc_is_spmd_exec_mode() ? 0 : MAX_WAVE_SIZE));
  CHECK(!call_is_initial_device() && omp_get_device_num() >= 0 && omp_get_device_num() < omp_get_num_devices());
  CHECK(omp_get_initial_device() != omp_get_device_num());
  CHECK(!omp_get_cancellation() && omp_get_max_task_priority() == 0);
  double start_time = omp_get_wtime();
  CHECK(omp_get_wtick() > 0 && omp_get_wtick() < 1 && omp_get_wtime() >= start_time);
  CHECK(__llvm_omp_indirect_call_lookup(compute_value) == compute_value && !__llvm_omp_indirect_call_lookup(NULL));
}
KERNELS(queries)

// A GPU has no places and one active level. The routines must agree with that, and write no place numbers.
static void check_fixed_settings(int *result) {
  __kmpc_push_num_teams(NULL, 0, TEAM_COUNT, TEAM_SIZE);
  __kmpc_push_proc_bind(NULL, 0, omp_proc_bind_false);
  omp_set_nested(0);
  omp_set_default_device(omp_get_default_device());
  CHECK(!omp_get_nested() && omp_get_proc_bind() == omp_proc_bind_false);
  CHECK(omp_get_num_places() == 0 && omp_get_partition_num_places() == 0);
  CHECK(omp_get_place_num() <= 0 && omp_get_place_num_procs(0) <= omp_get_num_procs());
  omp_get_place_proc_ids(0, result + omp_get_team_num());
  omp_get_partition_place_nums(result + omp_get_team_num());
  result[omp_get_team_num()]++;
}
SEQUENTIAL_KERNEL(fixed_settings)

int omp_get_device_from_uid(const char *uid);
const char *omp_get_uid_from_device(int device);

static void check_device_uid(int *result) {
  CHECK(omp_get_device_from_uid("no device has this identifier") < -1 && !omp_get_uid_from_device(omp_get_num_devices() + 1));
}
SPMD_KERNEL(device_uid)

int memcmp(const void *left, const void *right, size_t size);
void *memset(void *memory, int value, size_t size);
int printf(const char *format, ...);

static __attribute__((no_builtin)) void check_string_functions(int *result) {
  int *pair = &global_data[omp_get_team_num()][2 * omp_get_thread_num()];
  memset(pair, 1, 2 * sizeof(int) - 1);
  CHECK(pair[0] == 0x01010101 && pair[1] == 0x00010101);
  CHECK(memcmp(pair, pair + 1, 3) == 0 && memcmp(pair, pair + 1, 4) > 0 && memcmp(pair + 1, pair, 4) < 0);
}
SPMD_KERNEL(string_functions)

static void check_printf(int *result) {
  if (omp_get_team_num() == 1 && omp_get_thread_num() == TEAM_SIZE - 1)
    printf("thread %d: %s %ld %.1f\n", omp_get_thread_num(), "text", 1L << 40, 2.5);
}
SPMD_KERNEL(printf)

void __assert_assume(bool condition);
void __assert_fail(const char *expression, const char *file, unsigned line, const char *function);
void __cxa_pure_virtual(void);
void __cxa_deleted_virtual(void);

static void check_assumption(int *result) { __assert_assume(result != NULL); }
SPMD_KERNEL(assumption)

// These must end the kernel. The declarations do not say so, or the compiler would add a trap of its own.
static void check_failed_assertion(int *result) { __assert_fail("false", __FILE__, __LINE__, __func__); }
static void check_pure_virtual(int *result) { __cxa_pure_virtual(); }
static void check_deleted_virtual(int *result) { __cxa_deleted_virtual(); }
SEQUENTIAL_KERNEL(failed_assertion)
SEQUENTIAL_KERNEL(pure_virtual)
SEQUENTIAL_KERNEL(deleted_virtual)

int ompx_thread_id(int axis);
int ompx_block_id(int axis);
int ompx_block_dim(int axis);
int ompx_grid_dim(int axis);
uint64_t ompx_ballot_sync(uint64_t lanes, int vote);
int ompx_shfl_down_sync_i(uint64_t lanes, int value, unsigned offset, int width);
float ompx_shfl_down_sync_f(uint64_t lanes, float value, unsigned offset, int width);
long ompx_shfl_down_sync_l(uint64_t lanes, long value, unsigned offset, int width);
double ompx_shfl_down_sync_d(uint64_t lanes, double value, unsigned offset, int width);
void ompx_sync_block_acq_rel(void);

static uint64_t get_all_lanes(void) { return UINT64_MAX >> (64 - __kmpc_get_warp_size()); }

// A lane whose source is beyond its group of width lanes keeps its own value.
static void check_shuffles(int width) {
  int thread = omp_get_thread_num(), source = thread % width + 3 < width ? thread + 3 : thread;
  CHECK(ompx_shfl_down_sync_i(get_all_lanes(), thread, 3, width) == source);
  CHECK(ompx_shfl_down_sync_f(get_all_lanes(), thread + 0.5f, 3, width) == source + 0.5f);
  CHECK(ompx_shfl_down_sync_l(get_all_lanes(), thread * 0x100000001, 3, width) == source * 0x100000001);
  CHECK(ompx_shfl_down_sync_d(get_all_lanes(), thread + 0.1, 3, width) == source + 0.1);
}

static void check_ompx_wave(int *result) {
  CHECK(ompx_ballot_sync(get_all_lanes(), omp_get_thread_num() % 4 == 1) == (get_all_lanes() & 0x2222222222222222));
  check_shuffles(__kmpc_get_warp_size());
}
SPMD_KERNEL(ompx_wave)

static void check_ompx_narrow_shuffle(int *result) { check_shuffles(8); }
SPMD_KERNEL(ompx_narrow_shuffle)

#define LINEARIZE(get_index, get_extent) (get_index(0) + get_extent(0) * (get_index(1) + get_extent(1) * get_index(2)))

// A bare kernel does not initialize the runtime. Its launch has three dimensions.
void run_ompx_bare(int *result) {
#pragma omp target teams ompx_bare num_teams(24) thread_limit(TEAM_SIZE) is_device_ptr(result)
  {
    int thread = LINEARIZE(ompx_thread_id, ompx_block_dim), block = LINEARIZE(ompx_block_id, ompx_grid_dim);
    CHECK(ompx_block_dim(2) == 3 && ompx_grid_dim(2) == 4);
    team_data[thread] = block + thread;
    ompx_sync_block_acq_rel();
    CHECK(team_data[TEAM_SIZE - 1 - thread] == block + TEAM_SIZE - 1 - thread);
    result[block * TEAM_SIZE + thread]++;
  }
}
