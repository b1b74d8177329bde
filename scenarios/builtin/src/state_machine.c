// A generic-mode kernel: the main thread works alone, and then wakes the workers.
void fill(int *cell) {
#pragma omp target is_device_ptr(cell)
  {
    cell[0] = 7;
#pragma omp parallel for
    for (int k = 1; k < 128; k++)
      cell[k] = cell[0];
  }
}
