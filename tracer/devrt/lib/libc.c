// The C and C++ libraries.
#include "library.h"

size_t strlen(const char *text) {
  size_t length = 0;
  while (text[length])
    length++;
  return length;
}

static int compare(const unsigned char *a, const unsigned char *b, size_t most, bool ends_at_zero) {
  for (size_t i = 0; i < most; i++)
    if (a[i] != b[i] || (ends_at_zero && !a[i]))
      return a[i] - b[i];
  return 0;
}

int memcmp(const void *a, const void *b, size_t size) { return compare(a, b, size, false); }
int bcmp(const void *a, const void *b, size_t size) { return compare(a, b, size, false); }
int strncmp(const char *a, const char *b, size_t most) { return compare((const void *)a, (const void *)b, most, true); }
int strcmp(const char *a, const char *b) { return strncmp(a, b, SIZE_MAX); }
char *strcpy(char *to, const char *from) { return __builtin_memcpy(to, from, strlen(from) + 1); }

int puts(const char *text) { return vprintf("%s\n", &text); }
int putchar(int c) { return vprintf("%c", &c), c; }

void *calloc(size_t count, size_t size) { return __builtin_memset(malloc(count * size), 0, count * size); }
void abort(void) { __wavesan_abort("The kernel called abort."); }
void exit(UNUSED int status) { __wavesan_abort("The kernel called exit."); }

// The forms of new and delete, and what C++ needs for virtual functions.
void *_Znwm(size_t size) { return malloc(size); }
void *_Znam(size_t size) { return malloc(size); }
void _ZdlPv(void *memory) { free(memory); }
void _ZdaPv(void *memory) { free(memory); }
void _ZdlPvm(void *memory, UNUSED size_t size) { free(memory); }
void _ZdaPvm(void *memory, UNUSED size_t size) { free(memory); }
void __cxa_pure_virtual(void) { __wavesan_abort("The kernel called a pure virtual function."); }

#define INTEGER_FUNCTIONS(T, absolute, least, greatest)             \
  T absolute(T x) { return x < 0 ? -x : x; }                        \
  T __nv_##absolute(T x) { return absolute(x); }                    \
  T __nv_##least(T x, T y) { return x < y ? x : y; }                \
  T __nv_##greatest(T x, T y) { return x < y ? y : x; }             \
  unsigned T __nv_u##least(unsigned T x, unsigned T y) { return x < y ? x : y; } \
  unsigned T __nv_u##greatest(unsigned T x, unsigned T y) { return x < y ? y : x; }
INTEGER_FUNCTIONS(int, abs, min, max)
INTEGER_FUNCTIONS(long long, llabs, llmin, llmax)
long labs(long x) { return llabs(x); }

int __nv_clz(uint32_t x) { return x ? __builtin_clz(x) : 32; }
int __nv_clzll(uint64_t x) { return x ? __builtin_clzll(x) : 64; }
int __nv_ffs(int x) { return __builtin_ffs(x); }
int __nv_ffsll(long long x) { return __builtin_ffsll(x); }
int __nv_popc(uint32_t x) { return __builtin_popcount(x); }
int __nv_popcll(uint64_t x) { return __builtin_popcountll(x); }
uint32_t __nv_brev(uint32_t x) { return __builtin_bitreverse32(x); }
uint64_t __nv_brevll(uint64_t x) { return __builtin_bitreverse64(x); }
uint32_t __nv_umulhi(uint32_t x, uint32_t y) { return (uint64_t)x * y >> 32; }
int32_t __nv_mulhi(int32_t x, int32_t y) { return (int64_t)x * y >> 32; }
