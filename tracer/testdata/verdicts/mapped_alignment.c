// A section that starts at a less aligned member keeps the alignment of the later ones.
// expect: clean
struct record {
  int skipped, count;
  double sum;
  _Alignas(16) float vector[4];
};

int main(void) {
  struct record value = {0};
#pragma omp target map(value.count, value.sum, value.vector)
  value.count = 1, value.sum = 2, value.vector[0] = 3;
  return value.count + value.sum + value.vector[0] != 6;
}
