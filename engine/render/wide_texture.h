/* Reading textures. Positions are in 256ths of a texel, counted from the first texel's centre, and
 * the caller keeps them inside the texture. Reads may run into the padding that every image has. */
#pragma once

#include "core/wide_pixel.h"

#include <hearth/draw.h>

typedef struct TexelPlace {
    wint index;
    wshort across, down; /* the weights of the next column and the next row */
} TexelPlace;

WIDE TexelPlace texel_place(int width, wfloat x, wfloat y) {
    wint column = w_truncate(x), row = w_truncate(y);
    return (TexelPlace){(row >> 8) * width + (column >> 8), w_pair((wuint)column & 255),
                        w_pair((wuint)row & 255)};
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
 * gather serves a whole bilinear sample. The result, 0..255, is in both halves of a lane. */
WIDE wshort sample_grey(const uint32_t *corners, TexelPlace at) {
    WideChannels sides = w_split(w_gather(corners, at.index));
    wuint rows = (wuint)w_blend_shorts(sides.rb, sides.ga, at.across);
    return w_pair((wuint)w_blend_shorts((wshort)rows, (wshort)(rows >> 16), at.down) & 0xffff);
}
