/* The types of property that may hold a param in place of a number. */
#pragma once

#include "api/traced.h"

extern const Type LIVE;   /* Live */
extern const Type RANGE;  /* Live[2]: low and high */
extern const Type DRAWN;  /* Live; a range becomes a number drawn once for each particle */
extern const Type VECTOR; /* Live[2]: x and y */

/* Borrowed from the value on the stack. */
Live read_live(Reader *reader, int index, const Property *bounds);
void read_range(Reader *reader, int index, const Property *bounds, Live range[2]);
void read_vector(Reader *reader, int index, Live vector[2]);

void live_assign(Live *field, Live value);

/* Nil if it is unset. */
void push_live(lua_State *L, Live live);

bool is_live(lua_State *L, int index);
