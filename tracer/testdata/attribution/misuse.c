// Each kernel passes an object of the program to the runtime. Only the kernels named *_correctly do so correctly.
#include <omp.h>

#pragma omp declare target
omp_lock_t shared_lock;
#pragma omp end declare target

void initialize_in_each_team(void) {
#pragma omp target teams
  {
    omp_init_lock(&shared_lock);
    omp_set_lock(&shared_lock);
    omp_unset_lock(&shared_lock);
    omp_destroy_lock(&shared_lock);
  }
}

void initialize_without_barrier(void) {
#pragma omp target parallel
  {
    if (omp_get_thread_num() == 0)
      omp_init_lock(&shared_lock);
    omp_set_lock(&shared_lock);
    omp_unset_lock(&shared_lock);
  }
}

void set_twice(void) {
#pragma omp target
  {
    omp_init_lock(&shared_lock);
    omp_set_lock(&shared_lock);
    omp_set_lock(&shared_lock);
  }
}

void initialize_correctly(void) {
#pragma omp target parallel
  {
    if (omp_get_thread_num() == 0)
      omp_init_lock(&shared_lock);
#pragma omp barrier
    omp_set_lock(&shared_lock);
    omp_unset_lock(&shared_lock);
  }
}

void share_result(int *chunk_size) {
#pragma omp target parallel map(from : chunk_size[0 : 1])
  {
    omp_sched_t kind;
    omp_get_schedule(&kind, chunk_size);
  }
}

void store_result_correctly(int *chunk_sizes) {
#pragma omp target parallel map(from : chunk_sizes[0 : 128])
  {
    omp_sched_t kind;
    omp_get_schedule(&kind, &chunk_sizes[omp_get_thread_num()]);
  }
}
