/* Handles that are safe to keep: a slot number with a generation, so that a stale one finds
 * nothing. Zero is never a handle. */
#pragma once

#include "core/array.h"

typedef uint64_t Handle;

typedef struct HandleSlot {
    void *item;
    uint32_t generation;
    uint32_t next_free; /* a slot number from 1, or 0 */
} HandleSlot;

typedef struct HandleTable {
    ARRAY(HandleSlot) slots;
    uint32_t first_free;
} HandleTable;

/* Zero when memory runs out. */
Handle handle_open(Heap *heap, HandleTable *table, void *item);
void *handle_find(const HandleTable *table, Handle handle);
void handle_close(HandleTable *table, Handle handle);
