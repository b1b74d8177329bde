// Tasks. Each runs at once on the thread that makes it, so there is never one to wait for.
#include "team.h"

// The start of what the compiler keeps for a task. Its private variables follow.
struct task {
  void *shareds;
  int32_t (*entry)(int32_t thread, struct task *);
  int32_t part;
  int32_t (*destroy_privates)(int32_t thread, struct task *);
  int64_t priority;
};

// Clang's task for a taskloop. Flang keeps the bounds elsewhere.
struct loop_task {
  struct task task;
  uint64_t lower, upper, step;
  int32_t has_last_iteration;
};

// What the runtime keeps in front of that.
struct task_header {
  // An untied task submits itself again for each of its parts, and ends with the outermost.
  _Alignas(16) int32_t running;
  bool is_final, has_destructors;
  struct task_settings parent_settings;
};

// The flags of __kmpc_omp_task_alloc.
enum { FINAL_TASK = 2, HAS_DESTRUCTORS = 8 };

static struct task_header *header_of(struct task *task) { return (struct task_header *)task - 1; }

struct task *__kmpc_omp_task_alloc(UNUSED location *at, UNUSED int32_t thread, int32_t flags, uint64_t task_size,
                                   uint64_t shareds_size, int32_t (*entry)(int32_t, struct task *)) {
  task_size = (task_size + 15) & -16;
  struct task_header *header = malloc(sizeof *header + task_size + shareds_size);
  struct task *task = (struct task *)(header + 1);
  header->running = 0, header->is_final = flags & FINAL_TASK, header->has_destructors = flags & HAS_DESTRUCTORS;
  task->shareds = (char *)task + task_size, task->entry = entry;
  return task;
}

void __kmpc_omp_task_begin_if0(UNUSED location *at, UNUSED int32_t thread, struct task *task) {
  struct task_header *header = header_of(task);
  if (header->running++ == 0) {
    header->parent_settings = settings[thread_id()];
    settings[thread_id()].is_final |= header->is_final;
  }
}

void __kmpc_omp_task_complete_if0(UNUSED location *at, int32_t thread, struct task *task) {
  struct task_header *header = header_of(task);
  if (--header->running == 0) {
    if (header->has_destructors)
      task->destroy_privates(thread, task);
    settings[thread_id()] = header->parent_settings;
    free(header);
  }
}

int32_t __kmpc_omp_task(location *at, int32_t thread, struct task *task) {
  __kmpc_omp_task_begin_if0(at, thread, task);
  task->entry(thread, task);
  __kmpc_omp_task_complete_if0(at, thread, task);
  return 0;
}

// One task executes the whole loop.
void __kmpc_taskloop(location *at, int32_t thread, struct loop_task *loop, UNUSED int32_t if_value, uint64_t *lower) {
  if (lower == &loop->lower)
    loop->has_last_iteration = 1;
  __kmpc_omp_task(at, thread, &loop->task);
}

void __kmpc_taskloop_5(location *at, int32_t thread, struct loop_task *loop, int32_t if_value, uint64_t *lower) {
  __kmpc_taskloop(at, thread, loop, if_value, lower);
}

// These entry points have further parameters, which a task that runs at once does not need.
int32_t __kmpc_omp_task_with_deps(location *at, int32_t thread, struct task *task) { return __kmpc_omp_task(at, thread, task); }
void __kmpc_omp_wait_deps(void) {}
void __kmpc_omp_taskwait_deps_51(void) {}
void __kmpc_taskgroup(void) {}
void __kmpc_end_taskgroup(void) {}
int32_t __kmpc_omp_taskwait(void) { return 0; }
int32_t __kmpc_omp_taskyield(void) { return 0; }

// All tasks of a task reduction run on one thread, so they update the reduction item in place. With the
// task modifier, that item is the thread's private copy. The handle of a reduction is never dereferenced.
void *__kmpc_taskred_init(UNUSED int32_t thread, UNUSED int32_t item_count, void *items) { return items; }
void *__kmpc_task_reduction_get_th_data(UNUSED int32_t thread, UNUSED void *reduction, void *item) { return item; }
void __kmpc_task_reduction_modifier_fini(void) {}

void *__kmpc_taskred_modifier_init(UNUSED location *at, int32_t thread, UNUSED int32_t is_worksharing, int32_t item_count, void *items) {
  return __kmpc_taskred_init(thread, item_count, items);
}
