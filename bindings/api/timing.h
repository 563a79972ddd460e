/* fx.wait and fx.tween. */
#pragma once

#include <lua.h>

int api_wait(lua_State *L);
int api_tween(lua_State *L);
