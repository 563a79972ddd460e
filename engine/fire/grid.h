/* The layout of a fire's memory: its rows of heat, then a few rows of scratch. Every row has
 * padding, whose HALO cells on each side mirror the far edge, so that kernels need no wrap. */
#pragma once

#include <hearth/fire.h>

#include "core/scalar.h"

enum { HALO = HEARTH_FIRE_MAX_REACH };

typedef enum ScratchRow { ROW_COLD, ROW_DICE, ROW_COOLING, ROW_WORK, ROW_BOTTOM } ScratchRow;

static inline uint8_t *grid_row(const hearth_fire *fire, int y) {
    return fire->heat + (size_t)y * HEARTH_FIRE_PITCH(fire->width);
}

static inline uint8_t *grid_scratch(const hearth_fire *fire, ScratchRow row) {
    return grid_row(fire, fire->height + (int)row);
}

static inline int grid_peak(const hearth_fire *fire) {
    return fire->def.peak < 1 ? 1 : fire->def.peak > 255 ? 255 : fire->def.peak;
}

/* Raises the cells less than `radius` from one that is in the grid to at least `heat`, 0..255. */
static inline void grid_heat_disc(hearth_fire *fire, int x, int y, int radius, int heat) {
    const uint8_t level = (uint8_t)min_int(heat, grid_peak(fire));
    const int top = max_int(y - radius + 1, 0), bottom = min_int(y + radius, fire->height);
    const int left = max_int(x - radius + 1, 0), right = min_int(x + radius, fire->width);
    fire->top = min_int(fire->top, top);
    for (int row = top; row < bottom; row++) {
        uint8_t *cells = grid_row(fire, row);
        const int room = radius * radius - (row - y) * (row - y);
        for (int column = left; column < right; column++)
            cells[column] =
                (uint8_t)max_int(cells[column], (column - x) * (column - x) < room ? level : 0);
    }
}

bool grid_row_is_cold(const hearth_fire *fire, int y);
