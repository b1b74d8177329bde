// A lock's faults that show only if the threads come in one order. Two threads take it: of two blocks, waves or lanes.
// targets: sm_80
// expect: clean
// expect FIRST_LACKS_ACQUIRE: program missing-edge data / alternate schedule
// expect LAST_LACKS_RELEASE: program missing-edge data / alternate schedule
// expect ACCESS_OUTSIDE: program data-race data / alternate schedule
// expect TEST_THEN_SET: program (lost-update|missing-edge) data / alternate schedule
// expect WAVES TEST_THEN_SET: program (lost-update|missing-edge) data
// expect WAVES: clean
// expect WAVES FIRST_LACKS_ACQUIRE: program missing-edge data
// expect WAVES FIRST_LACKS_ACQUIRE on gfx90a: program missing-edge data
// expect WAVES LAST_LACKS_RELEASE HEAD_START: program missing-edge data
// expect WAVES FIRST_LACKS_RELEASE HEAD_START: program missing-edge data
// expect LANES: clean
// expect LANES FIRST_LACKS_ACQUIRE: program missing-edge data
// expect LANES BRANCHES: clean
// expect LANES BRANCHES FIRST_LACKS_ACQUIRE: program missing-edge data
#include "../check.cuh"

__device__ void update(int *data, int *mutex, bool isFirst) {
#if ACCESS_OUTSIDE
  if (isFirst)
    data[1] = 1;
#endif
#if TEST_THEN_SET
  while (*(volatile int *)mutex) {}
  *(volatile int *)mutex = 1;
#else
  while (atomicCAS(mutex, 0, 1)) {}
#endif
#if FIRST_LACKS_ACQUIRE
  if (!isFirst)
#endif
    __threadfence();
  data[0] += 1;
#if LAST_LACKS_RELEASE
  if (isFirst)
#elif FIRST_LACKS_RELEASE
  if (!isFirst)
#endif
    __threadfence();
  atomicExch(mutex, 0);
#if ACCESS_OUTSIDE
  if (!isFirst)
    data[1] = 2;
#endif
}

__global__ void run(int *data, int *mutex, int *tickets) {
  int index = blockIdx.x + threadIdx.x;
#if WAVES
  if (index % warpSize != 0)
    return;
#endif
#if HEAD_START
  if (index == 0)
    tickets[1 + atomicAdd(tickets, 1)] = 1;
#endif
#if BRANCHES
  if (index == 0)
    update(data, mutex, true);
  else
    update(data, mutex, false);
#else
  update(data, mutex, index == 0);
#endif
}

int main() {
  int *data = allocateZeroed(), *mutex = allocateZeroed(), *tickets = allocateZeroed();
#if WAVES
  run<<<1, warpSize + 1>>>(data, mutex, tickets);
#elif LANES
  run<<<1, 2>>>(data, mutex, tickets);
#else
  run<<<2, 1>>>(data, mutex, tickets);
#endif
  return expectValue(data, 2);
}
