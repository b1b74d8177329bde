// A histogram, a float total and a ticket counter. Broken, the histogram is not atomic.
#include <stdio.h>
enum { N = 5000, BINS = 7 };

int main(void) {
  int bins[BINS] = {0}, next = 0;
  static int owner[N];
  double total = 0;
  float product = 1;
#pragma omp target teams distribute parallel for map(tofrom : bins, next, owner, total, product)
  for (int i = 0; i < N; i++) {
    int ticket;
#ifndef BROKEN
#pragma omp atomic
#endif
    bins[i * i % BINS]++;
#pragma omp atomic
    total += 0.25 * i;
    if (i % 500 < 2) {
#pragma omp atomic
      product *= 2;
    }
#pragma omp atomic capture
    ticket = next++;
    owner[ticket] = i;
  }
  long sum = 0;
  for (int i = 0; i < N; i++)
    sum += owner[i];
  printf("bins=%d,%d,%d total=%.2f product=%.0f tickets=%d sum=%ld\n", bins[0], bins[1], bins[4], total, product, next, sum);
}
