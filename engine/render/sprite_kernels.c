/* Draws sprites into a band, in runs one patch wide from top to bottom. The inner loop is written
 * once, and inlined for each kind of paint and each common blend mode. */
#include "render/narrowing.h"
#include "render/upright.h"
#include "render/wide_search.h"
#include "render/wide_shapes.h"
#include "render/wide_texture.h"

/* The shapes keep their hearth_shape values. */
typedef enum Paint { PAINT_GREY = HEARTH_SHAPE_COUNT, PAINT_COLOR, PAINT_NEAREST } Paint;

typedef struct Sprite {
    WideChannels tint;
    const uint32_t *texels;
    Point at;
    Box box;
    Outline outline;
    int texture_width;
    TexelAxis across, down;
    bool bgra;
} Sprite;

WIDE wuint paint_texels(const Sprite *s, int paint, TexelPlace at, wshort coverage) {
    if (paint == PAINT_GREY)
        return w_weigh(s->tint, w_multiply_fraction(sample_grey(s->texels, at), coverage));
    WideChannels texel = paint == PAINT_NEAREST ? w_split(w_gather(s->texels, at.index))
                                                : sample_color(s->texels, s->texture_width, at);
    if (s->bgra)
        texel.rb = w_swap_halves(texel.rb);
    WideChannels tinted = {w_product(texel.rb, s->tint.rb), w_product(texel.ga, s->tint.ga)};
    return w_weigh(tinted, coverage);
}

WIDE hearth_shape shape_in(int paint) {
    return paint < PAINT_GREY ? (hearth_shape)paint : HEARTH_SHAPE_SQUARE;
}

WIDE Fragment shade(const Sprite *s, int paint, const Run *run, wfloat y) {
    const Outline *o = &s->outline;
    const wfloat dy = y - s->at.y;
    if (paint < PAINT_GREY) {
        wshort coverage = w_weight(cover((hearth_shape)paint, o, run, dy));
        return (Fragment){w_weigh(s->tint, coverage), coverage};
    }
    wshort coverage = w_weight(cover_square(o, run, dy, paint == PAINT_NEAREST));
    TexelPlace at = texel_place(s->texture_width, texel_along(s->across, ramp_at(o, run, 0, dy)),
                                texel_along(s->down, ramp_at(o, run, 1, dy)));
    return (Fragment){paint_texels(s, paint, at, coverage), coverage};
}

/* Two patches go side by side. A spare one costs a shape less than a wrong guess at a branch would,
 * and a texture more. */
WIDE void draw_run(const Band *band, const Sprite *s, int paint, hearth_blend blend,
                   Columns columns, Box box) {
    const Run run = run_of(shape_in(paint), &s->outline, columns.x - s->at.x, columns.live);
    const int odd_rows = paint < PAINT_GREY ? 0 : PATCH_HEIGHT;
    int top = box.top;
    wfloat y = patch_y(top);
    for (; box.bottom - top > odd_rows; top += 2 * PATCH_HEIGHT, y += 2 * PATCH_HEIGHT) {
        char *pixels = pixel_at(band, columns.first, top);
        Patch upper = patch_at(pixels, band->pitch, 0, box.bottom - top);
        Patch lower = patch_at(pixels, band->pitch, PATCH_HEIGHT, box.bottom - top);
        wuint upper_pixels = w_blend(blend, shade(s, paint, &run, y), patch_load(upper));
        patch_store(lower,
                    w_blend(blend, shade(s, paint, &run, y + PATCH_HEIGHT), patch_load(lower)));
        patch_store(upper, upper_pixels);
    }
    if (odd_rows > 0 && top < box.bottom) {
        Patch last = patch_at(pixel_at(band, columns.first, top), band->pitch, 0, box.bottom - top);
        patch_store(last, w_blend(blend, shade(s, paint, &run, y), patch_load(last)));
    }
}

/* A huge sprite's edges are too uncertain to narrow by, and a stretched disc's too soft. */
WIDE bool is_worth_narrowing(const Sprite *s, int paint) {
    Point half = s->outline.half;
    bool disc = paint == HEARTH_SHAPE_CIRCLE || paint == HEARTH_SHAPE_RING;
    return s->box.right - s->box.left > (paint < PAINT_GREY ? 3 : 1) * PATCH_WIDTH &&
           half.x + half.y < 4096 && (!disc || half.x == half.y);
}

/* In pixels: the soft edge, and a little more. */
#define MARGIN 0.6f

WIDE Slab slab_within(Ramp ramp, float reach) {
    return slab_between(ramp.per_x, ramp.per_y, -reach, reach);
}

WIDE void find_slabs(hearth_shape shape, const Outline *o, Slab slabs[2]) {
    for (int i = 0; i < 2; i++)
        slabs[i] = shape == HEARTH_SHAPE_TRIANGLE
                       ? slab_between(o->ramps[i].per_x, o->ramps[i].per_y,
                                      -o->ramps[i].offset - (MARGIN - 0.5f) * WHOLE, UNBOUNDED)
                       : slab_within(o->ramps[i], (i == 0 ? o->half.x : o->half.y) + MARGIN);
}

/* An ellipse's slab is as thick as the longest chord that the run cuts from it. */
WIDE Slab chord_slab(const Sprite *s, int first_column) {
    const Outline *o = &s->outline;
    float dx = __builtin_fabsf((float)first_column + (float)PATCH_WIDTH / 2 - s->at.x);
    float across = max_float(dx - RUN_REACH, 0) * o->ramps[1].per_x;
    float rim = 1 + MARGIN / min_float(o->half.x, o->half.y);
    return slab_within(o->ramps[0], __builtin_sqrtf(max_float(rim * rim - across * across, 0)));
}

WIDE void draw_sprite(const Band *band, const Sprite *s, int paint, hearth_blend blend) {
    const bool narrow = is_worth_narrowing(s, paint), ellipse = is_ellipse(shape_in(paint));
    Slab slabs[2] = {{0}};
    if (narrow && !ellipse)
        find_slabs(shape_in(paint), &s->outline, slabs);
    for (int x = s->box.left; x < s->box.right; x += PATCH_WIDTH) {
        Columns columns = columns_from(band, PATCH_WIDTH, x, s->box.right);
        if (narrow && ellipse)
            slabs[0] = chord_slab(s, columns.first);
        draw_run(band, s, paint, blend, columns,
                 narrow ? narrowed(s->box, slabs, ellipse ? 1 : 2, s->at, columns.first) : s->box);
    }
}

/* A vector of sprites, ready to draw. */
typedef struct Crowd {
    WidePlaced placed;
    WideBox box;
    WideRamp ramps[RAMP_COUNT];
    uint32_t seen; /* a bit for each lane */
} Crowd;

WIDE Sprite sprite_of(const Crowd *crowd, int i) {
    const WidePlaced *p = &crowd->placed;
    Sprite sprite = {
        .at = {p->x[i], p->y[i]},
        .box = {crowd->box.left[i], crowd->box.top[i], crowd->box.right[i], crowd->box.bottom[i]},
        .outline.half = {p->half_width[i], p->half_height[i]},
        .tint = w_split(w_bits(p->color[i]))};
#pragma GCC unroll 3
    for (int k = 0; k < RAMP_COUNT; k++)
        sprite.outline.ramps[k] =
            (Ramp){crowd->ramps[k].per_x[i], crowd->ramps[k].per_y[i], crowd->ramps[k].offset[i]};
    return sprite;
}

WIDE void add_texture(const hearth_texture *texture, Cell cell, int paint, Sprite *s) {
    s->texels = paint == PAINT_GREY ? texture->corners : texture->pixels;
    s->texture_width = texture->width;
    s->across = texel_axis(cell.x, cell.width, s->outline.half.x, paint == PAINT_NEAREST);
    s->down = texel_axis(cell.y, cell.height, s->outline.half.y, paint == PAINT_NEAREST);
}

WIDE void draw_crowd(const Band *shared, const hearth_batch *batch, const Crowd *crowd, int paint,
                     hearth_blend blend) {
    const Band band = *shared; /* a copy that stores to pixels cannot alias */
    for (uint32_t left = crowd->seen; left; left &= left - 1) {
        const int i = __builtin_ctz(left);
        Sprite sprite = sprite_of(crowd, i);
        if (paint >= PAINT_GREY) {
            const Cell cell = cell_of(batch, crowd->placed.frame[i]);
            const Placed placed = placed_lane(&crowd->placed, i);
            if (upright_suits(batch, &placed, cell)) {
                KERNEL(upright_draw)(shared, batch, &placed, cell, sprite.box);
                continue;
            }
            add_texture(batch->texture, cell, paint, &sprite);
            sprite.bgra = band.bgra;
        }
        draw_sprite(&band, &sprite, paint, blend);
    }
}

typedef void Painter(const Band *band, const hearth_batch *batch, const Crowd *crowd);

#define PAINTER(name, paint)                                                                       \
    static void name(const Band *band, const hearth_batch *batch, const Crowd *crowd) {            \
        FOR_BLEND(batch->blend, draw_crowd, band, batch, crowd, paint);                            \
    }

PAINTER(paint_glows, HEARTH_SHAPE_GLOW)
PAINTER(paint_triangles, HEARTH_SHAPE_TRIANGLE)
PAINTER(paint_squares, HEARTH_SHAPE_SQUARE)
PAINTER(paint_circles, HEARTH_SHAPE_CIRCLE)
PAINTER(paint_rings, HEARTH_SHAPE_RING)
PAINTER(paint_grey, PAINT_GREY)
PAINTER(paint_color, PAINT_COLOR)
PAINTER(paint_nearest, PAINT_NEAREST)

static Painter *painter_of(const hearth_batch *batch) {
    static Painter *const shapes[HEARTH_SHAPE_COUNT] = {paint_glows, paint_triangles, paint_squares,
                                                        paint_circles, paint_rings};
    if (!batch->texture)
        return shapes[batch->shape];
    if (batch->filter == HEARTH_FILTER_NEAREST)
        return paint_nearest;
    return batch->texture->corners ? paint_grey : paint_color;
}

static void draw_picked(const Band *band, const hearth_batch *batch, hearth_sprites sprites) {
    Painter *const painter = painter_of(batch);
    for (size_t first = 0; first < sprites.count; first += LANES) {
        Crowd crowd;
        crowd.placed = place(batch, &sprites, first, &band->camera);
        crowd.box = find_boxes(shape_of(batch), &crowd.placed, band->camera.clip);
        crowd.seen = w_mask_bits(crowd.placed.has_area & (crowd.box.left < crowd.box.right) &
                                 (crowd.box.top < crowd.box.bottom)) &
                     w_lanes_before(first, sprites.count);
        find_ramps(shape_of(batch), &crowd.placed, crowd.ramps);
        crowd.placed.color = in_band_order(band, crowd.placed.color);
        painter(band, batch, &crowd);
    }
}

static void draw(const Band *band, const hearth_batch *batch) {
    Picked picked;
    for (size_t cursor = 0; cursor < batch->sprites.count;)
        draw_picked(band, batch, pick_next(&batch->sprites, &band->camera, &cursor, &picked));
}

static void clear(const Band *band, uint32_t color) {
    const Box clip = band->camera.clip;
    const wuint pixels = in_band_order(band, w_bits(color));
    const ptrdiff_t last = clip.right - clip.left - LANES;
    for (int y = clip.top; y < clip.bottom; y++) {
        char *row = pixel_at(band, clip.left, y);
        for (ptrdiff_t x = 0; x < last; x += LANES)
            w_store_bits(row + 4 * x, pixels);
        w_store_bits(row + 4 * last, pixels);
    }
}

const SpriteKernels KERNEL(sprite_kernels) = {draw, clear};
