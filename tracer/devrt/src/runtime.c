// wavesan's reference OpenMP device runtime, as one translation unit.
#include "kernel.c"
#include "parallel.c"
#include "synchronise.c"
#include "loop.c"
#include "reduce.c"
#include "task.c"
#include "query.c"
