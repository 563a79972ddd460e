/* Moving between lanes, and between vectors and scattered memory. */
#pragma once

#include "core/wide.h"

/* Lane i is v[index[i] % LANES]. */
WIDE wuint w_permute(wuint v, wint index) {
#if defined(KERNEL_AVX512)
    return (wuint)_mm512_permutexvar_epi32((__m512i)index, (__m512i)v);
#elif defined(KERNEL_AVX2)
    return (wuint)_mm256_permutevar8x32_epi32((__m256i)v, (__m256i)index);
#else
    wuint moved = {0};
    for (int i = 0; i < LANES; i++)
        moved[i] = v[index[i] & (LANES - 1)];
    return moved;
#endif
}

typedef struct WidePair {
    wuint first, second;
} WidePair;

#if defined(KERNEL_AVX512) || defined(KERNEL_AVX2)

/* Plain loads beat the gather instructions on AMD's processors, and on Intel's since the fix for
 * Downfall. Reading the indices back from memory, two at a time, costs less than extracting them.
 */
typedef struct Spilled {
    uint64_t pairs[LANES / 2];
} Spilled;

WIDE Spilled spill(wint index) {
    Spilled spilled;
    w_store_bits(&spilled, (wuint)index);
    __asm__("" : "+m"(spilled));
    return spilled;
}

typedef double LoosePair __attribute__((aligned(4), may_alias));

#define AT(i) (table + (uint32_t)(pairs[(i) / 2] >> (i) % 2 * 32))
#define ONE(i) _mm256_broadcast_ss((const float *)AT(i))
#define TWO(i) _mm256_castpd_ps(_mm256_set1_pd(*(const LoosePair *)AT(i)))
#define BLEND4(LOAD, a, b, c, d, second, fourth, upper)                                            \
    _mm256_blend_ps(_mm256_blend_ps(LOAD(a), LOAD(b), second),                                     \
                    _mm256_blend_ps(LOAD(c), LOAD(d), fourth), upper)

WIDE __m256 gather_eight(const uint32_t *table, const uint64_t *pairs) {
    return _mm256_blend_ps(BLEND4(ONE, 0, 1, 2, 3, 0x02, 0x08, 0x0c),
                           BLEND4(ONE, 4, 5, 6, 7, 0x20, 0x80, 0xc0), 0xf0);
}

/* Of eight lanes, the pairs of 0, 1, 4 and 5. */
WIDE __m256 gather_four_pairs(const uint32_t *table, const uint64_t *pairs) {
    return BLEND4(TWO, 0, 1, 4, 5, 0x0c, 0xc0, 0xf0);
}

#undef AT
#undef ONE
#undef TWO
#undef BLEND4

#if defined(KERNEL_AVX512)
WIDE wuint w_join_halves(__m256i low, __m256i high) {
    return (wuint)_mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1);
}
#define BY_EIGHTS(gather, pairs)                                                                   \
    w_join_halves((__m256i)gather(table, pairs), (__m256i)gather(table, (pairs) + 4))
#else
#define BY_EIGHTS(gather, pairs) (wuint) gather(table, pairs)
#endif

#endif

/* Lane i is table[index[i]]. No index is negative. */
WIDE wuint w_gather(const uint32_t *table, wint index) {
#if defined(BY_EIGHTS)
    const Spilled at = spill(index);
    return BY_EIGHTS(gather_eight, at.pairs);
#else
    wuint v = {0};
    for (int i = 0; i < LANES; i++)
        v[i] = table[index[i]];
    return v;
#endif
}

/* Lane i of the pair is table[index[i]] and the entry after it. */
WIDE WidePair w_gather_pairs(const uint32_t *table, wint index) {
#if defined(BY_EIGHTS)
    const Spilled at = spill(index);
    wfloat low = (wfloat)BY_EIGHTS(gather_four_pairs, at.pairs);
    wfloat high = (wfloat)BY_EIGHTS(gather_four_pairs, at.pairs + 1);
    return (WidePair){(wuint)NATIVE(shuffle_ps)(low, high, 0x88),
                      (wuint)NATIVE(shuffle_ps)(low, high, 0xdd)};
#else
    return (WidePair){w_gather(table, index), w_gather(table + 1, index)};
#endif
}

#undef BY_EIGHTS

/* A vector as rows of at most eight lanes. With two, the lower is stored first. */
enum { VECTOR_ROWS = (LANES + 7) / 8 };

WIDE wuint w_load_rows(const void *upper, const void *lower) {
#if defined(KERNEL_AVX512)
    return w_join_halves(_mm256_loadu_si256(upper), _mm256_loadu_si256(lower));
#else
    return w_load_bits(upper);
#endif
}

WIDE void w_store_rows(void *upper, void *lower, wuint v) {
#if defined(KERNEL_AVX512)
    _mm256_storeu_si256(lower, _mm512_extracti64x4_epi64((__m512i)v, 1));
    _mm256_storeu_si256(upper, _mm512_castsi512_si256((__m512i)v));
#else
    w_store_bits(upper, v);
#endif
}

/* Whether every index lies in the vector that starts at `first`. */
WIDE bool w_are_near(wint index, int first) {
    return LANES >= 8 && !w_any((wint)((wuint)(index - first) >= LANES));
}

/* The same as w_gather_pairs, and far quicker, if w_are_near. It reads a whole vector. */
WIDE WidePair w_gather_near_pairs(const uint32_t *table, wint index, int first) {
    return (WidePair){w_permute(w_load_bits(table + first), index - first),
                      w_permute(w_load_bits(table + first + 1), index - first)};
}

/* Stores lane i of the four vectors side by side at to[i] + offset, lowest lane first. */
WIDE void w_scatter_fours(char *const *to, size_t offset, const wfloat four[4]) {
#if defined(NATIVE)
    wfloat ab_low = NATIVE(unpacklo_ps)(four[0], four[1]);
    wfloat ab_high = NATIVE(unpackhi_ps)(four[0], four[1]);
    wfloat cd_low = NATIVE(unpacklo_ps)(four[2], four[3]);
    wfloat cd_high = NATIVE(unpackhi_ps)(four[2], four[3]);
    const wfloat turned[4] = {
        NATIVE(shuffle_ps)(ab_low, cd_low, 0x44), NATIVE(shuffle_ps)(ab_low, cd_low, 0xee),
        NATIVE(shuffle_ps)(ab_high, cd_high, 0x44), NATIVE(shuffle_ps)(ab_high, cd_high, 0xee)};
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++)
        __builtin_memcpy(to[i] + offset, (const char *)&turned[i % 4] + (size_t)i / 4 * 16, 16);
#else
    for (int i = 0; i < LANES; i++) {
        const uint32_t side_by_side[] = {((wuint)four[0])[i], ((wuint)four[1])[i],
                                         ((wuint)four[2])[i], ((wuint)four[3])[i]};
        __builtin_memcpy(to[i] + offset, side_by_side, sizeof side_by_side);
    }
#endif
}
