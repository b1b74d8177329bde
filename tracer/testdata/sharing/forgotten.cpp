// Each "finding:" comment gives the variable and the clause that the advice must name. FIXED adds that clause.
// fixed prints: 96 96 192
#include <algorithm>
#include <cstdio>

#ifdef FIXED
#define FIX(...) __VA_ARGS__
#else
#define FIX(...)
#endif

constexpr int N = 96;

template <class T> T count(const T *values) {
  T total = 0;
#pragma omp target teams distribute parallel for map(to : values[0 : N]) FIX(reduction(+ : total))
  for (int i = 0; i < N; i++) total += values[i]; // finding: total reduction
  return total;
}

struct Grid {
  int cells[N];
  void fill(int &scratch, int limit) {
#pragma omp target teams distribute parallel for map(cells) FIX(private(scratch))
    for (int i = 0; i < N; i++) {
      scratch = i; // finding: scratch private
      cells[i] = std::min(scratch, 7) + limit;
    }
  }
};

int main() {
  int integers[N], scratch = 0, captured = 0, doubled = 0;
  double reals[N];
  std::fill_n(integers, N, 1), std::fill_n(reals, N, 1);
  Grid().fill(scratch, 7);

#pragma omp target parallel for FIX(private(captured))
  for (int i = 0; i < N; i++) {
    auto set = [&](int value) { captured = value; }; // finding: captured private
    set(integers[i]);
    integers[i] = captured;
  }

  auto launch = [&](int factor) {
    int sum = 0;
#pragma omp target teams loop map(integers) FIX(reduction(+ : sum))
    for (int i = 0; i < N; i++) sum += factor * integers[i]; // finding: sum reduction
    doubled = sum;
  };
  launch(2);

  // The initializer of a declaration is no firstprivate copy.
  Grid grid{};
#pragma omp target parallel num_threads(4)
  {
    Grid grid1 = grid;
    grid1.cells[0]++;
  }
  std::printf("%d %g %d\n", count(integers), count(reals), doubled);
}
