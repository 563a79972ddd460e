/* Turns the births noted during an update into particles, oldest first, a block at a time. */
#include "core/random.h"
#include "particles/pool.h"

/* The streams of a birth's seed that are drawn here rather than by the birth program. */
enum { STREAM_U = 1, STREAM_V, STREAM_IMAGE, STREAM_PALETTE };

/* The memory of a huge burst is given back, down to room for this many births. */
enum { BIRTHS_KEPT = 4096 };

void births_drop(Particles *particles, Births *births) {
    for (size_t i = 0; i < births->count; i++)
        release(births->items[i].recipe);
    particles->dropped += births->count;
    births->count = 0;
}

/* Works out each birth's age, and says whether they are already oldest first. */
static bool survey(Births *births, Span span) {
    bool sorted = true;
    const Recipe *recipe = NULL;
    float previous = INFINITY;
    for (size_t i = 0; i < births->count; i++) {
        Birth *birth = &births->items[i];
        birth->age = max_float(ticks_between(birth->time, birth->source->owner->stepped_to), 0);
        sorted &= birth->age <= previous;
        previous = birth->age;
        if (birth->recipe != recipe && birth->recipe->area) {
            image_advance(birth->recipe->area->image, span);
            area_refresh(birth->recipe->area);
        }
        recipe = birth->recipe;
    }
    return sorted;
}

/* A stable radix sort by age, so that the order of particles does not depend on how time was cut
 * into updates. Each key has the birth's index in its low half. Null if there is no memory. */
static const uint64_t *sort_oldest_first(Particles *particles, const Births *births) {
    size_t count = births->count;
    if (!array_reserve(&particles->engine->heap, &particles->birth_order, 2 * count))
        return NULL;
    uint64_t *keys = particles->birth_order.items, *other = keys + count, differing = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t ticks = (uint32_t)min_float(births->items[i].age * (float)(1 / TICK), 0x1p31f);
        keys[i] = (uint64_t)~ticks << 32 | i;
        differing |= keys[i] ^ keys[0];
    }
    for (int shift = 32; shift < 64 && differing >> shift; shift += 8) {
        uint32_t starts[256] = {0};
        for (size_t i = 0; i < count; i++)
            starts[keys[i] >> shift & 255]++;
        for (uint32_t digit = 0, total = 0; digit < 256; digit++) {
            total += starts[digit];
            starts[digit] = total - starts[digit];
        }
        for (size_t i = 0; i < count; i++)
            other[starts[keys[i] >> shift & 255]++] = keys[i];
        uint64_t *sorted = other;
        other = keys;
        keys = sorted;
    }
    return keys;
}

typedef struct Litter {
    Pool *pool;
    Workspace birth;
    Stepper stepper;
    Block *block;
    const Recipe *recipes[BLOCK_LANES];
} Litter;

static uint32_t tint_of(const Birth *birth) {
    const Recipe *recipe = birth->recipe;
    if (recipe->color_source == COLOR_PALETTE) {
        uint64_t drawn = random_at(birth->seed, STREAM_PALETTE);
        return recipe->palette->packed[drawn * recipe->palette->count >> 32];
    }
    return recipe->color_source == COLOR_PARENT ? birth->tint : 0xffffffff;
}

static void add_lane(Litter *litter, const Birth *birth) {
    Owner *owner = birth->source->owner;
    const Area *area = birth->recipe->area;
    float u = 0, v = 0;
    if (area && !area->image) {
        u = random_unit(random_at(birth->seed, STREAM_U)) * 2 - 1;
        v = random_unit(random_at(birth->seed, STREAM_V)) * 2 - 1;
    }
    if (owner->killed ||
        (area && area->image && !area_pick(area, random_at(birth->seed, STREAM_IMAGE), &u, &v)))
        return;
    const float inputs[CHANNEL_RECIPE] = {[CHANNEL_SEED] = float_from_bits(birth->seed),
                                          [CHANNEL_X] = birth->x,
                                          [CHANNEL_Y] = birth->y,
                                          [CHANNEL_ANGLE] = birth->angle,
                                          [CHANNEL_VX] = birth->vx,
                                          [CHANNEL_VY] = birth->vy,
                                          [CHANNEL_BORN] = (float)(birth->time - owner->started),
                                          [CHANNEL_TINT] = float_from_bits(tint_of(birth)),
                                          [CHANNEL_AREA_U] = u,
                                          [CHANNEL_AREA_V] = v};
    int lane = litter->block->count++;
    owner->has_borne = true;
#pragma GCC unroll 16
    for (int channel = 0; channel < CHANNEL_RECIPE; channel++)
        workspace_channel(&litter->birth, channel)[lane] = inputs[channel];
    block_column(litter->block, ATTRIBUTE_SOURCE)[lane] = float_from_bits(birth->source->index);
    stepper_array(&litter->stepper, TIME_REMAINING)[lane] = birth->age;
    litter->recipes[lane] = birth->recipe;
}

/* Marks the fields in which the lanes' recipes differ, and says whether there are any. */
static bool find_differences(const Litter *litter, uint32_t differs[RECIPE_FIELD_COUNT]) {
    const Recipe *const *recipes = litter->recipes;
    bool any = false;
    for (int lane = 1; lane < litter->block->count; lane++) {
        if (recipes[lane] == recipes[lane - 1])
            continue;
        any = true;
        for (int field = 0; field < RECIPE_FIELD_COUNT; field++)
            differs[field] |= recipes[lane]->values[field] != recipes[0]->values[field];
    }
    return any;
}

/* Effects of one script mostly have equal recipes, so only the fields that differ are spread over
 * the lanes. Mostly the program has that very recipe already. */
static void feed_recipes(Litter *litter) {
    const Pass *pass = litter->birth.pass;
    const Recipe *const *recipes = litter->recipes;
    const int count = litter->block->count;
    Kind *kind = litter->pool->kind;
    uint32_t differs[RECIPE_FIELD_COUNT] = {0};
    const bool mixed = find_differences(litter, differs);
    if (!mixed && kind->fed_recipe == recipes[0]->serial)
        return;
    kind->fed_recipe = mixed ? 0 : recipes[0]->serial;
    for (size_t i = 0; i < pass->channels.count; i++) {
        Wire wire = pass->channels.items[i];
        int field = wire.to - CHANNEL_RECIPE;
        if (field < 0)
            continue;
        if (!differs[field]) {
            machine_set_uniform(pass->machine, wire.port, recipes[0]->values[field]);
            continue;
        }
        machine_set_varying(pass->machine, wire.port);
        for (int lane = 0; lane < count; lane++)
            workspace_channel(&litter->birth, wire.to)[lane] = recipes[lane]->values[field];
    }
}

/* Whether a capped source has a place at the instant `age` before the end of the update. */
static bool take_place(Source *source, float age, float life) {
    while (source->freed.count > 0 && source->freed.items[0].time <= DEATH_TOLERANCE - age)
        queue_pop(&source->freed);
    if ((double)(source->surviving + source->freed.count + 1) > source->cap)
        return false;
    bool dies = age + DEATH_TOLERANCE >= life;
    if (!dies || !queue_push(object_heap(source), &source->freed, (QueueEntry){.time = life - age}))
        source->surviving++;
    return true;
}

static void count_in(Litter *litter) {
    Pool *pool = litter->pool;
    Block *block = litter->block;
    float *ages = stepper_array(&litter->stepper, TIME_REMAINING);
    LaneList unborn;
    unborn.count = 0;
    for (int lane = 0; lane < block->count; lane++) {
        Source *source = pool_source(pool, block, lane);
        float life = block_column(block, ATTRIBUTE_LIFE)[lane];
        if (life > 0 && (source->cap == INFINITY || take_place(source, ages[lane], life))) {
            ages[lane - unborn.count] = ages[lane];
            source->live++;
        } else {
            unborn.lanes[unborn.count++] = (uint8_t)lane;
            pool->particles->dropped += life > 0;
        }
    }
    if (unborn.count > 0)
        pool->particles->kernels->remove(block, &pool->varied, &unborn);
    pool->count += (size_t)block->count;
    pool->particles->live += (size_t)block->count;
}

static void deliver(Litter *litter) {
    if (litter->block->count > 0) {
        feed_recipes(litter);
        machine_prepare(litter->birth.pass->machine);
        workspace_run(&litter->birth, litter->block);
        pool_compare_columns(litter->pool, litter->block);
        count_in(litter);
        stepper_run(&litter->stepper, litter->block, true);
        pool_bury(litter->pool, litter->block, true);
    }
    pool_append(litter->pool, litter->block);
}

static bool open_litter(Litter *litter, Pool *pool) {
    Particles *particles = pool->particles;
    Pass *birth = &pool->kind->passes[PASS_BIRTH], *step = &pool->kind->passes[PASS_FIRST_STEP];
    size_t birth_tables = pass_table_floats(birth, pool);
    if (!array_reserve(&particles->engine->heap, &particles->tables,
                       birth_tables + pass_table_floats(step, pool)))
        return false;
    pass_read_owners(birth, pool, particles->tables.items);
    pass_read_owners(step, pool, particles->tables.items + birth_tables);
    machine_prepare(step->machine);
    float *memory =
        engine_scratch(particles->engine, workspace_floats(birth) + stepper_floats(step));
    if (!memory)
        return false;
    litter->pool = pool;
    workspace_open(&litter->birth, pool, birth, memory);
    stepper_open(&litter->stepper, pool, step, memory + workspace_floats(birth));
    return true;
}

/* Gives how many of the births it got through before memory ran out. */
static size_t bear(Pool *pool, Births *births, Span span) {
    const uint64_t *order =
        survey(births, span) ? NULL : sort_oldest_first(pool->particles, births);
    Litter litter;
    size_t done = 0;
    if (!open_litter(&litter, pool))
        return 0;
    while (done < births->count && (litter.block = pool_take_block(pool))) {
        for (; done < births->count && litter.block->count < BLOCK_LANES; done++)
            add_lane(&litter, &births->items[order ? (uint32_t)order[done] : done]);
        deliver(&litter);
    }
    return done;
}

void pool_bear(Pool *pool, Span span) {
    /* Newborns may note births in this very pool, so those in hand are first moved out of it. */
    Births births = pool->births;
    pool->births = pool->spare_births;
    bool oversized = births.capacity > 4 * births.count + BIRTHS_KEPT;
    pool->particles->dropped -= bear(pool, &births, span);
    births_drop(pool->particles, &births);
    if (oversized) {
        array_free(&births);
        array_free(&pool->particles->birth_order);
    }
    /* Mostly there are none, and one array then serves for good. */
    pool->spare_births = pool->births.count > 0 ? births : pool->births;
    if (pool->births.count == 0)
        pool->births = births;
}
