// The start and end of a kernel, and the workers of generic mode.
#include "team.h"

struct team_state SHARED team;
struct team_counters SHARED counters;
int32_t SHARED serial_depth[MAX_THREADS];
uint32_t SHARED ordered_before[MAX_THREADS];
struct task_settings SHARED settings[MAX_THREADS];

// Whether a barrier waits for threads that have returned.
bool __wavesan_barrier_awaits_exited(void) __attribute__((const));

ALIGNED void aligned_barrier(void) { with_barrier_fences(bare_aligned_barrier()); }

void __kmpc_barrier_simple_spmd(UNUSED location *at, UNUSED int32_t thread) { aligned_barrier(); }
void __kmpc_barrier_simple_generic(UNUSED location *at, UNUSED int32_t thread) { barrier(); }

STEP void publish_initial_state(void) { aligned_barrier(); }

// Where one lane arrives for its whole wave, a spare lane beside the main thread
// would wake the workers too early. Where a barrier waits for everyone, it must come.
STEP bool enters_state_machine(int thread) { return thread < worker_count() || __wavesan_barrier_awaits_exited(); }

bool __kmpc_kernel_parallel(void **work) {
  *work = team.work;
  ordered_before[thread_id()] = 0;
  if (!*work || thread_id() >= team.size)
    return false;
  settings[thread_id()] = settings[main_thread()];
  return true;
}

void __kmpc_kernel_end_parallel(void) {}

static void serve_parallel_regions(void) {
  for (;;) {
    void *work;
    barrier();
    bool takes_part = __kmpc_kernel_parallel(&work);
    if (!work)
      return;
    if (takes_part)
      ((void (*)(int16_t, int32_t))work)(0, thread_id());
    barrier();
  }
}

// Returns -1 to the threads that run the kernel's own code.
int32_t __kmpc_target_init(struct kernel_environment *kernel, struct launch_environment *launch) {
  bool spmd = kernel->mode & 2;
  int me = thread_id();
  serial_depth[me] = 0;
  *get_settings_word(me) = 0;
  if (me == (spmd ? 0 : main_thread())) {
    team.spmd = spmd;
    team.level = 0;
    team.launch = launch;
  }
  if (spmd) {
    publish_initial_state();
    return -1;
  }
  if (me == main_thread())
    return -1;
  if (kernel->needs_state_machine && enters_state_machine(me))
    serve_parallel_regions();
  return me;
}

void __kmpc_target_deinit(void) {
  if (team.spmd)
    return;
  team.work = NULL;
  barrier();
}

int8_t __kmpc_is_spmd_exec_mode(void) { return team.spmd; }
