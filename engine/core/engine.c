#include "core/engine.h"

#include "core/random.h"
#include "core/scalar.h"

#include <stdatomic.h>
#include <string.h>

enum { MAX_NAMES = 1 << 16 };

void engine_open(Engine *engine, Heap heap, hearth_parallel_for threads) {
    /* A renderer keys its textures by serial, and may serve several engines, or outlive one. */
    static atomic_uint engines_opened;
    uint32_t range = random_at((uint32_t)(uintptr_t)&engines_opened, engines_opened++);
    *engine = (Engine){
        .heap = heap, .simd = simd_detect(), .threads = threads, .serial = (uint64_t)range << 32};
}

void engine_close(Engine *engine) {
    array_release_items(&engine->names);
    array_free(&engine->names);
    array_free(&engine->scratch);
}

float *engine_scratch(Engine *engine, size_t floats) {
    return array_reserve(&engine->heap, &engine->scratch, floats + 1) ? engine->scratch.items
                                                                      : NULL;
}

int engine_job_count(const Engine *engine, size_t items, size_t per_job) {
    return engine->threads.run ? max_int((int)min_size(items / per_job, MAX_JOBS), 1) : 1;
}

Name engine_name(Engine *engine, const char *text) {
    for (size_t i = 0; i < engine->names.count; i++)
        if (strcmp(engine->names.items[i], text) == 0)
            return (Name)i;
    if (engine->names.count == MAX_NAMES || !array_reserve(&engine->heap, &engine->names, 1))
        return NO_NAME;
    char *copy = text_new(&engine->heap, text);
    if (!copy)
        return NO_NAME;
    engine->names.items[engine->names.count] = copy;
    return (Name)engine->names.count++;
}

const char *engine_name_text(const Engine *engine, Name name) {
    return engine->names.items[name];
}

char *text_new(Heap *heap, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = object_new(heap, size, NULL);
    return copy ? memcpy(copy, text, size) : NULL;
}
