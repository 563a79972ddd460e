#include "particles/ribbon.h"

#include "core/wide_lanes.h"

WIDE void to_world(const Frame *frame, wfloat *x, wfloat *y) {
    wfloat across = *x * (float)frame->scale_x, down = *y * (float)frame->scale_y;
    *x = (float)frame->x + across * (float)frame->cos - down * (float)frame->sin;
    *y = (float)frame->y + across * (float)frame->sin + down * (float)frame->cos;
}

/* The last point slides toward the one before it, so that the tail never jumps. */
WIDE void slide_tail(StrokePath *path, float newest_back, float length) {
    const size_t last = path->count - 1;
    float back = newest_back + (float)(last - 1), previous = max_float(back - 1, 0);
    float share = back > length ? (length - previous) / (back - previous) : 1;
    path->x[last] = mix_float(path->x[last - 1], path->x[last], share);
    path->y[last] = mix_float(path->y[last - 1], path->y[last], share);
}

/* Point 0 is the head, and point 1 the newest sample. `back` is in intervals behind the head. */
static void trace(const History *history, const Head *head, StrokePath *path) {
    const int places = history->places, newest = history_sample(history, head->age);
    const float now = min_float(head->age * history->per_second, 0x1p30f),
                newest_back = now - (float)newest;
    const float length = min_float(now, (float)(places - 1));
    const uint32_t *ring = (const uint32_t *)history->lanes + head->lane;
    path->count = 0;
    if (!(length > 0))
        return;
    for (int first = 0; first < places + 2 && path->count == (size_t)first; first += LANES) {
        const wint point = w_lane_numbers() + first, is_head = point == 0;
        const wfloat back = w_keep(~is_head, newest_back + w_to_float(point - 1));
        const wint is_sample = ~is_head & (back - 1 < length);
        wint place = newest % places - (point - 1);
        place = (place + (places & (place < 0))) & is_sample;
        wfloat x = (wfloat)w_gather(ring, place * (2 * BLOCK_STRIDE));
        wfloat y = (wfloat)w_gather(ring + BLOCK_STRIDE, place * (2 * BLOCK_STRIDE));
        if (head->frame)
            to_world(head->frame, &x, &y);
        const wfloat strength = w_max(1 - back / length, w_float(0));
        w_store(path->x + first, w_select(is_head, w_float(head->x), x));
        w_store(path->y + first, w_select(is_head, w_float(head->y), y));
        w_store(path->width + first, head->width * strength);
        w_store(path->strength + first, strength);
        path->count += (size_t)__builtin_popcount(w_mask_bits(is_head | is_sample));
    }
    slide_tail(path, newest_back, length);
}

const RibbonKernels KERNEL(ribbon_kernels) = {trace};
