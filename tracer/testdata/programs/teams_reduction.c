// Reductions across teams: few, many, and more than the runtime's buffer has slots.
// Broken, the count is shared.
#include <stdio.h>
enum { N = 40000 };

int main(void) {
  int teams[] = {1, 3, 70, 1100};
  for (int round = 0; round < 4; round++) {
    double sum = 0;
    int odd = 0;
#ifdef BROKEN
#pragma omp target teams distribute parallel for reduction(+ : sum) map(tofrom : odd) num_teams(teams[round]) thread_limit(128)
#else
#pragma omp target teams distribute parallel for reduction(+ : sum, odd) num_teams(teams[round]) thread_limit(128)
#endif
    for (int i = 0; i < N; i++) {
      sum += i * 0.5;
      odd += i % 2;
    }
    printf("sum=%.1f odd=%d\n", sum, odd);
  }
}
