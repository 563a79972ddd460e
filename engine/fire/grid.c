/* Making a fire, and reading, writing and drawing its cells. */
#include "fire/grid.h"

#include "core/scalar.h"
#include "fire/fire_kernels.h"

#include <string.h>

hearth_fire_def hearth_default_fire(hearth_fire_rule rule) {
    bool doom = rule == HEARTH_FIRE_DOOM;
    return (hearth_fire_def){
        .rule = rule,
        .source = doom ? HEARTH_SOURCE_SOLID : HEARTH_SOURCE_RANDOM,
        .peak = doom ? HEARTH_DOOM_COLORS - 1 : 255,
        .cooling = doom ? 1 : 0,
        .wrap = true,
        .seed = 1,
        .taps = {{-1, 1}, {0, 1}, {1, 1}, {0, 2}},
        .tap_count = 4,
        .divisor = 4.0125,
    };
}

bool hearth_fire_init(hearth_fire *fire, const hearth_fire_def *def, int width, int height,
                      void *memory, size_t bytes) {
    if (width < 1 || width > HEARTH_FIRE_MAX_SIDE || height < 1 || height > HEARTH_FIRE_MAX_SIDE)
        return false;
    if (!memory || bytes < HEARTH_FIRE_BYTES(width, height))
        return false;
    memset(memory, 0, HEARTH_FIRE_BYTES(width, height));
    size_t lead = MAX_VECTOR_BYTES + -(uintptr_t)memory % MAX_VECTOR_BYTES;
    Simd simd = simd_detect();
    *fire = (hearth_fire){.def = *def,
                          .width = width,
                          .height = height,
                          .heat = (uint8_t *)memory + lead,
                          .kernels = SIMD_SELECT(fire_kernels, simd),
                          .top = height};
    return true;
}

static bool contains(const hearth_fire *fire, int x, int y) {
    return x >= 0 && x < fire->width && y >= 0 && y < fire->height;
}

const uint8_t *hearth_fire_row(const hearth_fire *fire, int y) {
    return contains(fire, 0, y) ? grid_row(fire, y) : NULL;
}

int hearth_fire_get(const hearth_fire *fire, int x, int y) {
    return contains(fire, x, y) ? grid_row(fire, y)[x] : 0;
}

void hearth_fire_set(hearth_fire *fire, int x, int y, int heat) {
    if (!contains(fire, x, y))
        return;
    grid_row(fire, y)[x] = (uint8_t)clamp_int(heat, 0, grid_peak(fire));
    fire->top = min_int(fire->top, y);
}

void hearth_fire_fill(hearth_fire *fire, int heat) {
    for (int y = 0; y < fire->height; y++)
        memset(grid_row(fire, y), clamp_int(heat, 0, grid_peak(fire)), (size_t)fire->width);
    fire->top = heat > 0 ? 0 : fire->height;
}

void hearth_fire_stamp_row(hearth_fire *fire, int x, int y, const uint32_t *pixels, int count,
                           int heat) {
    if (!contains(fire, 0, y) || x >= fire->width || count <= 0 || x <= -count)
        return;
    uint8_t *row = grid_row(fire, y);
    uint32_t full = (uint32_t)clamp_int(heat, 0, grid_peak(fire));
    int skipped = max_int(-x, 0), first = x + skipped;
    int length = min_int(count - skipped, fire->width - first);
    for (int i = 0; i < length; i++) {
        uint8_t stamped = (uint8_t)(((pixels[skipped + i] >> 24) * full + 127) / 255);
        row[first + i] = stamped > row[first + i] ? stamped : row[first + i];
    }
    fire->top = min_int(fire->top, y);
}

bool grid_row_is_cold(const hearth_fire *fire, int y) {
    return memcmp(grid_row(fire, y), grid_scratch(fire, ROW_COLD), (size_t)fire->width) == 0;
}

bool hearth_fire_is_out(const hearth_fire *fire) {
    for (int y = fire->top; y < fire->height; y++)
        if (!grid_row_is_cold(fire, y))
            return false;
    return true;
}

hearth_color hearth_fire_color(const hearth_fire *fire, const hearth_color *palette, size_t count,
                               int heat) {
    size_t peak = (size_t)grid_peak(fire), level = (size_t)clamp_int(heat, 0, grid_peak(fire));
    return count > 0 ? palette[(level * (count - 1) + peak / 2) / peak] : (hearth_color){0};
}

void hearth_fire_draw32(const hearth_fire *fire, const uint32_t colors[256], uint32_t *pixels,
                        size_t pitch) {
    fire->kernels->colorize(fire, colors, (char *)pixels, pitch);
}

void hearth_fire_draw16(const hearth_fire *fire, const uint16_t colors[256], uint16_t *pixels,
                        size_t pitch) {
    for (int y = 0; y < fire->height; y++) {
        const uint8_t *heat = grid_row(fire, y);
        uint16_t *out = (uint16_t *)((char *)pixels + (size_t)y * pitch);
#pragma GCC unroll 8
        for (int x = 0; x < fire->width; x++)
            out[x] = colors[heat[x]];
    }
}
