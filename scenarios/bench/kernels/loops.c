// OpenMP loops, each launched as often as the argument says. One macro chooses the loop.
#include <stdlib.h>
enum { N = 1 << 20, SIDE = 1 << 10 };

int main(int argc, char **argv) {
  float *a = malloc(N * sizeof *a), *b = malloc(N * sizeof *b), *c = calloc(N, sizeof *c);
  unsigned *keys = malloc(N * sizeof *keys), bins[256] = {0}, launches = atoi(argv[1]);
  for (int i = 0; i < N; i++)
    a[i] = 1, b[i] = 2, keys[i] = i * 2654435761u;
#pragma omp target data map(to : a[ : N], b[ : N], keys[ : N]) map(tofrom : c[ : N], bins)
  for (unsigned launch = 0; launch < launches; launch++) {
#if defined VADD
#pragma omp target teams distribute parallel for
    for (int i = 0; i < N; i++)
      c[i] = a[i] + b[i];
#elif defined STENCIL
#pragma omp target teams distribute parallel for
    for (int i = SIDE; i < N - SIDE; i++)
      c[i] = 0.6f * (a[i] + a[i - 1] + a[i + 1] + a[i - SIDE] + a[i + SIDE]);
#elif defined HIST
#pragma omp target teams distribute parallel for
    for (int i = 0; i < N; i++)
#pragma omp atomic
      bins[keys[i] >> 24]++;
#elif defined DOT
    float sum = 0;
#pragma omp target teams distribute parallel for reduction(+ : sum)
    for (int i = 0; i < N; i++)
      sum += a[i] * b[i];
    if (sum != 2 * N)
      abort();
    bins[0] += N;
#pragma omp target update to(bins)
#elif defined GENERIC
#pragma omp target teams distribute
    for (int row = 0; row < SIDE; row++) {
      float scale = a[row] + b[row];
#pragma omp parallel for
      for (int i = 0; i < SIDE; i++)
        c[row * SIDE + i] = scale * a[row * SIDE + i];
    }
#elif defined TINY
#pragma omp target parallel for
    for (int i = 0; i < 64; i++)
      c[SIDE + i] = a[i] + b[i];
#endif
  }
  unsigned long counted = 0;
  for (int i = 0; i < 256; i++)
    counted += bins[i];
  return !(c[SIDE + 1] > 2.99f && c[SIDE + 1] < 3.01f) && counted != (unsigned long)launches * N;
}
