/* How sprites lie on the target, a vector of them at a time. */
#pragma once

#include "core/wide_math.h"
#include "core/wide_pixel.h"
#include "render/render_kernels.h"

/* Past this many pixels a float no longer knows where an edge is. */
#define LARGEST_HALF_SIZE 1e6f

/* No part of a sprite is further from its centre than this. */
WIDE wfloat reach_of(const hearth_sprites *sprites, size_t first, const Camera *camera) {
    wfloat size = w_abs(w_load(sprites->width + first)) + w_abs(w_load(sprites->height + first));
    return size * (__builtin_fabsf(camera->zoom) / 2) + 3;
}

/* NaN meets nothing. */
WIDE wint may_meet(wfloat centre, wfloat reach, int low, int high) {
    return (centre + reach > (float)low) & (centre - reach < (float)high);
}

/* A vector of Placed, and the pixels of the clip that each touches. */
typedef struct WidePlaced {
    wfloat x, y, ux, uy, vx, vy, half_width, half_height;
    wuint color;
    wint frame;
    wint left, top, right, bottom;
} WidePlaced;

/* Bit i is set if lane i touches a pixel. */
WIDE uint32_t placed_is_seen(const WidePlaced *placed) {
    return w_mask_bits((placed->left < placed->right) & (placed->top < placed->bottom));
}

WIDE Placed placed_lane(const WidePlaced *p, int i) {
    return (Placed){{p->x[i], p->y[i]},
                    {p->ux[i], p->uy[i]},
                    {p->vx[i], p->vy[i]},
                    {p->half_width[i], p->half_height[i]},
                    p->color[i]};
}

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

/* A sprite thinner than the sampling can see is widened and dimmed to match, so that it gives the
 * same light wherever it lies and does not flicker as it moves. */
WIDE float least_half_size(hearth_shape shape) {
    return shape == HEARTH_SHAPE_SQUARE ? 0.5f : shape == HEARTH_SHAPE_GLOW ? 1.75f : 1.5f;
}

WIDE hearth_shape shape_of(const hearth_batch *batch) {
    return batch->texture ? HEARTH_SHAPE_SQUARE : batch->shape;
}

/* Places a vector of `sprites`, which are of the batch. */
WIDE WidePlaced place(const hearth_batch *batch, const hearth_sprites *sprites, size_t first,
                      const Camera *camera) {
    const hearth_shape shape = shape_of(batch);
    wfloat world_x = w_load(sprites->x + first), world_y = w_load(sprites->y + first);
    wfloat half_u = w_load(sprites->width + first) * (camera->zoom / 2);
    wfloat half_v = w_load(sprites->height + first) * (camera->zoom / 2);
    wfloat angle = w_load(sprites->rotation + first) + camera->turn;
    WideTurn turn = w_turn_degrees(w_keep(w_abs(angle) < 1e9f, angle));
    WidePlaced p = {.x = CAMERA_X(camera, world_x, world_y),
                    .y = CAMERA_Y(camera, world_x, world_y),
                    .ux = w_flip_sign(turn.cos, (wuint)half_u),
                    .uy = w_flip_sign(turn.sin, (wuint)half_u),
                    .vx = w_flip_sign(-turn.sin, (wuint)half_v),
                    .vy = w_flip_sign(turn.cos, (wuint)half_v),
                    .half_width = w_clamp(w_abs(half_u), least_half_size(shape), LARGEST_HALF_SIZE),
                    .half_height =
                        w_clamp(w_abs(half_v), least_half_size(shape), LARGEST_HALF_SIZE)};
    wfloat share = w_saturate(w_abs(half_u * half_v) / (p.half_width * p.half_height));
    p.color = w_weigh(w_split(w_load_bits(sprites->color + first)), w_weight(share * (float)WHOLE));
    if (sprites->frame)
        p.frame = w_truncate(w_clamp(w_load(sprites->frame + first), 0,
                                     (float)max_int(batch->columns * batch->rows - 1, 0)));

    /* An empty span hides a sprite of no area, which "replace" would otherwise punch out. */
    Box clip = camera->clip;
    find_span(&p.left, &p.right, shape, w_select(share > 0, p.x, w_float(-1e9f)),
              p.ux * p.half_width, p.vx * p.half_height, clip.left, clip.right);
    find_span(&p.top, &p.bottom, shape, p.y, p.uy * p.half_width, p.vy * p.half_height, clip.top,
              clip.bottom);
    return p;
}
