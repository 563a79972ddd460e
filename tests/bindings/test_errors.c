/* Each mistake is reported once, with its file, its line and its cause. */
#include "support/check.h"

typedef struct Mistake {
    const char *script;
    int line;
    const char *cause;
} Mistake;

#define KIND(properties) "fx.particles('k', {\nlife = 1,\n" properties "\n})"
#define IN_EFFECT(body)                                                                            \
    "local k = fx.particles('k', {}) fx.effect('e', { speed = 1, tint = '#fff' }, "                \
    "function(self)\n\n" body "\nend)"
#define UPDATE(body) "fx.particles('k', { update = function(p, dt)\n\n" body "\nend })"

static const Mistake MISTAKES[] = {
    {"\nlocal x = = 3", 2, "unexpected symbol"},
    {"\n\nerror({})", 3, "no message"},
    {"\nfx.partciles('k', {})", 2, "fx has no 'partciles'; did you mean 'particles'?"},
    {"\nfx.palette.gradeint({})", 2, "did you mean 'gradient'?"},
    {KIND("sise = 3"), 3, "unknown key 'sise'; did you mean 'size'?"},
    {KIND("colour = '#fff'"), 3, "did you mean 'color'?"},
    {KIND("speed = 1, spred = 24"), 3, "did you mean 'spread'?"},
    {KIND("scale = 2"), 3, "did you mean 'size'?"},
    {KIND("lifetime = 2"), 3, "unknown key 'lifetime'"},
    {KIND("rate = 20"), 3, "it is an option of self:emit"},
    {KIND("color = { 1, 0.5, 0 }"), 3, "use fx.rgb(r, g, b)"},
    {KIND("shape = 'a.png'"), 3, "fx.image(\"a.png\")"},
    {KIND("over_life = { size = { { 0, 1 }, { 1, 0, 'easeOutQuad' } } }"), 3, "mean 'out'?"},
    {"\nrequire 'effects/smoke.lua'", 2, "leave out the .lua"},
    {KIND("size = 'big'"), 3, "size must be a number or a { low, high } range, not \"big\""},
    {KIND("size = -1"), 3, "size must be at least 0, not -1"},
    {KIND("size = 0 / 0"), 3, "size must be a finite number, not NaN"},
    {KIND("speed = { 1, 2, 3 }"), 3, "not a list of 3"},
    {KIND("speed = { 9, 1 }"), 3, "low end above its high end"},
    {KIND("alpha = 255"), 3, "alpha must be from 0 to 1, not 255"},
    {KIND("blend = 'additive'"), 3, "did you mean 'add'?"},
    {KIND("shape = 'cirlce'"), 3, "did you mean 'circle'?"},
    {KIND("color = '#ff00f'"), 3, "color must be a colour"},
    {KIND("layer = 1.5"), 3, "a whole number"},
    {KIND("gravity = 9.8"), 3, "gravity must be a vector"},
    {KIND("gravity = { x = 0, z = 1 }"), 3, "unknown key 'z' in gravity"},
    {KIND("size = 3, -- size = 4\nover_life = {\nalpha = { 1 },\nsize = { 1, 'x' } }"), 6,
     "over_life.size must be a finite number"},
    {KIND("over_life = { size = { { 0.5, 1 }, { 0.2, 0 } } }"), 3, "keys go in order"},
    {KIND("over_life = { size = { { 0, 1 }, { 1, 0, 'ease_out' } } }"), 3, "did you mean 'out'?"},
    {KIND("frames = 4"), 3, "frames needs an image"},
    {KIND("on_collide = 'hit'"), 3, "needs something in `collide`"},
    {KIND("on_death = { 'nobody', 3 }"), 1, "no particle kind named 'nobody'"},
    {KIND("ignite = 3"), 3, "a fire from fx.fire"},
    {"fx.particles('k', {})\nfx.particles('k', {})", 2,
     "already declares a particle kind named 'k', at line 1"},
    {"fx.effect('e', print)\nfx.effect('e', print)", 2,
     "effect 'e' is already declared at main.lua:1"},
    {"fx.effect('x', {\nsize = {} }, print)", 2, "size must be a number or a colour"},
    {"\nfx.fire({ width = 10 })", 2, "needs 'height'"},
    {"\nfx.fire({ width = 9000, height = 9000 })", 2, "more than the limit"},
    {"fx.fire({ width = 9, height = 9,\nrule = { taps = { { 0, 9 } } } })", 2, "at most 8 away"},
    {"fx.fire({ width = 9, height = 9,\nwind = fx.param('w') })", 2, "make it inside the effect"},
    {"local f = fx.fire({ width = 9, height = 9 })\nf.width = 3", 2, "'width' cannot be assigned"},
    {"local f = fx.fire({ width = 9, height = 9 })\nf.source = f", 2, "the fire that it feeds"},
    {"\nfx.rgb(255, 128, 0)", 2, "channels from 0 to 1"},
    {"\nfx.image('nowhere.png')", 2, "nowhere.png: No such file"},
    {"\nfx.image('main.lua')", 2, "main.lua: this is not a PNG file"},
    {"\nrequire 'nowhere.at_all'", 2, "there is no nowhere/at_all.lua or ../nowhere/at_all.lua"},
    {"\nrequire 'main'", 2, "it requires itself"},
    {"\nfx.wait(1)", 2, "only works inside an effect"},

    {IN_EFFECT("self:brust(k, 1)"), 3, "did you mean 'burst'?"},
    {IN_EFFECT("self.burst(k, 1)"), 3, "with a colon"},
    {IN_EFFECT("self:burst('k', 1)"), 3, "expected a particle kind"},
    {IN_EFFECT("self:burst(k, -1)"), 3, "count must be at least 0"},
    {IN_EFFECT("self:burst(k, 1, { rate = 3 })"), 3, "unknown key 'rate'"},
    {IN_EFFECT("self:emit(k, { rate = 1 }).rat = 3"), 3, "did you mean 'rate'?"},
    {IN_EFFECT("self:emit(k, { rate = fx.param('sped') })"), 3,
     "does not declare; did you mean 'speed'?"},
    {IN_EFFECT("self:show('glow', { width = fx.param('tint') })"), 3,
     "as a number, but it is a colour"},
    {IN_EFFECT("print(self.params.tnit)"), 3, "did you mean 'tint'?"},
    {IN_EFFECT("self:spawn('ee')"), 3, "no effect named 'ee'; did you mean 'e'?"},
    {IN_EFFECT("self:spawn('explosion')"), 3, "require that file"},
    {IN_EFFECT("self:emit(k)"), 3, "self:emit needs options such as { rate"},
    {IN_EFFECT("self:emit(k, 50)"), 3, "use self:burst"},
    {IN_EFFECT("self:burst(k, 1, { gravity = { y = 3 } })"), 3, "a property of a kind"},
    {IN_EFFECT("self:show('glow', { size = 40 })"), 3, "did you mean 'width'?"},
    {IN_EFFECT("self:wait(1)"), 3, "it is fx.wait"},
    {IN_EFFECT("self:destroy()"), 3, "did you mean 'kill'?"},
    {IN_EFFECT("self.cooldown = 0"), 3, "in locals"},
    {IN_EFFECT("fx:wait(1)"), 3, "with a dot"},
    {IN_EFFECT("fx.tween(self, 1, { speed = 2 })"), 3, "in the effect's `params`"},
    {IN_EFFECT("fx.wait(fx.param('speed'))"), 3, "use self.params.NAME"},
    {IN_EFFECT("self.x = nil"), 3, "x must be a finite number, not nil"},
    {IN_EFFECT("fx.wait(-1)"), 3, "at least 0"},
    {IN_EFFECT("fx.tween(self, 1, { x = '#fff' })"), 3, "takes numbers and colours"},
    {IN_EFFECT("fx.particles('late', {})"), 3, "only works while a file loads"},
    {IN_EFFECT("if fx.param('speed') > 1 then end"), 3, "self.params.NAME"},
    {IN_EFFECT("coroutine.yield()"), 3, "use fx.wait"},
    {IN_EFFECT("coroutine.wrap(function() fx.wait(1) end)()"), 3, "use self:task"},
    {IN_EFFECT("table.sort({ 1, 2 }, function() fx.wait(1) end)"), 3, "cannot wait here"},
    {"local k = fx.particles('k', { size = fx.param('big') })\nfx.effect('e', "
     "function(self)\nself:burst(k, 1) end)",
     3, "kind 'k' reads param 'big'"},
    {"fx.effect('c', print) fx.effect('e', function(self) local c = self:spawn('c') "
     "fx.wait(0.5)\nc:show('glow') end)",
     2, "effect 'c' has finished"},

    {UPDATE("if p.x > 0 then p.x = 0 end"), 3, "fx.math.select"},
    {UPDATE("p.x = math.sin(p.age)"), 3, "use fx.math in place of math"},
    {UPDATE("p.x = math.max(p.x, 0)"), 3, "fx.math.min and max"},
    {UPDATE("for i = 1, p.size do end"), 3, "a traced value has no number yet"},
    {UPDATE("p.x = p.phase"), 3, "give it a value in `birth` first"},
    {UPDATE("p.x = p.alhpa"), 3, "did you mean 'alpha'?"},
    {UPDATE("p.a = 0.5"), 3, "p.a is written, but nothing reads it; did you mean 'alpha'?"},
    {UPDATE("p.alhpa = 0.5"), 3, "did you mean 'alpha'?"},
    {UPDATE("p.color = '#f00'"), 3, "colour is p.r, p.g, p.b and p.alpha"},
    {UPDATE("p.position.x = 1"), 3, "did you mean 'x'?"},
    {UPDATE("p.x = fx.math.lerp(0, 1, p.t)"), 3, "did you mean 'mix'?"},
    {UPDATE("p.age = 0"), 3, "p.age cannot be assigned"},
    {UPDATE("p.x = 'left'"), 3, "expected a number or a traced value"},
    {UPDATE("p.x = p.x & 1"), 3, "only takes"},
    {UPDATE("for i = 1, 5000 do p.x = p.x + i end"), 3,
     "more than 4000 operations: shorten its loops"},
    {"local kept fx.particles('k', { birth = function(p) kept = p.x end,\nupdate = "
     "function(p)\np.y = kept end })",
     3, "store it on the particle"},
    {"local kept fx.field({ width = 1, height = 1 }, function(u) kept = u return u end)\nlocal x = "
     "kept + 1",
     2, "kept after its function returned"},
    {"\nfx.field({ width = 1, height = 1 }, function(u, v) return u, v end)", 2,
     "must return r, g, b"},
};

static void check_mistake(const Mistake *mistake) {
    Rig *rig = rig_open(NULL);
    rig_script(rig, "%s", mistake->script);
    if (hearth_load(rig->world, "main.lua")) {
        spawn(rig);
        spawn(rig);
        rig_play(rig, 1, 10);
    }
    char place[32];
    (void)snprintf(place, sizeof place, "main.lua:%d: ", mistake->line);
    const char *error = hearth_last_error(rig->world);
    if (rig->errors != 1 || strncmp(error, place, strlen(place)) != 0 ||
        !strstr(error, mistake->cause))
        FAIL("%s\ngave %d errors, the last \"%s\", and not \"%s...%s\"", mistake->script,
             rig->errors, error, place, mistake->cause);
    assert_int_equal(hearth_stats(rig->world).effects, 0);
    rig_close(rig);
}

static void run_mistake(void **state) {
    check_mistake(*state);
}

TEST(an_error_has_its_source_line_and_traceback) {
    WORLD(rig, "\nlocal function inner(t)\n  return t.x.y\nend\nfx.effect('e', function()\n  "
               "inner({})\nend)");
    spawn(rig);
    hearth_update(rig->world, 0);
    assert_string_equal(hearth_last_error_details(rig->world),
                        "3 | return t.x.y\nfrom main.lua:3 in inner\nfrom main.lua:6\n");
    rig_close(rig);
}

TEST(scripts_as_people_save_them_keep_their_line_numbers) {
    const char *const openings[] = {"\xef\xbb\xbf-- caf\xc3\xa9\r\n\r\n",
                                    "#!/usr/bin/env hearth\n\n", "\xef\xbb\xbf#!hearth\r\n\r\n",
                                    "\r\r"};
    const char *path =
        "a folder/with a very long name, which Lua would cut short/\xc3\xa9t\xc3\xa9.lua";
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        char text[128];
        Rig *rig = rig_open(NULL);
        rig_write(rig, path, text,
                  (size_t)snprintf(text, sizeof text, "%slocal x = nil + 1\r\n", openings[i]));
        assert_false(hearth_load(rig->world, path));
        (void)snprintf(text, sizeof text, "%s:3: attempt", path);
        assert_memory_equal(hearth_last_error(rig->world), text, strlen(text));
        assert_contains(hearth_last_error_details(rig->world), "3 | local x = nil + 1\n");
        rig_close(rig);
    }
}

TEST(the_hosts_mistakes_are_logged_with_hints) {
    Rig *rig = world_with("", "fx.wait(9)");
    assert_int_equal(hearth_spawn(rig->world, "E", 0, 0).id, 0);
    hearth_set_number(rig->world, spawn(rig), "tnit", 1);
    hearth_set_number(rig->world, spawn(rig), "tint", 1);
    assert_false(hearth_load(rig->world, "missing.lua"));
    assert_string_equal(rig->log, "there is no effect named 'E'; did you mean 'e'?\n"
                                  "effect 'e' has no param 'tnit'; did you mean 'tint'?\n"
                                  "param 'tint' of effect 'e' is a colour\n"
                                  "missing.lua: cannot be read: No such file or directory\n");
    rig_close(rig);
}

int main(void) {
    struct CMUnitTest tests[COUNT_OF(MISTAKES) + 3] = {
        CASE(an_error_has_its_source_line_and_traceback),
        CASE(scripts_as_people_save_them_keep_their_line_numbers),
        CASE(the_hosts_mistakes_are_logged_with_hints)};
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++)
        tests[i + 3] =
            (struct CMUnitTest){MISTAKES[i].cause, run_mistake, NULL, NULL, (void *)&MISTAKES[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
