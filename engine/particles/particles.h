/* The particle system: one pool per kind, shared by every effect that uses the kind.
 *
 * During an update, births are only noted, each with its own instant and place. At the update's
 * end the living move, and then the newborn are made and moved for the time since their birth. */
#pragma once

#include "core/queue.h"
#include "particles/block.h"
#include "particles/kind.h"

typedef struct Particles Particles;

/* One burst, emitter or link, as its pool knows it. It lasts until nothing holds it and its last
 * particle has died. */
typedef struct Source {
    Pool *pool; /* null once it has closed */
    Owner *owner;
    Recipe *recipes[2]; /* the one in force, and a spare */
    uint32_t index;     /* in the pool */
    int holders;
    size_t live;
    bool maybe_idle; /* it is in the list of that name */
    struct Source *next_maybe_idle;
    /* A cap on live particles holds at each birth's own instant. So a capped source notes when
     * each of this update's deaths freed a place. */
    double cap; /* infinity for none */
    Queue freed;
    size_t surviving;
    /* The sources of its kind's links, made when first needed. Each keeps what its link's
     * formulas came to, and in which update. */
    struct Source **children;
    uint64_t evaluated;
    double count[2], rate, per_pixel;
} Source;

typedef struct Birth {
    Recipe *recipe;
    Source *source;
    double time; /* on the owner's clock */
    float x, y, angle, vx, vy;
    uint32_t seed;
    uint32_t tint; /* the parent's colour, as straight RGBA8 */
    float age;     /* at the end of the update */
} Birth;

typedef ARRAY(Birth) Births;

struct Pool {
    Particles *particles;
    Kind *kind; /* null until its file has loaded, and after it has retired */
    char *name;
    uint64_t order; /* among pools of the same layer */
    bool retired;   /* its kind was deleted, and it is draining */
    size_t count;
    ARRAY(Block *) blocks, spare_blocks;
    ARRAY(Source *) sources; /* null in the places that `vacant` lists */
    ARRAY(uint32_t) vacant;
    bool has_caps; /* some source may have one */
    Births births, spare_births;
    Recipe *latest_recipe; /* which other sources can mostly share */
    /* Often every particle has the same size, colour or origin. Such a column is kept filled, but
     * programs take it as a uniform and removals leave it be, which spares most of its cost. */
    ColumnList varied, common_columns;
    bool is_varied[MAX_COLUMNS];
    float common[MAX_COLUMNS]; /* the value of each common column */
};

typedef struct Signal {
    Owner *owner; /* borrowed until the pools are next tidied */
    Name name;
    float x, y;
} Signal;

struct Particles {
    Engine *engine;
    const BlockKernels *kernels;
    hearth_terrain terrain;
    ARRAY(Pool *) pools; /* in drawing order */
    size_t limit, live;
    size_t room; /* for births in this update */
    uint64_t dropped;
    uint64_t updates;
    bool has_killed;
    Source
        *maybe_idle; /* those that have been without holders and particles since the last tidying */
    /* In most worlds all effects run alike, and then no pool need ask each of its owners. */
    float common_step; /* of every owner that has borne particles, or NaN */
    bool any_scaled;
    ARRAY(Signal) signals;
    /* Working memory. */
    ARRAY(uint64_t) birth_order;
    ARRAY(float) tables;
};

/* Births spread along a straight path, the `first`th of the way along it and `spacing` apart. */
typedef struct Volley {
    uint32_t seed;
    double number; /* of the first, in the seed's stream */
    double count;
    double first, spacing;
    Span time; /* on the owner's clock */
    Pose from, to;
    float vx, vy;
    uint32_t tint;
} Volley;

void particles_open(Particles *particles, Engine *engine, size_t limit, hearth_terrain terrain);
void particles_close(Particles *particles);

/* An update calls these in order. Between the first two, each owner's `step` and `stepped_to` are
 * set, and `common_step`. Bearing may be repeated, if signals led to more births. */
void particles_begin(Particles *particles);
void particles_step(Particles *particles, Span span);
void particles_bear(Particles *particles, Span span);
void particles_tidy(Particles *particles);

/* Removes the particles of killed owners. Call before counting or drawing. */
void particles_purge(Particles *particles);

/* The caller gets one reference to the pool, which has no kind yet. */
Pool *pool_new(Particles *particles, const char *name);

/* Particles in flight take the new kind; if memory runs out they are lost instead. A pool that has
 * no kind yet joins `particles->pools`, where the caller has made room for it. */
void pool_set_kind(Pool *pool, Kind *kind, uint64_t order);

/* Lets the pool drain, and then forgets it. */
void pool_retire(Pool *pool);

/* A param that the kind, or one that it links to, reads and the owner lacks. 0 if there is none. */
Leaf pool_missing_param(Pool *pool, const Owner *owner);

/* Needs room for `count` sprites in the list. False when memory runs out. */
bool pool_draw(Pool *pool, DrawList *list);
bool pool_report(Pool *pool, hearth_particle_visitor *visit, void *context);

/* Held once, by the caller. Null when memory runs out. */
Source *source_open(Pool *pool, Owner *owner);
void source_drop(Source *source);
void source_set_cap(Source *source, double cap);

/* Evaluates the birth properties for the volleys that follow. False when memory runs out. */
bool source_prepare(Source *source, const BirthDef *overrides, bool chained);

/* Births past the limits are counted as dropped, at no cost each. */
void source_fire(Source *source, const Volley *volley);
