/* The stage: every effect of one world, and the clock that they run by. It knows nothing of
 * scripts; the bindings run those between its steps. */
#pragma once

#include "core/handles.h"
#include "particles/particles.h"

/* One update simulates at most this many seconds. */
#define LONGEST_UPDATE 10.0

typedef struct Effect Effect;

typedef struct StageHooks {
    void (*on_stop)(void *user, Effect *effect);
    void (*on_finish)(void *user, Effect *effect);
    void *user;
} StageHooks;

typedef struct Stage {
    Engine *engine;
    StageHooks hooks;
    Particles particles;
    Span update; /* the one in progress, or else the last */
    double now;
    bool updating;
    size_t effect_limit;
    HandleTable handles;
    ARRAY(Effect *) effects;   /* in order of creation, so parents come first */
    ARRAY(Effect *) unsettled; /* has room for every effect */
    ARRAY(struct Shown *) shown;
    DrawList list, measured;
    bool list_is_current;
} Stage;

void stage_open(Stage *stage, Engine *engine, StageHooks hooks, size_t effect_limit);
void stage_close(Stage *stage);

/* An update is: begin; advance to each instant at which a script runs; simulate; bear, if scripts
 * ran after that; end. A dt that is not positive and finite advances nothing. */
void stage_begin(Stage *stage, double dt);
void stage_advance(Stage *stage, double time);
void stage_simulate(Stage *stage);
void stage_bear(Stage *stage);
void stage_end(Stage *stage);

/* Takes finished effects off the stage. */
void stage_reap(Stage *stage);

size_t stage_particle_count(Stage *stage);

/* Valid until the stage next changes. If memory runs out, it lacks what did not fit. */
const hearth_draw_list *stage_draw_list(Stage *stage);

bool stage_report(Stage *stage, hearth_particle_visitor *visit, void *context);

/* Around all that an effect and its descendants draw. Empty if that is nothing. */
hearth_rect stage_bounds(Stage *stage, Effect *effect);
