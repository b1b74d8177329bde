// Under unified shared memory, a kernel and a host thread write alternate bytes at the same time.
// expect: clean
#include <assert.h>
#include <pthread.h>
#pragma omp requires unified_shared_memory

enum { COUNT = 64 };
static int stop;
static char bytes[COUNT];

// Each odd byte counts up, so a count that the kernel's write-back undid would fall behind.
static void *count(void *unused) {
  volatile char *own = bytes;
  for (char n = 0; !__atomic_load_n(&stop, __ATOMIC_RELAXED); n++)
    for (int i = 1; i < COUNT; i += 2)
      assert(own[i]++ == n);
  return unused;
}

int main(void) {
  pthread_t counter;
  char *shared = bytes;
  pthread_create(&counter, NULL, count, NULL);
  for (int round = 1; round <= 100; round++) {
#pragma omp target parallel for
    for (int i = 0; i < COUNT; i += 2)
      shared[i] = round;
  }
  __atomic_store_n(&stop, 1, __ATOMIC_RELAXED);
  pthread_join(counter, NULL);
  assert(bytes[0] == 100);
}
