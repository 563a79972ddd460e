/* Growable arrays. A zeroed one is empty, and clearing one keeps its memory for the next frame. */
#pragma once

#include "core/heap.h"
#include "core/scalar.h"

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `extra` more items. False when memory runs out, with the array unchanged. */
#define array_reserve(heap, array, extra)                                                          \
    ((array)->capacity - (array)->count >= (size_t)(extra) ||                                      \
     array_grow(heap, &(array)->items, &(array)->capacity, (array)->count + (size_t)(extra),       \
                sizeof *(array)->items))

#define array_push(heap, array, ...)                                                               \
    (array_reserve(heap, array, 1) && ((array)->items[(array)->count++] = (__VA_ARGS__), true))

#define array_free(array)                                                                          \
    (release((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* For an array that holds one reference to each of its items. */
#define array_release_items(array)                                                                 \
    while ((array)->count > 0)                                                                     \
    release((array)->items[--(array)->count])

bool array_grow(Heap *heap, void *items, size_t *capacity, size_t needed, size_t item_size);
