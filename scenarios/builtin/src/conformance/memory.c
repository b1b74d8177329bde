// Allocation, and memory that a team shares.
#include "conformance.h"

#pragma omp requires dynamic_allocators

#pragma omp begin declare target
int *TEAM_LOCAL allocations[TEAM_SIZE];
#pragma omp end declare target

void *malloc(size_t size);
void free(void *memory);
void *__kmpc_alloc_shared(uint64_t size);
void __kmpc_free_shared(void *memory, uint64_t size);

// Allocations that overlap cause a race, or fail check_allocation.
static int *fill_allocation(int *memory, int length, int round) {
  CHECK(memory && (uintptr_t)memory % 16 == 0);
  for (int index = 0; index < length; index++)
    memory[index] = compute_value(omp_get_team_num(), omp_get_thread_num(), round + index);
  return memory;
}

static int *check_allocation(int *memory, int length, int round, int owner) {
  for (int index = 0; index < length; index++)
    CHECK(memory[index] == compute_value(omp_get_team_num(), owner, round + index));
  return memory;
}

static void check_allocators(int *result) {
  int thread = omp_get_thread_num();
  omp_allocator_handle_t allocator = thread % 4 == 0   ? omp_default_mem_alloc
                                     : thread % 4 == 1 ? omp_large_cap_mem_alloc
                                     : thread % 4 == 2 ? omp_high_bw_mem_alloc
                                                       : omp_low_lat_mem_alloc;
  int *first = fill_allocation(omp_alloc(5 * sizeof(int), allocator), 5, 0);
  int *second = fill_allocation(malloc(3 * sizeof(int)), 3, 10);
  omp_free(check_allocation(first, 5, 0, thread), allocator);
  free(check_allocation(second, 3, 10, thread));
}
KERNELS(allocators)

// In a small team the first allocations fit in LDS, and the last one does not. Another thread reads the first.
static void check_shared_allocation(int *result) {
  int thread = omp_get_thread_num(), peer = omp_get_num_threads() - 1 - thread;
  for (int round = 0; round < 2; round++) {
    int *first = allocations[thread] = fill_allocation(__kmpc_alloc_shared(12), 3, round);
    int *second = fill_allocation(__kmpc_alloc_shared(16), 4, 10);
    int *third = fill_allocation(__kmpc_alloc_shared(24), 6, 20);
    __kmpc_free_shared(check_allocation(third, 6, 20, thread), 24);
    __kmpc_free_shared(check_allocation(second, 4, 10, thread), 16);
    second = fill_allocation(__kmpc_alloc_shared(16), 4, 30);
#pragma omp barrier
    check_allocation(allocations[peer], 3, round, peer);
#pragma omp barrier
    __kmpc_free_shared(check_allocation(second, 4, 30, thread), 16);
    __kmpc_free_shared(first, 12);
  }
}
SPMD_KERNEL(shared_allocation)

static void check_allocator_traits(int *result) {
  omp_alloctrait_t traits[] = {{omp_atk_alignment, 256}, {omp_atk_pool_size, 4096}, {omp_atk_fallback, omp_atv_null_fb}};
  omp_allocator_handle_t allocator = omp_init_allocator(omp_default_mem_space, 3, traits);
  CHECK(allocator != omp_null_allocator);
  for (int round = 0; round < ROUND_COUNT; round++) {
    int *memory = omp_calloc(TEAM_SIZE, 3 * sizeof(int), allocator);
    CHECK(memory && (uintptr_t)memory % 256 == 0);
    CHECK(!omp_alloc(2048, allocator));
#pragma omp parallel num_threads(TEAM_SIZE) firstprivate(memory)
    CHECK(memory[3 * omp_get_thread_num()]++ == 0);
    memory = omp_realloc(memory, 4 * sizeof(int), allocator, allocator);
    CHECK(memory && memory[3] == 1);
    omp_free(memory, omp_null_allocator);
  }
  omp_destroy_allocator(allocator);
  omp_set_default_allocator(omp_high_bw_mem_alloc);
  CHECK(omp_get_default_allocator() == omp_high_bw_mem_alloc);
  result[omp_get_team_num()]++;
}
SEQUENTIAL_KERNEL(allocator_traits)

static void exchange_through_buffer(int *buffer) {
  buffer[omp_get_thread_num()] = compute_value(omp_get_team_num(), omp_get_thread_num(), 0);
#pragma omp barrier
  CHECK(buffer[get_peer(0)] == compute_value(omp_get_team_num(), get_peer(0), 0));
}

void *__kmpc_get_dynamic_shared(void);
void *llvm_omp_get_dynamic_shared(void);

static void check_dynamic_lds(int *result) {
  int *buffer = llvm_omp_target_dynamic_shared_alloc();
  CHECK(buffer == __kmpc_get_dynamic_shared() && buffer == llvm_omp_get_dynamic_shared());
  exchange_through_buffer(buffer);
}
SPMD_KERNEL(dynamic_lds)

#if __clang_major__ >= 23
static void check_groupprivate(int *result) {
  int *buffer = omp_get_dyn_gprivate_ptr(0, omp_access_cgroup);
  CHECK(omp_get_dyn_gprivate_size(omp_access_cgroup) == TEAM_SIZE * sizeof(int));
  CHECK(omp_get_dyn_gprivate_memspace(omp_access_cgroup) == omp_cgroup_mem_space);
  CHECK(omp_get_dyn_gprivate_nofb_ptr(2 * sizeof(int), omp_access_cgroup) == buffer + 2);
  exchange_through_buffer(buffer);
}
SPMD_KERNEL(groupprivate)
#endif
