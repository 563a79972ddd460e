/* Moves a pool's particles through an update, and removes those that die in it. */
#include "core/jobs.h"
#include "particles/pool.h"

#include <string.h>

enum { BLOCKS_PER_JOB = 24 };

size_t stepper_floats(const Pass *pass) {
    return workspace_floats(pass) + (size_t)STEP_ARRAY_COUNT * BLOCK_STRIDE;
}

void stepper_open(Stepper *stepper, Pool *pool, const Pass *pass, float *memory) {
    workspace_open(&stepper->workspace, pool, pass, memory);
    stepper->pool = pool;
    stepper->kind = pool->kind;
    stepper->arrays = memory + workspace_floats(pass);
}

static void run_substep(Stepper *stepper) {
    const Kind *kind = stepper->kind;
    if (kind->watches_paths)
        memcpy(stepper_array(stepper, BEFORE_X), block_column(stepper->block, ATTRIBUTE_X),
               (BEFORE_AGE + 1) * sizeof(float) * BLOCK_STRIDE);
    workspace_run(&stepper->workspace, stepper->block);
    if (kind->collides)
        collide_block(stepper);
    if (kind_has(kind, ON_TRAIL))
        links_trail(stepper);
    if (kind->def.ignite.fire)
        links_ignite(stepper);
    if (kind->def.ribbon.seconds > 0)
        ribbon_record(stepper);
}

static Moment moment_of_death(const Block *block, int lane) {
    float age = block_column(block, ATTRIBUTE_AGE)[lane],
          life = block_column(block, ATTRIBUTE_LIFE)[lane];
    return (Moment){block_column(block, ATTRIBUTE_X)[lane], block_column(block, ATTRIBUTE_Y)[lane],
                    block_column(block, ATTRIBUTE_VX)[lane],
                    block_column(block, ATTRIBUTE_VY)[lane], max_float(age - life, 0)};
}

static void find_dead(const Stepper *stepper, LaneList *dead) {
    const Block *block = stepper->block;
    stepper->pool->particles->kernels->find(block_column(block, ATTRIBUTE_AGE), DEATH_TOLERANCE,
                                            block_column(block, ATTRIBUTE_LIFE), block->count,
                                            dead);
}

/* The one source of all the pool's particles, if it has no use for more than a count of the dead.
 */
static Source *sole_source(const Pool *pool) {
    if (pool->is_varied[ATTRIBUTE_SOURCE])
        return NULL;
    Source *source = pool->sources.items[bits_of_float(pool->common[ATTRIBUTE_SOURCE])];
    return source->cap < INFINITY ? NULL : source;
}

/* The counts are not this thread's to change, so what they need is left past the living. */
static void remove_dead(Stepper *stepper) {
    static const Attribute remains[] = {ATTRIBUTE_SOURCE, ATTRIBUTE_AGE, ATTRIBUTE_LIFE};
    Block *block = stepper->block;
    LaneList dead;
    find_dead(stepper, &dead);
    block->dead = dead.count;
    if (dead.count == 0)
        return;
    for (int i = 0; kind_has(stepper->kind, ON_DEATH) && i < dead.count; i++)
        links_trigger(stepper, dead.lanes[i], ON_DEATH, moment_of_death(block, dead.lanes[i]));

    float kept[BLOCK_LANES][COUNT_OF(remains)];
    const int count = sole_source(stepper->pool) ? 0 : dead.count;
    for (int i = 0; i < count; i++)
        for (size_t k = 0; k < COUNT_OF(remains); k++)
            kept[i][k] = block_column(block, remains[k])[dead.lanes[i]];
    stepper->pool->particles->kernels->remove(block, &stepper->pool->varied, &dead);
    for (int i = 0; i < count; i++)
        for (size_t k = 0; k < COUNT_OF(remains); k++)
            block_column(block, remains[k])[block->count + i] = kept[i][k];
}

/* In a long update most lanes die early. Once all have, the rest of the time is only age. */
static bool skip_to_end_if_all_dead(Stepper *stepper) {
    Block *block = stepper->block;
    float *age = block_column(block, ATTRIBUTE_AGE);
    const float *life = block_column(block, ATTRIBUTE_LIFE);
    for (int lane = block->count; lane-- > 0;)
        if (age[lane] < life[lane])
            return false;
    for (int lane = 0; lane < block->count; lane++)
        age[lane] += stepper_array(stepper, TIME_REMAINING)[lane];
    return true;
}

void stepper_run(Stepper *stepper, Block *block, bool newborn) {
    const BlockKernels *kernels = stepper->pool->particles->kernels;
    float *remaining = stepper_array(stepper, TIME_REMAINING), *substep = remaining;
    float *step = workspace_channel(&stepper->workspace, CHANNEL_STEP);
    stepper->block = block;
    if (stepper->kind->needs_substeps) {
        substep = stepper_array(stepper, TIME_SUBSTEP);
        kernels->divide_time(remaining, block->count, substep);
    }
    /* A newborn steps even at age 0, so that its update has run before it is drawn. */
    bool more = kernels->take_time(remaining, substep, newborn, block->count, step);
    run_substep(stepper);
    while (more && !skip_to_end_if_all_dead(stepper)) {
        more = kernels->take_time(remaining, substep, false, block->count, step);
        run_substep(stepper);
    }
    remove_dead(stepper);
}

void pool_bury(Pool *pool, Block *block, bool newborn) {
    if (block->dead == 0)
        return;
    Source *sole = sole_source(pool);
    if (sole)
        source_lose(sole, (size_t)block->dead);
    for (int lane = block->count; !sole && lane < block->count + block->dead; lane++) {
        Source *source = pool_source(pool, block, lane);
        source_lose(source, 1);
        if (source->cap < INFINITY && !newborn) {
            source->surviving--;
            /* Without memory for the note, the place is merely free a little early. */
            QueueEntry freed = {.time = -moment_of_death(block, lane).ago};
            queue_push(object_heap(source), &source->freed, freed);
        }
    }
    pool->count -= (size_t)block->dead;
    pool->particles->live -= (size_t)block->dead;
    block->dead = 0;
}

typedef struct StepJobs {
    Pool *pool;
    const float *steps; /* by source; null if all take `step` */
    float step;
    bool at_once; /* and in one sub-step */
    float *memory;
    int count;
} StepJobs;

static void step_together(Stepper *stepper, Block *block) {
    stepper->block = block;
    run_substep(stepper);
    remove_dead(stepper);
}

static void step_apart(Stepper *stepper, Block *block, const StepJobs *jobs) {
    float *remaining = stepper_array(stepper, TIME_REMAINING);
    if (jobs->steps)
        stepper->pool->particles->kernels->gather(block, jobs->steps, remaining);
    for (int lane = 0; !jobs->steps && lane < BLOCK_LANES; lane++)
        remaining[lane] = jobs->step;
    stepper_run(stepper, block, false);
}

static void step_blocks(void *context, int job) {
    const StepJobs *jobs = context;
    Pool *pool = jobs->pool;
    const Pass *pass = &pool->kind->passes[PASS_STEP];
    Stepper stepper;
    stepper_open(&stepper, pool, pass, jobs->memory + (size_t)job * stepper_floats(pass));
    for (int lane = 0; jobs->at_once && pool->kind->watches_paths && lane < BLOCK_LANES; lane++) {
        workspace_channel(&stepper.workspace, CHANNEL_STEP)[lane] = jobs->step;
        stepper_array(&stepper, TIME_REMAINING)[lane] = 0;
    }
    /* Drawing goes through the blocks forwards. Going backwards here, each starts on the end that
     * the other left in the cache. Side effects must come in order, though. */
    size_t first = pool->blocks.count * (size_t)job / (size_t)jobs->count;
    size_t end = pool->blocks.count * (size_t)(job + 1) / (size_t)jobs->count;
    bool forwards = kind_has_side_effects(pool->kind), deaths = false;
    ColumnList stepped = pass->streamed;
    if (pool->is_varied[ATTRIBUTE_LIFE] &&
        !memchr(stepped.columns, ATTRIBUTE_LIFE, (size_t)stepped.count))
        stepped.columns[stepped.count++] = ATTRIBUTE_LIFE;
    for (size_t done = 0; done < end - first; done++) {
        size_t i = forwards ? first + done : end - 1 - done;
        Block *block = pool->blocks.items[i];
        workspace_look_ahead(&stepper.workspace, forwards ? i + 1 : i - 1,
                             deaths ? &pool->varied : &stepped);
        if (jobs->at_once)
            step_together(&stepper, block);
        else
            step_apart(&stepper, block, jobs);
        deaths = block->dead > 0;
        if (jobs->count == 1)
            pool_bury(pool, block, false);
    }
}

/* Gives the longest of the sources' time steps. If they differ, each is noted. */
static float read_steps(Pool *pool, float *steps, bool *differ) {
    *differ = false;
    if (!pool->has_caps && !isnan(pool->particles->common_step))
        return pool->particles->common_step;
    float shortest = INFINITY, longest = 0;
    for (size_t i = 0; i < pool->sources.count; i++) {
        Source *source = pool->sources.items[i];
        if (!source)
            continue;
        steps[i] = source->owner->step;
        if (source->live > 0) {
            shortest = min_float(steps[i], shortest);
            longest = max_float(steps[i], longest);
        }
        source->surviving = source->live;
        source->freed.count = 0;
    }
    *differ = shortest != longest;
    return longest;
}

void pool_step(Pool *pool) {
    Particles *particles = pool->particles;
    Engine *engine = particles->engine;
    Pass *pass = &pool->kind->passes[PASS_STEP];
    size_t sources = pool->sources.count;
    if (!array_reserve(&engine->heap, &particles->tables, sources + pass_table_floats(pass, pool)))
        return;
    bool differ;
    StepJobs jobs = {.pool = pool, .step = read_steps(pool, particles->tables.items, &differ)};
    if (jobs.step == 0 || pool->count == 0)
        return;
    jobs.steps = differ ? particles->tables.items : NULL;
    jobs.at_once = !differ && !(pool->kind->needs_substeps &&
                                jobs.step * SUBSTEPS_PER_SECOND - SUBSTEP_SLACK > 1);

    pass_read_owners(pass, pool, particles->tables.items + sources);
    pass_read_common_columns(pass, pool);
    if (jobs.at_once)
        machine_set_uniform(pass->machine, pass_port(pass, CHANNEL_STEP), jobs.step);
    else
        machine_set_varying(pass->machine, pass_port(pass, CHANNEL_STEP));
    machine_prepare(pass->machine);

    jobs.count = kind_has_side_effects(pool->kind)
                     ? 1
                     : engine_job_count(engine, pool->blocks.count, BLOCKS_PER_JOB);
    jobs.memory = engine_scratch(engine, (size_t)jobs.count * stepper_floats(pass));
    if (!jobs.memory)
        return;
    jobs_run(engine->threads, jobs.count, step_blocks, &jobs);
    for (size_t i = 0; jobs.count > 1 && i < pool->blocks.count; i++)
        pool_bury(pool, pool->blocks.items[i], false);
}
