/* Draws a triangle strip into a band. Triangles have hard edges and share none of their pixels, so
 * a ribbon shows no seams; its soft sides come from its texture. */
#include "core/wide_math.h"
#include "render/wide_blend.h"
#include "render/wide_texture.h"

/* Twice the area of the triangle between an edge and a point: positive on the inner side. */
typedef struct Edge {
    Point from, run;
    float least; /* a pixel exactly on a shared edge belongs to one side only */
} Edge;

/* Both triangles on an edge measure from the same end, and so get exactly opposite values. */
WIDE Edge edge_of(hearth_vertex a, hearth_vertex b, float winding) {
    bool swapped = a.y != b.y ? a.y > b.y : a.x > b.x;
    hearth_vertex from = swapped ? b : a, to = swapped ? a : b;
    float sign = swapped ? -winding : winding;
    return (Edge){{from.x, from.y},
                  {(to.x - from.x) * sign, (to.y - from.y) * sign},
                  sign > 0 ? 0 : __FLT_MIN__};
}

WIDE wfloat inside(Edge edge, wfloat x, wfloat y) {
    return (y - edge.from.y) * edge.run.x - (x - edge.from.x) * edge.run.y;
}

typedef struct Triangle {
    Edge opposite[3]; /* of each corner */
    float inverse_area;
    float u[3], v[3];
    WideChannels color[3];
} Triangle;

WIDE wfloat interpolate(const float at[3], wfloat second, wfloat third) {
    return at[0] + (at[1] - at[0]) * second + (at[2] - at[0]) * third;
}

WIDE wshort mix_corners(wshort first, wshort second, wshort third, wshort to_second,
                        wshort to_third) {
    wshort sum = (first << 6) + w_multiply_fraction((second - first) << 6, to_second) +
                 w_multiply_fraction((third - first) << 6, to_third);
    return (sum + 32) >> 6 & 255;
}

WIDE wuint shade(const Triangle *t, const hearth_texture *texture, wfloat second, wfloat third) {
    second = w_saturate(second);
    third = w_min(w_max(third, w_float(0)), 1 - second);
    TexelPlace at = texel_place(texture->width,
                                texel_position(interpolate(t->u, second, third), texture->width),
                                texel_position(interpolate(t->v, second, third), texture->height));
    wshort to_second = w_weight(second * (float)WHOLE), to_third = w_weight(third * (float)WHOLE);
    const WideChannels *c = t->color;
    WideChannels tint = {mix_corners(c[0].rb, c[1].rb, c[2].rb, to_second, to_third),
                         mix_corners(c[0].ga, c[1].ga, c[2].ga, to_second, to_third)};
    if (texture->corners)
        return w_weigh(tint, sample_grey(texture->corners, at));
    WideChannels texel = sample_color(texture->pixels, texture->width, at, false);
    return w_join(w_product(texel.rb, tint.rb), w_product(texel.ga, tint.ga));
}

WIDE void fill(const Band *band, const hearth_batch *batch, const Triangle *t, Box box) {
    for (int x = box.left; x < box.right; x += LANES) {
        Columns columns = columns_from(band, x, box.right);
        for (int row = box.top; row < box.bottom; row++) {
            wfloat y = w_float((float)row + 0.5f), areas[3];
            wint covered = columns.live;
#pragma GCC unroll 3
            for (int i = 0; i < 3; i++) {
                areas[i] = inside(t->opposite[i], columns.x, y);
                covered &= areas[i] >= t->opposite[i].least;
            }
            if (!w_any(covered))
                continue;
            wuint color =
                shade(t, batch->texture, areas[1] * t->inverse_area, areas[2] * t->inverse_area);
            Fragment fragment = {(band->bgra ? w_swap_red_blue(color) : color) & (wuint)covered,
                                 (wshort)covered & WHOLE};
            blend_into(pixel_at(band, columns.first, row), batch->blend, fragment);
        }
    }
}

/* The pixels whose centres lie between the least and greatest of three positions. */
WIDE void span(float a, float b, float c, int *low, int *high) {
    float first = (float)*low, end = (float)*high;
    *low = (int)clamp_float(min_float(min_float(a, b), c) + 0.499f, first, end);
    *high = (int)clamp_float(max_float(max_float(a, b), c) + 0.501f, first, end);
}

WIDE void draw_triangle(const Band *band, const hearth_batch *batch, const hearth_vertex c[3]) {
    Box box = band->camera.clip;
    span(c[0].y, c[1].y, c[2].y, &box.top, &box.bottom);
    if (box.top >= box.bottom)
        return;
    span(c[0].x, c[1].x, c[2].x, &box.left, &box.right);
    float area = (c[1].x - c[0].x) * (c[2].y - c[0].y) - (c[1].y - c[0].y) * (c[2].x - c[0].x);
    float size = __builtin_fabsf(area);
    if (box.left >= box.right || !(size > 1e-6f && size < 1e18f))
        return;
    Triangle t = {.inverse_area = 1 / size};
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        t.opposite[i] = edge_of(c[(i + 1) % 3], c[(i + 2) % 3], area > 0 ? 1 : -1);
        t.u[i] = c[i].u;
        t.v[i] = c[i].v;
        t.color[i] = w_split(w_bits(c[i].color));
    }
    fill(band, batch, &t, box);
}

static void draw(const Band *shared, const hearth_batch *batch) {
    const Band band = *shared;
    hearth_vertex corners[3] = {{0}};
    for (size_t i = 0; i < batch->strip_count; i++) {
        corners[0] = corners[1];
        corners[1] = corners[2];
        corners[2] = camera_vertex(&band.camera, batch->strip[i]);
        if (i >= 2)
            draw_triangle(&band, batch, corners);
    }
}

const StripKernels KERNEL(strip_kernels) = {draw};
