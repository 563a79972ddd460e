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

/* A vector of Placed. */
typedef struct WidePlaced {
    wfloat x, y, ux, uy, vx, vy, half_width, half_height;
    wuint color;
    wint frame;
    wint has_area; /* without, it must not be drawn: "replace" would punch it out */
} WidePlaced;

WIDE Placed placed_lane(const WidePlaced *p, int i) {
    return (Placed){{p->x[i], p->y[i]},
                    {p->ux[i], p->uy[i]},
                    {p->vx[i], p->vy[i]},
                    {p->half_width[i], p->half_height[i]},
                    p->color[i]};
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

    p.has_area = share > 0;
    return p;
}
