// The barrier that ends __kmpc_target_init, without its fences.
#include "team.h"

ALIGNED void publish_initial_state(void) { bare_aligned_barrier(); }
