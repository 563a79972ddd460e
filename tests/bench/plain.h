/* The baselines that are plain C, each compiled with its own flags. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct PlainFire {
    int width, height;
    uint8_t *heat; /* has two spare rows, and a spare cell before and after */
    uint32_t *pixels;
    uint32_t palette[256];
    uint32_t random;
} PlainFire;

/* Each is one step, and the palette. */
typedef struct PlainRules {
    void (*average)(PlainFire *fire);
    void (*doom)(PlainFire *fire);
} PlainRules;

extern const PlainRules TEXTBOOK, VECTORISED_NATIVE, VECTORISED_AVX2;

void scalar_flame(uint32_t *pixels, int size, float time);
