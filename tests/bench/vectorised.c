/* Plain C that the compiler vectorises, compiled at -O3 -march=native: once as it is, and once with
 * no AVX-512. */
#include "plain.h"

#include <string.h>

enum { WIDEST = 4096 };

static void roll(uint8_t *restrict dice, int width, PlainFire *fire) {
    uint32_t words[WIDEST / 4 + 1], seed = fire->random += 0x632be5ab;
    for (int i = 0; i <= width / 4; i++) {
        uint32_t x = (seed + (uint32_t)i) * 0x9e3779b1u;
        x = (x ^ x >> 15) * 0x85ebca77u;
        words[i] = x ^ x >> 13;
    }
    memcpy(dice, words, (size_t)width + 2);
}

static void colorize(uint32_t *restrict pixels, const uint8_t *restrict heat,
                     const uint32_t *restrict palette, int count) {
    for (int i = 0; i < count; i++)
        pixels[i] = palette[heat[i]];
}

static void average_row(uint8_t *restrict out, const uint8_t *restrict below,
                        const uint8_t *restrict under, int w) {
    for (int x = 1; x < w - 1; x++)
        out[x] =
            (uint8_t)((uint16_t)(below[x - 1] + below[x] + below[x + 1] + under[x]) * 16333u >> 16);
    out[0] = (uint8_t)((below[w - 1] + below[0] + below[1] + under[0]) * 16333 >> 16);
    out[w - 1] = (uint8_t)((below[w - 2] + below[w - 1] + below[0] + under[w - 1]) * 16333 >> 16);
}

static void average(PlainFire *fire) {
    ptrdiff_t w = fire->width, h = fire->height;
    roll(fire->heat + (h - 1) * w, fire->width, fire);
    memcpy(fire->heat + h * w, fire->heat + (h - 1) * w, (size_t)w);
    for (ptrdiff_t y = 0; y < h - 1; y++)
        average_row(fire->heat + y * w, fire->heat + (y + 1) * w, fire->heat + (y + 2) * w,
                    fire->width);
    colorize(fire->pixels, fire->heat, fire->palette, fire->width * fire->height);
}

static void leap_row(uint8_t *restrict out, const uint8_t *restrict below,
                     const uint8_t *restrict dice, int w) {
    for (int x = 0; x < w; x++) {
        uint8_t left = below[x - 1], middle = below[x], right = below[x + 1], heat = out[x];
        heat = dice[x] >= 171 ? left : heat;
        heat = (uint8_t)(dice[x + 1] - 85) < 86 ? (uint8_t)(middle - (middle > 0)) : heat;
        out[x] = dice[x + 2] < 85 ? right : heat;
    }
}

static void doom(PlainFire *fire) {
    ptrdiff_t w = fire->width, h = fire->height;
    uint8_t dice[WIDEST + 2], below[WIDEST + 2];
    memset(fire->heat + (h - 1) * w, 36, (size_t)w);
    for (ptrdiff_t y = 0; y < h - 1; y++) {
        roll(dice, fire->width, fire);
        memcpy(below + 1, fire->heat + (y + 1) * w, (size_t)w);
        below[0] = below[w];
        below[w + 1] = below[1];
        leap_row(fire->heat + y * w, below + 1, dice, fire->width);
    }
    colorize(fire->pixels, fire->heat, fire->palette, fire->width * fire->height);
}

const PlainRules VECTORISED = {average, doom};
