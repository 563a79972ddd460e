/* Picking out the sprites of a batch that may touch a band. */
#pragma once

#include "core/wide_lanes.h"
#include "render/wide_place.h"

/* Bit i is set if sprite `first + i` may touch the clip's rows. */
WIDE uint32_t may_touch_rows(const hearth_sprites *sprites, size_t first, const Camera *camera,
                             bool turned) {
    wfloat y = CAMERA_Y(camera, turned ? w_load(sprites->x + first) : w_float(0),
                        w_load(sprites->y + first));
    return w_mask_bits(
        may_meet(y, reach_of(sprites, first, camera), camera->clip.top, camera->clip.bottom));
}

enum { SEARCH_SPAN = 64, MOST_CHOSEN = 256 };

/* Sprites, by number. */
typedef struct Chosen {
    int32_t numbers[MOST_CHOSEN + SEARCH_SPAN + MAX_LANES];
    int count;
} Chosen;

/* Most searches find only a few. Those are listed without a branch, which would guess wrong. */
WIDE void list_found(Chosen *chosen, int32_t first, uint64_t found) {
    int32_t *next = chosen->numbers + chosen->count;
    chosen->count += __builtin_popcountll(found);
    do {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++, found &= found - 1)
            *next++ = first + __builtin_ctzll(found | (uint64_t)1 << 63);
    } while (found);
}

WIDE size_t search(hearth_sprites sprites, Camera camera, bool turned, size_t first,
                   Chosen *chosen) {
    for (; first < sprites.count && chosen->count < MOST_CHOSEN; first += SEARCH_SPAN) {
        uint64_t found = 0;
        size_t span = min_size(sprites.count - first, SEARCH_SPAN);
        for (size_t i = 0; i < span; i += LANES)
            found |= (uint64_t)may_touch_rows(&sprites, first + i, &camera, turned) << i;
        list_found(chosen, (int32_t)first, found & ~(uint64_t)0 >> (64 - span));
    }
    return first;
}

/* The chosen sprites, side by side. */
typedef struct Picked {
    _Alignas(MAX_VECTOR_BYTES) uint32_t fields[7][MOST_CHOSEN + SEARCH_SPAN];
} Picked;

static const void *pick_field(const void *values, const Chosen *chosen, uint32_t *to) {
    for (int i = 0; i < chosen->count; i += LANES)
        w_store_bits(to + i, w_gather(values, (wint)w_load_bits(chosen->numbers + i)));
    return to;
}

static hearth_sprites pick(const hearth_sprites *all, Chosen *chosen, Picked *to) {
    w_store_bits(chosen->numbers + chosen->count, w_bits(0));
    const float *width = pick_field(all->width, chosen, to->fields[0]);
    return (hearth_sprites){
        .count = (size_t)chosen->count,
        .x = pick_field(all->x, chosen, to->fields[1]),
        .y = pick_field(all->y, chosen, to->fields[2]),
        .width = width,
        .height =
            all->height == all->width ? width : pick_field(all->height, chosen, to->fields[3]),
        .rotation = pick_field(all->rotation, chosen, to->fields[4]),
        .color = pick_field(all->color, chosen, to->fields[5]),
        .frame = all->frame ? pick_field(all->frame, chosen, to->fields[6]) : NULL};
}

/* The next few hundred from `cursor` on, which it moves. They are valid while `picked` is. */
static hearth_sprites pick_next(const hearth_sprites *all, const Camera *camera, size_t *cursor,
                                Picked *picked) {
    Chosen chosen;
    chosen.count = 0;
    *cursor = camera->sin != 0 ? search(*all, *camera, true, *cursor, &chosen)
                               : search(*all, *camera, false, *cursor, &chosen);
    return chosen.count > 0 ? pick(all, &chosen, picked) : (hearth_sprites){0};
}
