// Reductions. The compiler supplies the arithmetic as callbacks on a list of
// pointers to a thread's private values.
#include "team.h"

// Combines each lane's values with those of the lane offset above it. With
// EVEN_LANES_COMBINE, only lanes that claim an even number keep the result.
typedef void combine_lanes(void *list, int16_t lane, int16_t offset, int16_t version);
enum { EVEN_LANES_COMBINE = 2 };

// Moves lane 0's values of each of the first waves to that many lanes of wave 0. The whole team calls it.
typedef void gather_waves(void *list, int32_t waves);

// Copies or combines between a list and one slot of the buffer.
typedef void use_slot(void *buffer, int32_t slot, void *list);

int32_t __kmpc_shuffle_int32(int32_t value, int16_t offset, UNUSED int16_t width) {
  return value_of_lane(team_lanes(), value, (lane_id() + offset) & (wave_size() - 1));
}

int64_t __kmpc_shuffle_int64(int64_t value, int16_t offset, int16_t width) {
  uint32_t low = __kmpc_shuffle_int32(value, offset, width);
  return (uint64_t)__kmpc_shuffle_int32(value >> 32, offset, width) << 32 | low;
}

// Leaves the result of the first count lanes in lane 0, combining neighbours first.
static void reduce_lanes(void *list, combine_lanes *combine, int count) {
  for (int offset = 1, lane = lane_id(); offset < count; offset *= 2) {
    bool keeps = lane % (2 * offset) == 0 && lane + offset < count;
    combine(list, !keeps, offset, EVEN_LANES_COMBINE);
  }
}

// Returns 1 to the thread whose list holds the result.
int32_t __kmpc_nvptx_parallel_reduce_nowait_v2(UNUSED location *at, UNUSED uint64_t bytes, void *list,
                                               combine_lanes *combine, gather_waves *gather) {
  int waves = (thread_count() + wave_size() - 1) / wave_size();
  reduce_lanes(list, combine, __builtin_popcountll(team_lanes()));
  if (waves > 1) {
    gather(list, waves);
    if (thread_id() < wave_size())
      reduce_lanes(list, combine, waves);
  }
  return thread_number() == 0;
}

void *__kmpc_reduction_get_fixed_buffer(void) { return team.launch->reduction_buffer; }

// Counts the calling team in teams_done, and returns whether it is the last. Only the last team acquires.
static bool arrive_at_reduction(uint32_t *teams_done) {
  device_fence(__ATOMIC_RELEASE);
  if (__atomic_fetch_add(teams_done, 1, __ATOMIC_RELAXED) != (uint32_t)block_count() - 1)
    return false;
  device_fence(__ATOMIC_ACQUIRE);
  return true;
}

static void combine_slots(void *buffer, uint32_t slot_count, void *list, use_slot *load, use_slot *add_slot) {
  load(buffer, 0, list);
  for (uint32_t slot = 1; slot < slot_count; slot++)
    add_slot(buffer, slot, list);
}

// From LLVM 23 on, each team has its own slot. A single team needs no buffer.
int32_t __kmpc_gpu_xteam_reduce_nowait(UNUSED location *at, void *list, UNUSED combine_lanes *combine,
                                       UNUSED gather_waves *gather, use_slot *store, use_slot *load, use_slot *add_slot) {
  if (team.spmd && thread_id() != 0)
    return 0;
  if (block_count() == 1)
    return 1;
  struct launch_environment_23 *launch = (struct launch_environment_23 *)team.launch;
  store(launch->reduction_buffer, block_id(), list);
  if (!arrive_at_reduction(&launch->teams_done))
    return 0;
  combine_slots(launch->reduction_buffer, block_count(), list, load, add_slot);
  return 1;
}

// Up to LLVM 22, teams take the slots in order of arrival, and share them in rounds if there are
// too few. The last to finish combines the slots, and only it acquires them all.
int32_t __kmpc_nvptx_teams_reduce_nowait_v2(UNUSED location *at, void *buffer, uint32_t slots, UNUSED uint64_t bytes,
                                            void *list, UNUSED combine_lanes *combine, UNUSED gather_waves *gather,
                                            use_slot *store, use_slot *add_to_slot, use_slot *load, use_slot *add_slot) {
  if (team.spmd && thread_id() != 0)
    return 0;
  struct launch_environment *launch = team.launch;
  uint32_t teams = block_count(), ticket = __atomic_fetch_add(&launch->teams_arrived, 1, __ATOMIC_RELAXED);
  if (ticket < slots) {
    store(buffer, ticket, list);
  } else {
    while (__atomic_load_n(&launch->teams_done, __ATOMIC_ACQUIRE) < ticket - ticket % slots)
      pause();
    add_to_slot(buffer, ticket % slots, list);
  }
  if (!arrive_at_reduction(&launch->teams_done))
    return 0;
  combine_slots(buffer, teams < slots ? teams : slots, list, load, add_slot);
  return 1;
}
