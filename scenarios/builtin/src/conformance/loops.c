// Worksharing loops. Each schedule has an entry point for each of four counter types.
//
// The loops are nowait and count their iterations in separate elements, so only the runtime's own barriers execute.
#include "conformance.h"

// The count is not a multiple of the team size or of any chunk size.
enum { ITERATION_COUNT = 251 };

#define EACH_TYPE(apply) apply(int32_t) apply(uint32_t) apply(int64_t) apply(uint64_t)

// Runs a loop whose iterations count the next length items. The caller declares first_item and result.
#define COUNT_ITERATIONS(Type, length, condition, ...)      \
  PRAGMA(omp __VA_ARGS__)                                   \
  for (Type index = 0; index < (length); index++) {         \
    CHECK(condition);                                       \
    count_item(result, first_item + index);                 \
  }                                                         \
  first_item += (length);

#define RUN_STATIC_LOOPS(Type)                                                                                          \
  COUNT_ITERATIONS(Type, ITERATION_COUNT, true, for schedule(static) nowait)                                            \
  COUNT_ITERATIONS(Type, ITERATION_COUNT, index == omp_get_thread_num() + index / TEAM_SIZE * TEAM_SIZE, for schedule(static, 1) nowait)

static void check_static_schedule(int *result) {
  int first_item = 0;
  EACH_TYPE(RUN_STATIC_LOOPS)
  COUNT_ITERATIONS(int, 4 * ITERATION_COUNT, index / 3 % TEAM_SIZE == omp_get_thread_num(), for schedule(static, 3) nowait)
  COUNT_ITERATIONS(int, ITERATION_COUNT, true, for simd schedule(simd : static, 4) nowait)
  COUNT_ITERATIONS(int, 3, true, for schedule(static) nowait)
}
KERNELS(static_schedule)

#define RUN_DYNAMIC_LOOP(Type) COUNT_ITERATIONS(Type, ITERATION_COUNT, true, for schedule(dynamic) nowait)

static void check_dynamic_schedule(int *result) {
  int first_item = 0;
  EACH_TYPE(RUN_DYNAMIC_LOOP)
  COUNT_ITERATIONS(int, 4 * ITERATION_COUNT, true, for schedule(monotonic : dynamic, 3) nowait)
  COUNT_ITERATIONS(int, ITERATION_COUNT, true, for schedule(guided, 2) nowait)
  COUNT_ITERATIONS(int, ITERATION_COUNT, true, for schedule(auto) nowait)
  COUNT_ITERATIONS(int, ITERATION_COUNT, true, for schedule(runtime) nowait)
  COUNT_ITERATIONS(int, 1, true, for schedule(dynamic) nowait)
}
SPMD_KERNEL(dynamic_schedule)

static void check_consecutive_dynamic_loops(int *result) {
  int first_item = 0;
  RUN_DYNAMIC_LOOP(int32_t)
  RUN_DYNAMIC_LOOP(int64_t)
}
GENERIC_KERNEL(consecutive_dynamic_loops, TEAM_SIZE)

static void run_runtime_schedule(int *result, int first_item, omp_sched_t kind, int chunk_size) {
  omp_set_schedule(kind, chunk_size);
#pragma omp parallel num_threads(TEAM_SIZE) firstprivate(result, first_item, kind, chunk_size)
  {
    bool is_round_robin = kind == omp_sched_static && chunk_size > 0;
    COUNT_ITERATIONS(int, ITERATION_COUNT, !is_round_robin || index / chunk_size == omp_get_thread_num(), for schedule(runtime) nowait)
    if (kind == omp_sched_auto)
      count_thread(result);
  }
}

static void check_runtime_schedule(int *result) {
  run_runtime_schedule(result, 0, omp_sched_static, 2);
  run_runtime_schedule(result, ITERATION_COUNT, omp_sched_static, 0);
  run_runtime_schedule(result, 2 * ITERATION_COUNT, omp_sched_dynamic, 2);
  run_runtime_schedule(result, 3 * ITERATION_COUNT, omp_sched_guided, 0);
  run_runtime_schedule(result, 4 * ITERATION_COUNT, omp_sched_auto, 0);
}
SEQUENTIAL_KERNEL(runtime_schedule)

static void run_short_dynamic_loop(int *result) {
  int first_item = 0;
  COUNT_ITERATIONS(int, 5, true, for schedule(dynamic) nowait)
}

// The loop binds to a team of one thread, so it must not wait for the other threads of the block.
static void check_serial_dynamic_schedule(int *result) {
#pragma omp parallel num_threads(1) firstprivate(result)
  run_short_dynamic_loop(result);
#pragma omp parallel num_threads(TEAM_SIZE) firstprivate(result)
  count_thread(result);
}
SEQUENTIAL_KERNEL(serial_dynamic_schedule)

// Each iteration reads what the previous one wrote.
#define RUN_ORDERED_LOOP(Type, length, ...)             \
  PRAGMA(omp for ordered nowait __VA_ARGS__)            \
  for (Type index = 0; index < (length); index++) {     \
    PRAGMA(omp ordered) {                               \
      if (index > 0)                                    \
        check_data(loop_count, index - 1);              \
      write_data(loop_count, index);                    \
      count_item(result, first_item + index);           \
    }                                                   \
  }                                                     \
  first_item += (length), loop_count++;

static void check_ordered(int *result) {
  int first_item = 0, loop_count = 0;
  RUN_ORDERED_LOOP(int32_t, 2 * MAX_WAVE_SIZE + 2, schedule(dynamic))
  RUN_ORDERED_LOOP(uint32_t, 5, schedule(static))
  RUN_ORDERED_LOOP(int64_t, 5, schedule(static, 2))
  RUN_ORDERED_LOOP(uint64_t, 5, schedule(guided))
}
KERNELS(ordered)

#pragma omp begin declare target
int TEAM_LOCAL last_index;
#pragma omp end declare target

#define CHECK_LASTPRIVATE(length, ...)                   \
  PRAGMA(omp for lastprivate(last_index) __VA_ARGS__)    \
  for (int index = 0; index < (length); index++)         \
    last_index = index;                                  \
  CHECK(last_index == (length) - 1);                     \
  PRAGMA(omp barrier)

static void check_static_lastprivate(int *result) {
  CHECK_LASTPRIVATE(ITERATION_COUNT, schedule(static))
  CHECK_LASTPRIVATE(100, schedule(static))
  CHECK_LASTPRIVATE(4 * ITERATION_COUNT, schedule(static, 3))
}
SPMD_KERNEL(static_lastprivate)

static void check_dynamic_lastprivate(int *result) {
  CHECK_LASTPRIVATE(ITERATION_COUNT, schedule(dynamic, 2))
  CHECK_LASTPRIVATE(TEAM_SIZE + 1, schedule(auto))
}
SPMD_KERNEL(dynamic_lastprivate)

#define DISTRIBUTE_ITERATIONS(Type, condition, ...)            \
  PRAGMA(omp distribute __VA_ARGS__)                           \
  for (Type index = 0; index < 25; index++) {                  \
    CHECK(condition);                                          \
    result[first_item + index]++;                              \
  }                                                            \
  first_item += 25;

#define RUN_DISTRIBUTE_LOOPS(Type)  \
  DISTRIBUTE_ITERATIONS(Type, true) \
  DISTRIBUTE_ITERATIONS(Type, index / 4 % TEAM_COUNT == omp_get_team_num(), dist_schedule(static, 4))

static void check_distribute(int *result) {
  int first_item = 0;
  EACH_TYPE(RUN_DISTRIBUTE_LOOPS)
}
SEQUENTIAL_KERNEL(distribute)

// Only flang emits the entry points that call the loop body. They have had a last parameter since LLVM 22.
#if __clang_major__ >= 22
#define SINGLE_ITERATION_PARAMETER , uint8_t has_one_iteration_per_thread
#define SINGLE_ITERATION_ARGUMENT , 0
#else
#define SINGLE_ITERATION_PARAMETER
#define SINGLE_ITERATION_ARGUMENT
#endif

#define DECLARE_CALLBACK_LOOPS(suffix, Type)                                                                                   \
  void __kmpc_for_static_loop_##suffix(void *location, void (*body)(Type, void *), void *context, Type count, Type team_size,  \
                                       Type chunk_size SINGLE_ITERATION_PARAMETER);                                            \
  void __kmpc_distribute_static_loop_##suffix(void *location, void (*body)(Type, void *), void *context, Type count,           \
                                              Type chunk_size SINGLE_ITERATION_PARAMETER);                                     \
  void __kmpc_distribute_for_static_loop_##suffix(void *location, void (*body)(Type, void *), void *context, Type count,       \
                                                  Type team_size, Type team_chunk_size, Type chunk_size SINGLE_ITERATION_PARAMETER); \
  static void count_iteration_##suffix(Type index, void *items) { ((int *)items)[index]++; }

DECLARE_CALLBACK_LOOPS(4, int32_t)
DECLARE_CALLBACK_LOOPS(4u, uint32_t)
DECLARE_CALLBACK_LOOPS(8, int64_t)
DECLARE_CALLBACK_LOOPS(8u, uint64_t)

#define RUN_CALLBACK_LOOP(name, suffix, count, ...) \
  name##suffix(NULL, count_iteration_##suffix, items, count, __VA_ARGS__ SINGLE_ITERATION_ARGUMENT), items += (count)
#define RUN_CALLBACK_LOOPS(name, ...)                                                      \
  RUN_CALLBACK_LOOP(name, 4, __VA_ARGS__), RUN_CALLBACK_LOOP(name, 4u, __VA_ARGS__),       \
  RUN_CALLBACK_LOOP(name, 8, __VA_ARGS__), RUN_CALLBACK_LOOP(name, 8u, __VA_ARGS__)

static void check_callback_for(int *result) {
  int *items = result + TEAM_COUNT * TEAM_SIZE + omp_get_team_num() * 4 * ITERATION_COUNT;
  RUN_CALLBACK_LOOPS(__kmpc_for_static_loop_, ITERATION_COUNT, omp_get_num_threads(), 0);
}
KERNELS(callback_for)

static void check_callback_distribute(int *items) { RUN_CALLBACK_LOOPS(__kmpc_distribute_static_loop_, 25, 0); }
SEQUENTIAL_KERNEL(callback_distribute)

static void check_callback_distribute_for(int *result) {
  int *items = result + TEAM_COUNT * TEAM_SIZE;
  RUN_CALLBACK_LOOPS(__kmpc_distribute_for_static_loop_, 2 * ITERATION_COUNT, omp_get_num_threads(), 0, 0);
}
SPMD_KERNEL(callback_distribute_for)
