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

/* Sprites as they lie on the target. A sprite's own axes are u (its width) and v (its height). */
enum { PLACED_MAX = 64 };
typedef struct Placed {
    _Alignas(MAX_VECTOR_BYTES) float x[PLACED_MAX];
    float y[PLACED_MAX];
    float ux[PLACED_MAX], uy[PLACED_MAX], vx[PLACED_MAX], vy[PLACED_MAX]; /* unit vectors */
    float half_width[PLACED_MAX], half_height[PLACED_MAX];
    uint32_t color[PLACED_MAX];
    int32_t left[PLACED_MAX], top[PLACED_MAX], right[PLACED_MAX], bottom[PLACED_MAX]; /* clipped */
    int32_t frame[PLACED_MAX];
    int32_t index[PLACED_MAX]; /* in the batch */
    int count;
} Placed;

typedef struct SpriteKernels {
    /* Places the next sprites that may touch the camera's clip. False when there are no more. */
    bool (*place)(const hearth_batch *batch, const Camera *camera, size_t *cursor, Placed *out);
    void (*draw)(const Band *band, const hearth_batch *batch);
    void (*clear)(const Band *band, uint32_t color);
} SpriteKernels;

typedef struct StripKernels {
    void (*draw)(const Band *band, const hearth_batch *batch);
} StripKernels;

SIMD_DECLARE(SpriteKernels, sprite_kernels);
SIMD_DECLARE(StripKernels, strip_kernels);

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
