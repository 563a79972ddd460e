/* The birth properties, which kinds, bursts, emitters and links all take. */
#pragma once

#include "api/schema.h"

extern const Schema BIRTH_PROPERTIES; /* BirthDef */
