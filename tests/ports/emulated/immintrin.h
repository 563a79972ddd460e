/* Stands in for the compiler's header: SIMDe does each AVX-512 intrinsic in plain C. */
#pragma once

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

/* What SIMDe 0.7.4 lacks. */

#ifndef _MM_FROUND_NO_EXC
#define _MM_FROUND_NO_EXC SIMDE_MM_FROUND_NO_EXC
#endif

#ifndef _mm512_mulhi_epu16
static inline __m512i _mm512_mulhi_epu16(__m512i a, __m512i b) {
    typedef uint16_t Shorts __attribute__((vector_size(64)));
    Shorts high = {0};
    for (int i = 0; i < 32; i++)
        high[i] = (uint16_t)((uint32_t)((Shorts)a)[i] * ((Shorts)b)[i] >> 16);
    return (__m512i)high;
}
#endif
