/* The renderer's vector work. */
#pragma once

#include "core/simd.h"
#include "render/camera.h"

/* The share of a ring's radius that is hole. */
#define RING_HOLE 0.8f

/* The rows of a canvas that one job draws: `camera.clip`, at least a vector wide. */
typedef struct Band {
    Camera camera;
    char *pixels; /* the canvas's first */
    ptrdiff_t pitch;
    bool bgra;
} Band;

/* A sprite as it lies on the target. Its own axes are u (its width) and v (its height). */
typedef struct Placed {
    Point at;
    Point u, v; /* unit vectors */
    Point half; /* its half width and half height */
    uint32_t color;
} Placed;

/* One frame of a texture, in texels. */
typedef struct Cell {
    int x, y, width, height;
} Cell;

static inline Cell cell_of(const hearth_batch *batch, int frame) {
    const hearth_texture *texture = batch->texture;
    if (batch->columns * batch->rows <= 1)
        return (Cell){0, 0, texture->width, texture->height};
    int width = texture->width / batch->columns, height = texture->height / batch->rows;
    return (Cell){frame % batch->columns * width, frame / batch->columns * height, width, height};
}

typedef struct SpriteKernels {
    void (*draw)(const Band *band, const hearth_batch *batch);
    void (*clear)(const Band *band, uint32_t color);
} SpriteKernels;

typedef struct StripKernels {
    void (*draw)(const Band *band, const hearth_batch *batch);
} StripKernels;

typedef struct QuadKernels {
    /* Adds a quad for each visible sprite from `cursor` on, while the mesh has room. It stops at a
     * shape that is too large for the atlas, leaves the cursor on it, and gives true. */
    bool (*add)(const hearth_batch *batch, const Camera *camera, size_t *cursor, hearth_mesh *mesh,
                Placed *too_large);
} QuadKernels;

SIMD_DECLARE(SpriteKernels, sprite_kernels);
SIMD_DECLARE(StripKernels, strip_kernels);
SIMD_DECLARE(QuadKernels, quad_kernels);
