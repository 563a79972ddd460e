/* `hearth.host`: effects. One that has finished, or whose world is closed, is harmless. */
#include "host/host.h"

#include <stdio.h>

#define EFFECT_TYPE "hearth.host.Effect"

typedef struct Target {
    hearth_world *world;
    hearth_effect effect;
} Target;

static Target check_target(lua_State *L) {
    const hearth_effect *effect = luaL_checkudata(L, 1, EFFECT_TYPE);
    lua_getiuservalue(L, 1, 1);
    Target target = {hearth_lua_world(L, -1), *effect};
    lua_pop(L, 1);
    return target;
}

hearth_color host_check_color(lua_State *L, int index) {
    hearth_color color = {0};
    if (lua_type(L, index) != LUA_TSTRING || !hearth_color_parse(lua_tostring(L, index), &color))
        luaL_error(L, "expected a colour such as \"#ff8000\", not %s",
                   luaL_tolstring(L, index, NULL));
    return color;
}

void host_push_color(lua_State *L, hearth_color color) {
    char text[sizeof "#rrggbbaa"];
    (void)snprintf(text, sizeof text, "#%08x",
                   (unsigned)__builtin_bswap32(hearth_color_rgba32(color)));
    lua_pushstring(L, text);
}

void host_set_params(lua_State *L, int index, hearth_world *world, hearth_effect effect) {
    luaL_checktype(L, index, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        luaL_argcheck(L, lua_type(L, -2) == LUA_TSTRING, index, "params have names");
        if (lua_type(L, -1) == LUA_TNUMBER)
            hearth_set_number(world, effect, lua_tostring(L, -2), lua_tonumber(L, -1));
        else
            hearth_set_color(world, effect, lua_tostring(L, -2), host_check_color(L, -1));
    }
}

static int set(lua_State *L) {
    Target target = check_target(L);
    host_set_params(L, 2, target.world, target.effect);
    return 0;
}

static int place(lua_State *L, void (*how)(hearth_world *, hearth_effect, float, float, float)) {
    Target target = check_target(L);
    how(target.world, target.effect, (float)luaL_checknumber(L, 2), (float)luaL_checknumber(L, 3),
        (float)luaL_optnumber(L, 4, 0));
    return 0;
}

static int move(lua_State *L) {
    return place(L, hearth_move);
}

static int teleport(lua_State *L) {
    return place(L, hearth_teleport);
}

static int set_scale(lua_State *L) {
    Target target = check_target(L);
    hearth_set_scale(target.world, target.effect, (float)luaL_checknumber(L, 2));
    return 0;
}

static int set_time_scale(lua_State *L) {
    Target target = check_target(L);
    hearth_set_time_scale(target.world, target.effect, (float)luaL_checknumber(L, 2));
    return 0;
}

static int set_seed(lua_State *L) {
    Target target = check_target(L);
    hearth_set_seed(target.world, target.effect, (uint32_t)luaL_checkinteger(L, 2));
    return 0;
}

static int send_event(lua_State *L) {
    const char *name = luaL_checkstring(L, 2);
    Target target = check_target(L);
    hearth_value values[HEARTH_MAX_ARGUMENTS] = {0};
    int count = lua_gettop(L) - 2;
    if (count > HEARTH_MAX_ARGUMENTS)
        return luaL_error(L, "an event can carry at most %d values", HEARTH_MAX_ARGUMENTS);
    for (int i = 0; i < count; i++)
        if (lua_type(L, 3 + i) == LUA_TSTRING)
            values[i].text = lua_tostring(L, 3 + i);
        else
            values[i].number =
                lua_isboolean(L, 3 + i) ? lua_toboolean(L, 3 + i) : luaL_checknumber(L, 3 + i);
    hearth_send(target.world, target.effect, name, values, count);
    return 0;
}

static int is_alive(lua_State *L) {
    Target target = check_target(L);
    lua_pushboolean(L, hearth_is_alive(target.world, target.effect));
    return 1;
}

static int bounds(lua_State *L) {
    Target target = check_target(L);
    hearth_rect rect = hearth_bounds(target.world, target.effect);
    lua_pushinteger(L, rect.x);
    lua_pushinteger(L, rect.y);
    lua_pushinteger(L, rect.width);
    lua_pushinteger(L, rect.height);
    return 4;
}

static int stop(lua_State *L) {
    Target target = check_target(L);
    hearth_stop(target.world, target.effect);
    return 0;
}

static int kill_now(lua_State *L) {
    Target target = check_target(L);
    hearth_kill(target.world, target.effect);
    return 0;
}

void host_set_type(lua_State *L, const char *name, const luaL_Reg *methods) {
    if (luaL_newmetatable(L, name)) {
        luaL_setfuncs(L, methods, 0);
        lua_pushvalue(L, -1);
        lua_setfield(L, -2, "__index");
    }
    lua_setmetatable(L, -2);
}

void host_push_effect(lua_State *L, int world_index, hearth_effect effect) {
    static const luaL_Reg methods[] = {{"set", set},
                                       {"move", move},
                                       {"teleport", teleport},
                                       {"set_scale", set_scale},
                                       {"set_time_scale", set_time_scale},
                                       {"set_seed", set_seed},
                                       {"send", send_event},
                                       {"is_alive", is_alive},
                                       {"bounds", bounds},
                                       {"stop", stop},
                                       {"kill", kill_now},
                                       {NULL, NULL}};
    lua_getiuservalue(L, world_index, WORLD_EFFECTS);
    if (lua_rawgeti(L, -1, (lua_Integer)effect.id) == LUA_TNIL) {
        lua_pop(L, 1);
        *(hearth_effect *)lua_newuserdatauv(L, sizeof effect, 1) = effect;
        host_set_type(L, EFFECT_TYPE, methods);
        lua_pushvalue(L, world_index);
        lua_setiuservalue(L, -2, 1);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, (lua_Integer)effect.id);
    }
    lua_remove(L, -2);
}
