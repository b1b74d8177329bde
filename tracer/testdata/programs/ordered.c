// An ordered region builds a value that depends on the order. Broken, there is no region.
#include <stdio.h>

int main(void) {
  unsigned hash = 0;
#pragma omp target parallel for ordered num_threads(96) map(tofrom : hash)
  for (int i = 0; i < 200; i++) {
#ifndef BROKEN
#pragma omp ordered
#endif
    hash = hash * 31 + i;
  }
  printf("hash=%u\n", hash);
}
