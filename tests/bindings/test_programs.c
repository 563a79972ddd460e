/* Scripts' own programs: on particles, and in fields. */
#include "support/check.h"

static uint64_t run_random_program(uint32_t seed, int *compared) {
    hearth_config config = hearth_default_config();
    config.seed = seed;
    Rig *rig = rig_open(&config);
    assert_true(hearth_load(rig->world, SOURCE_DIR "/tests/bindings/random_programs.lua"));
    spawn(rig);
    hearth_update(rig->world, 0);
    assert_int_equal(rig_particles(rig), 40);
    uint64_t hash = 0;
    char *line = rig->log;
    for (int i = 0; i < 40; i++) {
        double expected = strtod(line, &line);
        if (!isnan(expected) && !(fabs(rig->particles[i].vx - expected) <= 1e-3))
            FAIL("seed %u: the program gives %g, and plain Lua %g", seed, rig->particles[i].vx,
                 expected);
        *compared += !isnan(expected);
        hash = hash_bytes(hash, &rig->particles[i].vx, sizeof(float));
    }
    finish(rig);
    return hash;
}

TEST(random_programs_agree_with_plain_lua_and_on_every_set) {
    int compared = 0, again = 0;
    for (uint32_t seed = 1; seed <= 300; seed++) {
        use_simd("scalar");
        uint64_t expected = run_random_program(seed, &compared);
        for (size_t set = 1; set < COUNT_OF(SIMD_NAMES); set++)
            if (use_simd(SIMD_NAMES[set]))
                assert_int_equal(run_random_program(seed, &again), expected);
    }
    use_simd(NULL);
    assert_true(compared > 300 * 40 * 2 / 3);
}

TEST(writes_persist_and_each_sees_the_values_before_it) {
    Rig *rig =
        played("life = 9, x = 1, y = 2, birth = function(p) p.steps, p.x, p.y = 0, p.y, p.x end, "
               "update = function(p) p.steps = p.steps + 1 p.size = p.steps p.x, p.y, p.r = p.y, "
               "p.x, p.x / 4 end",
               "self:burst(k, 20)", 5 / 60.0, 60);
    const hearth_particle *p = &rig->particles[19];
    assert_true(p->size == 5 && p->x == 1 && p->y == 2 && p->color.r == 0.5f);
    finish(rig);
}

TEST(the_order_is_forces_then_update_then_move) {
    Rig *rig = played("life = 9, speed = 50, gravity = { y = 600 }, update = function(p) p.size = "
                      "p.vy p.vy = 0 end",
                      "self:burst(k, 1)", 1, FPS);
    assert_near(rig->particles->size, 600 / fmax(FPS, 60), 0.01);
    assert_near(rig->particles->y, 0, 0);
    assert_near(rig->particles->x, 50, 1e-3);
    finish(rig);
}

TEST(a_scripted_force_works_alike_at_any_rate) {
    Rig *rig = played("life = 9, x = 10, update = function(p, dt) p.vx = p.vx - p.x * 4 * dt end",
                      "self:burst(k, 1)", 3, FPS);
    assert_near(rig->particles->x, 10 * cos(6), 0.06);
    finish(rig);
}

TEST(programs_read_their_effect) {
    Rig *rig = world_with("life = 9, birth = function(p) p.rotation = p.effect.x end, "
                          "update = function(p) p.y, p.size, p.b = p.effect.x, p.effect.angle, "
                          "fx.param('tint').r end",
                          "self:emit(k, { rate = 100 })");
    hearth_effect effect = spawn(rig);
    hearth_update(rig->world, 0);
    hearth_move(rig->world, effect, 50, 0, 30);
    hearth_update(rig->world, 0.1);
    rig_particles(rig);
    assert_near(rig->particles[2].rotation, 15, 1e-3);
    assert_true(rig->particles[2].y == 50 && rig->particles[2].size == 30);
    assert_near(rig->particles[2].color.b, 0.2, 1e-6);
    finish(rig);
}

TEST(each_random_call_is_its_own_draw_at_every_step) {
    Rig *rig = played("life = 9, birth = function(p) p.x, p.y = m.random(), m.random() end, update "
                      "= function(p) p.size = m.random(2, 3) end",
                      "self:burst(k, 2)", 0.1, 60);
    hearth_particle before = rig->particles[0];
    assert_true(before.x != before.y && before.x != rig->particles[1].x);
    hearth_update(rig->world, 0.01);
    rig_particles(rig);
    assert_true(rig->particles->size != before.size);
    assert_between(rig->particles->size, 2, 3);
    finish(rig);
}

TEST(nan_and_infinity_never_reach_the_screen) {
    Rig *rig = played("shape = 'square', x = 32, y = 32, life = 9, "
                      "update = function(p) p.x, p.size, p.alpha, p.vy = p.x / p.vx, "
                      "m.sqrt(-p.size), m.log(-p.age), 0 / p.vx end",
                      "self:burst(k, 1) self:show(fx.field({ width = 8, height = 8 }, function(u) "
                      "return 1 / (u - u), (u - u) / 0, 0.5, 1 end), { x = 8, y = 8 })",
                      1, 60);
    assert_true(rig->particles->x == 32 && rig->particles->y == 32 && rig->particles->size == 8);
    Picture picture = picture_of(rig, BLACK);
    assert_int_equal(picture.at[32][32], ~0u);
    assert_pixel(picture.at[8][8], rgba(255, 0, 128, 255), 0);
    finish(rig);
}

static Rig *showing(const char *image, double seconds) {
    WORLD(rig, "fx.effect('e', { a = 1 }, function(self) self:show(%s, { x = 32, y = 32 }) end)",
          image);
    spawn(rig);
    rig_play(rig, seconds, seconds > 100 ? 0.1 : 60);
    return rig;
}

TEST(a_field_gives_colours_or_places_in_a_palette) {
    Rig *rig = showing(
        "fx.field({ width = 64, height = 64 }, function(u, v, time) return u, v, time, 0.5 end)",
        0.25);
    assert_pixel(picture_of(rig, CLEAR).at[48][15], rgba(31, 97, 32, 128), 0);
    finish(rig);
    rig = showing("fx.field({ width = 64, height = 64, palette = fx.palette.doom() }, function(u) "
                  "return u end)",
                  0);
    assert_pixel(picture_of(rig, CLEAR).at[0][32], rgba(0xcf, 0x6f, 0x0f, 255), 0);
    finish(rig);
}

TEST(a_field_samples_other_images_as_they_change) {
    Rig *rig = showing("(function() local inner = fx.field({ width = 2, height = 1 }, function(u, "
                       "v, time) return m.floor(u * 2), time, 0, 0.5 end) "
                       "return fx.field({ width = 64, height = 64 }, function(u, v) local r, g = "
                       "m.sample(inner, u, v) "
                       "  return r, g, (select(2, m.sample(inner, 0, 0))) end) end)()",
                       0.2);
    assert_pixel(picture_of(rig, CLEAR).at[5][40], rgba(195, 51, 51, 255), 2);
    rig_play(rig, 0.4, 60);
    assert_pixel(picture_of(rig, CLEAR).at[5][0], rgba(0, 153, 153, 255), 2);
    finish(rig);
}

TEST(a_change_of_speed_makes_no_jump) {
    Rig *rig = world_with("", "self:show(fx.field({ width = 64, height = 64, speed = fx.param('a') "
                              "}, function(u, v, time) return time, 0, 0 end))");
    hearth_effect effect = spawn(rig);
    rig_play(rig, 0.2, FPS);
    hearth_set_number(rig->world, effect, "a", 4);
    rig_play(rig, 0.1, FPS);
    assert_pixel(picture_of(rig, CLEAR).at[0][0], rgba(153, 0, 0, 255), 0);
    finish(rig);
}

static Picture flame_at(double seconds) {
    Rig *rig = rig_open(NULL);
    assert_true(hearth_load(rig->world, SOURCE_DIR "/scripts/effects/flame.lua"));
    hearth_set_number(rig->world, hearth_spawn(rig->world, "flame", 32, 64), "size", 64);
    rig_play(rig, seconds, seconds > 100 ? 0.1 : 60);
    Picture picture = picture_of(rig, CLEAR);
    finish(rig);
    return picture;
}

static double difference(const Picture *a, const Picture *b) {
    double total = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        total += abs(channel_of(a->at[i / SIDE][i % SIDE], 1) -
                     channel_of(b->at[i / SIDE][i % SIDE], 1)) /
                 255.0;
    return total;
}

TEST(the_flame_loops_and_is_the_same_after_an_hour) {
    Picture early = flame_at(1), late = flame_at(3601), next = flame_at(1.02);
    assert_true(total_of(&early, 3) > 600);
    assert_near(difference(&early, &late), 0, 0.2);
    Picture before_seam = flame_at(7.99), after_seam = flame_at(8.01);
    assert_between(difference(&before_seam, &after_seam) / difference(&early, &next), 0.3, 3);
}

TEST(an_unbounded_clock_is_as_smooth_after_an_hour) {
    const char *field = "fx.field({ width = 64, height = 64 }, function(u, v, time) return 0, "
                        "m.noise(u * 8, v * 8 + time), 0 end)";
    double changes[2];
    for (int i = 0; i < 2; i++) {
        Rig *rig = showing(field, i ? 3600 : 1);
        Picture before = picture_of(rig, BLACK);
        hearth_update(rig->world, 1 / 60.0);
        Picture after = picture_of(rig, BLACK);
        changes[i] = difference(&before, &after);
        finish(rig);
    }
    assert_near(changes[1] / changes[0], 1, 0.25);
}

TEST(a_shared_image_works_once_for_all_and_not_while_unused) {
    WORLD(rig, "local fire = fx.fire { width = 8, height = 8, rule = 'average', source = 'none' } "
               "fire:fill(200) "
               "local field = fx.field({ width = 8, height = 8 }, function(u, v, time) return "
               "(select(4, m.sample(fire, u, v))) * time end) "
               "fx.effect('e', function(self) self:show(field) end) fx.effect('ask', function() "
               "print(fire:get(1, 1)) end)");
    rig_play(rig, 1, 60);
    hearth_effect first = spawn(rig);
    for (int i = 0; i < 199; i++)
        spawn(rig);
    hearth_update(rig->world, 0);
    uint32_t version = hearth_get_draw_list(rig->world)->batches->texture->version;
    hearth_stop(rig->world, first);
    hearth_update(rig->world, 0.5);
    const hearth_draw_list *list = hearth_get_draw_list(rig->world);
    assert_true(list->count == 1 && list->batches->sprites.count == 199 &&
                list->batches->texture->version == version + 1);
    hearth_spawn(rig->world, "ask", 0, 0);
    hearth_update(rig->world, 0);
    assert_string_equal(rig->log, "170\n");
    finish(rig);
}

RUN_TESTS(CASE(random_programs_agree_with_plain_lua_and_on_every_set),
          CASE(writes_persist_and_each_sees_the_values_before_it),
          AT_EVERY_RATE(the_order_is_forces_then_update_then_move),
          AT_EVERY_RATE(a_scripted_force_works_alike_at_any_rate), CASE(programs_read_their_effect),
          CASE(each_random_call_is_its_own_draw_at_every_step),
          CASE(nan_and_infinity_never_reach_the_screen),
          CASE(a_field_gives_colours_or_places_in_a_palette),
          CASE(a_field_samples_other_images_as_they_change),
          AT_EVERY_RATE(a_change_of_speed_makes_no_jump),
          CASE(the_flame_loops_and_is_the_same_after_an_hour),
          CASE(an_unbounded_clock_is_as_smooth_after_an_hour),
          CASE(a_shared_image_works_once_for_all_and_not_while_unused))
