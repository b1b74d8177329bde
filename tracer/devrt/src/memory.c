// Globalized variables, allocators and dynamic groupprivate memory.
//
// Each allocation is one call of malloc, so that it has bounds and a name. The machine's malloc aligns every
// allocation to more than MAX_ALIGNMENT. All memory spaces are the device heap.
#include "team.h"

enum { MAX_ALIGNMENT = 1 << 30 };

void *__kmpc_alloc_shared(uint64_t size) { return malloc(size); }
void __kmpc_free_shared(void *variable, UNUSED uint64_t size) { free(variable); }

// Handles up to this value are predefined allocators. Any other is the address of a struct allocator.
enum { NULL_ALLOCATOR, DEFAULT_ALLOCATOR, LAST_STANDARD_ALLOCATOR = 8, MAX_PREDEFINED_ALLOCATOR = 1024 };

// An omp_alloctrait_t. Traits with other keys do not affect the device heap.
struct trait {
  enum { ALIGNMENT_KEY = 2, POOL_SIZE_KEY = 4, FALLBACK_KEY = 5, FALLBACK_ALLOCATOR_KEY = 6 } key;
  uintptr_t value;
};

enum { FALLBACK_TO_DEFAULT = 11, FALLBACK_TO_NULL, FALLBACK_TO_ABORT, FALLBACK_TO_ALLOCATOR };
#define DEFAULT_TRAIT_VALUE UINTPTR_MAX

struct allocator {
  uint64_t alignment, pool_size; // a pool_size of 0 is unlimited
  uintptr_t fallback, fallback_allocator;
  uint64_t used_size; // atomic
};

// Precedes an allocation from a pool, which therefore has less than MAX_ALIGNMENT.
struct pool_header {
  _Alignas(16) void *base;
  struct allocator *allocator;
  uint64_t size;
};

static struct pool_header *find_pool_header(void *memory) {
  return (uintptr_t)memory % MAX_ALIGNMENT ? (struct pool_header *)memory - 1 : NULL;
}

uintptr_t omp_init_allocator(UNUSED uintptr_t memory_space, int trait_count, const struct trait *traits) {
  struct allocator *allocator = malloc(sizeof *allocator);
  *allocator = (struct allocator){.fallback = FALLBACK_TO_DEFAULT};
  for (const struct trait *trait = traits; trait < traits + trait_count; trait++) {
    if (trait->value == DEFAULT_TRAIT_VALUE)
      continue;
    switch (trait->key) {
    case ALIGNMENT_KEY: allocator->alignment = trait->value; break;
    case POOL_SIZE_KEY: allocator->pool_size = trait->value; break;
    case FALLBACK_KEY: allocator->fallback = trait->value; break;
    case FALLBACK_ALLOCATOR_KEY: allocator->fallback_allocator = trait->value; break;
    }
  }
  return (uintptr_t)allocator;
}

void omp_destroy_allocator(uintptr_t handle) {
  if (handle > MAX_PREDEFINED_ALLOCATOR)
    free((void *)handle);
}

static bool reserve_pool_bytes(struct allocator *allocator, uint64_t size) {
  uint64_t used_size = __atomic_fetch_add(&allocator->used_size, size, __ATOMIC_RELAXED);
  if (size <= allocator->pool_size && used_size <= allocator->pool_size - size)
    return true;
  __atomic_fetch_sub(&allocator->used_size, size, __ATOMIC_RELAXED);
  return false;
}

static void *allocate_from_pool(struct allocator *allocator, uint64_t alignment, uint64_t size) {
  uint64_t offset = 32;
  _Static_assert(sizeof(struct pool_header) <= 32, "the header must fit before the allocation");
  while (offset < alignment || offset < allocator->alignment)
    offset *= 2;
  if (offset >= MAX_ALIGNMENT)
    __wavesan_unsupported("an allocator with a pool_size trait and an alignment of 1 GiB or more");
  char *base = malloc(offset + size);
  if (!base)
    return NULL;
  *find_pool_header(base + offset) = (struct pool_header){base, allocator, size};
  return base + offset;
}

static void *allocate_memory(uint64_t alignment, uint64_t size, uintptr_t handle) {
  if (size == 0)
    return NULL;
  while (handle > MAX_PREDEFINED_ALLOCATOR) {
    struct allocator *allocator = (struct allocator *)handle;
    if (allocator->pool_size == 0)
      break;
    if (reserve_pool_bytes(allocator, size))
      return allocate_from_pool(allocator, alignment, size);
    if (allocator->fallback == FALLBACK_TO_NULL)
      return NULL;
    if (allocator->fallback == FALLBACK_TO_ABORT)
      __wavesan_abort("The allocator's pool is exhausted, and its fallback trait is abort_fb.");
    handle = allocator->fallback == FALLBACK_TO_ALLOCATOR ? allocator->fallback_allocator : NULL_ALLOCATOR;
  }
  return malloc(size);
}

void *omp_alloc(size_t size, uintptr_t handle) { return allocate_memory(1, size, handle); }
void *omp_aligned_alloc(size_t alignment, size_t size, uintptr_t handle) { return allocate_memory(alignment, size, handle); }

void *omp_aligned_calloc(size_t alignment, size_t count, size_t element_size, uintptr_t handle) {
  size_t size;
  void *memory = __builtin_mul_overflow(count, element_size, &size) ? NULL : allocate_memory(alignment, size, handle);
  return memory ? __builtin_memset(memory, 0, size) : NULL;
}

void *omp_calloc(size_t count, size_t element_size, uintptr_t handle) { return omp_aligned_calloc(1, count, element_size, handle); }

void omp_free(void *memory, UNUSED uintptr_t handle) {
  struct pool_header *header = find_pool_header(memory);
  if (header)
    __atomic_fetch_sub(&header->allocator->used_size, header->size, __ATOMIC_RELAXED);
  free(header ? header->base : memory);
}

// Only an allocation from a pool records its size.
void *omp_realloc(void *memory, size_t size, uintptr_t handle, uintptr_t old_handle) {
  struct pool_header *header = find_pool_header(memory);
  if (memory && size > 0 && !header)
    __wavesan_unsupported("omp_realloc of memory from an allocator without a pool_size trait");
  void *resized = omp_alloc(size, handle == NULL_ALLOCATOR && header ? (uintptr_t)header->allocator : handle);
  if (resized && header)
    __builtin_memcpy(resized, memory, size < header->size ? size : header->size);
  if (resized || size == 0)
    omp_free(memory, old_handle);
  return resized;
}

// The predefined allocators all behave alike, so allocation need not read this setting.
void omp_set_default_allocator(uintptr_t handle) {
  if (handle > LAST_STANDARD_ALLOCATOR)
    __wavesan_unsupported("omp_set_default_allocator with an allocator that OpenMP does not predefine");
  settings[thread_id()].default_allocator = handle;
}

uintptr_t omp_get_default_allocator(void) { return settings[thread_id()].default_allocator ?: DEFAULT_ALLOCATOR; }

void *__kmpc_alloc(UNUSED int32_t thread, uint64_t size, uintptr_t handle) { return omp_alloc(size, handle); }
void __kmpc_free(UNUSED int32_t thread, void *memory, uintptr_t handle) { omp_free(memory, handle); }
void __kmpc_destroy_allocator(UNUSED int32_t thread, uintptr_t handle) { omp_destroy_allocator(handle); }

void *__kmpc_aligned_alloc(UNUSED int32_t thread, uint64_t alignment, uint64_t size, uintptr_t handle) {
  return omp_aligned_alloc(alignment, size, handle);
}

uintptr_t __kmpc_init_allocator(UNUSED int32_t thread, uintptr_t memory_space, int trait_count, const struct trait *traits) {
  return omp_init_allocator(memory_space, trait_count, traits);
}

extern char LDS dynamic_lds[];
void *__kmpc_get_dynamic_shared(void) { return (void *)dynamic_lds; }

// The values of omp_memspace_handle_t in LLVM 23.
enum { NULL_MEMORY_SPACE = 0, GROUP_MEMORY_SPACE = 5, DEFAULT_MEMORY_SPACE = 99 };

// The host passes a null pointer or all ones to a kernel that needs no launch environment.
static const struct launch_environment_23 *get_launch_environment(void) {
  static const struct launch_environment_23 empty;
  return !team.launch || (intptr_t)team.launch == -1 ? &empty : (const struct launch_environment_23 *)team.launch;
}

size_t omp_get_dyn_gprivate_size(UNUSED int access_group) { return get_launch_environment()->groupprivate_size; }

uintptr_t omp_get_dyn_gprivate_memspace(UNUSED int access_group) {
  const struct launch_environment_23 *launch = get_launch_environment();
  return !launch->groupprivate_size ? NULL_MEMORY_SPACE : launch->fallback == NO_FALLBACK ? GROUP_MEMORY_SPACE : DEFAULT_MEMORY_SPACE;
}

void *omp_get_dyn_gprivate_nofb_ptr(size_t offset, int access_group) {
  return omp_get_dyn_gprivate_memspace(access_group) == GROUP_MEMORY_SPACE ? (char *)dynamic_lds + offset : NULL;
}

void *omp_get_dyn_gprivate_ptr(size_t offset, int access_group) {
  const struct launch_environment_23 *launch = get_launch_environment();
  if (launch->fallback == GLOBAL_FALLBACK)
    return launch->fallback_buffer + (size_t)block_id() * launch->groupprivate_size + offset;
  return omp_get_dyn_gprivate_nofb_ptr(offset, access_group);
}
