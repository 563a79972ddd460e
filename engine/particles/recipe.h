/* Birth properties. A kind has them all, and a burst or an emitter may override any. A Recipe is
 * the two merged and evaluated for one effect at one moment: the birth program's input. */
#pragma once

#include "palette/palette.h"
#include "particles/area.h"

typedef enum BirthRange {
    BIRTH_LIFE,
    BIRTH_SPEED,
    BIRTH_DIRECTION,
    BIRTH_SPREAD,
    BIRTH_JITTER,
    BIRTH_SIZE,
    BIRTH_ROTATION,
    BIRTH_SPIN,
    BIRTH_ALPHA,
    BIRTH_INHERIT,
    BIRTH_X,
    BIRTH_Y,
    BIRTH_RANGE_COUNT,
} BirthRange;

typedef enum ColorSource { COLOR_UNSET, COLOR_BETWEEN, COLOR_PALETTE, COLOR_PARENT } ColorSource;

typedef struct BirthColor {
    ColorSource source;
    Live between[2][4];
    Palette *palette;
} BirthColor;

enum { OUTWARD_UNSET = -1 };

typedef struct BirthDef {
    Live ranges[BIRTH_RANGE_COUNT][2]; /* low and high */
    BirthColor color;
    Area *area;
    int outward; /* whether direction 0 points away from the area's centre */
} BirthDef;

BirthDef birth_def_default(void);
BirthDef birth_def_unset(void);
void birth_def_close(BirthDef *def);

typedef enum RecipeField {
    RECIPE_RANGES,
    RECIPE_COLORS = RECIPE_RANGES + 2 * BIRTH_RANGE_COUNT,
    RECIPE_AREA = RECIPE_COLORS + 8,
    RECIPE_OUTWARD = RECIPE_AREA + AREA_FIELD_COUNT,
    RECIPE_SCALE,
    RECIPE_CHAINED, /* whether a particle is the parent, rather than the effect */
    RECIPE_FIELD_COUNT,
} RecipeField;

typedef struct Recipe {
    float values[RECIPE_FIELD_COUNT];
    ColorSource color_source;
    bool reads_owner; /* through a formula, so that it may change as the effect moves */
    Palette *palette;
    Area *area;
    uint64_t serial; /* new whenever it changes */
} Recipe;

typedef struct RecipeOrder {
    const BirthDef *kind, *overrides;
    const Owner *owner;
    double scale;
    bool chained;
} RecipeOrder;

/* Brings recipes[0] up to date. If waiting births or other sources hold it, it is left to them and
 * changes places with the spare in recipes[1]. A source's first recipe is the `latest` one made, if
 * that is equal. False when memory runs out. */
bool recipe_update(Recipe *recipes[2], Recipe **latest, Engine *engine, const RecipeOrder *order);

float recipe_longest_life(const Recipe *recipe);
