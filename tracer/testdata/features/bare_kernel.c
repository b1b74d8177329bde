// A bare kernel has the grid that its clauses give, and no state of the runtime.
// expect: clean
// expect BROKEN: program data-race input
#include <assert.h>
#include <ompx.h>

int main(void) {
  int input[2][128], output[2][128];
#pragma omp target teams ompx_bare num_teams(2) thread_limit(128) map(alloc : input) map(from : output)
  {
    int block = ompx_block_id_x(), thread = ompx_thread_id_x();
    input[block][thread] = 1000 * block + thread;
#ifndef BROKEN
    ompx_sync_block_acq_rel();
#endif
    output[block][thread] = input[block][ompx_block_dim_x() - 1 - thread];
  }
#ifndef BROKEN
  assert(output[0][0] == 127 && output[1][127] == 1000);
#endif
}
