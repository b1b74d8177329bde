// Templates, member functions and device output. Broken, a member is used as scratch space by all threads.
#include <cstdio>
#include <vector>

namespace shapes {
template <typename T> struct Polynomial {
  T a, b, scratch;
  T at(T x) {
#ifdef BROKEN
    scratch = a * x;
    return scratch * x + b;
#else
    return a * x * x + b;
#endif
  }
};
} // namespace shapes

int main() {
  std::vector<long> values(500);
  long *out = values.data();
  shapes::Polynomial<long> curve{3, 4, 0};
#pragma omp target teams distribute parallel for collapse(2) map(from : out[0 : 500]) map(tofrom : curve)
  for (int row = 0; row < 20; row++)
    for (int column = 0; column < 25; column++)
      out[row * 25 + column] = curve.at(row - column);
  std::printf("host: %ld\n", values[24]);
#pragma omp target map(to : out[0 : 500])
  printf("device: %5ld|%-4d|%s|%.2f|%x|%c%%\n", out[24], -7, "text", 2.5, 255u, 'z');
  std::printf("done\n");
}
