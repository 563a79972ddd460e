/* An effect's life: its start, its clock, its settling and its end. */
#include "effects/effect.h"

#include "core/random.h"
#include "effects/emitter.h"
#include "effects/shown.h"

static void destroy(void *object) {
    Effect *effect = object;
    release(effect->owner);
    release(effect->script);
    array_release_items(&effect->images);
    array_free(&effect->images);
}

static void adopt(Effect *parent, Effect *child) {
    child->parent = parent;
    child->depth = parent->depth + 1;
    child->seed = effect_next_seed(parent);
    child->next_sibling = parent->first_child;
    if (parent->first_child)
        parent->first_child->previous_sibling = child;
    parent->first_child = child;
    child->owner->clock = parent->owner->clock;
    child->owner->scale = parent->owner->scale;
    /* A script runs on after it kills its own effect, and a child must not outlive its parent. */
    child->owner->killed = parent->owner->killed;
}

SpawnResult effect_spawn(Stage *stage, Effect *parent, Pose pose, Effect **spawned) {
    Heap *heap = &stage->engine->heap;
    if (stage->effects.count >= stage->effect_limit)
        return SPAWN_TOO_MANY;
    if (parent && parent->depth >= MAX_EFFECT_DEPTH)
        return SPAWN_TOO_DEEP;
    if (!array_reserve(heap, &stage->effects, 1) ||
        !array_reserve(heap, &stage->unsettled, stage->effects.capacity - stage->unsettled.count))
        return SPAWN_NO_MEMORY;
    Effect *effect = object_new(heap, sizeof *effect, destroy);
    if (effect && (effect->owner = owner_new(heap)))
        effect->owner->effect = handle_open(heap, &stage->handles, effect);
    if (!effect || !effect->owner || !effect->owner->effect) {
        release(effect);
        return SPAWN_NO_MEMORY;
    }
    effect->stage = stage;
    effect->time_scale = effect->scale = 1;
    effect->place = effect->owner->pose = pose;
    if (parent)
        adopt(parent, effect);
    effect->placed_at = effect->owner->started = effect->owner->stepped_to = effect_clock(effect);
    stage->effects.items[stage->effects.count++] = *spawned = effect;
    return SPAWNED;
}

void effect_start(Effect *effect) {
    effect->started = true;
    effect->owner->started = effect_clock(effect);
    effect->owner->pose = effect->swept_from = effect_pose(effect);
    effect->settled_at = effect->stage->now;
}

Effect *effect_root(Effect *effect) {
    while (effect->parent)
        effect = effect->parent;
    return effect;
}

double effect_clock(const Effect *effect) {
    return effect->stage ? clock_read(effect->owner->clock, effect->stage->now)
                         : effect->owner->stepped_to;
}

uint32_t effect_next_seed(Effect *effect) {
    return random_at(effect->seed, effect->streams++);
}

void effect_touch(Effect *effect) {
    Stage *stage = effect->stage;
    if (!stage)
        return;
    stage->list_is_current = false;
    if (!effect->unsettled)
        stage->unsettled.items[stage->unsettled.count++] = effect;
    effect->unsettled = true;
    for (Effect *child = effect->first_child; child; child = child->next_sibling) {
        stage->engine->effort += EFFORT_PER_VISIT;
        if (child->attached)
            effect_touch(child);
    }
}

static bool has_flowing_emitter(const Effect *effect) {
    for (const Emitter *emitter = effect->emitters; emitter; emitter = emitter->next)
        if (emitter->flowing)
            return true;
    return false;
}

void effect_settle(Effect *effect) {
    Owner *owner = effect->owner;
    double now = effect->stage->now, elapsed = (now - effect->settled_at) * owner->clock.rate;
    Sweep sweep = {
        .from = effect->swept_from, .to = effect_pose(effect), .end = effect_clock(effect)};
    bool moved = sweep.to.x != owner->pose.x || sweep.to.y != owner->pose.y ||
                 sweep.to.angle != owner->pose.angle;
    owner->pose = sweep.to;
    effect->stage->engine->effort += EFFORT_PER_SETTLING;
    if (!effect->started)
        return;
    if (elapsed > 0) {
        effect->measured = (Velocity){(sweep.to.x - sweep.from.x) / elapsed,
                                      (sweep.to.y - sweep.from.y) / elapsed};
        sweep.velocity = effect->measured;
    }
    /* A move at the very start of a stretch of time is swept over that stretch. */
    if (now > effect->settled_at || !has_flowing_emitter(effect))
        effect->swept_from = sweep.to;
    sweep.length = elapsed;
    effect->settled_at = now;
    emitters_settle(effect, &sweep, moved);
}

static void stop_own(Effect *effect, bool kill) {
    Stage *stage = effect->stage;
    stage->hooks.on_stop(stage->hooks.user, effect);
    for (Emitter *emitter = effect->emitters; emitter; emitter = emitter->next) {
        emitter->stopping = true;
        stage->engine->effort += EFFORT_PER_VISIT;
    }
    effect_stop_shown(effect, kill);
    effect->owner->killed |= kill;
    stage->particles.has_killed |= kill && effect->owner->sources > 0;
    effect_touch(effect);
}

void effect_stop(Effect *effect, bool kill) {
    if (!effect->stage)
        return;
    stop_own(effect, kill);
    for (Effect *child = effect->first_child; child; child = child->next_sibling)
        effect_stop(child, kill);
}

static void remove_shown(Effect *effect) {
    effect_stop_shown(effect, true);
    for (Effect *child = effect->first_child; child; child = child->next_sibling)
        remove_shown(child);
}

void effect_rewind(Effect *effect) {
    remove_shown(effect);
    effect_stop(effect, false);
    effect_set_drift(effect, (Velocity){0});
    array_release_items(&effect->images);
    effect->streams = 0;
}

bool effect_is_alive(const Effect *effect) {
    return effect->stage && !effect->owner->killed &&
           (effect->holds > 0 || effect->emitters || effect->shown || effect->first_child ||
            effect->owner->sources > 0);
}

static void update_rate(Effect *effect) {
    Owner *owner = effect->owner;
    double rate = effect->time_scale * (effect->parent ? effect->parent->owner->clock.rate : 1);
    if (rate == owner->clock.rate)
        return;
    effect_settle(effect);
    for (size_t i = 0; i < effect->images.count; i++)
        image_advance(effect->images.items[i],
                      (Span){effect->stage->update.from, effect->stage->now});
    owner->clock = clock_with_rate(owner->clock, effect->stage->now, fmin(rate, MAX_TIME_SCALE));
    for (Effect *child = effect->first_child; child; child = child->next_sibling)
        update_rate(child);
}

void effect_set_time_scale(Effect *effect, double time_scale) {
    effect->time_scale = clamp_double(time_scale, 0, MAX_TIME_SCALE);
    if (effect->stage)
        update_rate(effect);
}

/* Children keep their size relative to their parent. */
void effect_set_scale(Effect *effect, double scale) {
    effect->scale = scale;
    effect->owner->scale = scale * (effect->parent ? effect->parent->owner->scale : 1);
    if (effect->stage)
        effect->stage->particles.any_scaled |= effect->owner->scale != 1;
    effect_touch(effect);
    for (Effect *child = effect->first_child; child; child = child->next_sibling)
        effect_set_scale(child, child->scale);
}

void effect_set_seed(Effect *effect, uint32_t seed) {
    effect->seed = random_at(seed, 0);
}

void effect_set_param(Effect *effect, Param *param, const double value[4], bool from_outside) {
    bool changed = false;
    for (int i = 0; i < 4; i++) {
        changed |= param->value[i] != value[i];
        param->value[i] = value[i];
    }
    param->was_set |= from_outside;
    if (changed)
        effect_touch(effect);
}

static void disown(Effect *child) {
    if (child->next_sibling)
        child->next_sibling->previous_sibling = child->previous_sibling;
    if (child->previous_sibling)
        child->previous_sibling->next_sibling = child->next_sibling;
    else
        child->parent->first_child = child->next_sibling;
    child->parent = child->next_sibling = child->previous_sibling = NULL;
}

void effect_finish(Effect *effect) {
    Stage *stage = effect->stage;
    stage->hooks.on_finish(stage->hooks.user, effect);
    effect->place = effect_pose(effect);
    effect->attached = effect->gliding = false;
    effect->drift = (Velocity){0};
    emitters_close(effect);
    effect_stop_shown(effect, true);
    array_release_items(&effect->images);
    if (effect->parent)
        disown(effect);
    handle_close(&stage->handles, effect->owner->effect);
    effect->stage = NULL;
    release(effect);
}
