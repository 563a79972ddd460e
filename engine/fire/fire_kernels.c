#include "fire/fire_kernels.h"

#include "core/wide_lanes.h"
#include "core/wide_math.h"
#include "core/wide_pixel.h"

static void roll_dice(uint8_t *out, int width, uint32_t seed) {
    wuint counter = seed + (wuint)w_lane_numbers() * RANDOM_GOLDEN;
    for (int x = 0; x < width; x += VECTOR_BYTES, counter += LANES * RANDOM_GOLDEN) {
        wuint dice = counter;
        RANDOM_SCRAMBLE(dice);
        w_store_bits(__builtin_assume_aligned(out + x, 4), dice);
    }
}

static void dither(uint8_t *dice, int width, uint8_t whole, uint8_t chance) {
    for (int x = 0; x < width; x += VECTOR_BYTES) {
        wbyte extra = (wbyte)(w_load_bytes(dice + x) < chance) & 1;
        w_store_bytes(dice + x, w_add_saturated(w_bytes(whole), extra));
    }
}

/* With no vector unit a leap goes cell by cell: a microcontroller has no unaligned loads, and is
 * quicker to branch than to mask. */
#if LANES == 1
typedef uint8_t Cells;
#define CELLS(from) (*(from))
#define PICK(mask, yes, no) ((mask) ? (yes) : (no))
#define COOL(heat, by) ((heat) > (by) ? (heat) - (by) : 0)
#else
typedef wbyte Cells;
#define CELLS(from) w_load_bytes(from)
#define PICK(mask, yes, no) w_select_bytes((wbyte)(mask), yes, no)
#define COOL(heat, by) w_subtract_saturated(heat, by)
#endif

/* The rule scatters cells upward. Turned round, each cell asks which of its three sources would
 * have landed on it last, and keeps its heat if none would. */
WIDE void leap_in_order(uint8_t *row, int width, LeapRow from, bool leftmost_wins) {
#define FROM_LEFT(otherwise) PICK(CELLS(dice - 1) >= from.right_from, CELLS(below - 1), otherwise)
#define FROM_RIGHT(otherwise) PICK(CELLS(dice + 1) < from.stay_from, CELLS(below + 1), otherwise)
#define FROM_BELOW(otherwise)                                                                      \
    PICK((Cells)(CELLS(dice) - from.stay_from) < stay_span,                                        \
         COOL(CELLS(below), CELLS(from.cooling + x)), otherwise)
    const uint8_t stay_span = from.right_from - from.stay_from;
    for (int x = 0; x < width; x += (int)sizeof(Cells)) {
        const uint8_t *dice = from.dice + x, *below = from.below + x;
        Cells heat = leftmost_wins ? FROM_LEFT(FROM_BELOW(FROM_RIGHT(CELLS(row + x))))
                                   : FROM_RIGHT(FROM_BELOW(FROM_LEFT(CELLS(row + x))));
        __builtin_memcpy(row + x, &heat, sizeof heat);
    }
}

static void leap(uint8_t *row, int width, const LeapRow *from) {
    if (from->leftmost_wins)
        leap_in_order(row, width, *from, true);
    else
        leap_in_order(row, width, *from, false);
}

/* (2 * sum * reciprocal) >> 32 in 16-bit pieces. One 16-bit factor is exact only for some
 * divisors, and the truncation is most of what cools this fire. */
WIDE wshort divide(wshort sum, uint32_t reciprocal) {
    wshort high = (wshort){0} + (uint16_t)(reciprocal >> 16);
    wshort low = (wshort){0} + (uint16_t)reciprocal;
    sum += sum;
    wshort middle = sum * high;
    wshort carry = (wshort)(middle + w_multiply_high(sum, low) < middle);
    return w_multiply_high(sum, high) - carry;
}

WIDE wshort quotient(wshort sum, const AverageRow *from, bool shortened) {
    return shortened ? w_multiply_high(sum, (wshort){0} + from->factor) >> from->shift
                     : divide(sum, from->reciprocal);
}

/* It tries the best factor on every sum that the taps can make. */
static void shorten_division(AverageRow *from) {
    from->shift = min_int(__builtin_clz(from->reciprocal - 1) - 1, 14);
    from->factor = (uint16_t)(((from->reciprocal - 1) >> (15 - from->shift)) + 1);
    wshort sum = (wshort)((wuint)w_lane_numbers() * 0x20002 + 0x10000), differs = {0};
    for (int first = 0; first <= 255 * from->tap_count; first += 2 * LANES, sum += 2 * LANES)
        differs |= quotient(sum, from, true) ^ quotient(sum, from, false);
    from->factor = w_any((wint)differs != 0) ? 0 : from->factor;
}

WIDE void average_taps(uint8_t *out, int width, const AverageRow *row, int tap_count,
                       bool shortened) {
    const AverageRow from = *row;
    const wshort peak = (wshort){0} + from.peak;
    for (int x = 0; x < width; x += VECTOR_BYTES) {
        /* `both` sums pairs of cells as they lie; taking the odd ones out leaves the even. */
        wshort both = {0}, odd = {0};
#pragma GCC unroll 4
        for (int tap = 0; tap < tap_count; tap++) {
            wshort pairs = (wshort)w_load_bits(from.taps[tap] + x);
            both += pairs;
            odd += pairs >> 8;
        }
        wuint mean = w_join(w_min_short(quotient(both - (odd << 8), &from, shortened), peak),
                            w_min_short(quotient(odd, &from, shortened), peak));
        w_store_bytes(out + x, w_subtract_saturated((wbyte)mean, w_load_bytes(from.cooling + x)));
    }
}

static void average(uint8_t *out, int width, const AverageRow *from) {
    if (from->tap_count == 4 && from->factor)
        average_taps(out, width, from, 4, true);
    else if (from->tap_count == 4)
        average_taps(out, width, from, 4, false);
    else
        average_taps(out, width, from, from->tap_count, false);
}

/* The palette look-up. Where bytes can be permuted, it is done on one plane per channel. */

#if defined(KERNEL_AVX512) || defined(KERNEL_AVX2)

typedef struct Lookup {
    const uint32_t *colors;
    uint8_t planes[4][256];
} Lookup;

static void prepare_lookup(Lookup *lookup, const uint32_t *colors) {
    lookup->colors = colors;
    for (int channel = 0; channel < 4; channel++)
        for (int heat = 0; heat < 256; heat++)
            lookup->planes[channel][heat] = (uint8_t)(colors[heat] >> (8 * channel));
}

/* Interleaving works within 16-byte pieces, so cells are dealt to those pieces four at a time. */
WIDE NativeInt deal_cells(const uint8_t *heat) {
    wint lane = w_lane_numbers();
    return (NativeInt)w_permute(w_load_bits(heat), (lane & 3) * (LANES / 4) + (lane >> 2));
}

WIDE void interleave(uint32_t *out, const NativeInt planes[4]) {
    NativeInt rg_low = NATIVE(unpacklo_epi8)(planes[0], planes[1]);
    NativeInt rg_high = NATIVE(unpackhi_epi8)(planes[0], planes[1]);
    NativeInt ba_low = NATIVE(unpacklo_epi8)(planes[2], planes[3]);
    NativeInt ba_high = NATIVE(unpackhi_epi8)(planes[2], planes[3]);
    w_store_bits(out, (wuint)NATIVE(unpacklo_epi16)(rg_low, ba_low));
    w_store_bits(out + LANES, (wuint)NATIVE(unpackhi_epi16)(rg_low, ba_low));
    w_store_bits(out + 2 * LANES, (wuint)NATIVE(unpacklo_epi16)(rg_high, ba_high));
    w_store_bits(out + 3 * LANES, (wuint)NATIVE(unpackhi_epi16)(rg_high, ba_high));
}

#else

typedef struct Lookup {
    const uint32_t *colors;
} Lookup;

static void prepare_lookup(Lookup *lookup, const uint32_t *colors) {
    lookup->colors = colors;
}

#endif

WIDE void look_up_singly(uint32_t *out, const uint8_t *heat, int count, const uint32_t *colors) {
#pragma GCC unroll 8
    for (int x = 0; x < count; x++)
        out[x] = colors[heat[x]];
}

#if defined(KERNEL_AVX512)

WIDE void look_up_vector(uint32_t *out, const uint8_t *heat, const Lookup *lookup) {
    __m512i cells = deal_cells(heat), planes[4];
#pragma GCC unroll 4
    for (int channel = 0; channel < 4; channel++) {
        const uint8_t *plane = lookup->planes[channel];
        __m512i cool = _mm512_permutex2var_epi8((__m512i)w_load_bits(plane), cells,
                                                (__m512i)w_load_bits(plane + 64));
        __m512i hot = _mm512_permutex2var_epi8((__m512i)w_load_bits(plane + 128), cells,
                                               (__m512i)w_load_bits(plane + 192));
        planes[channel] = _mm512_mask_blend_epi8(_mm512_movepi8_mask(cells), cool, hot);
    }
    interleave(out, planes);
}

#elif defined(KERNEL_AVX2)

WIDE __m256i look_up_sixteen(const uint8_t *plane, wbyte index) {
    __m256i table = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)plane));
    return _mm256_shuffle_epi8(table, (__m256i)index);
}

/* A shuffle reaches 16 entries. Neighbouring cells are mostly close in heat, so two shuffles
 * around the first cell's value usually serve them all. */
WIDE void look_up_vector(uint32_t *out, const uint8_t *heat, const Lookup *lookup) {
    int base = clamp_int((heat[0] + heat[VECTOR_BYTES - 1]) / 2 - 16, 0, 256 - 32);
    wbyte index = (wbyte)deal_cells(heat) - (uint8_t)base;
    if (w_any(((wint)index & (int32_t)0xe0e0e0e0) != 0)) {
        look_up_singly(out, heat, VECTOR_BYTES, lookup->colors);
        return;
    }
    /* An index with its top bit set shuffles in zero. */
    wbyte lower = index + 0x70, upper = index - 16;
    __m256i planes[4];
#pragma GCC unroll 4
    for (int channel = 0; channel < 4; channel++)
        planes[channel] = look_up_sixteen(lookup->planes[channel] + base, lower) |
                          look_up_sixteen(lookup->planes[channel] + base + 16, upper);
    interleave(out, planes);
}

#else

WIDE void look_up_vector(uint32_t *out, const uint8_t *heat, const Lookup *lookup) {
    look_up_singly(out, heat, VECTOR_BYTES, lookup->colors);
}

#endif

static void fill_row(uint32_t *out, int width, uint32_t color) {
    int x = 0;
    for (; x + LANES <= width; x += LANES)
        w_store_bits(out + x, w_bits(color));
    for (; x < width; x++)
        out[x] = color;
}

static void colorize(const hearth_fire *fire, const uint32_t *colors, char *pixels, size_t pitch) {
    const int width = fire->width;
    Lookup lookup;
    prepare_lookup(&lookup, colors);
    for (int y = 0; y < fire->height; y++) {
        uint32_t *out = (uint32_t *)(pixels + (size_t)y * pitch);
        if (y < fire->top) {
            fill_row(out, width, colors[0]);
            continue;
        }
        const uint8_t *heat = hearth_fire_row(fire, y);
        int x = 0;
        for (; x + VECTOR_BYTES <= width; x += VECTOR_BYTES)
            look_up_vector(out + x, heat + x, &lookup);
        look_up_singly(out + x, heat + x, width - x, colors);
    }
}

const FireKernels KERNEL(fire_kernels) = {roll_dice,        dither,  leap,
                                          shorten_division, average, colorize};
