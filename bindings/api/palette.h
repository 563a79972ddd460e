/* fx.palette, and the methods of palettes. */
#pragma once

#include "api/class.h"

extern const Class PALETTE_CLASS;
extern const Library PALETTE_LIBRARY;
extern const Choices COLOR_SPACES;
extern const Schema GRADIENT_OPTIONS, HSL_OPTIONS, CHANNEL_CURVES;

extern const Type PALETTE; /* Palette * */

/* Pushes a palette for the caller to fill and seal. */
Palette *push_new_palette(lua_State *L, size_t count);
