#include "api/timing.h"

#include "api/curve.h"

static double task_now(lua_State *L) {
    return world_of(L)->scheduler.running->now;
}

static int give_time_waited(lua_State *L, int status, lua_KContext context) {
    lua_pushnumber(L, task_now(L) - lua_tonumber(L, 1));
    return 1;
}

int api_wait(lua_State *L) {
    const Task *task = task_of(L, "fx.wait");
    double seconds = INFINITY;
    if (lua_istable(L, 1))
        fail(L, "call fx.wait with a dot, not a colon");
    bool bare = lua_isnoneornil(L, 1);
    if (!bare && lua_tonumber(L, 1) != INFINITY)
        READ_ARGUMENT(&(Reader){.L = L}, 1, &seconds, "the time to wait", NUMBER, NOT_NEGATIVE);
    lua_settop(L, 0);
    lua_pushnumber(L, task->now);
    return task_wait(L, seconds, bare, give_time_waited);
}

/* A tween keeps its state on its task's stack. */
enum { OBJECT = 1, SECONDS, TARGETS, EASE, STARTED, ORIGINS };

static void push_between(lua_State *L, int from, int to, double share) {
    if (lua_type(L, to) == LUA_TNUMBER) {
        double start = lua_tonumber(L, from);
        lua_pushnumber(L, start + (lua_tonumber(L, to) - start) * share);
        return;
    }
    Reader reader = {.L = L};
    hearth_color start = read_plain_color(&reader, from);
    push_color(
        L, hearth_color_mix(start, read_plain_color(&reader, to), (float)share, HEARTH_SPACE_SRGB));
}

static int continue_tween(lua_State *L, int status, lua_KContext context) {
    double seconds = lua_tonumber(L, SECONDS),
           left = lua_tonumber(L, STARTED) + seconds - task_now(L);
    bool done = left <= TIME_TOLERANCE;
    float eased[MAX_OUTPUTS] = {1};
    if (!done)
        op_evaluate(OP_EASE, NULL,
                    (float[]){(float)(1 - left / seconds), (float)lua_tonumber(L, EASE)}, eased);
    for (lua_pushnil(L); lua_next(L, ORIGINS); lua_settop(L, ORIGINS + 1)) {
        lua_pushvalue(L, ORIGINS + 1);
        lua_pushvalue(L, ORIGINS + 1);
        lua_rawget(L, TARGETS);
        if (!done) {
            push_between(L, ORIGINS + 2, ORIGINS + 4, eased[0]);
            lua_remove(L, -2);
        }
        lua_settable(L, OBJECT);
    }
    return done ? 0 : task_wait(L, left, true, continue_tween);
}

/* Copies the targets, so that the script may reuse its table, and notes where each field starts. */
static void note_origins(lua_State *L) {
    lua_newtable(L);
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, TARGETS);) {
        int key = ORIGINS + 2, target = key + 1, origin = target + 1;
        lua_pushvalue(L, key);
        lua_gettable(L, OBJECT);
        bool numbers = lua_type(L, origin) == LUA_TNUMBER && lua_type(L, target) == LUA_TNUMBER;
        if (!numbers && (!is_color(L, origin) || !is_color(L, target) || is_live(L, origin))) {
            const char *name = luaL_tolstring(L, key, NULL), *from = push_description(L, origin);
            fail(L, "fx.tween takes numbers and colours, but '%s' would go from %s to %s", name,
                 from, push_description(L, target));
        }
        for (int table = ORIGINS; table <= ORIGINS + 1; table++) {
            lua_pushvalue(L, key);
            lua_insert(L, -2);
            lua_rawset(L, table);
        }
    }
    lua_replace(L, TARGETS);
}

int api_tween(lua_State *L) {
    const Task *task = task_of(L, "fx.tween");
    Reader reader = {.L = L};
    double seconds;
    int ease = EASE_LINEAR;
    lua_settop(L, EASE);
    luaL_argexpected(L, lua_istable(L, OBJECT) || test_box(L, OBJECT), OBJECT,
                     "a handle or a table");
    READ_ARGUMENT(&reader, SECONDS, &seconds, "seconds", NUMBER, NOT_NEGATIVE);
    luaL_checktype(L, TARGETS, LUA_TTABLE);
    if (!lua_isnil(L, EASE))
        READ_ARGUMENT(&reader, EASE, &ease, "ease", CHOICE, .choices = &EASES);
    lua_pop(L, 1);
    lua_pushinteger(L, ease);
    lua_pushnumber(L, task->now);
    note_origins(L);
    return continue_tween(L, LUA_OK, 0);
}
