#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UNUSED __attribute__((unused))

void *malloc(size_t);
void free(void *);
int vprintf(const char *format, void *arguments);

// The machine supplies these. Each ends the kernel.
_Noreturn void __wavesan_unsupported(const char *what);
_Noreturn void __wavesan_abort(const char *why);
