/* The faults of time that particle engines are known for. Most are held at four frame rates. */
#include "support/check.h"

static int count_events(Rig *rig, const char *name) {
    int count = 0;
    for (hearth_event event; hearth_poll_event(rig->world, &event);)
        count += strcmp(event.name, name) == 0;
    return count;
}

TEST(births_spread_behind_a_fast_emitter) {
    Rig *rig = world_with("life = 9", "self:emit(k, { rate = 100 })");
    hearth_effect effect = spawn(rig);
    hearth_update(rig->world, 0);
    hearth_move(rig->world, effect, 100, 0, 0);
    hearth_update(rig->world, 0.1);
    assert_int_equal(rig_particles(rig), 10);
    for (int i = 0; i < 10; i++)
        assert_near(rig->particles[i].x, 10 * (i + 1), 1e-3);
    finish(rig);
}

TEST(a_stream_has_no_segments) {
    Rig *rig = played("speed = 100", "self:emit(k, { rate = 100 })", 0.1, FPS);
    assert_int_equal(rig->particle_count, 10);
    for (int i = 0; i < 10; i++)
        assert_near(rig->particles[i].x, 9 - i, 1e-3);
    finish(rig);
}

TEST(drag_is_exact) {
    Rig *rig = played("speed = 100, drag = 2, life = 2", "self:burst(k, 1)", 1, FPS);
    assert_near(rig->particles->vx, 13.534, 1e-3);
    assert_near(rig->particles->x, 43.233, 1e-3);
    finish(rig);
}

TEST(a_long_frame_keeps_a_short_window) {
    const char *const ways[] = {
        "fx.wait(0.01) self:emit(k, { rate = 250, duration = 0.02 })",
        "fx.wait(0.01) local e = self:emit(k, { rate = 250 }) fx.wait(0.02) e:stop()",
        "local e = self:emit(k, {}) fx.wait(0.01) e.rate = 250 fx.wait(0.02) e.rate = 0"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Rig *rig = played("", ways[i], 0.1, FPS);
        assert_int_equal(rig->particle_count, 5);
        assert_near(rig->particles[0].age, 0.086, 1e-5);
        finish(rig);
    }
}

TEST(a_stall_brings_no_flood) {
    Rig *rig = played("life = 1", "self:emit(k, { rate = 100 })", 10, 0.1);
    assert_between(rig->particle_count, 99, 101);
    for (size_t i = 1; i < rig->particle_count; i++)
        assert_near(rig->particles[i - 1].age - rig->particles[i].age, 0.01, 1e-5);
    assert_int_equal(hearth_stats(rig->world).dropped, 0);
    finish(rig);
}

TEST(a_rate_of_0_stores_nothing_up) {
    Rig *rig =
        played("", "local e = self:emit(k, { rate = 0 }) fx.wait(10) e.rate = 100", 10.5, FPS);
    assert_int_equal(rig->particle_count, 50);
    finish(rig);
}

TEST(setting_the_rate_does_not_stop_births) {
    Rig *rig = played("life = 9",
                      "local e = self:emit(k, {}) while true do e.rate = 10 fx.wait() end", 2, FPS);
    assert_int_equal(rig->particle_count, 20);
    finish(rig);
}

TEST(births_by_distance_carry_their_remainder) {
    Rig *rig = world_with("life = 9", "self:emit(k, { per_pixel = 0.1 })");
    hearth_effect effect = spawn(rig);
    hearth_update(rig->world, 1 / FPS);
    hearth_move(rig->world, effect, 95, 0, 0);
    hearth_update(rig->world, 1 / FPS);
    assert_int_equal(rig_particles(rig), 9);
    hearth_move(rig->world, effect, 95, 5, 0);
    hearth_update(rig->world, 1 / FPS);
    assert_int_equal(rig_particles(rig), 10);
    assert_near(rig->particles[3].x, 40, 1e-3);
    finish(rig);
}

TEST(a_teleport_leaves_no_streak) {
    for (int by_script = 0; by_script < 2; by_script++) {
        Rig *rig = world_with("life = 9, inherit = 1",
                              by_script ? "self:emit(k, { rate = 900, per_pixel = 1 }) "
                                          "fx.wait(0.237) self:teleport(1000, 0)"
                                        : "self:emit(k, { rate = 900, per_pixel = 1 })");
        hearth_effect effect = spawn(rig);
        rig_play(rig, 0.2, FPS);
        if (!by_script)
            hearth_teleport(rig->world, effect, 1000, 0, 0);
        rig_play(rig, 0.3, FPS);
        assert_int_equal(rig_particles(rig), 450);
        for (size_t i = 0; i < 450; i++) {
            assert_near(rig->particles[i].x, i < (by_script ? 213 : 180) ? 0 : 1000, 0);
            assert_near(rig->particles[i].vx, 0, 0);
        }
        finish(rig);
    }
}

TEST(first_births_are_where_it_was_put) {
    Rig *rig =
        world_with("inherit = 1", "self:burst(k, 3) self:emit(k, { rate = 1000, per_pixel = 1 })");
    hearth_move(rig->world, spawn(rig), 500, 300, 0);
    hearth_update(rig->world, 1 / FPS);
    assert_int_equal(rig_particles(rig), 3 + (int)(1000 / FPS + 1e-6));
    for (size_t i = 0; i < rig->particle_count; i++)
        assert_true(rig->particles[i].x == 500 && rig->particles[i].y == 300);
    finish(rig);
}

TEST(a_newborn_is_drawn_with_its_curves_and_its_update) {
    Rig *rig = played("over_life = { size = { 0, 1 } }, update = function(p) p.alpha = 0.25 end",
                      "fx.wait(0.5) self:burst(k, 1)", 0.5, FPS);
    assert_int_equal(rig->particle_count, 1);
    assert_near(rig->particles->size, 0, 0);
    assert_near(rig->particles->color.a, 0.25, 0);
    assert_near(hearth_get_draw_list(rig->world)->batches->sprites.width[0], 0, 0);
    finish(rig);
}

TEST(finishing_follows_the_time_scale) {
    Rig *rig = world_with("life = 1", "self:burst(k, 1)");
    hearth_effect effect = spawn(rig);
    hearth_set_time_scale(rig->world, effect, 0.5f);
    rig_play(rig, 2 - 1 / FPS, FPS);
    assert_true(hearth_is_alive(rig->world, effect));
    assert_int_equal(count_events(rig, "finished"), 0);
    hearth_update(rig->world, 1 / FPS);
    assert_false(hearth_is_alive(rig->world, effect));
    rig_play(rig, 1, FPS);
    assert_int_equal(count_events(rig, "finished"), 1);
    finish(rig);
}

TEST(a_stopped_loop_is_gone_when_its_last_particle_is) {
    Rig *rig = world_with("life = 2", "self:emit(k, { rate = 50 }) while true do fx.wait(0.3) end");
    hearth_effect effect = spawn(rig);
    rig_play(rig, 1, FPS);
    hearth_stop(rig->world, effect);
    rig_play(rig, 2 - 1 / FPS, FPS);
    assert_true(hearth_is_alive(rig->world, effect));
    hearth_update(rig->world, 1 / FPS);
    assert_false(hearth_is_alive(rig->world, effect));
    assert_int_equal(hearth_stats(rig->world).effects, 0);
    finish(rig);
}

TEST(a_bad_dt_advances_nothing) {
    Rig *rig = played("speed = 10, update = function(p) p.size = p.size + 1 end",
                      "self:emit(k, { rate = 100 }) while true do fx.wait() self:burst(k, 1) end",
                      0.5, FPS);
    hearth_particle first = rig->particles[0];
    size_t count = rig->particle_count;
    const double bad[] = {-0.16, NAN, INFINITY, -INFINITY, 0};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        hearth_update(rig->world, bad[i]);
    assert_int_equal(rig_particles(rig), count);
    assert_true(rig->particles->x == first.x && rig->particles->age == first.age &&
                rig->particles->size == first.size);
    assert_near(hearth_stats(rig->world).time, 0.5, 1e-9);
    finish(rig);
}

TEST(an_update_may_be_shorter_than_the_tolerance) {
    Rig *rig = world_with(
        "", "self:task(fx.tween, self, 1, { x = 1 }) while true do fx.wait() self:burst(k, 1) end");
    spawn(rig);
    for (int power = 1; power <= 12; power++)
        hearth_update(rig->world, pow(10, -power));
    assert_int_equal(hearth_particle_count(rig->world), 12);
    finish(rig);
}

TEST(a_full_emitter_drops_and_never_catches_up) {
    Rig *rig =
        played("life = 1", "self:emit(k, { rate = 30, duration = 0.5, max = 10 })", 0.6, FPS);
    assert_int_equal(rig->particle_count, 10);
    assert_int_equal(hearth_stats(rig->world).dropped, 5);
    rig_play(rig, 0.8, FPS);
    assert_int_equal(rig_particles(rig), 0);
    finish(rig);
}

/* Births come every 0.01 s and live 0.255 s, so ten get in, sixteen do not, and so on. */
TEST(a_cap_holds_at_each_births_own_instant) {
    Rig *rig = played("life = 0.255", "self:emit(k, { rate = 100, max = 10 })", 2.1, FPS);
    assert_int_equal(rig->particle_count, 10);
    assert_int_equal(hearth_stats(rig->world).dropped, 8 * 16);
    assert_near(rig->particles[9].age, 0, 1e-5);
    finish(rig);
}

TEST(tasks_wake_at_their_instants_in_order_of_creation) {
    Rig *rig = played(
        "",
        "for i, period in ipairs { 0.1, 0.3, 0.2 } do self:task(function() "
        "  while true do fx.wait(period) print(('%d@%.6f'):format(i, self.time)) end end) end",
        0.3, FPS);
    assert_string_equal(rig->log, "1@0.100000\n1@0.200000\n3@0.200000\n1@0.300000\n2@0.300000\n");
    finish(rig);
}

TEST(bare_waits_add_up_and_tweens_end_on_time) {
    Rig *rig = played("",
                      "fx.wait(0.013) self:task(function() local sum = 0 "
                      "  while true do sum = sum + fx.wait() assert(math.abs(sum + 0.013 - "
                      "self.time) < 1e-9) end end) "
                      "fx.tween(self, 0.5, { x = 100, scale = 3 }, 'in') "
                      "print(('%.6f %g %g'):format(self.time, self.x, self.scale))",
                      1, FPS);
    assert_string_equal(rig->log, "0.513000 100 3\n");
    finish(rig);
}

TEST(a_script_that_moves_each_update_sweeps_its_births) {
    Rig *rig = played("life = 9, inherit = 0.5",
                      "self:emit(k, { rate = 50 }) while true do local dt = fx.wait() self.x = "
                      "self.x + 200 * dt end",
                      1, FPS);
    assert_int_equal(rig->particle_count, 50);
    for (int i = 0; i < 50; i++)
        assert_near(rig->particles[i].x, 4 * (i + 1) + 100 * (1 - (i + 1) / 50.0), 2e-3);
    finish(rig);
}

TEST(a_change_of_time_scale_counts_from_its_instant) {
    Rig *rig = played(
        "life = 9, speed = 100",
        "self:burst(k, 1) fx.wait(0.25) self.time_scale = 2 fx.wait(0.5) self.time_scale = 0", 1,
        FPS);
    assert_near(rig->particles->x, 75, 1e-3);
    finish(rig);
}

TEST(a_fire_steps_at_its_own_rate) {
    Rig *rig =
        played("",
               "local fire = fx.fire { width = 8, height = 8, rule = 'average', source = 'none', "
               "rate = 27 } "
               "fire:fill(200) fx.wait(1) print(fire:get(3, 3)) fx.wait(0.5) print(fire:get(3, 3))",
               1.5, FPS);
    assert_string_equal(rig->log, "173\n160\n");
    finish(rig);
}

static Rig *play_in_random_steps(uint64_t seed) {
    WORLD(rig, "local ash = fx.particles('ash', { life = { 0.2, 3 }, speed = 20, spread = 360, "
               "inherit = 0.3, drag = 1 }) "
               "local k = fx.particles('k', { life = { 0.1, 1.5 }, speed = { 50, 300 }, spread = "
               "360, jitter = 30, size = { 1, 9 }, "
               "  gravity = { x = 20, y = 300 }, drag = { 0.1, 3 }, area = fx.area.circle(20), "
               "on_death = { ash, { 0, 2 } } }) "
               "fx.effect('e', function(self) self.vx = 70 "
               "  local e = self:emit(k, { rate = 173, prewarm = 0.3 }) self:emit(k, { per_pixel = "
               "0.31, max = 9 }) "
               "  while true do fx.wait(m.random(0.01, 0.3)) self:burst(k, { 1, 9 }) e.rate, "
               "e.size = m.random(300), m.random(20) end end)");
    spawn(rig);
    double longest = pow(10, random_between(&seed, -2.3, 0.3)), left = 2;
    while (left > 0) {
        double dt = fmin(random_between(&seed, 0, longest), left);
        hearth_update(rig->world, dt);
        left -= dt;
    }
    rig_particles(rig);
    return rig;
}

static int by_life(const void *a, const void *b) {
    float first = ((const hearth_particle *)a)->life, second = ((const hearth_particle *)b)->life;
    return (first > second) - (first < second);
}

TEST(any_cutting_of_time_gives_the_same_particles) {
    Rig *first = play_in_random_steps(0);
    assert_true(first->particle_count > 250);
    qsort(first->particles, first->particle_count, sizeof *first->particles, by_life);
    for (uint64_t seed = 1; seed <= 60; seed++) {
        Rig *rig = play_in_random_steps(seed);
        assert_int_equal(rig->particle_count, first->particle_count);
        qsort(rig->particles, rig->particle_count, sizeof *rig->particles, by_life);
        for (size_t i = 0; i < rig->particle_count; i++) {
            hearth_particle a = first->particles[i], b = rig->particles[i];
            assert_true(a.life == b.life && a.size == b.size);
            assert_near(b.age, a.age, 5e-6);
            assert_near(hypotf(b.x - a.x, b.y - a.y), 0, 0.01);
            assert_near(hypotf(b.vx - a.vx, b.vy - a.vy), 0, 0.01);
        }
        finish(rig);
    }
    finish(first);
}

TEST(timing_is_as_exact_after_a_day) {
    Rig *rig = world_with("life = 1, speed = 100", "self:emit(k, { rate = 10 })");
    spawn(rig);
    rig_play(rig, 86400, 0.1);
    rig_play(rig, 2, 144);
    assert_int_equal(rig_particles(rig), 10);
    for (int i = 0; i < 10; i++)
        assert_near(rig->particles[i].x, 90 - 10 * i, 1e-3);
    finish(rig);
}

RUN_TESTS(CASE(births_spread_behind_a_fast_emitter), AT_EVERY_RATE(a_stream_has_no_segments),
          AT_EVERY_RATE(drag_is_exact), AT_EVERY_RATE(a_long_frame_keeps_a_short_window),
          CASE(a_stall_brings_no_flood), CASE(an_update_may_be_shorter_than_the_tolerance),
          AT_EVERY_RATE(a_rate_of_0_stores_nothing_up),
          AT_EVERY_RATE(setting_the_rate_does_not_stop_births),
          AT_EVERY_RATE(births_by_distance_carry_their_remainder),
          AT_EVERY_RATE(a_teleport_leaves_no_streak),
          AT_EVERY_RATE(first_births_are_where_it_was_put),
          AT_EVERY_RATE(a_newborn_is_drawn_with_its_curves_and_its_update),
          AT_EVERY_RATE(finishing_follows_the_time_scale),
          AT_EVERY_RATE(a_stopped_loop_is_gone_when_its_last_particle_is),
          AT_EVERY_RATE(a_bad_dt_advances_nothing),
          AT_EVERY_RATE(a_full_emitter_drops_and_never_catches_up),
          AT_EVERY_RATE(a_cap_holds_at_each_births_own_instant),
          AT_EVERY_RATE(tasks_wake_at_their_instants_in_order_of_creation),
          AT_EVERY_RATE(bare_waits_add_up_and_tweens_end_on_time),
          AT_EVERY_RATE(a_script_that_moves_each_update_sweeps_its_births),
          AT_EVERY_RATE(a_change_of_time_scale_counts_from_its_instant),
          AT_EVERY_RATE(a_fire_steps_at_its_own_rate),
          CASE(any_cutting_of_time_gives_the_same_particles), CASE(timing_is_as_exact_after_a_day))
