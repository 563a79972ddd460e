/* The catalogue of what current versions declare, and the swap that changes it. */
#include "api/errors.h"
#include "runtime/world.h"

#include <string.h>

static void mark_reachable(Script *script) {
    const Version *version = script_version(script);
    if (script->reachable || !version)
        return;
    script->reachable = true;
    for (size_t i = 0; i < version->modules.count; i++)
        mark_reachable(version->modules.items[i]->script);
}

static void find_reachable(Loader *loader) {
    for (size_t i = 0; i < loader->scripts.count; i++)
        loader->scripts.items[i]->reachable = false;
    for (size_t i = 0; i < loader->scripts.count; i++)
        if (loader->scripts.items[i]->is_root)
            mark_reachable(loader->scripts.items[i]);
}

/* The list has room for them. */
static void list_definitions(Loader *loader) {
    find_reachable(loader);
    loader->definitions.count = 0;
    for (size_t i = 0; i < loader->scripts.count; i++) {
        const Script *script = loader->scripts.items[i];
        const Version *version = script_version(script);
        for (size_t k = 0; script->reachable && k < version->definitions.count; k++)
            if (version->definitions.items[k]->name || script->is_root)
                loader->definitions.items[loader->definitions.count++] =
                    version->definitions.items[k];
    }
}

/* Swapping in either direction must not fail. */
static void make_room_for_swaps(lua_State *L) {
    World *world = world_of(L);
    size_t definitions = 0, kinds = 0;
    for (size_t i = 0; i < 2 * world->loader.scripts.count; i++) {
        const Script *script = world->loader.scripts.items[i / 2];
        const Version *version = i % 2 ? script->staged : script->current;
        definitions += version ? version->definitions.count : 0;
        kinds += version ? version->kinds.count : 0;
    }
    need(L, array_reserve(heap_of(L), &world->loader.definitions, definitions) &&
                array_reserve(heap_of(L), &world->stage.particles.pools, kinds));
}

void loader_check_names(lua_State *L) {
    World *world = world_of(L);
    Loader *loader = &world->loader;
    make_room_for_swaps(L);
    list_definitions(loader);
    for (size_t i = 0; i < loader->definitions.count; i++) {
        const Definition *second = loader->definitions.items[i];
        const Definition *first = second->name ? loader_definition(world, second->name) : second;
        if (first == second)
            continue;
        const Definition *newer = second->script->staged ? second : first,
                         *other = newer == second ? first : second;
        raise_error(L, "%s:%d: effect '%s' is already declared at %s:%d", newer->script->path,
                    newer->line, newer->name, other->script->path, other->line);
    }
}

static void retire_kinds(const Version *version) {
    for (size_t i = 0; version && i < version->kinds.count; i++)
        pool_retire(version->kinds.items[i].pool);
}

static void install_kinds(const Version *version) {
    for (size_t i = 0; version && i < version->kinds.count; i++) {
        const Declaration *declared = &version->kinds.items[i];
        pool_set_kind(declared->pool, declared->kind, (uint64_t)version->script->order << 32 | i);
    }
}

void loader_swap(World *world) {
    Loader *loader = &world->loader;
    for (size_t i = 0; i < loader->scripts.count; i++) {
        Script *script = loader->scripts.items[i];
        if (!script->staged && !script->swapped)
            continue;
        Version *outgoing = script->current;
        script->current = script->staged;
        script->staged = outgoing;
        script->changed = script->swapped;
        script->swapped = !script->swapped;
        retire_kinds(outgoing);
        install_kinds(script->current);
    }
    list_definitions(loader);
    world->stage.list_is_current = false;
}

/* A module that nothing requires any more is unloaded. */
void loader_finish(World *world) {
    Loader *loader = &world->loader;
    for (size_t i = 0; i < loader->scripts.count; i++) {
        object_assign(&loader->scripts.items[i]->staged, NULL);
        loader->scripts.items[i]->swapped = false;
    }
    list_definitions(loader);
    for (size_t i = 0; i < loader->scripts.count; i++) {
        Script *script = loader->scripts.items[i];
        if (!script->reachable) {
            retire_kinds(script->current);
            object_assign(&script->current, NULL);
        }
    }
}

Definition *loader_definition(const World *world, const char *name) {
    Definition *scene = NULL;
    for (size_t i = 0; i < world->loader.definitions.count; i++) {
        Definition *definition = world->loader.definitions.items[i];
        if (!definition->name)
            scene = definition;
        else if (name && strcmp(definition->name, name) == 0)
            return definition;
    }
    return name ? NULL : scene;
}

Definition *loader_successor(const World *world, const Definition *old) {
    for (size_t i = 0; !old->name && i < world->loader.definitions.count; i++) {
        Definition *definition = world->loader.definitions.items[i];
        if (!definition->name && definition->script == old->script)
            return definition;
    }
    return old->name ? loader_definition(world, old->name) : NULL;
}
