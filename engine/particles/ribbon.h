/* Ribbons behind particles. Each particle keeps a ring of where it was at whole multiples of an
 * interval of its age, so a ribbon has the same points at any frame rate. */
#pragma once

#include "particles/block.h"
#include "program/owner.h"
#include "render/stroke.h"

typedef struct History {
    float *lanes; /* x and y of each place in the ring, as columns */
    int places;
    float per_second;
} History;

static inline int history_sample(const History *history, float age) {
    return (int)min_float(age * history->per_second, 0x1p30f);
}

/* A particle as it is drawn. */
typedef struct Head {
    int lane;
    float age, x, y, width;
    const Frame *frame; /* of its history, if that is not the world */
} Head;

typedef struct RibbonKernels {
    /* From the head back, narrowing and fading. `path` has room for two more than the places. */
    void (*trace)(const History *history, const Head *head, StrokePath *path);
} RibbonKernels;

SIMD_DECLARE(RibbonKernels, ribbon_kernels);
