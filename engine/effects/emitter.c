#include "effects/emitter.h"

#define LONGEST_PREWARM 60.0    /* seconds */
#define DISTANCE_TOLERANCE 1e-4 /* pixels */

static void destroy(void *object) {
    EmitterDef *def = &((Emitter *)object)->def;
    birth_def_close(&def->overrides);
    lives_release((Live[]){def->rate, def->per_pixel, def->duration, def->prewarm, def->cap}, 5);
}

Emitter *emitter_new(Heap *heap) {
    Emitter *emitter = object_new(heap, sizeof *emitter, destroy);
    if (emitter)
        emitter->def =
            (EmitterDef){.overrides = birth_def_unset(), .duration = LIVE_UNSET, .cap = LIVE_UNSET};
    return emitter;
}

bool emitter_open(Emitter *emitter, Effect *effect, Pool *pool) {
    emitter->source = source_open(pool, effect->owner);
    if (!emitter->source)
        return false;
    emitter->effect = effect;
    emitter->seed = effect_next_seed(effect);
    emitter->opened_at = effect_clock(effect);
    *(effect->last_emitter ? &effect->last_emitter->next : &effect->emitters) = retain(emitter);
    effect->last_emitter = emitter;
    effect_touch(effect);
    return true;
}

void emitter_stop(Emitter *emitter) {
    emitter->stopping = true;
    if (emitter->effect)
        effect_touch(emitter->effect);
}

static Volley volley_along(const Source *source, const Sweep *sweep) {
    Volley volley = {.time = {sweep->end - sweep->length, sweep->end}, .tint = 0xffffffff};
    if (source->pool->kind->def.space == SPACE_WORLD) {
        volley.from = sweep->from;
        volley.to = sweep->to;
        if (fabs(sweep->to.angle - sweep->from.angle) > 180)
            volley.from.angle =
                sweep->to.angle - remainder(sweep->to.angle - sweep->from.angle, 360);
        volley.vx = (float)sweep->velocity.x;
        volley.vy = (float)sweep->velocity.y;
    }
    return volley;
}

/* `whole` is the sweep's length in the tally's unit, of which the first `share` counts. */
static void emit(Emitter *emitter, Tally *tally, const Sweep *sweep, double whole, double share,
                 double tolerance) {
    double per_sweep = tally->per_unit * whole, before = tally->due;
    tally->due += per_sweep * share;
    double reached = tally->due + tally->per_unit * tolerance;
    if (reached < 1 || per_sweep <= 0)
        return;
    Volley volley = volley_along(emitter->source, sweep);
    volley.seed = tally == &emitter->by_time ? emitter->seed : ~emitter->seed;
    volley.number = tally->born;
    volley.count = reached < 0x1p52 ? (double)(int64_t)reached : reached;
    volley.spacing = 1 / per_sweep;
    volley.first = (1 - before) * volley.spacing;
    source_fire(emitter->source, &volley);
    tally->born += volley.count;
    tally->due -= volley.count;
}

static void flow(Emitter *emitter, const Sweep *sweep) {
    if (sweep->length <= 0)
        return;
    double share = 1;
    if (emitter->closes_at < sweep->end)
        share = clamp_double(1 - (sweep->end - emitter->closes_at) / sweep->length, 0, 1);
    emit(emitter, &emitter->by_time, sweep, sweep->length, share, TIME_TOLERANCE);
    if (emitter->by_distance.per_unit > 0) {
        double dx = sweep->to.x - sweep->from.x, dy = sweep->to.y - sweep->from.y;
        emit(emitter, &emitter->by_distance, sweep, sqrt(dx * dx + dy * dy), share,
             DISTANCE_TOLERANCE);
    }
}

static double amount(Live live, const Owner *owner) {
    return live_is_set(live) ? clamp_double(live_value(live, owner), 0, 1e15) : INFINITY;
}

/* The tolerance lets births come early. A lower rate must not be left to pay off that debt. */
static void set_rate(Tally *tally, double per_unit, double tolerance) {
    tally->per_unit = per_unit;
    tally->due = clamp_double(tally->due, -per_unit * tolerance, 1);
}

static void bring_into_force(Emitter *emitter, const Sweep *sweep) {
    const EmitterDef *def = &emitter->def;
    const Owner *owner = emitter->effect->owner;
    emitter->stopping = !source_prepare(emitter->source, &def->overrides, false);
    if (emitter->stopping)
        return;
    source_set_cap(emitter->source, amount(def->cap, owner));
    set_rate(&emitter->by_time, amount(def->rate, owner), TIME_TOLERANCE);
    /* Scale stretches the spacing, as it does every length. */
    set_rate(&emitter->by_distance,
             owner->scale != 0 ? amount(def->per_pixel, owner) / fabs(owner->scale) : 0,
             DISTANCE_TOLERANCE);
    emitter->closes_at = emitter->opened_at + amount(def->duration, owner);
    emitter->reads_owner = emitter->source->recipes[0]->reads_owner || def->rate.formula ||
                           def->per_pixel.formula || def->duration.formula || def->cap.formula;
    if (!emitter->flowing)
        flow(emitter, &(Sweep){.from = sweep->to,
                               .to = sweep->to,
                               .end = sweep->end,
                               .length = fmin(amount(def->prewarm, owner), LONGEST_PREWARM)});
    emitter->flowing = true;
}

static void unlink_and_close(Emitter **link) {
    Emitter *emitter = *link;
    *link = emitter->next;
    source_drop(emitter->source);
    emitter->source = NULL;
    emitter->effect = NULL;
    release(emitter);
}

void emitters_settle(Effect *effect, const Sweep *sweep, bool moved) {
    effect->last_emitter = NULL;
    for (Emitter **link = &effect->emitters; *link;) {
        Emitter *emitter = *link;
        effect->stage->engine->effort += EFFORT_PER_SETTLING;
        if (emitter->flowing)
            flow(emitter, sweep);
        if (!emitter->stopping &&
            (effect->unsettled || !emitter->flowing || (moved && emitter->reads_owner)))
            bring_into_force(emitter, sweep);
        if (emitter->stopping || emitter->closes_at <= sweep->end + TIME_TOLERANCE)
            unlink_and_close(link);
        else
            link = &(effect->last_emitter = emitter)->next;
    }
}

void emitters_close(Effect *effect) {
    while (effect->emitters)
        unlink_and_close(&effect->emitters);
    effect->last_emitter = NULL;
}

bool effect_burst(Effect *effect, Pool *pool, double count, const BirthDef *overrides) {
    Pose pose = effect_pose(effect), settled = effect->owner->pose;
    Source *source = source_open(pool, effect->owner);
    effect->owner->pose = pose; /* for formulas that read it */
    bool prepared = source && source_prepare(source, overrides, false);
    effect->owner->pose = settled;
    if (prepared) {
        Volley volley = volley_along(
            source, &(Sweep){pose, pose, effect_velocity(effect), effect_clock(effect), 0});
        volley.seed = effect_next_seed(effect);
        volley.count = floor(count);
        source_fire(source, &volley);
    }
    source_drop(source);
    return prepared;
}
