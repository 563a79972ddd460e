/* A priority queue: earliest time first, and lowest `order` among equal times. */
#pragma once

#include "core/array.h"

typedef struct QueueEntry {
    double time;
    uint64_t order;
    void *item;
} QueueEntry;

/* items[0] is the next to leave. */
typedef ARRAY(QueueEntry) Queue;

bool queue_push(Heap *heap, Queue *queue, QueueEntry entry);
QueueEntry queue_pop(Queue *queue);

/* Restores the order after entries were changed or removed in place. */
void queue_reorder(Queue *queue);
