#include "core/heap.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNED_FROM = 1024 };

typedef struct Header {
    _Alignas(16) Heap *heap;
    Destructor *destroy;
    size_t block_size;
    uint32_t references;
    uint32_t padding; /* bytes between the block's start and this header */
} Header;

static void *libc_resize(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

Heap heap_make(hearth_allocator allocator, size_t limit) {
    if (!allocator.resize)
        allocator.resize = libc_resize;
    return (Heap){.allocator = allocator, .limit = limit};
}

void *heap_resize(Heap *heap, void *block, size_t old_size, size_t new_size) {
    if (!block && new_size == 0)
        return NULL;
    if (new_size > old_size && new_size - old_size > heap->limit - heap->used)
        return NULL;
    void *resized = heap->allocator.resize(heap->allocator.user, block, old_size, new_size);
    if (resized || new_size == 0)
        heap->used += new_size - old_size;
    return resized;
}

static Header *header_of(const void *object) {
    return (Header *)object - 1;
}

void *object_new(Heap *heap, size_t size, Destructor *destroy) {
    if (size > SIZE_MAX / 2)
        return NULL;
    size_t slack = size >= ALIGNED_FROM ? CACHE_LINE : 0;
    size_t block_size = sizeof(Header) + slack + size;
    char *block = heap_resize(heap, NULL, 0, block_size);
    if (!block)
        return NULL;
    size_t padding = slack ? -((uintptr_t)block + sizeof(Header)) % CACHE_LINE : 0;
    char *object = block + padding + sizeof(Header);
    *header_of(object) = (Header){heap, destroy, block_size, 1, (uint32_t)padding};
    return memset(object, 0, size);
}

Heap *object_heap(const void *object) {
    return header_of(object)->heap;
}

size_t object_size(const void *object) {
    return header_of(object)->block_size;
}

bool object_is_shared(const void *object) {
    return header_of(object)->references > 1;
}

void *retain(void *object) {
    if (object)
        header_of(object)->references++;
    return object;
}

void release(void *object) {
    if (!object || --header_of(object)->references > 0)
        return;
    Header *header = header_of(object);
    if (header->destroy)
        header->destroy(object);
    heap_resize(header->heap, (char *)header - header->padding, header->block_size, 0);
}

void object_assign(void *slot, void *object) {
    void *old;
    memcpy(&old, slot, sizeof old);
    retain(object);
    memcpy(slot, &object, sizeof object);
    release(old);
}
