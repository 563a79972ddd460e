/* Turns sprites into quads for a GPU, a vector of them at a time. */
#include "core/wide_lanes.h"
#include "render/atlas.h"
#include "render/wide_place.h"

/* Along one of a quad's axes: its half side in pixels, and its two ends in the texture. */
typedef struct Side {
    wfloat half, low, high;
} Side;

/* On the smallest level that is not enlarged. One texel more at each end takes in the soft edge. */
WIDE Side shape_side(wfloat half_size) {
    wfloat bounded = w_clamp(half_size, 1, 1 << (ATLAS_LEVELS - 1));
    wint level = (((wint)bounded + 0x7fffff) >> 23) - 127;
    wfloat texels = (wfloat)((127 + level) << 23), per_texel = (wfloat)((127 - level) << 23);
    wfloat middle = ATLAS_MIDDLE(w_to_float(level), texels) * ATLAS_TEXEL;
    wfloat reach = (texels + 1) * ATLAS_TEXEL;
    return (Side){half_size + half_size * per_texel, middle - reach, middle + reach};
}

/* Staying half a texel inside a frame keeps its neighbours from bleeding in. */
WIDE Side frame_side(const hearth_batch *batch, wfloat half_size, wfloat cell, int cell_size,
                     int texture_size) {
    if (batch->columns * batch->rows <= 1)
        return (Side){half_size, w_float(0), w_float(1)};
    float inset = batch->filter == HEARTH_FILTER_LINEAR ? 0.5f : 0.001f;
    float size = (float)cell_size, texel = 1 / (float)texture_size;
    return (Side){half_size, (cell * size + inset) * texel, (cell * size + (size - inset)) * texel};
}

WIDE void find_sides(const hearth_batch *batch, const WidePlaced *p, Side *across, Side *down) {
    if (!batch->texture) {
        *across = shape_side(p->half_width);
        *down =
            batch->sprites.height == batch->sprites.width ? *across : shape_side(p->half_height);
        return;
    }
    Cell cell = cell_of(batch, 0);
    wfloat frame = w_to_float(p->frame), columns = w_float((float)max_int(batch->columns, 1));
    wfloat row = w_floor((frame + 0.5f) / columns);
    *across =
        frame_side(batch, p->half_width, frame - row * columns, cell.width, batch->texture->width);
    *down = frame_side(batch, p->half_height, row, cell.height, batch->texture->height);
}

/* A lane that is not `seen` is written too, where the next one then overwrites it. */
WIDE void store_vertices(hearth_vertex *out, const WidePlaced *p, Side across, Side down,
                         uint32_t seen) {
    const wfloat ux = p->ux * across.half, uy = p->uy * across.half;
    const wfloat vx = p->vx * down.half, vy = p->vy * down.half, color = (wfloat)p->color;
    /* clang-format off */
    const wfloat fields[] = {p->x - ux - vx, p->y - uy - vy, color, across.low,  down.low,
                             p->x + ux - vx, p->y + uy - vy, color, across.high, down.low,
                             p->x - ux + vx, p->y - uy + vy, color, across.low,  down.high,
                             p->x + ux + vx, p->y + uy + vy, color, across.high, down.high};
    /* clang-format on */
    _Static_assert(sizeof fields == 4 * sizeof *out * LANES, "a vertex is five numbers");
    char *quads[LANES];
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++) {
        quads[i] = (char *)out;
        out += (size_t)4 * (seen >> i & 1);
    }
#pragma GCC unroll 5
    for (size_t i = 0; i < COUNT_OF(fields); i += 4)
        w_scatter_fours(quads, i * sizeof(float), fields + i);
}

WIDE void add_quads(hearth_mesh *mesh, const hearth_batch *batch, const WidePlaced *placed,
                    uint32_t seen) {
#define QUAD(n) 4 * (n), 4 * (n) + 1, 4 * (n) + 2, 4 * (n) + 2, 4 * (n) + 1, 4 * (n) + 3
#define FOUR(n) QUAD(n), QUAD((n) + 1), QUAD((n) + 2), QUAD((n) + 3)
    static const uint16_t corners[6 * MAX_LANES] = {FOUR(0), FOUR(4), FOUR(8), FOUR(12)};
    const uint32_t all = (1u << LANES) - 1;
    const int count = __builtin_popcount(seen), first = mesh->vertex_count;
    uint16_t *indices = mesh->indices + mesh->index_count;
    mesh->vertex_count += 4 * count;
    mesh->index_count += 6 * count;
    for (int i = 0; i < 6 * LANES; i += 2 * LANES)
        w_store_bits(indices + i, (wuint)((wshort)w_load_bits(corners + i) + (uint16_t)first));
    Side across, down;
    find_sides(batch, placed, &across, &down);
    if (seen == all)
        store_vertices(mesh->vertices + first, placed, across, down, all);
    else
        store_vertices(mesh->vertices + first, placed, across, down, seen);
}

WIDE uint32_t may_be_seen(const hearth_sprites *sprites, size_t first, const Camera *camera) {
    wfloat x = w_load(sprites->x + first), y = w_load(sprites->y + first);
    wfloat reach = reach_of(sprites, first, camera);
    return w_mask_bits(
               may_meet(CAMERA_X(camera, x, y), reach, camera->clip.left, camera->clip.right) &
               may_meet(CAMERA_Y(camera, x, y), reach, camera->clip.top, camera->clip.bottom)) &
           w_lanes_before(first, sprites->count);
}

WIDE uint32_t needs_outline(const hearth_batch *batch, const WidePlaced *placed) {
    if (batch->texture || batch->shape == HEARTH_SHAPE_GLOW)
        return 0;
    return w_mask_bits(w_max(placed->half_width, placed->half_height) * 2 > (float)LARGEST_QUAD);
}

/* Room is judged by the widest vector, so that every instruction set cuts the same meshes. */
WIDE bool is_full(const hearth_mesh *mesh, size_t done) {
    return done % MAX_LANES == 0 && (mesh->vertex_count + 4 * MAX_LANES > HEARTH_MESH_VERTICES ||
                                     mesh->index_count + 12 * MAX_LANES > HEARTH_MESH_INDICES);
}

static bool add(const hearth_batch *shared, const Camera *view, size_t *cursor, hearth_mesh *mesh,
                Placed *too_large) {
    const hearth_batch batch = *shared;
    const Camera camera = *view;
    size_t first = *cursor;
    for (; first < batch.sprites.count && !is_full(mesh, first - *cursor); first += LANES) {
        uint32_t seen = may_be_seen(&batch.sprites, first, &camera);
        if (!seen)
            continue;
        const WidePlaced placed = place(&batch, &batch.sprites, first, &camera);
        seen &= w_mask_bits(placed.has_area);
        uint32_t large = seen & needs_outline(&batch, &placed);
        add_quads(mesh, &batch, &placed, seen & ~large & (large - 1));
        if (large) {
            const WidePlaced in_memory = placed;
            *too_large = placed_lane(&in_memory, __builtin_ctz(large));
            *cursor = first + (size_t)__builtin_ctz(large);
            return true;
        }
    }
    *cursor = min_size(first, batch.sprites.count);
    return false;
}

const QuadKernels KERNEL(quad_kernels) = {add};
