/* The bytes write a script of calls with awkward arguments, and then drive its world likewise. */
#include "fuzz/targets.h"
#include "support.h"
#include "support/harness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Choices {
    const uint8_t *next, *end;
} Choices;

static size_t choose(Choices *choices, size_t count) {
    return choices->next < choices->end ? *choices->next++ % count : 0;
}

#define ONE_OF(choices, list) (list)[choose(choices, COUNT_OF(list))]

static const char *const VALUES[] = {"1",
                                     "2",
                                     "0.5",
                                     "0",
                                     "3",
                                     "0.01",
                                     "40",
                                     "-1",
                                     "1e-30",
                                     "1e6",
                                     "1e15",
                                     "-1e15",
                                     "1e38",
                                     "1e300",
                                     "0/0",
                                     "1/0",
                                     "-1/0",
                                     "math.mininteger",
                                     "math.maxinteger",
                                     "''",
                                     "'#f80'",
                                     "nil",
                                     "{}",
                                     "{ 0, 9 }",
                                     "{ -1e15, 1e15 }",
                                     "true",
                                     "fx.param('a')",
                                     "1 / fx.param('a')",
                                     "fire",
                                     "fx.palette.doom()"};

/* Each $ is a value. */
static const char *const PROPERTIES[] = {
    "life = $",
    "speed = $, spread = $",
    "size = $, aspect = $",
    "gravity = { $, $ }, drag = $",
    "radial = $, tangential = $",
    "turbulence = { strength = $, size = $ }",
    "stretch = $, spin = $",
    "ribbon = { seconds = $, width = $ }",
    "collide = { floor = $, left = $, bounce = $, friction = $ }",
    "collide = { circles = { { x = $, y = $, radius = $ } } }",
    "on_death = { 'k', $ }",
    "trail = { 'k', { rate = $, per_pixel = $ } }",
    "ignite = { fire = fire, radius = $, heat = $ }",
    "shape = fire, frames = { columns = 2, fps = $ }",
    "over_life = { size = { $, $ }, speed = { $, $ } }",
    "color = $",
    "area = fx.area.ring($, $)",
    "area = fx.area.image(fire, { width = $ })",
    "space = 'local', inherit = $",
    "update = function(p, dt) p.x, p.life = p.y / $, m.noise(p.x * $, p.t) ^ $ end",
    "birth = function(p) p.size, p.vy = m.sample(fire, $, $), m.exp($) end"};

static const char *const STATEMENTS[] = {
    "self:burst(k, $, { x = $ })",
    "h = self:emit(k, { rate = $, per_pixel = $, max = $ })",
    "h = self:emit(k, { rate = $, prewarm = $, duration = $ })",
    "h = self:show(fire, { width = $, rotation = $, frame = $ })",
    "h = self:show('ring', { x = $, height = $, alpha = $, layer = $ })",
    "h = self:line({ $, $, $, $ }, { width = $, taper = $ })",
    "h = self:ribbon({ seconds = $, width = $ })",
    "h = self:spawn('child', $, $, { a = $ })",
    "h:stop()",
    "h.x = $",
    "h.attached = true",
    "self.x, self.angle = $, $",
    "self.vx, self.scale = $, $",
    "self.time_scale = $",
    "self.params.a = $",
    "self:teleport($, $, $)",
    "fx.wait($)",
    "fx.wait()",
    "fx.tween(self, $, { y = $ })",
    "self:signal('s', $)",
    "self:on('s', function(x) self.x = x end)",
    "fire:set($, $, $)",
    "fire:get($, $)",
    "fire:step($)",
    "fire:fill($)",
    "fire.wind, fire.cooling, fire.rate = $, $, $",
    "fire:stamp('circle', { x = $, y = $, width = $, heat = $ })",
    "fx.palette.doom($):posterize($):sample($)",
    "fx.palette.blackbody($, $):mix(fx.palette.hsl({ hue = { $, $ } }), $):fade_in($)",
    "fx.hsl($, $, $)",
    "h = self:show(fx.field({ width = $, height = 2, speed = $ }, function(u, v, t) return t end))",
    "m.voronoi($, $)",
    "m.curl($, $, { tile = { x = $ } })",
    "m.ease('out_elastic', $)",
    "m.sample(fire, $, $)",
    "m.random($, $)",
    "self:kill()",
    "self:stop()"};

static void fill_in(Buffer *script, Choices *choices, const char *text) {
    for (; *text; text++) {
        /* Half are plain, so that the calls get past their checks. */
        const char *value = *text != '$'         ? NULL
                            : choose(choices, 2) ? ONE_OF(choices, VALUES)
                                                 : "1";
        buffer_add(script, value ? value : text, value ? strlen(value) : 1);
    }
}

static void write_script(Rig *rig, Choices *choices) {
    Buffer script = {0};
    fill_in(&script, choices,
            "local fire, h = fx.fire { width = 6, height = 4 } local _, k = pcall(function() "
            "return fx.particles('k', { ");
    for (size_t left = choose(choices, 5); left > 0; left--) {
        fill_in(&script, choices, ONE_OF(choices, PROPERTIES));
        fill_in(&script, choices, ", ");
    }
    fill_in(
        &script, choices,
        "}) end) fx.effect('child', { a = 1 }, function(self) self:burst(k, 2) fx.wait(0.1) end) "
        "fx.effect('e', { a = 0, c = '#fff' }, function(self) pcall(self.emit, self, k, { rate = "
        "30 }) ");
    for (size_t left = choose(choices, 12); left > 0; left--) {
        fill_in(&script, choices, "pcall(function() ");
        fill_in(&script, choices, ONE_OF(choices, STATEMENTS));
        fill_in(&script, choices, " end) ");
    }
    rig_script(rig, "%s end)", script.bytes);
    free(script.bytes);
}

static void draw(hearth_world *world, const float numbers[4]) {
    static hearth_mesh mesh;
    uint32_t pixels[19 * 7]; /* wide enough for the vector kernels */
    hearth_view view = {numbers[0],      numbers[1], numbers[2], numbers[3],
                        {-1, 1, 99, 99}, INT32_MIN,  INT32_MAX};
    hearth_draw(world, &view,
                &(hearth_canvas){pixels, 19, 7, sizeof pixels / 7, false, &(hearth_color){0}});
    const hearth_draw_list *list = hearth_get_draw_list(world);
    for (size_t i = 0; i < list->count; i++)
        for (size_t cursor = 0;
             hearth_tessellate(list, &list->batches[i], &view, &cursor, &mesh);) {
        }
}

static void call(Rig *rig, Choices *choices, hearth_effect *effect) {
    static const float numbers[] = {1,    0,      0.02f, 0.3f, 5,        -1,       1e-40f,
                                    1e9f, -3e38f, 3e38f, NAN,  INFINITY, -INFINITY};
    static const char *const names[] = {"e", "child", "a", "c", "s", "", NULL};
    hearth_world *world = rig->world;
    size_t which = choose(choices, 20);
    float n[4];
    for (int i = 0; i < 4; i++)
        n[i] = ONE_OF(choices, numbers);
    const char *name = ONE_OF(choices, names);
    /* clang-format off */
    switch (which) {
    case 0:  *effect = hearth_spawn(world, name, n[0], n[1]); break;
    case 1:  hearth_move(world, *effect, n[0], n[1], n[2]); break;
    case 2:  hearth_teleport(world, *effect, n[0], n[1], n[2]); break;
    case 3:  hearth_set_number(world, *effect, name, n[0]); break;
    case 4:  hearth_set_color(world, *effect, name, (hearth_color){n[0], n[1], n[2], n[3]}); break;
    case 5:  hearth_set_scale(world, *effect, n[0]); break;
    case 6:  hearth_set_time_scale(world, *effect, n[0]); break;
    case 7:  hearth_send(world, *effect, name, &(hearth_value){n[0]}, 1); break;
    case 8:  hearth_stop(world, *effect); break;
    case 9:  hearth_kill(world, *effect); break;
    case 10: hearth_clear(world); break;
    case 11: hearth_bounds(world, *effect); rig_particles(rig); break;
    case 12: write_script(rig, choices); hearth_reload(world); break;
    case 13: hearth_poll_event(world, &(hearth_event){0}); break;
    case 14: draw(world, n); break;
    case 15: draw(world, (float[]){0, 0, 1, 0}); break;
    case 16: hearth_update(world, n[0]); break;
    default: hearth_update(world, 0.05); break;
    }
    /* clang-format on */
}

void fuzz_calls(const uint8_t *bytes, size_t size) {
    Choices choices = {bytes, size > 0 ? bytes + size : bytes};
    hearth_config config = hearth_default_config();
    config.limits = (hearth_limits){.particles = 300,
                                    .effects = 30,
                                    .memory = 32 << 20,
                                    .file_size = 1 << 16,
                                    .script_steps = 300000};
    Rig *rig = rig_open(&config);
    write_script(rig, &choices);
    if (!hearth_load(rig->world, "main.lua") &&
        !strstr(hearth_last_error(rig->world), "main.lua:1: "))
        abort();
    hearth_effect effects[2] = {hearth_spawn(rig->world, "e", 0, 0)};
    for (int calls = 0; calls < 30 && choices.next < choices.end; calls++)
        call(rig, &choices, &effects[choose(&choices, 4) == 0]);
    if (hearth_particle_count(rig->world) > config.limits.particles)
        abort();
    rig_close(rig);
}
