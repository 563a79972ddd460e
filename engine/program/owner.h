/* An effect as its particles, images and formulas see it. It can outlive the effect. */
#pragma once

#include <hearth/palette.h>

#include "core/clock.h"
#include "core/handles.h"
#include "program/leaf.h"

typedef struct Param {
    Name name;
    bool is_color;
    bool was_set;    /* by a host or a parent, so a reload keeps it */
    double value[4]; /* the number, or r, g, b, a */
} Param;

typedef ARRAY(Param) Params;

typedef struct Pose {
    double x, y;
    double angle; /* degrees */
} Pose;

typedef struct Owner {
    Pose pose;
    double scale;
    Clock clock;
    double started;    /* its clock's reading when the effect began */
    double stepped_to; /* and when its particles last moved */
    float step;        /* how long they moved for then */
    int sources;       /* how many pools hold its particles, or may yet */
    bool killed, has_borne;
    bool measured; /* while the bounds of its family are being found */
    Params params;
    Handle effect;
} Owner;

Owner *owner_new(Heap *heap);

static inline hearth_color param_color(const Param *param) {
    const double *value = param->value;
    return (hearth_color){(float)value[0], (float)value[1], (float)value[2], (float)value[3]};
}

Param *params_find(const Params *params, Name name);

/* The value of a leaf for which leaf_is_owned holds. A param that is not there reads as 0. */
double owner_read(const Owner *owner, Leaf leaf);

/* Whether the owner has that param, and of that type. True for every other leaf. */
bool owner_provides(const Owner *owner, Leaf leaf);

/* From the owner's own axes (mirrored, scaled, turned, moved) to the world's. */
typedef struct Frame {
    double x, y, cos, sin, scale_x, scale_y;
} Frame;

Frame frame_of(Pose pose, double scale);

static inline Pose frame_apply(const Frame *frame, double x, double y) {
    x *= frame->scale_x;
    y *= frame->scale_y;
    return (Pose){frame->x + x * frame->cos - y * frame->sin,
                  frame->y + x * frame->sin + y * frame->cos, 0};
}

/* The inverse. With a scale of 0, everything is at the origin. */
Pose frame_undo(const Frame *frame, double x, double y);
