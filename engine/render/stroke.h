/* Strokes: a path of points, each with a width and a strength, as a triangle strip. Ribbons, beams
 * and lightning are all drawn this way. */
#pragma once

#include "render/draw_list.h"

/* Each array can be read from one before its start, and written to a vector past its end. */
typedef struct StrokePath {
    float *x, *y, *width;
    float *strength; /* 0..1 of the colour */
    size_t count;
    uint32_t color; /* packed */
} StrokePath;

/* Gives `path` the list's memory for this many points, until the next call. False when memory runs
 * out, as for the next. */
bool stroke_reserve(DrawList *list, size_t points, StrokePath *path);

/* An image is stretched along the path. "glow" is soft across it, and other shapes are solid.
 * Points that coincide are merged in place. */
bool stroke_add(DrawList *list, const Style *style, StrokePath *path);

/* The profile image holds one cross-section per column: a glow in the first, and in column n a
 * solid band whose edges fade over n / 2 texels. A stroke picks the column that makes its edges
 * one pixel soft. */
enum { PROFILE_SIDE = 128 };

typedef struct StrokeKernels {
    /* Writes at most four vertices for each point, and gives how many. */
    size_t (*outline)(StrokePath *path, const Shape *shape, hearth_vertex *out);
} StrokeKernels;

SIMD_DECLARE(StrokeKernels, stroke_kernels);
