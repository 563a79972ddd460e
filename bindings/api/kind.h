/* fx.particles. */
#pragma once

#include "api/class.h"

extern const Class KIND_CLASS;
extern const Schema KIND_PROPERTIES, OVER_LIFE, FRAMES, RIBBON, TURBULENCE, COLLIDE, CIRCLE;

/* A kind, or the name of one in the file that is loading. Borrowed. */
Pool *read_pool(Reader *reader, int index);

/* The kind that an effect is about to use. Raises unless the effect has the params that it reads.
 */
Pool *check_pool(lua_State *L, int index, const Owner *owner);

int api_particles(lua_State *L);
