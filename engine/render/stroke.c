#include "render/stroke.h"

#include "core/scalar.h"
#include "render/camera.h"

#include <math.h>

/* The profile image holds one cross-section per column: a glow in the first, and in column n a
 * solid band whose edges fade over n / 2 texels. A stroke picks the column that makes its edges
 * one pixel soft. */
enum { PROFILE_SIDE = 128 };

/* A sharp corner is widened by at most this factor. */
#define MITRE_LIMIT 2.f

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

/* The offset that keeps both neighbouring segments one unit wide. */
static Point mitre(Point before, Point after) {
    float agreement = 1 + before.x * after.x + before.y * after.y;
    float scale = 1 / max_float(agreement, 2 / (MITRE_LIMIT * MITRE_LIMIT));
    return (Point){(before.x + after.x) * scale, (before.y + after.y) * scale};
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

bool stroke_add(DrawList *list, const Style *style, StrokePoint *points, size_t count) {
    count = merge_coincident(points, count);
    if (count < 2)
        return true;
    Style drawn = {.shape.image = style->shape.image, .blend = style->blend, .layer = style->layer};
    if (!drawn.shape.image)
        drawn.shape.image = profile_image(list);
    hearth_vertex *out =
        drawn.shape.image ? draw_list_add_strip(list, &drawn, 2 * count + 2) : NULL;
    if (!out)
        return false;

    Point before = normal_between(points[0], points[1]);
    for (size_t i = 0; i < count; i++) {
        StrokePoint p = points[i];
        Point after = i + 1 < count ? normal_between(p, points[i + 1]) : before;
        Section s = section_of(&style->shape, p, (float)i / (float)(count - 1));
        Point side = mitre(before, after);
        side = (Point){side.x * s.half_width, side.y * s.half_width};
        out[2 * i + 1] = (hearth_vertex){p.x - side.x, p.y - side.y, s.color, s.u, 0};
        out[2 * i + 2] = (hearth_vertex){p.x + side.x, p.y + side.y, s.color, s.u, 1};
        before = after;
    }
    out[0] = out[1];
    out[2 * count + 1] = out[2 * count];
    return true;
}
