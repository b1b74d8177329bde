// The common constructs of a parallel region, one after another. WAIT is a clause for the first loop.
#ifndef WAIT
#define WAIT
#endif

void work(int *first, int *second) {
#pragma omp target is_device_ptr(first, second)
  {
    int sum = 0;
#pragma omp parallel
    {
#pragma omp for WAIT
      for (int k = 0; k < 200; k++)
        first[k] = 2;
#pragma omp for reduction(+ : sum)
      for (int k = 0; k < 200; k++)
        sum += first[199 - k];
#pragma omp single
      second[0] = sum;
    }
  }
}
