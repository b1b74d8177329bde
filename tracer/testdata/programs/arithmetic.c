// Many kinds of arithmetic and control flow, whose results must be the host's. Broken, two threads share a result.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
enum { N = 300, KINDS = 16 };

#pragma omp declare target
struct pair {
  char tag; // followed by padding that nobody writes
  int64_t value;
  unsigned low : 3, high : 9;
};

static int collatz(unsigned n) {
  int steps = 0;
  for (; n != 1; steps++) {
    if (steps == 60)
      break;
    if (n % 2 == 0) {
      n /= 2;
      continue;
    }
    n = 3 * n + 1;
  }
  return steps;
}

static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
static int twice(int x) { return 2 * x; }
static int negated(int x) { return -x; }

static __attribute__((noinline)) struct pair widened(struct pair p) {
  p.value = p.value * p.tag + p.high;
  p.low++;
  return p;
}

static int tangled(int i) {
  int sum = 0, n = i % 7;
  if (i & 1)
    goto middle;
top:
  sum += n;
middle:
  sum ^= 5;
  if (n-- > 0)
    goto top;
  return sum;
}

static void compute(int i, int64_t *out) {
  int signed_i = i - N / 2;
  uint32_t mixed = i * 2654435761u;
  out[0] = signed_i / 7 + signed_i % 5 + (signed_i >> 2) + (int64_t)((unsigned)signed_i >> 3);
  out[1] = (mixed << (i & 31) | mixed >> (-i & 31)) + mixed / (i + 1) + mixed % 97;
  out[2] = (int8_t)mixed + (uint8_t)(mixed >> 8) * (int16_t)(mixed >> 13);
  out[3] = __builtin_popcount(mixed) + __builtin_clz(mixed | 1) * 100 + __builtin_ctzll(mixed | 1ull << 40) * 10000;
  out[4] = __builtin_bswap32(mixed) ^ ((uint64_t)mixed * mixed >> 17);
  out[5] = collatz(i + 1) + 100 * fibonacci(i % 9);
  out[6] = (i % 3 ? twice : negated)(i) + tangled(i);
  out[7] = (int64_t)(sqrt(i) * 1000) + (int)floorf(signed_i / 8.0f) + (int64_t)fmax(signed_i, 3.5);
  out[8] = (int64_t)((float)mixed / 1024) + (unsigned)(i * 1e6) + (signed_i / 4.0 < -3);
  switch (i % 11) {
  case 0: out[9] = 5; break;
  case 3: case 4: out[9] = -i; break;
  case 7: out[9] = collatz(i + 2); break;
  default: out[9] = i * 3;
  }
  struct pair p;
  p.tag = signed_i / 2, p.value = i, p.low = i & 7, p.high = i;
  struct pair q = widened(p);
  out[10] = q.value + q.low;
  int table[9];
  memset(table, 0, sizeof table);
  for (int k = 0; k <= i % 9; k++)
    table[k * 2 % 9] = k + i;
  out[11] = table[i % 5] - table[8];
  int overflowed, narrow;
  overflowed = __builtin_mul_overflow(signed_i, 1 << 24, &narrow) + 2 * __builtin_add_overflow((int)mixed, INT32_MAX / 2, &narrow);
  out[12] = overflowed + (int64_t)narrow;
  typedef short shorts __attribute__((vector_size(8)));
  shorts v = {i, -i, 2 * i, 7};
  v = v * v - v;
  int64_t packed;
  memcpy(&packed, &v, sizeof packed);
  out[13] = packed + v[i & 3];
  out[14] = (uint16_t)(i * 300) + (uint64_t)(uint32_t)(i - 5) + ((int)(i * 0x1000000u) > 0);
  out[15] = (int64_t)round(1e4 * (exp(i / 100.0) + sin(i) + pow(1.01, i) + log(i + 1)));
}
#pragma omp end declare target

int main(void) {
  static int64_t out[N][KINDS];
#pragma omp target teams distribute parallel for map(from : out) thread_limit(128)
  for (int i = 0; i < N; i++)
#ifdef BROKEN
    compute(i, out[i & ~1]);
#else
    compute(i, out[i]);
#endif
  for (int kind = 0; kind < KINDS; kind++) {
    uint64_t hash = 0;
    for (int i = 0; i < N; i++)
      hash = hash * 1000003 + out[i][kind];
    printf("%d: %016lx\n", kind, hash);
  }
}
