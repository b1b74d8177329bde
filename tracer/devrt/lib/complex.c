// Complex arithmetic for finite values. It does not recover the infinities of C's Annex G.
#include "library.h"

// T is a type, f its suffix in C, and mode its letter in the compiler's helpers.
#define COMPLEX_FUNCTIONS(T, f, mode)                                                                       \
  T exp##f(T), log##f(T), atan2##f(T, T), sinh##f(T), cosh##f(T);                                           \
                                                                                                            \
  T _Complex __mul##mode##c3(T a, T b, T c, T d) { return __builtin_complex(a * c - b * d, a * d + b * c); } \
  /* Smith's method, which does not overflow on the way. */                                                 \
  T _Complex __div##mode##c3(T a, T b, T c, T d) {                                                          \
    if (__builtin_fabs##f(c) >= __builtin_fabs##f(d))                                                       \
      return __builtin_complex(a + b * (d / c), b - a * (d / c)) / (c + d * (d / c));                       \
    return __builtin_complex(a * (c / d) + b, b * (c / d) - a) / (c * (c / d) + d);                         \
  }                                                                                                         \
  T cabs##f(T _Complex z) { return hypot##f(__real__ z, __imag__ z); }                                      \
  T carg##f(T _Complex z) { return atan2##f(__imag__ z, __real__ z); }                                      \
  T creal##f(T _Complex z) { return __real__ z; }                                                           \
  T cimag##f(T _Complex z) { return __imag__ z; }                                                           \
  T _Complex conj##f(T _Complex z) { return __builtin_complex(__real__ z, -__imag__ z); }                   \
  T _Complex cexp##f(T _Complex z) {                                                                        \
    return __builtin_complex(cos##f(__imag__ z), sin##f(__imag__ z)) * exp##f(__real__ z);                  \
  }                                                                                                         \
  T _Complex clog##f(T _Complex z) { return __builtin_complex(log##f(cabs##f(z)), carg##f(z)); }            \
  T _Complex cpow##f(T _Complex z, T _Complex w) { return z == 0 ? w == 0 : cexp##f(w * clog##f(z)); }      \
  T _Complex csqrt##f(T _Complex z) {                                                                       \
    T x = __real__ z, y = __imag__ z, larger = __builtin_sqrt##f((cabs##f(z) + __builtin_fabs##f(x)) / 2);  \
    T smaller = larger == 0 ? 0 : __builtin_fabs##f(y) / (2 * larger);                                      \
    return __builtin_complex(x < 0 ? smaller : larger, __builtin_copysign##f(x < 0 ? larger : smaller, y)); \
  }                                                                                                         \
  T _Complex csin##f(T _Complex z) {                                                                        \
    return __builtin_complex(sin##f(__real__ z) * cosh##f(__imag__ z), cos##f(__real__ z) * sinh##f(__imag__ z)); \
  }                                                                                                         \
  T _Complex ccos##f(T _Complex z) {                                                                        \
    return __builtin_complex(cos##f(__real__ z) * cosh##f(__imag__ z), -sin##f(__real__ z) * sinh##f(__imag__ z)); \
  }

COMPLEX_FUNCTIONS(float, f, s)
COMPLEX_FUNCTIONS(double, , d)

float __ocml_cabs_f32(float x, float y) { return hypotf(x, y); }
double __ocml_cabs_f64(double x, double y) { return hypot(x, y); }
