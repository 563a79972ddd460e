#include "core/array.h"

#include <string.h>

bool array_grow(Heap *heap, void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (needed > SIZE_MAX / 4 / item_size)
        return false;
    /* The margin over `needed` lets a count that wavers settle without growing again. */
    size_t roomy = needed + needed / 8 + 4;
    size_t grown = *capacity + *capacity / 2;
    if (grown < roomy)
        grown = roomy;
    void *fresh = object_new(heap, grown * item_size, NULL);
    if (!fresh)
        return false;
    void *old;
    memcpy(&old, items, sizeof old);
    if (old)
        memcpy(fresh, old, *capacity * item_size);
    release(old);
    memcpy(items, &fresh, sizeof fresh);
    *capacity = grown;
    return true;
}
