/* Noise on an integer lattice. A period above 0 makes an axis repeat every so many cells. */
#pragma once

#include "core/wide_math.h"

#define LATTICE_X 0x9e3779b1u
#define LATTICE_Y 0x85ebca77u

/* The hash inputs of a position's cell and of its neighbours, and its place within the cell. */
typedef struct LatticeAxis {
    wuint before, here, after;
    wfloat offset;
} LatticeAxis;

WIDE LatticeAxis lattice_axis(wfloat x, wfloat period, uint32_t factor) {
    wfloat cell = w_floor(x), offset = x - cell;
    if (!w_any(period > 0)) {
        wuint here = (wuint)w_truncate(w_clamp(cell, -0x1p30f, 0x1p30f)) * factor;
        return (LatticeAxis){here - factor, here, here + factor, offset};
    }
    wint tiles = period > 0;
    cell = w_select(tiles, cell - w_floor((cell + 0.5f) / period) * period, cell);
    wuint here = (wuint)w_truncate(w_clamp(cell, -0x1p30f, 0x1p30f)) * factor;
    wuint whole = (wuint)w_truncate(w_clamp(period, 0, 0x1p30f)) * factor;
    wuint first = (wuint)(tiles & (cell < 0.5f)), last = (wuint)(tiles & (cell + 1.5f > period));
    return (LatticeAxis){here - factor + (whole & first), here, here + factor - (whole & last),
                         offset};
}

/* The top bits are the well-mixed ones. */
WIDE wuint lattice_hash(wuint x, wuint y) {
    wuint h = x ^ y;
    return (h ^ h >> 15) * 0x2c1b3c6du;
}

WIDE wfloat lattice_value(wuint x, wuint y) {
    wuint h = lattice_hash(x, y);
    return w_to_float((wint)((h ^ h << 13) >> 8));
}

/* In 0..2^24. */
WIDE wfloat value_octave(wfloat x, wfloat y, wfloat period_x, wfloat period_y, uint32_t salt) {
    LatticeAxis across = lattice_axis(x, period_x, LATTICE_X);
    LatticeAxis down = lattice_axis(y, period_y, LATTICE_Y);
    wuint left = across.here + salt, right = across.after + salt;
    wfloat s = w_smooth(across.offset);
    return w_mix(w_mix(lattice_value(left, down.here), lattice_value(right, down.here), s),
                 w_mix(lattice_value(left, down.after), lattice_value(right, down.after), s),
                 w_smooth(down.offset));
}

/* Each octave is twice as fine and half as strong. The sum is scaled to 0..1. */
WIDE wfloat value_noise(wfloat x, wfloat y, wfloat period_x, wfloat period_y, int octaves) {
    wfloat sum = {0};
    float strength = 1, total = 0, fineness = 1;
    for (int octave = 0; octave < octaves; octave++) {
        sum += strength * value_octave(x * fineness, y * fineness, period_x * fineness,
                                       period_y * fineness, 0x68e31da4u * (uint32_t)(octave + 1));
        total += strength;
        strength /= 2;
        fineness *= 2;
    }
    return sum * (0x1p-24f / total);
}

/* Two numbers in 0..65535 from one hash. */
WIDE WideTurn lattice_pair(wuint x, wuint y) {
    wuint h = lattice_hash(x + 0x1b56c4e9u, y), high = h >> 16;
    return (WideTurn){w_to_float((wint)high), w_to_float((wint)((h >> 5 ^ h << 3) & 0xffff))};
}

/* The distance to the nearest of one jittered point per cell, at most 1. A point nearer than 1
 * lies in a neighbouring cell, so nine cells are enough. */
WIDE wfloat voronoi_noise(wfloat x, wfloat y, wfloat period_x, wfloat period_y) {
    LatticeAxis across = lattice_axis(x, period_x, LATTICE_X);
    LatticeAxis down = lattice_axis(y, period_y, LATTICE_Y);
    const wuint columns[] = {across.before, across.here, across.after};
    const wuint rows[] = {down.before, down.here, down.after};
    const float cell = 65536;
    wfloat nearest = w_float(cell * cell);
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        int column = i % 3, row = i / 3;
        WideTurn point = lattice_pair(columns[column], rows[row]);
        wfloat dx = point.cos + ((float)(column - 1) - across.offset) * cell;
        wfloat dy = point.sin + ((float)(row - 1) - down.offset) * cell;
        nearest = w_min(dx * dx + dy * dy, nearest);
    }
    return w_sqrt(nearest) * (1 / cell);
}

/* A corner's slope, and the height of its plane at an offset. */
typedef struct Slope {
    wfloat x, y, height;
} Slope;

WIDE Slope corner_slope(wuint column, wuint row, wfloat dx, wfloat dy) {
    WideTurn pair = lattice_pair(column, row);
    wfloat x = pair.cos * 0x1p-15f - 1, y = pair.sin * 0x1p-15f - 1;
    return (Slope){x, y, x * dx + y * dy};
}

WIDE Slope mix_slopes(Slope a, Slope b, wfloat t) {
    return (Slope){w_mix(a.x, b.x, t), w_mix(a.y, b.y, t), w_mix(a.height, b.height, t)};
}

/* The gradient of gradient noise, turned a quarter: a flow that swirls and never bunches up. Its
 * typical speed is 1. */
WIDE void curl_noise(wfloat x, wfloat y, wfloat period_x, wfloat period_y, wfloat flow[2]) {
    LatticeAxis across = lattice_axis(x, period_x, LATTICE_X);
    LatticeAxis down = lattice_axis(y, period_y, LATTICE_Y);
    wfloat u = across.offset, v = down.offset, s = w_smooth(u), t = w_smooth(v);
    Slope a = corner_slope(across.here, down.here, u, v);
    Slope b = corner_slope(across.after, down.here, u - 1, v);
    Slope c = corner_slope(across.here, down.after, u, v - 1);
    Slope d = corner_slope(across.after, down.after, u - 1, v - 1);
    Slope top = mix_slopes(a, b, s), bottom = mix_slopes(c, d, s),
          both = mix_slopes(top, bottom, t);
    wfloat along_x = both.x + 6 * u * (1 - u) * w_mix(b.height - a.height, d.height - c.height, t);
    wfloat along_y = both.y + 6 * v * (1 - v) * (bottom.height - top.height);
    flow[0] = along_y * 1.8f;
    flow[1] = along_x * -1.8f;
}
