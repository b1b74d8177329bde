// The OpenMP routines that need none of a device runtime's state, for a runtime that lacks them.
#include "library.h"

void *omp_aligned_alloc(UNUSED size_t alignment, size_t size, UNUSED uintptr_t allocator) { return malloc(size); }
void *omp_calloc(size_t count, size_t size, UNUSED uintptr_t allocator) { return calloc(count, size); }

// The host fills this in. The pairs are sorted by their host address.
struct {
  const struct address_pair { void *host, *device; } *pairs;
  size_t count;
} __wavesan_indirect_calls;

// Translates the host's address of a function or in a virtual table. Any other address is the device's own.
void *__llvm_omp_indirect_call_lookup(void *address) {
  const struct address_pair *pairs = __wavesan_indirect_calls.pairs;
  for (size_t low = 0, high = __wavesan_indirect_calls.count; low < high;) {
    size_t middle = (low + high) / 2;
    if (pairs[middle].host == address)
      return pairs[middle].device;
    if (pairs[middle].host < address)
      low = middle + 1;
    else
      high = middle;
  }
  return address;
}

extern char __attribute__((address_space(3))) dynamic_lds[];
void *llvm_omp_target_dynamic_shared_alloc(void) { return (void *)dynamic_lds; }
void *llvm_omp_get_dynamic_shared(void) { return (void *)dynamic_lds; }
