// Device arithmetic gives the values of the vendor's default build.
// expect: clean
// expect BY_ZERO: program division-by-zero / divisor
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#define CHECK(...) assert((__VA_ARGS__))

__global__ void contract(float x, float rounded_square, double y) {
  CHECK(x * x - rounded_square == 0x1p-26f && rounded_square - x * x == -0x1p-26f && y * y - (2 * y - 1) == 0x1p-80);
  float square = x * x;
  volatile float stored_square = x * x;
  CHECK(square - rounded_square == 0x1p-26f);
  CHECK(stored_square - rounded_square == 0);
}

// Apart from contract, since the optimizer would merge its products with these.
__global__ void round_each_step(float x, float rounded_square, double y) {
  CHECK(__fmul_rn(x, x) - rounded_square == 0 && __fsub_rn(x * x, rounded_square) == 0 && __dmul_rn(y, y) - (2 * y - 1) == 0);
}

__global__ void narrow(double above_half_tie, __nv_bfloat16 one_and_a_half, __nv_bfloat16 *sum) {
  CHECK(__half2float(__double2half(above_half_tie)) == 1 + 0x1p-10f);
  CHECK(__bfloat162float(__hfma(one_and_a_half, one_and_a_half, __float2bfloat16(1))) == 3.25f);
  *sum = one_and_a_half * one_and_a_half / (__nv_bfloat16)7;
}

__global__ void widen(long count, unsigned __int128 modulus, _BitInt(100) negative, unsigned __int128 *power) {
  long sum = 0;
  for (long i = 0; i < count; i++)
    sum += i * i;
  CHECK(sum == 328350 && __umul64hi(-1ull, count) == 99 && __mul64hi(-1, count) == -1);
  CHECK(negative / count == -((_BitInt(100))1 << 90) / 100 && (double)negative == -0x1p90 && (__int128)(count * 1e20) / 10000000000 == 1000000000000);
  *power = 1;
  for (int i = 0; i < count; i++)
    *power = *power * 3 % modulus;
}

int main() {
  contract<<<1, 2>>>(1 + 0x1p-13f, 1 + 0x1p-12f, 1 + 0x1p-40);
  round_each_step<<<1, 2>>>(1 + 0x1p-13f, 1 + 0x1p-12f, 1 + 0x1p-40);
  __nv_bfloat16 *quotient;
  unsigned __int128 *power, modulus = ((unsigned __int128)1 << 107) - 1, expected = 1;
  cudaMallocManaged(&quotient, sizeof *quotient), cudaMallocManaged(&power, sizeof *power);
  volatile float one_and_a_half = 1.5;
  narrow<<<1, 1>>>(1 + 0x1p-11 + 0x1p-40, __float2bfloat16(one_and_a_half), quotient);
#ifdef BY_ZERO
  widen<<<1, 1>>>(100, 0, -((_BitInt(100))1 << 90), power);
#else
  widen<<<1, 1>>>(100, modulus, -((_BitInt(100))1 << 90), power);
#endif
  cudaDeviceSynchronize();
  for (int i = 0; i < 100; i++)
    expected = expected * 3 % modulus;
  return *power != expected || *quotient != __double2bfloat16(one_and_a_half * 1.5 / 7);
}
