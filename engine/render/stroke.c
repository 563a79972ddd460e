#include "render/stroke.h"

#include "core/scalar.h"
#include "render/camera.h"

#include <math.h>

/* The profile image holds one cross-section per column: a glow in the first, and in column n a
 * solid band whose edges fade over n / 2 texels. A stroke picks the column that makes its edges
 * one pixel soft. */
enum { PROFILE_SIDE = 128 };

/* A corner that turns by more than about 110 degrees is cut off, rather than drawn to a point. */
#define SHARPEST_MITRE (-0.35f)

static float profile_alpha(int column, int row) {
    float from_edge = (float)min_int(row, PROFILE_SIDE - 1 - row) + 0.5f;
    if (column > 0)
        return min_float(from_edge * 2 / (float)column, 1);
    float across = 1 - from_edge * 2 / PROFILE_SIDE, fall = 1 - across * across;
    float halo = fall * fall * fall;
    return halo * (0.45f + 0.55f * halo * halo);
}

static Image *profile_image(DrawList *list) {
    if (list->profile)
        return list->profile;
    Image *image = image_new(list->engine, PROFILE_SIDE, PROFILE_SIDE);
    if (!image)
        return NULL;
    for (int row = 0; row < PROFILE_SIDE; row++)
        for (int column = 0; column < PROFILE_SIDE; column++)
            image->pixels[row * PROFILE_SIDE + column] =
                (uint32_t)(profile_alpha(column, row) * 255 + 0.5f) * 0x01010101u;
    image_seal(image);
    return list->profile = image;
}

uint32_t stroke_faded(uint32_t color, float share) {
    uint32_t weight = (uint32_t)(clamp_float(share, 0, 1) * 256 + 0.5f);
    return (((color & 0x00ff00ff) * weight + 0x00800080) >> 8 & 0x00ff00ff) |
           (((color >> 8 & 0x00ff00ff) * weight + 0x00800080) & 0xff00ff00);
}

static size_t merge_coincident(StrokePoint *points, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        StrokePoint p = points[i];
        bool apart =
            kept == 0 || fabsf(p.x - points[kept - 1].x) + fabsf(p.y - points[kept - 1].y) > 0.01f;
        if (apart && fabsf(p.x) + fabsf(p.y) + fabsf(p.width) < 1e9f)
            points[kept++] = p;
    }
    return kept;
}

static Point normal_between(StrokePoint from, StrokePoint to) {
    float dx = to.x - from.x, dy = to.y - from.y, inverse = 1 / sqrtf(dx * dx + dy * dy);
    return (Point){-dy * inverse, dx * inverse};
}

/* How a point of the path is drawn: its half width, colour and column of the texture. */
typedef struct Section {
    float half_width, u;
    uint32_t color;
} Section;

static Section section_of(const Shape *shape, StrokePoint point, float progress) {
    float width = fabsf(point.width);
    if (shape->image)
        return (Section){width / 2, progress, point.color};
    /* As with sprites, what is too thin to sample is widened and dimmed. */
    bool glow = shape->builtin == HEARTH_SHAPE_GLOW;
    float drawn = max_float(width, glow ? 3.5f : 1);
    uint32_t color = drawn > width ? stroke_faded(point.color, width / drawn) : point.color;
    if (glow)
        return (Section){drawn / 2, 0.5f / PROFILE_SIDE, color};
    float column = clamp_float(2 * PROFILE_SIDE / (drawn + 1), 1, PROFILE_SIDE - 1);
    return (Section){(drawn + 1) / 2, (column + 0.5f) / PROFILE_SIDE, color};
}

static hearth_vertex *add_pair(hearth_vertex *out, StrokePoint at, Section section, Point side) {
    side = (Point){side.x * section.half_width, side.y * section.half_width};
    out[0] = (hearth_vertex){at.x - side.x, at.y - side.y, section.color, section.u, 0};
    out[1] = (hearth_vertex){at.x + side.x, at.y + side.y, section.color, section.u, 1};
    return out + 2;
}

/* The offset of a mitre keeps both neighbouring segments at their width. */
static hearth_vertex *add_corner(hearth_vertex *out, StrokePoint at, Section section, Point before,
                                 Point after) {
    float agreement = before.x * after.x + before.y * after.y;
    if (agreement < SHARPEST_MITRE)
        return add_pair(add_pair(out, at, section, before), at, section, after);
    float scale = 1 / (1 + agreement);
    return add_pair(out, at, section,
                    (Point){(before.x + after.x) * scale, (before.y + after.y) * scale});
}

bool stroke_add(DrawList *list, const Style *style, StrokePoint *points, size_t count) {
    count = merge_coincident(points, count);
    if (count < 2)
        return true;
    Style drawn = {.shape.image = style->shape.image, .blend = style->blend, .layer = style->layer};
    if (!drawn.shape.image)
        drawn.shape.image = profile_image(list);
    hearth_vertex *first = drawn.shape.image ? draw_list_next_vertices(list, 4 * count) : NULL;
    if (!first)
        return false;

    hearth_vertex *out = first + 1;
    Point before = normal_between(points[0], points[1]);
    float per_point = 1 / (float)(count - 1);
    for (size_t i = 0; i < count; i++) {
        Point after = i + 1 < count ? normal_between(points[i], points[i + 1]) : before;
        out = add_corner(out, points[i], section_of(&style->shape, points[i], (float)i * per_point),
                         before, after);
        before = after;
    }
    first[0] = first[1];
    out[0] = out[-1];
    return draw_list_add_strip(list, &drawn, (size_t)(out - first) + 1);
}
