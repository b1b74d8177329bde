// A correct program: each thread writes a cell of its own.
#include <stdio.h>

int main(int argc, char **argv) {
  int cell[256];
#pragma omp target teams distribute parallel for map(from : cell) if (argc > 0)
  for (int k = 0; k < 256; k++)
    cell[k] = 7;
  printf("last=%d\n", cell[255]);
}
