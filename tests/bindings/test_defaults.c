/* The defaults that the reference page states are the ones that the engine uses: writing one out
 * changes nothing. */
#include "describe.h"

#include "support/check.h"

/* A script that uses a table of options, with %s at the place for one more key. */
typedef struct Use {
    const char *schema, *script;
} Use;

#define KIND(properties)                                                                           \
    "local c = fx.particles('c', {}) local fire = fx.fire { width = 64, height = 64, rate = 0 } "  \
    "local grid = fx.field({ width = 8, height = 8 }, function(u, v) return u, v, 1 end) "         \
    "local k = fx.particles('k', { speed = 40, spread = 360, spin = 50, " properties " }) "        \
    "fx.effect('e', function(self) self:burst(k, 9) self:show(fire) end)"
#define BODY(body)                                                                                 \
    "local k = fx.particles('k', {}) fx.effect('e', function(self) self.vx = 30 " body " end)"
#define PALETTE(call)                                                                              \
    BODY("self:show(fx.field({ width = 64, height = 64, palette = fx.palette." call                \
         " }, function(u) return u end))")

static const Use USES[] = {
    {"SceneOptions", "fx.effect('e', print) fx.scene({ %s }, print)"},
    {"BirthProperties", "local k = fx.particles('k', { %s }) fx.effect('e', function(self) self.vx "
                        "= 9 self:burst(k, 3) end)"},
    {"KindProperties", KIND("%s")},
    {"OverLife", KIND("over_life = { %s }")},
    {"Frames", KIND("shape = grid, frames = { columns = 2, %s }")},
    {"Ribbon", KIND("gravity = { y = 90 }, ribbon = { seconds = 0.4, %s }")},
    {"Turbulence", KIND("turbulence = { strength = 90, %s }")},
    {"Collide", KIND("collide = { floor = 3, %s }")},
    {"Circle", KIND("x = 9, collide = { circles = { { radius = 6, %s } } }")},
    {"TrailOptions", KIND("trail = { c, { %s } }")},
    {"Ignite", KIND("ignite = { fire = fire, %s }")},
    {"EmitOptions", BODY("self:emit(k, { %s })")},
    {"LookOptions", BODY("self:show('triangle', { %s })")},
    {"ShowOptions",
     BODY("self:show(fx.field({ width = 4, height = 4 }, m.mix), { width = 20, %s })")},
    {"LineOptions", BODY("self:line({ 0, 0, 9, 9 }, { %s })")},
    {"RibbonOptions", BODY("self:ribbon({ %s })")},
    {"FireOptions", BODY("self:show(fx.fire { width = 30, height = 30, %s })")},
    {"FireRule", BODY("self:show(fx.fire { width = 30, height = 30, rule = { %s } })")},
    {"StampOptions", BODY("local f = fx.fire { width = 30, height = 30, rate = 0 } "
                          "f:stamp('triangle', { %s }) self:show(f)")},
    {"FieldOptions", BODY("self:show(fx.field({ width = 9, height = 9, %s }, m.mix))")},
    {"NoiseOptions", BODY("self:show(fx.field({ width = 9, height = 9 }, function(u, v) return "
                          "m.noise(u * 9, v * 9, { %s }) end))")},
    {"ImageAreaOptions", BODY("self:burst(k, 9, { area = fx.area.image(fx.field({ width = 9, "
                              "height = 9 }, m.mix), { %s }) })")},
    {"GradientOptions", PALETTE("gradient({ '#f00', '#00f' }, { %s })")},
    {"HslOptions", PALETTE("hsl({ %s })")},
    {"ChannelCurves", PALETTE("channels({ %s })")},
};

static uint64_t outcome(const char *script, const char *key) {
    WORLD(rig, script, key);
    hearth_spawn(rig->world, "e", 20, 32);
    rig_play(rig, 0.6, 60);
    hearth_scene scene = {0};
    hearth_get_scene(rig->world, &scene);
    Picture picture = picture_of(rig, scene.background);
    uint64_t hash =
        hash_bytes((uint64_t)scene.width << 32 | (uint64_t)scene.height, &picture, sizeof picture);
    for (size_t i = 0, count = rig_particles(rig); i < count; i++)
        hash = hash_bytes(hash, &rig->particles[i].x, 12 * sizeof(float));
    finish(rig);
    return hash;
}

static const char *script_for(const Schema *schema) {
    for (size_t i = 0; i < COUNT_OF(USES); i++)
        if (strcmp(schema->name + strlen("hearth."), USES[i].schema) == 0)
            return USES[i].script;
    FAIL("no script uses %s", schema->name);
}

TEST(stating_a_default_changes_nothing) {
    for (const Schema *const *schema = SCHEMAS; *schema; schema++) {
        const char *script = script_for(*schema);
        for (const Property *property = (*schema)->properties; property->name; property++) {
            char key[256];
            (void)snprintf(key, sizeof key, "%s = %s", property->name,
                           property->initial ? property->initial : "nil");
            if (property->initial && outcome(script, key) != outcome(script, ""))
                FAIL("the default of %s is not %s", (*schema)->name, key);
        }
    }
}

RUN_TESTS(CASE(stating_a_default_changes_nothing))
