/* The layout of a fire's memory: its rows of heat, then a few rows of scratch. Every row has
 * padding, whose HALO cells on each side mirror the far edge, so that kernels need no wrap. */
#pragma once

#include <hearth/fire.h>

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

bool grid_row_is_cold(const hearth_fire *fire, int y);
