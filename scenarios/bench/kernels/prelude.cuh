// Makes CUDA of these kernels.
#define kernel extern "C" __global__
#define global
#define local __shared__
#define PICK(v, d) (size_t)((d) == 0 ? v.x : v.y)
#define get_local_id(d) PICK(threadIdx, d)
#define get_group_id(d) PICK(blockIdx, d)
#define get_global_id(d) (PICK(blockIdx, d) * PICK(blockDim, d) + PICK(threadIdx, d))
#define barrier(flags) __syncthreads()
#define mem_fence(flags) __threadfence()
#define atomic_add atomicAdd
#define atomic_xchg atomicExch
#define atomic_inc(p) atomicAdd(p, 1u)
