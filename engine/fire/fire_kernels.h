/* The fire's work on one row. Kernels read and write whole vectors, so they run past `width` into
 * the row's padding; only `colorize` is exact at the end, since it writes the caller's pixels. */
#pragma once

#include <hearth/fire.h>

#include "core/simd.h"

/* A DOOM cell leaps left if its die is below `stay_from`, right from `right_from` up. */
typedef struct LeapRow {
    const uint8_t *below, *dice, *cooling;
    uint8_t stay_from, right_from;
    bool leftmost_wins; /* when several land on one cell */
} LeapRow;

typedef struct AverageRow {
    const uint8_t *taps[HEARTH_FIRE_MAX_TAPS];
    int tap_count;
    uint32_t reciprocal; /* 2^31 / divisor, rounded up */
    uint16_t factor;     /* if not 0, (sum * factor) >> (16 + shift) divides just as exactly */
    int shift;
    const uint8_t *cooling;
    uint8_t peak;
} AverageRow;

typedef struct FireKernels {
    void (*roll_dice)(uint8_t *out, int width, uint32_t seed);
    /* Turns dice into `whole`, plus one for `chance` in 256 of them. */
    void (*dither)(uint8_t *dice, int width, uint8_t whole, uint8_t chance);
    void (*leap)(uint8_t *row, int width, const LeapRow *from);
    /* Sets `factor` and `shift` from the rest. Only the usual four taps make use of them. */
    void (*shorten_division)(AverageRow *from);
    void (*average)(uint8_t *out, int width, const AverageRow *from);
    void (*colorize)(const hearth_fire *fire, const uint32_t *colors, char *pixels, size_t pitch);
} FireKernels;

SIMD_DECLARE(FireKernels, fire_kernels);
