/* Turns batches into triangles for a GPU, with the rasteriser's soft edges and no shader.
 *
 * A shape is a quad on an atlas that holds it at every power of two along each axis, so the edge
 * is always about a pixel soft. One too large for the atlas is built from its outline, with a
 * fringe that fades over one pixel. */
#include "core/engine.h"
#include "core/scalar.h"
#include "render/render_kernels.h"

#include <math.h>
#include <string.h>

/* Level n is 2 << n pixels across, with a clear margin. */
enum { LEVELS = 8, MARGIN = 2, LARGEST_QUAD = 384, ROUND_SIDES = 128 };
enum { OUTLINE_VERTICES = 4 * ROUND_SIDES, OUTLINE_INDICES = 18 * ROUND_SIDES };

/* The texel past the last level is solid white. */
#define TEXEL (1.f / HEARTH_SHAPE_ATLAS_SIDE)
#define WHITE_UV (1 - TEXEL)

static int level_size(int level) {
    return 2 << level;
}

static float level_middle(int level) {
    return (float)(level_size(level) - 2 + MARGIN + 2 * MARGIN * level + (1 << level));
}

/* The smallest level that is not enlarged when drawn at this size. */
static int level_for(float half_size) {
    int exponent = (int)((bits_of_float(half_size) + 0x7fffff) >> 23) - 127;
    return clamp_int(exponent, 0, LEVELS - 1);
}

void hearth_shape_atlas(hearth_shape shape, uint32_t *pixels) {
    enum { SIDE = HEARTH_SHAPE_ATLAS_SIDE, COUNT = LEVELS * LEVELS + MAX_LANES };
    float x[COUNT] = {0}, y[COUNT] = {0}, width[COUNT] = {0}, height[COUNT] = {0};
    float rotation[COUNT] = {0};
    uint32_t color[COUNT];
    memset(color, 0xff, sizeof color);
    for (int i = 0; i < LEVELS * LEVELS; i++) {
        x[i] = level_middle(i % LEVELS);
        y[i] = level_middle(i / LEVELS);
        width[i] = (float)level_size(i % LEVELS);
        height[i] = (float)level_size(i / LEVELS);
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

/* A quad's half sides in pixels, and the same in the texture. */
typedef struct Quad {
    Point half, uv_middle, uv_half;
} Quad;

static inline void add_quad(hearth_mesh *mesh, const Placed *placed, int i, Quad quad) {
    Point at = {placed->x[i], placed->y[i]};
    Point u = {placed->ux[i] * quad.half.x, placed->uy[i] * quad.half.x};
    Point v = {placed->vx[i] * quad.half.y, placed->vy[i] * quad.half.y};
    float left = quad.uv_middle.x - quad.uv_half.x, right = quad.uv_middle.x + quad.uv_half.x;
    float top = quad.uv_middle.y - quad.uv_half.y, bottom = quad.uv_middle.y + quad.uv_half.y;
    uint32_t color = placed->color[i];
    int first = mesh->vertex_count;
    hearth_vertex *out = mesh->vertices + first;
    out[0] = (hearth_vertex){at.x - u.x - v.x, at.y - u.y - v.y, color, left, top};
    out[1] = (hearth_vertex){at.x + u.x - v.x, at.y + u.y - v.y, color, right, top};
    out[2] = (hearth_vertex){at.x - u.x + v.x, at.y - u.y + v.y, color, left, bottom};
    out[3] = (hearth_vertex){at.x + u.x + v.x, at.y + u.y + v.y, color, right, bottom};
    mesh->vertex_count += 4;
    add_triangle(mesh, first, first + 1, first + 2);
    add_triangle(mesh, first + 2, first + 1, first + 3);
}

static Quad shape_quad(float half_width, float half_height) {
    int column = level_for(half_width), row = level_for(half_height);
    /* One texel more on each side takes in the soft edge. */
    Point texels = {(float)(1 << column), (float)(1 << row)};
    return (Quad){{half_width + half_width / texels.x, half_height + half_height / texels.y},
                  {level_middle(column) * TEXEL, level_middle(row) * TEXEL},
                  {(texels.x + 1) * TEXEL, (texels.y + 1) * TEXEL}};
}

static Quad texture_quad(const hearth_batch *batch, const Placed *placed, int i) {
    Point half = {placed->half_width[i], placed->half_height[i]};
    if (batch->columns * batch->rows <= 1)
        return (Quad){half, {0.5f, 0.5f}, {0.5f, 0.5f}};
    /* Staying half a texel inside a frame keeps its neighbours from bleeding in. */
    float inset = batch->filter == HEARTH_FILTER_LINEAR ? 0.5f : 0.001f;
    Cell cell = cell_of(batch, placed->frame[i]);
    Point size = {(float)batch->texture->width, (float)batch->texture->height};
    Point texels = {(float)cell.width / 2, (float)cell.height / 2};
    return (Quad){half,
                  {((float)cell.x + texels.x) / size.x, ((float)cell.y + texels.y) / size.y},
                  {(texels.x - inset) / size.x, (texels.y - inset) / size.y}};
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

static void add_outline(hearth_mesh *mesh, const Placed *placed, int i, hearth_shape shape) {
    const Loop filled[] = {{1, 0.5f, false}, {1, -0.5f, true}, {0, 0, true}};
    const Loop hollow[] = {
        filled[0], filled[1], {RING_HOLE, 0.5f, true}, {RING_HOLE, -0.5f, false}};
    const Loop *loops = shape == HEARTH_SHAPE_RING ? hollow : filled;
    int loop_count = shape == HEARTH_SHAPE_RING ? 4 : 3, sides = side_count(shape);
    for (int loop = 0; loop < loop_count; loop++) {
        Point half = {placed->half_width[i] * loops[loop].scale,
                      placed->half_height[i] * loops[loop].scale};
        int first = mesh->vertex_count;
        for (int corner = 0; corner < sides; corner++) {
            Point p =
                loops[loop].scale > 0 ? corner_of(shape, corner, half, loops[loop].grow) : half;
            mesh->vertices[mesh->vertex_count++] =
                (hearth_vertex){placed->x[i] + placed->ux[i] * p.x + placed->vx[i] * p.y,
                                placed->y[i] + placed->uy[i] * p.x + placed->vy[i] * p.y,
                                loops[loop].solid ? placed->color[i] : 0, WHITE_UV, WHITE_UV};
            int here = first + corner, next = first + (corner + 1) % sides;
            if (loop > 0) {
                add_triangle(mesh, here - sides, next - sides, here);
                add_triangle(mesh, here, next - sides, next);
            }
        }
    }
}

static bool needs_outline(const hearth_batch *batch, const Placed *placed, int i) {
    return batch->shape != HEARTH_SHAPE_GLOW &&
           2 * max_float(placed->half_width[i], placed->half_height[i]) > LARGEST_QUAD;
}

static bool has_room(const hearth_mesh *mesh) {
    return mesh->vertex_count + OUTLINE_VERTICES + 4 * PLACED_MAX <= HEARTH_MESH_VERTICES &&
           mesh->index_count + OUTLINE_INDICES + 6 * PLACED_MAX <= HEARTH_MESH_INDICES;
}

static void add_sprites(const SpriteKernels *kernels, const hearth_batch *batch,
                        const Camera *camera, size_t *cursor, hearth_mesh *mesh) {
    Placed placed;
    while (has_room(mesh) && kernels->place(batch, camera, cursor, &placed)) {
        for (int i = 0; i < placed.count; i++) {
            if (placed.left[i] >= placed.right[i] || placed.top[i] >= placed.bottom[i])
                continue;
            if (batch->texture) {
                add_quad(mesh, &placed, i, texture_quad(batch, &placed, i));
            } else if (!needs_outline(batch, &placed, i)) {
                add_quad(mesh, &placed, i, shape_quad(placed.half_width[i], placed.half_height[i]));
            } else {
                /* There is room for only one at a time. */
                add_outline(mesh, &placed, i, batch->shape);
                *cursor = (size_t)placed.index[i] + 1;
                break;
            }
        }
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
        add_sprites(SIMD_SELECT(sprite_kernels, simd), batch, &camera, cursor, mesh);
    return mesh->index_count > 0;
}
