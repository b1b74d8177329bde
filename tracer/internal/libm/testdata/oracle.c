// Evaluates a function with the host's libm in quadruple precision. Takes the function's name, and reads pairs of
// doubles. For each pair it writes the result as three doubles: (hi + lo) * 2^exponent.
#include <math.h>
#include <stdio.h>
#include <string.h>

#if __LDBL_MANT_DIG__ == 113
typedef long double quad;
#else
typedef __float128 quad;
#endif

#define UNARY(X)                                                                                                       \
  X(floor) X(ceil) X(trunc) X(round) X(rint) X(nearbyint) X(roundeven) X(logb) X(sqrt) X(cbrt) X(exp) X(exp2) X(exp10) \
  X(expm1) X(log) X(log2) X(log10) X(log1p) X(sin) X(cos) X(tan) X(asin) X(acos) X(atan) X(sinh) X(cosh) X(tanh)       \
  X(asinh) X(acosh) X(atanh) X(erf) X(erfc) X(tgamma) X(lgamma) X(j0) X(j1) X(y0) X(y1) X(fabs)
#define BINARY(X) X(fmod) X(remainder) X(fdim) X(fmin) X(fmax) X(pow) X(atan2) X(hypot) X(copysign)
#define DECLARE_UNARY(name) quad name##f128(quad);
#define DECLARE_BINARY(name) quad name##f128(quad, quad);
UNARY(DECLARE_UNARY)
BINARY(DECLARE_BINARY)
quad jnf128(int, quad), ynf128(int, quad), frexpf128(quad, int *), modff128(quad, quad *), scalblnf128(quad, long);

#define PI acosf128(-1)

static quad sin_pi(quad x) {
  quad nearest = roundf128(x), sine = sinf128(PI * (x - nearest));
  return sine == 0 ? copysignf128(0, x) : fmodf128(nearest, 2) == 0 ? sine : -sine;
}

static quad erfc_scaled(quad x) {
  if (!(x > 100))
    return expf128(x * x) * erfcf128(x);
  quad sum = 1, term = 1;
  for (int n = 1; n < 20; n += 2)
    sum += term *= -n / (2 * x * x);
  return sum / (x * sqrtf128(PI));
}

// Newton's method on the logarithm of erfc.
static quad erfc_inverse(quad y) {
  if (y > 1)
    return -erfc_inverse(2 - y);
  if (!(y > 0) || y == 1)
    return y == 1 ? 0 : y == 0 ? INFINITY : NAN;
  quad x = sqrtf128(-logf128(y));
  for (int i = 0; i < 12; i++)
    x += logf128(erfcf128(x) / y) * erfc_scaled(x) * sqrtf128(PI) / 2;
  return x;
}

static quad erf_inverse(quad y) { return fabsf128(y) < 1e-12 ? y * sqrtf128(PI) / 2 : erfc_inverse(1 - y); }

static quad bessel_i(int order, quad x) {
  quad term = order ? x / 2 : 1, sum = term;
  if (fabsf128(x) > 800)
    return term * INFINITY;
  for (int k = 1; fabsf128(term) > fabsf128(sum) * 1e-30; k++)
    sum += term *= x * x / (4 * k * (k + order));
  return sum;
}

static int evaluate(const char *name, quad x, quad y, quad *result) {
  quad whole;
#define CASE(text, value) \
  if (!strcmp(name, text)) \
    return *result = (value), 1;
#define UNARY_CASE(function) CASE(#function, function##f128(x))
#define BINARY_CASE(function) CASE(#function, function##f128(x, y))
  UNARY(UNARY_CASE)
  BINARY(BINARY_CASE)
  CASE("canonicalize", x) CASE("rcp", 1 / x) CASE("fraction", modff128(x, &whole)) CASE("saturate", x > 1 ? 1 : x > 0 ? x : 0)
  CASE("fadd", x + y) CASE("fsub", x - y) CASE("fmul", x * y) CASE("fdiv", x / y)
  CASE("minimum", x != x || y != y ? NAN : fminf128(x, y)) CASE("maximum", x != x || y != y ? NAN : fmaxf128(x, y))
  CASE("rsqrt", 1 / sqrtf128(x)) CASE("rcbrt", 1 / cbrtf128(x)) CASE("rhypot", 1 / hypotf128(x, y))
  CASE("sinpi", sin_pi(x)) CASE("cospi", sin_pi(fabsf128(fmodf128(x, 2)) + 0.5))
  CASE("erfcx", erfc_scaled(x)) CASE("erfinv", erf_inverse(x)) CASE("erfcinv", erfc_inverse(x))
  CASE("normcdf", erfcf128(-x / sqrtf128(2)) / 2) CASE("normcdfinv", 0 - sqrtf128(2) * erfc_inverse(2 * x))
  CASE("cyl_bessel_i0", bessel_i(0, x)) CASE("cyl_bessel_i1", bessel_i(1, x))
  CASE("ldexp", scalblnf128(x, y)) CASE("jn", jnf128(y, x)) CASE("yn", ynf128(y, x))
  return 0;
}

int main(int argc, char **argv) {
  double operands[2];
  for (quad result; fread(operands, sizeof operands, 1, stdin);) {
    if (argc != 2 || !evaluate(argv[1], operands[0], operands[1], &result))
      return fputs("unknown function\n", stderr), 1;
    int exponent = 0;
    quad significand = frexpf128(result, &exponent);
    double parts[] = {significand, significand - (double)significand, exponent};
    fwrite(parts, sizeof parts, 1, stdout);
  }
}
