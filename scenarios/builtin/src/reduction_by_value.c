// Four sums across teams. Clang stores them by value, and sizes a slot of the buffer to match.
void tally(int a, int b, int c, int d) {
#pragma omp target teams distribute parallel for reduction(+ : a, b, c, d)
  for (int k = 0; k < 1024; k++)
    a += k % 4 == 0, b += k % 4 == 1, c += k % 4 == 2, d += k % 4 == 3;
}
