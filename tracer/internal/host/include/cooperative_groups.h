// The cooperative groups of a grid, of a block and of its warps.
#pragma once
#include "cuda_runtime.h"

namespace cooperative_groups {

// A group is the whole block, or some lanes of one warp.
class thread_group {
protected:
  __wavesan_lanes lanes; // none for the block

public:
  __device__ WAVESAN_INLINE explicit thread_group(__wavesan_lanes lanes) : lanes(lanes) {}
  WAVESAN_IS(unsigned size() const, lanes ? __popcll(lanes) : blockDim.x * blockDim.y * blockDim.z)
  WAVESAN_IS(unsigned num_threads() const, size())
  WAVESAN_IS(unsigned thread_rank() const,
             lanes ? __popcll(lanes & ((1ull << __lane_id()) - 1)) : (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x)
  WAVESAN_IS(void sync() const, lanes ? __syncwarp(lanes) : __syncthreads())
};

struct thread_block : thread_group {
  __device__ WAVESAN_INLINE thread_block() : thread_group(0) {}
  static WAVESAN_IS(void sync(), __syncthreads())
  static WAVESAN_IS(dim3 group_index(), blockIdx)
  static WAVESAN_IS(dim3 thread_index(), threadIdx)
  static WAVESAN_IS(dim3 group_dim(), blockDim)
  static WAVESAN_IS(dim3 dim_threads(), blockDim)
};

WAVESAN_IS(thread_block this_thread_block(), thread_block())

// The operations number a group's lanes from 0.
class coalesced_group : public thread_group {
  __device__ WAVESAN_INLINE int lane_of(unsigned rank) const {
    __wavesan_lanes rest = lanes;
    for (unsigned i = 0; i < rank && rest; i++)
      rest &= rest - 1;
    return rest ? __builtin_ctzll(rest) : __lane_id();
  }

  __device__ WAVESAN_INLINE __wavesan_lanes by_rank(__wavesan_lanes selected) const {
    __wavesan_lanes ranks = 0, bit = 1;
    for (__wavesan_lanes rest = lanes; rest; rest &= rest - 1, bit *= 2)
      ranks |= selected & rest & -rest ? bit : 0;
    return ranks;
  }

public:
  __device__ WAVESAN_INLINE explicit coalesced_group(__wavesan_lanes lanes) : thread_group(lanes) {}
  WAVESAN_IS(void sync() const, __syncwarp(lanes))
  template <class T> WAVESAN_IS(T shfl(WAVESAN_MAYBE_UNSET T value, unsigned rank) const, __shfl_sync(lanes, value, lane_of(rank % size())))
  template <class T> WAVESAN_IS(T shfl_down(WAVESAN_MAYBE_UNSET T value, unsigned by) const, __shfl_sync(lanes, value, lane_of(thread_rank() + by)))
  template <class T> WAVESAN_IS(T shfl_up(WAVESAN_MAYBE_UNSET T value, unsigned by) const, __shfl_sync(lanes, value, lane_of(thread_rank() - by)))
  template <class T> WAVESAN_IS(T shfl_xor(WAVESAN_MAYBE_UNSET T value, unsigned by) const, __shfl_sync(lanes, value, lane_of(thread_rank() ^ by)))
  template <class T> WAVESAN_IS(__wavesan_lanes match_any(T value) const, by_rank(__match_any_sync(lanes, value)))
  template <class T, class Combine> WAVESAN_IS(T reduce(T value, Combine combine) const, __wavesan_reduce(lanes, value, combine))
  WAVESAN_IS(int any(int vote) const, __any_sync(lanes, vote))
  WAVESAN_IS(int all(int vote) const, __all_sync(lanes, vote))
  WAVESAN_IS(__wavesan_lanes ballot(int vote) const, by_rank(__ballot_sync(lanes, vote)))
};

WAVESAN_IS(coalesced_group coalesced_threads(), coalesced_group(__activemask()))
WAVESAN_IS(__wavesan_lanes __tile_lanes(unsigned size), ~0ull >> (64 - size) << (__lane_id() & -size))
WAVESAN_IS(thread_group tiled_partition(const thread_group &, unsigned size), thread_group(__tile_lanes(size)))

template <unsigned Size, class Parent = void> class thread_block_tile : public coalesced_group {
  static_assert(Size <= warpSize && (Size & (Size - 1)) == 0, "a tile is a power of two, and at most a warp");
  unsigned rank_in_parent, parent_size;

public:
  __device__ WAVESAN_INLINE explicit thread_block_tile(const thread_group &parent)
      : coalesced_group(__tile_lanes(Size)), rank_in_parent(parent.thread_rank()), parent_size(parent.size()) {}
  static constexpr WAVESAN_INLINE unsigned size() { return Size; }
  static constexpr WAVESAN_INLINE unsigned num_threads() { return Size; }
  WAVESAN_IS(unsigned meta_group_rank() const, rank_in_parent / Size)
  WAVESAN_IS(unsigned meta_group_size() const, (parent_size + Size - 1) / Size)
};

template <unsigned Size> WAVESAN_IS(thread_block_tile<Size> tiled_partition(const thread_group &parent), thread_block_tile<Size>(parent))

class grid_group {
  // The launch has this memory, in which the counters start at zero, only if it is cooperative.
  struct barrier_state {
    unsigned long long launch_description[4];
    unsigned arrival_count, phase;
  };
  static WAVESAN_IS(barrier_state *get_barrier(), ((barrier_state *const *)__wavesan_implicit_arguments())[11])

public:
  static WAVESAN_IS(bool is_valid(), get_barrier() != nullptr)
  static WAVESAN_IS(dim3 group_dim(), gridDim)
  static WAVESAN_IS(dim3 dim_blocks(), gridDim)
  static WAVESAN_IS(dim3 block_index(), blockIdx)
  static WAVESAN_IS(unsigned long long num_blocks(), 1ull * gridDim.x * gridDim.y * gridDim.z)
  static WAVESAN_IS(unsigned long long block_rank(), (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x)
  static WAVESAN_IS(unsigned long long size(), num_blocks() * thread_block().size())
  static WAVESAN_IS(unsigned long long num_threads(), size())
  static WAVESAN_IS(unsigned long long thread_rank(), block_rank() * thread_block().size() + thread_block().thread_rank())

  // One thread arrives for each block, and the last to arrive starts the next phase.
  static __device__ WAVESAN_INLINE void sync() {
    barrier_state *barrier = get_barrier();
    if (!barrier)
      __assert_fail("this_grid().is_valid(), which needs a cooperative launch,", __FILE__, __LINE__, __func__);
    __syncthreads();
    if (thread_block().thread_rank() == 0) {
      unsigned phase = __atomic_load_n(&barrier->phase, __ATOMIC_RELAXED);
      __threadfence();
      if (atomicInc(&barrier->arrival_count, num_blocks() - 1) == num_blocks() - 1)
        __threadfence(), __atomic_store_n(&barrier->phase, phase + 1, __ATOMIC_RELAXED);
      else
        while (__atomic_load_n(&barrier->phase, __ATOMIC_RELAXED) == phase) {}
      __threadfence();
    }
    __syncthreads();
  }
};

WAVESAN_IS(grid_group this_grid(), grid_group())
template <class Group> WAVESAN_IS(void sync(const Group &group), group.sync())

template <class T> struct plus { WAVESAN_IS(T operator()(T a, T b) const, a + b) };
template <class T> struct less { WAVESAN_IS(T operator()(T a, T b) const, b < a ? b : a) };
template <class T> struct greater { WAVESAN_IS(T operator()(T a, T b) const, a < b ? b : a) };
template <class T> struct bit_and { WAVESAN_IS(T operator()(T a, T b) const, a & b) };
template <class T> struct bit_or { WAVESAN_IS(T operator()(T a, T b) const, a | b) };
template <class T> struct bit_xor { WAVESAN_IS(T operator()(T a, T b) const, a ^ b) };
template <class T, class Combine> WAVESAN_IS(T reduce(const coalesced_group &group, T value, Combine combine), group.reduce(value, combine))

} // namespace cooperative_groups
