// The ompx_* extensions. They use no team state, because an ompx_bare kernel does not initialize it.
#include "team.h"

#define SELECT_AXIS(prefix, axis) ((axis) == 0 ? prefix##x() : (axis) == 1 ? prefix##y() : prefix##z())

#ifdef __AMDGPU__
int ompx_thread_id(int axis) { return SELECT_AXIS(__builtin_amdgcn_workitem_id_, axis); }
int ompx_block_id(int axis) { return SELECT_AXIS(__builtin_amdgcn_workgroup_id_, axis); }
int ompx_block_dim(int axis) { return SELECT_AXIS(__builtin_amdgcn_workgroup_size_, axis); }
int ompx_grid_dim(int axis) { return SELECT_AXIS(__builtin_amdgcn_grid_size_, axis) / ompx_block_dim(axis); }
#else
int ompx_thread_id(int axis) { return SELECT_AXIS(__nvvm_read_ptx_sreg_tid_, axis); }
int ompx_block_id(int axis) { return SELECT_AXIS(__nvvm_read_ptx_sreg_ctaid_, axis); }
int ompx_block_dim(int axis) { return SELECT_AXIS(__nvvm_read_ptx_sreg_ntid_, axis); }
int ompx_grid_dim(int axis) { return SELECT_AXIS(__nvvm_read_ptx_sreg_nctaid_, axis); }
#endif

// A barrier on NVPTX includes both fences, whatever order asks for.
static inline void release_before_barrier(UNUSED int order) {
#ifdef __AMDGPU__
  if (order == __ATOMIC_RELEASE || order >= __ATOMIC_ACQ_REL)
    block_fence(__ATOMIC_RELEASE);
#endif
}

static inline void acquire_after_barrier(UNUSED int order) {
#ifdef __AMDGPU__
  if (order == __ATOMIC_ACQUIRE || order >= __ATOMIC_ACQ_REL)
    block_fence(__ATOMIC_ACQUIRE);
#endif
}

ALIGNED void ompx_sync_block(int order) { release_before_barrier(order), bare_aligned_barrier(), acquire_after_barrier(order); }
void ompx_sync_block_acq_rel(void) { aligned_barrier(); }
void ompx_sync_block_divergent(int order) { release_before_barrier(order), bare_barrier(), acquire_after_barrier(order); }

uint64_t ompx_ballot_sync(uint64_t lanes, int vote) { return get_votes(lanes, vote); }

// A lane whose source is beyond its group of width lanes keeps its value.
int ompx_shfl_down_sync_i(uint64_t lanes, int value, unsigned offset, int width) {
  int thread = ompx_thread_id(0) + ompx_block_dim(0) * (ompx_thread_id(1) + ompx_block_dim(1) * ompx_thread_id(2));
  int lane = thread & (wave_size() - 1);
  return value_of_lane(lanes, value, offset < (unsigned)(width - (lane & (width - 1))) ? lane + (int)offset : lane);
}

long ompx_shfl_down_sync_l(uint64_t lanes, long value, unsigned offset, int width) {
  uint32_t low = ompx_shfl_down_sync_i(lanes, value, offset, width);
  return (uint64_t)ompx_shfl_down_sync_i(lanes, value >> 32, offset, width) << 32 | low;
}

float ompx_shfl_down_sync_f(uint64_t lanes, float value, unsigned offset, int width) {
  union { float number; int bits; } word = {value};
  word.bits = ompx_shfl_down_sync_i(lanes, word.bits, offset, width);
  return word.number;
}

double ompx_shfl_down_sync_d(uint64_t lanes, double value, unsigned offset, int width) {
  union { double number; long bits; } word = {value};
  word.bits = ompx_shfl_down_sync_l(lanes, word.bits, offset, width);
  return word.number;
}
