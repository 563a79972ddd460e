/* What all parts of one engine share. There is no global state: two engines know nothing of each
 * other, and may run on different threads. */
#pragma once

#include "core/array.h"
#include "core/simd.h"

/* A name kept for the engine's life, so that it compares as a number. */
typedef int32_t Name;
enum { NO_NAME = -1 };

/* Work is cut into at most this many jobs, each with its own piece of scratch. */
enum { MAX_JOBS = 16 };

typedef struct Engine {
    Heap heap;
    Simd simd;
    hearth_parallel_for threads;
    ARRAY(char *) names;
    ARRAY(float) scratch;
    uint64_t serial;
    /* Work that grows with what a script has made, in about the time of a Lua instruction each.
     * The guard counts it against the script that caused it. */
    uint64_t effort;
} Engine;

/* `engine` must stay where it is until it is closed. */
void engine_open(Engine *engine, Heap heap, hearth_parallel_for threads);
void engine_close(Engine *engine);

/* A number that was never given before: by this engine, and all but surely by any other. */
static inline uint64_t engine_serial(Engine *engine) {
    return ++engine->serial;
}

/* Working memory, valid until the next call. Null when memory runs out. */
float *engine_scratch(Engine *engine, size_t floats);

/* How many jobs to make of `items`, if a job is worth starting for `per_job` of them. */
int engine_job_count(const Engine *engine, size_t items, size_t per_job);

/* NO_NAME when memory runs out. */
Name engine_name(Engine *engine, const char *text);
const char *engine_name_text(const Engine *engine, Name name);

/* A copy of `text` as an object. */
char *text_new(Heap *heap, const char *text);
