/* fx.field. */
#pragma once

#include "api/class.h"

extern const Class FIELD_CLASS;
extern const Schema FIELD_OPTIONS;

int api_field(lua_State *L);
