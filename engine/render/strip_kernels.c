/* Draws a triangle strip into a band. Triangles have hard edges and share none of their pixels, so
 * a ribbon shows no seams; its soft sides come from its texture. */
#include "core/wide_math.h"
#include "render/narrowing.h"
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
    WideChannels texel = sample_color(texture->pixels, texture->width, at);
    return w_join(w_product(texel.rb, tint.rb), w_product(texel.ga, tint.ga));
}

WIDE void fill_run(const Band *band, const hearth_texture *texture, const Triangle *t,
                   Columns columns, int top, int bottom, hearth_blend blend) {
    for (wfloat y = patch_y(top); top < bottom; top += PATCH_HEIGHT, y += PATCH_HEIGHT) {
        wfloat areas[3];
        wint covered = columns.live;
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++) {
            areas[i] = inside(t->opposite[i], columns.x, y);
            covered &= areas[i] >= t->opposite[i].least;
        }
        if (!w_any(covered))
            continue;
        wuint color = shade(t, texture, areas[1] * t->inverse_area, areas[2] * t->inverse_area);
        Fragment fragment = {in_band_order(band, color) & (wuint)covered, (wshort)covered & WHOLE};
        Patch patch = patch_at(pixel_at(band, columns.first, top), band->pitch, 0, bottom - top);
        patch_store(patch, w_blend(blend, fragment, patch_load(patch)));
    }
}

/* The inner side of an edge, measured from `origin`, with half a pixel to spare. */
WIDE Slab slab_inside(Edge edge, Point origin) {
    float on_edge = (edge.from.y - origin.y) * edge.run.x - (edge.from.x - origin.x) * edge.run.y;
    return slab_between(-edge.run.y, edge.run.x, on_edge - __builtin_fabsf(edge.run.x) / 2,
                        UNBOUNDED);
}

WIDE void fill(const Band *band, const hearth_texture *texture, const Triangle *t, Box box,
               bool narrow, hearth_blend blend) {
    const Point origin = {(float)box.left, (float)box.top};
    Slab slabs[3] = {{0}};
    for (int i = 0; narrow && i < 3; i++)
        slabs[i] = slab_inside(t->opposite[i], origin);
    for (int x = box.left; x < box.right; x += PATCH_WIDTH) {
        Columns columns = columns_from(band, PATCH_WIDTH, x, box.right);
        Box rows = narrow ? narrowed(box, slabs, 3, origin, columns.first) : box;
        fill_run(band, texture, t, columns, rows.top, rows.bottom, blend);
    }
}

/* The pixels whose centres lie between the least and greatest of three positions. */
WIDE void span(float a, float b, float c, int *low, int *high) {
    float first = (float)*low, end = (float)*high;
    *low = (int)clamp_float(min_float(min_float(a, b), c) + 0.499f, first, end);
    *high = (int)clamp_float(max_float(max_float(a, b), c) + 0.501f, first, end);
}

WIDE void draw_triangle(const Band *band, const hearth_batch *batch, const hearth_vertex c[3],
                        hearth_blend blend) {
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
    float farthest = 0;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        t.opposite[i] = edge_of(c[(i + 1) % 3], c[(i + 2) % 3], area > 0 ? 1 : -1);
        t.u[i] = c[i].u;
        t.v[i] = c[i].v;
        t.color[i] = w_split(w_bits(c[i].color));
        farthest = max_float(farthest, __builtin_fabsf(c[i].x) + __builtin_fabsf(c[i].y));
    }
    /* An edge with a far end is too uncertain to narrow by. */
    bool narrow =
        box.right - box.left > 2 * PATCH_WIDTH && box.bottom - box.top > 8 && farthest < 16384;
    fill(band, batch->texture, &t, box, narrow, blend);
}

enum { SEARCH_SPAN = 64, VERTEX_WORDS = sizeof(hearth_vertex) / 4 };

/* Bit i is set if the triangle that starts at vertex i of `count` may touch the camera's rows. */
WIDE uint64_t may_touch_rows(const Camera *camera, const hearth_vertex *strip, int count) {
    uint64_t above = 0, below = 0;
    for (int i = 0; i < count; i += LANES) {
        wint vertex = w_lane_numbers() + i;
        WidePair at =
            w_gather_pairs((const uint32_t *)strip, (vertex & (vertex < count)) * VERTEX_WORDS);
        wfloat y = CAMERA_Y(camera, (wfloat)at.first, (wfloat)at.second);
        above |= (uint64_t)w_mask_bits(y < (float)camera->clip.top) << i;
        below |= (uint64_t)w_mask_bits(y > (float)camera->clip.bottom) << i;
    }
    uint64_t outside = (above & above >> 1 & above >> 2) | (below & below >> 1 & below >> 2);
    return ~outside & (((uint64_t)1 << (count - 2)) - 1);
}

WIDE void draw_strip(Band band, hearth_batch batch, hearth_blend blend) {
    for (size_t first = 0; first + 2 < batch.strip_count; first += SEARCH_SPAN - 2) {
        int count = (int)min_size(batch.strip_count - first, SEARCH_SPAN);
        for (uint64_t found = may_touch_rows(&band.camera, batch.strip + first, count); found;
             found &= found - 1) {
            const hearth_vertex *c = batch.strip + first + __builtin_ctzll(found);
            const hearth_vertex corners[] = {camera_vertex(&band.camera, c[0]),
                                             camera_vertex(&band.camera, c[1]),
                                             camera_vertex(&band.camera, c[2])};
            draw_triangle(&band, &batch, corners, blend);
        }
    }
}

static void draw(const Band *band, const hearth_batch *batch) {
    FOR_BLEND(batch->blend, draw_strip, *band, *batch);
}

const StripKernels KERNEL(strip_kernels) = {draw};
