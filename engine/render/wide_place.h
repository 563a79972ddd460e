/* Finding the sprites that a camera can see, and working out how they lie on the target. */
#pragma once

#include "core/wide_math.h"
#include "core/wide_pixel.h"
#include "render/render_kernels.h"

/* Past this many pixels a float no longer knows where an edge is. */
#define LARGEST_HALF_SIZE 1e6f

/* Bit i is set if sprite `first + i` may touch the clip. NaN touches nothing. */
WIDE uint32_t may_touch(const hearth_sprites *sprites, size_t first, const Camera *camera) {
    wfloat world_x = w_load(sprites->x + first), world_y = w_load(sprites->y + first);
    wfloat size = w_abs(w_load(sprites->width + first)) + w_abs(w_load(sprites->height + first));
    wfloat reach = size * (__builtin_fabsf(camera->zoom) / 2) + 3;
    wfloat x = CAMERA_X(camera, world_x, world_y), y = CAMERA_Y(camera, world_x, world_y);
    Box clip = camera->clip;
    return w_mask_bits((y + reach > (float)clip.top) & (y - reach < (float)clip.bottom) &
                       (x + reach > (float)clip.left) & (x - reach < (float)clip.right));
}

/* `chosen` has room for PLACED_MAX. The list pads its arrays, so whole vectors can be read. */
WIDE int choose_sprites(const hearth_sprites *sprites, const Camera *view, size_t *cursor,
                        int32_t *chosen) {
    const Camera camera = *view;
    int count = 0;
    size_t first = *cursor;
    while (first < sprites->count) {
        /* Gathering 64 verdicts first makes the loop over them one that predicts well. */
        uint64_t found = 0;
        size_t span = min_size(sprites->count - first, 64);
        for (size_t i = 0; i < span; i += LANES)
            found |= (uint64_t)may_touch(sprites, first + i, &camera) << i;
        found &= ~(uint64_t)0 >> (64 - span);
        for (; found && count < PLACED_MAX; found &= found - 1)
            chosen[count++] = (int32_t)first + __builtin_ctzll(found);
        first += found ? (size_t)__builtin_ctzll(found) : span;
        if (count == PLACED_MAX)
            break;
    }
    *cursor = first;
    return count;
}

WIDE wfloat pick(const float *values, wint chosen) {
    return (wfloat)w_gather((const uint32_t *)values, chosen);
}

/* The first pixel whose centre is past `edge`, kept within low..high. */
WIDE wuint pixel_past(wfloat edge, int low, int high) {
    return (wuint)w_truncate(w_clamp(w_floor(edge + 0.5f), (float)low, (float)high));
}

/* The pixels along one axis of the target that a shape touches. `along_u` and `along_v` are its
 * half sides, projected on that axis. */
WIDE void store_span(int32_t *low, int32_t *high, wfloat centre, wfloat along_u, wfloat along_v,
                     bool triangle, int clip_low, int clip_high) {
    wfloat before = w_abs(along_u) + w_abs(along_v), after = before;
    float soft_edge = 0.7072f;
    if (triangle) {
        before = w_max(along_v, w_abs(along_u) - along_v);
        after = w_max(-along_v, w_abs(along_u) + along_v);
        soft_edge = 0.5f;
    }
    w_store_bits(low, pixel_past(centre - before - soft_edge, clip_low, clip_high));
    w_store_bits(high, pixel_past(centre + after + soft_edge, clip_low, clip_high));
}

/* A sprite thinner than the sampling can see is widened and dimmed to match, so that it gives the
 * same light wherever it lies and does not flicker as it moves. */
WIDE float least_half_size(const hearth_batch *batch) {
    if (batch->texture || batch->shape == HEARTH_SHAPE_SQUARE)
        return 0.5f;
    return batch->shape == HEARTH_SHAPE_GLOW ? 1.75f : 1.5f;
}

WIDE void place_vector(const hearth_batch *batch, const Camera *camera, wint chosen, Placed *out,
                       int at) {
    const hearth_sprites *sprites = &batch->sprites;
    wfloat world_x = pick(sprites->x, chosen), world_y = pick(sprites->y, chosen);
    wfloat x = CAMERA_X(camera, world_x, world_y), y = CAMERA_Y(camera, world_x, world_y);
    wfloat half_u = pick(sprites->width, chosen) * (camera->zoom / 2);
    wfloat half_v = pick(sprites->height, chosen) * (camera->zoom / 2);
    wfloat angle = pick(sprites->rotation, chosen) + camera->turn;
    WideTurn turn = w_turn_degrees(w_keep(w_abs(angle) < 1e9f, angle));

    wfloat half_width = w_clamp(w_abs(half_u), least_half_size(batch), LARGEST_HALF_SIZE);
    wfloat half_height = w_clamp(w_abs(half_v), least_half_size(batch), LARGEST_HALF_SIZE);
    wfloat share = w_saturate(w_abs(half_u * half_v) / (half_width * half_height));
    wshort weight = w_weight(share * (float)WHOLE);
    wfloat ux = w_flip_sign(turn.cos, (wuint)half_u), uy = w_flip_sign(turn.sin, (wuint)half_u);
    wfloat vx = w_flip_sign(-turn.sin, (wuint)half_v), vy = w_flip_sign(turn.cos, (wuint)half_v);
    wfloat frame = sprites->frame ? pick(sprites->frame, chosen) : w_float(0);
    float last_frame = (float)max_int(batch->columns * batch->rows - 1, 0);

    w_store(out->x + at, x);
    w_store(out->y + at, y);
    w_store(out->ux + at, ux);
    w_store(out->uy + at, uy);
    w_store(out->vx + at, vx);
    w_store(out->vy + at, vy);
    w_store(out->half_width + at, half_width);
    w_store(out->half_height + at, half_height);
    w_store_bits(out->color + at, w_weigh(w_split(w_gather(sprites->color, chosen)), weight));
    w_store_bits(out->frame + at, (wuint)w_truncate(w_clamp(frame, 0, last_frame)));

    /* An empty span hides a sprite of no area, which "replace" would otherwise punch out. */
    bool triangle = !batch->texture && batch->shape == HEARTH_SHAPE_TRIANGLE;
    Box clip = camera->clip;
    store_span(out->left + at, out->right + at, w_select(share > 0, x, w_float(-1e9f)),
               ux * half_width, vx * half_height, triangle, clip.left, clip.right);
    store_span(out->top + at, out->bottom + at, y, uy * half_width, vy * half_height, triangle,
               clip.top, clip.bottom);
}

static bool place(const hearth_batch *batch, const Camera *camera, size_t *cursor, Placed *out) {
    __builtin_memset(out->index, 0, sizeof out->index);
    out->count = choose_sprites(&batch->sprites, camera, cursor, out->index);
    for (int at = 0; at < out->count; at += LANES)
        place_vector(batch, camera, (wint)w_load_bits(out->index + at), out, at);
    return out->count > 0;
}
