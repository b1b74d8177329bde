// Conforming. Clang 19 copies out the value of the last iteration, which never assigns it.
#include <stdio.h>

int main(void) {
  int last = -1;
#pragma omp target parallel for lastprivate(conditional : last) map(last)
  for (int i = 0; i < 100; i++)
    if (i % 7 == 3) last = i;
  printf("last=%d\n", last);
}
