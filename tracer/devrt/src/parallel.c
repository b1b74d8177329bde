// Parallel regions. Only the outermost has more than one thread.
#include "team.h"

// The arguments that the main thread passes to the workers. A longer list is on the heap.
static void *SHARED short_argument_list[SHARED_ARGUMENTS];
static void **SHARED shared_arguments;

void __kmpc_begin_sharing_variables(void ***arguments, uint64_t count) {
  *arguments = shared_arguments = count <= SHARED_ARGUMENTS ? (void **)short_argument_list : malloc(count * sizeof(void *));
}

void __kmpc_end_sharing_variables(void) {
  if (shared_arguments != (void **)short_argument_list)
    free(shared_arguments);
}

void __kmpc_get_shared_variables(void ***arguments) { *arguments = shared_arguments; }

// Surplus arguments do no harm on a GPU, so three forms serve every outlined function.
#define ARG(i) ((i) < count ? arguments[i] : NULL)
#define ARGS4(i) ARG(i), ARG(i + 1), ARG(i + 2), ARG(i + 3)
#define ARGS16(i) ARGS4(i), ARGS4(i + 4), ARGS4(i + 8), ARGS4(i + 12)
#define ARGS64(i) ARGS16(i), ARGS16(i + 16), ARGS16(i + 32), ARGS16(i + 48)
#define TYPES4 void *, void *, void *, void *
#define TYPES16 TYPES4, TYPES4, TYPES4, TYPES4

static void invoke(void *body, void **arguments, int64_t count) {
  int32_t thread = thread_id(), bound = 0;
  struct task_settings outer = settings[thread_id()];
  if (count > 64)
    __wavesan_unsupported("a parallel region that captures more than 64 variables, and is serialized or in SPMD mode");
  if (count <= 4)
    ((void (*)(int32_t *, int32_t *, TYPES4))body)(&thread, &bound, ARGS4(0));
  else if (count <= 16)
    ((void (*)(int32_t *, int32_t *, TYPES16))body)(&thread, &bound, ARGS16(0));
  else
    ((void (*)(int32_t *, int32_t *, TYPES16, TYPES16, TYPES16, TYPES16))body)(&thread, &bound, ARGS64(0));
  settings[thread_id()] = outer;
}

static void open_region(int size) {
  team.size = size;
  team.level = 1;
  counters.arrivals[0] = counters.arrivals[1] = counters.ordered_done = 0;
}

// Every thread has just read the level, which thread 0 is about to write.
STEP void await_level_readers(void) { aligned_barrier(); }
STEP void publish_region(void) { aligned_barrier(); }
STEP void await_region_end(void) { aligned_barrier(); }

STEP void enter_spmd_region(int size) {
  await_level_readers();
  if (thread_id() == 0)
    open_region(size);
  publish_region();
}

static void run_spmd(int size, void *body, void **arguments, int64_t count) {
  ordered_before[thread_id()] = 0;
  enter_spmd_region(size);
  if (thread_id() < size)
    invoke(body, arguments, count);
  await_region_end();
  if (thread_id() == 0)
    team.level = 0;
  aligned_barrier();
}

static void run_on_workers(int size, void *wrapper, void **arguments, int64_t count) {
  if (!wrapper)
    __wavesan_compiler_fault("The compiler gave a generic-mode parallel region no wrapper for the workers to call.");
  void **copy;
  __kmpc_begin_sharing_variables(&copy, count);
  for (int i = 0; i < count; i++)
    copy[i] = arguments[i];
  open_region(size);
  team.work = wrapper;
  barrier();
  barrier();
  team.level = 0;
  __kmpc_end_sharing_variables();
}

// Returns the size of an outermost region whose num_threads clause has the value clause, or is absent if that is -1.
static int choose_team_size(int32_t clause) {
  settings_word word = *get_settings_word(thread_id());
  struct task_settings current = __builtin_bit_cast(struct task_settings, word);
  int requested = current.forbids_active_regions ? 1 : clause > 0 ? clause : current.thread_count;
  return requested > 0 && requested < thread_limit() ? requested : thread_limit();
}

void __kmpc_parallel_spmd(UNUSED location *at, int32_t clause, void *body, void **arguments, int64_t count) {
  run_spmd(choose_team_size(clause), body, arguments, count);
}

void __kmpc_parallel_51(UNUSED location *at, UNUSED int32_t thread, int32_t condition, int32_t clause,
                        UNUSED int32_t bind, void *body, void *wrapper, void **arguments, int64_t count) {
  int me = thread_id(), size = choose_team_size(clause);
  if (!condition || team.level > 0 || serial_depth[me] > 0 || (size == 1 && !team.spmd)) {
    serial_depth[me]++;
    invoke(body, arguments, count);
    serial_depth[me]--;
  } else if (team.spmd) {
    run_spmd(size, body, arguments, count);
  } else {
    run_on_workers(size, wrapper, arguments, count);
  }
}

void __kmpc_parallel_60(location *at, int32_t thread, int32_t condition, int32_t clause, int32_t bind, void *body,
                        void *wrapper, void **arguments, int64_t count, UNUSED int32_t strict) {
  __kmpc_parallel_51(at, thread, condition, clause, bind, body, wrapper, arguments, count);
}

// The host has already applied these clauses.
void __kmpc_push_num_teams(UNUSED location *at, UNUSED int32_t thread, UNUSED int32_t teams, UNUSED int32_t limit) {}
void __kmpc_push_proc_bind(UNUSED location *at, UNUSED int32_t thread, UNUSED int32_t bind) {}
