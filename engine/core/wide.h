/* Wide types: with wide_lanes.h, the layer between kernels and instruction sets.
 *
 * A kernel is written once on these types, and compiled once per set with KERNEL_<SET> defined.
 * The portable build is the same source with one 32-bit lane. Every function here gives the same
 * bits on every set, for NaN too, which is what makes whole frames identical. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* NATIVE(op) names an x86 intrinsic at this build's width. */
#if defined(KERNEL_AVX512)
#define LANES 16
#define KERNEL(name) name##_avx512
#define NATIVE(op) _mm512_##op
#define NativeInt __m512i
#elif defined(KERNEL_AVX2)
#define LANES 8
#define KERNEL(name) name##_avx2
#define NATIVE(op) _mm256_##op
#define NativeInt __m256i
#elif defined(KERNEL_SSE2)
#define LANES 4
#define KERNEL(name) name##_sse2
#define NATIVE(op) _mm_##op
#define NativeInt __m128i
#elif defined(KERNEL_NEON)
#define LANES 4
#define KERNEL(name) name##_neon
#else
#define LANES 1
#define KERNEL(name) name##_scalar
#endif

#if defined(NATIVE)
#include <immintrin.h>
#elif defined(KERNEL_NEON)
#include <arm_neon.h>
#endif

#define WIDE static inline __attribute__((always_inline))

enum { VECTOR_BYTES = 4 * LANES };

typedef float wfloat __attribute__((vector_size(4 * LANES)));
typedef int32_t wint __attribute__((vector_size(4 * LANES))); /* also a mask: 0 or -1 */
typedef uint32_t wuint __attribute__((vector_size(4 * LANES)));
typedef uint16_t wshort __attribute__((vector_size(4 * LANES)));
typedef uint8_t wbyte __attribute__((vector_size(4 * LANES)));

/* Memory, at any alignment. */

WIDE wuint w_load_bits(const void *from) {
    wuint v;
    __builtin_memcpy(&v, from, sizeof v);
    return v;
}

WIDE void w_store_bits(void *to, wuint v) {
    __builtin_memcpy(to, &v, sizeof v);
}

WIDE wfloat w_load(const float *from) {
    return (wfloat)w_load_bits(from);
}

WIDE void w_store(float *to, wfloat v) {
    w_store_bits(to, (wuint)v);
}

WIDE wbyte w_load_bytes(const uint8_t *from) {
    return (wbyte)w_load_bits(from);
}

WIDE void w_store_bytes(uint8_t *to, wbyte v) {
    w_store_bits(to, (wuint)v);
}

/* Building and converting. */

WIDE wuint w_bits(uint32_t x) {
    return (wuint){0} + x;
}

WIDE wbyte w_bytes(uint8_t x) {
    return (wbyte){0} + x;
}

WIDE wfloat w_float(float x) {
    return x - (wfloat){0};
}

/* 0, 1, 2, ... */
WIDE wint w_lane_numbers(void) {
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (wint)w_load_bits(numbers);
}

WIDE wfloat w_to_float(wint x) {
    return __builtin_convertvector(x, wfloat);
}

/* Rounds toward zero. The caller keeps `x` within the range of an int, and not NaN. */
WIDE wint w_truncate(wfloat x) {
    return __builtin_convertvector(x, wint);
}

/* Choosing. */

WIDE wuint w_select_bits(wuint mask, wuint yes, wuint no) {
#if defined(KERNEL_AVX2)
    return (wuint)_mm256_blendv_epi8((__m256i)no, (__m256i)yes, (__m256i)mask);
#else
    return (yes & mask) | (no & ~mask);
#endif
}

WIDE wfloat w_select(wint mask, wfloat yes, wfloat no) {
    return (wfloat)w_select_bits((wuint)mask, (wuint)yes, (wuint)no);
}

WIDE wbyte w_select_bytes(wbyte mask, wbyte yes, wbyte no) {
    return (wbyte)w_select_bits((wuint)mask, (wuint)yes, (wuint)no);
}

/* `x` where the mask is set, else 0. */
WIDE wfloat w_keep(wint mask, wfloat x) {
    return (wfloat)(mask & (wint)x);
}

/* Bit i is lane i of the mask. */
WIDE uint32_t w_mask_bits(wint mask) {
#if defined(KERNEL_AVX512)
    return _mm512_movepi32_mask((__m512i)mask);
#elif defined(NATIVE)
    return (uint32_t)NATIVE(movemask_ps)((wfloat)mask);
#else
    uint32_t bits = 0;
    for (int i = 0; i < LANES; i++)
        bits |= ((uint32_t)mask[i] >> 31) << i;
    return bits;
#endif
}

WIDE bool w_any(wint mask) {
    return w_mask_bits(mask) != 0;
}

/* A bit for each lane of the vector at `first` that comes before `end`. */
WIDE uint32_t w_lanes_before(size_t first, size_t end) {
    return (1u << (end - first < LANES ? end - first : LANES)) - 1;
}

/* Floats. Where either argument is NaN, min and max give the second. */

WIDE wfloat w_min(wfloat a, wfloat b) {
#if defined(NATIVE)
    return NATIVE(min_ps)(a, b);
#else
    return w_select(a < b, a, b);
#endif
}

WIDE wfloat w_max(wfloat a, wfloat b) {
#if defined(NATIVE)
    return NATIVE(max_ps)(a, b);
#else
    return w_select(a > b, a, b);
#endif
}

/* NaN becomes `low`. */
WIDE wfloat w_clamp(wfloat x, float low, float high) {
    return w_min(w_max(x, w_float(low)), w_float(high));
}

WIDE wfloat w_saturate(wfloat x) {
    return w_clamp(x, 0, 1);
}

WIDE wfloat w_abs(wfloat x) {
    return (wfloat)((wuint)x & 0x7fffffffu);
}

/* `x`, negated where the top bit of `sign` is set. */
WIDE wfloat w_flip_sign(wfloat x, wuint sign) {
    return (wfloat)((wuint)x ^ (sign & 0x80000000u));
}

WIDE wint w_is_finite(wfloat x) {
    return w_abs(x) < __builtin_inff();
}

WIDE wfloat w_sqrt(wfloat x) {
#if defined(NATIVE)
    return NATIVE(sqrt_ps)(x);
#elif defined(KERNEL_NEON)
    return (wfloat)vsqrtq_f32((float32x4_t)x);
#else
    return (wfloat){__builtin_sqrtf(x[0])};
#endif
}

WIDE wfloat w_floor(wfloat x) {
#if defined(KERNEL_AVX512)
    return _mm512_roundscale_ps(x, (_MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC));
#elif defined(KERNEL_AVX2)
    return _mm256_floor_ps(x);
#elif defined(KERNEL_NEON)
    return (wfloat)vrndmq_f32((float32x4_t)x);
#else
    wint fractional = w_abs(x) < 0x1p23f;
    wfloat whole = w_to_float(w_truncate(w_keep(fractional, x)));
    whole -= w_keep(whole > x, w_float(1));
    return w_select(fractional, w_flip_sign(w_abs(whole), (wuint)x), x);
#endif
}

/* Narrow integers. */

WIDE wbyte w_add_saturated(wbyte a, wbyte b) {
#if defined(NATIVE)
    return (wbyte)NATIVE(adds_epu8)((NativeInt)a, (NativeInt)b);
#elif defined(KERNEL_NEON)
    return (wbyte)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
#else
    return (a + b) | (wbyte)(a + b < a);
#endif
}

WIDE wbyte w_subtract_saturated(wbyte a, wbyte b) {
#if defined(NATIVE)
    return (wbyte)NATIVE(subs_epu8)((NativeInt)a, (NativeInt)b);
#elif defined(KERNEL_NEON)
    return (wbyte)vqsubq_u8((uint8x16_t)a, (uint8x16_t)b);
#else
    return (a - b) & (wbyte)(a > b);
#endif
}

/* Both arguments are below 32768. */
WIDE wshort w_min_short(wshort a, wshort b) {
#if defined(NATIVE)
    return (wshort)NATIVE(min_epi16)((NativeInt)a, (NativeInt)b);
#else
    return (wshort)w_select_bits((wuint)(a < b), (wuint)a, (wuint)b);
#endif
}

/* (a * b) >> 16 */
WIDE wshort w_multiply_high(wshort a, wshort b) {
#if defined(NATIVE)
    return (wshort)NATIVE(mulhi_epu16)((NativeInt)a, (NativeInt)b);
#else
    wuint low = ((wuint)a & 0xffff) * ((wuint)b & 0xffff);
    wuint high = ((wuint)a >> 16) * ((wuint)b >> 16);
    return (wshort)((low >> 16) | (high & 0xffff0000u));
#endif
}

/* (a * b + 0x4000) >> 15, on signed halves: a times the fraction b / 32768, rounded. */
WIDE wshort w_multiply_fraction(wshort a, wshort b) {
#if defined(KERNEL_AVX512) || defined(KERNEL_AVX2)
    return (wshort)NATIVE(mulhrs_epi16)((NativeInt)a, (NativeInt)b);
#elif defined(KERNEL_SSE2)
    return ((wshort)_mm_mulhi_epi16((__m128i)a, (__m128i)b) << 1) + (((a * b >> 14) + 1) >> 1);
#elif defined(KERNEL_NEON)
    return (wshort)vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
#else
    return (wshort){(uint16_t)(((int16_t)a[0] * (int16_t)b[0] + 0x4000) >> 15),
                    (uint16_t)(((int16_t)a[1] * (int16_t)b[1] + 0x4000) >> 15)};
#endif
}

#if defined(KERNEL_AVX512) || defined(KERNEL_AVX2)
/* Each byte of `which` names a byte of the same lane, or with its top bit set gives 0. */
WIDE wshort shuffle_in_lanes(wuint x, uint32_t which) {
    wuint bytes = ((wuint)w_lane_numbers() & 3) * 0x04040404 + which;
    return (wshort)NATIVE(shuffle_epi8)((NativeInt)x, (NativeInt)bytes);
}
#endif

/* The low or the high half of each lane, in both of its halves. */
WIDE wshort w_pair_of(wuint x, bool high) {
#if defined(KERNEL_AVX512) || defined(KERNEL_AVX2)
    return shuffle_in_lanes(x, high ? 0x03020302 : 0x01000100);
#else
    return (wshort)(high ? x >> 16 | (x & 0xffff0000u) : x << 16 | (x & 0xffff));
#endif
}

/* The top byte of each lane, in both of its halves. */
WIDE wshort w_top_byte_pair(wuint x) {
#if defined(KERNEL_AVX512) || defined(KERNEL_AVX2)
    return shuffle_in_lanes(x, 0x80038003);
#else
    return w_pair_of(x, true) >> 8;
#endif
}
