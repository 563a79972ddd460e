/* What the files of `hearth.host` share. They use only the public API, and the game's Lua state,
 * which is never the one that a world's scripts run in. */
#pragma once

#include <hearth/host.h>

#include <lauxlib.h>

/* A world's user value: a weak table of its effects, by id. */
enum { WORLD_EFFECTS = 1 };

/* Gives the userdata on top of the stack its methods and metamethods. */
void host_set_type(lua_State *L, const char *name, const luaL_Reg *methods);

/* Pushes the one value that stands for this effect of the world at `world_index`. */
void host_push_effect(lua_State *L, int world_index, hearth_effect effect);

/* Sets every param in the table at `index`. */
void host_set_params(lua_State *L, int index, hearth_world *world, hearth_effect effect);

/* Colours are texts such as "#ff8000". */
hearth_color host_check_color(lua_State *L, int index);
void host_push_color(lua_State *L, hearth_color color);
