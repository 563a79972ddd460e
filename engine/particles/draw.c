/* Shows a pool's particles: as sprites in the draw list, or as numbers. */
#include "core/jobs.h"
#include "particles/pool.h"

#include <string.h>

enum { BLOCKS_PER_JOB = 32 };

/* Gives the memory for `jobs` workspaces, or null. */
static float *prepare(Pool *pool, Pass *pass, int jobs) {
    Particles *particles = pool->particles;
    if (!array_reserve(&particles->engine->heap, &particles->tables, pass_table_floats(pass, pool)))
        return NULL;
    pass_read_owners(pass, pool, particles->tables.items);
    pass_read_common_columns(pass, pool);
    machine_prepare(pass->machine);
    return engine_scratch(particles->engine, (size_t)jobs * workspace_floats(pass));
}

typedef struct DrawJobs {
    const Pool *pool;
    SpriteRun sprites;
    float *memory;
    int count;
    size_t first_sprite[MAX_JOBS + 1];
} DrawJobs;

static size_t first_block(const DrawJobs *jobs, int job) {
    return jobs->pool->blocks.count * (size_t)job / (size_t)jobs->count;
}

/* The program writes straight into the list, in whole vectors. Where those would run into another
 * job's sprites, it writes to the workspace instead, and exactly what is needed is copied. */
static void draw_blocks(void *context, int job) {
    const DrawJobs *jobs = context;
    const Pass *pass = &jobs->pool->kind->passes[PASS_LOOK];
    Workspace workspace;
    workspace_open(&workspace, jobs->pool, pass,
                   jobs->memory + (size_t)job * workspace_floats(pass));
    size_t sprite = jobs->first_sprite[job];
    for (size_t i = first_block(jobs, job); i < first_block(jobs, job + 1); i++) {
        const Block *block = jobs->pool->blocks.items[i];
        size_t count = (size_t)block->count;
        bool direct =
            job + 1 == jobs->count || sprite + count + MAX_LANES <= jobs->first_sprite[job + 1];
        const Wire *wires = pass->channels.items, *end = wires + pass->channels.count;
        for (const Wire *wire = wires; wire < end; wire++)
            run_bind(&workspace.run, wire->port,
                     direct ? jobs->sprites.fields[wire->to] + sprite
                            : workspace_channel(&workspace, wire->to));
        workspace_look_ahead(&workspace, i + 1, &pass->streamed);
        for (const Wire *wire = wires; workspace.run.upcoming_count > 0 && wire < end; wire++)
            workspace.run.upcoming[workspace.run.upcoming_count++] =
                jobs->sprites.fields[wire->to] + sprite + count;
        workspace_run(&workspace, block);
        for (const Wire *wire = wires; !direct && wire < end; wire++)
            memcpy(jobs->sprites.fields[wire->to] + sprite, workspace_channel(&workspace, wire->to),
                   count * sizeof(float));
        sprite += count;
    }
}

static size_t keep_measured(const Pool *pool, const SpriteRun *sprites) {
    size_t sprite = 0, kept = 0;
    for (size_t i = 0; i < pool->blocks.count; i++) {
        for (int lane = 0; lane < pool->blocks.items[i]->count; lane++, sprite++) {
            if (!pool_source(pool, pool->blocks.items[i], lane)->owner->measured)
                continue;
            for (int field = 0; field <= SPRITE_ROTATION; field++)
                sprites->fields[field][kept] = sprites->fields[field][sprite];
            kept++;
        }
    }
    return kept;
}

static bool has_measured(const Pool *pool) {
    for (size_t i = 0; i < pool->sources.count; i++)
        if (pool->sources.items[i] && pool->sources.items[i]->owner->measured)
            return true;
    return false;
}

bool pool_draw(Pool *pool, DrawList *list) {
    if (pool->count == 0 || (list->only_measured && !has_measured(pool)))
        return true;
    Engine *engine = pool->particles->engine;
    const KindDef *def = &pool->kind->def;
    image_refresh(def->style.shape.image);
    DrawJobs jobs = {.pool = pool,
                     .sprites = draw_list_next_sprites(list),
                     .count = engine_job_count(engine, pool->blocks.count, BLOCKS_PER_JOB)};
    jobs.memory = prepare(pool, &pool->kind->passes[PASS_LOOK], jobs.count);
    if (!jobs.memory)
        return false;
    for (int job = 1; job < jobs.count; job++) {
        jobs.first_sprite[job] = jobs.first_sprite[job - 1];
        for (size_t i = first_block(&jobs, job - 1); i < first_block(&jobs, job); i++)
            jobs.first_sprite[job] += (size_t)pool->blocks.items[i]->count;
    }
    jobs_run(engine->threads, jobs.count, draw_blocks, &jobs);
    Style style = def->style;
    style.square = pass_port(&pool->kind->passes[PASS_LOOK], SPRITE_HEIGHT) < 0;
    jobs.sprites.fields[SPRITE_HEIGHT] =
        jobs.sprites.fields[style.square ? SPRITE_WIDTH : SPRITE_HEIGHT];
    if (def->ribbon.seconds > 0 && !ribbon_draw(pool, &jobs.sprites, list))
        return false;
    return draw_list_add_sprites(
        list, &style, list->only_measured ? keep_measured(pool, &jobs.sprites) : pool->count);
}

static hearth_particle report_of(const Workspace *workspace, const Block *block, int lane) {
    float value[CHANNEL_REPORT_COLOR + 4];
    for (int channel = 0; channel < (int)COUNT_OF(value); channel++)
        value[channel] = workspace_channel(workspace, channel)[lane];
    const float *color = value + CHANNEL_REPORT_COLOR;
    return (hearth_particle){.kind = workspace->pool->name,
                             .x = value[SPRITE_X],
                             .y = value[SPRITE_Y],
                             .vx = value[CHANNEL_REPORT_VX],
                             .vy = value[CHANNEL_REPORT_VY],
                             .age = block_column(block, ATTRIBUTE_AGE)[lane],
                             .life = block_column(block, ATTRIBUTE_LIFE)[lane],
                             .size = value[CHANNEL_REPORT_SIZE],
                             .rotation = value[SPRITE_ROTATION],
                             .color = {color[0], color[1], color[2], color[3]}};
}

bool pool_report(Pool *pool, hearth_particle_visitor *visit, void *context) {
    Pass *pass = &pool->kind->passes[PASS_REPORT];
    float *memory = prepare(pool, pass, 1);
    if (!memory)
        return false;
    Workspace workspace;
    workspace_open(&workspace, pool, pass, memory);
    for (size_t i = 0; i < pool->blocks.count; i++) {
        workspace_run(&workspace, pool->blocks.items[i]);
        for (int lane = 0; lane < pool->blocks.items[i]->count; lane++) {
            hearth_particle report = report_of(&workspace, pool->blocks.items[i], lane);
            visit(context, &report);
        }
    }
    return true;
}
