// The entry points of flang's runtime that it leaves in device code.
#include "library.h"

// The layout of Fortran's CFI_cdesc_t in flang, and its codes for types.
struct descriptor {
  char *base;
  size_t element_size;
  int32_t version;
  uint8_t rank;
  int8_t type;
  uint8_t attribute, extra;
  struct dimension {
    int64_t lower, extent, stride; // in bytes
  } dimensions[];
};
enum { ALLOCATABLE = 2 };
enum { INTEGER8 = 7, INTEGER64 = 10, REAL32 = 27, REAL64 = 28, LOGICAL8 = 39, CHARACTER = 40, DERIVED = 42 };
enum { LOGICAL16 = 13, LOGICAL64 = 15 };

static int64_t count_of(const struct descriptor *d) {
  int64_t count = 1;
  for (int i = 0; i < d->rank; i++)
    count *= d->dimensions[i].extent;
  return count;
}

// A scalar has the same element at every index.
static char *element(const struct descriptor *d, int64_t index) {
  char *at = d->base;
  for (int i = 0; i < d->rank; i++) {
    at += index % d->dimensions[i].extent * d->dimensions[i].stride;
    index /= d->dimensions[i].extent;
  }
  return at;
}

static int64_t integer_at(const struct descriptor *d, int64_t index) {
  void *at = element(d, index);
  size_t size = d->element_size;
  return size == 1 ? *(int8_t *)at : size == 2 ? *(int16_t *)at : size == 4 ? *(int32_t *)at : *(int64_t *)at;
}

// The parts of flang's description of a derived type that say whether its bytes are all there is to it.
struct derived_type {
  char tables[424];
  uint32_t special_bindings;
  bool has_parent, needs_no_initialization, needs_no_destruction;
};

// A descriptor of a derived type points to that description after its dimensions.
static void refuse_managed_components(const struct descriptor *d) {
  if (d->type != DERIVED)
    return;
  const struct derived_type *type = d->extra & 1 ? *(struct derived_type *const *)&d->dimensions[d->rank] : NULL;
  if (type && (type->special_bindings || !type->needs_no_destruction))
    __wavesan_unsupported("the Fortran runtime's handling of a derived type with allocatable components or special bindings");
}

static void allocate(struct descriptor *d) {
  int64_t size = d->element_size;
  for (int i = 0; i < d->rank; i++)
    d->dimensions[i].stride = size, size *= d->dimensions[i].extent;
  d->base = malloc(size);
}

int _FortranAAllocatableAllocate(struct descriptor *d) {
  if (d->base)
    __wavesan_abort("The kernel allocates a variable that is allocated already.");
  refuse_managed_components(d);
  return allocate(d), 0;
}

int _FortranAAllocatableDeallocate(struct descriptor *d) { return free(d->base), d->base = NULL, 0; }

void _FortranAAllocatableSetBounds(struct descriptor *d, int dimension, int64_t lower, int64_t upper) {
  d->dimensions[dimension].lower = upper < lower ? 1 : lower;
  d->dimensions[dimension].extent = upper < lower ? 0 : upper - lower + 1;
}

static bool differ_in_shape(const struct descriptor *a, const struct descriptor *b) {
  for (int i = 0; i < b->rank; i++)
    if (a->dimensions[i].extent != b->dimensions[i].extent)
      return true;
  return false;
}

// Gives the first and the last byte that the elements reach.
static void bounds_of(const struct descriptor *d, char **low, char **high) {
  *low = d->base, *high = d->base + d->element_size - 1;
  for (int i = 0; i < d->rank; i++) {
    int64_t reach = (d->dimensions[i].extent - 1) * d->dimensions[i].stride;
    *(reach < 0 ? low : high) += reach;
  }
}

static bool may_overlap(const struct descriptor *a, const struct descriptor *b) {
  char *a_low, *a_high, *b_low, *b_high;
  bounds_of(a, &a_low, &a_high), bounds_of(b, &b_low, &b_high);
  return a_low <= b_high && b_low <= a_high;
}

bool _FortranAIsContiguous(const struct descriptor *d) {
  int64_t size = d->element_size;
  for (int i = 0; i < d->rank; size *= d->dimensions[i++].extent)
    if (d->dimensions[i].extent > 1 && d->dimensions[i].stride != size)
      return count_of(d) == 0;
  return true;
}

// Moves whole stretches, which is far quicker to simulate. A scalar is spread by doubling.
static bool assign_contiguous(const struct descriptor *to, const struct descriptor *from, int64_t count) {
  if (to->element_size != from->element_size || !_FortranAIsContiguous(to) || !_FortranAIsContiguous(from))
    return false;
  size_t size = count * to->element_size, done = from->rank > 0 || count == 0 ? size : to->element_size;
  __builtin_memmove(to->base, from->base, done);
  for (; done < size; done *= 2)
    __builtin_memcpy(to->base + done, to->base, done < size - done ? done : size - done);
  return true;
}

void _FortranAAssign(struct descriptor *to, const struct descriptor *from) {
  refuse_managed_components(to);
  char *replaced = NULL;
  if (to->attribute == ALLOCATABLE && (!to->base || differ_in_shape(to, from))) {
    replaced = to->base;
    for (int i = 0; i < from->rank; i++)
      to->dimensions[i] = from->dimensions[i];
    allocate(to);
  }
  int64_t count = count_of(to);
  if (from->rank > 0 && count != count_of(from))
    __wavesan_abort("The two sides of a Fortran assignment differ in size.");
  if (assign_contiguous(to, from, count))
    return free(replaced);
  size_t size = to->element_size < from->element_size ? to->element_size : from->element_size;
  char *saved = count > 1 && may_overlap(to, from) ? malloc(count * size) : NULL;
  for (int64_t i = 0; saved && i < count; i++)
    __builtin_memcpy(saved + i * size, element(from, i), size);
  for (int64_t i = 0; i < count; i++) {
    __builtin_memmove(element(to, i), saved ? saved + i * size : element(from, i), size);
    __builtin_memset(element(to, i) + size, ' ', to->element_size - size); // only strings can be longer
  }
  free(saved), free(replaced);
}

void _FortranAAssignTemporary(struct descriptor *to, const struct descriptor *from) { _FortranAAssign(to, from); }

void _FortranACopyInAssign(struct descriptor *temporary, const struct descriptor *variable) {
  __builtin_memcpy(temporary, variable, sizeof *variable + variable->rank * sizeof(struct dimension));
  temporary->base = NULL, temporary->attribute = ALLOCATABLE;
  _FortranAAssign(temporary, variable);
}

void _FortranACopyOutAssign(struct descriptor *variable, struct descriptor *temporary) {
  if (variable)
    _FortranAAssign(variable, temporary);
  free(temporary->base);
}

int64_t _FortranASize(const struct descriptor *d) { return count_of(d); }

#define EACH_SELECTED(i, array, mask) \
  for (int64_t i = 0, count = count_of(array); i < count; i++) \
    if (!(mask) || integer_at(mask, i))

#define REDUCTION(name, T, start, combined)                                                                  \
  T _FortranA##name(const struct descriptor *array, UNUSED const char *file, UNUSED int line, UNUSED int dimension, \
                    const struct descriptor *mask) {                                                         \
    T result = start;                                                                                        \
    EACH_SELECTED(i, array, mask) {                                                                          \
      T x = *(T *)element(array, i);                                                                         \
      result = combined;                                                                                     \
    }                                                                                                        \
    return result;                                                                                           \
  }

#define NUMERIC_FUNCTIONS(kind, T, least, greatest)                                  \
  REDUCTION(Sum##kind, T, 0, result + x)                                             \
  REDUCTION(Product##kind, T, 1, result * x)                                         \
  REDUCTION(Maxval##kind, T, least, x > result ? x : result)                         \
  REDUCTION(Minval##kind, T, greatest, x < result ? x : result)                      \
  T _FortranADotProduct##kind(const struct descriptor *a, const struct descriptor *b) { \
    if (a->type != b->type)                                                          \
      __wavesan_unsupported("the Fortran runtime's dot_product of two kinds");       \
    T sum = 0;                                                                       \
    for (int64_t i = 0; i < a->dimensions[0].extent; i++)                            \
      sum += *(T *)element(a, i) * *(T *)element(b, i);                              \
    return sum;                                                                      \
  }

NUMERIC_FUNCTIONS(Integer4, int32_t, INT32_MIN, INT32_MAX)
NUMERIC_FUNCTIONS(Integer8, int64_t, INT64_MIN, INT64_MAX)
NUMERIC_FUNCTIONS(Real4, float, -__FLT_MAX__, __FLT_MAX__)
NUMERIC_FUNCTIONS(Real8, double, -__DBL_MAX__, __DBL_MAX__)

int64_t _FortranACount(const struct descriptor *mask) {
  int64_t selected = 0;
  EACH_SELECTED(i, mask, mask) selected++;
  return selected;
}

bool _FortranAAny(const struct descriptor *mask) { return _FortranACount(mask) > 0; }
bool _FortranAAll(const struct descriptor *mask) { return _FortranACount(mask) == count_of(mask); }

#define REAL_FUNCTIONS(kind, T, f)                                      \
  T _FortranAMod##kind(T x, T y) { return __builtin_fmod##f(x, y); }    \
  T _FortranAModulo##kind(T x, T y) {                                   \
    T rest = __builtin_fmod##f(x, y);                                   \
    return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest;        \
  }

REAL_FUNCTIONS(Real4, float, f)
REAL_FUNCTIONS(Real8, double, )

// The shorter string counts as padded with blanks.
int _FortranACharacterCompareScalar1(const unsigned char *a, const unsigned char *b, size_t a_size, size_t b_size) {
  for (size_t i = 0; i < a_size || i < b_size; i++) {
    int difference = (i < a_size ? a[i] : ' ') - (i < b_size ? b[i] : ' ');
    if (difference)
      return difference < 0 ? -1 : 1;
  }
  return 0;
}

void _FortranAStopStatement(void) { __wavesan_abort("The kernel executed a stop statement."); }
void _FortranAStopStatementText(void) { _FortranAStopStatement(); }
void _FortranAReportFatalUserError(const char *message) { __wavesan_abort(message); }

bool _FortranAioOutputAscii(void *record, const char *text, size_t size);
bool _FortranAioOutputLogical(void *record, bool value);
bool _FortranAioOutputInteger64(void *record, int64_t value);
bool _FortranAioOutputReal32(void *record, float value);
bool _FortranAioOutputReal64(void *record, double value);

bool _FortranAioOutputDescriptor(void *record, const struct descriptor *d) {
  for (int64_t i = 0, count = count_of(d); i < count; i++) {
    if (d->type >= INTEGER8 && d->type <= INTEGER64)
      _FortranAioOutputInteger64(record, integer_at(d, i));
    else if (d->type == LOGICAL8 || (d->type >= LOGICAL16 && d->type <= LOGICAL64))
      _FortranAioOutputLogical(record, integer_at(d, i));
    else if (d->type == REAL32)
      _FortranAioOutputReal32(record, *(float *)element(d, i));
    else if (d->type == REAL64)
      _FortranAioOutputReal64(record, *(double *)element(d, i));
    else if (d->type == CHARACTER)
      _FortranAioOutputAscii(record, element(d, i), d->element_size);
    else
      __wavesan_unsupported("printing an array of this type on the device");
  }
  return true;
}
