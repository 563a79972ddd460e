/* The blend modes, on wide pixels. Each leaves the target alone where coverage is 0, so kernels
 * may draw whole vectors and mask nothing. */
#pragma once

#include "core/wide_pixel.h"
#include "render/render_kernels.h"

typedef struct Fragment {
    wuint color;     /* with coverage already multiplied in */
    wshort coverage; /* a weight */
} Fragment;

WIDE wuint w_plus(wuint a, wuint b) {
    return (wuint)w_add_saturated((wbyte)a, (wbyte)b);
}

WIDE wuint w_minus(wuint a, wuint b) {
    return (wuint)w_subtract_saturated((wbyte)a, (wbyte)b);
}

WIDE wuint w_blend(hearth_blend blend, Fragment source, wuint target) {
    const uint32_t rgb = 0x00ffffff;
    wuint color = source.color, light = color & rgb;
    wshort alpha = w_alpha_pair(color), clearness = alpha ^ 255;
    switch (blend) {
    case HEARTH_BLEND_ADD:
        return w_plus(target, light);
    case HEARTH_BLEND_MULTIPLY:
        return w_modulate(target, w_split(w_plus(color, w_join(clearness, clearness))));
    case HEARTH_BLEND_SCREEN:
        return w_plus(light, w_modulate(target, w_split(~light)));
    case HEARTH_BLEND_SUBTRACT:
        return w_minus(target, light);
    case HEARTH_BLEND_LIGHTEN:
        return w_plus(target, w_minus(light, w_scale(target, alpha)));
    case HEARTH_BLEND_DARKEN:
        return w_minus(target, w_minus(w_scale(target, alpha), color) & rgb);
    case HEARTH_BLEND_REPLACE:
        return w_plus(color, w_weigh(w_split(target), WHOLE - source.coverage));
    default:
        return w_plus(color, w_scale(target, clearness));
    }
}

WIDE void blend_into(char *pixels, hearth_blend blend, Fragment source) {
    w_store_bits(pixels, w_blend(blend, source, w_load_bits(pixels)));
}

/* A vector-wide run of columns. One that would cross the band's right edge is moved back inside,
 * and its lanes that were drawn before are switched off. */
typedef struct Columns {
    int first;
    wint live;
    wfloat x; /* pixel centres */
} Columns;

WIDE Columns columns_from(const Band *band, int x, int end) {
    int last_start = band->camera.clip.right - LANES, first = x < last_start ? x : last_start;
    wint numbers = w_lane_numbers() + first;
    return (Columns){first, (numbers >= x) & (numbers < end), w_to_float(numbers) + 0.5f};
}

WIDE char *pixel_at(const Band *band, int x, int y) {
    return band->pixels + y * band->pitch + (ptrdiff_t)x * 4;
}
