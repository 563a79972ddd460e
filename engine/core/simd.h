/* Chooses an instruction set at run time. Each *_kernels.c file is compiled once per set, and
 * exports one table of functions under that set's suffix. */
#pragma once

typedef enum Simd { SIMD_SCALAR, SIMD_SSE2, SIMD_AVX2, SIMD_AVX512, SIMD_NEON, SIMD_COUNT } Simd;

/* The widest vector of any set. Buffers that kernels touch are padded to it. */
enum { MAX_LANES = 16, MAX_VECTOR_BYTES = 4 * MAX_LANES };

/* The best set that the processor has and HEARTH_SIMD allows. */
Simd simd_detect(void);
const char *simd_name(Simd simd);

#if defined(__x86_64__)
#define SIMD_DECLARE(Table, name)                                                                  \
    extern const Table name##_scalar, name##_sse2, name##_avx2, name##_avx512
#define SIMD_SELECT(name, simd)                                                                    \
    ((simd) == SIMD_AVX512 ? &name##_avx512                                                        \
     : (simd) == SIMD_AVX2 ? &name##_avx2                                                          \
     : (simd) == SIMD_SSE2 ? &name##_sse2                                                          \
                           : &name##_scalar)
#elif defined(__aarch64__)
#define SIMD_DECLARE(Table, name) extern const Table name##_scalar, name##_neon
#define SIMD_SELECT(name, simd) ((simd) == SIMD_NEON ? &name##_neon : &name##_scalar)
#else
#define SIMD_DECLARE(Table, name) extern const Table name##_scalar
#define SIMD_SELECT(name, simd) ((void)(simd), &name##_scalar)
#endif
