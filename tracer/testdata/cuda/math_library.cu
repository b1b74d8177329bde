// The maths functions that give several results or take more than two operands, against the host's long double.
// targets: sm_80
// expect: clean
#include <cfloat>
#include <limits>

template <class T> struct Results { T x[4], norm3d, rnorm3d, norm4d, rnorm4d, fraction, whole, significand, remainder, scaled; int exponent, quotient; };

#define KERNEL(T, f)                                                                                    \
  __global__ void evaluate(Results<T> *all) {                                                           \
    Results<T> &r = all[blockIdx.x * blockDim.x + threadIdx.x];                                         \
    T x = r.x[0], y = r.x[1], z = r.x[2], w = r.x[3];                                                   \
    r.norm3d = norm3d##f(x, y, z), r.rnorm3d = rnorm3d##f(x, y, z);                                     \
    r.norm4d = norm4d##f(x, y, z, w), r.rnorm4d = rnorm4d##f(x, y, z, w);                               \
    r.fraction = modf##f(x, &r.whole), r.significand = frexp##f(x, &r.exponent);                        \
    r.remainder = remquo##f(x, y, &r.quotient), r.scaled = scalbln##f(x, 1L << 32);                     \
  }
KERNEL(float, f)
KERNEL(double, )

int failure_count;

template <class T> void check(const char *name, const T *x, T actual, long double exact, long double max_ulps = 0) {
  T expected = exact, ulp = nextafter(fabs(expected), (T)INFINITY) - fabs(expected);
  bool is_same = isnan(expected) ? isnan(actual) : actual == expected && signbit(actual) == signbit(expected);
  if (!is_same && !(fabsl(actual - exact) < max_ulps * ulp) && failure_count++ < 9)
    printf("%s of %a %a %a %a: got %a, expected %a\n", name, x[0], x[1], x[2], x[3], actual, expected);
}

template <class T> void check_type() {
  typedef std::numeric_limits<T> limits;
  const T edges[] = {0, limits::denorm_min(), limits::min(), 0.5, 3, limits::max() / 1.5f, limits::max(), INFINITY, NAN};
  const int count = 2048;
  Results<T> *all;
  cudaMallocManaged(&all, count * sizeof *all);
  for (int i = 0; i < count; i++)
    for (T &x : all[i].x)
      x = (lrand48() % 2 ? 1 : -1) * (i % 2 ? edges[lrand48() % 9] : ldexp(drand48(), i % 3 ? lrand48() % 8 : i % 200 - 100));
  evaluate<<<count / 64, 64>>>(all);
  cudaDeviceSynchronize();
  for (Results<T> *r = all; r < all + count; r++) {
    const T *x = r->x;
    long double length3 = hypotl(hypotl(x[0], x[1]), x[2]), length4 = hypotl(length3, x[3]), whole;
    check("norm3d", x, r->norm3d, length3, 0.8), check("rnorm3d", x, r->rnorm3d, 1 / length3, 0.8);
    check("norm4d", x, r->norm4d, length4, 0.8), check("rnorm4d", x, r->rnorm4d, 1 / length4, 0.8);
    int exponent, quotient;
    check("modf", x, r->fraction, modfl(x[0], &whole)), check("modf's whole part", x, r->whole, whole);
    check("frexp", x, r->significand, frexpl(x[0], &exponent)), check<T>("frexp's exponent", x, r->exponent, exponent);
    check("scalbln", x, r->scaled, scalblnl(x[0], 1L << 32));
    check("remquo", x, r->remainder, remquol(x[0], x[1], &quotient));
    if (!isnan(r->remainder))
      check<T>("remquo's quotient", x, r->quotient % 8, quotient % 8);
  }
}

int main() {
  check_type<float>(), check_type<double>();
  return failure_count != 0;
}
