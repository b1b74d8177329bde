// A teams reduction of an array of four integers, as flang lowers it: the list
// holds a pointer to the array, and the callbacks store the array itself.
#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
#include "kernel.h"

typedef struct { int count[4]; } tally;
typedef void use_slot(tally *buffer, int slot, tally **list);

// SLOT is what the compiler takes the size of a slot from.
global const struct {
  char needs_state_machine, may_nest, mode;
  int limits[4], slot_bytes, slots;
} add_up_kernel_environment = {.mode = 2, .slot_bytes = sizeof(SLOT), .slots = 1024};

int __kmpc_target_init(const void *kernel_environment, void *launch_environment);
void __kmpc_target_deinit(void);
void *__kmpc_reduction_get_fixed_buffer(void);
int __kmpc_nvptx_teams_reduce_nowait_v2(void *, void *buffer, int slots, long bytes, tally **list, void *, void *,
                                        use_slot *, use_slot *, use_slot *, use_slot *);

static void add(tally *to, tally *from) {
  for (int i = 0; i < 4; i++)
    to->count[i] += from->count[i];
}

static void store_slot(tally *buffer, int slot, tally **list) { buffer[slot] = **list; }
static void add_to_slot(tally *buffer, int slot, tally **list) { add(&buffer[slot], *list); }
static void load_slot(tally *buffer, int slot, tally **list) { **list = buffer[slot]; }
static void add_slot(tally *buffer, int slot, tally **list) { add(*list, &buffer[slot]); }

kernel void add_up(global void *launch_environment, global tally *total) {
  __kmpc_target_init(&add_up_kernel_environment, launch_environment);
  tally mine = {{1, 2, 3, 4}}, *list = &mine;
  if (__kmpc_nvptx_teams_reduce_nowait_v2(0, __kmpc_reduction_get_fixed_buffer(), 1024, sizeof(SLOT), &list, 0, 0,
                                          store_slot, add_to_slot, load_slot, add_slot))
    *total = mine;
  __kmpc_target_deinit();
}
