#include "runtime/instance.h"

#include "core/random.h"
#include "effects/emitter.h"
#include "effects/shown.h"

#include <string.h>

static void destroy(void *object) {
    release(((Instance *)object)->definition);
}

bool instance_redefine(Instance *instance, Definition *definition) {
    Params *old = &instance->effect->owner->params, fresh = {0};
    if (!array_reserve(&instance->world->engine.heap, &fresh, definition->params.count))
        return false;
    for (size_t i = 0; i < definition->params.count; i++) {
        Param declared = definition->params.items[i];
        const Param *kept = params_find(old, declared.name);
        fresh.items[fresh.count++] =
            kept && kept->was_set && kept->is_color == declared.is_color ? *kept : declared;
    }
    array_free(old);
    *old = fresh;
    object_assign(&instance->definition, definition);
    return true;
}

static void place_in_family(Instance *instance, Effect *parent) {
    World *world = instance->world;
    Instance *elder = parent ? parent->script : NULL;
    if (elder) {
        instance->lineage = random_at(elder->lineage, elder->children_made++);
        instance->on_trial = elder->on_trial;
        return;
    }
    instance->lineage = random_at(1, world->spawn_count);
    instance->effect->seed = random_at(world->config.seed, world->spawn_count++);
}

Instance *instance_spawn(World *world, Definition *definition, Effect *parent, Pose pose,
                         const char **problem) {
    static const char *const problems[] = {
        [SPAWN_NO_MEMORY] = "not enough memory",
        [SPAWN_TOO_MANY] = "there are too many effects (see limits.effects)",
        [SPAWN_TOO_DEEP] = "effects are nested more than 200 deep: does one spawn itself?"};
    _Static_assert(MAX_EFFECT_DEPTH == 200, "the message gives the limit");
    Effect *effect = NULL;
    Instance *instance = object_new(&world->engine.heap, sizeof *instance, destroy);
    SpawnResult result =
        instance ? effect_spawn(&world->stage, parent, pose, &effect) : SPAWN_NO_MEMORY;
    *problem = problems[result == SPAWNED ? SPAWN_NO_MEMORY : result];
    if (result != SPAWNED) {
        release(instance);
        return NULL;
    }
    *instance = (Instance){
        .world = world, .effect = effect, .definition = retain(definition), .self = LUA_NOREF};
    effect->script = instance;
    place_in_family(instance, parent);
    return instance_redefine(instance, definition) && task_begin_effect(instance) ? instance : NULL;
}

bool instance_is_alive(const Instance *instance) {
    return effect_is_alive(instance->effect) && !instance->dormant;
}

void instance_set_time_scale(Instance *instance, double time_scale) {
    instance->world->scheduler.clocks_changed |= time_scale != instance->effect->time_scale;
    effect_set_time_scale(instance->effect, time_scale);
}

static void announce_finish(Instance *instance) {
    World *world = instance->world;
    if (!instance->effect->parent && !instance->announced)
        events_push(world, &world->outbox, instance->effect->owner->effect, NULL, NULL, 0);
    instance->announced = true;
}

bool instance_is_playing(const Instance *instance) {
    const Effect *effect = instance->effect;
    if (instance->dormant)
        return instance->wanted;
    if (instance->first_task)
        return true;
    for (const Emitter *emitter = effect->emitters; emitter; emitter = emitter->next)
        if (!emitter->stopping)
            return true;
    if (effect_shows_something(effect))
        return true;
    /* A scene that only arranges children is playing for as long as they are. */
    for (const Effect *child = effect->first_child; child; child = child->next_sibling)
        if (instance_is_playing(child->script))
            return true;
    return false;
}

void instance_restart(Instance *instance, Definition *definition) {
    bool played_well = !instance->dormant || instance->on_trial;
    effect_rewind(instance->effect);
    instance->children_made = instance->fires_made = 0;
    instance->on_trial = played_well && instance->effect->started;
    instance->wanted = true;
    instance->announced = false;
    if (!instance_redefine(instance, definition) || !task_begin_effect(instance))
        report_error(instance->world, "%s:%d: not enough memory", definition->script->path,
                     definition->line);
}

static void lie_dormant(Instance *instance) {
    World *world = instance->world;
    Scheduler *scheduler = &world->scheduler;
    Handle *slot = &scheduler->dormant[scheduler->dormant_count++ % MAX_DORMANT];
    Effect *oldest = handle_find(&world->stage.handles, *slot);
    if (oldest && ((Instance *)oldest->script)->dormant)
        effect_stop(oldest, false);
    *slot = instance->effect->owner->effect;
    instance->dormant = true;
    instance->wanted |= !instance->definition->name;
    instance->effect->holds++;
}

void instance_fail(Instance *instance) {
    World *world = instance->world;
    Effect *effect = instance->effect;
    bool rejects = world->reloader.restarting && instance->on_trial;
    world->reloader.rejected |= rejects;
    effect_stop(effect, false);
    if (rejects || (!effect->parent && world->config.hot_reload))
        lie_dormant(instance);
    if (instance->dormant && !rejects)
        announce_finish(instance);
}

Param *instance_param(const Instance *instance, const char *name) {
    const Params *params = &instance->effect->owner->params;
    for (size_t i = 0; i < params->count; i++)
        if (strcmp(engine_name_text(&instance->world->engine, params->items[i].name), name) == 0)
            return &params->items[i];
    return NULL;
}

void instance_on_stop(void *world, Effect *effect) {
    (void)world;
    Instance *instance = effect->script;
    while (instance->first_task)
        task_stop(instance->first_task);
    effect->holds -= instance->dormant;
    instance->dormant = false;
}

void instance_on_finish(void *user, Effect *effect) {
    World *world = user;
    Instance *instance = effect->script;
    instance_on_stop(world, effect);
    luaL_unref(world->lua, LUA_REGISTRYINDEX, instance->self);
    instance->self = LUA_NOREF;
    announce_finish(instance);
}
