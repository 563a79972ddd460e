/* The `self` of an effect. */
#pragma once

#include "api/class.h"

extern const Class EFFECT_CLASS, TASK_CLASS;

/* For an effect that begins. A child gets the same userdata as its parent did. */
void push_self(lua_State *L, Effect *effect);

/* The effect that a method was called on. Raises if it has finished. */
Effect *check_playing(lua_State *L);
