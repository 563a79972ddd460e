/* The `p` that a kind's programs are given, and fx.owner. */
#pragma once

#include "api/class.h"

/* On a KindDef. */
extern const Type BIRTH_SCRIPT, UPDATE_SCRIPT;

extern const Class PARTICLE_CLASS, OWNER_CLASS;

void push_owner(lua_State *L);
