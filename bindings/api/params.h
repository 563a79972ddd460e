/* An effect's params: declaring them, setting them, and `self.params`. */
#pragma once

#include "api/class.h"

extern const Class PARAMS_CLASS;

/* Reads a table of defaults, and keeps them in order of name. */
void read_param_defaults(lua_State *L, int index, Params *params);

/* Sets an effect's params from a table, or from nil. */
void read_param_values(lua_State *L, int index, Effect *effect);

int api_param(lua_State *L);
