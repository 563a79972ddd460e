/* A world: the engine's stage, and the Lua state that directs it. */
#pragma once

#include <hearth/hearth.h>

#include "effects/effect.h"
#include "runtime/errors.h"
#include "runtime/events.h"
#include "runtime/guard.h"
#include "runtime/loader.h"
#include "runtime/reload.h"
#include "runtime/scheduler.h"
#include "runtime/watch.h"

#include <lauxlib.h>
#include <lua.h>

/* The function that is being run on symbolic values, if any. */
typedef struct Trace {
    uint64_t id; /* 0 for none */
    int operations;
    int draws;
    double pixel; /* the size of a field's pixel, as a share of the field */
} Trace;

struct hearth_world {
    Engine engine;
    hearth_config config;
    char *root; /* its own copy of the config's */
    Stage stage;
    lua_State *lua;
    Guard guard;
    size_t untold_bytes; /* see tell_collector */
    Errors errors;
    Loader loader;
    Watcher watcher;
    Reloader reloader;
    Scheduler scheduler;
    Events inbox, outbox;
    Effect *delivering_to; /* whom to stop if there is no memory for its event */
    Trace trace;
    BirthDef burst_overrides;
    uint32_t spawn_count;
};

static inline World *world_of(lua_State *L) {
    return *(World **)lua_getextraspace(L);
}

static inline Heap *heap_of(lua_State *L) {
    return &world_of(L)->engine.heap;
}

/* Hands out the particles' signals, and ends the stage's update. */
void world_end_update(World *world);

/* Calls `function` with `argument` as a light userdata, so that Lua may raise errors in it. On an
 * error it gives false, and leaves the error on the stack for the caller to pop. */
bool world_protect(World *world, lua_CFunction function, void *argument);
