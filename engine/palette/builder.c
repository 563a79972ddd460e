/* The palette builder, and the operations on palettes. */
#include <hearth/palette.h>

#include "core/scalar.h"

#include <math.h>

static const uint32_t DOOM[HEARTH_DOOM_COLORS] = {
    0x070707, 0x1f0707, 0x2f0f07, 0x470f07, 0x571707, 0x671f07, 0x771f07, 0x8f2707,
    0x9f2f07, 0xaf3f07, 0xbf4707, 0xc74707, 0xdf4f07, 0xdf5707, 0xdf5707, 0xd75f07,
    0xd75f07, 0xd7670f, 0xcf6f0f, 0xcf770f, 0xcf7f0f, 0xcf8717, 0xc78717, 0xc78f17,
    0xc7971f, 0xbf9f1f, 0xbf9f1f, 0xbfa727, 0xbfa727, 0xbfaf2f, 0xb7af2f, 0xb7b72f,
    0xb7b737, 0xcfcf6f, 0xdfdf9f, 0xefefc7, 0xffffff,
};

/* 0 at the first entry and 1 at the last. */
static float position(size_t index, size_t count) {
    return count > 1 ? (float)index / (float)(count - 1) : 0;
}

/* How far t is from one key to the next; 1 across a hard edge. */
static float progress(float t, float from, float to) {
    return t < from ? 0 : t >= to ? 1 : (t - from) / (to - from);
}

void hearth_palette_gradient(hearth_color *out, size_t count, const hearth_color_stop *stops,
                             size_t stop_count, hearth_color_space space) {
    if (stop_count == 0 || count == 0)
        return;
    out[0] = stops[0].color;
    for (size_t i = 1, at = 0; i < count; i++) {
        float t = position(i, count);
        while (at + 1 < stop_count && stops[at + 1].t <= t)
            at++;
        hearth_color_stop from = stops[at], to = stops[min_size(at + 1, stop_count - 1)];
        out[i] = hearth_color_mix(from.color, to.color, progress(t, from.t, to.t), space);
    }
}

hearth_hsl_ramp hearth_default_hsl_ramp(void) {
    return (hearth_hsl_ramp){.hue = {0, 256.f / 3}, .saturation = 1, .lightness = {0, 2}};
}

void hearth_palette_hsl(hearth_color *out, size_t count, hearth_hsl_ramp ramp) {
    for (size_t i = 0; i < count; i++) {
        float t = (float)i / (float)count;
        out[i] = hearth_color_hsl(mix_float(ramp.hue[0], ramp.hue[1], t), ramp.saturation,
                                  mix_float(ramp.lightness[0], ramp.lightness[1], t), 1);
    }
}

void hearth_palette_channel(hearth_color *out, size_t count, int channel,
                            const hearth_channel_key *keys, size_t key_count) {
    if (key_count == 0 || channel < 0 || channel > 3)
        return;
    for (size_t i = 0, at = 0; i < count; i++) {
        float t = position(i, count);
        while (at + 1 < key_count && keys[at + 1].t <= t)
            at++;
        hearth_channel_key from = keys[at], to = keys[min_size(at + 1, key_count - 1)];
        float *channels[] = {&out[i].r, &out[i].g, &out[i].b, &out[i].a};
        *channels[channel] = mix_float(from.value, to.value, progress(t, from.t, to.t));
    }
}

void hearth_palette_doom(hearth_color *out, size_t count) {
    hearth_color colors[HEARTH_DOOM_COLORS];
    for (size_t i = 0; i < HEARTH_DOOM_COLORS; i++)
        colors[i] = (hearth_color){(float)(DOOM[i] >> 16) / 255, (float)(DOOM[i] >> 8 & 255) / 255,
                                   (float)(DOOM[i] & 255) / 255, 1};
    hearth_palette_resample(out, count, colors, HEARTH_DOOM_COLORS);
}

void hearth_palette_blackbody(hearth_color *out, size_t count, float from_kelvin, float to_kelvin) {
    for (size_t i = 0; i < count; i++) {
        /* True radiance spans too many orders of magnitude to show. Here it reaches full
         * brightness half-way, and temperature rises by equal ratios, as the eye judges it. */
        float t = position(i, count), dim = 1 - min_float(2 * t, 1), brightness = 1 - dim * dim;
        hearth_color glow = hearth_color_kelvin(from_kelvin * powf(to_kelvin / from_kelvin, t * t));
        out[i] = (hearth_color){glow.r * brightness, glow.g * brightness, glow.b * brightness, 1};
    }
}

static hearth_color between_entries(const hearth_color *palette, size_t count, double place) {
    size_t below = (size_t)place;
    return hearth_color_mix(palette[below], palette[min_size(below + 1, count - 1)],
                            (float)(place - (double)below), HEARTH_SPACE_SRGB);
}

hearth_color hearth_palette_sample(const hearth_color *palette, size_t count, float t) {
    return between_entries(palette, count, clamp_double(t, 0, 1) * (double)(count - 1));
}

/* Entry `index` of the palette resampled to `size`. Entries that line up are kept exactly. */
static hearth_color resampled(const hearth_color *palette, size_t count, size_t index,
                              size_t size) {
    double place = size > 1 ? (double)index * (double)(count - 1) / (double)(size - 1) : 0;
    return between_entries(palette, count, place);
}

void hearth_palette_resample(hearth_color *out, size_t count, const hearth_color *from,
                             size_t from_count) {
    for (size_t i = 0; from_count > 0 && i < count; i++)
        out[i] = resampled(from, from_count, i, count);
}

void hearth_palette_reverse(hearth_color *palette, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        hearth_color early = palette[i];
        palette[i] = palette[count - 1 - i];
        palette[count - 1 - i] = early;
    }
}

void hearth_palette_posterize(hearth_color *palette, size_t count, size_t bands) {
    if (bands == 0 || bands >= count)
        return;
    for (size_t band = 0; band < bands; band++) {
        /* Each band takes one of its own entries, further along as the bands go on. */
        size_t first = band * count / bands, end = (band + 1) * count / bands;
        size_t chosen = first + (size_t)lroundf(position(band, bands) * (float)(end - 1 - first));
        hearth_color color = palette[chosen];
        for (size_t i = first; i < end; i++)
            palette[i] = color;
    }
}

void hearth_palette_fade_in(hearth_color *palette, size_t count, float share) {
    for (size_t i = 0; i < count; i++)
        palette[i].a *= progress(position(i, count), 0, clamp_float(share, 0, 1));
}

void hearth_palette_mix(hearth_color *palette, size_t count, const hearth_color *other,
                        size_t other_count, float amount) {
    for (size_t i = 0; other_count > 0 && i < count; i++)
        palette[i] = hearth_color_mix(palette[i], resampled(other, other_count, i, count), amount,
                                      HEARTH_SPACE_SRGB);
}
