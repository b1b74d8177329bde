// What the programs of the conformance suite share. suite.toml lists their kernels and launches.
//
// A check passes plain data across one synchronization of the runtime, and uses no other between the two accesses.
// Taking the address of a local variable would make the runtime allocate it, which can synchronize too.
#pragma once
#include <omp.h>
#include <stdbool.h>
#include <stdint.h>

// A team has at least three waves. Threads whose numbers differ by MAX_WAVE_SIZE are in different waves.
enum { TEAM_COUNT = 2, MAX_WAVE_SIZE = 64, TEAM_SIZE = 3 * MAX_WAVE_SIZE, ROUND_COUNT = 3 };

#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define CHECK(condition) ((condition) ? (void)0 : __wavesan_abort("The conformance check `" #condition "` failed."))

#pragma omp begin declare target

#pragma omp begin assumes no_openmp
_Noreturn void __wavesan_abort(const char *reason);
#pragma omp end assumes

int8_t __kmpc_is_spmd_exec_mode(void);

#define TEAM_LOCAL __attribute__((address_space(3), loader_uninitialized))

int global_data[TEAM_COUNT][2 * TEAM_SIZE];
int TEAM_LOCAL team_data[2 * TEAM_SIZE];

static int compute_value(int team, int index, int round) { return (1 + team) * 100000 + round * 1000 + index; }

static void write_data(int index, int round) {
  global_data[omp_get_team_num()][index] = team_data[index] = compute_value(omp_get_team_num(), index, round);
}

static void check_data(int index, int round) {
  CHECK(global_data[omp_get_team_num()][index] == compute_value(omp_get_team_num(), index, round));
  CHECK(team_data[index] == compute_value(omp_get_team_num(), index, round));
}

// Returns a thread of the next or the previous wave, in alternate rounds.
static int get_peer(int round) {
  int team_size = omp_get_num_threads();
  return (omp_get_thread_num() + (round % 2 ? team_size - MAX_WAVE_SIZE : MAX_WAVE_SIZE)) % team_size;
}

// A scenario expects each element of result to be 1, so work that is skipped or repeated fails it.
// The first elements belong to the threads, and the rest to the items of work that a check counts.
static void count_thread(int *result) { result[omp_get_team_num() * omp_get_num_threads() + omp_get_thread_num()]++; }
static void count_item(int *result, int index) { result[TEAM_COUNT * (TEAM_SIZE + index) + omp_get_team_num()]++; }

#pragma omp end declare target

// Optimizing a kernel together with a runtime is slow, so only the ALWAYS_* kernels exist above -O0.
#ifdef __OPTIMIZE__
#define UNOPTIMIZED(...)
#else
#define UNOPTIMIZED(...) __VA_ARGS__
#endif
#define SPMD_KERNEL(...) UNOPTIMIZED(ALWAYS_SPMD_KERNEL(__VA_ARGS__))
#define GENERIC_KERNEL(...) UNOPTIMIZED(ALWAYS_GENERIC_KERNEL(__VA_ARGS__))
#define SEQUENTIAL_KERNEL(...) UNOPTIMIZED(ALWAYS_SEQUENTIAL_KERNEL(__VA_ARGS__))
#define KERNELS(name) SPMD_KERNEL(name) GENERIC_KERNEL(name, TEAM_SIZE)

// Each of these defines a kernel in which all threads of a parallel region call check_NAME(result).
#define ALWAYS_SPMD_KERNEL(name, ...)                           \
  void run_##name##_spmd(int *result) {                    \
    PRAGMA(omp target teams is_device_ptr(result))         \
    PRAGMA(omp parallel firstprivate(result) __VA_ARGS__) { \
      CHECK(__kmpc_is_spmd_exec_mode());                   \
      check_##name(result);                                \
      count_thread(result);                                \
    }                                                      \
  }

// A constant in a num_threads clause would also limit the size of the block.
#define AT_RUN_TIME(thread_count) (result ? (thread_count) : 1)

// The optimizer cannot convert this kernel to SPMD mode, because its sequential part calls an unknown function.
#define ALWAYS_GENERIC_KERNEL(name, team_size)                         \
  void run_##name##_generic(int *result) {                             \
    PRAGMA(omp target teams is_device_ptr(result)) {                   \
      CHECK(!__kmpc_is_spmd_exec_mode() && result);                    \
      PRAGMA(omp parallel firstprivate(result) num_threads(team_size)) { \
        check_##name(result);                                          \
        count_thread(result);                                          \
      }                                                                \
    }                                                                  \
  }

// Defines a kernel in which the initial thread of each team calls check_NAME(result).
#define ALWAYS_SEQUENTIAL_KERNEL(name)                \
  void run_##name##_generic(int *result) {            \
    PRAGMA(omp target teams is_device_ptr(result)) {  \
      CHECK(!__kmpc_is_spmd_exec_mode() && result);   \
      check_##name(result);                           \
    }                                                 \
  }
