/* Colours and the palette builder. A palette is a plain array that the caller owns: nothing here
 * allocates or needs a world. Each builder fills all `count` entries of `out`. */
#ifndef HEARTH_PALETTE_H
#define HEARTH_PALETTE_H

#include <hearth/base.h>

/* sRGB with straight alpha, each channel 0..1. */
typedef struct hearth_color {
    float r, g, b, a;
} hearth_color;

typedef enum hearth_color_space {
    HEARTH_SPACE_SRGB,
    HEARTH_SPACE_OKLAB, /* even in perceived lightness and hue */
    HEARTH_SPACE_HSL,   /* the short way round the colour wheel */
} hearth_color_space;

/* Stops and keys are given in rising order of t, which runs from 0 at the first entry to 1 at the
 * last. Two at the same t make a hard edge. */
typedef struct hearth_color_stop {
    float t;
    hearth_color color;
} hearth_color_stop;

typedef struct hearth_channel_key {
    float t;
    float value; /* 0..1 */
} hearth_channel_key;

/* Hue and lightness along a straight line. Entry i of n lies i / n of the way. */
typedef struct hearth_hsl_ramp {
    float hue[2];       /* degrees, from and to */
    float saturation;   /* 0..1 */
    float lightness[2]; /* from and to; what passes 1 is white */
} hearth_hsl_ramp;

enum { HEARTH_DOOM_COLORS = 37 };

/* Reads "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa", in either case. False for anything else. */
HEARTH_API bool hearth_color_parse(const char *text, hearth_color *color);

/* `hue` is in degrees, and the rest are 0..1. */
HEARTH_API hearth_color hearth_color_hsl(float hue, float saturation, float lightness, float alpha);

/* The colour of a body glowing at `kelvin`, with its strongest channel at 1. */
HEARTH_API hearth_color hearth_color_kelvin(float kelvin);

HEARTH_API hearth_color hearth_color_mix(hearth_color a, hearth_color b, float t,
                                         hearth_color_space space);

/* Bytes R, G, B, A in memory order. The first keeps alpha straight; the second multiplies it in. */
HEARTH_API uint32_t hearth_color_rgba32(hearth_color color);
HEARTH_API uint32_t hearth_color_premultiplied32(hearth_color color);

/* Five bits of red at the top, six of green, five of blue. */
HEARTH_API uint16_t hearth_color_rgb565(hearth_color color);

/* Needs at least one stop. */
HEARTH_API void hearth_palette_gradient(hearth_color *out, size_t count,
                                        const hearth_color_stop *stops, size_t stop_count,
                                        hearth_color_space space);

/* The classic fire ramp: black through red and yellow to white. */
HEARTH_API hearth_hsl_ramp hearth_default_hsl_ramp(void);
HEARTH_API void hearth_palette_hsl(hearth_color *out, size_t count, hearth_hsl_ramp ramp);

/* Sets one channel (0 to 3: r, g, b, a) from straight segments through at least one key. */
HEARTH_API void hearth_palette_channel(hearth_color *out, size_t count, int channel,
                                       const hearth_channel_key *keys, size_t key_count);

/* The DOOM fire's colours: exact at HEARTH_DOOM_COLORS entries, else interpolated. */
HEARTH_API void hearth_palette_doom(hearth_color *out, size_t count);

/* A body heated from one temperature to another, brightening from black as it goes. */
HEARTH_API void hearth_palette_blackbody(hearth_color *out, size_t count, float from_kelvin,
                                         float to_kelvin);

/* The colour at t in 0..1, between the two nearest entries. Needs at least one entry. */
HEARTH_API hearth_color hearth_palette_sample(const hearth_color *palette, size_t count, float t);

/* `out` and `from` must not overlap. */
HEARTH_API void hearth_palette_resample(hearth_color *out, size_t count, const hearth_color *from,
                                        size_t from_count);

HEARTH_API void hearth_palette_reverse(hearth_color *palette, size_t count);

/* Makes `bands` flat bands, the first and last in the first and last colour. */
HEARTH_API void hearth_palette_posterize(hearth_color *palette, size_t count, size_t bands);

/* Raises alpha from nothing over the first `share` (0..1) of the entries. */
HEARTH_API void hearth_palette_fade_in(hearth_color *palette, size_t count, float share);

/* Moves each entry `amount` (0..1) of the way to `other`, which may be of any size. */
HEARTH_API void hearth_palette_mix(hearth_color *palette, size_t count, const hearth_color *other,
                                   size_t other_count, float amount);

#endif
