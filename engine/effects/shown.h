/* Shown things: a sprite, a line or a ribbon that an effect draws until it is stopped. */
#pragma once

#include "effects/effect.h"
#include "render/draw_list.h"

typedef enum ShownType { SHOWN_SPRITE, SHOWN_LINE, SHOWN_RIBBON } ShownType;

typedef struct PathPoint {
    double x, y;
    double time; /* for a ribbon: when the effect was there, on its clock */
} PathPoint;

typedef ARRAY(PathPoint) Points;

typedef struct ShownDef {
    Style style;
    Live x, y;          /* in the effect's axes */
    Live width, height; /* unset: in proportion to the other, or else the natural size */
    Live rotation;
    Live anchor[2]; /* the point of the sprite, 0..1, that lies at (x, y) */
    Live color[4], alpha;
    Live frame;
    Points points;  /* a line's, or where a ribbon has been, oldest first */
    int space;      /* of a line's points */
    Live taper;     /* the share of a line's width that is gone at its last point */
    double seconds; /* of travel that a ribbon shows */
} ShownDef;

struct Shown {
    ShownDef def;
    ShownType type;
    Effect *effect;      /* null once it is gone */
    Shown *next, **link; /* in its effect's list */
    uint64_t order;
    double since;   /* world time */
    bool ending;    /* stopped, and burning out or running out */
    uint32_t jumps; /* the effect's, when the ribbon last grew */
};

/* Fill `def`, then open it. */
Shown *shown_new(Heap *heap, ShownType type);
bool shown_open(Shown *shown, Effect *effect);

/* Unless `at_once`, the effect's own fire burns out and a ribbon runs out first. */
void shown_stop(Shown *shown, bool at_once);

/* Stops all that an effect shows. */
void effect_stop_shown(Effect *effect, bool at_once);

/* Whether it shows anything that has not been stopped. */
bool effect_shows_something(const Effect *effect);

/* Its width and height before the effect's scale. */
void shown_size(const Shown *shown, double size[2]);

/* Called at the end of each update. */
void shown_advance(Shown *shown);

bool shown_draws_before(const Shown *a, const Shown *b);

/* A sprite needs room for one in the list. False when memory runs out. */
bool shown_draw(Shown *shown, DrawList *list);
