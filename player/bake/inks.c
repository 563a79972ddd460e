#include "bake/inks.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define OPAQUE 0xff000000u

enum { CACHE_BITS = 16, LEVELS = 64 };

/* A colour lies `share` of LEVELS along the way from its nearest ink to the other. */
typedef struct Match {
    uint32_t color;
    uint8_t nearest, other, share;
} Match;

static const int WEIGHTS[3] = {3, 6, 2};

static int channel_of(uint32_t color, int channel) {
    return (int)(color >> 8 * channel & 255);
}

int inks_load(Inks *inks, const char *path) {
    Buffer file = {0};
    const char *unreadable = read_whole_file(path, &file);
    hearth_color colors[MAX_INKS];
    hearth_palette_problem problem;
    size_t count = hearth_palette_decode(file.bytes, file.size, colors, MAX_INKS, &problem);
    free(file.bytes);
    if (unreadable || (count == 0 && problem.line == 0))
        return fault("%s: %s", path, unreadable ? unreadable : problem.cause);
    if (count == 0)
        return fault("%s:%d: %s", path, problem.line, problem.cause);
    if (count > MAX_INKS)
        return fault("%s has %zu colours, and --palette takes at most %d", path, count, MAX_INKS);
    for (size_t i = 0; i < count; i++)
        if (colors[i].a > 0)
            inks->colors[inks->count++] = hearth_color_rgba32(colors[i]) | OPAQUE;
    return inks->count > 0 ? STATUS_OK : fault("%s has only transparent colours", path);
}

void inks_free(Inks *inks) {
    free(inks->matches);
}

static uint8_t nearest_ink(const Inks *inks, const int wanted[3], int other_than) {
    int best = 0, least = INT_MAX;
    for (int ink = 0; ink < inks->count; ink++) {
        int distance = 0;
        for (int i = 0; i < 3; i++) {
            int gap = wanted[i] - channel_of(inks->colors[ink], i);
            distance += WEIGHTS[i] * gap * gap;
        }
        if (distance < least && ink != other_than) {
            best = ink;
            least = distance;
        }
    }
    return (uint8_t)best;
}

/* The other ink is the one that best makes up for the nearest one's error. */
static Match match_color(const Inks *inks, uint32_t color) {
    int wanted[3], beyond[3], along = 0, length = 0;
    for (int i = 0; i < 3; i++)
        wanted[i] = channel_of(color, i);
    Match match = {color, nearest_ink(inks, wanted, NO_INK)};
    if (!inks->dithers_color)
        return match;
    for (int i = 0; i < 3; i++)
        beyond[i] = 2 * wanted[i] - channel_of(inks->colors[match.nearest], i);
    match.other = nearest_ink(inks, beyond, match.nearest);
    for (int i = 0; i < 3; i++) {
        int from = channel_of(inks->colors[match.nearest], i),
            step = channel_of(inks->colors[match.other], i) - from;
        along += WEIGHTS[i] * step * (wanted[i] - from);
        length += WEIGHTS[i] * step * step;
    }
    match.share = (uint8_t)clamp_int((along * LEVELS + length / 2) / max_int(length, 1), 0, LEVELS);
    return match;
}

/* The 8 by 8 Bayer matrix: 0 to LEVELS - 1. */
static int threshold_at(int x, int y) {
    int level = 0;
    for (int bit = 0; bit < 3; bit++)
        level = level << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return level;
}

bool inks_leave_clear(const Inks *inks, uint32_t pixel, int x, int y) {
    if (pixel == 0 || pixel >= OPAQUE)
        return pixel == 0;
    return channel_of(pixel, 3) < (inks->dithers_alpha ? threshold_at(x, y) * 4 + 2 : 128);
}

int ink_for(Inks *inks, uint32_t pixel, int x, int y) {
    if (inks_leave_clear(inks, pixel, x, y))
        return NO_INK;
    if (!inks->matches)
        inks->matches =
            memset(resize(NULL, 1 << CACHE_BITS, sizeof(Match)), 0, sizeof(Match) << CACHE_BITS);
    uint32_t color = pixel | OPAQUE;
    Match *match = &inks->matches[color * 0x9e3779b1u >> (32 - CACHE_BITS)];
    if (match->color != color)
        *match = match_color(inks, color);
    return match->share > 0 && match->share > threshold_at(x, y) ? match->other : match->nearest;
}
