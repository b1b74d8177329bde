// The state of a team, and what the parts of the runtime ask of each other.
#pragma once
#include "gpu.h"

// A block has at most 1024 workers and, in generic mode, a wave for the main thread.
enum { MAX_THREADS = 1024 + 64, SHARED_ARGUMENTS = 64 };

typedef struct location location;

// The start of what the compiler says of each kernel.
struct kernel_environment {
  uint8_t needs_state_machine; // else the compiler has built its own
  uint8_t may_nest;
  uint8_t mode; // bit 1 says SPMD
};

// What the host supplies to each launch. Both counters start at 0.
struct launch_environment {
  uint32_t teams_arrived, teams_done;
  void *reduction_buffer;
};

// The launch environment from LLVM 23 on. teams_done starts at 0.
struct launch_environment_23 {
  void *reduction_buffer;
  char *fallback_buffer; // dynamic groupprivate memory of all teams, if LDS is too small
  uint32_t teams_done;
  uint32_t groupprivate_size;
  enum : uint8_t { NO_FALLBACK, NULL_FALLBACK, GLOBAL_FALLBACK } fallback;
};

// The ICVs of a task that a program can change. All fields are 0 at the start of a kernel.
struct task_settings {
  _Alignas(8) int32_t chunk_size;
  uint16_t thread_count; // 0 selects the thread limit
  uint8_t schedule_kind; // an omp_sched_t without its modifier, or 0 for the default
  bool is_monotonic : 1;
  bool forbids_active_regions : 1;
  bool is_final : 1;
  uint8_t default_allocator : 4; // a predefined allocator, or 0
};

// One thread writes this, and only while a barrier keeps the others from reading it.
struct team_state {
  int32_t spmd;
  int32_t level; // 1 inside the team's parallel region, else 0
  int32_t size;  // of that region
  struct launch_environment *launch;
  void *work; // what the workers of generic mode call next; none ends the kernel
};

// Atomic, and 0 at the start of each parallel region.
struct team_counters {
  uint32_t arrivals[2];
  uint32_t ordered_done;
};

extern struct team_state LDS team;
extern struct team_counters LDS counters;

// Each thread's count of the parallel regions that it runs alone.
extern int32_t LDS serial_depth[MAX_THREADS];

// The settings of each thread's current task.
extern struct task_settings LDS settings[MAX_THREADS];

// Every kernel accesses the settings in this form. A wave's access to one field has gaps, and is several times slower to check.
typedef uint64_t __attribute__((may_alias)) settings_word;
static inline settings_word LDS *get_settings_word(int thread) { return (settings_word LDS *)&settings[thread]; }

// Each thread's count of the iterations in the region's earlier ordered loops.
extern uint32_t LDS ordered_before[MAX_THREADS];

static inline bool in_team_region(void) { return team.level == 1 && serial_depth[thread_id()] == 0; }
static inline int thread_number(void) { return in_team_region() ? thread_id() : 0; }
static inline int thread_count(void) { return in_team_region() ? team.size : 1; }

// In generic mode the last wave holds only the main thread.
static inline int main_thread(void) { return (block_size() - 1) & -wave_size(); }
static inline int worker_count(void) { return block_size() > wave_size() ? block_size() - wave_size() : 0; }
static inline int thread_limit(void) { return team.spmd ? block_size() : worker_count() > 0 ? worker_count() : 1; }

// The lanes of this thread's wave that are in its team.
static inline lane_mask team_lanes(void) {
  if (!in_team_region())
    return (lane_mask)1 << lane_id();
  int count = team.size - (thread_id() - lane_id());
  return ~(lane_mask)0 >> (64 - (count < wave_size() ? count : wave_size()));
}

void aligned_barrier(void);

// The machine supplies these. Each ends the kernel.
_Noreturn void __wavesan_abort(const char *why);
_Noreturn void __wavesan_unsupported(const char *what);
_Noreturn void __wavesan_compiler_fault(const char *why);
