// Accesses that lack the alignment of their type.
// expect: clean
// expect VECTOR: program misaligned-access bytes / alignment of 16 bytes
// expect SCALAR: program misaligned-access bytes / alignment of 8 bytes
// expect ATOMIC: program misaligned-access bytes
// expect CARVED_LDS: program misaligned-access pool
// expect PADDED_TILE: program misaligned-access .*tile / alignment of 16 bytes
// expect LATE_BLOCK: program misaligned-access bytes
// expect GATHERED: program misaligned-access bytes
// expect INLINE_PTX on sm_80: program misaligned-access bytes
#include "../check.cuh"

struct __attribute__((packed)) Packed { char tag; int value; };
extern __shared__ char pool[];

__global__ void run(char *bytes, int *output, const int *offsets) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
#if VECTOR
  int4 value = ((int4 *)(bytes + 4))[index];
  output[index] = value.x;
#elif SCALAR
  ((double *)(bytes + 4))[index] = 1;
#elif ATOMIC
  atomicAdd((int *)(bytes + 2), 1);
#elif CARVED_LDS
  ((double *)((int *)pool + 3))[threadIdx.x] = 1;
#elif PADDED_TILE
  __shared__ float tile[16][5];
  *reinterpret_cast<float4 *>(&tile[threadIdx.x][0]) = ((float4 *)bytes)[index];
#elif LATE_BLOCK
  output[index] = *(int *)(bytes + blockIdx.x / 60 * 2 + 4 * threadIdx.x);
#elif GATHERED
  output[index] = *(int *)(bytes + offsets[index] + (index == 77));
#elif INLINE_PTX
  asm volatile("ld.global.u32 %0, [%1+2];" : "=r"(output[index]) : "l"(bytes));
#else
  __shared__ float tile[16][5];
  float4 vector = {};
  memcpy(tile[threadIdx.x], &vector, sizeof vector);
  __builtin_memcpy(&vector, tile[threadIdx.x], sizeof vector);
  int value;
  __builtin_memcpy(&value, bytes + 1 + index, sizeof value);
  output[index] = value + ((Packed *)bytes)[index].value + ((int4 *)bytes)[index].y + 1;
#endif
}

int main() {
  int *output = allocateZeroed();
  run<<<64, 16, 256>>>(allocateZeroed<char>(1 << 15), output, allocateZeroed());
  return expectValue(output + 5, 1);
}
