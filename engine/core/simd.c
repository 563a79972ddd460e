#include "core/simd.h"

#include <hearth/base.h>

#include <stdlib.h>
#include <string.h>

const char *simd_name(Simd simd) {
    static const char *const names[SIMD_COUNT] = {"scalar", "sse2", "avx2", "avx512", "neon"};
    return names[simd];
}

static Simd best_supported(void) {
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2"))
        return SIMD_SSE2;
    /* Asking for VBMI also leaves out the early chips that slow down under 512-bit code. */
    if (__builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        return SIMD_AVX512;
    return SIMD_AVX2;
#elif defined(__aarch64__)
    return SIMD_NEON;
#else
    return SIMD_SCALAR;
#endif
}

Simd simd_detect(void) {
    Simd best = best_supported();
    const char *cap = best == SIMD_SCALAR ? NULL : getenv("HEARTH_SIMD");
    Simd highest_cap = best == SIMD_NEON ? SIMD_SCALAR : best;
    for (Simd simd = SIMD_SCALAR; cap && simd <= highest_cap; simd++)
        if (strcmp(cap, simd_name(simd)) == 0)
            return simd;
    return best;
}

const char *hearth_simd_name(void) {
    return simd_name(simd_detect());
}
