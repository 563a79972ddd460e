/* Runaway scripts and runaway numbers stay bounded, and stop nothing but themselves. */
#include "support/check.h"

#include <limits.h>

static Rig *open_with_small_limits(void) {
    hearth_config config = hearth_default_config();
    config.limits = (hearth_limits){.particles = 20000,
                                    .effects = 3000,
                                    .memory = 96 << 20,
                                    .file_size = 1 << 16,
                                    .script_steps = 30000000};
    return rig_open(&config);
}

static const char *const RUNAWAYS[][2] = {
    {"while true do end", "ran too long"},
    {"while true do pcall(function() while true do end end) end", "ran too long"},
    {"while true do xpcall(function() while true do end end, function() while true do end end) end",
     "ran too long"},
    {"while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
     "ran too long"},
    {"local function f() for i = 1, 9 do pcall(coroutine.wrap(f)) end end f()", "ran too long"},
    {"coroutine.wrap(function() local c <close> = setmetatable({}, { __close = function() while "
     "true do end end }) while true do end end)()",
     "ran too long"},
    {"setmetatable({}, { __gc = function() while true do end end })", "cannot use __gc"},
    {"local s = (''):rep(1e15)", "ran too long"},
    {"table.move({}, 1, 1e15, 2)", "ran too long"},
    {"local fire = fx.fire { width = 512, height = 512 } fire:step(1e9)", "ran too long"},
    {"local fire = fx.fire { width = 9, height = 9 } while true do fire.wind = 1 end",
     "ran too long"},
    {"local function f() return 1 + f() end f()", "stack overflow"},
    {"local s = 'x' while true do s = s .. s end", "(see limits."},
    {"local t = {} while true do t[#t + 1] = ('x'):rep(999) .. #t end", "(see limits."},
    {"local s = '' while true do s = s .. 'x' end", "ran too long"},
    {"local t = {} while true do table.insert(t, 1, 0) end", "ran too long"},
    {"local t = {} while true do t[#t + 1] = -#t table.sort(t) end", "ran too long"},
    {"local t = {} while true do t[#t + 1] = '' table.concat(t) end", "ran too long"},
    {"local _ = ('a'):rep(99):find(('.-'):rep(9) .. 'b')", "ran too long"},
    {"string.gsub(('a'):rep(40), ('[]a]?'):rep(40) .. ('a'):rep(40), '')", "ran too long"},
    {"for _ in ('ab'):rep(99):gmatch('(a)(.*)%1.*.+.*.*.*$b') do end", "ran too long"},
    {"return io.open('x')", "global 'io'"},
    {"return os.exit()", "global 'os'"},
    {"return debug.sethook()", "global 'debug'"},
    {"return load('')", "global 'load'"},
    {"return (''):dump()", "method 'dump'"},
};

TEST(a_runaway_ends_with_its_line_and_stops_only_itself) {
    for (size_t i = 0; i < 2 * COUNT_OF(RUNAWAYS); i++) {
        Rig *rig = open_with_small_limits();
        const char *runaway = RUNAWAYS[i / 2][0];
        rig_script(rig,
                   "fx.effect('good', function(self) while true do fx.wait(0.1) self.x = self.x + "
                   "1 end end)\nlocal function bad()\n%s\nend %s",
                   runaway, i % 2 ? "fx.effect('e', bad)" : "bad()");
        assert_int_equal(hearth_load(rig->world, "main.lua"), i % 2);
        if (i % 2) {
            hearth_effect good = hearth_spawn(rig->world, "good", 0, 0), bad = spawn(rig);
            rig_play(rig, 1, 10);
            assert_true(hearth_is_alive(rig->world, good) && !hearth_is_alive(rig->world, bad));
        }
        if (rig->errors != 1 || !strstr(rig->log, "main.lua:3: ") ||
            !strstr(rig->log, RUNAWAYS[i / 2][1]))
            FAIL("%s\ngave: %s", runaway, rig->log);
        rig_script(rig,
                   "fx.effect('e', function() local t = {} for i = 1, 1e5 do t[i] = i end end)");
        assert_true(hearth_reload(rig->world));
        rig_close(rig);
    }
}

/* Each round does more than the last, or redraws 90,000 pixels. If that went uncounted, a budget of
 * a million steps would allow thousands of rounds, and a real one would last for minutes. */
TEST(work_that_grows_with_each_round_counts_in_full) {
    static const char *const rounds[] = {"self:emit(k, {}) self:teleport(1, 1)",
                                         "self:spawn('child') self.x = n",
                                         "self:ribbon() self:stop()",
                                         "self:on('a', print) child:signal('b')",
                                         "fire:set(0, 0, 1) m.sample(fire, 0, 0)",
                                         "self.params.a = n m.sample(field, 0, 0)"};
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        hearth_config config = hearth_default_config();
        config.limits.script_steps = 1000000;
        Rig *rig = rig_open(&config);
        rig_script(rig,
                   "local k, n = fx.particles('k', {}), 0 fx.effect('child', function() end) "
                   "fx.effect('count', function() print('rounds', n) end) "
                   "fx.effect('e', { a = 0 }, function(self) local child = self:spawn('child') "
                   "local fire = fx.fire { width = 300, height = 300 } "
                   "local field = fx.field({ width = 300, height = 300 }, function(u) return u * "
                   "fx.param('a') end) "
                   "while true do n = n + 1 %s end end)",
                   rounds[i]);
        load(rig);
        spawn(rig);
        hearth_spawn(rig->world, "count", 0, 0);
        hearth_update(rig->world, 0);
        assert_non_null(strstr(rig->log, "ran too long"));
        assert_in_range(strtol(strstr(rig->log, "rounds") + strlen("rounds"), NULL, 10), 20, 1415);
        rig_close(rig);
    }
}

TEST(honest_heavy_work_at_load_is_allowed) {
    WORLD(rig, "local fire = fx.fire { width = 1920, height = 1080 } "
               "for y = 0, 1079 do for x = 0, 1919 do fire:set(x, y, (x + y) %% 37) end end "
               "print(fire:get(1919, 1079))");
    assert_string_equal(rig->log, "1\n");
    finish(rig);
}

TEST(honest_patterns_on_long_texts_are_allowed) {
    WORLD(rig, "%s",
          "local text, count = ('key = \"a [b] c\" (1, 2)\\n'):rep(4000), 0 "
          "for key, _, value in text:gmatch('(%w+)%s*=%s*([\"])(.-)%2 %b()[^\\n]*') do "
          "count = count + #key + #value end "
          "print(count, #text:gsub('%f[%w]%a+', 'x'), text:find('%[(.-)%]', -20), "
          "#text:match('^%s*(.-)%s*$'))");
    assert_string_equal(rig->log, "40000\t84000\t91987\t91999\n");
    finish(rig);
}

static Rig *run_away(const char *script, double dt, int updates) {
    Rig *rig = open_with_small_limits();
    rig_script(rig, "%s", script);
    load(rig);
    spawn(rig);
    for (int i = 0; i < updates; i++) {
        hearth_update(rig->world, dt);
        assert_true(hearth_particle_count(rig->world) <= 20000 &&
                    hearth_stats(rig->world).effects <= 3000);
    }
    return rig;
}

TEST(a_rate_of_1e12_is_counted_by_arithmetic) {
    Rig *rig = run_away("local k = fx.particles('k', { life = 99 }) fx.effect('e', function(self) "
                        "self:emit(k, { rate = 1e12 }) end)",
                        0.25, 8);
    assert_int_equal(hearth_particle_count(rig->world), 20000);
    assert_near((double)hearth_stats(rig->world).dropped, 2e12 - 20000, 1.1e6);
    finish(rig);
    rig = run_away("local k = fx.particles('k', { life = 99 }) fx.effect('e', function(self) "
                   "self:emit(k, { rate = 1e12, max = 10 }) self:burst(k, 0) end)",
                   0.25, 8);
    assert_int_equal(hearth_particle_count(rig->world), 10);
    finish(rig);
}

/* First it reaches its ceiling, then a cap takes it past that, and then more are turned away. */
TEST(the_tally_of_dropped_births_never_falls) {
    Rig *rig = open_with_small_limits();
    rig_script(
        rig,
        "local k = fx.particles('k', { life = 0.1 }) fx.effect('e', function(self) "
        "for _ = 1, 5000 do self:burst(k, 1e15) end fx.wait(1.5) "
        "self:emit(k, { rate = 4000, max = 0, duration = 1 }) fx.wait(3) self:burst(k, 1e15) end)");
    load(rig);
    spawn(rig);
    uint64_t before = 0;
    for (int update = 0; update < 6; update++) {
        hearth_update(rig->world, 1);
        assert_true(hearth_stats(rig->world).dropped >= before);
        before = hearth_stats(rig->world).dropped;
    }
    assert_true(before >= (uint64_t)1 << 62);
    finish(rig);
}

TEST(a_kind_that_spawns_itself_stays_bounded) {
    const char *const links[] = {"life = 1e-5, on_death = { 'k', 3 }",
                                 "life = 1e-9, on_death = { 'k', 1 }",
                                 "trail = { 'k', { rate = 1e9 } }"};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        char script[256];
        (void)snprintf(script, sizeof script,
                       "local k = fx.particles('k', { %s }) fx.effect('e', function(self) "
                       "self:burst(k, 1) end)",
                       links[i]);
        Rig *rig = run_away(script, 0.1, 12);
        assert_true(hearth_stats(rig->world).dropped > 0);
        finish(rig);
    }
}

TEST(a_dt_of_an_hour_simulates_ten_seconds) {
    Rig *rig = run_away("local k = fx.particles('k', { life = 99, turbulence = 9, collide = { "
                        "floor = 1, ceiling = -1, bounce = 1 }, speed = 1e6, spread = 360 }) "
                        "fx.effect('e', function(self) self:emit(k, { rate = 10 }) "
                        "self:show(fx.fire { width = 9, height = 9, rate = 1e6 }) "
                        "self:task(function() while true do fx.wait(0) end end) while true do "
                        "fx.wait(1e-9) end end)",
                        3600, 2);
    assert_near(hearth_stats(rig->world).time, 20, 0);
    assert_int_equal(hearth_particle_count(rig->world), 200);
    finish(rig);
}

TEST(effects_and_tasks_that_spawn_themselves_are_stopped) {
    const char *const scripts[][2] = {
        {"self:spawn('e')", "nested more than 200 deep"},
        {"self:spawn('e') self:spawn('e')", "limits.effects"},
        {"local function again() self:task(again) end again()", "without time passing"},
        {"self:on('x', function() self:send('x') end) self:send('x')", "without time passing"}};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        char script[256];
        (void)snprintf(script, sizeof script, "fx.effect('e', function(self)\n%s end)",
                       scripts[i][0]);
        Rig *rig = run_away(script, 0.1, 3);
        assert_contains(rig->log, "main.lua:2: ");
        assert_contains(rig->log, scripts[i][1]);
        assert_int_equal(hearth_stats(rig->world).effects, 0);
        rig_close(rig);
    }
}

TEST(a_file_past_the_limit_is_refused) {
    Rig *rig = open_with_small_limits();
    static char large[(1 << 16) + 1];
    rig_write(rig, "main.lua", memset(large, ' ', sizeof large), sizeof large);
    assert_false(hearth_load(rig->world, "main.lua"));
    assert_contains(rig->log, "limits.file_size");
    rig_close(rig);
}

typedef struct Budget {
    long calls, fail_at;
    bool for_good; /* until it is lifted; else only that one call fails */
    long live;
} Budget;

static void *failing_resize(void *user, void *block, size_t old_size, size_t new_size) {
    Budget *budget = user;
    if (new_size == 0) {
        budget->live--;
        free(block);
        return NULL;
    }
    budget->calls += new_size > old_size;
    if (new_size > old_size &&
        (budget->for_good ? budget->calls >= budget->fail_at : budget->calls == budget->fail_at))
        return NULL;
    budget->live += !block;
    return realloc(block, new_size);
}

#define EVERYTHING                                                                                 \
    "local fire = fx.fire { width = 8, height = 8, source = fx.image('dot.png') } "                \
    "local ash = fx.particles('ash', { ignite = fire, color = fx.palette.doom(), area = "          \
    "fx.area.image(fire) }) "                                                                      \
    "local k = fx.particles('k', { life = 0.05, ribbon = 0.1, drag = { 1, 2 }, on_death = { { "    \
    "ash, 1 }, 'pop' }, "                                                                          \
    "  over_life = { size = { 1, %d } }, update = function(p) p.x = p.x + fx.param('a') end }) "   \
    "fx.effect('child', function(self) self:line({ 0, 0, 9, 9 }) fx.tween(self, 0.1, { x = 4 }) "  \
    "self:signal('done', 'text') end) "                                                            \
    "fx.effect('e', { a = 1 }, function(self) self:emit(k, { rate = 90, max = 3 }) "               \
    "self:on('pop', print) self:spawn('child') "                                                   \
    "  self:show(fx.field({ width = 4, height = 4 }, function(u) return u * fx.param('a') end)) "  \
    "self:burst(k, 2, { size = 3 }) end)"

static void exercise(Rig *rig) {
    rig_script(rig, EVERYTHING, 2);
    hearth_load(rig->world, "main.lua");
    hearth_send(rig->world, spawn(rig), "pop", &(hearth_value){.text = "x"}, 1);
    rig_play(rig, 0.2, 10);
    picture_of(rig, BLACK);
    rig_script(rig, EVERYTHING, 3);
    hearth_reload(rig->world);
    hearth_update(rig->world, 0.1);
    picture_of(rig, BLACK);
}

/* Says whether the failure came before the work was over. */
static bool survives_failure(long fail_at, bool for_good) {
    Budget budget = {0, fail_at, for_good};
    hearth_config config = hearth_default_config();
    config.allocator = (hearth_allocator){failing_resize, &budget};
    Rig *rig = rig_open(&config);
    rig_write_png(rig, "dot.png", &(uint32_t){~0u}, 1, 1);
    if (rig->world)
        exercise(rig);
    bool failed = budget.calls >= fail_at;
    budget.fail_at = LONG_MAX;
    if (rig->world) {
        hearth_clear(rig->world);
        exercise(rig);
        if (hearth_particle_count(rig->world) == 0 || *hearth_last_error(rig->world))
            FAIL("after allocation %ld failed, the world does not work: %s", fail_at, rig->log);
    }
    rig_close(rig);
    if (budget.live != 0)
        FAIL("when allocation %ld fails, %ld blocks leak", fail_at, budget.live);
    return failed;
}

TEST(any_allocation_may_fail) {
    long fail_at = 1;
    while (survives_failure(fail_at, fail_at % 2) && survives_failure(fail_at, fail_at % 2 == 0))
        fail_at++;
    assert_true(fail_at > 1000);
}

RUN_TESTS(CASE(a_runaway_ends_with_its_line_and_stops_only_itself),
          CASE(work_that_grows_with_each_round_counts_in_full),
          CASE(honest_heavy_work_at_load_is_allowed),
          CASE(honest_patterns_on_long_texts_are_allowed),
          CASE(a_rate_of_1e12_is_counted_by_arithmetic),
          CASE(the_tally_of_dropped_births_never_falls),
          CASE(a_kind_that_spawns_itself_stays_bounded),
          CASE(a_dt_of_an_hour_simulates_ten_seconds),
          CASE(effects_and_tasks_that_spawn_themselves_are_stopped),
          CASE(a_file_past_the_limit_is_refused), CASE(any_allocation_may_fail))
