// A critical region as several compilers lower it. With no macro, a whole wave
// calls the runtime at once, as flang's code does.
#include <stdint.h>

#pragma omp declare target
void __kmpc_critical(void *, int32_t, int32_t (*)[8]);
void __kmpc_end_critical(void *, int32_t, int32_t (*)[8]);
uint64_t __kmpc_warp_active_thread_mask(void);
void __kmpc_syncwarp(uint64_t);
int32_t __kmpc_get_hardware_thread_id_in_block(void);
int32_t __kmpc_get_hardware_num_threads_in_block(void);
int32_t lock[8];
#pragma omp end declare target

#ifndef VISITORS
#define VISITORS 128
#endif
#ifndef TURN_MASK
#define TURN_MASK __kmpc_warp_active_thread_mask()
#endif

void visit(int *visits) {
#pragma omp target parallel is_device_ptr(visits)
  if (__kmpc_get_hardware_thread_id_in_block() < VISITORS) {
#if defined(CLANG)
#pragma omp critical
    ++*visits;
#elif defined(TURNS)
    uint64_t lanes = TURN_MASK;
#ifdef LOCK_ONCE
    __kmpc_critical(0, 0, &lock);
#endif
    for (int turn = 0; turn < __kmpc_get_hardware_num_threads_in_block(); turn++) {
      if (turn == __kmpc_get_hardware_thread_id_in_block()) {
#ifndef LOCK_ONCE
        __kmpc_critical(0, 0, &lock);
#endif
        ++*visits;
        __kmpc_end_critical(0, 0, &lock);
      }
      __kmpc_syncwarp(lanes);
    }
#else
    __kmpc_critical(0, 0, &lock);
    ++*visits;
    __kmpc_end_critical(0, 0, &lock);
#endif
  }
}
