#include "core/queue.h"

static bool precedes(const QueueEntry *a, const QueueEntry *b) {
    return a->time != b->time ? a->time < b->time : a->order < b->order;
}

static void sink(Queue *queue, size_t at, QueueEntry entry) {
    for (size_t child; (child = 2 * at + 1) < queue->count; at = child) {
        if (child + 1 < queue->count && precedes(&queue->items[child + 1], &queue->items[child]))
            child++;
        if (!precedes(&queue->items[child], &entry))
            break;
        queue->items[at] = queue->items[child];
    }
    queue->items[at] = entry;
}

bool queue_push(Heap *heap, Queue *queue, QueueEntry entry) {
    if (!array_reserve(heap, queue, 1))
        return false;
    size_t at = queue->count++;
    for (; at > 0 && precedes(&entry, &queue->items[(at - 1) / 2]); at = (at - 1) / 2)
        queue->items[at] = queue->items[(at - 1) / 2];
    queue->items[at] = entry;
    return true;
}

QueueEntry queue_pop(Queue *queue) {
    QueueEntry first = queue->items[0];
    queue->count--;
    sink(queue, 0, queue->items[queue->count]);
    return first;
}

void queue_reorder(Queue *queue) {
    for (size_t at = queue->count / 2; at-- > 0;)
        sink(queue, at, queue->items[at]);
}
