/* Reloading: what is kept, what is restarted, and what a broken save leaves alone. */
#include "support/check.h"

#define SPARKS(properties, body)                                                                   \
    "local k = fx.particles('k', { life = 9, speed = { 10, 90 }, spread = 360, " properties " }) " \
    "fx.effect('e', { a = 1, b = 1 }, function(self) " body " end)"

#define RELOAD(rig, ...) (rig_script(rig, __VA_ARGS__), hearth_reload((rig)->world))

static void write_text(Rig *rig, const char *path, const char *text) {
    rig_write(rig, path, text, strlen(text));
}

TEST(particles_in_flight_take_the_new_look_and_forces) {
    WORLD(rig, SPARKS("over_life = { color = { '#f00' } }", "self:burst(k, 50)"));
    spawn(rig);
    rig_play(rig, 0.5, FPS);
    hearth_particle before[50];
    assert_int_equal(rig_particles(rig), 50);
    memcpy(before, rig->particles, sizeof before);

    assert_true(RELOAD(
        rig, SPARKS("over_life = { color = { '#0f0' } }, gravity = { y = 8 }, ribbon = 0.2, "
                    "birth = function(p) p.new = 5 end, update = function(p) p.spin = p.new end",
                    "self:burst(k, 50)")));
    assert_int_equal(rig_particles(rig), 50);
    for (int i = 0; i < 50; i++) {
        assert_true(rig->particles[i].x == before[i].x && rig->particles[i].y == before[i].y);
        assert_int_equal(hearth_color_rgba32(rig->particles[i].color), rgba(0, 255, 0, 255));
    }
    rig_play(rig, 1, FPS);
    assert_int_equal(rig_particles(rig), 50);
    assert_near(rig->particles[7].vy, before[7].vy + 8, 1e-3);
    finish(rig);
}

TEST(a_playing_effect_restarts_under_its_handle_with_its_params) {
    WORLD(rig, SPARKS("", "self:emit(k, { rate = 10, prewarm = 1 })"));
    hearth_effect effect = hearth_spawn(rig->world, "e", 40, 50);
    hearth_set_number(rig->world, effect, "a", 7);
    rig_play(rig, 1, 60);
    assert_true(RELOAD(
        rig,
        "local k = fx.particles('k', { life = 9 }) fx.effect('e', { a = 2, b = 3 }, function(self) "
        "print(self.x, self.params.a, self.params.b, self.time) self:emit(k, { rate = 100, prewarm "
        "= 1 }) end)"));
    assert_string_equal(rig->log, "40.0\t7.0\t3.0\t0.0\nreloaded main.lua\n");
    rig_play(rig, 1, 60);
    assert_int_equal(hearth_particle_count(rig->world), 20 + 100);
    assert_true(hearth_is_alive(rig->world, effect));
    assert_false(hearth_poll_event(rig->world, &(hearth_event){0}));
    finish(rig);
}

#define FAMILY                                                                                     \
    "fx.effect('child', function(self) self:show('square') end) "                                  \
    "fx.scene({}, function(self) self:spawn('child') self:spawn('child') end) -- %d"

TEST(nothing_doubles) {
    WORLD(rig, FAMILY, 0);
    hearth_spawn_scene(rig->world);
    for (int round = 1; round <= 3; round++) {
        assert_true(RELOAD(rig, FAMILY, round));
        hearth_update(rig->world, 0.1);
        assert_int_equal(hearth_stats(rig->world).effects, 3);
        assert_int_equal(hearth_get_draw_list(rig->world)->batches->sprites.count, 2);
    }
    finish(rig);
}

#define FIRES                                                                                      \
    "local shared = fx.fire { width = %d, height = 4, rate = 0 } "                                 \
    "fx.effect('child', function(self) local own = fx.fire { width = 4, height = 4, rate = 0 } "   \
    "self:show(own) "                                                                              \
    "  print(shared:get(1, 1), own:get(1, 1)) shared:fill(11) own:fill(self.x) end) "              \
    "fx.scene({}, function(self) self:spawn('child', 22, 0) self:spawn('child', 33, 0) end)"

TEST(fires_keep_their_heat) {
    WORLD(rig, FIRES, 4);
    hearth_spawn_scene(rig->world);
    hearth_update(rig->world, 0.1);
    assert_true(RELOAD(rig, FIRES, 16));
    assert_string_equal(rig->log, "0\t0\n11\t0\n11\t22\n11\t33\nreloaded main.lua\n");
    finish(rig);
}

TEST(a_broken_save_changes_nothing_and_a_good_one_heals) {
    const char *const broken[] = {SPARKS("size = 3", "oops oops"),
                                  SPARKS("size = 3", "") " error('late')",
                                  SPARKS("size = 3", "self:emit(k, { rat = 10 })")};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        WORLD(rig, SPARKS("over_life = { size = 2 }", "self:emit(k, { rate = 10 })"));
        hearth_effect effect = spawn(rig);
        rig_play(rig, 1, 60);
        assert_false(RELOAD(rig, "%s", broken[i]));
        assert_contains(hearth_last_error(rig->world), "main.lua:1: ");
        rig_play(rig, 1, 60);
        assert_int_equal(rig_particles(rig), 20);
        assert_true(rig->particles[19].size == 16 && rig->errors == 1 &&
                    hearth_is_alive(rig->world, effect));
        assert_false(hearth_poll_event(rig->world, &(hearth_event){0}));

        assert_true(RELOAD(rig, SPARKS("", "self:emit(k, { rate = 5 })")));
        assert_string_equal(hearth_last_error(rig->world), "");
        rig_play(rig, 1, 60);
        assert_int_equal(hearth_particle_count(rig->world), 25);
        rig_close(rig);
    }
}

TEST(an_effect_that_failed_later_wakes_if_the_host_still_steers_it) {
    WORLD(rig, SPARKS("", "fx.wait(0.5) oops()"));
    hearth_effect steered = spawn(rig), forgotten = spawn(rig);
    rig_play(rig, 1, 60);
    assert_false(hearth_is_alive(rig->world, steered));
    hearth_move(rig->world, steered, 5, 5, 0);
    assert_true(RELOAD(rig, SPARKS("", "fx.wait(99)")));
    assert_true(hearth_is_alive(rig->world, steered));
    assert_false(hearth_is_alive(rig->world, forgotten));
    rig_close(rig);
}

TEST(a_deleted_kind_drains_and_a_deleted_effect_stops) {
    WORLD(rig, SPARKS("life = 1", "self:emit(k, { rate = 10 })"));
    hearth_effect effect = spawn(rig);
    rig_play(rig, 1, 60);
    assert_true(RELOAD(rig, "-- nothing"));
    rig_play(rig, 0.5, 60);
    assert_int_equal(hearth_particle_count(rig->world), 5);
    rig_play(rig, 0.5, 60);
    assert_false(hearth_is_alive(rig->world, effect));
    finish(rig);
}

TEST(a_module_reloads_its_dependants_and_no_others) {
    Rig *rig = rig_open(NULL);
    write_text(rig, "lib/rate.lua", "return 10");
    write_text(rig, "lib/other.lua", "print('other') leaked = 1");
    write_text(rig, "scenes/a.lua", "require 'lib.other' print(require 'lib.rate', leaked)");
    assert_true(hearth_load(rig->world, "./scenes/../scenes/a.lua"));
    write_text(rig, "lib/rate.lua", "return 20");
    assert_true(hearth_reload(rig->world));
    assert_string_equal(rig->log, "other\n10\tnil\n20\tnil\nreloaded scenes/a.lua\n");
    finish(rig);
}

TEST(an_effect_may_move_from_one_file_to_another) {
    WORLD(rig, "fx.effect('e', function(self) self:show('glow') end)");
    hearth_effect effect = spawn(rig);
    hearth_update(rig->world, 0);
    write_text(rig, "moved.lua",
               "require('hearth').effect('e', function(self) self:show('ring') end)");
    assert_true(RELOAD(rig, "require 'moved'"));
    assert_int_equal(hearth_get_draw_list(rig->world)->batches->shape, HEARTH_SHAPE_RING);
    assert_true(RELOAD(rig, "-- no longer required"));
    assert_true(!hearth_is_alive(rig->world, effect) && !hearth_effect_name(rig->world, 0));
    finish(rig);
}

TEST(an_image_reloads_and_one_that_was_missing_is_awaited) {
    Rig *rig = rig_open(NULL);
    rig_script(rig, "local dot = fx.image('art/dot.png') fx.effect('e', function(self) "
                    "self:show(dot, { width = 99 }) end)");
    assert_false(hearth_load(rig->world, "main.lua"));
    rig_write_png(rig, "art/dot.png", &(uint32_t){rgba(1, 2, 3, 255)}, 1, 1);
    assert_true(hearth_reload(rig->world));
    spawn(rig);
    hearth_update(rig->world, 0);
    write_text(rig, "art/dot.png", "\x89PNG\r\n\x1a\n");
    assert_false(hearth_reload(rig->world));
    assert_contains(hearth_last_error(rig->world), "art/dot.png: this PNG file is cut short");
    assert_pixel(picture_of(rig, BLACK).at[9][9], rgba(1, 2, 3, 255), 0);
    rig_write_png(rig, "art/dot.png", (uint32_t[]){rgba(9, 8, 7, 255), rgba(9, 8, 7, 255)}, 1, 2);
    assert_true(hearth_reload(rig->world));
    assert_pixel(picture_of(rig, BLACK).at[9][9], rgba(9, 8, 7, 255), 0);
    rig_close(rig);
}

TEST(a_thousand_reloads_leak_nothing) {
    const char *script = "local fire = fx.fire { width = 32, height = 32 } "
                         "local k = fx.particles('k%d', { life = 0.2, on_death = { 'k%d', { 0, 1 } "
                         "}, update = function(p) p.x = p.x + %d end }) "
                         "fx.effect('child', function(self) self:show(fx.field({ width = 16, "
                         "height = 16 }, m.mix)) fx.wait(1e9) end) "
                         "fx.effect('e', function(self) self:show(fire) self:emit(k, { rate = 50 "
                         "}) self:spawn('child') self:on('x', print) %s end)";
    WORLD(rig, "fx.effect('e', function() fx.wait(9) end)");
    spawn(rig);
    size_t peaks[2] = {0};
    for (int round = 0; round < 1000; round++) {
        const char *ending = round % 7 == 3 ? "oops()" : round % 7 == 5 ? "oops oops" : "";
        rig_script(rig, script, round / 3, round / 3, round, ending);
        if (hearth_reload(rig->world) != !*ending)
            FAIL("round %d: %s", round, hearth_last_error(rig->world));
        hearth_update(rig->world, 0.1);
        hearth_get_draw_list(rig->world);
        size_t memory = hearth_stats(rig->world).memory, *peak = &peaks[round / 500];
        *peak = memory > *peak ? memory : *peak;
    }
    assert_true(peaks[1] < peaks[0] + peaks[0] / 5);
    assert_int_equal(hearth_stats(rig->world).effects, 2);
    rig_close(rig);
}

RUN_TESTS(AT_EVERY_RATE(particles_in_flight_take_the_new_look_and_forces),
          CASE(a_playing_effect_restarts_under_its_handle_with_its_params), CASE(nothing_doubles),
          CASE(fires_keep_their_heat), CASE(a_broken_save_changes_nothing_and_a_good_one_heals),
          CASE(an_effect_that_failed_later_wakes_if_the_host_still_steers_it),
          CASE(a_deleted_kind_drains_and_a_deleted_effect_stops),
          CASE(a_module_reloads_its_dependants_and_no_others),
          CASE(an_effect_may_move_from_one_file_to_another),
          CASE(an_image_reloads_and_one_that_was_missing_is_awaited),
          CASE(a_thousand_reloads_leak_nothing))
