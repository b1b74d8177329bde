// The C library on the device gives what it gives on the host.
// expect: clean
// expect ASSERTS: program trap / size > 100
#define _GNU_SOURCE
#include <assert.h>
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define REAL_RESULTS(f, x, y)                                                                                           \
  sqrt##f(y), cbrt##f(x), exp##f(x), exp2##f(x), expm1##f(x), log##f(y), log2##f(y), log10##f(y), log1p##f(y), logb##f(y),  \
      sin##f(x), cos##f(x), tan##f(x), asin##f(x), acos##f(x), atan##f(x), atan2##f(x, y), sinh##f(x), cosh##f(x), tanh##f(x), \
      asinh##f(x), acosh##f(y), atanh##f(x), erf##f(x), erfc##f(x), tgamma##f(y), lgamma##f(y), pow##f(y, x), hypot##f(x, y), \
      fmod##f(y, x), remainder##f(y, x), fdim##f(y, x), fmin##f(x, y), fmax##f(x, y), fma##f(x, y, x), copysign##f(y, x),   \
      floor##f(x), ceil##f(x), trunc##f(y), round##f(y), rint##f(y), nearbyint##f(y), lround##f(y), llrint##f(y), ilogb##f(y), \
      ldexp##f(x, 5), scalbn##f(x, -2), (nextafter##f(y, x) - y) * 1e6, frexp##f(y, &exponent), exponent, modf##f(y, &whole##f),   \
      whole##f, remquo##f(y, x, &exponent), exponent % 8, j0##f(y), y1##f(y), !!isnan(x), !!isinf(y / 0), !!signbit(x)
#define PARTS(z) __real__(z), __imag__(z)
enum { MOST = 160 };

static void compute(double *to, double x, double y) {
  int exponent;
  float wholef, single_x = x, single_y = y;
  double whole;
  double complex z = x + y * I, w = y - x * I;
  float complex small = z;
  _Float16 half = y;
  double results[MOST] = {REAL_RESULTS(, x, y), REAL_RESULTS(f, single_x, single_y), PARTS(z * w), PARTS(z / w), PARTS(small * small),
                          cabs(z), cabsf(small), PARTS(cexp(z)), PARTS(csqrt(z)), PARTS(clog(z)), (_Float16)(half * half), abs((int)-y)};
  for (int i = 0; i < MOST; i++)
    to[i] = results[i];
}

int main(void) {
  double host[MOST], device[MOST], x = -0.375, y = 7.625;
  compute(host, x, y);
#pragma omp target map(from : device)
  {
    int size = 3, *memory = malloc(size * sizeof *memory);
    memory[2] = size;
    printf("%d %s %.2f\n", memory[2], "text", y);
    free(memory);
#ifdef ASSERTS
    assert(size > 100);
#endif
    compute(device, x, y);
  }
  for (int i = 0; i < MOST; i++)
    if (!(fabs(host[i] - device[i]) <= 1e-6 * fabs(host[i])))
      return printf("result %d is %g, not %g\n", i, device[i], host[i]);
}
