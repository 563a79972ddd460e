/* Single colours: text, colour spaces and pixel formats. */
#include <hearth/palette.h>

#include "core/scalar.h"

#include <math.h>
#include <string.h>

typedef struct Triple {
    double x, y, z;
} Triple;

static int hex_digit(char c) {
    if (c >= '0' && c <= '9')
        return c - '0';
    int lower = c | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

bool hearth_color_parse(const char *text, hearth_color *color) {
    if (!text || *text++ != '#')
        return false;
    size_t length = strlen(text);
    if (length != 3 && length != 4 && length != 6 && length != 8)
        return false;
    size_t digits = length <= 4 ? 1 : 2;
    float channels[4] = {0, 0, 0, 1};
    for (size_t i = 0; i < length / digits; i++) {
        int high = hex_digit(text[i * digits]), low = hex_digit(text[i * digits + digits - 1]);
        if (high < 0 || low < 0)
            return false;
        channels[i] = (float)(high * 16 + low) / 255;
    }
    *color = (hearth_color){channels[0], channels[1], channels[2], channels[3]};
    return true;
}

static float saturate(double x) {
    return (float)clamp_double(x, 0, 1);
}

static Triple mix_triples(Triple a, Triple b, double t) {
    return (Triple){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t};
}

/* How strongly a hue excites the primary at `primary` degrees, from -1 to 1. */
static double hue_response(double hue, double primary) {
    return clamp_double(3 - fabs(remainder(hue - primary, 360)) / 30, -1, 1);
}

hearth_color hearth_color_hsl(float hue, float saturation, float lightness, float alpha) {
    double middle = saturate(lightness);
    double swing = saturate(saturation) * fmin(middle, 1 - middle);
    return (hearth_color){saturate(middle + swing * hue_response(hue, 0)),
                          saturate(middle + swing * hue_response(hue, 120)),
                          saturate(middle + swing * hue_response(hue, 240)), saturate(alpha)};
}

static Triple to_hsl(hearth_color c) {
    double high = fmaxf(c.r, fmaxf(c.g, c.b)), low = fminf(c.r, fminf(c.g, c.b));
    double chroma = high - low, lightness = (high + low) / 2;
    if (chroma <= 0)
        return (Triple){0, 0, lightness};
    double sixths = high == c.r   ? (c.g - c.b) / chroma
                    : high == c.g ? (c.b - c.r) / chroma + 2
                                  : (c.r - c.g) / chroma + 4;
    return (Triple){sixths * 60, chroma / (1 - fabs(2 * lightness - 1)), lightness};
}

static hearth_color mix_hsl(hearth_color a, hearth_color b, float t) {
    Triple from = to_hsl(a), to = to_hsl(b);
    /* A grey has no hue of its own, so it borrows the other end's. */
    if (from.y == 0)
        from.x = to.x;
    to.x = to.y == 0 ? from.x : from.x + remainder(to.x - from.x, 360);
    Triple hsl = mix_triples(from, to, t);
    return hearth_color_hsl((float)hsl.x, (float)hsl.y, (float)hsl.z, mix_float(a.a, b.a, t));
}

static double to_linear(double x) {
    return x <= 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4);
}

static float from_linear(double x) {
    return saturate(x <= 0.0031308 ? x * 12.92 : 1.055 * pow(x, 1 / 2.4) - 0.055);
}

/* OKLab is a linear map of these cube-rooted cone responses, so mixing them is mixing in OKLab. */
static Triple to_cones(hearth_color c) {
    double r = to_linear(c.r), g = to_linear(c.g), b = to_linear(c.b);
    return (Triple){cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b),
                    cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b),
                    cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)};
}

static hearth_color mix_oklab(hearth_color a, hearth_color b, float t) {
    Triple cones = mix_triples(to_cones(a), to_cones(b), t);
    double l = pow(cones.x, 3), m = pow(cones.y, 3), s = pow(cones.z, 3);
    return (hearth_color){from_linear(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                          from_linear(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                          from_linear(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s),
                          mix_float(a.a, b.a, t)};
}

hearth_color hearth_color_mix(hearth_color a, hearth_color b, float t, hearth_color_space space) {
    if (!(t > 0))
        return a;
    if (t >= 1)
        return b;
    if (space == HEARTH_SPACE_OKLAB)
        return mix_oklab(a, b, t);
    if (space == HEARTH_SPACE_HSL)
        return mix_hsl(a, b, t);
    return (hearth_color){mix_float(a.r, b.r, t), mix_float(a.g, b.g, t), mix_float(a.b, b.b, t),
                          mix_float(a.a, b.a, t)};
}

hearth_color hearth_color_kelvin(float kelvin) {
    /* Krystek's rational fit of the Planckian locus, in CIE 1960 (u, v), then XYZ and sRGB. */
    double k = clamp_double(kelvin, 500, 40000), kk = k * k;
    double u = (0.860117757 + 1.54118254e-4 * k + 1.28641212e-7 * kk) /
               (1 + 8.42420235e-4 * k + 7.08145163e-7 * kk);
    double v = (0.317398726 + 4.22806245e-5 * k + 4.20481691e-8 * kk) /
               (1 - 2.89741816e-5 * k + 1.61456053e-7 * kk);
    double x = 1.5 * u / v, z = (4 - u - 10 * v) / (2 * v);
    double r = 3.2406 * x - 1.5372 - 0.4986 * z;
    double g = -0.9689 * x + 1.8758 + 0.0415 * z;
    double b = 0.0557 * x - 0.2040 + 1.0570 * z;
    double strongest = fmax(r, fmax(g, b));
    return (hearth_color){from_linear(r / strongest), from_linear(g / strongest),
                          from_linear(b / strongest), 1};
}

static uint32_t quantise(float channel, float levels) {
    return (uint32_t)(clamp_float(channel, 0, 1) * levels + 0.5f);
}

uint32_t hearth_color_rgba32(hearth_color c) {
    return quantise(c.r, 255) | quantise(c.g, 255) << 8 | quantise(c.b, 255) << 16 |
           quantise(c.a, 255) << 24;
}

uint32_t hearth_color_premultiplied32(hearth_color c) {
    float levels = clamp_float(c.a, 0, 1) * 255;
    return quantise(c.r, levels) | quantise(c.g, levels) << 8 | quantise(c.b, levels) << 16 |
           quantise(1, levels) << 24;
}

uint16_t hearth_color_rgb565(hearth_color c) {
    return (uint16_t)(quantise(c.r, 31) << 11 | quantise(c.g, 63) << 5 | quantise(c.b, 31));
}
