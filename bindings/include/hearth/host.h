/* For a game that runs Lua 5.4 itself: worlds as values in the game's own state. */
#ifndef HEARTH_HOST_H
#define HEARTH_HOST_H

#include <hearth/hearth.h>

struct lua_State;

/* Opens the module "hearth.host". Put it in package.preload, or hand it to luaL_requiref. */
HEARTH_API int luaopen_hearth_host(struct lua_State *L);

/* Pushes a new world, made with the game's own hooks. It belongs to Lua, and lasts until it is
 * closed or collected. A null config means the default. Raises a Lua error if memory runs out. */
HEARTH_API hearth_world *hearth_lua_create(struct lua_State *L, const hearth_config *config);

/* The world at a stack index, to draw it from C. Null for any other value, or a closed world. */
HEARTH_API hearth_world *hearth_lua_world(struct lua_State *L, int index);

#endif
