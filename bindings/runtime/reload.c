/* Many mistakes show only when an effect's function runs. So the transaction stays open while the
 * restarted effects run up to their first waits, and if one fails, the old versions come back. */
#include "runtime/reload.h"

#include "runtime/instance.h"
#include "runtime/world.h"

#include <stdio.h>

void reloader_close(Reloader *reloader) {
    array_release_items(&reloader->heirlooms);
    array_free(&reloader->heirlooms);
}

static void keep_heirloom(World *world, FireImage *fire) {
    if (fire && array_push(&world->engine.heap, &world->reloader.heirlooms, fire))
        retain(fire);
}

static void keep_fires_of(World *world, const Effect *effect) {
    for (size_t i = 0; i < effect->images.count; i++)
        keep_heirloom(world, image_as_fire(effect->images.items[i]));
    for (const Effect *child = effect->first_child; child; child = child->next_sibling)
        keep_fires_of(world, child);
}

static void keep_shared_fires(World *world) {
    for (size_t i = 0; i < world->loader.scripts.count; i++) {
        const Version *version = world->loader.scripts.items[i]->current;
        for (size_t k = 0; version && k < version->fires.count; k++)
            keep_heirloom(world, version->fires.items[k]);
    }
}

void reload_pass_on_heat(const World *world, FireImage *fire) {
    for (size_t i = 0; i < world->reloader.heirlooms.count; i++) {
        const FireImage *old = world->reloader.heirlooms.items[i];
        if (old->identity == fire->identity && old->dying == 0) {
            fire_image_inherit(fire, old);
            return;
        }
    }
}

/* Parents come first, and restarting one stops its children, so only the topmost restart. */
static void restart_effects(World *world) {
    size_t count = world->stage.effects.count;
    for (size_t i = 0; i < count; i++) {
        Effect *effect = world->stage.effects.items[i];
        Instance *instance = effect->script;
        Definition *successor = loader_successor(world, instance->definition);
        if (successor == instance->definition || effect->owner->killed)
            continue;
        if (!successor) {
            effect_stop(effect, false);
        } else if (instance_is_playing(instance)) {
            keep_fires_of(world, effect);
            instance_restart(instance, successor);
        } else {
            instance_redefine(instance, successor);
        }
    }
}

static void switch_versions(World *world) {
    loader_swap(world);
    restart_effects(world);
    if (world->scheduler.queue.count == 0)
        return;
    world->reloader.restarting = true;
    stage_begin(&world->stage, 0);
    scheduler_run(world, world->stage.now);
    stage_simulate(&world->stage);
    world_end_update(world);
    world->reloader.restarting = false;
    for (size_t i = 0; i < world->stage.effects.count; i++) {
        Instance *instance = world->stage.effects.items[i]->script;
        instance->on_trial &= instance->dormant;
    }
}

static bool commit(World *world) {
    world->reloader.rejected = false;
    errors_clear(world);
    switch_versions(world);
    bool accepted = !world->reloader.rejected;
    if (!accepted)
        switch_versions(world);
    loader_finish(world);
    return accepted;
}

bool reload_script(World *world, Script *root) {
    bool was_root = root->is_root, is_reload = root->current != NULL;
    root->is_root = true;
    if (!script_is_stale(root)) {
        if (!was_root)
            loader_finish(world); /* its scene counts now */
        return true;
    }
    errors_forget(world);
    keep_shared_fires(world);
    bool loaded = loader_stage(world, root) && commit(world);
    array_release_items(&world->reloader.heirlooms);
    world->loader.loads += loaded;
    if (loaded && is_reload) {
        char message[MESSAGE_SIZE];
        (void)snprintf(message, sizeof message, "reloaded %s", root->path);
        world_log(world, HEARTH_LOG_INFO, message);
    }
    return loaded;
}

/* A good file must not clear the error of a broken one, so the last failure is kept. */
bool reload_all(World *world) {
    bool all = true;
    Errors failure;
    for (size_t i = 0; i < world->loader.scripts.count; i++) {
        Script *script = world->loader.scripts.items[i];
        if (script->is_root && !reload_script(world, script)) {
            failure = world->errors;
            all = false;
        }
    }
    if (!all) {
        failure.count = world->errors.count;
        world->errors = failure;
    }
    return all;
}
