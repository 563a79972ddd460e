/* The atlas of a shape holds it at every power of two along each axis, so that a quad can take the
 * one whose edge is about a pixel soft. Level n is 2 << n texels across, with a clear margin. */
#pragma once

#include <hearth/draw.h>

enum { ATLAS_LEVELS = 8, ATLAS_MARGIN = 2 };

/* In pixels. A larger shape is built from its outline. */
enum { LARGEST_QUAD = 384 };

#define ATLAS_TEXEL (1.f / HEARTH_SHAPE_ATLAS_SIDE)

/* In texels, where `half` is 1 << level. A macro, so that floats and wide floats share it. */
#define ATLAS_MIDDLE(level, half) (3 * (half) + 2 * ATLAS_MARGIN * (level) + (ATLAS_MARGIN - 2))
