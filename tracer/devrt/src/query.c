// The routines that ask about threads, teams and devices.
#include "team.h"

int32_t __kmpc_global_thread_num(UNUSED location *at) { return thread_number(); }
int32_t __kmpc_get_hardware_thread_id_in_block(void) { return thread_id(); }
int32_t __kmpc_get_hardware_num_threads_in_block(void) { return block_size(); }
int32_t __kmpc_get_warp_size(void) { return wave_size(); }

int omp_get_thread_num(void) { return thread_number(); }
int omp_get_num_threads(void) { return thread_count(); }
int omp_get_thread_limit(void) { return thread_limit(); }
int omp_get_num_procs(void) { return thread_limit(); }
int omp_get_team_num(void) { return block_id(); }
int omp_get_num_teams(void) { return block_count(); }

void omp_set_num_threads(int count) { settings[thread_id()].thread_count = count < 0 ? 0 : count > INT16_MAX ? INT16_MAX : count; }
int omp_get_max_threads(void) { return settings[thread_id()].thread_count ?: thread_limit(); }
void omp_set_max_active_levels(int level_count) { settings[thread_id()].forbids_active_regions = level_count == 0; }
int omp_get_max_active_levels(void) { return !settings[thread_id()].forbids_active_regions; }
int omp_in_final(void) { return settings[thread_id()].is_final; }

int omp_get_level(void) { return team.level + serial_depth[thread_id()]; }
int omp_get_active_level(void) { return team.level == 1 && team.size > 1; }
int omp_in_parallel(void) { return omp_get_active_level(); }
uint16_t __kmpc_parallel_level(UNUSED location *at, UNUSED uint32_t thread) { return omp_get_level(); }

int omp_get_ancestor_thread_num(int level) {
  return level < 0 || level > omp_get_level() ? -1 : level == 1 && team.level == 1 ? thread_id() : 0;
}

int omp_get_team_size(int level) {
  return level < 0 || level > omp_get_level() ? -1 : level == 1 && team.level == 1 ? team.size : 1;
}

double omp_get_wtime(void) { return nanoseconds() * 1e-9; }
double omp_get_wtick(void) { return 1e-9; }

// Only the host can translate between device numbers and unique identifiers.
enum { INVALID_DEVICE = -2 };
int omp_get_device_from_uid(UNUSED const char *uid) { return INVALID_DEVICE; }
const char *omp_get_uid_from_device(UNUSED int device) { return NULL; }

// There is one device, and these settings cannot be changed on it.
#define FIXED(name, value) int name(void) { return value; }
#define IGNORED(name) void name(void) {}
FIXED(omp_is_initial_device, 0)
FIXED(omp_get_num_devices, 1)
FIXED(omp_get_device_num, 0)
FIXED(omp_get_default_device, 0)
FIXED(omp_get_initial_device, 1)
FIXED(omp_get_dynamic, 0)
FIXED(omp_get_nested, 0)
FIXED(omp_get_cancellation, 0)
FIXED(omp_get_supported_active_levels, 1)
FIXED(omp_get_proc_bind, 0)
FIXED(omp_get_num_places, 0)
FIXED(omp_get_place_num, -1)
FIXED(omp_get_place_num_procs, 0)
FIXED(omp_get_partition_num_places, 0)
FIXED(omp_get_max_task_priority, 0)
IGNORED(omp_set_default_device)
IGNORED(omp_set_dynamic)
IGNORED(omp_set_nested)
IGNORED(omp_get_place_proc_ids)
IGNORED(omp_get_partition_place_nums)

// A hint for the optimizer, which does not run on this runtime.
void __assert_assume(UNUSED bool condition) {}

// Clang 19 turns printf into this on AMDGPU.
int vprintf(const char *format, void *arguments);
int __llvm_omp_vprintf(const char *format, void *arguments, UNUSED uint32_t size) { return vprintf(format, arguments); }
