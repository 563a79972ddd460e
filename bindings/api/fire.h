/* fx.fire, and the methods of fires. */
#pragma once

#include "api/class.h"

extern const Class FIRE_CLASS;
extern const Schema FIRE_OPTIONS, FIRE_RULE, STAMP_OPTIONS;

int api_fire(lua_State *L);
