/* Birth properties, forces, collisions and links, against their formulas. */
#include "support/check.h"

#define EACH(p, rig)                                                                               \
    for (const hearth_particle *p = (rig)->particles;                                              \
         p < (rig)->particles + (rig)->particle_count; p++)

typedef struct Spread {
    double low, high, mean, deviation;
} Spread;

#define SPREAD(rig, field) spread_of(rig, offsetof(hearth_particle, field))

static Spread spread_of(const Rig *rig, size_t offset) {
    Spread spread = {INFINITY, -INFINITY};
    EACH (p, rig) {
        double value = *(const float *)((const char *)p + offset),
               share = 1.0 / (double)rig->particle_count;
        spread = (Spread){fmin(spread.low, value), fmax(spread.high, value),
                          spread.mean + value * share, spread.deviation + value * value * share};
    }
    spread.deviation = sqrt(fmax(spread.deviation - spread.mean * spread.mean, 0));
    return spread;
}

static void assert_uniform(Spread spread, double low, double high) {
    double width = high - low;
    assert_between(spread.low, low, low + width * 0.01);
    assert_between(spread.high, high - width * 0.01, high);
    assert_near(spread.mean, (low + high) / 2, width * 0.02);
    assert_near(spread.deviation, width / sqrt(12), width * 0.01);
}

static size_t count_of_kind(const Rig *rig, const char *kind) {
    size_t count = 0;
    EACH (p, rig)
        count += strcmp(p->kind, kind) == 0;
    return count;
}

TEST(a_bare_kind_has_the_defaults) {
    Rig *rig = played("", "self:burst(k, 1)", 0, 60);
    hearth_particle expected = {rig->particles->kind, .life = 1, .size = 8, .color = {1, 1, 1, 1}};
    assert_memory_equal(rig->particles, &expected, sizeof expected);
    finish(rig);
}

TEST(ranges_are_uniform_and_independent) {
    Rig *rig = played("life = { 1, 3 }, size = { 4, 8 }, rotation = { -90, 90 }, color = { '#f00', "
                      "'#0f0' }, jitter = 60, x = { 5, 9 }",
                      "self:burst(k, 8000)", 0, 60);
    assert_uniform(SPREAD(rig, life), 1, 3);
    assert_uniform(SPREAD(rig, size), 4, 8);
    assert_uniform(SPREAD(rig, rotation), -90, 90);
    assert_uniform(SPREAD(rig, color.g), 0, 1);
    assert_uniform(SPREAD(rig, x), 5, 9);
    assert_near(SPREAD(rig, vx).deviation, 60 / sqrt(6), 0.7); /* the difference of two uniforms */
    double covariance = 0;
    EACH (p, rig) {
        assert_near(p->color.r + p->color.g, 1, 1e-6);
        covariance += (p->life - 2) * (p->size - 6) / 8000;
    }
    assert_near(covariance, 0, 0.03);
    finish(rig);
}

TEST(a_life_at_or_below_0_is_never_born) {
    Rig *rig = played("life = { -1, 1 }, on_death = 'died'", "self:burst(k, 4000)", 0, 60);
    assert_between(rig->particle_count, 1880, 2120);
    assert_false(hearth_poll_event(rig->world, &(hearth_event){0}));
    finish(rig);
}

TEST(offsets_and_direction_follow_angle_scale_and_mirror) {
    const char *properties = "x = 10, y = 2, direction = 30, speed = 100, size = 5, rotation = 20, "
                             "gravity = { x = 8, y = 6 }, life = 2";
    Rig *rig =
        played(properties, "self.x, self.angle, self.scale = 100, 90, 2 self:burst(k, 1)", 1, 60);
    assert_near(rig->particles->x, 100 - 4 - 100 + 8, 0.01);
    assert_near(rig->particles->y, 20 + 100 * sqrt(3) + 6, 0.01);
    assert_near(rig->particles->size, 10, 0);
    finish(rig);
    rig = played(properties, "self.scale = -2 self:burst(k, 1)", 1, 60);
    assert_near(rig->particles->x, -20 - 100 * sqrt(3) - 8, 0.01);
    assert_near(rig->particles->y, 4 + 100 + 6, 0.01);
    assert_near(rig->particles->rotation, -20, 0);
    finish(rig);
}

TEST(spread_is_the_full_angle) {
    Rig *rig = played("speed = 1, direction = 0, spread = 60", "self:burst(k, 3000)", 0, 60);
    assert_near(SPREAD(rig, vy).low, -0.5, 0.005);
    assert_near(SPREAD(rig, vy).high, 0.5, 0.005);
    finish(rig);
}

TEST(areas_are_filled_evenly) {
    Rig *rig = played("area = fx.area.box(40, 10)", "self:burst(k, 6000)", 0, 60);
    assert_uniform(SPREAD(rig, x), -20, 20);
    assert_uniform(SPREAD(rig, y), -5, 5);
    finish(rig);
    rig = played("area = fx.area.line(1, 2, 11, 22)", "self:burst(k, 6000)", 0, 60);
    assert_uniform(SPREAD(rig, x), 1, 11);
    EACH (p, rig)
        assert_near(p->y, 2 * p->x, 1e-4);
    finish(rig);
    rig = played("area = fx.area.circle(10 * fx.param('a'))", "self:burst(k, 6000)", 0, 60);
    assert_near(SPREAD(rig, y).deviation, 5, 0.1);
    finish(rig);
    rig = played("area = fx.area.ring(8, 10), outward = true, speed = 3", "self:burst(k, 500)", 0,
                 60);
    EACH (p, rig) {
        assert_between(hypotf(p->x, p->y), 8, 10);
        assert_near(p->vx * p->x + p->vy * p->y, 3 * hypotf(p->x, p->y), 1e-3);
    }
    finish(rig);
}

TEST(an_image_or_a_fire_gives_birth_by_weight) {
    const char *const areas[] = {
        "fx.area.image(fx.field({ width = 4, height = 2 }, function(u, v) return m.step(.5, v) * "
        "m.select(m.less(u, .25), 1, m.step(.75, u) / 3) end), { width = 40 })",
        "(function() local f = fx.fire { width = 4, height = 2, rate = 0 } f:set(0, 1, 30) "
        "f:set(3, 1, 10) f:set(1, 0, 3) "
        "return fx.area.image(f, { width = 40, threshold = 0.1 }) end)()"};
    for (size_t i = 0; i < COUNT_OF(areas); i++) {
        WORLD(rig,
              "local k = fx.particles('k', { area = %s }) fx.effect('e', function(self) "
              "self:burst(k, 4000) end)",
              areas[i]);
        spawn(rig);
        hearth_update(rig->world, 0);
        assert_int_equal(rig_particles(rig), 4000);
        double left = 0;
        EACH (p, rig) {
            assert_between(fabsf(p->x), 10, 20);
            left += (p->x < 0) / 4000.0;
        }
        assert_uniform(SPREAD(rig, y), 0, 10);
        assert_near(left, 0.75, 0.025);
        finish(rig);
    }
}

TEST(a_palette_gives_its_own_colours) {
    Rig *rig = played("color = fx.palette.gradient({ '#f00', '#00f' }, { size = 2 })",
                      "self:burst(k, 2000)", 0, 60);
    EACH (p, rig)
        assert_true(p->color.r == 0 || p->color.r == 1);
    assert_near(SPREAD(rig, color.b).mean, 0.5, 0.04);
    finish(rig);
}

TEST(curves_multiply_and_write_nothing_back) {
    Rig *rig = played(
        "life = 4, size = 10, alpha = 0.5, color = '#ff8000', speed = 10, spin = 8, over_life = { "
        "size = { 0, 1, 2, 3, 4, 5, 6, 7, 0 }, alpha = { { 0.125, 1 }, { 0.375, 0, 'in' } }, "
        "color = { '#fff', fx.param('tint') }, speed = { 1, 0 }, spin = { 0, 4 } }",
        "self:burst(k, 1)", 1, FPS);
    const hearth_particle *p = rig->particles;
    assert_near(p->size, 20, 1e-4);
    assert_near(p->color.a, 0.5 * 0.75, 1e-5);
    assert_near(p->color.r, 1 - 0.8 / 4, 1e-5);
    assert_near(p->x, 10 * (1 - 1 / 8.0), 1e-3);
    assert_near(p->vx, 7.5, 1e-4);
    assert_near(p->rotation, 4, 1e-3);
    finish(rig);
}

TEST(gravity_with_drag_has_its_closed_form) {
    Rig *rig = played("life = 9, speed = 80, direction = -90, gravity = { y = 100 }, drag = 0.7",
                      "self:burst(k, 1)", 3, FPS);
    double terminal = 100 / 0.7;
    assert_near(rig->particles->vy, terminal + (-80 - terminal) * exp(-2.1), 5e-3);
    assert_near(rig->particles->y, terminal * 3 + (-80 - terminal) * (1 - exp(-2.1)) / 0.7, 5e-3);
    finish(rig);
}

TEST(an_orbit_keeps_its_radius_and_its_period) {
    Rig *rig = played("life = 99, x = 150, speed = 100, direction = 90, center = { x = 100, y = 0 "
                      "}, radial = -200",
                      "self:burst(k, 1)", 10, FPS);
    assert_near(hypotf(rig->particles->x - 100, rig->particles->y), 50, 0.05);
    assert_near(atan2f(rig->particles->y, rig->particles->x - 100), remainder(20, 2 * M_PI), 0.01);
    finish(rig);
}

TEST(radial_and_tangential_act_about_the_birth_origin) {
    Rig *rig = played("speed = 10, radial = 40, life = 2",
                      "self.y = 70 self:burst(k, 1) self:teleport(900, 0)", 1, FPS);
    assert_near(rig->particles->x, 30, 0.01);
    assert_near(rig->particles->y, 70, 0);
    finish(rig);
    rig = played("area = fx.area.line(1000, 0, 1000, 0), tangential = 20", "self:burst(k, 1)", 0.5,
                 FPS);
    assert_near(rig->particles->y, 2.5, 0.01); /* clockwise, on screen */
    finish(rig);
}

TEST(one_born_on_an_attractor_stays_finite_and_drawn) {
    Rig *rig = played("x = 32, y = 32, center = { x = 32, y = 32 }, radial = -100, tangential = "
                      "50, life = 2, shape = 'square'",
                      "self:burst(k, 1)", 1, FPS);
    assert_true(rig->particles->x == 32 && rig->particles->vy == 0);
    assert_int_equal(picture_of(rig, BLACK).at[32][32], ~0u);
    finish(rig);
}

TEST(turbulence_swirls_alike_at_any_rate) {
    const char *properties =
        "life = 2, area = fx.area.box(900, 900), turbulence = { strength = 100, size = 80 }";
    Rig *fine = played(properties, "self:burst(k, 500)", 1, 1000),
        *rig = played(properties, "self:burst(k, 500)", 1, FPS);
    for (size_t i = 0; i < 500; i++)
        assert_near(hypotf(rig->particles[i].x - fine->particles[i].x,
                           rig->particles[i].y - fine->particles[i].y),
                    0, 0.15);
    assert_between(SPREAD(rig, vx).deviation, 25, 100);
    finish(fine);
    finish(rig);
}

TEST(local_particles_ride_with_their_effect) {
    Rig *rig =
        played("space = 'local', speed = 10, life = 2",
               "self:burst(k, 1) fx.wait(0.5) self.x, self.angle, self.scale = 100, 90, 3", 1, FPS);
    assert_near(rig->particles->x, 100, 1e-3);
    assert_near(rig->particles->y, 30, 1e-3);
    assert_near(rig->particles->size, 24, 0);
    assert_near(rig->particles->rotation, 90, 0);
    finish(rig);
}

TEST(each_effect_reads_its_own_params) {
    Rig *rig = world_with(
        "life = 2, gravity = { y = 10 * fx.param('a') }, over_life = { size = { fx.param('a') } }",
        "self:burst(k, 200)");
    for (int i = 1; i <= 5; i++)
        hearth_set_number(rig->world, spawn(rig), "a", i);
    rig_play(rig, 1, FPS);
    assert_int_equal(rig_particles(rig), 1000);
    for (int i = 0; i < 1000; i++) {
        assert_near(rig->particles[i].y, 5 * (floor(i / 200.0) + 1), 1e-3);
        assert_near(rig->particles[i].size, 8 * (floor(i / 200.0) + 1), 0);
    }
    assert_int_equal(hearth_get_draw_list(rig->world)->count, 1);
    finish(rig);
}

TEST(deaths_keep_the_order_of_the_living) {
    Rig *rig = played(
        "", "for i = 1, 4 do self:burst(k, 1, { size = i, life = i == 2 and 0.25 or 9 }) end", 0.5,
        FPS);
    assert_int_equal(rig->particle_count, 3);
    assert_true(rig->particles[0].size == 1 && rig->particles[1].size == 3 &&
                rig->particles[2].size == 4);
    finish(rig);
    rig = played("life = { 0.05, 1 }, birth = function(p) p.size = p.life end",
                 "self:emit(k, { rate = 7001 }) self:emit(k, { rate = 1303 })", 2, FPS);
    assert_near(rig->particle_count, 8304 * 0.525, 120);
    for (size_t i = 1; i < rig->particle_count; i++)
        assert_true(rig->particles[i].age <= rig->particles[i - 1].age &&
                    rig->particles[i].size == rig->particles[i].life);
    finish(rig);
}

TEST(twins_differ_unless_they_share_a_seed) {
    for (int seeded = 0; seeded < 2; seeded++) {
        Rig *rig = world_with("speed = { 0, 99 }, spread = 360",
                              "self:burst(k, 5, { size = math.random(1000) })");
        hearth_effect twins[] = {spawn(rig), spawn(rig)};
        for (int i = 0; seeded && i < 2; i++)
            hearth_set_seed(rig->world, twins[i], 77);
        rig_play(rig, 0.5, FPS);
        assert_int_equal(rig_particles(rig), 10);
        for (int i = 0; i < 5; i++)
            assert_int_equal(rig->particles[i].x == rig->particles[i + 5].x &&
                                 rig->particles[i].size == rig->particles[i + 5].size,
                             seeded);
        finish(rig);
    }
}

TEST(one_effect_never_disturbs_another) {
    uint64_t hashes[2] = {0};
    for (int crowded = 0; crowded < 2; crowded++) {
        Rig *rig = world_with("speed = { 0, 99 }, spread = 360, life = { 0.3, 2 }, drag = 1, "
                              "radial = 40 * fx.param('a'), "
                              "update = function(p, dt) p.vy = p.vy + m.random(99) * dt end",
                              "self:emit(k, { rate = 300, size = self.params.a })");
        spawn(rig);
        rig_play(rig, 0.2, FPS);
        hearth_effect other = crowded ? spawn(rig) : (hearth_effect){0};
        hearth_set_number(rig->world, other, "a", 2);
        hearth_set_time_scale(rig->world, other, 3.7f);
        rig_play(rig, 1, FPS);
        rig_particles(rig);
        EACH (p, rig)
            hashes[crowded] = p->size == 1 ? hash_bytes(hashes[crowded], &p->x, 6 * sizeof(float))
                                           : hashes[crowded];
        finish(rig);
    }
    assert_true(hashes[0] != 0 && hashes[0] == hashes[1]);
}

TEST(a_fast_particle_does_not_tunnel) {
    Rig *rig = played("speed = 1000, direction = 90, collide = { floor = 100, bounce = 1 }",
                      "self:burst(k, 1)", 0.15, 1 / 0.15);
    assert_near(rig->particles->y, 50, 0.01);
    assert_near(rig->particles->vy, -1000, 0.01);
    finish(rig);
    /* 3030 pixels, folded between walls 20 apart. */
    rig = played("speed = 3030, life = 2, collide = { left = -10, right = 10, bounce = 1 }",
                 "self:burst(k, 1)", 1, 10);
    assert_near(fabsf(rig->particles->x), 10, 0.05);
    finish(rig);
}

/* It falls 100 in 1 s and lands at 200. Half of that carries it up for 0.5 s, to 25 above the
 * floor. */
TEST(a_bounce_under_gravity_is_exact) {
    Rig *rig = played("life = 9, speed = 40, gravity = { y = 200 }, collide = { floor = 100, "
                      "bounce = 0.5, friction = 0.25 }",
                      "self:burst(k, 1)", 1.5, FPS);
    assert_near(rig->particles->y, 75, 0.02);
    assert_near(rig->particles->vy, 0, 0.05);
    assert_near(rig->particles->x, 40 + 15, 0.02);
    rig_play(rig, 5, FPS);
    rig_particles(rig);
    assert_near(rig->particles->y, 100, 1e-3);
    assert_near(hypotf(rig->particles->vx, rig->particles->vy), 0, 0.01);
    finish(rig);
}

TEST(sliding_loses_its_friction_each_tenth_of_a_second) {
    Rig *rig = played("life = 9, speed = 100, gravity = { y = 500 }, collide = { floor = 0, "
                      "friction = 0.2 }, on_collide = 'hit'",
                      "self:burst(k, 1)", 0.5, FPS);
    assert_near(rig->particles->vx, 100 * pow(0.8, 5), 0.02);
    assert_near(rig->particles->x, 100 * (1 - pow(0.8, 5)) / (-10 * log(0.8)), 0.02);
    assert_near(rig->particles->y, 0, 0);
    assert_false(hearth_poll_event(rig->world, &(hearth_event){0})); /* resting is not colliding */
    finish(rig);
}

/* It meets the circle 45 degrees round, at x = 100 - 10 sqrt 2, and is turned straight up. */
TEST(a_circle_reflects_about_its_normal) {
    Rig *rig = played("speed = 100, life = 9, collide = { bounce = 1, circles = { { x = 100, y = "
                      "10 * 2 ^ 0.5, radius = 20 } } }",
                      "self:burst(k, 1)", 2, FPS);
    assert_near(rig->particles->x, 100 - 10 * sqrt(2), 0.02);
    assert_near(rig->particles->y, -(100 + 10 * sqrt(2)), 0.02);
    finish(rig);
}

static bool wall_at_50(void *calls, float from_x, float from_y, float to_x, float to_y,
                       hearth_hit *hit) {
    ++*(int *)calls;
    *hit = (hearth_hit){(50 - from_x) / (to_x - from_x), -3, 0};
    return from_x < 50 && to_x >= 50;
}

TEST(the_hosts_terrain_is_solid) {
    int calls = 0;
    hearth_config config = hearth_default_config();
    config.terrain = (hearth_terrain){wall_at_50, &calls};
    Rig *rig = rig_open(&config);
    rig_script(rig, "local k = fx.particles('k', { speed = 130, life = 2, collide = { host = true, "
                    "bounce = 0.5 } }) "
                    "fx.effect('e', function(self) self:burst(k, 1) end)");
    load(rig);
    spawn(rig);
    rig_play(rig, 1, FPS);
    rig_particles(rig);
    assert_near(rig->particles->x, 10, 0.02);
    assert_true(calls > 0);
    finish(rig);
}

TEST(each_death_bursts_once_at_its_own_place_and_time) {
    WORLD(rig, "local child = fx.particles('child', { life = 9 }) "
               "local k = fx.particles('k', { life = 0.333, speed = 100, color = '#ff8000', "
               "on_death = { { child, 5, { color = 'parent' } }, 'pop' } }) "
               "fx.effect('plain', function(self) self:burst(k, 10) end)");
    hearth_effect effect = hearth_spawn(rig->world, "plain", 0, 7);
    rig_play(rig, 1, FPS);
    assert_int_equal(rig_particles(rig), 50);
    EACH (p, rig) {
        assert_near(p->x, 33.3, 1e-3);
        assert_near(p->age, 0.667, 1e-5);
        assert_int_equal(hearth_color_rgba32(p->color), rgba(255, 128, 0, 255));
    }
    int signals = 0;
    for (hearth_event event; hearth_poll_event(rig->world, &event); signals++) {
        assert_true(event.effect.id == effect.id && strcmp(event.name, "pop") == 0 &&
                    event.count == 2);
        assert_near(event.arguments[0].number + event.arguments[1].number, 40.3, 1e-3);
    }
    assert_int_equal(signals, 10);
    finish(rig);
}

TEST(chains_run_deep_within_one_update) {
    WORLD(rig, "local k = fx.particles('k0', { life = 9 }) "
               "for i = 1, 8 do k = fx.particles('k' .. i, { life = 0.01, speed = 100, on_death = "
               "{ k, 2 } }) end "
               "fx.effect('e', function(self) self:burst(k, 1) end)");
    spawn(rig);
    rig_play(rig, 0.1, FPS);
    assert_int_equal(rig_particles(rig), 256);
    EACH (p, rig)
        assert_near(p->x, 8, 0.01);
    finish(rig);
}

TEST(a_script_can_kill_and_a_collision_can_too) {
    WORLD(rig, "local mark = fx.particles('mark', { life = 9 }) "
               "local a = fx.particles('a', { life = 9, speed = 100, on_death = { mark, 1 }, "
               "  update = function(p) p.life = m.select(m.less(50, p.x), 0, p.life) end }) "
               "local b = fx.particles('b', { life = 9, speed = 100, collide = { right = 70, kill "
               "= true }, on_collide = { mark, 2 } }) "
               "fx.effect('e', function(self) self:burst(a, 1) self:burst(b, 1) end)");
    spawn(rig);
    rig_play(rig, 1, FPS);
    assert_int_equal(rig_particles(rig), 3);
    assert_between(rig->particles[0].x, 50, 52);
    assert_near(rig->particles[2].x, 70, 0);
    assert_near(rig->particles[2].age, 0.3, 1e-4);
    finish(rig);
}

TEST(a_trail_is_evenly_spaced_by_time_or_by_distance) {
    const char *const options[] = {"rate = 25", "per_pixel = 0.25"};
    for (size_t way = 0; way < COUNT_OF(options); way++) {
        WORLD(rig,
              "local mark = fx.particles('mark', { life = 9 }) "
              "local k = fx.particles('k', { life = 0.81, speed = 100, trail = { mark, { %s } } }) "
              "fx.effect('e', function(self) self:burst(k, 1) end)",
              options[way]);
        spawn(rig);
        rig_play(rig, 1, FPS);
        assert_int_equal(rig_particles(rig), 20);
        for (int i = 0; i < 20; i++) {
            assert_near(rig->particles[i].x, 4 * (i + 1), 2e-3);
            assert_near(rig->particles[i].age, 1 - 0.04 * (i + 1), 1e-4);
        }
        finish(rig);
    }
}

TEST(signals_reach_handlers_whose_bursts_appear_in_that_update) {
    WORLD(rig, "local mark = fx.particles('mark', { life = 9 }) local k = fx.particles('k', { life "
               "= 0.5, speed = 100, on_death = 'coin' }) "
               "fx.effect('child', function(self) self:burst(k, 3) end) "
               "fx.effect('e', function(self) self:on('coin', function(x) self:burst(mark, 1, { x "
               "= x }) end) self:spawn('child', 5, 0) end)");
    spawn(rig);
    rig_play(rig, 0.5, FPS);
    rig_particles(rig);
    assert_int_equal(count_of_kind(rig, "mark"), 3);
    assert_near(rig->particles->x, 55, 1e-3);
    finish(rig);
}

TEST(sparks_ignite_a_fire_where_it_is_shown) {
    WORLD(rig, "local fire = fx.fire { width = 10, height = 10, rate = 0 } "
               "local k = fx.particles('k', { ignite = { fire = fire, heat = 20 } }) "
               "fx.effect('e', function(self) self:show(fire, { x = 100, width = 40 }) "
               "self:burst(k, 1, { x = 93, y = 10 }) fx.wait(0.5) "
               "  local total = 0 for i = 0, 99 do total = total + fire:get(i %% 10, i // 10) end "
               "print(fire:get(3, 7), total) end)");
    spawn(rig);
    rig_play(rig, 0.6, FPS);
    assert_string_equal(rig->log, "20\t20\n");
    finish(rig);
}

RUN_TESTS(CASE(a_bare_kind_has_the_defaults), CASE(ranges_are_uniform_and_independent),
          CASE(a_life_at_or_below_0_is_never_born),
          CASE(offsets_and_direction_follow_angle_scale_and_mirror), CASE(spread_is_the_full_angle),
          CASE(areas_are_filled_evenly), CASE(an_image_or_a_fire_gives_birth_by_weight),
          CASE(a_palette_gives_its_own_colours),
          AT_EVERY_RATE(curves_multiply_and_write_nothing_back),
          AT_EVERY_RATE(gravity_with_drag_has_its_closed_form),
          AT_EVERY_RATE(an_orbit_keeps_its_radius_and_its_period),
          AT_EVERY_RATE(radial_and_tangential_act_about_the_birth_origin),
          AT_EVERY_RATE(one_born_on_an_attractor_stays_finite_and_drawn),
          AT_EVERY_RATE(turbulence_swirls_alike_at_any_rate),
          AT_EVERY_RATE(local_particles_ride_with_their_effect),
          AT_EVERY_RATE(each_effect_reads_its_own_params),
          AT_EVERY_RATE(deaths_keep_the_order_of_the_living),
          AT_EVERY_RATE(twins_differ_unless_they_share_a_seed),
          AT_EVERY_RATE(one_effect_never_disturbs_another), CASE(a_fast_particle_does_not_tunnel),
          AT_EVERY_RATE(a_bounce_under_gravity_is_exact),
          AT_EVERY_RATE(sliding_loses_its_friction_each_tenth_of_a_second),
          AT_EVERY_RATE(a_circle_reflects_about_its_normal),
          AT_EVERY_RATE(the_hosts_terrain_is_solid),
          AT_EVERY_RATE(each_death_bursts_once_at_its_own_place_and_time),
          AT_EVERY_RATE(chains_run_deep_within_one_update),
          AT_EVERY_RATE(a_script_can_kill_and_a_collision_can_too),
          AT_EVERY_RATE(a_trail_is_evenly_spaced_by_time_or_by_distance),
          AT_EVERY_RATE(signals_reach_handlers_whose_bursts_appear_in_that_update),
          AT_EVERY_RATE(sparks_ignite_a_fire_where_it_is_shown))
