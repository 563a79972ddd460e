/* A fire as an image: the grid, with a palette, a clock and, if wanted, a picture for fuel. */
#pragma once

#include <hearth/fire.h>

#include "image/image.h"
#include "palette/palette.h"
#include "program/formula.h"
#include "render/draw_list.h"

typedef struct FireSource {
    int row;     /* a hearth_fire_source */
    Image *fuel; /* stretched over the grid; its alpha is heat at every step */
} FireSource;

typedef struct FireRule {
    int kind; /* a hearth_fire_rule */
    hearth_fire_tap taps[HEARTH_FIRE_MAX_TAPS];
    int tap_count;
    double divisor;
} FireRule;

/* All but the size may change while it burns. */
typedef struct FireDef {
    int width, height;
    FireRule rule;
    int peak;
    Live cooling, wind;
    Live rate; /* steps per second */
    Palette *palette;
    FireSource source;
    bool wrap;
} FireDef;

/* Where an image lies in the world: its centre, its size, and its turn in degrees. */
typedef struct Placement {
    float x, y, width, height, rotation;
} Placement;

typedef struct FireImage {
    Image image;
    FireDef def;
    hearth_fire grid;
    void *cells;
    Owner *owner;       /* null for a fire that effects share */
    double advanced_to; /* world time */
    double steps_due;
    float dying;          /* extra cooling, which grows once the fire is told to burn out */
    uint32_t changes;     /* counts those to the grid or the palette */
    uint32_t drawn;       /* how many of them the pixels show */
    uint32_t colors[256]; /* by heat */
    bool has_colors;      /* those are up to date */
    Placement placement;  /* where it was last shown, for particles that ignite it */
    uint32_t identity;    /* the same for the fire that a reload makes in its place */
    ARRAY(uint32_t) stamp;
} FireImage;

/* The well-known settings of a rule, with no size or palette. */
FireDef fire_def_default(hearth_fire_rule rule);
void fire_def_close(FireDef *def);

/* Copies `def`, which must have a size and a palette. */
FireImage *fire_image_new(Engine *engine, const FireDef *def, Owner *owner, uint32_t seed,
                          double now);

/* Null unless the image is a fire. */
FireImage *image_as_fire(Image *image);

/* Call after changing `def`. After changing the grid, add to `changes`. */
void fire_image_touch(FireImage *fire);

void fire_image_step(FireImage *fire);

/* Heats the cells under a shape, placed in cells. False when memory runs out. */
bool fire_image_stamp(FireImage *fire, Shape shape, Placement where, int heat);

/* From some axes to the cells of a fire, as it was last shown: each is x * [0] + y * [1] + [2]. */
typedef struct FireMap {
    double column[3], row[3];
} FireMap;

FireMap fire_image_map(const FireImage *fire, const Frame *axes);

/* Heats the cells that lie less than `radius` cells from any of these positions, of which
 * there are at most BLOCK_LANES. */
void fire_image_ignite(FireImage *fire, const FireMap *map, const float *x, const float *y,
                       int count, int radius, int heat);

/* Takes the heat of `old`, stretched and scaled to fit. */
void fire_image_inherit(FireImage *fire, const FireImage *old);

/* Cuts off the fuel for good, and cools the fire until it is out. */
void fire_image_burn_out(FireImage *fire);
