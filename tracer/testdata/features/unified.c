// With unified shared memory a kernel uses the host's own variables.
// expect: clean
// expect BROKEN: program lost-update total
#include <assert.h>
#include <stdlib.h>
#pragma omp requires unified_shared_memory

enum { N = 50000 };
int offset = 1;
#pragma omp declare target link(offset)

struct node {
  int *values;
};

int main(void) {
  struct node *node = malloc(sizeof *node);
  long total = 0;
  node->values = calloc(N, sizeof(int));
  for (int round = 0; round < 2; round++, offset++) {
#pragma omp target teams distribute parallel for map(tofrom : total)
    for (int i = 0; i < N; i++) {
      node->values[i] += i + offset;
#ifndef BROKEN
#pragma omp atomic
#endif
      total += 1;
    }
  }
  assert(node->values[0] == 3 && node->values[N - 1] == 2 * N + 1);
#ifndef BROKEN
  assert(total == 2 * N);
#endif
}
