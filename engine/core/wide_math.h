/* Elementary functions on wide floats, from their series. The C library's differ between systems,
 * and these do not. Each is good to a few parts in ten million. */
#pragma once

#include "core/random.h"
#include "core/scalar.h"
#include "core/wide.h"

WIDE wfloat w_mix(wfloat a, wfloat b, wfloat t) {
    return a + (b - a) * t;
}

WIDE wfloat w_smooth(wfloat t) {
    return t * t * (3 - 2 * t);
}

WIDE wuint w_random_at(wuint seed, wuint index) {
    wuint x = seed + (index + 1) * RANDOM_GOLDEN;
    RANDOM_SCRAMBLE(x);
    return x;
}

WIDE wfloat w_random_unit(wuint bits) {
    return w_to_float((wint)(bits >> 8)) * 0x1p-24f;
}

typedef struct WideTurn {
    wfloat cos, sin;
} WideTurn;

/* The cosine and sine of `quarters` right angles plus `x` radians, for |x| <= pi / 4. */
WIDE WideTurn w_turn_reduced(wfloat quarters, wfloat x) {
    wuint quadrant = (wuint)w_truncate(w_clamp(quarters, -0x1p30f, 0x1p30f));
    x = w_min(w_float(1), w_max(w_float(-1), x)); /* bounded for huge angles; NaN stays */
    wfloat xx = x * x;
    wfloat sin =
        x + x * xx * (-1.f / 6 + xx * (1.f / 120 + xx * (-1.f / 5040 + xx * (1.f / 362880))));
    wfloat cos = 1 + xx * (-0.5f + xx * (1.f / 24 + xx * (-1.f / 720 + xx * (1.f / 40320))));
    wint odd = (wint)(quadrant << 31) >> 31;
    return (WideTurn){w_flip_sign(w_select(odd, sin, cos), (quadrant + 1) << 30),
                      w_flip_sign(w_select(odd, cos, sin), quadrant << 30)};
}

WIDE WideTurn w_turn_radians(wfloat angle) {
    wfloat quarters = w_floor(angle * (float)(2 / PI) + 0.5f);
    /* pi / 2 in three parts, the first two short enough to multiply exactly. */
    const float high = 1.5703125f, middle = 0x1.fbp-12f;
    const float low = (float)(PI / 2 - 1.5703125 - 0x1.fbp-12);
    return w_turn_reduced(quarters, angle - quarters * high - quarters * middle - quarters * low);
}

/* Exact at multiples of 90. */
WIDE WideTurn w_turn_degrees(wfloat angle) {
    wfloat quarters = w_floor(angle * (1.f / 90) + 0.5f);
    return w_turn_reduced(quarters, (angle - quarters * 90) * (float)RADIANS_PER_DEGREE);
}

WIDE wfloat w_atan2(wfloat y, wfloat x) {
    wfloat across = w_abs(x), up = w_abs(y);
    wfloat ratio = w_min(across, up) / w_max(w_max(across, up), w_float(1e-37f));
    /* Above tan(pi / 8), measure from the diagonal, which keeps the series short. */
    wint diagonal = ratio > 0.41421356f;
    wfloat z = w_select(diagonal, (ratio - 1) / (ratio + 1), ratio), zz = z * z;
    wfloat tail = 1.f / 9 + zz * (-1.f / 11 + zz * (1.f / 13 - zz * (1.f / 15)));
    wfloat angle = z + z * zz * (-1.f / 3 + zz * (1.f / 5 + zz * (-1.f / 7 + zz * tail)));
    angle += w_keep(diagonal, w_float((float)(PI / 4)));
    angle = w_select(up > across, (float)(PI / 2) - angle, angle);
    angle = w_select(x < 0, (float)PI - angle, angle);
    return w_select(y < 0, -angle, angle);
}

#define LN2_HIGH 0.693359375f
#define LN2_LOW (float)(0.69314718055994530942 - 0.693359375)

/* Flushes to 0 below e^-87 and saturates at e^88. NaN gives 0. */
WIDE wfloat w_exp(wfloat x) {
    wfloat bounded = w_clamp(x, -87, 88);
    wfloat doublings = w_floor(bounded * 1.44269504f + 0.5f);
    wfloat r = bounded - doublings * LN2_HIGH - doublings * LN2_LOW;
    wfloat tail = 1.f / 24 + r * (1.f / 120 + r * (1.f / 720 + r * (1.f / 5040)));
    wfloat series = 1 + r * (1 + r * (0.5f + r * (1.f / 6 + r * tail)));
    return w_keep(x > -87, series * (wfloat)((w_truncate(doublings) + 127) << 23));
}

WIDE wfloat w_log(wfloat x) {
    /* x = mantissa * 2^exponent, with the mantissa between sqrt(1/2) and sqrt(2). */
    wint exponent = (wint)((wuint)x - 0x3f3504f3u) >> 23;
    wfloat mantissa = (wfloat)((wuint)x - ((wuint)exponent << 23));
    wfloat z = (mantissa - 1) / (mantissa + 1), zz = z * z;
    wfloat series = 2 * z * (1 + zz * (1.f / 3 + zz * (1.f / 5 + zz * (1.f / 7 + zz * (1.f / 9)))));
    wfloat log = series + w_to_float(exponent) * LN2_LOW + w_to_float(exponent) * LN2_HIGH;
    wfloat outside = w_select(x == 0, w_float(-__builtin_inff()), w_float(__builtin_nanf("")));
    return w_select(x > 0, log, outside);
}

WIDE wfloat w_pow(wfloat base, wfloat exponent) {
    wfloat magnitude = w_exp(exponent * w_log(w_abs(base)));
    wfloat half = exponent * 0.5f;
    wfloat negative = w_select(w_floor(half) == half, magnitude, -magnitude);
    negative = w_select(w_floor(exponent) == exponent, negative, w_float(__builtin_nanf("")));
    return w_select(exponent == 0, w_float(1), w_select(base < 0, negative, magnitude));
}
