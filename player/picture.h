/* Pictures as files hold them: RGBA8, top row first. */
#pragma once

#include "support.h"

#include <stdio.h>

typedef struct Picture {
    uint32_t *pixels;
    int width, height;
} Picture;

/* Clear. The caller frees its pixels. */
Picture picture_new(int width, int height);

/* The part must fit. */
void picture_paste(Picture *picture, const Picture *part, int x, int y);

bool same_picture(const Picture *a, const Picture *b);

/* Converts packed colours to straight alpha. An `opaque` picture comes out as a window shows it:
 * "replace" makes no holes in it. */
void straighten(uint32_t *pixels, size_t count, bool opaque);

/* As a PNG. */
bool picture_encode(const Picture *picture, FILE *file);

/* A PNG or a TIFF, whatever its name says. Gives null, or else why not. */
const char *picture_decode(Picture *picture, const Buffer *file);
