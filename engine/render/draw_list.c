#include "render/draw_list.h"

#include "core/scalar.h"

void draw_list_close(DrawList *list) {
    array_release_items(&list->images);
    array_free(&list->images);
    array_free(&list->batches);
    array_free(&list->sprites);
    array_free(&list->vertices);
    array_free(&list->path);
    release(list->profile);
}

bool draw_list_begin(DrawList *list, size_t sprite_count) {
    array_release_items(&list->images);
    list->batches.count = list->vertices.count = list->sprite_count = 0;
    list->sprite_room = round_up(sprite_count, MAX_LANES) + MAX_LANES;
    return array_reserve(&list->engine->heap, &list->sprites,
                         list->sprite_room * SPRITE_FIELD_COUNT);
}

static hearth_batch batch_of(const Style *style) {
    Image *image = style->shape.image;
    return (hearth_batch){.layer = style->layer,
                          .blend = (hearth_blend)style->blend,
                          .filter = (hearth_filter)style->filter,
                          .texture = image ? &image->texture : NULL,
                          .shape = (hearth_shape)style->shape.builtin,
                          .columns = image ? clamp_int(style->columns, 1, image->texture.width) : 1,
                          .rows = image ? clamp_int(style->rows, 1, image->texture.height) : 1};
}

static bool drawn_alike(const hearth_batch *a, const hearth_batch *b) {
    return a->layer == b->layer && a->blend == b->blend && a->filter == b->filter &&
           a->texture == b->texture && a->shape == b->shape && a->columns == b->columns &&
           a->rows == b->rows;
}

/* The last batch if it suits, else a new one. Null when memory runs out. */
static hearth_batch *batch_for(DrawList *list, const Style *style, bool strip) {
    Heap *heap = &list->engine->heap;
    hearth_batch wanted = batch_of(style);
    if (list->batches.count > 0) {
        hearth_batch *last = &list->batches.items[list->batches.count - 1];
        bool same_form = strip ? last->strip_count > 0
                               : last->sprites.count > 0 &&
                                     (last->sprites.height == last->sprites.width) == style->square;
        if (drawn_alike(last, &wanted) && same_form)
            return last;
    }
    if (!array_reserve(heap, &list->images, 1) || !array_push(heap, &list->batches, wanted))
        return NULL;
    list->images.items[list->images.count++] = retain(style->shape.image);
    return &list->batches.items[list->batches.count - 1];
}

SpriteRun draw_list_next_sprites(const DrawList *list) {
    SpriteRun run;
    for (size_t field = 0; field < SPRITE_FIELD_COUNT; field++)
        run.fields[field] = list->sprites.items + field * list->sprite_room + list->sprite_count;
    return run;
}

bool draw_list_add_sprites(DrawList *list, const Style *style, size_t count) {
    hearth_batch *batch = batch_for(list, style, false);
    if (!batch)
        return false;
    if (batch->sprites.count == 0) {
        SpriteRun run = draw_list_next_sprites(list);
        batch->sprites = (hearth_sprites){
            .x = run.fields[SPRITE_X],
            .y = run.fields[SPRITE_Y],
            .width = run.fields[SPRITE_WIDTH],
            .height = run.fields[style->square ? SPRITE_WIDTH : SPRITE_HEIGHT],
            .rotation = run.fields[SPRITE_ROTATION],
            .color = (const uint32_t *)run.fields[SPRITE_COLOR],
            .frame = batch->columns * batch->rows > 1 ? run.fields[SPRITE_FRAME] : NULL};
    }
    batch->sprites.count += count;
    list->sprite_count += count;
    return true;
}

hearth_vertex *draw_list_next_vertices(DrawList *list, size_t most) {
    if (!array_reserve(&list->engine->heap, &list->vertices, most))
        return NULL;
    return list->vertices.items + list->vertices.count;
}

bool draw_list_add_strip(DrawList *list, const Style *style, size_t count) {
    hearth_batch *batch = batch_for(list, style, true);
    if (!batch)
        return false;
    batch->strip_count += count;
    list->vertices.count += count;
    return true;
}

const hearth_draw_list *draw_list_finish(DrawList *list) {
    /* Only now have the vertices stopped moving. */
    for (size_t i = 0, first = 0; i < list->batches.count; i++) {
        hearth_batch *batch = &list->batches.items[i];
        batch->strip = batch->strip_count > 0 ? list->vertices.items + first : NULL;
        first += batch->strip_count;
    }
    list->finished = (hearth_draw_list){list->batches.items, list->batches.count, list->engine};
    return &list->finished;
}
