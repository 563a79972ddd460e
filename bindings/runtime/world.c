/* The world API: making, loading, updating and drawing a world. */
#include "runtime/world.h"

#include "api/module.h"
#include "runtime/instance.h"

/* Handlers of signals can cause more signals. After this many rounds the rest are dropped. */
enum { MAX_SIGNAL_ROUNDS = 16 };

hearth_config hearth_default_config(void) {
    return (hearth_config){.seed = 1,
                           .hot_reload = true,
                           .limits = {.particles = 2000000,
                                      .effects = 100000,
                                      .memory = (size_t)1 << 30,
                                      .file_size = (size_t)64 << 20,
                                      .script_steps = 60000000}};
}

bool world_protect(World *world, lua_CFunction function, void *argument) {
    world->guard.steps_left = INT64_MAX;
    lua_pushcfunction(world->lua, function);
    lua_pushlightuserdata(world->lua, argument);
    return lua_pcall(world->lua, 1, 0, 0) == LUA_OK;
}

/* For a new block Lua passes its type where the old size would be. */
static void *allocate_for_lua(void *user, void *block, size_t old_size, size_t new_size) {
    World *world = user;
    void *resized = heap_resize(&world->engine.heap, block, block ? old_size : 0, new_size);
    if (resized)
        guard_note_allocation(&world->guard, new_size);
    return resized;
}

/* The percentage that memory may grow to between cycles. Lua counts dead boxes as live until the
 * cycle after their finalizers, so at its default of 200 a stream of them grows without end. */
enum { COLLECTOR_PAUSE = 140 };

static int open_lua(lua_State *L) {
    lua_gc(L, LUA_GCINC, COLLECTOR_PAUSE, 0, 0);
    guard_open(L);
    open_module(L);
    return 0;
}

hearth_world *hearth_create(const hearth_config *given) {
    hearth_config config = given ? *given : hearth_default_config();
    if (!config.files.read)
        config.files = hearth_default_files();
    Heap heap = heap_make(config.allocator, config.limits.memory);
    World *world = heap_resize(&heap, NULL, 0, sizeof *world);
    if (!world)
        return NULL;
    *world = (World){.config = config};
    engine_open(&world->engine, heap, config.parallel_for);
    stage_open(&world->stage, &world->engine,
               (StageHooks){instance_on_stop, instance_on_finish, world}, config.limits.effects);
    particles_open(&world->stage.particles, &world->engine, config.limits.particles,
                   config.terrain);
    world->root = config.root ? files_new_root(world, config.root) : NULL;
    world->config.root = world->root;
    world->lua = !config.root || world->root ? lua_newstate(allocate_for_lua, world) : NULL;
    if (world->lua)
        *(World **)lua_getextraspace(world->lua) = world;
    if (world->lua && world_protect(world, open_lua, NULL))
        return world;
    hearth_destroy(world);
    return NULL;
}

void hearth_destroy(hearth_world *world) {
    if (!world)
        return;
    stage_close(&world->stage);
    scheduler_close(&world->scheduler);
    reloader_close(&world->reloader);
    loader_close(&world->loader);
    watcher_close(&world->watcher);
    events_close(&world->inbox);
    events_close(&world->outbox);
    birth_def_close(&world->burst_overrides);
    if (world->lua)
        lua_close(world->lua);
    release(world->root);
    engine_close(&world->engine);
    Heap heap = world->engine.heap;
    heap_resize(&heap, world, sizeof *world, 0);
}

typedef struct Lookup {
    const char *path;
    Script *script;
} Lookup;

static int find_script(lua_State *L) {
    Lookup *lookup = lua_touserdata(L, 1);
    lookup->script = loader_script(L, push_path(L, "", lookup->path));
    return 0;
}

bool hearth_load(hearth_world *world, const char *path) {
    if (!world)
        return false;
    Lookup lookup = {path ? path : "", NULL};
    if (!world_protect(world, find_script, &lookup)) {
        report_error(world, "%s: not enough memory", lookup.path);
        lua_pop(world->lua, 1);
        return false;
    }
    if (lookup.script->current)
        watcher_poll(world, true);
    return reload_script(world, lookup.script);
}

bool hearth_reload(hearth_world *world) {
    if (!world)
        return false;
    watcher_poll(world, true);
    return reload_all(world);
}

const char *hearth_last_error(const hearth_world *world) {
    return world ? world->errors.message : "there is no world";
}

const char *hearth_last_error_details(const hearth_world *world) {
    return world ? world->errors.details : "";
}

void world_end_update(World *world) {
    Stage *stage = &world->stage;
    for (int round = 0; round < MAX_SIGNAL_ROUNDS && stage->particles.signals.count > 0; round++) {
        events_deliver_signals(world);
        scheduler_run(world, stage->now);
        stage_bear(stage);
    }
    stage->particles.signals.count = 0;
    stage_end(stage);
}

void hearth_update(hearth_world *world, double dt) {
    if (!world)
        return;
    Stage *stage = &world->stage;
    if (world->config.hot_reload && world->config.files.stamp && watcher_poll(world, false))
        reload_all(world);
    stage_begin(stage, dt);
    scheduler_begin_update(world);
    scheduler_run(world, stage->now); /* new effects add their handlers before events arrive */
    events_deliver_inbox(world);
    scheduler_run(world, stage->now);
    scheduler_run(world, stage->update.to);
    stage_simulate(stage);
    world_end_update(world);
}

void hearth_clear(hearth_world *world) {
    if (!world)
        return;
    for (size_t i = 0; i < world->stage.effects.count; i++)
        if (!world->stage.effects.items[i]->parent)
            effect_stop(world->stage.effects.items[i], true);
    stage_reap(&world->stage);
    events_clear(&world->inbox);
    events_clear(&world->outbox);
}

size_t hearth_particle_count(hearth_world *world) {
    return world ? stage_particle_count(&world->stage) : 0;
}

hearth_world_stats hearth_stats(hearth_world *world) {
    if (!world)
        return (hearth_world_stats){0};
    size_t effects = 0;
    for (size_t i = 0; i < world->stage.effects.count; i++)
        effects += instance_is_alive(world->stage.effects.items[i]->script);
    return (hearth_world_stats){.time = world->stage.now,
                                .effects = effects,
                                .particles = hearth_particle_count(world),
                                .dropped = world->stage.particles.dropped,
                                .memory = world->engine.heap.used,
                                .errors = world->errors.count,
                                .loads = world->loader.loads};
}

const hearth_draw_list *hearth_get_draw_list(hearth_world *world) {
    static const hearth_draw_list empty = {0};
    return world ? stage_draw_list(&world->stage) : &empty;
}

void hearth_draw(hearth_world *world, const hearth_view *view, const hearth_canvas *canvas) {
    if (!canvas)
        return;
    hearth_view whole = hearth_default_view(canvas->width, canvas->height);
    hearth_rasterize(hearth_get_draw_list(world), view ? view : &whole, canvas);
}

void hearth_visit_particles(hearth_world *world, hearth_particle_visitor *visit, void *user) {
    if (world && visit && !stage_report(&world->stage, visit, user))
        report_error(world, "not enough memory to list the particles");
}
