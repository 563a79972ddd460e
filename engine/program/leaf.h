/* Leaves: the names by which a program reads and writes the world outside it. */
#pragma once

#include "core/engine.h"

typedef int32_t Leaf;

typedef enum LeafGroup {
    LEAF_ATTRIBUTE, /* a particle's built-in Attribute */
    LEAF_CUSTOM,    /* an attribute of the script's own, by Name */
    LEAF_OWNER,     /* an OwnerField */
    LEAF_PARAM,     /* see leaf_of_param */
    LEAF_ARGUMENT,  /* an Argument */
    LEAF_PRIVATE,   /* whatever the code that runs the program makes of it */
} LeafGroup;

typedef enum Attribute {
    ATTRIBUTE_X,
    ATTRIBUTE_Y,
    ATTRIBUTE_VX,
    ATTRIBUTE_VY,
    ATTRIBUTE_AGE,
    ATTRIBUTE_LIFE,
    ATTRIBUTE_SIZE,
    ATTRIBUTE_ROTATION,
    ATTRIBUTE_SPIN,
    ATTRIBUTE_R,
    ATTRIBUTE_G,
    ATTRIBUTE_B,
    ATTRIBUTE_ALPHA,
    ATTRIBUTE_SOURCE, /* the bits of its source's index in the pool */
    /* A particle has the rest only if its kind uses them. */
    ATTRIBUTE_SEED,
    ATTRIBUTE_ORIGIN_X, /* where its emitter stood at its birth */
    ATTRIBUTE_ORIGIN_Y,
    ATTRIBUTE_BORN,      /* the effect's time then */
    ATTRIBUTE_TRAVELLED, /* pixels, for trails */
    ATTRIBUTE_HISTORY,   /* and on: x and y of each point of a ribbon */
} Attribute;

typedef enum OwnerField { OWNER_X, OWNER_Y, OWNER_ANGLE, OWNER_SCALE } OwnerField;

/* What a traced function is given. */
typedef enum Argument {
    ARGUMENT_T, /* the share of life that has passed */
    ARGUMENT_DT,
    ARGUMENT_DRAW, /* the seed of this call's random numbers */
    ARGUMENT_U,
    ARGUMENT_V,
    ARGUMENT_TIME,
} Argument;

/* A param is read as a number, or as one channel of a colour. */
enum { PARAM_NUMBER, PARAM_RED, PARAM_READINGS = PARAM_RED + 4 };

static inline Leaf leaf_of(LeafGroup group, int index) {
    return (Leaf)group << 24 | index;
}

static inline LeafGroup leaf_group(Leaf leaf) {
    return (LeafGroup)(leaf >> 24);
}

static inline int leaf_index(Leaf leaf) {
    return leaf & 0xffffff;
}

static inline Leaf leaf_of_param(Name name, int reading) {
    return leaf_of(LEAF_PARAM, name * PARAM_READINGS + reading);
}

static inline Name leaf_param_name(Leaf leaf) {
    return leaf_index(leaf) / PARAM_READINGS;
}

static inline int leaf_param_reading(Leaf leaf) {
    return leaf_index(leaf) % PARAM_READINGS;
}

/* Whether the value comes from the effect, rather than from a particle or a pixel. */
static inline bool leaf_is_owned(Leaf leaf) {
    return leaf_group(leaf) == LEAF_OWNER || leaf_group(leaf) == LEAF_PARAM;
}
