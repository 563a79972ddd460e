/* Files that scripts name: images and palettes. Each is read once per version of the script that
 * names it, and a change to it reloads that script. */
#pragma once

#include "core/engine.h"
#include "runtime/files.h"

typedef struct Problem {
    char text[160];
    int line; /* 0 if it has none */
} Problem;

/* Gives a new object, or null with the cause in `problem`. */
typedef void *Decoder(Engine *engine, const Bytes *bytes, Problem *problem);

/* The path is relative to the calling script. The object is borrowed. Raises on failure. */
void *asset_load(lua_State *L, const char *path, Decoder *decode);

/* Any valid PNG, as an Image. */
Decoder decode_png;

/* Whatever hearth_palette_decode reads, as a Palette. */
Decoder decode_palette;
