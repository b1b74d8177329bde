// Each race is followed by the same program with its advice applied, which must be clean and right.
// expect REGION: program data-race data / between them (`#pragma omp barrier`)
// expect REGION ADVISED: clean
// expect LOOP: program data-race data / split that loop in two
// expect LOOP ADVISED: clean
// expect SUM: program lost-update sum / a `reduction` clause
// expect SUM ADVISED: clean
// expect SUM ATOMIC: clean
// expect FLAG: program missing-edge data / Make this atomic release (the `release` clause)
// expect FLAG ADVISED: clean
// expect WEAKENED on sm_80: compiler missing-edge data / Use a separate fence (`#pragma omp flush acq_rel`)
// expect WEAKENED ADVISED on sm_80: clean
#include <omp.h>

int main(void) {
  int data[64] = {0}, output[64] = {0}, sum = 0, flag = 0;
#if REGION
#pragma omp target parallel num_threads(64) map(data, output)
  {
    int thread = omp_get_thread_num();
    data[thread] = thread + 6;
#if ADVISED
#pragma omp barrier
#endif
    output[thread] = data[63 - thread];
  }
#elif LOOP && ADVISED
#pragma omp target parallel map(data, output)
  {
#pragma omp for
    for (int i = 0; i < 64; i++)
      data[i] = i + 6;
#pragma omp for
    for (int i = 0; i < 64; i++)
      output[i] = data[63 - i];
  }
#elif LOOP
#pragma omp target parallel for map(data, output)
  for (int i = 0; i < 64; i++) {
    data[i] = i + 6;
    output[i] = data[63 - i];
  }
#elif SUM
#if ADVISED
#pragma omp target teams distribute parallel for map(sum) reduction(+ : sum)
#else
#pragma omp target teams distribute parallel for map(sum)
#endif
  for (int i = 0; i < 64; i++)
#if ATOMIC
#pragma omp atomic update
#endif
    sum += 1;
  output[5] = sum;
#elif FLAG
#pragma omp target teams num_teams(2) map(data, output, flag)
  if (omp_get_team_num() == 0) {
    data[0] = 64;
#if ADVISED
#pragma omp atomic write release
#else
#pragma omp atomic write
#endif
    flag = 1;
  } else {
    for (int seen = 0; !seen;)
#if ADVISED
#pragma omp atomic read acquire
#else
#pragma omp atomic read
#endif
      seen = flag;
    output[5] = data[0];
  }
#elif WEAKENED
#pragma omp target parallel num_threads(2) map(data, output, flag)
  if (omp_get_thread_num() == 0) {
    data[0] = 64;
#if ADVISED
#pragma omp flush acq_rel
#endif
    __atomic_fetch_add(&flag, 1, __ATOMIC_RELEASE);
  } else {
    while (!__atomic_fetch_add(&flag, 0, __ATOMIC_ACQUIRE)) {}
#if ADVISED
#pragma omp flush acq_rel
#endif
    output[5] = data[0];
  }
#endif
  return output[5] != 64;
}
