/* What each feature adds to the plain particle workload. */
#include "bench.h"

#include <stdio.h>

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

/* Per live particle, children included. */
static Timing time_feature(const Feature *feature, int count) {
    char properties[1024];
    (void)snprintf(properties, sizeof properties, PLAIN_PROPERTIES ORBIT_PROPERTIES "%s",
                   feature->properties);
    Rig *rig = open_workload(feature->preamble, properties, count, 1, NULL);
    rig_play(rig, 1, 60);
    Timing timing = measure(update_and_list, rig);
    double live = (double)hearth_particle_count(rig->world);
    require(live > count * 0.7, feature->name);
    timing.median /= live;
    rig_close(rig);
    return timing;
}

typedef struct Moving {
    Rig *rig;
    hearth_effect effect;
    float x;
} Moving;

static void move_and_update(void *context) {
    Moving *moving = context;
    moving->x = 10 - moving->x;
    hearth_move(moving->rig->world, moving->effect, moving->x, 0, moving->x);
    update_and_list(moving->rig);
}

/* The features of emitters and effects, on an effect that moves 600 pixels a second. */
static Timing time_emitter(const char *body, int count) {
    Rig *rig = rig_open(NULL);
    rig_script(rig,
               "local kind, n = fx.particles('kind', { " PLAIN_PROPERTIES ORBIT_PROPERTIES "}), %d "
               "fx.effect('e', function(self) %s end)",
               count, body);
    load_or_quit(rig);
    Moving moving = {rig, hearth_spawn(rig->world, "e", 0, 0), 0};
    for (int frame = 0; frame < 240; frame++)
        move_and_update(&moving);
    Timing timing = measure(move_and_update, &moving);
    require(rig->errors == 0 && (double)hearth_particle_count(rig->world) > count * 0.7, body);
    timing.median /= (double)hearth_particle_count(rig->world);
    rig_close(rig);
    return timing;
}

static const char *const EMITTERS[][2] = {
    {"Births by distance", "self:emit(kind, { per_pixel = n / 600 })"},
    {"A cap", "self:emit(kind, { rate = n * 2, max = n })"},
    {"Scale, mirror, time scale",
     "self.scale, self.time_scale = -2, 0.7 self:emit(kind, { rate = n })"},
    {"Short emitters, prewarmed", "while true do self:emit(kind, { rate = n / 2, duration = 0.1, "
                                  "prewarm = 0.1 }) fx.wait(0.1) end"},
};

void bench_features(void) {
    static const int counts[] = {100, 100000};
    for (size_t size = 0; size < COUNT_OF(counts); size++) {
        char title[64];
        (void)snprintf(title, sizeof title, "Features at %d particles", counts[size]);
        print_heading(title, "ns each", "Plain workload");
        Timing plain = time_feature(&(Feature){"plain", "", ""}, counts[size]);
        for (size_t i = 0; i < COUNT_OF(EMITTERS); i++)
            print_row(time_emitter(EMITTERS[i][1], counts[size]), plain, 1e-9, -5, "%s",
                      EMITTERS[i][0]);
        for (size_t i = 0; i < COUNT_OF(FEATURES); i++)
            print_row(time_feature(&FEATURES[i], counts[size]), plain, 1e-9, -5, "%s",
                      FEATURES[i].name);
    }
}
