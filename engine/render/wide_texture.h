/* Reading textures. Positions are in 1/TEXEL of a texel, from the first one's centre, and
 * the caller keeps them inside the texture. Reads may run into the padding that every image has. */
#pragma once

#include "core/wide_lanes.h"
#include "core/wide_pixel.h"

typedef struct TexelPlace {
    wint index;
    wshort across, down; /* the weights of the next column and the next row */
} TexelPlace;

/* In fixed point with 16 bits of fraction, each half of a lane is of use as it stands. */
#define TEXEL 65536.f

/* The weight of the next texel. */
WIDE wshort texel_fraction(wint position) {
    return w_pair_of((wuint)position, false) >> 1;
}

WIDE TexelPlace texel_place(int width, wfloat x, wfloat y) {
    wint column = w_truncate(x), row = w_truncate(y);
    return (TexelPlace){(row >> 16) * width + (column >> 16), texel_fraction(column),
                        texel_fraction(row)};
}

/* From a pixel's distance along one of a sprite's axes to a position in the texture. */
typedef struct TexelAxis {
    float per_pixel, middle, low, high;
} TexelAxis;

WIDE TexelAxis texel_axis(int first, int count, float half_size, bool nearest) {
    float low = (float)first * TEXEL, size = (float)count * TEXEL;
    float middle = low + size / 2 - (nearest ? 0 : TEXEL / 2);
    return (TexelAxis){size / 2 / half_size, middle, low, low + size - TEXEL};
}

WIDE wfloat texel_along(TexelAxis axis, wfloat pixels) {
    return w_clamp(pixels * axis.per_pixel + axis.middle, axis.low, axis.high);
}

/* From 0..1 across a texture, to a position that is kept inside it. */
WIDE wfloat texel_position(wfloat unit, int size) {
    return w_clamp(unit * ((float)size * TEXEL) - TEXEL / 2, 0, (float)(size - 1) * TEXEL);
}

WIDE WideChannels blend_pair(WidePair pair, wshort weight) {
    return w_blend_channels(w_split(pair.first), w_split(pair.second), weight);
}

WIDE WideChannels blend_square(WidePair upper, WidePair lower, TexelPlace at) {
    return w_blend_channels(blend_pair(upper, at.across), blend_pair(lower, at.across), at.down);
}

WIDE WideChannels sample_color(const uint32_t *texels, int width, TexelPlace at) {
    return blend_square(w_gather_pairs(texels, at.index), w_gather_pairs(texels + width, at.index),
                        at);
}

/* The same, for lanes that often walk along one row, as those of a field do. */
WIDE WideChannels sample_color_in_order(const uint32_t *texels, int width, TexelPlace at) {
    const int first = at.index[0];
    if (!w_are_near(at.index, first))
        return sample_color(texels, width, at);
    return blend_square(w_gather_near_pairs(texels, at.index, first),
                        w_gather_near_pairs(texels + width, at.index, first), at);
}

/* A white texture keeps, for each texel, the alphas of the square of four that it starts. So one
 * gather serves a whole bilinear sample. The result is a weight. */
WIDE wshort sample_grey(const uint32_t *corners, TexelPlace at) {
    WideChannels sides = w_split(w_gather(corners, at.index));
    wuint rows = (wuint)w_blend_shorts(sides.rb << 7, sides.ga << 7, at.across);
    wshort alpha = w_blend_shorts(w_pair_of(rows, false), w_pair_of(rows, true), at.down);
    return alpha + (alpha >> 8);
}
