/* Curves: a list of evenly spaced values, or of { t, value, ease } keys. */
#pragma once

#include "api/color.h"
#include "program/curve.h"

extern const Choices EASES;

extern const Type CURVE;       /* Formula *, of ARGUMENT_T */
extern const Type COLOR_CURVE; /* Formula *[4] */

typedef struct Keys {
    const CurveKey *items;
    size_t count;
} Keys;

/* Reads a curve of numbers, or of colours. Pushes two values that keep the keys alive. */
Keys read_keys(Reader *reader, int index, bool colors);

/* Whether a curve's values are colours. */
bool curve_has_colors(lua_State *L, int index);
