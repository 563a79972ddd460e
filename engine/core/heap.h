/* Memory. Every byte goes through one Heap, which counts it and enforces the limit.
 *
 * Engine allocations are reference-counted objects that know their heap and destructor, so
 * `release` is the one way to let go of anything. Counts are not atomic: a heap and its objects
 * belong to one thread at a time, and jobs on other threads never allocate. */
#pragma once

#include <hearth/base.h>

enum { CACHE_LINE = 64 };

/* For a function that only prefetches. GCC sees no effect in one, and drops the calls to it. */
#define FETCHES static inline __attribute__((always_inline))

typedef struct Heap {
    hearth_allocator allocator;
    size_t used;  /* bytes */
    size_t limit; /* bytes */
} Heap;

typedef void Destructor(void *object);

Heap heap_make(hearth_allocator allocator, size_t limit);

/* Raw realloc, for Lua. Null on failure or past the limit; a size of 0 frees. */
void *heap_resize(Heap *heap, void *block, size_t old_size, size_t new_size);

/* A zeroed object with one reference, or null. One of 1 KiB or more starts on a cache line. */
void *object_new(Heap *heap, size_t size, Destructor *destroy);
Heap *object_heap(const void *object);
size_t object_size(const void *object); /* with its bookkeeping, and without what it points to */

/* Whether anything but the caller holds a reference. */
bool object_is_shared(const void *object);

/* Both accept null. */
void *retain(void *object);
void release(void *object);

/* Points `*slot` at `object`, retaining it and releasing what was there. */
void object_assign(void *slot, void *object);
