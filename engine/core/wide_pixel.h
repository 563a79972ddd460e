/* Arithmetic on wide RGBA8 pixels, one to a lane. Channels are split into two vectors of 16-bit
 * pairs, red with blue and green with alpha, so that nothing ever crosses between lanes. */
#pragma once

#include "core/wide.h"

typedef struct WideChannels {
    wshort rb, ga;
} WideChannels;

WIDE WideChannels w_split(wuint pixels) {
    return (WideChannels){(wshort)pixels & 0xff, (wshort)pixels >> 8};
}

WIDE wuint w_join(wshort rb, wshort ga) {
    return (wuint)(rb | ga << 8);
}

/* A weight is a fraction of WHOLE, in both halves of a lane. */
enum { WHOLE = 32767 };

/* From a float between 0 and WHOLE. */
WIDE wshort w_weight(wfloat scaled) {
    return w_pair_of((wuint)w_truncate(scaled), false);
}

/* a * b / 255, correctly rounded. */
WIDE wshort w_product(wshort a, wshort b) {
    return w_multiply_high(a * b + 128, (wshort){0} + 257);
}

/* Every channel times `factor` / 255. */
WIDE wuint w_scale(wuint pixels, wshort factor) {
    WideChannels c = w_split(pixels);
    return w_join(w_product(c.rb, factor), w_product(c.ga, factor));
}

WIDE wuint w_modulate(wuint pixels, WideChannels by) {
    WideChannels c = w_split(pixels);
    return w_join(w_product(c.rb, by.rb), w_product(c.ga, by.ga));
}

WIDE wuint w_weigh(WideChannels c, wshort weight) {
    return w_join(w_multiply_fraction(c.rb, weight), w_multiply_fraction(c.ga, weight));
}

WIDE wshort w_blend_shorts(wshort a, wshort b, wshort weight) {
    return a + w_multiply_fraction(b - a, weight);
}

WIDE WideChannels w_blend_channels(WideChannels a, WideChannels b, wshort weight) {
    return (WideChannels){w_blend_shorts(a.rb, b.rb, weight), w_blend_shorts(a.ga, b.ga, weight)};
}

/* Channels in 0..255, as floats. */
WIDE wuint w_pack(wfloat r, wfloat g, wfloat b, wfloat a) {
    return (wuint)w_truncate(r + 0.5f) | (wuint)w_truncate(g + 0.5f) << 8 |
           (wuint)w_truncate(b + 0.5f) << 16 | (wuint)w_truncate(a + 0.5f) << 24;
}

/* One channel, in 0..255. */
WIDE wfloat w_channel(wuint pixels, int channel) {
    return w_to_float((wint)(pixels >> (8 * channel) & 0xff));
}

WIDE wshort w_swap_halves(wshort pairs) {
    return (wshort)((wuint)pairs << 16 | (wuint)pairs >> 16);
}

WIDE wuint w_swap_red_blue(wuint pixels) {
    return (pixels & 0xff00ff00u) | (wuint)w_swap_halves((wshort)pixels & 0xff);
}
