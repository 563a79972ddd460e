/* Reading textures. Positions are in 1/TEXEL of a texel, from the first one's centre, and
 * the caller keeps them inside the texture. Reads may run into the padding that every image has. */
#pragma once

#include "core/wide_pixel.h"

#include <hearth/draw.h>

typedef struct TexelPlace {
    wint index;
    wshort across, down; /* the weights of the next column and the next row */
} TexelPlace;

/* In fixed point with 16 bits of fraction, each half of a lane is of use as it stands. */
#define TEXEL 65536.f

WIDE TexelPlace texel_place(int width, wfloat x, wfloat y) {
    wint column = w_truncate(x), row = w_truncate(y);
    return (TexelPlace){(row >> 16) * width + (column >> 16), w_pair_of((wuint)column, false) >> 1,
                        w_pair_of((wuint)row, false) >> 1};
}

/* From 0..1 across a texture, to a position that is kept inside it. */
WIDE wfloat texel_position(wfloat unit, int size) {
    return w_clamp(unit * ((float)size * TEXEL) - TEXEL / 2, 0, (float)(size - 1) * TEXEL);
}

/* `dense` promises that the indices rise from the first lane's by less than a vector, as they do
 * in an upright, enlarged image. One load then does the work of a gather. */
WIDE wuint fetch(const uint32_t *texels, wint index, bool dense) {
    return dense ? w_permute(w_load_bits(texels + index[0]), index - index[0])
                 : w_gather(texels, index);
}

WIDE WideChannels fetch_between(const uint32_t *texels, TexelPlace at, bool dense) {
    WidePair pair =
        dense ? (WidePair){fetch(texels, at.index, true), fetch(texels + 1, at.index, true)}
              : w_gather_pairs(texels, at.index);
    return w_blend_channels(w_split(pair.first), w_split(pair.second), at.across);
}

WIDE WideChannels sample_color(const uint32_t *texels, int width, TexelPlace at, bool dense) {
    return w_blend_channels(fetch_between(texels, at, dense),
                            fetch_between(texels + width, at, dense), at.down);
}

/* A white texture keeps, for each texel, the alphas of the square of four that it starts. So one
 * gather serves a whole bilinear sample. The result is a weight. */
WIDE wshort sample_grey(const uint32_t *corners, TexelPlace at) {
    WideChannels sides = w_split(w_gather(corners, at.index));
    wuint rows = (wuint)w_blend_shorts(sides.rb << 7, sides.ga << 7, at.across);
    wshort alpha = w_blend_shorts(w_pair_of(rows, false), w_pair_of(rows, true), at.down);
    return alpha + (alpha >> 8);
}
