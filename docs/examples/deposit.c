// Adds the charge of each particle to the cell that it is in.
#include <stdio.h>
enum { PARTICLES = 500, CELLS = 4096 };

int main(void) {
  int cell_of[PARTICLES], charge[CELLS] = {0}, total = 0;
  for (int p = 0; p < PARTICLES; p++)
    cell_of[p] = p * p * p % CELLS;

#pragma omp target teams distribute parallel for map(to : cell_of) map(tofrom : charge)
  for (int p = 0; p < PARTICLES; p++) {
    charge[cell_of[p]] += 1;
  }

  for (int c = 0; c < CELLS; c++)
    total += charge[c];
  printf("total charge %d of %d\n", total, PARTICLES);
}
