/* Laying vectors on a band's pixels: along one row, or as a patch.
 *
 * A pixel's value depends on its position alone, never on where a vector or a band began. So every
 * vector width and every way of cutting the canvas into bands gives the same bytes. */
#pragma once

#include "core/scalar.h"
#include "core/wide_lanes.h"
#include "render/render_kernels.h"
#include "render/wide_blend.h"

/* A row of sixteen would mostly miss a small sprite, so the widest vector covers two rows. */
enum { PATCH_HEIGHT = VECTOR_ROWS, PATCH_WIDTH = LANES / PATCH_HEIGHT };

WIDE char *pixel_at(const Band *band, int x, int y) {
    return band->pixels + y * band->pitch + (ptrdiff_t)x * 4;
}

WIDE wuint in_band_order(const Band *band, wuint colors) {
    return band->bgra ? w_swap_red_blue(colors) : colors;
}

/* A run of columns. One that would cross the band's right edge is moved back inside, and its lanes
 * that were drawn before are switched off. */
typedef struct Columns {
    int first;
    wint live;
    wfloat x; /* pixel centres */
} Columns;

/* `width` is LANES or PATCH_WIDTH. */
WIDE Columns columns_from(const Band *band, int width, int x, int end) {
    int first = min_int(x, band->camera.clip.right - width);
    wint numbers = (w_lane_numbers() & (width - 1)) + first;
    return (Columns){first, (numbers >= x) & (numbers < end), w_to_float(numbers) + 0.5f};
}

/* The pixel centres of a patch that starts on row `top`. */
WIDE wfloat patch_y(int top) {
    return w_to_float(w_lane_numbers() / PATCH_WIDTH + top) + 0.5f;
}

typedef struct Patch {
    char *upper, *lower;
} Patch;

/* The patch `down` rows below `pixels`, where `rows` are left to draw. A row past those falls back
 * on `pixels`, so patches must be stored from the bottom up: the true first row then comes last. */
WIDE Patch patch_at(char *pixels, ptrdiff_t pitch, int down, int rows) {
    return (Patch){pixels + (down == 0 || down < rows ? down * pitch : 0),
                   pixels + (down + 1 < rows ? (down + 1) * pitch : 0)};
}

WIDE wuint patch_load(Patch patch) {
    return w_load_rows(patch.upper, patch.lower);
}

WIDE void patch_store(Patch patch, wuint pixels) {
    w_store_rows(patch.upper, patch.lower, pixels);
}
