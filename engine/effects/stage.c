#include "effects/stage.h"

#include "effects/emitter.h"
#include "effects/shown.h"

void stage_open(Stage *stage, Engine *engine, StageHooks hooks, size_t effect_limit) {
    *stage = (Stage){.engine = engine,
                     .hooks = hooks,
                     .effect_limit = effect_limit,
                     .list.engine = engine,
                     .measured = {.engine = engine, .only_measured = true}};
}

void stage_close(Stage *stage) {
    for (size_t i = 0; i < stage->effects.count; i++)
        if (!stage->effects.items[i]->parent)
            effect_stop(stage->effects.items[i], true);
    stage->unsettled.count = 0;
    while (stage->effects.count > 0)
        effect_finish(stage->effects.items[--stage->effects.count]);
    array_release_items(&stage->shown);
    array_free(&stage->shown);
    array_free(&stage->effects);
    array_free(&stage->unsettled);
    array_free(&stage->handles.slots);
    particles_close(&stage->particles);
    draw_list_close(&stage->list);
    draw_list_close(&stage->measured);
}

void stage_begin(Stage *stage, double dt) {
    double length = isfinite(dt) ? clamp_double(dt, 0, LONGEST_UPDATE) : 0;
    stage->update = (Span){stage->now, stage->now + length};
    stage->updating = true;
    stage->list_is_current = false;
    particles_begin(&stage->particles);
}

static void settle_unsettled(Stage *stage) {
    for (size_t i = 0; i < stage->unsettled.count; i++) {
        effect_settle(stage->unsettled.items[i]);
        stage->unsettled.items[i]->unsettled = false;
    }
    stage->unsettled.count = 0;
}

void stage_advance(Stage *stage, double time) {
    if (time <= stage->now)
        return;
    settle_unsettled(stage);
    stage->now = fmin(time, stage->update.to);
}

/* One that nothing else holds can never be seen again, and is let go. */
static void advance_own_images(Effect *effect) {
    size_t kept = 0;
    for (size_t i = 0; i < effect->images.count; i++) {
        Image *image = effect->images.items[i];
        if (object_is_shared(image))
            image_advance(effect->images.items[kept++] = image, effect->stage->update);
        else
            release(image);
    }
    effect->images.count = kept;
}

static void end_step(Effect *effect) {
    Owner *owner = effect->owner;
    double clock = effect_clock(effect);
    effect_settle(effect);
    if (effect->gliding)
        effect_fix_place(effect);
    owner->step = ticks_between(owner->stepped_to, clock);
    owner->stepped_to = clock;
    if (effect->images.count > 0)
        advance_own_images(effect);
}

/* Effects lie all over memory. A loop over them asks early for those that it is coming to, in
 * steps, since each object holds the address of the next. */
enum { AHEAD = 4 };

FETCHES void fetch(const void *first, const void *last) {
    for (const char *line = first; line < (const char *)last; line += CACHE_LINE)
        __builtin_prefetch(line);
    __builtin_prefetch(last);
}

static const Effect *effect_at(const Stage *stage, size_t index) {
    return index < stage->effects.count ? stage->effects.items[index] : NULL;
}

FETCHES void fetch_for_step(const Stage *stage, size_t i) {
    const Effect *far = effect_at(stage, i + 3 * (size_t)AHEAD),
                 *near = effect_at(stage, i + 2 * (size_t)AHEAD);
    const Effect *next = effect_at(stage, i + AHEAD);
    if (far)
        fetch(far, &far->script);
    if (near)
        fetch(near->owner, &near->owner->has_borne);
    if (near && near->emitters)
        fetch(&near->emitters->effect, &near->emitters->by_distance.born);
    if (next && next->emitters)
        fetch(next->emitters->source, &next->emitters->source->cap);
}

FETCHES void fetch_for_reaping(const Stage *stage, size_t i) {
    const Effect *far = effect_at(stage, i - 4 * (size_t)AHEAD),
                 *near = effect_at(stage, i - 2 * (size_t)AHEAD);
    if (far)
        fetch(far, &far->holds);
    if (near)
        __builtin_prefetch(&near->owner->killed);
}

static void end_steps(Stage *stage) {
    float shortest = INFINITY, longest = 0;
    bool any_scaled = false;
    for (size_t i = 0; i < stage->effects.count; i++) {
        fetch_for_step(stage, i);
        const Owner *owner = stage->effects.items[i]->owner;
        end_step(stage->effects.items[i]);
        any_scaled |= owner->scale != 1;
        if (owner->has_borne) {
            shortest = min_float(owner->step, shortest);
            longest = max_float(owner->step, longest);
        }
    }
    stage->particles.common_step = shortest >= longest ? longest : NAN;
    stage->particles.any_scaled = any_scaled;
}

void stage_simulate(Stage *stage) {
    stage_advance(stage, stage->update.to);
    settle_unsettled(stage);
    end_steps(stage);
    for (size_t i = 0; i < stage->shown.count; i++)
        shown_advance(stage->shown.items[i]);
    particles_step(&stage->particles, stage->update);
    particles_bear(&stage->particles, stage->update);
}

void stage_bear(Stage *stage) {
    settle_unsettled(stage);
    particles_bear(&stage->particles, stage->update);
}

static void sweep_shown(Stage *stage) {
    size_t kept = 0;
    for (size_t i = 0; i < stage->shown.count; i++) {
        Shown *shown = stage->shown.items[i];
        if (shown->effect)
            stage->shown.items[kept++] = shown;
        else
            release(shown);
    }
    stage->shown.count = kept;
}

void stage_reap(Stage *stage) {
    settle_unsettled(stage);
    sweep_shown(stage);
    particles_tidy(&stage->particles);
    /* Children come after their parents, so going backwards a whole family can end at once. */
    Effect **effects = stage->effects.items;
    size_t first_gap = stage->effects.count;
    for (size_t i = stage->effects.count; i-- > 0;) {
        fetch_for_reaping(stage, i);
        if (effect_is_alive(effects[i]))
            continue;
        effect_finish(effects[i]);
        effects[first_gap = i] = NULL;
    }
    size_t kept = first_gap;
    for (size_t i = first_gap; i < stage->effects.count; i++)
        if (effects[i])
            effects[kept++] = effects[i];
    stage->effects.count = kept;
}

void stage_end(Stage *stage) {
    stage_reap(stage);
    stage->updating = false;
}

size_t stage_particle_count(Stage *stage) {
    particles_purge(&stage->particles);
    return stage->particles.live;
}
