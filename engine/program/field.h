/* Fields: images that a program computes, pixel by pixel. */
#pragma once

#include "palette/palette.h"
#include "program/machine.h"

typedef struct FieldDef {
    int width, height;
    Palette *palette;  /* if given, the first formula is a position in it */
    Live speed;        /* the field's seconds per second */
    double period;     /* its time wraps round after this long; 0 for never */
    Formula *color[4]; /* r, g, b, a */
} FieldDef;

typedef struct Field {
    Image image;
    Machine *machine;
    Owner *owner; /* null for a field that effects share */
    Live speed;
    double period;
    double time;        /* the sum of speed over time, so a change of speed makes no jump */
    double advanced_to; /* world time */
    uint32_t seed;
    uint32_t inputs_seen; /* a sum of the versions of the images that it samples */
    bool computed;
} Field;

/* Null on failure, with `too_large` saying whether the program was the cause, or memory. */
Field *field_new(Engine *engine, const FieldDef *def, Owner *owner, uint32_t seed, double now,
                 bool *too_large);

/* Null unless the image is a field. */
Field *image_as_field(Image *image);
