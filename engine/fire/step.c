/* One step of a fire, in place, from the top row down: a row is replaced only after the rows above
 * it have read it. Rows that no heat can reach are skipped. */
#include "core/random.h"
#include "core/scalar.h"
#include "fire/fire_kernels.h"
#include "fire/grid.h"

#include <string.h>

/* The random streams of one row in one step. */
enum { STREAM_SOURCE, STREAM_LEAPS, STREAM_COOLING, STREAM_WIND, STREAM_ORDER, STREAM_COUNT };

typedef struct Step {
    hearth_fire *fire;
    uint32_t seed;
    uint8_t whole_cooling, cooling_chance; /* the chance, in 256, of one more */
    float wind;
    const uint8_t *under; /* what rows under the grid read as */
} Step;

static uint32_t row_random(const Step *step, int y, int stream) {
    return random_at(step->seed, (uint32_t)(y * STREAM_COUNT + stream));
}

static void mirror_edges(const hearth_fire *fire, uint8_t *row) {
    int width = fire->width;
    if (width >= HALO) {
        memcpy(row - HALO, row + width - HALO, HALO);
        memcpy(row + width, row, HALO);
        return;
    }
    for (int i = 0; i < HALO; i++) {
        row[-1 - i] = row[width - 1 - i];
        row[width + i] = row[i];
    }
}

static void refresh_halo(const hearth_fire *fire, uint8_t *row) {
    if (fire->def.wrap) {
        mirror_edges(fire, row);
        return;
    }
    memset(row - HALO, 0, HALO);
    memset(row + fire->width, 0, HALO);
}

static void copy_shifted(const hearth_fire *fire, uint8_t *to, const uint8_t *from, int shift) {
    int width = fire->width;
    if (fire->def.wrap) {
        size_t right = (size_t)((shift % width + width) % width), rest = (size_t)width - right;
        memcpy(to + right, from, rest);
        memcpy(to, from + rest, right);
        return;
    }
    shift = clamp_int(shift, -width, width);
    memset(to, 0, (size_t)width);
    memcpy(to + max_int(shift, 0), from + max_int(-shift, 0),
           (size_t)(width - max_int(shift, -shift)));
}

/* Whole cells, rounded up or down by chance so that the mean is `wind`. Nothing rises into the
 * bottom row, so nothing blows along it. */
static int gust(const Step *step, int y, float wind) {
    if (wind == 0 || y == step->fire->height - 1)
        return 0;
    int whole = (int)wind - (wind < (float)(int)wind);
    return whole + (random_unit(row_random(step, y, STREAM_WIND)) < wind - (float)whole);
}

static const uint8_t *cooling_row(const Step *step, int y) {
    const hearth_fire *fire = step->fire;
    uint8_t *cooling = grid_scratch(fire, ROW_COOLING);
    if (step->cooling_chance > 0) {
        fire->kernels->roll_dice(cooling, fire->width, row_random(step, y, STREAM_COOLING));
        fire->kernels->dither(cooling, fire->width, step->whole_cooling, step->cooling_chance);
    }
    return cooling;
}

static const uint8_t *read_row(const Step *step, int y) {
    if (y < 0)
        return grid_scratch(step->fire, ROW_COLD);
    return y >= step->fire->height ? step->under : grid_row(step->fire, y);
}

static void leap_into_row(const Step *step, int y) {
    const hearth_fire *fire = step->fire;
    uint8_t *dice = grid_scratch(fire, ROW_DICE), *blown = grid_scratch(fire, ROW_WORK);
    fire->kernels->roll_dice(dice, fire->width, row_random(step, y, STREAM_LEAPS));
    mirror_edges(fire, dice);

    /* 256 is not a multiple of three, so the spare face goes to each direction in turn. Who lands
     * last changes too, or the fire would lean. */
    uint32_t order = row_random(step, y, STREAM_ORDER), spare = (order >> 16) * 3 >> 16;
    LeapRow from = {.below = read_row(step, y + 1),
                    .dice = dice,
                    .cooling = cooling_row(step, y),
                    .stay_from = spare == 0 ? 86 : 85,
                    .right_from = spare == 2 ? 170 : 171,
                    .leftmost_wins = order & 1};
    int shift = gust(step, y, step->wind);
    if (fire->def.wrap && shift > -HALO && shift < HALO) {
        from.below -= shift; /* the halo already holds what wraps round */
    } else if (shift != 0) {
        copy_shifted(fire, blown, from.below, shift);
        refresh_halo(fire, blown);
        from.below = blown;
    }
    fire->kernels->leap(grid_row(fire, y), fire->width, &from);
}

static int clamp_reach(int cells) {
    return clamp_int(cells, -HALO, HALO);
}

static void average_into_row(const Step *step, int y, AverageRow *from) {
    const hearth_fire *fire = step->fire;
    bool reads_itself = false;
    int rise = 0;
    for (int i = 0; i < from->tap_count; i++) {
        int dx = clamp_reach(fire->def.taps[i].dx), dy = clamp_reach(fire->def.taps[i].dy);
        from->taps[i] = read_row(step, y + dy) + dx;
        reads_itself |= dy == 0;
        rise += dy;
    }
    from->cooling = cooling_row(step, y);
    int shift = gust(step, y, step->wind * (float)rise / (float)from->tap_count);
    uint8_t *row = grid_row(fire, y);
    uint8_t *out = shift != 0 || reads_itself ? grid_scratch(fire, ROW_WORK) : row;
    fire->kernels->average(out, fire->width, from);
    if (out != row)
        copy_shifted(fire, row, out, shift);
    refresh_halo(fire, row);
}

static void leap_rows(const Step *step, int end) {
    hearth_fire *fire = step->fire;
    fire->top = max_int(fire->top - 1, 0);
    for (int y = fire->top; y < end; y++)
        leap_into_row(step, y);
}

static void average_rows(const Step *step, int end) {
    hearth_fire *fire = step->fire;
    double reciprocal = 0x1p31 / clamp_double(fire->def.divisor, 1, 1e6);
    AverageRow from = {.tap_count = clamp_int(fire->def.tap_count, 1, HEARTH_FIRE_MAX_TAPS),
                       .reciprocal = (uint32_t)reciprocal + (reciprocal > (uint32_t)reciprocal),
                       .peak = (uint8_t)grid_peak(fire)};
    if (from.tap_count == 4)
        fire->kernels->shorten_division(&from);
    fire->top = max_int(fire->top - HALO, 0);
    for (int y = fire->top; y < end; y++)
        average_into_row(step, y, &from);
}

static void feed(const Step *step) {
    hearth_fire *fire = step->fire;
    int y = fire->height - 1, peak = grid_peak(fire);
    uint8_t *bottom = grid_row(fire, y);
    if (fire->def.source == HEARTH_SOURCE_SOLID) {
        memset(bottom, peak, (size_t)fire->width);
    } else {
        fire->kernels->roll_dice(bottom, fire->width, row_random(step, y, STREAM_SOURCE));
        for (int x = 0; peak < 255 && x < fire->width; x++)
            bottom[x] = (uint8_t)(bottom[x] * (peak + 1) >> 8);
    }
    fire->top = min_int(fire->top, y);
}

static Step begin_step(hearth_fire *fire) {
    int cooling = (int)(clamp_float(fire->def.cooling, 0, 255) * 256 + 0.5f);
    float wind = fire->def.wind;
    memset(grid_scratch(fire, ROW_COOLING), cooling >> 8, (size_t)fire->width);
    return (Step){.fire = fire,
                  .seed = random_at(fire->def.seed, fire->steps++),
                  .whole_cooling = (uint8_t)(cooling >> 8),
                  .cooling_chance = (uint8_t)cooling,
                  .wind = __builtin_isnan(wind) ? 0 : clamp_float(wind, -1e5f, 1e5f),
                  .under = grid_scratch(fire, ROW_BOTTOM)};
}

void hearth_fire_step(hearth_fire *fire) {
    Step step = begin_step(fire);
    bool fed = fire->def.source != HEARTH_SOURCE_NONE;
    if (fed)
        feed(&step);
    for (int y = max_int(fire->top - 2 * HALO, 0); y < fire->height; y++)
        refresh_halo(fire, grid_row(fire, y));
    memcpy(grid_scratch(fire, ROW_BOTTOM) - HALO, grid_row(fire, fire->height - 1) - HALO,
           (size_t)fire->width + 2 * (size_t)HALO);

    int end = fed ? fire->height - 1 : fire->height;
    if (fire->def.rule == HEARTH_FIRE_DOOM)
        leap_rows(&step, end);
    else
        average_rows(&step, end);
    while (fire->top < fire->height && grid_row_is_cold(fire, fire->top))
        fire->top++;
}
