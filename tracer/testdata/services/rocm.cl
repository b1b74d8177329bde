// Clients of the hidden arguments that ROCm's device library uses, for blocks of two threads.
#include "client.h"

enum hidden_argument { HOSTCALL_BUFFER = 10, GRID_STATE, HEAP };
enum buffer_field { HEADERS, PAYLOADS, SIGNAL, FREE_STACK, READY_STACK, INDEX_MASK };
enum header_field { NEXT, ACTIVE_MASK, SERVICE_AND_CONTROL, HEADER_WORD_COUNT };

// Each block has its own packet, so it leaves the free stack alone.
static u64 call_host(u32 service, u64 address, u64 size, int defect) {
  __global u64 *buffer = HIDDEN_ARGUMENT(HOSTCALL_BUFFER), *header = (__global u64 *)buffer[HEADERS] + HEADER_WORD_COUNT * BLOCK;
  __global u64 *slot = (__global u64 *)buffer[PAYLOADS] + 8 * (64 * BLOCK + THREAD);
  __global u32 *control = (__global u32 *)&header[SERVICE_AND_CONTROL] + 1;
  slot[0] = address, slot[1] = size;
  if (THREAD == 0) {
    header[ACTIVE_MASK] = 3, control[-1] = service;
    STORE(control, 1);
  }
  release_request(defect);
  if (THREAD == 0) {
    u64 top = LOAD(&buffer[READY_STACK]);
    do
      header[NEXT] = top;
    while (!__scoped_atomic_compare_exchange_n(&buffer[READY_STACK], &top, buffer[INDEX_MASK] + 1 + BLOCK, 0, __ATOMIC_RELEASE, __ATOMIC_RELAXED, __MEMORY_SCOPE_SYSTEM));
    __scoped_atomic_fetch_add((__global u64 *)buffer[SIGNAL] + 1, 1, __ATOMIC_RELEASE, __MEMORY_SCOPE_SYSTEM);
    while (LOAD(control)) {}
  }
  acquire_answer(defect);
  return slot[0];
}

__kernel void allocate(int defect, int service) {
  __global int *memory = (__global int *)call_host(service, 0, 4, defect);
  *memory = 1;
  call_host(service, (u64)memory, 0, NONE);
}

// The last word of the heap's control structure starts at 0, and every block shares it.
__kernel void count_in_heap(int unused, int unused_too) {
  if (__atomic_fetch_add(&HIDDEN_ARGUMENT(HEAP)[16383], 1, __ATOMIC_RELAXED) > 3)
    __builtin_trap();
}

__global int values[2];

__attribute__((target("gws"))) __kernel void synchronize_grid(int defect, int unused) {
  u32 block_count = HIDDEN_ARGUMENT(GRID_STATE)[5];
  if (THREAD == 1)
    values[BLOCK] = 1;
  release_request(defect);
  __builtin_amdgcn_ds_gws_barrier(block_count - 1, 0);
  acquire_answer(defect);
  if (values[1 - BLOCK] != 1)
    __builtin_trap();
}
