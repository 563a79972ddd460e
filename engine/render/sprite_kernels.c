/* Draws sprites into a band, in runs one vector wide from top to bottom.
 *
 * A pixel's value depends on its position alone, never on where a run or a band began. So every
 * vector width and every way of cutting the canvas into bands gives the same bytes. The inner loop
 * is written once and inlined for each kind of paint and each common blend mode. */
#include "render/wide_blend.h"
#include "render/wide_place.h"
#include "render/wide_shapes.h"
#include "render/wide_texture.h"

/* The shapes keep their hearth_shape values. */
typedef enum Paint {
    PAINT_GREY = HEARTH_SHAPE_COUNT,
    PAINT_COLOR,
    PAINT_NEAREST,
    PAINT_COLOR_DENSE,
    PAINT_NEAREST_DENSE,
} Paint;

/* From a pixel's distance along one of the sprite's axes to a position in the texture. */
typedef struct TexelAxis {
    float per_pixel, middle, low, high;
} TexelAxis;

typedef struct Sprite {
    Point at, u, v;
    Box box;
    Outline outline;
    WideChannels tint;
    const uint32_t *texels;
    int texture_width;
    TexelAxis across, down;
    bool bgra;
} Sprite;

WIDE bool is_nearest(int paint) {
    return paint == PAINT_NEAREST || paint == PAINT_NEAREST_DENSE;
}

WIDE TexelAxis texel_axis(int first, int count, float half_size, bool nearest) {
    float low = (float)first * TEXEL, size = (float)count * TEXEL;
    float middle = low + size / 2 - (nearest ? 0 : TEXEL / 2);
    return (TexelAxis){size / 2 / half_size, middle, low, low + size - TEXEL};
}

WIDE wfloat along(TexelAxis axis, wfloat pixels) {
    return w_clamp(pixels * axis.per_pixel + axis.middle, axis.low, axis.high);
}

WIDE WideChannels tint_of(const Band *band, uint32_t color) {
    return w_split(band->bgra ? w_swap_red_blue(w_bits(color)) : w_bits(color));
}

WIDE Box box_of(const Placed *placed, int i) {
    return (Box){placed->left[i], placed->top[i], placed->right[i], placed->bottom[i]};
}

WIDE Sprite sprite_of(const Band *band, const hearth_batch *batch, const Placed *placed, int i,
                      int paint) {
    hearth_shape shape = paint < PAINT_GREY ? (hearth_shape)paint : HEARTH_SHAPE_SQUARE;
    Sprite sprite = {.at = {placed->x[i], placed->y[i]},
                     .u = {placed->ux[i], placed->uy[i]},
                     .v = {placed->vx[i], placed->vy[i]},
                     .box = box_of(placed, i),
                     .outline = outline_of(shape, placed->half_width[i], placed->half_height[i]),
                     .tint = tint_of(band, placed->color[i]),
                     .bgra = band->bgra};
    if (paint >= PAINT_GREY) {
        Cell cell = cell_of(batch, placed->frame[i]);
        sprite.texels = paint == PAINT_GREY ? batch->texture->corners : batch->texture->pixels;
        sprite.texture_width = batch->texture->width;
        sprite.across = texel_axis(cell.x, cell.width, placed->half_width[i], is_nearest(paint));
        sprite.down = texel_axis(cell.y, cell.height, placed->half_height[i], is_nearest(paint));
    }
    return sprite;
}

/* Pixel art keeps hard edges. */
WIDE wfloat cover_hard(Outline o, wfloat u, wfloat v) {
    wint inside =
        (u >= -o.half_width) & (u < o.half_width) & (v >= -o.half_height) & (v < o.half_height);
    return w_keep(inside, w_float(1));
}

WIDE wuint paint_texels(const Sprite *s, int paint, TexelPlace at, wshort coverage) {
    if (paint == PAINT_GREY)
        return w_weigh(s->tint, w_multiply_fraction(sample_grey(s->texels, at), coverage));
    bool dense = paint == PAINT_COLOR_DENSE || paint == PAINT_NEAREST_DENSE;
    WideChannels texel = is_nearest(paint) ? w_split(fetch(s->texels, at.index, dense))
                                           : sample_color(s->texels, s->texture_width, at, dense);
    if (s->bgra)
        texel.rb = (wshort)((wuint)texel.rb << 16 | (wuint)texel.rb >> 16);
    WideChannels tinted = {w_product(texel.rb, s->tint.rb), w_product(texel.ga, s->tint.ga)};
    return w_weigh(tinted, coverage);
}

/* `full` is WHOLE in live lanes and 0 in the others. */
WIDE Fragment shade(const Sprite *s, int paint, wfloat u, wfloat v, wfloat full) {
    wfloat covered = is_nearest(paint)    ? cover_hard(s->outline, u, v)
                     : paint < PAINT_GREY ? cover((hearth_shape)paint, s->outline, u, v)
                                          : cover_square(s->outline, u, v);
    wshort coverage = w_weight(covered * full);
    if (paint < PAINT_GREY)
        return (Fragment){w_weigh(s->tint, coverage), coverage};
    TexelPlace at = texel_place(s->texture_width, along(s->across, u), along(s->down, v));
    return (Fragment){paint_texels(s, paint, at, coverage), coverage};
}

/* The rows in which a run of columns can meet the slab of a sprite along one of its axes. */
typedef struct Slab {
    float slope, reach;
} Slab;

WIDE Slab slab_of(Point axis, float half_size) {
    if (__builtin_fabsf(axis.y) < 0.01f)
        return (Slab){0, 1e9f};
    float inverse = 1 / axis.y;
    float reach = half_size + 0.6f + __builtin_fabsf(axis.x) * (LANES - 1) / 2;
    return (Slab){-axis.x * inverse, reach * __builtin_fabsf(inverse)};
}

WIDE void narrow_rows(const Sprite *s, Slab u, Slab v, int first_column, int *top, int *bottom) {
    float dx = (float)first_column + (float)LANES / 2 - s->at.x;
    float low = max_float(u.slope * dx - u.reach, v.slope * dx - v.reach) + s->at.y;
    float high = min_float(u.slope * dx + u.reach, v.slope * dx + v.reach) + s->at.y;
    *top = (int)clamp_float(low + 0.5f, (float)s->box.top, (float)s->box.bottom);
    *bottom = (int)clamp_float(high + 0.5f, (float)s->box.top, (float)s->box.bottom);
}

WIDE void draw_run(const Band *band, const Sprite *s, int paint, hearth_blend blend,
                   Columns columns, int top, int bottom) {
    const ptrdiff_t pitch = band->pitch;
    const wfloat full = w_keep(columns.live, w_float(WHOLE));
    const wfloat dx = columns.x - s->at.x, u = dx * s->u.x, v = dx * s->v.x;
    char *pixels = pixel_at(band, columns.first, top);
    /* One row is a long chain of waits, so two go side by side. An odd last row is its own partner.
     */
    wfloat y = w_float((float)top + 0.5f);
    for (int rows = bottom - top; rows > 0; rows -= 2, y += 2) {
        char *one = pixels + (bottom - top - rows) * pitch, *other = rows > 1 ? one + pitch : one;
        wfloat dy = y - s->at.y, next_dy = (y + 1) - s->at.y;
        Fragment upper = shade(s, paint, u + dy * s->u.y, v + dy * s->v.y, full);
        Fragment lower = shade(s, paint, u + next_dy * s->u.y, v + next_dy * s->v.y, full);
        wuint upper_pixels = w_blend(blend, upper, w_load_bits(one));
        w_store_bits(other, w_blend(blend, lower, w_load_bits(other)));
        w_store_bits(one, upper_pixels);
    }
}

/* Narrowing must never cut off a covered pixel, or the picture would depend on the vector width. A
 * huge sprite's edges are too uncertain for that, and a stretched ellipse's too soft. */
WIDE bool is_worth_narrowing(const Sprite *s, int paint) {
    float half_width = s->outline.half_width, half_height = s->outline.half_height;
    bool ellipse = paint == HEARTH_SHAPE_CIRCLE || paint == HEARTH_SHAPE_RING;
    return s->box.right - s->box.left > (paint < PAINT_GREY ? 4 * LANES : LANES) &&
           half_width + half_height < 4096 && (!ellipse || half_width == half_height);
}

WIDE void draw_sprite(const Band *band, const Sprite *s, int paint, hearth_blend blend) {
    bool narrow = is_worth_narrowing(s, paint);
    Slab u = {0}, v = {0};
    if (narrow) {
        /* The soft edge of a triangle's sharp corners reaches past its width. */
        u = slab_of(s->u, paint == HEARTH_SHAPE_TRIANGLE ? 1e9f : s->outline.half_width);
        v = slab_of(s->v, s->outline.half_height);
    }
    for (int x = s->box.left; x < s->box.right; x += LANES) {
        Columns columns = columns_from(band, x, s->box.right);
        int top = s->box.top, bottom = s->box.bottom;
        if (narrow)
            narrow_rows(s, u, v, columns.first, &top, &bottom);
        if (top < bottom)
            draw_run(band, s, paint, blend, columns, top, bottom);
    }
}

/* An image laid texel on pixel needs no sampling. */

typedef struct Blit {
    Box box;
    const uint32_t *texels; /* the one at the box's top left */
    ptrdiff_t texture_width;
    uint32_t color;
} Blit;

static bool find_blit(const Band *band, const hearth_batch *batch, const Placed *placed, int i,
                      Blit *blit) {
    Cell cell = cell_of(batch, placed->frame[i]);
    float left = placed->x[i] - placed->half_width[i], top = placed->y[i] - placed->half_height[i];
    if (placed->half_width[i] * 2 != (float)cell.width ||
        placed->half_height[i] * 2 != (float)cell.height || left != (float)(int)left ||
        top != (float)(int)top)
        return false;
    Box whole = {(int)left, (int)top, (int)left + cell.width, (int)top + cell.height};
    Box box = box_intersection(whole, band->camera.clip);
    /* Narrower than the widest vector, a blit would read before the texture's start. */
    if (box.right - box.left < MAX_LANES || box.top >= box.bottom)
        return false;
    ptrdiff_t width = batch->texture->width;
    ptrdiff_t first = (cell.y + box.top - whole.top) * width + cell.x + box.left - whole.left;
    *blit = (Blit){box, batch->texture->pixels + first, width, placed->color[i]};
    return true;
}

WIDE Fragment blit_fragment(const uint32_t *texels, bool plain, bool bgra, WideChannels tint) {
    wuint color = w_load_bits(texels);
    if (!plain)
        color = w_modulate(bgra ? w_swap_red_blue(color) : color, tint);
    return (Fragment){color, (wshort){0} + WHOLE};
}

WIDE void blit_rows(const Band *band, Blit blit, hearth_blend blend, bool plain) {
    const WideChannels tint = tint_of(band, blit.color);
    const bool bgra = band->bgra;
    const ptrdiff_t last = blit.box.right - blit.box.left - LANES;
    for (int y = blit.box.top; y < blit.box.bottom; y++, blit.texels += blit.texture_width) {
        char *pixels = pixel_at(band, blit.box.left, y);
        /* The last vector overlaps the one before, so it is worked out first and stored last. */
        wuint end = w_blend(blend, blit_fragment(blit.texels + last, plain, bgra, tint),
                            w_load_bits(pixels + 4 * last));
        for (ptrdiff_t x = 0; x < last; x += LANES)
            blend_into(pixels + 4 * x, blend, blit_fragment(blit.texels + x, plain, bgra, tint));
        w_store_bits(pixels + 4 * last, end);
    }
}

static void draw_blit(const Band *band, Blit blit, hearth_blend blend) {
    if (blit.color != 0xffffffff || band->bgra) {
        blit_rows(band, blit, blend, false);
        return;
    }
#pragma GCC unroll 8
    for (hearth_blend mode = 0; mode < HEARTH_BLEND_COUNT; mode++)
        if (mode == blend)
            blit_rows(band, blit, mode, true);
}

/* Choosing the inner loop. */

WIDE void draw_placed(const Band *band, const hearth_batch *batch, const Placed *placed, int first,
                      int end, int paint, hearth_blend blend) {
    for (int i = first; i < end; i++) {
        Sprite sprite = sprite_of(band, batch, placed, i, paint);
        draw_sprite(band, &sprite, paint, blend);
    }
}

typedef void Painter(const Band *band, const hearth_batch *batch, const Placed *placed, int first,
                     int end);

#define PAINTER(name, paint)                                                                       \
    static void name(const Band *shared, const hearth_batch *batch, const Placed *placed,          \
                     int first, int end) {                                                         \
        const Band band = *shared; /* a copy that stores to pixels cannot alias */                 \
        if (batch->blend == HEARTH_BLEND_ADD)                                                      \
            draw_placed(&band, batch, placed, first, end, paint, HEARTH_BLEND_ADD);                \
        else if (batch->blend == HEARTH_BLEND_ALPHA)                                               \
            draw_placed(&band, batch, placed, first, end, paint, HEARTH_BLEND_ALPHA);              \
        else                                                                                       \
            draw_placed(&band, batch, placed, first, end, paint, batch->blend);                    \
    }

PAINTER(paint_glows, HEARTH_SHAPE_GLOW)
PAINTER(paint_triangles, HEARTH_SHAPE_TRIANGLE)
PAINTER(paint_squares, HEARTH_SHAPE_SQUARE)
PAINTER(paint_circles, HEARTH_SHAPE_CIRCLE)
PAINTER(paint_rings, HEARTH_SHAPE_RING)
PAINTER(paint_grey, PAINT_GREY)
PAINTER(paint_color, PAINT_COLOR)
PAINTER(paint_nearest, PAINT_NEAREST)
PAINTER(paint_color_dense, PAINT_COLOR_DENSE)
PAINTER(paint_nearest_dense, PAINT_NEAREST_DENSE)

static void draw_textured(const Band *band, const hearth_batch *batch, const Placed *placed,
                          int i) {
    bool upright = placed->ux[i] == 1 && placed->uy[i] == 0 && placed->vy[i] == 1;
    Blit blit;
    if (box_is_empty(box_of(placed, i)))
        return;
    if (upright && find_blit(band, batch, placed, i, &blit)) {
        draw_blit(band, blit, batch->blend);
        return;
    }
    bool dense = upright && (float)cell_of(batch, 0).width < placed->half_width[i] * 1.8f;
    if (batch->filter == HEARTH_FILTER_NEAREST)
        (dense ? paint_nearest_dense : paint_nearest)(band, batch, placed, i, i + 1);
    else if (batch->texture->corners)
        paint_grey(band, batch, placed, i, i + 1);
    else
        (dense ? paint_color_dense : paint_color)(band, batch, placed, i, i + 1);
}

static void draw(const Band *band, const hearth_batch *batch) {
    static Painter *const shapes[HEARTH_SHAPE_COUNT] = {paint_glows, paint_triangles, paint_squares,
                                                        paint_circles, paint_rings};
    Placed placed;
    for (size_t cursor = 0; place(batch, &band->camera, &cursor, &placed);) {
        if (!batch->texture)
            shapes[batch->shape](band, batch, &placed, 0, placed.count);
        for (int i = 0; batch->texture && i < placed.count; i++)
            draw_textured(band, batch, &placed, i);
    }
}

static void clear(const Band *band, uint32_t color) {
    const Box clip = band->camera.clip;
    const wuint pixels = band->bgra ? w_swap_red_blue(w_bits(color)) : w_bits(color);
    const ptrdiff_t last = clip.right - clip.left - LANES;
    for (int y = clip.top; y < clip.bottom; y++) {
        char *row = pixel_at(band, clip.left, y);
        for (ptrdiff_t x = 0; x < last; x += LANES)
            w_store_bits(row + 4 * x, pixels);
        w_store_bits(row + 4 * last, pixels);
    }
}

const SpriteKernels KERNEL(sprite_kernels) = {place, draw, clear};
