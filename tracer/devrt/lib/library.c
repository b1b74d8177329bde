// The library functions that device code may call, as one translation unit. The
// machine itself has those that only compute on floats.
#include "libc.c"
#include "libm.c"
#include "complex.c"
#include "fortran.c"
#include "openmp.c"
#include "amdgpu.c"
