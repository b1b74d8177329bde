// RUN: %wavesan-run %s | FileCheck %s
// CHECK: sum=499500
// RUN: not %wavesan-run -DFORGET %s 2>&1 | FileCheck %s --check-prefix=RACE
// RACE: lost-update on sum
#include <stdio.h>

int main(void) {
  int sum = 0;
#ifdef FORGET
#pragma omp target teams distribute parallel for map(tofrom : sum)
#else
#pragma omp target teams distribute parallel for map(tofrom : sum) reduction(+ : sum)
#endif
  for (int i = 0; i < 1000; i++)
    sum += i;
  printf("sum=%d\n", sum);
}
