/* What each feature adds to the plain particle workload. */
#include "bench.h"

typedef struct Feature {
    const char *name, *preamble, *properties;
} Feature;

#define CHILD "local child = fx.particles('child', { " PLAIN_PROPERTIES "}) "
#define PICTURE                                                                                    \
    "local picture = fx.field({ width = 64, height = 64 }, function(u, v) return m.ellipse(u, v) " \
    "end) "
#define BLAZE(options)                                                                             \
    "local blaze = fx.fire{ width = 160, height = 90, rule = 'average', " options " } "

/* Later keys replace earlier ones. */
static const Feature FEATURES[] = {
    {"Ring area, outward", "", "area = fx.area.ring(20, 40), outward = true"},
    {"Image area", PICTURE, "area = fx.area.image(picture)"},
    {"Fire area", BLAZE(""), "area = fx.area.image(blaze)"},
    {"Palette colours", "", "color = fx.palette.doom()"},
    {"Inherited velocity, jitter", "", "inherit = 0.5, jitter = 20"},
    {"Local space", "", "space = 'local'"},
    {"Params", "", "gravity = { y = 100 * fx.param('gain') }, size = 8 * fx.param('gain')"},
    {"Forces drawn per particle", "", "drag = { 0.2, 1 }, radial = { 10, 50 }"},
    {"Attractor", "", "center = { x = 100, y = 0 }, radial = -80"},
    {"Turbulence", "", "turbulence = 100"},
    {"Speed and spin over life", "",
     "over_life = { speed = { 1, 0.2 }, spin = { 0, 1 }, size = { 1, 0 } }"},
    {"Eased curves", "",
     "over_life = { size = { { 0, 0 }, { 0.3, 1, 'out_back' }, { 1, 0, 'in_sine' } } }"},
    {"Palette over life", "", "over_life = { color = fx.palette.blackbody() }"},
    {"Curve of 64 values", "local long = {} for i = 1, 64 do long[i] = i % 5 end ",
     "over_life = { size = long }"},
    {"Floor and walls", "", "collide = { floor = 60, left = -80, right = 80, friction = 0.2 }"},
    {"Floor, most at rest", "",
     "gravity = { y = 900 }, collide = { floor = 5, bounce = 0.2, friction = 0.2 }"},
    {"Circles", "",
     "collide = { circles = { { x = 50, y = 30, radius = 20 }, { x = -40, y = 60, radius = 30 } } "
     "}"},
    {"on_death burst", CHILD, "on_death = { child, 1, { color = 'parent' } }"},
    {"on_death signal", "", "on_death = 'gone'"},
    {"on_collide burst", CHILD, "collide = { floor = 60 }, on_collide = { child, 1 }"},
    {"Trail", CHILD, "trail = { child, { rate = 2 } }"},
    {"Ignite", BLAZE("source = 'none'"), "ignite = blaze"},
    {"Flipbook", PICTURE,
     "shape = picture, frames = { columns = 4, rows = 4, fps = 12, random = true }"},
    {"Stretch", "", "stretch = 0.05"},
    {"Ribbon", "", "ribbon = 0.2"},
};

/* The features of emitters and effects, on an effect that moves. */
static const char *const EMITTERS[][2] = {
    {"Births by distance", "self:emit(kind, { per_pixel = n / 600 })"},
    {"A cap", "self:emit(kind, { rate = n * 2, max = n })"},
    {"Scale, mirror, time scale",
     "self.scale, self.time_scale = -2, 0.7 self:emit(kind, { rate = n })"},
    {"Short emitters, prewarmed", "while true do self:emit(kind, { rate = n / 2, duration = 0.1, "
                                  "prewarm = 0.1 }) fx.wait(0.1) end"},
};

static void bench_at(int count) {
    print_heading(text("Features at %d particles, children included", count), "ns each",
                  "Plain workload");
    for (size_t i = 0; i < COUNT_OF(EMITTERS) + COUNT_OF(FEATURES); i++) {
        const Feature *feature = i < COUNT_OF(FEATURES) ? &FEATURES[i] : NULL;
        const char *const *emitter = feature ? NULL : EMITTERS[i - COUNT_OF(FEATURES)];
        Play plain = workload("", "", count, 1);
        Play play = feature ? workload(feature->preamble, feature->properties, count, 1) : plain;
        if (emitter)
            play.script =
                text("local kind, n = fx.particles('kind', { " PLAIN_PROPERTIES ORBIT_PROPERTIES
                     "}), %d fx.effect('e', function(self) %s end)",
                     count, emitter[1]);
        play.moving = emitter != NULL;
        play.roughly = plain.roughly = true;
        play.warm_up = 4;
        race(feature ? feature->name : emitter[0], playing(&play), playing(&plain),
             (Target){.cost = 5});
    }
}

void bench_features(void) {
    bench_at(100);
    bench_at(100000);
}
