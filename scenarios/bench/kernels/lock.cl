kernel void lock(global const uint *in, global uint *held, global uint *total) {
  local uint sum;
  if (get_local_id(0) == 0) sum = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&sum, in[get_global_id(0)]);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0) {
    while (atomic_xchg(held, 1)) {}
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    *total += sum;
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    atomic_xchg(held, 0);
  }
}
