#include "particles/block.h"

#include "core/wide_lanes.h"

static void find(const float *a, float bias, const float *b, int count, LaneList *found) {
    int listed = 0;
    for (int first = 0; first < count; first += 64) {
        int span = min_int(count - first, 64);
        uint64_t bits = 0;
        for (int i = 0; i < span; i += LANES) {
            wfloat bound = b ? w_load(b + first + i) : w_float(0);
            bits |= (uint64_t)w_mask_bits(w_load(a + first + i) + bias >= bound) << i;
        }
        for (bits &= ~(uint64_t)0 >> (64 - span); bits; bits &= bits - 1)
            found->lanes[listed++] = (uint8_t)(first + __builtin_ctzll(bits));
    }
    found->count = listed;
}

/* Each vector gets one permutation that packs its survivors low, and a place to be stored. Those
 * are worked out once, and serve every column. */
static void remove_lanes(Block *block, const ColumnList *columns, const LaneList *gone) {
    enum { VECTORS = BLOCK_LANES / LANES };
    const int first = gone->lanes[0] / LANES, end = (block->count + LANES - 1) / LANES;
    wint order[VECTORS];
    int lost[VECTORS] = {0}, place[VECTORS];
    for (int v = first; v < end; v++)
        order[v] = w_lane_numbers();
    for (int i = 0; i < gone->count; i++) {
        int v = gone->lanes[i] / LANES, lane = gone->lanes[i] % LANES;
        order[v] -= w_lane_numbers() >= lane - lost[v]++;
    }
    for (int v = first, next = first * LANES; v < end; next += LANES - lost[v++])
        place[v] = next;

    /* Two columns at a time; an odd one out is paired with itself. */
    for (int i = 0; i < columns->count; i += 2) {
        float *one = block_column(block, columns->columns[i]);
        float *other = block_column(block, columns->columns[min_int(i + 1, columns->count - 1)]);
        for (ptrdiff_t v = first; v < end; v++) {
            const wuint packed = w_permute(w_load_bits(one + v * LANES), order[v]);
            const wuint other_packed = w_permute(w_load_bits(other + v * LANES), order[v]);
            const ptrdiff_t to = place[v];
            w_store_bits(one + to, packed);
            w_store_bits(other + to, other_packed);
        }
    }
    block->count -= gone->count;
}

static void copy_lanes(Block *to, int at, const Block *from, int first, int count,
                       const ColumnList *columns) {
    for (int i = 0; count > 0 && i < columns->count; i++) {
        float *out = block_column(to, columns->columns[i]) + at;
        const float *in = block_column(from, columns->columns[i]) + first;
        for (int lane = 0; lane < count; lane += LANES)
            w_store_bits(out + lane, w_load_bits(in + lane));
    }
}

static bool all_equal(const float *lanes, int count, float value) {
    wint differs = {0};
    for (int i = 0; i < count; i += LANES)
        differs |=
            (w_load_bits(lanes + i) != bits_of_float(value)) & (w_lane_numbers() < count - i);
    return !w_any(differs);
}

static void gather(const Block *block, const float *by_source, float *out) {
    const float *sources = block_column(block, ATTRIBUTE_SOURCE);
    for (int i = 0; i < block->count; i += LANES) {
        wint index = (wint)w_load_bits(sources + i) & (w_lane_numbers() < block->count - i);
        w_store_bits(out + i, w_gather((const uint32_t *)by_source, index));
    }
}

WIDE wfloat w_ceil(wfloat x) {
    return -w_floor(-x);
}

static void divide_time(const float *total, int count, float *substep) {
    for (int i = 0; i < count; i += LANES) {
        wfloat time = w_load(total + i);
        wfloat steps = w_clamp(w_ceil(time * SUBSTEPS_PER_SECOND - SUBSTEP_SLACK), 1, MAX_SUBSTEPS);
        w_store(substep + i, w_ceil(time / steps * (float)(1 / TICK)) * (float)TICK);
    }
}

static bool take_time(float *remaining, const float *substep, bool everyone, int count,
                      float *step) {
    wint more = {0};
    for (int i = 0; i < count; i += LANES) {
        wfloat left = w_load(remaining + i), taken = w_min(left, w_load(substep + i));
        w_store(step + i, everyone ? taken : w_select(left > 0, taken, w_float(-1)));
        w_store(remaining + i, left - taken);
        more |= (left > taken) & (w_lane_numbers() < count - i);
    }
    return w_any(more);
}

const BlockKernels KERNEL(block_kernels) = {find,   remove_lanes, copy_lanes, all_equal,
                                            gather, divide_time,  take_time};
