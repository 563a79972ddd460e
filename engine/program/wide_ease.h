/* Easing curves, from 0 at t = 0 to 1 at t = 1. Each family is defined by its slow start. */
#pragma once

#include "core/wide_math.h"
#include "program/ops.h"

/* A dropped ball, played backwards: each hop is half as long and a quarter as high as the next. */
WIDE wfloat bounce_in(wfloat t) {
    wfloat time = (1 - t) * 2.75f, height = {0};
    const float middles[] = {0, 1.5f, 2.25f, 2.625f}, half_lengths[] = {1, 0.5f, 0.25f, 0.125f};
    for (int hop = 0; hop < 4; hop++) {
        wfloat since = time - middles[hop];
        height = w_max(half_lengths[hop] * half_lengths[hop] - since * since, height);
    }
    return height;
}

WIDE wfloat ease_in(EaseFamily family, wfloat t) {
    switch (family) {
    case EASE_CUBIC:
        return t * t * t;
    case EASE_SINE:
        return 1 - w_turn_degrees(t * 90).cos;
    case EASE_EXPO:
        return (w_exp(t * 6.9314718f) - 1) * (1.f / 1023);
    case EASE_BACK:
        return t * t * (2.70158f * t - 1.70158f);
    case EASE_ELASTIC:
        return (w_exp(t * 6.9314718f) - 1) * (1.f / 1023) * w_turn_degrees((t - 1) * 1200).cos;
    case EASE_BOUNCE:
        return bounce_in(t);
    default:
        return t * t;
    }
}

WIDE wfloat ease_shaped(int shaped, wfloat t) {
    enum { IN, OUT, IN_OUT };
    int mode = shaped % 3;
    wint mirrored = mode == IN_OUT ? t > 0.5f : (wint)w_bits(mode == OUT ? ~0u : 0);
    float stretch = mode == IN_OUT ? 2 : 1;
    wfloat eased =
        ease_in((EaseFamily)(shaped / 3), w_select(mirrored, 1 - t, t) * stretch) / stretch;
    return w_select(mirrored, 1 - eased, eased);
}

WIDE wfloat w_ease(int ease, wfloat t) {
    t = w_saturate(t);
    wfloat eased = ease == EASE_LINEAR   ? t
                   : ease == EASE_SMOOTH ? w_smooth(t)
                   : ease == EASE_STEP   ? w_float(0)
                                         : ease_shaped(ease - EASE_SHAPED, t);
    return w_select(t >= 1, w_float(1), w_keep(t > 0, eased));
}
