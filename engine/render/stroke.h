/* Strokes: a path of points, each with a width and a colour, as a triangle strip. Ribbons, beams
 * and lightning are all drawn this way. */
#pragma once

#include "render/draw_list.h"

typedef struct StrokePoint {
    float x, y, width;
    uint32_t color; /* packed */
} StrokePoint;

/* An image is stretched along the path. "glow" is soft across it, and other shapes are solid.
 * Points that coincide are merged in place. False when memory runs out. */
bool stroke_add(DrawList *list, const Style *style, StrokePoint *points, size_t count);

/* A packed colour at `share` (0..1) of its strength. */
uint32_t stroke_faded(uint32_t color, float share);
