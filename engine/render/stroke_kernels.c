/* The two sides of a stroke, for a vector of its points at a time. */
#include "render/stroke.h"

#include "core/wide_lanes.h"
#include "core/wide_pixel.h"

/* A corner that turns by more than about 110 degrees is cut off, rather than drawn to a point. */
#define SHARPEST_MITRE (-0.35f)

typedef struct WidePoint {
    wfloat x, y;
} WidePoint;

WIDE WidePoint points_at(const StrokePath *path, ptrdiff_t first) {
    return (WidePoint){w_load(path->x + first), w_load(path->y + first)};
}

WIDE wint are_numbered(ptrdiff_t first, ptrdiff_t number) {
    return w_lane_numbers() == (int32_t)(number - first);
}

/* Whether points are finite, and apart from those `before` them unless they are the first. */
WIDE uint32_t are_of_use(const StrokePath *path, ptrdiff_t first, ptrdiff_t before) {
    WidePoint at = points_at(path, first), last = points_at(path, before);
    wint apart = (w_abs(at.x - last.x) + w_abs(at.y - last.y) > 0.01f) | are_numbered(before, -1);
    return w_mask_bits(apart &
                       (w_abs(at.x) + w_abs(at.y) + w_abs(w_load(path->width + first)) < 1e9f));
}

static void merge_coincident(StrokePath *path) {
    float *const fields[] = {path->x, path->y, path->width, path->strength};
    ptrdiff_t kept = 0;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)path->count; i++) {
        if (!(are_of_use(path, i, kept - 1) & 1))
            continue;
        for (size_t field = 0; field < COUNT_OF(fields); field++)
            fields[field][kept] = fields[field][i];
        kept++;
    }
    path->count = (size_t)kept;
}

WIDE bool needs_merging(const StrokePath *path) {
    uint32_t useless = 0;
    for (size_t i = 0; i < path->count; i += LANES)
        useless |=
            ~are_of_use(path, (ptrdiff_t)i, (ptrdiff_t)i - 1) & w_lanes_before(i, path->count);
    return useless != 0;
}

/* How a point of the path is drawn: its half width, colour and column of the texture. */
typedef struct Section {
    wfloat half_width, u;
    wuint color;
} Section;

WIDE Section section_of(const StrokePath *path, const Shape *shape, size_t first) {
    wfloat width = w_abs(w_load(path->width + first)), strength = w_load(path->strength + first), u;
    if (shape->image) {
        u = w_to_float(w_lane_numbers() + (int32_t)first) * (1 / (float)(path->count - 1));
    } else {
        /* As with sprites, what is too thin to sample is widened and dimmed. */
        bool glow = shape->builtin == HEARTH_SHAPE_GLOW;
        float least = glow ? 3.5f : 1;
        strength *= w_min(width * (1 / least), w_float(1));
        width = w_max(width, w_float(least)) + (glow ? 0.f : 1.f);
        u = ((glow ? w_float(0) : w_clamp(2 * PROFILE_SIDE / width, 1, PROFILE_SIDE - 1)) + 0.5f) /
            PROFILE_SIDE;
    }
    return (Section){
        width / 2, u,
        w_weigh(w_split(w_bits(path->color)), w_weight(w_saturate(strength) * (float)WHOLE))};
}

WIDE WidePoint normal_between(WidePoint from, WidePoint to) {
    wfloat dx = to.x - from.x, dy = to.y - from.y, inverse = 1 / w_sqrt(dx * dx + dy * dy);
    return (WidePoint){-dy * inverse, dx * inverse};
}

WIDE WidePoint either(wint mask, WidePoint yes, WidePoint no) {
    return (WidePoint){w_select(mask, yes.x, no.x), w_select(mask, yes.y, no.y)};
}

WIDE void store_pairs(char *const *to, WidePoint at, Section section, WidePoint side) {
    const wfloat dx = side.x * section.half_width, dy = side.y * section.half_width;
    const wfloat color = (wfloat)section.color;
    const wfloat fields[] = {at.x - dx, at.y - dy, color, section.u, w_float(0),
                             at.x + dx, at.y + dy, color, section.u, w_float(1)};
    w_scatter_fours(to, 0, fields);
    w_scatter_fours(to, 4 * sizeof(float), fields + 4);
    w_scatter_fours(to, 6 * sizeof(float), fields + 6);
}

/* The offset of a mitre keeps both neighbouring segments at their width. A sharp corner has a
 * second pair of vertices instead. */
WIDE hearth_vertex *add_corners(hearth_vertex *out, const StrokePath *path, const Shape *shape,
                                size_t first) {
    const ptrdiff_t i = (ptrdiff_t)first;
    const WidePoint at = points_at(path, i);
    WidePoint before = normal_between(points_at(path, i - 1), at),
              after = normal_between(at, points_at(path, i + 1));
    before = either(are_numbered(i, 0), after, before);
    after = either(are_numbered(i, (ptrdiff_t)path->count - 1), before, after);
    const wfloat agreement = before.x * after.x + before.y * after.y, scale = 1 / (1 + agreement);
    const WidePoint mitre = {(before.x + after.x) * scale, (before.y + after.y) * scale};
    const uint32_t real = w_lanes_before(first, path->count),
                   sharp = real & w_mask_bits(agreement < SHARPEST_MITRE);

    hearth_vertex unwanted[2];
    char *pairs[LANES], *seconds[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        size_t place =
            (size_t)lane + (sharp ? (size_t)__builtin_popcount(sharp & ((1u << lane) - 1)) : 0);
        pairs[lane] = (char *)(real >> lane & 1 ? out + 2 * place : unwanted);
    }
    const Section section = section_of(path, shape, first);
    store_pairs(pairs, at, section, either(agreement < SHARPEST_MITRE, before, mitre));
    if (sharp) {
        for (int lane = 0; lane < LANES; lane++)
            seconds[lane] = sharp >> lane & 1 ? pairs[lane] + sizeof unwanted : (char *)unwanted;
        store_pairs(seconds, at, section, after);
    }
    return out + (ptrdiff_t)2 * (__builtin_popcount(real) + __builtin_popcount(sharp));
}

static size_t outline(StrokePath *given, const Shape *shape, hearth_vertex *out) {
    if (needs_merging(given))
        merge_coincident(given);
    const StrokePath path = *given;
    hearth_vertex *end = out;
    for (size_t first = 0; path.count >= 2 && first < path.count; first += LANES)
        end = add_corners(end, &path, shape, first);
    return (size_t)(end - out);
}

const StrokeKernels KERNEL(stroke_kernels) = {outline};
