/* How much of a pixel each built-in shape covers. A shape is told by up to three ramps: values that
 * rise evenly across the target. What depends on the column alone is worked out once for a run. */
#pragma once

#include "render/wide_place.h"

enum { RAMP_COUNT = 3 };

/* Its value is per_x * dx + per_y * dy + offset, where (dx, dy) is from the sprite's centre. */
typedef struct Ramp {
    float per_x, per_y, offset;
} Ramp;

typedef struct WideRamp {
    wfloat per_x, per_y, offset;
} WideRamp;

/* The first pixel whose centre is past `edge`, kept within low..high. */
WIDE wint pixel_past(wfloat edge, int low, int high) {
    return w_truncate(w_clamp(w_floor(edge + 0.5f), (float)low, (float)high));
}

/* The pixels along one axis of the target that a shape touches. `along_u` and `along_v` are its
 * half sides, projected on that axis. */
WIDE void find_span(wint *low, wint *high, hearth_shape shape, wfloat centre, wfloat along_u,
                    wfloat along_v, int clip_low, int clip_high) {
    wfloat before = w_abs(along_u) + w_abs(along_v), after = before;
    float soft_edge = shape == HEARTH_SHAPE_GLOW     ? 0
                      : shape == HEARTH_SHAPE_SQUARE ? 0.7072f
                                                     : 0.5f;
    if (shape == HEARTH_SHAPE_TRIANGLE) {
        before = w_max(along_v, w_abs(along_u) - along_v);
        after = w_max(-along_v, w_abs(along_u) + along_v);
    } else if (shape != HEARTH_SHAPE_SQUARE) {
        before = after = w_sqrt(along_u * along_u + along_v * along_v);
    }
    *low = pixel_past(centre - before - soft_edge, clip_low, clip_high);
    *high = pixel_past(centre + after + soft_edge, clip_low, clip_high);
}

/* The pixels of a clip that each of a vector of shapes touches. */
typedef struct WideBox {
    wint left, top, right, bottom;
} WideBox;

WIDE WideBox find_boxes(hearth_shape shape, const WidePlaced *p, Box clip) {
    WideBox box;
    find_span(&box.left, &box.right, shape, p->x, p->ux * p->half_width, p->vx * p->half_height,
              clip.left, clip.right);
    find_span(&box.top, &box.bottom, shape, p->y, p->uy * p->half_width, p->vy * p->half_height,
              clip.top, clip.bottom);
    return box;
}

WIDE bool is_ellipse(hearth_shape shape) {
    return shape != HEARTH_SHAPE_TRIANGLE && shape != HEARTH_SHAPE_SQUARE;
}

/* The depth inside each slanted side, and the distance down from the middle, all as weights. */
WIDE void triangle_ramps(const WidePlaced *p, WideRamp ramps[RAMP_COUNT]) {
    wfloat height = 2 * p->half_height;
    wfloat inverse = (float)WHOLE / w_sqrt(p->half_width * p->half_width + height * height);
    wfloat per_u = height * inverse, per_v = p->half_width * inverse;
    wfloat offset = p->half_height * per_v + (float)WHOLE / 2;
    ramps[0] = (WideRamp){p->vx * per_v - p->ux * per_u, p->vy * per_v - p->uy * per_u, offset};
    ramps[1] = (WideRamp){p->vx * per_v + p->ux * per_u, p->vy * per_v + p->uy * per_u, offset};
    ramps[2] = (WideRamp){p->vx * (float)WHOLE, p->vy * (float)WHOLE};
}

/* Two whose squares sum to 1 on the rim. They are chosen so that the second is level along y. */
WIDE void ellipse_ramps(const WidePlaced *p, WideRamp ramps[RAMP_COUNT]) {
    wfloat per_u = 1 / p->half_width, per_v = 1 / p->half_height;
    wfloat uy = p->uy * per_u, vy = p->vy * per_v, per_y = w_sqrt(uy * uy + vy * vy);
    ramps[0] = (WideRamp){(p->ux * per_u * uy + p->vx * per_v * vy) / per_y, per_y};
    ramps[1] = (WideRamp){per_u * per_v / per_y};
    ramps[2] = (WideRamp){{0}};
}

/* A rectangle's are its own axes, in pixels. */
WIDE void find_ramps(hearth_shape shape, const WidePlaced *p, WideRamp ramps[RAMP_COUNT]) {
    if (shape == HEARTH_SHAPE_TRIANGLE) {
        triangle_ramps(p, ramps);
    } else if (is_ellipse(shape)) {
        ellipse_ramps(p, ramps);
    } else {
        ramps[0] = (WideRamp){p->ux, p->uy};
        ramps[1] = (WideRamp){p->vx, p->vy};
        ramps[2] = (WideRamp){{0}};
    }
}

typedef struct Outline {
    Point half;
    Ramp ramps[RAMP_COUNT];
} Outline;

/* A run of columns. */
typedef struct Run {
    wfloat level[RAMP_COUNT]; /* each ramp where dy is 0 */
    wfloat full;              /* WHOLE in live lanes, and 0 in the others */
} Run;

WIDE Run run_of(hearth_shape shape, const Outline *o, wfloat dx, wint live) {
    Run run = {{dx * o->ramps[0].per_x, dx * o->ramps[1].per_x, dx * o->ramps[2].per_x},
               w_keep(live, w_float(WHOLE))};
    if (shape == HEARTH_SHAPE_TRIANGLE) {
        run.level[0] += o->ramps[0].offset;
        run.level[1] += o->ramps[0].offset;
    }
    return run;
}

WIDE wfloat ramp_at(const Outline *o, const Run *run, int ramp, wfloat dy) {
    return run->level[ramp] + dy * o->ramps[ramp].per_y;
}

/* Along one axis of a rectangle, 0..1. Pixel art keeps hard edges. */
WIDE wfloat cover_side(float half_size, wfloat along, bool hard) {
    return hard ? w_keep((along >= -half_size) & (along < half_size), w_float(1))
                : w_saturate(half_size + 0.5f - w_abs(along));
}

/* The rest give 0..WHOLE. */

WIDE wfloat cover_square(const Outline *o, const Run *run, wfloat dy, bool hard) {
    return cover_side(o->half.x, ramp_at(o, run, 0, dy), hard) *
           cover_side(o->half.y, ramp_at(o, run, 1, dy), hard) * run->full;
}

WIDE wfloat cover_triangle(const Outline *o, const Run *run, wfloat dy) {
    wfloat sides = w_min(ramp_at(o, run, 0, dy), ramp_at(o, run, 1, dy));
    wfloat ends = (o->half.y + 0.5f) * WHOLE - w_abs(ramp_at(o, run, 2, dy));
    return w_max(w_min(sides, w_min(ends, run->full)), w_float(0));
}

/* A tight core on a wide halo, which reaches zero with no visible rim. */
WIDE wfloat cover_glow(const Outline *o, const Run *run, wfloat dy) {
    wfloat along = ramp_at(o, run, 0, dy);
    wfloat fall = w_max((1 - run->level[1] * run->level[1]) - along * along, w_float(0));
    wfloat halo = fall * fall * fall;
    return halo * (0.45f * run->full + 0.55f * run->full * (halo * halo));
}

WIDE wfloat cover_disc(const Outline *o, const Run *run, wfloat dy, bool hollow) {
    wfloat along = ramp_at(o, run, 0, dy), across = run->level[1];
    wfloat radius = w_sqrt(along * along + across * across);
    /* Pixels per unit of radius here: the same all round for a circle. */
    wfloat pixels = w_float(o->half.x);
    if (o->half.x != o->half.y) {
        wfloat slope_x = along * o->ramps[0].per_x + across * o->ramps[1].per_x;
        wfloat slope_y = along * o->ramps[0].per_y;
        pixels = (radius + 1e-9f) / (w_sqrt(slope_x * slope_x + slope_y * slope_y) + 1e-15f);
    }
    wfloat disc = w_saturate((1 - radius) * pixels + 0.5f);
    return (hollow ? disc - w_saturate((RING_HOLE - radius) * pixels + 0.5f) : disc) * run->full;
}

WIDE wfloat cover(hearth_shape shape, const Outline *outline, const Run *run, wfloat dy) {
    switch (shape) {
    case HEARTH_SHAPE_GLOW:
        return cover_glow(outline, run, dy);
    case HEARTH_SHAPE_TRIANGLE:
        return cover_triangle(outline, run, dy);
    case HEARTH_SHAPE_SQUARE:
        return cover_square(outline, run, dy, false);
    default:
        return cover_disc(outline, run, dy, shape == HEARTH_SHAPE_RING);
    }
}
