// A strided update of an array that is not the first member of its struct.
#include <stdio.h>
int main(void) {
  struct { int header, values[4]; } s = {0};
  int total = 0;
#pragma omp target data map(to : s)
  {
    s.values[0] = s.values[2] = 1;
#pragma omp target update to(s.values[0 : 2 : 2])
#pragma omp target map(tofrom : total)
    total = s.values[0] + s.values[2];
  }
  printf("total = %d, expected 2\n", total);
}
