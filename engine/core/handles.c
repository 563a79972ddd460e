#include "core/handles.h"

Handle handle_open(Heap *heap, HandleTable *table, void *item) {
    if (table->first_free == 0) {
        if (!array_push(heap, &table->slots, (HandleSlot){0}))
            return 0;
        table->first_free = (uint32_t)table->slots.count;
    }
    uint32_t number = table->first_free;
    HandleSlot *slot = &table->slots.items[number - 1];
    table->first_free = slot->next_free;
    slot->item = item;
    return (Handle)slot->generation << 32 | number;
}

void *handle_find(const HandleTable *table, Handle handle) {
    uint32_t index = (uint32_t)handle - 1;
    if (index >= table->slots.count || table->slots.items[index].generation != handle >> 32)
        return NULL;
    return table->slots.items[index].item;
}

void handle_close(HandleTable *table, Handle handle) {
    if (!handle_find(table, handle))
        return;
    HandleSlot *slot = &table->slots.items[(uint32_t)handle - 1];
    *slot = (HandleSlot){NULL, slot->generation + 1, table->first_free};
    table->first_free = (uint32_t)handle;
}
