/* The properties by which particles set things off. */
#pragma once

#include "api/schema.h"

/* On a KindDef. */
extern const Type DEATH_LINKS, COLLISION_LINKS, TRAIL_LINK;

extern const Schema TRAIL_OPTIONS, IGNITE_OPTIONS;
