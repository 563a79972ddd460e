/* The fire buffer: a grid of heat that rises and cools. It lives in the caller's memory, and needs
 * no Lua, no world and no allocation. Cells count from (0, 0) at the top left. */
#ifndef HEARTH_FIRE_H
#define HEARTH_FIRE_H

#include <hearth/palette.h>

enum {
    HEARTH_FIRE_MAX_SIDE = 16384, /* cells */
    HEARTH_FIRE_MAX_TAPS = 16,
    HEARTH_FIRE_MAX_REACH = 8, /* of a tap, in cells either way */
};

/* The bytes that a fire needs: a constant expression, for static buffers. */
#define HEARTH_FIRE_PITCH(width) (((size_t)(width) + 63) / 64 * 64 + 64)
#define HEARTH_FIRE_BYTES(width, height) (HEARTH_FIRE_PITCH(width) * ((size_t)(height) + 5) + 192)

typedef enum hearth_fire_rule {
    HEARTH_FIRE_DOOM,    /* each cell leaps to the row above, and may cool */
    HEARTH_FIRE_AVERAGE, /* each cell becomes the truncated mean of its taps */
} hearth_fire_rule;

/* What feeds the bottom row before each step. */
typedef enum hearth_fire_source {
    HEARTH_SOURCE_SOLID,  /* the peak */
    HEARTH_SOURCE_RANDOM, /* anything from 0 to the peak */
    HEARTH_SOURCE_NONE,   /* nothing: the row cools like any other */
} hearth_fire_source;

typedef struct hearth_fire_tap {
    int8_t dx, dy; /* cells from the one being computed; dy = 1 is the row below */
} hearth_fire_tap;

/* Any field may change between steps. A value out of range acts as the nearest one in range. */
typedef struct hearth_fire_def {
    hearth_fire_rule rule;
    hearth_fire_source source;
    int peak;      /* the hottest value, 1..255 */
    float cooling; /* heat lost by a DOOM cell that rises straight, or by every averaged cell */
    float wind;    /* cells to the right per row risen; fractions count */
    bool wrap;     /* whether the sides join; if not, it is cold beyond them */
    uint32_t seed;
    hearth_fire_tap taps[HEARTH_FIRE_MAX_TAPS]; /* these three are for the averaging rule */
    int tap_count;
    double divisor; /* at least 1; just above the number of taps for a tall flame */
} hearth_fire_def;

typedef struct hearth_fire {
    hearth_fire_def def;
    int width, height; /* cells; read only */
    /* Private. */
    uint8_t *heat;
    const struct FireKernels *kernels;
    uint32_t steps;
    int top; /* every row above this one is cold */
} hearth_fire;

/* The well-known settings of a rule. */
HEARTH_API hearth_fire_def hearth_default_fire(hearth_fire_rule rule);

/* Lights a cold fire in `memory`, which must outlive it. False if a side is out of range, or
 * `bytes` is less than HEARTH_FIRE_BYTES(width, height). */
HEARTH_API bool hearth_fire_init(hearth_fire *fire, const hearth_fire_def *def, int width,
                                 int height, void *memory, size_t bytes);

HEARTH_API void hearth_fire_step(hearth_fire *fire);

/* Outside the grid, get gives 0 and set does nothing. Heat is clamped to 0..peak. */
HEARTH_API int hearth_fire_get(const hearth_fire *fire, int x, int y);
HEARTH_API void hearth_fire_set(hearth_fire *fire, int x, int y, int heat);
HEARTH_API void hearth_fire_fill(hearth_fire *fire, int heat);

/* Raises `count` cells from (x, y) rightwards to at least `heat`, scaled by each pixel's alpha.
 * The pixels are RGBA8. What falls outside the grid is left out. */
HEARTH_API void hearth_fire_stamp_row(hearth_fire *fire, int x, int y, const uint32_t *pixels,
                                      int count, int heat);

/* The `width` cells of a row, valid until the next step. Null outside the grid. */
HEARTH_API const uint8_t *hearth_fire_row(const hearth_fire *fire, int y);

/* Whether no cell has any heat. */
HEARTH_API bool hearth_fire_is_out(const hearth_fire *fire);

/* The colour of `heat` when a palette is spread over 0..peak. */
HEARTH_API hearth_color hearth_fire_color(const hearth_fire *fire, const hearth_color *palette,
                                          size_t count, int heat);

/* Writes colors[heat] for every cell, so any pixel format of that size works. `pitch` is the bytes
 * from one row to the next. */
HEARTH_API void hearth_fire_draw32(const hearth_fire *fire, const uint32_t colors[256],
                                   uint32_t *pixels, size_t pitch);
HEARTH_API void hearth_fire_draw16(const hearth_fire *fire, const uint16_t colors[256],
                                   uint16_t *pixels, size_t pitch);

#endif
