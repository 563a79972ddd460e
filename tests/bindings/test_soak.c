/* A day of play, with effects coming and going and a thousand reloads. */
#include "support/check.h"

enum { RELOADS = 1000, UPDATES_PER_RELOAD = 32 };
#define DT (86400.0 / RELOADS / UPDATES_PER_RELOAD)

static void write_version(Rig *rig, int version) {
    rig_script(rig,
               "local k = fx.particles('k', { life = 3, size = %d, gravity = { y = 200 } }) "
               "local drop = fx.particles('drop', { life = 9, speed = 100 }) "
               "fx.effect('e', function(self) self:emit(k, { rate = 2 }) while true do "
               "fx.wait(1.3) self:spawn('pop') end end) "
               "fx.effect('pop', function(self) self:burst(k, 3) fx.tween(self, 0.4, { x = 9 }) "
               "self:signal('popped', 'text') end) "
               "fx.effect('clock', function(self) fx.wait(0.0123) self:emit(drop, { rate = 1000, "
               "duration = 0.1 }) end)",
               version % 9 + 1);
}

/* A birth every millisecond from 0.0123 s, and each then moves at 100 pixels a second. */
static void check_timing(Rig *rig) {
    hearth_effect clock = hearth_spawn(rig->world, "clock", 0, 0);
    rig_play(rig, 0.5, 60);
    int born = 0;
    for (size_t i = 0, count = rig_particles(rig); i < count; i++)
        if (strcmp(rig->particles[i].kind, "drop") == 0)
            assert_near(rig->particles[i].x, 100 * (0.5 - 0.0123 - 0.001 * ++born), 0.001);
    assert_int_equal(born, 100);
    hearth_kill(rig->world, clock);
}

TEST(a_day_leaves_memory_flat_and_time_exact) {
    Rig *rig = rig_open(NULL);
    size_t peaks[4] = {0};
    write_version(rig, 0);
    load(rig);
    check_timing(rig);
    spawn(rig);
    for (int version = 1; version <= RELOADS; version++) {
        for (int update = 0; update < UPDATES_PER_RELOAD; update++) {
            hearth_spawn(rig->world, "pop", 0, 0);
            hearth_update(rig->world, DT);
            for (hearth_event event; hearth_poll_event(rig->world, &event);) {
            }
        }
        write_version(rig, version);
        assert_true(hearth_reload(rig->world));
        size_t *peak = &peaks[(version - 1) * 4 / RELOADS],
               memory = hearth_stats(rig->world).memory;
        *peak = memory > *peak ? memory : *peak;
    }
    assert_near(hearth_stats(rig->world).time, 86400.5, 1e-6);
    assert_true(peaks[3] <= peaks[0] + peaks[0] / 20);
    check_timing(rig);
    finish(rig);
}

/* With no reload, and no other garbage to hurry the collector along. */
TEST(a_stream_of_short_lived_values_piles_nothing_up) {
    const char *const values[] = {"fx.rgb(1, 0, 0)", "fx.palette.doom(1000)", "fx.param('a') * 2",
                                  "self:spawn('pop')"};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        WORLD(rig,
              "fx.effect('pop', function() end) fx.effect('e', function(self) while true do "
              "for _ = 1, %d do local _ = %s end fx.wait() end end)",
              i == 1 ? 3 : 100, values[i]);
        size_t at_rest = hearth_stats(rig->world).memory;
        spawn(rig);
        for (int frame = 0; frame < 1000; frame++) {
            hearth_update(rig->world, 1.0 / 60);
            assert_in_range(hearth_stats(rig->world).memory, 0, at_rest + (1 << 20));
        }
        finish(rig);
    }
}

RUN_TESTS(CASE(a_day_leaves_memory_flat_and_time_exact),
          CASE(a_stream_of_short_lived_values_piles_nothing_up))
