/* Effects: instances that move, keep time, and own emitters, shown things and children.
 *
 * Whatever happens to an effect at one instant only marks it unsettled. When time moves on it is
 * settled: its emitters note their births since the last settling, along the path from where it
 * was then to where it is now, and take up their new settings. That is how a move sweeps over its
 * step, and how a change of rate counts from its own instant. */
#pragma once

#include "effects/stage.h"

enum { MAX_EFFECT_DEPTH = 200, MAX_TIME_SCALE = 1000 };

/* See Engine. A visit is to a child, an emitter or the like. */
enum { EFFORT_PER_VISIT = 2, EFFORT_PER_SETTLING = 12 };

typedef struct Emitter Emitter;
typedef struct Shown Shown;

typedef struct Velocity {
    double x, y;
} Velocity;

struct Effect {
    Stage *stage; /* null once it has finished */
    Owner *owner;
    Effect *parent;
    Effect *first_child, *next_sibling, *previous_sibling;
    Emitter *emitters, *last_emitter; /* in order of creation */
    Shown *shown;
    int holds; /* tasks and handlers, which keep it alive */
    int depth;
    bool started, unsettled;

    /* Its place at `placed_at`: in the world, or in its parent's axes if attached. */
    Pose place;
    double placed_at; /* on its own clock */
    bool attached;
    Velocity drift; /* that a script gave it */
    bool gliding;   /* the host has moved it, and it reaches `goal` at the end of the update */
    Pose goal;

    Pose swept_from;   /* its world pose when it was last settled */
    double settled_at; /* world time */
    Velocity measured; /* over the stretch before that */
    Pose landing;      /* where it last teleported to */
    double landed_at;  /* on its own clock */
    uint32_t jumps;    /* how often it has teleported */

    double scale, time_scale; /* its own, which its parent's multiply */
    uint32_t seed;
    uint32_t streams;      /* how many seeds it has handed out */
    ARRAY(Image *) images; /* the fires and fields made inside it */
    void *script;          /* an object of the bindings', released with it */
};

typedef enum SpawnResult { SPAWNED, SPAWN_NO_MEMORY, SPAWN_TOO_MANY, SPAWN_TOO_DEEP } SpawnResult;

/* The stage holds the reference. `parent` may be null. */
SpawnResult effect_spawn(Stage *stage, Effect *parent, Pose pose, Effect **spawned);

/* Its time begins now, and what was set so far is its initial state. */
void effect_start(Effect *effect);

Effect *effect_root(Effect *effect);
double effect_clock(const Effect *effect);
uint32_t effect_next_seed(Effect *effect);

/* Marks it and its attached children unsettled. */
void effect_touch(Effect *effect);
void effect_settle(Effect *effect);

/* Ends emitters and shown things, here and in all children. Particles live on and fires burn out,
 * unless `kill` removes them too. The stage's `on_stop` is told of each effect. */
void effect_stop(Effect *effect, bool kill);

/* Stops it for a fresh run of its script: its fires go at once, and its time starts again. */
void effect_rewind(Effect *effect);

bool effect_is_alive(const Effect *effect);
void effect_set_time_scale(Effect *effect, double time_scale);
void effect_set_scale(Effect *effect, double scale);
void effect_set_seed(Effect *effect, uint32_t seed);

/* A value set `from_outside`, by a host or a parent, survives a reload. */
void effect_set_param(Effect *effect, Param *param, const double value[4], bool from_outside);

/* Takes it off the stage. It must have no children. */
void effect_finish(Effect *effect);

/* Motion: motion.c. All poses are in the world. */

Pose effect_pose(const Effect *effect);
Velocity effect_velocity(const Effect *effect);

/* A script's move: it is there now, having swept there since it was last settled. */
void effect_move(Effect *effect, Pose pose);

/* A host's move: it gets there over the next update. */
void effect_glide(Effect *effect, Pose pose);
void effect_teleport(Effect *effect, Pose pose);
void effect_set_drift(Effect *effect, Velocity drift);
void effect_set_attached(Effect *effect, bool attached);

/* Turns the host's move and the script's drift so far into its place. */
void effect_fix_place(Effect *effect);
