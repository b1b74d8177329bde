// Each of C's maths functions reaches its implementation under either vendor's name, and agrees with the host's.
// expect: clean
#define _GNU_SOURCE
#include <float.h>
#include <math.h>
#include <stdio.h>

#define UNARY(X, f)                                                                                                 \
  X(sqrt##f(x)) X(cbrt##f(x)) X(exp##f(x)) X(exp2##f(x)) X(exp10##f(x)) X(expm1##f(x)) X(log##f(x)) X(log2##f(x))   \
  X(log10##f(x)) X(log1p##f(x)) X(logb##f(y)) X(sin##f(y)) X(cos##f(y)) X(tan##f(y)) X(asin##f(x)) X(acos##f(x))    \
  X(atan##f(x)) X(sinh##f(x)) X(cosh##f(x)) X(tanh##f(x)) X(asinh##f(x)) X(acosh##f(y)) X(atanh##f(x)) X(erf##f(x)) \
  X(erfc##f(x)) X(tgamma##f(x)) X(lgamma##f(x)) X(j0##f(x)) X(j1##f(x)) X(y0##f(x)) X(y1##f(x)) X(floor##f(y))      \
  X(ceil##f(y)) X(trunc##f(y)) X(round##f(y)) X(rint##f(y)) X(nearbyint##f(y)) X(fabs##f(-x)) X(ilogb##f(y)) X(lround##f(y))
#define OTHERS(X, f)                                                                                               \
  X(pow##f(x, y)) X(atan2##f(x, y)) X(hypot##f(x, y)) X(fmod##f(y, x)) X(remainder##f(y, x)) X(fdim##f(y, x))      \
  X(fmin##f(x, y)) X(fmax##f(x, y)) X(copysign##f(x, -y)) X(nextafter##f(x, y) - x) X(fma##f(x, x, -1))            \
  X(ldexp##f(x, 3)) X(scalbn##f(x, 3)) X(scalbln##f(x, 3)) X(yn##f(3, x))

#define STORE(call) results[count++] = call;
#define COMPARE(call)                                                 \
  if (!(fabs(results[count++] - (call)) <= tolerance * fabs(call)))   \
    failure_count++, printf("%s: got %a, expected %a\n", #call, results[count - 1], (double)(call));

#define CHECK(T, f, epsilon)                                          \
  {                                                                   \
    T x = 1 - 64 * epsilon * argc, y = 1e6 / 7 * argc;                \
    double results[64], tolerance = 4 * epsilon;                      \
    int count = 0;                                                    \
    _Pragma("omp target map(from : results)") { UNARY(STORE, f) OTHERS(STORE, f) } \
    UNARY(COMPARE, f) OTHERS(COMPARE, f)                              \
  }

int main(int argc, char **argv) {
  int failure_count = 0;
  CHECK(float, f, FLT_EPSILON)
  CHECK(double, , DBL_EPSILON)
  return failure_count;
}
