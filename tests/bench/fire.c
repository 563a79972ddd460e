/* Fire: one step, and the palette to 32-bit pixels. */
#include "bench.h"
#include "plain.h"

#include <hearth/fire.h>

#include <stdlib.h>
#include <string.h>

typedef struct Blaze {
    hearth_fire_rule rule;
    int width, height;
    bool tall;     /* flames to the very top. Hearth skips cold rows, and at 1080p most are. */
    bool textbook; /* the baseline is the scalar loop */
    int taps;      /* if set, this many of its own */
} Blaze;

typedef struct Burning {
    hearth_fire fire;
    PlainFire plain;
    const PlainRules *rules;
    uint8_t memory[];
} Burning;

static hearth_fire_def def_of(const Blaze *blaze) {
    hearth_fire_def def = hearth_default_fire(blaze->rule);
    if (blaze->tall) {
        def.peak = 255;
        def.cooling = blaze->rule == HEARTH_FIRE_DOOM ? 0.5f : 0;
        def.divisor = 3.99;
    }
    for (int i = 0; i < blaze->taps; i++) {
        def.taps[i] = (hearth_fire_tap){(int8_t)(i % 3 - 1), (int8_t)(1 + i / 3)};
        def.tap_count = blaze->taps;
        def.divisor = blaze->taps * 1.003;
    }
    return def;
}

static void open_fire(Job *job) {
    const Blaze *blaze = job->spec;
    const size_t bytes = HEARTH_FIRE_BYTES(blaze->width, blaze->height);
    const hearth_fire_def def = def_of(blaze);
    Burning *b = job->state = malloc(sizeof *b + bytes);
    require(hearth_fire_init(&b->fire, &def, blaze->width, blaze->height, b->memory, bytes),
            "a fire cannot be made");
    b->plain = (PlainFire){blaze->width, blaze->height, b->memory + 1,
                           aligned_alloc(64, (size_t)blaze->width * (size_t)blaze->height * 4)};
    for (uint32_t i = 0; i < 256; i++)
        b->plain.palette[i] = i * 0x010203 + 0xff000000;
    b->rules = strcmp(hearth_simd_name(), "avx2") == 0 ? &VECTORISED_AVX2 : &VECTORISED_NATIVE;
    for (int step = 0; step < (blaze->tall ? 2000 : 400); step++)
        job->run(job);
    b->rules = blaze->textbook ? &TEXTBOOK : b->rules;
}

static void run_hearth(Job *job) {
    Burning *b = job->state;
    hearth_fire_step(&b->fire);
    hearth_fire_draw32(&b->fire, b->plain.palette, b->plain.pixels, (size_t)b->fire.width * 4);
}

static void run_plain(Job *job) {
    Burning *b = job->state;
    (b->fire.def.rule == HEARTH_FIRE_DOOM ? b->rules->doom : b->rules->average)(&b->plain);
}

static void close_fire(Job *job) {
    const Blaze *blaze = job->spec;
    Burning *b = job->state;
    size_t row = blaze->tall ? 0 : (size_t)blaze->height - 20;
    require(b->plain.pixels[(size_t)blaze->width * row + 7] != b->plain.palette[0],
            "a fire is cold");
    free(b->plain.pixels);
    free(b);
}

static Job in_hearth(const Blaze *blaze) {
    return (Job){open_fire, run_hearth, close_fire, blaze, .on_each_set = true};
}

static Job in_plain_c(const Blaze *blaze) {
    return (Job){open_fire, run_plain, close_fire, blaze, .on_each_set = !blaze->textbook};
}

static void bench_size(hearth_fire_rule rule, int width, int height) {
    const bool doom = rule == HEARTH_FIRE_DOOM, headline = height == 1080;
    const char *name = text("%s, %dx%d", doom ? "DOOM" : "Averaging", width, height);
    const Blaze blaze = {rule, width, height};
    const Play scripted = {text("fx.effect('e', function(self) local fire = fx.fire{ width = %d, "
                                "height = %d, rule = '%s', "
                                "rate = 60 } fire:step(400) self:show(fire) end)",
                                width, height, doom ? "doom" : "average"),
                           .frame = UPDATE, .shows = true};
    const Target target = {!headline ? 0 : set_count() == 1 ? 1 : doom ? 2.5 : 3};
    race(name, in_hearth(&blaze), in_plain_c(&blaze), target);
    race(text("%s, from a script", name), playing(&scripted), in_plain_c(&blaze), target);
    if (!headline)
        return;
    race(text("%s, no cold row", name), in_hearth(&(Blaze){rule, width, height, .tall = true}),
         in_plain_c(&blaze), (Target){0});
    race(text("%s, beside the textbook loop", name), in_hearth(&blaze),
         in_plain_c(&(Blaze){rule, width, height, .textbook = true}), (Target){0});
}

void bench_fire(void) {
    static const int sizes[][2] = {{1920, 1080}, {1280, 720}, {320, 168}};
    print_heading("Fire, step and palette", "ms", "Vectorised C");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        bench_size(HEARTH_FIRE_AVERAGE, sizes[i][0], sizes[i][1]);
        bench_size(HEARTH_FIRE_DOOM, sizes[i][0], sizes[i][1]);
    }
    print_heading("A fire of 701x203", "µs", "The usual 4 taps");
    for (int taps = 3; taps <= HEARTH_FIRE_MAX_TAPS; taps += 6)
        race(text("%d taps", taps),
             in_hearth(&(Blaze){HEARTH_FIRE_AVERAGE, 701, 203, .taps = taps}),
             in_hearth(&(Blaze){HEARTH_FIRE_AVERAGE, 701, 203}), (Target){.cost = NO_LIMIT});
}
