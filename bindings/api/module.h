/* The `hearth` module. */
#pragma once

#include "api/class.h"

/* Everything that scripts can name, each list ending with null. */
extern const Library *const LIBRARIES[];
extern const Class *const CLASSES[];

/* Registers the classes. May raise. */
void open_module(lua_State *L);

/* Pushes a fresh copy of the module, so that no file can change another's. */
int push_module(lua_State *L);
