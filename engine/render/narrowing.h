/* Narrowing: leaving out the rows in which a run of columns misses a shape. It must never cut off a
 * covered pixel, or the picture would depend on the vector width, so every bound has a margin. */
#pragma once

#include "render/wide_band.h"

/* From a run's middle to the centre of its outermost column. */
#define RUN_REACH ((float)(PATCH_WIDTH - 1) / 2)

/* A run whose middle is at x can meet the slab from slope * x + low to slope * x + high. */
typedef struct Slab {
    float slope, low, high;
} Slab;

#define UNBOUNDED 1e18f

/* Where per_x * x + per_y * y lies between `least` and `most`. */
WIDE Slab slab_between(float per_x, float per_y, float least, float most) {
    if (__builtin_fabsf(per_y) * 64 <= __builtin_fabsf(per_x))
        return (Slab){0, -UNBOUNDED, UNBOUNDED};
    float inverse = 1 / per_y, slope = -per_x * inverse, reach = __builtin_fabsf(slope) * RUN_REACH;
    return (Slab){slope, min_float(least * inverse, most * inverse) - reach,
                  max_float(least * inverse, most * inverse) + reach};
}

/* The rows of `box` that may meet all the slabs, which are measured from `origin`. */
WIDE Box narrowed(Box box, const Slab *slabs, int count, Point origin, int first_column) {
    float x = (float)first_column + (float)PATCH_WIDTH / 2 - origin.x;
    float low = -UNBOUNDED, high = UNBOUNDED, top = (float)box.top, bottom = (float)box.bottom;
    for (const Slab *slab = slabs; slab < slabs + count; slab++) {
        low = max_float(slab->slope * x + slab->low, low);
        high = min_float(slab->slope * x + slab->high, high);
    }
    box.top = (int)clamp_float(low + origin.y + 0.5f, top, bottom);
    box.bottom = (int)clamp_float(high + origin.y + 0.5f, top, bottom);
    return box;
}
