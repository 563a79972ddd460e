/* Turns batches into triangles for a GPU, with the rasteriser's soft edges and no shader.
 *
 * A shape is a quad on an atlas. One too large for the atlas is built from its outline, with a
 * fringe that fades over one pixel. */
#include "core/engine.h"
#include "core/scalar.h"
#include "render/atlas.h"
#include "render/render_kernels.h"

#include <math.h>
#include <string.h>

enum { ROUND_SIDES = 128, OUTLINE_VERTICES = 4 * ROUND_SIDES, OUTLINE_INDICES = 18 * ROUND_SIDES };

/* The texel past the last level is solid white. */
#define WHITE_UV (1 - ATLAS_TEXEL)

void hearth_shape_atlas(hearth_shape shape, uint32_t *pixels) {
    enum {
        SIDE = HEARTH_SHAPE_ATLAS_SIDE,
        LEVELS = ATLAS_LEVELS,
        COUNT = LEVELS * LEVELS + MAX_LANES
    };
    float x[COUNT] = {0}, y[COUNT] = {0}, width[COUNT] = {0}, height[COUNT] = {0};
    float rotation[COUNT] = {0};
    uint32_t color[COUNT];
    memset(color, 0xff, sizeof color);
    for (int i = 0; i < LEVELS * LEVELS; i++) {
        int column = i % LEVELS, row = i / LEVELS;
        x[i] = (float)ATLAS_MIDDLE(column, 1 << column);
        y[i] = (float)ATLAS_MIDDLE(row, 1 << row);
        width[i] = (float)(2 << column);
        height[i] = (float)(2 << row);
    }
    hearth_batch batch = {
        .shape = (hearth_shape)clamp_int((int)shape, 0, HEARTH_SHAPE_COUNT - 1),
        .sprites = {(size_t)LEVELS * LEVELS, x, y, width, height, rotation, color}};
    hearth_view view = hearth_default_view(SIDE, SIDE);
    hearth_rasterize(
        &(hearth_draw_list){.batches = &batch, .count = 1}, &view,
        &(hearth_canvas){pixels, SIDE, SIDE, (ptrdiff_t)SIDE * 4, false, &(hearth_color){0}});
    for (int i = 0; i < 4; i++)
        pixels[(SIDE - 1 - i / 2) * SIDE + SIDE - 1 - i % 2] = 0xffffffff;
}

static void add_triangle(hearth_mesh *mesh, int a, int b, int c) {
    uint16_t *out = mesh->indices + mesh->index_count;
    out[0] = (uint16_t)a;
    out[1] = (uint16_t)b;
    out[2] = (uint16_t)c;
    mesh->index_count += 3;
}

static int side_count(hearth_shape shape) {
    return shape == HEARTH_SHAPE_TRIANGLE ? 3 : shape == HEARTH_SHAPE_SQUARE ? 4 : ROUND_SIDES;
}

/* A corner of the shape scaled to `half`, with every side moved out by `grow` pixels. */
static Point corner_of(hearth_shape shape, int corner, Point half, float grow) {
    Point grown = {half.x + grow, half.y + grow};
    if (shape == HEARTH_SHAPE_SQUARE)
        return (Point){corner == 1 || corner == 2 ? grown.x : -grown.x,
                       corner < 2 ? -grown.y : grown.y};
    if (shape == HEARTH_SHAPE_TRIANGLE) {
        float base = half.x + grow * (hypotf(half.x, 2 * half.y) + half.x) / (2 * half.y);
        return corner == 0 ? (Point){0, -half.y - grow * hypotf(half.x, 2 * half.y) / half.x}
                           : (Point){corner == 1 ? base : -base, grown.y};
    }
    float angle = (float)(2 * PI * corner / ROUND_SIDES);
    return (Point){cosf(angle) * grown.x, sinf(angle) * grown.y};
}

typedef struct Loop {
    float scale, grow;
    bool solid;
} Loop;

static void add_outline(hearth_mesh *mesh, const Placed *placed, hearth_shape shape) {
    const Loop filled[] = {{1, 0.5f, false}, {1, -0.5f, true}, {0, 0, true}};
    const Loop hollow[] = {
        filled[0], filled[1], {RING_HOLE, 0.5f, true}, {RING_HOLE, -0.5f, false}};
    const Loop *loops = shape == HEARTH_SHAPE_RING ? hollow : filled;
    int loop_count = shape == HEARTH_SHAPE_RING ? 4 : 3, sides = side_count(shape);
    for (int loop = 0; loop < loop_count; loop++) {
        Point half = {placed->half.x * loops[loop].scale, placed->half.y * loops[loop].scale};
        int first = mesh->vertex_count;
        for (int corner = 0; corner < sides; corner++) {
            Point p =
                loops[loop].scale > 0 ? corner_of(shape, corner, half, loops[loop].grow) : half;
            mesh->vertices[mesh->vertex_count++] =
                (hearth_vertex){placed->at.x + placed->u.x * p.x + placed->v.x * p.y,
                                placed->at.y + placed->u.y * p.x + placed->v.y * p.y,
                                loops[loop].solid ? placed->color : 0, WHITE_UV, WHITE_UV};
            int here = first + corner, next = first + (corner + 1) % sides;
            if (loop > 0) {
                add_triangle(mesh, here - sides, next - sides, here);
                add_triangle(mesh, here, next - sides, next);
            }
        }
    }
}

static bool has_room_for_outline(const hearth_mesh *mesh) {
    return mesh->vertex_count + OUTLINE_VERTICES <= HEARTH_MESH_VERTICES &&
           mesh->index_count + OUTLINE_INDICES <= HEARTH_MESH_INDICES;
}

static void add_sprites(const QuadKernels *quads, const hearth_batch *batch, const Camera *camera,
                        size_t *cursor, hearth_mesh *mesh) {
    Placed large;
    while (quads->add(batch, camera, cursor, mesh, &large) && has_room_for_outline(mesh)) {
        add_outline(mesh, &large, batch->shape);
        ++*cursor;
    }
}

static void add_strip(const hearth_batch *batch, const Camera *camera, size_t *cursor,
                      hearth_mesh *mesh) {
    if (*cursor + 3 > batch->strip_count)
        return;
    mesh->vertex_count = (int)min_size(batch->strip_count - *cursor, HEARTH_MESH_VERTICES);
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i] = camera_vertex(camera, batch->strip[*cursor + (size_t)i]);
    for (int i = 2; i < mesh->vertex_count; i++)
        add_triangle(mesh, i - 2, i - 1, i);
    *cursor += (size_t)mesh->vertex_count - 2;
}

bool hearth_tessellate(const hearth_draw_list *list, const hearth_batch *batch,
                       const hearth_view *view, size_t *cursor, hearth_mesh *mesh) {
    Camera camera = camera_of(view);
    mesh->vertex_count = mesh->index_count = 0;
    if (!hearth_view_sees_layer(view, batch->layer) || box_is_empty(camera.clip))
        return false;
    Simd simd = list->engine ? list->engine->simd : simd_detect();
    if (batch->strip_count > 0)
        add_strip(batch, &camera, cursor, mesh);
    else
        add_sprites(SIMD_SELECT(quad_kernels, simd), batch, &camera, cursor, mesh);
    return mesh->index_count > 0;
}
