/* The phases of an update, across all pools. */
#include "particles/pool.h"

/* Within one update a newborn can die and have children, and so on, to this many generations. */
enum { MAX_GENERATIONS = 64 };

void particles_open(Particles *particles, Engine *engine, size_t limit, hearth_terrain terrain) {
    *particles = (Particles){.engine = engine,
                             .kernels = SIMD_SELECT(block_kernels, engine->simd),
                             .terrain = terrain,
                             .limit = limit};
}

/* Kinds link to pools and pools hold kinds, so a pool lets go of its kind before it is let go. */
static void forget(Pool *pool) {
    pool_empty(pool);
    object_assign(&pool->kind, NULL);
    release(pool);
}

void particles_close(Particles *particles) {
    for (size_t i = 0; i < particles->pools.count; i++)
        forget(particles->pools.items[i]);
    sources_close_idle(particles);
    array_free(&particles->pools);
    array_free(&particles->signals);
    array_free(&particles->birth_order);
    array_free(&particles->tables);
}

void particles_purge(Particles *particles) {
    for (size_t i = 0; particles->has_killed && i < particles->pools.count; i++)
        pool_purge(particles->pools.items[i]);
    particles->has_killed = false;
}

void particles_begin(Particles *particles) {
    particles_purge(particles);
    particles->updates++;
    particles->room = particles->limit - min_size(particles->live, particles->limit);
}

void particles_step(Particles *particles, Span span) {
    particles_purge(particles);
    for (size_t i = 0; i < particles->pools.count; i++) {
        Pool *pool = particles->pools.items[i];
        if (pool->sources.count == 0)
            continue;
        kind_advance_images(pool->kind, span);
        pool_step(pool);
    }
}

static bool bear_generation(Particles *particles, Span span) {
    bool any = false;
    for (size_t i = 0; i < particles->pools.count; i++) {
        Pool *pool = particles->pools.items[i];
        if (pool->births.count > 0) {
            pool_bear(pool, span);
            any = true;
        }
    }
    return any;
}

void particles_bear(Particles *particles, Span span) {
    for (int generation = 0; generation < MAX_GENERATIONS; generation++)
        if (!bear_generation(particles, span))
            return;
    for (size_t i = 0; i < particles->pools.count; i++)
        births_drop(particles, &particles->pools.items[i]->births);
}

void particles_tidy(Particles *particles) {
    particles_purge(particles);
    sources_close_idle(particles);
    size_t kept = 0;
    for (size_t i = 0; i < particles->pools.count; i++) {
        Pool *pool = particles->pools.items[i];
        pool_tidy(pool);
        if (pool->retired && pool->sources.count == 0)
            forget(pool);
        else
            particles->pools.items[kept++] = pool;
    }
    particles->pools.count = kept;
}
