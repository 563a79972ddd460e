/* Fire: one step, and the palette to 32-bit pixels. */
#include "bench.h"

#include <hearth/fire.h>

#include <stdlib.h>
#include <string.h>

typedef struct Burning {
    hearth_fire fire;
    PlainFire plain;
} Burning;

static void step_and_draw(void *context) {
    Burning *b = context;
    hearth_fire_step(&b->fire);
    hearth_fire_draw32(&b->fire, b->plain.palette, b->plain.pixels, (size_t)b->fire.width * 4);
}

static Timing settle_and_measure(void (*work)(void *), void *context, const PlainFire *output,
                                 int steps) {
    for (int i = 0; i < steps; i++)
        work(context);
    Timing timing = measure(work, context);
    require(output->pixels[(size_t)output->width * (size_t)(output->height - 20) + 7] !=
                output->palette[0],
            "a fire is cold");
    return timing;
}

static Timing time_script(hearth_fire_rule rule, int width, int height) {
    Rig *rig = rig_open(NULL);
    rig_script(rig,
               "fx.effect('e', function(self) local fire = fx.fire{ width = %d, height = %d, rule "
               "= '%s', rate = 60 } "
               "fire:step(400) self:show(fire) end)",
               width, height, rule == HEARTH_FIRE_DOOM ? "doom" : "average");
    load_or_quit(rig);
    hearth_spawn(rig->world, "e", 0, 0);
    Timing timing = measure(update_and_list, rig);
    require(hearth_get_draw_list(rig->world)->count == 1, "the fire is not shown");
    rig_close(rig);
    return timing;
}

/* Hearth skips cold rows, and at 1080p most are. So this is timed too: flames to the very top. */
static Timing time_full_frame(Burning *b) {
    b->fire.def.peak = 255;
    b->fire.def.cooling = b->fire.def.rule == HEARTH_FIRE_DOOM ? 0.5f : 0;
    b->fire.def.divisor = 3.99;
    Timing timing = settle_and_measure(step_and_draw, b, &b->plain, 2000);
    require(hearth_fire_get(&b->fire, 9, 0) > 0, "the tall fire is not tall");
    return timing;
}

static void bench_size(hearth_fire_rule rule, int width, int height) {
    bool doom = rule == HEARTH_FIRE_DOOM, headline = height == 1080;
    const char *name = doom ? "DOOM" : "Averaging";
    size_t cells = (size_t)width * (size_t)height, bytes = HEARTH_FIRE_BYTES(width, height);
    uint8_t *memory = malloc(bytes), *heat = calloc(cells + 2 * (size_t)width + 8, 1);
    Burning b = {.plain = {width, height, heat + 1, aligned_alloc(64, cells * 4)}};
    for (uint32_t i = 0; i < 256; i++)
        b.plain.palette[i] = i * 0x010203 + 0xff000000;
    hearth_fire_def def = hearth_default_fire(rule);
    require(hearth_fire_init(&b.fire, &def, width, height, memory, bytes), "a fire cannot be made");

    Timing vectorised =
        settle_and_measure(doom ? vectorised_doom : vectorised_average, &b.plain, &b.plain, 400);
    Timing textbook =
        settle_and_measure(doom ? textbook_doom : textbook_average, &b.plain, &b.plain, 1);
    Timing hearth = settle_and_measure(step_and_draw, &b, &b.plain, 400);
    double target = !headline ? 0 : strcmp(hearth_simd_name(), "avx512") != 0 ? 1 : doom ? 2.5 : 3;
    print_row(hearth, vectorised, 1e-3, target, "%s, %dx%d", name, width, height);
    if (headline) {
        print_row(time_script(rule, width, height), vectorised, 1e-3, target,
                  "%s, %dx%d, from a script", name, width, height);
        print_row(time_full_frame(&b), vectorised, 1e-3, 0, "%s, %dx%d, no cold row", name, width,
                  height);
        print_row(hearth, textbook, 1e-3, 0, "%s, %dx%d, beside the textbook loop", name, width,
                  height);
    }
    free(memory);
    free(heat);
    free(b.plain.pixels);
}

void bench_fire(void) {
    static const int sizes[][2] = {{1920, 1080}, {1280, 720}, {320, 168}};
    print_heading("Fire, step and palette", "ms", "Vectorised C");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        bench_size(HEARTH_FIRE_AVERAGE, sizes[i][0], sizes[i][1]);
        bench_size(HEARTH_FIRE_DOOM, sizes[i][0], sizes[i][1]);
    }
}
