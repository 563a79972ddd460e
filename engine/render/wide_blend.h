/* The blend modes, on wide pixels. Each leaves the target alone where coverage is 0, so kernels
 * may draw whole vectors and mask nothing. */
#pragma once

#include "core/wide_pixel.h"

#include <hearth/draw.h>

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

WIDE WideChannels w_split_plus(wuint pixels, wshort more) {
    WideChannels c = w_split(pixels);
    return (WideChannels){(wshort)w_plus((wuint)c.rb, (wuint)more),
                          (wshort)w_plus((wuint)c.ga, (wuint)more)};
}

WIDE wuint w_blend(hearth_blend blend, Fragment source, wuint target) {
    const uint32_t rgb = 0x00ffffff;
    wuint color = source.color, light = color & rgb;
    WideChannels lights = w_split(light);
    wshort alpha = w_top_byte_pair(color), clearness = alpha ^ 255;
    switch (blend) {
    case HEARTH_BLEND_ADD:
        return w_plus(target, light);
    case HEARTH_BLEND_MULTIPLY:
        return w_modulate(target, w_split_plus(color, clearness));
    case HEARTH_BLEND_SCREEN:
        return w_plus(light, w_modulate(target, (WideChannels){lights.rb ^ 255, lights.ga ^ 255}));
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

/* Calls `function(..., blend)` so that each of the common modes gets a copy of its own. */
#define FOR_BLEND(blend, function, ...)                                                            \
    ((blend) == HEARTH_BLEND_ADD     ? function(__VA_ARGS__, HEARTH_BLEND_ADD)                     \
     : (blend) == HEARTH_BLEND_ALPHA ? function(__VA_ARGS__, HEARTH_BLEND_ALPHA)                   \
                                     : function(__VA_ARGS__, blend))
