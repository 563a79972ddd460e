/* Emitters and bursts: how an effect gives birth. */
#pragma once

#include "effects/effect.h"

typedef struct EmitterDef {
    BirthDef overrides;
    Live rate, per_pixel;
    Live duration, prewarm, cap; /* duration and cap may be unset */
} EmitterDef;

/* Births are due in fractions of a particle, never of time, so a change of rate loses nothing. */
typedef struct Tally {
    double per_unit; /* births per second, or per pixel */
    double due;      /* the fraction of the next */
    double born;
} Tally;

struct Emitter {
    EmitterDef def; /* what is wanted; it comes into force when the effect is next settled */
    Effect *effect; /* null once it has closed */
    Emitter *next;
    Source *source;
    uint32_t seed;
    bool flowing, stopping;
    bool reads_owner;            /* through a formula, so that a move can change what is in force */
    double opened_at, closes_at; /* on the effect's clock */
    Tally by_time, by_distance;
};

/* An effect's path since it was last settled. */
typedef struct Sweep {
    Pose from, to;
    Velocity velocity;
    double end, length; /* on the effect's clock */
} Sweep;

/* Fill `def`, then open it. */
Emitter *emitter_new(Heap *heap);
bool emitter_open(Emitter *emitter, Effect *effect, Pool *pool);
void emitter_stop(Emitter *emitter);

void emitters_settle(Effect *effect, const Sweep *sweep, bool moved);
void emitters_close(Effect *effect);

/* False when memory runs out. */
bool effect_burst(Effect *effect, Pool *pool, double count, const BirthDef *overrides);
