// Thread numbers, barriers, fences and atomics for OpenCL C, on either vendor and with no library.
#pragma once
#define INLINE static inline __attribute__((always_inline))

#ifdef __AMDGPU__
INLINE int thread_id(void) { return __builtin_amdgcn_workitem_id_x(); }
INLINE int block_id(void) { return __builtin_amdgcn_workgroup_id_x(); }
INLINE int block_size(void) { return __builtin_amdgcn_workgroup_size_x(); }
INLINE int block_count(void) { return __builtin_amdgcn_grid_size_x() / block_size(); }
#define block_fence(order) __builtin_amdgcn_fence(order, "workgroup")
#define device_fence(order) __builtin_amdgcn_fence(order, "agent")
#define bare_barrier() __builtin_amdgcn_s_barrier()
#define barrier() block_fence(__ATOMIC_RELEASE), bare_barrier(), block_fence(__ATOMIC_ACQUIRE)
#define wave_barrier() __builtin_amdgcn_wave_barrier()
#else
INLINE int thread_id(void) { return __nvvm_read_ptx_sreg_tid_x(); }
INLINE int block_id(void) { return __nvvm_read_ptx_sreg_ctaid_x(); }
INLINE int block_size(void) { return __nvvm_read_ptx_sreg_ntid_x(); }
INLINE int block_count(void) { return __nvvm_read_ptx_sreg_nctaid_x(); }
#define block_fence(order) __nvvm_membar_cta()
#define device_fence(order) __nvvm_membar_gl()
#define bare_barrier() __syncthreads()
#define barrier() __syncthreads()
#define wave_barrier() __nvvm_bar_warp_sync(-1)
#endif

#define load(p, order) __atomic_load_n(p, order)
#define store(p, value, order) __atomic_store_n(p, value, order)
#define fetch_add(p, value) __atomic_fetch_add(p, value, __ATOMIC_RELAXED)
#define exchange(p, value) __atomic_exchange_n(p, value, __ATOMIC_RELAXED)
