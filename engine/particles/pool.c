/* A pool's blocks: where its particles are kept, oldest first. */
#include "particles/pool.h"

#include "core/random.h"

#include <string.h>

/* Blocks are repacked once this many in a row have a whole block of gaps between them. That keeps
 * a pool about nine-tenths full, and the copying small. */
enum { REPACK_WINDOW = 6 };

static Heap *heap_of(const Pool *pool) {
    return &pool->particles->engine->heap;
}

static void destroy(void *object) {
    Pool *pool = object;
    pool_empty(pool);
    release(pool->kind);
    release(pool->name);
}

Pool *pool_new(Particles *particles, const char *name) {
    Heap *heap = &particles->engine->heap;
    Pool *pool = object_new(heap, sizeof *pool, destroy);
    if (!pool)
        return NULL;
    pool->particles = particles;
    pool->name = text_new(heap, name);
    if (pool->name)
        return pool;
    release(pool);
    return NULL;
}

static void free_blocks(Pool *pool) {
    array_release_items(&pool->blocks);
    array_release_items(&pool->spare_blocks);
    pool->particles->live -= pool->count;
    pool->count = 0;
}

void pool_empty(Pool *pool) {
    births_drop(pool->particles, &pool->births);
    free_blocks(pool);
    for (size_t i = 0; i < pool->sources.count; i++)
        if (pool->sources.items[i])
            source_close(pool->sources.items[i]);
    array_free(&pool->blocks);
    array_free(&pool->spare_blocks);
    array_free(&pool->sources);
    array_free(&pool->vacant);
    array_free(&pool->births);
    array_free(&pool->spare_births);
    object_assign(&pool->latest_recipe, NULL);
}

static Block *block_new(Heap *heap, const Kind *kind) {
    return object_new(
        heap, sizeof(Block) + (size_t)kind->column_count * BLOCK_STRIDE * sizeof(float), NULL);
}

/* Room in both lists is made now, so that neither appending nor returning can fail. */
Block *pool_take_block(Pool *pool) {
    if (!array_reserve(heap_of(pool), &pool->blocks, 1))
        return NULL;
    if (pool->spare_blocks.count > 0)
        return pool->spare_blocks.items[--pool->spare_blocks.count];
    if (!array_reserve(heap_of(pool), &pool->spare_blocks, pool->blocks.count + 1))
        return NULL;
    return block_new(heap_of(pool), pool->kind);
}

static void return_block(Pool *pool, Block *block) {
    block->count = 0;
    pool->spare_blocks.items[pool->spare_blocks.count++] = block;
}

/* Moves as many of the oldest particles of `from` as fit onto the end of `to`. */
static void pour(const Pool *pool, Block *to, Block *from) {
    const BlockKernels *kernels = pool->particles->kernels;
    int moved = min_int(BLOCK_LANES - to->count, from->count), left = from->count - moved;
    if (moved == 0)
        return;
    kernels->copy(to, to->count, from, 0, moved, &pool->varied);
    kernels->copy(from, 0, from, moved, left, &pool->varied);
    if (to->count + moved > to->filled) {
        kernels->copy(to, to->count, from, 0, moved, &pool->common_columns);
        to->filled = to->count + moved;
    }
    to->count += moved;
    from->count = left;
}

static void list_columns(Pool *pool, int count) {
    pool->varied.count = pool->common_columns.count = 0;
    for (int column = 0; column < count; column++) {
        ColumnList *list = pool->is_varied[column] ? &pool->varied : &pool->common_columns;
        list->columns[list->count++] = (uint8_t)column;
    }
}

/* In an empty pool, every column that never changes is common again. */
static void restart_columns(Pool *pool, const Block *block) {
    for (int column = 0; column < pool->kind->column_count; column++) {
        pool->is_varied[column] = pool->kind->changes[column];
        pool->common[column] = block_column(block, column)[0];
    }
    list_columns(pool, pool->kind->column_count);
    for (size_t i = 0; i < pool->blocks.count; i++)
        pool->blocks.items[i]->filled = 0;
}

void pool_compare_columns(Pool *pool, Block *block) {
    if (pool->count == 0)
        restart_columns(pool, block);
    bool changed = false;
    for (int i = 0; i < pool->common_columns.count; i++) {
        int column = pool->common_columns.columns[i];
        if (!pool->particles->kernels->all_equal(block_column(block, column), block->count,
                                                 pool->common[column]))
            changed = pool->is_varied[column] = true;
    }
    if (changed)
        list_columns(pool, pool->kind->column_count);
    block->filled = block->count;
}

void pool_append(Pool *pool, Block *block) {
    if (pool->blocks.count > 0)
        pour(pool, pool->blocks.items[pool->blocks.count - 1], block);
    if (block->count > 0)
        pool->blocks.items[pool->blocks.count++] = block;
    else
        return_block(pool, block);
}

/* The end of the shortest run from `first` whose particles fit in one block fewer, or 0. */
static size_t sparse_run_end(const Pool *pool, size_t first) {
    size_t limit = min_size(first + REPACK_WINDOW, pool->blocks.count);
    int gaps = 0;
    for (size_t i = first; i < limit; i++) {
        gaps += BLOCK_LANES - pool->blocks.items[i]->count;
        if (gaps >= BLOCK_LANES)
            return i + 1;
    }
    return 0;
}

static void repack(Pool *pool) {
    Block **blocks = pool->blocks.items;
    size_t kept = 0;
    for (size_t i = 0; i < pool->blocks.count; i++) {
        if (blocks[i]->count == 0) {
            return_block(pool, blocks[i]);
            continue;
        }
        size_t end = sparse_run_end(pool, i);
        for (size_t at = i; at + 1 < end; at++)
            pour(pool, blocks[at], blocks[at + 1]);
        blocks[kept++] = blocks[i];
    }
    pool->blocks.count = kept;
}

void pool_tidy(Pool *pool) {
    if (pool->sources.count > 0 && pool->vacant.count == pool->sources.count) {
        pool->vacant.count = pool->sources.count = 0;
        pool->has_caps = false;
        object_assign(&pool->latest_recipe, NULL);
    }
    repack(pool);
    if (pool->spare_blocks.count > pool->blocks.count / 16 + 8)
        release(pool->spare_blocks.items[--pool->spare_blocks.count]);
}

void pool_purge(Pool *pool) {
    size_t doomed = 0;
    for (size_t i = 0; i < pool->sources.count; i++) {
        Source *source = pool->sources.items[i];
        if (source && source->owner->killed) {
            doomed += source->live;
            source_lose(source, source->live);
        }
    }
    for (size_t i = 0; doomed > 0 && i < pool->blocks.count; i++) {
        Block *block = pool->blocks.items[i];
        LaneList gone = {0};
        for (int lane = 0; lane < block->count; lane++)
            if (pool_source(pool, block, lane)->owner->killed)
                gone.lanes[gone.count++] = (uint8_t)lane;
        if (gone.count > 0)
            pool->particles->kernels->remove(block, &pool->varied, &gone);
    }
    pool->count -= doomed;
    pool->particles->live -= doomed;
}

/* Makes up an attribute that particles in flight never had. One of the script's own starts at 0. */
static void invent_column(const Pool *pool, const Block *old, Leaf leaf, float *lanes) {
    for (int lane = 0; lane < old->count; lane++) {
        const Pose *pose = &pool_source(pool, old, lane)->owner->pose;
        bool world = pool->kind->def.space == SPACE_WORLD;
        if (leaf == attribute_leaf(ATTRIBUTE_SEED))
            lanes[lane] = float_from_bits(
                random_at(bits_of_float(block_column(old, ATTRIBUTE_X)[lane]), (uint32_t)lane));
        else if (leaf == attribute_leaf(ATTRIBUTE_ORIGIN_X) && world)
            lanes[lane] = (float)pose->x;
        else if (leaf == attribute_leaf(ATTRIBUTE_ORIGIN_Y) && world)
            lanes[lane] = (float)pose->y;
    }
}

static bool migrate_block(const Pool *pool, Block **slot, const Kind *kind) {
    Block *old = *slot, *fresh = block_new(heap_of(pool), kind);
    if (!fresh)
        return false;
    fresh->count = old->count;
    for (int column = 0; column < kind->column_count; column++) {
        Leaf leaf = kind->columns[column];
        int from = kind_column(pool->kind, history_starts_from(leaf));
        if (from >= 0)
            memcpy(block_column(fresh, column), block_column(old, from),
                   BLOCK_LANES * sizeof(float));
        else
            invent_column(pool, old, leaf, block_column(fresh, column));
    }
    release(old);
    *slot = fresh;
    return true;
}

static void migrate(Pool *pool, const Kind *kind) {
    bool whole = true;
    for (size_t i = 0; whole && i < pool->blocks.count; i++)
        whole = migrate_block(pool, &pool->blocks.items[i], kind);
    memset(pool->is_varied, true, sizeof pool->is_varied);
    list_columns(pool, kind->column_count);
    array_release_items(&pool->spare_blocks);
    if (!whole)
        free_blocks(pool);
    for (size_t i = 0; i < pool->sources.count; i++) {
        Source *source = pool->sources.items[i];
        if (source) {
            source_drop_children(source);
            source->evaluated = 0;
            source_lose(source, whole ? 0 : source->live);
        }
    }
}

static bool draws_before(const Pool *a, const Pool *b) {
    int layer_a = a->kind->def.style.layer, layer_b = b->kind->def.style.layer;
    return layer_a != layer_b ? layer_a < layer_b : a->order < b->order;
}

static void sort_pools(Particles *particles) {
    Pool **pools = particles->pools.items;
    for (size_t i = 1; i < particles->pools.count; i++) {
        Pool *pool = pools[i];
        size_t at = i;
        for (; at > 0 && draws_before(pool, pools[at - 1]); at--)
            pools[at] = pools[at - 1];
        pools[at] = pool;
    }
}

void pool_set_kind(Pool *pool, Kind *kind, uint64_t order) {
    Particles *particles = pool->particles;
    if (pool->kind)
        migrate(pool, kind);
    else
        particles->pools.items[particles->pools.count++] = retain(pool);
    object_assign(&pool->kind, kind);
    pool->order = order;
    pool->retired = false;
    sort_pools(particles);
}

void pool_retire(Pool *pool) {
    pool->retired = true;
}

static Leaf missing_param(Kind *kind, const Owner *owner, uint64_t walk) {
    if (!kind || kind->walk == walk)
        return 0;
    kind->walk = walk;
    for (size_t i = 0; i < kind->params.count; i++)
        if (!owner_provides(owner, kind->params.items[i]))
            return kind->params.items[i];
    Leaf missing = 0;
    for (size_t i = 0; !missing && i < kind->def.links.count; i++)
        if (kind->def.links.items[i].pool)
            missing = missing_param(kind->def.links.items[i].pool->kind, owner, walk);
    return missing;
}

Leaf pool_missing_param(Pool *pool, const Owner *owner) {
    return missing_param(pool->kind, owner, engine_serial(pool->particles->engine));
}
