/* Drawing every blend mode, shape and filter, at sizes that nothing was tuned to. */
#include "bench.h"

#include <string.h>

static const char *const BLENDS[] = {"alpha",    "add",     "multiply", "screen",
                                     "subtract", "lighten", "darken",   "replace"};

static void copy_frame(Job *job) {
    static _Alignas(64) uint32_t from[WIDTH * HEIGHT], to[WIDTH * HEIGHT];
    if (!job->state)
        job->state = memset(from, 1, sizeof from);
    job->spec = memcpy(to, job->state, sizeof to);
}

static Play showing(const char *image, const char *options) {
    return (Play){text("fx.effect('e', function(self) self:show(%s, { %s }) end)", image, options),
                  .frame = DRAW};
}

static void bench_full_frames(void) {
    const char *field = "fx.field({ width = 1280, height = 720 }, "
                        "function(u, v) return u, v, 0.5, m.noise(u * 9, v * 9) end)";
    print_heading("A full frame", "ms", "memcpy");
    for (size_t i = 0; i < COUNT_OF(BLENDS); i++) {
        const Play play = showing(field, text("blend = '%s'", BLENDS[i]));
        race(BLENDS[i], playing(&play), (Job){.run = copy_frame}, (Target){.cost = 2});
    }
    const char *fire =
        "(function() local fire = fx.fire { width = 301, height = 170, rule = 'average' } "
        "fire:step(400) return fire end)()";
    static const char *const scalings[] = {"filter = 'linear'", "filter = 'nearest'",
                                           "rotation = 3"};
    for (size_t i = 0; i < COUNT_OF(scalings); i++) {
        const Play play = showing(fire, text("width = 1280, %s", scalings[i]));
        race(text("A fire of 301x170 enlarged, %s", scalings[i]), playing(&play),
             (Job){.run = copy_frame}, (Target){.cost = NO_LIMIT});
    }
}

/* They are drawn where they stand after a third of a second. */
static Play scattering(const char *properties, int size) {
    const int count = size < 30 ? 7000 : 700;
    return (Play){
        text(
            "local kind = fx.particles('k', { size = %d, rotation = { 0, 360 }, color = '#ffa040', "
            "alpha = 0.6, blend = 'add', speed = 150, spread = 360, area = fx.area.box(1100, 600), "
            "%s }) "
            "fx.effect('e', function(self) self:burst(kind, %d) end)",
            size, properties, count),
        .warm_up = 0.33, .frame = DRAW, .particles = count};
}

static void beside_glows(const char *properties, int size) {
    const Play play = scattering(properties, size), glows = scattering("", size);
    race(properties, playing(&play), playing(&glows), (Target){.cost = NO_LIMIT});
}

static void bench_sprites(int size) {
    static const char *const looks[] = {
        "shape = 'triangle'",
        "shape = 'square'",
        "shape = 'circle'",
        "shape = 'ring'",
        "shape = 'circle', aspect = 2",
        "stretch = 0.1",
        "shape = fx.image('grey.png')",
        "shape = fx.image('colour.png')",
        "shape = fx.image('colour.png'), filter = 'nearest'",
        "shape = fx.image('colour.png'), rotation = 0",
        "shape = fx.image('colour.png'), frames = { columns = 4, rows = 4 }",
        "ribbon = 0.3"};
    print_heading(text("Sprites of %d pixels", size), "ns each", "Additive glows");
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        beside_glows(looks[i], size);
    for (size_t i = 0; i < COUNT_OF(BLENDS); i++)
        beside_glows(text("blend = '%s'", BLENDS[i]), size);
}

void bench_looks(void) {
    bench_full_frames();
    bench_sprites(11);
    bench_sprites(83);
}
