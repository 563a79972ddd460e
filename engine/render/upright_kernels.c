/* An image that lies texel on pixel needs no sampling. For the others the filter comes apart: each
 * row of texels is stretched and tinted once, and a row of pixels is then a mix of two such lines.
 */
#include "render/upright.h"

#include "render/wide_band.h"
#include "render/wide_shapes.h"
#include "render/wide_texture.h"

typedef struct Blit {
    Box box;
    const uint32_t *texels; /* the one at the box's top left */
    ptrdiff_t texture_width;
    uint32_t color;
} Blit;

static bool find_blit(const Band *band, const hearth_texture *texture, const Placed *placed,
                      Cell cell, Blit *blit) {
    float left = placed->at.x - placed->half.x, top = placed->at.y - placed->half.y;
    if (placed->half.x * 2 * placed->u.x != (float)cell.width ||
        placed->half.y * 2 * placed->v.y != (float)cell.height || left != (float)(int)left ||
        top != (float)(int)top)
        return false;
    Box whole = {(int)left, (int)top, (int)left + cell.width, (int)top + cell.height};
    Box box = box_intersection(whole, band->camera.clip);
    /* Narrower than the widest vector, a blit would read before the texture's start. */
    if (box.right - box.left < MAX_LANES)
        return false;
    ptrdiff_t width = texture->width;
    ptrdiff_t first = (cell.y + box.top - whole.top) * width + cell.x + box.left - whole.left;
    *blit = (Blit){box, texture->pixels + first, width, placed->color};
    return true;
}

WIDE Fragment blit_fragment(const Band *band, const uint32_t *texels, bool plain,
                            WideChannels tint) {
    wuint color = w_load_bits(texels);
    return (Fragment){plain ? color : w_modulate(in_band_order(band, color), tint),
                      (wshort){0} + WHOLE};
}

WIDE void blit_rows(Band band, Blit blit, bool plain, hearth_blend blend) {
    const WideChannels tint = w_split(w_bits(blit.color));
    const ptrdiff_t last = blit.box.right - blit.box.left - LANES;
    for (int y = blit.box.top; y < blit.box.bottom; y++, blit.texels += blit.texture_width) {
        char *pixels = pixel_at(&band, blit.box.left, y);
        /* The last vector overlaps the one before, so it is worked out first and stored last. */
        wuint end = w_blend(blend, blit_fragment(&band, blit.texels + last, plain, tint),
                            w_load_bits(pixels + 4 * last));
        for (ptrdiff_t x = 0; x < last; x += LANES)
            blend_into(pixels + 4 * x, blend, blit_fragment(&band, blit.texels + x, plain, tint));
        w_store_bits(pixels + 4 * last, end);
    }
}

static void draw_blit(const Band *band, Blit blit, hearth_blend blend) {
    if (blit.color != 0xffffffff || band->bgra) {
        FOR_BLEND(blend, blit_rows, *band, blit, false);
        return;
    }
#pragma GCC unroll 8
    for (hearth_blend mode = 0; mode < HEARTH_BLEND_COUNT; mode++)
        if (mode == blend)
            blit_rows(*band, blit, true, mode);
}

/* A panel is as many columns as keep their lines in the first cache. */
enum { PANEL_WIDTH = 512, PANEL_VECTORS = PANEL_WIDTH / LANES };

/* The channels of a line have this many bits of fraction. */
enum { FRACTION_BITS = 7 };

/* Where the pixels along one axis fall in the texture. */
typedef struct Taps {
    wint texel;
    wshort next; /* the weight of the texel after it */
    wfloat covered;
} Taps;

WIDE Taps taps_at(wfloat along, int first, int count, float half_size, bool nearest) {
    wint position = w_truncate(texel_along(texel_axis(first, count, half_size, nearest), along));
    return (Taps){position >> 16, nearest ? (wshort){0} : texel_fraction(position),
                  cover_side(half_size, along, nearest)};
}

/* One vector of a panel's columns. */
typedef struct Slat {
    wint texel;
    wshort next, coverage;
    WideChannels tint; /* weights, with the coverage multiplied in */
    int x;
    int near; /* the first texel of one vector that holds them all, or -1 */
} Slat;

typedef struct Line {
    WideChannels colors[PANEL_VECTORS];
    int row;        /* of the texture */
    int first, end; /* the slats outside these are clear */
} Line;

typedef struct Panel {
    Slat slats[PANEL_VECTORS];
    Line lines[2]; /* an even row and an odd one */
    int count;
    const hearth_texture *texture;
    bool bgra;
} Panel;

static void open_panel(Panel *panel, const Band *band, const Placed *placed, Cell cell,
                       bool nearest, Box box, int left) {
    WideChannels tint = w_split(w_bits(placed->color));
    tint = (WideChannels){tint.rb << 7 | tint.rb >> 1, tint.ga << 7 | tint.ga >> 1};
    panel->count = 0;
    panel->lines[0].row = panel->lines[1].row = -1;
    for (int x = left; x < min_int(left + PANEL_WIDTH, box.right); x += LANES) {
        Columns columns = columns_from(band, LANES, x, box.right);
        Taps taps = taps_at((columns.x - placed->at.x) * placed->u.x, cell.x, cell.width,
                            placed->half.x, nearest);
        wshort coverage = w_weight(w_keep(columns.live, taps.covered) * (float)WHOLE);
        int least = min_int(taps.texel[0], taps.texel[LANES - 1]);
        panel->slats[panel->count++] = (Slat){.texel = taps.texel,
                                              .next = taps.next,
                                              .coverage = coverage,
                                              .tint = {w_multiply_fraction(tint.rb, coverage),
                                                       w_multiply_fraction(tint.ga, coverage)},
                                              .x = columns.first,
                                              .near = w_are_near(taps.texel, least) ? least : -1};
    }
}

WIDE wshort stretch(wshort left, wshort right, wshort next, wshort tint) {
    return w_multiply_fraction(w_blend_shorts(left << FRACTION_BITS, right << FRACTION_BITS, next),
                               tint);
}

static void fill_line(const Panel *panel, int row, Line *line) {
    const uint32_t *texels = panel->texture->pixels + (ptrdiff_t)row * panel->texture->width;
    const int count = panel->count;
    int first = count, end = 0;
    for (int i = 0; i < count; i++) {
        const Slat *slat = &panel->slats[i];
        WidePair pair = slat->near >= 0 ? w_gather_near_pairs(texels, slat->texel, slat->near)
                                        : w_gather_pairs(texels, slat->texel);
        WideChannels left = w_split(pair.first), right = w_split(pair.second);
        if (panel->bgra) {
            left.rb = w_swap_halves(left.rb);
            right.rb = w_swap_halves(right.rb);
        }
        line->colors[i] = (WideChannels){stretch(left.rb, right.rb, slat->next, slat->tint.rb),
                                         stretch(left.ga, right.ga, slat->next, slat->tint.ga)};
        bool shows = w_any((pair.first | pair.second) != 0);
        first = min_int(first, shows ? i : count);
        end = shows ? i + 1 : end;
    }
    line->row = row;
    line->first = first;
    line->end = end;
}

WIDE const Line *line_at(Panel *panel, int row) {
    Line *line = &panel->lines[row & 1];
    if (line->row != row)
        fill_line(panel, row, line);
    return line;
}

/* `next` is the weight of the row below, in both halves. */
WIDE void draw_row(Panel *panel, char *pixels, int row, uint32_t next, float covered,
                   hearth_blend blend) {
    const Line *upper = line_at(panel, row), *lower = next ? line_at(panel, row + 1) : upper;
    /* The one product that applies the coverage also rounds the fraction away. */
    const wshort scale = w_weight(w_float(covered * (32768 >> FRACTION_BITS) + 0.5f));
    const wshort coverage = w_weight(w_float(covered * WHOLE)), down = (wshort)w_bits(next);
    const bool skips = blend != HEARTH_BLEND_REPLACE;
    const int end = skips ? max_int(upper->end, lower->end) : panel->count;
    for (int i = skips ? min_int(upper->first, lower->first) : 0; i < end; i++) {
        const Slat *slat = &panel->slats[i];
        wuint color = w_weigh(w_blend_channels(upper->colors[i], lower->colors[i], down), scale);
        blend_into(pixels + (ptrdiff_t)slat->x * 4, blend,
                   (Fragment){color, w_multiply_fraction(slat->coverage, coverage)});
    }
}

WIDE void draw_rows(Panel *panel, const Band *band, const Placed *placed, Cell cell, bool nearest,
                    Box box, hearth_blend blend) {
    for (int top = box.top; top < box.bottom; top += LANES) {
        wfloat y = w_to_float(w_lane_numbers() + top) + 0.5f;
        const Taps taps =
            taps_at((y - placed->at.y) * placed->v.y, cell.y, cell.height, placed->half.y, nearest);
        for (int i = 0; i < min_int(box.bottom - top, LANES); i++)
            draw_row(panel, pixel_at(band, 0, top + i), taps.texel[i], ((wuint)taps.next)[i],
                     taps.covered[i], blend);
    }
}

static void draw_stretched(const Band *band, const hearth_batch *batch, const Placed *placed,
                           Cell cell, Box box) {
    const bool nearest = batch->filter == HEARTH_FILTER_NEAREST;
    Panel panel;
    panel.texture = batch->texture;
    panel.bgra = band->bgra;
    for (int left = box.left; left < box.right; left += PANEL_WIDTH) {
        open_panel(&panel, band, placed, cell, nearest, box, left);
        FOR_BLEND(batch->blend, draw_rows, &panel, band, placed, cell, nearest, box);
    }
}

void KERNEL(upright_draw)(const Band *band, const hearth_batch *batch, const Placed *placed,
                          Cell cell, Box box) {
    Blit blit;
    if (find_blit(band, batch->texture, placed, cell, &blit))
        draw_blit(band, blit, batch->blend);
    else
        draw_stretched(band, batch, placed, cell, box);
}
