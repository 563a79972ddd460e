/* self:burst and self:emit. */
#pragma once

#include "api/class.h"

extern const Class EMITTER_CLASS;
extern const Schema EMIT_OPTIONS;

int api_burst(lua_State *L);
int api_emit(lua_State *L);
