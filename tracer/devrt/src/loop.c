// Worksharing loops. The compiler numbers the iterations upwards in steps of 1.
//
// Dynamic and guided loops are dealt round robin, which OpenMP allows. That needs
// no shared counter, and puts neighbouring iterations on different threads.
#include "team.h"

enum {
  STATIC_CHUNKED = 33, STATIC = 34, RUNTIME = 37, BALANCED_CHUNKED = 45,
  ORDERED_STATIC = 66, ORDERED_RUNTIME = 69, FIRST_ORDERED = 65, LAST_ORDERED = 72,
  DISTRIBUTE_CHUNKED = 91, DISTRIBUTE = 92,
  COMBINED_CHUNKED = 93, // from LLVM 23, one loop for all the threads of all teams
  SCHEDULE_KIND = 0xffff, // the bits above are modifiers
};

// The values of omp_sched_t.
enum : uint32_t { STATIC_KIND = 1, MONOTONIC_MODIFIER = 0x80000000 };

// Returns 0 for a static schedule with one chunk for each thread.
static int32_t get_runtime_chunk_size(void) {
  struct task_settings current = settings[thread_id()];
  return current.chunk_size > 0 ? current.chunk_size : current.schedule_kind != STATIC_KIND;
}

void omp_set_schedule(uint32_t kind, int chunk_size) {
  struct task_settings LDS *current = &settings[thread_id()];
  current->schedule_kind = kind & ~MONOTONIC_MODIFIER, current->is_monotonic = kind & MONOTONIC_MODIFIER;
  current->chunk_size = chunk_size;
}

void omp_get_schedule(uint32_t *kind, int *chunk_size) {
  struct task_settings current = settings[thread_id()];
  *kind = (current.schedule_kind ?: STATIC_KIND) | (current.is_monotonic ? MONOTONIC_MODIFIER : 0);
  *chunk_size = get_runtime_chunk_size();
}

// A worker's first iterations, as offsets from the loop's first, and how far on its next are.
struct share {
  uint64_t first, count, stride;
  bool has_last;
};

static inline struct share share_of(int32_t schedule, uint64_t iterations, int64_t chunk) {
  schedule &= SCHEDULE_KIND;
  bool teams = schedule == DISTRIBUTE || schedule == DISTRIBUTE_CHUNKED;
  uint64_t me = teams ? block_id() : thread_number(), workers = teams ? block_count() : thread_count();
  if (schedule == COMBINED_CHUNKED)
    me += workers * block_id(), workers *= block_count();
  if (schedule != STATIC && schedule != DISTRIBUTE && schedule != BALANCED_CHUNKED && chunk > 0)
    return (struct share){me * chunk, chunk, workers * chunk, (iterations - 1) / chunk % workers == me};
  uint64_t each = iterations / workers, extra = iterations % workers;
  uint64_t first = me * each + (me < extra ? me : extra), count = each + (me < extra);
  return (struct share){first, count, iterations, count > 0 && first + count == iterations};
}

// A thread's place in a dynamic or ordered loop.
struct dispatch {
  struct dispatch *outer;
  uint64_t lower, iterations, chunk;
  uint64_t next; // chunk
  bool ordered;
  // In an ordered loop: the running iteration, counted over all of the region's
  // ordered loops, and whether it has let the next go on.
  uint32_t iteration;
  bool passed_on;
};

static struct dispatch *SHARED dispatches[MAX_THREADS];

static void start_dispatch(int32_t schedule, uint64_t lower, uint64_t iterations, int64_t chunk) {
  schedule &= SCHEDULE_KIND;
  bool ordered = schedule >= FIRST_ORDERED && schedule <= LAST_ORDERED && thread_count() > 1;
  bool is_runtime = schedule == RUNTIME || schedule == ORDERED_RUNTIME;
  if (is_runtime)
    chunk = get_runtime_chunk_size();
  if (schedule == STATIC || schedule == ORDERED_STATIC || (is_runtime && chunk == 0))
    chunk = (iterations + thread_count() - 1) / thread_count();
  struct dispatch *d = malloc(sizeof *d);
  d->outer = dispatches[thread_id()], dispatches[thread_id()] = d;
  d->lower = lower, d->iterations = iterations, d->chunk = chunk > 0 ? chunk : 1, d->ordered = ordered;
  d->next = ordered ? 0 : thread_number();
}

// Gives the offsets of a chunk; first > last if it is empty. The lanes of a wave
// cannot wait for each other, so in an ordered loop they step through their
// chunks together, and all but the owner get an empty one.
static bool next_chunk(struct dispatch *d, uint64_t *first, uint64_t *last) {
  uint64_t threads = thread_count(), chunks = (d->iterations + d->chunk - 1) / d->chunk;
  if (d->ordered)
    while (d->next < chunks && d->next % threads / wave_size() != (uint64_t)(thread_id() / wave_size()))
      d->next++;
  if (d->next >= chunks)
    return false;
  *first = 1, *last = 0;
  if (d->next % threads == (uint64_t)thread_number()) {
    *first = d->next * d->chunk;
    d->iteration = d->ordered ? ordered_before[thread_id()] + *first : 0;
    *last = (d->next + 1 == chunks ? d->iterations : *first + d->chunk) - 1;
    d->passed_on = false;
  }
  d->next += d->ordered ? 1 : threads;
  return true;
}

static void end_dispatch(struct dispatch *d) {
  if (d->ordered)
    ordered_before[thread_id()] += d->iterations;
  dispatches[thread_id()] = d->outer;
  free(d);
}

#define await_turn(d, order) \
  while (__atomic_load_n(&counters.ordered_done, order) != (d)->iteration) pause()

void __kmpc_ordered(UNUSED location *at, UNUSED int32_t thread) {
  struct dispatch *d = dispatches[thread_id()];
  if (d->ordered)
    await_turn(d, __ATOMIC_ACQUIRE);
}

void __kmpc_end_ordered(UNUSED location *at, UNUSED int32_t thread) {
  struct dispatch *d = dispatches[thread_id()];
  if (d->ordered) {
    __atomic_store_n(&counters.ordered_done, d->iteration + 1, __ATOMIC_RELEASE);
    d->passed_on = true;
  }
}

// An iteration with no ordered region still has to let the next go on, but releases nothing.
static void end_iteration(void) {
  struct dispatch *d = dispatches[thread_id()];
  if (d->ordered && !d->passed_on) {
    await_turn(d, __ATOMIC_RELAXED);
    __atomic_fetch_add(&counters.ordered_done, 1, __ATOMIC_RELAXED);
  }
  d->iteration++, d->passed_on = false;
}

void __kmpc_dispatch_deinit(UNUSED location *at, UNUSED int32_t thread) {}
void __kmpc_for_static_fini(UNUSED location *at, UNUSED int32_t thread) {}
void __kmpc_distribute_static_fini(UNUSED location *at, UNUSED int32_t thread) {}

// flang's loops call the body once for each iteration, which these deal in chunks.
#define DEAL(T, body, context, iterations, chunk, me, workers)                                 \
  for (uint64_t size = (chunk) > 0 ? (chunk) : 1, start = (me) * size; start < (uint64_t)(iterations); \
       start += (workers) * size)                                                              \
    for (uint64_t i = start; i < start + size && i < (uint64_t)(iterations); i++)              \
      body((T)i, context)

// Each entry point exists for four types of counter: T, whose signed twin is S.
#define LOOP_ENTRIES(suffix, T, S)                                                                              \
  void __kmpc_for_static_init_##suffix(UNUSED location *at, UNUSED int32_t thread, int32_t schedule,            \
                                       int32_t *has_last, T *lower, T *upper, S *stride, UNUSED S step, S chunk) { \
    T start = *lower;                                                                                           \
    struct share s = share_of(schedule, *upper < start ? 0 : (uint64_t)*upper - start + 1, chunk);              \
    *lower = start + s.first, *upper = start + s.first + s.count - 1;                                           \
    *stride = s.stride, *has_last = s.has_last;                                                                 \
  }                                                                                                             \
  void __kmpc_distribute_static_init_##suffix(location *at, int32_t thread, int32_t schedule, int32_t *has_last, \
                                              T *lower, T *upper, S *stride, S step, S chunk) {                 \
    __kmpc_for_static_init_##suffix(at, thread, schedule, has_last, lower, upper, stride, step, chunk);         \
  }                                                                                                             \
  void __kmpc_dispatch_init_##suffix(UNUSED location *at, UNUSED int32_t thread, int32_t schedule, T lower,     \
                                     T upper, UNUSED S step, S chunk) {                                         \
    start_dispatch(schedule, lower, upper < lower ? 0 : (uint64_t)upper - lower + 1, chunk);                    \
  }                                                                                                             \
  int32_t __kmpc_dispatch_next_##suffix(UNUSED location *at, UNUSED int32_t thread, int32_t *has_last, T *lower, \
                                        T *upper, S *stride) {                                                  \
    struct dispatch *d = dispatches[thread_id()];                                                               \
    uint64_t first, last;                                                                                       \
    if (!next_chunk(d, &first, &last))                                                                          \
      return end_dispatch(d), 0;                                                                                \
    *lower = d->lower + first, *upper = d->lower + last, *stride = 1;                                           \
    if (first <= last)                                                                                          \
      *has_last = last + 1 == d->iterations;                                                                    \
    return 1;                                                                                                   \
  }                                                                                                             \
  void __kmpc_dispatch_fini_##suffix(UNUSED location *at, UNUSED int32_t thread) { end_iteration(); }           \
  void __kmpc_for_static_loop_##suffix(UNUSED location *at, void (*body)(T, void *), void *context, T iterations, \
                                       UNUSED T threads, T chunk) {                                             \
    DEAL(T, body, context, iterations, chunk, thread_number(), thread_count());                                 \
  }                                                                                                             \
  void __kmpc_distribute_static_loop_##suffix(UNUSED location *at, void (*body)(T, void *), void *context,      \
                                              T iterations, T chunk) {                                          \
    DEAL(T, body, context, iterations, chunk, block_id(), block_count());                                       \
  }                                                                                                             \
  void __kmpc_distribute_for_static_loop_##suffix(UNUSED location *at, void (*body)(T, void *), void *context,  \
                                                  T iterations, UNUSED T threads, UNUSED T team_chunk, T chunk) { \
    DEAL(T, body, context, iterations, chunk, (uint64_t)block_id() * thread_count() + thread_number(),          \
         (uint64_t)block_count() * thread_count());                                                             \
  }

LOOP_ENTRIES(4, int32_t, int32_t)
LOOP_ENTRIES(4u, uint32_t, int32_t)
LOOP_ENTRIES(8, int64_t, int64_t)
LOOP_ENTRIES(8u, uint64_t, int64_t)
