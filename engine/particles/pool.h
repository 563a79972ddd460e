/* What the files of the particle system share, and the rest of the engine has no use for. */
#pragma once

#include "particles/particles.h"

/* Storage: pool.c. */

Block *pool_take_block(Pool *pool);

/* Notes which columns a block of newborns makes varied. Call before they are counted. */
void pool_compare_columns(Pool *pool, Block *block);

/* Adds the block's particles at the young end, and takes the block over. */
void pool_append(Pool *pool, Block *block);

/* Packs thinned blocks together, and frees what the pool no longer needs. */
void pool_tidy(Pool *pool);

void pool_purge(Pool *pool);
void pool_empty(Pool *pool);

static inline Source *pool_source(const Pool *pool, const Block *block, int lane) {
    return pool->sources.items[block_source(block, lane)];
}

/* Sources: source.c. */

void source_close(Source *source);

/* Takes particles off its count. */
static inline void source_lose(Source *source, size_t count) {
    source->live -= count;
    if (source->live > 0 || source->holders > 0 || source->maybe_idle || !source->pool)
        return;
    source->maybe_idle = true;
    source->next_maybe_idle = source->pool->particles->maybe_idle;
    source->pool->particles->maybe_idle = retain(source);
}

void sources_close_idle(Particles *particles);
void source_drop_children(Source *source);

/* Running a program over blocks: pass.c. */

/* One job's memory for one pass. */
typedef struct Workspace {
    const Pool *pool;
    const Pass *pass;
    float *channels, *gathered;
    Run run;
} Workspace;

/* Reads what the pass needs from the owners, and brings its images up to date. It may use the
 * engine's scratch, so it comes before taking any. `tables` is room for pass_table_floats. */
void pass_read_owners(Pass *pass, const Pool *pool, float *tables);
size_t pass_table_floats(const Pass *pass, const Pool *pool);

/* Makes a uniform of each column that is the same throughout the pool. */
void pass_read_common_columns(Pass *pass, const Pool *pool);

/* The port of a channel, or -1 if the program does not use it. */
int pass_port(const Pass *pass, int channel);

size_t workspace_floats(const Pass *pass);
void workspace_open(Workspace *workspace, const Pool *pool, const Pass *pass, float *memory);
void workspace_run(Workspace *workspace, const Block *block);

/* Has the next run fetch columns of the block that follows it. It does nothing for a pool that fits
 * the cache, or for an index past either end. */
void workspace_look_ahead(Workspace *workspace, size_t index, const ColumnList *columns);

static inline float *workspace_channel(const Workspace *workspace, int channel) {
    return workspace->channels + (ptrdiff_t)channel * BLOCK_STRIDE;
}

/* Stepping: step.c. */

typedef enum StepArray {
    BEFORE_X = ATTRIBUTE_X, /* the first five keep the attributes as they were before a sub-step */
    BEFORE_AGE = ATTRIBUTE_AGE,
    TIME_REMAINING, /* in the update, after this sub-step */
    TIME_SUBSTEP,
    STEP_ARRAY_COUNT,
} StepArray;

typedef struct Stepper {
    Workspace workspace;
    Pool *pool;
    const Kind *kind;
    float *arrays;
    Block *block; /* the one in hand */
} Stepper;

static inline float *stepper_array(const Stepper *stepper, int array) {
    return stepper->arrays + (ptrdiff_t)array * BLOCK_STRIDE;
}

size_t stepper_floats(const Pass *pass);
void stepper_open(Stepper *stepper, Pool *pool, const Pass *pass, float *memory);

/* Moves each lane by its own TIME_REMAINING, and removes those that die. */
void stepper_run(Stepper *stepper, Block *block, bool newborn);

/* Takes a stepped block's dead off the counts. */
void pool_bury(Pool *pool, Block *block, bool newborn);

void pool_step(Pool *pool);

/* Births: bear.c. */

void pool_bear(Pool *pool, Span span);
void births_drop(Particles *particles, Births *births);

/* What watches a sub-step's paths: collide.c, links.c and ribbon.c. */

/* A particle at one instant, `ago` seconds before the end of the update. */
typedef struct Moment {
    float x, y, vx, vy;
    float ago;
} Moment;

void collide_block(Stepper *stepper);
void links_trigger(Stepper *stepper, int lane, Trigger trigger, Moment moment);
void links_trail(Stepper *stepper);
void links_ignite(Stepper *stepper);
void ribbon_record(Stepper *stepper);

/* Draws the ribbons of a pool whose sprites are in `sprites`. */
bool ribbon_draw(const Pool *pool, const SpriteRun *sprites, DrawList *list);

/* The time from the start of the sub-step in hand to the end of the update. */
static inline float stepper_ago(const Stepper *stepper, int lane) {
    return stepper_array(stepper, TIME_REMAINING)[lane] +
           max_float(workspace_channel(&stepper->workspace, CHANNEL_STEP)[lane], 0);
}
