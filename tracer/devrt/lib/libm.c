// The maths functions that give an integer or several results, under C's names,
// NVIDIA's (__nv_) and AMD's (__ocml_).
#include "library.h"

#define NAMES(R, name, f, bits, parameters, arguments) \
  R __nv_##name##f parameters { return name##f arguments; } \
  R __ocml_##name##_f##bits parameters { return name##f arguments; }

double ldexp(double, int), logb(double);

// Returns the length of a vector, or its reciprocal. It keeps the rounding errors of the sum, so that it rounds only once.
static double compute_length(double x, double y, double z, double w, bool is_reciprocal) {
  double components[] = {x, y, z, w}, largest = 0, sum = 0, error = 0;
  for (int i = 0; i < 4; i++)
    largest = __builtin_fmax(largest, __builtin_fabs(components[i]));
  if (largest == 0 || __builtin_isinf(largest)) {
    double length = largest == 0 ? __builtin_fabs(x + y + z + w) : largest; // infinity wins over NaN
    return is_reciprocal ? 1 / length : length;
  }
  int exponent = logb(largest);
  for (int i = 0; i < 4; i++) {
    double scaled = ldexp(components[i], -exponent), square = scaled * scaled, next = sum + square, added = next - sum;
    error += __builtin_fma(scaled, scaled, -square) + ((sum - (next - added)) + (square - added));
    sum = next;
  }
  double root = __builtin_sqrt(sum), correction = (__builtin_fma(-root, root, sum) + error) / (2 * root), inverse = 1 / root;
  if (is_reciprocal)
    return ldexp(inverse + inverse * (__builtin_fma(-inverse, root, 1) - correction * inverse), -exponent);
  return ldexp(root + correction, exponent);
}

#define LENGTH(T, name, ocml_name, is_reciprocal, parameters, w)                  \
  T name parameters { return compute_length(x, y, z, w, is_reciprocal); }         \
  T __nv_##name parameters { return compute_length(x, y, z, w, is_reciprocal); }  \
  T __ocml_##ocml_name parameters { return compute_length(x, y, z, w, is_reciprocal); }

// T is a type, f its suffix in C, and d its suffix in NVIDIA's tests.
#define MATH_FUNCTIONS(T, f, d, bits)                                                               \
  T sin##f(T), cos##f(T), sinpi##f(T), cospi##f(T), logb##f(T), hypot##f(T, T), remainder##f(T, T); \
  T ldexp##f(T, int);                                                                               \
                                                                                                    \
  void sincos##f(T x, T *sine, T *cosine) { *sine = sin##f(x), *cosine = cos##f(x); }               \
  void sincospi##f(T x, T *sine, T *cosine) { *sine = sinpi##f(x), *cosine = cospi##f(x); }         \
  void __nv_sincos##f(T x, T *sine, T *cosine) { sincos##f(x, sine, cosine); }                      \
  void __nv_fast_sincos##f(T x, T *sine, T *cosine) { sincos##f(x, sine, cosine); }                 \
  void __nv_sincospi##f(T x, T *sine, T *cosine) { sincospi##f(x, sine, cosine); }                  \
  T __ocml_sincos_f##bits(T x, T *cosine) { return *cosine = cos##f(x), sin##f(x); }                \
  T __ocml_sincospi_f##bits(T x, T *cosine) { return *cosine = cospi##f(x), sinpi##f(x); }          \
                                                                                                    \
  int ilogb##f(T x) { return __builtin_isinf(x) ? INT32_MAX : x == 0 || x != x ? INT32_MIN : logb##f(x); } \
  T frexp##f(T x, int *exponent) {                                                                  \
    *exponent = x == 0 || !__builtin_isfinite(x) ? 0 : ilogb##f(x) + 1;                             \
    return ldexp##f(x, -*exponent);                                                                 \
  }                                                                                                 \
  T modf##f(T x, T *whole) {                                                                        \
    T truncated = *whole = __builtin_trunc##f(x);                                                   \
    return __builtin_copysign##f(x == truncated ? 0 : x - truncated, x);                            \
  }                                                                                                 \
  T remquo##f(T x, T y, int *quotient) {                                                            \
    T rest = remainder##f(x, y);                                                                    \
    *quotient = __builtin_rint##f(__builtin_fmod##f(x, 8 * y) / y - rest / y);                      \
    return rest;                                                                                    \
  }                                                                                                 \
  long lround##f(T x) { return __builtin_round##f(x); }                                             \
  long llround##f(T x) { return __builtin_round##f(x); }                                            \
  long lrint##f(T x) { return __builtin_rint##f(x); }                                               \
  long llrint##f(T x) { return __builtin_rint##f(x); }                                              \
  NAMES(int, ilogb, f, bits, (T x), (x))                                                            \
  NAMES(T, frexp, f, bits, (T x, int *exponent), (x, exponent))                                     \
  NAMES(T, modf, f, bits, (T x, T *whole), (x, whole))                                              \
  NAMES(T, remquo, f, bits, (T x, T y, int *quotient), (x, y, quotient))                            \
  NAMES(long, llround, f, bits, (T x), (x))                                                         \
  NAMES(long, llrint, f, bits, (T x), (x))                                                          \
                                                                                                    \
  int __nv_isnan##d(T x) { return __builtin_isnan(x); }                                             \
  int __nv_isinf##d(T x) { return __builtin_isinf(x); }                                             \
  int __nv_signbit##d(T x) { return __builtin_signbit(x); }                                         \
  int __ocml_isnan_f##bits(T x) { return __builtin_isnan(x); }                                      \
  int __ocml_isinf_f##bits(T x) { return __builtin_isinf(x); }                                      \
  int __ocml_isfinite_f##bits(T x) { return __builtin_isfinite(x); }                                \
  int __ocml_signbit_f##bits(T x) { return __builtin_signbit(x); }                                  \
                                                                                                    \
  LENGTH(T, norm3d##f, len3_f##bits, false, (T x, T y, T z), 0)                                     \
  LENGTH(T, rnorm3d##f, rlen3_f##bits, true, (T x, T y, T z), 0)                                    \
  LENGTH(T, norm4d##f, len4_f##bits, false, (T x, T y, T z, T w), w)                                \
  LENGTH(T, rnorm4d##f, rlen4_f##bits, true, (T x, T y, T z, T w), w)

MATH_FUNCTIONS(float, f, f, 32)
MATH_FUNCTIONS(double, , d, 64)

int __nv_finitef(float x) { return __builtin_isfinite(x); }
int __nv_isfinited(double x) { return __builtin_isfinite(x); }
