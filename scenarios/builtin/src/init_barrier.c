// A conforming loop. Every thread reads the team's state, which thread 0 has just filled in.
void fill(int *cell, int wanted) {
#ifdef ALWAYS
#pragma omp target teams distribute parallel for is_device_ptr(cell)
#else
#pragma omp target teams distribute parallel for is_device_ptr(cell) if (wanted > 0)
#endif
  for (int k = 0; k < 256; k++)
    cell[k] = 7;
}
