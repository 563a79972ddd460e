/* What a script can reach, and what of the host's reaches it. */
#include "support/check.h"

#include <locale.h>
#include <unistd.h>

static void put(Rig *rig, const char *path, const char *text) {
    rig_write(rig, path, text, strlen(text));
}

TEST(a_root_keeps_scripts_inside_it) {
    static const struct {
        const char *root, *palette;
        bool allowed;
    } cases[] = {{"game", "fx/a.hex", true},        {"./game/", "../game/fx/a.hex", true},
                 {".", "../b.hex", true},           {"game", "../b.hex", false},
                 {"game", "../games/c.hex", false}, {"game", "fx\\\\..\\\\..\\\\b.hex", false},
                 {"game", "/game/fx/a.hex", false}, {".", "../../d.hex", false},
                 {".", "/game/fx/a.hex", false}};
    const char *const files[] = {"game/fx/a.hex", "b.hex", "games/c.hex", "/game/fx/a.hex",
                                 "../d.hex"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hearth_config config = hearth_default_config();
        config.root = cases[i].root;
        Rig *rig = rig_open(&config);
        for (size_t file = 0; file < COUNT_OF(files); file++)
            put(rig, files[file], "ff0000");
        char script[128];
        (void)snprintf(script, sizeof script, "require('hearth').palette.load('%s')",
                       cases[i].palette);
        put(rig, "game/main.lua", script);
        assert_int_equal(hearth_load(rig->world, "game/main.lua"), cases[i].allowed);
        assert_contains(rig->log, cases[i].allowed ? "" : "outside config.root");
        rig_close(rig);
    }
}

TEST(a_link_does_not_lead_out_of_the_root) {
    char folder[] = "/tmp/hearth test \xc3\xa9\xe7\x81\xab-XXXXXX", link[128], inside[128];
    assert_non_null(mkdtemp(folder));
    (void)snprintf(link, sizeof link, "%s/link.lua", folder);
    (void)snprintf(inside, sizeof inside, "%s/inside.lua", folder);
    FILE *file = fopen(inside, "w");
    assert_true(file && fputs("print('inside')", file) >= 0 && fclose(file) == 0);
    assert_int_equal(symlink(SOURCE_DIR "/scripts/effects/ship.lua", link), 0);
    hearth_config config = hearth_default_config();
    config.root = folder;
    config.files = hearth_default_files();
    Rig *rig = rig_open(&config);
    assert_true(hearth_load(rig->world, inside));
    assert_false(hearth_load(rig->world, link));
    assert_contains(rig->log, "outside config.root");
    rig_close(rig);
    assert_true(remove(link) == 0 && remove(inside) == 0 && remove(folder) == 0);
}

TEST(one_files_globals_are_its_own) {
    Rig *rig = rig_open(NULL);
    put(rig, "other.lua", "secret = 1 math.pi = 3 string.upper = nil");
    rig_script(rig, "require 'other' print(secret, math.pi > 3.1, ('a'):upper())");
    load(rig);
    assert_string_equal(rig->log, "nil\ttrue\tA\n");
    finish(rig);
}

TEST(a_runaway_task_or_handler_names_its_line) {
    const char *const starts[] = {"self:task(spin)", "self:on('x', spin) self:send('x')"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        WORLD(rig,
              "local function spin()\nwhile true do end end fx.effect('e', function(self)\n%s end)",
              starts[i]);
        hearth_effect effect = spawn(rig);
        rig_play(rig, 1, 10);
        assert_false(hearth_is_alive(rig->world, effect));
        assert_int_equal(rig->errors, 1);
        assert_contains(rig->log, "main.lua:2: the script ran too long");
        rig_close(rig);
    }
}

TEST(a_decimal_comma_changes_nothing) {
    assert_true(setenv("LOCPATH", LOCALES, true) == 0 && setlocale(LC_ALL, "de_DE"));
    WORLD(rig, "print(1.5, tonumber('2.25'), tonumber('2,25'), ('%%.1f'):format(0.5), 0.25 .. '')");
    assert_string_equal(rig->log, "1.5\t2.25\tnil\t0.5\t0.25\n");
    assert_string_equal(localeconv()->decimal_point, ",");
    finish(rig);
    assert_non_null(setlocale(LC_ALL, "C"));
}

RUN_TESTS(CASE(a_root_keeps_scripts_inside_it), CASE(a_link_does_not_lead_out_of_the_root),
          CASE(one_files_globals_are_its_own), CASE(a_runaway_task_or_handler_names_its_line),
          CASE(a_decimal_comma_changes_nothing))
