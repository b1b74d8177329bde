// The hardware, as the runtime sees it on either vendor.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LDS __attribute__((address_space(3)))
#define SHARED LDS __attribute__((loader_uninitialized))
// A step that a scenario may replace with a broken one.
#define STEP __attribute__((weak))
#define UNUSED __attribute__((unused))

typedef uint64_t lane_mask;

void *malloc(size_t);
void free(void *);

#ifdef __AMDGPU__

static inline int thread_id(void) { return __builtin_amdgcn_workitem_id_x(); }
static inline int block_id(void) { return __builtin_amdgcn_workgroup_id_x(); }
static inline int block_size(void) { return __builtin_amdgcn_workgroup_size_x(); }
static inline int block_count(void) { return __builtin_amdgcn_grid_size_x() / block_size(); }
static inline int wave_size(void) { return __builtin_amdgcn_wavefrontsize(); }
static inline lane_mask get_votes(lane_mask lanes, bool vote) { return __builtin_amdgcn_ballot_w64(vote) & lanes; }
static inline lane_mask active_lanes(void) { return __builtin_amdgcn_ballot_w64(true); }
static inline uint64_t nanoseconds(void) { return __builtin_amdgcn_s_memrealtime(); }
static inline void pause(void) { __builtin_amdgcn_s_sleep(1); }

#define block_fence(order) __builtin_amdgcn_fence(order, "workgroup")
#define device_fence(order) __builtin_amdgcn_fence(order, "agent")

// A barrier that orders memory only on NVPTX.
#define bare_barrier() __builtin_amdgcn_s_barrier()
#define bare_aligned_barrier() __builtin_amdgcn_s_barrier()

static inline void wave_sync(UNUSED lane_mask lanes) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

static inline int32_t value_of_lane(UNUSED lane_mask lanes, int32_t value, int lane) {
  return __builtin_amdgcn_ds_bpermute(4 * lane, value);
}

#define with_barrier_fences(barrier) block_fence(__ATOMIC_RELEASE), barrier, block_fence(__ATOMIC_ACQUIRE)

#else

static inline int thread_id(void) { return __nvvm_read_ptx_sreg_tid_x(); }
static inline int block_id(void) { return __nvvm_read_ptx_sreg_ctaid_x(); }
static inline int block_size(void) { return __nvvm_read_ptx_sreg_ntid_x(); }
static inline int block_count(void) { return __nvvm_read_ptx_sreg_nctaid_x(); }
static inline lane_mask active_lanes(void) { return __nvvm_activemask(); }
static inline lane_mask get_votes(lane_mask lanes, bool vote) { return __nvvm_vote_ballot_sync(lanes, vote); }
static inline uint64_t nanoseconds(void) { return __nvvm_read_ptx_sreg_globaltimer(); }

// The optimiser takes the special register for the constant 32, which small waves would break.
int __wavesan_wave_size(void) __attribute__((const));
static inline int wave_size(void) { return __wavesan_wave_size(); }

void nanosleep(uint32_t) __asm__("llvm.nvvm.nanosleep");
static inline void pause(void) { nanosleep(1); }

// Clang drops the scope of a fence here, and membar would acquire as well as release.
#define block_fence(order) __atomic_thread_fence(order)
#define device_fence(order) __atomic_thread_fence(order)

#define bare_barrier() __nvvm_barrier_sync(0)
#define bare_aligned_barrier() __syncthreads()

static inline void wave_sync(lane_mask lanes) { __nvvm_bar_warp_sync(lanes); }

static inline int32_t value_of_lane(lane_mask lanes, int32_t value, int lane) {
  return __nvvm_shfl_sync_idx_i32(lanes, value, lane, 31);
}

#define with_barrier_fences(barrier) barrier

#endif

static inline int lane_id(void) { return thread_id() & (wave_size() - 1); }

// A barrier that threads may reach at different places.
static inline void barrier(void) { with_barrier_fences(bare_barrier()); }

// Marks a function whose barrier all threads must reach along the same calls.
#define ALIGNED __attribute__((noinline, section("aligned_barrier")))
