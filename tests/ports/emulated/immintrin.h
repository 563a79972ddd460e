/* Stands in for the compiler's header: SIMDe does each AVX-512 intrinsic in plain C. */
#pragma once

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
