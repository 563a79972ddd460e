/* A palette as an object that kinds, fires and fields share. It never changes once sealed. */
#pragma once

#include <hearth/palette.h>

#include "core/heap.h"

typedef struct Palette {
    size_t count;
    uint32_t *packed; /* straight RGBA8, for kernels; one spare entry repeats the last */
    hearth_color colors[];
} Palette;

/* Fill `colors`, then seal it. */
Palette *palette_new(Heap *heap, size_t count);
void palette_seal(Palette *palette);
