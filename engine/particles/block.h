/* A block: up to BLOCK_LANES particles, one array per attribute. Pools are lists of blocks, so a
 * death moves only its own block's particles, growing copies nothing, and threads share no data. */
#pragma once

#include "core/clock.h"
#include "core/scalar.h"
#include "program/leaf.h"
#include "program/ops.h"

/* A particle is dead once its age is this close to its life. */
#define DEATH_TOLERANCE (2 * (float)TICK)

enum { MAX_COLUMNS = 192 };

typedef struct Block {
    int count;
    /* How many died in the last step and are not yet accounted for. If the pool tells its dead
     * apart, the source, age and life of each lie just past the living. */
    int dead;
    int filled; /* how many lanes of each of the pool's common columns hold their value */
    float padding[MAX_LANES - 3]; /* keeps the columns on cache lines */
    float lanes[];
} Block;

static inline float *block_column(const Block *block, int column) {
    return (float *)block->lanes + (ptrdiff_t)column * BLOCK_STRIDE;
}

static inline uint32_t block_source(const Block *block, int lane) {
    return bits_of_float(block_column(block, ATTRIBUTE_SOURCE)[lane]);
}

/* Lane numbers, in rising order. */
typedef struct LaneList {
    int count;
    uint8_t lanes[BLOCK_LANES];
} LaneList;

typedef struct ColumnList {
    int count;
    uint8_t columns[MAX_COLUMNS];
} ColumnList;

typedef struct BlockKernels {
    /* Lists the lanes where a + bias >= b. A null b is 0. */
    void (*find)(const float *a, float bias, const float *b, int count, LaneList *found);
    /* Removes lanes, and keeps the order of the rest. A column of one value need not be listed. */
    void (*remove)(Block *block, const ColumnList *columns, const LaneList *gone);
    /* Copies `count` lanes, and up to a vector more, to an earlier place or to another block. */
    void (*copy)(Block *to, int at, const Block *from, int first, int count,
                 const ColumnList *columns);
    bool (*all_equal)(const float *lanes, int count, float value);
    /* Each lane's entry of a table by source. */
    void (*gather)(const Block *block, const float *by_source, float *out);
    /* Cuts each lane's total time into equal sub-steps. */
    void (*divide_time)(const float *total, int count, float *substep);
    /* Takes the next sub-step from what remains, and gives -1 to a lane with no time left, unless
     * `everyone` steps. Says whether time remains after it. */
    bool (*take_time)(float *remaining, const float *substep, bool everyone, int count,
                      float *step);
} BlockKernels;

SIMD_DECLARE(BlockKernels, block_kernels);

/* Forces with no closed form are integrated in steps of about 1/60 s. The slack keeps a frame that
 * runs a little long from costing two. */
#define SUBSTEPS_PER_SECOND 60.f
#define SUBSTEP_SLACK 0.25f
#define MAX_SUBSTEPS 600.f
