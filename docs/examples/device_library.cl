// Correct kernels for a device library that --runtime names. docs/device-libraries.md gives the commands and the results.
// Define OCKL for ROCm's library. For LLVM's libc, ALLOCATE and DEALLOCATE may name other functions than malloc and free.
#ifdef OCKL
__global void *__ockl_dm_alloc(unsigned long size);
void __ockl_dm_dealloc(unsigned long address);
void __ockl_grid_sync(void);
#define ALLOCATE __ockl_dm_alloc
#define DEALLOCATE(pointer) __ockl_dm_dealloc((unsigned long)(pointer))
#else
#ifndef ALLOCATE
#define ALLOCATE malloc
#define DEALLOCATE free
#endif
void *ALLOCATE(unsigned long size);
void DEALLOCATE(void *pointer);
#endif

// Each thread allocates, uses and frees its own memory three times, so that it gets what others have freed.
__kernel void reuse_memory(int size) {
  for (int iteration = 0; iteration < 3; iteration++) {
    volatile int *value = ALLOCATE(size);
    *value = iteration;
    if (*value != iteration)
      __builtin_trap();
    DEALLOCATE((void *)value);
  }
}

#ifdef OCKL
// Each thread reads what the next block has written before the grid's barrier.
__kernel void rotate_blocks(__global int *values) {
  unsigned thread_count = __builtin_amdgcn_workgroup_size_x(), index = __builtin_amdgcn_workgroup_id_x() * thread_count + __builtin_amdgcn_workitem_id_x();
  values[index] = index;
  __ockl_grid_sync();
  int value = values[(index + thread_count) % __builtin_amdgcn_grid_size_x()];
  __ockl_grid_sync();
  values[index] = value;
}
#endif
