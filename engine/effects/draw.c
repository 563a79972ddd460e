/* What is on the stage: as a draw list, as numbers, or as the box around one effect. */
#include "effects/effect.h"
#include "effects/shown.h"

/* Layers rarely change, so an insertion sort finds almost nothing to do. */
static void sort_shown(Stage *stage) {
    Shown **items = stage->shown.items;
    for (size_t i = 1; i < stage->shown.count; i++) {
        Shown *shown = items[i];
        size_t at = i;
        for (; at > 0 && shown_draws_before(shown, items[at - 1]); at--)
            items[at] = items[at - 1];
        items[at] = shown;
    }
}

static bool draw_layers(Stage *stage, DrawList *list) {
    size_t next_shown = 0;
    sort_shown(stage);
    bool whole = draw_list_begin(list, stage_particle_count(stage) + stage->shown.count);
    for (size_t i = 0; whole && i <= stage->particles.pools.count; i++) {
        Pool *pool = i < stage->particles.pools.count ? stage->particles.pools.items[i] : NULL;
        for (; whole && next_shown < stage->shown.count; next_shown++) {
            Shown *shown = stage->shown.items[next_shown];
            if (pool && shown->def.style.layer > pool->kind->def.style.layer)
                break;
            if (!list->only_measured || (shown->effect && shown->effect->owner->measured))
                whole = shown_draw(shown, list);
        }
        whole = whole && (!pool || pool_draw(pool, list));
    }
    return whole;
}

const hearth_draw_list *stage_draw_list(Stage *stage) {
    if (!stage->list_is_current)
        stage->list_is_current = draw_layers(stage, &stage->list);
    return draw_list_finish(&stage->list);
}

bool stage_report(Stage *stage, hearth_particle_visitor *visit, void *context) {
    particles_purge(&stage->particles);
    for (size_t i = 0; i < stage->particles.pools.count; i++)
        if (!pool_report(stage->particles.pools.items[i], visit, context))
            return false;
    return true;
}

static void mark_family(Effect *effect, bool measured) {
    effect->owner->measured = measured;
    for (Effect *child = effect->first_child; child; child = child->next_sibling)
        mark_family(child, measured);
}

static hearth_rect rect_union(hearth_rect a, hearth_rect b) {
    if (a.width == 0 || b.width == 0)
        return a.width == 0 ? b : a;
    int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (hearth_rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                         max_int(a.y + a.height, b.y + b.height) - y};
}

/* It draws the family into a list of its own, so the host's stays valid. */
hearth_rect stage_bounds(Stage *stage, Effect *effect) {
    enum { REACH = 1 << 24 };
    const hearth_view everywhere = {.zoom = 1, .viewport = {-REACH, -REACH, 2 * REACH, 2 * REACH}};
    mark_family(effect, true);
    draw_layers(stage, &stage->measured);
    mark_family(effect, false);
    const hearth_draw_list *list = draw_list_finish(&stage->measured);
    hearth_rect bounds = {0};
    for (size_t i = 0; i < list->count; i++)
        bounds = rect_union(bounds, hearth_batch_extent(&list->batches[i], &everywhere));
    return bounds;
}
