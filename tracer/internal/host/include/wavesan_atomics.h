// The atomics that CUDA has, for exactly its types: programs define the other overloads themselves.
// Every atomic is relaxed. Its symbol gives the machine the operation and the scope.
#pragma once

#define WAVESAN_SYMBOL(operation, scope, tag) __asm__("__wavesan_atomic." #operation "." #scope "." #tag)

// The two forms of declaration. The direct one keeps constant operands visible to the machine at -O0.
#define WAVESAN_DIRECT(name, symbol, T, ...) __device__ T name(T *, __VA_ARGS__) symbol;
#define WAVESAN_WRAPPED(name, symbol, T, ...) \
  WAVESAN_DIRECT(__wavesan_##name, symbol, T, __VA_ARGS__) WAVESAN_FOURTH(T, __VA_ARGS__, WAVESAN_WRAP_2, WAVESAN_WRAP_1, )(name, T)
#define WAVESAN_FOURTH(first, second, third, fourth, ...) fourth
#define WAVESAN_WRAP_1(name, T) WAVESAN_OVERRIDABLE WAVESAN_IS(T name(T *address, T value), __wavesan_##name(address, value))
#define WAVESAN_WRAP_2(name, T) \
  WAVESAN_OVERRIDABLE WAVESAN_IS(T name(T *address, T expected, T value), __wavesan_##name(address, expected, value))

// HIP lacks the _block forms, and some others.
#if defined(__HIP_PLATFORM_AMD__)
#define WAVESAN_CUDA_ONLY WAVESAN_WRAPPED
#else
#define WAVESAN_CUDA_ONLY WAVESAN_DIRECT
#endif

#define WAVESAN_SCOPES(device_form, block_form, system_form, name, operation, T, tag, ...) \
  device_form(name, WAVESAN_SYMBOL(operation, device, tag), T, __VA_ARGS__)                \
  block_form(name##_block, WAVESAN_SYMBOL(operation, block, tag), T, __VA_ARGS__)          \
  system_form(name##_system, WAVESAN_SYMBOL(operation, system, tag), T, __VA_ARGS__)
#define WAVESAN_ATOMIC(...) WAVESAN_SCOPES(WAVESAN_DIRECT, WAVESAN_CUDA_ONLY, WAVESAN_DIRECT, __VA_ARGS__)
#define WAVESAN_OVERRIDABLE_ATOMIC(...) WAVESAN_SCOPES(WAVESAN_WRAPPED, WAVESAN_WRAPPED, WAVESAN_WRAPPED, __VA_ARGS__)

#define WAVESAN_EXTREME_ATOMICS(form, T, tag, least, greatest) form(atomicMin, least, T, tag, T) form(atomicMax, greatest, T, tag, T)
#define WAVESAN_BITWISE_ATOMICS(form, T, tag) form(atomicAnd, and, T, tag, T) form(atomicOr, or, T, tag, T) form(atomicXor, xor, T, tag, T)
#define WAVESAN_INTEGER_ATOMICS(form, T, tag, least, greatest)                                                \
  form(atomicAdd, add, T, tag, T) form(atomicExch, xchg, T, tag, T) form(atomicCAS, cmpxchg, T, tag, T, T)   \
  WAVESAN_EXTREME_ATOMICS(form, T, tag, least, greatest) WAVESAN_BITWISE_ATOMICS(form, T, tag)

WAVESAN_INTEGER_ATOMICS(WAVESAN_ATOMIC, int, i, min, max)
WAVESAN_INTEGER_ATOMICS(WAVESAN_ATOMIC, unsigned, u, umin, umax)
WAVESAN_INTEGER_ATOMICS(WAVESAN_ATOMIC, unsigned long long, ull, umin, umax)
WAVESAN_ATOMIC(atomicSub, sub, int, i, int)
WAVESAN_ATOMIC(atomicSub, sub, unsigned, u, unsigned)
WAVESAN_ATOMIC(atomicAdd, fadd, float, f, float)
WAVESAN_ATOMIC(atomicExch, xchg, float, f, float)
WAVESAN_SCOPES(WAVESAN_DIRECT, WAVESAN_CUDA_ONLY, WAVESAN_CUDA_ONLY, atomicInc, uinc_wrap, unsigned, u, unsigned)
WAVESAN_SCOPES(WAVESAN_DIRECT, WAVESAN_CUDA_ONLY, WAVESAN_CUDA_ONLY, atomicDec, udec_wrap, unsigned, u, unsigned)

// These came with later architectures or versions, so programs carry their own.
WAVESAN_OVERRIDABLE_ATOMIC(atomicAdd, fadd, double, d, double)
WAVESAN_OVERRIDABLE_ATOMIC(atomicCAS, cmpxchg, unsigned short, us, unsigned short, unsigned short)
WAVESAN_EXTREME_ATOMICS(WAVESAN_OVERRIDABLE_ATOMIC, long long, ll, min, max)
WAVESAN_BITWISE_ATOMICS(WAVESAN_OVERRIDABLE_ATOMIC, long long, ll)
