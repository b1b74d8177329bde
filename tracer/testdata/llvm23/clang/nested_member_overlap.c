// A struct is mapped whole, and a member of a nested struct with another map type.
#include <stdio.h>
struct settings { struct { int count, scale; } limits; int last; };
int main(void) {
  struct settings s = {{0, 7}, 1};
#pragma omp target map(to : s) map(tofrom : s.limits.count)
  s.limits.count = s.limits.scale;
  printf("count = %d, expected 7\n", s.limits.count);
}
