// One rule for every chip on whether the main wave's spare lanes enter the state machine.
#include "team.h"

bool enters_state_machine(int thread) { return SPARE_LANES_ENTER || thread < worker_count(); }
