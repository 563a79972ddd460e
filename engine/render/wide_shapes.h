/* How much of a pixel each built-in shape covers, 0..1. (u, v) is the pixel's centre in the
 * sprite's own axes, in pixels from its middle. */
#pragma once

#include "core/wide.h"
#include "render/render_kernels.h"

typedef struct Outline {
    float half_width, half_height;
    float per_u, per_v; /* what one pixel along each axis is worth to the shape's own measure */
} Outline;

WIDE Outline outline_of(hearth_shape shape, float half_width, float half_height) {
    if (shape != HEARTH_SHAPE_TRIANGLE)
        return (Outline){half_width, half_height, 1 / half_width, 1 / half_height};
    /* The unit normal of the slanted sides. */
    float inverse = 1 / __builtin_sqrtf(half_width * half_width + 4 * half_height * half_height);
    return (Outline){half_width, half_height, 2 * half_height * inverse, half_width * inverse};
}

WIDE wfloat cover_square(Outline o, wfloat u, wfloat v) {
    return w_saturate(o.half_width + 0.5f - w_abs(u)) * w_saturate(o.half_height + 0.5f - w_abs(v));
}

WIDE wfloat cover_triangle(Outline o, wfloat u, wfloat v) {
    wfloat inside_slant = v * o.per_v + (o.half_height * o.per_v + 0.5f) - w_abs(u) * o.per_u;
    return w_saturate(w_min(inside_slant, o.half_height + 0.5f - w_abs(v)));
}

/* A tight core on a wide halo, which reaches zero with no visible rim. */
WIDE wfloat cover_glow(Outline o, wfloat u, wfloat v) {
    wfloat x = u * o.per_u, y = v * o.per_v;
    wfloat fall = w_max(1 - x * x - y * y, w_float(0));
    wfloat halo = fall * fall * fall;
    return halo * (0.45f + 0.55f * halo * halo);
}

WIDE wfloat cover_ellipse(Outline o, wfloat u, wfloat v, bool hollow) {
    wfloat x = u * o.per_u, y = v * o.per_v;
    wfloat radius = w_sqrt(x * x + y * y);
    /* Pixels per unit of radius here: the same all round for a circle. */
    wfloat pixels = w_float(o.half_width);
    if (o.half_width != o.half_height) {
        wfloat slope_x = x * o.per_u, slope_y = y * o.per_v;
        pixels = (radius + 1e-9f) / (w_sqrt(slope_x * slope_x + slope_y * slope_y) + 1e-15f);
    }
    wfloat disc = w_saturate((1 - radius) * pixels + 0.5f);
    return hollow ? disc - w_saturate((RING_HOLE - radius) * pixels + 0.5f) : disc;
}

WIDE wfloat cover(hearth_shape shape, Outline outline, wfloat u, wfloat v) {
    switch (shape) {
    case HEARTH_SHAPE_GLOW:
        return cover_glow(outline, u, v);
    case HEARTH_SHAPE_TRIANGLE:
        return cover_triangle(outline, u, v);
    case HEARTH_SHAPE_CIRCLE:
    case HEARTH_SHAPE_RING:
        return cover_ellipse(outline, u, v, shape == HEARTH_SHAPE_RING);
    default:
        return cover_square(outline, u, v);
    }
}
