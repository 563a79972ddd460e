/* `hearth.host`: the module, and its worlds. host.lua describes each function. */
#include "host/host.h"

#include "core/scalar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define WORLD_TYPE "hearth.host.World"

enum { MAX_PICTURE_SIDE = 16384, MAX_MESSAGES = 256 };

/* Messages wait to be read: a call from the log into the game's Lua could re-enter the world. */
typedef struct HostWorld {
    hearth_world *world;
    char *messages[MAX_MESSAGES]; /* a ring; each starts with its level */
    size_t oldest, count;
} HostWorld;

hearth_world *hearth_lua_world(lua_State *L, int index) {
    const HostWorld *host = luaL_testudata(L, index, WORLD_TYPE);
    return host ? host->world : NULL;
}

/* Raises for any other value, and for a closed world. */
static hearth_world *check_world(lua_State *L, int index) {
    const HostWorld *host = luaL_checkudata(L, index, WORLD_TYPE);
    if (!host->world)
        luaL_error(L, "this world is closed");
    return host->world;
}

static void drop_message(HostWorld *host) {
    free(host->messages[host->oldest]);
    host->oldest = (host->oldest + 1) % MAX_MESSAGES;
    host->count--;
}

static void keep_message(void *user, hearth_log_level level, const char *message) {
    HostWorld *host = user;
    size_t size = strlen(message) + 1;
    char *kept = malloc(1 + size);
    if (!kept)
        return;
    kept[0] = (char)level;
    memcpy(kept + 1, message, size);
    if (host->count == MAX_MESSAGES)
        drop_message(host);
    host->messages[(host->oldest + host->count++) % MAX_MESSAGES] = kept;
}

static int next_message(lua_State *L) {
    static const char *const levels[] = {"print", "info", "error"};
    HostWorld *host = luaL_checkudata(L, 1, WORLD_TYPE);
    if (host->count == 0)
        return 0;
    lua_pushstring(L, host->messages[host->oldest] + 1);
    lua_pushstring(L, levels[(int)host->messages[host->oldest][0]]);
    drop_message(host);
    return 2;
}

static int close_world(lua_State *L) {
    HostWorld *host = luaL_checkudata(L, 1, WORLD_TYPE);
    hearth_destroy(host->world);
    host->world = NULL;
    while (host->count > 0)
        drop_message(host);
    return 0;
}

static int true_or_error(lua_State *L, const hearth_world *world, bool succeeded) {
    if (succeeded) {
        lua_pushboolean(L, true);
        return 1;
    }
    luaL_pushfail(L);
    lua_pushstring(L, hearth_last_error(world));
    return 2;
}

static int load(lua_State *L) {
    const char *path = luaL_checkstring(L, 2);
    hearth_world *world = check_world(L, 1);
    return true_or_error(L, world, hearth_load(world, path));
}

static int reload(lua_State *L) {
    hearth_world *world = check_world(L, 1);
    return true_or_error(L, world, hearth_reload(world));
}

static int update(lua_State *L) {
    hearth_update(check_world(L, 1), luaL_checknumber(L, 2));
    return 0;
}

static int clear(lua_State *L) {
    hearth_clear(check_world(L, 1));
    return 0;
}

static int give_spawned(lua_State *L, hearth_world *world, hearth_effect effect) {
    if (!effect.id)
        return true_or_error(L, world, false);
    host_push_effect(L, 1, effect);
    return 1;
}

static int spawn(lua_State *L) {
    const char *name = luaL_checkstring(L, 2);
    hearth_world *world = check_world(L, 1);
    float x = (float)luaL_optnumber(L, 3, 0), y = (float)luaL_optnumber(L, 4, 0);
    hearth_effect effect = hearth_spawn(world, name, x, y);
    if (!lua_isnoneornil(L, 5))
        host_set_params(L, 5, world, effect);
    return give_spawned(L, world, effect);
}

static int spawn_scene(lua_State *L) {
    hearth_world *world = check_world(L, 1);
    return give_spawned(L, world, hearth_spawn_scene(world));
}

static int next_event(lua_State *L) {
    hearth_event event;
    if (!hearth_poll_event(check_world(L, 1), &event))
        return 0;
    host_push_effect(L, 1, event.effect);
    lua_pushstring(L, event.name);
    for (int i = 0; i < event.count; i++)
        if (event.arguments[i].text)
            lua_pushstring(L, event.arguments[i].text);
        else
            lua_pushnumber(L, event.arguments[i].number);
    return 2 + event.count;
}

static int iterate(lua_State *L, lua_CFunction next) {
    check_world(L, 1);
    lua_pushcfunction(L, next);
    lua_pushvalue(L, 1);
    return 2;
}

static int events(lua_State *L) {
    return iterate(L, next_event);
}

static int messages(lua_State *L) {
    return iterate(L, next_message);
}

static void push_params(lua_State *L, const hearth_world *world, const char *effect) {
    lua_newtable(L);
    hearth_param param;
    for (size_t i = 0; hearth_get_param(world, effect, i, &param); i++) {
        if (param.is_color)
            host_push_color(L, param.color);
        else
            lua_pushnumber(L, param.number);
        lua_setfield(L, -2, param.name);
    }
}

static int effects(lua_State *L) {
    const hearth_world *world = check_world(L, 1);
    lua_newtable(L);
    const char *name;
    for (size_t i = 0; (name = hearth_effect_name(world, i)); i++) {
        push_params(L, world, name);
        lua_setfield(L, -2, name);
    }
    return 1;
}

static int stats(lua_State *L) {
    hearth_world_stats now = hearth_stats(check_world(L, 1));
    const char *const names[] = {"effects", "particles", "dropped", "memory", "errors", "loads"};
    const uint64_t counts[] = {now.effects, now.particles, now.dropped,
                               now.memory,  now.errors,    now.loads};
    lua_newtable(L);
    lua_pushnumber(L, now.time);
    lua_setfield(L, -2, "time");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        lua_pushinteger(L, (lua_Integer)counts[i]);
        lua_setfield(L, -2, names[i]);
    }
    return 1;
}

static void check_keys(lua_State *L, int table, const char *const *keys) {
    luaL_checktype(L, table, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 2)) {
        const char *key = luaL_tolstring(L, -2, NULL), *const *known = keys;
        while (*known && strcmp(*known, key) != 0)
            known++;
        if (!*known)
            luaL_argerror(L, table, lua_pushfstring(L, "unknown key '%s'", key));
    }
}

static double number_field(lua_State *L, int table, const char *key, double fallback) {
    int type = lua_getfield(L, table, key);
    double number = type == LUA_TNIL ? fallback : lua_tonumber(L, -1);
    if (type != LUA_TNIL && (type != LUA_TNUMBER || !(fabs(number) <= 1e15)))
        luaL_argerror(L, table, lua_pushfstring(L, "'%s' must be a number within 1e15", key));
    lua_pop(L, 1);
    return number;
}

static int layer_field(lua_State *L, int table, const char *key, int fallback) {
    return (int)clamp_double(number_field(L, table, key, fallback), INT32_MIN, INT32_MAX);
}

static void read_view(lua_State *L, int table, hearth_view *view, hearth_color *background) {
    check_keys(L, table,
               (const char *const[]){"x", "y", "zoom", "rotation", "first_layer", "last_layer",
                                     "background", NULL});
    view->x = (float)number_field(L, table, "x", view->x);
    view->y = (float)number_field(L, table, "y", view->y);
    view->zoom = (float)number_field(L, table, "zoom", view->zoom);
    view->rotation = (float)number_field(L, table, "rotation", view->rotation);
    view->first_layer = layer_field(L, table, "first_layer", view->first_layer);
    view->last_layer = layer_field(L, table, "last_layer", view->last_layer);
    if (lua_getfield(L, table, "background") != LUA_TNIL)
        *background = host_check_color(L, -1);
}

static int render(lua_State *L) {
    lua_Integer width = luaL_checkinteger(L, 2), height = luaL_checkinteger(L, 3);
    luaL_argcheck(L, width >= 1 && width <= MAX_PICTURE_SIDE, 2, "must be from 1 to 16384");
    luaL_argcheck(L, height >= 1 && height <= MAX_PICTURE_SIDE, 3, "must be from 1 to 16384");
    hearth_view view = hearth_default_view((int)width, (int)height);
    hearth_color background = {0};
    if (!lua_isnoneornil(L, 4))
        read_view(L, 4, &view, &background);
    size_t size = (size_t)(width * height * 4);
    void *pixels = lua_newuserdatauv(L, size, 0);
    hearth_draw(check_world(L, 1), &view,
                &(hearth_canvas){pixels, (int)width, (int)height, width * 4, false, &background});
    lua_pushlstring(L, pixels, size);
    return 1;
}

static void push_weak_table(lua_State *L) {
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    lua_pushliteral(L, "v");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
}

hearth_world *hearth_lua_create(lua_State *L, const hearth_config *given) {
    static const luaL_Reg methods[] = {
        {"load", load},        {"reload", reload},       {"update", update},
        {"clear", clear},      {"spawn", spawn},         {"spawn_scene", spawn_scene},
        {"events", events},    {"messages", messages},   {"effects", effects},
        {"stats", stats},      {"render", render},       {"close", close_world},
        {"__gc", close_world}, {"__close", close_world}, {NULL, NULL}};
    HostWorld *host = memset(lua_newuserdatauv(L, sizeof *host, 1), 0, sizeof *host);
    host_set_type(L, WORLD_TYPE, methods);
    push_weak_table(L);
    lua_setiuservalue(L, -2, WORLD_EFFECTS);
    hearth_config config = given ? *given : hearth_default_config();
    if (!config.log.write)
        config.log = (hearth_log){keep_message, host};
    host->world = hearth_create(&config);
    if (!host->world)
        luaL_error(L, "not enough memory for a world");
    return host->world;
}

static size_t limit_field(lua_State *L, const char *key, size_t fallback) {
    return (size_t)clamp_double(number_field(L, 1, key, (double)fallback), 0,
                                (double)(SIZE_MAX / 2));
}

static int create(lua_State *L) {
    hearth_config config = hearth_default_config();
    if (!lua_isnoneornil(L, 1)) {
        check_keys(L, 1,
                   (const char *const[]){"seed", "hot_reload", "max_particles", "max_effects",
                                         "max_memory", NULL});
        config.seed = (uint32_t)(int64_t)number_field(L, 1, "seed", config.seed);
        config.limits.particles = limit_field(L, "max_particles", config.limits.particles);
        config.limits.effects = limit_field(L, "max_effects", config.limits.effects);
        config.limits.memory = limit_field(L, "max_memory", config.limits.memory);
        config.hot_reload = lua_getfield(L, 1, "hot_reload") == LUA_TNIL || lua_toboolean(L, -1);
    }
    hearth_lua_create(L, &config);
    return 1;
}

int luaopen_hearth_host(lua_State *L) {
    static const luaL_Reg functions[] = {{"create", create}, {NULL, NULL}};
    luaL_newlib(L, functions);
    lua_pushliteral(L, HEARTH_VERSION);
    lua_setfield(L, -2, "version");
    return 1;
}
