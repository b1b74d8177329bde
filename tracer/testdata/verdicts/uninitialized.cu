// An uninitialized value is a finding once it reaches global memory or decides something, and not before.
// expect: clean
// expect LOCAL: program uninitialized-read value / a stored result
// expect THROUGH_LDS: program uninitialized-read unset
// expect THROUGH_SHUFFLE: program uninitialized-read unset
// expect VECTOR: program uninitialized-read unset
// expect BOOL: program uninitialized-read unset
// expect OR_INTO: program uninitialized-read unset
// expect HISTOGRAM: program uninitialized-read .*tile
// expect SELECTED: program uninitialized-read unset / a stored result
// expect GUARD: program uninitialized-read unset / a branch
// expect PRINTED: program uninitialized-read unset
// expect OVERRUN: program out-of-bounds values
#include "../check.cuh"

struct Padded { char tag; double value; };
struct Flags { unsigned low : 3, high : 5; };

__global__ void run(int *output, int *unset, Padded *records, Flags *flags) {
  __shared__ int tile[64];
  int lane = threadIdx.x;
#if LOCAL
  int value;
  if (lane > 0)
    value = 1;
  output[lane] = value;
#elif THROUGH_LDS
  tile[lane] = unset[lane] + 1;
  __syncthreads();
  output[lane] = tile[31 - lane];
#elif THROUGH_SHUFFLE
  int value = __shfl_sync(~0u, lane == 3 ? unset[0] : 1, 3);
  if (lane == 0)
    *output = value;
#elif VECTOR
  ((int4 *)output)[lane] = ((int4 *)unset)[lane];
#elif BOOL
  ((bool *)output)[lane] = ((bool *)unset)[lane];
#elif OR_INTO
  unset[lane] |= 4;
#elif HISTOGRAM
  atomicAdd(&tile[lane % 4], 1);
  __syncthreads();
  output[lane] = tile[lane % 4];
#elif SELECTED
  int value = 1;
  if (unset[lane] > 0)
    value = 2;
  output[lane] = value;
#elif GUARD
  if (unset[lane] > 0)
    output[lane] = 2;
#elif PRINTED
  printf("%d", unset[lane]);
#elif OVERRUN
  int values[4];
  for (int i = 0; i <= 4; i++)
    values[i] = i;
  output[lane] = values[lane % 4];
#else
  // Dead values: in LDS, under an atomic, and in a lane that the shuffle does not read.
  tile[lane] *= 3;
  atomicAdd(&tile[32 + lane % 4], 1);
  output[lane] = __shfl_sync(~0u, lane == 3 ? unset[0] : 1, 2);
  // A maximum of four values, in which the other lanes compare uninitialized ones.
  if (lane < 4)
    tile[40 + lane] = lane;
  __syncwarp();
  int greatest = tile[40 + lane % 8];
  for (int offset = 2; offset > 0; offset /= 2)
    if (int other = __shfl_down_sync(~0u, greatest, offset); other > greatest)
      greatest = other;
  if (lane == 0)
    output[32] = greatest;
  // Padding: copied whole, word by word, and through a shuffle.
  Padded record;
  record.tag = 1, record.value = 2;
  records[lane] = record;
  for (int word = 0; word < 4; word++)
    ((int *)&records[32 + lane])[word] = ((int *)&record)[word];
  records[64 + lane] = __shfl_sync(~0u, record, 0);
  records[96 + lane].tag = 1, records[96 + lane].value = 2;
  records[128 + lane] = records[96 + lane];
  flags[lane].low = 7;
  flags[lane].high = lane;
#endif
}

int main() {
  int *output = allocateZeroed(), *unset;
  Padded *records;
  Flags *flags;
  cudaMalloc(&unset, 1024), cudaMalloc(&records, 160 * sizeof(Padded)), cudaMalloc(&flags, 32 * sizeof(Flags));
  run<<<1, 32>>>(output, unset, records, flags);
  return expectValue(output, 1);
}
